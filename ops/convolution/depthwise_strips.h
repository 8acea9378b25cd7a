// A depthwise convolution with its channels last, which are the lanes. A register tile is a strip
// of one row's outputs. It reads through a table of pointers to pixels, in which padding points at
// zeros, so nothing is copied.
//
// Groups of 2, 4 or 8 channels, which would leave most of a product's lanes idle, run here too.
// Each tap then has a vector of weights for each j below that size, by which channel c takes c xor
// j.
//
// An output is one chain of multiply-adds over its taps, starting from its bias.
#pragma once

#include "layer.h"

enum { LONGEST_STRIP = 8, WIDEST_WINDOW = 7, DEPTHWISE_BLOCK = 64 / sizeof(T) };
enum { TALLEST_RUN = 16, CACHED_LINES = 480 };

typedef struct {
  const T **inputs; // the pixels that the strip spans, for each row of taps
  T *outputs[LONGEST_STRIP];
  const T *weights, *bias;
  int64_t pitch, rows; // of the weights
  int64_t begin, end;  // channels
  int members;         // of a group
  T low, high;
} depthwise_strip;

// Neighbouring outputs share their loads. The last vector of channels overlaps the one before it.
OM_MATH void sum_strip(const depthwise_strip *s, const int length, const int taps, const int step,
                       const bool mixes) {
  const int span = (length - 1) * step + taps, members = mixes ? s->members : 1;
  const int64_t pitch = s->pitch, end = s->end;
  for (int64_t next = s->begin; next < end; next += LANES) {
    const int64_t c = om_least(next, end - LANES);
    const T **inputs = s->inputs, *weights = s->weights + c;
    vector sums[LONGEST_STRIP];
    UNROLLED for (int x = 0; x < length; x++) sums[x] = load(s->bias + c);
    for (int64_t rows = s->rows; rows; rows--, inputs += span, weights += taps * members * pitch)
      OM_WHOLE_VECTORS for (int j = 0; j < members; j++) {
        vector factors[WIDEST_WINDOW];
        UNROLLED for (int t = 0; t < taps; t++) factors[t] =
            load(weights + (t * members + j) * pitch);
        _Pragma("GCC unroll 32") for (int at = 0; at < span; at++) {
          vector value = load(inputs[at] + (c ^ (j & -LANES)));
          if (mixes) value = crossed(value, j & (LANES - 1));
#if defined(__x86_64__)
          if (taps > 1) __asm__("" : "+v"(value)); // or GCC loads it again for each tap
#endif
          UNROLLED for (int t = 0; t < taps; t++) {
            const int x = (at - t) / step;
            if (at >= t && (at - t) % step == 0 && x < length)
              sums[x] = multiply_add(value, factors[t], sums[x]);
          }
        }
      }
    const vector low = splat(s->low), high = splat(s->high);
    UNROLLED for (int x = 0; x < length; x++) store(s->outputs[x] + c, clamped(sums[x], low, high));
  }
}

typedef void strip_kernel(const depthwise_strip *);

#define STRIP_KERNELS(name, taps, step, mixes)                                                     \
  static void name##_of_7(const depthwise_strip *s) { sum_strip(s, 7, taps, step, mixes); }        \
  static void name##_of_8(const depthwise_strip *s) { sum_strip(s, 8, taps, step, mixes); }
STRIP_KERNELS(mixed, 3, 1, true)
STRIP_KERNELS(mixed_halving, 3, 2, true)
STRIP_KERNELS(three, 3, 1, false)
STRIP_KERNELS(three_halving, 3, 2, false)
STRIP_KERNELS(five, 5, 1, false)
STRIP_KERNELS(five_halving, 5, 2, false)
STRIP_KERNELS(seven, 7, 1, false)
STRIP_KERNELS(seven_halving, 7, 2, false)
#undef STRIP_KERNELS
static void any_window(const depthwise_strip *s) { sum_strip(s, LONGEST_STRIP, 1, 1, false); }
static void any_mixed(const depthwise_strip *s) { sum_strip(s, LONGEST_STRIP, 1, 1, true); }

// NULL if the window has none of its own.
static inline strip_kernel *kernel_for(const layer *l, int length) {
  static strip_kernel *const kernels[4][2][2] = {
      {{mixed_of_7, mixed_of_8}, {mixed_halving_of_7, mixed_halving_of_8}},
      {{three_of_7, three_of_8}, {three_halving_of_7, three_halving_of_8}},
      {{five_of_7, five_of_8}, {five_halving_of_7, five_halving_of_8}},
      {{seven_of_7, seven_of_8}, {seven_halving_of_7, seven_halving_of_8}}};
  const window *w = &l->across;
  const bool has_one = w->taps % 2 && w->taps >= 3 && w->taps <= (l->ins > 1 ? 3 : WIDEST_WINDOW) &&
                       w->step <= 2 && w->spacing == 1 && w->outputs >= 3;
  return has_one ? kernels[l->ins > 1 ? 0 : w->taps / 2][w->step - 1][length - 7] : NULL;
}

// Applies what of the epilogue a strip has not, to `count` pixels from `pixel` of the batch.
static inline void finish_depthwise(const layer *l, const depthwise_strip *s, T *start,
                                    int64_t pixel, int64_t count) {
  if (is_clamp(&l->epilogue) && !l->epilogue.residual) return;
  epilogue rest = epilogue_at(&l->epilogue, pixel, s->begin);
  rest.bias = NULL;
  finish_rows(&rest, start + s->begin, l->output.pixel, count, s->end - s->begin);
}

// Some pixels of the next row, which need not exist. A strip's own order defeats the CPU's guesses.
static inline void fetch_below(const images *of, const T *row, int64_t x, int64_t count,
                               const depthwise_strip *s) {
  uintptr_t place = (uintptr_t)row + (of->row + x * of->pixel) * sizeof(T);
  for (; count; count--, place += of->pixel * sizeof(T))
    for (int64_t c = s->begin; c < s->end; c += DEPTHWISE_BLOCK)
      __builtin_prefetch((const void *)(place + c * sizeof(T)), 0, 2);
}

// Some rows of one item. Strips go down the image a few channels at a time, so that the inputs
// which they share stay in L1. The outputs past a row's end go to `spare`.
static inline void sum_rows(const layer *l, const depthwise_strip *whole, strip_kernel *kernel,
                            int length, row_cursor at, int64_t height, const T *zeros, T *spare) {
  const window *down = &l->down, *across = &l->across;
  const int64_t span = reach(across, length), pitch = l->input.pixel;
  const int64_t listed = (height - 1) * down->step + down->taps;
  const T **const rows = whole->inputs + listed * span;
  T *outputs[TALLEST_RUN];
  for (int64_t t = 0; t < listed; t++)
    rows[t] = input_row(l, at.item, down->first + at.y * down->step + t * down->spacing);
  for (int64_t y = 0; y < height; y++) outputs[y] = output_row(l, at.item, at.y + y);
  const int64_t blocks = (whole->end - whole->begin) / DEPTHWISE_BLOCK;
  const int64_t fitting =
      om_most(1, CACHED_LINES / ((down->taps + 1) * span + length + layer_taps(l) * l->ins));
  const int64_t parts = height > 1 ? om_pieces(blocks, fitting) : 1;
  const int64_t part = om_pieces(blocks, parts) * DEPTHWISE_BLOCK;
  depthwise_strip s = *whole;
  for (int64_t x = 0; x < across->outputs; x += length) {
    const int64_t left = across->first + x * across->step;
    const T **inputs = whole->inputs;
    for (int64_t t = 0; t < listed; t++) {
      const uint64_t width = rows[t] ? across->inputs : 0;
      uintptr_t place = (uintptr_t)rows[t] + left * pitch * sizeof(T);
      OM_WHOLE_VECTORS for (int64_t i = left; i < left + span; i++, place += pitch * sizeof(T)) {
        *inputs++ = (uint64_t)i < width ? (const T *)place : zeros;
      }
    }
    const int64_t count = om_least(length, across->outputs - x);
    if (l->input.is_large && rows[listed - 1] && down->step == 1)
      fetch_below(&l->input, rows[listed - 1], x * across->step, count * across->step, whole);
    if (l->output.is_large && down->step == 1)
      fetch_below(&l->output, outputs[height - 1], x, count, whole);
    for (s.begin = whole->begin; s.begin < whole->end; s.begin = s.end) {
      s.end = s.begin + part + DEPTHWISE_BLOCK > whole->end ? whole->end : s.begin + part;
      for (int64_t y = 0; y < height; y++) {
        s.inputs = whole->inputs + y * down->step * span;
        UNROLLED for (int i = 0; i < LONGEST_STRIP; i++) s.outputs[i] =
            i < count ? outputs[y] + (x + i) * l->output.pixel : spare;
        kernel(&s);
      }
    }
    for (int64_t y = 0; y < height; y++)
      finish_depthwise(l, whole, outputs[y] + x * l->output.pixel,
                       (at.item * down->outputs + at.y + y) * across->outputs + x, count);
  }
}

// For any window: each tap is a row of its own, and a strip runs on from one row to the next.
static inline void sum_pixels(const layer *l, depthwise_strip *s, const portion *part,
                              const T *zeros, T *spare) {
  const window *down = &l->down, *across = &l->across;
  row_cursor at = cursor_at(down->outputs, part->first);
  const int64_t end = part->last * across->outputs;
  for (int64_t i = 0; i < s->rows * LONGEST_STRIP; i++) s->inputs[i] = zeros;
  for (int64_t pixel = part->first * across->outputs, x = 0; pixel < end; pixel += LONGEST_STRIP) {
    const int64_t count = om_least(LONGEST_STRIP, end - pixel);
    for (int i = 0; i < count; i++) {
      const T **input = s->inputs + i;
      for (int64_t t = 0; t < down->taps; t++) {
        const T *row = input_row(l, at.item, down->first + at.y * down->step + t * down->spacing);
        int64_t column = across->first + x * across->step;
        OM_WHOLE_VECTORS for (int64_t n = across->taps; n; n--, column += across->spacing) {
          *input = row && is_inside(across, column) ? row + column * l->input.pixel : zeros;
          input += LONGEST_STRIP;
        }
      }
      s->outputs[i] = output_row(l, at.item, at.y) + x * l->output.pixel;
      if (++x == across->outputs) x = 0, advance(&at, down->outputs);
    }
    for (int i = count; i < LONGEST_STRIP; i++) s->outputs[i] = spare;
    (l->ins > 1 ? any_mixed : any_window)(s);
    for (int i = 0; i < count; i++) finish_depthwise(l, s, s->outputs[i], pixel + i, 1);
  }
}

// A layer has at least one block of channels, and its last takes what is left over.
static inline int64_t depthwise_blocks(const layer *l) { return out_channels(l) / DEPTHWISE_BLOCK; }

LINKED_ONCE(void, depthwise_portion, om_call *call, const layer *l, const portion *part) {
  const int64_t channels = out_channels(l), taps = layer_taps(l), width = l->across.outputs;
  // Rows go together if their windows overlap, but memory is read fastest in its own order.
  const bool overlaps = l->down.spacing == 1 && l->down.step < l->down.taps;
  const int64_t tallest = overlaps && !l->input.is_large ? TALLEST_RUN : 1;
  const int64_t listed = (tallest - 1) * l->down.step + l->down.taps;
  const T **const table = scratch(const T *, listed *(l->across.taps * LONGEST_STRIP + 1));
  T *const zeros = scratch(T, 2 * channels), *const spare = zeros + channels;
  memset(zeros, 0, channels * sizeof(T));
  const epilogue *e = &l->epilogue;
  const bool clamps = is_clamp(e) && !e->residual;
  depthwise_strip s = {
      .inputs = table, .weights = l->weights, .pitch = channels, .members = l->ins};
  s.bias = e->bias ? e->bias : zeros, s.begin = part->begin * DEPTHWISE_BLOCK;
  s.end = part->end == part->blocks ? channels : part->end * DEPTHWISE_BLOCK;
  s.low = clamps ? lower_bound(e) : -(T)INFINITY, s.high = clamps ? upper_bound(e) : (T)INFINITY;
  const int length = om_pieces(width, 7) * 7 < om_pieces(width, 8) * 8 ? 7 : 8;
  strip_kernel *const kernel = kernel_for(l, length);
  s.rows = kernel ? l->down.taps : taps;
  if (!kernel) return sum_pixels(l, &s, part, zeros, spare);
  for (int64_t row = part->first, height; row < part->last; row += height) {
    const row_cursor at = cursor_at(l->down.outputs, row);
    height = om_least(tallest, om_least(part->last - row, l->down.outputs - at.y));
    sum_rows(l, &s, kernel, length, at, height, zeros, spare);
  }
}
