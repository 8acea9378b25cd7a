"""NumPy's rules for arguments: what counts as an array, promotion by NEP 50, and axes."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any, Final

import numpy as np
from numpy.lib.array_utils import normalize_axis_index, normalize_axis_tuple

from opmill.numpylike.built import ops
from opmill_runtime import conversion
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentTypeError, DTypeError, ShapeError
from opmill_runtime.operand import Shape

Value = Any  # an ndarray or a tracer, of which only `shape`, `ndim` and `dtype` are read
DType = np.dtype[Any]

BOOL: Final = np.dtype(np.bool_)
INT64: Final = np.dtype(np.int64)
FLOAT16: Final = np.dtype(np.float16)
FLOAT32: Final = np.dtype(np.float32)
FLOAT64: Final = np.dtype(np.float64)


class Weak:
    """A traced Python float: a double that takes the dtype of a floating array beside it."""

    __slots__ = ("value",)

    def __init__(self, value: Value) -> None:
        self.value = value


def _holds_tracer(items: Any) -> bool:
    kinds = set(map(type, items))
    if any([issubclass(kind, (Tracer, Weak)) for kind in kinds]):
        return True
    return any([issubclass(kind, (list, tuple)) for kind in kinds]) and any(
        [_holds_tracer(item) for item in items if isinstance(item, (list, tuple))]
    )


def check_plain(name: str, x: Any) -> None:
    """A matrix, a data frame or a quantity has rules of its own, which a transform would drop."""
    override = getattr(type(x), "__array_ufunc__", np.ndarray.__array_ufunc__)
    has_own = override is not np.ndarray.__array_ufunc__ and not isinstance(x, Tracer)
    if has_own or isinstance(x, np.matrix):
        raise ArgumentTypeError(
            f"{name} is a {type(x).__name__}, which would act as a plain array under a transform; "
            "convert it with np.asarray"
        )


def asarray(x: Any, dtype: Any = None) -> Value:
    if type(x) is np.ndarray or isinstance(x, Tracer):
        pass
    elif type(x) is Weak:
        x = x.value
    elif isinstance(x, (list, tuple)) and _holds_tracer(x):
        items = promoted(*[asarray(item, dtype) for item in x])
        if len({item.shape for item in items}) > 1:
            raise ShapeError(f"a list holds arrays of shapes {[item.shape for item in items]}")
        x = ops.stack(items)
    elif isinstance(x, (int, float, complex, list, tuple, range)):
        return np.asarray(x, dtype)
    else:
        if isinstance(x, np.ndarray):
            check_plain("an operand", x)
        x = conversion.to_tensor("an operand", x)
        x = x if isinstance(x, Tracer) else np.asarray(x)
    return x if dtype is None else cast(x, dtype)


def operand(x: Any) -> Any:
    """As `asarray`, but a Python number stays weak."""
    return x if type(x) in (int, float, complex, Weak) else asarray(x)


def cast(x: Value, dtype: Any) -> Value:
    """Itself, if it has that dtype."""
    if x.dtype == dtype:
        return x
    if type(x) is np.ndarray:  # which may be of a dtype that ops do not read
        return x.astype(dtype)
    return ops.astype(x, np.dtype(dtype))


def copied(x: Value, dtype: Any = None) -> Value:
    return ops.astype(x, x.dtype if dtype is None else np.dtype(dtype))


def check_cast(source: DType, target: Any, casting: Any) -> None:
    if not np.can_cast(source, target, casting):
        raise DTypeError(f"cannot cast {source} to {np.dtype(target)} by the rule {casting!r}")


def result_type(*operands: Any) -> DType:
    return np.result_type(*[0.0 if type(x) is Weak else getattr(x, "dtype", x) for x in operands])


def promoted(*values: Any) -> list[Value]:
    """In their common dtype, which a Python number of no higher kind does not change."""
    operands = [operand(x) for x in values]
    dtype = result_type(*operands)
    return [asarray(x, dtype) for x in operands]


def arrays(*values: Any) -> list[Value]:
    """In their common dtype, to which a Python float counts as float64."""
    return promoted(*[asarray(x) for x in values])


def is_inexact(x: Value) -> bool:
    return x.dtype.kind not in "biu"


def is_complex(x: Value) -> bool:
    return bool(x.dtype.kind == "c")


def inexact(x: Any) -> Value:
    """Integers and bools become float64."""
    x = asarray(x)
    return x if is_inexact(x) else cast(x, FLOAT64)


def countable(x: Value) -> Value:
    """For an op that takes no bools."""
    return cast(x, INT64) if x.dtype == BOOL else x


def indices_of(x: Any) -> Value:
    x = np.zeros(0, INT64) if isinstance(x, (list, tuple)) and not x else asarray(x)
    check_cast(x.dtype, INT64, "same_kind")
    return cast(x, INT64)


def constant(name: str, x: Any) -> Any:
    """The elements of an argument that decides a shape, or which ops run."""
    x = asarray(x)
    if not isinstance(x, Tracer):
        return x
    return np.array(conversion.to_value(ravel(x), name), x.dtype).reshape(x.shape)


def size_of(x: Value) -> int:
    return math.prod(x.shape)


def shape_from(shape: Any) -> Shape:
    return tuple(map(operator.index, shape if np.ndim(shape) else (shape,)))


def ravel(x: Value) -> Value:
    return x if x.ndim == 1 else ops.reshape(x, (size_of(x),))


def with_ndim(x: Value, ndim: int) -> Value:
    """With leading axes of size 1, if it has fewer."""
    return x if x.ndim >= ndim else ops.reshape(x, (1,) * (ndim - x.ndim) + x.shape)


def axis_of(x: Value, axis: Any) -> int:
    return normalize_axis_index(operator.index(axis), x.ndim)


def axes_of(x: Value, axis: Any) -> tuple[int, ...]:
    if axis is None:
        return tuple(range(x.ndim))
    return () if not x.ndim and axis in (0, -1) else normalize_axis_tuple(axis, x.ndim)


def along(x: Value, axis: Any) -> tuple[Value, int]:
    """An array and one axis of it. None, or a 0-dim array, means the flattened one."""
    x = ravel(x) if axis is None or not x.ndim else x
    return x, axis_of(x, axis or 0)


def replaced(shape: Shape, axis: int, *sizes: int) -> Shape:
    return (*shape[:axis], *sizes, *shape[axis + 1 :])


def lying_along(x: Value, axis: int, ndim: int) -> Value:
    """A vector that broadcasts along one axis of an array."""
    return ops.reshape(x, replaced((1,) * ndim, axis, size_of(x)))


def reduced_shape(shape: Shape, axes: Sequence[int], keepdims: Any) -> Shape:
    if keepdims:
        return tuple([1 if axis in axes else size for axis, size in enumerate(shape)])
    return tuple([size for axis, size in enumerate(shape) if axis not in axes])


def rows_of(x: Value, axes: Sequence[int]) -> Value:
    """With these axes joined into one, which comes last."""
    rest = [axis for axis in range(x.ndim) if axis not in axes]
    length = math.prod([x.shape[axis] for axis in axes])
    return ops.reshape(ops.permute(x, (*rest, *axes)), (*[x.shape[at] for at in rest], length))


def part(x: Value, axis: int, start: int | None, stop: int | None = None) -> Value:
    """The view `start:stop` of an axis."""
    start, stop, _ = slice(start, stop).indices(x.shape[axis])
    return ops.narrow(x, axis, start, max(stop - start, 0))
