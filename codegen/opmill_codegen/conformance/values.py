"""Made-up values for a call's tensors, and the comparison of what comes back."""

from __future__ import annotations

import enum
import functools

import numpy as np

from opmill_runtime import dtypes
from opmill_runtime.operand import Operand
from opmill_runtime.typing import Array

_POOL = 1 << 18
# Of the largest magnitude in a result, when additions may have been made in another order.
_TOLERANCES = {"float64": 1e-10, "float32": 1e-4, "float16": 4e-3, "bfloat16": 3e-2}
_TOLERANCES |= {"complex128": _TOLERANCES["float64"], "complex64": _TOLERANCES["float32"]}


class Flavour(enum.Enum):
    """A schema does not say which values an op takes, so these are tried until it takes one."""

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
