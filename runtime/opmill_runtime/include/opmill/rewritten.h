// What the generator's copies of a kernel's code use: see opmill_codegen/kernel_code.
#pragma once

#include "opmill/kernel.h"
#include "opmill/lane_forms.h"

// Before a loop of at most eight vectors. GCC then unrolls it after it has vectorised it, and not
// before, so that the arrays that it indexes can live in registers.
#if defined(__clang__)
#define OM_FEW_VECTORS
#else
#define OM_FEW_VECTORS _Pragma("GCC unroll 8")
#endif

// Extremes of integers

#define OM_FITS_INT64(x) _Generic(+(x), int: 1, unsigned: 1, long: 1, long long: 1, default: 0)

// A double does not hold the sum of an int and an addend of 64 bits.
#define OM_ADDS_EXACTLY(sum, addend) _Generic(sum, long double: 1, default: sizeof(addend) <= 4)

OM_MATH int64_t om_saturating_add(int64_t a, int64_t b) {
  const int64_t sum = (int64_t)((uint64_t)a + (uint64_t)b);
  return __builtin_expect_with_probability(((a ^ sum) & (b ^ sum)) < 0, 0, 0.9999)
             ? (b < 0 ? INT64_MIN : INT64_MAX)
             : sum;
}

OM_MATH int64_t om_saturating_sub(int64_t a, int64_t b) {
  const int64_t rest = (int64_t)((uint64_t)a - (uint64_t)b);
  return __builtin_expect_with_probability(((a ^ b) & (a ^ rest)) < 0, 0, 0.9999)
             ? (b < 0 ? INT64_MAX : INT64_MIN)
             : rest;
}

// Partial sums. Their number does not depend on the instruction set, so nor does their order.

#define OM_PARTS(total) (sizeof(total) <= 4 ? 64 : 32)

// Adding -0 changes nothing, not even a -0.
#define OM_DECLARE_PARTS(total, parts, count)                                                      \
  _Alignas(64) __typeof__(total) parts[count];                                                     \
  OM_FEW_VECTORS for (int om_k = 0; om_k < (count); om_k++) parts[om_k] = -(__typeof__(total))0

// Adds the upper half of `many` to the lower, twice.
#define OM_QUARTER_PARTS(many, few, count)                                                         \
  OM_FEW_VECTORS for (int om_k = 0; om_k < (count); om_k++) few[om_k] =                            \
      (many[om_k] + many[om_k + 2 * (count)]) + (many[om_k + (count)] + many[om_k + 3 * (count)])

// Likewise until one is left, in vectors: a compiler makes poor work of loops so short.
#define OM_TOTAL_FUNCTION(s, T)                                                                    \
  OM_MATH T om_total_##s(const void *parts, int count) {                                           \
    T __attribute__((vector_size(8 * sizeof(T)))) eights[2];                                       \
    T __attribute__((vector_size(4 * sizeof(T)))) fours[2], v;                                     \
    memcpy(eights, parts, count * sizeof(T));                                                      \
    if (count == 16) eights[0] += eights[1];                                                       \
    memcpy(fours, eights, sizeof fours);                                                           \
    v = fours[0] + fours[1];                                                                       \
    v += (__typeof__(v)){v[2], v[3], v[2], v[3]};                                                  \
    return v[0] + v[1];                                                                            \
  }
OM_TOTAL_FUNCTION(f32, float)
OM_TOTAL_FUNCTION(f64, double)

#define OM_TOTAL(parts, few)                                                                       \
  _Generic(parts[0],                                                                               \
      float: om_total_f32(parts, few),                                                             \
      double: om_total_f64(parts, few),                                                            \
      default: ({                                                                                  \
             for (int om_k = 1; om_k < (few); om_k++) parts[0] += parts[om_k];                     \
             parts[0];                                                                             \
           }))

// Declares `wide`, with `count` bytes as ints. `element` is an expression of `k`. Where they are
// neighbours, GCC would widen them in two steps, and in vectors no wider than the bytes fill.
#define OM_WIDEN(wide, room, count, k, element, are_neighbours)                                    \
  _Alignas(64) int32_t wide[room];                                                                 \
  if (OM_CAN_WIDEN && (are_neighbours)) {                                                          \
    const int64_t k = 0;                                                                           \
    om_widen(wide, &element, count, _Generic(element, int8_t: true, default: false));              \
  } else                                                                                           \
    for (int64_t k = 0; k < (count); k++) wide[k] = element

#if defined(__AVX2__) && !defined(__clang__) && !defined(OM_CHECKED)
#define OM_CAN_WIDEN 1
OM_MATH void om_widen(int32_t *to, const void *from, int count, bool is_signed) {
  typedef char bytes __attribute__((vector_size(16)));
  typedef int64_t words __attribute__((vector_size(16)));
#ifdef __AVX512F__
  typedef int32_t ints __attribute__((vector_size(64)));
  _Pragma("GCC unroll 4") for (int k = 0; k < count && count >= 16; k += 16) {
    bytes in;
    memcpy(&in, (const char *)from + k, 16);
    *(ints *)(to + k) = is_signed ? __builtin_ia32_pmovsxbd512_mask(in, (ints){0}, -1)
                                  : __builtin_ia32_pmovzxbd512_mask(in, (ints){0}, -1);
  }
  if (count >= 16) return;
#endif
  typedef int32_t eight __attribute__((vector_size(32)));
  _Pragma("GCC unroll 8") for (int k = 0; k < count; k += 8) {
    int64_t word;
    memcpy(&word, (const char *)from + k, 8);
    const bytes in = (bytes)(words){word};
    *(eight *)(to + k) =
        is_signed ? __builtin_ia32_pmovsxbd256(in) : __builtin_ia32_pmovzxbd256(in);
  }
}
#else
#define OM_CAN_WIDEN 0
#define om_widen(...) (void)0
#endif

// total += a * b, with one rounding where the product has the sum's floating type.
#define OM_ADD_PRODUCT(total, a, b)                                                                \
  (total = _Generic(total,                                                                         \
       float: _Generic((a) * (b), float: om_muladd_f32(a, b, total), default: total + (a) * (b)),  \
       double: _Generic((a) * (b),                                                                 \
           double: om_muladd_f64(a, b, total),                                                     \
           default: total + (a) * (b)),                                                            \
       default: total + (a) * (b)))

// Lanes

// Two vectors of floats, so that there are two chains of operations. GCC takes vectors no wider
// than the narrowest operand fills, and memory is read faster in longer runs.
#if defined(__AVX512F__)
#define OM_LANES_FOR(wants_more) (wants_more ? 64 : 32)
#else
#define OM_LANES_FOR(wants_more) (wants_more ? 32 : 16)
#endif

#define OM_IS_FRACTIONAL(type) _Generic((type)0, float: 1, double: 1, default: 0)
// A copy is compiled for OM_LANE_COUNT lanes, of which it uses OM_LANES_USED.
#define OM_LANE_LOOP for (int64_t om_lane = 0; om_lane < OM_LANES_USED; om_lane++)
#define OM_IS_WHOLE_VECTOR (__builtin_constant_p(OM_LANES_USED) && OM_LANES_USED > OM_ROWS_AT_ONCE)

#define OM_WIDEN_LANES(wide, element)                                                              \
  OM_WIDEN(wide, OM_LANE_COUNT, OM_LANES_USED, om_lane, element, OM_IS_WHOLE_VECTOR)

#define OM_ROWS_AHEAD 6
#define OM_FETCH_LANES(element)                                                                    \
  if (OM_IS_WHOLE_VECTOR && OM_STREAMS) {                                                          \
    const int64_t om_lane = OM_LANE_COUNT - 1;                                                     \
    const uintptr_t om_end = (uintptr_t)&element;                                                  \
    for (int om_back = OM_LANE_COUNT * sizeof(element); om_back >= 0; om_back -= 64)               \
      __builtin_prefetch((const void *)(om_end - om_back));                                        \
  }

// So few lanes finish a divergent loop sooner one at a time.
#define OM_STRAGGLERS (OM_LANE_COUNT / 8)

// Spare lanes repeat the last of the positions.
#define om_position om_least(om_first + om_lane, om_last)

// Scratch for every lane, of which a kernel may take only so much in all.
#define OM_LANE_SCRATCH_BYTES (16 << 20)
#define om_lane_scratch(type, count)                                                               \
  ({                                                                                               \
    const int64_t om_rows = count, om_row = sizeof(type) * OM_LANE_COUNT;                          \
    if (om_rows < 0 || om_rows > om_room / om_row) return false;                                   \
    om_room -= om_rows * om_row;                                                                   \
    void *om_memory = (call->runtime->scratch)(call, om_rows, om_row);                             \
    if (!om_memory) return false;                                                                  \
    om_memory;                                                                                     \
  })
