"""Runs Futhark programs on NumPy arrays, on all cores or on a GPU, with no C compiler and no copies.

>>> model = frun.loads("entry scale (k: f64) (xs: []f64) = map (* k) xs")
>>> model.scale(2, [1, 2, 3])
array([2., 4., 6.])
"""

import os
import sys
from importlib import import_module
from typing import TYPE_CHECKING

from . import _native
from ._error import Error
from ._magic import load_ipython_extension
from ._model import Model, load, loads
from ._native import Entry, Opaque, __version__

__all__ = [
    "DeviceArray",
    "Entry",
    "Error",
    "Model",
    "Opaque",
    "Record",
    "RecordArray",
    "Sum",
    "__version__",
    "load",
    "load_ipython_extension",
    "loads",
]

if TYPE_CHECKING:
    from ._values import DeviceArray, Record, RecordArray, Sum
else:
    # These need NumPy, which would make the `frun` command slow to start.
    def __getattr__(name: str) -> object:
        if name in __all__:
            return getattr(import_module("frun._values"), name)
        raise AttributeError(f"module 'frun' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_native.after_fork)

if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    load_ipython_extension(_shell)
