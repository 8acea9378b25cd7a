// Whether elements are in a set: by comparing vectors with each member if those are few, else in a
// sparse hash table. Its hash depends on the table's address, so that no data is always slow.
#pragma once

enum { BLOCK = 1024, FEW_MEMBERS = 128 / sizeof(T), FEW_PAIRS = 4096 };

typedef struct {
  const om_tensor *elements;
  const T *members;
  bool *out, invert;
  int64_t n, count, tasks;
  T *table; // NULL if members are compared. A slot is free if it is 0.
  bool has_zero;
  int shift;
  uint64_t mask, seed;
} isin_job;

// The slot that has x, or else the free one that would.
OM_MATH T *slot_for(const isin_job *job, T x) {
  uint64_t hash = 0;
  memcpy(&hash, &x, sizeof x);
  hash = (hash ^ job->seed) * 0x9e3779b97f4a7c15;
  uint64_t slot = (hash ^ hash >> 32) * 0xd6e8feb86659fd93 >> job->shift;
  for (;; slot = (slot + 1) & job->mask) {
    const T held = job->table[slot];
    int settled = (held == x) | (held == 0);
    __asm__("" : "+r"(settled)); // or the compiler branches on each, and the first is a coin toss
    if (settled) return job->table + slot;
  }
}

static void isin_share(om_call *call, void *context, int64_t task) {
  const isin_job job = *(isin_job *)context;
  const int64_t end = om_share(job.n, job.tasks, task + 1);
  for (int64_t start = om_share(job.n, job.tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    T buffer[BLOCK], found[BLOCK];
    const T *x = om_read(call, job.elements, start, n, OM_T, buffer);
    for (int64_t i = 0; i < n; i++) found[i] = job.has_zero & (x[i] == 0);
    for (int64_t i = 0; job.table && i < n; i++) found[i] += *slot_for(&job, x[i]);
    for (int64_t j = 0; !job.table && j < job.count; j++) {
      const T member = job.members[j];
      for (int64_t i = 0; i < n; i++) found[i] = x[i] == member ? 1 : found[i];
    }
    for (int64_t i = 0; i < n; i++) job.out[start + i] = (found[i] != 0) ^ job.invert;
  }
}

static inline void isin(om_call *call, const om_tensor *elements, const om_tensor *test_elements,
                        bool invert, const om_tensor *out) {
  const int64_t n = om_size(elements), count = om_size(test_elements);
  T room[BLOCK];
  const T *members =
      om_read(call, test_elements, 0, count, OM_T, count <= BLOCK ? room : scratch(T, count));
  isin_job job = {.elements = elements, members, (bool *)out->data, invert, n, count};
  if (count > FEW_MEMBERS && n > 4 && (double)n * count > FEW_PAIRS) {
    // A small table can afford to be sparser, which makes a second probe rare.
    const int bits = 64 - __builtin_clzll(count) + (count < 1 << 12 ? 4 : count < 1 << 16 ? 2 : 1);
    job.table = memset(scratch(T, (int64_t)1 << bits), 0, sizeof(T) << bits);
    job.shift = 64 - bits, job.mask = ((uint64_t)1 << bits) - 1, job.seed = (uintptr_t)job.table;
    for (int64_t j = 0; j < count; j++) {
      const T member = members[j];
      job.has_zero |= member == 0;
      if (member != 0 && member == member) *slot_for(&job, member) = member;
    }
  }
  job.tasks = om_task_count(call, n, n * (job.table ? 6 : 0.5 + count * sizeof(T) / 32.0));
  om_parallel(call, job.tasks, isin_share, &job);
}
