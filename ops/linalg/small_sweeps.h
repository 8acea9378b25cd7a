// What the QR iterations for eigenvalues and singular values share. Each works on a diagonal `d`
// and an off-diagonal `e`, and deflates them from the end. A lane whose last element has converged
// waits, under rotations by the angle 0, which can change only the sign of a zero.
#pragma once

#include "small_householder.h"

enum {
  // For this many sweeps at one place, an off-diagonal element is held against its neighbours,
  // which keeps the small values of a graded matrix. After them it is held against the norm.
  PATIENCE = 10,
  // No input is known to need this many. One that did would give NaN.
  MOST_SWEEPS = PATIENCE + LONGEST_SIDE + 30,
};

typedef struct {
  vector cosine, sine, length;
} rotation;

// The rotation that turns (x, y) into (length, 0), or none outside the `active` lanes.
INLINE rotation rotation_of(vector x, vector y, lane_mask active) {
  const vector squares = sum_of_squares(x, y), length = root(squares);
  active &= (y != 0) & (squares >= TINY_SQUARE);
  return (rotation){choose(active, x / length, splat(1)), zero_unless(active, y / length),
                    choose(active, length, x)};
}

INLINE void rotate(rotation by, vector *x, vector *y) {
  const vector first = *x, second = *y;
  *x = multiply_add(by.cosine, first, by.sine * second);
  *y = multiply_add(by.cosine, second, -by.sine * first);
}

// Rotates columns `k` and `k + 1`.
INLINE void rotate_columns(rotation by, matrix a, int64_t k) {
#pragma GCC unroll 4
  for (int64_t i = 0; i < a.rows; i++) rotate(by, &AT(a, i, k), &AT(a, i, k + 1));
}

// The size below which an element is negligible beside the whole matrix.
INLINE vector rounding_of_norm(vector *d, vector *e, int64_t n) {
  vector norm = magnitude(d[n - 1]);
  for (int64_t i = 0; i + 1 < n; i++) norm = larger(norm, larger(magnitude(d[i]), magnitude(e[i])));
  return 2 * EPSILON * norm;
}

// In each lane, the rows from `first` on that no negligible element splits. `lowest` is the least
// of those. A lane that has converged has an empty block, which starts at the last row.
typedef struct {
  vector first;
  int64_t lowest;
} block;

// Finds the block that ends at row `last`, and sets the element that bounds it to zero.
INLINE block last_block(const vector *d, vector *e, int64_t last, vector negligible) {
  const vector floor = larger(negligible * negligible, splat(TINY_SQUARE));
  block found = {splat(last), last};
  for (lane_mask inside = ~(lane_mask){0}; found.lowest > 0; found.lowest--) {
    const int64_t i = found.lowest - 1;
    const vector bound = multiply_add(magnitude(d[i] * d[i + 1]), splat(EPSILON * EPSILON), floor);
    const lane_mask joins = e[i] * e[i] > bound;
    e[i] = zero_unless(joins | ~inside, e[i]);
    inside &= joins;
    if (!any_lane(inside)) break;
    found.first -= zero_unless(inside, splat(1));
  }
  return found;
}

// Sorts `values` in each lane, with the columns of two matrices, which may have no rows.
INLINE void sort_values(vector *values, int64_t n, bool descending, matrix a, matrix b) {
  for (int64_t k = 0; k + 1 < n; k++) {
    vector best = values[k], place = splat(k);
    for (int64_t i = k + 1; i < n; i++) {
      place = choose(descending ? values[i] > best : values[i] < best, splat(i), place);
      best = descending ? larger(values[i], best) : smaller(values[i], best);
    }
    swap_rows(k, place, row_major(values, n, 1), transposed(a), transposed(b));
  }
}
