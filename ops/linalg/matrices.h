// What the blocked factorisations are made of: views of matrices, operations on their rows, and
// products on the register tiles of the matrix product.
//
// T is always real. A complex matrix has two `parts` for each element, so one compiled kernel
// serves both, and a complex product is a real one of twice the depth and width.
#pragma once

#include <float.h>

#include "../common/linkage.h"
#include "../common/staging.h"
#include "../products/gemm_tiles.h"
#include "refusal.h"

typedef struct {
  T real, imag;
} number;

// The steps are counted in T.
typedef struct {
  T *data;
  int64_t row_step, column_step;
  int parts;
  bool conjugated; // only a product's left factor and a solve's triangle may be
} matrix;

OM_MATH T *element(matrix m, int64_t i, int64_t j) {
  return m.data + i * m.row_step + j * m.column_step;
}

OM_MATH matrix from_corner(matrix m, int64_t i, int64_t j) { return m.data = element(m, i, j), m; }

OM_MATH matrix adjoint(matrix m) {
  return (matrix){m.data, m.column_step, m.row_step, m.parts, !m.conjugated};
}

OM_MATH matrix row_major(T *data, int64_t columns, int parts) {
  return (matrix){data, columns * parts, parts, parts, false};
}

OM_MATH number value_at(matrix m, int64_t i, int64_t j) {
  const T *x = element(m, i, j);
  return (number){x[0], m.parts == 1 ? 0 : m.conjugated ? -x[1] : x[1]};
}

OM_MATH int parts_of(const om_tensor *tensor) { return 1 + om_is_complex(tensor->format); }

// The matrix of a tensor in T's own format that broadcasts to item `index` of `batch`'s matrices.
static inline matrix matrix_of(const om_tensor *tensor, const om_tensor *batch, int64_t index) {
  const int64_t *steps = tensor->strides + tensor->ndim - 2, size = sizeof(T);
  const int64_t offset = batch_offset(tensor->shape, tensor->strides, tensor->ndim, batch->shape,
                                      batch->ndim - 2, index);
  return (matrix){(T *)(tensor->data + offset), steps[0] / size, steps[1] / size, parts_of(tensor),
                  false};
}

// a b + c. GCC fuses the vector body of a complex product even with contraction off, so such
// products say which of their terms are fused, and the tail then rounds as the body does.
OM_MATH T fused(T a, T b, T c) { return OM_GENERIC(muladd, a)(a, b, c); }

// to -= factor from, for `count` adjacent elements.
OM_MATH void subtract_multiple(T *restrict to, number factor, const T *restrict from, int64_t count,
                               int parts) {
  if (parts == 2) {
    for (int64_t j = 0; j < 2 * count; j += 2) {
      to[j] -= fused(factor.real, from[j], -factor.imag * from[j + 1]);
      to[j + 1] -= fused(factor.real, from[j + 1], factor.imag * from[j]);
    }
    return;
  }
  const vector negated = splat(-factor.real);
  int64_t j = 0;
  for (; j + LANES <= count; j += LANES)
    store(to + j, multiply_add(negated, load(from + j), load(to + j)));
  OM_WHOLE_VECTORS for (; j < count; j++) to[j] = fused(-factor.real, from[j], to[j]);
}

// By Smith's method, which squares no part of the divisor.
OUT_OF_LINE void divide_run(T *run, number by, int64_t count, int parts) {
  if (by.imag == 0) {
    for (int64_t j = 0; j < count * parts; j++) run[j] /= by.real;
    return;
  }
  const bool is_wide = __builtin_fabs(by.real) >= __builtin_fabs(by.imag);
  // Halving keeps both sums in range. Over a smaller divisor, one overflows only if its quotient
  // does.
  const T unit = __builtin_fabs(is_wide ? by.real : by.imag) < 0.5 ? 1 : 0.5;
  const T c = unit * (is_wide ? 1 : by.real / by.imag),
          d = unit * (is_wide ? by.imag / by.real : 1);
  const T divisor = by.real * c + by.imag * d;
  for (int64_t j = 0; j < 2 * count; j += 2) {
    const T a = run[j], b = run[j + 1];
    run[j] = fused(a, c, b * d) / divisor, run[j + 1] = fused(b, c, -a * d) / divisor;
  }
}

OM_MATH void swap_runs(T *restrict a, T *restrict b, int64_t count) {
  for (int64_t j = 0; j < count; j++) {
    const T first = a[j];
    a[j] = b[j], b[j] = first;
  }
}

OM_MATH void fill_run(T *run, T value, int64_t count) {
  for (int64_t j = 0; j < count; j++) run[j] = value;
}

OUT_OF_LINE bool all_finite(const T *run, int64_t count) {
  int any = 0;
  for (int64_t j = 0; j < count; j++) any |= !is_finite(run[j]);
  return !any;
}

// Where a recursion cuts `size`: about in half, at a multiple of `unit`, which is less.
OM_MATH int64_t split_point(int64_t size, int64_t unit) { return om_round_up(size / 2, unit); }

// A step of a factorisation must be longer than a lone product to gain from threads, since the next
// step has to fetch its results from the others' caches.
static inline int64_t step_task_count(const om_call *call, int64_t most, double cycles) {
  return om_task_count(call, most, cycles / 4);
}

enum { PRODUCT_ROWS = 192, PRODUCT_DEPTH = 256, PRODUCT_WIDTH = 1024 / sizeof(T) };

typedef enum {
  ASSIGN,
  SUBTRACT,
  SUBTRACT_UPPER, // elements below the diagonal may or may not be changed
} effect;

// Sizes are in T, as the tiles see them.
typedef struct {
  matrix result, left, right;
  int64_t rows, columns, depth, width, row_parts;
  effect effect;
} product;

// Each row of a complex block becomes two: itself, and i times that.
static inline void pack_complex(const product *p, T *panels, int64_t panel_step, int64_t k,
                                int64_t depth, int64_t j, int64_t width) {
  const T sign = p->left.conjugated ? -1 : 1;
  for (int64_t c = 0; c < om_round_up(width, PANEL); c += 2) {
    T *to = panels + c / PANEL * panel_step + c % PANEL;
    for (int64_t d = 0; d < depth; d += 2, to += 2 * PANEL) {
      const number x = c < width ? value_at(p->right, (k + d) / 2, (j + c) / 2) : (number){0, 0};
      to[0] = x.real, to[1] = x.imag, to[PANEL] = -sign * x.imag, to[PANEL + 1] = sign * x.real;
    }
  }
}

static void multiply_part(om_call *call, void *context, int64_t task) {
  const product *p = context;
  const int parts = p->result.parts;
  const int64_t j = task / p->row_parts * p->width, width = om_least(p->width, p->columns - j);
  const int64_t rows = p->effect == SUBTRACT_UPPER ? (j + width) / parts : p->rows;
  const int64_t first = om_share(rows, p->row_parts, task % p->row_parts);
  const int64_t end = om_share(rows, p->row_parts, task % p->row_parts + 1);
  const int64_t longest = om_least(p->depth, PRODUCT_DEPTH), panel_step = (longest | 1) * PANEL;
  const int64_t room = om_pieces(width, PANEL) * panel_step;
  _Alignas(64) T local[8192 / sizeof(T)];
  T *const panels = room * sizeof(T) <= sizeof local ? local : scratch(T, room);

  int64_t left_rows[PRODUCT_ROWS], result_rows[PRODUCT_ROWS], left_depth[PRODUCT_DEPTH];
  int64_t right_depth[PRODUCT_DEPTH], right_columns[PRODUCT_WIDTH];
  fill_steps(left_rows, om_least(end - first, PRODUCT_ROWS), p->left.row_step);
  fill_steps(result_rows, om_least(end - first, PRODUCT_ROWS), p->result.row_step);
  fill_steps(right_depth, longest, p->right.row_step);
  fill_steps(right_columns, width, p->right.column_step);
  for (int64_t d = 0, half = parts - 1; d < longest; d++)
    left_depth[d] = (d >> half) * p->left.column_step + (d & half);

  block b = {.columns = width, .left_rows = left_rows, .left_depth = left_depth, .right = panels};
  b.pitch = PANEL, b.panel_step = panel_step, b.result_rows = result_rows;
  b.alpha = p->effect == ASSIGN ? 1 : -1;
  b.copies_left = width >= 4 * PANEL && om_magnitude(p->left.column_step) >= 128;
  for (int64_t k = 0; k < p->depth; k += b.depth) {
    b.depth = om_least(longest, p->depth - k), b.accumulates = k || p->effect != ASSIGN;
    if (parts == 2)
      pack_complex(p, panels, panel_step, k, b.depth, j, width);
    else
      pack(panels, PANEL, panel_step, element(p->right, k, j), right_depth, b.depth, right_columns,
           width);
    for (int64_t i = first; i < end; i += b.rows) {
      b.rows = om_least(PRODUCT_ROWS, end - i);
      b.left = element(p->left, i, k / parts), b.result = element(p->result, i, j / parts);
      multiply_outer(&b);
    }
  }
}

// Assigns left right to the result, or subtracts it. The result's columns are adjacent, and the
// depth is not 0. No element depends on how the work is shared.
LINKED_ONCE(void, multiply_matrices, om_call *call, effect effect, matrix result, matrix left,
            matrix right, int64_t rows, int64_t columns, int64_t depth) {
  if (!rows || !columns) return;
  const int parts = result.parts;
  product p = {result, left, right, rows, columns * parts, depth * parts, PRODUCT_WIDTH, 1, effect};
  const int64_t wanted = step_task_count(call, 8, (double)rows * p.columns * p.depth / (2 * LANES));
  const int64_t strips = effect == SUBTRACT_UPPER ? 8 : wanted;
  while (p.width > 4 * PANEL && om_pieces(p.columns, p.width) < strips) p.width /= 2;
  const int64_t column_parts = om_pieces(p.columns, p.width);
  p.width = om_round_up(om_pieces(p.columns, column_parts), PANEL);
  if (wanted > 1 && column_parts < 8 && column_parts % 2 + (column_parts < wanted))
    p.row_parts = rows >= 512 && column_parts == 1 ? 4 : rows >= 48 ? 2 : 1;
  const int64_t tasks = om_pieces(p.columns, p.width) * p.row_parts;
  if (wanted > 1 || p.depth * om_round_up(p.width, PANEL) * sizeof(T) > 4096)
    return om_parallel(call, tasks, multiply_part, &p); // which frees each task's scratch space
  for (int64_t task = 0; task < tasks; task++) multiply_part(call, &p, task);
}

typedef struct {
  om_task *work;
  void *context;
  int64_t items, tasks;
} batch_job;

static void run_items(om_call *call, void *context, int64_t task) {
  const batch_job *job = context;
  const int64_t end = om_share(job->items, job->tasks, task + 1);
  for (int64_t item = om_share(job->items, job->tasks, task); item < end; item++) {
    if (om_has_failed(call)) return;
    job->work(call, job->context, item);
    call->runtime->release(call);
  }
}

// Runs `work` on each item of a batch, and frees its scratch space after each.
static inline void for_each_item(om_call *call, int64_t items, double cycles_each, om_task *work,
                                 void *context) {
  batch_job job = {work, context, items, om_task_count(call, items, items * cycles_each)};
  if (items && !om_has_failed(call)) om_parallel(call, job.tasks, run_items, &job);
}

static inline void refuse_first(om_call *call, const om_tensor *batch, const int32_t *info,
                                const char *fault) {
  for (int64_t item = 0; item < batch_size(batch) && !om_has_failed(call); item++)
    if (info[item]) refuse_item(call, batch->ndim - 2, batch->shape, item, fault);
}
