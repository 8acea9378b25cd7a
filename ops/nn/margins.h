// Losses that add up, over a row of scores, how far each comes within a margin of a target's. They
// are computed in double. A NaN among the scores gives a NaN.
#pragma once

enum { WAYS = 8 };

OM_MATH double hinge(double excess, bool is_squared) {
  const double positive = om_at_least_f64(excess, 0);
  return is_squared ? positive * positive : positive;
}

OM_MATH double hinge_sum(const T *scores, int64_t n, double offset, bool is_squared) {
  double lanes[WAYS] = {0}, total = 0;
  int64_t i = 0;
  for (; i + WAYS <= n; i += WAYS)
    OM_WHOLE_VECTORS for (int l = 0; l < WAYS; l++) lanes[l] +=
        hinge(offset + scores[i + l], is_squared);
  for (; i < n; i++) total += hinge(offset + scores[i], is_squared);
  for (int l = 0; l < WAYS / 2; l++) total += lanes[l] + lanes[l + WAYS / 2];
  return total;
}

// How many labels come before the first -1; negative, with an error raised, if any is out of range.
static inline int64_t count_labels(om_call *call, const int64_t *labels, int64_t classes) {
  int64_t count = 0, wrong = 0;
  for (int64_t i = 0; i < classes; i++) wrong += (labels[i] < -1) | (labels[i] >= classes);
  for (int64_t i = 0; wrong; i++)
    if (labels[i] < -1 || labels[i] >= classes) {
      om_raise(BoundsError, "target holds class %lld, but there are %lld classes",
               (long long)labels[i], (long long)classes);
      return -1;
    }
  while (count < classes && labels[count] >= 0) count++;
  return count;
}

// The scores, with minus infinity for each label's, so that it exceeds no margin.
static inline void hide_labels(const T *scores, int64_t classes, const int64_t *labels,
                               int64_t count, T *others) {
  memcpy(others, scores, classes * sizeof(T));
  for (int64_t k = 0; k < count; k++) others[labels[k]] = -INFINITY;
}
