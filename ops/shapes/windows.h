// Adding overlapping windows back onto their axis, in double and a tile of the result at a time.
#pragma once

enum { TILE = 2048, LONG_WINDOW = 16, NARROW = 16 };

// Element j of window w in column c is `data[w * pitch + c * column_stride + j * stride]`.
typedef struct {
  const T *data;
  int64_t pitch, column_stride, stride, count, columns, size, step;
} window_view;

// The first window that starts at or after a position.
static inline int64_t first_window(window_view view, int64_t position) {
  return position <= 0 ? 0 : om_least(view.count, (position - 1) / view.step + 1);
}

OM_MATH void add_row(A *restrict sums, const T *from, int64_t stride, int64_t n) {
  if (stride == 1)
    for (int64_t i = 0; i < n; i++) sums[i] += from[i];
  else
    for (int64_t i = 0; i < n; i++) sums[i] += from[i * stride];
}

// For short windows and one column: the inner loop goes over the windows.
static inline void add_across_windows(window_view view, int64_t start, int64_t height, A *sums) {
  for (int64_t j = 0; j < view.size; j++) {
    const int64_t first = first_window(view, start - j);
    const int64_t n = first_window(view, start + height - j) - first;
    if (n <= 0) continue;
    const T *from = view.data + first * view.pitch + j * view.stride;
    A *to = sums + (first * view.step + j - start);
    if (view.step == 1)
      add_row(to, from, view.pitch, n);
    else
      for (int64_t w = 0; w < n; w++) to[w * view.step] += from[w * view.pitch];
  }
}

// For short windows and several columns: the inner loop goes over the columns.
OM_MATH void add_across_columns(window_view view, int64_t start, int64_t height, int64_t width,
                                A *sums) {
  const int64_t end = first_window(view, start + height);
  for (int64_t w = first_window(view, start - view.size + 1); w < end; w++) {
    const int64_t at = w * view.step - start, last = om_least(view.size, height - at);
    for (int64_t j = om_most(0, -at); j < last; j++)
      add_row(sums + (at + j) * width, view.data + w * view.pitch + j * view.stride,
              view.column_stride, width);
  }
}

// For long windows, with `sums` a column at a time. A vector load waits for earlier stores that it
// straddles, so windows that overlap closely are added by scalars, which `volatile` asks for.
static inline void add_along_windows(window_view view, int64_t start, int64_t height, int64_t width,
                                     A *sums) {
  const bool is_close = width == 1 && view.size < 64 && view.step < 8 && view.step < view.size;
  const int64_t end = first_window(view, start + height);
  for (int64_t w = first_window(view, start - view.size + 1); w < end; w++) {
    const int64_t at = w * view.step - start, first = om_most(0, -at);
    const T *window = view.data + w * view.pitch + first * view.stride;
    const int64_t n = om_least(view.size, height - at) - first;
    volatile A *scalars = sums + at + first;
    if (is_close)
#pragma GCC unroll 4
      for (int64_t j = 0; j < n; j++) scalars[j] += window[j * view.stride];
    else
      for (int64_t c = 0; c < width; c++)
        add_row(sums + c * height + at + first, window + c * view.column_stride, view.stride, n);
  }
}

// Writes positions `begin` up to `end`. Columns that are far apart are taken a few at a time, so
// that each window's cache lines last until they are used up.
static inline void add_windows(window_view view, int64_t begin, int64_t end, T *out) {
  const int64_t columns = view.columns;
  const bool is_long = view.size >= LONG_WINDOW && (columns == 1 || view.size > view.step);
  const int64_t widest = om_least(columns, is_long || view.column_stride >= 8 ? NARROW : TILE);
  const int64_t highest = om_least(TILE / 2, TILE / widest);
  for (int64_t start = begin; start < end; start += highest)
    for (int64_t column = 0; column < columns; column += widest) {
      const int64_t height = om_least(highest, end - start),
                    width = om_least(widest, columns - column);
      window_view part = view;
      part.data += column * view.column_stride;
      A sums[TILE];
      memset(sums, 0, height * width * sizeof *sums);
      if (is_long)
        add_along_windows(part, start, height, width, sums);
      else if (width == 1)
        add_across_windows(part, start, height, sums);
      else if (width == NARROW)
        add_across_columns(part, start, height, NARROW, sums);
      else
        add_across_columns(part, start, height, width, sums);
      T *to = out + start * columns + column;
      if (width == columns && (width == 1 || !is_long))
        for (int64_t i = 0; i < height * width; i++) to[i] = sums[i];
      else
        for (int64_t r = 0; r < height; r++)
          for (int64_t c = 0; c < width; c++)
            to[r * columns + c] = sums[is_long ? c * height + r : r * width + c];
    }
}
