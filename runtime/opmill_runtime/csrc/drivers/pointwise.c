// Drives a pointwise loop. Operands that are strided, broadcast or of another dtype pass through
// cache-sized buffers, so that each op needs one contiguous loop for each compute type and no more.
#include <string.h>

#include "../memory/memory.h"
#include "stage.h"
#include "stream.h"
#include "variant.h"

#define STAGED_TILE 1024  // elements: a few buffers of these stay in L1
#define DIRECT_TILE 16384 // or fewer, to keep a tile to about TILE_COST
#define TILE_COST (1 << 19)
#define CROSSED_TILE 8192
#define CROSSED_WIDTH 128
#define JOINED_WIDTH 256

typedef struct {
  const om_run *run;
  om_variant variant;
  om_walk walk;
  int64_t tasks, capacity;
  bool flatten;      // the runs are too short to vectorise, so a tile is made into one
  bool joins;        // and each of its rows is the whole of the two innermost axes
  unsigned streamed; // a bit for each result that is written past the cache
} mapping;

// Stages an input whose joined runs, `stride` apart, do not follow one another in memory. One of
// another format is gathered in `spare`, so that it is converted in one piece.
static void stage_joined(const om_stage *stage, int64_t runs, int64_t stride, int64_t rows,
                         int64_t n, int64_t lanes, char *spare) {
  om_plane from = stage->plane;
  const int64_t size = om_itemsize(from.format), run = n / runs;
  const bool converts = from.format != (int)stage->type;
  const om_plane gathered = {converts ? spare : stage->buffer, from.format, size, n * size};
  om_plane to = gathered;
  if (rows * n < lanes) om_copy_plane(&to, &(om_plane){from.data, from.format, 0, 0}, 1, lanes);
  for (int64_t i = 0; i < runs; i++, to.data += run * size, from.data += stride)
    om_copy_plane(&to, &from, rows, run);
  const om_plane buffer = {stage->buffer, stage->type, om_itemsize(stage->type), 0};
  if (converts) om_copy_plane(&buffer, &gathered, 1, om_most(rows * n, lanes));
}

// Whether operand k steps from the end of one run of the loop straight to the start of the next.
static bool runs_on(const om_loop *loop, int k) {
  return loop->axis[0].stride[k] * loop->axis[0].size == loop->axis[1].stride[k];
}

// With two short axes innermost, a tile of only one would have gaps in every operand.
static bool joins_short_axes(const om_geometry *geometry) {
  const om_loop *loop = &geometry->loop;
  bool joins = loop->axis[0].size * loop->axis[1].size <= JOINED_WIDTH;
  for (int k = geometry->inputs; k < geometry->operands; k++) joins &= runs_on(loop, k);
  return joins;
}

static void map_tile(om_call *call, const mapping *job, om_stage *stages, char *spare, int64_t rows,
                     int64_t n) {
  const om_run *run = job->run;
  const om_loop *loop = &run->geometry->loop;
  int inputs = run->geometry->inputs, operands = run->geometry->operands;
  int64_t lanes = run->kernel->lanes, length = job->flatten ? rows * n : n;
  om_tile tile;
  tile.rows = job->flatten ? 1 : rows;
  tile.n = om_most(length, lanes);
  for (int k = 0; k < inputs; k++) {
    if (stages[k].plane.format == OM_ABSENT || run->kernel->unread >> k & 1) continue;
    // A run's last vector overlaps the one before it, and would read what that one wrote.
    bool may_stay = !(run->in_place >> k & 1) || length % lanes == 0;
    if (job->joins && !runs_on(loop, k)) {
      stage_joined(&stages[k], loop->axis[1].size, loop->axis[1].stride[k], rows, n, lanes, spare);
      om_tile_set(&tile, k, stages[k].buffer, 0, -1);
    } else if (job->flatten) {
      om_stage_flat(&tile, k, &stages[k], rows, n, lanes, may_stay);
    } else {
      om_stage_runs(&tile, k, &stages[k], rows, n, lanes, may_stay);
    }
  }
  for (int k = inputs; k < operands; k++) {
    om_stage *stage = &stages[k];
    bool may_stay = length >= lanes && !(job->streamed >> k & 1);
    if (may_stay && om_stage_is_flat(stage, job->flatten ? rows : 1, n))
      om_tile_set(&tile, k, stage->plane.data, stage->plane.pitch, -1);
    else
      om_tile_set(&tile, k, stage->buffer, n * om_itemsize(stage->type), -1);
  }
  job->variant.map(call, &tile);
  for (int k = inputs; k < operands; k++) {
    const om_stage *stage = &stages[k];
    om_plane buffer = {stage->buffer, stage->type, om_itemsize(stage->type), tile.pitch[k]};
    if (job->streamed >> k & 1)
      om_stream_plane(&stage->plane, &buffer, rows, n);
    else if (tile.data[k] == stage->buffer)
      om_copy_plane(&stage->plane, &buffer, rows, n);
  }
}

static void map_tiles(om_call *call, void *context, int64_t task) {
  const mapping *job = context;
  const om_run *run = job->run;
  const om_walk *walk = &job->walk;
  const int64_t *step = walk->loop.axis[walk->cut[0].axis].stride;
  const int64_t *pitch = walk->loop.axis[walk->cut[1].axis].stride;
  int operands = run->geometry->operands;
  char *arena = om_staging(call);
  if (!arena) return;
  om_stage stages[OM_MAX_OPERANDS];
  for (int k = 0; k < operands; k++) {
    om_plane plane = {NULL, run->geometry->formats[k], step[k], pitch[k]};
    arena = om_stage_start(&stages[k], plane, job->variant.types[k], arena, job->capacity);
  }
  int64_t end = om_share(walk->tiles, job->tasks, task + 1);
  for (int64_t tile = om_share(walk->tiles, job->tasks, task); tile < end; tile++) {
    if (om_stops_at(call, tile)) break;
    int64_t offset[OM_MAX_OPERANDS], length[2];
    for (int k = 0; k < operands; k++) offset[k] = 0;
    om_walk_seek(walk, tile, offset, length);
    for (int k = 0; k < operands; k++)
      if (run->data[k]) stages[k].plane.data = run->data[k] + offset[k];
    map_tile(call, job, stages, arena, length[1], length[0]);
  }
}

static unsigned streamed_results(const om_run *run, const uint8_t *types) {
  const om_geometry *geometry = run->geometry;
  const om_axis *inner = geometry->loop.axis;
  unsigned streamed = 0;
  for (int k = geometry->inputs; k < geometry->operands && !run->in_place; k++) {
    om_plane plane = {NULL, geometry->formats[k], inner->stride[k], 0};
    if (om_is_direct(&plane, types[k]) && inner->size * plane.step >= STREAMED_RUN)
      streamed |= (unsigned)(om_loop_size(&geometry->loop) >= STREAMED_BYTES / plane.step) << k |
                  (geometry->streamed & 1u << k);
  }
  return streamed;
}

void om_run_pointwise(om_call *call, const om_run *run) {
  const om_geometry *geometry = run->geometry;
  if (geometry->one_run && om_run_one(call, run)) return;
  const om_loop *loop = &geometry->loop;
  const om_axis *inner = &loop->axis[0];
  bool crossed;
  int partner = om_loop_partner(loop, 0, &crossed), staged = 0;
  int64_t lanes = run->kernel->lanes, partner_size = loop->axis[partner].size, bytes = 0, moved = 0;
  mapping job = {.run = run, .flatten = inner->size < lanes};
  om_axis axes[OM_MAX_DIMS + 2];
  om_loop rest = {axes, loop->ndim, loop->operands};
  job.joins = job.flatten && partner > 1 && joins_short_axes(geometry);
  if (job.joins) {
    memcpy(axes, loop->axis, loop->ndim * sizeof *axes);
    axes[0].size *= axes[1].size, axes[1].size = 1;
    loop = &rest, inner = axes;
  }
  unsigned constant = om_constant_inputs(geometry, 1 + job.joins);
  for (int k = 0; job.flatten && k < geometry->inputs; k++)
    constant &= ~((unsigned)!!loop->axis[partner].stride[k] << k);
  job.variant = om_choose_variant(geometry, run->kernel, constant);
  job.streamed = streamed_results(run, job.variant.types);
  for (int k = 0; k < geometry->operands; k++) {
    om_plane plane = {NULL, geometry->formats[k], inner->stride[k], 0};
    const bool moves = plane.step && !(run->kernel->unread >> k & 1);
    staged += moves && !om_is_direct(&plane, job.variant.types[k]);
    moved += moves * om_itemsize(plane.format);
    bytes += om_itemsize(job.variant.types[k]);
  }
  int64_t elements = staged || job.streamed ? STAGED_TILE : DIRECT_TILE;
  while (elements > STAGED_TILE && elements * run->kernel->cost > TILE_COST) elements /= 2;
  const int cost = run->kernel->cost + 2 * staged + 8 * job.flatten;
  const int64_t size = om_loop_size(loop);
  // A loop over bytes may cost less than a cost can say, and then takes as long as moving them.
  const double cycles = cost > 1 || moved > 2 ? cost / 8.0 : moved / 20.0;
  const int64_t tasks = om_task_count(INT64_MAX, size * cycles);
  if (tasks > 1 && elements > STAGED_TILE) // tasks get equal numbers of tiles
    elements = om_round_up(om_pieces(size, tasks * om_pieces(size, tasks * elements)), 2 * lanes);
  if (crossed) elements = CROSSED_TILE << !!job.streamed;
  // Half of the arena: the last piece of a run may be longer than the others.
  while (2 * elements * bytes > OM_ARENA_BYTES - 64 * OM_MAX_OPERANDS)
    elements = om_round_up(elements / 2, lanes);
  if (job.flatten)
    elements = om_least(elements, crossed ? CROSSED_TILE >> !job.joins : STAGED_TILE);
  int64_t width = elements, narrowest = job.streamed ? STAGED_TILE : CROSSED_WIDTH;
  while (crossed && !job.joins && width > narrowest && width * partner_size > elements) width /= 2;
  width = om_least(width, inner->size);
  int64_t height = partner_size == 1 ? 1 : om_least(elements / width, partner_size);
  job.capacity = job.flatten ? om_most(height * width, lanes) : height * (width + lanes);
  job.walk = om_walk_tiles(loop, om_loop_cut(loop, 0, width, lanes),
                           om_loop_cut(loop, partner, height, 1));
  if (crossed) om_walk_keep_lines(&job.walk, axes);
  job.tasks = om_least(job.walk.tiles, tasks);
  if (job.tasks == 1)
    map_tiles(call, &job, 0);
  else
    om_parallel(call, job.tasks, map_tiles, &job);
}
