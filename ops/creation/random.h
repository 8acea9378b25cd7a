// Random arrays. Each element depends only on the call's key and on its position.
//
// Uniform values are multiples of 2^-digits below 1. Normal ones come in pairs from the Box-Muller
// transform, and reach 6.6 deviations in float32 and 8.5 in float64. Integers are exactly uniform.
#pragma once

#include "generate.h"
#include "opmill/math/log.h"
#include "opmill/math/trig.h"
#include "threefry.h"

typedef struct {
  uint64_t key;
  int digits;
  uint64_t low, range; // a range of 0 stands for 2^64
} distribution;

// The makers below round `count` up to whole sets of draws, for which a block has room.
static inline void make_uniform_f32(const void *context, int64_t begin, int count, void *block) {
  const distribution job = *(const distribution *)context;
  const float unit = 1.0f / (1 << job.digits);
  for (int at = 0; at < count; at += 2 * DRAWS) {
    draws bits;
    draw(&bits, job.key, (begin + at) / 2);
    float *values = (float *)block + at;
    OM_LANES for (int l = 0; l < DRAWS; l++) {
      values[l] = (int32_t)(bits.low[l] >> (32 - job.digits)) * unit;
      values[l + DRAWS] = (int32_t)(bits.high[l] >> (32 - job.digits)) * unit;
    }
  }
}

static inline void make_uniform_f64(const void *context, int64_t begin, int count, void *block) {
  for (int at = 0; at < count; at += DRAWS) {
    draws bits;
    draw(&bits, ((const distribution *)context)->key, begin + at);
    OM_LANES for (int l = 0; l < DRAWS; l++)((double *)block)[at + l] = unit_of(&bits, l);
  }
}

static inline void make_normal_f32(const void *context, int64_t begin, int count, void *block) {
  for (int at = 0; at < count; at += 2 * DRAWS) {
    draws bits;
    draw(&bits, ((const distribution *)context)->key, (begin + at) / 2);
    float *values = (float *)block + at;
    OM_LANES for (int l = 0; l < DRAWS; l++) {
      const float unit = ((int32_t)(bits.low[l] >> 1) + 0.5f) * 0x1p-31f;
      const float radius = om_sqrt_f32(-2 * om_log_f32(unit));
      const float angle = (int32_t)bits.high[l] * (float)(M_PI * 0x1p-31);
      values[l] = radius * om_cos_quick_f32(angle);
      values[l + DRAWS] = radius * om_sin_quick_f32(angle);
    }
  }
}

static inline void make_normal_f64(const void *context, int64_t begin, int count, void *block) {
  make_uniform_f64(context, begin, om_round_up(count, 2 * DRAWS), block);
  for (double *values = block; values < (double *)block + count; values += 2 * DRAWS)
    OM_LANES for (int l = 0; l < DRAWS; l++) {
      const double radius = om_sqrt_f64(-2 * om_log_f64(1 - values[l]));
      const double angle = (values[l + DRAWS] - 0.5) * (2 * M_PI);
      values[l] = radius * om_cos_quick_f64(angle);
      values[l + DRAWS] = radius * om_sin_quick_f64(angle);
    }
}

// A rejected word is drawn again at the same counter, under another key.
static __attribute__((noinline, unused)) uint64_t redraw(uint64_t word, uint64_t range,
                                                         uint64_t key, uint64_t counter) {
  while (word * range < -range % range) {
    uint32_t low = counter, high = counter >> 32;
    threefry(key += 0x9e3779b97f4a7c15, &low, &high, 1);
    word = (uint64_t)high << 32 | low;
  }
  return word;
}

// Lemire's method: the high half of word * range, rejecting the few words that would bias it.
OM_MATH uint64_t below(uint64_t range, uint64_t word, uint64_t key, uint64_t counter) {
  if (__builtin_expect(word * range < range, false)) word = redraw(word, range, key, counter);
  return (unsigned __int128)word * range >> 64;
}

static inline void make_integers(const void *context, int64_t begin, int count, void *block) {
  const distribution job = *(const distribution *)context;
  for (int at = 0; at < count; at += DRAWS) {
    draws bits;
    draw(&bits, job.key, begin + at);
    for (int l = 0; l < om_least(DRAWS, count - at); l++)
      ((uint64_t *)block)[at + l] =
          job.low + (job.range ? below(job.range, word_of(&bits, l), job.key, begin + at + l)
                               : word_of(&bits, l));
  }
}

// The shuffle of Fisher and Yates, growing the permutation by one element at a time.
static inline void fill_permutation(om_call *call, const om_tensor *out, uint64_t key) {
  const int64_t n = out->shape[0];
  int64_t *order = out->format == OM_INT64 ? (int64_t *)out->data : scratch(int64_t, n);
  for (int64_t at = 0; at < n; at += DRAWS) {
    draws bits;
    uint64_t places[DRAWS];
    const int count = om_least(DRAWS, n - at);
    draw(&bits, key, at);
    for (int l = 0; l < count; l++) {
      places[l] = below(at + l + 1, word_of(&bits, l), key, at + l);
      __builtin_prefetch(order + places[l]);
    }
    for (int l = 0; l < count; l++) order[at + l] = order[places[l]], order[places[l]] = at + l;
  }
  if (out->format != OM_INT64) om_write(call, out, 0, n, OM_INT64, order);
}
