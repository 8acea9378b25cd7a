"""What small samples miss in the pointwise ops: extremes, tuned loops and the driver's paths."""

import itertools
import math

import numpy as np
import pytest

import opmill as om

LONG = 67  # two whole vectors and an overlapping one
INF, NAN = math.inf, math.nan
INTEGERS = [np.uint8, np.int8, np.int16, np.int32, np.int64]

each_float = pytest.mark.parametrize("dtype", [np.float32, np.float64])
each_integer = pytest.mark.parametrize("dtype", INTEGERS)


@pytest.fixture(autouse=True)
def quiet_numpy():
    with np.errstate(all="ignore"):
        yield


def assert_same(got, want):
    """Any NaN matches any other, but a zero must have the right sign."""
    want = np.asarray(want)
    assert (got.shape, got.dtype) == (want.shape, want.dtype)
    np.testing.assert_array_equal(got, want)
    np.testing.assert_array_equal(np.signbit(got[got == 0]), np.signbit(want[got == 0]))


def wrapped(numbers, dtype):
    return np.array([number % 2**64 for number in numbers], np.uint64).astype(dtype)


def telling_integers(dtype):
    """Every byte; of wider types, small values, neighbours of powers of two and random ones."""
    info = np.iinfo(dtype)
    if info.bits == 8:
        return np.arange(info.min, info.max + 1).astype(dtype)
    near = [sign * 2**k + d for sign in (1, -1) for k in range(3, info.bits, 2) for d in (-1, 0, 1)]
    drawn = np.random.default_rng(0).integers(info.min, info.max, 40, dtype)
    drawn >>= np.arange(40, dtype=dtype) * 7 % info.bits
    return np.unique(np.concatenate([wrapped([*range(-7, 8), *near], dtype), drawn]))


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


DIVISIONS = [
    (om.floor_divide, lambda a, b: a // b),
    (om.remainder, lambda a, b: a % b),
    (lambda a, b: om.div(a, b, rounding_mode="trunc"), truncated),
    (om.fmod, lambda a, b: a - b * truncated(a, b)),
]


@each_integer
def test_integer_division_is_exact_by_arrays_and_by_repeated_divisors(dtype):
    a = telling_integers(dtype)
    b = a[a != 0]
    for op, exact in DIVISIONS:
        want = wrapped([exact(x, y) for y in b.tolist() for x in a.tolist()], dtype)
        assert_same(op(a, b[:, None]).ravel(), want)
        assert_same(op(np.tile(a, len(b)), np.repeat(b, len(a))), want)


@pytest.mark.parametrize(
    ("dtype", "top"), [(np.int16, 2**15), (np.int32, 2**31), (np.int64, 2**49)]
)
def test_division_is_exact_beside_the_largest_multiples(dtype, top):
    rng = np.random.default_rng(1)
    b = np.exp2(rng.uniform(0, math.log2(top) - 1, 30_000)).astype(np.int64)
    a = ((top - 2) // b * b + rng.integers(-1, 2, len(b))).astype(dtype)
    for x, y in itertools.product((a, -a), (b.astype(dtype), -b.astype(dtype))):
        assert_same(om.floor_divide(x, y), x // y)
        assert_same(om.fmod(x, y), np.fmod(x, y))


@each_integer
@pytest.mark.parametrize("size", [1, 5, LONG, 100_003])
def test_one_zero_divisor_raises_and_leaves_out_alone(dtype, size):
    a, b = np.full(size, 7, dtype), np.full(size, 2, dtype)
    assert_same(om.floor_divide(a, b), a // b)  # spare lanes must not count as zeros
    b[-1] = 0
    for divisor in (b, 0):
        with pytest.raises(ZeroDivisionError):
            om.remainder(a, divisor, out=a)
    assert (a == 7).all()


@each_integer
def test_gcd_and_lcm(dtype):
    values = telling_integers(dtype)[::3]
    pairs = list(itertools.product(values.tolist(), repeat=2))
    assert_same(
        om.gcd(values[:, None], values).ravel(), wrapped([math.gcd(*p) for p in pairs], dtype)
    )
    fitting = np.array([p for p in pairs if math.lcm(*p) <= np.iinfo(dtype).max], dtype)
    assert om.lcm(*fitting.T).tolist() == [math.lcm(*pair) for pair in fitting.tolist()]


@each_integer
def test_shifts_by_any_count(dtype):
    a, bits = telling_integers(dtype), np.iinfo(dtype).bits
    for count in (0, 1, bits - 1, bits, 127, 256, -1):
        by = count if 0 <= count < bits else bits
        counts = [count] + [np.full(len(a), count).astype(dtype)] * (count != 256)
        for other in counts:
            assert_same(
                om.bitwise_left_shift(a, other), wrapped([x << by for x in a.tolist()], dtype)
            )
            assert_same(
                om.bitwise_right_shift(a, other), wrapped([x >> by for x in a.tolist()], dtype)
            )


@each_integer
def test_integer_powers_wrap_exactly(dtype):
    a = telling_integers(dtype)
    for exponent in (0, 1, 2, 3, 4, 5, 63, 127):
        want = wrapped([x**exponent for x in a.tolist()], dtype)
        assert_same(om.pow(a, exponent), want)
        assert_same(om.pow(a, np.full(len(a), exponent, dtype)), want)
    with pytest.raises(om.OpError, match="negative power"):
        om.pow(a, -2)


@each_float
@pytest.mark.parametrize("exponent", [2, 3, 4, 1, 0, 0.5, -0.5, -1, -2, 1.5])
def test_special_exponents_agree_with_the_general_loop(dtype, exponent):
    info = np.finfo(dtype)
    edges = np.array([0, INF, NAN, 1, info.max, info.smallest_subnormal], dtype)
    spread = np.exp2(np.linspace(info.minexp - info.nmant, info.maxexp - 1, 3001)).astype(dtype)
    x = np.concatenate([edges, -edges, spread, -spread])
    got, general = om.pow(x, exponent), om.pow(x, np.full(len(x), exponent, dtype))
    np.testing.assert_allclose(got, general, 3 * info.eps, info.smallest_subnormal)
    assert (np.signbit(got) == np.signbit(general))[~np.isnan(got)].all()


def test_each_row_may_have_its_own_exponent():
    x, exponents = np.linspace(0.5, 3, LONG), np.array([[2], [1.5], [-1], [0.5], [2]])
    np.testing.assert_allclose(om.pow(x, exponents), x**exponents, 1e-15)


@each_float
def test_an_intermediate_overflow_spoils_no_result_and_changes_no_neighbour(dtype):
    big = float(np.finfo(dtype).max) * 0.75
    calls = [
        (om.lerp, (-big, big, 0.25), -big / 2),
        (om.lerp, (-big, big, 1), big),
        (lambda a, b, c: om.addcmul(a, b, c, value=4), (0, big, 0.125), big / 2),
        (om.addcmul, (-big, big, 2), big),
        (lambda a, b, c: om.addcdiv(a, b, c, value=4), (0, big, 8), big / 2),
        (lambda a, b: om.add(a, b, alpha=2), (-big, big), big),
        (lambda a, b: om.sub(a, b, alpha=2), (big, big), -big),
        (om.hypot, (0.6 * big, 0.8 * big), big),
        (om.logaddexp, (big, -big), big),
        (om.hardswish, (big,), big),
        (om.softplus, (big,), big),
        (lambda a: om.round(a, decimals=3), (big,), big),
        (lambda a, b: om.isclose(a, b, rtol=1.9), (big, -big), False),
        (lambda a, b: om.isclose(a, b, rtol=2.1), (big, -big), True),
    ]
    for op, extremes, want in calls:
        arrays = list(np.random.default_rng(0).uniform(1, 2, (len(extremes), LONG)).astype(dtype))
        before = op(*arrays)
        for array, extreme in zip(arrays, extremes, strict=True):
            array[40] = extreme
        after = op(*arrays)
        assert after[40] == pytest.approx(want, rel=2 * float(np.finfo(dtype).eps))
        assert_same(np.delete(after, 40), np.delete(before, 40))


@pytest.mark.parametrize("size", [32, 64, LONG, 40_001])
def test_slow_paths_read_their_inputs_when_written_over(size):
    x = np.resize(np.array([1.5, 1e30, -3e38, 2], np.float32), size)
    y, weight = -x, np.full(size, 0.25, np.float32)
    for op, rest in ((om.sin, ()), (om.fmod, (weight + 1,)), (om.lerp, (y, weight))):
        target = x.copy()
        assert_same(op(target, *rest, out=target), op(x, *rest))


@pytest.mark.parametrize("name", ["float16", "bfloat16", "float32", "float64"])
def test_nextafter(name):
    dtype = pytest.importorskip("ml_dtypes").bfloat16 if name == "bfloat16" else np.dtype(name)
    x = np.arange(2**16, dtype=np.uint16).view(dtype if "16" in name else np.float16).astype(dtype)
    if "16" not in name:
        info = np.finfo(dtype)
        x = np.append(x, np.outer([1, -1], [info.max, info.tiny, info.smallest_subnormal])).astype(
            dtype
        )
    for target in (INF, -INF, 0, 1, NAN):
        other = np.full(len(x), target, dtype)
        got, want = om.nextafter(x, other), np.nextafter(x, other)
        np.testing.assert_array_equal(got.astype(np.float64), want.astype(np.float64))


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_nan_to_num_defaults_to_the_extremes_of_the_dtype(dtype):
    x = np.resize(np.array([NAN, INF, -INF, -0.0, 2], dtype), LONG)
    assert_same(om.nan_to_num(x), np.nan_to_num(x))
    assert_same(om.nan_to_num(x, nan=1, neginf=-5), np.nan_to_num(x, nan=1, neginf=-5))


@each_float
def test_round_to_decimals(dtype):
    x = np.random.default_rng(0).uniform(-2000, 2000, 1000).astype(dtype)
    for decimals in (-3, -1, 0, 1, 3):
        assert_same(om.round(x, decimals=decimals), np.round(x, decimals))
    x = np.append(x, np.array([0, INF, -INF, NAN], dtype))
    assert_same(om.round(x, decimals=400), x)
    assert_same(om.round(x, decimals=-400), np.where(np.isfinite(x), x * 0, x))


def test_isclose_tells_large_integers_apart():
    a = np.array([2**62, 2**62, -(2**63), 100])
    b = np.array([2**62, 2**62 + 1, 2**63 - 1, 103])
    assert om.isclose(a, b, rtol=0, atol=0).tolist() == [True, False, False, False]
    assert om.isclose(a, b, rtol=0, atol=3).tolist() == [True, True, False, True]


def test_a_zero_dim_bound_keeps_its_value():
    x = np.array([0, 44, 200], np.uint8)
    assert_same(om.clamp(x, np.int64(-1), np.int64(300)), x)
    assert_same(om.minimum(x, np.array(300)), x)


@each_float
def test_gradients_stay_finite_and_accurate_at_extremes(dtype):
    def slopes(op, *points):
        x = np.array(points, dtype)
        return om.vjp(op, x)[1](np.ones_like(x))[0]

    big = np.finfo(dtype).max
    for op in (om.gelu, lambda x: om.gelu(x, approximate="tanh"), om.silu, om.mish, om.softplus):
        assert slopes(op, -INF, -big, -1e10, 1e10, big, INF).tolist() == [0, 0, 0, 1, 1, 1]
    for op, point, want in [
        (om.softsign, 2.0**30, (1 + 2.0**30) ** -2),
        (om.tanhshrink, 2.0**-30, 2.0**-60),
        (om.sinc, 2.0**-30, -(math.pi**2) / 3 * 2.0**-30),
        (om.logsigmoid, 50, math.exp(-50)),
        (om.elu, -50, math.exp(-50)),
        (lambda x: om.logaddexp(x, 50.0), 0, math.exp(-50)),
    ]:
        assert slopes(op, point)[0] == pytest.approx(
            want, rel=4 * float(np.finfo(dtype).eps), abs=0
        )


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_int64_operands_are_rounded_once(dtype):
    ties = [
        2**k + 2 ** (k - bits) + 1 for k in (30, 49, 51, 54, 62) for bits in (24, 53) if k > bits
    ]
    for numbers in ([1, -5, 2**24 + 1, -(2**40) - 1], [*ties, *(-n for n in ties), -(2**63)]):
        x = np.resize(np.array(numbers), LONG)
        assert_same(om.add(x, np.zeros(LONG, dtype)), x.astype(dtype))


@each_float
@pytest.mark.parametrize("whole", INTEGERS)
def test_floats_truncate_to_integers_whatever_their_neighbours(dtype, whole):
    small = np.linspace(-3e4, 3e4, LONG, dtype=dtype)
    for x in (small, np.append(small, dtype(2**40 + 2**20))):
        assert_same(om.astype(x, whole), wrapped([int(v) for v in x.tolist()], whole))


def test_layouts_and_dtypes_mix_across_tiles_and_threads():
    rng = np.random.default_rng(0)
    x = rng.standard_normal((301, 433), np.float32)
    others = [
        x.reshape(433, 301).T,
        np.repeat(x, 2, 1)[::-1, ::2],
        x[0],
        x[:, :1],
        x.astype(np.float16),
        (x * 100).astype(np.int16),
        x > 0,
    ]
    for other in others:
        assert_same(om.add(x, other), x + other)
        assert_same(om.le(other, x), other <= x)


@pytest.mark.parametrize("shape", [(1,), (5,), (LONG,), (40, 3), (301, 433)])
def test_float16_is_float32_rounded_once_in_every_layout(shape):
    x, y = np.random.default_rng(0).integers(0, 2**16, (2, *shape), np.uint16).view(np.float16)
    others = [y, y[::-1], y[..., :1], y[0], y.T.copy().T, y.byteswap().view(">f2"), y > 0, 0.1]
    ops = [
        om.add,
        om.div,
        lambda a, b: om.add(a, b, alpha=1e36),
        lambda a, b: om.where(x > 1, a, b),
    ]
    for op, other in itertools.product(ops, others):
        wide = other if isinstance(other, float) else other.astype(np.float32)
        assert_same(op(x, other), op(x.astype(np.float32), wide).astype(np.float16))
    assert_same(om.lt(x, y), x < y)
    want = x * y
    assert_same(om.mul(x, y, out=x), want)


def test_results_too_large_for_the_cache_are_written_whole_and_no_further():
    rows, columns = 1777, 1801
    x = np.arange(rows * columns, dtype=np.float64).reshape(rows, columns)
    crossed, padded = x.reshape(columns, rows).T, np.full((rows, columns + 2), -1.0)
    assert np.array_equal(om.neg(x), -x)
    om.add(x, crossed, out=padded[:, 1:-1])
    assert np.array_equal(padded[:, 1:-1], x + crossed)
    assert (padded[:, [0, -1]] == -1).all()


@pytest.mark.parametrize("shape", [(1,), (2, 3), (3, 3, 5), (2, 4, 2, 8), (3, 43)])
@pytest.mark.parametrize("dtype", ["bool", "int8", "float16", ">f4", "float64"])
def test_small_calls_in_any_layout(shape, dtype):
    rng = np.random.default_rng(0)
    x = rng.integers(0, 9, shape[::-1]).astype(dtype).T
    y = rng.integers(0, 9, (*shape, 2)).astype(dtype)[::-1, ..., 1]
    for other in (x, y, y[:1], y[..., :1], y.astype("float32")):
        expected = np.maximum(x, other)
        assert (om.maximum(x, other) == expected).all()
        assert (om.lt(x, other) == (x < other)).all()
        out = np.zeros((*shape, 3), expected.dtype)
        om.maximum(x, other, out=out[..., 1])
        assert (out[..., 1] == expected).all() and not out[..., ::2].any()
    for target in (x.copy("K"), y):
        expected = target + x
        assert (om.add(target, x, out=target) == expected).all()
