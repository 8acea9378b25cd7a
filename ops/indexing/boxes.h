// Cutting a lookup into boxes for the threads, and looping over one box.
#pragma once

#include "../common/lookup.h"

enum { TABLE, INDEX, VALUES };
enum { ROWS_AHEAD = 8 };

typedef struct {
  int ndim;
  const int64_t *shape;
  int64_t piece[OM_MAX_DIMS], count;
} boxes;

typedef struct {
  int64_t start[OM_MAX_DIMS], size[OM_MAX_DIMS];
} box;

// Cuts the axes from `first` up to `end` into even pieces, of `room` elements in all at most and as
// long as can be on the inner axes. Gives how many times those fit in the room.
static inline int64_t cut_axes(boxes *grid, int first, int end, int64_t room) {
  for (int d = end - 1; d >= first; d--) {
    const int64_t pieces = om_pieces(grid->shape[d], room);
    grid->piece[d] = pieces == 1 ? grid->shape[d] : om_pieces(grid->shape[d], pieces);
    grid->count *= pieces;
    room = pieces == 1 ? room / grid->shape[d] : 1;
  }
  return room;
}

static inline void find_box(const boxes *grid, int64_t number, box *part) {
  for (int d = grid->ndim - 1; d >= 0; d--) {
    const int64_t pieces = om_pieces(grid->shape[d], grid->piece[d]);
    part->start[d] = pieces == 1 ? 0 : number % pieces * grid->piece[d];
    part->size[d] = om_least(grid->piece[d], grid->shape[d] - part->start[d]);
    if (pieces > 1) number /= pieces;
  }
}

// The part of a tensor in a box, but from the start of the axis `whole`, if there is one.
static inline om_tensor in_box(om_tensor tensor, const box *part, int whole) {
  for (int d = 0; d < tensor.ndim; d++)
    if (d != whole) tensor.data += part->start[d] * tensor.strides[d];
  tensor.shape = part->size;
  return tensor;
}

// The axes from `first` up to `end` as one with a position for each byte that they reach. Sets
// `origin` to the position of their first element.
static inline om_tensor by_bytes(const om_tensor *tensor, int first, int end, int64_t *origin,
                                 axes *room) {
  om_tensor bytes = merged(tensor, first, end, 1, room);
  *origin = 0, room->shape[first] = 1;
  for (int d = first; d < end; d++) {
    const int64_t reach = om_most(tensor->shape[d] - 1, 0) * tensor->strides[d];
    *origin -= om_least(reach, 0), room->shape[first] += om_magnitude(reach);
  }
  bytes.data -= *origin;
  return bytes;
}

// Whether the index changes along any axis after `dim`, so that it picks no whole runs.
static inline bool varies_after_dim(const lookup *job) {
  for (int d = job->dim + 1; d < job->index.ndim; d++)
    if (job->index.shape[d] > 1 && job->index.strides[d]) return true;
  return false;
}

typedef struct {
  int64_t size, step[3];
} loop_axis;

// The two innermost loops. Only `count` of the table's `length` positions, from `first`, are here.
typedef struct {
  char *data[3];
  loop_axis rows, run;
  int64_t pitch, length, first, count;
  bool wraps;
} plane;

typedef void plane_function(om_call *call, const plane *at, const void *context);

static inline bool same_steps(const loop_axis *a, const loop_axis *b) {
  return a->step[0] == b->step[0] && a->step[1] == b->step[1] && a->step[2] == b->step[2];
}

// The CPU does not foresee short runs that are far apart.
INLINE void prefetch_later_row(const plane *p, const char *index, const char *values) {
  if (p->run.size > 256 || p->rows.step[INDEX] == p->run.size * p->run.step[INDEX]) return;
  om_prefetch((uintptr_t)index + ROWS_AHEAD * p->rows.step[INDEX],
              p->run.size * p->run.step[INDEX] + 63);
  om_prefetch((uintptr_t)values + ROWS_AHEAD * p->rows.step[VALUES],
              p->run.size * p->run.step[VALUES] + 63);
}

static inline bool continues(const loop_axis *outer, const loop_axis *inner) {
  for (int k = 0; k < 3; k++)
    if (outer->step[k] != inner->step[k] * inner->size) return false;
  return true;
}

// Visits the values in row-major order. `table` holds positions from `first` of the job's table.
static inline void sweep(om_call *call, const lookup *job, const om_tensor *table, int64_t first,
                         const om_tensor *index, const om_tensor *values, plane_function *visit,
                         const void *context) {
  loop_axis loop[OM_MAX_DIMS + 2];
  int ndim = 2;
  loop[0] = loop[1] = (loop_axis){.size = 1};
  for (int d = 0; d < values->ndim; d++) {
    const int64_t step = d == job->dim ? 0 : table->strides[d];
    loop_axis axis = {values->shape[d], {step, index->strides[d], values->strides[d]}};
    if (axis.size == 1) continue;
    if (ndim > 2 && continues(&loop[ndim - 1], &axis)) axis.size *= loop[--ndim].size;
    loop[ndim++] = axis;
  }
  plane at = {.data = {table->data, index->data, values->data},
              .rows = loop[ndim - 2],
              .run = loop[ndim - 1],
              .pitch = table->strides[job->dim],
              .length = job->table.shape[job->dim],
              .first = first,
              .count = table->shape[job->dim],
              .wraps = job->wraps};
  int64_t done[OM_MAX_DIMS];
  for (int d = 2; d < ndim - 2; d++) done[d] = 0;
  for (int d = 2; d >= 2 && !om_has_failed(call);) {
    visit(call, &at, context);
    for (d = ndim - 3; d >= 2; d--) {
      const bool carries = ++done[d] == loop[d].size;
      for (int k = 0; k < 3; k++) at.data[k] += loop[d].step[k] * (carries ? 1 - done[d] : 1);
      if (!carries) break;
      done[d] = 0;
    }
  }
}

INLINE int64_t index_at(const char *index) { return *(const int64_t *)index; }
