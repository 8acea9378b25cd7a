// The modified Bessel functions I and K of orders 0 and 1, plain and scaled by an exponential.
//
// Near 0 each is a polynomial, and for K a logarithm too. Further out the scaled function is a
// polynomial over sqrt(x). docs/accuracy.md has the bounds.
#pragma once

#include "opmill/math/modified_bessel_coefficients.h"
#include "opmill/math/special.h"

OM_MATH double om_bessel_i_f64(double x, int order, bool is_scaled, bool narrow) {
  double a = om_abs_f64(x), z = a * a, t = 16 / a - 1;
  double p = order ? OM_POLY(i1, z) : OM_POLY(i0, z);
  // The series magnifies the rounding of z, by about a^2 / 14 where that matters.
  double lost = om_product_error_f64(a, a, z) * z * p * 0.07;
  double near = 1 + om_muladd_f64(z, p, lost);
  near = order ? 0.5 * a * near : near;
  double far = (order ? OM_POLY(i1_far, t) : OM_POLY(i0_far, t)) /
               om_sqrt_f64(is_scaled ? a : om_at_most_f64(a, 1000));
  double result = is_scaled ? om_select_f64(a < 8, om_times_exp_f64(near, -a, 0), far)
                            : om_select_f64(a < 8, near, om_times_exp_f64(far, a, 0));
  return order ? om_flip_sign_f64(result, x) : result;
}

OM_MATH double om_bessel_k_f64(double x, int order, bool is_scaled, bool narrow) {
  double z = x * x, root = om_sqrt_f64(x), t = 2 / root - 1;
  double series = om_muladd_f64(z, order ? OM_POLY(i1_unit, z) : OM_POLY(i0_unit, z), 1);
  double logarithm = om_log_of_f64(om_log_reduce_f64(x));
  double near =
      order ? om_muladd_f64(z, om_muladd_f64(0.5 * logarithm, series, -OM_POLY(k1, z)), 1) / x
            : om_muladd_f64(-logarithm, series, OM_POLY(k0, z));
  double far = (order ? OM_POLY(k1_far, t) : OM_POLY(k0_far, t)) / root;
  double result = is_scaled ? om_select_f64(x < 1, near * om_exp_f64(x), far)
                            : om_select_f64(x < 1, near, om_times_exp_f64(far, -x, 0));
  return om_nan_if_f64(x < 0, om_select_f64(x == 0, __builtin_inf(), result));
}

OM_SPECIAL(i0, om_bessel_i_f64(x, 0, false, narrow))
OM_SPECIAL(i1, om_bessel_i_f64(x, 1, false, narrow))
OM_SPECIAL(i0e, om_bessel_i_f64(x, 0, true, narrow))
OM_SPECIAL(i1e, om_bessel_i_f64(x, 1, true, narrow))
OM_SPECIAL(modified_bessel_k0, om_bessel_k_f64(x, 0, false, narrow))
OM_SPECIAL(modified_bessel_k1, om_bessel_k_f64(x, 1, false, narrow))
OM_SPECIAL(scaled_modified_bessel_k0, om_bessel_k_f64(x, 0, true, narrow))
OM_SPECIAL(scaled_modified_bessel_k1, om_bessel_k_f64(x, 1, true, narrow))
