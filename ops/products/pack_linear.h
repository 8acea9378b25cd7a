// Packs weights of shape (..., columns, depth) as packed.h reads them, with zeros past the columns.
#pragma once

#include "gemm_pack.h"

enum { PANEL_WIDTH = 64 / sizeof(T), PACKED_RUN = 256 };

typedef struct {
  array weight, packed;
  int64_t columns, depth, panels, units, tasks;
} packing;

static void pack_panels(om_call *call, void *context, int64_t task) {
  (void)call;
  const packing *job = context;
  const int64_t pitch = stride_back(&job->weight, 2), step = stride_back(&job->weight, 1);
  int64_t along[PACKED_RUN], across[PANEL_WIDTH];
  fill_steps(along, PACKED_RUN, step), fill_steps(across, PANEL_WIDTH, pitch);
  const int64_t end = om_share(job->units, job->tasks, task + 1);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < end; unit++) {
    const int64_t j = unit % job->panels * PANEL_WIDTH;
    const int64_t width = om_least(PANEL_WIDTH, job->columns - j);
    const T *from =
        batch_item(&job->weight, job->weight.shape, job->weight.ndim - 2, unit / job->panels);
    T *to = job->packed.data + unit * job->depth * PANEL_WIDTH;
    for (int64_t k = 0; k < job->depth; k += PACKED_RUN)
      for (int64_t c = 0; c < width; c += LANES)
        pack_vectors(to + k * PANEL_WIDTH + c, PANEL_WIDTH, from + j * pitch + k * step, along,
                     om_least(PACKED_RUN, job->depth - k), across + c, width - c);
    for (int64_t k = 0; k < job->depth && width < PANEL_WIDTH; k++)
      memset(to + k * PANEL_WIDTH + width, 0, (PANEL_WIDTH - width) * sizeof(T));
  }
}

static void pack_linear(om_call *call, const om_tensor *weight, const om_tensor *out) {
  packing job = {.columns = weight->shape[weight->ndim - 2], .depth = out->shape[out->ndim - 2]};
  open_array(call, &job.weight, weight, true);
  open_array(call, &job.packed, out, false);
  if (om_has_failed(call)) return;
  job.panels = out->shape[out->ndim - 3], job.units = batch_size(out);
  job.tasks = om_task_count(call, job.units, om_size(out));
  om_parallel(call, job.tasks, pack_panels, &job);
  close_result(call, &job.packed, out);
}
