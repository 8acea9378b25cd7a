// Finding the element of a given rank in the stable order, in linear time and without moving any.
//
// A range of keys is halved, by counting in vectors, until few are left in it. In a long row a
// sample first gives a narrow range, and one threaded pass keeps only the keys inside that.
#pragma once

#include <stdatomic.h>

#include "flags.h"
#include "order.h"

enum {
  BLOCK = 4096,
  LEFT_OVER = 2 * KEY_LANES, // halving stops at this many keys
};

// A row's keys, a block at a time. A row of one block is converted once.
typedef struct {
  ordering order;
  const T *x;
  int64_t n, held;
  key keys[BLOCK];
} keyed_row;

typedef struct {
  key value;
  int64_t below; // how many keys are lower
} ranked;

static inline void open_row(keyed_row *row, ordering order, const T *x, int64_t n) {
  row->order = order, row->x = x, row->n = n, row->held = -1;
}

// Functions here read keys up to a multiple of FLAGS.
static inline void pad_keys(key *keys, int64_t n) {
  for (int64_t i = n; i % FLAGS; i++) keys[i] = HIGHEST_KEY;
}

// Gives the block's length.
SHARED int64_t load_block(keyed_row *row, int64_t start) {
  const int64_t n = om_least(BLOCK, row->n - start);
  if (row->held != start)
    make_keys(row->order, row->x + start, n, row->keys), pad_keys(row->keys, n);
  return row->held = start, n;
}

SHARED int64_t count_below(const key *keys, int64_t n, key limit) {
  int64_t total = 0;
  for (int64_t start = 0; start < n; start += BLOCK) {
    const key_vector *at = (const key_vector *)(keys + start);
    key_vector counts = {0};
    for (int64_t left = om_least(BLOCK, n - start); left > 0; left -= 4 * KEY_LANES, at += 4)
      counts -= ((at[0] < limit) + (at[1] < limit)) + ((at[2] < limit) + (at[3] < limit));
    key count = 0;
    for (int l = 0; l < KEY_LANES; l++) count += counts[l];
    total += count;
  }
  return total;
}

static inline int64_t count_at_most(const key *keys, int64_t n, key limit) {
  return limit == HIGHEST_KEY ? n : count_below(keys, n, limit + 1);
}

// Lists where the keys from low to high are among at most BLOCK, and gives how many there are.
SHARED int64_t find_between(const key *keys, int64_t n, key low, key high, uint16_t *offsets) {
  int64_t count = 0;
  for (int64_t start = 0; start < n; start += FLAGS) {
    uint8_t flags[FLAGS];
    for (int l = 0; l < FLAGS; l++)
      flags[l] = (distance)keys[start + l] - low <= (distance)high - low;
    for (uint64_t bits = first_bits(flag_bits(flags), n - start); bits;)
      offsets[count++] = start + take_lowest(&bits);
  }
  return count;
}

SHARED ranked select_among(const key *keys, int64_t n, int64_t rank) {
  key low = LOWEST_KEY, high = HIGHEST_KEY;
  int64_t below = 0, through = n;
  for (bool is_loose = true; through - below > LEFT_OVER;) {
    if (is_loose) tighten(keys, n, &low, &high);
    if (low == high) return (ranked){low, below};
    const key middle = low + ((distance)high - low) / 2;
    const int64_t count = count_below(keys, n, middle + 1);
    is_loose = count == below || count == through;
    const bool is_under = rank < count;
    high = is_under ? middle : high, through = is_under ? count : through;
    low = is_under ? low : middle + 1, below = is_under ? below : count;
  }
  key left[FEW];
  uint16_t offsets[LEFT_OVER];
  int64_t count = 0, order[FEW];
  for (int64_t start = 0; start < n; start += BLOCK) {
    const int64_t found =
        find_between(keys + start, om_least(BLOCK, n - start), low, high, offsets);
    for (int64_t i = 0; i < found; i++) left[count++] = keys[start + offsets[i]];
  }
  order_few(left, count, order);
  int64_t first = rank - below;
  while (first && left[order[first - 1]] == left[order[first]]) first--;
  return (ranked){left[order[first]], below + first};
}

typedef struct {
  const keyed_row *row;
  int64_t tasks, capacity;
  key low, high, *kept; // the keys strictly between the two, in no order
  _Atomic int64_t below, through_low, through_high, inside;
} filter_job;

static void filter_share(om_call *call, void *context, int64_t task) {
  filter_job *job = context;
  const key low = job->low, high = job->high;
  const int64_t begin = om_share(job->row->n, job->tasks, task);
  keyed_row *part = scratch(keyed_row, 1); // the stack has the whole row's already
  open_row(part, job->row->order, job->row->x + begin,
           om_share(job->row->n, job->tasks, task + 1) - begin);
  int64_t below = 0, through_low = 0, through_high = 0;
  for (int64_t start = 0; start < part->n; start += BLOCK) {
    const int64_t n = load_block(part, start);
    below += count_below(part->keys, n, low);
    through_low += count_at_most(part->keys, n, low);
    through_high += count_at_most(part->keys, n, high);
    if ((distance)high - low < 2) continue;
    uint16_t offsets[BLOCK];
    const int64_t found = find_between(part->keys, n, low + 1, high - 1, offsets);
    const int64_t at = atomic_fetch_add(&job->inside, found);
    for (int64_t i = 0; at + found <= job->capacity && i < found; i++)
      job->kept[at + i] = part->keys[offsets[i]];
  }
  job->below += below;
  job->through_low += through_low;
  job->through_high += through_high;
}

static inline void filter_keys(om_call *call, filter_job *job) {
  job->tasks =
      om_task_count(call, om_pieces(job->row->n, BLOCK), job->row->n * (sizeof(key) / 4.0));
  om_parallel(call, job->tasks, filter_share, job);
}

SHARED void select_key(om_call *call, keyed_row *row, int64_t rank, ranked *chosen) {
  const int64_t n = row->n;
  if (n <= BLOCK) {
    *chosen = select_among(row->keys, load_block(row, 0), rank);
    return;
  }
  // About n^(2/3) samples, and a margin of four standard deviations.
  const int64_t side = 1 << bit_width(n) / 3, samples = side * side, margin = 2 * side;
  const int64_t expected = (double)rank / n * samples;
  filter_job job = {.row = row, .capacity = om_least(n, 8 * n / side), LOWEST_KEY, HIGHEST_KEY};
  job.kept = scratch(key, om_most(job.capacity, samples) + FLAGS);
  sample_keys(row->order, row->x, n, samples, job.kept), pad_keys(job.kept, samples);
  if (expected >= margin) job.low = select_among(job.kept, samples, expected - margin).value;
  if (expected + margin < samples)
    job.high = select_among(job.kept, samples, expected + margin).value;
  filter_keys(call, &job);
  if (rank < job.below || rank >= job.through_high || job.inside > job.capacity) {
    key *keys = scratch(key, n + FLAGS); // the sample misled
    make_keys(row->order, row->x, n, keys), pad_keys(keys, n);
    *chosen = select_among(keys, n, rank);
  } else if (rank < job.through_low) {
    *chosen = (ranked){job.low, job.below};
  } else if (rank >= job.through_low + job.inside) {
    *chosen = (ranked){job.high, job.through_low + job.inside};
  } else {
    pad_keys(job.kept, job.inside);
    *chosen = select_among(job.kept, job.inside, rank - job.through_low);
    chosen->below += job.through_low;
  }
}

// Where the element of this rank is.
SHARED int64_t select_position(om_call *call, keyed_row *row, int64_t rank) {
  if (row->n <= FEW) {
    int64_t order[FEW];
    if (row->n <= HANDFUL)
      order_handful(row->order, row->x, row->n, order);
    else
      order_few(row->keys, load_block(row, 0), order);
    return order[rank];
  }
  ranked chosen = {0};
  select_key(call, row, rank, &chosen);
  for (int64_t start = 0, ties = rank - chosen.below; start < row->n; start += BLOCK) {
    uint16_t offsets[BLOCK];
    const int64_t found =
        find_between(row->keys, load_block(row, start), chosen.value, chosen.value, offsets);
    if (ties < found) return start + offsets[ties];
    ties -= found;
  }
  return 0; // only if there was no memory, or another thread changed the row
}

typedef struct {
  const keyed_row *row;
  int64_t tasks;
  _Atomic int64_t count;
} nan_count_job;

static inline int64_t count_nans_in(ordering order, const T *x, int64_t n) {
  int64_t total = 0;
  for (int64_t start = 0; start < n; start += BLOCK) {
    key count = 0;
    for (int64_t i = start; i < om_least(start + BLOCK, n); i++) count += is_nan(order, x[i]);
    total += count;
  }
  return total;
}

static void count_nans_share(om_call *call, void *context, int64_t task) {
  (void)call;
  nan_count_job *job = context;
  const int64_t begin = om_share(job->row->n, job->tasks, task);
  job->count += count_nans_in(job->row->order, job->row->x + begin,
                              om_share(job->row->n, job->tasks, task + 1) - begin);
}

static inline int64_t count_nans(om_call *call, const keyed_row *row) {
  if (!has_nans(row->order)) return 0;
  int64_t count = 0;
  for (int64_t i = 0; row->n <= HANDFUL && i < row->n; i++) count += is_nan(row->order, row->x[i]);
  if (row->n <= HANDFUL) return count;
  if (row->n <= BLOCK) return count_nans_in(row->order, row->x, row->n);
  nan_count_job job = {row, om_task_count(call, row->n, row->n * (sizeof(T) / 16.0)), 0};
  om_parallel(call, job.tasks, count_nans_share, &job);
  return job.count;
}

static inline int64_t kth_position(om_call *call, om_dtype dtype, const T *x, int64_t n,
                                   int64_t rank) {
  keyed_row row;
  open_row(&row, order_of(dtype, false), x, n);
  return select_position(call, &row, rank);
}

// The lower median, or the first NaN if those are not skipped or there is nothing else.
static inline int64_t median_position(om_call *call, om_dtype dtype, const T *x, int64_t n,
                                      bool skips_nans) {
  keyed_row row;
  open_row(&row, order_of(dtype, false), x, n);
  const int64_t numbers = n - count_nans(call, &row);
  if (numbers == n || (skips_nans && numbers))
    return select_position(call, &row, (numbers - 1) / 2);
  int64_t first = 0;
  while (first < n - 1 && !is_nan(row.order, x[first])) first++;
  return first;
}
