// Writing to a copy of a table at indexed positions. The result is cut into cache-sized boxes. One
// thread loads a box from the input, applies the values that fall in it in row-major order, and
// stores it, so no result depends on the cut or on the threads, and the last of several puts wins.
// Floating values are combined in double and rounded once: up to 1e9 float32 addends for one
// element stay within 2e-7 of the sum of their magnitudes.
#pragma once

#include "opmill/division.h"
#include "updates.h"

enum { BOX_ELEMENTS = 16 << 10, STACK_ELEMENTS = 512 };

// Each op names the loops that it needs, so that it compiles no others.
typedef struct {
  operation how;
  plane_function *apply;
  plane_function *reset;   // `put_plane`, if an element that is hit forgets the input's value
  const om_scalar *factor; // for what is added; 1 if NULL
} method;

static const method PUTTING = {PUT, put_plane, NULL, NULL}, ADDING = {ADD, add_plane, NULL, NULL};

typedef struct {
  lookup at; // whose table is the result
  om_tensor input;
  method method;
  updating with;
  om_dtype wide;
  boxes grid;
  int64_t tasks;
} scattering;

// Applies one number wherever the values would go.
static inline void sweep_constant(om_call *call, const scattering *job, const om_tensor *table,
                                  int64_t first, const om_tensor *index, const void *number,
                                  plane_function *apply) {
  static const int64_t still[OM_MAX_DIMS];
  const om_tensor values = {(char *)number, OM_INT64, index->ndim, index->shape, still};
  sweep(call, &job->at, table, first, index, &values, apply, &(updating){OM_INT64, 1, 1});
}

// Integers round down.
static inline void divide_by_counts(const om_tensor *sums, const int64_t *restrict counts,
                                    int64_t own) {
  const int64_t size = om_size(sums);
  double *reals = (double *)sums->data;
  int64_t *integers = (int64_t *)sums->data;
  for (int64_t i = 0; sums->format == OM_FLOAT64 && i < size; i++)
    reals[i] /= om_from_bits_f64(om_most(1, counts[i] + own) | 0x4330000000000000) - 0x1p52;
  for (int64_t i = 0; sums->format == OM_INT64 && i < size; i++)
    integers[i] = om_floor_div_i64(integers[i], om_most(1, counts[i] + own));
}

// `counts` has room for the table's elements.
static inline void update_box(om_call *call, const scattering *job, const om_tensor *table,
                              int64_t first, const om_tensor *index, const om_tensor *values,
                              int64_t *counts) {
  static const double reals[] = {0, 0, 1, -INFINITY, INFINITY, 0};
  static const int64_t integers[] = {0, 0, 1, INT64_MIN, INT64_MAX, 0};
  const method *method = &job->method;
  const void *identity = job->wide == OM_INT64 ? (const void *)&integers[method->how]
                                               : (const void *)&reals[method->how];
  if (method->reset) sweep_constant(call, job, table, first, index, identity, method->reset);
  sweep(call, &job->at, table, first, index, values, method->apply, &job->with);
  if (method->how != AVERAGE) return;
  om_tensor tally = *table;
  tally.data = memset(counts, 0, om_size(table) * sizeof *counts);
  sweep_constant(call, job, &tally, first, index, &(int64_t){1}, method->apply);
  divide_by_counts(table, counts, !method->reset);
}

static inline void scatter_box(om_call *call, const scattering *job, const box *part,
                               int64_t *room) {
  const lookup *at = &job->at;
  const om_tensor input = in_box(job->input, part, -1), out = in_box(at->table, part, -1);
  om_tensor index = in_box(at->index, part, at->dim), values = in_box(at->values, part, at->dim);
  axes reached; // the values may be shorter than the table on any axis
  index.shape = values.shape = reached.shape;
  for (int d = 0; d < out.ndim; d++) {
    const int64_t size = at->values.shape[d];
    reached.shape[d] = d == at->dim ? size : om_least(part->size[d], size - part->start[d]);
    if (reached.shape[d] <= 0) return om_copy(call, &out, &input);
  }
  const om_tensor table = room ? dense(room, job->wide, out.ndim, out.shape, reached.strides) : out;
  if (table.data != input.data) om_copy(call, &table, &input);
  int64_t *counts = room ? room + om_size(&table) : NULL;
  update_box(call, job, &table, part->start[at->dim], &index, &values, counts);
  if (room) om_copy(call, &out, &table);
}

static inline void scatter_share(om_call *call, void *context, int64_t task) {
  const scattering *job = context;
  int64_t small[STACK_ELEMENTS], *room = NULL, size = job->method.how == AVERAGE ? 2 : 1;
  const bool is_staged = size == 2 || job->at.table.format != (int)job->wide;
  for (int d = 0; d < job->grid.ndim; d++) size *= job->grid.piece[d];
  if (is_staged) room = size <= STACK_ELEMENTS ? small : scratch(int64_t, size);
  const int64_t end = om_share(job->grid.count, job->tasks, task + 1);
  for (int64_t number = om_share(job->grid.count, job->tasks, task); number < end; number++) {
    box part;
    find_box(&job->grid, number, &part);
    scatter_box(call, job, &part, room);
  }
}

// Each piece of `dim` reads the whole index, so that axis is cut only where one index picks a whole
// run, and into no more pieces than leave that reading a small part of the work.
static inline void cut_table(om_call *call, scattering *job) {
  const lookup *at = &job->at;
  const om_tensor *table = &at->table;
  boxes *grid = &job->grid;
  const int64_t size = om_size(table), updates = om_size(&at->values);
  grid->ndim = table->ndim, grid->shape = table->shape, grid->count = job->tasks = 1;
  for (int d = 0; d < table->ndim; d++) grid->piece[d] = table->shape[d];
  if (size + updates <= BOX_ELEMENTS) return;
  const int64_t n = table->shape[at->dim], k = at->values.shape[at->dim];
  const int64_t inner = size_after(table, at->dim), outer = size / n / inner;
  const bool has_runs = !varies_after_dim(at);
  const double cycles = size * 0.5 + updates * (has_runs && inner >= 16 ? 0.5 : 2);
  const int64_t tasks = om_task_count(call, INT64_MAX, cycles);
  const int64_t wanted = om_most(n * inner / BOX_ELEMENTS, tasks / outer);
  const int64_t pieces = has_runs ? om_least(wanted, n * inner / k / 4 + inner / 16) : 1;
  cut_axes(grid, at->dim, at->dim + 1, om_pieces(n, om_most(1, pieces)));
  const int64_t height = om_most(grid->piece[at->dim], k / grid->count);
  const int64_t narrowest = has_runs ? BOX_ELEMENTS : inner >= 256 ? 64 : 16;
  const int64_t room = om_most(BOX_ELEMENTS / height, om_least(inner, narrowest));
  cut_axes(grid, 0, at->dim, cut_axes(grid, at->dim + 1, table->ndim, room));
  job->tasks = om_least(tasks, grid->count);
}

// `is_ready` is false if the lookup has nothing to move.
static inline void scatter_all(om_call *call, scattering *job, bool is_ready) {
  lookup *at = &job->at;
  if (!is_ready) {
    if (!om_has_failed(call) && job->input.data != at->table.data)
      om_copy(call, &at->table, &job->input);
    return;
  }
  const om_dtype type = dtype_of(&at->table);
  const bool is_real = type >= OM_FLOAT16, puts = job->method.how == PUT;
  const om_scalar factor = job->method.factor ? *job->method.factor : (om_scalar){.i = 1, .f = 1};
  job->wide = puts ? type : is_real ? OM_FLOAT64 : OM_INT64;
  job->with.type = puts || type == OM_FLOAT64 ? type : is_real ? OM_FLOAT32 : OM_INT64;
  job->with.real_factor = factor.f;
  job->with.integer_factor = type == OM_BOOL ? factor.f != 0 : factor.i;
  if (!make_plain(call, &at->values, at->values_room.strides, type) ||
      !make_plain(call, &at->values, at->values_room.strides, job->with.type))
    return;
  cut_table(call, job);
  if (job->tasks == 1)
    scatter_share(call, job, 0);
  else
    om_parallel(call, job->tasks, scatter_share, job);
}

static inline void begin_scatter(scattering *job, const om_tensor *input, int dim, bool wraps,
                                 method method, const om_tensor *out) {
  static const int64_t one = 1, still = 0;
  job->at.dim = dim, job->at.wraps = wraps, job->method = method;
  job->at.table = at_least_1d(out, &job->at.table_room);
  job->input = input->ndim ? *input : (om_tensor){input->data, input->format, 1, &one, &still};
}

// `src` is 0-dim, or at least as long as the index on each axis.
static inline void scatter(om_call *call, const om_tensor *input, int dim, const om_tensor *index,
                           const om_tensor *src, method method, const om_tensor *out) {
  scattering job;
  axes *room = &job.at.values_room;
  begin_scatter(&job, input, dim, false, method, out);
  const int ndim = at_least_1d(index, room).ndim;
  job.at.values = broadcast_to(src, ndim, room->shape, room->strides);
  scatter_all(call, &job, index_elements(call, &job.at, index));
}

// `src` broadcasts to the table's shape with a slice for each element of the index.
static inline void scatter_slices(om_call *call, const om_tensor *input, int dim,
                                  const om_tensor *index, bool wraps, const om_tensor *src,
                                  method method, const om_tensor *out) {
  scattering job;
  axes *room = &job.at.values_room;
  begin_scatter(&job, input, dim, wraps, method, out);
  const int ndim = editable(&job.at.table, room).ndim;
  room->shape[dim] = om_size(index);
  job.at.values = broadcast_to(src, ndim, room->shape, room->strides);
  scatter_all(call, &job, index_slices(call, &job.at, index));
}

// One index for each of `count` axes from `dim`. `src` broadcasts to `shape`, which is the table's
// with the shape of the indices in place of those axes.
static inline void scatter_points(om_call *call, const om_tensor *input, int dim,
                                  const om_tensor *indices, int64_t count, const om_tensor *src,
                                  const int64_t *shape, int ndim, method method,
                                  const om_tensor *out) {
  const int end = dim + count, taken = ndim - input->ndim + count;
  axes input_room, out_room, src_room;
  int64_t weights[OM_MAX_DIMS], strides[OM_MAX_DIMS], src_strides[OM_MAX_DIMS], stride;
  for (int64_t k = count - 1, weight = 1; k >= 0; weight *= input->shape[dim + k--])
    weights[k] = weight;
  combining points = {indices, input->shape + dim, weights, .count = count};
  if (count > 1 && !combine(call, &points, taken, shape + dim, strides)) return;
  const om_tensor table = merged(out, dim, end, out->strides[end - 1], &out_room);
  om_tensor start = table;
  if (has_one_stride(input, dim, end, &stride))
    start = merged(input, dim, end, stride, &input_room);
  else
    om_copy(call, out, input);
  const om_tensor spread = broadcast_to(src, ndim, shape, src_strides);
  const om_tensor values = flattened(call, &spread, dim, dim + taken, &src_room);
  const om_tensor *index = count > 1 ? &points.sums : indices;
  if (values.data) scatter_slices(call, &start, dim, index, true, &values, method, &table);
}
