// Running maxima and minima down the middle axis of an (n, m) block, and where each is.
#pragma once

#include "strips.h"

enum { FEW_COLUMNS = 8, BAND = 128 };

OM_MATH bool replaces(bool largest, T x, T best) {
  return (largest ? x >= best : x <= best) | (x != x);
}

// Goes on with one column from row `first`, which follows those already done, up to row `end`.
OM_MATH void extend_column(bool largest, const T *x, T *values, int64_t *indices, int64_t first,
                           int64_t end, int64_t m) {
  T best = first ? values[(first - 1) * m] : x[0];
  for (int64_t i = first, place = first ? indices[(first - 1) * m] : 0; i < end; i++) {
    const T next = x[i * m];
    const bool is_worse = largest ? next < best : next > best; // one test settles most
    if (!is_worse && replaces(largest, next, best)) best = next, place = i;
    values[i * m] = best, indices[i * m] = place;
  }
}

OM_MATH void cumulative_extreme(bool largest, const T *x, T *values, int64_t *indices, int64_t n,
                                int64_t m, int64_t begin, int64_t end) {
  if (m == 1) return extend_column(largest, x, values, indices, 0, n, 1);
  begin = strip_edge(begin, m), end = strip_edge(end, m);
  if (m < FEW_COLUMNS && n > BAND) { // each row would wait for the stores of the one before
    for (int64_t first = 0; first < n; first += BAND)
      for (int64_t j = begin; j < end; j++)
        extend_column(largest, x + j, values + j, indices + j, first, om_least(first + BAND, n), m);
    return;
  }
  for (int64_t j = begin; j < end; j++) values[j] = x[j], indices[j] = 0;
  for (int64_t i = 1; i < n && begin < end; i++)
    OM_LANES for (int64_t at = i * m + begin; at < i * m + end; at++) {
      const T next = x[at], best = values[at - m];
      const int64_t place = indices[at - m];
      values[at] = replaces(largest, next, best) ? next : best;
      indices[at] = replaces(largest, next, best) ? i : place;
    }
}
