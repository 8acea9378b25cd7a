// The general scatter. The result is cut into cache-sized boxes. One thread loads a box from the
// input, applies the values that fall in it, and stores it.
#pragma once

#include "opmill/division.h"
#include "scatter_sort.h"

enum { BOX_ELEMENTS = 16 << 10, STACK_ELEMENTS = 512, SORTED_BYTES = 4 << 20 };

typedef struct {
  scatter_job *job;
  boxes grid;
  int64_t tasks;
  int64_t shares;        // of the updates of a lone box, each with a table of its own
  const int64_t *starts; // of each box's updates, if they are sorted
} box_job;

// A box of the table, which starts at position `first`, and the updates to look through for it.
typedef struct {
  scatter_job *job;
  om_tensor table, index, values;
  int64_t first, shares;
  char *partials;
} updates;

// Applies one number wherever the values would go.
static inline void sweep_constant(om_call *call, const updates *box, const om_tensor *table,
                                  om_tensor number, plane_function *apply) {
  static const int64_t still[OM_MAX_DIMS];
  number.ndim = box->index.ndim, number.shape = box->index.shape, number.strides = still;
  const update_params with = {number.format, 1, 1};
  sweep(call, &box->job->at, table, box->first, &box->index, &number, apply, &with);
}

static inline void sweep_share(om_call *call, void *context, int64_t share) {
  const updates *box = context;
  scatter_job *job = box->job;
  const int dim = job->at.dim;
  const int64_t count = box->values.shape[dim], begin = om_share(count, box->shares, share);
  axes room;
  om_tensor table = box->table, index = box->index, values = editable(&box->values, &room);
  room.shape[dim] = om_share(count, box->shares, share + 1) - begin;
  index.data += begin * index.strides[dim], values.data += begin * values.strides[dim];
  if (share) {
    const om_tensor start = identity(job);
    table.data = box->partials + (share - 1) * om_round_up(om_size(&table) * 8, 128);
    om_copy(call, &table, &start);
  }
  sweep(call, &job->at, &table, 0, &index, &values, job->method.apply, &job->with);
  note_overflow(job);
}

// The shares' tables are then applied in order, each as one update of a whole row.
static inline void sweep_in_shares(om_call *call, updates *box) {
  const int64_t size = om_size(&box->table), pitch = om_round_up(size * 8, 128);
  const int64_t step = om_itemsize(box->table.format), row = 0;
  box->partials = scratch(char, (box->shares - 1) * pitch);
  om_parallel(call, box->shares, sweep_share, box);
  const plane all = {.data = {box->table.data, (char *)&row, box->partials},
                     .rows = {box->shares - 1, {0, 0, pitch}},
                     .run = {size, {step, 0, step}},
                     .length = 1,
                     .count = 1};
  if (!om_has_failed(call))
    box->job->method.apply(call, &all, &(update_params){box->job->wide, 1, 1});
}

// Integers round down. A count becomes a double by way of its bits, which vectorises.
static inline void divide_by_counts(const om_tensor *sums, const int64_t *restrict counts,
                                    int64_t own, bool is_uint64) {
  const int64_t size = om_size(sums);
  double *reals = (double *)sums->data;
  int64_t *integers = (int64_t *)sums->data;
  if (sums->format == OM_FLOAT64)
    for (int64_t i = 0; i < size; i++)
      reals[i] /= om_from_bits_f64(om_most(1, counts[i] + own) | 0x4330000000000000) - 0x1p52;
  else if (is_uint64)
    for (int64_t i = 0; i < size; i++)
      integers[i] = (uint64_t)integers[i] / om_most(1, counts[i] + own);
  else
    for (int64_t i = 0; i < size; i++)
      integers[i] = om_floor_div_i64(integers[i], om_most(1, counts[i] + own));
}

// For an average, the table is dense and has as much room again after it.
static inline void update_box(om_call *call, updates *box) {
  const scatter_job *job = box->job;
  const method *method = &job->method;
  if (method->reset) sweep_constant(call, box, &box->table, identity(job), method->reset);
  if (box->shares > 1)
    sweep_in_shares(call, box);
  else
    sweep(call, &job->at, &box->table, box->first, &box->index, &box->values, method->apply,
          &job->with);
  if (method->how != AVERAGE) return;
  om_tensor counts = box->table, one = {(char *)&(int64_t){1}, OM_INT64, 0, NULL, NULL};
  counts.data = memset(counts.data + om_size(&counts) * 8, 0, om_size(&counts) * 8);
  sweep_constant(call, box, &counts, one, method->apply);
  divide_by_counts(&box->table, (int64_t *)counts.data, !method->reset,
                   dtype_of(&job->at.table) == OM_UINT64);
}

// `room` is NULL if the box can be updated where it is in the result.
static inline void scatter_box(om_call *call, const box_job *work, int64_t number, int64_t *room) {
  const lookup *at = &work->job->at;
  const int dim = at->dim;
  box part;
  find_box(&work->grid, number, &part);
  const om_tensor input = in_box(work->job->input, &part, -1), out = in_box(at->table, &part, -1);
  updates own = {work->job,
                 out,
                 in_box(at->index, &part, dim),
                 in_box(at->values, &part, dim),
                 part.start[dim],
                 work->shares,
                 NULL};
  axes reached; // the values may be shorter than the table on any axis
  own.index.shape = own.values.shape = reached.shape;
  for (int d = 0; d < out.ndim; d++)
    reached.shape[d] = om_most(0, om_least(part.size[d], at->values.shape[d] - part.start[d]));
  reached.shape[dim] = at->values.shape[dim];
  if (work->starts) {
    reached.shape[dim] = work->starts[number + 1] - work->starts[number];
    own.index.data += work->starts[number] * own.index.strides[dim];
    own.values.data += work->starts[number] * own.values.strides[dim];
  }
  if (!om_size(&own.values)) return om_copy(call, &out, &input);
  if (room) own.table = dense(room, work->job->wide, out.ndim, out.shape, reached.strides);
  om_copy(call, &own.table, &input);
  update_box(call, &own);
  if (room) om_copy(call, &out, &own.table);
}

static inline void boxes_share(om_call *call, void *context, int64_t task) {
  const box_job *work = context;
  scatter_job *job = work->job;
  _Alignas(64) int64_t small[STACK_ELEMENTS];
  int64_t *room = NULL, size = job->method.how == AVERAGE ? 2 : 1;
  const bool is_staged = size == 2 || job->at.table.format != (int)job->wide;
  for (int d = 0; d < work->grid.ndim; d++) size *= work->grid.piece[d];
  if (is_staged) room = size <= STACK_ELEMENTS ? small : scratch(int64_t, size);
  const int64_t end = om_share(work->grid.count, work->tasks, task + 1);
  for (int64_t number = om_share(work->grid.count, work->tasks, task); number < end; number++)
    scatter_box(call, work, number, room);
  note_overflow(job);
}

// Each piece of `dim` reads the whole index, so that axis is cut only where one index picks a whole
// run, and into no more pieces than leave that reading a small part of the work.
static inline void cut_table(const lookup *at, int64_t tasks, boxes *grid) {
  const om_tensor *table = &at->table;
  const int64_t n = table->shape[at->dim], k = at->values.shape[at->dim];
  const int64_t inner = size_after(table, at->dim), outer = om_size(table) / n / inner;
  const bool has_runs = !varies_after_dim(at);
  const int64_t wanted = om_most(n * inner / BOX_ELEMENTS, tasks / outer);
  const int64_t pieces = has_runs ? om_least(wanted, n * inner / k / 4 + inner / 16) : 1;
  cut_axes(grid, at->dim, at->dim + 1, om_pieces(n, om_most(1, pieces)));
  const int64_t height = om_most(grid->piece[at->dim], k / grid->count);
  const int64_t narrowest = has_runs ? BOX_ELEMENTS : inner >= 256 ? 32 : 16;
  const int64_t room = om_most(BOX_ELEMENTS / 6 / height, om_least(inner, narrowest));
  cut_axes(grid, 0, at->dim, cut_axes(grid, at->dim + 1, table->ndim, room));
}

// Many updates of a small table are shared out, rather than the table. Gives how many ways.
static inline int64_t count_shares(om_call *call, const scatter_job *job) {
  const lookup *at = &job->at;
  const int64_t size = om_size(&at->table), count = om_size(&at->values);
  if (job->method.how == PUT || size > 4 * BOX_ELEMENTS || count < 16 * size) return 1;
  const int64_t most = om_least(om_least(MOST_SHARES, count / size / 8), at->values.shape[at->dim]);
  return om_task_count(call, most & -2, count);
}

static inline void scatter_by_boxes(om_call *call, scatter_job *job, int64_t shares) {
  lookup *at = &job->at;
  const om_tensor *table = &at->table;
  const int64_t size = om_size(table), count = om_size(&at->values);
  box_job work;
  partition_job sorted;
  work.job = job, work.tasks = 1, work.shares = shares, work.starts = NULL;
  work.grid.ndim = table->ndim, work.grid.shape = table->shape, work.grid.count = 1;
  for (int d = 0; d < table->ndim; d++) work.grid.piece[d] = table->shape[d];
  if (shares > 1 || size + count <= BOX_ELEMENTS) return boxes_share(call, &work, 0);
  const bool has_runs = size_after(table, at->dim) >= 16 && !varies_after_dim(at);
  const int64_t tasks = om_task_count(call, INT64_MAX, size * 0.5 + count * (has_runs ? 0.5 : 2));
  if (size == table->shape[at->dim] && size * om_itemsize(job->wide) > SORTED_BYTES) {
    sort_updates(call, at, &sorted);
    if (om_has_failed(call)) return;
    work.starts = sorted.starts, work.grid.count = sorted.pieces;
    work.grid.piece[at->dim] = (int64_t)1 << sorted.shift;
  } else {
    cut_table(at, tasks, &work.grid);
  }
  work.tasks = om_least(tasks, work.grid.count);
  om_parallel(call, work.tasks, boxes_share, &work);
}
