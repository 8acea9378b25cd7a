"""The headline ops as plain threaded loops in Numba, with its default, exact arithmetic."""

import math

import numba
import numpy as np

from peers.numba_ops import parallel_swiglu

swiglu = parallel_swiglu
_threaded = numba.njit(error_model="numpy", parallel=True)


@_threaded
def var(x):
    out = np.empty(len(x), x.dtype)
    for row in numba.prange(len(x)):
        out[row] = x[row].var() * x.shape[1] / (x.shape[1] - 1)
    return out


@_threaded
def histc(x, bins, low, high):
    shares, scale = numba.get_num_threads(), bins / (high - low)
    counts = np.zeros((shares, bins), np.int64)
    for share in numba.prange(shares):
        for row in range(share, len(x), shares):
            for value in x[row]:
                if low <= value <= high:
                    counts[share, min(int((value - low) * scale), bins - 1)] += 1
    return counts.sum(0).astype(x.dtype)


@_threaded
def batch_norm(x, weight, bias):
    planes = x.reshape(x.shape[0], x.shape[1], -1)
    out = np.empty_like(planes)
    for c in numba.prange(x.shape[1]):
        mean = np.float32(planes[:, c].mean())
        scale = np.float32(weight[c] / math.sqrt(planes[:, c].var() + 1e-5))
        for n in range(len(x)):
            for i in range(planes.shape[2]):
                out[n, c, i] = (planes[n, c, i] - mean) * scale + bias[c]
    return out.reshape(x.shape)


@_threaded
def softmax(x):
    out = np.empty_like(x)
    for row in numba.prange(len(x)):
        top, total = x[row].max(), np.float32(0)
        for i in range(x.shape[1]):
            out[row, i] = math.exp(x[row, i] - top)
            total += out[row, i]
        for i in range(x.shape[1]):
            out[row, i] /= total
    return out
