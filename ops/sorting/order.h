// Integer keys whose order is that of the elements, for kernels that see an element's bits as T.
// Every NaN has one key, above that of infinity, and both zeros have the key 0.
#pragma once

#include "../common/widest_vectors.h"

typedef __typeof__(_Generic((T)0, uint64_t: (int64_t)0, default: (int32_t)0)) key;
typedef __typeof__(_Generic((T)0, uint64_t: (uint64_t)0, default: (uint32_t)0)) distance;

typedef key key_vector __attribute__((vector_size(VECTOR_BYTES), aligned(1)));

enum {
  KEY_LANES = sizeof(key_vector) / sizeof(key),
  FEW = 8 * KEY_LANES, // keys, that are sooner ordered by comparing every pair
  HANDFUL = 7,         // and that without vectors
};

#define SIGN ((T)1 << (8 * sizeof(T) - 1))
#define HIGHEST_KEY ((key)((distance)(-1) >> 1))
#define LOWEST_KEY (~HIGHEST_KEY)

// For the functions that several others call: each op compiles this code once for each size.
#define SHARED static __attribute__((noinline, unused))

typedef struct {
  om_dtype dtype;
  key infinity; // 0 for integers
  key flip; // all ones for a descending order, but that an unsigned key's top bit is the reverse
} ordering;

static inline ordering order_of(om_dtype dtype, bool descending) {
  const int64_t infinity = dtype == OM_FLOAT16    ? 0x7c00
                           : dtype == OM_BFLOAT16 ? 0x7f80
                           : dtype == OM_FLOAT32  ? 0x7f800000
                           : dtype == OM_FLOAT64  ? 0x7ff0000000000000
                                                  : 0;
  const bool fills_key = om_is_unsigned(dtype) && sizeof(T) == sizeof(key);
  return (ordering){dtype, infinity, -(key)descending ^ (fills_key ? LOWEST_KEY : 0)};
}

OM_MATH bool has_nans(ordering order) { return sizeof(T) > 1 && order.infinity; }

OM_MATH key nan_key(ordering order) { return (order.infinity + 1) ^ order.flip; }

OM_MATH bool is_nan(ordering order, T x) {
  return has_nans(order) & ((key)(x & (SIGN - 1)) > order.infinity);
}

OM_MATH key float_key(ordering order, T x) {
  const key size = x & (SIGN - 1), signed_size = x & SIGN ? -size : size;
  return (size > order.infinity ? order.infinity + 1 : signed_size) ^ order.flip;
}

OM_MATH key integer_key(ordering order, T x) {
  const distance sign = sizeof(T) < sizeof(key) && order.dtype < OM_INT8 ? 0 : SIGN;
  const T value = sizeof(T) == 1 && order.dtype == OM_BOOL ? x != 0 : x;
  return (key)((value ^ sign) - sign) ^ order.flip;
}

OM_MATH key key_of(ordering order, T x) {
  return has_nans(order) ? float_key(order, x) : integer_key(order, x);
}

// The element at `original`, which has this key. It is read only if the key stands for several.
OM_MATH T element_of(ordering order, key value, const T *original) {
  value ^= order.flip;
  if (!has_nans(order)) return value;
  if (value == 0 || value > order.infinity) return *original;
  return (T)(value < 0 ? -value : value) | (value < 0 ? SIGN : 0);
}

SHARED void make_keys(ordering order, const T *restrict x, int64_t n, key *restrict keys) {
  if (has_nans(order))
    for (int64_t i = 0; i < n; i++) keys[i] = float_key(order, x[i]);
  else
    for (int64_t i = 0; i < n; i++) keys[i] = integer_key(order, x[i]);
}

static inline int bit_width(uint64_t x) { return x ? 64 - __builtin_clzll(x) : 0; }

// Narrows a range of keys to the lowest and highest that are in it, of which there must be one.
// Distances wrap, so keys outside the range are further from each end than any inside.
SHARED void tighten(const key *keys, int64_t n, key *low, key *high) {
  const distance bottom = *low, top = *high;
  distance rise = -1, fall = -1;
  for (int64_t i = 0; i < n; i++) {
    rise = keys[i] - bottom < rise ? keys[i] - bottom : rise;
    fall = top - keys[i] < fall ? top - keys[i] : fall;
  }
  *low = bottom + rise, *high = top - fall;
}

// The stable order of at most FEW keys, which have room for FEW: each goes after those below it.
SHARED void order_few(const key *keys, int64_t n, int64_t *positions) {
  key below[FEW];
  for (int64_t start = 0; start < n; start += 2 * KEY_LANES) {
    const key_vector *own = (const key_vector *)(keys + start);
    key_vector *counts = (key_vector *)(below + start), first = {0}, second = {0};
    for (int64_t i = 0; i < n; i++) first -= own[0] > keys[i], second -= own[1] > keys[i];
    counts[0] = first, counts[1] = second;
  }
  uint8_t ties[FEW] = {0};
  for (int64_t i = 0; i < n; i++) positions[below[i] + ties[below[i]]++] = i;
}

// The stable order of at most a HANDFUL of elements, in registers.
SHARED void order_handful(ordering order, const T *x, int64_t n, int64_t *positions) {
  key keys[HANDFUL];
  int places[HANDFUL] = {0};
#pragma GCC unroll 8
  for (int i = 0; i < HANDFUL; i++) {
    if (i == n) break;
    keys[i] = key_of(order, x[i]), places[i] = i;
#pragma GCC unroll 8
    for (int j = 0; j < i; j++) places[j] += keys[j] > keys[i], places[i] -= keys[j] > keys[i];
  }
#pragma GCC unroll 8
  for (int i = 0; i < HANDFUL; i++)
    if (i < n) positions[places[i]] = i;
}

// Keys of `count` elements, one from each equal part of the row, at places with no short period.
static inline void sample_keys(ordering order, const T *x, int64_t n, int64_t count, key *keys) {
  const int64_t part = n / count;
  for (int64_t i = 0; i < count; i++) {
    const uint64_t jitter = (uint32_t)(i * 0x9e3779b9) * (uint64_t)om_least(part, INT32_MAX) >> 32;
    keys[i] = key_of(order, x[i * part + jitter]);
  }
}
