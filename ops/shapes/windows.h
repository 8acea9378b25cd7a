// Adding overlapping windows back onto their axis, in double and a tile of positions at a time.
#pragma once

enum { TILE = 1024, SHORT_WINDOW = 16 };

// The windows, `step` apart, that start at or after `low` are those from this one on.
static inline int64_t first_window(int64_t low, int64_t step, int64_t count) {
  return low <= 0 ? 0 : om_least(count, (low - 1) / step + 1);
}

// Element j of window w in column c is `data[w * pitch + c * column_stride + j * stride]`.
typedef struct {
  const T *data;
  int64_t pitch, column_stride, stride, count, columns, size, step;
} window_view;

OM_MATH void add_row(A *restrict sums, const T *from, int64_t stride, int64_t width) {
  if (stride == 1)
    for (int64_t c = 0; c < width; c++) sums[c] += from[c];
  else
    for (int64_t c = 0; c < width; c++) sums[c] += from[c * stride];
}

// Adds what falls on positions `start` up to `stop`, for the first `width` columns.
OM_MATH void add_tile(window_view view, int64_t start, int64_t stop, int64_t width, A *sums) {
  const int64_t count = view.count, step = view.step;
  if (view.size < SHORT_WINDOW && width == 1) {
    for (int64_t j = 0; j < view.size; j++) {
      const int64_t last = first_window(stop - j, step, count);
      for (int64_t w = first_window(start - j, step, count); w < last; w++)
        sums[w * step + j - start] += view.data[w * view.pitch + j * view.stride];
    }
    return;
  }
  // Windows that overlap are not added in turn, since each load would wait for the last's stores.
  const int64_t period = width == 1 ? om_least(32, (view.size - 1) / step + 1) : 1;
  const int64_t begin = first_window(start - view.size + 1, step, count);
  const int64_t end = first_window(stop, step, count);
  for (int64_t phase = 0; phase < period; phase++)
    for (int64_t w = begin + phase; w < end; w += period) {
      const int64_t at = w * step - start, first = om_most(0, -at);
      const int64_t last = om_least(view.size, stop - start - at);
      const T *window = view.data + w * view.pitch;
      if (width == 1)
        add_row(sums + (at + first), window + first * view.stride, view.stride, last - first);
      else
        for (int64_t j = first; j < last; j++)
          add_row(sums + (at + j) * width, window + j * view.stride, view.column_stride, width);
    }
}

// Writes positions `begin` up to `end`.
static inline void add_windows(window_view view, int64_t begin, int64_t end, T *out) {
  const int64_t columns = view.columns, height = om_most(1, TILE / columns);
  for (int64_t start = begin; start < end; start += height)
    for (int64_t column = 0; column < columns; column += TILE) {
      const int64_t stop = om_least(end, start + height), width = om_least(TILE, columns - column);
      const int64_t size = (stop - start) * width;
      window_view part = view;
      part.data += column * view.column_stride;
      A sums[TILE];
      memset(sums, 0, size * sizeof *sums);
      if (width == 1)
        add_tile(part, start, stop, 1, sums);
      else
        add_tile(part, start, stop, width, sums);
      for (int64_t i = 0; i < size; i++) out[start * columns + column + i] = sums[i];
    }
}
