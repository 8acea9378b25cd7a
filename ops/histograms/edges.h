// Histograms with their edges: equal or given, of counts or weights, or scaled to a density.
#pragma once

#include "../common/search.h"
#include "histogram.h"
#include "tally.h"

_Static_assert((int)TALLIED <= (int)BLOCK, "a tallied block must fit these buffers");

static const int64_t *equal_bins(om_call *call, const void *context, int64_t start, int64_t n,
                                 int64_t *bins) {
  const histogram_job *job = context;
  T buffer[BLOCK];
  int32_t estimates[BLOCK];
  const T *x = om_read(call, &job->input, start, n, OM_T, buffer);
  const bool has_doubt = estimate_bins(job, x, n, estimates);
  for (int64_t i = 0; i < n; i++) bins[i] = estimates[i];
  for (int64_t i = 0; has_doubt && i < n; i++)
    if (estimates[i] == DOUBTFUL) bins[i] = look_up(job, x[i]);
  return bins;
}

static const int64_t *given_bins(om_call *call, const void *context, int64_t start, int64_t n,
                                 int64_t *bins) {
  const histogram_job *job = context;
  T buffer[BLOCK];
  const T *x = om_read(call, &job->input, start, n, OM_T, buffer), top = job->edges[job->bins];
  find_places(job->edges, job->bins, x, n, true, bins);
  for (int64_t i = 0; i < n; i++) bins[i] = x[i] <= top ? bins[i] - 1 : OUTSIDE;
  return bins;
}

// Turns the totals into weights if they are counts, and gives their sum.
static inline double as_weights(const bincount_job *sums) {
  double total = 0;
  for (tally *slot = sums->tables; slot < sums->tables + sums->bins; slot++)
    total += slot->weight = sums->weights ? slot->weight : slot->count;
  return total;
}

static inline void write_histogram(om_call *call, histogram_job *job, bin_function *find_bins,
                                   const om_tensor *weight, bool density, const om_tensor *hist,
                                   const om_tensor *edges) {
  const int64_t bins = job->bins;
  int64_t storage[2 * OM_MAX_DIMS];
  if (!weight && job->size) job->input = om_in_memory_order(call, &job->input, storage);
  bincount_job sums = {find_bins, job,  weight,
                       job->size, bins, .cycles = find_bins == given_bins ? 8 : 1};
  if (find_bins == equal_bins && !weight)
    count_all(call, job), sums.tables = (void *)job->counts;
  else
    add_up(call, &sums);
  if (om_has_failed(call)) return;
  tally *table = sums.tables;
  const double total = density ? as_weights(&sums) : 0;
  for (int64_t bin = 0; density && bin < bins; bin++)
    table[bin].weight = table[bin].weight / total / ((double)job->edges[bin + 1] - job->edges[bin]);
  om_write(call, hist, 0, bins, weight || density ? OM_FLOAT64 : OM_INT64, table);
  om_write(call, edges, 0, bins + 1, OM_T, job->edges);
}

// A Python number is rounded, in `room`, to the dtype that its edges have.
static inline om_tensor rounded_like(om_call *call, const om_tensor *input, const om_tensor *edges,
                                     uint64_t *room) {
  if ((input->format & OM_DTYPE_MASK) == edges->format) return *input;
  const om_tensor rounded = {(char *)room, edges->format, 0, NULL, NULL};
  om_copy(call, &rounded, input);
  return rounded;
}

// A range of NaN stands for that of the data.
static inline void choose_edges(om_call *call, histogram_job *job, om_dtype dtype, double min,
                                double max) {
  if (isnan(min) && !job->size) min = 0, max = 1;
  if (isnan(min)) {
    int64_t storage[2 * OM_MAX_DIMS];
    const om_tensor in_order = job->input;
    job->input = om_in_memory_order(call, &in_order, storage);
    data_range(call, job, &min, &max);
    job->input = in_order;
  }
  if (min == max) min -= 0.5, max += 0.5;
  if (!om_has_failed(call)) place_edges(call, job, dtype, min, max);
}

static inline void read_edges(om_call *call, histogram_job *job, const om_tensor *given) {
  job->edges = om_read(call, given, 0, job->bins + 1, OM_T, scratch(T, job->bins + 1));
  for (int64_t bin = 0; bin < job->bins; bin++)
    if (!(job->edges[bin] <= job->edges[bin + 1]))
      fail(ArgumentError, "bins has %g before %g, but must be in order", job->edges[bin],
           job->edges[bin + 1]);
}

static inline void histogram_in_range(om_call *call, const om_tensor *input, double min, double max,
                                      const om_tensor *weight, bool density, const om_tensor *hist,
                                      const om_tensor *edges) {
  uint64_t room;
  histogram_job job = {.input = rounded_like(call, input, edges, &room),
                       .size = om_size(input),
                       .bins = hist->shape[0]};
  choose_edges(call, &job, edges->format & OM_DTYPE_MASK, min, max);
  if (!om_has_failed(call)) write_histogram(call, &job, equal_bins, weight, density, hist, edges);
}

static inline void histogram_between(om_call *call, const om_tensor *input, const om_tensor *given,
                                     const om_tensor *weight, bool density, const om_tensor *hist,
                                     const om_tensor *edges) {
  uint64_t room;
  histogram_job job = {.input = rounded_like(call, input, edges, &room),
                       .size = om_size(input),
                       .bins = hist->shape[0]};
  read_edges(call, &job, given);
  if (!om_has_failed(call)) write_histogram(call, &job, given_bins, weight, density, hist, edges);
}
