// 3 by 3 convolution by Winograd's F(2x2, 3x3): 16 products for 4 outputs, in place of 36.
//
// Each output is formed from the 9 inputs of its own window alone, so nothing leaks in from the
// rest of its tile. Its error is relative to the window as a whole, not tap by tap, so each output
// is checked against its own terms. The caller starts again by the direct method if many fail that
// check, or if any is not finite, since sums of inputs can turn an infinity into NaN.
#pragma once

#include "conv_winograd_check.h"

enum { MOST_TILES = 112, CHANNEL_BLOCK = 128 };

typedef struct {
  const correlation *c;
  tiling tiling;
  int64_t boxes, box_parts, column_parts;
  _Atomic bool spoiled;
} winograd;

static inline bool suits_winograd(const correlation *c) {
  bool suits = OM_IS_FLOATING && c->axes[0].taps == 1 && c->ins >= 16 && c->outs >= 16;
  double tiles = c->batch * c->axes[0].outputs, outputs = tiles;
  for (const window *w = c->axes + 1; w < c->axes + SPACE; w++) {
    suits &= w->taps == 3 && w->step == 1 && w->spacing == 1;
    tiles *= om_pieces(w->outputs, 2), outputs *= w->outputs;
  }
  // Transforming the weights costs about as much as 6 tiles.
  return suits && c->ins <= 8192 && (tiles + 6) * POINTS < outputs * 9 * 0.85 && !masks_a_tap(c);
}

// From a box of pixels to points[point * step + tile * pitch], for one panel of channels.
OUT_OF_LINE void transform_inputs(T *points, int64_t step, int64_t pitch, const T *pixels,
                                  int64_t rows, int64_t columns) {
  const int64_t line = (2 * columns + 2) * PANEL;
  for (int64_t y = 0; y < rows; y++)
    for (int64_t x = 0; x < columns; x++, points += pitch)
      OM_WHOLE_VECTORS for (int64_t j = 0; j < PANEL; j += LANES) {
        const T *from = pixels + 2 * y * line + 2 * x * PANEL + j;
        vector d[4][4];
        UNROLLED for (int r = 0; r < 4; r++, from += line) {
          UNROLLED for (int s = 0; s < 4; s++) d[r][s] = load(from + s * PANEL);
          spread_row(d[r]);
        }
        store_points(points + j, step, d);
      }
}

// From 9 rows of a panel for each channel to a panel for each point. The taps of a channel are
// `tap_step` apart. The halves that the transform needs are left for the outputs to apply.
OUT_OF_LINE void transform_weights(T *points, T *largest, const T *taps, int64_t channels,
                                   int64_t channel_step, int64_t tap_step, int64_t width) {
  const int64_t step = (CHANNEL_BLOCK + 1) * PANEL;
  for (int64_t i = 0; i < channels; i++)
    OM_WHOLE_VECTORS for (int64_t j = 0; j < width; j += LANES) {
      const T *from = taps + i * channel_step + j;
      vector g[3][4], peaks[3];
      UNROLLED for (int r = 0; r < 3; r++, from += 3 * tap_step) {
        g[r][0] = load(from), g[r][3] = load(from + 2 * tap_step);
        const vector ends = g[r][0] + g[r][3], middle = load(from + tap_step);
        g[r][1] = ends + middle, g[r][2] = ends - middle;
        peaks[r] = larger(larger(magnitudes(g[r][0]), magnitudes(g[r][3])), magnitudes(middle));
      }
      store(largest + j, larger(larger(larger(peaks[0], peaks[1]), peaks[2]), load(largest + j)));
      T *to = points + i * PANEL + j;
      UNROLLED for (int s = 0; s < 4; s++, to += step) {
        const vector ends = g[0][s] + g[2][s];
        store(to, g[0][s]), store(to + 4 * step, ends + g[1][s]);
        store(to + 8 * step, ends - g[1][s]), store(to + 12 * step, g[2][s]);
      }
    }
}

// From a panel for each point and tile to a box of pixels. Gives whether all are finite.
OUT_OF_LINE bool transform_outputs(T *pixels, const box *b, const T *points, int64_t step,
                                   const T *bias, int64_t width) {
  const int64_t height = b->size[1], length = b->size[2];
  const vector half = splat((T)0.5);
  vector poison = splat(0);
  for (int64_t y = 0; y < height; y += 2)
    for (int64_t x = 0; x < length; x += 2, points += PANEL)
      OM_WHOLE_VECTORS for (int64_t j = 0; j < width; j += LANES) {
        const T *from = points + j;
        vector m[2][4];
        UNROLLED for (int s = 0; s < 4; s++, from += step) {
          const vector p = load(from + 4 * step), q = load(from + 8 * step);
          m[0][s] = multiply_add(p + q, half, load(from));
          m[1][s] = multiply_add(p - q, half, -load(from + 12 * step));
        }
        UNROLLED for (int r = 0; r < 2; r++) {
          const vector even = multiply_add(m[r][1] + m[r][2], half, m[r][0]) + load(bias + j);
          const vector odd = multiply_add(m[r][1] - m[r][2], half, -m[r][3]) + load(bias + j);
          poison = multiply_add(even + odd, splat(0), poison);
          if (y + r == height) continue;
          T *to = pixels + ((y + r) * length + x) * PANEL + j;
          store(to, even);
          if (x + 1 < length) store(to + PANEL, odd);
        }
      }
  return all_finite(poison);
}

static inline int64_t tiles_in(const box *b) {
  return om_pieces(b->size[1], 2) * om_pieces(b->size[2], 2);
}

// Transforms the weights for one panel of outputs, a few channels at a time.
OUT_OF_LINE void prepare_weights(T *points, weight_bounds *bounds, const correlation *c,
                                 const T *weights, int64_t channels, int64_t width, bool is_first) {
  enum { STRIP = 16 };
  const image *w = &c->weight;
  const bool taps_inside = om_magnitude(w->space[2]) < om_magnitude(w->channel);
  const int64_t channel_step = taps_inside ? 9 : 1, tap_step = taps_inside ? 1 : STRIP;
  // Taps that run backwards, as a transposed convolution's do, are packed in memory order.
  const bool reversed = w->space[2] < 0;
  _Alignas(64) T taps[9 * STRIP * PANEL];
  int64_t along[9 * STRIP], across[PANEL];
  fill_steps(across, PANEL, w->outer);
  for (int64_t i = 0, listed = 0; i < channels; i += STRIP) {
    const int64_t count = om_least(STRIP, channels - i);
    for (int64_t s = 0; s < STRIP && listed != count; s++)
      UNROLLED for (int t = 0; t < 9; t++)
          along[s * channel_step + (reversed ? 8 - t : t) * tap_step] =
              om_least(s, count - 1) * w->channel + t / 3 * w->space[1] + t % 3 * w->space[2];
    listed = count;
    pack(taps, PANEL, 0, weights + i * w->channel, along, 9 * STRIP, across, width);
    if (is_first && !i) start_bounds(bounds, taps, channel_step * PANEL, tap_step * PANEL, width);
    transform_weights(points + i * PANEL, bounds->largest, taps + reversed * 8 * tap_step * PANEL,
                      count, channel_step * PANEL, (reversed ? -tap_step : tap_step) * PANEL,
                      width);
  }
}

static void winograd_task(om_call *call, void *context, int64_t task) {
  winograd *job = context;
  const correlation *c = job->c;
  const int64_t column_part = task % job->column_parts;
  const int64_t box_part = task / job->column_parts % job->box_parts;
  const int64_t group = task / job->column_parts / job->box_parts;
  const int64_t first = om_share(job->boxes, job->box_parts, box_part);
  const int64_t count = om_share(job->boxes, job->box_parts, box_part + 1) - first;
  if (job->spoiled) return;
  box *const boxes = scratch(box, count);
  int64_t tiles = 0;
  for (int64_t n = 0; n < count; n++)
    boxes[n] = box_at(c, &job->tiling, first + n), tiles += tiles_in(&boxes[n]);

  // Odd numbers of cache lines between the points keep them out of each other's cache sets.
  const int64_t pitch = om_round_up(c->ins, PANEL), input_step = (tiles * pitch) | PANEL;
  const int64_t weight_step = (CHANNEL_BLOCK + 1) * PANEL, output_step = (tiles | 1) * PANEL;
  const int64_t area = (job->tiling.size[1] + 2) * (job->tiling.size[2] + 2);
  T *const inputs =
      scratch(T, POINTS * (input_step + weight_step + output_step) + area * (PANEL + LANES));
  T *const weights = inputs + POINTS * input_step, *const outputs = weights + POINTS * weight_step;
  T *const pixels = outputs + POINTS * output_step, *const peaks = pixels + area * PANEL;
  tile_bounds *const input_bounds = scratch(tile_bounds, tiles);
  weight_bounds bounds;

  int64_t along[4 * MOST_TILES], across[PANEL];
  fill_steps(along, job->tiling.size[2] + 2, c->input.space[2]);
  for (int64_t n = 0, tile = 0; n < count; tile += tiles_in(&boxes[n++])) {
    const int64_t rows = om_pieces(boxes[n].size[1], 2), columns = om_pieces(boxes[n].size[2], 2);
    for (int64_t i = 0; i < c->ins; i += PANEL) {
      gather_box(pixels, c, &boxes[n], (int64_t[]){1, 2 * rows + 2, 2 * columns + 2}, along,
                 group * c->ins + i, om_least(PANEL, c->ins - i));
      transform_inputs(inputs + tile * pitch + i, input_step, pitch, pixels, rows, columns);
      bound_inputs(input_bounds + tile, peaks, pixels, rows, columns, !i, i + PANEL >= c->ins);
    }
  }

  int64_t input_rows[MOST_TILES], output_rows[MOST_TILES], steps[CHANNEL_BLOCK];
  fill_steps(input_rows, tiles, pitch), fill_steps(output_rows, tiles, PANEL);
  fill_steps(steps, CHANNEL_BLOCK, 1), fill_steps(across, PANEL, c->output.channel);
  block b = {.rows = tiles, .left_rows = input_rows, .left_depth = steps, .pitch = PANEL};
  b.result_rows = output_rows, b.alpha = 1;
  if (c->weight.channel == 9) b.ahead.step = om_pieces(9 * sizeof(T), om_pieces(tiles, TILE_ROWS));
  b.ahead.strip = b.ahead.step * CHANNEL_BLOCK;
  const int64_t panels = om_pieces(c->outs, PANEL);
  const int64_t end = om_share(panels, job->column_parts, column_part + 1) * PANEL;
  for (int64_t j = om_share(panels, job->column_parts, column_part) * PANEL; j < end; j += PANEL) {
    const int64_t width = om_least(PANEL, c->outs - j), channel = group * c->outs + j;
    const T *own = c->weight.data + group * c->weight_group_stride + j * c->weight.outer;
    b.columns = om_round_up(width, LANES);
    for (int64_t i = 0; i < c->ins; i += CHANNEL_BLOCK) {
      b.depth = om_least(CHANNEL_BLOCK, c->ins - i), b.accumulates = i;
      prepare_weights(weights, &bounds, c, own + i * c->weight.channel, b.depth, width, !i);
      // Each point fetches the next weights of one output channel.
      const bool is_last = i + CHANNEL_BLOCK >= c->ins;
      const T *next =
          own + (is_last ? PANEL * c->weight.outer : (i + CHANNEL_BLOCK) * c->weight.channel);
      for (int64_t point = 0; point < POINTS; point++) {
        b.left = inputs + point * input_step + i, b.right = weights + point * weight_step;
        b.result = outputs + point * output_step;
        b.ahead.start = next + point % PANEL * c->weight.outer;
        multiply_outer(&b);
      }
    }
    T bias[PANEL];
    load_bias(bias, c, channel, width);
    // Past this, summing outputs one by one would cost more than the direct method does.
    int64_t allowance = tiles * c->ins;
    for (int64_t n = 0, tile = 0; n < count; tile += tiles_in(&boxes[n++])) {
      if (!transform_outputs(pixels, &boxes[n], outputs + tile * PANEL, output_step, bias, width) ||
          (allowance -=
           check_outputs(pixels, c, &boxes[n], input_bounds + tile, &bounds, channel, width)) < 0) {
        job->spoiled = true;
        return;
      }
      list_pixels(along, boxes[n].size, c->output.space);
      unpack(box_start(&c->output, &boxes[n], channel), along, volume(boxes[n].size), across, width,
             pixels, PANEL);
    }
  }
}

// Gives whether the outputs are final.
static inline bool correlate_winograd(om_call *call, const correlation *c) {
  winograd job = {.c = c, .tiling = cut_boxes(c, 4 * MOST_TILES, 64, 2), .column_parts = 1};
  job.tiling.size[0] = 1, job.tiling.count[0] = c->axes[0].outputs;
  job.boxes = c->batch * volume(job.tiling.count);
  const int64_t tiles = volume(job.tiling.size) / 4, panels = om_pieces(c->outs, PANEL);
  job.box_parts = om_pieces(job.boxes, MOST_TILES / tiles);
  const double cycles = (double)job.boxes * tiles * c->groups * c->ins * panels * POINTS;
  const int64_t wanted = om_task_count(call, 8, cycles);
  // Parts of the columns each transform the inputs again, and parts of the boxes the weights.
  while (wanted > 1) {
    const int64_t tasks = c->groups * job.box_parts * job.column_parts;
    const bool is_short = tasks % 2 && tasks < 16;
    if (panels >= 2 * job.column_parts * (is_short ? 4 : 8) && (is_short || tasks < wanted))
      job.column_parts *= 2;
    else if (is_short && job.box_parts < job.boxes)
      job.box_parts++;
    else if (is_short && panels >= 2 * job.column_parts)
      job.column_parts *= 2;
    else
      break;
  }
  om_parallel(call, c->groups * job.box_parts * job.column_parts, winograd_task, &job);
  return !job.spoiled;
}
