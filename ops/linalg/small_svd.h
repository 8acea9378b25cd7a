// Singular value decompositions of small matrices: Householder reflections to bidiagonal form, then
// Golub and Kahan's implicit QR iteration. The backward error is a few roundings of the norm, and
// the vectors, as products of reflections and rotations, are orthogonal at any rank.
#pragma once

#include "small_batch.h"
#include "small_sweeps.h"

// Leaves the reflectors in `a`, which is no wider than it is tall.
INLINE void bidiagonalise(matrix a, vector *d, vector *e, vector *left_taus, vector *right_taus) {
  for (int64_t k = 0; k < a.columns; k++) {
    left_taus[k] = reduce_column(corner(a, k, k)), d[k] = AT(a, k, k);
    if (k + 1 == a.columns) break;
    right_taus[k] = reduce_column(transposed(corner(a, k, k + 1))), e[k] = AT(a, k, k + 1);
  }
}

// The lesser singular value of [a b; 0 c].
INLINE vector lesser_singular_value(vector a, vector b, vector c) {
  a = magnitude(a), c = magnitude(c);
  return 2 * a * c / (root(sum_of_squares(a + c, b)) + root(sum_of_squares(a - c, b)));
}

// The lanes whose block is singular to working precision. Diagonal elements of a block that are no
// larger than `negligible` are set to zero.
INLINE lane_mask is_nearly_singular(vector *d, const vector *e, block rows, int64_t last,
                                    vector negligible) {
  const lane_mask is_active = rows.first < (T)last;
  vector least = splat(INFINITY), most = {0};
  for (int64_t i = rows.lowest; i <= last; i++) {
    const lane_mask inside = is_active & (rows.first <= (T)i);
    d[i] = zero_unless(~inside | (magnitude(d[i]) > negligible), d[i]);
    const vector size = magnitude(d[i]);
    least = choose(inside, smaller(least, size), least);
    most = larger(most, zero_unless(inside, i < last ? larger(size, magnitude(e[i])) : size));
  }
  return least <= EPSILON * most;
}

// In the `unshifted` lanes, this is Demmel and Kahan's sweep, which moves a zero on the diagonal to
// the end of its block and splits it off.
INLINE void bidiagonal_sweep(vector *d, vector *e, block rows, int64_t last, lane_mask unshifted,
                             matrix u, matrix v) {
  const vector shift = lesser_singular_value(d[last - 1], e[last - 1], d[last]);
  vector top = d[rows.lowest], beside_top = e[rows.lowest];
  for (int64_t k = rows.lowest + 1; k < last; k++) {
    const lane_mask starts = rows.first == (T)k;
    top = choose(starts, d[k], top), beside_top = choose(starts, e[k], beside_top);
  }
  // The first column of B'B - shift^2 I, over |top| + shift.
  const vector x = choose(unshifted, top, magnitude(top) - shift);
  const vector y = choose(unshifted, beside_top, beside_top * (top / (magnitude(top) + shift)));
  vector above = {0}, bulge = {0}, own = d[rows.lowest], beside = e[rows.lowest];
  for (int64_t k = rows.lowest; k < last; k++) {
    const lane_mask is_under_way = rows.first < (T)k, inside = rows.first <= (T)k;
    const rotation right =
        rotation_of(choose(is_under_way, above, x), choose(is_under_way, bulge, y), inside);
    if (k > rows.lowest) e[k - 1] = choose(is_under_way, right.length, above);
    rotate(right, &own, &beside);
    above = zero_unless(~unshifted | (right.sine == 0), beside);
    const rotation left = rotation_of(own, right.sine * d[k + 1], inside);
    d[k] = left.length, own = right.cosine * d[k + 1];
    rotate(left, &above, &own);
    if (k + 1 < last) bulge = left.sine * e[k + 1], beside = left.cosine * e[k + 1];
    rotate_columns(right, v, k), rotate_columns(left, u, k);
  }
  e[last - 1] = above, d[last] = own;
}

// Gives the lanes that did not converge.
INLINE lane_mask diagonalise_bidiagonal(vector *d, vector *e, int64_t n, matrix u, matrix v) {
  const vector rounding = rounding_of_norm(d, e, n), zero = {0};
  vector unsettled = {0}; // not a mask, on which GCC 12 fails here with SSE2 alone
  for (int64_t last = n - 1; last > 0; last--)
    for (int sweep = 0;; sweep++) {
      const vector negligible = sweep < PATIENCE ? zero : rounding;
      const block rows = last_block(d, e, last, negligible);
      if (rows.lowest == last) break;
      if (sweep == MOST_SWEEPS) {
        unsettled += (T)last - rows.first;
        break;
      }
      bidiagonal_sweep(d, e, rows, last, is_nearly_singular(d, e, rows, last, negligible), u, v);
    }
  return unsettled > 0;
}

// a = u diag(d) v', for `a` no wider than it is tall. u and v have no rows if they are not wanted.
INLINE void decompose(matrix a, matrix u, vector *d, matrix v, vector *spare) {
  const int64_t n = a.columns;
  if (!n) return set_identity(u);
  vector *e = spare, *left_taus = e + n, *right_taus = left_taus + n;
  lane_mask spoilt = is_not_finite(a);
  const vector scale = normalise(a);
  bidiagonalise(a, d, e, left_taus, right_taus);
  if (u.rows) {
    set_identity(u), set_identity(v);
    multiply_reflectors(a, left_taus, n, u);
    if (n > 2) multiply_reflectors(corner(transposed(a), 1, 0), right_taus, n - 2, corner(v, 1, 1));
  }
  spoilt |= diagonalise_bidiagonal(d, e, n, u, v);
  for (int64_t j = 0; j < n; j++) {
    const vector sign = zero_unless(d[j] < 0, d[j]);
    for (int64_t i = 0; i < v.rows; i++) AT(v, i, j) = flip_sign(AT(v, i, j), sign);
    d[j] = magnitude(d[j]);
  }
  sort_values(d, n, true, u, v);
  finish(row_major(d, 1, n), scale, spoilt), finish(u, splat(1), spoilt),
      finish(v, splat(1), spoilt);
}

// The workspace holds A, U, the values, Vh and three spare rows.
INLINE void svd_group(vector *w, int64_t m, int64_t n, int64_t u_columns, int64_t vh_rows) {
  const matrix a = row_major(w, m, n), u = row_major(w + m * n, u_columns ? m : 0, u_columns);
  vector *d = u.data + m * u_columns;
  const matrix v = transposed(row_major(d + om_least(m, n), vh_rows, vh_rows ? n : 0));
  const bool is_wide = m < n;
  decompose(is_wide ? transposed(a) : a, is_wide ? v : u, d, is_wide ? u : v, v.data + vh_rows * n);
}

static inline void svd_groups(const batch_job *job, vector *work, int64_t groups) {
  const int64_t m = job->parts[0].rows, columns = job->parts[0].columns;
  if (m == columns && m <= 4 && m > 1)
    EACH_GROUP(m, true, svd_group(w, n, n, n, n));
  else
    EACH_GROUP(columns, false, svd_group(w, m, n, job->parts[1].columns, job->parts[3].rows));
}

static inline void svdvals_groups(const batch_job *job, vector *work, int64_t groups) {
  const int64_t m = job->parts[0].rows, columns = job->parts[0].columns;
  if (m == columns && m <= 4 && m > 1)
    EACH_GROUP(m, true, svd_group(w, n, n, 0, 0));
  else
    EACH_GROUP(columns, false, svd_group(w, m, n, 0, 0));
}

// `u` and `vh` are NULL for `svdvals_groups`.
INLINE void small_svd(om_call *call, const om_tensor *a, const om_tensor *u,
                      const om_tensor *values, const om_tensor *vh, batch_kernel *kernel) {
  const int64_t m = a->shape[a->ndim - 2], n = a->shape[a->ndim - 1], k = om_least(m, n);
  batch_job job = {kernel, m * n * (10 * k + 150),
                   .parts = {{a, NULL, m, n, 2},
                             {NULL, u, m, u ? u->shape[u->ndim - 1] : 0, 2},
                             {NULL, values, k, 1, 1},
                             {NULL, vh, vh ? vh->shape[vh->ndim - 2] : 0, n, 2},
                             {NULL, NULL, 3, k, 0}}};
  run_small_batch(call, &job, values, 1);
}
