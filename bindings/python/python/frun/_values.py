"""The results that are neither Python's own nor NumPy's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.lib.mixins import NDArrayOperatorsMixin
from numpy.typing import DTypeLike, NDArray

from . import _native


class Record(SimpleNamespace):
    """A record, whose fields are its attributes. `record["x'"]` reads any field, and `vars(record)` gives all."""

    __module__ = "frun"

    def __getitem__(self, name: str) -> Any:
        return vars(self)[name]


class Sum:
    """A value of a sum type: `#rectangle 2 3` is `Sum("rectangle", 2, 3)`."""

    __module__ = "frun"
    __slots__ = __match_args__ = ("name", "payload")

    def __init__(self, name: str, *payload: Any) -> None:
        self.name = name.removeprefix("#")
        self.payload = payload

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sum) and (self.name, self.payload) == (other.name, other.payload)

    def __hash__(self) -> int:
        return hash((self.name, self.payload))

    def __reduce__(self) -> tuple[Any, ...]:
        return Sum, (self.name, *self.payload)

    def __repr__(self) -> str:
        return f"Sum({', '.join(map(repr, (self.name, *self.payload)))})"


class RecordArray:
    """An array of records or tuples, which has one array for each field.

    `points.x` and `points["x"]` are such an array, and `points[3]` is one record. A tuple's fields are "0", "1"
    and so on.
    """

    __module__ = "frun"

    def __init__(self, fields: Mapping[str, Any], shape: tuple[int, ...]) -> None:
        # A field called `shape` hides the array's, which nothing here uses by that name.
        vars(self).update({"shape": shape, **fields, "_names": tuple(fields), "_shape": shape})

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the records have no field {name!r}")

    def _fields(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in self._names}

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, str):
            return self._fields()[index]
        shape = np.shape(np.broadcast_to(False, self._shape)[index])
        # A field may have more dimensions than the array.
        if index is Ellipsis or isinstance(index, tuple) and any(one is Ellipsis for one in index):
            raise IndexError("an array of records takes no `...`")
        fields = {name: _item(field[index]) for name, field in self._fields().items()}
        if shape:
            return RecordArray(fields, shape)
        return tuple(fields.values()) if list(fields) == [str(i) for i in range(len(fields))] else Record(**fields)

    def __len__(self) -> int:
        return int(self._shape[0])

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))

    def __repr__(self) -> str:
        return f"RecordArray({self._fields()!r}, shape={self._shape})"


def _item(value: Any) -> Any:
    return value.item() if isinstance(value, np.generic) else value


class DeviceArray(NDArrayOperatorsMixin):
    """An array that stays on its OpenCL device while it is only passed to entry points.

    Any other use fetches it, once, and treats it as a read-only NumPy array. `copy()` gives a writable one.
    """

    __module__ = "frun"

    def __init__(self, resident: _native.Resident) -> None:
        self._resident = resident
        self.shape = resident.shape
        self.dtype = resident.dtype
        self.ndim = len(self.shape)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self._resident.view(), dtype) if copy else np.asarray(self._resident.view(), dtype)

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **keywords: Any) -> Any:
        if "out" in keywords:
            keywords["out"] = tuple(map(_on_host, keywords["out"]))
        return getattr(ufunc, method)(*map(_on_host, inputs), **keywords)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._resident.view(), name)

    def __getitem__(self, index: Any) -> Any:
        return self._resident.view()[index]

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._resident.view())

    def __bool__(self) -> bool:
        return bool(self._resident.view())

    def __reduce__(self) -> tuple[Any, ...]:
        return np.array, (self._resident.view(),)

    def __repr__(self) -> str:
        elements = np.array2string(self._resident.view(), separator=", ", prefix="DeviceArray(")
        return f"DeviceArray({elements}, dtype={self.dtype})"


def _on_host(value: Any) -> Any:
    return np.asarray(value) if isinstance(value, DeviceArray) else value
