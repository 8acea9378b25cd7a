"""Made-up values for a call's tensors, and the comparison of what comes back."""

from __future__ import annotations

import enum
import functools
import math

import numpy as np

from opmill_codegen.model import Interval
from opmill_runtime import dtypes
from opmill_runtime.dtypes import DType
from opmill_runtime.operand import Operand
from opmill_runtime.typing import Array

_POOL = 1 << 18
# Of the largest magnitude in a result, when additions may have been made in another order.
_TOLERANCES = {"float64": 1e-10, "float32": 1e-4, "float16": 4e-3, "bfloat16": 3e-2}
_TOLERANCES |= {"complex128": _TOLERANCES["float64"], "complex64": _TOLERANCES["float32"]}


class Flavour(enum.Enum):
    """A schema need not say which values an op takes, so these are tried until it takes one."""

    SIGNED = "of either sign"
    INDICES = "fractions, and integers that can index every axis"
    RISING = "rising from 0"
    ZEROS = "fractions, and integers that are 0"
    ONES = "all 1"


@functools.cache
def pools() -> tuple[Array, Array]:
    generator = np.random.default_rng(0)
    return generator.standard_normal(_POOL), generator.uniform(0.02, 0.98, _POOL)


def make_up(tensor: Operand, flavour: Flavour, place: int, shortest: int) -> Array:
    """`place` tells a call's tensors apart, and `shortest` is the least of their sizes."""
    kind, is_signed = tensor.dtype.kind, flavour is Flavour.SIGNED
    if kind == dtypes.COMPLEX:
        part = Operand(tensor.name, tensor.shape, dtypes.float64)
        real, imag = (make_up(part, flavour, at, shortest) for at in (place, place + 101))
        return np.array(real + 1j * imag, tensor.dtype.numpy)
    pool = pools()[not is_signed or kind != dtypes.FLOATING][place * 1009 % _POOL :]
    values = pool[: tensor.size] if tensor.size <= len(pool) else np.resize(pool, tensor.size)
    if flavour is Flavour.ONES:
        values = np.ones_like(values)
    elif kind == dtypes.BOOL:
        values = values > 0.4
    elif kind == dtypes.INTEGER and not is_signed:
        limit = 0 if flavour is Flavour.ZEROS else min(shortest, tensor.dtype.highest)
        values = np.floor(values * limit)
    elif kind == dtypes.INTEGER:
        values = np.floor(values * 19) - 9 * (tensor.dtype.lowest < 0)
    if flavour is Flavour.RISING:
        values = np.sort(values)
        values[:1] *= kind == dtypes.FLOATING
    return values.astype(tensor.dtype.numpy).reshape(tensor.shape)


def confined(array: Array, interval: Interval | None) -> Array:
    """Values outside the interval are folded into it, and so stay as varied as they were."""
    dtype = dtypes.BY_NAME[array.dtype.name]
    if not interval or dtype.kind not in (dtypes.INTEGER, dtypes.FLOATING):
        return array
    low, high = _ends(interval, dtype)
    wide, first, last = array.astype(np.float64), float(low), float(high)
    with np.errstate(all="ignore"):
        if math.isfinite(interval.high - interval.low):
            folded = first + (wide - first) % (last - first + (dtype.kind == dtypes.INTEGER))
        else:
            folded = 2 * (first if math.isfinite(interval.low) else last) - wide
        inside = np.clip(np.nan_to_num(folded, nan=first), first, last).astype(array.dtype)
    inside = np.minimum(np.maximum(inside, low), high)  # which rounding may have left
    return np.where((low <= array) & (array <= high), array, inside).astype(array.dtype)


def _ends(interval: Interval, dtype: DType) -> Array:
    """The least and the greatest value of this dtype that are in the interval."""
    ends = [min(max(end, dtype.lowest), dtype.highest) for end in (interval.low, interval.high)]
    if dtype.kind == dtypes.INTEGER:
        return np.array([math.ceil(ends[0]), math.floor(ends[1])], dtype.numpy)
    rounded = np.array(ends).astype(dtype.numpy)
    is_outside = [float(rounded[0]) < interval.low, float(rounded[1]) > interval.high]
    return np.where(is_outside, np.nextafter(rounded, rounded[::-1]), rounded)


class Special(enum.Enum):
    """Values at which arithmetic and conversions to integers break down."""

    NAN = "NaN"
    INFINITE = "infinities"
    LARGEST = "the largest numbers"
    LARGE = "numbers past the range of int32"
    SMALLEST = "the smallest numbers"
    ROUND = "round numbers"  # which the tests in a kernel, and so its mistakes, are about
    ZERO = "nothing but zeros"


def with_special(array: Array, special: Special, turn: int) -> Array:
    """Every other element is replaced, with either sign. `turn` chooses which, and the signs."""
    dtype = dtypes.BY_NAME[array.dtype.name]
    if dtype.kind == dtypes.COMPLEX:
        changed = array.copy()
        changed.real = with_special(array.real, special, turn)
        changed.imag = with_special(array.imag, special, turn + 1)
        return changed
    if special is Special.ZERO:
        return np.zeros_like(array)
    large = [max(-1e10, dtype.lowest), min(1e10, dtype.highest)]
    choices = {Special.LARGEST: [dtype.lowest, dtype.highest], Special.LARGE: large}
    if dtype.kind == dtypes.FLOATING:
        least = float(np.nextafter(*np.array([0, 1], array.dtype)))
        choices[Special.SMALLEST] = [least, -least, -0.0, 1 / dtype.highest]
        choices[Special.ROUND] = [1, -1, 0.5, 2, 1, 10, -0.5, 100, 255]
        choices |= {Special.NAN: [math.nan], Special.INFINITE: [math.inf, -math.inf]}
    changed = array.copy()
    if special in choices and dtype.kind != dtypes.BOOL:
        places = changed.reshape(-1)[turn % 2 * (array.size > 1) :: 2]
        places[:] = np.resize(np.roll(np.array(choices[special], array.dtype), turn), len(places))
    return changed


def perturbed(array: Array, generator: np.random.Generator) -> Array:
    """Each element moved by a few roundings, if it is of single or double precision."""
    if array.dtype.char not in "fdFD":
        return array
    change = generator.uniform(-4, 4, array.shape) * np.finfo(array.dtype).eps
    return np.array(array + array * change, array.dtype)


def has_overflowed(result: Array) -> bool:
    """Some elements are not finite, and others are so large that their products would not be."""
    if result.dtype.char not in "fdFD":
        return False
    is_finite = np.isfinite(result)
    largest = np.abs(result).max(initial=0, where=is_finite)
    return bool(not is_finite.all() and largest > np.sqrt(np.finfo(result.dtype).max))


def _first_difference(expected: Array, found: Array, exact: bool, rounding: str) -> int | None:
    tolerance = _TOLERANCES.get(expected.dtype.name)
    if expected.dtype == bool:
        same = (expected.view(np.uint8) != 0) == (found.view(np.uint8) != 0)
    elif tolerance is None:
        same = expected == found
    else:
        wide = np.complex128 if expected.dtype.kind == "c" else np.float64
        a, b = expected.astype(wide), found.astype(wide)
        same = a == b
        if exact:
            for part in (np.real, np.imag):
                same &= np.signbit(part(a)) == np.signbit(part(b))
        else:
            tolerance = max(tolerance, _TOLERANCES.get(rounding, 0))
            same |= np.abs(a - b) <= tolerance * np.abs(a).max(initial=1, where=np.isfinite(a))
        same |= np.isnan(a) & np.isnan(b)
    return None if same.all() else int(np.argmin(same))


def element_name(name: str, array: Array, at: int) -> str:
    """`at` counts in row-major order."""
    return f"{name}[{', '.join(map(str, np.unravel_index(at, array.shape))) or '()'}]"


def difference(
    name: str, expected: Array, found: Array, exact: bool, rounding: str = ""
) -> str | None:
    """How two results differ, if they do. `rounding` names a dtype that they were computed in."""
    if expected.shape != found.shape:
        return f"{name} has shape {found.shape}, not {expected.shape}"
    if expected.dtype != found.dtype and expected.dtype.name != found.dtype.name:
        return f"{name} is {found.dtype}, not {expected.dtype}"
    if expected.dtype == found.dtype and expected.tobytes() == found.tobytes():
        return None
    at = _first_difference(expected, found, exact, rounding)
    if at is None:
        return None
    return f"{element_name(name, expected, at)} is {found.flat[at]!s}, not {expected.flat[at]!s}"
