// Groups of equal elements, or rows, found as runs after a stable sort. NaN equals nothing.
#pragma once

#include "flags.h"
#include "sort.h"

typedef struct {
  T *values;
  int64_t *inverse, *counts; // or NULL
  int64_t count;
} unique_result;

OM_MATH bool differs(ordering order, T a, T b) {
  const T either = a | b;
  if (has_nans(order)) return ((a != b) | is_nan(order, a)) & ((either & (SIGN - 1)) != 0);
  return sizeof(T) == 1 && order.dtype == OM_BOOL ? !a != !b : a != b;
}

// The last place of the lowest of the commonest elements.
static inline void find_mode(om_call *call, ordering order, const T *x, int64_t n, int64_t *place) {
  int64_t room[2 * ON_STACK], *positions = n <= ON_STACK ? room : scratch(int64_t, 2 * n);
  T *sorted = (T *)(positions + n);
  sort_row(call, order, x, n, sorted, positions);
  if (om_has_failed(call)) return;
  int64_t best = 0, longest = 0;
  for (int64_t i = 1, length = 0; i < n; i++) {
    length = (length + 1) & -(int64_t)!differs(order, sorted[i], sorted[i - 1]);
    best = om_select_i64(length > longest, i, best), longest = om_most(longest, length);
  }
  *place = positions[best];
}

// By a stable sort on each column, from the last.
static inline void order_by_columns(om_call *call, ordering order, const T *x, int64_t n,
                                    int64_t width, T *sorted, int64_t *positions, int64_t *moves) {
  for (int64_t column = width; column--;) {
    for (int64_t i = 0; i < n; i++) sorted[i] = x[positions[i] * width + column];
    om_call own = *call; // so that each sort's scratch space is freed before the next
    own.scratch = NULL;
    sort_row(&own, order, sorted, n, NULL, moves);
    call->runtime->release(&own);
    if (om_has_failed(call)) return;
    for (int64_t i = 0; i < n; i++) moves[i] = positions[moves[i]];
    memcpy(positions, moves, n * sizeof *moves);
  }
}

static inline bool precedes(ordering order, const T *a, const T *b, int64_t width) {
  for (int64_t j = 0; j < width; j++)
    if (a[j] != b[j] && key_of(order, a[j]) != key_of(order, b[j]))
      return key_of(order, a[j]) < key_of(order, b[j]);
  return false;
}

// By a merge sort, which reads two rows only as far as they agree.
static void order_by_merging(ordering order, const T *x, int64_t n, int64_t width,
                             int64_t *positions, int64_t *spare) {
  if (n < 2) return;
  const int64_t half = n / 2;
  order_by_merging(order, x, half, width, positions, spare);
  order_by_merging(order, x, n - half, width, positions + half, spare);
  memcpy(spare, positions, half * sizeof *spare);
  for (int64_t left = 0, right = half, at = 0; left < half; at++) {
    const bool overtakes =
        right < n && precedes(order, x + positions[right] * width, x + spare[left] * width, width);
    positions[at] = overtakes ? positions[right++] : spare[left++];
  }
}

// A column's sort costs about as much as a round of merging, so whichever are fewer are done.
static inline void sort_rows(om_call *call, ordering order, const T *x, int64_t n, int64_t width,
                             T *sorted, int64_t *positions) {
  int64_t *spare = scratch(int64_t, n);
  for (int64_t i = 0; i < n; i++) positions[i] = i;
  if (width < bit_width(n))
    order_by_columns(call, order, x, n, width, sorted, positions, spare);
  else
    order_by_merging(order, x, n, width, positions, spare);
  for (int64_t i = 0; i < n; i++)
    memcpy(sorted + i * width, x + positions[i] * width, width * sizeof *x);
}

// A bit for each of up to FLAGS rows from `start`: whether it differs from the one before.
static inline uint64_t run_starts(ordering order, const T *rows, int64_t start, int64_t n,
                                  int64_t width) {
  uint8_t flags[FLAGS];
  const T *x = rows + start * width;
  const bool is_whole = width == 1 && start && start + FLAGS <= n;
  if (is_whole && has_nans(order)) {
    for (int l = 0; l < FLAGS; l++) flags[l] = differs(order, x[l], x[l - 1]);
  } else if (is_whole) {
    for (int l = 0; l < FLAGS; l++)
      flags[l] = integer_key(order, x[l]) != integer_key(order, x[l - 1]);
  } else {
    uint64_t bits = !start;
    for (int64_t i = !start; i < om_least(FLAGS, n - start); i++) {
      bool is_new = false;
      for (int64_t at = i * width; !is_new && at < (i + 1) * width; at++)
        is_new = differs(order, x[at], x[at - width]);
      bits |= (uint64_t)is_new << i;
    }
    return bits;
  }
  return flag_bits(flags);
}

// `rows` may be the groups' own values: a row is written over only by itself, or once the next has
// been compared with it. `positions`, if given, says where each row came from.
static inline void join_runs(ordering order, const T *rows, const int64_t *positions, int64_t n,
                             int64_t width, unique_result *found) {
  const unique_result to = *found;
  int64_t count = 0;
  for (int64_t start = 0; start < n; start += FLAGS) {
    const uint64_t starts = run_starts(order, rows, start, n, width);
    for (int64_t i = 0, group = count - 1; to.inverse && i < om_least(FLAGS, n - start); i++)
      to.inverse[positions ? positions[start + i] : start + i] = group += starts >> i & 1;
    for (uint64_t bits = starts, group = count; to.counts && bits;)
      to.counts[group++] = start + take_lowest(&bits);
    if (!~starts) {
      memmove(to.values + count * width, rows + start * width, FLAGS * width * sizeof *rows);
      count += FLAGS;
    } else if (width == 1) {
      for (uint64_t bits = starts; bits;) to.values[count++] = rows[start + take_lowest(&bits)];
    } else {
      for (uint64_t bits = starts; bits; count++) {
        const int64_t row = start + take_lowest(&bits);
        memmove(to.values + count * width, rows + row * width, width * sizeof *rows);
      }
    }
  }
  for (int64_t group = 0; to.counts && group + 1 < count; group++)
    to.counts[group] = to.counts[group + 1] - to.counts[group];
  if (to.counts && count) to.counts[count - 1] = n - to.counts[count - 1];
  found->count = count;
}

// The slot of an element in a table of the keys from `low`. The limit matters only if another
// thread changes the row.
OM_MATH uint32_t slot_of(key value, key low, distance last) {
  return om_least((uint32_t)(value - low), last);
}

// The first element with a key of 0, which tells what sign a zero has.
static inline const T *first_zero(ordering order, const T *x, int64_t n) {
  const T *at = x;
  while (at < x + n - 1 && key_of(order, *at)) at++;
  return at;
}

// Keys in a range no longer than the row, as those of a long half-precision one are, are counted in
// a table. Leaves others alone.
static inline void tally_small_range(om_call *call, ordering order, const T *x, int64_t n,
                                     unique_result *found) {
  key keys[DEALT], low = HIGHEST_KEY, high = LOWEST_KEY;
  for (int64_t start = 0; start < n; start += DEALT) {
    const int64_t count = om_least(DEALT, n - start);
    key least = LOWEST_KEY, most = HIGHEST_KEY;
    make_keys(order, x + start, count, keys), tighten(keys, count, &least, &most);
    low = om_least(low, least), high = om_most(high, most);
    if ((distance)high - low >= (uint64_t)n) return;
  }
  const distance last = (distance)high - low;
  uint32_t *table = memset(scratch(uint32_t, last + 1), 0, (last + 1) * sizeof *table);
  for (int64_t i = 0; i < n; i++) table[slot_of(key_of(order, x[i]), low, last)]++;
  const bool has_nan = has_nans(order) && high == nan_key(order);
  for (int64_t slot = 0; slot <= (int64_t)last - has_nan; slot++) {
    if (!table[slot]) continue;
    const key value = low + slot;
    found->values[found->count] = element_of(order, value, value ? x : first_zero(order, x, n));
    if (found->counts) found->counts[found->count] = table[slot];
    table[slot] = found->count++;
  }
  for (int64_t i = 0; found->inverse && i < n; i++)
    found->inverse[i] = table[slot_of(key_of(order, x[i]), low, last)];
  for (int64_t i = 0; has_nan && i < n && found->count < n; i++) {
    if (!is_nan(order, x[i])) continue;
    if (found->inverse) found->inverse[i] = found->count;
    if (found->counts) found->counts[found->count] = 1;
    found->values[found->count++] = x[i];
  }
}

static inline void unique(om_call *call, ordering order, const T *x, int64_t n, int64_t width,
                          bool sorts, unique_result *found) {
  if (n && !width) { // all the rows are equal, and there may be too many to walk
    if (found->inverse) memset(found->inverse, 0, n * sizeof *found->inverse);
    if (found->counts) found->counts[0] = n;
    found->count = 1;
    return;
  }
  int64_t room[FEW], *positions = NULL;
  if (sorts && n) {
    if (width == 1 && (!has_nans(order) || (sizeof(T) == 2 && n >= LONG_ROW)))
      tally_small_range(call, order, x, n, found);
    if (found->count) return;
    positions = n <= FEW ? room : scratch(int64_t, n);
    if (width == 1)
      sort_row(call, order, x, n, found->values, positions);
    else
      sort_rows(call, order, x, n, width, found->values, positions);
    x = found->values;
  }
  if (!om_has_failed(call)) join_runs(order, x, positions, n, width, found);
}
