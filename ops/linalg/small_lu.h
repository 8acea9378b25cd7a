// Linear systems, inverses and determinants of small matrices, by Gaussian elimination with partial
// pivoting in each lane. The backward error is a few roundings times the growth of the elements.
//
// An item whose rows or columns are far from 1 is first equilibrated by powers of two. Multipliers
// are quotients, and updates are not fused, so that a multiple of a row cancels exactly.
#pragma once

#include "opmill/math/log.h"
#include "small_batch.h"

// Rows and columns of A whose largest element is within 2^ORDINARY of 1 need no scaling. A column
// of B is scaled only as far as it must be, to keep its small elements.
enum {
  ORDINARY = sizeof(T) == 4 ? 30 : 250,
  HIGHEST_IN_B = EXPONENT_BIAS - 1 - ORDINARY,
  LOWEST_IN_B = ORDINARY - HIGHEST_IN_B,
};

INLINE lane_mask has_column_outside(matrix a, T low, T high) {
  lane_mask found = {0};
  for (int64_t j = 0; j < a.columns; j++) {
    const vector largest = largest_magnitude(column_of(a, j));
    found |= (largest > power_of_two(splat(high))) |
             ((largest < power_of_two(splat(low))) & (largest != 0));
  }
  return found;
}

// The exponent of the largest element of a column, once each row is divided by 2^rows[i].
INLINE vector column_exponent(matrix a, int64_t j, const vector *rows) {
  vector exponent = splat(-INFINITY);
  for (int64_t i = 0; i < a.rows; i++)
    exponent = larger(exponent, exponent_of(AT(a, i, j)) - rows[i]);
  return zero_unless(exponent > -INFINITY, exponent);
}

// In the `extreme` lanes, divides the rows and then the columns of [a b] by powers of two. Their
// exponents go to `exponents`: those of the rows, of a's columns and of b's.
LINKED_ONCE(void, equilibrate, matrix a, matrix b, lane_mask extreme, vector *exponents) {
  const int64_t n = a.rows;
  for (int64_t i = 0; i < n; i++) {
    const vector largest = largest_magnitude(column_of(transposed(a), i));
    exponents[i] = zero_unless(extreme & (largest != 0), exponent_of(largest));
  }
  for (int64_t j = 0; j < n + b.columns; j++) {
    const matrix column = j < n ? column_of(a, j) : column_of(b, j - n);
    vector exponent = column_exponent(column, 0, exponents);
    if (j >= n) exponent -= clamped(exponent, 0, HIGHEST_IN_B);
    exponents[n + j] = exponent = zero_unless(extreme, exponent);
    for (int64_t i = 0; i < n; i++)
      AT(column, i, 0) = scaled(AT(column, i, 0), -exponents[i] - exponent);
  }
}

// Gives whether any lane needed it.
INLINE bool equilibrate_if_extreme(matrix a, matrix b, bool checks_b, vector *exponents) {
  lane_mask extreme = has_column_outside(a, -ORDINARY, ORDINARY) |
                      has_column_outside(transposed(a), -ORDINARY, ORDINARY);
  if (checks_b) extreme |= has_column_outside(b, LOWEST_IN_B, HIGHEST_IN_B);
  if (!any_lane(extreme)) return false;
  equilibrate(a, b, extreme, exponents);
  return true;
}

// Subtracts `factor` times row `from` from row `to`.
INLINE void subtract_row(matrix a, int64_t to, int64_t from, vector factor) {
  for (int64_t j = 0; j < a.columns; j++) AT(a, to, j) -= factor * AT(a, from, j);
}

// Reduces [a b] until the upper triangle of a is U. Gives the place of the first pivot that is 0,
// counted from 1, or else 0. `sign` is negated by each swap.
INLINE vector eliminate(matrix a, matrix b, vector *sign) {
  vector info = {0};
  for (int64_t k = 0; k < a.rows; k++) {
    vector largest = magnitude(AT(a, k, k)), row = splat(k);
    for (int64_t i = k + 1; i < a.rows; i++) {
      row = choose(magnitude(AT(a, i, k)) > largest, splat(i), row);
      largest = larger(magnitude(AT(a, i, k)), largest);
    }
    swap_rows(k, row, corner(a, 0, k), b, (matrix){0});
    *sign = choose(row == (T)k, *sign, -*sign);
    const lane_mask is_zero = largest == 0;
    info = choose(is_zero & (info == 0), splat(k + 1), info);
    const vector pivot = choose(is_zero, splat(1), AT(a, k, k));
    for (int64_t i = k + 1; i < a.rows; i++) {
      const vector factor = AT(a, i, k) / pivot;
      subtract_row(corner(a, 0, k + 1), i, k, factor), subtract_row(b, i, k, factor);
    }
  }
  return info;
}

INLINE void back_substitute(matrix u, matrix b, lane_mask spoilt) {
  for (int64_t i = u.rows - 1; i >= 0; i--)
    for (int64_t j = 0; j < b.columns; j++) {
      vector rest = AT(b, i, j);
      for (int64_t k = u.rows - 1; k > i; k--) rest = multiply_add(-AT(u, i, k), AT(b, k, j), rest);
      AT(b, i, j) = nan_where(spoilt, rest / AT(u, i, i));
    }
}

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
  const lane_mask spoilt = is_not_finite(a);
  const bool is_scaled = equilibrate_if_extreme(a, b, !inverts, exponents);
  const vector info = eliminate(a, b, &sign);
  back_substitute(a, b, spoilt);
  if (is_scaled) unscale_solution(b, exponents + n);
  exponents[2 * n + k] = zero_unless(~spoilt, info);
}

static inline void solve_groups(const batch_job *job, vector *work, int64_t groups) {
  const int64_t k = job->parts[1].columns;
  EACH_GROUP(job->parts[0].rows, true, solve_group(w, n, k, false));
}

static inline void solve_vector_groups(const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, solve_group(w, n, 1, false));
}

static inline void invert_groups(const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, solve_group(w, n, n, true));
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
    raise_failure(call, &job, "is singular: elimination found no pivot in column");
}

INLINE void small_solve(om_call *call, const om_tensor *a, const om_tensor *b, const om_tensor *x,
                        const om_tensor *info) {
  solve_with(call, solve_groups, a, b, 2, x, info);
}

INLINE void small_solve_vector(om_call *call, const om_tensor *a, const om_tensor *b,
                               const om_tensor *x, const om_tensor *info) {
  solve_with(call, solve_vector_groups, a, b, 1, x, info);
}

INLINE void small_inv(om_call *call, const om_tensor *a, const om_tensor *x,
                      const om_tensor *info) {
  solve_with(call, invert_groups, a, NULL, 2, x, info);
}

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

// The workspace holds A, the exponents and the results.
INLINE determinant determinant_of(vector *w, int64_t n) {
  const matrix a = row_major(w, n, n), none = row_major(w, n, 0);
  vector *exponents = w + n * n, sign = splat(1);
  const lane_mask spoilt = is_not_finite(a);
  const bool is_scaled = equilibrate_if_extreme(a, none, false, exponents);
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
  result.value = nan_where(spoilt, zero_unless(is_regular, result.value));
  return result;
}

INLINE void det_group(vector *w, int64_t n) {
  const determinant d = determinant_of(w, n);
  w[n * n + 2 * n] = any_lane(d.exponent != 0) ? scaled(d.value, d.exponent) : d.value;
}

static inline void det_groups(const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, det_group(w, n));
}

INLINE void split_det_group(vector *w, int64_t n) {
  const determinant d = determinant_of(w, n);
  w[n * n + 2 * n] = d.value, w[n * n + 2 * n + 1] = d.exponent;
}

static inline void slogdet_groups(const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, split_det_group(w, n));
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
                             {NULL, logarithm, logarithm != NULL, 1, 0}}};
  run_small_batch(call, &job, value, 0);
}
