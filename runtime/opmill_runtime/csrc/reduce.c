// Drives a reduction. Vectors run along a reduced axis ("rows": each run gives one output) or along
// a kept one ("columns": each lane gives one), whichever is denser in memory and long enough. Where
// outputs are too few to share out, the reduced axes are split too and the parts merged in order.
#include <stdatomic.h>

#include "drivers.h"
#include "memory.h"
#include "opmill/fold.h"
#include "stage.h"

#define MAX_OUTPUTS 1024 // in one tile
#define STAGED_RUN 2048
#define SPREAD_WIDTH 256
#define MAX_SPLITS 64
#define CACHED_BYTES (4 << 20)
#define STREAMED_BYTES 2048 // a run this long is one that the CPU prefetches by itself

typedef struct {
  om_run *run;
  bool columns, fetches_ahead;
  int64_t spread; // how many short rows of columns are taken side by side, to fill the lanes
  om_walk kept, reduced;
  int64_t count;         // of the elements behind each output
  int64_t tasks, splits; // there are tasks * splits jobs
  int64_t capacity;      // of a staging buffer
  int64_t pitch, bytes;  // of one accumulator for a tile of outputs, and of them all
  char *partials;        // the states of each tile and split
  int64_t counts[MAX_SPLITS];
  _Atomic int64_t settled; // a split that decides a lone tile of outputs by itself, or -1
} reducing;

static int longest(const om_loop *loop) {
  int best = 0;
  for (int d = 1; d < loop->ndim; d++)
    if (loop->axis[d].size > loop->axis[best].size) best = d;
  return best;
}

// How far apart the inputs' elements are along an axis, going by the first that moves along both.
static bool is_denser(const om_axis *a, const om_axis *b, int inputs) {
  for (int k = 0; k < inputs; k++)
    if (a->stride[k] && b->stride[k])
      return om_magnitude(a->stride[k]) < om_magnitude(b->stride[k]);
  return false;
}

static int staged_inputs(const om_run *run, const om_axis *axis) {
  int staged = 0;
  for (int k = 0; k < run->geometry->inputs; k++) {
    om_plane plane = {NULL, run->geometry->formats[k], axis->stride[k], 0};
    staged += plane.step && !om_is_direct(&plane, run->kernel->types[k]);
  }
  return staged;
}

static int64_t spread_for(const om_axis *across, const om_axis *along, int64_t lanes,
                          int64_t room) {
  int64_t spread = 1, widest = om_least(SPREAD_WIDTH, room / OM_FOLD_DEPTH);
  while (2 * spread * across->size <= widest && 2 * spread * OM_FOLD_DEPTH <= along->size)
    spread *= 2;
  return spread * across->size >= lanes ? spread : 1;
}

// Chooses the direction and the tiles, and gives the cycles that the whole will take.
static double choose_tiles(reducing *job) {
  const om_run *run = job->run;
  const om_loop *kept = &run->geometry->loop, *reduced = &run->geometry->reduced;
  int64_t lanes = run->kernel->lanes;
  int inputs = run->geometry->inputs, k = 0, r = 0;
  if (2 * kept->axis[0].size < lanes && reduced->axis[0].size < lanes) {
    if (reduced->axis[longest(reduced)].size >= om_most(lanes, kept->axis[longest(kept)].size))
      r = longest(reduced);
    else
      k = longest(kept);
  }
  const om_axis *across = &kept->axis[k], *along = &reduced->axis[r];
  bool crossed = is_denser(across, along, inputs);
  int64_t room = OM_ARENA_BYTES / 4 / 8 / inputs, outputs, depth; // room: elements of a buffer
  job->spread = crossed && !run->kernel->positional ? spread_for(across, along, lanes, room) : 1;
  job->columns = along->size < lanes || job->spread > 1 || (crossed && 2 * across->size >= lanes);
  int staged = staged_inputs(run, job->columns ? across : along);
  if (job->spread > 1) {
    outputs = job->spread * across->size;
    job->capacity = OM_FOLD_DEPTH * outputs;
    job->kept = om_walk_runs(kept, om_loop_cut(kept, k, across->size, 1));
    job->reduced =
        om_walk_runs(reduced, om_loop_cut(reduced, r, OM_FOLD_DEPTH * job->spread, job->spread));
  } else if (job->columns) {
    depth = om_least(OM_FOLD_DEPTH, along->size);
    outputs = staged ? 256 : MAX_OUTPUTS;
    while (outputs > lanes && outputs * OM_FOLD_DEPTH > room) outputs /= 2;
    while (outputs > 256 && along->size < 512 && across->size < 4 * outputs) outputs /= 2;
    outputs = om_least(outputs, across->size);
    job->capacity = depth * (outputs + lanes);
    job->kept = om_walk_runs(kept, om_loop_cut(kept, k, outputs, lanes));
    job->reduced = om_walk_runs(reduced, om_loop_cut(reduced, r, depth, 1));
  } else {
    int64_t elements = staged ? om_least(room, STAGED_RUN << 2 * crossed) : 8192;
    depth = om_least(along->size, crossed ? OM_FOLD_DEPTH * lanes : elements);
    outputs = om_least(across->size, om_most(1, om_least(elements, room) / depth));
    job->capacity = outputs * (staged ? depth + lanes : lanes);
    job->kept = om_walk_runs(kept, om_loop_cut(kept, k, outputs, 1));
    job->reduced = om_walk_runs(reduced, om_loop_cut(reduced, r, depth, lanes));
  }
  job->pitch = om_round_up((outputs + lanes) * run->kernel->accumulator_size, 64);
  job->bytes = job->pitch * run->kernel->accumulators;
  job->count = om_loop_size(reduced);
  int64_t itemsize = om_itemsize(run->kernel->types[0]);
  job->fetches_ahead = !staged && outputs * itemsize < STREAMED_BYTES &&
                       om_loop_size(kept) * job->count > CACHED_BYTES / itemsize;
  double per_output = job->count * (run->kernel->cost + 3 * staged) / 8.0 + 4;
  return om_loop_size(kept) * per_output;
}

// One thread's work on one tile of outputs.
typedef struct {
  om_call *call;
  const reducing *job;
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
  const om_run *run = fold->job->run;
  fold->tile.rows = rows, fold->tile.n = om_most(n * spread, run->kernel->lanes);
  for (int k = 0; k < run->geometry->inputs; k++) {
    om_stage *stage = &fold->stages[k];
    if (!run->data[k]) continue;
    stage->plane.data = run->data[k] + offset[k] + skipped * stage->plane.pitch;
    if (spread == 1) {
      om_stage_runs(&fold->tile, k, stage, rows, n, run->kernel->lanes, true);
      continue;
    }
    om_stage_flat(&fold->tile, k, stage, rows * spread, n, run->kernel->lanes, true);
    fold->tile.pitch[k] = fold->tile.mask[k] & spread * n * om_itemsize(stage->type);
  }
}

static void absorb(folding *fold, running *total, om_states more, int64_t count, int64_t n) {
  fold->job->run->kernel->merge(fold->call, total->states, more, n, total->count, count);
  total->count += count;
}

static void fold_columns(folding *fold, running *total, int64_t n) {
  const om_kernel *kernel = fold->job->run->kernel;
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

typedef struct {
  int64_t count; // of the elements behind each output
  bool is_settled;
} folded;

// Folds the reduced tiles from `begin` to `end` into the states of `n` outputs.
static folded fold_tiles(om_call *call, const reducing *job, char *arena, const int64_t *start,
                         int64_t n, om_states states, int64_t begin, int64_t end) {
  const om_run *run = job->run;
  const int64_t *across = job->kept.loop.axis[job->kept.cut[0].axis].stride;
  const int64_t *along = job->reduced.loop.axis[job->reduced.cut[0].axis].stride;
  const int64_t *step = job->columns ? across : along, *pitch = job->columns ? along : across;
  const int64_t inputs = run->geometry->inputs, spread = job->spread;
  folding fold;
  fold.call = call, fold.job = job, fold.outputs = n;
  fold.fresh = (om_states){arena, job->pitch, 0};
  running total = {states, 0}, leftover = {{arena + job->bytes, job->pitch, 0}, 0};
  arena += (1 + (spread > 1)) * job->bytes;
  for (int k = 0; k < inputs; k++) {
    om_plane plane = {NULL, run->geometry->formats[k], step[k], pitch[k]};
    arena = om_stage_start(&fold.stages[k], plane, run->kernel->types[k], arena, job->capacity);
  }
  om_fold shared = {job->fetches_ahead, false};
  call->state = &shared;
  for (int64_t unit = begin; unit < end && !shared.is_settled; unit++) {
    if (om_stops_at(call, unit)) break;
    int64_t offset[OM_MAX_STRIDES], length[2];
    for (int k = 0; k < inputs; k++) offset[k] = start[k];
    offset[inputs] = 0;
    om_walk_seek(&job->reduced, unit, offset, length);
    fold.tile.position = offset[inputs], fold.tile.position_step = along[inputs];
    if (!job->columns) {
      stage_inputs(&fold, offset, 0, n, length[0], 1);
      run->kernel->fold_rows(call, states, &fold.tile, total.count);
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
  return (folded){total.count, shared.is_settled};
}

static void finish(om_call *call, const reducing *job, char *arena, const int64_t *start, int64_t n,
                   om_states states) {
  const om_run *run = job->run;
  const om_geometry *geometry = run->geometry;
  const int64_t *step = job->kept.loop.axis[job->kept.cut[0].axis].stride;
  om_plane planes[OM_MAX_OPERANDS];
  char *results[OM_MAX_OPERANDS];
  for (int k = geometry->inputs; k < geometry->operands; k++, arena += 8 * n) {
    planes[k] = (om_plane){run->data[k] + start[k], geometry->formats[k], step[k], 0};
    results[k] = om_is_direct(&planes[k], run->kernel->types[k]) ? planes[k].data : arena;
  }
  run->kernel->finish(call, states, n, job->count, results + geometry->inputs);
  for (int k = geometry->inputs; k < geometry->operands; k++) {
    om_plane buffer = {results[k], run->kernel->types[k], om_itemsize(run->kernel->types[k]), 0};
    if (buffer.data != planes[k].data) om_copy_plane(&planes[k], &buffer, 1, n);
  }
}

static int64_t seek_outputs(const reducing *job, int64_t tile, int64_t *start) {
  int64_t length[2];
  for (int k = 0; k < job->run->geometry->operands; k++) start[k] = 0;
  om_walk_seek(&job->kept, tile, start, length);
  return length[0];
}

static om_states partial(const reducing *job, int64_t tile, int64_t split) {
  return (om_states){job->partials + (tile * job->splits + split) * job->bytes, job->pitch, 0};
}

static void reduce_tiles(om_call *call, void *context, int64_t index) {
  reducing *job = context;
  char *arena = om_staging(call);
  if (!arena) return;
  int64_t task = index % job->tasks, split = index / job->tasks, start[OM_MAX_OPERANDS];
  int64_t begin = om_share(job->reduced.tiles, job->splits, split);
  int64_t end = om_share(job->reduced.tiles, job->splits, split + 1);
  int64_t last = om_share(job->kept.tiles, job->tasks, task + 1);
  for (int64_t tile = om_share(job->kept.tiles, job->tasks, task); tile < last; tile++) {
    if (om_stops_at(call, tile) || job->settled >= 0) return;
    int64_t n = seek_outputs(job, tile, start);
    om_states states =
        job->partials ? partial(job, tile, split) : (om_states){arena, job->pitch, 0};
    om_watch_range(job->run);
    folded part = fold_tiles(call, job, arena + job->bytes, start, n, states, begin, end);
    om_check_range(job->run);
    if (om_failed(call)) return;
    if (!job->partials)
      finish(call, job, arena + job->bytes, start, n, states);
    else if (tile == 0)
      job->counts[split] = part.count;
    if (job->partials && job->kept.tiles == 1 && part.is_settled) job->settled = split;
  }
}

static void merge_splits(om_call *call, reducing *job) {
  char *arena = om_staging(call);
  for (int64_t tile = 0, start[OM_MAX_OPERANDS]; arena && tile < job->kept.tiles; tile++) {
    int64_t n = seek_outputs(job, tile, start), seen = job->settled < 0 ? job->counts[0] : 0;
    om_states states = partial(job, tile, om_most(0, job->settled));
    om_watch_range(job->run);
    for (int64_t split = 1; job->settled < 0 && split < job->splits; seen += job->counts[split++])
      job->run->kernel->merge(call, states, partial(job, tile, split), n, seen, job->counts[split]);
    om_check_range(job->run);
    finish(call, job, arena, start, n, states);
  }
}

// A fold of truths is often decided by its first elements, sooner than threads could be woken.
static bool settles_at_once(om_call *call, const reducing *job) {
  if (job->columns || job->kept.tiles > 1 || job->run->kernel->accumulator_size > 1) return false;
  char *arena = om_staging(call);
  if (!arena) return true;
  int64_t start[OM_MAX_OPERANDS], n = seek_outputs(job, 0, start);
  om_states states = {arena, job->pitch, 0};
  if (!fold_tiles(call, job, arena + job->bytes, start, n, states, 0, 1).is_settled) return false;
  finish(call, job, arena + job->bytes, start, n, states);
  return true;
}

static void reduce(om_call *call, om_run *run) {
  reducing job;
  job.run = run, job.partials = NULL;
  atomic_init(&job.settled, -1);
  int64_t jobs = om_task_count(INT64_MAX, choose_tiles(&job));
  job.tasks = om_least(jobs, job.kept.tiles);
  // A split's states are a small fraction of the elements that it reads.
  int64_t most = om_least(job.reduced.tiles, job.count / 128);
  job.splits = om_most(1, om_least(most, om_least(jobs, MAX_SPLITS) / job.tasks));
  if (job.tasks * job.splits == 1) return reduce_tiles(call, &job, 0);
  if (settles_at_once(call, &job)) return;
  if (job.splits > 1 && !(job.partials = om_scratch(call, job.kept.tiles * job.splits, job.bytes)))
    return;
  om_parallel(call, job.tasks * job.splits, reduce_tiles, &job);
  if (job.partials && !om_failed(call)) merge_splits(call, &job);
}

static void deliver(om_call *call, const om_geometry *geometry, int k, char *result, char *dense) {
  const om_loop *loop = &geometry->delivery;
  int64_t shape[OM_MAX_DIMS], strides[OM_MAX_DIMS], dense_strides[OM_MAX_DIMS];
  int64_t stride = om_itemsize(geometry->formats[k]);
  for (int d = 0, back = loop->ndim - 1; back >= 0; stride *= shape[back--], d++)
    shape[back] = loop->axis[d].size, strides[back] = loop->axis[d].stride[k],
    dense_strides[back] = stride;
  om_copy(call, &(om_tensor){result, geometry->formats[k], loop->ndim, shape, strides},
          &(om_tensor){dense, geometry->formats[k], loop->ndim, shape, dense_strides});
}

void om_run_reduce(om_call *call, om_run *run) {
  const om_geometry *geometry = run->geometry;
  if (!geometry->delivery.axis) return reduce(call, run);
  om_run staged = {.geometry = geometry, .kernel = run->kernel};
  const int64_t outputs = om_loop_size(&geometry->loop);
  for (int k = 0; k < geometry->operands; k++)
    staged.data[k] = k < geometry->inputs
                         ? run->data[k]
                         : om_scratch(call, outputs, om_itemsize(geometry->formats[k]));
  if (!om_failed(call)) reduce(call, &staged);
  for (int k = geometry->inputs; k < geometry->operands && !om_failed(call); k++)
    deliver(call, geometry, k, run->data[k], staged.data[k]);
  run->left_range = staged.left_range;
}
