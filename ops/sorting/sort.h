// A stable sort of fewer than 2^32 elements, in time linear in their number whatever they are.
//
// A key's leading bits and its position share a word, and words are sorted by up to three counting
// passes. Runs that tie on those bits are sorted again on the next ones. A long row is first dealt
// into buckets that fit the cache, with bounds drawn from a sample; threads share both steps.
#pragma once

#include "order.h"

enum {
  DIGIT_BITS = 11,
  INSERTED = 24, // the longest run of ties that is sorted by insertion
  ON_STACK = 1024,
  LONG_ROW = 1 << 15,
  BUCKET = 1 << 13,
  MOST_BUCKETS = 512,
  SAMPLED = 32, // for each bucket
  DEALT = 1024, // elements at a time
};

// How many more leading bits than its length has make ties rare in a row: a float's exponent wastes
// most of its own. The keys in a bucket are spread evenly.
enum { SLACK = sizeof(key) == 8 ? 18 : 15, BUCKET_SLACK = 6 };

typedef uint64_t word; // some bits of a key, then 32 of its position

enum { KEY_FITS_WORD = sizeof(key) == 4 };

// Sorts on the `passes * bits` bits above the position. Gives whichever array has the result.
static inline word *count_and_place(word *words, word *spare, int64_t n, int passes, int bits) {
  uint32_t starts[3][1 << DIGIT_BITS];
  const uint32_t mask = (1 << bits) - 1;
  for (int pass = 0; pass < 3; pass++) memset(starts[pass], 0, sizeof **starts << bits);
  for (int64_t i = 0; i < n; i++) {
    const uint32_t digits = words[i] >> 32;
    starts[0][digits & mask]++;
    if (passes > 1) starts[1][digits >> bits & mask]++;
    if (passes > 2) starts[2][digits >> 2 * bits]++;
  }
  uint32_t before[3] = {0};
  for (uint32_t digit = 0; digit <= mask; digit++)
    for (int pass = 0; pass < 3; pass++) {
      const uint32_t count = starts[pass][digit];
      starts[pass][digit] = before[pass], before[pass] += count;
    }
  for (int pass = 0; pass < passes; pass++) {
    uint32_t *restrict next = starts[pass];
    word *restrict from = words, *restrict to = spare;
    for (int64_t i = 0; i < n; i++) to[next[from[i] >> (32 + pass * bits) & mask]++] = from[i];
    words = to, spare = from;
  }
  return words;
}

static inline void insert_each(const key *keys, word *positions, int64_t n) {
  for (int64_t i = 1; i < n; i++) {
    const word position = positions[i];
    int64_t at = i;
    for (; at && keys[positions[at - 1]] > keys[position]; at--) positions[at] = positions[at - 1];
    positions[at] = position;
  }
}

// Sorts `positions` by their keys. If `is_all`, they are 0 to n and have not been written.
SHARED void sort_positions(const key *keys, word *positions, word *spare, int64_t n, bool is_all,
                           int slack) {
  key low = LOWEST_KEY, high = HIGHEST_KEY;
  key *own = is_all ? (key *)keys : (key *)spare;
  for (int64_t i = 0; !is_all && i < n; i++) own[i] = keys[positions[i]];
  tighten(own, n, &low, &high);
  if (low == high && !is_all) return;
  const int range = om_most(1, bit_width((distance)high - low));
  const int widest = om_least(om_most(bit_width(n), 6), DIGIT_BITS);
  const int passes = om_least(3, om_pieces(om_least(range, bit_width(n) + slack), widest));
  const int used = om_least(om_least(range, 32), passes * widest), dropped = range - used;
  for (int64_t i = 0; i < n; i++)
    positions[i] =
        (word)(((distance)own[i] - low) >> dropped) << 32 | (is_all ? (word)i : positions[i]);
  word *const sorted = count_and_place(positions, spare, n, passes, om_pieces(used, passes));
  for (int64_t i = 0; !dropped && i < n; i++) positions[i] = (uint32_t)sorted[i];
  for (int64_t start = 0, end; dropped && start < n; start = end) {
    const word first = sorted[start];
    positions[start] = (uint32_t)first;
    for (end = start + 1; end < n && !((sorted[end] ^ first) >> 32); end++)
      positions[end] = (uint32_t)sorted[end];
    if (end - start > INSERTED)
      sort_positions(keys, positions + start, spare + start, end - start, false, slack);
    else if (end - start > 1)
      insert_each(keys, positions + start, end - start);
  }
}

// The stable order of keys that have room for FEW more.
static inline void order_keys(const key *keys, int64_t n, int64_t *positions, word *spare,
                              int slack) {
  if (n <= FEW) return order_few(keys, n, positions);
  sort_positions(keys, (word *)positions, spare, n, true, slack);
}

typedef struct {
  ordering order;
  const T *x;
  T *values;
  int64_t *positions;
  int64_t n, tasks, buckets;
  key low, high; // of the sample. A digit is a key's distance from `low`, less `dropped` bits.
  int dropped;
  uint16_t *by_digit, *by_element; // buckets
  uint32_t *next;                  // for each task and bucket: its count, then its next place
  key *keys;                       // as dealt, unless each shares a word with its position
} bucket_job;

static inline void choose_buckets(bucket_job *job, key *sample, int digit_bits) {
  const int64_t count = job->buckets * SAMPLED;
  sample_keys(job->order, job->x, job->n, count, sample);
  job->low = LOWEST_KEY, job->high = HIGHEST_KEY;
  tighten(sample, count, &job->low, &job->high);
  const distance range = (distance)job->high - job->low;
  job->dropped = om_most(0, bit_width(range) - digit_bits);
  const int64_t digits = (range >> job->dropped) + 1;
  memset(job->by_digit, 0, digits * sizeof *job->by_digit);
  for (int64_t i = 0; i < count; i++)
    job->by_digit[((distance)sample[i] - job->low) >> job->dropped]++;
  for (int64_t digit = 0, before = 0; digit < digits; digit++) {
    const int64_t here = job->by_digit[digit];
    job->by_digit[digit] = om_least((before + here / 2) / SAMPLED, job->buckets - 1),
    before += here;
  }
}

static void count_buckets(om_call *call, void *context, int64_t task) {
  (void)call;
  const bucket_job job = *(bucket_job *)context;
  uint32_t *counts = memset(job.next + task * job.buckets, 0, job.buckets * sizeof *counts);
  key keys[DEALT];
  const int64_t end = om_share(job.n, job.tasks, task + 1);
  for (int64_t start = om_share(job.n, job.tasks, task); start < end; start += DEALT) {
    const int64_t n = om_least(DEALT, end - start);
    make_keys(job.order, job.x + start, n, keys);
    for (int64_t i = 0; i < n; i++) {
      const key at_least = keys[i] > job.low ? keys[i] : job.low;
      keys[i] = ((distance)(at_least < job.high ? at_least : job.high) - job.low) >> job.dropped;
    }
    for (int64_t i = 0; i < n; i++) counts[job.by_element[start + i] = job.by_digit[keys[i]]]++;
  }
}

static void distribute(om_call *call, void *context, int64_t task) {
  (void)call;
  const bucket_job job = *(bucket_job *)context;
  uint32_t *next = job.next + task * job.buckets;
  key keys[DEALT];
  const int64_t end = om_share(job.n, job.tasks, task + 1);
  for (int64_t start = om_share(job.n, job.tasks, task); start < end; start += DEALT) {
    const int64_t n = om_least(DEALT, end - start);
    make_keys(job.order, job.x + start, n, keys);
    for (int64_t i = 0; i < n; i++) {
      const uint32_t place = next[job.by_element[start + i]]++;
      if (KEY_FITS_WORD)
        job.positions[place] = (word)keys[i] << 32 | (start + i);
      else
        job.keys[place] = keys[i], job.positions[place] = start + i;
    }
  }
}

static void sort_bucket(om_call *call, void *context, int64_t bucket) {
  const bucket_job job = *(bucket_job *)context;
  const uint32_t *ends = job.next + (job.tasks - 1) * job.buckets;
  const int64_t start = bucket ? ends[bucket - 1] : 0, n = ends[bucket] - start;
  if (!n) return;
  int64_t *positions = job.positions + start;
  const int64_t most = n > BUCKET / 2 ? om_round_up(n, BUCKET) : n; // so that buckets reuse memory
  int64_t *order = scratch(int64_t, 2 * most + KEY_FITS_WORD * (most / 2 + FEW)),
          *spare = order + n;
  key *keys = KEY_FITS_WORD ? (key *)(spare + n) : job.keys + start;
  for (int64_t i = 0; KEY_FITS_WORD && i < n; i++) keys[i] = positions[i] >> 32;
  order_keys(keys, n, order, (word *)spare, BUCKET_SLACK);
  memcpy(spare, positions, n * sizeof *spare);
  for (int64_t i = 0; i < n; i++) positions[i] = (uint32_t)spare[order[i]];
  for (int64_t i = 0; job.values && i < n; i++)
    job.values[start + i] = element_of(job.order, keys[order[i]], job.x + positions[i]);
}

static inline void sort_long_row(om_call *call, bucket_job *job) {
  const int digit_bits = om_least(16, bit_width(job->n) - 3);
  job->buckets = om_least(job->n / BUCKET, MOST_BUCKETS);
  job->tasks = om_task_count(call, om_least(job->n / BUCKET / 2, 64), 4.0 * job->n);
  job->keys = scratch(key, KEY_FITS_WORD ? job->buckets * SAMPLED : job->n + FEW);
  job->by_element = scratch(uint16_t, job->n + (1 << digit_bits));
  job->by_digit = job->by_element + job->n;
  job->next = scratch(uint32_t, job->tasks * job->buckets);
  choose_buckets(job, job->keys, digit_bits);
  om_parallel(call, job->tasks, count_buckets, job);
  for (int64_t bucket = 0, place = 0; bucket < job->buckets; bucket++)
    for (int64_t task = 0; task < job->tasks; task++) {
      uint32_t *next = &job->next[task * job->buckets + bucket];
      place += *next, *next = place - *next;
    }
  om_parallel(call, job->tasks, distribute, job);
  om_parallel(call, job->buckets, sort_bucket, job);
}

SHARED void sort_many(om_call *call, ordering order, const T *x, int64_t n, T *values,
                      int64_t *positions) {
  if (n >= LONG_ROW)
    return sort_long_row(call, &(bucket_job){.order = order, x, values, positions, n});
  word room[2 * ON_STACK + FEW];
  word *spare = n <= ON_STACK ? room : scratch(word, 2 * n + FEW);
  key *keys = (key *)(spare + n);
  make_keys(order, x, n, keys);
  order_keys(keys, n, positions, spare, SLACK);
  for (int64_t i = 0; values && i < n; i++) values[i] = x[positions[i]];
}

// `values` may be NULL.
OM_MATH void sort_row(om_call *call, ordering order, const T *x, int64_t n, T *values,
                      int64_t *positions) {
  if (n > HANDFUL) return sort_many(call, order, x, n, values, positions);
  order_handful(order, x, n, positions);
  for (int64_t i = 0; values && i < n; i++) values[i] = x[positions[i]];
}
