// Winograd's F(2x2, 3x3) on weights that were transformed and packed beforehand. A portion's rows
// are rows of tiles.
//
// It keeps the promise of conv_winograd_check.h: a tile stands only if each output's own terms are
// large enough to bury the method's error, and all are finite. Any other is summed directly. The
// lower bound on the terms is one more point: for the inputs, the magnitudes of the four pixels
// that all of a tile's windows hold; for the weights, each channel's least tap over the largest.
#pragma once

#include "../products/lane_masks.h"
#include "packed_direct.h"
#include "winograd_points.h"

enum { CHUNK_TILES = 60, BLOCK_WIDTH = BLOCK_PANELS * PACKED_WIDTH };

typedef struct {
  int64_t item, y, x; // of its first output
  T needed;           // the least that its lower bound may be
} tile;

static inline int64_t tile_rows(const layer *l) { return om_pieces(l->down.outputs, 2); }
static inline int64_t tile_columns(const layer *l) { return om_pieces(l->across.outputs, 2); }

static inline void list_tile(const T *pixels[POINTS], const layer *l, const tile *t, int64_t group,
                             const T *zeros) {
  for (int r = 0; r < 4; r++) {
    const T *const row = input_row(l, t->item, l->down.first + t->y + r);
    for (int64_t s = 0, x = l->across.first + t->x; s < 4; s++, x++)
      pixels[4 * r + s] =
          row && is_inside(&l->across, x) ? row + x * l->input.pixel + group * l->ins : zeros;
  }
}

// Gives the largest magnitude. The last vector overlaps the one before it.
OUT_OF_LINE T transform_tile(T *points, int64_t step, const T *const pixels[POINTS],
                             int64_t channels) {
  vector peak = splat(0);
  for (int64_t next = 0; next < channels; next += LANES) {
    const int64_t c = om_least(next, channels - LANES);
    vector d[4][4], centre = splat(0);
    UNROLLED for (int r = 0; r < 4; r++) {
      vector sizes[4];
      UNROLLED for (int s = 0; s < 4; s++) sizes[s] =
          magnitudes(d[r][s] = load(pixels[4 * r + s] + c));
      if (r == 1 || r == 2) centre += sizes[1] + sizes[2];
      peak = larger(peak, larger(larger(sizes[0], sizes[1]), larger(sizes[2], sizes[3])));
      spread_row(d[r]);
    }
    store_points(points + c, step, d);
    store(points + POINTS * step + c, centre);
  }
  return largest_lane(peak);
}

// Nearly always, the first few channels settle it.
static inline bool has_large_terms(const T *centre, const T *ratios, int64_t channels,
                                   int64_t width, T needed) {
  enum { PROBES = 16 };
  for (int64_t j = 0; j < width; j += LANES) {
    const T *const own = ratios + j / PACKED_WIDTH * channels * PACKED_WIDTH + j % PACKED_WIDTH;
    vector known = splat(0);
    for (int64_t i = 0;; i += PROBES) {
      if (i + PROBES > channels) return false;
      vector sums[4] = {known};
      UNROLLED for (int n = 0; n < PROBES; n++) sums[n % 4] =
          multiply_add(splat(centre[i + n]), load(own + (i + n) * PACKED_WIDTH), sums[n % 4]);
      known = (sums[0] + sums[1]) + (sums[2] + sums[3]);
      if (!any_lane(known < splat(needed))) break;
    }
  }
  return true;
}

static inline int64_t first_pixel(const layer *l, const tile *t) {
  return (t->item * l->down.outputs + t->y) * l->across.outputs + t->x;
}

// From the sums for each point to the outputs. Gives whether all were finite.
static inline bool finish_tile(const layer *l, const tile *t, const channel_block *b, const T *sums,
                               int64_t step) {
  const int64_t width = l->across.outputs, pitch = l->output.pixel;
  const int rows = om_least(2, l->down.outputs - t->y), columns = om_least(2, width - t->x);
  epilogue e = epilogue_at(&l->epilogue, first_pixel(l, t), b->channel);
  const bool is_whole = is_clamp(&e);
  const T *const before = is_whole && e.is_residual_first ? e.residual : NULL;
  const T *const after = is_whole && !e.is_residual_first ? e.residual : NULL;
  const vector low = splat(lower_bound(&e)), high = splat(upper_bound(&e));
  T *const output = output_row(l, t->item, t->y) + t->x * pitch + b->channel;
  vector poison = splat(0);
  for (int64_t j = 0, end = b->width; j < end; j += LANES) {
    vector m[2][4];
    UNROLLED for (int s = 0; s < 4; s++) {
      const T *const from = sums + s * step + j;
      const vector p = load(from + 4 * step), q = load(from + 8 * step);
      m[0][s] = load(from) + (p + q), m[1][s] = (p - q) - load(from + 12 * step);
    }
    UNROLLED for (int r = 0; r < 2; r++) {
      const vector pair[] = {m[r][0] + (m[r][1] + m[r][2]), (m[r][1] - m[r][2]) - m[r][3]};
      poison = multiply_add(pair[0] + pair[1], splat(0), poison);
      UNROLLED for (int s = 0; s < 2; s++) {
        if (r >= rows || s >= columns) continue;
        const int64_t pixel = r * width + s;
        vector value = pair[s] + load(e.bias + j);
        if (before) value += load(before + pixel * e.residual_pitch + j);
        value = clamped(value, low, high);
        if (after) value += load(after + pixel * e.residual_pitch + j);
        store(output + pixel * pitch + j, value);
      }
    }
  }
  e.bias = NULL;
  for (int r = 0; r < rows && !is_whole; r++) {
    const epilogue rest = epilogue_at(&e, r * width, 0);
    finish_rows(&rest, output + r * width * pitch, pitch, columns, b->width);
  }
  return !any_lane(poison != splat(0));
}

OUT_OF_LINE void sum_tile_directly(const layer *l, const tile *t, const channel_block *b,
                                   const T *zeros) {
  const T *pixels[POINTS];
  list_tile(pixels, l, t, b->group, zeros);
  const int64_t width = l->across.outputs;
  int64_t starts[2];
  packed_product p = {.rows = om_least(2, width - t->x), .columns = b->width, .depth = l->ins};
  p.left_rows = starts, p.panel_step = 9 * l->ins * PACKED_WIDTH, p.result_pitch = l->output.pixel;
  for (int r = 0; r < om_least(2, l->down.outputs - t->y); r++) {
    p.result = output_row(l, t->item, t->y + r) + t->x * p.result_pitch + b->channel;
    p.weights = block_weights(l, b), p.epilogue = (epilogue){0};
    for (int tap = 0; tap < 9; tap++, p.weights += l->ins * PACKED_WIDTH) {
      const T *const *const pair = pixels + 4 * (r + tap / 3) + tap % 3;
      p.left = pair[0], p.accumulates = tap;
      starts[0] = 0, starts[1] = ((intptr_t)pair[1] - (intptr_t)pair[0]) / (intptr_t)sizeof(T);
      if (tap == 8)
        p.epilogue = epilogue_at(&l->epilogue, first_pixel(l, t) + r * width, b->channel);
      multiply_packed(&p);
    }
  }
}

static inline const T *block_points(const layer *l, const channel_block *b, int point) {
  const int64_t panel = (b->group * (POINTS + 1) + point) * panel_count(l) + b->panel;
  return l->points + panel * l->ins * PACKED_WIDTH;
}

OUT_OF_LINE void winograd_portion(om_call *call, const layer *l, const portion *part) {
  const int64_t columns = tile_columns(l), total = (part->last - part->first) * columns;
  const int64_t chunks = om_pieces(total, CHUNK_TILES), most = om_pieces(total, chunks);
  // Odd numbers of cache lines between the points keep them out of each other's cache sets.
  const int64_t pitch = om_round_up(l->ins, PACKED_WIDTH);
  const int64_t input_step = (most * pitch) | PACKED_WIDTH;
  const int64_t sum_step = (most * BLOCK_WIDTH) | PACKED_WIDTH;
  T *const inputs = scratch(T, (POINTS + 1) * input_step + POINTS * sum_step + pitch);
  T *const sums = inputs + (POINTS + 1) * input_step;
  const T *const zeros = memset(sums + POINTS * sum_step, 0, pitch * sizeof(T));
  const T share = __builtin_sqrt(l->ins) / TOLERANCE;
  packed_product p = {.depth = l->ins, .left_pitch = pitch, .result_pitch = BLOCK_WIDTH};
  p.panel_step = l->ins * PACKED_WIDTH;
  tile tiles[CHUNK_TILES];
  row_cursor at = cursor_at(tile_rows(l), part->first);
  const channel_block opening = block_at(l, part->blocks, part->begin);
  for (int64_t chunk = 0, x = 0; chunk < chunks; chunk++) {
    p.rows = total * (chunk + 1) / chunks - total * chunk / chunks;
    for (int64_t n = 0; n < p.rows; n++) {
      tiles[n] = (tile){at.item, 2 * at.y, 2 * x, 0};
      if (++x == columns) x = 0, advance(&at, tile_rows(l));
    }
    channel_block b = opening;
    for (int64_t index = part->begin + 1, group = -1; index <= part->end; index++) {
      for (int64_t n = 0; n < p.rows && group != b.group; n++) {
        const T *pixels[POINTS];
        list_tile(pixels, l, tiles + n, b.group, zeros);
        tiles[n].needed = share * transform_tile(inputs + n * pitch, input_step, pixels, l->ins);
      }
      const bool wraps =
          index == l->groups * part->blocks || (index == part->end && chunk + 1 < chunks);
      const channel_block next = wraps ? opening : block_at(l, part->blocks, index);
      p.columns = b.width;
      for (int point = 0; point < POINTS; point++) {
        p.left = inputs + point * input_step, p.result = sums + point * sum_step;
        p.weights = block_points(l, &b, point);
        p.next = point + 1 < POINTS ? block_points(l, &b, point + 1) : block_points(l, &next, 0);
        multiply_packed(&p);
      }
      const T *const centres = inputs + POINTS * input_step, *ratios = block_points(l, &b, POINTS);
      for (int64_t n = 0; n < p.rows; n++)
        if (!has_large_terms(centres + n * pitch, ratios, l->ins, b.width, tiles[n].needed) ||
            !finish_tile(l, tiles + n, &b, sums + n * BLOCK_WIDTH, sum_step))
          sum_tile_directly(l, tiles + n, &b, zeros);
      group = b.group, b = next;
    }
  }
}
