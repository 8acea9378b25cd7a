// Real QR by Householder reflections, with LAPACK's signs. It works on the transpose, so that each
// column is a run of memory. A block of reflections is applied as I - V S V^T with a triangle S
// (the compact WY form), so that nearly all of the work is matrix products. It is backward stable.
#pragma once

#include "matrices.h"

#include "../common/vector.h"

enum { NARROWEST_BLOCK = 16, WIDEST_BLOCK = 64, LONGEST_CHAIN = 256 * LANES };

typedef struct {
  matrix columns; // each of A's, and then in its place the vector of its reflection
  matrix r, s;    // the triangles S lie side by side
  int64_t m;
} reflections;

OUT_OF_LINE double inner_product(const T *a, const T *b, int64_t count) {
  double total = 0;
  int64_t i = 0;
  while (i + LANES <= count) {
    vector sums[4] = {0};
    const int64_t end = om_least(count, i + LONGEST_CHAIN);
    for (; i + 4 * LANES <= end; i += 4 * LANES)
      UNROLLED for (int v = 0; v < 4; v++) sums[v] =
          multiply_add(load(a + i + v * LANES), load(b + i + v * LANES), sums[v]);
    for (; i + LANES <= end; i += LANES) sums[0] = multiply_add(load(a + i), load(b + i), sums[0]);
    total += sum_of_lanes((sums[0] + sums[1]) + (sums[2] + sums[3]));
  }
  OM_WHOLE_VECTORS for (; i < count; i++) total += (double)a[i] * b[i];
  return total;
}

// Turns x into the vector v, whose first element is 1, of the reflection I - tau v v^T that takes
// x to `*beta` times the first unit vector. Gives tau.
static T make_reflection(T *x, int64_t count, T *beta) {
  const long double alpha = x[0];
  long double squares = inner_product(x + 1, x + 1, count - 1);
  const bool is_float = sizeof(T) == sizeof(float);
  if (!(squares > (is_float ? 1e-25 : 1e-280) && squares <= DBL_MAX)) {
    squares = 0;
    for (int64_t i = 1; i < count; i++) squares += (long double)x[i] * x[i];
  }
  *beta = x[0], x[0] = 1;
  if (squares == 0) return 0;
  const long double length = -copysignl(sqrtl(alpha * alpha + squares), alpha);
  const long double divisor = alpha - length;
  if (__builtin_isnormal((T)divisor))
    divide_run(x + 1, (number){divisor, 0}, count - 1, 1);
  else
    for (int64_t i = 1; i < count; i++) x[i] /= divisor;
  *beta = length;
  return -divisor / length;
}

// Moves the first `count` elements of a column to R.
static inline void take_column(const reflections *h, int64_t j, int64_t count) {
  T *const column = element(h->columns, j, 0);
  OM_WHOLE_VECTORS for (int64_t i = 0; i < count; i++) * element(h->r, i, j) = column[i];
  memset(column, 0, count * sizeof(T));
}

OM_MATH matrix triangle_at(const reflections *h, int64_t j) {
  return from_corner(h->s, j % WIDEST_BLOCK, j);
}

static void reflect_directly(const reflections *h, int64_t first, int64_t width) {
  const matrix v = from_corner(h->columns, first, first), s = triangle_at(h, first);
  for (int64_t k = 0; k < width; k++) {
    T *const own = element(v, k, k);
    const int64_t count = h->m - first - k;
    take_column(h, first + k, first + k);
    const T tau = *element(s, k, k) =
        make_reflection(own, count, element(h->r, first + k, first + k));
    for (int64_t j = 0; j < width && tau != 0; j++) {
      if (j == k) continue;
      const T factor = tau * inner_product(element(v, j, k), own, count);
      if (j > k) subtract_multiple(element(v, j, k), (number){factor, 0}, own, count, 1);
      for (int64_t i = 0; i <= j && j < k; i++) *element(s, i, k) -= *element(s, i, j) * factor;
    }
  }
}

typedef struct {
  matrix rows, v, s;
  int64_t count, length, width, tasks;
} application;

static void apply_to_rows(om_call *call, void *context, int64_t task) {
  const application *job = context;
  const int64_t first = om_share(job->count, job->tasks, task), width = job->width;
  const int64_t count = om_share(job->count, job->tasks, task + 1) - first;
  const matrix rows = from_corner(job->rows, first, 0);
  const matrix along = row_major(scratch(T, 2 * count * width), width, 1);
  const matrix weights = from_corner(along, count, 0);
  multiply_matrices(call, ASSIGN, along, rows, adjoint(job->v), count, width, job->length);
  multiply_matrices(call, ASSIGN, weights, along, job->s, count, width, width);
  multiply_matrices(call, SUBTRACT, rows, weights, job->v, count, job->length, width);
}

// Multiplies `count` rows, from element `first` on, by the block of reflections that starts there,
// or by its inverse.
static void apply_block(om_call *call, const reflections *h, int64_t first, int64_t width,
                        bool inverts, matrix rows, int64_t count) {
  const matrix s = triangle_at(h, first), v = from_corner(h->columns, first, first);
  application job = {rows, v, inverts ? adjoint(s) : s, count, h->m - first, width, 1};
  const int64_t most = count < 32 ? 1 : om_round_up(om_pieces(count, 2 * PRODUCT_ROWS), 2);
  job.tasks = step_task_count(call, most, (double)count * job.length * width / LANES);
  if (count) om_parallel(call, job.tasks, apply_to_rows, &job);
}

static void reflect_by_halves(om_call *call, const reflections *h, int64_t first, int64_t width) {
  if (width <= NARROWEST_BLOCK) return reflect_directly(h, first, width);
  const int64_t left = split_point(width, NARROWEST_BLOCK), right = width - left;
  const int64_t middle = first + left;
  const matrix v = from_corner(h->columns, first, middle), s = triangle_at(h, first);
  reflect_by_halves(call, h, first, left);
  apply_block(call, h, first, left, false, from_corner(h->columns, middle, first), right);
  reflect_by_halves(call, h, middle, right);
  const matrix angles = row_major(scratch(T, 2 * left * right), right, 1);
  const matrix weighted = from_corner(angles, left, 0);
  multiply_matrices(call, ASSIGN, angles, v, adjoint(from_corner(v, left, 0)), left, right,
                    h->m - middle);
  multiply_matrices(call, ASSIGN, weighted, s, angles, left, right, left);
  multiply_matrices(call, SUBTRACT, from_corner(s, 0, left), weighted, triangle_at(h, middle), left,
                    right, right);
}

typedef struct {
  T *columns, *basis, *r;
  int64_t m, n, basis_count, r_rows;
} factorisation;

static void factor_item(om_call *call, void *context, int64_t item) {
  const factorisation *job = context;
  const int64_t m = job->m, n = job->n, k = om_least(m, n), count = job->basis_count;
  const matrix basis = row_major(job->basis + item * count * m, m, 1);
  const int64_t room = om_least(k, WIDEST_BLOCK) * k;
  const reflections h = {row_major(job->columns + item * n * m, m, 1),
                         row_major(job->r + item * job->r_rows * n, n, 1),
                         row_major(scratch(T, room), k, 1), m};
  const T background = all_finite(h.columns.data, n * m) ? 0 : NAN;
  fill_run(basis.data, background, count * m), fill_run(h.r.data, background, job->r_rows * n);
  if (background != 0) return;
  fill_run(h.s.data, 0, room);
  for (int64_t j = 0; j < k && !om_has_failed(call); j += WIDEST_BLOCK) {
    const int64_t width = om_least(WIDEST_BLOCK, k - j), next = j + width;
    reflect_by_halves(call, &h, j, width);
    if (next < n) apply_block(call, &h, j, width, false, from_corner(h.columns, next, j), n - next);
  }
  for (int64_t j = k; j < n; j++) take_column(&h, j, k);
  for (int64_t j = 0; j < count; j++) *element(basis, j, j) = 1;
  for (int64_t j = (k - 1) / WIDEST_BLOCK * WIDEST_BLOCK; k && count && j >= 0; j -= WIDEST_BLOCK)
    apply_block(call, &h, j, om_least(WIDEST_BLOCK, k - j), true, from_corner(basis, j, j),
                count - j);
}

// `input` is A's transpose, and `basis` is that of Q. It has no rows, or at least min(m, n).
static inline void qr(om_call *call, const om_tensor *input, const om_tensor *basis,
                      const om_tensor *r) {
  int64_t strides[OM_MAX_DIMS];
  const int last = input->ndim - 1;
  factorisation job = {(T *)stage(call, input, OM_T, STAGE_INPUT, strides).data,
                       (T *)basis->data,
                       (T *)r->data,
                       input->shape[last],
                       input->shape[last - 1],
                       basis->shape[last - 1],
                       r->shape[last - 1]};
  if (!job.m || !(job.n || basis->shape[last - 1])) return; // the results are empty
  const double cycles = 500 + (double)job.m * job.n * (10 + (double)job.r_rows / LANES);
  for_each_item(call, batch_size(r), cycles, factor_item, &job);
}
