// Distributions whose parameters are tensors, which are broadcast to the result and checked as they
// are read.
#pragma once

#include "../common/tensors.h"
#include "random.h"

typedef struct {
  distribution standard;
  om_call *call;
  om_tensor first, second;
  double highest;
} parameters;

// True where 32 random bits, as a fraction strictly between 0 and 1, are below the probability.
static inline void make_bernoulli(const void *context, int64_t begin, int count, void *block) {
  const parameters *job = context;
  double buffer[BLOCK];
  draws bits[BLOCK / DRAWS / 2];
  const double *p = om_read(job->call, &job->first, begin, count, OM_FLOAT64, buffer);
  const int32_t *words = draw_words(bits, job->standard.key, begin, count);
  int64_t valid = 0;
  OM_LANES for (int i = 0; i < count; i++) {
    valid += (p[i] >= 0) & (p[i] <= 1);
    ((float *)block)[i] = om_select_f64((words[i] + (0x1p31 + 0.5)) * 0x1p-32 < p[i], 1, 0);
  }
  om_call *call = job->call;
  for (int i = 0; valid < count && i < count; i++)
    if (!(p[i] >= 0 && p[i] <= 1))
      fail(ArgumentError, "a probability is %g, but must lie between 0 and 1", p[i]);
}

static inline void fill_bernoulli(om_call *call, const om_tensor *out, uint64_t key,
                                  const om_tensor *p) {
  int64_t strides[OM_MAX_DIMS];
  const parameters job = {
      .standard.key = key, .call = call, .first = broadcast_to(p, out->ndim, out->shape, strides)};
  generate(call, out, OM_FLOAT32, make_bernoulli, &job, 4);
}

// Finite parameters give a finite value.
#define MAKE_NORMAL_AROUND(s, real, code)                                                          \
  static inline void make_normal_around_##s(const void *context, int64_t begin, int count,         \
                                            void *block) {                                         \
    const parameters *job = context;                                                               \
    om_call *call = job->call;                                                                     \
    real buffers[2][BLOCK], *values = block;                                                       \
    const real *mean = om_read(call, &job->first, begin, count, code, buffers[0]);                 \
    const real *std = om_read(call, &job->second, begin, count, code, buffers[1]);                 \
    const real highest = job->highest;                                                             \
    make_normal_##s(&job->standard, begin, count, block);                                          \
    int valid = 0;                                                                                 \
    OM_LANES for (int i = 0; i < count; i++) {                                                     \
      const real value = mean[i] + std[i] * values[i];                                             \
      const real bounded = om_at_least_##s(om_at_most_##s(value, highest), -highest);              \
      values[i] = om_select_##s(mean[i] * 0 + std[i] * 0 == 0, bounded, value);                    \
      valid += std[i] >= 0;                                                                        \
    }                                                                                              \
    for (int i = 0; valid < count && i < count; i++)                                               \
      if (!(std[i] >= 0)) fail(ArgumentError, "std holds %g, but must be 0 or more", std[i]);      \
  }

MAKE_NORMAL_AROUND(f32, float, OM_FLOAT32)
MAKE_NORMAL_AROUND(f64, double, OM_FLOAT64)

static inline void fill_normal_around(om_call *call, const om_tensor *out, uint64_t key,
                                      const om_tensor *mean, const om_tensor *std, double highest) {
  int64_t strides[2][OM_MAX_DIMS];
  const parameters job = {{.key = key},
                          call,
                          broadcast_to(mean, out->ndim, out->shape, strides[0]),
                          broadcast_to(std, out->ndim, out->shape, strides[1]),
                          highest};
  if (dtype_of(out) == OM_FLOAT64)
    return generate(call, out, OM_FLOAT64, make_normal_around_f64, &job, 13);
  generate(call, out, OM_FLOAT32, make_normal_around_f32, &job, 6);
}
