// What the vector maths shares: bit casts, selects, multiply-add and exact products.
//
// Every function under opmill/math is scalar, branch-free C that vectorises once it is inlined into
// a loop. It needs -ffp-contract=off, round-to-nearest and subnormals, and it makes no promise
// about errno or the exception flags. docs/accuracy.md has the measured errors.
#pragma once

#include <stdint.h>

#define OM_MATH static inline __attribute__((always_inline))

#if defined(__FMA__) || defined(__ARM_FEATURE_FMA) || defined(__FP_FAST_FMA)
#define OM_HAS_FMA 1
#else
#define OM_HAS_FMA 0
#endif

// Adding this rounds a number of magnitude below 2^22 (2^51) to an integer, and leaves that integer
// in the low bits of the sum.
static const float om_rounder_f32 = 0x1.8p23f;
static const double om_rounder_f64 = 0x1.8p52;

// A zero that GCC cannot see through, being weak. Given a clamp to a known constant, GCC folds the
// rest of the function for that case and blends the two results; otherwise it emits one min or max.
#if defined(__ELF__) && !defined(__clang__)
static const float om_zero = 0;
extern const float om_opaque_zero __attribute__((weak, alias("om_zero"), visibility("hidden")));
#else
static const float om_opaque_zero = 0;
#endif

OM_MATH uint32_t om_to_bits_f32(float x) {
  union {
    float value;
    uint32_t bits;
  } cast = {.value = x};
  return cast.bits;
}

OM_MATH uint64_t om_to_bits_f64(double x) {
  union {
    double value;
    uint64_t bits;
  } cast = {.value = x};
  return cast.bits;
}

OM_MATH float om_from_bits_f32(uint32_t bits) {
  union {
    float value;
    uint32_t bits;
  } cast = {.bits = bits};
  return cast.value;
}

OM_MATH double om_from_bits_f64(uint64_t bits) {
  union {
    double value;
    uint64_t bits;
  } cast = {.bits = bits};
  return cast.value;
}

// a b + c, rounded once where the target has a fused multiply-add and twice elsewhere.
OM_MATH float om_muladd_f32(float a, float b, float c) {
#if OM_HAS_FMA
  return __builtin_fmaf(a, b, c);
#else
  return a * b + c;
#endif
}

// As om_muladd_f32.
OM_MATH double om_muladd_f64(double a, double b, double c) {
#if OM_HAS_FMA
  return __builtin_fma(a, b, c);
#else
  return a * b + c;
#endif
}

// condition ? a : b as a mask, so that GCC cannot copy the code that follows into both arms.
OM_MATH float om_select_f32(int condition, float a, float b) {
  uint32_t mask = -(uint32_t)(condition != 0);
  return om_from_bits_f32((om_to_bits_f32(a) & mask) | (om_to_bits_f32(b) & ~mask));
}

// As om_select_f32, but GCC does not vectorise a 64-bit mask with SSE2 alone.
OM_MATH double om_select_f64(int condition, double a, double b) {
#if defined(__SSE2__) && !defined(__SSE4_2__)
  return condition ? a : b;
#else
  uint64_t mask = -(uint64_t)(condition != 0);
  return om_from_bits_f64((om_to_bits_f64(a) & mask) | (om_to_bits_f64(b) & ~mask));
#endif
}

// NaN if the condition holds, and otherwise x. All bits set is a NaN, so this is a single OR.
OM_MATH float om_nan_if_f32(int condition, float x) {
  return om_select_f32(condition, om_from_bits_f32(~(uint32_t)0), x);
}

// As om_nan_if_f32.
OM_MATH double om_nan_if_f64(int condition, double x) {
  return om_select_f64(condition, om_from_bits_f64(~(uint64_t)0), x);
}

OM_MATH float om_abs_f32(float x) { return __builtin_fabsf(x); }

OM_MATH double om_abs_f64(double x) { return __builtin_fabs(x); }

OM_MATH float om_sqrt_f32(float x) { return __builtin_sqrtf(x); }

OM_MATH double om_sqrt_f64(double x) { return __builtin_sqrt(x); }

// min(x, limit); a NaN x passes through.
OM_MATH float om_at_most_f32(float x, float limit) {
  limit -= om_opaque_zero;
  return limit < x ? limit : x;
}

// As om_at_most_f32.
OM_MATH double om_at_most_f64(double x, double limit) {
  limit -= om_opaque_zero;
  return limit < x ? limit : x;
}

// max(x, limit); a NaN x passes through.
OM_MATH float om_at_least_f32(float x, float limit) {
  limit -= om_opaque_zero;
  return x < limit ? limit : x;
}

// As om_at_least_f32.
OM_MATH double om_at_least_f64(double x, double limit) {
  limit -= om_opaque_zero;
  return x < limit ? limit : x;
}

// x, negated if the sign bit of `sign` is set.
OM_MATH float om_flip_sign_f32(float x, float sign) {
  return om_from_bits_f32(om_to_bits_f32(x) ^ (om_to_bits_f32(sign) & (uint32_t)1 << 31));
}

// As om_flip_sign_f32.
OM_MATH double om_flip_sign_f64(double x, double sign) {
  return om_from_bits_f64(om_to_bits_f64(x) ^ (om_to_bits_f64(sign) & (uint64_t)1 << 63));
}

// The leading 12 bits of x.
OM_MATH float om_high_half_f32(float x) { return om_from_bits_f32(om_to_bits_f32(x) >> 12 << 12); }

// As om_high_half_f32.
OM_MATH double om_high_half_f64(double x) {
  return om_from_bits_f64(om_to_bits_f64(x) >> 27 << 27);
}

// a b - product, where `product` is a b rounded. Exact barring overflow and underflow.
OM_MATH float om_product_error_f32(float a, float b, float product) {
#if OM_HAS_FMA
  return __builtin_fmaf(a, b, -product);
#else
  float a_high = om_high_half_f32(a), a_low = a - a_high;
  float b_high = om_high_half_f32(b), b_low = b - b_high;
  return a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
#endif
}

// a b - product, where `product` is a b rounded. Exact barring overflow and underflow, except that
// without FMA the product of the two low halves can lose its last bit.
OM_MATH double om_product_error_f64(double a, double b, double product) {
#if OM_HAS_FMA
  return __builtin_fma(a, b, -product);
#else
  double a_high = om_high_half_f64(a), a_low = a - a_high;
  double b_high = om_high_half_f64(b), b_low = b - b_high;
  return a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low;
#endif
}

// c - a b with one rounding, for a b within a factor of 2 of c.
OM_MATH float om_residual_f32(float c, float a, float b) {
#if OM_HAS_FMA
  return __builtin_fmaf(-a, b, c);
#else
  float product = a * b;
  return (c - product) - om_product_error_f32(a, b, product);
#endif
}

// As om_residual_f32.
OM_MATH double om_residual_f64(double c, double a, double b) {
#if OM_HAS_FMA
  return __builtin_fma(-a, b, c);
#else
  double product = a * b;
  return (c - product) - om_product_error_f64(a, b, product);
#endif
}
