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
    include: row_norm.h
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
    include: row_norm.h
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
