// The Airy function Ai and its derivative.
//
// From -2 to 1 each is a polynomial. Above it is a polynomial times exp(-zeta), and below a modulus
// times the cosine of about zeta, where zeta = 2/3 |x|^(3/2) is kept in two doubles. For x < 0 the
// error is relative to the modulus; docs/accuracy.md has the bounds.
#pragma once

#include "opmill/math/airy_coefficients.h"
#include "opmill/math/power.h"
#include "opmill/math/wave.h"

OM_MATH om_pair_f64 om_airy_zeta_f64(double a) {
  double root = om_sqrt_f64(a), low = om_residual_f64(a, root, root) * 0.5 * root;
  om_pair_f64 power = {a * root, om_product_error_f64(a, root, a * root) + low};
  return om_pair_product_f64(power, (om_pair_f64){om_two_thirds_1_f64, om_two_thirds_2_f64});
}

OM_MATH double om_airy_f64(double x, int order, bool narrow, bool is_quick) {
  double a = om_at_most_f64(om_abs_f64(x), 1e200), root = om_sqrt_f64(a), inverse = 1 / root;
  double fourth = om_sqrt_f64(root), t = om_muladd_f64(inverse, 2, -1), u = 4 / a - 1;
  om_pair_f64 zeta = om_airy_zeta_f64(a);
  double far = order ? OM_POLY(airy1_far, t) : OM_POLY(airy0_far, t);
  double modulus = order ? OM_POLY(airy1_modulus, u) : OM_POLY(airy0_modulus, u);
  double size = om_select_f64(x > 0, far, modulus);
  size = order ? size * fourth : size / fourth;
  double phase = order ? OM_POLY(airy1_phase, u) : OM_POLY(airy0_phase, u);
  double shift = om_muladd_f64(phase, inverse * inverse * inverse, zeta.low);
  double wave = size * om_wave_f64(zeta.high, shift, order, is_quick || x > 0);
  double near = order ? OM_POLY(airy1, x + 0.5) : OM_POLY(airy0, x + 0.5);
  double result = om_select_f64(x > 1, om_times_exp_f64(size, -zeta.high, -zeta.low), near);
  result = om_select_f64(x < -2, wave, result);
  return om_select_f64(x == -__builtin_inf(), order ? __builtin_nan("") : 0, result);
}

// zeta stays below the quick cosine's limit for as long as 64 |x| does.
OM_OSCILLATING(airy_ai, om_airy_f64(x, 0, narrow, is_quick), -64 * x)
OM_OSCILLATING(airy_ai_prime, om_airy_f64(x, 1, narrow, is_quick), -64 * x)
