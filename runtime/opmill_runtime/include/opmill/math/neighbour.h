// nextafter.
#pragma once

#include "opmill/math/bits.h"

// The bits of a magnitude count upwards, so the neighbour is one away from them. Exact.
OM_MATH float om_nextafter_f32(float x, float y) {
  float from = om_select_f32(x == 0, om_flip_sign_f32(0, y), x);
  float away = om_from_bits_f32(om_to_bits_f32(from) + 1),
        back = om_from_bits_f32(om_to_bits_f32(from) - 1);
  float next = om_select_f32(om_flip_sign_f32(y, from) > om_abs_f32(x), away, back);
  return om_nan_if_f32(__builtin_isunordered(x, y), om_select_f32(x == y, y, next));
}

// As om_nextafter_f32.
OM_MATH double om_nextafter_f64(double x, double y) {
  double from = om_select_f64(x == 0, om_flip_sign_f64(0, y), x);
  double away = om_from_bits_f64(om_to_bits_f64(from) + 1),
         back = om_from_bits_f64(om_to_bits_f64(from) - 1);
  double next = om_select_f64(om_flip_sign_f64(y, from) > om_abs_f64(x), away, back);
  return om_nan_if_f64(__builtin_isunordered(x, y), om_select_f64(x == y, y, next));
}
