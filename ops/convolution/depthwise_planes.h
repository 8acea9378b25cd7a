// A depthwise convolution whose rows are dense. Lanes run along a row, over a box of one channel
// that is copied with its padding. A stride of 2 takes every other lane of two vectors.
//
// An output is one chain of multiply-adds over its taps, starting from its bias.
#pragma once

#include "../products/lane_masks.h"
#include "conv_depthwise.h"

enum { PLANE_PIXELS = 4096, PLANE_RUN = 8 };
enum { LONG_CHAIN = 256 }; // beyond which the general method is more accurate

static inline bool plan_planes(depthwise *job, const correlation *c) {
  if (c->input.space[2] != 1 || c->output.space[2] != 1 || c->axes[2].step > 2) return false;
  if (c->groups < QUAD && tap_count(c) > LONG_CHAIN) return false;
  const int64_t pixels = PLANE_PIXELS / (om_least(c->axes[1].step, 4) * c->axes[2].step);
  job->panels = c->groups;
  return plan_boxes(job, c, pixels, 4 * 128, 1);
}

// Short rows are common, and are copied as two overlapping parts.
OM_MATH void copy_rows(T *to, int64_t to_pitch, const T *from, int64_t pitch, int64_t rows,
                       int64_t width) {
  for (; rows > 0; rows--, to += to_pitch, from += pitch) {
    if (width >= LANES) {
      for (int64_t x = 0; x < width - LANES; x += LANES) store(to + x, load(from + x));
      store(to + width - LANES, load(from + width - LANES));
      continue;
    }
    UNROLLED for (int part = LANES / 2; part; part /= 2) {
      if (width < part || width >= 2 * part) continue;
      memcpy(to, from, part * sizeof(T));
      memcpy(to + width - part, from + width - part, part * sizeof(T));
    }
  }
}

OM_MATH vector even_lanes(vector low, vector high) {
#ifdef __clang__
  vector picked;
  for (int l = 0; l < LANES; l++) picked[l] = l < LANES / 2 ? low[2 * l] : high[2 * l - LANES];
  return picked;
#else
  return __builtin_shuffle(low, high, 2 * lane_numbers());
#endif
}

// For each vector of sums, where its windows start and where it goes. The last of a row overlaps
// the one before it. Gives how many there are.
static inline int64_t list_vectors(const depthwise *job, const box *b, const int64_t *strides,
                                   int64_t *places, int64_t *starts) {
  const window *axes = job->c->axes;
  int64_t count = 0;
  for (int64_t z = 0; z < b->size[0]; z++)
    for (int64_t y = 0; y < b->size[1]; y++)
      for (int64_t next = 0; next < b->size[2]; next += LANES) {
        const int64_t x = om_most(0, om_least(next, b->size[2] - LANES));
        const int64_t row = z * axes[0].step * job->extent[1] + y * axes[1].step;
        OM_WHOLE_VECTORS for (int64_t half = 0; half < axes[2].step; half++, count++) {
          places[count] = z * strides[0] + y * strides[1] + x;
          starts[count] = row * job->extent[2] + x * axes[2].step + half * LANES;
        }
      }
  OM_WHOLE_VECTORS for (; count % PLANE_RUN; count++) {
    places[count] = places[count - axes[2].step], starts[count] = starts[count - axes[2].step];
  }
  return count;
}

// Gives whether all the sums are finite.
OUT_OF_LINE bool filter_box(const depthwise *job, T *to, const int64_t *places, const T *pixels,
                            const int64_t *starts, int64_t count, const T *weight, T bias) {
  const int64_t taps = tap_count(job->c);
  const bool halves = job->c->axes[2].step == 2;
  vector poison = splat(0);
  for (; count; count -= PLANE_RUN, places += PLANE_RUN, starts += PLANE_RUN) {
    vector sums[PLANE_RUN], all = splat(0);
    UNROLLED for (int p = 0; p < PLANE_RUN; p++) sums[p] = splat(bias);
    for (int64_t t = 0; t < taps; t++) {
      const vector factor = splat(weight[job->weight_offsets[t]]);
      const T *const from = pixels + job->tap_offsets[t];
      UNROLLED for (int p = 0; p < PLANE_RUN; p++) sums[p] =
          multiply_add(load(from + starts[p]), factor, sums[p]);
    }
    UNROLLED for (int p = 0; p < PLANE_RUN; p += 2) {
      all += sums[p] + sums[p + 1];
      if (halves)
        store(to + places[p], even_lanes(sums[p], sums[p + 1]));
      else
        store(to + places[p], sums[p]), store(to + places[p + 1], sums[p + 1]);
    }
    poison = multiply_add(all, splat(0), poison);
  }
  return !any_lane(poison != splat(0));
}

// A task takes the same box of one plane after another, so its lists and its padding stay.
static void planes_task(om_call *call, void *context, int64_t task) {
  depthwise *job = context;
  const correlation *c = job->c;
  const image *in = &c->input, *out = &c->output;
  const int64_t *extent = job->extent, *size = job->tiling.size, planes = c->batch * c->groups;
  const int64_t most = 2 * size[0] * size[1] * om_pieces(size[2], LANES) + PLANE_RUN;
  const int64_t room = om_round_up(volume(extent), LANES) + 2 * LANES;
  T *const pixels = scratch(T, room + size[0] * size[1] * LANES), *const narrow = pixels + room;
  int64_t *const places = scratch(int64_t, 2 * most), *const starts = places + most;
  const int64_t units = job->boxes * c->groups, end = om_share(units, job->tasks, task + 1);
  for (int64_t unit = om_share(units, job->tasks, task); unit < end;) {
    const box b = box_at(c, &job->tiling, unit / planes);
    const bool is_narrow = b.size[2] < LANES;
    const int64_t spread[] = {b.size[1] * LANES, LANES};
    const int64_t count = list_vectors(job, &b, is_narrow ? spread : out->space, places, starts);
    int64_t copied[SPACE], source = 0, target = 0;
    for (int d = 0; d < SPACE; d++) {
      const int64_t first = c->axes[d].first + b.origin[d] * c->axes[d].step;
      const int64_t skipped = om_least(om_most(0, -first), extent[d]);
      copied[d] = om_most(0, om_least(extent[d], c->axes[d].inputs - first) - skipped);
      source += (first + skipped) * in->space[d], target = target * extent[d] + skipped;
    }
    memset(pixels, 0, room * sizeof(T));
    int64_t item = unit % planes / c->groups, channel = unit % c->groups;
    for (; unit < end && item < c->batch; unit++) {
      for (int64_t z = 0; z < copied[0]; z++)
        copy_rows(pixels + target + z * extent[1] * extent[2], extent[2],
                  in->data + item * in->outer + channel * in->channel + source + z * in->space[0],
                  in->space[1], copied[1], copied[2]);
      T *const output = box_start(out, &b, channel) + item * out->outer;
      if (!filter_box(job, is_narrow ? narrow : output, places, pixels, starts, count,
                      c->weight.data + channel * c->weight_group_stride,
                      c->bias ? c->bias[channel * c->bias_stride] : 0))
        job->spoiled = true;
      for (int64_t z = 0; is_narrow && z < b.size[0]; z++)
        copy_rows(output + z * out->space[0], out->space[1], narrow + z * spread[0], LANES,
                  b.size[1], b.size[2]);
      if (++channel == c->groups) channel = 0, item++;
    }
  }
}

// Gives whether every output is finite.
static inline bool correlate_planes(om_call *call, depthwise *job) {
  const int64_t units = job->boxes * job->panels;
  job->tasks = om_task_count(call, om_least(units, 64), depthwise_cycles(job) / PANEL);
  om_parallel(call, job->tasks, planes_task, job);
  return !job->spoiled;
}
