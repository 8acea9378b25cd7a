// Arithmetic on matrices whose elements are vectors, with one item of a batch in each lane.
//
// A lane's result never depends on another lane. Code may skip a step that no lane needs, but a
// step that runs for some lanes must leave the others as they were. Positions and exponents are
// held as T, since not every target compares 64-bit integers.
#pragma once

#include <float.h>

#include "../common/linkage.h"
#include "../common/tensors.h"
#include "../common/vector.h"

#define FOR_T(single, twice) ((T)(sizeof(T) == 4 ? (single) : (twice)))
#define EPSILON FOR_T(FLT_EPSILON, DBL_EPSILON)
#define LEAST_NORMAL FOR_T(FLT_MIN, DBL_MIN)
#define HIGHEST FOR_T(FLT_MAX, DBL_MAX)

enum {
  FRACTION_BITS = sizeof(T) == 4 ? 23 : 52,
  EXPONENT_BIAS = sizeof(T) == 4 ? 127 : 1023,
  BLOCK = 4,
  LONGEST_SIDE = 64, // a set of rows fits in 64 bits
};

typedef __typeof__(__builtin_choose_expr(sizeof(T) == 4, (uint32_t)0, (uint64_t)0)) unsigned_bits;
typedef unsigned_bits lane_pattern __attribute__((vector_size(sizeof(vector))));

typedef struct {
  vector *data;
  int64_t rows, columns, row_stride, column_stride;
} matrix;

#define AT(a, i, j) ((a).data[(i) * (a).row_stride + (j) * (a).column_stride])

// `step` for each `k` below `n`. A constant `n` is unrolled, which a compiler would find too long.
#define EACH_STEP(k, n, step)                                                                      \
  if (__builtin_constant_p(n)) {                                                                   \
    _Pragma("GCC unroll 4") for (int64_t k = 0; k < (n); k++) step;                                \
  } else {                                                                                         \
    for (int64_t k = 0; k < (n); k++) step;                                                        \
  }

// `step` for `count` positions from `i`, a constant BLOCK at a time and then one at a time. Short
// loops cost mostly their ends and the latency of their sums, and a block shares both.
#define IN_BLOCKS(i, begin, end, step)                                                             \
  do {                                                                                             \
    int64_t i = begin;                                                                             \
    for (const int count = BLOCK; i + count <= (end); i += count) step;                            \
    for (const int count = 1; i < (end); i++) step;                                                \
  } while (0)

INLINE matrix row_major(vector *data, int64_t rows, int64_t columns) {
  return (matrix){data, rows, columns, columns, 1};
}

INLINE matrix transposed(matrix a) {
  return (matrix){a.data, a.columns, a.rows, a.column_stride, a.row_stride};
}

// What is left from row `i` and column `j` on.
INLINE matrix corner(matrix a, int64_t i, int64_t j) {
  return (matrix){&AT(a, i, j), a.rows - i, a.columns - j, a.row_stride, a.column_stride};
}

INLINE matrix column_of(matrix a, int64_t j) {
  return (matrix){&AT(a, 0, j), a.rows, 1, a.row_stride, a.column_stride};
}

INLINE vector choose(lane_mask condition, vector a, vector b) {
#if defined(__AVX2__) && !defined(__clang__) // GCC would take three instructions
  vector chosen;
  __asm__("vblendvps %3, %1, %2, %0" : "=x"(chosen) : "xm"(a), "x"(b), "x"(condition));
  return chosen;
#else
  return (vector)(((lane_mask)a & condition) | ((lane_mask)b & ~condition));
#endif
}

INLINE vector zero_unless(lane_mask condition, vector a) {
  return (vector)((lane_mask)a & condition);
}

INLINE bool any_lane(lane_mask condition) {
#if defined(__AVX2__)
  typedef float floats __attribute__((vector_size(32)));
  return __builtin_ia32_movmskps256((floats)condition);
#else
  typedef int64_t halves __attribute__((vector_size(16)));
  return ((halves)condition)[0] | ((halves)condition)[1];
#endif
}

INLINE vector magnitude(vector a) { return (vector)((lane_mask)a & ~(lane_mask)splat(-0.0)); }

// `a`, negated where the sign bit of `sign` is set.
INLINE vector flip_sign(vector a, vector sign) {
  return (vector)((lane_mask)a ^ ((lane_mask)sign & (lane_mask)splat(-0.0)));
}

INLINE vector clamped(vector a, T low, T high) {
  return smaller(larger(a, splat(low)), splat(high));
}

INLINE vector root(vector a) {
  vector result;
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) result[l] = OM_GENERIC(sqrt, a[0])(a[l]);
  return result;
}

INLINE vector sum_of_squares(vector a, vector b) { return multiply_add(a, a, b * b); }

// 2^exponent, which must be a normal number.
INLINE vector power_of_two(vector exponent) {
  const vector biased = exponent + (T)(EXPONENT_BIAS + FOR_T(0x1p23, 0x1p52));
  return (vector)((lane_pattern)biased << FRACTION_BITS);
}

// floor(log2(a)) for a normal a > 0, and -EXPONENT_BIAS for a smaller one.
INLINE vector stored_exponent(vector a) {
  const vector whole = splat(FOR_T(0x1p23, 0x1p52));
  return (vector)((lane_pattern)a >> FRACTION_BITS | (lane_pattern)whole) -
         (whole + (T)EXPONENT_BIAS);
}

// floor(log2 |a|), and -infinity for 0.
LINKED_ONCE(vector, exponent_of, vector a) {
  const lane_mask is_subnormal = magnitude(a) < LEAST_NORMAL;
  const vector shift = zero_unless(is_subnormal, splat(FRACTION_BITS));
  return choose(a == 0, splat(-INFINITY),
                stored_exponent(magnitude(a) * power_of_two(shift)) - shift);
}

// a 2^exponent. The longest step comes last, so that a subnormal result is rounded once.
LINKED_ONCE(vector, scaled, vector a, vector exponent) {
  const T most = EXPONENT_BIAS - 1;
  const vector last = clamped(exponent, -most, most),
               middle = clamped(exponent - last, -most, most);
  const vector first = clamped(exponent - last - middle, -most, most);
  return a * power_of_two(first) * power_of_two(middle) * power_of_two(last);
}

// The lanes in which some element is infinite or NaN.
INLINE lane_mask is_not_finite(matrix a) {
  lane_mask bits = {0};
  for (int64_t i = 0; i < a.rows; i++)
    for (int64_t j = 0; j < a.columns; j++) bits |= (lane_mask)(AT(a, i, j) - AT(a, i, j));
  return (vector)bits != 0;
}

// All bits set is a NaN.
INLINE vector nan_where(lane_mask condition, vector a) {
  return (vector)((lane_mask)a | condition);
}

INLINE vector largest_magnitude(matrix a) {
  vector largest = {0};
  for (int64_t i = 0; i < a.rows; i++) {
    vector in_row = magnitude(AT(a, i, 0));
    for (int64_t j = 1; j < a.columns; j++) in_row = larger(in_row, magnitude(AT(a, i, j)));
    largest = larger(largest, in_row);
  }
  return largest;
}

// Makes a result final: times `factor`, with 0 for -0, and NaN in the `spoilt` lanes.
INLINE void finish(matrix a, vector factor, lane_mask spoilt) {
  for (int64_t i = 0; i < a.rows; i++)
    for (int64_t j = 0; j < a.columns; j++)
      AT(a, i, j) = nan_where(spoilt, AT(a, i, j) * factor + 0);
}

INLINE void set_identity(matrix a) {
  for (int64_t i = 0; i < a.rows; i++)
    for (int64_t j = 0; j < a.columns; j++) AT(a, i, j) = splat(i == j);
}

// Copies one triangle of a square matrix over the other.
INLINE void symmetrise(matrix a, bool from_upper) {
  if (from_upper) a = transposed(a);
  for (int64_t i = 1; i < a.rows; i++)
    for (int64_t j = 0; j < i; j++) AT(a, j, i) = AT(a, i, j);
}

INLINE void swap_rows_where(lane_mask condition, matrix a, int64_t first, int64_t second) {
  for (int64_t j = 0; j < a.columns; j++) {
    const vector x = AT(a, first, j), y = AT(a, second, j);
    AT(a, first, j) = choose(condition, y, x), AT(a, second, j) = choose(condition, x, y);
  }
}

// In each lane, swaps row `k` with row `other`, which is no earlier, in all three matrices. The
// second and third may have no columns.
INLINE void swap_rows(int64_t k, vector other, matrix a, matrix b, matrix c) {
  if (a.rows <= 4) { // finding the rows that some lane wants would cost more than it saves
    for (int64_t i = k + 1; i < a.rows; i++) {
      const lane_mask wanted = other == (T)i;
      swap_rows_where(wanted, a, k, i), swap_rows_where(wanted, b, k, i);
      swap_rows_where(wanted, c, k, i);
    }
    return;
  }
  uint64_t rows = 0;
  for (int l = 0; l < LANES; l++) rows |= (uint64_t)1 << (int)other[l];
  for (rows &= ~((uint64_t)1 << k); rows; rows &= rows - 1) {
    const int i = __builtin_ctzll(rows);
    const lane_mask wanted = other == (T)i;
    swap_rows_where(wanted, a, k, i), swap_rows_where(wanted, b, k, i);
    swap_rows_where(wanted, c, k, i);
  }
}
