// Forward transforms of LANES signals at once, one in each lane, so that no step needs a shuffle.
//
// This is Cooley and Tukey's decimation in time, in place and depth first. Whoever loads a signal
// puts its points in digit-reversed order, and the spectrum is left in natural order.
#pragma once

#include "tables.h"

// Joins `radix` transforms of length `span`, which follow one another.
typedef struct {
  int radix;
  int64_t span;
  const T *twiddles; // radix - 1 for each position in the span
  const T *roots;    // of the radix, if that is odd
} fft_pass;

typedef struct lane_plan {
  int64_t n;
  int64_t room;         // in complex vectors, for the n + 1 points and any work
  const int32_t *place; // where each point is loaded; point n stays at n
  int passes;
  fft_pass pass[24];
  const struct lane_plan *convolution; // in place of passes, if n is not smooth
  chirp_tables bluestein;
} lane_plan;

OM_MATH void butterfly2(complex_vector *a, complex_vector *b) {
  const complex_vector sum = plus(*a, *b);
  *b = minus(*a, *b), *a = sum;
}

OM_MATH void butterfly4(complex_vector x[4]) {
  butterfly2(x, x + 2), butterfly2(x + 1, x + 3);
  const complex_vector even = x[2], odd = times_minus_i(x[3]);
  x[2] = minus(x[0], x[1]), x[0] = plus(x[0], x[1]);
  x[1] = plus(even, odd), x[3] = minus(even, odd);
}

// Input j of a butterfly. `twiddles` is NULL where all are 1.
OM_MATH complex_vector twiddled(const complex_vector *x, int64_t span, const T *twiddles, int j) {
  return twiddles && j ? times(x[j * span], splat_pair(twiddles + 2 * (j - 1))) : x[j * span];
}

OM_MATH void butterfly8(complex_vector *x, int64_t span, const T *twiddles) {
  complex_vector even[4], odd[4];
  UNROLL(4) for (int j = 0; j < 4; j++) odd[j] = twiddled(x, span, twiddles, 2 * j + 1);
  butterfly4(odd);
  odd[1] = plus(odd[1], times_minus_i(odd[1]));
  odd[2] = times_minus_i(odd[2]);
  odd[3] = minus(times_minus_i(odd[3]), odd[3]);
  UNROLL(4) for (int j = 0; j < 4; j++) even[j] = twiddled(x, span, twiddles, 2 * j);
  butterfly4(even);
  const vector root = splat(0.707106781186547524400844362104849039);
  UNROLL(4) for (int k = 0; k < 4; k++) {
    x[k * span] = k & 1 ? scale_add(odd[k], root, even[k]) : plus(even[k], odd[k]);
    x[(k + 4) * span] = k & 1 ? scale_add(odd[k], -root, even[k]) : minus(even[k], odd[k]);
  }
}

// Inputs j and radix - j meet the same cosines and opposite sines, which halves the products.
// `folded` has room for radix - 1.
OM_MATH void odd_butterfly(complex_vector *x, int64_t span, const T *twiddles, int radix,
                           const T *roots, complex_vector *folded) {
  const int half = radix / 2;
  const complex_vector first = x[0];
  complex_vector total = first, *sums = folded, *differences = folded + half;
  UNROLL(3) for (int j = 0; j < half; j++) {
    complex_vector a = twiddled(x, span, twiddles, j + 1);
    complex_vector b = twiddled(x, span, twiddles, radix - 1 - j);
    sums[j] = plus(a, b), differences[j] = minus(a, b);
    total = plus(total, sums[j]);
  }
  x[0] = total;
  UNROLL(3) for (int k = 1; k <= half; k++) {
    const vector sine = splat(roots[2 * k + 1]);
    complex_vector even = scale_add(sums[0], splat(roots[2 * k]), first);
    complex_vector odd = {differences[0].re * sine, differences[0].im * sine};
    UNROLL(2) for (int j = 1, turn = k; j < half; j++) {
      turn += turn + k < radix ? k : k - radix;
      even = scale_add(sums[j], splat(roots[2 * turn]), even);
      odd = scale_add(differences[j], splat(roots[2 * turn + 1]), odd);
    }
    x[k * span] = minus(even, times_minus_i(odd));
    x[(radix - k) * span] = plus(even, times_minus_i(odd));
  }
}

__attribute__((noinline)) static void prime_butterfly(complex_vector *x, const fft_pass *pass,
                                                      const T *twiddles) {
  complex_vector folded[LARGEST_RADIX - 1];
  if (pass->radix < 11) __builtin_unreachable();
  odd_butterfly(x, pass->span, twiddles, pass->radix, pass->roots, folded);
}

// `radix` is a constant: the pass's own, or 0 for any larger prime.
OM_MATH void butterfly(complex_vector *x, const fft_pass *pass, const T *twiddles, int radix) {
  complex_vector y[6];
  if (radix == 0) {
    prime_butterfly(x, pass, twiddles);
  } else if (radix == 8) {
    butterfly8(x, pass->span, twiddles);
  } else if (radix & 1) {
    odd_butterfly(x, pass->span, twiddles, radix, pass->roots, y);
  } else {
    UNROLL(4) for (int j = 0; j < radix; j++) y[j] = twiddled(x, pass->span, twiddles, j);
    radix == 2 ? butterfly2(y, y + 1) : butterfly4(y);
    UNROLL(4) for (int k = 0; k < radix; k++) x[k * pass->span] = y[k];
  }
}

OM_MATH void butterflies(complex_vector *x, int64_t points, const fft_pass *shared, int radix) {
  const fft_pass own = *shared, *pass = radix ? &own : shared; // which no store can change
  const int64_t inputs = radix ? radix : own.radix;
  if (!own.twiddles) __builtin_unreachable();
  for (const complex_vector *end = x + points; x < end; x += inputs * own.span) {
    butterfly(x, pass, NULL, radix);
    for (int64_t k = 1; k < own.span; k++)
      butterfly(x + k, pass, own.twiddles + 2 * (inputs - 1) * k, radix);
  }
}

__attribute__((noinline)) static void run_pass(complex_vector *x, int64_t points,
                                               const fft_pass *pass) {
  switch (pass->radix) {
  case 2:
    return butterflies(x, points, pass, 2);
  case 3:
    return butterflies(x, points, pass, 3);
  case 4:
    return butterflies(x, points, pass, 4);
  case 5:
    return butterflies(x, points, pass, 5);
  case 7:
    return butterflies(x, points, pass, 7);
  case 8:
    return butterflies(x, points, pass, 8);
  default:
    return butterflies(x, points, pass, 0);
  }
}

enum { POINTS_IN_CACHE = 26 * 1024 / sizeof(complex_vector) };

// The first `passes` passes, on the points that the last of them joins.
__attribute__((noinline)) static void run_passes(const fft_pass *pass, int passes,
                                                 complex_vector *x) {
  if (!passes) return;
  const fft_pass *last = pass + passes - 1;
  const int64_t points = last->radix * last->span;
  if (points > POINTS_IN_CACHE) {
    for (int j = 0; j < last->radix; j++) run_passes(pass, passes - 1, x + j * last->span);
    pass = last;
  }
  for (; pass <= last; pass++) run_pass(x, points, pass);
}

// x holds the points at `plan->place`, and has `plan->room`.
static void transform_lanes(const lane_plan *plan, complex_vector *x) {
  const lane_plan *inner = plan->convolution;
  if (!inner) return run_passes(plan->pass, plan->passes, x);
  const T *chirp = plan->bluestein.chirp, *filter = plan->bluestein.filter;
  const int64_t n = plan->n, m = inner->n;
  complex_vector *y = x + m;
  for (int64_t j = 0; j < n; j++) y[inner->place[j]] = times(x[j], splat_pair(chirp + 2 * j));
  for (int64_t j = n; j < m; j++) y[inner->place[j]] = (complex_vector){{0}, {0}};
  run_passes(inner->pass, inner->passes, y);
  for (int64_t k = 0; k < m; k++)
    x[inner->place[k]] = conjugated(times(y[k], splat_pair(filter + 2 * k)));
  run_passes(inner->pass, inner->passes, x);
  for (int64_t k = 0; k < n; k++) x[k] = times(conjugated(x[k]), splat_pair(chirp + 2 * k));
}

// The radix of the next pass, with `rest` still to join. The largest come first, where they need
// no twiddles, and eights leave fours rather than a two.
static int next_radix(int64_t rest) {
  for (int p = LARGEST_RADIX, prime = 1; p > 2; p -= 2, prime = 1) {
    for (int q = 3; rest % p == 0 && q < p; q += 2) prime &= p % q != 0;
    if (rest % p == 0 && prime) return p;
  }
  return rest == 2 ? 2 : rest == 4 || rest == 16 ? 4 : 8;
}

static bool add_passes(lane_plan *plan, table_memory *memory, int32_t *place) {
  for (int64_t span = 1; span < plan->n;) {
    const int radix = next_radix(plan->n / span);
    T *twiddles = new_table(memory, span * (radix - 1) + radix, 2 * sizeof(T));
    if (!twiddles) return false;
    T *roots = twiddles + 2 * span * (radix - 1);
    for (int j = 0; j < radix; j++) root_of_unity(roots + 2 * j, j, radix);
    for (int64_t k = 1; k < span; k++)
      for (int j = 1; j < radix; j++)
        root_of_unity(twiddles + 2 * (k * (radix - 1) + j - 1), j * k, span * radix);
    plan->pass[plan->passes++] = (fft_pass){radix, span, twiddles, roots};
    for (int64_t j = span * radix - 1; j > 0; j--) place[j] = j % radix * span + place[j / radix];
    span *= radix;
  }
  return true;
}

static lane_plan *new_lane_plan(table_memory *memory, int64_t n);

static bool add_convolution(lane_plan *plan, table_memory *memory, int32_t *place) {
  const int64_t m = fast_length(2 * plan->n - 1, 4);
  const lane_plan *inner = plan->convolution = new_lane_plan(memory, m);
  if (!inner || !make_chirp(&plan->bluestein, memory, plan->n, m)) return false;
  complex_vector *x = malloc(m * sizeof *x);
  if (!x) return false;
  T *filter = plan->bluestein.filter;
  for (int64_t j = 0; j < m; j++) x[inner->place[j]] = splat_pair(filter + 2 * j);
  transform_lanes(inner, x);
  for (int64_t k = 0; k < m; k++) filter[2 * k] = x[k].re[0], filter[2 * k + 1] = x[k].im[0];
  free(x);
  for (int64_t j = 0; j < plan->n; j++) place[j] = j;
  plan->room = 2 * m;
  return true;
}

// NULL if there is no memory.
__attribute__((cold, noinline)) static lane_plan *new_lane_plan(table_memory *memory, int64_t n) {
  lane_plan *plan = new_table(memory, 1, sizeof *plan);
  int32_t *place = new_table(memory, n + 1, sizeof *place);
  if (!plan || !place) return NULL;
  plan->n = place[n] = n, plan->room = n + 1, plan->place = place;
  return (is_smooth(n) ? add_passes : add_convolution)(plan, memory, place) ? plan : NULL;
}
