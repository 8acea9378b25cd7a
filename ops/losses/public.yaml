# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    whole: true
    include: softmax.h
    layout: input
    code: softmax(call, input, NULL, dim, out);
  chunks: along(dim)
  # A half-precision result is far from summing to 1, so the mean is taken over what it does sum to.
  grad: |
    (_softmax_backward(out, grad, dim) if T in (float32, float64)
     else _weighted_deviation(grad, out, _weighted_mean(grad, out, dim)))

- func: log_softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: The logarithm of `softmax`, accurate where that would underflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    whole: true
    include: log_softmax.h
    layout: input
    code: softmax(call, input, NULL, dim, out);
  chunks: along(dim)
  grad: _log_softmax_backward(out, grad, dim)

- func: mse_loss(Tensor input, Tensor target, *, Reduction reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, inf, 1.0, 0.0) if reduction == 'none'
     else _huber_sum(input, target, weight, inf, 1.0, 0.0, divisor))
  grad: auto

- func: l1_loss(Tensor input, Tensor target, *, Reduction reduction=mean, Tensor? weight=None) -> Tensor
  doc: Absolute differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, 0.0, 0.0, 1.0) if reduction == 'none'
     else _huber_sum(input, target, weight, 0.0, 0.0, 1.0, divisor))
  grad: auto

- func: smooth_l1_loss(Tensor input, Tensor target, *, Reduction reduction=mean, float beta=1.0) -> Tensor
  doc: For each difference d, d ** 2 / (2 beta) within beta of 0 and |d| - beta / 2 beyond; or the sum or mean.
  # The gradient doubles the curvature, which must not overflow either.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1,
    curvature = min(0.5 / beta, highest(promote(T, float32)) / 2) if beta else 0.0
  require:
    - beta >= 0
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target) in floating
  composite: |
    (_huber(input, target, None, beta, curvature, 1.0) if reduction == 'none'
     else _huber_sum(input, target, None, beta, curvature, 1.0, divisor))
  grad: auto

- func: huber_loss(Tensor input, Tensor target, Reduction reduction=mean, float delta=1.0, Tensor? weight=None) -> Tensor
  doc: For each difference d, d ** 2 / 2 within delta of 0 and delta (|d| - delta / 2) beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - delta > 0
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, delta, 0.5, delta) if reduction == 'none'
     else _huber_sum(input, target, weight, delta, 0.5, delta, divisor))
  grad: auto

- func: kl_div(Tensor input, Tensor target, *, Enum[none|batchmean|mean|sum] reduction=mean, bool log_target=False) -> Tensor
  doc: |
    target * (log(target) - input), for an input of log-probabilities; or the sum, the mean, or the
    sum over the input's first size ('batchmean'). With log_target the target is a logarithm too.
    A target of probability 0 adds nothing.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target),
    divisor = prod(each) if reduction == 'mean' else prod(input.shape[:1]) if reduction == 'batchmean' else 1
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    (_kl_div(input, target, log_target) if reduction == 'none'
     else _kl_div_sum(input, target, log_target, divisor))
  grad:
    input: |
      t = target if target.dtype == T else astype(target, T)
      _mul_or_zero(exp(t) if log_target else t, grad / -divisor)
    target: |
      t = astype(target, T)
      (_mul_exp(t - input + 1, t) if log_target else log(t) - input + 1) * (grad / divisor)

- func: binary_cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean) -> Tensor
  doc: |
    -target log(input) - (1 - target) log(1 - input), times a weight; or the sum or mean. Both must
    lie between 0 and 1 unless their weight is 0, and each logarithm is held at -100 or above.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(check_shape(input.shape, target), weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: same(input, target) in floating
  composite: |
    _check_probabilities(input, target, weight)
    _binary_cross_entropy(input, target, weight) if reduction == 'none' else _binary_cross_entropy_sum(input, target, weight, divisor)
  grad:
    input: _binary_cross_entropy_backward(input, target, 1 if weight is None else weight, grad, 1 / divisor)
    target: |
      p = input if weight is None else where((input >= 0) & (input <= 1), input, 0.5)  # the rest have no weight
      (clamp_min(log1p(-p), -100) - clamp_min(log(p), -100)) * _mul_or_zero(grad / divisor, 1 if weight is None else weight)
    weight: _binary_cross_entropy(input, target, grad / divisor)

- func: binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean, Tensor? pos_weight=None) -> Tensor
  doc: |
    `binary_cross_entropy` of sigmoid(input), accurate at any magnitude. pos_weight scales the
    part of the loss that the positive class gives.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(check_shape(input.shape, target), weight, pos_weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    (_binary_cross_entropy_with_logits(input, target, weight, pos_weight) if reduction == 'none'
     else _binary_cross_entropy_with_logits_sum(input, target, weight, pos_weight, divisor))
  grad:
    input: _binary_cross_entropy_with_logits_backward(input, target, weight, pos_weight, grad, 1 / divisor)
    target: |
      x = astype(input, T)
      slope = -x if pos_weight is None else (1 - pos_weight) * logsigmoid(x) - x
      _mul_or_zero(slope, _mul_or_zero(grad / divisor, 1 if weight is None else weight))
    weight: _mul_or_zero(binary_cross_entropy_with_logits(input, target, reduction='none', pos_weight=pos_weight), grad / divisor)
    pos_weight: |
      share = _mul_or_zero(grad / -divisor, 1 if weight is None else weight)
      _mul_or_zero(logsigmoid(astype(input, T)), _mul_or_zero(target, share))

- func: nll_loss(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Reduction reduction=mean) -> Tensor
  doc: |
    Minus the log-probability of each item's target class, times that class's weight; or the sum, or
    the sum over those weights ('mean'). Classes lie along axis 1, or along the only axis. An item
    whose target is ignore_index counts for nothing.
  shape: items if reduction == 'none' else () where items = class_loss_shape(input, target, weight)
  require:
    - target.size == prod(items) and target.ndim < max(input.ndim, 2): target must have one class for each item
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: same(input, weight) in floating; target in integer as int64
  kernel:
    axes:
      - (c), (*one), (c) -> () if input.ndim == 1
      - (..., c@1), (...), (c) -> (...) if reduction == 'none'
      - (..., c@1), (...), (c) -> ()
    include: classes.h
    code: |
      nll_loss(call, input, target, weight, (const om_tensor *[3]){NULL}, ignore_index, 0,
               reduction != reduction_none, reduction == reduction_mean, out);
  linear: input
  batch: |
    is_shared, n = weight is None or shared_weight is not None, input.shape[0]
    samples = n if input.ndim == 2 else n * input.shape[1]
    scores = input if input.ndim == 2 else flatten(input, 0, 1)
    labels = reshape(target, (samples, *scores.shape[2:]))
    wide = promote(T, float32)
    x, w = [each if each is None or T == wide else astype(each, wide) for each in (scores, shared_weight)]
    losses = nll_loss(x, labels, w, ignore_index=ignore_index, reduction='none') if is_shared else None
    total = losses if losses is None or reduction == 'none' else sum(reshape(losses, (n, -1)), 1, dtype=float64)
    weights = None if total is None or reduction != 'mean' else _nll_weights(labels, w, scores.shape[1], ignore_index, true, false, float64)
    None if total is None else astype(total if weights is None else total / sum(reshape(weights, (n, -1)), 1), T)
  grad:
    input: |
      axis = int(input.ndim > 1)
      each = replace(input.shape, axis, 1)
      shares = _mul_or_zero(grad, _nll_weights(target, weight, input.shape[axis], ignore_index, true, reduction == 'mean', T))
      marked = where(target == ignore_index, 0, target + zeros((1,) * target.ndim, dtype=int64))
      scatter(zeros(input.shape, dtype=T), axis, reshape(marked, each),
              -reshape(shares if shares.dtype == T else astype(shares, T), each))

- func: cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Reduction reduction=mean, float label_smoothing=0.0) -> Tensor
  doc: |
    `nll_loss` of the `log_softmax` over classes. A floating target of the input's shape gives each
    class's probability instead, and 'mean' is then over the items. label_smoothing moves that share
    of the target evenly onto all the classes.
  shape: >
    items if reduction == 'none' else () where items = class_loss_shape(input, target, weight),
    soft = is_floating(target), axis = int(input.ndim > 1), classes = input.shape[axis],
    each = replace(input.shape, axis, 1), along = (classes,) + (1,) * (input.ndim - 2),
    divisor = prod(items) if reduction == 'mean' else 1,
    index_dtype = int32 if 2 ** 14 < classes < 2 ** 31 and prod(items) < 4 else int64
  require:
    - 0 <= label_smoothing <= 1
    - target.shape == input.shape if soft else target.size == prod(items) and target.ndim < max(input.ndim, 2):
        target must have one integer for each item, or one floating probability for each score
    - ignore_index < 0 or not soft: probabilities cannot be ignored
    - weight is None or soft or weight.dtype == T: weight must have the input's dtype
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) and not soft else nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating; input in floating; target in numeric
  composite: |
    top, rest = _log_partition(input, axis)
    w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
    smooth_loss = None if soft or not label_smoothing else _cross_entropy_probabilities(input, top, rest, 1, w, axis, 1.0, 0.0, classes, float64)
    (_cross_entropy_probabilities(input, top, rest, target, w, axis if reduction == 'none' else None, 1 - label_smoothing,
                label_smoothing / classes, divisor, T) if soft else
     _cross_entropy_indices(input, target, weight, top, rest, smooth_loss, ignore_index, reduction, label_smoothing))
  grad:
    input: |
      p = softmax(input, axis, T)
      w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      indices = None if soft else reshape(arange(classes, dtype=index_dtype), along)
      keep, even, is_mean = 1 - label_smoothing, label_smoothing / classes, reduction == 'mean'
      shares = (_cross_entropy_shares(g, target, w, keep / divisor, even / divisor, T) if soft
                else _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, true, is_mean, T)))
      (_cross_entropy_probabilities_backward(p, shares, sum(shares, axis, true)) if soft
       else _cross_entropy_backward(p, labels, indices, shares, T) if not label_smoothing
       else _smoothed_cross_entropy_backward(
           p, labels, indices, _mul_or_zero(shares, keep),
           _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, false, is_mean, T)) * even,
           w, classes if weight is None else sum(weight, dtype=shares.dtype), T))
    target: |
      g = (reshape(grad, each) if reduction == 'none' else grad) * ((label_smoothing - 1) / divisor)
      _mul_or_zero(log_softmax(input, axis, T), g if weight is None else _mul_or_zero(g, reshape(weight, along)))
    weight: |
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      marks = target if soft else eq(labels, reshape(arange(classes, dtype=index_dtype), along))
      shares = g / divisor if soft else _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, false, reduction == 'mean', T))
      _cross_entropy_weight_backward(
          log_softmax(input, axis, T), marks, shares, out if reduction == 'mean' and not soft else 0,
          1 - label_smoothing, label_smoothing / classes, without(range(input.ndim), axis))
