// sin, cos, tan and their inverses.
//
// sin, cos and tan leave huge arguments to libm. Each has a `hard` predicate and a `quick` form,
// which both vectorise; `quick` is right wherever `hard` is false, and harmless elsewhere.
#pragma once

#include "opmill/math/coefficients.h"

// x - n pi / 2 for a float x and an integer n below 2^15.
OM_MATH double om_trig_reduce_narrow_f64(double x, double n) {
  return om_muladd_f64(n, -(om_half_pi_2_f64 + om_half_pi_3_f64),
                       om_muladd_f64(n, -om_half_pi_1_f64, x));
}

// sin(x + quarters pi / 2). Without FMA, float cannot reduce x closely enough.
OM_MATH float om_sin_turned_f32(float x, uint32_t quarters) {
  float rounder = om_rounder_f32 + (float)quarters;
  float rounded = om_muladd_f32(x, 2 * om_inverse_pi_f32, rounder), n = rounded - rounder;
#if OM_HAS_FMA
  float r = om_muladd_f32(n, -om_pi_1_f32 / 2, x);
  r = om_muladd_f32(n, -om_pi_3_f32 / 2, om_muladd_f32(n, -om_pi_2_f32 / 2, r));
#else
  float r = (float)om_trig_reduce_narrow_f64(x, n);
#endif
  float z = r * r, sine = om_muladd_f32(r * z, om_poly_sin_f32(z), r),
        cosine = om_muladd_f32(z, om_poly_cos_f32(z), 1);
  uint32_t quadrant = om_to_bits_f32(rounded);
  return om_flip_sign_f32((int32_t)(quadrant << 31) < 0 ? cosine : sine,
                          om_from_bits_f32(quadrant << 30));
}

// A polynomial for the sine or cosine of |x| - n pi / 2, by quadrant. Within 2 ULP.
OM_MATH float om_sin_quick_f32(float x) {
  return om_flip_sign_f32(om_sin_turned_f32(om_abs_f32(x), 0), x);
}

// sin, a quadrant further on. Within 2 ULP.
OM_MATH float om_cos_quick_f32(float x) { return om_sin_turned_f32(om_abs_f32(x), 1); }

// r / (r cot r) or -(r cot r) / r by quadrant, with r and a polynomial for r cot r in double.
// Within 2 ULP.
OM_MATH float om_tan_quick_f32(float x) {
  float a = om_abs_f32(x), rounded = om_muladd_f32(a, 2 * om_inverse_pi_f32, om_rounder_f32);
  double r = om_trig_reduce_narrow_f64(a, rounded - om_rounder_f32), z = r * r;
  double r_cot = om_muladd_f64(-z, om_poly_narrow_cot_f64(z), 1);
  float tangent = (float)(r / r_cot);
  return om_flip_sign_f32(om_select_f32(om_to_bits_f32(rounded) & 1, -1 / tangent, tangent), x);
}

// a = n pi / 2 + high + low, with n in the low bits of `quadrant`.
typedef struct {
  double high, low;
  uint64_t quadrant;
} om_trig_parts_f64;

// For 0 <= a <= 2^20, where n times each of the first three parts of pi / 2 is exact.
OM_MATH om_trig_parts_f64 om_trig_reduce_f64(double a) {
  double rounded = om_muladd_f64(a, 2 * om_inverse_pi_f64, om_rounder_f64),
         n = rounded - om_rounder_f64;
  double first = om_muladd_f64(n, -om_half_pi_1_f64, a);
  double second = om_muladd_f64(n, -om_half_pi_2_f64, first);
  double lost = om_muladd_f64(n, -om_half_pi_2_f64, first - second);
  double high = om_muladd_f64(n, -om_half_pi_3_f64, second);
  double low = om_muladd_f64(n, -om_half_pi_3_f64, second - high) +
               om_muladd_f64(n, -om_half_pi_4_f64, lost);
  return (om_trig_parts_f64){high, low, om_to_bits_f64(rounded)};
}

// a for an odd quadrant and b for an even one. SSE2 has no 64-bit comparison to make the mask.
OM_MATH double om_select_odd_f64(uint64_t quadrant, double a, double b) {
  uint64_t mask = -(quadrant & 1);
  return om_from_bits_f64((om_to_bits_f64(a) & mask) | (om_to_bits_f64(b) & ~mask));
}

// sin(a + quarters pi / 2) for a >= 0.
OM_MATH double om_sin_turned_f64(double a, uint64_t quarters) {
  om_trig_parts_f64 parts = om_trig_reduce_f64(a);
  uint64_t quadrant = parts.quadrant + quarters;
  double r = parts.high, z = r * r;
  double sine = r + om_muladd_f64(r * z, om_poly_sin_f64(z), parts.low);
  double cosine = 1 + om_muladd_f64(z, om_poly_cos_f64(z), -r * parts.low);
  return om_flip_sign_f64(om_select_odd_f64(quadrant, cosine, sine),
                          om_from_bits_f64(quadrant << 62));
}

// A polynomial for the sine or cosine of |x| - n pi / 2, by quadrant. Within 2 ULP.
OM_MATH double om_sin_quick_f64(double x) {
  return om_flip_sign_f64(om_sin_turned_f64(om_abs_f64(x), 0), x);
}

// sin, a quadrant further on. Within 2 ULP.
OM_MATH double om_cos_quick_f64(double x) { return om_sin_turned_f64(om_abs_f64(x), 1); }

// With g = 1 - r cot r from a polynomial: r + r g / (1 - g), or g / r - 1 / r in odd quadrants.
// Within 2 ULP.
OM_MATH double om_tan_quick_f64(double x) {
  om_trig_parts_f64 parts = om_trig_reduce_f64(om_abs_f64(x));
  double r = parts.high, z = r * r, p = om_poly_cot_f64(z), g = z * p;
  double inverse = 1 / om_select_odd_f64(parts.quadrant, r, 1 - g);
  double even = r + om_muladd_f64(r, g, parts.low * (1 + g)) * inverse;
  double lost = om_residual_f64(1, r, inverse) - parts.low * inverse;
  double odd = om_muladd_f64(r, p, -lost * inverse) - inverse;
  return om_flip_sign_f64(om_select_odd_f64(parts.quadrant, odd, even), x);
}

OM_MATH int om_sin_hard_f32(float x) { return om_abs_f32(x) > 0x1p15f; }

OM_MATH int om_sin_hard_f64(double x) { return om_abs_f64(x) > 0x1p20; }

OM_MATH int om_cos_hard_f32(float x) { return om_sin_hard_f32(x); }

OM_MATH int om_cos_hard_f64(double x) { return om_sin_hard_f64(x); }

OM_MATH int om_tan_hard_f32(float x) { return om_sin_hard_f32(x); }

OM_MATH int om_tan_hard_f64(double x) { return om_sin_hard_f64(x); }

OM_MATH float om_sin_f32(float x) {
  return om_sin_hard_f32(x) ? (float)__builtin_sin(x) : om_sin_quick_f32(x);
}

OM_MATH double om_sin_f64(double x) {
  return om_sin_hard_f64(x) ? __builtin_sin(x) : om_sin_quick_f64(x);
}

OM_MATH float om_cos_f32(float x) {
  return om_cos_hard_f32(x) ? (float)__builtin_cos(x) : om_cos_quick_f32(x);
}

OM_MATH double om_cos_f64(double x) {
  return om_cos_hard_f64(x) ? __builtin_cos(x) : om_cos_quick_f64(x);
}

OM_MATH float om_tan_f32(float x) {
  return om_tan_hard_f32(x) ? (float)__builtin_tan(x) : om_tan_quick_f32(x);
}

OM_MATH double om_tan_f64(double x) {
  return om_tan_hard_f64(x) ? __builtin_tan(x) : om_tan_quick_f64(x);
}

// turns pi + factor asin(s), for 0 <= s <= 1/2 and z = s^2. Both multipliers must be exact.
OM_MATH float om_asin_from_f32(float turns, float factor, float s, float z) {
  // The offset is added in halves, so that no partial sum rounds in a higher binade than the
  // result.
  float head = factor * s, half = turns * (om_pi_1_f32 / 2);
  return half + ((half + head) + om_muladd_f32(head * z, om_poly_asin_f32(z), turns * om_pi_2_f32));
}

// As om_asin_from_f32.
OM_MATH double om_asin_from_f64(double turns, double factor, double s, double z) {
  // The offset is added in halves, so that no partial sum rounds in a higher binade than the
  // result.
  double head = factor * s, half = turns * (om_pi_1_f64 / 2);
  return half + ((half + head) + om_muladd_f64(head * z, om_poly_asin_f64(z), turns * om_pi_2_f64));
}

// An odd polynomial up to 1/2, and pi / 2 - 2 asin(sqrt((1 - |x|) / 2)) above. Within 2 ULP.
OM_MATH float om_asin_f32(float x) {
  float a = om_abs_f32(x);
  int outer = a > 0.5f;
  float z = om_select_f32(outer, om_muladd_f32(a, -0.5f, 0.5f), a * a),
        turns = om_select_f32(outer, 0.5f, 0);
  float result = om_asin_from_f32(turns, om_muladd_f32(turns, -6, 1),
                                  om_select_f32(outer, om_sqrt_f32(z), a), z);
  return om_flip_sign_f32(result, x);
}

// As om_asin_f32.
OM_MATH double om_asin_f64(double x) {
  double a = om_abs_f64(x);
  int outer = a > 0.5;
  double z = om_select_f64(outer, om_muladd_f64(a, -0.5, 0.5), a * a),
         turns = om_select_f64(outer, 0.5, 0);
  double result = om_asin_from_f64(turns, om_muladd_f64(turns, -6, 1),
                                   om_select_f64(outer, om_sqrt_f64(z), a), z);
  return om_flip_sign_f64(result, x);
}

// pi / 2 - asin(x) up to 1/2, and 2 asin(sqrt((1 - |x|) / 2)) above, reflected for x < 0. Within 2
// ULP.
OM_MATH float om_acos_f32(float x) {
  float a = om_abs_f32(x);
  int outer = a > 0.5f;
  float z = om_select_f32(outer, om_muladd_f32(a, -0.5f, 0.5f), a * a);
  float turns = 0.5f - om_flip_sign_f32(om_select_f32(outer, 0.5f, 0), x);
  return om_asin_from_f32(turns, om_flip_sign_f32(om_select_f32(outer, 2, -1), x),
                          om_select_f32(outer, om_sqrt_f32(z), a), z);
}

// As om_acos_f32.
OM_MATH double om_acos_f64(double x) {
  double a = om_abs_f64(x);
  int outer = a > 0.5;
  double z = om_select_f64(outer, om_muladd_f64(a, -0.5, 0.5), a * a);
  double turns = 0.5 - om_flip_sign_f64(om_select_f64(outer, 0.5, 0), x);
  return om_asin_from_f64(turns, om_flip_sign_f64(om_select_f64(outer, 2, -1), x),
                          om_select_f64(outer, om_sqrt_f64(z), a), z);
}

// turns pi + atan(t), for |t| <= 1.
OM_MATH float om_atan_from_f32(float turns, float t) {
  float z = t * t;
  return om_muladd_f32(turns, om_pi_1_f32, t) +
         om_muladd_f32(t * z, om_poly_atan_f32(z), turns * om_pi_2_f32);
}

// As om_atan_from_f32.
OM_MATH double om_atan_from_f64(double turns, double t) {
  double z = t * t;
  return om_muladd_f64(turns, om_pi_1_f64, t) +
         om_muladd_f64(t * z, om_poly_atan_f64(z), turns * om_pi_2_f64);
}

// An odd polynomial up to 1, and pi / 2 - atan(1 / |x|) above. Within 2 ULP.
OM_MATH float om_atan_f32(float x) {
  float a = om_abs_f32(x);
  return om_flip_sign_f32(
      om_atan_from_f32(om_select_f32(a > 1, 0.5f, 0), om_select_f32(a > 1, -1 / a, a)), x);
}

// As om_atan_f32.
OM_MATH double om_atan_f64(double x) {
  double a = om_abs_f64(x);
  return om_flip_sign_f64(
      om_atan_from_f64(om_select_f64(a > 1, 0.5, 0), om_select_f64(a > 1, -1 / a, a)), x);
}

// The polynomial of atan at the smaller magnitude over the larger, moved to its octant. Within 2
// ULP.
OM_MATH float om_atan2_f32(float y, float x) {
  float a = om_abs_f32(y), b = om_abs_f32(x);
  int steep = a > b;
  // Equal magnitudes give 1, even inf / inf, except that 0 / 0 gives 0.
  float t = om_select_f32(steep, -b, a) / om_select_f32(steep, a, b);
  t = om_select_f32(a == b, om_at_most_f32(a * 0x1p100f * 0x1p100f, 1), t);
  float turns = 0.5f - om_flip_sign_f32(om_select_f32(steep, 0, 0.5f), x);
  return om_flip_sign_f32(om_atan_from_f32(turns, om_flip_sign_f32(t, x)), y);
}

// As om_atan2_f32.
OM_MATH double om_atan2_f64(double y, double x) {
  double a = om_abs_f64(y), b = om_abs_f64(x);
  int steep = a > b;
  // Equal magnitudes give 1, even inf / inf, except that 0 / 0 gives 0.
  double t = om_select_f64(steep, -b, a) / om_select_f64(steep, a, b);
  t = om_select_f64(a == b, om_at_most_f64(a * 0x1p600 * 0x1p600, 1), t);
  double turns = 0.5 - om_flip_sign_f64(om_select_f64(steep, 0, 0.5), x);
  return om_flip_sign_f64(om_atan_from_f64(turns, om_flip_sign_f64(t, x)), y);
}

// sin(pi x) / (pi x), from a polynomial at the exact r = x - n for the nearest integer n, times
// (-1)^n r / x. Within 4 ULP.
OM_MATH float om_sinc_f32(float x) {
  float a = om_at_most_f32(om_abs_f32(x), 0x1p23f), rounded = a + 0x1p23f,
        r = a - (rounded - 0x1p23f);
  float ratio = om_flip_sign_f32(r, om_from_bits_f32(om_to_bits_f32(rounded) << 31)) / a;
  float result = om_muladd_f32(r * r * om_poly_sinc_f32(r * r), ratio, ratio);
  return om_select_f32(r == 0, om_select_f32(a == 0, 1, 0), result);
}

// As om_sinc_f32.
OM_MATH double om_sinc_f64(double x) {
  double a = om_at_most_f64(om_abs_f64(x), 0x1p52), rounded = a + 0x1p52,
         r = a - (rounded - 0x1p52);
  double ratio = om_flip_sign_f64(r, om_from_bits_f64(om_to_bits_f64(rounded) << 63)) / a;
  double result = om_muladd_f64(r * r * om_poly_sinc_f64(r * r), ratio, ratio);
  return om_select_f64(r == 0, om_select_f64(a == 0, 1, 0), result);
}
