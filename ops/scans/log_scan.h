// Logarithms of running sums of exponentials. The sum is kept as exp(top) * (1 + rest), with top
// the largest element so far, so each element takes one exp and one log1p, and those run in
// vectors. `rest` is a double, so the error is that of the last log1p and addition.
#pragma once

enum { BLOCK = 256, LANES = 32 / sizeof(T) };

static inline void logcumsumexp(const T *x, T *out, int64_t n) {
  T tops[BLOCK + 1], logs[BLOCK];
  double rests[BLOCK], rest = -1;
  tops[0] = -INFINITY;
  for (int64_t start = 0; start < n; start += BLOCK, x += BLOCK, out += BLOCK) {
    const int64_t count = om_least(BLOCK, n - start), padded = om_round_up(count, LANES);
    T top = tops[0];
    for (int l = 1; l <= LANES; l++) rests[padded - l] = 0;
    for (int64_t i = 0; i < count; i++) tops[i + 1] = top = top > x[i] ? top : x[i];
    for (int64_t i = 0; i < count; i++)
      rests[i] = x[i] == tops[i] ? 0 : -fabs((double)x[i] - tops[i]);
    for (int64_t i = 0; i < padded; i++) rests[i] = exp(rests[i]);
    for (int64_t i = 0; i < count; i++)
      rests[i] = rest = om_select_f64(x[i] > tops[i], rests[i], 1) * rest + rests[i];
    for (int64_t i = 0; i < padded; i++) logs[i] = log1p((T)rests[i]);
    for (int64_t i = 0; i < count; i++) out[i] = tops[i + 1] + logs[i];
    tops[0] = top;
  }
}

// The largest element so far, and the sum of exponentials relative to it.
typedef struct {
  double top, total;
} running_sum;

// For each element: its term of the sum, how much the sum before it decays, and the sum.
typedef struct {
  double terms[BLOCK], decays[BLOCK], totals[BLOCK];
} scanned_block;

OM_MATH running_sum scan_block(const T *x, int64_t count, running_sum sum, scanned_block *to) {
  double *restrict terms = to->terms, *restrict decays = to->decays, *restrict before = to->totals;
  const int64_t padded = om_round_up(count, 4);
  OM_WHOLE_VECTORS for (int64_t i = 0; i < padded; i++) {
    const double value = terms[i] = x[om_least(i, count - 1)];
    before[i] = sum.top, sum.top = sum.top > value ? sum.top : value;
  }
  for (int64_t i = 0; i < padded; i++) {
    const double value = terms[i], ratio = exp(-fabs(value - before[i]));
    const bool rises = value > before[i];
    // value - value is NaN for infinity, whose sum has no slope.
    terms[i] =
        om_select_f64(value == -INFINITY, 0, om_select_f64(rises, 1 + (value - value), ratio));
    decays[i] = om_select_f64(rises, ratio, 1);
  }
  for (int64_t i = 0; i < count; i++) before[i] = sum.total = sum.total * decays[i] + terms[i];
  return sum;
}

// Works in double from the largest element so far, since the rounding of a large total would be an
// error in every exponent. Only the sum at the start of each block is kept for the way back.
static inline void logcumsumexp_backward(om_call *call, const T *grad, const T *x, T *out,
                                         int64_t n) {
  const int64_t blocks = om_pieces(n, BLOCK);
  running_sum nearby[64], *starts = blocks <= 64 ? nearby : scratch(running_sum, blocks);
  scanned_block block;
  starts[0] = (running_sum){-INFINITY, 0};
  for (int64_t b = 1; b < blocks; b++)
    starts[b] = scan_block(x + (b - 1) * BLOCK, BLOCK, starts[b - 1], &block);
  double carried = 0, *const shares = block.totals;
  for (int64_t b = blocks; b--;) {
    const int64_t start = b * BLOCK, count = om_least(BLOCK, n - start);
    scan_block(x + start, count, starts[b], &block);
    for (int64_t i = 0; i < count; i++)
      shares[i] = om_select_f64(shares[i] == 0, 0, grad[start + i] / shares[i]);
    for (int64_t i = count; i--;) shares[i] += carried, carried = shares[i] * block.decays[i];
    for (int64_t i = 0; i < count; i++)
      out[start + i] = om_select_f64(x[start + i] == -INFINITY, 0, block.terms[i] * shares[i]);
  }
}
