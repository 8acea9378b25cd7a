// Runs a product whose largest tensor is not stored as T one slice of the result at a time, so that
// a half-precision weight or image is never converted whole.
#pragma once

#include "gemm_plan.h"

enum { UNSLICED = -1 }; // the label of an axis that must stay whole
enum { CACHED_SLICE = 1 << 17, FEWEST_SLICES = 8, MANY_SLICES = 16 }; // the first is in elements

typedef struct {
  const om_tensor *tensor;
  const int64_t *labels; // one for each axis
} labelled;

// It stages whichever of `parts` do not hold T, and writes the whole of the result.
typedef void product_kernel(om_call *call, const labelled parts[OPERANDS], const void *context);

typedef struct {
  labelled parts[OPERANDS];
  product_kernel *kernel;
  const void *context;
  int64_t label, size, length; // of the sliced axis, and of a slice along it
} slicing;

// How many axes longer than 1 have the label.
static inline int count_label(const labelled *part, int64_t label) {
  int count = 0;
  for (int d = 0; part->tensor && d < part->tensor->ndim; d++)
    count += part->labels[d] == label && part->tensor->shape[d] != 1;
  return count;
}

// The elements that converting a tensor would make.
static inline int64_t staged_size(const om_tensor *tensor) {
  int64_t size = tensor && tensor->format != OM_T;
  for (int d = 0; size && d < tensor->ndim; d++) size *= tensor->strides[d] ? tensor->shape[d] : 1;
  return size;
}

// Describes an opened array as a tensor.
static inline om_tensor as_tensor(array *opened) {
  for (int d = 0; d < opened->ndim; d++) opened->strides[d] *= (int64_t)sizeof(T);
  return (om_tensor){(char *)opened->data, OM_T, opened->ndim, opened->shape, opened->strides};
}

static void run_slice(om_call *call, void *context, int64_t index) {
  const slicing *job = context;
  const int64_t begin = index * job->length;
  labelled parts[OPERANDS];
  om_tensor slices[OPERANDS];
  int64_t shapes[OPERANDS][OM_MAX_DIMS], strides[OM_MAX_DIMS];
  for (int k = 0; k < OPERANDS; k++) {
    parts[k] = job->parts[k];
    const om_tensor *whole = parts[k].tensor;
    if (!whole) continue;
    slices[k] = *whole, slices[k].shape = shapes[k], parts[k].tensor = &slices[k];
    for (int d = 0; d < whole->ndim; d++) {
      const bool is_cut = parts[k].labels[d] == job->label && whole->shape[d] != 1;
      shapes[k][d] = is_cut ? om_least(job->length, job->size - begin) : whole->shape[d];
      if (is_cut) slices[k].data += begin * whole->strides[d];
    }
  }
  // A product may add zeros to the gaps in its result, which here would be other tasks' slices.
  om_tensor dense = slices[RESULT];
  int64_t size = 1;
  for (int d = dense.ndim - 1; d >= 0; size *= dense.shape[d--]) strides[d] = size * sizeof(T);
  dense.data = (char *)scratch(T, size), dense.format = OM_T, dense.strides = strides;
  parts[RESULT].tensor = &dense;
  job->kernel(call, parts, job->context);
  if (!om_has_failed(call)) om_copy(call, &slices[RESULT], &dense);
}

// Chooses the outermost axis of `largest` that the result has, and that gives enough slices. Each
// slice reads the tensors that lack the axis again, so it is made larger than they are.
static inline bool choose_axis(slicing *job, const labelled *largest) {
  const om_tensor *tensor = largest->tensor;
  int64_t widest = 0;
  for (int d = 0; d < tensor->ndim; d++) {
    const int64_t label = largest->labels[d], size = tensor->shape[d];
    const int64_t stride = om_magnitude(tensor->strides[d]);
    if (stride <= widest || label == UNSLICED || count_label(&job->parts[RESULT], label) != 1)
      continue;
    double shared = 0;
    for (const labelled *part = job->parts; part < job->parts + OPERANDS; part++)
      if (part->tensor && !count_label(part, label)) shared += om_size(part->tensor);
    if (2 * shared > om_most(CACHED_SLICE, staged_size(tensor) / FEWEST_SLICES)) continue;
    const int64_t elements =
        om_most(CACHED_SLICE, om_least(8 * shared, staged_size(tensor) / FEWEST_SLICES));
    int64_t length = om_pieces(elements, staged_size(tensor) / size);
    // The last axes lie along a product's vectors, and a short run would waste its cache lines.
    if (stride < 64)
      length = om_round_up(length, 256);
    else if (size >= 64 * FEWEST_SLICES)
      length = om_round_up(length, 64);
    // Halves of a small tensor save enough, and each still has work for every thread.
    if (staged_size(tensor) < MANY_SLICES * CACHED_SLICE)
      length = om_pieces(size, 2);
    else if (om_pieces(size, length) < FEWEST_SLICES / 2)
      continue;
    job->label = label, job->size = size, job->length = length, widest = stride;
  }
  return widest;
}

OUT_OF_LINE void slice_along(om_call *call, slicing *job, const labelled *largest) {
  if (!choose_axis(job, largest)) return job->kernel(call, job->parts, job->context);
  const bool is_cached = staged_size(largest->tensor) / job->size * job->length <= 4 * CACHED_SLICE;
  array shared[OPERANDS];
  om_tensor converted[OPERANDS];
  for (int k = 0; k < OPERANDS; k++) {
    labelled *part = &job->parts[k];
    if (!staged_size(part->tensor) || count_label(part, job->label)) continue;
    open_array(call, &shared[k], part->tensor, true);
    if (om_has_failed(call)) return;
    converted[k] = as_tensor(&shared[k]), part->tensor = &converted[k];
  }
  // Threads share out many slices that fit their caches, and otherwise work together on each.
  const int64_t slices = om_pieces(job->size, job->length);
  if (is_cached && staged_size(largest->tensor) >= MANY_SLICES * CACHED_SLICE)
    return om_parallel(call, slices, run_slice, job);
  om_call own = *call;
  own.scratch = NULL;
  for (int64_t index = 0; index < slices && !om_has_failed(call); index++)
    run_slice(&own, job, index), call->runtime->release(&own);
}

// It slices only if a tensor has at least `least` elements to convert.
static inline void run_in_slices(om_call *call, const labelled parts[OPERANDS], int64_t least,
                                 product_kernel *kernel, const void *context) {
  const labelled *largest = parts;
  for (const labelled *part = parts + 1; part < parts + OPERANDS; part++)
    if (staged_size(part->tensor) > staged_size(largest->tensor)) largest = part;
  if (staged_size(largest->tensor) < least) return kernel(call, parts, context);
  slicing job = {.kernel = kernel, .context = context};
  memcpy(job.parts, parts, sizeof job.parts);
  slice_along(call, &job, largest);
}
