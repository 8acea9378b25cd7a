// The register tiles of a matrix product: result = alpha left right, or that added to the result.
//
// The outer tile holds 6 rows of one panel, or of two where there are 32 registers. It broadcasts
// the left operand from where it lies, through tables of offsets, so only the right one is ever
// packed. The dot tile holds 3 by 4 sums with lanes along the depth, and packs nothing; it needs
// both operands contiguous that way.
#pragma once

#include "gemm_pack.h"
#include "lane_masks.h"

enum { TILE_ROWS = 6, DEPTH_BLOCK = 384, DOT_ROWS = 3, DOT_COLUMNS = 4, DOT_CHAIN = 64 * LANES };
// The copy is on the stack, which has no room for two strips of the widest types.
enum { COPIED_ROWS = sizeof(T) <= 4 ? 2 * TILE_ROWS : TILE_ROWS };
#if defined(__AVX512F__) || defined(__aarch64__)
enum { OUTER_VECTORS = OM_IS_FLOATING ? 4 : 2 };
#else
enum { OUTER_VECTORS = 2 };
#endif

// Hides where a pointer came from, or GCC would keep one for each vector that it reaches, and
// spill.
#define OPAQUE(pointer) __asm__("" : "+r"(pointer))

// What outer tiles fetch for a later block while they work, and the bytes by which that moves on
// with each strip of rows, each panel and each step of the depth. The addresses need not be valid.
typedef struct {
  const T *start;
  int64_t strip, panel, step;
} lookahead;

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
  bool copies_left; // worth it if a tile's steps are so far apart that L1 cannot keep them
  lookahead ahead;
} block;

typedef struct {
  int64_t first, rows;
  T elements[DEPTH_BLOCK * COPIED_ROWS];
  int64_t steps[DEPTH_BLOCK];
} left_copy;

// Some rows of a block, with all that their tiles read. Distances are in bytes.
typedef struct {
  const T *left[TILE_ROWS];
  T *result[TILE_ROWS];
  const int64_t *steps, *end;
  int64_t pitch, panel_step, ahead_step, ahead_panel;
  T alpha;
  bool accumulates;
} strip;

// Writes the sums for the last columns, which do not fill their vectors.
OUT_OF_LINE void finish_narrow(const block *b, T *const *results, int64_t j, int rows,
                               const T *sums, int64_t pitch) {
  const int64_t width = b->columns - j;
  const T alpha = b->alpha;
  const bool accumulates = b->accumulates;
  int64_t c = 0;
  OM_WHOLE_VECTORS for (; c + QUAD <= width; c += QUAD)
      OM_WHOLE_VECTORS for (int r = 0; r < rows; r++) {
    quad *to = (quad *)(results[r] + j + c), part = alpha * *(const quad *)(sums + r * pitch + c);
    *to = accumulates ? *to + part : part;
  }
  OM_WHOLE_VECTORS for (; c < width; c++) OM_WHOLE_VECTORS for (int r = 0; r < rows; r++) {
    T *to = results[r] + j + c, part = alpha * sums[r * pitch + c];
    *to = accumulates ? *to + part : part;
  }
}

OM_MATH void outer_tile(const int rows, const int vectors, const strip *s, const char *right,
                        uintptr_t ahead, int64_t j) {
  const volatile strip *const in_memory = s; // for what there is no register for
  const int64_t pitch = s->pitch, panel_step = s->panel_step, ahead_panel = s->ahead_panel;
  const T *left[TILE_ROWS];
  vector sums[TILE_ROWS][4];
  UNROLLED for (int r = 0; r < rows; r++) {
    left[r] = s->left[r];
    UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] = splat(0);
  }
  for (const int64_t *steps = s->steps; steps < in_memory->end; steps++) {
    vector columns[4];
    UNROLLED for (int v = 0; v < vectors; v++) columns[v] =
        load((const T *)(right + v / 2 * panel_step) + v % 2 * LANES);
    UNROLLED for (int r = 0; r < rows; r++) {
      const vector factor = splat(left[r][*steps]);
      UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] =
          multiply_add(factor, columns[v], sums[r][v]);
    }
    __builtin_prefetch((const void *)ahead, 0, 2);
    if (vectors > 2) __builtin_prefetch((const void *)(ahead + ahead_panel), 0, 2);
    right += pitch, ahead += in_memory->ahead_step;
    OPAQUE(right);
    OPAQUE(ahead);
  }
  if (s->alpha != 1)
    UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] *=
        s->alpha;
  if (s->accumulates) UNROLLED for (int r = 0; r < rows; r++) {
      const T *from = s->result[r] + j;
      OPAQUE(from);
      UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] += load(from + v * LANES);
    }
  UNROLLED for (int r = 0; r < rows; r++) {
    T *to = s->result[r] + j;
    OPAQUE(to);
    UNROLLED for (int v = 0; v < vectors; v++) store(to + v * LANES, sums[r][v]);
  }
}

// Each tile is a function, as its loop needs every register. Integers make do with two heights, to
// save code.
typedef void tile_function(const strip *, const char *right, uintptr_t ahead, int64_t j);
#define OUTER_TILE(rows, vectors)                                                                  \
  static void outer_tile_##rows##_##vectors(const strip *s, const char *right, uintptr_t ahead,    \
                                            int64_t j) {                                           \
    outer_tile(rows, vectors, s, right, ahead, j);                                                 \
  }
#define OUTER_TILES(rows) OUTER_TILE(rows, 1) OUTER_TILE(rows, 2) OUTER_TILE(rows, 4)
OUTER_TILES(1)
OUTER_TILES(2)
OUTER_TILES(3)
OUTER_TILES(4)
OUTER_TILES(5)
OUTER_TILES(6)
#define WIDTHS(rows, exists)                                                                       \
  {exists ? outer_tile_##rows##_1 : NULL, exists ? outer_tile_##rows##_2 : NULL,                   \
   OUTER_VECTORS == 4 ? outer_tile_##rows##_4 : NULL}
static tile_function *const outer_tiles[][3] = {
    WIDTHS(1, true), WIDTHS(2, OM_IS_FLOATING), WIDTHS(3, OM_IS_FLOATING),
    WIDTHS(4, true), WIDTHS(5, OM_IS_FLOATING), WIDTHS(6, OM_IS_FLOATING)};
#undef WIDTHS
#undef OUTER_TILES
#undef OUTER_TILE

OM_MATH strip strip_of(const block *b) {
  strip s;
  s.pitch = b->pitch * sizeof(T), s.panel_step = b->panel_step * sizeof(T);
  s.ahead_step = b->ahead.step, s.ahead_panel = b->ahead.panel;
  s.alpha = b->alpha, s.accumulates = b->accumulates;
  return s;
}

// A last tile whose columns do not fill its vectors.
OUT_OF_LINE void narrow_tile(tile_function *tile, int rows, const block *b, const strip *s,
                             const char *right, uintptr_t ahead, int64_t j) {
  enum { PITCH = OUTER_VECTORS * LANES };
  T sums[TILE_ROWS * PITCH];
  strip aside = *s;
  aside.alpha = 1, aside.accumulates = false;
  for (int r = 0; r < TILE_ROWS; r++) aside.result[r] = sums + r * PITCH;
  tile(&aside, right, ahead, 0);
  finish_narrow(b, s->result, j, rows, sums, PITCH);
}

// `copy` holds the strip's part of the left operand, if that was copied.
OM_MATH void outer_strip(strip *s, int rows, const block *b, int64_t i, uintptr_t ahead,
                         const left_copy *copy) {
  s->steps = copy ? copy->steps : b->left_depth, s->end = s->steps + b->depth;
  OM_WHOLE_VECTORS for (int r = 0; r < rows; r++) {
    s->left[r] = copy ? copy->elements + (i - copy->first) + r : b->left + b->left_rows[i + r];
    s->result[r] = b->result + b->result_rows[i + r];
  }
  uintptr_t right = (uintptr_t)b->right;
  for (int64_t j = 0, rest; (rest = b->columns - j) > 0;) {
    const int kind = OUTER_VECTORS == 4 && rest > 3 * LANES ? 2 : rest > LANES;
    tile_function *const tile = outer_tiles[rows - 1][kind];
    for (int r = 0; r < rows && b->depth > 128; r++)
      __builtin_prefetch(s->result[r] + j + (LANES << kind) - 1, 1);
    if (rest >= LANES << kind)
      tile(s, (const char *)right, ahead, j);
    else
      narrow_tile(tile, rows, b, s, (const char *)right, ahead, j);
    j += LANES << kind, right += kind * s->panel_step, ahead += kind * s->ahead_panel;
  }
}

// The last two tiles share their rows evenly, since a low tile waits on its own sums.
static inline int tile_height(int64_t rest) {
  if (!OM_IS_FLOATING) return rest < 4 ? 1 : 4;
  return rest <= TILE_ROWS ? rest : rest < 2 * TILE_ROWS ? (rest + 1) / 2 : TILE_ROWS;
}

// Copies the rows of several strips from `i`, if they are adjacent, and fetches those that follow.
OUT_OF_LINE void copy_left(left_copy *copy, const block *b, int64_t i) {
  const int64_t first = om_least(i, b->rows - COPIED_ROWS), *const steps = b->left_depth;
  if (first < 0 || !are_adjacent(b->left_rows + first, COPIED_ROWS)) return;
  const T *const left = b->left + b->left_rows[first];
  copy->first = first, copy->rows = COPIED_ROWS;
  for (int64_t k = 0, depth = b->depth; k < depth; k++) {
    const T *const from = left + steps[k];
    memcpy(copy->elements + k * COPIED_ROWS, from, COPIED_ROWS * sizeof(T));
    __builtin_prefetch(from + 3 * COPIED_ROWS, 0, 2);
  }
}

// The depth is at most DEPTH_BLOCK.
OUT_OF_LINE void multiply_outer(const block *b) {
  left_copy copy;
  copy.first = copy.rows = 0;
  strip s = strip_of(b);
  uintptr_t ahead = (uintptr_t)(b->ahead.start ? b->ahead.start : b->right);
  if (b->copies_left) fill_steps(copy.steps, b->depth, COPIED_ROWS);
  for (int64_t i = 0, rows; i < b->rows; i += rows, ahead += b->ahead.strip) {
    rows = tile_height(b->rows - i);
    if (b->copies_left && i + rows > copy.first + copy.rows) copy_left(&copy, b, i);
    outer_strip(&s, rows, b, i, ahead, i + rows <= copy.first + copy.rows ? &copy : NULL);
  }
}

// For one row, and columns in whole vectors that are adjacent in the right operand. It reads that
// operand a few whole rows at a time, which memory delivers faster than a panel's short pieces.
OUT_OF_LINE void multiply_row(const block *b) {
  enum { RUN = 8 };
  T *const result = b->result + b->result_rows[0];
  const T *const left = b->left + b->left_rows[0];
  const int64_t pitch = b->pitch, columns = b->columns;
  if (!b->accumulates) memset(result, 0, columns * sizeof(T));
  const vector alpha = splat(b->alpha);
  int64_t k = 0;
  for (; k + RUN <= b->depth; k += RUN) {
    const T *right = b->right + k * pitch;
    for (int r = 0; r < RUN && columns <= 8 * PANEL; r++) // short rows are too brief to be followed
      om_prefetch((uintptr_t)right + (4 * RUN + r) * pitch * sizeof(T), columns * sizeof(T));
    vector factors[RUN];
    UNROLLED for (int r = 0; r < RUN; r++) factors[r] = splat(left[b->left_depth[k + r]]);
    for (int64_t j = 0; j < columns; j += LANES) {
      vector sum = factors[0] * load(right + j);
      UNROLLED for (int r = 1; r < RUN; r++) sum =
          multiply_add(factors[r], load(right + r * pitch + j), sum);
      store(result + j, multiply_add(sum, alpha, load(result + j)));
    }
  }
  for (; k < b->depth; k++)
    for (int64_t j = 0; j < columns; j += LANES)
      store(result + j, multiply_add(left[b->left_depth[k]] * load(b->right + k * pitch + j), alpha,
                                     load(result + j)));
}

// For a depth of 1, and columns that are adjacent in the right operand: with nothing to sum, each
// row is written straight through. Its last piece overlaps the one before, so nothing accumulates.
// Adding 0 gives a zero the sign that any other sum would.
OUT_OF_LINE void multiply_rank_one(const block *b) {
  const T *const left = b->left + b->left_depth[0], *const right = b->right, alpha = b->alpha;
  const int64_t *const left_rows = b->left_rows, *const result_rows = b->result_rows;
  const int64_t rows = b->rows, columns = b->columns;
  T *const result = b->result;
#define WRITE_ROWS(type)                                                                           \
  for (int64_t i = 0, width = sizeof(type) / sizeof(T), last = columns - width; i < rows; i++) {   \
    T *const to = result + result_rows[i];                                                         \
    const T factor = left[left_rows[i]];                                                           \
    OM_WHOLE_VECTORS for (int64_t j = 0; j < last; j += width) * (type *)(to + j) =                \
        (factor * *(const type *)(right + j) + 0) * alpha;                                         \
    *(type *)(to + last) = (factor * *(const type *)(right + last) + 0) * alpha;                   \
  }
  if (columns >= LANES) {
    WRITE_ROWS(vector)
  } else if (columns >= QUAD) {
    WRITE_ROWS(quad)
  } else {
    WRITE_ROWS(T)
  }
#undef WRITE_ROWS
}

// The tile fetches from `ahead`, which moves on by `ahead_step` bytes with each vector.
OM_MATH void dot_tile(const int rows, const block *b, int64_t i, int64_t j, uintptr_t ahead,
                      int64_t ahead_step) {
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
      __builtin_prefetch((const void *)ahead, 0, 2);
      ahead += ahead_step;
      UNROLLED for (int r = 0; r < rows; r++) row[r] = load(left[r] + k);
      UNROLLED for (int c = 0; c < DOT_COLUMNS; c++) {
        vector column = load(right[c] + k);
#if defined(__x86_64__)
        __asm__("" : "+v"(column)); // or GCC loads it again for each row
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
    const lane_mask fresh = lane >= splat(LANES - depth % LANES);
    UNROLLED for (int r = 0; r < rows; r++) {
      vector terms[DOT_COLUMNS + 2];
      UNROLLED for (int c = 0; c < DOT_COLUMNS; c++) terms[c] =
          masked(load(left[r] + depth - LANES) * load(right[c] + depth - LANES), fresh);
      UNROLLED for (int c = 0; c < DOT_COLUMNS; c += QUAD) totals[r][c / QUAD] +=
          fold_vectors(terms + c);
    }
  }
  if (j + DOT_COLUMNS > b->columns) {
    T spilled[DOT_ROWS * PANEL];
    T *results[DOT_ROWS];
    UNROLLED for (int r = 0; r < rows; r++) {
      memcpy(spilled + r * PANEL, totals[r], sizeof *totals);
      results[r] = b->result + b->result_rows[i + r];
    }
    return finish_narrow(b, results, j, rows, spilled, PANEL);
  }
  UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int q = 0; q < DOT_COLUMNS / QUAD; q++) {
    quad *to = (quad *)(b->result + b->result_rows[i + r] + j) + q;
    *to = b->accumulates ? *to + b->alpha * totals[r][q] : b->alpha * totals[r][q];
  }
}

// The depth is at least LANES. Between them, the tiles for some columns fetch later ones: evenly if
// those are one run, and otherwise one each.
OUT_OF_LINE void multiply_dots(const block *b) {
  const int64_t size = sizeof(T), tiles = om_pieces(b->rows, OM_IS_FLOATING ? DOT_ROWS : 1);
  const int64_t pitch = b->right_columns[b->columns > 1] - b->right_columns[0];
  const bool is_run = pitch == b->depth && tiles > 1;
  const int64_t step = is_run ? om_pieces(DOT_COLUMNS * VECTOR_BYTES, tiles) : VECTOR_BYTES;
  const int64_t jump = is_run ? b->depth / LANES * step : pitch * size;
  const int64_t lead = (b->depth < 256 ? 6 : b->depth < 1024 ? 2 : 1) * DOT_COLUMNS * pitch;
  for (int64_t j = 0; j < b->columns; j += DOT_COLUMNS) {
    uintptr_t ahead = (uintptr_t)b->right + (b->right_columns[j] + lead) * size;
    for (int64_t i = 0, rows; i < b->rows; i += rows, ahead += jump) {
      rows = !OM_IS_FLOATING ? 1 : b->rows - i == 4 ? 2 : om_least(DOT_ROWS, b->rows - i);
      if (rows == 3)
        dot_tile(3, b, i, j, ahead, step);
      else if (rows == 2)
        dot_tile(2, b, i, j, ahead, step);
      else
        dot_tile(1, b, i, j, ahead, step);
    }
  }
}
