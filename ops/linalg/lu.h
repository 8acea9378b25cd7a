// LU with partial pivoting, in LAPACK's packed form. The columns are halved recursively, so that
// nearly all of the work is matrix products. A narrow panel is factored in a transposed copy, where
// its columns are vectors. The error bounds are those of plain Gaussian elimination.
#pragma once

#include "substitution.h"

enum { NARROWEST_PANEL = 16 };

typedef struct {
  matrix a, columns; // the second is room for a panel, a column in each row
  int64_t m, n;
  int32_t *pivots, *info; // counted from 1; `info` is the first that is zero, if any
  bool has_pivoting;
} elimination;

// As LAPACK does, it measures a complex number by the sum of its parts.
static inline int64_t largest_position(const T *run, int64_t count, int parts) {
  int64_t position = 0;
  T largest = 0;
  for (int64_t i = 0; i < count; i++) {
    T size = __builtin_fabs(run[i * parts]);
    if (parts == 2) size += __builtin_fabs(run[2 * i + 1]);
    if (__builtin_expect(size > largest, 0)) largest = size, position = i;
  }
  return position;
}

OUT_OF_LINE void copy_matrix(matrix to, matrix from, int64_t rows, int64_t columns) {
  for (int part = 0; part < to.parts; part++)
    for (int64_t i = 0; i < rows; i++)
      OM_WHOLE_VECTORS for (int64_t j = 0; j < columns; j++) element(to, i, j)[part] =
          element(from, i, j)[part];
}

static void factor_panel(const elimination *e, int64_t first, int64_t width) {
  const matrix panel = from_corner(e->a, first, first), columns = e->columns;
  const int64_t height = e->m - first;
  const int parts = panel.parts;
  copy_matrix(adjoint(columns), panel, height, width);
  for (int64_t k = 0; k < width; k++) {
    const int64_t below = height - k - 1;
    const int64_t row =
        k + (e->has_pivoting ? largest_position(element(columns, k, k), below + 1, parts) : 0);
    e->pivots[first + k] = first + row + 1;
    if (row != k) {
      swap_runs(element(e->a, first + k, 0), element(e->a, first + row, 0), e->a.row_step);
      for (int64_t j = 0; j < width; j++)
        swap_runs(element(columns, j, k), element(columns, j, row), parts);
    }
    const number pivot = value_at(columns, k, k);
    const bool is_zero = pivot.real == 0 && pivot.imag == 0;
    if (is_zero && !*e->info) *e->info = first + k + 1;
    T *const multipliers = element(columns, k, k + 1);
    // With pivoting, all is zero below a zero. Without it, no factors may exist.
    if (!is_zero || !e->has_pivoting) divide_run(multipliers, pivot, below, parts);
    for (int64_t j = k + 1; j < width; j++)
      subtract_multiple(element(columns, j, k + 1), value_at(columns, j, k), multipliers, below,
                        parts);
  }
  copy_matrix(panel, adjoint(columns), height, width);
}

// Makes rows of U from those of A to the right of a factored block.
static inline void finish_rows(om_call *call, matrix corner, int64_t rows, int64_t columns) {
  solve_triangle(call, (triangle){corner, false, true}, from_corner(corner, 0, rows), rows,
                 columns);
}

static void factor_columns(om_call *call, const elimination *e, int64_t first, int64_t width) {
  if (om_has_failed(call)) return;
  if (width <= NARROWEST_PANEL) return factor_panel(e, first, width);
  const int64_t left = split_point(width, NARROWEST_PANEL), right = width - left;
  const matrix corner = from_corner(e->a, first, first);
  factor_columns(call, e, first, left);
  finish_rows(call, corner, left, right);
  multiply_matrices(call, SUBTRACT, from_corner(corner, left, left), from_corner(corner, left, 0),
                    from_corner(corner, 0, left), e->m - first - left, right, left);
  factor_columns(call, e, first + left, right);
}

static void factor_item(om_call *call, void *context, int64_t item) {
  elimination e = *(const elimination *)context;
  const int64_t k = om_least(e.m, e.n), size = e.m * e.a.row_step;
  e.a.data += item * size, e.pivots += item * k, e.info += item;
  *e.info = 0;
  if (!all_finite(e.a.data, size)) {
    for (int64_t i = 0; i < k; i++) e.pivots[i] = i + 1;
    return fill_run(e.a.data, NAN, size);
  }
  // An odd number of vectors, so that the rows fall in different sets of the cache.
  const int64_t pitch = (om_pieces(e.m, PANEL) | 1) * PANEL;
  e.columns =
      row_major(scratch(T, om_least(k, NARROWEST_PANEL) * pitch * e.a.parts), pitch, e.a.parts);
  factor_columns(call, &e, 0, k);
  finish_rows(call, e.a, k, e.n - k);
}

static inline void lu(om_call *call, const om_tensor *input, bool has_pivoting, bool checks,
                      const om_tensor *factors, const om_tensor *pivots, const om_tensor *info) {
  const int64_t m = factors->shape[factors->ndim - 2], n = factors->shape[factors->ndim - 1];
  om_copy(call, factors, input);
  elimination e = {.a = row_major((T *)factors->data, n, parts_of(factors)), .m = m, .n = n};
  e.pivots = (int32_t *)pivots->data, e.info = (int32_t *)info->data;
  e.has_pivoting = has_pivoting;
  const double cycles = 100 + (double)m * n * (6 + (double)om_least(m, n) / (4 * LANES));
  for_each_item(call, batch_size(factors), cycles, factor_item, &e);
  if (checks) refuse_first(call, factors, e.info, "singular");
}
