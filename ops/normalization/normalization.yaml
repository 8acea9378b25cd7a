# What only the normalization family needs.

- func: _own_norm(Tensor input, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight, Tensor? bias, int groups, float momentum, float eps) -> Tensor
  doc: Normalises each sample's groups of channels, or with no groups, each channel over the batch.
  shape: per_channel(input, running_mean, running_var, weight, bias)
  require:
    - groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    include: channel_norm.h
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
    include: channel_norm_backward.h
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
    include: channel_norm.h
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

- func: _row_norm_backward(Tensor cotangent, Tensor input, int[] normalized_shape, Tensor? weight, float eps, bool centred) -> (Tensor for_input, Tensor for_weight, Tensor for_bias)
  doc: The gradients of `layer_norm`, or of `rms_norm` if not centred.
  shape: shaped(ending_in(input, normalized_shape, weight), cotangent); normalized_shape; normalized_shape
  scalar_check: false
  empty: skip; 0; 0
  dtype: input in floating -> T, promote(T, float32), promote(T, float32)
  kernel:
    include: row_norm.h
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

- func: _over_norm(Tensor input, Tensor length, Tensor shrink, float eps) -> Tensor
  doc: input / max(length / shrink, eps), with the length of a half-precision input kept in float32.
  shape: expands_to(input.shape, length, shrink)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input * shrink / (eps * shrink if length < eps * shrink else length)
  grad: auto
