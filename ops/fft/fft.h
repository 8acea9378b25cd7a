// Discrete Fourier transforms over any axes, one axis after another.
//
// Every length takes n log n time. The error, relative to the norm of a line's result, is a small
// multiple of epsilon sqrt(log n).
#pragma once

#include "axis.h"

// An array of T or of pairs of T, with strides in bytes.
typedef struct {
  char *data;
  int parts, ndim;
  int64_t shape[OM_MAX_DIMS], strides[OM_MAX_DIMS];
} fft_array;

static inline om_format format_of(int parts) {
  return parts == 1 ? OM_T : sizeof(T) == 4 ? OM_COMPLEX64 : OM_COMPLEX128;
}

static inline om_tensor as_tensor(const fft_array *array) {
  return (om_tensor){array->data, format_of(array->parts), array->ndim, array->shape,
                     array->strides};
}

static void describe(fft_array *array, const om_tensor *tensor) {
  const om_dtype dtype = tensor->format & OM_DTYPE_MASK;
  array->data = tensor->data, array->ndim = tensor->ndim;
  array->parts = dtype == OM_COMPLEX64 || dtype == OM_COMPLEX128 ? 2 : 1;
  memcpy(array->shape, tensor->shape, tensor->ndim * sizeof(int64_t));
  memcpy(array->strides, tensor->strides, tensor->ndim * sizeof(int64_t));
}

// Gives the array row-major scratch space of its own, or raises.
static bool allocate(om_call *call, fft_array *array) {
  int64_t size = 1;
  for (int d = array->ndim - 1; d >= 0; size *= array->shape[d--])
    array->strides[d] = size * array->parts * sizeof(T);
  return (array->data = (call->runtime->scratch)(call, size, array->parts * sizeof(T)));
}

static inline void take_side(axis_array *side, const fft_array *array, int64_t dim,
                             int64_t length) {
  side->data = (T *)array->data, side->parts = array->parts, side->length = length;
  side->stride = array->strides[dim] / (int64_t)sizeof(T), side->batch_strides[0] = 0;
}

// Transforms `from` along `dim` into the first corner of `to`, and leaves `from` as that corner.
static void advance(om_call *call, axis_job *job, fft_array *from, const fft_array *to,
                    int64_t dim) {
  take_side(&job->in, from, dim, from->shape[dim]), take_side(&job->out, to, dim, to->shape[dim]);
  int64_t *in_strides = job->in.batch_strides, *out_strides = job->out.batch_strides;
  int last = 0;
  job->batch = job->batch_shape[0] = 1;
  for (int d = 0; d < from->ndim; d++) {
    const int64_t size = from->shape[d], item = sizeof(T);
    const int64_t in = from->strides[d] / item, out = to->strides[d] / item;
    if (d == dim || size == 1) continue;
    if (job->batch > 1 && (in_strides[last] != in * size || out_strides[last] != out * size))
      job->batch_shape[++last] = 1;
    job->batch_shape[last] *= size, job->batch *= size;
    in_strides[last] = in, out_strides[last] = out;
  }
  job->batch_ndim = last + 1;
  transform_axis(call, job);
  from->data = to->data, from->parts = to->parts, from->shape[dim] = to->shape[dim];
  memcpy(from->strides, to->strides, to->ndim * sizeof(int64_t));
}

// The transform over `dims`, cropped or padded to `sizes`, of an input with elements. The last of
// those axes is the halved one: `out` may have only its first bins, or be real and made from them.
// The input is divided by `headroom`, a power of two, and the result multiplied. Gives whether
// anything overflowed.
static bool transform_axes(om_call *call, const om_tensor *input, const int64_t *sizes,
                           const int64_t *dims, int64_t count, bool inverse, double scale,
                           double weight, double headroom, const om_tensor *out) {
  fft_array from, to, between;
  describe(&from, input), describe(&to, out);
  const bool to_real = to.parts == 1;
  const int64_t last = count - 1;
  for (int64_t i = 0; i < count; i++) {
    const int64_t needed = to_real && i == last ? sizes[i] / 2 + 1 : sizes[i];
    if (from.shape[dims[i]] > needed) from.shape[dims[i]] = needed;
  }
  if (to_real) from.parts = 2;
  if (input->format != format_of(from.parts) || headroom > 1) {
    const om_tensor cropped = {input->data, input->format, from.ndim, from.shape, input->strides};
    if (!allocate(call, &from)) return false;
    const om_tensor converted = as_tensor(&from);
    om_copy(call, &converted, &cropped);
    const int64_t numbers = headroom > 1 ? om_size(&converted) * from.parts : 0;
    for (int64_t i = 0; i < numbers; i++) ((T *)from.data)[i] /= headroom;
  }
  const bool converts_out = out->format != format_of(to.parts);
  if (converts_out && !allocate(call, &to)) return false;
  if (to_real && last) {
    between = to, between.parts = 2, between.shape[dims[last]] = from.shape[dims[last]];
    if (!allocate(call, &between)) return false;
  }
  axis_job job;
  job.inverse = inverse;
  take_overflow();
  for (int64_t step = 0; step < count && !om_has_failed(call); step++) {
    const int64_t i = to_real ? step : last - step;
    job.n = sizes[i], job.weight = i == last ? weight : 1;
    job.scale = (step ? 1 : scale) * (step == last ? headroom : 1);
    advance(call, &job, &from, to_real && i < last ? &between : &to, dims[i]);
  }
  const bool overflowed = take_overflow();
  const om_tensor result = as_tensor(&to);
  if (converts_out && !om_has_failed(call)) om_copy(call, out, &result);
  return overflowed && !om_has_failed(call);
}

// No sum is more than a few times the largest point times the square of the number of points.
static void fft(om_call *call, const om_tensor *input, const int64_t *sizes, const int64_t *dims,
                int64_t count, bool inverse, double scale, double weight, const om_tensor *out) {
  if (!transform_axes(call, input, sizes, dims, count, inverse, scale, weight, 1, out)) return;
  double headroom = 16;
  for (int64_t i = 0; i < count; i++)
    for (int64_t rest = sizes[i] - 1; rest; rest /= 2) headroom *= 4;
  transform_axes(call, input, sizes, dims, count, inverse, scale, weight, headroom, out);
}
