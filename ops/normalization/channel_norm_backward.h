// The gradients of batch, instance and group norms, from two passes over the input and cotangent.
#pragma once

enum { BACKWARD = true };

#include "channel_groups.h"

static inline void batch_norm_backward(om_call *call, const om_tensor *grad, const om_tensor *input,
                                       const om_tensor *weight, int64_t groups, double eps,
                                       const om_tensor *grad_input, const om_tensor *grad_weight,
                                       const om_tensor *grad_bias) {
  grouping job;
  double nearby[256];
  start_grouping(call, &job, input, grad, grad_input, groups);
  const int64_t channels = job.layout.channels;
  job.weight = fetch_all(call, weight), job.bias = NULL, job.eps = eps;
  job.partials = small_or_scratch(nearby, 2 * channels * job.partial_rows);
  if (!om_has_failed(call)) normalise_groups(call, &job);
  if (om_has_failed(call)) return;
  om_write(call, grad_weight, 0, channels, OM_FLOAT64, job.partials);
  om_write(call, grad_bias, 0, channels, OM_FLOAT64, job.partials + channels);
}
