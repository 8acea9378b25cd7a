# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The bodies of composite ops."""

from __future__ import annotations

import math as _math
from typing import Any

from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import patterns as _patterns
from opmill_runtime import plan as _plan
from opmill_runtime import rules as _rules

from . import _ops
from . import _plans


def _sinc_slope(_values: Any, input: Any, out: Any) -> Any:
    is_near = _ops.lt(_ops.abs(input), 0.1)
    near, far = (_ops.where(is_near, input, 0), _ops.where(is_near, 1, input))
    z = _ops.square(_ops.mul(_math.pi, near))
    tail = _ops.sub(1 / 15120, _ops.mul(z, _ops.sub(1 / 1330560, _ops.div(z, 172972800))))
    series = _ops.mul(
        _ops.mul(-_math.pi * _math.pi / 3, near),
        _ops.sub(
            1, _ops.mul(z, _ops.sub(1 / 10, _ops.mul(z, _ops.sub(1 / 280, _ops.mul(z, tail)))))
        )
    )
    return _ops.where(
        is_near, series, _ops.div(_ops.sub(_ops.cos(_ops.mul(_math.pi, far)), _ops.sinc(far)), far)
    )


def _prod_backward(
    _values: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, dim: Any, out: Any
) -> Any:
    return _ops._prod_of_others(input, cotangent, rest, scale, zeros, out=out)


def _complex_others(_values: Any, input: Any, dim: Any, out: Any) -> Any:
    _, is_flat, axis, T = _values
    factors = _ops.reshape(
        _ops.astype(input, T), (_rules.prod(input.shape),) if is_flat else input.shape
    )
    before = _ops._shift(_ops.cumprod(factors, axis), axis, 1, False)
    after = _ops._shift(
        _ops.flip(_ops.cumprod(_ops.flip(factors, (axis,)), axis), (axis,)), axis, 1, True
    )
    return _ops.reshape(_ops.mul(before, after), input.shape)


def _evenly_distribute_backward(
    _values: Any, input: Any, value: Any, cotangent: Any, dim: Any, out: Any
) -> Any:
    dim, _ = _values
    return _ops._where_equal(
        input, value, _ops._div_no_nan(cotangent, _ops._count_ties(input, value, dim)), out=out
    )


def _complex_var_backward(
    _values: Any, input: Any, cotangent: Any, deviation: Any, dim: Any, degrees_of_freedom: Any,
    out: Any
) -> Any:
    dim, _, share, T = _values
    rough = _ops.sub(input, _ops.mean(input, dim, True))
    gap = _ops.sub(rough, _ops.mean(rough, dim, True))
    scaled = _ops.mul(gap, 2) if deviation is None else _ops.div(
        gap, _ops.where(_ops.eq(deviation, 0), 1, deviation)
    )
    return _ops.astype(_ops.mul(scaled, _ops.mul(cotangent, share)), T, out=out)


def _complex_norm_2(_values: Any, input: Any, dim: Any, keepdim: Any, dtype: Any, out: Any) -> Any:
    _, keepdim, _, axes, part, _ = _values
    length = _ops._norm_2(_ops.view_as_real(input), axes, keepdim, part)
    return _ops.squeeze(length, -1) if keepdim else length


def om__complex_norm_2_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._norm_2(_ops.abs(_ops.astype(input, T)), dim, keepdim, None)


def _as_real_matrices(_values: Any, input: Any, dim: Any, out: Any) -> Any:
    dim, _ = _values
    a, b = (_ops.div(_ops.real(input), 2), _ops.div(_ops.imag(input), 2))
    return _ops.cat((_ops.cat((a, _ops.neg(b)), dim[1]), _ops.cat((b, a), dim[1])), dim[0], out=out)


def _polar_factor_backward(_values: Any, matrix: Any, factor: Any, cotangent: Any, out: Any) -> Any:
    (T,) = _values
    within = _ops.matmul(cotangent, _ops.transpose(factor, -1, -2))
    turn = _ops.matmul(
        _ops._solve_sylvester(matrix, _ops.sub(within, _ops.transpose(within, -1, -2))), factor
    )
    return turn if matrix.shape[-2] == matrix.shape[-1] else _ops.add(
        turn,
        _ops.matmul(
            _ops._solve_sylvester(matrix, _ops.mul(2, _ops.eye(matrix.shape[-2], dtype=T))),
            _ops.sub(cotangent, _ops.matmul(within, factor))
        ),
        out=out
    )


def _value_selecting_reduction_backward(
    _values: Any, grad_picked: Any, indices: Any, dim: Any, n: Any, has_axis: Any, out: Any
) -> Any:
    dim, n, has_axis, _ = _values
    return _ops._value_selecting_backward(
        grad_picked, indices, dim, n, out=out
    ) if has_axis else _ops._value_selecting_backward(
        _ops.unsqueeze(grad_picked, dim), _ops.unsqueeze(indices, dim), dim, n, out=out
    )


def _quantile(
    _values: Any, input: Any, q: Any, dim: Any, sizes: Any, how: Any, skips_nans: Any, out: Any
) -> Any:
    dim, sizes, how, skips_nans, count, _ = _values
    rows = _ops.reshape(input, (-1,)) if dim is None or input.ndim == 0 else _ops.movedim(
        input, dim, -1
    )
    below, above, share = _ops._quantile_indices(
        rows, _ops.argsort(rows) if count > 4 else None, q, how, skips_nans
    )
    values = _ops._quantile_lerp(_ops.gather(rows, -1, below), _ops.gather(rows, -1, above), share)
    return _ops.reshape(_ops.movedim(values, -1, 0) if count > 1 else values, sizes)


def om__histc_counts_chunks(input: Any, bins: Any, low: Any, high: Any, T: Any) -> Any:
    return _rules.summed()


def _norm_double_backward(
    _values: Any, cotangent: Any, input: Any, weight: Any, u: Any, v: Any, w: Any, dim: Any,
    eps: Any, centred: Any, out: Any
) -> Any:
    dim, _, centred, T = _values
    x, g, t, scale, a, b = (
        *[_ops.astype(part, T) for part in (input, cotangent, u, weight, v, w)],
    )
    d = _ops.sub(x, _ops.mean(x, dim, True)) if centred else x
    r = _ops.rsqrt(_ops.add(_ops.mean(_ops.mul(d, d), dim, True), eps))
    y = _ops.mul(d, r)
    parts = (t, _ops.mul(g, scale), _ops.mul(g, a))
    projections = (*[_ops.mean(_ops.mul(part, y), dim, True) for part in parts],)
    pt, ph, pv = (*[
        _ops.sub(
            _ops.sub(part, _ops.mean(part, dim, True)) if centred else part, _ops.mul(y, mean_gy)
        )
        for part, mean_gy in _rules.zip(parts, projections)
    ],)
    curvature = _ops.add(
        _ops.add(_ops.mul(y, _ops.mean(_ops.mul(t, ph), dim, True)), _ops.mul(projections[1], pt)),
        _ops.mul(projections[0], ph)
    )
    return (
        _ops.add(_ops.add(_ops.mul(_ops.mul(scale, r), pt), _ops.mul(a, y)), b),
        _ops.mul(r, _ops.sub(pv, _ops.mul(r, curvature))), _ops.mul(_ops.mul(g, r), pt)
    )


def _repeat_backward(_values: Any, input: Any, repeats: Any, sizes: Any, out: Any) -> Any:
    _, _, pairs, counts, _ = _values
    return _ops.sum(_ops.reshape(input, pairs), counts, out=out)


def _broadcast_zeros(_values: Any, like: Any, shape: Any, out: Any) -> Any:
    shape, T = _values
    return _ops.broadcast_to(_ops.zeros((), dtype=T), shape)


def _scatter_backward(
    _values: Any, grad_out: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any, out: Any
) -> Any:
    dim, reduce, T = _values
    picked = _ops.gather(grad_out, dim, index)
    slopes = _ops._exclusive_products(
        input, dim, index, _ops.astype(src, T), True
    ) if reduce == 'multiply' else None
    return picked if reduce == 'add' else _ops.mul(
        picked, slopes if _args.is_real(slopes) else _ops.conj(slopes), out=out
    ) if reduce else _ops.where(
        _ops._is_last_occurrence(index, dim, _plans.om_rule_atleast_nd(input.shape, 1)[dim]),
        picked, 0
    )


def _is_last_occurrence(_values: Any, index: Any, dim: Any, size: Any, out: Any) -> Any:
    dim, size, n, _ = _values
    counting = _ops.arange(
        n,
        dtype=_dtypes.int16 if n < (2) ** 15 else _dtypes.int32 if n < (2) ** 31 else _dtypes.int64
    )
    order = _ops.broadcast_to(
        _ops.reshape(
            counting, (n,) + _rules.repeated((1,), index.ndim - dim - 1) if index.ndim else ()
        ),
        index.shape
    )
    return _ops.eq(
        _ops.gather(
            _ops.scatter(
                _ops._broadcast_zeros(order, _rules.replace(index.shape, dim, size)), dim, index,
                order
            ),
            dim, index
        ),
        order, out=out
    )


def _scatter_reduce_counts(
    _values: Any, input: Any, dim: Any, index: Any, src: Any, result: Any, all_count: Any,
    include_self: Any, out: Any
) -> Any:
    dim, all_count, include_self, T = _values
    one = _ops.ones((), dtype=_rules.to_real(_rules.promote(T, _dtypes.float32)))
    own = _ops.broadcast_to(one, input.shape) if all_count else _ops.where(
        _ops.eq(input, result), one, 0
    )
    others = _ops.broadcast_to(one, index.shape) if all_count else _ops.where(
        _ops.eq(_ops._crop(src, index), _ops.gather(result, dim, index)), one, 0
    )
    return _ops.scatter_reduce(own, dim, index, others, 'sum', include_self=include_self, out=out)


def _exclusive_products(
    _values: Any, input: Any, dim: Any, index: Any, src: Any, include_self: Any, out: Any
) -> Any:
    dim, include_self, T = _values
    factors = _ops._crop(src, index)
    one = _ops.ones((), dtype=T)
    missing = _ops.where(_ops.eq(factors, 0), one, 0)
    nonzero_factors = _ops.add(factors, missing)
    zero_count = _ops.scatter_reduce(
        _ops.where(_ops.eq(input, 0), one, 0), dim, index, missing, 'sum', include_self=include_self
    )
    product = _ops.scatter_reduce(
        _ops.masked_fill(input, _ops.eq(input, 0), 1), dim, index, nonzero_factors, 'prod',
        include_self=include_self
    )
    return _ops.where(
        _ops.eq(_ops.gather(zero_count, dim, index), missing),
        _ops.div(_ops.gather(product, dim, index), nonzero_factors), 0
    )


def _crop_backward(_values: Any, input: Any, like: Any, out: Any) -> Any:
    is_whole, is_one, _ = _values
    return input if is_whole else _ops.sum(input, out=out) if is_one else _ops._zero_pad(
        input, like.shape, out=out
    )


def _masked_scatter_backward(_values: Any, input: Any, mask: Any, size: Any, out: Any) -> Any:
    size, _ = _values
    return _ops._zero_pad(_ops.masked_select(input, mask), (size,), out=out)


def _normal(_values: Any, self: Any, mean: Any, std: Any, out: Any) -> Any:
    mean, std, T = _values
    return _ops._sample(_rules.random_key(), self.shape, T, 'normal', mean, std, out=out)


def _bernoulli(_values: Any, self: Any, p: Any, out: Any) -> Any:
    (T,) = _values
    return _ops._sample_bernoulli(
        _rules.random_key(), 0.5 if p is None else p, self.shape, T, out=out
    )


def _random__below(_values: Any, self: Any, to: Any, out: Any) -> Any:
    _, last, T = _values
    return _ops._randint(_rules.random_key(), 0, last, self.shape, T, out=out)


def _random__between(_values: Any, self: Any, from_: Any, to: Any, out: Any) -> Any:
    from_, _, last, T = _values
    return _ops._randint(_rules.random_key(), from_, last, self.shape, T, out=out)


def _einsum(_values: Any, factors: Any, labels: Any, dtype: Any, out: Any) -> Any:
    (labels, _, sizes, views, axes, lone, needs_cast, sums, T) = _values
    parts = (*[
        _ops.sum(factor, own, True, dtype=T) if own else factor
        for factor, own in _rules.zip(factors, lone)
    ],) if lone else factors
    cast = (*[_ops.astype(part, T) for part in parts],) if needs_cast else parts
    aligned = (*[_ops._einsum_view(part, view) for part, view in _rules.zip(cast, views)],)
    return _ops._contract(
        cast[0], cast[1], None, labels, sizes, 1, 1, cast[2:], out=out
    ) if not views else (
        _ops._dot(
            aligned[0], aligned[1], axes, out=out
        ) if axes else _ops.mul(aligned[0], aligned[1], out=out)
    ) if _rules.len(views) == 2 else _ops.sum(
        aligned[0], axes, dtype=T, out=out
    ) if axes else _ops.clone(aligned[0], out=out) if sums else aligned[0]


def _distance_sums_backward(
    _values: Any, x1: Any, x2: Any, distances: Any, weights: Any, left: Any, right: Any,
    exponent: Any, odd: Any, out: Any
) -> Any:
    _, odd, m, d, n, batch, T = _values
    shares = _ops.mul(_ops._div_no_nan(_ops.astype(weights, T), distances), exponent)
    u, v = (_ops.astype(left, T), _ops.astype(right, T))
    return (
        _ops.zeros((*batch, m, d), dtype=T), _ops.zeros((*batch, n, d), dtype=T),
        _ops.zeros((*batch, m, n), dtype=T)
    ) if exponent in (0, _math.inf) else (
        _ops.mul(u, _ops._distance_row_sums(x1, x2, distances, shares, v, exponent - 1, not odd)),
        _ops.mul(
            v,
            _ops._distance_row_sums(
                _ops.astype(x2, T), x1, _ops.transpose(distances, -1, -2),
                _ops.transpose(shares, -1, -2), _ops.neg(u) if odd else u, exponent - 1, not odd
            )
        ),
        _ops.mul(_ops.neg(shares), _ops._distance_pair_sums(x1, x2, distances, u, v, exponent, odd))
    )


def _convolution(
    _values: Any, a: Any, b: Any, bias: Any, target: Any, shape: Any, stride: Any, padding: Any,
    dilation: Any, groups: Any, out: Any
) -> Any:
    (
        target, _, stride, padding, dilation, groups, space, size, last, order, is_real, across_a,
        across_b, _
    ) = _values
    pairs = () if is_real else (
        (_ops.real(a), _ops.imag(a), across_a), (_ops.real(b), _ops.neg(_ops.imag(b)), across_b),
        (_ops.imag(b), _ops.real(b), across_b)
    )
    joined = (*[
        _ops.stack((x, y)) if target == 'weight' and x.ndim == space + 1 else _ops.flatten(
            _ops.stack((x, y), axis + 1), axis, axis + 1
        )
        for x, y, axis in pairs
    ],)
    result = _ops._convolve(
        a, b, bias, target, size, stride, padding, dilation, groups, last
    ) if is_real else _ops.complex(
        _ops._convolve(
            joined[0], joined[1], None if bias is None else _ops.real(bias), target, size, stride,
            padding, dilation, groups, last
        ),
        _ops._convolve(
            joined[0], joined[2], None if bias is None else _ops.imag(bias), target, size, stride,
            padding, dilation, groups, last
        )
    )
    return _ops.permute(result, order) if last else result


def _grid_slopes(
    _values: Any, grad_output: Any, input: Any, grid: Any, orders: Any, rank: Any, mode: Any,
    padding_mode: Any, align_corners: Any, out: Any
) -> Any:
    orders, rank, mode, padding_mode, align_corners, T = _values
    slopes = (*[
        _ops._grid_derivative(input, grid, each, rank, mode, padding_mode, align_corners)
        for each in _plans.om_rule__next_orders(orders)
    ],)
    return _ops.stack(
        (*[
            _ops.sum(_ops._mul_or_zero(slope, grad_output), -rank - 1, dtype=T) for slope in slopes
        ],),
        -1, out=out
    )


def _attention_scores(_values: Any, left: Any, right: Any, out: Any) -> Any:
    return _ops.matmul(left, _ops.transpose(right, -1, -2), out=out)


def _weighted_rows(_values: Any, weights: Any, rows: Any, out: Any) -> Any:
    (T,) = _values
    finite = _ops.isfinite(rows)
    reached = _ops.matmul(_ops.abs(weights), _ops.astype(_ops.logical_not(finite), T))
    return _ops.masked_fill(
        _ops.matmul(weights, _ops.where(finite, rows, 0)), _ops.ne(reached, 0), _math.nan
    )


def _attention_weights(_values: Any, scores: Any, total: Any, factor: Any, out: Any) -> Any:
    hidden = _ops.eq(scores, -_math.inf)
    sees_none = _ops.all(hidden, -1, True)
    seen = _ops.where(sees_none, 0, scores)
    afresh = _ops.logical_or(sees_none, _ops.ge(_ops.abs(total), 64))
    mass = _ops.mul(
        _ops.exp(_ops.where(afresh, 0, _ops.sub(_ops.logsumexp(seen, -1, True), total))),
        _ops.where(afresh, 1, factor)
    )
    return _ops.where(hidden, 0, _ops.mul(_ops.softmax(seen, -1), mass))


def _complex_addmm(
    _values: Any, left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any,
    beta: Any, out: Any
) -> Any:
    labels, shape, _, _, _ = _values
    product = _ops._contract(left, right, None, labels, shape, 0 if alpha == 0 else 1)
    scaled = product if alpha == 1 else _ops.mul(product, alpha)
    return scaled if beta == 0 else _ops.add(scaled, addend, alpha=beta, out=out)


def _rounding_gap(_values: Any, values: Any, out: Any) -> Any:
    k, T = _values
    return _ops.mul(
        _ops.amax(_ops.abs(values), -1, True),
        4 * (1 + _rules.sqrt(k)) * _rules.epsilon(_rules.to_real(T)), out=out
    )


def _same_block(_values: Any, values: Any, out: Any) -> Any:
    return _ops.le(
        _ops.abs(_ops.sub(_ops.unsqueeze(values, -1), _ops.unsqueeze(values, -2))),
        _ops.unsqueeze(_ops._rounding_gap(values), -1), out=out
    )


def _slope_unknown(_values: Any, gradient: Any, matrix: Any, is_unknown: Any, out: Any) -> Any:
    return _ops.clone(gradient, out=out)


def _spectral_block(_values: Any, matrix: Any, left: Any, values: Any, right: Any, out: Any) -> Any:
    (T,) = _values
    return _ops.diag_embed(_ops.astype(values, T), out=out)


def _solve_blocks(_values: Any, block: Any, given: Any, before: Any, out: Any) -> Any:
    before, _ = _values
    values = _ops.real(_ops.diagonal(block, 0, -2, -1))
    sums = _ops.add(
        _ops.unsqueeze(values, -2), _ops.mul(before, _ops.unsqueeze(values, -1))
    ) if before else _ops.unsqueeze(values, -2)
    return _ops.mul(
        given, _ops._reciprocal_above(sums, _ops.unsqueeze(_ops._rounding_gap(values), -1)), out=out
    )


def _values_backward(
    _values: Any, matrix: Any, left: Any, values: Any, right: Any, cotangent: Any, is_svd: Any,
    out: Any
) -> Any:
    is_svd, T = _values
    repeated = _ops.gt(_ops.count_nonzero(_ops._same_block(values), -1), 1)
    kinked = _ops.bitwise_or(
        repeated, _ops.le(values, _ops._rounding_gap(values))
    ) if is_svd else repeated
    return _ops._slope_unknown(
        _ops.matmul(_ops.mul(left, _ops.unsqueeze(_ops.astype(cotangent, T), -2)), right), matrix,
        _ops.any(_ops.bitwise_and(kinked, _ops.ne(cotangent, 0)), -1), out=out
    )


def _singular_values_backward(_values: Any, matrix: Any, cotangent: Any, out: Any) -> Any:
    left, values, right = _ops.linalg_svd(matrix, False)
    return _ops._values_backward(matrix, left, values, right, cotangent, True, out=out)


def _vectors_backward(
    _values: Any, matrix: Any, basis: Any, values: Any, right: Any, cotangent: Any, is_svd: Any,
    out: Any
) -> Any:
    is_svd, m, n, p, k, T = _values
    left, of_left = (_ops.narrow(basis, -1, 0, k), _ops.narrow(cotangent, -1, 0, k))
    block, within = (
        _ops._spectral_block(matrix, left, values, right), _ops.matmul(_ops._adjoint(left), of_left)
    )
    skew = _ops.mul(_ops.sub(within, _ops._adjoint(within)), 0.5)
    together = _ops._solve_blocks(block, skew, -1)
    turn = _ops.matmul(
        left, _ops.add(together, _ops._solve_blocks(block, skew, 1)) if is_svd else together
    )
    of_span = _ops.sub(
        of_left,
        _ops.matmul(
            _ops.narrow(basis, -1, k, p - k),
            _ops.matmul(_ops._adjoint(_ops.narrow(cotangent, -1, k, p - k)), left)
        )
    ) if p > k else of_left
    slope = _ops.matmul(
        _ops.add(
            turn, _ops._solve_blocks(block, _ops.sub(of_span, _ops.matmul(left, within)), 0)
        ) if m > k else turn,
        right
    )
    allowed = 1 if m == n and not _rules.is_complex(T) else 0
    return _ops._slope_unknown(
        slope, matrix,
        _ops.gt(_ops.count_nonzero(_ops.le(values, _ops._rounding_gap(values)), -1), allowed),
        out=out
    ) if is_svd else slope


def _eig_backward(
    _values: Any, matrix: Any, values: Any, vectors: Any, of_values: Any, of_vectors: Any, out: Any
) -> Any:
    n, T = _values
    dual, same_block = (_ops._adjoint(vectors), _ops._same_block(values))
    within = _ops.matmul(dual, _ops.zeros_like(vectors) if of_vectors is None else of_vectors)
    unscaled = _ops.sub(
        within,
        _ops.mul(
            _ops.matmul(dual, vectors),
            _ops.unsqueeze(_ops.real(_ops.diagonal(within, 0, -2, -1)), -2)
        )
    )
    gaps = _ops.where(
        same_block, 1, _ops.conj(_ops.sub(_ops.unsqueeze(values, -2), _ops.unsqueeze(values, -1)))
    )
    slope = _ops._solve_ex(
        dual,
        _ops.matmul(
            _ops.add(
                _ops.where(same_block, 0, _ops.div(unscaled, gaps)), _ops.diag_embed(of_values)
            ),
            dual
        ),
        False, False
    )[0]
    return _ops._slope_unknown(
        slope if _rules.is_complex(T) else _ops.real(slope), matrix,
        _ops.gt(_ops.count_nonzero(same_block, (-2, -1)), n), out=out
    )


def _matched_to(_values: Any, values: Any, others: Any, cotangent: Any, out: Any) -> Any:
    gaps = _ops.abs(_ops.sub(_ops.unsqueeze(values, -1), _ops.unsqueeze(others, -2)))
    is_nearest = _ops.le(
        gaps, _ops.add(_ops.amin(gaps, -1, True), _ops.unsqueeze(_ops._rounding_gap(values), -1))
    )
    return _ops.div(
        _ops.sum(_ops.where(is_nearest, _ops.unsqueeze(cotangent, -2), 0), -1),
        _ops.count_nonzero(is_nearest, -1), out=out
    )


def _adjoint(_values: Any, matrix: Any) -> Any:
    (T,) = _values
    return _ops.conj(
        _ops.transpose(matrix, -2, -1)
    ) if _rules.is_complex(T) else _ops.transpose(matrix, -2, -1)


def _solve(_values: Any, A: Any, B: Any, is_vector: Any, out: Any) -> Any:
    is_vector, small, _ = _values
    return (
        _ops._small_solve_vector(A, B, out=out) if is_vector else _ops._small_solve(A, B, out=out)
    ) if small else _ops._solve_ex(A, B, is_vector, True)[0]


def _solve_ex(_values: Any, A: Any, B: Any, is_vector: Any, check: Any, out: Any) -> Any:
    is_vector, check, small, _ = _values
    return (
        _ops._small_solve_vector_ex(A, B) if is_vector else _ops._small_solve_ex(A, B)
    ) if small else _ops._solve_by_lu(
        A, _ops.unsqueeze(B, -1) if is_vector else B, is_vector, check
    )


def _solve_by_lu(_values: Any, A: Any, B: Any, squeezes: Any, check: Any, out: Any) -> Any:
    squeezes, check, _ = _values
    factors, pivots, info = _ops._lu(A, True, check)
    solved = _ops._substitute(
        factors, _ops._substitute(factors, B, pivots, False, True, False), None, True, False, False
    )
    return (_ops.squeeze(solved, -1) if squeezes else solved, info)


def _solve_backward(
    _values: Any, A: Any, solution: Any, cotangent: Any, is_vector: Any, out: Any
) -> Any:
    is_vector, _ = _values
    of_sides = _ops._solve_ex(_ops._adjoint(A), cotangent, is_vector, False)[0]
    first, second = (*[_ops.unsqueeze(x, -1) if is_vector else x for x in (of_sides, solution)],)
    return (_ops.matmul(_ops.neg(first), _ops._adjoint(second)), of_sides)


def _solve_right_triangular(_values: Any, triangle: Any, sides: Any, upper: Any, out: Any) -> Any:
    upper, _ = _values
    return _ops.linalg_solve_triangular(triangle, sides, upper=upper, left=False, out=out)


def _permute_rows(_values: Any, matrix: Any, pivots: Any, inverts: Any, out: Any) -> Any:
    inverts, m, rank, _ = _values
    order = _ops.unsqueeze(_ops._row_order(pivots, m, inverts), -1)
    return _ops.take_along_dim(
        _ops.reshape(matrix, _plans.om_rule_atleast_nd(matrix.shape, rank)),
        _ops.reshape(order, _plans.om_rule_atleast_nd(order.shape, rank)), -2, out=out
    )


def _signed_pivots(_values: Any, A: Any, out: Any) -> Any:
    n, _ = _values
    factors, pivots, _ = _ops._lu(A, True, False)
    values = _ops.diagonal(factors, 0, -2, -1)
    return _ops.where(
        _ops.eq(pivots, _ops.arange(1, n + 1, dtype=_dtypes.int32)), values, _ops.neg(values)
    )


def _adjugate(_values: Any, matrix: Any, directions: Any, out: Any) -> Any:
    return _ops._adjugate_derivative(
        matrix, directions, out=out
    ) if _rules.len(directions) else _ops._adjugate_from_inverse(
        matrix, _ops.linalg_det(matrix), _ops.linalg_inv_ex(matrix)[0], out=out
    )


def _cholesky_backward(_values: Any, factor: Any, cotangent: Any, upper: Any, out: Any) -> Any:
    upper, _ = _values
    lower, slope = (
        _ops._adjoint(factor), _ops._adjoint(cotangent)
    ) if upper else (factor, cotangent)
    within = _ops.tril(_ops.matmul(_ops._adjoint(lower), slope))
    halves = _ops.mul(_ops.add(within, _ops._adjoint(_ops.tril(within, -1))), 0.5)
    return _ops._solve_right_triangular(
        lower, _ops.linalg_solve_triangular(_ops._adjoint(lower), halves, upper=True), False,
        out=out
    )


def _solve_cholesky(_values: Any, factor: Any, sides: Any, upper: Any, out: Any) -> Any:
    upper, _ = _values
    lower, above = (_ops._adjoint(factor), factor) if upper else (factor, _ops._adjoint(factor))
    return _ops._substitute(
        above, _ops._substitute(lower, sides, None, False, False, True), None, True, False, False,
        out=out
    )


def _qr_backward(_values: Any, matrix: Any, Q: Any, R: Any, of_Q: Any, of_R: Any, out: Any) -> Any:
    n, k, _ = _values
    square, of_square = (_ops.narrow(R, -1, 0, k), _ops.narrow(of_R, -1, 0, k))
    of_rest = _ops.narrow(of_R, -1, k, n - k)
    of_basis = _ops.add(
        of_Q, _ops.matmul(_ops.narrow(matrix, -1, k, n - k), _ops._adjoint(of_rest))
    ) if n > k else of_Q
    within = _ops.sub(
        _ops.matmul(of_square, _ops._adjoint(square)), _ops.matmul(_ops._adjoint(Q), of_basis)
    )
    hermitian = _ops.add(
        _ops.add(_ops.triu(within, 1), _ops._adjoint(_ops.triu(within, 1))),
        _ops.diag_embed(_ops.real(_ops.diagonal(within, 0, -2, -1)))
    )
    first = _ops._solve_right_triangular(
        _ops._adjoint(square), _ops.add(of_basis, _ops.matmul(Q, hermitian)), False
    )
    return _ops.cat((first, _ops.matmul(Q, of_rest)), -1, out=out) if n > k else first


def _completed_basis_backward(_values: Any, basis: Any, cotangent: Any, out: Any) -> Any:
    m, k, T = _values
    moved, of_rest = (
        _ops.sub(basis, _ops.eye(m, k, dtype=T)), _ops.narrow(cotangent, -1, k, m - k)
    )
    top = _ops.narrow(moved, -2, 0, k)
    weights = _ops._solve_ex(
        _ops._adjoint(top), _ops._adjoint(_ops.narrow(moved, -2, k, m - k)), False, False
    )[0]
    below = _ops._adjoint(
        _ops._solve_ex(top, _ops.matmul(_ops._adjoint(moved), of_rest), False, False)[0]
    )
    return _ops.add(
        _ops.add(_ops.narrow(cotangent, -1, 0, k), _ops.matmul(of_rest, _ops._adjoint(weights))),
        _ops.cat((_ops.matmul(_ops.neg(weights), below), below), -2), out=out
    )


def _eigh(_values: Any, input: Any, upper: Any, small: Any, out: Any) -> Any:
    upper, small, _ = _values
    return _ops._small_eigh(input, upper) if small else _ops._lapack_eigh(input, upper)


def _svd(_values: Any, A: Any, full_matrices: Any, small: Any, out: Any) -> Any:
    full_matrices, small, _ = _values
    return _ops._small_svd(A, full_matrices) if small else _ops._lapack_svd(A, full_matrices)


def _least_squares(_values: Any, matrix: Any, sides: Any, rtol: Any, out: Any) -> Any:
    basis, core = _ops.linalg_qr(matrix) if matrix.shape[-2] > _rules.max(
        32, matrix.shape[-1]
    ) else (None, matrix)
    left, values, right = _ops.linalg_svd(core, False)
    cutoff = _ops._cutoff(_ops.select(values, -1, 0), None, None, rtol)
    along = _ops.matmul(
        _ops._adjoint(left), sides if basis is None else _ops.matmul(_ops._adjoint(basis), sides)
    )
    scaled = _ops.mul(
        along, _ops.unsqueeze(_ops._reciprocal_above(values, _ops.unsqueeze(cutoff, -1)), -1)
    )
    return (_ops.matmul(_ops._adjoint(right), scaled), _ops._count_above(values, cutoff), values)


def _bordered(_values: Any, matrix: Any, corner: Any, out: Any) -> Any:
    return _ops.cat(
        (
            _ops.cat((_ops._adjoint(matrix), corner), -1),
            _ops.cat((_ops.zeros_like(matrix), _ops._adjoint(matrix)), -1)
        ),
        -2, out=out
    )


def _matrix_scale(_values: Any, matrix: Any, out: Any) -> Any:
    largest = _ops.amax(_ops.abs(matrix), (-2, -1), True)
    return _ops.where(_ops.eq(largest, 0), 1, largest)


def _parabola_slopes(_values: Any, input: Any, gaps: Any, dim: Any, at: Any, out: Any) -> Any:
    dim, at, n, _ = _values
    left, right = (_ops.narrow(gaps, 0, 0, n), _ops.narrow(gaps, 0, 1, n))
    span = _ops.add(left, right)
    behind = right if at == 'middle' else _ops.add(span, left) if at == 'first' else _ops.neg(right)
    ahead = left if at == 'middle' else _ops.neg(left) if at == 'first' else _ops.add(span, right)
    centre = _ops.sub(right, left) if at == 'middle' else span if at == 'first' else _ops.neg(span)
    outer = _ops.addcmul(
        _ops.mul(_ops.narrow(input, dim, 2, n), _ops.div(_ops.div(ahead, span), right)),
        _ops.narrow(input, dim, 0, n), _ops.div(_ops.div(behind, span), left), value=-1
    )
    return _ops.addcmul(
        outer, _ops.narrow(input, dim, 1, n), _ops.div(_ops.div(centre, left), right), out=out
    )


def _uneven_slopes(
    _values: Any, input: Any, points: Any, dim: Any, edge_order: Any, out: Any
) -> Any:
    dim, edge_order, n, W, T = _values
    gaps = _ops.reshape(
        _ops.diff(points if _args.dtype('points', points) == W else _ops.astype(points, W)),
        (n - 1,) + _rules.repeated((1,), input.ndim - dim - 1)
    )
    x = input if _args.dtype('input', input) == W else _ops.astype(input, W)
    heads, tails = (
        _ops.narrow(x, dim, 0, edge_order + 1), _ops.narrow(x, dim, -edge_order - 1, edge_order + 1)
    )
    before, after = (
        _ops.narrow(gaps, 0, 0, edge_order), _ops.narrow(gaps, 0, -edge_order, edge_order)
    )
    first = _ops.div(
        _ops.diff(heads, 1, dim), before
    ) if edge_order == 1 else _ops._parabola_slopes(heads, before, dim, 'first')
    last = _ops.div(
        _ops.diff(tails, 1, dim), after
    ) if edge_order == 1 else _ops._parabola_slopes(tails, after, dim, 'last')
    slopes = _ops.cat((first, _ops._parabola_slopes(x, gaps, dim, 'middle'), last), dim)
    return slopes if W == T else _ops.astype(slopes, T, out=out)


def _centred(_values: Any, rows: Any, shares: Any, dtype: Any, out: Any) -> Any:
    _, T = _values
    column = None if shares is None else _ops.unsqueeze(_ops.astype(shares, T), 1)
    x = rows if _args.dtype('rows', rows) == T else _ops.astype(rows, T)
    rough = _ops.sub(x, _ops.mean(x, 1, True) if shares is None else _ops.mm(x, column))
    return _ops.sub(
        rough, _ops.mean(rough, 1, True) if shares is None else _ops.mm(rough, column), out=out
    )


def _covariance(
    _values: Any, input: Any, correction: Any, fweights: Any, aweights: Any, out: Any
) -> Any:
    _, sizes, n, T = _values
    is_plain = fweights is None and aweights is None
    weights = None if is_plain else _ops._observation_weights(
        1 if fweights is None else fweights, 1 if aweights is None else aweights
    )
    total = None if is_plain else _ops.sum(weights)
    shares = None if is_plain else _ops.astype(_ops.div(weights, total), T)
    centred = _ops._centred(input if input.ndim == 2 else _ops.reshape(input, sizes), shares, T)
    adjoint = _ops.t(
        (
            centred if _args.is_real(centred) else _ops.conj(centred)
        ) if _rules.is_complex(T) else centred
    )
    lost = correction if is_plain or aweights is None else _ops.div(
        _ops.mul(correction, _ops.sum(_ops.mul(weights, aweights))), total
    )
    return _ops.addmm(
        0, centred, adjoint, beta=0, alpha=1 / (n - correction), out=out
    ) if is_plain and n > correction else _ops.div(
        _ops.mm(centred, adjoint), 0, out=out
    ) if is_plain else _ops.div(
        _ops.mm(_ops.mul(centred, shares), adjoint),
        _ops.astype(_ops.div(_ops.clamp_min(_ops.sub(total, lost), 0), total), _rules.to_real(T)),
        out=out
    )


def where__indices(_values: Any, condition: Any) -> Any:
    return _ops.nonzero__axes(condition)


def glu(_values: Any, input: Any, dim: Any, out: Any) -> Any:
    dim, half, _ = _values
    return _ops._glu(_ops.narrow(input, dim, 0, half), _ops.narrow(input, dim, half, half), out=out)


def prelu(_values: Any, input: Any, weight: Any, out: Any) -> Any:
    slopes, _ = _values
    return _ops._prelu(input, _ops.reshape(weight, slopes), out=out)


def om_sum_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._chunked_sum(
        input, dim, keepdim, False, False
    ) if _args.dtype('input', input) == T == _dtypes.float64 else None


def sum_to_size(_values: Any, input: Any, size: Any) -> Any:
    size, axes, _ = _values
    return _ops.reshape(
        _ops.sum(input, axes, True), size
    ) if axes else _ops.reshape(input, size) if size else _ops.sum(input)


def om_mean_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._chunked_sum(
        input, dim, keepdim, False, True
    ) if _args.dtype('input', input) == T == _dtypes.float64 else None


def om_nansum_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._chunked_sum(
        input, dim, keepdim, True, False
    ) if _args.dtype('input', input) == T == _dtypes.float64 else None


def om_nanmean_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._chunked_sum(
        input, dim, keepdim, True, True
    ) if _args.dtype('input', input) == T == _dtypes.float64 else None


def trace(_values: Any, input: Any, out: Any) -> Any:
    return _ops.sum(_ops.diagonal(input), out=out)


def max__all(_values: Any, input: Any, out: Any) -> Any:
    return _ops.amax(input, out=out)


def max__other(_values: Any, input: Any, other: Any, out: Any) -> Any:
    return _ops.maximum(input, other, out=out)


def min__all(_values: Any, input: Any, out: Any) -> Any:
    return _ops.amin(input, out=out)


def min__other(_values: Any, input: Any, other: Any, out: Any) -> Any:
    return _ops.minimum(input, other, out=out)


def equal(_values: Any, input: Any, other: Any, out: Any) -> Any:
    alike, _ = _values
    return _ops._all_equal(input, other, out=out) if alike else _ops._all_equal(0, 1, out=out)


def vector_norm(
    _values: Any, x: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    ord, dim, keepdim, dtype, is_extreme, is_real, T = _values
    sizes = x if is_real or ord == 2 else _ops.abs(_ops.astype(x, T) if dtype else x)
    wanted = dtype if is_real else None
    return (
        _ops._norm_2(
            x, dim, keepdim, dtype, out=out
        ) if is_real else _ops._complex_norm_2(x, dim, keepdim, dtype, out=out)
    ) if ord == 2 else _ops._norm_1(
        sizes, ord == 0, dim, keepdim, wanted, out=out
    ) if ord in (0, 1) else _ops._norm_inf(
        sizes, ord < 0, dim, keepdim, wanted, out=out
    ) if is_extreme else _ops._norm_p(sizes, ord, dim, keepdim, wanted, out=out)


def norm__p(_values: Any, input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any, out: Any) -> Any:
    _, dim, keepdim, dtype, ord, is_plain, _ = _values
    return _ops._norm_2(input, dim, keepdim, dtype, out=out) if is_plain else _ops.vector_norm(
        input, ord, dim, keepdim, dtype=dtype, out=out
    )


def norm__named(
    _values: Any, input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    p, dim, keepdim, dtype, axes, is_real, T = _values
    matrices = input if is_real or p == 'fro' else _ops._as_real_matrices(
        _ops.astype(input, T), axes
    )
    return (
        _ops._norm_2(
            input, dim, keepdim, dtype, out=out
        ) if is_real else _ops._complex_norm_2(input, dim, keepdim, dtype, out=out)
    ) if p == 'fro' else _ops._norm_nuclear(
        matrices, axes, keepdim, dtype if is_real else None, matrices.shape[_rules.min(axes)],
        out=out
    )


def om_cumsum_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_cumprod_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_cummax_chunks(input: Any, dim: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_cummin_chunks(input: Any, dim: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_logcumsumexp_chunks(input: Any, dim: Any, T: Any) -> Any:
    return _rules.along(dim)


def diff(_values: Any, input: Any, n: Any, dim: Any, prepend: Any, append: Any, out: Any) -> Any:
    _, dim, length, times, is_whole, subtracts, _ = _values
    whole = input if is_whole else _ops.cat(
        (*[part for part in (prepend, input, append) if part is not None],), dim
    )
    return _ops.sub(
        _ops.narrow(whole, dim, 1, length - 1), _ops.narrow(whole, dim, 0, length - 1), out=out
    ) if subtracts else _ops._diff(whole, times, dim, out=out)


def quantile(
    _values: Any, input: Any, q: Any, dim: Any, keepdim: Any, interpolation: Any, out: Any
) -> Any:
    dim, _, interpolation, sizes, _ = _values
    return _ops._quantile(input, q, dim, sizes, interpolation, False, out=out)


def unique__values(
    _values: Any, input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any,
    out: Any
) -> Any:
    _, _, _, dim, _, _ = _values
    values, _, _ = _ops._unique(input, True, False, False, dim)
    return _ops.movedim(values, 0, dim) if dim else values


def unique__inverse(
    _values: Any, input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any,
    out: Any
) -> Any:
    _, _, _, dim, _, _ = _values
    values, inverse, _ = _ops._unique(input, True, True, False, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse)


def unique__counts(
    _values: Any, input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any,
    out: Any
) -> Any:
    _, _, _, dim, _, _ = _values
    values, _, counts = _ops._unique(input, True, False, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, counts)


def unique__both(
    _values: Any, input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any,
    out: Any
) -> Any:
    _, _, _, dim, _, _ = _values
    values, inverse, counts = _ops._unique(input, True, True, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse, counts)


def unique_consecutive__values(
    _values: Any, input: Any, return_inverse: Any, return_counts: Any, dim: Any, out: Any
) -> Any:
    _, _, dim, _, _ = _values
    values, _, _ = _ops._unique(input, False, False, False, dim)
    return _ops.movedim(values, 0, dim) if dim else values


def unique_consecutive__inverse(
    _values: Any, input: Any, return_inverse: Any, return_counts: Any, dim: Any, out: Any
) -> Any:
    _, _, dim, _, _ = _values
    values, inverse, _ = _ops._unique(input, False, True, False, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse)


def unique_consecutive__counts(
    _values: Any, input: Any, return_inverse: Any, return_counts: Any, dim: Any, out: Any
) -> Any:
    _, _, dim, _, _ = _values
    values, _, counts = _ops._unique(input, False, False, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, counts)


def unique_consecutive__both(
    _values: Any, input: Any, return_inverse: Any, return_counts: Any, dim: Any, out: Any
) -> Any:
    _, _, dim, _, _ = _values
    values, inverse, counts = _ops._unique(input, False, True, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse, counts)


def nonzero__axes(_values: Any, input: Any, as_tuple: Any) -> Any:
    return _ops.unbind(_ops.argwhere(input if input.ndim else _ops.unsqueeze(input, 0)), 1)


def om_histc_chunks(input: Any, bins: Any, min: Any, max: Any, T: Any) -> Any:
    low, high = _ops.aminmax(input) if min == max else (min, max)
    return _ops.astype(_ops._histc_counts(input, bins, low, high), T)


def batch_norm(
    _values: Any, input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any,
    training: Any, momentum: Any, eps: Any, out: Any
) -> Any:
    training, _, eps, _ = _values
    return _ops._batch_norm_training(
        input, running_mean, running_var, weight, bias, 0, momentum, eps, out=out
    ) if training else _ops._batch_norm_inference(
        input, running_mean, running_var, weight, bias, eps, out=out
    )


def instance_norm(
    _values: Any, input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any,
    use_input_stats: Any, momentum: Any, eps: Any, out: Any
) -> Any:
    use_input_stats, _, _, channels, _ = _values
    return _ops._batch_norm_training(
        input, running_mean, running_var, weight, bias, channels, momentum, eps, out=out
    ) if use_input_stats else _ops._batch_norm_inference(
        input, running_mean, running_var, weight, bias, eps, out=out
    )


def group_norm(
    _values: Any, input: Any, num_groups: Any, weight: Any, bias: Any, eps: Any, out: Any
) -> Any:
    num_groups, _, _ = _values
    return _ops._batch_norm_training(input, None, None, weight, bias, num_groups, 0.0, eps, out=out)


def om_layer_norm_chunks(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any, T: Any
) -> Any:
    return _rules.along(_rules.range(-_rules.len(normalized_shape), 0))


def om_rms_norm_chunks(input: Any, normalized_shape: Any, weight: Any, eps: Any, T: Any) -> Any:
    return _rules.along(_rules.range(-_rules.len(normalized_shape), 0))


def normalize(_values: Any, input: Any, p: Any, dim: Any, eps: Any, out: Any) -> Any:
    p, dim, _, is_real, T = _values
    length, shrink = (
        _ops.vector_norm(input, p, dim, True), 1
    ) if not is_real else _ops._scaled_norm(
        input, p == 2, dim
    ) if p in (1, 2) else _ops._scaled_norm_p(input, p, dim) if 0 < p <= _rules.highest(
        _dtypes.float32
    ) else (
        _ops.vector_norm(input, p, dim, True, dtype=_rules.promote(T, _dtypes.float32)), 1
    )
    return _ops._div_by_norm(input, length, shrink, eps, out=out) if is_real else _ops.div(
        input, _ops.clamp_min(length, eps), out=out
    )


def om_softmax_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_log_softmax_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def mse_loss(_values: Any, input: Any, target: Any, reduction: Any, weight: Any, out: Any) -> Any:
    reduction, divisor, _ = _values
    return _ops._huber(
        input, target, weight, _math.inf, 1.0, 0.0, out=out
    ) if reduction == 'none' else _ops._huber_sum(
        input, target, weight, _math.inf, 1.0, 0.0, divisor, out=out
    )


def l1_loss(_values: Any, input: Any, target: Any, reduction: Any, weight: Any, out: Any) -> Any:
    reduction, divisor, is_real, T = _values
    a, b = (input, target) if is_real else (_ops.abs(_ops.sub(_ops.astype(input, T), target)), 0)
    return _ops._huber(
        a, b, weight, 0.0, 0.0, 1.0, out=out
    ) if reduction == 'none' else _ops._huber_sum(
        a, b, weight, 0.0, 0.0, 1.0, divisor, out=out
    )


def smooth_l1_loss(
    _values: Any, input: Any, target: Any, reduction: Any, beta: Any, out: Any
) -> Any:
    reduction, beta, divisor, curvature, _ = _values
    return _ops._huber(
        input, target, None, beta, curvature, 1.0, out=out
    ) if reduction == 'none' else _ops._huber_sum(
        input, target, None, beta, curvature, 1.0, divisor, out=out
    )


def huber_loss(
    _values: Any, input: Any, target: Any, reduction: Any, delta: Any, weight: Any, out: Any
) -> Any:
    reduction, delta, divisor, _ = _values
    return _ops._huber(
        input, target, weight, delta, 0.5, delta, out=out
    ) if reduction == 'none' else _ops._huber_sum(
        input, target, weight, delta, 0.5, delta, divisor, out=out
    )


def kl_div(_values: Any, input: Any, target: Any, reduction: Any, log_target: Any, out: Any) -> Any:
    reduction, log_target, divisor, _ = _values
    return _ops._kl_div(
        input, target, log_target, out=out
    ) if reduction == 'none' else _ops._kl_div_sum(
        input, target, log_target, divisor, out=out
    )


def binary_cross_entropy(
    _values: Any, input: Any, target: Any, weight: Any, reduction: Any, out: Any
) -> Any:
    reduction, divisor, _ = _values
    _ops._check_probabilities(input, target, weight)
    return _ops._binary_cross_entropy(
        input, target, weight, out=out
    ) if reduction == 'none' else _ops._binary_cross_entropy_sum(
        input, target, weight, divisor, out=out
    )


def binary_cross_entropy_with_logits(
    _values: Any, input: Any, target: Any, weight: Any, reduction: Any, pos_weight: Any, out: Any
) -> Any:
    reduction, divisor, _ = _values
    return _ops._binary_cross_entropy_with_logits(
        input, target, weight, pos_weight, out=out
    ) if reduction == 'none' else _ops._binary_cross_entropy_with_logits_sum(
        input, target, weight, pos_weight, divisor, out=out
    )


def cross_entropy(
    _values: Any, input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any,
    label_smoothing: Any, out: Any
) -> Any:
    (ignore_index, reduction, label_smoothing, soft, axis, classes, along, divisor, T) = _values
    top, rest = _ops._log_partition(input, axis)
    w = (1 if weight is None else _ops.reshape(weight, along)) if soft or label_smoothing else None
    smooth_loss = None if soft or not label_smoothing else _ops._cross_entropy_probabilities(
        input, top, rest, 1, w, axis, 1.0, 0.0, classes, _dtypes.float64
    )
    return _ops._cross_entropy_probabilities(
        input, top, rest, target, w, axis if reduction == 'none' else None, 1 - label_smoothing,
        label_smoothing / classes, divisor, T, out=out
    ) if soft else _ops._cross_entropy_indices(
        input, target, weight, top, rest, smooth_loss, ignore_index, reduction, label_smoothing,
        out=out
    )


def atleast_1d__several(_values: Any, tensors: Any) -> Any:
    return (*[_ops.atleast_1d__one(part) for part in tensors],)


def atleast_2d__several(_values: Any, tensors: Any) -> Any:
    return (*[_ops.atleast_2d__one(part) for part in tensors],)


def broadcast_tensors(_values: Any, tensors: Any) -> Any:
    sizes, _ = _values
    return (*[_ops.broadcast_to(part, sizes) for part in tensors],)


def om_select_chunks(input: Any, dim: Any, index: Any, T: Any) -> Any:
    return _rules.along(dim)


def diag(_values: Any, input: Any, diagonal: Any, out: Any) -> Any:
    diagonal, is_vector, _ = _values
    return _ops.diag_embed(input, diagonal, out=out) if is_vector else _ops.clone(
        _ops.diagonal(input, diagonal), out=out
    )


def rot90(_values: Any, input: Any, k: Any, dims: Any, out: Any) -> Any:
    _, _, turns, plane, flipped, _ = _values
    return _ops.transpose(
        _ops.flip(input, flipped), *plane
    ) if turns % 2 else _ops.flip(input, flipped, out=out)


def index_put(
    _values: Any, input: Any, indices: Any, values: Any, accumulate: Any, out: Any
) -> Any:
    accumulate, masks, has_mask, sizes, adds_axes, _ = _values
    positions = (*[
        p for index, mask in _rules.zip(indices, masks)
        for p in (_ops.unbind(_ops.nonzero(_ops.atleast_1d__one(index)), 1) if mask else (index,))
    ],) if has_mask else indices
    return _ops.reshape(
        _ops._index_put(_ops.reshape(input, sizes), positions, values, accumulate), input.shape
    ) if adds_axes else _ops._index_put(input, positions, values, accumulate, out=out)


def masked_fill__tensor(_values: Any, input: Any, mask: Any, value: Any, out: Any) -> Any:
    needs_cast, T = _values
    return _ops.where(mask, _ops.full((), value, dtype=T) if needs_cast else value, input)


def unravel_index(_values: Any, indices: Any, shape: Any) -> Any:
    shape, _ = _values
    return _ops.unbind(_ops._unravel_index(indices, shape))


def meshgrid(_values: Any, tensors: Any, indexing: Any) -> Any:
    _, axes, grid, _ = _values
    return (*[_ops._grid_axis(part, grid, axis) for part, axis in _rules.zip(tensors, axes)],)


def rand(_values: Any, size: Any, dtype: Any, out: Any) -> Any:
    size, _, T = _values
    return _ops._sample(_rules.random_key(), size, T, 'uniform', out=out)


def randn(_values: Any, size: Any, dtype: Any, out: Any) -> Any:
    size, _, T = _values
    return _ops._sample(_rules.random_key(), size, T, 'normal', out=out)


def randint__below(_values: Any, high: Any, size: Any, dtype: Any, out: Any) -> Any:
    high, size, _, T = _values
    return _ops._randint(_rules.random_key(), 0, high - 1, size, T, out=out)


def randint__between(_values: Any, low: Any, high: Any, size: Any, dtype: Any, out: Any) -> Any:
    low, high, size, _, T = _values
    return _ops._randint(_rules.random_key(), low, high - 1, size, T, out=out)


def rand_like(_values: Any, input: Any, dtype: Any, out: Any) -> Any:
    _, T = _values
    return _ops._sample(_rules.random_key(), input.shape, T, 'uniform', out=out)


def randn_like(_values: Any, input: Any, dtype: Any, out: Any) -> Any:
    _, T = _values
    return _ops._sample(_rules.random_key(), input.shape, T, 'normal', out=out)


def randint_like__below(_values: Any, input: Any, high: Any, dtype: Any, out: Any) -> Any:
    _, _, last, T = _values
    return _ops._randint(_rules.random_key(), 0, last, input.shape, T, out=out)


def randint_like__between(
    _values: Any, input: Any, low: Any, high: Any, dtype: Any, out: Any
) -> Any:
    low, _, _, last, T = _values
    return _ops._randint(_rules.random_key(), low, last, input.shape, T, out=out)


def randperm(_values: Any, n: Any, dtype: Any, out: Any) -> Any:
    n, _, T = _values
    return _ops._randperm(_rules.random_key(), n, T, out=out)


def uniform(_values: Any, self: Any, from_: Any, to: Any, out: Any) -> Any:
    from_, to, T = _values
    return _ops._sample(_rules.random_key(), self.shape, T, 'uniform', from_, to, out=out)


def cauchy(_values: Any, self: Any, median: Any, sigma: Any, out: Any) -> Any:
    median, sigma, T = _values
    return _ops._sample(_rules.random_key(), self.shape, T, 'cauchy', median, sigma, out=out)


def exponential(_values: Any, self: Any, lambd: Any, out: Any) -> Any:
    lambd, T = _values
    return _ops._sample(_rules.random_key(), self.shape, T, 'exponential', lambd, out=out)


def geometric(_values: Any, self: Any, p: Any, out: Any) -> Any:
    p, T = _values
    return _ops._sample(_rules.random_key(), self.shape, T, 'geometric', p, out=out)


def log_normal(_values: Any, self: Any, mean: Any, std: Any, out: Any) -> Any:
    mean, std, T = _values
    return _ops._sample(_rules.random_key(), self.shape, T, 'log_normal', mean, std, out=out)


def normal__tensors(_values: Any, mean: Any, std: Any, out: Any) -> Any:
    return _ops._sample_normal(_rules.random_key(), mean, 1.0 if std is None else std, out=out)


def normal__sized(_values: Any, mean: Any, std: Any, size: Any, dtype: Any, out: Any) -> Any:
    mean, std, size, _, T = _values
    return _ops._sample(_rules.random_key(), size, T, 'normal', mean, std, out=out)


def bernoulli(_values: Any, input: Any, p: Any, out: Any) -> Any:
    p, T = _values
    return _ops._sample_bernoulli(
        _rules.random_key(), input if p is None else p, input.shape, T, out=out
    )


def multinomial(_values: Any, input: Any, num_samples: Any, replacement: Any, out: Any) -> Any:
    num_samples, replacement, _ = _values
    return _ops._multinomial(_rules.random_key(), input, num_samples, replacement, out=out)


def gumbel_softmax(
    _values: Any, logits: Any, tau: Any, hard: Any, eps: Any, dim: Any, out: Any
) -> Any:
    tau, hard, _, dim, wide, T = _values
    scores = _ops._gumbel_scores(
        logits, _ops._sample(_rules.random_key(), logits.shape, wide, 'gumbel'), tau
    )
    soft = _ops.softmax(scores, dim)
    result = _ops._straight_through(
        soft,
        _ops.scatter(_ops.zeros(logits.shape, dtype=wide), dim, _ops.argmax(scores, dim, True), 1)
    ) if hard else soft
    return result if T == wide else _ops.astype(result, T, out=out)


def rrelu(
    _values: Any, input: Any, lower: Any, upper: Any, training: Any, inplace: Any, out: Any
) -> Any:
    lower, upper, training, _, wide, _ = _values
    return _ops._rrelu(
        input, _ops._sample(_rules.random_key(), input.shape, wide, 'uniform', lower, upper), input,
        out=out
    ) if training else _ops.leaky_relu(input, lower / 2 + upper / 2, out=out)


def dropout(_values: Any, input: Any, p: Any, training: Any, inplace: Any, out: Any) -> Any:
    p, training, _, _ = _values
    return _ops._dropout(input, _rules.random_key(), p, out=out) if training and p else input


def dropout2d(_values: Any, input: Any, p: Any, training: Any, inplace: Any, out: Any) -> Any:
    p, training, _, mask, _ = _values
    return _ops._dropout_where(
        input, _ops._sample_bernoulli(_rules.random_key(), p, mask, _dtypes.bool_),
        1 / (1 - p) if p < 1 else 0.0, 0.0, 0.0, out=out
    ) if training and p else input


def dropout3d(_values: Any, input: Any, p: Any, training: Any, inplace: Any, out: Any) -> Any:
    p, training, _, mask, _ = _values
    return _ops._dropout_where(
        input, _ops._sample_bernoulli(_rules.random_key(), p, mask, _dtypes.bool_),
        1 / (1 - p) if p < 1 else 0.0, 0.0, 0.0, out=out
    ) if training and p else input


def alpha_dropout(_values: Any, input: Any, p: Any, training: Any, inplace: Any, out: Any) -> Any:
    p, training, _, mask, terms, _ = _values
    return _ops._dropout_where(
        input, _ops._sample_bernoulli(_rules.random_key(), p, mask, _dtypes.bool_), *terms, out=out
    ) if training and p else input


def feature_alpha_dropout(
    _values: Any, input: Any, p: Any, training: Any, inplace: Any, out: Any
) -> Any:
    p, training, _, mask, terms, _ = _values
    return _ops._dropout_where(
        input, _ops._sample_bernoulli(_rules.random_key(), p, mask, _dtypes.bool_), *terms, out=out
    ) if training and p else input


def vecdot(_values: Any, x: Any, y: Any, dim: Any, out: Any) -> Any:
    _, axis, _ = _values
    return _ops._dot(x if _args.is_real(x) else _ops.conj(x), y, axis, out=out)


def outer(_values: Any, input: Any, vec2: Any, out: Any) -> Any:
    return _ops.mul(_ops.unsqueeze(input, 1), vec2, out=out)


def mv(_values: Any, input: Any, vec: Any, out: Any) -> Any:
    labels, sizes, _ = _values
    return _ops._contract(input, vec, None, labels, sizes, out=out)


def mm(_values: Any, input: Any, mat2: Any, out: Any) -> Any:
    labels, sizes, _ = _values
    return _ops._contract(input, mat2, None, labels, sizes, out=out)


def bmm(_values: Any, input: Any, mat2: Any, out: Any) -> Any:
    labels, sizes, _ = _values
    return _ops._contract(input, mat2, None, labels, sizes, out=out)


def matmul(_values: Any, input: Any, other: Any, out: Any) -> Any:
    labels, sizes, _ = _values
    return _ops._contract(
        input, other, None, labels, sizes, out=out
    ) if sizes or _args.dtype('input', input) != _args.dtype('other', other) else _ops._dot(
        input, other, 0, out=out
    )


def addmv(_values: Any, input: Any, mat: Any, vec: Any, beta: Any, alpha: Any, out: Any) -> Any:
    _, _, labels, sizes, are_real, _ = _values
    return _ops._contract(
        mat, vec, input, labels, sizes, alpha, beta, out=out
    ) if are_real else _ops._complex_addmm(mat, vec, input, labels, sizes, alpha, beta, out=out)


def addmm(_values: Any, input: Any, mat1: Any, mat2: Any, beta: Any, alpha: Any, out: Any) -> Any:
    _, _, labels, sizes, are_real, _ = _values
    return _ops._contract(
        mat1, mat2, input, labels, sizes, alpha, beta, out=out
    ) if are_real else _ops._complex_addmm(mat1, mat2, input, labels, sizes, alpha, beta, out=out)


def baddbmm(
    _values: Any, input: Any, batch1: Any, batch2: Any, beta: Any, alpha: Any, out: Any
) -> Any:
    _, _, labels, sizes, are_real, _ = _values
    return _ops._contract(
        batch1, batch2, input, labels, sizes, alpha, beta, out=out
    ) if are_real else _ops._complex_addmm(
        batch1, batch2, input, labels, sizes, alpha, beta, out=out
    )


def linear(_values: Any, input: Any, weight: Any, bias: Any, out: Any) -> Any:
    labels, sizes, _ = _values
    return _ops._contract(input, weight, bias, labels, sizes, out=out)


def tensordot__count(_values: Any, a: Any, b: Any, dims: Any, out: Any) -> Any:
    _, labels, T = _values
    return _ops._einsum((a, b), labels, T, out=out)


def tensordot__axes(_values: Any, a: Any, b: Any, dims: Any, out: Any) -> Any:
    _, labels, T = _values
    return _ops._einsum((a, b), labels, T, out=out)


def einsum(_values: Any, equation: Any, operands: Any, out: Any) -> Any:
    _, labels, T = _values
    return _ops._einsum(operands, labels, T, out=out)


def cdist(_values: Any, x1: Any, x2: Any, p: Any, compute_mode: Any, out: Any) -> Any:
    _, _, T = _values
    return _ops._cdist(x1, x2, p, out=out) if T in (
        _dtypes.float32, _dtypes.float64
    ) else _ops.astype(
        _ops._cdist(_ops.astype(x1, _dtypes.float32), _ops.astype(x2, _dtypes.float32), p), T,
        out=out
    )


def pdist(_values: Any, input: Any, p: Any, out: Any) -> Any:
    _, T = _values
    return _ops._cdist(input, None, p, out=out) if T in (
        _dtypes.float32, _dtypes.float64
    ) else _ops.astype(
        _ops._cdist(_ops.astype(input, _dtypes.float32), None, p), T, out=out
    )


def pairwise_distance(
    _values: Any, x1: Any, x2: Any, p: Any, eps: Any, keepdim: Any, out: Any
) -> Any:
    _, _, keepdim, integral, is_real, T = _values
    return _ops._pairwise_distance(
        x1, x2, eps, -1, keepdim, out=out
    ) if p == 2 and is_real else _ops.vector_norm(
        _ops.add(
            _ops.sub(_ops.astype(x1, T), x2), eps
        ) if integral else _ops.add(_ops.sub(x1, x2), eps),
        p, -1, keepdim, out=out
    )


def conv1d__sizes(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, out: Any
) -> Any:
    stride, padding, dilation, groups, sizes, _ = _values
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, padding, dilation, groups, out=out
    )


def conv1d__named(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, out: Any
) -> Any:
    stride, _, dilation, groups, sizes, before, _ = _values
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, before, dilation, groups, out=out
    )


def conv2d__sizes(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, out: Any
) -> Any:
    stride, padding, dilation, groups, sizes, _ = _values
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, padding, dilation, groups, out=out
    )


def conv2d__named(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, out: Any
) -> Any:
    stride, _, dilation, groups, sizes, before, _ = _values
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, before, dilation, groups, out=out
    )


def conv3d__sizes(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, out: Any
) -> Any:
    stride, padding, dilation, groups, sizes, _ = _values
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, padding, dilation, groups, out=out
    )


def conv3d__named(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, out: Any
) -> Any:
    stride, _, dilation, groups, sizes, before, _ = _values
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, before, dilation, groups, out=out
    )


def conv_transpose1d(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any,
    output_padding: Any, groups: Any, dilation: Any, out: Any
) -> Any:
    stride, padding, _, groups, dilation, sizes, _ = _values
    return _ops._convolution(
        weight, input, bias, 'input', sizes, stride, padding, dilation, groups, out=out
    )


def conv_transpose2d(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any,
    output_padding: Any, groups: Any, dilation: Any, out: Any
) -> Any:
    stride, padding, _, groups, dilation, sizes, _ = _values
    return _ops._convolution(
        weight, input, bias, 'input', sizes, stride, padding, dilation, groups, out=out
    )


def avg_pool1d(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any,
    count_include_pad: Any, out: Any
) -> Any:
    (_, _, _, _, count_include_pad, window, sizes, _) = _values
    return _ops._resample(
        input, sizes, 'average' if count_include_pad else 'inside', window, out=out
    )


def max_pool1d__values(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any,
    ceil_mode: Any, return_indices: Any, out: Any
) -> Any:
    (_, _, _, _, _, _, window, sizes, _) = _values
    return _ops._max_pool(input, sizes, window, out=out)


def max_pool1d__indices(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any,
    ceil_mode: Any, return_indices: Any, out: Any
) -> Any:
    (_, _, _, _, _, _, window, sizes, _) = _values
    return _ops._max_pool_with_indices(input, sizes, window)


def adaptive_avg_pool1d(_values: Any, input: Any, output_size: Any, out: Any) -> Any:
    _, sizes, _ = _values
    return _ops.mean(input, (-1,), True, out=out) if sizes == (1,) else _ops._resample(
        input, sizes, 'adaptive', (), out=out
    )


def avg_pool2d(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any,
    count_include_pad: Any, divisor_override: Any, out: Any
) -> Any:
    (_, _, _, _, count_include_pad, divisor_override, window, sizes, _) = _values
    return _ops._resample(
        input, sizes, 'average' if count_include_pad else 'inside', window,
        *((1, 1, divisor_override) if divisor_override else ()), out=out
    )


def max_pool2d__values(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any,
    ceil_mode: Any, return_indices: Any, out: Any
) -> Any:
    (_, _, _, _, _, _, window, sizes, _) = _values
    return _ops._max_pool(input, sizes, window, out=out)


def max_pool2d__indices(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any,
    ceil_mode: Any, return_indices: Any, out: Any
) -> Any:
    (_, _, _, _, _, _, window, sizes, _) = _values
    return _ops._max_pool_with_indices(input, sizes, window)


def adaptive_avg_pool2d(_values: Any, input: Any, output_size: Any, out: Any) -> Any:
    _, sizes, _ = _values
    return _ops.mean(input, (-2, -1), True, out=out) if sizes == (1, 1) else _ops._resample(
        input, sizes, 'adaptive', (), out=out
    )


def avg_pool3d(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any,
    count_include_pad: Any, divisor_override: Any, out: Any
) -> Any:
    (_, _, _, _, count_include_pad, divisor_override, window, sizes, _) = _values
    return _ops._resample(
        input, sizes, 'average' if count_include_pad else 'inside', window,
        *((1, 1, divisor_override) if divisor_override else ()), out=out
    )


def max_pool3d__values(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any,
    ceil_mode: Any, return_indices: Any, out: Any
) -> Any:
    (_, _, _, _, _, _, window, sizes, _) = _values
    return _ops._max_pool(input, sizes, window, out=out)


def max_pool3d__indices(
    _values: Any, input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any,
    ceil_mode: Any, return_indices: Any, out: Any
) -> Any:
    (_, _, _, _, _, _, window, sizes, _) = _values
    return _ops._max_pool_with_indices(input, sizes, window)


def adaptive_avg_pool3d(_values: Any, input: Any, output_size: Any, out: Any) -> Any:
    _, sizes, _ = _values
    return _ops.mean(input, (-3, -2, -1), True, out=out) if sizes == (1, 1, 1) else _ops._resample(
        input, sizes, 'adaptive', (), out=out
    )


def adaptive_max_pool2d__values(
    _values: Any, input: Any, output_size: Any, return_indices: Any, out: Any
) -> Any:
    _, _, sizes, _ = _values
    return _ops._max_pool(input, sizes, (), out=out)


def adaptive_max_pool2d__indices(
    _values: Any, input: Any, output_size: Any, return_indices: Any, out: Any
) -> Any:
    _, _, sizes, _ = _values
    return _ops._max_pool_with_indices(input, sizes, ())


def interpolate(
    _values: Any, input: Any, size: Any, scale_factor: Any, mode: Any, align_corners: Any,
    recompute_scale_factor: Any, antialias: Any, out: Any
) -> Any:
    (_, _, mode, align_corners, _, _, sizes, method, factors, T) = _values
    return _ops._remap(
        input, None, sizes, method, (), *factors, out=out
    ) if mode in ('nearest', 'nearest-exact') else _ops._resample(
        input, sizes, method, (), *factors, align_corners == True, out=out
    ) if _rules.is_floating(T) else _ops._round_to_uint8(
        _ops._resample(_ops.mul(input, 1.0), sizes, method, (), *factors, align_corners == True),
        out=out
    ) if T == _dtypes.uint8 else _ops.astype(
        _ops.clamp(
            _ops.add(
                _ops._resample(
                    _ops.astype(input, _dtypes.float64), sizes, method, (), *factors,
                    align_corners == True
                ),
                0.50001
            ),
            0, 65535 if T == _dtypes.uint16 else 4294967295
        ),
        T, out=out
    )


def pad(_values: Any, input: Any, pad: Any, mode: Any, value: Any, out: Any) -> Any:
    pad, mode, value, sizes, window, is_volume, _ = _values
    return _ops._remap(
        input, value, sizes, mode, window, out=out
    ) if is_volume or mode != 'constant' else _ops._constant_pad_nd(input, pad, value or 0, out=out)


def pixel_shuffle(_values: Any, input: Any, upscale_factor: Any, out: Any) -> Any:
    (_, h, w, r, fewer, tall, wide, _) = _values
    squares = _ops.permute(_ops.reshape(input, (-1, r, r, h, w)), (0, 3, 1, 4, 2))
    return _ops._reshape_copy(squares, (*input.shape[:-3], fewer, tall, wide))


def pixel_unshuffle(_values: Any, input: Any, downscale_factor: Any, out: Any) -> Any:
    _, r, more, low, thin, _ = _values
    squares = _ops.permute(_ops.reshape(input, (-1, low, r, thin, r)), (0, 2, 4, 1, 3))
    return _ops._reshape_copy(squares, (*input.shape[:-3], more, low, thin))


def unfold(
    _values: Any, input: Any, kernel_size: Any, dilation: Any, padding: Any, stride: Any, out: Any
) -> Any:
    (kernel_size, _, _, _, window, places, sizes, _) = _values
    patches = _ops._remap(input, None, sizes, 'patches', window)
    parts = _ops.reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    return _ops._reshape_copy(
        _ops.transpose(parts, 2, 3), (*input.shape[:-3], -1, _rules.prod(places))
    )


def grid_sample(
    _values: Any, input: Any, grid: Any, mode: Any, padding_mode: Any, align_corners: Any, out: Any
) -> Any:
    (mode, padding_mode, align_corners, c, area, points, rank, _) = _values
    image = _ops.movedim(
        _ops.contiguous(_ops.movedim(input, 1, -1)), -1, 1
    ) if c >= 8 and 8 * points >= area else input
    return _ops._grid_sampler(image, grid, rank, mode, padding_mode, align_corners == True, out=out)


def embedding(
    _values: Any, input: Any, weight: Any, padding_idx: Any, max_norm: Any, norm_type: Any,
    scale_grad_by_freq: Any, sparse: Any, out: Any
) -> Any:
    _ = None if max_norm is None else _ops._embedding_renorm(input, weight, max_norm, norm_type)
    return _ops._embedding(input, weight, out=out)


def embedding_bag(
    _values: Any, input: Any, weight: Any, offsets: Any, max_norm: Any, norm_type: Any,
    scale_grad_by_freq: Any, mode: Any, sparse: Any, per_sample_weights: Any,
    include_last_offset: Any, padding_idx: Any, out: Any
) -> Any:
    (_, _, _, mode, _, _, padding_idx, bags, _) = _values
    _ = None if max_norm is None else _ops._embedding_renorm(input, weight, max_norm, norm_type)
    return _ops._embedding_bag_max(
        input, weight, offsets, bags, padding_idx, False, out=out
    ) if mode == 'max' else _ops._embedding_bag_sum(
        input, weight, offsets, per_sample_weights, bags, mode == 'mean', padding_idx, out=out
    )


def dequantize_weight(_values: Any, weight: Any, scales: Any, group_size: Any, out: Any) -> Any:
    group_size, _ = _values
    width, groups = (weight.shape[-1], scales.shape[-1])
    size = width if group_size is None else group_size
    return _ops.mul(weight, scales, out=out) if groups == 1 else _ops.flatten(
        _ops.mul(_ops.unflatten(weight, -1, (groups, size)), _ops.unsqueeze(scales, -1)), -2
    ) if groups * size == width else _ops.mul(
        weight, _ops.index_select(scales, -1, _ops.floor_divide(_ops.arange(width), size)), out=out
    )


def quantized_linear(
    _values: Any, input: Any, weight: Any, scales: Any, bias: Any, group_size: Any, out: Any
) -> Any:
    group_size, _ = _values
    return _ops.astype(
        _ops.linear(
            _ops.astype(input, _dtypes.float64),
            _ops.dequantize_weight(weight, _ops.astype(scales, _dtypes.float64), group_size),
            None if bias is None else _ops.astype(bias, _dtypes.float64)
        ),
        _args.dtype('input', input), out=out
    ) if _args.dtype('input', input) == _dtypes.float64 or _args.dtype(
        'scales', scales
    ) == _dtypes.float64 else _ops._quantized_linear(
        input, weight, scales, bias, group_size, out=out
    )


def quantized_embedding(
    _values: Any, input: Any, weight: Any, scales: Any, group_size: Any, out: Any
) -> Any:
    group_size, _ = _values
    return _ops.dequantize_weight(
        _ops._embedding(input, weight), _ops._embedding(input, scales), group_size, out=out
    )


def scaled_dot_product_attention(
    _values: Any, query: Any, key: Any, value: Any, attn_mask: Any, dropout_p: Any, is_causal: Any,
    scale: Any, enable_gqa: Any, out: Any
) -> Any:
    dropout_p, is_causal, _, enable_gqa, usual, _ = _values
    seed = _ops.randint((2) ** 62, ()) if dropout_p else None
    return _ops._scaled_dot_product_attention(
        query, key, value, attn_mask, seed, dropout_p, usual if scale is None else scale, is_causal,
        enable_gqa
    )[0]


def conj(_values: Any, input: Any) -> Any:
    is_real, _ = _values
    return input if is_real else _ops._conj(input)


def om_imag_chunks(input: Any, T: Any) -> Any:
    return _rules.along(())


def om_real_chunks(input: Any, T: Any) -> Any:
    return _rules.along(())


def om_view_as_complex_chunks(input: Any, T: Any) -> Any:
    return _ops.complex(_ops.select(input, -1, 0), _ops.select(input, -1, 1))


def om_view_as_real_chunks(input: Any, T: Any) -> Any:
    return _ops.stack((_ops.real(input), _ops.imag(input)), -1)


def float_power(_values: Any, input: Any, exponent: Any, out: Any) -> Any:
    (T,) = _values
    return _ops.pow(_ops.astype(input, T), _ops.astype(exponent, T), out=out)


def fft_fft(_values: Any, input: Any, n: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'full', False, scale, out=out)


def fft_fft2(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, T = _values
    return _ops._fft(
        input, sizes, axes, 'full', False, scale, out=out
    ) if axes else _ops.astype(input, T, out=out)


def fft_fftn(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, T = _values
    return _ops._fft(
        input, sizes, axes, 'full', False, scale, out=out
    ) if axes else _ops.astype(input, T, out=out)


def fft_ifft(_values: Any, input: Any, n: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'full', True, scale, out=out)


def fft_ifft2(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, T = _values
    return _ops._fft(
        input, sizes, axes, 'full', True, scale, out=out
    ) if axes else _ops.astype(input, T, out=out)


def fft_ifftn(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, T = _values
    return _ops._fft(
        input, sizes, axes, 'full', True, scale, out=out
    ) if axes else _ops.astype(input, T, out=out)


def fft_rfft(_values: Any, input: Any, n: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'half', False, scale, out=out)


def fft_rfft2(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'half', False, scale, out=out)


def fft_rfftn(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'half', False, scale, out=out)


def fft_irfft(_values: Any, input: Any, n: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'real', True, scale, out=out)


def fft_irfft2(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'real', True, scale, out=out)


def fft_irfftn(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'real', True, scale, out=out)


def fft_hfft(_values: Any, input: Any, n: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'real', False, scale, out=out)


def fft_hfft2(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'real', False, scale, out=out)


def fft_hfftn(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'real', False, scale, out=out)


def fft_ihfft(_values: Any, input: Any, n: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'half', True, scale, out=out)


def fft_ihfft2(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'half', True, scale, out=out)


def fft_ihfftn(_values: Any, input: Any, s: Any, dim: Any, norm: Any, out: Any) -> Any:
    _, _, _, axes, sizes, scale, _ = _values
    return _ops._fft(input, sizes, axes, 'half', True, scale, out=out)


def fft_fftshift(_values: Any, input: Any, dim: Any, out: Any) -> Any:
    _, axes, shifts, _ = _values
    return _ops.roll(input, shifts, axes, out=out)


def fft_ifftshift(_values: Any, input: Any, dim: Any, out: Any) -> Any:
    _, axes, shifts, _ = _values
    return _ops.roll(input, shifts, axes, out=out)


def fft_fftfreq(_values: Any, n: Any, d: Any, dtype: Any, out: Any) -> Any:
    n, _, _, T = _values
    return _ops._frequencies(n, (n + 1) // 2, n, d, T, out=out)


def fft_rfftfreq(_values: Any, n: Any, d: Any, dtype: Any, out: Any) -> Any:
    n, _, _, T = _values
    return _ops._frequencies(n // 2 + 1, n, n, d, T, out=out)


def stft(
    _values: Any, input: Any, n_fft: Any, hop_length: Any, win_length: Any, window: Any,
    center: Any, pad_mode: Any, normalized: Any, onesided: Any, return_complex: Any,
    align_to_window: Any, out: Any
) -> Any:
    (
        n_fft, _, _, center, pad_mode, _, _, _, _, width, hop, margins, n, padding, padded, is_half,
        as_pairs, scale, T
    ) = _values
    signal = _ops.pad(
        _ops.reshape(input, (_rules.prod(input.shape[:-1]), n)), padding,
        pad_mode if center else 'constant'
    ) if _rules.any(padding) else input
    frames = _ops.unfold_dim(_ops.reshape(signal, (*input.shape[:-1], padded)), -1, n_fft, hop)
    taper = window if window is not None else _ops.ones(
        (width,), dtype=T
    ) if width < n_fft else None
    tapered = frames if taper is None else _ops.mul(
        frames, _ops.pad(taper, margins) if width < n_fft else taper
    )
    spectra = _ops.transpose(
        _ops._fft(tapered, (n_fft,), (input.ndim,), 'half' if is_half else 'full', False, scale),
        -1, -2
    )
    return _ops.view_as_real(spectra) if as_pairs else spectra


def istft(
    _values: Any, input: Any, n_fft: Any, hop_length: Any, win_length: Any, window: Any,
    center: Any, normalized: Any, onesided: Any, length: Any, return_complex: Any, out: Any
) -> Any:
    (
        n_fft, _, _, _, _, _, _, return_complex, width, hop, margins, count, span, start, samples,
        covered, scale, T
    ) = _values
    axis = input.ndim - 2
    frames = _ops._fft(
        _ops.transpose(input, -1, -2), (n_fft,), (axis + 1,), 'full' if return_complex else 'real',
        True, scale
    )
    given = _ops.ones((width,), dtype=_rules.to_real(T)) if window is None else _ops.astype(
        window, T if _rules.is_complex(_args.describe('window', window)) else _rules.to_real(T)
    )
    taper = _ops.pad(given, margins) if width < n_fft else given
    total = _ops.narrow(
        _ops._unfold_backward(_ops.mul(frames, taper), axis, span, hop), axis, start, covered
    )
    envelope = _ops._unfold_backward(
        _ops.broadcast_to(_ops.mul(taper, taper), (count, n_fft)), 0, span, hop
    )
    signal = _ops.div(total, _ops._checked_envelope(_ops.narrow(envelope, 0, start, covered)))
    return _ops.pad(signal, (0, samples - covered), out=out) if covered < samples else signal


def hann_window(_values: Any, window_length: Any, periodic: Any, dtype: Any, out: Any) -> Any:
    window_length, periodic, _, T = _values
    window = _ops._cosine_window(
        _ops.bartlett_window(window_length, periodic, dtype=_plans.om_rule_opmath_dtype(T)), 0.0,
        1.0, 0.0
    )
    return window if _args.dtype('window', window) == T else _ops.astype(window, T, out=out)


def hamming_window(
    _values: Any, window_length: Any, periodic: Any, alpha: Any, beta: Any, dtype: Any, out: Any
) -> Any:
    window_length, periodic, _, _, _, T = _values
    window = _ops._cosine_window(
        _ops.bartlett_window(window_length, periodic, dtype=_plans.om_rule_opmath_dtype(T)),
        alpha - beta, 2 * beta, 0.0
    )
    return _ops.ones(
        (1,), dtype=T, out=out
    ) if window_length == 1 else window if _args.dtype('window', window) == T else _ops.astype(
        window, T, out=out
    )


def blackman_window(_values: Any, window_length: Any, periodic: Any, dtype: Any, out: Any) -> Any:
    window_length, periodic, _, T = _values
    window = _ops._cosine_window(
        _ops.bartlett_window(window_length, periodic, dtype=_plans.om_rule_opmath_dtype(T)), 0.0,
        0.36, 0.64
    )
    return window if _args.dtype('window', window) == T else _ops.astype(window, T, out=out)


def kaiser_window(
    _values: Any, window_length: Any, periodic: Any, beta: Any, dtype: Any, out: Any
) -> Any:
    window_length, periodic, _, _, T = _values
    window = _ops._kaiser_window(
        _ops.bartlett_window(window_length, periodic, dtype=_plans.om_rule_opmath_dtype(T)), beta
    )
    return window if _args.dtype('window', window) == T else _ops.astype(window, T, out=out)


def linalg_solve(_values: Any, A: Any, B: Any, left: Any, out: Any) -> Any:
    left, is_vector, _ = _values
    return _ops._solve(A, B, is_vector, out=out) if left else _ops.transpose(
        _ops._solve(_ops.transpose(A, -2, -1), _ops.transpose(B, -2, -1), False), -2, -1
    )


def linalg_solve_ex(_values: Any, A: Any, B: Any, left: Any, check_errors: Any, out: Any) -> Any:
    left, check_errors, is_vector, _ = _values
    matrix, sides = (A, B) if left else (_ops.transpose(A, -2, -1), _ops.transpose(B, -2, -1))
    result, info = _ops._solve_ex(matrix, sides, is_vector, check_errors)
    return (result if left else _ops.transpose(result, -2, -1), info)


def linalg_solve_triangular(
    _values: Any, input: Any, B: Any, upper: Any, left: Any, unitriangular: Any, out: Any
) -> Any:
    upper, left, unitriangular, _ = _values
    return _ops._substitute(
        input, B, None, upper, unitriangular, False, out=out
    ) if left else _ops.transpose(
        _ops._substitute(
            _ops.transpose(input, -2, -1), _ops.transpose(B, -2, -1), None, not upper,
            unitriangular, False
        ),
        -2, -1
    )


def linalg_inv(_values: Any, A: Any, out: Any) -> Any:
    n, small, T = _values
    return _ops._small_inv(A, out=out) if small else _ops._solve_by_lu(
        A, _ops.eye(n, dtype=T), False, True
    )[0]


def linalg_inv_ex(_values: Any, A: Any, check_errors: Any, out: Any) -> Any:
    check_errors, n, small, T = _values
    return _ops._small_inv_ex(A) if small else _ops._solve_by_lu(
        A, _ops.eye(n, dtype=T), False, check_errors
    )


def linalg_det(_values: Any, A: Any, out: Any) -> Any:
    small, _ = _values
    return _ops._small_det(A, out=out) if small else _ops.prod(_ops._signed_pivots(A), -1, out=out)


def om_linalg_det_chunks(A: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if A.ndim > 2 else None


def linalg_slogdet(_values: Any, A: Any, out: Any) -> Any:
    small, _ = _values
    values = None if small else _ops._signed_pivots(A)
    sizes = None if values is None else _ops.abs(values)
    return _ops._small_slogdet(A) if values is None else (
        _ops.add(_ops.prod(_ops.div(values, _ops.where(_ops.eq(sizes, 0), 1, sizes)), -1), 0),
        _ops.sum(_ops.log(sizes), -1)
    )


def om_linalg_slogdet_chunks(A: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if A.ndim > 2 else None


def logdet(_values: Any, input: Any, out: Any) -> Any:
    (T,) = _values
    phase, size = _ops.linalg_slogdet(input)
    return _ops.complex(size, _ops.angle(phase), out=out) if _rules.is_complex(T) else _ops.where(
        _ops.lt(phase, 0), _math.nan, size
    )


def om_logdet_chunks(input: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 else None


def linalg_cholesky(_values: Any, input: Any, upper: Any, out: Any) -> Any:
    upper, small, _ = _values
    return _ops._small_cholesky(input, upper, out=out) if small else _ops.linalg_cholesky_ex(
        input, upper=upper, check_errors=True
    )[0]


def om_linalg_cholesky_chunks(input: Any, upper: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 else None


def linalg_cholesky_ex(_values: Any, input: Any, upper: Any, check_errors: Any, out: Any) -> Any:
    upper, check_errors, small, _ = _values
    factor, info = _ops._small_cholesky_ex(input, upper) if small else _ops._cholesky_upper(
        input if upper else _ops.transpose(input, -2, -1), check_errors
    )
    return (factor if small or upper else _ops.transpose(factor, -2, -1), info)


def om_linalg_cholesky_ex_chunks(input: Any, upper: Any, check_errors: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 else None


def cholesky_solve(_values: Any, input: Any, input2: Any, upper: Any, out: Any) -> Any:
    upper, _ = _values
    return _ops._solve_cholesky(input2, input, upper, out=out)


def cholesky_inverse(_values: Any, input: Any, upper: Any, out: Any) -> Any:
    upper, n, T = _values
    found = _ops._solve_cholesky(input, _ops.eye(n, dtype=T), upper)
    return _ops.add(_ops.mul(found, 0.5), _ops.mul(_ops._adjoint(found), 0.5), out=out)


def om_cholesky_inverse_chunks(input: Any, upper: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 else None


def linalg_lu_factor_ex(_values: Any, A: Any, pivot: Any, check_errors: Any, out: Any) -> Any:
    pivot, check_errors, _ = _values
    return _ops._lu(A, pivot, check_errors)


def linalg_lu_factor(_values: Any, A: Any, pivot: Any, out: Any) -> Any:
    pivot, _ = _values
    factors, pivots, _ = _ops.linalg_lu_factor_ex(A, pivot=pivot, check_errors=True)
    return factors, pivots


def lu_unpack(
    _values: Any, LU_data: Any, LU_pivots: Any, unpack_data: Any, unpack_pivots: Any, out: Any
) -> Any:
    unpack_data, unpack_pivots, m, k, T = _values
    return (
        _ops._permute_rows(
            _ops.eye(m, dtype=T), LU_pivots, True
        ) if unpack_pivots else _ops.zeros(0, dtype=T),
        _ops.add(
            _ops.tril(_ops.narrow(LU_data, -1, 0, k), -1), _ops.eye(m, k, dtype=T)
        ) if unpack_data else _ops.zeros(0, dtype=T),
        _ops.triu(_ops.narrow(LU_data, -2, 0, k)) if unpack_data else _ops.zeros(0, dtype=T)
    )


def linalg_lu(_values: Any, A: Any, pivot: Any, out: Any) -> Any:
    pivot, _ = _values
    factors, pivots, _ = _ops.linalg_lu_factor_ex(A, pivot=pivot)
    return _ops.lu_unpack(factors, pivots, True, pivot)


def linalg_lu_solve(
    _values: Any, LU: Any, pivots: Any, B: Any, left: Any, adjoint: Any, out: Any
) -> Any:
    left, adjoint, _ = _values
    is_plain = left != adjoint
    factors, sides = (LU if is_plain else _ops._adjoint(LU), B if left else _ops._adjoint(B))
    half = _ops.linalg_solve_triangular(
        factors, _ops._permute_rows(sides, pivots, False) if is_plain else sides, upper=False,
        unitriangular=is_plain
    )
    whole = _ops.linalg_solve_triangular(factors, half, upper=True, unitriangular=not is_plain)
    solved = whole if is_plain else _ops._permute_rows(whole, pivots, True)
    return solved if left else _ops._adjoint(solved)


def linalg_qr(_values: Any, A: Any, mode: Any, out: Any) -> Any:
    mode, complete, small, T = _values
    basis, triangle = (
        None, _ops._small_qr_r(A)
    ) if small and mode == 'r' else _ops._small_qr(A, complete) if small else _ops._qr(A, complete) if _rules.is_complex(T) else _ops._householder(
        _ops.transpose(A, -2, -1), complete, mode != 'r'
    )
    return (
        _ops.zeros(0, dtype=T) if mode == 'r' else basis if small or _rules.is_complex(T) else _ops.transpose(basis, -2, -1),
        triangle
    )


def om_linalg_qr_chunks(A: Any, mode: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if A.ndim > 2 and mode != 'r' else None


def linalg_eigh(_values: Any, input: Any, UPLO: Any, out: Any) -> Any:
    _, small, upper, _ = _values
    return _ops._eigh(input, upper, small)


def linalg_eigvalsh(_values: Any, input: Any, UPLO: Any, out: Any) -> Any:
    _, small, upper, _ = _values
    return _ops._small_eigvalsh(
        input, upper, out=out
    ) if small else _ops._eigvalsh(input, upper, out=out)


def linalg_svd(_values: Any, A: Any, full_matrices: Any, out: Any) -> Any:
    full_matrices, small, _ = _values
    return _ops._svd(A, full_matrices, small)


def linalg_svdvals(_values: Any, A: Any, out: Any) -> Any:
    small, _ = _values
    return _ops._small_svdvals(A, out=out) if small else _ops._svdvals(A, out=out)


def linalg_pinv__tolerances(
    _values: Any, input: Any, atol: Any, rtol: Any, hermitian: Any, out: Any
) -> Any:
    hermitian, m, n, T = _values
    parts = _ops.linalg_eigh(input) if hermitian else _ops.linalg_svd(input, False)
    left, values, right = (parts[1], parts[0], parts[1]) if hermitian else (
        parts[0], parts[1], _ops._adjoint(parts[2])
    )
    cutoff = _ops._cutoff(
        _ops.amax(_ops.abs(values), -1), atol, rtol,
        _rules.max(m, n) * _rules.epsilon(_rules.to_real(T))
    )
    return _ops.matmul(
        _ops.mul(
            right, _ops.unsqueeze(_ops._reciprocal_above(values, _ops.unsqueeze(cutoff, -1)), -2)
        ),
        _ops._adjoint(left), out=out
    )


def om_linalg_pinv__tolerances_chunks(
    input: Any, atol: Any, rtol: Any, hermitian: Any, T: Any
) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 and _rules.scalar(
        _args.describe('atol', atol), _args.describe('rtol', rtol)
    ) else None


def linalg_pinv__rcond(_values: Any, input: Any, rcond: Any, hermitian: Any, out: Any) -> Any:
    hermitian, _ = _values
    return _ops.linalg_pinv(input, rtol=rcond, hermitian=hermitian)


def pinverse(_values: Any, input: Any, rcond: Any, out: Any) -> Any:
    return _ops.linalg_pinv(input, rtol=rcond)


def linalg_matrix_rank__tolerances(
    _values: Any, input: Any, atol: Any, rtol: Any, hermitian: Any, out: Any
) -> Any:
    hermitian, m, n, T = _values
    values = _ops.linalg_eigvalsh(input) if hermitian else _ops.linalg_svdvals(input)
    return _ops._count_above(
        values,
        _ops._cutoff(
            _ops.amax(_ops.abs(values), -1), atol, rtol,
            _rules.max(m, n) * _rules.epsilon(_rules.to_real(T))
        ),
        out=out
    )


def om_linalg_matrix_rank__tolerances_chunks(
    input: Any, atol: Any, rtol: Any, hermitian: Any, T: Any
) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 and _rules.scalar(
        _args.describe('atol', atol), _args.describe('rtol', rtol)
    ) else None


def linalg_matrix_rank__tol(_values: Any, input: Any, tol: Any, hermitian: Any, out: Any) -> Any:
    hermitian, _ = _values
    return _ops.linalg_matrix_rank(input, atol=tol, rtol=0, hermitian=hermitian)


def linalg_lstsq(_values: Any, input: Any, b: Any, rcond: Any, driver: Any, out: Any) -> Any:
    (_, driver, is_vector, batch, m, n, has_residuals, has_values, T) = _values
    sides, rounding = (_ops.unsqueeze(b, -1) if is_vector else b, _rules.epsilon(_rules.to_real(T)))
    solution, rank, values = _ops._least_squares(
        input, sides,
        _rules.max(m, n) * rounding if rcond is None else rounding if rcond < 0 else rcond
    )
    gaps = _ops.sub(_ops.matmul(input, solution), sides) if has_residuals else None
    return (
        _ops.squeeze(solution, -1) if is_vector else solution,
        _ops.zeros(0, dtype=_rules.to_real(T)) if gaps is None else _ops.sum(
            _ops.real(_ops.mul(gaps, gaps if _args.is_real(gaps) else _ops.conj(gaps))), -2
        ),
        _ops.clone(
            _ops.expand(rank, batch)
        ) if driver != 'gels' else _ops.zeros(0, dtype=_dtypes.int64),
        _ops.clone(
            _ops.expand(values, (*batch, _rules.min(m, n)))
        ) if has_values else _ops.zeros(0, dtype=_rules.to_real(T))
    )


def linalg_matrix_norm__named(
    _values: Any, input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    ord, _, keepdim, dtype, axes, sizes, T = _values
    return _ops.vector_norm(
        input, 2, axes, keepdim, dtype=dtype, out=out
    ) if ord == 'fro' else _ops.reshape(
        _ops.sum(_ops.linalg_svdvals(_ops.movedim(_ops.astype(input, T), axes, (-2, -1))), -1),
        sizes
    )


def linalg_matrix_norm__ord(
    _values: Any, input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    (ord, _, _, dtype, axes, sizes, summed, compared, T) = _values
    values = _ops.linalg_svdvals(
        _ops.movedim(_ops.astype(input, T), axes, (-2, -1))
    ) if _rules.abs(ord) == 2 else _ops.vector_norm(input, 1, summed, True, dtype=dtype)
    along = -1 if _rules.abs(ord) == 2 else compared
    return _ops.reshape(_ops.amax(values, along) if ord > 0 else _ops.amin(values, along), sizes)


def linalg_norm__ord(
    _values: Any, input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    _, _, keepdim, dtype, axes, is_matrix, _ = _values
    return _ops.linalg_matrix_norm(
        input, ord, axes, keepdim, dtype=dtype
    ) if is_matrix else _ops.vector_norm(
        input, 2 if ord is None else ord, axes, keepdim, dtype=dtype, out=out
    )


def linalg_norm__named(
    _values: Any, input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    ord, _, keepdim, dtype, axes, _ = _values
    return _ops.linalg_matrix_norm(input, ord, axes, keepdim, dtype=dtype)


def linalg_cond__ord(_values: Any, input: Any, p: Any, out: Any) -> Any:
    _, ord, _ = _values
    values = _ops.linalg_svdvals(input) if _rules.abs(ord) == 2 else None
    found, info = _ops.linalg_inv_ex(input) if values is None else (None, None)
    return _ops.where(
        _ops.gt(info, 0), _math.inf,
        _ops.mul(_ops.linalg_matrix_norm(input, ord), _ops.linalg_matrix_norm(found, ord))
    ) if values is None else _ops.where(
        _ops.eq(_ops.select(values, -1, 0), 0), _math.inf if ord > 0 else 0,
        _ops.div(
            _ops.select(values, -1, 0 if ord > 0 else -1),
            _ops.select(values, -1, -1 if ord > 0 else 0)
        )
    )


def om_linalg_cond__ord_chunks(input: Any, p: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 else None


def linalg_cond__named(_values: Any, input: Any, p: Any, out: Any) -> Any:
    p, _ = _values
    found, info = _ops.linalg_inv_ex(input)
    return _ops.where(
        _ops.gt(info, 0), _math.inf,
        _ops.mul(_ops.linalg_matrix_norm(input, p), _ops.linalg_matrix_norm(found, p))
    )


def om_linalg_cond__named_chunks(input: Any, p: Any, T: Any) -> Any:
    return _rules.along((-2, -1)) if input.ndim > 2 else None


def linalg_matrix_power(_values: Any, input: Any, n: Any, out: Any) -> Any:
    n, side, count, is_little, wide, T = _values
    base = _ops.linalg_inv(input) if n < 0 else input
    is_short = count <= 4 or count <= 8 and wide == T and is_little
    squared = _ops.matmul(base, base) if 2 <= count and is_short else base
    fourth = _ops.matmul(squared, squared) if 4 <= count and is_short else base
    return _ops.clone(
        _ops.expand(_ops.eye(side, dtype=T), input.shape), out=out
    ) if count == 0 else _ops.clone(base, out=out) if count == 1 else squared if count == 2 else _ops.matmul(
        squared, base, out=out
    ) if count == 3 else fourth if count == 4 else _ops.astype(
        _ops._matrix_power(_ops.astype(base, wide), count), T, out=out
    ) if not is_short else _ops.matmul(
        fourth,
        base if count == 5 else squared if count == 6 else _ops.matmul(squared, base) if count == 7 else fourth,
        out=out
    )


def matrix_exp(_values: Any, input: Any, out: Any) -> Any:
    is_half, T = _values
    return _ops.astype(
        _ops._matrix_exp(_ops.astype(input, _dtypes.float32)), T, out=out
    ) if is_half else _ops._matrix_exp(input, out=out)


def linalg_tensorinv(_values: Any, input: Any, ind: Any, out: Any) -> Any:
    _, sizes, side, _ = _values
    return _ops.reshape(_ops.linalg_inv(_ops.reshape(input, (side, side))), sizes)


def linalg_tensorsolve(_values: Any, input: Any, other: Any, dims: Any, out: Any) -> Any:
    _, order, sizes, _ = _values
    return _ops.reshape(
        _ops.linalg_solve(
            _ops.reshape(
                _ops.permute(input, order), (_rules.prod(other.shape), _rules.prod(other.shape))
            ),
            _ops.flatten(other)
        ),
        sizes
    )


def linalg_multi_dot(_values: Any, tensors: Any, out: Any) -> Any:
    labels, sizes, _ = _values
    return _ops._contract(tensors[0], tensors[1], None, labels, sizes, 1, 1, tensors[2:], out=out)


def linalg_diagonal(_values: Any, A: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    offset, dim1, dim2, _ = _values
    return _ops.diagonal(A, offset, dim1, dim2)


def linalg_vander(_values: Any, x: Any, N: Any, out: Any) -> Any:
    _, sizes, count, T = _values
    return _ops.cumprod(
        _ops.where(_ops.eq(_ops.arange(count), 0), 1, _ops.reshape(_ops.astype(x, T), (*sizes, 1))),
        -1, out=out
    )


def addbmm(
    _values: Any, input: Any, batch1: Any, batch2: Any, beta: Any, alpha: Any, out: Any
) -> Any:
    _, _, sizes, are_real, _ = _values
    labels = (0, 1, 2, -1, 0, 2, 3, -1, 1, 3)
    return _ops._contract(
        batch1, batch2, input, labels, sizes, alpha, beta, out=out
    ) if are_real else _ops._complex_addmm(
        batch1, batch2, input, labels, sizes, alpha, beta, out=out
    )


def addr(_values: Any, input: Any, vec1: Any, vec2: Any, beta: Any, alpha: Any, out: Any) -> Any:
    return _ops._addr(input, _ops.unsqueeze(vec1, 1), vec2, beta, alpha, out=out)


def inner(_values: Any, input: Any, other: Any, out: Any) -> Any:
    is_scaling, _ = _values
    return _ops.mul(input, other, out=out) if is_scaling else _ops.tensordot(
        input, other, ((-1,), (-1,))
    )


def vdot(_values: Any, input: Any, other: Any, out: Any) -> Any:
    (T,) = _values
    return _ops.dot(
        (input if _args.is_real(input) else _ops.conj(input)) if _rules.is_complex(T) else input,
        other, out=out
    )


def kron(_values: Any, input: Any, other: Any, out: Any) -> Any:
    sizes, spread, packed, _ = _values
    return _ops.reshape(
        _ops.mul(
            _ops.reshape(input, spread) if input.ndim else input,
            _ops.reshape(other, packed) if other.ndim else other
        ),
        sizes
    )


def adaptive_max_pool1d__values(
    _values: Any, input: Any, output_size: Any, return_indices: Any, out: Any
) -> Any:
    _, _, sizes, _ = _values
    return _ops._max_pool(input, sizes, (), out=out)


def adaptive_max_pool1d__indices(
    _values: Any, input: Any, output_size: Any, return_indices: Any, out: Any
) -> Any:
    _, _, sizes, _ = _values
    return _ops._max_pool_with_indices(input, sizes, ())


def adaptive_max_pool3d__values(
    _values: Any, input: Any, output_size: Any, return_indices: Any, out: Any
) -> Any:
    _, _, sizes, _ = _values
    return _ops._max_pool(input, sizes, (), out=out)


def adaptive_max_pool3d__indices(
    _values: Any, input: Any, output_size: Any, return_indices: Any, out: Any
) -> Any:
    _, _, sizes, _ = _values
    return _ops._max_pool_with_indices(input, sizes, ())


def max_unpool1d(
    _values: Any, input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any,
    output_size: Any, out: Any
) -> Any:
    _, _, _, _, sizes, _ = _values
    return _ops._max_unpool(input, indices, sizes, out=out)


def max_unpool2d(
    _values: Any, input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any,
    output_size: Any, out: Any
) -> Any:
    _, _, _, _, sizes, _ = _values
    return _ops._max_unpool(input, indices, sizes, out=out)


def max_unpool3d(
    _values: Any, input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any,
    output_size: Any, out: Any
) -> Any:
    _, _, _, _, sizes, _ = _values
    return _ops._max_unpool(input, indices, sizes, out=out)


def fold(
    _values: Any, input: Any, output_size: Any, kernel_size: Any, dilation: Any, padding: Any,
    stride: Any, out: Any
) -> Any:
    (output_size, kernel_size, _, _, _, window, leading, _) = _values
    return _ops._fold(
        _ops.reshape(input, (*leading, _rules.prod(kernel_size), -1)), output_size, window, out=out
    )


def conv_transpose3d(
    _values: Any, input: Any, weight: Any, bias: Any, stride: Any, padding: Any,
    output_padding: Any, groups: Any, dilation: Any, out: Any
) -> Any:
    stride, padding, _, groups, dilation, sizes, _ = _values
    return _ops._convolution(
        weight, input, bias, 'input', sizes, stride, padding, dilation, groups, out=out
    )


def channel_shuffle(_values: Any, input: Any, groups: Any, out: Any) -> Any:
    groups, _ = _values
    return _ops._reshape_copy(
        _ops.transpose(_ops.unflatten(input, 1, (groups, -1)), 1, 2), input.shape
    )


def bilinear(_values: Any, input1: Any, input2: Any, weight: Any, bias: Any, out: Any) -> Any:
    leading, rows, is_one_part, _ = _values
    pairs = ((input1, input2),) if is_one_part else _rules.zip(
        _ops.split(_ops.flatten(input1, 0, -2), rows), _ops.split(_ops.flatten(input2, 0, -2), rows)
    )
    parts = (
        *[_ops.einsum('...i,kij,...j->...k', first, weight, second) for first, second in pairs],
    )
    product = parts[0] if is_one_part else _ops.reshape(
        _ops.cat(parts), (*leading, weight.shape[0])
    )
    return product if bias is None else _ops.add(product, bias, out=out)


def local_response_norm(
    _values: Any, input: Any, size: Any, alpha: Any, beta: Any, k: Any, out: Any
) -> Any:
    size, _, _, _, planes, _ = _values
    sums = _ops._resample(
        _ops.reshape(_ops._square_to_double(input), planes), planes[1:], 'average',
        (size, 1, size // 2, 1, 1, 1, 0, 1), 1, 1, 1
    )
    return _ops._local_response(
        input, _ops.reshape(sums, input.shape), alpha / size, beta, k, out=out
    )


def softmin(_values: Any, input: Any, dim: Any, dtype: Any, out: Any) -> Any:
    dim, _, T = _values
    return _ops.softmax(
        _ops.neg(input if _args.dtype('input', input) == T else _ops.astype(input, T)), dim, out=out
    )


def margin_ranking_loss(
    _values: Any, input1: Any, input2: Any, target: Any, margin: Any, reduction: Any, out: Any
) -> Any:
    _, reduction, divisor, wide, T = _values
    terms = _ops._margin_ranking(input1, input2, target, margin, wide)
    return terms if reduction == 'none' else _ops._total_loss(terms, divisor, T, out=out)


def hinge_embedding_loss(
    _values: Any, input: Any, target: Any, margin: Any, reduction: Any, out: Any
) -> Any:
    _, reduction, divisor, wide, T = _values
    terms = _ops._hinge_embedding(input, target, margin, wide)
    return terms if reduction == 'none' else _ops._total_loss(terms, divisor, T, out=out)


def soft_margin_loss(_values: Any, input: Any, target: Any, reduction: Any, out: Any) -> Any:
    reduction, divisor, wide, T = _values
    terms = _ops._soft_margin(input, target, wide)
    return terms if reduction == 'none' else _ops._total_loss(terms, divisor, T, out=out)


def cosine_embedding_loss(
    _values: Any, input1: Any, input2: Any, target: Any, margin: Any, reduction: Any, out: Any
) -> Any:
    _, reduction, divisor, wide, single, T = _values
    terms = _ops._cosine_embedding(
        _ops._smoothed_cosine(input1, input2, -1, single), target, margin, wide
    )
    return terms if reduction == 'none' else _ops._total_loss(terms, divisor, T, out=out)


def triplet_margin_loss(
    _values: Any, anchor: Any, positive: Any, negative: Any, margin: Any, p: Any, eps: Any,
    swap: Any, reduction: Any, out: Any
) -> Any:
    (margin, _, _, swap, reduction, divisor, single, T) = _values
    a, b, c = (*[
        x if _args.dtype('x', x) == single else _ops.astype(x, single)
        for x in (anchor, positive, negative)
    ],)
    distances = (*[
        _ops.vector_norm(
            _ops.abs(_ops.add(_ops.sub(x, y), eps)), p, -1
        ) if _rules.is_complex(T) else _ops._double_distance(x, y, eps, -1) if p == 2 else _ops.pairwise_distance(x, y, p, eps)
        for x, y in ((a, b), (a, c), (b, c))[:2 + _rules.int(swap)]
    ],)
    terms = _ops._margin_ranking(
        _ops.minimum(distances[1], distances[2]) if swap else distances[1], distances[0], 1, margin,
        _dtypes.float64
    )
    return _ops.astype(
        terms, _rules.to_real(T), out=out
    ) if reduction == 'none' else _ops._total_loss(
        terms, divisor, _rules.to_real(T), out=out
    )


def poisson_nll_loss(
    _values: Any, input: Any, target: Any, log_input: Any, full: Any, eps: Any, reduction: Any,
    out: Any
) -> Any:
    (log_input, full, _, reduction, divisor, wide, single, T) = _values
    plain = _ops._poisson_nll(input, target, log_input, eps, single if full else wide)
    terms = _ops._add_stirling(plain, target, wide) if full else plain
    return terms if reduction == 'none' else _ops._total_loss(terms, divisor, T, out=out)


def gaussian_nll_loss(
    _values: Any, input: Any, target: Any, var: Any, full: Any, eps: Any, reduction: Any, out: Any
) -> Any:
    (full, _, reduction, lacks_axis, divisor, wide, single, T) = _values
    clamped = _ops._clamp_variance(_ops.unsqueeze(var, -1) if lacks_axis else var, eps, single)
    terms = _ops._gaussian_nll(input, target, clamped, 0.9189385332046728 if full else 0.0, wide)
    return terms if reduction == 'none' else _ops._total_loss(terms, divisor, T, out=out)


def multi_margin_loss(
    _values: Any, input: Any, target: Any, p: Any, margin: Any, weight: Any, reduction: Any,
    out: Any
) -> Any:
    (p, _, reduction, rows, each, divisor, single, T) = _values
    scores = input if T == single else _ops.astype(input, single)
    losses = _ops._multi_margin(
        scores if rows == input.shape == (*each, rows[-1]) else _ops.reshape(scores, (*each, -1)),
        target if target.shape == each else _ops.reshape(target, each), margin, p == 2
    )
    terms = losses if weight is None else _ops._mul_or_zero(
        losses,
        _ops.reshape(
            _ops.take(_ops.astype(weight, single), _ops.astype(target, _dtypes.int64)), each
        )
    )
    return _ops._total_loss(
        terms, divisor, T, out=out
    ) if reduction != 'none' else terms if T == single else _ops.astype(terms, T, out=out)


def multilabel_margin_loss(_values: Any, input: Any, target: Any, reduction: Any, out: Any) -> Any:
    reduction, divisor, single, T = _values
    scores = input if T == single else _ops.astype(input, single)
    terms = _ops._multilabel_margin(
        scores if input.ndim else _ops.unsqueeze(scores, 0),
        target if target.ndim else _ops.unsqueeze(target, 0)
    )
    return _ops._total_loss(
        terms, divisor, T, out=out
    ) if reduction != 'none' else terms if T == single else _ops.astype(terms, T, out=out)


def multilabel_soft_margin_loss(
    _values: Any, input: Any, target: Any, weight: Any, reduction: Any, out: Any
) -> Any:
    reduction, divisor, single, T = _values
    x, y = (*[
        z if _args.dtype('z', z) == single else _ops.astype(z, single) for z in (input, target)
    ],)
    terms = _ops._multilabel_soft_margin(x, y, weight, -1)
    return _ops._total_loss(
        terms, divisor, T, out=out
    ) if reduction != 'none' else terms if T == single else _ops.astype(terms, T, out=out)


def ctc_loss__tensors(
    _values: Any, log_probs: Any, targets: Any, input_lengths: Any, target_lengths: Any, blank: Any,
    reduction: Any, zero_infinity: Any, out: Any
) -> Any:
    blank, reduction, zero_infinity, each, divisor, single, T = _values
    scores = log_probs if T == single else _ops.astype(log_probs, single)
    labels = targets if _args.dtype('targets', targets) == _dtypes.int64 else _ops.astype(
        targets, _dtypes.int64
    )
    frames, lengths = (*[
        x if x.shape == each else _ops.reshape(x, each) for x in (input_lengths, target_lengths)
    ],)
    starts = 0 if targets.ndim == 2 else _ops.reshape(
        _ops._ctc_starts(_ops.reshape(lengths, (_rules.prod(each),)), _rules.prod(targets.shape)),
        each
    )
    terms = _ops._ctc_loss(
        _ops.transpose(scores, 0, 1) if each else scores, labels if each else _ops.flatten(labels),
        starts, frames, lengths, blank, zero_infinity, reduction == 'mean'
    )
    return _ops._total_loss(
        terms, divisor, T, out=out
    ) if reduction != 'none' else terms if T == single else _ops.astype(terms, T, out=out)


def ctc_loss__lists(
    _values: Any, log_probs: Any, targets: Any, input_lengths: Any, target_lengths: Any, blank: Any,
    reduction: Any, zero_infinity: Any, out: Any
) -> Any:
    input_lengths, target_lengths, blank, reduction, zero_infinity, _ = _values
    return _ops.ctc_loss__tensors(
        log_probs, targets, _ops._integers(input_lengths), _ops._integers(target_lengths), blank,
        reduction, zero_infinity, out=out
    )


def view_as(_values: Any, input: Any, other: Any) -> Any:
    return _ops.reshape_as(input, other)


def atleast_3d__several(_values: Any, tensors: Any) -> Any:
    return (*[_ops.atleast_3d__one(part) for part in tensors],)


def hsplit(_values: Any, input: Any, indices_or_sections: Any) -> Any:
    indices_or_sections, axis, is_count, _ = _values
    return _ops.tensor_split(
        input, indices_or_sections[0] if is_count else indices_or_sections, axis
    )


def vsplit(_values: Any, input: Any, indices_or_sections: Any) -> Any:
    indices_or_sections, axis, is_count, _ = _values
    return _ops.tensor_split(
        input, indices_or_sections[0] if is_count else indices_or_sections, axis
    )


def dsplit(_values: Any, input: Any, indices_or_sections: Any) -> Any:
    indices_or_sections, axis, is_count, _ = _values
    return _ops.tensor_split(
        input, indices_or_sections[0] if is_count else indices_or_sections, axis
    )


def column_stack(_values: Any, tensors: Any, out: Any) -> Any:
    shapes, stacks, T = _values
    return _ops.stack(tensors, 1, out=out) if stacks else _ops.cat(
        (*[
            part if part.ndim > 1 else _ops.reshape(
                _ops.astype(part, T) if part.ndim == 0 else part, own
            )
            for part, own in _rules.zip(tensors, shapes)
        ],),
        1, out=out
    )


def dstack(_values: Any, tensors: Any, out: Any) -> Any:
    stacks, T = _values
    return _ops.stack(tensors, 2, out=out) if stacks else _ops.cat(
        (*[
            _ops.atleast_3d__one(_ops.astype(part, T) if part.ndim == 0 else part)
            for part in tensors
        ],),
        2, out=out
    )


def cartesian_prod(_values: Any, tensors: Any, out: Any) -> Any:
    sizes, _ = _values
    return _ops.reshape(_ops.stack(_ops.meshgrid(tensors), -1), sizes)


def diagflat(_values: Any, input: Any, offset: Any, out: Any) -> Any:
    offset, _ = _values
    return _ops.diag_embed(input if input.ndim == 1 else _ops.flatten(input), offset, out=out)


def fliplr(_values: Any, input: Any, out: Any) -> Any:
    return _ops.flip(input, 1, out=out)


def flipud(_values: Any, input: Any, out: Any) -> Any:
    return _ops.flip(input, 0, out=out)


def put(_values: Any, input: Any, index: Any, source: Any, accumulate: Any, out: Any) -> Any:
    accumulate, T = _values
    values = source if source.shape == index.shape else _ops.reshape(
        _ops.astype(source, T) if source.ndim == 0 else source, index.shape
    )
    return _ops._index_put(
        input, (index,), values, accumulate, out=out
    ) if input.ndim == 1 else _ops.reshape(
        _ops._index_put(
            _ops.flatten(input if _args.dtype('input', input) == T else _ops.astype(input, T)),
            (index,), values, accumulate
        ),
        input.shape
    )


def index_reduce(
    _values: Any, input: Any, dim: Any, index: Any, source: Any, reduce: Any, include_self: Any,
    out: Any
) -> Any:
    dim, reduce, include_self, along, _ = _values
    spread = index if index.shape == source.shape else _ops.expand(
        _ops.reshape(index, along), source.shape
    )
    return _ops.scatter_reduce(
        input, dim, spread, source, reduce, include_self=include_self, out=out
    ) if _rules.prod(source.shape) else _ops.index_add(input, dim, index, source, out=out)


def msort(_values: Any, input: Any, out: Any) -> Any:
    by_vectors, _ = _values
    return _ops._sort_columns(input, out=out) if by_vectors else _ops.sort(input, 0)[0]


def nanquantile(
    _values: Any, input: Any, q: Any, dim: Any, keepdim: Any, interpolation: Any, out: Any
) -> Any:
    dim, _, interpolation, sizes, _ = _values
    return _ops._quantile(input, q, dim, sizes, interpolation, True, out=out)


def rsub(_values: Any, input: Any, other: Any, alpha: Any, out: Any) -> Any:
    return _ops.sub(other, input, out=out) if alpha == 1 else _ops.sub(
        other, input, alpha=alpha, out=out
    )


def dist(_values: Any, input: Any, other: Any, p: Any, out: Any) -> Any:
    p, T = _values
    return _ops._pairwise_distance(
        input, other, 0, None, False, out=out
    ) if p == 2 and _rules.is_floating(T) else _ops.vector_norm(_ops.sub(input, other), p, out=out)


def renorm(_values: Any, input: Any, p: Any, dim: Any, maxnorm: Any, out: Any) -> Any:
    p, _, maxnorm, others, W, T = _values
    scaled = _ops.mul(
        input, _ops._renorm_factor(_ops.vector_norm(input, p, others, True, dtype=W), maxnorm)
    )
    return scaled if W == T else _ops.astype(scaled, T, out=out)


def cov(_values: Any, input: Any, correction: Any, fweights: Any, aweights: Any, out: Any) -> Any:
    _, sizes, T = _values
    wide = _ops._covariance(input, correction, fweights, aweights)
    matrix = wide if _args.dtype('wide', wide) == T else _ops.astype(wide, T)
    return matrix if sizes else _ops.reshape(matrix, ())


def corrcoef(_values: Any, input: Any, out: Any) -> Any:
    sizes, T = _values
    centred = _ops._centred(
        input if input.ndim == 2 else _ops.reshape(
            input, _plans.om_rule_atleast_nd(input.shape, 2)
        ),
        None, _plans.om_rule_opmath_dtype(T)
    )
    units = _ops.div(centred, _ops.vector_norm(centred, 2, 1, True))
    ratios = _ops.mm(
        units,
        _ops.t(
            (units if _args.is_real(units) else _ops.conj(units)) if _rules.is_complex(T) else units
        )
    )
    wide = _ops.complex(
        _ops.clamp(_ops.real(ratios), -1, 1), _ops.clamp(_ops.imag(ratios), -1, 1)
    ) if _rules.is_complex(T) else _ops.clamp(ratios, -1, 1)
    matrix = wide if _args.dtype('wide', wide) == T else _ops.astype(wide, T)
    return matrix if sizes else _ops.reshape(matrix, ())


def trapezoid__x(_values: Any, y: Any, x: Any, dim: Any, out: Any) -> Any:
    dim, points, n, T = _values
    widths = _ops.diff(
        _ops.reshape(
            x if _args.dtype('x', x) == _plans.om_rule_opmath_dtype(T) else _ops.astype(
                x, _plans.om_rule_opmath_dtype(T)
            ),
            points
        ),
        1, dim
    )
    return _ops._trapezoid_sum(
        _ops.narrow(y, dim, 0, n), _ops.narrow(y, dim, 1, n), widths, dim, T, out=out
    )


def trapezoid__dx(_values: Any, y: Any, dx: Any, dim: Any, out: Any) -> Any:
    _, dim, n, is_long, T = _values
    return _ops.add(
        _ops._trapezoid_areas(_ops.select(y, dim, 0), _ops.select(y, dim, n), dx, T),
        _ops.mean(_ops.narrow(y, dim, 1, n - 1), dim), alpha=(n - 1) * dx, out=out
    ) if is_long else _ops._trapezoid_sum(
        _ops.narrow(y, dim, 0, n), _ops.narrow(y, dim, 1, n), dx, dim, T, out=out
    )


def cumulative_trapezoid__x(_values: Any, y: Any, x: Any, dim: Any, out: Any) -> Any:
    dim, points, n, W, T = _values
    widths = _ops.diff(
        _ops.reshape(x if _args.dtype('x', x) == W else _ops.astype(x, W), points), 1, dim
    )
    sums = _ops.cumsum(
        _ops._trapezoid_areas(_ops.narrow(y, dim, 0, n), _ops.narrow(y, dim, 1, n), widths, W), dim
    )
    return sums if W == T else _ops.astype(sums, T, out=out)


def cumulative_trapezoid__dx(_values: Any, y: Any, dx: Any, dim: Any, out: Any) -> Any:
    _, dim, n, W, T = _values
    sums = _ops.cumsum(
        _ops._trapezoid_areas(_ops.narrow(y, dim, 0, n), _ops.narrow(y, dim, 1, n), dx, W), dim
    )
    return sums if W == T else _ops.astype(sums, T, out=out)


def gradient__even(_values: Any, input: Any, spacing: Any, dim: Any, edge_order: Any) -> Any:
    _, edge_order, axes, _ = _values
    return (*[
        _ops._even_slopes(input, 1 if spacing is None else spacing, axis, edge_order, False)
        for axis in axes
    ],)


def gradient__each(_values: Any, input: Any, spacing: Any, dim: Any, edge_order: Any) -> Any:
    _, edge_order, axes, _ = _values
    return (*[
        _ops._uneven_slopes(input, part, axis, edge_order) if part.ndim else _ops._even_slopes(
            input, part, axis, edge_order, False
        )
        for axis, part in _rules.zip(axes, spacing)
    ],)


def histogramdd__counts(
    _values: Any, input: Any, bins: Any, range: Any, weight: Any, density: Any
) -> Any:
    _, range, density, counts, _ = _values
    ends = (*[_ops.full((), end, dtype=_dtypes.float64) for end in range],) if range else (input,)
    hist, edges = _ops._histogramdd(
        input, counts, ends, 'range' if range else 'data', weight, density
    )
    return (hist, *_ops.split(edges, (*[n + 1 for n in counts],)))


def histogramdd__edges(_values: Any, input: Any, edges: Any, weight: Any, density: Any) -> Any:
    density, counts, _ = _values
    hist, joined_up = _ops._histogramdd(input, counts, edges, 'edges', weight, density)
    return (hist, *_ops.split(joined_up, (*[n + 1 for n in counts],)))


def om__batch_norm_training_batch(
    input: Any, weight: Any, bias: Any, groups: Any, momentum: Any, eps: Any
) -> Any:
    n = input.shape[0]
    w, b = (*[None if x is None else _ops.flatten(x) for x in (weight, bias)],)
    result = _ops._batch_norm_training(
        _ops.flatten(_ops.transpose(input, 0, 1), 1, 2), None, None, w, b, n * groups, momentum, eps
    )
    return _ops.transpose(_ops.unflatten(result, 1, (n, -1)), 0, 1)


def om__batch_norm_training_batch_values(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, groups: Any,
    momentum: Any, eps: Any
) -> Any:
    groups = _args.integer('groups', groups)
    return {'groups': groups}


def om__batch_norm_training_backward_batch(
    cotangent: Any, input: Any, weight: Any, groups: Any, eps: Any
) -> Any:
    n = input.shape[0]
    g, x = (*[_ops.flatten(_ops.transpose(each, 0, 1), 1, 2) for each in (cotangent, input)],)
    by_input, by_weight, by_bias = _ops._batch_norm_training_backward(
        g, x, None if weight is None else _ops.flatten(weight), n * groups, eps
    )
    return (_ops.transpose(_ops.unflatten(by_input, 1, (n, -1)), 0, 1), by_weight, by_bias)


def om__batch_norm_training_backward_batch_values(
    cotangent: Any, input: Any, weight: Any, groups: Any, eps: Any
) -> Any:
    groups = _args.integer('groups', groups)
    return {'groups': groups}


def om__batch_norm_inference_batch(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, eps: Any
) -> Any:
    centre, variance, w, b = (*[
        None if x is None else _ops.flatten(x) for x in (running_mean, running_var, weight, bias)
    ],)
    result = _ops._batch_norm_inference(
        _ops.flatten(_ops.transpose(input, 0, 1), 1, 2), centre, variance, w, b, eps
    )
    return _ops.transpose(_ops.unflatten(result, 1, (input.shape[0], -1)), 0, 1)


def om__layer_norm_backward_batch(
    cotangent: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any, centred: Any,
    affine: Any, T: Any
) -> Any:
    wide, rows = (
        _rules.promote(T, _dtypes.float32), (input.shape[0], -1, _rules.prod(normalized_shape))
    )
    g, x = (*[
        _ops.reshape(each if T == wide else _ops.astype(each, wide), rows)
        for each in (cotangent, input)
    ],)
    scaled = g if weight is None else _ops.mul(g, _ops.astype(_ops.reshape(weight, rows), wide))
    by_input, nothing, _ = _ops._layer_norm_backward(scaled, x, rows[2:], None, eps, centred, False)
    normal = None if not affine else _ops.layer_norm(
        x, rows[2:], eps=eps
    ) if centred else _ops.rms_norm(x, rows[2:], eps=eps)
    return (
        by_input if T == wide else _ops.astype(by_input, T),
        _ops._dot(g, normal, 1) if affine else nothing, _ops.sum(g, 1) if affine else nothing
    )


def om__layer_norm_backward_batch_values(
    cotangent: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any, centred: Any,
    affine: Any
) -> Any:
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    centred = _args.flag('centred', centred)
    affine = _args.flag('affine', affine)
    return {'normalized_shape': normalized_shape, 'centred': centred, 'affine': affine}


def om__check_probabilities_batch(input: Any, target: Any, weight: Any) -> Any:
    weights = None if weight is None else _ops.reshape(
        weight, _plans.om_rule_aligned_batch(_args.describe('weight', weight), input.ndim - 1)
    )
    return _ops.expand(_ops._check_probabilities(input, target, weights), input.shape[:1])


def om__cross_entropy_indices_batch(
    shared_weight: Any, input: Any, target: Any, weight: Any, top: Any, rest: Any, smooth_loss: Any,
    ignore_index: Any, reduction: Any, smoothing: Any, T: Any
) -> Any:
    is_shared, n = (weight is None or shared_weight is not None, input.shape[0])
    samples = n if input.ndim == 2 else n * input.shape[1]
    scores = input if input.ndim == 2 else _ops.flatten(input, 0, 1)
    labels = _ops.reshape(target, (samples, *scores.shape[2:]))
    wide = _rules.promote(T, _dtypes.float32)
    x, w = (*[
        each if each is None or T == wide else _ops.astype(each, wide)
        for each in (scores, shared_weight)
    ],)
    high, low = (*[_ops.reshape(each, _rules.replace(scores.shape, 1, 1)) for each in (top, rest)],)
    smooth = None if smooth_loss is None else _ops.reshape(smooth_loss, labels.shape)
    losses = _ops._cross_entropy_indices(
        x, labels, w, high, low, smooth, ignore_index, 'none', smoothing
    ) if is_shared else None
    total = losses if losses is None or reduction == 'none' else _ops.sum(
        _ops.reshape(losses, (n, -1)), 1, dtype=_dtypes.float64
    )
    weights = None if total is None or reduction != 'mean' else _ops._nll_weights(
        labels, w, scores.shape[1], ignore_index, True, False, _dtypes.float64
    )
    return None if total is None else _ops.astype(
        total if weights is None else _ops.div(total, _ops.sum(_ops.reshape(weights, (n, -1)), 1)),
        T
    )


def om__cross_entropy_indices_batch_values(
    input: Any, target: Any, weight: Any, top: Any, rest: Any, smooth_loss: Any, ignore_index: Any,
    reduction: Any, smoothing: Any
) -> Any:
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    return {'reduction': reduction}


def om__nll_weights_batch(
    shared_weight: Any, target: Any, weight: Any, classes: Any, ignore_index: Any, weighted: Any,
    average: Any, T: Any
) -> Any:
    is_shared, rows = (weight is None or shared_weight is not None, (target.shape[0], -1))
    labels = _ops.reshape(target, rows)
    weights = _ops._nll_weights(
        labels, shared_weight, classes, ignore_index, True, False, _dtypes.float64
    ) if is_shared and average else None
    shares = None if weights is None else weights if weighted else _ops._nll_weights(
        labels, shared_weight, classes, ignore_index, False, False, _dtypes.float64
    )
    return None if weights is None else _ops.astype(
        _ops.where(
            _ops.eq(_ops.astype(labels, _dtypes.int64), ignore_index), 0,
            _ops.div(shares, _ops.sum(weights, 1, True))
        ),
        T
    )


def om__nll_weights_batch_values(
    target: Any, weight: Any, classes: Any, ignore_index: Any, weighted: Any, average: Any,
    dtype: Any
) -> Any:
    classes = _args.integer('classes', classes)
    weighted = _args.flag('weighted', weighted)
    average = _args.flag('average', average)
    return {'classes': classes, 'weighted': weighted, 'average': average}


def om__index_batch(
    shared_input: Any, shared_indices: Any, input: Any, indices: Any, dim: Any, given: Any
) -> Any:
    rank = _rules.len(given)
    own = (*[
        _ops.reshape(x, _plans.om_rule_aligned_batch(_args.describe('x', x), rank)) for x in indices
    ],) if shared_indices is None else None
    items = None if own is None else _ops.reshape(
        _ops.arange(input.shape[0]), (-1,) + _rules.repeated((1,), rank)
    )
    return _ops._index(input, shared_indices, dim + 1) if own is None else _ops.movedim(
        _ops._index(
            _ops.movedim(input, 0, dim), (items, *own), dim
        ) if shared_input is None else _ops._index(shared_input, own, dim),
        dim, 0
    )


def om__index_batch_values(input: Any, indices: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    dim = _args.integer('dim', dim)
    sizes = _plans.om_rule_indexed_shape(input, indices, dim)
    given = _rules.range(dim, dim + _rules.len(indices) + _rules.len(sizes) - input.ndim)
    return {'dim': dim, 'given': given}


def om__index_put_batch(
    shared_indices: Any, input: Any, indices: Any, values: Any, accumulate: Any, dim: Any, T: Any,
    sizes: Any, given: Any
) -> Any:
    rank, n = (_rules.len(given), input.shape[0])
    own = (*[
        _ops.reshape(x, _plans.om_rule_aligned_batch(_args.describe('x', x), rank)) for x in indices
    ],) if shared_indices is None else None
    put = _ops.reshape(
        values if _args.dtype('values', values) == T else _ops.astype(values, T),
        (
            n, *_plans.om_rule_atleast_nd(values.shape[1:], _rules.len(sizes))[-_rules.len(sizes):]
        ) if sizes else (n,)
    )
    items = None if own is None else _ops.reshape(
        _ops.arange(n), (-1,) + _rules.repeated((1,), rank)
    )
    return _ops._index_put(
        input, shared_indices, put, accumulate, dim + 1
    ) if own is None else _ops.movedim(
        _ops._index_put(
            _ops.movedim(input, 0, dim), (items, *own), _ops.movedim(put, 0, dim), accumulate, dim
        ),
        dim, 0
    )


def om__index_put_batch_values(
    input: Any, indices: Any, values: Any, accumulate: Any, dim: Any
) -> Any:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    accumulate = _args.flag('accumulate', accumulate)
    dim = _args.integer('dim', dim)
    sizes = _plans.om_rule_indexed_shape(input, indices, dim)
    given = _rules.range(dim, dim + _rules.len(indices) + _rules.len(sizes) - input.ndim)
    return {'accumulate': accumulate, 'dim': dim, 'sizes': sizes, 'given': given}


def om__zero_pad_batch(input: Any, shape: Any) -> Any:
    return _ops._zero_pad(
        _ops.reshape(input, _plans.om_rule_aligned_batch(_args.describe('input', input), 1)),
        (input.shape[0], *shape)
    )


def om__zero_pad_batch_values(input: Any, shape: Any) -> Any:
    shape = _args.each(_args.integer, 'shape', shape)
    return {'shape': shape}


def om__masked_scatter_backward_batch(input: Any, mask: Any, size: Any, T: Any) -> Any:
    n = input.shape[0]
    marks = _ops.reshape(
        _ops.expand(
            _ops.reshape(
                mask, _plans.om_rule_aligned_batch(_args.describe('mask', mask), input.ndim - 1)
            ),
            input.shape
        ),
        (n, -1)
    )
    return _ops.scatter_add(
        _ops.zeros((n, size), dtype=T), 1, _ops.where(marks, _ops.sub(_ops.cumsum(marks, 1), 1), 0),
        _ops.where(marks, _ops.reshape(input, (n, -1)), 0)
    )


def om__masked_scatter_backward_batch_values(input: Any, mask: Any, size: Any) -> Any:
    size = _args.integer('size', size)
    return {'size': size}


def om__contract_batch(
    shared_left: Any, shared_right: Any, shared_addend: Any, shared_others: Any, left: Any,
    right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any, others: Any
) -> Any:
    rest = () if others is None else others if shared_others is None else shared_others
    is_carried = shared_right is None or others is not None and shared_others is None
    first = shared_left if is_carried and shared_left is not None else left
    second = right if shared_right is None else shared_right
    marked = _rules.batched_labels(labels, (*[x.ndim for x in (first, second, *rest)],))
    added = shared_addend if addend is None or shared_addend is not None else _ops.reshape(
        addend, _plans.om_rule_aligned_batch(_args.describe('addend', addend), _rules.len(shape))
    )
    return _ops._contract(first, second, added, marked, (left.shape[0], *shape), alpha, beta, rest)


def om__contract_batch_values(
    left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any, others: Any
) -> Any:
    labels = _args.each(_args.integer, 'labels', labels)
    shape = _args.each(_args.integer, 'shape', shape)
    return {'labels': labels, 'shape': shape}


def om__convolution_batch(
    shared_a: Any, shared_b: Any, shared_bias: Any, a: Any, b: Any, bias: Any, target: Any,
    shape: Any, stride: Any, padding: Any, dilation: Any, groups: Any, space: Any, size: Any
) -> Any:
    n, channels = (a.shape[0], shape[0] if target == 'weight' else shape[-space - 1])
    weight = shared_b if target == 'output' else shared_a if target == 'input' else None
    is_shared = weight is not None and (bias is None or shared_bias is not None)
    images = (*[
        _ops.reshape(x, (n, -1, *x.shape[-space - 1:]))
        for x in ((a, b) if target == 'weight' else (a,) if target == 'output' else (b,))
    ],)
    joined = (*[
        _ops.flatten(x, 0, 1) if is_shared else _ops.flatten(_ops.transpose(x, 0, 1), 1, 2)
        for x in images
    ],)
    filters = weight if is_shared else None if target == 'weight' else _ops.flatten(
        b if target == 'output' else a, 0, 1
    )
    first, second = (
        joined[0], joined[1]
    ) if target == 'weight' else (
        joined[0], filters
    ) if target == 'output' else (filters, joined[0])
    sizes = (n * channels, *shape[1:]) if target == 'weight' else (
        joined[0].shape[0], channels if is_shared else n * channels, *size
    )
    added = shared_bias if is_shared or bias is None else _ops.flatten(bias)
    result = _ops._convolution(
        first, second, added, target, sizes, stride, padding, dilation,
        groups if is_shared else n * groups
    )
    return result if is_shared or target == 'weight' else _ops.transpose(
        _ops.unflatten(result, 1, (n, channels)), 0, 1
    )


def om__convolution_batch_values(
    a: Any, b: Any, bias: Any, target: Any, shape: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any
) -> Any:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    bias = None if bias is None else _args.tensor('bias', bias)
    target = _args.choice('target', target, ('input', 'weight', 'output'))
    shape = _args.each(_args.integer, 'shape', shape)
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    space = _plans.om_rule_convolution_rank(
        a, b, bias, target, shape, stride, padding, dilation, groups
    )
    size = shape[-space:]
    return {
        'target': target, 'shape': shape, 'stride': stride, 'padding': padding,
        'dilation': dilation, 'groups': groups, 'space': space, 'size': size
    }


def om__embedding_backward_batch(
    grad_output: Any, index: Any, bag: Any, scales: Any, rows: Any, padding_idx: Any,
    scale_grad_by_freq: Any, m: Any
) -> Any:
    count = index.shape[0]
    items, given, skipped = (
        _ops.unsqueeze(_ops.arange(count), 1), _ops.astype(index, _dtypes.int64),
        None if padding_idx is None else padding_idx % rows
    )
    placed = _ops.where(
        _ops.bitwise_or(_ops.lt(given, 0), _ops.ge(given, rows)), -1,
        _ops.add(given, _ops.mul(items, rows))
    )
    bags = None if bag is None else _ops.flatten(_ops.where(
        _ops.bitwise_or(_ops.lt(bag, 0), _ops.ge(bag, m)), -1, _ops.add(bag, _ops.mul(items, m))
    ))
    return _ops._embedding_backward(
        _ops.flatten(grad_output, 0, 1),
        _ops.flatten(
            placed if skipped is None else _ops.where(_ops.eq(given, skipped), given, placed)
        ),
        bags, None if scales is None else _ops.flatten(scales), count * rows, skipped,
        scale_grad_by_freq
    )


def om__embedding_backward_batch_values(
    grad_output: Any, index: Any, bag: Any, scales: Any, rows: Any, padding_idx: Any,
    scale_grad_by_freq: Any
) -> Any:
    grad_output = _args.tensor('grad_output', grad_output)
    index = _args.tensor('index', index)
    bag = None if bag is None else _args.tensor('bag', bag)
    scales = None if scales is None else _args.tensor('scales', scales)
    rows = _args.integer('rows', rows)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    _match = _patterns.Match()
    _match.operand(
        grad_output, '(m, width)', False, ('size', 'm', None, ''), ('size', 'width', None, '')
    )
    _match.operand(index, '(n)', False, ('size', 'n', None, ''))
    _match.operand(bag, '(n)', False, ('size', 'n', None, ''))
    _match.operand(scales, '(n)', False, ('size', 'n', None, ''))
    return {
        'rows': rows, 'padding_idx': padding_idx, 'scale_grad_by_freq': scale_grad_by_freq,
        'm': _match.size('m')
    }


def om__scaled_dot_product_attention_backward_batch(
    query: Any, key: Any, value: Any, mask: Any, output: Any, statistics: Any, grad_output: Any,
    grad_statistics: Any, p: Any, scale: Any, causal: Any, enable_gqa: Any, for_mask: Any,
    batch: Any
) -> Any:
    given = (query, key, value, mask, output, statistics, grad_output, grad_statistics)
    (q, k, v, m, o, s, g, t) = (*[
        None if x is None else _ops.reshape(
            x, _plans.om_rule_aligned_batch(_args.describe('x', x), _rules.len(batch) + 2)
        )
        for x in given
    ],)
    return None if p else _ops._scaled_dot_product_attention_backward(
        q, k, v, m, None, o, s, g, t, p, scale, causal, enable_gqa, for_mask
    )


def om__scaled_dot_product_attention_backward_batch_values(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, output: Any, statistics: Any,
    grad_output: Any, grad_statistics: Any, p: Any, scale: Any, causal: Any, enable_gqa: Any,
    for_mask: Any
) -> Any:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    mask = None if mask is None else _args.tensor('mask', mask)
    p = _args.real('p', p)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    for_mask = _args.flag('for_mask', for_mask)
    batch = _plans.om_rule_attention_batch(query, key, value, mask, enable_gqa)
    return {
        'p': p, 'causal': causal, 'enable_gqa': enable_gqa, 'for_mask': for_mask, 'batch': batch
    }


def om__fft_batch(
    input: Any, sizes: Any, dims: Any, gives: Any, inverse: Any, scale: Any, weight: Any
) -> Any:
    return _ops._fft(input, sizes, (*[d + 1 for d in dims],), gives, inverse, scale, weight)


def om__fft_batch_values(
    input: Any, sizes: Any, dims: Any, gives: Any, inverse: Any, scale: Any, weight: Any
) -> Any:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    dims = _args.each(_args.integer, 'dims', dims)
    gives = _args.choice('gives', gives, ('full', 'half', 'real'))
    inverse = _args.flag('inverse', inverse)
    weight = _args.real('weight', weight)
    return {'sizes': sizes, 'dims': dims, 'gives': gives, 'inverse': inverse, 'weight': weight}


def om__clamp_variance_batch(var: Any, eps: Any, dtype: Any) -> Any:
    return _ops._clamp_variance(var, eps, dtype)


def om__clamp_variance_batch_values(var: Any, eps: Any, dtype: Any) -> Any:
    dtype = _args.scalar_type('dtype', dtype)
    return {'dtype': dtype}


def om__sort_columns_batch(input: Any) -> Any:
    return _ops.movedim(_ops._sort_columns(_ops.movedim(input, 0, 1)), 1, 0)


def om_layer_norm_batch(
    shared_weight: Any, shared_bias: Any, input: Any, weight: Any, bias: Any, eps: Any, T: Any,
    n: Any
) -> Any:
    is_shared = (
        weight is None or shared_weight is not None
    ) and (bias is None or shared_bias is not None)
    wide, rows = (_rules.promote(T, _dtypes.float32), (input.shape[0], -1, n))
    normal = None if is_shared else _ops.layer_norm(
        _ops.reshape(input if T == wide else _ops.astype(input, wide), rows), (n,), eps=eps
    )
    scaled = normal if is_shared or weight is None else _ops.mul(normal, _ops.reshape(weight, rows))
    result = scaled if is_shared or bias is None else _ops.add(scaled, _ops.reshape(bias, rows))
    return result if is_shared or T == wide else _ops.astype(result, T)


def om_layer_norm_batch_values(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any
) -> Any:
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    n = _rules.prod(normalized_shape)
    return {'n': n}


def om_rms_norm_batch(
    shared_weight: Any, input: Any, weight: Any, T: Any, n: Any, least: Any
) -> Any:
    is_shared = weight is None or shared_weight is not None
    wide, rows = (_rules.promote(T, _dtypes.float32), (input.shape[0], -1, n))
    normal = None if is_shared else _ops.rms_norm(
        _ops.reshape(input if T == wide else _ops.astype(input, wide), rows), (n,), eps=least
    )
    result = None if is_shared else _ops.mul(normal, _ops.astype(_ops.reshape(weight, rows), wide))
    return result if is_shared or T == wide else _ops.astype(result, T)


def om_rms_norm_batch_values(input: Any, normalized_shape: Any, weight: Any, eps: Any) -> Any:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    n = _rules.prod(normalized_shape)
    least = _rules.epsilon(_rules.promote(T, _dtypes.float32)) if eps is None else eps
    return {'n': n, 'least': least}


def om_nll_loss_batch(
    shared_weight: Any, input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any,
    T: Any
) -> Any:
    is_shared, n = (weight is None or shared_weight is not None, input.shape[0])
    samples = n if input.ndim == 2 else n * input.shape[1]
    scores = input if input.ndim == 2 else _ops.flatten(input, 0, 1)
    labels = _ops.reshape(target, (samples, *scores.shape[2:]))
    wide = _rules.promote(T, _dtypes.float32)
    x, w = (*[
        each if each is None or T == wide else _ops.astype(each, wide)
        for each in (scores, shared_weight)
    ],)
    losses = _ops.nll_loss(
        x, labels, w, ignore_index=ignore_index, reduction='none'
    ) if is_shared else None
    total = losses if losses is None or reduction == 'none' else _ops.sum(
        _ops.reshape(losses, (n, -1)), 1, dtype=_dtypes.float64
    )
    weights = None if total is None or reduction != 'mean' else _ops._nll_weights(
        labels, w, scores.shape[1], ignore_index, True, False, _dtypes.float64
    )
    return None if total is None else _ops.astype(
        total if weights is None else _ops.div(total, _ops.sum(_ops.reshape(weights, (n, -1)), 1)),
        T
    )


def om_nll_loss_batch_values(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any
) -> Any:
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    return {'reduction': reduction}


def om_diag_embed_batch(input: Any, offset: Any, rows: Any, columns: Any) -> Any:
    return _ops.diag_embed(input, offset, rows + 1, columns + 1)


def om_diag_embed_batch_values(input: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    rows = _rules.wrap_dim(dim1, input.ndim + 1, 'dim1')
    columns = _rules.wrap_dim(dim2, input.ndim + 1, 'dim2')
    return {'offset': offset, 'rows': rows, 'columns': columns}


def om_cat_batch(tensors: Any, sizes: Any, axis: Any) -> Any:
    return None if _rules.any(
        (*[t.ndim != _rules.len(sizes) + 1 for t in tensors],)
    ) else _ops.cat(tensors, axis + 1)


def om_cat_batch_values(tensors: Any, dim: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    sizes = _plans.om_rule_cat_shape(tensors, dim, 0)
    axis = dim % _rules.len(sizes)
    return {'sizes': sizes, 'axis': axis}


def om_stack_batch(tensors: Any, T: Any, axis: Any) -> Any:
    return _ops.stack(
        (*[t if _args.dtype('t', t) == T else _ops.astype(t, T) for t in tensors],), axis + 1
    )


def om_stack_batch_values(tensors: Any, dim: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    axis = _rules.wrap_dim(dim, tensors[0].ndim + 1)
    return {'axis': axis}


def om_hstack_batch(tensors: Any, T: Any, axis: Any) -> Any:
    return _ops.cat(
        (*[
            _ops.reshape(
                t if _args.dtype('t', t) == T else _ops.astype(t, T),
                _plans.om_rule_aligned_batch(_args.describe('t', t), 1)
            )
            for t in tensors
        ],),
        axis + 1
    )


def om_hstack_batch_values(tensors: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    axis = _rules.int(tensors[0].ndim > 1)
    return {'axis': axis}


def om_vstack_batch(tensors: Any, T: Any) -> Any:
    return _ops.cat(
        (*[
            _ops.reshape(
                t if _args.dtype('t', t) == T else _ops.astype(t, T),
                _plans.om_rule_aligned_batch(_args.describe('t', t), 2)
            )
            for t in tensors
        ],),
        1
    )


def om_flip_batch(input: Any, flipped: Any) -> Any:
    return _ops.flip(input, (*[d + 1 for d in flipped],) if input.ndim > 1 else ())


def om_flip_batch_values(input: Any, dims: Any) -> Any:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    flipped = _rules.wrap_dims(dims, input.ndim, 'dims')
    return {'flipped': flipped}


def om_roll_batch(input: Any, shifts: Any, dims: Any) -> Any:
    return _ops.roll(
        input, shifts, (*[d + 1 if d >= 0 else d for d in dims],)
    ) if dims and input.ndim > 1 else _ops.roll(
        _ops.reshape(input, (input.shape[0], -1)), (_rules.sum(shifts),), (1,)
    )


def om_roll_batch_values(input: Any, shifts: Any, dims: Any) -> Any:
    shifts = _args.each(_args.integer, 'shifts', shifts)
    dims = _args.each(_args.integer, 'dims', dims)
    return {'shifts': shifts, 'dims': dims}


def om_repeat_batch(input: Any, repeats: Any) -> Any:
    return _ops.repeat(
        _ops.reshape(
            input, _plans.om_rule_aligned_batch(_args.describe('input', input), _rules.len(repeats))
        ),
        (1, *repeats)
    )


def om_repeat_batch_values(input: Any, repeats: Any) -> Any:
    repeats = _args.each(_args.integer, 'repeats', repeats)
    return {'repeats': repeats}


def om_tile_batch(input: Any, repeats: Any) -> Any:
    return _ops.repeat(
        _ops.reshape(
            input, _plans.om_rule_aligned_batch(_args.describe('input', input), _rules.len(repeats))
        ),
        (1, *repeats)
    )


def om_tile_batch_values(input: Any, dims: Any) -> Any:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    repeats = _plans.om_rule_atleast_nd(dims, input.ndim)
    return {'repeats': repeats}


def om_repeat_interleave_batch(
    shared_repeats: Any, input: Any, dim: Any, output_size: Any, axis: Any
) -> Any:
    return None if input is None or shared_repeats is None else _ops.repeat_interleave(
        _ops.reshape(input, (input.shape[0], -1)) if dim is None or input.ndim == 1 else input,
        shared_repeats, _rules.max(axis, 0) + 1, output_size=output_size
    )


def om_repeat_interleave_batch_values(input: Any, repeats: Any, dim: Any, output_size: Any) -> Any:
    input = None if input is None else _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    axis = -1 if dim is None else _rules.wrap_dim(dim, input.ndim)
    return {'dim': dim, 'axis': axis}


def om_take_batch(shared_input: Any, input: Any, index: Any) -> Any:
    return None if shared_input is not None else _ops.take_along_dim(
        _ops.reshape(input, (input.shape[0], -1)), _ops.reshape(index, (input.shape[0], -1)), 1
    )


def om_index_select_batch(
    shared_input: Any, shared_index: Any, input: Any, dim: Any, index: Any
) -> Any:
    return None if shared_index is not None or input.ndim == 1 else _ops.gather(
        input, dim + 1,
        _ops.expand(
            _ops.reshape(
                index, _plans.om_rule__positions_shape(_args.describe('input', input), dim)
            ),
            _rules.replace(input.shape, dim + 1, -1)
        )
    ) if shared_input is None else _ops.movedim(
        _ops.unflatten(
            _ops.index_select(shared_input, dim, _ops.flatten(index)), dim, (input.shape[0], -1)
        ),
        dim, 0
    )


def om_index_select_batch_values(input: Any, dim: Any, index: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_index_add_batch(
    shared_index: Any, input: Any, dim: Any, index: Any, source: Any, alpha: Any
) -> Any:
    return None if shared_index is not None or input.ndim == 1 or alpha != 1 else _ops.scatter_add(
        input, dim + 1,
        _ops.expand(
            _ops.reshape(
                index, _plans.om_rule__positions_shape(_args.describe('input', input), dim)
            ),
            source.shape
        ),
        source
    )


def om_index_add_batch_values(input: Any, dim: Any, index: Any, source: Any, alpha: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_index_copy_batch(shared_index: Any, input: Any, dim: Any, index: Any, source: Any) -> Any:
    return None if shared_index is not None or input.ndim == 1 or source.ndim != input.ndim else _ops.scatter(
        input, dim + 1,
        _ops.expand(
            _ops.reshape(
                index, _plans.om_rule__positions_shape(_args.describe('input', input), dim)
            ),
            source.shape
        ),
        source
    )


def om_index_copy_batch_values(input: Any, dim: Any, index: Any, source: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_index_fill_batch(
    shared_index: Any, shared_value: Any, input: Any, dim: Any, index: Any, value: Any, T: Any
) -> Any:
    n, is_shared = (input.shape[0], shared_index is not None and shared_value is not None)
    points = None if is_shared or input.ndim == 1 else (
        _ops.unsqueeze(_ops.arange(n), 1), _ops.reshape(index, (n, -1))
    )
    marks = None if points is None else _ops._index_put(
        _ops.zeros((n, input.shape[dim + 1]), dtype=_dtypes.bool_), points, True, False
    )
    return None if marks is None else _ops.where(
        _ops.reshape(marks, _plans.om_rule__positions_shape(_args.describe('input', input), dim)),
        _ops.reshape(
            _ops.astype(value, T),
            _plans.om_rule_aligned_batch(_args.describe('value', value), input.ndim - 1)
        ),
        input
    )


def om_index_fill_batch_values(input: Any, dim: Any, index: Any, value: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_masked_select_batch(shared_mask: Any, input: Any, mask: Any) -> Any:
    sizes = _rules.broadcast(input.shape[1:], mask.shape[1:])
    rows = None if shared_mask is None else _ops.reshape(
        _ops.expand(
            _ops.reshape(
                input,
                _plans.om_rule_aligned_batch(_args.describe('input', input), _rules.len(sizes))
            ),
            (-1, *sizes)
        ),
        (input.shape[0], -1)
    )
    return None if rows is None else _ops.index_select(
        rows, 1, _ops.flatten(_ops.argwhere(_ops.flatten(_ops.broadcast_to(shared_mask, sizes))))
    )


def om_masked_scatter_batch(input: Any, mask: Any, source: Any, T: Any) -> Any:
    sizes = (input.shape[0], *_rules.broadcast(input.shape[1:], mask.shape[1:]))
    kept, marks = (*[
        _ops.reshape(
            _ops.expand(
                _ops.reshape(
                    x, _plans.om_rule_aligned_batch(_args.describe('x', x), _rules.len(sizes) - 1)
                ),
                sizes
            ),
            (sizes[0], -1)
        )
        for x in (_ops.astype(input, T), mask)
    ],)
    return _ops.where(
        marks,
        _ops.gather(
            _ops.reshape(_ops.astype(source, T), (sizes[0], -1)), 1,
            _ops.where(marks, _ops.sub(_ops.cumsum(marks, 1), 1), 0)
        ),
        kept
    )


def om_embedding_batch(
    shared_weight: Any, input: Any, padding_idx: Any, max_norm: Any, scale_grad_by_freq: Any
) -> Any:
    return None if shared_weight is None or max_norm is not None or scale_grad_by_freq else _ops.embedding(
        input, shared_weight, padding_idx
    )


def om_embedding_batch_values(
    input: Any, weight: Any, padding_idx: Any, max_norm: Any, norm_type: Any,
    scale_grad_by_freq: Any, sparse: Any
) -> Any:
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    return {'padding_idx': padding_idx, 'scale_grad_by_freq': scale_grad_by_freq}


def om_embedding_bag_batch(
    shared_weight: Any, input: Any, offsets: Any, max_norm: Any, scale_grad_by_freq: Any, mode: Any,
    per_sample_weights: Any, padding_idx: Any
) -> Any:
    return None if shared_weight is None or offsets is not None or max_norm is not None or scale_grad_by_freq else _ops.embedding_bag(
        _ops.flatten(input, 0, 1), shared_weight, mode=mode, padding_idx=padding_idx,
        per_sample_weights=None if per_sample_weights is None else _ops.flatten(
            per_sample_weights, 0, 1
        )
    )


def om_embedding_bag_batch_values(
    input: Any, weight: Any, offsets: Any, max_norm: Any, norm_type: Any, scale_grad_by_freq: Any,
    mode: Any, sparse: Any, per_sample_weights: Any, include_last_offset: Any, padding_idx: Any
) -> Any:
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    mode = _args.choice('mode', mode, ('sum', 'mean', 'max'))
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    return {'scale_grad_by_freq': scale_grad_by_freq, 'mode': mode, 'padding_idx': padding_idx}


def om_combinations_batch(input: Any, r: Any, with_replacement: Any, n: Any) -> Any:
    return _ops._index(input, (_ops.combinations(_ops.arange(n), r, with_replacement),), 1)


def om_combinations_batch_values(input: Any, r: Any, with_replacement: Any) -> Any:
    input = _args.tensor('input', input)
    r = _args.integer('r', r)
    with_replacement = _args.flag('with_replacement', with_replacement)
    _match = _patterns.Match()
    _match.operand(input, '(n)', False, ('size', 'n', None, ''))
    return {'r': r, 'with_replacement': with_replacement, 'n': _match.size('n')}
