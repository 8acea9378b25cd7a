# What only the reductions family needs.

# Accumulators pass between chunks in float64, so a total that is scaled down goes beside the plain one.
- func: _chunked_sum(Tensor input, Dims dim, bool keepdim, bool skips_nan, bool averages) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan if averages else 0
  dtype: input in float64
  reduce:
    each: |
      total = sum(0 if skips_nan and isnan(input) else input)
      shrunk = sum(0 if skips_nan and isnan(input) else input / 18446744073709551616.0)
      taken = sum(0.0 if skips_nan and isnan(input) else 1.0)
    combine: |
      total = a.total + b.total
      shrunk = a.shrunk + b.shrunk
      taken = a.taken + b.taken
    finish: |
      divisor = taken if averages else 1
      total / divisor if isfinite(total) else shrunk / divisor * 18446744073709551616.0
  grad: none

# The product of the factors that are not zero, and how many are (up to 2). The product is
# rest * scale: it may leave float64's range though the product of all but one factor does not.
- func: _prod_nonzero(Tensor input, Dim? dim) -> (Tensor rest, Tensor scale, Tensor zeros)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: 1; 1; 0
  dtype: input in floating -> float64, float64, int32
  reduce:
    each: |
      digits = prod(wide(1 if input == 0 else input) if T == float32 else mantissa(1 if input == 0 else input))
      power = 0.0 if T == float32 else sum(exponent(input))
      found = sum(input == 0)
    combine: |
      product = a.digits * b.digits
      digits = mantissa(product)
      power = a.power + b.power + exponent(product)
      found = a.found + b.found
    finish: |
      held = minimum(maximum(power, -1020), 1020)
      ldexp(digits, held), ldexp(float64(1), power - held), minimum(found, 2)
  grad:
    input: where(input == 0, 0, grad_rest * rest / where(input == 0, 1, input))
  waive:
    order: beside a NaN, scale means nothing

- func: _prod_of_others(Tensor input, Tensor cotangent, Tensor rest, Tensor scale, Tensor zeros) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating; rest in float64; scale in float64; zeros in int32
  pointwise: |
    other_zeros = zeros - 1 if input == 0 else zeros
    cotangent * (rest / (1 if input == 0 else input) * scale if other_zeros == 0 else 0)
  grad: none

# It is not declared pointwise, as its gradient works along dim, which jvp and vmap must respect.
- func: _prod_backward(Tensor input, Tensor cotangent, Tensor rest, Tensor scale, Tensor zeros, Dim? dim) -> Tensor
  shape: input.shape
  require:
    - expands_to(input.shape, cotangent) == input.shape
    - expands_to(input.shape, rest) == input.shape
    - expands_to(input.shape, scale) == input.shape
    - expands_to(input.shape, zeros) == input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating; rest in float64; scale in float64; zeros in int32
  composite: _prod_of_others(input, cotangent, rest, scale, zeros)
  grad:
    cotangent: _prod_backward(input, grad, rest, scale, zeros, dim)
    rest: _prod_backward(input, grad * cotangent, ones_like(rest), scale, zeros, dim)
    scale: _prod_backward(input, grad * cotangent, rest, ones_like(scale), zeros, dim)
    # A zero cannot be divided out, so the zeros are multiplied from each end instead.
    input: |
      divisor = where(input == 0, 1, input)
      others = rest / divisor * scale
      shape, axis = ((input.size,), 0) if dim is None or input.ndim == 0 else (input.shape, dim)
      terms = reshape(where(isfinite(others), others, 0) * grad * cotangent, shape)
      factors = reshape(where(input == 0, input, 1), shape)
      before = _shift(cumprod(factors, axis), axis, 1, False)
      after = _shift(flip(cumprod(flip(factors, [axis]), axis), [axis]), axis, 1, True)
      earlier = _shift(_linear_recurrence(terms * before, factors, axis, False), axis, 0, False)
      later = _linear_recurrence(_shift(terms * after, axis, 0, True), factors, axis, True)
      where(input == 0, reshape(earlier * after + later * before, input.shape), -grad * out / divisor)

# For each factor, the product of the rest, from each end so that a zero does no harm.
- func: _complex_others(Tensor input, Dim? dim) -> Tensor
  shape: input.shape where is_flat = dim is None or input.ndim == 0, axis = 0 if is_flat else dim
  scalar_check: scalar(input)
  empty: skip
  dtype: complex128
  composite: |
    factors = reshape(astype(input, T), (input.size,) if is_flat else input.shape)
    before = _shift(cumprod(factors, axis), axis, 1, False)
    after = _shift(flip(cumprod(flip(factors, [axis]), axis), [axis]), axis, 1, True)
    reshape(before * after, input.shape)
  grad: auto

# The sum of exp(input - total). It would be 1, but for the rounding of a large total.
- func: _sum_exp(Tensor input, Tensor total, Dims dim) -> Tensor
  shape: reduce(dim, true)
  require: expands_to(input.shape, total) == input.shape
  scalar_check: scalar(input)
  empty: 1
  dtype: promote(input.dtype, float32) in float32 | float64; input in floating
  reduce:
    each: shares = sum(exp(input - total))
    combine: shares = a.shares + b.shares
    finish: shares if shares > 0 else 1
  grad:
    input, total: |
      slope = _logsumexp_backward(input, total, grad)
      slope, -slope

- func: _logsumexp_backward(Tensor input, Tensor total, Tensor cotangent) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: promote(input.dtype, total.dtype) in floating
  pointwise: 0 if input == -inf else cotangent * exp(input - total)
  grad: auto

# The gradient of a value picked from the input, shared equally among the elements that have it.
- func: _evenly_distribute_backward(Tensor input, Tensor value, Tensor cotangent, Dims dim) -> Tensor
  shape: expands_to(input.shape, value, cotangent)
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: _where_equal(input, value, _div_no_nan(cotangent, _count_ties(input, value, dim)))
  grad: auto

- func: _count_ties(Tensor input, Tensor value, Dims dim) -> Tensor
  shape: reduce(dim, true)
  scalar_check: scalar(input, value)
  empty: 0
  dtype: input in floating -> int64
  reduce:
    each: total = sum(input == value or (isnan(input) and isnan(value)))
    combine: total = a.total + b.total
  grad: none

# In float64, since a count can be too large for a half type.
- func: _div_no_nan(Tensor cotangent, Tensor divisor, ScalarType? dtype=None) -> Tensor
  shape: broadcast(cotangent, divisor)
  scalar_check: scalar(cotangent, divisor)
  empty: skip
  dtype: float64 -> dtype or cotangent.dtype
  pointwise: 0 if divisor == 0 else cotangent / divisor
  grad: auto

- func: _where_equal(Tensor input, Tensor value, Tensor share) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: share if input == value or (isnan(input) and isnan(value)) else 0
  grad: auto

# The gradient of elements picked along dim from n: each is added at the place that it came from.
- func: _value_selecting_backward(Tensor grad_picked, Tensor indices, Dim dim, int n) -> Tensor
  shape: (..., k@dim, *m), (..., k@dim, *m) -> (..., n@dim, *m)
  require:
    - n >= 0 and indices.shape == grad_picked.shape
    - n == 1 or grad_picked.ndim > 0
  scalar_check: scalar(grad_picked)
  empty: 0
  dtype: grad_picked in floating; indices in int64
  kernel:
    include: ../common/indices.h
    code: |
      memset(&out(0, 0), 0, n * m * sizeof(T));
      for (int64_t i = 0; i < k; i++)
        for (int64_t j = 0; j < m; j++) {
          const int64_t at = position_of(call, indices(i, j), n, false);
          if (at < 0) return;
          out(at, j) += grad_picked(i, j);
        }
  linear: grad_picked
  grad:
    grad_picked: gather(grad, dim, indices)

- func: _all_equal(Tensor input, Tensor other) -> Tensor
  shape: reduce(None) where side = unsigned_side(input, other)
  scalar_check: true
  empty: 1
  dtype: _comparison_dtype(input, other) in all | complex -> bool
  reduce:
    each: input == other and not _are_apart(input, other, side)
    combine: a & b
  grad: none

# The mean, summed from differences so that a constant gives itself, and not rounded to a half type;
# and what its rounding lost, which beside a large offset is much of a deviation.
- func: _compensated_mean(Tensor input, Dims dim) -> (Tensor centre, Tensor drift)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: nan
  dtype: promote(input.dtype, float32) in float32 | float64
  reduce:
    each: |
      rough = sum(input * (1 / count))
      rest = sum(input - rough) / count
    combine: |
      rough = a.rough
      rest = a.rest + ((b.rough - a.rough) + (b.rest - a.rest)) * (b.count / count)
    finish: |
      nearest = T(rough + rest)
      nearest, (rough - nearest) + rest
  grad:
    input: grad_centre / count

# For `std` if its result is given, else for `var`.
- func: _var_backward(Tensor input, Tensor centre, Tensor drift, Tensor cotangent, Tensor? deviation, float degrees_of_freedom) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    share = cotangent * (1 / maximum(degrees_of_freedom, 0))
    widening((input - centre - drift) * share * 2 if deviation is None
             else (0 if deviation == 0 else (input - centre - drift) / deviation) * share)
  grad: auto

- func: _complex_var_backward(Tensor input, Tensor cotangent, Tensor? deviation, Dims dim, float degrees_of_freedom) -> Tensor
  shape: input.shape where share = 1 / degrees_of_freedom if degrees_of_freedom > 0 else inf
  require:
    - expands_to(input.shape, cotangent) == input.shape
    - deviation is None or deviation.shape == cotangent.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in complex; cotangent in floating; deviation in floating
  composite: |
    rough = input - mean(input, dim, True)
    gap = rough - mean(rough, dim, True)
    scaled = gap * 2 if deviation is None else gap / where(deviation == 0, 1, deviation)
    astype(scaled * (cotangent * share), T)
  grad: auto

- func: _norm_2(Tensor input, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating
  reduce:
    each: input * input
    combine: a + b
    finish: sqrt(total)
  grad:
    input: |
      length, shrink = _scaled_norm(input, true, dim)
      _norm_backward(input, shrink, length, kept(grad), None)

- func: _complex_norm_2(Tensor input, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: >
    reduce(dim, keepdim)
    where axes = (*dim, input.ndim) if dim and input.ndim else None, part = to_real(T)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in complex -> to_real(T); input in complex
  composite: |
    length = _norm_2(view_as_real(input), axes, keepdim, part)
    squeeze(length, -1) if keepdim else length
  chunks: _norm_2(abs(astype(input, T)), dim, keepdim, None)
  grad: auto

- func: _norm_1(Tensor input, bool counts, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating
  reduce:
    each: T(input != 0) if counts else abs(input)
    combine: a + b
  grad:
    input: 0 if counts else sign(input) * kept(grad)

- func: _norm_inf(Tensor input, bool least, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: dtype or input in floating
  reduce:
    each: abs(input)
    combine: minimum(a, b) if least else maximum(a, b)
  grad:
    input: sign(input) * _evenly_distribute_backward(abs(input), kept(out), kept(grad), dim)

# Powers are taken of ratios to the magnitude that gives the largest, so none is above 1.
- func: _norm_p(Tensor input, float p, Dims dim, bool keepdim, ScalarType? dtype) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype or input in floating
  reduce:
    each: |
      top = min(abs(input)) if p < 0 else max(abs(input))
      scale = top if 0 < top < inf else 1
      total = sum(exp2(p * log2(abs(input) / scale)))
    combine: |
      top = minimum(a.top, b.top) if p < 0 else maximum(a.top, b.top)
      ratio = 1 if a.top == b.top else ((b.top if a.top == top else a.top) / top) ** p
      total = a.total + b.total * ratio if a.top == top else b.total + a.total * ratio
    finish: top * total ** (1 / p)
  grad:
    input: |
      length, shrink = _scaled_norm_p(input, p, dim)
      _norm_backward(input, shrink, length, kept(grad), p)

# A power of two that brings a size that is too large or too small well into float32's range.
- define: _norm_scale(size, largest)
  expression: 1 / 1099511627776 if size > largest else 18446744073709551616.0 if 0 < size < 1e-30 else 1.0

# A norm as length / shrink, so that what is divided by it survives its overflow or underflow.
- func: _scaled_norm(Tensor input, bool squares, Dims dim, ScalarType? dtype=None) -> (Tensor length, Tensor shrink)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: 0; 1
  dtype: promote(dtype or input.dtype, float32) in float32 | float64
  reduce:
    each: input * input if squares else abs(input)
    combine: a + b
    finish: |
      size = sqrt(total) if squares else total
      factor = _norm_scale(size, 1e38)
      size * factor, factor
  grad:
    input: |
      (_norm_backward(input, shrink, length, grad_length * shrink, None) if squares
       else sign(input) * (grad_length * shrink))

- func: _scaled_norm_p(Tensor input, float p, Dims dim) -> (Tensor length, Tensor shrink)
  shape: reduce(dim, true)
  scalar_check: scalar(input)
  empty: 0; 1
  dtype: promote(input.dtype, float32) in float32 | float64
  reduce:
    like: _norm_p
    finish: |
      factor = _norm_scale(top, 1e26)
      top * factor * total ** (1 / p), factor
  grad:
    input: _norm_backward(input, shrink, length, grad_length * shrink, p)

- func: _norm_backward(Tensor input, Tensor shrink, Tensor length, Tensor cotangent, float? p) -> Tensor
  shape: input.shape where is_even = p is not None and p > 0 and p % 2 == 0
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: |
    ratio = input * shrink / length
    # An even power is smooth at 0, where `abs` and `copysign` would lose its derivatives.
    is_smooth = is_even and input == 0
    power = ratio if p is None else (ratio if is_smooth else abs(ratio)) ** (p - 1)
    slope = power if p is None or is_smooth else 0 if input == 0 else copysign(power, input)
    0 if length == 0 else slope * cotangent
  grad: auto

# Real matrices of twice the size, which have half of each singular value, twice.
- func: _as_real_matrices(Tensor input, Dims dim) -> Tensor
  shape: (*[2 * n if d in dim else n for d, n in enumerate(input.shape)],)
  require: dim is not None and len(dim) == 2 and input.ndim >= 2
  example: _as_real_matrices(c64[2,3], (0, 1))
  scalar_check: false
  empty: skip
  dtype: input in complex -> to_real(T)
  composite: |
    a, b = real(input) / 2, imag(input) / 2
    cat([cat([a, -b], dim[1]), cat([b, a], dim[1])], dim[0])
  grad: auto

# Each matrix arrives as one run of elements, in which `rows` finds its shape.
- func: _norm_nuclear(Tensor input, Dims dim, bool keepdim, ScalarType? dtype, int rows) -> Tensor
  shape: (..., n@dim) -> (..., size@dim) where size = 1 if keepdim else None
  require:
    - input.ndim >= 2 and len(dim or input.shape) == 2
    - n == 0 or (rows > 0 and n % rows == 0)
  example: _norm_nuclear([2,2,2], (0, 1), False, None, 2)
  scalar_check: input.ndim == 2 and not keepdim
  empty: 0
  dtype: float64 -> dtype or input.dtype
  kernel:
    include: singular.h
    cost: 200
    code: nuclear_norm(call, &input(0), rows, n / rows, &out(0), NULL);
  grad:
    input: |
      sizes = [1 if not dim or d in dim else length for d, length in enumerate(input.shape)]
      reshape(grad, sizes) * _polar_factor(input, dim, rows)

- func: _polar_factor(Tensor input, Dims dim, int rows) -> Tensor
  shape: (..., n@dim) -> (..., n@dim)
  require: n == 0 or (rows > 0 and n % rows == 0)
  scalar_check: scalar(input)
  empty: skip
  dtype: float64 -> input.dtype
  kernel:
    include: singular.h
    cost: 200
    code: nuclear_norm(call, &input(0), rows, n / rows, &(double){0}, &out(0));
  grad:
    input: |
      axes = [d for d in range(input.ndim) if not dim or d in dim]
      ends = range(input.ndim - len(axes), input.ndim)
      moved = [movedim(astype(x, T), axes, ends) for x in (input, out, grad)]
      matrices = [reshape(x, (*x.shape[:input.ndim - len(axes)], rows, n // rows)) for x in moved]
      wide = [transpose(x, -1, -2) if rows * rows > n else x for x in matrices]
      slope = _polar_factor_backward(wide[0], wide[1], wide[2])
      movedim(reshape(transpose(slope, -1, -2) if rows * rows > n else slope, moved[0].shape), ends, axes)

- import: second_derivatives.yaml
