// Kernels whose target gives a class for each item. They read one score for each item, in place and
// in any dtype, and compute in double a block of items at a time.
#pragma once

#include "../common/fill.h"
#include "../common/indices.h"

enum { ITEMS = 256 };

// `weight` is NULL for none. `weights` has all of it, unless the items are far fewer than that.
typedef struct {
  const om_tensor *target, *weight;
  const double *weights;
  int64_t items, classes, ignored, tasks;
} label_reader;

static inline label_reader label(om_call *call, const om_tensor *target, const om_tensor *weight,
                                 int64_t classes, int64_t ignored) {
  label_reader job = {target, weight, NULL, om_size(target), classes, ignored, 1};
  job.tasks = om_task_count(call, om_least(om_pieces(job.items, ITEMS), 64), job.items * 8.0);
  double *buffer = weight && classes && job.items >= classes / 64
                       ? (call->runtime->scratch)(call, classes, 8)
                       : NULL;
  if (buffer) job.weights = om_read(call, weight, 0, classes, OM_FLOAT64, buffer);
  return job;
}

// Gives -1 for an item that is ignored, and false if another's class is out of range.
static inline bool read_labels(om_call *call, const label_reader *job, int64_t at, int n,
                               int64_t *labels) {
  const int64_t *given = om_read(call, job->target, at, n, OM_INT64, labels);
  const int64_t ignored = job->ignored, classes = job->classes;
  int64_t wrong = 0, last_wrong = 0;
  OM_LANES for (int i = 0; i < n; i++) {
    const int64_t own = given[i];
    const bool is_wrong = (own != ignored) & !is_in_range(own, classes);
    wrong += is_wrong, labels[i] = own == ignored ? -1 : own;
  }
  if (!wrong) return true;
  given = om_read(call, job->target, at, n, OM_INT64, labels);
  for (int i = 0; i < n; i++)
    if (given[i] != ignored && !is_in_range(given[i], classes)) last_wrong = given[i];
  om_raise(BoundsError, "target holds class %lld, but there are %lld classes",
           (long long)last_wrong, (long long)classes);
  return false;
}

// Each item's class weight, which is 0 if it is ignored.
static inline void weigh(om_call *call, const label_reader *job, bool is_weighted,
                         const int64_t *labels, int n, double *restrict to) {
  const double *weights = job->weights;
  if (is_weighted && weights)
    for (int i = 0; i < n; i++)
      to[i] = om_select_f64(labels[i] < 0, 0, weights[om_most(labels[i], 0)]);
  else if (is_weighted && job->weight)
    for (int i = 0; i < n; i++)
      to[i] = labels[i] < 0 ? 0
                            : *(const double *)om_read(call, job->weight, labels[i], 1, OM_FLOAT64,
                                                       &(double){0});
  else
    for (int i = 0; i < n; i++) to[i] = labels[i] < 0 ? 0 : 1;
}

static inline double total_of(const double *values, int n) {
  double lanes[8] = {0};
  int i = 0;
  for (; i + 8 <= n; i += 8) OM_WHOLE_VECTORS for (int l = 0; l < 8; l++) lanes[l] += values[i + l];
  double total =
      (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]) + (lanes[4] + lanes[5]) + (lanes[6] + lanes[7]);
  for (; i < n; i++) total += values[i];
  return total;
}

// Copies the scores of items from `at`, unchanged. An ignored item gets zero.
OM_MATH void pick(const om_tensor *scores, int64_t at, int n, const int64_t *labels, char *picked,
                  int64_t size) {
  const int axis = scores->ndim > 1, last = scores->ndim > 2 ? scores->ndim - 1 : 0;
  const int64_t length = axis ? scores->shape[last] : 1, step = scores->strides[last];
  const int64_t class_step = scores->strides[axis];
  for (int i = 0; i < n;) {
    const char *item = scores->data;
    const int64_t end = om_least(n, i + length - (at + i) % length);
    for (int64_t d = last, index = at + i; index; d--)
      if (d != 1) item += index % scores->shape[d] * scores->strides[d], index /= scores->shape[d];
    for (; i < end; i++, item += step)
      memcpy(picked + i * size, labels[i] < 0 ? "\0\0\0\0\0\0\0" : item + labels[i] * class_step,
             size);
  }
}

// A mean may fit where its sum does not.
static inline long double wide_total_of(const double *values, int64_t n) {
  const double total = total_of(values, n);
  if (isfinite(total)) return total;
  long double wide = 0;
  for (int64_t i = 0; i < n; i++) wide += values[i];
  return wide;
}

// `top` and `rest` add up to each item's log-sum-exp, and `smooth_loss` is its mean loss over
// classes.
typedef struct {
  label_reader labels;
  const om_tensor *scores, *top, *rest, *smooth_loss, *each;
  double smoothing, weights[64]; // for each task, as the losses are
  long double losses[64];
} nll_job;

static inline const double *read_items(const om_call *call, const om_tensor *tensor, int64_t at,
                                       int n, double *buffer) {
  return tensor ? om_read(call, tensor, at, n, OM_FLOAT64, buffer) : NULL;
}

static inline void nll_items(om_call *call, void *context, int64_t task) {
  nll_job *job = context;
  const label_reader items = job->labels;
  const int64_t size = om_itemsize(job->scores->format);
  const int64_t end = om_share(items.items, items.tasks, task + 1);
  const double kept = 1 - job->smoothing;
  long double all_losses = 0;
  double all_weights = 0;
  for (int64_t at = om_share(items.items, items.tasks, task); at < end; at += ITEMS) {
    const int64_t n = om_least(ITEMS, end - at);
    int64_t labels[ITEMS];
    double picked[ITEMS], buffers[4][ITEMS], losses[ITEMS], weights[ITEMS];
    if (!read_labels(call, &items, at, n, labels)) return;
    size == 2   ? pick(job->scores, at, n, labels, (char *)picked, 2)
    : size == 4 ? pick(job->scores, at, n, labels, (char *)picked, 4)
                : pick(job->scores, at, n, labels, (char *)picked, 8);
    const om_tensor raw = {(char *)picked, job->scores->format, 1, &n, &size};
    const double *score = read_items(call, &raw, 0, n, buffers[0]);
    const double *top = read_items(call, job->top, at, n, buffers[1]);
    const double *rest = read_items(call, job->rest, at, n, buffers[2]);
    const double *smooth_loss = read_items(call, job->smooth_loss, at, n, buffers[3]);
    if (top)
      for (int i = 0; i < n; i++) losses[i] = top[i] - score[i] + rest[i];
    else
      for (int i = 0; i < n; i++) losses[i] = 0 - score[i];
    weigh(call, &items, true, labels, n, weights);
    for (int i = 0; i < n; i++)
      losses[i] = om_select_f64(weights[i] == 0, 0, losses[i] * weights[i]);
    if (smooth_loss)
      for (int i = 0; i < n; i++)
        losses[i] = (kept ? kept * losses[i] : 0) + job->smoothing * smooth_loss[i];
    if (smooth_loss)
      for (int i = 0; i < n; i++) losses[i] = om_select_f64(labels[i] < 0, 0, losses[i]);
    if (job->each)
      om_write(call, job->each, at, n, OM_FLOAT64, losses);
    else
      all_losses += wide_total_of(losses, n), all_weights += total_of(weights, n);
  }
  job->losses[task] = all_losses, job->weights[task] = all_weights;
}

// `parts` has the top, the rest and the spread, each of which may be NULL.
static inline void nll_loss(om_call *call, const om_tensor *scores, const om_tensor *target,
                            const om_tensor *weight, const om_tensor *const parts[3],
                            int64_t ignored, double smoothing, bool is_reduced, bool is_mean,
                            const om_tensor *out) {
  nll_job job;
  job.labels = label(call, target, weight, scores->shape[scores->ndim > 1], ignored);
  job.scores = scores, job.top = parts[0], job.rest = parts[1], job.smooth_loss = parts[2];
  job.each = is_reduced ? NULL : out, job.smoothing = smoothing;
  if (om_has_failed(call)) return;
  om_parallel(call, job.labels.tasks, nll_items, &job);
  if (!is_reduced || om_has_failed(call)) return;
  long double loss = 0;
  double total = 0;
  for (int task = 0; task < job.labels.tasks; task++)
    loss += job.losses[task], total += job.weights[task];
  om_write(call, out, 0, 1, OM_FLOAT64, &(double){is_mean ? loss / total : loss});
}

// Each item's class weight, or 1 if not `weighted`; for a mean, over the sum of those weights.
static inline void nll_weights(om_call *call, const om_tensor *target, const om_tensor *weight,
                               int64_t classes, int64_t ignored, bool weighted, bool is_mean,
                               const om_tensor *out) {
  const label_reader job = label(call, target, weight, classes, ignored);
  double total = !is_mean, shares[ITEMS];
  int64_t labels[ITEMS];
  for (int is_writing = !is_mean; is_writing < 2; is_writing++) {
    const double unit = 1 / total;
    for (int64_t at = 0; at < job.items && !om_has_failed(call); at += ITEMS) {
      const int n = om_least(ITEMS, job.items - at);
      if (!read_labels(call, &job, at, n, labels)) return;
      weigh(call, &job, weighted || !is_writing, labels, n, shares);
      if (!is_writing) {
        total += total_of(shares, n);
        continue;
      }
      for (int i = 0; i < n; i++) shares[i] = labels[i] < 0 ? 0 : shares[i] * unit;
      om_write(call, out, at, n, OM_FLOAT64, shares);
    }
  }
}
