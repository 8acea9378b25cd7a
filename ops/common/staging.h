// Staging: a tensor that is not stored as a kernel needs it gets a dense stand-in, in scratch
// memory. An input is copied to its stand-in first, and a result from it afterwards.
#pragma once

#include "opmill/strides.h"

// The same elements with the axes in `order`, outermost first; NULL keeps them as they are.
static inline om_tensor permuted(const om_tensor *tensor, const int *order, int64_t *shape,
                                 int64_t *strides) {
  for (int d = 0; d < tensor->ndim; d++) {
    const int own = order ? order[d] : d;
    shape[d] = tensor->shape[own], strides[d] = tensor->strides[own];
  }
  return (om_tensor){tensor->data, tensor->format, tensor->ndim, shape, strides};
}

static inline bool is_run_of(const om_tensor *tensor, om_format format) {
  return tensor->format == format && om_is_row_major(tensor);
}

// Copies between a tensor and its stand-in. An axis along which that repeats is moved once.
static __attribute__((noinline, unused)) void move_staged(om_call *call, const om_tensor *tensor,
                                                          const om_tensor *stand_in, bool reading) {
  int64_t shape[OM_MAX_DIMS];
  for (int d = 0; d < tensor->ndim; d++)
    shape[d] = stand_in->strides[d] ? tensor->shape[d] : om_least(tensor->shape[d], 1);
  om_tensor ours = *stand_in, theirs = *tensor;
  ours.shape = theirs.shape = shape;
  om_copy(call, reading ? &ours : &theirs, reading ? &theirs : &ours);
}

enum {
  STAGE_INPUT = 1,     // fill it from the tensor
  STAGE_BROADCAST = 2, // keep each stride of 0, so that a repeated element is converted once
};

// A row-major stand-in. Its data is NULL if there is no memory, which fails the call. `strides`
// is room for its own.
static inline om_tensor stage(om_call *call, const om_tensor *tensor, om_format format, int how,
                              int64_t *strides) {
  int64_t bytes = om_itemsize(format);
  for (int d = tensor->ndim - 1; d >= 0; d--) {
    const bool repeats = how & STAGE_BROADCAST && !tensor->strides[d];
    strides[d] = repeats ? 0 : bytes;
    bytes *= repeats ? 1 : om_most(tensor->shape[d], 1);
  }
  char *data = (call->runtime->scratch)(call, om_size(tensor) ? bytes : 0, 1);
  const om_tensor stand_in = {data, format, tensor->ndim, tensor->shape, strides};
  if (data && how & STAGE_INPUT) move_staged(call, tensor, &stand_in, true);
  return stand_in;
}

// Hands over a result, unless it was computed in place or the call has failed.
static inline void unstage(om_call *call, const om_tensor *tensor, const om_tensor *stand_in) {
  if (stand_in->data != tensor->data && !om_has_failed(call))
    move_staged(call, tensor, stand_in, false);
}
