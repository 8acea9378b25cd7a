// 1 + exp(x), which the generator uses wherever an expression has that form.
#pragma once

#include "opmill/math/exp.h"

// The sum hides a result that is subnormal, so one power of two will do, and it joins the addition
// in one rounding. That power is 2^(n - 1), since n may be one past the largest exponent. Within
// 1.5 ULP.
OM_MATH float om_one_plus_exp_f32(float x) {
  om_exp_parts_f32 parts = om_exp_reduce_f32(om_at_least_f32(om_at_most_f32(x, 89), -20), 126);
  float reduced = om_exp_reduced_f32(parts.r);
  return om_muladd_f32(reduced + reduced, om_power_of_two_f32(parts.exponent), 1);
}

// As om_one_plus_exp_f32.
OM_MATH double om_one_plus_exp_f64(double x) {
  om_exp_parts_f64 parts = om_exp_reduce_f64(om_at_least_f64(om_at_most_f64(x, 710), -40), 1022);
  double reduced = om_exp_reduced_f64(parts.r);
  return om_muladd_f64(reduced + reduced, om_power_of_two_f64(parts.exponent), 1);
}
