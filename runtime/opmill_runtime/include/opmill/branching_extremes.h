// Minima and maxima that test for a NaN with a branch. A recurrence then waits for one instruction,
// where a select would put a comparison and a blend in its way. The results are the same.
#pragma once

#include "opmill/scalar.h"

#define OM_RARELY(condition) __builtin_expect_with_probability(condition, 0, 0.9999)

#define OM_BRANCHING(name, s, T, nan, order)                                                       \
  OM_MATH T om_branching_##name##_##s(T a, T b) {                                                  \
    const T picked = a order b ? a : b;                                                            \
    return OM_RARELY(nan != nan) ? a : picked;                                                     \
  }
#define OM_BRANCHING_EXTREMES(s, T)                                                                \
  OM_BRANCHING(maximum, s, T, a, >)                                                                \
  OM_BRANCHING(minimum, s, T, a, <)                                                                \
  OM_BRANCHING(fmax, s, T, b, >)                                                                   \
  OM_BRANCHING(fmin, s, T, b, <)

OM_BRANCHING_EXTREMES(f32, float)
OM_BRANCHING_EXTREMES(f64, double)

#define om_maximum_f32 om_branching_maximum_f32
#define om_maximum_f64 om_branching_maximum_f64
#define om_minimum_f32 om_branching_minimum_f32
#define om_minimum_f64 om_branching_minimum_f64
#define om_fmax_f32 om_branching_fmax_f32
#define om_fmax_f64 om_branching_fmax_f64
#define om_fmin_f32 om_branching_fmin_f32
#define om_fmin_f64 om_branching_fmin_f64
