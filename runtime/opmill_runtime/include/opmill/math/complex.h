// Complex functions for the lanes that a loop's formulas leave: special values, and numbers at the
// ends of the range. They work in long double, and most are libm's, which follows C99's Annex G.
// Each part is a call of its own, so that a loop makes it only in the lanes that need it.
#pragma once

#include "opmill/complex_parts.h"

typedef long double _Complex om_c160;

// What the angle loses to rounding turns the result further. With log(2) as two doubles, that holds
// to double precision for angles up to about 2^53.
static inline om_c160 om_cexp2(om_c160 z) {
  const long double x = __real__ z, y = __imag__ z, high = 0x1.62e42fefa39efp-1,
                    low = 0x1.abc9e3b39803fp-56, angle = y * high;
  const long double lost = __builtin_fmal(y, high, -angle) + y * low;
  const om_c160 power = __builtin_cexpl(om_complex_f80(x * (high + low), angle));
  const bool turns = lost != 0 && om_isfinite_f80(lost + __real__ power + __imag__ power);
  return turns ? power * __builtin_cexpl(om_complex_f80(0, lost)) : power;
}

static inline om_c160 om_cexpm1(om_c160 z) { return __builtin_cexpl(z) - 1; }

static inline om_c160 om_csinc(om_c160 z) {
  const long double pi = 3.14159265358979323846264338327950288L,
                    whole = __builtin_rintl(__real__ z);
  const om_c160 sine = __builtin_csinl((z - whole) * pi);
  return (__builtin_fmodl(whole, 2) == 0 ? sine : -sine) / (z * pi);
}

static inline om_c160 om_cdiv(om_c160 z, om_c160 w) { return z / w; }

#define OM_RARE static __attribute__((noinline, unused))

#define OM_UNARY_PART(name, part, function)                                                        \
  OM_RARE long double om_##name##_##part##_f80(long double x, long double y) {                     \
    return om_##part##_c160(function(om_complex_f80(x, y)));                                       \
  }

#define OM_BINARY_PART(name, part, function)                                                       \
  OM_RARE long double om_##name##_##part##_f80(long double x, long double y, long double u,        \
                                               long double v) {                                    \
    return om_##part##_c160(function(om_complex_f80(x, y), om_complex_f80(u, v)));                 \
  }

#define OM_BOTH_PARTS(PART, name, function) PART(name, real, function) PART(name, imag, function)

OM_BOTH_PARTS(OM_UNARY_PART, csqrt, __builtin_csqrtl)
OM_BOTH_PARTS(OM_UNARY_PART, cexp, __builtin_cexpl)
OM_BOTH_PARTS(OM_UNARY_PART, cexp2, om_cexp2)
OM_BOTH_PARTS(OM_UNARY_PART, cexpm1, om_cexpm1)
OM_BOTH_PARTS(OM_UNARY_PART, clog, __builtin_clogl)
OM_BOTH_PARTS(OM_UNARY_PART, csinh, __builtin_csinhl)
OM_BOTH_PARTS(OM_UNARY_PART, ccosh, __builtin_ccoshl)
OM_BOTH_PARTS(OM_UNARY_PART, ctanh, __builtin_ctanhl)
OM_BOTH_PARTS(OM_UNARY_PART, casin, __builtin_casinl)
OM_BOTH_PARTS(OM_UNARY_PART, cacos, __builtin_cacosl)
OM_BOTH_PARTS(OM_UNARY_PART, catanh, __builtin_catanhl)
OM_BOTH_PARTS(OM_UNARY_PART, csinc, om_csinc)
OM_BOTH_PARTS(OM_BINARY_PART, cdiv, om_cdiv)
OM_BOTH_PARTS(OM_BINARY_PART, cpow, __builtin_cpowl)
