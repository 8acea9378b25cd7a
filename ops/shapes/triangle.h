// One row of a matrix with a triangle zeroed.
#pragma once

// The first column of row `i` that is on or above this diagonal, among `m`.
static inline int64_t diagonal_column(int64_t i, int64_t diagonal, int64_t m) {
  return om_most(0, om_least(m, i + om_least(diagonal, m)));
}

// Keeps columns `begin` up to `end`. Only those are read, unless the row is short.
static inline void keep_columns(T *restrict to, const T *restrict from, int64_t m, int64_t begin,
                                int64_t end) {
  if (m < 32) {
    for (int j = 0; j < (int)m; j++) to[j] = from[j] & -(T)((j >= (int)begin) & (j < (int)end));
    return;
  }
  if (begin) memset(to, 0, begin * sizeof *to);
  memcpy(to + begin, from + begin, (end - begin) * sizeof *to);
  if (end < m) memset(to + end, 0, (m - end) * sizeof *to);
}
