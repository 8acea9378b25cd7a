// exp, exp2, expm1 and sigmoid.
#pragma once

#include "opmill/math/coefficients.h"

// x = n log 2 + high + low, with |high + low| <= log(2) / 2 and `high` exact. The low bits of
// `exponent` hold n plus the bias that the caller asked for.
typedef struct {
  float high, low, r;
  uint32_t exponent;
} om_exp_parts_f32;

typedef struct {
  double high, low, r;
  uint64_t exponent;
} om_exp_parts_f64;

OM_MATH om_exp_parts_f32 om_exp_reduce_f32(float x, float bias) {
  float rounded = om_muladd_f32(x, om_log2_e_1_f32, om_rounder_f32 + bias);
  float n = rounded - (om_rounder_f32 + bias);
  float high = om_muladd_f32(n, -om_ln2_1_f32, x);
  return (om_exp_parts_f32){high, n * -om_ln2_2_f32, om_muladd_f32(n, -om_ln2_2_f32, high),
                            om_to_bits_f32(rounded)};
}

OM_MATH om_exp_parts_f64 om_exp_reduce_f64(double x, double bias) {
  double rounded = om_muladd_f64(x, om_log2_e_1_f64, om_rounder_f64 + bias);
  double n = rounded - (om_rounder_f64 + bias);
  double high = om_muladd_f64(n, -om_ln2_1_f64, x);
  return (om_exp_parts_f64){high, n * -om_ln2_2_f64, om_muladd_f64(n, -om_ln2_2_f64, high),
                            om_to_bits_f64(rounded)};
}

// exp(r) for |r| <= log(2) / 2.
OM_MATH float om_exp_reduced_f32(float r) {
  return om_muladd_f32(om_muladd_f32(om_poly_exp_f32(r), r, 1), r, 1);
}

// As om_exp_reduced_f32.
OM_MATH double om_exp_reduced_f64(double r) {
  return om_muladd_f64(om_muladd_f64(om_poly_exp_f64(r), r, 1), r, 1);
}

// The power of two whose biased exponent is in the low bits of `exponent`.
OM_MATH float om_power_of_two_f32(uint32_t exponent) { return om_from_bits_f32(exponent << 23); }

// As om_power_of_two_f32.
OM_MATH double om_power_of_two_f64(uint64_t exponent) { return om_from_bits_f64(exponent << 52); }

// x 2^n, for n plus twice the format's bias in `exponent`. Two factors reach both the subnormals
// and infinity.
OM_MATH float om_scale_f32(float x, uint32_t exponent) {
  uint32_t half = exponent >> 1;
  return x * om_power_of_two_f32(half) * om_power_of_two_f32(exponent - half);
}

// As om_scale_f32.
OM_MATH double om_scale_f64(double x, uint64_t exponent) {
  uint64_t half = exponent >> 1;
  return x * om_power_of_two_f64(half) * om_power_of_two_f64(exponent - half);
}

// 2^n exp(r), with a polynomial for exp(r). Within 1.5 ULP.
OM_MATH float om_exp_f32(float x) {
  x = om_at_least_f32(om_at_most_f32(x, 89), -105);
  om_exp_parts_f32 parts = om_exp_reduce_f32(x, 2 * 127);
  return om_scale_f32(om_exp_reduced_f32(parts.r), parts.exponent);
}

// As om_exp_f32.
OM_MATH double om_exp_f64(double x) {
  x = om_at_least_f64(om_at_most_f64(x, 710), -746);
  om_exp_parts_f64 parts = om_exp_reduce_f64(x, 2 * 1023);
  return om_scale_f64(om_exp_reduced_f64(parts.r), parts.exponent);
}

// The same bits as om_exp_f32 for x <= 0 or NaN, in fewer instructions. For softmax and the like.
OM_MATH float om_exp_nonpositive_f32(float x) {
  om_exp_parts_f32 parts = om_exp_reduce_f32(om_at_least_f32(x, -105), 127 + 64);
  return om_exp_reduced_f32(parts.r) * om_power_of_two_f32(parts.exponent) * 0x1p-64f;
}

// As om_exp_nonpositive_f32.
OM_MATH double om_exp_nonpositive_f64(double x) {
  om_exp_parts_f64 parts = om_exp_reduce_f64(om_at_least_f64(x, -746), 1023 + 64);
  return om_exp_reduced_f64(parts.r) * om_power_of_two_f64(parts.exponent) * 0x1p-64;
}

// 2^n 2^r with |r| <= 1/2, and a polynomial for 2^r. Within 1.5 ULP, and exact at integers.
OM_MATH float om_exp2_f32(float x) {
  x = om_at_least_f32(om_at_most_f32(x, 128), -151);
  float rounder = om_rounder_f32 + 2 * 127, rounded = x + rounder;
  float r = x - (rounded - rounder);
  return om_scale_f32(om_muladd_f32(om_poly_exp2_f32(r), r, 1), om_to_bits_f32(rounded));
}

// As om_exp2_f32.
OM_MATH double om_exp2_f64(double x) {
  x = om_at_least_f64(om_at_most_f64(x, 1024), -1076);
  double rounder = om_rounder_f64 + 2 * 1023, rounded = x + rounder;
  double r = x - (rounded - rounder);
  return om_scale_f64(om_muladd_f64(om_poly_exp2_f64(r), r, 1), om_to_bits_f64(rounded));
}

// (2^n - 1 + 2^n r) + 2^n (exp(r) - 1 - r), halved until the end so that 2^n cannot overflow.
// Within 2 ULP.
OM_MATH float om_expm1_f32(float x) {
  om_exp_parts_f32 parts = om_exp_reduce_f32(om_at_least_f32(om_at_most_f32(x, 89), -20), 127 - 1);
  float scale = om_power_of_two_f32(parts.exponent);
  float tail = om_muladd_f32(parts.r * parts.r, om_poly_expm1_f32(parts.r), parts.low);
  // Once 2^n - 1 would round, the 1 joins the small terms instead.
  float one = om_select_f32(x < 16, 0.5f, 0);
  float half =
      om_muladd_f32(scale, parts.high, scale - one) + om_muladd_f32(scale, tail, one - 0.5f);
  return om_select_f32(om_abs_f32(x) < 0x1p-25f, x, half + half);
}

// As om_expm1_f32.
OM_MATH double om_expm1_f64(double x) {
  om_exp_parts_f64 parts =
      om_exp_reduce_f64(om_at_least_f64(om_at_most_f64(x, 710), -40), 1023 - 1);
  double scale = om_power_of_two_f64(parts.exponent);
  double tail = om_muladd_f64(parts.r * parts.r, om_poly_expm1_f64(parts.r), parts.low);
  // Once 2^n - 1 would round, the 1 joins the small terms instead.
  double one = om_select_f64(x < 36, 0.5, 0);
  double half =
      om_muladd_f64(scale, parts.high, scale - one) + om_muladd_f64(scale, tail, one - 0.5);
  return om_select_f64(om_abs_f64(x) < 0x1p-54, x, half + half);
}

// 2^n / (2^n + exp(-r)) for x = n log 2 + r, with only one rounding in the sum. Within 2 ULP.
OM_MATH float om_sigmoid_f32(float x) {
  om_exp_parts_f32 parts =
      om_exp_reduce_f32(om_at_least_f32(om_at_most_f32(x, 20), -105), 127 + 64);
  float scale = om_power_of_two_f32(parts.exponent) * 0x1p-64f, r = -parts.r;
  float head = scale + 1, lost = scale - (head - 1);
  return scale / (head + om_muladd_f32(om_muladd_f32(om_poly_exp_f32(r), r, 1), r, lost));
}

// As om_sigmoid_f32.
OM_MATH double om_sigmoid_f64(double x) {
  om_exp_parts_f64 parts =
      om_exp_reduce_f64(om_at_least_f64(om_at_most_f64(x, 40), -746), 1023 + 64);
  double scale = om_power_of_two_f64(parts.exponent) * 0x1p-64, r = -parts.r;
  double head = scale + 1, lost = scale - (head - 1);
  return scale / (head + om_muladd_f64(om_muladd_f64(om_poly_exp_f64(r), r, 1), r, lost));
}
