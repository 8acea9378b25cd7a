# ---- Binary and ternary

- func: add(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: input + alpha * other.
  shape: broadcast(input, other)
  require:
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for integer tensors
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: input + other if alpha == 1 else input + T(alpha) * other
  grad: auto

- func: sub(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: input - alpha * other.
  shape: broadcast(input, other)
  require:
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for integer tensors
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in numeric; input in numeric; other in numeric
  pointwise: input - other if alpha == 1 else input - alpha * other
  grad: auto

- func: mul(Tensor input, Tensor other) -> Tensor
  doc: input * other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: input * other
  grad: auto

- func: div(Tensor input, Tensor other, *, Enum[trunc|floor]? rounding_mode=None) -> Tensor
  doc: |
    input / other. With a rounding mode the quotient is rounded to an integer, towards zero or
    downwards, and integers stay integers; dividing one by zero then raises.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: >
    compare(input, other) if rounding_mode else to_float(input, other) in numeric
    -> promote(input, other) if rounding_mode else T
  pointwise: |
    (input // other if rounding_mode == 'floor'
     else trunc_div(input, other) if rounding_mode == 'trunc'
     else input / other)
  grad: auto

- func: maximum(Tensor input, Tensor other) -> Tensor
  doc: The larger of each pair; NaN if either is NaN.
  shape: broadcast(input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: maximum(input, other)
  grad: auto

- func: eq(Tensor input, Tensor other) -> Tensor
  doc: input == other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input == other
  grad: none

- func: lt(Tensor input, Tensor other) -> Tensor
  doc: input < other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input < other
  grad: none

- func: where(Tensor condition, Tensor input, Tensor other) -> Tensor
  doc: input where the condition holds, and other elsewhere.
  shape: broadcast(condition, input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(condition, input, other)
  empty: skip
  dtype: promote(input, other); condition in bool
  pointwise: input if condition else other
  grad: auto
