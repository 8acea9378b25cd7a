// A product of two tensors whose axes carry labels, as in einsum. Axes of one label are one loop.
#pragma once

#include "gemm.h"

// `labels` has one for each axis of left, right and out in turn, each below `count`.
static inline void contract(om_call *call, const om_tensor *left, const om_tensor *right,
                            const om_tensor *addend, const int64_t *labels, int count, T alpha,
                            T beta, const om_tensor *out) {
  if (!om_size(out)) return;
  const om_tensor *tensors[] = {left, right, out, beta == 0 ? NULL : addend};
  array arrays[OPERANDS];
  loop loops[OM_MAX_DIMS];
  T *data[OPERANDS];
  for (int l = 0; l < count; l++) loops[l] = (loop){1, {0}};
  for (int k = 0; k < OPERANDS; k++) {
    open_array(call, &arrays[k], tensors[k], k != RESULT);
    if (om_has_failed(call)) return;
    data[k] = arrays[k].data;
  }
  bool has_diagonal = false;
  for (int k = 0; k < OPERANDS; k++) {
    const array *each = &arrays[k];
    if (k == ADDEND) labels -= each->ndim; // it broadcasts to the result
    for (int d = 0; d < each->ndim; d++, labels++) {
      if (each->shape[d] == 1) continue;
      has_diagonal |= k == RESULT && loops[*labels].stride[k];
      loops[*labels].size = each->shape[d], loops[*labels].stride[k] += each->strides[d];
    }
  }
  if (has_diagonal) memset(data[RESULT], 0, om_size(out) * sizeof(T));
  multiply(call, loops, count, data, alpha, beta);
  close_result(call, &arrays[RESULT], out);
}
