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
