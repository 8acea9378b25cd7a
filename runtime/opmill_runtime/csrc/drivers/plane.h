// Copying a 2-D tile between any strides and formats: the one place where elements are converted.
#pragma once

#include "opmill/abi.h"

typedef struct {
  char *data;
  om_format format;
  int64_t step, pitch; // bytes between elements, and between rows
} om_plane;

// Whether `rows` runs of `n` are one run of adjacent elements.
static inline bool om_is_contiguous(const om_plane *plane, int64_t rows, int64_t n) {
  return plane->step == om_itemsize(plane->format) &&
         (rows == 1 || plane->pitch == n * plane->step);
}

// Whether a loop over `type` can use each run where it is.
static inline bool om_is_direct(const om_plane *plane, om_dtype type) {
  return plane->format == (int)type && om_is_contiguous(plane, 1, 0);
}

typedef void om_plane_copier(const om_plane *to, const om_plane *from, int64_t rows, int64_t n);

// Copies bytes past the cache. Another thread sees them after om_publish_stores, which would halve
// the speed if it followed each run.
typedef void om_streamer(char *to, const char *from, int64_t bytes);

// plane.c is compiled once for each instruction set; these are the ones in use.
extern om_plane_copier *om_copy_plane;
extern om_streamer *om_stream;
