// Threefry-2x32 with 20 rounds (Salmon et al., 2011): 64 random bits from a key and a counter.
// It only adds, rotates and xors 32-bit words, so it vectorises on every target.
#pragma once

#include "opmill/math/bits.h"

enum { DRAWS = 32 }; // counters taken together: enough vectors to hide each round's latency

typedef struct {
  uint32_t low[DRAWS], high[DRAWS];
} draws;

OM_MATH void threefry(uint64_t key, uint32_t *low, uint32_t *high) {
  static const int turns[8] = {13, 15, 26, 6, 17, 29, 16, 24};
  const uint32_t keys[3] = {key, key >> 32, key ^ key >> 32 ^ 0x1bd11bda};
  uint32_t a = *low + keys[0], b = *high + keys[1];
#pragma GCC unroll 20
  for (int round = 0; round < 20; round++) {
    const int turn = turns[round % 8], injection = round / 4 + 1;
    a += b;
    b = (b << turn | b >> (32 - turn)) ^ a;
    if (round % 4 == 3) a += keys[injection % 3], b += keys[(injection + 1) % 3] + injection;
  }
  *low = a, *high = b;
}

// The bits for DRAWS counters from `first`, which is a multiple of DRAWS.
static __attribute__((noinline, unused)) void draw(draws *restrict bits, uint64_t key,
                                                   uint64_t first) {
  OM_LANES for (int l = 0; l < DRAWS / 2; l++) {
    uint32_t low[2] = {(uint32_t)first + l, (uint32_t)first + l + DRAWS / 2};
    uint32_t high[2] = {first >> 32, first >> 32};
    threefry(key, &low[0], &high[0]);
    threefry(key, &low[1], &high[1]);
    bits->low[l] = low[0], bits->low[l + DRAWS / 2] = low[1];
    bits->high[l] = high[0], bits->high[l + DRAWS / 2] = high[1];
  }
}

OM_MATH uint64_t word_of(const draws *bits, int l) {
  return (uint64_t)bits->high[l] << 32 | bits->low[l];
}
