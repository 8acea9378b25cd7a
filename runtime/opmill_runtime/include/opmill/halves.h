// Converting a pointwise loop's float16 operands in registers, where the CPU can. A short loop then
// takes half as long as it does through the driver's buffers.
#pragma once

#include <stdint.h>

#ifdef __F16C__
#define OM_HAS_HALVES 1

typedef float om_floats __attribute__((vector_size(32), aligned(4)));
typedef short om_halves __attribute__((vector_size(16), aligned(2)));

// 32 lanes from `at` along a run. An operand that is constant along it is float32 already.
static inline void om_load_halves(float *lanes, const void *run, int64_t at, int64_t mask) {
  const om_halves *from = (const om_halves *)((const uint16_t *)run + at);
  om_floats a, b, c, d;
  if (mask) {
    a = __builtin_ia32_vcvtph2ps256(from[0]), b = __builtin_ia32_vcvtph2ps256(from[1]);
    c = __builtin_ia32_vcvtph2ps256(from[2]), d = __builtin_ia32_vcvtph2ps256(from[3]);
  } else {
    a = b = c = d = *(const om_floats *)run;
  }
  om_floats *to = (om_floats *)lanes;
  to[0] = a, to[1] = b, to[2] = c, to[3] = d;
}

// Rounds to nearest, ties to even.
static inline void om_store_halves(uint16_t *to, const float *lanes) {
  for (int i = 0; i < 4; i++)
    ((om_halves *)to)[i] = __builtin_ia32_vcvtps2ph256(((const om_floats *)lanes)[i], 0);
}
#else
#define OM_HAS_HALVES 0
#endif
