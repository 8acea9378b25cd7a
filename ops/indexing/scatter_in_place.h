// A scatter whose result is its input. Few updates touch only the elements that they name, once all
// indices are checked. Many are applied to a copy, which then costs no more than they do.
#pragma once

#include "scatter_copy.h"

// The index with each broadcast axis, other than `dim`, cut to one element.
static inline om_tensor unbroadcast_index(const lookup *at, int64_t *shape) {
  om_tensor index = at->index;
  for (int d = 0; d < index.ndim; d++)
    shape[d] = index.strides[d] || d == at->dim ? index.shape[d] : 1;
  index.shape = shape;
  return index;
}

// The weights are costs relative to that of copying one element there and back.
static inline bool are_few(operation how, int64_t indices, int64_t values, int64_t size) {
  return (how == PUT ? 4.0 * indices + values : 64.0 * indices + 4.0 * values) < size;
}

// The reverse of `put_plane`. The context is the size of an element.
static inline void get_plane(om_call *call, const plane *p, const void *context) {
  (void)call;
  const int64_t size = *(const int64_t *)context;
  const loop_axis dense_run = {0, {size, 0, size}};
  const int64_t width = same_steps(&p->run, &dense_run) ? p->run.size : 1;
  for (int64_t r = 0; r < p->rows.size; r++)
    for (int64_t i = 0; i < p->run.size; i += width) {
      char *at[3];
      for (int k = 0; k < 3; k++) at[k] = p->data[k] + r * p->rows.step[k] + i * p->run.step[k];
      copy_bytes(at[VALUES], at[TABLE] + index_at(at[INDEX]) * p->pitch, width * size);
    }
}

// For each element of a dense index, the last place along `dim` that holds the same position. The
// hash depends on its table's address, so that no index is always slow.
static inline void find_last_occurrences(om_call *call, const om_tensor *index, int dim,
                                         int64_t *lasts) {
  const int64_t *positions = (const int64_t *)index->data;
  const int64_t n = index->shape[dim], inner = size_after(index, dim), lanes = om_size(index) / n;
  const int bits = 65 - __builtin_clzll(n);
  const uint64_t mask = ((uint64_t)1 << bits) - 1;
  int64_t *table = scratch(int64_t, mask + 1);
  for (int64_t lane = 0; lane < lanes; lane++) {
    const int64_t first = lane / inner * n * inner + lane % inner;
    memset(table, -1, (mask + 1) * sizeof *table);
    for (int64_t j = n - 1; j >= 0; j--) {
      const int64_t position = positions[first + j * inner];
      const uint64_t hash = (position ^ (uintptr_t)table) * 0x9e3779b97f4a7c15;
      uint64_t slot = (hash ^ hash >> 32) * 0xd6e8feb86659fd93 >> (64 - bits);
      while (table[slot] >= 0 && positions[first + table[slot] * inner] != position)
        slot = (slot + 1) & mask;
      if (table[slot] < 0) table[slot] = j;
      lasts[first + j * inner] = table[slot];
    }
  }
}

// Gathers the element that each value meets, and scatters into those, with all the updates of one
// element sent to its last copy. Putting them back in order then leaves that one. The sums are
// thus the very ones that a scatter into a new array makes.
static inline void combine_sparsely(om_call *call, scatter_job *job, const om_tensor *index) {
  lookup *at = &job->at;
  const om_tensor table = at->table;
  const int64_t count = om_size(index), size = om_itemsize(table.format);
  const int64_t bytes = om_round_up(om_size(&at->values) * size, 64);
  int64_t *positions = scratch(int64_t, 2 * count), *lasts = positions + count;
  int64_t own_strides[OM_MAX_DIMS], met_strides[OM_MAX_DIMS], strides[OM_MAX_DIMS];
  const om_tensor own = dense(positions, OM_INT64, index->ndim, index->shape, own_strides);
  om_copy(call, &own, index);
  for (int64_t i = 0; i < count; i++)
    if ((positions[i] = position_of(call, positions[i], table.shape[at->dim], at->wraps)) < 0)
      return;
  find_last_occurrences(call, &own, at->dim, lasts);
  const om_tensor spread = broadcast_to(&own, table.ndim, at->values.shape, strides);
  char *room = scratch(char, 2 * bytes);
  const om_tensor met = dense(room, table.format, table.ndim, at->values.shape, met_strides);
  om_tensor combined = met;
  combined.data += bytes;
  sweep(call, at, &table, 0, &spread, &met, get_plane, &size);
  job->input = met, at->table = combined, at->index = spread, at->index.data = (char *)lasts;
  scatter_copy(call, job);
  at->table = table;
  sweep(call, at, &table, 0, &spread, &combined, put_plane, &(update_params){table.format, 1, 1});
}

static inline void scatter_in_place(om_call *call, scatter_job *job) {
  lookup *at = &job->at;
  const om_tensor table = at->table;
  int64_t room[OM_MAX_DIMS];
  const om_tensor index = unbroadcast_index(at, room);
  const operation how = job->method.how;
  if (!job->has_gaps && !are_few(how, om_size(&index), om_size(&at->values), om_size(&table))) {
    char *copy = scratch(char, om_size(&table) * om_itemsize(table.format));
    const om_tensor result = at->table = dense(copy, table.format, table.ndim, table.shape, room);
    scatter_copy(call, job);
    if (!om_has_failed(call)) om_copy(call, &table, &result);
  } else if (how == PUT) {
    check_indices(call, &index, table.shape[at->dim], at->wraps);
    sweep(call, at, &table, 0, &at->index, &at->values, put_plane, &job->with);
  } else {
    combine_sparsely(call, job, &index);
  }
}
