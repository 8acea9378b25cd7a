// Views of a kernel's tensors, made without touching their elements.
#pragma once

#define INLINE static inline __attribute__((always_inline))

// Room for the shape and strides of a view.
typedef struct {
  int64_t shape[OM_MAX_DIMS], strides[OM_MAX_DIMS];
} axes;

static inline int64_t size_after(const om_tensor *tensor, int dim) {
  int64_t size = 1;
  for (int d = dim + 1; d < tensor->ndim; d++) size *= tensor->shape[d];
  return size;
}

static inline om_dtype dtype_of(const om_tensor *tensor) { return tensor->format & OM_DTYPE_MASK; }

// The same elements, with a shape and strides that can be changed through `room`.
static inline om_tensor editable(const om_tensor *tensor, axes *room) {
  for (int d = 0; d < tensor->ndim; d++)
    room->shape[d] = tensor->shape[d], room->strides[d] = tensor->strides[d];
  return (om_tensor){tensor->data, tensor->format, tensor->ndim, room->shape, room->strides};
}

static inline om_tensor dense(void *data, om_format format, int ndim, const int64_t *shape,
                              int64_t *strides) {
  int64_t stride = om_itemsize(format);
  for (int d = ndim - 1; d >= 0; stride *= shape[d--]) strides[d] = stride;
  return (om_tensor){data, format, ndim, shape, strides};
}

// The stride on the axis `back` from the last, as broadcasting sees it.
static inline int64_t stride_from_back(const om_tensor *tensor, int back) {
  const int d = tensor->ndim - 1 - back;
  return d >= 0 && tensor->shape[d] != 1 ? tensor->strides[d] : 0;
}

static inline om_tensor broadcast_to(const om_tensor *tensor, int ndim, const int64_t *shape,
                                     int64_t *strides) {
  for (int d = 0; d < ndim; d++) strides[d] = stride_from_back(tensor, ndim - 1 - d);
  return (om_tensor){tensor->data, tensor->format, ndim, shape, strides};
}

// Whether one stride crosses the axes from `first` up to `end` in row-major order.
static inline bool has_one_stride(const om_tensor *tensor, int first, int end, int64_t *stride) {
  int64_t size = 1;
  *stride = om_itemsize(tensor->format);
  for (int d = end - 1; d >= first; size *= tensor->shape[d--]) {
    if (size == 1) *stride = tensor->strides[d];
    if (tensor->shape[d] != 1 && tensor->strides[d] != *stride * size) return false;
  }
  return true;
}

static inline void clear(om_call *call, const om_tensor *tensor) {
  static const int64_t zero[OM_MAX_ITEMSIZE / 8];
  om_copy(call, tensor, &(om_tensor){(char *)zero, dtype_of(tensor), 0, NULL, NULL});
}

// Short runs are moved as two pieces that may overlap, which is quicker than calling memcpy.
INLINE void copy_bytes(char *restrict to, const char *restrict from, int64_t bytes) {
  if (bytes > 64)
    memcpy(to, from, bytes);
  else if (bytes >= 32)
    memcpy(to, from, 32), memcpy(to + bytes - 32, from + bytes - 32, 32);
  else if (bytes >= 16)
    memcpy(to, from, 16), memcpy(to + bytes - 16, from + bytes - 16, 16);
  else if (bytes >= 8)
    memcpy(to, from, 8), memcpy(to + bytes - 8, from + bytes - 8, 8);
  else if (bytes >= 4)
    memcpy(to, from, 4), memcpy(to + bytes - 4, from + bytes - 4, 4);
  else if (bytes)
    to[0] = from[0], to[bytes / 2] = from[bytes / 2], to[bytes - 1] = from[bytes - 1];
}
