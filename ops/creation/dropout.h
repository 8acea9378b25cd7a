// Each element is kept, and scaled, if 32 random bits for its position reach a threshold. The same
// key gives the same mask again, so the gradient needs none to be stored.
#pragma once

#include "../common/stream.h"
#include "threefry.h"

typedef struct {
  stream input, out;
  uint64_t key;
  uint32_t threshold;
  T scale;
  int64_t size, tasks;
} dropout_job;

static inline void dropout_blocks(om_call *call, void *context, int64_t task) {
  const dropout_job *job = context;
  const uint32_t threshold = job->threshold;
  const T scale = job->scale;
  const int64_t blocks = om_pieces(job->size, BLOCK);
  const int64_t end = om_share(blocks, job->tasks, task + 1) * BLOCK;
  for (int64_t at = om_share(blocks, job->tasks, task) * BLOCK; at < end; at += BLOCK) {
    T input_buffer[BLOCK], out_buffer[BLOCK];
    draws bits[BLOCK / DRAWS / 2];
    const int n = om_least(BLOCK, job->size - at);
    const uint32_t *words = draw_words(bits, job->key, at, n);
    const T *input = fetch(call, &job->input, at, n, input_buffer);
    T *out = room(&job->out, at, out_buffer);
    OM_LANES for (int i = 0; i < n; i++) out[i] =
        OM_GENERIC(select, scale)((words[i] < threshold) | !scale, 0, input[i] * scale);
    deliver(call, &job->out, at, n, out);
  }
}

static inline void dropout(om_call *call, const om_tensor *input, const om_tensor *out,
                           uint64_t key, double p) {
  dropout_job job;
  open_stream(&job.input, input, NULL);
  open_stream(&job.out, out, NULL);
  job.key = key, job.size = om_size(input);
  job.threshold = p < 1 ? p * 0x1p32 : 0, job.scale = p < 1 ? 1 / (1 - p) : 0;
  job.tasks = om_task_count(call, om_pieces(job.size, BLOCK), job.size * 2.5);
  run_tasks(call, job.tasks, dropout_blocks, &job);
}
