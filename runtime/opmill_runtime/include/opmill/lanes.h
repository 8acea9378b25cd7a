// Steering the compiler's code for a pointwise loop. Nothing here changes a result.
#pragma once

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

// Before a rare second pass, or the first would hold on to its values for it, and spill them.
static inline void om_forget_loads(void) { __asm__ volatile("" : : : "memory"); }
