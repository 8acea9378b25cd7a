// Eigenvalues and eigenvectors of small symmetric matrices: Householder reflections to tridiagonal
// form, then the implicit QR iteration with Wilkinson's shift. The backward error is a few
// roundings of the norm, and the vectors, as products of reflections and rotations, are always
// orthogonal.
#pragma once

#include "small_batch.h"
#include "small_sweeps.h"

// a = H a H for the reflector in the column `v`. Only the lower triangle is kept. `p` is spare.
INLINE void reflect_both_sides(matrix v, vector tau, matrix a, vector *p) {
  for (int64_t i = 0; i < a.rows; i++) {
    const vector own = AT(v, i, 0);
    vector sum = AT(a, i, i) * own;
    for (int64_t j = 0; j < i; j++)
      sum = multiply_add(AT(a, i, j), AT(v, j, 0), sum),
      p[j] = multiply_add(AT(a, i, j), own, p[j]);
    p[i] = sum;
  }
  vector along = {0};
  for (int64_t i = 0; i < a.rows; i++) p[i] *= -tau, along = multiply_add(p[i], AT(v, i, 0), along);
  along *= (T)-0.5 * tau;
  for (int64_t i = 0; i < a.rows; i++) {
    const vector own = AT(v, i, 0), change = p[i] = multiply_add(along, own, p[i]);
    for (int64_t j = 0; j <= i; j++)
      AT(a, i, j) = multiply_add(change, AT(v, j, 0), multiply_add(own, p[j], AT(a, i, j)));
  }
}

// Leaves the reflectors below the subdiagonal of `a`.
INLINE void tridiagonalise(matrix a, vector *d, vector *e, vector *taus) {
  const int64_t n = a.rows;
  for (int64_t k = 0; k + 2 < n; k++) {
    const matrix v = column_of(corner(a, k + 1, k), 0);
    taus[k] = make_reflector(v);
    e[k] = AT(v, 0, 0), AT(v, 0, 0) = splat(1);
    reflect_both_sides(v, taus[k], corner(a, k + 1, k + 1), d);
  }
  for (int64_t i = 0; i < n; i++) d[i] = AT(a, i, i);
  if (n > 1) e[n - 2] = AT(a, n - 1, n - 2);
}

// The tangent of the lesser rotation that makes [a b; b c] diagonal, with a - t b and c + t b.
INLINE vector jacobi_tangent(vector a, vector b, vector c) {
  const vector gap = (c - a) * (T)0.5, length = root(sum_of_squares(gap, b));
  return b / (gap + choose(gap < 0, -length, length));
}

INLINE void tridiagonal_sweep(vector *d, vector *e, block rows, int64_t last, matrix q) {
  const vector shift =
      multiply_add(jacobi_tangent(d[last - 1], e[last - 1], d[last]), e[last - 1], d[last]);
  vector above = {0}, bulge = {0}, own = d[rows.lowest], beside = e[rows.lowest];
  for (int64_t k = rows.lowest; k < last; k++) {
    const lane_mask is_under_way = rows.first < (T)k;
    const rotation by = rotation_of(choose(is_under_way, above, d[k] - shift),
                                    choose(is_under_way, bulge, e[k]), rows.first <= (T)k);
    if (k > rows.lowest) e[k - 1] = choose(is_under_way, by.length, above);
    const vector mixed = multiply_add(by.sine, d[k + 1] - own, by.cosine * (beside + beside));
    d[k] = multiply_add(by.sine, mixed, own), own = multiply_add(-by.sine, mixed, d[k + 1]);
    above = multiply_add(by.cosine, mixed, -beside);
    if (k + 1 < last) bulge = by.sine * e[k + 1], beside = by.cosine * e[k + 1];
    rotate_columns(by, q, k);
  }
  e[last - 1] = above, d[last] = own;
}

// Gives the lanes that did not converge.
INLINE lane_mask diagonalise_tridiagonal(vector *d, vector *e, int64_t n, matrix q) {
  const vector rounding = rounding_of_norm(d, e, n), zero = {0};
  vector unsettled = {0}; // not a mask, on which GCC 12 fails here with SSE2 alone
  for (int64_t last = n - 1; last > 1; last--)
    for (int sweep = 0;; sweep++) {
      const block rows = last_block(d, e, last, sweep < PATIENCE ? zero : rounding);
      if (rows.lowest == last) break;
      if (sweep == MOST_SWEEPS) {
        unsettled += (T)last - rows.first;
        break;
      }
      tridiagonal_sweep(d, e, rows, last, q);
    }
  if (n == 1) return unsettled > 0;
  const vector tangent = zero_unless(e[0] * e[0] > TINY_SQUARE, jacobi_tangent(d[0], e[0], d[1]));
  const vector cosine = 1 / root(multiply_add(tangent, tangent, splat(1)));
  d[0] = multiply_add(-tangent, e[0], d[0]), d[1] = multiply_add(tangent, e[0], d[1]);
  rotate_columns((rotation){cosine, -tangent * cosine, zero}, q, 0);
  return unsettled > 0;
}

// The workspace holds A, the values, the vectors if they are wanted, e and the taus.
INLINE void eigh_group(vector *w, int64_t n, bool upper, bool has_vectors) {
  vector *d = w + n * n;
  const matrix a = row_major(w, n, n), q = row_major(d + n, has_vectors ? n : 0, n);
  vector *e = q.data + q.rows * n, *taus = e + n;
  symmetrise(a, upper);
  lane_mask spoilt = is_not_finite(a);
  const vector scale = normalise(a);
  tridiagonalise(a, d, e, taus);
  set_identity(q);
  if (has_vectors && n > 2) multiply_reflectors(corner(a, 1, 0), taus, n - 2, corner(q, 1, 1));
  spoilt |= diagonalise_tridiagonal(d, e, n, q);
  sort_values(d, n, false, q, (matrix){0});
  finish(row_major(d, 1, n), scale, spoilt), finish(q, splat(1), spoilt);
}

static inline void eigh_groups(const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, eigh_group(w, n, job->upper, true));
}

static inline void eigvalsh_groups(const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, eigh_group(w, n, job->upper, false));
}

// `vectors` is NULL for `eigvalsh_groups`.
INLINE void small_eigh(om_call *call, const om_tensor *a, bool upper, const om_tensor *values,
                       const om_tensor *vectors, batch_kernel *kernel) {
  const int64_t n = a->shape[a->ndim - 1];
  batch_job job = {kernel,
                   n * n * (5 * n + 80),
                   {{a, NULL, n, n, 2},
                    {NULL, values, n, 1, 1},
                    {NULL, vectors, vectors ? n : 0, n, 2},
                    {NULL, NULL, 2, n, 0}},
                   .upper = upper};
  run_small_batch(call, &job, values, 1);
}
