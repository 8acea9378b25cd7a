// Runs a plan's body on memory. Nothing here touches Python, so a sequence of plans can run in one
// release of the GIL.
#pragma once

#include <stdatomic.h>

#include "plan.h"

// Where a call's operands are: each tensor parameter, and then each result. Any arrays with the
// dtypes, shapes, strides and alignment that the plan was made for may take their places.
typedef struct {
  om_run run; // for the drivers, which need only `data`, since the plan has their geometry
  // For the other actions. A fill has only results, a reshaped copy one input and one result.
  om_tensors tensors[OM_MAX_OPERANDS];
  om_tensor fills[OM_MAX_OPERANDS];
} om_pointers;

// Starts a call that has not failed. `om_release` ends it.
static inline void om_begin(om_call *call, om_progress *progress, om_scalar *scalars) {
  *call = (om_call){&om_services, scalars, &progress->failure, NULL, NULL};
  atomic_init(&progress->failure.error, OM_NO_ERROR);
  progress->is_interrupted = NULL, progress->watches = false;
}

// For a kernel that can count its results first, from its inputs alone.
static inline bool om_counts_first(const om_plan *plan) {
  return plan->action == OM_WHOLE && plan->kernel->count;
}
void om_run_count(om_call *call, const om_plan *plan, om_pointers *pointers);

// For any plan but a view or a composite, which have no body in C. A failure is left in `call`.
void om_run_plan(om_call *call, const om_plan *plan, om_pointers *pointers);
