# ---- Matrix products and distances

- func: dot(Tensor input, Tensor tensor) -> Tensor
  doc: The inner product of two vectors.
  shape: reduce(None, false)
  require:
    - input.ndim == 1 and input.shape == tensor.shape: needs two vectors of one length
  scalar_check: true
  empty: 0
  dtype: to_long(same(input, tensor)) in int64 | floating -> input.dtype; input in numeric
  reduce:
    each: input * tensor
    combine: a + b
  linear: input; tensor
  grad:
    input: grad * tensor
    tensor: grad * input

- func: vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
  doc: Inner products along dim, after broadcasting.
  shape: without(full, axis) where full = broadcast(x, y), axis = wrap_dim(dim, len(full))
  scalar_check: len(full) <= 1
  empty: 0
  dtype: same(x, y) in floating
  composite: _dot(x, y, axis)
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
  dtype: same(input, other) in numeric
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
    input: cross(other, grad, dim=dim)
    other: cross(grad, input, dim=dim)

- func: mv(Tensor input, Tensor vec) -> Tensor
  doc: A matrix times a vector.
  shape: (m, k), (k) -> (m) where labels = matmul_labels(input, vec), sizes = (m,)
  scalar_check: false
  empty: 0
  dtype: same(input, vec) in numeric
  composite: _contract(input, vec, None, labels, sizes)
  grad: auto

- func: mm(Tensor input, Tensor mat2) -> Tensor
  doc: The product of two matrices. Integers wrap, and are otherwise exact.
  shape: (m, k), (k, n) -> (m, n) where labels = matmul_labels(input, mat2), sizes = (m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: bmm(Tensor input, Tensor mat2) -> Tensor
  doc: The products of two equally long batches of matrices.
  shape: (b, m, k), (b, k, n) -> (b, m, n) where labels = matmul_labels(input, mat2), sizes = (b, m, n)
  scalar_check: false
  empty: 0
  dtype: same(input, mat2) in numeric
  composite: _contract(input, mat2, None, labels, sizes)
  grad: auto

- func: matmul(Tensor input, Tensor other) -> Tensor
  doc: |
    Matrix products over the last two axes; the others broadcast. A vector counts as a row on the
    left and as a column on the right, and the result lacks that axis.
  shape: sizes where labels = matmul_labels(input, other), sizes = labelled_shape(labels, input, other)
  scalar_check: input.ndim == other.ndim == 1
  empty: 0
  dtype: same(input, other) in numeric
  composite: _contract(input, other, None, labels, sizes) if sizes else _dot(input, other, 0)
  grad: auto

- func: addmv(Tensor input, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat @ vec). A term whose factor is 0 is left out, even if it is NaN.
  shape: expands_to(sizes, input) where labels = matmul_labels(mat, vec), sizes = mat.shape[:1]
  require:
    - mat.ndim == 2 and vec.ndim == 1
  scalar_check: false
  empty: run
  dtype: same(input, mat, vec) in numeric
  composite: _contract(mat, vec, input, labels, sizes, alpha, beta)
  grad: auto

- func: addmm(Tensor input, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * (mat1 @ mat2). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(mat1, mat2), sizes = labelled_shape(labels, mat1, mat2)
  require:
    - mat1.ndim == mat2.ndim == 2
  scalar_check: false
  empty: run
  dtype: same(input, mat1, mat2) in numeric
  composite: _contract(mat1, mat2, input, labels, sizes, alpha, beta)
  grad: auto

- func: baddbmm(Tensor input, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
  doc: beta * input + alpha * bmm(batch1, batch2). A term whose factor is 0 is left out, even if it is NaN.
  shape: >
    expands_to(sizes, input)
    where labels = matmul_labels(batch1, batch2), sizes = labelled_shape(labels, batch1, batch2)
  require:
    - batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]
  scalar_check: false
  empty: run
  dtype: same(input, batch1, batch2) in numeric
  composite: _contract(batch1, batch2, input, labels, sizes, alpha, beta)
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
  dtype: same(input, weight, bias) in numeric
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
  dtype: same(a, b) in numeric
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
  dtype: same(a, b) in numeric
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
  shape: full[:-1] + (1,) * (keepdim and len(full) > 0) where full = broadcast(x1, x2), integral = is_integer(x1) and is_integer(x2)
  scalar_check: len(full) <= (not keepdim)
  empty: run
  dtype: to_float(x1, x2) in floating; x1 in numeric; x2 in numeric
  composite: |
    (_pairwise_distance(x1, x2, eps, -1, keepdim) if p == 2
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
