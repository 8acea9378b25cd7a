// The two passes of a norm over channels: summing a block of them, and writing its result.
//
// In memory order a sample is (outer, channels, inner), whatever its layout. A long `inner` is
// taken as planes of one channel each. With a short one, as in channels-last, each column of an
// (outer, channels * inner) matrix has its own lane. The including header defines BACKWARD.
#pragma once

#include "../common/widest_vectors.h"

#include "moments.h"

// A strip's sums are on the stack, of which a thread may have only 128 KiB.
enum { STRIP = 4096 / sizeof(T), USED_TERMS = BACKWARD ? TERMS : SLOPE };

typedef struct {
  stream input, grad, out;
  int64_t samples, outer, channels, inner;
  bool by_columns, is_direct; // direct if nothing has to be converted or gathered
} channel_layout;

// `count` neighbouring channels of one sample. Threads each take a slab of them.
typedef struct {
  const channel_layout *layout;
  int64_t origin, count, rows, slabs;
  int64_t ahead; // the bytes from the input's elements to the next block's, or 0
  conditioning *conditionings;
  sums *sums; // for each slab and channel
  T *terms;   // for each term and channel
  T *spare;   // the buffers of a lone slab, kept from block to block, or NULL
} channel_block;

// `per_sample` keeps axis 0 apart; otherwise the whole batch is one sample.
static inline void lay_out(channel_layout *self, const om_tensor *input, const om_tensor *grad,
                           const om_tensor *out, bool per_sample) {
  arrangement axes;
  arrange(&axes, input, 1, per_sample);
  open_stream(&self->input, input, axes.order);
  if (BACKWARD) open_stream(&self->grad, grad, axes.order);
  open_stream(&self->out, out, axes.order);
  bypass_cache_if_large(&self->out);
  self->is_direct = self->input.direct && self->out.direct && (!BACKWARD || self->grad.direct);
  self->samples = per_sample ? input->shape[0] : 1, self->channels = input->shape[1];
  self->outer = axes.outer, self->inner = axes.inner;
  if (self->channels == 1) self->inner *= self->outer, self->outer = 1;
  self->by_columns = self->inner < LANES || (self->inner < 64 && self->outer >= 32);
}

enum { SPARE = 3 * BLOCK > 8 * STRIP ? 3 * BLOCK : 8 * STRIP }; // elements in any pass's buffers

static inline bool takes_scratch(const channel_block *block) {
  return !block->layout->is_direct && !block->spare;
}

// om_parallel frees each slab's scratch after it.
static inline void run_slabs(om_call *call, channel_block *block, om_task *task) {
  if (!takes_scratch(block)) return run_tasks(call, block->slabs, task, block);
  om_parallel(call, block->slabs, task, block);
}

// One of the buffers of `size` elements in `room`, which is NULL if none is needed.
OM_MATH T *buffer_in(T *room, int index, int64_t size) { return room ? room + index * size : NULL; }

static inline int64_t most_slabs(const channel_block *block) {
  if (block->layout->by_columns) return om_pieces(block->rows, 8);
  return block->rows * block->count * om_pieces(block->layout->inner, BLOCK);
}

typedef struct {
  const T *x, *grad, *columns;
  vector terms[TERMS];
  uintptr_t next; // the same plane of the next block, which is fetched while this one is written
} scaled_run;

OM_MATH vector with_terms(const scaled_run *run, const vector *terms, int64_t i, bool alone) {
  const vector x = take(run->x, i, alone);
  if (BACKWARD) return input_gradient(x, take(run->grad, i, alone), terms);
  return normalised(x, terms[CENTRE], terms[SCALE], terms[SHIFT]);
}

OM_MATH vector plane_result(const void *operands, int64_t i, bool alone) {
  const scaled_run *run = operands;
  return with_terms(run, run->terms, i, alone);
}

OM_MATH vector fetching_plane_result(const void *operands, int64_t i, bool alone) {
  __builtin_prefetch((const void *)(((const scaled_run *)operands)->next + i * sizeof(T)), 0, 2);
  return plane_result(operands, i, alone);
}

OM_MATH vector column_result(const void *operands, int64_t i, bool alone) {
  const scaled_run *run = operands;
  vector terms[TERMS];
  for (int k = 0; k < USED_TERMS; k++) terms[k] = take(run->columns + k * STRIP, i, alone);
  return with_terms(run, terms, i, alone);
}

// A piece is a plane, or a block of a long one. Short planes are fetched several at a time.
OM_MATH void pass_over_planes(om_call *call, const channel_block *block, int64_t slab,
                              bool is_summing) {
  const channel_layout *layout = block->layout;
  const int64_t inner = layout->inner, count = block->count, chunks = om_pieces(inner, BLOCK);
  const int64_t pieces = most_slabs(block), end = om_share(pieces, block->slabs, slab + 1);
  const int64_t together = count * inner <= BLOCK ? count : om_most(1, BLOCK / inner);
  int64_t piece = om_share(pieces, block->slabs, slab), row = 0, c = 0, start = 0;
  if (piece)
    row = piece / chunks / count, c = piece / chunks % count, start = piece % chunks * BLOCK;
  const T *const terms = block->terms;
  const int64_t ahead = block->ahead;
  T *const spare = takes_scratch(block) ? scratch(T, 3 * BLOCK) : block->spare;
  T *const buffers[] = {spare, buffer_in(spare, 1, BLOCK), buffer_in(spare, 2, BLOCK)};
  while (piece < end) {
    const int64_t at = block->origin + (row * layout->channels + c) * inner + start;
    const int64_t n = om_least(BLOCK, inner - start);
    const int64_t planes = om_least(together, om_least(count - c, end - piece));
    const T *x = fetch(call, &layout->input, at, planes * n, buffers[0]);
    const T *grad = BACKWARD ? fetch(call, &layout->grad, at, planes * n, buffers[1]) : x;
    T *out = room(&layout->out, at, buffers[2]);
    for (int64_t own = c; own < c + planes; own++, x += n, grad += n, out += n) {
      if (is_summing) {
        const conditioning view = block->conditionings[own];
        add_sums(&block->sums[slab * count + own],
                 sum_run((summed){x, grad, NULL, &view, BACKWARD}, n));
        continue;
      }
      scaled_run run = {x, grad, .next = (uintptr_t)x + ahead};
      for (int k = 0; k < USED_TERMS; k++) run.terms[k] = splat(terms[k * count + own]);
      ahead ? map_run(out, n, fetching_plane_result, &run) : map_run(out, n, plane_result, &run);
    }
    if (!is_summing) deliver(call, &layout->out, at, planes * n, buffers[2]);
    piece += planes;
    if ((start += BLOCK) < inner) continue;
    start = 0;
    if ((c += planes) == count) c = 0, row++;
  }
}

// Some of a block's channels, over one slab's rows, which are taken `joined` at a time.
typedef struct {
  int64_t first, count, width, joined;
  int64_t at, step, rows, last; // where the first of `rows` wide rows is; the length of the last
} column_strip;

static inline column_strip strip_of(const channel_block *block, int64_t slab, int64_t first) {
  const channel_layout *layout = block->layout;
  const int64_t pitch = layout->channels * layout->inner;
  column_strip strip = {first, block->count - first, .joined = 1};
  if (strip.count * layout->inner > STRIP) strip.count = STRIP / layout->inner;
  strip.width = strip.count * layout->inner;
  if (strip.width == pitch && block->rows >= 32)
    strip.joined = rows_to_join(pitch, block->rows / block->slabs, STRIP);
  const int64_t wide_rows = ((block->rows - 1) >> __builtin_ctzll(strip.joined)) + 1;
  const int64_t begin = om_share(wide_rows, block->slabs, slab);
  const int64_t end = om_share(wide_rows, block->slabs, slab + 1);
  strip.step = strip.joined * pitch, strip.rows = end - begin;
  strip.at = block->origin + first * layout->inner + begin * strip.step;
  strip.last = om_least(strip.joined, block->rows - (end - 1) * strip.joined) * strip.width;
  return strip;
}

// Gives each column its channel's value. The channels' values are `step` apart.
static inline void spread_out(T *restrict columns, const T *values, int64_t step,
                              const column_strip *strip, int64_t inner) {
  if (inner == 1 && step == 1)
    memcpy(columns, values, strip->count * sizeof(T));
  else
    for (int64_t i = 0; i < inner; i++)
      OM_WHOLE_VECTORS for (int64_t c = 0; c < strip->count; c++) columns[c * inner + i] =
          values[c * step];
  repeat_along(columns, strip->width, strip->joined);
}

typedef struct {
  _Alignas(64) T pivot[STRIP + 16], prescale[STRIP + 16]; // padded to fall in different cache sets
  T d[STRIP + 16], dd[STRIP + 16], g[BACKWARD * STRIP + 16], gd[BACKWARD * STRIP + 16];
} column_sums;

// Several rows at a time share the loads and stores of the sums.
OM_MATH void add_rows(om_call *call, const channel_layout *layout, column_sums *restrict columns,
                      int64_t at, int64_t step, int rows, int64_t n, T *spare) {
  const T *x[4], *grad[4];
  for (int r = 0; r < rows; r++) {
    x[r] = fetch(call, &layout->input, at + r * step, n, buffer_in(spare, r, STRIP));
    if (BACKWARD)
      grad[r] = fetch(call, &layout->grad, at + r * step, n, buffer_in(spare, 4 + r, STRIP));
  }
  OM_LANES for (int64_t i = 0; i < n; i++) {
    T d = -0.0, dd = -0.0, g = -0.0, gd = -0.0;
#pragma GCC unroll 4
    for (int r = 0; r < rows; r++) {
      const T gap = muladd(x[r][i], columns->prescale[i], -columns->pivot[i]);
      d += gap, dd = r ? muladd(gap, gap, dd) : gap * gap;
      if (BACKWARD) g += grad[r][i], gd = r ? muladd(gap, grad[r][i], gd) : gap * grad[r][i];
    }
    columns->d[i] += d, columns->dd[i] += dd;
    if (BACKWARD) columns->g[i] += g, columns->gd[i] += gd;
  }
}

static inline void widen(sums *totals, column_sums *columns, const column_strip *strip,
                         int64_t inner) {
  T *const parts[] = {columns->d, columns->dd, columns->g, columns->gd};
  OM_WHOLE_VECTORS for (int k = 0; k < (BACKWARD ? 4 : 2); k++)
      add_along(parts[k], strip->width, strip->joined);
  for (int64_t i = 0; i < inner; i++)
    OM_WHOLE_VECTORS for (int64_t c = 0, at = i; c < strip->count; c++, at += inner) {
      totals[c].d += columns->d[at], totals[c].dd += columns->dd[at];
      if (BACKWARD) totals[c].g += columns->g[at], totals[c].gd += columns->gd[at];
    }
}

static inline void sum_columns(om_call *call, const channel_block *block, int64_t slab) {
  const channel_layout *layout = block->layout;
  column_sums columns;
  T *const spare = takes_scratch(block) ? scratch(T, (BACKWARD ? 8 : 4) * STRIP) : block->spare;
  for (int64_t first = 0; first < block->count;) {
    const column_strip strip = strip_of(block, slab, first);
    const int64_t n = strip.width * strip.joined, whole = strip.rows - (strip.last < n);
    spread_out(columns.pivot, &block->conditionings[first].pivot, 2, &strip, layout->inner);
    spread_out(columns.prescale, &block->conditionings[first].prescale, 2, &strip, layout->inner);
    for (int64_t row = 0; row < strip.rows;) {
      memset(columns.d, 0, n * sizeof(T)), memset(columns.dd, 0, n * sizeof(T));
      if (BACKWARD) memset(columns.g, 0, n * sizeof(T)), memset(columns.gd, 0, n * sizeof(T));
      const int64_t end = om_least(strip.rows, row + 4 * OM_FOLD_DEPTH);
      for (; row + 4 <= om_least(end, whole); row += 4)
        add_rows(call, layout, &columns, strip.at + row * strip.step, strip.step, 4, n, spare);
      for (; row < end; row++)
        add_rows(call, layout, &columns, strip.at + row * strip.step, 0, 1,
                 row < whole ? n : strip.last, spare);
      widen(&block->sums[slab * block->count + first], &columns, &strip, layout->inner);
    }
    first += strip.count;
  }
}

static inline void scale_columns(om_call *call, const channel_block *block, int64_t slab) {
  const channel_layout *layout = block->layout;
  _Alignas(64) T columns[USED_TERMS * STRIP];
  T *const spare = takes_scratch(block) ? scratch(T, 3 * STRIP) : block->spare;
  T *const buffers[] = {spare, buffer_in(spare, 1, STRIP), buffer_in(spare, 2, STRIP)};
  for (int64_t first = 0; first < block->count;) {
    const column_strip strip = strip_of(block, slab, first);
    OM_WHOLE_VECTORS for (int k = 0; k < USED_TERMS; k++) spread_out(
        columns + k * STRIP, block->terms + k * block->count + first, 1, &strip, layout->inner);
    for (int64_t row = 0, at = strip.at; row < strip.rows; row++, at += strip.step) {
      const int64_t n = row + 1 < strip.rows ? strip.width * strip.joined : strip.last;
      const scaled_run run = {fetch(call, &layout->input, at, n, buffers[0]),
                              BACKWARD ? fetch(call, &layout->grad, at, n, buffers[1]) : NULL,
                              .columns = columns};
      map_run(room(&layout->out, at, buffers[2]), n, column_result, &run);
      deliver(call, &layout->out, at, n, buffers[2]);
    }
    first += strip.count;
  }
}

static inline void sum_slab(om_call *call, void *context, int64_t slab) {
  const channel_block *block = context;
  memset(block->sums + slab * block->count, 0, block->count * sizeof(sums));
  if (block->layout->by_columns) return sum_columns(call, block, slab);
  pass_over_planes(call, block, slab, true);
}

static inline void scale_slab(om_call *call, void *context, int64_t slab) {
  const channel_block *block = context;
  if (block->layout->by_columns) return scale_columns(call, block, slab);
  pass_over_planes(call, block, slab, false);
}
