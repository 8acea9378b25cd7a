// Threefry-2x32 with 20 rounds (Salmon et al., 2011): 64 random bits from a key and a counter.
// It only adds, rotates and xors 32-bit words, so it vectorises on every target.
#pragma once

#include "opmill/math/bits.h"

enum { DRAWS = 32 }; // counters taken together: enough vectors to hide each round's latency

typedef struct {
  uint32_t low[DRAWS], high[DRAWS];
} draws;

// Replaces `count` counters by their bits. The rounds of all of them advance together.
OM_MATH void threefry(uint64_t key, uint32_t *low, uint32_t *high, int count) {
  static const int turns[8] = {13, 15, 26, 6, 17, 29, 16, 24};
  const uint32_t keys[3] = {key, key >> 32, key ^ key >> 32 ^ 0x1bd11bda};
#pragma GCC unroll 20
  for (int round = 0; round < 20; round++) {
    const int turn = turns[round % 8], injection = round / 4 + 1;
#pragma GCC unroll 4
    for (int k = 0; k < count; k++) {
      if (!round) low[k] += keys[0], high[k] += keys[1];
      low[k] += high[k];
      high[k] = (high[k] << turn | high[k] >> (32 - turn)) ^ low[k];
      if (round % 4 < 3) continue;
      low[k] += keys[injection % 3], high[k] += keys[(injection + 1) % 3] + injection;
    }
  }
}

// The bits for DRAWS counters from `first`, which is a multiple of DRAWS.
static __attribute__((noinline, unused)) void draw(draws *restrict bits, uint64_t key,
                                                   uint64_t first) {
  enum { WAYS = 4, LANES = DRAWS / WAYS };
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
    uint32_t low[WAYS], high[WAYS];
#pragma GCC unroll 4
    for (int k = 0; k < WAYS; k++) low[k] = (uint32_t)first + k * LANES + l, high[k] = first >> 32;
    threefry(key, low, high, WAYS);
#pragma GCC unroll 4
    for (int k = 0; k < WAYS; k++)
      bits->low[k * LANES + l] = low[k], bits->high[k * LANES + l] = high[k];
  }
}

// 32 bits for each of `count` positions from `begin`, which is a multiple of 2 * DRAWS.
OM_MATH const void *draw_words(draws *bits, uint64_t key, int64_t begin, int count) {
  for (int i = 0; i < count; i += 2 * DRAWS) draw(&bits[i / DRAWS / 2], key, (begin + i) / 2);
  return bits;
}

OM_MATH uint64_t word_of(const draws *bits, int l) {
  return (uint64_t)bits->high[l] << 32 | bits->low[l];
}

// A multiple of 2^-53 below 1.
OM_MATH double unit_of(const draws *bits, int l) {
  return (int32_t)(bits->high[l] >> 1) * 0x1p-31 + (int32_t)(bits->low[l] >> 10) * 0x1p-53;
}
