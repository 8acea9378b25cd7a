// The register tiles of a matrix product: result = alpha left right, or that added to the result.
//
// The outer tile holds 6 rows of 2 vectors. It broadcasts the left operand from where it lies,
// through tables of offsets, so only the right one is ever packed. The dot tile holds 3 by 4 sums
// with lanes along the depth, and packs nothing; it needs both operands contiguous that way.
#pragma once

#include "gemm_pack.h"

enum { TILE_ROWS = 6, DEPTH_BLOCK = 384, DOT_ROWS = 3, DOT_COLUMNS = 4, DOT_CHAIN = 64 * LANES };

typedef struct {
  int64_t rows, columns, depth;
  const T *left;
  const int64_t *left_rows, *left_depth;
  const T *right;
  int64_t pitch, panel_step;    // of the right operand, whose rows are whole vectors
  const int64_t *right_columns; // in place of those two, for dot tiles
  T *result;                    // with adjacent columns
  const int64_t *result_rows;
  T alpha;
  bool accumulates;
  bool copies_left; // worth it if each of a tile's steps would touch a new cache line
} block;

// Writes the sums for the last columns, which do not fill their vectors.
OUT_OF_LINE void finish_narrow(const block *b, int64_t i, int64_t j, int rows, const T *sums) {
  const int64_t width = b->columns - j;
  const T alpha = b->alpha;
  const bool accumulates = b->accumulates;
  for (int r = 0; r < rows; r++, sums += PANEL) {
    T *row = b->result + b->result_rows[i + r] + j;
    int64_t c = 0;
    for (; c + QUAD <= width; c += QUAD) {
      const quad part = alpha * *(const quad *)(sums + c);
      *(quad *)(row + c) = accumulates ? *(quad *)(row + c) + part : part;
    }
    UNROLLED for (int q = 0; q < QUAD - 1; q++) if (c + q < width) row[c + q] =
        alpha * sums[c + q] + (accumulates ? row[c + q] : 0);
  }
}

OM_MATH void outer_tile(const int rows, const int vectors, const block *b, int64_t i, int64_t j,
                        const T *const *left, const int64_t *steps) {
  const T *right = b->right + j / PANEL * b->panel_step;
  const int64_t pitch = b->pitch;
  vector sums[TILE_ROWS][2];
  UNROLLED for (int r = 0; r < rows; r++) {
    sums[r][0] = sums[r][1] = splat(0);
    __builtin_prefetch(b->result + b->result_rows[i + r] + j + vectors * LANES - 1, 1);
  }
  _Pragma("GCC unroll 2") for (const int64_t *end = steps + b->depth; steps < end; steps++) {
    const vector low = load(right), high = load(right + (vectors - 1) * LANES);
    UNROLLED for (int r = 0; r < rows; r++) {
      const vector factor = splat(left[r][*steps]);
      sums[r][0] = multiply_add(factor, low, sums[r][0]);
      if (vectors == 2) sums[r][1] = multiply_add(factor, high, sums[r][1]);
    }
    right += pitch;
  }
  if (j + vectors * LANES > b->columns) {
    T spilled[TILE_ROWS * PANEL];
    UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int v = 0; v < vectors; v++)
        store(spilled + r * PANEL + v * LANES, sums[r][v]);
    return finish_narrow(b, i, j, rows, spilled);
  }
  const vector alpha = splat(b->alpha);
  const bool accumulates = b->accumulates;
  T *const result = b->result + j;
  const int64_t *const result_rows = b->result_rows + i;
  UNROLLED for (int r = 0; r < rows; r++) {
    T *row = result + result_rows[r];
    UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] *= alpha;
    if (accumulates) UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] += load(row + v * LANES);
    UNROLLED for (int v = 0; v < vectors; v++) store(row + v * LANES, sums[r][v]);
  }
}

OM_MATH void outer_strip(const int rows, const block *b, int64_t i, const T *const *starts,
                         const int64_t *steps) {
  const T *left[TILE_ROWS];
  UNROLLED for (int r = 0; r < rows; r++) left[r] = starts[r];
  int64_t j = 0;
  for (; j + LANES < b->columns; j += PANEL) outer_tile(rows, 2, b, i, j, left, steps);
  if (j < b->columns) outer_tile(rows, 1, b, i, j, left, steps);
}

#define OUTER_STRIP(rows)                                                                          \
  static void outer_strip_##rows(const block *b, int64_t i, const T *const *left,                  \
                                 const int64_t *steps) {                                           \
    outer_strip(rows, b, i, left, steps);                                                          \
  }
OUTER_STRIP(1)
OUTER_STRIP(2)
OUTER_STRIP(3)
OUTER_STRIP(4)
OUTER_STRIP(5)
OUTER_STRIP(6)

// Integers make do with two heights, to save code.
static void (*const outer_strips[])(const block *, int64_t, const T *const *, const int64_t *) = {
    outer_strip_1, OM_IS_FLOATING ? outer_strip_2 : NULL, OM_IS_FLOATING ? outer_strip_3 : NULL,
    outer_strip_4, OM_IS_FLOATING ? outer_strip_5 : NULL, OM_IS_FLOATING ? outer_strip_6 : NULL,
};

// The last two tiles share their rows evenly, since a low tile waits on its own sums.
static inline int tile_height(int64_t rest) {
  if (!OM_IS_FLOATING) return rest < 4 ? 1 : 4;
  return rest <= TILE_ROWS ? rest : rest < 2 * TILE_ROWS ? (rest + 1) / 2 : TILE_ROWS;
}

// The depth is at most DEPTH_BLOCK.
OUT_OF_LINE void multiply_outer(const block *b) {
  T copy[DEPTH_BLOCK * TILE_ROWS];
  int64_t copy_steps[DEPTH_BLOCK];
  if (b->copies_left) fill_steps(copy_steps, b->depth, TILE_ROWS);
  for (int64_t i = 0, rows; i < b->rows; i += rows) {
    rows = tile_height(b->rows - i);
    const T *left[TILE_ROWS];
    const bool copied =
        b->copies_left && i + TILE_ROWS <= b->rows && are_adjacent(b->left_rows + i, TILE_ROWS);
    UNROLLED for (int r = 0; r < TILE_ROWS; r++) left[r] =
        copied ? copy + r : b->left + b->left_rows[om_least(i + r, b->rows - 1)];
    for (int64_t k = 0; copied && k < b->depth; k++) {
      const T *from = b->left + b->left_rows[i] + b->left_depth[k];
      memcpy(copy + k * TILE_ROWS, from, TILE_ROWS * sizeof(T));
    }
    outer_strips[rows - 1](b, i, left, copied ? copy_steps : b->left_depth);
  }
}

// `ahead` is a row of the right operand that a later tile will need.
OM_MATH void dot_tile(const int rows, const block *b, int64_t i, int64_t j, const T *ahead) {
  typedef __typeof__(splat(0) < splat(0)) mask;
  const T *left[DOT_ROWS], *right[DOT_COLUMNS];
  UNROLLED for (int r = 0; r < rows; r++) left[r] = b->left + b->left_rows[i + r];
  UNROLLED for (int c = 0; c < DOT_COLUMNS; c++) right[c] =
      b->right + b->right_columns[om_least(j + c, b->columns - 1)];
  const int64_t depth = b->depth, whole = depth - depth % LANES;
  quad totals[DOT_ROWS][DOT_COLUMNS / QUAD] = {0};
  for (int64_t k = 0; k < whole;) {
    vector sums[DOT_ROWS][DOT_COLUMNS + 2] = {0};
    for (const int64_t end = om_least(k + DOT_CHAIN, whole); k < end; k += LANES) {
      vector row[DOT_ROWS];
      __builtin_prefetch(ahead + k);
      UNROLLED for (int r = 0; r < rows; r++) row[r] = load(left[r] + k);
      UNROLLED for (int c = 0; c < DOT_COLUMNS; c++) {
        vector column = load(right[c] + k);
#if defined(__x86_64__)
        __asm__("" : "+x"(column)); // or GCC loads it again for each row
#endif
        UNROLLED for (int r = 0; r < rows; r++) sums[r][c] =
            multiply_add(row[r], column, sums[r][c]);
      }
    }
    UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int c = 0; c < DOT_COLUMNS; c += QUAD)
        totals[r][c / QUAD] += fold_vectors(sums[r] + c);
  }
  if (whole < depth) { // the last vector, less the lanes that were counted already
    vector lane;
    UNROLLED for (int l = 0; l < LANES; l++) lane[l] = l;
    const mask fresh = lane >= splat(LANES - depth % LANES);
    UNROLLED for (int r = 0; r < rows; r++) {
      vector terms[DOT_COLUMNS + 2];
      UNROLLED for (int c = 0; c < DOT_COLUMNS; c++) terms[c] =
          (vector)((mask)(load(left[r] + depth - LANES) * load(right[c] + depth - LANES)) & fresh);
      UNROLLED for (int c = 0; c < DOT_COLUMNS; c += QUAD) totals[r][c / QUAD] +=
          fold_vectors(terms + c);
    }
  }
  if (j + DOT_COLUMNS > b->columns) {
    T spilled[DOT_ROWS * PANEL];
    UNROLLED for (int r = 0; r < rows; r++) memcpy(spilled + r * PANEL, totals[r], sizeof *totals);
    return finish_narrow(b, i, j, rows, spilled);
  }
  UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int q = 0; q < DOT_COLUMNS / QUAD; q++) {
    quad *to = (quad *)(b->result + b->result_rows[i + r] + j) + q;
    *to = b->accumulates ? *to + b->alpha * totals[r][q] : b->alpha * totals[r][q];
  }
}

// The depth is at least LANES.
OUT_OF_LINE void multiply_dots(const block *b) {
  for (int64_t j = 0; j < b->columns; j += DOT_COLUMNS)
    for (int64_t i = 0, next = j + DOT_COLUMNS, rows; i < b->rows; i += rows) {
      const T *ahead = b->right + b->right_columns[om_least(next, b->columns - 1)];
      next += next + 1 < j + 2 * DOT_COLUMNS;
      rows = !OM_IS_FLOATING ? 1 : b->rows - i == 4 ? 2 : om_least(DOT_ROWS, b->rows - i);
      if (rows == 3)
        dot_tile(3, b, i, j, ahead);
      else if (rows == 2)
        dot_tile(2, b, i, j, ahead);
      else
        dot_tile(1, b, i, j, ahead);
    }
}
