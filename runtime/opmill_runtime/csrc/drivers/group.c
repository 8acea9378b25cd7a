#include "group.h"

#include <string.h>

#include "opmill/scalar.h"
#include "plane.h"

#define STACK_SCRATCH 4096

typedef struct {
  const om_group *group;
  char *const *data;
  char *totals;
} grouping;

// One thread's place among the tiles.
typedef struct {
  const om_group *group;
  char *const *data;
  char *scratch;
  int64_t at[OM_MAX_TILED_AXES];
  int form;
} cursor;

static void seek(cursor *tile, int64_t index) {
  const om_group *group = tile->group;
  tile->form = 0;
  for (int d = 0; d < group->ndim; index /= group->pieces[d++]) {
    tile->at[d] = index % group->pieces[d];
    if (tile->at[d] == group->pieces[d] - 1) tile->form += group->last_form[d];
  }
}

static int64_t distance(const cursor *tile, const int64_t *step) {
  int64_t sum = 0;
  for (int d = 0; d < tile->group->ndim; d++) sum += tile->at[d] * step[d];
  return sum;
}

static char *address(const cursor *tile, const om_place *place) {
  if (place->source < 0) return NULL;
  if (place->source == tile->group->sources - 1) return tile->scratch + place->offset;
  return tile->data[place->source] + place->offset + distance(tile, place->step);
}

static void load_scalars(om_scalar *scalars, const om_group_stage *stage, const cursor *tile) {
  for (int s = 0; s < stage->scalar_count; s++) scalars[s] = stage->scalars[s];
  for (const om_loaded_scalar *each = stage->loaded; each < stage->loaded + stage->loaded_count;
       each++) {
    om_scalar *scalar = &scalars[each->scalar];
    const om_plane from = {address(tile, &each->place), each->format, 0, 0};
    if (from.format == OM_FLOAT64)
      scalar->f = *(const double *)from.data;
    else if (from.format == OM_FLOAT32)
      scalar->f = *(const float *)from.data;
    else if (scalar->is_float)
      om_copy_plane(&(om_plane){(char *)&scalar->f, OM_FLOAT64, 8, 0}, &from, 1, 1);
    else
      om_copy_plane(&(om_plane){(char *)&scalar->i, OM_INT64, 8, 0}, &from, 1, 1);
    if (scalar->is_float)
      scalar->i = om_to_unsigned(scalar->f);
    else
      scalar->f = scalar->i;
  }
}

static void lose_range(om_call *call) { om_fail(call, (om_error)OM_RANGE_LOST, "%s", ""); }

static void finish_too_wide(om_call *call, om_states states, int64_t n, int64_t count,
                            char *const *results) {
  (void)states, (void)n, (void)count, (void)results;
  lose_range(call);
}

// The accumulators of a block are rows of `outputs`.
void om_plan_total(om_group *group, om_total *total, const om_kernel *partial, int64_t outputs) {
  const int size = partial->accumulator_size;
  total->pitch = om_round_up(outputs * size, 64);
  total->bytes = total->pitch * partial->accumulators;
  for (om_kernel *copy = total->partial; partial; partial = partial->wider, copy++) {
    *copy = *partial;
    if (copy->wider) copy->wider = copy + 1;
    if (copy->accumulator_size > size) copy->finish = finish_too_wide;
  }
  total->counts_at = group->total_bytes;
  total->blocks_at = total->counts_at + om_round_up(total->blocks * sizeof(int64_t), 64);
  group->total_bytes = total->blocks_at + total->blocks * total->bytes;
  const int64_t finished = total->results * om_round_up(outputs * OM_MAX_ITEMSIZE, 64);
  group->scratch_bytes =
      om_most(group->scratch_bytes, group->fresh_at + om_most(total->bytes, finished));
}

typedef struct {
  int64_t *count; // of the elements behind each accumulator
  char *data;
} block;

static block block_of(char *totals, const om_total *total, const cursor *tile) {
  const int64_t index = distance(tile, total->block_step);
  return (block){(int64_t *)(totals + total->counts_at) + index,
                 totals + total->blocks_at + index * total->bytes};
}

static void absorb(om_call *call, const om_group_stage *stage, block to, block more, int64_t n) {
  const om_total *total = stage->total;
  if (!*to.count) {
    memcpy(to.data, more.data, total->bytes);
  } else if (*more.count) {
    om_watch_range();
    stage->kernel->merge(call, (om_states){to.data, total->pitch, 0},
                         (om_states){more.data, total->pitch, 0}, n, *to.count, *more.count);
    if (stage->kernel->wider && om_range_flags()) lose_range(call);
  }
  *to.count += *more.count;
}

static void run_stage(om_call *call, const om_group_stage *stage, const cursor *tile,
                      char *totals) {
  const om_stage_form *form = &stage->forms[tile->form];
  const om_geometry *geometry = &form->geometry;
  const om_total *total = stage->total;
  om_run run;
  run.geometry = geometry, run.kernel = stage->kernel, run.in_place = stage->in_place;
  for (int k = 0; k < (total ? geometry->inputs : geometry->operands); k++)
    run.data[k] = address(tile, &form->places[k]);
  load_scalars(call->scalars, stage, tile);
  if (stage->kernel->map) return om_run_pointwise(call, &run);
  if (!total) return om_run_reduce(call, &run);
  int64_t count = om_loop_size(&geometry->reduced);
  const block fresh = {&count, tile->scratch + tile->group->fresh_at};
  for (int k = geometry->inputs; k < geometry->operands; k++)
    run.data[k] = fresh.data + (k - geometry->inputs) * total->pitch;
  call->scalars[stage->scalar_count].i = distance(tile, total->position_step);
  run.kernel = total->partial;
  om_run_reduce(call, &run);
  if (!om_failed(call))
    absorb(call, stage, block_of(totals, total, tile), fresh, om_loop_size(&geometry->loop));
}

static void run_tiles(om_call *caller, void *context, int64_t task) {
  const grouping *job = context;
  const om_group *group = job->group;
  _Alignas(64) char small[STACK_SCRATCH];
  om_scalar scalars[OM_MAX_SCALARS + 1];
  cursor tile = {.group = group, .data = job->data, .scratch = small};
  if (group->scratch_bytes > STACK_SCRATCH &&
      !(tile.scratch = om_scratch(caller, group->scratch_bytes, 1)))
    return;
  char *const totals = job->totals ? job->totals + task * group->total_bytes : NULL;
  for (int s = 0; totals && s < group->stage_count; s++) {
    const om_total *total = group->stages[s].total;
    if (total) memset(totals + total->counts_at, 0, total->blocks * sizeof(int64_t));
  }
  om_call call = *caller;
  call.scalars = scalars, call.scratch = NULL;
  const bool is_whole = group->tiles == 1;
  const int64_t end = is_whole ? 1 : om_share(group->tiles, group->tasks, task + 1);
  for (int64_t index = is_whole ? 0 : om_share(group->tiles, group->tasks, task);
       index < end && !om_stops_at(&call, index); index++) {
    seek(&tile, index);
    for (int s = 0; s < group->stage_count && !om_failed(&call); s++)
      run_stage(&call, &group->stages[s], &tile, totals);
    if (call.scratch) om_release(&call);
  }
}

static void finish_block(om_call *call, const grouping *job, const om_group_stage *stage,
                         const cursor *tile) {
  const om_total *total = stage->total;
  const om_stage_form *form = &stage->forms[tile->form];
  const int64_t n = om_loop_size(&form->results);
  const int inputs = form->geometry.inputs;
  block first = {&(int64_t){0}, NULL};
  for (int64_t task = 0; task < job->group->tasks; task++) {
    const block own = block_of(job->totals + task * job->group->total_bytes, total, tile);
    if (*first.count)
      absorb(call, stage, first, own, n);
    else
      first = own;
  }
  char *finished[OM_MAX_OPERANDS];
  for (int r = 0; r < total->results; r++)
    finished[r] = tile->scratch + r * om_round_up(n * OM_MAX_ITEMSIZE, 64);
  stage->kernel->finish(call, (om_states){first.data, total->pitch, 0}, n, *first.count, finished);
  for (int r = 0; r < total->results; r++) {
    int64_t storage[2 * OM_MAX_DIMS], strides[OM_MAX_DIMS];
    const om_tensor to = om_loop_operand(
        &form->results, r, address(tile, &form->places[inputs + r]), total->formats[r], storage);
    const om_tensor from =
        om_row_major(finished[r], stage->kernel->types[inputs + r], &to, strides);
    om_copy(call, &to, &from);
  }
}

// A block is finished at its first tile: the one at the start of each axis that it is reduced
// along.
static void finish_totals(om_call *caller, const grouping *job) {
  const om_group *group = job->group;
  om_scalar scalars[OM_MAX_SCALARS];
  cursor tile = {.group = group, .data = job->data};
  if (!(tile.scratch = om_scratch(caller, group->scratch_bytes - group->fresh_at, 1))) return;
  om_call call = *caller;
  call.scalars = scalars;
  for (const om_group_stage *stage = group->stages; stage < group->stages + group->stage_count;
       stage++) {
    for (int64_t index = 0; stage->total && index < stage->total->blocks; index++) {
      int64_t first_tile = 0;
      for (int d = group->ndim - 1; d >= 0; d--) {
        const int64_t step = stage->total->block_step[d];
        first_tile = first_tile * group->pieces[d] + (step ? index / step % group->pieces[d] : 0);
      }
      seek(&tile, first_tile);
      load_scalars(scalars, stage, &tile);
      finish_block(&call, job, stage, &tile);
    }
  }
}

void om_run_group(om_call *call, const om_group *group, char *const *data) {
  grouping job = {group, data, NULL};
  if (group->total_bytes && !(job.totals = om_scratch(call, group->tasks, group->total_bytes)))
    return;
  if (group->tasks == 1)
    run_tiles(call, &job, 0);
  else
    om_parallel(call, group->tasks, run_tiles, &job);
  if (job.totals && !om_failed(call)) finish_totals(call, &job);
}
