// Adding a count or a weight to each element's bin. Each task fills a table of its own, and the
// tables are added in order. Weights are summed in double.
#pragma once

enum { TALLIED = 1024, TALLY_COPIES = 4 };

// The bins of `n` elements, in `buffer` or in place. A bin that does not exist is not counted.
typedef const int64_t *bin_function(om_call *call, const void *context, int64_t start, int64_t n,
                                    int64_t *buffer);

typedef union {
  int64_t count;
  double weight;
} tally;

typedef struct {
  bin_function *find_bins;
  const void *context;
  const om_tensor *weights; // or NULL
  int64_t size, bins;
  double cycles; // to find a bin
  int64_t tasks, copies, pitch;
  tally *tables; // the first ends up with the totals
} bincount_job;

OM_MATH void add_one(tally *table, uint64_t bin, uint64_t outside, const double *weights,
                     int64_t i) {
  tally *slot = table + (bin < outside ? bin : outside);
  if (weights)
    slot->weight += weights[i];
  else
    slot->count++;
}

// A small table has several copies, so that equal neighbours do not wait on one counter.
OM_MATH void add_block(const bincount_job *job, tally *table, const int64_t *bins,
                       const double *weights, int64_t n) {
  const int64_t outside = job->bins, apart = job->copies > 1 ? job->pitch : 0;
  int64_t i = 0;
  for (; i + TALLY_COPIES <= n; i += TALLY_COPIES)
    for (int copy = 0; copy < TALLY_COPIES; copy++)
      add_one(table + copy * apart, bins[i + copy], outside, weights, i + copy);
  for (; i < n; i++) add_one(table, bins[i], outside, weights, i);
}

static void tally_share(om_call *call, void *context, int64_t task) {
  const bincount_job *job = context;
  const int64_t slots = job->copies * job->pitch, end = om_share(job->size, job->tasks, task + 1);
  tally *table = memset(job->tables + task * slots, 0, slots * sizeof *table);
  int64_t bin_buffer[TALLIED];
  double weight_buffer[TALLIED];
  for (int64_t start = om_share(job->size, job->tasks, task); start < end; start += TALLIED) {
    const int64_t n = om_least(TALLIED, end - start);
    const int64_t *bins = job->find_bins(call, job->context, start, n, bin_buffer);
    const double *weights =
        job->weights ? om_read(call, job->weights, start, n, OM_FLOAT64, weight_buffer) : NULL;
    if (weights)
      add_block(job, table, bins, weights, n);
    else
      add_block(job, table, bins, NULL, n);
  }
}

static inline void add_up(om_call *call, bincount_job *job) {
  const int64_t bins = job->bins;
  job->copies = bins <= 256 && job->size >= 16 * bins ? TALLY_COPIES : 1;
  job->pitch = om_round_up(bins + 1, 8);
  job->tasks = om_task_count(call, om_most(1, job->size / 16 / job->copies / job->pitch),
                             job->size * (job->cycles + 2));
  tally *totals = job->tables = scratch(tally, job->tasks * job->copies * job->pitch);
  om_parallel(call, job->tasks, tally_share, job);
  for (int64_t table = 1; table < job->tasks * job->copies && !om_has_failed(call); table++) {
    const tally *part = totals + table * job->pitch;
    for (int64_t bin = 0; job->weights && bin < bins; bin++) totals[bin].weight += part[bin].weight;
    for (int64_t bin = 0; !job->weights && bin < bins; bin++) totals[bin].count += part[bin].count;
  }
}
