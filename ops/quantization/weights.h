// A matrix of weights that is stored in fewer bits than it is computed in, and loads that widen it.
// Every conversion is exact.
#pragma once

#include "../common/gemm_vectors.h"

// For `#if`. Only float32 has the kernels, and including them would compile their tiles for any T.
#define T_IS_FLOAT IS_FLOAT(OM_TYPE)
#define IS_FLOAT(type) IS_FLOAT_NAMED(type)
#define IS_FLOAT_NAMED(type) IS_FLOAT_##type
#define IS_FLOAT_float 1

// The element for output j at depth k is `j * pitch + k * step` bytes from `data`. An int8 one
// counts `scales[j * groups + k / group]` times.
typedef struct {
  const char *data;
  om_dtype type; // float32, float16, bfloat16 or int8
  int64_t outputs, depth, pitch, step;
  const float *scales;
  int64_t group, groups;
} weight_matrix;

// result = beta addend + alpha input weights.
typedef struct {
  weight_matrix weights;
  const T *input, *addend; // row-major. One row of addend serves all if its pitch is 0
  T *result, alpha, beta;
  int64_t rows, addend_pitch;
  int64_t tasks, row_parts, depth_parts;
  T *partial; // a result for each part of the depth
} weight_product;

OM_MATH int weight_bytes(const om_dtype type) {
  return type == OM_INT8 ? 1 : type == OM_FLOAT32 ? 4 : 2;
}

OM_MATH float widen_float16(uint32_t half) {
  const uint32_t rest = half & 0x7fff;
  const float normal = om_from_bits_f32((rest << 13) + (rest >= 0x7c00 ? 224u << 23 : 112u << 23));
  const float magnitude = rest < 0x400 ? (float)(int32_t)rest * 0x1p-24f : normal;
  return om_from_bits_f32(om_to_bits_f32(magnitude) | (half & 0x8000) << 16);
}

// Without its scale.
OM_MATH float load_weight(const om_dtype type, const char *from) {
  if (type == OM_INT8) return *(const int8_t *)from;
  if (type == OM_FLOAT32) return *(const float *)from;
  const uint32_t half = *(const uint16_t *)from;
  return type == OM_FLOAT16 ? widen_float16(half) : om_from_bits_f32(half << 16);
}

#if T_IS_FLOAT
// A vector of adjacent weights, without their scale. GCC splits a conversion between widths into
// halves, and immintrin.h takes longer to compile than these kernels, so x86's are assembly.
OM_MATH vector load_weights(const om_dtype type, const char *from) {
  vector wide = {0};
#if defined(__F16C__) && VECTOR_BYTES >= 32
  typedef int32_t integers __attribute__((vector_size(VECTOR_BYTES)));
  typedef char bytes __attribute__((vector_size(VECTOR_BYTES / 4), aligned(1)));
  typedef char halves __attribute__((vector_size(VECTOR_BYTES / 2), aligned(1)));
  if (type != OM_FLOAT32) {
    integers bits;
    if (type == OM_INT8) {
      __asm__("vpmovsxbd %1, %0" : "=v"(bits) : "m"(*(const bytes *)from));
      return __builtin_convertvector(bits, vector);
    }
    if (type == OM_BFLOAT16) {
      __asm__("vpmovzxwd %1, %0" : "=v"(bits) : "m"(*(const halves *)from));
      return (vector)(bits << 16);
    }
    __asm__("vcvtph2ps %1, %0" : "=v"(wide) : "m"(*(const halves *)from));
    return wide;
  }
#endif
  if (type == OM_FLOAT32) return load((const float *)from);
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) wide[l] =
      load_weight(type, from + l * weight_bytes(type));
  return wide;
}
#endif
