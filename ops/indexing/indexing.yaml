# What only the indexing family needs.

- enum: ScatterReduction[add|multiply]

- func: _broadcast_zeros(Tensor like, int[] shape) -> Tensor
  doc: One zero of the dtype of like, broadcast to a shape.
  shape: shape
  require: min((0, *shape)) == 0
  scalar_check: shape == ()
  empty: run
  dtype: like
  composite: broadcast_to(zeros((), dtype=T), shape)

- func: _index(Tensor input, Tensor[] indices, int dim=0) -> Tensor
  doc: The slices that indices, broadcast together, pick on consecutive axes from dim.
  shape: >
    sizes where sizes = indexed_shape(input, indices, dim),
    taken = range(dim, dim + len(indices)), given = range(dim, dim + len(indices) + len(sizes) - input.ndim)
  scalar_check: sizes == ()
  empty: run
  dtype: input in all | complex; indices in integer
  kernel:
    axes:
      - (..., n@taken), (*k) -> (..., m@given) if given
      - (..., n@taken), () -> (...)
    include: gather.h
    code: gather_points(call, input, dim, indices, indices_count, out);
  linear: input
  batch: |
    rank = len(given)
    own = [reshape(x, aligned_batch(x, rank)) for x in indices] if shared_indices is None else None
    items = None if own is None else reshape(arange(input.shape[0]), (-1,) + (1,) * rank)
    (_index(input, shared_indices, dim + 1) if own is None
     else movedim(_index(movedim(input, 0, dim), [items, *own], dim) if shared_input is None else _index(shared_input, own, dim), dim, 0))
  grad:
    input: _index_put(_broadcast_zeros(grad, input.shape), indices, grad, true, dim)

- func: _index_put(Tensor input, Tensor[] indices, Tensor values, bool accumulate, int dim=0) -> Tensor
  doc: A copy with values put, or added, where _index would read.
  shape: >
    input.shape where sizes = indexed_shape(input, indices, dim),
    taken = range(dim, dim + len(indices)), given = range(dim, dim + len(indices) + len(sizes) - input.ndim)
  require:
    - expands_to(sizes, values.shape[max(values.ndim - len(sizes), 0):]) == sizes
    - prod(values.shape[:max(values.ndim - len(sizes), 0)]) == 1: values has too many dims for the picked sizes
    - can_fill(T, values): values is out of the range of the input's dtype
  scalar_check: false
  empty: run
  dtype: input if scalar(values) else same(input, values) in all | complex; indices in integer
  kernel:
    axes:
      - (..., n@taken), (*k), () -> (..., n@taken) if scalar(values)
      - (..., n@taken), (*k), (..., m@given) -> (..., n@taken) if given and values.ndim == len(sizes)
      - (*n), (*k), (*m) -> (*n)
    include: scatter.h
    in_place: input
    strided: out
    code: |
      if (!check_fits(call, values, out, "values")) return;
      scatter_points(call, input, dim, indices, indices_count, values, sizes, sizes_count,
                     accumulate ? ADDING : PUTTING, out);
  linear: input, values
  batch: |
    rank, n = len(given), input.shape[0]
    own = [reshape(x, aligned_batch(x, rank)) for x in indices] if shared_indices is None else None
    put = reshape(values if values.dtype == T else astype(values, T), (n, *atleast_nd(values.shape[1:], len(sizes))[-len(sizes):]) if sizes else (n,))
    items = None if own is None else reshape(arange(n), (-1,) + (1,) * rank)
    (_index_put(input, shared_indices, put, accumulate, dim + 1) if own is None
     else movedim(_index_put(movedim(input, 0, dim), [items, *own], movedim(put, 0, dim), accumulate, dim), dim, 0))
  grad:
    input: grad if accumulate else _index_put(grad, indices, 0, false, dim)
    values: |
      end = dim + len(indices)
      points = sizes[dim:len(sizes) + end - input.ndim]
      order = None if accumulate else reshape(arange(prod(points)), points)
      lasts = None if accumulate else _index(_index_put(_broadcast_zeros(order, input.shape[dim:end]), indices, order, false), indices)
      picked = reshape(_index(grad, indices, dim), atleast_nd(sizes, values.ndim))
      picked if accumulate else where(reshape(lasts == order, points + (1,) * (input.ndim - end)), picked, 0)

- func: _scatter_backward(Tensor grad_out, Tensor input, Dim dim, Tensor index, Tensor src, ScatterReduction? reduce) -> Tensor
  doc: The gradient of each element that scatter sent. One that was overwritten has none.
  shape: index.shape
  require: grad_out.shape == input.shape and covers(input, index, dim) and (scalar(src) or covers(src, index))
  scalar_check: scalar(index)
  empty: run
  dtype: same(grad_out, input) in floating | complex; index in int32 | int64
  composite: |
    picked = gather(grad_out, dim, index)
    slopes = _exclusive_products(input, dim, index, astype(src, T), true) if reduce == 'multiply' else None
    picked if reduce == 'add' else picked * conj(slopes) if reduce else where(_is_last_occurrence(index, dim, atleast_nd(input.shape, 1)[dim]), picked, 0)
  grad: auto

- func: _is_last_occurrence(Tensor index, Dim dim, int size) -> Tensor
  doc: Whether each index is the last along dim to name its position, on an axis of this size.
  shape: index.shape where n = index.shape[dim] if index.ndim else 1
  require: size >= 0
  scalar_check: scalar(index)
  empty: skip
  dtype: index in int32 | int64 -> bool
  composite: |
    counting = arange(n, dtype=int16 if n < 2 ** 15 else int32 if n < 2 ** 31 else int64)
    order = broadcast_to(reshape(counting, (n,) + (1,) * (index.ndim - dim - 1) if index.ndim else ()), index.shape)
    gather(scatter(_broadcast_zeros(order, replace(index.shape, dim, size)), dim, index, order), dim, index) == order

- func: _scatter_reduce_counts(Tensor input, Dim dim, Tensor index, Tensor src, Tensor result, bool all_count, bool include_self) -> Tensor
  doc: How many of the elements that scatter_reduce combined share each result; only those equal to it, unless all count.
  shape: input.shape
  require: covers(input, index, dim) and covers(src, index) and result.shape == input.shape
  scalar_check: scalar(input)
  empty: run
  dtype: input in floating | complex -> to_real(promote(T, float32)); index in int32 | int64
  composite: |
    one = ones((), dtype=to_real(promote(T, float32)))
    own = broadcast_to(one, input.shape) if all_count else where(input == result, one, 0)
    others = broadcast_to(one, index.shape) if all_count else where(_crop(src, index) == gather(result, dim, index), one, 0)
    scatter_reduce(own, dim, index, others, 'sum', include_self=include_self)
  grad:
    input, src, result: None, None, None

- func: _exclusive_products(Tensor input, Dim dim, Tensor index, Tensor src, bool include_self) -> Tensor
  doc: For each element that a scatter multiplied in, the product of the others that it met.
  shape: index.shape
  require: covers(input, index, dim) and (scalar(src) or covers(src, index))
  scalar_check: scalar(index)
  empty: run
  dtype: same(input, src) in floating | complex; index in int32 | int64
  composite: |
    factors = _crop(src, index)
    one = ones((), dtype=T)
    missing = where(factors == 0, one, 0)
    nonzero_factors = factors + missing
    zero_count = scatter_reduce(where(input == 0, one, 0), dim, index, missing, 'sum', include_self=include_self)
    product = scatter_reduce(masked_fill(input, input == 0, 1), dim, index, nonzero_factors, 'prod', include_self=include_self)
    where(gather(zero_count, dim, index) == missing, gather(product, dim, index) / nonzero_factors, 0)
  grad: auto

- func: _crop(Tensor(a) input, Tensor like) -> Tensor(a)
  doc: A view of the start of each axis, with the shape of like. A 0-dim input is broadcast.
  shape: like.shape
  require: scalar(input) or covers(input, like)
  scalar_check: scalar(like)
  empty: skip
  dtype: input; like in all
  view: input.strides[:like.ndim] or (0,) * like.ndim
  grad:
    input: _crop_backward(grad, input)

- func: _crop_backward(Tensor input, Tensor like) -> Tensor
  doc: The adjoint of _crop, which is input itself if nothing was cropped.
  shape: like.shape where is_whole = input.shape == like.shape, is_one = scalar(like)
  require: scalar(like) or covers(like, input)
  scalar_check: scalar(like)
  empty: 0
  dtype: input in floating | complex; like in all
  composite: input if is_whole else sum(input) if is_one else _zero_pad(input, like.shape)
  grad: auto

- func: _zero_pad(Tensor input, int[] shape) -> Tensor
  doc: Zeros of this shape, with input at the start of each axis.
  shape: shape
  require: len(shape) == max(input.ndim, 1) and all([a <= b for a, b in zip(input.shape or (1,), shape)])
  scalar_check: false
  empty: 0
  dtype: input in all | complex
  kernel:
    axes: (*n) -> (*shape)
    include: ../common/shape.h
    code: place_corner(call, input, out);
  linear: input
  batch: _zero_pad(reshape(input, aligned_batch(input, 1)), (input.shape[0], *shape))
  grad:
    input: _crop(grad, input)

- func: _masked_scatter_backward(Tensor input, Tensor mask, int size) -> Tensor
  doc: The elements where mask is true, and then zeros up to this size.
  shape: (size,)
  require: size >= 0 and expands_to(input.shape, mask) == input.shape
  scalar_check: false
  empty: 0
  dtype: input in floating | complex; mask in bool
  example: _masked_scatter_backward([2,3], bool[3], 6)
  composite: _zero_pad(masked_select(input, mask), (size,))
  batch: |
    n = input.shape[0]
    marks = reshape(expand(reshape(mask, aligned_batch(mask, input.ndim - 1)), input.shape), (n, -1))
    scatter_add(zeros((n, size), dtype=T), 1, where(marks, cumsum(marks, 1) - 1, 0), where(marks, reshape(input, (n, -1)), 0))
  grad:
    input: masked_scatter(zeros_like(input), mask, grad)

- func: _unravel_index(Tensor indices, int[] shape) -> Tensor
  doc: The results of unravel_index, along a new first axis.
  shape: (len(shape), *indices.shape)
  require:
    - min((0, *shape)) == 0 and prod(shape) < 2 ** 63: shape must be one that an array could have
  scalar_check: false
  empty: skip
  dtype: indices in integer -> int64
  kernel:
    axes: (...) -> (..., k@0)
    include: unravel.h
    code: unravel(call, indices, shape, shape_count, out);
