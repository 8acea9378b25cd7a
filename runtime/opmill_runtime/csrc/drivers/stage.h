// Presenting any operand to a generated loop as contiguous runs of its compute type.
#pragma once

#include "loop.h"
#include "plane.h"

typedef struct {
  om_plane plane; // the operand, with strides along the tile's runs and between them
  om_dtype type;
  char *buffer;
  const char *held; // what the buffer holds, so that a broadcast tile is converted once
  int64_t held_rows, held_n, held_width;
} om_stage;

// Gives the stage `capacity` elements of the arena, and returns the rest of that.
static inline char *om_stage_start(om_stage *stage, om_plane plane, om_dtype type, char *arena,
                                   int64_t capacity) {
  stage->plane = plane, stage->type = type, stage->buffer = arena, stage->held = NULL;
  return arena + om_round_up(capacity * om_itemsize(type), 64);
}

static inline void om_tile_set(om_tile *tile, int k, char *data, int64_t pitch, int64_t mask) {
  tile->data[k] = data, tile->pitch[k] = pitch, tile->mask[k] = mask;
}

// Copies `rows` runs of `n` into the buffer, `width` elements apart. Elements up to `padded` that
// the runs leave repeat the first, so that spare lanes fail only if a real one does.
static inline void om_stage_fill(om_stage *stage, int64_t rows, int64_t n, int64_t width,
                                 int64_t padded) {
  if (stage->held == stage->plane.data && stage->held_rows == rows && stage->held_n == n &&
      stage->held_width == width)
    return;
  stage->held = stage->plane.data;
  stage->held_rows = rows, stage->held_n = n, stage->held_width = width;
  int64_t size = om_itemsize(stage->type);
  om_plane buffer = {stage->buffer, stage->type, size, width * size};
  if (padded > rows * n)
    om_copy_plane(&buffer, &(om_plane){stage->plane.data, stage->plane.format, 0, 0}, 1, padded);
  om_copy_plane(&buffer, &stage->plane, rows, n);
}

// Makes operand k of the tile `rows` runs of at least `lanes`, in place if `may_stay` and it can.
static inline void om_stage_runs(om_tile *tile, int k, om_stage *stage, int64_t rows, int64_t n,
                                 int64_t lanes, bool may_stay) {
  const om_plane *plane = &stage->plane;
  if (may_stay && n >= lanes && om_is_direct(plane, stage->type))
    return om_tile_set(tile, k, plane->data, plane->pitch, -1);
  if (!plane->pitch) rows = 1;
  if (!plane->step) n = lanes;
  int64_t width = om_most(n, lanes);
  om_stage_fill(stage, rows, n, width, rows * width);
  om_tile_set(tile, k, stage->buffer, rows > 1 ? width * om_itemsize(stage->type) : 0,
              plane->step ? -1 : 0);
}

static inline bool om_stage_is_flat(const om_stage *stage, int64_t rows, int64_t n) {
  return stage->plane.format == (int)stage->type && om_is_contiguous(&stage->plane, rows, n);
}

// Makes operand k of the tile one run of `rows` short ones.
static inline void om_stage_flat(om_tile *tile, int k, om_stage *stage, int64_t rows, int64_t n,
                                 int64_t lanes, bool may_stay) {
  if (!stage->plane.step && !stage->plane.pitch)
    return om_stage_runs(tile, k, stage, 1, lanes, lanes, false);
  if (may_stay && rows * n >= lanes && om_stage_is_flat(stage, rows, n))
    return om_tile_set(tile, k, stage->plane.data, 0, -1);
  om_stage_fill(stage, rows, n, n, lanes);
  om_tile_set(tile, k, stage->buffer, 0, -1);
}
