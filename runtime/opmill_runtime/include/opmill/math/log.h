// log, log2, log10 and log1p.
#pragma once

#include "opmill/math/coefficients.h"

// x = 2^n (1 + f) with sqrt(1/2) <= 1 + f < sqrt(2).
typedef struct {
  float n, f;
} om_log_parts_f32;

typedef struct {
  double n, f;
} om_log_parts_f64;

// For a positive normal x.
OM_MATH om_log_parts_f32 om_log_reduce_normal_f32(float x) {
  uint32_t root_half = 0x3f3504f3, offset = om_to_bits_f32(x) - root_half;
  float mantissa = om_from_bits_f32((offset & 0x7fffff) + root_half);
  return (om_log_parts_f32){(float)((int32_t)offset >> 23), mantissa - 1};
}

// AVX2 cannot convert 64-bit integers, so the exponent is read as the low bits of 2^52 instead.
OM_MATH om_log_parts_f64 om_log_reduce_normal_f64(double x) {
  uint64_t root_half = 0x3fe6a09e667f3bcd;
  uint64_t offset = om_to_bits_f64(x) + (om_to_bits_f64(1) - root_half);
  double n = om_from_bits_f64(offset >> 52 | om_to_bits_f64(0x1p52)) - (0x1p52 + 1023);
  return (om_log_parts_f64){n, om_from_bits_f64((offset & 0xfffffffffffff) + root_half) - 1};
}

// log(1 + f) - f + addend, by a polynomial in f.
OM_MATH float om_log_tail_f32(float f, float addend) {
  return om_muladd_f32(f * f, om_poly_log_f32(f), addend);
}

// log(1 + f) - f + addend, from log(1 + f) = 2 atanh(s) with s = f / (2 + f), and 2 s = f - s f.
OM_MATH double om_log_tail_f64(double f, double addend) {
  double s = f / (2 + f), z = s * s;
  return om_muladd_f64(s, om_muladd_f64(z, om_poly_log_f64(z), -f), addend);
}

// For any positive finite x.
OM_MATH om_log_parts_f32 om_log_reduce_f32(float x) {
  int subnormal = x < 0x1p-126f;
  om_log_parts_f32 parts = om_log_reduce_normal_f32(om_select_f32(subnormal, x * 0x1p23f, x));
  parts.n -= om_select_f32(subnormal, 23, 0);
  return parts;
}

// As om_log_reduce_f32.
OM_MATH om_log_parts_f64 om_log_reduce_f64(double x) {
  int subnormal = x < 0x1p-1022;
  om_log_parts_f64 parts = om_log_reduce_normal_f64(om_select_f64(subnormal, x * 0x1p52, x));
  parts.n -= om_select_f64(subnormal, 52, 0);
  return parts;
}

// `result` where x is positive and finite; elsewhere, the value that every logarithm has there.
OM_MATH float om_log_edges_f32(float x, float result) {
  result = om_select_f32(x == 0, -__builtin_inff(), om_select_f32(x < __builtin_inff(), result, x));
  return om_nan_if_f32(x < 0, result);
}

// As om_log_edges_f32.
OM_MATH double om_log_edges_f64(double x, double result) {
  result = om_select_f64(x == 0, -__builtin_inf(), om_select_f64(x < __builtin_inf(), result, x));
  return om_nan_if_f64(x < 0, result);
}

// a b + c for a small c, as if the product were exact.
OM_MATH float om_add_product_f32(float a, float b, float c) {
  return OM_HAS_FMA ? om_muladd_f32(a, b, c) : a * b + (om_product_error_f32(a, b, a * b) + c);
}

// As om_add_product_f32.
OM_MATH double om_add_product_f64(double a, double b, double c) {
  return OM_HAS_FMA ? om_muladd_f64(a, b, c) : a * b + (om_product_error_f64(a, b, a * b) + c);
}

// n log 2 + log(1 + f) + addend, for a small addend.
OM_MATH float om_log_combine_f32(om_log_parts_f32 parts, float addend) {
  float tail = om_log_tail_f32(parts.f, om_muladd_f32(parts.n, om_ln2_2_f32, addend));
  return om_muladd_f32(parts.n, om_ln2_1_f32, parts.f + tail);
}

// As om_log_combine_f32.
OM_MATH double om_log_combine_f64(om_log_parts_f64 parts, double addend) {
  double tail = om_log_tail_f64(parts.f, om_muladd_f64(parts.n, om_ln2_2_f64, addend));
  return om_muladd_f64(parts.n, om_ln2_1_f64, parts.f + tail);
}

OM_MATH float om_log_of_f32(om_log_parts_f32 parts) { return om_log_combine_f32(parts, -0.0f); }

OM_MATH double om_log_of_f64(om_log_parts_f64 parts) { return om_log_combine_f64(parts, -0.0); }

// n + log(1 + f) log2(e), with f itself kept out of the products. Exact at powers of 2.
OM_MATH float om_log2_of_f32(om_log_parts_f32 parts) {
  float tail = om_log_tail_f32(parts.f, -0.0f) * om_log2_e_1_f32;
  tail = om_muladd_f32(parts.f, om_log2_e_1_f32 - 1 + om_log2_e_2_f32, tail);
  return parts.n + (parts.f + tail);
}

// As om_log2_of_f32.
OM_MATH double om_log2_of_f64(om_log_parts_f64 parts) {
  double tail = om_log_tail_f64(parts.f, -0.0) * om_log2_e_1_f64;
  tail = om_muladd_f64(parts.f, om_log2_e_1_f64 - 1 + om_log2_e_2_f64, tail);
  return parts.n + (parts.f + tail);
}

// n log10(2) + log(1 + f) log10(e), with the leading product kept exact.
OM_MATH float om_log10_of_f32(om_log_parts_f32 parts) {
  float tail = om_log_tail_f32(parts.f, parts.f * (om_log10_e_2_f32 / om_log10_e_1_f32));
  tail = om_muladd_f32(tail, om_log10_e_1_f32, parts.n * om_log10_2_2_f32);
  return om_muladd_f32(parts.n, om_log10_2_1_f32,
                       om_add_product_f32(parts.f, om_log10_e_1_f32, tail));
}

// As om_log10_of_f32.
OM_MATH double om_log10_of_f64(om_log_parts_f64 parts) {
  double tail = om_log_tail_f64(parts.f, parts.f * (om_log10_e_2_f64 / om_log10_e_1_f64));
  tail = om_muladd_f64(tail, om_log10_e_1_f64, parts.n * om_log10_2_2_f64);
  return om_muladd_f64(parts.n, om_log10_2_1_f64,
                       om_add_product_f64(parts.f, om_log10_e_1_f64, tail));
}

// All but the positive normal numbers, in one comparison.
OM_MATH int om_is_abnormal_f32(float x) {
  return (int32_t)(om_to_bits_f32(x) + (1u << 23)) < 1 << 24;
}

OM_MATH int om_is_abnormal_f64(double x) { return !((x >= 0x1p-1022) & (x < __builtin_inf())); }

// log is within 1.5 ULP, and the others within 2. Subnormals and special values are a third of the
// work, so the `quick` forms leave them out.
#define OM_LOGARITHM(name, s, T)                                                                   \
  OM_MATH T om_##name##_##s(T x) {                                                                 \
    return om_log_edges_##s(x, om_##name##_of_##s(om_log_reduce_##s(x)));                          \
  }                                                                                                \
  OM_MATH T om_##name##_quick_##s(T x) { return om_##name##_of_##s(om_log_reduce_normal_##s(x)); } \
  OM_MATH int om_##name##_hard_##s(T x) { return om_is_abnormal_##s(x); }

OM_LOGARITHM(log, f32, float)
OM_LOGARITHM(log, f64, double)
OM_LOGARITHM(log2, f32, float)
OM_LOGARITHM(log2, f64, double)
OM_LOGARITHM(log10, f32, float)
OM_LOGARITHM(log10, f64, double)

// log(u) + (x - (u - 1)) / u, where u is 1 + x rounded. Within 1.5 ULP.
OM_MATH float om_log1p_f32(float x) {
  float u = 1 + x;
  float result = om_log_combine_f32(om_log_reduce_normal_f32(u), (x - (u - 1)) / u);
  return om_select_f32(x == 0, x, om_log_edges_f32(u, result));
}

// As om_log1p_f32.
OM_MATH double om_log1p_f64(double x) {
  double u = 1 + x;
  double result = om_log_combine_f64(om_log_reduce_normal_f64(u), (x - (u - 1)) / u);
  return om_select_f64(x == 0, x, om_log_edges_f64(u, result));
}
