// Where a quantile falls among a row's elements.
#pragma once

#include "select.h"

// In the order of the op's enum.
typedef enum { LINEAR, LOWER, HIGHER, MIDPOINT, NEAREST } interpolation;

// A float32 q is already off by as much as rounding its rank to float32 is. The rounding puts back
// on a whole rank what was meant to be on one, such as 0.7 of 10.
static inline double rank_of(double q, int64_t n, om_dtype dtype) {
  const double rank = q * (n - 1);
  return dtype == OM_FLOAT32 && q == (float)q && n <= 1 << 24 ? (float)rank : rank;
}

// `order` is the row's sorted order, or NULL. Unless it `skips_nans`, a NaN in the row is every
// quantile of it.
static inline void quantile_indices(om_call *call, om_dtype dtype, const T *x, const int64_t *order,
                                    int64_t n, const double *q, int64_t count, interpolation how,
                                    bool skips_nans, int64_t *below, int64_t *above,
                                    double *shares) {
  keyed_row row;
  open_row(&row, order_of(dtype, false), x, n);
  const int64_t nans = count_nans(call, &row);
  const bool has_nan = skips_nans ? nans == n : nans;
  for (int64_t i = 0; i < count; i++) {
    if (!(q[i] >= 0 && q[i] <= 1)) fail(ArgumentError, "q is %g, but must be in [0, 1]", q[i]);
    double rank = has_nan ? n - 1 : rank_of(q[i], n - nans, dtype);
    rank = how == LOWER     ? floor(rank)
           : how == HIGHER  ? ceil(rank)
           : how == NEAREST ? rint(rank)
                            : rank;
    const int64_t last = has_nan ? n - 1 : n - nans - 1;
    const int64_t low = om_least(rank, last), high = om_least(ceil(rank), last);
    below[i] = order ? order[low] : select_position(call, &row, low);
    above[i] = high == low ? below[i] : order ? order[high] : select_position(call, &row, high);
    shares[i] = how == MIDPOINT ? 0.5 : rank - low;
  }
}
