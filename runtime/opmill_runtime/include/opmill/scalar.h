// Arithmetic with a defined result for every input, for each compute type. A function's suffix is
// its type: b8, u8 to u64, i8 to i128, f32, f64, and f80 for long double.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "opmill/math/bits.h"

// Conditions are joined with & and | on purpose, since && and || are branches.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wunknown-warning-option"
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"
#endif

// Before a loop whose iterations are independent.
#if defined(__clang__)
#define OM_LANES _Pragma("clang loop vectorize(assume_safety) interleave(disable)")
#define OM_WHOLE_VECTORS
#else
#define OM_LANES _Pragma("GCC ivdep")
#define OM_WHOLE_VECTORS _Pragma("GCC unroll 1") // else a short loop is unrolled into scalar code
#endif

#define OM_EXPORT __attribute__((visibility("default")))

// The address need not be valid.
OM_MATH void om_prefetch(uintptr_t address, int bytes) {
  for (int line = 0; line < bytes; line += 64) __builtin_prefetch((const void *)(address + line));
}

// For a loop that is at `n` elements from `at` along a run, and that will go on along it.
OM_MATH void om_fetch_ahead(const void *run, int64_t at, int n, int size) {
  om_prefetch((uintptr_t)run + at * size + 4096, n * size);
}

// Truncates. NaN and values out of range give INT64_MIN, as x86 does, on every platform.
OM_MATH int64_t om_to_integer(double x) {
  return x >= -0x1p63 && x < 0x1p63 ? (int64_t)x : INT64_MIN;
}

// The same, but that it reaches 2^64. A negative value wraps.
OM_MATH uint64_t om_to_unsigned(double x) {
  return x >= 0x1p63 && x < 0x1p64 ? (uint64_t)x : (uint64_t)om_to_integer(x);
}

// (double)x for |x| < 2^51, in a form that vectorises without a 64-bit conversion.
OM_MATH double om_small_to_f64(int64_t x) {
  return om_from_bits_f64((uint64_t)x + om_to_bits_f64(om_rounder_f64)) - om_rounder_f64;
}

// (double)x. Before AVX-512, x86 has no vector form of that, so each half goes in the low bits of a
// power of two, and the only rounding is in their sum.
OM_MATH double om_long_to_f64(int64_t x) {
#if defined(__x86_64__) && !defined(__AVX512DQ__)
  double high = om_from_bits_f64((uint64_t)x >> 32 ^ om_to_bits_f64(0x1p84 + 0x1p63));
  double low = om_from_bits_f64(((uint64_t)x & 0xffffffff) | om_to_bits_f64(0x1p52));
  return (high - (0x1p84 + 0x1p63 + 0x1p52)) + low;
#else
  return (double)x;
#endif
}

OM_MATH double om_unsigned_to_f64(uint64_t x) {
#if defined(__x86_64__) && !defined(__AVX512DQ__)
  double high = om_from_bits_f64(x >> 32 | om_to_bits_f64(0x1p84));
  double low = om_from_bits_f64((x & 0xffffffff) | om_to_bits_f64(0x1p52));
  return (high - (0x1p84 + 0x1p52)) + low;
#else
  return (double)x;
#endif
}

// A shift by a negative count, or by the type's width or more, shifts every bit out.
#define OM_INTEGER_FUNCTIONS(s, T, U)                                                              \
  OM_MATH T om_abs_##s(T x) { return x > 0 ? x : (T)(0 - (U)x); }                                  \
  OM_MATH T om_maximum_##s(T a, T b) { return a > b ? a : b; }                                     \
  OM_MATH T om_minimum_##s(T a, T b) { return a < b ? a : b; }                                     \
  OM_MATH T om_select_##s(bool test, T a, T b) { return (T)(b ^ ((a ^ b) & -(T)test)); }           \
  OM_MATH T om_shift_left_##s(T a, T by) { return (U)by < 8 * sizeof(T) ? (T)((U)a << by) : 0; }   \
  OM_MATH T om_shift_right_##s(T a, T by) {                                                        \
    U sign = (U)(a >> (8 * sizeof(T) - 1) >> 1); /* AVX2 has no signed 64-bit shift */             \
    return (T)(((U)by < 8 * sizeof(T) ? (U)((U)a ^ sign) >> by : 0) ^ sign);                       \
  }                                                                                                \
  static inline T om_pow_##s(T base, T exponent) {                                                 \
    if (exponent < 1 && exponent != 0)                                                             \
      return base == 1 ? 1 : base == (T) - 1 ? (exponent & 1 ? base : 1) : 0;                      \
    uint64_t power = 1, square = base, rest = exponent;                                            \
    do /* four bits at a time, so that small exponents all branch alike */                         \
      for (int bit = 0; bit < 4; bit++, rest >>= 1, square *= square)                              \
        power *= 1 + ((square - 1) & -(rest & 1));                                                 \
    while (rest);                                                                                  \
    return (T)power;                                                                               \
  }

OM_INTEGER_FUNCTIONS(u8, uint8_t, uint8_t)
OM_INTEGER_FUNCTIONS(u16, uint16_t, uint32_t)
OM_INTEGER_FUNCTIONS(u32, uint32_t, uint32_t)
OM_INTEGER_FUNCTIONS(u64, uint64_t, uint64_t)
OM_INTEGER_FUNCTIONS(i8, int8_t, uint8_t)
OM_INTEGER_FUNCTIONS(i16, int16_t, uint32_t)
OM_INTEGER_FUNCTIONS(i32, int32_t, uint32_t)
OM_INTEGER_FUNCTIONS(i64, int64_t, uint64_t)
OM_INTEGER_FUNCTIONS(i128, __int128, unsigned __int128)

// a / b with no trap: 0 for a divisor of 0, and the lowest value over -1 wraps.
OM_MATH int64_t om_trunc_div_i64(int64_t a, int64_t b) {
  return b == 0 || b == -1 ? (int64_t)((uint64_t)a * (uint64_t)b) : a / b;
}

OM_MATH bool om_abs_b8(bool x) { return x; }
OM_MATH bool om_select_b8(bool test, bool a, bool b) { return b ^ ((a ^ b) & test); }
OM_MATH bool om_maximum_b8(bool a, bool b) { return a | b; }
OM_MATH bool om_minimum_b8(bool a, bool b) { return a & b; }

OM_MATH long double om_select_f80(bool test, long double a, long double b) { return test ? a : b; }
OM_MATH long double om_abs_f80(long double x) { return __builtin_fabsl(x); }
OM_MATH long double om_sqrt_f80(long double x) { return __builtin_sqrtl(x); }
OM_MATH long double om_muladd_f80(long double a, long double b, long double c) { return a * b + c; }

// maximum and minimum give a NaN if either is one; fmax and fmin only if both are.
#define OM_FLOAT_FUNCTIONS(s, T, c)                                                                \
  OM_MATH bool om_isnan_##s(T x) { return x != x; }                                                \
  OM_MATH bool om_isinf_##s(T x) { return om_abs_##s(x) == __builtin_inf##c(); }                   \
  OM_MATH bool om_isfinite_##s(T x) { return om_abs_##s(x) < __builtin_inf##c(); }                 \
  OM_MATH T om_copysign_##s(T x, T sign) { return __builtin_copysign##c(x, sign); }                \
  OM_MATH bool om_signbit_##s(T x) { return om_copysign_##s(1, x) < 0; }                           \
  OM_MATH T om_maximum_##s(T a, T b) { return om_select_##s(a != a, a, a > b ? a : b); }           \
  OM_MATH T om_minimum_##s(T a, T b) { return om_select_##s(a != a, a, a < b ? a : b); }           \
  OM_MATH T om_fmax_##s(T a, T b) { return om_select_##s(b != b, a, a > b ? a : b); }              \
  OM_MATH T om_fmin_##s(T a, T b) { return om_select_##s(b != b, a, a < b ? a : b); }              \
  OM_MATH T om_floor_##s(T x) { return __builtin_floor##c(x); }                                    \
  OM_MATH T om_ceil_##s(T x) { return __builtin_ceil##c(x); }                                      \
  OM_MATH T om_trunc_##s(T x) { return __builtin_trunc##c(x); }                                    \
  OM_MATH T om_round_##s(T x) { return __builtin_rint##c(x); }

OM_FLOAT_FUNCTIONS(f32, float, f)
OM_FLOAT_FUNCTIONS(f64, double, )
OM_FLOAT_FUNCTIONS(f80, long double, l)

// x = mantissa * 2^exponent with the mantissa near 1, so that a long product of mantissas stays in
// range. Zeros, infinities and NaNs, and numbers at the very ends of the range, are their own.
#define OM_SPLIT_FUNCTIONS(s, T, I, fraction_bits, limit)                                          \
  OM_MATH I om_exponent_bits_##s(T x) {                                                            \
    I bits = om_to_bits_##s(om_abs_##s(x)) - om_to_bits_##s(0.70710678118654752);                  \
    bool ordinary = (om_abs_##s(x) > 1 / limit) & (om_abs_##s(x) < limit);                         \
    return ordinary ? bits & -((I)1 << fraction_bits) : 0;                                         \
  }                                                                                                \
  OM_MATH T om_mantissa_##s(T x) {                                                                 \
    return om_from_bits_##s(om_to_bits_##s(x) - om_exponent_bits_##s(x));                          \
  }

OM_SPLIT_FUNCTIONS(f32, float, int32_t, 23, 0x1p125f)
OM_SPLIT_FUNCTIONS(f64, double, int64_t, 52, 0x1p1021)

OM_MATH float om_exponent_f32(float x) { return om_exponent_bits_f32(x) >> 23; }

// AVX2 has no signed 64-bit shift and no 64-bit conversion, so this goes in the low bits of 2^52.
OM_MATH double om_exponent_f64(double x) {
  const uint64_t biased = (om_exponent_bits_f64(x) + om_to_bits_f64(1)) >> 52;
  return om_from_bits_f64(biased | om_to_bits_f64(0x1p52)) - (0x1p52 + 1023);
}

OM_MATH long double om_exponent_f80(long double x) {
  return om_isfinite_f80(x) && x != 0 ? __builtin_ilogbl(x) : 0;
}

// Three factors reach every exponent that can matter. The largest comes last, so that only a
// product that is subnormal is rounded, and once.
#define OM_LDEXP(s, T, most, fraction_bits)                                                        \
  OM_MATH T om_exponent_step_##s(T x) { return om_at_least_##s(om_at_most_##s(x, most), -most); }  \
  OM_MATH T om_two_to_##s(T x) {                                                                   \
    return om_from_bits_##s(om_to_bits_##s(x + (om_rounder_##s + most + 1)) << fraction_bits);     \
  }                                                                                                \
  OM_MATH T om_ldexp_##s(T x, T exponent) {                                                        \
    const T whole = om_trunc_##s(exponent < 3 * most ? exponent : 3 * most);                       \
    const T last = om_exponent_step_##s(whole), middle = om_exponent_step_##s(whole - last);       \
    const T first = om_exponent_step_##s(whole - last - middle);                                   \
    return x * om_two_to_##s(first) * om_two_to_##s(middle) * om_two_to_##s(last);                 \
  }

OM_LDEXP(f32, float, 126, 23)
OM_LDEXP(f64, double, 1022, 52)

OM_MATH long double om_ldexp_f80(long double x, long double exponent) {
  return __builtin_ldexpl(x, (int)om_fmax_f80(om_fmin_f80(exponent, 1e5), -1e5));
}

OM_MATH long double om_mantissa_f80(long double x) { return om_ldexp_f80(x, -om_exponent_f80(x)); }
