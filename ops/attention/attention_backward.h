// Attention's gradients, block by block. The weights are made again from each query's statistics,
// and the gradient of a score is its weight times (grad . value - grad . output).
//
// Items that share keys, values or a mask form a group, and add to one gradient. A group's queries
// and its keys are each dealt into `parts`. In round r, part p of the queries meets part p + r of
// the keys, so no two tasks write one element, and the order of every sum is fixed.
#pragma once

#include "attention.h"

// Keys that need converting are cut into slices. More than a block gives two threads a part each.
enum { KEY_SLICES = 16, SHORTEST_SLICE = KEY_BLOCK + 16 };

typedef struct {
  attention job;
  int64_t groups, groups_along[OM_MAX_DIMS]; // in all, and along each axis of the batch
  int64_t parts, round, key_block;
  int64_t first_key, key_count; // of the slice in hand
  bool tasks_clear; // whether a task owns whole items, and so zeroes their gradients in its own
                    // cache
} backward_plan;

// A block of queries or cotangents, packed for `add_to_keys`.
typedef struct {
  row_block source;
  const T *panels;
  bool is_finite; // if not, the panels have 0 for such elements
} packed_rows;

static packed_rows pack_rows(T *panels, const lanes *q, const matrix *from, int64_t width) {
  const row_block source = rows_of(from, q->first, q->count, width);
  const bool finite = are_finite(source);
  pack(panels, PANEL, QUERY_BLOCK * PANEL, source.data, from->rows, q->count, from->columns, width);
  for (int64_t i = 0; !finite && i < q->count; i++)
    for (int64_t e = 0; e < width; e++) {
      T *at = panels + (e / PANEL * QUERY_BLOCK + i) * PANEL + e % PANEL;
      *at = is_finite(*at) ? *at : 0;
    }
  return (packed_rows){source, panels, finite};
}

// to[key, :] += alpha weights[key, query] from[query, :], for a block of keys and one of queries.
static void add_to_keys(const matrix *to, int64_t key, int64_t count, const lanes *q,
                        const T *weights, const packed_rows *from, T alpha) {
  block b = {.rows = count, .columns = from->source.width, .depth = q->count, .left = weights};
  b.left_rows = q->rows, b.left_depth = q->steps, b.right = from->panels, b.pitch = PANEL;
  b.panel_step = QUERY_BLOCK * PANEL, b.result = to->data + key * to->pitch;
  b.result_rows = to->rows, b.alpha = alpha, b.accumulates = true;
  multiply_outer(&b);
  if (!from->is_finite)
    add_nonfinite(b.result, to->pitch, 1, alpha,
                  (row_block){weights, count, q->count, QUERY_BLOCK, 1}, from->source);
}

OUT_OF_LINE void add_to_mask(const matrix *to, int64_t key, int64_t count, const lanes *q,
                             const T *grad_scores) {
  int64_t rows[QUERY_BLOCK];
  fill_steps(rows, QUERY_BLOCK, count);
  unpack(q->spare, q->steps, count, rows, q->count, grad_scores, QUERY_BLOCK);
  for (int64_t j = 0; j < q->count; j++) {
    T *restrict row = to->data + (q->first + j) * to->pitch + key;
    for (int64_t s = 0; s < count; s++) row[s] += q->spare[j * count + s];
  }
}

static inline bool has_cotangent(const attention *job, const matrix *m, int64_t query) {
  if (m[GRAD_STATISTICS].data && m[GRAD_STATISTICS].data[query * m[GRAD_STATISTICS].pitch] != 0)
    return true;
  for (int64_t e = 0; e < job->values; e++)
    if (m[GRAD].data[query * m[GRAD].pitch + e * m[GRAD].step] != 0) return true;
  return false;
}

// Adds what a block of queries and one part of the keys give.
static void backward_block(const backward_plan *plan, const matrix *m, const lanes *q,
                           int64_t key_part, T *room) {
  const attention *job = &plan->job;
  const int64_t features = om_round_up(job->features, PANEL) * QUERY_BLOCK;
  const int64_t values = om_round_up(job->values, PANEL) * QUERY_BLOCK;
  T *const queries = room, *const query_panels = queries + features;
  T *const grad_queries = query_panels + features, *const grads = grad_queries + features;
  T *const grad_panels = grads + values, *const weights = grad_panels + values;
  T *const grad_scores = weights + KEY_BLOCK * QUERY_BLOCK;
  T tops[QUERY_BLOCK], factors[QUERY_BLOCK], means[QUERY_BLOCK] = {0};
  const bool for_mask = m[GRAD_MASK].data;
  bool has_unused = false;
  for (int64_t j = 0; j < q->width; j++) {
    const int64_t query = q->first + om_least(j, q->count - 1);
    const T *own = m[STATISTICS].data + query * m[STATISTICS].pitch;
    // A query whose result nothing uses has no weights, even if it is NaN.
    tops[j] = own[0], factors[j] = has_cotangent(job, m, query) ? own[m[STATISTICS].step] : 0;
    has_unused |= factors[j] == 0;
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
  const packed_rows packed_queries = pack_rows(query_panels, q, &m[QUERY], job->features);
  const packed_rows packed_grads = pack_rows(grad_panels, q, &m[GRAD], job->values);
  const int64_t end = plan->first_key + plan->key_count;
  const int64_t keys = om_least(end, visible_keys(job, m, q));
  const int64_t first = plan->first_key + key_part * plan->key_block;
  const bool resumes = plan->round || plan->first_key;
  if (resumes && !for_mask)
    load_lanes(grad_queries, q, &m[GRAD_QUERY], job->features, 1);
  else if (first >= keys)
    memset(grad_queries, 0, features * sizeof(T));
  for (int64_t key = first; key < keys; key += plan->parts * plan->key_block) {
    const int64_t count = om_least(plan->key_block, keys - key);
    score(weights, job, m, q, queries, key, count, true);
    multiply_lanes(grad_scores, q, m[VALUE].data + key * m[VALUE].pitch, m[VALUE].rows, count,
                   m[VALUE].columns, job->values, grads, false);
    drop(grad_scores, job, q, key, count);
    for (int64_t at = 0; at < count * QUERY_BLOCK; at += QUERY_BLOCK)
      for (int64_t j = 0; j < q->width; j += LANES)
        OM_LANES OM_WHOLE_VECTORS for (int l = 0; l < LANES; l++) {
          const T own = weights[at + j + l], factor = factors[j + l];
          const T weight = OM_GENERIC(select, own)((own == -INFINITY) | (factor == 0), 0,
                                                   exp_weight(own, tops[j + l]) * factor);
          weights[at + j + l] = weight;
          grad_scores[at + j + l] = weighted(weight, grad_scores[at + j + l] - means[j + l]);
        }
    if (for_mask) {
      add_to_mask(&m[GRAD_MASK], key, count, q, grad_scores);
      continue;
    }
    drop(weights, job, q, key, count);
    add_to_keys(&m[GRAD_VALUE], key, count, q, weights, &packed_grads, 1);
    add_to_keys(&m[GRAD_KEY], key, count, q, grad_scores, &packed_queries, job->scale);
    weigh_rows(grad_queries, q, &m[KEY], key, count, job->features, grad_scores,
               resumes || key > first, has_unused || hides_keys(job, q, key + count));
  }
  if (for_mask) return;
  if (plan->round == plan->parts - 1 && end == job->keys)
    scale_lanes(grad_queries, q, job->features, job->scale);
  unpack(m[GRAD_QUERY].data + q->first * m[GRAD_QUERY].pitch, m[GRAD_QUERY].columns, job->features,
         m[GRAD_QUERY].rows, q->count, grad_queries, QUERY_BLOCK);
}

// The place in the batch of one of a group's items, which are neighbours along each axis.
static inline int64_t group_item(const backward_plan *plan, int64_t group, int64_t member) {
  const array *out = &plan->job.arrays[OUTPUT];
  int64_t item = 0;
  for (int64_t d = out->ndim - 3, step = 1; d >= 0; step *= out->shape[d--]) {
    const int64_t groups = plan->groups_along[d], members = out->shape[d] / groups;
    item += (group % groups * members + member % members) * step;
    group /= groups, member /= members;
  }
  return item;
}

// Lists what the next block of queries starts with, if it is in this item or the one after.
static inline void expect_operands(const attention *job, const lanes *q) {
  const bool ends_item = q->first + q->count == job->queries;
  const int64_t item = q->item + ends_item, query = ends_item ? 0 : q->first + q->count;
  q->later->count = 0;
  if (!job->is_large) return;
  for (int k = QUERY; k <= GRAD; k++)
    if (k == QUERY || k == OUTPUT || k == GRAD)
      expect_rows(q->later, job, k, item, query, om_least(QUERY_BLOCK, job->queries - query));
    else if (is_per_key(k) && ends_item)
      expect_rows(q->later, job, k, item, 0, om_least(KEY_BLOCK, job->keys));
  expect_rows(q->later, job, GRAD_QUERY, q->item, q->first, q->count);
}

static void backward_task(om_call *call, void *context, int64_t task) {
  const backward_plan *plan = context;
  const attention *job = &plan->job;
  matrix m[ARRAYS];
  open_matrices(call, job, m, ARRAYS);
  const int64_t height =
      3 * om_round_up(job->features, PANEL) + 2 * om_round_up(job->values, PANEL);
  T *const room = scratch(T, (height + 2 * KEY_BLOCK) * QUERY_BLOCK);
  lanes q;
  upcoming later;
  open_lanes(call, job, &q, &later);
  if (om_has_failed(call)) return;
  const int64_t blocks = om_pieces(job->queries, QUERY_BLOCK), members = job->items / plan->groups;
  const int64_t end = om_share(job->units, job->tasks, task + 1);
  for (int64_t unit = om_share(job->units, job->tasks, task); unit < end; unit++)
    for (int64_t n = unit % plan->parts; n < members * blocks; n += plan->parts) {
      const int64_t item = group_item(plan, unit / plan->parts, n / blocks);
      seek_item(job, m, ARRAYS, item);
      for (int k = GRAD_KEY; plan->tasks_clear && !n && k <= GRAD_VALUE; k++)
        memset(m[k].data + plan->first_key * m[k].pitch, 0,
               plan->key_count * (k == GRAD_KEY ? job->features : job->values) * sizeof(T));
      seek_lanes(job, &q, item, n % blocks * QUERY_BLOCK);
      for (int k = QUERY; k <= GRAD; k++) fetch_rows(call, job, m, k, item, q.first, q.count);
      expect_operands(job, &q);
      backward_block(plan, m, &q, (unit + plan->round) % plan->parts, room);
    }
}

static inline void find_groups(backward_plan *plan) {
  const array *out = &plan->job.arrays[OUTPUT];
  plan->groups = 1;
  for (int back = 3; back <= out->ndim; back++) {
    int64_t groups = out->shape[out->ndim - back];
    for (const array *of = plan->job.arrays + GRAD_KEY; of < plan->job.arrays + ARRAYS; of++)
      if (of->data)
        groups = common_divisor(groups, back > of->ndim ? 1 : of->shape[of->ndim - back]);
    plan->groups *= plan->groups_along[out->ndim - back] = groups;
  }
}

// Each part packs the queries again, so there are only as many as few groups need to occupy the
// threads, or as long tasks need for Ctrl-C to be seen between them.
static inline void divide_groups(const om_call *call, backward_plan *plan, double cycles) {
  enum { LONGEST_TASK = 1 << 24 }; // in cycles
  attention *job = &plan->job;
  const int64_t key_blocks = om_pieces(plan->key_count, KEY_BLOCK);
  const int64_t query_blocks = job->items / plan->groups * om_pieces(job->queries, QUERY_BLOCK);
  for (plan->parts = 1; 2 * plan->parts <= om_least(key_blocks, query_blocks); plan->parts *= 2) {
    const int64_t units = plan->groups * plan->parts;
    const bool is_short =
        units < 8 && (units % 2 || plan->key_count >= 8 * KEY_BLOCK * plan->parts ||
                      units < om_least(job->items, 4));
    const bool is_long = cycles > (double)LONGEST_TASK * (units < 16 ? 16 : units * plan->parts);
    if (!is_long && !(is_short && om_task_count(call, 8, cycles / 2 / plan->parts) > units)) break;
  }
  plan->key_block = om_pieces(plan->key_count, om_round_up(key_blocks, plan->parts));
  job->units = plan->groups * plan->parts;
  job->tasks = count_tasks(call, job->units, cycles / plan->parts);
}

static inline void clear(om_call *call, const array *dense, int64_t size) {
  const om_tensor zero = {(char *)&(T){0}, OM_T, 0, NULL, NULL};
  om_copy(call, &(om_tensor){(char *)dense->data, OM_T, 1, &size, &(int64_t){sizeof(T)}}, &zero);
}

// Large scores give the right weights only beside statistics that were rounded as they are here.
// The given ones were not if the queries were few, or if this is a run after an overflow.
static inline bool are_stale(om_call *call, const om_tensor *const *tensors) {
  const om_tensor *query = tensors[QUERY], *statistics = tensors[STATISTICS];
  const bool is_wider = OM_T == OM_FLOAT64 && (query->format & OM_DTYPE_MASK) != OM_FLOAT64;
  if (!is_wider && query->shape[query->ndim - 2] > FEW_QUERIES) return false;
  T room;
  for (int64_t i = 0; i < om_size(statistics); i += 2)
    if (fabs(*(const T *)om_read(call, statistics, i, 1, OM_T, &room)) >= 64) return true;
  return false;
}

// Blocks address keys by their places in the whole, so a slice's arrays are moved to match.
static inline void shift_keys(attention *job, int64_t keys) {
  for (int k = 0; keys && k < ARRAYS; k++)
    if (is_per_key(k)) job->arrays[k].data += keys * stride_back(&job->arrays[k], 2);
}

// Finds the gradients of a slice of the keys and values, and adds their part to the queries'.
static void backward_slice(om_call *call, backward_plan *plan, const om_tensor *const *tensors,
                           double cycles) {
  attention *job = &plan->job;
  om_tensor slices[ARRAYS];
  int64_t shapes[4][OM_MAX_DIMS];
  for (int k = 0, at = 0; k < ARRAYS; k++) {
    if (!is_per_key(k)) continue;
    if (tensors[k]) {
      const int axis = tensors[k]->ndim - 2;
      slices[k] = *tensors[k];
      slices[k].shape = memcpy(shapes[at], tensors[k]->shape, (axis + 2) * sizeof(int64_t));
      shapes[at++][axis] = plan->key_count;
      slices[k].data += plan->first_key * slices[k].strides[axis];
    }
    open_array(call, &job->arrays[k], tensors[k] ? &slices[k] : NULL, k < GRAD_KEY);
  }
  if (om_has_failed(call)) return;
  const bool has_work = job->items && job->queries;
  if (has_work) find_groups(plan), divide_groups(call, plan, cycles);
  plan->tasks_clear =
      has_work && job->units == job->items && plan->parts == 1 && !tensors[GRAD_MASK];
  for (int k = GRAD_KEY; k < ARRAYS && !plan->tasks_clear; k++)
    if (tensors[k]) clear(call, &job->arrays[k], om_size(is_per_key(k) ? &slices[k] : tensors[k]));
  shift_keys(job, -plan->first_key);
  for (plan->round = 0; has_work && plan->round < plan->parts; plan->round++)
    om_parallel(call, job->tasks, backward_task, plan);
  shift_keys(job, plan->first_key);
  for (int k = GRAD_KEY; k <= GRAD_VALUE; k++)
    if (tensors[k]) close_result(call, &job->arrays[k], &slices[k]);
}

// It finds the mask's gradient or the other three, whichever are not NULL.
static inline void attention_backward(om_call *call, const om_tensor **tensors, T scale,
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
    attention_forward(call, tensors, scale, causal, dropout, seed, IN_BLOCKS);
  }
  backward_plan plan;
  attention *job = &plan.job;
  const double cycles = 2 * open_attention(call, job, tensors, ARRAYS, GRAD_QUERY);
  if (om_has_failed(call)) return;
  set_options(call, job, scale, causal, dropout, seed);
  // Only a result that is converted anyway may be sliced, as `clear` takes it for one run.
  const bool is_sliced = job->keys >= 4 * SHORTEST_SLICE && has_long_stored_keys(job, tensors) &&
                         !tensors[GRAD_MASK] && tensors[GRAD_KEY]->format != OM_T &&
                         tensors[GRAD_VALUE]->format != OM_T;
  const int64_t length =
      is_sliced ? om_pieces(job->keys, om_least(KEY_SLICES, job->keys / SHORTEST_SLICE))
                : job->keys;
  om_call own = *call; // so that each slice frees its scratch space
  own.scratch = NULL, plan.first_key = 0;
  do {
    plan.key_count = om_least(length, job->keys - plan.first_key);
    backward_slice(&own, &plan, tensors, is_sliced ? cycles * plan.key_count / job->keys : cycles);
    call->runtime->release(&own);
  } while ((plan.first_key += length) < job->keys && !om_has_failed(call));
  const int k = tensors[GRAD_MASK] ? GRAD_MASK : GRAD_QUERY;
  close_result(call, &job->arrays[k], tensors[k]);
}
