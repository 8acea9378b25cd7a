// Solving small linear systems, by elimination and back substitution.
#pragma once

#include "small_lu.h"

// Solves for `count` elements of row `i`, from column `first`, once the later rows are solved.
INLINE void substitute(matrix u, matrix b, int64_t i, int64_t first, int count, lane_mask spoilt) {
  vector rest[BLOCK];
  for (int j = 0; j < count; j++) rest[j] = AT(b, i, first + j);
  for (int64_t k = u.rows - 1; k > i; k--)
    for (int j = 0; j < count; j++)
      rest[j] = multiply_add(-AT(u, i, k), AT(b, k, first + j), rest[j]);
  for (int j = 0; j < count; j++) AT(b, i, first + j) = nan_where(spoilt, rest[j] / AT(u, i, i));
}

INLINE void back_substitute(matrix u, matrix b, lane_mask spoilt){
    EACH_STEP(done, u.rows,
              IN_BLOCKS(j, 0, b.columns, substitute(u, b, u.rows - 1 - done, j, count, spoilt)))}

// Turns the solution of the equilibrated system into that of the given one.
LINKED_ONCE(void, unscale_solution, matrix x, const vector *columns) {
  for (int64_t i = 0; i < x.rows; i++)
    for (int64_t j = 0; j < x.columns; j++)
      AT(x, i, j) = scaled(AT(x, i, j), columns[x.rows + j] - columns[i]);
}

// The workspace holds A, B, the exponents and `info`.
INLINE void solve_group(vector *w, int64_t n, int64_t k, bool inverts) {
  const matrix a = row_major(w, n, n), b = row_major(w + n * n, n, k);
  vector *exponents = b.data + n * k, sign = {0};
  if (inverts) set_identity(b);
  const bool is_plain = is_plainly_ordinary(a, row_major(b.data, n, inverts ? 0 : k));
  const lane_mask spoilt = is_plain ? (lane_mask){0} : has_item_not_finite(w, n * n);
  const bool is_scaled = !is_plain && equilibrate(w, n, k, exponents);
  const vector info = eliminate(a, b, &sign);
  back_substitute(a, b, spoilt);
  if (is_scaled) unscale_solution(b, exponents + n);
  exponents[2 * n + k] = zero_unless(~spoilt, info);
}

// `b` has `core` axes after its batch, and is the identity if it is NULL. Without `info`, a
// singular item raises.
INLINE void solve_with(om_call *call, batch_kernel *kernel, const om_tensor *a, const om_tensor *b,
                       int core, const om_tensor *x, const om_tensor *info) {
  const int64_t n = a->shape[a->ndim - 1], k = core == 1 ? 1 : x->shape[x->ndim - 1];
  batch_job job = {kernel,
                   n * n * (n / 2 + 2 * k + 6),
                   {{a, NULL, n, n, 2}, {b, x, n, k, core}, {NULL, NULL, 2 * n + k, 1, 0}},
                   .has_info = true,
                   .info = info};
  run_small_batch(call, &job, x, core);
  if (has_failure(&job))
    raise_failure(call, &job, "singular: elimination found no pivot in column");
}
