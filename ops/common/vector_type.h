// The target's own vector of T, up to 32 bytes. It need be no more aligned than T is.
#pragma once

#if !defined(VECTOR_BYTES) && defined(__AVX2__)
#define VECTOR_BYTES 32
#elif !defined(VECTOR_BYTES)
#define VECTOR_BYTES 16
#endif

typedef T vector __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(T))));
enum { LANES = VECTOR_BYTES / sizeof(T) };

OM_MATH vector load(const T *from) { return *(const vector *)from; }
OM_MATH void store(T *to, vector value) { *(vector *)to = value; }
OM_MATH vector splat(T value) { return value - (vector){0}; }

// a b + c, fused where the target can. The compiler joins the lanes into one instruction.
OM_MATH vector multiply_add(vector a, vector b, vector c) {
  if (!OM_IS_FLOATING || !OM_HAS_FMA) return a * b + c;
  vector sum;
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sum[l] =
      OM_GENERIC(muladd, a[0])(a[l], b[l], c[l]);
  return sum;
}
