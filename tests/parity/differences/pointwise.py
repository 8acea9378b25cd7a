import mpmath
import numpy as np
import pytest

import opmill as om
from parity.difference import difference


def only_where(case, condition):
    """Whether the results agree but for the elements at which `condition(theirs)` holds."""
    if not isinstance(case.ours, tuple) or not isinstance(case.theirs, tuple):
        return False
    with np.errstate(all="ignore"):
        for ours, theirs in zip(case.ours, case.theirs, strict=True):
            tolerance = {2: 2e-2, 4: 2e-5, 8: 1e-11}.get(ours.real.itemsize, 0) * (
                ours.dtype.kind != "i"
            )
            wide = np.complex128 if ours.dtype.kind == "c" else np.float64
            ours, theirs = ours.astype(wide), theirs.astype(wide)
            close = np.isclose(ours, theirs, tolerance, tolerance, equal_nan=True)
            if not (close | condition(theirs)).all():
                return False
    return True


@difference(
    "",
    "A Python number is taken for any tensor argument. PyTorch takes one only for some.",
    lambda case: (
        isinstance(case.theirs, Exception)
        and "TypeError" in str(case.theirs)
        and len(case.args) == 2
        and any(type(argument) is int for argument in case.args)
    ),
)
def numbers_are_tensors():
    assert om.maximum(np.array([1, 3]), 2).tolist() == [2, 3]
    assert om.eq(2, np.array([1, 2])).tolist() == [False, True]


@difference(
    "gelu hardswish mish silu sinc softsign",
    "At an infinity PyTorch gives NaN. opmill gives the function's limit.",
    lambda case: only_where(case, lambda theirs: np.isnan(theirs) & np.isinf(case.arrays[0])),
)
def limits_at_infinity():
    ends = np.array([-np.inf, np.inf])
    for op in (om.gelu, om.hardswish, om.mish, om.silu):
        assert op(ends).tolist() == [0, np.inf]
    assert om.sinc(ends).tolist() == [0, 0]
    assert om.softsign(ends).tolist() == [-1, 1]


@difference(
    "eq ne lt le gt ge div floor_divide remainder fmod pow bitwise_left_shift bitwise_right_shift",
    "PyTorch wraps a Python integer that does not fit the array's dtype, so that uint8 `200 < 300` "
    "is false. opmill uses its value.",
)
def numbers_keep_their_values():
    x = np.array([200], np.uint8)
    assert om.lt(x, 300).all()
    assert om.floor_divide(x, 300) == om.bitwise_right_shift(x, 256) == om.pow(x, 256) == 0


@difference(
    "where maximum minimum clamp clamp_min clamp_max",
    "PyTorch wraps a negative Python integer that meets a uint8 array. opmill raises.",
)
def numbers_that_cannot_be_results_are_refused():
    with pytest.raises(om.OpError, match="does not fit"):
        om.clamp(np.array([5], np.uint8), -1)


@difference(
    "div floor_divide",
    "Truncating the lowest integer over -1 kills PyTorch's process. In opmill it wraps.",
)
def lowest_over_minus_one_wraps():
    lowest = np.array([-(2**63)])
    assert om.div(lowest, -1, rounding_mode="trunc") == om.floor_divide(lowest, -1) == lowest


def _slightly_off(case):
    pairs = zip(case.ours, case.theirs, strict=True)
    return case.aspect == "gradient" and all(np.allclose(*pair, 1e-7, 0) for pair in pairs)


@difference(
    "hardsigmoid digamma",
    "PyTorch's float64 gradients have only 8 to 10 correct digits. opmill's have full precision.",
    _slightly_off,
)
def float64_gradients_are_accurate():
    assert om.grad(om.hardsigmoid)(np.array(0.5)) == 1 / 6
    assert om.grad(om.digamma)(np.array(1.0)) == pytest.approx(np.pi**2 / 6, rel=1e-15)


@difference(
    "digamma",
    "Beside a negative integer, PyTorch's float64 result loses digits. opmill's does not.",
    lambda case: only_where(case, lambda theirs: (case.arrays[0] < 0) & (np.abs(theirs) > 1000)),
)
def digamma_beside_a_pole():
    x = -6.999988344353645
    with mpmath.workprec(100):
        assert om.digamma(np.array(x)) == pytest.approx(float(mpmath.digamma(x)), rel=1e-15)


@difference(
    "softsign",
    "For an integer at the end of its range, `1 + abs(input)` wraps in PyTorch, and not in opmill.",
    lambda case: (
        case.arrays[0].dtype == np.int8
        and only_where(case, lambda _: np.isin(case.arrays[0], (-128, -127, 127)))
    ),
)
def softsign_does_not_wrap():
    assert om.softsign(np.array([-127, 127], np.int8)).tolist() == [-127 / 128, 127 / 128]


@difference(
    "gcd",
    "With the lowest value of a dtype, PyTorch's divisor can be negative. opmill's is positive.",
    lambda case: (
        only_where(case, lambda theirs: case.ours[0] == -theirs)
        and (case.ours[0] >= case.theirs[0]).all()
    ),
)
def gcd_is_positive():
    assert om.gcd(np.array([-127], np.int8), np.array([-128], np.int8)) == 1


@difference(
    "threshold",
    "PyTorch wraps a negative value into uint8, and compares integers with a rounded threshold. "
    "opmill raises for the first, and compares exactly.",
    lambda case: (
        case.arrays[0].dtype == np.uint8
        and case.kwargs.get("value", 0) < 0
        and "value is out of range" in str(case.ours)
    ),
)
def threshold_keeps_its_numbers():
    with pytest.raises(om.OpError, match="out of range"):
        om.threshold(np.array([0], np.uint8), 1, -9)
    assert om.threshold(np.array([2**53, 2**53 + 1]), 2**53, 0).tolist() == [0, 2**53 + 1]


@difference(
    "lerp",
    "At a weight of 0 or 1, an infinity or a NaN at the other end makes PyTorch's result NaN. "
    "opmill gives the end that has all the weight.",
)
def lerp_ignores_an_end_with_no_weight():
    got = om.lerp(np.array([2, np.inf]), np.array([np.nan, 3]), np.array([0.0, 1]))
    assert got.tolist() == [2, 3]
