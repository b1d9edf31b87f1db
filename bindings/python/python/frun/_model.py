"""Loading programs."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import partial
from keyword import iskeyword
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from . import _native

if TYPE_CHECKING:
    from inspect import Signature

    from typing_extensions import Unpack


class Options(TypedDict, total=False):
    backend: Literal["mc", "opencl", "interp"]
    threads: int | None
    memory_limit: int | None
    tuning: Mapping[str, int] | str | os.PathLike[str] | None
    strict_float: bool
    platform: str | None
    device: str | None


class Model(ModuleType):
    """A compiled program, whose attributes are its entry points. Any number of threads may call them at once."""

    __module__ = "frun"

    def __init__(self, name: str, path: str | None, text: str, is_ir: bool, options: Options) -> None:
        super().__init__(name, f"The entry points of {path or 'a Futhark program'}.")
        entries = _native.compile(path, text, is_ir, _settings(**options))
        recipe = partial(Model, name, path and os.path.abspath(path), text, is_ir, options)
        vars(self).update(__all__=[], __recipe__=recipe)
        for entry in entries:
            entry_name, doc, parameters, result = entry._describe()
            vars(entry).update(
                __name__=entry_name,
                __qualname__=entry_name,
                __module__=name,
                __doc__=doc and doc.strip(),
                __signature__=_signature(parameters, result),
                _recipe=(_unpickle_entry, (recipe, entry_name)),
            )
            vars(self)[entry_name] = entry
            vars(self)["__all__"].append(entry_name)

    def __getattr__(self, name: str) -> _native.Entry:
        known = ", ".join(vars(self).get("__all__", [])) or "none"
        raise AttributeError(f"the program has no entry point {name!r}; its entry points: {known}")

    def __dir__(self) -> list[str]:
        return list(vars(self)["__all__"])

    def __reduce__(self) -> tuple[Any, ...]:
        return vars(self)["__recipe__"], ()

    def __repr__(self) -> str:
        return f"<frun.Model {self.__name__}: {', '.join(dir(self))}>"


def load(path: str | os.PathLike[str], **options: Unpack[Options]) -> Model:
    """Compiles a `.fut` file, for which `futhark` must be on the path, or a file that `futhark dev --standard` printed.

    Futhark compiles a file only once, until it or one of its imports changes. The options are:

    backend       "mc" (all CPU cores; the default), "opencl" or "interp"
    threads       the most that work on a call; by default one for each core
    memory_limit  the most bytes that the arrays made by one call may take at once
    tuning        tuning parameters by name, or the path of a tuning file
    strict_float  no fused multiply-add and no vector maths
    platform      part of the name of an OpenCL platform
    device        part of the name of an OpenCL device, or "#N"
    """
    file = os.fsdecode(path)
    return Model(os.path.splitext(os.path.basename(file))[0], file, "", False, options)


def loads(source: str, *, ir: bool = False, **options: Unpack[Options]) -> Model:
    """Like `load`, for Futhark source in a string, whose imports are relative to the current folder.

    With `ir=True`, the string is what `futhark dev` printed.
    """
    return Model("futhark", None, source, ir, options)


def _unpickle_entry(recipe: partial[Model], name: str) -> _native.Entry:
    return getattr(recipe(), name)  # type: ignore[no-any-return]


def _settings(**options: Unpack[Options]) -> dict[str, object]:
    for name in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"unknown option {name!r}; the options are {', '.join(Options.__annotations__)}")
    for name, count in ("threads", options.get("threads")), ("memory_limit", options.get("memory_limit")):
        if count is not None and not hasattr(count, "__index__"):
            raise TypeError(f"`{name}` must be an integer, not {count!r}")
        if count is not None and count < 0:
            raise ValueError(f"`{name}` cannot be negative")
    tuning = options.get("tuning")
    parameters, file = (dict(tuning), None) if isinstance(tuning, Mapping) else ({}, tuning)
    defaults = dict.fromkeys(Options.__annotations__) | {"backend": "mc", "strict_float": False}
    return {**defaults, **options, "parameters": parameters, "tuning_file": file}


class FutharkType(str):
    """An annotation that shows without quotes."""

    def __repr__(self) -> str:
        return str(self)


def _signature(parameters: list[tuple[str, str]], result: str) -> Signature:
    from inspect import Parameter, Signature  # The `frun` command has no time for this import.

    spellings = [name.replace("'", "_") + "_" * iskeyword(name) for name, _ in parameters]
    # A pattern or a wildcard has no name of its own.
    is_named = [name.isidentifier() and spellings.count(name) == 1 for name in spellings]
    last_unnamed = max((position for position, named in enumerate(is_named) if not named), default=-1)
    described = [
        Parameter(
            name if named else f"__{position}",
            Parameter.POSITIONAL_OR_KEYWORD if position > last_unnamed else Parameter.POSITIONAL_ONLY,
            annotation=FutharkType(ty),
        )
        for position, (name, named, (_, ty)) in enumerate(zip(spellings, is_named, parameters, strict=True))
    ]
    return Signature(described, return_annotation=FutharkType(result))
