// Feeds a part of a reduction to its kernel's folds.
#include "opmill/fold.h"
#include "reduce.h"
#include "stage.h"

// One thread's work on one tile of outputs.
typedef struct {
  om_call *call;
  const om_tiling *tiling;
  int64_t outputs;
  om_states fresh;
  om_stage stages[OM_MAX_OPERANDS];
  om_tile tile;
} folding;

typedef struct {
  om_states states;
  int64_t count; // of the elements behind each
} running;

// Stages `rows` runs of `n` that start `skipped` runs into the unit at `offset`. With a `spread`,
// that many runs in a row make one.
static void stage_inputs(folding *fold, const int64_t *offset, int64_t skipped, int64_t rows,
                         int64_t n, int64_t spread) {
  const om_run *run = fold->tiling->run;
  const int64_t lanes = fold->tiling->kernel->lanes;
  fold->tile.rows = rows, fold->tile.n = om_most(n * spread, lanes);
  for (int k = 0; k < run->geometry->inputs; k++) {
    om_stage *stage = &fold->stages[k];
    if (!run->data[k]) continue;
    stage->plane.data = run->data[k] + offset[k] + skipped * stage->plane.pitch;
    if (spread == 1) {
      om_stage_runs(&fold->tile, k, stage, rows, n, lanes, true);
      continue;
    }
    om_stage_flat(&fold->tile, k, stage, rows * spread, n, lanes, true);
    fold->tile.pitch[k] = fold->tile.mask[k] & spread * n * om_itemsize(stage->type);
  }
}

static void absorb(folding *fold, running *total, om_states more, int64_t count, int64_t n) {
  fold->tiling->kernel->merge(fold->call, total->states, more, n, total->count, count);
  total->count += count;
}

static void fold_columns(folding *fold, running *total, int64_t n) {
  const om_kernel *kernel = fold->tiling->kernel;
  kernel->fold_columns(fold->call, total->count ? fold->fresh : total->states, &fold->tile);
  if (total->count)
    absorb(fold, total, fold->fresh, fold->tile.rows, n);
  else
    total->count = fold->tile.rows;
}

// Halves the copies of the outputs that a spread made, until the first holds them all.
static void gather_spread(folding *fold, running *total, int64_t spread) {
  for (int64_t half = spread / 2; half; half /= 2) {
    om_states upper = total->states;
    upper.first = half * fold->outputs;
    absorb(fold, total, upper, total->count, upper.first);
  }
}

om_folded om_fold_part(om_call *call, const om_tiling *tiling, char *arena, const om_part *part,
                       om_states states) {
  const om_run *run = tiling->run;
  const int64_t *across = om_output_steps(tiling);
  const int64_t *along = tiling->reduced.loop.axis[tiling->reduced.cut[0].axis].stride;
  const int64_t *step = tiling->columns ? across : along, *pitch = tiling->columns ? along : across;
  const int64_t inputs = run->geometry->inputs, spread = tiling->spread, n = part->n;
  folding fold;
  fold.call = call, fold.tiling = tiling, fold.outputs = n;
  fold.fresh = (om_states){arena, tiling->pitch, 0};
  running total = {states, 0}, leftover = {{arena + tiling->bytes, tiling->pitch, 0}, 0};
  arena += (1 + (spread > 1)) * tiling->bytes;
  for (int k = 0; k < inputs; k++) {
    om_plane plane = {NULL, run->geometry->formats[k], tiling->repeats_first ? 0 : step[k],
                      pitch[k]};
    arena =
        om_stage_start(&fold.stages[k], plane, tiling->kernel->types[k], arena, tiling->capacity);
  }
  om_fold shared = {tiling->fetches_ahead, false};
  call->state = &shared;
  for (int64_t unit = part->begin; unit < part->end && !shared.is_settled; unit++) {
    if (om_stops_at(call, unit) || (tiling->is_probe && total.count && om_range_flags())) break;
    int64_t offset[OM_MAX_STRIDES], length[2];
    for (int k = 0; k < inputs; k++) offset[k] = part->start[k];
    offset[inputs] = 0;
    om_walk_seek(&tiling->reduced, unit, offset, length);
    fold.tile.position = offset[inputs], fold.tile.position_step = along[inputs];
    if (!tiling->columns) {
      stage_inputs(&fold, offset, 0, n, length[0], 1);
      tiling->kernel->fold_rows(call, states, &fold.tile, total.count);
      total.count += length[0];
      continue;
    }
    int64_t rows = spread == 1 ? length[0] : length[0] / spread;
    stage_inputs(&fold, offset, 0, rows, n, spread);
    fold_columns(&fold, &total, n * spread);
    for (int64_t row = rows * spread; row < length[0]; row += OM_FOLD_DEPTH) {
      stage_inputs(&fold, offset, row, om_least(OM_FOLD_DEPTH, length[0] - row), n, 1);
      fold_columns(&fold, &leftover, n);
    }
  }
  gather_spread(&fold, &total, spread);
  if (leftover.count) absorb(&fold, &total, leftover.states, leftover.count, n);
  call->state = NULL;
  return (om_folded){total.count, shared.is_settled};
}
