// Laying tensors side by side. Each task fills one piece of the result from all the parts that
// meet it: a band of its outermost axis, small enough to stay in cache while thin parts interleave.
#pragma once

#include "../common/staging.h"
#include "../common/tensors.h"

enum { BAND_BYTES = 64 << 10, LEAST_PIECE_BYTES = 4 << 10 };

typedef struct {
  const om_tensor *parts, *out;
  int64_t count, tasks;
  int axis, outermost; // the first axis longer than 1, or `axis` if that comes sooner
  bool stacks;         // the parts lack `axis`
} joining;

// Which axis of a part lies along axis `d` of the result; negative if it has none.
static inline int own_axis(const joining *job, const om_tensor *part, int d) {
  if (job->stacks) return d == job->axis ? -1 : d - (d > job->axis);
  return d - (job->out->ndim - part->ndim);
}

// Fills positions `begin` up to `end` of the outermost axis.
static inline void join_band(om_call *call, const joining *job, int64_t begin, int64_t end) {
  const om_tensor *out = job->out;
  const int axis = job->axis, cut = job->outermost;
  const int64_t bytes = om_size(out) * om_itemsize(out->format);
  axes room;
  int64_t strides[OM_MAX_DIMS], at = 0;
  om_tensor to = editable(out, &room);
  for (const om_tensor *part = job->parts; part < job->parts + job->count; part++) {
    if (!om_size(part)) continue;
    const int own = own_axis(job, part, axis);
    const int64_t length = own < 0 ? 1 : part->shape[own], start = at;
    const int64_t first = cut == axis ? om_most(begin - start, 0) : begin;
    const int64_t last = cut == axis ? om_least(end - start, length) : end;
    at += length;
    if (first >= last) continue;
    for (int d = 0; d < out->ndim; d++)
      strides[d] = own_axis(job, part, d) < 0 ? 0 : part->strides[own_axis(job, part, d)];
    room.shape[axis] = length, room.shape[cut] = last - first;
    to.data = out->data + start * out->strides[axis] + first * out->strides[cut];
    char *source = part->data + first * strides[cut];
    om_copy_part(call, &to, &(om_tensor){source, part->format, to.ndim, to.shape, strides}, bytes);
  }
}

static void join_share(om_call *call, void *context, int64_t task) {
  const joining *job = context;
  const int64_t size = job->out->shape[job->outermost];
  const int64_t begin = om_share(size, job->tasks, task),
                end = om_share(size, job->tasks, task + 1);
  const int64_t bytes = om_most(BAND_BYTES, job->count * LEAST_PIECE_BYTES);
  const bool interleaves = job->outermost != job->axis;
  const int64_t band = interleaves ? om_pieces(bytes, job->out->strides[job->outermost]) : size;
  for (int64_t at = begin; at < end; at += band) join_band(call, job, at, om_least(at + band, end));
}

// Small results of contiguous parts need no descriptors. Gives false, part way, at any other part.
static inline bool join_rows(const joining *job) {
  const om_tensor *out = job->out;
  const int64_t itemsize = om_itemsize(out->format);
  int64_t rows = 1, pitch = itemsize;
  for (int d = 0; d < out->ndim; d++) *(d < job->axis ? &rows : &pitch) *= out->shape[d];
  char *to = out->data;
  for (const om_tensor *part = job->parts; part < job->parts + job->count; part++) {
    const int64_t size = om_size(part), bytes = (rows == 1 ? size : size / rows) * itemsize;
    if (size && !is_run_of(part, out->format)) return false;
    for (int64_t r = 0; r < rows; r++) copy_bytes(to + r * pitch, part->data + r * bytes, bytes);
    to += bytes;
  }
  return true;
}

// Parts with too few axes gain leading ones, or gain `axis` if `stacks`.
static inline void join(om_call *call, const om_tensor *parts, int64_t count, int64_t axis,
                        bool stacks, const om_tensor *out) {
  const int64_t size = om_size(out);
  if (!size) return;
  joining job = {parts, out, count, 1, axis, 0, stacks};
  if (size <= 256 * count && size <= BAND_BYTES && join_rows(&job)) return;
  while (job.outermost < axis && out->shape[job.outermost] == 1) job.outermost++;
  const int64_t length = out->shape[job.outermost];
  const double cycles = size * (om_itemsize(out->format) / 16.0 + (job.outermost != axis) * 0.25);
  job.tasks = om_task_count(call, INT64_MAX, cycles);
  // With few positions to share out, each copy is better left to use the threads itself, if it is
  // large enough to. Otherwise they are shared evenly.
  if (length < 16) job.tasks = job.tasks < 16 && length % 2 == 0 ? om_least(job.tasks, 2) : 1;
  if (job.tasks == 1) return join_band(call, &job, 0, length);
  job.tasks = om_least(job.tasks, length);
  om_parallel(call, job.tasks, join_share, &job);
}
