// The inner loops of a scatter: one plane of values put into, or combined with, a table.
#pragma once

#include "boxes.h"

typedef enum { PUT, ADD, MULTIPLY, MAXIMUM, MINIMUM, AVERAGE } operation;

// Floating values are combined into doubles and all others into int64.
typedef struct {
  om_dtype type; // of the values: float32, float64 or int64, unless they are only put
  double real_factor;
  int64_t integer_factor; // what is added is first multiplied by one of these
} updating;

INLINE void update(char *to, const char *from, operation how, updating with) {
  if (how == PUT) {
    memcpy(to, from, om_itemsize(with.type));
  } else if (with.type == OM_INT64) {
    const int64_t a = *(int64_t *)to, b = *(const int64_t *)from;
    *(int64_t *)to = how == ADD        ? (int64_t)(a + (uint64_t)b * with.integer_factor)
                     : how == MULTIPLY ? (int64_t)(a * (uint64_t)b)
                     : how == MAXIMUM  ? om_most(a, b)
                                       : om_least(a, b);
  } else {
    const double a = *(double *)to;
    const double b = with.type == OM_FLOAT32 ? *(const float *)from : *(const double *)from;
    *(double *)to = how == ADD        ? a + b * with.real_factor
                    : how == MULTIPLY ? a * b
                    : how == MAXIMUM  ? om_maximum_f64(a, b)
                                      : om_minimum_f64(a, b);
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
                       int64_t from_step, int64_t n, operation how, updating with) {
  for (int64_t i = 0; i < n; i++) update(to + i * to_step, from + i * from_step, how, with);
}

INLINE void update_runs(om_call *call, const plane *at, operation how, updating with) {
  const plane p = *at;
  const int64_t from_size = om_itemsize(with.type), to_size = how == PUT ? from_size : 8;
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

INLINE void update_elements(om_call *call, const plane *at, operation how, updating with) {
  const plane p = *at;
  for (int64_t r = 0; r < p.rows.size; r++) {
    char *table = p.data[TABLE] + r * p.rows.step[TABLE];
    const char *index = p.data[INDEX] + r * p.rows.step[INDEX];
    const char *from = p.data[VALUES] + r * p.rows.step[VALUES];
    for (int64_t i = p.run.size; i > 0; i--) {
      const int64_t row = row_of(call, &p, index_at(index));
      if (row < 0) return;
      if (row < p.count) update(table + row * p.pitch, from, how, with);
      table += p.run.step[TABLE], index += p.run.step[INDEX], from += p.run.step[VALUES];
    }
  }
}

INLINE void update_as(om_call *call, const plane *at, operation how, updating with, om_dtype type) {
  with.type = type;
  if (at->run.step[INDEX])
    update_elements(call, at, how, with);
  else
    update_runs(call, at, how, with);
}

static inline void put_plane(om_call *call, const plane *at, const void *context) {
  const updating *with = context;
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

INLINE void combine_plane(om_call *call, const plane *at, operation how, const updating *with) {
  if (with->type == OM_FLOAT32)
    update_as(call, at, how, *with, OM_FLOAT32);
  else if (with->type == OM_FLOAT64)
    update_as(call, at, how, *with, OM_FLOAT64);
  else
    update_as(call, at, how, *with, OM_INT64);
}

static inline void add_plane(om_call *call, const plane *at, const void *with) {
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
