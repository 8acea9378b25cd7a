// input @ weight.T + bias, for int8 weights with a scale for each group along the depth.
#pragma once

#include "weights.h"
#if T_IS_FLOAT
#include "weight_product.h"
#endif

// After an overflow: a sum of int8 values times their inputs may overflow where the scaled sum does
// not. It also gives the bias where there is no depth.
static inline void multiply_slowly(om_call *call, const weight_matrix *w, const om_tensor *input,
                                   const om_tensor *bias, const om_tensor *out) {
  double *const row = scratch(double, w->depth + w->outputs), *const sums = row + w->depth;
  for (int64_t i = 0, rows = om_size(out) / w->outputs; i < rows; i++) {
    const double *x =
        w->depth ? om_read(call, input, i * w->depth, w->depth, OM_FLOAT64, row) : row;
    const double *start = bias ? om_read(call, bias, 0, w->outputs, OM_FLOAT64, sums) : NULL;
    for (int64_t j = 0; j < w->outputs; j++) {
      double sum = start ? start[j] : 0;
      OM_WHOLE_VECTORS for (int64_t k = 0; k < w->depth; k++) sum +=
          x[k] * load_weight(OM_INT8, w->data + j * w->pitch + k * w->step) *
          w->scales[j * w->groups + k / w->group];
      sums[j] = sum;
    }
    om_write(call, out, i * w->outputs, w->outputs, OM_FLOAT64, sums);
  }
}

static inline void quantized_linear(om_call *call, const om_tensor *input, const om_tensor *weight,
                                    const om_tensor *scales, const om_tensor *bias,
                                    int64_t group_size, const om_tensor *out) {
  if (!om_size(out)) return;
  const int64_t depth = weight->shape[1];
  int64_t strides[2];
  const om_tensor dense = is_run_of(scales, OM_FLOAT32)
                              ? *scales
                              : stage(call, scales, OM_FLOAT32, STAGE_INPUT, strides);
  if (om_has_failed(call)) return;
  const weight_matrix w = {.data = weight->data,
                           .type = OM_INT8,
                           .outputs = weight->shape[0],
                           .depth = depth,
                           .pitch = weight->strides[0],
                           .step = weight->strides[1],
                           .scales = (const float *)dense.data,
                           .group = om_least(group_size, depth),
                           .groups = scales->shape[1]};
#if T_IS_FLOAT
  if (depth) return multiply_weights(call, true, &w, input, bias, 1, 1, out);
#endif
  multiply_slowly(call, &w, input, bias, out);
}
