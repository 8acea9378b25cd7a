import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
SHAPES = [(3, 4, 5), (2, 301, 403), (3001, 5, 7), (1, 150001, 1)]
COMBINE = {"sum": np.add, "prod": np.multiply, "amax": np.maximum, "amin": np.minimum}


def numbered(shape, dtype="f4"):
    return RNG.integers(-100, 100, shape).astype(dtype)


def unaligned(x):
    copy = np.frombuffer(bytearray(x.nbytes + 1), x.dtype, offset=1).reshape(x.shape)
    copy[...] = x
    return copy


def layouts(x):
    """The same values, stored in several ways."""
    reverse = (slice(None, None, -1),) * x.ndim
    swapped = x.astype(x.dtype.newbyteorder())
    return [x, np.asfortranarray(x), x[reverse].copy()[reverse], swapped, unaligned(x)]


def same(got, want):
    assert got.shape == want.shape and got.dtype == want.dtype
    assert np.array_equal(got, want)


def coordinates(index, dim):
    at = list(np.indices(index.shape, sparse=True))
    at[dim] = index
    return tuple(at)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("dim", range(3))
def test_gathering(shape, dim):
    for dtype in ("i1", "f2", "f4", "f8"):
        x, n = numbered(shape, dtype), shape[dim]
        index, picks = RNG.integers(0, n, shape), RNG.integers(0, n, n + 3)
        want = np.take_along_axis(x, index, dim)
        for table, at in zip(layouts(x), layouts(index)[::-1], strict=True):
            same(om.gather(table, dim, at), want)
            same(om.index_select(table, dim, picks.astype("i4")), x.take(picks, dim))
        same(om.take_along_dim(x, index - n, dim), want)


def test_take_and_several_indices():
    x = numbered((31, 41, 51))
    flat = RNG.integers(-x.size, x.size, (301, 403))
    rows, columns = RNG.integers(-31, 31, (201, 1)), RNG.integers(-41, 41, 23, "i4")
    values = numbered((23, 51))
    added = x.copy()
    np.add.at(added, (rows, columns), values)
    for table in layouts(x):
        same(om.take(table, flat.T), x.take(flat.T))
        same(om.tensor(table)[rows, columns].numpy(), x[rows, columns])
        same(om.index_put(table, [rows, columns], values, True), added)


def test_a_lookup_does_not_copy_its_table():
    row = np.arange(4, dtype=">f2")
    table = np.broadcast_to(row, (2**20, 2**20, 4))
    assert om.take(table, np.array([2**41 + 3])).tolist() == [3]
    assert om.gather(table, 0, np.full((1, 1, 4), 7)).ravel().tolist() == row.tolist()
    assert om.index_select(table[0], 0, np.array([5])).tolist() == [row.tolist()]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("dim", range(3))
def test_scattering_elements(shape, dim):
    x, src = numbered(shape), numbered(shape)
    for cropped in (shape, [max(1, n // 2) for n in shape]):
        index = RNG.integers(0, shape[dim], cropped)
        at, given = coordinates(index, dim), src[tuple(map(slice, cropped))]
        put, added = x.copy(), x.copy()
        put[at] = given.copy()
        np.add.at(added, at, given)
        for table, values in zip(layouts(x), layouts(src)[::-1], strict=True):
            same(om.scatter(table, dim, index, values), put)
            same(om.scatter_add(table, dim, index, values), added)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("dim", range(3))
@pytest.mark.parametrize("dtype", ["f2", "f8", "i2", "i8"])
def test_scattering_slices(shape, dim, dtype):
    x, n = numbered(shape, dtype), shape[dim]
    for count in (2, n + 1):
        index = RNG.integers(0, n, count)
        source, at = numbered(x.take(index, dim).shape, dtype), (slice(None),) * dim + (index,)
        put, filled, added = x.copy(), x.copy(), x.astype("f8")
        put[at], filled[at] = source, 7
        np.add.at(added, at, -2.0 * source)
        same(om.index_copy(x, dim, index, source), put)
        same(om.index_fill(x, dim, index - n, 7), filled)
        same(om.index_add(x, dim, index, source, alpha=-2), added.astype(dtype))


@pytest.mark.parametrize("reduce", [*COMBINE, "mean"])
@pytest.mark.parametrize("include_self", [True, False])
@pytest.mark.parametrize("whole_rows", [True, False])
def test_scatter_reduce(reduce, include_self, whole_rows):
    x, src = RNG.standard_normal((2, 1501, 67))
    src[5, 5] = np.nan
    index = np.broadcast_to(RNG.integers(0, 1501, (1501, 1 if whole_rows else 67)), x.shape)
    at, want, counts = coordinates(index, 0), x.copy(), np.full(x.shape, int(include_self))
    if not include_self:
        want[at] = {"prod": 1, "amax": -np.inf, "amin": np.inf}.get(reduce, 0)
    with np.errstate(invalid="ignore"):
        COMBINE.get(reduce, np.add).at(want, at, src)
    np.add.at(counts, at, reduce == "mean")
    got = om.scatter_reduce(x, 0, index, src, reduce, include_self=include_self)
    np.testing.assert_array_equal(got, want / np.maximum(counts, 1))


@pytest.mark.parametrize("dtype, count", [("f2", 60000), ("f4", 2**24 + 64)])
def test_many_addends_are_all_counted(dtype, count):
    index, ones = np.broadcast_to(np.int64(1), count), np.broadcast_to(np.ones((), dtype), count)
    assert om.scatter_add(np.zeros(2, dtype), 0, index, ones).tolist() == [0, count]
    assert om.index_add(np.zeros(2, dtype), 0, index, ones).tolist() == [0, count]


@pytest.mark.parametrize("dtype", ["f2", "f4", "f8"])
def test_a_sum_that_fits_survives_an_overflow_on_the_way(dtype):
    most = np.finfo(dtype).max
    src, index = np.array([most, most, -most, 1], dtype), np.array([0, 0, 0, 1])
    assert om.scatter_add(np.zeros(2, dtype), 0, index, src).tolist() == [most, 1]
    mean = om.scatter_reduce(np.zeros(1, dtype), 0, index[:2], src, "mean", include_self=False)
    assert mean.tolist() == [most]


def test_results_do_not_depend_on_the_threads(threads):
    x, src = RNG.standard_normal((2, 901, 301), np.float32)
    index = RNG.integers(0, 20, x.shape)

    def run(count):
        threads(count)
        added = om.scatter_add(x, 0, index, src), om.index_add(x, 0, index[:, 0], src, alpha=0.3)
        return np.stack([*added, om.scatter(x, 1, index, src)]).tobytes()

    assert run(1) == run(2) == run(5)


INDEXED = {
    "gather": lambda x, i, **out: om.gather(x, 0, i[:, None], **out),
    "take_along_dim": lambda x, i, **out: om.take_along_dim(x, i[:, None], 0, **out),
    "index_select": lambda x, i, **out: om.index_select(x, 0, i, **out),
    "index_add": lambda x, i, **out: om.index_add(x, 0, i, x, **out),
    "index_copy": lambda x, i, **out: om.index_copy(x, 0, i, x, **out),
    "index_fill": lambda x, i, **out: om.index_fill(x, 0, i, 1, **out),
    "index_put": lambda x, i, **out: om.index_put(x, [i], x, **out),
    "scatter": lambda x, i, **out: om.scatter(x, 0, i[:, None], 1, **out),
    "scatter_add": lambda x, i, **out: om.scatter_add(x, 0, i[:, None], x, **out),
}


@pytest.mark.parametrize("name", INDEXED)
@pytest.mark.parametrize("n", [3, 100001])
def test_a_bad_index_changes_nothing(name, n):
    x, index = numbered((n, 2)), np.arange(n)
    out = np.full_like(INDEXED[name](x, index), 7)
    for bad in (n, -n - 1, 2**63 - 1, -(2**63), 2**32 + 1):
        index[-1] = bad
        with pytest.raises(om.BoundsError, match=f"{name}: index {bad} .* size {n}"):
            INDEXED[name](x, index, out=out)
    assert (out == 7).all()


@pytest.mark.parametrize("name", [name for name in INDEXED if name[:4] in ("inde", "take")])
def test_indices_are_checked_when_the_result_is_empty(name):
    with pytest.raises(om.BoundsError):
        INDEXED[name](np.zeros((2, 0)), np.array([0, 2]))


@pytest.mark.parametrize("density", [0, 0.01, 0.5, 1])
@pytest.mark.parametrize("dtype", ["i1", "f2", "f4", "f8"])
def test_masks(density, dtype):
    x, source = numbered((2, 503, 601), dtype)
    mask = RNG.random(x.shape) < density
    any_byte = (mask * RNG.integers(1, 256, x.shape)).astype("u1").view(bool)
    scattered = x.copy()
    scattered[mask] = source.ravel()[: mask.sum()]
    for table in layouts(x):
        same(om.masked_select(table, any_byte), x[mask])
        same(om.masked_scatter(table, any_byte, np.asfortranarray(source)), scattered)
    same(om.masked_select(x, mask[0]), x[:, mask[0]].ravel())
    same(om.index_put(x, [mask], source.ravel()[: mask.sum()]), scattered)


def test_too_short_a_source():
    with pytest.raises(om.ShapeError, match="source has 1 elements, but mask is true at 2"):
        om.masked_scatter(np.zeros(2), np.ones(2, bool), np.ones(1))


@pytest.mark.parametrize(
    "dtype, value", [("i4", -np.inf), ("i8", np.nan), ("u1", 256), ("u1", -1.5), ("f2", -1e9)]
)
def test_a_fill_must_fit(dtype, value):
    x, mask = np.zeros(2, dtype), np.ones(2, bool)
    assert om.masked_fill(x, mask, type(value)(1.5)).tolist() == [np.array(1.5).astype(dtype)] * 2
    with pytest.raises(om.OpError, match="range"):
        om.masked_fill(x, mask, value)


@pytest.mark.parametrize("shape", [(7, 1, 11, 13), (65535, 65537), (2**31, 3, 2**29 + 1)])
def test_unravel_index(shape):
    size = int(np.prod(shape))
    flat = np.append(RNG.integers(0, size, 70000), [0, size - 1])
    same(np.stack(om.unravel_index(flat, shape)), np.stack(np.unravel_index(flat, shape)))


@pytest.mark.parametrize("dtype", ["i1", "f2", "f4", "f8"])
@pytest.mark.parametrize("length, count", [(2_200_003, 300_001), (2_200_003, 9), (301, 300_001)])
def test_scattering_into_a_vector(dtype, length, count):
    x, values = numbered(length, dtype), numbered(count, dtype)
    index = RNG.integers(0, length, count)
    put, added, largest = x.copy(), x.astype("f8"), x.copy()
    put[index] = values
    np.add.at(added, index, values.astype("f8"))
    np.maximum.at(largest, index, values)
    same(om.index_put(x, [index - length], values), put)
    same(om.scatter_add(x, 0, index, values), added.astype("i8").astype(dtype))
    same(om.scatter_reduce(x, 0, index, values, "amax"), largest)


@pytest.mark.parametrize("rows, width", [(5, 3), (40, 33), (2001, 700)])
def test_many_rows_meet_in_few(rows, width):
    x, source = numbered((rows, width)), numbered((3001, width))
    index = RNG.integers(0, min(rows, 50), 3001)
    want = x.copy()
    np.add.at(want, index, source)
    same(om.index_add(x, 0, index, source), want)
    mean = om.scatter_reduce(x, 0, np.broadcast_to(index[:, None], source.shape), source, "mean")
    np.testing.assert_allclose(mean, want / (1 + np.bincount(index, minlength=rows))[:, None], 1e-6)


def test_what_a_mask_leaves_out_reaches_no_result_or_gradient():
    keep, x = np.array([True, False, True]), np.array([1, np.nan, 2])
    picks = (
        lambda x: om.where(keep, x, 0.0),
        lambda x: om.masked_fill(x, ~keep, 0.0),
        lambda x: om.masked_select(x, keep),
        lambda x: om.masked_scatter(x, ~keep, np.zeros(1)),
        lambda x: om.index_fill(x, 0, np.array([1]), 0.0),
        lambda x: om.index_put(x, [~keep], 0.0),
    )
    for pick in picks:
        found, pullback = om.vjp(pick, x)
        assert found.sum() == 3
        assert pullback(x if found.size == 3 else x[keep])[0].tolist() == [1, 0, 2]
    for fill in (lambda v: om.masked_fill(x, keep, v), lambda v: om.where(keep, v, x)):
        assert om.vjp(fill, np.array(0.0))[1](x)[0] == 3
