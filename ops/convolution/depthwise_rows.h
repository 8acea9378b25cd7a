// A depthwise convolution of two axes whose channels are last needs no copy: depthwise_strips.h
// reads it in place.
#pragma once

#include "conv_boxes.h"
#include "depthwise_strips.h"

typedef struct {
  layer layer;
  int64_t rows, tasks;
  _Atomic bool overflowed;
} depthwise_rows;

static inline bool suits_strips(const correlation *c) {
  const window *deep = c->axes;
  return c->input.channel == 1 && c->output.channel == 1 && c->groups >= DEPTHWISE_BLOCK &&
         deep->taps == 1 && deep->outputs == 1 && deep->inputs == 1 && !deep->first &&
         c->batch * c->axes[1].outputs >= 4;
}

static void strips_task(om_call *call, void *context, int64_t task) {
  depthwise_rows *job = context;
  const int64_t blocks = depthwise_blocks(&job->layer);
  const portion part = {om_share(job->rows, job->tasks, task),
                        om_share(job->rows, job->tasks, task + 1), 0, blocks, blocks};
  clear_overflow();
  depthwise_portion(call, &job->layer, &part);
  if (clear_overflow()) job->overflowed = true;
}

static inline images as_images(const correlation *c, const image *of) {
  const double pixels = (double)c->batch * c->axes[1].inputs * c->axes[2].inputs;
  return (images){
      of->data, of->outer, of->space[1], of->space[2], 1, 0, exceeds_cache(pixels * c->groups)};
}

// `job->layer` has all but its weights and its bias.
static inline void run_strips(om_call *call, depthwise_rows *job, const correlation *c) {
  const int64_t channels = c->groups, taps = tap_count(c), width = c->axes[2].taps;
  T *const weights = scratch(T, (taps + 1) * channels), *const bias = weights + taps * channels;
  for (int64_t t = 0; t < taps; t++) {
    const T *from =
        c->weight.data + t / width * c->weight.space[1] + t % width * c->weight.space[2];
    OM_WHOLE_VECTORS for (int64_t n = 0; n < channels; n++) weights[t * channels + n] =
        from[n * c->weight_group_stride];
  }
  OM_WHOLE_VECTORS for (int64_t n = 0; n < channels; n++) bias[n] =
      c->bias ? c->bias[n * c->bias_stride] : 0;
  job->layer.weights = weights, job->layer.epilogue.bias = bias;
  job->tasks = om_task_count(call, om_least(job->rows, 64), layer_cycles(&job->layer, c->batch));
  om_parallel(call, job->tasks, strips_task, job);
}

// Gives false if a sum overflowed, with which the general method may do better.
static inline bool correlate_strips(om_call *call, const correlation *c) {
  depthwise_rows job = {.layer = {c->axes[1], c->axes[2], c->groups, 1, 1, .is_depthwise = true,
                                  .input = as_images(c, &c->input),
                                  .output = as_images(c, &c->output)},
                        .rows = c->batch * c->axes[1].outputs};
  run_strips(call, &job, c);
  return !job.overflowed;
}
