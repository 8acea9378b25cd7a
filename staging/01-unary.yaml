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
