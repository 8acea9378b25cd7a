# Every public op, in sections by family. docs/schema.md describes the keys.
# The imports hold each family's named expressions and internal ops.

- import: ops/common/rules.yaml
- import: ops/common/version1.yaml
- import: ops/pointwise/pointwise.yaml
- import: ops/reductions/rules.yaml
- import: ops/reductions/reductions.yaml
- import: ops/scans/scans.yaml
- import: ops/sorting/sorting.yaml
- import: ops/histograms/histograms.yaml
- import: ops/normalization/rules.yaml
- import: ops/normalization/normalization.yaml
- import: ops/losses/rules.yaml
- import: ops/losses/losses.yaml
- import: ops/shapes/rules.yaml
- import: ops/shapes/shapes.yaml
- import: ops/indexing/rules.yaml
- import: ops/indexing/indexing.yaml
- import: ops/creation/rules.yaml
- import: ops/creation/creation.yaml
- import: ops/products/rules.yaml
- import: ops/products/products.yaml
- import: ops/convolution/rules.yaml
- import: ops/convolution/convolution.yaml
- import: ops/pooling/rules.yaml
- import: ops/pooling/pooling.yaml
- import: ops/embedding/embedding.yaml
- import: ops/attention/rules.yaml
- import: ops/attention/attention.yaml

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
    step = weight - (0 if near else 1)
    start = input if near else end
    widening(muladd(step, end - input, start), start + mul_no_nan(end - input, step))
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
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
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
  dtype: dtype or input in floating
  reduce:
    like: sum
    finish: total / count
  chunks: _chunked_sum(input, dim, keepdim, false, true) if input.dtype == T == float64 else None
  linear: input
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
      rest, scale, zeros = _prod_nonzero(input, dim)
      _prod_backward(input, kept(grad), rest, scale, zeros, dim)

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
    input: _logsumexp_backward(input, kept(out), kept(grad) / _sum_exp(input, kept(out), dim))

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
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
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
      centre, drift = _compensated_mean(input, dim)
      _var_backward(input, centre, drift, kept(grad), None, count - lost)

- func: std(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: The square root of `var`.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0))
  grad:
    input: |
      centre, drift = _compensated_mean(input, dim)
      _var_backward(input, centre, drift, kept(grad), kept(out), count - lost)

- func: var_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor var, Tensor mean)
  doc: The results of `var` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: squares / maximum(count - lost, 0), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_var is None else _compensated_mean(input, dim)
      spread = None if grad_var is None else _var_backward(input, centre, drift, kept(grad_var), None, count - lost)
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: std_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor std, Tensor mean)
  doc: The results of `std` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0)), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_std is None else _compensated_mean(input, dim)
      spread = None if grad_std is None else _var_backward(input, centre, drift, kept(grad_std), kept(std), count - lost)
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: vector_norm(Tensor x, Scalar ord=2, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: |
    `sum(abs(x) ** ord) ** (1 / ord)` over dim, or over everything, without overflow. An ord of inf
    or -inf gives the largest or smallest magnitude, and 0 the number of non-zero elements.
  shape: reduce(dim, keepdim) where is_extreme = abs(ord) > highest(float32)
  require:
    - dtype is None or promote(x.dtype, dtype) == dtype: dtype must hold every value of x
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or x in floating; x in floating
  composite: |
    (_norm_2(x, dim, keepdim, dtype) if ord == 2
     else _norm_1(x, ord == 0, dim, keepdim, dtype) if ord in (0, 1)
     else _norm_inf(x, ord < 0, dim, keepdim, dtype) if is_extreme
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

# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: ops/scans/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  linear: input
  grad:
    input: _cumsum_backward(grad, dim)

- func: cumprod(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running products along dim. Integers and bools are multiplied as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: ops/scans/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(PRODUCTS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _linear_recurrence(grad, input, dim, True) * _shift(out, dim, 1, False)

- func: cummax(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: ops/scans/scan.h
    split: m
    cost: 1
    code: cumulative_extreme(true, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n)

- func: cummin(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The smallest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: ops/scans/scan.h
    split: m
    cost: 1
    code: cumulative_extreme(false, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n)

- func: logcumsumexp(Tensor input, Dim dim) -> Tensor
  doc: The logarithm of the running sums of exponentials along dim, without overflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: ops/scans/log_scan.h
    cost: 5
    code: logcumsumexp(&input(0), &out(0), n);
  chunks: along(dim)
  grad:
    input: _logcumsumexp_backward(grad, input, dim)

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
     else _diff(whole, times, dim))
  grad: auto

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
    include: ops/sorting/sort.h
    moves: true
    cost: 5
    code: sort_row(call, order_of(kind, descending), &input(0), n, &values(0), &indices(0));
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n)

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
    include: ops/sorting/sort.h
    moves: true
    cost: 7
    code: sort_row(call, order_of(kind, descending), &input(0), n, NULL, &out(0));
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
    include: ops/sorting/topk.h
    moves: true
    code: |
      top_positions(call, order_of(kind, largest), &input(0), n, k, &indices(0));
      for (int64_t i = 0; i < k && !om_has_failed(call); i++) values(i) = input(indices(i));
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n) if k else 0

- func: kthvalue(Tensor input, int k, Dim dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The element that `sort` would put kth along dim, counting from 1, and where it is.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  require: 1 <= k <= n
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: ops/sorting/select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = kth_position(call, kind, &input(0), n, k - 1));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: median.all(Tensor input) -> Tensor
  doc: The middle element, or the lower of two; NaN if there is one. Ties share the gradient.
  shape: (*n) -> () where kind = T
  scalar_check: true
  empty: nan if is_floating(input) else error
  dtype: input in numeric
  kernel:
    include: ops/sorting/select.h
    moves: true
    code: out() = input(median_position(call, kind, &input(0), n, false));
  grad:
    input: _evenly_distribute_backward(input, out, grad, None)

- func: median.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The middle element along dim, or the lower of two, and where it is; the first NaN if there is one.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: ops/sorting/select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = median_position(call, kind, &input(0), n, false));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: nanmedian.all(Tensor input) -> Tensor
  doc: The middle element, or the lower of two; NaN is left out. Ties share the gradient.
  shape: (*n) -> () where kind = T
  scalar_check: true
  empty: nan if is_floating(input) else error
  dtype: input in numeric
  kernel:
    include: ops/sorting/select.h
    moves: true
    code: out() = input(median_position(call, kind, &input(0), n, true));
  grad:
    input: _evenly_distribute_backward(input, out, grad, None)

- func: nanmedian.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The middle element along dim, or the lower of two, and where it is; NaN is left out.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: ops/sorting/select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = median_position(call, kind, &input(0), n, true));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: mode(Tensor input, Dim dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The commonest element along dim, or the smallest of several, and where it last is.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input -> T, int64
  kernel:
    include: ops/sorting/unique.h
    moves: true
    cost: 15
    code: |
      find_mode(call, order_of(kind, false), &input(0), n, &indices(0));
      if (!om_has_failed(call)) values(0) = input(indices(0));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: quantile(Tensor input, Tensor q, Dim? dim=None, bool keepdim=False, *, QuantileInterpolation interpolation="linear") -> Tensor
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
    below, above, share = _quantile_indices(rows, argsort(rows) if count > 4 else None, q, interpolation)
    values = _quantile_lerp(gather(rows, -1, below), gather(rows, -1, above), share)
    reshape(movedim(values, -1, 0) if count > 1 else values, sizes)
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
    values, _, _ = _unique(input, True, False, False, dim)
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
    values, inverse, _ = _unique(input, True, True, False, dim)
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
    values, _, counts = _unique(input, True, False, True, dim)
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
    values, inverse, counts = _unique(input, True, True, True, dim)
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
    values, _, _ = _unique(input, False, False, False, dim)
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
    values, inverse, _ = _unique(input, False, True, False, dim)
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
    values, _, counts = _unique(input, False, False, True, dim)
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
    values, inverse, counts = _unique(input, False, True, True, dim)
    movedim(values, 0, dim) if dim else values, inverse, counts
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
    axes:
      - (n), (...), (n) -> (...) if sorted_sequence.ndim == 1
      - (..., n), (..., m), (..., n) -> (..., m)
    include: ops/sorting/searchsorted.h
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
    axes: (...), (n) -> (...)
    include: ops/sorting/searchsorted.h
    code: search_sorted(call, boundaries, NULL, input, right, out);
  grad: none

- func: isin(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
  doc: Whether each element equals one of test_elements or, if invert, none. assume_unique changes nothing.
  unused: assume_unique
  shape: (...), (*m) -> (...)
  scalar_check: scalar(elements)
  empty: int(invert)
  dtype: >
    promote(compare(elements, test_elements), int32) in int32 | int64 | floating -> bool;
    elements in numeric; test_elements in numeric
  kernel:
    whole: true
    include: ops/sorting/membership.h
    code: isin(call, elements, test_elements, invert, out);
  grad: none

- func: argwhere(Tensor input) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    axes: (*n) -> (count, rank)
    include: ops/sorting/nonzero.h
    count: count_mask(call, input, input->shape, input->ndim, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none

- func: nonzero.rows(Tensor input, *, bool[False] as_tuple=False) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    axes: (*n) -> (count, rank)
    include: ops/sorting/nonzero.h
    count: count_mask(call, input, input->shape, input->ndim, &found);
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
    axes: (*n) -> (bins)
    include: ops/histograms/histogram.h
    code: count_in_equal_bins(call, input, bins, min, max, out);
  chunks: |
    low, high = aminmax(input) if min == max else (min, max)
    astype(_histc_counts(input, bins, low, high), T)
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
    axes: (*n), (*n) -> (bins), (edges)
    include: ops/histograms/edges.h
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
    axes: (*n), (edges), (*n) -> (count), (edges)
    include: ops/histograms/edges.h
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
    axes: (n), (n) -> (count)
    include: ops/histograms/bincount.h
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
    (_batch_norm_training(input, running_mean, running_var, weight, bias, 0, momentum, eps) if training
     else _batch_norm_inference(input, running_mean, running_var, weight, bias, eps))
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
    (_batch_norm_training(input, running_mean, running_var, weight, bias, channels, momentum, eps) if use_input_stats
     else _batch_norm_inference(input, running_mean, running_var, weight, bias, eps))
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
  composite: _batch_norm_training(input, None, None, weight, bias, num_groups, 0.0, eps)
  grad: auto

- func: layer_norm(Tensor input, int[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05) -> Tensor
  doc: Normalises over the last axes, whose sizes are normalized_shape, then scales and shifts each element.
  shape: layer_norm_shape(input, normalized_shape, weight, bias) where n = prod(normalized_shape)
  require:
    - accompanies(T, weight, bias): the parameters need the input's dtype
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    axes: (..., *normalized_shape), (*normalized_shape), (*normalized_shape) -> (..., *normalized_shape)
    include: ops/normalization/row_norm.h
    code: layer_norm(call, input, weight, bias, n, eps, true, out);
  chunks: along(range(-len(normalized_shape), 0))
  batch: |
    is_shared = (weight is None or shared_weight is not None) and (bias is None or shared_bias is not None)
    wide, rows = promote(T, float32), (input.shape[0], -1, n)
    normal = None if is_shared else layer_norm(reshape(input if T == wide else astype(input, wide), rows), (n,), eps=eps)
    scaled = normal if is_shared or weight is None else normal * reshape(weight, rows)
    result = scaled if is_shared or bias is None else scaled + reshape(bias, rows)
    result if is_shared or T == wide else astype(result, T)
  grad:
    input, weight, bias: _layer_norm_backward(grad, input, normalized_shape, weight, eps, true, weight is not None or bias is not None)

- func: rms_norm(Tensor input, int[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
  doc: |
    Divides by the root of eps plus the mean square over the last axes, whose sizes are
    normalized_shape, then scales each element. By default eps is the machine epsilon of float32, or
    of float64 for such an input.
  shape: >
    layer_norm_shape(input, normalized_shape, weight)
    where n = prod(normalized_shape), least = epsilon(promote(T, float32)) if eps is None else eps
  scalar_check: false
  empty: skip
  dtype: input in floating; weight in floating as T
  kernel:
    axes: (..., *normalized_shape), (*normalized_shape) -> (..., *normalized_shape)
    include: ops/normalization/row_norm.h
    code: layer_norm(call, input, weight, NULL, n, least, false, out);
  chunks: along(range(-len(normalized_shape), 0))
  batch: |
    is_shared = weight is None or shared_weight is not None
    wide, rows = promote(T, float32), (input.shape[0], -1, n)
    normal = None if is_shared else rms_norm(reshape(input if T == wide else astype(input, wide), rows), (n,), eps=least)
    result = None if is_shared else normal * astype(reshape(weight, rows), wide)
    result if is_shared or T == wide else astype(result, T)
  grad:
    input, weight: _layer_norm_backward(grad, input, normalized_shape, weight, least, false, weight is not None)[:2]

- func: normalize(Tensor input, float p=2.0, Dims dim=1, float eps=1e-12) -> Tensor
  doc: Divides by the p-norm over dim, or by eps where that is larger.
  shape: input.shape
  require:
    - 0 <= p <= highest(float32) or all([size for d, size in enumerate(input.shape) if not dim or d in dim]):
        this norm has no value over an empty axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: |
    length, shrink = (_scaled_norm(input, p == 2, dim) if p in (1, 2)
                      else _scaled_norm_p(input, p, dim) if 0 < p <= highest(float32)
                      else (vector_norm(input, p, dim, true, dtype=promote(T, float32)), 1))
    _div_by_norm(input, length, shrink, eps)
  grad: auto

# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    whole: true
    include: ops/losses/softmax.h
    layout: input
    code: softmax(call, input, NULL, dim, out);
  chunks: along(dim)
  # A half-precision result is far from summing to 1, so the mean is taken over what it does sum to.
  grad: |
    (_softmax_backward(out, grad, dim) if T in (float32, float64)
     else _weighted_deviation(grad, out, _weighted_mean(grad, out, dim)))

- func: log_softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: The logarithm of `softmax`, accurate where that would underflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    whole: true
    include: ops/losses/log_softmax.h
    layout: input
    code: softmax(call, input, NULL, dim, out);
  chunks: along(dim)
  grad: _log_softmax_backward(out, grad, dim)

- func: mse_loss(Tensor input, Tensor target, *, Reduction reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, inf, 1.0, 0.0) if reduction == 'none'
     else _huber_sum(input, target, weight, inf, 1.0, 0.0, divisor))
  grad: auto

- func: l1_loss(Tensor input, Tensor target, *, Reduction reduction=mean, Tensor? weight=None) -> Tensor
  doc: Absolute differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, 0.0, 0.0, 1.0) if reduction == 'none'
     else _huber_sum(input, target, weight, 0.0, 0.0, 1.0, divisor))
  grad: auto

- func: smooth_l1_loss(Tensor input, Tensor target, *, Reduction reduction=mean, float beta=1.0) -> Tensor
  doc: For each difference d, d ** 2 / (2 beta) within beta of 0 and |d| - beta / 2 beyond; or the sum or mean.
  # The gradient doubles the curvature, which must not overflow either.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1,
    curvature = min(0.5 / beta, highest(promote(T, float32)) / 2) if beta else 0.0
  require:
    - beta >= 0
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target) in floating
  composite: |
    (_huber(input, target, None, beta, curvature, 1.0) if reduction == 'none'
     else _huber_sum(input, target, None, beta, curvature, 1.0, divisor))
  grad: auto

- func: huber_loss(Tensor input, Tensor target, Reduction reduction=mean, float delta=1.0, Tensor? weight=None) -> Tensor
  doc: For each difference d, d ** 2 / 2 within delta of 0 and delta (|d| - delta / 2) beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - delta > 0
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, delta, 0.5, delta) if reduction == 'none'
     else _huber_sum(input, target, weight, delta, 0.5, delta, divisor))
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
    (_kl_div(input, target, log_target) if reduction == 'none'
     else _kl_div_sum(input, target, log_target, divisor))
  grad:
    input: |
      t = target if target.dtype == T else astype(target, T)
      _mul_or_zero(exp(t) if log_target else t, grad / -divisor)
    target: |
      t = astype(target, T)
      (_mul_exp(t - input + 1, t) if log_target else log(t) - input + 1) * (grad / divisor)

- func: binary_cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean) -> Tensor
  doc: |
    -target log(input) - (1 - target) log(1 - input), times a weight; or the sum or mean. Both must
    lie between 0 and 1 unless their weight is 0, and each logarithm is held at -100 or above.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(check_shape(input.shape, target), weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: same(input, target) in floating
  composite: |
    _check_probabilities(input, target, weight)
    _binary_cross_entropy(input, target, weight) if reduction == 'none' else _binary_cross_entropy_sum(input, target, weight, divisor)
  grad:
    input: _binary_cross_entropy_backward(input, target, 1 if weight is None else weight, grad, 1 / divisor)
    target: |
      p = input if weight is None else where((input >= 0) & (input <= 1), input, 0.5)  # the rest have no weight
      (clamp_min(log1p(-p), -100) - clamp_min(log(p), -100)) * _mul_or_zero(grad / divisor, 1 if weight is None else weight)
    weight: _binary_cross_entropy(input, target, grad / divisor)

- func: binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean, Tensor? pos_weight=None) -> Tensor
  doc: |
    `binary_cross_entropy` of sigmoid(input), accurate at any magnitude. pos_weight scales the
    part of the loss that the positive class gives.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(check_shape(input.shape, target), weight, pos_weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    (_binary_cross_entropy_with_logits(input, target, weight, pos_weight) if reduction == 'none'
     else _binary_cross_entropy_with_logits_sum(input, target, weight, pos_weight, divisor))
  grad:
    input: _binary_cross_entropy_with_logits_backward(input, target, weight, pos_weight, grad, 1 / divisor)
    target: |
      x = astype(input, T)
      slope = -x if pos_weight is None else (1 - pos_weight) * logsigmoid(x) - x
      _mul_or_zero(slope, _mul_or_zero(grad / divisor, 1 if weight is None else weight))
    weight: _mul_or_zero(binary_cross_entropy_with_logits(input, target, reduction='none', pos_weight=pos_weight), grad / divisor)
    pos_weight: |
      share = _mul_or_zero(grad / -divisor, 1 if weight is None else weight)
      _mul_or_zero(logsigmoid(astype(input, T)), _mul_or_zero(target, share))

- func: nll_loss(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Reduction reduction=mean) -> Tensor
  doc: |
    Minus the log-probability of each item's target class, times that class's weight; or the sum, or
    the sum over those weights ('mean'). Classes lie along axis 1, or along the only axis. An item
    whose target is ignore_index counts for nothing.
  shape: items if reduction == 'none' else () where items = class_loss_shape(input, target, weight)
  require:
    - target.size == prod(items) and target.ndim < max(input.ndim, 2): target must have one class for each item
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: same(input, weight) in floating; target in integer as int64
  kernel:
    axes:
      - (c), (*one), (c) -> () if input.ndim == 1
      - (..., c@1), (...), (c) -> (...) if reduction == 'none'
      - (..., c@1), (...), (c) -> ()
    include: ops/losses/classes.h
    code: |
      nll_loss(call, input, target, weight, (const om_tensor *[3]){NULL}, ignore_index, 0,
               reduction != reduction_none, reduction == reduction_mean, out);
  linear: input
  batch: |
    is_shared, n = weight is None or shared_weight is not None, input.shape[0]
    samples = n if input.ndim == 2 else n * input.shape[1]
    scores = input if input.ndim == 2 else flatten(input, 0, 1)
    labels = reshape(target, (samples, *scores.shape[2:]))
    wide = promote(T, float32)
    x, w = [each if each is None or T == wide else astype(each, wide) for each in (scores, shared_weight)]
    losses = nll_loss(x, labels, w, ignore_index=ignore_index, reduction='none') if is_shared else None
    total = losses if losses is None or reduction == 'none' else sum(reshape(losses, (n, -1)), 1, dtype=float64)
    weights = None if total is None or reduction != 'mean' else _nll_weights(labels, w, scores.shape[1], ignore_index, true, false, float64)
    None if total is None else astype(total if weights is None else total / sum(reshape(weights, (n, -1)), 1), T)
  grad:
    input: |
      axis = int(input.ndim > 1)
      each = replace(input.shape, axis, 1)
      shares = _mul_or_zero(grad, _nll_weights(target, weight, input.shape[axis], ignore_index, true, reduction == 'mean', T))
      marked = where(target == ignore_index, 0, target + zeros((1,) * target.ndim, dtype=int64))
      scatter(zeros(input.shape, dtype=T), axis, reshape(marked, each),
              -reshape(shares if shares.dtype == T else astype(shares, T), each))

- func: cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Reduction reduction=mean, float label_smoothing=0.0) -> Tensor
  doc: |
    `nll_loss` of the `log_softmax` over classes. A floating target of the input's shape gives each
    class's probability instead, and 'mean' is then over the items. label_smoothing moves that share
    of the target evenly onto all the classes.
  shape: >
    items if reduction == 'none' else () where items = class_loss_shape(input, target, weight),
    soft = is_floating(target), axis = int(input.ndim > 1), classes = input.shape[axis],
    each = replace(input.shape, axis, 1), along = (classes,) + (1,) * (input.ndim - 2),
    divisor = prod(items) if reduction == 'mean' else 1,
    index_dtype = int32 if 2 ** 14 < classes < 2 ** 31 and prod(items) < 4 else int64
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
    smooth_loss = None if soft or not label_smoothing else _cross_entropy_probabilities(input, top, rest, 1, w, axis, 1.0, 0.0, classes, float64)
    (_cross_entropy_probabilities(input, top, rest, target, w, axis if reduction == 'none' else None, 1 - label_smoothing,
                label_smoothing / classes, divisor, T) if soft else
     _cross_entropy_indices(input, target, weight, top, rest, smooth_loss, ignore_index, reduction, label_smoothing))
  grad:
    input: |
      p = softmax(input, axis, T)
      w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      indices = None if soft else reshape(arange(classes, dtype=index_dtype), along)
      keep, even, is_mean = 1 - label_smoothing, label_smoothing / classes, reduction == 'mean'
      shares = (_cross_entropy_shares(g, target, w, keep / divisor, even / divisor, T) if soft
                else _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, true, is_mean, T)))
      (_cross_entropy_probabilities_backward(p, shares, sum(shares, axis, true)) if soft
       else _cross_entropy_backward(p, labels, indices, shares, T) if not label_smoothing
       else _smoothed_cross_entropy_backward(
           p, labels, indices, _mul_or_zero(shares, keep),
           _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, false, is_mean, T)) * even,
           w, classes if weight is None else sum(weight, dtype=shares.dtype), T))
    target: |
      g = (reshape(grad, each) if reduction == 'none' else grad) * ((label_smoothing - 1) / divisor)
      _mul_or_zero(log_softmax(input, axis, T), g if weight is None else _mul_or_zero(g, reshape(weight, along)))
    weight: |
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      marks = target if soft else eq(labels, reshape(arange(classes, dtype=index_dtype), along))
      shares = g / divisor if soft else _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, false, reduction == 'mean', T))
      _cross_entropy_weight_backward(
          log_softmax(input, axis, T), marks, shares, out if reduction == 'mean' and not soft else 0,
          1 - label_smoothing, label_smoothing / classes, without(range(input.ndim), axis))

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
  shape: sizes where sizes = atleast_nd(input.shape, 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [atleast_nd(part.shape, 1) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_1d__one(part) for part in tensors]
  grad: auto

- func: atleast_2d.one(Tensor(a) input) -> Tensor(a)
  doc: A view with leading axes of size 1 added until there are two.
  shape: sizes where sizes = atleast_nd(input.shape, 2)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_2d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [atleast_nd(part.shape, 2) for part in tensors]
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
    input: permute(grad, inverse_permutation(order))

- func: movedim(Tensor(a) input, int[] source, int[] destination) -> Tensor(a)
  doc: A view with each source axis at its destination, and the others in their old order.
  shape: permuted(input.shape, order) where order = movedim_order(input.ndim, source, destination)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: movedim(grad, destination, source)

- func: expand(Tensor(a) input, int... size) -> Tensor(a)
  doc: A view that repeats axes of size 1, and adds leading axes, up to size. -1 keeps an axis as it is.
  shape: sizes where sizes = expanded_shape(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_to(Tensor(a) input, int[] size) -> Tensor(a)
  doc: A view of input broadcast to size, as expand gives.
  shape: sizes where sizes = expanded_shape(input, size)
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
    input: _slice_backward(unsqueeze(grad, dim), dim, input.shape[dim], at, 1)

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
    input: _slice_backward(grad, dim, input.shape[dim], at, 1)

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
    input: _unfold_backward(grad, dimension, n, step) if input.ndim else sum(grad)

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
    input: _diagonal_backward(grad, input.shape[dim1], input.shape[dim2], offset, dim1, dim2)

- func: diag_embed(Tensor input, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
  doc: Square matrices on dim1 and dim2, zero but for one diagonal, which holds the input's last axis.
  shape: >
    diag_embed_shape(input.shape, offset, rows, columns)
    where rows = wrap_dim(dim1, input.ndim + 1, 'dim1'), columns = wrap_dim(dim2, input.ndim + 1, 'dim2')
  require:
    - input.ndim > 0: input needs an axis to lay along the diagonal
  scalar_check: false
  empty: 0
  dtype: input
  kernel:
    axes: (..., n) -> (..., r@rows, c@columns)
    include: ops/common/shape.h
    code: place_diagonal(call, input, offset, rows, columns, out);
  linear: input
  batch: diag_embed(input, offset, rows + 1, columns + 1)
  grad:
    input: diagonal(grad, offset, rows, columns)

- func: diag(Tensor input, int diagonal=0) -> Tensor
  doc: The matrix with a vector along this diagonal, or a copy of this diagonal of a matrix.
  shape: >
    diag_embed_shape(input.shape, diagonal, 0, 1) if is_vector else diagonal_shape(input.shape, diagonal, 0, 1)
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
    include: ops/shapes/triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, 0, diagonal_column(i + 1, diagonal, m));
  linear: input
  grad:
    input: tril(grad, diagonal)

- func: triu(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros below this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: ops/shapes/triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, diagonal_column(i, diagonal, m), m);
  linear: input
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
      joined_up if positions is None else index_add(_broadcast_zeros(joined_up, input.shape), dim, positions, joined_up)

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
  shape: sizes where sizes = cat_shape(tensors, dim), axis = dim % len(sizes)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim != len(sizes) for t in tensors])
      - (..., n@axis) -> (..., m@axis)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  linear: tensors
  batch: None if any([t.ndim != len(sizes) + 1 for t in tensors]) else cat(tensors, axis + 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: stack(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays of one shape side by side, along a new axis at dim.
  shape: stack_shape(tensors, axis) where axis = wrap_dim(dim, tensors[0].ndim + 1)
  scalar_check: false
  empty: skip
  dtype: promote(tensors)
  kernel:
    axes: (...) -> (..., k@axis)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, axis, true, out);
  linear: tensors
  batch: stack([t if t.dtype == T else astype(t, T) for t in tensors], axis + 1)
  grad:
    tensors: unbind(grad, axis)

- func: hstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their second axis, or along their first if the first array has no second.
  shape: cat_shape(tensors, axis, 1) where axis = int(tensors[0].ndim > 1)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim != max(tensors[0].ndim, 1) for t in tensors])
      - (..., n@axis) -> (..., m@axis)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  linear: tensors
  batch: cat([reshape(t if t.dtype == T else astype(t, T), aligned_batch(t, 1)) for t in tensors], axis + 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: vstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their first axis, with each vector as one row.
  shape: cat_shape(tensors, 0, 2)
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim < 2 for t in tensors])
      - (..., n@0) -> (..., m@0)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, 0, false, out);
  linear: tensors
  batch: cat([reshape(t if t.dtype == T else astype(t, T), aligned_batch(t, 2)) for t in tensors], 1)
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
    axes:
      - (...) -> (...) if not flipped
      - (..., n@flipped) -> (..., n@flipped)
    include: ops/common/shape.h
    layout: input
    code: flip(call, input, flipped, flipped_count, out);
  linear: input
  batch: flip(input, [d + 1 for d in flipped] if input.ndim > 1 else ())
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
  shape: input.shape where moves = net_shifts(input, shifts, dims), rolled = [d for d in range(input.ndim) if d in dims or d - input.ndim in dims]
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  kernel:
    axes: (..., n@rolled) -> (..., n@rolled)
    include: ops/common/shape.h
    code: |
      if (dims_count) roll(call, input, moves, out);
      else roll_flattened(call, input, moves[0], out);
  linear: input
  batch: |
    (roll(input, shifts, [d + 1 if d >= 0 else d for d in dims]) if dims and input.ndim > 1
     else roll(reshape(input, (input.shape[0], -1)), [sum(shifts)], [1]))
  grad:
    input: roll(grad, [-move for move in moves], range(input.ndim) if dims else ())

- func: repeat(Tensor input, int... repeats) -> Tensor
  doc: Copies of the whole input, this many along each axis. Extra leading counts add axes.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where sizes = atleast_nd(input.shape, len(repeats)), tiled = [d for d, times in enumerate(repeats) if times != 1]
  require:
    - len(repeats) >= input.ndim: repeats needs a count for each axis of input
    - min((0, *repeats)) == 0: repeats cannot be negative
  scalar_check: repeats == ()
  empty: skip
  dtype: input
  kernel:
    axes:
      - (*n) -> (*m) if len(repeats) > input.ndim
      - (...) -> (...) if not tiled
      - (..., n@tiled) -> (..., m@tiled)
    include: ops/common/shape.h
    code: repeat(call, input, repeats, out);
  linear: input
  batch: repeat(reshape(input, aligned_batch(input, len(repeats))), (1, *repeats))
  grad:
    input: reshape(_repeat_backward(grad, repeats, sizes), input.shape)

- func: tile(Tensor input, int[] dims) -> Tensor
  doc: As repeat, but leading axes that dims has no count for are kept once.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where repeats = atleast_nd(dims, input.ndim), sizes = atleast_nd(input.shape, len(dims)), tiled = [d for d, times in enumerate(repeats) if times != 1]
  require:
    - min((0, *dims)) == 0: dims cannot be negative
  scalar_check: scalar(input) and dims == ()
  empty: skip
  dtype: input
  kernel:
    axes:
      - (*n) -> (*m) if len(repeats) > input.ndim
      - (...) -> (...) if not tiled
      - (..., n@tiled) -> (..., m@tiled)
    include: ops/common/shape.h
    code: repeat(call, input, repeats, out);
  linear: input
  batch: repeat(reshape(input, aligned_batch(input, len(repeats))), (1, *repeats))
  grad:
    input: reshape(_repeat_backward(grad, repeats, sizes), input.shape)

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
    axes:
      - (*n), (*k) -> (total) if dim is None
      - (..., n@axis), (k?) -> (..., total@axis)
    include: ops/shapes/repeats.h
    count: |
      total_repeats(call, input, repeats, axis, &m);
      if (has_output_size && output_size != m)
        fail(ShapeError, "output_size is %lld, but the repeats come to %lld", (long long)output_size, (long long)m);
    code: repeat_interleave(call, input, repeats, axis, out);
  linear: input
  batch: |
    (None if input is None or shared_repeats is None
     else repeat_interleave(reshape(input, (input.shape[0], -1)) if dim is None or input.ndim == 1 else input,
                            shared_repeats, max(axis, 0) + 1, output_size=output_size))
  grad:
    input: |
      along = input.ndim - 1 if dim is None else axis
      runs = reshape(grad, insert(input.shape, along + 1, grad.size // input.size)) if scalar(repeats) else None
      sizes = (input.size,) if dim is None else input.shape
      positions = None if scalar(repeats) else repeat_interleave(broadcast_to(repeats, sizes[axis]))
      sum(runs, along + 1) if scalar(repeats) else reshape(index_add(_broadcast_zeros(grad, sizes), axis, positions, grad), input.shape)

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
    axes: (..., n@dim), (..., m@dim) -> (..., m@dim) within index
    include: ops/indexing/gather.h
    code: gather(call, input, dim, index, false, out);
  linear: input
  grad:
    input: scatter_add(_broadcast_zeros(grad, input.shape), dim, index, grad)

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
    axes:
      - (*n), (*m) -> (k) if dim is None
      - (..., n@dim), (..., m@dim) -> (..., m@dim)
    include: ops/indexing/gather.h
    code: |
      if (has_dim) gather(call, input, dim, indices, true, out);
      else take(call, input, indices, out);
  linear: input
  grad:
    input: |
      axis = dim or 0
      sizes = (input.size,) if dim is None or not input.ndim else replace(grad.shape, axis, input.shape[axis])
      positions = broadcast_to(flatten(indices) if dim is None else indices, grad.shape) % sizes[axis]
      total = scatter_add(_broadcast_zeros(grad, sizes), axis, positions, grad)
      reshape(total, input.shape) if dim is None else total

- func: take(Tensor input, Tensor index) -> Tensor
  doc: The elements at these positions in row-major order. A negative index counts from the end.
  shape: index.shape
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    axes: (*n), (...) -> (...)
    include: ops/indexing/gather.h
    code: take(call, input, index, out);
  linear: input
  batch: None if shared_input is not None else take_along_dim(reshape(input, (input.shape[0], -1)), reshape(index, (input.shape[0], -1)), 1)
  grad:
    input: reshape(_index_put(_broadcast_zeros(grad, (input.size,)), [index], grad, true), input.shape)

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
    axes: (..., n@dim), (m?) -> (..., m@dim)
    include: ops/indexing/gather.h
    code: gather_slices(call, input, dim, index, false, out->ndim > 0, out);
  linear: input
  batch: |
    (None if shared_index is not None or input.ndim == 1
     else gather(input, dim + 1, expand(reshape(index, _positions_shape(input, dim)), replace(input.shape, dim + 1, -1))) if shared_input is None
     else movedim(unflatten(index_select(shared_input, dim, flatten(index)), dim, (input.shape[0], -1)), dim, 0))
  grad:
    input: index_add(_broadcast_zeros(grad, input.shape), dim, index, grad)

- func: index_put(Tensor input, Tensor[] indices, Tensor values, bool accumulate=False) -> Tensor
  doc: >
    A copy with values put at input[indices], or added there. Integer indices are broadcast together
    and may be negative; a bool one is a mask. Of several puts to one element, the last wins.
  shape: >
    input.shape
    where masks = [is_bool(index) for index in indices], has_mask = any(masks), sizes = masked_shape(input, indices),
    adds_axes = sizes != input.shape
  scalar_check: scalar(input)
  empty: run
  dtype: input; indices in bool | int32 | int64
  example: index_put([3,2], [i64[2]], [2,2])
  composite:
    in_place: input
    code: |
      positions = [p for index, mask in zip(indices, masks) for p in (unbind(nonzero(atleast_1d__one(index)), 1) if mask else [index])] if has_mask else indices
      reshape(_index_put(reshape(input, sizes), positions, values, accumulate), input.shape) if adds_axes else _index_put(input, positions, values, accumulate)
  grad: auto

- func: index_add(Tensor input, Dim dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
  doc: A copy with alpha times slice i of source added to slice index[i], along dim.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - source.ndim == input.ndim: source must have the dims of input
    - in_range(T, input, source): the number does not fit the dtype
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for an input that is not floating
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), (..., m@dim) -> (..., n@dim)
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: |
      const om_scalar *as_given = &call->scalars[1]; // alpha, whether an integer or not
      scatter_slices(call, input, dim, index, false, source, (method){ADD, add_plane, NULL, as_given}, out);
  linear: input, source
  batch: |
    (None if shared_index is not None or input.ndim == 1 or alpha != 1
     else scatter_add(input, dim + 1, expand(reshape(index, _positions_shape(input, dim)), source.shape), source))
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
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), (..., m@dim) -> (..., n@dim)
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: scatter_slices(call, input, dim, index, false, source, PUTTING, out);
  linear: input, source
  batch: |
    (None if shared_index is not None or input.ndim == 1 or source.ndim != input.ndim
     else scatter(input, dim + 1, expand(reshape(index, _positions_shape(input, dim)), source.shape), source))
  grad:
    input: index_fill(grad, dim, index, 0)
    source: |
      lasts = _is_last_occurrence(flatten(index), 0, atleast_nd(input.shape, 1)[dim])
      picked = index_select(atleast_1d__one(grad), dim, index)
      reshape(where(reshape(lasts, (index.size,) + (1,) * (input.ndim - dim - 1)), picked, 0), source.shape)

- func: index_fill(Tensor input, Dim dim, Tensor index, Tensor value) -> Tensor
  doc: A copy with value in the slices at these positions along dim. A negative index counts from the end.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - scalar(value): value must be a number or 0-dim
    - can_fill(T, value): value is out of the range of the input's dtype
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), () -> (..., n@dim)
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: if (check_fits(call, value, out, "value")) scatter_slices(call, input, dim, index, true, value, PUTTING, out);
  linear: input, value
  batch: |
    n, is_shared = input.shape[0], shared_index is not None and shared_value is not None
    points = None if is_shared or input.ndim == 1 else [unsqueeze(arange(n), 1), reshape(index, (n, -1))]
    marks = None if points is None else _index_put(zeros((n, input.shape[dim + 1]), dtype=bool), points, true, false)
    None if marks is None else where(reshape(marks, _positions_shape(input, dim)), reshape(astype(value, T), aligned_batch(value, input.ndim - 1)), input)
  grad:
    input: index_fill(grad, dim, index, 0)
    value: sum(where(index_fill(_broadcast_zeros(false, input.shape), dim, index, true), grad, 0))

- func: scatter(Tensor input, Dim dim, Tensor index, Tensor? src=None, *, Tensor? value=None, ScatterReduction? reduce=None) -> Tensor
  doc: >
    A copy with each element of src, or one value, put at the position along dim that index gives,
    or combined with what is there. Of several puts to one element, the last wins.
  shape: input.shape
  require:
    - (src is None) != (value is None): give one of src and value
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - scalar(src) or covers(src, index): index must have the dims of src, and be no longer on any
    - scalar(value): value must be a number or 0-dim
    - in_range(T, input): the number does not fit the dtype
    - can_fill(T, src or value): the value is out of the range of the input's dtype
  scalar_check: scalar(input)
  empty: run
  dtype: input if scalar(src) else same(input, src); index in int32 | int64
  kernel:
    axes:
      - (..., n@dim), (..., m@dim), (), () -> (..., n@dim) within index if scalar(src)
      - (..., n@dim), (..., m@dim), (..., k@dim), () -> (..., n@dim) within index
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: |
      const method combining = reduce == reduce_add ? ADDING : (method){MULTIPLY, multiply_plane, NULL, NULL};
      if (!check_fits(call, src ? src : value, out, src ? "src" : "value")) return;
      scatter(call, input, dim, index, src ? src : value, has_reduce ? combining : PUTTING, out);
  grad:
    input: |
      given = value if src is None else src
      grad if reduce == 'add' else scatter(grad, dim, index, given if reduce else 0, reduce=reduce)
    src: _crop_backward(_scatter_backward(grad, input, dim, index, src, reduce), src)
    value: sum(_scatter_backward(grad, input, dim, index, value, reduce))

- func: scatter_add(Tensor input, Dim dim, Tensor index, Tensor src) -> Tensor
  doc: A copy with each element of src added at the position along dim that index gives.
  shape: input.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - covers(src, index): index must have the dims of src, and be no longer on any
    - in_range(T, input, src): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src); index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim), (..., k@dim) -> (..., n@dim) within index
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: scatter(call, input, dim, index, src, ADDING, out);
  linear: input, src
  grad:
    input: grad
    src: _crop_backward(gather(grad, dim, index), src)

- func: scatter_reduce(Tensor input, Dim dim, Tensor index, Tensor src, Enum[sum|prod|amax|amin|mean] reduce, *, bool include_self=True) -> Tensor
  doc: >
    A copy in which each element is reduced with those of src that index sends to it along dim.
    Without include_self, an element that gets any is left out of its own reduction.
    The mean of integers is rounded down.
  shape: input.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - covers(src, index): index must have the dims of src, and be no longer on any
    - in_range(T, input, src): the number does not fit the dtype
    - reduce != 'mean' or not is_bool(T): bool has no mean
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src); index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim), (..., k@dim) -> (..., n@dim) within index
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: |
      static plane_function *const loops[] = {add_plane, multiply_plane, maximum_plane, minimum_plane, add_plane};
      scatter(call, input, dim, index, src, (method){ADD + reduce, loops[reduce], include_self ? NULL : put_plane, NULL}, out);
  grad:
    input: |
      shared = grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', true) if include_self and reduce not in ('sum', 'prod') else grad
      scatter(grad, dim, index, 0) if not include_self else scatter_reduce(grad, dim, index, src, reduce) if reduce == 'prod' else shared * (input == out) if reduce in ('amax', 'amin') else shared
    src: |
      shared = grad if reduce in ('sum', 'prod') else grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', include_self)
      picked = gather(shared, dim, index)
      _crop_backward(picked * _exclusive_products(input, dim, index, src, include_self) if reduce == 'prod' else picked * (_crop(src, index) == gather(out, dim, index)) if reduce in ('amax', 'amin') else picked, src)

- func: select_scatter(Tensor input, Tensor src, Dim dim, int index) -> Tensor
  doc: A copy with src in place of the slice that select would give.
  shape: input.shape where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
    - src.shape == without(input.shape, dim): src must have the shape of the slice
    - can_fill(T, src): src is out of the range of the input's dtype
  scalar_check: false
  empty: skip
  dtype: input; src in all
  kernel:
    axes: (..., n@dim), (...) -> (..., n@dim)
    include: ops/indexing/slices.h
    in_place: input
    strided: out
    code: slice_scatter(call, input, src, dim, at, 1, out);
  linear: input, src
  grad:
    input: select_scatter(grad, _broadcast_zeros(grad, src.shape), dim, at)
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
    axes: (..., n@dim), (..., m@dim) -> (..., n@dim)
    include: ops/indexing/slices.h
    in_place: input
    strided: out
    code: slice_scatter(call, input, src, dim, picked[0], step, out);
  linear: input, src
  grad:
    input: slice_scatter(grad, _broadcast_zeros(grad, src.shape), dim, start, end, step)
    src: _slice(grad, dim, *picked, step)

- func: masked_fill.number(Tensor input, Tensor mask, Scalar value) -> Tensor
  doc: A copy with value wherever mask is true. The input and the mask are broadcast together.
  shape: broadcast(input, mask)
  require:
    - fits(value, T): value is out of the range of the input's dtype
  scalar_check: scalar(input, mask)
  empty: skip
  dtype: input; mask in bool
  pointwise: value if mask else input
  grad:
    input: masked_fill__number(grad, mask, 0)

- func: masked_fill.tensor(Tensor input, Tensor mask, Tensor value) -> Tensor
  doc: The same with a 0-dim array, which must also be in the range of the input's dtype.
  shape: broadcast(input, mask) where needs_cast = value.dtype != T
  require:
    - scalar(value): value must be a number or 0-dim
  scalar_check: scalar(input, mask)
  empty: skip
  dtype: input; mask in bool
  composite: where(mask, full((), value, dtype=T) if needs_cast else value, input)
  grad:
    input: masked_fill__number(grad, mask, 0)
    value: sum(where(mask, grad, 0))

- func: masked_select(Tensor input, Tensor mask) -> Tensor
  doc: The elements at which mask is true, in row-major order. The two are broadcast together.
  shape: (m,) where sizes = broadcast(input, mask), m <= prod(sizes)
  scalar_check: false
  empty: 0
  dtype: input; mask in bool
  kernel:
    axes: (*n), (*k) -> (found)
    include: ops/indexing/masks.h
    count: count_mask(call, mask, sizes, sizes_count, &m);
    code: masked_select(call, input, out);
  linear: input
  batch: |
    sizes = broadcast(input.shape[1:], mask.shape[1:])
    rows = None if shared_mask is None else reshape(expand(reshape(input, aligned_batch(input, len(sizes))), (-1, *sizes)), (input.shape[0], -1))
    None if rows is None else index_select(rows, 1, flatten(argwhere(flatten(broadcast_to(shared_mask, sizes)))))
  grad:
    input: masked_scatter(_broadcast_zeros(grad, sizes), mask, grad)

- func: masked_scatter(Tensor input, Tensor mask, Tensor source) -> Tensor
  doc: >
    A copy with the first elements of source, in row-major order, wherever mask is true.
    The input and the mask are broadcast together.
  shape: broadcast(input, mask)
  require:
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input, mask)
  empty: run
  dtype: same(input, source); mask in bool
  kernel:
    axes: (*n), (*k), (*m) -> (*p)
    include: ops/indexing/masks.h
    in_place: input
    code: masked_scatter(call, input, mask, source, out);
  linear: input, source
  batch: |
    sizes = (input.shape[0], *broadcast(input.shape[1:], mask.shape[1:]))
    kept, marks = [reshape(expand(reshape(x, aligned_batch(x, len(sizes) - 1)), sizes), (sizes[0], -1)) for x in (astype(input, T), mask)]
    where(marks, gather(reshape(astype(source, T), (sizes[0], -1)), 1, where(marks, cumsum(marks, 1) - 1, 0)), kept)
  grad:
    input: masked_fill__number(grad, mask, 0)
    source: reshape(_masked_scatter_backward(grad, mask, source.size), source.shape)

- func: unravel_index(Tensor indices, int[] shape) -> Tensor[]
  doc: For each axis of shape, the coordinates of these row-major positions.
  shape: |
    [indices.shape] * len(shape)
  scalar_check: scalar(indices)
  empty: run
  dtype: indices in integer -> int64
  composite: unbind(_unravel_index(indices, shape))

# ---- Creation and random numbers

- func: empty(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: A new array whose values are unspecified. The dtype is float32 unless it is given.
  shape: check_sizes(size)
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
    axes: (...) -> (...)
    layout: input
    code: // The values are left as they are.
  grad: none

- func: zeros(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of zeros. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32
  kernel:
    include: ops/common/fill.h
    code: fill_words(call, out, 0);
  grad: none

- func: zeros_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Zeros in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input
  kernel:
    axes: (...) -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_words(call, out, 0);
  grad: none

- func: ones(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of ones. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32
  kernel:
    include: ops/common/fill.h
    code: fill_with(call, out, one());
  grad: none

- func: ones_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Ones in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input
  kernel:
    axes: (...) -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_with(call, out, one());
  grad: none

- func: full(int[] size, Tensor fill_value, *, ScalarType? dtype=None) -> Tensor
  doc: An array of one value, which must fit the dtype. That is the value's own unless it is given.
  shape: check_sizes(size)
  require:
    - scalar(fill_value): fill_value must be a number or a 0-dim array
  scalar_check: size == ()
  empty: skip
  dtype: dtype or fill_value
  kernel:
    axes: () -> (*size)
    include: ops/common/fill.h
    code: fill_checked(call, out, fill_value, "fill_value");
  linear: fill_value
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
    axes: (...), () -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_checked(call, out, fill_value, "fill_value");
  linear: fill_value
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
    axes: (...), () -> (...)
    include: ops/common/fill.h
    layout: input
    code: fill_checked(call, out, value, "value");
  linear: value
  grad:
    input: 0
    value: sum(grad)

- func: eye(int n, int? m=None, *, ScalarType? dtype=None) -> Tensor
  doc: A matrix of n rows and m columns (n by default), with ones on its diagonal and zeros elsewhere.
  shape: check_sizes((n, n if m is None else m), 'n and m')
  scalar_check: false
  empty: skip
  dtype: dtype or float32
  kernel:
    include: ops/common/fill.h
    code: fill_identity(call, out);
  grad: none

- func: arange(Scalar? start=None, Scalar? end=None, Scalar step=1, *, ScalarType? dtype=None) -> Tensor
  doc: |
    start, start + step and so on, stopping short of end. One number alone is the end, and the start
    is then 0. The dtype is int64 if all three are integers, and otherwise float32. For an integer
    dtype, start and step must be whole numbers.
  shape: >
    -> (n) where origin = 0 if end is None else start or 0,
    n = range_length(origin, start if end is None else end, step, T), stride = step if n > 1 else 0
  scalar_check: false
  empty: skip
  dtype: dtype or to_long(start, end, step) in numeric
  kernel:
    split: n
    cost: 0.3
    code: |
      if (OM_IS_FLOATING && isinf((double)stride * n_end)) { // the distance overflows, not the values
        for (int64_t i = n_begin; i < n_end; i++) out(i) = 2 * (origin / 2 + stride / 2 * i);
        return;
      }
      for (int64_t at = n_begin; at < n_end; at += 1 << 30) {
        const int count = om_least(n_end - at, 1 << 30); // an int converts to a float in vectors
        for (int i = 0; i < count; i++) out(at + i) = origin + stride * ((A)at + i);
      }
  grad: none

- func: linspace(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None) -> Tensor
  doc: |
    Evenly spaced values from start to end, both included, which must fit the dtype. That is float32
    unless it is given. For an integer dtype the two ends are truncated first, and then each value.
  shape: check_sizes((steps,), 'steps')
  require:
    - scalar(start, end): start and end must be numbers or 0-dim arrays
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in numeric
  kernel:
    axes: (), () -> (steps)
    include: ops/creation/spacing.h
    code: linspace(call, start, end, out);
  grad: none

- func: logspace(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None) -> Tensor
  doc: |
    base to the power of each of `linspace(start, end, steps)`. For an integer dtype each power is
    truncated, and must fit.
  shape: check_sizes((steps,), 'steps')
  require:
    - scalar(start, end): start and end must be numbers or 0-dim arrays
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in numeric
  kernel:
    axes: (), () -> (steps)
    include: ops/creation/spacing.h
    code: logspace(call, start, end, base, out);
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
    axes:
      - (...) -> (..., num_classes) if num_classes > 0
      - (*n) -> (*n, k)
    include: ops/creation/one_hot.h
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
    [_grid_axis(part, grid, axis) for part, axis in zip(tensors, axes)]
  grad: auto

- func: rand(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers, uniform from 0 up to but without 1. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating
  composite: _random(random_key(), size, T, false)
  grad: none

- func: randn(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers from the standard normal distribution. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating
  composite: _random(random_key(), size, T, true)
  grad: none

- func: randint.below(int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: Random integers from 0 up to but without high. The dtype is int64 unless it is given.
  shape: check_sizes(size)
  require:
    - high > 0
    - holds_integers(T, 0, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64
  composite: _randint(random_key(), 0, high, size, T)
  grad: none

- func: randint.between(int low, int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: The same, from low.
  shape: check_sizes(size)
  require:
    - low < high
    - holds_integers(T, low, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64
  composite: _randint(random_key(), low, high, size, T)
  grad: none

- func: randperm(int n, *, ScalarType? dtype=None) -> Tensor
  doc: The integers below n in a random order. The dtype is int64 unless it is given.
  shape: check_sizes((n,), 'n')
  require:
    - holds_integers(T, 0, n): the dtype must hold every integer below n
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in numeric
  composite: _randperm(random_key(), n, T)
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

# ---- Matrix products and distances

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
  linear: input; tensor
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
  linear: input; other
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
  doc: beta * input + alpha * (mat @ vec). A term whose factor is 0 is left out, even if it is NaN.
  shape: expands_to(sizes, input) where labels = matmul_labels(mat, vec), sizes = mat.shape[:1]
  require:
    - mat.ndim == 2 and vec.ndim == 1
  scalar_check: false
  empty: run
  dtype: same(input, mat, vec) in numeric
  composite: _contract(mat, vec, input, labels, sizes, alpha, beta)
  grad: auto

- func: addmm(Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat1 @ mat2). A term whose factor is 0 is left out, even if it is NaN.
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
  doc: beta * input + alpha * bmm(batch1, batch2). A term whose factor is 0 is left out, even if it is NaN.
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
  composite: _einsum((a, b), labels, T)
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
  composite: _einsum((a, b), labels, T)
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
  composite: _einsum(operands, labels, T)
  grad: auto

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
    (_cdist(x1, x2, p) if T in (float32, float64)
     else astype(_cdist(astype(x1, float32), astype(x2, float32), p), T))
  grad: auto

- func: pdist(Tensor input, float p=2.0) -> Tensor
  doc: The p-norm distance between each pair of rows, in the order (0, 1), (0, 2), ..., (1, 2), ...
  shape: distance_shape(input, None)
  scalar_check: false
  empty: run
  dtype: input in floating
  composite: |
    (_cdist(input, None, p) if T in (float32, float64)
     else astype(_cdist(astype(input, float32), None, p), T))
  grad: auto

- func: pairwise_distance(Tensor x1, Tensor x2, float p=2.0, float eps=1e-06, bool keepdim=False) -> Tensor
  doc: The p-norm of x1 - x2 + eps along the last axis.
  shape: full[:-1] + (1,) * (keepdim and len(full) > 0) where full = broadcast(x1, x2), integral = is_integer(x1) and is_integer(x2)
  scalar_check: len(full) <= (not keepdim)
  empty: run
  dtype: to_float(x1, x2) in floating; x1 in numeric; x2 in numeric
  composite: |
    (_pairwise_distance(x1, x2, eps, -1, keepdim) if p == 2
     else vector_norm(astype(x1, T) - x2 + eps if integral else x1 - x2 + eps, p, -1, keepdim))
  grad: auto

- func: cosine_similarity(Tensor x1, Tensor x2, Dim dim=1, float eps=1e-08) -> Tensor
  doc: The inner product along dim, over the two norms, each of which counts as at least eps.
  shape: >
    reduce(dim, false) where full = broadcast(x1, x2),
    shapes = [[full[d] if d == dim else size for d, size in enumerate((1,) * (len(full) - x.ndim) + x.shape)] for x in (x1, x2)],
    repeated = [[d for d in range(len(full)) if own[d] != full[d]] for own in shapes]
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
      # The smaller vector is converted whole. Each op converts a larger one as it reads it.
      least = min([prod(own) for own in shapes])
      u, v = [expand(astype(x, wide) if x.dtype != wide and prod(own) == least else x, own) for x, own in zip((x1, x2), shapes)]
      m, a = _scaled_norm(u, true, dim, wide)
      n, b = _scaled_norm(v, true, dim, wide)
      p, q = _reciprocal_norm(m, a, eps), _reciprocal_norm(n, b, eps)
      g, cosine = kept(grad), kept(cosine_similarity(u, v, dim, eps))
      # A vector that is repeated sums over its partners first, so nothing has the broadcast shape.
      (_cosine_similarity_backward(u, a, p * cosine * (m >= a * eps), v, b, q, p * g, T) if not repeated[0]
       else _cosine_similarity_backward(u, a, p * sum(g * cosine, repeated[0], true) * (m >= a * eps), _normalized_dot(v, b, q, astype(g, wide), repeated[0]), 1, 1, p, T),
       _cosine_similarity_backward(v, b, q * cosine * (n >= b * eps), u, a, p, q * g, T) if not repeated[1]
       else _cosine_similarity_backward(v, b, q * sum(g * cosine, repeated[1], true) * (n >= b * eps), _normalized_dot(u, a, p, astype(g, wide), repeated[1]), 1, 1, q, T))

# ---- Convolution

- enum: ConvPadding[valid|same]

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

- func: conv1d.named(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, ConvPadding padding='valid', int[1] dilation=1, int groups=1) -> Tensor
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
    may use Winograd's F(2x2, 3x3). An output whose own terms are too small for that method's error,
    as beside a huge value with a weight near 0, is summed directly.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric
  example: conv2d([1,2,3,3], [3,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv2d.named(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, ConvPadding padding='valid', int[2] dilation=1, int groups=1) -> Tensor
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

- func: conv3d.named(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, ConvPadding padding='valid', int[3] dilation=1, int groups=1) -> Tensor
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
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: _resample(input, sizes, 'average' if count_include_pad else 'inside', window)
  grad: auto

- func: max_pool1d.values(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last axis.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool1d.indices(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool1d(Tensor input, int?[1] output_size) -> Tensor
  doc: The means of windows that divide the last axis into these sizes. None keeps a size.
  shape: (*input.shape[:-1], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-1,), true) if sizes == (1,) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last two axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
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
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool2d.indices(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool2d(Tensor input, int?[2] output_size) -> Tensor
  doc: The means of windows that divide the last two axes into these sizes. None keeps a size.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-2, -1), true) if sizes == (1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last three axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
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
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool3d.indices(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool3d(Tensor input, int?[3] output_size) -> Tensor
  doc: The means of windows that divide the last three axes into these sizes. None keeps a size.
  shape: (*input.shape[:-3], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-3, -2, -1), true) if sizes == (1, 1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: adaptive_max_pool2d.values(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last two axes into these sizes.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _max_pool(input, sizes, ())
  grad: auto

- func: adaptive_max_pool2d.indices(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _max_pool_with_indices(input, sizes, ())
  grad: auto

- func: interpolate(Tensor input, int[]? size=None, float[]? scale_factor=None, Enum[nearest|nearest-exact|area|linear|bilinear|trilinear|bicubic|lanczos] mode=nearest, bool? align_corners=None, bool? recompute_scale_factor=None, bool antialias=False) -> Tensor
  doc: |
    Resizes the axes after the batch and the channels, to a size or by a factor. align_corners puts
    the centres of the first and last elements on those of the input. antialias widens the filter
    when shrinking.
  shape: >
    (*input.shape[:2], *sizes) where sizes = interpolated_shape(input, size, scale_factor), rank = len(sizes),
    method = interpolation_method(mode, rank, align_corners, antialias),
    factors = expand_to_3d(None if recompute_scale_factor or size or mode == 'area' else (scale_factor * rank)[:rank], 0)
  require:
    - not (recompute_scale_factor and size): recompute_scale_factor needs scale_factor, not size
    - is_floating(T) or mode != 'area'
  scalar_check: false
  empty: skip
  dtype: input in uint8 | floating
  composite: |
    (_remap(input, None, sizes, method, (), *factors) if mode in ('nearest', 'nearest-exact')
     else _resample(input, sizes, method, (), *factors, align_corners == true) if T != uint8
     else _round_to_uint8(_resample(input * 1.0, sizes, method, (), *factors, align_corners == true)))
  grad: auto

- func: pad(Tensor input, int[] pad, Enum[constant|reflect|replicate|circular] mode=constant, Scalar? value=None) -> Tensor
  doc: |
    Adds elements before and after some last axes, or removes them for a negative count. pad has a
    pair for each axis, the very last first. They hold value (by default 0), a mirror image, the edge,
    or the other end.
  shape: >
    padded where padded = padded_shape(input, pad, mode), sizes = padded[len(padded) - len(pad) // 2:], window = padding_window(pad),
    is_volume = 0 < len(sizes) <= 3 and input.size > 0 and all([abs(n) < 2 ** 31 for n in pad])
  require:
    - mode == 'constant' or not value: only mode 'constant' takes a value
    - fits(value, T)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  composite: |
    (_remap(input, value, sizes, mode, window) if is_volume or mode != 'constant'
     else _constant_pad_nd(input, pad, value or 0))
  grad: auto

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
    _reshape_copy(squares, (*input.shape[:-3], fewer, tall, wide))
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
    _reshape_copy(squares, (*input.shape[:-3], more, low, thin))
  grad: auto

- func: unfold(Tensor input, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) -> Tensor
  doc: Each window of an image as a column, of every channel's elements in turn.
  shape: >
    (*input.shape[:-3], input.shape[-3] * prod(kernel_size), prod(places))
    where window = pooling_window(kernel_size, stride, padding, dilation), places = pooled_shape(input, window, pooled=false),
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    patches = _remap(input, None, sizes, 'patches', window)
    parts = reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    _reshape_copy(transpose(parts, 2, 3), (*input.shape[:-3], -1, prod(places)))
  grad: auto

- func: grid_sample(Tensor input, Tensor grid, GridMode mode=bilinear, GridPadding padding_mode=zeros, bool? align_corners=None) -> Tensor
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
    _grid_sampler(image, grid, rank, mode, padding_mode, align_corners == true)
  grad: auto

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
  composite: |
    _ = None if max_norm is None else _embedding_renorm(input, weight, max_norm, norm_type)
    _embedding(input, weight)
  batch: |
    (None if shared_weight is None or max_norm is not None or scale_grad_by_freq
     else embedding(input, shared_weight, padding_idx))
  grad:
    weight: _embedding_backward(reshape(grad, (n, width)), reshape(input, (n,)), None, None, rows, padding_idx, scale_grad_by_freq)

- func: embedding_bag(Tensor input, Tensor(a!) weight, Tensor? offsets=None, float? max_norm=None, float norm_type=2, bool scale_grad_by_freq=False, Enum[sum|mean|max] mode=mean, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> Tensor
  doc: |
    The sum, mean or maximum of each bag of `embedding`'s rows, without making those. A bag is a row
    of a 2-D input, or the part of a 1-D one from one offset to the next. An empty bag gives zeros,
    and padding_idx and positions whose weight is 0 are left out.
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
    _ = None if max_norm is None else _embedding_renorm(input, weight, max_norm, norm_type)
    (_embedding_bag_max(input, weight, offsets, bags, padding_idx, false) if mode == 'max'
     else _embedding_bag_sum(input, weight, offsets, per_sample_weights, bags, mode == 'mean', padding_idx))
  batch: |
    (None if shared_weight is None or offsets is not None or max_norm is not None or scale_grad_by_freq
     else embedding_bag(flatten(input, 0, 1), shared_weight, mode=mode, padding_idx=padding_idx,
                        per_sample_weights=None if per_sample_weights is None else flatten(per_sample_weights, 0, 1)))
  grad:
    weight: |
      flat = reshape(input, (n,))
      best = _embedding_bag_max(input, weight, offsets, bags, padding_idx, true) if mode == 'max' else None
      bag, share = (None, None) if mode == 'max' else _offset2bag(flat, offsets, bags, rows, mode == 'mean', padding_idx, T)
      scales = share if per_sample_weights is None else where(share == 0, share, reshape(per_sample_weights, (n,)))
      (scatter_add(zeros((rows, width), dtype=T), 0, clamp(best, 0), where(best < 0, 0, grad)) if mode == 'max'
       else _embedding_backward(grad, flat, bag, scales, rows, padding_idx, scale_grad_by_freq))
    per_sample_weights: |
      flat = reshape(input, (n,)) + zeros((n,), dtype=int64)
      bag, share = _offset2bag(flat, offsets, bags, rows, false, padding_idx, T)
      reshape(where(share == 0, share, vecdot(_embedding(bag, grad), _embedding(flat * (share != 0), weight))), input.shape)

# ---- Attention

- func: scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
  doc: |
    softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. What a key or value holds, even NaN, reaches no result or gradient of a query that
    False, -inf or is_causal hides it from. With enable_gqa, neighbouring heads of the query share a
    head of the key and value.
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
    _scaled_dot_product_attention(query, key, value, attn_mask, seed, dropout_p, usual if scale is None else scale, is_causal, enable_gqa)[0]
  grad: auto

# ---- What Tensor and gradients need

- func: astype(Tensor input, ScalarType dtype) -> Tensor
  doc: A copy in a dtype. Floats become integers by rounding towards zero.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype
  pointwise: input
  grad: auto
