// Reading a table at indexed positions. The table is read in place whatever its strides, alignment
// and byte order, so the time depends on the size of the result alone.
#pragma once

#include "boxes.h"

enum { COLUMN_BYTES = 128, CACHED_BYTES = 256 << 10 };

// Goes on from `i` until an index is negative or too large, and gives where that is. It calls
// nothing, so that all that it needs stays in registers.
INLINE int64_t gather_stretch(const char *table, const char *index, char *to, int64_t i,
                              uint64_t length, loop_axis run, int64_t pitch, int64_t size) {
#pragma GCC unroll 4
  for (; i < run.size; i++) {
    const uint64_t row = index_at(index + i * run.step[INDEX]);
    if (__builtin_expect(row >= length, false)) break;
    memcpy(to + i * run.step[VALUES], table + i * run.step[TABLE] + row * pitch, size);
  }
  return i;
}

INLINE void gather_elements(om_call *call, const plane *p, int64_t size) {
  const int64_t n = p->run.size;
  const loop_axis along = {n, {0, sizeof(int64_t), size}};
  const loop_axis across = {n, {size, sizeof(int64_t), size}};
  const bool is_along = p->pitch == size && same_steps(&p->run, &along);
  const bool is_across = same_steps(&p->run, &across);
  for (int64_t r = 0; r < p->rows.size; r++) {
    const char *table = p->data[TABLE] + r * p->rows.step[TABLE];
    const char *index = p->data[INDEX] + r * p->rows.step[INDEX];
    char *to = p->data[VALUES] + r * p->rows.step[VALUES];
    if (is_across) prefetch_later_row(p, index, to);
    for (int64_t i = 0;; i++) {
      i = is_along    ? gather_stretch(table, index, to, i, p->length, along, size, size)
          : is_across ? gather_stretch(table, index, to, i, p->length, across, p->pitch, size)
                      : gather_stretch(table, index, to, i, p->length, p->run, p->pitch, size);
      if (i == n) break;
      const int64_t given = index_at(index + i * p->run.step[INDEX]);
      const int64_t row = position_of(call, given, p->length, p->wraps);
      if (row < 0) return;
      memcpy(to + i * p->run.step[VALUES], table + i * p->run.step[TABLE] + row * p->pitch, size);
    }
  }
}

INLINE void gather_runs(om_call *call, const plane *at, int64_t size) {
  const plane p = *at;
  const bool is_dense = p.run.step[TABLE] == size && p.run.step[VALUES] == size;
  for (int64_t r = 0; r < p.rows.size; r++) {
    const char *index = p.data[INDEX] + r * p.rows.step[INDEX];
    const char *table = p.data[TABLE] + r * p.rows.step[TABLE];
    if (r + ROWS_AHEAD < p.rows.size) {
      const uint64_t later = index_at(index + ROWS_AHEAD * p.rows.step[INDEX]);
      __builtin_prefetch((const void *)((uintptr_t)table + later * p.pitch));
    }
    const int64_t row = position_of(call, index_at(index), p.length, p.wraps);
    if (row < 0) return;
    const char *from = table + row * p.pitch;
    char *to = p.data[VALUES] + r * p.rows.step[VALUES];
    if (is_dense) copy_bytes(to, from, p.run.size * size);
    for (int64_t i = 0; !is_dense && i < p.run.size; i++)
      memcpy(to + i * p.run.step[VALUES], from + i * p.run.step[TABLE], size);
  }
}

INLINE void gather_sized(om_call *call, const plane *at, int64_t size) {
  if (!at->run.step[INDEX])
    gather_runs(call, at, size);
  else
    gather_elements(call, at, size);
}

static void gather_plane(om_call *call, const plane *at, const void *context) {
  switch (om_itemsize(((const lookup *)context)->table.format)) {
  case 1:
    return gather_sized(call, at, 1);
  case 2:
    return gather_sized(call, at, 2);
  case 4:
    return gather_sized(call, at, 4);
  case 8:
    return gather_sized(call, at, 8);
  default:
    return gather_sized(call, at, OM_MAX_ITEMSIZE);
  }
}

typedef struct {
  const lookup *job;
  boxes grid;
  int64_t tasks;
} gather_job;

static void gather_share(om_call *call, void *context, int64_t task) {
  const gather_job *work = context;
  const lookup *job = work->job;
  const int64_t end = om_share(work->grid.count, work->tasks, task + 1);
  for (int64_t number = om_share(work->grid.count, work->tasks, task); number < end; number++) {
    box part;
    find_box(&work->grid, number, &part);
    om_tensor table = in_box(job->table, &part, job->dim);
    const om_tensor index = in_box(job->index, &part, -1), values = in_box(job->values, &part, -1);
    sweep(call, job, &table, 0, &index, &values, gather_plane, job);
  }
}

// Where neighbouring results come from different cache lines of a large table, a box is only a few
// columns wide, so that the table's part of those columns stays in cache until it is used up.
static inline void gather_boxes(om_call *call, const lookup *job, int64_t tasks) {
  const om_tensor *table = &job->table, *values = &job->values;
  const int64_t itemsize = om_itemsize(table->format), inner = size_after(values, job->dim);
  const int64_t room = om_pieces(om_size(values), tasks), length = table->shape[job->dim];
  const bool is_strided = om_magnitude(table->strides[table->ndim - 1]) >= 64;
  const bool is_narrow = (is_strided || varies_after_dim(job)) &&
                         length * inner * itemsize > CACHED_BYTES && values->shape[job->dim] >= 16;
  const int64_t width =
      is_narrow ? om_least(room, is_strided ? 16 : COLUMN_BYTES / itemsize) : room;
  gather_job work;
  work.job = job;
  work.grid.ndim = values->ndim, work.grid.shape = values->shape, work.grid.count = 1;
  cut_axes(&work.grid, job->dim + 1, values->ndim, width);
  cut_axes(&work.grid, 0, job->dim + 1, room / om_least(inner, width));
  work.tasks = om_least(tasks, work.grid.count);
  om_parallel(call, work.tasks, gather_share, &work);
}

static inline void gather_all(om_call *call, lookup *job) {
  // A Python float comes as a double, whatever the result's dtype.
  if (dtype_of(&job->table) != dtype_of(&job->values) &&
      !make_plain(call, &job->table, job->table_room.strides, dtype_of(&job->values)))
    return;
  const int64_t size = om_size(&job->values);
  const bool has_runs = size_after(&job->values, job->dim) >= 16 && !varies_after_dim(job);
  const double cycles = has_runs ? om_itemsize(job->table.format) / 8.0 : 2;
  const int64_t tasks = om_task_count(call, size, size * cycles);
  if (tasks == 1)
    sweep(call, job, &job->table, 0, &job->index, &job->values, gather_plane, job);
  else
    gather_boxes(call, job, tasks);
  if (!(job->table.format & OM_SWAPPED) || om_has_failed(call)) return;
  om_tensor swapped = job->values;
  swapped.format |= OM_SWAPPED;
  om_copy(call, &job->values, &swapped);
}

// The index has the result's rank. The table may be longer than the result on the other axes, and
// either may be broadcast.
static inline void gather(om_call *call, const om_tensor *input, int dim, const om_tensor *index,
                          bool wraps, const om_tensor *out) {
  lookup job;
  job.dim = dim, job.wraps = wraps;
  job.table = at_least_1d(input, &job.table_room), job.values = at_least_1d(out, &job.values_room);
  for (int d = 0; d < job.table.ndim; d++)
    if (job.table.shape[d] == 1) job.table_room.strides[d] = 0;
  if (index_elements(call, &job, index)) gather_all(call, &job);
}

// `taken` of the result's axes, from `dim`, stand for the elements of the index.
static inline void gather_slices(om_call *call, const om_tensor *input, int dim,
                                 const om_tensor *index, bool wraps, int taken,
                                 const om_tensor *out) {
  lookup job;
  int64_t stride;
  job.dim = dim, job.wraps = wraps, job.table = at_least_1d(input, &job.table_room);
  has_one_stride(out, dim, dim + taken, &stride);
  job.values = merged(out, dim, dim + taken, stride, &job.values_room);
  if (index_slices(call, &job, index)) gather_all(call, &job);
}

// One index for each of `count` axes from `dim`.
static inline void gather_points(om_call *call, const om_tensor *input, int dim,
                                 const om_tensor *indices, int64_t count, const om_tensor *out) {
  const int taken = out->ndim - input->ndim + count;
  if (count == 1) return gather_slices(call, input, dim, indices, true, taken, out);
  axes room;
  int64_t strides[OM_MAX_DIMS];
  combining points = {indices, input->shape + dim, input->strides + dim, .count = count};
  const om_tensor table = by_bytes(input, dim, dim + count, &points.origin, &room);
  if (combine(call, &points, taken, out->shape + dim, strides))
    gather_slices(call, &table, dim, &points.sums, false, taken, out);
}

typedef struct {
  const om_tensor *input, *index;
  int64_t *offsets, origin, size, tasks;
} offset_job;

static inline void locate_share(om_call *call, void *context, int64_t task) {
  const offset_job *job = context;
  const om_tensor *input = job->input;
  int64_t buffer[INDEX_BLOCK];
  const int64_t length = om_size(input), end = om_share(job->size, job->tasks, task + 1);
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += INDEX_BLOCK) {
    const int64_t n = om_least(INDEX_BLOCK, end - start);
    const int64_t *block = om_read(call, job->index, start, n, OM_INT64, buffer);
    for (int64_t i = 0; i < n; i++) {
      int64_t rest = position_of(call, block[i], length, true), offset = job->origin;
      if (rest < 0) return;
      for (int d = input->ndim - 1; d > 0; rest /= input->shape[d--])
        offset += rest % input->shape[d] * input->strides[d];
      job->offsets[start + i] = offset + rest * input->strides[0];
    }
  }
}

// The index counts the input's elements in row-major order.
static inline void take(om_call *call, const om_tensor *input, const om_tensor *index,
                        const om_tensor *out) {
  axes room;
  int64_t stride;
  if (has_one_stride(input, 0, input->ndim, &stride) || !om_size(index)) {
    const om_tensor table = merged(input, 0, input->ndim, stride, &room);
    return gather_slices(call, &table, 0, index, true, out->ndim, out);
  }
  offset_job job = {input, index, .size = om_size(index)};
  const om_tensor table = by_bytes(input, 0, input->ndim, &job.origin, &room);
  job.offsets = scratch(int64_t, job.size);
  job.tasks = om_task_count(call, job.size, 8.0 * job.size * input->ndim);
  om_parallel(call, job.tasks, locate_share, &job);
  const om_tensor offsets = {(char *)job.offsets, OM_INT64, 1, &job.size, &(int64_t){8}};
  if (!om_has_failed(call)) gather_slices(call, &table, 0, &offsets, false, out->ndim, out);
}
