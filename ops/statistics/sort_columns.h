// Sorts the columns of a table, a vector of them at a time, with Batcher's merge exchange. That
// takes n log^2 n / 4 steps with no branch. NaN is counted, sorted as infinity, and put back.
#pragma once

#include "../common/widest_vectors.h"

#include "../common/vector.h"

// Equal elements are kept apart, so that each zero keeps its sign.
OM_MATH void order_pair(vector *first, vector *second) {
  const vector a = *first, b = *second;
  *first = smaller(b, a), *second = larger(a, b);
}

static inline void merge_exchange(vector *rows, int64_t n) {
  int64_t top = 1;
  while (2 * top < n) top *= 2;
  for (int64_t run = top; run; run /= 2)
    for (int64_t q = top, start = 0, distance = run;; distance = q - run, q /= 2, start = run) {
      // Every other run of positions, from `start`.
      for (int64_t i = start; i < n - distance; i = (((i | run) + 1) & ~run) | start)
        order_pair(rows + i, rows + i + distance);
      if (q == run) break;
    }
}

// Columns `begin` up to `end` of n rows of m.
static inline void sort_columns(om_call *call, const T *x, int64_t n, int64_t m, int64_t begin,
                                int64_t end, T *out) {
  vector *rows = scratch(vector, n);
  for (int64_t next = begin; next < end; next += LANES) {
    const int64_t first = om_most(0, om_least(next, m - LANES)), last = om_least(next + LANES, end);
    lane_mask numbers = {0};
    for (int64_t i = 0; i < n; i++) {
      vector row = {0};
      if (i * m + first + LANES <= n * m) // lanes past a short row are sorted, and dropped
        row = load(x + i * m + first);
      else
        memcpy(&row, x + i * m, m * sizeof(T));
      numbers -= row == row, rows[i] = smaller(row, splat(INFINITY));
    }
    merge_exchange(rows, n);
    for (int64_t i = 0; i < n; i++) {
      const vector row = (vector)((lane_mask)rows[i] | (numbers <= (lane_bits)i));
      if (last - next == LANES)
        store(out + i * m + next, row);
      else
        for (int64_t j = next; j < last; j++) out[i * m + j] = row[j - first];
    }
  }
}
