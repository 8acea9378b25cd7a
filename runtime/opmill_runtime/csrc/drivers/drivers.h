// The loops that feed a kernel. They run without the GIL, on geometry that a plan fixed.
#pragma once

#include "../threads/float_env.h"
#include "../threads/services.h"
#include "loop.h"

// The part of an operand that one item of a pattern's batch sees.
typedef struct {
  int ndim; // of the operand's own axes, in the pattern's order
  int64_t *shape, *strides;
  int64_t size;
  bool contiguous, collapsible; // the second: each pattern axis has one stride
  int64_t sizes[OM_MAX_CORE_AXES];
  int64_t own_strides[OM_MAX_CORE_AXES], dense_strides[OM_MAX_CORE_AXES]; // in elements
} om_core;

typedef struct om_one_run om_one_run;
typedef struct om_one_fold om_one_fold;

typedef struct {
  int inputs, operands;
  om_dtype element;
  om_format formats[OM_MAX_OPERANDS];
  unsigned written;  // a bit for each result and mutated input
  unsigned streamed; // a bit for each result that is a tile of one too large for the cache
  om_loop loop;      // every axis of a pointwise op, a reduction's kept axes, or a pattern's batch
  om_loop reduced;
  om_loop delivery; // if it has axes: `loop` fills dense stand-ins, which go to the results by this
  om_core *cores;
  om_one_run *one_run;   // of a small pointwise call
  om_one_fold *one_fold; // of a small reduction
  int64_t split;         // the size of a pattern's split axis, or 1
} om_geometry;

typedef struct {
  const om_geometry *geometry;
  const om_kernel *kernel;
  char *data[OM_MAX_OPERANDS];
  unsigned in_place; // inputs that are also a result
} om_run;

size_t om_one_run_bytes(const om_geometry *geometry, const om_kernel *kernel); // 0 if it is not one
void om_plan_one_run(om_one_run *run, const om_geometry *geometry, const om_kernel *kernel);
bool om_run_one(om_call *call, const om_run *run); // false, with nothing done, if it cannot

size_t om_one_fold_bytes(const om_geometry *geometry, const om_kernel *kernel); // likewise
void om_plan_one_fold(om_one_fold *fold, const om_geometry *geometry, const om_kernel *kernel);
bool om_fold_one(om_call *call, const om_run *run);

void om_run_pointwise(om_call *call, const om_run *run);
void om_run_reduce(om_call *call, const om_run *run);
void om_run_batch(om_call *call, const om_run *run);

// For a driver's loop over tiles.
static inline bool om_stops_at(om_call *call, int64_t tile) {
  return tile % 256 == 255 ? om_should_stop(call) : om_failed(call);
}
