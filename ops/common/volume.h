// A tensor with up to three spatial axes as a dense (planes, depth, height, width, channels).
//
// One whose channels are last in memory keeps them last. Any other has one channel, and a plane for
// each of its own. A tensor that is not already so, in the kernel's type, goes through scratch:
// all at once, or if only its dtype differs and the kernel can, a part at a time.
#pragma once

#include "staging.h"

enum { AXES = 3 };

typedef struct {
  void *data; // NULL until it is staged
  int64_t sizes[AXES + 2];
  om_tensor given, dense; // both with their axes in the volume's order
  int64_t shape[OM_MAX_DIMS], given_strides[OM_MAX_DIMS], dense_strides[OM_MAX_DIMS];
} volume;

// Of a dense result: whether `layout` gave it this order, which the kernel then follows.
static inline bool is_channels_last(const om_tensor *tensor, int rank) {
  const int channels = tensor->ndim - rank - 1;
  return channels >= 0 && tensor->shape[channels] > 1 &&
         tensor->strides[channels] == om_itemsize(tensor->format);
}

// Stages nothing. Gives whether the kernel could convert it in parts, being large and row-major.
static inline bool view_volume(const om_tensor *tensor, int rank, bool last, om_format format,
                               volume *v) {
  const int planes = tensor->ndim - rank - last; // how many axes they have
  int order[OM_MAX_DIMS];
  for (int a = 0; a < AXES + 2; a++) v->sizes[a] = 1;
  for (int d = 0; d < tensor->ndim; d++) {
    order[d] = d < planes ? d : d < planes + rank ? d + last : planes;
    v->sizes[d < planes ? 0 : AXES + 1 - rank + d - planes] *= tensor->shape[order[d]];
  }
  v->given = last ? permuted(tensor, order, v->shape, v->given_strides) : *tensor;
  v->data = is_run_of(&v->given, format) ? tensor->data : NULL;
  return !v->data && om_size(tensor) > 1 << 15 && om_is_row_major(&v->given);
}

// The caller checks om_has_failed.
static inline void stage_volume(om_call *call, om_format format, bool reading, volume *v) {
  if (v->data) return;
  v->dense = stage(call, &v->given, format, reading ? STAGE_INPUT : 0, v->dense_strides);
  v->data = v->dense.data;
}

static inline void open_volume(om_call *call, const om_tensor *tensor, int rank, bool last,
                               om_format format, bool reading, volume *v) {
  view_volume(tensor, rank, last, format, v);
  stage_volume(call, format, reading, v);
}

static inline void close_volume(om_call *call, const om_tensor *tensor, const volume *v) {
  if (v->data && v->data != tensor->data) unstage(call, &v->given, &v->dense);
}

// The rows of a volume, in order: which plane each is in, and where.
typedef struct {
  int64_t plane, z, y;
} row_place;

static inline row_place place_of_row(const int64_t *sizes, int64_t row) {
  if (!row) return (row_place){0, 0, 0};
  return (row_place){row / sizes[2] / sizes[1], row / sizes[2] % sizes[1], row % sizes[2]};
}

static inline void next_row(const int64_t *sizes, row_place *at) {
  if (++at->y < sizes[2]) return;
  at->y = 0;
  if (++at->z == sizes[1]) at->z = 0, at->plane++;
}
