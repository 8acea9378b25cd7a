// Packing and unpacking the elements at which a mask is true, in two threaded passes: one counts
// each task's share of the mask, and the other moves elements without a branch for each.
#pragma once

#include "mask_counts.h"

enum { BLOCK = 2048 }; // elements of up to eight bytes

typedef struct {
  const mask_counts *counts;
  const om_tensor *input, *source, *out;
} mask_job;

// Both of these touch one element past the packed ones, and give how many those are. Thirty-two
// false elements in a row are skipped: at fewer, the test would be mispredicted more than it saves.
INLINE int64_t pack(char *restrict packed, const char *restrict from, const uint8_t *truth,
                    int64_t n, int64_t size) {
  int64_t count = 0, i = 0;
  for (uint64_t words[4]; i + 32 <= n; i += 32) {
    memcpy(words, truth + i, 32);
    if (!(words[0] | words[1] | words[2] | words[3])) continue;
#pragma GCC unroll 8
    for (int j = 0; j < 32; count += truth[i + j++] != 0)
      memcpy(packed + count * size, from + (i + j) * size, size);
  }
  for (; i < n; count += truth[i++] != 0) memcpy(packed + count * size, from + i * size, size);
  return count;
}

// `to` may be `from`.
INLINE void unpack(char *to, const char *from, const char *restrict packed, const uint8_t *truth,
                   int64_t n, int64_t size) {
#pragma GCC unroll 4
  for (int64_t i = 0, count = 0; i < n; i++) {
    const uint64_t is_true = truth[i] != 0;
    for (int64_t at = 0, word = om_least(size, 8); at < size; at += word) {
      uint64_t kept = 0, given = 0;
      memcpy(&kept, from + i * size + at, word), memcpy(&given, packed + count * size + at, word);
      kept ^= (kept ^ given) & -is_true;
      memcpy(to + i * size + at, &kept, word);
    }
    count += is_true;
  }
}

// Each share's count bounds what it moves, as another thread may change the mask between passes.
static inline void select_share(om_call *call, void *context, int64_t task) {
  const mask_job *job = context;
  const mask_counts *counts = job->counts;
  const om_dtype type = dtype_of(job->out);
  const int64_t size = om_itemsize(type), end = om_share(counts->size, counts->tasks, task + 1);
  uint8_t truths[BLOCK];
  _Alignas(8) char buffer[8 * BLOCK], packed[8 * BLOCK + OM_MAX_ITEMSIZE];
  const int64_t block = BLOCK / om_pieces(size, 8);
  int64_t done = counts->before[task];
  for (int64_t start = om_share(counts->size, counts->tasks, task); start < end; start += block) {
    const int64_t n = om_least(block, end - start), left = counts->before[task + 1] - done;
    const uint8_t *truth = om_read(call, &counts->mask, start, n, OM_BOOL, truths);
    const char *from = om_read(call, job->input, start, n, type, buffer);
    char *place = job->out->data + done * size, *to = left > n ? place : packed;
    const int64_t count = size == 1   ? pack(to, from, truth, n, 1)
                          : size == 2 ? pack(to, from, truth, n, 2)
                          : size == 4 ? pack(to, from, truth, n, 4)
                          : size == 8 ? pack(to, from, truth, n, 8)
                                      : pack(to, from, truth, n, 16);
    if (to == packed) memcpy(place, packed, om_least(count, left) * size);
    done += om_least(count, left);
  }
}

// Follows `count_mask`.
static inline void masked_select(om_call *call, const om_tensor *input, const om_tensor *out) {
  const mask_counts *counts = call->state;
  int64_t strides[OM_MAX_DIMS];
  const om_tensor spread = broadcast_to(input, counts->mask.ndim, counts->mask.shape, strides);
  mask_job job = {counts, &spread, NULL, out};
  if (om_size(out)) om_parallel(call, counts->tasks, select_share, &job);
}

static inline void fill_share(om_call *call, void *context, int64_t task) {
  const mask_job *job = context;
  const mask_counts *counts = job->counts;
  const om_dtype type = dtype_of(job->out);
  const int64_t size = om_itemsize(type), end = om_share(counts->size, counts->tasks, task + 1);
  uint8_t truths[BLOCK];
  _Alignas(8) char buffer[8 * BLOCK], packed[8 * BLOCK + OM_MAX_ITEMSIZE];
  const int64_t block = BLOCK / om_pieces(size, 8);
  int64_t done = counts->before[task];
  for (int64_t start = om_share(counts->size, counts->tasks, task); start < end; start += block) {
    const int64_t n = om_least(block, end - start);
    const uint8_t *truth = om_read(call, &counts->mask, start, n, OM_BOOL, truths);
    const int64_t count = om_least(count_true(truth, n), counts->before[task + 1] - done);
    if (!count && job->out->data == job->input->data) continue;
    const char *from = om_read(call, job->input, start, n, type, buffer);
    const void *given = om_read(call, job->source, done, count, type, packed);
    if (given != packed) memcpy(packed, given, count * size);
    memset(packed + count * size, 0, size);
    char *to = job->out->data + start * size;
    size == 1   ? unpack(to, from, packed, truth, n, 1)
    : size == 2 ? unpack(to, from, packed, truth, n, 2)
    : size == 4 ? unpack(to, from, packed, truth, n, 4)
    : size == 8 ? unpack(to, from, packed, truth, n, 8)
                : unpack(to, from, packed, truth, n, 16);
    done += count;
  }
}

static inline void masked_scatter(om_call *call, const om_tensor *input, const om_tensor *mask,
                                  const om_tensor *source, const om_tensor *out) {
  int64_t needed = 0, strides[OM_MAX_DIMS];
  if (om_size(out)) count_mask(call, mask, out->shape, out->ndim, &needed);
  const mask_counts *counts = call->state;
  if (!counts) return;
  if (needed > om_size(source))
    fail(ShapeError, "source has %lld elements, but mask is true at %lld",
         (long long)om_size(source), (long long)needed);
  const om_tensor spread = broadcast_to(input, out->ndim, out->shape, strides);
  mask_job job = {counts, &spread, source, out};
  om_parallel(call, counts->tasks, fill_share, &job);
}
