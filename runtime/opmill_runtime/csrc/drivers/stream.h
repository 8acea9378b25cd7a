// Writing a result that is too large for the cache without first reading the memory it replaces.
#pragma once

#include "opmill/sizes.h"
#include "plane.h"

#define STREAMED_BYTES (24 << 20) // a smaller result may still be in the cache when it is next read
#define STREAMED_RUN 2048 // bytes: in a shorter run, too many cache lines are only part written

// The planes have contiguous runs and one format.
static inline void om_stream_plane(const om_plane *to, const om_plane *from, int64_t rows,
                                   int64_t n) {
  for (int64_t row = 0; row < rows; row++)
    om_stream(to->data + row * to->pitch, from->data + row * from->pitch, n * to->step);
}
