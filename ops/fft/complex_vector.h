// LANES complex numbers as a vector of real parts and one of imaginary parts, and the shuffles
// between that form and memory's.
#pragma once

#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "../common/vector.h"

// For a loop whose count is a constant once it is inlined. Clang would unroll it before that.
#ifdef __clang__
#define UNROLL(most)
#else
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(most) PRAGMA(GCC unroll most)
#endif

typedef struct {
  vector re, im;
} complex_vector;

OM_MATH complex_vector plus(complex_vector a, complex_vector b) {
  return (complex_vector){a.re + b.re, a.im + b.im};
}

OM_MATH complex_vector minus(complex_vector a, complex_vector b) {
  return (complex_vector){a.re - b.re, a.im - b.im};
}

OM_MATH complex_vector times(complex_vector a, complex_vector b) {
  return (complex_vector){multiply_add(a.re, b.re, -(a.im * b.im)),
                          multiply_add(a.re, b.im, a.im * b.re)};
}

OM_MATH complex_vector times_minus_i(complex_vector a) { return (complex_vector){a.im, -a.re}; }
OM_MATH complex_vector conjugated(complex_vector a) { return (complex_vector){a.re, -a.im}; }

// a b + c, for a real b.
OM_MATH complex_vector scale_add(complex_vector a, vector b, complex_vector c) {
  return (complex_vector){multiply_add(a.re, b, c.re), multiply_add(a.im, b, c.im)};
}

OM_MATH complex_vector splat_pair(const T *pair) {
  return (complex_vector){splat(pair[0]), splat(pair[1])};
}

// Adding 0 keeps a conjugation from leaving -0 where a sum would give 0.
OM_MATH vector scaled(vector value, vector factor) { return multiply_add(value, factor, splat(0)); }

// Lane l of the result is lane index[l] of a and b joined. The index must be a constant.
OM_MATH vector shuffled(vector a, vector b, lane_mask index) {
#ifdef __clang__
  vector result;
  for (int l = 0; l < LANES; l++) result[l] = index[l] < LANES ? a[index[l]] : b[index[l] - LANES];
  return result;
#else
  return __builtin_shuffle(a, b, index);
#endif
}

OM_MATH complex_vector reversed_lanes(complex_vector a) {
  const lane_mask index = (lane_bits)(LANES - 1) - lane_numbers();
  return (complex_vector){shuffled(a.re, a.re, index), shuffled(a.im, a.im, index)};
}

// Shuffles are cheap only within 16 bytes, so loads and stores do what crosses between those.
enum { NARROW = 16 / sizeof(T) };

// NARROW elements from each of two places, or from the first if a vector holds no more.
OM_MATH vector load_halves(const T *low, const T *high) {
#ifdef __AVX2__
  return (vector)_mm256_loadu2_m128((const float *)high, (const float *)low);
#else
  return (void)high, load(low);
#endif
}

// `low` is written last.
OM_MATH void store_halves(T *low, T *high, vector value) {
#ifdef __AVX2__
  _mm_storeu_ps((float *)high, _mm256_extractf128_ps((__m256)value, 1));
  _mm_storeu_ps((float *)low, _mm256_castps256_ps128((__m256)value));
#else
  (void)high, store(low, value);
#endif
}

// Within each 16 bytes: the first (0) or second (1) halves of a and b, taken in turn.
OM_MATH vector zipped(vector a, vector b, lane_bits half) {
  const lane_mask l = lane_numbers(), within = l & (NARROW - 1);
  return shuffled(a, b, l - within + half * (NARROW / 2) + (within >> 1) + (l & 1) * LANES);
}

// Within each 16 bytes: the even (0) or odd (1) elements of a, then those of b.
OM_MATH vector unzipped(vector a, vector b, lane_bits odd) {
  const lane_mask l = lane_numbers(), within = l & (NARROW - 1);
  const lane_mask from_b = (within >= NARROW / 2) & LANES;
  return shuffled(a, b, l - within + ((2 * within + odd) & (NARROW - 1)) + from_b);
}

// Transposes the square in each 16 bytes of NARROW vectors.
OM_MATH void transpose_narrow(vector v[NARROW]) {
  UNROLL(2) for (int round = 1; round < NARROW; round *= 2) {
    vector next[NARROW];
    UNROLL(2) for (int i = 0; i < NARROW / 2; i++) {
      next[2 * i] = zipped(v[i], v[i + NARROW / 2], 0);
      next[2 * i + 1] = zipped(v[i], v[i + NARROW / 2], 1);
    }
    UNROLL(4) for (int i = 0; i < NARROW; i++) v[i] = next[i];
  }
}

OM_MATH complex_vector load_pairs(const T *from) {
  const vector a = load_halves(from, from + 2 * NARROW);
  const vector b = load_halves(from + NARROW, from + 3 * NARROW);
  return (complex_vector){unzipped(a, b, 0), unzipped(a, b, 1)};
}

OM_MATH void store_pairs(T *to, complex_vector value) {
  store_halves(to, to + 2 * NARROW, zipped(value.re, value.im, 0));
  store_halves(to + NARROW, to + 3 * NARROW, zipped(value.re, value.im, 1));
}
