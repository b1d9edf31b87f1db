"""The slow ways of taking an argument. A `TypeError` from here holds only the reason, which may be empty."""

import dataclasses
import reprlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._values import DeviceArray, Record, RecordArray


def conform(value: Any, dtype: np.dtype[Any]) -> Any:
    """An aligned row-major `ndarray` of this type with the same values, or Python's own objects if it holds those.

    Floats are refused by their type, so that a call does not work on some data and fail on others.
    """
    array = _as_array(value)
    if array.dtype.kind == "O":
        return array.tolist()
    if array.dtype.kind not in "biuf":
        raise TypeError("")
    loss = f"the conversion would lose data; if that is meant, pass `.astype(np.{dtype})`"
    if array.size and array.dtype.kind == "f" and not np.can_cast(array.dtype, dtype):
        raise TypeError(loss)
    if array.dtype.kind == "b":
        # A view of other bytes may hold more than 0 and 1.
        array = array.view(np.uint8) != 0
    with np.errstate(all="ignore"):
        converted = np.require(array, dtype, ["C", "A", "E"])
    if array.size and array.dtype.kind in "iu" and not _is_exact(array, converted):
        raise TypeError(loss)
    return converted


def _as_array(value: Any) -> NDArray[Any]:
    if np.ma.is_masked(value):  # type: ignore[no-untyped-call,unused-ignore]
        raise TypeError("the conversion would lose its mask")
    if isinstance(value, bytes):
        return np.frombuffer(value, np.uint8)
    try:
        if hasattr(value, "__dlpack__") and not hasattr(value, "__array__"):
            return np.from_dlpack(value)
        return np.asarray(value)
    except (ValueError, BufferError) as error:
        raise TypeError(str(error)) from error


def _is_exact(integers: NDArray[Any], converted: NDArray[Any]) -> bool:
    if converted.dtype.kind == "f":
        limits = np.iinfo(integers.dtype)
        # Casting back is only defined within the range.
        if not limits.min <= float(converted.min()) <= float(converted.max()) <= limits.max:
            return False
        return np.array_equal(converted.astype(integers.dtype), integers)
    if np.can_cast(integers.dtype, converted.dtype):
        return True
    low, high = (
        (0, 1) if converted.dtype.kind == "b" else (np.iinfo(converted.dtype).min, np.iinfo(converted.dtype).max)
    )
    return low <= int(integers.min()) and int(integers.max()) <= high


def rows(value: Any) -> Any:
    """Nested lists for an `ndarray` of objects, and anything else as it is."""
    return value.tolist() if isinstance(value, np.ndarray) and value.dtype.kind == "O" else value


def fields(value: Any, names: list[str]) -> list[Any]:
    """The fields of a record, or the arrays of an array of records. A field too many would be lost, and is refused."""
    given = _named_parts(value)
    if given.keys() != set(names):
        raise TypeError(f"the fields are {', '.join(names)}, not {', '.join(map(str, given)) or 'none'}")
    return [given[name] for name in names]


def _named_parts(value: Any) -> Mapping[str, Any]:
    if isinstance(value, Record):
        return vars(value)
    if isinstance(value, Mapping):
        return value
    if isinstance(value, RecordArray):
        return value._fields()
    if isinstance(value, np.ndarray | np.void) and value.dtype.names:
        return {name: value[name] for name in value.dtype.names}
    if isinstance(value, np.ndarray) and value.ndim > 1:
        # Its innermost rows are tuples.
        return {str(column): value[..., column] for column in range(value.shape[-1])}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if hasattr(value, "keys"):
        return dict(value)
    if hasattr(value, "__dict__"):
        return dict(vars(value))
    raise TypeError("")


def describe(value: Any) -> str:
    """Such as: an array of float64 with shape (3, 2)."""
    if isinstance(value, np.generic):
        return f"the {value.dtype} {value}"
    if isinstance(value, np.ndarray | DeviceArray):
        return f"an array of {value.dtype} with shape {value.shape}"
    if isinstance(value, list | tuple):
        shape: list[int] = []
        first: Any = value
        while isinstance(first, list | tuple) and len(shape) < 32:
            shape.append(len(first))
            first = first[0] if first else None
        return f"a {type(value).__name__} with shape {tuple(shape)}"
    if hasattr(value, "shape") and hasattr(value, "dtype"):
        return f"a {type(value).__name__} of {value.dtype} with shape {tuple(value.shape)}"
    if isinstance(value, int) and value.bit_length() > 256:
        return f"an int of {value.bit_length()} bits"
    return "None" if value is None else f"the {type(value).__name__} {reprlib.repr(value)}"
