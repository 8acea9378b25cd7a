// Moving a tile's elements unchanged. Part of plane.c.
#pragma once

#include <string.h>

#include "opmill/sizes.h"
#include "plane.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED_ROW 128

typedef uint8_t bytes16 __attribute__((vector_size(16)));

#if defined(__clang__)
#define SHUFFLE(type, a, b, ...) (bytes16) __builtin_shufflevector((type)a, (type)b, __VA_ARGS__)
#else
#define SHUFFLE(type, a, b, ...) (bytes16) __builtin_shuffle((type)a, (type)b, (type){__VA_ARGS__})
#endif

// Interleaves the elements of `a` and `b` into two vectors.
INLINE void zip(bytes16 a, bytes16 b, bytes16 *out, int64_t size) {
  typedef uint16_t x8 __attribute__((vector_size(16)));
  typedef uint32_t x4 __attribute__((vector_size(16)));
  typedef uint64_t x2 __attribute__((vector_size(16)));
  if (size == 1) {
    out[0] = SHUFFLE(bytes16, a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    out[1] = SHUFFLE(bytes16, a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
  } else if (size == 2) {
    out[0] = SHUFFLE(x8, a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    out[1] = SHUFFLE(x8, a, b, 4, 12, 5, 13, 6, 14, 7, 15);
  } else if (size == 4) {
    out[0] = SHUFFLE(x4, a, b, 0, 4, 1, 5);
    out[1] = SHUFFLE(x4, a, b, 2, 6, 3, 7);
  } else {
    out[0] = SHUFFLE(x2, a, b, 0, 2);
    out[1] = SHUFFLE(x2, a, b, 1, 3);
  }
}

// A square of 16-byte rows is transposed by log2(side) perfect shuffles.
INLINE void transpose_square(char *to, int64_t pitch, const char *from, int64_t step,
                             int64_t size) {
  const int side = 16 / size;
  bytes16 rows[16], next[16];
#pragma GCC unroll 16
  for (int r = 0; r < side; r++) memcpy(&rows[r], from + r * step, 16);
#pragma GCC unroll 4
  for (int round = 1; round < side; round *= 2) {
#pragma GCC unroll 8
    for (int r = 0; r < side / 2; r++) zip(rows[r], rows[r + side / 2], next + 2 * r, size);
#pragma GCC unroll 16
    for (int r = 0; r < side; r++) rows[r] = next[r];
  }
#pragma GCC unroll 16
  for (int r = 0; r < side; r++) memcpy(to + r * pitch, &rows[r], 16);
}

// The squares along a cache line of bytes, of which a vector holds several side by side.
// Inlined, its 80 offsets would be worked out once and then spilled.
__attribute__((noinline)) static void transpose_byte_lines(char *to, int64_t pitch,
                                                           const char *from, int64_t step) {
#if defined(__AVX512BW__)
  typedef __m512i squares;
#define UNPACK(half, a, b) _mm512_unpack##half##_epi8(a, b)
#define SQUARE(row, k) _mm512_extracti32x4_epi32(row, k)
#elif defined(__AVX2__)
  typedef __m256i squares;
#define UNPACK(half, a, b) _mm256_unpack##half##_epi8(a, b)
#define SQUARE(row, k) _mm256_extracti128_si256(row, (k) % 2)
#endif
#ifdef UNPACK
  for (int first = 0; first < 64; first += sizeof(squares)) {
    squares rows[16], next[16];
#pragma GCC unroll 16
    for (int r = 0; r < 16; r++) memcpy(&rows[r], from + r * step + first, sizeof(squares));
#pragma GCC unroll 4
    for (int round = 0; round < 4; round++) {
#pragma GCC unroll 8
      for (int r = 0; r < 8; r++) {
        next[2 * r] = UNPACK(lo, rows[r], rows[r + 8]);
        next[2 * r + 1] = UNPACK(hi, rows[r], rows[r + 8]);
      }
#pragma GCC unroll 16
      for (int r = 0; r < 16; r++) rows[r] = next[r];
    }
#pragma GCC unroll 16
    for (int r = 0; r < 16; r++) {
      const __m128i parts[] = {SQUARE(rows[r], 0), SQUARE(rows[r], 1), SQUARE(rows[r], 2),
                               SQUARE(rows[r], 3)};
#pragma GCC unroll 4
      for (int k = 0; k < (int)sizeof(squares) / 16; k++)
        _mm_storeu_si128((void *)(to + (first + 16 * k + r) * pitch), parts[k]);
    }
  }
#else
  for (int first = 0; first < 64; first += 16)
    transpose_square(to + first * pitch, pitch, from + first, step, 1);
#endif
}

// The last square of each direction overlaps the one before it.
INLINE void transpose_at(om_plane to, om_plane from, int64_t row, int64_t rows, int64_t column,
                         int64_t n, int64_t size) {
  const int64_t r = om_least(row, rows - 16 / size), i = om_least(column, n - 16 / size);
  transpose_square(to.data + r * to.pitch + i * size, to.pitch,
                   from.data + r * size + i * from.step, from.step, size);
}

// Goes through bands that are one cache line of the source high. Where rows are pages apart, the
// CPU cannot foresee them, so each step asks for its share of what the next bands read and write.
INLINE void transpose_bands(om_plane to, om_plane from, int64_t rows, int64_t n, int64_t size) {
  const int64_t side = 16 / size, line = 64 / size;
  const bool is_spread = om_most(from.step, to.pitch) >= 4096;
  for (int64_t band = 0; band < rows; band += line)
    for (int64_t column = 0; column < n; column += side) {
      uintptr_t source = (uintptr_t)from.data + band * size + column * from.step + 128;
      uintptr_t target = (uintptr_t)to.data + (band + line + column % line) * to.pitch;
      for (int k = 0; is_spread && k < side; k++) {
        __builtin_prefetch((const void *)(source + k * from.step), 0, 2);
        __builtin_prefetch((const void *)(target + k * to.pitch + column * size), 1, 2);
      }
      if (size == 1 && band + line <= rows) {
        const int64_t i = om_least(column, n - side);
        transpose_byte_lines(to.data + band * to.pitch + i, to.pitch,
                             from.data + band + i * from.step, from.step);
        continue;
      }
      for (int64_t row = band; row < band + line && row < rows; row += side)
        transpose_at(to, from, row, rows, column, n, size);
    }
}

// Rows that start just off a multiple of 2 KB apart fight for the same sets of the cache, so fewer
// of them are written at once.
INLINE void transpose(om_plane to, om_plane from, int64_t rows, int64_t n, int64_t size) {
  const int64_t side = 16 / size, offset = (to.pitch + 16) % 2048;
  if (size < 4 || to.pitch < 1024 || offset > 32 || offset == 16)
    return transpose_bands(to, from, rows, n, size);
  for (int64_t start = 0; start < n; start += 64)
    for (int64_t row = 0; row < rows; row += side)
      for (int64_t column = start; column < om_least(start + 64, n); column += side)
        transpose_at(to, from, row, rows, column, n, size);
}

// `n` dense runs become one, an element from each in turn. For a constant `n` this is shuffles.
INLINE void interleave(char *restrict to, const char *restrict from, int64_t step, int64_t rows,
                       int64_t n, int64_t size) {
  for (int64_t r = 0; r < rows; r++)
    for (int64_t i = 0; i < n; i++)
      memcpy(to + (r * n + i) * size, from + i * step + r * size, size);
}

// The steps are constants at most call sites, so that the compiler turns them into shuffles.
// Long rows are unrolled, as a loop of one move is at the mercy of where its code is placed.
INLINE void move_rows(om_plane to, int64_t to_step, om_plane from, int64_t from_step, int64_t rows,
                      int64_t n, int64_t size) {
  for (; n >= UNROLLED_ROW && rows; rows--, to.data += to.pitch, from.data += from.pitch) {
    char *restrict target = to.data;
    const char *restrict source = from.data;
#pragma GCC unroll 4
    for (int64_t i = 0; i < n; i++) memcpy(target + i * to_step, source + i * from_step, size);
  }
  for (int64_t r = 0; r < rows; r++) {
    char *restrict target = to.data + r * to.pitch;
    const char *restrict source = from.data + r * from.pitch;
    for (int64_t i = 0; i < n; i++) memcpy(target + i * to_step, source + i * from_step, size);
  }
}

INLINE om_plane turned(om_plane plane) {
  return (om_plane){plane.data, plane.format, plane.pitch, plane.step};
}

INLINE void move_sized(om_plane to, om_plane from, int64_t rows, int64_t n, int64_t size) {
  const int64_t side = 16 / size;
  if (rows >= 32 && to.step == size && to.pitch == n * size && from.pitch == size) {
    if (n == 2) return interleave(to.data, from.data, from.step, rows, 2, size);
    if (n == 3) return interleave(to.data, from.data, from.step, rows, 3, size);
    if (n == 4) return interleave(to.data, from.data, from.step, rows, 4, size);
  }
  bool short_rows = n < 8 && rows > n, dense_columns = to.step != size && to.pitch == size;
  bool squares = rows >= side && n >= side;
  bool crossed = to.step == size && from.pitch == size && from.step > size;
  if (!(squares && crossed) && (short_rows || (dense_columns && (squares || rows >= 8)))) {
    int64_t columns = rows;
    to = turned(to), from = turned(from), rows = n, n = columns;
  }
  if (squares && to.step == size && from.pitch == size && from.step > size)
    transpose(to, from, rows, n, size);
  else if (to.step != size)
    move_rows(to, to.step, from, from.step, rows, n, size);
  else if (from.step == size)
    move_rows(to, size, from, size, rows, n, size);
  else if (from.step == 0)
    move_rows(to, size, from, 0, rows, n, size);
  else if (from.step == -size)
    move_rows(to, size, from, -size, rows, n, size);
  else if (from.step == 2 * size)
    move_rows(to, size, from, 2 * size, rows, n, size);
  else if (from.step == 3 * size)
    move_rows(to, size, from, 3 * size, rows, n, size);
  else
    move_rows(to, size, from, from.step, rows, n, size);
}

static void move(const om_plane *to, const om_plane *from, int64_t rows, int64_t n) {
  switch (om_itemsize(from->format)) {
  case 1:
    return move_sized(*to, *from, rows, n, 1);
  case 2:
    return move_sized(*to, *from, rows, n, 2);
  case 4:
    return move_sized(*to, *from, rows, n, 4);
  case 8:
    return move_sized(*to, *from, rows, n, 8);
  default: // a whole vector, so there is nothing to shuffle
    return move_rows(*to, to->step, *from, from->step, rows, n, OM_MAX_ITEMSIZE);
  }
}
