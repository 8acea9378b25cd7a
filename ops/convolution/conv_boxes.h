// A convolution as its kernels see it, and how they move boxes of pixels to and from panels.
#pragma once

#include "../products/gemm.h"
#include "conv_window.h"

enum { SPACE = 3, BOX_PIXELS = 1024 };

// Strides in elements. A weight's `outer` axis is its output channel, and an image's its batch.
typedef struct {
  T *data;
  int64_t outer, channel, space[SPACE];
} image;

// With fewer than three spatial axes, the first have size 1.
typedef struct {
  image input, weight, output;
  const T *bias;
  int64_t bias_stride, weight_group_stride;
  int64_t batch, groups, ins, outs; // channels in a group
  window axes[SPACE];
} correlation;

static inline int64_t volume(const int64_t size[SPACE]) { return size[0] * size[1] * size[2]; }

static inline int64_t tap_count(const correlation *c) {
  return c->axes[0].taps * c->axes[1].taps * c->axes[2].taps;
}

// The outputs of one image, cut into boxes of one size but for the last along each axis.
typedef struct {
  int64_t size[SPACE], count[SPACE];
} tiling;

typedef struct {
  int64_t item, origin[SPACE], size[SPACE];
} box;

// Boxes of at most `pixels`, at most `widest` wide, whose last two sizes are multiples of `unit`.
static inline tiling cut_boxes(const correlation *c, int64_t pixels, int64_t widest, int64_t unit) {
  tiling t;
  for (int d = SPACE - 1; d >= 0; d--) {
    const int64_t grain = d ? unit : 1, units = om_pieces(c->axes[d].outputs, grain);
    const int64_t most = om_most(1, (d == SPACE - 1 ? widest : pixels) / grain);
    t.size[d] = om_pieces(units, om_pieces(units, most)) * grain;
    t.count[d] = om_pieces(c->axes[d].outputs, t.size[d]);
    pixels /= t.size[d];
  }
  return t;
}

static inline box box_at(const correlation *c, const tiling *t, int64_t index) {
  box b;
  for (int d = SPACE - 1; d >= 0; index /= t->count[d--]) {
    b.origin[d] = index % t->count[d] * t->size[d];
    b.size[d] = om_least(t->size[d], c->axes[d].outputs - b.origin[d]);
  }
  b.item = index;
  return b;
}

// The offsets of a box's pixels in row-major order.
OUT_OF_LINE void list_pixels(int64_t *offsets, const int64_t size[SPACE],
                             const int64_t stride[SPACE]) {
  for (int64_t z = 0; z < size[0]; z++)
    for (int64_t y = 0; y < size[1]; y++)
      for (int64_t x = 0, at = z * stride[0] + y * stride[1]; x < size[2]; x++, at += stride[2])
        *offsets++ = at;
}

static inline T *box_start(const image *of, const box *b, int64_t channel) {
  T *start = of->data + b->item * of->outer + channel * of->channel;
  for (int d = 0; d < SPACE; d++) start += b->origin[d] * of->space[d];
  return start;
}

// Copies the inputs that a box reads, `extent` of them along each axis, with a panel of channels
// for each pixel. `along` has the offsets of a row's pixels.
OUT_OF_LINE void gather_box(T *to, const correlation *c, const box *b, const int64_t extent[SPACE],
                            const int64_t *along, int64_t channel, int64_t width) {
  const image *in = &c->input;
  int64_t across[PANEL], first[SPACE];
  fill_steps(across, PANEL, in->channel);
  for (int d = 0; d < SPACE; d++) first[d] = c->axes[d].first + b->origin[d] * c->axes[d].step;
  const int64_t begin = om_least(om_most(0, -first[2]), extent[2]);
  const int64_t end = om_most(begin, om_least(extent[2], c->axes[2].inputs - first[2]));
  const T *start = in->data + b->item * in->outer + channel * in->channel;
  start += (first[2] + begin) * in->space[2];
  for (int64_t z = first[0]; z < first[0] + extent[0]; z++)
    for (int64_t y = first[1]; y < first[1] + extent[1]; y++, to += extent[2] * PANEL) {
      const bool inside = z >= 0 && z < c->axes[0].inputs && y >= 0 && y < c->axes[1].inputs;
      const int64_t copied = inside ? end - begin : 0;
      for (int64_t x = 0; x < extent[2]; x++) {
        if (x == begin && width > LANES && (x += copied) == extent[2]) break;
        store(to + x * PANEL, splat(0)), store(to + x * PANEL + LANES, splat(0));
      }
      const T *row = start + z * in->space[0] + y * in->space[1];
      if (in->channel == 1 && width == PANEL)
        for (int64_t x = 0; x < copied; x++) {
          store(to + (begin + x) * PANEL, load(row + along[x]));
          store(to + (begin + x) * PANEL + LANES, load(row + along[x] + LANES));
        }
      else
        for (int64_t j = 0; j < width && copied; j += LANES)
          pack_vectors(to + begin * PANEL + j, PANEL, row, along, copied, across + j, width - j);
    }
}

static inline void load_bias(T bias[PANEL], const correlation *c, int64_t channel, int64_t width) {
  for (int64_t j = 0; j < PANEL; j++)
    bias[j] = c->bias && j < width ? c->bias[(channel + j) * c->bias_stride] : 0;
}

// Whether a panel's lanes, to which each result times 0 was added, saw only finite results.
static inline bool all_finite(vector poison) {
  bool finite = true;
  for (int l = 0; l < LANES; l++) finite &= poison[l] == 0;
  return finite;
}
