// Evenly spaced numbers, and powers of them. Each is computed in double from the nearer end, so
// both ends are exact and no error builds up along the way.
#pragma once

#include "../common/fill.h"
#include "opmill/math/power.h"

typedef struct {
  double start, end, step, base;
  int64_t steps;
} spacing;

static inline spacing spacing_of(const om_call *call, const om_tensor *start, const om_tensor *end,
                                 const om_tensor *out, double base) {
  spacing line = {number_in(call, start), number_in(call, end), 0, base, out->shape[0]};
  if ((out->format & OM_DTYPE_MASK) <= OM_INT64)
    line.start = om_trunc_f64(line.start), line.end = om_trunc_f64(line.end);
  const double gaps = line.steps - 1, width = line.end - line.start;
  if (gaps) line.step = isinf(width) ? line.end / gaps - line.start / gaps : width / gaps;
  return line;
}

static inline void make_line(const void *context, int64_t begin, int count, void *block) {
  const spacing line = *(const spacing *)context;
  double *restrict values = block;
  const int half = om_most(0, om_least(count, line.steps / 2 - begin));
  const double done = begin, left = line.steps - 1 - begin;
  for (int i = 0; i < half; i++) values[i] = line.start + line.step * (done + i);
  for (int i = half; i < count; i++) values[i] = line.end - line.step * (left - i);
  if (begin + count == line.steps) values[count - 1] = line.end;
  if (!begin) values[0] = line.start;
}

static inline void make_powers(const void *context, int64_t begin, int count, void *block) {
  const double base = ((const spacing *)context)->base;
  double *restrict values = block;
  make_line(context, begin, count, block);
  for (int i = 0; i < count; i++) values[i] = om_pow_f64(base, values[i]);
}
