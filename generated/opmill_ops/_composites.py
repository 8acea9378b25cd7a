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


def _prod_backward(
    _values: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, dim: Any, out: Any
) -> Any:
    return _ops._prod_of_others(input, cotangent, rest, scale, zeros, out=out)


def _evenly_distribute_backward(
    _values: Any, input: Any, value: Any, cotangent: Any, dim: Any, out: Any
) -> Any:
    dim, _ = _values
    return _ops._where_equal(
        input, value, _ops._div_no_nan(cotangent, _ops._count_ties(input, value, dim)), out=out
    )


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
        picked, slopes, out=out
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
    one = _ops.ones((), dtype=_rules.promote(T, _dtypes.float32))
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
    (target, _, stride, padding, dilation, groups, size, last, order, _) = _values
    return _ops.permute(
        _ops._convolve(a, b, bias, target, size, stride, padding, dilation, groups, True), order
    ) if last else _ops._convolve(
        a, b, bias, target, size, stride, padding, dilation, groups, False, out=out
    )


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
    ord, dim, keepdim, dtype, is_extreme, _ = _values
    return _ops._norm_2(x, dim, keepdim, dtype, out=out) if ord == 2 else _ops._norm_1(
        x, ord == 0, dim, keepdim, dtype, out=out
    ) if ord in (0, 1) else _ops._norm_inf(
        x, ord < 0, dim, keepdim, dtype, out=out
    ) if is_extreme else _ops._norm_p(x, ord, dim, keepdim, dtype, out=out)


def norm__p(_values: Any, input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any, out: Any) -> Any:
    _, dim, keepdim, dtype, ord, _ = _values
    return _ops._norm_2(input, dim, keepdim, dtype, out=out) if ord == 2 else _ops.vector_norm(
        input, ord, dim, keepdim, dtype=dtype, out=out
    )


def norm__named(
    _values: Any, input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any, out: Any
) -> Any:
    p, dim, keepdim, dtype, axes, _ = _values
    return _ops._norm_2(input, dim, keepdim, dtype, out=out) if p == 'fro' else _ops._norm_nuclear(
        input, axes, keepdim, dtype, input.shape[_rules.min(axes)], out=out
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
    dim, _, interpolation, sizes, count, _ = _values
    rows = _ops.reshape(input, (-1,)) if dim is None or input.ndim == 0 else _ops.movedim(
        input, dim, -1
    )
    below, above, share = _ops._quantile_indices(
        rows, _ops.argsort(rows) if count > 4 else None, q, interpolation
    )
    values = _ops._quantile_lerp(_ops.gather(rows, -1, below), _ops.gather(rows, -1, above), share)
    return _ops.reshape(_ops.movedim(values, -1, 0) if count > 1 else values, sizes)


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
    p, dim, _, T = _values
    length, shrink = _ops._scaled_norm(
        input, p == 2, dim
    ) if p in (1, 2) else _ops._scaled_norm_p(input, p, dim) if 0 < p <= _rules.highest(
        _dtypes.float32
    ) else (
        _ops.vector_norm(input, p, dim, True, dtype=_rules.promote(T, _dtypes.float32)), 1
    )
    return _ops._div_by_norm(input, length, shrink, eps, out=out)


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
    reduction, divisor, _ = _values
    return _ops._huber(
        input, target, weight, 0.0, 0.0, 1.0, out=out
    ) if reduction == 'none' else _ops._huber_sum(
        input, target, weight, 0.0, 0.0, 1.0, divisor, out=out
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
    return _ops._random(_rules.random_key(), size, T, False, out=out)


def randn(_values: Any, size: Any, dtype: Any, out: Any) -> Any:
    size, _, T = _values
    return _ops._random(_rules.random_key(), size, T, True, out=out)


def randint__below(_values: Any, high: Any, size: Any, dtype: Any, out: Any) -> Any:
    high, size, _, T = _values
    return _ops._randint(_rules.random_key(), 0, high, size, T, out=out)


def randint__between(_values: Any, low: Any, high: Any, size: Any, dtype: Any, out: Any) -> Any:
    low, high, size, _, T = _values
    return _ops._randint(_rules.random_key(), low, high, size, T, out=out)


def randperm(_values: Any, n: Any, dtype: Any, out: Any) -> Any:
    n, _, T = _values
    return _ops._randperm(_rules.random_key(), n, T, out=out)


def dropout(_values: Any, input: Any, p: Any, training: Any, inplace: Any, out: Any) -> Any:
    p, training, _, _ = _values
    return _ops._dropout(input, _rules.random_key(), p, out=out) if training and p else input


def vecdot(_values: Any, x: Any, y: Any, dim: Any, out: Any) -> Any:
    _, axis, _ = _values
    return _ops._dot(x, y, axis, out=out)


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
    ) if sizes else _ops._dot(input, other, 0, out=out)


def addmv(_values: Any, input: Any, mat: Any, vec: Any, beta: Any, alpha: Any, out: Any) -> Any:
    _, _, labels, sizes, _ = _values
    return _ops._contract(mat, vec, input, labels, sizes, alpha, beta, out=out)


def addmm(_values: Any, input: Any, mat1: Any, mat2: Any, beta: Any, alpha: Any, out: Any) -> Any:
    _, _, labels, sizes, _ = _values
    return _ops._contract(mat1, mat2, input, labels, sizes, alpha, beta, out=out)


def baddbmm(
    _values: Any, input: Any, batch1: Any, batch2: Any, beta: Any, alpha: Any, out: Any
) -> Any:
    _, _, labels, sizes, _ = _values
    return _ops._contract(batch1, batch2, input, labels, sizes, alpha, beta, out=out)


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
    _, _, keepdim, integral, T = _values
    return _ops._pairwise_distance(
        x1, x2, eps, -1, keepdim, out=out
    ) if p == 2 else _ops.vector_norm(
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
    ) if T != _dtypes.uint8 else _ops._round_to_uint8(
        _ops._resample(_ops.mul(input, 1.0), sizes, method, (), *factors, align_corners == True),
        out=out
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
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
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
