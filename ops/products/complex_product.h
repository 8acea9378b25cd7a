// A complex product as one real product of four times the work, in which each complex tensor has
// one more axis for its two parts. No sum is regrouped, so the real kernel's error bound holds.
//
// Usually the smaller factor's elements become the matrices [[re, im], [-im, re]], and the larger
// factor and the result are used where they are. That sums over the larger factor's parts, which
// suits it badly if it is dense along the result and is read just once. Then each part of the
// smaller factor is multiplied by it instead, and the two products are joined.
#pragma once

#include "../common/tensors.h"
#include "real_product.h"

enum { COMPLEX_T = OM_T == OM_FLOAT32 ? OM_COMPLEX64 : OM_COMPLEX128 };

typedef struct {
  om_tensor tensor;
  int64_t shape[OM_MAX_DIMS], strides[OM_MAX_DIMS], labels[OM_MAX_DIMS];
} labelled_view;

static inline void append_axis(labelled_view *view, int64_t size, int64_t stride, int64_t label) {
  const int d = view->tensor.ndim++;
  view->shape[d] = size, view->strides[d] = stride, view->labels[d] = label;
}

// Leaves out the axes of size 1, and all but one of an empty tensor's, so there is room for more.
static labelled as_real(labelled_view *view, const om_tensor *tensor, const int64_t *labels,
                        int64_t part_label) {
  const om_format format = om_part_format(tensor->format);
  const bool is_empty = !om_size(tensor);
  view->tensor = (om_tensor){tensor->data, format, 0, view->shape, view->strides};
  for (int d = 0; d < tensor->ndim; d++)
    if (is_empty ? !tensor->shape[d] && !view->tensor.ndim : tensor->shape[d] != 1)
      append_axis(view, tensor->shape[d], tensor->strides[d], labels[d]);
  append_axis(view, 2, om_itemsize(format), part_label);
  return (labelled){&view->tensor, view->labels};
}

// Two tensors of the shape of `like`, `*gap` bytes apart, which are dense in its order of axes.
static om_tensor two_like(om_call *call, const om_tensor *like, int64_t *strides, int64_t *gap) {
  int order[OM_MAX_DIMS];
  for (int d = 0; d < like->ndim; d++) {
    int at = d;
    for (; at && om_magnitude(like->strides[order[at - 1]]) >= om_magnitude(like->strides[d]); at--)
      order[at] = order[at - 1];
    order[at] = d;
  }
  *gap = 2 * sizeof(T);
  for (const int *d = order; d < order + like->ndim; d++) {
    strides[*d] = like->strides[*d] ? *gap : 0;
    *gap *= like->strides[*d] ? om_most(like->shape[*d], 1) : 1;
  }
  if (!om_size(like)) *gap = 0;
  return (om_tensor){(call->runtime->scratch)(call, 2, *gap), COMPLEX_T, like->ndim, like->shape,
                     strides};
}

// The label of a tensor's densest axis.
static inline int64_t innermost_label(const labelled *part) {
  int64_t label = UNSLICED, least = INT64_MAX;
  for (int d = 0; d < part->tensor->ndim; d++) {
    const int64_t stride = om_magnitude(part->tensor->strides[d]);
    if (part->tensor->shape[d] > 1 && stride && stride < least)
      least = stride, label = part->labels[d];
  }
  return label;
}

static void multiply_expanded(om_call *call, const labelled parts[OPERANDS], int small, int labels,
                              T alpha, T beta) {
  const int summed = labels, kept = labels + 1;
  int64_t strides[OM_MAX_DIMS], gap;
  const om_tensor rows = two_like(call, parts[small].tensor, strides, &gap);
  if (!rows.data) return;
  move_staged(call, parts[small].tensor, &rows, true);
  // A matrix's rows are adjacent in memory, or its columns are if the factor is dense along the
  // sum.
  const bool by_columns = !count_label(&parts[RESULT], innermost_label(&parts[small]));
  T *restrict first = (T *)rows.data, *restrict second = (T *)(rows.data + gap);
  const int64_t count = gap / sizeof(T);
  if (by_columns)
    for (int64_t i = 0; i < count; i += 2)
      second[i] = first[i + 1], second[i + 1] = first[i], first[i + 1] = -first[i + 1];
  else
    for (int64_t i = 0; i < count; i += 2) second[i] = -first[i + 1], second[i + 1] = first[i];
  labelled_view views[OPERANDS];
  labelled real[OPERANDS] = {{0}};
  for (int k = 0; k < OPERANDS; k++) {
    const bool is_summed = k == small ? by_columns : k == 1 - small;
    if (parts[k].tensor)
      real[k] = as_real(&views[k], k == small ? &rows : parts[k].tensor, parts[k].labels,
                        is_summed ? summed : kept);
  }
  append_axis(&views[small], 2, gap, by_columns ? kept : summed);
  contract_real(call, real, labels + 2, alpha, beta);
}

// Gives false, and writes no result, if one is not finite: the two products may overflow where
// their sum does not.
static bool multiply_by_parts(om_call *call, const labelled parts[OPERANDS], int small, int labels,
                              T alpha, T beta) {
  const int own = labels, kept = labels + 1;
  const om_tensor *result = parts[RESULT].tensor;
  int64_t strides[OM_MAX_DIMS], gap;
  const om_tensor products = two_like(call, result, strides, &gap);
  if (!products.data) return true;
  labelled_view views[OPERANDS];
  labelled real[OPERANDS] = {{0}};
  for (int k = 0; k <= RESULT; k++)
    real[k] = as_real(&views[k], k == RESULT ? &products : parts[k].tensor, parts[k].labels,
                      k == small ? own : kept);
  append_axis(&views[RESULT], 2, gap, own);
  contract_real(call, real, labels + 2, alpha, 1);
  if (om_has_failed(call)) return true;
  T *restrict first = (T *)products.data, *restrict second = (T *)(products.data + gap);
  const int64_t count = gap / sizeof(T);
  for (int64_t i = 0; i < count; i += 2) first[i] -= second[i + 1], first[i + 1] += second[i];
  if (parts[ADDEND].tensor) {
    om_tensor added = products;
    added.data = (char *)second;
    om_copy(call, &added, parts[ADDEND].tensor);
    for (int64_t i = 0; i < count; i++) first[i] += beta * second[i];
  }
  int spoilt = 0;
  for (int64_t i = 0; i < count; i++) spoilt |= first[i] - first[i] != 0;
  if (!spoilt) om_copy(call, result, &products);
  return !spoilt;
}

// As `contract_real`, for a complex result. Only a Python number among the others may be real.
OUT_OF_LINE void contract_complex(om_call *call, const labelled given[OPERANDS], int labels,
                                  T alpha, T beta) {
  labelled parts[OPERANDS];
  om_tensor numbers[OPERANDS];
  int64_t strides[OPERANDS][OM_MAX_DIMS];
  for (int k = 0; k < OPERANDS; k++) {
    parts[k] = given[k];
    if (!parts[k].tensor || om_is_complex(parts[k].tensor->format)) continue;
    numbers[k] = stage(call, parts[k].tensor, COMPLEX_T, STAGE_INPUT, strides[k]);
    parts[k].tensor = &numbers[k];
  }
  if (om_has_failed(call)) return;
  const int small = om_size(parts[LEFT].tensor) < om_size(parts[RIGHT].tensor) ? LEFT : RIGHT;
  const labelled *large = &parts[1 - small];
  const int64_t size = om_size(large->tensor), results = om_size(parts[RESULT].tensor);
  const bool is_along_result = count_label(&parts[RESULT], innermost_label(large));
  const bool is_thin = is_along_result && size >= 1024 && results <= size / 8;
  if (!is_thin || !multiply_by_parts(call, parts, small, labels, alpha, beta))
    multiply_expanded(call, parts, small, labels, alpha, beta);
}
