# ---- More layers and losses

- import: ops/nn/rules.yaml
- import: ops/nn/layers.yaml
- import: ops/nn/losses.yaml
- import: ops/nn/ctc.yaml
- import: ops/recurrent/recurrent.yaml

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
