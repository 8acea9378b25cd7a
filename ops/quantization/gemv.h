// result = beta addend + alpha input weights, for so few rows of input that reading the weights
// takes all the time. Each vector of weights is widened in a register as it is loaded.
//
// A core reads memory fastest as a few long streams, so the weights are cut into STREAMS parts and
// a tile takes a row from each. A task continues the streams of the one before it.
//
// A sum is made of chains of at most 400 fused multiply-adds. At most 256 of those are added in
// order, or any number pairwise.
#pragma once

#include "weights.h"

enum {
  STREAMS = 4,
  STEP = 32, // weights of each stream in a round of the inner loop; they share a scale
  TALLEST = VECTOR_BYTES == 64 ? 4 : 2,
  MOST_DOT_ROWS = 12,
  MOST_AXPY_ROWS = 4,
  COLUMN_RUN = 32768,
  LONGEST_CHAIN = 256,
  DEEPEST_GEMV = 1 << 18,
};

// Turns a run of a row's sums into results, perhaps in place.
OUT_OF_LINE void finish_sums(const weight_product *job, const T *sums, int64_t i, int64_t j,
                             int64_t n) {
  T *const to = job->result + i * job->weights.outputs + j;
  const T alpha = job->alpha, beta = job->beta;
  const T *const addend = job->addend ? job->addend + i * job->addend_pitch + j : NULL;
  int64_t c = 0;
  OM_WHOLE_VECTORS for (; c + QUAD <= n; c += QUAD) {
    const quad product = alpha * *(const quad *)(sums + c);
    *(quad *)(to + c) = addend ? product + beta * *(const quad *)(addend + c) : product;
  }
  OM_WHOLE_VECTORS for (; c < n; c++) to[c] =
      addend ? alpha * sums[c] + beta * addend[c] : alpha * sums[c];
}

// Where a tile is in its streams, and in the rows of input.
typedef struct {
  const char *weights[STREAMS];
  const float *scales[STREAMS];
  const T *input[TALLEST];
} dot_operands;

// Fetches what lies as far beyond `count` weights as memory's latency needs.
OM_MATH void fetch_ahead(const om_dtype type, const char *at, const int count) {
  const uintptr_t ahead = (uintptr_t)at + (type == OM_INT8 ? 3072 : 2048);
  UNROLLED for (int line = 0; line < count * weight_bytes(type); line += 64)
      __builtin_prefetch((const void *)(ahead + line));
}

// Adds `count` weights of each stream from depth k, which are in group g. A lone row's terms are
// summed first, so that they share a multiplication by the scale and the sum waits for one
// addition.
OM_MATH void dot_step(const om_dtype type, const int rows, const int count, const dot_operands *at,
                      int64_t k, int64_t g, vector sums[TALLEST][STREAMS]) {
  const int size = weight_bytes(type);
  UNROLLED for (int s = 0; s < STREAMS; s++) {
    const char *from = at->weights[s] + k * size;
    fetch_ahead(type, from, count);
    if (rows > 1) continue;
    vector terms = load(at->input[0] + k) * load_weights(type, from);
    UNROLLED for (int l = LANES; l < count; l += LANES) terms =
        multiply_add(load(at->input[0] + k + l), load_weights(type, from + l * size), terms);
    sums[0][s] = type == OM_INT8 ? multiply_add(terms, splat(at->scales[s][g]), sums[0][s])
                                 : sums[0][s] + terms;
  }
  if (rows == 1) return;
  OM_WHOLE_VECTORS for (int64_t l = k; l < k + count; l += LANES)
      UNROLLED for (int s = 0; s < STREAMS; s++) {
    vector weights = load_weights(type, at->weights[s] + l * size);
    if (type == OM_INT8) weights *= at->scales[s][g];
    UNROLLED for (int r = 0; r < rows; r++) sums[r][s] =
        multiply_add(load(at->input[r] + l), weights, sums[r][s]);
  }
}

// The sums over the depth's whole steps, with a lane for each stream.
OM_MATH void sum_streams(const om_dtype type, const int rows, const dot_operands *at, int64_t depth,
                         int64_t group, quad totals[TALLEST]) {
  UNROLLED for (int r = 0; r < rows; r++) totals[r] = (quad){0};
  for (int64_t k = 0, g = 0, next = group; k < depth;) {
    vector sums[TALLEST][STREAMS];
    UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int s = 0; s < STREAMS; s++) sums[r][s] =
        splat(0);
    const int64_t end = om_least(depth, k + LONGEST_CHAIN * (rows == 1 ? STEP : LANES));
    if (type == OM_INT8 && rows == 1 && group % (2 * STEP) == 0) // a cache line at a time
      for (; k + 2 * STEP <= end; k += 2 * STEP) {
        if (k == next) g++, next += group;
        dot_step(type, rows, 2 * STEP, at, k, g, sums);
      }
    for (; k < end; k += STEP) {
      if (type == OM_INT8 && k == next) g++, next += group;
      dot_step(type, rows, STEP, at, k, g, sums);
    }
    UNROLLED for (int r = 0; r < rows; r++) totals[r] += fold_vectors(sums[r]);
  }
}

// Adds what is left of the depth after its whole steps, which lies in one group.
OUT_OF_LINE void add_last_terms(const weight_matrix *w, T *sums, const T *input, int64_t j,
                                int64_t n) {
  for (const int64_t end = j + n; j < end; j++) {
    T sum = 0;
    OM_WHOLE_VECTORS for (int64_t k = w->depth - w->depth % STEP; k < w->depth; k++) sum +=
        input[k] * load_weight(w->type, w->data + j * w->pitch + k * w->step);
    *sums++ += w->scales ? sum * w->scales[(j + 1) * w->groups - 1] : sum;
  }
}

OUT_OF_LINE void finish_streams(const weight_product *job, int64_t first, int64_t end,
                                int64_t length) {
  const weight_matrix *w = &job->weights;
  for (int64_t i = 0; i < job->rows; i++)
    for (int64_t j = first; j < w->outputs; j += length) {
      const int64_t n = om_least(end - first, w->outputs - j);
      T *const sums = job->result + i * w->outputs + j;
      if (w->depth % STEP) add_last_terms(w, sums, job->input + i * w->depth, j, n);
      finish_sums(job, sums, i, j, n);
    }
}

// A stream that has run out repeats the first, whose results belong to the same task.
OM_MATH void dot_task(const om_dtype type, const int rows, const weight_product *job,
                      int64_t task) {
  const weight_matrix w = job->weights;
  const int64_t length = om_pieces(w.outputs, STREAMS), whole = w.depth - w.depth % STEP;
  const int64_t first = om_share(length, job->tasks, task),
                end = om_share(length, job->tasks, task + 1);
  const int64_t height = rows == 1 ? 1 : job->rows,
                group = w.groups > 1 ? w.group : om_round_up(w.depth, 2 * STEP);
  for (int64_t j = first; j < end; j++) {
    int64_t outputs[STREAMS];
    dot_operands at;
    UNROLLED for (int s = 0; s < STREAMS; s++) {
      outputs[s] = j + s * length < w.outputs ? j + s * length : j;
      at.weights[s] = w.data + outputs[s] * w.pitch;
      at.scales[s] = type == OM_INT8 ? w.scales + outputs[s] * w.groups : NULL;
    }
    for (int64_t i = 0; i < height; i += rows) {
      quad totals[TALLEST];
      UNROLLED for (int r = 0; r < rows; r++) at.input[r] =
          job->input + om_least(i + r, height - 1) * w.depth;
      sum_streams(type, rows, &at, whole, group, totals);
      UNROLLED for (int r = 0; r < rows; r++) UNROLLED for (int s = 0; s < STREAMS; s++)
          job->result[om_least(i + r, height - 1) * w.outputs + outputs[s]] = totals[r][s];
    }
  }
  finish_streams(job, first, end, length);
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
              fetch_ahead(type, from + s * gap + j * size, STEP);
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
  if (rows > (along_depth ? MOST_DOT_ROWS : MOST_AXPY_ROWS) || w->depth > DEEPEST_GEMV) return NULL;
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
  // Few tasks, as each costs a wait for memory, and a number that threads can share evenly.
  const int64_t most = om_task_count(call, 256, cycles);
  const int64_t wanted = 1 << (63 - __builtin_clzll(most < 8 ? most : most / 2));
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
    finish_sums(job, job->partial + i * w->outputs, i, 0, w->outputs);
}
