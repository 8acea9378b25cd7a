// What follows a product while its sums are still in cache: bias, activation, factor and residual.
// Each activation has the bits of the op of its name.
#pragma once

#include "../common/gemm_vectors.h"
#include "../common/linkage.h"
#include "../common/vector.h"
#include "opmill/math/erf.h"
#include "opmill/math/hyperbolic.h"

// In the order of the schema's `Activation`.
enum {
  ACTIVATION_NONE,
  ACTIVATION_RELU,
  ACTIVATION_CLAMP,
  ACTIVATION_LEAKY_RELU,
  ACTIVATION_GELU,
  ACTIVATION_GELU_TANH,
  ACTIVATION_QUICK_GELU,
  ACTIVATION_SILU,
  ACTIVATION_SIGMOID,
  ACTIVATION_TANH,
  ACTIVATION_HARDSWISH,
  ACTIVATION_HARDSIGMOID
};

// activation(sum + bias) factor + residual, or with the residual inside the activation.
typedef struct {
  const T *bias, *residual, *factor; // at the block's first row and column, or NULL
  int64_t residual_pitch, factor_pitch;
  int activation;
  T low, high; // a clamp's bounds. `low` is also the slope of leaky_relu and quick_gelu
  bool is_residual_first;
} epilogue;

static inline epilogue epilogue_at(const epilogue *whole, int64_t row, int64_t column) {
  epilogue e = *whole;
  if (e.bias) e.bias += column;
  if (e.residual) e.residual += row * e.residual_pitch + column;
  if (e.factor) e.factor += row * e.factor_pitch + column;
  return e;
}

// Whether the activation is `clamped` between these two bounds, which is cheap enough for a tile.
static inline bool is_clamp(const epilogue *e) { return e->activation <= ACTIVATION_CLAMP; }

static inline T lower_bound(const epilogue *e) {
  return e->activation == ACTIVATION_CLAMP  ? e->low
         : e->activation == ACTIVATION_RELU ? 0
                                            : -(T)INFINITY;
}

static inline T upper_bound(const epilogue *e) {
  return e->activation == ACTIVATION_CLAMP ? e->high : (T)INFINITY;
}

// A NaN passes through.
OM_MATH vector clamped(vector value, vector low, vector high) {
  return smaller(high, larger(low, value));
}

// The lower limits keep -inf from giving NaN, where the result is already 0.
OM_MATH T activated(const int activation, T x, T low, T high) {
  switch (activation) {
  case ACTIVATION_LEAKY_RELU:
    return x > 0 ? x : x * low;
  case ACTIVATION_GELU:
    x = OM_GENERIC(at_least, x)(x, -40);
    return x * OM_GENERIC(normal_cdf, x)(x);
  case ACTIVATION_GELU_TANH:
    x = OM_GENERIC(at_least, x)(x, -40);
    return x * OM_GENERIC(sigmoid, x)(x * ((T)1.5957691216057308 + (T)0.07135481627260025 * x * x));
  case ACTIVATION_QUICK_GELU:
    return x * OM_GENERIC(sigmoid, x)(x * low);
  case ACTIVATION_SILU:
    x = OM_GENERIC(at_least, x)(x, -800);
    return x * OM_GENERIC(sigmoid, x)(x);
  case ACTIVATION_SIGMOID:
    return OM_GENERIC(sigmoid, x)(x);
  case ACTIVATION_TANH:
    return OM_GENERIC(tanh, x)(x);
  case ACTIVATION_HARDSWISH:
    return x <= -3 ? 0 : x >= 3 ? x : x * (x + 3) / 6;
  case ACTIVATION_HARDSIGMOID:
    return x <= -3 ? 0 : x >= 3 ? 1 : (x + 3) / 6;
  default:
    x = low > x ? low : x;
    return high < x ? high : x;
  }
}

// A run is whole pairs of vectors, so that two chains of a long function overlap.
OM_MATH void activate_as(const int activation, T *run, int64_t count, T low, T high) {
  for (T *end = run + count; run < end; run += PANEL)
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
      const T first = activated(activation, run[l], low, high);
      const T second = activated(activation, run[l + LANES], low, high);
      run[l] = first, run[l + LANES] = second;
    }
}

OUT_OF_LINE void activate(const epilogue *e, T *run, int64_t count) {
#define ACTIVATE(NAME)                                                                             \
  case ACTIVATION_##NAME:                                                                          \
    return activate_as(ACTIVATION_##NAME, run, count, e->low, e->high)
  switch (e->activation) {
    ACTIVATE(LEAKY_RELU);
    ACTIVATE(GELU);
    ACTIVATE(GELU_TANH);
    ACTIVATE(QUICK_GELU);
    ACTIVATE(SILU);
    ACTIVATE(SIGMOID);
    ACTIVATE(TANH);
    ACTIVATE(HARDSWISH);
    ACTIVATE(HARDSIGMOID);
  default:
    return activate_as(ACTIVATION_CLAMP, run, count, lower_bound(e), upper_bound(e));
  }
#undef ACTIVATE
}

OM_MATH void combine_run(T *run, const T *other, int64_t count, const bool multiplies) {
  int64_t j = 0;
  for (; j + LANES <= count; j += LANES)
    store(run + j, multiplies ? load(run + j) * load(other + j) : load(run + j) + load(other + j));
  OM_WHOLE_VECTORS for (; j < count; j++) run[j] =
      multiplies ? run[j] * other[j] : run[j] + other[j];
}

// Applies all of an epilogue, in place.
LINKED_ONCE(void, finish_rows, const epilogue *e, T *result, int64_t pitch, int64_t rows,
            int64_t columns) {
  const T *const before = e->is_residual_first ? e->residual : NULL;
  const T *const after = e->is_residual_first ? NULL : e->residual;
  for (int64_t i = 0; i < rows && (e->bias || before); i++) {
    if (e->bias) combine_run(result + i * pitch, e->bias, columns, false);
    if (before) combine_run(result + i * pitch, before + i * e->residual_pitch, columns, false);
  }
  const int64_t runs = pitch == columns ? 1 : rows, length = runs == 1 ? rows * columns : columns;
  const int64_t rest = length % PANEL, whole = length - rest;
  for (int64_t i = 0; i < runs && e->activation; i++) {
    T *const run = result + i * pitch;
    activate(e, run, whole);
    if (!rest) continue;
    T last[PANEL] = {0};
    memcpy(last, run + whole, rest * sizeof(T));
    activate(e, last, PANEL);
    memcpy(run + whole, last, rest * sizeof(T));
  }
  for (int64_t i = 0; i < rows && (e->factor || after); i++) {
    if (e->factor) combine_run(result + i * pitch, e->factor + i * e->factor_pitch, columns, true);
    if (after) combine_run(result + i * pitch, after + i * e->residual_pitch, columns, false);
  }
}
