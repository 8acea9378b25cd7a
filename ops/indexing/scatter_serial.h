// The rare updates that have no loops of their own: products of complex numbers, and extremes of
// uint64. One thread applies them to a copy of the table.
#pragma once

#include "scatter_job.h"

static inline bool is_serial(om_dtype type, operation how) {
  return om_is_complex(type) ? how == MULTIPLY
                             : type == OM_UINT64 && (how == MAXIMUM || how == MINIMUM);
}

typedef struct {
  operation how;
  bool resets; // to what an update leaves as it is, instead of updating
} serial_update;

static inline void update_serially(om_call *call, const plane *p, const void *context) {
  const serial_update *with = context;
  for (int64_t r = 0; r < p->rows.size; r++)
    for (int64_t i = 0; i < p->run.size; i++) {
      char *at[3];
      for (int k = 0; k < 3; k++) at[k] = p->data[k] + r * p->rows.step[k] + i * p->run.step[k];
      const int64_t row = position_of(call, index_at(at[INDEX]), p->length, p->wraps);
      if (row < 0) return;
      void *to = at[TABLE] + row * p->pitch;
      if (with->how == MULTIPLY) {
        double _Complex *product = to;
        *product = with->resets ? 1 : *product * *(const double _Complex *)at[VALUES];
        continue;
      }
      uint64_t *best = to, value = *(const uint64_t *)at[VALUES];
      if (with->resets || (with->how == MAXIMUM ? value > *best : value < *best)) *best = value;
    }
}

static __attribute__((noinline, unused)) void scatter_serially(om_call *call, scatter_job *job) {
  lookup *at = &job->at;
  const om_dtype type = dtype_of(&at->table), wide = om_is_complex(type) ? OM_COMPLEX128 : type;
  int64_t strides[OM_MAX_DIMS];
  const om_tensor table = stage(call, &job->input, wide, STAGE_INPUT, strides);
  if (!table.data || !make_plain(call, &at->values, at->values_room.strides, wide)) return;
  for (int resets = !!job->method.reset; resets >= 0; resets--)
    sweep(call, at, &table, 0, &at->index, &at->values, update_serially,
          &(serial_update){job->method.how, resets});
  if (!om_has_failed(call)) om_copy(call, &at->table, &table);
}
