// The target's own vector of T. It need be no more aligned than T is.
#pragma once

// Kernels with short runs do better with half of AVX-512's width. The others define WIDEST_VECTORS.
#if defined(__AVX512F__) && defined(WIDEST_VECTORS)
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

typedef T vector __attribute__((vector_size(VECTOR_BYTES), aligned(sizeof(T))));
enum { LANES = VECTOR_BYTES / sizeof(T) };

OM_MATH vector load(const T *from) { return *(const vector *)from; }
OM_MATH void store(T *to, vector value) { *(vector *)to = value; }
OM_MATH vector splat(T value) { return value - (vector){0}; }
