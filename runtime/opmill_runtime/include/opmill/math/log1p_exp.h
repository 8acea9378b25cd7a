// log(1 + exp(x)).
#pragma once

#include "opmill/math/exp.h"

// max(x, 0) + log(1 + t) for t = exp(-|x|), which is at most 1 and so needs no reduction. The
// logarithm is 2 atanh(s) with s = t / (2 + t), and 2 s = t - s t. Within 2.5 ULP.
OM_MATH float om_log1p_exp_f32(float x) {
  float t = om_exp_nonpositive_f32(-om_abs_f32(x)), s = t / (2 + t), z = s * s;
  float tail = om_muladd_f32(z, om_poly_log1p_unit_f32(z), -t);
  return om_at_least_f32(x, 0) + om_muladd_f32(s, tail, t);
}

// As om_log1p_exp_f32.
OM_MATH double om_log1p_exp_f64(double x) {
  double t = om_exp_nonpositive_f64(-om_abs_f64(x)), s = t / (2 + t), z = s * s;
  double tail = om_muladd_f64(z, om_poly_log1p_unit_f64(z), -t);
  return om_at_least_f64(x, 0) + om_muladd_f64(s, tail, t);
}
