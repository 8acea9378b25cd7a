// The mean and spread that a norm divides by, usually from one pass.
//
// A pass sums d = x * prescale - pivot and its square, in lanes of T that are widened after a few
// terms. It starts from a prescale of 1 and a guessed pivot, and is repeated if the mean turns out
// to be more than a deviation from the pivot, or if the squares leave the range of T. So at most
// one bit of the variance cancels, it is within 1e-6 in float32 at any length, and a constant gives
// exactly 0.
#pragma once

#include "../common/stream.h"
#include "../common/vector.h"

enum { MOST_PASSES = 6 }; // the range, then a few corrections of the pivot

typedef struct {
  T pivot, prescale;
} conditioning;

// A backward pass also sums the cotangent g, and its product with d.
typedef struct {
  double d, dd, g, gd;
} sums;

typedef struct {
  vector d, dd, g, gd;
} lane_sums;

// The mean is centre + drift, and `inverse` is 1 / sqrt(variance + eps).
typedef struct {
  T centre;
  double drift, variance, inverse;
} moments;

static inline void add_sums(sums *to, sums part) {
  to->d += part.d, to->dd += part.dd, to->g += part.g, to->gd += part.gd;
}

typedef struct {
  const T *x, *grad, *weight; // g is grad, times the weight if there is one
  const conditioning *view;   // NULL for x as it is
  bool has_grad;
} summed;

// Adds the vector at `i`, or only its last `kept` lanes.
OM_MATH void add_vector(lane_sums *to, summed run, int64_t i, bool alone, int kept) {
  vector d = take(run.x, i, alone);
  if (run.view) d = multiply_add(d, splat(run.view->prescale), splat(-run.view->pivot));
  if (kept < LANES) d = only_last(d, kept);
  to->d += d, to->dd = multiply_add(d, d, to->dd);
  if (!run.has_grad) return;
  vector g = take(run.grad, i, alone);
  if (run.weight) g *= take(run.weight, i, alone);
  if (kept < LANES) g = only_last(g, kept);
  to->g += g, to->gd = multiply_add(g, d, to->gd);
}

OM_MATH lane_sums joined_lanes(lane_sums a, lane_sums b) {
  return (lane_sums){a.d + b.d, a.dd + b.dd, a.g + b.g, a.gd + b.gd};
}

OM_MATH sums sum_run(summed run, int64_t n) {
  const lane_sums zero = {{0}, {0}, {0}, {0}};
  if (n < LANES) {
    lane_sums a = zero;
    OM_WHOLE_VECTORS for (int64_t i = 0; i < n; i++) add_vector(&a, run, i, true, LANES);
    return (sums){a.d[0], a.dd[0], a.g[0], a.gd[0]};
  }
  sums total = {0, 0, 0, 0};
  const int divisor = run.has_grad ? 2 : 4; // as many as there are registers for
  for (int64_t i = 0; i < n;) {
    const int64_t end = om_least(n, i + OM_FOLD_DEPTH * divisor * LANES);
    lane_sums a = zero, b = zero, c = zero, d = zero;
    if (i + divisor * LANES <= end) {
      for (; i + divisor * LANES <= end; i += divisor * LANES) {
        add_vector(&a, run, i, false, LANES), add_vector(&b, run, i + LANES, false, LANES);
        if (divisor == 2) continue;
        add_vector(&c, run, i + 2 * LANES, false, LANES);
        add_vector(&d, run, i + 3 * LANES, false, LANES);
      }
      a = joined_lanes(a, b);
      if (divisor == 4) a = joined_lanes(a, joined_lanes(c, d));
    }
    for (; i + LANES <= end; i += LANES) add_vector(&a, run, i, false, LANES);
    if (i < end) add_vector(&a, run, end - LANES, false, (end - i) & (LANES - 1));
    i = end;
    total.d += sum_of_lanes(a.d), total.dd += sum_of_lanes(a.dd);
    if (run.has_grad) total.g += sum_of_lanes(a.g), total.gd += sum_of_lanes(a.gd);
  }
  return total;
}

OM_MATH double least_square(void) { return sizeof(T) == 4 ? 0x1p-90 : 0x1p-900; }

// `drift` and `square` are the means of d and of its square.
OM_MATH bool is_accurate(double drift, double square, double eps) {
  return (2 * drift * drift <= square) & (square < INFINITY) &
         (square + om_abs_f64(eps) >= least_square());
}

// Changes the conditioning for another pass, unless none would do better.
static inline bool recondition(conditioning *view, double drift, double square, double eps) {
  if (is_accurate(drift, square, eps)) return false;
  const bool overflowed = !(square < INFINITY);
  const bool vanished = square + om_abs_f64(eps) < least_square() && om_abs_f64(view->pivot) < 1;
  if (view->prescale == 1 && (overflowed || vanished)) {
    const double shrink = sizeof(T) == 4 ? 0x1p-72 : 0x1p-560;
    view->prescale = overflowed ? shrink : 0x1p8 / shrink;
    view->pivot *= view->prescale;
    return true;
  }
  const T pivot = view->pivot + drift;
  if (overflowed || pivot == view->pivot || 2 * drift * drift <= square) return false;
  view->pivot = pivot;
  return true;
}

OM_MATH moments moments_of(conditioning view, double drift, double square, double eps) {
  const double excess = square - drift * drift, variance = excess < 0 ? 0 : excess;
  if (view.prescale == 1) return (moments){view.pivot, drift, variance, 1 / sqrt(variance + eps)};
  const double deviation = sqrt(variance) / view.prescale;
  return (moments){view.pivot / view.prescale, drift / view.prescale, deviation * deviation,
                   1 / __builtin_hypot(deviation, sqrt(eps < 0 ? 0 : eps))};
}

// The sum of g times the normalised input.
OM_MATH double projection(sums total, conditioning view, moments found) {
  return (total.gd - found.drift * view.prescale * total.g) * (found.inverse / view.prescale);
}

// Forward, the result is u + shift for u = (x / 2 - centre) * scale; halving keeps the difference
// from overflowing. Backward, it is (g * gain + shift + u * slope) * scale.
enum { CENTRE, SCALE, SHIFT, SLOPE, GAIN, TERMS };

OM_MATH vector normalised(vector x, vector centre, vector scale, vector shift) {
  return multiply_add(multiply_add(x, splat(0.5), -centre), scale, shift);
}

OM_MATH vector input_gradient(vector x, vector g, const vector terms[TERMS]) {
  const vector u = multiply_add(x, splat(0.5), -terms[CENTRE]) * terms[SCALE];
  return multiply_add(u, terms[SLOPE], multiply_add(g, terms[GAIN], terms[SHIFT])) * terms[SCALE];
}

// The terms are `pitch` apart.
OM_MATH void set_forward(T *terms, int64_t pitch, moments found, double weight, double bias) {
  const double factor = weight * found.inverse;
  terms[CENTRE * pitch] = found.centre / 2;
  terms[SCALE * pitch] = 2 * factor;
  terms[SHIFT * pitch] = bias - found.drift * factor;
}

// `mean_g` and `mean_gy` are the means of weight * g, and of that times the normalised input.
OM_MATH void set_backward(T *terms, int64_t pitch, moments found, double weight, double mean_g,
                          double mean_gy) {
  terms[CENTRE * pitch] = found.centre / 2;
  terms[SCALE * pitch] = 2 * found.inverse;
  terms[SHIFT * pitch] = (found.drift * found.inverse * mean_gy - mean_g) / 2;
  terms[SLOPE * pitch] = -mean_gy / 2;
  terms[GAIN * pitch] = weight / 2;
}
