# What only the losses family needs.

- enum: Reduction[none|mean|sum]

# A product in which either factor's zero absorbs an infinity or a NaN in the other.
- define: _absorbing_product(a, b)
  expression: 0 if a == 0 else mul_no_nan(a, b)

- func: _mul_or_zero(Tensor input, Tensor other) -> Tensor
  doc: The product, which is 0 wherever a factor is, so that what has no weight reaches no gradient.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: _absorbing_product(input, other)
  grad: auto

- func: _mul_exp(Tensor input, Tensor power) -> Tensor
  doc: "`_mul_or_zero` by exp(power). The gradient of `exp` alone would not let a zero absorb."
  shape: broadcast(input, power)
  scalar_check: scalar(input, power)
  empty: skip
  dtype: promote(input, power) in floating
  pointwise: _absorbing_product(input, exp(power))
  grad:
    input: _mul_exp(grad, power)
    power: _mul_exp(_mul_or_zero(grad, input), power)

- func: _weighted_mean(Tensor values, Tensor weights, Dim dim) -> Tensor
  shape: reduce(dim, true)
  scalar_check: scalar(values, weights)
  empty: nan
  dtype: promote(values.dtype, weights.dtype, float32) in float32 | float64
  domain: 0 <= weights  # of both signs, their sum may cancel
  reduce:
    each: |
      total = sum(_absorbing_product(values, weights))
      mass = sum(weights)
    combine: |
      total = a.total + b.total
      mass = a.mass + b.mass
    finish: xdivy(total, mass)
  grad:
    values, weights: |
      share = _mul_or_zero(grad, 1 / sum(broadcast_tensors(values, weights)[1], dim, true, dtype=T))
      _mul_or_zero(share, weights), _mul_or_zero(share, values - out)

- func: _weighted_deviation(Tensor values, Tensor weights, Tensor average) -> Tensor
  shape: broadcast(values, weights, average)
  scalar_check: scalar(values, weights, average)
  empty: skip
  dtype: weights in floating
  pointwise: _absorbing_product(values - average, weights)
  grad: auto

- func: _softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `softmax`, from its result.
  shape: check_shape(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    axes: (..., n@dim), (..., n@dim) -> (..., n@dim)
    include: softmax_backward.h
    layout: result
    code: softmax(call, result, cotangent, dim, out);
  linear: cotangent
  grad:
    result: |
      (_mul_or_zero(grad, cotangent - sum(_mul_or_zero(cotangent, result), dim, true))
       - _mul_or_zero(cotangent, sum(_mul_or_zero(grad, result), dim, true)))
    cotangent: _softmax_backward(result, grad, dim)

- func: _log_softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `log_softmax`, from its result.
  shape: check_shape(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    axes: (..., n@dim), (..., n@dim) -> (..., n@dim)
    include: log_softmax_backward.h
    layout: result
    code: softmax(call, result, cotangent, dim, out);
  linear: cotangent
  grad:
    result: _mul_exp(_mul_or_zero(grad, -sum(cotangent, dim, true)), result)
    cotangent: grad - sum(_mul_exp(grad, result), dim, true)
  domain: result <= 0

- define: _weighted(value, weight)
  expression: value if weight is None else mul_no_nan(value, weight)

- define: _huber_term(difference, weight, delta, quadratic, slope)
  expression: |
    gap = abs(difference)
    _weighted(slope * (gap - delta / 2) if gap > delta else quadratic * difference * difference, weight)

- func: _huber(Tensor input, Tensor target, Tensor? weight, float delta, float quadratic, float slope) -> Tensor
  doc: A weighted function of each difference, which is a parabola up to delta and a line beyond.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: promote(input, target, weight) in floating
  pointwise: _huber_term(input - target, weight, delta, quadratic, slope)
  grad:
    input: _huber_backward(grad, input, target, weight, delta, quadratic, slope, 1.0)
    target: _huber_backward(grad, input, target, weight, delta, quadratic, slope, -1.0)
    weight: _huber(input, target, grad, delta, quadratic, slope)

- func: _huber_sum(Tensor input, Tensor target, Tensor? weight, float delta, float quadratic, float slope, int divisor) -> Tensor
  doc: The sum of `_huber` over a divisor, or if that is 0, over the sum of the weights.
  shape: reduce(None, false)
  require: divisor or weight is not None or 0 in broadcast(input, target)
  scalar_check: true
  empty: 0 if divisor else nan
  dtype: promote(input, target, weight) in floating
  reduce:
    each: |
      total = sum(_huber_term(input - target, weight, delta, quadratic, slope))
      weights = sum(0 if weight is None else weight)
    combine: |
      total = a.total + b.total
      weights = a.weights + b.weights
    finish: total / (weights if divisor == 0 else divisor)
  grad:
    input: |
      (_huber_backward(grad, input, target, weight, delta, quadratic, slope, 1 / divisor) if divisor else
       _huber_backward(grad / mean(weight), input, target, weight, delta, quadratic, slope, 1 / count))
    target: |
      (_huber_backward(grad, input, target, weight, delta, quadratic, slope, -1 / divisor) if divisor else
       _huber_backward(grad / mean(weight), input, target, weight, delta, quadratic, slope, -1 / count))
    weight: |
      terms = _huber(astype(input, T), target, grad, delta, quadratic, slope)
      terms / divisor if divisor else (terms - grad * out) / mean(weight) / count

- func: _huber_backward(Tensor cotangent, Tensor input, Tensor target, Tensor? weight, float delta, float quadratic, float slope, float scale) -> Tensor
  doc: The gradient of `_huber` for its input, times a scale.
  shape: broadcast(cotangent, input, target, weight)
  scalar_check: scalar(cotangent, input, target, weight)
  empty: skip
  dtype: promote(cotangent, input, target, weight) in floating
  pointwise: |
    gap = input - target
    _weighted(cotangent * scale * (slope if gap > delta else -slope if gap < -delta else 2 * quadratic * gap), weight)
  grad: auto

# A sum that may overflow is also taken of its terms times a shrink of 2 ** -64.
- define: _kl_div_term(input, target, log_target, shrink=1)
  expression: |
    gap = (target if log_target else log(target)) - input
    mul_no_nan(gap * shrink, exp(target) if log_target else target)

- func: _kl_div(Tensor input, Tensor target, bool log_target) -> Tensor
  doc: The terms of `kl_div`.
  shape: broadcast(input, target)
  scalar_check: scalar(input, target)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: _kl_div_term(input, target, log_target)
  grad: none

- func: _kl_div_sum(Tensor input, Tensor target, bool log_target, int divisor) -> Tensor
  doc: The sum of `_kl_div` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: promote(input, target) in floating
  reduce:
    each: |
      total = sum(_kl_div_term(input, target, log_target))
      large = sum(_kl_div_term(input, target, log_target, 5.421010862427522e-20))
    combine: |
      total = a.total + b.total
      large = a.large + b.large
    finish: total / divisor if isfinite(total) else large / divisor / 5.421010862427522e-20
  grad: none

- func: _check_probabilities(Tensor input, Tensor target, Tensor? weight) -> Tensor
  doc: Raises unless every element lies between 0 and 1, or has a weight of 0.
  shape: ()
  require:
    - expands_to(input.shape, weight) == target.shape
  scalar_check: true
  empty: run
  dtype: promote(input, target) in floating -> bool
  kernel:
    axes: (*n), (*m), (*w) -> ()
    include: probabilities.h
    code: |
      check_probabilities(call, input, weight, "input");
      check_probabilities(call, target, weight, "target");
      *out->data = true;
  batch: |
    weights = None if weight is None else reshape(weight, aligned_batch(weight, input.ndim - 1))
    expand(_check_probabilities(input, target, weights), input.shape[:1])
  grad: none

- define: _binary_cross_entropy_term(input, target, weight)
  expression: _weighted((target - 1) * max(log1p(-input), -100) - target * max(log(input), -100), weight)

- func: _binary_cross_entropy(Tensor input, Tensor target, Tensor? weight) -> Tensor
  doc: The terms of `binary_cross_entropy`.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: input in floating
  pointwise: _binary_cross_entropy_term(input, target, weight)
  grad: auto

- func: _binary_cross_entropy_sum(Tensor input, Tensor target, Tensor? weight, int divisor) -> Tensor
  doc: The sum of `_binary_cross_entropy` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: input in floating
  reduce:
    each: _binary_cross_entropy_term(input, target, weight)
    combine: a + b
    finish: total / divisor
  grad: none

- func: _binary_cross_entropy_backward(Tensor input, Tensor target, Tensor weight, Tensor cotangent, float scale) -> Tensor
  doc: The gradient of `_binary_cross_entropy` for its input, times a scale. It stays finite at 0 and 1.
  shape: broadcast(input, target, weight, cotangent)
  scalar_check: scalar(input, target, weight, cotangent)
  empty: skip
  dtype: input in floating
  pointwise: mul_no_nan((input - target) / max(input * (1 - input), 1e-12), mul_no_nan(cotangent * scale, weight))
  grad: auto

# The part of the loss that grows with the logit, times a shrink.
- define: _logit_linear_part(input, target, pos_weight, shrink=1)
  expression: |
    plain = mul_no_nan(abs(input) * shrink, 1 - target if input > 0 else target)
    plain if pos_weight is None else mul_no_nan(plain, 1 if input > 0 else pos_weight)

- define: _by_class_weights(value, target, pos_weight)
  expression: value if pos_weight is None else mul_no_nan(value, 1 - target + _weighted(target, pos_weight))

# What can overflow, times a shrink. An ordinary pos_weight is left out, as it would only underflow.
- define: _logit_large_part(input, target, pos_weight, shrink)
  expression: |
    linear = _logit_linear_part(input, target, pos_weight, shrink)
    (linear if pos_weight is None
     else linear + mul_no_nan(mul_no_nan(log1p_exp(-abs(input)), target), pos_weight * shrink if abs(pos_weight) > 1e9 else 0))

# pos_weight comes last, as its product with a target above 1 could overflow where the loss does not.
- define: _logit_term(input, target, weight, pos_weight)
  expression: |
    curved = log1p_exp(-abs(input))
    _weighted(curved + _logit_linear_part(input, target, None) if pos_weight is None
              else mul_no_nan(curved + (input if input > 0 else 0), 1 - target)
              + mul_no_nan(mul_no_nan(curved - (0 if input > 0 else input), target), pos_weight), weight)

- func: _binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor? weight, Tensor? pos_weight) -> Tensor
  doc: The terms of `binary_cross_entropy_with_logits`.
  shape: broadcast(input, target, weight, pos_weight)
  scalar_check: scalar(input, target, weight, pos_weight)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: _logit_term(input, target, weight, pos_weight)
  grad: none

- func: _binary_cross_entropy_with_logits_sum(Tensor input, Tensor target, Tensor? weight, Tensor? pos_weight, int divisor) -> Tensor
  doc: The sum of `_binary_cross_entropy_with_logits` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: promote(input, target) in floating
  reduce:
    each: |
      total = sum(_logit_term(input, target, weight, pos_weight))
      large = sum(_weighted(_logit_large_part(input, target, pos_weight, 5.421010862427522e-20), weight))
    combine: |
      total = a.total + b.total
      large = a.large + b.large
    finish: total / divisor if isfinite(total) or abs(large) < 1 else large / divisor / 5.421010862427522e-20
  grad: none

- func: _binary_cross_entropy_with_logits_backward(Tensor input, Tensor target, Tensor? weight, Tensor? pos_weight, Tensor cotangent, float scale) -> Tensor
  doc: The gradient of `_binary_cross_entropy_with_logits` for its input, times a scale.
  shape: broadcast(input, target, weight, pos_weight, cotangent)
  scalar_check: scalar(input, target, weight, pos_weight, cotangent)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    small = sigmoid(-input if input > 0 else input)  # so that neither probability cancels
    no = 1 - target
    yes = _weighted(target, pos_weight)
    part = _by_class_weights(small, target, pos_weight)
    _weighted(cotangent * scale * (no - part if input > 0 else part - yes), weight)
  grad: auto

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

- func: _cross_entropy_indices(Tensor input, Tensor target, Tensor? weight, Tensor top, Tensor rest, Tensor? smooth_loss, int ignore_index, Reduction reduction, float smoothing) -> Tensor
  doc: The rest of `cross_entropy` for a target of classes. smooth_loss is each item's mean loss over all of them.
  shape: items if reduction == 'none' else () where items = class_loss_shape(input, target, weight)
  require:
    - target.size == prod(items) and target.ndim < max(input.ndim, 2)
    - top.shape == rest.shape == replace(input.shape, int(input.ndim > 1), 1)
    - smooth_loss is None or smooth_loss.shape == items
  example: _cross_entropy_indices([2,3], i64[2], None, [2,1], [2,1], [2], -100, none, 0.5)
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: input in floating; target in integer as int64
  kernel:
    axes:
      - (c), (*one), (c), (1), (1), () -> () if input.ndim == 1
      - (..., c@1), (...), (c), (..., 1@1), (..., 1@1), (...) -> (...) if reduction == 'none'
      - (..., c@1), (...), (c), (..., 1@1), (..., 1@1), (...) -> ()
    include: classes.h
    code: |
      nll_loss(call, input, target, weight, (const om_tensor *[]){top, rest, smooth_loss}, ignore_index,
                 smoothing, reduction != reduction_none, reduction == reduction_mean, out);
  batch: |
    is_shared, n = weight is None or shared_weight is not None, input.shape[0]
    samples = n if input.ndim == 2 else n * input.shape[1]
    scores = input if input.ndim == 2 else flatten(input, 0, 1)
    labels = reshape(target, (samples, *scores.shape[2:]))
    wide = promote(T, float32)
    x, w = [each if each is None or T == wide else astype(each, wide) for each in (scores, shared_weight)]
    high, low = [reshape(each, replace(scores.shape, 1, 1)) for each in (top, rest)]
    smooth = None if smooth_loss is None else reshape(smooth_loss, labels.shape)
    losses = _cross_entropy_indices(x, labels, w, high, low, smooth, ignore_index, 'none', smoothing) if is_shared else None
    total = losses if losses is None or reduction == 'none' else sum(reshape(losses, (n, -1)), 1, dtype=float64)
    weights = None if total is None or reduction != 'mean' else _nll_weights(labels, w, scores.shape[1], ignore_index, true, false, float64)
    None if total is None else astype(total if weights is None else total / sum(reshape(weights, (n, -1)), 1), T)
  grad: none

- define: _smoothed_target(target, weight, keep, even)
  expression: mul_no_nan(keep * target + even, weight)

- func: _cross_entropy_probabilities(Tensor input, Tensor top, Tensor rest, Tensor target, Tensor weight, Dim? dim, float keep, float even, int divisor, ScalarType dtype) -> Tensor
  doc: The sum of minus each log-probability, times its weight and its smoothed target, over a divisor.
  shape: reduce(dim, false)
  scalar_check: dim is None or len(broadcast(input, top, rest, target, weight)) < 2
  empty: 0
  dtype: promote(input.dtype, target, weight, float32) in float32 | float64 -> dtype
  reduce:
    each: mul_no_nan(top - input + rest, _smoothed_target(target, weight, keep, even))
    combine: a + b
    finish: total / divisor
  grad: none

- func: _nll_weights(Tensor target, Tensor? weight, int classes, int ignore_index, bool weighted, bool average, ScalarType dtype) -> Tensor
  doc: What each item's loss is multiplied by, with its class's weight or without.
  shape: target.shape
  require:
    - classes >= 0 and (weight is None or weight.shape == (classes,))
  scalar_check: scalar(target)
  empty: run
  dtype: promote(dtype, float32); target in integer as int64
  kernel:
    axes:
      - (*n), (classes) -> (*n) if average
      - (...), (classes) -> (...)
    include: classes.h
    code: nll_weights(call, target, weight, classes, ignore_index, weighted, average, out);
  batch: |
    is_shared, rows = weight is None or shared_weight is not None, (target.shape[0], -1)
    labels = reshape(target, rows)
    weights = _nll_weights(labels, shared_weight, classes, ignore_index, true, false, float64) if is_shared and average else None
    shares = None if weights is None else weights if weighted else _nll_weights(labels, shared_weight, classes, ignore_index, false, false, float64)
    None if weights is None else astype(where(astype(labels, int64) == ignore_index, 0, shares / sum(weights, 1, true)), T)
  grad:
    weight: |
      units = _nll_weights(target, weight, classes, ignore_index, false, average, dtype)
      terms = _mul_or_zero(units, (grad if weighted else 0) - (sum(_mul_or_zero(grad, out)) if average else 0)) if weighted or average else None
      labels = where(target == ignore_index, 0, astype(target, int64))
      index_add(zeros(classes, dtype=T), 0, flatten(labels), flatten(terms)) if weighted or average else None

- define: _one_hot_gradient(probability, is_target, share)
  expression: mul_no_nan(probability - 1 if is_target else probability, share)

- func: _cross_entropy_backward(Tensor probability, Tensor target, Tensor classes, Tensor share, ScalarType dtype) -> Tensor
  doc: share * (probability - 1) at each target's class, and share * probability at the others.
  shape: broadcast(probability, target, classes, share)
  scalar_check: scalar(probability, target, classes, share)
  empty: skip
  dtype: dtype in floating; target in integer as int64; classes in int32 | int64 as int64
  pointwise: _one_hot_gradient(probability, classes == target, share)
  grad: auto

- func: _smoothed_cross_entropy_backward(Tensor probability, Tensor target, Tensor classes, Tensor share, Tensor smooth_share, Tensor weight, Tensor total_weight, ScalarType dtype) -> Tensor
  doc: The same, and the gradient of the weighted losses of all the classes, each times smooth_share.
  shape: broadcast(probability, target, classes, share, smooth_share, weight, total_weight)
  scalar_check: scalar(probability, target, classes, share, smooth_share, weight, total_weight)
  empty: skip
  dtype: dtype in floating; target in integer as int64; classes in int32 | int64 as int64
  pointwise: |
    smooth = mul_no_nan(mul_no_nan(probability, total_weight) - weight, smooth_share)
    _one_hot_gradient(probability, classes == target, share) + smooth
  grad: auto

- func: _cross_entropy_weight_backward(Tensor log_probability, Tensor target, Tensor share, Tensor mean_loss, float keep, float even, Dims dim) -> Tensor
  doc: The gradient of each class's weight, summed over the items along dim. A mean divides by the weights.
  shape: reduce(dim, false, literal=true)
  scalar_check: fully_reduced
  empty: 0
  dtype: promote(log_probability.dtype, float32) in float32 | float64
  reduce:
    each: _absorbing_product(_absorbing_product(-log_probability, keep * target + even) - target * mean_loss, share)
    combine: a + b
  grad: auto

- func: _cross_entropy_shares(Tensor cotangent, Tensor target, Tensor weight, float keep, float even, ScalarType dtype) -> Tensor
  doc: What minus each log-probability is multiplied by, for a target of probabilities.
  shape: broadcast(cotangent, target, weight)
  scalar_check: scalar(cotangent, target, weight)
  empty: skip
  dtype: promote(dtype, float32) in float32 | float64
  pointwise: mul_no_nan(cotangent, _smoothed_target(target, weight, keep, even))
  grad: auto

- func: _cross_entropy_probabilities_backward(Tensor probability, Tensor share, Tensor total_share) -> Tensor
  shape: broadcast(probability, share, total_share)
  scalar_check: scalar(probability, share, total_share)
  empty: skip
  dtype: probability in floating
  pointwise: mul_no_nan(probability, total_share) - share
  grad: auto
