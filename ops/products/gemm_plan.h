// How a product is carried out: which operand lies along the vectors, which tile, and what blocks.
// Every choice follows from sizes and strides, never from the number of threads.
#pragma once

#include "gemm_tiles.h"

enum { LEFT, RIGHT, RESULT, ADDEND, OPERANDS };
enum {
  ROW_BLOCK = 768,
  COLUMN_BLOCK = 1024 / sizeof(T),
  WIDEST_BLOCK = 1024,
  BLOCKS_BEFORE_WIDENING = 16
};

// One loop of a product. An operand that does not vary along it has stride 0.
typedef struct {
  int64_t size, stride[OPERANDS];
} loop;

// Loops that are counted as one index, the innermost first. There is always a `loops[0]`.
typedef struct {
  loop *loops;
  int count;
  int64_t size;
} nest;

typedef enum {
  PACKED,   // outer tiles over a packed copy of the right operand
  IN_PLACE, // outer tiles over the operand itself, which is small or is read just once
  DOTS,
} method;

typedef struct {
  T *data[OPERANDS];
  T alpha, beta;
  nest batch, rows, columns, depth;
  method method;
  int64_t depth_block;
  bool is_large;      // too large for its operands to stay in cache
  const T *right_end; // just past the last element, for IN_PLACE
  int64_t batch_parts, row_parts, column_parts, depth_parts;
  T *partial; // the results of the depth's parts after the first, `span` apart
  int64_t span;
  _Atomic bool overflowed;
} product;

// Orders the loops by one operand's strides, and joins those that every operand runs through
// evenly.
OUT_OF_LINE void arrange(nest *n, int by) {
  loop *loops = n->loops;
  for (int i = 1; i < n->count; i++)
    for (int j = i; j && om_magnitude(loops[j].stride[by]) < om_magnitude(loops[j - 1].stride[by]);
         j--) {
      const loop inner = loops[j];
      loops[j] = loops[j - 1], loops[j - 1] = inner;
    }
  int kept = 1;
  for (int i = 1; i < n->count; i++) {
    loop *last = &loops[kept - 1];
    bool even = true;
    for (int k = 0; k < OPERANDS; k++) even &= loops[i].stride[k] == last->stride[k] * last->size;
    if (even)
      last->size *= loops[i].size;
    else
      loops[kept++] = loops[i];
  }
  n->count = kept;
}

static inline int64_t offset_at(const nest *n, int operand, int64_t index) {
  int64_t offset = 0;
  int d = 0;
  for (; d < n->count - 1 && index; index /= n->loops[d++].size)
    offset += index % n->loops[d].size * n->loops[d].stride[operand];
  return offset + index * n->loops[d].stride[operand];
}

// An operand's offsets at `count` positions from `begin`.
OUT_OF_LINE void list_offsets(int64_t *offsets, const nest *n, int operand, int64_t begin,
                              int64_t count) {
  const int64_t step = n->loops[0].stride[operand], run = n->loops[0].size;
  int64_t at[OM_MAX_DIMS], offset = offset_at(n, operand, begin);
  for (int d = 0; d < n->count; d++) {
    at[d] = begin ? begin % n->loops[d].size : 0;
    if (begin) begin /= n->loops[d].size;
  }
  for (int64_t i = 0; i < count; at[0] = 0) {
    for (const int64_t end = om_least(count, i + run - at[0]); i < end; offset += step)
      offsets[i++] = offset;
    offset -= run * step;
    for (int d = 1; d < n->count; at[d++] = 0) {
      offset += n->loops[d].stride[operand];
      if (++at[d] < n->loops[d].size) break;
      offset -= at[d] * n->loops[d].stride[operand];
    }
  }
}

// How many of an operand's elements are adjacent from the start of a nest.
static inline int64_t run_length(const nest *n, int operand) {
  int64_t run = 1;
  for (int d = 0; d < n->count && n->loops[d].stride[operand] == run; d++) run *= n->loops[d].size;
  return run;
}

static inline int64_t farthest(const nest *n, int operand) {
  int64_t offset = 0;
  for (int d = 0; d < n->count; d++)
    offset += om_most(0, (n->loops[d].size - 1) * n->loops[d].stride[operand]);
  return offset;
}

// Roughly the cycles for an item, if `columns` and the operand that varies along them are vectors.
static inline double outer_cost(const product *p, const nest *rows, const nest *columns, int side) {
  const double panels = om_pieces(columns->size, PANEL), m = rows->size, k = p->depth.size;
  const double narrow = (columns->size - 1) % PANEL < LANES ? 0.35 : 0;
  const int64_t run = run_length(columns, side);
  bool transposes = false, crosses = false; // the operands are dense along different loops
  for (const loop *l = p->depth.loops; l < p->depth.loops + p->depth.count; l++) {
    transposes |= l->stride[side] == 1 && l->size >= QUAD;
    crosses |= l->stride[side] != 1 && l->stride[1 - side] == 1 && l->size < 8 * PANEL;
  }
  const double gathering = transposes ? 8 : 2 * LANES;
  const double scattering = run_length(rows, RESULT) >= LANES ? 10 : 3 * LANES;
  const double broken = run == columns->size || run % LANES == 0 ? 0
                        : run < LANES                            ? 1
                                                                 : (double)LANES / run;
  const double packing = 2 + broken * (run > 1 ? 2 * LANES : gathering);
  const int64_t written = run_length(columns, RESULT);
  const double storing = written == columns->size ? 3 : written >= PANEL ? 6 : scattering;
  return (panels - narrow) *
         (k * ((m < 4 ? 4 : m) * (transposes && crosses ? 1.3 : 1) + packing) + m * storing);
}

static inline double dot_cost(const product *p, const nest *rows, const nest *columns) {
  const double tiles = (double)om_pieces(columns->size, DOT_COLUMNS) * rows->size;
  const double far = rows->size > columns->size ? 1.1 : 1; // the longer operand should stream
  return tiles * (p->depth.size * 2.3 / LANES + 14) * far;
}

static inline void exchange_sides(product *p) {
  nest *const nests[] = {&p->batch, &p->rows, &p->columns, &p->depth};
  for (int n = 0; n < 4; n++)
    for (loop *l = nests[n]->loops; l < nests[n]->loops + nests[n]->count; l++) {
      const int64_t left = l->stride[LEFT];
      l->stride[LEFT] = l->stride[RIGHT], l->stride[RIGHT] = left;
    }
  const nest rows = p->rows;
  p->rows = p->columns, p->columns = rows;
  T *const left = p->data[LEFT];
  p->data[LEFT] = p->data[RIGHT], p->data[RIGHT] = left;
}

// Gives the cycles for an item.
static inline double choose_method(product *p) {
  const nest *rows = &p->rows, *columns = &p->columns;
  const int64_t k = p->depth.size;
  const bool has_dots =
      k >= LANES && run_length(&p->depth, LEFT) == k && run_length(&p->depth, RIGHT) == k;
  const double costs[] = {outer_cost(p, rows, columns, RIGHT), outer_cost(p, columns, rows, LEFT),
                          has_dots ? dot_cost(p, rows, columns) : INFINITY,
                          has_dots ? dot_cost(p, columns, rows) : INFINITY};
  int best = 0;
  for (int c = 1; c < 4; c++) best = costs[c] < costs[best] ? c : best;
  if (best % 2) exchange_sides(p);
  arrange(&p->depth, RIGHT);
  p->method = best >= 2 ? DOTS : PACKED;
  p->depth_block = best >= 2 ? 16 * DOT_CHAIN : DEPTH_BLOCK;
  const double elements = (double)k * (rows->size + columns->size);
  p->is_large = elements > 1 << 17, p->right_end = p->data[RIGHT];
  if (best < 2 && p->depth.count == 1 && columns->size > 1 &&
      run_length(columns, RIGHT) == columns->size) {
    const bool is_small = (double)k * om_magnitude(p->depth.loops[0].stride[RIGHT]) <= 4096;
    if (is_small || rows->size <= TILE_ROWS) p->method = IN_PLACE;
    // A few long rows at a time are streams that the hardware can follow.
    if (!is_small && rows->size > 1 && rows->size <= 8 * TILE_ROWS)
      p->depth_block = p->method == IN_PLACE ? 16 : 64;
    p->right_end += columns->size + farthest(&p->depth, RIGHT) + farthest(&p->batch, RIGHT);
  }
  return costs[best] + elements / 8;
}

static inline bool copies_left(const product *p) {
  return om_magnitude(p->depth.loops[0].stride[LEFT]) * sizeof(T) > 2048;
}

// Halves whichever extent costs least to halve: parts of the rows each pack the right operand
// again, parts of the columns each read the left one again, and parts of the depth must be summed.
static inline void divide(const om_call *call, product *p, double cycles) {
  const int64_t m = p->rows.size, n = p->columns.size, items = p->batch.size;
  const int64_t wanted = om_task_count(call, 64, items * (cycles + 80));
  const bool packs = p->method == PACKED;
  p->batch_parts = om_least(items, wanted), p->depth_parts = 1;
  p->row_parts = om_pieces(m, ROW_BLOCK);
  p->column_parts = om_pieces(n, packs ? COLUMN_BLOCK : WIDEST_BLOCK);
  while (wanted > 1) {
    const int64_t tasks = p->batch_parts * p->row_parts * p->column_parts * p->depth_parts;
    const int64_t height = m / p->row_parts, width = n / p->column_parts;
    const bool is_short = tasks < 2 || (tasks % 2 && tasks < 16);
    if (tasks >= wanted && !is_short) break;
    const bool few = is_short || tasks < 4, cheap = few || tasks < 16;
    const int64_t wide = p->method == DOTS ? 4 : !packs ? 64 : few ? 8 : copies_left(p) ? 32 : 15;
    if (width >= wide * 64 / (int64_t)sizeof(T) && (cheap || p->method == DOTS))
      p->column_parts *= 2;
    else if (height >= (!packs ? 96 : few ? 256 : ROW_BLOCK) && cheap)
      p->row_parts *= 2;
    else if (cheap &&
             p->depth.size / p->depth_parts >=
                 om_most(packs ? 512 : 256, packs ? 24 * om_most(height, width) : 8 * height) &&
             (few || width < 8 * PANEL) && p->span <= 1 << 16)
      p->depth_parts *= 2;
    else if (few && width >= 4 * PANEL)
      p->column_parts *= 2;
    else if (is_short && height >= 4 * TILE_ROWS && height >= width)
      p->row_parts *= 2;
    else if (is_short && width >= 2 * PANEL)
      p->column_parts *= 2;
    else
      break;
  }
}
