// A small reduction as one call of its fold, with nothing left to decide or to walk. Each output
// meets its elements just as reduce.c would present them, so that may take over at any point.
#include "listed.h"
#include "opmill/fold.h"
#include "reduce.h"
#include "stage.h"

#define MOST_OUTPUTS 64
#define MOST_GATHERED 256

struct om_one_fold {
  int32_t outputs, count, pitch; // the last is that of the states
  bool columns;
  unsigned direct;   // a bit for each operand that is used in place
  int64_t offsets[]; // of each output, for each other operand
};

// False if the reduction is not such a one.
static bool outline(om_one_fold *fold, const om_geometry *geometry, const om_kernel *kernel) {
  const int64_t outputs = om_loop_size(&geometry->loop), count = om_loop_size(&geometry->reduced);
  if (!outputs || !count || outputs > MOST_OUTPUTS) return false;
  om_tiling tiling = {.run = &(om_run){.geometry = geometry}, .kernel = kernel};
  if (om_task_count(INT64_MAX, om_choose_tiles(&tiling, count)) > 1 || tiling.spread > 1 ||
      tiling.reduced.tiles > 1)
    return false;
  om_size_states(&tiling, outputs);
  *fold = (om_one_fold){outputs, count, tiling.pitch, tiling.columns, 0};
  const om_axis *across = geometry->loop.axis, *along = geometry->reduced.axis;
  for (int k = 0; k < geometry->operands; k++) {
    const bool is_input = k < geometry->inputs, runs_along = is_input && !fold->columns;
    const om_plane plane = {NULL, geometry->formats[k], (runs_along ? along : across)->stride[k],
                            0};
    const bool fills = !is_input || runs_along || outputs >= kernel->lanes;
    if (om_most(om_itemsize(plane.format), om_itemsize(kernel->types[k])) > 8) return false;
    if (plane.format == OM_ABSENT ||
        (outputs == 1 && !is_input && plane.format == kernel->types[k]) ||
        (fills && across->size == outputs && om_is_direct(&plane, kernel->types[k])))
      fold->direct |= 1u << k;
    else if (is_input && outputs * count > MOST_GATHERED)
      return false;
  }
  return true;
}

size_t om_one_fold_bytes(const om_geometry *geometry, const om_kernel *kernel) {
  om_one_fold fold;
  if (!outline(&fold, geometry, kernel)) return 0;
  const int listed = geometry->operands - __builtin_popcount(fold.direct);
  return sizeof fold + listed * fold.outputs * sizeof *fold.offsets;
}

void om_plan_one_fold(om_one_fold *fold, const om_geometry *geometry, const om_kernel *kernel) {
  outline(fold, geometry, kernel);
  int64_t *offsets = fold->offsets;
  for (int k = 0; k < geometry->operands; k++)
    if (!(fold->direct >> k & 1))
      om_loop_offsets(&geometry->loop, k, offsets), offsets += fold->outputs;
}

// Neighbouring outputs are `across` elements apart in `to`, and an output's own elements `along`.
OM_MATH void gather_sized(char *to, int64_t across, int64_t along, const char *from, int64_t step,
                          const int64_t *offsets, const om_one_fold *fold, int64_t size) {
  const int64_t outputs = fold->outputs, count = fold->count;
  for (int64_t i = 0; i < outputs; i++) {
    const char *const first = from + offsets[i];
#pragma GCC unroll 4
    for (int64_t j = 0; j < count; j++)
      memcpy(to + (i * across + j * along) * size, first + j * step, size);
  }
}

// Makes input k of the tile, and gives the rest of the arena. Spare lanes repeat the first element,
// so that they fail only if a real one does.
static inline char *gather(om_tile *tile, int k, const om_run *run, const int64_t *offsets,
                           char *arena) {
  const om_one_fold *fold = run->geometry->one_fold;
  const om_format format = run->geometry->formats[k];
  const om_dtype type = run->kernel->types[k];
  const int64_t size = om_itemsize(format), elements = tile->rows * tile->n;
  const int64_t room = om_round_up(elements * 8, 64), step = run->geometry->reduced.axis->stride[k];
  const int64_t across = fold->columns ? 1 : tile->n, along = fold->columns ? tile->n : 1;
  char *const to = format == (int)type ? arena : arena + room;
  if (elements > fold->outputs * fold->count) {
    const uint64_t word = om_repeated(run->data[k], size);
    for (int64_t at = 0; at < elements * size; at += 64)
      for (int i = 0; i < 8; i++) ((uint64_t *)(to + at))[i] = word;
  }
  if (size == 1) gather_sized(to, across, along, run->data[k], step, offsets, fold, 1);
  if (size == 2) gather_sized(to, across, along, run->data[k], step, offsets, fold, 2);
  if (size == 4) gather_sized(to, across, along, run->data[k], step, offsets, fold, 4);
  if (size == 8) gather_sized(to, across, along, run->data[k], step, offsets, fold, 8);
  if (to != arena)
    om_copy_plane(&(om_plane){arena, type, om_itemsize(type), 0}, &(om_plane){to, format, size, 0},
                  1, elements);
  om_tile_set(tile, k, arena, tile->n * om_itemsize(type), -1);
  return arena + room;
}

// Gives way to reduce.c after an overflow or underflow, even one that was flagged before the call.
bool om_fold_one(om_call *call, const om_run *run) {
  const om_geometry *geometry = run->geometry;
  const om_one_fold *fold = geometry->one_fold;
  const om_kernel *kernel = run->kernel;
  const om_axis *along = geometry->reduced.axis,
                *between = fold->columns ? along : geometry->loop.axis;
  const int64_t n = fold->outputs, *offsets = fold->offsets;
  const om_states states = {om_staging(call), fold->pitch, 0};
  if (!states.data) return true;
  char *arena = states.data + fold->pitch * kernel->accumulators;
  om_tile tile;
  tile.rows = fold->columns ? fold->count : n;
  tile.n = fold->columns ? om_most(n, kernel->lanes) : fold->count;
  tile.position = 0, tile.position_step = along->stride[geometry->inputs];
  for (int k = 0; k < geometry->inputs; k++)
    if (fold->direct >> k & 1)
      om_tile_set(&tile, k, run->data[k], between->stride[k], -1);
    else
      arena = gather(&tile, k, run, offsets, arena), offsets += n;
  call->state = &(om_fold){false, false};
  fold->columns ? kernel->fold_columns(call, states, &tile)
                : kernel->fold_rows(call, states, &tile, 0);
  call->state = NULL;
  if (om_failed(call)) return true;
  if (kernel->wider && om_range_flags()) return false;
  char *results[OM_MAX_OPERANDS];
  for (int k = geometry->inputs; k < geometry->operands; k++, arena += 8 * MOST_OUTPUTS)
    results[k] = fold->direct >> k & 1 ? run->data[k] : arena;
  kernel->finish(call, states, n, fold->count, results + geometry->inputs);
  for (int k = geometry->inputs; k < geometry->operands; k++) {
    if (fold->direct >> k & 1) continue;
    om_transfer(results[k], kernel->types[k], run->data[k], geometry->formats[k], offsets, n,
                false);
    offsets += n;
  }
  return true;
}
