// The Bessel functions J and Y of orders 0 and 1.
//
// Below 4, J is a polynomial times a factor that holds its first zero, and Y is J times a logarithm
// plus a polynomial. Above, each is a modulus times the cosine of a phase. Beyond J's first zero
// the error is relative to the modulus; docs/accuracy.md has the bounds.
#pragma once

#include "opmill/math/bessel_coefficients.h"
#include "opmill/math/wave.h"

OM_MATH double om_bessel_j_near_f64(double a, int order, bool narrow) {
  double high = order ? om_j1_zero_1_f64 : om_j0_zero_1_f64;
  double low = order ? om_j1_zero_2_f64 : om_j0_zero_2_f64;
  double t = om_muladd_f64(a, a, -8), distance = a - high, sum = a + high;
  double zeros = om_muladd_f64(distance, sum, -2 * high * low); // a^2 - zero^2
  double ratio = zeros * (order ? OM_POLY(j1, t) : OM_POLY(j0, t));
  ratio = om_select_f64(a < 0x1p-27, order ? 0.5 : 1, ratio);
  return order ? a * ratio : ratio;
}

OM_MATH double om_bessel_far_f64(double a, int order, int is_y, bool narrow, bool is_quick) {
  double inverse = 1 / a, t = om_muladd_f64(inverse, 8, -1);
  double modulus = order ? OM_POLY(bessel1_modulus, t) : OM_POLY(bessel0_modulus, t);
  double phase = inverse * (order ? OM_POLY(bessel1_phase, t) : OM_POLY(bessel0_phase, t));
  return modulus / om_sqrt_f64(a) * om_wave_f64(a, phase, order + is_y, is_quick);
}

OM_MATH double om_bessel_j_f64(double x, int order, bool narrow, bool is_quick) {
  double a = om_abs_f64(x), far = om_bessel_far_f64(a, order, 0, narrow, is_quick);
  double result = om_select_f64(a < 4, om_bessel_j_near_f64(a, order, narrow), far);
  return order ? om_flip_sign_f64(result, x) : result;
}

OM_MATH double om_bessel_y_f64(double x, int order, bool narrow, bool is_quick) {
  double t = om_muladd_f64(x, x, -8), factor = 2 * om_inverse_pi_f64;
  double regular = order ? x * OM_POLY(y1, t) : OM_POLY(y0, t);
  double logarithm = factor * om_log_of_f64(om_log_reduce_f64(x));
  double near = om_muladd_f64(logarithm, om_bessel_j_near_f64(x, order, narrow), regular);
  near = om_select_f64(x == 0, -__builtin_inf(), order ? near - factor / x : near);
  double far = om_bessel_far_f64(x, order, 1, narrow, is_quick);
  return om_nan_if_f64(x < 0, om_select_f64(x < 4, near, far));
}

OM_OSCILLATING(bessel_j0, om_bessel_j_f64(x, 0, narrow, is_quick), om_abs_f64(x))
OM_OSCILLATING(bessel_j1, om_bessel_j_f64(x, 1, narrow, is_quick), om_abs_f64(x))
OM_OSCILLATING(bessel_y0, om_bessel_y_f64(x, 0, narrow, is_quick), x)
OM_OSCILLATING(bessel_y1, om_bessel_y_f64(x, 1, narrow, is_quick), x)
