// A tensor as one row-major run of T: used in place where it is stored so, and otherwise converted
// a block at a time. Also the order in which to walk tensors so that they are stored so.
#pragma once

enum { BLOCK = 2048 }; // elements: a few buffers of these stay in L1

typedef struct {
  om_tensor tensor;
  T *direct; // or NULL
  int64_t strides[OM_MAX_DIMS], shape[OM_MAX_DIMS];
} stream;

// `order` lists the tensor's axes, outermost first; NULL keeps them as they are.
static inline void open_stream(stream *self, const om_tensor *tensor, const int *order) {
  bool is_dense = tensor->format == OM_T;
  int64_t dense = sizeof(T);
  for (int d = tensor->ndim - 1; d >= 0; d--) {
    const int own = order ? order[d] : d;
    const int64_t size = self->shape[d] = tensor->shape[own];
    is_dense &= ((self->strides[d] = tensor->strides[own]) == dense) | (size == 1);
    dense *= size;
  }
  self->tensor =
      (om_tensor){tensor->data, tensor->format, tensor->ndim, self->shape, self->strides};
  self->direct = is_dense ? (T *)tensor->data : NULL;
}

// om_write sends a result this large past the cache, which saves reading the memory it replaces.
static inline void bypass_cache_if_large(stream *out) {
  if (om_size(&out->tensor) * sizeof(T) >= 24 << 20) out->direct = NULL;
}

OM_MATH const T *fetch(const om_call *call, const stream *from, int64_t at, int64_t n, T *buffer) {
  return from->direct ? from->direct + at : om_read(call, &from->tensor, at, n, OM_T, buffer);
}

// Where to compute elements from `at`, before handing them to `deliver`.
OM_MATH T *room(const stream *to, int64_t at, T *buffer) {
  return to->direct ? to->direct + at : buffer;
}

OM_MATH void deliver(const om_call *call, const stream *to, int64_t at, int64_t n,
                     const T *buffer) {
  if (!to->direct) om_write(call, &to->tensor, at, n, OM_T, buffer);
}

// The elements of a tensor where they are one run of T, and otherwise NULL.
static inline T *in_place(const om_tensor *tensor) {
  int64_t dense = sizeof(T);
  for (int d = tensor->ndim - 1; d >= 0; dense *= tensor->shape[d--])
    if (tensor->strides[d] != dense && tensor->shape[d] != 1) return NULL;
  return tensor->format == OM_T ? (T *)tensor->data : NULL;
}

// All of a small tensor. NULL if it is absent, or if there is no memory, which fails the call.
static inline const T *fetch_all(om_call *call, const om_tensor *tensor) {
  if (!tensor) return NULL;
  const T *direct = in_place(tensor);
  if (direct) return direct;
  T *buffer = (call->runtime->scratch)(call, om_size(tensor), sizeof(T));
  return buffer ? om_read(call, tensor, 0, om_size(tensor), OM_T, buffer) : NULL;
}

// A tensor's axes by falling stride, but for the first `kept`, and how they lie around `axis`.
typedef struct {
  int order[OM_MAX_DIMS];
  int64_t outer, inner; // the elements before and after the axis, without the kept ones
} arrangement;

static inline void arrange(arrangement *self, const om_tensor *tensor, int axis, int kept) {
  int *order = self->order;
  for (int d = 0; d < tensor->ndim; d++) {
    int at = d;
    for (; at > kept; order[at] = order[at - 1], at--) {
      const int64_t before = om_magnitude(tensor->strides[order[at - 1]]);
      if (before >= om_magnitude(tensor->strides[d])) break;
    }
    order[at] = d;
  }
  self->outer = self->inner = 1;
  int64_t *side = &self->outer;
  for (int d = kept; d < tensor->ndim; d++)
    if (order[d] == axis)
      side = &self->inner;
    else
      *side *= tensor->shape[order[d]];
}

// As om_parallel, without its cost for one task.
OM_MATH void run_tasks(om_call *call, int64_t tasks, om_task *task, void *context) {
  tasks == 1 ? task(call, context, 0) : om_parallel(call, tasks, task, context);
}

// `count` items in `nearby` if they fit there, else in scratch memory.
#define small_or_scratch(nearby, count)                                                            \
  ((size_t)(count) <= sizeof(nearby) / sizeof *(nearby) ? (nearby)                                 \
                                                        : scratch(__typeof__(*(nearby)), count))
