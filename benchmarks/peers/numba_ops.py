"""The ops of examples/my_ops.yaml as a Numba user would write them."""

import math

import numba
import numpy as np


def _swiglu(input, gate):
    return input / (np.float32(1) + math.exp(-input)) * gate


def _ema(input, decay):
    out = np.empty_like(input)
    for row in numba.prange(len(input)):
        level = np.float64(input[row, 0])
        for i in range(input.shape[1]):
            level = decay * level + (1 - decay) * input[row, i]
            out[row, i] = level
    return out


def _box_iou(first, second):
    out = np.empty((len(first), len(second)), first.dtype)
    for i in numba.prange(len(first)):
        for j in range(len(second)):
            width = min(first[i, 2], second[j, 2]) - max(first[i, 0], second[j, 0])
            height = min(first[i, 3], second[j, 3]) - max(first[i, 1], second[j, 1])
            shared = max(width, 0) * max(height, 0)
            both = (first[i, 2] - first[i, 0]) * (first[i, 3] - first[i, 1])
            both += (second[j, 2] - second[j, 0]) * (second[j, 3] - second[j, 1])
            out[i, j] = shared / (both - shared)
    return out


_SWIGLU_TYPES = ["float32(float32, float32)"]
swiglu = numba.vectorize(_SWIGLU_TYPES)(_swiglu)
parallel_swiglu = numba.vectorize(_SWIGLU_TYPES, target="parallel")(_swiglu)
ema, box_iou = (numba.njit(loops, error_model="numpy") for loops in (_ema, _box_iou))
parallel_ema, parallel_box_iou = (
    numba.njit(loops, error_model="numpy", parallel=True) for loops in (_ema, _box_iou)
)
