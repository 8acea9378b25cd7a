# What only the special functions need.

- import: gamma.yaml
- import: polynomials.yaml

- func: _logaddexp2_backward(Tensor cotangent, Tensor input, Tensor other) -> Tensor
  shape: broadcast(cotangent, input, other)
  scalar_check: scalar(cotangent, input, other)
  empty: skip
  dtype: promote(cotangent, input, other) in floating
  pointwise: cotangent * sigmoid(0 if isinf(input) and input == other else (input - other) * log(2.0))
  grad: auto

- func: _log_ndtr_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: cotangent * 0.7978845608028654 / erfcx(-0.7071067811865476 * input)
  grad: auto
