// The strides of one tensor.
#pragma once

#include "opmill/abi.h"
#include "opmill/sizes.h"
#include "opmill/strides.h"

static inline int64_t om_element_count(int ndim, const int64_t *shape) {
  int64_t count = 1;
  for (int d = 0; d < ndim; d++) count *= shape[d];
  return count;
}

// Along the axis that is `back` from the last, in any shape that the tensor broadcasts to.
static inline int64_t om_broadcast_stride(const om_tensor *tensor, int back) {
  const int d = tensor->ndim - 1 - back;
  return d >= 0 && tensor->shape[d] != 1 ? tensor->strides[d] : 0;
}

// A row-major tensor with the shape of `like`, whose strides go in `storage`.
static inline om_tensor om_row_major(char *data, om_format format, const om_tensor *like,
                                     int64_t *storage) {
  int64_t stride = om_itemsize(format);
  for (int d = like->ndim - 1; d >= 0; stride *= like->shape[d--]) storage[d] = stride;
  return (om_tensor){data, format, like->ndim, like->shape, storage};
}
