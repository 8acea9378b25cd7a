// Attention in blocks of queries and keys, with a running maximum and sum for each query, so that
// memory does not grow with the product of the two lengths. Running sums widen to A, so the error
// does not grow with length.
#pragma once

#include "attention_nonfinite.h"

// Turns a vector of each row from scores into weights. A NaN reaches the output through the sum.
OUT_OF_LINE void exponentiate(T *restrict scores, int64_t count, T *restrict tops, A *restrict sums,
                              T *restrict decays) {
  T *const pairs_end = scores + (count - count % 2) * QUERY_BLOCK, *row;
  vector even = load(tops), odd = even;
  for (row = scores; row < pairs_end; row += 2 * QUERY_BLOCK)
    even = larger(load(row), even), odd = larger(load(row + QUERY_BLOCK), odd);
  if (count % 2) even = larger(load(row), even);
  T top[LANES], sum[LANES];
  store(top, larger(odd, even));
  OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
    const T old = tops[l];
    tops[l] = top[l], top[l] = softmax_shift(top[l]), decays[l] = exp_weight(old, top[l]),
    sum[l] = 0;
  }
  // Two rows at a time, as one exponential is a long chain.
  for (row = scores; row < pairs_end; row += 2 * QUERY_BLOCK)
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
      const T first = exp_weight(row[l], top[l]), second = exp_weight(row[QUERY_BLOCK + l], top[l]);
      row[l] = first, row[QUERY_BLOCK + l] = second, sum[l] += first + second;
    }
  if (count % 2)
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sum[l] += row[l] = exp_weight(row[l], top[l]);
  for (int l = 0; l < LANES; l++) sums[l] = sums[l] * decays[l] + sum[l];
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

// Lists what follows the block of keys that ends at `key`, and is not yet in cache.
static inline void expect_block(const attention *job, const lanes *q, int64_t key, int64_t keys) {
  const bool is_last = key >= keys, ends_item = q->first + q->count == job->queries;
  const int64_t item = q->item + (is_last && ends_item),
                query = ends_item ? 0 : q->first + q->count;
  const int64_t from = is_last && ends_item ? 0 : key;
  const bool is_new = !is_last ? !q->first : ends_item || keys < job->keys;
  q->later->count = 0;
  if (!job->is_large) return;
  for (int k = KEY; is_new && k <= VALUE; k++)
    expect_rows(q->later, job, k, item, from, om_least(KEY_BLOCK, job->keys - from));
  if (!is_last) return;
  expect_rows(q->later, job, QUERY, item, query, om_least(QUERY_BLOCK, job->queries - query));
  expect_rows(q->later, job, OUTPUT, q->item, q->first, q->count);
}

// Gives false if it must be run again with care, as NaN in a hidden slot may have spoiled it.
static bool forward_block(om_call *call, const attention *job, matrix *m, const lanes *q,
                          T *queries, A *totals, bool is_careful) {
  T *const scores = queries + job->features * QUERY_BLOCK;
  T *const output = scores + om_least(job->keys, KEY_BLOCK) * QUERY_BLOCK;
  const int64_t keys = visible_keys(job, m, q), room = job->values * QUERY_BLOCK;
  T tops[QUERY_BLOCK], factors[QUERY_BLOCK];
  A sums[QUERY_BLOCK], owed[QUERY_BLOCK]; // `owed` is the decay that the totals have not had yet
  for (int64_t j = 0; j < q->width; j++) tops[j] = -INFINITY, sums[j] = owed[j] = 0;
  if (keys > KEYS_BEFORE_WIDENING) memset(totals, 0, room * sizeof(A));
  load_lanes(queries, q, &m[QUERY], job->features, job->scale);
  for (int64_t key = 0; !key || key < keys; key += KEY_BLOCK) {
    const int64_t count = om_least(KEY_BLOCK, keys - key);
    const bool continues = key % KEYS_BEFORE_WIDENING;
    for (int k = KEY; k <= VALUE; k++) fetch_rows(call, job, m, k, q->item, key, count);
    expect_block(job, q, key + count, keys);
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
static inline bool suits_few(const attention *job) {
  return job->dropout == 0 && job->features >= LANES && job->values % LANES == 0 &&
         stride_back(&job->arrays[KEY], 1) == 1 && stride_back(&job->arrays[VALUE], 1) == 1;
}

static inline void add_mask(T *scores, const T *mask, int64_t step, int64_t count) {
  int64_t s = 0;
  for (; step == 1 && s + LANES <= count; s += LANES)
    store(scores + s, masked(load(scores + s), load(mask + s) != -(T)INFINITY) + load(mask + s));
  for (; s < count; s++) scores[s] = (mask[s * step] == -INFINITY ? 0 : scores[s]) + mask[s * step];
}

// Turns one query's scores into weights, and gives the decay of its earlier ones.
OUT_OF_LINE T exponentiate_row(T *restrict scores, int64_t count, T *top, A *sum) {
  for (int64_t s = count; s % LANES; s++) scores[s] = -INFINITY;
  vector tops = splat(*top);
  for (int64_t s = 0; s < count; s += LANES) tops = larger(load(scores + s), tops);
  const T old = *top, shift = softmax_shift(*top = largest_lane(tops));
  const T decay = exp_weight(old, shift);
  T sums[LANES] = {0};
  for (int64_t s = 0; s < count; s += LANES)
    OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) sums[l] += scores[s + l] =
        exp_weight(scores[s + l], shift);
  *sum = *sum * decay + sum_of_lanes(load(sums));
  return decay;
}

static inline void mix_values(block *mix, const T *values, int64_t pitch) {
  mix->right = values, mix->pitch = pitch;
  mix->rows == 1 ? multiply_row(mix) : multiply_outer(mix);
}

// The tiles of so few rows fetch only part of what follows, which is too little for keys in memory.
static inline void dot_keys(block dots, const T *keys, int64_t pitch, int64_t count, bool fetches) {
  enum { RUN = 8, LEAD = 24 };
  for (int64_t s = 0; s < count; s += dots.columns, dots.result += dots.columns) {
    dots.right = keys + s * pitch, dots.columns = fetches ? om_least(RUN, count - s) : count;
    for (int n = LEAD; fetches && n < LEAD + RUN; n++)
      om_prefetch((uintptr_t)dots.right + n * pitch * sizeof(T), dots.depth * sizeof(T));
    multiply_dots(&dots);
  }
}

// All of an item's queries, which read each key and value once between them.
static void forward_few(om_call *call, const attention *job, matrix *m, const lanes *q, T *queries,
                        A *totals) {
  const int64_t rows = q->count, features = job->features, width = job->values;
  T *const output = queries + rows * features, scores[SHARING_HEADS * KEY_BLOCK];
  T tops[SHARING_HEADS + LANES] = {0}, inverses[SHARING_HEADS + LANES] = {0};
  A sums[SHARING_HEADS] = {0};
  int64_t query_rows[SHARING_HEADS], score_rows[SHARING_HEADS], output_rows[SHARING_HEADS];
  for (int64_t i = 0; i < rows; i++) {
    query_rows[i] = i * features, score_rows[i] = i * KEY_BLOCK, output_rows[i] = i * width;
    tops[i] = -INFINITY;
    const T *from = m[QUERY].data + i * m[QUERY].pitch;
    for (int64_t e = 0; e < features; e++)
      queries[i * features + e] = from[e * m[QUERY].step] * job->scale;
  }
  memset(totals, 0, rows * width * sizeof(A));
  block dots = {.rows = rows, .depth = features, .left = queries, .left_rows = query_rows};
  dots.right_columns = m[KEY].rows, dots.result = scores, dots.result_rows = score_rows;
  block mix = {.rows = rows, .columns = width, .left = scores, .left_rows = score_rows};
  mix.left_depth = q->steps, mix.result = output, mix.result_rows = output_rows;
  mix.panel_step = PANEL, mix.alpha = dots.alpha = 1;
  for (int64_t key = 0, keys = visible_keys(job, m, q); key < keys; key += KEY_BLOCK) {
    const int64_t count = mix.depth = om_least(KEY_BLOCK, keys - key);
    for (int k = KEY; k <= VALUE; k++) fetch_rows(call, job, m, k, q->item, key, count);
    dot_keys(dots, m[KEY].data + key * m[KEY].pitch, m[KEY].pitch, count, job->is_large);
    T decays[SHARING_HEADS];
    for (int64_t i = 0; i < rows; i++) {
      T *const own = scores + i * KEY_BLOCK;
      if (m[MASK].data)
        add_mask(own, m[MASK].data + i * m[MASK].pitch + key * m[MASK].step, m[MASK].step, count);
      for (int64_t s = i + 1; job->causal && s < count; s++) own[s] = -INFINITY;
      decays[i] = exponentiate_row(own, count, tops + i, sums + i);
    }
    const row_block values = rows_of(&m[VALUE], key, count, width);
    const int64_t pitch = values.pitch * (int64_t)sizeof(T);
    mix.ahead =
        (lookahead){(const T *)((uintptr_t)values.data + 16 * pitch), 0, PANEL * sizeof(T), pitch};
    mix_values(&mix, values.data, values.pitch);
    if (hides_keys(job, q, keys) && !are_finite((row_block){output, rows, width, width, 1})) {
      copy_finite(q->spare, values);
      mix_values(&mix, q->spare, width);
      add_nonfinite(output, width, 1, 1, (row_block){scores, rows, count, KEY_BLOCK, 1}, values);
    }
    for (int64_t i = 0; i < rows; i++) {
      if (decays[i] == 0) memset(totals + i * width, 0, width * sizeof(A));
      for (int64_t e = i * width; e < (i + 1) * width; e++)
        totals[e] = totals[e] * decays[i] + output[e];
    }
  }
  for (int64_t i = 0; i < rows; i++) {
    const A inverse = sums[i] == 0 ? 0 : 1 / sums[i];
    T *const to = m[OUTPUT].data + i * m[OUTPUT].pitch;
    for (int64_t e = 0; e < width; e++) to[e * m[OUTPUT].step] = totals[i * width + e] * inverse;
    inverses[i] = inverse;
  }
  write_statistics(&m[STATISTICS], 0, rows, tops, inverses);
}

static void forward_task(om_call *call, void *context, int64_t task) {
  const attention *job = context;
  matrix m[STATISTICS + 1];
  open_matrices(call, job, m, STATISTICS + 1);
  const int64_t keys = om_least(job->keys, KEY_BLOCK);
  T *const buffers = scratch(T, (job->features + keys + job->values) * QUERY_BLOCK);
  A *const totals = scratch(A, job->values * QUERY_BLOCK);
  lanes q;
  upcoming later;
  open_lanes(call, job, &q, &later);
  if (om_has_failed(call)) return;
  bool is_careful = false; // which changes no bit of a finite result
  const int64_t blocks = job->units / job->items, end = om_share(job->units, job->tasks, task + 1);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < end; unit++) {
    seek_item(job, m, STATISTICS + 1, unit / blocks);
    seek_lanes(job, &q, unit / blocks, unit % blocks * QUERY_BLOCK);
    fetch_rows(call, job, m, QUERY, q.item, q.first, q.count);
    if (job->is_few)
      forward_few(call, job, m, &q, buffers, totals);
    else
      while (!forward_block(call, job, m, &q, buffers, totals, is_careful)) is_careful = true;
  }
}

// Each block of queries would convert the keys again, so they go by blocks only if those are few.
static inline void open_keys(om_call *call, attention *job, const om_tensor *const *tensors) {
  const int64_t readers = job->items * job->queries / om_most(1, batch_size(tensors[KEY]));
  const bool is_read_once = readers == job->queries && readers <= QUERY_BLOCK;
  const bool by_blocks = has_long_stored_keys(job, tensors) &&
                         (is_read_once || (job->queries >= 64 && readers <= 256));
  for (int k = KEY; k <= VALUE; k++)
    by_blocks ? open_by_blocks(job, k, tensors[k])
              : open_array(call, &job->arrays[k], tensors[k], true);
}

// How many heads of one query each share their keys, values and mask.
static inline int64_t sharing_heads(const om_tensor *const *tensors) {
  int64_t heads[OUTPUT + 1];
  for (int k = QUERY; k <= OUTPUT; k++)
    heads[k] = tensors[k] && tensors[k]->ndim > 2 ? tensors[k]->shape[tensors[k]->ndim - 3] : 1;
  const bool shares = tensors[QUERY]->shape[tensors[QUERY]->ndim - 2] == 1 && heads[MASK] == 1 &&
                      heads[QUERY] == heads[OUTPUT] && heads[KEY] == heads[VALUE];
  return shares ? heads[QUERY] / heads[KEY] : 1;
}

typedef enum { ANY_METHOD, IN_BLOCKS, AS_FEW } attention_method;

// `tensors` are those up to STATISTICS.
static void attention_forward(om_call *call, const om_tensor *const *tensors, T scale, bool causal,
                              double dropout, const om_tensor *seed, attention_method method) {
  if (!om_size(tensors[STATISTICS])) return;
  // Such heads are taken as the queries of one, so that their keys are read once.
  const int64_t sharing = method || causal || dropout > 0 ? 1 : sharing_heads(tensors);
  const bool fills_lanes = sharing >= om_most(LANES, SHARING_HEADS) && tensors[KEY]->format != OM_T;
  int64_t group = fills_lanes ? sharing : om_least(SHARING_HEADS, batch_size(tensors[OUTPUT]) / 2);
  while (group > 1 && sharing % group) group--;
  if (group > 1) {
    om_tensor views[STATISTICS + 1];
    const om_tensor *folded[STATISTICS + 1] = {views,         tensors[KEY],   tensors[VALUE],
                                               tensors[MASK], views + OUTPUT, views + STATISTICS};
    int64_t *room = scratch(int64_t, 2 * (STATISTICS + 1) * OM_MAX_DIMS);
    for (int k = QUERY; k <= STATISTICS; k = k == QUERY ? OUTPUT : k + 1) {
      int64_t *shape = room + 2 * k * OM_MAX_DIMS, *strides = shape + OM_MAX_DIMS;
      const int heads = tensors[k]->ndim - 3;
      views[k] = permuted(tensors[k], NULL, shape, strides);
      shape[heads] /= group, shape[heads + 1] = group;
      strides[heads + 1] = strides[heads], strides[heads] *= group;
    }
    return attention_forward(call, folded, scale, causal, dropout, seed,
                             fills_lanes ? IN_BLOCKS : AS_FEW);
  }
  attention job;
  const double cycles = open_attention(call, &job, tensors, STATISTICS + 1, OUTPUT);
  if (!om_has_failed(call)) open_keys(call, &job, tensors);
  if (om_has_failed(call)) return;
  set_options(call, &job, scale, causal, dropout, seed);
  job.is_few = (method == AS_FEW || (!method && job.queries <= FEW_QUERIES)) && suits_few(&job);
  job.units = job.items * om_pieces(job.queries, QUERY_BLOCK);
  job.tasks = count_tasks(call, job.units, cycles);
  om_parallel(call, job.tasks, forward_task, &job);
  for (int k = OUTPUT; k <= STATISTICS; k++) close_result(call, &job.arrays[k], tensors[k]);
}
