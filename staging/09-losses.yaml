# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    include: kernels/softmax.h
    code: softmax_row(&input(0), &out(0), n);
  grad: none

- func: mse_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target)
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_squared_error(input, target, weight) if reduction == 'none'
     else _total_squared_error(input, target, weight, reduction == 'mean'))
  grad: auto

- func: _squared_error(Tensor input, Tensor target, Tensor? weight) -> Tensor
  doc: The terms of `mse_loss`.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: promote(input, target, weight) in floating
  pointwise: (input - target) ** 2 * (1 if weight is None else weight)
  grad: auto

- func: _total_squared_error(Tensor input, Tensor target, Tensor? weight, bool average) -> Tensor
  doc: The sum or the mean of `_squared_error`, without the array of terms.
  shape: reduce(None, false)
  scalar_check: true
  empty: nan if average else 0
  dtype: promote(input, target, weight) in floating
  reduce:
    each: |
      total = sum((input - target) ** 2 * (1 if weight is None else weight))
      weights = sum(0.0 if weight is None else weight) + (count if weight is None else 0)
    combine: |
      total = a.total + b.total
      weights = a.weights + b.weights
    finish: total / weights if average else total
  grad: none
