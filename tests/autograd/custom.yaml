- func: swiglu(Tensor input, Tensor gate) -> Tensor
  shape: broadcast(input, gate)
  scalar_check: scalar(input, gate)
  empty: skip
  dtype: promote(input, gate) in floating
  pointwise: input / (1 + exp(-input)) * gate
  grad: auto

- func: blend(Tensor input, Tensor? weight=None, Enum[root|log] mode=root, Scalar? floor=None) -> (Tensor mixed, Tensor wave, Tensor positive)
  shape: broadcast(input, weight)
  scalar_check: scalar(input, weight)
  empty: skip
  dtype: promote(input, weight) in floating -> T, T, bool
  pointwise: |
    x = floor if floor is not None and input < floor else input
    bent = 0 if x <= 0 else sqrt(x) if mode == 'root' else log(x)
    (bent if weight is None else exp(bent * weight) * weight), sin(x) * x, x > 0
  grad: auto

- func: power_sum(Tensor input, Dims dim=None, bool keepdim=False, float p=2) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    each: input ** p
    combine: a + b
    finish: total / count
  grad: kept(grad) * (p / count) * input ** (p - 1)

- func: spread(Tensor input, Dim dim=-1) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: swiglu(input, mean(input, dim, true)) / input.size
  grad: auto

- func: opaque(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 2 * input
  grad: none

- func: once(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input * input
  grad: grad * opaque(input)

- func: scaled(Tensor grad, Tensor input) -> Tensor
  shape: broadcast(grad, input)
  scalar_check: scalar(grad, input)
  empty: skip
  dtype: promote(grad, input) in floating
  pointwise: grad * grad * input
  grad: auto

- func: shifted(Tensor grad, Tensor input) -> Tensor
  shape: broadcast(grad, input)
  scalar_check: scalar(grad, input)
  empty: skip
  dtype: promote(grad, input) in floating
  pointwise: grad * grad + input
  grad:
    grad, input: 2 * grad * grad_, grad_
