// Softmax of one row in three passes: the maximum, the exponentials and their sum, the scaling.
//
// Lanes add at most OM_FOLD_DEPTH terms before widening, so the sum is within 1e-6 at any length.
#pragma once

#include "opmill/math/exp.h"

enum { LANES = 32 };

// A NaN may be missed here; it reaches every result through the sum.
static inline T row_maximum(const T *row, int64_t n) {
  T top[LANES];
  OM_LANES for (int l = 0; l < LANES; l++) top[l] = row[l];
  for (int64_t next = LANES; next < n; next += LANES) {
    const T *part = row + om_least(next, n - LANES);
    OM_LANES for (int l = 0; l < LANES; l++) top[l] = top[l] > part[l] ? top[l] : part[l];
  }
#pragma GCC unroll 5
  for (int half = LANES / 2; half; half /= 2)
    OM_WHOLE_VECTORS for (int l = 0; l < half; l++) top[l] =
        top[l] > top[l + half] ? top[l] : top[l + half];
  return top[0];
}

static inline A exponentials(const T *restrict row, T *restrict out, int64_t n, T top) {
  A total = 0;
  for (int64_t next = 0; next < n;) {
    T sums[LANES] = {0};
    for (int depth = 0; depth < OM_FOLD_DEPTH && next < n; depth++, next += LANES) {
      const int64_t at = om_least(next, n - LANES);
      const int repeated = next - at;
      OM_LANES for (int l = 0; l < LANES; l++) {
        const T term = OM_GENERIC(exp_nonpositive, top)(row[at + l] - top);
        out[at + l] = term;
        sums[l] += l < repeated ? 0 : term;
      }
    }
#pragma GCC unroll 5
    for (int half = LANES / 2; half; half /= 2)
      OM_WHOLE_VECTORS for (int l = 0; l < half; l++) sums[l] += sums[l + half];
    total += sums[0];
  }
  return total;
}

static inline void softmax_row(const T *restrict row, T *restrict out, int64_t n) {
  T padded[LANES], terms[LANES], *target = out;
  if (n < LANES) {
    OM_LANES for (int l = 0; l < LANES; l++) padded[l] = l < n ? row[l] : -INFINITY;
    row = padded, target = terms;
  }
  const int64_t length = om_most(n, LANES);
  const T scale = 1 / exponentials(row, target, length, row_maximum(row, length));
  for (int64_t i = 0; i < n; i++) out[i] = target[i] * scale;
}
