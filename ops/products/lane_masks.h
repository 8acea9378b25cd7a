// Comparing vectors lane by lane.
#pragma once

#include "../common/gemm_vectors.h"
#include "../common/vector.h"

// `v` in the lanes of the mask, and 0 in the others.
OM_MATH vector masked(vector v, lane_mask mask) { return (vector)((lane_mask)v & mask); }

OM_MATH vector magnitudes(vector v) { return masked(v, ~(lane_mask)-splat(0)); }

OM_MATH bool any_lane(lane_mask mask) {
  const union {
    lane_mask whole;
    uint64_t words[VECTOR_BYTES / 8];
  } parts = {mask};
  uint64_t any = 0;
  UNROLLED for (int w = 0; w < VECTOR_BYTES / 8; w++) any |= parts.words[w];
  return any;
}
