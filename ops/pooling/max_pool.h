// Max pooling of a volume, and its gradient: the plan, and the tasks that go through the rows.
#pragma once

#include "../common/linkage.h"
#include "max_pool_rows.h"

LINKED_ONCE(void, pool_forward, om_call *call, void *context, int64_t task) {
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
      span own = span_inside(w, o * w.stride - w.padding, from[a + 1]);
      if (!count) {
        int64_t end;
        adaptive_span(from[a + 1], to[a + 1], o, &own.first, &end);
        own.count = end - own.first;
      }
      if (own.count <= 0) fail(ShapeError, "a window holds nothing but padding, so has no maximum");
      if (a < AXES - 1 || !job->is_regular) *spans++ = own;
      total += own.count;
    }
    taps *= total;
  }
  const window w = job->windows[2];
  const int64_t last_start = from[3] + w.padding - (w.kernel - 1) * w.dilation - 1;
  const int64_t low = w.padding ? om_pieces(w.padding, w.stride) : 0;
  const int64_t high = last_start < 0 ? 0 : om_least(to[3], last_start / w.stride + 1);
  job->inside = (span){low, om_most(0, high - low)};
  // Over a long row, a pass for each tap costs less, as its comparisons do not wait on each other.
  const bool is_short = to[3] <= 8 * LANES && w.kernel <= 5,
             halves = w.kernel == 2 && w.stride == 2;
  const bool fills_vectors = job->inside.count >= LANES && to[3] - job->inside.count <= 4;
  const bool is_square = w.kernel == 2 && job->windows[1].kernel == 2;
  job->by_columns = count && from[4] == 1 && !job->source && w.stride <= 2 &&
                    (is_short || halves) && (fills_vectors || is_square);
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
