// Slopes along the first axis of an n by m table of evenly spaced samples: central differences
// inside, and one-sided ones at the ends. Samples are scaled before they are subtracted, so that
// only a slope that does not fit overflows.
#pragma once

typedef __typeof__(__real__(T) 0) real;

typedef struct {
  int64_t n, m, begin, end; // only columns `begin` up to `end` are done
  real spacing;
  int edge_order;
} samples;

// out(i) = (x(i + 1) - x(i - 1)) / (2 spacing), for all but `margin` rows at each end.
static inline void central_differences(samples s, int64_t margin, real spacing, const T *restrict x,
                                       T *restrict out) {
  const bool is_one_run = s.end - s.begin == s.m;
  const int64_t rows = s.n - 2 * margin, length = (s.end - s.begin) * (is_one_run ? rows : 1);
  for (int64_t row = 0; row < (is_one_run ? 1 : rows); row++) {
    const int64_t start = (margin + row) * s.m + s.begin;
    for (int64_t i = start; i < start + length; i++)
      out[i] = (x[i + s.m] * (real)0.5 - x[i - s.m] * (real)0.5) / spacing;
  }
}

// The slope at `x`, from the rows that follow it at `step`, which is negative from the last row.
static inline void end_slopes(samples s, int64_t step, const T *restrict x, T *restrict out) {
  const real spacing = step < 0 ? -s.spacing : s.spacing, eighth = 0.125;
  for (int64_t j = s.begin; j < s.end; j++) {
    const T first = x[j + step] * eighth - x[j] * eighth;
    const T second = s.edge_order == 2 ? x[j + 2 * step] * eighth - x[j + step] * eighth : 0;
    out[j] = (s.edge_order == 2 ? first + (first - second) * (real)0.5 : first) / spacing * 8;
  }
}

static inline void slopes(samples s, const T *x, T *out) {
  const int64_t last = (s.n - 1) * s.m;
  end_slopes(s, s.m, x, out), end_slopes(s, -s.m, x + last, out + last);
  central_differences(s, 1, s.spacing, x, out);
}

// The weight of sample `k` in slope `i`, at a spacing of 1.
static inline real slope_weight(samples s, int64_t i, int64_t k) {
  static const real ends[2][3] = {{-1, 1, 0}, {-1.5, 2, -0.5}};
  const int64_t distance = om_magnitude(k - i);
  if (i > 0 && i < s.n - 1) return distance == 1 ? (real)0.5 * (k - i) : 0;
  return i ? -ends[s.edge_order - 1][distance] : ends[s.edge_order - 1][distance];
}

// The transpose of `slopes`.
static inline void slopes_backward(samples s, const T *x, T *out) {
  central_differences(s, 3, -s.spacing, x, out);
  for (int64_t k = 0; k < s.n; k = k == 2 ? om_most(3, s.n - 3) : k + 1) {
    T *row = out + k * s.m;
    for (int64_t j = s.begin; j < s.end; j++) row[j] = 0;
    for (int64_t i = om_most(k - 2, 0); i < om_least(k + 3, s.n); i++) {
      const real weight = slope_weight(s, i, k);
      for (int64_t j = s.begin; weight && j < s.end; j++)
        row[j] += x[i * s.m + j] / s.spacing * weight;
    }
  }
}
