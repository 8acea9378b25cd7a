# The updates of torchlike's optimisers. Each gives the new parameter and its new state in one pass.
# `sign` is -1 to maximise. Numbers come ready from Python, where they are worked out in float64.

- define: _decayed(gradient, param, sign, decay)
  expression: sign * gradient + (decay * param if decay else 0)

# `rate` is 1 - beta, which would lose digits if it were taken from a beta in float32.
- define: _moving_average(mean, x, rate)
  expression: mean + rate * (x - mean)

- define: _moving_square(mean, x, beta, rate)
  expression: beta * mean + rate * x * x

- func: _sgd(Tensor param, Tensor gradient, float sign, float decay, float lr) -> Tensor
  shape: broadcast(param, gradient)
  scalar_check: scalar(param, gradient)
  empty: skip
  dtype: same(param, gradient) in floating
  pointwise: param - lr * _decayed(gradient, param, sign, decay)
  grad: none

- func: >-
    _sgd_momentum(Tensor param, Tensor gradient, Tensor velocity, float sign, float decay, float lr,
    float momentum, float gain, bool nesterov) -> (Tensor new_param, Tensor new_velocity)
  shape: broadcast(param, gradient, velocity)
  scalar_check: scalar(param, gradient, velocity)
  empty: skip
  dtype: same(param, gradient, velocity) in floating
  pointwise: |
    g = _decayed(gradient, param, sign, decay)
    v = momentum * velocity + gain * g
    param - lr * (g + momentum * v if nesterov else v), v
  grad: none

# `shrink` is the decoupled weight decay. `lr` and `unbias` hold the corrections for the step count.
- func: >-
    _adam(Tensor param, Tensor gradient, Tensor mean, Tensor square, float sign, float decay,
    float lr, float shrink, float rate1, float beta2, float rate2, float unbias, float eps)
    -> (Tensor new_param, Tensor new_mean, Tensor new_square)
  shape: broadcast(param, gradient, mean, square)
  scalar_check: scalar(param, gradient, mean, square)
  empty: skip
  dtype: same(param, gradient, mean, square) in floating
  pointwise: |
    g = _decayed(gradient, param, sign, decay)
    m = _moving_average(mean, g, rate1)
    v = _moving_square(square, g, beta2, rate2)
    shrink * param - lr * m / (unbias * sqrt(v) + eps), m, v
  grad: none

- func: >-
    _amsgrad(Tensor param, Tensor gradient, Tensor mean, Tensor square, Tensor peak, float sign,
    float decay, float lr, float shrink, float rate1, float beta2, float rate2, float unbias,
    float eps) -> (Tensor new_param, Tensor new_mean, Tensor new_square, Tensor new_peak)
  shape: broadcast(param, gradient, mean, square, peak)
  scalar_check: scalar(param, gradient, mean, square, peak)
  empty: skip
  dtype: same(param, gradient, mean, square, peak) in floating
  pointwise: |
    g = _decayed(gradient, param, sign, decay)
    m = _moving_average(mean, g, rate1)
    v = _moving_square(square, g, beta2, rate2)
    top = maximum(peak, v)
    shrink * param - lr * m / (unbias * sqrt(top) + eps), m, v, top
  grad: none

- func: >-
    _rmsprop(Tensor param, Tensor gradient, Tensor square, float sign, float decay, float lr,
    float alpha, float rate, float eps) -> (Tensor new_param, Tensor new_square)
  shape: broadcast(param, gradient, square)
  scalar_check: scalar(param, gradient, square)
  empty: skip
  dtype: same(param, gradient, square) in floating
  pointwise: |
    g = _decayed(gradient, param, sign, decay)
    v = _moving_square(square, g, alpha, rate)
    param - lr * g / (sqrt(v) + eps), v
  grad: none

# `extra` is the velocity, or else the mean gradient.
- func: >-
    _rmsprop_either(Tensor param, Tensor gradient, Tensor square, Tensor extra, float sign,
    float decay, float lr, float alpha, float rate, float eps, float momentum, bool centered)
    -> (Tensor new_param, Tensor new_square, Tensor new_extra)
  shape: broadcast(param, gradient, square, extra)
  scalar_check: scalar(param, gradient, square, extra)
  empty: skip
  dtype: same(param, gradient, square, extra) in floating
  pointwise: |
    g = _decayed(gradient, param, sign, decay)
    v = _moving_square(square, g, alpha, rate)
    m = _moving_average(extra, g, rate)
    change = g / (sqrt(v - m * m) + eps) if centered else momentum * extra + g / (sqrt(v) + eps)
    param - lr * change, v, m if centered else change
  grad: none

- func: >-
    _rmsprop_both(Tensor param, Tensor gradient, Tensor square, Tensor velocity, Tensor mean,
    float sign, float decay, float lr, float alpha, float rate, float eps, float momentum)
    -> (Tensor new_param, Tensor new_square, Tensor new_velocity, Tensor new_mean)
  shape: broadcast(param, gradient, square, velocity, mean)
  scalar_check: scalar(param, gradient, square, velocity, mean)
  empty: skip
  dtype: same(param, gradient, square, velocity, mean) in floating
  pointwise: |
    g = _decayed(gradient, param, sign, decay)
    v = _moving_square(square, g, alpha, rate)
    m = _moving_average(mean, g, rate)
    change = momentum * velocity + g / (sqrt(v - m * m) + eps)
    param - lr * change, v, change, m
  grad: none
