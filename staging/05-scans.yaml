# ---- Scans

- func: cumsum(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running sums along dim. Integers and bools are summed as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: kernels/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _cumsum_backward(grad, dim)

- func: _cumsum_backward(Tensor input, Dim dim) -> Tensor
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(SUMS_FROM_THE_END, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  grad:
    input: cumsum(grad, dim)

- func: cumprod(Tensor input, Dim dim, *, ScalarType? dtype=None) -> Tensor
  doc: Running products along dim. Integers and bools are multiplied as int64.
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  kernel:
    include: kernels/scan.h
    wider: true
    split: m
    cost: 1
    code: accumulate(PRODUCTS, &input(0, 0), &out(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _recurrence(grad, input, dim, True) * _shifted(out, dim, 1, False)

# out[i] = terms[i] + factors[i] * out[i - 1], or its transpose, which runs from the end:
# out[i] = terms[i] + factors[i + 1] * out[i + 1]. Nothing is divided, so zeros need no care.
- func: _recurrence(Tensor terms, Tensor factors, Dim dim, bool transposed) -> Tensor
  shape: (..., n@dim), (..., n@dim) -> (..., n@dim)
  require: terms.ndim == factors.ndim
  scalar_check: scalar(terms)
  empty: skip
  dtype: promote(terms, factors) in floating
  kernel: |
    A total = transposed ? (out(n - 1) = terms(n - 1)) : (out(0) = terms(0));
    for (int64_t i = 1; !transposed && i < n; i++) out(i) = total = terms(i) + factors(i) * total;
    for (int64_t i = n - 1; transposed && i--;) out(i) = total = terms(i) + factors(i + 1) * total;
  grad:
    terms, factors: |
      back = _recurrence(grad, factors, dim, not transposed)
      back, out * _shifted(back, dim, 0, False) if transposed else back * _shifted(out, dim, 0, False)

# Each element moved one place on along dim, or one place back, with `fill` in the place left free.
- func: _shifted(Tensor input, Dim dim, float fill, bool back) -> Tensor
  shape: (..., n@dim, *m) -> (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel: |
    if (n > 1) memcpy(&out(!back, 0), &input(back, 0), (n - 1) * m * sizeof(T));
    for (int64_t j = 0; j < m; j++) out(back ? n - 1 : 0, j) = fill;
  grad:
    input: _shifted(grad, dim, 0, not back)

- func: cummax(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The largest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: kernels/scan.h
    split: m
    cost: 1
    code: follow_best(true, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _to_places(grad_values, indices, dim, n)

- func: cummin(Tensor input, Dim dim) -> (Tensor values, Tensor indices)
  doc: The smallest element so far along dim, and where it last was. A NaN is kept from then on.
  shape: (..., n@dim, *m) -> (..., n@dim, *m), (..., n@dim, *m)
  scalar_check: scalar(input)
  empty: skip
  dtype: input -> T, int64
  kernel:
    include: kernels/scan.h
    split: m
    cost: 1
    code: follow_best(false, &input(0, 0), &values(0, 0), &indices(0, 0), n, m, m_begin, m_end);
  chunks: along(dim)
  grad:
    input: _to_places(grad_values, indices, dim, n)

- func: logcumsumexp(Tensor input, Dim dim) -> Tensor
  doc: The logarithm of the running sums of exponentials along dim, without overflow.
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  kernel:
    include: kernels/log_scan.h
    cost: 5
    code: accumulate_exponentials(&input(0), &out(0), n);
  chunks: along(dim)
  grad:
    # From the largest element so far, since the rounding of a large total would be an error in
    # every exponent.
    input: |
      terms = astype(input, float64)
      tops = cummax(terms, dim)[0]
      decay = _logsumexp_backward(_shifted(tops, dim, -inf, False), tops, 1)
      totals = _recurrence(_logsumexp_backward(terms, tops, 1), decay, dim, False)
      _logsumexp_backward(terms, tops, _recurrence(_shared(astype(grad, float64), totals), decay, dim, True))

- func: diff(Tensor input, int n=1, Dim dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
  doc: |
    Each element less the one before it along dim, n times over; for bools, whether the two differ.
    prepend and append are first joined to the input, unless n is 0.
  shape: >
    replace(input.shape, dim, max(length - n, 0))
    where sizes = joined([part for part in (input, prepend, append) if part], dim),
    length = sizes[dim] if n else input.shape[dim]
  require:
    - input.ndim > 0: a 0-dim input has no axis to take differences along
    - n >= 0
  scalar_check: false
  empty: run
  dtype: promote(input, prepend, append) if n else input
  # One pointwise loop suits every layout of a large input; the kernel takes fewer calls.
  composite: |
    whole = (input if length == input.shape[dim] and T == input.dtype
             else cat([part for part in (prepend, input, append) if part is not None], dim))
    subtracts = n == 1 and T != bool and whole.size > 1024
    (narrow(whole, dim, 1, length - 1) - narrow(whole, dim, 0, length - 1) if subtracts
     else _differences(whole, min(n, length), dim))
  grad: auto

- func: _differences(Tensor input, int times, Dim dim) -> Tensor
  shape: (..., n@dim) -> (..., m@dim) where m = n - times
  require: input.ndim > 0 and 0 <= times <= n
  scalar_check: false
  empty: skip
  dtype: input
  kernel: |
    const T *row = &input(0);
    T *const spare = times > 1 ? scratch(T, n) : NULL;
    for (int64_t length = n - 1; length > m; length--, row = spare)
      OM_LANES for (int64_t i = 0; i < length; i++) spare[i] = row[i + 1] - row[i];
    for (int64_t i = 0; i < m; i++) out(i) = times ? row[i + 1] - row[i] : row[i];
  grad:
    input: |
      margin = zeros(replace(input.shape, dim, times), dtype=input.dtype)
      diff(-grad if times % 2 else grad, times, dim, margin, margin)
