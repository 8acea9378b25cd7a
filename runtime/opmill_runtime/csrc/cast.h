// Converting a contiguous run between dtypes. Part of plane.c.
#pragma once

#include <string.h>

#include "opmill/abi.h"
#include "opmill/scalar.h"

#ifdef __F16C__
#include <immintrin.h>
#endif

#define CAST_BLOCK 1024

typedef uint8_t any_u8;
typedef int8_t any_i8;
typedef int16_t any_i16 __attribute__((aligned(1)));
typedef uint16_t any_u16 __attribute__((aligned(1)));
typedef int32_t any_i32 __attribute__((aligned(1)));
typedef int64_t any_i64 __attribute__((aligned(1)));
typedef float any_f32 __attribute__((aligned(1)));
typedef double any_f64 __attribute__((aligned(1)));

static inline float from_float16(uint16_t half) {
  uint32_t rest = half & 0x7fff;
  float normal = om_from_bits_f32((rest << 13) + (rest >= 0x7c00 ? 224u << 23 : 112u << 23));
  float value = rest < 0x400 ? (float)(int32_t)rest * 0x1p-24f : normal;
  return om_from_bits_f32(om_to_bits_f32(value) | (uint32_t)(half & 0x8000) << 16);
}

// Rounds to nearest, ties to even. Adding 0.5 aligns a subnormal's last bit with a float's.
static inline uint16_t to_float16(float value) {
  uint32_t bits = om_to_bits_f32(value), rest = bits & 0x7fffffff;
  uint32_t normal = (rest - (112u << 23) + 0xfff + (rest >> 13 & 1)) >> 13;
  uint32_t subnormal = om_to_bits_f32(om_from_bits_f32(rest) + 0.5f) - om_to_bits_f32(0.5f);
  uint32_t half = rest < 113u << 23 ? subnormal : rest < 143u << 23 ? normal : 0x7c00;
  return (rest > 0x7f800000 ? 0x7e00 : half) | (bits >> 16 & 0x8000);
}

static inline uint16_t to_bfloat16(float value) {
  uint32_t bits = om_to_bits_f32(value);
  return value != value ? bits >> 16 | 0x40 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

static void widen_halves(any_f32 *restrict to, const any_u16 *restrict from, om_dtype type,
                         int64_t n) {
  int64_t i = 0;
  if (type == OM_BFLOAT16)
    for (; i < n; i++) to[i] = om_from_bits_f32((uint32_t)from[i] << 16);
#ifdef __F16C__
#pragma GCC unroll 4
  for (; i + 8 <= n; i += 8)
    _mm256_storeu_ps((void *)(to + i), _mm256_cvtph_ps(_mm_loadu_si128((const void *)(from + i))));
#endif
  for (; i < n; i++) to[i] = from_float16(from[i]);
}

static void narrow_floats(any_u16 *restrict to, om_dtype type, const any_f32 *restrict from,
                          int64_t n) {
  int64_t i = 0;
  if (type == OM_BFLOAT16)
    for (; i < n; i++) to[i] = to_bfloat16(from[i]);
#ifdef __F16C__
#pragma GCC unroll 4
  for (; i + 8 <= n; i += 8)
    _mm_storeu_si128((void *)(to + i), _mm256_cvtps_ph(_mm256_loadu_ps((const void *)(from + i)),
                                                       _MM_FROUND_TO_NEAREST_INT));
#endif
  for (; i < n; i++) to[i] = to_float16(from[i]);
}

#define CAST_TO(target, value)                                                                     \
  for (int64_t i = 0; i < n; i++) ((target *)to)[i] = value;                                       \
  return

#define DEFINE_CAST_FROM(name, source, value, integer)                                             \
  static void name(void *restrict to, om_dtype type, const source *restrict from, int64_t n) {     \
    switch (type) {                                                                                \
    case OM_UINT8:                                                                                 \
    case OM_INT8:                                                                                  \
      CAST_TO(any_u8, integer);                                                                    \
    case OM_INT16:                                                                                 \
      CAST_TO(any_i16, integer);                                                                   \
    case OM_INT32:                                                                                 \
      CAST_TO(any_i32, integer);                                                                   \
    case OM_INT64:                                                                                 \
      CAST_TO(any_i64, integer);                                                                   \
    case OM_FLOAT32:                                                                               \
      CAST_TO(any_f32, value);                                                                     \
    case OM_FLOAT64:                                                                               \
      CAST_TO(any_f64, value);                                                                     \
    default:                                                                                       \
      CAST_TO(any_u8, from[i] != 0);                                                               \
    }                                                                                              \
  }

DEFINE_CAST_FROM(cast_bool, any_u8, from[i] != 0, from[i] != 0)
DEFINE_CAST_FROM(cast_uint8, any_u8, from[i], from[i])
DEFINE_CAST_FROM(cast_int8, any_i8, from[i], from[i])
DEFINE_CAST_FROM(cast_int16, any_i16, from[i], from[i])
DEFINE_CAST_FROM(cast_int32, any_i32, from[i], from[i])
DEFINE_CAST_FROM(cast_int64, any_i64, from[i], from[i])
DEFINE_CAST_FROM(cast_float32, any_f32, from[i], om_to_integer(from[i]))
DEFINE_CAST_FROM(cast_float64, any_f64, from[i], om_to_integer(from[i]))

// Before AVX-512, x86 has no vector conversion between 64-bit integers and floats. These do a run
// by way of narrower ones, and say whether every value was small enough for that to be right.
static bool cast_small_int64(void *restrict to, om_dtype type, const any_i64 *restrict from,
                             int64_t n) {
  uint64_t spread = 0;
  for (int64_t i = 0; type == OM_FLOAT64 && i < n; i++)
    ((any_f64 *)to)[i] = om_long_to_f64(from[i]);
  for (int64_t i = 0; type == OM_FLOAT32 && i < n; i++) {
    spread |= (uint64_t)from[i] + (1ull << 50);
    ((any_f32 *)to)[i] = (float)om_small_to_f64(from[i]);
  }
  return type >= OM_FLOAT32 && type <= OM_FLOAT64 && spread >> 51 == 0;
}

#define DEFINE_CAST_SMALL(name, source, f, I)                                                      \
  static bool name(void *restrict to, om_dtype type, const source *restrict from, int64_t n) {     \
    if (type < OM_UINT8 || type > OM_INT64) return false;                                          \
    I large = 0;                                                                                   \
    for (int64_t i = 0; i < n; i++) large |= -(I) !(om_abs_##f(from[i]) < 0x1p31f);                \
    if (large) return false;                                                                       \
    for (int64_t i = 0; type <= OM_INT8 && i < n; i++) ((any_u8 *)to)[i] = (int32_t)from[i];       \
    for (int64_t i = 0; type == OM_INT16 && i < n; i++) ((any_i16 *)to)[i] = (int32_t)from[i];     \
    for (int64_t i = 0; type == OM_INT32 && i < n; i++) ((any_i32 *)to)[i] = (int32_t)from[i];     \
    for (int64_t i = 0; type == OM_INT64 && i < n; i++) ((any_i64 *)to)[i] = (int32_t)from[i];     \
    return true;                                                                                   \
  }

DEFINE_CAST_SMALL(cast_small_float32, any_f32, f32, int32_t)
DEFINE_CAST_SMALL(cast_small_float64, any_f64, f64, int64_t)

static inline bool is_half(om_dtype type) { return type == OM_FLOAT16 || type == OM_BFLOAT16; }

static void cast(char *to, om_dtype target, const char *from, om_dtype source, int64_t n) {
  if (is_half(source) && target == OM_FLOAT32)
    return widen_halves((void *)to, (const void *)from, source, n);
  if (is_half(target) && source == OM_FLOAT32)
    return narrow_floats((void *)to, target, (const void *)from, n);
  if (is_half(source) || is_half(target)) {
    float floats[CAST_BLOCK];
    for (int64_t i = 0; i < n; i += CAST_BLOCK) {
      int64_t count = n - i < CAST_BLOCK ? n - i : CAST_BLOCK;
      cast((char *)floats, OM_FLOAT32, from + i * om_itemsize(source), source, count);
      cast(to + i * om_itemsize(target), target, (char *)floats, OM_FLOAT32, count);
    }
    return;
  }
  switch (source) {
  case OM_UINT8:
    return cast_uint8(to, target, (const void *)from, n);
  case OM_INT8:
    return cast_int8(to, target, (const void *)from, n);
  case OM_INT16:
    return cast_int16(to, target, (const void *)from, n);
  case OM_INT32:
    return cast_int32(to, target, (const void *)from, n);
  case OM_INT64:
    if (cast_small_int64(to, target, (const void *)from, n)) return;
    return cast_int64(to, target, (const void *)from, n);
  case OM_FLOAT32:
    if (cast_small_float32(to, target, (const void *)from, n)) return;
    return cast_float32(to, target, (const void *)from, n);
  case OM_FLOAT64:
    if (cast_small_float64(to, target, (const void *)from, n)) return;
    return cast_float64(to, target, (const void *)from, n);
  default:
    return cast_bool(to, target, (const void *)from, n);
  }
}

static void swap_bytes(void *data, int64_t size, int64_t n) {
  for (int64_t i = 0; size == 2 && i < n; i++)
    ((uint16_t *)data)[i] = __builtin_bswap16(((uint16_t *)data)[i]);
  for (int64_t i = 0; size == 4 && i < n; i++)
    ((uint32_t *)data)[i] = __builtin_bswap32(((uint32_t *)data)[i]);
  for (int64_t i = 0; size == 8 && i < n; i++)
    ((uint64_t *)data)[i] = __builtin_bswap64(((uint64_t *)data)[i]);
}
