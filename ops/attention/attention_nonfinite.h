// Products with attention's weights, in which a weight of 0 hides even NaN or an infinity.
//
// Such elements are replaced by 0 for the matrix product, and then added only where they have
// weight. So a result has the bits that it has with ordinary numbers in its hidden slots.
#pragma once

#include "attention_blocks.h"

// Some rows of a matrix.
typedef struct {
  const T *data;
  int64_t count, width, pitch, step;
} row_block;

static inline row_block rows_of(const matrix *m, int64_t first, int64_t count, int64_t width) {
  return (row_block){m->data + first * m->pitch, count, width, m->pitch, m->step};
}

OUT_OF_LINE bool are_finite(row_block b) {
  if (b.step != 1 && b.pitch == 1) b = (row_block){b.data, b.width, b.count, b.step, 1};
  if (b.step == 1 && b.pitch == b.width) b.width *= b.count, b.count = 1;
  lane_mask spoiled = {0};
  bool finite = true;
  for (int64_t i = 0; i < b.count; i++) {
    const T *row = b.data + i * b.pitch;
    int64_t e = 0;
    for (; b.step == 1 && e + PANEL <= b.width; e += PANEL)
      spoiled |= multiply_add(load(row + e), splat(0), load(row + e + LANES) * 0) != 0;
    if (b.step == 1 && e + LANES <= b.width) spoiled |= load(row + e) * 0 != 0, e += LANES;
    for (; e < b.width; e++) finite &= is_finite(row[e * b.step]);
  }
  return finite && !any_lane(spoiled);
}

// A dense copy, with 0 for what is not finite.
OUT_OF_LINE void copy_finite(T *to, row_block b) {
  for (int64_t i = 0; i < b.count; i++)
    for (int64_t e = 0; e < b.width; e++) {
      const T value = b.data[i * b.pitch + e * b.step];
      *to++ = is_finite(value) ? value : 0;
    }
}

// to[n, e] += scale weights[n, i] b[i, e] over the elements of b that are not finite, where the
// weight is not 0. `to` has the strides `pitch` and `step`.
OUT_OF_LINE void add_nonfinite(T *to, int64_t pitch, int64_t step, T scale, row_block weights,
                               row_block b) {
  for (int64_t i = 0; i < b.count; i++) {
    const row_block row = {b.data + i * b.pitch, 1, b.width, 0, b.step};
    if (are_finite(row)) continue;
    for (int64_t n = 0; n < weights.count; n++) {
      const T weight = weights.data[n * weights.pitch + i * weights.step];
      // A weight of NaN has had its effect in the matrix product.
      for (int64_t e = 0; weight != 0 && weight == weight && e < b.width; e++)
        if (!is_finite(row.data[e * b.step]))
          to[n * pitch + e * step] += scale * (weight * row.data[e * b.step]);
    }
  }
}

// Whether a mask, dropout or causality may hide a key before `keys_end` from one of the queries.
static inline bool hides_keys(const attention *job, const lanes *q, int64_t keys_end) {
  return job->arrays[MASK].data || job->dropout > 0 || (job->causal && keys_end > q->first + 1);
}

// to = (or +=) the sum of `count` rows from `key`, by each lane's weights.
static void weigh_rows(T *to, const lanes *q, const matrix *from, int64_t key, int64_t count,
                       int64_t width, const T *weights, bool accumulates, bool may_hide) {
  const row_block b = rows_of(from, key, count, width);
  if (!may_hide || are_finite(b))
    return multiply_lanes(to, q, b.data, from->columns, width, from->rows, count, weights,
                          accumulates);
  int64_t rows[KEY_BLOCK];
  fill_steps(rows, count, width);
  copy_finite(q->spare, b);
  multiply_lanes(to, q, q->spare, q->steps, width, rows, count, weights, accumulates);
  add_nonfinite(to, 1, QUERY_BLOCK, 1, (row_block){weights, q->count, count, 1, QUERY_BLOCK}, b);
}
