// Attention in blocks of queries and keys, with a running maximum and sum for each query, so that
// memory does not grow with the product of the two lengths. Running sums widen to A, so the error
// does not grow with length.
#pragma once

#include "attention_nonfinite.h"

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
    top[l] = softmax_shift(tops[l]), other[l] = exp_weight(old, top[l]), sum[l] = 0;
  }
  for (T *row = scores; row < scores + count * QUERY_BLOCK; row += QUERY_BLOCK)
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sum[l] += row[l] = exp_weight(row[l], top[l]);
  for (int l = 0; l < LANES; l++) decays[l] = other[l], sums[l] = sums[l] * other[l] + sum[l];
}

// Writes the statistics of `count` queries, from arrays that hold whole vectors.
OUT_OF_LINE void write_statistics(const matrix *statistics, int64_t first, int64_t count,
                                  const T *tops, const T *inverses) {
  for (int64_t j = 0; j < count; j += LANES) {
    T totals[LANES], factors[LANES];
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
      const T top = softmax_shift(tops[j + l]), inverse = inverses[j + l];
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
      store(at, masked(load(at) * factor, factor != 0));
  }
}

// Gives false if it must be run again with care, as NaN in a hidden slot may have spoiled it.
static bool forward_block(om_call *call, const attention *job, matrix *m, const lanes *q,
                          T *queries, A *totals, bool is_careful) {
  T *const scores = queries + job->features * QUERY_BLOCK;
  T *const output = scores + om_least(job->keys, KEY_BLOCK) * QUERY_BLOCK;
  const int64_t keys = visible_keys(job, q->first + q->count), room = job->values * QUERY_BLOCK;
  T tops[QUERY_BLOCK], factors[QUERY_BLOCK];
  A sums[QUERY_BLOCK], owed[QUERY_BLOCK]; // `owed` is the decay that the totals have not had yet
  for (int64_t j = 0; j < q->width; j++) tops[j] = -INFINITY, sums[j] = owed[j] = 0;
  if (keys > KEYS_BEFORE_WIDENING) memset(totals, 0, room * sizeof(A));
  load_lanes(queries, q, &m[QUERY], job->features, job->scale);
  for (int64_t key = 0; !key || key < keys; key += KEY_BLOCK) {
    const int64_t count = om_least(KEY_BLOCK, keys - key);
    const bool continues = key % KEYS_BEFORE_WIDENING;
    for (int k = KEY; k <= VALUE; k++) fetch_rows(call, job, m, k, q->item, key, count);
    score(scores, job, m, q, queries, key, count, is_careful);
    for (int64_t j = 0; j < q->width; j += LANES)
      exponentiate(scores + j, count, tops + j, sums + j, factors + j);
    drop(scores, job, q, key, count);
    if (continues) rescale_lanes(output, q, job->values, factors);
    weigh_rows(output, q, &m[VALUE], key, count, job->values, scores, continues,
               is_careful && hides_keys(job, q, key + count));
    if (keys <= KEYS_BEFORE_WIDENING) continue;
    for (int64_t j = 0; j < q->width; j++) owed[j] *= factors[j];
    if ((key + count) % KEYS_BEFORE_WIDENING && key + count < keys) continue;
    for (int64_t at = 0; at < room; at += QUERY_BLOCK)
      for (int64_t j = 0; j < q->width; j++)
        totals[at + j] = (owed[j] == 0 ? 0 : totals[at + j] * owed[j]) + output[at + j];
    for (int64_t j = 0; j < q->width; j++) owed[j] = 1;
  }
  for (int64_t j = 0; j < q->width; j++) factors[j] = sums[j] == 0 ? 0 : 1 / sums[j];
  write_statistics(&m[STATISTICS], q->first, q->count, tops, factors);
  if (keys <= KEYS_BEFORE_WIDENING) rescale_lanes(output, q, job->values, factors);
  for (int64_t at = 0; keys > KEYS_BEFORE_WIDENING && at < room; at += QUERY_BLOCK)
    for (int64_t j = 0; j < q->width; j++) output[at + j] = totals[at + j] * factors[j];
  unpack(m[OUTPUT].data + q->first * m[OUTPUT].pitch, m[OUTPUT].columns, job->values,
         m[OUTPUT].rows, q->count, output, QUERY_BLOCK);
  return is_careful || !hides_keys(job, q, keys) ||
         are_finite((row_block){output, job->values, q->width, QUERY_BLOCK, 1});
}

// With so few queries that they would leave most lanes idle, the lanes go along keys and features.
static inline bool takes_queries_singly(const attention *job) {
  return job->queries <= FEW_QUERIES && job->dropout == 0 && job->features >= LANES &&
         job->values % LANES == 0 && stride_back(&job->arrays[KEY], 1) == 1 &&
         stride_back(&job->arrays[VALUE], 1) == 1;
}

static inline void add_mask(T *scores, const T *mask, int64_t step, int64_t count) {
  int64_t s = 0;
  for (; step == 1 && s + LANES <= count; s += LANES)
    store(scores + s, masked(load(scores + s), load(mask + s) != -(T)INFINITY) + load(mask + s));
  for (; s < count; s++) scores[s] = (mask[s * step] == -INFINITY ? 0 : scores[s]) + mask[s * step];
}

static void forward_query(om_call *call, const attention *job, matrix *m, const lanes *q, int64_t i,
                          T *query, A *totals) {
  static const int64_t origin = 0;
  T *const output = query + job->features, scores[KEY_BLOCK], top = -INFINITY;
  A sum = 0;
  for (int64_t e = 0; e < job->features; e++)
    query[e] = m[QUERY].data[i * m[QUERY].pitch + e * m[QUERY].step] * job->scale;
  memset(totals, 0, job->values * sizeof(A));
  block dots = {.rows = 1, .depth = job->features, .left = query, .left_rows = &origin, .alpha = 1};
  dots.right_columns = m[KEY].rows, dots.result = scores, dots.result_rows = &origin;
  block mix = {.rows = 1, .columns = job->values, .left = scores, .left_rows = &origin, .alpha = 1};
  mix.left_depth = q->steps, mix.result = output, mix.result_rows = &origin;
  for (int64_t key = 0, keys = visible_keys(job, i + 1); key < keys; key += KEY_BLOCK) {
    const int64_t count = dots.columns = om_least(KEY_BLOCK, keys - key);
    for (int k = KEY; k <= VALUE; k++) fetch_rows(call, job, m, k, q->item, key, count);
    dots.right = m[KEY].data + key * m[KEY].pitch;
    multiply_dots(&dots);
    if (m[MASK].data)
      add_mask(scores, m[MASK].data + i * m[MASK].pitch + key * m[MASK].step, m[MASK].step, count);
    const T old = top;
    T tops[LANES], sums[LANES] = {0};
    for (int64_t s = count; s % LANES; s++) scores[s] = -INFINITY;
    store(tops, splat(top));
    for (int64_t s = 0; s < count; s += LANES)
      OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) tops[l] =
          scores[s + l] > tops[l] ? scores[s + l] : tops[l];
    for (int l = 0; l < LANES; l++) top = tops[l] > top ? tops[l] : top;
    const T shift = softmax_shift(top), decay = exp_weight(old, shift);
    for (int64_t s = 0; s < count; s += LANES)
      OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sums[l] += scores[s + l] =
          exp_weight(scores[s + l], shift);
    sum *= decay;
    for (int l = 0; l < LANES; l++) sum += sums[l];
    const row_block values = rows_of(&m[VALUE], key, count, job->values);
    mix.depth = count, mix.right = values.data, mix.pitch = values.pitch;
    multiply_row(&mix);
    if (m[MASK].data && !are_finite((row_block){output, 1, job->values, 0, 1})) {
      copy_finite(q->spare, values);
      mix.right = q->spare, mix.pitch = job->values;
      multiply_row(&mix);
      add_nonfinite(output, 0, 1, 1, (row_block){scores, 1, count, 0, 1}, values);
    }
    if (decay == 0) memset(totals, 0, job->values * sizeof(A));
    for (int64_t e = 0; e < job->values; e++) totals[e] = totals[e] * decay + output[e];
  }
  const A inverse = sum == 0 ? 0 : 1 / sum;
  write_statistics(&m[STATISTICS], i, 1, (T[LANES]){top}, (T[LANES]){inverse});
  for (int64_t e = 0; e < job->values; e++)
    m[OUTPUT].data[i * m[OUTPUT].pitch + e] = totals[e] * inverse;
}

static void forward_task(om_call *call, void *context, int64_t task) {
  const attention *job = context;
  matrix m[STATISTICS + 1];
  open_matrices(call, job, m, STATISTICS + 1);
  const int64_t keys = om_least(job->keys, KEY_BLOCK);
  T *const buffers = scratch(T, (job->features + keys + job->values) * QUERY_BLOCK);
  A *const totals = scratch(A, job->values * QUERY_BLOCK);
  lanes q;
  open_lanes(call, job, &q);
  if (om_has_failed(call)) return;
  bool is_careful = false; // which changes no bit of a finite result
  const int64_t blocks = job->units / job->items, end = om_share(job->units, job->tasks, task + 1);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < end; unit++) {
    seek_item(job, m, STATISTICS + 1, unit / blocks);
    seek_lanes(job, &q, unit / blocks, unit % blocks * QUERY_BLOCK);
    fetch_rows(call, job, m, QUERY, q.item, q.first, q.count);
    if (job->is_single)
      for (int64_t i = 0; i < q.count; i++) forward_query(call, job, m, &q, i, buffers, totals);
    else
      while (!forward_block(call, job, m, &q, buffers, totals, is_careful)) is_careful = true;
  }
}

// Each block of queries would convert the keys again, so they go by blocks only if those are few.
static inline void open_keys(om_call *call, attention *job, const om_tensor *const *tensors) {
  const int64_t readers = job->items * job->queries / om_most(1, batch_size(tensors[KEY]));
  const bool is_read_once =
      readers == job->queries && (readers == 1 || readers > FEW_QUERIES) && readers <= QUERY_BLOCK;
  const bool by_blocks = has_long_stored_keys(job, tensors) &&
                         (is_read_once || (job->queries >= 64 && readers <= 256));
  for (int k = KEY; k <= VALUE; k++)
    by_blocks ? open_by_blocks(job, k, tensors[k])
              : open_array(call, &job->arrays[k], tensors[k], true);
}

// How many heads of one query each share keys and values that need converting, if they are enough
// to be taken as a block of queries. Otherwise 1.
static inline int64_t foldable_heads(const om_tensor *const *tensors) {
  int64_t heads[OUTPUT + 1];
  if (tensors[KEY]->format == OM_T || tensors[MASK]) return 1;
  for (int k = QUERY; k <= OUTPUT; k++)
    heads[k] = k != MASK && tensors[k]->ndim > 2 ? tensors[k]->shape[tensors[k]->ndim - 3] : 1;
  const bool folds = tensors[QUERY]->shape[tensors[QUERY]->ndim - 2] == 1 &&
                     heads[QUERY] == heads[OUTPUT] && heads[KEY] == heads[VALUE] &&
                     heads[QUERY] >= LANES * heads[KEY];
  return folds && heads[QUERY] > FEW_QUERIES * heads[KEY] ? heads[QUERY] / heads[KEY] : 1;
}

// `tensors` are those up to STATISTICS.
static void attention_forward(om_call *call, const om_tensor *const *tensors, T scale, bool causal,
                              double dropout, const om_tensor *seed, bool in_blocks) {
  if (!om_size(tensors[STATISTICS])) return;
  const int64_t group = causal || dropout > 0 ? 1 : foldable_heads(tensors);
  if (group > 1) {
    om_tensor views[STATISTICS + 1];
    const om_tensor *folded[STATISTICS + 1] = {views, tensors[KEY],   tensors[VALUE],
                                               NULL,  views + OUTPUT, views + STATISTICS};
    int64_t *room = scratch(int64_t, 2 * (STATISTICS + 1) * OM_MAX_DIMS);
    for (int k = QUERY; k <= STATISTICS; k = k == QUERY ? OUTPUT : k + 1) {
      int64_t *shape = room + 2 * k * OM_MAX_DIMS, *strides = shape + OM_MAX_DIMS;
      const int heads = tensors[k]->ndim - 3;
      views[k] = permuted(tensors[k], NULL, shape, strides);
      shape[heads] /= group, shape[heads + 1] = group;
      strides[heads + 1] = strides[heads], strides[heads] *= group;
    }
    return attention_forward(call, folded, scale, causal, dropout, seed, true);
  }
  attention job;
  const double cycles = open_attention(call, &job, tensors, STATISTICS + 1, OUTPUT);
  if (!om_has_failed(call)) open_keys(call, &job, tensors);
  if (om_has_failed(call)) return;
  set_options(call, &job, scale, causal, dropout, seed);
  job.is_single = !in_blocks && takes_queries_singly(&job);
  job.units = job.items * om_pieces(job.queries, QUERY_BLOCK);
  job.tasks = om_task_count(call, om_least(job.units, 128), cycles);
  om_parallel(call, job.tasks, forward_task, &job);
  for (int k = OUTPUT; k <= STATISTICS; k++) close_result(call, &job.arrays[k], tensors[k]);
}
