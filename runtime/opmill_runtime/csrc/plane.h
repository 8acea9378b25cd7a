// Copying a 2-D tile between any strides and formats: the one place where elements are converted.
#pragma once

#include "opmill/abi.h"

typedef struct {
  char *data;
  om_format format;
  int64_t step, pitch; // bytes between elements, and between rows
} om_plane;

typedef void om_plane_copier(const om_plane *to, const om_plane *from, int64_t rows, int64_t n);

// plane.c is compiled once for each instruction set; this is the one in use.
extern om_plane_copier *om_copy_plane;
