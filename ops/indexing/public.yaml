# ---- Indexing

- func: gather(Tensor input, Dim dim, Tensor index, *, bool[False] sparse_grad=False) -> Tensor
  doc: For each element of index, the element of input at that position along dim.
  shape: index.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim) -> (..., m@dim) within index
    include: gather.h
    code: gather(call, input, dim, index, false, out);
  linear: input
  grad:
    input: scatter_add(_broadcast_zeros(grad, input.shape), dim, index, grad)

- func: take_along_dim(Tensor input, Tensor indices, Dim? dim=None) -> Tensor
  doc: >
    As gather, but the other axes broadcast and a negative index counts from the end.
    With no dim, both arrays are flattened.
  shape: (indices.size,) if dim is None else along_shape(input, indices, dim)
  require:
    - dim is None or input.ndim == indices.ndim: input and indices must have the same number of dims
  scalar_check: dim is not None and scalar(indices)
  empty: run
  dtype: input; indices in int32 | int64
  kernel:
    axes:
      - (*n), (*m) -> (k) if dim is None
      - (..., n@dim), (..., m@dim) -> (..., m@dim)
    include: gather.h
    code: |
      if (has_dim) gather(call, input, dim, indices, true, out);
      else take(call, input, indices, out);
  linear: input
  grad:
    input: |
      axis = dim or 0
      sizes = (input.size,) if dim is None or not input.ndim else replace(grad.shape, axis, input.shape[axis])
      positions = broadcast_to(flatten(indices) if dim is None else indices, grad.shape) % sizes[axis]
      total = scatter_add(_broadcast_zeros(grad, sizes), axis, positions, grad)
      reshape(total, input.shape) if dim is None else total

- func: take(Tensor input, Tensor index) -> Tensor
  doc: The elements at these positions in row-major order. A negative index counts from the end.
  shape: index.shape
  scalar_check: scalar(index)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    axes: (*n), (...) -> (...)
    include: gather.h
    code: take(call, input, index, out);
  linear: input
  batch: None if shared_input is not None else take_along_dim(reshape(input, (input.shape[0], -1)), reshape(index, (input.shape[0], -1)), 1)
  grad:
    input: reshape(_index_put(_broadcast_zeros(grad, (input.size,)), [index], grad, true), input.shape)

- func: index_select(Tensor input, Dim dim, Tensor index) -> Tensor
  doc: The slices of input at the given positions along dim.
  shape: replace(input.shape, dim, index.size) if input.ndim else ()
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - input.ndim or index.size == 1: a 0-dim input takes exactly one index
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?) -> (..., m@dim)
    include: gather.h
    code: gather_slices(call, input, dim, index, false, out->ndim > 0, out);
  linear: input
  batch: |
    (None if shared_index is not None or input.ndim == 1
     else gather(input, dim + 1, expand(reshape(index, _positions_shape(input, dim)), replace(input.shape, dim + 1, -1))) if shared_input is None
     else movedim(unflatten(index_select(shared_input, dim, flatten(index)), dim, (input.shape[0], -1)), dim, 0))
  grad:
    input: index_add(_broadcast_zeros(grad, input.shape), dim, index, grad)

- func: index_put(Tensor input, Tensor[] indices, Tensor values, bool accumulate=False) -> Tensor
  doc: >
    A copy with values put at input[indices], or added there. Integer indices are broadcast together
    and may be negative; a bool one is a mask. Of several puts to one element, the last wins.
  shape: >
    input.shape
    where masks = [is_bool(index) for index in indices], has_mask = any(masks), sizes = masked_shape(input, indices),
    adds_axes = sizes != input.shape
  scalar_check: scalar(input)
  empty: run
  dtype: input; indices in bool | int32 | int64
  example: index_put([3,2], [i64[2]], [2,2])
  composite:
    in_place: input
    code: |
      positions = [p for index, mask in zip(indices, masks) for p in (unbind(nonzero(atleast_1d__one(index)), 1) if mask else [index])] if has_mask else indices
      reshape(_index_put(reshape(input, sizes), positions, values, accumulate), input.shape) if adds_axes else _index_put(input, positions, values, accumulate)
  grad: auto

- func: index_add(Tensor input, Dim dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
  doc: A copy with alpha times slice i of source added to slice index[i], along dim.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - source.ndim == input.ndim: source must have the dims of input
    - in_range(T, input, source): the number does not fit the dtype
    - is_floating(T) or not is_floating(alpha): alpha must be an integer for an input that is not floating
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), (..., m@dim) -> (..., n@dim)
    include: scatter.h
    in_place: input
    strided: out
    code: |
      const om_scalar *as_given = &call->scalars[1]; // alpha, whether an integer or not
      scatter_slices(call, input, dim, index, false, source, (method){ADD, add_plane, NULL, as_given}, out);
  linear: input, source
  batch: |
    (None if shared_index is not None or input.ndim == 1 or alpha != 1
     else scatter_add(input, dim + 1, expand(reshape(index, _positions_shape(input, dim)), source.shape), source))
  grad:
    input: grad
    source: |
      picked = reshape(index_select(atleast_1d__one(grad), dim, index), source.shape)
      picked if alpha == 1 else picked * alpha

- func: index_copy(Tensor input, Dim dim, Tensor index, Tensor source) -> Tensor
  doc: A copy with slice i of source in place of slice index[i], along dim. Of repeated indices, the last wins.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source); index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), (..., m@dim) -> (..., n@dim)
    include: scatter.h
    in_place: input
    strided: out
    code: scatter_slices(call, input, dim, index, false, source, PUTTING, out);
  linear: input, source
  batch: |
    (None if shared_index is not None or input.ndim == 1 or source.ndim != input.ndim
     else scatter(input, dim + 1, expand(reshape(index, _positions_shape(input, dim)), source.shape), source))
  grad:
    input: index_fill(grad, dim, index, 0)
    source: |
      lasts = _is_last_occurrence(flatten(index), 0, atleast_nd(input.shape, 1)[dim])
      picked = index_select(atleast_1d__one(grad), dim, index)
      reshape(where(reshape(lasts, (index.size,) + (1,) * (input.ndim - dim - 1)), picked, 0), source.shape)

- func: index_fill(Tensor input, Dim dim, Tensor index, Tensor value) -> Tensor
  doc: A copy with value in the slices at these positions along dim. A negative index counts from the end.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - scalar(value): value must be a number or 0-dim
    - can_fill(T, value): value is out of the range of the input's dtype
  scalar_check: scalar(input)
  empty: run
  dtype: input; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), () -> (..., n@dim)
    include: scatter.h
    in_place: input
    strided: out
    code: if (check_fits(call, value, out, "value")) scatter_slices(call, input, dim, index, true, value, PUTTING, out);
  linear: input, value
  batch: |
    n, is_shared = input.shape[0], shared_index is not None and shared_value is not None
    points = None if is_shared or input.ndim == 1 else [unsqueeze(arange(n), 1), reshape(index, (n, -1))]
    marks = None if points is None else _index_put(zeros((n, input.shape[dim + 1]), dtype=bool), points, true, false)
    None if marks is None else where(reshape(marks, _positions_shape(input, dim)), reshape(astype(value, T), aligned_batch(value, input.ndim - 1)), input)
  grad:
    input: index_fill(grad, dim, index, 0)
    value: sum(where(index_fill(_broadcast_zeros(false, input.shape), dim, index, true), grad, 0))

- func: scatter(Tensor input, Dim dim, Tensor index, Tensor? src=None, *, Tensor? value=None, ScatterReduction? reduce=None) -> Tensor
  doc: >
    A copy with each element of src, or one value, put at the position along dim that index gives,
    or combined with what is there. Of several puts to one element, the last wins.
  shape: input.shape
  require:
    - (src is None) != (value is None): give one of src and value
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - scalar(src) or covers(src, index): index must have the dims of src, and be no longer on any
    - scalar(value): value must be a number or 0-dim
    - in_range(T, input): the number does not fit the dtype
    - can_fill(T, src or value): the value is out of the range of the input's dtype
  scalar_check: scalar(input)
  empty: run
  dtype: input if scalar(src) else same(input, src); index in int32 | int64
  kernel:
    axes:
      - (..., n@dim), (..., m@dim), (), () -> (..., n@dim) within index if scalar(src)
      - (..., n@dim), (..., m@dim), (..., k@dim), () -> (..., n@dim) within index
    include: scatter.h
    in_place: input
    strided: out
    code: |
      const method combining = reduce == reduce_add ? ADDING : (method){MULTIPLY, multiply_plane, NULL, NULL};
      if (!check_fits(call, src ? src : value, out, src ? "src" : "value")) return;
      scatter(call, input, dim, index, src ? src : value, has_reduce ? combining : PUTTING, out);
  grad:
    input: |
      given = value if src is None else src
      grad if reduce == 'add' else scatter(grad, dim, index, given if reduce else 0, reduce=reduce)
    src: _crop_backward(_scatter_backward(grad, input, dim, index, src, reduce), src)
    value: sum(_scatter_backward(grad, input, dim, index, value, reduce))

- func: scatter_add(Tensor input, Dim dim, Tensor index, Tensor src) -> Tensor
  doc: A copy with each element of src added at the position along dim that index gives.
  shape: input.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - covers(src, index): index must have the dims of src, and be no longer on any
    - in_range(T, input, src): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src); index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim), (..., k@dim) -> (..., n@dim) within index
    include: scatter.h
    in_place: input
    strided: out
    code: scatter(call, input, dim, index, src, ADDING, out);
  linear: input, src
  grad:
    input: grad
    src: _crop_backward(gather(grad, dim, index), src)

- func: scatter_reduce(Tensor input, Dim dim, Tensor index, Tensor src, Enum[sum|prod|amax|amin|mean] reduce, *, bool include_self=True) -> Tensor
  doc: >
    A copy in which each element is reduced with those of src that index sends to it along dim.
    Without include_self, an element that gets any is left out of its own reduction.
    The mean of integers is rounded down.
  shape: input.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
    - covers(src, index): index must have the dims of src, and be no longer on any
    - in_range(T, input, src): the number does not fit the dtype
    - reduce != 'mean' or not is_bool(T): bool has no mean
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src); index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim), (..., k@dim) -> (..., n@dim) within index
    include: scatter.h
    in_place: input
    strided: out
    code: |
      static plane_function *const loops[] = {add_plane, multiply_plane, maximum_plane, minimum_plane, add_plane};
      scatter(call, input, dim, index, src, (method){ADD + reduce, loops[reduce], include_self ? NULL : put_plane, NULL}, out);
  grad:
    input: |
      shared = grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', true) if include_self and reduce not in ('sum', 'prod') else grad
      scatter(grad, dim, index, 0) if not include_self else scatter_reduce(grad, dim, index, src, reduce) if reduce == 'prod' else shared * (input == out) if reduce in ('amax', 'amin') else shared
    src: |
      shared = grad if reduce in ('sum', 'prod') else grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', include_self)
      picked = gather(shared, dim, index)
      _crop_backward(picked * _exclusive_products(input, dim, index, src, include_self) if reduce == 'prod' else picked * (_crop(src, index) == gather(out, dim, index)) if reduce in ('amax', 'amin') else picked, src)

- func: select_scatter(Tensor input, Tensor src, Dim dim, int index) -> Tensor
  doc: A copy with src in place of the slice that select would give.
  shape: input.shape where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
    - src.shape == without(input.shape, dim): src must have the shape of the slice
    - can_fill(T, src): src is out of the range of the input's dtype
  scalar_check: false
  empty: skip
  dtype: input; src in all
  kernel:
    axes: (..., n@dim), (...) -> (..., n@dim)
    include: slices.h
    in_place: input
    strided: out
    code: slice_scatter(call, input, src, dim, at, 1, out);
  linear: input, src
  grad:
    input: select_scatter(grad, _broadcast_zeros(grad, src.shape), dim, at)
    src: select(grad, dim, at)

- func: slice_scatter(Tensor input, Tensor src, Dim dim=0, int? start=None, int? end=None, int step=1) -> Tensor
  doc: A copy with src in place of the slice from start to end, by step, along dim.
  shape: input.shape where picked = slice_positions(input.shape[dim], start, end, step)
  require:
    - input.ndim > 0: a 0-dim input has no axis to slice
    - step > 0: step must be positive
    - src.shape == replace(input.shape, dim, picked[1]): src must have the shape of the slice
  scalar_check: false
  empty: run
  dtype: input; src in all
  kernel:
    axes: (..., n@dim), (..., m@dim) -> (..., n@dim)
    include: slices.h
    in_place: input
    strided: out
    code: slice_scatter(call, input, src, dim, picked[0], step, out);
  linear: input, src
  grad:
    input: slice_scatter(grad, _broadcast_zeros(grad, src.shape), dim, start, end, step)
    src: _slice(grad, dim, *picked, step)

- func: masked_fill.number(Tensor input, Tensor mask, Scalar value) -> Tensor
  doc: A copy with value wherever mask is true. The input and the mask are broadcast together.
  shape: broadcast(input, mask)
  require:
    - fits(value, T): value is out of the range of the input's dtype
  scalar_check: scalar(input, mask)
  empty: skip
  dtype: input; mask in bool
  pointwise: value if mask else input
  grad:
    input: masked_fill__number(grad, mask, 0)

- func: masked_fill.tensor(Tensor input, Tensor mask, Tensor value) -> Tensor
  doc: The same with a 0-dim array, which must also be in the range of the input's dtype.
  shape: broadcast(input, mask) where needs_cast = value.dtype != T
  require:
    - scalar(value): value must be a number or 0-dim
  scalar_check: scalar(input, mask)
  empty: skip
  dtype: input; mask in bool
  composite: where(mask, full((), value, dtype=T) if needs_cast else value, input)
  grad:
    input: masked_fill__number(grad, mask, 0)
    value: sum(where(mask, grad, 0))

- func: masked_select(Tensor input, Tensor mask) -> Tensor
  doc: The elements at which mask is true, in row-major order. The two are broadcast together.
  shape: (m,) where sizes = broadcast(input, mask), m <= prod(sizes)
  scalar_check: false
  empty: 0
  dtype: input; mask in bool
  kernel:
    axes: (*n), (*k) -> (found)
    include: masks.h
    count: count_mask(call, mask, sizes, sizes_count, &m);
    code: masked_select(call, input, out);
  linear: input
  batch: |
    sizes = broadcast(input.shape[1:], mask.shape[1:])
    rows = None if shared_mask is None else reshape(expand(reshape(input, aligned_batch(input, len(sizes))), (-1, *sizes)), (input.shape[0], -1))
    None if rows is None else index_select(rows, 1, flatten(argwhere(flatten(broadcast_to(shared_mask, sizes)))))
  grad:
    input: masked_scatter(_broadcast_zeros(grad, sizes), mask, grad)

- func: masked_scatter(Tensor input, Tensor mask, Tensor source) -> Tensor
  doc: >
    A copy with the first elements of source, in row-major order, wherever mask is true.
    The input and the mask are broadcast together.
  shape: broadcast(input, mask)
  require:
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input, mask)
  empty: run
  dtype: same(input, source); mask in bool
  kernel:
    axes: (*n), (*k), (*m) -> (*p)
    include: masks.h
    in_place: input
    code: masked_scatter(call, input, mask, source, out);
  linear: input, source
  batch: |
    sizes = (input.shape[0], *broadcast(input.shape[1:], mask.shape[1:]))
    kept, marks = [reshape(expand(reshape(x, aligned_batch(x, len(sizes) - 1)), sizes), (sizes[0], -1)) for x in (astype(input, T), mask)]
    where(marks, gather(reshape(astype(source, T), (sizes[0], -1)), 1, where(marks, cumsum(marks, 1) - 1, 0)), kept)
  grad:
    input: masked_fill__number(grad, mask, 0)
    source: reshape(_masked_scatter_backward(grad, mask, source.size), source.shape)

- func: unravel_index(Tensor indices, int[] shape) -> Tensor[]
  doc: For each axis of shape, the coordinates of these row-major positions.
  shape: |
    [indices.shape] * len(shape)
  scalar_check: scalar(indices)
  empty: run
  dtype: indices in integer -> int64
  composite: unbind(_unravel_index(indices, shape))
