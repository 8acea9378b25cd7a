// Gaussian elimination of small matrices, with partial pivoting in each lane.
// The backward error is a few roundings times the growth of the elements.
//
// An item whose rows or columns are far from 1 is first equilibrated by powers of two. Multipliers
// are quotients, and updates are not fused, so that a multiple of a row cancels exactly.
#pragma once

#include "small_batch.h"

// Rows and columns of A whose largest element is within 2^ORDINARY of 1 need no scaling. A column
// of B is scaled only as far as it must be, to keep its small elements.
enum {
  ORDINARY = sizeof(T) == 4 ? 30 : 250,
  HIGHEST_IN_B = EXPONENT_BIAS - FRACTION_BITS - 8, // room for any condition number that matters
  LOWEST_IN_B = 2 * ORDINARY - EXPONENT_BIAS,
};

INLINE lane_mask has_column_outside(matrix a, T low, T high) {
  lane_mask found = {0};
  for (int64_t j = 0; j < a.columns; j++) {
    const vector largest = largest_magnitude(column_of(a, j));
    found |= (largest > power_of_two(splat(high))) |
             ((largest < power_of_two(splat(low))) & (largest != 0));
  }
  return found;
}

// The exponent of the largest element of a column, once each row is divided by 2^rows[i].
INLINE vector column_exponent(matrix a, const vector *rows) {
  vector exponent = splat(-INFINITY);
  for (int64_t i = 0; i < a.rows; i++)
    exponent = larger(exponent, exponent_of(AT(a, i, 0)) - rows[i]);
  return zero_unless(exponent > -INFINITY, exponent);
}

// In each lane that needs it, divides the rows and then the columns of [a b] by powers of two.
// Their exponents go to `exponents`: those of the rows, of a's columns and of b's. Gives whether
// any lane needed it.
LINKED_ONCE(bool, equilibrate, vector *w, int64_t n, int64_t k, vector *exponents) {
  const matrix a = row_major(w, n, n), b = row_major(w + n * n, n, k);
  const lane_mask extreme = has_column_outside(a, -ORDINARY, ORDINARY) |
                            has_column_outside(transposed(a), -ORDINARY, ORDINARY) |
                            has_column_outside(b, LOWEST_IN_B, HIGHEST_IN_B);
  if (!any_lane(extreme)) return false;
  for (int64_t i = 0; i < n; i++) {
    const vector largest = largest_magnitude(column_of(transposed(a), i));
    exponents[i] = zero_unless(extreme & (largest != 0), exponent_of(largest));
  }
  for (int64_t j = 0; j < n + k; j++) {
    const matrix column = j < n ? column_of(a, j) : column_of(b, j - n);
    vector exponent = column_exponent(column, exponents);
    if (j >= n) exponent -= clamped(exponent, 0, HIGHEST_IN_B);
    exponents[n + j] = exponent = zero_unless(extreme, exponent);
    for (int64_t i = 0; i < n; i++)
      AT(column, i, 0) = scaled(AT(column, i, 0), -exponents[i] - exponent);
  }
  return true;
}

LINKED_ONCE(lane_mask, has_item_not_finite, vector *w, int64_t size) {
  return is_not_finite(row_major(w, 1, size));
}

INLINE vector squared_length(matrix column) {
  vector sum = AT(column, 0, 0) * AT(column, 0, 0);
  for (int64_t i = 1; i < column.rows; i++)
    sum = multiply_add(AT(column, i, 0), AT(column, i, 0), sum);
  return sum;
}

// A quick test that most groups pass, and none that has an item to equilibrate or one that is not
// finite.
INLINE bool is_plainly_ordinary(matrix a, matrix b) {
  vector sum = {0}, least = splat(1);
  for (int64_t j = 0; j < a.columns; j++)
    sum += squared_length(column_of(transposed(a), j)),
        least = smaller(least, AT(a, j, j) * AT(a, j, j));
  for (int64_t j = 0; j < b.columns; j++) {
    const vector square = squared_length(column_of(b, j));
    sum += square, least = smaller(least, square);
  }
  const vector limit = power_of_two(splat(2 * ORDINARY - 1));
  return !any_lane(~(sum < limit) | (least < 1 / limit));
}

// Subtracts multiples of row `from` from `count` rows, starting at `to`.
INLINE void subtract_row(matrix a, int64_t from, int64_t to, int count, const vector *factors) {
  for (int64_t j = 0; j < a.columns; j++) {
    const vector element = AT(a, from, j);
    for (int i = 0; i < count; i++) AT(a, to + i, j) -= factors[i] * element;
  }
}

INLINE void eliminate_rows(matrix a, matrix b, int64_t k, vector pivot, int64_t first, int count) {
  vector factors[BLOCK];
  for (int i = 0; i < count; i++) factors[i] = AT(a, first + i, k) / pivot;
  subtract_row(corner(a, 0, k + 1), k, first, count, factors);
  subtract_row(b, k, first, count, factors);
}

INLINE void eliminate_column(matrix a, matrix b, int64_t k, vector *sign, vector *info) {
  vector largest = magnitude(AT(a, k, k)), row = splat(k), place = row;
  for (int64_t i = k + 1; i < a.rows; i++) {
    row = choose(magnitude(AT(a, i, k)) > largest, place += 1, row);
    largest = larger(magnitude(AT(a, i, k)), largest);
  }
  swap_rows(k, row, corner(a, 0, k), b, (matrix){0});
  if (k + 1 < a.rows) *sign = flip_sign(*sign, (vector)(row != (T)k));
  const lane_mask is_zero = largest == 0;
  *info = choose(is_zero & (*info == 0), splat(k + 1), *info);
  const vector pivot = choose(is_zero, splat(1), AT(a, k, k));
  IN_BLOCKS(i, k + 1, a.rows, eliminate_rows(a, b, k, pivot, i, count));
}

// Reduces [a b] until the upper triangle of a is U. Gives the place of the first pivot that is 0,
// counted from 1, or else 0. `sign` is negated by each swap.
INLINE vector eliminate(matrix a, matrix b, vector *sign) {
  vector info = {0};
  EACH_STEP(k, a.rows, eliminate_column(a, b, k, sign, &info))
  return info;
}
