# What only the pointwise family needs.

- enum: GeluApproximation[none|tanh]

- define: _replace_nonfinite(x, missing, high, low)
  expression: missing if isnan(x) else high if x == inf else low if x == -inf else x

- define: _complex_logaddexp(x, y)
  expression: |
    larger = y if real(x) < real(y) else x
    smaller = x if real(x) < real(y) else y
    gap = complex(0 if real(x) == real(y) else real(smaller - larger), imag(smaller - larger))
    complex(nan, nan) if isnan(x) or isnan(y) else larger + log1p(exp(gap))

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

# For complex numbers. The closed form cancels near 0, where the series takes over.
- func: _sinc_slope(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in complex
  composite: |
    is_near = abs(input) < 0.1
    near, far = where(is_near, input, 0), where(is_near, 1, input)
    z = square(pi * near)
    tail = 1 / 15120 - z * (1 / 1330560 - z / 172972800)
    series = -pi * pi / 3 * near * (1 - z * (1 / 10 - z * (1 / 280 - z * tail)))
    where(is_near, series, (cos(pi * far) - sinc(far)) / far)
  grad: auto

- func: _logaddexp_backward(Tensor cotangent, Tensor input, Tensor other) -> Tensor
  shape: broadcast(cotangent, input, other)
  scalar_check: scalar(cotangent, input, other)
  empty: skip
  dtype: promote(cotangent, input, other) in floating
  pointwise: cotangent * sigmoid(0 if isinf(input) and input == other else input - other)
  grad: auto

- func: _gelu_backward(Tensor cotangent, Tensor input, GeluApproximation approximate) -> Tensor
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

- func: _prelu(Tensor input, Tensor weight) -> Tensor
  shape: broadcast(input, weight)
  scalar_check: scalar(input, weight)
  empty: skip
  dtype: promote(input, weight) in floating
  pointwise: input if input > 0 else input * weight
  grad: auto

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

- func: _softsign_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: cotangent * (1 + abs(input)) ** -2
  grad: auto

- func: _tanhshrink_backward(Tensor cotangent, Tensor input) -> Tensor
  shape: broadcast(cotangent, input)
  scalar_check: scalar(cotangent, input)
  empty: skip
  dtype: to_float(cotangent, input) in floating
  pointwise: cotangent * tanh(input) ** 2
  grad: auto
