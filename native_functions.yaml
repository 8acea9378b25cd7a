# Every built-in op, in sections by family. docs/schema.md describes the keys.

# ---- Unary

- func: abs(Tensor input) -> Tensor
  doc: The magnitude of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: abs(input)
  grad: auto

- func: acos(Tensor input) -> Tensor
  doc: The angle from 0 to pi whose cosine is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: acos(input)
  grad: auto

- func: acosh(Tensor input) -> Tensor
  doc: The inverse hyperbolic cosine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: acosh(input)
  grad: auto

- func: asin(Tensor input) -> Tensor
  doc: The angle from -pi/2 to pi/2 whose sine is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: asin(input)
  grad: auto

- func: asinh(Tensor input) -> Tensor
  doc: The inverse hyperbolic sine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: asinh(input)
  grad: auto

- func: atan(Tensor input) -> Tensor
  doc: The angle from -pi/2 to pi/2 whose tangent is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: atan(input)
  grad: auto

- func: atanh(Tensor input) -> Tensor
  doc: The inverse hyperbolic tangent of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: atanh(input)
  grad: auto

- func: bitwise_not(Tensor input) -> Tensor
  doc: Each integer with its bits inverted; the logical not of a bool.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | integer
  pointwise: ~input
  grad: none

- func: ceil(Tensor input) -> Tensor
  doc: Each element rounded up to an integer.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: ceil(input)
  grad: auto

- func: cos(Tensor input) -> Tensor
  doc: The cosine of each element, an angle in radians.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: cos(input)
  grad: auto

- func: cosh(Tensor input) -> Tensor
  doc: The hyperbolic cosine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: cosh(input)
  grad: auto

- func: deg2rad(Tensor input) -> Tensor
  doc: Degrees as radians.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: input * (pi / 180)
  grad: auto

- func: digamma(Tensor input) -> Tensor
  doc: The derivative of lgamma at each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: digamma(input)
  grad: auto

- func: erf(Tensor input) -> Tensor
  doc: The error function of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: erf(input)
  grad: auto

- func: erfc(Tensor input) -> Tensor
  doc: 1 - erf(input), still accurate where that is tiny.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: erfc(input)
  grad: auto

- func: erfinv(Tensor input) -> Tensor
  doc: The number whose erf is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: erfinv(input)
  grad: auto

- func: exp(Tensor input) -> Tensor
  doc: e to the power of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: exp(input)
  grad: auto

- func: exp2(Tensor input) -> Tensor
  doc: 2 to the power of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: exp2(input)
  grad: auto

- func: expm1(Tensor input) -> Tensor
  doc: exp(input) - 1, still accurate near 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: expm1(input)
  grad: auto

- func: floor(Tensor input) -> Tensor
  doc: Each element rounded down to an integer.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: floor(input)
  grad: auto

- func: frac(Tensor input) -> Tensor
  doc: input - trunc(input), which has the sign of the input.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input - trunc(input)
  grad: auto

- func: isfinite(Tensor input) -> Tensor
  doc: Whether each element is neither infinite nor NaN.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: isfinite(input)
  grad: none

- func: isinf(Tensor input) -> Tensor
  doc: Whether each element is infinite, of either sign.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: isinf(input)
  grad: none

- func: isnan(Tensor input) -> Tensor
  doc: Whether each element is NaN.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: isnan(input)
  grad: none

- func: isneginf(Tensor input) -> Tensor
  doc: Whether each element is -inf.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: is_floating(T) and input == -inf
  grad: none

- func: isposinf(Tensor input) -> Tensor
  doc: Whether each element is +inf.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: is_floating(T) and input == inf
  grad: none

- func: lgamma(Tensor input) -> Tensor
  doc: The natural logarithm of the magnitude of the gamma function.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: lgamma(input)
  grad: auto

- func: log(Tensor input) -> Tensor
  doc: The natural logarithm of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: log(input)
  grad: auto

- func: log10(Tensor input) -> Tensor
  doc: The base 10 logarithm of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: log10(input)
  grad: auto

- func: log1p(Tensor input) -> Tensor
  doc: log(1 + input), still accurate near 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: log1p(input)
  grad: auto

- func: log2(Tensor input) -> Tensor
  doc: The base 2 logarithm of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: log2(input)
  grad: auto

- func: logical_not(Tensor input) -> Tensor
  doc: Whether each element is zero.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: not input
  grad: none

- func: logit(Tensor input, float? eps=None) -> Tensor
  doc: |
    log(input / (1 - input)), after clamping the input to [eps, 1 - eps] if eps is given. It is NaN
    outside [0, 1].
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    x = input if eps is None else eps if input < eps else minimum(input, 1 - T(eps))
    near = minimum(x, 1 - x) + 0.0  # exact, and the quotient below is at least 0: nothing cancels
    tiny = abs(near) < 1e-36  # the quotient could overflow
    size = log1p(abs(2 * x - 1) / (near * 2.0 ** 32 if tiny else near))
    copysign(size + 32 * log(2.0) if tiny else size, x - 0.5)
  grad:
    input: _logit_backward(grad, input, eps)

- func: _logit_backward(Tensor cotangent, Tensor input, float? eps) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: |
    slope = cotangent / (input * (1 - input))
    ((nan if input < 0 or input > 1 else slope) if eps is None
     else 0 if input < eps or input > 1 - T(eps) else slope)
  grad: auto

- func: nan_to_num(Tensor input, float? nan=0.0, float? posinf=None, float? neginf=None) -> Tensor
  doc: Replaces NaN and the infinities, by default with 0 and the dtype's extreme finite values.
  shape: >
    input.shape
    where missing = 0.0 if nan is None else nan,
    high = highest(T) if posinf is None else posinf,
    low = -highest(T) if neginf is None else neginf
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  pointwise: |
    (input if not is_floating(T)
     else missing if isnan(input) else high if input == inf else low if input == -inf else input)
  grad: auto

- func: neg(Tensor input) -> Tensor
  doc: Each element with its sign changed.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: -input
  grad: auto

- func: positive(Tensor(a) input) -> Tensor(a)
  doc: A view of the input, unchanged.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  view: input.strides
  grad:
    input: grad

- func: rad2deg(Tensor input) -> Tensor
  doc: Radians as degrees.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: input * (180 / pi)
  grad: auto

- func: reciprocal(Tensor input) -> Tensor
  doc: 1 / input.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: 1 / input
  grad: auto

- func: round(Tensor input, *, int decimals=0) -> Tensor
  doc: |
    Each element rounded to so many decimal places, ties to even. Negative decimals round to tens,
    hundreds and so on.
  shape: input.shape
  require:
    - is_floating(T) or decimals == 0: only floating values can be rounded to decimal places
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: |
    scale = 10.0 ** abs(1.0 * decimals)
    whole = round(input * scale if decimals > 0 else input / scale)
    has_digits = abs(whole) + 1 > abs(whole)  # else none is left to round, or scaling overflowed
    scaled = whole if whole == 0 else whole / scale if decimals > 0 else whole * scale
    round(input) if decimals == 0 or not is_floating(T) else scaled if has_digits else input
  grad:
    input: zeros_like(grad)

- func: rsqrt(Tensor input) -> Tensor
  doc: 1 / sqrt(input).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: 1 / sqrt(input)
  grad: auto

- func: sign(Tensor input) -> Tensor
  doc: 1 where an element is positive, -1 where it is negative, and 0 for zeros and NaN.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  pointwise: 1 if input > 0 else T(-1) if input < 0 else 0
  grad: auto

- func: signbit(Tensor input) -> Tensor
  doc: Whether each element's sign is negative, as that of -0.0 is.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> bool
  pointwise: signbit(input)
  grad: none

- func: sin(Tensor input) -> Tensor
  doc: The sine of each element, an angle in radians.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sin(input)
  grad: auto

- func: sinc(Tensor input) -> Tensor
  doc: sin(pi * input) / (pi * input), and 1 at 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sinc(input)
  grad:
    input: _sinc_backward(grad, input)

- func: _sinc_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: |
    z = (pi * input) ** 2
    tail = 1 / 15120 - z * (1 / 1330560 - z * (1 / 172972800 - z / 31135104000))
    series = -pi * pi / 3 * input * (1 - z * (1 / 10 - z * (1 / 280 - z * tail)))
    closed = (cos(pi * (input - 2 * round(input / 2))) - sinc(input)) / input  # cancels near 0
    cotangent * (series if abs(input) < 0.19 else closed)
  grad: auto

- func: sinh(Tensor input) -> Tensor
  doc: The hyperbolic sine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sinh(input)
  grad: auto

- func: sqrt(Tensor input) -> Tensor
  doc: The square root of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sqrt(input)
  grad: auto

- func: square(Tensor input) -> Tensor
  doc: input * input.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: promote(input, int64 if is_bool(input) else None) in numeric
  pointwise: input * input
  grad: auto

- func: tan(Tensor input) -> Tensor
  doc: The tangent of each element, an angle in radians.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: tan(input)
  grad: auto

- func: trunc(Tensor input) -> Tensor
  doc: Each element rounded towards zero to an integer.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: trunc(input)
  grad: auto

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

# ---- Activations

- func: celu(Tensor input, float alpha=1.0, bool inplace=False) -> Tensor
  doc: Each positive element, and alpha * expm1(input / alpha) for the others.
  shape: input.shape
  require:
    - alpha != 0
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input if input > 0 else alpha * expm1(input / alpha)
  grad: auto

- func: elu(Tensor input, float alpha=1.0, bool inplace=False) -> Tensor
  doc: Each positive element, and alpha * expm1(input) for the others.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input if input > 0 else alpha * expm1(input)
  grad: auto

- func: gelu(Tensor input, *, Enum[none|tanh] approximate=none) -> Tensor
  doc: The input times the standard normal distribution function of it, or a tanh fit to that.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    x = maximum(input, -40)  # already 0 there, and -inf must not give NaN
    x * (normal_cdf(x) if approximate == 'none'
         else sigmoid(x * (1.5957691216057308 + 0.07135481627260025 * x * x)))
  grad:
    input: _gelu_backward(grad, input, approximate)

- func: _gelu_backward(Tensor cotangent, Tensor input, Enum[none|tanh] approximate) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: promote(cotangent, input) in floating
  pointwise: |
    x = minimum(maximum(input, -40), 40)
    z = x * x
    s = sigmoid(x * (1.5957691216057308 + 0.07135481627260025 * z))
    cotangent * (normal_cdf(x) + 0.3989422804014327 * x * exp(-0.5 * z) if approximate == 'none'
                 else s + s * (1 - s) * x * (1.5957691216057308 + 0.21406444881780073 * z))
  grad: auto

- func: glu(Tensor input, Dim dim=-1) -> Tensor
  doc: The first half of the input along dim, times the sigmoid of the second half.
  shape: replace(input.shape, dim, half) where half = input.shape[dim] // 2
  require:
    - input.ndim > 0: the input needs an axis to halve
    - input.shape[dim] % 2 == 0: the size along dim must be even
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _glu(narrow(input, dim, 0, half), narrow(input, dim, half, half))
  grad:
    input: cat(_glu_backward(grad, narrow(input, dim, 0, half), narrow(input, dim, half, half)), dim)

- func: _glu(Tensor input, Tensor gate) -> Tensor
  shape: broadcast(input, gate)
  scalar_check: scalar(input, gate)
  empty: skip
  dtype: promote(input, gate) in floating
  pointwise: input * sigmoid(gate)
  grad: auto

- func: _glu_backward(Tensor cotangent, Tensor input, Tensor gate) -> (Tensor first, Tensor second)
  shape: broadcast(cotangent, input, gate)
  scalar_check: scalar(cotangent, input, gate)
  empty: skip
  dtype: promote(cotangent, input, gate) in floating
  pointwise: |
    passed = cotangent * sigmoid(gate)
    passed, passed * sigmoid(-gate) * input
  grad: auto

- func: hardshrink(Tensor input, float lambd=0.5) -> Tensor
  doc: Each element, or 0 if its magnitude is at most lambd.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 0 if abs(input) <= lambd else input
  grad: auto

- func: hardsigmoid(Tensor input, bool inplace=False) -> Tensor
  doc: (input + 3) / 6, held between 0 and 1.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 0 if input <= -3 else 1 if input >= 3 else (input + 3) / 6
  grad: auto

- func: hardswish(Tensor input, bool inplace=False) -> Tensor
  doc: input * hardsigmoid(input).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 0 if input <= -3 else input if input >= 3 else input * (input + 3) / 6
  grad: auto

- func: >
    hardtanh(Tensor input, Scalar min_val=-1.0, Scalar max_val=1.0, bool inplace=False) -> Tensor
  doc: Each element, held between min_val and max_val.
  shape: input.shape
  require:
    - min_val <= max_val
    - is_floating(T) or (fits(min_val, T) and fits(max_val, T)): a limit does not fit the dtype
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: |
    low = T(min_val)
    high = T(max_val)
    low if input <= low else high if input >= high else input
  grad: auto

- func: leaky_relu(Tensor input, float negative_slope=0.01, bool inplace=False) -> Tensor
  doc: Each positive element, and the others times negative_slope.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input if input > 0 else input * negative_slope
  grad: auto

- func: logsigmoid(Tensor input) -> Tensor
  doc: log(sigmoid(input)), still accurate where the sigmoid rounds to 0 or 1.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: -log1p_exp(-input)
  grad: auto

- func: mish(Tensor input, bool inplace=False) -> Tensor
  doc: input * tanh(softplus(input)).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    x = maximum(input, -800)  # already 0 there, and -inf must not give NaN
    e = exp(minimum(x, 20))
    rise = e * (e + 2)  # tanh(log(1 + e)) is rise / (rise + 2)
    x * (rise / (rise + 2))
  grad: auto

- func: prelu(Tensor input, Tensor weight) -> Tensor
  doc: |
    Each positive element, and the others times a weight, of which there is one in all or one for
    each channel along axis 1.
  shape: >
    input.shape
    where slopes = () if weight.size == 1 else (weight.size, *[1] * (input.ndim - 2))
  require:
    - weight.ndim <= 1
    - weight.size == 1 or (input.ndim > 1 and weight.size == input.shape[1]): needs 1 weight, or 1 a channel
  scalar_check: scalar(input)
  empty: skip
  dtype: same(input, weight) in floating
  composite: _prelu(input, reshape(weight, slopes))
  grad: auto

- func: _prelu(Tensor input, Tensor weight) -> Tensor
  shape: broadcast(input, weight)
  scalar_check: scalar(input, weight)
  empty: skip
  dtype: promote(input, weight) in floating
  pointwise: input if input > 0 else input * weight
  grad: auto

- func: relu(Tensor input, bool inplace=False) -> Tensor
  doc: Each element, or 0 if it is negative.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: 0 if input <= 0 else input
  grad: auto

- func: relu6(Tensor input, bool inplace=False) -> Tensor
  doc: Each element, held between 0 and 6.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: 0 if input <= 0 else 6 if input >= 6 else input
  grad: auto

- func: selu(Tensor input, bool inplace=False) -> Tensor
  doc: elu with alpha near 1.673, times about 1.051, which keeps a unit variance.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 1.0507009873554805 * input if input > 0 else 1.7580993408473768 * expm1(input)
  grad: auto

- func: sigmoid(Tensor input) -> Tensor
  doc: 1 / (1 + exp(-input)).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sigmoid(input)
  grad: auto

- func: silu(Tensor input, bool inplace=False) -> Tensor
  doc: input * sigmoid(input).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    x = maximum(input, -800)  # already 0 there, and -inf must not give NaN
    x * sigmoid(x)
  grad:
    input: _silu_backward(grad, input)

- func: _silu_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: promote(cotangent, input) in floating
  pointwise: |
    x = minimum(maximum(input, -800), 800)
    s = sigmoid(x)
    cotangent * (s + s * (1 - s) * x)
  grad: auto

- func: softplus(Tensor input, float beta=1.0, float threshold=20.0) -> Tensor
  doc: log(1 + exp(beta * input)) / beta, or the input itself where beta * input > threshold.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input if beta * input > threshold else log1p_exp(beta * input) / beta
  grad: auto

- func: softshrink(Tensor input, float lambd=0.5) -> Tensor
  doc: Each element moved towards 0 by lambd, or 0 if it is nearer than that.
  shape: input.shape
  require:
    - 0 <= lambd <= highest(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 0 if abs(input) <= lambd else input - lambd if input > 0 else input + lambd
  grad: auto

- func: softsign(Tensor input) -> Tensor
  doc: input / (1 + abs(input)).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating; input in numeric
  pointwise: |
    x = minimum(maximum(input, -1e20), 1e20)  # already 1 there, and inf must not give NaN
    x / (1 + abs(x))
  grad:
    input: _softsign_backward(grad, input)

- func: _softsign_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: cotangent * (1 + abs(input)) ** -2
  grad: auto

- func: tanh(Tensor input) -> Tensor
  doc: The hyperbolic tangent of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: tanh(input)
  grad: auto

- func: tanhshrink(Tensor input) -> Tensor
  doc: input - tanh(input), still accurate near 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating; input in numeric
  pointwise: |
    z = input * input  # the difference cancels near 0, where Lambert's continued fraction takes over
    top = 261891630 + z * (18050175 + z * (311025 + z * (1482 + z)))
    bottom = 654729075 + z * (310134825 + z * (18918900 + z * (315315 + z * (1485 + z))))
    input * z * (1 - z * top / bottom) / 3 if z < 1.5 else input - tanh(input)
  grad:
    input: _tanhshrink_backward(grad, input)

- func: _tanhshrink_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: cotangent * tanh(input) ** 2
  grad: auto

- func: threshold(Tensor input, float threshold, Scalar value, bool inplace=False) -> Tensor
  doc: Each element, or value if it is at most threshold.
  shape: input.shape
  require:
    - is_floating(T) or fits(abs(value) if T == uint8 else value, T): value is out of range
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: value if input <= threshold else input
  grad: auto

# ---- Reductions

- func: sum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The sum over dim, or over everything. Integers and bools are summed as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    combine: a + b
  chunks: _total_of_chunks(input, dim, keepdim, false, false) if input.dtype == T == float64 else None
  grad:
    input: kept(grad)

- func: sum_to_size(Tensor(a) input, int... size) -> Tensor(a)
  doc: Undoes a broadcast from `size`, by summing. An input with dims and nothing to sum gives a view.
  shape: size where axes = broadcast_axes(size, input.shape)
  scalar_check: size == ()
  empty: run
  dtype: input -> T if size and size == input.shape else to_long(input)
  composite: |
    (reshape(sum(input, axes, True), size) if axes else reshape(input, size) if size
     else sum(input))
  grad: auto

- func: mean(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The mean over dim, or over everything.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: dtype or input in floating
  reduce:
    like: sum
    finish: total / count
  chunks: _total_of_chunks(input, dim, keepdim, false, true) if input.dtype == T == float64 else None
  grad:
    input: kept(grad) / count

- func: nansum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: As `sum`, with NaN counted as 0.
  shape: reduce(dim, keepdim) where truncates = is_floating(input) and not is_floating(dtype or input)
  scalar_check: fully_reduced
  empty: 0
  dtype: >
    to_long(dtype if is_floating(dtype or input) and dtype else input) in int64 | floating
    -> dtype or T
  reduce:
    each: |
      term = 0 if isnan(input) else input
      int64(term) if truncates else term
    combine: a + b
  chunks: _total_of_chunks(input, dim, keepdim, true, false) if input.dtype == T == float64 else None
  grad:
    input: where(isnan(input), 0, kept(grad))

- func: nanmean(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The mean of the elements that are not NaN; NaN if there are none.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: dtype or input in floating; input in floating
  reduce:
    each: |
      total = sum(0 if isnan(input) else input)
      taken = sum(0.0 if isnan(input) else 1.0)
    combine: |
      total = a.total + b.total
      taken = a.taken + b.taken
    finish: total / taken
  chunks: _total_of_chunks(input, dim, keepdim, true, true) if input.dtype == T == float64 else None
  grad:
    input: where(isnan(input), 0, _shared(kept(grad), count - _count_ties(input, nan, dim)))

# Accumulators pass between chunks in float64, so a total that is scaled down goes beside the plain one.
- func: _total_of_chunks(Tensor input, Dims dim, bool keepdim, bool skips_nan, bool averages) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan if averages else 0
  dtype: input in float64
  reduce:
    each: |
      total = sum(0 if skips_nan and isnan(input) else input)
      shrunk = sum(0 if skips_nan and isnan(input) else input / 18446744073709551616.0)
      taken = sum(0.0 if skips_nan and isnan(input) else 1.0)
    combine: |
      total = a.total + b.total
      shrunk = a.shrunk + b.shrunk
      taken = a.taken + b.taken
    finish: |
      divisor = taken if averages else 1
      total / divisor if isfinite(total) else shrunk / divisor * 18446744073709551616.0
  grad: none

- func: count_nonzero(Tensor input, Dims dim=None) -> Tensor
  doc: How many elements over dim, or in all, are not zero.
  shape: reduce(dim)
  scalar_check: fully_reduced
  empty: 0
  dtype: bool -> int64
  reduce:
    each: total = sum(input)
    combine: total = a.total + b.total
  grad: none

- func: trace(Tensor input) -> Tensor
  doc: The sum of a matrix's diagonal. Integers and bools are summed as int64.
  shape: (m, n) -> ()
  scalar_check: true
  empty: 0
  dtype: to_long(input)
  composite: sum(diagonal(input))
  grad: auto

- func: prod(Tensor input, Dim? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The product over dim, or over everything. Integers and bools are multiplied as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 1
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    # Exponents are added apart, so that no partial product overflows or vanishes. A block of
    # float32 seldom leaves float64's range, and is done again as float64 if it does.
    each: |
      digits = prod(wide(input) if T == float32 else mantissa(input))
      power = 0.0 if T == float32 else sum(exponent(input))
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
    finish: ldexp(digits, power)
  grad:
    input: |
      rest, scale, zeros, nought = _prod_parts(input, dim)
      _prod_backward(input, kept(grad), rest, scale, zeros, nought)

# The product of the factors that are not zero, how many are (up to 3), and the sum of those, which
# matters only to the second derivative. The product is rest * scale: it may leave float64's range
# though the product of all but one factor does not.
- func: _prod_parts(Tensor input, Dim? dim) -> (Tensor rest, Tensor scale, Tensor zeros, Tensor nought)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: 1; 1; 0; 0
  dtype: input in floating -> float64, float64, int32, T
  reduce:
    each: |
      digits = prod(wide(1 if input == 0 else input) if T == float32 else mantissa(1 if input == 0 else input))
      power = 0.0 if T == float32 else sum(exponent(input))
      found = sum(input == 0)
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
      found = a.found + b.found
    finish: |
      held = minimum(maximum(power, -1020), 1020)
      ldexp(digits, held), ldexp(float64(1), power - held), minimum(found, 3), 0
  grad:
    input: where(input == 0, grad_nought, grad_rest * rest / where(input == 0, 1, input))

- func: _prod_backward(Tensor input, Tensor cotangent, Tensor rest, Tensor scale, Tensor zeros, Tensor nought) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating; rest in float64; scale in float64; zeros in int32
  pointwise: |
    other_zeros = zeros - 1 if input == 0 else zeros
    other_nought = nought - input if input == 0 else nought
    others = rest / (1 if input == 0 else input) * scale
    vanishing = other_nought * others if other_zeros == 1 and isfinite(others) else 0
    cotangent * (others if other_zeros == 0 else vanishing)
  grad: auto

- func: logsumexp(Tensor input, Dims dim, bool keepdim=False) -> Tensor
  doc: The logarithm of the sum of exponentials over dim, without overflow.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: -inf
  dtype: to_float(input) in floating
  reduce:
    each: |
      top = max(input)
      shift = top if isfinite(top) else 0
      total = sum(exp(input - shift))
    combine: |
      top = maximum(a.top, b.top)
      ratio = 1 if a.top == b.top else exp(-abs(a.top - b.top))
      total = a.total + b.total * ratio if a.top > b.top else b.total + a.total * ratio
    finish: top + log(total)
  grad:
    input: _logsumexp_backward(input, kept(out), kept(grad) / _total_share(input, kept(out), dim))

# The sum of exp(input - total). It would be 1, but for the rounding of a large total.
- func: _total_share(Tensor input, Tensor total, Dims dim) -> Tensor
  shape: reduce(dim, true)
  require: expands_to(input.shape, total) == input.shape
  scalar_check: scalar(input)
  empty: 1
  dtype: promote(input.dtype, float32) in float32 | float64; input in floating
  reduce:
    each: shares = sum(exp(input - total))
    combine: shares = a.shares + b.shares
    finish: shares if shares > 0 else 1
  grad:
    input, total: |
      slope = _logsumexp_backward(input, total, grad)
      slope, -slope

- func: _logsumexp_backward(Tensor input, Tensor total, Tensor cotangent) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: 0 if input == -inf else cotangent * exp(input - total)
  grad: auto

- func: amax(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The largest element over dim, or over everything; NaN if there is one. Ties share the gradient.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: maximum(a, b)
  grad:
    input: _to_ties(input, kept(out), kept(grad), dim)

- func: amin(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The smallest element over dim, or over everything; NaN if there is one. Ties share the gradient.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: minimum(a, b)
  grad:
    input: _to_ties(input, kept(out), kept(grad), dim)

- func: aminmax(Tensor input, *, Dim? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
  doc: The results of `amin` and `amax`, from one reading of the input.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    each: |
      low = min(input)
      high = max(input)
    combine: |
      low = minimum(a.low, b.low)
      high = maximum(a.high, b.high)
    finish: low, high
  grad:
    input: _to_ties(input, kept(min), kept(grad_min), dim) + _to_ties(input, kept(max), kept(grad_max), dim)

# The gradient of a value picked from the input, shared equally among the elements that have it.
- func: _to_ties(Tensor input, Tensor value, Tensor cotangent, Dims dim) -> Tensor
  shape: expands_to(input.shape, value, cotangent)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: _where_tied(input, value, _shared(cotangent, _count_ties(input, value, dim)))
  grad: auto

- func: _count_ties(Tensor input, Tensor value, Dims dim) -> Tensor
  shape: reduce(dim, true)
  scalar_check: scalar(input, value)
  empty: 0
  dtype: input in floating -> int64
  reduce:
    each: total = sum(input == value or (isnan(input) and isnan(value)))
    combine: total = a.total + b.total
  grad: none

# In float64, since a count can be too large for a half type.
- func: _shared(Tensor cotangent, Tensor ways) -> Tensor
  shape: broadcast(cotangent, ways)
  scalar_check: scalar(cotangent, ways)
  empty: skip
  dtype: float64 -> cotangent.dtype
  pointwise: 0 if ways == 0 else cotangent / ways
  grad: auto

- func: _where_tied(Tensor input, Tensor value, Tensor share) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: share if input == value or (isnan(input) and isnan(value)) else 0
  grad: auto

- func: argmax(Tensor input, Dim? dim=None, bool keepdim=False) -> Tensor
  doc: Where the first NaN, or else the first largest element, is along dim or in row-major order.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input in numeric -> int64
  reduce:
    each: |
      best = max(input)
      at = first(input == best or isnan(input))
    combine: |
      best = maximum(a.best, b.best)
      at = minimum(a.at if a.best == best or isnan(a.best) else b.at,
                   b.at if b.best == best or isnan(b.best) else a.at)
    finish: at
  grad: none

- func: argmin(Tensor input, Dim? dim=None, bool keepdim=False) -> Tensor
  doc: Where the first NaN, or else the first smallest element, is along dim or in row-major order.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input in numeric -> int64
  reduce:
    each: |
      best = min(input)
      at = first(input == best or isnan(input))
    combine: |
      best = minimum(a.best, b.best)
      at = minimum(a.at if a.best == best or isnan(a.best) else b.at,
                   b.at if b.best == best or isnan(b.best) else a.at)
    finish: at
  grad: none

- func: max.all(Tensor input) -> Tensor
  doc: The largest element; NaN if there is one.
  shape: ()
  scalar_check: true
  empty: error
  dtype: input
  composite: amax(input)
  grad: auto

- func: max.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The first NaN, or else the first largest element, along dim, and where it is.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input -> T, int64
  reduce:
    like: argmax
    finish: best, at
  grad:
    input: _to_places(kept(grad_values), kept(indices), dim, count)

- func: max.other(Tensor input, Tensor other) -> Tensor
  doc: The larger of each pair of elements, as `maximum` gives it.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  composite: maximum(input, other)
  grad: auto

- func: min.all(Tensor input) -> Tensor
  doc: The smallest element; NaN if there is one.
  shape: ()
  scalar_check: true
  empty: error
  dtype: input
  composite: amin(input)
  grad: auto

- func: min.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The first NaN, or else the first smallest element, along dim, and where it is.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input -> T, int64
  reduce:
    like: argmin
    finish: best, at
  grad:
    input: _to_places(kept(grad_values), kept(indices), dim, count)

- func: min.other(Tensor input, Tensor other) -> Tensor
  doc: The smaller of each pair of elements, as `minimum` gives it.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  composite: minimum(input, other)
  grad: auto

# The gradient of elements picked along dim from n: each is added at the place that it came from.
- func: _to_places(Tensor grad_picked, Tensor indices, Dim dim, int n) -> Tensor
  shape: (..., k@dim, *m), (..., k@dim, *m) -> (..., n@dim, *m)
  require:
    - n >= 0 and indices.shape == grad_picked.shape
    - n == 1 or grad_picked.ndim > 0
  scalar_check: scalar(grad_picked)
  empty: 0
  dtype: grad_picked in floating; indices in int64
  kernel: |
    memset(&out(0, 0), 0, n * m * sizeof(T));
    for (int64_t i = 0; i < k; i++)
      for (int64_t j = 0; j < m; j++) {
        const int64_t at = indices(i, j);
        if (at < 0 || at >= n) fail(BoundsError, "index %lld was changed after the op gave it", (long long)at);
        out(at, j) += grad_picked(i, j);
      }
  grad:
    grad_picked: gather(grad, dim, indices)

- func: all(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: Whether every element over dim is non-zero. `dim=()` reduces nothing.
  shape: reduce(dim, keepdim, literal=true)
  scalar_check: fully_reduced
  empty: 1
  dtype: bool -> uint8 if input.dtype == uint8 else bool
  reduce:
    combine: a & b
  grad: none

- func: any(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: Whether some element over dim is non-zero. `dim=()` reduces nothing.
  shape: reduce(dim, keepdim, literal=true)
  scalar_check: fully_reduced
  empty: 0
  dtype: bool -> uint8 if input.dtype == uint8 else bool
  reduce:
    combine: a | b
  grad: none

- func: equal(Tensor input, Tensor other) -> Tensor
  doc: Whether two arrays have the same shape and equal elements, as a 0-dim bool. NaN equals nothing.
  shape: () where alike = input.shape == other.shape
  scalar_check: true
  empty: int(alike)
  dtype: compare(input, other) -> bool
  composite: _all_equal(input, other) if alike else _all_equal(0, 1)
  grad: none

- func: _all_equal(Tensor input, Tensor other) -> Tensor
  shape: reduce(None)
  scalar_check: true
  empty: 1
  dtype: compare(input, other) -> bool
  reduce:
    each: input == other
    combine: a & b
  grad: none

- func: allclose(Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
  doc: Whether `isclose` holds for every pair of elements, as a 0-dim bool.
  shape: reduce(None)
  require: rtol >= 0 and atol >= 0
  scalar_check: true
  empty: 1
  dtype: to_long(same(input, other)) in int64 | floating -> bool
  reduce:
    each: |
      gap = abs(input - other) if is_floating(T) else maximum(input, other) - minimum(input, other)
      size = gap if is_floating(T) else float64(gap) + (2.0 ** 64 if gap < 0 else 0.0)
      scale = abs(other) if is_floating(T) else abs(float64(other))
      near = isfinite(size) and size <= atol + rtol * scale
      input == other or near or (equal_nan and isnan(input) and isnan(other))
    combine: a & b
  grad: none

# Two passes over each cached block, then Chan's formula between blocks. The mean is kept as a rough
# centre plus the drift from it, so that neither a large offset nor a constant leaves an error.
- func: var(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: |
    The sum of squared deviations from the mean, over max(0, n - correction). The correction is 1
    unless it is given, or unbiased is false.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    each: |
      centre = sum(input * (1 / count))
      drift = sum(input - centre) / count
      squares = maximum(sum((input - centre) ** 2) - drift * drift * count, 0)
      rough = centre
    combine: |
      share = b.count / count
      gap = (b.centre - a.centre) + (b.drift - a.drift)
      centre = a.centre
      drift = a.drift + gap * share
      squares = a.squares + b.squares + gap * gap * (a.count * share)
      rough = a.rough * (1 - share) + b.rough * share
    finish: squares / maximum(count - lost, 0)
  grad:
    input: |
      centre, drift = _centre(input, dim)
      _var_backward(input, centre, drift, kept(grad), None, count - lost)

- func: std(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: The square root of `var`.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0))
  grad:
    input: |
      centre, drift = _centre(input, dim)
      _var_backward(input, centre, drift, kept(grad), kept(out), count - lost)

- func: var_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor var, Tensor mean)
  doc: The results of `var` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: squares / maximum(count - lost, 0), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_var is None else _centre(input, dim)
      spread = None if grad_var is None else _var_backward(input, centre, drift, kept(grad_var), None, count - lost)
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: std_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor std, Tensor mean)
  doc: The results of `std` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0)), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_std is None else _centre(input, dim)
      spread = None if grad_std is None else _var_backward(input, centre, drift, kept(grad_std), kept(std), count - lost)
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

# The mean, summed from differences so that a constant gives itself, and not rounded to a half type;
# and what its rounding lost, which beside a large offset is much of a deviation.
- func: _centre(Tensor input, Dims dim) -> (Tensor centre, Tensor drift)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: nan
  dtype: promote(input.dtype, float32) in float32 | float64
  reduce:
    each: |
      rough = sum(input * (1 / count))
      rest = sum(input - rough) / count
    combine: |
      rough = a.rough
      rest = a.rest + ((b.rough - a.rough) + (b.rest - a.rest)) * (b.count / count)
    finish: |
      nearest = T(rough + rest)
      nearest, (rough - nearest) + rest
  grad:
    input: grad_centre / count

# For `std` if its result is given, else for `var`.
- func: _var_backward(Tensor input, Tensor centre, Tensor drift, Tensor cotangent, Tensor? deviation, float freedom) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    share = cotangent * (1 / maximum(freedom, 0))
    widening((input - centre - drift) * share * 2 if deviation is None
             else (0 if deviation == 0 else (input - centre - drift) / deviation) * share)
  grad: auto

- func: vector_norm(Tensor x, Scalar ord=2, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: |
    `sum(abs(x) ** ord) ** (1 / ord)` over dim, or over everything, without overflow. An ord of inf
    or -inf gives the largest or smallest magnitude, and 0 the number of non-zero elements.
  shape: reduce(dim, keepdim)
  require:
    - dtype is None or promote(x.dtype, dtype) == dtype: dtype must hold every value of x
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or x in floating; x in floating
  composite: |
    (_norm_2(x, dim, keepdim, dtype) if ord == 2
     else _norm_1(x, ord == 0, dim, keepdim, dtype) if ord in (0, 1)
     else _norm_inf(x, ord < 0, dim, keepdim, dtype) if abs(ord) == inf
     else _norm_p(x, ord, dim, keepdim, dtype))
  grad: auto

- func: norm.p(Tensor input, Scalar? p=None, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `vector_norm` of order p, or 2.
  shape: reduce(dim, keepdim) where ord = 2 if p is None else p
  require:
    - dtype is None or promote(input.dtype, dtype) == dtype: dtype must hold every value of input
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or input in floating; input in floating
  composite: _norm_2(input, dim, keepdim, dtype) if ord == 2 else vector_norm(input, ord, dim, keepdim, dtype=dtype)
  grad: auto

- func: norm.named(Tensor input, Enum[fro|nuc] p, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The Frobenius norm, which is that of order 2, or the sum of the singular values of matrices.
  shape: reduce(dim, keepdim) where axes = dim or range(input.ndim)
  require:
    - p == 'fro' or len(axes) == 2: the nuclear norm is taken over two dims
    - dtype is None or promote(input.dtype, dtype) == dtype: dtype must hold every value of input
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating; input in floating
  composite: |
    (_norm_2(input, dim, keepdim, dtype) if p == 'fro'
     else _norm_nuclear(input, axes, keepdim, dtype, input.shape[min(axes)]))
  grad: auto

- func: _norm_2(Tensor input, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating
  reduce:
    each: input * input
    combine: a + b
    finish: sqrt(total)
  grad:
    input: |
      length, shrink = _shrunk_norm(input, true, dim)
      _norm_backward(input, shrink, length, kept(grad), None)

- func: _norm_1(Tensor input, bool counts, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating
  reduce:
    each: T(input != 0) if counts else abs(input)
    combine: a + b
  grad:
    input: 0 if counts else sign(input) * kept(grad)

- func: _norm_inf(Tensor input, bool least, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: dtype or input in floating
  reduce:
    each: abs(input)
    combine: minimum(a, b) if least else maximum(a, b)
  grad:
    input: sign(input) * _to_ties(abs(input), kept(out), kept(grad), dim)

# Powers are taken of ratios to the magnitude that gives the largest, so none is above 1.
- func: _norm_p(Tensor input, float p, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating
  reduce:
    each: |
      top = min(abs(input)) if p < 0 else max(abs(input))
      scale = top if 0 < top < inf else 1
      total = sum(exp2(p * log2(abs(input) / scale)))
    combine: |
      top = minimum(a.top, b.top) if p < 0 else maximum(a.top, b.top)
      ratio = 1 if a.top == b.top else ((b.top if a.top == top else a.top) / top) ** p
      total = a.total + b.total * ratio if a.top == top else b.total + a.total * ratio
    finish: top * total ** (1 / p)
  grad:
    input: |
      length, shrink = _shrunk_norm_p(input, p, dim)
      _norm_backward(input, shrink, length, kept(grad), p)

# A norm as length / shrink, so that what is divided by it survives its overflow or underflow.
- func: _shrunk_norm(Tensor input, bool squares, Dims dim) -> (Tensor length, Tensor shrink)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: 0; 1
  dtype: promote(input.dtype, float32) in float32 | float64
  reduce:
    each: input * input if squares else abs(input)
    combine: a + b
    finish: |
      size = sqrt(total) if squares else total
      factor = 1 / 1099511627776 if size > 1e38 else 18446744073709551616.0 if 0 < size < 1e-30 else 1.0
      size * factor, factor
  grad:
    input: |
      (_norm_backward(input, shrink, length, grad_length * shrink, None) if squares
       else sign(input) * (grad_length * shrink))

- func: _shrunk_norm_p(Tensor input, float p, Dims dim) -> (Tensor length, Tensor shrink)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: 0; 1
  dtype: promote(input.dtype, float32) in float32 | float64
  reduce:
    like: _norm_p
    finish: |
      factor = 1 / 1099511627776 if top > 1e26 else 18446744073709551616.0 if 0 < top < 1e-30 else 1.0
      top * factor * total ** (1 / p), factor
  grad:
    input: _norm_backward(input, shrink, length, grad_length * shrink, p)

- func: _norm_backward(Tensor input, Tensor shrink, Tensor length, Tensor cotangent, float? p) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    ratio = input * shrink / length
    slope = ratio if p is None else 0 if input == 0 else copysign(abs(ratio) ** (p - 1), input)
    0 if length == 0 else slope * cotangent
  grad: auto

# Each matrix arrives as one run of elements, in which `rows` finds its shape.
- func: _norm_nuclear(Tensor input, Dims dim, bool keepdim, ScalarType? dtype, int rows) -> Tensor
  shape: (..., n@dim) -> (..., size@dim) where size = 1 if keepdim else None
  require:
    - input.ndim >= 2 and len(dim or input.shape) == 2
    - n == 0 or (rows > 0 and n % rows == 0)
  example: _norm_nuclear([2,2,2], (0, 1), False, None, 2)
  scalar_check: input.ndim == 2 and not keepdim
  empty: 0
  dtype: float64 -> dtype or input.dtype
  kernel:
    include: kernels/singular.h
    cost: 200
    code: sum_singular_values(call, &input(0), rows, n / rows, &out(0), NULL);
  grad:
    input: |
      sizes = [1 if not dim or d in dim else length for d, length in enumerate(input.shape)]
      reshape(grad, sizes) * _polar_factor(input, dim, rows)

- func: _polar_factor(Tensor input, Dims dim, int rows) -> Tensor
  shape: (..., n@dim) -> (..., n@dim)
  require: n == 0 or (rows > 0 and n % rows == 0)
  scalar_check: scalar(input)
  empty: skip
  dtype: float64 -> input.dtype
  kernel:
    include: kernels/singular.h
    cost: 200
    code: sum_singular_values(call, &input(0), rows, n / rows, &(double){0}, &out(0));
  grad: none

# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: kernels/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _cumsum_backward(grad, dim)

- func: _cumsum_backward(Tensor input, Dim dim) -> Tensor
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS_FROM_THE_END, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  grad:
    input: cumsum(grad, dim)

- func: cumprod(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running products along dim. Integers and bools are multiplied as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: kernels/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(PRODUCTS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _recurrence(grad, input, dim, True) * _shifted(out, dim, 1, False)

# out[i] = terms[i] + factors[i] * out[i - 1], or its transpose, which runs from the end:
# out[i] = terms[i] + factors[i + 1] * out[i + 1]. Nothing is divided, so zeros need no care.
- func: _recurrence(Tensor terms, Tensor factors, Dim dim, bool transposed) -> Tensor
  shape: (..., n@dim), (..., n@dim) -> (..., n@dim)
  require: terms.ndim == factors.ndim
  scalar_check: scalar(terms)
  empty: skip
  dtype: promote(terms, factors) in floating
  kernel: |
    A total = transposed ? (out(n - 1) = terms(n - 1)) : (out(0) = terms(0));
    for (int64_t i = 1; !transposed && i < n; i++) out(i) = total = terms(i) + factors(i) * total;
    for (int64_t i = n - 1; transposed && i--;) out(i) = total = terms(i) + factors(i + 1) * total;
  grad:
    terms, factors: |
      back = _recurrence(grad, factors, dim, not transposed)
      back, out * _shifted(back, dim, 0, False) if transposed else back * _shifted(out, dim, 0, False)

# Each element moved one place on along dim, or one place back, with `fill` in the place left free.
- func: _shifted(Tensor input, Dim dim, float fill, bool back) -> Tensor
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel: |
    if (n > 1) memcpy(&out(!back, 0), &input(back, 0), (n - 1) * m * sizeof(T));
    for (int64_t j = 0; j < m; j++) out(back ? n - 1 : 0, j) = fill;
  grad:
    input: _shifted(grad, dim, 0, not back)

- func: cummax(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: kernels/scan.h
    split: m
    cost: 1
    code: follow_best(true, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _to_places(grad_values, indices, dim, n)

- func: cummin(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The smallest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: kernels/scan.h
    split: m
    cost: 1
    code: follow_best(false, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _to_places(grad_values, indices, dim, n)

- func: logcumsumexp(Tensor input, Dim dim) -> Tensor
  doc: The logarithm of the running sums of exponentials along dim, without overflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/log_scan.h
    cost: 5
    code: accumulate_exponentials(&input(0), &out(0), n);
  chunks: along(dim)
  grad:
    # From the largest element so far, since the rounding of a large total would be an error in
    # every exponent.
    input: |
      terms = astype(input, float64)
      tops = cummax(terms, dim)[0]
      decay = _logsumexp_backward(_shifted(tops, dim, -inf, False), tops, 1)
      totals = _recurrence(_logsumexp_backward(terms, tops, 1), decay, dim, False)
      _logsumexp_backward(terms, tops, _recurrence(_shared(astype(grad, float64), totals), decay, dim, True))

- func: diff(Tensor input, int n=1, Dim dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
  doc: |
    Each element less the one before it along dim, n times over; for bools, whether the two differ.
    prepend and append are first joined to the input, unless n is 0.
  shape: >
    replace(input.shape, dim, max(length - n, 0))
    where sizes = joined([part for part in (input, prepend, append) if part], dim),
    length = sizes[dim] if n else input.shape[dim], times = min(n, length),
    is_whole = length == input.shape[dim] and T == input.dtype,
    subtracts = n == 1 and T != bool and prod(sizes) > 1024
  require:
    - input.ndim > 0: a 0-dim input has no axis to take differences along
    - n >= 0
  scalar_check: false
  empty: run
  dtype: promote(input, prepend, append) if n else input
  # One pointwise loop suits every layout of a large input; the kernel takes fewer calls.
  composite: |
    whole = input if is_whole else cat([part for part in (prepend, input, append) if part is not None], dim)
    (narrow(whole, dim, 1, length - 1) - narrow(whole, dim, 0, length - 1) if subtracts
     else _differences(whole, times, dim))
  grad: auto

- func: _differences(Tensor input, int times, Dim dim) -> Tensor
  shape: (..., n@dim) -> (..., m@dim) where m = n - times
  require: input.ndim > 0 and 0 <= times <= n
  scalar_check: false
  empty: skip
  dtype: input
  kernel: |
    const T *row = &input(0);
    T *const spare = times > 1 ? scratch(T, n) : NULL;
    for (int64_t length = n - 1; length > m; length--, row = spare)
      OM_LANES for (int64_t i = 0; i < length; i++) spare[i] = row[i + 1] - row[i];
    for (int64_t i = 0; i < m; i++) out(i) = times ? row[i + 1] - row[i] : row[i];
    // What overflowed on the way is taken again, as a sum with binomial weights.
    for (int64_t i = 0; OM_IS_FLOATING && times > 1 && i < m; i++) {
      if (__builtin_isfinite((double)out(i))) continue;
      long double sum = 0, weight = 1;
      for (int64_t k = 0; k <= times; weight *= (k - times) / (k + 1.0L), k++) sum += weight * input(i + times - k);
      if (__builtin_isfinite(sum)) out(i) = sum;
    }
  grad:
    input: |
      margin = zeros(replace(input.shape, dim, times), dtype=input.dtype)
      diff(-grad if times % 2 else grad, times, dim, margin, margin)

# ---- Sorting and searching

- func: sort(Tensor input, Dim dim=-1, bool descending=False, *, bool? stable=False) -> (Tensor values, Tensor indices)
  doc: The elements in order along dim, and where each was. NaN is largest. The sort is always stable.
  unused: stable
  shape: (..., n@dim) -> (..., n@dim), (..., n@dim) where kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: kernels/sort.h
    moves: true
    cost: 5
    code: sort_row(call, order_of(kind, descending), &input(0), n, &values(0), &indices(0));
  chunks: along(dim)
  grad:
    input: _to_places(grad_values, indices, dim, n)

- func: argsort(Tensor input, Dim dim=-1, bool descending=False, *, bool stable=False) -> Tensor
  doc: The indices that `sort` gives.
  unused: stable
  shape: (..., n@dim) -> (..., n@dim) where kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> int64
  kernel:
    include: kernels/sort.h
    moves: true
    cost: 7
    code: sort_row(call, order_of(kind, descending), &input(0), n, NULL, &out(0));
  chunks: along(dim)
  grad: none

- func: topk(Tensor input, int k, Dim dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
  doc: The k largest or smallest elements along dim, best first. NaN is largest; ties go by position.
  unused: sorted
  shape: (..., n@dim) -> (..., k@dim), (..., k@dim) where kind = T
  require:
    - 0 <= k <= n
    - k < 2 ** 30: k is too many to sort
  scalar_check: scalar(input) and k == 1
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/topk.h
    moves: true
    code: |
      top_positions(call, order_of(kind, largest), &input(0), n, k, &indices(0));
      for (int64_t i = 0; i < k && !om_has_failed(call); i++) values(i) = input(indices(i));
  chunks: along(dim)
  grad:
    input: _to_places(grad_values, indices, dim, n) if k else 0

- func: kthvalue(Tensor input, int k, Dim dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The element that `sort` would put kth along dim, counting from 1, and where it is.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  require: 1 <= k <= n
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = kth_position(call, kind, &input(0), n, k - 1));
  chunks: along(dim)
  grad:
    input: _to_place(grad_values, indices, dim, n, keepdim or scalar(input))

# As `_to_places`, for one element of each row, whose axis may have been dropped.
- func: _to_place(Tensor grad_picked, Tensor indices, int dim, int n, bool has_axis) -> Tensor
  shape: >
    (replace(grad_picked.shape, dim, n) if grad_picked.ndim else ()) if has_axis
    else insert(grad_picked.shape, dim, n)
  require:
    - n >= 0 and dim >= 0 and indices.shape == grad_picked.shape
    - n == 1 or grad_picked.ndim > 0 or not has_axis
  scalar_check: has_axis and scalar(grad_picked)
  empty: run
  dtype: grad_picked in floating; indices in int64
  composite: |
    (_to_places(grad_picked, indices, dim, n) if has_axis
     else _to_places(unsqueeze(grad_picked, dim), unsqueeze(indices, dim), dim, n))
  grad: auto

- func: median.all(Tensor input) -> Tensor
  doc: The middle element, or the lower of two; NaN if there is one. Ties share the gradient.
  shape: (*n) -> () where kind = T
  scalar_check: true
  empty: nan if is_floating(input) else error
  dtype: input in numeric
  kernel:
    include: kernels/select.h
    moves: true
    code: out() = input(median_position(call, kind, &input(0), n, false));
  grad:
    input: _to_ties(input, out, grad, None)

- func: median.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The middle element along dim, or the lower of two, and where it is; the first NaN if there is one.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = median_position(call, kind, &input(0), n, false));
  chunks: along(dim)
  grad:
    input: _to_place(grad_values, indices, dim, n, keepdim or scalar(input))

- func: nanmedian.all(Tensor input) -> Tensor
  doc: The middle element, or the lower of two; NaN is left out. Ties share the gradient.
  shape: (*n) -> () where kind = T
  scalar_check: true
  empty: nan if is_floating(input) else error
  dtype: input in numeric
  kernel:
    include: kernels/select.h
    moves: true
    code: out() = input(median_position(call, kind, &input(0), n, true));
  grad:
    input: _to_ties(input, out, grad, None)

- func: nanmedian.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The middle element along dim, or the lower of two, and where it is; NaN is left out.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = median_position(call, kind, &input(0), n, true));
  chunks: along(dim)
  grad:
    input: _to_place(grad_values, indices, dim, n, keepdim or scalar(input))

- func: mode(Tensor input, Dim dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The commonest element along dim, or the smallest of several, and where it last is.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input -> T, int64
  kernel:
    include: kernels/unique.h
    moves: true
    cost: 15
    code: |
      find_mode(call, order_of(kind, false), &input(0), n, &indices(0));
      if (!om_has_failed(call)) values(0) = input(indices(0));
  chunks: along(dim)
  grad:
    input: _to_place(grad_values, indices, dim, n, keepdim or scalar(input))

- func: quantile(Tensor input, Tensor q, Dim? dim=None, bool keepdim=False, *, Enum[linear|lower|higher|midpoint|nearest] interpolation="linear") -> Tensor
  doc: |
    The value a fraction q of the way through the sorted elements, along dim or of them all; NaN if
    one is. `interpolation` says what lies between two. If q is 1-D, it is the result's first axis.
  shape: sizes where sizes = (*q.shape, *reduce(dim, keepdim)), count = q.size
  require:
    - q.ndim <= 1: q must be a number or 1-D
  scalar_check: scalar(q) and (scalar(input) or (not keepdim and (dim is None or input.ndim == 1)))
  example: quantile([2,3], [], 0)
  empty: error
  dtype: input in float32 | float64; q in numeric
  # Each quantile is selected on its own, unless they are so many that sorting is quicker.
  composite: |
    rows = reshape(input, (-1,)) if dim is None or input.ndim == 0 else movedim(input, dim, -1)
    below, above, share = _place_quantiles(rows, argsort(rows) if count > 4 else None, q, interpolation)
    values = _between(gather(rows, -1, below), gather(rows, -1, above), share)
    reshape(movedim(values, -1, 0) if count > 1 else values, sizes)
  grad: auto

- func: _place_quantiles(Tensor input, Tensor? order, Tensor q, Enum[linear|lower|higher|midpoint|nearest] how) -> (Tensor below, Tensor above, Tensor share)
  shape: (..., n), (..., n), (*m) -> (..., count), (..., count), (..., count) where count = q.size, kind = T
  scalar_check: false
  empty: run if n else error
  dtype: input in float32 | float64 -> int64, int64, float64; order in int64; q in numeric as float64
  kernel:
    include: kernels/quantile.h
    moves: true
    cost: 6
    code: |
      place_quantiles(call, kind, &input(0), has_order ? &order(0) : NULL, n, &q(0), m, how,
                      &below(0), &above(0), &share(0));
  grad:
    input: 0
    q: reshape(sum_to_size(grad_share, (count,)), q.shape) * (n - 1 if how == 'linear' else 0)

- func: _between(Tensor low, Tensor high, Tensor share) -> Tensor
  shape: broadcast(low, high, share)
  scalar_check: scalar(low, high, share)
  empty: skip
  dtype: float64 -> low.dtype
  pointwise: |
    gap = high - low
    near = low + share * gap if share < 0.5 else high - (1 - share) * gap
    near if isfinite(gap) else low if share == 0 else low * (1 - share) + high * share
  grad: auto

- func: unique.values(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
  doc: The distinct elements, or slices along dim, always in order. Each NaN is distinct.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input
  composite: |
    values, _, _ = _groups(input, True, False, False, dim)
    movedim(values, 0, dim) if dim else values
  grad: none

- func: unique.inverse(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)
  doc: Also, for each element or slice of the input, which of those it is.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input)
  empty: run
  dtype: input -> T, int64
  composite: |
    values, inverse, _ = _groups(input, True, True, False, dim)
    movedim(values, 0, dim) if dim else values, inverse
  grad: none

- func: unique.counts(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)
  doc: Also how many times each occurs.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input -> T, int64
  composite: |
    values, _, counts = _groups(input, True, False, True, dim)
    movedim(values, 0, dim) if dim else values, counts
  grad: none

- func: unique.both(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)
  doc: Also both of these.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input); false
  empty: run
  dtype: input -> T, int64, int64
  composite: |
    values, inverse, counts = _groups(input, True, True, True, dim)
    movedim(values, 0, dim) if dim else values, inverse, counts
  grad: none

- func: unique_consecutive.values(Tensor input, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
  doc: The first of each run of equal elements, or of equal slices along dim.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input
  composite: |
    values, _, _ = _groups(input, False, False, False, dim)
    movedim(values, 0, dim) if dim else values
  grad: none

- func: unique_consecutive.inverse(Tensor input, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)
  doc: Also, for each element or slice of the input, which of those it is.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input)
  empty: run
  dtype: input -> T, int64
  composite: |
    values, inverse, _ = _groups(input, False, True, False, dim)
    movedim(values, 0, dim) if dim else values, inverse
  grad: none

- func: unique_consecutive.counts(Tensor input, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)
  doc: Also how many times each occurs.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input -> T, int64
  composite: |
    values, _, counts = _groups(input, False, False, True, dim)
    movedim(values, 0, dim) if dim else values, counts
  grad: none

- func: unique_consecutive.both(Tensor input, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)
  doc: Also both of these.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input); false
  empty: run
  dtype: input -> T, int64, int64
  composite: |
    values, inverse, counts = _groups(input, False, True, True, dim)
    movedim(values, 0, dim) if dim else values, inverse, counts
  grad: none

- func: _groups(Tensor input, bool sorts, bool inverts, bool tallies, Dim? dim) -> (Tensor values, Tensor inverse, Tensor counts)
  shape: >
    (n@dim, *width) -> (found, *width), (*places), (found, *wanted)
    where found <= n, places = (0,) if not inverts else input.shape if dim is None else (n,),
    wanted = () if tallies else (0,), kind = T
  require:
    - n < 2 ** 32 or not sorts: the input is too long to sort
  scalar_check: false; inverts and dim is None and scalar(input); false
  empty: run
  dtype: input -> T, int64, int64
  kernel:
    include: kernels/unique.h
    moves: true
    code: |
      groups result = {&values(0, 0), inverts ? &inverse(0) : NULL, tallies ? &counts(0, 0) : NULL, 0};
      find_groups(call, order_of(kind, false), &input(0, 0), n, width, sorts, &result);
      found = result.count;
  grad: none

- func: searchsorted(Tensor sorted_sequence, Tensor input, *, bool out_int32=False, bool right=False, Enum[left|right]? side=None, Tensor? sorter=None) -> Tensor
  doc: |
    Where each element would go in the sequence to keep it sorted: before its equals or, on the
    right side, after them. NaN is largest. A sequence with more dims has a row for each row of the
    input. `sorter` gives the order of one that is not sorted.
  shape: input.shape where after = right or side == 'right'
  require:
    - sorted_sequence.ndim > 0: the sequence needs an axis
    - sorted_sequence.ndim == 1 or sorted_sequence.shape[:-1] == input.shape[:-1]: the two must match on every axis but the last
    - sorter is None or sorter.shape == sorted_sequence.shape: sorter must have the sequence's shape
    - not (right and side == 'left'): side and right disagree
    - not out_int32 or sorted_sequence.shape[-1] < 2 ** 31: the sequence is too long for int32 results
  scalar_check: scalar(input)
  empty: run
  dtype: >
    promote(compare(sorted_sequence, input), int32) in int32 | int64 | floating
    -> int32 if out_int32 else int64; sorter in int64
  kernel:
    include: kernels/searchsorted.h
    code: search_sorted(call, sorted_sequence, sorter, input, after, out);
  grad: none

- func: bucketize(Tensor input, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
  doc: How many of the sorted boundaries are below each element or, if right, at most it.
  shape: input.shape
  require:
    - boundaries.ndim == 1
    - not out_int32 or boundaries.size < 2 ** 31: the boundaries are too many for int32 results
  scalar_check: scalar(input)
  empty: run
  dtype: >
    promote(compare(boundaries, input), int32) in int32 | int64 | floating
    -> int32 if out_int32 else int64
  kernel:
    include: kernels/searchsorted.h
    code: search_sorted(call, boundaries, NULL, input, right, out);
  grad: none

- func: isin(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
  doc: Whether each element equals one of test_elements or, if invert, none. assume_unique changes nothing.
  unused: assume_unique
  shape: (*n), (*m) -> (*n)
  scalar_check: scalar(elements)
  empty: int(invert)
  dtype: >
    promote(compare(elements, test_elements), int32) in int32 | int64 | floating -> bool;
    elements in numeric; test_elements in numeric
  kernel:
    include: kernels/membership.h
    code: test_membership(call, &elements(0), n, &test_elements(0), m, invert, &out(0));
  grad: none

- func: argwhere(Tensor input) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    include: kernels/nonzero.h
    count: count_nonzero(call, input, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none

- func: nonzero.rows(Tensor input, *, bool[False] as_tuple=False) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    include: kernels/nonzero.h
    count: count_nonzero(call, input, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none

- func: nonzero.axes(Tensor input, *, bool[True] as_tuple=True) -> Tensor[]
  doc: The same as one array for each axis. A 0-dim input counts as 1-D.
  shape: repeated(((found,),), input.ndim or 1) where found <= input.size
  scalar_check: false
  empty: run
  dtype: int64
  composite: unbind(argwhere(input if input.ndim else unsqueeze(input, 0)), 1)
  grad: none

# ---- Histograms

- func: histc(Tensor input, int bins=100, float min=0, float max=0) -> Tensor
  doc: |
    How many elements fall in each of `bins` equal bins from min to max, the last one closed. If min
    equals max the range is that of the data, widened by 1 each way if that is a point. NaN and
    elements outside the range are not counted.
  shape: (bins,)
  require:
    - bins > 0
    - min == max or -inf < min < max < inf: the range must be finite, with min below max
  scalar_check: false
  empty: 0
  dtype: input in floating
  kernel:
    include: kernels/histogram.h
    code: count_in_equal_bins(call, input, bins, min, max, out);
  chunks: |
    low, high = aminmax(input) if min == max else (min, max)
    astype(_bin_counts(input, bins, low, high), T)
  grad: none

- func: _bin_counts(Tensor input, int bins, Tensor low, Tensor high) -> Tensor
  doc: The counts of `histc` as integers, for a range that is worked out from other chunks too.
  shape: (bins,)
  require: bins > 0 and scalar(low, high)
  scalar_check: false
  empty: 0
  dtype: input in floating -> int64
  kernel:
    include: kernels/histogram.h
    code: |
      double room[2];
      const double min = *(const double *)om_read(call, low, 0, 1, OM_FLOAT64, room);
      const double max = *(const double *)om_read(call, high, 0, 1, OM_FLOAT64, room + 1);
      if (!(isfinite(min) && isfinite(max) && min <= max)) fail(ArgumentError, "the range [%g, %g] is not finite", min, max);
      count_in_equal_bins(call, input, bins, min - (min == max), max + (min == max), out);
  chunks: summed()
  grad: none

- func: histogram.count(Tensor input, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  doc: |
    The number or weight of the elements in each of `bins` equal bins, the last one closed, and the
    edges. The range is by default that of the data; a point is widened by 0.5 each way. With
    density, the histogram is scaled to an area of 1.
  shape: (bins,); (bins + 1,) where low = range[0] if range else nan, high = range[1] if range else nan
  require:
    - bins > 0
    - range is None or (len(range) == 2 and -inf < range[0] <= range[1] < inf): the range must be two finite numbers, in order
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: false
  empty: run
  dtype: same(input, weight) in floating
  kernel:
    include: kernels/edges.h
    code: histogram_in_range(call, input, low, high, weight, density, hist, bin_edges);
  grad: none

- func: histogram.edges(Tensor input, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  doc: The same between the given edges, which must be in order.
  shape: (bins.size - 1,); bins.shape
  require:
    - bins.ndim == 1 and bins.size > 1: bins must be 1-D, with at least two edges
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: false
  empty: run
  dtype: same(input, bins, weight) in floating
  kernel:
    include: kernels/edges.h
    code: histogram_between(call, input, bins, weight, density, hist, bin_edges);
  grad: none

- func: bincount(Tensor input, Tensor? weights=None, int minlength=0) -> Tensor
  doc: |
    How often each integer from 0 to the largest occurs, or the sum of its weights, in at least
    minlength bins. Weights give float32 if they are that, and float64 if not.
  shape: (found,) where most = 2 ** 48, found <= most
  require:
    - input.ndim == 1
    - weights is None or weights.shape == input.shape: weights must have the input's shape
    - 0 <= minlength <= 2 ** 48
  scalar_check: false
  empty: run
  dtype: input in integer -> int64 if weights is None else float32 if weights.dtype == float32 else float64; weights in all
  kernel:
    include: kernels/bincount.h
    count: count_bins(call, input, minlength, most, &found);
    code: fill_bins(call, input, weights, out);
  grad: none

# ---- Normalisation

- func: batch_norm(Tensor input, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight=None, Tensor? bias=None, bool training=False, float momentum=0.1, float eps=1e-05) -> Tensor
  doc: |
    Normalises each channel (axis 1), then scales and shifts it. Training uses the batch's own mean
    and variance, and blends the mean and the unbiased variance into the running statistics in
    place. An input with no elements leaves them alone.
  shape: (batch, channels, *space), (channels), (channels), (channels), (channels) -> (batch, channels, *space)
  require:
    - accompanies(T, running_mean, running_var, weight, bias): the parameters need the input's dtype
    - (running_mean is None) == (running_var is None): give both running statistics or neither
    - training or running_mean is not None: evaluation needs the running statistics
    - not training or batch * space != 1 or not channels: training needs more than one value per channel
    - eps > 0 if training else eps >= 0
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: |
    (_own_norm(input, running_mean, running_var, weight, bias, 0, momentum, eps) if training
     else _given_norm(input, running_mean, running_var, weight, bias, eps))
  grad: auto

- func: instance_norm(Tensor input, Tensor(a!)? running_mean=None, Tensor(b!)? running_var=None, Tensor? weight=None, Tensor? bias=None, bool use_input_stats=True, float momentum=0.1, float eps=1e-05) -> Tensor
  doc: |
    As `batch_norm`, but each sample is normalised by its own statistics, whose mean over the batch
    is blended into the running ones.
  shape: (batch, channels, *space), (channels), (channels), (channels), (channels) -> (batch, channels, *space)
  require:
    - accompanies(T, running_mean, running_var, weight, bias): the parameters need the input's dtype
    - (running_mean is None) == (running_var is None): give both running statistics or neither
    - use_input_stats or running_mean is not None: the running statistics are needed
    - not use_input_stats or space != 1: each channel of a sample needs more than one value
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: |
    (_own_norm(input, running_mean, running_var, weight, bias, channels, momentum, eps) if use_input_stats
     else _given_norm(input, running_mean, running_var, weight, bias, eps))
  grad: auto

- func: group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05) -> Tensor
  doc: Normalises equal groups of each sample's channels (axis 1), then scales and shifts each channel.
  shape: (batch, channels, *space), (channels), (channels) -> (batch, channels, *space)
  require:
    - accompanies(T, weight, bias): the parameters need the input's dtype
    - num_groups > 0 and channels % num_groups == 0: num_groups must divide the channels
    - batch * channels * space != num_groups: a lone sample needs more than one value per group
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _own_norm(input, None, None, weight, bias, num_groups, 0.0, eps)
  grad: auto

- func: _own_norm(Tensor input, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight, Tensor? bias, int groups, float momentum, float eps) -> Tensor
  doc: Normalises each sample's groups of channels, or with no groups, each channel over the batch.
  shape: per_channel(input, running_mean, running_var, weight, bias)
  require:
    - groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/channel_norm.h
    layout: input
    code: normalise_by_own(call, input, running_mean, running_var, weight, bias, groups, momentum, eps, out);
  grad:
    input, weight, bias: _own_norm_backward(grad, input, weight, groups, eps)

- func: _own_norm_backward(Tensor cotangent, Tensor input, Tensor? weight, int groups, float eps) -> (Tensor for_input, Tensor for_weight, Tensor for_bias)
  doc: The gradients of `_own_norm`.
  shape: shaped(per_channel(input, weight), cotangent); input.shape[1:2]; input.shape[1:2]
  require:
    - groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)
  scalar_check: false
  empty: skip; 0; 0
  dtype: input in floating -> T, promote(T, float32), promote(T, float32)
  kernel:
    include: kernels/channel_norm_backward.h
    layout: input
    code: pull_back_channels(call, cotangent, input, weight, groups, eps, for_input, for_weight, for_bias);
  grad:
    cotangent, input, weight: |
      each = (groups or input.shape[1], -1, 1)
      split = (input.shape[0], each[0], input.shape[1] // each[0], -1)
      a, b, c = _norm_curvature(
          reshape(cotangent, split), reshape(input, split), 1 if weight is None else reshape(weight, each),
          reshape(grad_for_input, split), reshape(grad_for_weight, each), reshape(grad_for_bias, each),
          (2, 3) if groups else (0, 2, 3), eps, true)
      reshape(a, input.shape), reshape(b, input.shape), reshape(sum(c, (0, 3)), (-1,))

- func: _given_norm(Tensor input, Tensor centre, Tensor variance, Tensor? weight, Tensor? bias, float eps) -> Tensor
  doc: Normalises each channel by a mean and a variance that are given.
  shape: per_channel(input, centre, variance, weight, bias)
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/channel_norm.h
    layout: input
    code: normalise_by_given(call, input, centre, variance, weight, bias, eps, out);
  grad:
    input: _given_norm(grad, zeros_like(centre), variance, weight, None, eps)
    weight: sum(grad * _given_norm(input, centre, variance, None, None, eps), without(range(grad.ndim), 1))
    bias: sum(grad, without(range(grad.ndim), 1))
    centre: sum(grad, without(range(grad.ndim), 1)) * (-1 if weight is None else -weight) * rsqrt(variance + eps)
    variance: |
      total = sum(grad * _given_norm(input, centre, variance, weight, None, eps), without(range(grad.ndim), 1))
      -0.5 * total / (variance + eps)

- func: layer_norm(Tensor input, int[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05) -> Tensor
  doc: Normalises over the last axes, whose sizes are normalized_shape, then scales and shifts each element.
  shape: ending_in(input, normalized_shape, weight, bias) where n = prod(normalized_shape)
  require:
    - accompanies(T, weight, bias): the parameters need the input's dtype
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/row_norm.h
    code: normalise_rows(call, input, weight, bias, n, eps, true, out);
  chunks: along(range(-len(normalized_shape), 0))
  grad:
    input, weight, bias: _row_norm_backward(grad, input, normalized_shape, weight, eps, true)

- func: rms_norm(Tensor input, int[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
  doc: |
    Divides by the root of eps plus the mean square over the last axes, whose sizes are
    normalized_shape, then scales each element. By default eps is the machine epsilon of float32, or
    of float64 for such an input.
  shape: >
    ending_in(input, normalized_shape, weight)
    where n = prod(normalized_shape), least = epsilon(promote(T, float32)) if eps is None else eps
  scalar_check: false
  empty: skip
  dtype: input in floating; weight in floating as T
  kernel:
    include: kernels/row_norm.h
    code: normalise_rows(call, input, weight, NULL, n, least, false, out);
  chunks: along(range(-len(normalized_shape), 0))
  grad:
    input, weight: _row_norm_backward(grad, input, normalized_shape, weight, least, false)[:2]

- func: _row_norm_backward(Tensor cotangent, Tensor input, int[] normalized_shape, Tensor? weight, float eps, bool centred) -> (Tensor for_input, Tensor for_weight, Tensor for_bias)
  doc: The gradients of `layer_norm`, or of `rms_norm` if not centred.
  shape: shaped(ending_in(input, normalized_shape, weight), cotangent); normalized_shape; normalized_shape
  scalar_check: false
  empty: skip; 0; 0
  dtype: input in floating -> T, promote(T, float32), promote(T, float32)
  kernel:
    include: kernels/row_norm.h
    code: pull_back_rows(call, cotangent, input, weight, eps, centred, for_input, for_weight, for_bias);
  grad:
    cotangent, input, weight: |
      _norm_curvature(cotangent, input, 1 if weight is None else weight, grad_for_input, grad_for_weight,
                      grad_for_bias, range(-len(normalized_shape), 0), eps, centred)

# With y the normalised input and r its scale, the input's gradient is r P(cotangent * weight), where
# P(v) = v - mean(v) - y mean(v y) is symmetric. u, v and w are the cotangents of the three gradients.
- func: _norm_curvature(Tensor cotangent, Tensor input, Tensor weight, Tensor u, Tensor v, Tensor w, Dims dim, float eps, bool centred) -> (Tensor for_cotangent, Tensor for_input, Tensor for_weight)
  doc: The gradients of the backward pass of a norm over dim, each in the input's shape.
  shape: expands_to(shaped(input.shape, cotangent, u), weight, v, w)
  scalar_check: scalar(input)
  empty: skip
  dtype: promote(input.dtype, float32) in float32 | float64
  composite: |
    x, g, t, scale, a, b = [astype(part, T) for part in (input, cotangent, u, weight, v, w)]
    d = x - mean(x, dim, true) if centred else x
    r = rsqrt(mean(d * d, dim, true) + eps)
    y = d * r
    parts = (t, g * scale, g * a)
    tilts = [mean(part * y, dim, true) for part in parts]
    pt, ph, pv = [(part - mean(part, dim, true) if centred else part) - y * tilt for part, tilt in zip(parts, tilts)]
    bend = y * mean(t * ph, dim, true) + tilts[1] * pt + tilts[0] * ph
    scale * r * pt + a * y + b, r * (pv - r * bend), g * r * pt
  grad: auto

- func: normalize(Tensor input, float p=2.0, Dims dim=1, float eps=1e-12) -> Tensor
  doc: Divides by the p-norm over dim, or by eps where that is larger.
  shape: input.shape
  require:
    - 0 <= p < inf or all([size for d, size in enumerate(input.shape) if not dim or d in dim]):
        this norm has no value over an empty axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: |
    length, shrink = (_shrunk_norm(input, p == 2, dim) if p in (1, 2)
                      else _shrunk_norm_p(input, p, dim) if 0 < p < inf
                      else (vector_norm(input, p, dim, true, dtype=promote(T, float32)), 1))
    _over_norm(input, length, shrink, eps)
  grad: auto

- func: _over_norm(Tensor input, Tensor length, Tensor shrink, float eps) -> Tensor
  doc: input / max(length / shrink, eps), with the length of a half-precision input kept in float32.
  shape: expands_to(input.shape, length, shrink)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input * shrink / (eps * shrink if length < eps * shrink else length)
  grad: auto

# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    include: kernels/softmax.h
    layout: input
    code: over_lines(call, input, NULL, dim, out);
  chunks: along(dim)
  # A half-precision result is far from summing to 1, so the mean is taken over what it does sum to.
  grad: |
    (_softmax_backward(out, grad, dim) if T in (float32, float64)
     else _weighted_gap(grad, out, _weighted_mean(grad, out, dim)))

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
    include: kernels/softmax_backward.h
    layout: result
    code: over_lines(call, result, cotangent, dim, out);
  grad:
    result: grad * (cotangent - sum(cotangent * result, dim, true)) - cotangent * sum(grad * result, dim, true)
    cotangent: _softmax_backward(result, grad, dim)

- func: log_softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: The logarithm of `softmax`, accurate where that would underflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    include: kernels/log_softmax.h
    layout: input
    code: over_lines(call, input, NULL, dim, out);
  chunks: along(dim)
  grad: _log_softmax_backward(out, grad, dim)

- func: _log_softmax_backward(Tensor result, Tensor cotangent, Dim dim) -> Tensor
  doc: The gradient of `log_softmax`, from its result.
  shape: shaped(result.shape, cotangent)
  scalar_check: scalar(result)
  empty: skip
  dtype: result in floating
  kernel:
    include: kernels/log_softmax_backward.h
    layout: result
    code: over_lines(call, result, cotangent, dim, out);
  grad:
    result: -grad * exp(result) * sum(cotangent, dim, true)
    cotangent: grad - sum(grad * exp(result), dim, true)

- func: mse_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    w = 1 if weight is None else weight
    (_distance(input, target, w, inf, 1.0, 0.0) if reduction == 'none'
     else _total_distance(input, target, w, inf, 1.0, 0.0, divisor))
  grad: auto

- func: l1_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, Tensor? weight=None) -> Tensor
  doc: Absolute differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    w = 1 if weight is None else weight
    (_distance(input, target, w, 0.0, 0.0, 1.0) if reduction == 'none'
     else _total_distance(input, target, w, 0.0, 0.0, 1.0, divisor))
  grad: auto

- func: smooth_l1_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, float beta=1.0) -> Tensor
  doc: For each difference d, d ** 2 / (2 beta) within beta of 0 and |d| - beta / 2 beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - beta >= 0
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target) in floating
  composite: |
    (_distance(input, target, 1, beta, 0.5 / beta if beta else 0.0, 1.0) if reduction == 'none'
     else _total_distance(input, target, 1, beta, 0.5 / beta if beta else 0.0, 1.0, divisor))
  grad: auto

- func: huber_loss(Tensor input, Tensor target, Enum[none|mean|sum] reduction=mean, float delta=1.0, Tensor? weight=None) -> Tensor
  doc: For each difference d, d ** 2 / 2 within delta of 0 and delta (|d| - delta / 2) beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - delta > 0
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    w = 1 if weight is None else weight
    (_distance(input, target, w, delta, 0.5, delta) if reduction == 'none'
     else _total_distance(input, target, w, delta, 0.5, delta, divisor))
  grad: auto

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

- func: kl_div(Tensor input, Tensor target, *, Enum[none|batchmean|mean|sum] reduction=mean, bool log_target=False) -> Tensor
  doc: |
    target * (log(target) - input), for an input of log-probabilities; or the sum, the mean, or the
    sum over the input's first size ('batchmean'). With log_target the target is a logarithm too.
    A target of probability 0 adds nothing.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target),
    divisor = prod(each) if reduction == 'mean' else prod(input.shape[:1]) if reduction == 'batchmean' else 1
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    (_divergence(input, target, log_target) if reduction == 'none'
     else _total_divergence(input, target, log_target, divisor))
  grad:
    input: |
      t = target if target.dtype == T else astype(target, T)
      (exp(t) if log_target else t) * (grad / -divisor)
    target: |
      t = astype(target, T)
      (exp(t) * (t - input + 1) if log_target else log(t) - input + 1) * (grad / divisor)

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

- func: binary_cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, Enum[none|mean|sum] reduction=mean) -> Tensor
  doc: |
    -target log(input) - (1 - target) log(1 - input), times a weight; or the sum or mean. Both must
    lie between 0 and 1, and each logarithm is held at -100 or above.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(shaped(input.shape, target), weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: same(input, target) in floating
  composite: |
    _check_probabilities(input, target)
    w = 1 if weight is None else weight
    _surprise(input, target, w) if reduction == 'none' else _total_surprise(input, target, w, divisor)
  grad:
    input: _surprise_slope(input, target, 1 if weight is None else weight, grad, 1 / divisor)
    target: (clamp_min(log1p(-input), -100) - clamp_min(log(input), -100)) * (1 if weight is None else weight) * (grad / divisor)
    weight: _surprise(input, target, grad / divisor)

- func: _check_probabilities(Tensor input, Tensor target) -> Tensor
  doc: Raises unless every element lies between 0 and 1.
  shape: ()
  scalar_check: true
  empty: run
  dtype: promote(input, target) in floating -> bool
  kernel:
    include: kernels/probabilities.h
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

- func: binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor? weight=None, *, Enum[none|mean|sum] reduction=mean, Tensor? pos_weight=None) -> Tensor
  doc: |
    `binary_cross_entropy` of sigmoid(input), accurate at any magnitude. pos_weight scales the
    part of the loss that the positive class gives.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(shaped(input.shape, target), weight, pos_weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    w, p = 1 if weight is None else weight, 1 if pos_weight is None else pos_weight
    _logit_loss(input, target, w, p) if reduction == 'none' else _total_logit_loss(input, target, w, p, divisor)
  grad:
    input: _logit_slope(input, target, 1 if weight is None else weight, 1 if pos_weight is None else pos_weight, grad, 1 / divisor)
    target: |
      x = astype(input, T)
      slope = -x if pos_weight is None else (1 - pos_weight) * logsigmoid(x) - x
      slope * (1 if weight is None else weight) * (grad / divisor)
    weight: _logit_loss(input, target, grad / divisor, 1 if pos_weight is None else pos_weight)
    pos_weight: logsigmoid(astype(input, T)) * target * (1 if weight is None else weight) * (grad / -divisor)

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

- func: nll_loss(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Enum[none|mean|sum] reduction=mean) -> Tensor
  doc: |
    Minus the log-probability of each item's target class, times that class's weight; or the sum, or
    the sum over those weights ('mean'). Classes lie along axis 1, or along the only axis. An item
    whose target is ignore_index counts for nothing.
  shape: items if reduction == 'none' else () where items = per_item(input, target, weight)
  require:
    - target.size == prod(items) and target.ndim < max(input.ndim, 2): target must have one class for each item
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: same(input, weight) in floating; target in integer as int64
  kernel:
    include: kernels/classes.h
    code: |
      class_loss(call, input, target, weight, (const om_tensor *[3]){NULL}, ignore_index, 0,
                 reduction != reduction_none, reduction == reduction_mean, out);
  grad:
    input: |
      axis = int(input.ndim > 1)
      each = replace(input.shape, axis, 1)
      shares = grad * _class_shares(target, weight, input.shape[axis], ignore_index, true, reduction == 'mean', T)
      marked = where(target == ignore_index, 0, target + zeros((1,) * target.ndim, dtype=int64))
      scatter(zeros(input.shape, dtype=shares.dtype), axis, reshape(marked, each), -reshape(shares, each))

- func: cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Enum[none|mean|sum] reduction=mean, float label_smoothing=0.0) -> Tensor
  doc: |
    `nll_loss` of the `log_softmax` over classes. A floating target of the input's shape gives each
    class's probability instead, and 'mean' is then over the items. label_smoothing moves that share
    of the target evenly onto all the classes.
  shape: >
    items if reduction == 'none' else () where items = per_item(input, target, weight),
    soft = is_floating(target), axis = int(input.ndim > 1), classes = input.shape[axis],
    each = replace(input.shape, axis, 1), along = (classes,) + (1,) * (input.ndim - 2),
    divisor = prod(items) if reduction == 'mean' else 1
  require:
    - 0 <= label_smoothing <= 1
    - target.shape == input.shape if soft else target.size == prod(items) and target.ndim < max(input.ndim, 2):
        target must have one integer for each item, or one floating probability for each score
    - ignore_index < 0 or not soft: probabilities cannot be ignored
    - weight is None or soft or weight.dtype == T: weight must have the input's dtype
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) and not soft else nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating; input in floating; target in numeric
  composite: |
    top, rest = _log_partition(input, axis)
    w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
    spread = None if soft or not label_smoothing else _soft_loss(input, top, rest, 1, w, axis, 1.0, 0.0, classes, float64)
    (_soft_loss(input, top, rest, target, w, axis if reduction == 'none' else None, 1 - label_smoothing,
                label_smoothing / classes, divisor, T) if soft else
     _class_loss(input, target, weight, top, rest, spread, ignore_index, reduction, label_smoothing))
  grad:
    input: |
      p = softmax(input, axis, T)
      w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      hard = None if soft else _class_gradient(
          p, labels, reshape(arange(classes), along),
          g * _class_shares(labels, weight, classes, ignore_index, true, reduction == 'mean', T), T)
      shares = (g / divisor * w * (target * (1 - label_smoothing) + label_smoothing / classes) if soft
                else None if not label_smoothing else broadcast_to(g * w * (label_smoothing / classes) * _class_shares(
                    labels, weight, classes, ignore_index, false, reduction == 'mean', T), input.shape))
      even = None if shares is None else p * sum(shares, axis, true) - shares
      even if soft else hard if even is None else hard * (1 - label_smoothing) + even
    target: |
      g = (reshape(grad, each) if reduction == 'none' else grad) * ((label_smoothing - 1) / divisor)
      log_softmax(input, axis, T) * g * (1 if weight is None else reshape(weight, along))
    weight: |
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      marks = target if soft else eq(labels, reshape(arange(classes), along)) * ones((), dtype=T)
      shares = g / divisor if soft else g * _class_shares(labels, weight, classes, ignore_index, false, reduction == 'mean', T)
      terms = -log_softmax(input, axis, T) * (marks * (1 - label_smoothing) + label_smoothing / classes)
      terms = terms - marks * out if reduction == 'mean' and not soft else terms
      reshape(sum_to_size(terms * shares, along), (classes,))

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
    include: kernels/classes.h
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
    include: kernels/classes.h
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

# ---- Shapes and views

- func: reshape(Tensor(a) input, int[] shape) -> Tensor(a)
  doc: The same elements in a new shape, one size of which may be -1. A view where one exists.
  shape: sizes where sizes = infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: flatten(Tensor(a) input, Dim start_dim=0, Dim end_dim=-1) -> Tensor(a)
  doc: The axes from start_dim to end_dim, both included, as one. A view where one exists.
  shape: >
    sizes where sizes =
    (*input.shape[:start_dim], prod(input.shape[start_dim:end_dim + 1]), *input.shape[end_dim + 1:])
  require:
    - start_dim <= end_dim: start_dim cannot come after end_dim
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: unflatten(Tensor(a) input, Dim dim, int[] sizes) -> Tensor(a)
  doc: A view with dim split into axes of these sizes, one of which may be -1.
  shape: whole where whole = replace(input.shape, dim, *infer_size(sizes, input.shape[dim]))
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
    - len(sizes) > 0: sizes cannot be empty
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, whole)
  grad:
    input: reshape(grad, input.shape)

- func: contiguous(Tensor(a) input) -> Tensor(a)
  doc: The elements adjacent in row-major order. A view if they already are, and otherwise a copy.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: input.strides if is_contiguous(input) else None
  grad:
    input: grad

- func: clone(Tensor input) -> Tensor
  doc: A copy, with its axes in the same order in memory.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  pointwise: input
  grad:
    input: grad

- func: squeeze(Tensor(a) input, Dims dim=None) -> Tensor(a)
  doc: A view without the axes of size 1, or without those of them that dim names.
  shape: >
    without(input.shape, dropped)
    where dropped = [d for d, size in enumerate(input.shape) if size == 1 and (dim is None or d in dim)]
  scalar_check: all([size == 1 and (dim is None or d in dim) for d, size in enumerate(input.shape)])
  empty: skip
  dtype: input
  view: without(input.strides, dropped)
  grad:
    input: reshape(grad, input.shape)

- func: unsqueeze(Tensor(a) input, int dim) -> Tensor(a)
  doc: A view with a new axis of size 1 at dim.
  shape: insert(input.shape, axis, 1) where axis = wrap_dim(dim, input.ndim + 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: insert(input.strides, axis, 0)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.one(Tensor(a) input) -> Tensor(a)
  doc: A view of a 0-dim input with shape (1,), or of any other as it is.
  shape: sizes where sizes = lifted(input.shape, 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [lifted(part.shape, 1) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_1d__one(part) for part in tensors]
  grad: auto

- func: atleast_2d.one(Tensor(a) input) -> Tensor(a)
  doc: A view with leading axes of size 1 added until there are two.
  shape: sizes where sizes = lifted(input.shape, 2)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_2d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [lifted(part.shape, 2) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_2d__one(part) for part in tensors]
  grad: auto

- func: transpose(Tensor(a) input, Dim dim0, Dim dim1) -> Tensor(a)
  doc: A view with two axes exchanged.
  shape: swap(input.shape, dim0, dim1)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: swap(input.strides, dim0, dim1)
  grad:
    input: transpose(grad, dim0, dim1)

- func: t(Tensor(a) input) -> Tensor(a)
  doc: A view of a matrix with its rows as columns. An input with fewer axes is left as it is.
  shape: reversed(input.shape)
  require:
    - input.ndim <= 2: input can have at most 2 dims
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: reversed(input.strides)
  grad:
    input: t(grad)

- func: permute(Tensor(a) input, int[] dims) -> Tensor(a)
  doc: A view whose axis i is the input's axis dims[i].
  shape: permuted(input.shape, order) where order = wrap_dims(dims, input.ndim, 'dims')
  require:
    - len(dims) == input.ndim: dims must name each axis of input once
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: permute(grad, unpermuted(order))

- func: movedim(Tensor(a) input, int[] source, int[] destination) -> Tensor(a)
  doc: A view with each source axis at its destination, and the others in their old order.
  shape: permuted(input.shape, order) where order = moved_order(input.ndim, source, destination)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: movedim(grad, destination, source)

- func: expand(Tensor(a) input, int... size) -> Tensor(a)
  doc: A view that repeats axes of size 1, and adds leading axes, up to size. -1 keeps an axis as it is.
  shape: sizes where sizes = expanded(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_to(Tensor(a) input, int[] size) -> Tensor(a)
  doc: A view of input broadcast to size, as expand gives.
  shape: sizes where sizes = expanded(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_tensors(Tensor(a)... tensors) -> Tensor(a)[]
  doc: A view of each tensor with the shape that they all broadcast to.
  shape: |
    [sizes for part in tensors] where sizes = broadcast(*tensors)
  scalar_check: scalar(*tensors)
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [broadcast_to(part, sizes) for part in tensors]
  grad: auto

- func: select(Tensor(a) input, Dim dim, int index) -> Tensor(a)
  doc: A view of the slice at one position of dim, without that axis.
  shape: without(input.shape, dim) where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
  scalar_check: input.ndim == 1
  empty: skip
  dtype: input
  view:
    strides: without(input.strides, dim)
    offset: at * input.strides[dim]
  grad:
    input: _unslice(unsqueeze(grad, dim), input.shape, dim, at, 1)

- func: narrow(Tensor(a) input, Dim dim, int start, int length) -> Tensor(a)
  doc: A view of length positions of dim, from start.
  shape: replace(input.shape, dim, length) where at = narrowed_start(start, length, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to narrow
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: input.strides
    offset: at * input.strides[dim]
  grad:
    input: _unslice(grad, input.shape, dim, at, 1)

- func: _slice(Tensor(a) input, Dim dim, int start, int length, int step) -> Tensor(a)
  doc: A view of length positions of dim, step apart from start.
  shape: replace(input.shape, dim, length)
  require:
    - input.ndim > 0 and length >= 0 and step != 0
    - not length or spans(start, length, step, input.shape[dim])
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: replace(input.strides, dim, step * input.strides[dim])
    offset: start * input.strides[dim]
  grad:
    input: _unslice(grad, input.shape, dim, start, step)

- func: _unslice(Tensor src, int[] shape, Dim dim, int start, int step) -> Tensor
  doc: Zeros of this shape, with src where _slice would read.
  shape: shape
  require:
    - src.ndim > 0 and len(shape) == src.ndim and min(shape) >= 0 and step != 0
    - without(src.shape, dim) == without(shape, dim)
    - not src.shape[dim] or spans(start, src.shape[dim], step, shape[dim])
  scalar_check: false
  empty: 0
  dtype: src
  kernel:
    include: kernels/shape.h
    code: place_slice(call, NULL, src, dim, start, step, out);
  grad:
    src: _slice(grad, dim, start, src.shape[dim], step)

- func: unfold_dim(Tensor(a) input, Dim dimension, int size, int step) -> Tensor(a)
  doc: A view of the windows of this size along dimension, step apart. Each lies along a new last axis.
  shape: >
    (*replace(input.shape, dimension, (n - size) // step + 1), size) if input.ndim else (size,)
    where n = input.shape[dimension] if input.ndim else 1
  require:
    - step > 0: step must be positive
    - 0 <= size <= n: size must be between 0 and the length n of the axis
  scalar_check: false
  empty: skip
  dtype: input
  view: >
    (*replace(input.strides, dimension, step * input.strides[dimension]), input.strides[dimension])
    if input.ndim else (0,)
  grad:
    input: |
      windows = flatten(movedim(grad, -1, dimension + 1), dimension, dimension + 1) if input.ndim else grad
      positions = flatten(unfold_dim(arange(n), 0, size, step))
      blank = zeros(lifted(input.shape, 1), dtype=grad.dtype)
      reshape(index_add(blank, dimension, positions, windows), input.shape)

- func: diagonal(Tensor(a) input, int offset=0, Dim dim1=0, Dim dim2=1) -> Tensor(a)
  doc: A view of a diagonal of dim1 and dim2, as a new last axis. A positive offset is above the main one.
  shape: diagonal_shape(input.shape, offset, dim1, dim2)
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: (*without(input.strides, (dim1, dim2)), input.strides[dim1] + input.strides[dim2])
    offset: offset * (input.strides[dim2] if offset > 0 else -input.strides[dim1])
  grad:
    input: _undiagonal(grad, input.shape, offset, dim1, dim2)

- func: _undiagonal(Tensor src, int[] shape, int offset, int dim1, int dim2) -> Tensor
  doc: Zeros of this shape, with src where diagonal would read.
  shape: shape
  require:
    - 0 <= dim1 < len(shape) and 0 <= dim2 < len(shape) and min(shape) >= 0
    - src.shape == diagonal_shape(shape, offset, dim1, dim2)
  scalar_check: false
  empty: 0
  dtype: src
  kernel:
    include: kernels/shape.h
    code: place_diagonal(call, src, offset, dim1, dim2, out);
  grad:
    src: diagonal(grad, offset, dim1, dim2)

- func: diag_embed(Tensor input, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
  doc: Square matrices on dim1 and dim2, zero but for one diagonal, which holds the input's last axis.
  shape: >
    with_diagonal(input.shape, offset, rows, columns)
    where rows = wrap_dim(dim1, input.ndim + 1, 'dim1'), columns = wrap_dim(dim2, input.ndim + 1, 'dim2')
  require:
    - input.ndim > 0: input needs an axis to lay along the diagonal
  scalar_check: false
  empty: 0
  dtype: input
  kernel:
    include: kernels/shape.h
    code: place_diagonal(call, input, offset, rows, columns, out);
  grad:
    input: diagonal(grad, offset, rows, columns)

- func: diag(Tensor input, int diagonal=0) -> Tensor
  doc: The matrix with a vector along this diagonal, or a copy of this diagonal of a matrix.
  shape: >
    with_diagonal(input.shape, diagonal, 0, 1) if is_vector else diagonal_shape(input.shape, diagonal, 0, 1)
    where is_vector = input.ndim == 1
  require:
    - 1 <= input.ndim <= 2: input must be a vector or a matrix
  scalar_check: false
  empty: 0
  dtype: input
  composite: diag_embed(input, diagonal) if is_vector else clone(diagonal(input, diagonal))
  grad: auto

- func: tril(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros above this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: kernels/triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, 0, diagonal_column(i + 1, diagonal, m));
  grad:
    input: tril(grad, diagonal)

- func: triu(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros below this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: kernels/triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, diagonal_column(i, diagonal, m), m);
  grad:
    input: triu(grad, diagonal)

- func: split(Tensor(a) tensor, int[] split_size_or_sections, Dim dim=0) -> Tensor(a)[]
  doc: >
    Views of consecutive pieces along dim: of these sizes, or all of one size but for a shorter
    last piece.
  shape: >
    [replace(tensor.shape, dim, n) for n in lengths]
    where lengths = split_lengths(tensor.shape[dim], split_size_or_sections, is_lone(split_size_or_sections))
  require:
    - tensor.ndim > 0: a 0-dim tensor has no axis to split
  scalar_check: false
  empty: run
  dtype: tensor
  view:
    strides: tensor.strides
    offset: piece_starts(lengths, tensor.strides[dim])
  grad:
    tensor: cat(grad, dim)

- func: chunk(Tensor(a) input, int chunks, Dim dim=0) -> Tensor(a)[]
  doc: Views of at most this many pieces of one size along dim. The last may be shorter.
  shape: >
    [replace(input.shape, dim, n) for n in lengths]
    where size = input.shape[dim],
    lengths = split_lengths(size, (-(-size // chunks),), true) if size else even_lengths(0, chunks)
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
    - chunks > 0: chunks must be positive
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: piece_starts(lengths, input.strides[dim])
  grad:
    input: cat(grad, dim)

- func: tensor_split(Tensor(a) input, int[] indices_or_sections, Dim dim=0) -> Tensor(a)[]
  doc: >
    Views of the slices along dim between these indices; or, for one number, of that many pieces
    whose sizes differ by at most 1.
  shape: >
    [replace(input.shape, dim, n) for _, n in pieces]
    where pieces = sliced_pieces(input.shape[dim], indices_or_sections, is_lone(indices_or_sections))
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: |
      [start * input.strides[dim] for start, _ in pieces]
  grad:
    input: |
      joined_up = cat(grad, dim)
      positions = cat([arange(start, start + n) for start, n in pieces]) if joined_up.size > input.size else None
      joined_up if positions is None else index_add(_blank(joined_up, input.shape), dim, positions, joined_up)

- func: unbind(Tensor(a) input, Dim dim=0) -> Tensor(a)[]
  doc: A view of each slice along dim, without that axis.
  shape: |
    [without(input.shape, dim)] * n where n = input.shape[dim]
  require:
    - input.ndim > 0: a 0-dim input has no axis to remove
  scalar_check: input.ndim == 1
  empty: run
  dtype: input
  view:
    strides: without(input.strides, dim)
    offset: piece_starts((1,) * n, input.strides[dim])
  grad:
    input: stack(grad, dim)

- func: cat(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype.
  shape: sizes where sizes = concatenated(tensors, dim), axis = dim % len(sizes)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    include: kernels/join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: stack(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays of one shape side by side, along a new axis at dim.
  shape: stacked(tensors, axis) where axis = wrap_dim(dim, tensors[0].ndim + 1)
  scalar_check: false
  empty: skip
  dtype: promote(tensors)
  kernel:
    include: kernels/join.h
    code: join(call, tensors, tensors_count, axis, true, out);
  grad:
    tensors: unbind(grad, axis)

- func: hstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their second axis, or along their first if the first array has no second.
  shape: concatenated(tensors, axis, 1) where axis = int(tensors[0].ndim > 1)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    include: kernels/join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: vstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their first axis, with each vector as one row.
  shape: concatenated(tensors, 0, 2)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    include: kernels/join.h
    code: join(call, tensors, tensors_count, 0, false, out);
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, 0, grad.ndim), 0)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: flip(Tensor input, int[] dims) -> Tensor
  doc: A copy with the order along these axes reversed.
  shape: input.shape where flipped = wrap_dims(dims, input.ndim, 'dims')
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  kernel:
    include: kernels/shape.h
    layout: input
    code: flip(call, input, flipped, flipped_count, out);
  grad:
    input: flip(grad, dims)

- func: rot90(Tensor input, int k=1, int[2] dims=[0, 1]) -> Tensor
  doc: A copy turned by k right angles, from the first of dims towards the second.
  shape: >
    swap(input.shape, *plane) if turns % 2 else input.shape
    where turns = k % 4, plane = wrap_dims(dims, input.ndim, 'dims'), flipped = ((), plane[1:], plane, plane[:1])[turns][:]
  require:
    - input.ndim >= 2: input needs at least 2 dims
  scalar_check: false
  empty: skip
  dtype: input
  composite: transpose(flip(input, flipped), *plane) if turns % 2 else flip(input, flipped)
  grad: auto

- func: roll(Tensor input, int[] shifts, int[] dims=[]) -> Tensor
  doc: >
    A copy shifted along each of dims, with what passes one end coming back at the other.
    With no dims, the elements shift in row-major order.
  shape: input.shape where moves = net_shifts(input, shifts, dims)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  kernel:
    include: kernels/shape.h
    code: |
      if (dims_count) roll(call, input, moves, out);
      else roll_flattened(call, input, moves[0], out);
  grad:
    input: roll(grad, [-move for move in moves], range(input.ndim) if dims else ())

- func: repeat(Tensor input, int... repeats) -> Tensor
  doc: Copies of the whole input, this many along each axis. Extra leading counts add axes.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where sizes = lifted(input.shape, len(repeats))
  require:
    - len(repeats) >= input.ndim: repeats needs a count for each axis of input
    - min((0, *repeats)) == 0: repeats cannot be negative
  scalar_check: repeats == ()
  empty: skip
  dtype: input
  kernel:
    include: kernels/shape.h
    code: repeat(call, input, repeats, out);
  grad:
    input: reshape(_sum_repeats(grad, repeats, sizes), input.shape)

- func: tile(Tensor input, int[] dims) -> Tensor
  doc: As repeat, but leading axes that dims has no count for are kept once.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where repeats = lifted(dims, input.ndim), sizes = lifted(input.shape, len(dims))
  require:
    - min((0, *dims)) == 0: dims cannot be negative
  scalar_check: scalar(input) and dims == ()
  empty: skip
  dtype: input
  kernel:
    include: kernels/shape.h
    code: repeat(call, input, repeats, out);
  grad:
    input: reshape(_sum_repeats(grad, repeats, sizes), input.shape)

- func: _sum_repeats(Tensor input, int[] repeats, int[] sizes) -> Tensor
  doc: The sum of the blocks of these sizes that repeat would have laid out.
  require: len(repeats) == len(sizes) and input.shape == [times * n for times, n in zip(repeats, sizes)] and min((0, *repeats, *sizes)) == 0
  example: _sum_repeats([4], (2,), (2,))
  shape: |
    sizes where pairs = [n for pair in zip(repeats, sizes) for n in pair], counts = range(0, len(pairs), 2)
  scalar_check: sizes == ()
  empty: 0
  dtype: input in floating
  composite: sum(reshape(input, pairs), counts)
  grad: auto

- func: repeat_interleave(Tensor? input=None, Tensor? repeats=None, int? dim=None, *, int? output_size=None) -> Tensor
  doc: >
    Each slice along dim several times in a row; with no dim, each element of the flattened input.
    There is one count for all, or one for each. Given only a vector of counts, it repeats their positions.
  shape: >
    (m,) if dim is None else replace(input.shape, axis, m)
    where axis = -1 if dim is None else wrap_dim(dim, input.ndim),
    m <= 2 ** 59 // (1 if dim is None else prod([n or 1 for n in without(input.shape, axis)]))
  require:
    - input is not None or repeats is not None: repeats is needed
    - (repeats or input).dtype in (int32, int64): repeats must be int32 or int64
    - (input and repeats) or ((repeats or input).ndim == 1 and dim is None): repeats on its own must be a vector, with no dim
    - dim is None or input.ndim > 0: a 0-dim input has no dim to repeat along
    - not (input and repeats) or repeats.shape in ((), (1,), (input.size if dim is None else input.shape[axis],)): repeats must have one count, or one for each slice
  scalar_check: false
  empty: run
  dtype: input or repeats or int64
  kernel:
    include: kernels/repeats.h
    count: |
      total_repeats(call, input, repeats, axis, &m);
      if (has_output_size && output_size != m)
        fail(ShapeError, "output_size is %lld, but the repeats come to %lld", (long long)output_size, (long long)m);
    code: repeat_interleave(call, input, repeats, axis, out);
  grad:
    input: |
      along = input.ndim - 1 if dim is None else axis
      runs = reshape(grad, insert(input.shape, along + 1, grad.size // input.size)) if scalar(repeats) else None
      sizes = (input.size,) if dim is None else input.shape
      positions = None if scalar(repeats) else repeat_interleave(broadcast_to(repeats, sizes[axis]))
      sum(runs, along + 1) if scalar(repeats) else reshape(index_add(_blank(grad, sizes), axis, positions, grad), input.shape)

# ---- Indexing

- func: gather(Tensor input, Dim dim, Tensor index, *, bool[False] sparse_grad=False) -> Tensor
  doc: For each element of index, the element of input at that position along dim.
  shape: index.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    include: kernels/gather.h
    code: gather(call, input, dim, index, false, out);
  grad:
    input: scatter_add(_blank(grad, input.shape), dim, index, grad)

- func: _blank(Tensor like, int[] shape) -> Tensor
  doc: One zero of the dtype of like, broadcast to a shape.
  shape: shape
  require: min((0, *shape)) == 0
  scalar_check: shape == ()
  empty: run
  dtype: like
  composite: broadcast_to(zeros((), dtype=T), shape)

- func: take_along_dim(Tensor input, Tensor indices, Dim? dim=None) -> Tensor
  doc: >
    As gather, but the other axes broadcast and a negative index counts from the end.
    With no dim, both arrays are flattened.
  shape: (indices.size,) if dim is None else along_shape(input, indices, dim)
  require:
    - dim is None or input.ndim == indices.ndim: input and indices must have the same number of dims
  scalar_check: dim is not None and scalar(indices)
  empty: run
  dtype: input; indices in int32 | int64
  kernel:
    include: kernels/gather.h
    code: |
      if (has_dim) gather(call, input, dim, indices, true, out);
      else take(call, input, indices, out);
  grad:
    input: |
      axis = dim or 0
      sizes = (input.size,) if dim is None or not input.ndim else replace(grad.shape, axis, input.shape[axis])
      positions = broadcast_to(flatten(indices) if dim is None else indices, grad.shape) % sizes[axis]
      total = scatter_add(_blank(grad, sizes), axis, positions, grad)
      reshape(total, input.shape) if dim is None else total

- func: take(Tensor input, Tensor index) -> Tensor
  doc: The elements at these positions in row-major order. A negative index counts from the end.
  shape: index.shape
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    include: kernels/gather.h
    code: take(call, input, index, out);
  grad:
    input: reshape(_index_put(_blank(grad, (input.size,)), [index], grad, true), input.shape)

- func: index_select(Tensor input, Dim dim, Tensor index) -> Tensor
  doc: The slices of input at the given positions along dim.
  shape: replace(input.shape, dim, index.size) if input.ndim else ()
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - input.ndim or index.size == 1: a 0-dim input takes exactly one index
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    include: kernels/gather.h
    code: gather_slices(call, input, dim, index, false, out->ndim > 0, out);
  grad:
    input: index_add(_blank(grad, input.shape), dim, index, grad)

- func: _index(Tensor input, Tensor[] indices, int dim=0) -> Tensor
  doc: The slices that indices, broadcast together, pick on consecutive axes from dim.
  shape: sizes where sizes = indexed_shape(input, indices, dim)
  scalar_check: sizes == ()
  empty: run
  dtype: input; indices in integer
  kernel:
    include: kernels/gather.h
    code: gather_points(call, input, dim, indices, indices_count, out);
  grad:
    input: _index_put(_blank(grad, input.shape), indices, grad, true, dim)

- func: _index_put(Tensor input, Tensor[] indices, Tensor values, bool accumulate, int dim=0) -> Tensor
  doc: A copy with values put, or added, where _index would read.
  shape: input.shape where sizes = indexed_shape(input, indices, dim)
  require:
    - expands_to(sizes, values.shape[max(values.ndim - len(sizes), 0):]) == sizes
    - prod(values.shape[:max(values.ndim - len(sizes), 0)]) == 1: values has too many dims for the picked sizes
    - in_range(int64, values) and can_fill(T, values): values is out of the range of the input's dtype
  scalar_check: false
  empty: run
  dtype: input if scalar(values) else same(input, values); indices in integer
  kernel:
    include: kernels/scatter.h
    code: |
      scatter_points(call, input, dim, indices, indices_count, values, sizes, sizes_count,
                     accumulate ? ADDING : PUTTING, out);
  grad:
    input: grad if accumulate else _index_put(grad, indices, 0, false, dim)
    values: |
      end = dim + len(indices)
      points = sizes[dim:len(sizes) + end - input.ndim]
      order = None if accumulate else reshape(arange(prod(points)), points)
      lasts = None if accumulate else _index(_index_put(_blank(order, input.shape[dim:end]), indices, order, false), indices)
      picked = reshape(_index(grad, indices, dim), lifted(sizes, values.ndim))
      picked if accumulate else where(reshape(lasts == order, points + (1,) * (input.ndim - end)), picked, 0)

- func: index_put(Tensor input, Tensor[] indices, Tensor values, bool accumulate=False) -> Tensor
  doc: >
    A copy with values put at input[indices], or added there. Integer indices are broadcast together
    and may be negative; a bool one is a mask. Of several puts to one element, the last wins.
  shape: >
    input.shape
    where masks = [is_bool(index) for index in indices], has_mask = any(masks), sizes = masked_shape(input, indices)
  scalar_check: scalar(input)
  empty: run
  dtype: input; indices in bool | int32 | int64
  composite: |
    positions = [p for index, mask in zip(indices, masks) for p in (unbind(nonzero(atleast_1d__one(index)), 1) if mask else [index])] if has_mask else indices
    reshape(_index_put(reshape(input, sizes), positions, values, accumulate), input.shape) if has_mask else _index_put(input, positions, values, accumulate)
  grad: auto

- func: index_add(Tensor input, Dim dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
  doc: A copy with alpha times slice i of source added to slice index[i], along dim.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - lifted(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - source.ndim == input.ndim: source must have the dims of input
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for an input that is not floating
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  kernel:
    include: kernels/scatter.h
    code: |
      const om_scalar *as_given = &call->scalars[1]; // alpha, whether an integer or not
      scatter_slices(call, input, dim, index, false, source, (method){ADD, add_plane, NULL, as_given}, out);
  grad:
    input: grad
    source: |
      picked = reshape(index_select(atleast_1d__one(grad), dim, index), source.shape)
      picked if alpha == 1 else picked * alpha

- func: index_copy(Tensor input, Dim dim, Tensor index, Tensor source) -> Tensor
  doc: A copy with slice i of source in place of slice index[i], along dim. Of repeated indices, the last wins.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - lifted(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  kernel:
    include: kernels/scatter.h
    code: scatter_slices(call, input, dim, index, false, source, PUTTING, out);
  grad:
    input: index_fill(grad, dim, index, 0)
    source: |
      lasts = _last_puts(flatten(index), 0, lifted(input.shape, 1)[dim])
      picked = index_select(atleast_1d__one(grad), dim, index)
      reshape(where(reshape(lasts, (index.size,) + (1,) * (input.ndim - dim - 1)), picked, 0), source.shape)

- func: index_fill(Tensor input, Dim dim, Tensor index, Tensor value) -> Tensor
  doc: A copy with value in the slices at these positions along dim. A negative index counts from the end.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - scalar(value): value must be a number or 0-dim
    - in_range(int64, value) and can_fill(T, value): value is out of the range of the input's dtype
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    include: kernels/scatter.h
    code: scatter_slices(call, input, dim, index, true, value, PUTTING, out);
  grad:
    input: index_fill(grad, dim, index, 0)
    value: sum(where(index_fill(_blank(false, input.shape), dim, index, true), grad, 0))

- func: scatter(Tensor input, Dim dim, Tensor index, Tensor? src=None, *, Tensor? value=None, Enum[add|multiply]? reduce=None) -> Tensor
  doc: >
    A copy with each element of src, or one value, put at the position along dim that index gives,
    or combined with what is there. Of several puts to one element, the last wins.
  shape: input.shape
  require:
    - (src is None) != (value is None): give one of src and value
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - scalar(src) or covers(src, index): index must have the dims of src, and be no longer on any
    - scalar(value): value must be a number or 0-dim
    - in_range(int64, src, value) and can_fill(T, src or value): the value is out of the range of the input's dtype
  scalar_check: scalar(input)
  empty: run
  dtype: input if scalar(src) else same(input, src); index in int32 | int64
  kernel:
    include: kernels/scatter.h
    code: |
      const method combining = reduce == reduce_add ? ADDING : (method){MULTIPLY, multiply_plane, NULL, NULL};
      scatter(call, input, dim, index, src ? src : value, has_reduce ? combining : PUTTING, out);
  grad:
    input: |
      given = value if src is None else src
      grad if reduce == 'add' else scatter(grad, dim, index, given if reduce else 0, reduce=reduce)
    src: _uncrop(_scatter_backward(grad, input, dim, index, src, reduce), src)
    value: sum(_scatter_backward(grad, input, dim, index, value, reduce))

- func: _scatter_backward(Tensor grad_out, Tensor input, Dim dim, Tensor index, Tensor src, Enum[add|multiply]? reduce) -> Tensor
  doc: The gradient of each element that scatter sent. One that was overwritten has none.
  shape: index.shape
  require: grad_out.shape == input.shape and covers(input, index, dim) and (scalar(src) or covers(src, index))
  scalar_check: scalar(index)
  empty: run
  dtype: same(grad_out, input) in floating; index in int32 | int64
  composite: |
    picked = gather(grad_out, dim, index)
    slopes = _product_slopes(input, dim, index, astype(src, T), true) if reduce == 'multiply' else None
    picked if reduce == 'add' else picked * slopes if reduce else where(_last_puts(index, dim, lifted(input.shape, 1)[dim]), picked, 0)
  grad: auto

- func: _last_puts(Tensor index, Dim dim, int size) -> Tensor
  doc: Whether each index is the last along dim to name its position, on an axis of this size.
  shape: index.shape where n = index.shape[dim] if index.ndim else 1
  require: size >= 0
  scalar_check: scalar(index)
  empty: skip
  dtype: index in int32 | int64 -> bool
  composite: |
    counting = arange(n, dtype=int16 if n < 2 ** 15 else int32 if n < 2 ** 31 else int64)
    order = broadcast_to(reshape(counting, (n,) + (1,) * (index.ndim - dim - 1) if index.ndim else ()), index.shape)
    gather(scatter(_blank(order, replace(index.shape, dim, size)), dim, index, order), dim, index) == order

- func: scatter_add(Tensor input, Dim dim, Tensor index, Tensor src) -> Tensor
  doc: A copy with each element of src added at the position along dim that index gives.
  shape: input.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - covers(src, index): index must have the dims of src, and be no longer on any
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src); index in int32 | int64
  kernel:
    include: kernels/scatter.h
    code: scatter(call, input, dim, index, src, ADDING, out);
  grad:
    input: grad
    src: _uncrop(gather(grad, dim, index), src)

- func: scatter_reduce(Tensor input, Dim dim, Tensor index, Tensor src, Enum[sum|prod|amax|amin|mean] reduce, *, bool include_self=True) -> Tensor
  doc: >
    A copy in which each element is reduced with those of src that index sends to it along dim.
    Without include_self, an element that gets any is left out of its own reduction.
    The mean of integers is rounded down.
  shape: input.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - covers(src, index): index must have the dims of src, and be no longer on any
    - reduce != 'mean' or not is_bool(T): bool has no mean
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src); index in int32 | int64
  kernel:
    include: kernels/scatter.h
    code: |
      static plane_function *const loops[] = {add_plane, multiply_plane, maximum_plane, minimum_plane, add_plane};
      scatter(call, input, dim, index, src, (method){ADD + reduce, loops[reduce], include_self ? NULL : put_plane, NULL}, out);
  grad:
    input: |
      shared = grad / _sharers(input, dim, index, src, out, reduce == 'mean', true) if include_self and reduce not in ('sum', 'prod') else grad
      scatter(grad, dim, index, 0) if not include_self else scatter_reduce(grad, dim, index, src, reduce) if reduce == 'prod' else shared * (input == out) if reduce in ('amax', 'amin') else shared
    src: |
      shared = grad if reduce in ('sum', 'prod') else grad / _sharers(input, dim, index, src, out, reduce == 'mean', include_self)
      picked = gather(shared, dim, index)
      _uncrop(picked * _product_slopes(input, dim, index, src, include_self) if reduce == 'prod' else picked * (_crop(src, index) == gather(out, dim, index)) if reduce in ('amax', 'amin') else picked, src)

- func: _sharers(Tensor input, Dim dim, Tensor index, Tensor src, Tensor result, bool all_count, bool include_self) -> Tensor
  doc: How many of the elements that scatter_reduce combined share each result; only those equal to it, unless all count.
  shape: input.shape
  require: covers(input, index, dim) and covers(src, index) and result.shape == input.shape
  scalar_check: scalar(input)
  empty: run
  dtype: input in floating -> promote(T, float32); index in int32 | int64
  composite: |
    one = ones((), dtype=promote(T, float32))
    own = broadcast_to(one, input.shape) if all_count else where(input == result, one, 0)
    others = broadcast_to(one, index.shape) if all_count else where(_crop(src, index) == gather(result, dim, index), one, 0)
    scatter_reduce(own, dim, index, others, 'sum', include_self=include_self)

- func: _product_slopes(Tensor input, Dim dim, Tensor index, Tensor src, bool include_self) -> Tensor
  doc: For each element that a scatter multiplied in, the product of the others that it met.
  shape: index.shape
  require: covers(input, index, dim) and (scalar(src) or covers(src, index))
  scalar_check: scalar(index)
  empty: run
  dtype: same(input, src) in floating; index in int32 | int64
  composite: |
    factors = _crop(src, index)
    one = ones((), dtype=T)
    missing = where(factors == 0, one, 0)
    nonzero_factors = factors + missing
    zero_count = scatter_reduce(where(input == 0, one, 0), dim, index, missing, 'sum', include_self=include_self)
    product = scatter_reduce(masked_fill(input, input == 0, 1), dim, index, nonzero_factors, 'prod', include_self=include_self)
    where(gather(zero_count, dim, index) == missing, gather(product, dim, index) / nonzero_factors, 0)
  grad: auto

- func: _crop(Tensor(a) input, Tensor like) -> Tensor(a)
  doc: A view of the start of each axis, with the shape of like. A 0-dim input is broadcast.
  shape: like.shape
  require: scalar(input) or covers(input, like)
  scalar_check: scalar(like)
  empty: skip
  dtype: input; like in all
  view: input.strides[:like.ndim] or (0,) * like.ndim
  grad:
    input: _uncrop(grad, input)

- func: _uncrop(Tensor input, Tensor like) -> Tensor
  doc: The adjoint of _crop, which is input itself if nothing was cropped.
  shape: like.shape where is_whole = input.shape == like.shape, is_one = scalar(like)
  require: scalar(like) or covers(like, input)
  scalar_check: scalar(like)
  empty: 0
  dtype: input in floating; like in all
  composite: input if is_whole else sum(input) if is_one else _pad_ends(input, like.shape)
  grad: auto

- func: _pad_ends(Tensor input, int[] shape) -> Tensor
  doc: Zeros of this shape, with input at the start of each axis.
  shape: shape
  require: len(shape) == max(input.ndim, 1) and all([a <= b for a, b in zip(input.shape or (1,), shape)])
  scalar_check: false
  empty: 0
  dtype: input
  kernel:
    include: kernels/shape.h
    code: place_corner(call, input, out);
  grad:
    input: _crop(grad, input)

- func: select_scatter(Tensor input, Tensor src, Dim dim, int index) -> Tensor
  doc: A copy with src in place of the slice that select would give.
  shape: input.shape where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
    - src.shape == without(input.shape, dim): src must have the shape of the slice
  scalar_check: false
  empty: skip
  dtype: input; src in all
  kernel:
    include: kernels/shape.h
    code: place_slice(call, input, src, dim, at, 1, out);
  grad:
    input: select_scatter(grad, _blank(grad, src.shape), dim, at)
    src: select(grad, dim, at)

- func: slice_scatter(Tensor input, Tensor src, Dim dim=0, int? start=None, int? end=None, int step=1) -> Tensor
  doc: A copy with src in place of the slice from start to end, by step, along dim.
  shape: input.shape where picked = slice_positions(input.shape[dim], start, end, step)
  require:
    - input.ndim > 0: a 0-dim input has no axis to slice
    - step > 0: step must be positive
    - src.shape == replace(input.shape, dim, picked[1]): src must have the shape of the slice
  scalar_check: false
  empty: run
  dtype: input; src in all
  kernel:
    include: kernels/shape.h
    code: place_slice(call, input, src, dim, picked[0], step, out);
  grad:
    input: slice_scatter(grad, _blank(grad, src.shape), dim, start, end, step)
    src: _slice(grad, dim, *picked, step)

- func: masked_fill(Tensor input, Tensor mask, Tensor value) -> Tensor
  doc: A copy with value wherever mask is true. The input and the mask are broadcast together.
  shape: broadcast(input, mask, value)
  require:
    - scalar(value): value must be a number or 0-dim
    - in_range(int64, value) and can_fill(T, value): value is out of the range of the input's dtype
  scalar_check: scalar(input, mask)
  empty: skip
  dtype: input; mask in bool
  pointwise: value if mask else input
  grad:
    input: masked_fill(grad, mask, 0)
    value: sum(where(mask, grad, 0))

- func: masked_select(Tensor input, Tensor mask) -> Tensor
  doc: The elements at which mask is true, in row-major order. The two are broadcast together.
  shape: (m,) where sizes = broadcast(input, mask), m <= prod(sizes)
  scalar_check: false
  empty: 0
  dtype: input; mask in bool
  kernel:
    include: kernels/masks.h
    count: count_mask(call, mask, sizes, sizes_count, &m);
    code: masked_select(call, input, out);
  grad:
    input: masked_scatter(_blank(grad, sizes), mask, grad)

- func: masked_scatter(Tensor input, Tensor mask, Tensor source) -> Tensor
  doc: >
    A copy with the first elements of source, in row-major order, wherever mask is true.
    The input and the mask are broadcast together.
  shape: broadcast(input, mask)
  scalar_check: scalar(input, mask)
  empty: run
  dtype: same(input, source); mask in bool
  kernel:
    include: kernels/masks.h
    code: masked_scatter(call, input, mask, source, out);
  grad:
    input: masked_fill(grad, mask, 0)
    source: reshape(_pad_ends(masked_select(grad, mask), (source.size,)), source.shape)

- func: unravel_index(Tensor indices, int[] shape) -> Tensor[]
  doc: For each axis of shape, the coordinates of these row-major positions.
  shape: |
    [indices.shape] * len(shape)
  scalar_check: scalar(indices)
  empty: run
  dtype: indices in integer -> int64
  composite: unbind(_unravel(indices, shape))

- func: _unravel(Tensor indices, int[] shape) -> Tensor
  doc: The results of unravel_index, along a new first axis.
  shape: (len(shape), *indices.shape)
  require:
    - min((0, *shape)) == 0 and prod(shape) < 2 ** 63: shape must be one that an array could have
  scalar_check: false
  empty: skip
  dtype: indices in integer -> int64
  kernel:
    include: kernels/unravel.h
    code: unravel(call, indices, shape, shape_count, out);

# ---- Creation and random numbers

- func: empty(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: A new array whose values are unspecified. The dtype is float32 unless it is given.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32
  kernel: // The values are left as they are.
  grad: none

- func: empty_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: A new array of the input's shape, and by default its dtype, whose values are unspecified.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input
  kernel:
    layout: input
    code: // The values are left as they are.
  grad: none

- func: zeros(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of zeros. The dtype is float32 unless it is given.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32
  kernel:
    include: kernels/fill.h
    code: fill_words(call, out, 0);
  grad: none

- func: zeros_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Zeros in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input
  kernel:
    include: kernels/fill.h
    layout: input
    code: fill_words(call, out, 0);
  grad: none

- func: ones(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of ones. The dtype is float32 unless it is given.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32
  kernel:
    include: kernels/fill.h
    code: fill_with(call, out, one());
  grad: none

- func: ones_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Ones in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input
  kernel:
    include: kernels/fill.h
    layout: input
    code: fill_with(call, out, one());
  grad: none

- func: full(int[] size, Tensor fill_value, *, ScalarType? dtype=None) -> Tensor
  doc: An array of one value, which must fit the dtype. That is the value's own unless it is given.
  shape: sizes(size)
  require:
    - scalar(fill_value): fill_value must be a number or a 0-dim array
  scalar_check: size == ()
  empty: skip
  dtype: dtype or fill_value
  kernel:
    include: kernels/fill.h
    code: fill_checked(call, out, fill_value, "fill_value");
  grad:
    fill_value: sum(grad)

- func: full_like(Tensor input, Tensor fill_value, *, ScalarType? dtype=None) -> Tensor
  doc: One value in the input's shape, and by default its dtype, which the value must fit.
  shape: input.shape
  require:
    - scalar(fill_value): fill_value must be a number or a 0-dim array
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input
  kernel:
    include: kernels/fill.h
    layout: input
    code: fill_checked(call, out, fill_value, "fill_value");
  grad:
    input: 0
    fill_value: sum(grad)

- func: fill(Tensor input, Tensor value) -> Tensor
  doc: A new array like the input, in which every element is the value.
  shape: input.shape
  require:
    - scalar(value): value must be a number or a 0-dim array
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  kernel:
    include: kernels/fill.h
    layout: input
    code: fill_checked(call, out, value, "value");
  grad:
    input: 0
    value: sum(grad)

- func: eye(int n, int? m=None, *, ScalarType? dtype=None) -> Tensor
  doc: A matrix of n rows and m columns (n by default), with ones on its diagonal and zeros elsewhere.
  shape: sizes((n, n if m is None else m), 'n and m')
  scalar_check: false
  empty: skip
  dtype: dtype or float32
  kernel:
    include: kernels/fill.h
    code: fill_identity(call, out);
  grad: none

- func: arange(Scalar? start=None, Scalar? end=None, Scalar step=1, *, ScalarType? dtype=None) -> Tensor
  doc: |
    start, start + step and so on, stopping short of end. One number alone is the end, and the start
    is then 0. The dtype is int64 if all three are integers, and otherwise float32.
  shape: >
    -> (n) where origin = 0 if end is None else start or 0,
    n = range_length(origin, start if end is None else end, step, T)
  scalar_check: false
  empty: skip
  dtype: dtype or to_long(start, end, step) in numeric
  kernel:
    split: n
    cost: 0.3
    code: |
      for (int64_t at = n_begin; at < n_end; at += 1 << 30) {
        const int count = om_least(n_end - at, 1 << 30); // an int converts to a float in vectors
        for (int i = 0; i < count; i++) out(at + i) = origin + step * ((A)at + i);
      }
  grad: none

- func: linspace(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None) -> Tensor
  doc: |
    Evenly spaced values from start to end, both included. The dtype is float32 unless it is given;
    for an integer dtype the two ends are truncated first.
  shape: sizes((steps,), 'steps')
  require:
    - scalar(start, end): start and end must be numbers or 0-dim arrays
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in numeric
  kernel:
    include: kernels/spacing.h
    code: |
      const spacing line = spacing_of(call, start, end, out, 0);
      generate(call, out, OM_FLOAT64, make_line, &line, 0.5);
  grad: none

- func: logspace(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None) -> Tensor
  doc: base to the power of each of `linspace(start, end, steps)`.
  shape: sizes((steps,), 'steps')
  require:
    - scalar(start, end): start and end must be numbers or 0-dim arrays
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in numeric
  kernel:
    include: kernels/spacing.h
    code: |
      const spacing line = spacing_of(call, start, end, out, base);
      generate(call, out, OM_FLOAT64, make_powers, &line, 12);
  grad: none

- func: one_hot(Tensor tensor, int num_classes=-1) -> Tensor
  doc: |
    For each class number, a row of zeros with a 1 at that place, as int64. By default the rows are
    just long enough for the largest.
  shape: (*tensor.shape, classes) where classes <= (num_classes if num_classes > 0 else 2 ** 59 // max(tensor.size, 1))
  require:
    - num_classes > 0 or num_classes == -1
    - num_classes > 0 or tensor.size: an empty tensor does not show how many classes there are
  scalar_check: false
  empty: run
  dtype: tensor in integer -> int64
  kernel:
    include: kernels/classes.h
    count: |
      classes = num_classes > 0 ? num_classes : count_classes(call, tensor);
    code: mark_classes(call, tensor, out);
  grad: none

- func: meshgrid(Tensor(a)... tensors, *, Enum[ij|xy]? indexing=None) -> Tensor(a)[]
  doc: |
    Views of 1-D arrays, each spread over the grid that they span together. Array k runs along axis
    k; with indexing='xy' the first two change places.
  shape: >
    [grid for _ in tensors]
    where axes = swap(range(len(tensors)), 0, int(indexing == 'xy' and len(tensors) > 1)),
    grid = [tensors[k].size for k in axes]
  require:
    - all([part.ndim < 2 for part in tensors]): each array must have at most one dim
  scalar_check: false
  empty: run
  dtype: same(tensors)
  composite: |
    [_along(part, grid, axis) for part, axis in zip(tensors, axes)]
  grad: auto

- func: _along(Tensor(a) input, int[] grid, int axis) -> Tensor(a)
  doc: A view of a 1-D or 0-dim array that runs along one axis of a grid, and repeats along the others.
  shape: sizes(grid)
  require:
    - 0 <= axis < len(grid) and input.ndim < 2 and grid[axis] == input.size
  scalar_check: false
  empty: skip
  dtype: input
  view: replace((0,) * len(grid), axis, sum(input.strides))
  grad: reshape(sum_to_size(grad, replace((1,) * len(grid), axis, input.size)), input.shape)

- func: rand(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers, uniform from 0 up to but without 1. The dtype is float32 unless it is given.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating
  composite: _random(random_key(), size, T, false)
  grad: none

- func: randn(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers from the standard normal distribution. The dtype is float32 unless it is given.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating
  composite: _random(random_key(), size, T, true)
  grad: none

- func: _random(int key, int[] size, ScalarType dtype, bool normal) -> Tensor
  doc: The uniform or normal numbers that a key stands for.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype in floating
  kernel:
    include: kernels/random.h
    code: |
      normal ? fill_normal(call, out, key) : fill_uniform(call, out, key);
  grad: none

- func: randint.below(int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: Random integers from 0 up to but without high. The dtype is int64 unless it is given.
  shape: sizes(size)
  require:
    - high > 0
    - holds_integers(T, 0, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64
  composite: _random_integers(random_key(), 0, high, size, T)
  grad: none

- func: randint.between(int low, int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: The same, from low.
  shape: sizes(size)
  require:
    - low < high
    - holds_integers(T, low, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64
  composite: _random_integers(random_key(), low, high, size, T)
  grad: none

- func: _random_integers(int key, int low, int high, int[] size, ScalarType dtype) -> Tensor
  doc: The integers that a key stands for.
  shape: sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype
  kernel:
    include: kernels/random.h
    code: |
      const distribution job = {.key = key, .low = low, .range = (uint64_t)high - low};
      generate(call, out, OM_INT64, make_integers, &job, 6);
  grad: none

- func: randperm(int n, *, ScalarType? dtype=None) -> Tensor
  doc: The integers below n in a random order. The dtype is int64 unless it is given.
  shape: sizes((n,), 'n')
  require:
    - holds_integers(T, 0, n): the dtype must hold every integer below n
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in numeric
  composite: _permutation(random_key(), n, T)
  grad: none

- func: _permutation(int key, int n, ScalarType dtype) -> Tensor
  doc: The order that a key stands for.
  shape: sizes((n,), 'n')
  scalar_check: false
  empty: skip
  dtype: dtype in numeric
  kernel:
    include: kernels/random.h
    code: fill_permutation(call, out, key);
  grad: none

- func: dropout(Tensor input, float p=0.5, bool training=True, bool inplace=False) -> Tensor
  doc: |
    In training, zeroes each element with probability p and divides the others by 1 - p. Otherwise,
    or if p is 0, gives the input itself.
  shape: input.shape
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: _dropout(input, random_key(), p) if training and p else input
  grad: auto

- func: _dropout(Tensor input, int key, float p) -> Tensor
  doc: The input under the mask that a key stands for.
  shape: input.shape
  require: 0 <= p <= 1
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/dropout.h
    code: drop(call, input, out, key, p);
  grad: _dropout(grad, key, p)

# ---- Matrix products and distances

- func: _contract(Tensor left, Tensor right, Tensor? addend, int[] labels, int[] shape, Scalar alpha=1, Scalar beta=1, Tensor[]? others=None) -> Tensor
  doc: |
    beta * addend + alpha * the product that `labels` describes, which rules/products.py explains. A
    label that the result repeats is written on a diagonal, among zeros.
  shape: >
    expands_to(shape, addend)
    where order = product_order(labels, shape, left, right, others), label_count = max((-1, *labels)) + 1
  require:
    - all([size >= 0 for size in shape])
    - not others or addend is None
  scalar_check: shape == ()
  empty: run
  dtype: >
    multiplied_as(same(left, right, addend, others)) in int32 | int64 | float32 | float64
    -> promote(left, right, addend, others)
  example: _contract([2,3], [3,4], None, (0, 1, -1, 1, 2, -1, 0, 2), (2, 4))
  kernel:
    include: kernels/contraction.h
    wider: true
    code: |
      contract(call, left, right, others, others_count, addend, labels, label_count, order, alpha, beta, out);
  grad:
    left: _contract(grad, right, None, exchanged_labels(labels, 0), left.shape, alpha, 1, others)
    right: _contract(left, grad, None, exchanged_labels(labels, 1), right.shape, alpha, 1, others)
    addend: grad if beta == 1 else grad * beta
    others: |
      [_contract(left, right, None, exchanged_labels(labels, 2 + n), other.shape, 1, 1, replace(others, n, grad))
       for n, other in enumerate(others)]

- func: _dot(Tensor input, Tensor other, Dims dim) -> Tensor
  doc: The sum of input * other over dim.
  shape: reduce(dim, false)
  scalar_check: not dim or len(dim) >= max(input.ndim, other.ndim)
  empty: 0
  dtype: to_long(same(input, other)) in int64 | floating -> promote(input, other)
  reduce:
    each: input * other
    combine: a + b
  grad:
    input: kept(grad) * other
    other: kept(grad) * input

- func: dot(Tensor input, Tensor tensor) -> Tensor
  doc: The inner product of two vectors.
  shape: reduce(None, false)
  require:
    - input.ndim == 1 and input.shape == tensor.shape: needs two vectors of one length
  scalar_check: true
  empty: 0
  dtype: to_long(same(input, tensor)) in int64 | floating -> input.dtype; input in numeric
  reduce:
    each: input * tensor
    combine: a + b
  grad:
    input: grad * tensor
    tensor: grad * input

- func: vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
  doc: Inner products along dim, after broadcasting.
  shape: without(full, axis) where full = broadcast(x, y), axis = wrap_dim(dim, len(full))
  scalar_check: len(full) <= 1
  empty: 0
  dtype: same(x, y) in floating
  composite: _dot(x, y, axis)
  grad: auto

- func: outer(Tensor input, Tensor vec2) -> Tensor
  doc: The product of each element of one vector with each of another.
  shape: (m), (n) -> (m, n)
  scalar_check: false
  empty: skip
  dtype: promote(input, vec2)
  composite: unsqueeze(input, 1) * vec2
  grad: auto

- func: cross(Tensor input, Tensor other, *, Dim dim=-1) -> Tensor
  doc: The cross product of the 3-vectors along dim. The other axes broadcast.
  shape: (..., 3@dim), (..., 3@dim) -> (..., 3@dim)
  require:
    - input.ndim == other.ndim
  scalar_check: false
  empty: skip
  dtype: same(input, other) in numeric
  example: cross([2,3], [2,3])
  kernel:
    strided: input, other, out
    wider: true
    code: |
      out(0) = (A)input(1) * other(2) - (A)input(2) * other(1);
      out(1) = (A)input(2) * other(0) - (A)input(0) * other(2);
      out(2) = (A)input(0) * other(1) - (A)input(1) * other(0);
  grad:
    input: cross(other, grad, dim=dim)
    other: cross(grad, input, dim=dim)

- func: mv(Tensor input, Tensor vec) -> Tensor
  doc: A matrix times a vector.
  shape: (m, k), (k) -> (m) where labels = matmul_labels(input, vec), sizes = (m,)
  scalar_check: false
  empty: 0
  dtype: same(input, vec) in numeric
  composite: _contract(input, vec, None, labels, sizes)
  grad: auto

- func: mm(Tensor input, Tensor mat2) -> Tensor
  doc: The product of two matrices. Integers wrap, and are otherwise exact.
  shape: (m, k), (k, n) -> (m, n) where labels = matmul_labels(input, mat2), sizes = (m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: bmm(Tensor input, Tensor mat2) -> Tensor
  doc: The products of two equally long batches of matrices.
  shape: (b, m, k), (b, k, n) -> (b, m, n) where labels = matmul_labels(input, mat2), sizes = (b, m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: matmul(Tensor input, Tensor other) -> Tensor
  doc: |
    Matrix products over the last two axes; the others broadcast. A vector counts as a row on the
    left and as a column on the right, and the result lacks that axis.
  shape: sizes where labels = matmul_labels(input, other), sizes = labelled_shape(labels, input, other)
  scalar_check: input.ndim == other.ndim == 1
  empty: 0
  dtype: same(input, other) in numeric
  composite: _contract(input, other, None, labels, sizes) if sizes else _dot(input, other, 0)
  grad: auto

- func: addmv(Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat @ vec). If beta is 0, input is not read.
  shape: expands_to(sizes, input) where labels = matmul_labels(mat, vec), sizes = mat.shape[:1]
  require:
    - mat.ndim == 2 and vec.ndim == 1
  scalar_check: false
  empty: run
  dtype: same(input, mat, vec) in numeric
  composite: _contract(mat, vec, input, labels, sizes, alpha, beta)
  grad: auto

- func: addmm(Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat1 @ mat2). If beta is 0, input is not read.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(mat1, mat2), sizes = labelled_shape(labels, mat1, mat2)
  require:
    - mat1.ndim == mat2.ndim == 2
  scalar_check: false
  empty: run
  dtype: same(input, mat1, mat2) in numeric
  composite: _contract(mat1, mat2, input, labels, sizes, alpha, beta)
  grad: auto

- func: baddbmm(Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * bmm(batch1, batch2). If beta is 0, input is not read.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(batch1, batch2), sizes = labelled_shape(labels, batch1, batch2)
  require:
    - batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]
  scalar_check: false
  empty: run
  dtype: same(input, batch1, batch2) in numeric
  composite: _contract(batch1, batch2, input, labels, sizes, alpha, beta)
  grad: auto

- func: linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
  doc: input @ weight.T + bias, for a weight of shape (out_features, in_features) or (in_features,).
  shape: >
    expands_to(sizes, bias)
    where labels = tensordot_labels(input, weight, (-1,), (-1,)), sizes = input.shape[:-1] + weight.shape[:-1]
  require:
    - input.ndim >= 1 and 1 <= weight.ndim <= 2
    - input.shape[-1] == weight.shape[-1]: the numbers of input features differ
  scalar_check: input.ndim == weight.ndim == 1
  empty: run
  dtype: same(input, weight, bias) in numeric
  composite: _contract(input, weight, bias, labels, sizes)
  grad: auto

- func: tensordot.count(Tensor a, Tensor b, int dims=2) -> Tensor
  doc: Sums products over the last `dims` axes of a and the first `dims` of b.
  shape: >
    sizes where labels = tensordot_labels(a, b, range(-dims, 0), range(dims)), sizes = labelled_shape(labels, a, b)
  require:
    - 0 <= dims <= min(a.ndim, b.ndim)
  scalar_check: a.ndim == b.ndim == dims
  empty: 0
  dtype: same(a, b) in numeric
  composite: _product((a, b), labels, T)
  grad: auto

- func: tensordot.axes(Tensor a, Tensor b, int[][] dims) -> Tensor
  doc: The same over the pairs of axes in two lists, those of a and those of b.
  shape: >
    sizes where labels = tensordot_labels(a, b, dims[0], dims[1]), sizes = labelled_shape(labels, a, b)
  require:
    - len(dims) == 2
  example:
    - tensordot([2,3,4], [4,2], ((0, 2), (1, 0)))
    - tensordot([2], [2], ((0,), (0,)))
    - tensordot([1], [2,2], ((0,), (0,)))
  scalar_check: sizes == ()
  empty: 0
  dtype: same(a, b) in numeric
  composite: _product((a, b), labels, T)
  grad: auto

- func: einsum(str equation, Tensor... operands) -> Tensor
  doc: |
    A sum of products, with a letter for each axis: 'bij,bjk->bik'. Letters missing after the arrow
    are summed over, and '...' stands for axes that broadcast. With no arrow, the result has the
    letters that appear once, in alphabetical order. The factors are taken in a cheap order. As
    with `sum`, integers give int64 if an operand is summed over an axis that it alone has.
  shape: sizes where labels = einsum_labels(equation, operands), sizes = labelled_shape(labels, operands)
  scalar_check: sizes == ()
  empty: 0
  dtype: to_long(operands) if sums_alone(einsum_labels(equation, operands), operands) else promote(operands)
  example:
    - einsum('ij,jk->ik', [[2,3], [3,4]])
    - einsum('...i,ij,j', [[2,3], [3,4], [4]])
    - einsum('ii', [[3,3]])
    - einsum('i', [[1]])
  composite: _product(operands, labels, T)
  grad: auto

- func: _product(Tensor[] factors, int[] labels, ScalarType dtype) -> Tensor
  doc: |
    The product that `labels` describes. A pair is first summed over the axes that one of them alone
    has, and one that then needs no matrix product is left to the pointwise and reducing loops.
  shape: >
    sizes where sizes = labelled_shape(labels, factors), summed = shared_labels(labels, factors),
    views = aligned_labels(labels, summed), axes = range(len(sizes), len(sizes) + len(summed)),
    lone = lone_axes(labels, factors), mixed = any([factor.dtype != T for factor in factors]), sums = sums_alone(labels, factors)
  require:
    - len(factors) > 0
    - not is_bool(T) or summed == (): bools cannot be summed
  scalar_check: sizes == ()
  empty: 0
  dtype: promote(dtype, factors)
  example:
    - _product([[2,3], [3,4]], (0, 1, -1, 1, 2, -1, 0, 2), float32)
    - _product([[2], [2]], (0, -1, 0, -1), float32)
    - _product([[1]], (0, -1, 0), float32)
  composite: |
    parts = [sum(factor, own, True, dtype=T) if own else factor for factor, own in zip(factors, lone)] if lone else factors
    cast = [astype(part, T) for part in parts] if mixed else parts
    aligned = [_relabel(part, view) for part, view in zip(cast, views)]
    (_contract(cast[0], cast[1], None, labels, sizes, 1, 1, cast[2:]) if not views
     else (_dot(aligned[0], aligned[1], axes) if axes else aligned[0] * aligned[1]) if len(views) == 2
     else sum(aligned[0], axes, dtype=T) if axes else clone(aligned[0]) if sums else aligned[0])
  grad: auto

- func: _relabel(Tensor(a) input, int[] labels) -> Tensor(a)
  doc: A view with the result's labels, which takes diagonals and has size 1 for those that input lacks.
  shape: labelled_shape(labels, input)
  require:
    - shared_labels(labels, input) == (): the result needs each of the input's labels once
  scalar_check: labels[-1] == -1
  empty: skip
  dtype: input
  example:
    - _relabel([2,3,2], (0, 1, 0, -1, 1, 0))
    - _relabel([1], (0, -1))
    - _relabel([1], (0, -1, 0))
  view: labelled_strides(labels, input)
  grad:
    input: _contract(ones((), dtype=T), grad, None, (-1, *exchanged_labels(labels, 0)), input.shape)

- func: _distances(Tensor x1, Tensor? x2, float p) -> Tensor
  doc: What `cdist` gives or, without x2, what `pdist` gives.
  shape: distance_shape(x1, x2)
  require:
    - p >= 0
  scalar_check: false
  empty: 0
  dtype: multiplied_as(same(x1, x2)) in float32 | float64 -> promote(x1, x2)
  kernel:
    include: kernels/distances.h
    code: find_distances(call, x1, x2, p, out);
  grad:
    x1: _distance_slopes(x1, x2, out, grad, p)
    x2: _distance_slopes(x2, x1, transpose(out, -1, -2), transpose(grad, -1, -2), p)

- func: _distance_slopes(Tensor x1, Tensor? x2, Tensor lengths, Tensor cotangent, float p) -> Tensor
  doc: The gradient of `_distances` for x1, in which a distance of 0 has no slope.
  shape: lengths.shape[:-2] + x1.shape[-2:]
  require:
    - lengths.shape == cotangent.shape == distance_shape(x1, x2)
  scalar_check: false
  empty: 0
  dtype: multiplied_as(same(x1, x2, lengths, cotangent)) in float32 | float64 -> promote(x1, x2)
  example:
    - _distance_slopes([2,3], [4,3], [2,4], [2,4], 2.0)
    - _distance_slopes([2,3], None, [1], [1], 2.0)
  kernel:
    include: kernels/distances_backward.h
    code: differentiate_distances(call, (const om_tensor *[]){x1, x2, lengths, cotangent, out}, p);

- func: cdist(Tensor x1, Tensor x2, float p=2.0, Enum[use_mm_for_euclid_dist_if_necessary|use_mm_for_euclid_dist|donot_use_mm_for_euclid_dist] compute_mode='use_mm_for_euclid_dist_if_necessary') -> Tensor
  doc: |
    The p-norm distance from each row of x1 to each row of x2. Batches broadcast. Whatever
    compute_mode says, it comes from the differences, so close points lose no accuracy.
  shape: distance_shape(x1, x2)
  scalar_check: false
  empty: run
  dtype: same(x1, x2) in floating
  unused: compute_mode
  # The gradient reads the distances, so it needs them before they are rounded to half precision.
  composite: |
    (_distances(x1, x2, p) if T in (float32, float64)
     else astype(_distances(astype(x1, float32), astype(x2, float32), p), T))
  grad: auto

- func: pdist(Tensor input, float p=2.0) -> Tensor
  doc: The p-norm distance between each pair of rows, in the order (0, 1), (0, 2), ..., (1, 2), ...
  shape: distance_shape(input, None)
  scalar_check: false
  empty: run
  dtype: input in floating
  composite: |
    (_distances(input, None, p) if T in (float32, float64)
     else astype(_distances(astype(input, float32), None, p), T))
  grad: auto

- func: pairwise_distance(Tensor x1, Tensor x2, float p=2.0, float eps=1e-06, bool keepdim=False) -> Tensor
  doc: The p-norm of x1 - x2 + eps along the last axis.
  shape: full[:-1] + (1,) * (keepdim and len(full) > 0) where full = broadcast(x1, x2), integral = is_integer(x1) and is_integer(x2)
  scalar_check: len(full) <= (not keepdim)
  empty: run
  dtype: to_float(x1, x2) in floating; x1 in numeric; x2 in numeric
  composite: |
    (_separation(x1, x2, eps, -1, keepdim) if p == 2
     else vector_norm(astype(x1, T) - x2 + eps if integral else x1 - x2 + eps, p, -1, keepdim))
  grad: auto

- func: _separation(Tensor x1, Tensor x2, float eps, Dim dim, bool keepdim) -> Tensor
  doc: The 2-norm of x1 - x2 + eps, in one pass.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: to_float(x1, x2) in floating; x1 in numeric; x2 in numeric
  reduce:
    each: (x1 - x2 + eps) * (x1 - x2 + eps)
    combine: a + b
    finish: sqrt(total)
  grad:
    x1, x2: |
      length, shrink = _shrunk_separation(x1, x2, eps, dim)
      slope = _separation_slope(x1, x2, eps, shrink, length, kept(grad))
      slope, -slope

- func: _shrunk_separation(Tensor x1, Tensor x2, float eps, Dim dim) -> (Tensor length, Tensor shrink)
  doc: The `_shrunk_norm` of x1 - x2 + eps.
  shape: reduce(dim, true)
  scalar_check: scalar(x1, x2)
  empty: 0; 1
  dtype: promote(to_float(x1, x2), float32) in float32 | float64; x1 in numeric; x2 in numeric
  reduce:
    like: _separation
    finish: |
      size = sqrt(total)
      factor = 1 / 1099511627776 if size > 1e38 else 18446744073709551616.0 if 0 < size < 1e-30 else 1.0
      size * factor, factor
  grad:
    x1, x2: |
      slope = _separation_slope(x1, x2, eps, shrink, length, grad_length * shrink)
      slope, -slope

- func: _separation_slope(Tensor x1, Tensor x2, float eps, Tensor shrink, Tensor length, Tensor cotangent) -> Tensor
  shape: broadcast(x1, x2, shrink, length, cotangent)
  scalar_check: scalar(x1, x2, shrink, length, cotangent)
  empty: skip
  dtype: length in float32 | float64
  pointwise: |
    gap = x1 - x2 + eps
    shrunk = gap * shrink if isfinite(gap) else x1 * shrink - x2 * shrink
    0 if length == 0 else shrunk / length * cotangent
  grad: auto

- func: cosine_similarity(Tensor x1, Tensor x2, Dim dim=1, float eps=1e-08) -> Tensor
  doc: The inner product along dim, over the two norms, each of which counts as at least eps.
  shape: reduce(dim, false)
  require:
    - eps >= 0
  scalar_check: max(x1.ndim, x2.ndim) <= 1
  empty: 0
  dtype: promote(x1, x2) in floating
  reduce:
    each: |
      both = sum(x1 * x2)
      first = sum(x1 * x1)
      second = sum(x2 * x2)
    combine: |
      both = a.both + b.both
      first = a.first + b.first
      second = a.second + b.second
    finish: both / maximum(sqrt(first), eps) / maximum(sqrt(second), eps)
  grad:
    x1, x2: |
      # The two terms cancel where the vectors are nearly parallel, so they are found in a wider dtype.
      wide = float64 if T in (float32, float64) else float32
      u, v = broadcast_tensors(*[x if x.dtype == wide else astype(x, wide) for x in (x1, x2)])
      m, a = _shrunk_norm(u, true, dim)
      n, b = _shrunk_norm(v, true, dim)
      p, q = _inverse_length(m, a, eps), _inverse_length(n, b, eps)
      cosine = kept(cosine_similarity(u, v, dim, eps))
      (_cosine_slope(u, a, p * cosine * (m >= a * eps), v, b, q, p * kept(grad), T == float64),
       _cosine_slope(v, b, q * cosine * (n >= b * eps), u, a, p, q * kept(grad), T == float64))

- func: _inverse_length(Tensor length, Tensor shrink, float eps) -> Tensor
  doc: One over the length of a `_shrunk_norm`, where the norm counts as at least eps.
  shape: broadcast(length, shrink)
  scalar_check: scalar(length, shrink)
  empty: skip
  dtype: length in float32 | float64
  pointwise: 1 / (eps * shrink if length < eps * shrink else length)
  grad: auto

- func: _cosine_slope(Tensor own, Tensor own_shrink, Tensor own_share, Tensor other, Tensor other_shrink, Tensor other_share, Tensor scale, bool is_double) -> Tensor
  doc: The gradient of `cosine_similarity` for one of its vectors, from factors that are the same along them.
  shape: expands_to(own.shape, own_shrink, own_share, other, other_shrink, other_share, scale)
  scalar_check: scalar(own)
  empty: skip
  dtype: own in float32 | float64 -> T if is_double else float32
  pointwise: (other * other_shrink * other_share - own * own_shrink * own_share) * scale * own_shrink
  grad: auto

# ---- Convolution

- func: _convolve(Tensor a, Tensor b, Tensor? bias, Enum[input|weight|output] sought, int[] shape, int[] stride, int[] padding, int[] dilation, int groups, bool channels_last) -> Tensor
  doc: |
    One of a convolution's input, weight and output from the other two, which come in that order.
    `padding` is what goes before each axis. With `channels_last`, the result's channels come last.
  shape: >
    (*shape[:-space - 1], *shape[-space:], shape[-space - 1]) if channels_last else shape
    where space = convolution_rank(a, b, bias, sought, shape, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: >
    to_long(multiplied_as(same(a, b, bias))) in int64 | float32 | float64 -> promote(a, b, bias)
  example: _convolve([2,3,5], [4,3,2], None, 'output', (2, 4, 4), (1,), (0,), (1,), 1, False)
  kernel:
    include: kernels/convolution.h
    code: |
      convolve(call, a, b, bias, sought, space, stride, padding, dilation, groups, channels_last, out);

- func: _convolution(Tensor a, Tensor b, Tensor? bias, Enum[input|weight|output] sought, int[] shape, int[] stride, int[] padding, int[] dilation, int groups) -> Tensor
  doc: |
    `_convolve`, with the result laid out as the image that it is given. Each of the three has the
    other two as its gradients.
  shape: >
    shape where space = convolution_rank(a, b, bias, sought, shape, stride, padding, dilation, groups),
    last = sought != 'weight' and is_channels_last(b if sought == 'input' else a, space),
    order = insert(range(len(shape) - 1), len(shape) - space - 1, len(shape) - 1)
  scalar_check: false
  empty: run
  dtype: same(a, b, bias) in numeric
  example: _convolution([2,3,5], [4,3,2], None, 'output', (2, 4, 4), (1,), (0,), (1,), 1)
  composite: |
    (permute(_convolve(a, b, bias, sought, shape, stride, padding, dilation, groups, True), order) if last
     else _convolve(a, b, bias, sought, shape, stride, padding, dilation, groups, False))
  grad:
    a: |
      first, second = (b, grad) if sought == 'output' else (grad, b)
      _convolution(first, second, None, 'weight' if sought == 'input' else 'input', a.shape, stride, padding, dilation, groups)
    b: |
      first, second = (grad, a) if sought == 'input' else (a, grad)
      _convolution(first, second, None, 'weight' if sought == 'output' else 'output', b.shape, stride, padding, dilation, groups)
    bias: sum(grad, without(range(grad.ndim), grad.ndim - len(stride) - 1))

- func: conv1d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, length), padded with zeros,
    with a weight of shape (out_channels, channels / groups, length).
    A channels-last input gives a channels-last result.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv1d([1,2,3], [3,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv1d.named(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, Enum[valid|same] padding='valid', int[1] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv1d([1,2,3], [3,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv2d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, height, width).
    A channels-last input gives a channels-last result. A 3 by 3 kernel over 16 or more channels
    may use Winograd's F(2x2, 3x3), whose error is relative to each window's magnitude as a whole.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv2d([1,2,3,3], [3,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv2d.named(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, Enum[valid|same] padding='valid', int[2] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv2d([1,2,3,3], [3,2,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv3d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, depth, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, depth, height, width).
    A channels-last input gives a channels-last result.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv3d([1,2,3,3,3], [3,2,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv3d.named(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, Enum[valid|same] padding='valid', int[3] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv3d([1,2,3,3,3], [3,2,2,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1) -> Tensor
  doc: |
    The transpose of `conv1d`, with a weight of shape (channels, out_channels / groups, length).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv_transpose1d([1,2,3], [2,3,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv_transpose2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1) -> Tensor
  doc: |
    The transpose of `conv2d`, with a weight of shape (channels, out_channels / groups, height, width).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv_transpose2d([1,2,3,3], [2,3,2,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto

# ---- Pooling, resampling and padding

- func: avg_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
  doc: The mean of each window along the last axis. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: _resample(input, sizes, 'average' if count_include_pad else 'inside', window)
  grad: auto

- func: max_pool1d.values(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last axis.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _largest(input, sizes, window)
  grad: auto

- func: max_pool1d.indices(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-1], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _largest_at(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool1d(Tensor input, int?[1] output_size) -> Tensor
  doc: The means of windows that divide the last axis into these sizes. None keeps a size.
  shape: (*input.shape[:-1], *sizes) where sizes = adapted(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-1,), true) if sizes == (1,) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last two axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override is None or 0 < abs(divisor_override) < 2 ** 31
  dtype: input in int64 | floating
  composite: |
    _resample(input, sizes, 'average' if count_include_pad else 'inside', window,
              *((1, 1, divisor_override) if divisor_override else ()))
  grad: auto

- func: max_pool2d.values(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last two axes.
  shape: >
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _largest(input, sizes, window)
  grad: auto

- func: max_pool2d.indices(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-2], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _largest_at(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool2d(Tensor input, int?[2] output_size) -> Tensor
  doc: The means of windows that divide the last two axes into these sizes. None keeps a size.
  shape: (*input.shape[:-2], *sizes) where sizes = adapted(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-2, -1), true) if sizes == (1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last three axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override is None or 0 < abs(divisor_override) < 2 ** 31
  dtype: input in int64 | floating
  composite: |
    _resample(input, sizes, 'average' if count_include_pad else 'inside', window,
              *((1, 1, divisor_override) if divisor_override else ()))
  grad: auto

- func: max_pool3d.values(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last three axes.
  shape: >
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _largest(input, sizes, window)
  grad: auto

- func: max_pool3d.indices(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-3], *sizes) where window = window_of(kernel_size, stride, padding, dilation),
    sizes = slid(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _largest_at(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool3d(Tensor input, int?[3] output_size) -> Tensor
  doc: The means of windows that divide the last three axes into these sizes. None keeps a size.
  shape: (*input.shape[:-3], *sizes) where sizes = adapted(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-3, -2, -1), true) if sizes == (1, 1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: adaptive_max_pool2d.values(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last two axes into these sizes.
  shape: (*input.shape[:-2], *sizes) where sizes = adapted(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _largest(input, sizes, ())
  grad: auto

- func: adaptive_max_pool2d.indices(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-2], *sizes) where sizes = adapted(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _largest_at(input, sizes, ())
  grad: auto

- func: interpolate(Tensor input, int[]? size=None, float[]? scale_factor=None, Enum[nearest|nearest-exact|area|linear|bilinear|trilinear|bicubic|lanczos] mode=nearest, bool? align_corners=None, bool? recompute_scale_factor=None, bool antialias=False) -> Tensor
  doc: |
    Resizes the axes after the batch and the channels, to a size or by a factor. align_corners puts
    the centres of the first and last elements on those of the input. antialias widens the filter
    when shrinking.
  shape: >
    (*input.shape[:2], *sizes) where sizes = resized(input, size, scale_factor), rank = len(sizes),
    method = interpolation(mode, rank, align_corners, antialias),
    factors = trailing(None if recompute_scale_factor or size or mode == 'area' else (scale_factor * rank)[:rank], 0)
  require:
    - not (recompute_scale_factor and size): recompute_scale_factor needs scale_factor, not size
    - is_floating(T) or mode != 'area'
  scalar_check: false
  empty: skip
  dtype: input in uint8 | floating
  composite: |
    (_remap(input, None, sizes, method, (), *factors) if mode in ('nearest', 'nearest-exact')
     else _resample(input, sizes, method, (), *factors, align_corners == true) if T != uint8
     else _to_pixels(_resample(input * 1.0, sizes, method, (), *factors, align_corners == true)))
  grad: auto

- func: _to_pixels(Tensor input) -> Tensor
  doc: The nearest uint8. A tie goes up, even if rounding errors left it just short.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32 -> uint8
  pointwise: int32(minimum(maximum(input, 0), 255) + 0.5005)
  grad: none

- func: pad(Tensor input, int[] pad, Enum[constant|reflect|replicate|circular] mode=constant, Scalar? value=None) -> Tensor
  doc: |
    Adds elements before and after some last axes, or removes them for a negative count. pad has a
    pair for each axis, the very last first. They hold value (by default 0), a mirror image, the edge,
    or the other end.
  shape: >
    padded where padded = bordered(input, pad, mode), sizes = padded[len(padded) - len(pad) // 2:], window = borders(pad),
    is_volume = 0 < len(sizes) <= 3 and input.size > 0 and all([abs(n) < 2 ** 31 for n in pad])
  require:
    - mode == 'constant' or not value: only mode 'constant' takes a value
    - fits(value, T)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  composite: |
    (_remap(input, value, sizes, mode, window) if is_volume or mode != 'constant'
     else _pad_with(input, pad, value or 0))
  grad: auto

- func: _pad_with(Tensor input, int[] widths, Tensor value) -> Tensor
  doc: The constant mode of `pad`, on any number of axes.
  shape: bordered(input, widths, 'constant')
  require: scalar(value)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  kernel:
    include: kernels/pad.h
    code: pad_with(call, input, widths, widths_count, value, out);
  grad:
    input: _pad_with(grad, [-width for width in widths], 0)

- func: pixel_shuffle(Tensor input, int upscale_factor) -> Tensor
  doc: Spreads each group of upscale_factor ** 2 channels over a square of pixels.
  shape: (..., c, h, w) -> (..., fewer, tall, wide) where r = upscale_factor, fewer = c // (r * r), tall = h * r, wide = w * r
  require:
    - upscale_factor > 0
    - c % (r * r) == 0: the channels must be a multiple of the factor's square
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    squares = permute(reshape(input, (-1, r, r, h, w)), (0, 3, 1, 4, 2))
    _packed(squares, (*input.shape[:-3], fewer, tall, wide))
  grad: auto

- func: pixel_unshuffle(Tensor input, int downscale_factor) -> Tensor
  doc: Gathers each square of downscale_factor ** 2 pixels into channels.
  shape: (..., c, h, w) -> (..., more, low, thin) where r = downscale_factor, more = c * r * r, low = h // r, thin = w // r
  require:
    - downscale_factor > 0
    - h % r == 0 and w % r == 0: the height and the width must be multiples of the factor
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    squares = permute(reshape(input, (-1, low, r, thin, r)), (0, 2, 4, 1, 3))
    _packed(squares, (*input.shape[:-3], more, low, thin))
  grad: auto

- func: unfold(Tensor input, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) -> Tensor
  doc: Each window of an image as a column, of every channel's elements in turn.
  shape: >
    (*input.shape[:-3], input.shape[-3] * prod(kernel_size), prod(places))
    where window = window_of(kernel_size, stride, padding, dilation), places = slid(input, window, pooled=false),
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    patches = _remap(input, None, sizes, 'patches', window)
    parts = reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    _packed(transpose(parts, 2, 3), (*input.shape[:-3], -1, prod(places)))
  grad: auto

- func: _packed(Tensor input, int[] shape) -> Tensor
  doc: A copy of the elements, in row-major order, in a new shape.
  shape: infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: None
  grad: reshape(grad, input.shape)

- func: grid_sample(Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode=bilinear, Enum[zeros|border|reflection] padding_mode=zeros, bool? align_corners=None) -> Tensor
  doc: |
    The input's values at the grid's (x, y) or (x, y, z) coordinates, which run from -1 to 1 across
    it. padding_mode says what lies outside.
  shape: (b, c, *area), (b, *points, rank) -> (b, c, *points)
  require:
    - input.ndim == grid.ndim == rank + 2 and rank in (2, 3): the grid needs a coordinate for each of 2 or 3 spatial axes
    - mode != 'bicubic' or rank == 2
    - area > 0 and max(input.shape[2:]) < 2 ** 31
  scalar_check: false
  empty: skip
  dtype: same(input, grid) in floating
  # Vectors run along the channels if those are last, which repays a copy unless the points are few.
  composite: |
    image = movedim(contiguous(movedim(input, 1, -1)), -1, 1) if c >= 8 and 8 * points >= area else input
    _sample(image, grid, mode, padding_mode, align_corners == true)
  grad: auto

- func: _sample(Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode, Enum[zeros|border|reflection] padding_mode, bool corners) -> Tensor
  doc: The kernel of `grid_sample`.
  shape: (b, c, *area), (b, *points, rank) -> (b, c, *points) where space = input.shape[2:]
  require: input.ndim == rank + 2 and rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: run
  dtype: input in floating
  kernel:
    include: kernels/grid.h
    strided: input
    split: points
    cost: 6
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, corners);
      for (int64_t i = 0; i < b && c && points; i++)
        sample_grid(call, &s, (image){&input(i, 0, 0), c, input_stride1, input_stride2}, &grid(i, 0, 0), &out(i, 0, 0),
                    points, points_begin, points_end);
  grad:
    input, grid: _sample_backward(grad, input, grid, mode, padding_mode, corners)

- func: _sample_backward(Tensor seed, Tensor input, Tensor grid, Enum[bilinear|nearest|bicubic] mode, Enum[zeros|border|reflection] padding_mode, bool corners) -> (Tensor of_input, Tensor of_grid)
  doc: The gradients of `_sample`.
  shape: (b, c, *points), (b, c, *area), (b, *points, rank) -> (b, c, *area), (b, *points, rank) where space = input.shape[2:]
  require: input.ndim == rank + 2 and rank in (2, 3) and (mode != 'bicubic' or rank == 2)
  scalar_check: false
  empty: 0
  dtype: input in floating
  kernel:
    include: kernels/grid.h
    split: b
    cost: 20
    code: |
      const sampler s = sampler_of(space, rank, mode, padding_mode, corners);
      for (int64_t i = b_begin; i < b_end; i++, call->runtime->release(call))
        sample_grid_backward(call, &s, &seed(i, 0, 0), &input(i, 0, 0), c, area, &grid(i, 0, 0), points,
                             &of_input(i, 0, 0), &of_grid(i, 0, 0));
  grad: none

- func: _largest(Tensor input, int[] sizes, int[] window) -> Tensor
  doc: Max pooling of the last axes to these sizes; adaptive if there is no window.
  shape: spatial(input, sizes)
  require: is_window(window) and len(window) in (0, 4 * len(sizes))
  scalar_check: false
  empty: skip
  dtype: input in numeric
  kernel:
    include: kernels/max_pool.h
    layout: input
    code: max_pool(call, input, out, NULL, sizes_count, window, window_count);
  grad: _largest_backward(grad, input, len(sizes), window)

- func: _largest_at(Tensor input, int[] sizes, int[] window) -> (Tensor values, Tensor indices)
  doc: The same, with positions.
  shape: spatial(input, sizes)
  require: is_window(window) and len(window) in (0, 4 * len(sizes))
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/max_pool.h
    layout: input
    code: max_pool(call, input, values, indices, sizes_count, window, window_count);
  grad: _largest_backward(grad_values, input, len(sizes), window)

- func: _largest_backward(Tensor seed, Tensor input, int rank, int[] window) -> Tensor
  doc: Adds each element of seed where its window's maximum is.
  example: _largest_backward([2,2], [2,4], 1, (2, 2, 0, 1))
  shape: input.shape where sizes = seed.shape[-rank:], leading = seed.shape[:-rank]
  require:
    - rank > 0 and is_window(window) and len(window) in (0, 4 * rank)
    - len(sizes) == rank and seed.shape == spatial(input, sizes)
  scalar_check: false
  empty: 0
  dtype: same(seed, input) in floating
  kernel:
    include: kernels/max_pool.h
    layout: input
    code: max_pool_backward(call, seed, input, out, rank, window, window_count);
  grad:
    seed: |
      at = reshape(_largest_at(input, sizes, window)[1], (*leading, -1))
      reshape(gather(reshape(grad, (*leading, -1)), -1, at), seed.shape)
    input: None

- func: _resample(Tensor input, int[] sizes, Enum[nearest|nearest_exact|constant|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0, bool corners=False, bool adjoint=False) -> Tensor
  doc: |
    Weighted sums along the last axes, as kernels/taps.h gives them, or the adjoint of that. The
    factors are an interpolation's scales, or an average's divisors.
  shape: spatial(input, sizes)
  require: len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  kernel:
    include: kernels/resample.h
    layout: input
    code: |
      resample(call, input, out, sizes_count, mode, window, window_count,
               (double[]){by_depth, by_height, by_width}, corners, adjoint);
  grad: _resample(grad, input.shape[-len(sizes):], mode, window, by_depth, by_height, by_width, corners, not adjoint)

- func: _remap(Tensor input, Tensor? value, int[] sizes, Enum[nearest|nearest_exact|constant|reflect|replicate|circular|patches|average|inside|adaptive|linear|cubic|smooth_linear|smooth_cubic|lanczos] mode, int[] window, float by_depth=0, float by_height=0, float by_width=0) -> Tensor
  doc: "`_resample` for the modes that only copy, in any dtype. What has no source gets value, or 0."
  shape: spatial(input, sizes)
  require:
    - mode in ('nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches')
    - len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, by_depth, by_height, by_width)])
    - scalar(value)
  scalar_check: false
  empty: skip
  dtype: input
  example: _remap([1], [], (1,), 'nearest', (), 1.0, 1.0, 1.0)
  kernel:
    include: kernels/remap.h
    layout: input
    moves: true
    code: |
      remap(call, input, value, out, sizes_count, mode, window, window_count,
            (double[]){by_depth, by_height, by_width});
  grad:
    input: _resample(grad, input.shape[-len(sizes):], mode, window, by_depth, by_height, by_width, false, true)

# ---- Embedding

- func: embedding(Tensor input, Tensor(a!) weight, int? padding_idx=None, float? max_norm=None, float norm_type=2.0, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
  doc: |
    The rows of weight at the given positions. With max_norm, those rows are first scaled down in
    place to at most that norm. The row at padding_idx gets no gradient. Gradients are always dense.
  unused: sparse
  shape: (*n), (rows, width) -> (*n, width)
  require: padding_idx is None or -rows <= padding_idx < rows
  scalar_check: false
  empty: run
  dtype: weight; input in int32 | int64
  composite: _rows(input, weight) if max_norm is None else _limited_rows(input, weight, max_norm, norm_type)
  grad:
    weight: _row_sums(reshape(grad, (n, width)), reshape(input, (n,)), rows, padding_idx, scale_grad_by_freq)

- func: _rows(Tensor input, Tensor weight) -> Tensor
  doc: The rows of weight at the given positions.
  shape: (*n), (rows, width) -> (*n, width)
  scalar_check: false
  empty: run
  dtype: weight; input in int32 | int64 as int64
  kernel:
    include: kernels/index.h
    moves: true
    strided: weight
    split: n
    cost: 0.4
    code: |
      for (int64_t i = n_begin; i < n_end && is_position(call, input(i), rows); i++)
        if (width) copy_run(&out(i, 0), &weight(input(i), 0), width, weight_stride1);
  grad:
    weight: _row_sums(reshape(grad, (n, width)), reshape(input, (n,)), rows, None, false)

- func: _limited_rows(Tensor input, Tensor(a!) weight, float max_norm, float norm_type) -> Tensor
  doc: The same, once each of those rows has been scaled in place to a norm of at most max_norm.
  shape: (*n), (rows, width) -> (*n, width)
  require: max_norm >= 0 and norm_type > 0
  scalar_check: false
  empty: run
  dtype: weight in floating; input in int32 | int64 as int64
  kernel:
    include: kernels/embedding.h
    strided: weight
    code: |
      if (!n || !are_positions(call, &input(0), n, rows) || !width) return;
      limit_rows(call, &input(0), n, &weight(0, 0), weight_stride0, weight_stride1, width, max_norm, norm_type);
      for (int64_t i = 0; i < n; i++) copy_run(&out(i, 0), &weight(input(i), 0), width, weight_stride1);
  grad: none

- func: _row_sums(Tensor input, Tensor index, int rows, int? skipped, bool averaged) -> Tensor
  doc: A table in which each row is the sum, or the mean, of the input's rows that index sends there.
  shape: (n, width), (n) -> (rows, width)
  require: rows >= 0 and (skipped is None or -rows <= skipped < rows)
  scalar_check: false
  empty: run
  dtype: input in floating; index in int32 | int64 as int64
  kernel:
    include: kernels/embedding.h
    code: |
      if (!are_positions(call, n ? &index(0) : NULL, n, rows) || !rows || !width) return;
      memset(&out(0, 0), 0, rows * width * sizeof(T));
      if (n) sum_rows(call, &input(0, 0), &index(0), n, width, has_skipped ? (skipped + rows) % rows : -1, averaged, &out(0, 0));
  grad:
    input: |
      shares = _row_sums(ones((n, 1), dtype=T), index, rows, skipped, false)
      _rows(index, grad * (where(shares == 0, shares, 1 / shares) if averaged else shares != 0))

- func: embedding_bag(Tensor input, Tensor(a!) weight, Tensor? offsets=None, float? max_norm=None, float norm_type=2, bool scale_grad_by_freq=False, Enum[sum|mean|max] mode=mean, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> Tensor
  doc: |
    The sum, mean or maximum of each bag of `embedding`'s rows, without making those. A bag is a row
    of a 2-D input, or the part of a 1-D one from one offset to the next. An empty bag gives zeros,
    and padding_idx is left out.
  unused: sparse
  shape: >
    (*n), (rows, width), (starts), (*n) -> (bags, width)
    where bags = input.shape[0] if offsets is None else starts - include_last_offset
  require:
    - input.ndim == (2 if offsets is None else 1): give a 2-D input, or a 1-D one and offsets
    - offsets is None or starts >= include_last_offset: the last offset is missing
    - padding_idx is None or -rows <= padding_idx < rows
    - per_sample_weights is None or mode == 'sum': per_sample_weights are only for mode 'sum'
    - not (mode == 'max' and scale_grad_by_freq)
  scalar_check: false
  empty: run
  dtype: same(weight, per_sample_weights) in floating; input in integer; offsets in integer
  composite: |
    _ = None if max_norm is None else _limited_rows(input, weight, max_norm, norm_type)
    _bags(input, weight, offsets, per_sample_weights, bags, mode, padding_idx)
  grad:
    weight: |
      flat = reshape(input, (n,)) + zeros((n,), dtype=int64)
      bag, share = _bag_shares(flat, offsets, bags, rows, mode == 'mean', padding_idx, T)
      seeds = _rows(bag, grad)
      terms = (where(_bag_winners(flat, weight, bag, share, bags), seeds, 0) if mode == 'max'
               else seeds * unsqueeze(share if per_sample_weights is None else share * reshape(per_sample_weights, (n,)), 1))
      _row_sums(terms, flat, rows, padding_idx, scale_grad_by_freq)
    per_sample_weights: |
      flat = reshape(input, (n,)) + zeros((n,), dtype=int64)
      bag, share = _bag_shares(flat, offsets, bags, rows, false, padding_idx, T)
      reshape(where(share == 0, share, sum(_rows(bag, grad) * _rows(flat, weight), 1)), input.shape)

- func: _bags(Tensor input, Tensor weight, Tensor? offsets, Tensor? scales, int bags, Enum[sum|mean|max] mode, int? skipped) -> Tensor
  doc: The kernel of `embedding_bag`.
  shape: (*n), (rows, width), (starts), (*n) -> (bags, width)
  require: 0 <= bags and (offsets is None or bags <= starts) and (skipped is None or -rows <= skipped < rows)
  scalar_check: false
  empty: run
  dtype: weight in floating; input in integer as int64; offsets in integer as int64
  kernel:
    include: kernels/embedding.h
    strided: weight
    split: bags
    cost: 8
    code: |
      A *total = scratch(A, width);
      const int64_t skip = has_skipped ? (skipped + rows) % rows : -1;
      for (int64_t b = bags_begin, begin, end; b < bags_end; b++) {
        if (!find_bag(call, has_offsets ? &offsets(0) : NULL, starts, bags, n, b, &begin, &end)) return;
        int64_t count = 0;
        for (int64_t i = begin; i < end && is_position(call, input(i), rows); i++) {
          if (input(i) == skip || !width) continue;
          take_row(total, &weight(input(i), 0), weight_stride1, width, has_scales ? scales(i) : 1, !count++, mode == mode_max);
          if (has_scales || mode == mode_max || weight_stride1 != 1) continue;
          const int64_t more = add_plain_rows(total, &weight(0, 0), rows, weight_stride0, width, &input(i) + 1, end - i - 1, skip);
          i += more, count += more;
        }
        const A share = mode == mode_mean ? 1.0 / count : 1;
        for (int64_t j = 0; j < width; j++) out(b, j) = count ? total[j] * share : 0;
      }
  grad: none

- func: _bag_shares(Tensor input, Tensor? offsets, int bags, int rows, bool averaged, int? skipped, ScalarType dtype) -> (Tensor bag, Tensor share)
  doc: The bag that each position is in, and how much it counts there.
  shape: (n), (starts) -> (n), (n)
  require: 0 <= bags and (offsets is None or bags <= starts) and (skipped is None or -rows <= skipped < rows)
  scalar_check: false
  empty: run
  dtype: dtype in floating -> int64, T; input in int64; offsets in integer as int64
  kernel:
    include: kernels/embedding.h
    code: |
      const int64_t skip = has_skipped ? (skipped + rows) % rows : -1;
      for (int64_t i = 0; i < n; i++) bag(i) = share(i) = 0;
      for (int64_t b = 0, begin, end; b < bags; b++) {
        if (!find_bag(call, has_offsets ? &offsets(0) : NULL, starts, bags, n, b, &begin, &end)) return;
        int64_t count = 0;
        for (int64_t i = begin; i < end; i++) count += input(i) != skip;
        for (int64_t i = begin; i < end; i++) bag(i) = b, share(i) = input(i) == skip ? 0 : averaged ? 1.0 / count : 1;
      }
  grad: none

- func: _bag_winners(Tensor input, Tensor weight, Tensor bag, Tensor share, int bags) -> Tensor
  doc: For each position and column, whether it is the first to hold its bag's maximum.
  shape: (n), (rows, width), (n), (n) -> (n, width)
  require: 0 <= bags * max(width, 1) < 2 ** 60
  scalar_check: false
  empty: run
  dtype: weight in floating -> bool; input in int64; bag in int64
  kernel:
    include: kernels/embedding.h
    strided: weight
    code: |
      int64_t *best = memset(scratch(int64_t, bags * width), -1, bags * width * sizeof *best);
      for (int64_t i = 0; i < n && is_position(call, input(i), rows) && is_position(call, bag(i), bags); i++)
        for (int64_t j = 0, *held = best + bag(i) * width; j < width; j++, held++) {
          const T x = weight(input(i), j), top = *held < 0 ? 0 : weight(input(*held), j);
          if (!(out(i, j) = share(i) && (*held < 0 || x > top || (x != x && top == top)))) continue;
          if (*held >= 0) out(*held, j) = false;
          *held = i;
        }
  grad: none

# ---- Attention

- func: scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
  doc: |
    softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. With enable_gqa, neighbouring heads of the query share a head of the key and value.
  shape: >
    (*attention_batch(query, key, value, attn_mask, enable_gqa), query.shape[-2], value.shape[-1])
    where usual = 1 / sqrt(max((1, *query.shape[-1:])))
  require:
    - attn_mask is None or attn_mask.dtype in (bool, float32, T): the mask must be bool, float32 or the query's dtype
    - 0 <= dropout_p <= 1
  scalar_check: false
  empty: run
  dtype: same(query, key, value) in floating; attn_mask in bool | floating
  composite: |
    seed = randint(2**62, ()) if dropout_p else None
    _attend(query, key, value, attn_mask, seed, dropout_p, usual if scale is None else scale, is_causal, enable_gqa)[0]
  grad: auto

- func: _attend(Tensor query, Tensor key, Tensor value, Tensor? mask, Tensor? seed, float p, float scale, bool causal, bool shares_heads) -> (Tensor mixed, Tensor statistics)
  doc: |
    Attention that drops weights with probability p. Also the log-sum-exp of each query's scores,
    and a factor, 1 in exact arithmetic, that undoes its rounding.
  shape: >
    (*batch, query.shape[-2], value.shape[-1]); (*batch, query.shape[-2], 2)
    where batch = attention_batch(query, key, value, mask, shares_heads)
  require:
    - 0 <= p <= 1 and scalar(seed)
  scalar_check: false
  empty: run
  dtype: >
    multiplied_as(same(query, key, value)) in float32 | float64 -> query.dtype, T;
    mask in bool | floating; seed in int64
  example: _attend([2,3], [4,3], [4,3], None, None, 0.0, 1.0, False, False)
  kernel:
    include: kernels/attention.h
    wider: true
    code: |
      attend(call, (const om_tensor *[]){query, key, value, mask, mixed, statistics}, scale, causal, p, seed, false);
  grad:
    query, key, value: |
      of_statistics = None if grad_statistics is None else grad_statistics
      slopes = _attend_backward(query, key, value, mask, seed, mixed, statistics, grad_mixed, of_statistics, p, scale, causal, shares_heads, False)
      [sum(unflatten(slope, -3, (shape[-3], -1)), -3) if shares_heads and slope.size else slope
       for slope, shape in zip(slopes, (query.shape, key.shape, value.shape))]
    mask: |
      of_statistics = None if grad_statistics is None else grad_statistics
      _attend_backward(query, key, value, mask, seed, mixed, statistics, grad_mixed, of_statistics, p, scale, causal, shares_heads, True)[3]

- func: _attend_backward(Tensor query, Tensor key, Tensor value, Tensor? mask, Tensor? seed, Tensor mixed, Tensor statistics, Tensor cotangent, Tensor? of_statistics, float p, float scale, bool causal, bool shares_heads, bool with_mask) -> (Tensor for_query, Tensor for_key, Tensor for_value, Tensor for_mask)
  doc: The gradients of `_attend`, each with the whole batch. The mask's is empty unless asked for.
  shape: >
    batch + query.shape[-2:]; batch + key.shape[-2:]; batch + value.shape[-2:];
    (*batch, query.shape[-2], key.shape[-2] * with_mask)
    where batch = attention_batch(query, key, value, mask, shares_heads)
  require:
    - 0 <= p <= 1 and scalar(seed)
    - mixed.shape == cotangent.shape == (*batch, query.shape[-2], value.shape[-1])
    - statistics.shape == (*batch, query.shape[-2], 2)
    - of_statistics is None or of_statistics.shape == statistics.shape
  scalar_check: false
  empty: run
  dtype: >
    multiplied_as(same(query, key, value)) in float32 | float64 -> query.dtype;
    mask in bool | floating; seed in int64
  example: _attend_backward([2,3], [4,3], [4,3], None, None, [2,3], [2,2], [2,3], None, 0.0, 1.0, False, False, True)
  kernel:
    include: kernels/attention_backward.h
    wider: true
    code: |
      const om_tensor *tensors[] = {query, key, value, mask, mixed, statistics, cotangent, of_statistics,
                                    for_query, for_key, for_value, with_mask ? for_mask : NULL};
      differentiate_attention(call, tensors, scale, causal, p, seed);

# ---- What Tensor and gradients need

- func: astype(Tensor input, ScalarType dtype) -> Tensor
  doc: A copy in a dtype. Floats become integers by rounding towards zero.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype
  pointwise: input
  grad: auto
