// One step of each recurrent cell for one sequence, and the same step backwards.
//
// Going forwards, `gates` holds their sums and is left activated. Going back, `by_x` is the
// cotangent of x, and those of the state become those of the state before.
#pragma once

#include "opmill/math/exp.h"
#include "opmill/math/hyperbolic.h"

OUT_OF_LINE void apply_sigmoid(int64_t n, T *x) {
  for (int64_t j = 0; j < n; j++) x[j] = OM_GENERIC(sigmoid, *x)(x[j]);
}

OUT_OF_LINE void apply_tanh(int64_t n, T *x) {
  for (int64_t j = 0; j < n; j++) x[j] = OM_GENERIC(tanh, *x)(x[j]);
}

static inline void plain_step(int64_t n, bool is_relu, T *restrict gates, T *restrict hidden) {
  if (is_relu)
    for (int64_t j = 0; j < n; j++) gates[j] = gates[j] <= 0 ? 0 : gates[j];
  else
    apply_tanh(n, gates);
  memcpy(hidden, gates, n * sizeof(T));
}

OUT_OF_LINE void plain_step_back(int64_t n, bool is_relu, const T *restrict hidden,
                                 const T *restrict by_output, T *restrict by_hidden,
                                 T *restrict by_gates) {
  for (int64_t j = 0; j < n; j++) {
    const T h = hidden[j], dh = by_output[j] + by_hidden[j], through = dh * (1 - h * h);
    by_gates[j] = !is_relu ? through : h <= 0 ? 0 : dh;
    by_hidden[j] = 0;
  }
}

// `own` is the hidden state's share of the gates. `kept` gets the part that the reset gate scales.
OUT_OF_LINE void gru_step(int64_t n, T *restrict gates, const T *restrict own, T *restrict kept,
                          T *restrict hidden) {
  for (int64_t j = 0; j < 2 * n; j++) gates[j] += own[j];
  apply_sigmoid(2 * n, gates);
  T *const candidate = gates + 2 * n;
  for (int64_t j = 0; j < n; j++) candidate[j] += gates[j] * (kept[j] = own[2 * n + j]);
  apply_tanh(n, candidate);
  for (int64_t j = 0; j < n; j++)
    hidden[j] = candidate[j] + gates[n + j] * (hidden[j] - candidate[j]);
}

OUT_OF_LINE void gru_step_back(int64_t n, const T *restrict gates, const T *restrict kept,
                               const T *restrict before, const T *restrict by_output,
                               T *restrict by_hidden, T *restrict by_reset, T *restrict by_update,
                               T *restrict by_candidate, T *restrict by_kept) {
  for (int64_t j = 0; j < n; j++) {
    const T r = gates[j], z = gates[n + j], c = gates[2 * n + j];
    const T dh = by_output[j] + by_hidden[j], dc = dh * (1 - z) * (1 - c * c);
    by_reset[j] = dc * kept[j] * (r * (1 - r)), by_update[j] = dh * (before[j] - c) * (z * (1 - z));
    by_candidate[j] = dc, by_kept[j] = dc * r;
    by_hidden[j] = dh * z;
  }
}

// `kept` gets the cell state before the step.
OUT_OF_LINE void lstm_step(int64_t n, T *restrict gates, T *restrict kept, T *restrict cell,
                           T *restrict hidden) {
  apply_sigmoid(2 * n, gates), apply_tanh(n, gates + 2 * n), apply_sigmoid(n, gates + 3 * n);
  for (int64_t j = 0; j < n; j++) {
    kept[j] = cell[j];
    cell[j] = gates[n + j] * kept[j] + gates[j] * gates[2 * n + j];
    hidden[j] = gates[3 * n + j] * OM_GENERIC(tanh, *cell)(cell[j]);
  }
}

OUT_OF_LINE void lstm_step_back(int64_t n, const T *restrict gates, const T *restrict kept,
                                const T *restrict by_output, T *restrict by_hidden,
                                T *restrict by_cell, T *restrict by_input, T *restrict by_forget,
                                T *restrict by_candidate, T *restrict by_outlet) {
  for (int64_t j = 0; j < n; j++) {
    const T i = gates[j], f = gates[n + j], g = gates[2 * n + j], o = gates[3 * n + j];
    const T squashed = OM_GENERIC(tanh, *kept)(f * kept[j] + i * g);
    const T dh = by_output[j] + by_hidden[j], dc = by_cell[j] + dh * o * (1 - squashed * squashed);
    by_input[j] = dc * g * (i * (1 - i)), by_forget[j] = dc * kept[j] * (f * (1 - f));
    by_candidate[j] = dc * i * (1 - g * g), by_outlet[j] = dh * squashed * (o * (1 - o));
    by_cell[j] = dc * f, by_hidden[j] = 0;
  }
}
