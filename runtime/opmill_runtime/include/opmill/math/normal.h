// The scaled complementary error function, and the inverse of the normal distribution function.
#pragma once

#include "opmill/math/normal_coefficients.h"
#include "opmill/math/special.h"

// 1 / (1 + a + a p(t)) with a = |x|, as in erfc, and 2 exp(x^2) less that for x < 0. The divisor is
// halved so that it cannot overflow. Within 4 ULP.
OM_MATH double om_erfcx_of_f64(double x, bool narrow) {
  double a = om_abs_f64(x), b = om_at_most_f64(a, 0x1p60), half = 0.5 * a;
  double tail = 0.5 / (om_muladd_f64(half, OM_POLY(erfcx, (b - 3) / (b + 3)), 0.5) + half);
  double twice = om_times_exp_f64(2, b * b, om_product_error_f64(b, b, b * b));
  return om_select_f64(x < 0, twice - tail, tail);
}

// 2 p - 1 times a polynomial in w = -log(4 p (1 - p)) near the centre, and sqrt(2 w) plus a
// polynomial in the tails. Within 4 ULP.
OM_MATH double om_ndtri_of_f64(double p, bool narrow) {
  double least = om_select_f64(p < 0.5, p, 1 - p), product = om_muladd_f64(-least, least, least);
  double w = -om_log_of_f64(om_log_reduce_f64(4 * product));
  double s = om_sqrt_f64(2 * w), v = om_sqrt_f64(s);
  double tail =
      s + om_select_f64(s < 6, OM_POLY(ndtri_tail, s - 4.5), OM_POLY(ndtri_far, (v - 4) / (v + 4)));
  double ratio = om_select_f64(w < 4, OM_POLY(ndtri, w - 2), tail);
  ratio = om_select_f64(least > 0, ratio, om_nan_if_f64(least < 0, __builtin_inf()));
  return om_muladd_f64(p, 2, -1) * ratio;
}

OM_SPECIAL(erfcx, om_erfcx_of_f64(x, narrow))
OM_SPECIAL(ndtri, om_ndtri_of_f64(x, narrow))
