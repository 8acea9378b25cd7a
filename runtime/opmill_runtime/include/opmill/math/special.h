// What the special functions share.
//
// Each is written once, in double, with a constant `narrow` that picks polynomials just long enough
// for a float. Every range is computed for every argument, and the right one is then selected.
#pragma once

#include <stdbool.h>

#include "opmill/math/exp.h"
#include "opmill/math/log.h"

#define OM_POLY(name, x) (narrow ? om_poly_narrow_##name##_f64(x) : om_poly_##name##_f64(x))

// om_NAME_f32 and om_NAME_f64, from an expression in the double `x` and in `narrow`.
#define OM_SPECIAL(name, expression)                                                               \
  OM_MATH double om_##name##_in(double x, bool narrow) { return expression; }                      \
  OM_MATH float om_##name##_f32(float x) { return (float)om_##name##_in(x, true); }                \
  OM_MATH double om_##name##_f64(double x) { return om_##name##_in(x, false); }

// factor exp(high + low) for a tiny `low`, with no overflow or underflow before the product.
OM_MATH double om_times_exp_f64(double factor, double high, double low) {
  double power = om_at_least_f64(om_at_most_f64(high, 1100), -1100);
  om_exp_parts_f64 parts = om_exp_reduce_f64(power, 2 * 1023);
  double r = parts.r + om_select_f64(power == high, low, 0);
  double less_one = om_muladd_f64(r * r, om_poly_exp_f64(r), r);
  return om_scale_f64(om_muladd_f64(factor, less_one, factor), parts.exponent);
}
