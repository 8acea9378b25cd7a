// Matrices laid corner to corner along the diagonal of a matrix of zeros.
#pragma once

#include "../common/tensors.h"

// A block with too few axes gains leading ones.
static inline void block_diag(om_call *call, const om_tensor *blocks, int64_t count,
                              const om_tensor *out) {
  clear(call, out);
  int64_t offset = 0;
  for (const om_tensor *block = blocks; block < blocks + count; block++) {
    int64_t shape[2] = {1, 1};
    for (int d = 0; d < block->ndim; d++) shape[2 - block->ndim + d] = block->shape[d];
    if (om_size(block))
      om_copy(call, &(om_tensor){out->data + offset, out->format, 2, shape, out->strides}, block);
    offset += shape[0] * out->strides[0] + shape[1] * out->strides[1];
  }
}
