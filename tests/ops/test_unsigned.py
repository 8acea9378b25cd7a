"""uint16, uint32 and uint64, at the top of their ranges, against NumPy and Python's integers."""

import numpy as np
import pytest

import opmill as om

unsigned = pytest.mark.parametrize("dtype", [np.uint16, np.uint32, np.uint64])
TOP = 2**64 - 1


def draw(dtype, *shape, seed=0):
    """Of every magnitude, with neighbours of the top and of the sign bit."""
    rng, bits = np.random.default_rng(seed), np.iinfo(dtype).bits
    values = rng.integers(0, 2**bits, shape, dtype)
    values >>= rng.integers(0, bits, shape, dtype) * rng.integers(0, 2, shape, dtype)
    edges = np.array([2**bits - 1, 2**bits - 2, *(2 ** (bits - 1) + d for d in (-1, 0, 1))], dtype)
    return np.where(rng.random(shape) < 0.3, rng.choice(edges, shape), values)


def assert_same(found, expected):
    np.testing.assert_array_equal(found, expected, strict=True)


@unsigned
def test_pointwise(dtype):
    a, b = draw(dtype, 3000), np.maximum(draw(dtype, 3000, seed=1), 1)
    pairs = {"eq": "equal", "lt": "less", "ge": "greater_equal", "sub": "subtract"}
    pairs |= {"mul": "multiply", "pow": "power", "clamp_min": "maximum"}
    same = "add maximum minimum floor_divide remainder fmod gcd lcm bitwise_xor"
    for ours, theirs in (pairs | {name: name for name in same.split()}).items():
        for other in (b, 7, int(np.iinfo(dtype).max) - 1):
            assert_same(getattr(om, ours)(a, other), getattr(np, theirs)(a, other))
    counts = b % 70
    assert_same(om.bitwise_left_shift(a, counts), a << counts)
    assert_same(om.bitwise_right_shift(a, counts), a >> counts)
    for name in ("abs", "sign", "square", "bitwise_not"):
        assert_same(getattr(om, name)(a), getattr(np, name)(a))


def test_one_divisor_for_all_of_uint64():
    a = draw(np.uint64, 500)
    for b in (1, 2, 3, 10, 2**32, 2**63 - 1, 2**63, 2**63 + 1, TOP):
        assert_same(om.floor_divide(a, b), a // b)
        assert_same(om.remainder(a, b), a % b)
    with pytest.raises(ZeroDivisionError):
        om.floor_divide(a, 0)


@unsigned
def test_scalars_keep_their_values(dtype):
    a, top = draw(dtype, 200), int(np.iinfo(dtype).max)
    assert_same(om.hardtanh(a, 5, top - 1), np.clip(a, 5, top - 1))
    assert_same(om.threshold(a, top - 1, 3), np.where(a > top - 1, a, 3))
    assert_same(om.masked_fill(a, a < 9, top), np.where(a < 9, top, a))
    assert_same(om.add(a, a, alpha=-1), a * 0)


@unsigned
def test_casts(dtype):
    a = draw(dtype, 3000)
    for other in ("bool", "int8", "uint16", "int32", "int64", "uint64", "float32", "float64"):
        assert_same(om.astype(a, other), a.astype(other))
    reals = (a * 0.999).astype(np.float64)
    assert om.astype(reals, dtype).tolist() == [int(x) for x in reals]


@unsigned
def test_reductions_and_scans(dtype):
    a, total = draw(dtype, 70, 45), np.uint64 if dtype is np.uint64 else np.int64
    for dim in (0, 1):
        for name in ("amax", "amin", "argmax", "argmin"):
            assert_same(getattr(om, name)(a, dim), getattr(np, name)(a, dim))
        for name in ("sum", "prod", "cumsum", "cumprod"):
            assert_same(getattr(om, name)(a, dim), getattr(np, name)(a, dim, total))
        assert_same(om.cummax(a, dim).values, np.maximum.accumulate(a, dim))
        assert_same(om.diff(a, 2, dim), np.diff(a, 2, dim))
    assert_same(om.matmul(a, a.T), a @ a.T)
    assert_same(om.dot(a[0], a[1]), np.asarray(a[0] @ a[1]))
    assert_same(om.max_pool1d(a, 3), a.reshape(70, 15, 3).max(-1))


@unsigned
@pytest.mark.parametrize("n", [5, 61, 3001, 40001])
def test_order(dtype, n):
    a = draw(dtype, n)
    ordered = np.sort(a)
    assert_same(om.argsort(a), np.argsort(a, kind="stable"))
    assert_same(om.sort(a, descending=True).values, ordered[::-1])
    assert_same(om.topk(a, 4).values, ordered[:-5:-1])
    assert om.kthvalue(a, n - 1).values == ordered[-2]
    assert om.median(a) == ordered[n // 2]
    values, counts = np.unique(a, return_counts=True)
    assert_same(om.unique(a), values)
    assert om.mode(a).values == values[counts.argmax()]
    sought = draw(dtype, 500, seed=1)
    assert_same(om.searchsorted(ordered, sought), np.searchsorted(ordered, sought))
    assert_same(om.bucketize(sought, ordered, right=True), ordered.searchsorted(sought, "right"))
    assert_same(om.isin(sought, a), np.isin(sought, a))


@unsigned
def test_scatter_reduce(dtype):
    x, source, index = draw(dtype, 9), draw(dtype, 40, seed=1), np.arange(40) % 8
    for reduce, ufunc in (("amax", np.maximum), ("amin", np.minimum), ("sum", np.add)):
        expected = x.copy()
        ufunc.at(expected, index, source)
        assert_same(om.scatter_reduce(x, 0, index, source, reduce), expected)
    for reduce in ("amin", "mean"):
        assert_same(
            om.scatter_reduce(x, 0, index[:8], source, reduce, include_self=False)[:8], source[:8]
        )


def test_ranges():
    assert om.arange(TOP - 2, TOP).tolist() == [TOP - 2, TOP - 1]
    assert om.arange(TOP, TOP - 4, -2, dtype=np.uint64).tolist() == [TOP, TOP - 2]
    assert om.linspace(1, TOP, 3, dtype=np.uint64).tolist() == [1, 2**63, TOP]
    assert om.logspace(62, 63, 2, 2, dtype=np.uint64).tolist() == [2**62, 2**63]
    assert om.full((), TOP).tolist() == TOP
    for call in (
        lambda: om.full((), -1, dtype=np.uint64),
        lambda: om.full((), np.array(2**63, np.uint64), dtype=np.int64),
        lambda: om.full((), 2**16, dtype=np.uint16),
        lambda: om.arange(-1, 2, dtype=np.uint32),
        lambda: om.add(np.arange(2), 2**63),
        lambda: om.full((), 2**64),
    ):
        with pytest.raises(om.ArgumentError):
            call()


def test_a_huge_index_does_not_count_from_the_end():
    x, index = om.tensor(np.ones((3, 3))), np.array([TOP], np.uint64)
    assert x[index * 0 + 2].shape == (1, 3)
    for key in (index, (index, index)):
        with pytest.raises(om.BoundsError):
            x[key]
        with pytest.raises(om.BoundsError):
            x[key] = 0


def test_uint64_is_never_compared_as_a_float():
    big = 2**61 + 1
    x = np.array([big - 1, big, big + 1, TOP], np.uint64)
    assert om.eq(x, x[[1]]).tolist() == [False, True, False, False]
    signed = np.array([-(2**63), -1, 0, big, 2**63 - 1])
    pairs = [
        (x[:, None], signed),
        (x, big),
        (x, -1),
        (signed, 2**63),
        (signed, TOP),
        (x, signed[1]),
    ]
    for name, compare in {
        "eq": np.equal,
        "ne": np.not_equal,
        "lt": np.less,
        "le": np.less_equal,
        "gt": np.greater,
        "ge": np.greater_equal,
    }.items():
        for a, b in (*pairs, *[pair[::-1] for pair in pairs]):
            exact = compare(np.asarray(a).astype(object), np.asarray(b).astype(object))
            assert_same(getattr(om, name)(a, b), exact)
    assert not om.equal(x[3:], signed[1:2])
    assert om.searchsorted(x, big + 1) == 2
    for op in (om.searchsorted, om.isin, om.add, om.maximum, om.floor_divide):
        with pytest.raises(om.DTypeError, match="no dtype in common"):
            op(x, signed[:1])


def test_closeness_is_exact():
    x = np.array([TOP, TOP - 2, 0], np.uint64)
    assert om.isclose(x, x[:1], 0, 1).tolist() == [True, False, False]
    assert om.allclose(x[:2], x[:1], 0, 2) and not om.allclose(x, x[:1], 0, 2)


@pytest.mark.parametrize("name", ["sum", "nansum", "prod", "cumsum", "cumprod"])
def test_floats_past_int64_are_totalled_as_uint64(name):
    x = np.array([2.0**63 + 2048, 1.5])
    expected = getattr(np, name)(x.astype(np.uint64))
    assert getattr(om, name)(x, 0, dtype=np.uint64).tolist() == expected.tolist()


@unsigned
def test_images_are_resized(dtype):
    top = np.iinfo(dtype).max
    image = np.array([[[[0, 0, top, top]]]], dtype)
    assert om.interpolate(image, (1, 8)).tolist() == image.repeat(2, -1).tolist()
    for mode in ("bilinear", "bicubic"):
        if dtype == np.uint64:
            with pytest.raises(om.OpError, match="can only be copied"):
                om.interpolate(image, (1, 9), mode=mode)
            continue
        exact = om.interpolate(image.astype(float), (1, 9), mode=mode)
        found = om.interpolate(image, (1, 9), mode=mode)
        assert found.dtype == dtype and abs(found - exact.clip(0, top)).max() <= 0.50001
