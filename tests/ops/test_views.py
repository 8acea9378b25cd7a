import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
DTYPES = ["u1", "f2", "f4", "i8"]


def numbered(shape, dtype="f4"):
    return RNG.integers(1, 120, shape).astype(dtype)


def layouts(x):
    """The same values, stored in several ways."""
    yield x
    yield np.asfortranarray(x)
    yield np.repeat(x[::-1], 2, -1)[::-1, ..., ::2]
    yield x.astype(x.dtype.newbyteorder())


def same(got, want):
    assert got.shape == want.shape and got.dtype == want.dtype.newbyteorder("=")
    assert np.array_equal(got, want)


COPIES = {
    "clone": (om.clone, np.copy),
    "flip": (lambda x: om.flip(x, (0, 2)), lambda x: np.flip(x, (0, 2))),
    "rot90": (lambda x: om.rot90(x, 3, (2, 0)), lambda x: np.rot90(x, 3, (2, 0))),
    "roll": (
        lambda x: om.roll(x, (5, -2, 1), (0, 2, 2)),
        lambda x: np.roll(x, (5, -2, 1), (0, 2, 2)),
    ),
    "roll flat": (lambda x: om.roll(x, -7), lambda x: np.roll(x, -7)),
    "tile": (lambda x: om.tile(x, (2, 1, 1, 3)), lambda x: np.tile(x, (2, 1, 1, 3))),
    "repeat each": (lambda x: om.repeat_interleave(x, 2), lambda x: np.repeat(x, 2)),
    "repeat rows": (lambda x: om.repeat_interleave(x, 3, 1), lambda x: np.repeat(x, 3, 1)),
    "tril": (lambda x: om.tril(x, -1), lambda x: np.tril(x, -1)),
    "triu": (lambda x: om.triu(x, 2), lambda x: np.triu(x, 2)),
}


@pytest.mark.parametrize("name", COPIES)
@pytest.mark.parametrize("shape", [(3, 5, 4), (7, 301, 203), (30001, 3, 3)])
def test_copies(name, shape):
    ours, reference = COPIES[name]
    for dtype in DTYPES:
        x = numbered(shape, dtype)
        want = reference(x)
        for view in layouts(x):
            got = ours(view)
            same(got, want)
            assert not np.shares_memory(got, view)


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("shape", [(1031, 517), (512, 1024), (70001, 3), (2, 70001), (4, 70001)])
def test_transposed_copies(dtype, shape):
    x = numbered(shape, dtype)
    same(om.contiguous(x.T), x.T)
    same(om.flatten(x.T), x.T.ravel())


@pytest.mark.parametrize("count", [2, 3, 4, 5])
@pytest.mark.parametrize("dtype", DTYPES)
def test_narrow_interleaving(count, dtype):
    rows = numbered((count, 1003), dtype)
    same(om.stack(list(rows), 1), rows.T)
    same(om.contiguous(rows.T), rows.T)
    same(om.contiguous(rows.T.copy().T), rows)
    same(om.repeat_interleave(rows, count), np.repeat(rows, count))


@pytest.mark.parametrize(
    "shape", [(2, 3, 4), (1, 301, 703), (6, 41, 64), (40001, 2, 3), (3, 5, 20001)]
)
@pytest.mark.parametrize("dim", range(3))
def test_joins(shape, dim):
    parts = [*layouts(numbered(shape)), numbered(shape, "i2")]
    same(om.stack(parts, dim + 1), np.stack(parts, dim + 1))
    parts[1] = parts[1].take([0], dim)
    want = np.concatenate(parts, dim)
    same(om.cat([np.zeros(0, "f4"), *parts], dim), want)
    out = np.empty_like(want, order="F")
    same(om.cat(parts, dim, out=out), want)


def test_many_parts():
    parts = [numbered((n % 7, 33)) for n in range(3000)]
    joined = om.cat(parts)
    same(joined, np.concatenate(parts))
    for piece, part in zip(om.split(joined, [len(part) for part in parts]), parts, strict=True):
        same(piece, part)


def test_pieces_are_views_that_can_be_written():
    x = np.zeros((6, 4))
    for pieces in (om.split(x, 4), om.chunk(x, 3), om.tensor_split(x, [1, 5]), om.unbind(x, 1)):
        for piece in pieces:
            piece += 1
    assert (x == 4).all()


def test_one_size_is_not_a_list_of_one():
    x = np.arange(5)
    assert [len(piece) for piece in om.split(x, 3)] == [3, 2]
    with pytest.raises(om.ShapeError, match="total 5"):
        om.split(x, [3])
    assert [len(piece) for piece in om.tensor_split(x, np.array(2))] == [3, 2]
    assert [len(piece) for piece in om.tensor_split(x, np.array([2]))] == [2, 3]


def test_overlapping_pieces_add_their_gradients():
    def total(x):
        return om.sum(om.cat(om.tensor_split(x, [3, 1])))

    assert om.grad(total)(np.ones(4)).tolist() == [1, 2, 2, 1]


@pytest.mark.parametrize("dim", [None, 0, 1])
def test_a_count_for_each_slice(dim):
    x = numbered((301, 203))
    counts = RNG.integers(0, 12, x.size if dim is None else x.shape[dim])
    same(om.repeat_interleave(x, counts, dim), np.repeat(x, counts, dim))


def test_extreme_arguments():
    x, most = numbered((3, 4)), 2**63 - 1
    same(om.tril(x, most), x)
    same(om.triu(x, -most - 1), x)
    assert not om.triu(x, most).any() and not om.tril(x, -most - 1).any()
    assert om.diagonal(x, -most).shape == (0,)
    same(om.roll(x, most, 1), np.roll(x, most % 4, 1))
    same(om.unfold_dim(x, 1, 2, most), x[:, None, :2])
    same(om.slice_scatter(x, x[:1], 0, 0, most, most), x)
    for refused in (
        lambda: om.repeat(x, most, most),
        lambda: om.expand(x, most, 3, 4),
        lambda: om.diag_embed(x, most),
        lambda: om.repeat_interleave(x, most),
        lambda: om.repeat_interleave(x, np.array([most, most, 2]), 0),
        lambda: om.repeat_interleave(x, np.array([1, -1, 2]), 0),
        lambda: om.tensor_split(x, most),
    ):
        with pytest.raises(om.OpError):
            refused()


def test_the_largest_rank():
    x = numbered((2,) + (1,) * 62 + (3,))
    same(om.repeat(x, *[1] * 63, 2), np.concatenate([x, x], -1))
    same(om.flip(x, range(64)), x[::-1, ..., ::-1])


@pytest.mark.parametrize("shape", [(1801, 1903), (1, 19, 23, 8009), (2, 1_700_003)])
def test_results_that_are_written_past_the_cache(shape):
    x, y = np.random.default_rng(0).integers(0, 1 << 30, (2, *shape), np.int32)
    for dim in range(len(shape)):
        parts = [x, y.take([0], dim), y]
        np.testing.assert_array_equal(om.cat(parts, dim), np.concatenate(parts, dim))
        np.testing.assert_array_equal(om.stack([x, y], dim), np.stack([x, y], dim))
    wide = x.astype(np.int64)
    np.testing.assert_array_equal(om.roll(wide, 3, -1), np.roll(wide, 3, -1))
    np.testing.assert_array_equal(om.tile(x, (2, 1)), np.tile(x, (2, 1)))


@pytest.mark.parametrize("dim", [0, 1, 2])
@pytest.mark.parametrize(
    ("size", "step"), [(0, 1), (1, 1), (3, 2), (2, 5), (20, 1), (40, 1), (600, 7), (20, 700)]
)
def test_the_gradient_of_windows_adds_their_overlaps(size, step, dim):
    x = np.moveaxis(np.zeros((1200, 2, 3)), 0, dim)
    windows, pullback = om.vjp(lambda x: om.unfold_dim(x, dim, size, step), x)
    cotangent = np.random.default_rng(0).integers(-9, 9, windows.shape).astype(float)
    wanted = np.zeros((1200, 2, 3))
    for at, window in enumerate(np.moveaxis(cotangent, dim, 0)):
        wanted[at * step : at * step + size] += np.moveaxis(window, -1, 0)
    assert (pullback(cotangent)[0] == np.moveaxis(wanted, 0, dim)).all()


@pytest.mark.parametrize("size", [3, 9, 20])
def test_the_gradient_of_windows_over_long_rows(size):
    windows, pullback = om.vjp(lambda x: om.unfold_dim(x, 0, size, 1), np.zeros((70, 2049)))
    (found,) = pullback(
        np.array(np.broadcast_to(np.arange(2049.0)[:, None], windows.shape), order="C")
    )
    assert (found == np.outer(np.convolve(np.ones(len(windows)), np.ones(size)), range(2049))).all()


def test_the_gradient_of_wide_windows_copies_none_of_them(peak_megabytes):
    x = np.ones(200_000, np.float32)
    windows, pullback = om.vjp(lambda x: om.unfold_dim(x, 0, 200, 1), x)
    cotangent = np.broadcast_to(np.float32(1), windows.shape)
    assert peak_megabytes(lambda: pullback(cotangent)) < 8
