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
