# ---- Sorting and searching

- func: sort(Tensor input, Dim dim=-1, bool descending=False, *, bool? stable=False) -> (Tensor values, Tensor indices)
  doc: The elements in order along dim, and where each was. NaN is largest. The sort is always stable.
  unused: stable
  shape: (..., n@dim) -> (..., n@dim), (..., n@dim) where kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: sort.h
    moves: true
    cost: 5
    code: sort_row(call, order_of(kind, descending), &input(0), n, &values(0), &indices(0));
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n)

- func: argsort(Tensor input, Dim dim=-1, bool descending=False, *, bool stable=False) -> Tensor
  doc: The indices that `sort` gives.
  unused: stable
  shape: (..., n@dim) -> (..., n@dim) where kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> int64
  kernel:
    include: sort.h
    moves: true
    cost: 7
    code: sort_row(call, order_of(kind, descending), &input(0), n, NULL, &out(0));
  grad: none

- func: topk(Tensor input, int k, Dim dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
  doc: The k largest or smallest elements along dim, best first. NaN is largest; ties go by position.
  unused: sorted
  shape: (..., n@dim) -> (..., k@dim), (..., k@dim) where kind = T
  require:
    - 0 <= k <= n
    - k < 2 ** 30: k is too many to sort
  scalar_check: scalar(input) and k == 1
  empty: skip
  dtype: input in numeric -> T, int64
  kernel:
    include: topk.h
    moves: true
    code: |
      top_positions(call, order_of(kind, largest), &input(0), n, k, &indices(0));
      for (int64_t i = 0; i < k && !om_has_failed(call); i++) values(i) = input(indices(i));
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n) if k else 0

- func: kthvalue(Tensor input, int k, Dim dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The element that `sort` would put kth along dim, counting from 1, and where it is.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  require: 1 <= k <= n
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = kth_position(call, kind, &input(0), n, k - 1));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: median.all(Tensor input) -> Tensor
  doc: The middle element, or the lower of two; NaN if there is one. Ties share the gradient.
  shape: (*n) -> () where kind = T
  scalar_check: true
  empty: nan if is_floating(input) else error
  dtype: input in numeric
  kernel:
    include: select.h
    moves: true
    code: out() = input(median_position(call, kind, &input(0), n, false));
  grad:
    input: _evenly_distribute_backward(input, out, grad, None)

- func: median.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The middle element along dim, or the lower of two, and where it is; the first NaN if there is one.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = median_position(call, kind, &input(0), n, false));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: nanmedian.all(Tensor input) -> Tensor
  doc: The middle element, or the lower of two; NaN is left out. Ties share the gradient.
  shape: (*n) -> () where kind = T
  scalar_check: true
  empty: nan if is_floating(input) else error
  dtype: input in numeric
  kernel:
    include: select.h
    moves: true
    code: out() = input(median_position(call, kind, &input(0), n, true));
  grad:
    input: _evenly_distribute_backward(input, out, grad, None)

- func: nanmedian.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The middle element along dim, or the lower of two, and where it is; NaN is left out.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input in numeric -> T, int64
  kernel:
    include: select.h
    moves: true
    cost: 3
    code: values(0) = input(indices(0) = median_position(call, kind, &input(0), n, true));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: mode(Tensor input, Dim dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The commonest element along dim, or the smallest of several, and where it last is.
  shape: (..., n@dim) -> (..., size@dim), (..., size@dim) where size = 1 if keepdim else None, kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input) or (input.ndim == 1 and not keepdim)
  empty: error
  dtype: input -> T, int64
  kernel:
    include: unique.h
    moves: true
    cost: 15
    code: |
      find_mode(call, order_of(kind, false), &input(0), n, &indices(0));
      if (!om_has_failed(call)) values(0) = input(indices(0));
  grad:
    input: _value_selecting_reduction_backward(grad_values, indices, dim, n, keepdim or scalar(input))

- func: quantile(Tensor input, Tensor q, Dim? dim=None, bool keepdim=False, *, QuantileInterpolation interpolation="linear") -> Tensor
  doc: |
    The value a fraction q of the way through the sorted elements, along dim or of them all; NaN if
    one is. `interpolation` says what lies between two. If q is 1-D, it is the result's first axis.
  shape: sizes where sizes = (*q.shape, *reduce(dim, keepdim)), count = q.size
  require:
    - q.ndim <= 1: q must be a number or 1-D
  scalar_check: scalar(q) and (scalar(input) or (not keepdim and (dim is None or input.ndim == 1)))
  example: quantile([2,3], [], 0)
  empty: error
  dtype: input in float32 | float64; q in numeric
  # Each quantile is selected on its own, unless they are so many that sorting is quicker.
  composite: |
    rows = reshape(input, (-1,)) if dim is None or input.ndim == 0 else movedim(input, dim, -1)
    below, above, share = _quantile_indices(rows, argsort(rows) if count > 4 else None, q, interpolation)
    values = _quantile_lerp(gather(rows, -1, below), gather(rows, -1, above), share)
    reshape(movedim(values, -1, 0) if count > 1 else values, sizes)
  grad: auto

- func: unique.values(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
  doc: The distinct elements, or slices along dim, always in order. Each NaN is distinct.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input
  composite: |
    values, _, _ = _unique(input, True, False, False, dim)
    movedim(values, 0, dim) if dim else values
  grad: none

- func: unique.inverse(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)
  doc: Also, for each element or slice of the input, which of those it is.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input)
  empty: run
  dtype: input -> T, int64
  composite: |
    values, inverse, _ = _unique(input, True, True, False, dim)
    movedim(values, 0, dim) if dim else values, inverse
  grad: none

- func: unique.counts(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)
  doc: Also how many times each occurs.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input -> T, int64
  composite: |
    values, _, counts = _unique(input, True, False, True, dim)
    movedim(values, 0, dim) if dim else values, counts
  grad: none

- func: unique.both(Tensor input, bool sorted=True, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)
  doc: Also both of these.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input); false
  empty: run
  dtype: input -> T, int64, int64
  composite: |
    values, inverse, counts = _unique(input, True, True, True, dim)
    movedim(values, 0, dim) if dim else values, inverse, counts
  grad: none

- func: unique_consecutive.values(Tensor input, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
  doc: The first of each run of equal elements, or of equal slices along dim.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input
  composite: |
    values, _, _ = _unique(input, False, False, False, dim)
    movedim(values, 0, dim) if dim else values
  grad: none

- func: unique_consecutive.inverse(Tensor input, bool[True] return_inverse=True, bool[False] return_counts=False, Dim? dim=None) -> (Tensor values, Tensor inverse_indices)
  doc: Also, for each element or slice of the input, which of those it is.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input)
  empty: run
  dtype: input -> T, int64
  composite: |
    values, inverse, _ = _unique(input, False, True, False, dim)
    movedim(values, 0, dim) if dim else values, inverse
  grad: none

- func: unique_consecutive.counts(Tensor input, bool[False] return_inverse=False, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor counts)
  doc: Also how many times each occurs.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input -> T, int64
  composite: |
    values, _, counts = _unique(input, False, False, True, dim)
    movedim(values, 0, dim) if dim else values, counts
  grad: none

- func: unique_consecutive.both(Tensor input, bool[True] return_inverse=True, bool[True] return_counts=True, Dim? dim=None) -> (Tensor values, Tensor inverse_indices, Tensor counts)
  doc: Also both of these.
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found); input.shape if dim is None else (rows,); (found,)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false; dim is None and scalar(input); false
  empty: run
  dtype: input -> T, int64, int64
  composite: |
    values, inverse, counts = _unique(input, False, True, True, dim)
    movedim(values, 0, dim) if dim else values, inverse, counts
  grad: none

- func: searchsorted(Tensor sorted_sequence, Tensor input, *, bool out_int32=False, bool right=False, Enum[left|right]? side=None, Tensor? sorter=None) -> Tensor
  doc: |
    Where each element would go in the sequence to keep it sorted: before its equals or, on the
    right side, after them. NaN is largest. A sequence with more dims has a row for each row of the
    input. `sorter` gives the order of one that is not sorted.
  shape: input.shape where after = right or side == 'right'
  require:
    - sorted_sequence.ndim > 0: the sequence needs an axis
    - sorted_sequence.ndim == 1 or sorted_sequence.shape[:-1] == input.shape[:-1]: the two must match on every axis but the last
    - sorter is None or sorter.shape == sorted_sequence.shape: sorter must have the sequence's shape
    - not (right and side == 'left'): side and right disagree
    - not out_int32 or sorted_sequence.shape[-1] < 2 ** 31: the sequence is too long for int32 results
  scalar_check: scalar(input)
  empty: run
  dtype: >
    promote(compare(sorted_sequence, input), int32) in int32 | int64 | floating
    -> int32 if out_int32 else int64; sorter in int64
  kernel:
    axes:
      - (n), (...), (n) -> (...) if sorted_sequence.ndim == 1
      - (..., n), (..., m), (..., n) -> (..., m)
    include: searchsorted.h
    code: search_sorted(call, sorted_sequence, sorter, input, after, out);
  grad: none

- func: bucketize(Tensor input, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
  doc: How many of the sorted boundaries are below each element or, if right, at most it.
  shape: input.shape
  require:
    - boundaries.ndim == 1
    - not out_int32 or boundaries.size < 2 ** 31: the boundaries are too many for int32 results
  scalar_check: scalar(input)
  empty: run
  dtype: >
    promote(compare(boundaries, input), int32) in int32 | int64 | floating
    -> int32 if out_int32 else int64
  kernel:
    axes: (...), (n) -> (...)
    include: searchsorted.h
    code: search_sorted(call, boundaries, NULL, input, right, out);
  grad: none

- func: isin(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
  doc: Whether each element equals one of test_elements or, if invert, none. assume_unique changes nothing.
  unused: assume_unique
  shape: (...), (*m) -> (...)
  scalar_check: scalar(elements)
  empty: int(invert)
  dtype: >
    promote(compare(elements, test_elements), int32) in int32 | int64 | floating -> bool;
    elements in numeric; test_elements in numeric
  kernel:
    whole: true
    include: membership.h
    code: isin(call, elements, test_elements, invert, out);
  grad: none

- func: argwhere(Tensor input) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    axes: (*n) -> (count, rank)
    include: nonzero.h
    count: count_mask(call, input, input->shape, input->ndim, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none

- func: nonzero.rows(Tensor input, *, bool[False] as_tuple=False) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64
  kernel:
    axes: (*n) -> (count, rank)
    include: nonzero.h
    count: count_mask(call, input, input->shape, input->ndim, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none

- func: nonzero.axes(Tensor input, *, bool[True] as_tuple=True) -> Tensor[]
  doc: The same as one array for each axis. A 0-dim input counts as 1-D.
  shape: repeated(((found,),), input.ndim or 1) where found <= input.size
  scalar_check: false
  empty: run
  dtype: int64
  composite: unbind(argwhere(input if input.ndim else unsqueeze(input, 0)), 1)
  grad: none
