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
