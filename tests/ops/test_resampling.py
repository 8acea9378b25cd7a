"""Which elements interpolation, pools and `grid_sample` read, also along very long axes."""

from fractions import Fraction

import numpy as np
import pytest

import opmill as om

F32, F64 = np.float32, np.float64
RNG = np.random.default_rng(0)
POISONS = pytest.mark.parametrize("poison", [np.nan, np.inf])


def line(values, dtype=F32):
    return np.asarray(values, dtype).reshape(1, 1, -1)


@pytest.mark.parametrize(("old", "new"), [(10, 1920), (26, 22), (14, 46), (2, 82), (2, 41)])
def test_nearest_picks_the_exact_source(old, new):
    x, i = line(range(old)), np.arange(new)
    sources = {"nearest": i * old // new, "nearest-exact": (2 * i + 1) * old // (2 * new)}
    for mode, want in sources.items():
        got, pullback = om.vjp(lambda x, mode=mode: om.interpolate(x, new, mode=mode), x)
        np.testing.assert_array_equal(got[0, 0], want)
        np.testing.assert_array_equal(
            pullback(np.ones_like(got))[0][0, 0], np.bincount(want, minlength=old)
        )


def test_nearest_and_adaptive_windows_are_exact_for_all_small_sizes():
    for old, new in np.ndindex(50, 100):
        old, new = old + 1, new + 1
        x, i = line(range(old)), np.arange(new)
        assert (om.interpolate(x, new) == i * old // new).all()
        assert (
            om.interpolate(x, new, mode="nearest-exact") == (2 * i + 1) * old // (2 * new)
        ).all()
        assert (om.adaptive_max_pool2d(-x, (1, new)) == -(i * old // new)).all()
        assert (om.adaptive_max_pool2d(x, (1, new)) == ((i + 1) * old - 1) // new).all()


@pytest.mark.parametrize("factor", ["11/10", "13/10", "7/10", "1/3", "41/7", "41"])
def test_nearest_takes_a_factor_as_the_ratio_that_it_rounds(factor):
    p, q = Fraction(factor).as_integer_ratio()
    got = om.interpolate(line(range(3000)), scale_factor=p / q)[0, 0]
    np.testing.assert_array_equal(got, np.arange(len(got)) * q // p)


def test_nearest_is_exact_between_very_long_axes():
    old, new = 2**26 + 1, 2**22 + 3
    x = np.resize(np.arange(251, dtype=np.uint8), (1, 1, old))
    want = (2 * np.arange(new) + 1) * old // (2 * new) % 251
    assert (om.interpolate(x, new, mode="nearest-exact") == want).all()


@POISONS
@pytest.mark.parametrize("channels", [1, 3, 20])
@pytest.mark.parametrize(
    ("options", "step", "first"),
    [
        *(
            ({"mode": m, "size": 9 * 49 + 1, "align_corners": True}, 49, 0)
            for m in ("bilinear", "bicubic")
        ),
        *(({"mode": m, "size": 10}, 1, 0) for m in ("bilinear", "bicubic")),
        *(({"mode": m, "scale_factor": 3}, 3, 1) for m in ("bilinear", "bicubic")),
        *(
            ({"mode": m, "size": 70, "antialias": True}, 7, 3)
            for m in ("bilinear", "bicubic", "lanczos")
        ),
    ],
)
def test_interpolation_at_an_element_ignores_its_neighbours(poison, channels, options, step, first):
    x = RNG.standard_normal((1, 10, 10, channels), F32).transpose(0, 3, 1, 2)
    x[..., 1::3, 1::2] = poison
    got, pullback = om.vjp(lambda x: om.interpolate(x, **options), x)
    np.testing.assert_array_equal(got[..., first::step, first::step], x)
    seed = np.zeros_like(got)
    seed[..., first::step, first::step] = x
    np.testing.assert_array_equal(pullback(seed)[0], x)


@POISONS
@pytest.mark.parametrize("channels", [1, 20])
@pytest.mark.parametrize("mode", ["nearest", "bilinear", "bicubic"])
def test_grid_sample_at_an_element_ignores_its_neighbours(poison, channels, mode):
    x = RNG.standard_normal((1, channels, 9, 9), F32)
    x[..., 1::3, 1::2] = poison
    grid = np.stack(np.meshgrid(*[np.linspace(-1, 1, 9, dtype=F32)] * 2), -1)[None]
    got, pullback = om.vjp(lambda x: om.grid_sample(x, grid, mode, align_corners=True), x)
    np.testing.assert_array_equal(got, x)
    np.testing.assert_array_equal(pullback(x)[0], x)


@POISONS
def test_a_grids_gradient_ignores_what_a_small_move_would_not_reach(poison):
    x = F32([[[[1, 3, 9], [5, 2, 9], [9, 9, 9]]]])
    x[0, 0, 1, 1] = poison

    def slopes(point, *modes):
        grid = F32(point).reshape(1, 1, 1, 2)
        return om.grad(lambda g: om.sum(om.grid_sample(x, g, *modes, True)))(grid).ravel().tolist()

    assert slopes([-1, -1], "bilinear", "zeros") == [2, 4]
    assert slopes([0, 0], "nearest", "zeros") == [0, 0]
    assert slopes([-0.5, -3], "bilinear", "border") == [2, 0]


def sliding_means(x, width, stride, padding):
    totals = np.cumsum(np.pad(x.astype(F64), (padding + 1, padding)))
    return (totals[width:] - totals[:-width])[::stride] / width


def adaptive_means(x, size):
    totals, i = np.cumsum(np.pad(x.astype(F64), (1, 0))), np.arange(size)
    begin, end = i * len(x) // size, -(-(i + 1) * len(x) // size)
    return (totals[end] - totals[begin]) / (end - begin)


def linear(x, size):
    return np.interp((np.arange(size) + 0.5) * len(x) / size - 0.5, np.arange(len(x)), x)


def along(axis, size, rest):
    return (rest, size) if axis == 3 else (size, rest)


LONG = 50_003
ALONG_A_LONG_AXIS = {
    "moving average": (
        lambda x, axis: om.avg_pool2d(x, along(axis, 20, 1), 1, along(axis, 7, 0)),
        lambda x: sliding_means(x, 20, 1, 7),
    ),
    "very wide average": (
        lambda x, axis: om.avg_pool2d(x, along(axis, 40_000, 1), along(axis, 3001, 1)),
        lambda x: sliding_means(x, 40_000, 3001, 0),
    ),
    "average with gaps": (
        lambda x, axis: om.avg_pool2d(x, along(axis, 3, 1), along(axis, 4, 1)),
        lambda x: sliding_means(x, 3, 4, 0),
    ),
    **{
        f"adaptive to {size}": (
            lambda x, axis, size=size: om.adaptive_avg_pool2d(x, along(axis, size, None)),
            lambda x, size=size: adaptive_means(x, size),
        )
        for size in (7, 30_001, 70_001)
    },
    **{
        f"linear to {size}": (
            lambda x, axis, size=size: om.interpolate(x, along(axis, size, 2), mode="bilinear"),
            lambda x, size=size: linear(x, size),
        )
        for size in (20_001, 3 * LONG)
    },
    **{
        f"pad {mode}": (
            lambda x, axis, mode=mode: om.pad(
                x, sum(along(axis, (40_000, 9), (0, 0))[::-1], ()), mode
            ),
            lambda x, name=name: np.pad(x, (40_000, 9), name),
        )
        for mode, name in (("constant",) * 2, ("replicate", "edge"), ("circular", "wrap"))
    },
    "nearest": (
        lambda x, axis: om.interpolate(x, along(axis, 80_000, 2)),
        lambda x: x[np.arange(80_000) * LONG // 80_000],
    ),
}


def assert_adjoint(pullback, x, result):
    seed = RNG.standard_normal(result.shape)
    assert np.vdot(pullback(seed)[0], x) == pytest.approx(np.vdot(seed, result), abs=1e-8)


@pytest.mark.parametrize("name", ALONG_A_LONG_AXIS)
@pytest.mark.parametrize(("axis", "channels"), [(2, 1), (3, 1), (3, 2)])
def test_a_long_axis(name, axis, channels):
    op, reference = ALONG_A_LONG_AXIS[name]
    x = RNG.standard_normal((2, *along(axis, LONG, 2), channels)).transpose(0, 3, 1, 2)
    got, pullback = om.vjp(lambda x: op(x, axis), x)
    np.testing.assert_allclose(got, np.apply_along_axis(reference, axis, x), atol=1e-9)
    assert_adjoint(pullback, x, got)


@pytest.mark.parametrize("size", [5, 9001, 120_000])
@pytest.mark.parametrize("mode", ["bicubic", "lanczos"])
def test_the_gradient_of_a_filter_along_a_long_axis(size, mode):
    x = RNG.standard_normal((1, 1, 2, LONG))
    options = {"mode": mode, "antialias": mode == "lanczos"}
    got, pullback = om.vjp(lambda x: om.interpolate(x, (2, size), **options), x)
    assert_adjoint(pullback, x, got)


@pytest.mark.parametrize("sizes", [((3, 90), (70, 4)), ((70, 4), (3, 90))])
def test_one_axis_grows_as_another_shrinks(sizes):
    x, (height, width) = RNG.standard_normal((2, 3, *sizes[0])), sizes[1]
    got, pullback = om.vjp(lambda x: om.interpolate(x, (height, width), mode="bilinear"), x)
    want = np.apply_along_axis(linear, 2, np.apply_along_axis(linear, 3, x, width), height)
    np.testing.assert_allclose(got, want, atol=1e-12)
    assert_adjoint(pullback, x, got)


def test_a_long_integer_average():
    x = RNG.integers(0, 1000, LONG)
    want = np.convolve(x, np.ones(5, int), "same") // np.convolve(
        x * 0 + 1, np.ones(5, int), "same"
    )
    got = om.avg_pool1d(line(x, np.int64), 5, 1, 2, count_include_pad=False)
    np.testing.assert_array_equal(got[0, 0], want)


def test_a_dilated_window_of_lowest_values_points_inside_the_input():
    at = om.max_pool1d(line([-np.inf] * 20), 4, 1, 2, 3, return_indices=True).indices
    assert at[0, 0].tolist() == [1, 2, *range(13)]


@pytest.mark.parametrize(
    "op",
    [
        lambda x: om.avg_pool1d(x, 200, 1),
        lambda x: om.avg_pool2d(x[..., None], (50, 1), 1),
        lambda x: om.max_pool1d(x, 20, 1),
        lambda x: om.adaptive_avg_pool1d(x, 199_999),
        lambda x: om.interpolate(x, 199_999, mode="linear"),
    ],
)
def test_a_long_line_takes_little_memory(op, peak_megabytes):
    x = np.ones((1, 1, 200_000), F32)  # 0.8 MB
    seed = op(x)
    assert peak_megabytes(lambda: op(x)) < 2 * 2 * 0.8
    assert peak_megabytes(lambda: om.vjp(op, x)[1](seed)) < 3 * 4 * 0.8  # with the cotangents
