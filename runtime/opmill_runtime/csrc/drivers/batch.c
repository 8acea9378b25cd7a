// Drives a kernel over its pattern's batch. A kernel sees each operand as a contiguous block of its
// own type; operands that are not get staged, several items at a time so that cache lines are used
// whole even when the batch is the dense direction.
#include "batch_lanes.h"
#include "opmill/lane_forms.h"

#define STAGED_BYTES (32 << 10)
#define STAGED_BYTES_MOST (1 << 20)
#define LINE_ITEMS 16
#define PROBED_GROUP 32
#define WIDEST_STRIP 1024
#define ALIGNED_LEAST 64 // elements
#define ALIGNED_MOST (64 << 10)
#define ALIGNED_USES 64

typedef struct {
  const om_run *run;
  om_block block; // what is the same for every item
  om_dtype types[OM_MAX_OPERANDS];
  unsigned staged; // operands that are staged item by item
  int operands;
  om_walk walk;
  int64_t tasks, slices;
  int64_t strip, strips; // slices of the split axis are made of these
} batching;

// Moves `count` items of operand k between the operand and a dense buffer.
static void transfer(om_call *call, const batching *job, int k, char *data, char *buffer,
                     int64_t count, bool reading) {
  const om_geometry *geometry = job->run->geometry;
  const om_core *core = &geometry->cores[k];
  int64_t shape[OM_MAX_DIMS + 1], strides[OM_MAX_DIMS + 1], dense_strides[OM_MAX_DIMS + 1];
  shape[0] = count, strides[0] = geometry->loop.axis[0].stride[k];
  for (int d = 0; d < core->ndim; d++)
    shape[d + 1] = core->shape[d], strides[d + 1] = core->strides[d];
  om_tensor own = {data, geometry->formats[k], core->ndim + 1, shape, strides};
  om_tensor dense = om_row_major(buffer, job->types[k], &own, dense_strides);
  om_copy(call, reading ? &dense : &own, reading ? &own : &dense);
}

// Says whether the kernel needs its wider form for some of the block.
static bool try_block(om_call *call, const om_kernel *kernel, const om_block *block) {
  om_call items = *call; // the kernel releases its scratch after each item, and must not free ours
  items.scratch = NULL;
  if (kernel->wider) om_watch_range();
  kernel->run(&items, block);
  const bool left_range = kernel->wider && om_range_flags() && !om_failed(call);
  om_release(&items);
  return left_range;
}

// Some of a block's items, or of a lone item's positions on the split axis.
static om_block part_of(const batching *job, om_block block, int64_t first, int64_t n) {
  if (block.count == 1) {
    block.begin += first, block.end = block.begin + n;
    return block;
  }
  for (int k = 0; k < job->operands; k++)
    if (block.data[k]) block.data[k] += first * block.step[k];
  block.count = n;
  return block;
}

static void run_block(om_call *, const batching *, const om_kernel *, const om_block *);

// Runs the wider kernel for each item and position that leaves the range by itself, so that none
// depends on its neighbours. Groups are tried first only to save time.
static void widen(om_call *call, const batching *job, const om_kernel *kernel,
                  const om_block *block) {
  const int64_t size = block->count > 1 ? block->count : block->end - block->begin;
  if (size == 1) return run_block(call, job, kernel->wider, block);
  const int64_t piece = size > 2 * PROBED_GROUP ? PROBED_GROUP : 1;
  const bool are_units = piece == 1 && (block->count == 1 || block->end - block->begin == 1);
  int64_t streak = 0; // of pieces that left the range
  for (int64_t at = 0; at < size && !om_failed(call); at += piece) {
    const om_block part = part_of(job, *block, at, om_least(piece, size - at));
    const bool is_likely = streak >= 2 && piece > 1 && at + piece <= size;
    const bool left_range = is_likely || try_block(call, kernel, &part);
    if (left_range && !are_units) widen(call, job, kernel, &part);
    streak += left_range;
    if (are_units && streak && (!left_range || at + 1 == size)) {
      const om_block run = part_of(job, *block, at + left_range - streak, streak);
      run_block(call, job, kernel->wider, &run);
    }
    if (!left_range) streak = 0;
  }
}

static void run_block(om_call *call, const batching *job, const om_kernel *kernel,
                      const om_block *block) {
  if (try_block(call, kernel, block)) widen(call, job, kernel, block);
}

static int64_t slice_edge(const batching *job, int64_t slice) {
  return om_least(job->run->geometry->split,
                  job->strip * om_share(job->strips, job->slices, slice));
}

static void run_items(om_call *call, void *context, int64_t index) {
  const batching *job = context;
  const om_geometry *geometry = job->run->geometry;
  int64_t task = index / job->slices, slice = index % job->slices;
  om_block block = job->block;
  block.begin = slice_edge(job, slice), block.end = slice_edge(job, slice + 1);
  for (int k = 0; k < job->operands; k++)
    if (job->staged >> k & 1)
      block.data[k] = om_scratch(call, job->walk.cut[0].piece, block.step[k]);
  int64_t end = om_share(job->walk.tiles, job->tasks, task + 1);
  for (int64_t tile = om_share(job->walk.tiles, job->tasks, task); tile < end; tile++) {
    if (om_stops_at(call, tile)) return;
    int64_t offset[OM_MAX_OPERANDS] = {0}, length[2];
    om_walk_seek(&job->walk, tile, offset, length);
    block.count = length[0];
    for (int k = 0; k < job->operands; k++) {
      if (!job->block.data[k]) continue;
      char *data = job->block.data[k] + offset[k];
      if (!(job->staged >> k & 1))
        block.data[k] = data;
      else if (k < geometry->inputs)
        transfer(NULL, job, k, data, block.data[k], block.count, true);
    }
    run_block(call, job, job->run->kernel, &block);
    for (int k = 0; k < job->operands && !om_failed(call); k++)
      if ((job->staged & geometry->written) >> k & 1)
        transfer(NULL, job, k, job->block.data[k] + offset[k], block.data[k], block.count, false);
  }
}

static bool is_shared(const om_loop *batch, int k) {
  for (int d = 0; d < batch->ndim; d++)
    if (batch->axis[d].stride[k]) return false;
  return true;
}

// Whether an input that all items share is small, is read many times over, and starts part way into
// a cache line. A copy then saves every vector load from straddling two.
static bool is_worth_aligning(const om_run *run, int k) {
  const om_geometry *geometry = run->geometry;
  const int64_t size = geometry->cores[k].size;
  if ((uintptr_t)run->data[k] % 64 == 0 || size < ALIGNED_LEAST || size > ALIGNED_MOST)
    return false;
  if ((geometry->written | run->kernel->strided) >> k & 1 || !is_shared(&geometry->loop, k))
    return false;
  int64_t largest = size;
  for (int other = 0; other < geometry->operands; other++)
    if (!(run->kernel->strided >> other & 1))
      largest = om_most(largest, geometry->cores[other].size);
  return largest / size >= ALIGNED_USES || om_loop_size(&geometry->loop) >= ALIGNED_USES;
}

// Decides how each operand is read, and stages those that all items share. Gives a bit for each.
static unsigned prepare_operands(om_call *call, batching *job) {
  const om_run *run = job->run;
  const om_geometry *geometry = run->geometry;
  om_block *block = &job->block;
  unsigned shared = 0;
  for (int k = 0; k < job->operands; k++) {
    const om_core *core = &geometry->cores[k];
    om_dtype type = run->kernel->types[k] == OM_ELEMENT ? geometry->element : run->kernel->types[k];
    if (type == OM_TRUTH && k >= geometry->inputs) type = OM_BOOL;
    bool laid_out = run->kernel->strided >> k & 1 ? core->collapsible : core->contiguous;
    job->types[k] = type;
    block->data[k] = run->data[k];
    block->step[k] = geometry->loop.axis[0].stride[k];
    block->sizes[k] = core->sizes;
    block->strides[k] = core->own_strides;
    if (!run->data[k] || !core->size) continue;
    if (laid_out && geometry->formats[k] == (int)type && !is_worth_aligning(run, k)) continue;
    block->strides[k] = core->dense_strides;
    if (!is_shared(&geometry->loop, k)) {
      job->staged |= 1u << k;
      block->step[k] = core->size * om_itemsize(type);
    } else if ((block->data[k] = om_scratch(call, core->size, om_itemsize(type)))) {
      shared |= 1u << k;
      if (k < geometry->inputs) transfer(call, job, k, run->data[k], block->data[k], 1, true);
    }
  }
  return shared;
}

static void run_batch(om_call *call, batching *job) {
  const om_geometry *geometry = job->run->geometry;
  double elements = 8; // for the call itself
  int64_t staged_bytes = 0, items = om_loop_size(&geometry->loop);
  for (int k = 0; k < job->operands; k++) {
    if (!(job->run->kernel->strided >> k & 1)) elements += geometry->cores[k].size;
    if (job->staged >> k & 1) staged_bytes += job->block.step[k];
  }
  int64_t jobs = om_task_count(INT64_MAX, items * elements * job->run->kernel->cost / 8);
  int64_t piece = om_pieces(items, jobs);
  const om_lane_kernel *forms = job->run->kernel->lanes ? (const void *)job->run->kernel : NULL;
  if (forms && forms->items.is_serial && items >= OM_ROWS_AT_ONCE * om_least(jobs, OM_LANE_TASKS))
    piece = om_round_up(piece, OM_ROWS_AT_ONCE);
  if (staged_bytes) {
    int64_t whole_lines = om_least(LINE_ITEMS, om_most(1, STAGED_BYTES_MOST / staged_bytes));
    piece = om_most(whole_lines, om_least(piece, STAGED_BYTES / staged_bytes / 16 * 16));
  }
  piece = om_least(piece, geometry->loop.axis[0].size);
  job->walk = om_walk_runs(&geometry->loop, om_loop_cut(&geometry->loop, 0, piece, 1));
  job->tasks = om_least(jobs, job->walk.tiles);
  // A scan is bound by memory and needs long runs. It cannot round its slices itself, since it is
  // widened one position at a time.
  const bool is_scan = job->run->kernel->wider && job->run->kernel->cost == 1;
  job->strip = is_scan ? om_least(WIDEST_STRIP, om_round_up(geometry->split / 4 + 1, 64)) : 1;
  job->strips = om_pieces(geometry->split, job->strip);
  job->slices = job->staged ? 1 : om_most(1, om_least(job->strips, jobs / job->tasks));
  if (items == 1 && job->slices == 1) {
    job->block.count = 1, job->block.begin = 0, job->block.end = geometry->split;
    run_block(call, job, job->run->kernel, &job->block);
  } else {
    om_parallel(call, job->tasks * job->slices, run_items, job);
  }
}

void om_run_batch(om_call *call, const om_run *run) {
  const om_geometry *geometry = run->geometry;
  batching job;
  job.run = run, job.staged = 0;
  job.operands = geometry->operands;
  unsigned shared = prepare_operands(call, &job);
  const bool has_lanes = run->kernel->lanes && !om_failed(call);
  const bool is_done = has_lanes && om_run_in_lanes(call, run, &job.block, job.types, job.staged);
  if (!is_done && !om_failed(call)) run_batch(call, &job);
  for (int k = 0; k < job.operands && !is_done && !om_failed(call); k++)
    if ((shared & geometry->written) >> k & 1)
      transfer(call, &job, k, run->data[k], job.block.data[k], 1, false);
}
