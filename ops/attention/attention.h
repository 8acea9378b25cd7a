// Attention in blocks of queries and keys, with a running maximum and sum for each query, so that
// memory does not grow with the product of the two lengths.
//
// Scores are held with queries along the lanes. The softmax then needs no sum across lanes, and
// keys and values are read where they lie. Running sums widen to A, so the error does not grow with
// length.
#pragma once

#include "../products/gemm_tiles.h"
#include "opmill/math/exp.h"
#include "opmill/math/log.h"

enum { QUERY_BLOCK = 4 * PANEL, KEY_BLOCK = 128, KEYS_BEFORE_WIDENING = 2048, FEW_QUERIES = 3 };
// STATISTICS has the log of each query's sum of exponentials, and a factor that undoes its
// rounding. The factor is far from 1 only if the scores are huge, as under a mask of the lowest
// finite number.
enum {
  QUERY,
  KEY,
  VALUE,
  MASK,
  OUTPUT,
  STATISTICS,
  GRAD,
  GRAD_STATISTICS,
  GRAD_QUERY,
  GRAD_KEY,
  GRAD_VALUE,
  GRAD_MASK,
  ARRAYS
};

typedef struct {
  array arrays[ARRAYS];
  int64_t queries, keys, features, values, items, units, tasks;
  T scale;
  bool causal, is_single;
  double dropout;
  int64_t seed;
} attention;

// One item of an array. Its tables hold the offsets of a block of rows, and of every column.
typedef struct {
  T *data;
  int64_t pitch, step, rows[KEY_BLOCK], *columns;
} matrix;

static inline void open_matrices(om_call *call, const attention *job, matrix *m, int count) {
  const int64_t widest = om_most(KEY_BLOCK, om_most(job->features, job->values));
  int64_t *tables = scratch(int64_t, count *widest);
  for (int k = 0; k < count; k++) {
    const array *from = &job->arrays[k];
    m[k].pitch = stride_back(from, 2), m[k].step = stride_back(from, 1);
    m[k].columns = tables + k * widest;
    if (!from->data) continue;
    const int64_t longest = om_most(job->queries, job->keys);
    fill_steps(m[k].rows, om_least(KEY_BLOCK, longest), m[k].pitch);
    fill_steps(m[k].columns, k == MASK || k == GRAD_MASK ? KEY_BLOCK : from->shape[from->ndim - 1],
               m[k].step);
  }
}

static inline void seek_item(const attention *job, matrix *m, int count, int64_t item) {
  const array *out = &job->arrays[OUTPUT];
  for (int k = 0; k < count; k++)
    m[k].data = batch_item(&job->arrays[k], out->shape, out->ndim - 2, item);
}

// A block of queries. Each buffer has a row of QUERY_BLOCK lanes for each key or feature.
typedef struct {
  int64_t item, first, count, width; // `width` is the count in whole vectors
  const int64_t *rows;               // the offsets of a buffer's rows
} lanes;

// to = (or +=) left right, for a left operand in place and a right one in a buffer.
static void multiply_lanes(T *to, const lanes *q, const T *left, const int64_t *left_rows,
                           int64_t rows, const int64_t *left_depth, int64_t depth, const T *right,
                           bool accumulates) {
  block b = {.rows = rows, .columns = q->width, .left = left, .left_rows = left_rows};
  b.pitch = QUERY_BLOCK, b.panel_step = PANEL, b.result = to, b.result_rows = q->rows, b.alpha = 1;
  for (int64_t k = 0; !k || k < depth; k += DEPTH_BLOCK) {
    b.depth = om_least(DEPTH_BLOCK, depth - k), b.accumulates = accumulates || k;
    b.left_depth = left_depth + k, b.right = right + k * QUERY_BLOCK;
    multiply_outer(&b);
  }
}

static inline void scale_lanes(T *buffer, const lanes *q, int64_t n, T scale) {
  for (int64_t i = 0; i < n && scale != 1; i++)
    for (T *at = buffer + i * QUERY_BLOCK, *end = at + q->width; at < end; at += LANES)
      store(at, load(at) * scale);
}

// Fills a buffer with the first `n` columns of the block's rows, transposed and scaled.
static void load_lanes(T *to, const lanes *q, const matrix *from, int64_t n, T scale) {
  pack(to, QUERY_BLOCK, PANEL, from->data + q->first * from->pitch, from->columns, n, from->rows,
       q->count);
  scale_lanes(to, q, n, scale);
}

// The masked scores of `count` keys from `key`.
static void score(T *scores, const attention *job, const matrix *m, const lanes *q,
                  const T *queries, int64_t key, int64_t count) {
  const matrix *mask = &m[MASK];
  if (mask->data && mask->pitch)
    pack(scores, QUERY_BLOCK, PANEL, mask->data + q->first * mask->pitch + key * mask->step,
         mask->columns, count, mask->rows, q->count);
  for (int64_t s = 0; mask->data && !mask->pitch && s < count; s++)
    for (int64_t j = 0; j < q->width; j += LANES)
      store(scores + s * QUERY_BLOCK + j, splat(mask->data[(key + s) * mask->step]));
  multiply_lanes(scores, q, m[KEY].data + key * m[KEY].pitch, m[KEY].rows, count, m[KEY].columns,
                 job->features, queries, mask->data);
  for (int64_t s = om_most(0, q->first + 1 - key); job->causal && s < count; s++)
    for (int64_t j = 0; j < key + s - q->first; j++) scores[s * QUERY_BLOCK + j] = -INFINITY;
}

static inline int64_t visible_keys(const attention *job, int64_t queries_end) {
  return job->causal ? om_least(job->keys, queries_end) : job->keys;
}

// A weight this small changes no sum, and arithmetic on subnormal numbers can be very slow.
OM_MATH T weight_of(T score, T top) {
  const T gap = score - top, least = sizeof(T) == 4 ? -80 : -700;
  const __auto_type parts = OM_GENERIC(exp_reduce, gap)(OM_GENERIC(at_least, gap)(gap, least),
                                                        sizeof(T) == 4 ? 127 : 1023);
  const T weight =
      OM_GENERIC(exp_reduced, gap)(parts.r) * OM_GENERIC(power_of_two, gap)(parts.exponent);
  return OM_GENERIC(select, gap)(gap < least, 0, weight);
}

// The top of a query that has seen only masked keys counts as 0, so that its weights are 0.
OM_MATH T usable(T top) { return top == -INFINITY ? 0 : top; }

// Turns a vector of each row from scores into weights. A NaN reaches the output through the sum.
OUT_OF_LINE void exponentiate(T *restrict scores, int64_t count, T *restrict tops, A *restrict sums,
                              T *restrict decays) {
  T top[LANES], other[LANES], sum[LANES];
  OM_LANES for (int l = 0; l < LANES; l++) top[l] = other[l] = tops[l];
  for (int64_t s = 0; s < count; s += 2) {
    const T *a = scores + s * QUERY_BLOCK, *b = a + (s + 1 < count) * QUERY_BLOCK;
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) top[l] = a[l] > top[l] ? a[l] : top[l],
                                                     other[l] = b[l] > other[l] ? b[l] : other[l];
  }
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
    const T old = tops[l];
    tops[l] = other[l] > top[l] ? other[l] : top[l];
    top[l] = usable(tops[l]), other[l] = weight_of(old, top[l]), sum[l] = 0;
  }
  for (T *row = scores; row < scores + count * QUERY_BLOCK; row += QUERY_BLOCK)
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sum[l] += row[l] = weight_of(row[l], top[l]);
  for (int l = 0; l < LANES; l++) decays[l] = other[l], sums[l] = sums[l] * other[l] + sum[l];
}

// Zeroes or rescales a buffer by dropout. The choice is a hash of the seed and the weight's place,
// so the backward pass makes it again. The hash is the finaliser of SplitMix64.
static void drop(T *weights, const attention *job, const lanes *q, int64_t key, int64_t count) {
  const T boost = job->dropout < 1 ? 1 / (1 - job->dropout) : 0;
  const uint64_t threshold = job->dropout * 0x1p53;
  for (int64_t s = 0; s < count && job->dropout > 0; s++)
    for (int64_t j = 0; j < q->count; j++) {
      const uint64_t place = (q->item * job->keys + key + s) * job->queries + q->first + j;
      uint64_t bits = job->seed + place * 0x9e3779b97f4a7c15;
      bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9,
      bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
      weights[s * QUERY_BLOCK + j] *= boost * ((bits ^ bits >> 31) >> 11 >= threshold);
    }
}

// Writes the statistics of `count` queries, from arrays that hold whole vectors.
OUT_OF_LINE void record(const matrix *statistics, int64_t first, int64_t count, const T *tops,
                        const T *inverses) {
  for (int64_t j = 0; j < count; j += LANES) {
    T totals[LANES], factors[LANES];
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
      const T top = usable(tops[j + l]), inverse = inverses[j + l];
      totals[l] = top - log(inverse + (inverse == 0 ? 1 : 0));
      factors[l] = exp(totals[l] - top) * inverse;
    }
    T *to = statistics->data + (first + j) * statistics->pitch;
    for (int64_t l = 0; l < om_least(LANES, count - j); l++)
      to[2 * l] = totals[l], to[2 * l + 1] = factors[l];
  }
}

static inline void rescale_lanes(T *buffer, const lanes *q, int64_t n, const T *factors) {
  for (int64_t j = 0; j < q->width; j += LANES) {
    const vector factor = load(factors + j);
    for (T *at = buffer + j; at < buffer + n * QUERY_BLOCK; at += QUERY_BLOCK)
      store(at, load(at) * factor);
  }
}

static void attend_block(const attention *job, const matrix *m, const lanes *q, T *queries,
                         A *totals) {
  T *const scores = queries + job->features * QUERY_BLOCK;
  T *const mixed = scores + om_least(job->keys, KEY_BLOCK) * QUERY_BLOCK;
  const int64_t keys = visible_keys(job, q->first + q->count), room = job->values * QUERY_BLOCK;
  T tops[QUERY_BLOCK], factors[QUERY_BLOCK];
  A sums[QUERY_BLOCK], owed[QUERY_BLOCK]; // `owed` is the decay that the totals have not had yet
  for (int64_t j = 0; j < q->width; j++) tops[j] = -INFINITY, sums[j] = owed[j] = 0;
  if (keys > KEYS_BEFORE_WIDENING) memset(totals, 0, room * sizeof(A));
  load_lanes(queries, q, &m[QUERY], job->features, job->scale);
  for (int64_t key = 0; !key || key < keys; key += KEY_BLOCK) {
    const int64_t count = om_least(KEY_BLOCK, keys - key);
    const bool continues = key % KEYS_BEFORE_WIDENING;
    score(scores, job, m, q, queries, key, count);
    for (int64_t j = 0; j < q->width; j += LANES)
      exponentiate(scores + j, count, tops + j, sums + j, factors + j);
    drop(scores, job, q, key, count);
    if (continues) rescale_lanes(mixed, q, job->values, factors);
    multiply_lanes(mixed, q, m[VALUE].data + key * m[VALUE].pitch, m[VALUE].columns, job->values,
                   m[VALUE].rows, count, scores, continues);
    if (keys <= KEYS_BEFORE_WIDENING) continue;
    for (int64_t j = 0; j < q->width; j++) owed[j] *= factors[j];
    if ((key + count) % KEYS_BEFORE_WIDENING && key + count < keys) continue;
    for (int64_t at = 0; at < room; at += QUERY_BLOCK)
      for (int64_t j = 0; j < q->width; j++)
        totals[at + j] = totals[at + j] * owed[j] + mixed[at + j];
    for (int64_t j = 0; j < q->width; j++) owed[j] = 1;
  }
  for (int64_t j = 0; j < q->width; j++) factors[j] = sums[j] == 0 ? 0 : 1 / sums[j];
  record(&m[STATISTICS], q->first, q->count, tops, factors);
  if (keys <= KEYS_BEFORE_WIDENING) rescale_lanes(mixed, q, job->values, factors);
  for (int64_t at = 0; keys > KEYS_BEFORE_WIDENING && at < room; at += QUERY_BLOCK)
    for (int64_t j = 0; j < q->width; j++) mixed[at + j] = totals[at + j] * factors[j];
  unpack(m[OUTPUT].data + q->first * m[OUTPUT].pitch, m[OUTPUT].columns, job->values,
         m[OUTPUT].rows, q->count, mixed, QUERY_BLOCK);
}

// With so few queries that they would leave most lanes idle, the lanes go along keys and features.
static inline bool attends_singly(const attention *job) {
  return job->queries <= FEW_QUERIES && job->dropout == 0 && job->features >= LANES &&
         job->values % LANES == 0 && stride_back(&job->arrays[KEY], 1) == 1 &&
         stride_back(&job->arrays[VALUE], 1) == 1;
}

static void attend_query(const attention *job, const matrix *m, int64_t i, T *query, A *totals) {
  static const int64_t origin = 0;
  T *const mixed = query + job->features, scores[KEY_BLOCK], top = -INFINITY;
  int64_t steps[KEY_BLOCK];
  A sum = 0;
  fill_steps(steps, KEY_BLOCK, 1);
  for (int64_t e = 0; e < job->features; e++)
    query[e] = m[QUERY].data[i * m[QUERY].pitch + e * m[QUERY].step] * job->scale;
  memset(totals, 0, job->values * sizeof(A));
  block dots = {.rows = 1, .depth = job->features, .left = query, .left_rows = &origin, .alpha = 1};
  dots.right_columns = m[KEY].rows, dots.result = scores, dots.result_rows = &origin;
  block mix = {.rows = 1, .columns = job->values, .left = scores, .left_rows = &origin, .alpha = 1};
  mix.left_depth = steps, mix.pitch = m[VALUE].pitch;
  mix.result = mixed, mix.result_rows = &origin;
  for (int64_t key = 0, keys = visible_keys(job, i + 1); key < keys; key += KEY_BLOCK) {
    const int64_t count = dots.columns = om_least(KEY_BLOCK, keys - key);
    dots.right = m[KEY].data + key * m[KEY].pitch;
    multiply_dots(&dots);
    for (int64_t s = 0; m[MASK].data && s < count; s++)
      scores[s] += m[MASK].data[i * m[MASK].pitch + (key + s) * m[MASK].step];
    const T old = top;
    T tops[LANES], sums[LANES] = {0};
    for (int64_t s = count; s % LANES; s++) scores[s] = -INFINITY;
    store(tops, splat(top));
    for (int64_t s = 0; s < count; s += LANES)
      OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) tops[l] =
          scores[s + l] > tops[l] ? scores[s + l] : tops[l];
    for (int l = 0; l < LANES; l++) top = tops[l] > top ? tops[l] : top;
    const T shift = usable(top), decay = weight_of(old, shift);
    for (int64_t s = 0; s < count; s += LANES)
      OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sums[l] += scores[s + l] =
          weight_of(scores[s + l], shift);
    sum *= decay;
    for (int l = 0; l < LANES; l++) sum += sums[l];
    mix.depth = count, mix.right = m[VALUE].data + key * m[VALUE].pitch;
    multiply_row(&mix);
    for (int64_t e = 0; e < job->values; e++) totals[e] = totals[e] * decay + mixed[e];
  }
  const A inverse = sum == 0 ? 0 : 1 / sum;
  record(&m[STATISTICS], i, 1, (T[LANES]){top}, (T[LANES]){inverse});
  for (int64_t e = 0; e < job->values; e++)
    m[OUTPUT].data[i * m[OUTPUT].pitch + e] = totals[e] * inverse;
}

static inline lanes lanes_at(const attention *job, int64_t item, int64_t first,
                             const int64_t *rows) {
  const int64_t count = om_least(QUERY_BLOCK, job->queries - first);
  return (lanes){item, first, count, om_round_up(count, LANES), rows};
}

static void attend_task(om_call *call, void *context, int64_t task) {
  const attention *job = context;
  matrix m[STATISTICS + 1];
  open_matrices(call, job, m, STATISTICS + 1);
  const int64_t keys = om_least(job->keys, KEY_BLOCK), tallest = om_most(keys, job->values);
  T *const buffers = scratch(T, (job->features + keys + job->values) * QUERY_BLOCK);
  A *const totals = scratch(A, job->values * QUERY_BLOCK);
  int64_t *const rows = scratch(int64_t, tallest);
  if (om_has_failed(call)) return;
  fill_steps(rows, tallest, QUERY_BLOCK);
  const int64_t blocks = job->units / job->items, end = om_share(job->units, job->tasks, task + 1);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < end; unit++) {
    seek_item(job, m, STATISTICS + 1, unit / blocks);
    const lanes q = lanes_at(job, unit / blocks, unit % blocks * QUERY_BLOCK, rows);
    if (job->is_single)
      for (int64_t i = 0; i < q.count; i++) attend_query(job, m, i, buffers, totals);
    else
      attend_block(job, m, &q, buffers, totals);
  }
}

static inline void set_options(om_call *call, attention *job, T scale, bool causal, double dropout,
                               const om_tensor *seed) {
  int64_t room = 0;
  job->scale = scale, job->causal = causal, job->dropout = dropout;
  job->seed = seed ? *(const int64_t *)om_read(call, seed, 0, 1, OM_INT64, &room) : 0;
}

// Opens the first `count` arrays; those from `results` on are written. Gives the cycles to attend.
static inline double open_attention(om_call *call, attention *job, const om_tensor *const *tensors,
                                    int count, int results) {
  for (int k = 0; k < count && !om_has_failed(call); k++)
    open_array(call, &job->arrays[k], tensors[k], k < results);
  if (om_has_failed(call)) return 0;
  const om_tensor *key = tensors[KEY], *out = tensors[OUTPUT];
  job->queries = out->shape[out->ndim - 2], job->values = out->shape[out->ndim - 1];
  job->keys = key->shape[key->ndim - 2], job->features = key->shape[key->ndim - 1];
  job->items = batch_size(out);
  const array *mask = &job->arrays[MASK];
  if (mask->data && (tensors[MASK]->format & OM_DTYPE_MASK) == OM_BOOL && om_size(tensors[MASK])) {
    int64_t size = 1;
    for (int d = 0; d < mask->ndim; d++) size *= mask->strides[d] ? mask->shape[d] : 1;
    for (int64_t i = 0; i < size; i++) mask->data[i] = mask->data[i] != 0 ? 0 : -INFINITY;
  }
  return (double)job->items * om_round_up(job->queries, LANES) * (job->keys + 8) *
         (job->features + job->values + 24) / PANEL;
}

// `tensors` are those up to STATISTICS.
static inline void attend(om_call *call, const om_tensor *const *tensors, T scale, bool causal,
                          double dropout, const om_tensor *seed, bool in_blocks) {
  if (!om_size(tensors[STATISTICS])) return;
  attention job;
  const double cycles = open_attention(call, &job, tensors, STATISTICS + 1, OUTPUT);
  if (om_has_failed(call)) return;
  set_options(call, &job, scale, causal, dropout, seed);
  job.is_single = !in_blocks && attends_singly(&job);
  job.units = job.items * om_pieces(job.queries, QUERY_BLOCK);
  job.tasks = om_task_count(call, om_least(job.units, 128), cycles);
  om_parallel(call, job.tasks, attend_task, &job);
  for (int k = OUTPUT; k <= STATISTICS; k++) close_result(call, &job.arrays[k], tensors[k]);
}
