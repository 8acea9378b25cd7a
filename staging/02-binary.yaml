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

- func: ne(Tensor input, Tensor other) -> Tensor
  doc: input != other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input != other
  grad: none

- func: le(Tensor input, Tensor other) -> Tensor
  doc: input <= other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input <= other
  grad: none

- func: gt(Tensor input, Tensor other) -> Tensor
  doc: input > other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input > other
  grad: none

- func: ge(Tensor input, Tensor other) -> Tensor
  doc: input >= other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input >= other
  grad: none

- func: logical_and(Tensor input, Tensor other) -> Tensor
  doc: Whether both of each pair are non-zero.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: bool; input in all as bool; other in all as bool
  pointwise: input and other
  grad: none

- func: logical_or(Tensor input, Tensor other) -> Tensor
  doc: Whether either of each pair is non-zero.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: bool; input in all as bool; other in all as bool
  pointwise: input or other
  grad: none

- func: logical_xor(Tensor input, Tensor other) -> Tensor
  doc: Whether exactly one of each pair is non-zero.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: bool; input in all as bool; other in all as bool
  pointwise: bool(input) != bool(other)
  grad: none

- func: bitwise_and(Tensor input, Tensor other) -> Tensor
  doc: input & other, bit by bit.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in bool | integer
  pointwise: input & other
  grad: none

- func: bitwise_or(Tensor input, Tensor other) -> Tensor
  doc: input | other, bit by bit.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in bool | integer
  pointwise: input | other
  grad: none

- func: bitwise_xor(Tensor input, Tensor other) -> Tensor
  doc: input ^ other, bit by bit.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in bool | integer
  pointwise: input ^ other
  grad: none

- func: minimum(Tensor input, Tensor other) -> Tensor
  doc: The smaller of each pair; NaN if either is NaN.
  shape: broadcast(input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: minimum(input, other)
  grad: auto

- func: pow(Tensor input, Tensor exponent) -> Tensor
  doc: input to the power of exponent.
  shape: broadcast(input, exponent)
  scalar_check: scalar(input, exponent)
  empty: skip
  dtype: promote(input, exponent) in numeric
  pointwise: input ** exponent
  grad: auto

- func: clamp(Tensor input, Tensor? min=None, Tensor? max=None) -> Tensor
  doc: Each element raised to min, then lowered to max.
  shape: broadcast(input, min, max)
  scalar_check: scalar(input, min, max)
  empty: skip
  dtype: promote(input, min, max) in numeric
  pointwise: |
    low = input if min is None else maximum(input, min)
    low if max is None else minimum(low, max)
  grad: auto

- func: clamp_min(Tensor input, Tensor min) -> Tensor
  doc: Each element raised to min.
  shape: broadcast(input, min)
  scalar_check: scalar(input, min)
  empty: skip
  dtype: promote(input, min)
  pointwise: maximum(input, min)
  grad: auto

- func: clamp_max(Tensor input, Tensor max) -> Tensor
  doc: Each element lowered to max.
  shape: broadcast(input, max)
  scalar_check: scalar(input, max)
  empty: skip
  dtype: promote(input, max)
  pointwise: minimum(input, max)
  grad: auto

- func: floor_divide(Tensor input, Tensor other) -> Tensor
  doc: input // other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in numeric -> promote(input, other)
  pointwise: input // other
  grad: auto

- func: remainder(Tensor input, Tensor other) -> Tensor
  doc: input % other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in numeric -> promote(input, other)
  pointwise: input % other
  grad: auto

- func: fmod(Tensor input, Tensor other) -> Tensor
  doc: fmod(input, other).
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in numeric -> promote(input, other)
  pointwise: fmod(input, other)
  grad: auto

- func: logaddexp(Tensor input, Tensor other) -> Tensor
  doc: log(exp(input) + exp(other)).
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: maximum(input, other) + log1p(exp(0 if input == other else -abs(input - other)))
  grad: auto

- func: xlogy(Tensor input, Tensor other) -> Tensor
  doc: input * log(other), or 0 where input is 0.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: 0 if input == 0 and other == other else input * log(other)
  grad: auto

- func: addcmul(Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: input + value * tensor1 * tensor2.
  shape: broadcast(input, tensor1, tensor2)
  scalar_check: scalar(input, tensor1, tensor2)
  empty: skip
  dtype: promote(input, tensor1, tensor2) in numeric
  pointwise: input + value * tensor1 * tensor2
  grad: auto

- func: isclose(Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
  doc: Whether each pair is close.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(same(input, other)) in floating -> bool
  pointwise: |
    (input == other or (equal_nan and isnan(input) and isnan(other))
     or (isfinite(input - other) and abs(input - other) <= atol + rtol * abs(other)))
  grad: none
