// Solves T X = B for a triangle T, in place. The triangle is halved recursively, so that nearly all
// of the work is matrix products, and small triangles are done by substitution.
#pragma once

#include "matrices.h"

enum { SMALLEST_TRIANGLE = 16, STRIP_VECTORS = 4 };

typedef struct {
  matrix elements;
  bool is_upper, is_unit;
} triangle;

// An infinite one is NaN, since dividing by it would hide it.
OM_MATH number divisor_at(matrix t, int64_t i) {
  const number x = value_at(t, i, i);
  return (number){is_finite(x.real) && is_finite(x.imag) ? x.real : (T)NAN, x.imag};
}

// Forward substitution on some vectors of real columns, whose running sums stay in registers.
OM_MATH void substitute_strip(const int vectors, matrix t, bool is_unit, matrix b, int64_t n) {
  for (int64_t i = 0; i < n; i++) {
    vector sums[STRIP_VECTORS];
    UNROLLED for (int v = 0; v < vectors; v++) sums[v] = load(element(b, i, 0) + v * LANES);
    for (int64_t k = 0; k < i; k++) {
      const vector factor = splat(-*element(t, i, k));
      UNROLLED for (int v = 0; v < vectors; v++) sums[v] =
          multiply_add(factor, load(element(b, k, 0) + v * LANES), sums[v]);
    }
    if (!is_unit) UNROLLED for (int v = 0; v < vectors; v++) sums[v] /= divisor_at(t, i).real;
    UNROLLED for (int v = 0; v < vectors; v++) store(element(b, i, 0) + v * LANES, sums[v]);
  }
}

OUT_OF_LINE void substitute(triangle given, matrix b, int64_t n, int64_t columns) {
  matrix t = given.elements;
  if (given.is_upper) { // read backwards, it is a lower one
    t = from_corner(t, n - 1, n - 1), b = from_corner(b, n - 1, 0);
    t.row_step = -t.row_step, t.column_step = -t.column_step, b.row_step = -b.row_step;
  }
  int64_t j = 0;
  for (; b.parts == 1 && j + STRIP_VECTORS * LANES <= columns; j += STRIP_VECTORS * LANES)
    substitute_strip(STRIP_VECTORS, t, given.is_unit, from_corner(b, 0, j), n);
  for (; b.parts == 1 && j + LANES <= columns; j += LANES)
    substitute_strip(1, t, given.is_unit, from_corner(b, 0, j), n);
  for (int64_t k = 0; k < n && j < columns; k++) {
    if (!given.is_unit) divide_run(element(b, k, j), divisor_at(t, k), columns - j, b.parts);
    for (int64_t i = k + 1; i < n; i++)
      subtract_multiple(element(b, i, j), value_at(t, i, k), element(b, k, j), columns - j,
                        b.parts);
  }
}

OM_MATH triangle lower_corner(triangle t, int64_t from) {
  return t.elements = from_corner(t.elements, from, from), t;
}

static void solve_by_halves(om_call *call, triangle t, matrix b, int64_t n, int64_t columns) {
  if (n <= SMALLEST_TRIANGLE) return substitute(t, b, n, columns);
  const int64_t top = split_point(n, SMALLEST_TRIANGLE), bottom = n - top;
  const matrix below = from_corner(b, top, 0);
  if (t.is_upper) {
    solve_by_halves(call, lower_corner(t, top), below, bottom, columns);
    multiply_matrices(call, SUBTRACT, b, from_corner(t.elements, 0, top), below, top, columns,
                      bottom);
    solve_by_halves(call, t, b, top, columns);
  } else {
    solve_by_halves(call, t, b, top, columns);
    multiply_matrices(call, SUBTRACT, below, from_corner(t.elements, top, 0), b, bottom, columns,
                      top);
    solve_by_halves(call, lower_corner(t, top), below, bottom, columns);
  }
}

typedef struct {
  triangle t;
  matrix b;
  int64_t n, columns, tasks;
} system_job;

static void solve_columns(om_call *call, void *context, int64_t task) {
  const system_job *job = context;
  const int64_t panels = om_pieces(job->columns, PANEL);
  const int64_t first = om_share(panels, job->tasks, task) * PANEL;
  const int64_t end = om_least(job->columns, om_share(panels, job->tasks, task + 1) * PANEL);
  solve_by_halves(call, job->t, from_corner(job->b, 0, first), job->n, end - first);
}

// B is `n` by `columns`, and those are adjacent. Threads each take some of them, if there are many.
LINKED_ONCE(void, solve_triangle, om_call *call, triangle t, matrix b, int64_t n, int64_t columns) {
  if (!n || !columns) return;
  const int64_t width = columns * b.parts;
  const int64_t most = width < 4 * PANEL ? 1 : om_round_up(om_pieces(width, PRODUCT_WIDTH), 2);
  const double cycles = (double)n * n * width * b.parts / (2 * LANES);
  system_job job = {t, b, n, columns, step_task_count(call, most, cycles)};
  om_parallel(call, job.tasks, solve_columns, &job);
}
