// Keeps an output of Winograd's method only if its own terms are large enough to bury the error.
//
// The method adds an input to its neighbours before any weight meets it. So its error is a few
// roundings of sqrt(channels) max |weight| max |input|, even if that input's own weight is 0. An
// output is kept if the sum of |weight input| over its window is at least 1 / TOLERANCE of that,
// and is otherwise summed directly. Ordinary data has sums hundreds of times the least allowed, so
// a rough lower bound nearly always settles it: first one for a whole tile, then the output itself,
// and only then the terms one by one.
#pragma once

#include "conv_boxes.h"
#include "winograd_points.h"

enum { PROBES = PANEL < 16 ? PANEL : 16 }; // the channels in a tile's lower bound

// Magnitudes of a tile's inputs.
typedef struct {
  T centre[PROBES]; // summed over the four pixels that all its windows hold
  T largest;
} tile_bounds;

// Magnitudes of the weights for a panel of outputs.
typedef struct {
  T least[PROBES][PANEL]; // over a channel's taps
  T largest[PANEL];
} weight_bounds;

// Whether some output has a tap that is 0 for every channel, as in a causal or masked convolution.
// The direct method keeps even the last bits of its results free of what that tap covers.
static inline bool masks_a_tap(const correlation *c) {
  const image *w = &c->weight;
  for (int64_t group = 0; group < c->groups; group++)
    for (int64_t out = 0; out < c->outs; out++) UNROLLED for (int t = 0; t < 9; t++) {
        const T *tap = w->data + group * c->weight_group_stride + out * w->outer +
                       t / 3 * w->space[1] + t % 3 * w->space[2];
        for (int64_t i = 0; tap[i * w->channel] == 0;)
          if (++i == c->ins) return true;
      }
  return false;
}

// Takes in a panel of channels for a box of `rows` by `columns` tiles. `peaks` has a vector for
// each pixel, which holds the largest magnitudes so far.
OUT_OF_LINE void bound_inputs(tile_bounds *tiles, T *peaks, const T *pixels, int64_t rows,
                              int64_t columns, bool is_first, bool is_last) {
  const int64_t line = 2 * columns + 2;
  for (int64_t p = 0; p < (2 * rows + 2) * line; p++) {
    const T *from = pixels + p * PANEL;
    const vector peak = larger(magnitudes(load(from)), magnitudes(load(from + LANES)));
    store(peaks + p * LANES, is_first ? peak : larger(peak, load(peaks + p * LANES)));
  }
  for (int64_t y = 0; y < rows && (is_first || is_last); y++)
    for (int64_t x = 0; x < columns; x++, tiles++) {
      const int64_t corner = 2 * y * line + 2 * x;
      const T *top = pixels + (corner + line + 1) * PANEL, *bottom = top + line * PANEL;
      for (int j = 0; j < PROBES && is_first; j += LANES)
        store(tiles->centre + j,
              (magnitudes(load(top + j)) + magnitudes(load(top + PANEL + j))) +
                  (magnitudes(load(bottom + j)) + magnitudes(load(bottom + PANEL + j))));
      if (!is_last) continue;
      vector peak = splat(0);
      UNROLLED for (int r = 0; r < 4; r++) {
        const T *row = peaks + (corner + r * line) * LANES;
        peak = larger(peak, larger(larger(load(row), load(row + LANES)),
                                   larger(load(row + 2 * LANES), load(row + 3 * LANES))));
      }
      tiles->largest = largest_lane(peak);
    }
}

// Starts from the first channels' taps, which are laid out as `transform_weights` takes them.
OUT_OF_LINE void start_bounds(weight_bounds *bounds, const T *taps, int64_t channel_step,
                              int64_t tap_step, int64_t width) {
  memset(bounds, 0, sizeof *bounds);
  for (int i = 0; i < PROBES; i++)
    for (int64_t j = 0; j < width; j += LANES) {
      const T *from = taps + i * channel_step + j;
      vector least = magnitudes(load(from));
      UNROLLED for (int t = 1; t < 9; t++) least =
          smaller(least, magnitudes(load(from + t * tap_step)));
      store(bounds->least[i] + j, least);
    }
}

// Sums the output at (y, x) of a box directly, unless its terms reach `needed` first. Gives how
// many channels it read.
OUT_OF_LINE int64_t settle_output(T *output, const correlation *c, const box *b, int64_t y,
                                  int64_t x, int64_t channel, T needed) {
  const image *in = &c->input, *w = &c->weight;
  const int64_t group = channel / c->outs, at[SPACE] = {0, y, x};
  const T *inputs = in->data + b->item * in->outer + group * c->ins * in->channel;
  const T *weights = w->data + group * c->weight_group_stride + channel % c->outs * w->outer;
  int64_t begin[SPACE], end[SPACE];
  for (int d = 0; d < SPACE; d++) {
    const window *axis = &c->axes[d];
    const int64_t first = axis->first + (b->origin[d] + at[d]) * axis->step;
    begin[d] = om_most(0, -first), end[d] = om_least(axis->taps, axis->inputs - first);
    inputs += first * in->space[d];
  }
  A sum = c->bias ? c->bias[channel * c->bias_stride] : 0, size = sum < 0 ? -sum : sum;
  for (int64_t i = 0; i < c->ins && begin[0] < end[0]; i++) {
    for (int64_t r = begin[1]; r < end[1]; r++)
      for (int64_t s = begin[2]; s < end[2]; s++) {
        const A term = (A)inputs[i * in->channel + r * in->space[1] + s * in->space[2]] *
                       weights[i * w->channel + r * w->space[1] + s * w->space[2]];
        sum += term, size += __builtin_fabs((double)term);
      }
    if (size >= needed) return i + 1;
  }
  *output = sum;
  return c->ins;
}

// Checks a box of outputs, a panel of channels for each pixel. Gives how many channels of single
// windows that read.
OUT_OF_LINE int64_t check_outputs(T *pixels, const correlation *c, const box *b,
                                  const tile_bounds *tile, const weight_bounds *weights,
                                  int64_t channel, int64_t width) {
  const int64_t height = b->size[1], length = b->size[2];
  const int probes = om_least(PROBES, c->ins < 32 ? 8 : 16);
  const T share = __builtin_sqrt(c->ins) / TOLERANCE;
  int64_t read = 0;
  for (int64_t y = 0; y < height; y += 2)
    for (int64_t x = 0; x < length; x += 2, tile++) {
      vector known[2][2] = {0}, needed[2];
      for (int i = 0; i < probes; i += 2)
        UNROLLED for (int k = 0; k < 2; k++) UNROLLED for (int v = 0; v < 2; v++) known[k][v] =
            multiply_add(splat(tile->centre[i + k]), load(weights->least[i + k] + v * LANES),
                         known[k][v]);
      lane_mask unsure[2];
      UNROLLED for (int v = 0; v < 2; v++) {
        needed[v] = load(weights->largest + v * LANES) * (tile->largest * share);
        unsure[v] = known[0][v] + known[1][v] < needed[v];
      }
      if (!any_lane(unsure[0] | unsure[1])) continue;
      for (int64_t r = y; r < om_least(y + 2, height); r++)
        for (int64_t s = x; s < om_least(x + 2, length); s++)
          for (int v = 0; v * LANES < width; v++) {
            T *outputs = pixels + (r * length + s) * PANEL + v * LANES;
            const lane_mask small = unsure[v] & (magnitudes(load(outputs)) < needed[v]);
            if (!any_lane(small)) continue;
            for (int l = 0; l < om_least(LANES, width - v * LANES); l++)
              if (small[l])
                read +=
                    settle_output(outputs + l, c, b, r, s, channel + v * LANES + l, needed[v][l]);
          }
    }
  return read;
}
