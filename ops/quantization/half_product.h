// Finds the labelled products that are some rows times a matrix of weights.
#pragma once

#include "../products/slices.h"
#include "weights.h"

#if T_IS_FLOAT
#include "weight_product.h"

// Smaller float32 weights are likely to be in the cache, where streams gain nothing.
enum { FEWEST_HALF_WEIGHTS = 1 << 10, FEWEST_FLOAT32_WEIGHTS = 1 << 18, DEEPEST_GEMM = 1 << 14 };

// The one axis longer than 1 that has the label; -1 if there is none, and -2 if there are several.
static inline int find_label(const labelled *part, int64_t label) {
  int found = -1;
  for (int d = 0; d < part->tensor->ndim; d++)
    if (part->labels[d] == label && part->tensor->shape[d] != 1) found = found == -1 ? d : -2;
  return found;
}

typedef struct {
  om_tensor tensor;
  int64_t shape[OM_MAX_DIMS], strides[OM_MAX_DIMS];
} arranged;

// Views a part with the axes that the labels name. It repeats along those that it lacks.
OUT_OF_LINE bool arrange_axes(arranged *view, const labelled *part, const int64_t *labels,
                              const int64_t *shape, int ndim) {
  for (int d = 0; d < ndim; d++) {
    const int own = find_label(part, labels[d]);
    if (own == -2) return false;
    view->shape[d] = shape[d], view->strides[d] = own < 0 ? 0 : part->tensor->strides[own];
  }
  view->tensor =
      (om_tensor){part->tensor->data, part->tensor->format, ndim, view->shape, view->strides};
  return true;
}

// Gives false, having done nothing, unless the product has that form with `side` for its weights.
OUT_OF_LINE bool multiply_as_weights(om_call *call, const labelled parts[OPERANDS], int side,
                                     T alpha, T beta) {
  const labelled *weights = &parts[side], *input = &parts[1 - side], *result = &parts[RESULT];
  const om_tensor *matrix = weights->tensor;
  int across = -1, along = -1;
  for (int d = 0; d < matrix->ndim; d++) {
    if (matrix->shape[d] == 1) continue;
    const int in_result = find_label(result, weights->labels[d]),
              in_input = find_label(input, weights->labels[d]);
    if (across < 0 && in_result >= 0 && in_input == -1)
      across = d;
    else if (along < 0 && in_input >= 0 && in_result == -1)
      along = d;
    else
      return false;
  }
  if (across < 0 || along < 0) return false;
  const weight_matrix w = {.data = matrix->data,
                           .type = matrix->format,
                           .outputs = matrix->shape[across],
                           .depth = matrix->shape[along],
                           .pitch = matrix->strides[across],
                           .step = matrix->strides[along]};
  int64_t labels[OM_MAX_DIMS], shape[OM_MAX_DIMS], rows = 1;
  int last = 0;
  for (int d = 0; d < result->tensor->ndim; d++) {
    const int64_t label = result->labels[d], size = result->tensor->shape[d];
    if (size == 1 || label == weights->labels[across]) continue;
    if (find_label(input, label) < 0) return false;
    labels[last] = label, shape[last++] = size, rows *= size;
  }
  if (om_size(input->tensor) != rows * w.depth) return false;
  const bool is_dense = w.step == weight_bytes(w.type) || w.pitch == weight_bytes(w.type);
  const bool suits_gemm = w.type != OM_FLOAT32 && is_dense && alpha == 1 && beta == 1 &&
                          w.depth <= DEEPEST_GEMM && rows * w.depth <= 8 * om_size(matrix);
  if (w.type == OM_FLOAT32 && rows > 1) return false;
  if (!suits_gemm && !choose_gemv(false, &w, rows)) return false;
  arranged x, addend, out;
  labels[last] = weights->labels[along], shape[last] = w.depth;
  if (!arrange_axes(&x, input, labels, shape, last + 1)) return false;
  labels[last] = weights->labels[across], shape[last] = w.outputs;
  if (!arrange_axes(&out, result, labels, shape, last + 1)) return false;
  if (parts[ADDEND].tensor) {
    if (!arrange_axes(&addend, &parts[ADDEND], labels, shape, last + 1)) return false;
    int64_t varies = 0;
    for (int d = 0; d < last; d++) varies |= addend.strides[d];
    for (int d = 0; d < last && !varies; d++) addend.shape[d] = 1;
  }
  multiply_weights(call, false, &w, &x.tensor, parts[ADDEND].tensor ? &addend.tensor : NULL, alpha,
                   beta, &out.tensor);
  return true;
}

// Does a product whose larger factor is a half-precision matrix, or one row times a large float32
// one. Gives false for any other.
static inline bool multiply_by_weights(om_call *call, const labelled parts[OPERANDS], T alpha,
                                       T beta) {
  if (alpha == 0) return false;
  const int64_t left = om_size(parts[LEFT].tensor), right = om_size(parts[RIGHT].tensor);
  const int64_t size = om_most(left, right);
  if (size < FEWEST_HALF_WEIGHTS || !left || !right) return false;
  // Under a long prompt the weights are the smaller factor.
  const bool is_mixed =
      (parts[LEFT].tensor->format == OM_FLOAT32) != (parts[RIGHT].tensor->format == OM_FLOAT32);
  const int side = is_mixed ? parts[LEFT].tensor->format == OM_FLOAT32 : right >= left;
  const om_format format = parts[side].tensor->format;
  const bool is_half = format == OM_FLOAT16 || format == OM_BFLOAT16;
  if (!is_half && (format != OM_FLOAT32 || size < FEWEST_FLOAT32_WEIGHTS)) return false;
  return multiply_as_weights(call, parts, side, alpha, beta);
}
#else
static inline bool multiply_by_weights(om_call *call, const labelled *parts, T alpha, T beta) {
  return (void)call, (void)parts, (void)alpha, (void)beta, false;
}
#endif
