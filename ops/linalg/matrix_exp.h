// The exponential of a matrix, by scaling and squaring. The Taylor polynomial of the scaled matrix
// is evaluated in powers of its fourth power (Paterson and Stockmeyer), and its truncation error is
// below a rounding. The scale comes from the norms of the third and fourth powers (Al-Mohy and
// Higham), so a matrix that is far from normal is not squared more often than it needs.
#pragma once

#include "matrices.h"

enum { POWERS = 4, TAYLOR_BLOCKS = sizeof(T) == sizeof(float) ? 3 : 5, LARGEST_PLAIN = 4 };

typedef struct {
  T *data;
  int64_t n;
  int parts;
} exponentials;

static void square_product(om_call *call, const exponentials *job, T *result, T *left, T *right) {
  const int64_t n = job->n;
  if (n > LARGEST_PLAIN || job->parts == 2)
    return multiply_matrices(call, ASSIGN, row_major(result, n, job->parts),
                             row_major(left, n, job->parts), row_major(right, n, job->parts), n, n,
                             n);
  for (int64_t i = 0; i < n; i++) OM_WHOLE_VECTORS for (int64_t j = 0; j < n; j++) {
      double sum = 0;
      OM_WHOLE_VECTORS for (int64_t k = 0; k < n; k++) sum +=
          (double)left[i * n + k] * right[k * n + j];
      result[i * n + j] = sum;
    }
}

// The least e for which 2^e is above the largest sum of magnitudes in a row.
static int norm_exponent(const exponentials *job, const T *a) {
  const int64_t width = job->n * job->parts;
  double largest = 0;
  for (int64_t i = 0; i < job->n; i++) {
    double sum = 0;
    for (int64_t j = 0; j < width; j++) sum += __builtin_fabs(a[i * width + j]) * 0x1p-32;
    largest = sum > largest ? sum : largest;
  }
  return largest > 0 ? ilogb(largest) + 33 : -2 * DBL_MAX_EXP;
}

// Multiplies by 2^exponent, which T need not hold.
static void scale_run(T *run, int64_t count, int exponent) {
  for (int step; exponent; exponent -= step) {
    step = om_most(-100, om_least(100, exponent));
    const T factor = ldexp(1.0, step);
    for (int64_t i = 0; i < count; i++) run[i] *= factor;
  }
}

static void exponentiate_item(om_call *call, void *context, int64_t item) {
  const exponentials *job = context;
  const int64_t n = job->n, size = n * n * job->parts;
  T *const a = job->data + item * size;
  if (!all_finite(a, size)) return fill_run(a, NAN, size);
  T *const room = scratch(T, (POWERS + 1) * size), *powers[POWERS + 1] = {NULL, a};
  T *sum = room + (POWERS - 1) * size, *spare = sum + size;

  // The first scale only keeps the fourth power in range.
  const int range = sizeof(T) == sizeof(float) ? 30 : 250;
  const int first_scale = om_most(0, norm_exponent(job, a) - range);
  scale_run(a, size, -first_scale);
  for (int p = 2; p <= POWERS; p++)
    square_product(call, job, powers[p] = room + (p - 2) * size, powers[p - 1], a);
  const int growth =
      ceil(fmax(norm_exponent(job, powers[3]) / 3.0, norm_exponent(job, powers[4]) / 4.0));
  const int squarings = om_most(0, first_scale + growth);
  for (int p = 1; p <= POWERS; p++) scale_run(powers[p], size, p * (first_scale - squarings));

  double factorial = 1;
  for (int p = 2; p < POWERS * TAYLOR_BLOCKS; p++) factorial *= p;
  fill_run(sum, 0, size);
  for (int degree = POWERS * TAYLOR_BLOCKS - 1; degree >= 0; factorial /= om_most(degree--, 1)) {
    if (degree % POWERS) {
      subtract_multiple(sum, (number){-1 / factorial, 0}, powers[degree % POWERS], size, 1);
      continue;
    }
    for (int64_t i = 0; i < n; i++) sum[i * (n + 1) * job->parts] += 1 / factorial;
    if (!degree) break;
    square_product(call, job, spare, sum, powers[POWERS]);
    T *const old = sum;
    sum = spare, spare = old;
  }
  for (int done = 0; done < squarings && !om_has_failed(call); done++) {
    square_product(call, job, spare, sum, sum);
    T *const old = sum;
    sum = spare, spare = old;
  }
  memcpy(a, sum, size * sizeof(T));
}

static inline void matrix_exp(om_call *call, const om_tensor *input, const om_tensor *out) {
  om_copy(call, out, input);
  exponentials job = {(T *)out->data, out->shape[out->ndim - 1], parts_of(out)};
  const double n = job.n;
  for_each_item(call, batch_size(out), 1000 + n * n * (20 + 5 * n / LANES), exponentiate_item,
                &job);
}
