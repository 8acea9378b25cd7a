"""Fourier transforms, and windows."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal

# By label: the size class, the shape, and whether the transform is over two axes.
SHAPES = {
    "one signal": ("tiny", (256,), False),
    "batch of 400": ("medium", (700, 400), False),
    "batch of 1024": ("medium", (300, 1024), False),
    "prime": ("medium", (30011,), False),
    "million": ("large", (2**20,), False),
    "image": ("medium", (480, 640), True),
}
WINDOWS = {"hann": "hanning", "hamming": "hamming", "blackman": "blackman", "bartlett": "bartlett"}


def _signals(
    op: str, shape: tuple[int, ...], dtype: str, rng: np.random.Generator
) -> dict[str, Any]:
    x = normal(rng, shape, dtype)
    if op != "rfft":
        x = x + 1j * normal(rng, shape, dtype)
    return {"x": np.ascontiguousarray(x[..., : shape[-1] // 2 + 1]) if op == "irfft" else x}


def _audio(size: str, rng: np.random.Generator) -> dict[str, Any]:
    x, window = normal(rng, (max(SIZES[size], 1600) // 160 * 160,)), np.hanning(401)[:-1]
    frames = np.lib.stride_tricks.sliding_window_view(x, 400)[::160] * window
    return {"x": x, "w": window.astype("f4"), "z": np.fft.rfft(frames).astype("c8").T}


def _length(size: str, rng: np.random.Generator) -> dict[str, Any]:
    return {"n": SIZES[size] + 1}


def cases() -> Iterator[Case]:
    kinds = product(SHAPES.items(), ("fft", "rfft", "irfft"), ("float32", "float64"))
    for (label, (size, shape, is_plane)), op, dtype in kinds:
        arguments = f"x, {shape[-1]}" if op == "irfft" and not is_plane else "x"
        call, inputs = f"fft.{op}{'2' * is_plane}({arguments})", partial(_signals, op, shape, dtype)
        yield Case(op, f"{label} {dtype}", size, inputs, f"lib.{call}", f"np.{call}")
    for size in SIZES:
        audio, length = partial(_audio, size), partial(_length, size)
        yield Case("stft", "400", size, audio, "lib.stft(x, 400, 160, 400, w, return_complex=True)")
        yield Case("istft", "400", size, audio, "lib.istft(z, 400, 160, 400, w)")
        yield Case("fftshift", "1-D", size, audio, "lib.fft.fftshift(x)", "np.fft.fftshift(x)")
        yield Case("fftfreq", "new", size, length, "lib.fft.fftfreq(n)", "np.fft.fftfreq(n)")
        yield Case("kaiser_window", "new", size, length, "lib.kaiser_window(n)")
        for name, numpy in WINDOWS.items():
            call = f"lib.{name}_window(n, False)"
            yield Case(f"{name}_window", "new", size, length, call, f"np.{numpy}(n)")
