import numpy as np

import opmill as om
from parity.difference import difference

KINDS = ("fft", "ifft", "rfft", "irfft", "hfft", "ihfft")
TRANSFORMS = " ".join(f"fft.{kind}{axes}" for kind in KINDS for axes in ("", "2", "n"))


def _is_empty_batch(case):
    is_answered = isinstance(case.ours, tuple) and isinstance(case.theirs, Exception)
    return is_answered and case.args[0].size == 0 and not any(x.any() for x in case.ours)


@difference(
    f"{TRANSFORMS} stft istft",
    "PyTorch raises for an empty batch of transforms. opmill gives an empty result.",
    _is_empty_batch,
)
def an_empty_batch_of_transforms():
    assert om.fft.rfft(np.zeros((4, 0, 6))).shape == (4, 0, 4)
    assert om.stft(np.zeros((0, 16)), 8, return_complex=True).shape == (0, 5, 9)
