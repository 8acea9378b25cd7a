// How a tensor lies in memory.
#pragma once

#include "opmill/abi.h"

// Whether its elements follow each other in row-major order, with no gaps.
static inline bool om_is_row_major(const om_tensor *tensor) {
  int64_t stride = om_itemsize(tensor->format);
  for (int d = tensor->ndim - 1; d >= 0; stride *= tensor->shape[d--])
    if (tensor->shape[d] != 1 && tensor->strides[d] != stride) return false;
  return true;
}
