# ---- Normalisation

- func: batch_norm(Tensor input, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight=None, Tensor? bias=None, bool training=False, float momentum=0.1, float eps=1e-05) -> Tensor
  doc: |
    Normalises each channel (axis 1), then scales and shifts it. Training uses the batch's own mean
    and variance, and blends the mean and the unbiased variance into the running statistics in
    place. An input with no elements leaves them alone.
  shape: >
    (batch, channels, *space), (channels), (channels), (channels), (channels) -> (batch, channels, *space)
    where count = batch * space, others = without(range(input.ndim), 1), ones = (1,) * (input.ndim - 2)
  require:
    - accompanies(T, running_mean, running_var, weight, bias): the parameters need the input's dtype
    - (running_mean is None) == (running_var is None): give both running statistics or neither
    - training or running_mean is not None: evaluation needs the running statistics
    - not training or count != 1 or not channels: training needs more than one value per channel
    - eps > 0 if training else eps >= 0
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: |
    mean, deviation = _moments(input, others) if training else (None, None)
    centre, scale, shift = (
        _batch_terms(mean, deviation, running_mean, running_var, weight, bias, T, ones, count, momentum, eps)
        if training else _running_terms(running_mean, running_var, weight, bias, ones, eps))
    _rescale(input, centre, scale, shift)
  grad: none

- func: _moments(Tensor input, Dims dim) -> (Tensor mean, Tensor deviation)
  doc: The mean and the biased standard deviation, in float64.
  shape: reduce(dim, false)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating -> float64
  reduce:
    like: var
    finish: centre + drift, sqrt(squares / count)
  grad: none

- func: _batch_terms(Tensor mean, Tensor deviation, Tensor(a!)? running_mean, Tensor(b!)? running_var, Tensor? weight, Tensor? bias, ScalarType dtype, int[] ones, int count, float momentum, float eps) -> (Tensor centre, Tensor scale, Tensor shift)
  doc: What `_rescale` needs, from a batch's moments, which it blends into the running statistics.
  shape: (c), (c), (c), (c), (c), (c) -> (c, *ones), (c, *ones), (c, *ones)
  scalar_check: false
  empty: skip
  dtype: promote(dtype, float32) in float32 | float64; mean in float64; deviation in float64
  kernel:
    include: kernels/norm.h
    code: |
      for (int64_t i = 0; i < c; i++) {
        A spread = hypot(deviation(i), sqrt(eps));
        set_terms(mean(i), spread, has_weight ? weight(i) : 1, has_bias ? bias(i) : 0,
                  &centre(i, 0), &scale(i, 0), &shift(i, 0));
      }
      for (int64_t i = 0; i < c && has_running_mean; i++)
        running_mean(i) = (1 - momentum) * running_mean(i) + momentum * mean(i);
      for (int64_t i = 0; i < c && has_running_var; i++)
        running_var(i) = (1 - momentum) * running_var(i) + momentum * count / (count - 1) * deviation(i) * deviation(i);
  grad: none

- func: _running_terms(Tensor mean, Tensor var, Tensor? weight, Tensor? bias, int[] ones, float eps) -> (Tensor centre, Tensor scale, Tensor shift)
  doc: What `_rescale` needs, from running statistics.
  shape: (c), (c), (c), (c) -> (c, *ones), (c, *ones), (c, *ones)
  scalar_check: false
  empty: skip
  dtype: promote(mean, float32) in float32 | float64
  kernel:
    include: kernels/norm.h
    code: |
      for (int64_t i = 0; i < c; i++)
        set_terms(mean(i), sqrt(var(i) + eps), has_weight ? weight(i) : 1, has_bias ? bias(i) : 0,
                  &centre(i, 0), &scale(i, 0), &shift(i, 0));
  grad: none

- func: _rescale(Tensor input, Tensor centre, Tensor scale, Tensor shift) -> Tensor
  doc: (input / 2 - centre) * scale + shift. Halving keeps the difference from overflowing.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: muladd(muladd(input, 0.5, -centre), scale, shift)
  grad: none
