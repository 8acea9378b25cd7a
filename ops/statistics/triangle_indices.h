// The coordinates of a triangle of a matrix, in row-major order.
#pragma once

// Row `first + i` has the columns from `begin + i` up to `end + i`, as far as those exist. Each of
// these rows has some, and they have `count` in all.
static inline void triangle_indices(int64_t first, int64_t begin, int64_t end, int64_t columns,
                                    int64_t count, T *restrict out) {
  for (int64_t done = 0, row = first; done < count; row++, begin++, end += end < columns) {
    const int64_t low = om_most(begin, 0), length = end - low;
    for (int64_t j = 0; j < length; j++) out[done + j] = row;
    for (int64_t j = 0; j < length; j++) out[count + done + j] = low + j;
    done += length;
  }
}
