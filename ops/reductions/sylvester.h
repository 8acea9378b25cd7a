// Solves H X + X H = C, where H is the square root of A A'. The rotations R that make A's rows
// orthogonal make H diagonal, so R X R' is R C R' over the sums of pairs of singular values. No
// difference of two is divided by, so equal ones do no harm. A sum that is only noise gives 0.
#pragma once

#include "singular.h"

// to = (R from)', where R's elements are `down` and `across` apart.
static inline void multiply_transposed(double *restrict to, const double *rotations, int64_t down,
                                       int64_t across, const double *from, int64_t count) {
  memset(to, 0, count * count * sizeof(double));
  for (int64_t i = 0; i < count; i++)
    for (int64_t k = 0; k < count; k++)
      for (int64_t j = 0; j < count; j++)
        to[j * count + i] += rotations[i * down + k * across] * from[k * count + j];
}

static inline void solve_sylvester(om_call *call, const double *matrix, int64_t count, int64_t n,
                                   const double *given, double *out) {
  const int64_t length = om_round_up(n, LANES), pitch = length + count;
  double scale = 0;
  for (int64_t i = 0; i < count * n; i++) scale = maximum(scale, fabs(matrix[i]));
  for (int64_t i = 0; i < count * count; i++) out[i] = isfinite(scale) ? 0 : NAN;
  if (scale == 0 || !isfinite(scale)) return;

  double *vectors = scratch(double, (pitch + count + 1) * count);
  double *values = vectors + count * pitch, *half = values + count, *rotations = vectors + length;
  memset(vectors, 0, count * pitch * sizeof(double));
  for (int64_t v = 0; v < count; v++) {
    for (int64_t i = 0; i < n; i++) vectors[v * pitch + i] = matrix[v * n + i] / scale;
    rotations[v * pitch + v] = 1;
  }
  orthogonalise(vectors, count, length, pitch);
  for (int64_t v = 0; v < count; v++)
    values[v] = sqrt(inner_product(vectors + v * pitch, vectors + v * pitch, length));

  multiply_transposed(half, rotations, pitch, 1, given, count);
  multiply_transposed(out, rotations, pitch, 1, half, count);
  for (int64_t a = 0; a < count; a++)
    for (int64_t b = 0; b < count; b++) {
      const double sum = values[a] + values[b];
      out[a * count + b] = sum > 2 * n * DBL_EPSILON ? out[a * count + b] / sum / scale : 0;
    }
  multiply_transposed(half, rotations, 1, pitch, out, count);
  multiply_transposed(out, rotations, 1, pitch, half, count);
}
