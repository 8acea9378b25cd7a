"""Fourier transforms, against NumPy's in extended precision and against the definition."""

import os
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om

FROM_REAL, FROM_COMPLEX = ("fft", "ifft", "rfft", "ihfft"), ("fft", "ifft", "irfft", "hfft")
# Every radix, both ways to fill the lanes, partial vectors, and convolutions in each.
LENGTHS = [*range(1, 19), 30, 49, 64, 77, 97, 101, 128, 194, 202, 243, 400, 1009, 1024, 2018, 2310]
reals = pytest.mark.parametrize("dtype", ["float32", "float64"])


def noise(shape, dtype="float64", is_complex=False):
    x, y = np.random.default_rng(0).standard_normal((2, *shape)).astype(dtype)
    return x + 1j * y if is_complex else x


def check(name, x, *args):
    """Within 3 epsilon in norm, and of the dtype that NumPy gives."""
    function, got = getattr(np.fft, name), getattr(om.fft, name)(x, *args)
    want = function(x.astype(np.result_type(x, np.longdouble)), *args)
    assert got.shape == want.shape
    assert got.dtype.kind == want.dtype.kind and got.real.dtype == x.real.dtype
    is_extended = np.finfo(np.longdouble).eps < np.finfo(x.dtype).eps
    bound = (3 if is_extended else 6) * np.finfo(x.dtype).eps * np.linalg.norm(want.ravel())
    assert np.linalg.norm((got - want).ravel()) <= bound, (name, x.shape, x.strides, args)


def dft(n):
    return np.exp(-2j * np.pi * np.outer(np.arange(n), np.arange(n)) / n)


@reals
@pytest.mark.parametrize("shape", [("n",), (11, "n"), ("n", 9), (2, "n", 3)], ids=str)
def test_every_length_and_layout(shape, dtype):
    for n in LENGTHS:
        sizes = [n if size == "n" else size for size in shape]
        for names, is_complex in ((FROM_REAL, False), (FROM_COMPLEX, True)):
            for name in names:
                check(name, noise(sizes, dtype, is_complex), n, shape.index("n"))


@reals
@pytest.mark.parametrize("n", [2**17, 2 * 3**9, 97 * 97 * 4, 40009])
def test_long_signals(n, dtype):
    check("fft", noise((n,), dtype, True))
    check("rfft", noise((2, n), dtype))
    check("irfft", noise((n // 2 + 1,), dtype, True), n)


@reals
@pytest.mark.parametrize("n", [7, 12, 150, 301])
def test_strided_inputs_are_cropped_or_padded(n, dtype):
    for name, is_complex in (("fft", False), ("ifft", True), ("rfft", False), ("irfft", True)):
        x = noise((18, 140), dtype, is_complex)
        for view in (x, x.T, x[::-2, ::-1], x[0], x[:2, ::2], np.broadcast_to(x[0], (9, 140))):
            for axis, norm in ((0, "ortho"), (-1, "forward")):
                check(name, view, n, axis, norm)


@reals
@pytest.mark.parametrize("shape", [(5, 6, 7), (24, 130), (3, 200, 9), (130, 3)], ids=str)
def test_several_axes(shape, dtype):
    for name, is_complex in (("fft", False), ("ifft", True), ("rfft", False), ("irfft", True)):
        x = noise(shape, dtype, is_complex)
        check(f"{name}n", x)
        check(f"{name}2", x)
        check(f"{name}n", x, (9, 150), (1, 0))
        check(f"{name}2", x, (151, 4), (0, -1), "ortho")


def test_hermitian_transforms_over_several_axes():
    x = noise((4, 5, 6))
    assert_allclose(om.fft.ihfftn(x), np.fft.ifftn(x)[..., :4], atol=1e-15)
    assert_allclose(om.fft.hfftn(om.fft.ihfftn(x)), x, atol=1e-14)
    assert_allclose(om.fft.hfft2(om.fft.ihfft2(x, norm="ortho"), norm="ortho"), x, atol=1e-14)


@pytest.mark.parametrize("dtype", ["?", "u1", "i4", "u8", "f2", ">f4", ">c8"])
def test_other_dtypes_are_computed_in_float32(dtype):
    x = (np.arange(24).reshape(2, 12) % 5).astype(dtype)
    for function in (om.fft.fft, om.fft.irfft):
        want = function(x.astype("c8" if x.dtype.kind == "c" else "f4"))
        assert_array_equal(function(x), want, strict=True)


def test_out_may_be_the_input_or_strided():
    for shape in ((9, 16), (400,)):
        x = noise(shape, is_complex=True)
        want, out = om.fft.fft(x), np.zeros((*shape, 2), complex)[..., 0]
        assert om.fft.fft(x, out=out) is out and om.fft.fft(x, out=x) is x
        assert_array_equal(out, want)
        assert_array_equal(x, want)


@pytest.mark.parametrize("n", [15, 16, 101, 400])
def test_a_line_does_not_reach_its_neighbours(n):
    x = noise((9, n), "float32")
    want = om.fft.rfft(x)
    x[1, 0], x[4] = np.nan, 1e30
    kept = [0, 2, 3, 5, 6, 7, 8]
    assert_array_equal(om.fft.rfft(x)[kept], want[kept])


@pytest.mark.parametrize("n", [8, 9, 101, 128, 1009])
def test_the_spectrum_of_a_real_signal_is_exactly_symmetric(n):
    for spectrum in (om.fft.fft(noise((n,))), om.fft.ifft(noise((9, n)))[3]):
        assert_array_equal(spectrum, np.conj(np.roll(spectrum[::-1], 1)))
        assert not np.signbit(spectrum[0].imag)


def test_a_sum_that_overflows_float32_on_the_way():
    x = np.full(256, 1e38, "f4")
    assert_array_equal(om.fft.ifft(x), np.eye(1, 256, dtype="c8")[0] * x[0], strict=True)
    assert_array_equal(om.fft.rfft(x, norm="forward")[:2], [x[0], 0])


@pytest.mark.parametrize("shape", [(301, 400), (2**17,), (50021,), (3, 2**15)], ids=str)
def test_results_do_not_depend_on_the_thread_count(threads, shape):
    x, results = noise(shape, "float32"), []
    for count in (1, 2, 5):
        threads(count)
        results.append((om.fft.rfftn(x).tobytes(), om.fft.irfft(x).tobytes()))
    assert len(set(results)) == 1


def test_threads_and_forks_share_the_tables():
    signals = [noise((n,)) for n in range(2000, 2150)]  # more lengths than are kept
    wanted = [om.fft.fft(x) for x in signals]

    def agrees(step):
        order = np.arange(2 * len(signals)) * step % len(signals)
        return all(np.array_equal(om.fft.fft(signals[at]), wanted[at]) for at in order)

    with ThreadPoolExecutor(4) as pool, warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # about forking with threads
        running = pool.map(agrees, (0, 0, 1, 7))
        if not (child := os.fork()):
            os._exit(not agrees(1))
        assert all(running)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.resources
def test_the_tables_are_bounded(peak_megabytes):
    x = noise((8,), is_complex=True)
    primes = [n for n in range(200_003, 200_400) if all(n % p for p in range(2, 450))]

    def transform_each():
        for n in primes[:24]:  # with 10 MB of tables each
            om.fft.fft(x, n)
            om.empty_cache()  # of results and scratch space

    assert peak_megabytes(transform_each) < 150


@pytest.mark.parametrize("n", [5, 6, 135, 140])
@pytest.mark.parametrize("name", ["fft", "ifft", "rfft", "irfft", "hfft", "ihfft"])
def test_gradients_are_adjoints(name, n):
    def function(x):
        return getattr(om.fft, f"{name}n")(x, (3, n), norm="ortho")

    for is_complex in (False, True)[: 1 + (name in FROM_COMPLEX)]:
        x = noise((2, 40), is_complex=is_complex)
        y, pullback = om.vjp(function, x)
        seed = noise(y.shape, is_complex=y.dtype.kind == "c")[::-1]
        [gradient] = pullback(seed)
        assert gradient.dtype == x.dtype
        assert_allclose(np.vdot(gradient, x).real, np.vdot(seed, y).real, rtol=1e-11)
        assert_allclose(om.jvp(function, (x * 2,), (x,))[1], y, atol=1e-14)
        assert_allclose(om.vmap(function, 1)(np.stack([x, -x], 1)), [y, -y], atol=1e-14)


def test_the_energy_of_a_spectrum_has_parseval_s_hessian():
    def energy(x):
        return om.sum(om.square(om.view_as_real(om.fft.fft(om.fft.irfft(om.fft.rfft(x))))))

    assert_allclose(om.hessian(energy)(noise((6,))), 12 * np.eye(6), atol=1e-13)


def test_an_empty_batch_has_no_spectra_and_an_empty_gradient():
    x = np.zeros((4, 0, 6), "f4")
    assert_array_equal(om.fft.fft(x), x.astype("c8"), strict=True)
    assert_array_equal(om.fft.rfft(x), np.zeros((4, 0, 4), "c8"), strict=True)
    assert_array_equal(om.fft.irfft(x.astype("c8")), np.zeros((4, 0, 10), "f4"), strict=True)
    assert_array_equal(om.grad(lambda a: om.sum(om.abs(om.fft.rfft(a))))(x), x, strict=True)


def test_a_transform_of_no_points_is_refused():
    x = np.array([2 + 0j], "c8")
    assert_array_equal(om.fft.fft(x, n=1), x, strict=True)
    assert_array_equal(om.fft.irfft(x, n=1), np.array([2], "f4"), strict=True)
    assert_array_equal(om.fft.fft(x[:0], n=2), [0, 0])
    for call in (
        lambda: om.fft.fft(x, n=0),
        lambda: om.fft.fft(x[:0]),
        lambda: om.fft.irfft(x),
        lambda: om.fft.fftn(np.zeros((3, 0, 2), "c8")),
    ):
        with pytest.raises(om.OpError, match=r"^fft\.\w+: .*at least one point"):
            call()


@pytest.mark.parametrize("n", range(1, 10))
def test_irfft_to_any_length(n):
    x = np.cos(np.arange(n) ** 2.0)
    assert_allclose(om.fft.rfft(x), (dft(n) @ x)[: n // 2 + 1], rtol=0, atol=1e-13)
    assert_allclose(om.fft.irfft(om.fft.rfft(x), n=n), x, rtol=0, atol=1e-13)
    bins = np.array([3 + 8j, 1 - 2j, -4 + 5j])  # the imaginary parts at 0 and n / 2 have no effect
    k = np.arange(min(3, n // 2 + 1))
    want = (dft(n).conj()[:, k] @ (np.where((k == 0) | (2 * k == n), 1, 2) * bins[k])).real / n
    assert_allclose(om.fft.irfft(bins, n=n), want, rtol=0, atol=1e-13)


@pytest.mark.parametrize("n", [1, 2, 7, 8, 100_001])
def test_frequencies_and_shifts(n):
    for name in ("fftfreq", "rfftfreq"):
        want = getattr(np.fft, name)(n, 0.1)
        assert_allclose(getattr(om.fft, name)(n, 0.1, dtype="float64"), want, rtol=5e-16)
        assert getattr(om.fft, name)(n).dtype == "float32"
    x = np.arange(3 * n).reshape(3, n)
    for dim in (None, 0, (-1,)):
        assert_array_equal(om.fft.fftshift(x, dim), np.fft.fftshift(x, dim))
        assert_array_equal(om.fft.ifftshift(x, dim), np.fft.ifftshift(x, dim))


@pytest.mark.parametrize("shape", [(4,), (101,), (6, 9), (300, 400), (1 << 17,)])
def test_sums_that_overflow_double_precision(shape):
    x, unit = 1 + noise(shape) / 20, 2.0**1023
    for name in ("fftn", "rfftn"):
        found = getattr(om.fft, name)(x * unit, norm="forward")
        assert_allclose(found / unit, getattr(np.fft, name)(x, norm="forward"), 0, 1e-14)
    assert_allclose(om.fft.irfft(x * unit) / unit, np.fft.irfft(x), 0, 1e-14)
