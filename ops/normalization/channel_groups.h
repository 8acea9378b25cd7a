// Normalises groups of channels by their own moments: batch, instance and group norms, forward or
// backward. A block of groups is summed and then written while it is still in cache. The backward
// pass finds the moments again in the pass that sums the cotangent, so none have to be saved.
#pragma once

#include "channel_passes.h"

typedef struct {
  channel_layout layout;
  const T *weight, *bias;
  double eps, share;                  // of one element in its group
  int64_t members;                    // of a group
  int64_t span, blocks, tasks, slabs; // the channels in a block, and the blocks in a sample
  // Two sums over samples for each channel, in a row for each thread's use, or NULL. Forward they
  // are of the mean and the variance; backward, the gradients of the weight and the bias.
  double *partials;
  int64_t partial_rows;
} grouping;

// Leaves the sums in the first slab's place.
static inline void sum_block(om_call *call, channel_block *block) {
  run_slabs(call, block, sum_slab);
  for (int64_t slab = 1; slab < block->slabs; slab++)
    for (int64_t c = 0; c < block->count; c++)
      add_sums(&block->sums[c], block->sums[slab * block->count + c]);
}

static inline sums sum_of_group(const sums *channels, int64_t members) {
  sums total = channels[0];
  OM_WHOLE_VECTORS for (int64_t c = 1; c < members; c++) add_sums(&total, channels[c]);
  return total;
}

// Whether any group needs another pass. `share` is that of one element in the sums.
static inline bool recondition_groups(const grouping *job, channel_block *block, double share) {
  bool changed = false;
  for (int64_t first = 0; first < block->count; first += job->members) {
    const sums total = sum_of_group(block->sums + first, job->members);
    if (!recondition(&block->conditionings[first], total.d * share, total.dd * share, job->eps))
      continue;
    for (int64_t c = 1; c < job->members; c++)
      block->conditionings[first + c] = block->conditionings[first];
    changed = true;
  }
  return changed;
}

// A second pass over a large block would come from memory, so its first rows suggest the pivots.
static inline void guess_pivots(om_call *call, const grouping *job, channel_block *block) {
  if (block->rows < 32 || block->rows * block->count * job->layout.inner < 1 << 16) return;
  channel_block start = *block;
  start.rows = om_least(block->rows / 32, om_pieces(1024, job->layout.inner)), start.slabs = 1;
  sum_block(call, &start);
  recondition_groups(job, &start, job->share * block->rows / start.rows);
  for (int64_t c = 0; c < block->count; c++)
    if (block->conditionings[c].prescale != 1) block->conditionings[c] = (conditioning){0, 1};
}

// `first` counts within the block, and `channel` within the tensor.
static inline void set_group(const grouping *job, channel_block *block, int64_t first,
                             int64_t channel, double *partial) {
  const sums *own = block->sums + first, total = sum_of_group(own, job->members);
  const conditioning view = block->conditionings[first];
  const moments found = moments_of(view, total.d * job->share, total.dd * job->share, job->eps);
  const T *weight = job->weight ? job->weight + channel : NULL;
  double mean_g = 0, mean_gy = 0;
  const int64_t accumulated = partial ? job->members : 0;
  OM_WHOLE_VECTORS for (int64_t c = 0; c < accumulated; c++) {
    const double along = BACKWARD ? projection(own[c], view, found) : found.centre + found.drift;
    partial[channel + c] += along;
    partial[job->layout.channels + channel + c] += BACKWARD ? own[c].g : found.variance;
    mean_g += (weight ? weight[c] : 1) * own[c].g, mean_gy += (weight ? weight[c] : 1) * along;
  }
  OM_WHOLE_VECTORS for (int64_t c = 0; c < job->members; c++) {
    T *terms = block->terms + first + c;
    if (BACKWARD)
      set_backward(terms, block->count, found, weight ? weight[c] : 1, mean_g * job->share,
                   mean_gy * job->share);
    else
      set_forward(terms, block->count, found, weight ? weight[c] : 1,
                  job->bias ? job->bias[channel + c] : 0);
  }
}

static inline void normalise_blocks(om_call *call, void *context, int64_t task) {
  const grouping *job = context;
  const channel_layout *layout = &job->layout;
  conditioning near_conditionings[128];
  sums near_sums[256];
  T near_terms[128 * TERMS];
  channel_block block = {layout, .rows = layout->outer, .slabs = job->slabs};
  block.conditionings = small_or_scratch(near_conditionings, job->span);
  block.sums = small_or_scratch(near_sums, job->span * job->slabs);
  block.terms = small_or_scratch(near_terms, job->span * TERMS);
  // Freeing memory after each block would wait for its streamed stores.
  if (job->slabs == 1 && takes_scratch(&block)) block.spare = scratch(T, SPARE);
  const bool is_large = om_size(&layout->input.tensor) * sizeof(T) > 2 << 20;
  const int64_t all = layout->samples * job->blocks, end = om_share(all, job->tasks, task + 1);
  for (int64_t index = om_share(all, job->tasks, task); index < end; index++) {
    const int64_t sample = index / job->blocks, channel = index % job->blocks * job->span;
    block.origin = (sample * layout->outer * layout->channels + channel) * layout->inner;
    block.count = om_least(job->span, layout->channels - channel);
    block.ahead = is_large && index + 1 < all ? block.count * layout->inner * sizeof(T) : 0;
    for (int64_t c = 0; c < block.count; c++) block.conditionings[c] = (conditioning){0, 1};
    guess_pivots(call, job, &block);
    int passes = 0;
    do sum_block(call, &block);
    while (++passes < MOST_PASSES && recondition_groups(job, &block, job->share));
    const int64_t row = job->partial_rows == layout->samples ? sample : task;
    double *partial = job->partials ? job->partials + 2 * row * layout->channels : NULL;
    for (int64_t first = 0; first < block.count; first += job->members)
      set_group(job, &block, first, channel + first, partial);
    run_slabs(call, &block, scale_slab);
  }
}

// Threads take whole blocks, or slabs of one block at a time if that gives them more to share.
static inline void plan_blocks(om_call *call, grouping *job) {
  const channel_layout *layout = &job->layout;
  const int64_t run = job->members * layout->inner;
  job->share = 1.0 / (layout->outer * run);
  job->span = layout->channels, job->blocks = job->tasks = job->slabs = 1;
  if (layout->channels * layout->inner > STRIP) {
    const int64_t groups = layout->channels / job->members;
    job->span = om_pieces(groups, om_pieces(groups, om_most(1, STRIP / run))) * job->members;
    job->blocks = om_pieces(layout->channels, job->span);
  }
  const int64_t all = layout->samples * job->blocks;
  const double cycles =
      (layout->outer * layout->inner * (BACKWARD ? 0.2 : 0.1) * sizeof(T) + 30) * job->span;
  const channel_block block = {layout, .count = job->span, .rows = layout->outer};
  const int64_t slabs = om_task_count(call, most_slabs(&block), cycles);
  if (slabs > all)
    job->slabs = om_round_up(om_pieces(slabs, 3), 2); // each has its own columns to set up
  else
    job->tasks = om_task_count(call, all, cycles * all);
  job->partial_rows = om_least(layout->samples, job->tasks);
}

// Leaves the totals in the first row of the partial sums.
static inline void normalise_groups(om_call *call, grouping *job) {
  const int64_t width = 2 * job->layout.channels;
  if (job->partials) memset(job->partials, 0, job->partial_rows * width * sizeof(double));
  run_tasks(call, job->tasks, normalise_blocks, job);
  for (int64_t row = 1; job->partials && row < job->partial_rows; row++)
    for (int64_t i = 0; i < width; i++) job->partials[i] += job->partials[row * width + i];
}

// `groups` is the number in each sample, or 0 for one channel each over the whole batch.
static inline void start_grouping(om_call *call, grouping *job, const om_tensor *input,
                                  const om_tensor *grad, const om_tensor *out, int64_t groups) {
  lay_out(&job->layout, input, grad, out, groups);
  job->members = groups ? job->layout.channels / groups : 1;
  plan_blocks(call, job);
}
