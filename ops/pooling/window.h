// Sliding and adaptive windows along the three spatial axes of a volume.
#pragma once

// Loops along a row of windows are short, and 512-bit vectors would leave much of each to its tail.
#if defined(__AVX512F__) && !defined(__clang__)
#pragma GCC target("prefer-vector-width=256")
#endif

#include "../common/volume.h"

typedef struct {
  int64_t kernel, stride, padding, dilation;
} window;

// `windows` has four numbers for each of the last axes; see rules.yaml.
static inline window window_of(const int64_t *windows, int64_t count, int axis) {
  const int64_t at = 4 * (axis - AXES) + count;
  return at < 0 ? (window){1, 1, 0, 1}
                : (window){windows[at], windows[at + 1], windows[at + 2], windows[at + 3]};
}

// The input positions [*begin, *end) that position `o` of an adaptive pool covers.
static inline void adaptive_span(int64_t in, int64_t out, int64_t o, int64_t *begin, int64_t *end) {
  *begin = om_share(in, out, o);
  *end = in - om_share(in, out, out - o - 1);
}
