// As vector_type.h, with the whole width of AVX-512. That pays where runs are long.
#pragma once

#ifdef VECTOR_BYTES
#error "widest_vectors.h must come before vector_type.h"
#endif
#ifdef __AVX512F__
#define VECTOR_BYTES 64
#endif

#include "vector_type.h"
