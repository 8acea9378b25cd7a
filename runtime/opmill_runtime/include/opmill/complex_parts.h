// Taking complex elements apart and joining them. A loop does its arithmetic on the parts.
#pragma once

#include "opmill/lanes.h"
#include "opmill/scalar.h"

#define OM_COMPLEX_PARTS(c, s, T)                                                                  \
  OM_MATH T om_real_##c(T _Complex z) { return __real__ z; }                                       \
  OM_MATH T om_imag_##c(T _Complex z) { return __imag__ z; }                                       \
  OM_MATH T _Complex om_complex_##s(T real, T imag) { return __builtin_complex(real, imag); }      \
  OM_MATH T _Complex om_select_##c(bool test, T _Complex a, T _Complex b) {                        \
    return om_complex_##s(om_select_##s(test, __real__ a, __real__ b),                             \
                          om_select_##s(test, __imag__ a, __imag__ b));                            \
  }

OM_COMPLEX_PARTS(c64, f32, float)
OM_COMPLEX_PARTS(c128, f64, double)
OM_COMPLEX_PARTS(c160, f80, long double)

// om_unfused gives x itself. Where GCC 12 can pair a difference of products in a real part with a
// sum in the imaginary part, it fuses them in spite of -ffp-contract=off; but not across this.
#define OM_COMPLEX_LANES(c, s, T, I)                                                               \
  OM_MATH T om_unfused_##s(T x) {                                                                  \
    return om_from_bits_##s(om_to_bits_##s(x) ^ om_to_bits_##s(om_opaque_zero));                   \
  }                                                                                                \
  OM_MATH bool om_any_nonfinite_##c(const T _Complex *z, int count) {                              \
    I found = 0;                                                                                   \
    for (int at = 0; at < 2 * count; at++) found |= OM_FLAG(!om_isfinite_##s(((const T *)z)[at])); \
    return found;                                                                                  \
  }

OM_COMPLEX_LANES(c64, f32, float, int32_t)
OM_COMPLEX_LANES(c128, f64, double, int64_t)
