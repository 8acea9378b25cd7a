# What only `ctc_loss` needs.

- func: _integers(int[] values) -> Tensor
  doc: A list as an array.
  shape: -> (n) where n = len(values)
  scalar_check: false
  empty: skip
  dtype: int64
  kernel: for (int64_t i = 0; i < n; i++) out(i) = values[i];
  grad: none

- func: _ctc_starts(Tensor lengths, int labels) -> Tensor
  doc: Where each target starts, when they are laid end to end and have this many labels in all.
  shape: (..., n) -> (..., n)
  scalar_check: false
  empty: run
  example: _ctc_starts(i64[2], 2)
  dtype: int64; lengths in integer as int64
  kernel: |
    int64_t total = 0;
    for (int64_t i = 0; i < n; total += lengths(i++)) {
      if (lengths(i) < 0) fail(ArgumentError, "target_lengths holds %lld, but cannot be negative", (long long)lengths(i));
      if (lengths(i) > labels - total) fail(ArgumentError, "target_lengths adds up to more than the %lld labels of targets", (long long)labels);
      out(i) = total;
    }
    if (total != labels) fail(ArgumentError, "target_lengths adds up to %lld, but targets has %lld labels", (long long)total, (long long)labels);
  grad: none

- func: _ctc_loss(Tensor log_probs, Tensor targets, Tensor start, Tensor frames, Tensor length, int blank, bool zero_infinity, bool per_label) -> Tensor
  doc: The loss of each sequence's first `frames`, for `length` labels from `start`. With per_label it is divided by that length.
  shape: (..., t, c), (..., s), (...), (...), (...) -> (...)
  require: 0 <= blank < c
  example: _ctc_loss([2,4,3], i64[2,2], i64[], i64[2], i64[2], 2, False, True)
  scalar_check: log_probs.ndim == 2 and targets.ndim == 1 and scalar(start, frames, length)
  empty: run
  dtype: log_probs in float32 | float64; targets in int64; start in int64; frames in integer as int64; length in integer as int64
  kernel:
    include: ctc.h
    strided: log_probs, targets
    cost: 20
    code: |
      sequence item = {&log_probs(0, 0), log_probs_stride0, log_probs_stride1, t, c, &targets(0), targets_stride0, s, blank};
      if (crop(call, &item, start(), frames(), length()))
        ctc_loss(call, &item, zero_infinity, per_label, &out());
  grad:
    log_probs: _ctc_loss_backward(grad, log_probs, targets, start, frames, length, blank, zero_infinity, per_label)

- func: _ctc_loss_backward(Tensor cotangent, Tensor log_probs, Tensor targets, Tensor start, Tensor frames, Tensor length, int blank, bool zero_infinity, bool per_label) -> Tensor
  doc: The gradient of `_ctc_loss`.
  shape: (...), (..., t, c), (..., s), (...), (...), (...) -> (..., t, c)
  require: 0 <= blank < c
  example: _ctc_loss_backward([2], [2,4,3], i64[2,2], i64[], i64[2], i64[2], 2, False, True)
  scalar_check: false
  empty: run
  dtype: log_probs in float32 | float64; targets in int64; start in int64; frames in integer as int64; length in integer as int64
  kernel:
    include: ctc_backward.h
    strided: log_probs, targets
    cost: 20
    code: |
      sequence item = {&log_probs(0, 0), log_probs_stride0, log_probs_stride1, t, c, &targets(0), targets_stride0, s, blank};
      if (crop(call, &item, start(), frames(), length()))
        ctc_backward(call, &item, cotangent(), NULL, zero_infinity, per_label, t, &out(0, 0));
  grad:
    cotangent: sum(_mul_or_zero(grad, _ctc_loss_backward(1.0, log_probs, targets, start, frames, length, blank, zero_infinity, per_label)), (-2, -1))
    log_probs: _ctc_loss_double_backward(grad, cotangent, log_probs, targets, start, frames, length, blank, zero_infinity, per_label)

- func: _ctc_loss_double_backward(Tensor direction, Tensor cotangent, Tensor log_probs, Tensor targets, Tensor start, Tensor frames, Tensor length, int blank, bool zero_infinity, bool per_label) -> Tensor
  doc: The derivative of `_ctc_loss_backward` along a direction.
  shape: (..., t, c), (...), (..., t, c), (..., s), (...), (...), (...) -> (..., t, c)
  require: 0 <= blank < c
  example: _ctc_loss_double_backward([2,4,3], [2], [2,4,3], i64[2,2], i64[], i64[2], i64[2], 2, False, True)
  scalar_check: false
  empty: run
  dtype: log_probs in float32 | float64; targets in int64; start in int64; frames in integer as int64; length in integer as int64
  kernel:
    include: ctc_backward.h
    strided: log_probs, targets
    cost: 20
    code: |
      sequence item = {&log_probs(0, 0), log_probs_stride0, log_probs_stride1, t, c, &targets(0), targets_stride0, s, blank};
      if (crop(call, &item, start(), frames(), length()))
        ctc_backward(call, &item, cotangent(), &direction(0, 0), zero_infinity, per_label, t, &out(0, 0));
  grad:
    direction: _ctc_loss_double_backward(grad, cotangent, log_probs, targets, start, frames, length, blank, zero_infinity, per_label)
    cotangent: sum(_mul_or_zero(grad, _ctc_loss_double_backward(direction, 1.0, log_probs, targets, start, frames, length, blank, zero_infinity, per_label)), (-2, -1))
