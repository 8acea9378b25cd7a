# ---- Reductions

- func: sum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The sum over dim, or over everything. Integers and bools are summed as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    combine: a + b
  chunks: _chunked_sum(input, dim, keepdim, false, false) if input.dtype == T == float64 else None
  linear: input
  grad:
    input: kept(grad)

- func: sum_to_size(Tensor(a) input, int... size) -> Tensor(a)
  doc: Undoes a broadcast from `size`, by summing. An input with dims and nothing to sum gives a view.
  shape: size where axes = broadcast_axes(size, input.shape)
  scalar_check: size == ()
  empty: run
  dtype: input -> T if size and size == input.shape else to_long(input)
  composite: |
    (reshape(sum(input, axes, True), size) if axes else reshape(input, size) if size
     else sum(input))
  grad: auto

- func: mean(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The mean over dim, or over everything.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: dtype or input in floating
  reduce:
    like: sum
    finish: total / count
  chunks: _chunked_sum(input, dim, keepdim, false, true) if input.dtype == T == float64 else None
  linear: input
  grad:
    input: kept(grad) / count

- func: nansum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: As `sum`, with NaN counted as 0.
  shape: reduce(dim, keepdim) where truncates = is_floating(input) and not is_floating(dtype or input)
  scalar_check: fully_reduced
  empty: 0
  dtype: >
    to_long(dtype if is_floating(dtype or input) and dtype else input) in int64 | floating
    -> dtype or T
  reduce:
    each: |
      term = 0 if isnan(input) else input
      int64(term) if truncates else term
    combine: a + b
  chunks: _chunked_sum(input, dim, keepdim, true, false) if input.dtype == T == float64 else None
  grad:
    input: where(isnan(input), 0, kept(grad))

- func: nanmean(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The mean of the elements that are not NaN; NaN if there are none.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: dtype or input in floating; input in floating
  reduce:
    each: |
      total = sum(0 if isnan(input) else input)
      taken = sum(0.0 if isnan(input) else 1.0)
    combine: |
      total = a.total + b.total
      taken = a.taken + b.taken
    finish: total / taken
  chunks: _chunked_sum(input, dim, keepdim, true, true) if input.dtype == T == float64 else None
  grad:
    input: where(isnan(input), 0, _div_no_nan(kept(grad), count - _count_ties(input, nan, dim)))

- func: count_nonzero(Tensor input, Dims dim=None) -> Tensor
  doc: How many elements over dim, or in all, are not zero.
  shape: reduce(dim)
  scalar_check: fully_reduced
  empty: 0
  dtype: bool -> int64
  reduce:
    each: total = sum(input)
    combine: total = a.total + b.total
  grad: none

- func: trace(Tensor input) -> Tensor
  doc: The sum of a matrix's diagonal. Integers and bools are summed as int64.
  shape: (m, n) -> ()
  scalar_check: true
  empty: 0
  dtype: to_long(input)
  composite: sum(diagonal(input))
  grad: auto

- func: prod(Tensor input, Dim? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The product over dim, or over everything. Integers and bools are multiplied as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 1
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    # Exponents are added apart, so that no partial product overflows or vanishes. A block of
    # float32 seldom leaves float64's range, and is done again as float64 if it does.
    each: |
      digits = prod(wide(input) if T == float32 else mantissa(input))
      power = 0.0 if T == float32 else sum(exponent(input))
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
    finish: ldexp(digits, power)
  grad:
    input: |
      rest, scale, zeros = _prod_nonzero(input, dim)
      _prod_backward(input, kept(grad), rest, scale, zeros, dim)

- func: logsumexp(Tensor input, Dims dim, bool keepdim=False) -> Tensor
  doc: The logarithm of the sum of exponentials over dim, without overflow.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: -inf
  dtype: to_float(input) in floating
  reduce:
    each: |
      top = max(input)
      shift = top if isfinite(top) else 0
      total = sum(exp(input - shift))
    combine: |
      top = maximum(a.top, b.top)
      ratio = 1 if a.top == b.top else exp(-abs(a.top - b.top))
      total = a.total + b.total * ratio if a.top > b.top else b.total + a.total * ratio
    finish: top + log(total)
  grad:
    input: _logsumexp_backward(input, kept(out), kept(grad) / _sum_exp(input, kept(out), dim))

- func: amax(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The largest element over dim, or over everything; NaN if there is one. Ties share the gradient.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: maximum(a, b)
  grad:
    input: _evenly_distribute_backward(input, kept(out), kept(grad), dim)

- func: amin(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The smallest element over dim, or over everything; NaN if there is one. Ties share the gradient.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: minimum(a, b)
  grad:
    input: _evenly_distribute_backward(input, kept(out), kept(grad), dim)

- func: aminmax(Tensor input, *, Dim? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
  doc: The results of `amin` and `amax`, from one reading of the input.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    each: |
      low = min(input)
      high = max(input)
    combine: |
      low = minimum(a.low, b.low)
      high = maximum(a.high, b.high)
    finish: low, high
  grad:
    input: _evenly_distribute_backward(input, kept(min), kept(grad_min), dim) + _evenly_distribute_backward(input, kept(max), kept(grad_max), dim)

- func: argmax(Tensor input, Dim? dim=None, bool keepdim=False) -> Tensor
  doc: Where the first NaN, or else the first largest element, is along dim or in row-major order.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input in numeric -> int64
  reduce:
    each: |
      best = max(input)
      at = first(input == best or isnan(input))
    combine: |
      best = maximum(a.best, b.best)
      at = minimum(a.at if a.best == best or isnan(a.best) else b.at,
                   b.at if b.best == best or isnan(b.best) else a.at)
    finish: at
  grad: none

- func: argmin(Tensor input, Dim? dim=None, bool keepdim=False) -> Tensor
  doc: Where the first NaN, or else the first smallest element, is along dim or in row-major order.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input in numeric -> int64
  reduce:
    each: |
      best = min(input)
      at = first(input == best or isnan(input))
    combine: |
      best = minimum(a.best, b.best)
      at = minimum(a.at if a.best == best or isnan(a.best) else b.at,
                   b.at if b.best == best or isnan(b.best) else a.at)
    finish: at
  grad: none

- func: max.all(Tensor input) -> Tensor
  doc: The largest element; NaN if there is one.
  shape: ()
  scalar_check: true
  empty: error
  dtype: input
  composite: amax(input)
  grad: auto

- func: max.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The first NaN, or else the first largest element, along dim, and where it is.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input -> T, int64
  reduce:
    like: argmax
    finish: best, at
  grad:
    input: _value_selecting_backward(kept(grad_values), kept(indices), dim, count)

- func: max.other(Tensor input, Tensor other) -> Tensor
  doc: The larger of each pair of elements, as `maximum` gives it.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  composite: maximum(input, other)
  grad: auto

- func: min.all(Tensor input) -> Tensor
  doc: The smallest element; NaN if there is one.
  shape: ()
  scalar_check: true
  empty: error
  dtype: input
  composite: amin(input)
  grad: auto

- func: min.dim(Tensor input, Dim dim, bool keepdim=False) -> (Tensor values, Tensor indices)
  doc: The first NaN, or else the first smallest element, along dim, and where it is.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input -> T, int64
  reduce:
    like: argmin
    finish: best, at
  grad:
    input: _value_selecting_backward(kept(grad_values), kept(indices), dim, count)

- func: min.other(Tensor input, Tensor other) -> Tensor
  doc: The smaller of each pair of elements, as `minimum` gives it.
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other)
  composite: minimum(input, other)
  grad: auto

- func: all(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: Whether every element over dim is non-zero. `dim=()` reduces nothing.
  shape: reduce(dim, keepdim, literal=true)
  scalar_check: fully_reduced
  empty: 1
  dtype: bool -> uint8 if input.dtype == uint8 else bool
  reduce:
    combine: a & b
  grad: none

- func: any(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: Whether some element over dim is non-zero. `dim=()` reduces nothing.
  shape: reduce(dim, keepdim, literal=true)
  scalar_check: fully_reduced
  empty: 0
  dtype: bool -> uint8 if input.dtype == uint8 else bool
  reduce:
    combine: a | b
  grad: none

- func: equal(Tensor input, Tensor other) -> Tensor
  doc: Whether two arrays have the same shape and equal elements, as a 0-dim bool. NaN equals nothing.
  shape: () where alike = input.shape == other.shape
  scalar_check: true
  empty: int(alike)
  dtype: compare(input, other) -> bool
  composite: _all_equal(input, other) if alike else _all_equal(0, 1)
  grad: none

- func: allclose(Tensor input, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
  doc: Whether `isclose` holds for every pair of elements, as a 0-dim bool.
  shape: reduce(None)
  require: rtol >= 0 and atol >= 0
  scalar_check: true
  empty: 1
  dtype: to_long(same(input, other)) in int64 | floating -> bool
  reduce:
    each: |
      gap = abs(input - other) if is_floating(T) else maximum(input, other) - minimum(input, other)
      size = gap if is_floating(T) else float64(gap) + (2.0 ** 64 if gap < 0 else 0.0)
      scale = abs(other) if is_floating(T) else abs(float64(other))
      near = isfinite(size) and size <= atol + rtol * scale
      input == other or near or (equal_nan and isnan(input) and isnan(other))
    combine: a & b
  grad: none

# Two passes over each cached block, then Chan's formula between blocks. The mean is kept as a rough
# centre plus the drift from it, so that neither a large offset nor a constant leaves an error.
- func: var(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: |
    The sum of squared deviations from the mean, over max(0, n - correction). The correction is 1
    unless it is given, or unbiased is false.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    each: |
      centre = sum(input * (1 / count))
      drift = sum(input - centre) / count
      squares = maximum(sum((input - centre) ** 2) - drift * drift * count, 0)
      rough = centre
    combine: |
      share = b.count / count
      gap = (b.centre - a.centre) + (b.drift - a.drift)
      centre = a.centre
      drift = a.drift + gap * share
      squares = a.squares + b.squares + gap * gap * (a.count * share)
      rough = a.rough * (1 - share) + b.rough * share
    finish: squares / maximum(count - lost, 0)
  grad:
    input: |
      centre, drift = _compensated_mean(input, dim)
      _var_backward(input, centre, drift, kept(grad), None, count - lost)

- func: std(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: The square root of `var`.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0))
  grad:
    input: |
      centre, drift = _compensated_mean(input, dim)
      _var_backward(input, centre, drift, kept(grad), kept(out), count - lost)

- func: var_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor var, Tensor mean)
  doc: The results of `var` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: squares / maximum(count - lost, 0), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_var is None else _compensated_mean(input, dim)
      spread = None if grad_var is None else _var_backward(input, centre, drift, kept(grad_var), None, count - lost)
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: std_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor std, Tensor mean)
  doc: The results of `std` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = variance_correction(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0)), centre + drift if isfinite(rough) else rough
  grad:
    input: |
      centre, drift = (None, None) if grad_std is None else _compensated_mean(input, dim)
      spread = None if grad_std is None else _var_backward(input, centre, drift, kept(grad_std), kept(std), count - lost)
      spread if grad_mean is None else kept(grad_mean) / count if spread is None else spread + kept(grad_mean) / count

- func: vector_norm(Tensor x, Scalar ord=2, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: |
    `sum(abs(x) ** ord) ** (1 / ord)` over dim, or over everything, without overflow. An ord of inf
    or -inf gives the largest or smallest magnitude, and 0 the number of non-zero elements.
  shape: reduce(dim, keepdim) where is_extreme = abs(ord) > highest(float32)
  require:
    - dtype is None or promote(x.dtype, dtype) == dtype: dtype must hold every value of x
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or x in floating; x in floating
  composite: |
    (_norm_2(x, dim, keepdim, dtype) if ord == 2
     else _norm_1(x, ord == 0, dim, keepdim, dtype) if ord in (0, 1)
     else _norm_inf(x, ord < 0, dim, keepdim, dtype) if is_extreme
     else _norm_p(x, ord, dim, keepdim, dtype))
  grad: auto

- func: norm.p(Tensor input, Scalar? p=None, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The `vector_norm` of order p, or 2.
  shape: reduce(dim, keepdim) where ord = 2 if p is None else p
  require:
    - dtype is None or promote(input.dtype, dtype) == dtype: dtype must hold every value of input
  scalar_check: fully_reduced
  empty: error if ord < 0 or ord == inf else 0
  dtype: dtype or input in floating; input in floating
  composite: _norm_2(input, dim, keepdim, dtype) if ord == 2 else vector_norm(input, ord, dim, keepdim, dtype=dtype)
  grad: auto

- func: norm.named(Tensor input, Enum[fro|nuc] p, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The Frobenius norm, which is that of order 2, or the sum of the singular values of matrices.
  shape: reduce(dim, keepdim) where axes = dim or range(input.ndim)
  require:
    - p == 'fro' or len(axes) == 2: the nuclear norm is taken over two dims
    - dtype is None or promote(input.dtype, dtype) == dtype: dtype must hold every value of input
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating; input in floating
  composite: |
    (_norm_2(input, dim, keepdim, dtype) if p == 'fro'
     else _norm_nuclear(input, axes, keepdim, dtype, input.shape[min(axes)]))
  grad: auto
