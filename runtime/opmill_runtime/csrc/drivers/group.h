// A fusion group: pointwise loops and reductions that run a tile at a time, so that what passes
// between them stays in the cache. Each stage is run on its tile by its usual driver.
#pragma once

#include "drivers.h"

#define OM_MAX_SOURCES 64
#define OM_MAX_TILED_AXES 6

enum { OM_RANGE_LOST = -2 }; // a failure: a total across tiles needs more range than a double has

// Where a tile of an operand starts. The sources are the group's inputs, its results, and last the
// scratch space that holds one tile of each temporary.
typedef struct {
  int64_t source, offset;
  int64_t step[OM_MAX_TILED_AXES]; // from one tile to the next
} om_place;

// A stage on tiles of one shape. An axis's last tile may be shorter than its others.
typedef struct {
  om_geometry geometry;
  om_place places[OM_MAX_OPERANDS];
  om_loop results; // of a total: the kept axes, with the strides of the real results
} om_stage_form;

// A number that a stage reads from memory when it starts.
typedef struct {
  int scalar;
  om_format format;
  om_place place;
} om_loaded_scalar;

// A reduction along an axis that is tiled. Each task keeps a block of accumulators for each tile of
// results, and the tasks' blocks are merged in order.
typedef struct {
  om_kernel partial[3]; // each followed by its wider form
  int results;
  om_format formats[OM_MAX_OPERANDS];
  int64_t blocks, pitch, bytes;
  int64_t block_step[OM_MAX_TILED_AXES], position_step[OM_MAX_TILED_AXES];
  int64_t counts_at, blocks_at; // in a task's share of the group's totals
} om_total;

typedef struct {
  const om_kernel *kernel;
  unsigned in_place;
  int scalar_count, loaded_count;
  om_scalar *scalars;
  om_loaded_scalar *loaded;
  om_stage_form *forms;
  om_total *total;
} om_group_stage;

typedef struct {
  int sources, ndim, stage_count;
  int64_t pieces[OM_MAX_TILED_AXES];    // innermost first
  int64_t last_form[OM_MAX_TILED_AXES]; // what an axis's last piece adds to the form's index
  int64_t tiles, tasks;
  int64_t scratch_bytes, fresh_at; // a tile's accumulators or finished totals go at `fresh_at`
  int64_t total_bytes;             // for each task
  om_group_stage *stages;
} om_group;

void om_plan_total(om_group *group, om_total *total, const om_kernel *partial, int64_t outputs);

// `data` has a pointer for each source but the last.
void om_run_group(om_call *call, const om_group *group, char *const *data);
