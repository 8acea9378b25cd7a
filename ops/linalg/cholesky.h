// A = U^H U from A's upper triangle. The matrix is halved recursively, so that nearly all of the
// work is matrix products. The error bounds are those of the plain algorithm.
#pragma once

#include "substitution.h"

// These give the order of the first leading minor that is not positive, or 0.
static int64_t factor_directly(matrix a, int64_t n) {
  for (int64_t k = 0; k < n; k++) {
    T *const corner = element(a, k, k);
    if (!(*corner > 0)) return k + 1;
    *corner = OM_GENERIC(sqrt, *corner)(*corner);
    if (a.parts == 2) corner[1] = 0;
    divide_run(corner + a.parts, (number){*corner, 0}, n - k - 1, a.parts);
    for (int64_t i = k + 1; i < n; i++)
      subtract_multiple(element(a, i, i), value_at(adjoint(a), i, k), element(a, k, i), n - i,
                        a.parts);
  }
  return 0;
}

static int64_t factor_by_halves(om_call *call, matrix a, int64_t n) {
  if (om_has_failed(call)) return 0;
  if (n <= SMALLEST_TRIANGLE) return factor_directly(a, n);
  const int64_t top = split_point(n, SMALLEST_TRIANGLE), bottom = n - top;
  const matrix beside = from_corner(a, 0, top), rest = from_corner(a, top, top);
  int64_t failed = factor_by_halves(call, a, top);
  if (failed) return failed;
  solve_triangle(call, (triangle){adjoint(a), false, false}, beside, top, bottom);
  multiply_matrices(call, SUBTRACT_UPPER, rest, adjoint(beside), beside, bottom, bottom, top);
  failed = factor_by_halves(call, rest, bottom);
  return failed ? top + failed : 0;
}

typedef struct {
  matrix a;
  int64_t n;
  int32_t *info;
} factorisation;

static void factor_item(om_call *call, void *context, int64_t item) {
  const factorisation *job = context;
  const matrix a = from_corner(job->a, item * job->n, 0);
  job->info[item] = factor_by_halves(call, a, job->n);
  for (int64_t i = 1; i < job->n; i++) memset(element(a, i, 0), 0, i * a.parts * sizeof(T));
}

static inline void cholesky(om_call *call, const om_tensor *input, bool checks,
                            const om_tensor *factor, const om_tensor *info) {
  const int64_t n = factor->shape[factor->ndim - 1];
  om_copy(call, factor, input);
  factorisation job = {row_major((T *)factor->data, n, parts_of(factor)), n, (int32_t *)info->data};
  const double cycles = 100 + (double)n * n * (4 + (double)n / (8 * LANES));
  for_each_item(call, batch_size(factor), cycles, factor_item, &job);
  if (checks) refuse_first(call, factor, job.info, "not positive definite");
}
