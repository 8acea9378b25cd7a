// erf, erfc, the normal distribution function and erfinv.
#pragma once

#include "opmill/math/exp.h"
#include "opmill/math/log.h"

// y / sqrt(1 + y^2) for an odd polynomial y(x): one formula that saturates at 1 by itself. Within 4
// ULP.
OM_MATH float om_erf_f32(float x) {
  float a = om_at_most_f32(om_abs_f32(x), 4);
  float y = om_muladd_f32(a, om_poly_erf_f32(a * a), a);
  return om_flip_sign_f32(y / om_sqrt_f32(om_muladd_f32(y, y, 1)), x);
}

// An odd polynomial below 1, and 1 - exp(p(|x|)) above. Within 2 ULP.
OM_MATH double om_erf_f64(double x) {
  double a = om_at_most_f64(om_abs_f64(x), 6);
  double small = om_muladd_f64(a, om_poly_erf_f64(a * a), a);
  om_exp_parts_f64 parts = om_exp_reduce_f64(om_poly_erf_tail_f64(a - 1), 1023);
  double large =
      om_muladd_f64(om_exp_reduced_f64(parts.r), -om_power_of_two_f64(parts.exponent), 1);
  return om_flip_sign_f64(a < 1 ? small : large, x);
}

// factor exp(a b) / divisor for a b <= 0, where `factor` is a power of 2. The product is kept
// exact, since exp would magnify its rounding.
OM_MATH float om_gaussian_over_f32(float a, float b, float divisor, float factor) {
  float product = a * b;
  om_exp_parts_f32 parts = om_exp_reduce_f32(product, 127 + 64);
  float r = parts.r + om_product_error_f32(a, b, product);
  return om_exp_reduced_f32(r) / divisor * om_power_of_two_f32(parts.exponent) *
         (factor * 0x1p-64f);
}

// As om_gaussian_over_f32.
OM_MATH double om_gaussian_over_f64(double a, double b, double divisor, double factor) {
  double product = a * b;
  om_exp_parts_f64 parts = om_exp_reduce_f64(product, 1023 + 64);
  double r = parts.r + om_product_error_f64(a, b, product);
  return om_exp_reduced_f64(r) / divisor * om_power_of_two_f64(parts.exponent) * (factor * 0x1p-64);
}

// exp(-a^2) / (1 + a + a p(t)) with a = |x| and t = (a - c) / (a + c), reflected for x < 0. Within
// 4 ULP.
OM_MATH float om_erfc_f32(float x) {
  float a = om_at_most_f32(om_abs_f32(x), 10.1f);
  float divisor = om_muladd_f32(a, om_poly_erfc_f32((a - 2) / (a + 2)), 1) + a;
  float tail = om_gaussian_over_f32(a, -a, divisor, 1);
  return om_select_f32(x < 0, 2 - tail, tail);
}

// As om_erfc_f32.
OM_MATH double om_erfc_f64(double x) {
  double a = om_at_most_f64(om_abs_f64(x), 27.3);
  double divisor = om_muladd_f64(a, om_poly_erfc_f64((a - 3) / (a + 3)), 1) + a;
  double tail = om_gaussian_over_f64(a, -a, divisor, 1);
  return om_select_f64(x < 0, 2 - tail, tail);
}

// erfc(-x / sqrt(2)) / 2 by the method of erfc, fitted afresh so that x / sqrt(2) is never rounded.
// Within 4 ULP, in the negative tail too.
OM_MATH float om_normal_cdf_f32(float x) {
  float a = om_at_most_f32(om_abs_f32(x), 14.3f);
  float divisor = om_muladd_f32(a, om_poly_normal_cdf_f32(a / (a + 4)), 1) + a;
  float tail = om_gaussian_over_f32(a, -0.5f * a, divisor, 0.5f);
  return om_select_f32(x > 0, 1 - tail, tail);
}

// As om_normal_cdf_f32.
OM_MATH double om_normal_cdf_f64(double x) {
  double a = om_at_most_f64(om_abs_f64(x), 38.6);
  double divisor = om_muladd_f64(a, om_poly_normal_cdf_f64((a - 4) / (a + 4)), 1) + a;
  double tail = om_gaussian_over_f64(a, -0.5 * a, divisor, 0.5);
  return om_select_f64(x > 0, 1 - tail, tail);
}

// x times a polynomial in w = -log(1 - x^2) near the centre, and in sqrt(w) in the tails. Within 4
// ULP.
OM_MATH float om_erfinv_f32(float x) {
  float a = om_abs_f32(x), square = a * a, u = 1 - square;
  float lost = ((1 - u) - square) - om_product_error_f32(a, a, square);
  float sum = u + lost;
  float w = -om_log_combine_f32(om_log_reduce_normal_f32(sum), ((u - sum) + lost) / sum),
        s = om_sqrt_f32(w);
  float tail = om_poly_erfinv_tail_f32(s - 3);
  float ratio = om_select_f32(w < 4, om_poly_erfinv_centre_f32(w - 2), s + tail);
  return x * om_select_f32(a < 1, ratio, om_nan_if_f32(a > 1, __builtin_inff()));
}

// As om_erfinv_f32.
OM_MATH double om_erfinv_f64(double x) {
  double a = om_abs_f64(x), square = a * a, u = 1 - square;
  double lost = ((1 - u) - square) - om_product_error_f64(a, a, square);
  double sum = u + lost;
  double w = -om_log_combine_f64(om_log_reduce_normal_f64(sum), ((u - sum) + lost) / sum),
         s = om_sqrt_f64(w);
  double tail = om_select_f64(s < 4, om_poly_erfinv_tail_f64(s - 3), om_poly_erfinv_far_f64(s - 5));
  double ratio = om_select_f64(w < 4, om_poly_erfinv_centre_f64(w - 2), s + tail);
  return x * om_select_f64(a < 1, ratio, om_nan_if_f64(a > 1, __builtin_inf()));
}
