"""Complex numbers in the ops that are kernels or composites, against NumPy."""

import numpy as np
import pytest

import opmill as om

complex_dtypes = pytest.mark.parametrize("dtype", [np.complex64, np.complex128])


def draw(dtype, *shape):
    real, imag = np.random.default_rng(sum(shape)).standard_normal((2, *shape))
    return np.asarray(real + 1j * imag, dtype)


def assert_close(found, expected, dtype):
    assert (found.dtype, found.shape) == (dtype, np.shape(expected))
    scale = np.abs(expected).max(initial=1)
    np.testing.assert_allclose(found, expected, 0, 20 * np.finfo(dtype).eps * scale)


def wide(array):
    return array.astype(np.complex128)


@complex_dtypes
@pytest.mark.parametrize(
    ("left", "right"),
    [
        *(((2, 3), (3, 4)), ((70, 500), (500, 90)), ((300, 200), (200,)), ((200,), (200, 300))),
        *(((5, 1, 7, 3), (4, 3, 9)), ((2, 400), (400, 300)), ((3, 0), (0, 4)), ((90, 1), (1, 80))),
    ],
)
def test_matmul(dtype, left, right):
    a, b = draw(dtype, *left), draw(dtype, *right)
    swapped = np.dtype(dtype).newbyteorder()
    for change in (np.asarray, np.asfortranarray, lambda x: x.astype(swapped), np.flip):
        for x, y in ((change(a), b), (a, change(b))):
            assert_close(om.matmul(x, y), wide(x) @ wide(y), dtype)


@complex_dtypes
def test_linear_adds_its_bias_by_either_method(dtype):
    x, bias = draw(dtype, 2, 100), draw(dtype, 90)
    for weight in (draw(dtype, 90, 100), draw(dtype, 100, 90).T):
        assert_close(om.linear(x, weight, bias), wide(x) @ wide(weight).T + bias, dtype)


@complex_dtypes
def test_a_product_may_overflow_on_the_way(dtype):
    big = np.finfo(dtype).max
    a = np.full((40, 2), big * 0.75 * (1 + 1j), dtype)
    b = np.tile(np.array([[2], [-1.5]], dtype), 40)
    assert_close(om.matmul(a, b) / big, np.full((40, 40), 0.375 + 0.375j), dtype)


@complex_dtypes
def test_einsum_of_three_factors_and_a_diagonal(dtype):
    a, b, c = draw(dtype, 4, 5), draw(dtype, 5, 5), draw(dtype, 5, 3)
    expected = np.einsum("ij,jj,jk->ik", wide(a), wide(b), wide(c))
    assert_close(om.einsum("ij,jj,jk->ik", a, b, c), expected, dtype)


@complex_dtypes
def test_scans(dtype):
    x = draw(dtype, 9, 40)
    for dim in (0, 1):
        assert_close(om.cumsum(x, dim), np.cumsum(wide(x), dim), dtype)
        assert_close(om.cumprod(x, dim), np.cumprod(wide(x), dim), dtype)
        assert_close(om.diff(x, 2, dim), np.diff(wide(x), 2, dim), dtype)
    first = np.array([complex(np.inf, 1)], dtype)
    assert om.cumprod(first, 0) == first


@complex_dtypes
@pytest.mark.parametrize("rows", [4, 3000])
def test_scatters(dtype, rows):
    x, source = draw(dtype, rows, 20), draw(dtype, 6, 20)
    index = np.array([3, 0, 3, 1, 0, 3])
    spread = np.repeat(index[:, None], 20, 1)
    put, added, scaled, multiplied = wide(x), wide(x), wide(x), wide(x)
    put[index] = source
    np.add.at(added, index, source)
    np.add.at(scaled, index, (2 - 1j) * wide(source))
    np.multiply.at(multiplied, index, source)
    for call, expected in (
        (lambda x, out: om.index_copy(x, 0, index, source, out=out), put),
        (lambda x, out: om.index_put(x, [index], source, True, out=out), added),
        (lambda x, out: om.scatter_add(x, 0, spread, source, out=out), added),
        (lambda x, out: om.index_add(x, 0, index, source, alpha=2 - 1j, out=out), scaled),
        (lambda x, out: om.scatter(x, 0, spread, source, reduce="multiply", out=out), multiplied),
    ):
        assert_close(call(x, None), expected, dtype)
        own = np.asfortranarray(x)
        assert_close(call(own, own), expected, dtype)
    put = wide(x)
    put[index] = 2j
    assert_close(om.index_fill(x, 0, index, 2j), put, dtype)


@complex_dtypes
def test_masks(dtype):
    x, source = draw(dtype, 5000), draw(dtype, 5001)
    x[::3] = 0
    x[::6] = 1j
    mask = x.real > 0
    np.testing.assert_array_equal(om.masked_select(x[::-1], mask), x[::-1][mask])
    np.testing.assert_array_equal(om.argwhere(x), np.argwhere(x))
    expected = x.copy()
    expected[mask] = source[: mask.sum()]
    np.testing.assert_array_equal(om.masked_scatter(x, mask, source), expected)


@complex_dtypes
def test_creation(dtype):
    assert_close(om.full((3, 2), 1 - 2j, dtype=dtype), np.full((3, 2), 1 - 2j), dtype)
    assert_close(om.eye(3, dtype=dtype), np.eye(3), dtype)
    assert_close(om.linspace(1j, 2, 2500, dtype=dtype), np.linspace(1j, 2, 2500), dtype)
    assert_close(om.logspace(0, 1 + 1j, 5, dtype=dtype), np.logspace(0, 1 + 1j, 5), dtype)
    assert om.linspace(0, 1j, 3).dtype == om.full((), 1j).dtype == np.complex64


def test_an_imaginary_part_is_never_dropped_unasked():
    real, z = np.ones(3, np.float32), np.ones(3, np.complex64)
    for call in (
        lambda: om.full((2,), 1j, dtype=np.float32),
        lambda: om.index_fill(real, 0, np.array([0]), z[0]),
        lambda: om.slice_scatter(real, z),
        lambda: om.cat([z], out=real),
        lambda: om.index_add(real, 0, np.arange(3), real, alpha=1j),
        lambda: om.sort(z),
    ):
        with pytest.raises(om.DTypeError):
            call()
    with pytest.raises(om.ArgumentError, match="range"):
        om.full((2,), 1e300j, dtype=np.complex64)


def test_a_factor_of_zero_leaves_its_term_out():
    a, nan = draw(np.complex128, 3, 3), np.full((3, 3), np.nan + 0j)
    assert_close(om.addmm(a, a, a, beta=2j, alpha=1 - 1j), 2j * a + (1 - 1j) * a @ a, a.dtype)
    assert_close(om.addmm(nan, a, a, beta=0j, alpha=1j), 1j * a @ a, a.dtype)
    assert_close(om.addmm(a, nan, a, beta=1j, alpha=0j), 1j * a, a.dtype)


@complex_dtypes
def test_convolution(dtype):
    x, weight, bias = draw(dtype, 1, 2, 30), draw(dtype, 3, 2, 4), draw(dtype, 3)
    windows = np.lib.stride_tricks.sliding_window_view(wide(x), 4, -1)
    expected = np.einsum("bcnk,ock->bon", windows, weight) + bias[:, None]
    assert_close(om.conv1d(x, weight, bias), expected, dtype)


@complex_dtypes
def test_equal_columns_round_alike(dtype):
    a, b = draw(dtype, 37, 37) + 9 * np.eye(37, dtype=dtype), draw(dtype, 37, 1).repeat(39, 1)
    added = om.index_add(b, 0, np.arange(37), b, alpha=0.3 + 0.7j)
    for y in (om.linalg.solve(a, b), om.cumprod(b, 0), om.cumprod(b[:, :7], 0), added):
        assert (y == y[:, :1]).all()


@complex_dtypes
def test_a_convolution_whose_products_of_parts_overflow(dtype):
    root = float(np.finfo(dtype).max) ** 0.5
    x, w = (
        np.full((1, 1, 1), (1.1 + 0.5j) * root, dtype),
        np.full((1, 1, 1), (1 + 0.2j) * root, dtype),
    )
    back = om.vjp(lambda w: om.conv1d(x.conj(), w), w)[1]
    for y in (om.conv1d(x, w), om.conv_transpose1d(x, w), back(w)[0]):
        assert_close(y / root / root, [[[1 + 0.72j]]], dtype)


@complex_dtypes
def test_a_thin_product_whose_parts_overflow(dtype):
    top = float(np.finfo(dtype).max)
    row, matrix = (
        np.full(64, (1.1 + 0.5j) / 64, dtype),
        np.full((64, 64), (0.95 + 0.2j) * top, dtype),
    )
    assert_close(om.matmul(row, matrix) / top, np.full(64, 0.945 + 0.695j), dtype)


@pytest.mark.parametrize("columns", [1, 3, 2100])
def test_a_running_total_comes_back_into_range(columns):
    def scanned(scan, *terms):
        x = np.full((3, columns), 1 + 0j)
        x[:, -1] = terms
        y = scan(x, 0)
        assert (y[:, :-1] == scan(np.ones((3, 1)), 0)).all()
        return y[-1, -1]

    assert scanned(om.cumsum, 1e308j, 1e308j, -1e308j) == 1e308j
    for unit in (2.0**700, 2.0**-700):
        assert scanned(om.cumprod, unit * 1j, unit, 1 / unit) == unit * 1j
