# What only the losses family needs.

- func: _weighted_mean(Tensor values, Tensor weights, Dim dim) -> Tensor
  shape: reduce(dim, true)
  scalar_check: scalar(values, weights)
  empty: nan
  dtype: promote(values.dtype, weights.dtype, float32) in float32 | float64
  reduce:
    each: |
      total = sum(values * weights)
      mass = sum(weights)
    combine: |
      total = a.total + b.total
      mass = a.mass + b.mass
    finish: total / mass
  grad:
    values, weights: |
      share = grad / sum(broadcast_tensors(values, weights)[1], dim, true, dtype=T)
      share * weights, share * (values - out)

- func: _weighted_gap(Tensor values, Tensor weights, Tensor centre) -> Tensor
  shape: broadcast(values, weights, centre)
  scalar_check: scalar(values, weights, centre)
  empty: skip
  dtype: weights in floating
  pointwise: weights * (values - centre)
  grad: auto

- func: _softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `softmax`, from its result.
  shape: shaped(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    include: softmax_backward.h
    layout: result
    code: over_lines(call, result, cotangent, dim, out);
  grad:
    result: grad * (cotangent - sum(cotangent * result, dim, true)) - cotangent * sum(grad * result, dim, true)
    cotangent: _softmax_backward(result, grad, dim)

- func: _log_softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `log_softmax`, from its result.
  shape: shaped(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    include: log_softmax_backward.h
    layout: result
    code: over_lines(call, result, cotangent, dim, out);
  grad:
    result: -grad * exp(result) * sum(cotangent, dim, true)
    cotangent: grad - sum(grad * exp(result), dim, true)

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

- func: _check_probabilities(Tensor input, Tensor target) -> Tensor
  doc: Raises unless every element lies between 0 and 1.
  shape: ()
  scalar_check: true
  empty: run
  dtype: promote(input, target) in floating -> bool
  kernel:
    include: probabilities.h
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
    include: classes.h
    code: |
      class_loss(call, input, target, weight, (const om_tensor *[]){top, rest, spread}, ignore_index,
                 smoothing, reduction != reduction_none, reduction == reduction_mean, out);
  grad: none

- func: _soft_loss(Tensor input, Tensor top, Tensor rest, Tensor target, Tensor weight, Dim? dim, float keep, float even, int divisor, ScalarType dtype) -> Tensor
  doc: The sum of minus each log-probability, times its weight and its smoothed target, over a divisor.
  shape: reduce(dim, false)
  scalar_check: dim is None or len(broadcast(input, top, rest, target, weight)) < 2
  empty: 0
  dtype: promote(input.dtype, target, weight, float32) in float32 | float64 -> dtype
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
    include: classes.h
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
