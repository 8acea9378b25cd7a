// Winograd's F(2x2, 3x3) takes a tile of 4 by 4 inputs to 16 points, first along its rows.
#pragma once

#include "../common/gemm_vectors.h"

enum { POINTS = 16, TOLERANCE = 128 }; // conv_winograd_check.h explains the second

OM_MATH void spread_row(vector d[4]) {
  const vector b = d[1], c = d[2];
  d[0] -= c, d[1] = b + c, d[2] = c - b, d[3] = b - d[3];
}

// Does the same down the columns.
OM_MATH void store_points(T *to, int64_t step, vector d[4][4]) {
  UNROLLED for (int s = 0; s < 4; s++, to += step) {
    vector column[] = {d[0][s], d[1][s], d[2][s], d[3][s]};
    spread_row(column);
    UNROLLED for (int r = 0; r < 4; r++) store(to + 4 * r * step, column[r]);
  }
}
