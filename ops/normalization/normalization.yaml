# What only the normalization family needs.

- func: _batch_norm_training(Tensor input, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight, Tensor? bias, int groups, float momentum, float eps) -> Tensor
  doc: |
    Normalises each sample's groups of channels, or with no groups, each channel over the batch.
    That is the training pass of the group, instance and batch norms.
  shape: per_channel(input, running_mean, running_var, weight, bias) where others = without(range(input.ndim), 1), rank = input.ndim - 2
  require:
    - groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    axes:
      - (..., n@others), (...), (...), (...), (...) -> (..., n@others) if not groups
      - (..., c, *space[rank]), (c), (c), (c), (c) -> (..., c, *space) if running_mean is None and running_var is None
      - (*n), (c), (c), (c), (c) -> (*n)
    include: channel_norm.h
    layout: input
    code: batch_norm_training(call, input, running_mean, running_var, weight, bias, groups, momentum, eps, out);
  batch: |
    # The items are more channels, and more groups of them.
    n = input.shape[0]
    w, b = [None if x is None else flatten(x) for x in (weight, bias)]
    result = _batch_norm_training(flatten(transpose(input, 0, 1), 1, 2), None, None, w, b, n * groups, momentum, eps)
    transpose(unflatten(result, 1, (n, -1)), 0, 1)
  grad:
    input, weight, bias: _batch_norm_training_backward(grad, input, weight, groups, eps)

- func: _batch_norm_training_backward(Tensor cotangent, Tensor input, Tensor? weight, int groups, float eps) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)
  doc: The gradients of `_batch_norm_training`.
  shape: >
    check_shape(per_channel(input, weight), cotangent); input.shape[1:2]; input.shape[1:2]
    where others = without(range(input.ndim), 1), rank = input.ndim - 2
  require:
    - groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)
  scalar_check: false
  empty: skip; 0; 0
  dtype: input in floating -> T, promote(T, float32), promote(T, float32)
  kernel:
    axes:
      - (..., n@others), (..., n@others), (...) -> (..., n@others), (...), (...) if not groups
      - (..., c, *space[rank]), (..., c, *space), (c) -> (..., c, *space), (c), (c)
    include: channel_norm_backward.h
    layout: input
    code: batch_norm_backward(call, cotangent, input, weight, groups, eps, grad_input, grad_weight, grad_bias);
  batch: |
    n = input.shape[0]
    g, x = [flatten(transpose(each, 0, 1), 1, 2) for each in (cotangent, input)]
    by_input, by_weight, by_bias = _batch_norm_training_backward(g, x, None if weight is None else flatten(weight), n * groups, eps)
    transpose(unflatten(by_input, 1, (n, -1)), 0, 1), by_weight, by_bias
  grad:
    cotangent, input, weight: |
      each = (groups or input.shape[1], -1, 1)
      split = (input.shape[0], each[0], input.shape[1] // each[0], -1)
      a, b, c = _norm_double_backward(
          reshape(cotangent, split), reshape(input, split), 1 if weight is None else reshape(weight, each),
          reshape(grad_grad_input, split), reshape(grad_grad_weight, each), reshape(grad_grad_bias, each),
          (2, 3) if groups else (0, 2, 3), eps, true)
      reshape(a, input.shape), reshape(b, input.shape), reshape(sum(c, (0, 3)), (-1,))

- func: _batch_norm_inference(Tensor input, Tensor running_mean, Tensor running_var, Tensor? weight, Tensor? bias, float eps) -> Tensor
  doc: Normalises each channel by a mean and a variance that are given.
  shape: per_channel(input, running_mean, running_var, weight, bias)
  scalar_check: false
  empty: skip
  dtype: input in floating
  kernel:
    axes: (..., c@1), (c), (c), (c), (c) -> (..., c@1)
    include: channel_norm.h
    layout: input
    code: batch_norm_inference(call, input, running_mean, running_var, weight, bias, eps, out);
  batch: |
    centre, variance, w, b = [None if x is None else flatten(x) for x in (running_mean, running_var, weight, bias)]
    result = _batch_norm_inference(flatten(transpose(input, 0, 1), 1, 2), centre, variance, w, b, eps)
    transpose(unflatten(result, 1, (input.shape[0], -1)), 0, 1)
  grad:
    input: _batch_norm_inference(grad, zeros_like(running_mean), running_var, weight, None, eps)
    weight: sum(grad * _batch_norm_inference(input, running_mean, running_var, None, None, eps), without(range(grad.ndim), 1))
    bias: sum(grad, without(range(grad.ndim), 1))
    running_mean: sum(grad, without(range(grad.ndim), 1)) * (-1 if weight is None else -weight) * rsqrt(running_var + eps)
    running_var: |
      total = sum(grad * _batch_norm_inference(input, running_mean, running_var, weight, None, eps), without(range(grad.ndim), 1))
      -0.5 * total / (running_var + eps)

- func: _layer_norm_backward(Tensor cotangent, Tensor input, int[] normalized_shape, Tensor? weight, float eps, bool centred, bool affine) -> (Tensor grad_input, Tensor grad_weight, Tensor grad_bias)
  doc: The gradients of `layer_norm`, or of `rms_norm` if not centred. Unless affine, the last two are empty.
  shape: >
    check_shape(layer_norm_shape(input, normalized_shape, weight), cotangent); sizes; sizes
    where n = prod(normalized_shape), sizes = normalized_shape if affine else (0,)
  scalar_check: false
  empty: skip; 0; 0
  dtype: input in floating -> T, promote(T, float32), promote(T, float32)
  kernel:
    axes: (..., *normalized_shape), (..., *normalized_shape), (*normalized_shape) -> (..., *normalized_shape), (*sizes), (*sizes)
    include: row_norm.h
    code: layer_norm_backward(call, cotangent, input, weight, n, eps, centred, grad_input, grad_weight, grad_bias);
  linear: cotangent
  batch: |
    wide, rows = promote(T, float32), (input.shape[0], -1, prod(normalized_shape))
    g, x = [reshape(each if T == wide else astype(each, wide), rows) for each in (cotangent, input)]
    scaled = g if weight is None else g * astype(reshape(weight, rows), wide)
    by_input, nothing, _ = _layer_norm_backward(scaled, x, rows[2:], None, eps, centred, false)
    normal = None if not affine else layer_norm(x, rows[2:], eps=eps) if centred else rms_norm(x, rows[2:], eps=eps)
    by_input if T == wide else astype(by_input, T), _dot(g, normal, 1) if affine else nothing, sum(g, 1) if affine else nothing
  grad:
    cotangent, input, weight: |
      _norm_double_backward(cotangent, input, 1 if weight is None else weight, grad_grad_input, grad_grad_weight if affine else 0,
                            grad_grad_bias if affine else 0, range(-len(normalized_shape), 0), eps, centred)

# With y the normalised input and r its scale, the input's gradient is r P(cotangent * weight), where
# P(v) = v - mean(v) - y mean(v y) is symmetric. u, v and w are the cotangents of the three gradients.
- func: _norm_double_backward(Tensor cotangent, Tensor input, Tensor weight, Tensor u, Tensor v, Tensor w, Dims dim, float eps, bool centred) -> (Tensor grad_cotangent, Tensor grad_input, Tensor grad_weight)
  doc: The gradients of the backward pass of a norm over dim, each in the input's shape.
  shape: expands_to(check_shape(input.shape, cotangent, u), weight, v, w)
  scalar_check: scalar(input)
  empty: skip
  dtype: promote(input.dtype, float32) in float32 | float64
  composite: |
    x, g, t, scale, a, b = [astype(part, T) for part in (input, cotangent, u, weight, v, w)]
    d = x - mean(x, dim, true) if centred else x
    r = rsqrt(mean(d * d, dim, true) + eps)
    y = d * r
    parts = (t, g * scale, g * a)
    projections = [mean(part * y, dim, true) for part in parts]
    pt, ph, pv = [(part - mean(part, dim, true) if centred else part) - y * mean_gy for part, mean_gy in zip(parts, projections)]
    curvature = y * mean(t * ph, dim, true) + projections[1] * pt + projections[0] * ph
    scale * r * pt + a * y + b, r * (pv - r * curvature), g * r * pt
  grad: auto

- func: _div_by_norm(Tensor input, Tensor length, Tensor shrink, float eps) -> Tensor
  doc: input / max(length / shrink, eps), with the length of a half-precision input kept in float32.
  shape: expands_to(input.shape, length, shrink)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: input * shrink / (eps * shrink if length < eps * shrink else length)
  grad: auto
