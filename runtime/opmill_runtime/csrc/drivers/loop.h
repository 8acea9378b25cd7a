// Nested loops over several strided operands, and their division into tiles.
#pragma once

#include "strides.h"

// One stride more than there are operands: reductions track an element's or a result's place as
// one.
#define OM_MAX_STRIDES (OM_MAX_OPERANDS + 1)

typedef struct {
  int64_t size;
  int64_t stride[OM_MAX_STRIDES];
} om_axis;

typedef struct {
  om_axis *axis; // innermost first
  int ndim, operands;
} om_loop;

typedef struct {
  int axis;
  int64_t piece, pieces; // the last piece takes whatever is left
} om_cut;

// A loop with two of its axes cut into pieces. A tile is a piece of each, at one place on the rest.
typedef struct {
  om_loop loop;
  om_cut cut[2];
  int64_t tiles;
} om_walk;

// Puts axes with small strides first; earlier operands decide. `order`, if given, moves with them.
void om_loop_sort(om_loop *loop, int *order);

// Drops axes of size 1 and joins neighbours that every operand crosses in one stride, then pads to
// two axes. `loop->axis` needs room for two.
void om_loop_coalesce(om_loop *loop);

int64_t om_loop_size(const om_loop *loop);

// Operand k as a tensor, whose last axis is the innermost.
om_tensor om_loop_operand(const om_loop *loop, int k, char *data, om_format format,
                          int64_t storage[2 * OM_MAX_DIMS]);

// Where each element of operand k is, in the loop's order.
void om_loop_offsets(const om_loop *loop, int k, int64_t *offsets);

// Gives operand k the strides of a dense array in the loop's order.
void om_loop_make_dense(om_loop *loop, int k, int64_t itemsize);

// The axis besides `skip` to tile along: the one on which an operand that strides along `skip` is
// dense, else the innermost, unless that leaves tiles tiny. `crossed` says if it is the first kind.
int om_loop_partner(const om_loop *loop, int skip, bool *crossed);

// No piece is shorter than `shortest`, unless the whole axis is.
static inline om_cut om_loop_cut(const om_loop *loop, int axis, int64_t piece, int64_t shortest) {
  return (om_cut){axis, piece, om_pieces(loop->axis[axis].size - shortest + 1, piece)};
}

static inline om_walk om_walk_tiles(const om_loop *loop, om_cut first, om_cut second) {
  om_walk walk = {*loop, {first, second}, first.pieces * second.pieces};
  for (int d = 0; d < loop->ndim; d++)
    if (d != first.axis && d != second.axis) walk.tiles *= loop->axis[d].size;
  return walk;
}

// Where a crossed operand is dense only along a short axis, its cache lines are shared between the
// tiles of one piece of the innermost axis. This has those follow one another. `axes` is room for
// the walk's own, and may be where they are.
void om_walk_keep_lines(om_walk *walk, om_axis *axes);

static inline om_walk om_walk_runs(const om_loop *loop, om_cut cut) {
  return om_walk_tiles(loop, cut, (om_cut){.axis = -1, .pieces = 1});
}

// Adds where a tile starts to each operand's offset, and gives its lengths along the cuts.
static inline void om_walk_seek(const om_walk *walk, int64_t tile, int64_t *offset,
                                int64_t length[2]) {
  for (int d = 0; d < walk->loop.ndim; d++) {
    const om_axis *axis = &walk->loop.axis[d];
    int c = d == walk->cut[0].axis ? 0 : d == walk->cut[1].axis ? 1 : -1;
    int64_t steps = c < 0 ? axis->size : walk->cut[c].pieces, at = tile;
    if (tile < steps)
      tile = 0;
    else
      at = tile % steps, tile /= steps;
    if (c >= 0) {
      int64_t piece = walk->cut[c].piece;
      length[c] = at == steps - 1 ? axis->size - at * piece : piece;
      at *= piece;
    }
    for (int k = 0; at && k < walk->loop.operands; k++) offset[k] += at * axis->stride[k];
  }
}
