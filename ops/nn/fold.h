// Adds each tap's plane of terms into an image, where that tap of each window falls.
#pragma once

// The first of `count` places, `stride` apart from `first`, that is at `edge` or beyond it.
static inline int64_t first_beyond(int64_t edge, int64_t first, int64_t stride, int64_t count) {
  return edge <= first ? 0 : om_least(om_pieces(edge - first, stride), count);
}

// `window` has the kernel size, stride, padding and dilation of each of the two axes.
static inline void fold(const T *terms, const int64_t *places, const int64_t *window,
                        int64_t height, int64_t width, T *image) {
  const int64_t *down = window, *across = window + 4, stride = across[1];
  memset(image, 0, height * width * sizeof(T));
  for (int64_t i = 0; i < down[0]; i++)
    for (int64_t j = 0; j < across[0]; j++, terms += places[0] * places[1]) {
      const int64_t top = i * down[3] - down[2], left = j * across[3] - across[2];
      const int64_t begin = first_beyond(0, left, stride, places[1]);
      const int64_t count = first_beyond(width, left, stride, places[1]) - begin;
      const int64_t end = count ? first_beyond(height, top, down[1], places[0]) : 0;
      for (int64_t y = first_beyond(0, top, down[1], places[0]); y < end; y++) {
        T *to = image + (top + y * down[1]) * width + left + begin * stride;
        const T *from = terms + y * places[1] + begin;
        if (stride == 1)
          OM_LANES for (int64_t x = 0; x < count; x++) to[x] += from[x];
        else
          OM_WHOLE_VECTORS for (int64_t x = 0; x < count; x++) to[x * stride] += from[x];
      }
    }
}
