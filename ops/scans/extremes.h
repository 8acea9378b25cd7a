// Running maxima and minima down the middle axis of an (n, m) block, and where each is.
#pragma once

#include "strips.h"

OM_MATH bool replaces(bool largest, T x, T best) {
  return (largest ? x >= best : x <= best) | (x != x);
}

OM_MATH void cumulative_extreme(bool largest, const T *x, T *values, int64_t *indices, int64_t n,
                                int64_t m, int64_t begin, int64_t end) {
  if (m == 1) {
    T best = x[0];
    for (int64_t i = 0, place = 0; i < n; i++) {
      const bool is_worse = largest ? x[i] < best : x[i] > best; // one test settles most
      if (!is_worse && replaces(largest, x[i], best)) best = x[i], place = i;
      values[i] = best, indices[i] = place;
    }
    return;
  }
  begin = strip_edge(begin, m), end = strip_edge(end, m);
  for (int64_t j = begin; j < end; j++) values[j] = x[j], indices[j] = 0;
  for (int64_t i = 1; i < n && begin < end; i++)
    OM_LANES for (int64_t at = i * m + begin; at < i * m + end; at++) {
      const T next = x[at], best = values[at - m];
      const int64_t place = indices[at - m];
      values[at] = replaces(largest, next, best) ? next : best;
      indices[at] = replaces(largest, next, best) ? i : place;
    }
}
