# ---- Unary

- func: abs(Tensor input) -> Tensor
  doc: The magnitude of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric | complex -> to_real(T)
  pointwise: abs(input)
  grad: auto

- func: acos(Tensor input) -> Tensor
  doc: The angle from 0 to pi whose cosine is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: acos(input)
  grad: auto

- func: acosh(Tensor input) -> Tensor
  doc: The inverse hyperbolic cosine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: acosh(input)
  grad: auto

- func: asin(Tensor input) -> Tensor
  doc: The angle from -pi/2 to pi/2 whose sine is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: asin(input)
  grad: auto

- func: asinh(Tensor input) -> Tensor
  doc: The inverse hyperbolic sine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: asinh(input)
  grad: auto

- func: atan(Tensor input) -> Tensor
  doc: The angle from -pi/2 to pi/2 whose tangent is each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: atan(input)
  grad: auto

- func: atanh(Tensor input) -> Tensor
  doc: The inverse hyperbolic tangent of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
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
  dtype: to_float(input) in floating | complex
  pointwise: cos(input)
  grad: auto

- func: cosh(Tensor input) -> Tensor
  doc: The hyperbolic cosine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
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
  dtype: to_float(input) in floating | complex
  pointwise: exp(input)
  grad: auto

- func: exp2(Tensor input) -> Tensor
  doc: 2 to the power of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: exp2(input)
  grad: auto

- func: expm1(Tensor input) -> Tensor
  doc: exp(input) - 1, still accurate near 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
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
  dtype: input in all | complex -> bool
  pointwise: isfinite(input)
  grad: none

- func: isinf(Tensor input) -> Tensor
  doc: Whether each element is infinite, of either sign.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> bool
  pointwise: isinf(input)
  grad: none

- func: isnan(Tensor input) -> Tensor
  doc: Whether each element is NaN.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> bool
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
  dtype: to_float(input) in floating | complex
  pointwise: log(input)
  grad: auto

- func: log10(Tensor input) -> Tensor
  doc: The base 10 logarithm of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: log10(input)
  grad: auto

- func: log1p(Tensor input) -> Tensor
  doc: log(1 + input), still accurate near 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: log1p(input)
  grad: auto

- func: log2(Tensor input) -> Tensor
  doc: The base 2 logarithm of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: log2(input)
  grad: auto

- func: logical_not(Tensor input) -> Tensor
  doc: Whether each element is zero.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> bool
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

- func: nan_to_num(Tensor input, float? nan=0.0, float? posinf=None, float? neginf=None) -> Tensor
  doc: Replaces NaN and the infinities, by default with 0 and the dtype's extreme finite values.
  shape: >
    input.shape
    where missing = 0.0 if nan is None else nan,
    high = highest(T) if posinf is None else posinf,
    low = lowest(T) if neginf is None else neginf
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  pointwise: |
    (complex(_replace_nonfinite(real(input), missing, high, low),
             _replace_nonfinite(imag(input), missing, high, low)) if is_complex(T)
     else _replace_nonfinite(input, missing, high, low) if is_floating(T) else input)
  grad: auto

- func: neg(Tensor input) -> Tensor
  doc: Each element with its sign changed.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric | complex
  pointwise: -input
  grad: auto

- func: positive(Tensor(a) input) -> Tensor(a)
  doc: A view of the input, unchanged.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric | complex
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
  dtype: to_float(input) in floating | complex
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
  dtype: to_float(input) in floating | complex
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
  dtype: to_float(input) in floating | complex
  pointwise: sin(input)
  grad: auto

- func: sinc(Tensor input) -> Tensor
  doc: sin(pi * input) / (pi * input), and 1 at 0.
  shape: input.shape where is_real = not is_complex(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: sinc(input)
  grad:
    input: _sinc_backward(grad, input) if is_real else grad * conj(_sinc_slope(input))

- func: sinh(Tensor input) -> Tensor
  doc: The hyperbolic sine of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: sinh(input)
  grad: auto

- func: sqrt(Tensor input) -> Tensor
  doc: The square root of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: sqrt(input)
  grad: auto

- func: square(Tensor input) -> Tensor
  doc: input * input.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: promote(input, int64 if is_bool(input) else None) in numeric | complex
  pointwise: input * input
  grad: auto

- func: tan(Tensor input) -> Tensor
  doc: The tangent of each element, an angle in radians.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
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
    - is_floating(T) or is_complex(T) or not is_floating(alpha): alpha must be an integer for integer tensors
    - is_bool(T) or not is_bool(alpha): alpha can be a bool only for bool tensors
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in all | complex
  pointwise: input + other if alpha == 1 else widening(input + T(alpha) * other)
  grad: auto

- func: addcdiv(Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: input + value * tensor1 / tensor2.
  shape: broadcast(input, tensor1, tensor2)
  require:
    - is_floating(to_real(tensor1, tensor2)): tensor1 or tensor2 must be floating or complex
  scalar_check: scalar(input, tensor1, tensor2)
  empty: skip
  dtype: promote(input, tensor1, tensor2) in floating | complex
  pointwise: widening(input + value * tensor1 / tensor2)
  grad: auto

- func: addcmul(Tensor input, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
  doc: input + value * tensor1 * tensor2.
  shape: broadcast(input, tensor1, tensor2)
  require:
    - is_floating(T) or is_complex(T) or not is_floating(value): value must be an integer for integer tensors
  scalar_check: scalar(input, tensor1, tensor2)
  empty: skip
  dtype: promote(input, tensor1, tensor2) in numeric | complex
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
  require:
    - not (rounding_mode and is_complex(T)): a complex quotient cannot be rounded
  scalar_check: scalar(input, other)
  empty: skip
  dtype: >
    compare(input, other) if rounding_mode else to_float(input, other) in numeric | complex
    -> promote(input, other) if rounding_mode else T
  pointwise: |
    (input / other if is_complex(T)
     else input // other if rounding_mode == 'floor'
     else trunc_div(input, other) if rounding_mode == 'trunc'
     else input / other)
  grad: auto

- func: eq(Tensor input, Tensor other) -> Tensor
  doc: Whether input == other, for each pair.
  shape: broadcast(input, other) where side = unsigned_side(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: _comparison_dtype(input, other) in all | complex -> bool
  pointwise: side == 0 if _are_apart(input, other, side) else input == other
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
  shape: broadcast(input, other) where side = unsigned_side(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: _comparison_dtype(input, other) -> bool
  pointwise: side >= 0 if _are_apart(input, other, side) else input >= other
  grad: none

- func: gt(Tensor input, Tensor other) -> Tensor
  doc: Whether input > other, for each pair.
  shape: broadcast(input, other) where side = unsigned_side(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: _comparison_dtype(input, other) -> bool
  pointwise: side > 0 if _are_apart(input, other, side) else input > other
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
    in int64 | uint64 | floating | complex -> bool
  pointwise: |
    span = 0 if is_complex(T) else maximum(input, other) - minimum(input, other)
    gap = float64(span) + (2.0 ** 64 if span < 0 else 0)  # of integers, which may have wrapped
    excess = (widening(abs(input - other) - (atol + rtol * abs(other))) if not is_integer(T)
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
  shape: broadcast(input, other) where side = unsigned_side(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: _comparison_dtype(input, other) -> bool
  pointwise: side <= 0 if _are_apart(input, other, side) else input <= other
  grad: none

- func: lerp(Tensor input, Tensor end, Tensor weight) -> Tensor
  doc: input + weight * (end - input), which is exactly input at weight 0 and exactly end at 1.
  shape: broadcast(input, end, weight)
  scalar_check: scalar(input, end, weight)
  empty: skip
  dtype: same(input, end, weight if weight.ndim else None) in floating | complex
  pointwise: |
    near = abs(weight) < 0.5  # start from the nearer end
    step = weight - (0 if near else 1)
    start = input if near else end
    widening(muladd(step, end - input, start), start + mul_no_nan(end - input, step))
  grad: auto

- func: logaddexp(Tensor input, Tensor other) -> Tensor
  doc: log(exp(input) + exp(other)), though the exponentials may be out of range.
  shape: broadcast(input, other) where is_real = not is_complex(T)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating | complex
  pointwise: |
    (_complex_logaddexp(input, other) if is_complex(T)
     else maximum(input, other) + log1p_exp(0 if input == other else -abs(input - other)))
  grad:
    input: _logaddexp_backward(grad, input, other) if is_real else grad * conj(sigmoid(input - other))
    other: _logaddexp_backward(grad, other, input) if is_real else grad * conj(sigmoid(other - input))

- func: logical_and(Tensor input, Tensor other) -> Tensor
  doc: Whether both of each pair are non-zero.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: bool; input in all | complex as bool; other in all | complex as bool
  pointwise: input and other
  grad: none

- func: logical_or(Tensor input, Tensor other) -> Tensor
  doc: Whether either of each pair is non-zero.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: bool; input in all | complex as bool; other in all | complex as bool
  pointwise: input or other
  grad: none

- func: logical_xor(Tensor input, Tensor other) -> Tensor
  doc: Whether exactly one of each pair is non-zero.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: bool; input in all | complex as bool; other in all | complex as bool
  pointwise: input != other
  grad: none

- func: lt(Tensor input, Tensor other) -> Tensor
  doc: Whether input < other, for each pair.
  shape: broadcast(input, other) where side = unsigned_side(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: _comparison_dtype(input, other) -> bool
  pointwise: side < 0 if _are_apart(input, other, side) else input < other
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
  dtype: promote(input, other) in all | complex
  pointwise: input * other
  grad: auto

- func: ne(Tensor input, Tensor other) -> Tensor
  doc: Whether input != other, for each pair.
  shape: broadcast(input, other) where side = unsigned_side(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: _comparison_dtype(input, other) in all | complex -> bool
  pointwise: side != 0 if _are_apart(input, other, side) else input != other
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
    - not is_integer(T) or not is_negative(exponent): an integer cannot take a negative power
  scalar_check: scalar(input, exponent)
  empty: skip
  dtype: compare(input, exponent) in numeric | complex -> promote(input, exponent)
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
    - is_floating(T) or is_complex(T) or not is_floating(alpha): alpha must be an integer for integer tensors
    - not is_bool(alpha): alpha cannot be a bool
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in numeric | complex; input in numeric | complex; other in numeric | complex
  pointwise: input - other if alpha == 1 else widening(input - alpha * other)
  grad: auto

- func: true_divide(Tensor input, Tensor other) -> Tensor
  doc: input / other, which is floating for integers too.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating | complex
  pointwise: input / other
  grad: auto

- func: where.select(Tensor condition, Tensor input, Tensor other) -> Tensor
  doc: input where the condition holds, and other elsewhere.
  shape: broadcast(condition, input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(condition, input, other)
  empty: skip
  dtype: promote(input, other) in all | complex; condition in bool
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

- func: gelu(Tensor input, *, GeluApproximation approximate=none) -> Tensor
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
  dtype: to_float(input) in floating | complex
  pointwise: sigmoid(input)
  grad: auto

- func: silu(Tensor input, bool inplace=False) -> Tensor
  doc: input * sigmoid(input).
  shape: input.shape where is_real = not is_complex(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating | complex
  pointwise: |
    x = input if is_complex(T) else maximum(input, -800)  # already 0 there, and -inf must not give NaN
    x * sigmoid(x)
  grad:
    input: |
      (_silu_backward(grad, input) if is_real
       else grad * conj(sigmoid(input) * (1 + input * sigmoid(-input))))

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
  shape: input.shape where is_real = not is_complex(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex; input in numeric | complex
  pointwise: |
    # It is already 1 at the bounds, and inf must not give NaN.
    x = input if is_complex(T) else minimum(maximum(input, -1e20), 1e20)
    x / (1 + abs(x))
  grad:
    input: |
      grown = None if is_real else 1 + abs(input)
      (_softsign_backward(grad, input) if is_real
       else (grad - input / grown * real(conj(sgn(input)) * grad)) / grown)

- func: tanh(Tensor input) -> Tensor
  doc: The hyperbolic tangent of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex
  pointwise: tanh(input)
  grad: auto

- func: tanhshrink(Tensor input) -> Tensor
  doc: input - tanh(input), still accurate near 0.
  shape: input.shape where is_real = not is_complex(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex; input in numeric | complex
  pointwise: |
    z = input * input  # the difference cancels near 0, where Lambert's continued fraction takes over
    top = 261891630 + z * (18050175 + z * (311025 + z * (1482 + z)))
    bottom = 654729075 + z * (310134825 + z * (18918900 + z * (315315 + z * (1485 + z))))
    input * z * (1 - z * top / bottom) / 3 if (abs(z) if is_complex(T) else z) < 1.5 else input - tanh(input)
  grad:
    input: _tanhshrink_backward(grad, input) if is_real else grad * conj(square(tanh(input)))

- func: threshold(Tensor input, Scalar threshold, Scalar value, bool inplace=False) -> Tensor
  doc: Each element, or value if it is at most threshold.
  # A threshold below every integer becomes one that puts the lowest in place of itself.
  shape: >
    input.shape
    where is_reached = is_floating(T) or threshold >= lowest(T),
    limit = threshold if is_floating(T) else floor(min(threshold, highest(T)) if is_reached else lowest(T)),
    replacement = value if is_reached else limit
  require:
    - is_floating(T) or fits(value, T): value is out of range
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: replacement if input <= T(limit) else input
  grad: auto

# ---- Reductions

- func: sum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The sum over dim, or over everything. Integers and bools are summed as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: _total_dtype(input, dtype) in int64 | uint64 | floating | complex -> dtype or to_long(input)
  reduce:
    combine: a + b
  chunks: _chunked_sum(input, dim, keepdim, false, false) if input.dtype == T == float64 else None
  linear: input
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
  dtype: dtype or input in floating | complex
  reduce:
    like: sum
    finish: total / count
  chunks: _chunked_sum(input, dim, keepdim, false, true) if input.dtype == T == float64 else None
  linear: input
  grad:
    input: kept(grad) / count

- func: nansum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: As `sum`, with NaN counted as 0.
  shape: reduce(dim, keepdim) where truncates = is_floating(input) and not is_floating(dtype or input), is_unsigned = dtype == uint64
  scalar_check: fully_reduced
  empty: 0
  dtype: >
    wrapping_dtype(dtype if is_floating(dtype or input) and dtype else input) in int64 | floating
    -> dtype or to_long(input)
  reduce:
    each: |
      term = 0 if isnan(input) else input
      (int64(uint64(term)) if is_unsigned else int64(term)) if truncates else term
    combine: a + b
  chunks: _chunked_sum(input, dim, keepdim, true, false) if input.dtype == T == float64 else None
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
  chunks: _chunked_sum(input, dim, keepdim, true, true) if input.dtype == T == float64 else None
  grad:
    input: where(isnan(input), 0, _div_no_nan(kept(grad), count - _count_ties(input, nan, dim)))

- func: count_nonzero(Tensor input, Dims dim=None) -> Tensor
  doc: How many elements over dim, or in all, are not zero.
  shape: reduce(dim)
  scalar_check: fully_reduced
  empty: 0
  dtype: bool -> int64; input in all | complex as bool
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
  shape: reduce(dim, keepdim) where is_real = not is_complex(T)
  scalar_check: fully_reduced
  empty: 1
  dtype: _total_dtype(input, dtype) in int64 | uint64 | floating | complex -> dtype or to_long(input)
  reduce:
    # Exponents are added apart, so that no partial product overflows or vanishes. A block of
    # float32 seldom leaves float64's range, and is done again as float64 if it does.
    each: |
      digits = prod(wide(input) if T == float32 or T == complex64 else mantissa(input))
      power = 0.0 if T == float32 or T == complex64 else sum(exponent(input))
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
    finish: ldexp(digits, power)
  grad:
    input: |
      rest, scale, zeros = _prod_nonzero(input, dim) if is_real else (None, None, None)
      (_prod_backward(input, kept(grad), rest, scale, zeros, dim) if is_real
       else kept(grad) * conj(_complex_others(input, dim)))

- func: logsumexp(Tensor input, Dims dim, bool keepdim=False) -> Tensor
  doc: The logarithm of the sum of exponentials over dim, without overflow.
  shape: reduce(dim, keepdim) where is_real = not is_complex(T)
  scalar_check: fully_reduced
  empty: -inf
  dtype: to_float(input) in floating | complex
  reduce:
    each: |
      top = max(real(input))
      shift = top if isfinite(top) else 0
      total = sum(exp(input - shift))
    combine: |
      top = maximum(a.top, b.top)
      ratio = 1 if a.top == b.top else exp(-abs(a.top - b.top))
      total = a.total + b.total * ratio if a.top > b.top else b.total + a.total * ratio
    finish: top + log(total)
  grad:
    input: |
      (_logsumexp_backward(input, kept(out), kept(grad) / _sum_exp(input, kept(out), dim)) if is_real
       else kept(grad) * conj(exp(input - kept(out))))

- func: amax(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The largest element over dim, or over everything; NaN if there is one. Ties share the gradient.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: maximum(a, b)
  grad:
    input: _evenly_distribute_backward(input, kept(out), kept(grad), dim)

- func: amin(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The smallest element over dim, or over everything; NaN if there is one. Ties share the gradient.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: minimum(a, b)
  grad:
    input: _evenly_distribute_backward(input, kept(out), kept(grad), dim)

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
    input: _evenly_distribute_backward(input, kept(min), kept(grad_min), dim) + _evenly_distribute_backward(input, kept(max), kept(grad_max), dim)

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
    input: _value_selecting_backward(kept(grad_values), kept(indices), dim, count)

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
    input: _value_selecting_backward(kept(grad_values), kept(indices), dim, count)

- func: min.other(Tensor input, Tensor other) -> Tensor
  doc: The smaller of each pair of elements, as `minimum` gives it.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  composite: minimum(input, other)
  grad: auto

- func: all(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: Whether every element over dim is non-zero. `dim=()` reduces nothing.
  shape: reduce(dim, keepdim, literal=true)
  scalar_check: fully_reduced
  empty: 1
  dtype: bool -> uint8 if input.dtype == uint8 else bool; input in all | complex as bool
  reduce:
    combine: a & b
  grad: none

- func: any(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: Whether some element over dim is non-zero. `dim=()` reduces nothing.
  shape: reduce(dim, keepdim, literal=true)
  scalar_check: fully_reduced
  empty: 0
  dtype: bool -> uint8 if input.dtype == uint8 else bool; input in all | complex as bool
  reduce:
    combine: a | b
  grad: none

- func: equal(Tensor input, Tensor other) -> Tensor
  doc: Whether two arrays have the same shape and equal elements, as a 0-dim bool. NaN equals nothing.
  shape: () where alike = input.shape == other.shape
  scalar_check: true
  empty: int(alike)
  dtype: _comparison_dtype(input, other) -> bool
  composite: _all_equal(input, other) if alike else _all_equal(0, 1)
  grad: none

- func: allclose(Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
  doc: Whether `isclose` holds for every pair of elements, as a 0-dim bool.
  shape: reduce(None)
  require: rtol >= 0 and atol >= 0
  scalar_check: true
  empty: 1
  dtype: to_long(same(input, other)) in int64 | uint64 | floating | complex -> bool
  reduce:
    each: |
      gap = abs(input - other) if not is_integer(T) else maximum(input, other) - minimum(input, other)
      size = gap if not is_integer(T) else float64(gap) + (2.0 ** 64 if gap < 0 else 0.0)
      scale = abs(other) if not is_integer(T) else abs(float64(other))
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
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction), is_real = not is_complex(T)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating | complex -> to_real(T)
  reduce:
    each: |
      centre = sum(input * (1 / count))
      drift = sum(input - centre) / count
      squares = maximum(sum(abs_squared(input - centre)) - abs_squared(drift) * count, 0)
      rough = centre
    combine: |
      share = b.count / count
      gap = (b.centre - a.centre) + (b.drift - a.drift)
      centre = a.centre
      drift = a.drift + gap * share
      squares = a.squares + b.squares + abs_squared(gap) * (a.count * share)
      rough = a.rough * (1 - share) + b.rough * share
    finish: squares / maximum(count - lost, 0)
  grad:
    input: |
      centre, drift = _compensated_mean(input, dim) if is_real else (None, None)
      (_var_backward(input, centre, drift, kept(grad), None, count - lost) if is_real
       else _complex_var_backward(input, kept(grad), None, dim, count - lost))

- func: std(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: The square root of `var`.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction), is_real = not is_complex(T)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating | complex -> to_real(T)
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0))
  grad:
    input: |
      centre, drift = _compensated_mean(input, dim) if is_real else (None, None)
      (_var_backward(input, centre, drift, kept(grad), kept(out), count - lost) if is_real
       else _complex_var_backward(input, kept(grad), kept(out), dim, count - lost))

- func: var_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor var, Tensor mean)
  doc: The results of `var` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction), is_real = not is_complex(T)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating | complex -> to_real(T), T
  reduce:
    like: var
    finish: squares / maximum(count - lost, 0), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_var is None or not is_real else _compensated_mean(input, dim)
      spread = (None if grad_var is None
                else _var_backward(input, centre, drift, kept(grad_var), None, count - lost) if is_real
                else _complex_var_backward(input, kept(grad_var), None, dim, count - lost))
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: std_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor std, Tensor mean)
  doc: The results of `std` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction), is_real = not is_complex(T)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating | complex -> to_real(T), T
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0)), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_std is None or not is_real else _compensated_mean(input, dim)
      spread = (None if grad_std is None
                else _var_backward(input, centre, drift, kept(grad_std), kept(std), count - lost) if is_real
                else _complex_var_backward(input, kept(grad_std), kept(std), dim, count - lost))
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: vector_norm(Tensor x, Scalar ord=2, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: |
    `sum(abs(x) ** ord) ** (1 / ord)` over dim, or over everything, without overflow. An ord of inf
    or -inf gives the largest or smallest magnitude, and 0 the number of non-zero elements.
  shape: reduce(dim, keepdim) where is_extreme = abs(ord) > highest(float32), is_real = not is_complex(T)
  require:
    - not is_complex(ord): ord must be real
    - dtype is None or promote(x.dtype, dtype) == dtype: dtype must hold every value of x
    - is_complex(x) == is_complex(T): dtype must be real for a real x
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or x in floating | complex -> to_real(T); x in floating | complex
  composite: |
    sizes = x if is_real or ord == 2 else abs(astype(x, T) if dtype else x)
    wanted = dtype if is_real else None
    ((_norm_2(x, dim, keepdim, dtype) if is_real else _complex_norm_2(x, dim, keepdim, dtype)) if ord == 2
     else _norm_1(sizes, ord == 0, dim, keepdim, wanted) if ord in (0, 1)
     else _norm_inf(sizes, ord < 0, dim, keepdim, wanted) if is_extreme
     else _norm_p(sizes, ord, dim, keepdim, wanted))
  grad: auto

- func: norm.p(Tensor input, Scalar? p=None, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `vector_norm` of order p, or 2.
  shape: reduce(dim, keepdim) where ord = 2 if p is None else p, is_plain = ord == 2 and not is_complex(T)
  require:
    - p is None or not is_complex(p): p must be real
    - dtype is None or promote(input.dtype, dtype) == dtype: dtype must hold every value of input
    - is_complex(input) == is_complex(T): dtype must be real for a real input
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: _norm_2(input, dim, keepdim, dtype) if is_plain else vector_norm(input, ord, dim, keepdim, dtype=dtype)
  grad: auto

- func: norm.named(Tensor input, Enum[fro|nuc] p, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The Frobenius norm, which is that of order 2, or the sum of the singular values of matrices.
  shape: reduce(dim, keepdim) where axes = dim or range(input.ndim), is_real = not is_complex(T)
  require:
    - p == 'fro' or len(axes) == 2: the nuclear norm is taken over two dims
    - dtype is None or promote(input.dtype, dtype) == dtype: dtype must hold every value of input
    - is_complex(input) == is_complex(T): dtype must be real for a real input
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: |
    matrices = input if is_real or p == 'fro' else _as_real_matrices(astype(input, T), axes)
    ((_norm_2(input, dim, keepdim, dtype) if is_real else _complex_norm_2(input, dim, keepdim, dtype)) if p == 'fro'
     else _norm_nuclear(matrices, axes, keepdim, dtype if is_real else None, matrices.shape[min(axes)]))
  grad: auto
