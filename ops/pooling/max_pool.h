// Max pooling of a volume. Each tap of the window updates a whole row of results, so vectors run
// along the width, or along the channels where those are last. Of equal maxima the first is taken,
// and of NaNs the last.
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

// Elements that are 1 or 2 apart. Nothing past the last of them is read.
OM_MATH vector load_spaced(const T *from, const int spacing) {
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

// The same with a row's results as the lanes, where no window overhangs the row.
OM_MATH void pool_columns(const pooling *job, section part, const T *plane, int64_t corner,
                          const int stride, const int64_t counts[AXES], T *best, int64_t *where) {
  for (int64_t next = 0; next < part.count; next += LANES) {
    const int64_t o = om_least(next, part.count - LANES),
                  first = corner + (part.begin + o) * stride;
    lane_indices place;
    store(best + o, window_maxima(job, plane + first, stride, 1, counts, &place));
    for (int l = 0; where && l < PLACES; l++) where[o + l] = first + l * stride + place[l];
  }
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
  if (lanes_hold_places && job->by_columns && part.count >= LANES) {
    const T *input = job->input + plane;
    const int64_t counts[] = {deep.count, high.count, w.kernel}, square[] = {1, 2, 2};
    if (w.stride == 1) return pool_columns(job, part, input, corner, 1, counts, best, where);
    if (deep.count == 1 && high.count == 2 && w.kernel == 2) // the commonest, unrolled
      return pool_columns(job, part, input, corner, 2, square, best, where);
    return pool_columns(job, part, input, corner, 2, counts, best, where);
  }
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

static inline void pool_forward(om_call *call, void *context, int64_t task) {
  const pooling *job = context;
  const int64_t *to = job->to, width = to[3] * to[4];
  const int64_t first = om_share(job->rows, job->tasks, task),
                end = om_share(job->rows, job->tasks, task + 1);
  T *const converted = room_for_sections(call, job);
  for (int64_t begin = 0; begin < to[3] && !om_has_failed(call);) {
    section part = section_at(job, begin);
    part.converted = converted;
    row_place at = place_of_row(to, first);
    for (int64_t r = first; r < end; r++, next_row(to, &at)) {
      const int64_t place = r * width + begin * to[4];
      if (job->indices)
        pool_row(call, job, part, at, job->values + place, job->indices + place);
      else
        pool_row(call, job, part, at, job->values + place, NULL);
    }
    begin += part.count;
  }
}

// Finds each row's maxima again, and adds its cotangents there. A plane belongs to one task.
static inline void pool_backward(om_call *call, void *context, int64_t task) {
  const pooling *job = context;
  const int64_t *from = job->from, *to = job->to, channels = to[4];
  const int64_t size = from[1] * from[2] * from[3] * channels;
  const section first = section_at(job, 0);
  int64_t *where = scratch(int64_t, 2 * first.count * channels);
  T *const best = (T *)(where + first.count * channels);
  T *const plane = job->target ? scratch(T, size) : NULL, *converted = room_for_sections(call, job);
  const int64_t end = om_share(to[0], job->tasks, task + 1);
  for (int64_t p = om_share(to[0], job->tasks, task); p < end && !om_has_failed(call); p++) {
    T *out = memset(plane ? plane : job->values + p * size, 0, size * sizeof(T));
    const T *grad_output = job->grad_output + p * to[1] * to[2] * to[3] * channels;
    for (row_place at = {p, 0, 0}; at.plane == p; next_row(to, &at))
      for (section part = first;; part = section_at(job, part.begin + part.count)) {
        part.converted = converted;
        pool_row(call, job, part, at, best, where);
        if (channels == 1)
          for (int64_t i = 0; i < part.count; i++) out[where[i]] += *grad_output++;
        else
          for (int64_t i = 0, c = 0; i < part.count * channels;
               i++, c = c + 1 < channels ? c + 1 : 0)
            out[where[i] * channels + c] += *grad_output++;
        if (part.begin + part.count == to[3]) break;
      }
    if (plane) om_write(call, job->target, p * size, size, OM_T, plane);
  }
}

// Long rows are converted as they are read, unless windows share them or channels fill vectors.
static inline const om_tensor *open_source(om_call *call, const om_tensor *input, int rank,
                                           bool last, const int64_t *windows, int64_t count,
                                           volume *source) {
  const int64_t *sizes = source->sizes;
  const window deep = window_of(windows, count, 0), high = window_of(windows, count, 1);
  if (view_volume(input, rank, last, OM_T, source) && deep.kernel <= deep.stride &&
      high.kernel <= high.stride && sizes[4] < LANES && sizes[3] * sizes[4] >= LONG_RUN)
    return &source->given;
  stage_volume(call, OM_T, true, source);
  return NULL;
}

// With no `windows`, the pool is adaptive. `units` of work go to the tasks.
static inline void plan_pool(om_call *call, pooling *job, const int64_t *windows, int64_t count,
                             int64_t units) {
  const int64_t *from = job->from, *to = job->to;
  job->is_adaptive = !count;
  job->is_regular = count && from[4] == 1 && to[3] >= 8;
  span *spans = scratch(span, to[1] + to[2] + (job->is_regular ? 0 : to[3]));
  double taps = to[0];
  for (int a = 0; a < AXES; a++) {
    const window w = job->windows[a] = window_of(windows, count, a);
    int64_t total = 0;
    job->spans[a] = spans;
    for (int64_t o = 0; o < to[a + 1]; o++) {
      int64_t begin = o * w.stride - w.padding;
      int64_t end = om_least(begin + (w.kernel - 1) * w.dilation + 1, from[a + 1]);
      if (!count) adaptive_span(from[a + 1], to[a + 1], o, &begin, &end);
      begin = first_inside(begin, w.dilation);
      if (begin >= end) fail(ShapeError, "a window holds nothing but padding, so has no maximum");
      const span own = {begin, w.dilation == 1 ? end - begin : om_pieces(end - begin, w.dilation)};
      if (a < AXES - 1 || !job->is_regular) *spans++ = own;
      total += own.count;
    }
    taps *= total;
  }
  const window w = job->windows[2];
  job->by_columns = count && from[4] == 1 && !job->source && w.stride <= 2 && !w.padding &&
                    (to[3] - 1) * w.stride + (w.kernel - 1) * w.dilation < from[3];
  job->rows = to[0] * to[1] * to[2];
  job->tasks = om_task_count(
      call, units, taps * (1 + from[4] * (job->indices || job->grad_output ? 0.5 : 0.25)));
}

static inline void max_pool(om_call *call, const om_tensor *input, const om_tensor *values,
                            const om_tensor *indices, int rank, const int64_t *windows,
                            int64_t count) {
  volume source, best, places;
  const bool last = is_channels_last(values, rank);
  const om_tensor *unconverted = open_source(call, input, rank, last, windows, count, &source);
  open_volume(call, values, rank, last, OM_T, false, &best);
  if (indices) open_volume(call, indices, rank, last, OM_INT64, false, &places);
  if (om_has_failed(call)) return;
  pooling job = {.input = source.data,
                 .values = best.data,
                 .indices = indices ? places.data : NULL,
                 .source = unconverted,
                 .from = source.sizes,
                 .to = best.sizes};
  plan_pool(call, &job, windows, count, job.to[0] * job.to[1] * job.to[2]);
  om_parallel(call, job.tasks, pool_forward, &job);
  close_volume(call, values, &best);
  if (indices) close_volume(call, indices, &places);
}

static inline void max_pool_backward(om_call *call, const om_tensor *grad_output,
                                     const om_tensor *input, const om_tensor *out, int rank,
                                     const int64_t *windows, int64_t count) {
  volume source, cotangent, target;
  const bool last = is_channels_last(out, rank);
  const om_tensor *unconverted = open_source(call, input, rank, last, windows, count, &source);
  open_volume(call, grad_output, rank, last, OM_T, true, &cotangent);
  const bool by_planes =
      view_volume(out, rank, last, OM_T, &target) && om_size(out) >= LONG_RUN * target.sizes[0];
  if (!by_planes) stage_volume(call, OM_T, false, &target);
  if (om_has_failed(call)) return;
  pooling job = {.input = source.data,
                 .values = target.data,
                 .grad_output = cotangent.data,
                 .target = by_planes ? &target.given : NULL,
                 .source = unconverted,
                 .from = source.sizes,
                 .to = cotangent.sizes};
  plan_pool(call, &job, windows, count, job.to[0]);
  om_parallel(call, job.tasks, pool_backward, &job);
  close_volume(call, out, &target);
}
