// Draws classes by descending a binary tree of sums, in double, whose leaves are runs of a row. So
// a row of n classes costs one vectorised pass, and each sample log n.
//
// A descent enters only a part whose sum is positive, so no rounding can reach a class of weight 0.
// A class that is not replaced is set to 0 and the sums above it are added again: subtracting it
// would leave an error that may exceed the other weights. Several descents run together even then,
// and those that reach a class which is already taken are dropped, which leaves the others' odds
// as they should be.
#pragma once

#include "../common/stream.h"
#include "threefry.h"

typedef struct {
  const om_tensor *input;
  int64_t *out;
  uint64_t key;
  int64_t rows, classes, samples, tasks;
  bool replacement;
} multinomial_job;

typedef struct {
  const T *weights;
  T *copy;      // where the weights are once any has changed
  double *sums; // node k has children 2k and 2k + 1, and the leaves start at `leaves`
  int64_t classes, width, leaves;
} sum_tree;

OM_MATH double leaf_sum(const sum_tree *tree, int64_t leaf) {
  enum { WAYS = 16 };
  const int64_t first = leaf * tree->width, n = om_least(tree->width, tree->classes - first);
  const T *weights = tree->weights + first;
  double total = 0;
  int64_t i = 0;
  if (n >= 2 * WAYS) {
    double lanes[WAYS] = {0};
    for (; i + WAYS <= n; i += WAYS)
      for (int l = 0; l < WAYS; l++) lanes[l] += weights[i + l];
    for (int l = 0; l < WAYS / 4; l++)
      total += (lanes[l] + lanes[l + 4]) + (lanes[l + 8] + lanes[l + 12]);
  }
  for (; i < n; i++) total += weights[i];
  return total;
}

static __attribute__((noinline)) void add_up(const sum_tree *tree) {
  double *sums = tree->sums;
  for (int64_t leaf = 0; leaf < tree->leaves; leaf++)
    sums[tree->leaves + leaf] = leaf * tree->width < tree->classes ? leaf_sum(tree, leaf) : 0;
  for (int64_t k = tree->leaves - 1; k > 0; k--) sums[k] = sums[2 * k] + sums[2 * k + 1];
}

static inline void make_writable(sum_tree *tree) {
  if (tree->weights != tree->copy) memcpy(tree->copy, tree->weights, tree->classes * sizeof(T));
  tree->weights = tree->copy;
}

// Brings a total of float64 weights that overflows, or is nearly subnormal, into range.
static __attribute__((noinline, cold)) void rescale(sum_tree *tree) {
  const double factor = tree->sums[1] > 1 ? 0x1p-64 : 0x1p512;
  make_writable(tree);
  for (int64_t i = 0; i < tree->classes; i++)
    if (tree->copy[i] > 0) tree->copy[i] = om_at_least_f64(tree->copy[i] * factor, 0x1p-1074);
  add_up(tree);
}

// The classes at `count` fractions of the total. Their descents advance together.
OM_MATH void descend(const sum_tree *tree, double *fractions, int count, int64_t *classes) {
  const double *sums = tree->sums;
  for (int i = 0; i < count; i++) fractions[i] *= sums[1], classes[i] = 1;
  for (int64_t level = 1; level < tree->leaves; level *= 2)
    for (int i = 0; i < count; i++) {
      const double *children = sums + 2 * classes[i];
      const int goes_right = (fractions[i] >= children[0]) & (children[1] > 0);
      fractions[i] -= om_select_f64(goes_right, children[0], 0);
      classes[i] = 2 * classes[i] + goes_right;
    }
  for (int i = 0; i < count; i++) {
    int64_t at = (classes[i] - tree->leaves) * tree->width;
    const int64_t last = om_least(at + tree->width, tree->classes) - 1;
    while (at < last && (fractions[i] -= tree->weights[at]) >= 0) at++;
    while (!(tree->weights[at] > 0)) at--;
    classes[i] = at;
  }
}

static inline void take_out(sum_tree *tree, int64_t class) {
  make_writable(tree);
  tree->copy[class] = 0;
  const int64_t leaf = class >> __builtin_ctzll(tree->width);
  int64_t k = tree->leaves + leaf;
  for (double sum = tree->sums[k] = leaf_sum(tree, leaf); k > 1; k /= 2)
    tree->sums[k / 2] = sum += tree->sums[k ^ 1];
}

// Takes out each class that is still there, moves those to the front, and counts them.
static inline int take_out_new(sum_tree *tree, int64_t *classes, int count) {
  int kept = 0;
  for (int i = 0; i < count; i++)
    if (tree->weights[classes[i]] > 0) take_out(tree, classes[kept++] = classes[i]);
  return kept;
}

static inline bool check_weights(om_call *call, const sum_tree *tree) {
  const T *weights = tree->weights;
  for (int64_t at = 0; at < tree->classes; at += BLOCK) {
    const int n = om_least(BLOCK, tree->classes - at);
    int valid = 0;
    for (int i = 0; i < n; i++) valid += (weights[at + i] >= 0) & (weights[at + i] < INFINITY);
    for (int64_t i = at; valid < n; i++)
      if (!(weights[i] >= 0 && weights[i] < INFINITY)) {
        om_raise(ArgumentError, "input holds %g, but must be finite and 0 or more", weights[i]);
        return false;
      }
  }
  return true;
}

static void multinomial_rows(om_call *call, void *context, int64_t task) {
  const multinomial_job *job = context;
  const int64_t classes = job->classes, samples = job->samples;
  const bool replaces = job->replacement || samples == 1;
  sum_tree tree = {.classes = classes, .width = 1, .leaves = 1};
  while (tree.width < 256 && tree.width * samples < classes) tree.width *= 2;
  while (tree.leaves * tree.width < classes) tree.leaves *= 2;
  T few_weights[256];
  double few_sums[512];
  tree.copy = small_or_scratch(few_weights, classes);
  tree.sums = small_or_scratch(few_sums, 2 * tree.leaves);
  draws bits;
  int64_t drawn = -1; // the first counter of `bits`
  const int64_t end = om_share(job->rows, job->tasks, task + 1);
  for (int64_t row = om_share(job->rows, job->tasks, task); row < end; row++) {
    tree.weights = om_read(call, job->input, row * classes, classes, OM_T, tree.copy);
    if (!check_weights(call, &tree)) return;
    add_up(&tree);
    int64_t *const out = job->out + row * samples;
    for (int64_t done = 0, batch = DRAWS; done < samples;) {
      if (tree.sums[1] == 0)
        fail(ArgumentError,
             "row %lld of input has %lld classes of positive probability, but needs %lld",
             (long long)row, (long long)done, (long long)(job->replacement ? 1 : samples));
      if (tree.sums[1] == INFINITY || tree.sums[1] < 0x1p-900) rescale(&tree);
      const int64_t at = (row * samples + done) * (replaces ? 1 : DRAWS), lane = at % DRAWS;
      const int count = om_least(batch - lane, samples - done);
      if (drawn != at - lane) draw(&bits, job->key, drawn = at - lane);
      double fractions[DRAWS];
      for (int i = 0; i < count; i++) fractions[i] = unit_of(&bits, lane + i);
      descend(&tree, fractions, count, out + done);
      const int kept = replaces ? count : take_out_new(&tree, out + done, count);
      done += kept, batch = replaces ? DRAWS : om_least(2 * kept, DRAWS);
    }
  }
}

static inline void multinomial(om_call *call, const om_tensor *input, const om_tensor *out,
                               uint64_t key, bool replacement) {
  const int64_t classes = input->shape[input->ndim - 1], samples = out->shape[out->ndim - 1];
  const int64_t rows = om_size(input) / classes;
  const int64_t tasks = om_task_count(call, rows, rows * (classes + 100.0 * samples));
  multinomial_job job = {input, (int64_t *)out->data, key, rows, classes, samples,
                         tasks, replacement};
  run_tasks(call, tasks, multinomial_rows, &job);
}
