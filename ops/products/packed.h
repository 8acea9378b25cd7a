// A product with weights that were packed beforehand, in panels one cache line wide: the element
// for column n at depth k is at (n / PACKED_WIDTH * depth + k) * PACKED_WIDTH + n % PACKED_WIDTH.
// A tile takes as many panels as its registers hold, so one layout serves every instruction set.
//
// A sum is made of chains of at most 384 fused multiply-adds, which are added in order. It does not
// depend on the tile that it falls in.
#pragma once

#include "epilogue.h"

#ifdef __AVX512F__
#include <immintrin.h>
#endif

#if defined(__AVX512F__) || defined(__aarch64__)
#define TILE_VECTORS 4 // these have 32 registers
#else
#define TILE_VECTORS 2
#endif
enum { PACKED_WIDTH = 64 / sizeof(T), PACKED_ROWS = 6, PACKED_CHAIN = 384 };

typedef struct {
  int64_t rows, columns, depth;
  const T *left;                         // element (r, k) is at left_rows[r] + left_depth[k]
  const int64_t *left_rows, *left_depth; // NULL stands for r * left_pitch, and for k
  int64_t left_pitch;
  const T *weights; // whose last panel is whole, however few its columns
  int64_t panel_step;
  T *result;
  int64_t result_pitch;
  bool accumulates;
  bool fetches_left, fetches_result; // which pays only if they are not in cache
  const T *next; // the weights of the next product, to be fetched meanwhile, or NULL
  epilogue epilogue;
} packed_product;

// Some rows of a product, for one chain.
typedef struct {
  const T *left[PACKED_ROWS];
  const int64_t *steps;
  const T *weights;
  int64_t depth, columns, panel_step, pitch, residual_pitch;
  T *result;
  uintptr_t ahead, ahead_step; // what to fetch; the addresses need not be valid
  const T *wanted; // the residual or the result, for each tile to fetch its part of, or NULL
  int64_t wanted_pitch;
  bool accumulates, clamps;
  const T *bias, *before, *after; // the residual is added before or after the clamp
  T low, high;
} packed_strip;

// The first `count` lanes, where there may be more than LANES. Others are 0, and are not touched.
#ifdef __AVX512F__
OM_MATH __mmask16 first_words(int64_t count) {
  return (1u << om_least(count, LANES) * sizeof(T) / 4) - 1;
}
OM_MATH vector load_first(const T *from, int64_t count) {
  return (vector)_mm512_maskz_loadu_ps(first_words(count), from);
}
OM_MATH void store_first(T *to, vector value, int64_t count) {
  _mm512_mask_storeu_ps(to, first_words(count), (__m512)value);
}
enum { HAS_MASKS = true };
#else
OM_MATH vector load_first(const T *from, int64_t count) { return (void)count, load(from); }
OM_MATH void store_first(T *to, vector value, int64_t count) { (void)count, store(to, value); }
enum { HAS_MASKS = false }; // so tiles give those two only whole vectors
#endif

// Finishes the last columns, from sums that are `pitch` apart.
OUT_OF_LINE void finish_spilled(const packed_strip *s, int rows, int64_t j, const T *sums,
                                int pitch) {
  for (int r = 0; r < rows; r++) OM_WHOLE_VECTORS for (int64_t c = j; c < s->columns; c++) {
      T *const to = s->result + r * s->pitch + c, sum = sums[r * pitch + c - j];
      if (s->accumulates) sum += *to;
      if (s->bias) sum += s->bias[c];
      if (s->before) sum += s->before[r * s->residual_pitch + c];
      if (s->clamps) sum = activated(ACTIVATION_CLAMP, sum, s->low, s->high);
      *to = s->after ? sum + s->after[r * s->residual_pitch + c] : sum;
    }
}

#define EACH_SUM UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int v = 0; v < vectors; v++)

OM_MATH void add_to_sums(const int rows, const int vectors, vector sums[PACKED_ROWS][8],
                         const T *from, int64_t pitch, int64_t last) {
  UNROLLED for (int r = 0; r < rows; r++, from += pitch) UNROLLED for (int v = 0; v < vectors; v++)
      sums[r][v] += v < vectors - 1 ? load(from + v * LANES) : load_first(from + v * LANES, last);
}

OM_MATH void packed_tile(const int rows, const int vectors, const packed_strip *s, uint64_t j) {
  const T *wanted = s->wanted;
  OM_WHOLE_VECTORS for (int r = 0; wanted && r < rows; r++, wanted += s->wanted_pitch)
      UNROLLED for (int at = 0; at < vectors * LANES; at += PACKED_WIDTH)
          __builtin_prefetch(wanted + j + at);
  // The loop needs every integer register: these two stay in memory, and the empty `asm`s keep GCC
  // from holding a pointer for each panel.
  const volatile int64_t ahead_step = s->ahead_step;
  const int64_t *const volatile end = s->steps + s->depth, panel_step = s->panel_step;
  const int64_t start = j / PACKED_WIDTH * panel_step + j % PACKED_WIDTH;
  const T *weights = s->weights + start, *left[PACKED_ROWS];
  uintptr_t ahead = s->ahead + start * sizeof(T);
  int64_t panels[4];
  UNROLLED for (int n = 0; n < 4; n++) {
    panels[n] = n * panel_step * sizeof(T);
    if (n && n * 64 < vectors * VECTOR_BYTES) __asm__("" : "+r"(panels[n]));
  }
  vector sums[PACKED_ROWS][8];
  EACH_SUM sums[r][v] = splat(0);
  UNROLLED for (int r = 0; r < rows; r++) left[r] = s->left[r];
  for (const int64_t *step = s->steps; step < end; step++) {
    vector columns[8];
    UNROLLED for (int v = 0; v < vectors; v++) {
      const int64_t at = panels[v * VECTOR_BYTES / 64] + v * VECTOR_BYTES % 64;
      columns[v] = load((const T *)((const char *)weights + at));
      if (v * LANES % PACKED_WIDTH == 0) __builtin_prefetch((const char *)ahead + at, 0, 2);
    }
    UNROLLED for (int r = 0; r < rows; r++) {
      const vector factor = splat(left[r][*step]);
      UNROLLED for (int v = 0; v < vectors; v++) sums[r][v] =
          multiply_add(factor, columns[v], sums[r][v]);
    }
    weights += PACKED_WIDTH, ahead += ahead_step;
    __asm__("" : "+r"(weights), "+r"(ahead));
  }
  const int64_t last = s->columns - j - (vectors - 1) * LANES;
  if (!HAS_MASKS && vectors <= TILE_VECTORS && last < LANES) {
    T spilled[PACKED_ROWS * TILE_VECTORS * LANES];
    EACH_SUM store(spilled + (r * vectors + v) * LANES, sums[r][v]);
    return finish_spilled(s, rows, j, spilled, vectors * LANES);
  }
  T *result = s->result + j;
  const int64_t pitch = s->pitch;
  if (s->accumulates) add_to_sums(rows, vectors, sums, result, pitch, last);
  if (s->bias) add_to_sums(rows, vectors, sums, s->bias + j, 0, last);
  if (s->before) add_to_sums(rows, vectors, sums, s->before + j, s->residual_pitch, last);
  if (s->clamps) EACH_SUM sums[r][v] = clamped(sums[r][v], splat(s->low), splat(s->high));
  if (s->after) add_to_sums(rows, vectors, sums, s->after + j, s->residual_pitch, last);
  EACH_SUM {
    T *const to = result + r * pitch + v * LANES;
    v < vectors - 1 ? store(to, sums[r][v]) : store_first(to, sums[r][v], last);
  }
}
#undef EACH_SUM

OM_MATH void packed_tiles(const int rows, const packed_strip *s) {
  const int64_t columns = s->columns;
  int64_t j = 0;
  if (TILE_VECTORS == 2 && rows <= 2) // so few sums would wait on each other
    for (; j + 8 / rows * LANES <= columns; j += 8 / rows * LANES)
      packed_tile(rows, 8 / rows, s, j);
  // Where a tile is whole panels, 5 are better taken as 3 and 2 than as 4 and 1.
  const bool ends_in_one = (int)LANES == PACKED_WIDTH && om_pieces(columns, LANES) % 4 == 1;
  const int64_t spared = (ends_in_one ? 5 : TILE_VECTORS - 1) * LANES;
  for (; j + spared < columns; j += TILE_VECTORS * LANES) packed_tile(rows, TILE_VECTORS, s, j);
  if (TILE_VECTORS > 2 && j + 2 * LANES < columns) packed_tile(rows, 3, s, j), j += 3 * LANES;
  if (TILE_VECTORS > 2 && j + LANES < columns)
    packed_tile(rows, 2, s, j);
  else if (j < columns)
    packed_tile(rows, 1, s, j);
}

#define PACKED_TILES(rows)                                                                         \
  static void packed_tiles_##rows(const packed_strip *s) { packed_tiles(rows, s); }
PACKED_TILES(1)
PACKED_TILES(2)
PACKED_TILES(3)
PACKED_TILES(4)
PACKED_TILES(5)
PACKED_TILES(6)
#undef PACKED_TILES

static inline void fetch_left(const packed_product *p, const T *left, int64_t first,
                              int64_t depth) {
  for (int64_t r = first; r < om_least(p->rows, first + PACKED_ROWS); r++) {
    const T *const row = left + (p->left_rows ? p->left_rows[r] : r * p->left_pitch);
    for (int64_t k = 0; k < depth; k += PACKED_WIDTH) __builtin_prefetch(row + k, 0, 2);
  }
}

#define COUNT_4(n) n, n + 1, n + 2, n + 3
#define COUNT_16(n) COUNT_4(n), COUNT_4(n + 4), COUNT_4(n + 8), COUNT_4(n + 12)
#define COUNT_64(n) COUNT_16(n), COUNT_16(n + 16), COUNT_16(n + 32), COUNT_16(n + 48)

// A strip of the left operand stays in L1 while it meets every column, so the weights for one chain
// should fit L2 twice over: the strips share the fetching of the next chain's.
LINKED_ONCE(void, multiply_packed, const packed_product *p) {
  static void (*const heights[])(const packed_strip *) = {packed_tiles_1, packed_tiles_2,
                                                          packed_tiles_3, packed_tiles_4,
                                                          packed_tiles_5, packed_tiles_6};
  static const int64_t counting[PACKED_CHAIN] = {COUNT_64(0),   COUNT_64(64),  COUNT_64(128),
                                                 COUNT_64(192), COUNT_64(256), COUNT_64(320)};
  const epilogue *const e = &p->epilogue;
  const int64_t chains = om_pieces(p->depth, PACKED_CHAIN), chain = om_pieces(p->depth, chains);
  const int64_t strips = om_pieces(p->rows, PACKED_ROWS), taller = p->rows % strips;
  const int height = p->rows / strips;
  const bool is_in_tiles = is_clamp(e) && !e->factor;
  packed_strip s = {.columns = p->columns, .panel_step = p->panel_step, .pitch = p->result_pitch};
  s.residual_pitch = e->residual_pitch, s.low = lower_bound(e), s.high = upper_bound(e);
  s.ahead_step = om_pieces(64, strips);
  for (int64_t n = 0, k = 0; n < chains; n++, k += chain) {
    const bool is_last = n + 1 == chains;
    s.depth = is_last ? p->depth - k : chain, s.accumulates = p->accumulates || n;
    s.weights = p->weights + k * PACKED_WIDTH,
    s.steps = p->left_depth ? p->left_depth + k : counting;
    s.ahead = (uintptr_t)(!is_last  ? s.weights + chain * PACKED_WIDTH
                          : p->next ? p->next
                                    : s.weights);
    if (is_last) s.bias = e->bias, s.clamps = is_in_tiles && e->activation;
    const T *const left = p->left_depth ? p->left : p->left + k;
    for (int64_t strip = 0, i = 0; i < p->rows; strip++) {
      const int rows = height + (strip < taller);
      for (int r = 0; r < rows; r++)
        s.left[r] = left + (p->left_rows ? p->left_rows[i + r] : (i + r) * p->left_pitch);
      s.result = p->result + i * p->result_pitch;
      epilogue rest = epilogue_at(e, i, 0);
      if (is_last && rest.residual)
        s.wanted = rest.residual, s.wanted_pitch = s.residual_pitch;
      else
        s.wanted = p->fetches_result && !s.accumulates ? s.result : NULL, s.wanted_pitch = s.pitch;
      if (p->fetches_left && !p->left_depth) fetch_left(p, left, i + rows, s.depth);
      if (is_last && e->is_residual_first)
        s.before = rest.residual, rest.residual = NULL;
      else if (is_last && is_in_tiles)
        s.after = rest.residual;
      heights[rows - 1](&s);
      rest.bias = NULL;
      if (is_last && !is_in_tiles) finish_rows(&rest, s.result, s.pitch, rows, s.columns);
      i += rows, s.ahead += s.ahead_step * s.depth;
    }
  }
}
