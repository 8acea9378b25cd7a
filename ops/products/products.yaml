# What only the products family needs.

- func: _contract(Tensor left, Tensor right, Tensor? addend, int[] labels, int[] shape, Scalar alpha=1, Scalar beta=1, Tensor[]? others=None) -> Tensor
  doc: |
    beta * addend + alpha * the product that `labels` describes, which rules.yaml explains. A
    label that the result repeats is written on a diagonal, among zeros.
  shape: >
    expands_to(shape, addend)
    where order = product_order(labels, shape, left, right, others), label_count = max((-1, *labels)) + 1
  require:
    - all([size >= 0 for size in shape])
    - not others or addend is None
  scalar_check: shape == ()
  empty: run
  dtype: >
    to_real(opmath_dtype(same(left, right, addend, others) if others else product_dtype(left, right, addend)))
    in int32 | int64 | float32 | float64 -> promote(left, right, addend, others) if others else product_dtype(left, right, addend);
    left in all | complex; right in all | complex; addend in all | complex; others in all | complex
  example: _contract([2,3], [3,4], None, (0, 1, -1, 1, 2, -1, 0, 2), (2, 4))
  kernel:
    include: contraction.h
    # `shape` holds the size of every axis, so none is a batch.
    axes: (*l), (*r), (*a), (*o) -> (*n)
    wider: true
    code: |
      contract(call, left, right, others, others_count, addend, labels, label_count, order, alpha, beta, out);
  linear: left, addend; right, addend
  batch: |
    rest = () if others is None else others if shared_others is None else shared_others
    is_carried = shared_right is None or others is not None and shared_others is None
    first = shared_left if is_carried and shared_left is not None else left
    second = right if shared_right is None else shared_right
    marked = batched_labels(labels, [x.ndim for x in (first, second, *rest)])
    added = shared_addend if addend is None or shared_addend is not None else reshape(addend, aligned_batch(addend, len(shape)))
    _contract(first, second, added, marked, (left.shape[0], *shape), alpha, beta, rest)
  grad:
    left: _contract(grad, conj(right), None, exchanged_labels(labels, 0), left.shape, alpha, 1, None if others is None else [conj(x) for x in others])
    right: _contract(conj(left), grad, None, exchanged_labels(labels, 1), right.shape, alpha, 1, None if others is None else [conj(x) for x in others])
    addend: grad if beta == 1 else 0 if beta == 0 else grad * beta
    others: |
      first, second, rest = conj(left), conj(right), [conj(x) for x in others]
      [_contract(first, second, None, exchanged_labels(labels, 2 + n), other.shape, 1, 1, replace(rest, n, grad))
       for n, other in enumerate(others)]

- func: _dot(Tensor input, Tensor other, Dims dim) -> Tensor
  doc: The sum of input * other over dim.
  shape: reduce(dim, false)
  scalar_check: not dim or len(dim) >= max(input.ndim, other.ndim)
  empty: 0
  dtype: wrapping_dtype(same(input, other)) in int64 | floating | complex -> promote(input, other)
  reduce:
    each: input * other
    combine: a + b
  linear: input; other
  grad:
    input: kept(grad) * conj(other)
    other: kept(grad) * conj(input)

- func: _einsum(Tensor[] factors, int[] labels, ScalarType dtype) -> Tensor
  doc: |
    The product that `labels` describes. A pair is first summed over the axes that one of them alone
    has, and one that then needs no matrix product is left to the pointwise and reducing loops.
  shape: >
    sizes where sizes = labelled_shape(labels, factors), summed = shared_labels(labels, factors),
    views = aligned_labels(labels, summed), axes = range(len(sizes), len(sizes) + len(summed)),
    lone = lone_axes(labels, factors), needs_cast = any([factor.dtype != T for factor in factors]), sums = sums_alone(labels, factors)
  require:
    - len(factors) > 0
    - not is_bool(T) or summed == (): bools cannot be summed
  scalar_check: sizes == ()
  empty: 0
  dtype: promote(dtype, factors)
  example:
    - _einsum([[2,3], [3,4]], (0, 1, -1, 1, 2, -1, 0, 2), float32)
    - _einsum([[2], [2]], (0, -1, 0, -1), float32)
    - _einsum([[1]], (0, -1, 0), float32)
  composite: |
    parts = [sum(factor, own, True, dtype=T) if own else factor for factor, own in zip(factors, lone)] if lone else factors
    cast = [astype(part, T) for part in parts] if needs_cast else parts
    aligned = [_einsum_view(part, view) for part, view in zip(cast, views)]
    (_contract(cast[0], cast[1], None, labels, sizes, 1, 1, cast[2:]) if not views
     else (_dot(aligned[0], aligned[1], axes) if axes else aligned[0] * aligned[1]) if len(views) == 2
     else sum(aligned[0], axes, dtype=T) if axes else clone(aligned[0]) if sums else aligned[0])
  grad: auto

- func: _einsum_view(Tensor(a) input, int[] labels) -> Tensor(a)
  doc: A view with the result's labels, which takes diagonals and has size 1 for those that input lacks.
  shape: labelled_shape(labels, input)
  require:
    - shared_labels(labels, input) == (): the result needs each of the input's labels once
  scalar_check: labels[-1] == -1
  empty: skip
  dtype: input
  example:
    - _einsum_view([2,3,2], (0, 1, 0, -1, 1, 0))
    - _einsum_view([1], (0, -1))
    - _einsum_view([1], (0, -1, 0))
  view: labelled_strides(labels, input)
  grad:
    input: _contract(ones((), dtype=T), grad, None, (-1, *exchanged_labels(labels, 0)), input.shape)

- func: _cdist(Tensor x1, Tensor? x2, float p) -> Tensor
  doc: What `cdist` gives or, without x2, what `pdist` gives.
  shape: distance_shape(x1, x2)
  require:
    - p >= 0
  scalar_check: false
  empty: 0
  dtype: opmath_dtype(same(x1, x2)) in float32 | float64 -> promote(x1, x2)
  kernel:
    include: distances.h
    axes:
      - (m, d), (n, d) -> (pairs) if x2 is None
      - (..., m, d), (..., n, d) -> (..., m, n)
    code: cdist_forward(call, x1, x2, p, out);
  grad:
    x1: _cdist_backward(x1, x2, out, grad, p)
    x2: _cdist_backward(x2, x1, transpose(out, -1, -2), transpose(grad, -1, -2), p)

- func: _cdist_backward(Tensor x1, Tensor? x2, Tensor distances, Tensor grad_output, float p) -> Tensor
  doc: The gradient of `_cdist` for x1, to which a distance of 0 adds nothing.
  shape: distances.shape[:-2] + x1.shape[-2:]
  require:
    - distances.shape == grad_output.shape == distance_shape(x1, x2)
  scalar_check: false
  empty: 0
  dtype: opmath_dtype(same(x1, x2, distances, grad_output)) in float32 | float64 -> promote(x1, x2)
  example:
    - _cdist_backward([2,3], [4,3], [2,4], [2,4], 2.0)
    - _cdist_backward([2,3], None, [1], [1], 2.0)
  kernel:
    include: distances_backward.h
    axes:
      - (m, d), (n, d), (pairs), (pairs) -> (m, d) if x2 is None
      - (..., m, d), (..., n, d), (..., m, n), (..., m, n) -> (..., m, d)
    code: cdist_backward(call, (const om_tensor *[]){x1, x2, distances, grad_output, out}, p);
  grad:
    x1, x2, distances: |
      places = _pair_positions(x1.shape[0]) if x2 is None else None
      lengths, weights = [take(pad(x, (0, 1)), places) if x2 is None else x for x in (distances, grad_output)]
      other = x1 if x2 is None else x2
      by_x1, by_x2, by_lengths = _distance_sums_backward(x1, other, lengths, weights, grad, ones_like(other), p - 1 if p else 0.0, true)
      ((by_x1 + by_x2, None, narrow(index_add(zeros(distances.size + 1, dtype=T), 0, flatten(places), flatten(by_lengths)), 0, 0, distances.size))
       if x2 is None else (by_x1, by_x2, by_lengths))
    grad_output: |
      places = _pair_positions(x1.shape[0]) if x2 is None else None
      other = x1 if x2 is None else x2
      slopes = _distance_pair_sums(x1, other, take(pad(distances, (0, 1)), places) if x2 is None else distances, grad, ones_like(other), p - 1, true)
      (None if p == 0 else slopes if x2 is not None
       else narrow(index_add(zeros(distances.size + 1, dtype=T), 0, flatten(places), flatten(slopes)), 0, 0, distances.size))

- func: _pairwise_distance(Tensor x1, Tensor x2, float eps, Dims dim, bool keepdim) -> Tensor
  doc: The 2-norm of x1 - x2 + eps, in one pass.
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: to_float(x1, x2) in floating; x1 in numeric; x2 in numeric
  reduce:
    each: (x1 - x2 + eps) * (x1 - x2 + eps)
    combine: a + b
    finish: sqrt(total)
  grad:
    x1, x2: |
      length, shrink = _scaled_pairwise_distance(x1, x2, eps, dim)
      grad_x1 = _pairwise_distance_backward(x1, x2, eps, shrink, length, kept(grad))
      grad_x1, -grad_x1

- func: _scaled_pairwise_distance(Tensor x1, Tensor x2, float eps, Dims dim) -> (Tensor length, Tensor shrink)
  doc: The `_scaled_norm` of x1 - x2 + eps.
  shape: reduce(dim, true)
  scalar_check: scalar(x1, x2)
  empty: 0; 1
  dtype: promote(to_float(x1, x2), float32) in float32 | float64; x1 in numeric; x2 in numeric
  reduce:
    like: _pairwise_distance
    finish: |
      size = sqrt(total)
      factor = _norm_scale(size, 1e38)
      size * factor, factor
  grad:
    x1, x2: |
      grad_x1 = _pairwise_distance_backward(x1, x2, eps, shrink, length, grad_length * shrink)
      grad_x1, -grad_x1

- func: _pairwise_distance_backward(Tensor x1, Tensor x2, float eps, Tensor shrink, Tensor length, Tensor grad_output) -> Tensor
  shape: broadcast(x1, x2, shrink, length, grad_output)
  scalar_check: scalar(x1, x2, shrink, length, grad_output)
  empty: skip
  dtype: length in float32 | float64
  pointwise: |
    gap = x1 - x2 + eps
    shrunk = gap * shrink if isfinite(gap) else x1 * shrink - x2 * shrink
    0 if length == 0 else shrunk / length * grad_output
  grad: auto

- func: _reciprocal_norm(Tensor length, Tensor shrink, float eps) -> Tensor
  doc: One over the length of a `_scaled_norm`, where the norm counts as at least eps.
  shape: broadcast(length, shrink)
  scalar_check: scalar(length, shrink)
  empty: skip
  dtype: length in float32 | float64
  pointwise: 1 / (eps * shrink if length < eps * shrink else length)
  grad: auto

- func: _normalized_dot(Tensor input, Tensor shrink, Tensor reciprocal, Tensor other, Dims dim) -> Tensor
  doc: The sum over dim of other times the input, divided by its norm as `_reciprocal_norm` gives that.
  shape: reduce(dim, true)
  scalar_check: scalar(input, shrink, reciprocal, other)
  empty: 0
  dtype: reciprocal in float32 | float64
  reduce:
    each: input * shrink * reciprocal * other
    combine: a + b
  grad: auto

- func: _cosine_similarity_backward(Tensor own, Tensor own_shrink, Tensor own_share, Tensor other, Tensor other_shrink, Tensor other_share, Tensor scale, ScalarType dtype) -> Tensor
  doc: The gradient of `cosine_similarity` for one of its vectors, from factors that are the same along them.
  shape: expands_to(own.shape, own_shrink, own_share, other, other_shrink, other_share, scale)
  scalar_check: scalar(own)
  empty: skip
  dtype: own_share in float32 | float64 -> dtype if is_floating(dtype) else T
  pointwise: (other * other_shrink * other_share - own * own_shrink * own_share) * scale * own_shrink
  grad: auto

- import: second_derivatives.yaml
