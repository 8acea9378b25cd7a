#pragma once

#include "drivers.h"

// Items are not put together if that leaves fewer tasks than about this. It is not the number of
// threads, since a kernel's forms may give different NaNs.
#define OM_LANE_TASKS 4

// Runs a pattern's kernel in one of its forms for lanes. Gives false if that would be slower, or if
// the kernel gave up, which may leave anything in the results. The other arguments say how the
// kernel's `run` would get its operands, of which those with a bit in `staged` are not yet there.
bool om_run_in_lanes(om_call *call, const om_run *run, const om_block *block, const om_dtype *types,
                     unsigned staged);
