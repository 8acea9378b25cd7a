// Determinants of small matrices, as products of pivots that overflow only if the result does.
#pragma once

#include "opmill/math/log.h"
#include "small_lu.h"

// A determinant as value 2^exponent.
typedef struct {
  vector value, exponent;
} determinant;

// For a product of pivots that leaves the normal range on the way.
LINKED_ONCE(determinant, product_in_parts, matrix u, vector sign) {
  determinant product = {sign, {0}};
  for (int64_t i = 0; i < u.rows; i++) {
    const vector exponent = zero_unless(AT(u, i, i) != 0, exponent_of(AT(u, i, i)));
    product.value *= scaled(AT(u, i, i), -exponent), product.exponent += exponent;
  }
  return product;
}

// The workspace holds A, the exponents, and the two parts of the result.
INLINE void det_group(vector *w, int64_t n) {
  const matrix a = row_major(w, n, n), none = row_major(w, n, 0);
  vector *exponents = w + n * n, sign = splat(1);
  const bool is_plain = is_plainly_ordinary(a, none);
  const lane_mask spoilt = is_plain ? (lane_mask){0} : has_item_not_finite(w, n * n);
  const bool is_scaled = !is_plain && equilibrate(w, n, 0, exponents);
  const lane_mask is_regular = eliminate(a, none, &sign) == 0;
  determinant result = {sign, {0}};
  vector least = splat(1);
  for (int64_t i = 0; i < n; i++)
    result.value *= AT(a, i, i), least = smaller(least, magnitude(result.value));
  const lane_mask strays =
      is_regular & ~((least >= LEAST_NORMAL) & (magnitude(result.value) <= HIGHEST));
  if (any_lane(strays)) {
    const determinant parts = product_in_parts(a, sign);
    result = (determinant){choose(strays, parts.value, result.value),
                           zero_unless(strays, parts.exponent)};
  }
  for (int64_t i = 0; is_scaled && i < 2 * n; i++) result.exponent += exponents[i];
  exponents[2 * n] = nan_where(spoilt, zero_unless(is_regular, result.value));
  exponents[2 * n + 1] = result.exponent;
}

LINKED_ONCE(void, split_det_groups, const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, det_group(w, n));
}

static inline void det_groups(const batch_job *job, vector *work, int64_t groups) {
  split_det_groups(job, work, groups);
  for (int64_t group = 1; group <= groups; group++) {
    vector *results = work + group * job->pitch - 2;
    if (any_lane(results[1] != 0)) results[0] = scaled(results[0], results[1]);
  }
}

static inline void slogdet_groups(const batch_job *job, vector *work, int64_t groups) {
  split_det_groups(job, work, groups);
  for (int64_t group = 1; group <= groups; group++) {
    vector *results = work + group * job->pitch - 2, logarithm;
    const vector value = results[0], size = magnitude(value);
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) logarithm[l] =
        OM_GENERIC(log, size[0])(size[l]);
    results[0] = choose(size > 0, flip_sign(splat(1), value), value);
    results[1] = multiply_add(results[1], splat(M_LN2), logarithm);
  }
}

// With `logarithm`, `value` gets only the sign.
INLINE void small_det(om_call *call, const om_tensor *a, const om_tensor *value,
                      const om_tensor *logarithm, batch_kernel *kernel) {
  const int64_t n = a->shape[a->ndim - 1];
  batch_job job = {kernel, n * n * (n / 2 + 6),
                   .parts = {{a, NULL, n, n, 2},
                             {NULL, NULL, 2 * n, 1, 0},
                             {NULL, value, 1, 1, 0},
                             {NULL, logarithm, 1, 1, 0}}};
  run_small_batch(call, &job, value, 0);
}
