// What the files of the reduction driver share.
#pragma once

#include <stdatomic.h>

#include "../memory/memory.h"
#include "drivers.h"

#define OM_SPREAD_WIDTH 256 // the most lanes that a spread fills
#define OM_COMPARED 32      // outputs that the search for spoiled ones takes together

typedef struct {
  const om_run *run;
  const om_kernel *kernel;
  bool columns, fetches_ahead;
  int64_t spread; // how many short rows of columns are taken side by side, to fill the lanes
  om_walk kept, reduced;
  int64_t capacity;     // of a staging buffer
  int64_t pitch, bytes; // of one accumulator for a tile of outputs, and of them all
  bool is_probe;        // only the flags are wanted, so the fold stops at the first
  bool repeats_first;   // every column holds the first one's elements
} om_tiling;

// A run of outputs, and the reduced tiles from `begin` to `end`. After the operands' offsets,
// `start` has the first output's index among them all.
typedef struct {
  int64_t start[OM_MAX_STRIDES], n;
  int64_t begin, end;
} om_part;

typedef struct {
  int64_t count; // of the elements behind each output
  bool is_settled;
} om_folded;

// The most elements that a staging buffer may hold.
static inline int64_t om_staging_room(const om_geometry *geometry) {
  const bool is_wide = om_itemsize(geometry->element) > 8;
  return OM_ARENA_BYTES / 4 / (is_wide ? OM_MAX_ITEMSIZE : 8) / geometry->inputs;
}

static inline void om_size_states(om_tiling *tiling, int64_t outputs) {
  const om_kernel *kernel = tiling->kernel;
  tiling->pitch = om_round_up((outputs + kernel->lanes) * kernel->accumulator_size, 64);
  tiling->bytes = tiling->pitch * kernel->accumulators;
}

// Chooses the direction and the tiles for a run and a kernel, and gives the cycles that the whole
// will take. `count` is of the elements behind each output.
double om_choose_tiles(om_tiling *tiling, int64_t count);

// The strides from one output of a run to the next.
static inline const int64_t *om_output_steps(const om_tiling *tiling) {
  return tiling->kept.loop.axis[tiling->kept.cut[0].axis].stride;
}

// Sets `to`, which may be `from`, to `n` of its outputs.
static inline void om_subpart(const om_tiling *tiling, om_part *to, const om_part *from,
                              int64_t first, int64_t n) {
  for (int k = 0; k < tiling->kept.loop.operands; k++)
    to->start[k] = from->start[k] + first * om_output_steps(tiling)[k];
  to->n = n, to->begin = from->begin, to->end = from->end;
}

// Folds a part into `states`.
om_folded om_fold_part(om_call *, const om_tiling *, char *arena, const om_part *, om_states);

// Which outputs a kernel is run for, and which of those need its wider form. Each has a flag for
// every output, by index.
typedef struct {
  atomic_bool *wanted;            // NULL for all
  _Atomic(atomic_bool *) spoiled; // NULL for none; from calloc
} om_selection;

static inline int64_t om_output_index(const om_tiling *tiling, const om_part *part, int64_t i) {
  const int slot = tiling->run->geometry->operands;
  return part->start[slot] + i * om_output_steps(tiling)[slot];
}

static inline bool om_is_wanted(const om_selection *selection, int64_t index) {
  return !selection->wanted || selection->wanted[index];
}

void om_spoil(om_call *, const om_tiling *, om_selection *, int64_t index);

// For a part whose fold into `states`, of `count` elements each, overflowed or underflowed.
void om_find_spoiled(om_call *, const om_tiling *, om_selection *, char *arena, const om_part *,
                     om_states states, int64_t count);
