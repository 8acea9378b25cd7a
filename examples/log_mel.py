"""Whisper's front end: the log-mel spectrogram of 16 kHz audio, and its gradient."""

from typing import Any

import numpy as np

import opmill as om

SAMPLE_RATE = 16_000
N_FFT = 400  # 25 ms
HOP_LENGTH = 160  # 10 ms

# Slaney's mel scale is linear up to 1 kHz, which is 15 mels, and logarithmic above.
KNEE_HZ, KNEE_MELS = 1000.0, 15.0
LOG_STEP = np.log(6.4) / 27


def mel_filters(count: int = 80) -> Any:
    """Triangles of unit area, evenly spaced in mels up to half the sample rate: (count, bins)."""
    top = KNEE_MELS + np.log(SAMPLE_RATE / 2 / KNEE_HZ) / LOG_STEP
    mels = om.linspace(0, top, count + 2, dtype=np.float64)[:, None]
    corners = KNEE_HZ * om.where(
        mels < KNEE_MELS, mels / KNEE_MELS, om.exp(LOG_STEP * (mels - KNEE_MELS))
    )
    low, peak, high = corners[:-2], corners[1:-1], corners[2:]
    hz = om.fft.rfftfreq(N_FFT, 1 / SAMPLE_RATE, dtype=np.float64)
    triangles = om.relu(om.minimum((hz - low) / (peak - low), (high - hz) / (high - peak)))
    return triangles * 2 / (high - low)


def log_mel(audio: Any, filters: Any) -> Any:
    """From (..., samples) to (..., mels, frames), within 80 dB of each clip's loudest."""
    window = om.hann_window(N_FFT, dtype=audio.dtype)
    spectra = om.stft(audio, N_FFT, HOP_LENGTH, window=window, return_complex=True)[..., :-1]
    power = om.square(om.abs(spectra))
    level = om.log10(om.clamp(om.matmul(om.astype(filters, audio.dtype), power), min=1e-10))
    return (om.maximum(level, om.amax(level, (-2, -1), keepdim=True) - 8) + 4) / 4


def chirp(seconds: float) -> Any:
    """A tone that rises from 200 Hz to 6 kHz."""
    t = np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    return np.sin(2 * np.pi * t * (200 + 2900 * t / seconds)).astype(np.float32)


def main() -> None:
    audio, filters = chirp(30), mel_filters()
    features = log_mel(audio, filters)
    print(f"{audio.size} samples give features of shape {features.shape}")
    print("the loudest band, every 5 seconds:", om.argmax(features, 0)[250::500])
    slopes = om.grad(lambda x: om.mean(log_mel(x, filters)))(audio)
    print(f"the gradient of their mean has shape {slopes.shape}")


if __name__ == "__main__":
    main()
