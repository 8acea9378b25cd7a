// Softmax, its logarithm and their gradients. The including header defines IS_LOG and BACKWARD.
//
// Each line along the axis takes up to three passes: its largest element, a sum of terms, and the
// result. Lanes add at most OM_FOLD_DEPTH terms before widening, so a float32 sum is within 1e-6 at
// any length. In memory order the tensor is (outer, n, inner). Lines that are rows of a vector or
// more are taken a few at a time. Any others are columns, with a lane each: in place if they are
// long or many, and otherwise gathered into a buffer.
#pragma once

#include "../common/widest_vectors.h"

#include "../common/stream.h"
#include "../common/vector.h"
#include "opmill/math/exp.h"
#include "opmill/math/log.h"

enum { TILE_ROWS = 32, SHORT_ROW = 128, STRIP = 512, KEEPS_TERMS = !IS_LOG && !BACKWARD };
enum { GATHERED = 8192 / sizeof(T) }; // four buffers of these are on a stack that may be small
enum { FIND_TOP, ADD_TERMS, FINISH };

// Backward, `input` is the forward pass's result.
typedef struct {
  stream input, grad, out;
  int64_t outer, n, inner;
  int64_t group, tasks, slabs; // a group is of rows, of gathered items, or of columns
} lines;

// exp(x) for x <= 0 is exp(r) * scale / 2^64. Terms keep the 2^64, which their total cancels.
typedef struct {
  vector r, scale;
} reduced;

OM_MATH reduced reduce(vector x) {
  const T lowest = sizeof(T) == 4 ? -105 : -746, bias = sizeof(T) == 4 ? 127 : 1023;
  vector r, scale;
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
    const T own = OM_GENERIC(at_least, bias)(x[l], lowest);
    const __auto_type parts = OM_GENERIC(exp_reduce, bias)(own, bias + 64);
    r[l] = parts.r, scale[l] = OM_GENERIC(power_of_two, bias)(parts.exponent);
  }
  return (reduced){r, scale};
}

OM_MATH vector raised(reduced x) {
  const vector r = x.r;
  vector power;
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) power[l] = OM_GENERIC(exp_reduced, r[l])(r[l]);
  return power * x.scale;
}

// The tops and factors are those of one line, or if `tops` is given, of one for each element.
typedef struct {
  const T *x, *grad, *kept, *tops, *factors;
  vector top, factor;
  bool by_columns;
} operands;

OM_MATH vector shifted(const operands *run, int64_t i, bool alone) {
  return take(run->x, i, alone) - (run->by_columns ? take(run->tops, i, alone) : run->top);
}

OM_MATH vector unless_zero(vector value, vector factor) {
  return (vector)((lane_mask)value & (lane_mask)(factor != 0));
}

// A masked slot has a probability of 0, and an ignored line a cotangent of 0. Neither passes on an
// infinity or a NaN in the other.
OM_MATH vector mul_or_zero(vector a, vector b) { return unless_zero(unless_zero(a * b, a), b); }

// A NaN may be missed by the search for the top; it reaches every result through these.
OM_MATH vector term(const void *context, int64_t i, bool alone) {
  const operands *run = context;
  if (!BACKWARD) return raised(reduce(shifted(run, i, alone)));
  return IS_LOG ? take(run->grad, i, alone)
                : mul_or_zero(take(run->x, i, alone), take(run->grad, i, alone));
}

OM_MATH T factor_for(T total) {
  return BACKWARD ? total : IS_LOG ? OM_GENERIC(log, total)(total * (T)0x1p-64) : 1 / total;
}

OM_MATH vector result(const void *context, int64_t i, bool alone) {
  const operands *run = context;
  const vector factor = run->by_columns ? take(run->factors, i, alone) : run->factor;
  if (KEEPS_TERMS) return take(run->kept, i, alone) * factor;
  if (!BACKWARD) return shifted(run, i, alone) - factor;
  const vector y = take(run->x, i, alone), g = take(run->grad, i, alone);
  return IS_LOG ? multiply_add(unless_zero(raised(reduce(y)) * (T)-0x1p-64, factor), factor, g)
                : mul_or_zero(y, g - factor);
}

OM_MATH T top_of_row(const T *x, int64_t n) {
  vector a = load(x + n - LANES);
  int64_t i = 0;
  if (n > 4 * LANES) {
    vector b = a, c = a, d = a;
    for (; i + 4 * LANES <= n; i += 4 * LANES) {
      a = larger(a, load(x + i)), b = larger(b, load(x + i + LANES));
      c = larger(c, load(x + i + 2 * LANES)), d = larger(d, load(x + i + 3 * LANES));
    }
    a = larger(larger(a, b), larger(c, d));
  }
  for (; i + LANES < n; i += LANES) a = larger(a, load(x + i));
  return largest_lane(a);
}

OM_MATH vector kept_term(const operands *row, T *out, int64_t i) {
  const vector value = term(row, i, false);
  if (KEEPS_TERMS) store(out + i, value);
  return value;
}

// Four vectors, a stage at a time: one exponential alone is too long a chain to keep a core busy.
OM_MATH vector four_terms(const operands *run, T *out, int64_t i, vector terms[4]) {
  reduced parts[4];
#pragma GCC unroll 4
  for (int k = 0; k < 4; k++)
    if (!BACKWARD) parts[k] = reduce(shifted(run, i + k * LANES, false));
#pragma GCC unroll 4
  for (int k = 0; k < 4; k++) {
    terms[k] = BACKWARD ? term(run, i + k * LANES, false) : raised(parts[k]);
    if (KEEPS_TERMS) store(out + i + k * LANES, terms[k]);
  }
  return (terms[0] + terms[1]) + (terms[2] + terms[3]);
}

// Memory would idle during this pass, so it fetches what the next ones need: `ahead` is in bytes.
OM_MATH T total_of_row(const operands *row, T *out, int64_t n, int64_t ahead) {
  const int64_t whole = (n - 1) & -LANES;
  vector lanes = only_last(kept_term(row, out, n - LANES), n - whole), terms[4];
  if (BACKWARD && whole == LANES) return sum_of_lanes(lanes + kept_term(row, out, 0));
  double total = 0;
  for (int64_t i = 0;; lanes = splat(0)) {
    const int64_t end = om_least(whole, i + 4 * OM_FOLD_DEPTH * LANES);
    for (; i + 4 * LANES <= end; i += 4 * LANES) {
      if (!BACKWARD) om_prefetch((uintptr_t)(row->x + i) + ahead, sizeof terms);
      om_prefetch((uintptr_t)(out + i) + (KEEPS_TERMS ? ahead : 0), sizeof terms);
      lanes += four_terms(row, out, i, terms);
    }
    OM_WHOLE_VECTORS for (; i < end; i += LANES) lanes += kept_term(row, out, i);
    total += sum_of_lanes(lanes);
    if (i == whole) return total;
  }
}

OM_MATH vector shifted_value(const void *run, int64_t i, bool alone) {
  return shifted(run, i, alone);
}

// The terms of short rows are made as one run, which wastes no lanes and has no stops.
static inline void total_short_rows(const T *x, const T *tops, int64_t rows, int64_t n,
                                    T *restrict terms, T *restrict totals) {
  const int64_t size = rows * n, whole = (n - 1) & -LANES;
  memset(terms + ((size - 1) & -(4 * LANES)), 0, 4 * sizeof(vector));
  for (int64_t r = 0; r < rows; r++)
    map_run(terms + r * n, n, shifted_value, &(operands){x + r * n, .top = splat(tops[r])});
  for (int64_t i = 0; i < size; i += 4 * LANES) {
    vector four[4];
    four_terms(&(operands){terms, .top = splat(0)}, terms, i, four);
    for (int k = 0; k < 4 && !KEEPS_TERMS; k++) store(terms + i + k * LANES, four[k]);
  }
  for (int64_t r = 0; r < rows; r++, terms += n) {
    vector lanes = only_last(load(terms + n - LANES), n - whole);
    for (int64_t i = 0; i < whole; i += LANES) lanes += load(terms + i);
    totals[r] = sum_of_lanes(lanes);
  }
}

// Each pass covers several rows, so that the steps of one overlap those of the next.
static inline void by_rows(om_call *call, void *context, int64_t task) {
  const lines *job = context;
  const int64_t n = job->n, end = om_share(job->outer, job->tasks, task + 1);
  const bool is_short = !BACKWARD && n < SHORT_ROW;
  _Alignas(64) T buffers[3][BLOCK];
  T tops[TILE_ROWS] = {0}, factors[TILE_ROWS];
  for (int64_t first = om_share(job->outer, job->tasks, task); first < end; first += job->group) {
    const int64_t rows = om_least(job->group, end - first), at = first * n;
    const T *x = fetch(call, &job->input, at, rows * n, buffers[0]);
    const T *grad = BACKWARD ? fetch(call, &job->grad, at, rows * n, buffers[1]) : x;
    T *out = room(&job->out, at, buffers[2]);
    for (int64_t r = 0; r < rows && !BACKWARD; r++) tops[r] = top_of_row(x + r * n, n);
    const T *kept = is_short ? buffers[1] : out;
    if (is_short) total_short_rows(x, tops, rows, n, buffers[1], factors);
    for (int64_t r = 0; r < rows && !is_short; r++)
      factors[r] = total_of_row(&(operands){x + r * n, grad + r * n, .top = splat(tops[r])},
                                out + r * n, n, rows * n * sizeof(T));
    for (int64_t r = 0; r < rows; r++) factors[r] = factor_for(factors[r]);
    for (int64_t r = 0; r < rows; r++)
      map_run(out + r * n, n, result,
              &(operands){x + r * n, grad + r * n, kept + r * n, .top = splat(tops[r]),
                          .factor = splat(factors[r])});
    deliver(call, &job->out, at, rows * n, out);
  }
}

// `width` neighbouring lines, whose rows are taken `joined` at a time. Threads each take a slab.
typedef struct {
  const lines *job;
  int64_t origin, pitch, width, joined, slabs;
  int pass;
  double *found; // the tops or the totals, for each slab and column
  _Alignas(64) T tops[STRIP], factors[STRIP];
} strip;

// The last vector overlaps the one before it, and adds only its new lanes.
OM_MATH void add_terms(T *sums, const operands *row, T *out, int64_t n) {
  if (n < LANES) {
    OM_WHOLE_VECTORS for (int64_t i = 0; i < n; i++) {
      const T value = term(row, i, true)[0];
      if (KEEPS_TERMS) out[i] = value;
      sums[i] += value;
    }
    return;
  }
  const int64_t whole = (n - 1) & -LANES;
  int64_t i = 0;
  for (vector terms[4]; i + 4 * LANES <= n; i += 4 * LANES) {
    four_terms(row, out, i, terms);
    for (int k = 0; k < 4; k++) store(sums + i + k * LANES, load(sums + i + k * LANES) + terms[k]);
  }
  if (i == n) return;
  OM_WHOLE_VECTORS for (; i < whole; i += LANES)
      store(sums + i, load(sums + i) + kept_term(row, out, i));
  const vector last = only_last(kept_term(row, out, n - LANES), n - whole);
  store(sums + n - LANES, load(sums + n - LANES) + last);
}

OM_MATH vector higher(const void *context, int64_t i, bool alone) {
  const operands *run = context;
  return larger(take(run->tops, i, alone), take(run->x, i, alone));
}

static inline void gather_found(const strip *self, T *lanes, double *found) {
  const int64_t width = self->width;
  if (self->pass == ADD_TERMS) {
    add_along(lanes, width, self->joined);
    for (int64_t i = 0; i < width; i++) found[i] += lanes[i];
    return (void)memset(lanes, 0, width * self->joined * sizeof(T));
  }
  for (int64_t half = width * self->joined / 2; half >= width; half /= 2)
    OM_LANES for (int64_t i = 0; i < half; i++) lanes[i] =
        lanes[i] > lanes[half + i] ? lanes[i] : lanes[half + i];
  for (int64_t i = 0; i < width; i++) found[i] = lanes[i];
}

static inline void pass_over_slab(om_call *call, void *context, int64_t slab) {
  const strip *self = context;
  const lines *job = self->job;
  const int pass = self->pass;
  const int64_t width = self->width, joined = self->joined;
  const int64_t rows = ((job->n - 1) >> __builtin_ctzll(joined)) + 1;
  const int64_t begin = om_share(rows, self->slabs, slab),
                end = om_share(rows, self->slabs, slab + 1);
  double *const found = self->found + slab * width;
  _Alignas(64) T lanes[STRIP], buffers[3][STRIP];
  // Terms cannot wait in a result that has to be converted, so they are found again.
  const bool needs_terms = pass == ADD_TERMS || (KEEPS_TERMS && !job->out.direct);
  if (pass != FINISH || needs_terms) {
    for (int64_t i = 0; i < width * joined; i++) lanes[i] = pass == FIND_TOP ? -INFINITY : 0;
    memset(found, 0, width * sizeof *found);
  }
  for (int64_t row = begin; row < end; row++) {
    const int64_t at = self->origin + row * joined * self->pitch;
    const int64_t n = om_least(joined, job->n - row * joined) * width;
    T *out = room(&job->out, at, buffers[2]);
    operands run = {.kept = out, .tops = self->tops, .factors = self->factors, .by_columns = true};
    run.x = fetch(call, &job->input, at, n, buffers[0]);
    run.grad = BACKWARD ? fetch(call, &job->grad, at, n, buffers[1]) : NULL;
    if (!BACKWARD && pass == FIND_TOP) {
      map_run(lanes, n, higher, &(operands){run.x, .tops = lanes});
      continue;
    }
    if (needs_terms) add_terms(lanes, &run, out, n);
    if (pass == FINISH) {
      map_run(out, n, result, &run);
      deliver(call, &job->out, at, n, out);
    } else if ((row - begin + 1) % OM_FOLD_DEPTH == 0 && row + 1 < end) {
      gather_found(self, lanes, found);
    }
  }
  if (pass != FINISH) gather_found(self, lanes, found);
}

static inline void run_strip(om_call *call, strip *self) {
  const int64_t width = self->width, slabs = self->slabs;
  double *const found = self->found;
  self->joined = width == self->pitch ? rows_to_join(width, self->job->n / slabs, STRIP) : 1;
  if (!BACKWARD) {
    self->pass = FIND_TOP, run_tasks(call, slabs, pass_over_slab, self);
    for (const double *part = found + width; part < found + slabs * width; part += width)
      OM_LANES for (int64_t i = 0; i < width; i++) found[i] =
          found[i] > part[i] ? found[i] : part[i];
    for (int64_t i = 0; i < width; i++) self->tops[i] = found[i];
    repeat_along(self->tops, width, self->joined);
  }
  self->pass = ADD_TERMS, run_tasks(call, slabs, pass_over_slab, self);
  for (const double *part = found + width; part < found + slabs * width; part += width)
    OM_LANES for (int64_t i = 0; i < width; i++) found[i] += part[i];
  OM_LANES for (int64_t i = 0; i < width; i++) self->factors[i] = factor_for(found[i]);
  repeat_along(self->factors, width, self->joined);
  self->pass = FINISH, run_tasks(call, slabs, pass_over_slab, self);
}

static inline void by_columns(om_call *call, void *context, int64_t task) {
  const lines *job = context;
  const int64_t across = om_pieces(job->inner, job->group), strips = job->outer * across;
  double nearby[STRIP];
  strip self;
  self.job = job, self.pitch = job->inner, self.slabs = job->slabs;
  self.found = small_or_scratch(nearby, job->slabs * job->group);
  const int64_t end = om_share(strips, job->tasks, task + 1);
  for (int64_t index = om_share(strips, job->tasks, task); index < end; index++) {
    const int64_t column = index % across * job->group;
    self.origin = index / across * job->n * job->inner + column;
    self.width = om_least(job->group, job->inner - column);
    run_strip(call, &self);
  }
}

// Copies (a, b, inner) to (b, a, inner).
static inline void exchange_axes(T *restrict to, const T *restrict from, int64_t a, int64_t b,
                                 int64_t inner) {
  const bool along_a = a > b;
  const int64_t across = along_a ? b : a, along = along_a ? a : b;
  const int64_t to_step = along_a ? inner : a * inner, from_step = along_a ? b * inner : inner;
  for (int64_t j = 0; j < across; j++)
    for (int64_t k = 0; k < inner; k++) {
      T *target = to + j * (along_a ? a * inner : inner) + k;
      const T *source = from + j * (along_a ? inner : b * inner) + k;
#pragma GCC unroll 4
      for (int64_t i = 0; i < along; i++) target[i * to_step] = source[i * from_step];
    }
}

static inline void by_gathering(om_call *call, void *context, int64_t task) {
  const lines *job = context;
  const int64_t n = job->n, inner = job->inner, end = om_share(job->outer, job->tasks, task + 1);
  T buffer[GATHERED], x[GATHERED], grad[BACKWARD ? GATHERED : 1], out[GATHERED];
  double found[STRIP];
  lines gathered;
  gathered.input.direct = x, gathered.grad.direct = grad, gathered.out.direct = out, gathered.n = n;
  strip self;
  self.job = &gathered, self.origin = 0, self.slabs = 1, self.found = found;
  for (int64_t first = om_share(job->outer, job->tasks, task); first < end; first += job->group) {
    const int64_t items = om_least(job->group, end - first);
    const int64_t at = first * n * inner, size = items * n * inner;
    exchange_axes(x, fetch(call, &job->input, at, size, buffer), items, n, inner);
    if (BACKWARD) exchange_axes(grad, fetch(call, &job->grad, at, size, buffer), items, n, inner);
    self.pitch = self.width = items * inner;
    run_strip(call, &self);
    exchange_axes(room(&job->out, at, buffer), out, n, items, inner);
    deliver(call, &job->out, at, size, buffer);
  }
}

static inline void run_columns(om_call *call, lines *job, double cycles) {
  const int64_t across = om_pieces(job->inner, STRIP);
  job->group = om_least(job->inner, om_round_up(om_pieces(job->inner, across), 16));
  const int64_t strips = job->outer * om_pieces(job->inner, job->group);
  // Threads that shared a narrow strip by columns would fight over its cache lines.
  const int64_t slabs = om_task_count(call, om_pieces(job->n, 32), cycles / strips / 2);
  const bool splits_lines = strips < 8 && slabs > strips;
  job->slabs = splits_lines ? om_round_up(om_pieces(slabs, 2), 2) : 1;
  job->tasks = splits_lines ? 1 : om_task_count(call, strips, cycles);
  run_tasks(call, job->tasks, by_columns, job);
}

static inline void softmax(om_call *call, const om_tensor *input, const om_tensor *grad, int axis,
                           const om_tensor *out) {
  lines job;
  arrangement axes;
  arrange(&axes, input, axis, 0);
  open_stream(&job.input, input, axes.order);
  if (BACKWARD) open_stream(&job.grad, grad, axes.order);
  open_stream(&job.out, out, axes.order);
  const int64_t n = job.n = input->ndim ? input->shape[axis] : 1;
  const int64_t outer = job.outer = axes.outer, inner = job.inner = axes.inner;
  const double each = (BACKWARD && !IS_LOG ? 0.15 : 0.3) * sizeof(T);
  const double cycles = outer * (n * inner * each + 20);
  const bool is_direct = job.input.direct && job.out.direct && (!BACKWARD || job.grad.direct);
  if (inner == 1 && n >= LANES && (n <= BLOCK || (is_direct && (outer >= 4 || n <= 8 * BLOCK)))) {
    job.group = n * TILE_ROWS <= BLOCK ? TILE_ROWS : om_most(1, BLOCK / n);
    job.tasks = om_task_count(call, outer, cycles);
    if (n <= BLOCK) bypass_cache_if_large(&job.out);
    run_tasks(call, job.tasks, by_rows, &job);
  } else if (outer > 1 && inner < 32 && n * inner <= BLOCK / 4) {
    job.group = om_least(GATHERED / n, STRIP) / inner;
    job.tasks = om_task_count(call, om_pieces(outer, job.group), 2 * cycles);
    run_tasks(call, job.tasks, by_gathering, &job);
  } else {
    run_columns(call, &job, cycles);
  }
}
