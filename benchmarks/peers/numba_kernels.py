"""The loops of examples/cookbook.yaml and of ../schemas, as a careful Numba user would write them.

Each makes the same checks, and keeps to the same precision. Down columns, the rolling mean goes a
row at a time, which is the quick way.
"""

import math

import numba
import numpy as np

# Every flag of `fastmath`, but that a loop which uses NaN or infinity must say so.
_KEEPS_SPECIALS = {"nsz", "arcp", "contract", "afn", "reassoc"}
fast = numba.njit(fastmath=True, error_model="numpy", cache=True)
fast_with_specials = numba.njit(fastmath=_KEEPS_SPECIALS, error_model="numpy", cache=True)


@fast
def rolling_mean(input, window):
    m, share = input.shape[1] - window + 1, 1.0 / window
    out = np.empty((len(input), m), input.dtype)
    for row in range(len(input)):
        total = 0.0
        for i in range(window):
            total += input[row, i]
        out[row, 0] = total * share
        for i in range(1, m):
            total += np.float64(input[row, i + window - 1]) - input[row, i - 1]
            out[row, i] = total * share
    return out


@fast
def rolling_mean_down(input, window):
    m, columns, share = len(input) - window + 1, input.shape[1], 1.0 / window
    out, totals = np.empty((m, columns), input.dtype), np.zeros(columns)
    for i in range(window):
        for j in range(columns):
            totals[j] += input[i, j]
    for j in range(columns):
        out[0, j] = totals[j] * share
    for i in range(1, m):
        for j in range(columns):
            totals[j] += np.float64(input[i + window - 1, j]) - input[i - 1, j]
            out[i, j] = totals[j] * share
    return out


@fast_with_specials
def _medians(input, window, out):
    sorted, inf = np.empty(window, input.dtype), input.dtype.type(np.inf)
    for row in range(len(input)):
        sorted[:] = inf
        for i in range(input.shape[1]):
            leaving = inf if i < window else np.fmin(input[row, i - window], inf)
            entering = np.fmin(input[row, i], inf)
            at = 0
            for j in range(window):
                at += sorted[j] < leaving
            while at > 0 and sorted[at - 1] > entering:
                sorted[at] = sorted[at - 1]
                at -= 1
            while at + 1 < window and sorted[at + 1] < entering:
                sorted[at] = sorted[at + 1]
                at += 1
            sorted[at] = entering
            if i >= window - 1:
                out[row, i - window + 1] = sorted[(window - 1) // 2]
    return out


def rolling_median(input, window):
    shape = len(input), input.shape[1] - window + 1
    return _medians(input, window, np.empty(shape, input.dtype))


def rolling_median_down(input, window):
    shape = len(input) - window + 1, input.shape[1]
    return _medians(input.T, window, np.empty(shape, input.dtype).T).T


@fast
def group_mean(values, labels, groups):
    totals, counts = np.zeros(groups), np.zeros(groups, np.int64)
    for i in range(len(values)):
        g = labels[i]
        if g < 0 or g >= groups:
            raise IndexError("there is no such group")
        totals[g] += values[i]
        counts[g] += 1
    return (totals / counts).astype(values.dtype)


@fast
def sosfilt(input, sections):
    out = np.empty_like(input)
    first, second = np.empty(len(sections), input.dtype), np.empty(len(sections), input.dtype)
    for row in range(len(input)):
        first[:] = second[:] = 0
        for i in range(input.shape[1]):
            x = input[row, i]
            for s in range(len(sections)):
                y = sections[s, 0] * x + first[s]
                first[s] = sections[s, 1] * x + second[s] - sections[s, 4] * y
                second[s] = sections[s, 2] * x - sections[s, 5] * y
                x = y
            out[row, i] = x
    return out


@fast
def csr_matvec(starts, columns, values, x):
    out = np.empty(len(starts) - 1, x.dtype)
    for i in range(len(out)):
        begin, end = starts[i], starts[i + 1]
        if begin < 0 or end > len(values):
            raise IndexError("a row is out of range")
        total = x.dtype.type(0)
        for at in range(begin, end):
            j = columns[at]
            if j < 0 or j >= len(x):
                raise IndexError("there is no such column")
            total += values[at] * x[j]
        out[i] = total
    return out


@fast
def mandelbrot(real, imag, limit):
    out = np.empty(real.shape, np.int64)
    for i in range(real.shape[0]):
        for j in range(real.shape[1]):
            x, y, steps = 0.0, 0.0, 0
            while steps < limit and x * x + y * y <= 4:
                x, y = x * x - y * y + real[i, j], 2 * x * y + imag[i, j]
                steps += 1
            out[i, j] = steps
    return out


@fast
def selective_scan(input, step, decay, into, onto):
    out, state = np.empty_like(input), np.empty(decay.shape[1], input.dtype)
    for row in range(len(input)):
        state[:] = 0
        for i in range(input.shape[1]):
            total, dt, x = input.dtype.type(0), step[row, i], input[row, i]
            for s in range(len(state)):
                state[s] = math.exp(dt * decay[row, s]) * state[s] + dt * x * into[i, s]
                total += state[s] * onto[i, s]
            out[row, i] = total
    return out


@fast
def cosine(a, b):
    out = np.empty(len(a), a.dtype)
    for row in range(len(a)):
        ab = aa = bb = a.dtype.type(0)
        for i in range(len(b)):
            ab += a[row, i] * b[i]
            aa += a[row, i] * a[row, i]
            bb += b[i] * b[i]
        out[row] = ab / (math.sqrt(aa) * math.sqrt(bb))
    return out


@fast_with_specials
def dtw(a, b):
    out, row = np.empty(len(a), a.dtype), np.empty(b.shape[1] + 1, a.dtype)
    for item in range(len(a)):
        row[:], row[0] = np.inf, 0
        for i in range(a.shape[1]):
            diag, row[0] = row[0], np.inf
            left = row[0]
            for j in range(b.shape[1]):
                up, d = row[j + 1], a[item, i] - b[item, j]
                row[j + 1] = left = d * d + min(min(diag, up), left)
                diag = up
        out[item] = math.sqrt(row[-1])
    return out


@fast
def levenshtein(a, b):
    out = np.empty(len(a), np.int64)
    for item in range(len(a)):
        row = np.arange(b.shape[1] + 1)
        for i in range(a.shape[1]):
            diag = row[0]
            row[0] = left = i + 1
            for j in range(b.shape[1]):
                up = row[j + 1]
                row[j + 1] = left = min(min(up, left) + 1, diag + (a[item, i] != b[item, j]))
                diag = up
        out[item] = row[-1]
    return out


@fast
def q8_matvec(x, weight, scale):
    out = np.empty(len(weight), x.dtype)
    for i in range(len(weight)):
        total = np.float32(0)
        for j in range(len(x)):
            total += np.float32(weight[i, j]) * x[j]
        out[i] = total * scale[i]
    return out


@fast
def q4_matvec(x, weight, scale):
    # With indices that cannot be negative, Numba's loop vectorises.
    out, halves = np.empty(len(weight), x.dtype), x.reshape(-1, 2, 16)
    for i in range(len(weight)):
        total = np.float32(0)
        for b in range(weight.shape[1]):
            part = np.float32(0)
            for j in range(weight.shape[2]):
                low = np.float32(np.int8((weight[i, b, j] & 15) - 8))
                high = np.float32(np.int8((weight[i, b, j] >> 4) - 8))
                part += low * halves[b, 0, j] + high * halves[b, 1, j]
            total += part * scale[i, b]
        out[i] = total
    return out
