"""Discrete Fourier transforms, as in `torch.fft`."""

from opmill_ops.fft import *  # noqa: F403
