// Convolution, its transpose and its weight's gradient: each finds one of the input, the weight and
// the output from the other two.
//
// The direct method is one call of `multiply` over the overlapping windows of the input, so it has
// that error bound, and needs no more memory than a padded copy. A transposed convolution is a
// plain one for each residue of the output's position modulo the stride, so it multiplies no
// inserted zeros.
#pragma once

#include "../products/slices.h"
#include "conv_col2im.h"
#include "conv_winograd.h"
#include "depthwise_planes.h"

// Only float32 has strips, whose machine code it shares with the packed convolutions.
#define HAS_STRIPS_float 1
#define HAS_STRIPS_OF(type) HAS_STRIPS_##type
#define HAS_STRIPS(type) HAS_STRIPS_OF(type)
#if HAS_STRIPS(OM_TYPE)
#include "depthwise_rows.h"
#endif

// Copying an input with its padding, as lines along its densest axis. The outermost axis is first.
typedef struct {
  const T *from;
  T *to;
  struct {
    int64_t size, first, inputs, from, to; // the last two are strides
  } axes[SPACE + 2];
  int64_t planes, tasks;
} padded_copy;

static void pad_planes(om_call *call, void *context, int64_t task) {
  (void)call;
  const padded_copy *job = context;
  const __auto_type lines = job->axes[SPACE];
  const __auto_type line = job->axes[SPACE + 1];
  const int64_t begin = om_most(0, -line.first);
  const int64_t end = om_least(line.size, line.inputs - line.first);
  const int64_t first = om_share(job->planes, job->tasks, task);
  int64_t at[SPACE];
  for (int64_t d = SPACE - 1, rest = first; d >= 0; rest /= job->axes[d--].size)
    at[d] = rest % job->axes[d].size;
  for (int64_t n = om_share(job->planes, job->tasks, task + 1) - first; n; n--) {
    const T *from = job->from + line.first * line.from;
    T *to = job->to;
    bool inside = true;
    for (int d = 0; d < SPACE; d++) {
      const int64_t source = at[d] + job->axes[d].first;
      inside &= source >= 0 && source < job->axes[d].inputs;
      from += source * job->axes[d].from, to += at[d] * job->axes[d].to;
    }
    memset(to, 0, lines.size * lines.to * sizeof(T));
    const int64_t last = inside ? om_least(lines.size, lines.inputs - lines.first) : 0;
    for (int64_t y = om_most(0, -lines.first); y < last; y++) {
      const T *source = from + (y + lines.first) * lines.from;
      T *target = to + y * lines.to;
      if (line.from == 1 && end - begin >= LANES)
        for (int64_t x = begin; x < end; x += LANES)
          store(target + om_least(x, end - LANES), load(source + om_least(x, end - LANES)));
      else
        for (int64_t x = begin; x < end; x++) target[x] = source[x * line.from];
    }
    for (int d = SPACE - 1; d >= 0 && ++at[d] == job->axes[d].size; d--) at[d] = 0;
  }
}

// Points `padded` at the first input of the first window: in a copy, if any window overhangs.
static void pad_input(om_call *call, const correlation *c, image *padded) {
  const image *in = &c->input;
  bool is_padded = false;
  *padded = *in;
  for (int d = 0; d < SPACE; d++) {
    const window *w = &c->axes[d];
    is_padded |= overhangs(w);
    padded->data += w->first * in->space[d];
  }
  if (!is_padded || !c->batch || !c->ins || !tap_count(c)) return;
  const int64_t channels = c->groups * c->ins;
  const bool channels_last = in->channel == 1;
  padded_copy job = {.from = in->data, .planes = 1};
  int64_t *strides[SPACE + 2] = {&padded->outer};
  job.axes[0] = (__typeof__(job.axes[0])){c->batch, 0, c->batch, in->outer, 0};
  job.axes[channels_last ? SPACE + 1 : 1] =
      (__typeof__(job.axes[0])){channels, 0, channels, in->channel, 0};
  strides[channels_last ? SPACE + 1 : 1] = &padded->channel;
  for (int d = 0, at = 2 - channels_last; d < SPACE; d++, at++) {
    const window *w = &c->axes[d];
    job.axes[at] =
        (__typeof__(job.axes[0])){reach(w, w->outputs), w->first, w->inputs, in->space[d], 0};
    strides[at] = &padded->space[d];
  }
  int64_t size = 1;
  for (int d = SPACE + 1; d >= 0; d--) {
    if (size % 256 == 0) size += PANEL; // or a window's inputs would share a few cache sets
    *strides[d] = job.axes[d].to = size;
    if (__builtin_mul_overflow(size, job.axes[d].size, &size) || size > INT64_MAX / 16)
      fail(MemoryError, "the padded input is too large");
    if (d < SPACE) job.planes *= job.axes[d].size;
  }
  // The residues of a transposed convolution differ a little in size, and so reuse one buffer.
  const int64_t grain = (int64_t)1 << om_most(0, 61 - __builtin_clzll(size | 1));
  padded->data = job.to = scratch(T, om_round_up(size, grain));
  job.tasks = om_task_count(call, job.planes, size / 2.0);
  om_parallel(call, job.tasks, pad_planes, &job);
}

// Finds the output or, if `finds_weight`, the weight.
static void correlate_directly(om_call *call, const correlation *c, bool finds_weight) {
  image in;
  pad_input(call, c, &in);
  if (om_has_failed(call)) return;
  const image *w = &c->weight, *out = &c->output;
  const int64_t bias = c->bias_stride;
  loop loops[4 + 2 * SPACE] = {
      {c->batch, {in.outer, 0, out->outer, 0}},
      {c->groups,
       {c->ins * in.channel, c->weight_group_stride, c->outs * out->channel, c->outs * bias}},
      {c->outs, {0, w->outer, out->channel, bias}},
      {c->ins, {in.channel, w->channel, 0, 0}},
  };
  for (int d = 0; d < SPACE; d++) {
    const window *axis = &c->axes[d];
    loops[4 + 2 * d] = (loop){axis->outputs, {axis->step * in.space[d], 0, out->space[d], 0}};
    loops[5 + 2 * d] = (loop){axis->taps, {axis->spacing * in.space[d], w->space[d], 0, 0}};
  }
  for (loop *l = loops; finds_weight && l < loops + 4 + 2 * SPACE; l++) {
    const int64_t weight = l->stride[RIGHT];
    l->stride[RIGHT] = l->stride[RESULT], l->stride[RESULT] = weight;
  }
  T *const data[] = {in.data, finds_weight ? out->data : w->data,
                     finds_weight ? w->data : out->data, (T *)c->bias};
  multiply(call, loops, 4 + 2 * SPACE, data, 1, 1);
}

// Gives whether the result is final. Its tables are off the stack before another method runs.
OUT_OF_LINE bool try_depthwise(om_call *call, const correlation *c, bool finds_weight) {
  depthwise job;
  if (!is_depthwise(c)) return false;
#if HAS_STRIPS(OM_TYPE)
  if (!finds_weight && suits_strips(c)) return correlate_strips(call, c);
#endif
  if (!finds_weight && plan_planes(&job, c)) return correlate_planes(call, &job);
  if (!plan_depthwise(&job, c)) return false;
  return finds_weight ? (depthwise_gradient(call, &job), !job.spoiled)
                      : correlate_depthwise(call, &job);
}

OUT_OF_LINE void correlate(om_call *outer, const correlation *c, bool finds_weight) {
  om_call own = *outer, *call = &own; // so that each residue frees its scratch space
  own.scratch = NULL;
  const bool done = try_depthwise(call, c, finds_weight) ||
                    (!finds_weight && suits_winograd(c) && correlate_winograd(call, c));
  if (!done && !om_has_failed(call)) correlate_directly(call, c, finds_weight);
  call->runtime->release(call);
}

// Runs the residues of axis `d` and later ones. `c` has the forward windows for those axes.
static void correlate_transposed(om_call *call, const correlation *c, int d) {
  if (d == SPACE) return correlate(call, c, false);
  const window *w = &c->axes[d];
  const int64_t common = common_divisor(w->step, w->spacing);
  const int64_t tap_step = w->step / common;
  for (int64_t residue = 0; residue < om_least(w->step, w->inputs); residue++) {
    // The taps that reach this residue are every tap_step-th, and are taken from the last.
    int64_t last = w->taps - 1;
    while (last >= 0 && (residue - w->first - last * w->spacing) % w->step) last--;
    correlation part = *c;
    part.axes[d] = (window){.inputs = w->outputs,
                            .outputs = om_pieces(w->inputs - residue, w->step),
                            .taps = last < 0 ? 0 : last / tap_step + 1,
                            .step = 1,
                            .spacing = w->spacing / common,
                            .first = (residue - w->first - last * w->spacing) / w->step};
    part.weight.data += om_most(last, 0) * c->weight.space[d], part.weight.space[d] *= -tap_step;
    part.output.data += residue * c->output.space[d], part.output.space[d] *= w->step;
    if (!om_has_failed(call)) correlate_transposed(call, &part, d + 1);
  }
}

// `sizes` gets the batch, the channels and the spatial sizes.
static inline image as_image(const array *from, int space, bool channels_last, int64_t *sizes) {
  const int first = from->ndim - space - 1; // 0 without a batch
  const int channel = channels_last ? from->ndim - 1 : first;
  image made = {from->data, first ? from->strides[0] : 0, from->strides[channel], {0}};
  sizes[0] = first ? from->shape[0] : 1, sizes[1] = from->shape[channel];
  for (int d = 0; d < SPACE; d++) {
    const int at = first + !channels_last + d - (SPACE - space);
    sizes[2 + d] = d < SPACE - space ? 1 : from->shape[at];
    made.space[d] = d < SPACE - space ? 0 : from->strides[at];
  }
  return made;
}

enum { INPUT, WEIGHT, OUTPUT };

typedef struct {
  int target, space; // which of the input, the weight and the output is the result
  const int64_t *stride, *padding, *dilation;
  int64_t groups;
  bool channels_last; // whether the result's channels are its last axis
} convolution;

// Where the input, the weight or the output is among a product's operands.
static inline int operand_of(int role, int target) {
  return role == target ? RESULT : role == (target == INPUT) ? LEFT : RIGHT;
}

static void convolve_slice(om_call *call, const labelled parts[OPERANDS], const void *context) {
  const convolution *job = context;
  const int target = job->target, space = job->space;
  const int64_t groups = job->groups;
  const om_tensor *result = parts[RESULT].tensor;
  array arrays[3], biases;
  image images[3];
  int64_t sizes[3][SPACE + 2];
  for (int k = 0; k < 3; k++) {
    open_array(call, &arrays[k], parts[operand_of(k, target)].tensor, k != target);
    if (om_has_failed(call)) return;
    images[k] = as_image(&arrays[k], space, k == target && job->channels_last, sizes[k]);
  }
  open_array(call, &biases, parts[ADDEND].tensor, true);
  if (om_has_failed(call)) return;
  correlation c = {images[INPUT], images[WEIGHT], images[OUTPUT], .bias = biases.data};
  c.bias_stride = stride_back(&biases, 1), c.batch = sizes[INPUT][0], c.groups = groups;
  c.ins = sizes[WEIGHT][1], c.outs = sizes[WEIGHT][0] / groups;
  c.weight_group_stride = c.outs * c.weight.outer;
  for (int d = 0, at = space - SPACE; d < SPACE; d++, at++)
    c.axes[d] = at < 0 ? (window){1, 1, 1, 1, 1, 0}
                       : (window){sizes[INPUT][2 + d], sizes[OUTPUT][2 + d], sizes[WEIGHT][2 + d],
                                  job->stride[at],     job->dilation[at],    -job->padding[at]};
  if (target == INPUT) {
    c.input = images[OUTPUT], c.output = images[INPUT], c.ins = c.outs, c.outs = sizes[WEIGHT][1];
    c.weight.outer = images[WEIGHT].channel, c.weight.channel = images[WEIGHT].outer;
    if (!try_col2im(call, &c) && !om_has_failed(call)) correlate_transposed(call, &c, 0);
  } else if (target == WEIGHT && (!om_size(parts[LEFT].tensor) || !om_size(parts[RIGHT].tensor))) {
    memset(c.weight.data, 0, om_size(result) * sizeof(T));
  } else {
    correlate(call, &c, target == WEIGHT);
  }
  close_result(call, &arrays[target], result);
}

// The weight's gradient as a sum over slices of the batch, so that no image is converted whole.
static void sum_over_batch(om_call *call, const labelled parts[OPERANDS], const convolution *job,
                           int64_t length) {
  const om_tensor *result = parts[RESULT].tensor;
  const int64_t size = om_size(result), batch = parts[LEFT].tensor->shape[0];
  int64_t strides[OM_MAX_DIMS], shapes[2][SPACE + 2];
  const om_tensor total = stage(call, result, OM_T, 0, strides);
  om_tensor slices[2], term = total;
  term.data = (char *)scratch(T, size);
  om_call own = *call;
  own.scratch = NULL;
  for (int64_t begin = 0; begin < batch && !om_has_failed(call); begin += length) {
    for (int k = LEFT; k <= RIGHT; k++) {
      slices[k] = *parts[k].tensor, slices[k].data += begin * slices[k].strides[0];
      slices[k].shape = memcpy(shapes[k], slices[k].shape, slices[k].ndim * sizeof(int64_t));
      shapes[k][0] = om_least(length, batch - begin);
    }
    const labelled own_parts[OPERANDS] = {
        {slices, NULL}, {slices + 1, NULL}, {begin ? &term : &total, NULL}, parts[ADDEND]};
    convolve_slice(&own, own_parts, job);
    call->runtime->release(&own);
    for (int64_t i = 0; begin && i < size; i++) ((T *)total.data)[i] += ((T *)term.data)[i];
  }
  unstage(call, result, &total);
}

// `a` and `b` are the two of the input, the weight and the output that are given, in that order.
static inline void convolve(om_call *call, const om_tensor *a, const om_tensor *b,
                            const om_tensor *bias, const convolution *job,
                            const om_tensor *result) {
  enum { BATCH, IN_CHANNELS, OUT_CHANNELS };
  if (!om_size(result)) return;
  labelled parts[OPERANDS] = {{a, NULL}, {b, NULL}, {result, NULL}, {bias, NULL}};
  int64_t labels[OPERANDS][SPACE + 2];
  // Windows overlap, and a slice of the channels would cut across groups.
  for (int role = INPUT; role <= OUTPUT; role++) {
    const int k = operand_of(role, job->target), ndim = parts[k].tensor->ndim;
    const int channel = k == RESULT && job->channels_last ? ndim - 1 : ndim - job->space - 1;
    for (int d = 0; d < ndim; d++) labels[k][d] = UNSLICED;
    if (role != WEIGHT && ndim == job->space + 2) labels[k][0] = BATCH;
    if (job->groups == 1) labels[k][channel] = role == OUTPUT ? OUT_CHANNELS : IN_CHANNELS;
    if (job->groups == 1 && role == WEIGHT) labels[k][0] = OUT_CHANNELS;
    if (k == RESULT) parts[ADDEND].labels = &labels[k][channel];
    parts[k].labels = labels[k];
  }
  // Each slice adds a whole weight, so it is made several times larger than that.
  const int64_t staged = staged_size(a) + staged_size(b);
  const int64_t most = staged < MANY_SLICES * CACHED_SLICE ? 2 : FEWEST_SLICES;
  const int64_t slices = om_least(most, staged / om_most(2 * CACHED_SLICE, 8 * om_size(result)));
  if (job->target == WEIGHT && !bias && a->ndim == job->space + 2 && slices > 1 && a->shape[0] > 1)
    return sum_over_batch(call, parts, job, om_pieces(a->shape[0], slices));
  // Sooner than a plain product, as what is converted is copied again with its padding.
  run_in_slices(call, parts, 3 * CACHED_SLICE, convolve_slice, job);
}
