import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import opmill as om

RNG = np.random.default_rng(0)


@pytest.fixture(params=["NCHW", "channels-last"])
def images(request):
    x = RNG.standard_normal((3, 37, 45, 19), np.float32).transpose(0, 3, 1, 2)
    return x.copy() if request.param == "NCHW" else x


def windows(x, size, stride, padding, fill, dilation=1):
    padded = np.pad(x.astype("f8"), [(0, 0)] * 2 + [(padding, padding)] * 2, constant_values=fill)
    all_of = sliding_window_view(padded, [dilation * (size - 1) + 1] * 2, (2, 3))
    return all_of[:, :, ::stride, ::stride, ::dilation, ::dilation]


@pytest.mark.parametrize("window", [(2, 2, 0), (3, 2, 1), (3, 1, 1), (5, 3, 2), (20, 9, 0)])
def test_pools(images, window):
    images[1, 2, 9, 9] = np.nan
    means = om.avg_pool2d(images, *window)
    np.testing.assert_allclose(means, windows(images, *window, 0).mean((4, 5)), atol=1e-6)
    want = windows(images, *window, -np.inf).max((4, 5))
    values, at = om.max_pool2d(images, *window, return_indices=True)
    picked = np.take_along_axis(images.reshape(3, 19, -1), at.reshape(3, 19, -1), 2)
    for got in (values, om.max_pool2d(images, *window), picked.reshape(at.shape)):
        np.testing.assert_array_equal(got, want)
    assert (means.strides[1] == 4) == (values.strides[1] == 4) == (images.strides[1] == 4)


def test_a_wide_average_is_accurate_and_does_not_overflow():
    x = np.full((1, 2, 1500, 1400), 2.7e38, "f4")
    for view in (x, x.transpose(0, 2, 3, 1).copy().transpose(0, 3, 1, 2)):
        np.testing.assert_allclose(om.adaptive_avg_pool2d(view, 2), 2.7e38, rtol=1e-6)


@pytest.mark.parametrize(
    ("mode", "name"), [("reflect",) * 2, ("replicate", "edge"), ("circular", "wrap")]
)
def test_padding(images, mode, name):
    want = np.pad(images, [(0, 0), (0, 0), (4, 0), (2, 7)], name)
    np.testing.assert_array_equal(om.pad(images, (2, 7, 4, 0), mode), want)


def test_constant_padding_crops_and_fills(images):
    want = np.pad(images[:, :, 2:, :-3], [(0, 0), (1, 1), (0, 5), (4, 0)], constant_values=7)
    np.testing.assert_array_equal(om.pad(images, (4, -3, -2, 5, 1, 1), value=7), want)
    assert om.pad(np.zeros((2, 0)), (1, 1), value=3).tolist() == [[3, 3], [3, 3]]


def test_interpolation(images):
    np.testing.assert_array_equal(
        om.interpolate(images, scale_factor=2), images.repeat(2, 2).repeat(2, 3)
    )
    finer = om.interpolate(images, (73, 89), mode="bilinear", align_corners=True)
    np.testing.assert_allclose(
        finer[:, :, 1::2, ::2], (images[:, :, 1:] + images[:, :, :-1]) / 2, atol=1e-6
    )
    for mode in ("bilinear", "bicubic", "lanczos"):
        flat = om.interpolate(np.full_like(images, 3), (5, 60), mode=mode, antialias=True)
        np.testing.assert_allclose(flat, 3, rtol=1e-6)


@pytest.mark.parametrize(
    "op",
    [
        lambda x: om.avg_pool2d(x, 3, 2, 1, count_include_pad=False),
        lambda x: om.adaptive_avg_pool2d(x, (7, None)),
        lambda x: om.interpolate(x, scale_factor=(0.4, 2.3), mode="bicubic"),
        lambda x: om.pad(x, (3, 9, 0, 2), "reflect"),
        lambda x: om.unfold(x, 3, 2, 1, 2),
    ],
)
def test_a_linear_maps_gradient_is_its_adjoint(images, op):
    result, pullback = om.vjp(op, images)
    seed = RNG.standard_normal(result.shape, np.float32)
    forward, backward = (
        np.vdot(result.astype("f8"), seed),
        np.vdot(pullback(seed)[0].astype("f8"), images),
    )
    assert forward == pytest.approx(backward, abs=1e-3)


def test_unfold_and_shuffles(images):
    want = windows(images, 3, 2, 1, 0, 2).transpose(0, 1, 4, 5, 2, 3).reshape(3, 19 * 9, -1)
    np.testing.assert_array_equal(om.unfold(images, 3, 2, 1, 2), want)
    spread = om.pixel_shuffle(images[:, :18], 3)
    np.testing.assert_array_equal(spread[:, 1, 2::3, 1::3], images[:, 9 + 7])
    np.testing.assert_array_equal(om.pixel_unshuffle(spread, 3), images[:, :18])


@pytest.mark.parametrize("mode", ["bilinear", "nearest", "bicubic"])
@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
def test_grid_sample(images, mode, padding):
    grid = np.stack(np.meshgrid(np.linspace(-1, 1, 45), np.linspace(-1, 1, 37)), -1)
    grid = np.broadcast_to(grid, (3, 37, 45, 2)).astype("f4")
    np.testing.assert_allclose(om.grid_sample(images, grid, mode, padding, True), images, atol=1e-4)
    wild = np.resize(np.array([np.nan, np.inf, -1e30, 0, 3e9], "f4"), grid.shape)
    result = om.grid_sample(np.ones_like(images), wild, mode, padding)
    assert np.all(np.isnan(result) | (np.abs(result) < 2))


@pytest.mark.parametrize("mode", ["sum", "mean", "max"])
def test_embedding_bags(mode):
    table, index = RNG.standard_normal((500, 70), np.float32), RNG.integers(0, 500, 9000)
    offsets = np.array([0, 0, *range(1, 9000, 13)])
    bags = [table[part[part != 3]].astype("f8") for part in np.split(index, offsets[1:])]
    want = [getattr(bag, mode)(0) if len(bag) else np.zeros(70) for bag in bags]
    np.testing.assert_allclose(
        om.embedding_bag(index, table, offsets, mode=mode, padding_idx=3), want, atol=1e-5
    )
    for bad in ([1, 5], [0, 7, 6], [0, 9001]):
        with pytest.raises(om.BoundsError):
            om.embedding_bag(index, table, np.array(bad), mode=mode)


def test_embedding_checks_positions_before_it_renormalises():
    table = np.full((4, 2), 3e30, "f4")
    with pytest.raises(om.BoundsError):
        om.embedding(np.array([0, 4]), table, max_norm=1.0)
    assert (table == np.float32(3e30)).all()
    np.testing.assert_allclose(
        om.embedding(np.array([1, 1]), table, max_norm=1.0), 0.5**0.5, rtol=1e-6
    )
    np.testing.assert_allclose(table[:, 0], [3e30, 0.5**0.5, 3e30, 3e30], rtol=1e-6)


def test_the_gradient_of_a_much_repeated_row_is_accurate():
    _, pullback = om.vjp(lambda w: om.embedding(np.ones(300_000, "i4"), w), np.zeros((2, 3), "f4"))
    np.testing.assert_allclose(
        pullback(np.full((300_000, 3), 0.1, "f4"))[0][:, 0], [0, 30_000], rtol=1e-6
    )


@pytest.mark.parametrize(
    ("options", "rows"),
    [({}, [2, 1, 0]), ({"padding_idx": 0}, [0, 1, 0]), ({"scale_grad_by_freq": True}, [1, 1, 0])],
)
def test_embedding_gradient(options, rows):
    index = np.array([0, 1, 0])
    gradient = om.grad(lambda w: om.embedding(index, w, **options).sum())(np.ones((3, 2)))
    assert gradient.tolist() == [[row, row] for row in rows]


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("width", [7, 16, 27])
@pytest.mark.parametrize(
    "window", [(2, 2, 0, 1), (3, 2, 1, 1), (2, 2, 1, 2), (3, 1, 0, 2), (5, 1, 2, 1)]
)
def test_max_pool_takes_the_first_maximum_or_the_last_nan(window, width, dtype):
    size, stride, padding, dilation = window
    rng = np.random.default_rng(0)
    x = rng.choice([-np.inf, 0, 1, np.nan], (2, 3, 9, width), p=[0.5, 0.2, 0.2, 0.1]).astype(dtype)
    places = np.broadcast_to(np.arange(9 * width).reshape(9, width), x.shape)
    seen = windows(x, size, stride, padding, -np.inf, dilation)
    at = windows(places, size, stride, padding, x.size, dilation)
    top = seen.max((-2, -1), keepdims=True)
    first = np.where(seen == top, at, x.size).min((-2, -1))
    last_nan = np.where(np.isnan(seen), at, -1).max((-2, -1))
    want = np.where(last_nan < 0, first, last_nan).astype(int)
    values, indices = om.max_pool2d(x, *window, return_indices=True)
    np.testing.assert_array_equal(values, top[..., 0, 0])
    np.testing.assert_array_equal(indices, want)
    pooled, pullback = om.vjp(lambda x: om.max_pool2d(x, *window), x)
    np.testing.assert_array_equal(pooled, values)
    counts = [np.bincount(plane, minlength=9 * width) for plane in want.reshape(6, -1)]
    np.testing.assert_array_equal(pullback(np.ones_like(pooled))[0].reshape(6, -1), counts)
