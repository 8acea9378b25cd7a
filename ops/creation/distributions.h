// Distributions with two parameters that are numbers. A block of standard values is scaled and
// shifted, then clamped to values of the result's dtype that lie in the support, so that the
// rounding to that dtype cannot leave it.
#pragma once

#include "opmill/math/exp.h"
#include "random.h"

typedef struct {
  distribution standard;
  int kind;
  double shift, scale, least, most;
} sampling;

// -log(u). A float near 1 is coarse, so half the words give 1 - u instead, and the logarithm is
// told what the subtraction lost. Values run from 1e-10 to 23.
OM_MATH float exponential_of(int32_t word) {
  const float small = ((word & INT32_MAX) + 0.5f) * 0x1p-32f, large = 1 - small;
  const float unit = om_select_f32(word < 0, small, large);
  const float lost = om_select_f32(word < 0, 0, 1 - large - small);
  return -om_log_combine_f32(om_log_reduce_normal_f32(unit), lost);
}

// The cotangent of an angle within a quarter turn of 0, where floats are dense enough for the
// tails.
OM_MATH float cauchy_of(int32_t word) {
  const float angle = (word + 0.5f) * (float)(M_PI * 0x1p-32);
  return om_cos_quick_f32(angle) / om_sin_quick_f32(angle);
}

OM_MATH void map_words(const distribution *job, int64_t begin, int count, float *values,
                       float value_of(int32_t)) {
  draws bits[BLOCK / DRAWS / 2];
  const int32_t *words = draw_words(bits, job->key, begin, count);
  const int n = om_round_up(count, DRAWS);
  OM_LANES for (int i = 0; i < n; i++) values[i] = value_of(words[i]);
}

static inline void make_exponential_f32(const void *context, int64_t begin, int count,
                                        void *block) {
  map_words(context, begin, count, block, exponential_of);
}

static inline void make_cauchy_f32(const void *context, int64_t begin, int count, void *block) {
  map_words(context, begin, count, block, cauchy_of);
}

static inline void make_exponential_f64(const void *context, int64_t begin, int count,
                                        void *block) {
  double *values = block;
  make_uniform_f64(context, begin, count, block);
  OM_LANES for (int i = 0; i < om_round_up(count, DRAWS); i++) values[i] =
      -om_log_quick_f64(om_at_least_f64(values[i], 0x1p-54));
}

static inline void make_cauchy_f64(const void *context, int64_t begin, int count, void *block) {
  double *values = block;
  make_uniform_f64(context, begin, count, block);
  OM_LANES for (int i = 0; i < om_round_up(count, DRAWS); i++) values[i] =
      om_tan_quick_f64((values[i] - 0.5 + 0x1p-54) * M_PI);
}

// A uniform's scale is half its width, which may overflow, and so is added twice.
#define MAKE_SAMPLES(s, real)                                                                      \
  static void make_samples_##s(const void *context, int64_t begin, int count, void *block) {       \
    const sampling *job = context;                                                                 \
    const int kind = job->kind, n = om_round_up(count, DRAWS);                                     \
    const real shift = job->shift, scale = job->scale, least = job->least, most = job->most;       \
    const real again = kind == kind_uniform ? scale : 0;                                           \
    real *values = block;                                                                          \
    if (kind == kind_uniform)                                                                      \
      make_uniform_##s(&job->standard, begin, count, block);                                       \
    else if (kind == kind_normal || kind == kind_log_normal)                                       \
      make_normal_##s(&job->standard, begin, count, block);                                        \
    else if (kind == kind_cauchy)                                                                  \
      make_cauchy_##s(&job->standard, begin, count, block);                                        \
    else                                                                                           \
      make_exponential_##s(&job->standard, begin, count, block);                                   \
    if (kind == kind_gumbel)                                                                       \
      OM_LANES for (int i = 0; i < n; i++) values[i] = -om_log_quick_##s(values[i]);               \
    else if (kind == kind_log_normal)                                                              \
      OM_LANES for (int i = 0; i < n; i++) values[i] =                                             \
          om_at_least_##s(om_at_most_##s(om_exp_##s(shift + scale * values[i]), most), least);     \
    else if (kind == kind_geometric)                                                               \
      OM_LANES for (int i = 0; i < n; i++) values[i] =                                             \
          om_at_least_##s(om_at_most_##s(om_ceil_##s(scale * values[i]), most), 1);                \
    else                                                                                           \
      OM_LANES for (int i = 0; i < n; i++) values[i] = om_at_least_##s(                            \
          om_at_most_##s(shift + scale * values[i] + again * values[i], most), least);             \
  }

MAKE_SAMPLES(f32, float)
MAKE_SAMPLES(f64, double)

// The value of a floating dtype that is nearest to x, or the one a step up or down from that.
static double rounded(om_call *call, om_dtype dtype, double x, int step) {
  uint64_t bits = 0;
  const uint64_t sign = (uint64_t)1 << (8 * om_itemsize(dtype) - 1);
  const om_tensor value = {(char *)&bits, dtype, 0, NULL, NULL};
  om_write(call, &value, 0, 1, OM_FLOAT64, &x);
  if (step && !(bits & ~sign))
    bits = step < 0 ? sign + 1 : 1;
  else
    bits += bits & sign ? -step : step;
  return *(const double *)om_read(call, &value, 0, 1, OM_FLOAT64, &x);
}

// The interval is one point, or holds a value of the dtype.
static void bound_uniform(om_call *call, om_dtype dtype, double from, double to, sampling *job) {
  job->scale = to / 2 - from / 2;
  job->least = job->most = rounded(call, dtype, from, 0);
  if (from == to) return;
  if (job->least < from) job->least = rounded(call, dtype, from, 1);
  job->most = om_at_least_f64(rounded(call, dtype, to, -1), job->least);
}

// `smallest` and `highest` are the dtype's least and greatest positive values. The parts of a
// complex result are drawn apart, and share a normal's variance.
static inline void fill_samples(om_call *call, const om_tensor *out, uint64_t key, int kind,
                                double a, double b, double smallest, double highest) {
  const int64_t parts = 2 * om_size(out), stride = om_itemsize(om_part_format(out->format));
  const om_tensor as_real = {out->data, om_part_format(out->format), 1, &parts, &stride};
  if (om_is_complex(out->format)) out = &as_real, b *= kind == kind_normal ? M_SQRT1_2 : 1;
  const om_dtype dtype = out->format & OM_DTYPE_MASK;
  const bool is_wide = dtype == OM_FLOAT64 || kind == kind_geometric;
  const om_dtype type = is_wide ? OM_FLOAT64 : OM_FLOAT32;
  const double cycles = (kind == kind_uniform ? 2 : 5) * (is_wide ? 2.4 : 1);
  sampling job = {{.key = key, .digits = 24}, kind, a, b, -highest, highest};
  if (kind == kind_uniform && a == 0 && b == 1) {
    job.standard.digits = dtype == OM_FLOAT16 ? 11 : dtype == OM_BFLOAT16 ? 8 : 24;
    return generate(call, out, type, is_wide ? make_uniform_f64 : make_uniform_f32, &job, cycles);
  }
  if (kind == kind_normal && a == 0 && b == 1)
    return generate(call, out, type, is_wide ? make_normal_f64 : make_normal_f32, &job, cycles);
  if (kind == kind_uniform) bound_uniform(call, dtype, a, b, &job);
  if (kind == kind_log_normal) job.least = smallest;
  if (kind == kind_exponential)
    job.shift = 0, job.scale = 1 / a, job.least = isinf(a) ? 0 : smallest;
  if (kind == kind_geometric) job.scale = -1 / om_log1p_f64(-a);
  generate(call, out, type, is_wide ? make_samples_f64 : make_samples_f32, &job, cycles);
}
