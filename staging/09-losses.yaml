# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    include: kernels/softmax.h
    layout: input
    code: over_lines(call, input, NULL, dim, out);
  chunks: along(dim)
  grad: _softmax_backward(out, grad, dim)

- func: _softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `softmax`, from its result.
  shape: shaped(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    include: kernels/softmax_backward.h
    layout: result
    code: over_lines(call, result, cotangent, dim, out);
  grad:
    result: grad * (cotangent - sum(cotangent * result, dim, true)) - cotangent * sum(grad * result, dim, true)
    cotangent: _softmax_backward(result, grad, dim)

- func: log_softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: The logarithm of `softmax`, accurate where that would underflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    include: kernels/log_softmax.h
    layout: input
    code: over_lines(call, input, NULL, dim, out);
  chunks: along(dim)
  grad: _log_softmax_backward(out, grad, dim)

- func: _log_softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `log_softmax`, from its result.
  shape: shaped(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    include: kernels/log_softmax_backward.h
    layout: result
    code: over_lines(call, result, cotangent, dim, out);
  grad:
    result: -grad * exp(result) * sum(cotangent, dim, true)
    cotangent: grad - sum(grad * exp(result), dim, true)

- func: mse_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    w = 1 if weight is None else weight
    (_distance(input, target, w, inf, 1.0, 0.0) if reduction == 'none'
     else _total_distance(input, target, w, inf, 1.0, 0.0, divisor))
  grad: auto

- func: l1_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, Tensor? weight=None) -> Tensor
  doc: Absolute differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    w = 1 if weight is None else weight
    (_distance(input, target, w, 0.0, 0.0, 1.0) if reduction == 'none'
     else _total_distance(input, target, w, 0.0, 0.0, 1.0, divisor))
  grad: auto

- func: smooth_l1_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, float beta=1.0) -> Tensor
  doc: For each difference d, d ** 2 / (2 beta) within beta of 0 and |d| - beta / 2 beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - beta >= 0
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target) in floating
  composite: |
    (_distance(input, target, 1, beta, 0.5 / beta if beta else 0.0, 1.0) if reduction == 'none'
     else _total_distance(input, target, 1, beta, 0.5 / beta if beta else 0.0, 1.0, divisor))
  grad: auto

- func: huber_loss(Tensor input, Tensor target, Enum[none|mean|sum] reduction=mean, float delta=1.0, Tensor? weight=None) -> Tensor
  doc: For each difference d, d ** 2 / 2 within delta of 0 and delta (|d| - delta / 2) beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - delta > 0
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    w = 1 if weight is None else weight
    (_distance(input, target, w, delta, 0.5, delta) if reduction == 'none'
     else _total_distance(input, target, w, delta, 0.5, delta, divisor))
  grad: auto

- func: _distance(Tensor input, Tensor target, Tensor weight, float knee, float curve, float slope) -> Tensor
  doc: A weighted function of each difference, which is a parabola up to a knee and a line beyond.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: promote(input, target, weight) in floating
  pointwise: |
    gap = abs(input - target)
    weight * (slope * (gap - knee / 2) if gap > knee else curve * gap * gap)
  grad:
    input: _distance_slope(grad, input, target, weight, knee, curve, slope, 1.0)
    target: _distance_slope(grad, input, target, weight, knee, curve, slope, -1.0)
    weight: _distance(input, target, grad, knee, curve, slope)

- func: _total_distance(Tensor input, Tensor target, Tensor weight, float knee, float curve, float slope, int divisor) -> Tensor
  doc: The sum of `_distance` over a divisor, or if that is 0, over the sum of the weights.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0 if divisor else nan
  dtype: promote(input, target, weight) in floating
  reduce:
    each: |
      total = sum(weight * (slope * (abs(input - target) - knee / 2) if abs(input - target) > knee
                            else curve * (input - target) * (input - target)))
      weights = sum(weight)
    combine: |
      total = a.total + b.total
      weights = a.weights + b.weights
    finish: total / (weights if divisor == 0 else divisor)
  grad:
    input: |
      (_distance_slope(grad, input, target, weight, knee, curve, slope, 1 / divisor) if divisor else
       _distance_slope(grad / mean(weight), input, target, weight, knee, curve, slope, 1 / count))
    target: |
      (_distance_slope(grad, input, target, weight, knee, curve, slope, -1 / divisor) if divisor else
       _distance_slope(grad / mean(weight), input, target, weight, knee, curve, slope, -1 / count))
    weight: |
      terms = _distance(astype(input, T), target, grad, knee, curve, slope)
      terms / divisor if divisor else (terms - grad * out) / mean(weight) / count

- func: _distance_slope(Tensor cotangent, Tensor input, Tensor target, Tensor weight, float knee, float curve, float slope, float scale) -> Tensor
  doc: The gradient of `_distance` for its input, times a scale.
  shape: broadcast(cotangent, input, target, weight)
  scalar_check: scalar(cotangent, input, target, weight)
  empty: skip
  dtype: promote(cotangent, input, target, weight) in floating
  pointwise: |
    gap = input - target
    cotangent * scale * weight * (slope if gap > knee else -slope if gap < -knee else 2 * curve * gap)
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
    (_divergence(input, target, log_target) if reduction == 'none'
     else _total_divergence(input, target, log_target, divisor))
  grad:
    input: |
      t = target if target.dtype == T else astype(target, T)
      (exp(t) if log_target else t) * (grad / -divisor)
    target: |
      t = astype(target, T)
      (exp(t) * (t - input + 1) if log_target else log(t) - input + 1) * (grad / divisor)

- func: _divergence(Tensor input, Tensor target, bool logged) -> Tensor
  doc: The terms of `kl_div`.
  shape: broadcast(input, target)
  scalar_check: scalar(input, target)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    p = exp(target) if logged else target
    0 if p == 0 and not isnan(input) else p * ((target if logged else log(target)) - input)
  grad: none

- func: _total_divergence(Tensor input, Tensor target, bool logged, int divisor) -> Tensor
  doc: The sum of `_divergence` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: promote(input, target) in floating
  reduce:
    each: |
      total = sum(0 if (exp(target) if logged else target) == 0 and not isnan(input)
                  else (exp(target) if logged else target) * ((target if logged else log(target)) - input))
      # The same, times 2 ** -64 for when that overflows.
      large = sum(0 if (exp(target) if logged else target) == 0 and not isnan(input)
                  else (exp(target) if logged else target) * (((target if logged else log(target)) - input) * 5.421010862427522e-20))
    combine: |
      total = a.total + b.total
      large = a.large + b.large
    finish: total / divisor if isfinite(total) else large / divisor / 5.421010862427522e-20
  grad: none

- func: binary_cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, Enum[none|mean|sum] reduction=mean) -> Tensor
  doc: |
    -target log(input) - (1 - target) log(1 - input), times a weight; or the sum or mean. Both must
    lie between 0 and 1, and each logarithm is held at -100 or above.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(shaped(input.shape, target), weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: same(input, target) in floating
  composite: |
    _check_probabilities(input, target)
    w = 1 if weight is None else weight
    _surprise(input, target, w) if reduction == 'none' else _total_surprise(input, target, w, divisor)
  grad:
    input: _surprise_slope(input, target, 1 if weight is None else weight, grad, 1 / divisor)
    target: (clamp_min(log1p(-input), -100) - clamp_min(log(input), -100)) * (1 if weight is None else weight) * (grad / divisor)
    weight: _surprise(input, target, grad / divisor)

- func: _check_probabilities(Tensor input, Tensor target) -> Tensor
  doc: Raises unless every element lies between 0 and 1.
  shape: ()
  scalar_check: true
  empty: run
  dtype: promote(input, target) in floating -> bool
  kernel:
    include: kernels/probabilities.h
    code: |
      check_probabilities(call, input, "input");
      check_probabilities(call, target, "target");
      *out->data = true;
  grad: none

- func: _surprise(Tensor input, Tensor target, Tensor weight) -> Tensor
  doc: The terms of `binary_cross_entropy`.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: input in floating
  pointwise: weight * ((target - 1) * max(log1p(-input), -100) - target * max(log(input), -100))
  grad: auto

- func: _total_surprise(Tensor input, Tensor target, Tensor weight, int divisor) -> Tensor
  doc: The sum of `_surprise` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: input in floating
  reduce:
    each: weight * ((target - 1) * max(log1p(-input), -100) - target * max(log(input), -100))
    combine: a + b
    finish: total / divisor
  grad: none

- func: _surprise_slope(Tensor input, Tensor target, Tensor weight, Tensor cotangent, float scale) -> Tensor
  doc: The gradient of `_surprise` for its input, times a scale. It stays finite at 0 and 1.
  shape: broadcast(input, target, weight, cotangent)
  scalar_check: scalar(input, target, weight, cotangent)
  empty: skip
  dtype: input in floating
  pointwise: cotangent * scale * weight * (input - target) / max(input * (1 - input), 1e-12)
  grad: auto

- func: binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor? weight=None, *, Enum[none|mean|sum] reduction=mean, Tensor? pos_weight=None) -> Tensor
  doc: |
    `binary_cross_entropy` of sigmoid(input), accurate at any magnitude. pos_weight scales the
    part of the loss that the positive class gives.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(shaped(input.shape, target), weight, pos_weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    w, p = 1 if weight is None else weight, 1 if pos_weight is None else pos_weight
    _logit_loss(input, target, w, p) if reduction == 'none' else _total_logit_loss(input, target, w, p, divisor)
  grad:
    input: _logit_slope(input, target, 1 if weight is None else weight, 1 if pos_weight is None else pos_weight, grad, 1 / divisor)
    target: |
      x = astype(input, T)
      slope = -x if pos_weight is None else (1 - pos_weight) * logsigmoid(x) - x
      slope * (1 if weight is None else weight) * (grad / divisor)
    weight: _logit_loss(input, target, grad / divisor, 1 if pos_weight is None else pos_weight)
    pos_weight: logsigmoid(astype(input, T)) * target * (1 if weight is None else weight) * (grad / -divisor)

- func: _logit_loss(Tensor input, Tensor target, Tensor weight, Tensor boost) -> Tensor
  doc: The terms of `binary_cross_entropy_with_logits`.
  shape: broadcast(input, target, weight, boost)
  scalar_check: scalar(input, target, weight, boost)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    wrong = 1 - target if input > 0 else boost * target
    weight * ((1 - target + boost * target) * log1p_exp(-abs(input)) + (0 if wrong == 0 else wrong * abs(input)))
  grad:
    input: _logit_slope(input, target, weight, boost, grad, 1.0)
    target: ((1 - boost) * logsigmoid(astype(input, T)) - input) * weight * grad
    weight: _logit_loss(input, target, grad, boost)
    boost: -logsigmoid(astype(input, T)) * target * weight * grad

- func: _total_logit_loss(Tensor input, Tensor target, Tensor weight, Tensor boost, int divisor) -> Tensor
  doc: The sum of `_logit_loss` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: promote(input, target) in floating
  reduce:
    each: |
      total = sum(weight * ((1 - target + boost * target) * log1p_exp(-abs(input))
                            + (0 if (1 - target if input > 0 else boost * target) == 0
                               else (1 - target if input > 0 else boost * target) * abs(input))))
      # The part that grows with the input, times 2 ** -64 for when that overflows.
      large = sum(weight * (0 if (1 - target if input > 0 else boost * target) == 0
                            else (1 - target if input > 0 else boost * target) * (abs(input) * 5.421010862427522e-20)))
    combine: |
      total = a.total + b.total
      large = a.large + b.large
    finish: total / divisor if isfinite(total) or abs(large) < 1 else large / divisor / 5.421010862427522e-20
  grad: none

- func: _logit_slope(Tensor input, Tensor target, Tensor weight, Tensor boost, Tensor cotangent, float scale) -> Tensor
  doc: The gradient of `_logit_loss` for its input, times a scale.
  shape: broadcast(input, target, weight, boost, cotangent)
  scalar_check: scalar(input, target, weight, boost, cotangent)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    small = sigmoid(-input if input > 0 else input)  # so that neither probability cancels
    no = 1 - target
    yes = boost * target
    cotangent * scale * weight * (no - (no + yes) * small if input > 0 else (no + yes) * small - yes)
  grad: auto

- func: nll_loss(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Enum[none|mean|sum] reduction=mean) -> Tensor
  doc: |
    Minus the log-probability of each item's target class, times that class's weight; or the sum, or
    the sum over those weights ('mean'). Classes lie along axis 1, or along the only axis. An item
    whose target is ignore_index counts for nothing.
  shape: items if reduction == 'none' else () where items = per_item(input, target, weight)
  require:
    - target.size == prod(items) and target.ndim < max(input.ndim, 2): target must have one class for each item
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: same(input, weight) in floating; target in integer as int64
  kernel:
    include: kernels/classes.h
    code: |
      class_loss(call, input, target, weight, (const om_tensor *[3]){NULL}, ignore_index, 0,
                 reduction != reduction_none, reduction == reduction_mean, out);
  grad:
    input: |
      axis = int(input.ndim > 1)
      each = replace(input.shape, axis, 1)
      shares = grad * _class_shares(target, weight, input.shape[axis], ignore_index, true, reduction == 'mean', T)
      marked = where(target == ignore_index, 0, target + zeros((1,) * target.ndim, dtype=int64))
      scatter(zeros(input.shape, dtype=shares.dtype), axis, reshape(marked, each), -reshape(shares, each))

- func: cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Enum[none|mean|sum] reduction=mean, float label_smoothing=0.0) -> Tensor
  doc: |
    `nll_loss` of the `log_softmax` over classes. A floating target of the input's shape gives each
    class's probability instead, and 'mean' is then over the items. label_smoothing moves that share
    of the target evenly onto all the classes.
  shape: >
    items if reduction == 'none' else () where items = per_item(input, target, weight),
    soft = is_floating(target), axis = int(input.ndim > 1), classes = input.shape[axis],
    each = replace(input.shape, axis, 1), along = (classes,) + (1,) * (input.ndim - 2),
    divisor = prod(items) if reduction == 'mean' else 1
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
    spread = None if soft or not label_smoothing else _soft_loss(input, top, rest, 1, w, axis, 1.0, 0.0, classes, top.dtype)
    (_soft_loss(input, top, rest, target, w, axis if reduction == 'none' else None, 1 - label_smoothing,
                label_smoothing / classes, divisor, T) if soft else
     _class_loss(input, target, weight, top, rest, spread, ignore_index, reduction, label_smoothing))
  grad:
    input: |
      p = softmax(input, axis, T)
      w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      hard = None if soft else _class_gradient(
          p, labels, reshape(arange(classes), along),
          g * _class_shares(labels, weight, classes, ignore_index, true, reduction == 'mean', T), T)
      shares = (g / divisor * w * (target * (1 - label_smoothing) + label_smoothing / classes) if soft
                else None if not label_smoothing else broadcast_to(g * w * (label_smoothing / classes) * _class_shares(
                    labels, weight, classes, ignore_index, false, reduction == 'mean', T), input.shape))
      even = None if shares is None else p * sum(shares, axis, true) - shares
      even if soft else hard if even is None else hard * (1 - label_smoothing) + even
    target: |
      g = (reshape(grad, each) if reduction == 'none' else grad) * ((label_smoothing - 1) / divisor)
      log_softmax(input, axis, T) * g * (1 if weight is None else reshape(weight, along))
    weight: |
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      marks = target if soft else eq(labels, reshape(arange(classes), along)) * ones((), dtype=T)
      shares = g / divisor if soft else g * _class_shares(labels, weight, classes, ignore_index, false, reduction == 'mean', T)
      terms = -log_softmax(input, axis, T) * (marks * (1 - label_smoothing) + label_smoothing / classes)
      terms = terms - marks * out if reduction == 'mean' and not soft else terms
      reshape(sum_to_size(terms * shares, along), (classes,))

- func: _log_partition(Tensor input, Dim dim) -> (Tensor top, Tensor rest)
  doc: The log-sum-exp along dim, as the largest element and what is left, so that no offset rounds it.
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: -inf; 0
  dtype: input in floating -> promote(T, float32)
  reduce:
    each: |
      high = max(input)
      total = sum(exp(input - (0 if isinf(high) else high)))
    combine: |
      high = maximum(a.high, b.high)
      total = (a.total * exp(a.high - high) + b.total * exp(b.high - high)) if high > -inf else 0
    finish: high, log(total)
  grad: none

- func: _class_loss(Tensor input, Tensor target, Tensor? weight, Tensor top, Tensor rest, Tensor? spread, int ignore_index, Enum[none|mean|sum] reduction, float smoothing) -> Tensor
  doc: The rest of `cross_entropy` for a target of classes. spread is each item's mean loss over all of them.
  shape: items if reduction == 'none' else () where items = per_item(input, target, weight)
  require:
    - all([part is None or part.size == prod(items) for part in (target, top, rest, spread)])
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: input in floating; target in integer as int64
  kernel:
    include: kernels/classes.h
    code: |
      class_loss(call, input, target, weight, (const om_tensor *[]){top, rest, spread}, ignore_index,
                 smoothing, reduction != reduction_none, reduction == reduction_mean, out);
  grad: none

- func: _soft_loss(Tensor input, Tensor top, Tensor rest, Tensor target, Tensor weight, Dim? dim, float keep, float even, int divisor, ScalarType dtype) -> Tensor
  doc: The sum of minus each log-probability, times its weight and its smoothed target, over a divisor.
  shape: reduce(dim, false)
  scalar_check: dim is None or len(broadcast(input, top, rest, target, weight)) < 2
  empty: 0
  dtype: promote(dtype, float32) in float32 | float64 -> dtype
  reduce:
    each: |
      share = weight * (keep * target + even)
      0 if share == 0 else share * (top - input + rest)
    combine: a + b
    finish: total / divisor
  grad: none

- func: _class_shares(Tensor target, Tensor? weight, int classes, int ignore_index, bool weighted, bool average, ScalarType dtype) -> Tensor
  doc: What each item's loss is multiplied by, with its class's weight or without.
  shape: target.shape
  require:
    - classes >= 0 and (weight is None or weight.shape == (classes,))
  scalar_check: scalar(target)
  empty: run
  dtype: promote(dtype, float32); target in integer as int64
  kernel:
    include: kernels/classes.h
    code: class_shares(call, target, weight, classes, ignore_index, weighted, average, out);
  grad: none

- func: _class_gradient(Tensor probability, Tensor target, Tensor classes, Tensor share, ScalarType dtype) -> Tensor
  doc: share * (probability - 1) at each target's class, and share * probability at the others.
  shape: broadcast(probability, target, classes, share)
  scalar_check: scalar(probability, target, classes, share)
  empty: skip
  dtype: dtype in floating; target in integer as int64; classes in int64
  pointwise: share * (probability - 1) if classes == target else 0 if share == 0 else share * probability
  grad: auto
