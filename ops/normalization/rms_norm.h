// `rms_norm` for T, real or complex.
#pragma once

#ifdef OM_COMPLEX_T
// The squares are those of the elements and not of their moduli, so their mean is complex.
static inline void rms_norm(om_call *call, const om_tensor *input, const om_tensor *weight,
                            int64_t n, double eps, const om_tensor *out) {
  T *const room = scratch(T, 2 * n);
  const T *weights = weight ? om_read(call, weight, 0, n, OM_T, room + n) : NULL;
  for (int64_t start = 0, size = om_size(input); start < size; start += n) {
    const T *row = om_read(call, input, start, n, OM_T, room);
    long double _Complex total = 0;
    for (int64_t i = 0; i < n; i++) total += (long double _Complex)row[i] * row[i];
    const long double _Complex scale = 1 / __builtin_csqrtl(total / n + eps);
    for (int64_t i = 0; i < n; i++)
      room[i] = weights ? row[i] * scale * weights[i] : row[i] * scale;
    om_write(call, out, start, n, OM_T, room);
  }
}
#else
#include "row_norm.h"

static inline void rms_norm(om_call *call, const om_tensor *input, const om_tensor *weight,
                            int64_t n, double eps, const om_tensor *out) {
  layer_norm(call, input, weight, NULL, n, eps, false, out);
}
#endif
