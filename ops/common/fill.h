// Filling a result of any dtype with one value.
// Nothing here depends on the element type, so one compilation serves every dtype.
#pragma once

#include "fits.h"
#include "opmill/strides.h"

static inline int64_t bytes_of(const om_tensor *out) {
  return om_size(out) * om_itemsize(out->format);
}

typedef struct {
  char *data;
  uint64_t word;
  int64_t words, tasks;
} repetition;

static inline void repeat_word(om_call *call, void *context, int64_t task) {
  (void)call;
  const repetition job = *(const repetition *)context;
  const int64_t begin = om_share(job.words, job.tasks, task);
  const int64_t end = om_share(job.words, job.tasks, task + 1);
  if (!job.word) return (void)memset(job.data + 8 * begin, 0, 8 * (end - begin));
  for (int64_t i = begin; i < end; i++) memcpy(job.data + 8 * i, &job.word, 8);
}

static inline bool is_one_run(const om_call *call, const om_tensor *out) {
  if (om_is_row_major(out)) return true;
  int64_t storage[2 * OM_MAX_DIMS];
  const om_tensor run = om_in_memory_order(call, out, storage);
  return !run.ndim || (run.ndim == 1 && run.strides[0] == om_itemsize(out->format));
}

// `word` holds eight bytes of elements, or each half of one that is larger.
static inline void fill_words(om_call *call, const om_tensor *out, uint64_t word) {
  if (!is_one_run(call, out))
    return om_copy(call, out,
                   &(om_tensor){(char *)(uint64_t[]){word, word}, out->format, 0, NULL, NULL});
  const int64_t bytes = bytes_of(out), words = bytes / 8;
  repetition job = {out->data, word, words, om_task_count(call, words, bytes / 32.0)};
  if (job.tasks > 1)
    om_parallel(call, job.tasks, repeat_word, &job);
  else if (words)
    repeat_word(call, &job, 0);
  memcpy(out->data + 8 * words, &word, bytes % 8);
}

static inline void fill_with(om_call *call, const om_tensor *out, const om_tensor *value) {
  uint64_t word;
  const int64_t size = om_itemsize(out->format), count = 8 / size;
  if (!count) return om_copy(call, out, value);
  om_copy(call, &(om_tensor){(char *)&word, out->format, 1, &count, &size}, value);
  fill_words(call, out, word);
}

static inline const om_tensor *one(void) {
  static const uint8_t value = 1;
  static const om_tensor tensor = {(char *)&value, OM_UINT8, 0, NULL, NULL};
  return &tensor;
}

// The value is checked here rather than by a rule, so that a new one needs no new plan.
static inline void fill_checked(om_call *call, const om_tensor *out, const om_tensor *value,
                                const char *name) {
  if (check_fits(call, value, out, name)) fill_with(call, out, value);
}

static inline void fill_identity(om_call *call, const om_tensor *out) {
  const int64_t length = om_least(out->shape[0], out->shape[1]);
  const int64_t stride = (out->shape[1] + 1) * om_itemsize(out->format);
  fill_words(call, out, 0);
  om_copy(call, &(om_tensor){out->data, out->format, 1, &length, &stride}, one());
}
