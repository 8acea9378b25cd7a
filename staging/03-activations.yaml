# ---- Activations

- func: gelu(Tensor input, *, Enum[none|tanh] approximate=none) -> Tensor
  doc: The input times the standard normal distribution function of it, or a tanh fit to that.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    x = -40 if input < -40 else input  # already 0 there, and -inf must not give NaN
    x * (normal_cdf(x) if approximate == 'none' else sigmoid(x * (1.5957691216057308 + 0.07135481627260025 * x * x)))
  grad: auto

- func: relu(Tensor input) -> Tensor
  doc: Each element, or 0 if it is negative.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: 0 if input <= 0 else input
  grad: auto

- func: sigmoid(Tensor input) -> Tensor
  doc: 1 / (1 + exp(-input)).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sigmoid(input)
  grad: auto

- func: tanh(Tensor input) -> Tensor
  doc: The hyperbolic tangent of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: tanh(input)
  grad: auto
