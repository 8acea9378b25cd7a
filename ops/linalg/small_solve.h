// Small linear systems with given right-hand sides.
#pragma once

#include "small_system.h"

LINKED_ONCE(void, solve_groups, const batch_job *job, vector *work, int64_t groups) {
  const int64_t k = job->parts[1].columns;
  if (k == 1)
    EACH_GROUP(job->parts[0].rows, true, solve_group(w, n, 1, false));
  else
    EACH_GROUP(job->parts[0].rows, true, solve_group(w, n, k, false));
}

INLINE void small_solve(om_call *call, const om_tensor *a, const om_tensor *b, const om_tensor *x,
                        const om_tensor *info) {
  solve_with(call, solve_groups, a, b, 2, x, info);
}

INLINE void small_solve_vector(om_call *call, const om_tensor *a, const om_tensor *b,
                               const om_tensor *x, const om_tensor *info) {
  solve_with(call, solve_groups, a, b, 1, x, info);
}
