// Cholesky factors of small matrices, a column at a time. The backward error at element (i, j) is a
// few roundings of sqrt(a_ii a_jj).
//
// Nothing on the way is larger than the diagonal of a positive definite matrix, so only one that is
// nearly subnormal needs scaling.
#pragma once

#include "small_batch.h"

// The workspace holds A, which becomes its factor, and `info`.
INLINE void cholesky_group(vector *w, int64_t n, bool upper) {
  const matrix a = row_major(w, n, n), diagonal = {w, 1, n, 0, n + 1};
  if (upper) symmetrise(a, true);
  const lane_mask is_tiny = largest_magnitude(diagonal) < LEAST_NORMAL / EPSILON;
  const vector grow = choose(is_tiny, splat(1 / (EPSILON * EPSILON)), splat(1));
  const vector shrink = choose(is_tiny, splat(EPSILON), splat(1));
  vector info = {0};
  for (int64_t j = 0; j < n; j++) {
    vector pivot = AT(a, j, j) * grow;
    for (int64_t k = 0; k < j; k++) pivot = multiply_add(-AT(a, j, k), AT(a, j, k), pivot);
    info = choose(~(pivot > 0) & (info == 0), splat(j + 1), info);
    AT(a, j, j) = pivot = root(pivot);
    for (int64_t i = j + 1; i < n; i++) {
      vector rest = AT(a, i, j) * grow;
      for (int64_t k = 0; k < j; k++) rest = multiply_add(-AT(a, i, k), AT(a, j, k), rest);
      AT(a, i, j) = rest / pivot;
    }
  }
  for (int64_t i = 0; i < n; i++) {
    AT(a, i, i) *= shrink;
    for (int64_t j = 0; j < i; j++) {
      const vector element = AT(a, i, j) * shrink, zero = {0};
      AT(a, i, j) = upper ? zero : element, AT(a, j, i) = upper ? element : zero;
    }
  }
  w[n * n] = info;
}

LINKED_ONCE(void, cholesky_groups, const batch_job *job, vector *work, int64_t groups) {
  const bool upper = job->upper;
  EACH_GROUP(job->parts[0].rows, true, cholesky_group(w, n, upper));
}

// Without `info`, an item that is not positive definite raises.
INLINE void small_cholesky(om_call *call, const om_tensor *a, bool upper, const om_tensor *factor,
                           const om_tensor *info) {
  const int64_t n = a->shape[a->ndim - 1];
  batch_job job = {cholesky_groups, n * n * (n / 4 + 4), {{a, factor, n, n, 2}},
                   upper,           .has_info = true,    .info = info};
  run_small_batch(call, &job, factor, 2);
  if (has_failure(&job))
    raise_failure(call, &job, "not positive definite, from its leading minor of order");
}
