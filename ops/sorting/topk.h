// The first k of a row in the stable order. A bound on the kth key leaves few candidates, and only
// those are sorted. For a small k, the kth lowest of many groups' lowest keys is a cheap bound.
#pragma once

#include "select.h"
#include "sort.h"

enum { MOST_GROUPS = 512 };

typedef struct {
  key *keys;
  int64_t *positions, count, capacity;
} candidates;

// `groups` is a power of two, from FLAGS up.
static inline key bound_from_groups(keyed_row *row, int64_t k, int64_t groups) {
  key lowest[MOST_GROUPS];
  for (int64_t g = 0; g < groups; g++) lowest[g] = HIGHEST_KEY;
  for (int64_t start = 0; start < row->n; start += BLOCK)
    for (int64_t at = 0, n = load_block(row, start); at < n; at += FLAGS) {
      key *restrict part = lowest + (at & (groups - 1));
      const key *restrict keys = row->keys + at;
      for (int l = 0; l < FLAGS; l++) part[l] = keys[l] < part[l] ? keys[l] : part[l];
    }
  return select_among(lowest, groups, k - 1).value;
}

// Takes the keys below the bound, and the first k that equal it. Gives 0 if they do not fit.
SHARED int64_t collect(keyed_row *row, key bound, int64_t k, candidates *found) {
  int64_t count = 0, ties = 0;
  for (int64_t start = 0; start < row->n && (ties < k || bound > LOWEST_KEY); start += BLOCK) {
    uint16_t offsets[BLOCK];
    const int64_t n =
        find_between(row->keys, load_block(row, start), LOWEST_KEY, bound - (ties >= k), offsets);
    for (int64_t i = 0; i < n; i++) {
      const key value = row->keys[offsets[i]];
      if (value == bound && ties++ >= k) continue;
      if (count == found->capacity) return 0;
      found->keys[count] = value, found->positions[count++] = start + offsets[i];
    }
  }
  return found->count = count;
}

SHARED void top_by_sorting(om_call *call, ordering order, const T *x, int64_t n, int64_t k,
                           int64_t *positions) {
  int64_t room[MOST_GROUPS], *ranks = n <= MOST_GROUPS ? room : scratch(int64_t, n);
  sort_row(call, order, x, n, NULL, ranks);
  memcpy(positions, ranks, k * sizeof *ranks);
}

SHARED void top_of_many(om_call *call, ordering order, const T *x, int64_t n, int64_t k,
                        int64_t *positions) {
  const int64_t groups = om_most(FLAGS, (int64_t)2 << bit_width(k));
  const bool has_groups = groups <= MOST_GROUPS && 2 * groups <= n;
  // Selection leaves exactly k candidates, whose ranks then fit in the result.
  const int64_t capacity = has_groups ? om_least(n, 4 * k + 32) : k;
  int64_t room[4 * MOST_GROUPS + FEW];
  int64_t *spare =
      capacity <= MOST_GROUPS ? room : scratch(int64_t, (3 + has_groups) * capacity + FEW);
  int64_t *ranks = has_groups ? spare + 2 * capacity : positions;
  candidates found = {(key *)(spare + (2 + has_groups) * capacity), spare + capacity, 0, capacity};
  keyed_row row;
  open_row(&row, order, x, n);
  if (!has_groups || collect(&row, bound_from_groups(&row, k, groups), k, &found) < k) {
    ranked last = {0};
    select_key(call, &row, k - 1, &last);
    if (collect(&row, last.value, k - last.below, &found) < k)
      fail(ArgumentError, "the input changed during the call");
  }
  order_keys(found.keys, found.count, ranks, (word *)spare, BUCKET_SLACK);
  for (int64_t i = 0; i < k; i++) positions[i] = found.positions[ranks[i]];
}

OM_MATH void top_positions(om_call *call, ordering order, const T *x, int64_t n, int64_t k,
                           int64_t *positions) {
  if (n > HANDFUL)
    return (n <= FEW / 2 || 2 * k > n ? top_by_sorting : top_of_many)(call, order, x, n, k,
                                                                      positions);
  int64_t ranks[HANDFUL];
  order_handful(order, x, n, ranks);
  for (int i = 0; i < HANDFUL; i++)
    if (i < k) positions[i] = ranks[i];
}
