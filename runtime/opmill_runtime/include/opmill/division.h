// Floating division that rounds to an integer, and the remainders that go with it.
#pragma once

#include "opmill/math/power.h"
#include "opmill/scalar.h"

// `floor(a / b)` can be one too high when a / b rounds up to an integer, so both start from the
// exact fmod. As with fmod, the `quick` forms vectorise and are right wherever it is not `hard`.
#define OM_FLOORING_FUNCTIONS(s, T, form)                                                          \
  OM_MATH T om_remainder##form##s(T a, T b) {                                                      \
    T rest = om_fmod##form##s(a, b);                                                               \
    return (rest != 0) & ((rest < 0) != (b < 0)) ? rest + b : rest;                                \
  }                                                                                                \
  OM_MATH T om_floor_div##form##s(T a, T b) {                                                      \
    T rest = om_fmod##form##s(a, b), near = om_round_##s((a - rest) / b);                          \
    T quotient = (rest != 0) & ((rest < 0) != (b < 0)) ? near - 1 : near;                          \
    return b == 0 ? a / b : quotient == 0 ? om_copysign_##s(0, a / b) : quotient;                  \
  }

#define OM_DIVISION_FUNCTIONS(s, T)                                                                \
  OM_FLOORING_FUNCTIONS(s, T, _)                                                                   \
  OM_FLOORING_FUNCTIONS(s, T, _quick_)                                                             \
  OM_MATH int om_remainder_hard_##s(T a, T b) { return om_fmod_hard_##s(a, b); }                   \
  OM_MATH int om_floor_div_hard_##s(T a, T b) { return om_fmod_hard_##s(a, b); }

OM_DIVISION_FUNCTIONS(f32, float)
OM_DIVISION_FUNCTIONS(f64, double)
