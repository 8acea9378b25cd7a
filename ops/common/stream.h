// A tensor as one row-major run of T: used in place where it is stored so, and otherwise converted
// a block at a time. Also the order in which to walk tensors so that they are stored so.
#pragma once

#include "staging.h"

enum { BLOCK = 2048 }; // elements: a few buffers of these stay in L1

typedef struct {
  om_tensor tensor;
  T *direct; // or NULL
  int64_t strides[OM_MAX_DIMS], shape[OM_MAX_DIMS];
} stream;

// The elements of a tensor where they are one run of T, and otherwise NULL.
static inline T *in_place(const om_tensor *tensor) {
  return is_run_of(tensor, OM_T) ? (T *)tensor->data : NULL;
}

// `order` lists the tensor's axes, outermost first; NULL keeps them as they are.
static inline void open_stream(stream *self, const om_tensor *tensor, const int *order) {
  self->tensor = permuted(tensor, order, self->shape, self->strides);
  self->direct = in_place(&self->tensor);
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

// All of a small tensor. NULL if it is absent, or if there is no memory, which fails the call.
static inline const T *fetch_all(om_call *call, const om_tensor *tensor) {
  if (!tensor) return NULL;
  const T *direct = in_place(tensor);
  int64_t strides[OM_MAX_DIMS];
  return direct ? direct : (const T *)stage(call, tensor, OM_T, STAGE_INPUT, strides).data;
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
