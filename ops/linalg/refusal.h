// The error that names one matrix of a batch.
#pragma once

#include <stdio.h>

#include "../common/linkage.h"

// `index` counts the items of a batch of this shape, in row-major order.
LINKED_ONCE(void, refuse_item, om_call *call, int ndim, const int64_t *shape, int64_t index,
            const char *fault) {
  char place[160] = "";
  int64_t after = 1;
  for (int d = 0; d < ndim; d++) after *= shape[d];
  for (int d = 0, used = 0; d < ndim && used < (int)sizeof place; d++) {
    after /= shape[d];
    used += snprintf(place + used, sizeof place - used, "%s%lld%s", d ? " " : " at batch index (",
                     (long long)(index / after % shape[d]), d && d == ndim - 1 ? "" : ",");
  }
  om_raise(LinAlgError, "the matrix%s%s is %s", place, ndim ? ")" : "", fault);
}
