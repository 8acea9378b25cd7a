// Drives a reduction. Vectors run along a reduced axis ("rows": each run gives one output) or along
// a kept one ("columns": each lane gives one), whichever is denser in memory and long enough. Where
// outputs are too few to share out, the reduced axes are split too and the parts merged in order.
// Outputs that an overflow or underflow spoiled are then reduced again, by the wider kernel.
#include "reduce.h"

#include <stdlib.h>
#include <string.h>

#include "plane.h"

#define MAX_OUTPUTS 1024 // in one tile
#define STAGED_RUN 2048
#define MAX_SPLITS 64
#define CACHED_BYTES (4 << 20)

typedef struct {
  om_tiling tiling;
  om_selection selection;
  int64_t count;         // of the elements behind each output
  int64_t tasks, splits; // there are tasks * splits jobs
  char *partials;        // the states of each tile and split
  _Atomic int64_t counts[MAX_SPLITS];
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

static int staged_inputs(const om_tiling *tiling, const om_axis *axis) {
  const om_run *run = tiling->run;
  int staged = 0;
  for (int k = 0; k < run->geometry->inputs; k++) {
    om_plane plane = {NULL, run->geometry->formats[k], axis->stride[k], 0};
    staged += plane.step && !om_is_direct(&plane, tiling->kernel->types[k]);
  }
  return staged;
}

static int64_t spread_for(const om_axis *across, const om_axis *along, int64_t lanes,
                          int64_t room) {
  int64_t spread = 1, widest = om_least(OM_SPREAD_WIDTH, room / OM_FOLD_DEPTH);
  while (2 * spread * across->size <= widest && 2 * spread * OM_FOLD_DEPTH <= along->size)
    spread *= 2;
  return spread * across->size >= lanes ? spread : 1;
}

double om_choose_tiles(om_tiling *tiling, int64_t count) {
  const om_run *run = tiling->run;
  const om_loop *kept = &run->geometry->loop, *reduced = &run->geometry->reduced;
  int64_t lanes = tiling->kernel->lanes;
  int inputs = run->geometry->inputs, k = 0, r = 0;
  if (2 * kept->axis[0].size < lanes && reduced->axis[0].size < lanes) {
    if (reduced->axis[longest(reduced)].size >= om_most(lanes, kept->axis[longest(kept)].size))
      r = longest(reduced);
    else
      k = longest(kept);
  }
  const om_axis *across = &kept->axis[k], *along = &reduced->axis[r];
  bool crossed = is_denser(across, along, inputs);
  int64_t room = om_staging_room(run->geometry), outputs, depth;
  tiling->spread =
      crossed && !tiling->kernel->positional ? spread_for(across, along, lanes, room) : 1;
  tiling->columns =
      along->size < lanes || tiling->spread > 1 || (crossed && 2 * across->size >= lanes);
  int staged = staged_inputs(tiling, tiling->columns ? across : along);
  if (tiling->spread > 1) {
    outputs = tiling->spread * across->size;
    tiling->capacity = OM_FOLD_DEPTH * outputs;
    tiling->kept = om_walk_runs(kept, om_loop_cut(kept, k, across->size, 1));
    tiling->reduced = om_walk_runs(
        reduced, om_loop_cut(reduced, r, OM_FOLD_DEPTH * tiling->spread, tiling->spread));
  } else if (tiling->columns) {
    // Inputs that are read in place are still staged in groups, if some outputs may be spoiled.
    const bool is_deep = !staged && tiling->kernel->depth * (OM_COMPARED + lanes) <= room;
    depth = om_least(is_deep ? tiling->kernel->depth : OM_FOLD_DEPTH, along->size);
    outputs = staged ? 256 : MAX_OUTPUTS;
    while (outputs > lanes && outputs * OM_FOLD_DEPTH > room) outputs /= 2;
    while (outputs > 256 && along->size < 512 && across->size < 4 * outputs) outputs /= 2;
    outputs = om_least(outputs, across->size);
    tiling->capacity = depth * ((staged ? outputs : om_least(outputs, OM_COMPARED)) + lanes);
    tiling->kept = om_walk_runs(kept, om_loop_cut(kept, k, outputs, lanes));
    tiling->reduced = om_walk_runs(reduced, om_loop_cut(reduced, r, depth, 1));
  } else {
    int64_t elements = staged ? om_least(room, STAGED_RUN << 2 * crossed) : 8192;
    depth = om_least(along->size, crossed ? OM_FOLD_DEPTH * lanes : elements);
    outputs = om_least(across->size, om_most(1, om_least(elements, room) / depth));
    tiling->capacity = outputs * (staged ? depth + lanes : lanes);
    tiling->kept = om_walk_runs(kept, om_loop_cut(kept, k, outputs, 1));
    tiling->reduced = om_walk_runs(reduced, om_loop_cut(reduced, r, depth, lanes));
  }
  om_size_states(tiling, outputs);
  int64_t itemsize = om_itemsize(tiling->kernel->types[0]);
  tiling->fetches_ahead = !staged && om_loop_size(kept) * count > CACHED_BYTES / itemsize;
  double per_output = count * (tiling->kernel->cost + 3 * staged) / 8.0 + 4;
  return om_loop_size(kept) * per_output;
}

static bool is_wanted(const reducing *job, const om_part *part, int64_t i) {
  return om_is_wanted(&job->selection, om_output_index(&job->tiling, part, i));
}

static void finish(om_call *call, const reducing *job, char *arena, const om_part *part,
                   om_states states) {
  const om_run *run = job->tiling.run;
  const om_kernel *kernel = job->tiling.kernel;
  const om_geometry *geometry = run->geometry;
  const int64_t *step = om_output_steps(&job->tiling), n = part->n;
  const bool wants_all = !job->selection.wanted;
  om_plane planes[OM_MAX_OPERANDS];
  char *results[OM_MAX_OPERANDS];
  for (int k = geometry->inputs; k < geometry->operands; k++, arena += OM_MAX_ITEMSIZE * n) {
    planes[k] = (om_plane){run->data[k] + part->start[k], geometry->formats[k], step[k], 0};
    results[k] = wants_all && om_is_direct(&planes[k], kernel->types[k]) ? planes[k].data : arena;
  }
  kernel->finish(call, states, n, job->count, results + geometry->inputs);
  for (int k = geometry->inputs; k < geometry->operands; k++) {
    if (results[k] == planes[k].data) continue;
    const int64_t size = om_itemsize(kernel->types[k]);
    for (int64_t first = 0, end; first < n; first = end + 1) {
      for (end = wants_all ? n : first; end < n && is_wanted(job, part, end);) end++;
      const om_plane to = {planes[k].data + first * step[k], planes[k].format, step[k], 0};
      const om_plane from = {results[k] + first * size, kernel->types[k], size, 0};
      if (end > first) om_copy_plane(&to, &from, 1, end - first);
    }
  }
}

// Sets the part to a tile's outputs, less those at each end that are not wanted. A spread keeps
// them, as its lanes are laid out by their number. False if none is wanted.
static bool seek_outputs(const reducing *job, int64_t tile, om_part *part) {
  int64_t length[2];
  for (int k = 0; k < job->tiling.kept.loop.operands; k++) part->start[k] = 0;
  om_walk_seek(&job->tiling.kept, tile, part->start, length);
  part->n = length[0];
  if (!job->selection.wanted) return true;
  int64_t first = 0, end = part->n;
  while (first < end && !is_wanted(job, part, first)) first++;
  while (first < end && !is_wanted(job, part, end - 1)) end--;
  if (job->tiling.spread == 1) om_subpart(&job->tiling, part, part, first, end - first);
  return first < end;
}

static om_states partial(const reducing *job, int64_t tile, int64_t split) {
  char *data = job->partials + (tile * job->splits + split) * job->tiling.bytes;
  return (om_states){data, job->tiling.pitch, 0};
}

static void reduce_tiles(om_call *call, void *context, int64_t index) {
  reducing *job = context;
  const om_tiling *tiling = &job->tiling;
  char *arena = om_staging(call);
  if (!arena) return;
  char *const rest = arena + tiling->bytes;
  const bool watches = tiling->kernel->wider;
  const int64_t task = index % job->tasks, split = index / job->tasks;
  om_part part;
  part.begin = om_share(tiling->reduced.tiles, job->splits, split);
  part.end = om_share(tiling->reduced.tiles, job->splits, split + 1);
  const int64_t last = om_share(tiling->kept.tiles, job->tasks, task + 1);
  for (int64_t tile = om_share(tiling->kept.tiles, job->tasks, task); tile < last; tile++) {
    if (om_stops_at(call, tile) || job->settled >= 0) return;
    if (!seek_outputs(job, tile, &part)) continue;
    om_states states =
        job->partials ? partial(job, tile, split) : (om_states){arena, tiling->pitch, 0};
    if (watches) om_watch_range();
    const om_folded folded = om_fold_part(call, tiling, rest, &part, states);
    if (om_failed(call)) return;
    if (watches && om_range_flags())
      om_find_spoiled(call, tiling, &job->selection, rest, &part, states, folded.count);
    if (!job->partials)
      finish(call, job, rest, &part, states);
    else
      atomic_store_explicit(&job->counts[split], folded.count, memory_order_relaxed);
    if (job->partials && tiling->kept.tiles == 1 && folded.is_settled) job->settled = split;
  }
}

// Merges the later splits of `n` outputs into `total`. Says whether that needs the wider kernel.
static bool merge_outputs(om_call *call, const reducing *job, int64_t tile, om_states total,
                          int64_t n) {
  const om_kernel *kernel = job->tiling.kernel;
  om_watch_range();
  for (int64_t split = 1, seen = job->counts[0]; split < job->splits;
       seen += job->counts[split++]) {
    om_states more = partial(job, tile, split);
    more.first = total.first;
    kernel->merge(call, total, more, n, seen, job->counts[split]);
  }
  return kernel->wider && om_range_flags();
}

static void merge_splits(om_call *call, reducing *job) {
  const om_tiling *tiling = &job->tiling;
  char *arena = om_staging(call);
  om_part part = {.n = 0};
  for (int64_t tile = 0; arena && tile < tiling->kept.tiles; tile++) {
    if (!seek_outputs(job, tile, &part)) continue;
    const char *first = partial(job, tile, om_most(0, job->settled)).data;
    const om_states total = {memcpy(arena, first, tiling->bytes), tiling->pitch, 0};
    if (job->settled < 0 && merge_outputs(call, job, tile, total, part.n)) {
      memcpy(arena, first, tiling->bytes);
      for (int64_t i = 0; i < part.n; i++)
        if (merge_outputs(call, job, tile, (om_states){arena, tiling->pitch, i}, 1))
          om_spoil(call, tiling, &job->selection, om_output_index(tiling, &part, i));
    }
    finish(call, job, arena + tiling->bytes, &part, total);
  }
}

// A fold of truths is often decided by its first elements, sooner than threads could be woken.
static bool settles_at_once(om_call *call, const reducing *job) {
  const om_tiling *tiling = &job->tiling;
  if (tiling->columns || tiling->kept.tiles > 1 || tiling->kernel->accumulator_size > 1)
    return false;
  char *arena = om_staging(call);
  if (!arena) return true;
  om_part part = {.begin = 0, .end = 1};
  seek_outputs(job, 0, &part);
  om_states states = {arena, tiling->pitch, 0};
  if (!om_fold_part(call, tiling, arena + tiling->bytes, &part, states).is_settled) return false;
  finish(call, job, arena + tiling->bytes, &part, states);
  return true;
}

static void reduce_wanted(om_call *call, reducing *job) {
  om_tiling *tiling = &job->tiling;
  job->partials = NULL;
  atomic_init(&job->settled, -1);
  int64_t jobs = om_task_count(INT64_MAX, om_choose_tiles(tiling, job->count));
  job->tasks = om_least(jobs, tiling->kept.tiles);
  // A split's states are a small fraction of the elements that it reads.
  int64_t most = om_least(tiling->reduced.tiles, job->count / 128);
  job->splits = om_most(1, om_least(most, om_least(jobs, MAX_SPLITS) / job->tasks));
  if (job->tasks * job->splits == 1) return reduce_tiles(call, job, 0);
  if (settles_at_once(call, job)) return;
  if (job->splits > 1 &&
      !(job->partials = om_scratch(call, tiling->kept.tiles * job->splits, tiling->bytes)))
    return;
  om_parallel(call, job->tasks * job->splits, reduce_tiles, job);
  if (job->partials && !om_failed(call)) merge_splits(call, job);
}

static void reduce(om_call *call, const om_run *run) {
  if (run->geometry->one_fold && om_fold_one(call, run)) return;
  reducing job;
  job.tiling.run = run, job.tiling.kernel = run->kernel;
  job.tiling.is_probe = job.tiling.repeats_first = false;
  job.count = om_loop_size(&run->geometry->reduced);
  job.selection.wanted = NULL;
  do {
    atomic_init(&job.selection.spoiled, NULL);
    reduce_wanted(call, &job);
    free(job.selection.wanted);
    job.selection.wanted = job.selection.spoiled;
  } while (job.selection.wanted && !om_failed(call) &&
           (job.tiling.kernel = job.tiling.kernel->wider));
  free(job.selection.wanted);
}

static void deliver(om_call *call, const om_geometry *geometry, int k, char *result, char *dense) {
  int64_t storage[2 * OM_MAX_DIMS], strides[OM_MAX_DIMS];
  const om_tensor to =
      om_loop_operand(&geometry->delivery, k, result, geometry->formats[k], storage);
  const om_tensor from = om_row_major(dense, to.format, &to, strides);
  om_copy(call, &to, &from);
}

void om_run_reduce(om_call *call, const om_run *run) {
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
}
