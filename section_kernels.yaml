# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: _total_dtype(input, dtype) in int64 | uint64 | floating | complex -> dtype or to_long(input)
  kernel:
    include: ops/scans/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  linear: input
  grad:
    input: _cumsum_backward(grad, dim)

- func: cumprod(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running products along dim. Integers and bools are multiplied as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: _total_dtype(input, dtype) in int64 | uint64 | floating | complex -> dtype or to_long(input)
  kernel:
    include: ops/scans/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(PRODUCTS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _linear_recurrence(grad, conj(input), dim, True) * _shift(conj(out), dim, 1, False)

- func: cummax(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: ops/scans/extremes.h
    split: m
    cost: 1
    code: cumulative_extreme(true, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n)

- func: cummin(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The smallest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: ops/scans/extremes.h
    split: m
    cost: 1
    code: cumulative_extreme(false, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _value_selecting_backward(grad_values, indices, dim, n)

- func: logcumsumexp(Tensor input, Dim dim) -> Tensor
  doc: The logarithm of the running sums of exponentials along dim, without overflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating | complex
  kernel:
    include: ops/scans/logcumsumexp.h
    cost: 5
    code: logcumsumexp(&input(0), &out(0), n);
  chunks: along(dim)
  grad:
    input: |
      # In double, since the rounding of a large total would be an error in every exponent.
      terms = astype(conj(input), complex128) if is_complex(T) else None
      totals = None if terms is None else logcumsumexp(terms, dim)
      (_logcumsumexp_backward(grad, input, dim) if terms is None
       else _linear_recurrence(grad, exp(_shift(totals, dim, -inf, False) - totals), dim, True) * exp(terms - totals))

- func: diff(Tensor input, int n=1, Dim dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
  doc: |
    Each element less the one before it along dim, n times over; for bools, whether the two differ.
    prepend and append are first joined to the input, unless n is 0.
  shape: >
    replace(input.shape, dim, max(length - n, 0))
    where sizes = joined([part for part in (input, prepend, append) if part], dim),
    length = sizes[dim] if n else input.shape[dim], times = min(n, length),
    is_whole = length == input.shape[dim] and T == input.dtype,
    subtracts = n == 1 and T != bool and prod(sizes) > 1024
  require:
    - input.ndim > 0: a 0-dim input has no axis to take differences along
    - n >= 0
  scalar_check: false
  empty: run
  dtype: promote(input, prepend, append) if n else input
  # One pointwise loop suits every layout of a large input; the kernel takes fewer calls.
  composite: |
    whole = input if is_whole else cat([part for part in (prepend, input, append) if part is not None], dim)
    (narrow(whole, dim, 1, length - 1) - narrow(whole, dim, 0, length - 1) if subtracts
     else _diff(whole, times, dim))
  grad: auto

# ---- Sorting and searching

- func: sort(Tensor input, Dim dim=-1, bool descending=False, *, bool? stable=False) -> (Tensor values, Tensor indices)
  doc: The elements in order along dim, and where each was. NaN is largest. The sort is always stable.
  unused: stable
  shape: (..., n@dim) -> (..., n@dim), (..., n@dim) where kind = T
  require:
    - n < 2 ** 32: the axis is too long to sort
  scalar_check: scalar(input)
  empty: skip
  dtype: input in bool | numeric -> T, int64
  kernel:
    include: ops/sorting/sort.h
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
  dtype: input in bool | numeric -> int64
  kernel:
    include: ops/sorting/sort.h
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
    include: ops/sorting/topk.h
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
    include: ops/sorting/select.h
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
    include: ops/sorting/select.h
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
    include: ops/sorting/select.h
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
    include: ops/sorting/select.h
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
    include: ops/sorting/select.h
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
  dtype: input in bool | numeric -> T, int64
  kernel:
    include: ops/sorting/unique.h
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
  shape: sizes where sizes = (*_quantile_axes(q), *reduce(dim, keepdim))
  scalar_check: scalar(q) and (scalar(input) or (not keepdim and (dim is None or input.ndim == 1)))
  example: quantile([2,3], [], 0)
  empty: error
  dtype: input in float32 | float64; q in numeric
  composite: _quantile(input, q, dim, sizes, interpolation, false)
  grad: auto

- func: unique.values(Tensor input, bool sorted=True, bool[False] return_inverse=False, bool[False] return_counts=False, Dim? dim=None) -> Tensor
  doc: The distinct elements, or slices along dim, always in order. Each NaN is distinct.
  unused: sorted
  shape: >
    (found,) if dim is None else replace(input.shape, dim, found)
    where rows = input.size if dim is None or scalar(input) else input.shape[dim], found <= rows
  scalar_check: false
  empty: run
  dtype: input in bool | numeric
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64, int64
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
  dtype: input in bool | numeric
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64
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
  dtype: input in bool | numeric -> T, int64, int64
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
    _search_dtype(compare(sorted_sequence, input)) in int32 | int64 | uint64 | floating
    -> int32 if out_int32 else int64; sorter in int64
  kernel:
    axes:
      - (n), (...), (n) -> (...) if sorted_sequence.ndim == 1
      - (..., n), (..., m), (..., n) -> (..., m)
    include: ops/sorting/searchsorted.h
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
    _search_dtype(compare(boundaries, input)) in int32 | int64 | uint64 | floating
    -> int32 if out_int32 else int64
  kernel:
    axes: (...), (n) -> (...)
    include: ops/sorting/searchsorted.h
    code: search_sorted(call, boundaries, NULL, input, right, out);
  grad: none

- func: isin(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
  doc: Whether each element equals one of test_elements or, if invert, none. assume_unique changes nothing.
  unused: assume_unique
  shape: (...), (*m) -> (...)
  scalar_check: scalar(elements)
  empty: int(invert)
  dtype: >
    _membership_dtype(compare(elements, test_elements)) in int32 | int64 | floating -> bool;
    elements in numeric; test_elements in numeric
  kernel:
    whole: true
    include: ops/sorting/membership.h
    code: isin(call, elements, test_elements, invert, out);
  grad: none

- func: argwhere(Tensor input) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64; input in all | complex
  kernel:
    axes: (*n) -> (count, rank)
    include: ops/sorting/nonzero.h
    count: count_mask(call, input, input->shape, input->ndim, &found);
    code: list_nonzero(call, (int64_t *)out->data);
  grad: none

- func: nonzero.rows(Tensor input, *, bool[False] as_tuple=False) -> Tensor
  doc: The coordinates of the non-zero elements, one row for each, in row-major order.
  shape: (found, input.ndim) where found <= input.size
  scalar_check: false
  empty: skip
  dtype: int64; input in all | complex
  kernel:
    axes: (*n) -> (count, rank)
    include: ops/sorting/nonzero.h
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
    axes: (*n) -> (bins)
    include: ops/histograms/histogram.h
    code: count_in_equal_bins(call, input, bins, min, max, out);
  chunks: |
    low, high = aminmax(input) if min == max else (min, max)
    astype(_histc_counts(input, bins, low, high), T)
  grad: none

- func: histogram.count(Tensor input, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  doc: |
    The number or weight of the elements in each of `bins` equal bins, the last one closed, and the
    edges. The range is by default that of the data; a point is widened by 0.5 each way. With
    density, the histogram is scaled to an area of 1.
  shape: (bins,); (bins + 1,) where low = range[0] if range else nan, high = range[1] if range else nan
  require:
    - bins > 0
    - range is None or (len(range) == 2 and -inf < range[0] <= range[1] < inf): the range must be two finite numbers, in order
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: false
  empty: run
  dtype: same(input, weight) in floating
  kernel:
    axes: (*n), (*n) -> (bins), (edges)
    include: ops/histograms/edges.h
    code: histogram_in_range(call, input, low, high, weight, density, hist, bin_edges);
  grad: none

- func: histogram.edges(Tensor input, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
  doc: The same between the given edges, which must be in order.
  shape: (bins.size - 1,); bins.shape
  require:
    - bins.ndim == 1 and bins.size > 1: bins must be 1-D, with at least two edges
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: false
  empty: run
  dtype: same(input, bins, weight) in floating
  kernel:
    axes: (*n), (edges), (*n) -> (count), (edges)
    include: ops/histograms/edges.h
    code: histogram_between(call, input, bins, weight, density, hist, bin_edges);
  grad: none

- func: bincount(Tensor input, Tensor? weights=None, int minlength=0) -> Tensor
  doc: |
    How often each integer from 0 to the largest occurs, or the sum of its weights, in at least
    minlength bins. Weights give float32 if they are that, and float64 if not.
  shape: (found,) where most = 2 ** 48, found <= most
  require:
    - input.ndim == 1
    - weights is None or weights.shape == input.shape: weights must have the input's shape
    - 0 <= minlength <= 2 ** 48
  scalar_check: false
  empty: run
  dtype: input in integer -> int64 if weights is None else float32 if weights.dtype == float32 else float64; weights in all
  kernel:
    axes: (n), (n) -> (count)
    include: ops/histograms/bincount.h
    count: count_bins(call, input, minlength, most, &found);
    code: fill_bins(call, input, weights, out);
  grad: none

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
    include: ops/normalization/row_norm.h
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
  require:
    - weight is None or is_complex(T) or not is_complex(weight): a complex weight needs a complex input
  dtype: input in floating | complex; weight in floating | complex as T
  kernel:
    axes: (..., *normalized_shape), (*normalized_shape) -> (..., *normalized_shape)
    include: ops/normalization/rms_norm.h
    code: rms_norm(call, input, weight, n, least, out);
  chunks: along(range(-len(normalized_shape), 0))
  batch: |
    is_shared = weight is None or shared_weight is not None
    wide, rows = promote(T, float32), (input.shape[0], -1, n)
    normal = None if is_shared else rms_norm(reshape(input if T == wide else astype(input, wide), rows), (n,), eps=least)
    result = None if is_shared else normal * astype(reshape(weight, rows), wide)
    result if is_shared or T == wide else astype(result, T)
  grad:
    input, weight: |
      axes = range(-len(normalized_shape), 0)
      scale = rsqrt(mean(conj(input) * conj(input), axes, true) + least) if is_complex(T) else None
      normal = None if scale is None else conj(input) * scale
      weighted = grad if scale is None or weight is None else grad * conj(weight)
      (_layer_norm_backward(grad, input, normalized_shape, weight, least, false, weight is not None)[:2] if scale is None
       else (scale * (weighted - normal * mean(weighted * normal, axes, true)), grad * normal))

- func: normalize(Tensor input, float p=2.0, Dims dim=1, float eps=1e-12) -> Tensor
  doc: Divides by the p-norm over dim, or by eps where that is larger.
  shape: input.shape where is_real = not is_complex(T)
  require:
    - 0 <= p <= highest(float32) or all([size for d, size in enumerate(input.shape) if not dim or d in dim]):
        this norm has no value over an empty axis
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating | complex
  composite: |
    length, shrink = ((vector_norm(input, p, dim, true), 1) if not is_real
                      else _scaled_norm(input, p == 2, dim) if p in (1, 2)
                      else _scaled_norm_p(input, p, dim) if 0 < p <= highest(float32)
                      else (vector_norm(input, p, dim, true, dtype=promote(T, float32)), 1))
    _div_by_norm(input, length, shrink, eps) if is_real else input / clamp_min(length, eps)
  grad: auto

# ---- Softmax and losses

- func: softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: exp(input), scaled to sum to 1 along dim.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating; input in all | complex
  kernel:
    whole: true
    include: ops/losses/softmax.h
    layout: input
    code: softmax(call, input, NULL, dim, out);
  chunks: along(dim)
  # A half-precision result is far from summing to 1, so the mean is taken over what it does sum to.
  grad: |
    (_softmax_backward(out, grad, dim) if T in (float32, float64)
     else _weighted_deviation(grad, out, _weighted_mean(grad, out, dim)))

- func: log_softmax(Tensor input, Dim dim, ScalarType? dtype=None) -> Tensor
  doc: The logarithm of `softmax`, accurate where that would underflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: dtype or input in floating; input in all | complex
  kernel:
    whole: true
    include: ops/losses/log_softmax.h
    layout: input
    code: softmax(call, input, NULL, dim, out);
  chunks: along(dim)
  grad: _log_softmax_backward(out, grad, dim)

- func: mse_loss(Tensor input, Tensor target, *, Reduction reduction=mean, Tensor? weight=None) -> Tensor
  doc: Squared differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, inf, 1.0, 0.0) if reduction == 'none'
     else _huber_sum(input, target, weight, inf, 1.0, 0.0, divisor))
  grad: auto

- func: l1_loss(Tensor input, Tensor target, *, Reduction reduction=mean, Tensor? weight=None) -> Tensor
  doc: Absolute differences, or their sum or mean. With weights, the mean is over the sum of those.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = 1 if reduction != 'mean' else prod(each) if weight is None else 0, is_real = not is_complex(T)
  require:
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating | complex -> to_real(T); weight in bool | numeric
  composite: |
    a, b = (input, target) if is_real else (abs(astype(input, T) - target), 0)
    (_huber(a, b, weight, 0.0, 0.0, 1.0) if reduction == 'none'
     else _huber_sum(a, b, weight, 0.0, 0.0, 1.0, divisor))
  grad: auto

- func: smooth_l1_loss(Tensor input, Tensor target, *, Reduction reduction=mean, float beta=1.0) -> Tensor
  doc: For each difference d, d ** 2 / (2 beta) within beta of 0 and |d| - beta / 2 beyond; or the sum or mean.
  # The gradient doubles the curvature, which must not overflow either.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1,
    curvature = min(0.5 / beta, highest(promote(T, float32)) / 2) if beta else 0.0
  require:
    - beta >= 0
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target) in floating
  composite: |
    (_huber(input, target, None, beta, curvature, 1.0) if reduction == 'none'
     else _huber_sum(input, target, None, beta, curvature, 1.0, divisor))
  grad: auto

- func: huber_loss(Tensor input, Tensor target, Reduction reduction=mean, float delta=1.0, Tensor? weight=None) -> Tensor
  doc: For each difference d, d ** 2 / 2 within delta of 0 and delta (|d| - delta / 2) beyond; or the sum or mean.
  shape: each if reduction == 'none' else () where each = broadcast(input, target), divisor = prod(each) if reduction == 'mean' else 1
  require:
    - delta > 0
    - weight is None or weight.shape == input.shape: weight must have the input's shape
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating
  composite: |
    (_huber(input, target, weight, delta, 0.5, delta) if reduction == 'none'
     else _huber_sum(input, target, weight, delta, 0.5, delta, divisor))
  grad: auto

- func: kl_div(Tensor input, Tensor target, *, Enum[none|batchmean|mean|sum] reduction=mean, bool log_target=False) -> Tensor
  doc: |
    target * (log(target) - input), for an input of log-probabilities; or the sum, the mean, or the
    sum over the input's first size ('batchmean'). With log_target the target is a logarithm too.
    A target of probability 0 adds nothing.
  shape: >
    each if reduction == 'none' else () where each = broadcast(input, target),
    divisor = prod(each) if reduction == 'mean' else prod(input.shape[:1]) if reduction == 'batchmean' else 1
  scalar_check: reduction != 'none' or scalar(input, target)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    (_kl_div(input, target, log_target) if reduction == 'none'
     else _kl_div_sum(input, target, log_target, divisor))
  grad:
    input: |
      t = target if target.dtype == T else astype(target, T)
      _mul_or_zero(exp(t) if log_target else t, grad / -divisor)
    target: |
      t = astype(target, T)
      (_mul_exp(t - input + 1, t) if log_target else log(t) - input + 1) * (grad / divisor)

- func: binary_cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean) -> Tensor
  doc: |
    -target log(input) - (1 - target) log(1 - input), times a weight; or the sum or mean. Both must
    lie between 0 and 1 unless their weight is 0, and each logarithm is held at -100 or above.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(check_shape(input.shape, target), weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: same(input, target) in floating
  composite: |
    _check_probabilities(input, target, weight)
    _binary_cross_entropy(input, target, weight) if reduction == 'none' else _binary_cross_entropy_sum(input, target, weight, divisor)
  grad:
    input: _binary_cross_entropy_backward(input, target, 1 if weight is None else weight, grad, 1 / divisor)
    target: |
      p = input if weight is None else where((input >= 0) & (input <= 1), input, 0.5)  # the rest have no weight
      (clamp_min(log1p(-p), -100) - clamp_min(log(p), -100)) * _mul_or_zero(grad / divisor, 1 if weight is None else weight)
    weight: _binary_cross_entropy(input, target, grad / divisor)

- func: binary_cross_entropy_with_logits(Tensor input, Tensor target, Tensor? weight=None, *, Reduction reduction=mean, Tensor? pos_weight=None) -> Tensor
  doc: |
    `binary_cross_entropy` of sigmoid(input), accurate at any magnitude. pos_weight scales the
    part of the loss that the positive class gives.
  shape: >
    each if reduction == 'none' else ()
    where each = expands_to(check_shape(input.shape, target), weight, pos_weight), divisor = input.size if reduction == 'mean' else 1
  scalar_check: reduction != 'none' or scalar(input)
  empty: 0 if divisor else nan
  dtype: promote(input, target) in floating; input in floating; target in floating
  composite: |
    (_binary_cross_entropy_with_logits(input, target, weight, pos_weight) if reduction == 'none'
     else _binary_cross_entropy_with_logits_sum(input, target, weight, pos_weight, divisor))
  grad:
    input: _binary_cross_entropy_with_logits_backward(input, target, weight, pos_weight, grad, 1 / divisor)
    target: |
      x = astype(input, T)
      slope = -x if pos_weight is None else (1 - pos_weight) * logsigmoid(x) - x
      _mul_or_zero(slope, _mul_or_zero(grad / divisor, 1 if weight is None else weight))
    weight: _mul_or_zero(binary_cross_entropy_with_logits(input, target, reduction='none', pos_weight=pos_weight), grad / divisor)
    pos_weight: |
      share = _mul_or_zero(grad / -divisor, 1 if weight is None else weight)
      _mul_or_zero(logsigmoid(astype(input, T)), _mul_or_zero(target, share))

- func: nll_loss(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Reduction reduction=mean) -> Tensor
  doc: |
    Minus the log-probability of each item's target class, times that class's weight; or the sum, or
    the sum over those weights ('mean'). Classes lie along axis 1, or along the only axis. An item
    whose target is ignore_index counts for nothing.
  shape: items if reduction == 'none' else () where items = class_loss_shape(input, target, weight)
  require:
    - target.size == prod(items) and target.ndim < max(input.ndim, 2): target must have one class for each item
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) else nan if reduction == 'mean' else 0
  dtype: same(input, weight) in floating; target in integer as int64
  kernel:
    axes:
      - (c), (*one), (c) -> () if input.ndim == 1
      - (..., c@1), (...), (c) -> (...) if reduction == 'none'
      - (..., c@1), (...), (c) -> ()
    include: ops/losses/classes.h
    code: |
      nll_loss(call, input, target, weight, (const om_tensor *[3]){NULL}, ignore_index, 0,
               reduction != reduction_none, reduction == reduction_mean, out);
  linear: input
  batch: |
    is_shared, n = weight is None or shared_weight is not None, input.shape[0]
    samples = n if input.ndim == 2 else n * input.shape[1]
    scores = input if input.ndim == 2 else flatten(input, 0, 1)
    labels = reshape(target, (samples, *scores.shape[2:]))
    wide = promote(T, float32)
    x, w = [each if each is None or T == wide else astype(each, wide) for each in (scores, shared_weight)]
    losses = nll_loss(x, labels, w, ignore_index=ignore_index, reduction='none') if is_shared else None
    total = losses if losses is None or reduction == 'none' else sum(reshape(losses, (n, -1)), 1, dtype=float64)
    weights = None if total is None or reduction != 'mean' else _nll_weights(labels, w, scores.shape[1], ignore_index, true, false, float64)
    None if total is None else astype(total if weights is None else total / sum(reshape(weights, (n, -1)), 1), T)
  grad:
    input: |
      axis = int(input.ndim > 1)
      each = replace(input.shape, axis, 1)
      shares = _mul_or_zero(grad, _nll_weights(target, weight, input.shape[axis], ignore_index, true, reduction == 'mean', T))
      marked = where(target == ignore_index, 0, target + zeros((1,) * target.ndim, dtype=int64))
      scatter(zeros(input.shape, dtype=T), axis, reshape(marked, each),
              -reshape(shares if shares.dtype == T else astype(shares, T), each))

- func: cross_entropy(Tensor input, Tensor target, Tensor? weight=None, *, int ignore_index=-100, Reduction reduction=mean, float label_smoothing=0.0) -> Tensor
  doc: |
    `nll_loss` of the `log_softmax` over classes. A floating target of the input's shape gives each
    class's probability instead, and 'mean' is then over the items. label_smoothing moves that share
    of the target evenly onto all the classes.
  shape: >
    items if reduction == 'none' else () where items = class_loss_shape(input, target, weight),
    soft = is_floating(target), axis = int(input.ndim > 1), classes = input.shape[axis],
    each = replace(input.shape, axis, 1), along = (classes,) + (1,) * (input.ndim - 2),
    divisor = prod(items) if reduction == 'mean' else 1,
    index_dtype = int32 if 2 ** 14 < classes < 2 ** 31 and prod(items) < 4 else int64
  require:
    - 0 <= label_smoothing <= 1
    - target.shape == input.shape if soft else target.size == prod(items) and target.ndim < max(input.ndim, 2):
        target must have one integer for each item, or one floating probability for each score
    - ignore_index < 0 or not soft: probabilities cannot be ignored
    - weight is None or soft or weight.dtype == T: weight must have the input's dtype
  scalar_check: reduction != 'none' or input.ndim == 1
  empty: run if prod(items) and not soft else nan if reduction == 'mean' else 0
  dtype: promote(input, target, weight) in floating; input in floating; target in numeric
  composite: |
    top, rest = _log_partition(input, axis)
    w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
    smooth_loss = None if soft or not label_smoothing else _cross_entropy_probabilities(input, top, rest, 1, w, axis, 1.0, 0.0, classes, float64)
    (_cross_entropy_probabilities(input, top, rest, target, w, axis if reduction == 'none' else None, 1 - label_smoothing,
                label_smoothing / classes, divisor, T) if soft else
     _cross_entropy_indices(input, target, weight, top, rest, smooth_loss, ignore_index, reduction, label_smoothing))
  grad:
    input: |
      p = softmax(input, axis, T)
      w = (1 if weight is None else reshape(weight, along)) if soft or label_smoothing else None
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      indices = None if soft else reshape(arange(classes, dtype=index_dtype), along)
      keep, even, is_mean = 1 - label_smoothing, label_smoothing / classes, reduction == 'mean'
      shares = (_cross_entropy_shares(g, target, w, keep / divisor, even / divisor, T) if soft
                else _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, true, is_mean, T)))
      (_cross_entropy_probabilities_backward(p, shares, sum(shares, axis, true)) if soft
       else _cross_entropy_backward(p, labels, indices, shares, T) if not label_smoothing
       else _smoothed_cross_entropy_backward(
           p, labels, indices, _mul_or_zero(shares, keep),
           _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, false, is_mean, T)) * even,
           w, classes if weight is None else sum(weight, dtype=shares.dtype), T))
    target: |
      g = (reshape(grad, each) if reduction == 'none' else grad) * ((label_smoothing - 1) / divisor)
      _mul_or_zero(log_softmax(input, axis, T), g if weight is None else _mul_or_zero(g, reshape(weight, along)))
    weight: |
      g = reshape(grad, each) if reduction == 'none' else grad
      labels = None if soft else reshape(target, each)
      marks = target if soft else eq(labels, reshape(arange(classes, dtype=index_dtype), along))
      shares = g / divisor if soft else _mul_or_zero(g, _nll_weights(labels, weight, classes, ignore_index, false, reduction == 'mean', T))
      _cross_entropy_weight_backward(
          log_softmax(input, axis, T), marks, shares, out if reduction == 'mean' and not soft else 0,
          1 - label_smoothing, label_smoothing / classes, without(range(input.ndim), axis))

# ---- Shapes and views

- func: reshape(Tensor(a) input, int[] shape) -> Tensor(a)
  doc: The same elements in a new shape, one size of which may be -1. A view where one exists.
  shape: sizes where sizes = infer_size(shape, input.size)
  scalar_check: shape == ()
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: flatten(Tensor(a) input, Dim start_dim=0, Dim end_dim=-1) -> Tensor(a)
  doc: The axes from start_dim to end_dim, both included, as one. A view where one exists.
  shape: >
    sizes where sizes =
    (*input.shape[:start_dim], prod(input.shape[start_dim:end_dim + 1]), *input.shape[end_dim + 1:])
  require:
    - start_dim <= end_dim: start_dim cannot come after end_dim
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: unflatten(Tensor(a) input, Dim dim, int[] sizes) -> Tensor(a)
  doc: A view with dim split into axes of these sizes, one of which may be -1.
  shape: whole where whole = replace(input.shape, dim, *infer_size(sizes, input.shape[dim]))
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
    - len(sizes) > 0: sizes cannot be empty
  scalar_check: false
  empty: skip
  dtype: input
  view: reshaped_strides(input, whole)
  grad:
    input: reshape(grad, input.shape)

- func: contiguous(Tensor(a) input) -> Tensor(a)
  doc: The elements adjacent in row-major order. A view if they already are, and otherwise a copy.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: input.strides if is_contiguous(input) else None
  grad:
    input: grad

- func: clone(Tensor input) -> Tensor
  doc: A copy, with its axes in the same order in memory.
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  pointwise: input
  grad:
    input: grad

- func: squeeze(Tensor(a) input, Dims dim=None) -> Tensor(a)
  doc: A view without the axes of size 1, or without those of them that dim names.
  shape: >
    without(input.shape, dropped)
    where dropped = [d for d, size in enumerate(input.shape) if size == 1 and (dim is None or d in dim)]
  scalar_check: all([size == 1 and (dim is None or d in dim) for d, size in enumerate(input.shape)])
  empty: skip
  dtype: input
  view: without(input.strides, dropped)
  grad:
    input: reshape(grad, input.shape)

- func: unsqueeze(Tensor(a) input, int dim) -> Tensor(a)
  doc: A view with a new axis of size 1 at dim.
  shape: insert(input.shape, axis, 1) where axis = wrap_dim(dim, input.ndim + 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: insert(input.strides, axis, 0)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.one(Tensor(a) input) -> Tensor(a)
  doc: A view of a 0-dim input with shape (1,), or of any other as it is.
  shape: sizes where sizes = atleast_nd(input.shape, 1)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_1d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [atleast_nd(part.shape, 1) for part in tensors]
  scalar_check: false
  empty: run
  dtype: bool -> [part.dtype for part in tensors]
  composite: |
    [atleast_1d__one(part) for part in tensors]
  grad: auto

- func: atleast_2d.one(Tensor(a) input) -> Tensor(a)
  doc: A view with leading axes of size 1 added until there are two.
  shape: sizes where sizes = atleast_nd(input.shape, 2)
  scalar_check: false
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: reshape(grad, input.shape)

- func: atleast_2d.several(Tensor(a)... tensors) -> Tensor(a)[]
  doc: The same for each of several.
  shape: |
    [atleast_nd(part.shape, 2) for part in tensors]
  scalar_check: false
  empty: run
  dtype: bool -> [part.dtype for part in tensors]
  composite: |
    [atleast_2d__one(part) for part in tensors]
  grad: auto

- func: transpose(Tensor(a) input, Dim dim0, Dim dim1) -> Tensor(a)
  doc: A view with two axes exchanged.
  shape: swap(input.shape, dim0, dim1)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: swap(input.strides, dim0, dim1)
  grad:
    input: transpose(grad, dim0, dim1)

- func: t(Tensor(a) input) -> Tensor(a)
  doc: A view of a matrix with its rows as columns. An input with fewer axes is left as it is.
  shape: reversed(input.shape)
  require:
    - input.ndim <= 2: input can have at most 2 dims
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: reversed(input.strides)
  grad:
    input: t(grad)

- func: permute(Tensor(a) input, int[] dims) -> Tensor(a)
  doc: A view whose axis i is the input's axis dims[i].
  shape: permuted(input.shape, order) where order = wrap_dims(dims, input.ndim, 'dims')
  require:
    - len(dims) == input.ndim: dims must name each axis of input once
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: permute(grad, inverse_permutation(order))

- func: movedim(Tensor(a) input, int[] source, int[] destination) -> Tensor(a)
  doc: A view with each source axis at its destination, and the others in their old order.
  shape: permuted(input.shape, order) where order = movedim_order(input.ndim, source, destination)
  scalar_check: scalar(input)
  empty: skip
  dtype: input
  view: permuted(input.strides, order)
  grad:
    input: movedim(grad, destination, source)

- func: expand(Tensor(a) input, int... size) -> Tensor(a)
  doc: A view that repeats axes of size 1, and adds leading axes, up to size. -1 keeps an axis as it is.
  shape: sizes where sizes = expanded_shape(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_to(Tensor(a) input, int[] size) -> Tensor(a)
  doc: A view of input broadcast to size, as expand gives.
  shape: sizes where sizes = expanded_shape(input, size)
  scalar_check: size == ()
  empty: skip
  dtype: input
  view: expanded_strides(input, sizes)
  grad:
    input: grad

- func: broadcast_tensors(Tensor(a)... tensors) -> Tensor(a)[]
  doc: A view of each tensor with the shape that they all broadcast to.
  shape: |
    [sizes for part in tensors] where sizes = broadcast(*tensors)
  scalar_check: scalar(*tensors)
  empty: run
  dtype: bool -> [part.dtype for part in tensors]
  composite: |
    [broadcast_to(part, sizes) for part in tensors]
  grad: auto

- func: select(Tensor(a) input, Dim dim, int index) -> Tensor(a)
  doc: A view of the slice at one position of dim, without that axis.
  shape: without(input.shape, dim) where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
  scalar_check: input.ndim == 1
  empty: skip
  dtype: input
  view:
    strides: without(input.strides, dim)
    offset: at * input.strides[dim]
  chunks: along(dim)
  grad:
    input: _slice_backward(unsqueeze(grad, dim), dim, input.shape[dim], at, 1)

- func: narrow(Tensor(a) input, Dim dim, int start, int length) -> Tensor(a)
  doc: A view of length positions of dim, from start.
  shape: replace(input.shape, dim, length) where at = narrowed_start(start, length, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to narrow
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: input.strides
    offset: at * input.strides[dim]
  grad:
    input: _slice_backward(grad, dim, input.shape[dim], at, 1)

- func: unfold_dim(Tensor(a) input, Dim dimension, int size, int step) -> Tensor(a)
  doc: A view of the windows of this size along dimension, step apart. Each lies along a new last axis.
  shape: >
    (*replace(input.shape, dimension, (n - size) // step + 1), size) if input.ndim else (size,)
    where n = input.shape[dimension] if input.ndim else 1
  require:
    - step > 0: step must be positive
    - 0 <= size <= n: size must be between 0 and the length n of the axis
  scalar_check: false
  empty: skip
  dtype: input
  view: >
    (*replace(input.strides, dimension, step * input.strides[dimension]), input.strides[dimension])
    if input.ndim else (0,)
  grad:
    input: _unfold_backward(grad, dimension, n, step) if input.ndim else sum(grad)

- func: diagonal(Tensor(a) input, int offset=0, Dim dim1=0, Dim dim2=1) -> Tensor(a)
  doc: A view of a diagonal of dim1 and dim2, as a new last axis. A positive offset is above the main one.
  shape: diagonal_shape(input.shape, offset, dim1, dim2)
  scalar_check: false
  empty: skip
  dtype: input
  view:
    strides: (*without(input.strides, (dim1, dim2)), input.strides[dim1] + input.strides[dim2])
    offset: offset * (input.strides[dim2] if offset > 0 else -input.strides[dim1])
  grad:
    input: _diagonal_backward(grad, input.shape[dim1], input.shape[dim2], offset, dim1, dim2)

- func: diag_embed(Tensor input, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
  doc: Square matrices on dim1 and dim2, zero but for one diagonal, which holds the input's last axis.
  shape: >
    diag_embed_shape(input.shape, offset, rows, columns)
    where rows = wrap_dim(dim1, input.ndim + 1, 'dim1'), columns = wrap_dim(dim2, input.ndim + 1, 'dim2')
  require:
    - input.ndim > 0: input needs an axis to lay along the diagonal
  scalar_check: false
  empty: 0
  dtype: input in all | complex
  kernel:
    axes: (..., n) -> (..., r@rows, c@columns)
    include: ops/common/shape.h
    code: place_diagonal(call, input, offset, rows, columns, out);
  linear: input
  batch: diag_embed(input, offset, rows + 1, columns + 1)
  grad:
    input: diagonal(grad, offset, rows, columns)

- func: diag(Tensor input, int diagonal=0) -> Tensor
  doc: The matrix with a vector along this diagonal, or a copy of this diagonal of a matrix.
  shape: >
    diag_embed_shape(input.shape, diagonal, 0, 1) if is_vector else diagonal_shape(input.shape, diagonal, 0, 1)
    where is_vector = input.ndim == 1
  require:
    - 1 <= input.ndim <= 2: input must be a vector or a matrix
  scalar_check: false
  empty: 0
  dtype: input
  composite: diag_embed(input, diagonal) if is_vector else clone(diagonal(input, diagonal))
  grad: auto

- func: tril(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros above this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: ops/shapes/triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, 0, diagonal_column(i + 1, diagonal, m));
  linear: input
  grad:
    input: tril(grad, diagonal)

- func: triu(Tensor input, int diagonal=0) -> Tensor
  doc: Each matrix of the last two axes with zeros below this diagonal.
  shape: (..., n, m) -> (..., n, m)
  scalar_check: false
  empty: skip
  dtype: input
  kernel:
    include: ops/shapes/triangle.h
    moves: true
    split: n
    cost: 0.25
    code: |
      for (int64_t i = n_begin; i < n_end; i++)
        keep_columns(&out(i, 0), &input(i, 0), m, diagonal_column(i, diagonal, m), m);
  linear: input
  grad:
    input: triu(grad, diagonal)

- func: split(Tensor(a) tensor, int[] split_size_or_sections, Dim dim=0) -> Tensor(a)[]
  doc: >
    Views of consecutive pieces along dim: of these sizes, or all of one size but for a shorter
    last piece.
  shape: >
    [replace(tensor.shape, dim, n) for n in lengths]
    where lengths = split_lengths(tensor.shape[dim], split_size_or_sections, is_lone(split_size_or_sections))
  require:
    - tensor.ndim > 0: a 0-dim tensor has no axis to split
  scalar_check: false
  empty: run
  dtype: tensor
  view:
    strides: tensor.strides
    offset: piece_starts(lengths, tensor.strides[dim])
  grad:
    tensor: cat(grad, dim)

- func: chunk(Tensor(a) input, int chunks, Dim dim=0) -> Tensor(a)[]
  doc: Views of at most this many pieces of one size along dim. The last may be shorter.
  shape: >
    [replace(input.shape, dim, n) for n in lengths]
    where size = input.shape[dim],
    lengths = split_lengths(size, (-(-size // chunks),), true) if size else even_lengths(0, chunks)
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
    - chunks > 0: chunks must be positive
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: piece_starts(lengths, input.strides[dim])
  grad:
    input: cat(grad, dim)

- func: tensor_split(Tensor(a) input, int[] indices_or_sections, Dim dim=0) -> Tensor(a)[]
  doc: >
    Views of the slices along dim between these indices; or, for one number, of that many pieces
    whose sizes differ by at most 1.
  shape: >
    [replace(input.shape, dim, n) for _, n in pieces]
    where pieces = sliced_pieces(input.shape[dim], indices_or_sections, is_lone(indices_or_sections))
  require:
    - input.ndim > 0: a 0-dim input has no axis to split
  scalar_check: false
  empty: run
  dtype: input
  view:
    strides: input.strides
    offset: |
      [start * input.strides[dim] for start, _ in pieces]
  grad:
    input: |
      joined_up = cat(grad, dim)
      positions = cat([arange(start, start + n) for start, n in pieces]) if joined_up.size > input.size else None
      joined_up if positions is None else index_add(_broadcast_zeros(joined_up, input.shape), dim, positions, joined_up)

- func: unbind(Tensor(a) input, Dim dim=0) -> Tensor(a)[]
  doc: A view of each slice along dim, without that axis.
  shape: |
    [without(input.shape, dim)] * n where n = input.shape[dim]
  require:
    - input.ndim > 0: a 0-dim input has no axis to remove
  scalar_check: input.ndim == 1
  empty: run
  dtype: input
  view:
    strides: without(input.strides, dim)
    offset: piece_starts((1,) * n, input.strides[dim])
  grad:
    input: stack(grad, dim)

- func: cat(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype.
  shape: sizes where sizes = cat_shape(tensors, dim), axis = dim % len(sizes)
  scalar_check: false
  empty: run
  dtype: promote(tensors) in all | complex
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim != len(sizes) for t in tensors])
      - (..., n@axis) -> (..., m@axis)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  linear: tensors
  batch: None if any([t.ndim != len(sizes) + 1 for t in tensors]) else cat(tensors, axis + 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: stack(Tensor[] tensors, int dim=0) -> Tensor
  doc: Arrays of one shape side by side, along a new axis at dim.
  shape: stack_shape(tensors, axis) where axis = wrap_dim(dim, tensors[0].ndim + 1)
  scalar_check: false
  empty: skip
  dtype: promote(tensors) in all | complex
  kernel:
    axes: (...) -> (..., k@axis)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, axis, true, out);
  linear: tensors
  batch: stack([t if t.dtype == T else astype(t, T) for t in tensors], axis + 1)
  grad:
    tensors: unbind(grad, axis)

- func: hstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their second axis, or along their first if the first array has no second.
  shape: cat_shape(tensors, axis, 1) where axis = int(tensors[0].ndim > 1)
  scalar_check: false
  empty: run
  dtype: promote(tensors) in all | complex
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim != max(tensors[0].ndim, 1) for t in tensors])
      - (..., n@axis) -> (..., m@axis)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, axis, false, out);
  linear: tensors
  batch: cat([reshape(t if t.dtype == T else astype(t, T), aligned_batch(t, 1)) for t in tensors], axis + 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, axis, grad.ndim), axis)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: vstack(Tensor[] tensors) -> Tensor
  doc: Arrays laid end to end along their first axis, with each vector as one row.
  shape: cat_shape(tensors, 0, 2)
  scalar_check: false
  empty: run
  dtype: promote(tensors) in all | complex
  kernel:
    axes:
      - (*n) -> (*m) if any([t.ndim < 2 for t in tensors])
      - (..., n@0) -> (..., m@0)
    include: ops/shapes/join.h
    code: join(call, tensors, tensors_count, 0, false, out);
  linear: tensors
  batch: cat([reshape(t if t.dtype == T else astype(t, T), aligned_batch(t, 2)) for t in tensors], 1)
  grad:
    tensors: |
      pieces = split(grad, joined_lengths(tensors, 0, grad.ndim), 0)
      [reshape(piece, part.shape) for piece, part in zip(pieces, tensors)]

- func: flip(Tensor input, int[] dims) -> Tensor
  doc: A copy with the order along these axes reversed.
  shape: input.shape where flipped = wrap_dims(dims, input.ndim, 'dims')
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  kernel:
    axes:
      - (...) -> (...) if not flipped
      - (..., n@flipped) -> (..., n@flipped)
    include: ops/common/shape.h
    layout: input
    code: flip(call, input, flipped, flipped_count, out);
  linear: input
  batch: flip(input, [d + 1 for d in flipped] if input.ndim > 1 else ())
  grad:
    input: flip(grad, dims)

- func: rot90(Tensor input, int k=1, int[2] dims=[0, 1]) -> Tensor
  doc: A copy turned by k right angles, from the first of dims towards the second.
  shape: >
    swap(input.shape, *plane) if turns % 2 else input.shape
    where turns = k % 4, plane = wrap_dims(dims, input.ndim, 'dims'), flipped = ((), plane[1:], plane, plane[:1])[turns][:]
  require:
    - input.ndim >= 2: input needs at least 2 dims
  scalar_check: false
  empty: skip
  dtype: input
  composite: transpose(flip(input, flipped), *plane) if turns % 2 else flip(input, flipped)
  grad: auto

- func: roll(Tensor input, int[] shifts, int[] dims=[]) -> Tensor
  doc: >
    A copy shifted along each of dims, with what passes one end coming back at the other.
    With no dims, the elements shift in row-major order.
  shape: input.shape where moves = net_shifts(input, shifts, dims), rolled = [d for d in range(input.ndim) if d in dims or d - input.ndim in dims]
  scalar_check: scalar(input)
  empty: skip
  dtype: input in all | complex
  kernel:
    axes: (..., n@rolled) -> (..., n@rolled)
    include: ops/common/shape.h
    code: |
      if (dims_count) roll(call, input, moves, out);
      else roll_flattened(call, input, moves[0], out);
  linear: input
  batch: |
    (roll(input, shifts, [d + 1 if d >= 0 else d for d in dims]) if dims and input.ndim > 1
     else roll(reshape(input, (input.shape[0], -1)), [sum(shifts)], [1]))
  grad:
    input: roll(grad, [-move for move in moves], range(input.ndim) if dims else ())

- func: repeat(Tensor input, int... repeats) -> Tensor
  doc: Copies of the whole input, this many along each axis. Extra leading counts add axes.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where sizes = atleast_nd(input.shape, len(repeats)), tiled = [d for d, times in enumerate(repeats) if times != 1]
  require:
    - len(repeats) >= input.ndim: repeats needs a count for each axis of input
    - min((0, *repeats)) == 0: repeats cannot be negative
  scalar_check: repeats == ()
  empty: skip
  dtype: input in all | complex
  kernel:
    axes:
      - (*n) -> (*m) if len(repeats) > input.ndim
      - (...) -> (...) if not tiled
      - (..., n@tiled) -> (..., m@tiled)
    include: ops/common/shape.h
    code: repeat(call, input, repeats, out);
  linear: input
  batch: repeat(reshape(input, aligned_batch(input, len(repeats))), (1, *repeats))
  grad:
    input: reshape(_repeat_backward(grad, repeats, sizes), input.shape)

- func: tile(Tensor input, int[] dims) -> Tensor
  doc: As repeat, but leading axes that dims has no count for are kept once.
  shape: |
    [times * n for times, n in zip(repeats, sizes)] where repeats = atleast_nd(dims, input.ndim), sizes = atleast_nd(input.shape, len(dims)), tiled = [d for d, times in enumerate(repeats) if times != 1]
  require:
    - min((0, *dims)) == 0: dims cannot be negative
  scalar_check: scalar(input) and dims == ()
  empty: skip
  dtype: input in all | complex
  kernel:
    axes:
      - (*n) -> (*m) if len(repeats) > input.ndim
      - (...) -> (...) if not tiled
      - (..., n@tiled) -> (..., m@tiled)
    include: ops/common/shape.h
    code: repeat(call, input, repeats, out);
  linear: input
  batch: repeat(reshape(input, aligned_batch(input, len(repeats))), (1, *repeats))
  grad:
    input: reshape(_repeat_backward(grad, repeats, sizes), input.shape)

- func: repeat_interleave(Tensor? input=None, Tensor? repeats=None, int? dim=None, *, int? output_size=None) -> Tensor
  doc: >
    Each slice along dim several times in a row; with no dim, each element of the flattened input.
    There is one count for all, or one for each. Given only a vector of counts, it repeats their positions.
  shape: >
    (m,) if dim is None else replace(input.shape, axis, m)
    where axis = -1 if dim is None else wrap_dim(dim, input.ndim),
    m <= 2 ** 58 // (1 if dim is None else prod([n or 1 for n in without(input.shape, axis)]))
  require:
    - input is not None or repeats is not None: repeats is needed
    - (repeats or input).dtype in (int32, int64): repeats must be int32 or int64
    - (input and repeats) or ((repeats or input).ndim == 1 and dim is None): repeats on its own must be a vector, with no dim
    - dim is None or input.ndim > 0: a 0-dim input has no dim to repeat along
    - not (input and repeats) or repeats.shape in ((), (1,), (input.size if dim is None else input.shape[axis],)): repeats must have one count, or one for each slice
  scalar_check: false
  empty: run
  dtype: input or repeats or int64 in all | complex
  kernel:
    axes:
      - (*n), (*k) -> (total) if dim is None
      - (..., n@axis), (k?) -> (..., total@axis)
    include: ops/shapes/repeats.h
    count: |
      total_repeats(call, input, repeats, axis, &m);
      if (has_output_size && output_size != m)
        fail(ShapeError, "output_size is %lld, but the repeats come to %lld", (long long)output_size, (long long)m);
    code: repeat_interleave(call, input, repeats, axis, out);
  linear: input
  batch: |
    (None if input is None or shared_repeats is None
     else repeat_interleave(reshape(input, (input.shape[0], -1)) if dim is None or input.ndim == 1 else input,
                            shared_repeats, max(axis, 0) + 1, output_size=output_size))
  grad:
    input: |
      along = input.ndim - 1 if dim is None else axis
      runs = reshape(grad, insert(input.shape, along + 1, grad.size // input.size)) if scalar(repeats) else None
      sizes = (input.size,) if dim is None else input.shape
      positions = None if scalar(repeats) else repeat_interleave(broadcast_to(repeats, sizes[axis]))
      sum(runs, along + 1) if scalar(repeats) else reshape(index_add(_broadcast_zeros(grad, sizes), axis, positions, grad), input.shape)

# ---- Indexing

- func: gather(Tensor input, Dim dim, Tensor index, *, bool[False] sparse_grad=False) -> Tensor
  doc: For each element of index, the element of input at that position along dim.
  shape: index.shape
  require:
    - covers(input, index, dim): index must have the dims of input, and be no longer on any but dim
  scalar_check: scalar(index)
  empty: run
  dtype: input in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim) -> (..., m@dim) within index
    include: ops/indexing/gather.h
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
  dtype: input in all | complex; indices in int32 | int64
  kernel:
    axes:
      - (*n), (*m) -> (k) if dim is None
      - (..., n@dim), (..., m@dim) -> (..., m@dim)
    include: ops/indexing/gather.h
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
  dtype: input in all | complex; index in int32 | int64
  kernel:
    axes: (*n), (...) -> (...)
    include: ops/indexing/gather.h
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
  dtype: input in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?) -> (..., m@dim)
    include: ops/indexing/gather.h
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
    - T == to_float(T) or not is_floating(alpha): alpha must be an integer for an input that is not floating
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source) in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), (..., m@dim) -> (..., n@dim)
    include: ops/indexing/scatter.h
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
      picked if alpha == 1 else conj(conj(picked) * alpha) if is_complex(alpha) else picked * alpha

- func: index_copy(Tensor input, Dim dim, Tensor index, Tensor source) -> Tensor
  doc: A copy with slice i of source in place of slice index[i], along dim. Of repeated indices, the last wins.
  shape: input.shape
  require:
    - index.ndim <= 1: index must be a vector or 0-dim
    - atleast_nd(source.shape, 1) == replace(input.shape, dim, index.size): source must have the shape of input, with a slice for each index
    - in_range(T, input, source): the number does not fit the dtype
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, source) in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), (..., m@dim) -> (..., n@dim)
    include: ops/indexing/scatter.h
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
  dtype: input in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (m?), () -> (..., n@dim)
    include: ops/indexing/scatter.h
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
  dtype: input if scalar(src) else same(input, src) in all | complex; index in int32 | int64
  kernel:
    axes:
      - (..., n@dim), (..., m@dim), (), () -> (..., n@dim) within index if scalar(src)
      - (..., n@dim), (..., m@dim), (..., k@dim), () -> (..., n@dim) within index
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: |
      const method combining = reduce == reduce_add ? ADDING : (method){MULTIPLY, multiply_plane, NULL, NULL};
      if (!check_fits(call, src ? src : value, out, src ? "src" : "value")) return;
      scatter(call, input, dim, index, src ? src : value, has_reduce ? combining : PUTTING, out);
  grad:
    input: |
      given = value if src is None else src
      (grad if reduce == 'add' else scatter(grad, dim, index, 0) if not reduce
       else conj(scatter(conj(grad), dim, index, given, reduce=reduce)))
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
  dtype: same(input, src) in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim), (..., k@dim) -> (..., n@dim) within index
    include: ops/indexing/scatter.h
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
    - reduce not in ('amax', 'amin') or not is_complex(T): complex numbers have no order
  scalar_check: scalar(input)
  empty: run
  dtype: same(input, src) in all | complex; index in int32 | int64
  kernel:
    axes: (..., n@dim), (..., m@dim), (..., k@dim) -> (..., n@dim) within index
    include: ops/indexing/scatter.h
    in_place: input
    strided: out
    code: |
      static plane_function *const loops[] = {add_plane, multiply_plane, maximum_plane, minimum_plane, add_plane};
      scatter(call, input, dim, index, src, (method){ADD + reduce, loops[reduce], include_self ? NULL : put_plane, NULL}, out);
  grad:
    input: |
      shared = grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', true) if include_self and reduce not in ('sum', 'prod') else grad
      scatter(grad, dim, index, 0) if not include_self else scatter_reduce(grad, dim, index, conj(src), reduce) if reduce == 'prod' else shared * (input == out) if reduce in ('amax', 'amin') else shared
    src: |
      shared = grad if reduce in ('sum', 'prod') else grad / _scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', include_self)
      picked = gather(shared, dim, index)
      _crop_backward(picked * _exclusive_products(conj(input), dim, index, conj(src), include_self) if reduce == 'prod' else picked * (_crop(src, index) == gather(out, dim, index)) if reduce in ('amax', 'amin') else picked, src)

- func: select_scatter(Tensor input, Tensor src, Dim dim, int index) -> Tensor
  doc: A copy with src in place of the slice that select would give.
  shape: input.shape where at = wrap_index(index, input.shape[dim])
  require:
    - input.ndim > 0: a 0-dim input has no axis to select from
    - src.shape == without(input.shape, dim): src must have the shape of the slice
    - can_fill(T, src): src is out of the range of the input's dtype
  scalar_check: false
  empty: skip
  dtype: input in all | complex
  kernel:
    axes: (..., n@dim), (...) -> (..., n@dim)
    include: ops/indexing/slices.h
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
  dtype: input in all | complex
  kernel:
    axes: (..., n@dim), (..., m@dim) -> (..., n@dim)
    include: ops/indexing/slices.h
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
  dtype: input in all | complex; mask in bool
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
  dtype: input in all | complex; mask in bool
  composite: where(mask, full((), value, dtype=T) if needs_cast else value, input)
  grad:
    input: masked_fill__number(grad, mask, 0)
    value: sum(where(mask, grad, 0))

- func: masked_select(Tensor input, Tensor mask) -> Tensor
  doc: The elements at which mask is true, in row-major order. The two are broadcast together.
  shape: (m,) where sizes = broadcast(input, mask), m <= prod(sizes)
  scalar_check: false
  empty: 0
  dtype: input in all | complex; mask in bool
  kernel:
    axes: (*n), (*k) -> (found)
    include: ops/indexing/masks.h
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
  dtype: same(input, source) in all | complex; mask in bool
  kernel:
    axes: (*n), (*k), (*m) -> (*p)
    include: ops/indexing/masks.h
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
