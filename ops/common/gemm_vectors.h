// The vectors that dense kernels compute with, and how they get their operands as T.
#pragma once

#include "staging.h"
#include "widest_vectors.h"

// Shuffles are cheap only within 16 bytes: a quad. A panel is the width of a register tile.
enum { QUAD = 16 / sizeof(T), QUADS = LANES / QUAD, PANEL = 2 * LANES };

typedef T quad __attribute__((vector_size(16), aligned(sizeof(T))));

#define UNROLLED _Pragma("GCC unroll 16")
// For a function with several callers, or with loops that need every register.
#define OUT_OF_LINE static __attribute__((noinline, unused))

OM_MATH bool is_finite(T value) { return value - value == 0; }

#if __has_builtin(__builtin_shufflevector)
typedef float words __attribute__((vector_size(VECTOR_BYTES)));
typedef double pairs __attribute__((vector_size(VECTOR_BYTES)));
typedef double pair __attribute__((vector_size(16), aligned(sizeof(T))));
#define SHUFFLE(type, a, b, ...) (vector) __builtin_shufflevector((type)(a), (type)(b), __VA_ARGS__)
#define PAIR(from) (*(const pair *)(from))
#define TWO_PAIRS(low, high) __builtin_shufflevector(PAIR(low), PAIR(high), 0, 1, 2, 3)
#if VECTOR_BYTES == 64
#define LOW_WORDS 0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29
#define HIGH_WORDS 2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31
#define LOW_PAIRS 0, 8, 2, 10, 4, 12, 6, 14
#define HIGH_PAIRS 1, 9, 3, 11, 5, 13, 7, 15
#define JOINED(at)                                                                                 \
  __builtin_shufflevector(TWO_PAIRS(at[0], at[1]), TWO_PAIRS(at[2], at[3]), 0, 1, 2, 3, 4, 5, 6, 7)
#elif VECTOR_BYTES == 32
#define LOW_WORDS 0, 8, 1, 9, 4, 12, 5, 13
#define HIGH_WORDS 2, 10, 3, 11, 6, 14, 7, 15
#define LOW_PAIRS 0, 4, 2, 6
#define HIGH_PAIRS 1, 5, 3, 7
#define JOINED(at) TWO_PAIRS(at[0], at[1])
#else
#define LOW_WORDS 0, 4, 1, 5
#define HIGH_WORDS 2, 6, 3, 7
#define LOW_PAIRS 0, 2
#define HIGH_PAIRS 1, 3
#define JOINED(at) PAIR(at[0])
#endif

// A vector with a quad from each place.
OM_MATH vector load_quads(const T *const places[QUADS]) { return (vector)JOINED(places); }

// Transposes the square that the vectors' first quads make, that of their second, and so on.
OM_MATH void transpose_quads(vector v[4]) {
  if (QUAD == 2) {
    const vector low = SHUFFLE(pairs, v[0], v[1], LOW_PAIRS);
    v[1] = SHUFFLE(pairs, v[0], v[1], HIGH_PAIRS), v[0] = low;
    return;
  }
  const vector a = SHUFFLE(words, v[0], v[1], LOW_WORDS), b = SHUFFLE(words, v[2], v[3], LOW_WORDS);
  const vector c = SHUFFLE(words, v[0], v[1], HIGH_WORDS);
  const vector d = SHUFFLE(words, v[2], v[3], HIGH_WORDS);
  v[0] = SHUFFLE(pairs, a, b, LOW_PAIRS), v[1] = SHUFFLE(pairs, a, b, HIGH_PAIRS);
  v[2] = SHUFFLE(pairs, c, d, LOW_PAIRS), v[3] = SHUFFLE(pairs, c, d, HIGH_PAIRS);
}
#else // GCC before 12
OM_MATH vector load_quads(const T *const places[QUADS]) {
  vector joined;
  UNROLLED for (int l = 0; l < LANES; l++) joined[l] = places[l / QUAD][l % QUAD];
  return joined;
}

OM_MATH void transpose_quads(vector v[4]) {
  vector old[QUAD];
  memcpy(old, v, sizeof old);
  UNROLLED for (int q = 0; q < QUAD; q++) UNROLLED for (int l = 0; l < LANES; l++) v[q][l] =
      old[l % QUAD][l - l % QUAD + q];
}
#endif

// The sum of each of QUAD vectors, which it overwrites.
OM_MATH quad fold_vectors(vector v[4]) {
  transpose_quads(v);
  const union {
    vector whole;
    quad parts[QUADS];
  } sum = {QUAD == 2 ? v[0] + v[1] : (v[0] + v[1]) + (v[2] + v[3])};
  const quad low = QUADS > 1 ? sum.parts[0] + sum.parts[1 % QUADS] : sum.parts[0];
  return QUADS > 2 ? low + (sum.parts[2 % QUADS] + sum.parts[3 % QUADS]) : low;
}

// A tensor whose elements are T, with strides in elements: 0 along an axis of size 1.
typedef struct {
  T *data; // NULL for an absent tensor
  int ndim;
  const int64_t *shape;
  int64_t strides[OM_MAX_DIMS];
} array;

// The tensor's own memory if that holds T, and otherwise scratch space. Check om_has_failed after.
OUT_OF_LINE void open_array(om_call *call, array *opened, const om_tensor *tensor, bool reading) {
  opened->data = NULL, opened->ndim = 0;
  if (!tensor) return;
  int64_t strides[OM_MAX_DIMS];
  const int how = STAGE_BROADCAST | (reading ? STAGE_INPUT : 0);
  const om_tensor own = tensor->format == OM_T ? *tensor : stage(call, tensor, OM_T, how, strides);
  opened->data = (T *)own.data, opened->ndim = own.ndim, opened->shape = own.shape;
  for (int d = 0; d < own.ndim; d++)
    opened->strides[d] = own.shape[d] > 1 ? own.strides[d] / (int64_t)sizeof(T) : 0;
}

static inline void close_result(om_call *call, const array *opened, const om_tensor *tensor) {
  if (tensor->format == OM_T) return;
  int64_t strides[OM_MAX_DIMS];
  for (int d = 0; d < opened->ndim; d++) strides[d] = opened->strides[d] * (int64_t)sizeof(T);
  const om_tensor stand_in = {(char *)opened->data, OM_T, opened->ndim, opened->shape, strides};
  unstage(call, tensor, &stand_in);
}

// Where the matrix for item `index` of a batch starts. Each of its array's other axes has a size
// that divides the batch's, and neighbouring items share its positions.
static inline int64_t batch_offset(const int64_t *shape, const int64_t *strides, int own_ndim,
                                   const int64_t *batch, int ndim, int64_t index) {
  int64_t offset = 0;
  for (int d = own_ndim - 3; d >= 0 && index; d--) {
    const int64_t size = batch[--ndim], at = index % size;
    offset += (shape[d] == size ? at : at / (size / shape[d])) * strides[d];
    index /= size;
  }
  return offset;
}

static inline T *batch_item(const array *from, const int64_t *batch, int ndim, int64_t index) {
  return from->data + batch_offset(from->shape, from->strides, from->ndim, batch, ndim, index);
}

static inline int64_t batch_size(const om_tensor *matrices) {
  int64_t items = 1;
  for (int d = 0; d < matrices->ndim - 2; d++) items *= matrices->shape[d];
  return items;
}

// The stride of the axis `back` from the end, or 0 if there is none.
static inline int64_t stride_back(const array *of, int back) {
  return back <= of->ndim ? of->strides[of->ndim - back] : 0;
}
