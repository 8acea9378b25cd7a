// Transforms along one axis of an array: LANES lines at a time, or each line on its own.
//
// Everything is done by forward complex transforms. An inverse is one between conjugations. An even
// number of real points is packed into half as many complex ones, and the spectra of the even and
// odd points are then told apart by their symmetry. Lines never share a complex transform, since a
// NaN or a large value in one would reach the other.
#pragma once

#include "plans.h"

// One side of the transform. Strides are in T.
typedef struct {
  T *data;
  int parts; // of an element: 1 or 2
  int64_t length, stride;
  int64_t batch_strides[OM_MAX_DIMS];
} axis_array;

// A real `in` gives as many bins as `out` has. A real `out` is made from the first n / 2 + 1.
typedef struct {
  axis_array in, out;
  int64_t n;
  bool inverse;
  double scale, weight; // the second for the bins that also stand for their conjugates
  int batch_ndim;
  int64_t batch_shape[OM_MAX_DIMS], batch;
  // Set by transform_axis:
  const fft_plan *plan;
  int64_t points; // of the complex transform
  int64_t run;    // lines in the batch that no group reaches across
  bool threaded;  // within a line
  T sign, factors[2], edge;
} axis_job;

OM_MATH bool is_packed(const axis_job *job) { return job->points < job->n; }

// Bins k and n - k of a packed transform to twice those of the real one. On conjugates, it also
// does the opposite.
OM_MATH void unpack_bins(complex_vector *low, complex_vector *high, complex_vector twiddle) {
  const complex_vector sum = plus(*low, conjugated(*high));
  const complex_vector turned = times(minus(*low, conjugated(*high)), twiddle);
  *low = plus(sum, turned), *high = conjugated(minus(sum, turned));
}

// The same for bins 0 and n, which are real.
OM_MATH void unpack_edges(complex_vector *first, complex_vector *last, T edge) {
  const complex_vector z = *first;
  *first = (complex_vector){(z.re + z.im) * (2 * edge), {0}};
  *last = (complex_vector){(z.re - z.im) * (2 * edge), {0}};
}

OM_MATH complex_vector pack_edges(vector first, vector last, T edge) {
  return (complex_vector){(first + last) * edge, (last - first) * edge};
}

// Where lines `first` and on start, on both sides.
static void find_lines(const axis_job *job, int64_t first, int count, lines *from, lines *to) {
  const axis_array *in = &job->in, *out = &job->out;
  const int last = job->batch_ndim - 1;
  *from = (lines){.count = count, in->parts, in->stride, in->batch_strides[last] == in->parts};
  *to = (lines){.count = count, out->parts, out->stride, out->batch_strides[last] == out->parts};
  for (int64_t l = 0, left = 0; l < count; l++, left--) {
    if (left) {
      from->start[l] = from->start[l - 1] + in->batch_strides[last];
      to->start[l] = to->start[l - 1] + out->batch_strides[last];
      continue;
    }
    if (l) from->adjacent = to->adjacent = false;
    from->start[l] = in->data, to->start[l] = out->data;
    for (int64_t d = last, rest = first + l; d >= 0; rest /= job->batch_shape[d--]) {
      const int64_t at = rest % job->batch_shape[d];
      from->start[l] += at * in->batch_strides[d], to->start[l] += at * out->batch_strides[d];
      if (d == last) left = job->batch_shape[d] - at;
    }
  }
  for (int l = count; l < LANES; l++) from->start[l] = from->start[0], to->start[l] = to->start[0];
}

static void pack_lanes(const axis_job *job, complex_vector *x) {
  const int32_t *place = job->plan->lanes->place;
  const int64_t n = job->points;
  const T *twiddles = job->plan->unpacking;
  if (!twiddles) {
    x[0] = (complex_vector){x[0].re * job->edge, {0}};
    for (int64_t k = 1; k <= n / 2; k++) x[place[n - k]] = conjugated(x[place[k]]);
    return;
  }
  x[0] = pack_edges(x[0].re, x[n].re, job->edge);
  for (int64_t k = 1; k <= n / 2; k++)
    unpack_bins(x + place[k], x + place[n - k], splat_pair(twiddles + 2 * k));
}

static void unpack_lanes(const axis_job *job, complex_vector *x) {
  const int64_t n = job->points;
  const T *twiddles = job->plan->unpacking;
  if (twiddles)
    unpack_edges(x, x + n, job->edge);
  else
    x[0] = (complex_vector){x[0].re * job->edge, {0}};
  for (int64_t k = 1; twiddles && k <= n / 2; k++)
    unpack_bins(x + k, x + n - k, splat_pair(twiddles + 2 * k));
  for (int64_t k = job->n / 2 + 1; k < job->out.length; k++) x[k] = conjugated(x[job->n - k]);
}

// How many elements of a line of `in` the transform reads, if it is long enough.
OM_MATH int64_t needed_length(const axis_job *job) {
  return job->out.parts == 1 ? job->n / 2 + 1 : job->n;
}

static void transform_groups(om_call *call, const void *context, int64_t begin, int64_t end) {
  const axis_job *job = context;
  const axis_array *in = &job->in, *out = &job->out;
  const lane_plan *plan = job->plan->lanes;
  const bool paired_in = in->parts == 2 || is_packed(job);
  const int64_t groups = vectors_for(job->run);
  complex_vector *x = scratch(complex_vector, plan->room > job->n ? plan->room : job->n);
  const int last = job->batch_ndim - 1;
  lines from, to;
  for (int64_t group = begin, following = 0; group < end; group++, following -= LANES) {
    if (following >= LANES) {
      for (int l = 0; l < LANES; l++) from.start[l] += LANES * in->batch_strides[last];
      for (int l = 0; l < LANES; l++) to.start[l] += LANES * out->batch_strides[last];
    } else {
      const int64_t within = group % groups * LANES, left = job->run - within;
      const int64_t first = group / groups * job->run + within, innermost = job->batch_shape[last];
      find_lines(job, first, left < LANES ? left : LANES, &from, &to);
      following = innermost - first % innermost; // lines from here on that are evenly spaced
    }
    if (!paired_in || in->length < needed_length(job)) memset(x, 0, (plan->n + 1) * sizeof *x);
    gather(&from, in->length * in->parts, paired_in, job->sign, plan->place, x);
    if (out->parts == 1) pack_lanes(job, x);
    transform_lanes(plan, x);
    if (in->parts == 1) unpack_lanes(job, x);
    scatter(&to, out->length * out->parts, out->parts == 2 || is_packed(job), job->factors, x);
  }
}

// unpack_bins along one contiguous line, with `sign` on what is read and `factors` on the results.
typedef struct {
  const T *in, *twiddles;
  T *out;
  int64_t n;
  T sign, factors[2];
} unpacking_job;

OM_MATH complex_vector finished(complex_vector z, const T factors[2]) {
  return (complex_vector){scaled(z.re, splat(factors[0])), scaled(z.im, splat(factors[1]))};
}

OM_MATH void store_first_lane(T *pair, complex_vector z) { pair[0] = z.re[0], pair[1] = z.im[0]; }

static void unpack_range(om_call *call, const void *context, int64_t begin, int64_t end) {
  const unpacking_job job = *(const unpacking_job *)context;
  const int64_t stop = (end * LANES < job.n / 2 ? end * LANES : job.n / 2) + 1;
  int64_t k = begin * LANES + 1;
  for (; k + LANES <= stop; k += LANES) {
    const int64_t opposite = job.n - k - (LANES - 1);
    complex_vector low = load_pairs(job.in + 2 * k);
    complex_vector high = reversed_lanes(load_pairs(job.in + 2 * opposite));
    low.im *= job.sign, high.im *= job.sign;
    unpack_bins(&low, &high, load_pairs(job.twiddles + 2 * k));
    store_pairs(job.out + 2 * k, finished(low, job.factors));
    store_pairs(job.out + 2 * opposite, reversed_lanes(finished(high, job.factors)));
  }
  for (; k < stop; k++) {
    complex_vector low = splat_pair(job.in + 2 * k), high = splat_pair(job.in + 2 * (job.n - k));
    low.im *= job.sign, high.im *= job.sign;
    unpack_bins(&low, &high, splat_pair(job.twiddles + 2 * k));
    store_first_lane(job.out + 2 * k, finished(low, job.factors));
    store_first_lane(job.out + 2 * (job.n - k), finished(high, job.factors));
  }
  (void)call;
}

static void unpack_signal(om_call *call, unpacking_job job, bool threaded) {
  const int64_t vectors = vectors_for(job.n / 2);
  for_ranges(call, vectors, threaded * 16.0 * vectors, unpack_range, &job);
}

// Sets the bins from n / 2 + 1 up to `length` to the conjugates of their opposites.
__attribute__((noinline)) static void mirror_signal(T *x, int64_t n, int64_t length) {
  int64_t k = n / 2 + 1;
  for (; k + LANES <= length; k += LANES) {
    const complex_vector z = reversed_lanes(load_pairs(x + 2 * (n - k - (LANES - 1))));
    store_pairs(x + 2 * k, (complex_vector){z.re, 0 - z.im});
  }
#pragma GCC unroll 1
  for (; k < length; k++) x[2 * k] = x[2 * (n - k)], x[2 * k + 1] = 0 - x[2 * (n - k) + 1];
}

// Copies `length` elements of `parts` numbers between two strides.
__attribute__((noinline)) static void copy_line(T *to, int64_t to_stride, const T *from,
                                                int64_t from_stride, int64_t length, int parts) {
  if (to_stride == parts && from_stride == parts)
    memcpy(to, from, length * parts * sizeof(T));
  else if (parts == 1)
    for (int64_t i = 0; i < length; i++) to[i * to_stride] = from[i * from_stride];
  else
    for (int64_t i = 0; i < length; i++)
      memcpy(to + i * to_stride, from + i * from_stride, 2 * sizeof(T));
}

// From a contiguous line to another. For a real result `staged` may be `in`, and is overwritten.
static void transform_line(om_call *call, const axis_job *job, const T *in, T *staged, T *out,
                           T *work) {
  const int64_t n = job->points;
  const T *twiddles = job->plan->unpacking, *factors = job->factors;
  signal_job signal = {job->plan->signal, in, out, job->sign, {factors[0], factors[1]}};
  if (job->out.parts == 1 && twiddles) {
    store_first_lane(staged, pack_edges(splat(in[0]), splat(in[2 * n]), job->edge));
    unpack_signal(call, (unpacking_job){in, twiddles, staged, n, job->sign, {1, 1}}, job->threaded);
    signal.in = staged, signal.sign = 1;
  } else if (job->out.parts == 1) {
    staged[0] *= job->edge, staged[1] = 0;
    mirror_signal(staged, n, n);
  } else if (twiddles) {
    signal.factors[0] = signal.factors[1] = 1;
  }
  transform_signal(call, &signal, work, job->threaded);
  if (job->in.parts == 2 || om_has_failed(call)) return;
  if (twiddles) {
    complex_vector first = splat_pair(out), last;
    unpack_edges(&first, &last, job->edge);
    store_first_lane(out, finished(first, factors));
    store_first_lane(out + 2 * n, finished(last, factors));
    unpack_signal(call, (unpacking_job){out, twiddles, out, n, 1, {factors[0], factors[1]}},
                  job->threaded);
  } else {
    out[0] *= job->edge, out[1] = 0;
  }
  mirror_signal(out, job->n, job->out.length);
}

static void transform_lines(om_call *call, const void *context, int64_t begin, int64_t end) {
  const axis_job *job = context;
  const axis_array *in = &job->in, *out = &job->out;
  const bool is_odd_real = in->parts + out->parts < 4 && !is_packed(job);
  const bool stages_in = is_odd_real || in->stride != in->parts ||
                         in->length < needed_length(job) || in->data == out->data;
  const bool stages_out = is_odd_real || out->stride != out->parts;
  const int64_t in_step = is_odd_real ? 2 : in->parts, out_step = is_odd_real ? 2 : out->parts;
  const int64_t room = signal_room(job->plan->signal), longer = job->points + 1;
  T *staged = stages_in || out->parts == 1 ? scratch(T, 2 * longer) : NULL;
  T *result = stages_out ? scratch(T, 2 * (out->length > longer ? out->length : longer)) : NULL;
  T *work = room ? scratch(T, 2 * room) : NULL;
  for (int64_t line = begin; line < end && !om_has_failed(call); line++) {
    lines from, to;
    find_lines(job, line, 1, &from, &to);
    if (stages_in) {
      const int64_t filled = in_step == in->parts ? in->length * in_step : 0;
      memset(staged + filled, 0, (2 * longer - filled) * sizeof(T));
      copy_line(staged, in_step, from.start[0], in->stride, in->length, in->parts);
    }
    transform_line(call, job, stages_in ? staged : from.start[0], staged,
                   stages_out ? result : to.start[0], work);
    if (stages_out) copy_line(to.start[0], out->stride, result, out_step, out->length, out->parts);
  }
}

// Lanes are for lines that are many and fit the cache together, or too short to split.
static bool suits_lanes(const axis_job *job, bool is_across) {
  const int64_t n = job->points;
  if (n < LANES * LANES || n < 32) return true;
  if (4 * job->batch < 3 * LANES) return n <= LARGEST_RADIX && n % 2;
  const int64_t longest = (is_across ? 4 << 20 : 384 << 10) / sizeof(complex_vector);
  return n <= longest / 4 || (n <= longest && is_smooth(n));
}

// `in` may be `out` if both are complex.
static void transform_axis(om_call *call, axis_job *job) {
  const bool from_real = job->in.parts == 1, to_real = job->out.parts == 1;
  job->points = (from_real || to_real) && job->n % 2 == 0 ? job->n / 2 : job->n;
  if (job->in.length > needed_length(job)) job->in.length = needed_length(job);
  const T factor = job->scale * job->weight * (from_real && is_packed(job) ? 0.5 : 1);
  job->factors[0] = factor, job->factors[1] = job->inverse || to_real ? -factor : factor;
  job->sign = job->inverse && !from_real ? -1 : 1, job->edge = 1 / job->weight;

  const int64_t innermost = job->batch_shape[job->batch_ndim - 1];
  const bool is_across = innermost >= LANES && job->out.stride != job->out.parts;
  const bool in_lanes = suits_lanes(job, is_across);
  fft_plan *plan = take_plan(call, job->points, in_lanes, is_packed(job));
  if (!(job->plan = plan)) return;
  const bool convolves = in_lanes ? !!plan->lanes->convolution : !!plan->signal->convolution;
  const double cycles =
      cycles_per_point(job->points) * job->points * job->batch * (convolves ? 4 : 1);
  if (in_lanes) {
    job->run = is_across ? innermost : job->batch;
    for_ranges(call, job->batch / job->run * vectors_for(job->run), cycles, transform_groups, job);
  } else {
    job->threaded = job->batch == 1 || job->points >= job->batch << 15;
    for_ranges(call, job->batch, job->threaded ? 0 : cycles, transform_lines, job);
  }
  return_plan(plan);
}
