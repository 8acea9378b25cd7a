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

// Equal cells over given edges. A number's cell never falls as it rises, so only the edges in its
// own cell need a search.
enum { CELLS = 2048 };

typedef struct {
  histogram_job job;
  T low, scale;
  T *lower;       // each bin's lower edge, and then infinities
  int32_t *first; // how many of those are in earlier cells
  int32_t reach;  // a power of two, above the number in any one cell
} edge_grid;

OM_MATH int32_t cell_of(T low, T scale, T x) {
  const T place = (x - low) * scale, above = place > 0 ? place : 0;
  return (int32_t)(above < CELLS - 1 ? above : CELLS - 1);
}

// Leaves `first` NULL where a grid would not pay, or the edges' range does not allow one.
static inline void lay_grid(om_call *call, edge_grid *grid) {
  const T *edges = grid->job.edges;
  const int64_t bins = grid->job.bins;
  grid->low = edges[0], grid->scale = CELLS / (edges[bins] - edges[0]);
  if (bins <= SHORT_SEQUENCE || bins > 8 * CELLS || grid->job.size < 4 * (CELLS + bins) ||
      !isnormal(grid->scale))
    return;
  int32_t *first = memset(scratch(int32_t, CELLS + 1), 0, (CELLS + 1) * sizeof *first);
  for (int64_t bin = 0; bin < bins; bin++) first[cell_of(grid->low, grid->scale, edges[bin]) + 1]++;
  grid->reach = 2;
  for (int cell = 1; cell <= CELLS; cell++) {
    while (grid->reach <= first[cell]) grid->reach *= 2;
    first[cell] += first[cell - 1];
  }
  grid->lower = scratch(T, bins + grid->reach);
  for (int64_t i = 0; i < bins + grid->reach; i++) grid->lower[i] = i < bins ? edges[i] : INFINITY;
  grid->first = first;
}

static const int64_t *gridded_bins(om_call *call, const void *context, int64_t start, int64_t n,
                                   int64_t *bins) {
  const edge_grid *grid = context;
  T buffer[BLOCK];
  int32_t at[BLOCK];
  const T *x = om_read(call, &grid->job.input, start, n, OM_T, buffer), *lower = grid->lower;
  const T low = grid->low, scale = grid->scale, top = grid->job.edges[grid->job.bins];
  const int32_t *first = grid->first;
  for (int64_t i = 0; i < n; i++) at[i] = cell_of(low, scale, x[i]);
  for (int64_t i = 0; i < n; i++) at[i] = first[at[i]];
  for (int32_t half = grid->reach / 2; half; half /= 2)
    for (int64_t i = 0; i < n; i++) at[i] += half & -(lower[at[i] + half - 1] <= x[i]);
  for (int64_t i = 0; i < n; i++) bins[i] = x[i] <= top ? at[i] - 1 : OUTSIDE;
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
                       job->size, bins, .cycles = find_bins == equal_bins ? 1 : 8};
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
  edge_grid grid = {.job = {.input = rounded_like(call, input, edges, &room),
                            .size = om_size(input),
                            .bins = hist->shape[0]}};
  read_edges(call, &grid.job, given);
  if (!om_has_failed(call)) lay_grid(call, &grid);
  bin_function *const find_bins = grid.first ? gridded_bins : given_bins;
  if (!om_has_failed(call))
    write_histogram(call, &grid.job, find_bins, weight, density, hist, edges);
}
