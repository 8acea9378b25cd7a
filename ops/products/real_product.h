// A product of two real tensors whose axes carry labels. Axes of one label are one loop.
#pragma once

#include "../quantization/half_product.h"
#include "gemm.h"
#include "slices.h"

enum { MOST_LABELS = 128 + 2 }; // a complex product adds two

typedef struct {
  int labels;
  T alpha, beta;
} contraction;

static void contract_slice(om_call *call, const labelled parts[OPERANDS], const void *context) {
  const contraction *job = context;
  const int labels = job->labels;
  array arrays[OPERANDS];
  loop loops[MOST_LABELS + 1];
  T *data[OPERANDS];
  bool has_diagonal = false;
  for (int l = 0; l < labels; l++) loops[l] = (loop){1, {0}};
  for (int k = 0; k < OPERANDS; k++) {
    array *each = &arrays[k];
    open_array(call, each, parts[k].tensor, k != RESULT);
    if (om_has_failed(call)) return;
    data[k] = each->data;
    for (int d = 0; d < each->ndim; d++) {
      if (each->shape[d] == 1) continue;
      loop *own = &loops[parts[k].labels[d]];
      has_diagonal |= k == RESULT && own->stride[k];
      own->size = each->shape[d], own->stride[k] += each->strides[d];
    }
  }
  if (has_diagonal) memset(data[RESULT], 0, om_size(parts[RESULT].tensor) * sizeof(T));
  loops[labels] = (loop){0, {0}}; // if alpha is 0 the sum is empty, so NaN in it has no effect
  multiply(call, loops, labels + (job->alpha == 0), data, job->alpha, job->beta);
  close_result(call, &arrays[RESULT], parts[RESULT].tensor);
}

// `parts` are the left and right factors, the result, and an addend that broadcasts to it.
OUT_OF_LINE void contract_real(om_call *call, const labelled parts[OPERANDS], int labels, T alpha,
                               T beta) {
  if (multiply_by_weights(call, parts, alpha, beta)) return;
  run_in_slices(call, parts, MANY_SLICES * CACHED_SLICE, contract_slice,
                &(contraction){labels, alpha, beta});
}
