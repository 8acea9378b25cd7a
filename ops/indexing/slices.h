// Writing one slice of an array, or of a copy of it.
#pragma once

#include "../common/shape.h"

// `src` goes at every `step`th position of `dim` from `start`. It may lack that axis.
static inline void slice_scatter(om_call *call, const om_tensor *input, const om_tensor *src,
                                 int64_t dim, int64_t start, int64_t step, const om_tensor *out) {
  if (out->data != input->data) return place_slice(call, input, src, dim, start, step, out);
  if (!om_size(src)) return;
  int64_t strides[OM_MAX_DIMS];
  const bool lacks_dim = src->ndim < out->ndim;
  for (int d = 0; d < src->ndim; d++) strides[d] = out->strides[d + (lacks_dim && d >= dim)];
  if (!lacks_dim && src->shape[dim] > 1) strides[dim] *= step;
  char *first = out->data + start * out->strides[dim];
  om_copy(call, &(om_tensor){first, out->format, src->ndim, src->shape, strides}, src);
}
