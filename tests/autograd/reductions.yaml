# Reductions whose gradients are derived.

- define: squared(x)
  expression: x * x

- define: variance(x, n)
  expression: sum(squared(x - sum(x) / n)) / n

- func: rms(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in floating
  reduce:
    each: squared(input)
    combine: a + b
    finish: sqrt(total / count)
  grad: auto

- func: product(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 1
  dtype: input in float64
  reduce:
    combine: b * a
  grad: auto

- func: span(Tensor input, Dims dim=None, bool keepdim=False) -> (Tensor width, Tensor top)
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: error
  dtype: input in float64
  reduce:
    each: |
      low = min(log(input))
      high = max(input)
    combine: |
      low = minimum(a.low, b.low)
      high = maximum(a.high, b.high)
    finish: squared(high - low), high
  grad: auto

- func: soft_max(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: -inf
  dtype: input in float64
  reduce:
    each: |
      top = max(input)
      shift = top if isfinite(top) else 0
      total = sum(exp(input - shift))
    combine: |
      top = maximum(a.top, b.top)
      total = a.total * exp(a.top - top) + b.total * exp(b.top - top)
    finish: top + log(total)
  grad: auto

- func: spread(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in float64
  reduce:
    each: |
      centre = sum(input) / count
      square = variance(input, count)
    combine: |
      share = b.count / count
      gap = b.centre - a.centre
      centre = a.centre + gap * share
      square = (a.square + gap * gap * share) * (1 - share) + b.square * share
  grad: auto

- func: average(Tensor input, Tensor? weight=None, Dims dim=None, bool keepdim=False, float lift=0) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: promote(input, weight) in float64
  reduce:
    each: |
      total = sum(squared(input + lift) * (1 if weight is None else weight))
      mass = sum(1.0 if weight is None else weight)
      above = sum(input > 0)
      is_mixed = any(input < 0)
    combine: |
      total = a.total + b.total
      mass = a.mass + b.mass
      above = a.above + b.above
      is_mixed = a.is_mixed | b.is_mixed
    finish: total / mass * (above if is_mixed and weight is None else 1)
  grad: auto
