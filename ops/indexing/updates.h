// The inner loops of a scatter: one plane of values put into, or combined with, a table.
#pragma once

#include "../common/linkage.h"
#include "boxes.h"

typedef enum { PUT, ADD, MULTIPLY, MAXIMUM, MINIMUM, AVERAGE } operation;

// The table has the values' type, but for float32 where the operation rounds: then it has doubles.
static inline bool is_exact(operation how) {
  return how == PUT || how == MAXIMUM || how == MINIMUM;
}

typedef struct {
  om_dtype type; // of the values: float32, float64 or int64, unless they are only put
  double real_factor;
  int64_t integer_factor; // what is added is first multiplied by one of these
} update_params;

// Only the test for a NaN, which is rare, is a branch. A NaN among the values wins the comparison.
#define UPDATE_EXTREME(type)                                                                       \
  const type a = *(type *)to, b = *(const type *)from;                                             \
  if (a == a) *(type *)to = how == MAXIMUM ? (a > b ? a : b) : (a < b ? a : b)

INLINE int64_t table_itemsize(operation how, update_params with) {
  return is_exact(how) ? om_itemsize(with.type) : 8;
}

INLINE void update(char *to, const char *from, operation how, update_params with) {
  if (how == PUT) {
    memcpy(to, from, om_itemsize(with.type));
  } else if (with.type == OM_INT64) {
    const int64_t a = *(int64_t *)to, b = *(const int64_t *)from;
    *(int64_t *)to = how == ADD        ? (int64_t)(a + (uint64_t)b * with.integer_factor)
                     : how == MULTIPLY ? (int64_t)(a * (uint64_t)b)
                     : how == MAXIMUM  ? om_most(a, b)
                                       : om_least(a, b);
  } else if (is_exact(how) && with.type == OM_FLOAT32) {
    UPDATE_EXTREME(float);
  } else if (is_exact(how)) {
    UPDATE_EXTREME(double);
  } else {
    const double a = *(double *)to;
    const double b = with.type == OM_FLOAT32 ? *(const float *)from : *(const double *)from;
    *(double *)to = how == ADD ? a + b * with.real_factor : a * b;
  }
}

// The row of this part of the table that an index names: `p->count` or more if it is in another
// part, and negative after an error.
INLINE int64_t row_of(om_call *call, const plane *p, int64_t index) {
  const uint64_t row = (uint64_t)index - p->first;
  if (__builtin_expect(row < (uint64_t)p->count, true)) return row;
  const int64_t position = position_of(call, index, p->length, p->wraps);
  return position < 0 ? -1 : position < p->first ? p->count : position - p->first;
}

INLINE void update_run(char *restrict to, int64_t to_step, const char *restrict from,
                       int64_t from_step, int64_t n, operation how, update_params with) {
  for (int64_t i = 0; i < n; i++) update(to + i * to_step, from + i * from_step, how, with);
}

INLINE void update_runs(om_call *call, const plane *at, operation how, update_params with) {
  const plane p = *at;
  const int64_t from_size = om_itemsize(with.type), to_size = table_itemsize(how, with);
  const bool is_dense = p.run.step[TABLE] == to_size;
  for (int64_t r = 0; r < p.rows.size; r++) {
    const int64_t row = row_of(call, &p, index_at(p.data[INDEX] + r * p.rows.step[INDEX]));
    if (row < 0) return;
    if (row >= p.count) continue;
    char *to = p.data[TABLE] + r * p.rows.step[TABLE] + row * p.pitch;
    const char *from = p.data[VALUES] + r * p.rows.step[VALUES];
    if (is_dense && p.run.step[VALUES] == from_size && how == PUT)
      copy_bytes(to, from, p.run.size * to_size);
    else if (is_dense && p.run.step[VALUES] == from_size)
      update_run(to, to_size, from, from_size, p.run.size, how, with);
    else if (is_dense && !p.run.step[VALUES] && (how == PUT || how == ADD))
      update_run(to, to_size, from, 0, p.run.size, how, with);
    else
      update_run(to, p.run.step[TABLE], from, p.run.step[VALUES], p.run.size, how, with);
  }
}

// Goes on from `i` until an index is not one of these rows, and gives where that is. It calls
// nothing, so that all that it needs stays in registers.
INLINE int64_t update_stretch(char *table, const char *index, const char *from, int64_t i,
                              const plane *p, loop_axis run, int64_t pitch, operation how,
                              update_params with) {
  const uint64_t first = p->first, count = p->count;
#pragma GCC unroll 2
  for (; i < run.size; i++) {
    const uint64_t row = index_at(index + i * run.step[INDEX]) - first;
    if (__builtin_expect(row >= count, false)) break;
    update(table + i * run.step[TABLE] + row * pitch, from + i * run.step[VALUES], how, with);
  }
  return i;
}

INLINE void update_elements(om_call *call, const plane *p, operation how, update_params with) {
  const int64_t size = table_itemsize(how, with), n = p->run.size;
  const loop_axis along = {n, {0, sizeof(int64_t), om_itemsize(with.type)}};
  const loop_axis across = {n, {size, sizeof(int64_t), om_itemsize(with.type)}};
  const bool is_along = p->pitch == size && same_steps(&p->run, &along);
  const bool is_across = same_steps(&p->run, &across);
  for (int64_t r = 0; r < p->rows.size; r++) {
    char *table = p->data[TABLE] + r * p->rows.step[TABLE];
    const char *index = p->data[INDEX] + r * p->rows.step[INDEX];
    const char *from = p->data[VALUES] + r * p->rows.step[VALUES];
    if (is_across) prefetch_later_row(p, index, from);
    for (int64_t i = 0;; i++) {
      i = is_along    ? update_stretch(table, index, from, i, p, along, size, how, with)
          : is_across ? update_stretch(table, index, from, i, p, across, p->pitch, how, with)
                      : update_stretch(table, index, from, i, p, p->run, p->pitch, how, with);
      if (i == n) break;
      const int64_t row = row_of(call, p, index_at(index + i * p->run.step[INDEX]));
      if (row < 0) return;
      char *lane = table + i * p->run.step[TABLE];
      if (row < p->count) update(lane + row * p->pitch, from + i * p->run.step[VALUES], how, with);
    }
  }
}

INLINE void update_as(om_call *call, const plane *at, operation how, update_params with,
                      om_dtype type) {
  with.type = type;
  if (at->run.step[INDEX])
    update_elements(call, at, how, with);
  else
    update_runs(call, at, how, with);
}

LINKED_ONCE(void, put_plane, om_call *call, const plane *at, const void *context) {
  const update_params *with = context;
  switch (om_itemsize(with->type)) {
  case 1:
    return update_as(call, at, PUT, *with, OM_INT8);
  case 2:
    return update_as(call, at, PUT, *with, OM_INT16);
  case 4:
    return update_as(call, at, PUT, *with, OM_INT32);
  default:
    return update_as(call, at, PUT, *with, OM_INT64);
  }
}

INLINE void combine_plane(om_call *call, const plane *at, operation how,
                          const update_params *with) {
  if (with->type == OM_FLOAT32)
    update_as(call, at, how, *with, OM_FLOAT32);
  else if (with->type == OM_FLOAT64)
    update_as(call, at, how, *with, OM_FLOAT64);
  else
    update_as(call, at, how, *with, OM_INT64);
}

LINKED_ONCE(void, add_plane, om_call *call, const plane *at, const void *with) {
  combine_plane(call, at, ADD, with);
}

static inline void multiply_plane(om_call *call, const plane *at, const void *with) {
  combine_plane(call, at, MULTIPLY, with);
}

static inline void maximum_plane(om_call *call, const plane *at, const void *with) {
  combine_plane(call, at, MAXIMUM, with);
}

static inline void minimum_plane(om_call *call, const plane *at, const void *with) {
  combine_plane(call, at, MINIMUM, with);
}
