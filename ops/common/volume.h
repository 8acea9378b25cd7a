// A tensor with up to three spatial axes as a dense (planes, depth, height, width, channels).
//
// One whose channels are last in memory keeps them last. Any other has one channel, and a plane for
// each of its own. A tensor that is not already so, in the kernel's type, goes through scratch.
#pragma once

enum { AXES = 3 };

typedef struct {
  void *data;
  int64_t sizes[AXES + 2];
  om_tensor dense;
  int64_t strides[OM_MAX_DIMS];
} volume;

static inline bool is_channels_last(const om_tensor *tensor, int rank) {
  const int channels = tensor->ndim - rank - 1;
  return channels >= 0 && tensor->shape[channels] > 1 &&
         tensor->strides[channels] == om_itemsize(tensor->format);
}

// The caller checks om_has_failed.
static inline void open_volume(om_call *call, const om_tensor *tensor, int rank, bool last,
                               om_format format, bool reading, volume *v) {
  const int split = tensor->ndim - rank, channels = last ? split - 1 : -1;
  for (int a = 0; a < AXES + 2; a++) v->sizes[a] = 1;
  int64_t stride = om_itemsize(format);
  bool is_dense = tensor->format == format;
  for (int step = tensor->ndim - !last; step >= 0; step--) {
    if (step == channels) continue;
    const int d = step == tensor->ndim ? channels : step;
    v->sizes[d == channels ? AXES + 1
             : d < split   ? 0
                           : AXES + 1 - tensor->ndim + d] *= tensor->shape[d];
    is_dense &= tensor->shape[d] == 1 || tensor->strides[d] == stride;
    v->strides[d] = stride;
    stride *= tensor->shape[d];
  }
  v->data = is_dense ? tensor->data : scratch(char, stride);
  v->dense = (om_tensor){v->data, format, tensor->ndim, tensor->shape, v->strides};
  if (reading && !is_dense) om_copy(call, &v->dense, tensor);
}

static inline void close_volume(om_call *call, const om_tensor *tensor, const volume *v) {
  if (!om_has_failed(call) && v->data != tensor->data) om_copy(call, tensor, &v->dense);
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
