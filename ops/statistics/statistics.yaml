# What only the statistics family needs.

- func: _trapezoid_areas(Tensor left, Tensor right, Tensor width, ScalarType dtype) -> Tensor
  shape: broadcast(left, right, width)
  scalar_check: scalar(left, right, width)
  empty: skip
  dtype: dtype in float32 | float64 | complex
  pointwise: _trapezoid_area(left, right, width)
  linear: left, right; width
  grad:
    left, right: |
      share = _trapezoid_areas(grad, 0, conj(width) if is_complex(width) else width, T)
      share, share
    width: _trapezoid_areas(conj(left), conj(right), grad, T) if is_complex(T) else _trapezoid_areas(left, right, grad, T)

- func: _trapezoid_sum(Tensor left, Tensor right, Tensor width, Dim dim, ScalarType dtype) -> Tensor
  shape: reduce(dim, false)
  require: left.shape == right.shape
  scalar_check: fully_reduced
  empty: 0
  dtype: dtype in floating | complex
  reduce:
    each: _trapezoid_area(left, right, width)
    combine: a + b
  grad:
    left, right: |
      share = expand(kept(grad) * (conj(width) if is_complex(width) else width) * 0.5, broadcast(left, width))
      share, share
    width: kept(grad) * conj(_trapezoid_areas(left, right, 1, opmath_dtype(T)))

- func: _even_slopes(Tensor input, Tensor spacing, Dim dim, int edge_order, bool transposed) -> Tensor
  doc: The `gradient` along dim of evenly spaced samples, or the transpose of that map.
  shape: (..., n@dim, *m), () -> (..., n@dim, *m)
  require: edge_order in (1, 2) and input.ndim > 0 and n > edge_order
  scalar_check: false
  empty: skip
  dtype: to_float(input) in floating | complex; spacing in numeric as float64
  kernel:
    include: differences.h
    split: m
    cost: 0.5
    code: |
      const samples s = {n, m, m_begin, m_end, spacing(), edge_order};
      (transposed ? slopes_backward : slopes)(s, &input(0, 0), &out(0, 0));
  linear: input
  grad:
    input: _even_slopes(grad, spacing, dim, edge_order, not transposed)
    spacing: -sum(grad * conj(out)) / spacing

- func: _parabola_slopes(Tensor input, Tensor gaps, Dim dim, Enum[first|middle|last] at) -> Tensor
  doc: The slope of the parabola through each three neighbours along dim, which those gaps part, at one of the three.
  shape: replace(input.shape, dim, n) where n = input.shape[dim] - 2
  require: input.ndim > 0 and input.shape[dim] >= 2 and gaps.shape == (input.shape[dim] - 1,) + (1,) * (input.ndim - dim - 1)
  scalar_check: false
  empty: skip
  dtype: same(input, gaps) in float32 | float64 | complex
  example: _parabola_slopes([2,4], [3], 1, 'middle')
  composite: |
    left, right = narrow(gaps, 0, 0, n), narrow(gaps, 0, 1, n)
    span = left + right
    behind = right if at == 'middle' else span + left if at == 'first' else -right
    ahead = left if at == 'middle' else -left if at == 'first' else span + right
    centre = right - left if at == 'middle' else span if at == 'first' else -span
    outer = addcmul(narrow(input, dim, 2, n) * (ahead / span / right), narrow(input, dim, 0, n), behind / span / left, value=-1)
    addcmul(outer, narrow(input, dim, 1, n), centre / left / right)
  grad: auto

- func: _uneven_slopes(Tensor input, Tensor points, Dim dim, int edge_order) -> Tensor
  doc: The `gradient` along dim of samples at these points.
  shape: input.shape where n = points.size, W = opmath_dtype(T)
  require: edge_order in (1, 2) and input.ndim > 0 and points.shape == (input.shape[dim],) and n > edge_order
  scalar_check: false
  empty: run
  dtype: to_float(input, points) in floating | complex
  example: _uneven_slopes([2,3], [3], 1, 1)
  composite: |
    gaps = reshape(diff(points if points.dtype == W else astype(points, W)), (n - 1,) + (1,) * (input.ndim - dim - 1))
    x = input if input.dtype == W else astype(input, W)
    heads, tails = narrow(x, dim, 0, edge_order + 1), narrow(x, dim, -edge_order - 1, edge_order + 1)
    before, after = narrow(gaps, 0, 0, edge_order), narrow(gaps, 0, -edge_order, edge_order)
    first = diff(heads, 1, dim) / before if edge_order == 1 else _parabola_slopes(heads, before, dim, 'first')
    last = diff(tails, 1, dim) / after if edge_order == 1 else _parabola_slopes(tails, after, dim, 'last')
    slopes = cat([first, _parabola_slopes(x, gaps, dim, 'middle'), last], dim)
    slopes if W == T else astype(slopes, T)
  grad: auto

- func: _observation_weights(Tensor frequencies, Tensor reliabilities) -> Tensor
  doc: The product of the two kinds of weight, which it checks.
  shape: (*n), (*m) -> (count) where count = max(n, m)
  require: n == 1 or m == 1 or n == m
  scalar_check: false
  empty: error
  dtype: float64; frequencies in integer as float64; reliabilities in numeric as float64
  kernel: |
    bool has_weight = false;
    for (int64_t i = 0; i < count; i++) {
      const double frequency = frequencies(n > 1 ? i : 0), reliability = reliabilities(m > 1 ? i : 0);
      if (frequency < 0) fail(ArgumentError, "fweights holds %g, but cannot be negative", frequency);
      if (reliability < 0) fail(ArgumentError, "aweights holds %g, but cannot be negative", reliability);
      has_weight |= (out(i) = frequency * reliability) != 0;
    }
    if (!has_weight) fail(ArgumentError, "the weights are all zero, so there is no mean");
  grad:
    reliabilities: reshape(sum_to_size(grad * flatten(frequencies), (m,)), reliabilities.shape)

- func: _centred(Tensor rows, Tensor? shares, ScalarType dtype) -> Tensor
  doc: Each row less its mean, in which the columns may have these shares.
  shape: (m, n), (n) -> (m, n)
  scalar_check: false
  empty: skip
  dtype: dtype in float32 | float64 | complex
  # The second pass removes the rounding of the first mean, which a large offset makes large.
  composite: |
    column = None if shares is None else unsqueeze(astype(shares, T), 1)
    x = rows if rows.dtype == T else astype(rows, T)
    rough = x - (mean(x, 1, true) if shares is None else mm(x, column))
    rough - (mean(rough, 1, true) if shares is None else mm(rough, column))
  grad: auto

- func: _covariance(Tensor input, int correction, Tensor? fweights, Tensor? aweights) -> Tensor
  doc: The matrix of `cov`, in at least float32.
  shape: (sizes[0], sizes[0]) where sizes = atleast_nd(input.shape, 2), n = sizes[1]
  require:
    - input.ndim <= 2
    - all([w is None or (w.ndim <= 1 and w.size == n) for w in (fweights, aweights)]): there must be one weight for each observation
  scalar_check: false
  empty: error if n == 0 and (fweights or aweights) else run
  dtype: opmath_dtype(to_float(input, aweights)) in float32 | float64 | complex; fweights in integer; aweights in floating
  composite: |
    is_plain = fweights is None and aweights is None
    weights = None if is_plain else _observation_weights(1 if fweights is None else fweights, 1 if aweights is None else aweights)
    total = None if is_plain else sum(weights)
    shares = None if is_plain else astype(weights / total, T)
    centred = _centred(input if input.ndim == 2 else reshape(input, sizes), shares, T)
    adjoint = t(conj(centred) if is_complex(T) else centred)
    lost = correction if is_plain or aweights is None else correction * sum(weights * aweights) / total
    (addmm(0, centred, adjoint, beta=0, alpha=1 / (n - correction)) if is_plain and n > correction
     else mm(centred, adjoint) / 0 if is_plain
     else mm(centred * shares, adjoint) / astype(clamp_min(total - lost, 0) / total, to_real(T)))
  grad: auto

- func: _sort_columns(Tensor input) -> Tensor
  doc: The `msort` of enough columns to be worth a vector.
  shape: (n, *m) -> (n, *m)
  require: m >= 4 and n < 2 ** 31
  scalar_check: false
  empty: skip
  dtype: input in floating
  example: _sort_columns([3,9])
  kernel:
    include: sort_columns.h
    split: m
    cost: 4
    code: sort_columns(call, &input(0, 0), n, m, m_begin, m_end, &out(0, 0));
  batch: movedim(_sort_columns(movedim(input, 0, 1)), 1, 0)
  grad:
    input: scatter(_broadcast_zeros(grad, input.shape), 0, argsort(input, 0), grad)

- func: _renorm_factor(Tensor length, float maxnorm) -> Tensor
  shape: length.shape
  scalar_check: scalar(length)
  empty: skip
  dtype: length in float32 | float64
  pointwise: maxnorm / (length + 1e-7) if length > maxnorm else 1
  grad: auto

- func: _histogramdd(Tensor input, int[] bins, Tensor[] bounds, Enum[data|range|edges] given, Tensor? weight, bool density) -> (Tensor hist, Tensor edges)
  doc: A histogram of points, and its axes' edges one after the other. `bounds` is unread for the range of the data.
  shape: _histogramdd_shapes(input, weight, bins)[0]; (sum(bins) + len(bins),)
  require:
    - given != 'range' or [part.shape for part in bounds] == [() for _ in bins + bins]
    - given != 'edges' or [part.shape for part in bounds] == [(n + 1,) for n in bins]
  scalar_check: false
  empty: run
  dtype: same(input, weight) in floating; bounds in numeric
  example: _histogramdd([5,2], (2, 3), [[]], 'data', None, False)
  kernel:
    axes: (*n), (*k), (*w) -> (*bins), (count)
    include: histogramdd.h
    code: |
      histogramdd(call, input, given == given_data ? NULL : bounds, given == given_edges, weight, density, hist, edges);
  grad: none
