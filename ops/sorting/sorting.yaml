# What only the sorting family needs.

- define: _search_dtype(dtype)
  doc: A dtype that holds every value of this one, among the few that searches are compiled for.
  expression: dtype if dtype == uint64 or is_complex(dtype) else promote(dtype, int32)

- define: _membership_dtype(dtype)
  doc: The same where only equality matters, so that the sign does not.
  expression: int32 if dtype == uint32 else int64 if dtype == uint64 else _search_dtype(dtype)

- enum: QuantileInterpolation[linear|lower|higher|midpoint|nearest]

# As `_value_selecting_backward`, for one element of each row, whose axis may have been dropped.
- func: _value_selecting_reduction_backward(Tensor grad_picked, Tensor indices, int dim, int n, bool has_axis) -> Tensor
  shape: >
    (replace(grad_picked.shape, dim, n) if grad_picked.ndim else ()) if has_axis
    else insert(grad_picked.shape, dim, n)
  require:
    - n >= 0 and dim >= 0 and indices.shape == grad_picked.shape
    - n == 1 or grad_picked.ndim > 0 or not has_axis
  scalar_check: has_axis and scalar(grad_picked)
  empty: run
  dtype: grad_picked in floating; indices in int64
  composite: |
    (_value_selecting_backward(grad_picked, indices, dim, n) if has_axis
     else _value_selecting_backward(unsqueeze(grad_picked, dim), unsqueeze(indices, dim), dim, n))
  grad: auto

- define: _quantile_axes(q)
  require:
    - q.ndim <= 1: "{q} has shape {q.shape}, but must be a number or 1-D"
  expression: q.shape

- func: _quantile(Tensor input, Tensor q, Dim? dim, int[] sizes, QuantileInterpolation how, bool skips_nans) -> Tensor
  doc: The quantiles of each slice, with q's axis first, reshaped to `sizes`.
  shape: sizes where count = q.size
  require: min((0, *sizes)) == 0 and prod(sizes) == count * (1 if dim is None or scalar(input) else prod(without(input.shape, dim)))
  scalar_check: sizes == ()
  example: _quantile([2,3], [], 0, (3,), 'linear', False)
  empty: run if input.size or (dim is not None and input.shape[dim]) else error
  dtype: input in float32 | float64; q in numeric
  # Each quantile is selected on its own, unless they are so many that sorting is quicker.
  composite: |
    rows = reshape(input, (-1,)) if dim is None or input.ndim == 0 else movedim(input, dim, -1)
    below, above, share = _quantile_indices(rows, argsort(rows) if count > 4 else None, q, how, skips_nans)
    values = _quantile_lerp(gather(rows, -1, below), gather(rows, -1, above), share)
    reshape(movedim(values, -1, 0) if count > 1 else values, sizes)
  grad: auto

- func: _quantile_indices(Tensor input, Tensor? order, Tensor q, QuantileInterpolation how, bool skips_nans) -> (Tensor below, Tensor above, Tensor share)
  shape: (..., n), (..., n), (*m) -> (..., count), (..., count), (..., count) where count = q.size, kind = T
  scalar_check: false
  empty: run if n else error
  dtype: input in float32 | float64 -> int64, int64, float64; order in int64; q in numeric as float64
  kernel:
    include: quantile.h
    moves: true
    cost: 6
    code: |
      quantile_indices(call, kind, &input(0), has_order ? &order(0) : NULL, n, &q(0), m, how, skips_nans,
                      &below(0), &above(0), &share(0));
  grad:
    input: 0
    q: |
      last = 0 if how != 'linear' else n - 1 if not skips_nans else sum(input == input, -1, true) - 1
      reshape(sum_to_size(grad_share * last, (count,)), q.shape)

- func: _quantile_lerp(Tensor low, Tensor high, Tensor share) -> Tensor
  shape: broadcast(low, high, share)
  scalar_check: scalar(low, high, share)
  empty: skip
  dtype: float64 -> low.dtype
  pointwise: |
    gap = high - low
    near = low + share * gap if share < 0.5 else high - (1 - share) * gap
    near if isfinite(gap) else low if share == 0 else low * (1 - share) + high * share
  grad: auto

- func: _unique(Tensor input, bool sorts, bool return_inverse, bool return_counts, Dim? dim) -> (Tensor values, Tensor inverse, Tensor counts)
  shape: >
    (n@dim, *width) -> (found, *width), (*places), (found, *wanted)
    where found <= n, places = (0,) if not return_inverse else input.shape if dim is None else (n,),
    wanted = () if return_counts else (0,), kind = T
  require:
    - n < 2 ** 32 or not sorts: the input is too long to sort
  scalar_check: false; return_inverse and dim is None and scalar(input); false
  empty: run
  dtype: input in bool | numeric -> T, int64, int64
  kernel:
    include: unique.h
    moves: true
    code: |
      unique_result result = {&values(0, 0), return_inverse ? &inverse(0) : NULL, return_counts ? &counts(0, 0) : NULL, 0};
      unique(call, order_of(kind, false), &input(0, 0), n, width, sorts, &result);
      found = result.count;
  grad: none
