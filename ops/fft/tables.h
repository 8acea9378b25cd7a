// The roots of unity and the memory that a plan's tables are made of.
#pragma once

#include <stdlib.h>

#include "complex_vector.h"

// Blocks that are freed together. Each starts with a link to the one before.
typedef struct {
  void *last;
  int64_t bytes;
} table_memory;

enum { TABLE_ALIGNMENT = 64 };

// Zeroed room, or NULL. glibc's aligned_alloc would leave holes that later tables do not fit.
static void *new_table(table_memory *memory, int64_t count, int64_t size) {
  const int64_t bytes = count * size + TABLE_ALIGNMENT;
  void **block = calloc(bytes, 1);
  if (!block) return NULL;
  *block = memory->last;
  memory->last = block, memory->bytes += bytes;
  return (char *)block + TABLE_ALIGNMENT - (uintptr_t)block % TABLE_ALIGNMENT;
}

static void free_tables(table_memory memory) {
  for (void **block; (block = memory.last); free(block)) memory.last = *block;
}

// exp(-2 pi i k / n), for 0 <= k < n. The angle is brought into the first octant in integers, so
// the parts are within an ulp of a double, and keep the circle's symmetries exactly.
__attribute__((noinline)) static void root_of_unity(T *pair, int64_t k, int64_t n) {
  const int64_t octant = 8 * k / n, rest = 8 * k % n, eighths = octant & 1 ? n - rest : rest;
  const double angle = 0.785398163397448309615660845819875721L * eighths / n;
  const double near = cos(angle), far = eighths == n ? near : sin(angle);
  const bool is_steep = (octant + 1) & 2;
  const double cosine = is_steep ? far : near, sine = is_steep ? near : far;
  pair[0] = (octant + 2) & 4 ? -cosine : cosine;
  pair[1] = octant & 4 ? sine : -sine;
}

// Beyond this a prime factor costs more in a butterfly of its own than as a convolution.
enum { LARGEST_RADIX = 97 };

static bool is_smooth(int64_t n) {
  for (int p = 2; p <= LARGEST_RADIX && n > LARGEST_RADIX; p++)
    while (n % p == 0) n /= p;
  return n <= LARGEST_RADIX;
}

// The least product of twos, threes and fives that is at least `least` and a multiple of `unit`.
static int64_t fast_length(int64_t least, int64_t unit) {
  int64_t best = INT64_MAX;
  for (int64_t fives = unit; fives < best; fives *= 5)
    for (int64_t threes = fives; threes < best; threes *= 3) {
      int64_t length = threes;
      while (length < least) length *= 2;
      if (length < best) best = length;
    }
  return best;
}

// Bluestein's algorithm: with c[j] = exp(-pi i j^2 / n), a transform is c times the convolution of
// c x with the conjugate of c, which is done by transforms of a longer, fast length m.
typedef struct {
  T *chirp;  // c, followed by a vector of zeros
  T *filter; // the transform of the conjugate of c / m, laid round a circle of m
} chirp_tables;

// The caller transforms `filter`.
static bool make_chirp(chirp_tables *tables, table_memory *memory, int64_t n, int64_t m) {
  T *chirp = tables->chirp = new_table(memory, n + LANES, 2 * sizeof(T));
  T *filter = tables->filter = new_table(memory, m, 2 * sizeof(T));
  if (!chirp || !filter) return false;
  for (int64_t j = 0, square = 0; j < n; square = (square + 2 * j + 1) % (2 * n), j++) {
    const int64_t opposite = j ? m - j : 0;
    root_of_unity(chirp + 2 * j, square, 2 * n);
    filter[2 * j] = filter[2 * opposite] = chirp[2 * j] / (double)m;
    filter[2 * j + 1] = filter[2 * opposite + 1] = -chirp[2 * j + 1] / (double)m;
  }
  return true;
}
