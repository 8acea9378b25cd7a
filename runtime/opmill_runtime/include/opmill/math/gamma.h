// lgamma and digamma.
//
// Negative arguments take a slow path. Each function has a `hard` predicate and a `quick` form,
// which both vectorise; `quick` is right wherever `hard` is false, and harmless elsewhere.
#pragma once

#include "opmill/math/log.h"

// Both functions move an x below 3/4 up by 1, and use one polynomial from there to 4. It is a
// polynomial in this map, which keeps the pole at 0 and the growth at infinity equally far off.
OM_MATH double om_gamma_map_f64(double u) { return (u - 2) / (u + 2); }

// lgamma(x), given the polynomial of the middle range and the sum of Stirling's series.
OM_MATH double om_lgamma_from_f64(double x, double middle, double series) {
  om_log_parts_f64 parts = om_log_reduce_f64(x);
  double rest = parts.f + om_log_tail_f64(parts.f, parts.n * om_ln2_2_f64);
  double large = om_muladd_f64(x - 0.5, om_muladd_f64(parts.n, om_ln2_1_f64, -1) + rest, series);
  double d = x - 1, zeros = d * om_select_f64(x < 0.75, x, x - 2);
  zeros =
      om_select_f64(om_abs_f64(d) <= 0.25, om_muladd_f64(d, d, -d), zeros); // x - 2 rounds there.
  double small = om_muladd_f64(
      zeros, middle, om_select_f64(x < 0.75, -om_muladd_f64(parts.n, om_ln2_1_f64, rest), 0));
  return om_select_f64(x == 0, __builtin_inf(), om_select_f64(x < 4, small, large));
}

// digamma(x), given the polynomial of the middle range and the sum of the asymptotic series.
OM_MATH double om_digamma_from_f64(double x, double middle, double series) {
  double shift = om_select_f64(x < 0.75, 1, 0);
  double distance = (x - (om_digamma_root_1_f64 - shift)) - om_digamma_root_2_f64;
  double small = distance * middle - shift / x;
  double large = om_log_combine_f64(om_log_reduce_normal_f64(x), -series);
  return om_select_f64(x < 4, small, om_select_f64(x < __builtin_inf(), large, x));
}

// As om_lgamma_quick_f64, in double with shorter polynomials. Within 1 ULP.
OM_MATH float om_lgamma_quick_f32(float x) {
  double t = om_gamma_map_f64((double)x + om_select_f32(x < 0.75f, 1, 0)), inverse = 1.0 / x;
  double series = om_muladd_f64(inverse, om_poly_narrow_stirling_f64(inverse * inverse),
                                om_stirling_constant_f64);
  return (float)om_lgamma_from_f64(x, om_poly_narrow_lgamma_f64(t), series);
}

// (x - 1) (x - 2) p below 4, so that both zeros are exact, and Stirling's series above. Within 4
// ULP.
OM_MATH double om_lgamma_quick_f64(double x) {
  double t = om_gamma_map_f64(x + om_select_f64(x < 0.75, 1, 0)), inverse = 1.0 / x;
  double series =
      om_muladd_f64(inverse, om_poly_stirling_f64(inverse * inverse), om_stirling_constant_f64);
  return om_lgamma_from_f64(x, om_poly_lgamma_f64(t), series);
}

// As om_digamma_quick_f64, in double with shorter polynomials. Within 1 ULP.
OM_MATH float om_digamma_quick_f32(float x) {
  double u = (double)x + om_select_f32(x < 0.75f, 1, 0), inverse = 1.0 / x, z = inverse * inverse;
  double series = om_muladd_f64(z, om_poly_narrow_digamma_series_f64(z), 0.5 * inverse);
  return (float)om_digamma_from_f64(x, om_poly_narrow_digamma_f64(om_gamma_map_f64(u)) / u, series);
}

// (x - root) p / x below 4, so that the zero is kept, and the asymptotic series above. Within 4
// ULP.
OM_MATH double om_digamma_quick_f64(double x) {
  double u = x + om_select_f64(x < 0.75, 1, 0), inverse = 1.0 / x, z = inverse * inverse;
  double series = om_muladd_f64(z, om_poly_digamma_series_f64(z), 0.5 * inverse);
  return om_digamma_from_f64(x, om_poly_digamma_f64(om_gamma_map_f64(u)) / u, series);
}

OM_MATH int om_lgamma_hard_f32(float x) { return x < 0; }

OM_MATH int om_lgamma_hard_f64(double x) { return x < 0; }

OM_MATH int om_digamma_hard_f32(float x) { return x < 0; }

OM_MATH int om_digamma_hard_f64(double x) { return x < 0; }

// digamma(1 - x) - pi / tan(pi x) for x < 0. The two terms can cancel, hence the long double.
static inline double om_digamma_reflected_f64(double x) {
  long double fraction = x - __builtin_rint(x), u = 1.0L - x, sum = 0;
  if (fraction == 0) return __builtin_nan("");
  for (; u < 8; u++) sum -= 1 / u;
  long double z = 1 / (u * u), pi = (long double)om_pi_1_f64 + om_pi_2_f64;
  sum += __builtin_logl(u) - 0.5L / u - z * om_poly_digamma_series_f64((double)z);
  return (double)(sum - pi / __builtin_tanl(pi * fraction));
}

OM_MATH float om_lgamma_f32(float x) {
  return om_lgamma_hard_f32(x) ? (float)__builtin_lgamma(x) : om_lgamma_quick_f32(x);
}

OM_MATH double om_lgamma_f64(double x) {
  return om_lgamma_hard_f64(x) ? __builtin_lgamma(x) : om_lgamma_quick_f64(x);
}

OM_MATH float om_digamma_f32(float x) {
  return om_digamma_hard_f32(x) ? (float)om_digamma_reflected_f64(x) : om_digamma_quick_f32(x);
}

OM_MATH double om_digamma_f64(double x) {
  return om_digamma_hard_f64(x) ? om_digamma_reflected_f64(x) : om_digamma_quick_f64(x);
}
