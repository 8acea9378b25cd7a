// A kernel's functions that only pick or round their arguments, for any mix of types. No integer
// loses a bit on the way in. Each argument is evaluated once.
#pragma once

#include "opmill/kernel.h"

#define OM_IS_CONSTANT(x) _Generic(1 ? (void *)((intptr_t)(x) * 0) : (int *)0, int *: 1, default: 0)
#define OM_IS_U64(x) _Generic(x, unsigned long: 1, unsigned long long: 1, default: 0)

// A zero of the narrowest floating type that holds `value`, which is written as `x`. A literal such
// as the 0 of fmax(x, 0) takes the other argument's type, so that a loop over floats stays one.
#define OM_HOLDER(value, x)                                                                        \
  _Generic(value,                                                                                  \
      float: 0.0f,                                                                                 \
      double: 0.0,                                                                                 \
      int: __builtin_choose_expr(OM_IS_CONSTANT(x), 0.0f, 0.0),                                    \
      unsigned: 0.0,                                                                               \
      default: 0.0L)

// These three read the om_x and om_y of OM_APPLY.
#define OM_FLOATING(name, x, y)                                                                    \
  _Generic(OM_HOLDER(om_x, x) + OM_HOLDER(om_y, y) +                                               \
                   _Generic(om_x + om_y, float: 0.0f, default: 0.0),                               \
      float: om_##name##_f32,                                                                      \
      double: om_##name##_f64,                                                                     \
      default: om_##name##_f80)

#define OM_INTEGER_OR(name, otherwise)                                                             \
  __builtin_choose_expr(OM_IS_U64(om_x + om_y),                                                    \
                        __builtin_choose_expr(OM_IS_U64(om_x) && OM_IS_U64(om_y), om_##name##_u64, \
                                              om_##name##_mixed),                                  \
                        _Generic(om_x + om_y,                                                      \
                            int: om_##name##_i32,                                                  \
                            unsigned: om_##name##_i64,                                             \
                            long: om_##name##_i64,                                                 \
                            long long: om_##name##_i64,                                            \
                            __int128: om_##name##_i128,                                            \
                            default: otherwise))

#define OM_AS_IN_C_OR(name, otherwise)                                                             \
  __builtin_choose_expr(OM_IS_FLOATING && _Generic(om_x + om_y, float: 1, double: 1, default: 0),  \
                        OM_GENERIC(name, om_x + om_y), otherwise)

#define OM_APPLY(function, x, y)                                                                   \
  ({                                                                                               \
    const __auto_type om_x = +(x);                                                                 \
    const __auto_type om_y = +(y);                                                                 \
    function(om_x, om_y);                                                                          \
  })

// Integers give an integer.
#define OM_EXTREME(name, x, y) OM_APPLY(OM_INTEGER_OR(name, OM_FLOATING(name, x, y)), x, y)
#define OM_ABS(x)                                                                                  \
  _Generic(+(x),                                                                                   \
      float: om_abs_f32,                                                                           \
      double: om_abs_f64,                                                                          \
      long double: om_abs_f80,                                                                     \
      unsigned long: om_abs_u64,                                                                   \
      unsigned long long: om_abs_u64,                                                              \
      __int128: om_abs_i128,                                                                       \
      default: om_abs_i64)(x)

// The functions of <math.h> give a floating type, as in C, so that 1 / fmax(n, 1) is a fraction.
// Where T is floating, an integer beside a float is taken for a size, and converted as C would.
#define OM_EXACT_2(name, x, y) OM_APPLY(OM_AS_IN_C_OR(name, OM_FLOATING(name, x, y)), x, y)
#define OM_EXACT_1(name, x)                                                                        \
  _Generic(+(x),                                                                                   \
      float: om_##name##_f32,                                                                      \
      double: om_##name##_f64,                                                                     \
      int: om_##name##_f64,                                                                        \
      unsigned: om_##name##_f64,                                                                   \
      default: om_##name##_f80)(x)

// Exactly one of the two is a uint64_t, so the result's type holds the result.
OM_MATH uint64_t om_maximum_mixed(__int128 a, __int128 b) { return a > b ? a : b; }
OM_MATH int64_t om_minimum_mixed(__int128 a, __int128 b) { return a < b ? a : b; }

// C's `round`, which takes halves away from zero and gives a double for a float.
OM_MATH double om_round_away_f32(float x) { return __builtin_round(x); }
OM_MATH double om_round_away_f64(double x) { return __builtin_round(x); }
OM_MATH long double om_round_away_f80(long double x) { return __builtin_roundl(x); }

OM_MATH long double om_fmod_f80(long double a, long double b) { return __builtin_fmodl(a, b); }
