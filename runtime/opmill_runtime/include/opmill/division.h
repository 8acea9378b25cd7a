// Division that rounds to an integer, and the remainders that go with it.
//
// An integer over zero gives some value, and generated loops report it. The lowest integer over -1
// wraps.
#pragma once

#include "opmill/math/power.h"
#include "opmill/scalar.h"

// `floor(a / b)` can be one too high when a / b rounds up to an integer, so both start from the
// exact fmod. As with fmod, the `quick` forms vectorise and are right wherever it is not `hard`.
#define OM_FLOORING_FUNCTIONS(s, T, form)                                                          \
  OM_MATH T om_remainder##form##s(T a, T b) {                                                      \
    T rest = om_fmod##form##s(a, b);                                                               \
    return om_select_##s((rest != 0) & ((rest < 0) != (b < 0)), rest + b, rest);                   \
  }                                                                                                \
  OM_MATH T om_floor_div##form##s(T a, T b) {                                                      \
    T rest = om_fmod##form##s(a, b), near = om_round_##s((a - rest) / b);                          \
    T quotient = om_select_##s((rest != 0) & ((rest < 0) != (b < 0)), near - 1, near);             \
    return b == 0 ? a / b : quotient == 0 ? om_copysign_##s(0, a / b) : quotient;                  \
  }

#define OM_DIVISION_FUNCTIONS(s, T)                                                                \
  OM_FLOORING_FUNCTIONS(s, T, _)                                                                   \
  OM_FLOORING_FUNCTIONS(s, T, _quick_)                                                             \
  OM_MATH int om_remainder_hard_##s(T a, T b) { return om_fmod_hard_##s(a, b); }                   \
  OM_MATH int om_floor_div_hard_##s(T a, T b) { return om_fmod_hard_##s(a, b); }

OM_DIVISION_FUNCTIONS(f32, float)
OM_DIVISION_FUNCTIONS(f64, double)

// Integers divide by a product with 1 / b, which vectorises, and costs no division where b repeats.
// a / b + 1 / (2 |b|) is at least 1 / (2 |b|) from any integer, which is more than the rounding
// errors while 3 |a| + |b| is below the format's 2^23 or 2^52. So its floor is exact. A quotient is
// given plus the rounder, which leaves the integer in its low bits.
#define OM_QUOTIENT_FUNCTIONS(f, F)                                                                \
  OM_MATH F om_floor_offset_##f(F b) { return om_abs_##f(1 / b) / 2 - (F)0.5; }                    \
  OM_MATH F om_floor_quotient_##f(F a, F b) {                                                      \
    return om_muladd_##f(a, 1 / b, om_floor_offset_##f(b)) + om_rounder_##f;                       \
  }                                                                                                \
  OM_MATH F om_trunc_quotient_##f(F a, F b) {                                                      \
    F offset = om_flip_sign_##f(om_flip_sign_##f(om_floor_offset_##f(b), b), a);                   \
    return om_muladd_##f(a, 1 / b, offset) + om_rounder_##f;                                       \
  }                                                                                                \
  OM_MATH F om_quotient_rest_##f(F a, F b, F quotient) {                                           \
    return om_muladd_##f(om_rounder_##f - quotient, b, a) + om_rounder_##f;                        \
  }

OM_QUOTIENT_FUNCTIONS(f32, float)
OM_QUOTIENT_FUNCTIONS(f64, double)

#define OM_ROUNDED_DIVISION(quotient, rest, rounding, s, T, f, real)                               \
  OM_MATH T om_##quotient##_##s(T a, T b) {                                                        \
    return (T)(om_to_bits_##f(om_##rounding##_quotient_##f(real(a), real(b))) -                    \
               om_to_bits_##f(om_rounder_##f));                                                    \
  }                                                                                                \
  OM_MATH T om_##rest##_##s(T a, T b) {                                                            \
    return (T)(om_to_bits_##f(om_quotient_rest_##f(                                                \
                   real(a), real(b), om_##rounding##_quotient_##f(real(a), real(b)))) -            \
               om_to_bits_##f(om_rounder_##f));                                                    \
  }

#define OM_INTEGER_DIVISION(s, T, f, real)                                                         \
  OM_ROUNDED_DIVISION(floor_div, remainder, floor, s, T, f, real)                                  \
  OM_ROUNDED_DIVISION(trunc_div, fmod, trunc, s, T, f, real)

OM_INTEGER_DIVISION(u16, uint16_t, f32, (float))
OM_INTEGER_DIVISION(u32, uint32_t, f64, (double))
OM_INTEGER_DIVISION(i8, int8_t, f32, (float))
OM_INTEGER_DIVISION(i16, int16_t, f32, (float))
OM_INTEGER_DIVISION(i32, int32_t, f64, (double))
OM_INTEGER_DIVISION(quick_i64, int64_t, f64, om_small_to_f64)

// Unsigned bytes stay in 16-bit lanes: (a + 1) floor(65535 / b) >> 16, a byte of the factor at a
// time.
OM_MATH uint8_t om_floor_div_u8(uint8_t a, uint8_t b) {
  uint16_t inverse = (uint16_t)(int32_t)(65535.0f / om_maximum_u8(b, 1)), above = a + 1;
  uint16_t low = above * (inverse & 255), sum = above * (inverse >> 8) + (low >> 8);
  return sum >> 8;
}

OM_MATH uint8_t om_remainder_u8(uint8_t a, uint8_t b) { return a - om_floor_div_u8(a, b) * b; }
OM_MATH uint8_t om_trunc_div_u8(uint8_t a, uint8_t b) { return om_floor_div_u8(a, b); }
OM_MATH uint8_t om_fmod_u8(uint8_t a, uint8_t b) { return om_remainder_u8(a, b); }

// 64-bit integers beyond 2^49 are `hard`. The `by` forms are for a divisor that repeats: with
// m = ceil(2^(63 + l) / |b|) for l = ceil(log2 |b|), the product u m >> (63 + l) is u / |b| for any
// u up to 2^63 (Granlund and Montgomery, 1994).
typedef struct {
  int64_t value;
  uint64_t multiplier; // 0 if the magnitude is at most 1
  int shift;
} om_divisor;

static inline om_divisor om_divisor_of(int64_t b) {
  uint64_t magnitude = (uint64_t)om_abs_i64(b);
  if (magnitude <= 1) return (om_divisor){b, 0, 0};
  int shift = 63 - __builtin_clzll(magnitude - 1);
  __uint128_t power = (__uint128_t)1 << (64 + shift);
  return (om_divisor){b, (uint64_t)((power + magnitude - 1) / magnitude), shift};
}

OM_MATH int64_t om_trunc_div_by_i64(int64_t a, om_divisor b) {
  uint64_t u = (uint64_t)om_abs_i64(a), sign = (uint64_t)((a ^ b.value) >> 63);
  uint64_t quotient = b.multiplier ? (uint64_t)((__uint128_t)u * b.multiplier >> 64) >> b.shift : u;
  return (int64_t)((quotient ^ sign) - sign);
}

#define OM_EXACT_DIVISION(s, D, value)                                                             \
  OM_MATH int64_t om_fmod_##s(int64_t a, D b) {                                                    \
    return (int64_t)(a - (uint64_t)om_trunc_div_##s(a, b) * (uint64_t)(value));                    \
  }                                                                                                \
  OM_MATH int64_t om_rounded_up_##s(int64_t a, D b) {                                              \
    return -(int64_t)((om_fmod_##s(a, b) != 0) & ((a ^ (value)) < 0));                             \
  }                                                                                                \
  OM_MATH int64_t om_floor_div_##s(int64_t a, D b) {                                               \
    return om_trunc_div_##s(a, b) + om_rounded_up_##s(a, b);                                       \
  }                                                                                                \
  OM_MATH int64_t om_remainder_##s(int64_t a, D b) {                                               \
    return om_fmod_##s(a, b) + (om_rounded_up_##s(a, b) & (value));                                \
  }

OM_EXACT_DIVISION(i64, int64_t, b)
OM_EXACT_DIVISION(by_i64, om_divisor, b.value)

OM_MATH int om_trunc_div_hard_i64(int64_t a, int64_t b) {
  return (((uint64_t)a + (1ull << 49)) | ((uint64_t)b + (1ull << 49))) >> 50 != 0;
}

OM_MATH int om_floor_div_hard_i64(int64_t a, int64_t b) { return om_trunc_div_hard_i64(a, b); }
OM_MATH int om_fmod_hard_i64(int64_t a, int64_t b) { return om_trunc_div_hard_i64(a, b); }
OM_MATH int om_remainder_hard_i64(int64_t a, int64_t b) { return om_trunc_div_hard_i64(a, b); }

// For all of uint64 the multiplier needs 65 bits. It is kept without the top one, which an addition
// of the dividend makes up for.
static inline om_divisor om_unsigned_divisor_of(uint64_t b) {
  if (b <= 1) return (om_divisor){(int64_t)b, 0, 0};
  const int shift = 63 - __builtin_clzll(b - 1);
  const __uint128_t excess = ((__uint128_t)2 << shift) - b;
  return (om_divisor){(int64_t)b, (uint64_t)((excess << 64) / b) + 1, shift};
}

OM_MATH uint64_t om_floor_div_u64(uint64_t a, uint64_t b) { return b ? a / b : 0; }
OM_MATH uint64_t om_floor_div_by_u64(uint64_t a, om_divisor b) {
  const uint64_t high = (uint64_t)((__uint128_t)a * b.multiplier >> 64);
  return b.multiplier ? (high + ((a - high) >> 1)) >> b.shift : a;
}

#define OM_UNSIGNED_DIVISION(s, D, value)                                                          \
  OM_MATH uint64_t om_trunc_div_##s(uint64_t a, D b) { return om_floor_div_##s(a, b); }            \
  OM_MATH uint64_t om_remainder_##s(uint64_t a, D b) {                                             \
    return a - om_floor_div_##s(a, b) * (uint64_t)(value);                                         \
  }                                                                                                \
  OM_MATH uint64_t om_fmod_##s(uint64_t a, D b) { return om_remainder_##s(a, b); }

OM_UNSIGNED_DIVISION(u64, uint64_t, b)
OM_UNSIGNED_DIVISION(by_u64, om_divisor, b.value)

// Where a uint64 meets a signed integer.
OM_MATH __int128 om_trunc_div_i128(__int128 a, __int128 b) {
  return b == 0 || b == -1 ? a * b : a / b;
}
OM_MATH __int128 om_fmod_i128(__int128 a, __int128 b) { return a - om_trunc_div_i128(a, b) * b; }
OM_MATH __int128 om_floor_div_i128(__int128 a, __int128 b) {
  return om_trunc_div_i128(a, b) - ((om_fmod_i128(a, b) != 0) & ((a ^ b) < 0));
}
OM_MATH __int128 om_remainder_i128(__int128 a, __int128 b) {
  return a - om_floor_div_i128(a, b) * b;
}

// The binary algorithm, after one division to bring the magnitudes together.
static inline uint64_t om_gcd_u64(uint64_t u, uint64_t v) {
  uint64_t a = u > v ? u : v, b = u > v ? v : u;
  if (!b) return a;
  if (!(a %= b)) return b;
  int twos = __builtin_ctzll(a | b);
  a >>= __builtin_ctzll(a), b >>= __builtin_ctzll(b);
  for (uint64_t difference; (difference = a - b);) {
    const uint64_t least = om_minimum_u64(a, b);
    a = (om_maximum_u64(a, b) - least) >> __builtin_ctzll(difference), b = least;
  }
  return a << twos;
}

// A result that is one past the type's range wraps.
OM_MATH int64_t om_gcd_i64(int64_t a, int64_t b) {
  return (int64_t)om_gcd_u64((uint64_t)om_abs_i64(a), (uint64_t)om_abs_i64(b));
}

OM_MATH __int128 om_gcd_i128(__int128 a, __int128 b) {
  while (b) {
    const __int128 rest = om_fmod_i128(a, b);
    a = b, b = rest;
  }
  return om_abs_i128(a);
}

OM_MATH uint8_t om_gcd_u8(uint8_t a, uint8_t b) { return (uint8_t)om_gcd_u64(a, b); }
OM_MATH uint16_t om_gcd_u16(uint16_t a, uint16_t b) { return (uint16_t)om_gcd_u64(a, b); }
OM_MATH uint32_t om_gcd_u32(uint32_t a, uint32_t b) { return (uint32_t)om_gcd_u64(a, b); }
OM_MATH int8_t om_gcd_i8(int8_t a, int8_t b) { return (int8_t)om_gcd_i64(a, b); }
OM_MATH int16_t om_gcd_i16(int16_t a, int16_t b) { return (int16_t)om_gcd_i64(a, b); }
OM_MATH int32_t om_gcd_i32(int32_t a, int32_t b) { return (int32_t)om_gcd_i64(a, b); }
