// Whether elements are in a set: by comparing vectors with each member if those are few, else in a
// sparse hash table. Its hash depends on the table's address, so that no data is always slow.
#pragma once

enum { BLOCK = 1024, FEW_MEMBERS = 128 / sizeof(T), FEW_PAIRS = 4096 };

typedef struct {
  const T *elements, *members;
  bool *out, invert;
  int64_t n, count, tasks;
  T *table; // NULL if members are compared. A slot is free if it is 0.
  bool has_zero;
  int shift;
  uint64_t mask, seed;
} testing;

// The slot that has x, or else the free one that would.
OM_MATH T *slot_for(const testing *job, T x) {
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

static void test_share(om_call *call, void *context, int64_t task) {
  (void)call;
  const testing job = *(testing *)context;
  const int64_t end = om_share(job.n, job.tasks, task + 1);
  for (int64_t start = om_share(job.n, job.tasks, task); start < end; start += BLOCK) {
    const int64_t n = om_least(BLOCK, end - start);
    const T *x = job.elements + start;
    T found[BLOCK];
    for (int64_t i = 0; i < n; i++) found[i] = job.has_zero & (x[i] == 0);
    for (int64_t i = 0; job.table && i < n; i++) found[i] += *slot_for(&job, x[i]);
    for (int64_t j = 0; !job.table && j < job.count; j++) {
      const T member = job.members[j];
      for (int64_t i = 0; i < n; i++) found[i] = x[i] == member ? 1 : found[i];
    }
    for (int64_t i = 0; i < n; i++) job.out[start + i] = (found[i] != 0) ^ job.invert;
  }
}

static inline void test_membership(om_call *call, const T *elements, int64_t n, const T *members,
                                   int64_t count, bool invert, bool *out) {
  testing job = {.elements = elements, members, out, invert, n, count};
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
  om_parallel(call, job.tasks, test_share, &job);
}
