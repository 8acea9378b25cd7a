// Scattering long rows. The updates of each row are chained in order, so each row of the result is
// written once, by one thread, from its input and its chain.
#pragma once

#include "../common/linkage.h"
#include "scatter_job.h"

enum { LEAST_ROW_BYTES = 128, SUM_ELEMENTS = 512 };

typedef struct {
  scatter_job *job;
  int64_t *head, *next; // the first update of each row, and the one after each update; or -1
  int64_t outer, length, width, tasks;
  int64_t input_steps[2], value_steps[2]; // along the axes before `dim`, and those after
} row_chains;

INLINE double real_at(const char *row, int64_t i, om_dtype type) {
  return type == OM_FLOAT32 ? ((const float *)row)[i] : ((const double *)row)[i];
}

INLINE void set_real(char *row, int64_t i, double value, om_dtype type) {
  if (type == OM_FLOAT32)
    ((float *)row)[i] = (float)value;
  else
    ((double *)row)[i] = value;
}

INLINE void add_chain(const row_chains *rows, char *restrict to, const char *input,
                      const char *values, int64_t first, om_dtype type) {
  const int64_t pitch = rows->job->at.values.strides[rows->job->at.dim], width = rows->width;
  const double factor = rows->job->with.real_factor;
  const char *from = values + first * pitch;
  if (rows->next[first] < 0) {
    for (int64_t i = 0; i < width; i++)
      set_real(to, i, real_at(input, i, type) + factor * real_at(from, i, type), type);
    return;
  }
  for (int64_t start = 0; start < width; start += SUM_ELEMENTS) {
    const int64_t n = om_least(SUM_ELEMENTS, width - start);
    _Alignas(64) double sums[SUM_ELEMENTS];
    for (int64_t i = 0; i < n; i++)
      sums[i] = real_at(input, start + i, type) + factor * real_at(from, start + i, type);
    int64_t k = rows->next[first];
    for (; rows->next[k] >= 0; k = rows->next[k])
      for (int64_t i = 0; i < n; i++)
        sums[i] += factor * real_at(values + k * pitch, start + i, type);
    for (int64_t i = 0; i < n; i++)
      set_real(to, start + i, sums[i] + factor * real_at(values + k * pitch, start + i, type),
               type);
  }
}

static inline void put_row(char *to, const char *from, int64_t step, int64_t n, int64_t size) {
  if (step)
    memcpy(to, from, n * size);
  else if (size == 1)
    update_run(to, 1, from, 0, n, PUT, (update_params){.type = OM_INT8});
  else if (size == 2)
    update_run(to, 2, from, 0, n, PUT, (update_params){.type = OM_INT16});
  else if (size == 4)
    update_run(to, 4, from, 0, n, PUT, (update_params){.type = OM_INT32});
  else
    update_run(to, 8, from, 0, n, PUT, (update_params){.type = OM_INT64});
}

LINKED_ONCE(void, rows_share, om_call *call, void *context, int64_t task) {
  (void)call;
  const row_chains *rows = context;
  scatter_job *job = rows->job;
  const lookup *at = &job->at;
  const int64_t size = om_itemsize(at->table.format), count = rows->outer * rows->length;
  const int64_t begin = om_share(count, rows->tasks, task);
  int64_t outer = begin / rows->length, row = begin % rows->length;
  for (int64_t r = begin, end = om_share(count, rows->tasks, task + 1); r < end; r++) {
    const char *input = job->input.data + outer * rows->input_steps[0];
    const char *values = at->values.data + outer * rows->value_steps[0];
    const int64_t first = rows->head[row];
    char *to = at->table.data + r * rows->width * size;
    input += row * job->input.strides[at->dim];
    if (first < 0)
      memcpy(to, input, rows->width * size);
    else if (job->method.how == PUT)
      put_row(to, values + first * at->values.strides[at->dim], rows->value_steps[1], rows->width,
              size);
    else if (size == 4)
      add_chain(rows, to, input, values, first, OM_FLOAT32);
    else
      add_chain(rows, to, input, values, first, OM_FLOAT64);
    if (++row == rows->length) row = 0, outer++;
  }
  note_overflow(job);
}

// A put needs only the last update of each row, so that heads its chain.
static inline void chain_rows(om_call *call, row_chains *rows) {
  const lookup *at = &rows->job->at;
  const int64_t count = at->values.shape[at->dim], step = at->index.strides[at->dim];
  const bool puts = rows->job->method.how == PUT;
  rows->head = scratch(int64_t, rows->length + (puts ? 0 : count));
  rows->next = rows->head + rows->length;
  memset(rows->head, -1, rows->length * sizeof *rows->head);
  for (int64_t i = 0; i < count; i++) {
    const int64_t k = puts ? i : count - 1 - i, index = index_at(at->index.data + k * step);
    const int64_t row = position_of(call, index, rows->length, at->wraps);
    if (row < 0) return;
    if (!puts) rows->next[k] = rows->head[row];
    rows->head[row] = k;
  }
  const double elements = (double)rows->outer * rows->width * (rows->length + !puts * count);
  const double cycles = elements * om_itemsize(at->table.format) / (puts ? 16 : 8);
  rows->tasks = om_task_count(call, rows->outer * rows->length, cycles);
  om_parallel(call, rows->tasks, rows_share, rows);
}

static inline bool has_steps(const om_tensor *tensor, int dim, int64_t steps[2]) {
  return has_one_stride(tensor, 0, dim, &steps[0]) &&
         has_one_stride(tensor, dim + 1, tensor->ndim, &steps[1]);
}

// Gives false, having done nothing, for a scatter that this does not suit.
static inline bool scatter_by_rows(om_call *call, scatter_job *job) {
  const lookup *at = &job->at;
  const om_format format = at->table.format;
  const int64_t size = om_itemsize(format), length = at->table.shape[at->dim];
  const int64_t width = size_after(&at->table, at->dim);
  const bool puts = job->method.how == PUT, is_real = format == OM_FLOAT32 || format == OM_FLOAT64;
  row_chains rows = {job, .outer = om_size(&at->table) / length / width, length, width};
  if (!(puts || (job->method.how == ADD && is_real && !job->method.reset)) ||
      width * size < LEAST_ROW_BYTES || rows.outer * length < 16 || job->input.format != format ||
      !picks_slices(at) || !has_steps(&job->input, at->dim, rows.input_steps) ||
      !has_steps(&at->values, at->dim, rows.value_steps) || rows.input_steps[1] != size ||
      (rows.value_steps[1] != size && (rows.value_steps[1] || !puts)))
    return false;
  chain_rows(call, &rows);
  return true;
}
