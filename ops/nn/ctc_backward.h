// The gradient of `ctc_loss` for a frame's class is minus the posterior probability that a path has
// that class there. The backward recursion is the forward one over the reversed labels and frames.
//
// The forward rows are needed last first. A long sequence keeps one in every few and computes those
// between again, so memory grows as the root of the number of frames.
//
// With a direction, this gives the gradient's derivative along it. Each row is then followed by its
// tangents: the mean, over the paths to a state, of the direction's sum along the path.
#pragma once

#include "ctc.h"

enum { KEPT_DOUBLES = 1 << 17 }; // rows that fit in this many are never computed again

// The mean of two tangents, weighted by exp(a) and exp(b).
OM_MATH double blend(double a, double b, double of_a, double of_b) {
  const double share = om_sigmoid_f64(om_select_f64(a == b, 0, a - b));
  const double rest = 1 - share;
  return om_select_f64(share == 0, 0, share * of_a) + om_select_f64(rest == 0, 0, rest * of_b);
}

// As `advance`, which has made `next`.
static inline void advance_tangents(const lattice *states, double *row, double *next) {
  double *of_row = row + row_size(states), *of_next = next + row_size(states);
  const double *labels = labels_of(states, row), *of_labels = labels_of(states, of_row);
  OM_LANES for (int64_t s = 0; s < states->width; s++) {
    const bool skips = states->may_skip[s] != 0;
    of_next[s] = blend(row[s], labels[s - 1], of_row[s], of_labels[s - 1]);
    labels_of(states, of_next)[s] =
        blend(labels[s], om_select_f64(skips, next[s], row[s]), of_labels[s],
              om_select_f64(skips, of_next[s], of_row[s]));
  }
  labels_of(states, of_next)[-1] = 0;
}

OM_MATH void enter(const lattice *states, const T *direction, double *row, double *next) {
  advance(states, row, next);
  if (direction) advance_tangents(states, row, next);
}

OM_MATH void leave(const sequence *item, const lattice *states, const T *direction, int64_t t,
                   double *row) {
  emit_frame(item, states, t, row);
  if (direction)
    emit(states, direction + t * item->classes, 1, item->blank, row + row_size(states));
}

// The posteriors of n states, whose order is reversed in `after`.
OM_MATH void posteriors(const double *before, const double *after, int64_t n, double total,
                        double *shares) {
  for (int64_t s = 0; s < n; s++) shares[s] = before[s] + after[n - 1 - s] - total;
  const int64_t whole = om_round_up(n, STATES);
  OM_LANES for (int64_t s = 0; s < whole; s++) {
    const T power = om_at_most_f64(shares[s], 0), least = sizeof(T) == 4 ? -80 : -600;
    const T share = OM_GENERIC(exp_nonpositive, power)(OM_GENERIC(at_least, power)(power, least));
    shares[s] = OM_GENERIC(select, power)(power < least, 0, share);
  }
}

// Multiplies each by how far the direction's sum along its paths is from the mean over all paths.
OM_MATH void deviations(const double *before, const double *after, int64_t n, double mean,
                        double *shares) {
  for (int64_t s = 0; s < n; s++)
    shares[s] = om_select_f64(shares[s] == 0, 0, shares[s] * (before[s] + after[n - 1 - s] - mean));
}

// `out` has `all_frames` rows of classes, and so has `direction` unless it is NULL.
OM_MATH void ctc_backward(om_call *call, const sequence *item, double cotangent, const T *direction,
                          bool zero_infinity, bool per_label, int64_t all_frames, T *out) {
  const int64_t width = width_of(item), frames = item->frames, length = item->length;
  const int64_t half = 2 * width + 1, size = direction ? 2 * half : half, classes = item->classes;
  const double scale = -cotangent / (per_label ? om_most(length, 1) : 1);
  memset(out + frames * classes, 0, (all_frames - frames) * classes * sizeof(T));
  if (!frames || !scale) return (void)memset(out, 0, frames * classes * sizeof(T));
  const int64_t span = om_least(frames, om_most(KEPT_DOUBLES / size, om_sqrt_f64(frames)));
  const int64_t spans = om_pieces(frames, span);
  double *room = scratch(double, 7 * width + (spans + span + 3) * size);
  const lattice ahead = lattice_of(item, false, room);
  const lattice back = lattice_of(item, true, room + 3 * width);
  double *shares = room + 6 * width, *after = shares + width, *spare = after + size;
  double *starts = spare + size, *rows = starts + spans * size; // rows[0] precedes a span's frames
  memset(shares, 0, (width + 3 * size) * sizeof(double));
  start_row(&ahead, starts);
  start_row(&back, spare);
  double total = 0, mean = 0;
  // Up through the spans for their starts, and then down through them for the gradient.
  for (int64_t turn = 0; turn < 2 * spans - 1; turn++) {
    const int64_t k = turn < spans ? turn : 2 * spans - 2 - turn;
    const int64_t first = k * span, count = om_least(span, frames - first);
    memcpy(rows, starts + k * size, size * sizeof(double));
    for (int64_t i = 0; i < count; i++) {
      enter(&ahead, direction, rows + i * size, rows + (i + 1) * size);
      leave(item, &ahead, direction, first + i, rows + (i + 1) * size);
    }
    if (turn < spans - 1) {
      memcpy(starts + (k + 1) * size, rows + count * size, size * sizeof(double));
      continue;
    }
    if (turn == spans - 1) {
      enter(&ahead, direction, rows + count * size, after);
      total = after[length], mean = direction ? after[half + length] : 0;
    }
    if (!isfinite(total)) {
      for (int64_t i = 0; i < frames * classes; i++) out[i] = zero_infinity && total < 0 ? 0 : NAN;
      return;
    }
    for (int64_t i = count; i > 0; i--) {
      double *before = rows + i * size, of_blank = 0;
      T *slopes = memset(out + (first + i - 1) * classes, 0, classes * sizeof(T));
      enter(&back, direction, spare, after);
      posteriors(before, after, length + 1, total, shares);
      if (direction) deviations(before + half, after + half, length + 1, mean, shares);
      for (int64_t s = 0; s <= length; s++) of_blank += shares[s];
      slopes[item->blank] = scale * of_blank;
      const double *labels = labels_of(&ahead, before), *reversed = labels_of(&back, after);
      posteriors(labels, reversed, length, total, shares);
      if (direction) deviations(labels + half, reversed + half, length, mean, shares);
      for (int64_t s = 0; s < length; s++) slopes[ahead.labels[s]] += scale * shares[s];
      leave(item, &back, direction, first + i - 1, after);
      double *const done = spare;
      spare = after, after = done;
    }
  }
}
