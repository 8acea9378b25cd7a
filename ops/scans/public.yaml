# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: scan.h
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
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(PRODUCTS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _linear_recurrence(grad, input, dim, True) * _shift(out, dim, 1, False)

- func: cummax(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: scan.h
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
    include: scan.h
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
  dtype: input in floating
  kernel:
    include: log_scan.h
    cost: 5
    code: logcumsumexp(&input(0), &out(0), n);
  chunks: along(dim)
  grad:
    input: _logcumsumexp_backward(grad, input, dim)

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
