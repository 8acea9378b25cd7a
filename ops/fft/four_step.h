// The forward transform of one contiguous signal, whose own points fill the lanes.
//
// This is the four-step method. The signal is taken as a matrix: its columns are transformed,
// multiplied by twiddles and stored as rows, and then the columns of that are transformed.
#pragma once

#include <fenv.h>
#include <stdatomic.h>

#include "butterflies.h"
#include "lines.h"

typedef struct signal_plan {
  int64_t n;
  const lane_plan *first, *second;
  // The twiddle of row k and column c + l is coarse[c / LANES][k] fine[k][l], which takes a
  // LANES-th of the memory of a full table.
  const T *coarse;
  const complex_vector *fine;
  const struct signal_plan *convolution; // in place of all those, if n is not smooth
  chirp_tables bluestein;
} signal_plan;

static inline int64_t vectors_for(int64_t count) { return (count + LANES - 1) / LANES; }

typedef void range_task(om_call *call, const void *context, int64_t begin, int64_t end);

typedef struct {
  range_task *task;
  const void *context;
  int64_t units, tasks;
  _Atomic bool overflowed;
} ranges;

// Reads and clears this thread's flag. In single precision the runtime watches it instead.
static inline bool take_overflow(void) {
  return sizeof(T) == sizeof(double) && fetestexcept(FE_OVERFLOW) && !feclearexcept(FE_OVERFLOW);
}

static void run_range(om_call *call, void *context, int64_t index) {
  ranges *job = context;
  take_overflow();
  job->task(call, job->context, job->units * index / job->tasks,
            job->units * (index + 1) / job->tasks);
  if (take_overflow()) job->overflowed = true;
}

// Shares out `units` that take `cycles` in all. With no cycles they stay on this thread,
// whose flag shows an overflow on any.
static void for_ranges(om_call *call, int64_t units, double cycles, range_task *task,
                       const void *context) {
  ranges job = {task, context, units, om_task_count(call, units, cycles), false};
  if (job.tasks > 1) {
    job.overflowed = take_overflow();
    om_parallel(call, job.tasks, run_range, &job);
    if (job.overflowed) feraiseexcept(FE_OVERFLOW);
    return;
  }
  om_call own = *call; // so that the task's scratch goes when it ends
  own.scratch = NULL;
  if (!om_has_failed(call)) task(&own, context, 0, units);
  if (own.scratch) call->runtime->release(&own);
}

// About how long a complex point takes in a transform of length n, loads and stores included.
static inline double cycles_per_point(int64_t n) {
  return (8 + 1.25 * (64 - __builtin_clzll(n))) / LANES;
}

// out = factors * transform(in), where the imaginary parts of `in` are multiplied by `sign`.
typedef struct {
  const signal_plan *plan;
  const T *in;
  T *out;
  T sign, factors[2];
} signal_job;

static void first_step(om_call *call, const void *context, int64_t begin, int64_t end) {
  const signal_job *job = context;
  const signal_plan *plan = job->plan;
  const int64_t rows = plan->first->n, columns = plan->second->n;
  complex_vector *x = scratch(complex_vector, plan->first->room);
  for (int64_t c = begin * LANES; c < end * LANES; c += LANES) {
    const lines from = evenly_spaced((T *)job->in + 2 * c, columns - c, 1, columns);
    const lines to = evenly_spaced(job->out + 2 * c * rows, columns - c, rows, 1);
    const T *coarse = plan->coarse + 2 * (c / LANES) * rows;
    const complex_vector *fine = plan->fine;
    gather(&from, 2 * rows, true, job->sign, plan->first->place, x);
    transform_lanes(plan->first, x);
    for (int64_t k = 1; k < rows; k++)
      x[k] = times(x[k], times(fine[k], splat_pair(coarse + 2 * k)));
    scatter(&to, 2 * rows, true, (T[]){1, 1}, x);
  }
}

static void second_step(om_call *call, const void *context, int64_t begin, int64_t end) {
  const signal_job *job = context;
  const lane_plan *plan = job->plan->second;
  const int64_t columns = job->plan->first->n;
  complex_vector *x = scratch(complex_vector, plan->room);
  for (int64_t c = begin * LANES; c < end * LANES; c += LANES) {
    const lines both = evenly_spaced(job->out + 2 * c, columns - c, 1, columns);
    gather(&both, 2 * plan->n, true, 1, plan->place, x);
    transform_lanes(plan, x);
    scatter(&both, 2 * plan->n, true, job->factors, x);
  }
}

// out = factors * (in * table) for `count` points, with `sign` as above. The table has whole
// vectors.
typedef struct {
  const T *in, *table;
  T *out;
  int64_t count;
  T sign, factors[2];
} product_job;

static void multiply_range(om_call *call, const void *context, int64_t begin, int64_t end) {
  const product_job job = *(const product_job *)context;
  for (int64_t j = begin * LANES; j < end * LANES; j += LANES) {
    T last[2 * LANES];
    const size_t bytes = 2 * (job.count - j) * sizeof(T);
    const bool is_partial = bytes < sizeof last;
    if (is_partial) memcpy(memset(last, 0, sizeof last), job.in + 2 * j, bytes);
    complex_vector z = load_pairs(is_partial ? last : job.in + 2 * j);
    z = times((complex_vector){z.re, z.im * job.sign}, load_pairs(job.table + 2 * j));
    z = (complex_vector){scaled(z.re, splat(job.factors[0])), scaled(z.im, splat(job.factors[1]))};
    store_pairs(is_partial ? last : job.out + 2 * j, z);
    if (is_partial) memcpy(job.out + 2 * j, last, bytes);
  }
  (void)call;
}

static void multiply_signal(om_call *call, product_job job, bool threaded) {
  const int64_t vectors = vectors_for(job.count);
  for_ranges(call, vectors, threaded * 8.0 * vectors, multiply_range, &job);
}

// In points.
static inline int64_t signal_room(const signal_plan *plan) {
  return plan->convolution ? 2 * plan->convolution->n : 0;
}

// `in` and `out` are apart. `work` has `signal_room`.
__attribute__((noinline)) static void transform_signal(om_call *call, const signal_job *job,
                                                       T *work, bool threaded) {
  const signal_plan *plan = job->plan, *inner = plan->convolution;
  const int64_t n = plan->n;
  if (!inner) {
    const double cycles = threaded * n * cycles_per_point(plan->first->n);
    for_ranges(call, vectors_for(plan->second->n), cycles, first_step, job);
    for_ranges(call, vectors_for(plan->first->n), cycles, second_step, job);
    return;
  }
  const T *chirp = plan->bluestein.chirp, *filter = plan->bluestein.filter;
  T *x = work, *y = work + 2 * inner->n;
  multiply_signal(call, (product_job){job->in, chirp, x, n, job->sign, {1, 1}}, threaded);
  memset(x + 2 * n, 0, 2 * (inner->n - n) * sizeof(T));
  transform_signal(call, &(signal_job){inner, x, y, 1, {1, 1}}, NULL, threaded);
  multiply_signal(call, (product_job){y, filter, y, inner->n, 1, {1, 1}}, threaded);
  transform_signal(call, &(signal_job){inner, y, x, -1, {1, 1}}, NULL, threaded);
  const product_job last = {x, chirp, job->out, n, -1, {job->factors[0], job->factors[1]}};
  multiply_signal(call, last, threaded);
}

// The number of rows that makes the matrix about square, with the fewest lanes idle.
static int64_t row_count(int64_t n) {
  int64_t best = 1;
  double least = INFINITY;
  for (int64_t rows = 1; rows * rows <= n; rows++) {
    if (n % rows) continue;
    const int64_t columns = n / rows;
    const double partial = (columns % LANES != 0) * rows + (rows % LANES != 0) * columns;
    const double vectors = vectors_for(columns) * rows + vectors_for(rows) * columns;
    const double cost = (vectors + partial) * (1 + columns / 16384.0);
    if (cost <= least) best = rows, least = cost;
  }
  return best;
}

static bool add_steps(signal_plan *plan, table_memory *memory) {
  const int64_t n = plan->n, rows = row_count(n), groups = vectors_for(n / rows);
  T *coarse = new_table(memory, groups * rows, 2 * sizeof(T));
  complex_vector *fine = new_table(memory, rows, sizeof *fine);
  plan->coarse = coarse, plan->fine = fine;
  plan->first = new_lane_plan(memory, rows);
  plan->second = rows * rows == n ? plan->first : new_lane_plan(memory, n / rows);
  if (!coarse || !fine || !plan->first || !plan->second) return false;
  for (int64_t k = 0; k < rows; k++) {
    T pairs[2 * LANES];
    for (int l = 0; l < LANES; l++) root_of_unity(pairs + 2 * l, k * l % n, n);
    fine[k] = load_pairs(pairs);
    for (int64_t g = 0; g < groups; g++)
      root_of_unity(coarse + 2 * (g * rows + k), k * g * LANES, n);
  }
  return true;
}

// NULL if there is no memory, or if the call is interrupted.
__attribute__((cold, noinline)) static signal_plan *
new_signal_plan(om_call *call, table_memory *memory, int64_t n) {
  signal_plan *plan = new_table(memory, 1, sizeof *plan);
  if (!plan) return NULL;
  plan->n = n;
  if (is_smooth(n)) return add_steps(plan, memory) ? plan : NULL;
  const int64_t m = fast_length(2 * n - 1, LANES * LANES);
  plan->convolution = new_signal_plan(call, memory, m);
  if (!plan->convolution || !make_chirp(&plan->bluestein, memory, n, m)) return NULL;
  T *filter = plan->bluestein.filter, *copy = malloc(2 * m * sizeof(T));
  if (!copy) return NULL;
  memcpy(copy, filter, 2 * m * sizeof(T));
  transform_signal(call, &(signal_job){plan->convolution, copy, filter, 1, {1, 1}}, NULL, true);
  free(copy);
  return om_has_failed(call) ? NULL : plan;
}
