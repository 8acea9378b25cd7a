// Finding the true elements in two threaded passes: count each task's share, then list them.
#pragma once

enum { BLOCK = 4096 };

typedef struct {
  const om_tensor *mask;
  int64_t size, tasks;
  int64_t *coordinates;
  int64_t before[]; // how many true elements come before each task's share
} search;

static void count_share(om_call *call, void *context, int64_t task) {
  search *job = context;
  uint8_t buffer[BLOCK];
  int64_t found = 0, end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const uint8_t *truth = om_read(call, job->mask, start, n, OM_BOOL, buffer);
    uint16_t in_block = 0;
    for (int64_t i = 0; i < n; i++) in_block += truth[i] != 0;
    found += in_block;
  }
  job->before[task + 1] = found;
}

static inline void count_nonzero(om_call *call, const om_tensor *mask, int64_t *found) {
  const int64_t size = om_size(mask), tasks = om_task_count(call, size, size);
  search *job = call->state = scratch(char, sizeof *job + (tasks + 1) * sizeof *job->before);
  *job = (search){mask, size, tasks, NULL};
  om_parallel(call, tasks, count_share, job);
  job->before[0] = 0;
  for (int64_t task = 0; task < tasks; task++) job->before[task + 1] += job->before[task];
  *found = job->before[tasks];
}

// Gives how many of the `n` are true. It writes one offset past those.
static inline int64_t true_offsets(const uint8_t *truth, int64_t n, uint16_t *offsets) {
  int64_t count = 0;
  for (int64_t start = 0; start < n; start += 8) {
    uint64_t word = 1;
    if (n - start >= 8) memcpy(&word, truth + start, 8);
    for (int64_t i = start; word && i < om_least(start + 8, n); i++) {
      offsets[count] = i;
      count += truth[i] != 0;
    }
  }
  return count;
}

// Moves the coordinates `at` on by `steps` in row-major order.
static inline void advance(int64_t *at, const om_tensor *mask, int64_t steps) {
  int d = mask->ndim - 1;
  for (at[d] += steps; d && at[d] >= mask->shape[d]; d--) {
    at[d - 1] += at[d] / mask->shape[d];
    at[d] %= mask->shape[d];
  }
}

// The share's end bounds the writes, since another thread may change the mask between the passes.
static void list_share(om_call *call, void *context, int64_t task) {
  const search *job = context;
  const int ndim = job->mask->ndim;
  uint8_t buffer[BLOCK];
  uint16_t offsets[BLOCK + 1];
  int64_t at[OM_MAX_DIMS] = {0}, position = 0, row = job->before[task];
  const int64_t end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const uint8_t *truth = om_read(call, job->mask, start, n, OM_BOOL, buffer);
    const int64_t count = om_least(true_offsets(truth, n, offsets), job->before[task + 1] - row);
    int64_t *restrict out = job->coordinates + row * ndim;
    for (int64_t i = 0; ndim == 1 && i < count; i++) out[i] = start + offsets[i];
    for (int64_t i = 0; ndim > 1 && i < count; i++, out += ndim) {
      advance(at, job->mask, start + offsets[i] - position);
      position = start + offsets[i];
      out[0] = at[0], out[1] = at[1];
      for (int d = 2; d < ndim; d++) out[d] = at[d];
    }
    row += count;
  }
}

static inline void list_nonzero(om_call *call, int64_t *coordinates) {
  search *job = call->state;
  job->coordinates = coordinates;
  om_parallel(call, job->tasks, list_share, job);
}
