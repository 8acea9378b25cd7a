// LU with partial pivoting, in LAPACK's packed form. It goes by blocks of columns, and one thread
// factors the next block while the others finish with the last. A block is halved recursively, so
// that nearly all of the work is matrix products. A narrow panel is factored in a transposed copy,
// where its columns are vectors. The error bounds are those of plain Gaussian elimination.
#pragma once

#include "substitution.h"

enum { NARROWEST_PANEL = 16 };

typedef struct {
  matrix a, columns; // the second is room for a panel, a column in each row
  int64_t m, n;
  int32_t *pivots, *info; // counted from 1; `info` is the first that is zero, if any
  bool has_pivoting;
  int64_t first, end; // the latest block of columns, within which its exchanges are made at once
  int64_t block_width, share_width;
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
      swap_runs(element(e->a, first + k, e->first), element(e->a, first + row, e->first),
                (e->end - e->first) * parts);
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

// Takes the factored columns from `first` up to `end` out of some columns to their right.
static void eliminate(om_call *call, const elimination *e, int64_t first, int64_t end,
                      int64_t column, int64_t width) {
  const matrix rows = from_corner(e->a, first, column);
  solve_triangle(call, (triangle){from_corner(e->a, first, first), false, true}, rows, end - first,
                 width);
  multiply_matrices(call, SUBTRACT, from_corner(e->a, end, column), from_corner(e->a, end, first),
                    rows, e->m - end, width, end - first);
}

static void factor_columns(om_call *call, const elimination *e, int64_t first, int64_t width) {
  if (om_has_failed(call)) return;
  if (width <= NARROWEST_PANEL) return factor_panel(e, first, width);
  const int64_t left = split_point(width, NARROWEST_PANEL), right = width - left;
  factor_columns(call, e, first, left);
  eliminate(call, e, first, first + left, first + left, right);
  factor_columns(call, e, first + left, right);
}

// Applies the exchanges of rows `first` up to `end` to some columns.
OUT_OF_LINE void exchange_rows(const elimination *e, int64_t first, int64_t end, int64_t column,
                               int64_t width) {
  const int64_t count = width * e->a.parts;
  for (int64_t i = first; i < end; i++) {
    const int64_t later = om_least(i + 2, end - 1), bytes = om_least(count * sizeof(T), 1024);
    om_prefetch((uintptr_t)element(e->a, later, column), bytes);
    om_prefetch((uintptr_t)element(e->a, e->pivots[later] - 1, column), bytes);
    if (e->pivots[i] != i + 1)
      swap_runs(element(e->a, i, column), element(e->a, e->pivots[i] - 1, column), count);
  }
}

// The first task updates the next block and factors it, while the others update what lies beyond.
static void advance(om_call *call, void *context, int64_t task) {
  const elimination *e = context;
  const int64_t next = om_least(e->block_width, om_least(e->m, e->n) - e->end);
  const int64_t column = task ? e->end + next + (task - 1) * e->share_width : e->end;
  const int64_t width = task ? om_least(e->share_width, e->n - column) : next;
  exchange_rows(e, e->first, e->end, column, width);
  eliminate(call, e, e->first, e->end, column, width);
  if (task || !next) return;
  elimination ahead = *e;
  ahead.first = column, ahead.end = column + width;
  factor_columns(call, &ahead, column, width);
}

static void catch_up(om_call *call, void *context, int64_t task) {
  (void)call;
  const elimination *e = context;
  const int64_t column = task * e->block_width;
  exchange_rows(e, column + e->block_width, om_least(e->m, e->n), column, e->block_width);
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
  e.block_width = k < 192 ? k : k < 1200 ? 64 : 128, e.share_width = 2 * om_most(e.block_width, 64);
  e.first = 0, e.end = e.block_width;
  factor_columns(call, &e, 0, e.end);
  while (e.first < k && e.end < e.n) {
    const int64_t ahead = om_least(e.end + e.block_width, k);
    om_parallel(call, 1 + (e.n - ahead + e.share_width - 1) / e.share_width, advance, &e);
    e.first = e.end, e.end = ahead;
  }
  if (k > e.block_width) om_parallel(call, (k - 1) / e.block_width, catch_up, &e);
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
