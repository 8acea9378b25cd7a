// Taking complex elements apart and joining them. A loop does its arithmetic on the parts.
#pragma once

#include "opmill/scalar.h"

#define OM_COMPLEX_PARTS(c, s, T)                                                                  \
  OM_MATH T om_real_##c(T _Complex z) { return __real__ z; }                                       \
  OM_MATH T om_imag_##c(T _Complex z) { return __imag__ z; }                                       \
  OM_MATH T _Complex om_complex_##s(T real, T imag) { return __builtin_complex(real, imag); }      \
  OM_MATH T _Complex om_select_##c(bool test, T _Complex a, T _Complex b) {                        \
    return om_complex_##s(om_select_##s(test, __real__ a, __real__ b),                             \
                          om_select_##s(test, __imag__ a, __imag__ b));                            \
  }

// x itself. Where GCC 12 can pair a difference of products in a real part with a sum in the
// imaginary part, it fuses them in spite of -ffp-contract=off. It does not pair across this.
OM_MATH float om_unpaired_f32(float x) {
  return om_from_bits_f32(om_to_bits_f32(x) ^ om_to_bits_f32(om_opaque_zero));
}

OM_MATH double om_unpaired_f64(double x) {
  return om_from_bits_f64(om_to_bits_f64(x) ^ om_to_bits_f64(om_opaque_zero));
}

OM_COMPLEX_PARTS(c64, f32, float)
OM_COMPLEX_PARTS(c128, f64, double)
OM_COMPLEX_PARTS(c160, f80, long double)
