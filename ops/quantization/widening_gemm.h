// Many rows times weights that are widened as they are packed. A task packs one block at a time,
// which stays in its cache, for the tiles of a float32 product.
#pragma once

#include "../products/packed.h"
#include "weights.h"

enum { WIDENED_COLUMNS = 64, WIDENED_DEPTH = 768, WIDENED_ROWS = 768, WIDENED_RUN = 256 };

OM_MATH void widen_as(const om_dtype type, T *to, const char *from, int64_t step, int64_t n,
                      T scale, int64_t lead) {
  const int size = weight_bytes(type);
  int64_t i = 0;
  if (step == size) OM_WHOLE_VECTORS for (; i + LANES <= n; i += LANES) {
      __builtin_prefetch((const void *)((uintptr_t)from + i * size + lead), 0, 2);
      const vector wide = load_weights(type, from + i * size);
      store(to + i, type == OM_INT8 ? wide * scale : wide);
    }
  OM_WHOLE_VECTORS for (; i < n; i++) to[i] = load_weight(type, from + i * step) * scale;
}

// `n` weights that are `step` bytes apart. It fetches those that are `lead` bytes further on.
OM_MATH void widen_run(om_dtype type, T *to, const char *from, int64_t step, int64_t n,
                       int64_t lead) {
  if (type == OM_FLOAT16) return widen_as(OM_FLOAT16, to, from, step, n, 1, lead);
  widen_as(OM_BFLOAT16, to, from, step, n, 1, lead);
}

// One output's weights, from depth k.
OM_MATH void widen_row(const weight_matrix *w, T *to, int64_t j, int64_t k, int64_t n) {
  const char *from = w->data + j * w->pitch;
  const int64_t lead = PACKED_WIDTH * w->pitch;
  if (w->type != OM_INT8) return widen_run(w->type, to, from + k * w->step, w->step, n, lead);
  for (int64_t g = k / w->group, end = k + n; k < end; g++, k += n, to += n) {
    n = om_least(end, (g + 1) * w->group) - k;
    widen_as(OM_INT8, to, from + k * w->step, w->step, n, w->scales[j * w->groups + g], lead);
  }
}

// Fills the panels for `width` outputs from j and `depth` steps from k, and pads them with zeros.
// A panel has room for whole quads of steps.
OUT_OF_LINE void pack_widened(const weight_matrix *w, T *panels, int64_t panel_step, int64_t j,
                              int64_t width, int64_t k, int64_t depth) {
  if (w->type != OM_INT8 && w->pitch == weight_bytes(w->type)) {
    if (width % PACKED_WIDTH)
      memset(panels + width / PACKED_WIDTH * panel_step, 0, panel_step * sizeof(T));
    for (int64_t at = 0; at < depth; at++)
      for (int64_t c = 0; c < width; c += PACKED_WIDTH)
        widen_run(w->type, panels + c / PACKED_WIDTH * panel_step + at * PACKED_WIDTH,
                  w->data + (k + at) * w->step + (j + c) * w->pitch, w->pitch,
                  om_least(PACKED_WIDTH, width - c), 16 * w->step);
    return;
  }
  _Alignas(64) T rows[PACKED_WIDTH][WIDENED_RUN];
  for (int64_t c = 0; c < width; c += PACKED_WIDTH, panels += panel_step)
    for (int64_t start = 0; start < depth; start += WIDENED_RUN) {
      const int64_t n = om_least(WIDENED_RUN, depth - start);
      if (n % QUAD || c + PACKED_WIDTH > width) memset(rows, 0, sizeof rows);
      const int count = om_least(PACKED_WIDTH, width - c);
      OM_WHOLE_VECTORS for (int r = 0; r < count; r++)
          widen_row(w, rows[r], j + c + r, k + start, n);
      for (int64_t at = 0; at < n; at += QUAD)
        UNROLLED for (int l = 0; l < PACKED_WIDTH; l += LANES) {
          vector v[4];
          UNROLLED for (int q = 0; q < QUAD; q++) {
            const T *places[QUADS];
            UNROLLED for (int p = 0; p < QUADS; p++) places[p] = rows[l + p * QUAD + q] + at;
            v[q] = load_quads(places);
          }
          transpose_quads(v);
          UNROLLED for (int q = 0; q < QUAD; q++)
              store(panels + (start + at + q) * PACKED_WIDTH + l, v[q]);
        }
    }
}

static void widening_task(om_call *call, void *context, int64_t task) {
  const weight_product *job = context;
  const weight_matrix *w = &job->weights;
  const int64_t columns = om_pieces(w->outputs, WIDENED_COLUMNS), blocks = job->row_parts * columns;
  const int64_t run = om_round_up(om_pieces(w->depth, job->depth_parts), 32);
  T *const panels = scratch(T, WIDENED_COLUMNS * run);
  packed_product p = {.left_pitch = w->depth,
                      .weights = panels,
                      .panel_step = run * PACKED_WIDTH,
                      .result_pitch = w->outputs};
  const int64_t end = om_share(blocks, job->tasks, task + 1);
  for (int64_t index = om_share(blocks, job->tasks, task); index < end; index++) {
    const int64_t i = om_share(job->rows, job->row_parts, index / columns),
                  j = index % columns * WIDENED_COLUMNS;
    p.rows = om_share(job->rows, job->row_parts, index / columns + 1) - i;
    p.columns = om_least(WIDENED_COLUMNS, w->outputs - j),
    p.result = job->result + i * w->outputs + j;
    p.epilogue = (epilogue){.residual_pitch = job->addend_pitch};
    for (int64_t k = 0; k < w->depth; k += run) {
      p.depth = om_least(run, w->depth - k), p.left = job->input + i * w->depth + k,
      p.accumulates = k;
      if (job->addend && k + run >= w->depth)
        p.epilogue.residual = job->addend + i * job->addend_pitch + j;
      pack_widened(w, panels, p.panel_step, j, p.columns, k, p.depth);
      multiply_packed(&p);
    }
  }
}

// Both of the job's factors are 1.
static inline void run_widening_gemm(om_call *call, weight_product *job) {
  const weight_matrix *w = &job->weights;
  const int64_t columns = om_pieces(w->outputs, WIDENED_COLUMNS);
  const int64_t wanted =
      om_task_count(call, 256, (job->rows + 8.0) * w->outputs * w->depth / PANEL);
  job->depth_parts = om_pieces(w->depth, WIDENED_DEPTH);
  job->row_parts = om_pieces(job->rows, WIDENED_ROWS);
  // Each part of the rows packs the weights again, but a few blocks would leave a thread idle.
  while (job->row_parts * columns < om_least(wanted, 8) && job->rows >= 96 * job->row_parts)
    job->row_parts *= 2;
  job->tasks = om_least(wanted, job->row_parts * columns);
  om_parallel(call, job->tasks, widening_task, job);
}
