// Householder reflections, with LAPACK's signs, and the scaling that they need.
#pragma once

#include "small_lanes.h"

// A sum of squares below this has lost precision. After `normalise` it is negligible.
#define TINY_SQUARE (4 * LEAST_NORMAL)

// Scales `a` by a power of two, so that the squares of LONGEST_SIDE^2 elements can just be added,
// which leaves the most room for small ones. Gives the factor that undoes it.
INLINE vector normalise(matrix a) {
  const T wanted = FOR_T(52, 500), most = EXPONENT_BIAS - 1;
  const vector shift = smaller(wanted - stored_exponent(largest_magnitude(a)), splat(most));
  const vector factor = power_of_two(shift);
  for (int64_t i = 0; i < a.rows; i++)
    for (int64_t j = 0; j < a.columns; j++) AT(a, i, j) *= factor;
  return power_of_two(-shift);
}

// Finds I - tau v v' that turns the column `x` into a multiple of its first axis, and gives tau.
// That multiple replaces x's first element, and v, whose first element is 1, replaces the others.
INLINE vector make_reflector(matrix x) {
  const vector first = AT(x, 0, 0);
  vector squares = first * first;
  lane_mask has_tail = {0};
  for (int64_t i = 1; i < x.rows; i++)
    squares = multiply_add(AT(x, i, 0), AT(x, i, 0), squares), has_tail |= AT(x, i, 0) != 0;
  const lane_mask reflects = has_tail & (squares >= TINY_SQUARE);
  const vector length = flip_sign(root(squares), first), lead = first + length;
  const vector factor = zero_unless(reflects, 1 / lead);
  for (int64_t i = 1; i < x.rows; i++) AT(x, i, 0) *= factor;
  AT(x, 0, 0) = choose(reflects, -length, first);
  return zero_unless(reflects, lead / length);
}

INLINE void reflect_columns(matrix v, vector tau, matrix c, int count) {
  vector along[BLOCK];
  for (int j = 0; j < count; j++) along[j] = AT(c, 0, j);
  for (int64_t i = 1; i < c.rows; i++)
    for (int j = 0; j < count; j++) along[j] = multiply_add(AT(v, i, 0), AT(c, i, j), along[j]);
  for (int j = 0; j < count; j++) along[j] *= -tau, AT(c, 0, j) += along[j];
  for (int64_t i = 1; i < c.rows; i++) {
    const vector own = AT(v, i, 0);
    for (int j = 0; j < count; j++) AT(c, i, j) = multiply_add(along[j], own, AT(c, i, j));
  }
}

// c = (I - tau v v') c, for v as `make_reflector` leaves it.
INLINE void reflect(matrix v, vector tau, matrix c) {
  IN_BLOCKS(j, 0, c.columns, reflect_columns(v, tau, corner(c, 0, j), count));
}

// Clears the first column of `a` below its first element, keeps the reflector there, and gives tau.
INLINE vector reduce_column(matrix a) {
  if (a.rows == 1) return (vector){0};
  const vector tau = make_reflector(column_of(a, 0));
  reflect(a, tau, corner(a, 0, 1));
  return tau;
}

// Turns `q` from the identity into the product of the reflectors in the first `count` columns of a.
INLINE void multiply_reflectors(matrix a, const vector *taus, int64_t count, matrix q) {
  for (int64_t k = om_least(count, a.rows - 1) - 1; k >= 0; k--)
    reflect(corner(a, k, k), taus[k], corner(q, k, k));
}
