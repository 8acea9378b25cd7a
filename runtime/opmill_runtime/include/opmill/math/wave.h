// The cosine in the large-argument form of an oscillating function.
#pragma once

#include "opmill/math/special.h"
#include "opmill/math/trig.h"

OM_MATH int om_wave_hard_f64(double angle) { return angle > 0x1p19; }

// cos(angle + shift - pi / 4 - quarters pi / 2), for angle >= 0 and a small shift. The sum is never
// formed, so the error does not grow with the angle.
OM_MATH double om_wave_quick_f64(double angle, double shift, uint64_t quarters) {
  double rounded = om_muladd_f64(angle + shift, 2 * om_inverse_pi_f64, -0.5) + om_rounder_f64;
  double n = (rounded - om_rounder_f64) + 0.5;
  double head = om_muladd_f64(n, -om_half_pi_1_f64, angle);
  double tail = om_muladd_f64(n, -om_half_pi_2_f64, om_muladd_f64(n, -om_half_pi_3_f64, shift));
  double r = head + tail, low = (head - r) + tail, z = r * r;
  double sine = r + om_muladd_f64(r * z, om_poly_sin_f64(z), low);
  double cosine = 1 + om_muladd_f64(z, om_poly_cos_f64(z), -r * low);
  uint64_t quadrant = om_to_bits_f64(rounded) + 1 - quarters;
  return om_flip_sign_f64(om_select_odd_f64(quadrant, cosine, sine),
                          om_from_bits_f64(quadrant << 62));
}

// The same for any angle and shift. It is 0 at infinity, as the modulus beside it is.
static __attribute__((noinline, unused)) double om_wave_far_f64(double angle, double shift,
                                                                uint64_t quarters) {
  if (angle == __builtin_inf()) return 0;
  long double c = __builtin_cosl(angle), s = __builtin_sinl(angle);
  long double dc = __builtin_cosl(shift), ds = __builtin_sinl(shift);
  long double cosine = c * dc - s * ds, sine = s * dc + c * ds;
  long double sum = quarters & 1 ? sine - cosine : sine + cosine;
  return (double)((quarters & 2 ? -sum : sum) * __builtin_sqrtl(0.5L));
}

OM_MATH double om_wave_f64(double angle, double shift, uint64_t quarters, int is_quick) {
  return !is_quick && om_wave_hard_f64(angle) ? om_wave_far_f64(angle, shift, quarters)
                                              : om_wave_quick_f64(angle, shift, quarters);
}

// The three forms of a function whose `expression` reads `is_quick`, and is hard where `angle` is.
#define OM_OSCILLATING(name, expression, angle)                                                    \
  OM_MATH double om_##name##_form(double x, bool narrow, bool is_quick) { return expression; }     \
  OM_SPECIAL(name, om_##name##_form(x, narrow, false))                                             \
  OM_SPECIAL(name##_quick, om_##name##_form(x, narrow, true))                                      \
  OM_MATH int om_##name##_hard_f64(double x) { return om_wave_hard_f64(angle); }                   \
  OM_MATH int om_##name##_hard_f32(float x) { return om_##name##_hard_f64(x); }
