// Partial derivatives of a sampled volume by the grid's coordinates, and their transposes. They
// have the taps of grid.h, with each axis's weights differentiated as often as `orders` says.
#pragma once

#include "grid.h"

// The second or third derivative of the bicubic weights. A tap counts here even where its weight
// and its slope are both 0.
static inline void curved_taps(const sampler *s, int axis, int64_t order, const T *grid, int64_t n,
                               axis_taps *taps) {
  const A size = s->sizes[axis], scale = (s->align_corners ? size - 1 : size) / 2, a = -0.75;
  A ignored[POINTS] = {0};
  for (int t = 0; t < 4; t++) {
    const A side = t < 2 ? 1 : -1, cube = t % 3 ? a + 2 : a, square = t % 3 ? -(a + 3) : -5 * a;
    for (int i = 0; i < POINTS; i++) {
      A x = ((i < n ? (A)grid[i * s->rank + axis] : 0) + 1) * scale - (s->align_corners ? 0 : 0.5);
      x = x > 0x1p50 ? 0x1p50 : x < -0x1p50 ? -0x1p50 : x;
      taps->position[t][i] = floor(x) + (t - 1);
      const A d = side * (x - taps->position[t][i]);
      taps->weight[t][i] =
          scale * scale * (order == 2 ? 6 * cube * d + 2 * square : 6 * cube * side * scale);
    }
    apply_padding(s, size, taps->position[t], ignored);
  }
}

// Gives how many taps there are: none if the order is above the degree of the weights.
static inline int derivative_taps(const sampler *s, int axis, int64_t order, const T *grid,
                                  int64_t n, axis_taps *taps) {
  if (order > (s->mode == mode_bicubic ? 3 : s->mode == mode_bilinear)) return 0;
  if (order > 1) return curved_taps(s, axis, order, grid, n, taps), 4;
  const int count = taps_along(s, axis, grid, n, order, taps);
  if (order) memcpy(taps->weight, taps->slope, count * sizeof *taps->slope);
  return count;
}

static inline void derivative_terms(const sampler *s, const int64_t *orders, const T *grid,
                                    int64_t n, terms *all) {
  start_terms(all);
  int64_t stride = 1;
  for (int axis = 0; axis < s->rank; stride *= s->sizes[axis++]) {
    axis_taps taps;
    const int count = derivative_taps(s, axis, orders[axis], grid, n, &taps);
    for (int t = 0; t < count; t++)
      for (int i = 0; i < POINTS; i++) {
        const A at = taps.position[t][i];
        taps.position[t][i] = taps.weight[t][i] != 0 && at >= 0 && at < s->sizes[axis] ? at : -1;
      }
    multiply_out(all, &taps, count, axis, stride, false);
  }
}

// Points `begin` to `end` of `points`, in each channel.
static inline void grid_derivative(const sampler *s, const int64_t *orders, image from,
                                   const T *grid, T *out, int64_t points, int64_t begin,
                                   int64_t end) {
  terms all;
  for (int64_t at = begin; at < end; at += POINTS) {
    const int64_t n = om_least(POINTS, end - at);
    derivative_terms(s, orders, grid + at * s->rank, n, &all);
    for (int64_t c = 0; c < from.channels; c++)
      sample_plane(&all, all.count, from.data + c * from.channel_step, from.pitch,
                   out + c * points + at, n);
  }
}

static inline void grid_derivative_backward(om_call *call, const sampler *s, const int64_t *orders,
                                            const T *grad, int64_t channels, int64_t size,
                                            const T *grid, int64_t points, T *grad_input) {
  terms all;
  A *totals = memset(scratch(A, channels * size), 0, channels * size * sizeof(A));
  for (int64_t at = 0; at < points; at += POINTS) {
    const int64_t n = om_least(POINTS, points - at);
    derivative_terms(s, orders, grid + at * s->rank, n, &all);
    for (int64_t c = 0; c < channels; c++)
      for (int t = 0; t < all.count; t++)
        for (int64_t i = 0; i < n; i++)
          if (all.offset[t][i] >= 0)
            totals[c * size + all.offset[t][i]] += all.weight[t][i] * grad[c * points + at + i];
  }
  for (int64_t i = 0; i < channels * size; i++) grad_input[i] = totals[i];
}
