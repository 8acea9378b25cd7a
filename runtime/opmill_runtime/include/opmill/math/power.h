// pow, hypot and fmod.
#pragma once

#include "opmill/math/exp.h"
#include "opmill/math/log.h"

// pow(x, y) from |x|^y: the sign, and the special cases of C99 that exp(y log |x|) does not give.
OM_MATH float om_pow_edges_f32(float x, float y, float magnitude) {
  float b =
      om_select_f32(om_abs_f32(y) >= 0x1p24f, 2, om_abs_f32(y)); // From there on, every y is even.
  float rounder = om_select_f32(b < 0x1p23f, 0x1p23f, 0), rounded = b + rounder;
  float odd_sign = om_from_bits_f32(om_to_bits_f32(rounded) << 31 & om_to_bits_f32(x));
  magnitude = om_select_f32(om_abs_f32(x) == 1, 1, magnitude);
  float whole = om_select_f32(y == 0, 1, om_flip_sign_f32(magnitude, odd_sign));
  float fractional = om_nan_if_f32(om_select_f32(x > -__builtin_inff(), x, 0) < 0, magnitude);
  return om_select_f32(rounded - rounder == b, whole, fractional);
}

// As om_pow_edges_f32.
OM_MATH double om_pow_edges_f64(double x, double y, double magnitude) {
  double b =
      om_select_f64(om_abs_f64(y) >= 0x1p53, 2, om_abs_f64(y)); // From there on, every y is even.
  double rounder = om_select_f64(b < 0x1p52, 0x1p52, 0), rounded = b + rounder;
  double odd_sign = om_from_bits_f64(om_to_bits_f64(rounded) << 63 & om_to_bits_f64(x));
  magnitude = om_select_f64(om_abs_f64(x) == 1, 1, magnitude);
  double whole = om_select_f64(y == 0, 1, om_flip_sign_f64(magnitude, odd_sign));
  double fractional = om_nan_if_f64(om_select_f64(x > -__builtin_inf(), x, 0) < 0, magnitude);
  return om_select_f64(rounded - rounder == b, whole, fractional);
}

// 2^(y (n + log2(1 + f))) in double, by polynomials just long enough for float.
OM_MATH float om_pow_parts_f32(float n, float fraction, float y) {
  double f = fraction, s = f / (2 + f);
  double power = y * om_muladd_f64(s, om_poly_narrow_log2_f64(s * s), n);
  power = om_at_least_f64(om_at_most_f64(power, 200), -200);
  double rounder = om_rounder_f64 + 1023, rounded = power + rounder,
         r = power - (rounded - rounder);
  return (float)(om_muladd_f64(om_poly_narrow_exp2_f64(r), r, 1) *
                 om_power_of_two_f64(om_to_bits_f64(rounded)));
}

// Within 1 ULP, and exact whenever the result is a float.
OM_MATH float om_pow_f32(float x, float y) {
  float a = om_abs_f32(x);
  om_log_parts_f32 parts = om_log_reduce_f32(a);
  return om_pow_edges_f32(x, y, om_pow_parts_f32(om_log_edges_f32(a, parts.n), parts.f, y));
}

// Signs and special values are a third of the work, so the `quick` form leaves them out.
OM_MATH int om_pow_hard_f32(float x, float y) {
  return !((x >= 0x1p-126f) & (x + om_abs_f32(y) < __builtin_inff()));
}

OM_MATH float om_pow_quick_f32(float x, float y) {
  om_log_parts_f32 parts = om_log_reduce_normal_f32(x);
  return om_pow_parts_f32(parts.n, parts.f, y);
}

// An unevaluated sum, with `low` far the smaller.
typedef struct {
  double high, low;
} om_pair_f64;

// Exact if a is 0 or |a| >= |b|.
OM_MATH om_pair_f64 om_pair_sum_f64(double a, double b) {
  double high = a + b;
  return (om_pair_f64){high, (a - high) + b};
}

OM_MATH om_pair_f64 om_pair_product_f64(om_pair_f64 a, om_pair_f64 b) {
  double high = a.high * b.high, low = om_product_error_f64(a.high, b.high, high);
  return (om_pair_f64){high, om_muladd_f64(a.high, b.low, om_muladd_f64(a.low, b.high, low))};
}

// The logarithm to about 63 bits: n log 2 + 2 s + s^3 (2/3 + s^2 p(s^2)), with s = f / (2 + f).
OM_MATH om_pair_f64 om_pair_log_f64(om_log_parts_f64 parts) {
  om_pair_f64 divisor = om_pair_sum_f64(2, parts.f);
  double inverse = 1 / divisor.high, s = parts.f * inverse, z = s * s;
  double s_low =
      om_muladd_f64(-s, divisor.low, om_residual_f64(parts.f, s, divisor.high)) * inverse;
  double z_low = om_product_error_f64(s, s, z);

  om_pair_f64 cube = {s * z, om_muladd_f64(s, z_low, om_product_error_f64(s, z, s * z))};
  om_pair_f64 series = om_pair_sum_f64(om_two_thirds_1_f64, z * om_poly_pow_log_f64(z));
  series.low += om_two_thirds_2_f64;
  om_pair_f64 tail = om_pair_product_f64(cube, series);
  // s_low enters once, through the derivative 2 / (1 - s^2).
  double low = om_muladd_f64(s_low + s_low, om_muladd_f64(z, 1 + z, 1), tail.low);

  om_pair_f64 head = om_pair_sum_f64(parts.n * om_ln2_1_f64, s + s);
  om_pair_f64 sum = om_pair_sum_f64(head.high, tail.high);
  return om_pair_sum_f64(sum.high, om_muladd_f64(parts.n, om_ln2_2_f64, low + head.low + sum.low));
}

// exp(y logarithm), with the product in double-double.
OM_MATH double om_pair_power_f64(om_pair_f64 logarithm, double y) {
  double high = y * logarithm.high;
  double low = om_muladd_f64(y, logarithm.low, om_product_error_f64(y, logarithm.high, high));
  om_exp_parts_f64 parts =
      om_exp_reduce_f64(om_at_least_f64(om_at_most_f64(high, 710), -746), 2 * 1023);
  low = parts.low + om_select_f64(om_abs_f64(high) < 746, low, 0);
  double r = parts.high + low;
  om_pair_f64 head = om_pair_sum_f64(1, parts.high);
  double mantissa = head.high + om_muladd_f64(r * r, om_poly_exp_f64(r), head.low + low);
  return om_scale_f64(mantissa, parts.exponent);
}

// Within 1 ULP.
OM_MATH double om_pow_f64(double x, double y) {
  double a = om_abs_f64(x);
  om_pair_f64 logarithm = om_pair_log_f64(om_log_reduce_f64(a));
  logarithm.high = om_log_edges_f64(a, logarithm.high);
  return om_pow_edges_f64(x, y, om_pair_power_f64(logarithm, y));
}

// As om_pow_hard_f32.
OM_MATH int om_pow_hard_f64(double x, double y) {
  return !((x >= 0x1p-1022) & (x + om_abs_f64(y) < __builtin_inf()));
}

OM_MATH double om_pow_quick_f64(double x, double y) {
  return om_pair_power_f64(om_pair_log_f64(om_log_reduce_normal_f64(x)), y);
}

// sqrt(x^2 + y^2), scaled by the binade of the larger so that no square leaves the range.
// Within 1.5 ULP.
OM_MATH float om_hypot_f32(float x, float y) {
  float a = om_abs_f32(x), b = om_abs_f32(y), large = om_select_f32(a < b, b, a),
        small = om_select_f32(a < b, a, b);
  uint32_t binade = om_to_bits_f32(om_at_least_f32(om_at_most_f32(large, 0x1p126f), 0x1p-126f)) &
                    om_to_bits_f32(__builtin_inff());
  float inverse = om_from_bits_f32(2 * om_to_bits_f32(1) - binade);
  large *= inverse;
  small *= inverse;
  float result = om_sqrt_f32(om_muladd_f32(large, large, small * small)) * om_from_bits_f32(binade);
  return om_select_f32(a == __builtin_inff(), a, om_select_f32(b == __builtin_inff(), b, result));
}

// As om_hypot_f32.
OM_MATH double om_hypot_f64(double x, double y) {
  double a = om_abs_f64(x), b = om_abs_f64(y), large = om_select_f64(a < b, b, a),
         small = om_select_f64(a < b, a, b);
  uint64_t binade = om_to_bits_f64(om_at_least_f64(om_at_most_f64(large, 0x1p1022), 0x1p-1022)) &
                    om_to_bits_f64(__builtin_inf());
  double inverse = om_from_bits_f64(2 * om_to_bits_f64(1) - binade);
  large *= inverse;
  small *= inverse;
  double result =
      om_sqrt_f64(om_muladd_f64(large, large, small * small)) * om_from_bits_f64(binade);
  return om_select_f64(a == __builtin_inf(), a, om_select_f64(b == __builtin_inf(), b, result));
}

// True for a quotient too large to round, a product that could overflow, a zero divisor and NaN.
OM_MATH int om_fmod_hard_f32(float x, float y) {
  return !(om_abs_f32(x) < om_at_most_f32(om_abs_f32(y) * 0x1p22f, 0x1p126f));
}

// As om_fmod_hard_f32.
OM_MATH int om_fmod_hard_f64(double x, double y) {
  return !(om_abs_f64(x) < om_at_most_f64(om_abs_f64(y) * 0x1p51, 0x1p1022));
}

// |x| - n |y| for the nearest integer n, plus |y| if that is negative. Exact.
OM_MATH float om_fmod_quick_f32(float x, float y) {
  float a = om_abs_f32(x), b = om_abs_f32(y), n = (a / b + om_rounder_f32) - om_rounder_f32;
  float r = om_residual_f32(a, n, b);
  return om_select_f32(a < b, x, om_flip_sign_f32(r + om_select_f32(r < 0, b, 0), x));
}

// As om_fmod_quick_f32.
OM_MATH double om_fmod_quick_f64(double x, double y) {
  double a = om_abs_f64(x), b = om_abs_f64(y), n = (a / b + om_rounder_f64) - om_rounder_f64;
  double r = om_residual_f64(a, n, b);
  return om_select_f64(a < b, x, om_flip_sign_f64(r + om_select_f64(r < 0, b, 0), x));
}

OM_MATH float om_fmod_f32(float x, float y) {
  return om_fmod_hard_f32(x, y) ? __builtin_fmodf(x, y) : om_fmod_quick_f32(x, y);
}

OM_MATH double om_fmod_f64(double x, double y) {
  return om_fmod_hard_f64(x, y) ? __builtin_fmod(x, y) : om_fmod_quick_f64(x, y);
}
