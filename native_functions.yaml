# Every built-in op, in sections by family. docs/schema.md describes the keys.

# ---- Unary

- func: abs(Tensor input) -> Tensor
  doc: The magnitude of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: abs(input)
  grad: auto

- func: exp(Tensor input) -> Tensor
  doc: e to the power of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: exp(input)
  grad: auto

- func: log(Tensor input) -> Tensor
  doc: The natural logarithm of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: log(input)
  grad: auto

- func: neg(Tensor input) -> Tensor
  doc: Each element with its sign changed.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: -input
  grad: auto

- func: sqrt(Tensor input) -> Tensor
  doc: The square root of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sqrt(input)
  grad: auto

# ---- Binary and ternary

- func: add(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: input + alpha * other.
  shape: broadcast(input, other)
  require:
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for integer tensors
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: input + other if alpha == 1 else input + T(alpha) * other
  grad: auto

- func: sub(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: input - alpha * other.
  shape: broadcast(input, other)
  require:
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for integer tensors
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in numeric; input in numeric; other in numeric
  pointwise: input - other if alpha == 1 else input - alpha * other
  grad: auto

- func: mul(Tensor input, Tensor other) -> Tensor
  doc: input * other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: input * other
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

- func: maximum(Tensor input, Tensor other) -> Tensor
  doc: The larger of each pair; NaN if either is NaN.
  shape: broadcast(input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  pointwise: maximum(input, other)
  grad: auto

- func: eq(Tensor input, Tensor other) -> Tensor
  doc: input == other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input == other
  grad: none

- func: lt(Tensor input, Tensor other) -> Tensor
  doc: input < other.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: compare(input, other) -> bool
  pointwise: input < other
  grad: none

- func: where(Tensor condition, Tensor input, Tensor other) -> Tensor
  doc: input where the condition holds, and other elsewhere.
  shape: broadcast(condition, input, other)
  require:
    - in_range(T, input, other): the number does not fit the dtype
  scalar_check: scalar(condition, input, other)
  empty: skip
  dtype: promote(input, other); condition in bool
  pointwise: input if condition else other
  grad: auto

# ---- Activations

- func: gelu(Tensor input, *, Enum[none|tanh] approximate=none) -> Tensor
  doc: The input times the standard normal distribution function of it, or a tanh fit to that.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    x = -40 if input < -40 else input  # already 0 there, and -inf must not give NaN
    x * (normal_cdf(x) if approximate == 'none' else sigmoid(x * (1.5957691216057308 + 0.07135481627260025 * x * x)))
  grad: auto

- func: relu(Tensor input) -> Tensor
  doc: Each element, or 0 if it is negative.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in numeric
  pointwise: 0 if input <= 0 else input
  grad: auto

- func: sigmoid(Tensor input) -> Tensor
  doc: 1 / (1 + exp(-input)).
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: sigmoid(input)
  grad: auto

- func: tanh(Tensor input) -> Tensor
  doc: The hyperbolic tangent of each element.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: to_float(input) in floating
  pointwise: tanh(input)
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
  grad: none

- func: mean(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The mean over dim, or over everything.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: dtype or input in floating
  reduce:
    like: sum
    finish: total / count
  grad: none

- func: prod(Tensor input, Dim? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The product over dim, or over everything. Integers and bools are multiplied as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 1
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    # Exponents are added apart, so that no partial product overflows or vanishes.
    each: |
      digits = prod(mantissa(input))
      power = sum(exponent(input))
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
    finish: ldexp(digits, power)
  grad: none

- func: amax(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The largest element over dim, or over everything; NaN if there is one.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: maximum(a, b)
  grad: none

- func: amin(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The smallest element over dim, or over everything; NaN if there is one.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: minimum(a, b)
  grad: none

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

# Two passes over each cached block, then Chan's formula between blocks. The mean is kept as a rough
# centre plus the drift from it, so that neither a large offset nor a constant leaves an error.
- func: var(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: |
    The sum of squared deviations from the mean, over max(0, n - correction). The correction is 1
    unless it is given, or unbiased is false.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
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
  grad: none

- func: std(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: The square root of `var`.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0))
  grad: none

- func: var_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor var, Tensor mean)
  doc: The results of `var` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: squares / maximum(count - lost, 0), centre + drift if isfinite(rough) else rough
  grad: none

- func: std_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor std, Tensor mean)
  doc: The results of `std` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0)), centre + drift if isfinite(rough) else rough
  grad: none

# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    wider: true
    code: |
      A total = out(0) = input(0);
      for (int64_t i = 1; i < n; i++) out(i) = total += input(i);
  grad: none

# ---- Sorting and searching

- func: topk(Tensor input, int k, Dim dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
  doc: The k largest or smallest elements along dim, best first. NaN is largest; ties go by position.
  shape: (..., n@dim) -> (..., k@dim), (..., k@dim)
  require: 0 <= k <= n
  scalar_check: scalar(input) and k == 1
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: kernels/sort.h
    code: |
      top_positions(call, &input(0), n, largest, &indices(0), k);
      for (int64_t i = 0; i < k && !om_has_failed(call); i++) values(i) = input(indices(i));
  grad: none

- func: nonzero(Tensor input) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    include: kernels/nonzero.h
    count: count_nonzero(call, input, &found);
    code: list_nonzero(call, (int64_t *)out->data);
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
    include: kernels/histogram.h
    code: count_in_equal_bins(call, input, bins, min, max, out);
  grad: none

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

# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating
  kernel:
    include: kernels/softmax.h
    code: softmax_row(&input(0), &out(0), n);
  grad: none

- func: mse_loss(Tensor input, Tensor target, *, Enum[none|mean|sum] reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target)
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_squared_error(input, target, weight) if reduction == 'none'
     else _total_squared_error(input, target, weight, reduction == 'mean'))
  grad: auto

- func: _squared_error(Tensor input, Tensor target, Tensor? weight) -> Tensor
  doc: The terms of `mse_loss`.
  shape: broadcast(input, target, weight)
  scalar_check: scalar(input, target, weight)
  empty: skip
  dtype: promote(input, target, weight) in floating
  pointwise: (input - target) ** 2 * (1 if weight is None else weight)
  grad: auto

- func: _total_squared_error(Tensor input, Tensor target, Tensor? weight, bool average) -> Tensor
  doc: The sum or the mean of `_squared_error`, without the array of terms.
  shape: reduce(None, false)
  scalar_check: true
  empty: nan if average else 0
  dtype: promote(input, target, weight) in floating
  reduce:
    each: |
      total = sum((input - target) ** 2 * (1 if weight is None else weight))
      weights = sum(0.0 if weight is None else weight) + (count if weight is None else 0)
    combine: |
      total = a.total + b.total
      weights = a.weights + b.weights
    finish: total / weights if average else total
  grad: none

# ---- Shapes and views

- func: reshape(Tensor(a) input, int[] shape) -> Tensor(a)
  doc: The same elements in a new shape, one size of which may be -1. A view where one exists.
  shape: sizes where sizes = infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad: none

- func: transpose(Tensor(a) input, Dim dim0, Dim dim1) -> Tensor(a)
  doc: A view with two axes exchanged.
  shape: swap(input.shape, dim0, dim1)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: swap(input.strides, dim0, dim1)
  grad: none

- func: squeeze(Tensor(a) input, Dims dim=None) -> Tensor(a)
  doc: A view without the axes of size 1, or without those of them that dim names.
  shape: >
    without(input.shape, dropped)
    where dropped = [d for d, size in enumerate(input.shape) if size == 1 and (dim is None or d in dim)]
  scalar_check: len(dropped) == input.ndim
  empty: skip
  dtype: input
  view: without(input.strides, dropped)
  grad: none

- func: unsqueeze(Tensor(a) input, int dim) -> Tensor(a)
  doc: A view with a new axis of size 1 at dim.
  shape: insert(input.shape, axis, 1) where axis = wrap_dim(dim, input.ndim + 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: insert(input.strides, axis, 0)
  grad: none

- func: atleast_1d.one(Tensor(a) input) -> Tensor(a)
  doc: A view of a 0-dim input with shape (1,), or of any other as it is.
  shape: input.shape or (1,)
  scalar_check: false
  empty: skip
  dtype: input
  view: input.strides or (0,)
  grad: none

- func: atleast_1d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [part.shape or (1,) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_1d__one(part) for part in tensors]
  grad: auto

- func: cat(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype.
  shape: >
    joined(parts, axis) if parts else (0,)
    where parts = [part for part in tensors if part.shape != (0,)],
    axis = wrap_dim(dim, parts[0].ndim) if parts else 0
  require:
    - all([part.ndim for part in tensors]): 0-dim arrays cannot be joined
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  kernel:
    include: kernels/shape.h
    code: join_along(call, tensors, tensors_count, axis, out);
  grad: none

# ---- Indexing

- func: gather(Tensor input, Dim dim, Tensor index) -> Tensor
  doc: For each element of index, the element of input at that position along dim.
  shape: (..., n@dim), (..., k@dim) -> (..., k@dim) within index
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64 as int64
  kernel:
    include: kernels/index.h
    moves: true
    strided: input, index, out
    split: k
    code: |
      for (int64_t i = k_begin; i < k_end; i++) {
        if (!is_position(call, index(i), n)) return;
        out(i) = input(index(i));
      }
  grad: none

- func: index_select(Tensor input, Dim dim, Tensor index) -> Tensor
  doc: The slices of input at the given positions along dim.
  shape: (*outer, n@dim, *inner), (k?) -> (*outer, k@dim, *inner)
  require:
    - input.ndim or k == 1: a 0-dim input takes exactly one index
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64 as int64
  kernel:
    include: kernels/index.h
    moves: true
    strided: input
    split: k
    code: |
      for (int64_t i = k_begin; i < k_end; i++)
        if (!is_position(call, index(i), n)) return;
      for (int64_t o = 0; o < outer && inner; o++)
        for (int64_t i = k_begin; i < k_end; i++)
          copy_run(&out(o, i, 0), &input(o, index(i), 0), inner, input_stride2);
  grad: none
