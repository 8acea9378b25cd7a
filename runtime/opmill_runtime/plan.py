"""A planner's last steps, the same for every op: check the results, then apply the empty rule.

Only after that does a plan name a kernel, so none is ever chosen for an empty range by accident.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any, Final, NamedTuple

from opmill_runtime.actions import FILL, NOTHING, RESHAPED_COPY, VIEW
from opmill_runtime.cores import Cores
from opmill_runtime.dtypes import COMPLEX, FLOATING, INTEGER, DType, uint64
from opmill_runtime.errors import ArgumentError, DTypeError, OpError, RuleError, ShapeError
from opmill_runtime.kinds import MAX_DIMS
from opmill_runtime.operand import Operand, Shape, flatten
from opmill_runtime.rules.promotion import to_real

# The values of `empty` that are not numbers.
ERROR: Final = "error"
SKIP: Final = "skip"
RUN: Final = "run"

# A shape, a dtype, and which axis has a size that is only a bound, counted from 1; else 0.
Result = tuple[Shape, DType, int]


class Bound(int):
    """The most that a size which depends on data can be. Its type marks its place in a shape."""


class Plan(NamedTuple):
    action: int
    results: tuple[Result, ...]
    element: DType
    values: tuple[Any, ...] = ()  # the non-tensor arguments, then sizes and `where` names
    kernel: str = ""
    detail: Any = None  # the action's geometry
    counted: int = -1  # which of the values depends on data
    cores: Cores | None = None  # of a kernel that declares its core axes, if they were asked for
    in_place: int = 0  # a bit for the tensor parameter that a kernel's `out` may be


Planner = Callable[..., Plan]


def public_name(name: str) -> str:
    """`max__dim`, an overload, is `max` to its callers."""
    return name.partition("__")[0]


def evaluate(name: str, planner: Planner, args: tuple[Any, ...]) -> Plan:
    """Runs an op's rules. Whatever goes wrong is an `OpError` that names the op."""
    try:
        try:
            return planner(*args)
        except OpError:
            raise
        except (ArithmeticError, LookupError, TypeError, ValueError, AttributeError) as error:
            raise RuleError(f"a rule failed: {error}", "arithmetic") from error
    except OpError as error:
        error.op = public_name(name)
        raise


@functools.cache
def _is_among(dtype: DType, accepted: str) -> bool:
    return dtype.name in accepted.split()


def accept(item: Any, accepted: str, *sources: Any) -> DType:
    """The dtype of a tensor or dtype, which must be one of the names in `accepted`."""
    dtype: DType = item.dtype
    if _is_among(dtype, accepted):
        return dtype
    tensors = flatten(sources)
    found = ", ".join(f"{tensor.name} is {tensor.dtype}" for tensor in tensors[:8])
    if all(tensor.dtype is not dtype for tensor in tensors):
        found += f"{', and ' if found else ''}the dtype asked for is {dtype}"
    raise DTypeError(f"{found}, but the op needs one of {accepted.replace(' ', ', ')}")


def accept_each(tensors: Operand | tuple[Operand, ...] | None, accepted: str) -> None:
    for tensor in flatten((tensors,)):
        accept(tensor, accepted, tensor)


def accept_converted(element: DType, *tensors: Operand | tuple[Operand, ...] | None) -> None:
    """Tensors that are converted to T may not lose an imaginary part on the way."""
    for tensor in tensors:
        if isinstance(tensor, tuple):
            accept_converted(element, *tensor)
        elif tensor is None or tensor.dtype is element:
            continue
        elif tensor.number is not None:
            accept_scalar(element, tensor.name, tensor.number)
        elif tensor.dtype.kind == COMPLEX != element.kind:
            message = f"{tensor.name} is {tensor.dtype}, but the op works in {element}"
            raise DTypeError(f"{message}, which has no imaginary part")


def accept_scalar(element: DType, name: str, value: Any) -> None:
    """A body sees a number in the widest type of T's kind, which must hold it."""
    if type(value) is complex and element.kind != COMPLEX:
        message = f"{name} is complex, but the op works in {element}"
        raise DTypeError(f"{message}, which has no imaginary part")
    if type(value) is int and value >= 2**63 and element.kind == INTEGER and element is not uint64:
        raise ArgumentError(f"{name} does not fit in int64, and the op works in {element}")


def any_empty(tensors: Operand | tuple[Operand, ...] | None) -> bool:
    if tensors is None:
        return False
    if isinstance(tensors, Operand):
        return not tensors.size
    return 0 in [tensor.size for tensor in tensors]


def within_int64(name: str, value: Any, element: DType | None = None) -> Any:
    """A `where` value that C is given. Rules compute with integers of any size.

    `element` is T for a value that the body sees as it does a `Scalar`.
    """
    if element:
        accept_scalar(element, f"`{name}`", value)
    if type(value) is int and not -(2**63) <= value < (2**64 if element else 2**63):
        raise ArgumentError(f"these arguments make `{name}` {value}, which does not fit in 64 bits")
    return value


def unmet(error: type[OpError], message: str, /, **values: Any) -> OpError:
    """The error for a `require` that does not hold, with the values that it read."""
    found = ", ".join(f"{v.name if type(v) is Operand else n} = {v!r}" for n, v in values.items())
    return error(f"{message} (got {found})" if found else message)


def result(shape: Shape, like: DType | Operand, is_scalar: bool) -> Result:
    """Holds a result's shape against `scalar_check`, and against what can exist."""
    dtype = like.dtype
    size, counted = dtype.itemsize, 0
    for n in shape:
        if type(n) is not int or n < 0:
            if type(n) is not Bound or n < 0 or counted:
                raise RuleError(f"shape gives {shape}, which is not a shape", "size")
            counted = [*map(type, shape)].index(Bound) + 1
        size *= n or 1
    if size >= 2**63 or len(shape) > MAX_DIMS:
        raise ShapeError(f"a result of shape {shape} is too large")
    if (not is_scalar) is (not shape):
        says = "0-dim" if is_scalar else "not 0-dim"
        raise RuleError(f"shape gives {shape}, scalar_check says {says}", "scalar_check")
    return tuple(map(int, shape) if counted else shape), dtype, counted


def list_results(shapes: tuple[Shape, ...], dtype: Any, is_scalar: Any) -> tuple[Result, ...]:
    """The results of an op that gives a list. The other rules give one value, or one for each."""
    dtypes = dtype if isinstance(dtype, tuple) else (dtype,) * len(shapes)
    checks = is_scalar if isinstance(is_scalar, tuple) else (is_scalar,) * len(shapes)
    results: list[Result] = []
    previous = None
    for each in zip(shapes, dtypes, checks, strict=True):
        repeats = each == previous and each[0] is previous[0]  # equal shapes may differ in `Bound`
        results.append(results[-1] if repeats else result(*each))
        previous = each
    return tuple(results)


def check_shapes(results: tuple[Result, ...], given: Shape) -> None:
    for shape, _, _ in results:
        if shape != given:
            raise RuleError(f"the body gives shape {given}, shape says {shape}", "body")


def _has_elements(results: tuple[Result, ...]) -> bool:
    for shape, _, counted in results:  # noqa: SIM110, as a generator takes twice as long
        if 0 not in shape or (counted and shape[counted - 1]):
            return True
    return False


def _resized(shape: Shape, counted: int, size: int) -> Shape:
    return (*shape[: counted - 1], size, *shape[counted:]) if counted else shape


def _fill(results: tuple[Result, ...], values: tuple[Any, ...], element: DType) -> Plan:
    results = tuple([(_resized(shape, counted, 0), dtype, 0) for shape, dtype, counted in results])
    for (shape, dtype, _), value in zip(results, values, strict=True):
        if 0 in shape:
            continue
        if not isinstance(value, (int, float)):
            raise RuleError(f"empty says {value}, but the result has shape {shape}", "empty")
        if dtype.kind < FLOATING and not math.isfinite(value):
            raise RuleError(f"empty says {value}, which {dtype} cannot hold", "empty")
    fills = tuple([None if isinstance(value, str) else value for value in values])
    return Plan(FILL if _has_elements(results) else NOTHING, results, element, detail=fills)


def refuse_empty(empty: tuple[Any, ...] | None, *operands: Any) -> None:
    if empty and ERROR in empty:
        found = " and ".join(
            f"{t.name} has shape {t.shape}" for t in flatten(operands) if not t.size
        )
        raise ShapeError(f"{found}, but the op needs at least one element along the axes it uses")


def shortcut(
    results: tuple[Result, ...],
    element: DType,
    empty: tuple[Any, ...] | None,
    *operands: Operand | tuple[Operand, ...] | None,
    can_run: bool = True,
) -> Plan | None:
    """The plan for a call that needs no body; None for any other.

    `empty` is the rule for each result if an axis that the op consumes has size 0, else None.
    `can_run` is false where the body's loop would have no elements.
    """
    if empty is None:
        return None if _has_elements(results) else Plan(NOTHING, results, element)
    refuse_empty(empty, *operands)
    return None if RUN in empty and can_run else _fill(results, empty, element)


def view(base: Operand, only: Result, strides: Shape | None, offset: int = 0) -> Plan:
    """A view of `base`, which it may not leave; or a copy, if there are no strides."""
    if strides is not None:
        return views(base, (only,), strides, (offset,))
    shape, dtype, _ = only
    if dtype is not base.dtype or math.prod(shape) != base.size:
        raise RuleError(f"{dtype} of shape {shape} is not a reshaped copy of {base}", "view")
    return Plan(RESHAPED_COPY, (only,), dtype)


def views(
    base: Operand, results: tuple[Result, ...], strides: Shape, offsets: Shape | None = None
) -> Plan:
    """Views of `base` that share their strides. One with no elements starts where `base` does.

    Their dtype is that of `base`, or one of the two is complex and the other that of its parts.
    """
    least, most = _reach(base.shape, base.strides, base.dtype)
    starts, previous, low, high = [], None, 0, 0
    for each, offset in zip(results, offsets or (0,) * len(results), strict=True):
        shape, dtype, _ = each
        if each != previous:
            if dtype is not base.dtype and to_real(dtype) is not to_real(base.dtype):
                raise RuleError(f"a view of {base.dtype} cannot be {dtype}", "view")
            if len(strides) != len(shape):
                message = f"shape gives {shape}, but the view has {len(strides)} strides"
                raise RuleError(message, "view")
            previous, (low, high) = each, _reach(shape, strides, dtype)
        if 0 in shape:
            offset = 0
        elif not base.size or offset + low < least or offset + high > most:
            raise RuleError(f"the view of shape {shape} reaches outside {base.name}", "view")
        starts.append(offset)
    strides = tuple([s if -(2**63) <= s < 2**63 else 0 for s in strides])  # an axis of size 1
    return Plan(VIEW, results, base.dtype, (), "", (strides, tuple(starts)))


def _reach(shape: Shape, strides: Shape, dtype: DType) -> tuple[int, int]:
    low, high = 0, dtype.itemsize
    for size, stride in zip(shape, strides, strict=True):
        if stride < 0:
            low += (size - 1) * stride
        else:
            high += (size - 1) * stride
    return low, high


def check_body(results: tuple[Result, ...], given: tuple[Operand, ...]) -> None:
    """Holds what a composite's body gave to what its rules declared."""
    if len(given) != len(results):
        raise RuleError(f"the body gives {len(given)} results, not {len(results)}", "body")
    for (shape, dtype, counted), tensor in zip(results, given, strict=True):
        if (
            counted
            and tensor.ndim == len(shape)
            and tensor.shape[counted - 1] <= shape[counted - 1]
        ):
            shape = _resized(shape, counted, tensor.shape[counted - 1])
        check_shapes(((shape, dtype, 0),), tensor.shape)
        if tensor.dtype is not dtype:
            raise RuleError(f"the body gives {tensor.dtype}, dtype says {dtype}", "body")
