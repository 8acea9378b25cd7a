// Inverses of small matrices, as the solutions for the identity.
#pragma once

#include "small_system.h"

LINKED_ONCE(void, invert_groups, const batch_job *job, vector *work, int64_t groups) {
  EACH_GROUP(job->parts[0].rows, true, solve_group(w, n, n, true));
}

INLINE void small_inv(om_call *call, const om_tensor *a, const om_tensor *x,
                      const om_tensor *info) {
  solve_with(call, invert_groups, a, NULL, 2, x, info);
}
