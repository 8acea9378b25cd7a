// A product of tensors whose axes carry labels, as in einsum.
#pragma once

#include "complex_product.h"

static inline void contract_pair(om_call *call, const labelled parts[OPERANDS], int labels, T alpha,
                                 T beta) {
  if (OM_IS_FLOATING && om_is_complex(parts[RESULT].tensor->format))
    return contract_complex(call, parts, labels, alpha, beta);
  contract_real(call, parts, labels, alpha, beta);
}

// Gives `made`, a product on the way to the result, the labels of the pair that are still in use,
// and room for its elements.
static void start_partial(om_call *call, labelled_view *made, const labelled pair[2],
                          const int64_t *uses, om_dtype type) {
  bool taken[MOST_LABELS] = {0};
  int ndim = 0;
  for (const labelled *part = pair; part < pair + 2; part++)
    for (int d = 0; d < part->tensor->ndim; d++) {
      const int64_t label = part->labels[d], size = part->tensor->shape[d];
      if (size == 1 || !uses[label] || taken[label]) continue;
      taken[label] = true, made->labels[ndim] = label, made->shape[ndim++] = size;
    }
  int64_t bytes = om_itemsize(type);
  for (int d = ndim - 1; d >= 0; d--)
    if (__builtin_mul_overflow(made->strides[d] = bytes, made->shape[d], &bytes))
      fail(MemoryError, "a product on the way to the result is too large");
  made->tensor = (om_tensor){scratch(char, bytes), type, ndim, made->shape, made->strides};
}

static inline void count_uses(int64_t *uses, const labelled *part, int change) {
  for (int d = 0; d < part->tensor->ndim; d++)
    uses[part->labels[d]] += part->tensor->shape[d] != 1 ? change : 0;
}

// After an overflow the whole call runs again wider, and a further product would clear the flag.
static inline bool goes_on(om_call *call) {
#ifdef OM_WIDER
  if (fetestexcept(FE_OVERFLOW)) return false;
#endif
  return !om_has_failed(call);
}

// Multiplies the factors one by one, in `order`, into the result of `parts`.
static void contract_chain(om_call *call, labelled parts[OPERANDS], const labelled *factors,
                           const int64_t *order, int64_t count, int labels) {
  const om_dtype type = om_is_complex(parts[RESULT].tensor->format) ? (om_dtype)COMPLEX_T : OM_T;
  labelled_view *const partials = scratch(labelled_view, 2);
  om_call owners[2] = {*call, *call}; // each frees its product once the next is made
  owners[0].scratch = owners[1].scratch = NULL;
  int64_t uses[MOST_LABELS] = {0};
  count_uses(uses, &parts[RESULT], 1);
  for (int64_t n = 1; n < count; n++) count_uses(uses, &factors[order[n]], 1);
  labelled step[OPERANDS] = {factors[order[0]]};
  for (int64_t n = 1; n < count - 1 && goes_on(call); n++) {
    om_call *owner = &owners[n % 2];
    step[RIGHT] = factors[order[n]];
    count_uses(uses, &step[RIGHT], -1);
    start_partial(owner, &partials[n % 2], step, uses, type);
    step[RESULT] = (labelled){&partials[n % 2].tensor, partials[n % 2].labels};
    if (!om_has_failed(call)) contract_pair(owner, step, labels, 1, 1);
    step[LEFT] = step[RESULT];
    call->runtime->release(&owners[1 - n % 2]);
  }
  parts[LEFT] = step[LEFT], parts[RIGHT] = factors[order[count - 1]];
  if (goes_on(call)) contract_pair(call, parts, labels, 1, 1);
  call->runtime->release(&owners[0]), call->runtime->release(&owners[1]);
}

// `labels` has those of each factor, each followed by a separator, and then those of `out`.
// With `others` there is no addend, and the factors are taken in `order`.
static inline void contract(om_call *call, const om_tensor *left, const om_tensor *right,
                            const om_tensor *others, int64_t other_count, const om_tensor *addend,
                            const int64_t *labels, int label_count, const int64_t *order, T alpha,
                            T beta, const om_tensor *out) {
  if (!om_size(out)) return;
  labelled pair[2], *factors = other_count ? scratch(labelled, 2 + other_count) : pair;
  bool is_empty = false;
  for (int64_t n = 0; n < 2 + other_count; labels += factors[n++].tensor->ndim + 1) {
    factors[n] = (labelled){n == 0 ? left : n == 1 ? right : &others[n - 2], labels};
    is_empty |= other_count && !om_size(factors[n].tensor);
  }
  labelled parts[OPERANDS] = {factors[0], factors[1], {out, labels}};
  if (addend && beta != 0) parts[ADDEND] = (labelled){addend, labels + out->ndim - addend->ndim};
  if (is_empty)
    memset(out->data, 0, om_size(out) * om_itemsize(out->format));
  else if (other_count)
    contract_chain(call, parts, factors, order, 2 + other_count, label_count);
  else
    contract_pair(call, parts, label_count, alpha, beta);
}
