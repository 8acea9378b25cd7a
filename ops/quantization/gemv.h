// result = beta addend + alpha input weights, for so few rows of input that reading the weights
// takes all the time. Each vector of weights is widened in a register as it is loaded.
//
// A core reads memory fastest as a few long streams, so the weights are cut into STREAMS parts and
// a tile takes a row from each. A task continues the streams of the one before it.
//
// A sum is a chain of at most 400 fused multiply-adds in T, and such chains are added in A or
// pairwise.
#pragma once

#include "weights.h"

enum {
  STREAMS = 4,
  STEP = 32,         // weights of each stream in a round of the inner loop; they share a scale
  LEAD_BYTES = 2048, // how far ahead each stream is fetched
  TALLEST = VECTOR_BYTES == 64 ? 4 : 2,
  MOST_DOT_ROWS = 12,
  MOST_AXPY_ROWS = 4,
  COLUMN_RUN = 4096,
  LONGEST_CHAIN = 256,
};

OM_MATH void finish_sum(const weight_product *job, int64_t i, int64_t j, A sum) {
  sum *= job->alpha;
  if (job->addend) sum += (A)job->beta * job->addend[i * job->addend_pitch + j];
  job->result[i * job->weights.outputs + j] = sum;
}

// One step of one row. Its terms are summed first, so that they share a multiplication by the scale
// and the running sum waits for one addition.
OM_MATH vector step_of_one_row(const om_dtype type, const char *from, const T *input, T scale,
                               vector sum) {
  vector terms = load(input) * load_weights(type, from);
  UNROLLED for (int l = LANES; l < STEP; l += LANES) terms =
      multiply_add(load(input + l), load_weights(type, from + l * weight_bytes(type)), terms);
  return type == OM_INT8 ? multiply_add(terms, splat(scale), sum) : sum + terms;
}

// The sums of `rows` rows from i with the weights of `outputs`, over whole steps of the depth.
OM_MATH void dot_steps(const om_dtype type, const int rows, const weight_product *job, int64_t i,
                       const int64_t outputs[STREAMS], int64_t k, int64_t end,
                       A totals[][STREAMS]) {
  const weight_matrix *w = &job->weights;
  const int size = weight_bytes(type);
  const T *input[TALLEST];
  const char *from[STREAMS];
  vector sums[TALLEST][STREAMS];
  UNROLLED for (int r = 0; r < rows; r++) {
    input[r] = job->input + om_least(i + r, job->rows - 1) * w->depth;
    UNROLLED for (int s = 0; s < STREAMS; s++) sums[r][s] = splat(0);
  }
  UNROLLED for (int s = 0; s < STREAMS; s++) from[s] = w->data + outputs[s] * w->pitch;
  const float *scales[STREAMS];
  int64_t g = type == OM_INT8 && k ? k / w->group : 0, next = (g + 1) * w->group;
  UNROLLED for (int s = 0; s < STREAMS; s++) scales[s] =
      type == OM_INT8 ? w->scales + outputs[s] * w->groups : NULL;
  for (; k < end; k += STEP) {
    if (type == OM_INT8 && k == next) g++, next += w->group;
    UNROLLED for (int s = 0; s < STREAMS; s++) {
      const char *at = from[s] + k * size;
      const T scale = type == OM_INT8 ? scales[s][g] : 1;
      UNROLLED for (int line = 0; line < STEP * size; line += 64)
          __builtin_prefetch((const void *)((uintptr_t)at + LEAD_BYTES + line));
      if (rows == 1) sums[0][s] = step_of_one_row(type, at, input[0] + k, scale, sums[0][s]);
    }
    if (rows == 1) continue;
    OM_WHOLE_VECTORS for (int64_t l = k; l < k + STEP; l += LANES)
        UNROLLED for (int s = 0; s < STREAMS; s++) {
      vector weights = load_weights(type, from[s] + l * size);
      if (type == OM_INT8) weights *= scales[s][g];
      UNROLLED for (int r = 0; r < rows; r++) sums[r][s] =
          multiply_add(load(input[r] + l), weights, sums[r][s]);
    }
  }
  UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int s = 0; s < STREAMS; s += QUAD) {
    const quad folded = fold_vectors(sums[r] + s);
    UNROLLED for (int q = 0; q < QUAD; q++) totals[r][s + q] += folded[q];
  }
}

// What is left of a row after its whole steps, which lies in one group.
OUT_OF_LINE A dot_rest(const weight_matrix *w, const T *input, int64_t j) {
  A sum = 0;
  OM_WHOLE_VECTORS for (int64_t k = w->depth - w->depth % STEP; k < w->depth; k++) sum +=
      (A)input[k] * load_weight(w->type, w->data + j * w->pitch + k * w->step);
  return w->scales ? sum * w->scales[(j + 1) * w->groups - 1] : sum;
}

OM_MATH void dot_task(const om_dtype type, const int rows, const weight_product *job,
                      int64_t task) {
  const weight_matrix *w = &job->weights;
  const int64_t length = om_pieces(w->outputs, STREAMS), whole = w->depth - w->depth % STEP;
  const int64_t chain = LONGEST_CHAIN * (rows == 1 ? STEP : LANES);
  const int64_t end = om_share(length, job->tasks, task + 1);
  for (int64_t j = om_share(length, job->tasks, task); j < end; j++) {
    int64_t outputs[STREAMS];
    UNROLLED for (int s = 0; s < STREAMS; s++) outputs[s] =
        om_least(j + s * length, w->outputs - 1);
    for (int64_t i = 0; i < (rows == 1 ? 1 : job->rows); i += rows) {
      A totals[TALLEST][STREAMS] = {0};
      for (int64_t k = 0; k < whole; k += chain)
        dot_steps(type, rows, job, i, outputs, k, om_least(whole, k + chain), totals);
      const int height = om_least(rows, job->rows - i);
      OM_WHOLE_VECTORS for (int r = 0; r < height; r++)
          OM_WHOLE_VECTORS for (int s = 0; s < STREAMS; s++) {
        const int64_t at = j + s * length;
        if (at >= w->outputs) break;
        const A rest = whole < w->depth ? dot_rest(w, job->input + (i + r) * w->depth, at) : 0;
        finish_sum(job, i + r, at, totals[r][s] + rest);
      }
    }
  }
}

// Where a weight's neighbour belongs to the next output: adds a part of the depth, times its
// inputs, to a run of that part's result.
OM_MATH void axpy_task(const om_dtype type, const weight_product *job, int64_t task) {
  const weight_matrix *w = &job->weights;
  const int size = weight_bytes(type);
  const int64_t runs = job->tasks / job->depth_parts, part = task / runs;
  const int64_t first = om_share(w->outputs, runs, task % runs);
  const int64_t width = om_share(w->outputs, runs, task % runs + 1) - first;
  const int64_t length = om_pieces(w->depth, STREAMS),
                end = om_share(length, job->depth_parts, part + 1);
  const int64_t lead = runs == 1 ? LEAD_BYTES : w->step;
  T *const sums = job->partial + part * job->rows * w->outputs + first;
  for (int64_t i = 0; i < job->rows; i++) memset(sums + i * w->outputs, 0, width * sizeof(T));
  for (int64_t k = om_share(length, job->depth_parts, part); k < end; k++)
    for (int64_t i = 0; i < job->rows; i++) {
      const T *input = job->input + i * w->depth + k;
      const char *from = w->data + k * w->step + first * size;
      const int64_t gap = length * w->step;
      T *const to = sums + i * w->outputs;
      int64_t j = 0;
      if (k + (STREAMS - 1) * length < w->depth) {
        vector factors[STREAMS];
        UNROLLED for (int s = 0; s < STREAMS; s++) factors[s] = splat(input[s * length]);
        for (; j + STEP <= width; j += STEP) {
          UNROLLED for (int s = 0; s < STREAMS; s++)
              UNROLLED for (int line = 0; line < STEP * size; line += 64) __builtin_prefetch(
                  (const void *)((uintptr_t)from + s * gap + j * size + lead + line));
          UNROLLED for (int l = 0; l < STEP; l += LANES) {
            const char *at = from + (j + l) * size;
            vector terms = factors[0] * load_weights(type, at);
            UNROLLED for (int s = 1; s < STREAMS; s++) terms =
                multiply_add(factors[s], load_weights(type, at + s * gap), terms);
            store(to + j + l, load(to + j + l) + terms);
          }
        }
      }
      for (; j < width; j++) {
        T terms = 0;
        OM_WHOLE_VECTORS for (int s = 0; k + s * length < w->depth; s++) terms +=
            input[s * length] * load_weight(type, from + s * gap + j * size);
        to[j] += terms;
      }
    }
}

#define DOT_TASK(name, type, rows)                                                                 \
  static void name(om_call *call, void *job, int64_t task) {                                       \
    (void)call, dot_task(type, rows, job, task);                                                   \
  }
#define AXPY_TASK(name, type)                                                                      \
  static void name(om_call *call, void *job, int64_t task) {                                       \
    (void)call, axpy_task(type, job, task);                                                        \
  }
DOT_TASK(dot_float32, OM_FLOAT32, 1)
DOT_TASK(dot_float16, OM_FLOAT16, 1)
DOT_TASK(dot_bfloat16, OM_BFLOAT16, 1)
DOT_TASK(dot_int8, OM_INT8, 1)
DOT_TASK(dot_rows_float16, OM_FLOAT16, TALLEST)
DOT_TASK(dot_rows_bfloat16, OM_BFLOAT16, TALLEST)
DOT_TASK(dot_rows_int8, OM_INT8, TALLEST)
AXPY_TASK(axpy_float32, OM_FLOAT32)
AXPY_TASK(axpy_float16, OM_FLOAT16)
AXPY_TASK(axpy_bfloat16, OM_BFLOAT16)
#undef DOT_TASK
#undef AXPY_TASK

// The loop for a product, or NULL if it has too many rows or its weights are not streams.
OM_MATH om_task *choose_gemv(const bool is_int8, const weight_matrix *w, int64_t rows) {
  const bool is_one = rows == 1, is_float16 = w->type == OM_FLOAT16;
  const bool along_depth = w->step == weight_bytes(w->type) && w->depth >= STEP;
  if (rows > (along_depth ? MOST_DOT_ROWS : MOST_AXPY_ROWS)) return NULL;
  if (is_int8)
    return !along_depth || (w->groups > 1 && w->group % STEP) ? NULL
           : is_one                                           ? dot_int8
                                                              : dot_rows_int8;
  if (along_depth && w->type == OM_FLOAT32) return is_one ? dot_float32 : NULL;
  if (along_depth && is_one) return is_float16 ? dot_float16 : dot_bfloat16;
  if (along_depth) return is_float16 ? dot_rows_float16 : dot_rows_bfloat16;
  if (w->pitch != weight_bytes(w->type) || w->outputs < 2 * STEP) return NULL;
  return w->type == OM_FLOAT32 ? axpy_float32 : is_float16 ? axpy_float16 : axpy_bfloat16;
}

static inline void run_gemv(om_call *call, weight_product *job, om_task *loop) {
  const weight_matrix *w = &job->weights;
  const int64_t size = weight_bytes(w->type), count = job->rows * w->outputs;
  const double cycles = (double)w->outputs * w->depth * (size + job->rows) / 8;
  const int64_t wanted = om_task_count(call, INT64_MAX, cycles);
  if (w->step == size && w->depth >= STEP) {
    job->tasks = om_least(wanted, om_pieces(w->outputs, STREAMS));
    return om_parallel(call, job->tasks, loop, job);
  }
  // A part of the depth costs a result of its own, but is one run of memory.
  const int64_t parts = om_least(om_least(wanted, 8), om_pieces(w->depth, 64));
  job->depth_parts = om_most(parts, om_pieces(w->depth, STREAMS * LONGEST_CHAIN));
  job->depth_parts += job->depth_parts > 1 && job->depth_parts % 2;
  job->tasks = job->depth_parts * om_pieces(w->outputs, COLUMN_RUN);
  job->partial = scratch(T, job->depth_parts * count);
  om_parallel(call, job->tasks, loop, job);
  if (om_has_failed(call)) return;
  for (int64_t left = job->depth_parts; left > 1; left = (left + 1) / 2) {
    const T *from = job->partial + (left + 1) / 2 * count;
    OM_LANES for (int64_t at = 0; at < left / 2 * count; at++) job->partial[at] += from[at];
  }
  for (int64_t i = 0; i < job->rows; i++)
    OM_LANES for (int64_t j = 0; j < w->outputs; j++)
        finish_sum(job, i, j, job->partial[i * w->outputs + j]);
}
