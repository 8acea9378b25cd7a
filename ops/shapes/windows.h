// Adding overlapping windows back onto their axis, in double and a tile of positions at a time.
#pragma once

enum { TILE = 512, SHORT_WINDOW = 16 };

// The windows, `step` apart, that start at or after `low` are those from this one on.
static inline int64_t first_window(int64_t low, int64_t step, int64_t count) {
  return low <= 0 ? 0 : om_least(count, (low - 1) / step + 1);
}

// Writes positions `begin` up to `end`. Element j of window w is `windows[w * pitch + j * stride]`.
static inline void add_windows(const T *windows, int64_t pitch, int64_t stride, int64_t count,
                               int64_t size, int64_t step, int64_t begin, int64_t end, T *out) {
  for (int64_t start = begin; start < end; start += TILE) {
    const int64_t stop = om_least(end, start + TILE);
    A sums[TILE];
    memset(sums, 0, (stop - start) * sizeof *sums);
    if (size < SHORT_WINDOW) {
      for (int64_t j = 0; j < size; j++) {
        const int64_t last = first_window(stop - j, step, count);
        for (int64_t w = first_window(start - j, step, count); w < last; w++)
          sums[w * step + j - start] += windows[w * pitch + j * stride];
      }
    } else {
      const int64_t last = first_window(stop, step, count);
      for (int64_t w = first_window(start - size + 1, step, count); w < last; w++) {
        const int64_t at = w * step, most = om_least(size, stop - at);
        for (int64_t j = om_most(0, start - at); j < most; j++)
          sums[at + j - start] += windows[w * pitch + j * stride];
      }
    }
    for (int64_t i = start; i < stop; i++) out[i] = sums[i - start];
  }
}
