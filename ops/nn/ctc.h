// Connectionist temporal classification (Graves et al., 2006), for one sequence, in double.
//
// A row holds, for one frame, the log of the summed probability of the paths that reach each state.
// The blanks and the labels are kept apart, so that a step is two vectorised loops of one
// log-add-exp each.
#pragma once

#include "opmill/math/log1p_exp.h"

typedef struct {
  const T *log_probs;
  int64_t frame_stride, class_stride, frames, classes;
  const int64_t *targets;
  int64_t target_stride, length, blank;
} sequence;

// A row has `width` blanks, of which the first length + 1 are used, and then a label that no path
// reaches and `width` others. Blank s comes just before label s.
typedef struct {
  int64_t width;
  int64_t *labels;  // for each label state, its class
  double *may_skip; // 1 where it differs from the label before it, so that no blank need part them
  double *emitted;  // room for one value of each
} lattice;

enum { STATES = 8 };

OM_MATH int64_t row_size(const lattice *states) { return 2 * states->width + 1; }
OM_MATH double *labels_of(const lattice *states, double *row) { return row + states->width + 1; }

// Takes the sizes of one sequence's own part of the arrays. Raises and gives false if they are bad.
static inline bool crop(om_call *call, sequence *item, int64_t start, int64_t frames,
                        int64_t length) {
  const int64_t room = start < 0 ? -1 : item->length - start;
  if (frames < 0 || frames > item->frames)
    om_raise(ArgumentError, "input_lengths holds %lld, but there are %lld frames",
             (long long)frames, (long long)item->frames);
  else if (length < 0 || length > room)
    om_raise(ArgumentError, "target_lengths holds %lld, but targets has room for %lld labels",
             (long long)length, (long long)om_most(room, 0));
  if (om_has_failed(call)) return false;
  item->targets += start * item->target_stride, item->frames = frames, item->length = length;
  for (int64_t s = 0; s < length && !om_has_failed(call); s++) {
    const int64_t label = item->targets[s * item->target_stride];
    if (label < 0 || label >= item->classes)
      om_raise(BoundsError, "targets holds class %lld, but there are %lld classes",
               (long long)label, (long long)item->classes);
    else if (label == item->blank)
      om_raise(ArgumentError, "targets holds class %lld, which is the blank", (long long)label);
  }
  return !om_has_failed(call);
}

static inline int64_t width_of(const sequence *item) {
  return om_round_up(item->length + 1, STATES);
}

// `room` has 3 * width elements. The states past the last label lead to none that is read.
static lattice lattice_of(const sequence *item, bool is_reversed, double *room) {
  const int64_t width = width_of(item), length = item->length;
  const lattice states = {width, (int64_t *)room, room + width, room + 2 * width};
  for (int64_t s = 0; s < width; s++) {
    const int64_t at = is_reversed ? length - 1 - s : s;
    states.labels[s] = s < length ? item->targets[at * item->target_stride] : item->blank;
    states.may_skip[s] = !s || states.labels[s] != states.labels[s - 1];
  }
  return states;
}

static void start_row(const lattice *states, double *row) {
  for (int64_t s = 0; s < row_size(states); s++) row[s] = s ? -INFINITY : 0;
}

// What is added to the larger is below log 2, so T's precision will do for it. A far smaller term
// is left out, which keeps the arithmetic clear of subnormals.
OM_MATH double log_add_exp(double a, double b) {
  const T gap = om_select_f64(a == b, 0, -om_abs_f64(a - b)), least = sizeof(T) == 4 ? -40 : -80;
  const T rest = OM_GENERIC(log1p_exp, gap)(OM_GENERIC(at_least, gap)(gap, least));
  return (a > b ? a : b) + OM_GENERIC(select, gap)(gap < least, 0, rest);
}

// The paths that enter each state at the next frame, before it emits.
static __attribute__((noinline)) void advance(const lattice *states, double *row, double *next) {
  const double *labels = labels_of(states, row), *may_skip = states->may_skip;
  double *next_labels = labels_of(states, next);
  const int64_t width = states->width;
  OM_LANES for (int64_t s = 0; s < width; s++) next[s] = log_add_exp(row[s], labels[s - 1]);
  OM_LANES for (int64_t s = 0; s < width; s++) next_labels[s] =
      log_add_exp(labels[s], om_select_f64(may_skip[s] != 0, next[s], row[s]));
  next_labels[-1] = -INFINITY;
}

// Adds to each state its class's element of a frame.
static __attribute__((noinline)) void emit(const lattice *states, const T *frame, int64_t stride,
                                           int64_t blank, double *row) {
  double *labels = labels_of(states, row), *emitted = states->emitted;
  const double of_blank = frame[blank * stride];
  const int64_t width = states->width;
  for (int64_t s = 0; s < width; s++) emitted[s] = frame[states->labels[s] * stride];
  OM_LANES for (int64_t s = 0; s < width; s++) row[s] += of_blank, labels[s] += emitted[s];
}

OM_MATH void emit_frame(const sequence *item, const lattice *states, int64_t t, double *row) {
  emit(states, item->log_probs + t * item->frame_stride, item->class_stride, item->blank, row);
}

// A path ends in the last blank or the last label, as one that enters that blank next does.
static inline double log_likelihood(const sequence *item, const lattice *states, double *row) {
  return log_add_exp(row[item->length], labels_of(states, row)[item->length - 1]);
}

static inline void ctc_loss(om_call *call, const sequence *item, bool zero_infinity, bool per_label,
                            T *out) {
  const int64_t width = width_of(item);
  double *room = scratch(double, 7 * width + 2);
  const lattice states = lattice_of(item, false, room);
  double *row = room + 3 * width, *next = row + row_size(&states);
  start_row(&states, row);
  for (int64_t t = 0; t < item->frames; t++) {
    advance(&states, row, next);
    emit_frame(item, &states, t, next);
    double *const done = row;
    row = next, next = done;
  }
  const double loss = 0 - log_likelihood(item, &states, row);
  *out = zero_infinity && loss == INFINITY ? 0 : loss / (per_label ? om_most(item->length, 1) : 1);
}
