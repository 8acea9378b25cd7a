# ---- Reductions

- func: sum(Tensor input, Dims dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The sum over dim, or over everything. Integers and bools are summed as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    combine: a + b
  grad:
    input: kept(grad)

- func: sum_to_size(Tensor(a) input, int... size) -> Tensor(a)
  doc: Undoes a broadcast from `size`, by summing. If there is nothing to sum, a view of the input.
  shape: size where axes = broadcast_axes(size, input.shape)
  scalar_check: size == ()
  empty: run
  dtype: input -> to_long(input) if broadcast_axes(size, input.shape) else T
  composite: reshape(sum(input, axes, True) if axes else input, size)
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
  grad:
    input: kept(grad) / count

- func: prod(Tensor input, Dim? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
  doc: The product over dim, or over everything. Integers and bools are multiplied as int64.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 1
  dtype: to_long(dtype or input) in int64 | floating -> dtype or T
  reduce:
    # Exponents are added apart, so that no partial product overflows or vanishes.
    each: |
      digits = prod(mantissa(input))
      power = sum(exponent(input))
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
    finish: ldexp(digits, power)
  grad: none

- func: amax(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The largest element over dim, or over everything; NaN if there is one.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: maximum(a, b)
  grad: none

- func: amin(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  doc: The smallest element over dim, or over everything; NaN if there is one.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input
  reduce:
    combine: minimum(a, b)
  grad: none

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

# Two passes over each cached block, then Chan's formula between blocks. The mean is kept as a rough
# centre plus the drift from it, so that neither a large offset nor a constant leaves an error.
- func: var(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: |
    The sum of squared deviations from the mean, over max(0, n - correction). The correction is 1
    unless it is given, or unbiased is false.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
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
  grad: none

- func: std(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> Tensor
  doc: The square root of `var`.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0))
  grad: none

- func: var_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor var, Tensor mean)
  doc: The results of `var` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: squares / maximum(count - lost, 0), centre + drift if isfinite(rough) else rough
  grad: none

- func: std_mean(Tensor input, Dims dim=None, bool? unbiased=None, bool keepdim=False, *, Scalar? correction=None) -> (Tensor std, Tensor mean)
  doc: The results of `std` and `mean`, from one reading of the input.
  shape: reduce(dim, keepdim) where lost = bessel(unbiased, correction)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    like: var
    finish: sqrt(squares / maximum(count - lost, 0)), centre + drift if isfinite(rough) else rough
  grad: none
