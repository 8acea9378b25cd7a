// tanh, sinh, cosh and their inverses.
#pragma once

#include "opmill/math/exp.h"
#include "opmill/math/log.h"

// An odd polynomial below 7/8, and above it 1 - 2 / (exp(2 |x|) + 1), which damps the error of a
// cheap exponential. Within 2 ULP.
OM_MATH float om_tanh_f32(float x) {
  float a = om_at_most_f32(om_abs_f32(x), 10), z = a * a;
  float rounder = om_rounder_f32 + 127, rounded = om_muladd_f32(a, 2 * om_log2_e_1_f32, rounder);
  float r = om_muladd_f32(a, 2 * om_log2_e_1_f32, rounder - rounded);
  float divisor = om_muladd_f32(om_muladd_f32(om_poly_tanh_exp2_f32(r), r, 1),
                                om_power_of_two_f32(om_to_bits_f32(rounded)), 1);
  float small = om_muladd_f32(a * z, om_poly_tanh_f32(z), a);
  return om_flip_sign_f32(a < 0.875f ? small : 1 - 2 / divisor, x);
}

// As om_tanh_f32.
OM_MATH double om_tanh_f64(double x) {
  double a = om_at_most_f64(om_abs_f64(x), 20), z = a * a;
  double rounder = om_rounder_f64 + 1023, rounded = om_muladd_f64(a, 2 * om_log2_e_1_f64, rounder);
  double r = om_muladd_f64(a, 2 * om_log2_e_1_f64, rounder - rounded);
  double divisor = om_muladd_f64(om_muladd_f64(om_poly_tanh_exp2_f64(r), r, 1),
                                 om_power_of_two_f64(om_to_bits_f64(rounded)), 1);
  double small = om_muladd_f64(a * z, om_poly_tanh_f64(z), a);
  return om_flip_sign_f64(a < 0.875 ? small : 1 - 2 / divisor, x);
}

// sinh(n log 2) cosh(r) + cosh(n log 2) sinh(r), halved until the end so that 2^n cannot overflow.
// Within 2 ULP.
OM_MATH float om_sinh_f32(float x) {
  float a = om_abs_f32(x);
  om_exp_parts_f32 parts = om_exp_reduce_f32(om_at_most_f32(a, 89.5f), 127 - 2);
  float up = om_power_of_two_f32(parts.exponent), down = 0.0625f / up;
  float r = parts.r, z = r * r, difference = up - down, sum = up + down;
  float tail = om_muladd_f32(difference, z * om_poly_cosh_f32(z), (up - difference) - down);
  tail = om_muladd_f32(sum, om_muladd_f32(r * z, om_poly_sinh_f32(z), parts.low), tail);
  float half = om_muladd_f32(sum, parts.high, difference) + tail;
  return om_select_f32(a < 0x1p-12f, x, om_flip_sign_f32(half + half, x));
}

// As om_sinh_f32.
OM_MATH double om_sinh_f64(double x) {
  double a = om_abs_f64(x);
  om_exp_parts_f64 parts = om_exp_reduce_f64(om_at_most_f64(a, 710.5), 1023 - 2);
  double up = om_power_of_two_f64(parts.exponent), down = 0.0625 / up;
  double r = parts.r, z = r * r, difference = up - down, sum = up + down;
  double tail = om_muladd_f64(difference, z * om_poly_cosh_f64(z), (up - difference) - down);
  tail = om_muladd_f64(sum, om_muladd_f64(r * z, om_poly_sinh_f64(z), parts.low), tail);
  double half = om_muladd_f64(sum, parts.high, difference) + tail;
  return om_select_f64(a < 0x1p-27, x, om_flip_sign_f64(half + half, x));
}

// h + 1 / (4 h) with h = exp(|x|) / 2. Within 2 ULP.
OM_MATH float om_cosh_f32(float x) {
  om_exp_parts_f32 parts = om_exp_reduce_f32(om_at_most_f32(om_abs_f32(x), 90), 2 * 127 - 1);
  float half = om_scale_f32(om_exp_reduced_f32(parts.r), parts.exponent);
  return half + 0.25f / half;
}

// As om_cosh_f32.
OM_MATH double om_cosh_f64(double x) {
  om_exp_parts_f64 parts = om_exp_reduce_f64(om_at_most_f64(om_abs_f64(x), 711), 2 * 1023 - 1);
  double half = om_scale_f64(om_exp_reduced_f64(parts.r), parts.exponent);
  return half + 0.25 / half;
}

// log(1 + big + small + extra), carrying the rounding errors of both sums; or log(2 x) if `huge`.
OM_MATH float om_log1p_sum_f32(float big, float small, float extra, int huge, float x) {
  float sum = big + small, u = 1 + sum;
  float lost = (sum - (u - 1)) + ((small - (sum - big)) + extra);
  om_log_parts_f32 parts = om_log_reduce_normal_f32(om_select_f32(huge, x, u));
  parts.n += om_select_f32(huge, 1, 0);
  return om_log_combine_f32(parts, om_select_f32(huge, 0, lost / u));
}

// As om_log1p_sum_f32.
OM_MATH double om_log1p_sum_f64(double big, double small, double extra, int huge, double x) {
  double sum = big + small, u = 1 + sum;
  double lost = (sum - (u - 1)) + ((small - (sum - big)) + extra);
  om_log_parts_f64 parts = om_log_reduce_normal_f64(om_select_f64(huge, x, u));
  parts.n += om_select_f64(huge, 1, 0);
  return om_log_combine_f64(parts, om_select_f64(huge, 0, lost / u));
}

// log1p(a + a^2 / (1 + sqrt(1 + a^2))) with a = |x|, or log(2 a) for a large a. Within 2 ULP.
OM_MATH float om_asinh_f32(float x) {
  float a = om_abs_f32(x), rest = a * a / (1 + om_sqrt_f32(om_muladd_f32(a, a, 1)));
  float result = om_log1p_sum_f32(a, rest, -0.0f, a > 0x1p12f, a);
  return om_select_f32(a < __builtin_inff(), om_flip_sign_f32(result, x), x);
}

// As om_asinh_f32.
OM_MATH double om_asinh_f64(double x) {
  double a = om_abs_f64(x), rest = a * a / (1 + om_sqrt_f64(om_muladd_f64(a, a, 1)));
  double result = om_log1p_sum_f64(a, rest, -0.0, a > 0x1p27, a);
  return om_select_f64(a < __builtin_inf(), om_flip_sign_f64(result, x), x);
}

// log1p(t + sqrt(t^2 + 2 t)) with t = x - 1 and a Newton step on the root, or log(2 x) for a large
// x. Within 2 ULP.
OM_MATH float om_acosh_f32(float x) {
  float t = x - 1, square = om_muladd_f32(t, t, t + t), root = om_sqrt_f32(square);
  float step = om_residual_f32(square, root, root) / (root + root);
  float result = om_log1p_sum_f32(root, t, step, x > 0x1p12f, x);
  return om_nan_if_f32(x < 1, om_select_f32((x > 1) & (x < __builtin_inff()), result, t));
}

// As om_acosh_f32.
OM_MATH double om_acosh_f64(double x) {
  double t = x - 1, square = om_muladd_f64(t, t, t + t), root = om_sqrt_f64(square);
  double step = om_residual_f64(square, root, root) / (root + root);
  double result = om_log1p_sum_f64(root, t, step, x > 0x1p27, x);
  return om_nan_if_f64(x < 1, om_select_f64((x > 1) & (x < __builtin_inf()), result, t));
}

// log1p(2 a + 2 a^2 / (1 - a)) / 2 with a = |x|. Within 2 ULP.
OM_MATH float om_atanh_f32(float x) {
  float a = om_abs_f32(x), twice = a + a;
  float result = 0.5f * om_log1p_sum_f32(twice, twice * a / (1 - a), -0.0f, 0, 0);
  return om_flip_sign_f32(om_select_f32(a < 1, result, om_nan_if_f32(a > 1, a * __builtin_inff())),
                          x);
}

// As om_atanh_f32.
OM_MATH double om_atanh_f64(double x) {
  double a = om_abs_f64(x), twice = a + a;
  double result = 0.5 * om_log1p_sum_f64(twice, twice * a / (1 - a), -0.0, 0, 0);
  return om_flip_sign_f64(om_select_f64(a < 1, result, om_nan_if_f64(a > 1, a * __builtin_inf())),
                          x);
}
