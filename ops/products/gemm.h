// result = beta addend + alpha left right, for any nest of loops over four strided operands.
//
// A loop that only the left operand and the result follow is a row, and so on; each kind is counted
// as one index through tables of offsets. So a batch, a tensor contraction and a convolution's
// windows are all one matrix product, and nothing is rearranged beforehand.
//
// A sum is a chain of at most 384 fused multiply-adds, 16 of which are added before widening to A.
// Its error is thus at most 420 roundings of the sum of magnitudes at any depth, and about 2 for
// data of mixed sign. Integers wrap, and are otherwise exact. A result that overflowed on the way
// is computed again in long double.
#pragma once

#include <fenv.h>
#include <stdatomic.h>

#include "gemm_plan.h"

// Small products keep their tables and panels on the stack, of which a thread may have just 128
// KiB.
enum { LOCAL_OFFSETS = 1024, LOCAL_ELEMENTS = 16384 / sizeof(T) };

// One task's rows and columns, as offsets in each operand.
typedef struct {
  int64_t height, width, pitch;
  int64_t *left_rows, *result_rows, *addend_rows, *buffer_rows;
  int64_t *right_columns, *result_columns, *addend_columns;
  int64_t *left_depth, *right_depth, listed; // from which depth
  T *panels, *buffer; // the buffer stands in for a result whose columns are not adjacent
  A *totals;
} region;

OUT_OF_LINE void start_from_addend(const block *b, const region *at, const T *addend, T beta) {
  const int64_t *columns = at->addend_columns, width = at->width;
  const bool adjacent = are_adjacent(columns, width);
  int64_t varies = 0;
  for (int64_t j = 0; j < width; j++) varies |= columns[j] - columns[0];
  for (int64_t i = 0; i < at->height; i++) {
    T *restrict to = b->result + b->result_rows[i];
    const T *from = addend + at->addend_rows[i];
    int64_t j = 0;
    for (; adjacent && j + LANES <= width; j += LANES)
      store(to + j, beta * load(from + columns[0] + j));
    for (; !varies && j + LANES <= width; j += LANES) store(to + j, splat(beta * from[columns[0]]));
    OM_WHOLE_VECTORS for (; j < width; j++) to[j] = beta * from[columns[j]];
  }
}

// Moves the running sums into the wide totals or, at the end, gives the totals back.
OUT_OF_LINE void widen(const block *b, const region *at, bool is_first, bool is_last) {
  if (is_first) memset(at->totals, 0, at->height * at->width * sizeof(A));
  for (int64_t i = 0, width = at->width; i < at->height; i++) {
    T *restrict sums = b->result + b->result_rows[i];
    A *restrict totals = at->totals + i * width;
    for (int64_t j = 0; j < width; j++) totals[j] += sums[j], sums[j] = is_last ? totals[j] : 0;
  }
}

// With many rows, the tiles fetch the next strip of the left operand. With few, waiting for the
// right one would take longer, so they fetch its next block.
static inline void look_ahead(const product *p, const region *at, block *b, const T *right) {
  const int64_t size = sizeof(T), *steps = p->depth.loops[0].stride;
  const int64_t row = p->rows.loops[0].stride[LEFT] * size;
  const int64_t column = p->columns.loops[0].stride[RIGHT] * size;
  right += at->right_columns[0] + at->right_depth[b->depth - 1] + steps[RIGHT];
  if (at->height <= 20 * TILE_ROWS && column == size)
    b->ahead = (lookahead){right, 0, PANEL * size, steps[RIGHT] * size};
  else if (at->height <= 20 * TILE_ROWS && steps[RIGHT] == 1)
    b->ahead = (lookahead){right, column, PANEL * column, size};
  else if (steps[LEFT] == 1 && at->height > TILE_ROWS)
    b->ahead = (lookahead){b->left + at->left_rows[TILE_ROWS] + at->left_depth[0], TILE_ROWS * row,
                           row, size};
}

static inline void multiply_depth(const product *p, region *at, block *b, const T *left,
                                  const T *right, int64_t k) {
  b->left = left, b->columns = at->width;
  if (p->method == DOTS) {
    b->left += k, b->right = right + k;
    return multiply_dots(b);
  }
  if (at->listed != k) {
    list_offsets(at->left_depth, &p->depth, LEFT, k, b->depth);
    list_offsets(at->right_depth, &p->depth, RIGHT, k, b->depth);
    at->listed = k;
  }
  if (p->is_large) look_ahead(p, at, b, right);
  // A last vector may read past its columns, but never past the operand: that one is packed.
  const int64_t vectors = om_round_up(at->width, LANES), pitch = p->depth.loops[0].stride[RIGHT];
  const T *start = right + at->right_columns[0] + k * pitch;
  if (p->method == IN_PLACE && b->depth == 1 && !b->accumulates) {
    b->right = start;
    return multiply_rank_one(b);
  }
  const bool overruns = start + om_most(0, (b->depth - 1) * pitch) + vectors > p->right_end;
  const int64_t direct = p->method == PACKED ? 0
                         : overruns          ? at->width - at->width % PANEL
                                             : at->width;
  if (direct) {
    b->right = start, b->pitch = pitch, b->panel_step = PANEL, b->columns = direct;
    if (at->height == 1 && direct >= 4 * PANEL) {
      const int64_t whole = b->columns = direct - direct % LANES;
      multiply_row(b);
      b->right += whole, b->result += whole, b->columns = direct - whole;
      if (b->columns) multiply_outer(b);
      b->result -= whole;
    } else {
      multiply_outer(b);
    }
  }
  if (direct == at->width) return;
  b->columns = at->width - direct, b->pitch = PANEL, b->panel_step = (b->depth | 1) * PANEL;
  pack(at->panels, PANEL, b->panel_step, right, at->right_depth, b->depth,
       at->right_columns + direct, b->columns);
  b->right = at->panels, b->result += direct;
  multiply_outer(b);
  b->result -= direct;
}

static void multiply_region(om_call *call, void *context, int64_t task) {
  product *p = context;
  int64_t part[4] = {0};
  const int64_t parts[] = {p->column_parts, p->row_parts, p->depth_parts, p->batch_parts};
  for (int d = 0; task; task /= parts[d++]) part[d] = task % parts[d];
  const int64_t panels = om_pieces(p->columns.size, PANEL);
  const int64_t j = om_share(panels, parts[0], part[0]) * PANEL;
  const int64_t i = om_share(p->rows.size, parts[1], part[1]);
  const int64_t k = om_share(p->depth.size, parts[2], part[2]);
  const int64_t depth = om_share(p->depth.size, parts[2], part[2] + 1) - k;
  const int64_t blocks = om_pieces(depth, p->depth_block);
  const T *addend = part[2] ? NULL : p->data[ADDEND];
  T *const results = part[2] ? p->partial + (part[2] - 1) * p->span : p->data[RESULT];

  region at;
  at.width = om_least(p->columns.size, om_share(panels, parts[0], part[0] + 1) * PANEL) - j;
  at.height = om_share(p->rows.size, parts[1], part[1] + 1) - i;
  at.pitch = om_round_up(at.width, PANEL), at.listed = -1;
  const int64_t steps = p->method == DOTS ? 0 : om_least(depth, p->depth_block);
  const int64_t offsets = 4 * at.height + 3 * at.width + 2 * steps;
  int64_t local_offsets[LOCAL_OFFSETS];
  at.left_rows = offsets <= LOCAL_OFFSETS ? local_offsets : scratch(int64_t, offsets);
  at.result_rows = at.left_rows + at.height, at.addend_rows = at.result_rows + at.height;
  at.buffer_rows = at.addend_rows + at.height, at.left_depth = at.buffer_rows + at.height;
  at.right_depth = at.left_depth + steps, at.right_columns = at.right_depth + steps;
  at.result_columns = at.right_columns + at.width, at.addend_columns = at.result_columns + at.width;
  list_offsets(at.left_rows, &p->rows, LEFT, i, at.height);
  list_offsets(at.result_rows, &p->rows, RESULT, i, at.height);
  list_offsets(at.right_columns, &p->columns, RIGHT, j, at.width);
  list_offsets(at.result_columns, &p->columns, RESULT, j, at.width);
  if (addend) {
    list_offsets(at.addend_rows, &p->rows, ADDEND, i, at.height);
    list_offsets(at.addend_columns, &p->columns, ADDEND, j, at.width);
  }
  const bool buffered = !are_adjacent(at.result_columns, at.width);
  const int64_t packed = p->method == DOTS ? 0 : p->method == PACKED ? at.pitch : PANEL;
  const int64_t panel_room = packed * (om_least(depth, p->depth_block) | 1);
  const int64_t room = panel_room + buffered * at.height * at.pitch;
  _Alignas(64) T local[LOCAL_ELEMENTS];
  at.panels = room <= LOCAL_ELEMENTS ? local : scratch(T, room);
  at.buffer = at.panels + panel_room;
  if (buffered) fill_steps(at.buffer_rows, at.height, at.pitch);
  const bool widens = OM_IS_FLOATING && sizeof(T) < sizeof(A) && blocks > BLOCKS_BEFORE_WIDENING;
  at.totals = widens ? scratch(A, at.height * at.width) : NULL;

  block b = {.rows = at.height, .left_rows = at.left_rows, .left_depth = at.left_depth};
  b.right_columns = at.right_columns, b.alpha = p->alpha;
  b.result_rows = buffered ? at.buffer_rows : at.result_rows;
  b.copies_left = at.width >= 4 * PANEL && copies_left(p);
  const int64_t end = om_share(p->batch.size, parts[3], part[3] + 1);
  for (int64_t item = om_share(p->batch.size, parts[3], part[3]); item < end; item++) {
    const T *left = p->data[LEFT] + offset_at(&p->batch, LEFT, item);
    const T *right = p->data[RIGHT] + offset_at(&p->batch, RIGHT, item);
    T *result = results + offset_at(&p->batch, RESULT, item);
    b.result = buffered ? at.buffer : result + at.result_columns[0];
    if (addend) start_from_addend(&b, &at, addend + offset_at(&p->batch, ADDEND, item), p->beta);
    for (int64_t n = 0, from = 0; n < blocks; n++, from += b.depth) {
      b.depth = om_share(depth, blocks, n + 1) - from, b.accumulates = n || addend;
      multiply_depth(p, &at, &b, left, right, k + from);
      if (widens && ((n + 1) % BLOCKS_BEFORE_WIDENING == 0 || n + 1 == blocks))
        widen(&b, &at, n < BLOCKS_BEFORE_WIDENING, n + 1 == blocks);
    }
    if (buffered)
      unpack(result, at.result_rows, at.height, at.result_columns, at.width, at.buffer, at.pitch);
  }
  // A flag left by earlier code costs one needless scan; clearing it first would cost every call.
  if (OM_IS_FLOATING && fetestexcept(FE_OVERFLOW)) {
    p->overflowed = true;
    feclearexcept(FE_OVERFLOW);
  }
}

static void repair_row(om_call *call, void *context, int64_t task) {
  (void)call;
  const product *p = context;
  T *data[OPERANDS];
  for (int o = 0; o < OPERANDS; o++)
    data[o] = p->data[o] + offset_at(&p->batch, o, task / p->rows.size) +
              offset_at(&p->rows, o, task % p->rows.size);
  for (int64_t j = 0; j < p->columns.size; j++) {
    T *result = data[RESULT] + offset_at(&p->columns, RESULT, j);
    if (is_finite(*result)) continue;
    const T *right = data[RIGHT] + offset_at(&p->columns, RIGHT, j);
    const loop *inner = p->depth.loops;
    long double sum = 0;
    bool is_ordinary = true; // if not, an operand is the cause, and long double is slow with those
    for (int64_t k = 0; k < p->depth.size && is_ordinary; k += inner->size) {
      const T *x = data[LEFT] + offset_at(&p->depth, LEFT, k);
      const T *y = right + offset_at(&p->depth, RIGHT, k);
      for (int64_t n = 0; n < inner->size && is_ordinary; n++) {
        const T a = x[n * inner->stride[LEFT]], b = y[n * inner->stride[RIGHT]];
        is_ordinary = is_finite(a) && is_finite(b);
        sum += (long double)a * b;
      }
    }
    sum *= p->alpha;
    if (p->data[ADDEND])
      sum += (long double)p->beta * data[ADDEND][offset_at(&p->columns, ADDEND, j)];
    if (is_ordinary) *result = sum;
  }
}

// Sorts loops into a product's four nests, which point into `sorted`. A loop along which both
// operands only repeat joins whichever of the rows and columns is shorter.
static inline void classify(product *p, const loop *loops, int count, loop *sorted) {
  enum { BATCH, ROWS, COLUMNS, DEPTH, EITHER, UNUSED };
  nest *const nests[] = {&p->batch, &p->rows, &p->columns, &p->depth};
  int64_t sizes[] = {1, 1, 1, 1, 1, 1};
  uint8_t kinds[count + 1];
  p->span = 1;
  for (int i = 0; i < count; i++) {
    const int64_t *stride = loops[i].stride;
    kinds[i] = loops[i].size == 1 ? UNUSED
               : !stride[RESULT]  ? DEPTH
               : stride[LEFT]     ? (stride[RIGHT] ? BATCH : ROWS)
               : stride[RIGHT]    ? COLUMNS
                                  : EITHER;
    sizes[kinds[i]] *= loops[i].size;
    p->span += (loops[i].size - 1) * stride[RESULT];
  }
  const int shorter = sizes[ROWS] < sizes[COLUMNS] ? ROWS : COLUMNS;
  sizes[shorter] *= sizes[EITHER];
  for (int kind = BATCH; kind <= DEPTH; kind++) {
    nest *n = nests[kind];
    *n = (nest){sorted, 0, sizes[kind]};
    for (int i = 0; i < count && n->size > 1; i++)
      if (kinds[i] == kind || (kinds[i] == EITHER && kind == shorter))
        sorted[n->count++] = loops[i];
    if (!n->count) sorted[n->count++] = (loop){n->size, {0}};
    if (n->count > 1) arrange(n, kind == DEPTH ? RIGHT : RESULT);
    sorted += n->count;
  }
}

// Does a product that is too small to repay any planning, in A. Gives false for any other, and for
// one that may have overflowed.
static inline bool multiply_plainly(const product *p) {
  const loop b = *p->batch.loops, i = *p->rows.loops, j = *p->columns.loops, k = *p->depth.loops;
  if (p->batch.count + p->rows.count + p->columns.count + p->depth.count > 4 ||
      (double)b.size * i.size * j.size * (k.size + 2) > 320)
    return false;
  bool finite = true;
  for (int64_t item = 0; item < b.size; item++)
    for (int64_t row = 0; row < i.size; row++) {
      T *at[OPERANDS];
      for (int o = 0; o < OPERANDS; o++)
        at[o] = p->data[o] + item * b.stride[o] + row * i.stride[o];
      for (int64_t column = 0; column < j.size; column++) {
        const T *left = at[LEFT], *right = at[RIGHT] + column * j.stride[RIGHT];
        A sum = 0;
        OM_WHOLE_VECTORS for (int64_t n = k.size; n;
                              n--, left += k.stride[LEFT], right += k.stride[RIGHT]) sum +=
            (A)*left * *right;
        sum *= p->alpha;
        if (p->data[ADDEND]) sum += (A)p->beta * at[ADDEND][column * j.stride[ADDEND]];
        at[RESULT][column * j.stride[RESULT]] = sum;
        finite &= sum - sum == 0;
      }
    }
  return finite;
}

// The result has elements and no negative stride. At most OM_MAX_DIMS loops have a size other
// than 1.
OUT_OF_LINE void multiply(om_call *call, const loop *loops, int count, T *const data[OPERANDS],
                          T alpha, T beta) {
  loop sorted[OM_MAX_DIMS + 4];
  product p;
  memcpy(p.data, data, sizeof p.data);
  classify(&p, loops, count, sorted);
  p.alpha = p.depth.size ? alpha : 0, p.beta = beta;
  if (multiply_plainly(&p)) return;
  atomic_init(&p.overflowed, false);
  divide(call, &p, choose_method(&p));
  const int64_t others = p.depth_parts - 1, span = p.span;
  if (others) p.partial = scratch(T, others * span);
  if (others && span != p.batch.size * p.rows.size * p.columns.size) // no part writes its gaps
    memset(p.partial, 0, others * span * sizeof(T));
  const int64_t tasks = p.batch_parts * p.row_parts * p.column_parts * p.depth_parts;
  if (tasks == 1)
    multiply_region(call, &p, 0);
  else
    om_parallel(call, tasks, multiply_region, &p);
  if (om_has_failed(call)) return;
  for (int64_t half = p.depth_parts / 2; half; half /= 2) // pairwise, as the count is a power of 2
    for (int64_t part = 0; part < half; part++) {
      T *restrict to = part ? p.partial + (part - 1) * span : data[RESULT];
      const T *from = p.partial + (part + half - 1) * span;
      for (int64_t i = 0; i < span; i++) to[i] += from[i];
    }
  if (OM_IS_FLOATING && (p.overflowed || (others && fetestexcept(FE_OVERFLOW))))
    om_parallel(call, p.batch.size * p.rows.size, repair_row, &p);
}
