// What attention's two passes share: their operands, and the scores and weights of a block.
//
// Scores are held with queries along the lanes. The softmax then needs no sum across lanes, and
// keys and values are read where they lie.
#pragma once

#include "../products/gemm_tiles.h"
#include "opmill/math/exp.h"
#include "opmill/math/log.h"

// A block's queries and scores then fit L1 together.
enum { QUERY_BLOCK = VECTOR_BYTES == 64 ? 2 * PANEL : 4 * PANEL };
enum { KEY_BLOCK = 128, KEYS_BEFORE_WIDENING = 2048, FEW_QUERIES = 3 };
enum { SHARING_HEADS = 8, ROWS_FETCHED = 5 };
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
  const om_tensor *stored[ARRAYS]; // those that are converted a block of rows at a time, or NULL
  int64_t queries, keys, features, values, items, units, tasks;
  T scale;
  bool causal, is_few;
  bool is_large; // too large to be in cache
  double dropout;
  int64_t seed;
} attention;

// One item of an array. Its tables hold the offsets of a block of rows, and of every column.
typedef struct {
  T *data;
  T *block; // room for converted rows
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
    if (job->stored[k])
      m[k].block = scratch(T, (k == KEY || k == VALUE ? KEY_BLOCK : QUERY_BLOCK) * m[k].pitch);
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

// Rows that a later block will need. A head's rows are short and far apart, so the hardware does
// not foresee them, and each strip of a product fetches a few.
typedef struct {
  int count;
  struct {
    uintptr_t next;
    int64_t rows, pitch, bytes;
  } arrays[ARRAYS];
} upcoming;

// Adds `rows` rows from `first` of an item's array `k`.
OUT_OF_LINE void expect_rows(upcoming *later, const attention *job, int k, int64_t item,
                             int64_t first, int64_t rows) {
  const array *of = &job->arrays[k], *out = &job->arrays[OUTPUT];
  if (!of->data || job->stored[k] || stride_back(of, 1) != 1 || item >= job->items) return;
  const int64_t pitch = stride_back(of, 2) * (int64_t)sizeof(T);
  later->arrays[later->count++] = (__typeof__(*later->arrays)){
      (uintptr_t)batch_item(of, out->shape, out->ndim - 2, item) + first * pitch, rows, pitch,
      of->shape[of->ndim - 1] * sizeof(T)};
}

static inline void fetch_some(upcoming *later) {
  for (int k = 0; k < later->count; k++) {
    __auto_type each = &later->arrays[k];
    for (int n = 0; n < ROWS_FETCHED && each->rows > 0;
         n++, each->rows--, each->next += each->pitch)
      for (int64_t at = 0; at < each->bytes; at += 64)
        __builtin_prefetch((const void *)(each->next + at), 0, 2);
  }
}

// A block of queries. Each buffer has a row of QUERY_BLOCK lanes for each key or feature.
typedef struct {
  int64_t item, first, count, width; // `width` is the count in whole vectors
  const int64_t *rows, *steps;       // the offsets of a buffer's rows; 0, 1, 2...
  T *spare;                          // room for a block of keys, values or scores
  upcoming *later;
} lanes;

// Makes what all of a task's blocks share. Check om_has_failed after.
static inline void open_lanes(om_call *call, const attention *job, lanes *q, upcoming *later) {
  const int64_t keys = om_least(job->keys, KEY_BLOCK);
  const int64_t widest = om_most(QUERY_BLOCK, om_most(job->features, job->values));
  const int64_t longest = om_most(keys, widest);
  int64_t *const tables = scratch(int64_t, 2 * longest + keys * widest * sizeof(T) / 8 + 1);
  fill_steps(tables, longest, QUERY_BLOCK), fill_steps(tables + longest, longest, 1);
  *q = (lanes){.rows = tables, .steps = tables + longest, .spare = (T *)(tables + 2 * longest)};
  q->later = later, later->count = 0;
}

// to = (or +=) left right, for a left operand in place and a right one in a buffer.
static void multiply_lanes(T *to, const lanes *q, const T *left, const int64_t *left_rows,
                           int64_t rows, const int64_t *left_depth, int64_t depth, const T *right,
                           bool accumulates) {
  block b = {.rows = rows, .columns = q->width, .left = left, .left_rows = left_rows};
  b.pitch = QUERY_BLOCK, b.panel_step = PANEL, b.result = to, b.result_rows = q->rows, b.alpha = 1;
  for (int64_t k = 0; !k || k < depth; k += DEPTH_BLOCK) {
    b.depth = om_least(DEPTH_BLOCK, depth - k), b.accumulates = accumulates || k;
    b.left_depth = left_depth + k, b.right = right + k * QUERY_BLOCK;
    strip s = strip_of(&b);
    for (int64_t i = 0, height; i < rows; i += height) {
      height = tile_height(rows - i);
      outer_strip(&s, height, &b, i, (uintptr_t)b.right, NULL);
      fetch_some(q->later);
    }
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

// A key or query that is not finite turns the mask's -inf into NaN. This puts it back.
OUT_OF_LINE void restore_mask(T *scores, const lanes *q, const matrix *mask, int64_t key,
                              int64_t count) {
  const T *from = mask->data + q->first * mask->pitch + key * mask->step;
  for (int64_t j = 0; j < q->width; j += LANES) {
    lane_mask unordered = {0};
    for (int64_t s = 0; s < count; s++) {
      const vector v = load(scores + s * QUERY_BLOCK + j);
      unordered |= v != v;
    }
    for (int64_t l = 0; l < om_least(LANES, q->count - j); l++)
      for (int64_t s = 0; unordered[l] && s < count; s++)
        if (from[mask->rows[j + l] + mask->columns[s]] == -INFINITY)
          scores[s * QUERY_BLOCK + j + l] = -INFINITY;
  }
}

// Whether a mask has `value` throughout `count` keys from `key`, for all of a block's queries.
OUT_OF_LINE bool is_mask_all(T value, const matrix *mask, const lanes *q, int64_t key,
                             int64_t count) {
  if (mask->step != 1) return false;
  for (int64_t j = mask->pitch ? q->count - 1 : 0; j >= 0; j--) {
    const T *row = mask->data + (q->first + j) * mask->pitch + key;
    lane_mask differs = {0};
    int64_t s = 0;
    for (; s + LANES <= count; s += LANES) differs |= load(row + s) != value;
    OM_WHOLE_VECTORS for (; s < count; s++) if (row[s] != value) return false;
    if (any_lane(differs)) return false;
  }
  return true;
}

// The masked scores of `count` keys from `key`. Unless `is_careful`, a masked one may be NaN.
static void score(T *scores, const attention *job, const matrix *m, const lanes *q,
                  const T *queries, int64_t key, int64_t count, bool is_careful) {
  const matrix *mask = &m[MASK];
  const bool is_masked = mask->data && !is_mask_all(0, mask, q, key, count);
  if (is_masked && mask->pitch)
    pack(scores, QUERY_BLOCK, PANEL, mask->data + q->first * mask->pitch + key * mask->step,
         mask->columns, count, mask->rows, q->count);
  for (int64_t s = 0; is_masked && !mask->pitch && s < count; s++)
    for (int64_t j = 0; j < q->width; j += LANES)
      store(scores + s * QUERY_BLOCK + j, splat(mask->data[(key + s) * mask->step]));
  multiply_lanes(scores, q, m[KEY].data + key * m[KEY].pitch, m[KEY].rows, count, m[KEY].columns,
                 job->features, queries, is_masked);
  if (is_masked && is_careful) restore_mask(scores, q, mask, key, count);
  for (int64_t s = om_most(0, q->first + 1 - key); job->causal && s < count; s++)
    for (int64_t j = 0, early = key + s - q->first; j < early; j += LANES) {
      T *const at = scores + s * QUERY_BLOCK + j;
      const lane_mask hidden = lane_numbers() < (lane_bits)(early - j);
      store(at, (vector)((lane_mask)masked(load(at), ~hidden) |
                         (lane_mask)masked(splat(-INFINITY), hidden)));
    }
}

// Where the keys end that any query of a block sees, so that padding costs nothing.
static inline int64_t visible_keys(const attention *job, const matrix *m, const lanes *q) {
  int64_t end = job->causal ? om_least(job->keys, q->first + q->count) : job->keys;
  while (m[MASK].data && end > LANES && is_mask_all(-INFINITY, &m[MASK], q, end - LANES, LANES))
    end -= LANES;
  return end;
}

// A weight this small changes no sum, and arithmetic on subnormal numbers can be very slow.
OM_MATH T exp_weight(T score, T top) {
  const T gap = score - top, least = sizeof(T) == 4 ? -80 : -700;
  const __auto_type parts = OM_GENERIC(exp_reduce, gap)(OM_GENERIC(at_least, gap)(gap, least),
                                                        sizeof(T) == 4 ? 127 : 1023);
  const T weight =
      OM_GENERIC(exp_reduced, gap)(parts.r) * OM_GENERIC(power_of_two, gap)(parts.exponent);
  return OM_GENERIC(select, gap)(gap < least, 0, weight);
}

// A product in which a weight of 0 absorbs even NaN.
OM_MATH T weighted(T weight, T value) {
  return OM_GENERIC(select, weight)(weight == 0, 0, weight * value);
}

// The top of a query that has seen only masked keys counts as 0, so that its weights are 0.
OM_MATH T softmax_shift(T top) { return top == -INFINITY ? 0 : top; }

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
      T *weight = weights + s * QUERY_BLOCK + j;
      *weight = weighted(boost * ((bits ^ bits >> 31) >> 11 >= threshold), *weight);
    }
}

static inline void seek_lanes(const attention *job, lanes *q, int64_t item, int64_t first) {
  q->item = item, q->first = first, q->count = om_least(QUERY_BLOCK, job->queries - first);
  q->width = om_round_up(q->count, LANES);
}

static inline void set_options(om_call *call, attention *job, T scale, bool causal, double dropout,
                               const om_tensor *seed) {
  int64_t room = 0;
  job->scale = scale, job->causal = causal, job->dropout = dropout;
  job->seed = seed ? *(const int64_t *)om_read(call, seed, 0, 1, OM_INT64, &room) : 0;
}

// The array gets the strides of a converted block, and no data until `fetch_rows` gives it some.
static inline void open_by_blocks(attention *job, int k, const om_tensor *tensor) {
  array *opened = &job->arrays[k];
  const int last = tensor->ndim - 1;
  opened->data = (T *)tensor->data, opened->ndim = tensor->ndim, opened->shape = tensor->shape;
  for (int d = 0; d < last; d++) opened->strides[d] = d == last - 1 ? tensor->shape[last] : 0;
  opened->strides[last] = 1, job->stored[k] = tensor;
}

// Converts `count` rows of an item from `first`, if they need it, and points `m[k]` at them.
static inline void fetch_rows(om_call *call, const attention *job, matrix *m, int k, int64_t item,
                              int64_t first, int64_t count) {
  const om_tensor *all = job->stored[k];
  if (!all) return;
  const array *out = &job->arrays[OUTPUT];
  const int64_t shape[] = {count, m[k].pitch}, *strides = all->strides + all->ndim - 2;
  const int64_t dense[] = {m[k].pitch * sizeof(T), sizeof(T)};
  const int64_t offset =
      batch_offset(all->shape, all->strides, all->ndim, out->shape, out->ndim - 2, item);
  om_copy(call, &(om_tensor){(char *)m[k].block, OM_T, 2, shape, dense},
          &(om_tensor){all->data + offset + first * strides[0], all->format, 2, shape, strides});
  m[k].data = m[k].block - first * m[k].pitch;
}

static inline bool is_per_key(int k) {
  return k == KEY || k == VALUE || k == GRAD_KEY || k == GRAD_VALUE;
}

// Whether keys and values need converting and are most of the data, so that a pass converts only
// those that it is working on.
static inline bool has_long_stored_keys(const attention *job, const om_tensor *const *tensors) {
  return tensors[KEY]->format != OM_T && job->keys >= 3 * job->queries && job->keys > KEY_BLOCK &&
         om_size(tensors[KEY]) >= 1 << 17 && om_size(tensors[VALUE]);
}

// Opens the first `count` arrays, but for those with a row for each key. Those from `results` on
// are written. Gives the cycles to attend.
static inline double open_attention(om_call *call, attention *job, const om_tensor *const *tensors,
                                    int count, int results) {
  const om_tensor *key = tensors[KEY], *out = tensors[OUTPUT];
  job->queries = out->shape[out->ndim - 2], job->values = out->shape[out->ndim - 1];
  job->keys = key->shape[key->ndim - 2], job->features = key->shape[key->ndim - 1];
  job->items = batch_size(out);
  job->is_large = (om_size(key) + om_size(out)) * sizeof(T) > 3 << 19;
  const bool by_blocks = has_long_stored_keys(job, tensors);
  for (int k = 0; k < count && !om_has_failed(call); k++) {
    job->stored[k] = NULL;
    if (by_blocks && k < results && (k == QUERY || k == OUTPUT || k == GRAD) &&
        tensors[k]->format != OM_T && om_size(tensors[k]) >= 1 << 14)
      open_by_blocks(job, k, tensors[k]);
    else if (!is_per_key(k))
      open_array(call, &job->arrays[k], tensors[k], k < results);
  }
  if (om_has_failed(call)) return 0;
  const array *mask = &job->arrays[MASK];
  if (mask->data && (tensors[MASK]->format & OM_DTYPE_MASK) == OM_BOOL && om_size(tensors[MASK])) {
    int64_t size = 1;
    for (int d = 0; d < mask->ndim; d++) size *= mask->strides[d] ? mask->shape[d] : 1;
    for (int64_t i = 0; i < size; i++) mask->data[i] = mask->data[i] != 0 ? 0 : -INFINITY;
  }
  return (double)job->items * om_round_up(job->queries, LANES) * (job->keys + 8) *
         (job->features + job->values + 24) / PANEL;
}

// Each task makes its own tables, so short ones are joined. An even count shares out evenly.
static inline int64_t count_tasks(const om_call *call, int64_t units, double cycles) {
  int64_t tasks = om_task_count(call, 128, cycles);
  if (tasks > 1) tasks = om_round_up(om_most(1, om_task_count(call, 128, cycles / 4)), 2);
  return om_least(tasks, units);
}
