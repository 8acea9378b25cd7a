// Sampling a volume at a grid's coordinates, and the gradients of that.
//
// For a block of points, each axis gets its taps, weights and slopes once, in vectorised loops; the
// channels then share them. The entry has `mode` and `padding_mode`, whose constants are used here.
// Coordinates are worked out in double, so that a large input does not blur the weights.
#pragma once

#include "../common/widest_vectors.h"

// Fewer points of float64, to keep the tables small beside a thread's stack.
enum { POINTS = 256 / sizeof(T), CHANNELS = 64, MOST_TAPS = 4, MOST_TERMS = 16 };

typedef struct {
  int rank, mode, padding;
  bool align_corners;
  int64_t sizes[3]; // in the grid's order: width, height, depth
} sampler;

// A position of -1 is not read: it is outside the input, where everything is 0, or has no effect.
typedef struct {
  A position[MOST_TAPS][POINTS];
  T weight[MOST_TAPS][POINTS], slope[MOST_TAPS][POINTS];
} axis_taps;

typedef struct {
  int count;
  int64_t offset[MOST_TERMS][POINTS];
  T weight[MOST_TERMS][POINTS], slope[3][MOST_TERMS][POINTS];
} terms;

// Brings coordinates inside the input as the padding mode says, and scales `slope` to match.
static inline void apply_padding(const sampler *s, A size, A *restrict x, A *restrict slope) {
  const A low = s->align_corners ? 0 : -0.5, span = s->align_corners ? size - 1 : size;
  for (int i = 0; s->padding == padding_mode_reflection && i < POINTS; i++) {
    const A distance = fabs(x[i] - low), period = 2 * span;
    const A phase = distance - period * floor(distance / period);
    const bool is_back = phase >= span;
    slope[i] = is_back != (x[i] < low) ? -slope[i] : slope[i];
    x[i] = span > 0 ? low + (is_back ? period - phase : phase) : 0;
  }
  for (int i = 0; s->padding != padding_mode_zeros && i < POINTS; i++) {
    slope[i] = ((x[i] > 0) & (x[i] < size - 1)) ? slope[i] : 0;
    x[i] = x[i] > 0 ? x[i] < size - 1 ? x[i] : size - 1 : 0;
  }
}

static inline int taps_along(const sampler *s, int axis, const T *grid, int64_t n, bool sloped,
                             axis_taps *taps) {
  const A size = s->sizes[axis], scale = (s->align_corners ? size - 1 : size) / 2, a = -0.75;
  A x[POINTS] = {0}, slope[POINTS], ignored[POINTS] = {0};
  for (int64_t i = 0; i < n; i++) x[i] = grid[i * s->rank + axis];
  for (int i = 0; i < POINTS; i++)
    x[i] = (x[i] + 1) * scale - (s->align_corners ? 0 : 0.5), slope[i] = scale;
  if (s->mode != mode_bicubic) apply_padding(s, size, x, slope);
  for (int i = 0; i < POINTS; i++) // further out, neighbouring taps could not be told apart
    x[i] = x[i] > 0x1p50 ? 0x1p50 : x[i] < -0x1p50 ? -0x1p50 : x[i];
  const int count = s->mode == mode_bicubic ? 4 : s->mode == mode_bilinear ? 2 : 1;
  for (int t = 0; t < count; t++) {
    A *restrict position = taps->position[t];
    T *restrict weight = taps->weight[t], *restrict derivative = taps->slope[t];
    const A side = t < count / 2 ? 1 : -1;
    const int offset = t + 1 - count / 2;
    for (int i = 0; count == 1 && i < POINTS; i++)
      position[i] = rint(x[i]), weight[i] = 1, derivative[i] = 0;
    for (int i = 0; count > 1 && i < POINTS; i++) {
      position[i] = floor(x[i]) + offset;
      const A d = side * (x[i] - position[i]);
      const A near = ((a + 2) * d - (a + 3)) * d * d + 1, far = (((d - 5) * d + 8) * d - 4) * a;
      const A near_derivative = (3 * (a + 2) * d - 2 * (a + 3)) * d,
              far_derivative = ((3 * d - 10) * d + 8) * a;
      weight[i] = count == 2 ? 1 - d : t % 3 ? near : far;
      derivative[i] = side * slope[i] *
                      (count == 2 ? -1
                       : t % 3    ? near_derivative
                                  : far_derivative);
    }
    if (s->mode == mode_bicubic) apply_padding(s, size, position, ignored);
    for (int i = 0; i < POINTS; i++) {
      const bool matters = (weight[i] != 0) | (sloped & (derivative[i] != 0));
      position[i] = (matters & (position[i] >= 0) & (position[i] < size)) ? position[i] : -1;
    }
  }
  return count;
}

OM_MATH void start_terms(terms *all) {
  all->count = 1;
  for (int i = 0; i < POINTS; i++) all->offset[0][i] = 0, all->weight[0][i] = 1;
}

// Adds an axis: a term for each combination of its taps with the terms so far.
OM_MATH void multiply_out(terms *all, const axis_taps *taps, int count, int axis, int64_t stride,
                          bool sloped) {
  for (int t = count - 1; t >= 0; t--) {
    int64_t step[POINTS];
    for (int i = 0; i < POINTS; i++) step[i] = (int32_t)taps->position[t][i] * stride;
    for (int old = 0; old < all->count; old++) {
      const int term = t * all->count + old;
      for (int d = 0; sloped && d <= axis; d++)
        OM_LANES for (int i = 0; i < POINTS; i++) all->slope[d][term][i] =
            d == axis ? all->weight[old][i] * taps->slope[t][i]
                      : all->slope[d][old][i] * taps->weight[t][i];
      OM_LANES for (int i = 0; i < POINTS; i++) {
        all->weight[term][i] = all->weight[old][i] * taps->weight[t][i];
        all->offset[term][i] =
            (all->offset[old][i] | step[i]) < 0 ? -1 : all->offset[old][i] + step[i];
      }
    }
  }
  all->count *= count;
}

static inline void terms_of(const sampler *s, const T *grid, int64_t n, bool sloped, terms *all) {
  start_terms(all);
  int64_t stride = 1;
  for (int axis = 0; axis < s->rank; stride *= s->sizes[axis++]) {
    axis_taps taps;
    const int count = taps_along(s, axis, grid, n, sloped, &taps);
    multiply_out(all, &taps, count, axis, stride, sloped);
  }
}

// One sample of the input, with the elements between its channels and between its positions.
typedef struct {
  const T *data;
  int64_t channels, channel_step, pitch;
} image;

OM_MATH void sample_plane(const terms *all, const int count, const T *restrict plane, int64_t pitch,
                          T *restrict out, int64_t n) {
  for (int64_t i = 0; i < n; i++) {
    T sum = 0;
    for (int t = 0; t < count; t++)
      if (all->offset[t][i] >= 0) sum += all->weight[t][i] * plane[all->offset[t][i] * pitch];
    out[i] = sum;
  }
}

// Adjacent channels of one point. The last vector overlaps the one before it.
static inline void sample_channels(const terms *all, int64_t i, const T *input, int64_t pitch,
                                   T *out, int64_t width) {
  const T *rows[MOST_TERMS];
  T weights[MOST_TERMS];
  int inside = 0;
  for (int t = 0; t < all->count; inside += all->offset[t++][i] >= 0)
    rows[inside] = input + om_most(0, all->offset[t][i]) * pitch,
    weights[inside] = all->weight[t][i];
  for (int64_t next = 0; next < width; next += LANES) {
    const int64_t at = om_least(next, width - LANES);
    vector sum = {0};
    for (int t = 0; t < inside; t++) sum += weights[t] * load(rows[t] + at);
    store(out + at, sum);
  }
}

// With the channels last, vectors run along them, and a tile is then turned into the planes.
static inline void sample_tiles(om_call *call, const terms *all, image from, T *out, int64_t points,
                                int64_t n) {
  _Alignas(64) T tile[POINTS][CHANNELS + LANES];
  for (int64_t c = 0, width; c < from.channels; c += width) {
    width = from.channels - c < CHANNELS + LANES ? from.channels - c : CHANNELS;
    for (int64_t i = 0; i < n; i++)
      sample_channels(all, i, from.data + c, from.pitch, tile[i], width);
    const int64_t shape[] = {width, n}, turned[] = {sizeof(T), sizeof *tile};
    const int64_t planes[] = {points * sizeof(T), sizeof(T)};
    om_copy(call, &(om_tensor){(char *)(out + c * points), OM_T, 2, shape, planes},
            &(om_tensor){(char *)tile, OM_T, 2, shape, turned});
  }
}

// Points `begin` to `end` of `points`, in each channel.
static inline void grid_sample(om_call *call, const sampler *s, image from, const T *grid, T *out,
                               int64_t points, int64_t begin, int64_t end) {
  const bool has_vectors = from.channel_step == 1 && from.channels >= LANES;
  terms all;
  for (int64_t at = begin; at < end; at += POINTS) {
    const int64_t n = om_least(POINTS, end - at);
    terms_of(s, grid + at * s->rank, n, false, &all);
    if (has_vectors) sample_tiles(call, &all, from, out + at, points, n);
    for (int64_t c = 0; !has_vectors && c < from.channels; c++) {
      const T *plane = from.data + c * from.channel_step;
      if (all.count == 4)
        sample_plane(&all, 4, plane, from.pitch, out + c * points + at, n);
      else
        sample_plane(&all, all.count, plane, from.pitch, out + c * points + at, n);
    }
  }
}

// One term's part of the gradients of a plane and of the term's weights.
OM_MATH void spread_term(const terms *all, int t, int64_t n, const T *restrict grad,
                         const T *restrict plane, A *restrict totals, A *restrict grad_weights,
                         bool has_zeros) {
  for (int64_t i = 0; i < n; i++) {
    const int64_t at = all->offset[t][i];
    if (at < 0) continue;
    if (!has_zeros || all->weight[t][i] != 0) totals[at] += all->weight[t][i] * grad[i];
    grad_weights[i] += plane[at] * grad[i];
  }
}

static inline void grid_sample_backward(om_call *call, const sampler *s, const T *grad,
                                        const T *input, int64_t channels, int64_t size,
                                        const T *grid, int64_t points, T *grad_input,
                                        T *grad_grid) {
  terms all;
  A *totals = memset(scratch(A, channels * size), 0, channels * size * sizeof(A));
  for (int64_t at = 0; at < points; at += POINTS) {
    const int64_t n = om_least(POINTS, points - at);
    A grad_weights[MOST_TERMS][POINTS] = {0};
    terms_of(s, grid + at * s->rank, n, true, &all);
    int has_zeros = 0;
    for (int t = 0; t < all.count; t++)
      for (int64_t i = 0; i < n; i++) has_zeros |= all.weight[t][i] == 0;
    for (int64_t c = 0; c < channels; c++) {
      for (int t = 0; t < all.count; t++) {
        const T *row = grad + c * points + at, *plane = input + c * size;
        has_zeros ? spread_term(&all, t, n, row, plane, totals + c * size, grad_weights[t], true)
                  : spread_term(&all, t, n, row, plane, totals + c * size, grad_weights[t], false);
      }
    }
    for (int64_t i = 0; i < n; i++)
      for (int axis = 0; axis < s->rank; axis++) {
        A sum = 0;
        for (int t = 0; t < all.count; t++)
          sum += om_select_f64(all.slope[axis][t][i] == 0, 0,
                               all.slope[axis][t][i] * grad_weights[t][i]);
        grad_grid[(at + i) * s->rank + axis] = sum;
      }
  }
  for (int64_t i = 0; i < channels * size; i++) grad_input[i] = totals[i];
}

static inline sampler sampler_of(const int64_t *space, int rank, int mode, int padding,
                                 bool align_corners) {
  sampler s = {rank, mode, padding, align_corners, {0}};
  for (int axis = 0; axis < rank; axis++) s.sizes[axis] = space[rank - 1 - axis];
  return s;
}
