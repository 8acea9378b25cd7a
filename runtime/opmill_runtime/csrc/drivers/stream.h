// Writing a result that is too large for the cache without first reading the memory it replaces.
#pragma once

#include <string.h>

#include "opmill/sizes.h"
#include "plane.h"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#define STREAMED_BYTES (24 << 20) // a smaller result may still be in the cache when it is next read
#define STREAMED_RUN 2048 // bytes: in a shorter run, too many cache lines are only part written

// Only whole cache lines are streamed: part of one would have to be read all the same. Another
// thread sees them after om_publish_stores, which would halve the speed if it followed each run.
static inline void om_stream(char *to, const char *from, int64_t bytes) {
  int64_t at = 0;
#ifdef __SSE2__
  if ((at = om_least(bytes, -(uintptr_t)to & 63))) memcpy(to, from, at);
  for (; at + 64 <= bytes; at += 64)
    for (int part = 0; part < 64; part += 16)
      _mm_stream_si128((void *)(to + at + part), _mm_loadu_si128((const void *)(from + at + part)));
#endif
  if (at < bytes) memcpy(to + at, from + at, bytes - at);
}

// The planes have contiguous runs and one format.
static inline void om_stream_plane(const om_plane *to, const om_plane *from, int64_t rows,
                                   int64_t n) {
  for (int64_t row = 0; row < rows; row++)
    om_stream(to->data + row * to->pitch, from->data + row * from->pitch, n * to->step);
}
