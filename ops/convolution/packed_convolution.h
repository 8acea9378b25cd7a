// From the arguments of `_packed_convolution` to its layers.
#pragma once

#include "packed_layers.h"

// What `layers` holds for each, in order.
typedef struct {
  int64_t outs, groups, activation;
  struct {
    int64_t taps, step, spacing, before, after;
  } axes[2];
} layer_numbers;

typedef struct {
  const om_tensor *input, *weights, *biases, *bounds, *points, *gate, *residual;
  const int64_t *layers;
  int count;
  bool is_residual_first;
} packed_arguments;

// The elements in row-major order: in place if they are that already.
OUT_OF_LINE T *as_run(om_call *call, const om_tensor *tensor) {
  int64_t strides[OM_MAX_DIMS];
  if (!tensor) return NULL;
  return (T *)(is_run_of(tensor, OM_T) ? *tensor : stage(call, tensor, OM_T, STAGE_INPUT, strides))
      .data;
}

static inline images dense_images(T *data, int64_t height, int64_t width, int64_t channels) {
  return (images){data, height * width * channels, width * channels, channels, 1, 0, false};
}

// Only a few channels, as a picture has, are read where they lie if they are not last.
static inline images open_input(om_call *call, const om_tensor *input, const layer *l) {
  const int64_t *shape = input->shape, *strides = input->strides, size = sizeof(T);
  const bool is_last = shape[3] == 1 || strides[3] == size;
  const bool is_picture = shape[3] <= 8 && !is_dilated(l) && !l->gate && l->across.inputs > 1;
  if (input->format != OM_T || !(is_last || is_picture))
    return dense_images(as_run(call, input), shape[1], shape[2], shape[3]);
  return (images){(T *)input->data,
                  strides[0] / size,
                  strides[1] / size,
                  strides[2] / size,
                  is_last ? 1 : strides[3] / size,
                  0,
                  false};
}

// With few tiles, reading the larger weights takes longer than the products that they save.
static inline bool repays_winograd(const layer *l, int64_t batch) {
  const double tiles = (double)batch * tile_rows(l) * tile_columns(l);
  return (tiles + 8) * POINTS < 0.85 * 9 * batch * l->down.outputs * l->across.outputs;
}

static void packed_convolution(om_call *call, const packed_arguments *given, const om_tensor *out) {
  const int64_t *const shape = given->input->shape, batch = shape[0];
  int64_t sizes[] = {shape[1], shape[2]}, channels = shape[3], strides[OM_MAX_DIMS];
  layer layers[MOST_LAYERS], *const last = layers + given->count - 1;
  const T *const bounds = as_run(call, given->bounds);
  if (!bounds) return;
  for (int n = 0; n < given->count; n++) {
    layer_numbers own;
    memcpy(&own, given->layers + n * sizeof own / sizeof(int64_t), sizeof own);
    layer *const l = layers + n;
    *l = (layer){.groups = own.groups, .ins = channels / own.groups, .outs = own.outs / own.groups};
    for (int d = 0; d < 2; d++) {
      window *const w = d ? &l->across : &l->down;
      *w = (window){sizes[d], 0, own.axes[d].taps, own.axes[d].step, own.axes[d].spacing, 0};
      w->first = -own.axes[d].before;
      sizes[d] += own.axes[d].before + own.axes[d].after - reach(w, 1);
      sizes[d] = w->outputs = sizes[d] / w->step + 1;
    }
    l->is_depthwise = given->weights[n].ndim == 2, l->weights = as_run(call, given->weights + n);
    l->epilogue = (epilogue){.bias = as_run(call, given->biases + n), .activation = own.activation};
    l->epilogue.low = bounds[2 * n], l->epilogue.high = bounds[2 * n + 1];
    l->output = dense_images(NULL, sizes[0], sizes[1], channels = own.outs);
    l->output.is_large = exceeds_cache((double)batch * l->output.item);
  }
  if (repays_winograd(layers, batch)) layers->points = as_run(call, given->points);
  layers->gate = as_run(call, given->gate), layers->input = open_input(call, given->input, layers);
  layers->input.is_large = exceeds_cache(om_size(given->input));
  last->epilogue.residual = as_run(call, given->residual), last->epilogue.residual_pitch = channels;
  last->epilogue.is_residual_first = given->is_residual_first;
  const om_tensor result = out->format == OM_T ? *out : stage(call, out, OM_T, 0, strides);
  if (om_has_failed(call)) return;
  last->output.data = (T *)result.data;
  run_layers(call, layers, given->count, batch);
  unstage(call, out, &result);
}
