// A transposed convolution into few channels, by col2im: for a box of pixels, one product gives
// what each tap adds to each channel, and those terms are then added where they belong.
//
// The direct method would pack every window for the sake of a few rows. This packs each pixel once,
// and multiplies no padding. Its chains are no longer than `multiply`'s, so it has that error
// bound.
#pragma once

#include "conv_boxes.h"

enum { FEW_CHANNELS = 32 / sizeof(T), TERMS = 24576 / sizeof(T) }; // the terms stay in the L1 cache

// `c` has the forward windows, so its boxes are of `c->input`, and its taps reach `c->output`.
typedef struct {
  const correlation *c;
  tiling tiling;
  int64_t tasks;
  _Atomic bool overflowed;
} col2im;

// Adding a term costs as much as several of its products, so each must be a sum of enough of them.
static inline bool repays_col2im(const correlation *c) {
  const window *w = &c->axes[SPACE - 1];
  if (c->outs > FEW_CHANNELS || c->ins < 8 || c->ins > 128) return false;
  // The direct method packs rows of whole vectors cheaply.
  if (w->inputs % LANES == 0) return c->outs <= 3 && c->ins >= 5 * c->outs;
  if (tap_count(c) <= 9 && w->outputs >= 2 * LANES) return c->ins >= 2 * c->outs;
  return c->ins > (sizeof(T) == 4 ? 2 : 4) * c->outs;
}

static inline bool suits_col2im(const correlation *c) {
  const window *w = &c->axes[SPACE - 1];
  const int64_t taps = tap_count(c);
  return OM_IS_FLOATING && taps > 1 && c->ins + taps <= DEPTH_BLOCK && c->batch * c->groups >= 8 &&
         w->step == 1 && w->outputs >= LANES && c->output.space[SPACE - 1] == 1 &&
         c->axes[0].outputs && c->axes[1].outputs && repays_col2im(c);
}

// The last vector overlaps the one before it, so it is summed before that is written.
OM_MATH void add_run(T *to, const T *from, int64_t n) {
  if (n < LANES) {
    OM_WHOLE_VECTORS for (int64_t x = 0; x < n; x++) to[x] += from[x];
    return;
  }
  const vector last = load(to + n - LANES) + load(from + n - LANES);
  for (int64_t x = 0; x < n - LANES; x += LANES) store(to + x, load(to + x) + load(from + x));
  store(to + n - LANES, last);
}

// Adds one tap's terms, a row of `pitch` for each channel, to an image.
OUT_OF_LINE void add_tap(T *result, const correlation *c, const box *b, const int64_t tap[SPACE],
                         const T *terms, int64_t pitch) {
  int64_t begin[SPACE], end[SPACE], steps[SPACE];
  for (int d = 0; d < SPACE; d++) {
    const window *w = &c->axes[d];
    const int64_t first = w->first + b->origin[d] * w->step + tap[d] * w->spacing;
    begin[d] = 0, end[d] = b->size[d];
    while (begin[d] < end[d] && first + begin[d] * w->step < 0) begin[d]++;
    while (begin[d] < end[d] && first + (end[d] - 1) * w->step >= w->inputs) end[d]--;
    if (begin[d] == end[d]) return;
    result += (first + begin[d] * w->step) * c->output.space[d];
    steps[d] = end[d] - begin[d] > 1 ? w->step * c->output.space[d] : 0;
  }
  const int64_t width = b->size[2], run = end[2] - begin[2], lines = end[1] - begin[1];
  const int64_t channels = c->outs, channel = c->output.channel;
  for (int64_t z = begin[0]; z < end[0]; z++, result += steps[0])
    for (int64_t o = 0; o < channels; o++) {
      const T *from = terms + o * pitch + (z * b->size[1] + begin[1]) * width + begin[2];
      for (int64_t y = 0; y < lines; y++)
        add_run(result + o * channel + y * steps[1], from + y * width, run);
    }
}

OUT_OF_LINE void start_from_bias(T *result, const correlation *c, int64_t group) {
  const int64_t *space = c->output.space, width = c->axes[2].inputs;
  for (int64_t o = 0; o < c->outs; o++) {
    const T bias = c->bias ? c->bias[(group * c->outs + o) * c->bias_stride] : 0;
    for (int64_t z = 0; z < c->axes[0].inputs; z++)
      for (int64_t y = 0; y < c->axes[1].inputs; y++) {
        T *line = result + o * c->output.channel + z * space[0] + y * space[1];
        for (int64_t x = 0; width < LANES && x < width; x++) line[x] = bias;
        for (int64_t x = 0; width >= LANES && x < width; x += LANES)
          store(line + om_least(x, width - LANES), splat(bias));
      }
  }
}

static void spread_images(om_call *call, void *context, int64_t task) {
  col2im *job = context;
  const correlation *c = job->c;
  const int64_t taps[] = {c->axes[0].taps, c->axes[1].taps, c->axes[2].taps};
  const int64_t rows = volume(taps) * c->outs, boxes = volume(job->tiling.count);
  const int64_t pitch = om_round_up(volume(job->tiling.size), PANEL);
  int64_t *const weight_rows = scratch(int64_t, 2 * (rows + c->ins) + pitch);
  int64_t *const term_rows = weight_rows + rows, *const weight_depth = term_rows + rows;
  int64_t *const channels = weight_depth + c->ins, *const pixels = channels + c->ins;
  T *const terms = scratch(T, (rows + c->ins) * pitch), *const panels = terms + rows * pitch;
  list_pixels(term_rows, taps, c->weight.space); // for now, the taps' offsets
  for (int64_t t = 0; t < volume(taps); t++)
    for (int64_t o = 0; o < c->outs; o++)
      weight_rows[t * c->outs + o] = term_rows[t] + o * c->weight.outer;
  fill_steps(term_rows, rows, pitch);
  fill_steps(weight_depth, c->ins, c->weight.channel);
  fill_steps(channels, c->ins, c->input.channel);
  block product = {.rows = rows,
                   .depth = c->ins,
                   .left_rows = weight_rows,
                   .left_depth = weight_depth,
                   .right = panels,
                   .pitch = PANEL,
                   .panel_step = c->ins * PANEL,
                   .result = terms,
                   .result_rows = term_rows,
                   .alpha = 1};
  feclearexcept(FE_OVERFLOW);
  const int64_t images = c->batch * c->groups, end = om_share(images, job->tasks, task + 1);
  for (int64_t n = om_share(images, job->tasks, task); n < end; n++) {
    const int64_t item = n / c->groups, group = n % c->groups;
    T *const result = c->output.data + item * c->output.outer + group * c->outs * c->output.channel;
    start_from_bias(result, c, group);
    product.left = c->weight.data + group * c->weight_group_stride;
    for (int64_t at = 0; at < boxes; at++) {
      const box b = box_at(c, &job->tiling, item * boxes + at);
      list_pixels(pixels, b.size, c->input.space);
      pack(panels, PANEL, product.panel_step, box_start(&c->input, &b, group * c->ins), channels,
           c->ins, pixels, volume(b.size));
      product.columns = om_round_up(volume(b.size), LANES);
      multiply_outer(&product);
      const T *own = terms;
      for (int64_t z = 0; z < taps[0]; z++)
        for (int64_t y = 0; y < taps[1]; y++)
          for (int64_t x = 0; x < taps[2]; x++, own += c->outs * pitch)
            add_tap(result, c, &b, (int64_t[]){z, y, x}, own, pitch);
    }
  }
  if (fetestexcept(FE_OVERFLOW)) job->overflowed = true;
}

// Gives whether the result is final. After an overflow, the direct method may do better.
OUT_OF_LINE bool try_col2im(om_call *call, const correlation *c) {
  if (!suits_col2im(c)) return false;
  const int64_t rows = tap_count(c) * c->outs, images = c->batch * c->groups;
  const int64_t pixels = om_most(4 * PANEL, TERMS / om_most(rows, c->ins));
  col2im job = {.c = c, .tiling = cut_boxes(c, pixels, pixels, 1)};
  const double terms = (double)images * volume(job.tiling.count) * volume(job.tiling.size) * rows;
  job.tasks = om_task_count(call, images, terms * (c->ins + 4) / PANEL);
  om_parallel(call, job.tasks, spread_images, &job);
  return !job.overflowed;
}
