// Steering the compiler's code for a pointwise loop. Nothing here changes a result.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// GCC vectorises by a loop's narrowest type, and emits each wider statement for several vectors in
// a row. So a store to an array of quarter-width integers interleaves four chains of operations,
// which takes up to a third off a long function. OM_KEEP stops the array from being optimised away.
#if defined(__clang__)
#define OM_INTERLEAVE(pace, lane) (void)pace
#define OM_KEEP(pace) (void)pace
#else
#define OM_INTERLEAVE(pace, lane) pace[lane] = lane
#define OM_KEEP(pace) __asm__ volatile("" : : "m"(pace))
#endif

// The array's type for 32-bit and for 64-bit lanes. Its 32 elements must fill a vector, or GCC
// takes a narrower one for the whole loop.
#ifdef __AVX512F__
typedef uint16_t om_pace32;
#else
typedef uint8_t om_pace32;
#endif
typedef uint16_t om_pace64;

// A condition, to be ORed into a flag. GCC takes a comparison's mask as it is, where Clang would
// no longer see a reduction.
#if defined(__clang__)
#define OM_FLAG(condition) (condition)
#else
#define OM_FLAG(condition) -(condition)
#endif

// Whether any of the lanes' flags is set. One test of a vector is much shorter than the shuffles
// that GCC would OR it together with.
static inline __attribute__((always_inline)) bool om_any_flag(const void *flags, int bytes) {
#if defined(__AVX2__) && defined(__GCC_ASM_FLAG_OUTPUTS__) && !defined(__clang__)
  bool found;
#ifdef __AVX512F__
  typedef int32_t wide __attribute__((vector_size(64), aligned(1)));
  if (bytes % sizeof(wide) == 0) {
    wide all = *(const wide *)flags;
    for (int i = 1; i < bytes / 64; i++) all |= ((const wide *)flags)[i];
    uint16_t mask;
    __asm__("vptestmd %2, %2, %1\n\tkortestw %1, %1" : "=@ccnz"(found), "=k"(mask) : "v"(all));
    return found;
  }
#endif
  typedef int32_t narrow __attribute__((vector_size(32), aligned(1)));
  if (bytes % sizeof(narrow) == 0) {
    narrow all = *(const narrow *)flags;
    for (int i = 1; i < bytes / 32; i++) all |= ((const narrow *)flags)[i];
    __asm__("vptest %1, %1" : "=@ccnz"(found) : "x"(all));
    return found;
  }
#endif
  typedef uint32_t word __attribute__((aligned(1)));
  uint32_t all = 0;
  for (int i = 0; i < bytes / 4; i++) all |= ((const word *)flags)[i];
  return all;
}

// The pointer itself. GCC would otherwise keep a run's start as two terms, and add them each time.
static inline const void *om_whole_pointer(const void *pointer) {
  __asm__("" : "+r"(pointer));
  return pointer;
}

// Before a rare second pass, or the first would hold on to its values for it, and spill them.
static inline void om_forget_loads(void) { __asm__ volatile("" : : : "memory"); }
