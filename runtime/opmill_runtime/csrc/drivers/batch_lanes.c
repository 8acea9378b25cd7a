// Drives a kernel that has an item of its batch, or a position along an axis, in each lane. An
// operand whose lanes are neighbours in memory is used in place, and any other is transposed.
#include "batch_lanes.h"

#include "opmill/lane_forms.h"

#define STAGED_BYTES_MOST (16 << 20) // for each thread
#define BYTES_AN_OPERATION 2         // that are transposed in the time of a scalar one
#define FEWEST_LANES 4
#define SPARE_LANES 4 // a vector is worth it if one lane in this many is used

// What one lane sees of an operand, and a last axis for the lanes.
typedef struct {
  int ndim;
  int64_t shape[OM_MAX_DIMS + 1], strides[OM_MAX_DIMS + 1];
  int64_t size;  // for one lane
  int64_t pitch; // in place, in elements, or 0 if it must be staged
} lane_view;

typedef struct {
  const om_run *run;
  const om_block *block;
  const om_dtype *types;
  const om_lane_form *form;
  int lanes;
  unsigned in_lanes; // the form's, without those that are absent or empty
  bool is_positions;
  bool is_in_place; // nothing is staged, not even where some lanes are spare
  lane_view views[OM_MAX_OPERANDS];
  om_axis axes[OM_MAX_DIMS + 1]; // of `walk`: the one in the lanes, and the rest of the batch
  om_walk walk;
  int64_t tasks;
  _Atomic bool gave_up;
} lane_job;

#define EACH_OPERAND(k, bits)                                                                      \
  for (int k = 0; (bits) >> k; k++)                                                                \
    if ((bits) >> k & 1)

// Which of the core's own axes is the pattern's `axis`. A core leaves out those of size 1.
static int own_axis(const om_core *core, int axis) {
  int own = 0;
  for (int d = 0; d < axis; d++) own += core->sizes[d] != 1;
  return own;
}

static void make_view(lane_job *job, int k) {
  const om_geometry *geometry = job->run->geometry;
  const om_core *core = &geometry->cores[k];
  const int along = job->is_positions ? own_axis(core, job->form->axes[k]) : -1;
  lane_view *view = &job->views[k];
  int ndim = 0;
  for (int d = 0; d < core->ndim; d++)
    if (d != along) view->shape[ndim] = core->shape[d], view->strides[ndim++] = core->strides[d];
  if (job->is_positions) job->axes[0].stride[k] = core->strides[along];
  view->ndim = ndim + 1, view->strides[ndim] = job->axes[0].stride[k];
  view->size = om_element_count(ndim, view->shape);

  const int64_t itemsize = om_itemsize(job->types[k]);
  const int64_t pitch = ndim ? view->strides[ndim - 1] : itemsize;
  bool is_direct = geometry->formats[k] == (int)job->types[k] && pitch % itemsize == 0;
  is_direct &= view->strides[ndim] == itemsize;
  for (int d = 0; d + 1 < ndim; d++)
    is_direct &= view->strides[d] == view->strides[d + 1] * view->shape[d + 1];
  view->pitch = is_direct ? pitch / itemsize : 0;
}

// Moves `count` lanes between operand k and a buffer. Spare lanes get the last one's values, so
// that they raise nothing and loop no longer than it does.
static void transfer(const lane_job *job, int k, char *data, char *buffer, int64_t count,
                     bool reading) {
  const lane_view *view = &job->views[k];
  const int last = view->ndim - 1;
  int64_t shape[OM_MAX_DIMS + 1], strides[OM_MAX_DIMS + 1];
  for (int d = 0; d < last; d++) shape[d] = view->shape[d];
  shape[last] = job->lanes;
  om_tensor own = {data, job->run->geometry->formats[k], view->ndim, shape, view->strides};
  om_tensor dense = om_row_major(buffer, job->types[k], &own, strides);
  shape[last] = count;
  om_copy(NULL, reading ? &dense : &own, reading ? &own : &dense);
  if (!reading || count == job->lanes) return;

  const int64_t itemsize = strides[last], pitch = job->lanes * itemsize;
  const int64_t rest[] = {view->size, job->lanes - count};
  char *const spare = buffer + count * itemsize;
  om_copy(NULL, &(om_tensor){spare, dense.format, 2, rest, (int64_t[]){pitch, itemsize}},
          &(om_tensor){spare - itemsize, dense.format, 2, rest, (int64_t[]){pitch, 0}});
}

static void run_tiles(om_call *call, void *context, int64_t task) {
  lane_job *job = context;
  const om_run *run = job->run;
  const unsigned written = job->in_lanes & run->geometry->written;
  om_block block = *job->block;
  block.count = 1, block.begin = 0, block.end = run->geometry->split;
  om_lane_operand operands[OM_MAX_OPERANDS] = {0};
  char *buffers[OM_MAX_OPERANDS] = {0};
  const char *held[OM_MAX_OPERANDS] = {0}; // where the lanes that fill each buffer are from
  const int64_t end = om_share(job->walk.tiles, job->tasks, task + 1);
  for (int64_t tile = om_share(job->walk.tiles, job->tasks, task); tile < end; tile++) {
    if (job->gave_up || om_stops_at(call, tile)) return;
    int64_t offset[OM_MAX_OPERANDS] = {0}, length[2];
    om_walk_seek(&job->walk, tile, offset, length);
    const int64_t count = length[0];
    if (job->is_positions) {
      const int64_t first = tile % job->walk.cut[0].pieces * job->lanes;
      block.begin = first, block.end = first + count;
      EACH_OPERAND(k, job->form->uniform) {
        if (block.data[k])
          block.data[k] = job->block->data[k] + offset[k] - first * job->axes[0].stride[k];
      }
    }
    EACH_OPERAND(k, job->in_lanes) {
      const lane_view *view = &job->views[k];
      char *const data = run->data[k] + offset[k];
      operands[k] = (om_lane_operand){data, view->pitch};
      if (view->pitch && (count == job->lanes || job->is_in_place)) continue;
      const int64_t row = job->lanes * om_itemsize(job->types[k]);
      if (!buffers[k] && !(buffers[k] = om_scratch(call, view->size, row))) return;
      operands[k] = (om_lane_operand){buffers[k], job->lanes};
      if (written >> k & 1 || held[k] == data) continue;
      transfer(job, k, data, buffers[k], count, true);
      held[k] = count == job->lanes || !job->axes[0].stride[k] ? data : NULL;
    }
    om_call own = *call; // so that the kernel's scratch is released without the buffers
    own.scratch = NULL;
    const bool finished = job->is_in_place && count < job->lanes
                              ? job->form->run_some(&own, &block, operands, count)
                              : job->form->run(&own, &block, operands);
    om_release(&own);
    if (!finished) return (void)(job->gave_up = true);
    EACH_OPERAND(k, written) {
      if (operands[k].data == buffers[k])
        transfer(job, k, run->data[k] + offset[k], buffers[k], count, false);
    }
  }
}

// Lays out the job for one form, and says whether that is worth running.
static bool prepare(lane_job *job, const om_lane_form *form, bool is_positions, unsigned staged) {
  const om_geometry *geometry = job->run->geometry;
  if (!form->run || (form->uniform & staged)) return false;
  job->form = form, job->is_positions = is_positions, job->in_lanes = 0;
  om_axis *const first = &job->axes[0];
  *first = is_positions ? (om_axis){0} : geometry->loop.axis[0];
  EACH_OPERAND(k, form->in_lanes) {
    if (!job->run->data[k] || !geometry->cores[k].size) continue;
    job->in_lanes |= 1u << k;
    if (is_positions) first->size = geometry->cores[k].sizes[form->axes[k]];
  }
  if (first->size < FEWEST_LANES) return false;

  double elements = 0, plain_bytes = 0, lane_bytes = 0, all_bytes = 0, largest = 0;
  EACH_OPERAND(k, job->in_lanes) {
    make_view(job, k);
    const double bytes = job->views[k].size * om_itemsize(job->types[k]);
    elements += job->views[k].size, all_bytes += bytes;
    if (job->views[k].size > largest) largest = job->views[k].size;
    plain_bytes += staged >> k & 1 ? bytes : 0;
    lane_bytes += job->views[k].pitch ? 0 : bytes;
  }
  job->is_in_place = !lane_bytes && form->run_some;
  if (!job->is_in_place) {
    if (first->size * SPARE_LANES < job->lanes) return false;
    if (all_bytes * job->lanes > STAGED_BYTES_MOST) return false;
    if (!form->is_serial && (lane_bytes > plain_bytes || first->size < job->lanes)) return false;
  }
  const double moves = (lane_bytes - plain_bytes) / BYTES_AN_OPERATION;
  if (!is_positions && moves > form->operations * largest) return false;

  om_loop loop = {job->axes, 1, geometry->operands};
  for (int d = !is_positions; d < geometry->loop.ndim; d++)
    job->axes[loop.ndim++] = geometry->loop.axis[d];
  EACH_OPERAND(k, form->uniform) {
    if (!(job->run->kernel->strided >> k & 1)) elements += geometry->cores[k].size;
  }
  const int64_t items = om_loop_size(&loop);
  const int64_t jobs = om_task_count(items, items * (elements + 8) * job->run->kernel->cost / 8);
  job->walk = om_walk_runs(&loop, om_loop_cut(&loop, 0, job->lanes, 1));
  job->tasks = om_least(jobs, job->walk.tiles);
  return job->is_in_place || items * SPARE_LANES >= om_least(jobs, OM_LANE_TASKS) * job->lanes;
}

bool om_run_in_lanes(om_call *call, const om_run *run, const om_block *block, const om_dtype *types,
                     unsigned staged) {
  const om_lane_kernel *kernel = (const om_lane_kernel *)run->kernel;
  lane_job job;
  job.run = run, job.block = block, job.types = types, job.lanes = run->kernel->lanes;
  job.gave_up = false;
  if (!prepare(&job, &kernel->items, false, staged) &&
      !prepare(&job, &kernel->positions, true, staged))
    return false;
  om_parallel(call, job.tasks, run_tiles, &job);
  return !job.gave_up;
}
