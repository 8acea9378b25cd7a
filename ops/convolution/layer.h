// A convolution of two axes on prepared weights, whose result has its channels last. Its kernels
// each compute some rows of the result, which are counted through the whole batch.
#pragma once

#include <fenv.h>

#include "../products/epilogue.h"
#include "conv_window.h"

// Strides are in elements. A ring holds only its latest `ring` rows, and has no stride for items.
typedef struct {
  T *data;
  int64_t item, row, pixel, channel, ring;
  bool is_large; // too large to be in the cores' own caches
} images;

static inline bool exceeds_cache(double elements) { return elements * sizeof(T) > 4 << 20; }

typedef struct {
  window down, across;
  int64_t groups, ins, outs; // channels in a group
  const T *weights;          // packed for each group; if depthwise, see depthwise_strips.h
  const T *points;           // for Winograd's method, or NULL
  const T *gate;             // a factor for each item and input channel, or NULL
  bool is_depthwise;
  epilogue epilogue; // whose rows are the pixels of the whole batch
  images input, output;
} layer;

// Some rows of the result, and some of its blocks of channels.
typedef struct {
  int64_t first, last;
  int64_t begin, end, blocks; // the last is how many a group has
} portion;

static inline int64_t out_channels(const layer *l) { return l->groups * l->outs; }
static inline int64_t layer_taps(const layer *l) { return l->down.taps * l->across.taps; }

// Below 8 pixels, reading the weights takes longer than the arithmetic.
static inline double layer_cycles(const layer *l, int64_t batch) {
  const double pixels = om_most(8, batch * l->down.outputs * l->across.outputs);
  return pixels * out_channels(l) * (layer_taps(l) * l->ins + 16) / PANEL;
}

// Gives whether the flag was raised.
static inline bool clear_overflow(void) {
  return fetestexcept(FE_OVERFLOW) && (feclearexcept(FE_OVERFLOW), true);
}

static inline T *row_at(const images *of, int64_t height, int64_t item, int64_t y) {
  return of->data +
         (of->ring ? (item * height + y) % of->ring * of->row : item * of->item + y * of->row);
}

// NULL for a row of padding.
static inline const T *input_row(const layer *l, int64_t item, int64_t y) {
  return is_inside(&l->down, y) ? row_at(&l->input, l->down.inputs, item, y) : NULL;
}

static inline T *output_row(const layer *l, int64_t item, int64_t y) {
  return row_at(&l->output, l->down.outputs, item, y);
}

// Where a row is, without a division for each.
typedef struct {
  int64_t item, y;
} row_cursor;

static inline row_cursor cursor_at(int64_t height, int64_t row) {
  return (row_cursor){row / height, row % height};
}

static inline void advance(row_cursor *at, int64_t height) {
  if (++at->y == height) at->y = 0, at->item++;
}
