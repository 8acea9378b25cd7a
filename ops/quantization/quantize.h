// Symmetric int8 quantisation: a group's largest magnitude becomes 127.
#pragma once

#include <float.h>

// The scale is rounded up, so that no value needs clamping, and it is 0 only for a group of zeros.
// So each weight is within half a scale of its value times the scale.
static inline void quantize_group(om_call *call, const T *weight, int64_t n, int8_t *values,
                                  float *scale) {
  T largest = 0;
  bool is_finite = true;
  for (int64_t k = 0; k < n; k++) {
    const T size = weight[k] < 0 ? -weight[k] : weight[k];
    largest = size > largest ? size : largest, is_finite &= size <= FLT_MAX;
  }
  if (!is_finite)
    fail(ArgumentError, "weight holds NaN, an infinity or a number beyond float32's range");
  float step = largest / 127.0;
  if (step * 127.0 < largest) step = om_from_bits_f32(om_to_bits_f32(step) + 1);
  if (step * 127.0 > FLT_MAX) step = om_from_bits_f32(om_to_bits_f32(step) - 1);
  const double reciprocal = step ? 1.0 / step : 0;
  for (int64_t k = 0; k < n; k++) values[k] = (int32_t)__builtin_rint(weight[k] * reciprocal);
  *scale = step;
}
