// The gradients of batch, instance and group norms, from two passes over the input and cotangent.
#pragma once

enum { BACKWARD = true };

#include "channel_groups.h"

static inline void pull_back_channels(om_call *call, const om_tensor *grad, const om_tensor *input,
                                      const om_tensor *weight, int64_t groups, double eps,
                                      const om_tensor *for_input, const om_tensor *for_weight,
                                      const om_tensor *for_bias) {
  grouping job;
  double nearby[256];
  start_grouping(call, &job, input, grad, for_input, groups);
  const int64_t channels = job.layout.channels;
  job.weight = fetch_all(call, weight), job.bias = NULL, job.eps = eps;
  job.tallies = small_or_scratch(nearby, 2 * channels * job.tally_rows);
  if (!om_has_failed(call)) normalise_groups(call, &job);
  if (om_has_failed(call)) return;
  om_write(call, for_weight, 0, channels, OM_FLOAT64, job.tallies);
  om_write(call, for_bias, 0, channels, OM_FLOAT64, job.tallies + channels);
}
