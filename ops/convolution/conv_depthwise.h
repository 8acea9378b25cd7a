// Convolution with one channel in each group, and its weight's gradient. Lanes run across channels,
// over a cache-sized box that is copied with its padding, so every layout and stride takes one
// loop.
//
// An output is one chain of multiply-adds over its taps. The gradient widens to A after each box.
#pragma once

#include "conv_boxes.h"

enum { MOST_TAPS = 1024, PIXEL_RUN = 4 };

typedef struct {
  const correlation *c;
  tiling tiling;
  int64_t extent[SPACE]; // of the inputs that a whole box reads
  int64_t boxes, panels, tasks;
  int64_t tap_offsets[MOST_TAPS], weight_offsets[MOST_TAPS];
  A *totals; // of the gradient: a panel for each task and tap
  _Atomic bool spoiled;
} depthwise;

static inline bool is_depthwise(const correlation *c) {
  return OM_IS_FLOATING && c->ins == 1 && c->outs == 1 && c->batch && tap_count(c) &&
         tap_count(c) <= MOST_TAPS;
}

// Boxes of `pixels` outputs, whose copies hold `channels` for each input. Gives whether they fit.
OUT_OF_LINE bool plan_boxes(depthwise *job, const correlation *c, int64_t pixels, int64_t widest,
                            int64_t channels) {
  job->c = c, job->spoiled = false;
  job->tiling = cut_boxes(c, pixels, c->axes[1].outputs > 1 ? om_least(widest, pixels) : pixels, 1);
  double room = 1;
  for (int d = 0; d < SPACE; d++) room *= job->extent[d] = reach(&c->axes[d], job->tiling.size[d]);
  if (room > 64 * BOX_PIXELS) return false;
  job->boxes = c->batch * volume(job->tiling.count);
  int64_t taps[SPACE], strides[SPACE];
  for (int64_t d = SPACE - 1, stride = channels; d >= 0; stride *= job->extent[d--])
    taps[d] = c->axes[d].taps, strides[d] = c->axes[d].spacing * stride;
  list_pixels(job->tap_offsets, taps, strides);
  list_pixels(job->weight_offsets, taps, c->weight.space);
  return true;
}

static inline bool plan_depthwise(depthwise *job, const correlation *c) {
  const int64_t spread = om_least(c->axes[1].step, 4) * om_least(c->axes[2].step, 4);
  job->panels = om_pieces(c->groups, PANEL);
  return c->groups >= QUAD && plan_boxes(job, c, BOX_PIXELS / spread, 128, PANEL);
}

static inline double depthwise_cycles(const depthwise *job) {
  return (double)job->boxes * job->panels * volume(job->tiling.size) * (tap_count(job->c) + 8);
}

// Where each output of a box is in the result, and where its window starts among the copied inputs.
static inline void list_box(const depthwise *job, const box *b, int64_t *places, int64_t *starts) {
  int64_t strides[SPACE];
  for (int64_t d = SPACE - 1, stride = PANEL; d >= 0; stride *= job->extent[d--])
    strides[d] = job->c->axes[d].step * stride;
  list_pixels(places, b->size, job->c->output.space);
  list_pixels(starts, b->size, strides);
  for (int64_t i = volume(b->size), last = i - 1; i % PIXEL_RUN; i++)
    places[i] = places[last], starts[i] = starts[last];
}

// Gives whether all the outputs are finite.
OUT_OF_LINE bool apply_taps(T *to, const int64_t *places, const T *pixels, const int64_t *starts,
                            int64_t count, const T *weights, const int64_t *offsets, int64_t taps,
                            const T *bias) {
  vector poison = splat(0);
  for (int64_t i = 0; i < count; i += PIXEL_RUN) {
    const T *from[PIXEL_RUN];
    vector sums[PIXEL_RUN][2];
    UNROLLED for (int p = 0; p < PIXEL_RUN; p++) from[p] = pixels + starts[i + p],
                                                 sums[p][0] = load(bias),
                                                 sums[p][1] = load(bias + LANES);
    for (int64_t t = 0; t < taps; t++) UNROLLED for (int v = 0; v < 2; v++) {
        const vector weight = load(weights + t * PANEL + v * LANES);
        UNROLLED for (int p = 0; p < PIXEL_RUN; p++) sums[p][v] =
            multiply_add(load(from[p] + offsets[t] + v * LANES), weight, sums[p][v]);
      }
    vector all = splat(0);
    UNROLLED for (int p = 0; p < PIXEL_RUN; p++) {
      store(to + places[i + p], sums[p][0]), store(to + places[i + p] + LANES, sums[p][1]);
      all += sums[p][0] + sums[p][1];
    }
    poison = multiply_add(all, splat(0), poison);
  }
  return all_finite(poison);
}

static void depthwise_task(om_call *call, void *context, int64_t task) {
  depthwise *job = context;
  const correlation *c = job->c;
  const int64_t taps = tap_count(c), most = om_round_up(volume(job->tiling.size), PIXEL_RUN);
  T *const pixels = scratch(T, (volume(job->extent) + most + taps) * PANEL);
  T *const results = pixels + volume(job->extent) * PANEL, *const weights = results + most * PANEL;
  int64_t *const places = scratch(int64_t, 3 * most + job->extent[2]), *const starts =
                                                                           places + most;
  int64_t *const rows = starts + most, *const along = rows + most, across[PANEL], channels[PANEL];
  fill_steps(along, job->extent[2], c->input.space[2]), fill_steps(rows, most, PANEL);
  fill_steps(across, PANEL, c->weight_group_stride), fill_steps(channels, PANEL, c->output.channel);
  memset(weights, 0, taps * PANEL * sizeof(T));
  const int64_t units = job->boxes * job->panels, begin = om_share(units, job->tasks, task);
  box b = {0};
  for (int64_t unit = begin; unit < om_share(units, job->tasks, task + 1); unit++) {
    const int64_t channel = unit % job->panels * PANEL;
    const int64_t width = om_least(PANEL, c->groups - channel);
    if (unit == begin || !channel)
      b = box_at(c, &job->tiling, unit / job->panels), list_box(job, &b, places, starts);
    T bias[PANEL], *const output = box_start(&c->output, &b, channel);
    load_bias(bias, c, channel, width);
    pack(weights, PANEL, 0, c->weight.data + channel * c->weight_group_stride, job->weight_offsets,
         taps, across, width);
    gather_box(pixels, c, &b, job->extent, along, channel, width);
    const bool direct = c->output.channel == 1 && width == PANEL;
    if (!apply_taps(direct ? output : results, direct ? places : rows, pixels, starts,
                    volume(b.size), weights, job->tap_offsets, taps, bias))
      job->spoiled = true;
    if (!direct) unpack(output, places, volume(b.size), channels, width, results, PANEL);
  }
}

// Gives whether every output is finite. If not, the general method may do better with an overflow.
static inline bool correlate_depthwise(om_call *call, depthwise *job) {
  job->tasks = om_task_count(call, om_least(job->boxes * job->panels, 64), depthwise_cycles(job));
  om_parallel(call, job->tasks, depthwise_task, job);
  return !job->spoiled;
}

// Each panel of channels has `tasks` tasks, which share its boxes.
static void depthwise_gradient_task(om_call *call, void *context, int64_t task) {
  const depthwise *job = context;
  const correlation *c = job->c;
  const int64_t taps = tap_count(c), most = om_round_up(volume(job->tiling.size), PIXEL_RUN);
  const int64_t channel = task / job->tasks * PANEL, width = om_least(PANEL, c->groups - channel);
  T *const pixels = scratch(T, (volume(job->extent) + most) * PANEL);
  T *const grads = memset(pixels + volume(job->extent) * PANEL, 0, most * PANEL * sizeof(T));
  int64_t *const places = scratch(int64_t, 2 * most + job->extent[2]), *const starts =
                                                                           places + most;
  int64_t *const along = starts + most, channels[PANEL];
  fill_steps(along, job->extent[2], c->input.space[2]);
  fill_steps(channels, PANEL, c->output.channel);
  A *const totals = memset(job->totals + task * taps * PANEL, 0, taps * PANEL * sizeof(A));
  const int64_t end = om_share(job->boxes, job->tasks, task % job->tasks + 1);
  for (int64_t n = om_share(job->boxes, job->tasks, task % job->tasks); n < end; n++) {
    const box b = box_at(c, &job->tiling, n);
    const int64_t count = volume(b.size);
    list_box(job, &b, places, starts);
    gather_box(pixels, c, &b, job->extent, along, channel, width);
    pack(grads, PANEL, 0, box_start(&c->output, &b, channel), places, count, channels, width);
    for (int64_t t = 0; t < taps; t++) {
      const T *from = pixels + job->tap_offsets[t];
      vector sums[PIXEL_RUN][2] = {0};
      for (int64_t i = 0; i < count; i += PIXEL_RUN)
        UNROLLED for (int p = 0; p < PIXEL_RUN; p++)
            UNROLLED for (int v = 0; v < 2; v++) if (i + p < count) sums[p][v] =
                multiply_add(load(from + starts[i + p] + v * LANES),
                             load(grads + (i + p) * PANEL + v * LANES), sums[p][v]);
      T sum[PANEL];
      UNROLLED for (int v = 0; v < 2; v++)
          store(sum + v * LANES, (sums[0][v] + sums[1][v]) + (sums[2][v] + sums[3][v]));
      for (int j = 0; j < PANEL; j++) totals[t * PANEL + j] += sum[j];
    }
  }
}

static inline void depthwise_gradient(om_call *call, depthwise *job) {
  const correlation *c = job->c;
  const int64_t taps = tap_count(c), wanted = om_task_count(call, 32, depthwise_cycles(job));
  job->tasks = om_least(job->boxes, om_pieces(wanted, job->panels));
  job->totals = scratch(A, job->panels * job->tasks * taps * PANEL);
  om_parallel(call, job->panels * job->tasks, depthwise_gradient_task, job);
  for (int64_t channel = 0; channel < c->groups && !om_has_failed(call); channel++)
    for (int64_t t = 0; t < taps; t++) {
      A sum = 0;
      for (int64_t task = channel / PANEL * job->tasks, n = 0; n < job->tasks; n++)
        sum += job->totals[((task + n) * taps + t) * PANEL + channel % PANEL];
      c->weight.data[channel * c->weight_group_stride + job->weight_offsets[t]] = sum;
      job->spoiled |= !is_finite(sum);
    }
}
