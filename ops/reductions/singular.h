// Singular values by one-sided Jacobi: pairs of the shorter side's vectors are rotated until all
// are orthogonal, when their lengths are the values. The error is a few roundings of the largest.
#pragma once

#include <float.h>

enum { LANES = 8, MOST_SWEEPS = 60 };

// `n` is a multiple of LANES.
static inline double inner_product(const double *a, const double *b, int64_t n) {
  double sums[LANES] = {0}, total = 0;
  for (int64_t i = 0; i < n; i += LANES)
    for (int l = 0; l < LANES; l++) sums[l] += a[i + l] * b[i + l];
  for (int l = 0; l < LANES; l++) total += sums[l];
  return total;
}

// Makes the first `length` elements of a and b orthogonal, and turns all `pitch` with them.
static inline bool rotate(double *restrict a, double *restrict b, int64_t length, int64_t pitch) {
  const double aa = inner_product(a, a, length), bb = inner_product(b, b, length);
  const double ab = inner_product(a, b, length), noise = DBL_EPSILON * DBL_EPSILON;
  if (ab * ab <= length * noise * aa * bb || aa < noise || bb < noise) return false;
  const double cotangent = (bb - aa) / (2 * ab);
  const double tangent = copysign(1.0, cotangent) / (fabs(cotangent) + hypot(1.0, cotangent));
  const double cosine = 1 / sqrt(1 + tangent * tangent), sine = cosine * tangent;
  for (int64_t i = 0; i < pitch; i++) {
    const double first = a[i];
    a[i] = cosine * first - sine * b[i], b[i] = sine * first + cosine * b[i];
  }
  return true;
}

static inline void orthogonalise(double *vectors, int64_t count, int64_t length, int64_t pitch) {
  bool turned = true;
  for (int sweep = 0; turned && sweep < MOST_SWEEPS; sweep++) {
    turned = false;
    for (int64_t a = 0; a < count; a++)
      for (int64_t b = a + 1; b < count; b++)
        turned |= rotate(vectors + a * pitch, vectors + b * pitch, length, pitch);
  }
}

// `polar`, if given, gets U V', the gradient of the sum. For it, each vector is followed by a row
// of the identity, which records the rotations.
static inline void nuclear_norm(om_call *call, const double *matrix, int64_t rows, int64_t columns,
                                double *total, double *polar) {
  const int64_t count = om_least(rows, columns), n = om_most(rows, columns);
  const int64_t between = rows <= columns ? columns : 1, along = rows <= columns ? 1 : columns;
  const int64_t length = om_round_up(n, LANES), pitch = length + (polar ? count : 0);
  double scale = 0;
  for (int64_t i = 0; i < count * n; i++) scale = maximum(scale, fabs(matrix[i]));
  for (int64_t i = 0; polar && i < count * n; i++) polar[i] = isfinite(scale) ? 0 : NAN;
  if (*total = scale, scale == 0 || !isfinite(scale)) return;

  double *vectors = memset(scratch(double, count *pitch), 0, count * pitch * sizeof(double));
  for (int64_t v = 0; v < count; v++) {
    for (int64_t i = 0; i < n; i++)
      vectors[v * pitch + i] = matrix[v * between + i * along] / scale;
    if (polar) vectors[v * pitch + length + v] = 1;
  }
  orthogonalise(vectors, count, length, pitch);
  double sum = 0;
  for (const double *vector = vectors; vector < vectors + count * pitch; vector += pitch) {
    const double value = sqrt(inner_product(vector, vector, length));
    sum += value;
    for (int64_t v = 0; polar && value > n * DBL_EPSILON && v < count; v++) {
      const double weight = vector[length + v] / value;
      for (int64_t i = 0; i < n; i++) polar[v * between + i * along] += weight * vector[i];
    }
  }
  *total = sum * scale;
}
