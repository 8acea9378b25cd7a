// Vector operations for kernels whose runs are often too short for a loop with a tail.
#pragma once

#include "vector_type.h"

typedef __typeof__(__builtin_choose_expr(sizeof(T) == 4, (int32_t)0, (int64_t)0)) lane_bits;
// What a comparison gives: all ones in the lanes where it holds.
typedef lane_bits lane_mask __attribute__((vector_size(sizeof(vector))));

// A vector from `i`, or if `alone` only that element, in every lane.
OM_MATH vector take(const T *from, int64_t i, bool alone) {
  return alone ? splat(from[i]) : load(from + i);
}

OM_MATH lane_mask lane_numbers(void) {
  lane_mask numbers = {0};
  for (int l = 0; l < LANES; l++) numbers[l] = l;
  return numbers;
}

// The last `count` lanes, with zeros before them.
OM_MATH vector only_last(vector value, int count) {
  return (vector)((lane_mask)value & (lane_numbers() >= (lane_bits)(LANES - count)));
}

// Gives b if either is NaN.
OM_MATH vector larger(vector a, vector b) {
  vector result;
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) result[l] = a[l] > b[l] ? a[l] : b[l];
  return result;
}

// Gives b if either is NaN.
OM_MATH vector smaller(vector a, vector b) {
  vector result;
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) result[l] = a[l] < b[l] ? a[l] : b[l];
  return result;
}

// Each lane exchanged with the one `distance` away.
OM_MATH vector crossed(vector value, int distance) {
#ifdef __clang__
  vector result;
  for (int l = 0; l < LANES; l++) result[l] = value[l ^ distance];
  return result;
#else
  return __builtin_shuffle(value, lane_numbers() ^ (lane_bits)distance);
#endif
}

OM_MATH T sum_of_lanes(vector value) {
  if (LANES > 8) value += crossed(value, 8 % LANES);
  if (LANES > 4) value += crossed(value, 4 % LANES);
  if (LANES > 2) value += crossed(value, 2 % LANES);
  return value[0] + value[1];
}

OM_MATH T largest_lane(vector value) {
  if (LANES > 8) value = larger(value, crossed(value, 8 % LANES));
  if (LANES > 4) value = larger(value, crossed(value, 4 % LANES));
  if (LANES > 2) value = larger(value, crossed(value, 2 % LANES));
  return larger(value, crossed(value, 1))[0];
}

typedef vector formula(const void *operands, int64_t i, bool alone);

// out[i] = value(i), which may read out[i]. The first and last vectors overlap their neighbours, so
// that there is no tail and the stores between them are aligned.
OM_MATH void map_run(T *out, int64_t n, formula *value, const void *operands) {
  if (n < LANES) {
    OM_WHOLE_VECTORS for (int64_t i = 0; i < n; i++) out[i] = value(operands, i, true)[0];
    return;
  }
  const vector first = value(operands, 0, false), last = value(operands, n - LANES, false);
  int64_t i = n < 8 * LANES ? LANES : LANES - (uintptr_t)out / sizeof(T) % LANES;
#pragma GCC unroll 2
  for (; i < n - LANES; i += LANES) store(out + i, value(operands, i, false));
  store(out, first);
  store(out + n - LANES, last);
}

// Narrow rows that follow each other in memory are taken this many at a time, as one wide row. It
// is a power of two that keeps the wide row within `widest`, and leaves 16 of them.
static inline int64_t rows_to_join(int64_t width, int64_t rows, int64_t widest) {
  int64_t joined = 1;
  const int64_t wanted = rows * width < 1 << 16 ? 128 : 512; // worth more setting up
  while ((joined < LANES || joined * width < wanted) && 2 * joined * width <= widest &&
         32 * joined <= rows)
    joined *= 2;
  return joined;
}

// Copies the first `width` values along a joined row.
static inline void repeat_along(T *values, int64_t width, int64_t joined) {
  for (int64_t done = width; done < width * joined; done *= 2)
    memcpy(values + done, values, done * sizeof(T));
}

// Adds a joined row's values into its first `width`.
static inline void add_along(T *values, int64_t width, int64_t joined) {
  for (int64_t half = width * joined / 2; half >= width; half /= 2)
    OM_LANES for (int64_t i = 0; i < half; i++) values[i] += values[half + i];
}
