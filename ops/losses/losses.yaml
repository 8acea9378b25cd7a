# What only the losses family needs.

- enum: Reduction[none|mean|sum]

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

- func: _weighted_deviation(Tensor values, Tensor weights, Tensor average) -> Tensor
  shape: broadcast(values, weights, average)
  scalar_check: scalar(values, weights, average)
  empty: skip
  dtype: weights in floating
  pointwise: weights * (values - average)
  grad: auto

- func: _softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `softmax`, from its result.
  shape: shaped(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    axes: (..., n@dim), (..., n@dim) -> (..., n@dim)
    include: softmax_backward.h
    layout: result
    code: softmax(call, result, cotangent, dim, out);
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
    axes: (..., n@dim), (..., n@dim) -> (..., n@dim)
    include: log_softmax_backward.h
    layout: result
    code: softmax(call, result, cotangent, dim, out);
  grad:
    result: -grad * exp(result) * sum(cotangent, dim, true)
    cotangent: grad - sum(grad * exp(result), dim, true)

- func: _huber(Tensor input, Tensor target, Tensor weight, float delta, float quadratic, float slope) -> Tensor
  doc: A weighted function of each difference, which is a parabola up to a delta and a line beyond.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: promote(input, target, weight) in floating
  pointwise: |
    gap = abs(input - target)
    weight * (slope * (gap - delta / 2) if gap > delta else quadratic * gap * gap)
  grad:
    input: _huber_backward(grad, input, target, weight, delta, quadratic, slope, 1.0)
    target: _huber_backward(grad, input, target, weight, delta, quadratic, slope, -1.0)
    weight: _huber(input, target, grad, delta, quadratic, slope)

- func: _huber_sum(Tensor input, Tensor target, Tensor weight, float delta, float quadratic, float slope, int divisor) -> Tensor
  doc: The sum of `_huber` over a divisor, or if that is 0, over the sum of the weights.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0 if divisor else nan
  dtype: promote(input, target, weight) in floating
  reduce:
    each: |
      total = sum(weight * (slope * (abs(input - target) - delta / 2) if abs(input - target) > delta
                            else quadratic * (input - target) * (input - target)))
      weights = sum(weight)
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

- func: _huber_backward(Tensor cotangent, Tensor input, Tensor target, Tensor weight, float delta, float quadratic, float slope, float scale) -> Tensor
  doc: The gradient of `_huber` for its input, times a scale.
  shape: broadcast(cotangent, input, target, weight)
  scalar_check: scalar(cotangent, input, target, weight)
  empty: skip
  dtype: promote(cotangent, input, target, weight) in floating
  pointwise: |
    gap = input - target
    cotangent * scale * weight * (slope if gap > delta else -slope if gap < -delta else 2 * quadratic * gap)
  grad: auto

- func: _kl_div(Tensor input, Tensor target, bool log_target) -> Tensor
  doc: The terms of `kl_div`.
  shape: broadcast(input, target)
  scalar_check: scalar(input, target)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    p = exp(target) if log_target else target
    0 if p == 0 and not isnan(input) else p * ((target if log_target else log(target)) - input)
  grad: none

- func: _kl_div_sum(Tensor input, Tensor target, bool log_target, int divisor) -> Tensor
  doc: The sum of `_kl_div` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: promote(input, target) in floating
  reduce:
    each: |
      total = sum(0 if (exp(target) if log_target else target) == 0 and not isnan(input)
                  else (exp(target) if log_target else target) * ((target if log_target else log(target)) - input))
      # The same, times 2 ** -64 for when that overflows.
      large = sum(0 if (exp(target) if log_target else target) == 0 and not isnan(input)
                  else (exp(target) if log_target else target) * (((target if log_target else log(target)) - input) * 5.421010862427522e-20))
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
    axes: (*n), (*m) -> ()
    include: probabilities.h
    code: |
      check_probabilities(call, input, "input");
      check_probabilities(call, target, "target");
      *out->data = true;
  grad: none

- func: _binary_cross_entropy(Tensor input, Tensor target, Tensor weight) -> Tensor
  doc: The terms of `binary_cross_entropy`.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: input in floating
  pointwise: weight * ((target - 1) * max(log1p(-input), -100) - target * max(log(input), -100))
  grad: auto

- func: _binary_cross_entropy_sum(Tensor input, Tensor target, Tensor weight, int divisor) -> Tensor
  doc: The sum of `_binary_cross_entropy` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: input in floating
  reduce:
    each: weight * ((target - 1) * max(log1p(-input), -100) - target * max(log(input), -100))
    combine: a + b
    finish: total / divisor
  grad: none

- func: _binary_cross_entropy_backward(Tensor input, Tensor target, Tensor weight, Tensor cotangent, float scale) -> Tensor
  doc: The gradient of `_binary_cross_entropy` for its input, times a scale. It stays finite at 0 and 1.
  shape: broadcast(input, target, weight, cotangent)
  scalar_check: scalar(input, target, weight, cotangent)
  empty: skip
  dtype: input in floating
  pointwise: cotangent * scale * weight * (input - target) / max(input * (1 - input), 1e-12)
  grad: auto

- func: _binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor weight, Tensor pos_weight) -> Tensor
  doc: The terms of `binary_cross_entropy_with_logits`.
  shape: broadcast(input, target, weight, pos_weight)
  scalar_check: scalar(input, target, weight, pos_weight)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    wrong = 1 - target if input > 0 else pos_weight * target
    weight * ((1 - target + pos_weight * target) * log1p_exp(-abs(input)) + (0 if wrong == 0 else wrong * abs(input)))
  grad:
    input: _binary_cross_entropy_with_logits_backward(input, target, weight, pos_weight, grad, 1.0)
    target: ((1 - pos_weight) * logsigmoid(astype(input, T)) - input) * weight * grad
    weight: _binary_cross_entropy_with_logits(input, target, grad, pos_weight)
    pos_weight: -logsigmoid(astype(input, T)) * target * weight * grad

- func: _binary_cross_entropy_with_logits_sum(Tensor input, Tensor target, Tensor weight, Tensor pos_weight, int divisor) -> Tensor
  doc: The sum of `_binary_cross_entropy_with_logits` over a divisor.
  shape: reduce(None, false)
  scalar_check: true
  empty: 0
  dtype: promote(input, target) in floating
  reduce:
    each: |
      total = sum(weight * ((1 - target + pos_weight * target) * log1p_exp(-abs(input))
                            + (0 if (1 - target if input > 0 else pos_weight * target) == 0
                               else (1 - target if input > 0 else pos_weight * target) * abs(input))))
      # The part that grows with the input, times 2 ** -64 for when that overflows.
      large = sum(weight * (0 if (1 - target if input > 0 else pos_weight * target) == 0
                            else (1 - target if input > 0 else pos_weight * target) * (abs(input) * 5.421010862427522e-20)))
    combine: |
      total = a.total + b.total
      large = a.large + b.large
    finish: total / divisor if isfinite(total) or abs(large) < 1 else large / divisor / 5.421010862427522e-20
  grad: none

- func: _binary_cross_entropy_with_logits_backward(Tensor input, Tensor target, Tensor weight, Tensor pos_weight, Tensor cotangent, float scale) -> Tensor
  doc: The gradient of `_binary_cross_entropy_with_logits` for its input, times a scale.
  shape: broadcast(input, target, weight, pos_weight, cotangent)
  scalar_check: scalar(input, target, weight, pos_weight, cotangent)
  empty: skip
  dtype: promote(input, target) in floating
  pointwise: |
    small = sigmoid(-input if input > 0 else input)  # so that neither probability cancels
    no = 1 - target
    yes = pos_weight * target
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

- func: _cross_entropy_indices(Tensor input, Tensor target, Tensor? weight, Tensor top, Tensor rest, Tensor? smooth_loss, int ignore_index, Reduction reduction, float smoothing) -> Tensor
  doc: The rest of `cross_entropy` for a target of classes. smooth_loss is each item's mean loss over all of them.
  shape: items if reduction == 'none' else () where items = per_item(input, target, weight)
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
  grad: none

- func: _cross_entropy_probabilities(Tensor input, Tensor top, Tensor rest, Tensor target, Tensor weight, Dim? dim, float keep, float even, int divisor, ScalarType dtype) -> Tensor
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
  grad: none

- func: _cross_entropy_backward(Tensor probability, Tensor target, Tensor classes, Tensor share, ScalarType dtype) -> Tensor
  doc: share * (probability - 1) at each target's class, and share * probability at the others.
  shape: broadcast(probability, target, classes, share)
  scalar_check: scalar(probability, target, classes, share)
  empty: skip
  dtype: dtype in floating; target in integer as int64; classes in int64
  pointwise: share * (probability - 1) if classes == target else 0 if share == 0 else share * probability
  grad: auto
