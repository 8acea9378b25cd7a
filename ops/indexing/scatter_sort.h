// Scattering into a vector that is too long for the cache. A stable counting sort groups the
// updates by the piece of the vector that they fall in, so that each piece is then updated alone.
#pragma once

#include "scatter_job.h"

enum { MOST_PIECES = 256, MOST_SHARES = 16 };

typedef struct {
  const lookup *at;
  int shift;                       // a position's piece is its high bits
  int64_t pieces, shares, *places; // for each share, where its next update of each piece goes
  int64_t starts[MOST_PIECES + 1], *index;
  char *values;
} partition_job;

static inline void count_pieces(om_call *call, void *context, int64_t share) {
  const partition_job *job = context;
  const lookup *at = job->at;
  const int64_t count = at->values.shape[at->dim], step = at->index.strides[at->dim];
  const int64_t length = at->table.shape[at->dim], end = om_share(count, job->shares, share + 1);
  const int shift = job->shift;
  const char *index = at->index.data;
  int64_t counts[MOST_PIECES] = {0};
  for (int64_t i = om_share(count, job->shares, share); i < end; i++) {
    const int64_t position = position_of(call, index_at(index + i * step), length, at->wraps);
    if (position < 0) return;
    counts[position >> shift]++;
  }
  memcpy(job->places + share * MOST_PIECES, counts, sizeof counts);
}

// Another thread may change the index between the passes, so each write is held within the arrays,
// and the positions are checked again when they are used.
INLINE void place_sized(om_call *call, const partition_job *job, int64_t share, int64_t size) {
  const lookup *at = job->at;
  const int64_t count = at->values.shape[at->dim], length = at->table.shape[at->dim];
  const int64_t index_step = at->index.strides[at->dim], step = at->values.strides[at->dim];
  const int64_t end = om_share(count, job->shares, share + 1);
  const int shift = job->shift;
  const char *index = at->index.data, *from = at->values.data;
  int64_t places[MOST_PIECES], *positions = job->index;
  char *values = job->values;
  memcpy(places, job->places + share * MOST_PIECES, sizeof places);
  for (int64_t i = om_share(count, job->shares, share); i < end; i++) {
    const int64_t position = position_of(call, index_at(index + i * index_step), length, at->wraps);
    if (position < 0) return;
    const int64_t place = places[position >> shift]++;
    if (place >= count) return;
    __builtin_prefetch(positions + place + 16, 1),
        __builtin_prefetch(values + place * size + 64, 1);
    positions[place] = position;
    memcpy(values + place * size, from + i * step, size);
  }
}

static inline void place_updates(om_call *call, void *context, int64_t share) {
  const partition_job *job = context;
  switch (om_itemsize(job->at->values.format)) {
  case 1:
    return place_sized(call, job, share, 1);
  case 2:
    return place_sized(call, job, share, 2);
  case 4:
    return place_sized(call, job, share, 4);
  default:
    return place_sized(call, job, share, 8);
  }
}

// Leaves the lookup with the sorted updates, of which piece p has those from `starts[p]`.
static inline void sort_updates(om_call *call, lookup *at, partition_job *job) {
  const int64_t count = at->values.shape[at->dim], last = at->table.shape[at->dim] - 1;
  const int64_t size = om_itemsize(at->values.format);
  for (job->shift = 15; last >> job->shift >= MOST_PIECES;) job->shift++;
  job->at = at, job->pieces = (last >> job->shift) + 1;
  job->shares = om_task_count(call, MOST_SHARES, count);
  job->places = scratch(int64_t, job->shares *MOST_PIECES);
  job->index = scratch(int64_t, count), job->values = scratch(char, count *size);
  om_parallel(call, job->shares, count_pieces, job);
  if (om_has_failed(call)) return;
  int64_t place = job->starts[0] = 0;
  for (int64_t piece = 0; piece < job->pieces; job->starts[++piece] = place)
    for (int64_t share = 0; share < job->shares; share++) {
      const int64_t own = job->places[share * MOST_PIECES + piece];
      job->places[share * MOST_PIECES + piece] = place, place += own;
    }
  om_parallel(call, job->shares, place_updates, job);
  at->index.data = (char *)job->index, at->index_strides[at->dim] = sizeof *job->index;
  at->values.data = job->values, at->values_room.strides[at->dim] = size;
}
