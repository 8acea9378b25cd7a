- import: ops/products/complex_factors.yaml

# ---- Matrix products and distances

- func: dot(Tensor input, Tensor tensor) -> Tensor
  doc: The inner product of two vectors.
  shape: reduce(None, false)
  require:
    - input.ndim == 1 and input.shape == tensor.shape: needs two vectors of one length
  scalar_check: true
  empty: 0
  dtype: wrapping_dtype(same(input, tensor)) in int64 | floating | complex -> input.dtype; input in numeric | complex
  reduce:
    each: input * tensor
    combine: a + b
  linear: input; tensor
  grad:
    input: grad * conj(tensor)
    tensor: grad * conj(input)

- func: vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
  doc: Inner products along dim, after broadcasting.
  shape: without(full, axis) where full = broadcast(x, y), axis = wrap_dim(dim, len(full))
  scalar_check: len(full) <= 1
  empty: 0
  dtype: same(x, y) in floating | complex
  composite: _dot(conj(x), y, axis)
  grad: auto

- func: outer(Tensor input, Tensor vec2) -> Tensor
  doc: The product of each element of one vector with each of another.
  shape: (m), (n) -> (m, n)
  scalar_check: false
  empty: skip
  dtype: promote(input, vec2)
  composite: unsqueeze(input, 1) * vec2
  grad: auto

- func: cross(Tensor input, Tensor other, *, Dim dim=-1) -> Tensor
  doc: The cross product of the 3-vectors along dim. The other axes broadcast.
  shape: (..., 3@dim), (..., 3@dim) -> (..., 3@dim)
  require:
    - input.ndim == other.ndim
  scalar_check: false
  empty: skip
  dtype: same(input, other) in numeric | complex
  example: cross([2,3], [2,3])
  kernel:
    strided: input, other, out
    wider: true
    code: |
      out(0) = (A)input(1) * other(2) - (A)input(2) * other(1);
      out(1) = (A)input(2) * other(0) - (A)input(0) * other(2);
      out(2) = (A)input(0) * other(1) - (A)input(1) * other(0);
  linear: input; other
  grad:
    input: cross(conj(other), grad, dim=dim)
    other: cross(grad, conj(input), dim=dim)

- func: mv(Tensor input, Tensor vec) -> Tensor
  doc: A matrix times a vector.
  shape: (m, k), (k) -> (m) where labels = matmul_labels(input, vec), sizes = (m,)
  scalar_check: false
  empty: 0
  dtype: same(input, vec) in numeric | complex
  composite: _contract(input, vec, None, labels, sizes)
  grad: auto

- func: mm(Tensor input, Tensor mat2) -> Tensor
  doc: The product of two matrices. Integers wrap, and are otherwise exact.
  shape: (m, k), (k, n) -> (m, n) where labels = matmul_labels(input, mat2), sizes = (m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric | complex
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: bmm(Tensor input, Tensor mat2) -> Tensor
  doc: The products of two equally long batches of matrices.
  shape: (b, m, k), (b, k, n) -> (b, m, n) where labels = matmul_labels(input, mat2), sizes = (b, m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric | complex
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: matmul(Tensor input, Tensor other) -> Tensor
  doc: |
    Matrix products over the last two axes; the others broadcast. A vector counts as a row on the
    left and as a column on the right, and the result lacks that axis.
  shape: sizes where labels = matmul_labels(input, other), sizes = labelled_shape(labels, input, other)
  scalar_check: input.ndim == other.ndim == 1
  empty: 0
  dtype: same(input, other) in numeric | complex
  composite: _contract(input, other, None, labels, sizes) if sizes else _dot(input, other, 0)
  grad: auto

- func: addmv(Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat @ vec). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(mat, vec), sizes = mat.shape[:1],
    are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - mat.ndim == 2 and vec.ndim == 1
  scalar_check: false
  empty: run
  dtype: same(input, mat, vec) in numeric | complex
  composite: |
    (_contract(mat, vec, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(mat, vec, input, labels, sizes, alpha, beta))
  grad: auto

- func: addmm(Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat1 @ mat2). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(mat1, mat2), sizes = labelled_shape(labels, mat1, mat2),
    are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - mat1.ndim == mat2.ndim == 2
  scalar_check: false
  empty: run
  dtype: same(input, mat1, mat2) in numeric | complex
  composite: |
    (_contract(mat1, mat2, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(mat1, mat2, input, labels, sizes, alpha, beta))
  grad: auto

- func: baddbmm(Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * bmm(batch1, batch2). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(batch1, batch2), sizes = labelled_shape(labels, batch1, batch2),
    are_real = not (is_complex(alpha) or is_complex(beta))
  require:
    - batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]
  scalar_check: false
  empty: run
  dtype: same(input, batch1, batch2) in numeric | complex
  composite: |
    (_contract(batch1, batch2, input, labels, sizes, alpha, beta) if are_real
     else _complex_addmm(batch1, batch2, input, labels, sizes, alpha, beta))
  grad: auto

- func: linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
  doc: input @ weight.T + bias, for a weight of shape (out_features, in_features) or (in_features,).
  shape: >
    expands_to(sizes, bias)
    where labels = tensordot_labels(input, weight, (-1,), (-1,)), sizes = input.shape[:-1] + weight.shape[:-1]
  require:
    - input.ndim >= 1 and 1 <= weight.ndim <= 2
    - input.shape[-1] == weight.shape[-1]: the numbers of input features differ
  scalar_check: input.ndim == weight.ndim == 1
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  composite: _contract(input, weight, bias, labels, sizes)
  grad: auto

- func: tensordot.count(Tensor a, Tensor b, int dims=2) -> Tensor
  doc: Sums products over the last `dims` axes of a and the first `dims` of b.
  shape: >
    sizes where labels = tensordot_labels(a, b, range(-dims, 0), range(dims)), sizes = labelled_shape(labels, a, b)
  require:
    - 0 <= dims <= min(a.ndim, b.ndim)
  scalar_check: a.ndim == b.ndim == dims
  empty: 0
  dtype: same(a, b) in numeric | complex
  composite: _einsum((a, b), labels, T)
  grad: auto

- func: tensordot.axes(Tensor a, Tensor b, int[][] dims) -> Tensor
  doc: The same over the pairs of axes in two lists, those of a and those of b.
  shape: >
    sizes where labels = tensordot_labels(a, b, dims[0], dims[1]), sizes = labelled_shape(labels, a, b)
  require:
    - len(dims) == 2
  example:
    - tensordot([2,3,4], [4,2], ((0, 2), (1, 0)))
    - tensordot([2], [2], ((0,), (0,)))
    - tensordot([1], [2,2], ((0,), (0,)))
  scalar_check: sizes == ()
  empty: 0
  dtype: same(a, b) in numeric | complex
  composite: _einsum((a, b), labels, T)
  grad: auto

- func: einsum(str equation, Tensor... operands) -> Tensor
  doc: |
    A sum of products, with a letter for each axis: 'bij,bjk->bik'. Letters missing after the arrow
    are summed over, and '...' stands for axes that broadcast. With no arrow, the result has the
    letters that appear once, in alphabetical order. The factors are taken in a cheap order. As
    with `sum`, integers give int64 if an operand is summed over an axis that it alone has.
  shape: sizes where labels = einsum_labels(equation, operands), sizes = labelled_shape(labels, operands)
  scalar_check: sizes == ()
  empty: 0
  dtype: to_long(operands) if sums_alone(einsum_labels(equation, operands), operands) else promote(operands)
  example:
    - einsum('ij,jk->ik', [[2,3], [3,4]])
    - einsum('...i,ij,j', [[2,3], [3,4], [4]])
    - einsum('ii', [[3,3]])
    - einsum('i', [[1]])
  composite: _einsum(operands, labels, T)
  grad: auto

- func: cdist(Tensor x1, Tensor x2, float p=2.0, Enum[use_mm_for_euclid_dist_if_necessary|use_mm_for_euclid_dist|donot_use_mm_for_euclid_dist] compute_mode='use_mm_for_euclid_dist_if_necessary') -> Tensor
  doc: |
    The p-norm distance from each row of x1 to each row of x2. Batches broadcast. Whatever
    compute_mode says, it comes from the differences, so close points lose no accuracy.
  shape: distance_shape(x1, x2)
  scalar_check: false
  empty: run
  dtype: same(x1, x2) in floating
  unused: compute_mode
  # The gradient reads the distances, so it needs them before they are rounded to half precision.
  composite: |
    (_cdist(x1, x2, p) if T in (float32, float64)
     else astype(_cdist(astype(x1, float32), astype(x2, float32), p), T))
  grad: auto

- func: pdist(Tensor input, float p=2.0) -> Tensor
  doc: The p-norm distance between each pair of rows, in the order (0, 1), (0, 2), ..., (1, 2), ...
  shape: distance_shape(input, None)
  scalar_check: false
  empty: run
  dtype: input in floating
  composite: |
    (_cdist(input, None, p) if T in (float32, float64)
     else astype(_cdist(astype(input, float32), None, p), T))
  grad: auto

- func: pairwise_distance(Tensor x1, Tensor x2, float p=2.0, float eps=1e-06, bool keepdim=False) -> Tensor
  doc: The p-norm of x1 - x2 + eps along the last axis.
  shape: full[:-1] + (1,) * (keepdim and len(full) > 0) where full = broadcast(x1, x2), integral = is_integer(x1) and is_integer(x2), is_real = not is_complex(T)
  scalar_check: len(full) <= (not keepdim)
  empty: run
  dtype: to_float(x1, x2) in floating | complex -> to_real(T); x1 in numeric | complex; x2 in numeric | complex
  composite: |
    (_pairwise_distance(x1, x2, eps, -1, keepdim) if p == 2 and is_real
     else vector_norm(astype(x1, T) - x2 + eps if integral else x1 - x2 + eps, p, -1, keepdim))
  grad: auto

- func: cosine_similarity(Tensor x1, Tensor x2, Dim dim=1, float eps=1e-08) -> Tensor
  doc: The inner product along dim, over the two norms, each of which counts as at least eps.
  shape: >
    reduce(dim, false) where full = broadcast(x1, x2),
    shapes = [[full[d] if d == dim else size for d, size in enumerate((1,) * (len(full) - x.ndim) + x.shape)] for x in (x1, x2)],
    repeated = [[d for d in range(len(full)) if own[d] != full[d]] for own in shapes]
  require:
    - eps >= 0
  scalar_check: max(x1.ndim, x2.ndim) <= 1
  empty: 0
  dtype: promote(x1, x2) in floating
  reduce:
    each: |
      both = sum(x1 * x2)
      first = sum(x1 * x1)
      second = sum(x2 * x2)
    combine: |
      both = a.both + b.both
      first = a.first + b.first
      second = a.second + b.second
    finish: both / maximum(sqrt(first), eps) / maximum(sqrt(second), eps)
  grad:
    x1, x2: |
      # The two terms cancel where the vectors are nearly parallel, so they are found in a wider dtype.
      wide = float64 if T in (float32, float64) else float32
      # The smaller vector is converted whole. Each op converts a larger one as it reads it.
      least = min([prod(own) for own in shapes])
      u, v = [expand(astype(x, wide) if x.dtype != wide and prod(own) == least else x, own) for x, own in zip((x1, x2), shapes)]
      m, a = _scaled_norm(u, true, dim, wide)
      n, b = _scaled_norm(v, true, dim, wide)
      p, q = _reciprocal_norm(m, a, eps), _reciprocal_norm(n, b, eps)
      g, cosine = kept(grad), kept(cosine_similarity(u, v, dim, eps))
      # A vector that is repeated sums over its partners first, so nothing has the broadcast shape.
      (_cosine_similarity_backward(u, a, p * cosine * (m >= a * eps), v, b, q, p * g, T) if not repeated[0]
       else _cosine_similarity_backward(u, a, p * sum(g * cosine, repeated[0], true) * (m >= a * eps), _normalized_dot(v, b, q, astype(g, wide), repeated[0]), 1, 1, p, T),
       _cosine_similarity_backward(v, b, q * cosine * (n >= b * eps), u, a, p, q * g, T) if not repeated[1]
       else _cosine_similarity_backward(v, b, q * sum(g * cosine, repeated[1], true) * (n >= b * eps), _normalized_dot(u, a, p, astype(g, wide), repeated[1]), 1, 1, q, T))

# ---- Convolution

- enum: ConvPadding[valid|same]

- func: conv1d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, length), padded with zeros,
    with a weight of shape (out_channels, channels / groups, length).
    A channels-last input gives a channels-last result.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv1d([1,2,3], [3,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv1d.named(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, ConvPadding padding='valid', int[1] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv1d([1,2,3], [3,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv2d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, height, width).
    A channels-last input gives a channels-last result. A 3 by 3 kernel over 16 or more channels
    may use Winograd's F(2x2, 3x3). An output whose own terms are too small for that method's error,
    as beside a huge value with a weight near 0, is summed directly.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv2d([1,2,3,3], [3,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv2d.named(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, ConvPadding padding='valid', int[2] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv2d([1,2,3,3], [3,2,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv3d.sizes(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, int[3] padding=0, int[3] dilation=1, int groups=1) -> Tensor
  doc: |
    Cross-correlates an input of shape ([batch,] channels, depth, height, width), padded with zeros,
    with a weight of shape (out_channels, channels / groups, depth, height, width).
    A channels-last input gives a channels-last result.
  shape: sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv3d([1,2,3,3,3], [3,2,2,2,2], [3])
  composite: _convolution(input, weight, bias, 'output', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv3d.named(Tensor input, Tensor weight, Tensor? bias=None, int[3] stride=1, ConvPadding padding='valid', int[3] dilation=1, int groups=1) -> Tensor
  doc: The same with no padding, or with what keeps the input's size.
  shape: >
    sizes where sizes = convolved_shape(input, weight, bias, stride, padding, dilation, groups),
    before = same_padding(weight, padding, dilation)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv3d([1,2,3,3,3], [3,2,2,2,2], padding='same')
  composite: _convolution(input, weight, bias, 'output', sizes, stride, before, dilation, groups)
  grad: auto

- func: conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, int[1] stride=1, int[1] padding=0, int[1] output_padding=0, int groups=1, int[1] dilation=1) -> Tensor
  doc: |
    The transpose of `conv1d`, with a weight of shape (channels, out_channels / groups, length).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv_transpose1d([1,2,3], [2,3,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto

- func: conv_transpose2d(Tensor input, Tensor weight, Tensor? bias=None, int[2] stride=1, int[2] padding=0, int[2] output_padding=0, int groups=1, int[2] dilation=1) -> Tensor
  doc: |
    The transpose of `conv2d`, with a weight of shape (channels, out_channels / groups, height, width).
    `padding` is cut from both ends of the result, and `output_padding` is added to the far one.
  shape: sizes where sizes = transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
  scalar_check: false
  empty: run
  dtype: same(input, weight, bias) in numeric | complex
  example: conv_transpose2d([1,2,3,3], [2,3,2,2], [3])
  composite: _convolution(weight, input, bias, 'input', sizes, stride, padding, dilation, groups)
  grad: auto

# ---- Pooling, resampling and padding

- func: avg_pool1d(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
  doc: The mean of each window along the last axis. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in int64 | floating
  composite: _resample(input, sizes, 'average' if count_include_pad else 'inside', window)
  grad: auto

- func: max_pool1d.values(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last axis.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool1d.indices(Tensor input, int[1] kernel_size, int[]? stride=None, int[1] padding=0, int[1] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-1], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool1d(Tensor input, int?[1] output_size) -> Tensor
  doc: The means of windows that divide the last axis into these sizes. None keeps a size.
  shape: (*input.shape[:-1], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-1,), true) if sizes == (1,) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool2d(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last two axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override is None or 0 < abs(divisor_override) < 2 ** 31
  dtype: input in int64 | floating
  composite: |
    _resample(input, sizes, 'average' if count_include_pad else 'inside', window,
              *((1, 1, divisor_override) if divisor_override else ()))
  grad: auto

- func: max_pool2d.values(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last two axes.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool2d.indices(Tensor input, int[2] kernel_size, int[]? stride=None, int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-2], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool2d(Tensor input, int?[2] output_size) -> Tensor
  doc: The means of windows that divide the last two axes into these sizes. None keeps a size.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-2, -1), true) if sizes == (1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: avg_pool3d(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
  doc: The mean of each window along the last three axes. The stride is the window's size unless given.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  require: divisor_override is None or 0 < abs(divisor_override) < 2 ** 31
  dtype: input in int64 | floating
  composite: |
    _resample(input, sizes, 'average' if count_include_pad else 'inside', window,
              *((1, 1, divisor_override) if divisor_override else ()))
  grad: auto

- func: max_pool3d.values(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[False] return_indices=False) -> Tensor
  doc: The largest element of each window along the last three axes.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric
  composite: _max_pool(input, sizes, window)
  grad: auto

- func: max_pool3d.indices(Tensor input, int[3] kernel_size, int[]? stride=None, int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: >
    (*input.shape[:-3], *sizes) where window = pooling_window(kernel_size, stride, padding, dilation),
    sizes = pooled_shape(input, window, ceil_mode)
  scalar_check: false
  empty: skip
  dtype: input in numeric -> T, int64
  composite: _max_pool_with_indices(input, sizes, window)
  grad: auto

- func: adaptive_avg_pool3d(Tensor input, int?[3] output_size) -> Tensor
  doc: The means of windows that divide the last three axes into these sizes. None keeps a size.
  shape: (*input.shape[:-3], *sizes) where sizes = adaptive_pooled_shape(input, output_size, averaged=true)
  scalar_check: false
  empty: nan
  dtype: input in floating
  composite: mean(input, (-3, -2, -1), true) if sizes == (1, 1, 1) else _resample(input, sizes, 'adaptive', ())
  grad: auto

- func: adaptive_max_pool2d.values(Tensor input, int?[2] output_size, bool[False] return_indices=False) -> Tensor
  doc: The largest elements of windows that divide the last two axes into these sizes.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating
  composite: _max_pool(input, sizes, ())
  grad: auto

- func: adaptive_max_pool2d.indices(Tensor input, int?[2] output_size, bool[True] return_indices=True) -> (Tensor values, Tensor indices)
  doc: The same, and where each is in its channel, in row-major order.
  shape: (*input.shape[:-2], *sizes) where sizes = adaptive_pooled_shape(input, output_size)
  scalar_check: false
  empty: skip
  dtype: input in floating -> T, int64
  composite: _max_pool_with_indices(input, sizes, ())
  grad: auto

- func: interpolate(Tensor input, int[]? size=None, float[]? scale_factor=None, Enum[nearest|nearest-exact|area|linear|bilinear|trilinear|bicubic|lanczos] mode=nearest, bool? align_corners=None, bool? recompute_scale_factor=None, bool antialias=False) -> Tensor
  doc: |
    Resizes the axes after the batch and the channels, to a size or by a factor. align_corners puts
    the centres of the first and last elements on those of the input. antialias widens the filter
    when shrinking.
  shape: >
    (*input.shape[:2], *sizes) where sizes = interpolated_shape(input, size, scale_factor), rank = len(sizes),
    method = interpolation_method(mode, rank, align_corners, antialias),
    factors = expand_to_3d(None if recompute_scale_factor or size or mode == 'area' else (scale_factor * rank)[:rank], 0)
  require:
    - not (recompute_scale_factor and size): recompute_scale_factor needs scale_factor, not size
    - is_floating(T) or mode != 'area'
    - T != uint64 or mode in ('nearest', 'nearest-exact'): no floating dtype holds every uint64, so its elements can only be copied
  scalar_check: false
  empty: skip
  dtype: input in uint8 | uint16 | uint32 | uint64 | floating
  composite: |
    (_remap(input, None, sizes, method, (), *factors) if mode in ('nearest', 'nearest-exact')
     else _resample(input, sizes, method, (), *factors, align_corners == true) if is_floating(T)
     else _round_to_uint8(_resample(input * 1.0, sizes, method, (), *factors, align_corners == true)) if T == uint8
     else astype(clamp(_resample(astype(input, float64), sizes, method, (), *factors, align_corners == true) + 0.50001,
                       0, 65535 if T == uint16 else 4294967295), T))
  grad: auto

- func: pad(Tensor input, int[] pad, Enum[constant|reflect|replicate|circular] mode=constant, Scalar? value=None) -> Tensor
  doc: |
    Adds elements before and after some last axes, or removes them for a negative count. pad has a
    pair for each axis, the very last first. They hold value (by default 0), a mirror image, the edge,
    or the other end.
  shape: >
    padded where padded = padded_shape(input, pad, mode), sizes = padded[len(padded) - len(pad) // 2:], window = padding_window(pad),
    is_volume = 0 < len(sizes) <= 3 and input.size > 0 and all([abs(n) < 2 ** 31 for n in pad])
  require:
    - mode == 'constant' or not value: only mode 'constant' takes a value
    - fits(value, T)
  scalar_check: scalar(input)
  empty: run
  dtype: input
  composite: |
    (_remap(input, value, sizes, mode, window) if is_volume or mode != 'constant'
     else _constant_pad_nd(input, pad, value or 0))
  grad: auto

- func: pixel_shuffle(Tensor input, int upscale_factor) -> Tensor
  doc: Spreads each group of upscale_factor ** 2 channels over a square of pixels.
  shape: (..., c, h, w) -> (..., fewer, tall, wide) where r = upscale_factor, fewer = c // (r * r), tall = h * r, wide = w * r
  require:
    - upscale_factor > 0
    - c % (r * r) == 0: the channels must be a multiple of the factor's square
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    squares = permute(reshape(input, (-1, r, r, h, w)), (0, 3, 1, 4, 2))
    _reshape_copy(squares, (*input.shape[:-3], fewer, tall, wide))
  grad: auto

- func: pixel_unshuffle(Tensor input, int downscale_factor) -> Tensor
  doc: Gathers each square of downscale_factor ** 2 pixels into channels.
  shape: (..., c, h, w) -> (..., more, low, thin) where r = downscale_factor, more = c * r * r, low = h // r, thin = w // r
  require:
    - downscale_factor > 0
    - h % r == 0 and w % r == 0: the height and the width must be multiples of the factor
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    squares = permute(reshape(input, (-1, low, r, thin, r)), (0, 2, 4, 1, 3))
    _reshape_copy(squares, (*input.shape[:-3], more, low, thin))
  grad: auto

- func: unfold(Tensor input, int[2] kernel_size, int[2] dilation=1, int[2] padding=0, int[2] stride=1) -> Tensor
  doc: Each window of an image as a column, of every channel's elements in turn.
  shape: >
    (*input.shape[:-3], input.shape[-3] * prod(kernel_size), prod(places))
    where window = pooling_window(kernel_size, stride, padding, dilation), places = pooled_shape(input, window, pooled=false),
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
  scalar_check: false
  empty: skip
  dtype: input
  composite: |
    patches = _remap(input, None, sizes, 'patches', window)
    parts = reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    _reshape_copy(transpose(parts, 2, 3), (*input.shape[:-3], -1, prod(places)))
  grad: auto

- func: grid_sample(Tensor input, Tensor grid, GridMode mode=bilinear, GridPadding padding_mode=zeros, bool? align_corners=None) -> Tensor
  doc: |
    The input's values at the grid's (x, y) or (x, y, z) coordinates, which run from -1 to 1 across
    it. padding_mode says what lies outside.
  shape: (b, c, *area), (b, *points, rank) -> (b, c, *points)
  require:
    - input.ndim == grid.ndim == rank + 2 and rank in (2, 3): the grid needs a coordinate for each of 2 or 3 spatial axes
    - mode != 'bicubic' or rank == 2
    - area > 0 and max(input.shape[2:]) < 2 ** 31
  scalar_check: false
  empty: skip
  dtype: same(input, grid) in floating
  # Vectors run along the channels if those are last, which repays a copy unless the points are few.
  composite: |
    image = movedim(contiguous(movedim(input, 1, -1)), -1, 1) if c >= 8 and 8 * points >= area else input
    _grid_sampler(image, grid, rank, mode, padding_mode, align_corners == true)
  grad: auto

# ---- Embedding

- func: embedding(Tensor input, Tensor(a!) weight, int? padding_idx=None, float? max_norm=None, float norm_type=2.0, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
  doc: |
    The rows of weight at the given positions. With max_norm, those rows are first scaled down in
    place to at most that norm. The row at padding_idx gets no gradient. Gradients are always dense.
  unused: sparse
  shape: (*n), (rows, width) -> (*n, width)
  require: padding_idx is None or -rows <= padding_idx < rows
  scalar_check: false
  empty: run
  dtype: weight; input in int32 | int64
  composite: |
    _ = None if max_norm is None else _embedding_renorm(input, weight, max_norm, norm_type)
    _embedding(input, weight)
  batch: |
    (None if shared_weight is None or max_norm is not None or scale_grad_by_freq
     else embedding(input, shared_weight, padding_idx))
  grad:
    weight: _embedding_backward(reshape(grad, (n, width)), reshape(input, (n,)), None, None, rows, padding_idx, scale_grad_by_freq)

- func: embedding_bag(Tensor input, Tensor(a!) weight, Tensor? offsets=None, float? max_norm=None, float norm_type=2, bool scale_grad_by_freq=False, Enum[sum|mean|max] mode=mean, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False, int? padding_idx=None) -> Tensor
  doc: |
    The sum, mean or maximum of each bag of `embedding`'s rows, without making those. A bag is a row
    of a 2-D input, or the part of a 1-D one from one offset to the next. An empty bag gives zeros,
    and padding_idx and positions whose weight is 0 are left out.
  unused: sparse
  shape: >
    (*n), (rows, width), (starts), (*n) -> (bags, width)
    where bags = input.shape[0] if offsets is None else starts - include_last_offset
  require:
    - input.ndim == (2 if offsets is None else 1): give a 2-D input, or a 1-D one and offsets
    - offsets is None or starts >= include_last_offset: the last offset is missing
    - padding_idx is None or -rows <= padding_idx < rows
    - per_sample_weights is None or mode == 'sum': per_sample_weights are only for mode 'sum'
    - not (mode == 'max' and scale_grad_by_freq)
  scalar_check: false
  empty: run
  dtype: same(weight, per_sample_weights) in floating; input in integer; offsets in integer
  composite: |
    _ = None if max_norm is None else _embedding_renorm(input, weight, max_norm, norm_type)
    (_embedding_bag_max(input, weight, offsets, bags, padding_idx, false) if mode == 'max'
     else _embedding_bag_sum(input, weight, offsets, per_sample_weights, bags, mode == 'mean', padding_idx))
  batch: |
    (None if shared_weight is None or offsets is not None or max_norm is not None or scale_grad_by_freq
     else embedding_bag(flatten(input, 0, 1), shared_weight, mode=mode, padding_idx=padding_idx,
                        per_sample_weights=None if per_sample_weights is None else flatten(per_sample_weights, 0, 1)))
  grad:
    weight: |
      flat = reshape(input, (n,))
      best = _embedding_bag_max(input, weight, offsets, bags, padding_idx, true) if mode == 'max' else None
      bag, share = (None, None) if mode == 'max' else _offset2bag(flat, offsets, bags, rows, mode == 'mean', padding_idx, T)
      scales = share if per_sample_weights is None else where(share == 0, share, reshape(per_sample_weights, (n,)))
      (scatter_add(zeros((rows, width), dtype=T), 0, clamp(best, 0), where(best < 0, 0, grad)) if mode == 'max'
       else _embedding_backward(grad, flat, bag, scales, rows, padding_idx, scale_grad_by_freq))
    per_sample_weights: |
      flat = reshape(input, (n,)) + zeros((n,), dtype=int64)
      bag, share = _offset2bag(flat, offsets, bags, rows, false, padding_idx, T)
      reshape(where(share == 0, share, vecdot(_embedding(bag, grad), _embedding(flat * (share != 0), weight))), input.shape)

# ---- Attention

- func: scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
  doc: |
    softmax(query @ key.T * scale + attn_mask) @ value over the last two axes, in blocks, so that
    memory is linear in the lengths. scale is 1 / sqrt(features) unless given. A bool mask says which
    keys a query sees, and is_causal hides from query i the keys after i. A query that sees no key
    gives zeros. What a key or value holds, even NaN, reaches no result or gradient of a query that
    False, -inf or is_causal hides it from. With enable_gqa, neighbouring heads of the query share a
    head of the key and value.
  shape: >
    (*attention_batch(query, key, value, attn_mask, enable_gqa), query.shape[-2], value.shape[-1])
    where usual = 1 / sqrt(max((1, *query.shape[-1:])))
  require:
    - attn_mask is None or attn_mask.dtype in (bool, float32, T): the mask must be bool, float32 or the query's dtype
    - 0 <= dropout_p <= 1
  scalar_check: false
  empty: run
  dtype: same(query, key, value) in floating; attn_mask in bool | floating
  composite: |
    seed = randint(2**62, ()) if dropout_p else None
    _scaled_dot_product_attention(query, key, value, attn_mask, seed, dropout_p, usual if scale is None else scale, is_causal, enable_gqa)[0]
  grad: auto

# ---- What Tensor and gradients need

- func: astype(Tensor input, ScalarType dtype) -> Tensor
  doc: A copy in a dtype. Floats become integers by rounding towards zero.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype in all | complex; input in all | complex as T
  pointwise: input
  grad: auto
