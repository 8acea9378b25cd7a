// The direct method on packed weights: pixels are the rows of `multiply_packed`, and a window's
// taps and channels its depth, so it has that error bound. No window is ever copied.
//
// Padding is met in one of two ways. With many channels, each tap is a product of its own, whose
// rows point at the input or at zeros. With few, those products would be too shallow, so a band of
// input rows is copied once with its padding, and a table of offsets then walks each window.
#pragma once

#include "../products/packed.h"
#include "layer.h"

enum { BAND_PIXELS = 192, BLOCK_PANELS = 4, MANY_CHANNELS = 128 };

typedef enum { IN_PLACE, BY_TAPS, COPIED } reading;

static inline int64_t panel_count(const layer *l) { return om_pieces(l->outs, PACKED_WIDTH); }

// Some channels of the result, within one group.
typedef struct {
  int64_t group, panel, channel, width; // the panel is counted in its group, the channel in all
} channel_block;

static inline channel_block block_at(const layer *l, int64_t blocks, int64_t index) {
  const int64_t panels = panel_count(l), own = index % blocks;
  channel_block b = {.group = index / blocks, .panel = panels * own / blocks};
  b.channel = b.group * l->outs + b.panel * PACKED_WIDTH;
  b.width = om_least(l->outs, panels * (own + 1) / blocks * PACKED_WIDTH) - b.panel * PACKED_WIDTH;
  return b;
}

static inline const T *block_weights(const layer *l, const channel_block *b) {
  return l->weights +
         (b->group * panel_count(l) + b->panel) * layer_taps(l) * l->ins * PACKED_WIDTH;
}

static inline bool is_dilated(const layer *l) {
  return l->down.spacing > 1 || l->across.spacing > 1;
}

static inline reading reading_of(const layer *l) {
  if (l->gate) return COPIED;
  if (!overhangs(&l->down) && !overhangs(&l->across) && (!l->input.ring || l->down.taps == 1))
    return IN_PLACE;
  return l->ins >= MANY_CHANNELS || is_dilated(l) ? BY_TAPS : COPIED;
}

// The offsets of a window's elements, in the order of the packed weights.
OUT_OF_LINE void list_window(int64_t *offsets, const layer *l, const images *in) {
  for (int64_t y = 0; y < l->down.taps; y++)
    for (int64_t x = 0; x < l->across.taps; x++) {
      int64_t at = y * l->down.spacing * in->row + x * l->across.spacing * in->pixel;
      for (int64_t c = 0, step = in->channel, n = l->ins; c < n; c++, at += step) *offsets++ = at;
    }
}

// Where one tap of each pixel's window is, from the input's start.
OUT_OF_LINE void list_tap(int64_t *offsets, const layer *l, int64_t first, int64_t last,
                          int64_t tap, const T *zeros) {
  const window *down = &l->down, across = l->across;
  const int64_t top = down->first + tap / across.taps * down->spacing, pitch = l->input.pixel;
  const int64_t left = across.first + tap % across.taps * across.spacing;
  const int64_t outside = ((intptr_t)zeros - (intptr_t)l->input.data) / (intptr_t)sizeof(T);
  row_cursor at = cursor_at(down->outputs, first);
  for (int64_t n = last - first; n; n--, advance(&at, down->outputs)) {
    const T *const row = input_row(l, at.item, top + at.y * down->step);
    const uint64_t width = row ? across.inputs : 0;
    const int64_t start = row ? row - l->input.data : 0;
    OM_WHOLE_VECTORS for (int64_t x = 0, i = left; x < across.outputs; x++, i += across.step) {
      *offsets++ = (uint64_t)i < width ? start + i * pitch : outside;
    }
  }
}

// Multiplies by `factors`, if there are any.
OM_MATH void copy_run(T *to, const T *from, int64_t step, int64_t count, const T *factors) {
  if (step != 1 || count < LANES) {
    OM_WHOLE_VECTORS for (int64_t i = 0; i < count; i++) to[i] =
        factors ? from[i * step] * factors[i] : from[i * step];
    return;
  }
  for (int64_t next = 0; next < count; next += LANES) {
    const int64_t i = om_least(next, count - LANES);
    store(to + i, factors ? load(from + i) * load(factors + i) : load(from + i));
  }
}

// Copies `channels` from `channel` of the input rows that some outputs read into a band, whose
// columns of padding are zeros already, and lists where each window starts there.
OUT_OF_LINE void copy_band(const images *band, int64_t *offsets, const layer *l, int64_t first,
                           int64_t last, int64_t channel, int64_t channels) {
  const window *down = &l->down, *across = &l->across;
  const images *in = &l->input;
  const int64_t width = om_least(across->inputs, across->first + reach(across, across->outputs));
  T *to = band->data;
  for (int64_t row = first, count; row < last; row += count) {
    const row_cursor at = cursor_at(down->outputs, row);
    count = om_least(last - row, down->outputs - at.y);
    for (int64_t y = 0; y < count; y++)
      OM_WHOLE_VECTORS for (int64_t x = 0; x < across->outputs; x++) *offsets++ =
          to - band->data + y * down->step * band->row + x * across->step * band->pixel;
    const T *const gate = l->gate ? l->gate + at.item * l->groups * l->ins + channel : NULL;
    for (int64_t y = 0; y < reach(down, count); y++, to += band->row) {
      const T *from = input_row(l, at.item, down->first + at.y * down->step + y);
      if (!from) {
        memset(to, 0, band->row * sizeof(T));
        continue;
      }
      T *const start = to - across->first * band->pixel;
      from += channel * in->channel;
      if (in->channel != 1)
        for (int64_t c = 0; c < channels; c++)
          copy_run(start + c * band->channel, from + c * in->channel, in->pixel, width, NULL);
      else if (!gate && in->pixel == channels && band->pixel == channels)
        copy_run(start, from, 1, width * channels, NULL);
      else
        for (int64_t x = 0; x < width; x++)
          copy_run(start + x * band->pixel, from + x * in->pixel, 1, channels, gate);
    }
  }
}

// A band keeps the input's order of channels and columns. Gives its rows, at most.
static inline int64_t lay_out_band(images *band, const layer *l, int64_t rows, int64_t channels) {
  const int64_t width = reach(&l->across, l->across.outputs);
  const bool is_planar = l->input.channel != 1;
  *band = (images){.row = width * channels, .pixel = is_planar ? 1 : channels};
  band->channel = is_planar ? width : 1;
  return rows * l->down.step + (om_pieces(rows, l->down.outputs) + 1) * l->down.taps;
}

static inline void clear_padding(const images *band, const layer *l, int64_t rows,
                                 int64_t channels) {
  const int64_t width = reach(&l->across, l->across.outputs), before = -l->across.first;
  const int64_t after = width - before - l->across.inputs;
  const int64_t runs = l->input.channel == 1 ? rows : rows * channels;
  for (int64_t run = 0; run < runs && (before || after > 0); run++) {
    T *const start = band->data + run * width * band->pixel;
    memset(start, 0, om_least(before, width) * band->pixel * sizeof(T));
    if (after > 0)
      memset(start + (width - after) * band->pixel, 0, after * band->pixel * sizeof(T));
  }
}

// The portion's rows are adjacent in the output.
OUT_OF_LINE void direct_portion(om_call *call, const layer *l, const portion *part) {
  const reading how = reading_of(l);
  const int64_t width = l->across.outputs, depth = layer_taps(l) * l->ins;
  const int64_t rows = part->last - part->first, products = how == BY_TAPS ? layer_taps(l) : 1;
  const int64_t bands = om_pieces(rows, om_most(1, (BAND_PIXELS + 32) / width));
  const int64_t height = om_pieces(rows, bands), first_group = part->begin / part->blocks;
  const int64_t channels = ((part->end - 1) / part->blocks + 1 - first_group) * l->ins;
  int64_t *const starts = scratch(int64_t, products * height * width + depth);
  int64_t *const steps = starts + products * height * width;
  images in = l->input;
  const T *zeros = NULL;
  if (how == COPIED) {
    const int64_t room = lay_out_band(&in, l, height, channels);
    in.data = scratch(T, room * in.row);
    clear_padding(&in, l, room, channels);
  } else if (how == BY_TAPS) {
    zeros = memset(scratch(T, l->groups * l->ins), 0, l->groups * l->ins * sizeof(T));
  }
  packed_product p = {.depth = depth / products, .panel_step = depth * PACKED_WIDTH};
  p.result_pitch = l->output.pixel, p.fetches_result = l->output.is_large;
  if (p.depth > l->ins || in.channel != 1) list_window(steps, l, &in), p.left_depth = steps;

  const channel_block opening = block_at(l, part->blocks, part->begin);
  for (int64_t band = 0; band < bands; band++) {
    const int64_t first = part->first + rows * band / bands;
    const int64_t last = part->first + rows * (band + 1) / bands, pixels = (last - first) * width;
    if (how == COPIED) copy_band(&in, starts, l, first, last, first_group * l->ins, channels);
    for (int64_t tap = 0; tap < products && how != COPIED; tap++)
      list_tap(starts + tap * pixels, l, first, last, tap, zeros);
    const row_cursor at = cursor_at(l->down.outputs, first);
    T *const output = output_row(l, at.item, at.y);
    const int64_t chunks = om_pieces(pixels, 2 * BAND_PIXELS);
    for (int64_t chunk = 0, pixel = 0; chunk < chunks; chunk++, pixel += p.rows) {
      p.rows = pixels * (chunk + 1) / chunks - pixel;
      const bool goes_on = band + 1 < bands || chunk + 1 < chunks;
      channel_block b = opening;
      for (int64_t index = part->begin + 1; index <= part->end; index++) {
        // The block after the portion's last is likely to be this thread's next task.
        const bool wraps = index == l->groups * part->blocks || (index == part->end && goes_on);
        const channel_block next = wraps ? opening : block_at(l, part->blocks, index);
        p.left = in.data + (b.group - (how == COPIED ? first_group : 0)) * l->ins * in.channel;
        p.result = output + pixel * p.result_pitch + b.channel, p.columns = b.width;
        p.fetches_left = in.is_large && (index == part->begin + 1 || !b.panel);
        p.weights = block_weights(l, &b), p.epilogue = (epilogue){0};
        for (int64_t tap = 0; tap < products; tap++, p.weights = p.next) {
          const bool is_last = tap + 1 == products;
          if (is_last) p.epilogue = epilogue_at(&l->epilogue, first * width + pixel, b.channel);
          p.left_rows = starts + tap * pixels + pixel, p.accumulates = tap;
          p.next = is_last ? block_weights(l, &next) : p.weights + p.depth * PACKED_WIDTH;
          multiply_packed(&p);
        }
        b = next;
      }
    }
  }
}
