# ---- More shapes and statistics

- import: ops/statistics/rules.yaml
- import: ops/statistics/statistics.yaml

- func: ravel(Tensor(a) input) -> Tensor(a)
  doc: The elements as a contiguous vector, in row-major order. A view if they already lie so.
  shape: (input.size,)
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, (input.size,)) if is_contiguous(input) else None
  grad:
    input: reshape(grad, input.shape)

- func: reshape_as(Tensor(a) input, Tensor other) -> Tensor(a)
  doc: The same elements in the shape of other. A view where one exists.
  shape: infer_size(other.shape, input.size)
  scalar_check: scalar(other)
  empty: run
  dtype: input; other in all | complex
  view: reshaped_strides(input, other.shape)
  grad:
    input: reshape(grad, input.shape)

- func: view_as(Tensor(a) input, Tensor other) -> Tensor(a)
  doc: The same as `reshape_as`, so a copy where no view exists.
  shape: infer_size(other.shape, input.size)
  scalar_check: scalar(other)
  empty: run
  dtype: input; other in all | complex
  composite: reshape_as(input, other)
  grad: auto

- func: expand_as(Tensor(a) input, Tensor other) -> Tensor(a)
  doc: A view that is broadcast to the shape of other.
  shape: expanded_shape(input, other.shape)
  scalar_check: scalar(other)
  empty: skip
  dtype: input; other in all | complex
  view: expanded_strides(input, other.shape)
  grad:
    input: grad

- func: atleast_3d.one(Tensor(a) input) -> Tensor(a)
  doc: A view with at least three axes. A vector lies along the second, and a matrix along the first two.
  shape: sizes where sizes = _shape_3d(input.shape)
  scalar_check: false
  empty: skip
  dtype: input
  view: input.strides if input.ndim > 2 else (*((0, 0) + input.strides)[-2:], 0)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_3d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [_shape_3d(part.shape) for part in tensors]
  scalar_check: false
  empty: run
  dtype: promote(bool, tensors) -> [part.dtype for part in tensors]
  composite: |
    [atleast_3d__one(part) for part in tensors]
  grad: auto

- func: hsplit(Tensor(a) input, int[] indices_or_sections) -> Tensor(a)[]
  doc: As `tensor_split` along the second axis, or the only one. A number of pieces must divide it.
  shape: >
    _equal_pieces(input, 1, axis, indices_or_sections, is_count)
    where axis = int(input.ndim > 1), is_count = is_lone(indices_or_sections)
  scalar_check: false
  empty: run
  dtype: input
  composite: tensor_split(input, indices_or_sections[0] if is_count else indices_or_sections, axis)
  grad: auto

- func: vsplit(Tensor(a) input, int[] indices_or_sections) -> Tensor(a)[]
  doc: As `tensor_split` along the first of at least two axes. A number of pieces must divide it.
  shape: >
    _equal_pieces(input, 2, axis, indices_or_sections, is_count)
    where axis = 0, is_count = is_lone(indices_or_sections)
  scalar_check: false
  empty: run
  dtype: input
  composite: tensor_split(input, indices_or_sections[0] if is_count else indices_or_sections, axis)
  grad: auto

- func: dsplit(Tensor(a) input, int[] indices_or_sections) -> Tensor(a)[]
  doc: As `tensor_split` along the third axis. A number of pieces must divide it.
  shape: >
    _equal_pieces(input, 3, axis, indices_or_sections, is_count)
    where axis = 2, is_count = is_lone(indices_or_sections)
  scalar_check: false
  empty: run
  dtype: input
  composite: tensor_split(input, indices_or_sections[0] if is_count else indices_or_sections, axis)
  grad: auto

- func: column_stack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their second axis, with each vector as one column.
  shape: >
    _joined_shapes(tensors, shapes, 1)
    where shapes = [_column_shape(part.shape) for part in tensors], stacks = all([part.ndim == 1 for part in tensors])
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  composite: |
    (stack(tensors, 1) if stacks
     else cat([part if part.ndim > 1 else reshape(astype(part, T) if part.ndim == 0 else part, own) for part, own in zip(tensors, shapes)], 1))
  grad: auto

- func: dstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their third axis, once each has been through `atleast_3d`.
  shape: >
    _joined_shapes(tensors, [_shape_3d(part.shape) for part in tensors], 2)
    where stacks = all([part.ndim == 2 for part in tensors])
  scalar_check: false
  empty: run
  dtype: promote(tensors)
  composite: |
    stack(tensors, 2) if stacks else cat([atleast_3d__one(astype(part, T) if part.ndim == 0 else part) for part in tensors], 2)
  grad: auto

- func: block_diag(Tensor... tensors) -> Tensor
  doc: A matrix of zeros with these along its diagonal, corner to corner. A vector is one row.
  shape: >
    (sum(heights), sum(widths))
    where heights = [atleast_nd(part.shape, 2)[0] for part in tensors], widths = [atleast_nd(part.shape, 2)[1] for part in tensors]
  require:
    - all([part.ndim <= 2 for part in tensors]): each array must have at most two dims
  scalar_check: false
  empty: run
  dtype: promote(tensors) in all | complex
  kernel:
    axes: (*n) -> (rows, columns)
    include: ops/statistics/block_diag.h
    code: block_diag(call, tensors, tensors_count, out);
  linear: tensors
  grad:
    tensors: |
      bands = zip(split(grad, heights), piece_starts(widths), widths, tensors)
      [reshape(narrow(band, 1, start, width), part.shape) for band, start, width, part in bands]

- func: cartesian_prod(Tensor... tensors) -> Tensor
  doc: Each way to take one element from every vector, as a row. One vector gives a copy of itself.
  shape: sizes where sizes = (prod([part.size for part in tensors]), len(tensors))[:len(tensors)]
  require:
    - all([part.ndim == 1 for part in tensors]): each array must be 1-D
  scalar_check: false
  empty: run
  dtype: same(tensors)
  composite: reshape(stack(meshgrid(tensors), -1), sizes)
  grad: auto

- func: combinations(Tensor input, int r=2, bool with_replacement=False) -> Tensor
  doc: Each choice of r elements of a vector, as a row, in the order of `itertools`. For an r of 0, an empty vector.
  shape: (n) -> (*sizes) where rows = _binomial(n + (r - 1) * with_replacement, r) if r else 0, sizes = (rows, r) if r else (0,)
  require:
    - r >= 0
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: ops/statistics/combinations.h
    moves: true
    code: if (rows) combinations(call, &input(0), n, r, !with_replacement, rows, &out(0));
  linear: input
  batch: _index(input, [combinations(arange(n), r, with_replacement)], 1)
  grad:
    input: index_add(_broadcast_zeros(grad, (n,)), 0, flatten(combinations(arange(n), r, with_replacement)), flatten(grad))

- func: diagflat(Tensor input, int offset=0) -> Tensor
  doc: The matrix with all the elements, in row-major order, along this diagonal.
  shape: diag_embed_shape((input.size,), offset, 0, 1)
  scalar_check: false
  empty: 0
  dtype: input
  composite: diag_embed(input if input.ndim == 1 else flatten(input), offset)
  grad: auto

- func: diagonal_scatter(Tensor input, Tensor src, int offset=0, Dim dim1=0, Dim dim2=1) -> Tensor
  doc: A copy with src in place of the view that diagonal would give.
  shape: input.shape
  require:
    - src.shape == diagonal_shape(input.shape, offset, dim1, dim2): src must have the shape of the diagonal
  scalar_check: false
  empty: run
  dtype: input in all | complex
  kernel:
    axes: (..., n@dim1, m@dim2), (..., k) -> (..., n@dim1, m@dim2)
    include: ops/common/shape.h
    in_place: input
    strided: out
    code: |
      if (out->data != input->data) om_copy(call, out, input);
      write_diagonal(call, src, offset, dim1, dim2, out);
  linear: input, src
  grad:
    input: diagonal_scatter(grad, _broadcast_zeros(grad, src.shape), offset, dim1, dim2)
    src: diagonal(grad, offset, dim1, dim2)

- func: fliplr(Tensor input) -> Tensor
  doc: A copy with the order along the second axis reversed.
  shape: input.shape
  require:
    - input.ndim >= 2: input needs at least two dims
  scalar_check: false
  empty: skip
  dtype: input
  composite: flip(input, 1)
  grad: auto

- func: flipud(Tensor input) -> Tensor
  doc: A copy with the order along the first axis reversed.
  shape: input.shape
  require:
    - input.ndim >= 1: input needs at least one dim
  scalar_check: false
  empty: skip
  dtype: input
  composite: flip(input, 0)
  grad: auto

- func: tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=None) -> Tensor
  doc: The rows and then the columns of a matrix's elements on and below this diagonal, in row-major order.
  shape: >
    (2, count) where count = _triangle_size(row, col, offset),
    first = min(max(-offset, 0), row), end = max(min(first + offset + 1, col), 0)
  require:
    - row >= 0 and col >= 0
    - count == 0 or fits(max(row, min(col, row + offset)) - 1, T): the indices do not fit the dtype
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in int32 | int64
  kernel:
    include: ops/statistics/triangle_indices.h
    code: triangle_indices(first, -row, end, col, count, (T *)out->data);
  grad: none

- func: triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=None) -> Tensor
  doc: The rows and then the columns of a matrix's elements on and above this diagonal, in row-major order.
  shape: (2, count) where count = _triangle_size(col, row, -offset)
  require:
    - row >= 0 and col >= 0
    - count == 0 or fits(max(col, min(row, col - offset)) - 1, T): the indices do not fit the dtype
  scalar_check: false
  empty: skip
  dtype: dtype or int64 in int32 | int64
  kernel:
    include: ops/statistics/triangle_indices.h
    code: triangle_indices(0, offset, col, col, count, (T *)out->data);
  grad: none

- func: nonzero_static(Tensor input, *, int size, int fill_value=-1) -> Tensor
  doc: The first `size` rows of `nonzero`, with rows of fill_value after them if there are too few.
  shape: (size, input.ndim)
  require:
    - size >= 0
  scalar_check: false
  empty: run
  dtype: int64; input in all | complex
  kernel:
    axes: (*n) -> (size, rank)
    include: ops/sorting/nonzero.h
    code: list_first_nonzero(call, input, fill_value, out);
  grad: none

- func: put(Tensor input, Tensor index, Tensor source, bool accumulate=False) -> Tensor
  doc: >
    A copy with source put at these positions in row-major order, or added there. A negative index
    counts from the end. Of several puts to one element, the last wins.
  shape: input.shape
  require:
    - index.size == source.size: source must have an element for each index
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  composite: |
    values = source if source.shape == index.shape else reshape(astype(source, T) if source.ndim == 0 else source, index.shape)
    (_index_put(input, [index], values, accumulate) if input.ndim == 1
     else reshape(_index_put(flatten(input if input.dtype == T else astype(input, T)), [index], values, accumulate), input.shape))
  grad: auto

- func: index_reduce(Tensor input, Dim dim, Tensor index, Tensor source, Enum[prod|mean|amax|amin] reduce, *, bool include_self=True) -> Tensor
  doc: >
    A copy in which slice index[i] along dim is reduced with slice i of source. Without include_self,
    a slice that gets any is left out of its own reduction. The mean of integers is rounded down.
  shape: input.shape where along = replace((1,) * input.ndim, dim, index.size) if input.ndim else ()
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - source.ndim == input.ndim: source must have the dims of input
    - in_range(T, input, source): the number does not fit the dtype
    - reduce != 'mean' or not is_bool(T): bool has no mean
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source) in bool | numeric; index in int32 | int64
  composite:
    in_place: input
    code: |
      spread = index if index.shape == source.shape else expand(reshape(index, along), source.shape)
      (scatter_reduce(input, dim, spread, source, reduce, include_self=include_self) if source.size
       else index_add(input, dim, index, source))  # which checks an index that spreads to nothing
  grad: auto

- func: msort(Tensor input) -> Tensor
  doc: The elements in order along the first axis. NaN is largest.
  shape: input.shape where by_vectors = is_floating(T) and 8 <= prod(input.shape[1:]) and input.shape[0] <= 2 ** 15
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | numeric
  composite: _sort_columns(input) if by_vectors else sort(input, 0)[0]
  grad: auto

- func: nanquantile(Tensor input, Tensor q, Dim? dim=None, bool keepdim=False, *, QuantileInterpolation interpolation="linear") -> Tensor
  doc: As `quantile`, but NaN is left out. A slice of nothing else gives NaN.
  shape: sizes where sizes = (*_quantile_axes(q), *reduce(dim, keepdim))
  scalar_check: scalar(q) and (scalar(input) or (not keepdim and (dim is None or input.ndim == 1)))
  example: nanquantile([2,3], [], 0)
  empty: error
  dtype: input in float32 | float64; q in numeric
  composite: _quantile(input, q, dim, sizes, interpolation, true)
  grad: auto

- func: rsub(Tensor input, Tensor other, *, Scalar alpha=1) -> Tensor
  doc: other - alpha * input.
  shape: broadcast(input, other)
  require:
    - T == to_float(T) or not is_floating(alpha): alpha must be an integer for integer tensors
    - not is_bool(alpha): alpha cannot be a bool
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in numeric | complex; input in numeric | complex; other in numeric | complex
  composite: sub(other, input) if alpha == 1 else sub(other, input, alpha=alpha)
  grad: auto

- func: dist(Tensor input, Tensor other, Scalar p=2) -> Tensor
  doc: The `vector_norm` of order p of input - other.
  shape: broadcast(input, other)[:0]
  scalar_check: true
  empty: error if p < 0 or p == inf else 0
  dtype: promote(input, other) in floating | complex -> to_real(T); input in numeric | complex; other in numeric | complex
  composite: |
    (_pairwise_distance(input, other, 0, None, false) if p == 2 and is_floating(T)
     else vector_norm(input - other, p))
  grad: auto

- func: renorm(Tensor input, Scalar p, Dim dim, Scalar maxnorm) -> Tensor
  doc: Each slice along dim whose p-norm is above maxnorm, scaled down to have that norm.
  shape: input.shape where others = without(range(input.ndim), dim), W = opmath_dtype(T)
  require:
    - input.ndim > 1: input needs at least two dims
    - p > 0
    - maxnorm >= 0
  scalar_check: false
  empty: skip
  dtype: input in floating | complex
  composite: |
    scaled = input * _renorm_factor(vector_norm(input, p, others, true, dtype=W), maxnorm)
    scaled if W == T else astype(scaled, T)
  grad: auto

- func: cov(Tensor input, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
  doc: |
    The covariances of variables, which are rows, over observations, which are columns; 0-dim for one
    variable. fweights says how often each observation was made, and aweights how much it counts.
  shape: sizes where sizes = _covariance_shape(input)
  require:
    - all([w is None or (w.ndim <= 1 and w.size == atleast_nd(input.shape, 2)[1]) for w in (fweights, aweights)]):
        there must be one weight for each observation
  scalar_check: input.ndim < 2 or input.shape[0] == 1
  empty: run
  dtype: to_float(input, aweights) in floating | complex; input in numeric | complex; fweights in integer; aweights in floating
  composite: |
    wide = _covariance(input, correction, fweights, aweights)
    matrix = wide if wide.dtype == T else astype(wide, T)
    matrix if sizes else reshape(matrix, ())
  grad: auto

- func: corrcoef(Tensor input) -> Tensor
  doc: Pearson's correlations of variables, which are rows, over observations, which are columns; 0-dim for one variable.
  shape: sizes where sizes = _covariance_shape(input)
  scalar_check: input.ndim < 2 or input.shape[0] == 1
  empty: nan
  dtype: to_float(input) in floating | complex; input in numeric | complex
  composite: |
    centred = _centred(input if input.ndim == 2 else reshape(input, atleast_nd(input.shape, 2)), None, opmath_dtype(T))
    units = centred / vector_norm(centred, 2, 1, true)
    ratios = mm(units, t(conj(units) if is_complex(T) else units))
    wide = complex(clamp(real(ratios), -1, 1), clamp(imag(ratios), -1, 1)) if is_complex(T) else clamp(ratios, -1, 1)
    matrix = wide if wide.dtype == T else astype(wide, T)
    matrix if sizes else reshape(matrix, ())
  grad: auto

- func: trapezoid.x(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor
  doc: The integral along dim of samples y at points x, by the trapezoid rule. x is a vector, or is broadcast with y.
  shape: >
    without(broadcast(y, points), dim) where points = _sample_points_shape(y, x, dim), n = y.shape[dim] - 1
  scalar_check: y.ndim == 1
  empty: 0
  dtype: to_float(y, x) in floating | complex; y in numeric | complex; x in numeric | complex
  composite: |
    widths = diff(reshape(x if x.dtype == opmath_dtype(T) else astype(x, opmath_dtype(T)), points), 1, dim)
    _trapezoid_sum(narrow(y, dim, 0, n), narrow(y, dim, 1, n), widths, dim, T)
  grad: auto

- func: trapezoid.dx(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor
  doc: The same for points that are dx apart.
  shape: without(y.shape, dim) where n = y.shape[dim] - 1, is_long = n > 64 and y.size > 2 ** 15 and y.dtype == opmath_dtype(T)
  require:
    - y.ndim > 0: a 0-dim y has no axis to integrate along
  scalar_check: y.ndim == 1
  empty: 0
  dtype: to_float(y) in floating | complex; y in numeric | complex
  # A long axis is quicker read once. The mean of its inner samples cannot overflow, as their sum could.
  composite: |
    (add(_trapezoid_areas(select(y, dim, 0), select(y, dim, n), dx, T), mean(narrow(y, dim, 1, n - 1), dim), alpha=(n - 1) * dx) if is_long
     else _trapezoid_sum(narrow(y, dim, 0, n), narrow(y, dim, 1, n), dx, dim, T))
  grad: auto

- func: cumulative_trapezoid.x(Tensor y, Tensor x, *, Dim dim=-1) -> Tensor
  doc: As `trapezoid`, from the first point to each of the others.
  shape: >
    replace(broadcast(y, points), dim, n)
    where points = _sample_points_shape(y, x, dim), n = max(y.shape[dim] - 1, 0), W = opmath_dtype(T)
  scalar_check: false
  empty: skip
  dtype: to_float(y, x) in floating | complex; y in numeric | complex; x in numeric | complex
  composite: |
    widths = diff(reshape(x if x.dtype == W else astype(x, W), points), 1, dim)
    sums = cumsum(_trapezoid_areas(narrow(y, dim, 0, n), narrow(y, dim, 1, n), widths, W), dim)
    sums if W == T else astype(sums, T)
  grad: auto

- func: cumulative_trapezoid.dx(Tensor y, *, float dx=1, Dim dim=-1) -> Tensor
  doc: The same for points that are dx apart.
  shape: replace(y.shape, dim, n) where n = max(y.shape[dim] - 1, 0), W = opmath_dtype(T)
  require:
    - y.ndim > 0: a 0-dim y has no axis to integrate along
  scalar_check: false
  empty: skip
  dtype: to_float(y) in floating | complex; y in numeric | complex
  composite: |
    sums = cumsum(_trapezoid_areas(narrow(y, dim, 0, n), narrow(y, dim, 1, n), dx, W), dim)
    sums if W == T else astype(sums, T)
  grad: auto

- func: gradient.even(Tensor input, *, Tensor? spacing=None, int[]? dim=None, int edge_order=1) -> Tensor[]
  doc: |
    The slopes of samples along each of these axes, or of all: by central differences inside, and at
    the ends by one-sided ones of this order. spacing is the distance between samples, by default 1.
  shape: |
    [input.shape for _ in axes] where axes = _gradient_axes(input, dim, edge_order)
  require:
    - spacing is None or scalar(spacing): spacing must be one number, or a list with an item for each dim
  scalar_check: false
  empty: run
  dtype: to_float(input) in floating | complex; input in numeric | complex; spacing in numeric
  composite: |
    [_even_slopes(input, 1 if spacing is None else spacing, axis, edge_order, false) for axis in axes]
  grad: auto

- func: gradient.each(Tensor input, *, Tensor[] spacing, int[]? dim=None, int edge_order=1) -> Tensor[]
  doc: The same where spacing has, for each axis, a distance or a vector of the points at which the samples lie.
  shape: |
    [input.shape for _ in axes] where axes = _gradient_axes(input, dim, edge_order)
  require:
    - len(spacing) == len(axes): spacing must have an item for each dim
    - all([part.shape in ((), (input.shape[d],)) for part, d in zip(spacing, axes)]): a vector must have a point for each sample
    - not any([scalar(part) and is_complex(part) for part in spacing]): a distance must be real
  scalar_check: false
  empty: run
  dtype: >
    to_float(input) in floating | complex -> [to_float(input, part) if part.ndim else T for part in spacing];
    input in numeric | complex; spacing in numeric | complex
  example: gradient([2,3], spacing=[[2], [3]])
  composite: |
    [_uneven_slopes(input, part, axis, edge_order) if part.ndim else _even_slopes(input, part, axis, edge_order, false)
     for axis, part in zip(axes, spacing)]
  grad: auto

- func: histogramdd.counts(Tensor input, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> Tensor[]
  doc: |
    As `histogram`, for points whose coordinates lie along the last axis. bins is the number of bins on
    every axis or on each, and range has both ends of each axis in turn. The list holds the
    histogram and then each axis's edges; `om.histogramdd` gives them as `(hist, bin_edges)`.
  shape: >
    _histogramdd_shapes(input, weight, counts)
    where counts = bins * atleast_nd(input.shape, 1)[-1] if is_lone(bins) else bins
  require:
    - range is None or len(range) == 2 * len(counts): range must have two numbers for each coordinate
  scalar_check: false
  empty: run
  dtype: same(input, weight) in floating
  example: histogramdd([5,2], (2, 3))
  composite: |
    ends = [full((), end, dtype=float64) for end in range] if range else [input]
    hist, edges = _histogramdd(input, counts, ends, 'range' if range else 'data', weight, density)
    [hist, *split(edges, [n + 1 for n in counts])]
  grad: none

- func: histogramdd.edges(Tensor input, *, Tensor[] edges, Tensor? weight=None, bool density=False) -> Tensor[]
  doc: The same between the given edges of each axis, which must be in order. `om.histogramdd` takes them as bins.
  shape: _histogramdd_shapes(input, weight, counts) where counts = [part.size - 1 for part in edges]
  require:
    - all([part.ndim == 1 for part in edges]): each axis's edges must be 1-D
  scalar_check: false
  empty: run
  dtype: same(input, edges, weight) in floating
  example: histogramdd([5,2], edges=[[3], [2]])
  composite: |
    hist, joined_up = _histogramdd(input, counts, edges, 'edges', weight, density)
    [hist, *split(joined_up, [n + 1 for n in counts])]
  grad: none
