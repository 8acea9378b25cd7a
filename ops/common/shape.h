// Kernels that only rearrange elements, whatever their dtype: each is some strided copies.
#pragma once

#include "staging.h"
#include "tensors.h"

static inline void flip(om_call *call, const om_tensor *input, const int64_t *dims, int64_t count,
                        const om_tensor *out) {
  axes room;
  om_tensor from = editable(input, &room);
  for (const int64_t *d = dims; from.ndim && d < dims + count; d++) {
    from.data += (room.shape[*d] - 1) * room.strides[*d];
    room.strides[*d] = -room.strides[*d];
  }
  om_copy(call, out, &from);
}

// Each shifted axis from `d` on splits the copy in two. `shape` is that of both tensors.
static inline void roll_from(om_call *call, om_tensor to, om_tensor from, int64_t *shape,
                             const int64_t *shifts, int d) {
  while (d < to.ndim && !shifts[d]) d++;
  if (d == to.ndim) return om_copy(call, &to, &from);
  const int64_t size = shape[d], kept = size - shifts[d];
  om_tensor later = to, tail = from;
  later.data += shifts[d] * to.strides[d], tail.data += kept * from.strides[d];
  shape[d] = kept;
  roll_from(call, later, from, shape, shifts, d + 1);
  shape[d] = shifts[d];
  roll_from(call, to, tail, shape, shifts, d + 1);
  shape[d] = size;
}

// `shifts` has one for each axis, less than its size.
static inline void roll(om_call *call, const om_tensor *input, const int64_t *shifts,
                        const om_tensor *out) {
  axes room;
  om_tensor from = editable(input, &room), to = *out;
  to.shape = room.shape;
  roll_from(call, to, from, room.shape, shifts, 0);
}

static inline void roll_flattened(om_call *call, const om_tensor *input, int64_t shift,
                                  const om_tensor *out) {
  int64_t size = om_size(out), itemsize = om_itemsize(out->format), stride, strides[OM_MAX_DIMS];
  om_tensor from = {input->data, input->format, 1, &size, &stride};
  if (!has_one_stride(input, 0, input->ndim, &stride)) {
    from.data = stage(call, input, out->format, STAGE_INPUT, strides).data;
    from.format = out->format, stride = itemsize;
    if (!from.data) return;
  }
  roll(call, &from, &shift, &(om_tensor){out->data, out->format, 1, &size, &itemsize});
}

// The result's axes, each split in two: the input's axis and the one along which it repeats.
// Axes of size 1 are left out, so there are fewer than 64 for any result that can exist.
typedef struct {
  int ndim;
  int64_t shape[OM_MAX_DIMS], strides[OM_MAX_DIMS];
} repetition;

static inline void add_axis(repetition *view, int64_t size, int64_t stride) {
  if (size != 1) view->shape[view->ndim] = size, view->strides[view->ndim++] = stride;
}

static inline void copy_repeated(om_call *call, const om_tensor *input, const repetition *view,
                                 const om_tensor *out) {
  int64_t strides[OM_MAX_DIMS];
  const om_tensor to = dense(out->data, out->format, view->ndim, view->shape, strides);
  om_copy(call, &to, &(om_tensor){input->data, input->format, to.ndim, to.shape, view->strides});
}

// `times` has one for each axis of the result.
static inline void repeat(om_call *call, const om_tensor *input, const int64_t *times,
                          const om_tensor *out) {
  repetition view;
  view.ndim = 0;
  for (int d = 0, own = input->ndim - out->ndim; d < out->ndim; d++, own++) {
    add_axis(&view, times[d], 0);
    if (own >= 0) add_axis(&view, input->shape[own], input->strides[own]);
  }
  copy_repeated(call, input, &view, out);
}

static inline void repeat_each(om_call *call, const om_tensor *input, int64_t axis, int64_t times,
                               const om_tensor *out) {
  repetition view;
  view.ndim = 0;
  for (int d = 0; d < input->ndim; d++) {
    add_axis(&view, input->shape[d], input->strides[d]);
    if (d == axis) add_axis(&view, times, 0);
  }
  if (!input->ndim) add_axis(&view, times, 0);
  copy_repeated(call, input, &view, out);
}

// Positions `begin` up to `end` of `dim` come from `input`, or are zeros if that is NULL.
static inline void copy_band(om_call *call, const om_tensor *input, int64_t dim, int64_t begin,
                             int64_t end, const om_tensor *out) {
  if (begin == end) return;
  axes room;
  om_tensor to = editable(out, &room);
  to.data += begin * to.strides[dim], room.shape[dim] = end - begin;
  if (!input) return clear(call, &to);
  char *source = input->data + begin * input->strides[dim];
  om_copy(call, &to, &(om_tensor){source, input->format, to.ndim, to.shape, input->strides});
}

// `input`, or zeros, with `src` at every `step`th position of `dim` from `start`. If `src` has an
// axis too few, it lacks `dim`.
static inline void place_slice(om_call *call, const om_tensor *input, const om_tensor *src,
                               int64_t dim, int64_t start, int64_t step, const om_tensor *out) {
  if (!om_size(out)) return;
  const bool lacks_dim = src->ndim < out->ndim;
  const int64_t size = out->shape[dim], length = lacks_dim ? 1 : src->shape[dim];
  const bool leaves_gap = step == 1 && length * out->strides[dim] >= 256;
  copy_band(call, input, dim, 0, leaves_gap ? start : size, out);
  if (leaves_gap) copy_band(call, input, dim, start + length, size, out);
  if (!length) return;
  axes room;
  om_tensor to = editable(out, &room);
  to.data += start * to.strides[dim], to.ndim = src->ndim, to.shape = src->shape;
  if (length > 1) room.strides[dim] *= step;
  for (int d = dim; lacks_dim && d < to.ndim; d++) room.strides[d] = room.strides[d + 1];
  om_copy(call, &to, src);
}

// Writes the last axis of `src` along a diagonal.
static inline void write_diagonal(om_call *call, const om_tensor *src, int64_t offset, int64_t dim1,
                                  int64_t dim2, const om_tensor *out) {
  if (!om_size(src)) return;
  int64_t strides[OM_MAX_DIMS];
  int ndim = 0;
  for (int d = 0; d < out->ndim; d++)
    if (d != dim1 && d != dim2) strides[ndim++] = out->strides[d];
  strides[ndim++] = out->strides[dim1] + out->strides[dim2];
  char *corner = out->data + offset * (offset < 0 ? -out->strides[dim1] : out->strides[dim2]);
  om_copy(call, &(om_tensor){corner, out->format, ndim, src->shape, strides}, src);
}

// The same in zeros.
static inline void place_diagonal(om_call *call, const om_tensor *src, int64_t offset, int64_t dim1,
                                  int64_t dim2, const om_tensor *out) {
  clear(call, out);
  write_diagonal(call, src, offset, dim1, dim2, out);
}

// Zeros, with `src` at the start of every axis.
static inline void place_corner(om_call *call, const om_tensor *src, const om_tensor *out) {
  om_tensor corner = *out;
  corner.ndim = src->ndim, corner.shape = src->shape;
  clear(call, out);
  om_copy(call, &corner, src);
}
