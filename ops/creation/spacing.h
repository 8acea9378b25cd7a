// Evenly spaced numbers, and powers of them. A float is computed in double from the nearer end, so
// both ends are exact and no error builds up along the way. Spaced integers are exact, and so are
// whole powers of integers; any other power is within 2^-57 of its size before it is truncated.
#pragma once

#include "../common/fill.h"
#include "generate.h"
#include "opmill/math/power.h"

typedef struct {
  double start, end, step, base;
  int64_t steps;
} spacing;

static inline spacing spacing_between(double start, double end, const om_tensor *out, double base) {
  spacing line = {start, end, 0, base, out->shape[0]};
  const double gaps = line.steps - 1, width = line.end - line.start;
  if (gaps) line.step = isinf(width) ? line.end / gaps - line.start / gaps : width / gaps;
  return line;
}

static inline spacing spacing_of(const om_call *call, const om_tensor *start, const om_tensor *end,
                                 const om_tensor *out, double base) {
  return spacing_between(number_in(call, start), number_in(call, end), out, base);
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

// The context of these two is a spacing for each part.
static inline void make_complex_line(const void *context, int64_t begin, int count, void *block) {
  double *restrict values = block, parts[BLOCK];
  for (int part = 0; part < 2; part++) {
    make_line((const spacing *)context + part, begin, count, parts);
    for (int i = 0; i < count; i++) values[2 * i + part] = parts[i];
  }
}

static inline void make_complex_powers(const void *context, int64_t begin, int count, void *block) {
  const double base = ((const spacing *)context)->base;
  double _Complex *restrict values = block;
  make_complex_line(context, begin, count, block);
  for (int i = 0; i < count; i++) {
    const double real = __real__ values[i], angle = __imag__ values[i] * log(base);
    if (base > 0 && isfinite(angle))
      values[i] =
          angle ? pow(base, real) * __builtin_complex(cos(angle), sin(angle)) : pow(base, real);
    else
      values[i] = values[i] ? __builtin_cpow(base, values[i]) : 1;
  }
}

static inline void space_complex(om_call *call, const om_tensor *start, const om_tensor *end,
                                 double base, block_maker *make, const om_tensor *out) {
  const spacing parts[] = {
      spacing_of(call, start, end, out, base),
      spacing_between(imaginary_in(call, start), imaginary_in(call, end), out, base)};
  generate(call, out, OM_COMPLEX128, make, parts, make == make_complex_line ? 2 : 100);
}

// Value i is (start * gaps + (end - start) * i) / gaps, truncated.
typedef struct {
  __int128 start, end;
  int64_t gaps;
} integer_spacing;

// For numerators below 2^50. With a half added, no rounding carries a quotient past an integer.
static inline void make_small_integers(const void *context, int64_t begin, int count, void *block) {
  const integer_spacing line = *(const integer_spacing *)context;
  double *restrict values = block;
  const double width = (int64_t)(line.end - line.start), scale = 1.0 / line.gaps;
  const double first = (double)(int64_t)line.start * line.gaps + width * begin;
  for (int i = 0; i < count; i++) {
    const double numerator = first + width * i;
    values[i] = (numerator + __builtin_copysign(0.5, numerator)) * scale;
  }
}

// Bresenham's method: the quotient is kept rounded down, beside its remainder.
static inline void make_integers(const void *context, int64_t begin, int count, void *block) {
  const integer_spacing line = *(const integer_spacing *)context;
  int64_t *restrict values = block;
  const __int128 width = line.end - line.start;
  const __int128 step = width / line.gaps - (width % line.gaps < 0);
  const uint64_t gaps = line.gaps, excess = width - step * line.gaps;
  const unsigned __int128 carried = (unsigned __int128)excess * begin;
  uint64_t quotient = line.start + step * begin + carried / gaps, remainder = carried % gaps;
  const bool has_sign = line.start < 0 || line.end < 0;
  for (int i = 0; i < count; i++) {
    values[i] = quotient + (has_sign & ((int64_t)quotient < 0) & (remainder != 0));
    const bool carries = remainder >= gaps - excess;
    remainder += carries ? excess - gaps : excess, quotient += (uint64_t)step + carries;
  }
}

// Of a value that fits `dtype`.
static inline __int128 integer_in(const om_call *call, const om_tensor *value, om_dtype dtype) {
  int64_t buffer;
  if (dtype == OM_UINT64) return *(const uint64_t *)om_read(call, value, 0, 1, dtype, &buffer);
  return *(const int64_t *)om_read(call, value, 0, 1, OM_INT64, &buffer);
}

static inline void linspace(om_call *call, const om_tensor *start, const om_tensor *end,
                            const om_tensor *out) {
  const om_dtype dtype = out->format & OM_DTYPE_MASK;
  if (!check_fits(call, start, out, "start") || !check_fits(call, end, out, "end")) return;
  if (om_is_complex(dtype)) return space_complex(call, start, end, 0, make_complex_line, out);
  if (dtype > OM_INT64) {
    const spacing line = spacing_of(call, start, end, out, 0);
    return generate(call, out, OM_FLOAT64, make_line, &line, 0.5);
  }
  const integer_spacing line = {integer_in(call, start, dtype), integer_in(call, end, dtype),
                                om_most(out->shape[0] - 1, 1)};
  if ((om_abs_f64(line.start) + om_abs_f64(line.end)) * line.gaps < 0x1p50)
    generate(call, out, OM_FLOAT64, make_small_integers, &line, 0.5);
  else
    generate(call, out, OM_INT64, make_integers, &line, 2);
}

// Power i, truncated. A long double holds every int64, so products of integers are exact in it.
static inline long double truncated_power(const spacing *line, int64_t i) {
  const int64_t gaps = line->steps - 1;
  const long double exponent =
      !i          ? line->start
      : i == gaps ? line->end
                  : ((long double)line->start * (gaps - i) + (long double)line->end * i) / gaps;
  if (exponent >= 0 && exponent < 64 && exponent == (int)exponent) {
    long double power = 1;
    for (int k = 0; k < (int)exponent; k++) power *= line->base;
    return truncl(power);
  }
  const long double power = powl(line->base, exponent), nearest = rintl(power);
  return fabsl(power - nearest) <= fabsl(power) * 0x1p-57 ? nearest : truncl(power);
}

// Only a power that rounding may have carried past an integer is computed again.
static inline void make_integer_powers(const void *context, int64_t begin, int count, void *block) {
  const spacing *line = context;
  int64_t *restrict values = block;
  _Alignas(64) double powers[BLOCK];
  make_powers(context, begin, count, powers);
  const double reach = om_abs_f64(line->start) + om_abs_f64(line->end);
  const double error = 0x1p-50 * (1 + reach * fabs(log(fabs(line->base))));
  uint64_t any_doubt = 0, doubts[BLOCK];
  for (int i = 0; i < count; i++) {
    const double size = om_abs_f64(powers[i]);
    const bool is_clear = (size < 0.5) | (om_abs_f64(size - om_round_f64(size)) > size * error);
    any_doubt |= doubts[i] = !is_clear;
    powers[i] = om_select_f64(is_clear, powers[i], 0);
  }
  for (int i = 0; i < count; i++) values[i] = powers[i];
  for (int i = 0; any_doubt && i < count; i++)
    if (doubts[i]) values[i] = (__int128)truncated_power(line, begin + i);
}

static inline void logspace(om_call *call, const om_tensor *start, const om_tensor *end,
                            double base, const om_tensor *out) {
  const om_dtype dtype = out->format & OM_DTYPE_MASK;
  if (om_is_complex(dtype)) return space_complex(call, start, end, base, make_complex_powers, out);
  const spacing line = spacing_of(call, start, end, out, base);
  if (dtype > OM_INT64) return generate(call, out, OM_FLOAT64, make_powers, &line, 12);
  // Sizes are monotonic and signs at worst alternate, so two powers at each end bound the rest.
  for (int64_t i = 0; i < line.steps; i = i == 1 ? om_most(2, line.steps - 2) : i + 1) {
    const long double power = truncated_power(&line, i);
    const long double lowest = dtype == OM_INT64 ? -0x1p63L : 0;
    if (om_itemsize(dtype) == 8 ? !(power >= lowest && power < lowest + 0x1p64L)
                                : !holds(dtype, power))
      fail(ArgumentError, "a power is %.17g, but must be in the range of the result's dtype",
           (double)power);
  }
  generate(call, out, OM_INT64, make_integer_powers, &line, 14);
}
