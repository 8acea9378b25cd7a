# ---- Binary and ternary

- func: add(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: input + alpha * other.
  shape: broadcast(input, other)
  require:
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for integer tensors
    - is_bool(T) or not is_bool(alpha): alpha can be a bool only for bool tensors
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: input + other if alpha == 1 else widening(input + T(alpha) * other)
  grad: auto

- func: addcdiv(Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: input + value * tensor1 / tensor2.
  shape: broadcast(input, tensor1, tensor2)
  require:
    - is_floating(promote(tensor1, tensor2)): tensor1 or tensor2 must be floating
  scalar_check: scalar(input, tensor1, tensor2)
  empty: skip
  dtype: promote(input, tensor1, tensor2) in floating
  pointwise: widening(input + value * tensor1 / tensor2)
  grad: auto

- func: addcmul(Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: input + value * tensor1 * tensor2.
  shape: broadcast(input, tensor1, tensor2)
  require:
    - is_floating(T) or not is_floating(value): value must be an integer for integer tensors
  scalar_check: scalar(input, tensor1, tensor2)
  empty: skip
  dtype: promote(input, tensor1, tensor2) in numeric
  pointwise: widening(input + value * tensor1 * tensor2)
  grad: auto

- func: atan2(Tensor input, Tensor other) -> Tensor
  doc: The angle, from -pi to pi, of the point at x = other and y = input.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: atan2(input, other)
  grad: auto

- func: bitwise_and(Tensor input, Tensor other) -> Tensor
  doc: input & other, bit by bit.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in bool | integer
  pointwise: input & other
  grad: none

- func: bitwise_left_shift(Tensor input, Tensor other) -> Tensor
  doc: input << other. A negative count, or one of the dtype's width or more, gives 0.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in integer -> promote(input, other)
  pointwise: input << other
  grad: none

- func: bitwise_or(Tensor input, Tensor other) -> Tensor
  doc: input | other, bit by bit.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in bool | integer
  pointwise: input | other
  grad: none

- func: bitwise_right_shift(Tensor input, Tensor other) -> Tensor
  doc: |
    input >> other, keeping the sign. A negative count, or one of the dtype's width or more, gives 0
    or -1.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in integer -> promote(input, other)
  pointwise: input >> other
  grad: none

- func: bitwise_xor(Tensor input, Tensor other) -> Tensor
  doc: input ^ other, bit by bit.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in bool | integer
  pointwise: input ^ other
  grad: none

- func: clamp(Tensor input, Tensor? min=None, Tensor? max=None) -> Tensor
  doc: |
    Each element raised to at least min, then lowered to at most max. NaN in any of them gives NaN.
  shape: broadcast(input, min, max)
  require:
    - min is not None or max is not None: needs min or max
    - in_range(promote(input, min, max), input, min, max): the number does not fit the dtype
  scalar_check: scalar(input, min, max)
  empty: skip
  dtype: lossless(input, min, max) in numeric -> promote(input, min, max)
  pointwise: |
    raised = input if min is None else min if input < min else input
    lowered = raised if max is None else max if raised > max else raised
    unbounded = (min is not None and isnan(min)) or (max is not None and isnan(max))
    nan if unbounded else lowered
  grad: auto

- func: clamp_max(Tensor input, Tensor max) -> Tensor
  doc: Each element lowered to at most max; NaN if either is NaN.
  shape: broadcast(input, max)
  require:
    - in_range(promote(input, max), input, max): the number does not fit the dtype
  scalar_check: scalar(input, max)
  empty: skip
  dtype: lossless(input, max) -> promote(input, max)
  pointwise: nan if isnan(max) else max if input > max else input
  grad: auto

- func: clamp_min(Tensor input, Tensor min) -> Tensor
  doc: Each element raised to at least min; NaN if either is NaN.
  shape: broadcast(input, min)
  require:
    - in_range(promote(input, min), input, min): the number does not fit the dtype
  scalar_check: scalar(input, min)
  empty: skip
  dtype: lossless(input, min) -> promote(input, min)
  pointwise: nan if isnan(min) else min if input < min else input
  grad: auto

- func: copysign(Tensor input, Tensor other) -> Tensor
  doc: The magnitude of input with the sign of other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: copysign(input, other)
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

- func: eq(Tensor input, Tensor other) -> Tensor
  doc: Whether input == other, for each pair.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input == other
  grad: none

- func: floor_divide(Tensor input, Tensor other) -> Tensor
  doc: input / other, rounded down to an integer. Dividing an integer by zero raises.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in numeric -> promote(input, other)
  pointwise: input // other
  grad: auto

- func: fmax(Tensor input, Tensor other) -> Tensor
  doc: The larger of each pair; NaN only if both are NaN.
  shape: broadcast(input, other)
  require:
    - in_range(promote(input, other), input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: lossless(input, other) -> promote(input, other)
  pointwise: fmax(input, other)
  grad: auto

- func: fmin(Tensor input, Tensor other) -> Tensor
  doc: The smaller of each pair; NaN only if both are NaN.
  shape: broadcast(input, other)
  require:
    - in_range(promote(input, other), input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: lossless(input, other) -> promote(input, other)
  pointwise: fmin(input, other)
  grad: auto

- func: fmod(Tensor input, Tensor other) -> Tensor
  doc: |
    What a division rounded towards zero leaves over, which has the sign of input. Dividing an
    integer by zero raises.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in numeric -> promote(input, other)
  pointwise: fmod(input, other)
  grad: auto

- func: gcd(Tensor input, Tensor other) -> Tensor
  doc: The greatest common divisor of each pair, and 0 for two zeros.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in integer -> promote(input, other)
  pointwise: gcd(input, other)
  grad: none

- func: ge(Tensor input, Tensor other) -> Tensor
  doc: Whether input >= other, for each pair.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input >= other
  grad: none

- func: gt(Tensor input, Tensor other) -> Tensor
  doc: Whether input > other, for each pair.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input > other
  grad: none

- func: heaviside(Tensor input, Tensor values) -> Tensor
  doc: 1 where input is positive, values where it is zero, and 0 elsewhere.
  shape: broadcast(input, values)
  require:
    - in_range(T, input, values): the number does not fit the dtype
  scalar_check: scalar(input, values)
  empty: skip
  dtype: same(input, values)
  pointwise: values if input == 0 else T(input > 0)
  grad: none

- func: hypot(Tensor input, Tensor other) -> Tensor
  doc: sqrt(input ** 2 + other ** 2), though the squares may be out of range.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: hypot(input, other)
  grad: auto

- func: >
    isclose(Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False)
    -> Tensor
  doc: |
    Whether abs(input - other) <= atol + rtol * abs(other). An infinity is close only to itself, and
    NaN only to NaN and only with equal_nan.
  shape: broadcast(input, other)
  require:
    - rtol >= 0 and atol >= 0: a tolerance cannot be negative
  scalar_check: scalar(input, other)
  empty: skip
  dtype: >
    same(input, other) if is_floating(promote(input, other)) else to_long(same(input, other))
    in int64 | floating -> bool
  pointwise: |
    span = maximum(input, other) - minimum(input, other)
    gap = float64(span) + (2.0 ** 64 if span < 0 else 0)  # of integers, which may have wrapped
    excess = (widening(abs(input - other) - (atol + rtol * abs(other))) if is_floating(T)
              else gap - (atol + rtol * abs(float64(other))))
    (input == other or (excess <= 0 and isfinite(input) and isfinite(other))
     or (equal_nan and isnan(input) and isnan(other)))
  grad: none

- func: lcm(Tensor input, Tensor other) -> Tensor
  doc: The least common multiple of each pair, and 0 if either is 0.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in integer -> promote(input, other)
  pointwise: |
    common = gcd(input, other)
    0 if common == 0 else abs(trunc_div(input, common)) * abs(other)
  grad: none

- func: le(Tensor input, Tensor other) -> Tensor
  doc: Whether input <= other, for each pair.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input <= other
  grad: none

- func: lerp(Tensor input, Tensor end, Tensor weight) -> Tensor
  doc: input + weight * (end - input), which is exactly input at weight 0 and exactly end at 1.
  shape: broadcast(input, end, weight)
  scalar_check: scalar(input, end, weight)
  empty: skip
  dtype: same(input, end, weight if weight.ndim else None) in floating
  pointwise: |
    near = abs(weight) < 0.5  # start from the nearer end
    widening(muladd(weight - (0 if near else 1), end - input, input if near else end))
  grad: auto

- func: logaddexp(Tensor input, Tensor other) -> Tensor
  doc: log(exp(input) + exp(other)), though the exponentials may be out of range.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: maximum(input, other) + log1p_exp(0 if input == other else -abs(input - other))
  grad:
    input: _logaddexp_backward(grad, input, other)
    other: _logaddexp_backward(grad, other, input)

- func: _logaddexp_backward(Tensor cotangent, Tensor input, Tensor other) -> Tensor
  shape: broadcast(cotangent, input, other)
  scalar_check: scalar(cotangent, input, other)
  empty: skip
  dtype: promote(cotangent, input, other) in floating
  pointwise: cotangent * sigmoid(0 if isinf(input) and input == other else input - other)
  grad: auto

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
  pointwise: input != other
  grad: none

- func: lt(Tensor input, Tensor other) -> Tensor
  doc: Whether input < other, for each pair.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input < other
  grad: none

- func: maximum(Tensor input, Tensor other) -> Tensor
  doc: The larger of each pair; NaN if either is NaN.
  shape: broadcast(input, other)
  require:
    - in_range(promote(input, other), input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: lossless(input, other) -> promote(input, other)
  pointwise: maximum(input, other)
  grad: auto

- func: minimum(Tensor input, Tensor other) -> Tensor
  doc: The smaller of each pair; NaN if either is NaN.
  shape: broadcast(input, other)
  require:
    - in_range(promote(input, other), input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: lossless(input, other) -> promote(input, other)
  pointwise: minimum(input, other)
  grad: auto

- func: mul(Tensor input, Tensor other) -> Tensor
  doc: input * other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: input * other
  grad: auto

- func: ne(Tensor input, Tensor other) -> Tensor
  doc: Whether input != other, for each pair.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input != other
  grad: none

- func: nextafter(Tensor input, Tensor other) -> Tensor
  doc: The value of the dtype that is next to input, in the direction of other.
  shape: >
    broadcast(input, other)
    where is_half = T in (float16, bfloat16), gap = epsilon(T), least = smallest(T), top = highest(T)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: |
    step = maximum(abs(input) * gap * 0.625, least)  # a half type rounds this to one whole step
    moved = input + copysign(step, other - input)
    half = copysign(top, input) if isinf(input) else copysign(moved, other if input == 0 else input)
    ordinary = input < other or input > other
    half if is_half and ordinary else nextafter(input, other)
  grad:
    input: grad
    other: zeros_like(grad)

- func: pow(Tensor input, Tensor exponent) -> Tensor
  doc: |
    input to the power of exponent. Integer powers are exact until they wrap, and with an array of
    negative exponents they are rounded towards zero.
  shape: broadcast(input, exponent)
  require:
    - is_floating(T) or not is_negative(exponent): an integer cannot take a negative power
  scalar_check: scalar(input, exponent)
  empty: skip
  dtype: compare(input, exponent) in numeric -> promote(input, exponent)
  pointwise: input ** exponent
  grad: auto

- func: remainder(Tensor input, Tensor other) -> Tensor
  doc: |
    What floor_divide leaves over, which has the sign of other. Dividing an integer by zero raises.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) in numeric -> promote(input, other)
  pointwise: input % other
  grad: auto

- func: sub(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: input - alpha * other.
  shape: broadcast(input, other)
  require:
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for integer tensors
    - not is_bool(alpha): alpha cannot be a bool
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in numeric; input in numeric; other in numeric
  pointwise: input - other if alpha == 1 else widening(input - alpha * other)
  grad: auto

- func: true_divide(Tensor input, Tensor other) -> Tensor
  doc: input / other, which is floating for integers too.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: input / other
  grad: auto

- func: where.select(Tensor condition, Tensor input, Tensor other) -> Tensor
  doc: input where the condition holds, and other elsewhere.
  shape: broadcast(condition, input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(condition, input, other)
  empty: skip
  dtype: promote(input, other); condition in bool
  pointwise: input if condition else other
  grad: auto

- func: where.indices(Tensor condition) -> Tensor[]
  doc: The positions at which the condition holds, as one array for each axis.
  shape: repeated(((found,),), condition.ndim or 1) where found <= condition.size
  scalar_check: false
  empty: run
  dtype: int64
  composite: nonzero__axes(condition)
  grad: none

- func: xlogy(Tensor input, Tensor other) -> Tensor
  doc: input * log(other), but 0 where input is 0 and other is not NaN.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: 0 if input == 0 and (other <= 0 or other == inf) else input * log(other) + 0.0
  grad: auto
