// Batch, instance and group norms. moments.h has the method and its error; beyond that, a result is
// within 2 ULP of its largest term.
#pragma once

enum { BACKWARD = false };

#include "channel_groups.h"

static inline void update_running(om_call *call, const om_tensor *running, double kept,
                                  double taken, double *totals) {
  const int64_t n = running->shape[0];
  const T *old = fetch_all(call, running);
  if (!old) return;
  T *direct = in_place(running);
  // With a momentum of 0 or 1, the side that has no weight passes on no NaN.
  for (int64_t c = 0; c < n; c++)
    totals[c] = (kept ? kept * old[c] : 0) + (taken ? taken * totals[c] : 0);
  for (int64_t c = 0; direct && c < n; c++) direct[c] = totals[c];
  if (!direct) om_write(call, running, 0, n, OM_FLOAT64, totals);
}

static inline void batch_norm_training(om_call *call, const om_tensor *input, const om_tensor *mean,
                                       const om_tensor *var, const om_tensor *weight,
                                       const om_tensor *bias, int64_t groups, double momentum,
                                       double eps, const om_tensor *out) {
  grouping job;
  double nearby[256];
  start_grouping(call, &job, input, NULL, out, groups);
  const int64_t channels = job.layout.channels;
  job.weight = fetch_all(call, weight), job.bias = fetch_all(call, bias), job.eps = eps;
  job.partials = mean || var ? small_or_scratch(nearby, 2 * channels * job.partial_rows) : NULL;
  if (!om_has_failed(call)) normalise_groups(call, &job);
  if (om_has_failed(call)) return;
  const double taken = momentum / job.layout.samples;
  if (mean) update_running(call, mean, 1 - momentum, taken, job.partials);
  if (var)
    update_running(call, var, 1 - momentum, taken / (1 - job.share), job.partials + channels);
}

static inline void batch_norm_inference(om_call *call, const om_tensor *input,
                                        const om_tensor *mean, const om_tensor *var,
                                        const om_tensor *weight, const om_tensor *bias, double eps,
                                        const om_tensor *out) {
  channel_layout layout;
  T nearby[512 * USED_TERMS];
  lay_out(&layout, input, NULL, out, false);
  const int64_t channels = layout.channels;
  channel_block block = {&layout, .count = channels, .rows = layout.outer};
  T *const terms = block.terms = small_or_scratch(nearby, channels * USED_TERMS);
  const T *means = fetch_all(call, mean), *variances = fetch_all(call, var);
  const T *weights = fetch_all(call, weight), *biases = fetch_all(call, bias);
  if (om_has_failed(call)) return;
  T *const scales = terms + SCALE * channels, *const shifts = terms + SHIFT * channels;
  biases ? memcpy(shifts, biases, channels * sizeof(T)) : memset(shifts, 0, channels * sizeof(T));
  if (!weights) {
    for (int64_t c = 0; c < channels; c++) scales[c] = 1;
    weights = scales;
  }
  OM_LANES for (int64_t c = 0; c < channels; c++) {
    terms[CENTRE * channels + c] = means[c] / 2;
    scales[c] = 2.0 * weights[c] / sqrt(variances[c] + eps);
  }
  const double cycles = layout.outer * channels * (layout.inner * 0.08 * sizeof(T));
  block.slabs = om_task_count(call, most_slabs(&block), cycles);
  if (block.slabs > 2) block.slabs = om_round_up(om_pieces(block.slabs, 2), 2);
  run_slabs(call, &block, scale_slab);
}
