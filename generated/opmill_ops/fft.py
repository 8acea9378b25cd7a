# Generated from native_functions.yaml by templates/init.py.j2. Do not edit.
"""Checked, vectorised, threaded ops on NumPy arrays: the namespace `fft`."""

from ._ops import (
    fft_fft as fft, fft_fft2 as fft2, fft_fftfreq as fftfreq, fft_fftn as fftn,
    fft_fftshift as fftshift, fft_hfft as hfft, fft_hfft2 as hfft2, fft_hfftn as hfftn,
    fft_ifft as ifft, fft_ifft2 as ifft2, fft_ifftn as ifftn, fft_ifftshift as ifftshift,
    fft_ihfft as ihfft, fft_ihfft2 as ihfft2, fft_ihfftn as ihfftn, fft_irfft as irfft,
    fft_irfft2 as irfft2, fft_irfftn as irfftn, fft_rfft as rfft, fft_rfft2 as rfft2,
    fft_rfftfreq as rfftfreq, fft_rfftn as rfftn
)

__all__ = [
    'fft', 'fft2', 'fftfreq', 'fftn', 'fftshift', 'hfft', 'hfft2', 'hfftn', 'ifft', 'ifft2',
    'ifftn', 'ifftshift', 'ihfft', 'ihfft2', 'ihfftn', 'irfft', 'irfft2', 'irfftn', 'rfft', 'rfft2',
    'rfftfreq', 'rfftn'
]
