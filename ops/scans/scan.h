// Running totals down the middle axis of an (n, m) block: along memory if m is 1, else for a strip
// of columns at a time. Totals are kept in A, so the error is at most n roundings of that.
#pragma once

#include "strips.h"

enum { NARROW_STRIP = 32, BAND = 32 };

typedef enum { SUMS, SUMS_FROM_THE_END, PRODUCTS } scan;

typedef double four __attribute__((vector_size(32)));

// Lanes of a, or from 4 up of b.
#ifdef __clang__
#define PICK(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define PICK(a, b, ...)                                                                            \
  __builtin_shuffle(a, b, (int64_t __attribute__((vector_size(32)))){__VA_ARGS__})
#endif

#define JOIN(kind, a, b) ((kind) == PRODUCTS ? (a) * (b) : (a) + (b))

// GCC fuses some copies of a complex `*` and not others, even with contraction off. Written out,
// every column rounds alike.
OM_MATH A extended(scan kind, A total, A term) {
#ifdef OM_COMPLEX_T
  if (kind == PRODUCTS) {
    const __typeof__(__real__ total) a = __real__ total, b = __imag__ total, c = __real__ term,
                                     d = __imag__ term;
    return __builtin_complex(OM_GENERIC_WIDE(muladd, a)(a, c, -b * d),
                             OM_GENERIC_WIDE(muladd, a)(a, d, b * c));
  }
#endif
  return JOIN(kind, total, term);
}

// Four totals wait on one addition. They are grouped as a, a + b, (a + b) + c, (a + b) + (c + d),
// by which the sums of positive terms never fall, and a term of 0 changes nothing.
OM_MATH void accumulate_row(scan kind, const T *x, T *out, int64_t n) {
  const bool is_reversed = kind == SUMS_FROM_THE_END;
  const double unit = kind == PRODUCTS ? 1 : OM_IS_FLOATING ? -0.0 : 0;
  const four units = {unit, unit, unit, unit};
  four carried = units;
  int64_t done = 0;
  const bool has_vectors = OM_IS_FLOATING && sizeof(A) == sizeof(double) && n >= 8;
  for (; has_vectors && done + 4 <= n; done += 4) {
    const int64_t at = is_reversed ? n - 4 - done : done;
    four terms = {x[at], x[at + 1], x[at + 2], x[at + 3]};
    if (is_reversed) terms = PICK(terms, terms, 3, 2, 1, 0);
    terms = JOIN(kind, terms, PICK(terms, units, 4, 0, 6, 2));
    terms = JOIN(kind, terms, PICK(terms, units, 4, 5, 1, 1));
    four totals = JOIN(kind, carried, terms);
    carried = JOIN(kind, carried, PICK(terms, terms, 3, 3, 3, 3));
    if (is_reversed) totals = PICK(totals, totals, 3, 2, 1, 0);
    for (int l = 0; l < 4; l++) out[at + l] = totals[l];
  }
  A total = carried[0];
  if (OM_IS_COMPLEX) { // for which 1 is no identity beside an infinity, nor 0 beside -0
    const int64_t first = is_reversed ? n - 1 : 0;
    total = out[first] = x[first], done = 1;
  }
  for (; done < n; done++) {
    const int64_t at = is_reversed ? n - 1 - done : done;
    out[at] = (total = extended(kind, total, x[at]));
  }
}

OM_MATH void accumulate_band(scan kind, const T *restrict x, T *restrict out, A *restrict totals,
                             int64_t rows, int64_t step, const int width) {
  A held[4];
  for (int l = 0; l < width; l++) held[l] = totals[l];
  for (int64_t i = 0; i < rows; i++, x += step, out += step)
    for (int l = 0; l < width; l++) out[l] = (held[l] = extended(kind, held[l], x[l]));
  for (int l = 0; l < width; l++) totals[l] = held[l];
}

// A few columns would wait on their totals in memory, so four at a time are held in registers.
OM_MATH void accumulate_narrow(scan kind, const T *x, T *out, A *totals, int64_t n, int64_t step,
                               int64_t width) {
  for (int64_t i = 1; i < n; i += BAND) {
    const int64_t rows = om_least(BAND, n - i), at = i * step;
    int64_t j = 0;
    for (; j + 4 <= width; j += 4)
      accumulate_band(kind, x + at + j, out + at + j, totals + j, rows, step, 4);
    if (width & 2)
      accumulate_band(kind, x + at + j, out + at + j, totals + j, rows, step, 2), j += 2;
    if (width & 1) accumulate_band(kind, x + at + j, out + at + j, totals + j, rows, step, 1);
  }
}

// Out of line, so that its frame is no cost to short rows.
static __attribute__((noinline)) void accumulate_columns(scan kind, const T *restrict x,
                                                         T *restrict out, int64_t n, int64_t m,
                                                         int64_t begin, int64_t end) {
  const int64_t step = kind == SUMS_FROM_THE_END ? -m : m, first = step < 0 ? (n - 1) * m : 0;
  A totals[WIDEST_STRIP];
  // The driver widens doubles a column at a time, and cuts its shares at strips itself.
  if (OM_T != OM_FLOAT64 && OM_T != OM_COMPLEX128)
    begin = strip_edge(begin, m), end = strip_edge(end, m);
  for (int64_t start = begin; start < end; start += WIDEST_STRIP) {
    const int64_t width = om_least(WIDEST_STRIP, end - start);
    int64_t at = first + start;
    for (int64_t j = 0; j < width; j++) totals[j] = out[at + j] = x[at + j];
    if (width < NARROW_STRIP) accumulate_narrow(kind, x + at, out + at, totals, n, step, width);
    for (int64_t i = 1; width >= NARROW_STRIP && i < n; i++) {
      at += step;
      for (int64_t j = 0; j < width; j++)
        out[at + j] = (totals[j] = extended(kind, totals[j], x[at + j]));
    }
  }
}

OM_MATH void accumulate(scan kind, const T *x, T *out, int64_t n, int64_t m, int64_t begin,
                        int64_t end) {
  if (m == 1) return accumulate_row(kind, x, out, n);
  accumulate_columns(kind, x, out, n, m, begin, end);
}
