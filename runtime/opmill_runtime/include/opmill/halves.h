// Converting a pointwise loop's float16 operands in registers, where the CPU can. A short loop then
// takes half as long as it does through the driver's buffers.
#pragma once

#include "opmill/abi.h"

#ifdef __F16C__
#define OM_HAS_HALVES 1

#ifdef __AVX512F__
#define OM_CONVERTED 16 // at once. A loop would wait for narrower stores to reach the cache.
#else
#define OM_CONVERTED 8
#endif

// The conversions are assembly because compilers name their built-ins differently, and immintrin.h
// takes longer to compile than most ops do.
typedef float om_floats __attribute__((vector_size(4 * OM_CONVERTED), aligned(4)));
typedef short om_halves __attribute__((vector_size(2 * OM_CONVERTED), aligned(2)));

// The lanes from `at` along a run. An operand that is constant along it is float32 already.
static inline void om_load_halves(float *lanes, const void *run, int64_t at, int64_t mask) {
  const om_halves *from = (const om_halves *)((const uint16_t *)run + at);
  om_floats parts[OM_POINTWISE_LANES / OM_CONVERTED];
  if (mask)
    for (int i = 0; i < OM_POINTWISE_LANES / OM_CONVERTED; i++)
      __asm__("vcvtph2ps %1, %0" : "=v"(parts[i]) : "m"(from[i]));
  else
    for (int i = 0; i < OM_POINTWISE_LANES / OM_CONVERTED; i++) parts[i] = *(const om_floats *)run;
  for (int i = 0; i < OM_POINTWISE_LANES / OM_CONVERTED; i++) ((om_floats *)lanes)[i] = parts[i];
}

// Rounds to nearest, ties to even.
static inline void om_store_halves(uint16_t *to, const float *lanes) {
  for (int i = 0; i < OM_POINTWISE_LANES / OM_CONVERTED; i++) {
    om_halves part;
    __asm__("vcvtps2ph $0, %1, %0" : "=v"(part) : "v"(((const om_floats *)lanes)[i]));
    ((om_halves *)to)[i] = part;
  }
}
#else
#define OM_HAS_HALVES 0
#endif
