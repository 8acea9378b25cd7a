"""Short-time transforms and their windows, and the example that uses them."""

import math

import log_mel
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om

SIGNAL = np.cos(np.arange(96) ** 2.0).reshape(3, 32)
WINDOWS = {
    om.hann_window: np.hanning,
    om.hamming_window: np.hamming,
    om.blackman_window: np.blackman,
    om.bartlett_window: np.bartlett,
    # K om.kaiser_window: lambda n: np.kaiser(n, 12.0),
}


@pytest.mark.parametrize("window", WINDOWS, ids=lambda window: window.__name__)
@pytest.mark.parametrize("n", [0, 1, 2, 5, 400, 100_001])
def test_windows(window, n):
    want, symmetric = WINDOWS[window], window(n, False, dtype="float64")
    assert_allclose(symmetric, want(n), rtol=0, atol=2e-14)
    assert_array_equal(symmetric, symmetric[::-1])
    periodic = want(n + 1)[:-1] if n != 1 else np.ones(1)
    assert_allclose(window(n), periodic.astype("f4"), rtol=0, atol=6e-7, strict=True)
    assert_allclose(window(n, dtype="float16"), periodic.astype("f2"), atol=5e-4, strict=True)


def test_windows_keep_their_small_values():
    assert_allclose(om.hann_window(10**5)[1], math.sin(math.pi / 10**5) ** 2, rtol=1e-6)
    assert om.blackman_window(8)[0] == 0
    # K assert_array_equal(om.kaiser_window(3, False, 800.0), [0, 1, 0])
    assert_array_equal(om.hamming_window(1, alpha=0.3), [1])


def frames_by_definition(x, n_fft, hop, window):
    basis = np.exp(-2j * np.pi * np.outer(np.arange(n_fft), np.arange(n_fft)) / n_fft)
    starts = range(0, x.shape[-1] - n_fft + 1, hop)
    return np.stack([(x[..., at : at + n_fft] * window) @ basis for at in starts], -1)


@pytest.mark.parametrize("n_fft", [8, 9])
@pytest.mark.parametrize(("mode", "numpy_mode"), [("reflect", "reflect"), ("circular", "wrap")])
def test_stft_follows_its_definition_and_istft_undoes_it(n_fft, mode, numpy_mode):
    window = om.hamming_window(5, dtype="float64")
    centred = np.pad(window, ((n_fft - 5) // 2, (n_fft - 4) // 2))
    for x in (SIGNAL, SIGNAL[0] + 1j * SIGNAL[1]):
        is_complex = x.dtype.kind == "c"
        padded = np.pad(x, [(0, 0)] * (x.ndim - 1) + [(4, 4)], numpy_mode)
        want = frames_by_definition(padded, n_fft, 2, centred) / math.sqrt(n_fft)
        got = om.stft(x, n_fft, 2, 5, window, True, mode, True, return_complex=True)
        assert_allclose(got, want if is_complex else want[..., :5, :], atol=1e-13)
        back = om.istft(got, n_fft, 2, 5, window, True, True, None, 32, is_complex)
        assert_allclose(back, x, atol=1e-13, strict=True)


def test_frames_may_be_aligned_to_the_window():
    got = om.stft(SIGNAL, 8, 3, 4, center=False, return_complex=False, align_to_window=True)
    want = frames_by_definition(np.pad(SIGNAL, [(0, 0), (2, 2)]), 8, 3, np.pad(np.ones(4), 2))
    assert_allclose(got[..., 0] + 1j * got[..., 1], want[:, :5], atol=1e-13)


def test_istft_refuses_a_sample_that_no_window_covers():
    def round_trip(window):
        spectra = om.stft(SIGNAL[0], 8, 2, window=window, center=False, return_complex=True)
        return om.istft(spectra, 8, 2, window=window, center=False)

    hann = np.sin(np.pi * np.arange(8) / 8) ** 2
    assert_allclose(round_trip(hann + 0.1), SIGNAL[0], rtol=0, atol=1e-13)
    with pytest.raises(om.ArgumentError, match=r"^istft: no window covers sample 0"):
        round_trip(hann)


def test_an_empty_batch():
    spectra = om.stft(SIGNAL[:0], 8, return_complex=True)
    assert spectra.shape == (0, 5, 17)
    assert om.istft(spectra, 8).shape == (0, 32)


def whisper_features(audio):
    """From the definitions, with no FFT, and with each filter interpolated from its corners."""
    top = 15 + 27 * math.log(8, 6.4)
    mels = [top * at / 81 for at in range(82)]
    hz = [m * 200 / 3 if m < 15 else 1000 * 6.4 ** ((m - 15) / 27) for m in mels]
    corners = [hz[at : at + 3] for at in range(80)]
    filters = [np.interp(np.arange(201) * 40, c, [0, 2 / (c[2] - c[0]), 0]) for c in corners]
    window = np.sin(np.pi * np.arange(400) / 400) ** 2
    spectra = frames_by_definition(np.pad(audio, 200, "reflect"), 400, 160, window)[:201, :-1]
    level = np.log10(np.maximum(filters @ np.abs(spectra) ** 2, 1e-10))
    return (np.maximum(level, level.max() - 8) + 4) / 4


def test_the_log_mel_example():
    audio, filters = log_mel.chirp(1), log_mel.mel_filters()
    want = whisper_features(audio.astype("f8"))
    assert want.shape == (80, 100)
    assert_allclose(log_mel.log_mel(audio, filters), want.astype("f4"), atol=1e-4, strict=True)
    clips = audio.astype("f8") * [[1], [10]]
    assert_allclose(log_mel.log_mel(clips, filters), [want, want + 0.5], atol=1e-6)


def test_the_log_mel_example_has_a_gradient(capsys):
    audio, step = np.random.default_rng(0).standard_normal((2, 1600))
    filters = log_mel.mel_filters()
    slopes = om.grad(lambda x: om.sum(log_mel.log_mel(x, filters)))(audio)
    rise = whisper_features(audio + 1e-6 * step) - whisper_features(audio - 1e-6 * step)
    assert_allclose(slopes @ step, rise.sum() / 2e-6, rtol=1e-5)
    log_mel.main()
    assert "(80, 3000)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("mode", "numpy_mode"),
    [("constant", "constant"), ("reflect", "reflect"), ("replicate", "edge"), ("circular", "wrap")],
)
@pytest.mark.parametrize("sides", [(200, 200), (0, 9000), (8192, 1), (20_000, 20_000)])
def test_a_long_signal_is_padded(mode, numpy_mode, sides):
    x = np.arange(1.0, 60_001).reshape(2, -1)
    assert_array_equal(om.pad(x, sides, mode), np.pad(x, [(0, 0), sides], numpy_mode))
