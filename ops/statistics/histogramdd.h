// Histograms of points. Each coordinate is binned as in one dimension, and the bins are combined
// into the row-major position of a cell.
#pragma once

#include "../histograms/edges.h"

typedef struct {
  histogram_job *axes;
  int64_t count;
  bin_function *find_bins;
} grid_job;

static const int64_t *find_cells(om_call *call, const void *context, int64_t start, int64_t n,
                                 int64_t *cells) {
  const grid_job *grid = context;
  int64_t bins[TALLIED];
  for (int64_t i = 0; i < n; i++) cells[i] = 0;
  for (const histogram_job *axis = grid->axes; axis < grid->axes + grid->count; axis++) {
    grid->find_bins(call, axis, start, n, bins);
    for (int64_t i = 0; i < n; i++)
      cells[i] = (cells[i] | bins[i]) < 0 ? OUTSIDE : cells[i] * axis->bins + bins[i];
  }
  return cells;
}

static inline void scale_to_density(const grid_job *grid, const bincount_job *sums) {
  const double total = as_weights(sums);
  tally *cell = sums->tables, *const end = cell + sums->bins;
  for (; cell < end; cell++) cell->weight /= total;
  int64_t run = sums->bins;
  for (const histogram_job *axis = grid->axes; axis < grid->axes + grid->count; axis++) {
    run /= axis->bins;
    for (cell = sums->tables; cell < end;)
      for (int64_t bin = 0; bin < axis->bins; bin++)
        for (int64_t i = 0; i < run; i++)
          cell++->weight /= (double)axis->edges[bin + 1] - axis->edges[bin];
  }
}

// `bounds` is each axis's edges if `are_edges`, and otherwise the two ends of each, or NULL for
// those of the data. `edges` gets all the axes' edges, one after the other.
static inline void histogramdd(om_call *call, const om_tensor *input, const om_tensor *bounds,
                               bool are_edges, const om_tensor *weight, bool density,
                               const om_tensor *hist, const om_tensor *edges) {
  grid_job grid = {scratch(histogram_job, hist->ndim), hist->ndim,
                   are_edges ? given_bins : equal_bins};
  om_tensor column = *input;
  const int64_t step = input->strides[--column.ndim], points = om_size(&column);
  for (int64_t d = 0, written = 0; d < grid.count; written += hist->shape[d++] + 1) {
    histogram_job *axis = grid.axes + d;
    if (points) column.data = input->data + d * step;
    *axis = (histogram_job){.input = column, .size = points, .bins = hist->shape[d]};
    double ends[2] = {NAN, NAN};
    for (int k = 0; bounds && !are_edges && k < 2; k++)
      ends[k] = *(const double *)om_read(call, bounds + 2 * d + k, 0, 1, OM_FLOAT64, ends + k);
    if (are_edges)
      read_edges(call, axis, bounds + d);
    else if (bounds && !(isfinite(ends[0]) && isfinite(ends[1]) && ends[0] <= ends[1]))
      fail(ArgumentError, "the range [%g, %g] must be finite and in order", ends[0], ends[1]);
    else
      choose_edges(call, axis, edges->format & OM_DTYPE_MASK, ends[0], ends[1]);
    if (om_has_failed(call)) return;
    om_write(call, edges, written, axis->bins + 1, OM_T, axis->edges);
  }
  bincount_job sums = {find_cells, &grid,         weight,
                       points,     om_size(hist), .cycles = grid.count * (are_edges ? 10 : 3)};
  add_up(call, &sums);
  if (om_has_failed(call)) return;
  if (density) scale_to_density(&grid, &sums);
  om_write(call, hist, 0, sums.bins, weight || density ? OM_FLOAT64 : OM_INT64, sums.tables);
}
