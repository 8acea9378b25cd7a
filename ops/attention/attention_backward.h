// Attention's gradients, block by block. The weights are made again from each query's statistics,
// and the gradient of a score is its weight times (grad . value - grad . output).
#pragma once

#include "attention.h"

// to[key, :] += weights[key, query] from[query, :], for a block of keys and one of queries.
static void add_to_keys(const matrix *to, int64_t key, int64_t count, const lanes *q,
                        const T *weights, const T *panels, int64_t columns, T alpha) {
  int64_t steps[QUERY_BLOCK];
  fill_steps(steps, q->count, 1);
  block b = {.rows = count, .columns = columns, .depth = q->count, .left = weights};
  b.left_rows = q->rows, b.left_depth = steps, b.right = panels, b.pitch = PANEL;
  b.panel_step = QUERY_BLOCK * PANEL, b.result = to->data + key * to->pitch;
  b.result_rows = to->rows, b.alpha = alpha, b.accumulates = true;
  multiply_outer(&b);
}

static void differentiate_block(const attention *job, const matrix *m, const lanes *q, T *room) {
  const int64_t features = om_round_up(job->features, PANEL) * QUERY_BLOCK;
  const int64_t values = om_round_up(job->values, PANEL) * QUERY_BLOCK;
  T *const queries = room, *const query_panels = queries + features;
  T *const grad_queries = query_panels + features, *const grads = grad_queries + features;
  T *const grad_panels = grads + values, *const weights = grad_panels + values;
  T *const slopes = weights + KEY_BLOCK * QUERY_BLOCK;
  T tops[QUERY_BLOCK], factors[QUERY_BLOCK], means[QUERY_BLOCK] = {0};
  for (int64_t j = 0; j < q->width; j++) {
    const T *own =
        m[STATISTICS].data + (q->first + om_least(j, q->count - 1)) * m[STATISTICS].pitch;
    tops[j] = own[0], factors[j] = own[m[STATISTICS].step];
  }
  for (int64_t j = 0; j < q->count && m[GRAD_STATISTICS].data; j++)
    means[j] = -m[GRAD_STATISTICS].data[(q->first + j) * m[GRAD_STATISTICS].pitch];
  load_lanes(queries, q, &m[QUERY], job->features, job->scale);
  load_lanes(grads, q, &m[GRAD], job->values, 1);
  load_lanes(grad_panels, q, &m[OUTPUT], job->values, 1);
  for (int64_t at = 0; at < job->values * QUERY_BLOCK; at += QUERY_BLOCK)
    for (int64_t j = 0; j < q->width; j += LANES)
      store(means + j,
            multiply_add(load(grads + at + j), load(grad_panels + at + j), load(means + j)));
  pack(query_panels, PANEL, QUERY_BLOCK * PANEL, m[QUERY].data + q->first * m[QUERY].pitch,
       m[QUERY].rows, q->count, m[QUERY].columns, job->features);
  pack(grad_panels, PANEL, QUERY_BLOCK * PANEL, m[GRAD].data + q->first * m[GRAD].pitch,
       m[GRAD].rows, q->count, m[GRAD].columns, job->values);
  const int64_t keys = visible_keys(job, q->first + q->count);
  for (int64_t key = 0; !key || key < keys; key += KEY_BLOCK) {
    const int64_t count = om_least(KEY_BLOCK, keys - key);
    score(weights, job, m, q, queries, key, count);
    multiply_lanes(slopes, q, m[VALUE].data + key * m[VALUE].pitch, m[VALUE].rows, count,
                   m[VALUE].columns, job->values, grads, false);
    drop(slopes, job, q, key, count);
    for (int64_t at = 0; at < count * QUERY_BLOCK; at += QUERY_BLOCK)
      for (int64_t j = 0; j < q->width; j += LANES)
        OM_LANES OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
          const T weight = weight_of(weights[at + j + l], tops[j + l]) * factors[j + l];
          weights[at + j + l] = weight;
          slopes[at + j + l] = weight * (slopes[at + j + l] - means[j + l]);
        }
    if (m[GRAD_MASK].data)
      unpack(m[GRAD_MASK].data + q->first * m[GRAD_MASK].pitch + key, m[GRAD_MASK].columns, count,
             m[GRAD_MASK].rows, q->count, slopes, QUERY_BLOCK);
    drop(weights, job, q, key, count);
    add_to_keys(&m[GRAD_VALUE], key, count, q, weights, grad_panels, job->values, 1);
    add_to_keys(&m[GRAD_KEY], key, count, q, slopes, query_panels, job->features, job->scale);
    multiply_lanes(grad_queries, q, m[KEY].data + key * m[KEY].pitch, m[KEY].columns, job->features,
                   m[KEY].rows, count, slopes, key);
  }
  scale_lanes(grad_queries, q, job->features, job->scale);
  unpack(m[GRAD_QUERY].data + q->first * m[GRAD_QUERY].pitch, m[GRAD_QUERY].columns, job->features,
         m[GRAD_QUERY].rows, q->count, grad_queries, QUERY_BLOCK);
}

// Every query adds to every key's gradients, so an item is not divided.
static void differentiate_task(om_call *call, void *context, int64_t task) {
  const attention *job = context;
  matrix m[ARRAYS];
  open_matrices(call, job, m, ARRAYS);
  const int64_t tallest = om_most(KEY_BLOCK, job->features);
  const int64_t height =
      3 * om_round_up(job->features, PANEL) + 2 * om_round_up(job->values, PANEL);
  T *const room = scratch(T, (height + 2 * KEY_BLOCK) * QUERY_BLOCK);
  int64_t *const rows = scratch(int64_t, tallest);
  if (om_has_failed(call)) return;
  fill_steps(rows, tallest, QUERY_BLOCK);
  const int64_t end = om_share(job->items, job->tasks, task + 1);
  for (int64_t item = om_share(job->items, job->tasks, task); item < end; item++) {
    seek_item(job, m, ARRAYS, item);
    memset(m[GRAD_KEY].data, 0, job->keys * job->features * sizeof(T));
    memset(m[GRAD_VALUE].data, 0, job->keys * job->values * sizeof(T));
    if (m[GRAD_MASK].data) memset(m[GRAD_MASK].data, 0, job->queries * job->keys * sizeof(T));
    for (int64_t first = 0; first < job->queries; first += QUERY_BLOCK) {
      const lanes q = lanes_at(job, item, first, rows);
      differentiate_block(job, m, &q, room);
    }
  }
}

// Large scores give the right weights only beside statistics that were rounded as they are here.
// The given ones were not if the queries were taken singly, or if this is a run after an overflow.
static inline bool are_stale(om_call *call, const om_tensor *const *tensors) {
  const om_tensor *query = tensors[QUERY], *statistics = tensors[STATISTICS];
  const bool is_wider = OM_T == OM_FLOAT64 && (query->format & OM_DTYPE_MASK) != OM_FLOAT64;
  if (!is_wider && query->shape[query->ndim - 2] > FEW_QUERIES) return false;
  T room;
  for (int64_t i = 0; i < om_size(statistics); i += 2)
    if (!(fabs(*(const T *)om_read(call, statistics, i, 1, OM_T, &room)) < 64)) return true;
  return false;
}

static inline void differentiate_attention(om_call *call, const om_tensor **tensors, T scale,
                                           bool causal, double dropout, const om_tensor *seed) {
  om_tensor fresh[2] = {*tensors[OUTPUT], *tensors[STATISTICS]};
  int64_t strides[2][OM_MAX_DIMS];
  if (are_stale(call, tensors)) {
    for (int k = 0; k < 2; k++) {
      int64_t size = 1;
      for (int d = fresh[k].ndim - 1; d >= 0; size *= fresh[k].shape[d--])
        strides[k][d] = size * sizeof(T);
      fresh[k] = (om_tensor){(char *)scratch(T, size + 1), OM_T, fresh[k].ndim, fresh[k].shape,
                             strides[k]};
      tensors[OUTPUT + k] = &fresh[k];
    }
    attend(call, tensors, scale, causal, dropout, seed, true);
  }
  attention job;
  const double cycles = open_attention(call, &job, tensors, ARRAYS, GRAD_QUERY);
  if (om_has_failed(call) || !job.items) return;
  set_options(call, &job, scale, causal, dropout, seed);
  job.tasks = om_task_count(call, om_least(job.items, 128), 2 * cycles);
  om_parallel(call, job.tasks, differentiate_task, &job);
  for (int k = GRAD_QUERY; k < ARRAYS && tensors[k]; k++)
    close_result(call, &job.arrays[k], tensors[k]);
}
