// Converting a contiguous run between dtypes. Part of plane.c.
#pragma once

#include <string.h>

#include "opmill/abi.h"
#include "opmill/scalar.h"

#ifdef __F16C__
#include <immintrin.h>
#endif

#define CAST_BLOCK 1024

#define DEFINE_UNALIGNED(NAME, type) typedef type any_##NAME __attribute__((aligned(1)));
OM_EACH_INTEGER(DEFINE_UNALIGNED)
OM_EACH_REAL(DEFINE_UNALIGNED)
DEFINE_UNALIGNED(HALF, uint16_t)

// An integer is stored by its low bits, so the signed types' loops serve the unsigned ones too.
#define EACH_SIGNED(X) X(INT8, int8_t) X(INT16, int16_t) X(INT32, int32_t) X(INT64, int64_t)

static inline om_dtype signed_type(om_dtype type) {
  return om_is_unsigned(type) ? type - OM_UINT8 + OM_INT8 : type;
}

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

static void widen_halves(any_FLOAT32 *restrict to, const any_HALF *restrict from, om_dtype type,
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

static void narrow_floats(any_HALF *restrict to, om_dtype type, const any_FLOAT32 *restrict from,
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

// Element i of a run, converted. `source` is a constant wherever these are inlined.
#define LOAD(NAME, type)                                                                           \
  case OM_##NAME:                                                                                  \
    return ((const any_##NAME *)from)[i];
#define LOAD_ROUNDED(NAME, type)                                                                   \
  case OM_##NAME:                                                                                  \
    return om_to_integer(((const any_##NAME *)from)[i]);
#define LOAD_TRUTH(NAME, type)                                                                     \
  case OM_##NAME:                                                                                  \
    return ((const any_##NAME *)from)[i] != 0;
#define DEFINE_LOAD(name, type, from_integer, from_real)                                           \
  OM_MATH type name(const void *restrict from, om_dtype source, int64_t i) {                       \
    switch (source) {                                                                              \
      OM_EACH_INTEGER(from_integer)                                                                \
      OM_EACH_REAL(from_real)                                                                      \
    default:                                                                                       \
      return ((const uint8_t *)from)[i] != 0;                                                      \
    }                                                                                              \
  }

DEFINE_LOAD(as_truth, bool, LOAD_TRUTH, LOAD_TRUTH)
DEFINE_LOAD(as_integer, int64_t, LOAD, LOAD_ROUNDED)
DEFINE_LOAD(as_float, float, LOAD, LOAD)
DEFINE_LOAD(as_double, double, LOAD, LOAD)

#define STORE(NAME, value)                                                                         \
  case OM_##NAME:                                                                                  \
    for (int64_t i = 0; i < n; i++) ((any_##NAME *)to)[i] = value;                                 \
    return;
#define STORE_INTEGER(NAME, type) STORE(NAME, as_integer(from, source, i))
#define STORE_REAL(NAME, type) STORE(NAME, as_##type(from, source, i))

OM_MATH void cast_from(void *restrict to, om_dtype target, const void *restrict from,
                       om_dtype source, int64_t n) {
  if (target == OM_UINT64 && (source == OM_FLOAT32 || source == OM_FLOAT64)) {
    for (int64_t i = 0; i < n; i++)
      ((any_UINT64 *)to)[i] = om_to_unsigned(as_double(from, source, i));
    return;
  }
  switch (signed_type(target)) {
    EACH_SIGNED(STORE_INTEGER)
    OM_EACH_REAL(STORE_REAL)
  default:
    for (int64_t i = 0; i < n; i++) ((uint8_t *)to)[i] = as_truth(from, source, i);
  }
}

#define DEFINE_CAST(NAME, type)                                                                    \
  static void cast_##NAME(void *restrict to, om_dtype target, const void *restrict from,           \
                          int64_t n) {                                                             \
    cast_from(to, target, from, OM_##NAME, n);                                                     \
  }

OM_EACH_INTEGER(DEFINE_CAST)
OM_EACH_REAL(DEFINE_CAST)
DEFINE_CAST(BOOL, bool)

// Before AVX-512, x86 has no vector conversion between 64-bit integers and floats. These do a run
// by way of narrower ones, and say whether every value was small enough for that to be right.
static bool cast_small_int64(void *restrict to, om_dtype type, const any_INT64 *restrict from,
                             int64_t n) {
  uint64_t spread = 0;
  for (int64_t i = 0; type == OM_FLOAT64 && i < n; i++)
    ((any_FLOAT64 *)to)[i] = om_long_to_f64(from[i]);
  for (int64_t i = 0; type == OM_FLOAT32 && i < n; i++) {
    spread |= (uint64_t)from[i] + (1ull << 50);
    ((any_FLOAT32 *)to)[i] = (float)om_small_to_f64(from[i]);
  }
  return (type == OM_FLOAT32 || type == OM_FLOAT64) && spread >> 51 == 0;
}

static bool cast_small_uint64(void *restrict to, om_dtype type, const any_UINT64 *restrict from,
                              int64_t n) {
  uint64_t spread = 0;
  for (int64_t i = 0; type == OM_FLOAT64 && i < n; i++)
    ((any_FLOAT64 *)to)[i] = om_unsigned_to_f64(from[i]);
  for (int64_t i = 0; type == OM_FLOAT32 && i < n; i++) {
    spread |= from[i];
    ((any_FLOAT32 *)to)[i] = (float)om_unsigned_to_f64(from[i]);
  }
  return (type == OM_FLOAT32 || type == OM_FLOAT64) && spread >> 53 == 0;
}

#define STORE_SMALL(NAME, type) STORE(NAME, (int32_t)from[i])
#define DEFINE_CAST_SMALL(name, source, f, I)                                                      \
  static inline void name##_store(void *restrict to, om_dtype target, const source *restrict from, \
                                  int64_t n) {                                                     \
    switch (signed_type(target)) {                                                                 \
      EACH_SIGNED(STORE_SMALL)                                                                     \
    default:                                                                                       \
      return;                                                                                      \
    }                                                                                              \
  }                                                                                                \
  static bool name(void *restrict to, om_dtype target, const source *restrict from, int64_t n) {   \
    if (!om_is_integer(target)) return false;                                                      \
    I large = 0;                                                                                   \
    for (int64_t i = 0; i < n; i++) large |= -(I) !(om_abs_##f(from[i]) < 0x1p31f);                \
    if (!large) name##_store(to, target, from, n);                                                 \
    return !large;                                                                                 \
  }

DEFINE_CAST_SMALL(cast_small_float32, any_FLOAT32, f32, int32_t)
DEFINE_CAST_SMALL(cast_small_float64, any_FLOAT64, f64, int64_t)

static inline bool is_half(om_dtype type) { return type == OM_FLOAT16 || type == OM_BFLOAT16; }

static void cast_real(char *to, om_dtype target, const char *from, om_dtype source, int64_t n) {
  if (signed_type(source) == signed_type(target))
    return (void)memcpy(to, from, n * om_itemsize(target));
  if (is_half(source) && target == OM_FLOAT32)
    return widen_halves((void *)to, (const void *)from, source, n);
  if (is_half(target) && source == OM_FLOAT32)
    return narrow_floats((void *)to, target, (const void *)from, n);
  if (is_half(source) || is_half(target)) {
    float floats[CAST_BLOCK];
    for (int64_t i = 0; i < n; i += CAST_BLOCK) {
      int64_t count = n - i < CAST_BLOCK ? n - i : CAST_BLOCK;
      cast_real((char *)floats, OM_FLOAT32, from + i * om_itemsize(source), source, count);
      cast_real(to + i * om_itemsize(target), target, (char *)floats, OM_FLOAT32, count);
    }
    return;
  }
  if (source == OM_INT64 && cast_small_int64(to, target, (const void *)from, n)) return;
  if (source == OM_UINT64 && cast_small_uint64(to, target, (const void *)from, n)) return;
  if (source == OM_FLOAT32 && cast_small_float32(to, target, (const void *)from, n)) return;
  if (source == OM_FLOAT64 && cast_small_float64(to, target, (const void *)from, n)) return;
#define CALL_CAST(NAME, type)                                                                      \
  if (source == OM_##NAME) return cast_##NAME(to, target, from, n);
  OM_EACH_INTEGER(CALL_CAST)
  OM_EACH_REAL(CALL_CAST)
  cast_BOOL(to, target, from, n);
}

// A real number gains an imaginary part of 0. A complex one gives its real part, or as a bool
// whether either part is non-zero.
#define DEFINE_COMPLEX_CASTS(NAME, type)                                                           \
  static void cast_to_pairs_##NAME(any_##NAME *restrict to, const char *from, om_dtype source,     \
                                   int64_t n) {                                                    \
    type block[CAST_BLOCK];                                                                        \
    const any_##NAME *restrict reals = source == OM_##NAME ? (const void *)from : block;           \
    if (source != OM_##NAME) cast_real((char *)block, OM_##NAME, from, source, n);                 \
    for (int64_t i = 0; i < n; i++) to[2 * i] = reals[i], to[2 * i + 1] = 0;                       \
  }                                                                                                \
  static void cast_pairs_##NAME(char *to, om_dtype target, const any_##NAME *restrict from,        \
                                int64_t n) {                                                       \
    type block[CAST_BLOCK];                                                                        \
    if (target == OM_BOOL || target == OM_TRUTH) {                                                 \
      for (int64_t i = 0; i < n; i++) to[i] = (from[2 * i] != 0) | (from[2 * i + 1] != 0);         \
      return;                                                                                      \
    }                                                                                              \
    for (int64_t i = 0; i < n; i++) block[i] = from[2 * i];                                        \
    cast_real(to, target, (char *)block, OM_##NAME, n);                                            \
  }

OM_EACH_REAL(DEFINE_COMPLEX_CASTS)

static void cast(char *to, om_dtype target, const char *from, om_dtype source, int64_t n) {
  if (om_is_complex(source) == om_is_complex(target))
    return cast_real(to, om_part_format(target), from, om_part_format(source),
                     n << om_is_complex(source));
  for (int64_t i = 0; i < n; i += CAST_BLOCK) {
    const int64_t count = n - i < CAST_BLOCK ? n - i : CAST_BLOCK;
    void *const into = to + i * om_itemsize(target);
    const void *const run = from + i * om_itemsize(source);
    if (target == OM_COMPLEX64) cast_to_pairs_FLOAT32(into, run, source, count);
    if (target == OM_COMPLEX128) cast_to_pairs_FLOAT64(into, run, source, count);
    if (source == OM_COMPLEX64) cast_pairs_FLOAT32(into, target, run, count);
    if (source == OM_COMPLEX128) cast_pairs_FLOAT64(into, target, run, count);
  }
}

// Each part of a complex number is swapped by itself.
static void swap_bytes(void *data, om_dtype type, int64_t n) {
  const int64_t parts = om_is_complex(type) ? 2 : 1, size = om_itemsize(type) / parts;
  n *= parts;
  for (int64_t i = 0; size == 2 && i < n; i++)
    ((uint16_t *)data)[i] = __builtin_bswap16(((uint16_t *)data)[i]);
  for (int64_t i = 0; size == 4 && i < n; i++)
    ((uint32_t *)data)[i] = __builtin_bswap32(((uint32_t *)data)[i]);
  for (int64_t i = 0; size == 8 && i < n; i++)
    ((uint64_t *)data)[i] = __builtin_bswap64(((uint64_t *)data)[i]);
}
