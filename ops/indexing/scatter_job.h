// One scatter, as each of the ways to share it among threads sees it.
#pragma once

#include <fenv.h>

#include "updates.h"

// Each op names the loops that it needs, so that it compiles no others.
typedef struct {
  operation how;
  plane_function *apply;
  plane_function *reset;   // `put_plane`, if an element that is hit forgets the input's value
  const om_scalar *factor; // for what is added; 1 if NULL
} method;

typedef struct {
  lookup at; // whose table is the result
  om_tensor input;
  method method;
  update_params with;
  om_dtype wide; // of the table while it is updated
  bool has_gaps; // some positions of the table are not its elements, so it cannot be copied
  _Atomic bool overflowed;
} scatter_job;

static inline bool may_overflow(const scatter_job *job) {
  return job->with.type == OM_FLOAT64 && (job->method.how == ADD || job->method.how == AVERAGE);
}

// For the end of each task. The CPU's flag may be left from earlier work, which only costs time.
static inline void note_overflow(scatter_job *job) {
  if (!may_overflow(job) || !fetestexcept(FE_OVERFLOW)) return;
  feclearexcept(FE_OVERFLOW);
  job->overflowed = true;
}

// What an update leaves as it is, as a 0-dim tensor of the wide type.
static inline om_tensor identity(const scatter_job *job) {
  static const float floats[] = {0, 0, 1, -INFINITY, INFINITY, 0};
  static const double doubles[] = {0, -0.0, 1, -INFINITY, INFINITY, -0.0};
  static const int64_t integers[] = {0, 0, 1, INT64_MIN, INT64_MAX, 0};
  const void *each = job->wide == OM_INT64     ? (const void *)integers
                     : job->wide == OM_FLOAT32 ? (const void *)floats
                                               : (const void *)doubles;
  return (om_tensor){(char *)each + job->method.how * om_itemsize(job->wide), job->wide, 0, 0, 0};
}

// Whether the index changes along no axis but `dim`, and the values are as large as the table
// there.
static inline bool picks_slices(const lookup *at) {
  for (int d = 0; d < at->table.ndim; d++)
    if (d != at->dim && at->table.shape[d] > 1 &&
        (at->index.strides[d] || at->values.shape[d] != at->table.shape[d]))
      return false;
  return true;
}
