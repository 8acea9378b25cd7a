// A separable linear map of a volume: each row of the result blends whole input rows, which
// vectorises in either layout, and then blends along that row.
//
// Up to OM_FOLD_DEPTH terms are added in T and more in A, so a result is within 1e-6 of the sum of
// its terms' magnitudes.
#pragma once

#include "../common/widest_vectors.h"
#include "tap_table.h"

enum { PENDING = 4096 }; // elements of a result that are converted together

// The positions of the input that are at hand as T, along each axis.
typedef struct {
  int64_t low[AXES], size[AXES];
} box;

typedef struct {
  const T *input; // the box
  T *out;
  const om_tensor *source, *target; // those of the two that are converted in parts, or NULL
  box held;
  int64_t origin;   // in the box, of the section's first position in row 0 of the first plane
  int64_t capacity; // of the box's scratch space
  const int64_t *from, *to;
  bool adjoint;
  axis_map maps[AXES];
  tap_table tables[AXES]; // of the sections that make the part of the result in hand
  int64_t rows, tasks;    // in that part
} resampling;

typedef struct {
  T *sum;
  A *wide;
  int64_t n, terms;
} blend;

static inline void blend_row(blend *b, const T *restrict row, T weight) {
  T *restrict sum = b->sum;
  A *restrict wide = b->wide;
  const int64_t n = b->n, done = b->terms++;
  if (done && done % OM_FOLD_DEPTH == 0)
    for (int64_t i = 0; i < n; i++) wide[i] = (done > OM_FOLD_DEPTH ? wide[i] : 0) + sum[i];
  if (done % OM_FOLD_DEPTH)
    for (int64_t i = 0; i < n; i++) sum[i] += weight * row[i];
  else
    for (int64_t i = 0; i < n; i++) sum[i] = weight * row[i];
}

// The first two terms in one pass.
static inline void start_blend(blend *b, const T *restrict x, T u, const T *restrict y, T v) {
  T *restrict sum = b->sum;
  for (int64_t i = 0, n = b->n; i < n; i++) sum[i] = u * x[i] + v * y[i];
  b->terms = 2;
}

static inline void end_blend(const blend *b) {
  if (!b->terms) memset(b->sum, 0, b->n * sizeof(T));
  for (int64_t i = 0; b->terms > OM_FOLD_DEPTH && i < b->n; i++) b->sum[i] += b->wide[i];
}

OM_MATH void blend_evenly(const tap_table *table, const T *restrict row, T *restrict out, int64_t n,
                          const int each) {
  const int64_t *restrict index = table->index;
  const T *restrict weight = table->weight;
  for (int64_t o = 0; o < n; o++) {
    T sum = weight[o * each] * row[index[o * each]];
    for (int t = 1; t < each; t++) sum += weight[o * each + t] * row[index[o * each + t]];
    out[o] = sum;
  }
}

// A weight of 0 turns an infinity or a NaN into a NaN, so such sums are taken again without it.
static inline void redo_without_zeros(const tap_table *table, const T *row, T *out) {
  const int64_t *index = table->index, each = table->each;
  const T *weight = table->weight;
  int has_nan = 0;
  for (int64_t o = table->zeros_begin; o < table->zeros_end; o++) has_nan |= out[o] != out[o];
  for (int64_t o = table->zeros_begin; has_nan && o < table->zeros_end; o++) {
    if (out[o] == out[o]) continue;
    out[o] = 0;
    for (int64_t t = o * each; t < (o + 1) * each; t++)
      if (weight[t] != 0) out[o] += weight[t] * row[index[t]];
  }
}

// The same sums as `blend_row` makes of a few terms, a vector of channels at a time in registers.
static inline void blend_channels(const int64_t *index, const T *weight, int64_t terms,
                                  const T *row, T *out, int64_t channels) {
  for (int64_t next = 0; next < channels; next += LANES) {
    const int64_t c = om_least(next, channels - LANES);
    vector sum = weight[0] * load(row + index[0] * channels + c);
    for (int64_t t = 1; t < terms; t++) sum += weight[t] * load(row + index[t] * channels + c);
    store(out + c, sum);
  }
}

static void blend_along(const resampling *job, const T *restrict row, T *restrict out, A *wide) {
  const tap_table *table = &job->tables[2];
  const int64_t n = table->count, channels = job->to[4];
  if (channels == 1 && table->each == 1) return blend_evenly(table, row, out, n, 1);
  if (channels == 1 && table->each == 2) return blend_evenly(table, row, out, n, 2);
  if (channels == 1 && table->each == 4) return blend_evenly(table, row, out, n, 4);
  const int64_t *const start = table->start, *const index = table->index;
  const T *const weight = table->weight;
  for (int64_t o = 0, t = 0; channels == 1 && o < n; o++) {
    const int64_t end = start[o + 1];
    A sum = 0;
    if (t + 4 <= end) {
      A sums[4] = {0};
      for (; t + 4 <= end; t += 4)
        for (int l = 0; l < 4; l++) sums[l] += weight[t + l] * row[index[t + l]];
      sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }
    OM_WHOLE_VECTORS for (; t < end; t++) sum += weight[t] * row[index[t]];
    out[o] = sum;
  }
  for (int64_t o = 0; channels > 1 && o < n; o++) {
    const int64_t first = table->start[o], terms = table->start[o + 1] - first;
    if (channels >= LANES && terms && terms <= OM_FOLD_DEPTH) {
      blend_channels(table->index + first, table->weight + first, terms, row, out + o * channels,
                     channels);
      continue;
    }
    blend b = {out + o * channels, wide, channels, 0};
    for (int64_t t = table->start[o]; t < table->start[o + 1]; t++)
      blend_row(&b, row + table->index[t] * channels, table->weight[t]);
    end_blend(&b);
  }
}

static inline void divide_integers(const resampling *job, int64_t z, int64_t y, T *out) {
  int64_t begin, end;
  const int64_t outer =
      average_span(&job->maps[0], z, &begin, &end) * average_span(&job->maps[1], y, &begin, &end);
  const tap_table *across = &job->tables[2];
  for (int64_t x = across->begin; x < across->begin + across->count; x++) {
    const int64_t divisor = outer * average_span(&job->maps[2], x, &begin, &end);
    for (int64_t c = 0; c < job->to[4]; c++, out++) *out = om_trunc_div_i64(*out, divisor);
  }
}

// The input rows that a row of the result draws on, as one: itself, if there is only one. It
// starts at the first position that the section of the last axis reads.
OM_MATH const T *blend_rows(const resampling *job, row_place at, A *room) {
  const tap_table *deep = &job->tables[0], *high = &job->tables[1], *across = &job->tables[2];
  const int64_t *from = job->from, *size = job->held.size;
  const int64_t pitch = size[2] * from[4];
  const int64_t width = (across->high - across->low) * from[4];
  const int64_t corner = at.plane * size[0] * size[1] * pitch + job->origin;
  blend b = {(T *)(room + width), room, width, 0};
  const bool is_single = deep->each == 1 && high->each == 1;
  for (int64_t s = deep->start[at.z]; s < deep->start[at.z + 1]; s++) {
    const int64_t plane = corner + deep->index[s] * size[1] * pitch;
    for (int64_t t = high->start[at.y]; t < high->start[at.y + 1]; t++) {
      const T *row = job->input + (plane + high->index[t] * pitch),
              weight = deep->weight[s] * high->weight[t];
      if (is_single && weight == 1) return row;
      if (b.terms || t + 1 == high->start[at.y + 1]) {
        blend_row(&b, row, weight);
        continue;
      }
      t++;
      start_blend(&b, row, weight, job->input + (plane + high->index[t] * pitch),
                  deep->weight[s] * high->weight[t]);
    }
  }
  end_blend(&b);
  return b.sum;
}

OM_MATH void resample_share(om_call *call, const resampling *job, int64_t task,
                            const bool converts) {
  const tap_table *deep = &job->tables[0], *high = &job->tables[1], *across = &job->tables[2];
  const int64_t *to = job->to, part[] = {to[0], deep->count, high->count};
  const int64_t first = om_share(job->rows, job->tasks, task),
                end = om_share(job->rows, job->tasks, task + 1);
  A *room = scratch(A, 2 * (across->high - across->low) * to[4]);
  row_place at = place_of_row(part, first);
  const int64_t pitch = to[3] * to[4], skipped = across->low * to[4];
  const int64_t width = across->count * to[4];
  T *const pending = converts ? scratch(T, PENDING + width) : NULL;
  for (int64_t r = first, place = 0, start = 0, count = 0; r < end; r++, next_row(part, &at)) {
    const int64_t z = deep->begin + at.z, y = high->begin + at.y;
    place = r > first && at.y
                ? place + pitch
                : ((at.plane * to[1] + z) * to[2] + y) * pitch + across->begin * to[4];
    if (converts && count && (count >= PENDING || place != start + count))
      om_write(call, job->target, start, count, OM_T, pending), count = 0;
    T *const out = converts ? pending + count : job->out + place;
    const T *row = blend_rows(job, at, room) - skipped;
    blend_along(job, row, out, room);
    if (across->zeros_end) redo_without_zeros(across, row, out);
    if (!OM_IS_FLOATING) divide_integers(job, z, y, out);
    if (!converts) continue;
    start = place - count, count += width;
    if (r + 1 == end) om_write(call, job->target, start, count, OM_T, pending);
  }
}

static void resample_rows(om_call *call, void *context, int64_t task) {
  const resampling *job = context;
  job->target ? resample_share(call, job, task, true) : resample_share(call, job, task, false);
}

// Converts what the sections read, unless the last part read the same.
static void convert_box(om_call *call, resampling *job) {
  const int64_t *from = job->from;
  box wanted;
  int64_t shape[] = {from[0], 0, 0, 0, from[4]}, strides[AXES + 2], dense_strides[AXES + 2];
  for (int a = 0; a < AXES; a++) {
    wanted.low[a] = job->tables[a].low;
    wanted.size[a] = shape[a + 1] = job->tables[a].high - job->tables[a].low;
  }
  if (job->input && !memcmp(&wanted, &job->held, sizeof wanted)) return;
  om_tensor part = {job->source->data, job->source->format, AXES + 2, shape, strides};
  int64_t size = 1, stride = om_itemsize(part.format);
  for (int d = AXES + 1; d >= 0; size *= shape[d], stride *= from[d--])
    strides[d] = stride, dense_strides[d] = size * sizeof(T);
  for (int a = 0; a < AXES; a++) part.data += wanted.low[a] * strides[a + 1];
  if (!job->input || size > job->capacity) {
    job->capacity = om_most(size + 1, 2 * job->capacity);
    job->input = scratch(T, job->capacity);
  }
  job->held = wanted;
  if (size)
    om_copy(call, &(om_tensor){(char *)job->input, OM_T, AXES + 2, shape, dense_strides}, &part);
}

static inline void resample_part(om_call *call, resampling *job) {
  const tap_table *deep = &job->tables[0], *high = &job->tables[1], *across = &job->tables[2];
  const int64_t planes = job->to[0], channels = job->to[4];
  if (job->source) convert_box(call, job);
  if (om_has_failed(call)) return;
  const int64_t *low = job->held.low, *size = job->held.size;
  job->origin = (across->low - low[2] - (low[0] * size[1] + low[1]) * size[2]) * channels;
  job->rows = planes * deep->count * high->count;
  const double blended = (double)deep->start[deep->count] * high->start[high->count] * planes;
  const double along = (double)job->rows * across->start[across->count] * (2 + channels / 3.0);
  job->tasks = om_task_count(
      call, job->rows, blended * (10 + (across->high - across->low) * channels / 4.0) + along);
  om_parallel(call, job->tasks, resample_rows, job);
}

// Every combination of sections of the axes from `axis` on.
static void resample_sections(om_call *call, resampling *job, int axis) {
  if (axis == AXES) return resample_part(call, job);
  tap_table *table = &job->tables[axis];
  const bool keeps_even = axis == AXES - 1 && job->to[4] == 1;
  const int64_t *to = job->to, elements = to[0] * to[1] * to[2] * to[3] * to[4];
  for (table->begin = 0; table->begin < job->to[axis + 1]; table->begin += table->count) {
    make_section(call, &job->maps[axis], job->adjoint, keeps_even, elements, table);
    if (om_has_failed(call)) return;
    resample_sections(call, job, axis + 1);
  }
}

static inline axis_map identity(int64_t size) {
  return map_axis(mode_constant, size, size, (window){1, 1, 0, 1}, 0, false);
}

static inline box whole(const int64_t *sizes) { return (box){{0}, {sizes[1], sizes[2], sizes[3]}}; }

// To blend many rows at the full width of a few would be more work than the input and the result
// together, so those are narrowed first.
static inline void resample_width_first(om_call *call, resampling *job) {
  const int64_t *from = job->from, narrow[] = {from[0], from[1], from[2], job->to[3], from[4]};
  resampling first = *job, second = *job;
  second.input = first.out = scratch(T, from[0] * from[1] * from[2] * narrow[3] * from[4]);
  second.from = first.to = narrow;
  second.source = first.target = NULL, second.held = whole(narrow);
  first.maps[0] = identity(from[1]), first.maps[1] = identity(from[2]);
  second.maps[2] = identity(narrow[3]);
  resample_sections(call, &first, 0);
  resample_sections(call, &second, 0);
}

// With `adjoint`, the map is from the shape of `out` to that of `input`, and its transpose is
// applied.
static inline void resample(om_call *call, const om_tensor *input, const om_tensor *out, int rank,
                            int mode, const int64_t *windows, int64_t count,
                            const double factors[AXES], bool align_corners, bool adjoint) {
  volume source, target;
  const bool last = is_channels_last(out, rank);
  if (!view_volume(input, rank, last, OM_T, &source)) stage_volume(call, OM_T, true, &source);
  if (!view_volume(out, rank, last, OM_T, &target)) stage_volume(call, OM_T, false, &target);
  if (om_has_failed(call)) return;
  const int64_t *from = source.sizes, *to = target.sizes;
  resampling job = {source.data, target.data, .held = whole(from), .from = from, .to = to};
  job.source = source.data ? NULL : &source.given, job.target = target.data ? NULL : &target.given;
  job.adjoint = adjoint;
  for (int a = 0; a < AXES; a++) {
    const int64_t in = (adjoint ? to : from)[a + 1], size = (adjoint ? from : to)[a + 1];
    job.maps[a] = map_axis(mode, in, size, window_of(windows, count, a), factors[a], align_corners);
  }
  if (OM_IS_FLOATING && to[1] * to[2] > 4 * from[1] * from[2] && from[3] > 4 * to[3])
    resample_width_first(call, &job);
  else
    resample_sections(call, &job, 0);
  close_volume(call, out, &target);
}
