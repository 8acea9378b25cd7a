"""NumPy's ufuncs. NumPy picks each call's dtypes, and an op then does the work in them."""

from __future__ import annotations

import functools
import math
import sys
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    BOOL,
    FLOAT64,
    INT64,
    DType,
    Value,
    Weak,
    asarray,
    cast,
    copied,
    countable,
    is_complex,
    is_inexact,
    operand,
)
from opmill.numpylike.products import vecdot
from opmill.numpylike.table import implements, supported
from opmill_runtime.dispatch import elements
from opmill_runtime.errors import ArgumentError

Loop = Callable[..., Any]

COMPARISONS: Final[dict[Any, Loop]] = {
    np.equal: ops.eq,
    np.not_equal: ops.ne,
    np.less: ops.lt,
    np.less_equal: ops.le,
    np.greater: ops.gt,
    np.greater_equal: ops.ge,
}

_SAME_NAME: Final = """
    add ceil copysign cos cosh deg2rad exp exp2 expm1 floor floor_divide fmax fmin fmod hypot log
    log10 log1p log2 logaddexp maximum minimum nextafter rad2deg reciprocal remainder sin sinh sqrt
    square tan tanh trunc acos acosh asin asinh atan atan2 atanh abs
"""

# On floats of one dtype, each of these is one op, and gives that dtype.
ARITHMETIC: Final[dict[Any, Loop]] = {
    **{getattr(np, name): getattr(ops, name) for name in _SAME_NAME.split()},
    np.subtract: ops.sub,
    np.multiply: ops.mul,
    np.divide: ops.div,
    np.negative: ops.neg,
    np.fabs: ops.abs,
    np.rint: ops.round,
    np.degrees: ops.rad2deg,
    np.radians: ops.deg2rad,
    np.positive: copied,
    np.conjugate: lambda x: ops.conj(x) if is_complex(x) else copied(x),
}


def power(x: Value, y: Any) -> Value:
    if type(y) in (int, float) and y == 2 and is_inexact(x):  # whose derivatives are shorter
        return ops.square(x)
    if type(y) is float or (type(y) is np.ndarray and not y.ndim and is_inexact(y)):
        if y == 0.5:  # NumPy takes the root, which differs at -inf
            return ops.sqrt(x)
    elif not is_inexact(x) and type(known := elements(y)) is np.ndarray and (known < 0).any():
        raise ArgumentError("integers to negative integer powers are not allowed")
    return ops.pow(x, y)


def _whole(op: Loop) -> Loop:
    """For an op that leaves a bool as it is."""
    return lambda x: copied(x) if x.dtype == BOOL else op(x)


def _dividing(op: Loop) -> Loop:
    """An integer over zero gives 0."""

    def loop(x: Value, y: Value) -> Value:
        if is_inexact(x):
            return op(x, y)
        is_zero = ops.eq(y, 0)
        return ops.where(is_zero, 0, op(x, ops.where(is_zero, 1, y)))

    return loop


def _reciprocal(x: Value) -> Value:
    return ops.reciprocal(x) if is_inexact(x) else ops.where(ops.eq(ops.abs(x), 1), x, 0)


def _sign(x: Value) -> Value:
    return ops.sgn(x) if is_complex(x) else ops.where(ops.isnan(x), x, ops.sign(x))


def _rint(x: Value) -> Value:
    if is_complex(x):
        return ops.complex(ops.round(ops.real(x)), ops.round(ops.imag(x)))
    return ops.round(x)


def _heaviside(x: Value, at_zero: Value) -> Value:
    return ops.where(ops.eq(x, 0), at_zero, ops.clamp_min(_sign(x), 0))


def _is_regular(x: Value) -> Value:
    return ops.logical_and(ops.isfinite(x), ops.ne(x, 0))


def _cbrt(x: Value) -> Value:
    """A step of Newton's method takes out the error that rounding 1/3 makes."""
    wide = cast(x, FLOAT64)
    sign = cast(ops.where(ops.signbit(wide), -1, 1), FLOAT64)
    rough = ops.mul(sign, ops.pow(ops.mul(sign, wide), 1 / 3))
    is_regular = _is_regular(wide)
    cube, root = ops.where(is_regular, wide, 1), ops.where(is_regular, rough, 1)
    step = ops.div(ops.sub(root, ops.div(cube, ops.square(root))), 3)
    return cast(ops.sub(rough, step), x.dtype)


def _spacing(x: Value) -> Value:
    """Away from zero, but upwards in float16."""
    is_down = ops.logical_and(ops.lt(x, 0), x.dtype.itemsize > 2)
    step = ops.sub(ops.nextafter(x, cast(ops.where(is_down, -math.inf, math.inf), x.dtype)), x)
    return ops.where(ops.isinf(x), math.nan, step)


def _bitwise_count(x: Value) -> Value:
    size = cast(x, INT64) if x.dtype.kind == "u" else ops.abs(cast(x, INT64))
    bits = ops.bitwise_right_shift(ops.unsqueeze(size, -1), np.arange(64))
    return cast(ops.sum(ops.bitwise_and(bits, 1), -1), np.uint8)


def _logical(op: Loop) -> Loop:
    return lambda *operands: op(*[cast(x, BOOL) for x in operands])


def _product(op: Loop) -> Loop:
    return lambda x, y: cast(op(countable(x), countable(y)), x.dtype)


_floor_divide, _remainder = _dividing(ops.floor_divide), _dividing(ops.remainder)

UFUNCS: Final[dict[Any, Loop]] = {
    **ARITHMETIC,
    **COMPARISONS,
    **{getattr(np, name): _whole(getattr(ops, name)) for name in ("abs", "ceil", "floor", "trunc")},
    np.power: power,
    np.float_power: ops.pow,
    np.floor_divide: _floor_divide,
    np.remainder: _remainder,
    np.fmod: _dividing(ops.fmod),
    np.divmod: lambda x, y: (_floor_divide(x, y), _remainder(x, y)),
    np.reciprocal: _reciprocal,
    np.sign: _sign,
    np.rint: _rint,
    np.heaviside: _heaviside,
    np.cbrt: _cbrt,
    np.ldexp: ops.ldexp,
    np.frexp: lambda x: tuple(ops.frexp(x)),
    np.modf: lambda x: (ops.frac(ops.where(ops.isinf(x), 0, x)), ops.trunc(x)),
    np.spacing: _spacing,
    np.logaddexp2: ops.logaddexp2,
    np.isfinite: ops.isfinite,
    np.isinf: ops.isinf,
    np.isnan: ops.isnan,
    np.signbit: ops.signbit,
    np.gcd: ops.gcd,
    np.lcm: ops.lcm,
    np.bitwise_and: ops.bitwise_and,
    np.bitwise_or: ops.bitwise_or,
    np.bitwise_xor: ops.bitwise_xor,
    np.invert: ops.bitwise_not,
    np.left_shift: ops.bitwise_left_shift,
    np.right_shift: ops.bitwise_right_shift,
    np.bitwise_count: _bitwise_count,
    np.logical_and: _logical(ops.logical_and),
    np.logical_or: _logical(ops.logical_or),
    np.logical_xor: _logical(ops.logical_xor),
    np.logical_not: _logical(ops.logical_not),
    np.matmul: _product(ops.matmul),
    np.vecdot: vecdot,
}
if hasattr(np, "matvec"):
    UFUNCS[np.matvec] = lambda a, x: vecdot(ops.conj(a), ops.unsqueeze(x, -2))
    UFUNCS[np.vecmat] = lambda x, a: vecdot(ops.unsqueeze(x, -2), ops.transpose(a, -1, -2))

_SAME_IN_SCIPY: Final = """
    entr erf erfc erfcx erfinv exp2 expm1 i0 i0e i1 i1e log1p log_ndtr logit ndtr ndtri xlog1py
    xlogy
"""
# The ufuncs of `scipy.special`, by name.
_SCIPY: Final[dict[str, Loop]] = {
    **{name: getattr(ops, name) for name in _SAME_IN_SCIPY.split()},
    **{name: getattr(ops, f"bessel_{name}") for name in ("j0", "j1", "y0", "y1")},
    **{name: getattr(ops, f"modified_bessel_{name}") for name in ("k0", "k1")},
    **{f"{name}e": getattr(ops, f"scaled_modified_bessel_{name}") for name in ("k0", "k1")},
    "expit": ops.sigmoid,
    "log_expit": ops.logsigmoid,
    "gammaln": ops.lgamma,
    "psi": ops.digamma,
    "gammainc": ops.igamma,
    "gammaincc": ops.igammac,
    "_zeta": ops.zeta,
}


def loop_of(ufunc: np.ufunc) -> Loop | None:
    """Whoever holds one of SciPy's ufuncs has imported SciPy, so it is only looked up here."""
    if loop := UFUNCS.get(ufunc):
        return loop
    is_scipy = getattr(sys.modules.get("scipy.special._ufuncs"), ufunc.__name__, None) is ufunc
    return _SCIPY.get(ufunc.__name__) if is_scipy else None


@functools.lru_cache(maxsize=4096)
def _loop_dtypes(ufunc: np.ufunc, dtype: Any, casting: Any, *given: Any) -> tuple[DType, ...]:
    """A dtype is passed with its class, since it compares equal to the Python type of its name."""
    signature = (None,) * ufunc.nin + (dtype,) * ufunc.nout
    options: dict[str, Any] = {} if dtype is None else {"signature": signature}
    return ufunc.resolve_dtypes((*given[::2], *[None] * ufunc.nout), casting=casting, **options)


def call(
    ufunc: np.ufunc,
    *inputs: Any,
    dtype: Any = None,
    casting: Any = "same_kind",
    order: Any = "K",
    subok: Any = True,
    **axis: Any,
) -> Any:
    """`ufunc(*inputs)`. Of the generalised ones, `vecdot` takes `axis`."""
    supported("order", order, "K")
    for name, value in axis.items():
        if (ufunc, name) != (np.vecdot, "axis"):
            supported(name, value)
    operands = [operand(x) for x in inputs]
    given: list[Any] = []
    for x in operands:
        kind = float if type(x) is Weak else getattr(x, "dtype", type(x))
        given += [kind, type(kind)]
    wanted = _loop_dtypes(ufunc, None if dtype is None else np.dtype(dtype), casting, *given)
    if ufunc in COMPARISONS and wanted[0].kind in "iu":  # a Python int need not fit
        return COMPARISONS[ufunc](*operands)
    loop = loop_of(ufunc)
    assert loop is not None
    return loop(*map(asarray, operands, wanted), **axis)


@implements(np.angle)
def angle(z: Any, deg: Any = False) -> Value:
    z = asarray(z)
    radians = ops.angle(z) if is_complex(z) else call(np.arctan2, 0, z)
    return ops.rad2deg(radians) if deg else radians


@implements(np.i0)
def i0(x: Any) -> Value:
    x = asarray(x)
    return ops.i0(x if is_inexact(x) else cast(x, FLOAT64))


implements(np.isreal)(lambda x: ops.isreal(asarray(x)))
implements(np.iscomplex)(lambda x: ops.logical_not(ops.isreal(asarray(x))))


def outer(ufunc: np.ufunc, a: Any, b: Any, **options: Any) -> Any:
    a, b = asarray(a), asarray(b)
    return call(ufunc, ops.reshape(a, a.shape + (1,) * b.ndim), b, **options)


add: Final = functools.partial(call, np.add)
subtract: Final = functools.partial(call, np.subtract)
multiply: Final = functools.partial(call, np.multiply)
divide: Final = functools.partial(call, np.divide)
