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
- import: ops/products/packed.yaml
- import: ops/convolution/rules.yaml
- import: ops/convolution/convolution.yaml
- import: ops/convolution/packed.yaml
- import: ops/pooling/rules.yaml
- import: ops/pooling/pooling.yaml
- import: ops/embedding/embedding.yaml
- import: ops/quantization/quantization.yaml
- import: ops/attention/rules.yaml
- import: ops/attention/attention.yaml
- import: ops/attention/rotary.yaml
- import: ops/optim/optim.yaml
- import: ops/products/complex_factors.yaml
- import: ops/special/special.yaml
- import: ops/fft/rules.yaml
- import: ops/fft/fft.yaml
- import: ops/linalg/linalg.yaml
- import: ops/nn/rules.yaml
- import: ops/nn/layers.yaml
- import: ops/nn/losses.yaml
- import: ops/nn/ctc.yaml
- import: ops/recurrent/recurrent.yaml
- import: ops/statistics/rules.yaml
- import: ops/statistics/statistics.yaml

- alias: linalg::cross, linalg::matmul, linalg::vecdot, linalg::vector_norm
- alias: special::expit = sigmoid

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

# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: _total_dtype(input, dtype) in int64 | uint64 | floating | complex -> dtype or to_long(input)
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
  dtype: _total_dtype(input, dtype) in int64 | uint64 | floating | complex -> dtype or to_long(input)
  kernel:
    include: ops/scans/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(PRODUCTS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _linear_recurrence(grad, conj(input), dim, True) * _shift(conj(out), dim, 1, False)

- func: cummax(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: ops/scans/extremes.h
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
    include: ops/scans/extremes.h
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
  dtype: input in floating | complex
  kernel:
    include: ops/scans/logcumsumexp.h
    cost: 5
    code: logcumsumexp(&input(0), &out(0), n);
  chunks: along(dim)
  grad:
    input: |
      # In double, since the rounding of a large total would be an error in every exponent.
      terms = astype(conj(input), complex128) if is_complex(T) else None
      totals = None if terms is None else logcumsumexp(terms, dim)
      (_logcumsumexp_backward(grad, input, dim) if terms is None
       else _linear_recurrence(grad, exp(_shift(totals, dim, -inf, False) - totals), dim, True) * exp(terms - totals))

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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> int64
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
  dtype: input in bool | numeric -> T, int64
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
  shape: sizes where sizes = (*_quantile_axes(q), *reduce(dim, keepdim))
  scalar_check: scalar(q) and (scalar(input) or (not keepdim and (dim is None or input.ndim == 1)))
  example: quantile([2,3], [], 0)
  empty: error
  dtype: input in float32 | float64; q in numeric
  composite: _quantile(input, q, dim, sizes, interpolation, false)
  grad: auto

- func: unique.values(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
  doc: The distinct elements, or slices along dim, always in order. Each NaN is distinct.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input in bool | numeric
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64, int64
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
  dtype: input in bool | numeric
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64, int64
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
    _search_dtype(compare(sorted_sequence, input)) in int32 | int64 | uint64 | floating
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
    _search_dtype(compare(boundaries, input)) in int32 | int64 | uint64 | floating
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
    _membership_dtype(compare(elements, test_elements)) in int32 | int64 | floating -> bool;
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
  dtype: int64; input in all | complex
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
  dtype: int64; input in all | complex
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
  require:
    - weight is None or is_complex(T) or not is_complex(weight): a complex weight needs a complex input
  dtype: input in floating | complex; weight in floating | complex as T
  kernel:
    axes: (..., *normalized_shape), (*normalized_shape) -> (..., *normalized_shape)
    include: ops/normalization/rms_norm.h
    code: rms_norm(call, input, weight, n, least, out);
  chunks: along(range(-len(normalized_shape), 0))
  batch: |
    is_shared = weight is None or shared_weight is not None
    wide, rows = promote(T, float32), (input.shape[0], -1, n)
    normal = None if is_shared else rms_norm(reshape(input if T == wide else astype(input, wide), rows), (n,), eps=least)
    result = None if is_shared else normal * astype(reshape(weight, rows), wide)
    result if is_shared or T == wide else astype(result, T)
  grad:
    input, weight: |
      axes = range(-len(normalized_shape), 0)
      scale = rsqrt(mean(conj(input) * conj(input), axes, true) + least) if is_complex(T) else None
      normal = None if scale is None else conj(input) * scale
      weighted = grad if scale is None or weight is None else grad * conj(weight)
      (_layer_norm_backward(grad, input, normalized_shape, weight, least, false, weight is not None)[:2] if scale is None
       else (scale * (weighted - normal * mean(weighted * normal, axes, true)), grad * normal))

- func: normalize(Tensor input, float p=2.0, Dims dim=1, float eps=1e-12) -> Tensor
  doc: Divides by the p-norm over dim, or by eps where that is larger.
  shape: input.shape where is_real = not is_complex(T)
  require:
    - 0 <= p <= highest(float32) or all([size for d, size in enumerate(input.shape) if not dim or d in dim]):
        this norm has no value over an empty axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating | complex
  composite: |
    length, shrink = ((vector_norm(input, p, dim, true), 1) if not is_real
                      else _scaled_norm(input, p == 2, dim) if p in (1, 2)
                      else _scaled_norm_p(input, p, dim) if 0 < p <= highest(float32)
                      else (vector_norm(input, p, dim, true, dtype=promote(T, float32)), 1))
    _div_by_norm(input, length, shrink, eps) if is_real else input / clamp_min(length, eps)
  grad: auto

# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating; input in all | complex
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
  dtype: dtype or input in floating; input in all | complex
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
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0, is_real = not is_complex(T)
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating | complex -> to_real(T); weight in bool | numeric
  composite: |
    a, b = (input, target) if is_real else (abs(astype(input, T) - target), 0)
    (_huber(a, b, weight, 0.0, 0.0, 1.0) if reduction == 'none'
     else _huber_sum(a, b, weight, 0.0, 0.0, 1.0, divisor))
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
  dtype: input in all | complex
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
  dtype: bool -> [part.dtype for part in tensors]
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
  dtype: bool -> [part.dtype for part in tensors]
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
  dtype: bool -> [part.dtype for part in tensors]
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
  chunks: along(dim)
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
  dtype: input in all | complex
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
  dtype: promote(tensors) in all | complex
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
  dtype: promote(tensors) in all | complex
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
  dtype: promote(tensors) in all | complex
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
  dtype: promote(tensors) in all | complex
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
  dtype: input in all | complex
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
  dtype: input in all | complex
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
  dtype: input in all | complex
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
  dtype: input in all | complex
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
    m <= 2 ** 58 // (1 if dim is None else prod([n or 1 for n in without(input.shape, axis)]))
  require:
    - input is not None or repeats is not None: repeats is needed
    - (repeats or input).dtype in (int32, int64): repeats must be int32 or int64
    - (input and repeats) or ((repeats or input).ndim == 1 and dim is None): repeats on its own must be a vector, with no dim
    - dim is None or input.ndim > 0: a 0-dim input has no dim to repeat along
    - not (input and repeats) or repeats.shape in ((), (1,), (input.size if dim is None else input.shape[axis],)): repeats must have one count, or one for each slice
  scalar_check: false
  empty: run
  dtype: input or repeats or int64 in all | complex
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
  dtype: input in all | complex; index in int32 | int64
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
  dtype: input in all | complex; indices in int32 | int64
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
  dtype: input in all | complex; index in int32 | int64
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
  dtype: input in all | complex; index in int32 | int64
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
    - T == to_float(T) or not is_floating(alpha): alpha must be an integer for an input that is not floating
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source) in all | complex; index in int32 | int64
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
      picked if alpha == 1 else conj(conj(picked) * alpha) if is_complex(alpha) else picked * alpha

- func: index_copy(Tensor input, Dim dim, Tensor index, Tensor source) -> Tensor
  doc: A copy with slice i of source in place of slice index[i], along dim. Of repeated indices, the last wins.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source) in all | complex; index in int32 | int64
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
  dtype: input in all | complex; index in int32 | int64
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
  dtype: input if scalar(src) else same(input, src) in all | complex; index in int32 | int64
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
      (grad if reduce == 'add' else scatter(grad, dim, index, 0) if not reduce
       else conj(scatter(conj(grad), dim, index, given, reduce=reduce)))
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
  dtype: same(input, src) in all | complex; index in int32 | int64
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
    - reduce not in ('amax', 'amin') or not is_complex(T): complex numbers have no order
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src) in all | complex; index in int32 | int64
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
      scatter(grad, dim, index, 0) if not include_self else scatter_reduce(grad, dim, index, conj(src), reduce) if reduce == 'prod' else shared * (input == out) if reduce in ('amax', 'amin') else shared
    src: |
      shared = grad if reduce in ('sum', 'prod') else grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', include_self)
      picked = gather(shared, dim, index)
      _crop_backward(picked * _exclusive_products(conj(input), dim, index, conj(src), include_self) if reduce == 'prod' else picked * (_crop(src, index) == gather(out, dim, index)) if reduce in ('amax', 'amin') else picked, src)

- func: select_scatter(Tensor input, Tensor src, Dim dim, int index) -> Tensor
  doc: A copy with src in place of the slice that select would give.
  shape: input.shape where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
    - src.shape == without(input.shape, dim): src must have the shape of the slice
    - can_fill(T, src): src is out of the range of the input's dtype
  scalar_check: false
  empty: skip
  dtype: input in all | complex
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
  dtype: input in all | complex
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
  dtype: input in all | complex; mask in bool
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
  dtype: input in all | complex; mask in bool
  composite: where(mask, full((), value, dtype=T) if needs_cast else value, input)
  grad:
    input: masked_fill__number(grad, mask, 0)
    value: sum(where(mask, grad, 0))

- func: masked_select(Tensor input, Tensor mask) -> Tensor
  doc: The elements at which mask is true, in row-major order. The two are broadcast together.
  shape: (m,) where sizes = broadcast(input, mask), m <= prod(sizes)
  scalar_check: false
  empty: 0
  dtype: input in all | complex; mask in bool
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
  dtype: same(input, source) in all | complex; mask in bool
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
  dtype: dtype or float32 in all | complex
  kernel: // The values are left as they are.
  grad: none

- func: empty_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: A new array of the input's shape, and by default its dtype, whose values are unspecified.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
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
  dtype: dtype or float32 in all | complex
  kernel:
    include: ops/common/fill.h
    code: fill_words(call, out, 0);
  grad: none

- func: zeros_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Zeros in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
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
  dtype: dtype or float32 in all | complex
  kernel:
    include: ops/common/fill.h
    code: fill_with(call, out, one());
  grad: none

- func: ones_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: Ones in the input's shape, and by default its dtype.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in all | complex; input in all | complex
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
  dtype: dtype or fill_value in all | complex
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
  dtype: dtype or input in all | complex; input in all | complex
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
  dtype: input in all | complex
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
  dtype: dtype or float32 in all | complex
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
  dtype: dtype or (complex64 if is_complex(start) or is_complex(end) else float32) in numeric | complex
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
  dtype: dtype or (complex64 if is_complex(start) or is_complex(end) else float32) in numeric | complex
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
  dtype: dtype or float32 in floating | complex
  composite: _sample(random_key(), size, T, 'uniform')
  grad: none

- func: randn(int... size, *, ScalarType? dtype=None) -> Tensor
  doc: Random numbers from the standard normal distribution. The dtype is float32 unless it is given.
  shape: check_sizes(size)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating | complex
  composite: _sample(random_key(), size, T, 'normal')
  grad: none

- func: randint.below(int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: Random integers from 0 up to but without high. The dtype is int64 unless it is given.
  shape: check_sizes(size)
  require:
    - high > 0
    - holds_integers(T, 0, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64 in bool | numeric
  composite: _randint(random_key(), 0, high - 1, size, T)
  grad: none

- func: randint.between(int low, int high, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: The same, from low.
  shape: check_sizes(size)
  require:
    - low < high
    - holds_integers(T, low, high): the dtype must hold every integer of the range
  scalar_check: size == ()
  empty: skip
  dtype: dtype or int64 in bool | numeric
  composite: _randint(random_key(), low, high - 1, size, T)
  grad: none

- func: rand_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: "`rand` in the input's shape, and by default its dtype."
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating | complex; input in all | complex
  composite: _sample(random_key(), input.shape, T, 'uniform')
  grad: none

- func: randn_like(Tensor input, *, ScalarType? dtype=None) -> Tensor
  doc: "`randn` in the input's shape, and by default its dtype."
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating | complex; input in all | complex
  composite: _sample(random_key(), input.shape, T, 'normal')
  grad: none

- func: randint_like.below(Tensor input, int high, *, ScalarType? dtype=None) -> Tensor
  doc: Random integers from 0 up to but without high, in the input's shape, and by default its dtype.
  shape: input.shape where last = _last_integer(T, 0, high)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in bool | numeric; input in all | complex
  composite: _randint(random_key(), 0, last, input.shape, T)
  grad: none

- func: randint_like.between(Tensor input, int low, int high, *, ScalarType? dtype=None) -> Tensor
  doc: The same, from low.
  shape: input.shape where last = _last_integer(T, low, high)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in bool | numeric; input in all | complex
  composite: _randint(random_key(), low, last, input.shape, T)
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

- func: uniform(Tensor self, float from_=0.0, float to=1.0) -> Tensor
  doc: Random numbers in the tensor's shape and dtype, uniform from `from_` up to but without `to`.
  shape: _check_interval(self.shape, to_real(T), from_, to)
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating | complex
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'uniform', from_, to)
  grad: auto

- func: cauchy(Tensor self, float median=0.0, float sigma=1.0) -> Tensor
  doc: Finite random numbers from a Cauchy distribution, in the tensor's shape and dtype.
  shape: _check_location_scale(self.shape, T, median, sigma, 'median', 'sigma')
  require: sigma > 0
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'cauchy', median, sigma)
  grad: auto

- func: exponential(Tensor self, float lambd=1.0) -> Tensor
  doc: Positive, finite random numbers from the exponential distribution of rate lambd, in the tensor's shape and dtype.
  shape: self.shape
  require: lambd > 0
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'exponential', lambd)
  grad: auto

- func: geometric(Tensor self, float p) -> Tensor
  doc: |
    How many trials it takes for one to succeed, if each does with probability p, in the tensor's
    shape and dtype. A count that is too large for the dtype gives its highest value.
  shape: self.shape
  require: 0 < p < 1
  scalar_check: scalar(self)
  empty: skip
  dtype: self in numeric
  example: geometric([2,3], 0.5)
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'geometric', p)
  grad: auto

- func: log_normal(Tensor self, float mean=1.0, float std=2.0) -> Tensor
  doc: Positive, finite random numbers whose logarithms are normal with this mean and std, in the tensor's shape and dtype.
  shape: _check_location_scale(self.shape, T, mean, std)
  require: std > 0
  scalar_check: scalar(self)
  empty: skip
  dtype: self in floating
  composite:
    in_place: self
    code: _sample(random_key(), self.shape, T, 'log_normal', mean, std)
  grad: auto

- func: normal.tensors(Tensor mean, Tensor? std=None) -> Tensor
  doc: |
    A normal random number for each mean and std, which broadcast. std is 1 by default. Their
    gradients are 0: write `mean + std * randn_like(mean)` to differentiate a sample.
  shape: broadcast(mean, std)
  require:
    - can_fill(T, mean) and (std is None or can_fill(T, std)): a number is out of the range of the dtype
  scalar_check: scalar(mean, std)
  empty: skip
  dtype: promote(mean, std) in floating
  composite: _sample_normal(random_key(), mean, 1.0 if std is None else std)
  grad: auto
  waive:
    gradients: as in PyTorch, a sample is a constant

- func: normal.sized(float mean, float std, int[] size, *, ScalarType? dtype=None) -> Tensor
  doc: An array of numbers from one normal distribution. The dtype is float32 unless it is given.
  shape: _check_location_scale(check_sizes(size), T, mean, std)
  scalar_check: size == ()
  empty: skip
  dtype: dtype or float32 in floating | complex
  composite: _sample(random_key(), size, T, 'normal', mean, std)
  grad: none

- func: bernoulli(Tensor input, float? p=None) -> Tensor
  doc: For each element, 1 with that probability and otherwise 0. If p is given, it is the probability of them all.
  shape: input.shape
  require:
    - p is None or 0 <= p <= 1
    - p is not None or is_floating(T): probabilities must be floating
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | numeric
  composite: _sample_bernoulli(random_key(), input if p is None else p, input.shape, T)
  grad: auto

- func: multinomial(Tensor input, int num_samples, bool replacement=False) -> Tensor
  doc: |
    Classes drawn from each row of weights, which need not sum to 1. A class of weight 0 is never
    drawn, so a row with too few others is refused.
  shape: (*input.shape[:-1], num_samples)
  require:
    - 1 <= input.ndim <= 2 and input.shape[-1] > 0: input must be a row of classes, or a matrix of such rows
    - num_samples > 0
    - replacement or num_samples <= input.shape[-1]: without replacement there cannot be more samples than classes
  scalar_check: false
  empty: skip
  dtype: input in floating -> int64
  composite: _multinomial(random_key(), input, num_samples, replacement)
  grad: none

- func: gumbel_softmax(Tensor logits, float tau=1.0, bool hard=False, float eps=1e-10, Dim dim=-1) -> Tensor
  doc: |
    The softmax along dim of (logits + Gumbel noise) / tau. With hard, the result is one-hot at the
    largest, and has the gradient of that softmax. eps has no effect, as in PyTorch.
  unused: eps
  shape: logits.shape where wide = opmath_dtype(T)
  require: tau > 0
  scalar_check: scalar(logits)
  empty: skip
  dtype: logits in floating
  composite: |
    scores = _gumbel_scores(logits, _sample(random_key(), logits.shape, wide, 'gumbel'), tau)
    soft = softmax(scores, dim)
    result = _straight_through(soft, scatter(zeros(logits.shape, dtype=wide), dim, argmax(scores, dim, true), 1)) if hard else soft
    result if T == wide else astype(result, T)
  grad: auto
  waive:
    gradients: a hard sample has the gradient of the soft one

- func: rrelu(Tensor input, float lower=0.125, float upper=0.3333333333333333, bool training=False, bool inplace=False) -> Tensor
  doc: "`leaky_relu` with a slope between lower and upper: in training a random one for each element, and otherwise their mean."
  shape: _check_interval(input.shape, opmath_dtype(T), lower, upper) where wide = opmath_dtype(T)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: |
    (_rrelu(input, _sample(random_key(), input.shape, wide, 'uniform', lower, upper), input) if training
     else leaky_relu(input, lower / 2 + upper / 2))
  grad: auto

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

- func: dropout2d(Tensor input, float p=0.5, bool training=True, bool inplace=False) -> Tensor
  doc: |
    `dropout` of whole channels, which lie along axis 1.
  shape: input.shape where mask = _channel_mask_shape(input, 2)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
    - input.ndim >= 2 or not (training and 0 < p < 1 and input.size): training needs a batch axis and a channel axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), 1 / (1 - p) if p < 1 else 0.0, 0.0, 0.0)
     if training and p else input)
  grad: auto

- func: dropout3d(Tensor input, float p=0.5, bool training=True, bool inplace=False) -> Tensor
  doc: |
    `dropout` of whole channels, which lie along axis 1 of an input with 5 dims, and otherwise along axis 0.
  shape: input.shape where mask = _channel_mask_shape(input, 2 if input.ndim == 5 else 1)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
    - input.ndim >= 1 or not (training and 0 < p < 1): training needs a channel axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), 1 / (1 - p) if p < 1 else 0.0, 0.0, 0.0)
     if training and p else input)
  grad: auto

- func: alpha_dropout(Tensor input, float p=0.5, bool training=False, bool inplace=False) -> Tensor
  doc: |
    A dropout for `selu` networks, which keeps a mean of 0 and a variance of 1. A dropped element
    takes the value at which `selu` saturates, and all are then scaled and shifted.
  shape: input.shape where mask = input.shape, terms = _alpha_dropout_terms(p)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), *terms)
     if training and p else input)
  grad: auto

- func: feature_alpha_dropout(Tensor input, float p=0.5, bool training=False, bool inplace=False) -> Tensor
  doc: |
    `alpha_dropout` of whole channels, which lie along axis 1.
  shape: input.shape where mask = _channel_mask_shape(input, 2), terms = _alpha_dropout_terms(p)
  require:
    - 0 <= p <= 1
    - is_floating(T) or not (training and p): training needs a floating input
    - input.ndim >= 2 or not (training and 0 < p < 1 and input.size): training needs a batch axis and a channel axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  composite: |
    (_dropout_where(input, _sample_bernoulli(random_key(), p, mask, bool), *terms)
     if training and p else input)
  grad: auto

# ---- Matrix products and distances

- func: dot(Tensor input, Tensor tensor) -> Tensor
  doc: The inner product of two vectors.
  shape: reduce(None, false)
  require:
    - input.ndim == 1 and input.shape == tensor.shape: needs two vectors of one length
  scalar_check: true
  empty: 0
  dtype: wrapping_dtype(same(input, tensor)) in int64 | floating | complex -> input.dtype; input in numeric | complex
  reduce:
    each: input * tensor
    combine: a + b
  linear: input; tensor
  grad:
    input: grad * conj(tensor)
    tensor: grad * conj(input)

- func: vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
  doc: Inner products along dim, after broadcasting.
  shape: without(full, axis) where full = broadcast(x, y), axis = wrap_dim(dim, len(full))
  scalar_check: len(full) <= 1
  empty: 0
  dtype: same(x, y) in floating | complex
  composite: _dot(conj(x), y, axis)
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
  dtype: same(input, other) in numeric | complex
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
    input: cross(conj(other), grad, dim=dim)
    other: cross(grad, conj(input), dim=dim)

- func: mv(Tensor input, Tensor vec) -> Tensor
  doc: A matrix times a vector.
  shape: (m, k), (k) -> (m) where labels = matmul_labels(input, vec), sizes = (m,)
  scalar_check: false
  empty: 0
  dtype: product_dtype(input, vec) in numeric | complex
  composite: _contract(input, vec, None, labels, sizes)
  grad: auto

- func: mm(Tensor input, Tensor mat2) -> Tensor
  doc: The product of two matrices. Integers wrap, and are otherwise exact.
  shape: (m, k), (k, n) -> (m, n) where labels = matmul_labels(input, mat2), sizes = (m, n)
  scalar_check: false
  empty: 0
  dtype: product_dtype(input, mat2) in numeric | complex
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: bmm(Tensor input, Tensor mat2) -> Tensor
  doc: The products of two equally long batches of matrices.
  shape: (b, m, k), (b, k, n) -> (b, m, n) where labels = matmul_labels(input, mat2), sizes = (b, m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric | complex
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: matmul(Tensor input, Tensor other) -> Tensor
  doc: |
    Matrix products over the last two axes; the others broadcast. A vector counts as a row on the
    left and as a column on the right, and the result lacks that axis.
  shape: sizes where labels = matmul_labels(input, other), sizes = labelled_shape(labels, input, other)
  scalar_check: input.ndim == other.ndim == 1
  empty: 0
  dtype: product_dtype(input, other) in numeric | complex
  composite: _contract(input, other, None, labels, sizes) if sizes or input.dtype != other.dtype else _dot(input, other, 0)
  grad: auto

- func: addmv(Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat @ vec). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(mat, vec), sizes = mat.shape[:1],
    are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - mat.ndim == 2 and vec.ndim == 1
  scalar_check: false
  empty: run
  dtype: product_dtype(mat, vec, input) in numeric | complex
  composite: |
    (_contract(mat, vec, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(mat, vec, input, labels, sizes, alpha, beta))
  grad: auto

- func: addmm(Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat1 @ mat2). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(mat1, mat2), sizes = labelled_shape(labels, mat1, mat2),
    are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - mat1.ndim == mat2.ndim == 2
  scalar_check: false
  empty: run
  dtype: product_dtype(mat1, mat2, input) in numeric | complex
  composite: |
    (_contract(mat1, mat2, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(mat1, mat2, input, labels, sizes, alpha, beta))
  grad: auto

- func: baddbmm(Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * bmm(batch1, batch2). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(batch1, batch2), sizes = labelled_shape(labels, batch1, batch2),
    are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]
  scalar_check: false
  empty: run
  dtype: same(input, batch1, batch2) in numeric | complex
  composite: |
    (_contract(batch1, batch2, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(batch1, batch2, input, labels, sizes, alpha, beta))
  grad: auto

- func: linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
  doc: |
    input @ weight.T + bias, for a weight of shape (out_features, in_features) or (in_features,).
    A float32 input may meet a float16 or bfloat16 weight, and gives float32.
  shape: >
    expands_to(sizes, bias)
    where labels = tensordot_labels(input, weight, (-1,), (-1,)), sizes = input.shape[:-1] + weight.shape[:-1]
  require:
    - input.ndim >= 1 and 1 <= weight.ndim <= 2
    - input.shape[-1] == weight.shape[-1]: the numbers of input features differ
  scalar_check: input.ndim == weight.ndim == 1
  empty: run
  dtype: product_dtype(input, weight, bias) in numeric | complex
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
  dtype: same(a, b) in numeric | complex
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
  dtype: same(a, b) in numeric | complex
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
  shape: full[:-1] + (1,) * (keepdim and len(full) > 0) where full = broadcast(x1, x2), integral = is_integer(x1) and is_integer(x2), is_real = not is_complex(T)
  scalar_check: len(full) <= (not keepdim)
  empty: run
  dtype: to_float(x1, x2) in floating | complex -> to_real(T); x1 in numeric | complex; x2 in numeric | complex
  composite: |
    (_pairwise_distance(x1, x2, eps, -1, keepdim) if p == 2 and is_real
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
  dtype: same(input, weight, bias) in numeric | complex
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
    - T != uint64 or mode in ('nearest', 'nearest-exact'): no floating dtype holds every uint64, so its elements can only be copied
  scalar_check: false
  empty: skip
  dtype: input in uint8 | uint16 | uint32 | uint64 | floating
  composite: |
    (_remap(input, None, sizes, method, (), *factors) if mode in ('nearest', 'nearest-exact')
     else _resample(input, sizes, method, (), *factors, align_corners == true) if is_floating(T)
     else _round_to_uint8(_resample(input * 1.0, sizes, method, (), *factors, align_corners == true)) if T == uint8
     else astype(clamp(_resample(astype(input, float64), sizes, method, (), *factors, align_corners == true) + 0.50001,
                       0, 65535 if T == uint16 else 4294967295), T))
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
  waive:
    gradients: padding_idx and scale_grad_by_freq make it no derivative; `_rows` has the plain one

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

# ---- Int8 weights

- func: quantize_weight(Tensor weight, int? group_size=None) -> (Tensor values, Tensor scales)
  doc: |
    int8 values from -127 to 127, and a float32 scale for each group_size of them along the last axis,
    or for each row. Each weight is within half a scale of its value times the scale. A row's last
    group may be short, and a group of zeros has the scale 0. NaN and infinities are refused.
  shape: (..., n) -> (..., n), (..., groups) where groups = group_count(n, group_size)
  scalar_check: false
  empty: 0
  dtype: weight in floating -> int8, float32
  kernel:
    include: ops/quantization/quantize.h
    code: |
      const int64_t size = has_group_size ? min(group_size, n) : n;
      for (int64_t g = 0; g < groups; g++)
        quantize_group(call, &weight(g * size), min(size, n - g * size), &values(g * size), &scales(g));
  grad: none

- func: dequantize_weight(Tensor weight, Tensor scales, int? group_size=None) -> Tensor
  doc: Each int8 weight times the scale of its group, in the dtype of scales.
  shape: quantized_shape(weight, scales, group_size)
  scalar_check: false
  empty: skip
  dtype: scales in floating; weight in int8
  example:
    - dequantize_weight(i8[2,5], [2,1])
    - dequantize_weight(i8[2,5], [2,3], 2)
    - dequantize_weight(i8[2,4], [2,2], 2)
  composite: |
    width, groups = weight.shape[-1], scales.shape[-1]
    size = width if group_size is None else group_size
    (weight * scales if groups == 1
     else flatten(unflatten(weight, -1, (groups, size)) * unsqueeze(scales, -1), -2) if groups * size == width
     else weight * index_select(scales, -1, arange(width) // size))
  grad: auto

- func: quantized_linear(Tensor input, Tensor weight, Tensor scales, Tensor? bias=None, int? group_size=None) -> Tensor
  doc: |
    `linear` with the int8 weight and the scales that `quantize_weight` gives for the same group_size.
    The input is not quantised, and sums are in float32, or in float64 for a float64 input.
  shape: input.shape[:-1] + check_shape(quantized_shape(weight, scales, group_size)[:1], bias)
  require:
    - input.ndim >= 1 and weight.ndim == 2
    - input.shape[-1] == weight.shape[-1]: the numbers of input features differ
  scalar_check: false
  empty: run
  dtype: same(input, bias) in floating; weight in int8; scales in floating
  example:
    - quantized_linear([2,5], i8[3,5], [3,1])
    - quantized_linear([5], i8[3,5], [3,3], [3], 2)
    - quantized_linear([2,40], i8[3,40], [3,2], [3], 32)
  composite: |
    (astype(linear(astype(input, float64), dequantize_weight(weight, astype(scales, float64), group_size),
                   None if bias is None else astype(bias, float64)), input.dtype)
     if input.dtype == float64 or scales.dtype == float64 else _quantized_linear(input, weight, scales, bias, group_size))
  grad: auto

- func: quantized_embedding(Tensor input, Tensor weight, Tensor scales, int? group_size=None) -> Tensor
  doc: The rows of an int8 table at the given positions, times their scales, in the dtype of those.
  shape: input.shape + quantized_shape(weight, scales, group_size)[1:]
  require: weight.ndim == 2
  scalar_check: false
  empty: run
  dtype: scales in floating; weight in int8; input in int32 | int64
  example:
    - quantized_embedding(i64[2], i8[3,5], [3,1])
    - quantized_embedding(i64[2,2], i8[3,5], [3,3], 2)
  composite: dequantize_weight(_embedding(input, weight), _embedding(input, scales), group_size)
  grad: auto

# ---- Attention

- func: scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
  doc: |
    softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. What a key or value holds, even NaN, reaches no result or gradient of a query that
    False, -inf or is_causal hides it from. With enable_gqa, neighbouring heads of the query share a
    head of the key and value. The result's axes lie in memory as the query's do.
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
  dtype: dtype in all | complex; input in all | complex as T
  pointwise: input
  grad: auto

# ---- Complex numbers

- func: angle(Tensor input) -> Tensor
  doc: The angle of each element from the positive real axis, from -pi to pi.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating | complex -> to_real(T)
  pointwise: angle(input)
  grad: auto

- func: complex(Tensor real, Tensor imag) -> Tensor
  doc: The complex numbers with these parts.
  shape: broadcast(real, imag)
  scalar_check: scalar(real, imag)
  empty: skip
  dtype: same(real, imag) in float32 | float64 -> to_complex(T)
  pointwise: complex(real, imag)
  linear: real, imag
  grad:
    real: real(grad)
    imag: imag(grad)

- func: conj(Tensor(a) input) -> Tensor(a)
  doc: The complex conjugate of each element, in a new array. A real input is given back as it is.
  shape: input.shape where is_real = not is_complex(T)
  scalar_check: scalar(input)
  empty: run
  dtype: input in all | complex
  composite: input if is_real else _conj(input)
  grad: auto

- func: _conj(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in complex
  pointwise: conj(input)
  linear: input
  grad:
    input: _conj(grad)

- func: imag(Tensor(a) input) -> Tensor(a)
  doc: A view of the imaginary parts of a complex array.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in complex -> to_real(T)
  view:
    strides: input.strides
    offset: _part_size(T)
  chunks: along(())
  grad:
    input: complex(0.0, grad)

- func: isreal(Tensor input) -> Tensor
  doc: Whether each element's imaginary part is zero, as that of any real number is.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> bool
  pointwise: imag(input) == 0
  grad: none

- func: polar(Tensor abs, Tensor angle) -> Tensor
  doc: The complex numbers with these magnitudes and angles.
  shape: broadcast(abs, angle)
  scalar_check: scalar(abs, angle)
  empty: skip
  dtype: same(abs, angle) in float32 | float64 -> to_complex(T)
  pointwise: complex(abs * cos(angle), abs * sin(angle))
  grad: auto

- func: real(Tensor(a) input) -> Tensor(a)
  doc: A view of the real parts, which for a real array are its elements.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex -> to_real(T)
  view: input.strides
  chunks: along(())
  grad:
    input: grad

- func: sgn(Tensor input) -> Tensor
  doc: Each element divided by its magnitude, and 0 for 0. For a real number, that is its `sign`.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  pointwise: sgn(input)
  grad:
    input: |
      size = abs(input)
      turn = imag(conj(out) * grad) / where(size == 0, 1, size) if is_complex(T) else None
      0 if turn is None else out * complex(0.0, turn)

- func: view_as_complex(Tensor(a) input) -> Tensor(a)
  doc: A view of pairs of reals, along a contiguous last axis of size 2, as complex numbers.
  shape: input.shape[:-1]
  require:
    - input.ndim > 0 and input.shape[-1] == 2: the last axis must have size 2
    - input.size == 0 or input.strides[-1] == _part_size(T): the last axis must be contiguous
  example: view_as_complex([3,2])
  scalar_check: input.ndim == 1
  empty: skip
  dtype: input in float32 | float64 -> to_complex(T)
  view: input.strides[:-1]
  chunks: complex(select(input, -1, 0), select(input, -1, 1))
  grad:
    input: view_as_real(grad)

- func: view_as_real(Tensor(a) input) -> Tensor(a)
  doc: A view of complex numbers as pairs of reals, along a new last axis.
  shape: (*input.shape, 2)
  scalar_check: false
  empty: skip
  dtype: input in complex -> to_real(T)
  view: (*input.strides, _part_size(T))
  chunks: stack([real(input), imag(input)], -1)
  grad:
    input: view_as_complex(contiguous(grad))

- define: _part_size(dtype)
  expression: 4 if to_real(dtype) == float32 else 8

# ---- Special functions

- func: float_power(Tensor input, Tensor exponent) -> Tensor
  doc: input to the power of exponent, computed in float64, or in complex128 if either is complex.
  shape: broadcast(input, exponent)
  scalar_check: scalar(input, exponent)
  empty: skip
  dtype: complex128 if is_complex(promote(input, exponent)) else float64 in float64 | complex128; input in all | complex; exponent in all | complex
  composite: pow(astype(input, T), astype(exponent, T))
  grad: auto

- func: frexp(Tensor input) -> (Tensor mantissa, Tensor exponent)
  doc: |
    A mantissa of magnitude in [0.5, 1) and an exponent, which `ldexp` joins. A zero, an infinity or
    a NaN is its own mantissa, with an exponent of 0.
  # The loop then stores its exponents as floats, and the driver converts them in vectors.
  shape: input.shape where whole = int32
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating -> T, whole
  pointwise: |
    is_tiny, is_huge = abs(input) < 1e-30, abs(input) > 1e30
    scaled = input * (2.0 ** 64 if is_tiny else 2.0 ** -64 if is_huge else 1)
    is_high = abs(mantissa(scaled)) >= 1
    power = exponent(scaled) + (-64.0 if is_tiny else 64.0 if is_huge else 0) + (1.0 if is_high else 0)
    mantissa(scaled) * (0.5 if is_high else 1), power if 0 < abs(input) < inf else 0
  grad:
    input: ldexp(grad_mantissa, -exponent)

- func: ldexp(Tensor input, Tensor other) -> Tensor
  doc: |
    input * 2 ** other, though the power may be out of range. A whole exponent rounds only a
    subnormal result.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating | complex
  pointwise: |
    most = 1022 if T == float64 or T == complex128 else 126
    power = max(min(real(other), 3 * most), -3 * most) if isfinite(real(other)) else real(other)
    last = max(min(power, most), -most)
    half = trunc(0.5 * max(min(power - last, 2 * most), -2 * most))
    turn = exp2(complex(last, imag(other))) if is_complex(T) else exp2(last)
    general = input * exp2(half) * exp2(power - last - half) * turn
    is_whole = not is_complex(T) and real(other) - trunc(real(other)) == 0
    ldexp(input, real(other)) if is_whole else general
  grad:
    input: ldexp(grad, conj(other))
    other: grad * conj(out) * 0.6931471805599453

- func: logaddexp2(Tensor input, Tensor other) -> Tensor
  doc: log2(2 ** input + 2 ** other), though the powers may be out of range.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in floating
  pointwise: |
    gap = 0 if input == other else -abs(input - other)
    maximum(input, other) + log1p(exp2(gap)) * 1.4426950408889634
  grad:
    input: _logaddexp2_backward(grad, input, other)
    other: _logaddexp2_backward(grad, other, input)

- func: entr(Tensor input) -> Tensor
  doc: -input * log(input), which is 0 at 0 and -inf below.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: 0 if input == 0 else -inf if input < 0 else -input * log(input)
  grad:
    input: grad * (-1 - log(input))

- func: xlog1py(Tensor input, Tensor other) -> Tensor
  doc: input * log1p(other), but 0 where input is 0 and other is not NaN.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: to_float(input, other) in floating
  pointwise: 0 if input == 0 and (other <= -1 or other == inf) else input * log1p(other) + 0.0
  grad: auto

# The normal distribution

- func: erfcx(Tensor input) -> Tensor
  doc: exp(input ** 2) * erfc(input), which neither underflows nor cancels for a large input.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: erfcx(input)
  grad: auto

- func: ndtr(Tensor input) -> Tensor
  doc: |
    The standard normal distribution function. It keeps its relative accuracy down the lower tail.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: normal_cdf(input)
  grad: auto

- func: log_ndtr(Tensor input) -> Tensor
  doc: The logarithm of `ndtr`, with relative accuracy in both tails.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    (log1p(-normal_cdf(-input)) if input > 0
     else log(0.5 * erfcx(0.7071067811865476 * abs(input))) - 0.5 * input * input)
  grad:
    input: _log_ndtr_backward(grad, input)

- func: ndtri(Tensor input) -> Tensor
  doc: The number whose `ndtr` is each element. It is NaN outside [0, 1].
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: ndtri(input)
  grad: auto

# The gamma function's kin

- func: igamma(Tensor input, Tensor other) -> Tensor
  doc: |
    The regularised lower incomplete gamma function: the distribution function at other of a gamma
    variable of shape input. It has a gradient for other alone.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: float64 -> to_float(input, other); input in bool | numeric as T; other in bool | numeric as T
  pointwise: _incomplete_gamma(input, other, false)
  grad:
    other: grad * _gamma_density(input, other)
  waive:
    gradients(input): as in PyTorch, only other has one

- func: igammac(Tensor input, Tensor other) -> Tensor
  doc: |
    1 - igamma(input, other), with relative accuracy where that is small. It has a gradient for
    other alone.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: float64 -> to_float(input, other); input in bool | numeric as T; other in bool | numeric as T
  pointwise: _incomplete_gamma(input, other, true)
  grad:
    other: -grad * _gamma_density(input, other)
  waive:
    gradients(input): as in PyTorch, only other has one

- func: mvlgamma(Tensor input, int p) -> Tensor
  doc: |
    The logarithm of the multivariate gamma function of dimension p, for an input above (p - 1) / 2.
  shape: input.shape
  require:
    - 1 <= p <= 1000000: the dimension must be from 1 to a million
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    total = p * (p - 1.0) * 0.28618247146235004
    for k in range(p):
      total = total + wide(lgamma(input - 0.5 * k))
    total
  grad:
    input: grad * sum(digamma(unsqueeze(astype(input, T), -1) - 0.5 * arange(p, dtype=T)), -1)

- func: polygamma(int n, Tensor input) -> Tensor
  doc: The nth derivative of digamma.
  shape: input.shape where is_digamma = n == 0, is_trigamma = n == 1
  require:
    - n >= 0: a derivative's order cannot be negative
  scalar_check: scalar(input)
  empty: skip
  dtype: float64 -> to_float(input); input in bool | numeric as T
  pointwise: |
    (digamma(input) if is_digamma else _trigamma(input) if is_trigamma
     else _polygamma(n, input))
  grad:
    input: grad * polygamma(n + 1, input)

- func: zeta(Tensor input, Tensor other) -> Tensor
  doc: |
    Hurwitz's zeta function: the sum of (other + k) ** -input over k from 0. It is NaN for an input
    below 1, and for a negative other unless input is whole. It has a gradient for other alone.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: float64 -> to_float(input, other); input in bool | numeric as T; other in bool | numeric as T
  pointwise: _hurwitz_zeta(input, other, 1)
  grad:
    other: -grad * input * zeta(input + 1, other)

# Bessel and Airy functions

- func: i0(Tensor input) -> Tensor
  doc: The modified Bessel function of the first kind and order 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i0(input)
  grad: auto

- func: i0e(Tensor input) -> Tensor
  doc: exp(-abs(input)) * i0(input), which does not overflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i0e(input)
  grad: auto

- func: i1(Tensor input) -> Tensor
  doc: The modified Bessel function of the first kind and order 1.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i1(input)
  grad: auto

- func: i1e(Tensor input) -> Tensor
  doc: exp(-abs(input)) * i1(input), which does not overflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: i1e(input)
  grad: auto

- func: modified_bessel_k0(Tensor input) -> Tensor
  doc: The modified Bessel function of the second kind and order 0. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: modified_bessel_k0(input)
  grad: auto

- func: scaled_modified_bessel_k0(Tensor input) -> Tensor
  doc: exp(input) * modified_bessel_k0(input), which does not underflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: scaled_modified_bessel_k0(input)
  grad: auto

- func: modified_bessel_k1(Tensor input) -> Tensor
  doc: The modified Bessel function of the second kind and order 1. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: modified_bessel_k1(input)
  grad: auto

- func: scaled_modified_bessel_k1(Tensor input) -> Tensor
  doc: exp(input) * modified_bessel_k1(input), which does not underflow.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: scaled_modified_bessel_k1(input)
  grad: auto

- func: bessel_j0(Tensor input) -> Tensor
  doc: The Bessel function of the first kind and order 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_j0(input)
  grad: auto

- func: bessel_j1(Tensor input) -> Tensor
  doc: The Bessel function of the first kind and order 1.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_j1(input)
  grad: auto

- func: bessel_y0(Tensor input) -> Tensor
  doc: The Bessel function of the second kind and order 0. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_y0(input)
  grad: auto

- func: bessel_y1(Tensor input) -> Tensor
  doc: The Bessel function of the second kind and order 1. It is NaN below 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: bessel_y1(input)
  grad: auto

- func: spherical_bessel_j0(Tensor input) -> Tensor
  doc: sin(input) / input, and 1 at 0.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: |
    x = wide(input)
    z = x * x  # the quotient's derivatives cancel near 0
    tail = 1 / 362880 - z * (1 / 39916800 - z * (1 / 6227020800 - z / 1307674368000))
    series = 1 - z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * tail)))
    series if z < 0.25 else 0 if isinf(x) else sin(x) / x
  grad: auto

- func: airy_ai(Tensor input) -> Tensor
  doc: The Airy function Ai.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: airy_ai(input)
  grad: auto

- func: airy_ai_prime(Tensor input) -> Tensor
  doc: The derivative of `airy_ai`.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: airy_ai_prime(input)
  grad: auto

# Orthogonal polynomials

- func: chebyshev_polynomial_t(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the first kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_t(input, input - 1, input + 1, n)
  grad:
    input: grad * trunc(astype(n, grad.dtype)) * _gegenbauer(input, n, 1, 1)
    n: 0

- func: chebyshev_polynomial_u(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the second kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(input, input - 1, input + 1, n, input)
  grad:
    input: grad * 2 * _gegenbauer(input, n, 1, 2)
    n: 0

- func: chebyshev_polynomial_v(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the third kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(input, input - 1, input + 1, n, input - 1)
  grad:
    input: grad * 2 * (_gegenbauer(input, n, 1, 2) - _gegenbauer(input, n, 2, 2))
    n: 0

- func: chebyshev_polynomial_w(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the fourth kind and degree n. n is rounded towards zero, and a
    negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(input, input - 1, input + 1, n, input + 1)
  grad:
    input: grad * 2 * (_gegenbauer(input, n, 1, 2) + _gegenbauer(input, n, 2, 2))
    n: 0

- func: shifted_chebyshev_polynomial_t(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the first kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_t(2 * input - 1, 2 * input - 2, 2 * input, n)
  grad:
    input: grad * 2 * trunc(astype(n, grad.dtype)) * _gegenbauer(2 * input - 1, n, 1, 1)
    n: 0

- func: shifted_chebyshev_polynomial_u(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the second kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(2 * input - 1, 2 * input - 2, 2 * input, n, 2 * input - 1)
  grad:
    input: grad * 4 * _gegenbauer(2 * input - 1, n, 1, 2)
    n: 0

- func: shifted_chebyshev_polynomial_v(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the third kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(2 * input - 1, 2 * input - 2, 2 * input, n, 2 * input - 2)
  grad:
    input: grad * 4 * (_gegenbauer(2 * input - 1, n, 1, 2) - _gegenbauer(2 * input - 1, n, 2, 2))
    n: 0

- func: shifted_chebyshev_polynomial_w(Tensor input, Tensor n) -> Tensor
  doc: |
    The Chebyshev polynomial of the fourth kind and degree n at 2 * input - 1. n is rounded towards
    zero, and a negative n gives 0.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _chebyshev_sum(2 * input - 1, 2 * input - 2, 2 * input, n, 2 * input)
  grad:
    input: grad * 4 * (_gegenbauer(2 * input - 1, n, 1, 2) + _gegenbauer(2 * input - 1, n, 2, 2))
    n: 0

- func: hermite_polynomial_h(Tensor input, Tensor n) -> Tensor
  doc: |
    The physicists' Hermite polynomial of degree n. n is rounded towards zero. A negative n gives 0,
    and one above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _hermite(input, n, 2)
  grad:
    input: |
      degree = trunc(astype(n, grad.dtype))
      grad * 2 * degree * hermite_polynomial_h(input, degree - 1)
    n: 0

- func: hermite_polynomial_he(Tensor input, Tensor n) -> Tensor
  doc: |
    The probabilists' Hermite polynomial of degree n. n is rounded towards zero. A negative n gives
    0, and one above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _hermite(input, n, 1)
  grad:
    input: |
      degree = trunc(astype(n, grad.dtype))
      grad * degree * hermite_polynomial_he(input, degree - 1)
    n: 0

- func: laguerre_polynomial_l(Tensor input, Tensor n) -> Tensor
  doc: |
    The Laguerre polynomial of degree n. n is rounded towards zero. A negative n gives 0, and one
    above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _laguerre_of(input, n, 0)
  grad:
    input: -grad * _laguerre(input, n, 1)
    n: 0

- func: legendre_polynomial_p(Tensor input, Tensor n) -> Tensor
  doc: |
    The Legendre polynomial of degree n. n is rounded towards zero. A negative n gives 0, and one
    above a million NaN.
  shape: broadcast(input, n)
  scalar_check: scalar(input, n)
  empty: skip
  dtype: float64 -> to_float(input, n); input in bool | numeric as T; n in bool | numeric as T
  pointwise: _gegenbauer_of(input, n, 0.5)
  grad:
    input: grad * _gegenbauer(input, n, 1, 1.5)
    n: 0

- alias:
    - special::airy_ai, special::airy_ai_prime, special::bessel_j0, special::bessel_j1
    - special::bessel_y0, special::bessel_y1, special::chebyshev_polynomial_t
    - special::chebyshev_polynomial_u, special::chebyshev_polynomial_v
    - special::chebyshev_polynomial_w, special::digamma, special::entr, special::erf, special::erfc
    - special::erfcx, special::erfinv, special::exp2, special::expm1, special::hermite_polynomial_h
    - special::hermite_polynomial_he, special::i0, special::i0e, special::i1, special::i1e
    - special::laguerre_polynomial_l, special::legendre_polynomial_p, special::log1p
    - special::log_ndtr, special::log_softmax, special::logit, special::logsumexp
    - special::modified_bessel_k0, special::modified_bessel_k1, special::ndtr, special::ndtri
    - special::polygamma, special::round, special::scaled_modified_bessel_k0
    - special::scaled_modified_bessel_k1, special::shifted_chebyshev_polynomial_t
    - special::shifted_chebyshev_polynomial_u, special::shifted_chebyshev_polynomial_v
    - special::shifted_chebyshev_polynomial_w, special::sinc, special::softmax
    - special::spherical_bessel_j0, special::xlog1py, special::xlogy, special::zeta
    - special::gammainc = igamma, gammainc = igamma
    - special::gammaincc = igammac, gammaincc = igammac
    - special::gammaln = lgamma, gammaln = lgamma
    - special::modified_bessel_i0 = i0, modified_bessel_i0 = i0
    - special::modified_bessel_i1 = i1, modified_bessel_i1 = i1
    - special::multigammaln = mvlgamma, multigammaln = mvlgamma
    - special::psi = digamma, psi = digamma
    - expit = sigmoid

# ---- Fourier transforms

- func: fft::fft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The discrete Fourier transform along dim, of the input cropped or padded with zeros to n points.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, false)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', false, scale)
  grad: auto

- func: fft::fft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.fftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', false, scale) if axes else astype(input, T)
  grad: auto

- func: fft::fftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.fft` along each axis of dim, with the sizes s. By default dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', false, scale) if axes else astype(input, T)
  grad: auto

- func: fft::ifft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The inverse of `fft.fft`.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, true)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', true, scale)
  grad: auto

- func: fft::ifft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ifftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', true, scale) if axes else astype(input, T)
  grad: auto

- func: fft::ifftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ifft` along each axis of dim, with the sizes s. By default dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  scalar_check: scalar(input)
  empty: 0
  dtype: to_complex(input) in complex
  composite: _fft(input, sizes, axes, 'full', true, scale) if axes else astype(input, T)
  grad: auto

- func: fft::rfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The first n // 2 + 1 bins of `fft.fft` of a real input. The rest are their conjugates.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, false)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', false, scale)
  grad: auto

- func: fft::rfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.rfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', false, scale)
  grad: auto

- func: fft::rfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.rfft` along the last axis of dim and `fft.fft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', false, scale)
  grad: auto

- func: fft::irfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: |
    The inverse of `fft.rfft`: n real points, by default 2 * (bins - 1). The imaginary parts of bin 0
    and bin n / 2 are ignored.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim, true), scale = fft_scale(norm, sizes, true)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', true, scale)
  grad: auto

- func: fft::irfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.irfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', true, scale)
  grad: auto

- func: fft::irfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.irfft` along the last axis of dim and `fft.ifft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', true, scale)
  grad: auto

- func: fft::hfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: The real spectrum, of n bins, of a signal with Hermitian symmetry whose first half is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = [dim], sizes = fft_size(input, n, dim, true), scale = fft_scale(norm, sizes, false)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', false, scale)
  grad: auto

- func: fft::hfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.hfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', false, scale)
  grad: auto

- func: fft::hfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.hfft` along the last axis of dim and `fft.fft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes, true), scale = fft_scale(norm, sizes, false)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex -> to_real(T)
  composite: _fft(input, sizes, axes, 'real', false, scale)
  grad: auto

- func: fft::ihfft(Tensor input, int? n=None, Dim dim=-1, FftNorm? norm=None) -> Tensor
  doc: |
    The inverse of `fft.hfft`: the first half of `fft.ifft` of a real input.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = [dim], sizes = fft_size(input, n, dim), scale = fft_scale(norm, sizes, true)
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', true, scale)
  grad: auto

- func: fft::ihfft2(Tensor input, int[]? s=None, int[] dim=[-2,-1], FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ihfftn` over the last two axes, unless dim is given.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', true, scale)
  grad: auto

- func: fft::ihfftn(Tensor input, int[]? s=None, int[]? dim=None, FftNorm? norm=None) -> Tensor
  doc: |
    `fft.ihfft` along the last axis of dim and `fft.ifft` along the others, with the sizes s. By default
    dim is the last len(s) axes, or all.
  shape: >
    fft_shape(input, sizes, axes, true)
    where axes = fft_axes(input, s, dim), sizes = fft_sizes(input, s, axes), scale = fft_scale(norm, sizes, true)
  require:
    - len(axes) > 0: there must be an axis to transform
  scalar_check: false
  empty: 0
  dtype: to_complex(input) in complex; input in bool | numeric
  composite: _fft(input, sizes, axes, 'half', true, scale)
  grad: auto

- func: fft::fftshift(Tensor input, Dims dim=None) -> Tensor
  doc: Moves the bin of frequency 0 to the middle of each axis of dim, or of every axis.
  shape: input.shape where axes = [d for d in range(input.ndim) if dim is None or d in dim], shifts = [input.shape[d] // 2 for d in axes]
  require:
    - len(axes) > 0: there must be an axis to shift
  scalar_check: false
  empty: skip
  dtype: input
  composite: roll(input, shifts, axes)
  grad: auto

- func: fft::ifftshift(Tensor input, Dims dim=None) -> Tensor
  doc: The inverse of `fft.fftshift`, which differs from it on an axis of odd size.
  shape: input.shape where axes = [d for d in range(input.ndim) if dim is None or d in dim], shifts = [-(input.shape[d] // 2) for d in axes]
  require:
    - len(axes) > 0: there must be an axis to shift
  scalar_check: false
  empty: skip
  dtype: input
  composite: roll(input, shifts, axes)
  grad: auto

- func: fft::fftfreq(int n, float d=1.0, *, ScalarType? dtype=None) -> Tensor
  doc: The frequency of each bin of `fft.fft` of n samples that are d apart. The negative ones come last.
  shape: check_sizes((n,), 'n')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: _frequencies(n, (n + 1) // 2, n, d, T)
  grad: none

- func: fft::rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None) -> Tensor
  doc: The frequency of each bin of `fft.rfft` of n samples that are d apart.
  shape: (n // 2 + 1,)
  require:
    - n > 0: a transform needs at least one point
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: _frequencies(n // 2 + 1, n, n, d, T)
  grad: none

- func: stft(Tensor input, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, Enum[constant|reflect|replicate|circular] pad_mode=reflect, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
  doc: |
    The short-time Fourier transform along the last axis, as (..., bins, frames). Frames of n_fft samples
    start hop_length apart, by default n_fft // 4, and are multiplied by the window, which is centred in
    them. With center, the signal is first padded by n_fft // 2 at each end. A real transform keeps half
    of its bins unless onesided is False, and needs return_complex; if that is False, the real and
    imaginary parts lie along a last axis.
  shape: >
    (*input.shape[:-1], n_fft // 2 + 1 if is_half else n_fft, (padded - n_fft) // hop + 1, *[2] * as_pairs)
    where width = _window_length(window, win_length, n_fft), hop = _hop_length(hop_length, n_fft),
    margins = ((n_fft - width) // 2, (n_fft - width + 1) // 2), n = input.shape[-1],
    padding = (n_fft // 2,) * 2 if center else margins if align_to_window else (0, 0), padded = n + sum(padding),
    is_half = not is_complex(T) if onesided is None else onesided, as_pairs = int(return_complex is not None and not return_complex),
    scale = fft_scale('ortho' if normalized else 'backward', [n_fft], false)
  require:
    - input.ndim > 0: the input needs an axis of samples
    - return_complex is not None or is_complex(T): a real transform needs return_complex
    - not (onesided and is_complex(T)): a complex transform cannot be onesided
    - align_to_window is None or not center: align_to_window needs center=False
    - n_fft <= (padded if center else n): the signal is shorter than n_fft
    - not center or pad_mode != 'reflect' or n > n_fft // 2: the signal is too short to reflect n_fft // 2 samples
    - not center or pad_mode != 'circular' or n >= n_fft // 2: the signal is too short to wrap n_fft // 2 samples
    - n > 0 or pad_mode == 'constant': the signal has no sample to pad with
  example:
    - stft([2,9], 4, 2, return_complex=true)
    - stft(c128[8], 4, 1, 3, f64[3], false, align_to_window=true)
  scalar_check: false
  empty: run
  dtype: promote(input, window) in float32 | float64 | complex -> to_real(T) if return_complex is not None and not return_complex else to_complex(T)
  composite: |
    signal = pad(reshape(input, (prod(input.shape[:-1]), n)), padding, pad_mode if center else 'constant') if any(padding) else input
    frames = unfold_dim(reshape(signal, (*input.shape[:-1], padded)), -1, n_fft, hop)
    taper = window if window is not None else ones((width,), dtype=T) if width < n_fft else None
    tapered = frames if taper is None else frames * (pad(taper, margins) if width < n_fft else taper)
    spectra = transpose(_fft(tapered, [n_fft], [input.ndim], 'half' if is_half else 'full', false, scale), -1, -2)
    view_as_real(spectra) if as_pairs else spectra
  grad: auto

- func: istft(Tensor input, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
  doc: |
    The signal whose `stft` with these arguments is nearest to the input, cropped or padded with zeros to
    length. It raises for a sample that no window covers.
  shape: >
    (*input.shape[:-2], samples)
    where width = _window_length(window, win_length, n_fft), hop = _hop_length(hop_length, n_fft),
    margins = ((n_fft - width) // 2, (n_fft - width + 1) // 2), bins = input.shape[-2], count = input.shape[-1],
    is_half = bins != n_fft if onesided is None else onesided, span = n_fft + hop * (count - 1), start = n_fft // 2 if center else 0,
    samples = span - 2 * start if length is None else length, covered = min(samples, span - start),
    scale = fft_scale('ortho' if normalized else 'backward', [n_fft], true)
  require:
    - input.ndim > 1: the input needs an axis of bins and one of frames
    - is_complex(input): the input must be complex; view_as_complex joins real and imaginary parts
    - return_complex or window is None or not is_complex(window): a complex window needs return_complex
    - bins == (n_fft // 2 + 1 if is_half else n_fft): the input must have n_fft bins, or n_fft // 2 + 1 if it is onesided
    - not (is_half and return_complex): a onesided input gives a real signal
    - hop <= width: hop_length cannot be longer than the window
    - count > 0 and samples > 0: the signal would have no samples
  example:
    - istft(c64[2,3,4], 4, 2)
    - istft(c128[4,3], 4, 1, 3, f64[3], length=6, return_complex=true)
  scalar_check: false
  empty: skip
  dtype: promote(input, window) in complex -> T if return_complex else to_real(T)
  composite: |
    axis = input.ndim - 2
    frames = _fft(transpose(input, -1, -2), [n_fft], [axis + 1], 'full' if return_complex else 'real', true, scale)
    given = ones((width,), dtype=to_real(T)) if window is None else astype(window, T if is_complex(window) else to_real(T))
    taper = pad(given, margins) if width < n_fft else given
    total = narrow(_unfold_backward(frames * taper, axis, span, hop), axis, start, covered)
    envelope = _unfold_backward(broadcast_to(taper * taper, (count, n_fft)), 0, span, hop)
    signal = total / _checked_envelope(narrow(envelope, 0, start, covered))
    pad(signal, (0, samples - covered)) if covered < samples else signal
  grad: auto

# ---- Windows

- func: bartlett_window(int window_length, bool periodic=True, *, ScalarType? dtype=None) -> Tensor
  doc: |
    A triangle from 0 up to 1 and down again. A periodic window is a symmetric one of one more point,
    without the last. A window of one point is 1.
  shape: -> (window_length) where span = window_length - (not periodic)
  require: window_length >= 0
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  kernel:
    include: ops/fft/ramp.h
    split: window_length
    cost: 1
    code: |
      if (window_length == 1) return (void)(out(0) = 1);
      ramp(&out(0), window_length_begin, min(window_length_end, span / 2 + 1), 0, 2, span);
      ramp(&out(0), max(window_length_begin, span / 2 + 1), window_length_end, 2.0 * span, -2, span);
  grad: none

- func: hann_window(int window_length, bool periodic=True, *, ScalarType? dtype=None) -> Tensor
  doc: (1 - cos(x)) / 2, as x goes from 0 to 2 pi over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _cosine_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), 0.0, 1.0, 0.0)
    window if window.dtype == T else astype(window, T)
  grad: none

- func: hamming_window(int window_length, bool periodic=True, float alpha=0.54, float beta=0.46, *, ScalarType? dtype=None) -> Tensor
  doc: alpha - beta cos(x), as x goes from 0 to 2 pi over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _cosine_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), alpha - beta, 2 * beta, 0.0)
    ones((1,), dtype=T) if window_length == 1 else window if window.dtype == T else astype(window, T)
  grad: none

- func: blackman_window(int window_length, bool periodic=True, *, ScalarType? dtype=None) -> Tensor
  doc: 0.42 - 0.5 cos(x) + 0.08 cos(2 x), as x goes from 0 to 2 pi over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _cosine_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), 0.0, 0.36, 0.64)
    window if window.dtype == T else astype(window, T)
  grad: none

- func: kaiser_window(int window_length, bool periodic=True, float beta=12.0, *, ScalarType? dtype=None) -> Tensor
  doc: i0(beta sqrt(1 - x^2)) / i0(beta), as x goes from -1 to 1 over the points of `bartlett_window`.
  shape: check_sizes((window_length,), 'window_length')
  scalar_check: false
  empty: skip
  dtype: dtype or float32 in floating
  composite: |
    window = _kaiser_window(bartlett_window(window_length, periodic, dtype=opmath_dtype(T)), beta)
    window if window.dtype == T else astype(window, T)
  grad: none

# ---- Linear algebra

- alias:
    - det = linalg::det
    - inverse = linalg::inv
    - slogdet = linalg::slogdet
    - matrix_power = linalg::matrix_power
    - linalg::matrix_exp

- func: linalg::solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
  doc: |
    The X for which A @ X, or X @ A if not `left`, is B. Batches broadcast. B stands for vectors if it
    has one dim, or the shape of A less its last axis. A singular A raises `LinAlgError`.
  shape: solution_shape(A, B, left, is_vector) where is_vector = square_side(A) >= 0 and has_vector_sides(A, B)
  scalar_check: false
  empty: skip
  dtype: same(A, B) in float32 | float64 | complex
  composite: |
    _solve(A, B, is_vector) if left else transpose(_solve(transpose(A, -2, -1), transpose(B, -2, -1), false), -2, -1)
  grad: auto

- func: linalg::solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
  doc: As `solve`, but for a singular matrix `info` counts to a pivot that is 0, and nothing is raised.
  shape: >
    solution_shape(A, B, left, is_vector); A.shape[:-2]
    where is_vector = square_side(A) >= 0 and has_vector_sides(A, B)
  scalar_check: false; A.ndim == 2
  empty: run
  dtype: same(A, B) in float32 | float64 | complex -> T, int32
  composite: |
    matrix, sides = (A, B) if left else (transpose(A, -2, -1), transpose(B, -2, -1))
    result, info = _solve_ex(matrix, sides, is_vector, check_errors)
    result if left else transpose(result, -2, -1), info
  grad: auto

- func: linalg::solve_triangular(Tensor input, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
  doc: |
    As `solve` for matrices B, reading one triangle of the input, and its diagonal unless
    `unitriangular`. A zero on the diagonal gives results that are not finite.
  shape: solution_shape(input, B, left)
  require: square_side(input) >= 0
  scalar_check: false
  empty: skip
  dtype: same(input, B) in float32 | float64 | complex
  composite: |
    (_substitute(input, B, None, upper, unitriangular, false) if left
     else transpose(_substitute(transpose(input, -2, -1), transpose(B, -2, -1), None, not upper, unitriangular, false), -2, -1))
  linear: B
  grad:
    input: |
      of_sides = linalg.solve_triangular(_adjoint(input), grad, upper=not upper, left=left, unitriangular=unitriangular)
      whole = -of_sides @ _adjoint(out) if left else _adjoint(out) @ -of_sides
      triu(whole, int(unitriangular)) if upper else tril(whole, -int(unitriangular))
    B: linalg.solve_triangular(_adjoint(input), grad, upper=not upper, left=left, unitriangular=unitriangular)

- func: linalg::inv(Tensor A) -> Tensor
  doc: The inverse of each matrix. A singular one raises `LinAlgError`.
  shape: (..., n, n) -> (..., n, n) where small = is_small(A)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex
  composite: _small_inv(A) if small else _solve_by_lu(A, eye(n, dtype=T), false, true)[0]
  grad:
    A: -(_adjoint(out) @ grad @ _adjoint(out))

- func: linalg::inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
  doc: As `inv`, but for a singular matrix `info` counts to a pivot that is 0, and nothing is raised.
  shape: (..., n, n) -> (..., n, n), (...) where small = is_small(A) and not check_errors
  scalar_check: false; A.ndim == 2
  empty: 0
  dtype: A in float32 | float64 | complex -> T, int32
  composite: _small_inv_ex(A) if small else _solve_by_lu(A, eye(n, dtype=T), false, check_errors)
  grad:
    A: -(_adjoint(inverse) @ grad_inverse @ _adjoint(inverse))

- func: linalg::det(Tensor A) -> Tensor
  doc: The determinant of each matrix. Its derivatives exist at any rank.
  shape: (..., n, n) -> (...) where small = is_small(A)
  scalar_check: A.ndim == 2
  empty: 1
  dtype: A in float32 | float64 | complex
  composite: _small_det(A) if small else prod(_signed_pivots(A), -1)
  chunks: along((-2, -1)) if A.ndim > 2 else None
  grad:
    A: reshape(grad, (*grad.shape, 1, 1)) * _adjoint(_adjugate(A, ()))

- func: linalg::slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
  doc: The determinant as sign * exp(logabsdet), which is 0 and -inf for a singular matrix.
  shape: (..., n, n) -> (...), (...) where small = is_small(A)
  scalar_check: A.ndim == 2
  empty: 1; 0
  dtype: A in float32 | float64 | complex -> T, to_real(T)
  composite: |
    values = None if small else _signed_pivots(A)
    sizes = None if values is None else abs(values)
    (_small_slogdet(A) if values is None
     else (prod(values / where(sizes == 0, 1, sizes), -1) + 0, sum(log(sizes), -1)))
  chunks: along((-2, -1)) if A.ndim > 2 else None
  grad:
    A: |
      slope = complex(grad_logabsdet, imag(grad_sign * conj(sign))) if is_complex(T) else grad_logabsdet
      reshape(slope, (*slope.shape, 1, 1)) * _adjoint(linalg.inv_ex(A)[0])

- func: logdet(Tensor input) -> Tensor
  doc: The logarithm of each matrix's determinant, which is NaN if that is real and negative.
  shape: (..., n, n) -> (...)
  scalar_check: input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex
  composite: |
    phase, size = linalg.slogdet(input)
    complex(size, angle(phase)) if is_complex(T) else where(phase < 0, nan, size)
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::cholesky(Tensor input, *, bool upper=False) -> Tensor
  doc: |
    The lower triangle L for which L @ L^H is a Hermitian matrix, or L^H if `upper`. Only that triangle
    of the input is read. One that is not positive definite raises `LinAlgError`.
  shape: (..., n, n) -> (..., n, n) where small = is_small(input)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex
  composite: _small_cholesky(input, upper) if small else linalg.cholesky_ex(input, upper=upper, check_errors=true)[0]
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad:
    input: _cholesky_backward(out, grad, upper)
  waive:
    gradients: a Hermitian input has no element that can be stepped alone

- func: linalg::cholesky_ex(Tensor input, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
  doc: As `cholesky`, but `info` is the order of the first leading minor that is not positive, and nothing is raised.
  shape: (..., n, n) -> (..., n, n), (...) where small = is_small(input) and not check_errors
  scalar_check: false; input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex -> T, int32
  composite: |
    factor, info = (_small_cholesky_ex(input, upper) if small
                    else _cholesky_upper(input if upper else transpose(input, -2, -1), check_errors))
    factor if small or upper else transpose(factor, -2, -1), info
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad:
    input: _cholesky_backward(L, grad_L, upper)
  waive:
    gradients: a Hermitian input has no element that can be stepped alone

- func: cholesky_solve(Tensor input, Tensor input2, bool upper=False) -> Tensor
  doc: The X for which A @ X is the input, where input2 is A's Cholesky factor.
  shape: (..., n, k), (..., n, n) -> (..., n, k)
  scalar_check: false
  empty: skip
  dtype: same(input, input2) in float32 | float64 | complex
  composite: _solve_cholesky(input2, input, upper)
  grad: auto

- func: cholesky_inverse(Tensor input, bool upper=False) -> Tensor
  doc: The inverse of the matrix whose Cholesky factor is the input.
  shape: (..., n, n) -> (..., n, n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex
  composite: |
    found = _solve_cholesky(input, eye(n, dtype=T), upper)
    found * 0.5 + _adjoint(found) * 0.5
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
  doc: As `lu_factor`, but for a singular matrix `info` counts to the first pivot that is 0, and nothing is raised.
  shape: (..., m, n) -> (..., m, n), (..., k), (...) where k = min(m, n)
  scalar_check: false; false; A.ndim == 2
  empty: 0
  dtype: A in float32 | float64 | complex -> T, int32, int32
  composite: _lu(A, pivot, check_errors)
  grad:
    A: |
      corner, of_corner = [narrow(narrow(x, -2, 0, k), -1, 0, k) for x in (LU, grad_LU)]
      beside, of_beside = [narrow(narrow(x, -2, 0, k), -1, k, n - k) for x in (LU, grad_LU)]
      below, of_below = [narrow(narrow(x, -2, k, m - k), -1, 0, k) for x in (LU, grad_LU)]
      lower, above = _adjoint(tril(corner, -1) + eye(k, dtype=T)), _adjoint(triu(corner))
      within = (tril(lower @ tril(of_corner, -1) - of_beside @ _adjoint(beside), -1)
                + triu(triu(of_corner) @ above - _adjoint(below) @ of_below))
      top = linalg.solve_triangular(lower, cat([_solve_right_triangular(above, within, false), of_beside], -1), upper=true)
      _permute_rows(cat([top, _solve_right_triangular(above, of_below, false)], -2) if m > k else top, pivots, true)

- func: linalg::lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
  doc: |
    The factors of `lu` in one matrix, without L's unit diagonal. Row i was exchanged with row
    pivots[i], counted from 1. A singular matrix raises `LinAlgError`.
  shape: (..., m, n) -> (..., m, n), (..., k) where k = min(m, n)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex -> T, int32
  composite: |
    factors, pivots, _ = linalg.lu_factor_ex(A, pivot=pivot, check_errors=true)
    factors, pivots
  grad: auto

- func: lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
  doc: The results of `linalg.lu` from those of `linalg.lu_factor`. One that is not asked for has shape (0,).
  shape: >
    (*batch, m, m) if unpack_pivots else (0,); (*batch, m, k) if unpack_data else (0,); (*batch, k, n) if unpack_data else (0,)
    where batch = matrix_batch(LU_data), m = LU_data.shape[-2], n = LU_data.shape[-1], k = min(m, n)
  require:
    - not unpack_pivots or check_shape((*batch, k), LU_pivots) is not None
  scalar_check: false
  empty: run
  dtype: LU_data in float32 | float64 | complex; LU_pivots in int32
  example: lu_unpack(f64[3,2], i32[2])
  composite: |
    (_permute_rows(eye(m, dtype=T), LU_pivots, true) if unpack_pivots else zeros(0, dtype=T),
     tril(narrow(LU_data, -1, 0, k), -1) + eye(m, k, dtype=T) if unpack_data else zeros(0, dtype=T),
     triu(narrow(LU_data, -2, 0, k)) if unpack_data else zeros(0, dtype=T))
  grad: auto

- func: linalg::lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
  doc: |
    A = P @ L @ U, for a permutation P, a lower triangle L with a unit diagonal, and an upper triangle U.
    Without `pivot` no rows are exchanged, and P has shape (0,).
  shape: >
    (*batch, m, m) if pivot else (0,); (*batch, m, k); (*batch, k, n)
    where batch = matrix_batch(A), m = A.shape[-2], n = A.shape[-1], k = min(m, n)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex
  composite: |
    factors, pivots, _ = linalg.lu_factor_ex(A, pivot=pivot)
    lu_unpack(factors, pivots, true, pivot)
  grad: auto

- func: linalg::lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
  doc: As `solve` for matrices B, from the results of `lu_factor`. With `adjoint`, the system is that of A^H.
  shape: solution_shape(LU, B, left)
  require:
    - square_side(LU) >= 0 and check_shape(LU.shape[:-1], pivots) is not None
  scalar_check: false
  empty: skip
  dtype: same(LU, B) in float32 | float64 | complex; pivots in int32
  example: linalg.lu_solve(f64[2,2], i32[2], f64[2,3])
  composite: |
    is_plain = left != adjoint
    factors, sides = LU if is_plain else _adjoint(LU), B if left else _adjoint(B)
    half = linalg.solve_triangular(factors, _permute_rows(sides, pivots, false) if is_plain else sides, upper=false, unitriangular=is_plain)
    whole = linalg.solve_triangular(factors, half, upper=true, unitriangular=not is_plain)
    solved = whole if is_plain else _permute_rows(whole, pivots, true)
    solved if left else _adjoint(solved)
  grad: auto

- func: linalg::qr(Tensor A, Enum[reduced|complete|r] mode=reduced) -> (Tensor Q, Tensor R)
  doc: |
    A = Q @ R, where Q has orthonormal columns and R is an upper triangle with a real diagonal of either
    sign. Q has min(m, n) columns, or m if 'complete'. With 'r' it has shape (0,).
  shape: >
    (0,) if mode == 'r' else (*batch, m, rows); (*batch, rows, n)
    where batch = matrix_batch(A), m = A.shape[-2], n = A.shape[-1], k = min(m, n), complete = mode == 'complete',
    rows = m if complete else k, small = is_small(A)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex
  composite: |
    basis, triangle = ((None, _small_qr_r(A)) if small and mode == 'r' else _small_qr(A, complete) if small
                       else _qr(A, complete) if is_complex(T) else _householder(transpose(A, -2, -1), complete, mode != 'r'))
    zeros(0, dtype=T) if mode == 'r' else basis if small or is_complex(T) else transpose(basis, -2, -1), triangle
  chunks: along((-2, -1)) if A.ndim > 2 and mode != 'r' else None
  grad:
    A: |
      basis = linalg.qr(A)[0] if mode == 'r' else narrow(Q, -1, 0, k)
      of_basis = (zeros_like(basis) if mode == 'r' or grad_Q is None
                  else _completed_basis_backward(basis, grad_Q) if rows > k else grad_Q)
      _qr_backward(A, basis, narrow(R, -2, 0, k), of_basis, narrow(grad_R, -2, 0, k))

- func: linalg::eigh(Tensor input, Enum[L|U] UPLO=L) -> (Tensor eigenvalues, Tensor eigenvectors)
  doc: |
    The eigenvalues of Hermitian matrices in rising order, and orthonormal eigenvectors as columns. Only
    the lower or the upper triangle is read.
  shape: (..., n, n) -> (..., n), (..., n, n) where small = is_small_spectral(input), upper = UPLO == 'U'
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_real(T), T
  composite: _eigh(input, upper, small)
  grad: auto
  waive:
    gradients: a Hermitian input has no element that can be stepped alone

- func: linalg::eigvalsh(Tensor input, Enum[L|U] UPLO=L) -> Tensor
  doc: The eigenvalues that `eigh` gives.
  shape: (..., n, n) -> (..., n) where small = is_small_spectral(input), upper = UPLO == 'U'
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_real(T)
  composite: _small_eigvalsh(input, upper) if small else _eigvalsh(input, upper)
  grad:
    input: |
      values, vectors = linalg.eigh(input, UPLO)
      _values_backward(input, vectors, values, _adjoint(vectors), grad, false)
  waive:
    gradients: a Hermitian input has no element that can be stepped alone

- func: linalg::eig(Tensor input) -> (Tensor eigenvalues, Tensor eigenvectors)
  doc: The eigenvalues of square matrices in no set order, and eigenvectors of length 1 as columns. Both are complex.
  shape: (..., n, n) -> (..., n), (..., n, n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_complex(T)
  python: ops/linalg/lapack.py:eig
  grad:
    input: _eig_backward(input, eigenvalues, eigenvectors, grad_eigenvalues, grad_eigenvectors)
  waive:
    gradients: the phases of vectors, the basis of a null space and the rank are taken as fixed

- func: linalg::eigvals(Tensor input) -> Tensor
  doc: The eigenvalues of square matrices, as complex numbers in no set order.
  shape: (..., n, n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex -> to_complex(T)
  python: ops/linalg/lapack.py:eigvals
  grad:
    input: |
      values, vectors = linalg.eig(input)
      _eig_backward(input, values, vectors, _matched_to(values, out, grad), None)

- func: linalg::svd(Tensor A, bool full_matrices=True) -> (Tensor U, Tensor S, Tensor Vh)
  doc: |
    A = U @ diag(S) @ Vh, with the singular values S in falling order. U and Vh are square and unitary, or
    without `full_matrices` have only the vectors that have a value.
  shape: >
    (..., m, n) -> (..., m, p), (..., k), (..., q, n)
    where k = min(m, n), p = m if full_matrices else k, q = n if full_matrices else k, small = is_small_spectral(A)
  scalar_check: false
  empty: run
  dtype: A in float32 | float64 | complex -> T, to_real(T), T
  composite: _svd(A, full_matrices, small)
  grad: auto
  waive:
    gradients: the phases of vectors, the basis of a null space and the rank are taken as fixed

- func: linalg::svdvals(Tensor A) -> Tensor
  doc: The singular values of each matrix, in falling order.
  shape: (..., m, n) -> (..., k) where k = min(m, n), small = is_small_spectral(A)
  scalar_check: false
  empty: skip
  dtype: A in float32 | float64 | complex -> to_real(T)
  composite: _small_svdvals(A) if small else _svdvals(A)
  grad:
    A: _singular_values_backward(A, grad)

- func: linalg::pinv.tolerances(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
  doc: |
    The pseudoinverse. A singular value counts as 0 up to atol, or up to rtol times the largest. rtol is
    max(m, n) roundings by default, or 0 beside a positive atol. With `hermitian`, only the lower triangle is read.
  shape: (..., m, n), (...), (...) -> (..., n, m)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex; atol in numeric; rtol in numeric
  composite: |
    parts = linalg.eigh(input) if hermitian else linalg.svd(input, false)
    left, values, right = (parts[1], parts[0], parts[1]) if hermitian else (parts[0], parts[1], _adjoint(parts[2]))
    cutoff = _cutoff(amax(abs(values), -1), atol, rtol, max(m, n) * epsilon(to_real(T)))
    (right * unsqueeze(_reciprocal_above(values, unsqueeze(cutoff, -1)), -2)) @ _adjoint(left)
  chunks: along((-2, -1)) if input.ndim > 2 and scalar(atol, rtol) else None
  grad:
    input: |
      dual, turned = _adjoint(out), _adjoint(grad)
      outside, beyond = turned @ (out @ dual) if m >= n else (turned @ out) @ dual, (dual @ out) @ turned if m < n else dual @ (out @ turned)
      read = tril(input, -1) + _adjoint(tril(input, -1)) + diag_embed(real(diagonal(input, 0, -2, -1))) if hermitian else input
      (outside - read @ (out @ outside) + beyond - beyond @ (out @ read) - dual @ (grad @ dual) if m >= n
       else outside - (read @ out) @ outside + beyond - (beyond @ out) @ read - (dual @ grad) @ dual)
    atol: None
    rtol: None
  waive:
    gradients: the phases of vectors, the basis of a null space and the rank are taken as fixed

- func: linalg::pinv.rcond(Tensor input, Tensor rcond, bool hermitian=False) -> Tensor
  doc: The same, with rtol by its older name.
  shape: (..., m, n), (...) -> (..., n, m)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex; rcond in numeric
  composite: linalg.pinv(input, rtol=rcond, hermitian=hermitian)
  grad: auto
  waive:
    gradients: a Hermitian input has no element that can be stepped alone

- func: pinverse(Tensor input, float rcond=1e-15) -> Tensor
  doc: The `linalg.pinv` with an rtol of rcond.
  shape: (..., m, n) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64 | complex
  composite: linalg.pinv(input, rtol=rcond)
  grad: auto

- func: linalg::matrix_rank.tolerances(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
  doc: How many singular values `pinv` would keep. A matrix that is not finite raises `LinAlgError`.
  shape: (..., m, n), (...), (...) -> (...)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: input.ndim == 2 and scalar(atol, rtol)
  empty: 0
  dtype: input in float32 | float64 | complex -> int64; atol in numeric; rtol in numeric
  composite: |
    values = linalg.eigvalsh(input) if hermitian else linalg.svdvals(input)
    _count_above(values, _cutoff(amax(abs(values), -1), atol, rtol, max(m, n) * epsilon(to_real(T))))
  chunks: along((-2, -1)) if input.ndim > 2 and scalar(atol, rtol) else None

- func: linalg::matrix_rank.tol(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
  doc: How many singular values are above tol.
  shape: (..., m, n), (...) -> (...)
  require:
    - not hermitian or m == n: a Hermitian matrix is square
  scalar_check: input.ndim == 2 and scalar(tol)
  empty: 0
  dtype: input in float32 | float64 | complex -> int64; tol in numeric
  composite: linalg.matrix_rank(input, atol=tol, rtol=0, hermitian=hermitian)

- func: linalg::lstsq(Tensor input, Tensor b, float? rcond=None, *, Enum[gels|gelsy|gelsd|gelss]? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
  doc: |
    The shortest X for which input @ X is closest to b, which may stand for vectors as in `solve`. rcond is
    `pinv`'s rtol. The driver only says which other results are filled in, and the rest have shape (0,): the rank
    unless 'gels', a tall system's squared residuals unless 'gelsy' (the default), and singular values with 'gelsd' or 'gelss'.
  shape: >
    sizes; (*batch, 1 if is_vector else sizes[-1]) if has_residuals else (0,); batch if driver != 'gels' else (0,);
    (*batch, min(m, n)) if has_values else (0,)
    where is_vector = input.ndim >= 2 and has_vector_sides(input, b), sizes = solution_shape(input, b, true, is_vector),
    batch = sizes[:-1 if is_vector else -2], m = input.shape[-2], n = input.shape[-1],
    has_residuals = m > n and driver in ('gels', 'gelsd', 'gelss'), has_values = driver in ('gelsd', 'gelss')
  scalar_check: false; false; batch == () and driver != 'gels'; false
  empty: run
  dtype: same(input, b) in float32 | float64 | complex -> T, to_real(T), int64, to_real(T)
  composite: |
    sides, rounding = unsqueeze(b, -1) if is_vector else b, epsilon(to_real(T))
    solution, rank, values = _least_squares(input, sides, max(m, n) * rounding if rcond is None else rounding if rcond < 0 else rcond)
    gaps = input @ solution - sides if has_residuals else None
    (squeeze(solution, -1) if is_vector else solution,
     zeros(0, dtype=to_real(T)) if gaps is None else sum(real(gaps * conj(gaps)), -2),
     clone(expand(rank, batch)) if driver != 'gels' else zeros(0, dtype=int64),
     clone(expand(values, (*batch, min(m, n)))) if has_values else zeros(0, dtype=to_real(T)))
  grad: auto

- func: linalg::matrix_norm.named(Tensor input, Enum[fro|nuc] ord=fro, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The Frobenius norm of the matrices on dim, or the sum of their singular values.
  shape: sizes where axes = matrix_dims(input, dim), sizes = reduced_shape(input.shape, axes, keepdim)
  require:
    - dtype is None or promote(input.dtype, dtype) == dtype and is_complex(input) == is_complex(dtype): dtype must be of the input's kind, and hold its every value
    - ord == 'fro' or T not in (float16, bfloat16): singular values need float32 or wider
  scalar_check: input.ndim == 2 and not keepdim
  empty: 0
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: |
    (vector_norm(input, 2, axes, keepdim, dtype=dtype) if ord == 'fro'
     else reshape(sum(linalg.svdvals(movedim(astype(input, T), axes, (-2, -1))), -1), sizes))
  grad: auto

- func: linalg::matrix_norm.ord(Tensor input, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: |
    For an ord of 1 the largest sum of magnitudes in a column, for inf that in a row, and for 2 the largest
    singular value. A negative ord gives the smallest instead.
  shape: >
    sizes where axes = matrix_dims(input, dim), sizes = reduced_shape(input.shape, axes, keepdim),
    summed = axes[0] if abs(ord) == 1 else axes[1], compared = axes[1] if abs(ord) == 1 else axes[0]
  require:
    - abs(ord) in (1, 2, inf): ord must be 1, 2 or inf, or minus one of them
    - dtype is None or promote(input.dtype, dtype) == dtype and is_complex(input) == is_complex(dtype): dtype must be of the input's kind, and hold its every value
    - abs(ord) != 2 or T not in (float16, bfloat16): singular values need float32 or wider
  scalar_check: input.ndim == 2 and not keepdim
  empty: error if ord < 0 and (input.shape[compared] == 0 or ord == -2 and input.shape[summed] == 0) else 0
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  example: linalg.matrix_norm(f64[2,3], 2)
  composite: |
    values = (linalg.svdvals(movedim(astype(input, T), axes, (-2, -1))) if abs(ord) == 2
              else vector_norm(input, 1, summed, true, dtype=dtype))
    along = -1 if abs(ord) == 2 else compared
    reshape(amax(values, along) if ord > 0 else amin(values, along), sizes)
  grad: auto

- func: linalg::norm.ord(Tensor input, Scalar? ord=None, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `vector_norm` over one dim, or the `matrix_norm` over two. With no ord it is the 2-norm of their elements, or of all.
  shape: >
    reduced_shape(input.shape, axes, keepdim)
    where axes = range(input.ndim) if dim is None else wrap_dims(dim, input.ndim, 'dim'), is_matrix = ord is not None and len(axes) == 2
  require:
    - 1 <= len(axes) <= 2 or dim is None and ord is None: the norm is taken over one or two dims
    - dtype is None or promote(input.dtype, dtype) == dtype and is_complex(input) == is_complex(dtype): dtype must be of the input's kind, and hold its every value
  scalar_check: input.ndim == 0 or len(axes) == input.ndim and not keepdim
  empty: run
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: |
    (linalg.matrix_norm(input, ord, axes, keepdim, dtype=dtype) if is_matrix
     else vector_norm(input, 2 if ord is None else ord, axes, keepdim, dtype=dtype))
  grad: auto

- func: linalg::norm.named(Tensor input, Enum[fro|nuc] ord, int[]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `matrix_norm` of that name.
  shape: reduced_shape(input.shape, axes, keepdim) where axes = matrix_dims(input, range(input.ndim) if dim is None else dim)
  scalar_check: input.ndim == 2 and not keepdim
  empty: run
  dtype: dtype or input in floating | complex -> to_real(T); input in floating | complex
  composite: linalg.matrix_norm(input, ord, axes, keepdim, dtype=dtype)
  grad: auto

- func: linalg::cond.ord(Tensor input, Scalar? p=None) -> Tensor
  doc: The `matrix_norm` of order p, or 2, times that of the inverse. A singular matrix gives inf, or 0 for -2.
  shape: (..., m, n) -> (...) where ord = 2 if p is None else p
  require:
    - abs(ord) in (1, 2, inf): p must be 1, 2 or inf, or minus one of them
    - abs(ord) == 2 or m == n: this p needs square matrices
  scalar_check: input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex -> to_real(T)
  composite: |
    values = linalg.svdvals(input) if abs(ord) == 2 else None
    found, info = linalg.inv_ex(input) if values is None else (None, None)
    (where(info > 0, inf, linalg.matrix_norm(input, ord) * linalg.matrix_norm(found, ord)) if values is None
     else where(select(values, -1, 0) == 0, inf if ord > 0 else 0, select(values, -1, 0 if ord > 0 else -1) / select(values, -1, -1 if ord > 0 else 0)))
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::cond.named(Tensor input, Enum[fro|nuc] p) -> Tensor
  doc: The same for the norm of that name.
  shape: (..., n, n) -> (...)
  scalar_check: input.ndim == 2
  empty: 0
  dtype: input in float32 | float64 | complex -> to_real(T)
  composite: |
    found, info = linalg.inv_ex(input)
    where(info > 0, inf, linalg.matrix_norm(input, p) * linalg.matrix_norm(found, p))
  chunks: along((-2, -1)) if input.ndim > 2 else None
  grad: auto

- func: linalg::matrix_power(Tensor input, int n) -> Tensor
  doc: The product of n copies of each matrix, or of -n copies of its inverse.
  shape: (..., side, side) -> (..., side, side) where count = abs(n), is_little = side <= 4 or input.size <= 256, wide = float32 if input.dtype in (float16, bfloat16) else input.dtype
  require:
    - n >= 0 or T in (float32, float64, complex64, complex128): a negative power needs a dtype that has an inverse
  scalar_check: false
  empty: skip
  dtype: input in numeric | complex
  composite: |
    base = linalg.inv(input) if n < 0 else input
    is_short = count <= 4 or (count <= 8 and wide == T and is_little)
    squared = base @ base if 2 <= count and is_short else base
    fourth = squared @ squared if 4 <= count and is_short else base
    (clone(expand(eye(side, dtype=T), input.shape)) if count == 0 else clone(base) if count == 1
     else squared if count == 2 else squared @ base if count == 3 else fourth if count == 4
     else astype(_matrix_power(astype(base, wide), count), T) if not is_short
     else fourth @ (base if count == 5 else squared if count == 6 else squared @ base if count == 7 else fourth))
  grad: auto

- func: matrix_exp(Tensor input) -> Tensor
  doc: The exponential of each matrix, which is the sum of its k-th powers over k!.
  shape: (..., n, n) -> (..., n, n) where is_half = input.dtype in (float16, bfloat16)
  scalar_check: false
  empty: skip
  dtype: input in floating | complex
  composite: astype(_matrix_exp(astype(input, float32)), T) if is_half else _matrix_exp(input)
  grad:
    input: |
      scale = _matrix_scale(grad)
      narrow(narrow(matrix_exp(_bordered(input, grad / scale)), -2, 0, n), -1, n, n) * scale

- func: linalg::tensorinv(Tensor input, int ind=2) -> Tensor
  doc: The inverse of a tensor whose first `ind` axes are its rows, and whose others are as many columns.
  shape: sizes where sizes = (*input.shape[ind:], *input.shape[:ind]), side = prod(input.shape[:ind])
  require:
    - 0 < ind <= input.ndim
    - side == prod(input.shape[ind:]): the axes before ind must have as many elements as the rest
  scalar_check: false
  empty: run
  dtype: input in float32 | float64 | complex
  example: linalg.tensorinv(f64[2,3,6])
  composite: reshape(linalg.inv(reshape(input, (side, side))), sizes)
  grad: auto

- func: linalg::tensorsolve(Tensor input, Tensor other, int[]? dims=None) -> Tensor
  doc: The X for which tensordot(input, X, X.ndim) is `other`, once the input's `dims` have been moved to its end.
  shape: >
    sizes where axes = () if dims is None else wrap_dims(dims, input.ndim, 'dims'),
    order = [d for d in range(input.ndim) if d not in axes] + [d for d in axes if d < input.ndim], sizes = permuted(input.shape, order)[other.ndim:]
  require:
    - prod(sizes) == other.size and input.size == other.size ** 2: the input must have a row for each element of other, and as many columns
  scalar_check: input.ndim <= other.ndim
  empty: run
  dtype: same(input, other) in float32 | float64 | complex
  example: linalg.tensorsolve(f64[2,2,4], f64[2,2])
  composite: reshape(linalg.solve(reshape(permute(input, order), (other.size, other.size)), flatten(other)), sizes)
  grad: auto

- func: linalg::multi_dot(Tensor[] tensors) -> Tensor
  doc: The product of two or more matrices, taken in a cheap order. The first and the last may be vectors.
  shape: sizes where labels = chain_labels(tensors), sizes = labelled_shape(labels, tensors)
  scalar_check: sizes == ()
  empty: 0
  dtype: same(tensors) in numeric | complex
  example: linalg.multi_dot([[2,3], [3,4], [4]])
  composite: _contract(tensors[0], tensors[1], None, labels, sizes, 1, 1, tensors[2:])
  grad: auto

- func: linalg::diagonal(Tensor(a) A, *, int offset=0, Dim dim1=-2, Dim dim2=-1) -> Tensor(a)
  doc: As `diagonal`, but of the last two axes by default.
  shape: diagonal_shape(A.shape, offset, dim1, dim2)
  scalar_check: false
  empty: run
  dtype: A
  composite: diagonal(A, offset, dim1, dim2)
  grad: auto

- func: linalg::vander(Tensor x, *, int? N=None) -> Tensor
  doc: The first N powers of each element, from 0, on a new last axis. By default N is the length of x.
  shape: (*sizes, count) where sizes = atleast_nd(x.shape, 1), count = sizes[-1] if N is None else N
  require:
    - count >= 0: N may not be negative
  scalar_check: false
  empty: skip
  dtype: to_long(x) in int64 | uint64 | floating | complex; x in numeric | complex
  composite: cumprod(where(arange(count) == 0, 1, reshape(astype(x, T), (*sizes, 1))), -1)
  grad: auto

- func: addbmm(Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * the sum of bmm(batch1, batch2) over its batch. A term whose factor is 0 is left out, even if it is NaN.
  shape: expands_to(sizes, input) where sizes = (batch1.shape[1], batch2.shape[2]), are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0] and batch1.shape[2] == batch2.shape[1]
  scalar_check: false
  empty: run
  dtype: same(input, batch1, batch2) in numeric | complex
  composite: |
    labels = (0, 1, 2, -1, 0, 2, 3, -1, 1, 3)
    (_contract(batch1, batch2, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(batch1, batch2, input, labels, sizes, alpha, beta))
  grad: auto

- func: addr(Tensor input, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * outer(vec1, vec2). If beta is 0 the input is left out, even if it is NaN.
  shape: expands_to((*vec1.shape, *vec2.shape), input)
  require:
    - vec1.ndim == vec2.ndim == 1
  scalar_check: false
  empty: skip
  dtype: promote(input, vec1, vec2) in all | complex
  composite: _addr(input, unsqueeze(vec1, 1), vec2, beta, alpha)
  grad: auto

- func: inner(Tensor input, Tensor other) -> Tensor
  doc: Sums of products along the last axis of each, with the other axes of both. A 0-dim tensor just multiplies.
  shape: input.shape + other.shape if is_scaling else input.shape[:-1] + other.shape[:-1] where is_scaling = input.ndim * other.ndim == 0
  require:
    - is_scaling or input.shape[-1] == other.shape[-1]: the last axes differ in length
    - is_scaling or not is_bool(same(input, other)): bools cannot be summed
  scalar_check: input.ndim == other.ndim <= 1
  empty: 0
  dtype: promote(input, other) in all | complex
  composite: input * other if is_scaling else tensordot(input, other, ((-1,), (-1,)))
  grad: auto

- func: vdot(Tensor input, Tensor other) -> Tensor
  doc: The inner product of two vectors, with the first conjugated.
  shape: (n), (n) -> ()
  scalar_check: true
  empty: 0
  dtype: same(input, other) in numeric | complex
  composite: dot(conj(input) if is_complex(T) else input, other)
  grad: auto

- func: kron(Tensor input, Tensor other) -> Tensor
  doc: The Kronecker product, in which each element of the input becomes a block that is `other` times it.
  shape: >
    sizes where rank = max(input.ndim, other.ndim), first = atleast_nd(input.shape, rank), second = atleast_nd(other.shape, rank),
    sizes = [a * b for a, b in zip(first, second)], spread = [size for a in first for size in (a, 1)], packed = [size for b in second for size in (1, b)]
  scalar_check: rank == 0
  empty: skip
  dtype: promote(input, other) in all | complex
  composite: reshape((reshape(input, spread) if input.ndim else input) * (reshape(other, packed) if other.ndim else other), sizes)
  grad: auto

# ---- More layers and losses

- func: adaptive_max_pool1d.values(Tensor input, int[1] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last axis into this many.
  shape: (*input.shape[:-1], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _max_pool(input, sizes, ())
  grad: auto

- func: adaptive_max_pool1d.indices(Tensor input, int[1] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-1], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _max_pool_with_indices(input, sizes, ())
  grad: auto

- func: adaptive_max_pool3d.values(Tensor input, int?[3] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last three axes into these sizes.
  shape: (*input.shape[:-3], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _max_pool(input, sizes, ())
  grad: auto

- func: adaptive_max_pool3d.indices(Tensor input, int?[3] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-3], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _max_pool_with_indices(input, sizes, ())
  grad: auto

- func: max_unpool1d(Tensor input, Tensor indices, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[]? output_size=None) -> Tensor
  doc: Puts each maximum of `max_pool1d` back at its index, among zeros. Of several with one index, the last wins.
  shape: (*input.shape[:-1], *sizes) where sizes = _unpooled_shape(input, indices, kernel_size, stride, padding, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating; indices in int32 | int64
  example: max_unpool1d([2,2], i64[2,2], 2)
  composite: _max_unpool(input, indices, sizes)
  grad: auto

- func: max_unpool2d(Tensor input, Tensor indices, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[]? output_size=None) -> Tensor
  doc: Puts each maximum of `max_pool2d` back at its index, among zeros. Of several with one index, the last wins.
  shape: (*input.shape[:-2], *sizes) where sizes = _unpooled_shape(input, indices, kernel_size, stride, padding, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating; indices in int32 | int64
  example: max_unpool2d([2,2,2], i64[2,2,2], 2)
  composite: _max_unpool(input, indices, sizes)
  grad: auto

- func: max_unpool3d(Tensor input, Tensor indices, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[]? output_size=None) -> Tensor
  doc: Puts each maximum of `max_pool3d` back at its index, among zeros. Of several with one index, the last wins.
  shape: (*input.shape[:-3], *sizes) where sizes = _unpooled_shape(input, indices, kernel_size, stride, padding, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating; indices in int32 | int64
  example: max_unpool3d([2,2,2,2], i64[2,2,2,2], 2)
  composite: _max_unpool(input, indices, sizes)
  grad: auto

- func: fold(Tensor input, int[2] output_size, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) -> Tensor
  doc: Adds each column into its window of an image. It is the adjoint of `unfold`.
  shape: >
    (*leading, *output_size) where window = pooling_window(kernel_size, stride, padding, dilation),
    places = _fold_places(input.shape, output_size, window), leading = (*input.shape[:-2], input.shape[-2] // prod(kernel_size))
  scalar_check: false
  empty: skip
  dtype: input in bool | floating | complex
  example: fold([2,8,4], (3, 3), (2, 2))
  unused: places
  composite: _fold(reshape(input, (*leading, prod(kernel_size), -1)), output_size, window)
  grad: auto

- func: conv_transpose3d(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3] output_padding=0, int groups=1, int[3] dilation=1) -> Tensor
  doc: |
    The transpose of a 3-D convolution, with a weight of shape (channels, out_channels / groups, depth,
    height, width). `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv_transpose3d([1,2,2,3,3], [2,3,2,2,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto

- func: channel_shuffle(Tensor input, int groups) -> Tensor
  doc: Deals out the channels on axis 1, which come in this many groups, so that the groups alternate.
  shape: input.shape
  require:
    - input.ndim > 2: input must have a batch axis, a channel axis and at least one more
    - groups > 0 and input.shape[1] % groups == 0: the channels must be a multiple of groups, which must be positive
  scalar_check: false
  empty: skip
  dtype: input
  composite: _reshape_copy(transpose(unflatten(input, 1, (groups, -1)), 1, 2), input.shape)
  grad: auto

- func: bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
  doc: input1 @ weight[k] @ input2 + bias[k] for each k, with the vectors along the inputs' last axes.
  # Rows are taken a few at a time, so that the partial products take no more room than the weight or 16 MB.
  shape: >
    (*leading, weight.shape[0]) where leading = input1.shape[:-1],
    rows = max(2 ** 22, weight.size) // max(weight.shape[0] * max(weight.shape[1:]), 1), is_one_part = prod(leading) <= rows
  require:
    - weight.ndim == 3 and input1.ndim > 0: weight must be (out_features, in1_features, in2_features)
    - input1.shape[-1] == weight.shape[1] and input2.shape == (*input1.shape[:-1], weight.shape[2]):
        the inputs must have the same batch, and the weight's numbers of features
    - bias is None or bias.shape == weight.shape[:1]
  scalar_check: false
  empty: run
  dtype: same(input1, input2, weight, bias) in numeric
  example: bilinear([2,3], [2,4], [5,3,4], [5])
  composite: |
    pairs = [(input1, input2)] if is_one_part else zip(split(flatten(input1, 0, -2), rows), split(flatten(input2, 0, -2), rows))
    parts = [einsum('...i,kij,...j->...k', first, weight, second) for first, second in pairs]
    product = parts[0] if is_one_part else reshape(cat(parts), (*leading, weight.shape[0]))
    product if bias is None else product + bias
  grad: auto

- func: local_response_norm(Tensor input, int size, float alpha=0.0001, float beta=0.75, float k=1.0) -> Tensor
  doc: |
    input / (k + alpha * m) ** beta, where m is the mean square over a window of this many channels
    around each element. Channels lie along axis 1, and those beyond the ends count as 0.
  shape: input.shape where planes = (*input.shape[:2], prod(input.shape[2:]))
  require:
    - input.ndim > 2: input must have a batch axis, a channel axis and at least one more
    - 0 < size < 2 ** 31
  scalar_check: false
  empty: skip
  dtype: to_float(input) in floating; input in int64 | floating
  composite: |
    sums = _resample(reshape(_square_to_double(input), planes), planes[1:], 'average', (size, 1, size // 2, 1, 1, 1, 0, 1), 1, 1, 1)
    _local_response(input, reshape(sums, input.shape), alpha / size, beta, k)
  grad: auto

- func: softmin(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(-input), scaled to sum to 1 along dim.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  composite: softmax(-(input if input.dtype == T else astype(input, T)), dim)
  grad: auto

- func: margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, *, Reduction reduction=mean) -> Tensor
  doc: |
    max(0, margin - target * (input1 - input2)), for a target of 1 or -1; or the sum or mean.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input1, input2, target),
    divisor = _loss_divisor(each, reduction), wide = _loss_dtype(T, reduction)
  require:
    - input1.ndim == input2.ndim == target.ndim: the three tensors must have the same number of dims
  scalar_check: reduction != 'none' or scalar(input1, input2, target)
  empty: nan if reduction == 'mean' else 0
  dtype: to_float(input1, input2, target) in floating
  composite: |
    terms = _margin_ranking(input1, input2, target, margin, wide)
    terms if reduction == 'none' else _total_loss(terms, divisor, T)
  grad: auto

- func: hinge_embedding_loss(Tensor input, Tensor target, float margin=1.0, *, Reduction reduction=mean) -> Tensor
  doc: |
    The input where the target is 1, and max(0, margin - input) where it is -1; or the sum or mean.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target),
    divisor = _loss_divisor(each, reduction), wide = _loss_dtype(T, reduction)
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: input in floating; target in all
  composite: |
    terms = _hinge_embedding(input, target, margin, wide)
    terms if reduction == 'none' else _total_loss(terms, divisor, T)
  grad: auto

- func: soft_margin_loss(Tensor input, Tensor target, *, Reduction reduction=mean) -> Tensor
  doc: |
    log(1 + exp(-target * input)), for a target of 1 or -1; or the sum or mean.
  shape: >
    each if reduction == 'none' else () where each = expands_to(input.shape, target),
    divisor = _loss_divisor(each, reduction), wide = _loss_dtype(T, reduction)
  scalar_check: reduction != 'none' or scalar(input)
  empty: nan if reduction == 'mean' else 0
  dtype: input in floating; target in all
  composite: |
    terms = _soft_margin(input, target, wide)
    terms if reduction == 'none' else _total_loss(terms, divisor, T)
  grad: auto

- func: cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, *, Reduction reduction=mean) -> Tensor
  doc: |
    For the cosine c of each pair of rows, 1 - c where the target is 1 and max(0, c - margin) where
    it is -1; or the sum or mean.
  shape: >
    each if reduction == 'none' else () where each = broadcast(broadcast(input1, input2)[:-1], target),
    divisor = _loss_divisor(each, reduction), wide = _loss_dtype(T, reduction), single = opmath_dtype(T)
  require:
    - input1.ndim == input2.ndim == target.ndim + 1 <= 2: the inputs must be matrices with a target for each row, or vectors with one target
  scalar_check: reduction != 'none' or scalar(target)
  empty: run
  dtype: to_float(input1, input2) in floating; target in all
  example: cosine_embedding_loss([2,3], [2,3], [2])
  composite: |
    terms = _cosine_embedding(_smoothed_cosine(input1, input2, -1, single), target, margin, wide)
    terms if reduction == 'none' else _total_loss(terms, divisor, T)
  grad: auto

- func: triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2.0, float eps=1e-06, bool swap=False, *, Reduction reduction=mean) -> Tensor
  doc: |
    max(0, margin + the anchor's distance to positive - that to negative), by `pairwise_distance`; or
    the sum or mean. With swap, positive's distance to negative counts if that is less.
  shape: >
    each if reduction == 'none' else () where each = broadcast(anchor, positive, negative)[:-1],
    divisor = _loss_divisor(each, reduction), single = opmath_dtype(T)
  require:
    - anchor.ndim == positive.ndim == negative.ndim: the three tensors must have the same number of dims
    - margin > 0
  scalar_check: reduction != 'none' or anchor.ndim < 2
  empty: run
  dtype: to_float(anchor, positive, negative) in floating | complex -> to_real(T); anchor in numeric | complex; positive in numeric | complex; negative in numeric | complex
  composite: |
    a, b, c = [x if x.dtype == single else astype(x, single) for x in (anchor, positive, negative)]
    distances = [vector_norm(abs(x - y + eps), p, -1) if is_complex(T) else _double_distance(x, y, eps, -1) if p == 2 else pairwise_distance(x, y, p, eps)
                 for x, y in ((a, b), (a, c), (b, c))[:2 + int(swap)]]
    terms = _margin_ranking(minimum(distances[1], distances[2]) if swap else distances[1], distances[0], 1, margin, float64)
    astype(terms, to_real(T)) if reduction == 'none' else _total_loss(terms, divisor, to_real(T))
  grad: auto

- func: poisson_nll_loss(Tensor input, Tensor target, bool log_input=True, bool full=False, *, float eps=1e-08, Reduction reduction=mean) -> Tensor
  doc: |
    exp(input) - target * input, or without log_input, input - target * log(input + eps); or the sum
    or mean. full adds Stirling's approximation of log(target!). A target of 0 takes nothing away.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target),
    divisor = _loss_divisor(each, reduction), wide = _loss_dtype(T, reduction), single = opmath_dtype(T)
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: to_float(input, target) in floating
  composite: |
    plain = _poisson_nll(input, target, log_input, eps, single if full else wide)
    terms = _add_stirling(plain, target, wide) if full else plain
    terms if reduction == 'none' else _total_loss(terms, divisor, T)
  grad: auto

- func: gaussian_nll_loss(Tensor input, Tensor target, Tensor var, bool full=False, float eps=1e-06, Reduction reduction=mean) -> Tensor
  doc: |
    (log(var) + (input - target) ** 2 / var) / 2, and with full, log(2 pi) / 2 more; or the sum or mean.
    var broadcasts to the input, or lacks its last axis. Below eps it counts as eps, and has the
    gradient that it has there.
  shape: >
    each if reduction == 'none' else () where lacks_axis = 0 < var.ndim == input.ndim - 1,
    spread = expands_to(input.shape, (*var.shape, 1) if lacks_axis else var.shape), each = broadcast(spread, target),
    divisor = _loss_divisor(each, reduction), wide = _loss_dtype(T, reduction), single = opmath_dtype(T)
  require:
    - var.ndim in (0, input.ndim) or var.shape == input.shape[:-1]: var must be one number, or have the input's dims, or its shape without the last axis
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: run
  dtype: to_float(input, target, var) in floating
  composite: |
    clamped = _clamp_variance(unsqueeze(var, -1) if lacks_axis else var, eps, single)
    terms = _gaussian_nll(input, target, clamped, 0.9189385332046728 if full else 0.0, wide)
    terms if reduction == 'none' else _total_loss(terms, divisor, T)
  grad: auto
  waive:
    gradients: as in PyTorch, a variance below eps has the gradient at eps

- func: multi_margin_loss(Tensor input, Tensor target, int p=1, float margin=1.0, Tensor? weight=None, *, Reduction reduction=mean) -> Tensor
  doc: |
    For each row of scores, the sum over the other classes of max(0, margin - its target's score +
    theirs) ** p, over the number of classes and times its target's weight; or the sum or mean.
  shape: >
    each if reduction == 'none' else () where rows = atleast_nd(input.shape, 1), each = rows[:-1] if input.ndim == 2 else target.shape,
    divisor = _loss_divisor(each, reduction), single = opmath_dtype(T)
  require:
    - input.ndim <= 2 and prod(input.shape[-1:]) > 0: input must be a row of classes, or a matrix of such rows
    - target.ndim <= 1 and target.size == prod(input.shape[:-1]): target must have one class for each row
    - weight is None or weight.ndim <= 1 and weight.size == prod(input.shape[-1:]): weight must have one element for each class
    - p in (1, 2)
  scalar_check: reduction != 'none' or scalar(target) and input.ndim < 2
  empty: nan if reduction == 'mean' else 0
  dtype: same(input, weight) in floating; target in integer
  example: multi_margin_loss([2,3], i64[2])
  composite: |
    scores = input if T == single else astype(input, single)
    losses = _multi_margin(scores if rows == input.shape == (*each, rows[-1]) else reshape(scores, (*each, -1)), target if target.shape == each else reshape(target, each), margin, p == 2)
    terms = losses if weight is None else _mul_or_zero(losses, reshape(take(astype(weight, single), astype(target, int64)), each))
    _total_loss(terms, divisor, T) if reduction != 'none' else terms if T == single else astype(terms, T)
  grad: auto

- func: multilabel_margin_loss(Tensor input, Tensor target, *, Reduction reduction=mean) -> Tensor
  doc: |
    For each row of scores, the sum of max(0, 1 - a label's score + another class's), over the number
    of classes; or the sum or mean. A row of target lists the labels, and ends at its first -1.
  shape: >
    each if reduction == 'none' else () where each = input.shape[:-1],
    divisor = _loss_divisor(each, reduction), single = opmath_dtype(T)
  require:
    - input.ndim <= 2 and prod(input.shape[-1:]) > 0: input must be a row of classes, or a matrix of such rows
    - atleast_nd(target.shape, 1) == atleast_nd(input.shape, 1): target must have the input's shape
  scalar_check: reduction != 'none' or input.ndim < 2
  empty: nan if reduction == 'mean' else 0
  dtype: input in floating; target in integer
  composite: |
    scores = input if T == single else astype(input, single)
    terms = _multilabel_margin(scores if input.ndim else unsqueeze(scores, 0), target if target.ndim else unsqueeze(target, 0))
    _total_loss(terms, divisor, T) if reduction != 'none' else terms if T == single else astype(terms, T)
  grad: auto

- func: multilabel_soft_margin_loss(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean) -> Tensor
  doc: |
    The mean of `binary_cross_entropy_with_logits` along the last axis; or the sum or mean of those.
  shape: >
    each if reduction == 'none' else () where each = expands_to(input.shape, target, weight)[:-1],
    divisor = _loss_divisor(each, reduction), single = opmath_dtype(T)
  require:
    - input.ndim > 0: input must have an axis of classes
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run
  dtype: promote(input, target, weight) in floating; input in floating
  composite: |
    x, y = [z if z.dtype == single else astype(z, single) for z in (input, target)]
    terms = _multilabel_soft_margin(x, y, weight, -1)
    _total_loss(terms, divisor, T) if reduction != 'none' else terms if T == single else astype(terms, T)
  grad: auto

- func: ctc_loss.tensors(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, Reduction reduction=mean, bool zero_infinity=False) -> Tensor
  doc: |
    Minus the log of the summed probability of every alignment of each sequence with its target; or
    the sum; or the mean of each over its target's length. log_probs is (frames, batch, classes) or
    (frames, classes). targets has a padded row for each sequence, or all their labels end to end. A
    target that cannot be aligned gives inf, or with zero_infinity, 0 and no gradient. The gradient is
    that of log_probs as given, which need not be normalised.
  shape: >
    each if reduction == 'none' else () where each = _ctc_items(log_probs, targets, blank),
    divisor = _loss_divisor(each, reduction), single = opmath_dtype(T)
  require:
    - input_lengths.size == target_lengths.size == prod(log_probs.shape[1:-1]): there must be one input length and one target length for each sequence
  scalar_check: reduction != 'none' or log_probs.ndim == 2
  empty: run
  dtype: log_probs in floating; targets in integer; input_lengths in integer; target_lengths in integer
  example: ctc_loss([4,2,3], i64[2,2], i64[2], i64[2], 2)
  composite: |
    scores = log_probs if T == single else astype(log_probs, single)
    labels = targets if targets.dtype == int64 else astype(targets, int64)
    frames, lengths = [x if x.shape == each else reshape(x, each) for x in (input_lengths, target_lengths)]
    starts = 0 if targets.ndim == 2 else reshape(_ctc_starts(reshape(lengths, (prod(each),)), targets.size), each)
    terms = _ctc_loss(transpose(scores, 0, 1) if each else scores, labels if each else flatten(labels), starts, frames, lengths, blank, zero_infinity, reduction == 'mean')
    _total_loss(terms, divisor, T) if reduction != 'none' else terms if T == single else astype(terms, T)
  grad: auto

- func: ctc_loss.lists(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, Reduction reduction=mean, bool zero_infinity=False) -> Tensor
  doc: The same, with the lengths as lists.
  shape: each if reduction == 'none' else () where each = _ctc_items(log_probs, targets, blank)
  require:
    - len(input_lengths) == len(target_lengths) == prod(log_probs.shape[1:-1]): there must be one input length and one target length for each sequence
  scalar_check: reduction != 'none' or log_probs.ndim == 2
  empty: run
  dtype: log_probs in floating; targets in integer
  example: ctc_loss([4,2,3], i64[2,2], (4, 3), (2, 1), 2)
  composite: ctc_loss__tensors(log_probs, targets, _integers(input_lengths), _integers(target_lengths), blank, reduction, zero_infinity)
  grad: auto

# ---- More shapes and statistics

- func: ravel(Tensor(a) input) -> Tensor(a)
  doc: The elements as a contiguous vector, in row-major order. A view if they already lie so.
  shape: (input.size,)
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, (input.size,)) if is_contiguous(input) else None
  grad:
    input: reshape(grad, input.shape)

- func: reshape_as(Tensor(a) input, Tensor other) -> Tensor(a)
  doc: The same elements in the shape of other. A view where one exists.
  shape: infer_size(other.shape, input.size)
  scalar_check: scalar(other)
  empty: run
  dtype: input; other in all | complex
  view: reshaped_strides(input, other.shape)
  grad:
    input: reshape(grad, input.shape)

- func: view_as(Tensor(a) input, Tensor other) -> Tensor(a)
  doc: The same as `reshape_as`, so a copy where no view exists.
  shape: infer_size(other.shape, input.size)
  scalar_check: scalar(other)
  empty: run
  dtype: input; other in all | complex
  composite: reshape_as(input, other)
  grad: auto

- func: expand_as(Tensor(a) input, Tensor other) -> Tensor(a)
  doc: A view that is broadcast to the shape of other.
  shape: expanded_shape(input, other.shape)
  scalar_check: scalar(other)
  empty: skip
  dtype: input; other in all | complex
  view: expanded_strides(input, other.shape)
  grad:
    input: grad

- func: atleast_3d.one(Tensor(a) input) -> Tensor(a)
  doc: A view with at least three axes. A vector lies along the second, and a matrix along the first two.
  shape: sizes where sizes = _shape_3d(input.shape)
  scalar_check: false
  empty: skip
  dtype: input
  view: input.strides if input.ndim > 2 else (*((0, 0) + input.strides)[-2:], 0)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_3d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [_shape_3d(part.shape) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_3d__one(part) for part in tensors]
  grad: auto

- func: hsplit(Tensor(a) input, int[] indices_or_sections) -> Tensor(a)[]
  doc: As `tensor_split` along the second axis, or the only one. A number of pieces must divide it.
  shape: >
    _equal_pieces(input, 1, axis, indices_or_sections, is_count)
    where axis = int(input.ndim > 1), is_count = is_lone(indices_or_sections)
  scalar_check: false
  empty: run
  dtype: input
  composite: tensor_split(input, indices_or_sections[0] if is_count else indices_or_sections, axis)
  grad: auto

- func: vsplit(Tensor(a) input, int[] indices_or_sections) -> Tensor(a)[]
  doc: As `tensor_split` along the first of at least two axes. A number of pieces must divide it.
  shape: >
    _equal_pieces(input, 2, axis, indices_or_sections, is_count)
    where axis = 0, is_count = is_lone(indices_or_sections)
  scalar_check: false
  empty: run
  dtype: input
  composite: tensor_split(input, indices_or_sections[0] if is_count else indices_or_sections, axis)
  grad: auto

- func: dsplit(Tensor(a) input, int[] indices_or_sections) -> Tensor(a)[]
  doc: As `tensor_split` along the third axis. A number of pieces must divide it.
  shape: >
    _equal_pieces(input, 3, axis, indices_or_sections, is_count)
    where axis = 2, is_count = is_lone(indices_or_sections)
  scalar_check: false
  empty: run
  dtype: input
  composite: tensor_split(input, indices_or_sections[0] if is_count else indices_or_sections, axis)
  grad: auto

- func: column_stack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their second axis, with each vector as one column.
  shape: >
    _joined_shapes(tensors, shapes, 1)
    where shapes = [_column_shape(part.shape) for part in tensors], stacks = all([part.ndim == 1 for part in tensors])
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  composite: |
    (stack(tensors, 1) if stacks
     else cat([part if part.ndim > 1 else reshape(astype(part, T) if part.ndim == 0 else part, own) for part, own in zip(tensors, shapes)], 1))
  grad: auto

- func: dstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their third axis, once each has been through `atleast_3d`.
  shape: >
    _joined_shapes(tensors, [_shape_3d(part.shape) for part in tensors], 2)
    where stacks = all([part.ndim == 2 for part in tensors])
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  composite: |
    stack(tensors, 2) if stacks else cat([atleast_3d__one(astype(part, T) if part.ndim == 0 else part) for part in tensors], 2)
  grad: auto

- func: block_diag(Tensor... tensors) -> Tensor
  doc: A matrix of zeros with these along its diagonal, corner to corner. A vector is one row.
  shape: >
    (sum(heights), sum(widths))
    where heights = [atleast_nd(part.shape, 2)[0] for part in tensors], widths = [atleast_nd(part.shape, 2)[1] for part in tensors]
  require:
    - all([part.ndim <= 2 for part in tensors]): each array must have at most two dims
  scalar_check: false
  empty: run
  dtype: promote(tensors) in all | complex
  kernel:
    axes: (*n) -> (rows, columns)
    include: ops/statistics/block_diag.h
    code: block_diag(call, tensors, tensors_count, out);
  linear: tensors
  grad:
    tensors: |
      bands = zip(split(grad, heights), piece_starts(widths), widths, tensors)
      [reshape(narrow(band, 1, start, width), part.shape) for band, start, width, part in bands]

- func: cartesian_prod(Tensor... tensors) -> Tensor
  doc: Each way to take one element from every vector, as a row. One vector gives a copy of itself.
  shape: sizes where sizes = (prod([part.size for part in tensors]), len(tensors))[:len(tensors)]
  require:
    - all([part.ndim == 1 for part in tensors]): each array must be 1-D
  scalar_check: false
  empty: run
  dtype: same(tensors)
  composite: reshape(stack(meshgrid(tensors), -1), sizes)
  grad: auto

- func: combinations(Tensor input, int r=2, bool with_replacement=False) -> Tensor
  doc: Each choice of r elements of a vector, as a row, in the order of `itertools`. For an r of 0, an empty vector.
  shape: (n) -> (*sizes) where rows = _binomial(n + (r - 1) * with_replacement, r) if r else 0, sizes = (rows, r) if r else (0,)
  require:
    - r >= 0
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: ops/statistics/combinations.h
    moves: true
    code: if (rows) combinations(call, &input(0), n, r, !with_replacement, rows, &out(0));
  linear: input
  batch: _index(input, [combinations(arange(n), r, with_replacement)], 1)
  grad:
    input: index_add(_broadcast_zeros(grad, (n,)), 0, flatten(combinations(arange(n), r, with_replacement)), flatten(grad))

- func: diagflat(Tensor input, int offset=0) -> Tensor
  doc: The matrix with all the elements, in row-major order, along this diagonal.
  shape: diag_embed_shape((input.size,), offset, 0, 1)
  scalar_check: false
  empty: 0
  dtype: input
  composite: diag_embed(input if input.ndim == 1 else flatten(input), offset)
  grad: auto

- func: diagonal_scatter(Tensor input, Tensor src, int offset=0, Dim dim1=0, Dim dim2=1) -> Tensor
  doc: A copy with src in place of the view that diagonal would give.
  shape: input.shape
  require:
    - src.shape == diagonal_shape(input.shape, offset, dim1, dim2): src must have the shape of the diagonal
  scalar_check: false
  empty: run
  dtype: input in all | complex
  kernel:
    axes: (..., n@dim1, m@dim2), (..., k) -> (..., n@dim1, m@dim2)
    include: ops/common/shape.h
    in_place: input
    strided: out
    code: |
      if (out->data != input->data) om_copy(call, out, input);
      write_diagonal(call, src, offset, dim1, dim2, out);
  linear: input, src
  grad:
    input: diagonal_scatter(grad, _broadcast_zeros(grad, src.shape), offset, dim1, dim2)
    src: diagonal(grad, offset, dim1, dim2)

- func: fliplr(Tensor input) -> Tensor
  doc: A copy with the order along the second axis reversed.
  shape: input.shape
  require:
    - input.ndim >= 2: input needs at least two dims
  scalar_check: false
  empty: skip
  dtype: input
  composite: flip(input, 1)
  grad: auto

- func: flipud(Tensor input) -> Tensor
  doc: A copy with the order along the first axis reversed.
  shape: input.shape
  require:
    - input.ndim >= 1: input needs at least one dim
  scalar_check: false
  empty: skip
  dtype: input
  composite: flip(input, 0)
  grad: auto

- func: tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=None) -> Tensor
  doc: The rows and then the columns of a matrix's elements on and below this diagonal, in row-major order.
  shape: >
    (2, count) where count = _triangle_size(row, col, offset),
    first = min(max(-offset, 0), row), end = max(min(first + offset + 1, col), 0)
  require:
    - row >= 0 and col >= 0
    - count == 0 or fits(max(row, min(col, row + offset)) - 1, T): the indices do not fit the dtype
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in int32 | int64
  kernel:
    include: ops/statistics/triangle_indices.h
    code: triangle_indices(first, -row, end, col, count, (T *)out->data);
  grad: none

- func: triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=None) -> Tensor
  doc: The rows and then the columns of a matrix's elements on and above this diagonal, in row-major order.
  shape: (2, count) where count = _triangle_size(col, row, -offset)
  require:
    - row >= 0 and col >= 0
    - count == 0 or fits(max(col, min(row, col - offset)) - 1, T): the indices do not fit the dtype
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in int32 | int64
  kernel:
    include: ops/statistics/triangle_indices.h
    code: triangle_indices(0, offset, col, col, count, (T *)out->data);
  grad: none

- func: nonzero_static(Tensor input, *, int size, int fill_value=-1) -> Tensor
  doc: The first `size` rows of `nonzero`, with rows of fill_value after them if there are too few.
  shape: (size, input.ndim)
  require:
    - size >= 0
  scalar_check: false
  empty: run
  dtype: int64; input in all | complex
  kernel:
    axes: (*n) -> (size, rank)
    include: ops/sorting/nonzero.h
    code: list_first_nonzero(call, input, fill_value, out);
  grad: none

- func: put(Tensor input, Tensor index, Tensor source, bool accumulate=False) -> Tensor
  doc: >
    A copy with source put at these positions in row-major order, or added there. A negative index
    counts from the end. Of several puts to one element, the last wins.
  shape: input.shape
  require:
    - index.size == source.size: source must have an element for each index
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  composite: |
    values = source if source.shape == index.shape else reshape(astype(source, T) if source.ndim == 0 else source, index.shape)
    (_index_put(input, [index], values, accumulate) if input.ndim == 1
     else reshape(_index_put(flatten(input if input.dtype == T else astype(input, T)), [index], values, accumulate), input.shape))
  grad: auto

- func: index_reduce(Tensor input, Dim dim, Tensor index, Tensor source, Enum[prod|mean|amax|amin] reduce, *, bool include_self=True) -> Tensor
  doc: >
    A copy in which slice index[i] along dim is reduced with slice i of source. Without include_self,
    a slice that gets any is left out of its own reduction. The mean of integers is rounded down.
  shape: input.shape where along = replace((1,) * input.ndim, dim, index.size) if input.ndim else ()
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - source.ndim == input.ndim: source must have the dims of input
    - in_range(T, input, source): the number does not fit the dtype
    - reduce != 'mean' or not is_bool(T): bool has no mean
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source) in bool | numeric; index in int32 | int64
  composite:
    in_place: input
    code: |
      spread = index if index.shape == source.shape else expand(reshape(index, along), source.shape)
      (scatter_reduce(input, dim, spread, source, reduce, include_self=include_self) if source.size
       else index_add(input, dim, index, source))  # which checks an index that spreads to nothing
  grad: auto

- func: msort(Tensor input) -> Tensor
  doc: The elements in order along the first axis. NaN is largest.
  shape: input.shape where by_vectors = is_floating(T) and 4 <= prod(input.shape[1:]) and input.shape[0] <= 2 ** 15
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | numeric
  composite: _sort_columns(input) if by_vectors else sort(input, 0)[0]
  grad: auto

- func: nanquantile(Tensor input, Tensor q, Dim? dim=None, bool keepdim=False, *, QuantileInterpolation interpolation="linear") -> Tensor
  doc: As `quantile`, but NaN is left out. A slice of nothing else gives NaN.
  shape: sizes where sizes = (*_quantile_axes(q), *reduce(dim, keepdim))
  scalar_check: scalar(q) and (scalar(input) or (not keepdim and (dim is None or input.ndim == 1)))
  example: nanquantile([2,3], [], 0)
  empty: error
  dtype: input in float32 | float64; q in numeric
  composite: _quantile(input, q, dim, sizes, interpolation, true)
  grad: auto

- func: rsub(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: other - alpha * input.
  shape: broadcast(input, other)
  require:
    - T == to_float(T) or not is_floating(alpha): alpha must be an integer for integer tensors
    - not is_bool(alpha): alpha cannot be a bool
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in numeric | complex; input in numeric | complex; other in numeric | complex
  composite: sub(other, input) if alpha == 1 else sub(other, input, alpha=alpha)
  grad: auto

- func: dist(Tensor input, Tensor other, Scalar p=2) -> Tensor
  doc: The `vector_norm` of order p of input - other.
  shape: broadcast(input, other)[:0]
  scalar_check: true
  empty: error if p < 0 or p == inf else 0
  dtype: promote(input, other) in floating | complex -> to_real(T); input in numeric | complex; other in numeric | complex
  composite: |
    (_pairwise_distance(input, other, 0, None, false) if p == 2 and is_floating(T)
     else vector_norm(input - other, p))
  grad: auto

- func: renorm(Tensor input, Scalar p, Dim dim, Scalar maxnorm) -> Tensor
  doc: Each slice along dim whose p-norm is above maxnorm, scaled down to have that norm.
  shape: input.shape where others = without(range(input.ndim), dim), W = opmath_dtype(T)
  require:
    - input.ndim > 1: input needs at least two dims
    - p > 0
    - maxnorm >= 0
  scalar_check: false
  empty: skip
  dtype: input in floating | complex
  composite: |
    scaled = input * _renorm_factor(vector_norm(input, p, others, true, dtype=W), maxnorm)
    scaled if W == T else astype(scaled, T)
  grad: auto

- func: cov(Tensor input, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
  doc: |
    The covariances of variables, which are rows, over observations, which are columns; 0-dim for one
    variable. fweights says how often each observation was made, and aweights how much it counts.
  shape: sizes where sizes = _covariance_shape(input)
  require:
    - all([w is None or (w.ndim <= 1 and w.size == atleast_nd(input.shape, 2)[1]) for w in (fweights, aweights)]):
        there must be one weight for each observation
  scalar_check: input.ndim < 2 or input.shape[0] == 1
  empty: run
  dtype: to_float(input, aweights) in floating | complex; input in numeric | complex; fweights in integer; aweights in floating
  composite: |
    wide = _covariance(input, correction, fweights, aweights)
    matrix = wide if wide.dtype == T else astype(wide, T)
    matrix if sizes else reshape(matrix, ())
  grad: auto

- func: corrcoef(Tensor input) -> Tensor
  doc: Pearson's correlations of variables, which are rows, over observations, which are columns; 0-dim for one variable.
  shape: sizes where sizes = _covariance_shape(input)
  scalar_check: input.ndim < 2 or input.shape[0] == 1
  empty: nan
  dtype: to_float(input) in floating | complex; input in numeric | complex
  composite: |
    centred = _centred(input if input.ndim == 2 else reshape(input, atleast_nd(input.shape, 2)), None, opmath_dtype(T))
    units = centred / vector_norm(centred, 2, 1, true)
    ratios = mm(units, t(conj(units) if is_complex(T) else units))
    wide = complex(clamp(real(ratios), -1, 1), clamp(imag(ratios), -1, 1)) if is_complex(T) else clamp(ratios, -1, 1)
    matrix = wide if wide.dtype == T else astype(wide, T)
    matrix if sizes else reshape(matrix, ())
  grad: auto

- func: trapezoid.x(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor
  doc: The integral along dim of samples y at points x, by the trapezoid rule. x is a vector, or is broadcast with y.
  shape: >
    without(broadcast(y, points), dim) where points = _sample_points_shape(y, x, dim), n = y.shape[dim] - 1
  scalar_check: y.ndim == 1
  empty: 0
  dtype: to_float(y, x) in floating | complex; y in numeric | complex; x in numeric | complex
  composite: |
    widths = diff(reshape(x if x.dtype == opmath_dtype(T) else astype(x, opmath_dtype(T)), points), 1, dim)
    _trapezoid_sum(narrow(y, dim, 0, n), narrow(y, dim, 1, n), widths, dim, T)
  grad: auto

- func: trapezoid.dx(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor
  doc: The same for points that are dx apart.
  shape: without(y.shape, dim) where n = y.shape[dim] - 1, is_long = n > 64 and y.size > 2 ** 15 and y.dtype == opmath_dtype(T)
  require:
    - y.ndim > 0: a 0-dim y has no axis to integrate along
  scalar_check: y.ndim == 1
  empty: 0
  dtype: to_float(y) in floating | complex; y in numeric | complex
  # A long axis is quicker read once. The mean of its inner samples cannot overflow, as their sum could.
  composite: |
    (add(_trapezoid_areas(select(y, dim, 0), select(y, dim, n), dx, T), mean(narrow(y, dim, 1, n - 1), dim), alpha=(n - 1) * dx) if is_long
     else _trapezoid_sum(narrow(y, dim, 0, n), narrow(y, dim, 1, n), dx, dim, T))
  grad: auto

- func: cumulative_trapezoid.x(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor
  doc: As `trapezoid`, from the first point to each of the others.
  shape: >
    replace(broadcast(y, points), dim, n)
    where points = _sample_points_shape(y, x, dim), n = max(y.shape[dim] - 1, 0), W = opmath_dtype(T)
  scalar_check: false
  empty: skip
  dtype: to_float(y, x) in floating | complex; y in numeric | complex; x in numeric | complex
  composite: |
    widths = diff(reshape(x if x.dtype == W else astype(x, W), points), 1, dim)
    sums = cumsum(_trapezoid_areas(narrow(y, dim, 0, n), narrow(y, dim, 1, n), widths, W), dim)
    sums if W == T else astype(sums, T)
  grad: auto

- func: cumulative_trapezoid.dx(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor
  doc: The same for points that are dx apart.
  shape: replace(y.shape, dim, n) where n = max(y.shape[dim] - 1, 0), W = opmath_dtype(T)
  require:
    - y.ndim > 0: a 0-dim y has no axis to integrate along
  scalar_check: false
  empty: skip
  dtype: to_float(y) in floating | complex; y in numeric | complex
  composite: |
    sums = cumsum(_trapezoid_areas(narrow(y, dim, 0, n), narrow(y, dim, 1, n), dx, W), dim)
    sums if W == T else astype(sums, T)
  grad: auto

- func: gradient.even(Tensor input, *, Tensor? spacing=None, int[]? dim=None, int edge_order=1) -> Tensor[]
  doc: |
    The slopes of samples along each of these axes, or of all: by central differences inside, and at
    the ends by one-sided ones of this order. spacing is the distance between samples, by default 1.
  shape: |
    [input.shape for _ in axes] where axes = _gradient_axes(input, dim, edge_order)
  require:
    - spacing is None or scalar(spacing): spacing must be one number, or a list with an item for each dim
  scalar_check: false
  empty: run
  dtype: to_float(input) in floating | complex; input in numeric | complex; spacing in numeric
  composite: |
    [_even_slopes(input, 1 if spacing is None else spacing, axis, edge_order, false) for axis in axes]
  grad: auto

- func: gradient.each(Tensor input, *, Tensor[] spacing, int[]? dim=None, int edge_order=1) -> Tensor[]
  doc: The same where spacing has, for each axis, a distance or a vector of the points at which the samples lie.
  shape: |
    [input.shape for _ in axes] where axes = _gradient_axes(input, dim, edge_order)
  require:
    - len(spacing) == len(axes): spacing must have an item for each dim
    - all([part.shape in ((), (input.shape[d],)) for part, d in zip(spacing, axes)]): a vector must have a point for each sample
    - not any([scalar(part) and is_complex(part) for part in spacing]): a distance must be real
  scalar_check: false
  empty: run
  dtype: >
    to_float(input) in floating | complex -> [to_float(input, part) if part.ndim else T for part in spacing];
    input in numeric | complex; spacing in numeric | complex
  example: gradient([2,3], spacing=[[2], [3]])
  composite: |
    [_uneven_slopes(input, part, axis, edge_order) if part.ndim else _even_slopes(input, part, axis, edge_order, false)
     for axis, part in zip(axes, spacing)]
  grad: auto

- func: histogramdd.counts(Tensor input, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]
  doc: |
    As `histogram`, for points whose coordinates lie along the last axis. bins is the number of bins on
    every axis or on each, and range has both ends of each axis in turn. The list holds the
    histogram and then each axis's edges; `om.histogramdd` gives them as `(hist, bin_edges)`.
  shape: >
    _histogramdd_shapes(input, weight, counts)
    where counts = bins * atleast_nd(input.shape, 1)[-1] if is_lone(bins) else bins
  require:
    - range is None or len(range) == 2 * len(counts): range must have two numbers for each coordinate
  scalar_check: false
  empty: run
  dtype: same(input, weight) in floating
  example: histogramdd([5,2], (2, 3))
  composite: |
    ends = [full((), end, dtype=float64) for end in range] if range else [input]
    hist, edges = _histogramdd(input, counts, ends, 'range' if range else 'data', weight, density)
    [hist, *split(edges, [n + 1 for n in counts])]
  grad: none

- func: histogramdd.edges(Tensor input, *, Tensor[] edges, Tensor? weight=None, bool density=False) -> Tensor[]
  doc: The same between the given edges of each axis, which must be in order. `om.histogramdd` takes them as bins.
  shape: _histogramdd_shapes(input, weight, counts) where counts = [part.size - 1 for part in edges]
  require:
    - all([part.ndim == 1 for part in edges]): each axis's edges must be 1-D
  scalar_check: false
  empty: run
  dtype: same(input, edges, weight) in floating
  example: histogramdd([5,2], edges=[[3], [2]])
  composite: |
    hist, joined_up = _histogramdd(input, counts, edges, 'edges', weight, density)
    [hist, *split(joined_up, [n + 1 for n in counts])]
  grad: none
