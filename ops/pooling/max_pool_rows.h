// The maxima of one row of windows. Vectors run along the width, or along the channels where those
// are last. Of equal maxima the first is taken, and of NaNs the last.
#pragma once

#include "../common/vector_type.h"
#include "window.h"

#define LOWEST                                                                                     \
  (OM_IS_FLOATING ? (T) - INFINITY : (T) - 1 > 0 ? (T)0 : (T)(INT64_MIN >> (64 - 8 * sizeof(T))))

typedef struct {
  int64_t first, count; // positions `dilation` apart
} span;

// In elements: the most of a row of results that is pooled at once, and the least that is worth
// converting by itself.
enum { SECTION = 4096, LONG_RUN = 256 };

typedef struct {
  const T *input;
  T *values;
  int64_t *indices;                 // within the volume; NULL if they are not wanted
  const T *grad_output;             // for the gradient, which is then written to `values`
  const om_tensor *source, *target; // in place of `input` and `values`, to be converted in parts
  const int64_t *from, *to;
  window windows[AXES];
  span *spans[AXES]; // but for the last axis of a regular pool, which has no need of them
  span inside;       // the results in a row whose windows do not overhang it, if `by_columns`
  int64_t rows, tasks;
  bool is_regular, is_adaptive, by_columns;
} pooling;

// Some of each row's results.
typedef struct {
  int64_t begin, count;
  int64_t low, high; // the positions that they read
  T *converted;      // room for those, if the input needs it
} section;

static inline section section_at(const pooling *job, int64_t begin) {
  const window w = job->windows[2];
  const int64_t count = om_least(om_pieces(SECTION, job->to[4]), job->to[3] - begin);
  if (!job->source) return (section){begin, count, 0, job->from[3], NULL};
  int64_t low = begin * w.stride - w.padding;
  int64_t high = low + (count - 1) * w.stride + (w.kernel - 1) * w.dilation + 1;
  if (job->is_adaptive) {
    const span *spans = job->spans[2] + begin;
    low = spans->first, high = spans[count - 1].first + spans[count - 1].count;
  }
  return (section){begin, count, om_most(low, 0), om_least(high, job->from[3]), NULL};
}

// Room for the input that any section reads of a row, or NULL if it is read in place.
static inline T *room_for_sections(om_call *call, const pooling *job) {
  int64_t widest = 0;
  for (int64_t begin = 0; job->source && begin < job->to[3];) {
    const section part = section_at(job, begin);
    widest = om_most(widest, part.high - part.low), begin += part.count;
  }
  return widest ? (call->runtime->scratch)(call, widest * job->from[4], sizeof(T)) : NULL;
}

// Of the positions `dilation` apart from `begin`, the first that is not padding.
static inline int64_t first_inside(int64_t begin, int64_t dilation) {
  return begin < 0 ? begin + om_pieces(-begin, dilation) * dilation : begin;
}

// The taps of the window from `begin` that are among `size` positions. There may be none.
static inline span span_inside(window w, int64_t begin, int64_t size) {
  const int64_t end = om_least(begin + (w.kernel - 1) * w.dilation + 1, size);
  const int64_t first = first_inside(begin, w.dilation), length = om_most(0, end - first);
  return (span){first, w.dilation == 1 || !length ? length : om_pieces(length, w.dilation)};
}

// Compares row[i * step], at position `at + i * advance`, with result i.
OM_MATH void update_maxima(const T *restrict row, int64_t step, int64_t n, T *restrict best,
                           int64_t *restrict where, int64_t at, int64_t advance) {
  for (int64_t i = 0; i < n; i++) {
    const T x = row[i * step];
    const bool wins = (x > best[i]) | (x != x);
    best[i] = wins ? x : best[i];
    if (where) where[i] = wins ? at + i * advance : where[i];
  }
}

OM_MATH void update_row_maxima(const pooling *job, section part, const T *row, int64_t at, T *best,
                               int64_t *where) {
  const window w = job->windows[2];
  const span *spans = job->spans[2] + (job->is_regular ? 0 : part.begin);
  const int64_t n = part.count, width = job->from[3], channels = job->from[4];
  for (int64_t k = 0; job->is_regular && k < w.kernel; k++) {
    const int64_t shift = part.begin * w.stride + k * w.dilation - w.padding;
    int64_t begin = 0, end = n;
    while (begin < end && begin * w.stride + shift < 0) begin++;
    while (end > begin && (end - 1) * w.stride + shift >= width) end--;
    const int64_t x = begin * w.stride + shift;
    int64_t *places = where ? where + begin : NULL;
    if (w.stride == 1)
      update_maxima(row + x, 1, end - begin, best + begin, places, at + x, 1);
    else if (w.stride == 2)
      update_maxima(row + x, 2, end - begin, best + begin, places, at + x, 2);
    else
      update_maxima(row + x, w.stride, end - begin, best + begin, places, at + x, w.stride);
  }
  for (int64_t o = 0; !job->is_regular && channels == 1 && o < n; o++) {
    const span across = spans[o];
    T top = best[o];
    int64_t place = where ? where[o] : 0;
    int unordered = 0; // kept apart, so that the comparisons need no branch
    for (int64_t k = 0, x = across.first; k < across.count; k++, x += w.dilation) {
      place += (at + x - place) & -(int64_t)(row[x] > top);
      top = row[x] > top ? row[x] : top;
      unordered |= row[x] != row[x];
    }
    for (int64_t k = 0, x = across.first; unordered && k < across.count; k++, x += w.dilation)
      if (row[x] != row[x]) top = row[x], place = at + x;
    best[o] = top;
    if (where) where[o] = place;
  }
  for (int64_t o = 0; channels > 1 && o < n; o++) {
    const span across = spans[o];
    for (int64_t k = 0, x = across.first; k < across.count; k++, x += w.dilation)
      update_maxima(row + x * channels, 1, channels, best + o * channels,
                    where ? where + o * channels : NULL, at + x, 0);
  }
}

typedef __typeof__(_Generic((char (*)[sizeof(T)])0,
                       char (*)[8]: (int64_t)0,
                       default: (int32_t)0)) lane_index;
typedef lane_index lane_indices __attribute__((vector_size(sizeof(vector))));

// Elements that are 0, 1 or 2 apart. Nothing past the last of them is read.
OM_MATH vector load_spaced(const T *from, const int spacing) {
  if (spacing == 0) return splat(*from);
  const vector low = load(from);
  if (spacing == 1) return low;
  const vector high = load(from + LANES - 1);
#if defined(__clang__)
  vector picked;
  for (int l = 0; l < LANES; l++) picked[l] = l < LANES / 2 ? low[2 * l] : high[2 * l + 1 - LANES];
  return picked;
#else
  __auto_type picks = low != high; // for its type: integers as wide as T
  _Pragma("GCC unroll 32") for (int l = 0; l < LANES; l++) picks[l] = 2 * l + (l >= LANES / 2);
  return __builtin_shuffle(low, high, picks);
#endif
}

// A window for each lane, which meets all its taps in registers. `counts` has the taps along each
// axis. `place` gets how many positions each maximum is past its window's first.
OM_MATH vector window_maxima(const pooling *job, const T *first, const int spacing,
                             int64_t channels, const int64_t counts[AXES], lane_indices *place) {
  const int64_t *from = job->from;
  const int64_t steps[] = {job->windows[0].dilation * from[2] * from[3],
                           job->windows[1].dilation * from[3], job->windows[2].dilation};
  vector top = load_spaced(first, spacing);
  *place = (lane_indices){0};
  for (int64_t s = 0; s < counts[0]; s++)
    for (int64_t t = 0; t < counts[1]; t++)
      for (int64_t k = 0, at = s * steps[0] + t * steps[1]; k < counts[2]; k++, at += steps[2]) {
        const vector x = load_spaced(first + at * channels, spacing);
        const lane_indices wins = (lane_indices)((x > top) | (x != x));
        top = (vector)(((lane_indices)x & wins) | ((lane_indices)top & ~wins));
        *place = ((lane_index)at & wins) | (*place & ~wins);
      }
  return top;
}

enum { PLACES = sizeof(lane_indices) / sizeof(lane_index) };

// With the channels last, the lanes are channels. The last vector overlaps the one before it.
OM_MATH void pool_channels(const pooling *job, section part, const T *plane, int64_t corner,
                           span deep, span high, T *best, int64_t *where) {
  const int64_t channels = job->from[4];
  for (int64_t o = 0; o < part.count; o++) {
    const span across = job->spans[2][part.begin + o];
    const int64_t first = corner + across.first, counts[] = {deep.count, high.count, across.count};
    for (int64_t next = 0; next < channels; next += LANES) {
      const int64_t c = om_least(next, channels - LANES);
      lane_indices place;
      store(best + o * channels + c,
            window_maxima(job, plane + first * channels + c, 1, channels, counts, &place));
      for (int l = 0; where && l < PLACES; l++) where[o * channels + c + l] = first + place[l];
    }
  }
}

// The same with a row's results as the lanes, for windows that do not overhang it. `start` is where
// the first begins. With a `spacing` of 0, each goes by itself.
OM_MATH void pool_inside(const pooling *job, const T *plane, int64_t start, int64_t n,
                         const int spacing, const int64_t counts[AXES], T *best, int64_t *where) {
  const int64_t stride = spacing ? spacing : job->windows[2].stride, width = spacing ? LANES : 1;
  for (int64_t next = 0; next < n; next += width) {
    const int64_t o = om_least(next, n - width), first = start + o * stride;
    lane_indices place;
    const vector top = window_maxima(job, plane + first, spacing, 1, counts, &place);
    memcpy(best + o, &top, width * sizeof(T));
    for (int l = 0; where && l < (spacing ? PLACES : 1); l++)
      where[o + l] = first + l * stride + place[l];
  }
}

OM_MATH void pool_columns(const pooling *job, section part, const T *plane, int64_t corner,
                          span deep, span high, T *best, int64_t *where) {
  const window w = job->windows[2];
  int64_t start = corner + part.begin * w.stride - w.padding, n = part.count;
  if (job->inside.count < job->to[3]) {
    const int64_t low = om_least(n, om_most(0, job->inside.first - part.begin));
    const int64_t end =
        om_most(low, om_least(n, job->inside.first + job->inside.count - part.begin));
    for (int64_t o = low ? 0 : end; o < n; o = o + 1 == low ? end : o + 1) {
      const span across = span_inside(w, start - corner + o * w.stride, job->from[3]);
      const int64_t clipped[] = {deep.count, high.count, across.count};
      pool_inside(job, plane, corner + across.first, 1, 0, clipped, best + o,
                  where ? where + o : NULL);
    }
    start += low * w.stride, n = end - low, best += low, where = where ? where + low : NULL;
  }
  const int64_t counts[] = {deep.count, high.count, w.kernel}, square[] = {1, 2, 2};
  const bool is_square = deep.count == 1 && high.count == 2 && w.kernel == 2; // worth unrolling
  if (n < LANES && is_square)
    pool_inside(job, plane, start, n, 0, square, best, where);
  else if (n < LANES)
    pool_inside(job, plane, start, n, 0, counts, best, where);
  else if (w.stride == 1)
    pool_inside(job, plane, start, n, 1, counts, best, where);
  else if (deep.count == 1 && high.count == 1 && w.kernel == 2)
    pool_inside(job, plane, start, n, 2, (int64_t[]){1, 1, 2}, best, where);
  else if (is_square)
    pool_inside(job, plane, start, n, 2, square, best, where);
  else
    pool_inside(job, plane, start, n, 2, counts, best, where);
}

OM_MATH void pool_row(om_call *call, const pooling *job, section part, row_place row, T *best,
                      int64_t *where) {
  const span deep = job->spans[0][row.z], high = job->spans[1][row.y];
  const int64_t *from = job->from, channels = from[4],
                corner = (deep.first * from[2] + high.first) * from[3];
  const int64_t plane = row.plane * from[1] * from[2] * from[3] * channels;
  const window w = job->windows[2];
  const bool lanes_hold_places = sizeof(T) >= 4 && from[1] * from[2] * from[3] <= INT32_MAX;
  if (lanes_hold_places && channels >= LANES)
    return pool_channels(job, part, job->input + plane, corner, deep, high, best, where);
  if (lanes_hold_places && job->by_columns)
    return pool_columns(job, part, job->input + plane, corner, deep, high, best, where);
  const int64_t n = part.count * channels;
  for (int64_t i = 0; i < n; i++) best[i] = LOWEST;
  for (int64_t o = 0; where && job->is_regular && o < n; o++)
    where[o] = corner + (part.begin + o) * w.stride - w.padding;
  for (int64_t o = 0; where && job->is_regular && o < n && where[o] < corner; o++)
    where[o] = corner + first_inside(where[o] - corner, w.dilation);
  for (int64_t o = 0; where && !job->is_regular && channels == 1 && o < n; o++)
    where[o] = corner + job->spans[2][part.begin + o].first;
  for (int64_t o = 0; where && channels > 1 && o < part.count; o++)
    for (int64_t c = 0; c < channels; c++)
      where[o * channels + c] = corner + job->spans[2][part.begin + o].first;
  for (int64_t s = 0; s < deep.count; s++)
    for (int64_t t = 0; t < high.count; t++) {
      const int64_t at =
          corner +
          (s * job->windows[0].dilation * from[2] + t * job->windows[1].dilation) * from[3];
      const int64_t start = plane + at * channels, skipped = part.low * channels;
      const T *line = !part.converted ? job->input + start
                                      : (const T *)om_read(call, job->source, start + skipped,
                                                           part.high * channels - skipped, OM_T,
                                                           part.converted) -
                                            skipped;
      update_row_maxima(job, part, line, at, best, where);
    }
}
