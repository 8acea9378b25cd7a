// What a generated reduction and its driver use besides the ABI.
#pragma once

#include "opmill/abi.h"
#include "opmill/scalar.h"

// Down columns, sums take this many groups of this many rows, which meet fewer roundings than
// OM_FOLD_DEPTH rows do one after another.
#define OM_FOLD_GROUP 8

typedef struct {
  bool fetches_ahead; // the driver asks a fold down columns to prefetch the next tile
  bool is_settled;    // a fold says that no further element can change its results
} om_fold;

OM_MATH om_fold *om_fold_of(const om_call *call) { return call->state; }

// x itself, but not a plain copy: GCC would turn a loop of those into narrow moves, which the
// vector loads that follow must wait for.
#define OM_FIRST_TERM(x) ((x) - (__typeof__(+(x)))om_opaque_zero)

// As om_maximum and om_minimum, with a shorter wait on `a`. A NaN's payload is lost.
#define OM_FOLD_FUNCTIONS(s, T)                                                                    \
  OM_MATH T om_fold_maximum_##s(T a, T b) { return om_nan_if_##s(b != b, b > a ? b : a); }         \
  OM_MATH T om_fold_minimum_##s(T a, T b) { return om_nan_if_##s(b != b, b < a ? b : a); }

OM_FOLD_FUNCTIONS(f32, float)
OM_FOLD_FUNCTIONS(f64, double)
