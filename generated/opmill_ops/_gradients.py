# Generated from native_functions.yaml by templates/gradients.py.j2. Do not edit.
# ruff: noqa: F401, RUF100
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: ignore-errors
"""Each op's gradient, and the fused derivatives that `grad: auto` makes."""

from __future__ import annotations

import math as _math
from typing import Any

from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import patterns as _patterns
from opmill_runtime import plan as _plan
from opmill_runtime import reduction as _reductions
from opmill_runtime import rules as _rules
from opmill_runtime.gradients import derived as om_derived
from opmill_runtime.gradients.declared import Formula as om_Formula
from opmill_runtime.gradients.declared import Gradient as om_Gradient

from . import _ops
from . import _plans


def om_values__gelu_backward(cotangent: Any, input: Any, approximate: Any) -> Any:
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    return {'approximate': approximate}


def om_grad0__prod_nonzero(grad_rest: Any, input: Any, rest: Any) -> Any:
    return _ops.where(
        _ops.eq(input, 0), 0,
        _ops.div(_ops.mul(grad_rest, rest), _ops.where(_ops.eq(input, 0), 1, input))
    )


def om_grad0__prod_backward(
    grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, dim: Any
) -> Any:
    return _ops._prod_backward(input, grad, rest, scale, zeros, dim)


def om_grad1__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, dim: Any
) -> Any:
    return _ops._prod_backward(
        input, _ops.mul(grad, cotangent), _ops.ones_like(rest), scale, zeros, dim
    )


def om_grad2__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, dim: Any
) -> Any:
    return _ops._prod_backward(
        input, _ops.mul(grad, cotangent), rest, _ops.ones_like(scale), zeros, dim
    )


def om_grad3__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, dim: Any, out: Any
) -> Any:
    divisor = _ops.where(_ops.eq(input, 0), 1, input)
    others = _ops.mul(_ops.div(rest, divisor), scale)
    shape, axis = (
        (_rules.prod(input.shape),), 0
    ) if dim is None or input.ndim == 0 else (input.shape, dim)
    terms = _ops.reshape(
        _ops.mul(_ops.mul(_ops.where(_ops.isfinite(others), others, 0), grad), cotangent), shape
    )
    factors = _ops.reshape(_ops.where(_ops.eq(input, 0), input, 1), shape)
    before = _ops._shift(_ops.cumprod(factors, axis), axis, 1, False)
    after = _ops._shift(
        _ops.flip(_ops.cumprod(_ops.flip(factors, (axis,)), axis), (axis,)), axis, 1, True
    )
    earlier = _ops._shift(
        _ops._linear_recurrence(_ops.mul(terms, before), factors, axis, False), axis, 0, False
    )
    later = _ops._linear_recurrence(
        _ops._shift(_ops.mul(terms, after), axis, 0, True), factors, axis, True
    )
    return _ops.where(
        _ops.eq(input, 0),
        _ops.reshape(_ops.add(_ops.mul(earlier, after), _ops.mul(later, before)), input.shape),
        _ops.div(_ops.mul(_ops.neg(grad), out), divisor)
    )


def om_values__prod_backward(
    input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, dim: Any
) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0__sum_exp(grad: Any, input: Any, total: Any) -> Any:
    slope = _ops._logsumexp_backward(input, total, grad)
    return (slope, _ops.neg(slope))


def om_grad0__where_equal() -> Any:
    return None


def om_grad0__value_selecting_backward(grad: Any, indices: Any, dim: Any) -> Any:
    return _ops.gather(grad, dim, indices)


def om_values__value_selecting_backward(grad_picked: Any, indices: Any, dim: Any, n: Any) -> Any:
    grad_picked = _args.tensor('grad_picked', grad_picked)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, grad_picked.ndim, 'dim')
    return {'dim': dim}


def om_grad0__compensated_mean(grad_centre: Any, count: Any) -> Any:
    return _ops.div(grad_centre, count)


def om_values__compensated_mean(input: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    return {'count': _reduction.count}


def om_grad0__norm_2(grad: Any, input: Any, dim: Any, om_kept: Any) -> Any:
    length, shrink = _ops._scaled_norm(input, True, dim)
    return _ops._norm_backward(input, shrink, length, _ops.reshape(grad, om_kept), None)


def om_values__norm_2(input: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0__norm_1(grad: Any, input: Any, counts: Any, om_kept: Any) -> Any:
    return 0 if counts else _ops.mul(_ops.sign(input), _ops.reshape(grad, om_kept))


def om_values__norm_1(input: Any, counts: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    counts = _args.flag('counts', counts)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'counts': counts, 'om_kept': _reduction.kept_shape}


def om_grad0__norm_inf(grad: Any, input: Any, dim: Any, out: Any, om_kept: Any) -> Any:
    return _ops.mul(
        _ops.sign(input),
        _ops._evenly_distribute_backward(
            _ops.abs(input), _ops.reshape(out, om_kept), _ops.reshape(grad, om_kept), dim
        )
    )


def om_values__norm_inf(input: Any, least: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0__norm_p(grad: Any, input: Any, p: Any, dim: Any, om_kept: Any) -> Any:
    length, shrink = _ops._scaled_norm_p(input, p, dim)
    return _ops._norm_backward(input, shrink, length, _ops.reshape(grad, om_kept), p)


def om_values__norm_p(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0__scaled_norm(
    grad_length: Any, input: Any, squares: Any, length: Any, shrink: Any
) -> Any:
    return _ops._norm_backward(
        input, shrink, length, _ops.mul(grad_length, shrink), None
    ) if squares else _ops.mul(_ops.sign(input), _ops.mul(grad_length, shrink))


def om_values__scaled_norm(input: Any, squares: Any, dim: Any, dtype: Any) -> Any:
    squares = _args.flag('squares', squares)
    return {'squares': squares}


def om_grad0__scaled_norm_p(grad_length: Any, input: Any, p: Any, length: Any, shrink: Any) -> Any:
    return _ops._norm_backward(input, shrink, length, _ops.mul(grad_length, shrink), p)


def om_values__norm_backward(input: Any, shrink: Any, length: Any, cotangent: Any, p: Any) -> Any:
    p = None if p is None else _args.real('p', p)
    is_even = p is not None and p > 0 and p % 2 == 0
    return {'p': p, 'is_even': is_even}


def om_grad0__norm_nuclear(grad: Any, input: Any, dim: Any, rows: Any) -> Any:
    sizes = (
        *[1 if not dim or d in dim else length for d, length in _rules.enumerate(input.shape)],
    )
    return _ops.mul(_ops.reshape(grad, sizes), _ops._polar_factor(input, dim, rows))


def om_values__norm_nuclear(input: Any, dim: Any, keepdim: Any, dtype: Any, rows: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    rows = _args.integer('rows', rows)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    return {'dim': dim, 'rows': rows}


def om_grad0__polar_factor(
    grad: Any, input: Any, dim: Any, rows: Any, T: Any, n: Any, out: Any
) -> Any:
    axes = (*[d for d in _rules.range(input.ndim) if not dim or d in dim],)
    ends = _rules.range(input.ndim - _rules.len(axes), input.ndim)
    moved = (*[_ops.movedim(_ops.astype(x, T), axes, ends) for x in (input, out, grad)],)
    matrices = (*[
        _ops.reshape(x, (*x.shape[:input.ndim - _rules.len(axes)], rows, n // rows)) for x in moved
    ],)
    wide = (*[_ops.transpose(x, -1, -2) if rows * rows > n else x for x in matrices],)
    slope = _ops._polar_factor_backward(wide[0], wide[1], wide[2])
    return _ops.movedim(
        _ops.reshape(_ops.transpose(slope, -1, -2) if rows * rows > n else slope, moved[0].shape),
        ends, axes
    )


def om_values__polar_factor(input: Any, dim: Any, rows: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    rows = _args.integer('rows', rows)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    return {'dim': dim, 'rows': rows, 'n': _match.size('n')}


def om_grad0__solve_sylvester(grad: Any, matrix: Any, out: Any) -> Any:
    grad_given, turned = (_ops._solve_sylvester(matrix, grad), _ops.transpose(out, -1, -2))
    grad_square = _ops._solve_sylvester(
        matrix, _ops.neg(_ops.add(_ops.matmul(grad_given, turned), _ops.matmul(turned, grad_given)))
    )
    return (
        _ops.matmul(_ops.add(grad_square, _ops.transpose(grad_square, -1, -2)), matrix), grad_given
    )


def om_grad0__cumsum_backward(grad: Any, dim: Any) -> Any:
    return _ops.cumsum(grad, dim)


def om_values__cumsum_backward(input: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0__logcumsumexp_backward(
    grad: Any, cotangent: Any, input: Any, dim: Any, out: Any
) -> Any:
    tops = _ops.cummax(_ops.astype(input, _dtypes.float64), dim)[0]
    decay, terms = (
        _ops._logsumexp_backward(_ops._shift(tops, dim, -_math.inf, False), tops, 1),
        _ops._logsumexp_backward(input, tops, 1)
    )
    means = _ops._div_no_nan(
        _ops._linear_recurrence(_ops.mul(terms, grad), decay, dim, False),
        _ops._linear_recurrence(terms, decay, dim, False)
    )
    return (
        means,
        _ops.sub(
            _ops.mul(grad, out), _ops._logcumsumexp_backward(_ops.mul(cotangent, means), input, dim)
        )
    )


def om_values__logcumsumexp_backward(cotangent: Any, input: Any, dim: Any) -> Any:
    cotangent = _args.tensor('cotangent', cotangent)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, cotangent.ndim, 'dim')
    return {'dim': dim}


def om_grad0__linear_recurrence(
    grad: Any, factors: Any, dim: Any, transposed: Any, out: Any
) -> Any:
    back = _ops._linear_recurrence(
        grad, factors if _args.is_real(factors) else _ops.conj(factors), dim, not transposed
    )
    return (
        back,
        _ops.mul(
            out if _args.is_real(out) else _ops.conj(out), _ops._shift(back, dim, 0, False)
        ) if transposed else _ops.mul(
            back, _ops._shift(out if _args.is_real(out) else _ops.conj(out), dim, 0, False)
        )
    )


def om_values__linear_recurrence(terms: Any, factors: Any, dim: Any, transposed: Any) -> Any:
    terms = _args.tensor('terms', terms)
    dim = _args.integer('dim', dim)
    transposed = _args.flag('transposed', transposed)
    dim = _rules.wrap_dim(dim, terms.ndim, 'dim')
    return {'dim': dim, 'transposed': transposed}


def om_grad0__shift(grad: Any, dim: Any, back: Any) -> Any:
    return _ops._shift(grad, dim, 0, not back)


def om_values__shift(input: Any, dim: Any, fill: Any, back: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    back = _args.flag('back', back)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'back': back}


def om_grad0__diff(grad: Any, input: Any, times: Any, dim: Any) -> Any:
    margin = _ops.zeros(_rules.replace(input.shape, dim, times), dtype=_args.dtype('input', input))
    return _ops.diff(_ops.neg(grad) if times % 2 else grad, times, dim, margin, margin)


def om_values__diff(input: Any, times: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    times = _args.integer('times', times)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'times': times, 'dim': dim}


def om_grad0__quantile_indices() -> Any:
    return 0


def om_grad1__quantile_indices(
    grad_share: Any, input: Any, q: Any, how: Any, skips_nans: Any, n: Any, count: Any
) -> Any:
    last = 0 if how != 'linear' else n - 1 if not skips_nans else _ops.sub(
        _ops.sum(_ops.eq(input, input), -1, True), 1
    )
    return _ops.reshape(_ops.sum_to_size(_ops.mul(grad_share, last), (count,)), q.shape)


def om_values__quantile_indices(input: Any, order: Any, q: Any, how: Any, skips_nans: Any) -> Any:
    input = _args.tensor('input', input)
    order = None if order is None else _args.tensor('order', order)
    q = _args.tensor('q', q)
    how = _args.choice('how', how, ('linear', 'lower', 'higher', 'midpoint', 'nearest'))
    skips_nans = _args.flag('skips_nans', skips_nans)
    _match = _patterns.Match()
    _match.operand(input, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(order, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(q, '(*m)', False, ('flat', 'm', None, ''))
    _match.join_batches()
    count = q.size
    return {'how': how, 'skips_nans': skips_nans, 'count': count, 'n': _match.size('n')}


def om_grad0__batch_norm_training(grad: Any, input: Any, weight: Any, groups: Any, eps: Any) -> Any:
    return _ops._batch_norm_training_backward(grad, input, weight, groups, eps)


def om_values__batch_norm_training(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, groups: Any,
    momentum: Any, eps: Any
) -> Any:
    groups = _args.integer('groups', groups)
    return {'groups': groups}


def om_grad0__batch_norm_training_backward(
    grad_grad_input: Any, grad_grad_weight: Any, grad_grad_bias: Any, cotangent: Any, input: Any,
    weight: Any, groups: Any, eps: Any
) -> Any:
    each = (groups or input.shape[1], -1, 1)
    split = (input.shape[0], each[0], input.shape[1] // each[0], -1)
    a, b, c = _ops._norm_double_backward(
        _ops.reshape(cotangent, split), _ops.reshape(input, split),
        1 if weight is None else _ops.reshape(weight, each), _ops.reshape(grad_grad_input, split),
        _ops.reshape(grad_grad_weight, each), _ops.reshape(grad_grad_bias, each),
        (2, 3) if groups else (0, 2, 3), eps, True
    )
    return (
        _ops.reshape(a, input.shape), _ops.reshape(b, input.shape),
        _ops.reshape(_ops.sum(c, (0, 3)), (-1,))
    )


def om_values__batch_norm_training_backward(
    cotangent: Any, input: Any, weight: Any, groups: Any, eps: Any
) -> Any:
    groups = _args.integer('groups', groups)
    return {'groups': groups}


def om_grad0__batch_norm_inference(
    grad: Any, running_mean: Any, running_var: Any, weight: Any, eps: Any
) -> Any:
    return _ops._batch_norm_inference(
        grad, _ops.zeros_like(running_mean), running_var, weight, None, eps
    )


def om_grad1__batch_norm_inference(
    grad: Any, input: Any, running_mean: Any, running_var: Any, eps: Any
) -> Any:
    return _ops.sum(
        _ops.mul(
            grad, _ops._batch_norm_inference(input, running_mean, running_var, None, None, eps)
        ),
        _rules.without(_rules.range(grad.ndim), 1)
    )


def om_grad2__batch_norm_inference(grad: Any) -> Any:
    return _ops.sum(grad, _rules.without(_rules.range(grad.ndim), 1))


def om_grad3__batch_norm_inference(grad: Any, running_var: Any, weight: Any, eps: Any) -> Any:
    return _ops.mul(
        _ops.mul(
            _ops.sum(grad, _rules.without(_rules.range(grad.ndim), 1)),
            -1 if weight is None else _ops.neg(weight)
        ),
        _ops.rsqrt(_ops.add(running_var, eps))
    )


def om_grad4__batch_norm_inference(
    grad: Any, input: Any, running_mean: Any, running_var: Any, weight: Any, eps: Any
) -> Any:
    total = _ops.sum(
        _ops.mul(
            grad, _ops._batch_norm_inference(input, running_mean, running_var, weight, None, eps)
        ),
        _rules.without(_rules.range(grad.ndim), 1)
    )
    return _ops.div(_ops.mul(-0.5, total), _ops.add(running_var, eps))


def om_grad0__layer_norm_backward(
    grad_grad_input: Any, grad_grad_weight: Any, grad_grad_bias: Any, cotangent: Any, input: Any,
    normalized_shape: Any, weight: Any, eps: Any, centred: Any, affine: Any
) -> Any:
    return _ops._norm_double_backward(
        cotangent, input, 1 if weight is None else weight, grad_grad_input,
        grad_grad_weight if affine else 0, grad_grad_bias if affine else 0,
        _rules.range(-_rules.len(normalized_shape), 0), eps, centred
    )


def om_values__layer_norm_backward(
    cotangent: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any, centred: Any,
    affine: Any
) -> Any:
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    centred = _args.flag('centred', centred)
    affine = _args.flag('affine', affine)
    return {'normalized_shape': normalized_shape, 'centred': centred, 'affine': affine}


def om_grad0__mul_exp(grad: Any, power: Any) -> Any:
    return _ops._mul_exp(grad, power)


def om_grad1__mul_exp(grad: Any, input: Any, power: Any) -> Any:
    return _ops._mul_exp(_ops._mul_or_zero(grad, input), power)


def om_grad0__weighted_mean(
    grad: Any, values: Any, weights: Any, dim: Any, T: Any, out: Any
) -> Any:
    share = _ops._mul_or_zero(
        grad, _ops.div(1, _ops.sum(_ops.broadcast_tensors(values, weights)[1], dim, True, dtype=T))
    )
    return (_ops._mul_or_zero(share, weights), _ops._mul_or_zero(share, _ops.sub(values, out)))


def om_values__weighted_mean(values: Any, weights: Any, dim: Any) -> Any:
    values = _args.tensor('values', values)
    weights = _args.tensor('weights', weights)
    dim = _args.integer('dim', dim)
    _over = _rules.broadcast(values, weights)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    return {'dim': dim}


def om_grad0__softmax_backward(grad: Any, result: Any, cotangent: Any, dim: Any) -> Any:
    return _ops.sub(
        _ops._mul_or_zero(
            grad, _ops.sub(cotangent, _ops.sum(_ops._mul_or_zero(cotangent, result), dim, True))
        ),
        _ops._mul_or_zero(cotangent, _ops.sum(_ops._mul_or_zero(grad, result), dim, True))
    )


def om_grad1__softmax_backward(grad: Any, result: Any, dim: Any) -> Any:
    return _ops._softmax_backward(result, grad, dim)


def om_values__softmax_backward(result: Any, cotangent: Any, dim: Any) -> Any:
    result = _args.tensor('result', result)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    return {'dim': dim}


def om_grad0__log_softmax_backward(grad: Any, result: Any, cotangent: Any, dim: Any) -> Any:
    return _ops._mul_exp(_ops._mul_or_zero(grad, _ops.neg(_ops.sum(cotangent, dim, True))), result)


def om_grad1__log_softmax_backward(grad: Any, result: Any, dim: Any) -> Any:
    return _ops.sub(grad, _ops.sum(_ops._mul_exp(grad, result), dim, True))


def om_grad0__huber(
    grad: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any
) -> Any:
    return _ops._huber_backward(grad, input, target, weight, delta, quadratic, slope, 1.0)


def om_grad1__huber(
    grad: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any
) -> Any:
    return _ops._huber_backward(grad, input, target, weight, delta, quadratic, slope, -1.0)


def om_grad2__huber(
    grad: Any, input: Any, target: Any, delta: Any, quadratic: Any, slope: Any
) -> Any:
    return _ops._huber(input, target, grad, delta, quadratic, slope)


def om_grad0__huber_sum(
    grad: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any,
    divisor: Any, count: Any
) -> Any:
    return _ops._huber_backward(
        grad, input, target, weight, delta, quadratic, slope, 1 / divisor
    ) if divisor else _ops._huber_backward(
        _ops.div(grad, _ops.mean(weight)), input, target, weight, delta, quadratic, slope, 1 / count
    )


def om_grad1__huber_sum(
    grad: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any,
    divisor: Any, count: Any
) -> Any:
    return _ops._huber_backward(
        grad, input, target, weight, delta, quadratic, slope, -1 / divisor
    ) if divisor else _ops._huber_backward(
        _ops.div(grad, _ops.mean(weight)), input, target, weight, delta, quadratic, slope,
        -1 / count
    )


def om_grad2__huber_sum(
    grad: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any,
    divisor: Any, T: Any, out: Any, count: Any
) -> Any:
    terms = _ops._huber(_ops.astype(input, T), target, grad, delta, quadratic, slope)
    return _ops.div(terms, divisor) if divisor else _ops.div(
        _ops.div(_ops.sub(terms, _ops.mul(grad, out)), _ops.mean(weight)), count
    )


def om_values__huber_sum(
    input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any, divisor: Any
) -> Any:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    divisor = _args.integer('divisor', divisor)
    _over = _rules.broadcast(input, target, weight)
    _reduction = _reductions.Reduction(_over, None, False)
    return {'divisor': divisor, 'count': _reduction.count}


def om_grad0__nll_weights(
    grad: Any, target: Any, weight: Any, classes: Any, ignore_index: Any, weighted: Any,
    average: Any, dtype: Any, T: Any, out: Any
) -> Any:
    units = _ops._nll_weights(target, weight, classes, ignore_index, False, average, dtype)
    terms = _ops._mul_or_zero(
        units,
        _ops.sub(grad if weighted else 0, _ops.sum(_ops._mul_or_zero(grad, out)) if average else 0)
    ) if weighted or average else None
    labels = _ops.where(_ops.eq(target, ignore_index), 0, _ops.astype(target, _dtypes.int64))
    return _ops.index_add(
        _ops.zeros(classes, dtype=T), 0, _ops.flatten(labels), _ops.flatten(terms)
    ) if weighted or average else None


def om_values__nll_weights(
    target: Any, weight: Any, classes: Any, ignore_index: Any, weighted: Any, average: Any,
    dtype: Any
) -> Any:
    classes = _args.integer('classes', classes)
    weighted = _args.flag('weighted', weighted)
    average = _args.flag('average', average)
    dtype = _args.scalar_type('dtype', dtype)
    return {'classes': classes, 'weighted': weighted, 'average': average, 'dtype': dtype}


def om_grad0__cross_entropy_weight_backward(
    grad: Any, log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any,
    T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step0 = om_d0__cross_entropy_weight_backward(
        om_grad_kept, log_probability, target, share, mean_loss, keep, even, T, om_folds.shape
    )
    return om_step0


def om_grad1__cross_entropy_weight_backward(
    grad: Any, log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any,
    T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step1 = om_d1__cross_entropy_weight_backward(
        om_grad_kept, log_probability, target, share, mean_loss, keep, even, T, om_folds.shape
    )
    return om_step1


def om_grad2__cross_entropy_weight_backward(
    grad: Any, log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any,
    T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step2 = om_d2__cross_entropy_weight_backward(
        om_grad_kept, log_probability, target, share, mean_loss, keep, even, T, om_folds.shape
    )
    return om_step2


def om_grad3__cross_entropy_weight_backward(
    grad: Any, log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any,
    T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step3 = om_d3__cross_entropy_weight_backward(
        om_grad_kept, log_probability, target, share, mean_loss, keep, even, T, om_folds.shape
    )
    return om_step3


def om_values__cross_entropy_weight_backward(
    log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any, dim: Any
) -> Any:
    log_probability = _args.tensor('log_probability', log_probability)
    target = _args.tensor('target', target)
    share = _args.tensor('share', share)
    mean_loss = _args.tensor('mean_loss', mean_loss)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    _over = _rules.broadcast(log_probability, target, share, mean_loss)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False, literal=True)
    return {'om_reduction': _reduction}


def om_grad0__slice(grad: Any, input: Any, dim: Any, start: Any, step: Any) -> Any:
    return _ops._slice_backward(grad, dim, input.shape[dim], start, step)


def om_values__slice(input: Any, dim: Any, start: Any, length: Any, step: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'start': start, 'step': step}


def om_grad0__slice_backward(grad: Any, src: Any, dim: Any, start: Any, step: Any) -> Any:
    return _ops._slice(grad, dim, start, src.shape[dim], step)


def om_values__slice_backward(src: Any, dim: Any, size: Any, start: Any, step: Any) -> Any:
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, src.ndim, 'dim')
    return {'dim': dim, 'start': start, 'step': step}


def om_grad0__diagonal_backward(grad: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    return _ops.diagonal(grad, offset, dim1, dim2)


def om_values__diagonal_backward(
    src: Any, rows: Any, columns: Any, offset: Any, dim1: Any, dim2: Any
) -> Any:
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    return {'offset': offset, 'dim1': dim1, 'dim2': dim2}


def om_grad0__unfold_backward(grad: Any, dim: Any, step: Any, size: Any) -> Any:
    return _ops.unfold_dim(grad, dim, size, step)


def om_values__unfold_backward(windows: Any, dim: Any, n: Any, step: Any) -> Any:
    windows = _args.tensor('windows', windows)
    dim = _args.integer('dim', dim)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, windows.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        windows, '(..., count@dim, *columns, size)', True, ('size', 'count', dim, 'dim'),
        ('flat', 'columns', None, ''), ('size', 'size', None, '')
    )
    _match.join_batches()
    return {'dim': dim, 'step': step, 'size': _match.size('size')}


def om_grad0__index(grad: Any, input: Any, indices: Any, dim: Any) -> Any:
    return _ops._index_put(_ops._broadcast_zeros(grad, input.shape), indices, grad, True, dim)


def om_values__index(input: Any, indices: Any, dim: Any) -> Any:
    dim = _args.integer('dim', dim)
    return {'dim': dim}


def om_grad0__index_put(grad: Any, indices: Any, accumulate: Any, dim: Any) -> Any:
    return grad if accumulate else _ops._index_put(grad, indices, 0, False, dim)


def om_grad1__index_put(
    grad: Any, input: Any, indices: Any, values: Any, accumulate: Any, dim: Any, sizes: Any
) -> Any:
    end = dim + _rules.len(indices)
    points = sizes[dim:_rules.len(sizes) + end - input.ndim]
    order = None if accumulate else _ops.reshape(_ops.arange(_rules.prod(points)), points)
    lasts = None if accumulate else _ops._index(
        _ops._index_put(_ops._broadcast_zeros(order, input.shape[dim:end]), indices, order, False),
        indices
    )
    picked = _ops.reshape(
        _ops._index(grad, indices, dim), _plans.om_rule_atleast_nd(sizes, values.ndim)
    )
    return picked if accumulate else _ops.where(
        _ops.reshape(_ops.eq(lasts, order), points + _rules.repeated((1,), input.ndim - end)),
        picked, 0
    )


def om_values__index_put(input: Any, indices: Any, values: Any, accumulate: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    accumulate = _args.flag('accumulate', accumulate)
    dim = _args.integer('dim', dim)
    sizes = _plans.om_rule_indexed_shape(input, indices, dim)
    return {'accumulate': accumulate, 'dim': dim, 'sizes': sizes}


def om_grad0__scatter_reduce_counts() -> Any:
    return (None, None, None)


def om_grad0__crop(grad: Any, input: Any) -> Any:
    return _ops._crop_backward(grad, input)


def om_grad0__zero_pad(grad: Any, input: Any) -> Any:
    return _ops._crop(grad, input)


def om_grad0__masked_scatter_backward(grad: Any, input: Any, mask: Any) -> Any:
    return _ops.masked_scatter(_ops.zeros_like(input), mask, grad)


def om_grad0__grid_axis(grad: Any, input: Any, grid: Any, axis: Any) -> Any:
    return _ops.reshape(
        _ops.sum_to_size(
            grad,
            _rules.replace(_rules.repeated((1,), _rules.len(grid)), axis, _rules.prod(input.shape))
        ),
        input.shape
    )


def om_values__grid_axis(input: Any, grid: Any, axis: Any) -> Any:
    grid = _args.each(_args.integer, 'grid', grid)
    axis = _args.integer('axis', axis)
    return {'grid': grid, 'axis': axis}


def om_grad0__dropout(grad: Any, key: Any, p: Any) -> Any:
    return _ops._dropout(grad, key, p)


def om_values__dropout(input: Any, key: Any, p: Any) -> Any:
    p = _args.real('p', p)
    return {'p': p}


def om_grad0__dropout_where(grad: Any, is_dropped: Any, scale: Any) -> Any:
    return _ops._dropout_where(grad, is_dropped, scale, 0.0, 0.0)


def om_grad0__rrelu(grad: Any, slope: Any, sign: Any) -> Any:
    return _ops._rrelu(grad, slope, sign)


def om_grad1__rrelu(grad: Any, input: Any, sign: Any) -> Any:
    return _ops.where(_ops.gt(sign, 0), 0, _ops.mul(grad, input))


def om_grad0__gumbel_scores(grad: Any, tau: Any) -> Any:
    return (_ops.div(grad, tau), _ops.div(grad, tau))


def om_grad0__straight_through(grad: Any) -> Any:
    return grad


def om_grad0__contract(
    grad: Any, left: Any, right: Any, labels: Any, alpha: Any, others: Any
) -> Any:
    return _ops._contract(
        grad, right if _args.is_real(right) else _ops.conj(right), None,
        _rules.exchanged_labels(labels, 0), left.shape, alpha, 1,
        None if others is None else (*[x if _args.is_real(x) else _ops.conj(x) for x in others],)
    )


def om_grad1__contract(
    grad: Any, left: Any, right: Any, labels: Any, alpha: Any, others: Any
) -> Any:
    return _ops._contract(
        left if _args.is_real(left) else _ops.conj(left), grad, None,
        _rules.exchanged_labels(labels, 1), right.shape, alpha, 1,
        None if others is None else (*[x if _args.is_real(x) else _ops.conj(x) for x in others],)
    )


def om_grad2__contract(grad: Any, beta: Any) -> Any:
    return grad if beta == 1 else 0 if beta == 0 else _ops.mul(grad, beta)


def om_grad3__contract(grad: Any, left: Any, right: Any, labels: Any, others: Any) -> Any:
    first, second, rest = (
        left if _args.is_real(left) else _ops.conj(left),
        right if _args.is_real(right) else _ops.conj(right),
        (*[x if _args.is_real(x) else _ops.conj(x) for x in others],)
    )
    return (*[
        _ops._contract(
            first, second, None, _rules.exchanged_labels(labels, 2 + n), other.shape, 1, 1,
            _rules.replace(rest, n, grad)
        )
        for n, other in _rules.enumerate(others)
    ],)


def om_values__contract(
    left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any, others: Any
) -> Any:
    labels = _args.each(_args.integer, 'labels', labels)
    return {'labels': labels}


def om_grad0__dot(grad: Any, other: Any, om_kept: Any) -> Any:
    return _ops.mul(
        _ops.reshape(grad, om_kept), other if _args.is_real(other) else _ops.conj(other)
    )


def om_grad1__dot(grad: Any, input: Any, om_kept: Any) -> Any:
    return _ops.mul(
        _ops.reshape(grad, om_kept), input if _args.is_real(input) else _ops.conj(input)
    )


def om_values__dot(input: Any, other: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    _over = _rules.broadcast(input, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'om_kept': _reduction.kept_shape}


def om_grad0__einsum_view(grad: Any, input: Any, labels: Any, T: Any) -> Any:
    return _ops._contract(
        _ops.ones((), dtype=T), grad, None, (-1, *_rules.exchanged_labels(labels, 0)), input.shape
    )


def om_values__einsum_view(input: Any, labels: Any) -> Any:
    labels = _args.each(_args.integer, 'labels', labels)
    return {'labels': labels}


def om_grad0__cdist(grad: Any, x1: Any, x2: Any, p: Any, out: Any) -> Any:
    return _ops._cdist_backward(x1, x2, out, grad, p)


def om_grad1__cdist(grad: Any, x1: Any, x2: Any, p: Any, out: Any) -> Any:
    return _ops._cdist_backward(
        x2, x1, _ops.transpose(out, -1, -2), _ops.transpose(grad, -1, -2), p
    )


def om_values__cdist(x1: Any, x2: Any, p: Any) -> Any:
    p = _args.real('p', p)
    return {'p': p}


def om_grad0__cdist_backward(
    grad: Any, x1: Any, x2: Any, distances: Any, grad_output: Any, p: Any, T: Any
) -> Any:
    places = _ops._pair_positions(x1.shape[0]) if x2 is None else None
    lengths, weights = (*[
        _ops.take(_ops.pad(x, (0, 1)), places) if x2 is None else x
        for x in (distances, grad_output)
    ],)
    other = x1 if x2 is None else x2
    by_x1, by_x2, by_lengths = _ops._distance_sums_backward(
        x1, other, lengths, weights, grad, _ops.ones_like(other), p - 1 if p else 0.0, True
    )
    return (
        _ops.add(by_x1, by_x2), None,
        _ops.narrow(
            _ops.index_add(
                _ops.zeros(_rules.prod(distances.shape) + 1, dtype=T), 0, _ops.flatten(places),
                _ops.flatten(by_lengths)
            ),
            0, 0, _rules.prod(distances.shape)
        )
    ) if x2 is None else (by_x1, by_x2, by_lengths)


def om_grad1__cdist_backward(grad: Any, x1: Any, x2: Any, distances: Any, p: Any, T: Any) -> Any:
    places = _ops._pair_positions(x1.shape[0]) if x2 is None else None
    other = x1 if x2 is None else x2
    slopes = _ops._distance_pair_sums(
        x1, other, _ops.take(_ops.pad(distances, (0, 1)), places) if x2 is None else distances,
        grad, _ops.ones_like(other), p - 1, True
    )
    return None if p == 0 else slopes if x2 is not None else _ops.narrow(
        _ops.index_add(
            _ops.zeros(_rules.prod(distances.shape) + 1, dtype=T), 0, _ops.flatten(places),
            _ops.flatten(slopes)
        ),
        0, 0, _rules.prod(distances.shape)
    )


def om_grad0__pairwise_distance(
    grad: Any, x1: Any, x2: Any, eps: Any, dim: Any, om_kept: Any
) -> Any:
    length, shrink = _ops._scaled_pairwise_distance(x1, x2, eps, dim)
    grad_x1 = _ops._pairwise_distance_backward(
        x1, x2, eps, shrink, length, _ops.reshape(grad, om_kept)
    )
    return (grad_x1, _ops.neg(grad_x1))


def om_values__pairwise_distance(x1: Any, x2: Any, eps: Any, dim: Any, keepdim: Any) -> Any:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    _over = _rules.broadcast(x1, x2)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, keepdim)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0__scaled_pairwise_distance(
    grad_length: Any, x1: Any, x2: Any, eps: Any, length: Any, shrink: Any
) -> Any:
    grad_x1 = _ops._pairwise_distance_backward(
        x1, x2, eps, shrink, length, _ops.mul(grad_length, shrink)
    )
    return (grad_x1, _ops.neg(grad_x1))


def om_grad0__normalized_dot(
    grad: Any, shrink: Any, reciprocal: Any, other: Any, T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step0 = om_d0__normalized_dot(om_grad_kept, shrink, reciprocal, other, T, om_folds.shape)
    return om_step0


def om_grad1__normalized_dot(
    grad: Any, input: Any, reciprocal: Any, other: Any, T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step1 = om_d1__normalized_dot(om_grad_kept, input, reciprocal, other, T, om_folds.shape)
    return om_step1


def om_grad2__normalized_dot(
    grad: Any, input: Any, shrink: Any, other: Any, T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step2 = om_d2__normalized_dot(om_grad_kept, input, shrink, other, T, om_folds.shape)
    return om_step2


def om_grad3__normalized_dot(
    grad: Any, input: Any, shrink: Any, reciprocal: Any, T: Any, om_reduction: Any
) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_step3 = om_d3__normalized_dot(om_grad_kept, input, shrink, reciprocal, T, om_folds.shape)
    return om_step3


def om_values__normalized_dot(
    input: Any, shrink: Any, reciprocal: Any, other: Any, dim: Any
) -> Any:
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    reciprocal = _args.tensor('reciprocal', reciprocal)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    _over = _rules.broadcast(input, shrink, reciprocal, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    return {'om_reduction': _reduction}


def om_grad0__distance_pair_sums(
    grad: Any, x1: Any, x2: Any, distances: Any, left: Any, right: Any, exponent: Any, odd: Any
) -> Any:
    return _ops._distance_sums_backward(x1, x2, distances, grad, left, right, exponent, odd)


def om_grad1__distance_pair_sums(
    grad: Any, x1: Any, x2: Any, distances: Any, right: Any, exponent: Any, odd: Any
) -> Any:
    return _ops._distance_row_sums(x1, x2, distances, grad, right, exponent, odd)


def om_grad2__distance_pair_sums(
    grad: Any, x1: Any, x2: Any, distances: Any, left: Any, exponent: Any, odd: Any
) -> Any:
    return _ops._distance_row_sums(
        x2, x1, _ops.transpose(distances, -1, -2), _ops.transpose(grad, -1, -2),
        _ops.neg(left) if odd else left, exponent, odd
    )


def om_values__distance_pair_sums(
    x1: Any, x2: Any, distances: Any, left: Any, right: Any, exponent: Any, odd: Any
) -> Any:
    odd = _args.flag('odd', odd)
    return {'odd': odd}


def om_grad0__distance_row_sums(
    grad: Any, x1: Any, x2: Any, distances: Any, weights: Any, right: Any, exponent: Any, odd: Any
) -> Any:
    return _ops._distance_sums_backward(x1, x2, distances, weights, grad, right, exponent, odd)


def om_grad1__distance_row_sums(
    grad: Any, x1: Any, x2: Any, distances: Any, right: Any, exponent: Any, odd: Any
) -> Any:
    return _ops._distance_pair_sums(x1, x2, distances, grad, right, exponent, odd)


def om_grad2__distance_row_sums(
    grad: Any, x1: Any, x2: Any, distances: Any, weights: Any, exponent: Any, odd: Any
) -> Any:
    return _ops._distance_row_sums(
        x2, x1, _ops.transpose(distances, -1, -2), _ops.transpose(weights, -1, -2),
        _ops.neg(grad) if odd else grad, exponent, odd
    )


def om_values__distance_row_sums(
    x1: Any, x2: Any, distances: Any, weights: Any, right: Any, exponent: Any, odd: Any
) -> Any:
    odd = _args.flag('odd', odd)
    return {'odd': odd}


def om_grad0__convolution(
    grad: Any, a: Any, b: Any, target: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> Any:
    first, second = (
        b if _args.is_real(b) else _ops.conj(b), grad
    ) if target == 'output' else (grad, b if _args.is_real(b) else _ops.conj(b))
    return _ops._convolution(
        first, second, None, 'weight' if target == 'input' else 'input', a.shape, stride, padding,
        dilation, groups
    )


def om_grad1__convolution(
    grad: Any, a: Any, b: Any, target: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> Any:
    first, second = (
        grad, a if _args.is_real(a) else _ops.conj(a)
    ) if target == 'input' else (a if _args.is_real(a) else _ops.conj(a), grad)
    return _ops._convolution(
        first, second, None, 'weight' if target == 'output' else 'output', b.shape, stride, padding,
        dilation, groups
    )


def om_grad2__convolution(grad: Any, stride: Any) -> Any:
    return _ops.sum(
        grad, _rules.without(_rules.range(grad.ndim), grad.ndim - _rules.len(stride) - 1)
    )


def om_values__convolution(
    a: Any, b: Any, bias: Any, target: Any, shape: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any
) -> Any:
    target = _args.choice('target', target, ('input', 'weight', 'output'))
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    return {
        'target': target, 'stride': stride, 'padding': padding, 'dilation': dilation,
        'groups': groups
    }


def om_grad0__constant_pad_nd(grad: Any, widths: Any) -> Any:
    return _ops._constant_pad_nd(grad, (*[-width for width in widths],), 0)


def om_values__constant_pad_nd(input: Any, widths: Any, value: Any) -> Any:
    widths = _args.each(_args.integer, 'widths', widths)
    return {'widths': widths}


def om_grad0__reshape_copy(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0__grid_sampler(
    grad: Any, input: Any, grid: Any, rank: Any, mode: Any, padding_mode: Any, align_corners: Any
) -> Any:
    return _ops._grid_sampler_backward(grad, input, grid, rank, mode, padding_mode, align_corners)


def om_values__grid_sampler(
    input: Any, grid: Any, rank: Any, mode: Any, padding_mode: Any, align_corners: Any
) -> Any:
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    return {
        'rank': rank, 'mode': mode, 'padding_mode': padding_mode, 'align_corners': align_corners
    }


def om_grad0__grid_sampler_backward(
    grad_grad_input: Any, grad_grad_grid: Any, input: Any, grid: Any, rank: Any, mode: Any,
    padding_mode: Any, align_corners: Any
) -> Any:
    parts = () if grad_grad_grid is None else (*[
        _ops._mul_or_zero(
            _ops.unsqueeze(along, -rank - 1),
            _ops._grid_derivative(input, grid, orders, rank, mode, padding_mode, align_corners)
        )
        for along, orders in _rules.zip(
            _ops.unbind(grad_grad_grid, -1),
            _plans.om_rule__next_orders(_rules.repeated((0,), rank))
        )
    ],)
    sampled = () if grad_grad_input is None else (
        _ops._grid_sampler(grad_grad_input, grid, rank, mode, padding_mode, align_corners),
    )
    return _ops.sum(_ops.stack(_ops.broadcast_tensors((*parts, *sampled))), 0)


def om_grad1__grid_sampler_backward(
    grad_grad_grid: Any, grad_output: Any, input: Any, grid: Any, rank: Any, mode: Any,
    padding_mode: Any, align_corners: Any
) -> Any:
    return None if grad_grad_grid is None else _ops.sum(
        _ops.stack((*[
            _ops._grid_derivative_backward(
                _ops._mul_or_zero(_ops.unsqueeze(along, -rank - 1), grad_output), input, grid,
                orders, rank, mode, padding_mode, align_corners
            )
            for along, orders in _rules.zip(
                _ops.unbind(grad_grad_grid, -1),
                _plans.om_rule__next_orders(_rules.repeated((0,), rank))
            )
        ],)),
        0
    )


def om_grad2__grid_sampler_backward(
    grad_grad_input: Any, grad_grad_grid: Any, grad_output: Any, input: Any, grid: Any, rank: Any,
    mode: Any, padding_mode: Any, align_corners: Any
) -> Any:
    parts = () if grad_grad_grid is None else (*[
        _ops._grid_slopes(
            _ops._mul_or_zero(_ops.unsqueeze(along, -rank - 1), grad_output), input, grid, orders,
            rank, mode, padding_mode, align_corners
        )
        for along, orders in _rules.zip(
            _ops.unbind(grad_grad_grid, -1),
            _plans.om_rule__next_orders(_rules.repeated((0,), rank))
        )
    ],)
    sampled = () if grad_grad_input is None else (_ops._grid_slopes(
        grad_output, grad_grad_input, grid, _rules.repeated((0,), rank), rank, mode, padding_mode,
        align_corners
    ),)
    return _ops.sum(_ops.stack((*parts, *sampled)), 0)


def om_values__grid_sampler_backward(
    grad_output: Any, input: Any, grid: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any
) -> Any:
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    return {
        'rank': rank, 'mode': mode, 'padding_mode': padding_mode, 'align_corners': align_corners
    }


def om_grad0__max_pool(grad: Any, input: Any, sizes: Any, window: Any) -> Any:
    return _ops._max_pool_backward(grad, input, _rules.len(sizes), window)


def om_values__max_pool(input: Any, sizes: Any, window: Any) -> Any:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    return {'sizes': sizes, 'window': window}


def om_grad0__max_pool_with_indices(grad_values: Any, input: Any, sizes: Any, window: Any) -> Any:
    return _ops._max_pool_backward(grad_values, input, _rules.len(sizes), window)


def om_grad0__max_pool_backward(
    grad: Any, grad_output: Any, input: Any, window: Any, sizes: Any, leading: Any
) -> Any:
    at = _ops.reshape(_ops._max_pool_with_indices(input, sizes, window)[1], (*leading, -1))
    return _ops.reshape(_ops.gather(_ops.reshape(grad, (*leading, -1)), -1, at), grad_output.shape)


def om_values__max_pool_backward(grad_output: Any, input: Any, rank: Any, window: Any) -> Any:
    grad_output = _args.tensor('grad_output', grad_output)
    rank = _args.integer('rank', rank)
    window = _args.each(_args.integer, 'window', window)
    sizes = grad_output.shape[-rank:]
    leading = grad_output.shape[:-rank]
    return {'window': window, 'sizes': sizes, 'leading': leading}


def om_grad0__resample(
    grad: Any, input: Any, sizes: Any, mode: Any, window: Any, factor_d: Any, factor_h: Any,
    factor_w: Any, align_corners: Any, adjoint: Any
) -> Any:
    return _ops._resample(
        grad, input.shape[-_rules.len(sizes):], mode, window, factor_d, factor_h, factor_w,
        align_corners, not adjoint
    )


def om_values__resample(
    input: Any, sizes: Any, mode: Any, window: Any, factor_d: Any, factor_h: Any, factor_w: Any,
    align_corners: Any, adjoint: Any
) -> Any:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    mode = _args.choice(
        'mode', mode,
        (
            'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches',
            'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear', 'smooth_cubic',
            'lanczos'
        )
    )
    window = _args.each(_args.integer, 'window', window)
    factor_d = _args.real('factor_d', factor_d)
    factor_h = _args.real('factor_h', factor_h)
    factor_w = _args.real('factor_w', factor_w)
    align_corners = _args.flag('align_corners', align_corners)
    adjoint = _args.flag('adjoint', adjoint)
    return {
        'sizes': sizes, 'mode': mode, 'window': window, 'factor_d': factor_d, 'factor_h': factor_h,
        'factor_w': factor_w, 'align_corners': align_corners, 'adjoint': adjoint
    }


def om_grad0__remap(
    grad: Any, input: Any, sizes: Any, mode: Any, window: Any, factor_d: Any, factor_h: Any,
    factor_w: Any, T: Any
) -> Any:
    parts = (*[
        _ops._resample(
            part, input.shape[-_rules.len(sizes):], mode, window, factor_d, factor_h, factor_w,
            False, True
        )
        for part in ((_ops.real(grad), _ops.imag(grad)) if _rules.is_complex(T) else (grad,))
    ],)
    return _ops.complex(parts[0], parts[1]) if _rules.is_complex(T) else parts[0]


def om_values__remap(
    input: Any, value: Any, sizes: Any, mode: Any, window: Any, factor_d: Any, factor_h: Any,
    factor_w: Any
) -> Any:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    mode = _args.choice(
        'mode', mode,
        (
            'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches',
            'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear', 'smooth_cubic',
            'lanczos'
        )
    )
    window = _args.each(_args.integer, 'window', window)
    factor_d = _args.real('factor_d', factor_d)
    factor_h = _args.real('factor_h', factor_h)
    factor_w = _args.real('factor_w', factor_w)
    return {
        'sizes': sizes, 'mode': mode, 'window': window, 'factor_d': factor_d, 'factor_h': factor_h,
        'factor_w': factor_w
    }


def om_grad0__grid_derivative(
    grad: Any, input: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any
) -> Any:
    return _ops._grid_derivative_backward(
        grad, input, grid, orders, rank, mode, padding_mode, align_corners
    )


def om_grad1__grid_derivative(
    grad: Any, input: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any
) -> Any:
    return _ops._grid_slopes(grad, input, grid, orders, rank, mode, padding_mode, align_corners)


def om_values__grid_derivative(
    input: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any, align_corners: Any
) -> Any:
    orders = _args.each(_args.integer, 'orders', orders)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    return {
        'orders': orders, 'rank': rank, 'mode': mode, 'padding_mode': padding_mode,
        'align_corners': align_corners
    }


def om_grad0__grid_derivative_backward(
    grad: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any, align_corners: Any
) -> Any:
    return _ops._grid_derivative(grad, grid, orders, rank, mode, padding_mode, align_corners)


def om_grad1__grid_derivative_backward(
    grad: Any, grad_output: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any
) -> Any:
    return _ops._grid_slopes(
        grad_output, grad, grid, orders, rank, mode, padding_mode, align_corners
    )


def om_values__grid_derivative_backward(
    grad_output: Any, like: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any
) -> Any:
    orders = _args.each(_args.integer, 'orders', orders)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    return {
        'orders': orders, 'rank': rank, 'mode': mode, 'padding_mode': padding_mode,
        'align_corners': align_corners
    }


def om_grad0__embedding(grad: Any, input: Any, n: Any, rows: Any, width: Any) -> Any:
    return _ops._embedding_backward(
        _ops.reshape(grad, (n, width)), _ops.reshape(input, (n,)), None, None, rows, None, False
    )


def om_values__embedding(input: Any, weight: Any) -> Any:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    return {'n': _match.size('n'), 'rows': _match.size('rows'), 'width': _match.size('width')}


def om_grad0__embedding_backward(
    grad: Any, grad_output: Any, index: Any, bag: Any, scales: Any, rows: Any, padding_idx: Any,
    scale_grad_by_freq: Any, T: Any, m: Any, n: Any
) -> Any:
    counts = _ops._embedding_backward(
        _ops.ones((n, 1), dtype=T), index, None, None, rows, padding_idx, False
    )
    shared = _ops.where(
        _ops.eq(counts, 0), 0, _ops.div(grad, _ops.clamp(counts, 1)) if scale_grad_by_freq else grad
    )
    return (_ops._embedding(index, shared), None) if bag is None else (
        _ops._embedding_backward(shared, bag, index, scales, m, None, False),
        _ops.vecdot(_ops._embedding(index, shared), _ops._embedding(bag, grad_output))
    )


def om_values__embedding_backward(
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
        'm': _match.size('m'), 'n': _match.size('n')
    }


def om_grad0__quantized_linear(
    grad: Any, input: Any, weight: Any, scales: Any, group_size: Any, T: Any
) -> Any:
    return _ops.astype(
        _ops.matmul(
            _ops.astype(grad, T), _ops.dequantize_weight(weight, _ops.astype(scales, T), group_size)
        ),
        _args.dtype('input', input)
    )


def om_grad2__quantized_linear(
    grad: Any, input: Any, weight: Any, group_size: Any, T: Any, k: Any, n: Any, groups: Any
) -> Any:
    rows, size = (
        _rules.prod(input.shape[:-1]), k if group_size is None else _rules.min(group_size, k)
    )
    terms = _ops.mul(
        _ops.matmul(
            _ops.transpose(_ops.reshape(_ops.astype(grad, T), (rows, n)), 0, 1),
            _ops.reshape(_ops.astype(input, T), (rows, k))
        ),
        weight
    )
    return _ops.sum(_ops.reshape(_ops.pad(terms, (0, groups * size - k)), (n, groups, size)), 2)


def om_values__quantized_linear(
    input: Any, weight: Any, scales: Any, bias: Any, group_size: Any
) -> Any:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    scales = _args.tensor('scales', scales)
    bias = None if bias is None else _args.tensor('bias', bias)
    group_size = None if group_size is None else _args.integer('group_size', group_size)
    _match = _patterns.Match()
    _match.operand(input, '(..., k)', True, ('size', 'k', None, ''))
    _match.operand(weight, '(n, k)', False, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.operand(
        scales, '(n, groups)', False, ('size', 'n', None, ''), ('size', 'groups', None, '')
    )
    _match.operand(bias, '(n)', False, ('size', 'n', None, ''))
    _match.join_batches()
    return {
        'group_size': group_size, 'k': _match.size('k'), 'n': _match.size('n'),
        'groups': _match.size('groups')
    }


def om_grad0__scaled_dot_product_attention(
    grad_output: Any, grad_statistics: Any, query: Any, key: Any, value: Any, mask: Any, seed: Any,
    p: Any, scale: Any, causal: Any, enable_gqa: Any, output: Any, statistics: Any
) -> Any:
    of_statistics = None if grad_statistics is None else grad_statistics
    grads = _ops._scaled_dot_product_attention_backward(
        query, key, value, mask, seed, output, statistics, grad_output, of_statistics, p, scale,
        causal, enable_gqa, False
    )
    return (*[
        _ops.sum(
            _ops.unflatten(each, -3, (shape[-3], -1)), -3
        ) if enable_gqa and _rules.prod(each.shape) and each.shape[-3] != shape[-3] else each
        for each, shape in _rules.zip(grads, (query.shape, key.shape, value.shape))
    ],)


def om_grad1__scaled_dot_product_attention(
    grad_output: Any, grad_statistics: Any, query: Any, key: Any, value: Any, mask: Any, seed: Any,
    p: Any, scale: Any, causal: Any, enable_gqa: Any, output: Any, statistics: Any
) -> Any:
    of_statistics = None if grad_statistics is None else grad_statistics
    return _ops._scaled_dot_product_attention_backward(
        query, key, value, mask, seed, output, statistics, grad_output, of_statistics, p, scale,
        causal, enable_gqa, True
    )[3]


def om_values__scaled_dot_product_attention(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, p: Any, scale: Any, causal: Any,
    enable_gqa: Any
) -> Any:
    p = _args.real('p', p)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    return {'p': p, 'causal': causal, 'enable_gqa': enable_gqa}


def om_grad0__scaled_dot_product_attention_backward(
    grad_grad_query: Any, grad_grad_key: Any, grad_grad_value: Any, grad_grad_mask: Any, query: Any,
    key: Any, value: Any, mask: Any, seed: Any, output: Any, statistics: Any, grad_output: Any,
    grad_statistics: Any, p: Any, scale: Any, causal: Any, enable_gqa: Any, for_mask: Any, T: Any
) -> Any:
    length, keys, heads = (query.shape[-2], key.shape[-2], query.shape[-3] if enable_gqa else 1)
    given = (query, key, value, grad_output) + (
        () if for_mask else (grad_grad_query, grad_grad_key, grad_grad_value)
    )
    wide = (*[
        _ops.astype(
            _ops.repeat_interleave(
                x, heads // x.shape[-3], -3
            ) if enable_gqa and x.shape[-3] < heads else x,
            T
        )
        for x in given
    ],)
    q, k, v, g = (wide[0], wide[1], wide[2], wide[3])
    total, factor = _ops.split(_ops.astype(statistics, T), 1, -1)
    of_total = _ops.zeros_like(total) if grad_statistics is None else _ops.narrow(
        _ops.astype(grad_statistics, T), -1, 0, 1
    )
    is_unused = _ops.bitwise_and(
        _ops.bitwise_and(_ops.all(_ops.eq(g, 0), -1, True), _ops.eq(of_total, 0)),
        _ops.logical_not(
            _ops.bitwise_and(_ops.all(_ops.isfinite(output), -1, True), _ops.isfinite(total))
        )
    )
    o = _ops.where(is_unused, 0, _ops.astype(output, T))
    late = _ops.lt(_ops.unsqueeze(_ops.arange(length), 1), _ops.arange(keys)) if causal else False
    hidden = _ops.bitwise_or(
        _ops.logical_or(is_unused, late),
        False if mask is None else _ops.logical_not(mask) if _args.dtype('mask', mask) == _dtypes.bool_ else _ops.eq(
            mask, -_math.inf
        )
    )
    plain = _ops._attention_scores(_ops.mul(q, scale), k)
    weights = _ops._attention_weights(
        _ops.where(
            hidden, -_math.inf,
            plain if mask is None or _args.dtype('mask', mask) == _dtypes.bool_ else _ops.add(
                plain, _ops.astype(mask, T)
            )
        ),
        total, factor
    )
    boost = 1 if p == 0 else _ops._scaled_dot_product_attention_backward(
        _ops.zeros_like(total), _ops.zeros((keys, 1), dtype=T), _ops.ones((keys, 1), dtype=T), None,
        seed, _ops.zeros_like(total), _ops.broadcast_to(_ops.arange(2, dtype=T), statistics.shape),
        _ops.ones_like(total), None, p, 1.0, False, False, True
    )[3]
    retained = weights if p == 0 else _ops.where(_ops.eq(boost, 0), 0, _ops.mul(weights, boost))
    is_zero, is_dropped = (_ops.eq(weights, 0), _ops.eq(retained, 0))
    excess = _ops.where(
        is_zero, 0,
        _ops.sub(
            _ops.mul(_ops.where(is_dropped, 0, _ops._attention_scores(g, v)), boost),
            _ops.sub(_ops.sum(_ops.mul(g, o), -1, True), of_total)
        )
    )
    shift = _ops.where(
        is_zero, 0,
        _ops.astype(grad_grad_mask, T) if for_mask else _ops.mul(
            _ops.add(_ops._attention_scores(wide[4], k), _ops._attention_scores(q, wide[5])), scale
        )
    )
    slopes, moved, mean_shift = (
        _ops.mul(weights, excess), _ops.mul(retained, shift),
        _ops.sum(_ops.mul(weights, shift), -1, True)
    )
    by_scores = _ops.mul(slopes, shift) if for_mask else _ops.add(
        _ops.mul(slopes, shift),
        _ops.mul(retained, _ops.where(is_dropped, 0, _ops._attention_scores(g, wide[6])))
    )
    by_total = _ops.sum(by_scores, -1, True)
    by_query = _ops.mul(
        _ops.add(
            _ops._weighted_rows(by_scores, k),
            0 if for_mask else _ops._weighted_rows(slopes, wide[5])
        ),
        scale
    )
    by_key = _ops.mul(
        _ops.add(
            _ops._weighted_rows(_ops.transpose(by_scores, -1, -2), q),
            0 if for_mask else _ops._weighted_rows(_ops.transpose(slopes, -1, -2), wide[4])
        ),
        scale
    )
    by_value = _ops._weighted_rows(_ops.transpose(moved, -1, -2), g)
    shared = (*[
        _ops.sum(
            _ops.unflatten(each, -3, (shape[-3], -1)), -3
        ) if enable_gqa and each.shape[-3] != shape[-3] else each
        for each, shape in _rules.zip((by_key, by_value), (key.shape, value.shape))
    ],)
    return (
        by_query, shared[0], shared[1], None if mask is None else by_scores,
        _ops.mul(_ops.neg(mean_shift), g),
        _ops.cat((_ops.neg(by_total), _ops._div_no_nan(by_total, factor)), -1),
        _ops.add(
            _ops.sub(_ops._weighted_rows(moved, v), _ops.mul(mean_shift, o)),
            0 if for_mask else _ops._weighted_rows(retained, wide[6])
        ),
        None if grad_statistics is None else _ops.pad(mean_shift, (0, 1))
    )


def om_values__scaled_dot_product_attention_backward(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, output: Any, statistics: Any,
    grad_output: Any, grad_statistics: Any, p: Any, scale: Any, causal: Any, enable_gqa: Any,
    for_mask: Any
) -> Any:
    p = _args.real('p', p)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    for_mask = _args.flag('for_mask', for_mask)
    return {'p': p, 'causal': causal, 'enable_gqa': enable_gqa, 'for_mask': for_mask}


def om_grad0__attention_scores(grad: Any, right: Any) -> Any:
    return _ops._weighted_rows(grad, right)


def om_grad1__attention_scores(grad: Any, left: Any) -> Any:
    return _ops._weighted_rows(_ops.transpose(grad, -1, -2), left)


def om_grad0__weighted_rows(grad: Any, rows: Any) -> Any:
    return _ops._attention_scores(grad, rows)


def om_grad1__weighted_rows(grad: Any, weights: Any) -> Any:
    return _ops._weighted_rows(_ops.transpose(weights, -1, -2), grad)


def om_grad0__gamma_density(grad: Any, a: Any, x: Any, out: Any) -> Any:
    return _ops.mul(_ops.mul(grad, out), _ops.sub(_ops.log(x), _ops.digamma(a)))


def om_grad1__gamma_density(grad: Any, a: Any, x: Any, out: Any) -> Any:
    return _ops.mul(_ops.mul(grad, out), _ops.sub(_ops.div(_ops.sub(a, 1), x), 1))


def om_grad0__gegenbauer(grad: Any, input: Any, n: Any, lower: Any, order: Any) -> Any:
    return _ops.mul(_ops.mul(grad, 2 * order), _ops._gegenbauer(input, n, lower + 1, order + 1))


def om_grad0__laguerre(grad: Any, input: Any, n: Any, alpha: Any) -> Any:
    return _ops.mul(_ops.neg(grad), _ops._laguerre(input, n, alpha + 1))


def om_grad0__fft(
    grad: Any, input: Any, sizes: Any, dims: Any, gives: Any, inverse: Any, scale: Any, weight: Any
) -> Any:
    back = _ops._fft(
        grad, sizes, dims, 'full', not inverse, scale
    ) if gives == 'full' else _ops._fft(
        grad, sizes, dims, 'real', not inverse, scale, weight / 2
    ) if gives == 'half' else _ops._fft(grad, sizes, dims, 'half', not inverse, scale, weight * 2)
    missing = (*[
        n for d in _rules.reversed(_rules.range(input.ndim))
        for n in (0, input.shape[d] - back.shape[d])
    ],)
    return _ops.pad(back, missing) if _rules.any(missing) else back


def om_values__fft(
    input: Any, sizes: Any, dims: Any, gives: Any, inverse: Any, scale: Any, weight: Any
) -> Any:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    dims = _args.each(_args.integer, 'dims', dims)
    gives = _args.choice('gives', gives, ('full', 'half', 'real'))
    inverse = _args.flag('inverse', inverse)
    weight = _args.real('weight', weight)
    return {'sizes': sizes, 'dims': dims, 'gives': gives, 'inverse': inverse, 'weight': weight}


def om_grad1__slope_unknown(grad: Any, is_unknown: Any) -> Any:
    return _ops.mul(
        grad, _ops.where(_ops.reshape(is_unknown, (*is_unknown.shape, 1, 1)), _math.nan, 0)
    )


def om_grad0__spectral_block(grad: Any, left: Any, values: Any, right: Any) -> Any:
    return _ops.matmul(
        _ops.matmul(
            left,
            _ops.where(
                _ops._same_block(values), _ops.mul(_ops.add(grad, _ops._adjoint(grad)), 0.5), 0
            )
        ),
        right
    )


def om_grad0__solve_blocks(grad: Any, block: Any, before: Any, out: Any) -> Any:
    of_given = _ops._solve_blocks(block, grad, before)
    after = _ops.matmul(_ops._adjoint(out), of_given)
    return (
        _ops.neg(_ops.add(
            after, _ops.mul(before, _ops.matmul(of_given, _ops._adjoint(out)))
        ) if before else after),
        of_given
    )


def om_values__solve_blocks(block: Any, given: Any, before: Any) -> Any:
    before = _args.integer('before', before)
    return {'before': before}


def om_grad0__solve(grad: Any, A: Any, is_vector: Any, out: Any) -> Any:
    return _ops._solve_backward(A, out, grad, is_vector)


def om_values__solve(A: Any, B: Any, is_vector: Any) -> Any:
    is_vector = _args.flag('is_vector', is_vector)
    return {'is_vector': is_vector}


def om_grad0__solve_ex(grad_result: Any, A: Any, is_vector: Any, result: Any) -> Any:
    return _ops._solve_backward(A, result, grad_result, is_vector)


def om_values__solve_ex(A: Any, B: Any, is_vector: Any, check: Any) -> Any:
    is_vector = _args.flag('is_vector', is_vector)
    return {'is_vector': is_vector}


def om_grad0__adjugate(grad: Any, matrix: Any, directions: Any) -> Any:
    return _ops._adjoint(_ops._adjugate(matrix, (*directions, _ops._adjoint(grad))))


def om_grad1__adjugate(grad: Any, matrix: Any, directions: Any) -> Any:
    return (*[
        _ops._adjoint(_ops._adjugate(matrix, _rules.replace(directions, at, _ops._adjoint(grad))))
        for at in _rules.range(_rules.len(directions))
    ],)


def om_grad0__solve_cholesky(grad: Any, factor: Any, upper: Any, out: Any) -> Any:
    of_sides = _ops._solve_cholesky(factor, grad, upper)
    half = _ops.matmul(_ops.neg(of_sides), _ops._adjoint(out))
    whole = _ops.add(half, _ops._adjoint(half))
    return (
        _ops.triu(
            _ops.matmul(_ops.triu(factor), whole)
        ) if upper else _ops.tril(_ops.matmul(whole, _ops.tril(factor))),
        of_sides
    )


def om_values__solve_cholesky(factor: Any, sides: Any, upper: Any) -> Any:
    upper = _args.flag('upper', upper)
    return {'upper': upper}


def om_grad0__eigh(
    grad_eigenvalues: Any, grad_eigenvectors: Any, input: Any, eigenvalues: Any, eigenvectors: Any
) -> Any:
    dual = _ops._adjoint(eigenvectors)
    by_values = 0 if grad_eigenvalues is None else _ops._values_backward(
        input, eigenvectors, eigenvalues, dual, grad_eigenvalues, False
    )
    return by_values if grad_eigenvectors is None else _ops.add(
        by_values,
        _ops._vectors_backward(input, eigenvectors, eigenvalues, dual, grad_eigenvectors, False)
    )


def om_grad0__svd(
    grad_U: Any, grad_S: Any, grad_Vh: Any, A: Any, k: Any, U: Any, S: Any, Vh: Any
) -> Any:
    left, right = (_ops.narrow(U, -1, 0, k), _ops.narrow(Vh, -2, 0, k))
    by_values = 0 if grad_S is None else _ops._values_backward(A, left, S, right, grad_S, True)
    by_both = by_values if grad_U is None else _ops.add(
        by_values, _ops._vectors_backward(A, U, S, right, grad_U, True)
    )
    return by_both if grad_Vh is None else _ops.add(
        by_both,
        _ops._adjoint(_ops._vectors_backward(
            _ops._adjoint(A), _ops._adjoint(Vh), S, _ops._adjoint(left), _ops._adjoint(grad_Vh),
            True
        ))
    )


def om_values__svd(A: Any, full_matrices: Any, small: Any) -> Any:
    A = _args.tensor('A', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    return {'k': k}


def om_grad0__reciprocal_above(grad: Any, out: Any) -> Any:
    return _ops.mul(_ops.mul(_ops.neg(grad), out), out)


def om_grad0__least_squares(
    grad_solution: Any, grad_values: Any, matrix: Any, sides: Any, rtol: Any, solution: Any
) -> Any:
    inverse = _ops.linalg_pinv(matrix, rtol=rtol)
    of_sides = _ops.matmul(_ops._adjoint(inverse), grad_solution)
    by_residual = _ops.matmul(
        _ops.sub(sides, _ops.matmul(matrix, solution)),
        _ops._adjoint(_ops.matmul(inverse, of_sides))
    )
    by_null_space = _ops.matmul(
        _ops.matmul(_ops._adjoint(inverse), solution),
        _ops._adjoint(
            _ops.sub(grad_solution, _ops.matmul(inverse, _ops.matmul(matrix, grad_solution)))
        )
    )
    whole = _ops.sum_to_size(
        _ops.sub(
            _ops.add(by_residual, by_null_space), _ops.matmul(of_sides, _ops._adjoint(solution))
        ),
        matrix.shape
    )
    return (
        whole if grad_values is None else _ops.add(
            whole, _ops._singular_values_backward(matrix, grad_values)
        ),
        of_sides
    )


def om_grad0__matrix_power(grad: Any, matrix: Any, power: Any, n: Any) -> Any:
    return _ops.narrow(
        _ops.narrow(_ops._matrix_power(_ops._bordered(matrix, grad), power), -2, 0, n), -1, n, n
    )


def om_values__matrix_power(matrix: Any, power: Any) -> Any:
    matrix = _args.tensor('matrix', matrix)
    power = _args.integer('power', power)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    return {'power': power, 'n': _match.size('n')}


def om_grad0__max_unpool(grad: Any, input: Any, indices: Any, leading: Any, places: Any) -> Any:
    rows, at = (_ops.reshape(grad, (*leading, -1)), _ops.reshape(indices, (*leading, -1)))
    return _ops.reshape(
        _ops.where(
            _ops._is_last_occurrence(at, _rules.len(leading), places), _ops.gather(rows, -1, at), 0
        ),
        input.shape
    )


def om_values__max_unpool(input: Any, indices: Any, sizes: Any) -> Any:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    leading = input.shape[:input.ndim - _rules.len(sizes)]
    places = _rules.prod(sizes)
    return {'leading': leading, 'places': places}


def om_grad0__fold(grad: Any, input: Any, sizes: Any, window: Any) -> Any:
    return _ops.reshape(
        _ops.unfold(
            _ops.reshape(grad, (-1, 1, *sizes)), window[::4], window[3::4], window[2::4],
            window[1::4]
        ),
        input.shape
    )


def om_grad0__total_loss(grad: Any, terms: Any, divisor: Any, T: Any) -> Any:
    return _ops.expand(_ops.div(_ops.astype(grad, T), divisor), terms.shape)


def om_values__total_loss(terms: Any, divisor: Any, dtype: Any) -> Any:
    divisor = _args.integer('divisor', divisor)
    return {'divisor': divisor}


def om_grad0__multilabel_soft_margin(
    grad: Any, input: Any, target: Any, weight: Any, count: Any, om_kept: Any
) -> Any:
    return _ops._binary_cross_entropy_with_logits_backward(
        input, target, weight, None, _ops.reshape(grad, om_kept), 1 / count
    )


def om_grad1__multilabel_soft_margin(
    grad: Any, input: Any, weight: Any, count: Any, om_kept: Any
) -> Any:
    return _ops._mul_or_zero(
        _ops.neg(input),
        _ops._mul_or_zero(
            _ops.div(_ops.reshape(grad, om_kept), count), 1 if weight is None else weight
        )
    )


def om_grad2__multilabel_soft_margin(
    grad: Any, input: Any, target: Any, count: Any, om_kept: Any
) -> Any:
    return _ops._mul_or_zero(
        _ops.binary_cross_entropy_with_logits(
            *_ops.broadcast_tensors(input, target), reduction='none'
        ),
        _ops.div(_ops.reshape(grad, om_kept), count)
    )


def om_values__multilabel_soft_margin(input: Any, target: Any, weight: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    dim = _args.integer('dim', dim)
    _over = _rules.broadcast(input, target, weight)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'count': _reduction.count, 'om_kept': _reduction.kept_shape}


def om_grad0__double_distance(
    grad: Any, x1: Any, x2: Any, eps: Any, dim: Any, T: Any, om_kept: Any
) -> Any:
    length, shrink = _ops._scaled_pairwise_distance(x1, x2, eps, dim)
    slope = _ops._pairwise_distance_backward(
        x1, x2, eps, shrink, length, _ops.astype(_ops.reshape(grad, om_kept), T)
    )
    return (slope, _ops.neg(slope))


def om_values__double_distance(x1: Any, x2: Any, eps: Any, dim: Any) -> Any:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0__smoothed_cosine(grad: Any, x1: Any, x2: Any, T: Any, om_reduction: Any) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_value1 = om_d0__smoothed_cosine(x1, T, om_folds.shape, om_folds.mask)
    om_value2 = om_d1__smoothed_cosine(x2, T, om_folds.shape, om_folds.mask)
    om_step2 = om_d2__smoothed_cosine(om_value1, om_value2, om_grad_kept, T)
    om_value0 = om_d3__smoothed_cosine(x1, x2, T, om_folds.shape, om_folds.mask)
    om_step4 = om_d4__smoothed_cosine(om_value0, om_value1, om_value2, om_grad_kept, T)
    om_step5 = om_d5__smoothed_cosine(om_step2, om_step4, x1, x2, T, om_folds.shape)
    return om_step5


def om_grad1__smoothed_cosine(grad: Any, x1: Any, x2: Any, T: Any, om_reduction: Any) -> Any:
    om_folds = om_derived.Folds(_ops, om_reduction)
    om_grad_kept = om_folds.kept(grad)
    om_value1 = om_d0__smoothed_cosine(x1, T, om_folds.shape, om_folds.mask)
    om_value2 = om_d1__smoothed_cosine(x2, T, om_folds.shape, om_folds.mask)
    om_step2 = om_d2__smoothed_cosine(om_value1, om_value2, om_grad_kept, T)
    om_value0 = om_d3__smoothed_cosine(x1, x2, T, om_folds.shape, om_folds.mask)
    om_step6 = om_d6__smoothed_cosine(om_value0, om_value1, om_value2, om_grad_kept, T)
    om_step7 = om_d7__smoothed_cosine(om_step2, om_step6, x1, x2, T, om_folds.shape)
    return om_step7


def om_values__smoothed_cosine(x1: Any, x2: Any, dim: Any, dtype: Any) -> Any:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'om_reduction': _reduction}


def om_values__poisson_nll(input: Any, target: Any, log_input: Any, eps: Any, dtype: Any) -> Any:
    log_input = _args.flag('log_input', log_input)
    return {'log_input': log_input}


def om_grad0__add_stirling(grad: Any) -> Any:
    return grad


def om_grad0__multi_margin(
    grad: Any, input: Any, target: Any, margin: Any, is_squared: Any, c: Any
) -> Any:
    at = _ops.unsqueeze(_ops.astype(target, _dtypes.int64), -1)
    others = _ops.scatter(
        _ops._hinge_slopes(
            input, _ops.gather(input, -1, at), _ops.unsqueeze(_ops.div(grad, c), -1), margin,
            is_squared
        ),
        -1, at, 0
    )
    return _ops.scatter(others, -1, at, _ops.neg(_ops.sum(others, -1, True)))


def om_values__multi_margin(input: Any, target: Any, margin: Any, is_squared: Any) -> Any:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    is_squared = _args.flag('is_squared', is_squared)
    _match = _patterns.Match()
    _match.operand(input, '(..., c)', True, ('size', 'c', None, ''))
    _match.operand(target, '(...)', True)
    _match.join_batches()
    return {'is_squared': is_squared, 'c': _match.size('c')}


def om_values__hinge_slopes(
    input: Any, own: Any, cotangent: Any, margin: Any, is_squared: Any
) -> Any:
    is_squared = _args.flag('is_squared', is_squared)
    return {'is_squared': is_squared}


def om_grad0__multilabel_margin(grad: Any, input: Any, target: Any, c: Any) -> Any:
    return _ops.mul(
        _ops._multilabel_margin_slopes(input, target), _ops.unsqueeze(_ops.div(grad, c), -1)
    )


def om_values__multilabel_margin(input: Any, target: Any) -> Any:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    _match = _patterns.Match()
    _match.operand(input, '(..., c)', True, ('size', 'c', None, ''))
    _match.operand(target, '(..., c)', True, ('size', 'c', None, ''))
    _match.join_batches()
    return {'c': _match.size('c')}


def om_grad0__ctc_loss(
    grad: Any, log_probs: Any, targets: Any, start: Any, frames: Any, length: Any, blank: Any,
    zero_infinity: Any, per_label: Any
) -> Any:
    return _ops._ctc_loss_backward(
        grad, log_probs, targets, start, frames, length, blank, zero_infinity, per_label
    )


def om_values__ctc_loss(
    log_probs: Any, targets: Any, start: Any, frames: Any, length: Any, blank: Any,
    zero_infinity: Any, per_label: Any
) -> Any:
    blank = _args.integer('blank', blank)
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    per_label = _args.flag('per_label', per_label)
    return {'blank': blank, 'zero_infinity': zero_infinity, 'per_label': per_label}


def om_grad0__ctc_loss_backward(
    grad: Any, log_probs: Any, targets: Any, start: Any, frames: Any, length: Any, blank: Any,
    zero_infinity: Any, per_label: Any
) -> Any:
    return _ops.sum(
        _ops._mul_or_zero(
            grad,
            _ops._ctc_loss_backward(
                1.0, log_probs, targets, start, frames, length, blank, zero_infinity, per_label
            )
        ),
        (-2, -1)
    )


def om_grad1__ctc_loss_backward(
    grad: Any, cotangent: Any, log_probs: Any, targets: Any, start: Any, frames: Any, length: Any,
    blank: Any, zero_infinity: Any, per_label: Any
) -> Any:
    return _ops._ctc_loss_double_backward(
        grad, cotangent, log_probs, targets, start, frames, length, blank, zero_infinity, per_label
    )


def om_values__ctc_loss_backward(
    cotangent: Any, log_probs: Any, targets: Any, start: Any, frames: Any, length: Any, blank: Any,
    zero_infinity: Any, per_label: Any
) -> Any:
    blank = _args.integer('blank', blank)
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    per_label = _args.flag('per_label', per_label)
    return {'blank': blank, 'zero_infinity': zero_infinity, 'per_label': per_label}


def om_grad1__ctc_loss_double_backward(
    grad: Any, direction: Any, log_probs: Any, targets: Any, start: Any, frames: Any, length: Any,
    blank: Any, zero_infinity: Any, per_label: Any
) -> Any:
    return _ops.sum(
        _ops._mul_or_zero(
            grad,
            _ops._ctc_loss_double_backward(
                direction, 1.0, log_probs, targets, start, frames, length, blank, zero_infinity,
                per_label
            )
        ),
        (-2, -1)
    )


def om_values__ctc_loss_double_backward(
    direction: Any, cotangent: Any, log_probs: Any, targets: Any, start: Any, frames: Any,
    length: Any, blank: Any, zero_infinity: Any, per_label: Any
) -> Any:
    blank = _args.integer('blank', blank)
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    per_label = _args.flag('per_label', per_label)
    return {'blank': blank, 'zero_infinity': zero_infinity, 'per_label': per_label}


def om_grad0__trapezoid_areas(grad: Any, width: Any, T: Any) -> Any:
    share = _ops._trapezoid_areas(
        grad, 0,
        (
            width if _args.is_real(width) else _ops.conj(width)
        ) if _rules.is_complex(_args.describe('width', width)) else width,
        T
    )
    return share, share


def om_grad1__trapezoid_areas(grad: Any, left: Any, right: Any, T: Any) -> Any:
    return _ops._trapezoid_areas(
        left if _args.is_real(left) else _ops.conj(left),
        right if _args.is_real(right) else _ops.conj(right), grad, T
    ) if _rules.is_complex(T) else _ops._trapezoid_areas(left, right, grad, T)


def om_grad0__trapezoid_sum(grad: Any, left: Any, width: Any, om_kept: Any) -> Any:
    share = _ops.expand(
        _ops.mul(
            _ops.mul(
                _ops.reshape(grad, om_kept),
                (
                    width if _args.is_real(width) else _ops.conj(width)
                ) if _rules.is_complex(_args.describe('width', width)) else width
            ),
            0.5
        ),
        _rules.broadcast(_args.describe('left', left), _args.describe('width', width))
    )
    return share, share


def om_grad1__trapezoid_sum(grad: Any, left: Any, right: Any, T: Any, om_kept: Any) -> Any:
    return _ops.mul(
        _ops.reshape(grad, om_kept),
        _ops.conj(_ops._trapezoid_areas(left, right, 1, _plans.om_rule_opmath_dtype(T)))
    )


def om_values__trapezoid_sum(left: Any, right: Any, width: Any, dim: Any, dtype: Any) -> Any:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    width = _args.tensor('width', width)
    dim = _args.integer('dim', dim)
    _over = _rules.broadcast(left, right, width)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'om_kept': _reduction.kept_shape}


def om_grad0__even_slopes(
    grad: Any, spacing: Any, dim: Any, edge_order: Any, transposed: Any
) -> Any:
    return _ops._even_slopes(grad, spacing, dim, edge_order, not transposed)


def om_grad1__even_slopes(grad: Any, spacing: Any, out: Any) -> Any:
    return _ops.div(
        _ops.neg(_ops.sum(_ops.mul(grad, out if _args.is_real(out) else _ops.conj(out)))), spacing
    )


def om_values__even_slopes(
    input: Any, spacing: Any, dim: Any, edge_order: Any, transposed: Any
) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    edge_order = _args.integer('edge_order', edge_order)
    transposed = _args.flag('transposed', transposed)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'edge_order': edge_order, 'transposed': transposed}


def om_grad0__observation_weights(grad: Any, frequencies: Any, reliabilities: Any, m: Any) -> Any:
    return _ops.reshape(
        _ops.sum_to_size(_ops.mul(grad, _ops.flatten(frequencies)), (m,)), reliabilities.shape
    )


def om_values__observation_weights(frequencies: Any, reliabilities: Any) -> Any:
    frequencies = _args.tensor('frequencies', frequencies)
    reliabilities = _args.tensor('reliabilities', reliabilities)
    _match = _patterns.Match()
    _match.operand(frequencies, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(reliabilities, '(*m)', False, ('flat', 'm', None, ''))
    return {'m': _match.size('m')}


def om_grad0__sort_columns(grad: Any, input: Any) -> Any:
    return _ops.scatter(_ops._broadcast_zeros(grad, input.shape), 0, _ops.argsort(input, 0), grad)


def om_grad0_logit(grad: Any, input: Any, eps: Any) -> Any:
    return _ops._logit_backward(grad, input, eps)


def om_grad0_round(grad: Any) -> Any:
    return _ops.zeros_like(grad)


def om_grad0_sinc(grad: Any, input: Any, is_real: Any) -> Any:
    return _ops._sinc_backward(grad, input) if is_real else _ops.mul(
        grad, _ops.conj(_ops._sinc_slope(input))
    )


def om_values_sinc(input: Any) -> Any:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    is_real = not _rules.is_complex(T)
    return {'is_real': is_real}


def om_grad1_add(grad: Any, alpha: Any, T: Any) -> Any:
    return grad if alpha == 1 else om_d1_add(grad, alpha, T)


def om_grad3_add(grad: Any, alpha: Any, T: Any) -> Any:
    return grad if alpha == 1 else om_cd1_add(grad, alpha, T)


def om_values_div(input: Any, other: Any, rounding_mode: Any) -> Any:
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    return {'rounding_mode': rounding_mode}


def om_grad0_logaddexp(grad: Any, input: Any, other: Any, is_real: Any) -> Any:
    return _ops._logaddexp_backward(grad, input, other) if is_real else _ops.mul(
        grad, _ops.conj(_ops.sigmoid(_ops.sub(input, other)))
    )


def om_grad1_logaddexp(grad: Any, input: Any, other: Any, is_real: Any) -> Any:
    return _ops._logaddexp_backward(grad, other, input) if is_real else _ops.mul(
        grad, _ops.conj(_ops.sigmoid(_ops.sub(other, input)))
    )


def om_values_logaddexp(input: Any, other: Any) -> Any:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(input, other), 'float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    is_real = not _rules.is_complex(T)
    return {'is_real': is_real}


def om_values_celu(input: Any, alpha: Any, inplace: Any) -> Any:
    alpha = _args.real('alpha', alpha)
    return {'alpha': alpha}


def om_grad0_gelu(grad: Any, input: Any, approximate: Any) -> Any:
    return _ops._gelu_backward(grad, input, approximate)


def om_values_gelu(input: Any, approximate: Any) -> Any:
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    return {'approximate': approximate}


def om_grad0_glu(grad: Any, input: Any, dim: Any, half: Any) -> Any:
    return _ops.cat(
        _ops._glu_backward(
            grad, _ops.narrow(input, dim, 0, half), _ops.narrow(input, dim, half, half)
        ),
        dim
    )


def om_values_glu(input: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    half = input.shape[dim] // 2
    return {'dim': dim, 'half': half}


def om_values_hardtanh(input: Any, min_val: Any, max_val: Any, inplace: Any) -> Any:
    min_val = _args.scalar('min_val', min_val)
    max_val = _args.scalar('max_val', max_val)
    return {'min_val': min_val, 'max_val': max_val}


def om_grad0_silu(grad: Any, input: Any, is_real: Any) -> Any:
    return _ops._silu_backward(grad, input) if is_real else _ops.mul(
        grad,
        _ops.conj(_ops.mul(
            _ops.sigmoid(input), _ops.add(1, _ops.mul(input, _ops.sigmoid(_ops.neg(input))))
        ))
    )


def om_values_silu(input: Any, inplace: Any) -> Any:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    is_real = not _rules.is_complex(T)
    return {'is_real': is_real}


def om_values_softshrink(input: Any, lambd: Any) -> Any:
    lambd = _args.real('lambd', lambd)
    return {'lambd': lambd}


def om_grad0_softsign(grad: Any, input: Any, is_real: Any) -> Any:
    grown = None if is_real else _ops.add(1, _ops.abs(input))
    return _ops._softsign_backward(grad, input) if is_real else _ops.div(
        _ops.sub(
            grad,
            _ops.mul(_ops.div(input, grown), _ops.real(_ops.mul(_ops.conj(_ops.sgn(input)), grad)))
        ),
        grown
    )


def om_grad0_tanhshrink(grad: Any, input: Any, is_real: Any) -> Any:
    return _ops._tanhshrink_backward(grad, input) if is_real else _ops.mul(
        grad, _ops.conj(_ops.square(_ops.tanh(input)))
    )


def om_values_threshold(input: Any, threshold: Any, value: Any, inplace: Any) -> Any:
    input = _args.tensor('input', input)
    threshold = _args.scalar('threshold', threshold)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    is_reached = _rules.is_floating(T) or threshold >= _rules.lowest(T)
    limit = threshold if _rules.is_floating(T) else _rules.floor(
        _rules.min(threshold, _rules.highest(T)) if is_reached else _rules.lowest(T)
    )
    return {'limit': limit}


def om_grad0_sum(grad: Any, om_kept: Any) -> Any:
    return _ops.reshape(grad, om_kept)


def om_values_sum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'om_kept': _reduction.kept_shape}


def om_grad0_mean(grad: Any, count: Any, om_kept: Any) -> Any:
    return _ops.div(_ops.reshape(grad, om_kept), count)


def om_values_mean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'count': _reduction.count, 'om_kept': _reduction.kept_shape}


def om_grad0_nansum(grad: Any, input: Any, om_kept: Any) -> Any:
    return _ops.where(_ops.isnan(input), 0, _ops.reshape(grad, om_kept))


def om_grad0_nanmean(grad: Any, input: Any, dim: Any, count: Any, om_kept: Any) -> Any:
    return _ops.where(
        _ops.isnan(input), 0,
        _ops._div_no_nan(
            _ops.reshape(grad, om_kept), _ops.sub(count, _ops._count_ties(input, _math.nan, dim))
        )
    )


def om_values_nanmean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'count': _reduction.count, 'om_kept': _reduction.kept_shape}


def om_grad0_prod(grad: Any, input: Any, dim: Any, is_real: Any, om_kept: Any) -> Any:
    rest, scale, zeros = _ops._prod_nonzero(input, dim) if is_real else (None, None, None)
    return _ops._prod_backward(
        input, _ops.reshape(grad, om_kept), rest, scale, zeros, dim
    ) if is_real else _ops.mul(
        _ops.reshape(grad, om_kept), _ops.conj(_ops._complex_others(input, dim))
    )


def om_values_prod(input: Any, dim: Any, keepdim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _plans.om_rule__total_dtype(input, dtype),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    is_real = not _rules.is_complex(T)
    return {'dim': dim, 'is_real': is_real, 'om_kept': _reduction.kept_shape}


def om_grad0_logsumexp(
    grad: Any, input: Any, dim: Any, is_real: Any, out: Any, om_kept: Any
) -> Any:
    return _ops._logsumexp_backward(
        input, _ops.reshape(out, om_kept),
        _ops.div(_ops.reshape(grad, om_kept), _ops._sum_exp(input, _ops.reshape(out, om_kept), dim))
    ) if is_real else _ops.mul(
        _ops.reshape(grad, om_kept),
        _ops.conj(_ops.exp(_ops.sub(input, _ops.reshape(out, om_kept))))
    )


def om_values_logsumexp(input: Any, dim: Any, keepdim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    is_real = not _rules.is_complex(T)
    return {'dim': dim, 'is_real': is_real, 'om_kept': _reduction.kept_shape}


def om_grad0_amax(grad: Any, input: Any, dim: Any, out: Any, om_kept: Any) -> Any:
    return _ops._evenly_distribute_backward(
        input, _ops.reshape(out, om_kept), _ops.reshape(grad, om_kept), dim
    )


def om_values_amax(input: Any, dim: Any, keepdim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0_aminmax(
    grad_min: Any, grad_max: Any, input: Any, dim: Any, min: Any, max: Any, om_kept: Any
) -> Any:
    return _ops.add(
        _ops._evenly_distribute_backward(
            input, _ops.reshape(min, om_kept), _ops.reshape(grad_min, om_kept), dim
        ),
        _ops._evenly_distribute_backward(
            input, _ops.reshape(max, om_kept), _ops.reshape(grad_max, om_kept), dim
        )
    )


def om_values_aminmax(input: Any, dim: Any, keepdim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': _reduction.kept_shape}


def om_grad0_max__dim(grad_values: Any, dim: Any, indices: Any, count: Any, om_kept: Any) -> Any:
    return _ops._value_selecting_backward(
        _ops.reshape(grad_values, om_kept), _ops.reshape(indices, om_kept), dim, count
    )


def om_values_max__dim(input: Any, dim: Any, keepdim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'count': _reduction.count, 'om_kept': _reduction.kept_shape}


def om_grad0_var(
    grad: Any, input: Any, dim: Any, lost: Any, is_real: Any, count: Any, om_kept: Any
) -> Any:
    centre, drift = _ops._compensated_mean(input, dim) if is_real else (None, None)
    return _ops._var_backward(
        input, centre, drift, _ops.reshape(grad, om_kept), None, count - lost
    ) if is_real else _ops._complex_var_backward(
        input, _ops.reshape(grad, om_kept), None, dim, count - lost
    )


def om_values_var(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> Any:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _plans.om_rule_variance_correction(unbiased, correction)
    is_real = not _rules.is_complex(T)
    return {
        'dim': dim, 'lost': lost, 'is_real': is_real, 'count': _reduction.count,
        'om_kept': _reduction.kept_shape
    }


def om_grad0_std(
    grad: Any, input: Any, dim: Any, lost: Any, is_real: Any, out: Any, count: Any, om_kept: Any
) -> Any:
    centre, drift = _ops._compensated_mean(input, dim) if is_real else (None, None)
    return _ops._var_backward(
        input, centre, drift, _ops.reshape(grad, om_kept), _ops.reshape(out, om_kept), count - lost
    ) if is_real else _ops._complex_var_backward(
        input, _ops.reshape(grad, om_kept), _ops.reshape(out, om_kept), dim, count - lost
    )


def om_grad0_var_mean(
    grad_var: Any, grad_mean: Any, input: Any, dim: Any, lost: Any, is_real: Any, count: Any,
    om_kept: Any
) -> Any:
    centre, drift = (None, None) if grad_var is None or not is_real else _ops._compensated_mean(input, dim)
    spread = None if grad_var is None else _ops._var_backward(
        input, centre, drift, _ops.reshape(grad_var, om_kept), None, count - lost
    ) if is_real else _ops._complex_var_backward(
        input, _ops.reshape(grad_var, om_kept), None, dim, count - lost
    )
    return spread if grad_mean is None else _ops.div(
        _ops.reshape(grad_mean, om_kept), count
    ) if spread is None else _ops.add(
        spread, _ops.div(_ops.reshape(grad_mean, om_kept), count)
    )


def om_grad0_std_mean(
    grad_std: Any, grad_mean: Any, input: Any, dim: Any, lost: Any, is_real: Any, std: Any,
    count: Any, om_kept: Any
) -> Any:
    centre, drift = (None, None) if grad_std is None or not is_real else _ops._compensated_mean(input, dim)
    spread = None if grad_std is None else _ops._var_backward(
        input, centre, drift, _ops.reshape(grad_std, om_kept), _ops.reshape(std, om_kept),
        count - lost
    ) if is_real else _ops._complex_var_backward(
        input, _ops.reshape(grad_std, om_kept), _ops.reshape(std, om_kept), dim, count - lost
    )
    return spread if grad_mean is None else _ops.div(
        _ops.reshape(grad_mean, om_kept), count
    ) if spread is None else _ops.add(
        spread, _ops.div(_ops.reshape(grad_mean, om_kept), count)
    )


def om_grad0_cumsum(grad: Any, dim: Any) -> Any:
    return _ops._cumsum_backward(grad, dim)


def om_values_cumsum(input: Any, dim: Any, dtype: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_cumprod(grad: Any, input: Any, dim: Any, out: Any) -> Any:
    return _ops.mul(
        _ops._linear_recurrence(
            grad, input if _args.is_real(input) else _ops.conj(input), dim, True
        ),
        _ops._shift(out if _args.is_real(out) else _ops.conj(out), dim, 1, False)
    )


def om_grad0_cummax(grad_values: Any, dim: Any, n: Any, indices: Any) -> Any:
    return _ops._value_selecting_backward(grad_values, indices, dim, n)


def om_values_cummax(input: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    return {'dim': dim, 'n': _match.size('n')}


def om_grad0_logcumsumexp(grad: Any, input: Any, dim: Any, T: Any) -> Any:
    terms = _ops.astype(
        input if _args.is_real(input) else _ops.conj(input), _dtypes.complex128
    ) if _rules.is_complex(T) else None
    totals = None if terms is None else _ops.logcumsumexp(terms, dim)
    return _ops._logcumsumexp_backward(grad, input, dim) if terms is None else _ops.mul(
        _ops._linear_recurrence(
            grad, _ops.exp(_ops.sub(_ops._shift(totals, dim, -_math.inf, False), totals)), dim, True
        ),
        _ops.exp(_ops.sub(terms, totals))
    )


def om_values_sort(input: Any, dim: Any, descending: Any, stable: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    return {'dim': dim, 'n': _match.size('n')}


def om_grad0_topk(grad_values: Any, k: Any, dim: Any, n: Any, indices: Any) -> Any:
    return _ops._value_selecting_backward(grad_values, indices, dim, n) if k else 0


def om_values_topk(input: Any, k: Any, dim: Any, largest: Any, sorted: Any) -> Any:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    return {'k': k, 'dim': dim, 'n': _match.size('n')}


def om_grad0_kthvalue(
    grad_values: Any, input: Any, dim: Any, keepdim: Any, n: Any, indices: Any
) -> Any:
    return _ops._value_selecting_reduction_backward(
        grad_values, indices, dim, n, keepdim or _rules.scalar(_args.describe('input', input))
    )


def om_values_kthvalue(input: Any, k: Any, dim: Any, keepdim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    return {'dim': dim, 'keepdim': keepdim, 'n': _match.size('n')}


def om_grad0_median__all(grad: Any, input: Any, out: Any) -> Any:
    return _ops._evenly_distribute_backward(input, out, grad, None)


def om_values_median__dim(input: Any, dim: Any, keepdim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    return {'dim': dim, 'keepdim': keepdim, 'n': _match.size('n')}


def om_grad0_layer_norm(
    grad: Any, input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any
) -> Any:
    return _ops._layer_norm_backward(
        grad, input, normalized_shape, weight, eps, True, weight is not None or bias is not None
    )


def om_values_layer_norm(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any
) -> Any:
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    return {'normalized_shape': normalized_shape}


def om_grad0_rms_norm(
    grad: Any, input: Any, normalized_shape: Any, weight: Any, T: Any, least: Any
) -> Any:
    axes = _rules.range(-_rules.len(normalized_shape), 0)
    scale = _ops.rsqrt(_ops.add(
        _ops.mean(
            _ops.mul(
                input if _args.is_real(input) else _ops.conj(input),
                input if _args.is_real(input) else _ops.conj(input)
            ),
            axes, True
        ),
        least
    )) if _rules.is_complex(T) else None
    normal = None if scale is None else _ops.mul(
        input if _args.is_real(input) else _ops.conj(input), scale
    )
    weighted = grad if scale is None or weight is None else _ops.mul(
        grad, weight if _args.is_real(weight) else _ops.conj(weight)
    )
    return _ops._layer_norm_backward(
        grad, input, normalized_shape, weight, least, False, weight is not None
    )[:2] if scale is None else (
        _ops.mul(
            scale,
            _ops.sub(weighted, _ops.mul(normal, _ops.mean(_ops.mul(weighted, normal), axes, True)))
        ),
        _ops.mul(grad, normal)
    )


def om_values_rms_norm(input: Any, normalized_shape: Any, weight: Any, eps: Any) -> Any:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    least = _rules.epsilon(_rules.promote(T, _dtypes.float32)) if eps is None else eps
    return {'normalized_shape': normalized_shape, 'least': least}


def om_grad0_softmax(grad: Any, dim: Any, T: Any, out: Any) -> Any:
    return _ops._softmax_backward(out, grad, dim) if T in (
        _dtypes.float32, _dtypes.float64
    ) else _ops._weighted_deviation(
        grad, out, _ops._weighted_mean(grad, out, dim)
    )


def om_grad0_log_softmax(grad: Any, dim: Any, out: Any) -> Any:
    return _ops._log_softmax_backward(out, grad, dim)


def om_grad0_kl_div(grad: Any, target: Any, log_target: Any, T: Any, divisor: Any) -> Any:
    t = target if _args.dtype('target', target) == T else _ops.astype(target, T)
    return _ops._mul_or_zero(_ops.exp(t) if log_target else t, _ops.div(grad, -divisor))


def om_grad1_kl_div(
    grad: Any, input: Any, target: Any, log_target: Any, T: Any, divisor: Any
) -> Any:
    t = _ops.astype(target, T)
    return _ops.mul(
        _ops._mul_exp(
            _ops.add(_ops.sub(t, input), 1), t
        ) if log_target else _ops.add(_ops.sub(_ops.log(t), input), 1),
        _ops.div(grad, divisor)
    )


def om_values_kl_div(input: Any, target: Any, reduction: Any, log_target: Any) -> Any:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'batchmean', 'mean', 'sum'))
    log_target = _args.flag('log_target', log_target)
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else _rules.prod(
        input.shape[:1]
    ) if reduction == 'batchmean' else 1
    return {'log_target': log_target, 'divisor': divisor}


def om_grad0_binary_cross_entropy(
    grad: Any, input: Any, target: Any, weight: Any, divisor: Any
) -> Any:
    return _ops._binary_cross_entropy_backward(
        input, target, 1 if weight is None else weight, grad, 1 / divisor
    )


def om_grad1_binary_cross_entropy(grad: Any, input: Any, weight: Any, divisor: Any) -> Any:
    p = input if weight is None else _ops.where(
        _ops.bitwise_and(_ops.ge(input, 0), _ops.le(input, 1)), input, 0.5
    )
    return _ops.mul(
        _ops.sub(_ops.clamp_min(_ops.log1p(_ops.neg(p)), -100), _ops.clamp_min(_ops.log(p), -100)),
        _ops._mul_or_zero(_ops.div(grad, divisor), 1 if weight is None else weight)
    )


def om_grad2_binary_cross_entropy(grad: Any, input: Any, target: Any, divisor: Any) -> Any:
    return _ops._binary_cross_entropy(input, target, _ops.div(grad, divisor))


def om_values_binary_cross_entropy(input: Any, target: Any, weight: Any, reduction: Any) -> Any:
    input = _args.tensor('input', input)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    divisor = input.size if reduction == 'mean' else 1
    return {'divisor': divisor}


def om_grad0_binary_cross_entropy_with_logits(
    grad: Any, input: Any, target: Any, weight: Any, pos_weight: Any, divisor: Any
) -> Any:
    return _ops._binary_cross_entropy_with_logits_backward(
        input, target, weight, pos_weight, grad, 1 / divisor
    )


def om_grad1_binary_cross_entropy_with_logits(
    grad: Any, input: Any, weight: Any, pos_weight: Any, T: Any, divisor: Any
) -> Any:
    x = _ops.astype(input, T)
    slope = _ops.neg(x) if pos_weight is None else _ops.sub(
        _ops.mul(_ops.sub(1, pos_weight), _ops.logsigmoid(x)), x
    )
    return _ops._mul_or_zero(
        slope, _ops._mul_or_zero(_ops.div(grad, divisor), 1 if weight is None else weight)
    )


def om_grad2_binary_cross_entropy_with_logits(
    grad: Any, input: Any, target: Any, pos_weight: Any, divisor: Any
) -> Any:
    return _ops._mul_or_zero(
        _ops.binary_cross_entropy_with_logits(
            input, target, reduction='none', pos_weight=pos_weight
        ),
        _ops.div(grad, divisor)
    )


def om_grad3_binary_cross_entropy_with_logits(
    grad: Any, input: Any, target: Any, weight: Any, T: Any, divisor: Any
) -> Any:
    share = _ops._mul_or_zero(_ops.div(grad, -divisor), 1 if weight is None else weight)
    return _ops._mul_or_zero(
        _ops.logsigmoid(_ops.astype(input, T)), _ops._mul_or_zero(target, share)
    )


def om_values_binary_cross_entropy_with_logits(
    input: Any, target: Any, weight: Any, reduction: Any, pos_weight: Any
) -> Any:
    input = _args.tensor('input', input)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    divisor = input.size if reduction == 'mean' else 1
    return {'divisor': divisor}


def om_grad0_nll_loss(
    grad: Any, input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any, T: Any
) -> Any:
    axis = _rules.int(input.ndim > 1)
    each = _rules.replace(input.shape, axis, 1)
    shares = _ops._mul_or_zero(
        grad,
        _ops._nll_weights(
            target, weight, input.shape[axis], ignore_index, True, reduction == 'mean', T
        )
    )
    marked = _ops.where(
        _ops.eq(target, ignore_index), 0,
        _ops.add(target, _ops.zeros(_rules.repeated((1,), target.ndim), dtype=_dtypes.int64))
    )
    return _ops.scatter(
        _ops.zeros(input.shape, dtype=T), axis, _ops.reshape(marked, each),
        _ops.neg(_ops.reshape(
            shares if _args.dtype('shares', shares) == T else _ops.astype(shares, T), each
        ))
    )


def om_values_nll_loss(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any
) -> Any:
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    return {'reduction': reduction}


def om_grad0_cross_entropy(
    grad: Any, input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any,
    label_smoothing: Any, T: Any, soft: Any, axis: Any, classes: Any, each: Any, along: Any,
    divisor: Any, index_dtype: Any
) -> Any:
    p = _ops.softmax(input, axis, T)
    w = (1 if weight is None else _ops.reshape(weight, along)) if soft or label_smoothing else None
    g = _ops.reshape(grad, each) if reduction == 'none' else grad
    labels = None if soft else _ops.reshape(target, each)
    indices = None if soft else _ops.reshape(_ops.arange(classes, dtype=index_dtype), along)
    keep, even, is_mean = (1 - label_smoothing, label_smoothing / classes, reduction == 'mean')
    shares = _ops._cross_entropy_shares(
        g, target, w, keep / divisor, even / divisor, T
    ) if soft else _ops._mul_or_zero(
        g, _ops._nll_weights(labels, weight, classes, ignore_index, True, is_mean, T)
    )
    return _ops._cross_entropy_probabilities_backward(
        p, shares, _ops.sum(shares, axis, True)
    ) if soft else _ops._cross_entropy_backward(
        p, labels, indices, shares, T
    ) if not label_smoothing else _ops._smoothed_cross_entropy_backward(
        p, labels, indices, _ops._mul_or_zero(shares, keep),
        _ops.mul(
            _ops._mul_or_zero(
                g, _ops._nll_weights(labels, weight, classes, ignore_index, False, is_mean, T)
            ),
            even
        ),
        w, classes if weight is None else _ops.sum(weight, dtype=_args.dtype('shares', shares)), T
    )


def om_grad1_cross_entropy(
    grad: Any, input: Any, weight: Any, reduction: Any, label_smoothing: Any, T: Any, axis: Any,
    each: Any, along: Any, divisor: Any
) -> Any:
    g = _ops.mul(
        _ops.reshape(grad, each) if reduction == 'none' else grad, (label_smoothing - 1) / divisor
    )
    return _ops._mul_or_zero(
        _ops.log_softmax(input, axis, T),
        g if weight is None else _ops._mul_or_zero(g, _ops.reshape(weight, along))
    )


def om_grad2_cross_entropy(
    grad: Any, input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any,
    label_smoothing: Any, T: Any, soft: Any, axis: Any, classes: Any, each: Any, along: Any,
    divisor: Any, index_dtype: Any, out: Any
) -> Any:
    g = _ops.reshape(grad, each) if reduction == 'none' else grad
    labels = None if soft else _ops.reshape(target, each)
    marks = target if soft else _ops.eq(
        labels, _ops.reshape(_ops.arange(classes, dtype=index_dtype), along)
    )
    shares = _ops.div(g, divisor) if soft else _ops._mul_or_zero(
        g, _ops._nll_weights(labels, weight, classes, ignore_index, False, reduction == 'mean', T)
    )
    return _ops._cross_entropy_weight_backward(
        _ops.log_softmax(input, axis, T), marks, shares,
        out if reduction == 'mean' and not soft else 0, 1 - label_smoothing,
        label_smoothing / classes, _rules.without(_rules.range(input.ndim), axis)
    )


def om_values_cross_entropy(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any, label_smoothing: Any
) -> Any:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    label_smoothing = _args.real('label_smoothing', label_smoothing)
    items = _plans.om_rule_class_loss_shape(input, target, weight)
    soft = _rules.is_floating(target)
    axis = _rules.int(input.ndim > 1)
    classes = input.shape[axis]
    each = _rules.replace(input.shape, axis, 1)
    along = (classes,) + _rules.repeated((1,), input.ndim - 2)
    divisor = _rules.prod(items) if reduction == 'mean' else 1
    index_dtype = _dtypes.int32 if (2) ** 14 < classes < (2) ** 31 and _rules.prod(items) < 4 else _dtypes.int64
    return {
        'ignore_index': ignore_index, 'reduction': reduction, 'label_smoothing': label_smoothing,
        'soft': soft, 'axis': axis, 'classes': classes, 'each': each, 'along': along,
        'divisor': divisor, 'index_dtype': index_dtype
    }


def om_grad0_transpose(grad: Any, dim0: Any, dim1: Any) -> Any:
    return _ops.transpose(grad, dim0, dim1)


def om_values_transpose(input: Any, dim0: Any, dim1: Any) -> Any:
    input = _args.tensor('input', input)
    dim0 = _args.integer('dim0', dim0)
    dim1 = _args.integer('dim1', dim1)
    dim0 = _rules.wrap_dim(dim0, input.ndim, 'dim0')
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    return {'dim0': dim0, 'dim1': dim1}


def om_grad0_t(grad: Any) -> Any:
    return _ops.t(grad)


def om_grad0_permute(grad: Any, order: Any) -> Any:
    return _ops.permute(grad, _plans.om_rule_inverse_permutation(order))


def om_values_permute(input: Any, dims: Any) -> Any:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    order = _rules.wrap_dims(dims, input.ndim, 'dims')
    return {'order': order}


def om_grad0_movedim(grad: Any, source: Any, destination: Any) -> Any:
    return _ops.movedim(grad, destination, source)


def om_values_movedim(input: Any, source: Any, destination: Any) -> Any:
    source = _args.each(_args.integer, 'source', source)
    destination = _args.each(_args.integer, 'destination', destination)
    return {'source': source, 'destination': destination}


def om_grad0_select(grad: Any, input: Any, dim: Any, at: Any) -> Any:
    return _ops._slice_backward(_ops.unsqueeze(grad, dim), dim, input.shape[dim], at, 1)


def om_values_select(input: Any, dim: Any, index: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    at = _rules.wrap_index(index, input.shape[dim])
    return {'dim': dim, 'at': at}


def om_grad0_narrow(grad: Any, input: Any, dim: Any, at: Any) -> Any:
    return _ops._slice_backward(grad, dim, input.shape[dim], at, 1)


def om_values_narrow(input: Any, dim: Any, start: Any, length: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    length = _args.integer('length', length)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    at = _plans.om_rule_narrowed_start(start, length, input.shape[dim])
    return {'dim': dim, 'at': at}


def om_grad0_unfold_dim(grad: Any, input: Any, dimension: Any, step: Any, n: Any) -> Any:
    return _ops._unfold_backward(grad, dimension, n, step) if input.ndim else _ops.sum(grad)


def om_values_unfold_dim(input: Any, dimension: Any, size: Any, step: Any) -> Any:
    input = _args.tensor('input', input)
    dimension = _args.integer('dimension', dimension)
    step = _args.integer('step', step)
    dimension = _rules.wrap_dim(dimension, input.ndim, 'dimension')
    n = input.shape[dimension] if input.ndim else 1
    return {'dimension': dimension, 'step': step, 'n': n}


def om_grad0_diagonal(grad: Any, input: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    return _ops._diagonal_backward(grad, input.shape[dim1], input.shape[dim2], offset, dim1, dim2)


def om_values_diagonal(input: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, input.ndim, 'dim2')
    return {'offset': offset, 'dim1': dim1, 'dim2': dim2}


def om_grad0_diag_embed(grad: Any, offset: Any, rows: Any, columns: Any) -> Any:
    return _ops.diagonal(grad, offset, rows, columns)


def om_values_diag_embed(input: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    rows = _rules.wrap_dim(dim1, input.ndim + 1, 'dim1')
    columns = _rules.wrap_dim(dim2, input.ndim + 1, 'dim2')
    return {'offset': offset, 'rows': rows, 'columns': columns}


def om_grad0_tril(grad: Any, diagonal: Any) -> Any:
    return _ops.tril(grad, diagonal)


def om_grad0_triu(grad: Any, diagonal: Any) -> Any:
    return _ops.triu(grad, diagonal)


def om_grad0_split(grad: Any, dim: Any) -> Any:
    return _ops.cat(grad, dim)


def om_values_split(tensor: Any, split_size_or_sections: Any, dim: Any) -> Any:
    tensor = _args.tensor('tensor', tensor)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, tensor.ndim, 'dim')
    return {'dim': dim}


def om_values_chunk(input: Any, chunks: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_tensor_split(grad: Any, input: Any, dim: Any, pieces: Any) -> Any:
    joined_up = _ops.cat(grad, dim)
    positions = _ops.cat(
        (*[_ops.arange(start, start + n) for start, n in pieces],)
    ) if _rules.prod(joined_up.shape) > _rules.prod(input.shape) else None
    return joined_up if positions is None else _ops.index_add(
        _ops._broadcast_zeros(joined_up, input.shape), dim, positions, joined_up
    )


def om_values_tensor_split(input: Any, indices_or_sections: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    pieces = _plans.om_rule_sliced_pieces(
        input.shape[dim], indices_or_sections, _rules.is_lone(indices_or_sections)
    )
    return {'dim': dim, 'pieces': pieces}


def om_grad0_unbind(grad: Any, dim: Any) -> Any:
    return _ops.stack(grad, dim)


def om_grad0_cat(grad: Any, tensors: Any, axis: Any) -> Any:
    pieces = _ops.split(
        grad, _plans.om_rule_joined_lengths(_args.describe('tensors', tensors), axis, grad.ndim),
        axis
    )
    return (*[_ops.reshape(piece, part.shape) for piece, part in _rules.zip(pieces, tensors)],)


def om_values_cat(tensors: Any, dim: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    sizes = _plans.om_rule_cat_shape(tensors, dim, 0)
    axis = dim % _rules.len(sizes)
    return {'axis': axis}


def om_grad0_stack(grad: Any, axis: Any) -> Any:
    return _ops.unbind(grad, axis)


def om_values_stack(tensors: Any, dim: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    axis = _rules.wrap_dim(dim, tensors[0].ndim + 1)
    return {'axis': axis}


def om_values_hstack(tensors: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    axis = _rules.int(tensors[0].ndim > 1)
    return {'axis': axis}


def om_grad0_vstack(grad: Any, tensors: Any) -> Any:
    pieces = _ops.split(
        grad, _plans.om_rule_joined_lengths(_args.describe('tensors', tensors), 0, grad.ndim), 0
    )
    return (*[_ops.reshape(piece, part.shape) for piece, part in _rules.zip(pieces, tensors)],)


def om_grad0_flip(grad: Any, dims: Any) -> Any:
    return _ops.flip(grad, dims)


def om_values_flip(input: Any, dims: Any) -> Any:
    dims = _args.each(_args.integer, 'dims', dims)
    return {'dims': dims}


def om_grad0_roll(grad: Any, input: Any, dims: Any, moves: Any) -> Any:
    return _ops.roll(grad, (*[-move for move in moves],), _rules.range(input.ndim) if dims else ())


def om_values_roll(input: Any, shifts: Any, dims: Any) -> Any:
    input = _args.tensor('input', input)
    shifts = _args.each(_args.integer, 'shifts', shifts)
    dims = _args.each(_args.integer, 'dims', dims)
    moves = _plans.om_rule_net_shifts(input, shifts, dims)
    return {'dims': dims, 'moves': moves}


def om_grad0_repeat(grad: Any, input: Any, repeats: Any, sizes: Any) -> Any:
    return _ops.reshape(_ops._repeat_backward(grad, repeats, sizes), input.shape)


def om_values_repeat(input: Any, repeats: Any) -> Any:
    input = _args.tensor('input', input)
    repeats = _args.each(_args.integer, 'repeats', repeats)
    sizes = _plans.om_rule_atleast_nd(input.shape, _rules.len(repeats))
    return {'repeats': repeats, 'sizes': sizes}


def om_values_tile(input: Any, dims: Any) -> Any:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    repeats = _plans.om_rule_atleast_nd(dims, input.ndim)
    sizes = _plans.om_rule_atleast_nd(input.shape, _rules.len(dims))
    return {'repeats': repeats, 'sizes': sizes}


def om_grad0_repeat_interleave(grad: Any, input: Any, repeats: Any, dim: Any, axis: Any) -> Any:
    along = input.ndim - 1 if dim is None else axis
    runs = _ops.reshape(
        grad,
        _rules.insert(input.shape, along + 1, _rules.prod(grad.shape) // _rules.prod(input.shape))
    ) if _rules.scalar(_args.describe('repeats', repeats)) else None
    sizes = (_rules.prod(input.shape),) if dim is None else input.shape
    positions = None if _rules.scalar(
        _args.describe('repeats', repeats)
    ) else _ops.repeat_interleave(
        _ops.broadcast_to(repeats, sizes[axis])
    )
    return _ops.sum(runs, along + 1) if _rules.scalar(
        _args.describe('repeats', repeats)
    ) else _ops.reshape(
        _ops.index_add(_ops._broadcast_zeros(grad, sizes), axis, positions, grad), input.shape
    )


def om_values_repeat_interleave(input: Any, repeats: Any, dim: Any, output_size: Any) -> Any:
    input = None if input is None else _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    axis = -1 if dim is None else _rules.wrap_dim(dim, input.ndim)
    return {'dim': dim, 'axis': axis}


def om_grad0_gather(grad: Any, input: Any, dim: Any, index: Any) -> Any:
    return _ops.scatter_add(_ops._broadcast_zeros(grad, input.shape), dim, index, grad)


def om_values_gather(input: Any, dim: Any, index: Any, sparse_grad: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_take_along_dim(grad: Any, input: Any, indices: Any, dim: Any) -> Any:
    axis = dim or 0
    sizes = (_rules.prod(input.shape),) if dim is None or not input.ndim else _rules.replace(
        grad.shape, axis, input.shape[axis]
    )
    positions = _ops.remainder(
        _ops.broadcast_to(_ops.flatten(indices) if dim is None else indices, grad.shape),
        sizes[axis]
    )
    total = _ops.scatter_add(_ops._broadcast_zeros(grad, sizes), axis, positions, grad)
    return _ops.reshape(total, input.shape) if dim is None else total


def om_values_take_along_dim(input: Any, indices: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_take(grad: Any, input: Any, index: Any) -> Any:
    return _ops.reshape(
        _ops._index_put(
            _ops._broadcast_zeros(grad, (_rules.prod(input.shape),)), (index,), grad, True
        ),
        input.shape
    )


def om_grad0_index_select(grad: Any, input: Any, dim: Any, index: Any) -> Any:
    return _ops.index_add(_ops._broadcast_zeros(grad, input.shape), dim, index, grad)


def om_values_index_select(input: Any, dim: Any, index: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad1_index_add(grad: Any, dim: Any, index: Any, source: Any, alpha: Any) -> Any:
    picked = _ops.reshape(_ops.index_select(_ops.atleast_1d__one(grad), dim, index), source.shape)
    return picked if alpha == 1 else _ops.conj(
        _ops.mul(picked if _args.is_real(picked) else _ops.conj(picked), alpha)
    ) if _rules.is_complex(alpha) else _ops.mul(picked, alpha)


def om_values_index_add(input: Any, dim: Any, index: Any, source: Any, alpha: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_index_copy(grad: Any, dim: Any, index: Any) -> Any:
    return _ops.index_fill(grad, dim, index, 0)


def om_grad1_index_copy(grad: Any, input: Any, dim: Any, index: Any, source: Any) -> Any:
    lasts = _ops._is_last_occurrence(
        _ops.flatten(index), 0, _plans.om_rule_atleast_nd(input.shape, 1)[dim]
    )
    picked = _ops.index_select(_ops.atleast_1d__one(grad), dim, index)
    return _ops.reshape(
        _ops.where(
            _ops.reshape(
                lasts, (_rules.prod(index.shape),) + _rules.repeated((1,), input.ndim - dim - 1)
            ),
            picked, 0
        ),
        source.shape
    )


def om_values_index_copy(input: Any, dim: Any, index: Any, source: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad1_index_fill(grad: Any, input: Any, dim: Any, index: Any) -> Any:
    return _ops.sum(_ops.where(
        _ops.index_fill(_ops._broadcast_zeros(False, input.shape), dim, index, True), grad, 0
    ))


def om_values_index_fill(input: Any, dim: Any, index: Any, value: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_scatter(grad: Any, dim: Any, index: Any, src: Any, value: Any, reduce: Any) -> Any:
    given = value if src is None else src
    return grad if reduce == 'add' else _ops.scatter(
        grad, dim, index, 0
    ) if not reduce else _ops.conj(_ops.scatter(
        grad if _args.is_real(grad) else _ops.conj(grad), dim, index, given, reduce=reduce
    ))


def om_grad1_scatter(grad: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any) -> Any:
    return _ops._crop_backward(_ops._scatter_backward(grad, input, dim, index, src, reduce), src)


def om_grad2_scatter(grad: Any, input: Any, dim: Any, index: Any, value: Any, reduce: Any) -> Any:
    return _ops.sum(_ops._scatter_backward(grad, input, dim, index, value, reduce))


def om_values_scatter(input: Any, dim: Any, index: Any, src: Any, value: Any, reduce: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    reduce = None if reduce is None else _args.choice('reduce', reduce, ('add', 'multiply'))
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'reduce': reduce}


def om_grad1_scatter_add(grad: Any, dim: Any, index: Any, src: Any) -> Any:
    return _ops._crop_backward(_ops.gather(grad, dim, index), src)


def om_values_scatter_add(input: Any, dim: Any, index: Any, src: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_scatter_reduce(
    grad: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any, out: Any
) -> Any:
    shared = _ops.div(
        grad, _ops._scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', True)
    ) if include_self and reduce not in ('sum', 'prod') else grad
    return _ops.scatter(grad, dim, index, 0) if not include_self else _ops.scatter_reduce(
        grad, dim, index, src if _args.is_real(src) else _ops.conj(src), reduce
    ) if reduce == 'prod' else _ops.mul(
        shared, _ops.eq(input, out)
    ) if reduce in ('amax', 'amin') else shared


def om_grad1_scatter_reduce(
    grad: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any, out: Any
) -> Any:
    shared = grad if reduce in ('sum', 'prod') else _ops.div(
        grad,
        _ops._scatter_reduce_counts(input, dim, index, src, out, reduce == 'mean', include_self)
    )
    picked = _ops.gather(shared, dim, index)
    return _ops._crop_backward(
        _ops.mul(
            picked,
            _ops._exclusive_products(
                input if _args.is_real(input) else _ops.conj(input), dim, index,
                src if _args.is_real(src) else _ops.conj(src), include_self
            )
        ) if reduce == 'prod' else _ops.mul(
            picked, _ops.eq(_ops._crop(src, index), _ops.gather(out, dim, index))
        ) if reduce in ('amax', 'amin') else picked,
        src
    )


def om_values_scatter_reduce(
    input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any
) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    reduce = _args.choice('reduce', reduce, ('sum', 'prod', 'amax', 'amin', 'mean'))
    include_self = _args.flag('include_self', include_self)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'reduce': reduce, 'include_self': include_self}


def om_grad0_select_scatter(grad: Any, src: Any, dim: Any, at: Any) -> Any:
    return _ops.select_scatter(grad, _ops._broadcast_zeros(grad, src.shape), dim, at)


def om_grad1_select_scatter(grad: Any, dim: Any, at: Any) -> Any:
    return _ops.select(grad, dim, at)


def om_values_select_scatter(input: Any, src: Any, dim: Any, index: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    at = _rules.wrap_index(index, input.shape[dim])
    return {'dim': dim, 'at': at}


def om_grad0_slice_scatter(grad: Any, src: Any, dim: Any, start: Any, end: Any, step: Any) -> Any:
    return _ops.slice_scatter(grad, _ops._broadcast_zeros(grad, src.shape), dim, start, end, step)


def om_grad1_slice_scatter(grad: Any, dim: Any, step: Any, picked: Any) -> Any:
    return _ops._slice(grad, dim, *picked, step)


def om_values_slice_scatter(input: Any, src: Any, dim: Any, start: Any, end: Any, step: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = None if start is None else _args.integer('start', start)
    end = None if end is None else _args.integer('end', end)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    picked = _rules.slice_positions(input.shape[dim], start, end, step)
    return {'dim': dim, 'start': start, 'end': end, 'step': step, 'picked': picked}


def om_grad0_masked_fill__number(grad: Any, mask: Any) -> Any:
    return _ops.masked_fill__number(grad, mask, 0)


def om_grad1_masked_fill__tensor(grad: Any, mask: Any) -> Any:
    return _ops.sum(_ops.where(mask, grad, 0))


def om_grad0_masked_select(grad: Any, mask: Any, sizes: Any) -> Any:
    return _ops.masked_scatter(_ops._broadcast_zeros(grad, sizes), mask, grad)


def om_values_masked_select(input: Any, mask: Any) -> Any:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    sizes = _rules.broadcast(input, mask)
    return {'sizes': sizes}


def om_grad1_masked_scatter(grad: Any, mask: Any, source: Any) -> Any:
    return _ops.reshape(
        _ops._masked_scatter_backward(grad, mask, _rules.prod(source.shape)), source.shape
    )


def om_grad0_full(grad: Any) -> Any:
    return _ops.sum(grad)


def om_grad0_dot(grad: Any, tensor: Any) -> Any:
    return _ops.mul(grad, tensor if _args.is_real(tensor) else _ops.conj(tensor))


def om_grad1_dot(grad: Any, input: Any) -> Any:
    return _ops.mul(grad, input if _args.is_real(input) else _ops.conj(input))


def om_grad0_cross(grad: Any, other: Any, dim: Any) -> Any:
    return _ops.cross(other if _args.is_real(other) else _ops.conj(other), grad, dim=dim)


def om_grad1_cross(grad: Any, input: Any, dim: Any) -> Any:
    return _ops.cross(grad, input if _args.is_real(input) else _ops.conj(input), dim=dim)


def om_values_cross(input: Any, other: Any, dim: Any) -> Any:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_cosine_similarity(
    grad: Any, x1: Any, x2: Any, dim: Any, eps: Any, T: Any, shapes: Any, repeated: Any,
    om_kept: Any
) -> Any:
    wide = _dtypes.float64 if T in (_dtypes.float32, _dtypes.float64) else _dtypes.float32
    least = _rules.min((*[_rules.prod(own) for own in shapes],))
    u, v = (*[
        _ops.expand(
            _ops.astype(x, wide) if _args.dtype('x', x) != wide and _rules.prod(own) == least else x,
            own
        )
        for x, own in _rules.zip((x1, x2), shapes)
    ],)
    m, a = _ops._scaled_norm(u, True, dim, wide)
    n, b = _ops._scaled_norm(v, True, dim, wide)
    p, q = (_ops._reciprocal_norm(m, a, eps), _ops._reciprocal_norm(n, b, eps))
    g, cosine = (
        _ops.reshape(grad, om_kept), _ops.reshape(_ops.cosine_similarity(u, v, dim, eps), om_kept)
    )
    return (
        _ops._cosine_similarity_backward(
            u, a, _ops.mul(_ops.mul(p, cosine), _ops.ge(m, _ops.mul(a, eps))), v, b, q,
            _ops.mul(p, g), T
        ) if not repeated[0] else _ops._cosine_similarity_backward(
            u, a,
            _ops.mul(
                _ops.mul(p, _ops.sum(_ops.mul(g, cosine), repeated[0], True)),
                _ops.ge(m, _ops.mul(a, eps))
            ),
            _ops._normalized_dot(v, b, q, _ops.astype(g, wide), repeated[0]), 1, 1, p, T
        ),
        _ops._cosine_similarity_backward(
            v, b, _ops.mul(_ops.mul(q, cosine), _ops.ge(n, _ops.mul(b, eps))), u, a, p,
            _ops.mul(q, g), T
        ) if not repeated[1] else _ops._cosine_similarity_backward(
            v, b,
            _ops.mul(
                _ops.mul(q, _ops.sum(_ops.mul(g, cosine), repeated[1], True)),
                _ops.ge(n, _ops.mul(b, eps))
            ),
            _ops._normalized_dot(u, a, p, _ops.astype(g, wide), repeated[1]), 1, 1, q, T
        )
    )


def om_values_cosine_similarity(x1: Any, x2: Any, dim: Any, eps: Any) -> Any:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    eps = _args.real('eps', eps)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    full = _rules.broadcast(x1, x2)
    shapes = (*[
        (*[
            full[d] if d == dim else size
            for d, size in _rules.enumerate(
                _rules.repeated((1,), _rules.len(full) - x.ndim) + x.shape
            )
        ],)
        for x in (x1, x2)
    ],)
    repeated = (
        *[(*[d for d in _rules.range(_rules.len(full)) if own[d] != full[d]],) for own in shapes],
    )
    return {
        'dim': dim, 'eps': eps, 'shapes': shapes, 'repeated': repeated,
        'om_kept': _reduction.kept_shape
    }


def om_grad0_embedding(
    grad: Any, input: Any, padding_idx: Any, scale_grad_by_freq: Any, n: Any, rows: Any, width: Any
) -> Any:
    return _ops._embedding_backward(
        _ops.reshape(grad, (n, width)), _ops.reshape(input, (n,)), None, None, rows, padding_idx,
        scale_grad_by_freq
    )


def om_values_embedding(
    input: Any, weight: Any, padding_idx: Any, max_norm: Any, norm_type: Any,
    scale_grad_by_freq: Any, sparse: Any
) -> Any:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    return {
        'padding_idx': padding_idx, 'scale_grad_by_freq': scale_grad_by_freq, 'n': _match.size('n'),
        'rows': _match.size('rows'), 'width': _match.size('width')
    }


def om_grad0_embedding_bag(
    grad: Any, input: Any, weight: Any, offsets: Any, scale_grad_by_freq: Any, mode: Any,
    per_sample_weights: Any, padding_idx: Any, T: Any, n: Any, rows: Any, width: Any, bags: Any
) -> Any:
    flat = _ops.reshape(input, (n,))
    best = _ops._embedding_bag_max(
        input, weight, offsets, bags, padding_idx, True
    ) if mode == 'max' else None
    bag, share = (None, None) if mode == 'max' else _ops._offset2bag(
        flat, offsets, bags, rows, mode == 'mean', padding_idx, T
    )
    scales = share if per_sample_weights is None else _ops.where(
        _ops.eq(share, 0), share, _ops.reshape(per_sample_weights, (n,))
    )
    return _ops.scatter_add(
        _ops.zeros((rows, width), dtype=T), 0, _ops.clamp(best, 0),
        _ops.where(_ops.lt(best, 0), 0, grad)
    ) if mode == 'max' else _ops._embedding_backward(
        grad, flat, bag, scales, rows, padding_idx, scale_grad_by_freq
    )


def om_grad1_embedding_bag(
    grad: Any, input: Any, weight: Any, offsets: Any, padding_idx: Any, T: Any, n: Any, rows: Any,
    bags: Any
) -> Any:
    flat = _ops.add(_ops.reshape(input, (n,)), _ops.zeros((n,), dtype=_dtypes.int64))
    bag, share = _ops._offset2bag(flat, offsets, bags, rows, False, padding_idx, T)
    return _ops.reshape(
        _ops.where(
            _ops.eq(share, 0), share,
            _ops.vecdot(
                _ops._embedding(bag, grad),
                _ops._embedding(_ops.mul(flat, _ops.ne(share, 0)), weight)
            )
        ),
        input.shape
    )


def om_values_embedding_bag(
    input: Any, weight: Any, offsets: Any, max_norm: Any, norm_type: Any, scale_grad_by_freq: Any,
    mode: Any, sparse: Any, per_sample_weights: Any, include_last_offset: Any, padding_idx: Any
) -> Any:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    mode = _args.choice('mode', mode, ('sum', 'mean', 'max'))
    per_sample_weights = None if per_sample_weights is None else _args.tensor(
        'per_sample_weights', per_sample_weights
    )
    include_last_offset = _args.flag('include_last_offset', include_last_offset)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    _match.operand(per_sample_weights, '(*n)', False, ('flat', 'n', None, ''))
    starts = _match.size('starts')
    bags = input.shape[0] if offsets is None else starts - include_last_offset
    return {
        'scale_grad_by_freq': scale_grad_by_freq, 'mode': mode, 'padding_idx': padding_idx,
        'bags': bags, 'n': _match.size('n'), 'rows': _match.size('rows'),
        'width': _match.size('width')
    }


def om_grad0_complex(grad: Any) -> Any:
    return _ops.real(grad)


def om_grad1_complex(grad: Any) -> Any:
    return _ops.imag(grad)


def om_grad0__conj(grad: Any) -> Any:
    return _ops._conj(grad)


def om_grad0_imag(grad: Any) -> Any:
    return _ops.complex(0.0, grad)


def om_grad0_sgn(grad: Any, input: Any, T: Any, out: Any) -> Any:
    size = _ops.abs(input)
    turn = _ops.div(
        _ops.imag(_ops.mul(out if _args.is_real(out) else _ops.conj(out), grad)),
        _ops.where(_ops.eq(size, 0), 1, size)
    ) if _rules.is_complex(T) else None
    return 0 if turn is None else _ops.mul(out, _ops.complex(0.0, turn))


def om_grad0_view_as_complex(grad: Any) -> Any:
    return _ops.view_as_real(grad)


def om_grad0_view_as_real(grad: Any) -> Any:
    return _ops.view_as_complex(_ops.contiguous(grad))


def om_grad0_frexp(grad_mantissa: Any, exponent: Any) -> Any:
    return _ops.ldexp(grad_mantissa, _ops.neg(exponent))


def om_grad0_ldexp(grad: Any, other: Any) -> Any:
    return _ops.ldexp(grad, other if _args.is_real(other) else _ops.conj(other))


def om_grad1_ldexp(grad: Any, out: Any) -> Any:
    return _ops.mul(
        _ops.mul(grad, out if _args.is_real(out) else _ops.conj(out)), 0.6931471805599453
    )


def om_grad0_logaddexp2(grad: Any, input: Any, other: Any) -> Any:
    return _ops._logaddexp2_backward(grad, input, other)


def om_grad1_logaddexp2(grad: Any, input: Any, other: Any) -> Any:
    return _ops._logaddexp2_backward(grad, other, input)


def om_grad0_entr(grad: Any, input: Any) -> Any:
    return _ops.mul(grad, _ops.sub(-1, _ops.log(input)))


def om_grad0_log_ndtr(grad: Any, input: Any) -> Any:
    return _ops._log_ndtr_backward(grad, input)


def om_grad0_igamma(grad: Any, input: Any, other: Any) -> Any:
    return _ops.mul(grad, _ops._gamma_density(input, other))


def om_grad0_igammac(grad: Any, input: Any, other: Any) -> Any:
    return _ops.mul(_ops.neg(grad), _ops._gamma_density(input, other))


def om_grad0_mvlgamma(grad: Any, input: Any, p: Any, T: Any) -> Any:
    return _ops.mul(
        grad,
        _ops.sum(
            _ops.digamma(_ops.sub(
                _ops.unsqueeze(_ops.astype(input, T), -1), _ops.mul(0.5, _ops.arange(p, dtype=T))
            )),
            -1
        )
    )


def om_values_mvlgamma(input: Any, p: Any) -> Any:
    p = _args.integer('p', p)
    return {'p': p}


def om_grad0_polygamma(grad: Any, n: Any, input: Any) -> Any:
    return _ops.mul(grad, _ops.polygamma(n + 1, input))


def om_values_polygamma(n: Any, input: Any) -> Any:
    n = _args.integer('n', n)
    return {'n': n}


def om_grad0_zeta(grad: Any, input: Any, other: Any) -> Any:
    return _ops.mul(_ops.mul(_ops.neg(grad), input), _ops.zeta(_ops.add(input, 1), other))


def om_grad0_chebyshev_polynomial_t(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(
        _ops.mul(grad, _ops.trunc(_ops.astype(n, _args.dtype('grad', grad)))),
        _ops._gegenbauer(input, n, 1, 1)
    )


def om_grad0_chebyshev_polynomial_u(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(_ops.mul(grad, 2), _ops._gegenbauer(input, n, 1, 2))


def om_grad0_chebyshev_polynomial_v(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(
        _ops.mul(grad, 2),
        _ops.sub(_ops._gegenbauer(input, n, 1, 2), _ops._gegenbauer(input, n, 2, 2))
    )


def om_grad0_chebyshev_polynomial_w(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(
        _ops.mul(grad, 2),
        _ops.add(_ops._gegenbauer(input, n, 1, 2), _ops._gegenbauer(input, n, 2, 2))
    )


def om_grad0_shifted_chebyshev_polynomial_t(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(
        _ops.mul(_ops.mul(grad, 2), _ops.trunc(_ops.astype(n, _args.dtype('grad', grad)))),
        _ops._gegenbauer(_ops.sub(_ops.mul(2, input), 1), n, 1, 1)
    )


def om_grad0_shifted_chebyshev_polynomial_u(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(_ops.mul(grad, 4), _ops._gegenbauer(_ops.sub(_ops.mul(2, input), 1), n, 1, 2))


def om_grad0_shifted_chebyshev_polynomial_v(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(
        _ops.mul(grad, 4),
        _ops.sub(
            _ops._gegenbauer(_ops.sub(_ops.mul(2, input), 1), n, 1, 2),
            _ops._gegenbauer(_ops.sub(_ops.mul(2, input), 1), n, 2, 2)
        )
    )


def om_grad0_shifted_chebyshev_polynomial_w(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(
        _ops.mul(grad, 4),
        _ops.add(
            _ops._gegenbauer(_ops.sub(_ops.mul(2, input), 1), n, 1, 2),
            _ops._gegenbauer(_ops.sub(_ops.mul(2, input), 1), n, 2, 2)
        )
    )


def om_grad0_hermite_polynomial_h(grad: Any, input: Any, n: Any) -> Any:
    degree = _ops.trunc(_ops.astype(n, _args.dtype('grad', grad)))
    return _ops.mul(
        _ops.mul(_ops.mul(grad, 2), degree), _ops.hermite_polynomial_h(input, _ops.sub(degree, 1))
    )


def om_grad0_hermite_polynomial_he(grad: Any, input: Any, n: Any) -> Any:
    degree = _ops.trunc(_ops.astype(n, _args.dtype('grad', grad)))
    return _ops.mul(_ops.mul(grad, degree), _ops.hermite_polynomial_he(input, _ops.sub(degree, 1)))


def om_grad0_laguerre_polynomial_l(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(_ops.neg(grad), _ops._laguerre(input, n, 1))


def om_grad0_legendre_polynomial_p(grad: Any, input: Any, n: Any) -> Any:
    return _ops.mul(grad, _ops._gegenbauer(input, n, 1, 1.5))


def om_grad0_linalg_solve_triangular(
    grad: Any, input: Any, upper: Any, left: Any, unitriangular: Any, out: Any
) -> Any:
    of_sides = _ops.linalg_solve_triangular(
        _ops._adjoint(input), grad, upper=not upper, left=left, unitriangular=unitriangular
    )
    whole = _ops.matmul(
        _ops.neg(of_sides), _ops._adjoint(out)
    ) if left else _ops.matmul(_ops._adjoint(out), _ops.neg(of_sides))
    return _ops.triu(whole, _rules.int(unitriangular)) if upper else _ops.tril(
        whole, -_rules.int(unitriangular)
    )


def om_grad1_linalg_solve_triangular(
    grad: Any, input: Any, upper: Any, left: Any, unitriangular: Any
) -> Any:
    return _ops.linalg_solve_triangular(
        _ops._adjoint(input), grad, upper=not upper, left=left, unitriangular=unitriangular
    )


def om_values_linalg_solve_triangular(
    input: Any, B: Any, upper: Any, left: Any, unitriangular: Any
) -> Any:
    upper = _args.flag('upper', upper)
    left = _args.flag('left', left)
    unitriangular = _args.flag('unitriangular', unitriangular)
    return {'upper': upper, 'left': left, 'unitriangular': unitriangular}


def om_grad0_linalg_inv(grad: Any, out: Any) -> Any:
    return _ops.neg(_ops.matmul(_ops.matmul(_ops._adjoint(out), grad), _ops._adjoint(out)))


def om_grad0_linalg_inv_ex(grad_inverse: Any, inverse: Any) -> Any:
    return _ops.neg(
        _ops.matmul(_ops.matmul(_ops._adjoint(inverse), grad_inverse), _ops._adjoint(inverse))
    )


def om_grad0_linalg_det(grad: Any, A: Any) -> Any:
    return _ops.mul(_ops.reshape(grad, (*grad.shape, 1, 1)), _ops._adjoint(_ops._adjugate(A, ())))


def om_grad0_linalg_slogdet(grad_sign: Any, grad_logabsdet: Any, A: Any, T: Any, sign: Any) -> Any:
    slope = _ops.complex(
        grad_logabsdet,
        _ops.imag(_ops.mul(grad_sign, sign if _args.is_real(sign) else _ops.conj(sign)))
    ) if _rules.is_complex(T) else grad_logabsdet
    return _ops.mul(
        _ops.reshape(slope, (*slope.shape, 1, 1)), _ops._adjoint(_ops.linalg_inv_ex(A)[0])
    )


def om_grad0_linalg_cholesky(grad: Any, upper: Any, out: Any) -> Any:
    return _ops._cholesky_backward(out, grad, upper)


def om_values_linalg_cholesky(input: Any, upper: Any) -> Any:
    upper = _args.flag('upper', upper)
    return {'upper': upper}


def om_grad0_linalg_cholesky_ex(grad_L: Any, upper: Any, L: Any) -> Any:
    return _ops._cholesky_backward(L, grad_L, upper)


def om_values_linalg_cholesky_ex(input: Any, upper: Any, check_errors: Any) -> Any:
    upper = _args.flag('upper', upper)
    return {'upper': upper}


def om_grad0_linalg_lu_factor_ex(
    grad_LU: Any, T: Any, m: Any, n: Any, k: Any, LU: Any, pivots: Any
) -> Any:
    corner, of_corner = (*[_ops.narrow(_ops.narrow(x, -2, 0, k), -1, 0, k) for x in (LU, grad_LU)],)
    beside, of_beside = (
        *[_ops.narrow(_ops.narrow(x, -2, 0, k), -1, k, n - k) for x in (LU, grad_LU)],
    )
    below, of_below = (
        *[_ops.narrow(_ops.narrow(x, -2, k, m - k), -1, 0, k) for x in (LU, grad_LU)],
    )
    lower, above = (
        _ops._adjoint(_ops.add(_ops.tril(corner, -1), _ops.eye(k, dtype=T))),
        _ops._adjoint(_ops.triu(corner))
    )
    within = _ops.add(
        _ops.tril(
            _ops.sub(
                _ops.matmul(lower, _ops.tril(of_corner, -1)),
                _ops.matmul(of_beside, _ops._adjoint(beside))
            ),
            -1
        ),
        _ops.triu(_ops.sub(
            _ops.matmul(_ops.triu(of_corner), above), _ops.matmul(_ops._adjoint(below), of_below)
        ))
    )
    top = _ops.linalg_solve_triangular(
        lower, _ops.cat((_ops._solve_right_triangular(above, within, False), of_beside), -1),
        upper=True
    )
    return _ops._permute_rows(
        _ops.cat((top, _ops._solve_right_triangular(above, of_below, False)), -2) if m > k else top,
        pivots, True
    )


def om_values_linalg_lu_factor_ex(A: Any, pivot: Any, check_errors: Any) -> Any:
    A = _args.tensor('A', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    return {'k': k, 'm': _match.size('m'), 'n': _match.size('n')}


def om_grad0_linalg_qr(
    grad_Q: Any, grad_R: Any, A: Any, mode: Any, k: Any, rows: Any, Q: Any, R: Any
) -> Any:
    basis = _ops.linalg_qr(A)[0] if mode == 'r' else _ops.narrow(Q, -1, 0, k)
    of_basis = _ops.zeros_like(basis) if mode == 'r' or grad_Q is None else _ops._completed_basis_backward(basis, grad_Q) if rows > k else grad_Q
    return _ops._qr_backward(
        A, basis, _ops.narrow(R, -2, 0, k), of_basis, _ops.narrow(grad_R, -2, 0, k)
    )


def om_values_linalg_qr(A: Any, mode: Any) -> Any:
    A = _args.tensor('A', A)
    mode = _args.choice('mode', mode, ('reduced', 'complete', 'r'))
    m = A.shape[-2]
    n = A.shape[-1]
    k = _rules.min(m, n)
    complete = mode == 'complete'
    rows = m if complete else k
    return {'mode': mode, 'k': k, 'rows': rows}


def om_grad0_linalg_eigvalsh(grad: Any, input: Any, UPLO: Any) -> Any:
    values, vectors = _ops.linalg_eigh(input, UPLO)
    return _ops._values_backward(input, vectors, values, _ops._adjoint(vectors), grad, False)


def om_values_linalg_eigvalsh(input: Any, UPLO: Any) -> Any:
    UPLO = _args.choice('UPLO', UPLO, ('L', 'U'))
    return {'UPLO': UPLO}


def om_grad0_linalg_eig(
    grad_eigenvalues: Any, grad_eigenvectors: Any, input: Any, eigenvalues: Any, eigenvectors: Any
) -> Any:
    return _ops._eig_backward(input, eigenvalues, eigenvectors, grad_eigenvalues, grad_eigenvectors)


def om_grad0_linalg_eigvals(grad: Any, input: Any, out: Any) -> Any:
    values, vectors = _ops.linalg_eig(input)
    return _ops._eig_backward(input, values, vectors, _ops._matched_to(values, out, grad), None)


def om_grad0_linalg_svdvals(grad: Any, A: Any) -> Any:
    return _ops._singular_values_backward(A, grad)


def om_grad0_linalg_pinv__tolerances(
    grad: Any, input: Any, hermitian: Any, m: Any, n: Any, out: Any
) -> Any:
    dual, turned = (_ops._adjoint(out), _ops._adjoint(grad))
    outside, beyond = (
        _ops.matmul(
            turned, _ops.matmul(out, dual)
        ) if m >= n else _ops.matmul(_ops.matmul(turned, out), dual),
        _ops.matmul(
            _ops.matmul(dual, out), turned
        ) if m < n else _ops.matmul(dual, _ops.matmul(out, turned))
    )
    read = _ops.add(
        _ops.add(_ops.tril(input, -1), _ops._adjoint(_ops.tril(input, -1))),
        _ops.diag_embed(_ops.real(_ops.diagonal(input, 0, -2, -1)))
    ) if hermitian else input
    return _ops.sub(
        _ops.sub(
            _ops.add(_ops.sub(outside, _ops.matmul(read, _ops.matmul(out, outside))), beyond),
            _ops.matmul(beyond, _ops.matmul(out, read))
        ),
        _ops.matmul(dual, _ops.matmul(grad, dual))
    ) if m >= n else _ops.sub(
        _ops.sub(
            _ops.add(_ops.sub(outside, _ops.matmul(_ops.matmul(read, out), outside)), beyond),
            _ops.matmul(_ops.matmul(beyond, out), read)
        ),
        _ops.matmul(_ops.matmul(dual, grad), dual)
    )


def om_values_linalg_pinv__tolerances(input: Any, atol: Any, rtol: Any, hermitian: Any) -> Any:
    input = _args.tensor('input', input)
    atol = None if atol is None else _args.tensor('atol', atol)
    rtol = None if rtol is None else _args.tensor('rtol', rtol)
    hermitian = _args.flag('hermitian', hermitian)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(atol, '(...)', True)
    _match.operand(rtol, '(...)', True)
    _match.join_batches()
    return {'hermitian': hermitian, 'm': _match.size('m'), 'n': _match.size('n')}


def om_grad0_matrix_exp(grad: Any, input: Any, n: Any) -> Any:
    scale = _ops._matrix_scale(grad)
    return _ops.mul(
        _ops.narrow(
            _ops.narrow(_ops.matrix_exp(_ops._bordered(input, _ops.div(grad, scale))), -2, 0, n),
            -1, n, n
        ),
        scale
    )


def om_values_matrix_exp(input: Any) -> Any:
    input = _args.tensor('input', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    return {'n': _match.size('n')}


def om_grad0_block_diag(grad: Any, tensors: Any, heights: Any, widths: Any) -> Any:
    bands = _rules.zip(_ops.split(grad, heights), _rules.piece_starts(widths), widths, tensors)
    return (*[
        _ops.reshape(_ops.narrow(band, 1, start, width), part.shape)
        for band, start, width, part in bands
    ],)


def om_values_block_diag(tensors: Any) -> Any:
    tensors = _args.tensors('tensors', tensors)
    heights = (*[_plans.om_rule_atleast_nd(part.shape, 2)[0] for part in tensors],)
    widths = (*[_plans.om_rule_atleast_nd(part.shape, 2)[1] for part in tensors],)
    return {'heights': heights, 'widths': widths}


def om_grad0_combinations(grad: Any, r: Any, with_replacement: Any, n: Any) -> Any:
    return _ops.index_add(
        _ops._broadcast_zeros(grad, (n,)), 0,
        _ops.flatten(_ops.combinations(_ops.arange(n), r, with_replacement)), _ops.flatten(grad)
    )


def om_values_combinations(input: Any, r: Any, with_replacement: Any) -> Any:
    input = _args.tensor('input', input)
    r = _args.integer('r', r)
    with_replacement = _args.flag('with_replacement', with_replacement)
    _match = _patterns.Match()
    _match.operand(input, '(n)', False, ('size', 'n', None, ''))
    return {'r': r, 'with_replacement': with_replacement, 'n': _match.size('n')}


def om_grad0_diagonal_scatter(grad: Any, src: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    return _ops.diagonal_scatter(grad, _ops._broadcast_zeros(grad, src.shape), offset, dim1, dim2)


def om_values_diagonal_scatter(input: Any, src: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, input.ndim, 'dim2')
    return {'offset': offset, 'dim1': dim1, 'dim2': dim2}


def om_load(body: str) -> om_derived.Body:
    """Only a derivative beyond the first needs the generator."""
    from opmill_codegen.passes.evaluate import Derivative

    ops = {
        "_mul_or_zero": _ops._mul_or_zero,
        "abs": _ops.abs,
        "add": _ops.add,
        "airy_ai": _ops.airy_ai,
        "airy_ai_prime": _ops.airy_ai_prime,
        "astype": _ops.astype,
        "bessel_j0": _ops.bessel_j0,
        "bessel_j1": _ops.bessel_j1,
        "bessel_y0": _ops.bessel_y0,
        "bessel_y1": _ops.bessel_y1,
        "bitwise_and": _ops.bitwise_and,
        "bitwise_left_shift": _ops.bitwise_left_shift,
        "bitwise_not": _ops.bitwise_not,
        "bitwise_or": _ops.bitwise_or,
        "bitwise_right_shift": _ops.bitwise_right_shift,
        "bitwise_xor": _ops.bitwise_xor,
        "broadcast_to": _ops.broadcast_to,
        "complex": _ops.complex,
        "conj": _ops.conj,
        "copysign": _ops.copysign,
        "cos": _ops.cos,
        "cosh": _ops.cosh,
        "digamma": _ops.digamma,
        "div": _ops.div,
        "eq": _ops.eq,
        "erfc": _ops.erfc,
        "erfcx": _ops.erfcx,
        "exp": _ops.exp,
        "floor_divide": _ops.floor_divide,
        "fmod": _ops.fmod,
        "ge": _ops.ge,
        "gt": _ops.gt,
        "hypot": _ops.hypot,
        "i0": _ops.i0,
        "i0e": _ops.i0e,
        "i1": _ops.i1,
        "i1e": _ops.i1e,
        "imag": _ops.imag,
        "isfinite": _ops.isfinite,
        "isinf": _ops.isinf,
        "isnan": _ops.isnan,
        "le": _ops.le,
        "log": _ops.log,
        "log1p": _ops.log1p,
        "logical_and": _ops.logical_and,
        "logical_not": _ops.logical_not,
        "logical_or": _ops.logical_or,
        "lt": _ops.lt,
        "maximum": _ops.maximum,
        "minimum": _ops.minimum,
        "modified_bessel_k0": _ops.modified_bessel_k0,
        "modified_bessel_k1": _ops.modified_bessel_k1,
        "mul": _ops.mul,
        "ne": _ops.ne,
        "neg": _ops.neg,
        "pow": _ops.pow,
        "real": _ops.real,
        "remainder": _ops.remainder,
        "round": _ops.round,
        "scaled_modified_bessel_k0": _ops.scaled_modified_bessel_k0,
        "scaled_modified_bessel_k1": _ops.scaled_modified_bessel_k1,
        "sgn": _ops.sgn,
        "sigmoid": _ops.sigmoid,
        "signbit": _ops.signbit,
        "sin": _ops.sin,
        "sinc": _ops.sinc,
        "sinh": _ops.sinh,
        "sqrt": _ops.sqrt,
        "sub": _ops.sub,
        "tanh": _ops.tanh,
        "trunc": _ops.trunc,
        "where": _ops.where,
    }
    return Derivative.load(body, ops)


om_bind = om_derived.binder(_ops.om_library, om_load)
om_d0__logit_backward = om_bind('om_d0__logit_backward', '_logit_backward', 'om_grad input', scalars='eps', switches=(('eps', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","eps":"float"},["eps",["const",null],["is",0,1],"input",["const",0],["lt",3,4],["const",1],["gt",3,6],["logical_or",5,7],"om_grad",["sub",6,3],["mul",3,10],["truediv",9,11],["select",8,4,12],["lt",3,0],"T",["cast",0,15],["sub",6,16],["gt",3,17],["logical_or",14,18],["select",19,4,12],["select",2,13,20]]]')
om_d1__logit_backward = om_bind('om_d1__logit_backward', '_logit_backward', 'om_grad cotangent input', scalars='eps', switches=(('eps', ('', None)),), linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T","eps":"float"},["eps",["const",null],["is",0,1],"input",["const",0],["lt",3,4],["const",1],["gt",3,6],["logical_or",5,7],"om_grad",["sub",6,3],["mul",9,10],["neg",9],["mul",12,3],["add",11,13],"cotangent",["mul",3,10],["truediv",15,16],["truediv",17,16],["chain_mul",14,18],["neg",19],["select",8,4,20],["lt",3,0],"T",["cast",0,23],["sub",6,24],["gt",3,25],["logical_or",22,26],["select",27,4,20],["select",2,21,28]]]')
om_d0__sinc_backward = om_bind('om_d0__sinc_backward', '_sinc_backward', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["abs",1],["const",0.19],["lt",2,3],["const",3.141592653589793],["neg",5],["mul",6,5],["const",3],["truediv",7,8],["mul",9,1],["const",1],["mul",5,1],["const",2],["pow",12,13],["const",10],["truediv",11,15],["const",280],["truediv",11,17],["const",15120],["truediv",11,19],["const",1330560],["truediv",11,21],["const",172972800],["truediv",11,23],["const",31135104000],["truediv",14,25],["sub",24,26],["mul",14,27],["sub",22,28],["mul",14,29],["sub",20,30],["mul",14,31],["sub",18,32],["mul",14,33],["sub",16,34],["mul",14,35],["sub",11,36],["mul",10,37],["truediv",1,13],["round",39],["mul",13,40],["sub",1,41],["mul",5,42],["cos",43],["sinc",1],["sub",44,45],["truediv",46,1],["select",4,38,47],["mul",0,48]]]')
om_d1__sinc_backward = om_bind('om_d1__sinc_backward', '_sinc_backward', 'om_grad cotangent input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T"},["input",["abs",0],["const",0.19],["lt",1,2],"om_grad",["const",3.141592653589793],["neg",5],["mul",6,5],["const",3],["truediv",7,8],["mul",4,9],["const",1],["mul",5,0],["const",2],["pow",12,13],["const",10],["truediv",11,15],["const",280],["truediv",11,17],["const",15120],["truediv",11,19],["const",1330560],["truediv",11,21],["const",172972800],["truediv",11,23],["const",31135104000],["truediv",14,25],["sub",24,26],["mul",14,27],["sub",22,28],["mul",14,29],["sub",20,30],["mul",14,31],["sub",18,32],["mul",14,33],["sub",16,34],["mul",14,35],["sub",11,36],["chain_mul",10,37],["const",0],["eq",13,39],["mul",4,5],["pow",12,11],["mul",13,42],["chain_mul",41,43],["select",40,39,44],["chain_mul",45,35],["chain_mul",45,33],["chain_mul",45,31],["chain_mul",45,29],["chain_mul",45,27],["truediv",45,25],["neg",51],["chain_mul",52,14],["add",50,53],["neg",54],["chain_mul",55,14],["add",49,56],["neg",57],["chain_mul",58,14],["add",48,59],["neg",60],["chain_mul",61,14],["add",47,62],["neg",63],["chain_mul",64,14],["add",46,65],["neg",66],["mul",9,0],["chain_mul",67,68],["add",38,69],["truediv",0,13],["round",71],["mul",13,72],["sub",0,73],["mul",5,74],["sin",75],["chain_mul",41,76],["neg",77],["const",0.04],["lt",1,79],["const",-3.289868133696453],["mul",0,0],["const",3.2469697011334144],["const",-1.1445109447325053],["const",0.20918278254123843],["mul",82,85],["add",84,86],["mul",82,87],["add",83,88],["mul",82,89],["add",81,90],["mul",0,91],["cos",12],["sinc",0],["sub",93,94],["truediv",95,0],["select",80,92,96],["mul",4,97],["sub",78,98],["chain_div",99,0],["cos",75],["sub",101,94],["truediv",102,0],["truediv",103,0],["mul",4,104],["sub",100,105],["select",3,70,106],"cotangent",["chain_mul",107,108]]]')
om_d0__logaddexp_backward = om_bind('om_d0__logaddexp_backward', '_logaddexp_backward', 'om_grad input other', linear='om_grad',
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad","input",["isinf",1],"other",["eq",1,3],["logical_and",2,4],["const",0],["sub",1,3],["select",5,6,7],["sigmoid",8],["mul",0,9]]]')
om_d1__logaddexp_backward = om_bind('om_d1__logaddexp_backward', '_logaddexp_backward', 'om_grad cotangent input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T","other":"T"},["input",["isinf",0],"other",["eq",0,2],["logical_and",1,3],["const",0],"om_grad",["select",4,5,6],["sub",0,2],["select",4,5,8],["sigmoid",9],["const",1],["sub",11,10],["mul",10,12],["chain_mul",7,13],"cotangent",["chain_mul",14,15]]]')
om_d2__logaddexp_backward = om_bind('om_d2__logaddexp_backward', '_logaddexp_backward', 'om_grad cotangent input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","cotangent":"T","input":"T","other":"T"},["input",["isinf",0],"other",["eq",0,2],["logical_and",1,3],["const",0],"om_grad",["neg",6],["select",4,5,7],["sub",0,2],["select",4,5,9],["sigmoid",10],["const",1],["sub",12,11],["mul",11,13],["chain_mul",8,14],"cotangent",["chain_mul",15,16]]]')
om_d0__gelu_backward = om_bind('om_d0__gelu_backward', '_gelu_backward', 'om_grad input', scalars='approximate', switches=(('approximate', ('none', 'tanh')),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","approximate":"enum"},["om_grad","approximate",["const","none"],["eq",1,2],"input",["const",40],["neg",5],["maximum",4,6],["minimum",7,5],["normal_cdf",8],["const",0.3989422804014327],["mul",10,8],["const",0.5],["neg",12],["mul",8,8],["mul",13,14],["exp",15],["mul",11,16],["add",9,17],["const",1.5957691216057308],["const",0.07135481627260025],["mul",20,14],["add",19,21],["mul",8,22],["sigmoid",23],["const",1],["sub",25,24],["mul",24,26],["mul",27,8],["const",0.21406444881780073],["mul",29,14],["add",19,30],["mul",28,31],["add",24,32],["select",3,18,33],["mul",0,34]]]')
om_d1__gelu_backward = om_bind('om_d1__gelu_backward', '_gelu_backward', 'om_grad cotangent input', scalars='approximate', switches=(('approximate', ('none', 'tanh')),), linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T","approximate":"enum"},["approximate",["const","none"],["eq",0,1],"input",["const",40],["neg",4],["maximum",3,5],["eq",6,4],["eq",3,5],"om_grad",["const",0.5],["mul",9,10],["lt",3,5],["const",0],["select",12,13,9],["select",8,11,14],["mul",15,10],["gt",6,4],["select",17,13,15],["select",7,16,18],["const",0.3989422804014327],["const",-0.5],["minimum",6,4],["mul",21,22],["mul",23,22],["exp",24],["mul",20,25],["chain_mul",19,26],["mul",19,20],["neg",10],["mul",22,22],["mul",29,30],["exp",31],["chain_mul",28,32],["chain_mul",19,22],["add",34,34],["chain_mul",35,29],["chain_mul",36,32],["mul",20,22],["chain_mul",37,38],["add",33,39],["add",27,40],["const",1.5957691216057308],["const",0.07135481627260025],["mul",43,30],["add",42,44],["chain_mul",19,45],["mul",35,43],["chain_mul",47,22],["add",46,48],["mul",22,45],["sigmoid",50],["const",1],["sub",52,51],["mul",51,53],["chain_mul",49,54],["chain_mul",55,53],["neg",55],["chain_mul",57,51],["add",56,58],["chain_mul",59,22],["chain_mul",19,54],["add",60,61],["const",0.21406444881780073],["mul",63,30],["add",42,64],["chain_mul",62,65],["mul",35,63],["mul",54,22],["chain_mul",67,68],["add",66,69],["add",55,70],["select",2,41,71],"cotangent",["chain_mul",72,73]]]')
om_d0__glu = om_bind('om_d0__glu', '_glu', 'om_grad gate', linear='om_grad',
    body='[{"om_grad":"T","gate":"T"},["om_grad","gate",["sigmoid",1],["mul",0,2]]]')
om_d1__glu = om_bind('om_d1__glu', '_glu', 'om_grad input gate', linear='om_grad', layout='gate',
    body='[{"om_grad":"T","input":"T","gate":"T"},["om_grad","gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"input",["chain_mul",6,7]]]')
om_d0__glu_backward = om_bind('om_d0__glu_backward', '_glu_backward', 'om_grad_first om_grad_second input gate',
    body='[{"om_grad_first":"T","om_grad_second":"T","input":"T","gate":"T"},["om_grad_first","gate",["sigmoid",1],["mul",0,2],"om_grad_second",["mul",4,2],["neg",1],["sigmoid",6],["chain_mul",5,7],"input",["chain_mul",8,9],["add",3,10]]]')
om_d1__glu_backward = om_bind('om_d1__glu_backward', '_glu_backward', 'om_grad_second cotangent gate', linear='om_grad_second',
    body='[{"om_grad_second":"T","cotangent":"T","gate":"T"},["om_grad_second","cotangent","gate",["sigmoid",2],["mul",1,3],["neg",2],["sigmoid",5],["mul",4,6],["mul",0,7]]]')
om_d2__glu_backward = om_bind('om_d2__glu_backward', '_glu_backward', 'om_grad_first om_grad_second cotangent input gate', layout='gate',
    body='[{"om_grad_first":"T","om_grad_second":"T","cotangent":"T","input":"T","gate":"T"},["om_grad_first","gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"cotangent",["chain_mul",6,7],"om_grad_second",["mul",9,5],["chain_mul",10,7],["neg",1],["sigmoid",12],["chain_mul",11,13],["neg",9],["sub",3,13],["mul",13,16],["mul",15,17],["mul",7,2],["chain_mul",18,19],["add",14,20],"input",["chain_mul",21,22],["add",8,23]]]')
om_d0__prelu = om_bind('om_d0__prelu', '_prelu', 'om_grad input weight', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","weight":"T"},["input",["const",0],["gt",0,1],"om_grad","weight",["mul",3,4],["select",2,3,5]]]')
om_d1__prelu = om_bind('om_d1__prelu', '_prelu', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["input",["const",0],["gt",0,1],"om_grad",["mul",3,0],["select",2,1,4]]]')
om_d0__silu_backward = om_bind('om_d0__silu_backward', '_silu_backward', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["const",800],["neg",2],["maximum",1,3],["minimum",4,2],["sigmoid",5],["const",1],["sub",7,6],["mul",6,8],["mul",9,5],["add",6,10],["mul",0,11]]]')
om_d1__silu_backward = om_bind('om_d1__silu_backward', '_silu_backward', 'om_grad cotangent input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T"},["input",["const",800],["neg",1],["maximum",0,2],["eq",3,1],["eq",0,2],"om_grad",["const",0.5],["mul",6,7],["lt",0,2],["const",0],["select",9,10,6],["select",5,8,11],["mul",12,7],["gt",3,1],["select",14,10,12],["select",4,13,15],["minimum",3,1],["sigmoid",17],["const",1],["sub",19,18],["mul",18,20],["chain_mul",16,21],["chain_mul",22,20],["neg",22],["chain_mul",24,18],["add",23,25],["chain_mul",26,17],["add",27,22],["add",22,28],"cotangent",["chain_mul",29,30]]]')
om_d0__softsign_backward = om_bind('om_d0__softsign_backward', '_softsign_backward', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["abs",2],["add",1,3],["const",2],["neg",5],["pow",4,6],["mul",0,7]]]')
om_d1__softsign_backward = om_bind('om_d1__softsign_backward', '_softsign_backward', 'om_grad cotangent input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T"},[["const",2],["neg",0],["const",0],["eq",1,2],"om_grad","input",["gt",5,2],["const",1],["lt",5,2],["const",-1],["select",8,9,2],["select",6,7,10],["mul",4,11],["abs",5],["add",7,13],["sub",1,7],["pow",14,15],["mul",1,16],["chain_mul",12,17],["select",3,2,18],"cotangent",["chain_mul",19,20]]]')
om_d0__tanhshrink_backward = om_bind('om_d0__tanhshrink_backward', '_tanhshrink_backward', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["tanh",1],["const",2],["pow",2,3],["mul",0,4]]]')
om_d1__tanhshrink_backward = om_bind('om_d1__tanhshrink_backward', '_tanhshrink_backward', 'om_grad cotangent input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T"},[["const",2],["const",0],["eq",0,1],"om_grad",["const",1],"input",["tanh",5],["sub",4,6],["add",4,6],["mul",7,8],["mul",3,9],["pow",6,4],["mul",0,11],["chain_mul",10,12],["select",2,1,13],"cotangent",["chain_mul",14,15]]]')
om_d0__logsumexp_backward = om_bind('om_d0__logsumexp_backward', '_logsumexp_backward', 'om_grad input total cotangent', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","total":"T","cotangent":"T"},["input",["const",Infinity],["neg",1],["eq",0,2],["const",0],"om_grad","total",["sub",0,6],["exp",7],["mul",5,8],"cotangent",["chain_mul",9,10],["select",3,4,11]]]')
om_d1__logsumexp_backward = om_bind('om_d1__logsumexp_backward', '_logsumexp_backward', 'om_grad input total cotangent', linear='om_grad', layout='total',
    body='[{"om_grad":"T","input":"T","total":"T","cotangent":"T"},["input",["const",Infinity],["neg",1],["eq",0,2],["const",0],"om_grad",["neg",5],"total",["sub",0,7],["exp",8],["mul",6,9],"cotangent",["chain_mul",10,11],["select",3,4,12]]]')
om_d2__logsumexp_backward = om_bind('om_d2__logsumexp_backward', '_logsumexp_backward', 'om_grad input total', linear='om_grad',
    body='[{"om_grad":"T","input":"T","total":"T"},["input",["const",Infinity],["neg",1],["eq",0,2],["const",0],"om_grad","total",["sub",0,6],["exp",7],["mul",5,8],["select",3,4,9]]]')
om_d0__div_no_nan = om_bind('om_d0__div_no_nan', '_div_no_nan', 'om_grad divisor', linear='om_grad',
    body='[{"om_grad":"T","divisor":"T"},["divisor",["const",0],["eq",0,1],"om_grad",["truediv",3,0],["select",2,1,4]]]')
om_d1__div_no_nan = om_bind('om_d1__div_no_nan', '_div_no_nan', 'om_grad cotangent divisor', linear='om_grad', layout='divisor',
    body='[{"om_grad":"T","cotangent":"T","divisor":"T"},["divisor",["const",0],["eq",0,1],"om_grad","cotangent",["truediv",4,0],["truediv",5,0],["mul",3,6],["neg",7],["select",2,1,8]]]')
om_d2__where_equal = om_bind('om_d2__where_equal', '_where_equal', 'om_grad input value', linear='om_grad',
    body='[{"om_grad":"T","input":"T","value":"T"},["input","value",["eq",0,1],["isnan",0],["isnan",1],["logical_and",3,4],["logical_or",2,5],"om_grad",["const",0],["select",6,7,8]]]')
om_d0__var_backward = om_bind('om_d0__var_backward', '_var_backward', 'om_grad cotangent deviation', scalars='degrees_of_freedom', switches=(('deviation', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","cotangent":"T","deviation":"T","degrees_of_freedom":"float"},["deviation",["const",null],["is",0,1],"om_grad","cotangent",["const",1],"degrees_of_freedom",["const",0],["maximum",6,7],["truediv",5,8],["mul",4,9],["mul",3,10],["const",2],["mul",11,12],["eq",0,7],["truediv",3,0],["select",14,7,15],["chain_mul",16,10],["select",2,13,17],["wider",0],["is",19,1],["wider",3],["wider",10],["mul",21,22],["mul",23,12],["eq",19,7],["truediv",21,19],["select",25,7,26],["chain_mul",27,22],["select",20,24,28],["widening",18,29]]]')
om_d1__var_backward = om_bind('om_d1__var_backward', '_var_backward', 'om_grad cotangent deviation', scalars='degrees_of_freedom', switches=(('deviation', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","cotangent":"T","deviation":"T","degrees_of_freedom":"float"},["deviation",["const",null],["is",0,1],"om_grad",["neg",3],"cotangent",["const",1],"degrees_of_freedom",["const",0],["maximum",7,8],["truediv",6,9],["mul",5,10],["mul",4,11],["const",2],["mul",12,13],["eq",0,8],["truediv",4,0],["select",15,8,16],["chain_mul",17,11],["select",2,14,18],["wider",0],["is",20,1],["wider",3],["neg",22],["wider",11],["mul",23,24],["mul",25,13],["eq",20,8],["truediv",23,20],["select",27,8,28],["chain_mul",29,24],["select",21,26,30],["widening",19,31]]]')
om_d2__var_backward = om_bind('om_d2__var_backward', '_var_backward', 'om_grad cotangent deviation', scalars='degrees_of_freedom', switches=(('deviation', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","cotangent":"T","deviation":"T","degrees_of_freedom":"float"},["deviation",["const",null],["is",0,1],"om_grad",["neg",3],"cotangent",["const",1],"degrees_of_freedom",["const",0],["maximum",7,8],["truediv",6,9],["mul",5,10],["mul",4,11],["const",2],["mul",12,13],["eq",0,8],["truediv",4,0],["select",15,8,16],["chain_mul",17,11],["select",2,14,18],["wider",0],["is",20,1],["wider",3],["neg",22],["wider",11],["mul",23,24],["mul",25,13],["eq",20,8],["truediv",23,20],["select",27,8,28],["chain_mul",29,24],["select",21,26,30],["widening",19,31]]]')
om_d3__var_backward = om_bind('om_d3__var_backward', '_var_backward', 'om_grad input centre drift deviation', scalars='degrees_of_freedom', switches=(('deviation', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","centre":"T","drift":"T","deviation":"T","degrees_of_freedom":"float"},["deviation",["const",null],["is",0,1],"om_grad",["const",1],"degrees_of_freedom",["const",0],["maximum",5,6],["truediv",4,7],["mul",3,8],"input","centre",["sub",10,11],"drift",["sub",12,13],["chain_mul",9,14],["const",2],["mul",15,16],["eq",0,6],["truediv",14,0],["select",18,6,19],["chain_mul",9,20],["select",2,17,21],["wider",0],["is",23,1],["wider",9],["wider",10],["wider",11],["sub",26,27],["wider",13],["sub",28,29],["chain_mul",25,30],["mul",31,16],["eq",23,6],["truediv",30,23],["select",33,6,34],["chain_mul",25,35],["select",24,32,36],["widening",22,37]]]')
om_d4__var_backward = om_bind('om_d4__var_backward', '_var_backward', 'om_grad input centre drift cotangent deviation', scalars='degrees_of_freedom', switches=(('deviation', ('', None)),), linear='om_grad', layout='deviation',
    body='[{"om_grad":"T","input":"T","centre":"T","drift":"T","cotangent":"T","deviation":"T","degrees_of_freedom":"float"},["deviation",["const",null],["is",0,1],["const",0],["eq",0,3],"om_grad","input","centre",["sub",6,7],"drift",["sub",8,9],["truediv",10,0],["truediv",11,0],["mul",5,12],["neg",13],["select",4,3,14],"cotangent",["const",1],"degrees_of_freedom",["maximum",18,3],["truediv",17,19],["mul",16,20],["chain_mul",15,21],["select",2,3,22],["wider",0],["is",24,1],["eq",24,3],["wider",5],["wider",6],["wider",7],["sub",28,29],["wider",9],["sub",30,31],["truediv",32,24],["truediv",33,24],["mul",27,34],["neg",35],["select",26,3,36],["wider",21],["chain_mul",37,38],["select",25,3,39],["widening",23,40]]]')
om_d0__norm_backward = om_bind('om_d0__norm_backward', '_norm_backward', 'om_grad input shrink length cotangent', scalars='p is_even', switches=(('p', ('', None)), ('is_even', (False, True))), linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","shrink":"T","length":"T","cotangent":"T","p":"float","is_even":"bool"},["length",["const",0],["eq",0,1],"p",["const",null],["is",3,4],"is_even","input",["eq",7,1],["logical_and",6,8],["logical_or",5,9],"om_grad","shrink",["mul",11,12],["chain_div",13,0],["const",1],["sub",3,15],["eq",16,1],["mul",7,12],["truediv",18,0],["gt",19,1],["lt",19,1],["const",-1],["select",21,22,1],["select",20,15,23],["chain_mul",14,24],["select",9,14,25],["abs",19],["select",9,19,27],["sub",16,15],["pow",28,29],["mul",16,30],["chain_mul",26,31],["select",17,1,32],["select",5,14,33],["pow",28,16],["select",5,19,35],["eq",36,1],["signbit",36],["signbit",7],["eq",38,39],["neg",34],["select",40,34,41],["select",37,1,42],["select",8,1,43],["select",10,34,44],"cotangent",["chain_mul",45,46],["select",2,1,47]]]')
om_d1__norm_backward = om_bind('om_d1__norm_backward', '_norm_backward', 'om_grad input shrink length cotangent', scalars='p is_even', switches=(('p', ('', None)), ('is_even', (False, True))), linear='om_grad', layout='shrink',
    body='[{"om_grad":"T","input":"T","shrink":"T","length":"T","cotangent":"T","p":"float","is_even":"bool"},["length",["const",0],["eq",0,1],"p",["const",null],["is",3,4],"is_even","input",["eq",7,1],["logical_and",6,8],["logical_or",5,9],"om_grad",["mul",11,7],["chain_div",12,0],["const",1],["sub",3,14],["eq",15,1],"shrink",["mul",7,17],["truediv",18,0],["gt",19,1],["lt",19,1],["const",-1],["select",21,22,1],["select",20,14,23],["chain_mul",13,24],["select",9,13,25],["abs",19],["select",9,19,27],["sub",15,14],["pow",28,29],["mul",15,30],["chain_mul",26,31],["select",16,1,32],["select",5,13,33],["pow",28,15],["select",5,19,35],["eq",36,1],["signbit",36],["signbit",7],["eq",38,39],["neg",34],["select",40,34,41],["select",37,1,42],["select",8,1,43],["select",10,34,44],"cotangent",["chain_mul",45,46],["select",2,1,47]]]')
om_d2__norm_backward = om_bind('om_d2__norm_backward', '_norm_backward', 'om_grad input shrink length cotangent', scalars='p is_even', switches=(('p', ('', None)), ('is_even', (False, True))), linear='om_grad', layout='length',
    body='[{"om_grad":"T","input":"T","shrink":"T","length":"T","cotangent":"T","p":"float","is_even":"bool"},["length",["const",0],["eq",0,1],"p",["const",null],["is",3,4],"is_even","input",["eq",7,1],["logical_and",6,8],["logical_or",5,9],"om_grad","shrink",["mul",7,12],["truediv",13,0],["truediv",14,0],["mul",11,15],["neg",16],["const",1],["sub",3,18],["eq",19,1],["gt",14,1],["lt",14,1],["const",-1],["select",22,23,1],["select",21,18,24],["chain_mul",17,25],["select",9,17,26],["abs",14],["select",9,14,28],["sub",19,18],["pow",29,30],["mul",19,31],["chain_mul",27,32],["select",20,1,33],["select",5,17,34],["pow",29,19],["select",5,14,36],["eq",37,1],["signbit",37],["signbit",7],["eq",39,40],["neg",35],["select",41,35,42],["select",38,1,43],["select",8,1,44],["select",10,35,45],"cotangent",["chain_mul",46,47],["select",2,1,48]]]')
om_d3__norm_backward = om_bind('om_d3__norm_backward', '_norm_backward', 'om_grad input shrink length', scalars='p is_even', switches=(('p', ('', None)), ('is_even', (False, True))), linear='om_grad',
    body='[{"om_grad":"T","input":"T","shrink":"T","length":"T","p":"float","is_even":"bool"},["length",["const",0],["eq",0,1],"om_grad","p",["const",null],["is",4,5],"is_even","input",["eq",8,1],["logical_and",7,9],["logical_or",6,10],"shrink",["mul",8,12],["truediv",13,0],["abs",14],["select",10,14,15],["const",1],["sub",4,17],["pow",16,18],["select",6,14,19],["copysign",20,8],["select",9,1,21],["select",11,20,22],["mul",3,23],["select",2,1,24]]]')
om_d0__quantile_lerp = om_bind('om_d0__quantile_lerp', '_quantile_lerp', 'om_grad low high share', linear='om_grad', layout='low',
    body='[{"om_grad":"T","low":"T","high":"T","share":"T"},["high","low",["sub",0,1],["isfinite",2],"share",["const",0.5],["lt",4,5],"om_grad",["neg",7],["mul",8,4],["add",7,9],["const",1],["sub",11,4],["mul",8,12],["neg",13],["select",6,10,14],["const",0],["eq",4,16],["mul",7,12],["select",17,7,18],["select",3,15,19]]]')
om_d1__quantile_lerp = om_bind('om_d1__quantile_lerp', '_quantile_lerp', 'om_grad low high share', linear='om_grad', layout='high',
    body='[{"om_grad":"T","low":"T","high":"T","share":"T"},["high","low",["sub",0,1],["isfinite",2],"share",["const",0.5],["lt",4,5],"om_grad",["mul",7,4],["const",1],["sub",9,4],["mul",7,10],["sub",7,11],["select",6,8,12],["const",0],["eq",4,14],["select",15,14,8],["select",3,13,16]]]')
om_d2__quantile_lerp = om_bind('om_d2__quantile_lerp', '_quantile_lerp', 'om_grad low high share', linear='om_grad', layout='share',
    body='[{"om_grad":"T","low":"T","high":"T","share":"T"},["high","low",["sub",0,1],["isfinite",2],"share",["const",0.5],["lt",4,5],"om_grad",["mul",7,2],["neg",7],["mul",9,2],["neg",10],["select",6,8,11],["const",0],["eq",4,13],["mul",9,1],["mul",7,0],["add",15,16],["select",14,13,17],["select",3,12,18]]]')
om_d0__div_by_norm = om_bind('om_d0__div_by_norm', '_div_by_norm', 'om_grad length shrink', scalars='eps', linear='om_grad',
    body='[{"om_grad":"T","length":"T","shrink":"T","eps":"float"},["om_grad","shrink",["mul",0,1],"length","eps",["mul",4,1],["lt",3,5],["select",6,5,3],["chain_div",2,7]]]')
om_d1__div_by_norm = om_bind('om_d1__div_by_norm', '_div_by_norm', 'om_grad input length shrink', scalars='eps', linear='om_grad', layout='length',
    body='[{"om_grad":"T","input":"T","length":"T","shrink":"T","eps":"float"},["length","eps","shrink",["mul",1,2],["lt",0,3],["const",0],"om_grad",["select",4,5,6],"input",["mul",8,2],["select",4,3,0],["truediv",9,10],["truediv",11,10],["chain_mul",7,12],["neg",13]]]')
om_d2__div_by_norm = om_bind('om_d2__div_by_norm', '_div_by_norm', 'om_grad input length shrink', scalars='eps', linear='om_grad', layout='shrink',
    body='[{"om_grad":"T","input":"T","length":"T","shrink":"T","eps":"float"},["om_grad","input",["mul",0,1],"length","eps","shrink",["mul",4,5],["lt",3,6],["select",7,6,3],["chain_div",2,8],["mul",0,4],["const",0],["select",7,10,11],["mul",1,5],["truediv",13,8],["truediv",14,8],["chain_mul",12,15],["sub",9,16]]]')
om_d0__mul_or_zero = om_bind('om_d0__mul_or_zero', '_mul_or_zero', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],"other",["mul_no_nan",0,3],["isnan",4],["logical_and",2,5],"om_grad",["mul_no_nan",7,3],["select",6,1,8]]]')
om_d1__mul_or_zero = om_bind('om_d1__mul_or_zero', '_mul_or_zero', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],"other",["mul_no_nan",0,3],["isnan",4],["logical_and",2,5],"om_grad",["mul",7,0],["select",6,1,8]]]')
om_d0__weighted_deviation = om_bind('om_d0__weighted_deviation', '_weighted_deviation', 'om_grad values weights average', linear='om_grad', layout='values',
    body='[{"om_grad":"T","values":"T","weights":"T","average":"T"},["values","average",["sub",0,1],["const",0],["eq",2,3],"weights",["mul_no_nan",2,5],["isnan",6],["logical_and",4,7],"om_grad",["mul_no_nan",9,5],["select",8,3,10]]]')
om_d1__weighted_deviation = om_bind('om_d1__weighted_deviation', '_weighted_deviation', 'om_grad values weights average', linear='om_grad', layout='weights',
    body='[{"om_grad":"T","values":"T","weights":"T","average":"T"},["values","average",["sub",0,1],["const",0],["eq",2,3],"weights",["mul_no_nan",2,5],["isnan",6],["logical_and",4,7],"om_grad",["mul",9,2],["select",8,3,10]]]')
om_d2__weighted_deviation = om_bind('om_d2__weighted_deviation', '_weighted_deviation', 'om_grad values weights average', linear='om_grad', layout='average',
    body='[{"om_grad":"T","values":"T","weights":"T","average":"T"},["values","average",["sub",0,1],["const",0],["eq",2,3],"weights",["mul_no_nan",2,5],["isnan",6],["logical_and",4,7],"om_grad",["neg",9],["mul_no_nan",10,5],["select",8,3,11]]]')
om_d0__huber_backward = om_bind('om_d0__huber_backward', '_huber_backward', 'om_grad input target weight', scalars='delta quadratic slope scale', switches=(('weight', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","delta":"float","quadratic":"float","slope":"float","scale":"float"},["weight",["const",null],["is",0,1],"om_grad","scale",["mul",3,4],"input","target",["sub",6,7],"delta",["gt",8,9],"slope",["neg",9],["lt",8,12],["neg",11],["const",2],"quadratic",["mul",15,16],["mul",17,8],["select",13,14,18],["select",10,11,19],["chain_mul",5,20],["mul_no_nan",21,0],["select",2,21,22]]]')
om_d1__huber_backward = om_bind('om_d1__huber_backward', '_huber_backward', 'om_grad cotangent input target weight', scalars='delta quadratic scale', switches=(('weight', ('', None)),), linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T","target":"T","weight":"T","delta":"float","quadratic":"float","scale":"float"},["weight",["const",null],["is",0,1],"input","target",["sub",3,4],"delta",["gt",5,6],["const",0],["neg",6],["lt",5,9],"om_grad",["const",2],"quadratic",["mul",12,13],["mul",11,14],["select",10,8,15],["select",7,8,16],"cotangent","scale",["mul",18,19],["chain_mul",17,20],["mul_no_nan",21,0],["select",2,21,22]]]')
om_d2__huber_backward = om_bind('om_d2__huber_backward', '_huber_backward', 'om_grad cotangent input target weight', scalars='delta quadratic scale', switches=(('weight', ('', None)),), linear='om_grad', layout='target',
    body='[{"om_grad":"T","cotangent":"T","input":"T","target":"T","weight":"T","delta":"float","quadratic":"float","scale":"float"},["weight",["const",null],["is",0,1],"input","target",["sub",3,4],"delta",["gt",5,6],["const",0],["neg",6],["lt",5,9],"om_grad",["neg",11],["const",2],"quadratic",["mul",13,14],["mul",12,15],["select",10,8,16],["select",7,8,17],"cotangent","scale",["mul",19,20],["chain_mul",18,21],["mul_no_nan",22,0],["select",2,22,23]]]')
om_d3__huber_backward = om_bind('om_d3__huber_backward', '_huber_backward', 'om_grad cotangent input target weight', scalars='delta quadratic slope scale', switches=(('weight', ('', None)),), linear='om_grad', layout='weight',
    body='[{"om_grad":"T","cotangent":"T","input":"T","target":"T","weight":"T","delta":"float","quadratic":"float","slope":"float","scale":"float"},["weight",["const",null],["is",0,1],["const",0],"om_grad","cotangent","scale",["mul",5,6],"input","target",["sub",8,9],"delta",["gt",10,11],"slope",["neg",11],["lt",10,14],["neg",13],["const",2],"quadratic",["mul",17,18],["mul",19,10],["select",15,16,20],["select",12,13,21],["mul",7,22],["mul",4,23],["select",2,3,24]]]')
om_d0__binary_cross_entropy = om_bind('om_d0__binary_cross_entropy', '_binary_cross_entropy', 'om_grad input target weight', switches=(('weight', ('', None)),), linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T"},["weight",["const",null],["is",0,1],"input",["neg",3],["log1p",4],["const",100],["neg",6],["eq",5,7],"om_grad",["neg",9],["const",1],["add",11,4],["truediv",10,12],["const",0.5],["mul",13,14],["lt",5,7],["const",0],["select",16,17,13],["select",8,15,18],"target",["sub",20,11],["chain_mul",19,21],["log",3],["eq",23,7],["truediv",9,3],["mul",25,14],["lt",23,7],["select",27,17,25],["select",24,26,28],["chain_mul",29,20],["sub",22,30],["mul_no_nan",31,0],["select",2,31,32]]]')
om_d1__binary_cross_entropy = om_bind('om_d1__binary_cross_entropy', '_binary_cross_entropy', 'om_grad input weight', switches=(('weight', ('', None)),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","weight":"T"},["weight",["const",null],["is",0,1],"om_grad","input",["neg",4],["log1p",5],["const",100],["neg",7],["maximum",6,8],["mul",3,9],["log",4],["maximum",11,8],["mul",3,12],["sub",10,13],["mul_no_nan",14,0],["select",2,14,15]]]')
om_d2__binary_cross_entropy = om_bind('om_d2__binary_cross_entropy', '_binary_cross_entropy', 'om_grad input target weight', switches=(('weight', ('', None)),), linear='om_grad', layout='weight',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T"},["weight",["const",null],["is",0,1],["const",0],"om_grad","target",["const",1],["sub",5,6],"input",["neg",8],["log1p",9],["const",100],["neg",11],["maximum",10,12],["mul",7,13],["log",8],["maximum",15,12],["mul",5,16],["sub",14,17],["mul",4,18],["select",2,3,19]]]')
om_d0__binary_cross_entropy_backward = om_bind('om_d0__binary_cross_entropy_backward', '_binary_cross_entropy_backward', 'om_grad input target weight cotangent', scalars='scale', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","cotangent":"T","scale":"float"},["om_grad","input",["const",1],["sub",2,1],["mul",1,3],["const",1e-12],["maximum",4,5],["truediv",0,6],["eq",4,5],["mul",0,3],["neg",0],["mul",10,1],["add",9,11],["const",0.5],["mul",12,13],["lt",4,5],["const",0],["select",15,16,12],["select",8,14,17],"target",["sub",1,19],["truediv",20,6],["truediv",21,6],["chain_mul",18,22],["sub",7,23],"cotangent","scale",["mul",25,26],"weight",["mul_no_nan",27,28],["mul_no_nan",24,29]]]')
om_d1__binary_cross_entropy_backward = om_bind('om_d1__binary_cross_entropy_backward', '_binary_cross_entropy_backward', 'om_grad input weight cotangent', scalars='scale', linear='om_grad',
    body='[{"om_grad":"T","input":"T","weight":"T","cotangent":"T","scale":"float"},["om_grad",["neg",0],"input",["const",1],["sub",3,2],["mul",2,4],["const",1e-12],["maximum",5,6],["truediv",1,7],"cotangent","scale",["mul",9,10],"weight",["mul_no_nan",11,12],["mul_no_nan",8,13]]]')
om_d2__binary_cross_entropy_backward = om_bind('om_d2__binary_cross_entropy_backward', '_binary_cross_entropy_backward', 'om_grad input target cotangent', scalars='scale', linear='om_grad',
    body='[{"om_grad":"T","input":"T","target":"T","cotangent":"T","scale":"float"},["om_grad","cotangent","scale",["mul",1,2],["mul",0,3],"input","target",["sub",5,6],["const",1],["sub",8,5],["mul",5,9],["const",1e-12],["maximum",10,11],["truediv",7,12],["chain_mul",4,13]]]')
om_d3__binary_cross_entropy_backward = om_bind('om_d3__binary_cross_entropy_backward', '_binary_cross_entropy_backward', 'om_grad input target weight', scalars='scale', linear='om_grad',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","scale":"float"},["om_grad","scale",["mul",0,1],"weight",["mul_no_nan",2,3],"input","target",["sub",5,6],["const",1],["sub",8,5],["mul",5,9],["const",1e-12],["maximum",10,11],["truediv",7,12],["chain_mul",4,13]]]')
om_d0__binary_cross_entropy_with_logits_backward = om_bind('om_d0__binary_cross_entropy_with_logits_backward', '_binary_cross_entropy_with_logits_backward', 'om_grad input target weight pos_weight cotangent', scalars='scale', switches=(('weight', ('', None)), ('pos_weight', ('', None))), linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","pos_weight":"T","cotangent":"T","scale":"float"},["weight",["const",null],["is",0,1],"input",["const",0],["gt",3,4],"pos_weight",["is",6,1],"om_grad",["neg",8],["select",5,9,8],["neg",3],["select",5,11,3],["sigmoid",12],["const",1],["sub",14,13],["mul",13,15],["chain_mul",10,16],"target",["sub",14,18],["mul_no_nan",18,6],["select",7,18,20],["add",19,21],["mul_no_nan",17,22],["select",7,17,23],["neg",24],["select",5,25,24],"cotangent","scale",["mul",27,28],["chain_mul",26,29],["mul_no_nan",30,0],["select",2,30,31]]]')
om_d1__binary_cross_entropy_with_logits_backward = om_bind('om_d1__binary_cross_entropy_with_logits_backward', '_binary_cross_entropy_with_logits_backward', 'om_grad input weight pos_weight cotangent', scalars='scale', switches=(('weight', ('', None)), ('pos_weight', ('', None))), linear='om_grad',
    body='[{"om_grad":"T","input":"T","weight":"T","pos_weight":"T","cotangent":"T","scale":"float"},["weight",["const",null],["is",0,1],"input",["const",0],["gt",3,4],"om_grad",["neg",6],"pos_weight",["is",8,1],["mul_no_nan",6,8],["select",9,6,10],["add",7,11],["neg",3],["select",5,13,3],["sigmoid",14],["chain_mul",12,15],["select",9,4,16],["sub",7,17],["sub",17,11],["select",5,18,19],"cotangent","scale",["mul",21,22],["chain_mul",20,23],["mul_no_nan",24,0],["select",2,24,25]]]')
om_d2__binary_cross_entropy_with_logits_backward = om_bind('om_d2__binary_cross_entropy_with_logits_backward', '_binary_cross_entropy_with_logits_backward', 'om_grad input target weight pos_weight cotangent', scalars='scale', switches=(('weight', ('', None)), ('pos_weight', ('', None))), linear='om_grad', layout='weight',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","pos_weight":"T","cotangent":"T","scale":"float"},["weight",["const",null],["is",0,1],["const",0],"om_grad","cotangent","scale",["mul",5,6],"input",["gt",8,3],["const",1],"target",["sub",10,11],"pos_weight",["is",13,1],["neg",8],["select",9,15,8],["sigmoid",16],["mul_no_nan",11,13],["select",14,11,18],["add",12,19],["mul_no_nan",17,20],["select",14,17,21],["sub",12,22],["sub",22,19],["select",9,23,24],["mul",7,25],["mul",4,26],["select",2,3,27]]]')
om_d3__binary_cross_entropy_with_logits_backward = om_bind('om_d3__binary_cross_entropy_with_logits_backward', '_binary_cross_entropy_with_logits_backward', 'om_grad input target weight pos_weight cotangent', scalars='scale', switches=(('weight', ('', None)), ('pos_weight', ('', None))), linear='om_grad', layout='pos_weight',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","pos_weight":"T","cotangent":"T","scale":"float"},["weight",["const",null],["is",0,1],"input",["const",0],["gt",3,4],"pos_weight",["is",6,1],"om_grad","target",["mul",8,9],["select",7,4,10],["neg",3],["select",5,12,3],["sigmoid",13],["chain_mul",11,14],["select",7,4,15],["neg",16],["sub",16,11],["select",5,17,18],"cotangent","scale",["mul",20,21],["chain_mul",19,22],["mul_no_nan",23,0],["select",2,23,24]]]')
om_d4__binary_cross_entropy_with_logits_backward = om_bind('om_d4__binary_cross_entropy_with_logits_backward', '_binary_cross_entropy_with_logits_backward', 'om_grad input target weight pos_weight', scalars='scale', switches=(('weight', ('', None)), ('pos_weight', ('', None))), linear='om_grad',
    body='[{"om_grad":"T","input":"T","target":"T","weight":"T","pos_weight":"T","scale":"float"},["weight",["const",null],["is",0,1],"om_grad","scale",["mul",3,4],"input",["const",0],["gt",6,7],["const",1],"target",["sub",9,10],"pos_weight",["is",12,1],["neg",6],["select",8,14,6],["sigmoid",15],["mul_no_nan",10,12],["select",13,10,17],["add",11,18],["mul_no_nan",16,19],["select",13,16,20],["sub",11,21],["sub",21,18],["select",8,22,23],["chain_mul",5,24],["mul_no_nan",25,0],["select",2,25,26]]]')
om_d0__cross_entropy_backward = om_bind('om_d0__cross_entropy_backward', '_cross_entropy_backward', 'om_grad share', linear='om_grad',
    body='[{"om_grad":"T","share":"T"},["om_grad","share",["mul_no_nan",0,1]]]')
om_d3__cross_entropy_backward = om_bind('om_d3__cross_entropy_backward', '_cross_entropy_backward', 'om_grad probability target classes', linear='om_grad',
    body='[{"om_grad":"T","probability":"T","target":"int64","classes":"int64"},["om_grad","classes","target",["eq",1,2],"probability",["const",1],["sub",4,5],["select",3,6,4],["mul",0,7]]]')
om_d0__smoothed_cross_entropy_backward = om_bind('om_d0__smoothed_cross_entropy_backward', '_smoothed_cross_entropy_backward', 'om_grad share smooth_share total_weight', linear='om_grad',
    body='[{"om_grad":"T","share":"T","smooth_share":"T","total_weight":"T"},["om_grad","share",["mul_no_nan",0,1],"total_weight",["mul_no_nan",0,3],"smooth_share",["mul_no_nan",4,5],["add",2,6]]]')
om_d3__smoothed_cross_entropy_backward = om_bind('om_d3__smoothed_cross_entropy_backward', '_smoothed_cross_entropy_backward', 'om_grad probability target classes', linear='om_grad',
    body='[{"om_grad":"T","probability":"T","target":"int64","classes":"int64"},["om_grad","classes","target",["eq",1,2],"probability",["const",1],["sub",4,5],["select",3,6,4],["mul",0,7]]]')
om_d4__smoothed_cross_entropy_backward = om_bind('om_d4__smoothed_cross_entropy_backward', '_smoothed_cross_entropy_backward', 'om_grad probability weight total_weight', linear='om_grad',
    body='[{"om_grad":"T","probability":"T","weight":"T","total_weight":"T"},["om_grad","probability","total_weight",["mul_no_nan",1,2],"weight",["sub",3,4],["mul",0,5]]]')
om_d5__smoothed_cross_entropy_backward = om_bind('om_d5__smoothed_cross_entropy_backward', '_smoothed_cross_entropy_backward', 'om_grad smooth_share', linear='om_grad',
    body='[{"om_grad":"T","smooth_share":"T"},["om_grad",["neg",0],"smooth_share",["mul_no_nan",1,2]]]')
om_d6__smoothed_cross_entropy_backward = om_bind('om_d6__smoothed_cross_entropy_backward', '_smoothed_cross_entropy_backward', 'om_grad probability smooth_share', linear='om_grad',
    body='[{"om_grad":"T","probability":"T","smooth_share":"T"},["om_grad","probability",["mul",0,1],"smooth_share",["mul_no_nan",2,3]]]')
om_d0__cross_entropy_weight_backward = om_bind('om_d0__cross_entropy_weight_backward', '_cross_entropy_weight_backward', 'om_grad_kept log_probability target share mean_loss', scalars='keep even', extent='shape',
    body='[{"om_grad_kept":"T","log_probability":"T","target":"T","share":"T","mean_loss":"T","keep":"float","even":"float"},["log_probability",["neg",0],["const",0],["eq",1,2],"keep","target",["mul",4,5],"even",["add",6,7],["mul_no_nan",1,8],["select",3,2,9],"mean_loss",["mul",5,11],["sub",10,12],["eq",13,2],"share",["mul_no_nan",13,15],["isnan",16],["logical_and",14,17],["isnan",9],["logical_and",3,19],"om_grad_kept",["neg",21],["mul_no_nan",22,8],["select",20,2,23],["mul_no_nan",24,15],["select",18,2,25]]]')
om_d1__cross_entropy_weight_backward = om_bind('om_d1__cross_entropy_weight_backward', '_cross_entropy_weight_backward', 'om_grad_kept log_probability target share mean_loss', scalars='keep even', extent='shape',
    body='[{"om_grad_kept":"T","log_probability":"T","target":"T","share":"T","mean_loss":"T","keep":"float","even":"float"},["log_probability",["neg",0],["const",0],["eq",1,2],"keep","target",["mul",4,5],"even",["add",6,7],["mul_no_nan",1,8],["select",3,2,9],"mean_loss",["mul",5,11],["sub",10,12],["eq",13,2],"share",["mul_no_nan",13,15],["isnan",16],["logical_and",14,17],["isnan",9],["logical_and",3,19],"om_grad_kept",["mul",21,4],["chain_mul",22,1],["select",20,2,23],["mul",21,11],["sub",24,25],["mul_no_nan",26,15],["select",18,2,27]]]')
om_d2__cross_entropy_weight_backward = om_bind('om_d2__cross_entropy_weight_backward', '_cross_entropy_weight_backward', 'om_grad_kept log_probability target share mean_loss', scalars='keep even', extent='shape',
    body='[{"om_grad_kept":"T","log_probability":"T","target":"T","share":"T","mean_loss":"T","keep":"float","even":"float"},["log_probability",["neg",0],["const",0],["eq",1,2],"keep","target",["mul",4,5],"even",["add",6,7],["mul_no_nan",1,8],["select",3,2,9],"mean_loss",["mul",5,11],["sub",10,12],["eq",13,2],"share",["mul_no_nan",13,15],["isnan",16],["logical_and",14,17],"om_grad_kept",["mul",19,13],["select",18,2,20]]]')
om_d3__cross_entropy_weight_backward = om_bind('om_d3__cross_entropy_weight_backward', '_cross_entropy_weight_backward', 'om_grad_kept log_probability target share mean_loss', scalars='keep even', extent='shape',
    body='[{"om_grad_kept":"T","log_probability":"T","target":"T","share":"T","mean_loss":"T","keep":"float","even":"float"},["log_probability",["neg",0],["const",0],["eq",1,2],"keep","target",["mul",4,5],"even",["add",6,7],["mul_no_nan",1,8],["select",3,2,9],"mean_loss",["mul",5,11],["sub",10,12],["eq",13,2],"share",["mul_no_nan",13,15],["isnan",16],["logical_and",14,17],"om_grad_kept",["mul",19,5],["neg",20],["mul_no_nan",21,15],["select",18,2,22]]]')
om_d0__cross_entropy_shares = om_bind('om_d0__cross_entropy_shares', '_cross_entropy_shares', 'om_grad target weight', scalars='keep even', linear='om_grad',
    body='[{"om_grad":"T","target":"T","weight":"T","keep":"float","even":"float"},["om_grad","keep","target",["mul",1,2],"even",["add",3,4],"weight",["mul_no_nan",5,6],["mul_no_nan",0,7]]]')
om_d1__cross_entropy_shares = om_bind('om_d1__cross_entropy_shares', '_cross_entropy_shares', 'om_grad cotangent weight', scalars='keep', linear='om_grad',
    body='[{"om_grad":"T","cotangent":"T","weight":"T","keep":"float"},["om_grad","keep",["mul",0,1],"weight",["mul_no_nan",2,3],"cotangent",["chain_mul",4,5]]]')
om_d2__cross_entropy_shares = om_bind('om_d2__cross_entropy_shares', '_cross_entropy_shares', 'om_grad cotangent target', scalars='keep even', linear='om_grad',
    body='[{"om_grad":"T","cotangent":"T","target":"T","keep":"float","even":"float"},["om_grad","keep","target",["mul",1,2],"even",["add",3,4],["mul",0,5],"cotangent",["chain_mul",6,7]]]')
om_d0__cross_entropy_probabilities_backward = om_bind('om_d0__cross_entropy_probabilities_backward', '_cross_entropy_probabilities_backward', 'om_grad total_share', linear='om_grad',
    body='[{"om_grad":"T","total_share":"T"},["om_grad","total_share",["mul_no_nan",0,1]]]')
om_d1__cross_entropy_probabilities_backward = om_bind('om_d1__cross_entropy_probabilities_backward', '_cross_entropy_probabilities_backward', 'om_grad', linear='om_grad',
    body='[{"om_grad":"T"},["om_grad",["neg",0]]]')
om_d2__cross_entropy_probabilities_backward = om_bind('om_d2__cross_entropy_probabilities_backward', '_cross_entropy_probabilities_backward', 'om_grad probability', linear='om_grad',
    body='[{"om_grad":"T","probability":"T"},["om_grad","probability",["mul",0,1]]]')
om_d0__pairwise_distance_backward = om_bind('om_d0__pairwise_distance_backward', '_pairwise_distance_backward', 'om_grad shrink length grad_output', linear='om_grad',
    body='[{"om_grad":"T","shrink":"T","length":"T","grad_output":"T"},["length",["const",0],["eq",0,1],"om_grad","shrink",["mul",3,4],["chain_div",5,0],"grad_output",["chain_mul",6,7],["select",2,1,8]]]')
om_d1__pairwise_distance_backward = om_bind('om_d1__pairwise_distance_backward', '_pairwise_distance_backward', 'om_grad x1 x2 shrink length grad_output', scalars='eps', linear='om_grad', layout='x2',
    body='[{"om_grad":"T","x1":"T","x2":"T","shrink":"T","length":"T","grad_output":"T","eps":"float"},["length",["const",0],["eq",0,1],"x1","x2",["sub",3,4],"eps",["add",5,6],["isfinite",7],"om_grad",["neg",9],"shrink",["mul",10,11],["mul",9,11],["neg",13],["select",8,12,14],["chain_div",15,0],"grad_output",["chain_mul",16,17],["select",2,1,18]]]')
om_d2__pairwise_distance_backward = om_bind('om_d2__pairwise_distance_backward', '_pairwise_distance_backward', 'om_grad x1 x2 length grad_output', scalars='eps', linear='om_grad',
    body='[{"om_grad":"T","x1":"T","x2":"T","length":"T","grad_output":"T","eps":"float"},["length",["const",0],["eq",0,1],"x1","x2",["sub",3,4],"eps",["add",5,6],["isfinite",7],"om_grad",["mul",9,7],["mul",9,3],["mul",9,4],["sub",11,12],["select",8,10,13],["chain_div",14,0],"grad_output",["chain_mul",15,16],["select",2,1,17]]]')
om_d3__pairwise_distance_backward = om_bind('om_d3__pairwise_distance_backward', '_pairwise_distance_backward', 'om_grad x1 x2 shrink length grad_output', scalars='eps', linear='om_grad', layout='length',
    body='[{"om_grad":"T","x1":"T","x2":"T","shrink":"T","length":"T","grad_output":"T","eps":"float"},["length",["const",0],["eq",0,1],"om_grad","x1","x2",["sub",4,5],"eps",["add",6,7],["isfinite",8],"shrink",["mul",8,10],["mul",4,10],["mul",5,10],["sub",12,13],["select",9,11,14],["truediv",15,0],["truediv",16,0],["mul",3,17],["neg",18],"grad_output",["chain_mul",19,20],["select",2,1,21]]]')
om_d4__pairwise_distance_backward = om_bind('om_d4__pairwise_distance_backward', '_pairwise_distance_backward', 'om_grad x1 x2 shrink length', scalars='eps', linear='om_grad',
    body='[{"om_grad":"T","x1":"T","x2":"T","shrink":"T","length":"T","eps":"float"},["length",["const",0],["eq",0,1],"om_grad","x1","x2",["sub",4,5],"eps",["add",6,7],["isfinite",8],"shrink",["mul",8,10],["mul",4,10],["mul",5,10],["sub",12,13],["select",9,11,14],["truediv",15,0],["mul",3,16],["select",2,1,17]]]')
om_d0__reciprocal_norm = om_bind('om_d0__reciprocal_norm', '_reciprocal_norm', 'om_grad length shrink', scalars='eps', linear='om_grad', layout='length',
    body='[{"om_grad":"T","length":"T","shrink":"T","eps":"float"},["length","eps","shrink",["mul",1,2],["lt",0,3],["const",0],"om_grad",["select",4,5,6],["const",1],["select",4,3,0],["truediv",8,9],["truediv",10,9],["chain_mul",7,11],["neg",12]]]')
om_d1__reciprocal_norm = om_bind('om_d1__reciprocal_norm', '_reciprocal_norm', 'om_grad length shrink', scalars='eps', linear='om_grad', layout='shrink',
    body='[{"om_grad":"T","length":"T","shrink":"T","eps":"float"},["length","eps","shrink",["mul",1,2],["lt",0,3],"om_grad",["mul",5,1],["const",0],["select",4,6,7],["const",1],["select",4,3,0],["truediv",9,10],["truediv",11,10],["chain_mul",8,12],["neg",13]]]')
om_d0__normalized_dot = om_bind('om_d0__normalized_dot', '_normalized_dot', 'om_grad_kept shrink reciprocal other', extent='shape',
    body='[{"om_grad_kept":"T","shrink":"T","reciprocal":"T","other":"T"},["om_grad_kept","shrink",["mul",0,1],"reciprocal",["chain_mul",2,3],"other",["chain_mul",4,5]]]')
om_d1__normalized_dot = om_bind('om_d1__normalized_dot', '_normalized_dot', 'om_grad_kept input reciprocal other', extent='shape',
    body='[{"om_grad_kept":"T","input":"T","reciprocal":"T","other":"T"},["om_grad_kept","input",["mul",0,1],"reciprocal",["chain_mul",2,3],"other",["chain_mul",4,5]]]')
om_d2__normalized_dot = om_bind('om_d2__normalized_dot', '_normalized_dot', 'om_grad_kept input shrink other', extent='shape',
    body='[{"om_grad_kept":"T","input":"T","shrink":"T","other":"T"},["om_grad_kept","input","shrink",["mul",1,2],["mul",0,3],"other",["chain_mul",4,5]]]')
om_d3__normalized_dot = om_bind('om_d3__normalized_dot', '_normalized_dot', 'om_grad_kept input shrink reciprocal', extent='shape',
    body='[{"om_grad_kept":"T","input":"T","shrink":"T","reciprocal":"T"},["om_grad_kept","input","shrink",["mul",1,2],"reciprocal",["mul",3,4],["mul",0,5]]]')
om_d0__cosine_similarity_backward = om_bind('om_d0__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own_shrink own_share scale', linear='om_grad',
    body='[{"om_grad":"T","own_shrink":"T","own_share":"T","scale":"T"},["om_grad","own_shrink",["mul",0,1],"own_share",["chain_mul",2,3],["neg",4],"scale",["chain_mul",5,6],["chain_mul",7,1]]]')
om_d1__cosine_similarity_backward = om_bind('om_d1__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own own_shrink own_share other other_shrink other_share scale', linear='om_grad', layout='own_shrink',
    body='[{"om_grad":"T","own":"T","own_shrink":"T","own_share":"T","other":"T","other_shrink":"T","other_share":"T","scale":"T"},["om_grad","own",["mul",0,1],"own_share",["chain_mul",2,3],["neg",4],"scale",["chain_mul",5,6],"own_shrink",["chain_mul",7,8],"other","other_shrink",["mul",10,11],"other_share",["mul",12,13],["mul",1,8],["mul",15,3],["sub",14,16],["mul",17,6],["mul",0,18],["add",9,19]]]')
om_d2__cosine_similarity_backward = om_bind('om_d2__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own own_shrink scale', linear='om_grad',
    body='[{"om_grad":"T","own":"T","own_shrink":"T","scale":"T"},["om_grad","own","own_shrink",["mul",1,2],["mul",0,3],["neg",4],"scale",["chain_mul",5,6],["chain_mul",7,2]]]')
om_d3__cosine_similarity_backward = om_bind('om_d3__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own_shrink other_shrink other_share scale', linear='om_grad',
    body='[{"om_grad":"T","own_shrink":"T","other_shrink":"T","other_share":"T","scale":"T"},["om_grad","other_shrink",["mul",0,1],"other_share",["chain_mul",2,3],"scale",["chain_mul",4,5],"own_shrink",["chain_mul",6,7]]]')
om_d4__cosine_similarity_backward = om_bind('om_d4__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own_shrink other other_share scale', linear='om_grad',
    body='[{"om_grad":"T","own_shrink":"T","other":"T","other_share":"T","scale":"T"},["om_grad","other",["mul",0,1],"other_share",["chain_mul",2,3],"scale",["chain_mul",4,5],"own_shrink",["chain_mul",6,7]]]')
om_d5__cosine_similarity_backward = om_bind('om_d5__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own_shrink other other_shrink scale', linear='om_grad',
    body='[{"om_grad":"T","own_shrink":"T","other":"T","other_shrink":"T","scale":"T"},["om_grad","other","other_shrink",["mul",1,2],["mul",0,3],"scale",["chain_mul",4,5],"own_shrink",["chain_mul",6,7]]]')
om_d6__cosine_similarity_backward = om_bind('om_d6__cosine_similarity_backward', '_cosine_similarity_backward', 'om_grad own own_shrink own_share other other_shrink other_share', linear='om_grad',
    body='[{"om_grad":"T","own":"T","own_shrink":"T","own_share":"T","other":"T","other_shrink":"T","other_share":"T"},["om_grad","other","other_shrink",["mul",1,2],"other_share",["mul",3,4],"own","own_shrink",["mul",6,7],"own_share",["mul",8,9],["sub",5,10],["mul",0,11],["chain_mul",12,7]]]')
om_d0__logaddexp2_backward = om_bind('om_d0__logaddexp2_backward', '_logaddexp2_backward', 'om_grad input other', linear='om_grad',
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad","input",["isinf",1],"other",["eq",1,3],["logical_and",2,4],["const",0],["sub",1,3],["const",2.0],["log",8],["mul",7,9],["select",5,6,10],["sigmoid",11],["mul",0,12]]]')
om_d1__logaddexp2_backward = om_bind('om_d1__logaddexp2_backward', '_logaddexp2_backward', 'om_grad cotangent input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T","other":"T"},["input",["isinf",0],"other",["eq",0,2],["logical_and",1,3],["const",0],"om_grad",["const",2.0],["log",7],["mul",6,8],["select",4,5,9],["sub",0,2],["mul",11,8],["select",4,5,12],["sigmoid",13],["const",1],["sub",15,14],["mul",14,16],["chain_mul",10,17],"cotangent",["chain_mul",18,19]]]')
om_d2__logaddexp2_backward = om_bind('om_d2__logaddexp2_backward', '_logaddexp2_backward', 'om_grad cotangent input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","cotangent":"T","input":"T","other":"T"},["input",["isinf",0],"other",["eq",0,2],["logical_and",1,3],["const",0],"om_grad",["neg",6],["const",2.0],["log",8],["mul",7,9],["select",4,5,10],["sub",0,2],["mul",12,9],["select",4,5,13],["sigmoid",14],["const",1],["sub",16,15],["mul",15,17],["chain_mul",11,18],"cotangent",["chain_mul",19,20]]]')
om_d0__log_ndtr_backward = om_bind('om_d0__log_ndtr_backward', '_log_ndtr_backward', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",0.7978845608028654],["mul",0,1],["const",0.7071067811865476],["neg",3],"input",["mul",4,5],["erfcx",6],["chain_div",2,7]]]')
om_d1__log_ndtr_backward = om_bind('om_d1__log_ndtr_backward', '_log_ndtr_backward', 'om_grad cotangent input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","cotangent":"T","input":"T"},["om_grad",["const",0.7071067811865476],["neg",1],["mul",0,2],"input",["mul",2,4],["const",12],["gt",5,6],["const",-0.5641895835477563],["truediv",8,5],["truediv",9,5],["const",1.0],["const",1],["truediv",12,5],["mul",13,13],["const",-1.5],["const",3.75],["const",-13.125],["const",59.0625],["const",-324.84375],["const",2111.484375],["const",-15836.1328125],["const",134607.12890625],["const",-1278767.724609375],["const",13427061.108398438],["mul",14,24],["add",23,25],["mul",14,26],["add",22,27],["mul",14,28],["add",21,29],["mul",14,30],["add",20,31],["mul",14,32],["add",19,33],["mul",14,34],["add",18,35],["mul",14,36],["add",17,37],["mul",14,38],["add",16,39],["mul",14,40],["add",15,41],["mul",14,42],["add",11,43],["mul",10,44],["const",2],["mul",46,5],["erfcx",5],["mul",47,48],["const",1.1283791670955126],["sub",49,50],["select",7,45,51],["chain_mul",3,52],"cotangent",["const",0.7978845608028654],["mul",54,55],["truediv",56,48],["truediv",57,48],["chain_mul",53,58],["neg",59]]]')
om_d0__addr = om_bind('om_d0__addr', '_addr', 'om_grad', scalars='beta', linear='om_grad',
    body='[{"om_grad":"T","beta":"scalar"},["beta",["const",0],["eq",0,1],"om_grad",["mul",3,0],["select",2,1,4]]]')
om_d1__addr = om_bind('om_d1__addr', '_addr', 'om_grad row', scalars='alpha', linear='om_grad',
    body='[{"om_grad":"T","row":"T","alpha":"scalar"},["om_grad","alpha",["mul",0,1],"row",["chain_mul",2,3]]]')
om_d2__addr = om_bind('om_d2__addr', '_addr', 'om_grad column', scalars='alpha', linear='om_grad',
    body='[{"om_grad":"T","column":"T","alpha":"scalar"},["om_grad","alpha","column",["mul",1,2],["mul",0,3]]]')
om_cd0__addr = om_bind('om_cd0__addr', '_addr', 'om_grad', scalars='beta', is_complex=True,
    body='[{"om_grad":"T","beta":"scalar"},["beta",["const",0],["eq",0,1],"om_grad",["conj",3],["mul",4,0],["conj",5],["select",2,1,6]]]')
om_cd1__addr = om_bind('om_cd1__addr', '_addr', 'om_grad row', scalars='alpha', is_complex=True,
    body='[{"om_grad":"T","row":"T","alpha":"scalar"},["om_grad",["conj",0],"alpha",["mul",1,2],"row",["chain_mul",3,4],["conj",5]]]')
om_cd2__addr = om_bind('om_cd2__addr', '_addr', 'om_grad column', scalars='alpha', is_complex=True,
    body='[{"om_grad":"T","column":"T","alpha":"scalar"},["om_grad",["conj",0],"alpha","column",["mul",2,3],["mul",1,4],["conj",5]]]')
om_d0__square_to_double = om_bind('om_d0__square_to_double', '_square_to_double', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["mul",0,1],["add",2,2]]]')
om_d0__local_response = om_bind('om_d0__local_response', '_local_response', 'om_grad mean_square', scalars='alpha beta k', linear='om_grad',
    body='[{"om_grad":"T","mean_square":"T","alpha":"float","beta":"float","k":"float"},["om_grad","k","alpha","mean_square",["mul",2,3],["add",1,4],["log",5],"beta",["neg",7],["mul_no_nan",6,8],["exp",9],["mul",0,10]]]')
om_d1__local_response = om_bind('om_d1__local_response', '_local_response', 'om_grad input mean_square', scalars='alpha beta k', linear='om_grad', layout='mean_square',
    body='[{"om_grad":"T","input":"T","mean_square":"T","alpha":"float","beta":"float","k":"float"},["om_grad","alpha",["mul",0,1],"k","mean_square",["mul",1,4],["add",3,5],["chain_div",2,6],"beta",["neg",8],["mul_no_nan",7,9],["log",6],["mul_no_nan",11,9],["exp",12],["chain_mul",10,13],"input",["chain_mul",14,15]]]')
om_d0__margin_ranking = om_bind('om_d0__margin_ranking', '_margin_ranking', 'om_grad input1 input2 target', scalars='margin', linear='om_grad', layout='input1',
    body='[{"om_grad":"T","input1":"T","input2":"T","target":"T","margin":"float"},["margin","target","input1","input2",["sub",2,3],["mul",1,4],["sub",0,5],["const",0],["lt",6,7],"om_grad",["mul",9,1],["neg",10],["select",8,7,11]]]')
om_d1__margin_ranking = om_bind('om_d1__margin_ranking', '_margin_ranking', 'om_grad input1 input2 target', scalars='margin', linear='om_grad', layout='input2',
    body='[{"om_grad":"T","input1":"T","input2":"T","target":"T","margin":"float"},["margin","target","input1","input2",["sub",2,3],["mul",1,4],["sub",0,5],["const",0],["lt",6,7],"om_grad",["neg",9],["mul",10,1],["neg",11],["select",8,7,12]]]')
om_d2__margin_ranking = om_bind('om_d2__margin_ranking', '_margin_ranking', 'om_grad input1 input2 target', scalars='margin', linear='om_grad', layout='target',
    body='[{"om_grad":"T","input1":"T","input2":"T","target":"T","margin":"float"},["margin","target","input1","input2",["sub",2,3],["mul",1,4],["sub",0,5],["const",0],["lt",6,7],"om_grad",["mul",9,4],["neg",10],["select",8,7,11]]]')
om_d0__hinge_embedding = om_bind('om_d0__hinge_embedding', '_hinge_embedding', 'om_grad input target', scalars='margin', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T","margin":"float"},["target",["const",1],["eq",0,1],["const",0],"margin","input",["sub",4,5],["lt",6,3],"om_grad",["neg",8],["select",7,3,9],["select",2,3,10],["neg",1],["eq",0,12],["select",13,3,8],["add",11,14]]]')
om_d0__soft_margin = om_bind('om_d0__soft_margin', '_soft_margin', 'om_grad input target', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T"},["om_grad","target",["neg",1],["mul",0,2],"input",["mul",2,4],["sigmoid",5],["chain_mul",3,6]]]')
om_d1__soft_margin = om_bind('om_d1__soft_margin', '_soft_margin', 'om_grad input target', linear='om_grad', layout='target',
    body='[{"om_grad":"T","input":"T","target":"T"},["om_grad",["neg",0],"input",["mul",1,2],"target",["neg",4],["mul",5,2],["sigmoid",6],["chain_mul",3,7]]]')
om_d0__smoothed_cosine = om_bind('om_d0__smoothed_cosine', '_smoothed_cosine', 'x1', dtype='float64', extent='sum',
    body='[{"x1":"T"},["x1",["mul",0,0]]]')
om_d1__smoothed_cosine = om_bind('om_d1__smoothed_cosine', '_smoothed_cosine', 'x2', dtype='float64', extent='sum',
    body='[{"x2":"T"},["x2",["mul",0,0]]]')
om_d2__smoothed_cosine = om_bind('om_d2__smoothed_cosine', '_smoothed_cosine', 'om_value1 om_value2 om_grad_kept', dtype='float64',
    body='[{"om_value1":"float64","om_value2":"float64","om_grad_kept":"float64"},["om_grad_kept","om_value1",["const",1e-12],["add",1,2],["sqrt",3],["truediv",0,4],"om_value2",["add",6,2],["sqrt",7],["chain_div",5,8]]]')
om_d3__smoothed_cosine = om_bind('om_d3__smoothed_cosine', '_smoothed_cosine', 'x1 x2', dtype='float64', extent='sum',
    body='[{"x1":"T","x2":"T"},["x1","x2",["mul",0,1]]]')
om_d4__smoothed_cosine = om_bind('om_d4__smoothed_cosine', '_smoothed_cosine', 'om_value0 om_value1 om_value2 om_grad_kept', dtype='float64',
    body='[{"om_value0":"float64","om_value1":"float64","om_value2":"float64","om_grad_kept":"float64"},["om_grad_kept",["const",2],"om_value1",["const",1e-12],["add",2,3],["sqrt",4],["mul",1,5],["truediv",0,6],"om_value0",["truediv",8,5],["truediv",9,5],["chain_mul",7,10],["neg",11],"om_value2",["add",13,3],["sqrt",14],["chain_div",12,15]]]')
om_d5__smoothed_cosine = om_bind('om_d5__smoothed_cosine', '_smoothed_cosine', 'om_step2 om_step4 x1 x2', extent='shape',
    body='[{"om_step2":"T","om_step4":"T","x1":"T","x2":"T"},["om_step2","x2",["mul",0,1],"om_step4","x1",["mul",3,4],["add",5,5],["add",2,6]]]')
om_d6__smoothed_cosine = om_bind('om_d6__smoothed_cosine', '_smoothed_cosine', 'om_value0 om_value1 om_value2 om_grad_kept', dtype='float64',
    body='[{"om_value0":"float64","om_value1":"float64","om_value2":"float64","om_grad_kept":"float64"},["om_grad_kept",["const",2],"om_value2",["const",1e-12],["add",2,3],["sqrt",4],["mul",1,5],["truediv",0,6],"om_value0","om_value1",["add",9,3],["sqrt",10],["truediv",8,11],["truediv",12,5],["truediv",13,5],["chain_mul",7,14],["neg",15]]]')
om_d7__smoothed_cosine = om_bind('om_d7__smoothed_cosine', '_smoothed_cosine', 'om_step2 om_step6 x1 x2', extent='shape',
    body='[{"om_step2":"T","om_step6":"T","x1":"T","x2":"T"},["om_step2","x1",["mul",0,1],"om_step6","x2",["mul",3,4],["add",5,5],["add",2,6]]]')
om_d0__cosine_embedding = om_bind('om_d0__cosine_embedding', '_cosine_embedding', 'om_grad cosine target', scalars='margin', linear='om_grad', layout='cosine',
    body='[{"om_grad":"T","cosine":"T","target":"T","margin":"float"},["target",["const",1],["eq",0,1],"om_grad",["neg",3],["neg",1],["eq",0,5],"cosine","margin",["sub",7,8],["const",0],["lt",9,10],["select",11,10,3],["select",6,12,10],["select",2,4,13]]]')
om_d0__poisson_nll = om_bind('om_d0__poisson_nll', '_poisson_nll', 'om_grad input target', scalars='log_input eps', switches=(('log_input', (False, True)),), linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T","log_input":"bool","eps":"float"},["log_input","om_grad","input",["exp",2],["mul",1,3],"target",["mul_no_nan",1,5],["sub",4,6],["wider",1],["wider",2],["exp",9],["mul",8,10],["wider",5],["mul_no_nan",8,12],["sub",11,13],["widening",7,14],"eps",["add",2,16],["truediv",1,17],["mul_no_nan",18,5],["sub",1,19],["select",0,15,20]]]')
om_d1__poisson_nll = om_bind('om_d1__poisson_nll', '_poisson_nll', 'om_grad input', scalars='log_input eps', switches=(('log_input', (False, True)),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","log_input":"bool","eps":"float"},["log_input","om_grad","input",["mul",1,2],["neg",3],["wider",1],["wider",2],["mul",5,6],["neg",7],["widening",4,8],"eps",["add",2,10],["log",11],["mul",1,12],["neg",13],["select",0,9,14]]]')
om_d1__add_stirling = om_bind('om_d1__add_stirling', '_add_stirling', 'om_grad target', linear='om_grad', layout='target',
    body='[{"om_grad":"T","target":"T"},["target",["const",1],["gt",0,1],"om_grad",["maximum",0,1],["log",4],["mul",3,5],["eq",0,1],["const",0.5],["mul",3,8],["lt",0,1],["const",0],["select",10,11,3],["select",7,9,12],["chain_div",13,4],["add",0,8],["chain_mul",14,15],["add",6,16],["sub",17,3],["select",2,18,11]]]')
om_d0__gaussian_nll = om_bind('om_d0__gaussian_nll', '_gaussian_nll', 'om_grad input target var', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","target":"T","var":"T"},["om_grad",["const",0.5],["mul",0,1],"input","target",["sub",3,4],"var",["truediv",5,6],["chain_mul",2,7],["truediv",0,6],["mul",1,5],["chain_mul",9,10],["add",8,11]]]')
om_d1__gaussian_nll = om_bind('om_d1__gaussian_nll', '_gaussian_nll', 'om_grad input target var', linear='om_grad', layout='target',
    body='[{"om_grad":"T","input":"T","target":"T","var":"T"},["om_grad",["neg",0],["const",0.5],["mul",1,2],"input","target",["sub",4,5],"var",["truediv",6,7],["chain_mul",3,8],["truediv",1,7],["mul",2,6],["chain_mul",10,11],["add",9,12]]]')
om_d2__gaussian_nll = om_bind('om_d2__gaussian_nll', '_gaussian_nll', 'om_grad input target var', linear='om_grad', layout='var',
    body='[{"om_grad":"T","input":"T","target":"T","var":"T"},["om_grad","var",["truediv",0,1],["const",0.5],["mul",2,3],"input","target",["sub",5,6],["truediv",7,1],["truediv",8,1],["mul",0,9],["neg",10],["mul",3,7],["chain_mul",11,12],["add",4,13]]]')
om_d0__hinge_slopes = om_bind('om_d0__hinge_slopes', '_hinge_slopes', 'om_grad input own cotangent', scalars='margin is_squared', switches=(('is_squared', (False, True)),), linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","own":"T","cotangent":"T","margin":"float","is_squared":"bool"},["margin","own",["sub",0,1],"input",["add",2,3],["const",0],["le",4,5],"is_squared","om_grad",["const",2],["mul",8,9],"cotangent",["mul_no_nan",10,11],["select",7,12,5],["select",6,5,13]]]')
om_d1__hinge_slopes = om_bind('om_d1__hinge_slopes', '_hinge_slopes', 'om_grad input own cotangent', scalars='margin is_squared', switches=(('is_squared', (False, True)),), linear='om_grad', layout='own',
    body='[{"om_grad":"T","input":"T","own":"T","cotangent":"T","margin":"float","is_squared":"bool"},["margin","own",["sub",0,1],"input",["add",2,3],["const",0],["le",4,5],"is_squared","om_grad",["neg",8],["const",2],["mul",9,10],"cotangent",["mul_no_nan",11,12],["select",7,13,5],["select",6,5,14]]]')
om_d2__hinge_slopes = om_bind('om_d2__hinge_slopes', '_hinge_slopes', 'om_grad input own', scalars='margin is_squared', switches=(('is_squared', (False, True)),), linear='om_grad',
    body='[{"om_grad":"T","input":"T","own":"T","margin":"float","is_squared":"bool"},["margin","own",["sub",0,1],"input",["add",2,3],["const",0],["le",4,5],"is_squared","om_grad",["const",2],["mul",9,4],["mul",8,10],["select",7,11,8],["select",6,5,12]]]')
om_d0__lstm_state = om_bind('om_d0__lstm_state', '_lstm_state', 'om_grad input_gate candidate', linear='om_grad', layout='input_gate',
    body='[{"om_grad":"T","input_gate":"T","candidate":"T"},["om_grad","input_gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"candidate",["tanh",7],["chain_mul",6,8]]]')
om_d1__lstm_state = om_bind('om_d1__lstm_state', '_lstm_state', 'om_grad forget_gate cell', linear='om_grad', layout='forget_gate',
    body='[{"om_grad":"T","forget_gate":"T","cell":"T"},["om_grad","forget_gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"cell",["chain_mul",6,7]]]')
om_d2__lstm_state = om_bind('om_d2__lstm_state', '_lstm_state', 'om_grad input_gate candidate', linear='om_grad', layout='candidate',
    body='[{"om_grad":"T","input_gate":"T","candidate":"T"},["om_grad",["const",1],"candidate",["tanh",2],["sub",1,3],["add",1,3],["mul",4,5],["mul",0,6],"input_gate",["sigmoid",8],["chain_mul",7,9]]]')
om_d3__lstm_state = om_bind('om_d3__lstm_state', '_lstm_state', 'om_grad forget_gate', linear='om_grad',
    body='[{"om_grad":"T","forget_gate":"T"},["om_grad","forget_gate",["sigmoid",1],["mul",0,2]]]')
om_d0__lstm_output = om_bind('om_d0__lstm_output', '_lstm_output', 'om_grad output_gate cell', linear='om_grad', layout='output_gate',
    body='[{"om_grad":"T","output_gate":"T","cell":"T"},["om_grad","output_gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"cell",["tanh",7],["chain_mul",6,8]]]')
om_d1__lstm_output = om_bind('om_d1__lstm_output', '_lstm_output', 'om_grad output_gate cell', linear='om_grad', layout='cell',
    body='[{"om_grad":"T","output_gate":"T","cell":"T"},["om_grad",["const",1],"cell",["tanh",2],["sub",1,3],["add",1,3],["mul",4,5],["mul",0,6],"output_gate",["sigmoid",8],["chain_mul",7,9]]]')
om_d0__gru_candidate = om_bind('om_d0__gru_candidate', '_gru_candidate', 'om_grad om_out reset_gate from_hidden', linear='om_grad', layout='reset_gate',
    body='[{"om_grad":"T","om_out":"T","reset_gate":"T","from_hidden":"T"},["om_grad","reset_gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"from_hidden",["chain_mul",6,7],"om_out",["sub",3,9],["add",3,9],["mul",10,11],["chain_mul",8,12]]]')
om_d1__gru_candidate = om_bind('om_d1__gru_candidate', '_gru_candidate', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["const",1],"om_out",["sub",1,2],["add",1,2],["mul",3,4],["mul",0,5]]]')
om_d2__gru_candidate = om_bind('om_d2__gru_candidate', '_gru_candidate', 'om_grad om_out reset_gate', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T","reset_gate":"T"},["om_grad","reset_gate",["sigmoid",1],["mul",0,2],["const",1],"om_out",["sub",4,5],["add",4,5],["mul",6,7],["chain_mul",3,8]]]')
om_d0__gru_output = om_bind('om_d0__gru_output', '_gru_output', 'om_grad update_gate candidate hidden', linear='om_grad', layout='update_gate',
    body='[{"om_grad":"T","update_gate":"T","candidate":"T","hidden":"T"},["om_grad","update_gate",["sigmoid",1],["const",1],["sub",3,2],["mul",2,4],["mul",0,5],"hidden","candidate",["sub",7,8],["chain_mul",6,9]]]')
om_d1__gru_output = om_bind('om_d1__gru_output', '_gru_output', 'om_grad update_gate', linear='om_grad',
    body='[{"om_grad":"T","update_gate":"T"},["om_grad",["neg",0],"update_gate",["sigmoid",2],["mul",1,3],["add",0,4]]]')
om_d2__gru_output = om_bind('om_d2__gru_output', '_gru_output', 'om_grad update_gate', linear='om_grad',
    body='[{"om_grad":"T","update_gate":"T"},["om_grad","update_gate",["sigmoid",1],["mul",0,2]]]')
om_d0__renorm_factor = om_bind('om_d0__renorm_factor', '_renorm_factor', 'om_grad length', scalars='maxnorm', linear='om_grad', layout='length',
    body='[{"om_grad":"T","length":"T","maxnorm":"float"},["length","maxnorm",["gt",0,1],"om_grad",["const",1e-07],["add",0,4],["truediv",1,5],["truediv",6,5],["mul",3,7],["neg",8],["const",0],["select",2,9,10]]]')
om_d0_abs = om_bind('om_d0_abs', 'abs', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["const",0],["gt",1,2],["const",1],["lt",1,2],["const",-1],["select",5,6,2],["select",3,4,7],["mul",0,8]]]')
om_cd0_abs = om_bind('om_cd0_abs', 'abs', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["real",0],["const",1.0],"input",["sgn",3],["conj",4],["mul",2,5],["real",6],["real",7],["mul_no_nan",1,8],["imag",0],["imag",7],["mul_no_nan",10,11],["add",9,12],["const",0],["const",1],["complex",14,15],["mul",16,5],["real",17],["real",18],["mul_no_nan",1,19],["imag",18],["mul_no_nan",10,21],["add",20,22],["complex",13,23]]]')
om_d0_acos = om_bind('om_d0_acos', 'acos', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["sub",1,2],["add",1,2],["mul",3,4],["sqrt",5],["truediv",0,6],["neg",7]]]')
om_cd0_acos = om_bind('om_cd0_acos', 'acos', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1],"input",["sub",2,3],["sqrt",4],["add",2,3],["sqrt",6],["mul",5,7],["truediv",1,8],["neg",9],["conj",10]]]')
om_d0_acosh = om_bind('om_d0_acosh', 'acosh', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["abs",1],["const",1000000000.0],["gt",2,3],["const",1],["sub",1,5],["add",1,5],["mul",6,7],["sqrt",8],["select",4,2,9],["truediv",0,10]]]')
om_cd0_acosh = om_bind('om_cd0_acosh', 'acosh', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["const",1],["sub",2,3],["sqrt",4],["add",2,3],["sqrt",6],["mul",5,7],["truediv",1,8],["conj",9]]]')
om_d0_asin = om_bind('om_d0_asin', 'asin', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["sub",1,2],["add",1,2],["mul",3,4],["sqrt",5],["truediv",0,6]]]')
om_cd0_asin = om_bind('om_cd0_asin', 'asin', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1],"input",["sub",2,3],["sqrt",4],["add",2,3],["sqrt",6],["mul",5,7],["truediv",1,8],["conj",9]]]')
om_d0_asinh = om_bind('om_d0_asinh', 'asinh', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["abs",1],["const",1000000000.0],["gt",2,3],["mul",1,1],["const",1],["add",5,6],["sqrt",7],["select",4,2,8],["truediv",0,9]]]')
om_cd0_asinh = om_bind('om_cd0_asinh', 'asinh', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["input",["is_complex",0],"om_grad",["conj",2],["const",1],["imag",0],["neg",5],["real",0],["complex",6,7],["sub",4,8],["sqrt",9],["add",4,8],["sqrt",11],["mul",10,12],["truediv",3,13],["conj",14],["abs",0],["const",1000000000.0],["gt",16,17],["mul",0,0],["add",19,4],["sqrt",20],["select",18,16,21],["truediv",3,22],["conj",23],["select",1,15,24]]]')
om_d0_atan = om_bind('om_d0_atan', 'atan', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["mul",2,2],["add",1,3],["truediv",0,4]]]')
om_cd0_atan = om_bind('om_cd0_atan', 'atan', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1],"input",["mul",3,3],["add",2,4],["truediv",1,5],["conj",6]]]')
om_d0_atanh = om_bind('om_d0_atanh', 'atanh', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["sub",1,2],["add",1,2],["mul",3,4],["truediv",0,5]]]')
om_cd0_atanh = om_bind('om_cd0_atanh', 'atanh', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1],"input",["sub",2,3],["add",2,3],["mul",4,5],["truediv",1,6],["conj",7]]]')
om_d0_cos = om_bind('om_d0_cos', 'cos', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["sin",1],["mul",0,2],["neg",3]]]')
om_cd0_cos = om_bind('om_cd0_cos', 'cos', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["sin",2],["mul",1,3],["neg",4],["conj",5]]]')
om_d0_cosh = om_bind('om_d0_cosh', 'cosh', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["sinh",1],["mul",0,2]]]')
om_cd0_cosh = om_bind('om_cd0_cosh', 'cosh', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["sinh",2],["mul",1,3],["conj",4]]]')
om_d0_deg2rad = om_bind('om_d0_deg2rad', 'deg2rad', 'om_grad', linear='om_grad',
    body='[{"om_grad":"T"},["om_grad",["const",3.141592653589793],["const",180],["truediv",1,2],["mul",0,3]]]')
om_d0_digamma = om_bind('om_d0_digamma', 'digamma', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["const",0.5],["lt",1,2],["const",3.141592653589793],["round",1],["sub",1,5],["mul",4,6],["sin",7],["truediv",4,8],["mul",9,9],["const",1],["sub",11,1],["select",3,12,1],["const",10],["add",13,14],["truediv",11,15],["mul",16,16],["const",0.16666666666666666],["const",-0.03333333333333333],["const",0.023809523809523808],["const",0.07575757575757576],["const",-0.2531135531135531],["const",1.1666666666666667],["mul",17,23],["add",22,24],["mul",17,25],["add",21,26],["mul",17,27],["add",19,28],["mul",17,29],["add",20,30],["mul",17,31],["add",19,32],["mul",17,33],["add",18,34],["mul",16,35],["add",2,36],["mul",17,37],["add",16,38],["const",9],["add",13,40],["mul",41,41],["truediv",11,42],["add",39,43],["const",8],["add",13,45],["mul",46,46],["truediv",11,47],["add",44,48],["const",7],["add",13,50],["mul",51,51],["truediv",11,52],["add",49,53],["const",6],["add",13,55],["mul",56,56],["truediv",11,57],["add",54,58],["const",5],["add",13,60],["mul",61,61],["truediv",11,62],["add",59,63],["const",4],["add",13,65],["mul",66,66],["truediv",11,67],["add",64,68],["const",3],["add",13,70],["mul",71,71],["truediv",11,72],["add",69,73],["const",2],["add",13,75],["mul",76,76],["truediv",11,77],["add",74,78],["add",13,11],["mul",80,80],["truediv",11,81],["add",79,82],["mul",13,13],["truediv",11,84],["add",83,85],["sub",10,86],["select",3,87,86],["mul",0,88]]]')
om_d0_erf = om_bind('om_d0_erf', 'erf', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1.1283791670955126],"input",["mul",2,2],["neg",3],["exp",4],["mul",1,5],["mul",0,6]]]')
om_d0_erfc = om_bind('om_d0_erfc', 'erfc', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",-1.1283791670955126],"input",["mul",2,2],["neg",3],["exp",4],["mul",1,5],["mul",0,6]]]')
om_d0_erfinv = om_bind('om_d0_erfinv', 'erfinv', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["const",0.886226925452758],"om_out",["mul",2,2],["exp",3],["mul",1,4],["mul",0,5]]]')
om_d0_exp = om_bind('om_d0_exp', 'exp', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad","om_out",["mul",0,1]]]')
om_cd0_exp = om_bind('om_cd0_exp', 'exp', 'om_grad om_out', layout='om_out', is_complex=True,
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["conj",0],"om_out",["mul",1,2],["conj",3]]]')
om_d0_exp2 = om_bind('om_d0_exp2', 'exp2', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad","om_out",["const",0.6931471805599453],["mul",1,2],["mul",0,3]]]')
om_cd0_exp2 = om_bind('om_cd0_exp2', 'exp2', 'om_grad om_out', layout='om_out', is_complex=True,
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["conj",0],"om_out",["const",0.6931471805599453],["mul",2,3],["mul",1,4],["conj",5]]]')
om_d0_expm1 = om_bind('om_d0_expm1', 'expm1', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["exp",1],["mul",0,2]]]')
om_cd0_expm1 = om_bind('om_cd0_expm1', 'expm1', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["exp",2],["mul",1,3],["conj",4]]]')
om_d0_lgamma = om_bind('om_d0_lgamma', 'lgamma', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["digamma",1],["mul",0,2]]]')
om_d0_log = om_bind('om_d0_log', 'log', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["truediv",0,1]]]')
om_cd0_log = om_bind('om_cd0_log', 'log', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["truediv",1,2],["conj",3]]]')
om_d0_log10 = om_bind('om_d0_log10', 'log10', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",0.4342944819032518],["mul",0,1],"input",["chain_div",2,3]]]')
om_cd0_log10 = om_bind('om_cd0_log10', 'log10', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",0.4342944819032518],["mul",1,2],"input",["chain_div",3,4],["conj",5]]]')
om_d0_log1p = om_bind('om_d0_log1p', 'log1p', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["add",1,2],["truediv",0,3]]]')
om_cd0_log1p = om_bind('om_cd0_log1p', 'log1p', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1],"input",["add",2,3],["truediv",1,4],["conj",5]]]')
om_d0_log2 = om_bind('om_d0_log2', 'log2', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1.4426950408889634],["mul",0,1],"input",["chain_div",2,3]]]')
om_cd0_log2 = om_bind('om_cd0_log2', 'log2', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1.4426950408889634],["mul",1,2],"input",["chain_div",3,4],["conj",5]]]')
om_d0_nan_to_num = om_bind('om_d0_nan_to_num', 'nan_to_num', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["T",["is_floating",0],"input",["isnan",2],["const",0],["const",Infinity],["eq",2,5],["neg",5],["eq",2,7],"om_grad",["select",8,4,9],["select",6,4,10],["select",3,4,11],["select",1,12,9]]]')
om_cd0_nan_to_num = om_bind('om_cd0_nan_to_num', 'nan_to_num', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["real",0],"input",["real",2],["isnan",3],["const",0],["const",Infinity],["eq",3,6],["neg",6],["eq",3,8],["const",1.0],["real",10],["select",9,5,11],["select",7,5,12],["select",4,5,13],["complex",14,5],["imag",2],["isnan",16],["eq",16,6],["eq",16,8],["imag",10],["select",19,5,20],["select",18,5,21],["select",17,5,22],["complex",5,23],["add",15,24],["real",25],["mul_no_nan",1,26],["imag",0],["imag",25],["mul_no_nan",28,29],["add",27,30],["const",1],["complex",5,32],["real",33],["select",9,5,34],["select",7,5,35],["select",4,5,36],["complex",37,5],["imag",33],["select",19,5,39],["select",18,5,40],["select",17,5,41],["complex",5,42],["add",38,43],["real",44],["mul_no_nan",1,45],["imag",44],["mul_no_nan",28,47],["add",46,48],["complex",31,49]]]')
om_d0_neg = om_bind('om_d0_neg', 'neg', 'om_grad', linear='om_grad',
    body='[{"om_grad":"T"},["om_grad",["neg",0]]]')
om_cd0_neg = om_bind('om_cd0_neg', 'neg', 'om_grad', is_complex=True,
    body='[{"om_grad":"T"},["om_grad",["conj",0],["neg",1],["conj",2]]]')
om_d0_rad2deg = om_bind('om_d0_rad2deg', 'rad2deg', 'om_grad', linear='om_grad',
    body='[{"om_grad":"T"},["om_grad",["const",180],["const",3.141592653589793],["truediv",1,2],["mul",0,3]]]')
om_d0_reciprocal = om_bind('om_d0_reciprocal', 'reciprocal', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",1],"input",["truediv",1,2],["truediv",3,2],["mul",0,4],["neg",5]]]')
om_cd0_reciprocal = om_bind('om_cd0_reciprocal', 'reciprocal', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",1],"input",["truediv",2,3],["truediv",4,3],["mul",1,5],["neg",6],["conj",7]]]')
om_d0_rsqrt = om_bind('om_d0_rsqrt', 'rsqrt', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",2],"input",["sqrt",2],["mul",1,3],["truediv",0,4],["const",1],["truediv",6,3],["truediv",7,3],["chain_mul",5,8],["neg",9]]]')
om_cd0_rsqrt = om_bind('om_cd0_rsqrt', 'rsqrt', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],["const",2],"input",["sqrt",3],["mul",2,4],["truediv",1,5],["const",1],["truediv",7,4],["truediv",8,4],["chain_mul",6,9],["neg",10],["conj",11]]]')
om_d0_sin = om_bind('om_d0_sin', 'sin', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["cos",1],["mul",0,2]]]')
om_cd0_sin = om_bind('om_cd0_sin', 'sin', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["cos",2],["mul",1,3],["conj",4]]]')
om_d0_sinh = om_bind('om_d0_sinh', 'sinh', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["cosh",1],["mul",0,2]]]')
om_cd0_sinh = om_bind('om_cd0_sinh', 'sinh', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["cosh",2],["mul",1,3],["conj",4]]]')
om_d0_sqrt = om_bind('om_d0_sqrt', 'sqrt', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["const",2],"om_out",["mul",1,2],["truediv",0,3]]]')
om_cd0_sqrt = om_bind('om_cd0_sqrt', 'sqrt', 'om_grad om_out', layout='om_out', is_complex=True,
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["conj",0],["const",2],"om_out",["mul",2,3],["truediv",1,4],["conj",5]]]')
om_d0_square = om_bind('om_d0_square', 'square', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["mul",0,1],["add",2,2]]]')
om_cd0_square = om_bind('om_cd0_square', 'square', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["mul",1,2],["add",3,3],["conj",4]]]')
om_d0_tan = om_bind('om_d0_tan', 'tan', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["const",1],"om_out",["mul",2,2],["add",1,3],["mul",0,4]]]')
om_cd0_tan = om_bind('om_cd0_tan', 'tan', 'om_grad om_out', layout='om_out', is_complex=True,
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["conj",0],["const",1],"om_out",["mul",3,3],["add",2,4],["mul",1,5],["conj",6]]]')
om_d1_add = om_bind('om_d1_add', 'add', 'om_grad', scalars='alpha', linear='om_grad',
    body='[{"om_grad":"T","alpha":"scalar"},["alpha",["const",1],["eq",0,1],"om_grad","T",["cast",0,4],["mul",3,5],["wider",3],["wider",0],["wider",4],["cast",8,9],["mul",7,10],["widening",6,11],["select",2,3,12]]]')
om_cd1_add = om_bind('om_cd1_add', 'add', 'om_grad', scalars='alpha', is_complex=True,
    body='[{"om_grad":"T","alpha":"scalar"},["alpha",["const",1],["eq",0,1],"om_grad",["conj",3],"T",["cast",0,5],["mul",4,6],["wider",4],["wider",0],["wider",5],["cast",9,10],["mul",8,11],["widening",7,12],["conj",13],["select",2,3,14]]]')
om_d1_addcdiv = om_bind('om_d1_addcdiv', 'addcdiv', 'om_grad tensor2', scalars='value', linear='om_grad',
    body='[{"om_grad":"T","tensor2":"T","value":"scalar"},["om_grad","value",["mul",0,1],"tensor2",["chain_div",2,3],["wider",0],["wider",1],["mul",5,6],["wider",3],["chain_div",7,8],["widening",4,9]]]')
om_d2_addcdiv = om_bind('om_d2_addcdiv', 'addcdiv', 'om_grad tensor1 tensor2', scalars='value', linear='om_grad', layout='tensor2',
    body='[{"om_grad":"T","tensor1":"T","tensor2":"T","value":"scalar"},["om_grad","value","tensor1",["mul",1,2],"tensor2",["truediv",3,4],["truediv",5,4],["mul",0,6],["neg",7],["wider",0],["wider",1],["wider",2],["mul",10,11],["wider",4],["truediv",12,13],["truediv",14,13],["mul",9,15],["neg",16],["widening",8,17]]]')
om_cd1_addcdiv = om_bind('om_cd1_addcdiv', 'addcdiv', 'om_grad tensor2', scalars='value', is_complex=True,
    body='[{"om_grad":"T","tensor2":"T","value":"scalar"},["om_grad",["conj",0],"value",["mul",1,2],"tensor2",["chain_div",3,4],["wider",1],["wider",2],["mul",6,7],["wider",4],["chain_div",8,9],["widening",5,10],["conj",11]]]')
om_cd2_addcdiv = om_bind('om_cd2_addcdiv', 'addcdiv', 'om_grad tensor1 tensor2', scalars='value', layout='tensor2', is_complex=True,
    body='[{"om_grad":"T","tensor1":"T","tensor2":"T","value":"scalar"},["om_grad",["conj",0],"value","tensor1",["mul",2,3],"tensor2",["truediv",4,5],["truediv",6,5],["mul",1,7],["neg",8],["wider",1],["wider",2],["wider",3],["mul",11,12],["wider",5],["truediv",13,14],["truediv",15,14],["mul",10,16],["neg",17],["widening",9,18],["conj",19]]]')
om_d1_addcmul = om_bind('om_d1_addcmul', 'addcmul', 'om_grad tensor2', scalars='value', linear='om_grad',
    body='[{"om_grad":"T","tensor2":"T","value":"scalar"},["om_grad","value",["mul",0,1],"tensor2",["chain_mul",2,3],["wider",0],["wider",1],["mul",5,6],["wider",3],["chain_mul",7,8],["widening",4,9]]]')
om_d2_addcmul = om_bind('om_d2_addcmul', 'addcmul', 'om_grad tensor1', scalars='value', linear='om_grad',
    body='[{"om_grad":"T","tensor1":"T","value":"scalar"},["om_grad","value","tensor1",["mul",1,2],["mul",0,3],["wider",0],["wider",1],["wider",2],["mul",6,7],["mul",5,8],["widening",4,9]]]')
om_cd1_addcmul = om_bind('om_cd1_addcmul', 'addcmul', 'om_grad tensor2', scalars='value', is_complex=True,
    body='[{"om_grad":"T","tensor2":"T","value":"scalar"},["om_grad",["conj",0],"value",["mul",1,2],"tensor2",["chain_mul",3,4],["wider",1],["wider",2],["mul",6,7],["wider",4],["chain_mul",8,9],["widening",5,10],["conj",11]]]')
om_cd2_addcmul = om_bind('om_cd2_addcmul', 'addcmul', 'om_grad tensor1', scalars='value', is_complex=True,
    body='[{"om_grad":"T","tensor1":"T","value":"scalar"},["om_grad",["conj",0],"value","tensor1",["mul",2,3],["mul",1,4],["wider",1],["wider",2],["wider",3],["mul",7,8],["mul",6,9],["widening",5,10],["conj",11]]]')
om_d0_atan2 = om_bind('om_d0_atan2', 'atan2', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["hypot",0,1],["const",0],["eq",2,3],"om_grad",["truediv",1,2],["truediv",6,2],["mul",5,7],["select",4,3,8]]]')
om_d1_atan2 = om_bind('om_d1_atan2', 'atan2', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["hypot",0,1],["const",0],["eq",2,3],"om_grad",["neg",5],["truediv",0,2],["truediv",7,2],["mul",6,8],["select",4,3,9]]]')
om_d0_clamp = om_bind('om_d0_clamp', 'clamp', 'om_grad input min max', switches=(('min', ('', None)), ('max', ('', None))), linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","min":"T","max":"T"},["min",["const",null],["is",0,1],["not",2],["isnan",0],["logical_and",3,4],"max",["is",6,1],["not",7],["isnan",6],["logical_and",8,9],["logical_or",5,10],["const",0],"om_grad","input",["lt",14,0],["select",15,12,13],["select",2,13,16],["select",15,0,14],["select",2,14,18],["gt",19,6],["select",20,12,17],["select",7,17,21],["select",11,12,22]]]')
om_d1_clamp = om_bind('om_d1_clamp', 'clamp', 'om_grad input min max', switches=(('min', ('', None)), ('max', ('', None))), linear='om_grad', layout='min',
    body='[{"om_grad":"T","input":"T","min":"T","max":"T"},["min",["const",null],["is",0,1],["not",2],["isnan",0],["logical_and",3,4],"max",["is",6,1],["not",7],["isnan",6],["logical_and",8,9],["logical_or",5,10],["const",0],"input",["lt",13,0],"om_grad",["select",14,15,12],["select",2,12,16],["select",14,0,13],["select",2,13,18],["gt",19,6],["select",20,12,17],["select",7,17,21],["select",11,12,22]]]')
om_d2_clamp = om_bind('om_d2_clamp', 'clamp', 'om_grad input min max', switches=(('min', ('', None)), ('max', ('', None))), linear='om_grad', layout='max',
    body='[{"om_grad":"T","input":"T","min":"T","max":"T"},["min",["const",null],["is",0,1],["not",2],["isnan",0],["logical_and",3,4],"max",["is",6,1],["not",7],["isnan",6],["logical_and",8,9],["logical_or",5,10],["const",0],"input",["lt",13,0],["select",14,0,13],["select",2,13,15],["gt",16,6],"om_grad",["select",17,18,12],["select",7,12,19],["select",11,12,20]]]')
om_d0_clamp_max = om_bind('om_d0_clamp_max', 'clamp_max', 'om_grad input max', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","max":"T"},["max",["isnan",0],["const",0],"input",["gt",3,0],"om_grad",["select",4,2,5],["select",1,2,6]]]')
om_d1_clamp_max = om_bind('om_d1_clamp_max', 'clamp_max', 'om_grad input max', linear='om_grad', layout='max',
    body='[{"om_grad":"T","input":"T","max":"T"},["max",["isnan",0],["const",0],"input",["gt",3,0],"om_grad",["select",4,5,2],["select",1,2,6]]]')
om_d0_clamp_min = om_bind('om_d0_clamp_min', 'clamp_min', 'om_grad input min', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","min":"T"},["min",["isnan",0],["const",0],"input",["lt",3,0],"om_grad",["select",4,2,5],["select",1,2,6]]]')
om_d1_clamp_min = om_bind('om_d1_clamp_min', 'clamp_min', 'om_grad input min', linear='om_grad', layout='min',
    body='[{"om_grad":"T","input":"T","min":"T"},["min",["isnan",0],["const",0],"input",["lt",3,0],"om_grad",["select",4,5,2],["select",1,2,6]]]')
om_d0_copysign = om_bind('om_d0_copysign', 'copysign', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],["signbit",0],"other",["signbit",4],["eq",3,5],"om_grad",["neg",7],["select",6,7,8],["select",2,1,9]]]')
om_d0_div = om_bind('om_d0_div', 'div', 'om_grad other', scalars='rounding_mode', switches=(('rounding_mode', ('trunc', 'floor', None)),), linear='om_grad',
    body='[{"om_grad":"T","other":"T","rounding_mode":"enum"},["rounding_mode",["const","floor"],["eq",0,1],["const",0],["const","trunc"],["eq",0,4],"om_grad","other",["truediv",6,7],["select",5,3,8],["select",2,3,9]]]')
om_d1_div = om_bind('om_d1_div', 'div', 'om_grad input other', scalars='rounding_mode', switches=(('rounding_mode', ('trunc', 'floor', None)),), linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T","rounding_mode":"enum"},["rounding_mode",["const","floor"],["eq",0,1],["const",0],["const","trunc"],["eq",0,4],"om_grad","input","other",["truediv",7,8],["truediv",9,8],["mul",6,10],["neg",11],["select",5,3,12],["select",2,3,13]]]')
om_cd0_div = om_bind('om_cd0_div', 'div', 'om_grad other', is_complex=True,
    body='[{"om_grad":"T","other":"T"},["om_grad",["conj",0],"other",["truediv",1,2],["conj",3]]]')
om_cd1_div = om_bind('om_cd1_div', 'div', 'om_grad input other', layout='other', is_complex=True,
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad",["conj",0],"input","other",["truediv",2,3],["truediv",4,3],["mul",1,5],["neg",6],["conj",7]]]')
om_d0_fmax = om_bind('om_d0_fmax', 'fmax', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["ge",0,1],["isnan",1],["logical_or",2,3],"om_grad",["const",0],["select",4,5,6]]]')
om_d1_fmax = om_bind('om_d1_fmax', 'fmax', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["ge",0,1],["isnan",1],["logical_or",2,3],["const",0],"om_grad",["select",4,5,6]]]')
om_d0_fmin = om_bind('om_d0_fmin', 'fmin', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["le",0,1],["isnan",1],["logical_or",2,3],"om_grad",["const",0],["select",4,5,6]]]')
om_d1_fmin = om_bind('om_d1_fmin', 'fmin', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["le",0,1],["isnan",1],["logical_or",2,3],["const",0],"om_grad",["select",4,5,6]]]')
om_d1_fmod = om_bind('om_d1_fmod', 'fmod', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad","input","other",["trunc_div",1,2],["mul",0,3],["neg",4]]]')
om_d0_hypot = om_bind('om_d0_hypot', 'hypot', 'om_grad om_out input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","om_out":"T","input":"T"},["om_out",["const",0],["eq",0,1],"om_grad","input",["truediv",4,0],["mul",3,5],["select",2,1,6]]]')
om_d1_hypot = om_bind('om_d1_hypot', 'hypot', 'om_grad om_out other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","om_out":"T","other":"T"},["om_out",["const",0],["eq",0,1],"om_grad","other",["truediv",4,0],["mul",3,5],["select",2,1,6]]]')
om_d0_lerp = om_bind('om_d0_lerp', 'lerp', 'om_grad weight', linear='om_grad',
    body='[{"om_grad":"T","weight":"T"},["om_grad",["neg",0],"weight",["abs",2],["const",0.5],["lt",3,4],["const",0],["const",1],["select",5,6,7],["sub",2,8],["mul",1,9],["select",5,0,6],["add",10,11],["wider",11],["wider",0],["neg",14],["wider",9],["mul_no_nan",15,16],["add",13,17],["widening",12,18]]]')
om_d1_lerp = om_bind('om_d1_lerp', 'lerp', 'om_grad weight', linear='om_grad',
    body='[{"om_grad":"T","weight":"T"},["om_grad","weight",["abs",1],["const",0.5],["lt",2,3],["const",0],["const",1],["select",4,5,6],["sub",1,7],["mul",0,8],["select",4,5,0],["add",9,10],["wider",10],["wider",0],["wider",8],["mul_no_nan",13,14],["add",12,15],["widening",11,16]]]')
om_d2_lerp = om_bind('om_d2_lerp', 'lerp', 'om_grad input end', linear='om_grad',
    body='[{"om_grad":"T","input":"T","end":"T"},["om_grad","end","input",["sub",1,2],["mul",0,3],["wider",0],["wider",1],["wider",2],["sub",6,7],["mul",5,8],["widening",4,9]]]')
om_cd0_lerp = om_bind('om_cd0_lerp', 'lerp', 'om_grad weight', is_complex=True,
    body='[{"om_grad":"T","weight":"T"},["om_grad",["conj",0],["neg",1],"weight",["abs",3],["const",0.5],["lt",4,5],["const",0],["const",1],["select",6,7,8],["sub",3,9],["mul",2,10],["select",6,1,7],["add",11,12],["wider",12],["wider",1],["neg",15],["wider",10],["mul_no_nan",16,17],["add",14,18],["widening",13,19],["conj",20]]]')
om_cd1_lerp = om_bind('om_cd1_lerp', 'lerp', 'om_grad weight', is_complex=True,
    body='[{"om_grad":"T","weight":"T"},["om_grad",["conj",0],"weight",["abs",2],["const",0.5],["lt",3,4],["const",0],["const",1],["select",5,6,7],["sub",2,8],["mul",1,9],["select",5,6,1],["add",10,11],["wider",11],["wider",1],["wider",9],["mul_no_nan",14,15],["add",13,16],["widening",12,17],["conj",18]]]')
om_cd2_lerp = om_bind('om_cd2_lerp', 'lerp', 'om_grad input end', is_complex=True,
    body='[{"om_grad":"T","input":"T","end":"T"},["om_grad",["conj",0],"end","input",["sub",2,3],["mul",1,4],["wider",1],["wider",2],["wider",3],["sub",7,8],["mul",6,9],["widening",5,10],["conj",11]]]')
om_d0_maximum = om_bind('om_d0_maximum', 'maximum', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["eq",0,1],"om_grad",["const",0.5],["mul",3,4],["lt",0,1],["const",0],["select",6,7,3],["select",2,5,8]]]')
om_d1_maximum = om_bind('om_d1_maximum', 'maximum', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["eq",0,1],"om_grad",["const",0.5],["mul",3,4],["gt",0,1],["const",0],["select",6,7,3],["select",2,5,8]]]')
om_d0_minimum = om_bind('om_d0_minimum', 'minimum', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["eq",0,1],"om_grad",["const",0.5],["mul",3,4],["gt",0,1],["const",0],["select",6,7,3],["select",2,5,8]]]')
om_d1_minimum = om_bind('om_d1_minimum', 'minimum', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input","other",["eq",0,1],"om_grad",["const",0.5],["mul",3,4],["lt",0,1],["const",0],["select",6,7,3],["select",2,5,8]]]')
om_d0_mul = om_bind('om_d0_mul', 'mul', 'om_grad other', linear='om_grad',
    body='[{"om_grad":"T","other":"T"},["om_grad","other",["mul",0,1]]]')
om_d1_mul = om_bind('om_d1_mul', 'mul', 'om_grad input', linear='om_grad',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["mul",0,1]]]')
om_cd0_mul = om_bind('om_cd0_mul', 'mul', 'om_grad other', is_complex=True,
    body='[{"om_grad":"T","other":"T"},["om_grad",["conj",0],"other",["mul",1,2],["conj",3]]]')
om_cd1_mul = om_bind('om_cd1_mul', 'mul', 'om_grad input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["conj",0],"input",["mul",1,2],["conj",3]]]')
om_d0_pow = om_bind('om_d0_pow', 'pow', 'om_grad input exponent', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","exponent":"T"},["exponent",["const",0],["eq",0,1],"om_grad","input",["const",1],["sub",0,5],["pow",4,6],["mul",0,7],["mul",3,8],["select",2,1,9]]]')
om_d1_pow = om_bind('om_d1_pow', 'pow', 'om_grad input exponent', linear='om_grad', layout='exponent',
    body='[{"om_grad":"T","input":"T","exponent":"T"},["input",["const",0],["eq",0,1],"exponent",["ge",3,1],["logical_and",2,4],"om_grad",["pow",0,3],["log",0],["mul",7,8],["mul",6,9],["select",5,1,10]]]')
om_cd0_pow = om_bind('om_cd0_pow', 'pow', 'om_grad input exponent', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T","exponent":"T"},["exponent",["const",0],["eq",0,1],"om_grad",["conj",3],"input",["const",1],["sub",0,6],["pow",5,7],["mul",0,8],["mul",4,9],["conj",10],["select",2,1,11]]]')
om_cd1_pow = om_bind('om_cd1_pow', 'pow', 'om_grad input exponent', layout='exponent', is_complex=True,
    body='[{"om_grad":"T","input":"T","exponent":"T"},["input",["const",0],["eq",0,1],"exponent",["real",3],["ge",4,1],["imag",3],["eq",6,1],["logical_and",5,7],["logical_and",2,8],"om_grad",["conj",10],["pow",0,3],["is_complex",12],["real",0],["imag",0],["complex",14,15],["select",13,16,0],["log",17],["mul",12,18],["mul",11,19],["conj",20],["select",9,1,21]]]')
om_d1_remainder = om_bind('om_d1_remainder', 'remainder', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad","input","other",["floor_div",1,2],["mul",0,3],["neg",4]]]')
om_d1_sub = om_bind('om_d1_sub', 'sub', 'om_grad', scalars='alpha', linear='om_grad',
    body='[{"om_grad":"T","alpha":"scalar"},["alpha",["const",1],["eq",0,1],"om_grad",["neg",3],["mul",3,0],["neg",5],["wider",3],["wider",0],["mul",7,8],["neg",9],["widening",6,10],["select",2,4,11]]]')
om_cd1_sub = om_bind('om_cd1_sub', 'sub', 'om_grad', scalars='alpha', is_complex=True,
    body='[{"om_grad":"T","alpha":"scalar"},["alpha",["const",1],["eq",0,1],"om_grad",["conj",3],["neg",4],["conj",5],["mul",4,0],["neg",7],["wider",4],["wider",0],["mul",9,10],["neg",11],["widening",8,12],["conj",13],["select",2,6,14]]]')
om_d0_true_divide = om_bind('om_d0_true_divide', 'true_divide', 'om_grad other', linear='om_grad',
    body='[{"om_grad":"T","other":"T"},["om_grad","other",["truediv",0,1]]]')
om_d1_true_divide = om_bind('om_d1_true_divide', 'true_divide', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad","input","other",["truediv",1,2],["truediv",3,2],["mul",0,4],["neg",5]]]')
om_cd0_true_divide = om_bind('om_cd0_true_divide', 'true_divide', 'om_grad other', is_complex=True,
    body='[{"om_grad":"T","other":"T"},["om_grad",["conj",0],"other",["truediv",1,2],["conj",3]]]')
om_cd1_true_divide = om_bind('om_cd1_true_divide', 'true_divide', 'om_grad input other', layout='other', is_complex=True,
    body='[{"om_grad":"T","input":"T","other":"T"},["om_grad",["conj",0],"input","other",["truediv",2,3],["truediv",4,3],["mul",1,5],["neg",6],["conj",7]]]')
om_d1_where__select = om_bind('om_d1_where__select', 'where__select', 'om_grad condition', linear='om_grad',
    body='[{"om_grad":"T","condition":"bool"},["condition","om_grad",["const",0],["select",0,1,2]]]')
om_d2_where__select = om_bind('om_d2_where__select', 'where__select', 'om_grad condition', linear='om_grad',
    body='[{"om_grad":"T","condition":"bool"},["condition",["const",0],"om_grad",["select",0,1,2]]]')
om_cd1_where__select = om_bind('om_cd1_where__select', 'where__select', 'om_grad condition', is_complex=True,
    body='[{"om_grad":"T","condition":"bool"},["condition","om_grad",["const",0],["select",0,1,2]]]')
om_cd2_where__select = om_bind('om_cd2_where__select', 'where__select', 'om_grad condition', is_complex=True,
    body='[{"om_grad":"T","condition":"bool"},["condition",["const",0],"om_grad",["select",0,1,2]]]')
om_d0_xlogy = om_bind('om_d0_xlogy', 'xlogy', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],"other",["le",3,1],["const",Infinity],["eq",3,5],["logical_or",4,6],["logical_and",2,7],"om_grad",["log",3],["mul",9,10],["select",8,1,11]]]')
om_d1_xlogy = om_bind('om_d1_xlogy', 'xlogy', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],"other",["le",3,1],["const",Infinity],["eq",3,5],["logical_or",4,6],["logical_and",2,7],"om_grad",["truediv",9,3],["chain_mul",10,0],["select",8,1,11]]]')
om_d0_celu = om_bind('om_d0_celu', 'celu', 'om_grad input', scalars='alpha', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","alpha":"float"},["input",["const",0],["gt",0,1],"om_grad","alpha",["truediv",3,4],["truediv",0,4],["exp",6],["chain_mul",5,7],["chain_mul",8,4],["select",2,3,9]]]')
om_d0_elu = om_bind('om_d0_elu', 'elu', 'om_grad input', scalars='alpha', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","alpha":"float"},["input",["const",0],["gt",0,1],"om_grad",["exp",0],["mul",3,4],"alpha",["chain_mul",5,6],["select",2,3,7]]]')
om_d0_hardshrink = om_bind('om_d0_hardshrink', 'hardshrink', 'om_grad input', scalars='lambd', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","lambd":"float"},["input",["abs",0],"lambd",["le",1,2],["const",0],"om_grad",["select",3,4,5]]]')
om_d0_hardsigmoid = om_bind('om_d0_hardsigmoid', 'hardsigmoid', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["const",3],["neg",1],["le",0,2],["const",0],["ge",0,1],"om_grad",["const",6],["truediv",6,7],["select",5,4,8],["select",3,4,9]]]')
om_d0_hardswish = om_bind('om_d0_hardswish', 'hardswish', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["const",3],["neg",1],["le",0,2],["const",0],["ge",0,1],"om_grad",["add",0,1],["mul",6,7],["mul",6,0],["add",8,9],["const",6],["truediv",10,11],["select",5,6,12],["select",3,4,13]]]')
om_d0_hardtanh = om_bind('om_d0_hardtanh', 'hardtanh', 'om_grad input', scalars='min_val max_val', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","min_val":"scalar","max_val":"scalar"},["input","min_val","T",["cast",1,2],["le",0,3],["const",0],"max_val",["cast",6,2],["ge",0,7],"om_grad",["select",8,5,9],["select",4,5,10]]]')
om_d0_leaky_relu = om_bind('om_d0_leaky_relu', 'leaky_relu', 'om_grad input', scalars='negative_slope', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","negative_slope":"float"},["input",["const",0],["gt",0,1],"om_grad","negative_slope",["mul",3,4],["select",2,3,5]]]')
om_d0_logsigmoid = om_bind('om_d0_logsigmoid', 'logsigmoid', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["neg",0],"input",["neg",2],["sigmoid",3],["mul",1,4],["neg",5]]]')
om_d0_mish = om_bind('om_d0_mish', 'mish', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["const",800],["neg",1],["eq",0,2],"om_grad",["const",0.5],["mul",4,5],["lt",0,2],["const",0],["select",7,8,4],["select",3,6,9],["maximum",0,2],["const",20],["minimum",11,12],["exp",13],["const",2],["add",14,15],["mul",14,16],["add",17,15],["truediv",17,18],["chain_mul",10,19],["eq",11,12],["mul",10,5],["gt",11,12],["select",23,8,10],["select",21,22,24],["chain_mul",25,14],["chain_mul",26,16],["chain_mul",26,14],["add",27,28],["chain_div",29,18],["truediv",19,18],["chain_mul",29,31],["sub",30,32],["chain_mul",33,11],["add",20,34]]]')
om_d0_relu = om_bind('om_d0_relu', 'relu', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["const",0],["le",0,1],"om_grad",["select",2,1,3]]]')
om_d0_relu6 = om_bind('om_d0_relu6', 'relu6', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["const",0],["le",0,1],["const",6],["ge",0,3],"om_grad",["select",4,1,5],["select",2,1,6]]]')
om_d0_selu = om_bind('om_d0_selu', 'selu', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["const",0],["gt",0,1],"om_grad",["const",1.0507009873554805],["mul",3,4],["exp",0],["mul",3,6],["const",1.7580993408473768],["mul",7,8],["select",2,5,9]]]')
om_d0_sigmoid = om_bind('om_d0_sigmoid', 'sigmoid', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad","om_out",["const",1],["sub",2,1],["mul",1,3],["mul",0,4]]]')
om_cd0_sigmoid = om_bind('om_cd0_sigmoid', 'sigmoid', 'om_grad om_out', layout='om_out', is_complex=True,
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["conj",0],"om_out",["const",1],["sub",3,2],["mul",2,4],["mul",1,5],["conj",6]]]')
om_d0_softplus = om_bind('om_d0_softplus', 'softplus', 'om_grad input', scalars='beta threshold', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","beta":"float","threshold":"float"},["beta","input",["mul",0,1],"threshold",["gt",2,3],"om_grad",["mul",5,0],["sigmoid",2],["chain_mul",6,7],["chain_div",8,0],["select",4,5,9]]]')
om_d0_softshrink = om_bind('om_d0_softshrink', 'softshrink', 'om_grad input', scalars='lambd', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","lambd":"float"},["input",["abs",0],"lambd",["le",1,2],["const",0],"om_grad",["select",3,4,5]]]')
om_d0_tanh = om_bind('om_d0_tanh', 'tanh', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["const",1],"om_out",["sub",1,2],["add",1,2],["mul",3,4],["mul",0,5]]]')
om_cd0_tanh = om_bind('om_cd0_tanh', 'tanh', 'om_grad om_out', layout='om_out', is_complex=True,
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["conj",0],["const",1],"om_out",["sub",2,3],["add",2,3],["mul",4,5],["mul",1,6],["conj",7]]]')
om_d0_threshold = om_bind('om_d0_threshold', 'threshold', 'om_grad input', scalars='limit', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","limit":"scalar"},["input","limit","T",["cast",1,2],["le",0,3],["const",0],"om_grad",["select",4,5,6]]]')
om_cd0_angle = om_bind('om_cd0_angle', 'angle', 'om_grad input', layout='input', is_complex=True,
    body='[{"om_grad":"T","input":"T"},["om_grad",["real",0],"input",["const",0],["eq",2,3],["const",1.0],["truediv",5,2],["imag",6],["select",4,3,7],["real",8],["mul_no_nan",1,9],["imag",0],["imag",8],["mul_no_nan",11,12],["add",10,13],["const",1],["complex",3,15],["truediv",16,2],["imag",17],["select",4,3,18],["real",19],["mul_no_nan",1,20],["imag",19],["mul_no_nan",11,22],["add",21,23],["complex",14,24]]]')
om_cd0_polar = om_bind('om_cd0_polar', 'polar', 'om_grad angle', is_complex=True,
    body='[{"om_grad":"complex128","angle":"T"},["om_grad",["real",0],["const",1.0],"angle",["cos",3],["mul",2,4],["const",0],["complex",5,6],["sin",3],["mul",2,8],["complex",6,9],["add",7,10],["real",11],["mul_no_nan",1,12],["imag",0],["imag",11],["mul_no_nan",14,15],["add",13,16]]]')
om_cd1_polar = om_bind('om_cd1_polar', 'polar', 'om_grad abs angle', layout='angle', is_complex=True,
    body='[{"om_grad":"complex128","abs":"T","angle":"T"},["om_grad",["real",0],["const",1.0],"angle",["sin",3],["mul",2,4],["neg",5],"abs",["chain_mul",6,7],["const",0],["complex",8,9],["cos",3],["mul",2,11],["chain_mul",12,7],["complex",9,13],["add",10,14],["real",15],["mul_no_nan",1,16],["imag",0],["imag",15],["mul_no_nan",18,19],["add",17,20]]]')
om_d0_xlog1py = om_bind('om_d0_xlog1py', 'xlog1py', 'om_grad input other', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],"other",["const",1],["neg",4],["le",3,5],["const",Infinity],["eq",3,7],["logical_or",6,8],["logical_and",2,9],"om_grad",["log1p",3],["mul",11,12],["select",10,1,13]]]')
om_d1_xlog1py = om_bind('om_d1_xlog1py', 'xlog1py', 'om_grad input other', linear='om_grad', layout='other',
    body='[{"om_grad":"T","input":"T","other":"T"},["input",["const",0],["eq",0,1],"other",["const",1],["neg",4],["le",3,5],["const",Infinity],["eq",3,7],["logical_or",6,8],["logical_and",2,9],"om_grad",["add",4,3],["truediv",11,12],["chain_mul",13,0],["select",10,1,14]]]')
om_d0_erfcx = om_bind('om_d0_erfcx', 'erfcx', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["const",12],["gt",1,2],["const",-0.5641895835477563],["truediv",4,1],["truediv",5,1],["const",1.0],["const",1],["truediv",8,1],["mul",9,9],["const",-1.5],["const",3.75],["const",-13.125],["const",59.0625],["const",-324.84375],["const",2111.484375],["const",-15836.1328125],["const",134607.12890625],["const",-1278767.724609375],["const",13427061.108398438],["mul",10,20],["add",19,21],["mul",10,22],["add",18,23],["mul",10,24],["add",17,25],["mul",10,26],["add",16,27],["mul",10,28],["add",15,29],["mul",10,30],["add",14,31],["mul",10,32],["add",13,33],["mul",10,34],["add",12,35],["mul",10,36],["add",11,37],["mul",10,38],["add",7,39],["mul",6,40],["const",2],["mul",42,1],["erfcx",1],["mul",43,44],["const",1.1283791670955126],["sub",45,46],["select",3,41,47],["mul",0,48]]]')
om_d0_ndtr = om_bind('om_d0_ndtr', 'ndtr', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad",["const",0.3989422804014327],["const",-0.5],"input",["mul",2,3],["mul",4,3],["exp",5],["mul",1,6],["mul",0,7]]]')
om_d0_ndtri = om_bind('om_d0_ndtri', 'ndtri', 'om_grad om_out', linear='om_grad', layout='om_out',
    body='[{"om_grad":"T","om_out":"T"},["om_grad",["const",2.5066282746310002],["const",0.5],"om_out",["mul",2,3],["mul",4,3],["exp",5],["mul",1,6],["mul",0,7]]]')
om_d0_i0 = om_bind('om_d0_i0', 'i0', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["i1",1],["mul",0,2]]]')
om_d0_i0e = om_bind('om_d0_i0e', 'i0e', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["i1e",1],["const",0],["gt",1,3],["const",1],["lt",1,3],["const",-1],["select",6,7,3],["select",4,5,8],["i0e",1],["mul",9,10],["sub",2,11],["mul",0,12]]]')
om_d0_i1 = om_bind('om_d0_i1', 'i1', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["i0",1],["i1",1],["isinf",3],["const",0],["abs",1],["const",0.04],["lt",6,7],["const",0.5],["mul",1,1],["const",0.0625],["const",0.0026041666666666665],["const",5.425347222222222e-05],["mul",10,13],["add",12,14],["mul",10,15],["add",11,16],["mul",10,17],["add",9,18],["const",1],["mul",19,20],["truediv",3,1],["select",8,21,22],["select",4,5,23],["sub",2,24],["mul",0,25]]]')
om_d0_i1e = om_bind('om_d0_i1e', 'i1e', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["i0e",1],["const",0],["gt",1,3],["const",1],["lt",1,3],["const",-1],["select",6,7,3],["select",4,5,8],["i1e",1],["mul",9,10],["sub",2,11],["abs",1],["const",0.04],["lt",13,14],["const",0.5],["mul",1,1],["const",0.0625],["const",0.0026041666666666665],["const",5.425347222222222e-05],["mul",17,20],["add",19,21],["mul",17,22],["add",18,23],["mul",17,24],["add",16,25],["neg",13],["exp",27],["mul",26,28],["truediv",10,1],["select",15,29,30],["sub",12,31],["mul",0,32]]]')
om_d0_modified_bessel_k0 = om_bind('om_d0_modified_bessel_k0', 'modified_bessel_k0', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["modified_bessel_k1",1],["mul",0,2],["neg",3]]]')
om_d0_scaled_modified_bessel_k0 = om_bind('om_d0_scaled_modified_bessel_k0', 'scaled_modified_bessel_k0', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["scaled_modified_bessel_k0",1],["scaled_modified_bessel_k1",1],["sub",2,3],["mul",0,4]]]')
om_d0_modified_bessel_k1 = om_bind('om_d0_modified_bessel_k1', 'modified_bessel_k1', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["modified_bessel_k0",1],["modified_bessel_k1",1],["truediv",3,1],["add",2,4],["mul",0,5],["neg",6]]]')
om_d0_scaled_modified_bessel_k1 = om_bind('om_d0_scaled_modified_bessel_k1', 'scaled_modified_bessel_k1', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["scaled_modified_bessel_k1",1],["const",1],["truediv",3,1],["sub",3,4],["mul",2,5],["scaled_modified_bessel_k0",1],["sub",6,7],["mul",0,8]]]')
om_d0_bessel_j0 = om_bind('om_d0_bessel_j0', 'bessel_j0', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["bessel_j1",1],["mul",0,2],["neg",3]]]')
om_d0_bessel_j1 = om_bind('om_d0_bessel_j1', 'bessel_j1', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["bessel_j0",1],["abs",1],["const",0.04],["lt",3,4],["const",0.5],["mul",1,1],["const",-0.0625],["const",0.0026041666666666665],["const",-5.425347222222222e-05],["mul",7,10],["add",9,11],["mul",7,12],["add",8,13],["mul",7,14],["add",6,15],["const",1],["mul",16,17],["bessel_j1",1],["truediv",19,1],["select",5,18,20],["sub",2,21],["mul",0,22]]]')
om_d0_bessel_y0 = om_bind('om_d0_bessel_y0', 'bessel_y0', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["bessel_y1",1],["mul",0,2],["neg",3]]]')
om_d0_bessel_y1 = om_bind('om_d0_bessel_y1', 'bessel_y1', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["bessel_y0",1],["bessel_y1",1],["truediv",3,1],["sub",2,4],["mul",0,5]]]')
om_d0_spherical_bessel_j0 = om_bind('om_d0_spherical_bessel_j0', 'spherical_bessel_j0', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["input",["wide",0],["mul",1,1],["const",0.25],["lt",2,3],"om_grad",["wide",5],["chain_mul",6,1],["add",7,7],["const",1],["const",6],["truediv",9,10],["const",120],["truediv",9,12],["const",5040],["truediv",9,14],["const",362880],["truediv",9,16],["const",39916800],["truediv",9,18],["const",6227020800],["truediv",9,20],["const",1307674368000],["truediv",2,22],["sub",21,23],["mul",2,24],["sub",19,25],["mul",2,26],["sub",17,27],["mul",2,28],["sub",15,29],["mul",2,30],["sub",13,31],["mul",2,32],["sub",11,33],["chain_mul",8,34],["chain_mul",8,32],["chain_mul",8,30],["chain_mul",8,28],["chain_mul",8,26],["chain_mul",8,24],["truediv",8,22],["neg",41],["chain_mul",42,2],["add",40,43],["neg",44],["chain_mul",45,2],["add",39,46],["neg",47],["chain_mul",48,2],["add",38,49],["neg",50],["chain_mul",51,2],["add",37,52],["neg",53],["chain_mul",54,2],["add",36,55],["neg",56],["chain_mul",57,2],["add",35,58],["neg",59],["isinf",1],["const",0],["cos",1],["chain_mul",6,63],["chain_div",64,1],["sin",1],["truediv",66,1],["truediv",67,1],["chain_mul",6,68],["sub",65,69],["select",61,62,70],["select",4,60,71]]]')
om_d0_airy_ai = om_bind('om_d0_airy_ai', 'airy_ai', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["airy_ai_prime",1],["mul",0,2]]]')
om_d0_airy_ai_prime = om_bind('om_d0_airy_ai_prime', 'airy_ai_prime', 'om_grad input', linear='om_grad', layout='input',
    body='[{"om_grad":"T","input":"T"},["om_grad","input",["airy_ai",1],["mul_no_nan",1,2],["mul",0,3]]]')

om_table: dict[str, om_Gradient] = {
    '_logit_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__logit_backward, reads=('grad', 'input', 'eps', 'T')),
            om_Formula(
                ('input',), om_d1__logit_backward, reads=('grad', 'cotangent', 'input', 'eps', 'T')
            )
        ),
        elementwise=True
    ),
    '_sinc_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__sinc_backward, reads=('grad', 'input', 'T')),
            om_Formula(('input',), om_d1__sinc_backward, reads=('grad', 'cotangent', 'input', 'T'))
        ),
        elementwise=True
    ),
    '_sinc_slope': om_Gradient(follows=True),
    '_logaddexp_backward': om_Gradient(
        (
            om_Formula(
                ('cotangent',), om_d0__logaddexp_backward, reads=('grad', 'input', 'other', 'T')
            ),
            om_Formula(
                ('input',), om_d1__logaddexp_backward,
                reads=('grad', 'cotangent', 'input', 'other', 'T')
            ),
            om_Formula(
                ('other',), om_d2__logaddexp_backward,
                reads=('grad', 'cotangent', 'input', 'other', 'T')
            )
        ),
        elementwise=True
    ),
    '_gelu_backward': om_Gradient(
        (
            om_Formula(
                ('cotangent',), om_d0__gelu_backward, reads=('grad', 'input', 'approximate', 'T')
            ),
            om_Formula(
                ('input',), om_d1__gelu_backward,
                reads=('grad', 'cotangent', 'input', 'approximate', 'T')
            )
        ),
        values=om_values__gelu_backward, elementwise=True
    ),
    '_glu': om_Gradient(
        (
            om_Formula(('input',), om_d0__glu, reads=('grad', 'gate', 'T')),
            om_Formula(('gate',), om_d1__glu, reads=('grad', 'input', 'gate', 'T'))
        ),
        elementwise=True
    ),
    '_glu_backward': om_Gradient(
        (
            om_Formula(
                ('cotangent',), om_d0__glu_backward,
                reads=('grad_first', 'grad_second', 'input', 'gate', 'T')
            ),
            om_Formula(
                ('input',), om_d1__glu_backward, reads=('grad_second', 'cotangent', 'gate', 'T')
            ),
            om_Formula(
                ('gate',), om_d2__glu_backward,
                reads=('grad_first', 'grad_second', 'cotangent', 'input', 'gate', 'T')
            )
        ),
        elementwise=True
    ),
    '_prelu': om_Gradient(
        (
            om_Formula(('input',), om_d0__prelu, reads=('grad', 'input', 'weight', 'T')),
            om_Formula(('weight',), om_d1__prelu, reads=('grad', 'input', 'T'))
        ),
        elementwise=True
    ),
    '_silu_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__silu_backward, reads=('grad', 'input', 'T')),
            om_Formula(('input',), om_d1__silu_backward, reads=('grad', 'cotangent', 'input', 'T'))
        ),
        elementwise=True
    ),
    '_softsign_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__softsign_backward, reads=('grad', 'input', 'T')),
            om_Formula(
                ('input',), om_d1__softsign_backward, reads=('grad', 'cotangent', 'input', 'T')
            )
        ),
        elementwise=True
    ),
    '_tanhshrink_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__tanhshrink_backward, reads=('grad', 'input', 'T')),
            om_Formula(
                ('input',), om_d1__tanhshrink_backward, reads=('grad', 'cotangent', 'input', 'T')
            )
        ),
        elementwise=True
    ),
    '_prod_nonzero': om_Gradient((om_Formula(('input',), om_grad0__prod_nonzero),)),
    '_prod_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__prod_backward),
            om_Formula(('rest',), om_grad1__prod_backward),
            om_Formula(('scale',), om_grad2__prod_backward),
            om_Formula(('input',), om_grad3__prod_backward, inspected=('input',))
        ),
        values=om_values__prod_backward
    ),
    '_complex_others': om_Gradient(follows=True),
    '_sum_exp': om_Gradient((om_Formula(('input', 'total'), om_grad0__sum_exp),)),
    '_logsumexp_backward': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__logsumexp_backward,
                reads=('grad', 'input', 'total', 'cotangent', 'T')
            ),
            om_Formula(
                ('total',), om_d1__logsumexp_backward,
                reads=('grad', 'input', 'total', 'cotangent', 'T')
            ),
            om_Formula(
                ('cotangent',), om_d2__logsumexp_backward, reads=('grad', 'input', 'total', 'T')
            )
        ),
        elementwise=True
    ),
    '_evenly_distribute_backward': om_Gradient(follows=True),
    '_div_no_nan': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__div_no_nan, reads=('grad', 'divisor', 'T')),
            om_Formula(('divisor',), om_d1__div_no_nan, reads=('grad', 'cotangent', 'divisor', 'T'))
        ),
        elementwise=True
    ),
    '_where_equal': om_Gradient(
        (
            om_Formula(('input',), om_grad0__where_equal),
            om_Formula(('value',), om_grad0__where_equal),
            om_Formula(('share',), om_d2__where_equal, reads=('grad', 'input', 'value', 'T'))
        ),
        elementwise=True
    ),
    '_value_selecting_backward': om_Gradient(
        (om_Formula(('grad_picked',), om_grad0__value_selecting_backward),),
        values=om_values__value_selecting_backward, linear=(('grad_picked',),)
    ),
    '_compensated_mean': om_Gradient(
        (om_Formula(('input',), om_grad0__compensated_mean),), values=om_values__compensated_mean
    ),
    '_var_backward': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__var_backward,
                reads=('grad', 'cotangent', 'deviation', 'degrees_of_freedom', 'T')
            ),
            om_Formula(
                ('centre',), om_d1__var_backward,
                reads=('grad', 'cotangent', 'deviation', 'degrees_of_freedom', 'T')
            ),
            om_Formula(
                ('drift',), om_d2__var_backward,
                reads=('grad', 'cotangent', 'deviation', 'degrees_of_freedom', 'T')
            ),
            om_Formula(
                ('cotangent',), om_d3__var_backward,
                reads=('grad', 'input', 'centre', 'drift', 'deviation', 'degrees_of_freedom', 'T')
            ),
            om_Formula(
                ('deviation',), om_d4__var_backward,
                reads=('grad', 'input', 'centre', 'drift', 'cotangent', 'deviation', 'degrees_of_freedom', 'T')
            )
        ),
        elementwise=True
    ),
    '_complex_var_backward': om_Gradient(follows=True),
    '_norm_2': om_Gradient((om_Formula(('input',), om_grad0__norm_2),), values=om_values__norm_2),
    '_complex_norm_2': om_Gradient(follows=True),
    '_norm_1': om_Gradient((om_Formula(('input',), om_grad0__norm_1),), values=om_values__norm_1),
    '_norm_inf': om_Gradient(
        (om_Formula(('input',), om_grad0__norm_inf),), values=om_values__norm_inf
    ),
    '_norm_p': om_Gradient((om_Formula(('input',), om_grad0__norm_p),), values=om_values__norm_p),
    '_scaled_norm': om_Gradient(
        (om_Formula(('input',), om_grad0__scaled_norm),), values=om_values__scaled_norm
    ),
    '_scaled_norm_p': om_Gradient((om_Formula(('input',), om_grad0__scaled_norm_p),)),
    '_norm_backward': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__norm_backward,
                reads=('grad', 'input', 'shrink', 'length', 'cotangent', 'p', 'is_even', 'T')
            ),
            om_Formula(
                ('shrink',), om_d1__norm_backward,
                reads=('grad', 'input', 'shrink', 'length', 'cotangent', 'p', 'is_even', 'T')
            ),
            om_Formula(
                ('length',), om_d2__norm_backward,
                reads=('grad', 'input', 'shrink', 'length', 'cotangent', 'p', 'is_even', 'T')
            ),
            om_Formula(
                ('cotangent',), om_d3__norm_backward,
                reads=('grad', 'input', 'shrink', 'length', 'p', 'is_even', 'T')
            )
        ),
        values=om_values__norm_backward, elementwise=True
    ),
    '_as_real_matrices': om_Gradient(follows=True),
    '_norm_nuclear': om_Gradient(
        (om_Formula(('input',), om_grad0__norm_nuclear, inspected=('input',)),),
        values=om_values__norm_nuclear
    ),
    '_polar_factor': om_Gradient(
        (om_Formula(('input',), om_grad0__polar_factor, inspected=('input',)),),
        values=om_values__polar_factor
    ),
    '_solve_sylvester': om_Gradient((om_Formula(('matrix', 'given'), om_grad0__solve_sylvester),)),
    '_polar_factor_backward': om_Gradient(follows=True),
    '_cumsum_backward': om_Gradient(
        (om_Formula(('input',), om_grad0__cumsum_backward),), values=om_values__cumsum_backward,
        linear=(('input',),)
    ),
    '_logcumsumexp_backward': om_Gradient(
        (om_Formula(('cotangent', 'input'), om_grad0__logcumsumexp_backward),),
        values=om_values__logcumsumexp_backward
    ),
    '_linear_recurrence': om_Gradient(
        (om_Formula(('terms', 'factors'), om_grad0__linear_recurrence),),
        values=om_values__linear_recurrence, linear=(('terms',),)
    ),
    '_shift': om_Gradient((om_Formula(('input',), om_grad0__shift),), values=om_values__shift),
    '_diff': om_Gradient(
        (om_Formula(('input',), om_grad0__diff, outlined=('input',), inspected=('input',)),),
        values=om_values__diff, linear=(('input',),)
    ),
    '_value_selecting_reduction_backward': om_Gradient(follows=True),
    '_quantile': om_Gradient(follows=True),
    '_quantile_indices': om_Gradient(
        (
            om_Formula(('input',), om_grad0__quantile_indices),
            om_Formula(('q',), om_grad1__quantile_indices, outlined=('q',), inspected=('q',))
        ),
        values=om_values__quantile_indices
    ),
    '_quantile_lerp': om_Gradient(
        (
            om_Formula(('low',), om_d0__quantile_lerp, reads=('grad', 'low', 'high', 'share', 'T')),
            om_Formula(
                ('high',), om_d1__quantile_lerp, reads=('grad', 'low', 'high', 'share', 'T')
            ),
            om_Formula(
                ('share',), om_d2__quantile_lerp, reads=('grad', 'low', 'high', 'share', 'T')
            )
        ),
        elementwise=True
    ),
    '_batch_norm_training': om_Gradient(
        (om_Formula(('input', 'weight', 'bias'), om_grad0__batch_norm_training),),
        values=om_values__batch_norm_training
    ),
    '_batch_norm_training_backward': om_Gradient(
        (om_Formula(
            ('cotangent', 'input', 'weight'), om_grad0__batch_norm_training_backward,
            inspected=('input',)
        ),),
        values=om_values__batch_norm_training_backward
    ),
    '_batch_norm_inference': om_Gradient((
        om_Formula(('input',), om_grad0__batch_norm_inference),
        om_Formula(('weight',), om_grad1__batch_norm_inference),
        om_Formula(('bias',), om_grad2__batch_norm_inference),
        om_Formula(('running_mean',), om_grad3__batch_norm_inference),
        om_Formula(('running_var',), om_grad4__batch_norm_inference)
    )),
    '_layer_norm_backward': om_Gradient(
        (om_Formula(('cotangent', 'input', 'weight'), om_grad0__layer_norm_backward),),
        values=om_values__layer_norm_backward, linear=(('cotangent',),)
    ),
    '_norm_double_backward': om_Gradient(follows=True),
    '_div_by_norm': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__div_by_norm, reads=('grad', 'length', 'shrink', 'eps', 'T')
            ),
            om_Formula(
                ('length',), om_d1__div_by_norm,
                reads=('grad', 'input', 'length', 'shrink', 'eps', 'T')
            ),
            om_Formula(
                ('shrink',), om_d2__div_by_norm,
                reads=('grad', 'input', 'length', 'shrink', 'eps', 'T')
            )
        ),
        elementwise=True
    ),
    '_mul_or_zero': om_Gradient(
        (
            om_Formula(('input',), om_d0__mul_or_zero, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1__mul_or_zero, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    '_mul_exp': om_Gradient(
        (om_Formula(('input',), om_grad0__mul_exp), om_Formula(('power',), om_grad1__mul_exp))
    ),
    '_weighted_mean': om_Gradient(
        (om_Formula(('values', 'weights'), om_grad0__weighted_mean),),
        values=om_values__weighted_mean
    ),
    '_weighted_deviation': om_Gradient(
        (
            om_Formula(
                ('values',), om_d0__weighted_deviation,
                reads=('grad', 'values', 'weights', 'average', 'T')
            ),
            om_Formula(
                ('weights',), om_d1__weighted_deviation,
                reads=('grad', 'values', 'weights', 'average', 'T')
            ),
            om_Formula(
                ('average',), om_d2__weighted_deviation,
                reads=('grad', 'values', 'weights', 'average', 'T')
            )
        ),
        elementwise=True
    ),
    '_softmax_backward': om_Gradient(
        (
            om_Formula(('result',), om_grad0__softmax_backward),
            om_Formula(('cotangent',), om_grad1__softmax_backward)
        ),
        values=om_values__softmax_backward, linear=(('cotangent',),)
    ),
    '_log_softmax_backward': om_Gradient(
        (
            om_Formula(('result',), om_grad0__log_softmax_backward),
            om_Formula(('cotangent',), om_grad1__log_softmax_backward)
        ),
        values=om_values__softmax_backward, linear=(('cotangent',),)
    ),
    '_huber': om_Gradient((
        om_Formula(('input',), om_grad0__huber), om_Formula(('target',), om_grad1__huber),
        om_Formula(('weight',), om_grad2__huber)
    )),
    '_huber_sum': om_Gradient(
        (
            om_Formula(('input',), om_grad0__huber_sum),
            om_Formula(('target',), om_grad1__huber_sum),
            om_Formula(('weight',), om_grad2__huber_sum)
        ),
        values=om_values__huber_sum
    ),
    '_huber_backward': om_Gradient(
        (
            om_Formula(
                ('cotangent',), om_d0__huber_backward,
                reads=('grad', 'input', 'target', 'weight', 'delta', 'quadratic', 'slope', 'scale', 'T')
            ),
            om_Formula(
                ('input',), om_d1__huber_backward,
                reads=('grad', 'cotangent', 'input', 'target', 'weight', 'delta', 'quadratic', 'scale', 'T')
            ),
            om_Formula(
                ('target',), om_d2__huber_backward,
                reads=('grad', 'cotangent', 'input', 'target', 'weight', 'delta', 'quadratic', 'scale', 'T')
            ),
            om_Formula(
                ('weight',), om_d3__huber_backward,
                reads=('grad', 'cotangent', 'input', 'target', 'weight', 'delta', 'quadratic', 'slope', 'scale', 'T')
            )
        ),
        elementwise=True
    ),
    '_binary_cross_entropy': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__binary_cross_entropy,
                reads=('grad', 'input', 'target', 'weight', 'T')
            ),
            om_Formula(
                ('target',), om_d1__binary_cross_entropy, reads=('grad', 'input', 'weight', 'T')
            ),
            om_Formula(
                ('weight',), om_d2__binary_cross_entropy,
                reads=('grad', 'input', 'target', 'weight', 'T')
            )
        ),
        elementwise=True
    ),
    '_binary_cross_entropy_backward': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__binary_cross_entropy_backward,
                reads=('grad', 'input', 'target', 'weight', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('target',), om_d1__binary_cross_entropy_backward,
                reads=('grad', 'input', 'weight', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('weight',), om_d2__binary_cross_entropy_backward,
                reads=('grad', 'input', 'target', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('cotangent',), om_d3__binary_cross_entropy_backward,
                reads=('grad', 'input', 'target', 'weight', 'scale', 'T')
            )
        ),
        elementwise=True
    ),
    '_binary_cross_entropy_with_logits_backward': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__binary_cross_entropy_with_logits_backward,
                reads=('grad', 'input', 'target', 'weight', 'pos_weight', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('target',), om_d1__binary_cross_entropy_with_logits_backward,
                reads=('grad', 'input', 'weight', 'pos_weight', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('weight',), om_d2__binary_cross_entropy_with_logits_backward,
                reads=('grad', 'input', 'target', 'weight', 'pos_weight', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('pos_weight',), om_d3__binary_cross_entropy_with_logits_backward,
                reads=('grad', 'input', 'target', 'weight', 'pos_weight', 'cotangent', 'scale', 'T')
            ),
            om_Formula(
                ('cotangent',), om_d4__binary_cross_entropy_with_logits_backward,
                reads=('grad', 'input', 'target', 'weight', 'pos_weight', 'scale', 'T')
            )
        ),
        elementwise=True
    ),
    '_nll_weights': om_Gradient(
        (om_Formula(('weight',), om_grad0__nll_weights),), values=om_values__nll_weights
    ),
    '_cross_entropy_backward': om_Gradient(
        (
            om_Formula(
                ('probability',), om_d0__cross_entropy_backward, reads=('grad', 'share', 'T')
            ),
            om_Formula(
                ('share',), om_d3__cross_entropy_backward,
                reads=('grad', 'probability', 'target', 'classes', 'T')
            )
        ),
        elementwise=True
    ),
    '_smoothed_cross_entropy_backward': om_Gradient(
        (
            om_Formula(
                ('probability',), om_d0__smoothed_cross_entropy_backward,
                reads=('grad', 'share', 'smooth_share', 'total_weight', 'T')
            ),
            om_Formula(
                ('share',), om_d3__smoothed_cross_entropy_backward,
                reads=('grad', 'probability', 'target', 'classes', 'T')
            ),
            om_Formula(
                ('smooth_share',), om_d4__smoothed_cross_entropy_backward,
                reads=('grad', 'probability', 'weight', 'total_weight', 'T')
            ),
            om_Formula(
                ('weight',), om_d5__smoothed_cross_entropy_backward,
                reads=('grad', 'smooth_share', 'T')
            ),
            om_Formula(
                ('total_weight',), om_d6__smoothed_cross_entropy_backward,
                reads=('grad', 'probability', 'smooth_share', 'T')
            )
        ),
        elementwise=True
    ),
    '_cross_entropy_weight_backward': om_Gradient(
        (
            om_Formula(('log_probability',), om_grad0__cross_entropy_weight_backward),
            om_Formula(('target',), om_grad1__cross_entropy_weight_backward),
            om_Formula(('share',), om_grad2__cross_entropy_weight_backward),
            om_Formula(('mean_loss',), om_grad3__cross_entropy_weight_backward)
        ),
        values=om_values__cross_entropy_weight_backward
    ),
    '_cross_entropy_shares': om_Gradient(
        (
            om_Formula(
                ('cotangent',), om_d0__cross_entropy_shares,
                reads=('grad', 'target', 'weight', 'keep', 'even', 'T')
            ),
            om_Formula(
                ('target',), om_d1__cross_entropy_shares,
                reads=('grad', 'cotangent', 'weight', 'keep', 'T')
            ),
            om_Formula(
                ('weight',), om_d2__cross_entropy_shares,
                reads=('grad', 'cotangent', 'target', 'keep', 'even', 'T')
            )
        ),
        elementwise=True
    ),
    '_cross_entropy_probabilities_backward': om_Gradient(
        (
            om_Formula(
                ('probability',), om_d0__cross_entropy_probabilities_backward,
                reads=('grad', 'total_share', 'T')
            ),
            om_Formula(
                ('share',), om_d1__cross_entropy_probabilities_backward, reads=('grad', 'T')
            ),
            om_Formula(
                ('total_share',), om_d2__cross_entropy_probabilities_backward,
                reads=('grad', 'probability', 'T')
            )
        ),
        elementwise=True
    ),
    '_slice': om_Gradient(
        (om_Formula(('input',), om_grad0__slice, outlined=('input',), inspected=('input',)),),
        values=om_values__slice
    ),
    '_slice_backward': om_Gradient(
        (om_Formula(('src',), om_grad0__slice_backward, outlined=('src',), inspected=('src',)),),
        values=om_values__slice_backward, linear=(('src',),)
    ),
    '_diagonal_backward': om_Gradient(
        (om_Formula(('src',), om_grad0__diagonal_backward),), values=om_values__diagonal_backward,
        linear=(('src',),)
    ),
    '_repeat_backward': om_Gradient(follows=True),
    '_unfold_backward': om_Gradient(
        (om_Formula(('windows',), om_grad0__unfold_backward),), values=om_values__unfold_backward,
        linear=(('windows',),)
    ),
    '_broadcast_zeros': om_Gradient(ignored=('like',)),
    '_index': om_Gradient(
        (om_Formula(('input',), om_grad0__index, outlined=('input',), inspected=('input',)),),
        values=om_values__index, linear=(('input',),)
    ),
    '_index_put': om_Gradient(
        (
            om_Formula(('input',), om_grad0__index_put),
            om_Formula(
                ('values',), om_grad1__index_put, outlined=('input', 'values'),
                inspected=('input', 'values')
            )
        ),
        values=om_values__index_put, linear=(('input', 'values'),)
    ),
    '_scatter_backward': om_Gradient(follows=True),
    '_scatter_reduce_counts': om_Gradient(
        (om_Formula(('input', 'src', 'result'), om_grad0__scatter_reduce_counts),)
    ),
    '_exclusive_products': om_Gradient(follows=True),
    '_crop': om_Gradient((om_Formula(('input',), om_grad0__crop),), ignored=('like',)),
    '_crop_backward': om_Gradient(follows=True, ignored=('like',)),
    '_zero_pad': om_Gradient((om_Formula(('input',), om_grad0__zero_pad),), linear=(('input',),)),
    '_masked_scatter_backward': om_Gradient(
        (om_Formula(('input',), om_grad0__masked_scatter_backward),)
    ),
    '_grid_axis': om_Gradient(
        (om_Formula(('input',), om_grad0__grid_axis, outlined=('input',), inspected=('input',)),),
        values=om_values__grid_axis
    ),
    '_sample_bernoulli': om_Gradient((om_Formula(('p',), om_grad0__quantile_indices),)),
    '_sample_normal': om_Gradient((
        om_Formula(('mean',), om_grad0__quantile_indices),
        om_Formula(('std',), om_grad0__quantile_indices)
    )),
    '_dropout': om_Gradient(
        (om_Formula(('input',), om_grad0__dropout),), values=om_values__dropout
    ),
    '_dropout_where': om_Gradient((om_Formula(('input',), om_grad0__dropout_where),)),
    '_rrelu': om_Gradient((
        om_Formula(('input',), om_grad0__rrelu), om_Formula(('slope',), om_grad1__rrelu),
        om_Formula(('sign',), om_grad0__quantile_indices)
    )),
    '_gumbel_scores': om_Gradient((om_Formula(('logits', 'noise'), om_grad0__gumbel_scores),)),
    '_straight_through': om_Gradient((
        om_Formula(('soft',), om_grad0__straight_through),
        om_Formula(('hard',), om_grad0__straight_through)
    )),
    '_normal': om_Gradient(follows=True, ignored=('self',)),
    '_bernoulli': om_Gradient(follows=True, ignored=('self',)),
    '_random__below': om_Gradient(follows=True, ignored=('self',)),
    '_random__between': om_Gradient(follows=True, ignored=('self',)),
    '_contract': om_Gradient(
        (
            om_Formula(('left',), om_grad0__contract, outlined=('left',), inspected=('left',)),
            om_Formula(('right',), om_grad1__contract, outlined=('right',), inspected=('right',)),
            om_Formula(('addend',), om_grad2__contract),
            om_Formula(('others',), om_grad3__contract, inspected=('others',))
        ),
        values=om_values__contract, linear=(('left', 'addend'), ('right', 'addend'))
    ),
    '_dot': om_Gradient(
        (om_Formula(('input',), om_grad0__dot), om_Formula(('other',), om_grad1__dot)),
        values=om_values__dot, linear=(('input',), ('other',))
    ),
    '_einsum': om_Gradient(follows=True),
    '_einsum_view': om_Gradient(
        (om_Formula(('input',), om_grad0__einsum_view, outlined=('input',), inspected=('input',)),),
        values=om_values__einsum_view
    ),
    '_cdist': om_Gradient(
        (om_Formula(('x1',), om_grad0__cdist), om_Formula(('x2',), om_grad1__cdist)),
        values=om_values__cdist
    ),
    '_cdist_backward': om_Gradient((
        om_Formula(
            ('x1', 'x2', 'distances'), om_grad0__cdist_backward, inspected=('x1', 'distances')
        ),
        om_Formula(('grad_output',), om_grad1__cdist_backward, inspected=('x1', 'distances'))
    )),
    '_pairwise_distance': om_Gradient(
        (om_Formula(('x1', 'x2'), om_grad0__pairwise_distance),),
        values=om_values__pairwise_distance
    ),
    '_scaled_pairwise_distance': om_Gradient(
        (om_Formula(('x1', 'x2'), om_grad0__scaled_pairwise_distance),)
    ),
    '_pairwise_distance_backward': om_Gradient(
        (
            om_Formula(
                ('x1',), om_d0__pairwise_distance_backward,
                reads=('grad', 'shrink', 'length', 'grad_output', 'T')
            ),
            om_Formula(
                ('x2',), om_d1__pairwise_distance_backward,
                reads=('grad', 'x1', 'x2', 'shrink', 'length', 'grad_output', 'eps', 'T')
            ),
            om_Formula(
                ('shrink',), om_d2__pairwise_distance_backward,
                reads=('grad', 'x1', 'x2', 'length', 'grad_output', 'eps', 'T')
            ),
            om_Formula(
                ('length',), om_d3__pairwise_distance_backward,
                reads=('grad', 'x1', 'x2', 'shrink', 'length', 'grad_output', 'eps', 'T')
            ),
            om_Formula(
                ('grad_output',), om_d4__pairwise_distance_backward,
                reads=('grad', 'x1', 'x2', 'shrink', 'length', 'eps', 'T')
            )
        ),
        elementwise=True
    ),
    '_reciprocal_norm': om_Gradient(
        (
            om_Formula(
                ('length',), om_d0__reciprocal_norm, reads=('grad', 'length', 'shrink', 'eps', 'T')
            ),
            om_Formula(
                ('shrink',), om_d1__reciprocal_norm, reads=('grad', 'length', 'shrink', 'eps', 'T')
            )
        ),
        elementwise=True
    ),
    '_normalized_dot': om_Gradient(
        (
            om_Formula(('input',), om_grad0__normalized_dot),
            om_Formula(('shrink',), om_grad1__normalized_dot),
            om_Formula(('reciprocal',), om_grad2__normalized_dot),
            om_Formula(('other',), om_grad3__normalized_dot)
        ),
        values=om_values__normalized_dot
    ),
    '_cosine_similarity_backward': om_Gradient(
        (
            om_Formula(
                ('own',), om_d0__cosine_similarity_backward,
                reads=('grad', 'own_shrink', 'own_share', 'scale', 'T')
            ),
            om_Formula(
                ('own_shrink',), om_d1__cosine_similarity_backward,
                reads=('grad', 'own', 'own_shrink', 'own_share', 'other', 'other_shrink', 'other_share', 'scale', 'T')
            ),
            om_Formula(
                ('own_share',), om_d2__cosine_similarity_backward,
                reads=('grad', 'own', 'own_shrink', 'scale', 'T')
            ),
            om_Formula(
                ('other',), om_d3__cosine_similarity_backward,
                reads=('grad', 'own_shrink', 'other_shrink', 'other_share', 'scale', 'T')
            ),
            om_Formula(
                ('other_shrink',), om_d4__cosine_similarity_backward,
                reads=('grad', 'own_shrink', 'other', 'other_share', 'scale', 'T')
            ),
            om_Formula(
                ('other_share',), om_d5__cosine_similarity_backward,
                reads=('grad', 'own_shrink', 'other', 'other_shrink', 'scale', 'T')
            ),
            om_Formula(
                ('scale',), om_d6__cosine_similarity_backward,
                reads=('grad', 'own', 'own_shrink', 'own_share', 'other', 'other_shrink', 'other_share', 'T')
            )
        ),
        elementwise=True
    ),
    '_distance_pair_sums': om_Gradient(
        (
            om_Formula(('x1', 'x2', 'distances'), om_grad0__distance_pair_sums),
            om_Formula(('left',), om_grad1__distance_pair_sums),
            om_Formula(('right',), om_grad2__distance_pair_sums)
        ),
        values=om_values__distance_pair_sums
    ),
    '_distance_row_sums': om_Gradient(
        (
            om_Formula(('x1', 'x2', 'distances'), om_grad0__distance_row_sums),
            om_Formula(('weights',), om_grad1__distance_row_sums),
            om_Formula(('right',), om_grad2__distance_row_sums)
        ),
        values=om_values__distance_row_sums
    ),
    '_distance_sums_backward': om_Gradient(follows=True),
    '_convolution': om_Gradient(
        (
            om_Formula(('a',), om_grad0__convolution, outlined=('a',), inspected=('a',)),
            om_Formula(('b',), om_grad1__convolution, outlined=('b',), inspected=('b',)),
            om_Formula(('bias',), om_grad2__convolution)
        ),
        values=om_values__convolution, linear=(('a', 'bias'), ('b', 'bias'))
    ),
    '_constant_pad_nd': om_Gradient(
        (om_Formula(('input',), om_grad0__constant_pad_nd),), values=om_values__constant_pad_nd,
        linear=(('input', 'value'),)
    ),
    '_reshape_copy': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    '_grid_sampler': om_Gradient(
        (om_Formula(('input', 'grid'), om_grad0__grid_sampler),), values=om_values__grid_sampler
    ),
    '_grid_sampler_backward': om_Gradient(
        (
            om_Formula(
                ('grad_output',), om_grad0__grid_sampler_backward,
                optional=('grad_grad_input', 'grad_grad_grid')
            ),
            om_Formula(('input',), om_grad1__grid_sampler_backward, optional=('grad_grad_grid',)),
            om_Formula(
                ('grid',), om_grad2__grid_sampler_backward,
                optional=('grad_grad_input', 'grad_grad_grid')
            )
        ),
        values=om_values__grid_sampler_backward
    ),
    '_max_pool': om_Gradient(
        (om_Formula(('input',), om_grad0__max_pool),), values=om_values__max_pool
    ),
    '_max_pool_with_indices': om_Gradient(
        (om_Formula(('input',), om_grad0__max_pool_with_indices),), values=om_values__max_pool
    ),
    '_max_pool_backward': om_Gradient(
        (
            om_Formula(
                ('grad_output',), om_grad0__max_pool_backward, outlined=('grad_output',),
                inspected=('grad_output',)
            ),
            om_Formula(('input',), om_grad0__where_equal)
        ),
        values=om_values__max_pool_backward, linear=(('grad_output',),)
    ),
    '_resample': om_Gradient(
        (om_Formula(('input',), om_grad0__resample, outlined=('input',), inspected=('input',)),),
        values=om_values__resample, linear=(('input',),)
    ),
    '_remap': om_Gradient(
        (om_Formula(('input',), om_grad0__remap, outlined=('input',), inspected=('input',)),),
        values=om_values__remap, linear=(('input', 'value'),)
    ),
    '_grid_derivative': om_Gradient(
        (
            om_Formula(('input',), om_grad0__grid_derivative),
            om_Formula(('grid',), om_grad1__grid_derivative)
        ),
        values=om_values__grid_derivative
    ),
    '_grid_derivative_backward': om_Gradient(
        (
            om_Formula(('grad_output',), om_grad0__grid_derivative_backward),
            om_Formula(('grid',), om_grad1__grid_derivative_backward)
        ),
        values=om_values__grid_derivative_backward, ignored=('like',)
    ),
    '_grid_slopes': om_Gradient(follows=True),
    '_embedding': om_Gradient(
        (om_Formula(('weight',), om_grad0__embedding),), values=om_values__embedding,
        linear=(('weight',),)
    ),
    '_embedding_backward': om_Gradient(
        (om_Formula(('grad_output', 'scales'), om_grad0__embedding_backward),),
        values=om_values__embedding_backward, linear=(('grad_output',),)
    ),
    '_quantized_linear': om_Gradient(
        (
            om_Formula(('input',), om_grad0__quantized_linear, outlined=('input',)),
            om_Formula(('bias',), om_grad0__straight_through),
            om_Formula(('scales',), om_grad2__quantized_linear, inspected=('input',))
        ),
        values=om_values__quantized_linear, linear=(('input', 'bias'), ('scales', 'bias'))
    ),
    '_scaled_dot_product_attention': om_Gradient(
        (
            om_Formula(
                ('query', 'key', 'value'), om_grad0__scaled_dot_product_attention,
                inspected=('query', 'key', 'value'), optional=('grad_statistics',)
            ),
            om_Formula(
                ('mask',), om_grad1__scaled_dot_product_attention, optional=('grad_statistics',)
            )
        ),
        values=om_values__scaled_dot_product_attention
    ),
    '_scaled_dot_product_attention_backward': om_Gradient(
        (om_Formula(
            ('query', 'key', 'value', 'mask', 'output', 'statistics', 'grad_output', 'grad_statistics'),
            om_grad0__scaled_dot_product_attention_backward,
            inspected=('query', 'key', 'value', 'statistics', 'grad_output')
        ),),
        values=om_values__scaled_dot_product_attention_backward
    ),
    '_attention_scores': om_Gradient((
        om_Formula(('left',), om_grad0__attention_scores),
        om_Formula(('right',), om_grad1__attention_scores)
    )),
    '_weighted_rows': om_Gradient((
        om_Formula(('weights',), om_grad0__weighted_rows),
        om_Formula(('rows',), om_grad1__weighted_rows)
    )),
    '_attention_weights': om_Gradient(follows=True),
    '_complex_addmm': om_Gradient(follows=True),
    '_gamma_density': om_Gradient(
        (om_Formula(('a',), om_grad0__gamma_density), om_Formula(('x',), om_grad1__gamma_density))
    ),
    '_gegenbauer': om_Gradient((
        om_Formula(('input',), om_grad0__gegenbauer), om_Formula(('n',), om_grad0__quantile_indices)
    )),
    '_laguerre': om_Gradient((
        om_Formula(('input',), om_grad0__laguerre), om_Formula(('n',), om_grad0__quantile_indices)
    )),
    '_logaddexp2_backward': om_Gradient(
        (
            om_Formula(
                ('cotangent',), om_d0__logaddexp2_backward, reads=('grad', 'input', 'other', 'T')
            ),
            om_Formula(
                ('input',), om_d1__logaddexp2_backward,
                reads=('grad', 'cotangent', 'input', 'other', 'T')
            ),
            om_Formula(
                ('other',), om_d2__logaddexp2_backward,
                reads=('grad', 'cotangent', 'input', 'other', 'T')
            )
        ),
        elementwise=True
    ),
    '_log_ndtr_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_d0__log_ndtr_backward, reads=('grad', 'input', 'T')),
            om_Formula(
                ('input',), om_d1__log_ndtr_backward, reads=('grad', 'cotangent', 'input', 'T')
            )
        ),
        elementwise=True
    ),
    '_fft': om_Gradient(
        (om_Formula(('input',), om_grad0__fft, outlined=('input',), inspected=('input',)),),
        values=om_values__fft, linear=(('input',),)
    ),
    '_checked_envelope': om_Gradient((om_Formula(('envelope',), om_grad0__straight_through),)),
    '_rounding_gap': om_Gradient((om_Formula(('values',), om_grad0__where_equal),)),
    '_slope_unknown': om_Gradient(
        (
            om_Formula(('gradient',), om_grad0__straight_through),
            om_Formula(('matrix',), om_grad1__slope_unknown, inspected=('is_unknown',))
        ),
        ignored=('is_unknown',)
    ),
    '_spectral_block': om_Gradient((
        om_Formula(('matrix',), om_grad0__spectral_block),
        om_Formula(('left', 'values', 'right'), om_grad0__scatter_reduce_counts)
    )),
    '_solve_blocks': om_Gradient(
        (om_Formula(('block', 'given'), om_grad0__solve_blocks),), values=om_values__solve_blocks
    ),
    '_values_backward': om_Gradient(follows=True),
    '_singular_values_backward': om_Gradient(follows=True),
    '_vectors_backward': om_Gradient(follows=True),
    '_eig_backward': om_Gradient(follows=True),
    '_matched_to': om_Gradient(follows=True),
    '_adjoint': om_Gradient(follows=True),
    '_solve': om_Gradient((om_Formula(('A', 'B'), om_grad0__solve),), values=om_values__solve),
    '_solve_ex': om_Gradient(
        (om_Formula(('A', 'B'), om_grad0__solve_ex),), values=om_values__solve_ex
    ),
    '_solve_backward': om_Gradient(follows=True),
    '_solve_right_triangular': om_Gradient(follows=True),
    '_permute_rows': om_Gradient(follows=True),
    '_adjugate': om_Gradient((
        om_Formula(('matrix',), om_grad0__adjugate), om_Formula(('directions',), om_grad1__adjugate)
    )),
    '_cholesky_backward': om_Gradient(follows=True),
    '_solve_cholesky': om_Gradient(
        (om_Formula(('factor', 'sides'), om_grad0__solve_cholesky),),
        values=om_values__solve_cholesky
    ),
    '_qr_backward': om_Gradient(follows=True),
    '_completed_basis_backward': om_Gradient(follows=True),
    '_eigh': om_Gradient((om_Formula(
        ('input',), om_grad0__eigh, optional=('grad_eigenvalues', 'grad_eigenvectors')
    ),)),
    '_svd': om_Gradient(
        (om_Formula(('A',), om_grad0__svd, optional=('grad_U', 'grad_S', 'grad_Vh')),),
        values=om_values__svd
    ),
    '_reciprocal_above': om_Gradient((
        om_Formula(('values',), om_grad0__reciprocal_above),
        om_Formula(('cutoff',), om_grad0__where_equal)
    )),
    '_least_squares': om_Gradient((om_Formula(
        ('matrix', 'sides'), om_grad0__least_squares, inspected=('matrix',),
        optional=('grad_values',)
    ),)),
    '_matrix_power': om_Gradient(
        (om_Formula(('matrix',), om_grad0__matrix_power),), values=om_values__matrix_power
    ),
    '_bordered': om_Gradient(follows=True),
    '_matrix_scale': om_Gradient((om_Formula(('matrix',), om_grad0__where_equal),)),
    '_addr': om_Gradient(
        (
            om_Formula(('input',), om_d0__addr, reads=('grad', 'beta', 'T'), for_complex=False),
            om_Formula(
                ('column',), om_d1__addr, reads=('grad', 'row', 'alpha', 'T'), for_complex=False
            ),
            om_Formula(
                ('row',), om_d2__addr, reads=('grad', 'column', 'alpha', 'T'), for_complex=False
            ),
            om_Formula(('input',), om_cd0__addr, reads=('grad', 'beta', 'T'), for_complex=True),
            om_Formula(
                ('column',), om_cd1__addr, reads=('grad', 'row', 'alpha', 'T'), for_complex=True
            ),
            om_Formula(
                ('row',), om_cd2__addr, reads=('grad', 'column', 'alpha', 'T'), for_complex=True
            )
        ),
        elementwise=True
    ),
    '_max_unpool': om_Gradient(
        (om_Formula(('input',), om_grad0__max_unpool, outlined=('input',), inspected=('input',)),),
        values=om_values__max_unpool, linear=(('input',),)
    ),
    '_fold': om_Gradient(
        (om_Formula(('input',), om_grad0__fold, outlined=('input',), inspected=('input',)),),
        values=om_values__max_pool, linear=(('input',),)
    ),
    '_square_to_double': om_Gradient(
        (om_Formula(('input',), om_d0__square_to_double, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    '_local_response': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__local_response,
                reads=('grad', 'mean_square', 'alpha', 'beta', 'k', 'T')
            ),
            om_Formula(
                ('mean_square',), om_d1__local_response,
                reads=('grad', 'input', 'mean_square', 'alpha', 'beta', 'k', 'T')
            )
        ),
        elementwise=True
    ),
    '_total_loss': om_Gradient(
        (om_Formula(('terms',), om_grad0__total_loss, outlined=('terms',), inspected=('terms',)),),
        values=om_values__total_loss, linear=(('terms',),)
    ),
    '_margin_ranking': om_Gradient(
        (
            om_Formula(
                ('input1',), om_d0__margin_ranking,
                reads=('grad', 'input1', 'input2', 'target', 'margin', 'T')
            ),
            om_Formula(
                ('input2',), om_d1__margin_ranking,
                reads=('grad', 'input1', 'input2', 'target', 'margin', 'T')
            ),
            om_Formula(
                ('target',), om_d2__margin_ranking,
                reads=('grad', 'input1', 'input2', 'target', 'margin', 'T')
            )
        ),
        elementwise=True
    ),
    '_hinge_embedding': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__hinge_embedding, reads=('grad', 'input', 'target', 'margin', 'T')
            ),
            om_Formula(('target',), om_grad0__where_equal)
        ),
        elementwise=True
    ),
    '_soft_margin': om_Gradient(
        (
            om_Formula(('input',), om_d0__soft_margin, reads=('grad', 'input', 'target', 'T')),
            om_Formula(('target',), om_d1__soft_margin, reads=('grad', 'input', 'target', 'T'))
        ),
        elementwise=True
    ),
    '_multilabel_soft_margin': om_Gradient(
        (
            om_Formula(('input',), om_grad0__multilabel_soft_margin),
            om_Formula(('target',), om_grad1__multilabel_soft_margin),
            om_Formula(('weight',), om_grad2__multilabel_soft_margin)
        ),
        values=om_values__multilabel_soft_margin
    ),
    '_double_distance': om_Gradient(
        (om_Formula(('x1', 'x2'), om_grad0__double_distance),), values=om_values__double_distance
    ),
    '_smoothed_cosine': om_Gradient(
        (
            om_Formula(('x1',), om_grad0__smoothed_cosine),
            om_Formula(('x2',), om_grad1__smoothed_cosine)
        ),
        values=om_values__smoothed_cosine
    ),
    '_cosine_embedding': om_Gradient(
        (
            om_Formula(
                ('cosine',), om_d0__cosine_embedding,
                reads=('grad', 'cosine', 'target', 'margin', 'T')
            ),
            om_Formula(('target',), om_grad0__where_equal)
        ),
        elementwise=True
    ),
    '_poisson_nll': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__poisson_nll,
                reads=('grad', 'input', 'target', 'log_input', 'eps', 'T')
            ),
            om_Formula(
                ('target',), om_d1__poisson_nll, reads=('grad', 'input', 'log_input', 'eps', 'T')
            )
        ),
        values=om_values__poisson_nll, elementwise=True
    ),
    '_add_stirling': om_Gradient(
        (
            om_Formula(('terms',), om_grad0__add_stirling),
            om_Formula(('target',), om_d1__add_stirling, reads=('grad', 'target', 'T'))
        ),
        elementwise=True
    ),
    '_clamp_variance': om_Gradient((om_Formula(('var',), om_grad0__straight_through),)),
    '_gaussian_nll': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__gaussian_nll, reads=('grad', 'input', 'target', 'var', 'T')
            ),
            om_Formula(
                ('target',), om_d1__gaussian_nll, reads=('grad', 'input', 'target', 'var', 'T')
            ),
            om_Formula(('var',), om_d2__gaussian_nll, reads=('grad', 'input', 'target', 'var', 'T'))
        ),
        elementwise=True
    ),
    '_multi_margin': om_Gradient(
        (om_Formula(('input',), om_grad0__multi_margin),), values=om_values__multi_margin
    ),
    '_hinge_slopes': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0__hinge_slopes,
                reads=('grad', 'input', 'own', 'cotangent', 'margin', 'is_squared', 'T')
            ),
            om_Formula(
                ('own',), om_d1__hinge_slopes,
                reads=('grad', 'input', 'own', 'cotangent', 'margin', 'is_squared', 'T')
            ),
            om_Formula(
                ('cotangent',), om_d2__hinge_slopes,
                reads=('grad', 'input', 'own', 'margin', 'is_squared', 'T')
            )
        ),
        values=om_values__hinge_slopes, elementwise=True
    ),
    '_multilabel_margin': om_Gradient(
        (om_Formula(('input',), om_grad0__multilabel_margin),), values=om_values__multilabel_margin
    ),
    '_multilabel_margin_slopes': om_Gradient((om_Formula(('input',), om_grad0__quantile_indices),)),
    '_ctc_loss': om_Gradient(
        (om_Formula(('log_probs',), om_grad0__ctc_loss),), values=om_values__ctc_loss
    ),
    '_ctc_loss_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__ctc_loss_backward),
            om_Formula(('log_probs',), om_grad1__ctc_loss_backward)
        ),
        values=om_values__ctc_loss_backward
    ),
    '_ctc_loss_double_backward': om_Gradient(
        (
            om_Formula(('direction',), om_grad1__ctc_loss_backward),
            om_Formula(('cotangent',), om_grad1__ctc_loss_double_backward)
        ),
        values=om_values__ctc_loss_double_backward
    ),
    '_lstm_state': om_Gradient(
        (
            om_Formula(
                ('input_gate',), om_d0__lstm_state, reads=('grad', 'input_gate', 'candidate', 'T')
            ),
            om_Formula(
                ('forget_gate',), om_d1__lstm_state, reads=('grad', 'forget_gate', 'cell', 'T')
            ),
            om_Formula(
                ('candidate',), om_d2__lstm_state, reads=('grad', 'input_gate', 'candidate', 'T')
            ),
            om_Formula(('cell',), om_d3__lstm_state, reads=('grad', 'forget_gate', 'T'))
        ),
        elementwise=True
    ),
    '_lstm_output': om_Gradient(
        (
            om_Formula(
                ('output_gate',), om_d0__lstm_output, reads=('grad', 'output_gate', 'cell', 'T')
            ),
            om_Formula(('cell',), om_d1__lstm_output, reads=('grad', 'output_gate', 'cell', 'T'))
        ),
        elementwise=True
    ),
    '_gru_candidate': om_Gradient(
        (
            om_Formula(
                ('reset_gate',), om_d0__gru_candidate,
                reads=('grad', 'out', 'reset_gate', 'from_hidden', 'T')
            ),
            om_Formula(('from_input',), om_d1__gru_candidate, reads=('grad', 'out', 'T')),
            om_Formula(
                ('from_hidden',), om_d2__gru_candidate, reads=('grad', 'out', 'reset_gate', 'T')
            )
        ),
        elementwise=True
    ),
    '_gru_output': om_Gradient(
        (
            om_Formula(
                ('update_gate',), om_d0__gru_output,
                reads=('grad', 'update_gate', 'candidate', 'hidden', 'T')
            ),
            om_Formula(('candidate',), om_d1__gru_output, reads=('grad', 'update_gate', 'T')),
            om_Formula(('hidden',), om_d2__gru_output, reads=('grad', 'update_gate', 'T'))
        ),
        elementwise=True
    ),
    '_trapezoid_areas': om_Gradient(
        (
            om_Formula(('left', 'right'), om_grad0__trapezoid_areas),
            om_Formula(('width',), om_grad1__trapezoid_areas)
        ),
        linear=(('left', 'right'), ('width',))
    ),
    '_trapezoid_sum': om_Gradient(
        (
            om_Formula(('left', 'right'), om_grad0__trapezoid_sum, outlined=('left',)),
            om_Formula(('width',), om_grad1__trapezoid_sum)
        ),
        values=om_values__trapezoid_sum
    ),
    '_even_slopes': om_Gradient(
        (
            om_Formula(('input',), om_grad0__even_slopes),
            om_Formula(('spacing',), om_grad1__even_slopes)
        ),
        values=om_values__even_slopes, linear=(('input',),)
    ),
    '_parabola_slopes': om_Gradient(follows=True),
    '_uneven_slopes': om_Gradient(follows=True),
    '_observation_weights': om_Gradient(
        (om_Formula(
            ('reliabilities',), om_grad0__observation_weights, outlined=('reliabilities',),
            inspected=('reliabilities',)
        ),),
        values=om_values__observation_weights
    ),
    '_centred': om_Gradient(follows=True),
    '_covariance': om_Gradient(follows=True),
    '_sort_columns': om_Gradient(
        (om_Formula(('input',), om_grad0__sort_columns, inspected=('input',)),)
    ),
    '_renorm_factor': om_Gradient(
        (om_Formula(('length',), om_d0__renorm_factor, reads=('grad', 'length', 'maxnorm', 'T')),),
        elementwise=True
    ),
    'abs': om_Gradient(
        (
            om_Formula(('input',), om_d0_abs, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_abs, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'acos': om_Gradient(
        (
            om_Formula(('input',), om_d0_acos, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_acos, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'acosh': om_Gradient(
        (
            om_Formula(('input',), om_d0_acosh, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_acosh, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'asin': om_Gradient(
        (
            om_Formula(('input',), om_d0_asin, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_asin, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'asinh': om_Gradient(
        (
            om_Formula(('input',), om_d0_asinh, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_asinh, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'atan': om_Gradient(
        (
            om_Formula(('input',), om_d0_atan, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_atan, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'atanh': om_Gradient(
        (
            om_Formula(('input',), om_d0_atanh, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_atanh, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'ceil': om_Gradient((om_Formula(('input',), om_grad0__where_equal),), elementwise=True),
    'cos': om_Gradient(
        (
            om_Formula(('input',), om_d0_cos, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_cos, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'cosh': om_Gradient(
        (
            om_Formula(('input',), om_d0_cosh, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_cosh, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'deg2rad': om_Gradient(
        (om_Formula(('input',), om_d0_deg2rad, reads=('grad', 'T')),), elementwise=True
    ),
    'digamma': om_Gradient(
        (om_Formula(('input',), om_d0_digamma, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'erf': om_Gradient(
        (om_Formula(('input',), om_d0_erf, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'erfc': om_Gradient(
        (om_Formula(('input',), om_d0_erfc, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'erfinv': om_Gradient(
        (om_Formula(('input',), om_d0_erfinv, reads=('grad', 'out', 'T')),), elementwise=True
    ),
    'exp': om_Gradient(
        (
            om_Formula(('input',), om_d0_exp, reads=('grad', 'out', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_exp, reads=('grad', 'out', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'exp2': om_Gradient(
        (
            om_Formula(('input',), om_d0_exp2, reads=('grad', 'out', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_exp2, reads=('grad', 'out', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'expm1': om_Gradient(
        (
            om_Formula(('input',), om_d0_expm1, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_expm1, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'floor': om_Gradient((om_Formula(('input',), om_grad0__where_equal),), elementwise=True),
    'frac': om_Gradient((om_Formula(('input',), om_grad0__add_stirling),), elementwise=True),
    'lgamma': om_Gradient(
        (om_Formula(('input',), om_d0_lgamma, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'log': om_Gradient(
        (
            om_Formula(('input',), om_d0_log, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_log, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'log10': om_Gradient(
        (
            om_Formula(('input',), om_d0_log10, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_log10, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'log1p': om_Gradient(
        (
            om_Formula(('input',), om_d0_log1p, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_log1p, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'log2': om_Gradient(
        (
            om_Formula(('input',), om_d0_log2, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_log2, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'logit': om_Gradient((om_Formula(('input',), om_grad0_logit),)),
    'nan_to_num': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0_nan_to_num, reads=('grad', 'input', 'T'), for_complex=False
            ),
            om_Formula(
                ('input',), om_cd0_nan_to_num, reads=('grad', 'input', 'T'), for_complex=True
            )
        ),
        elementwise=True
    ),
    'neg': om_Gradient(
        (
            om_Formula(('input',), om_d0_neg, reads=('grad', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_neg, reads=('grad', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'positive': om_Gradient((om_Formula(('input',), om_grad0__straight_through),)),
    'rad2deg': om_Gradient(
        (om_Formula(('input',), om_d0_rad2deg, reads=('grad', 'T')),), elementwise=True
    ),
    'reciprocal': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0_reciprocal, reads=('grad', 'input', 'T'), for_complex=False
            ),
            om_Formula(
                ('input',), om_cd0_reciprocal, reads=('grad', 'input', 'T'), for_complex=True
            )
        ),
        elementwise=True
    ),
    'round': om_Gradient((om_Formula(('input',), om_grad0_round),)),
    'rsqrt': om_Gradient(
        (
            om_Formula(('input',), om_d0_rsqrt, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_rsqrt, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'sign': om_Gradient((om_Formula(('input',), om_grad0__where_equal),), elementwise=True),
    'sin': om_Gradient(
        (
            om_Formula(('input',), om_d0_sin, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_sin, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'sinc': om_Gradient((om_Formula(('input',), om_grad0_sinc),), values=om_values_sinc),
    'sinh': om_Gradient(
        (
            om_Formula(('input',), om_d0_sinh, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_sinh, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'sqrt': om_Gradient(
        (
            om_Formula(('input',), om_d0_sqrt, reads=('grad', 'out', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_sqrt, reads=('grad', 'out', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'square': om_Gradient(
        (
            om_Formula(('input',), om_d0_square, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_square, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'tan': om_Gradient(
        (
            om_Formula(('input',), om_d0_tan, reads=('grad', 'out', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_tan, reads=('grad', 'out', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'trunc': om_Gradient((om_Formula(('input',), om_grad0__where_equal),), elementwise=True),
    'add': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling, for_complex=False),
            om_Formula(('other',), om_grad1_add, for_complex=False),
            om_Formula(('input',), om_grad0__add_stirling, for_complex=True),
            om_Formula(('other',), om_grad3_add, for_complex=True)
        ),
        elementwise=True
    ),
    'addcdiv': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling, for_complex=False),
            om_Formula(
                ('tensor1',), om_d1_addcdiv, reads=('grad', 'tensor2', 'value', 'T'),
                for_complex=False
            ),
            om_Formula(
                ('tensor2',), om_d2_addcdiv, reads=('grad', 'tensor1', 'tensor2', 'value', 'T'),
                for_complex=False
            ),
            om_Formula(('input',), om_grad0__add_stirling, for_complex=True),
            om_Formula(
                ('tensor1',), om_cd1_addcdiv, reads=('grad', 'tensor2', 'value', 'T'),
                for_complex=True
            ),
            om_Formula(
                ('tensor2',), om_cd2_addcdiv, reads=('grad', 'tensor1', 'tensor2', 'value', 'T'),
                for_complex=True
            )
        ),
        elementwise=True
    ),
    'addcmul': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling, for_complex=False),
            om_Formula(
                ('tensor1',), om_d1_addcmul, reads=('grad', 'tensor2', 'value', 'T'),
                for_complex=False
            ),
            om_Formula(
                ('tensor2',), om_d2_addcmul, reads=('grad', 'tensor1', 'value', 'T'),
                for_complex=False
            ),
            om_Formula(('input',), om_grad0__add_stirling, for_complex=True),
            om_Formula(
                ('tensor1',), om_cd1_addcmul, reads=('grad', 'tensor2', 'value', 'T'),
                for_complex=True
            ),
            om_Formula(
                ('tensor2',), om_cd2_addcmul, reads=('grad', 'tensor1', 'value', 'T'),
                for_complex=True
            )
        ),
        elementwise=True
    ),
    'atan2': om_Gradient(
        (
            om_Formula(('input',), om_d0_atan2, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_atan2, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'clamp': om_Gradient(
        (
            om_Formula(('input',), om_d0_clamp, reads=('grad', 'input', 'min', 'max', 'T')),
            om_Formula(('min',), om_d1_clamp, reads=('grad', 'input', 'min', 'max', 'T')),
            om_Formula(('max',), om_d2_clamp, reads=('grad', 'input', 'min', 'max', 'T'))
        ),
        elementwise=True
    ),
    'clamp_max': om_Gradient(
        (
            om_Formula(('input',), om_d0_clamp_max, reads=('grad', 'input', 'max', 'T')),
            om_Formula(('max',), om_d1_clamp_max, reads=('grad', 'input', 'max', 'T'))
        ),
        elementwise=True
    ),
    'clamp_min': om_Gradient(
        (
            om_Formula(('input',), om_d0_clamp_min, reads=('grad', 'input', 'min', 'T')),
            om_Formula(('min',), om_d1_clamp_min, reads=('grad', 'input', 'min', 'T'))
        ),
        elementwise=True
    ),
    'copysign': om_Gradient(
        (
            om_Formula(('input',), om_d0_copysign, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_grad0__where_equal)
        ),
        elementwise=True
    ),
    'div': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0_div, reads=('grad', 'other', 'rounding_mode', 'T'),
                for_complex=False
            ),
            om_Formula(
                ('other',), om_d1_div, reads=('grad', 'input', 'other', 'rounding_mode', 'T'),
                for_complex=False
            ),
            om_Formula(('input',), om_cd0_div, reads=('grad', 'other', 'T'), for_complex=True),
            om_Formula(
                ('other',), om_cd1_div, reads=('grad', 'input', 'other', 'T'), for_complex=True
            )
        ),
        values=om_values_div, elementwise=True
    ),
    'floor_divide': om_Gradient(
        (
            om_Formula(('input',), om_grad0__where_equal),
            om_Formula(('other',), om_grad0__where_equal)
        ),
        elementwise=True
    ),
    'fmax': om_Gradient(
        (
            om_Formula(('input',), om_d0_fmax, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_fmax, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'fmin': om_Gradient(
        (
            om_Formula(('input',), om_d0_fmin, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_fmin, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'fmod': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling),
            om_Formula(('other',), om_d1_fmod, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'hypot': om_Gradient(
        (
            om_Formula(('input',), om_d0_hypot, reads=('grad', 'out', 'input', 'T')),
            om_Formula(('other',), om_d1_hypot, reads=('grad', 'out', 'other', 'T'))
        ),
        elementwise=True
    ),
    'lerp': om_Gradient(
        (
            om_Formula(('input',), om_d0_lerp, reads=('grad', 'weight', 'T'), for_complex=False),
            om_Formula(('end',), om_d1_lerp, reads=('grad', 'weight', 'T'), for_complex=False),
            om_Formula(
                ('weight',), om_d2_lerp, reads=('grad', 'input', 'end', 'T'), for_complex=False
            ),
            om_Formula(('input',), om_cd0_lerp, reads=('grad', 'weight', 'T'), for_complex=True),
            om_Formula(('end',), om_cd1_lerp, reads=('grad', 'weight', 'T'), for_complex=True),
            om_Formula(
                ('weight',), om_cd2_lerp, reads=('grad', 'input', 'end', 'T'), for_complex=True
            )
        ),
        elementwise=True
    ),
    'logaddexp': om_Gradient(
        (om_Formula(('input',), om_grad0_logaddexp), om_Formula(('other',), om_grad1_logaddexp)),
        values=om_values_logaddexp
    ),
    'maximum': om_Gradient(
        (
            om_Formula(('input',), om_d0_maximum, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_maximum, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'minimum': om_Gradient(
        (
            om_Formula(('input',), om_d0_minimum, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_minimum, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'mul': om_Gradient(
        (
            om_Formula(('input',), om_d0_mul, reads=('grad', 'other', 'T'), for_complex=False),
            om_Formula(('other',), om_d1_mul, reads=('grad', 'input', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_mul, reads=('grad', 'other', 'T'), for_complex=True),
            om_Formula(('other',), om_cd1_mul, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'nextafter': om_Gradient((
        om_Formula(('input',), om_grad0__straight_through), om_Formula(('other',), om_grad0_round)
    )),
    'pow': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0_pow, reads=('grad', 'input', 'exponent', 'T'), for_complex=False
            ),
            om_Formula(
                ('exponent',), om_d1_pow, reads=('grad', 'input', 'exponent', 'T'),
                for_complex=False
            ),
            om_Formula(
                ('input',), om_cd0_pow, reads=('grad', 'input', 'exponent', 'T'), for_complex=True
            ),
            om_Formula(
                ('exponent',), om_cd1_pow, reads=('grad', 'input', 'exponent', 'T'),
                for_complex=True
            )
        ),
        elementwise=True
    ),
    'remainder': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling),
            om_Formula(('other',), om_d1_remainder, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'sub': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling, for_complex=False),
            om_Formula(('other',), om_d1_sub, reads=('grad', 'alpha', 'T'), for_complex=False),
            om_Formula(('input',), om_grad0__add_stirling, for_complex=True),
            om_Formula(('other',), om_cd1_sub, reads=('grad', 'alpha', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'true_divide': om_Gradient(
        (
            om_Formula(
                ('input',), om_d0_true_divide, reads=('grad', 'other', 'T'), for_complex=False
            ),
            om_Formula(
                ('other',), om_d1_true_divide, reads=('grad', 'input', 'other', 'T'),
                for_complex=False
            ),
            om_Formula(
                ('input',), om_cd0_true_divide, reads=('grad', 'other', 'T'), for_complex=True
            ),
            om_Formula(
                ('other',), om_cd1_true_divide, reads=('grad', 'input', 'other', 'T'),
                for_complex=True
            )
        ),
        elementwise=True
    ),
    'where__select': om_Gradient(
        (
            om_Formula(
                ('input',), om_d1_where__select, reads=('grad', 'condition', 'T'), for_complex=False
            ),
            om_Formula(
                ('other',), om_d2_where__select, reads=('grad', 'condition', 'T'), for_complex=False
            ),
            om_Formula(
                ('input',), om_cd1_where__select, reads=('grad', 'condition', 'T'), for_complex=True
            ),
            om_Formula(
                ('other',), om_cd2_where__select, reads=('grad', 'condition', 'T'), for_complex=True
            )
        ),
        elementwise=True
    ),
    'xlogy': om_Gradient(
        (
            om_Formula(('input',), om_d0_xlogy, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_xlogy, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'celu': om_Gradient(
        (om_Formula(('input',), om_d0_celu, reads=('grad', 'input', 'alpha', 'T')),),
        values=om_values_celu, elementwise=True
    ),
    'elu': om_Gradient(
        (om_Formula(('input',), om_d0_elu, reads=('grad', 'input', 'alpha', 'T')),),
        elementwise=True
    ),
    'gelu': om_Gradient((om_Formula(('input',), om_grad0_gelu),), values=om_values_gelu),
    'glu': om_Gradient((om_Formula(('input',), om_grad0_glu),), values=om_values_glu),
    'hardshrink': om_Gradient(
        (om_Formula(('input',), om_d0_hardshrink, reads=('grad', 'input', 'lambd', 'T')),),
        elementwise=True
    ),
    'hardsigmoid': om_Gradient(
        (om_Formula(('input',), om_d0_hardsigmoid, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'hardswish': om_Gradient(
        (om_Formula(('input',), om_d0_hardswish, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'hardtanh': om_Gradient(
        (om_Formula(
            ('input',), om_d0_hardtanh, reads=('grad', 'input', 'min_val', 'max_val', 'T')
        ),),
        values=om_values_hardtanh, elementwise=True
    ),
    'leaky_relu': om_Gradient(
        (om_Formula(('input',), om_d0_leaky_relu, reads=('grad', 'input', 'negative_slope', 'T')),),
        elementwise=True
    ),
    'logsigmoid': om_Gradient(
        (om_Formula(('input',), om_d0_logsigmoid, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'mish': om_Gradient(
        (om_Formula(('input',), om_d0_mish, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'prelu': om_Gradient(follows=True),
    'relu': om_Gradient(
        (om_Formula(('input',), om_d0_relu, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'relu6': om_Gradient(
        (om_Formula(('input',), om_d0_relu6, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'selu': om_Gradient(
        (om_Formula(('input',), om_d0_selu, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'sigmoid': om_Gradient(
        (
            om_Formula(('input',), om_d0_sigmoid, reads=('grad', 'out', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_sigmoid, reads=('grad', 'out', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'silu': om_Gradient((om_Formula(('input',), om_grad0_silu),), values=om_values_silu),
    'softplus': om_Gradient(
        (om_Formula(
            ('input',), om_d0_softplus, reads=('grad', 'input', 'beta', 'threshold', 'T')
        ),),
        elementwise=True
    ),
    'softshrink': om_Gradient(
        (om_Formula(('input',), om_d0_softshrink, reads=('grad', 'input', 'lambd', 'T')),),
        values=om_values_softshrink, elementwise=True
    ),
    'softsign': om_Gradient((om_Formula(('input',), om_grad0_softsign),), values=om_values_sinc),
    'tanh': om_Gradient(
        (
            om_Formula(('input',), om_d0_tanh, reads=('grad', 'out', 'T'), for_complex=False),
            om_Formula(('input',), om_cd0_tanh, reads=('grad', 'out', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'tanhshrink': om_Gradient(
        (om_Formula(('input',), om_grad0_tanhshrink),), values=om_values_sinc
    ),
    'threshold': om_Gradient(
        (om_Formula(('input',), om_d0_threshold, reads=('grad', 'input', 'limit', 'T')),),
        values=om_values_threshold, elementwise=True
    ),
    'sum': om_Gradient(
        (om_Formula(('input',), om_grad0_sum),), values=om_values_sum, linear=(('input',),)
    ),
    'sum_to_size': om_Gradient(follows=True),
    'mean': om_Gradient(
        (om_Formula(('input',), om_grad0_mean),), values=om_values_mean, linear=(('input',),)
    ),
    'nansum': om_Gradient((om_Formula(('input',), om_grad0_nansum),), values=om_values_sum),
    'nanmean': om_Gradient((om_Formula(('input',), om_grad0_nanmean),), values=om_values_nanmean),
    'trace': om_Gradient(follows=True),
    'prod': om_Gradient((om_Formula(('input',), om_grad0_prod),), values=om_values_prod),
    'logsumexp': om_Gradient(
        (om_Formula(('input',), om_grad0_logsumexp),), values=om_values_logsumexp
    ),
    'amax': om_Gradient((om_Formula(('input',), om_grad0_amax),), values=om_values_amax),
    'amin': om_Gradient((om_Formula(('input',), om_grad0_amax),), values=om_values_amax),
    'aminmax': om_Gradient((om_Formula(('input',), om_grad0_aminmax),), values=om_values_aminmax),
    'max__all': om_Gradient(follows=True),
    'max__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_max__dim),), values=om_values_max__dim
    ),
    'max__other': om_Gradient(follows=True),
    'min__all': om_Gradient(follows=True),
    'min__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_max__dim),), values=om_values_max__dim
    ),
    'min__other': om_Gradient(follows=True),
    'var': om_Gradient((om_Formula(('input',), om_grad0_var),), values=om_values_var),
    'std': om_Gradient((om_Formula(('input',), om_grad0_std),), values=om_values_var),
    'var_mean': om_Gradient(
        (om_Formula(('input',), om_grad0_var_mean, optional=('grad_var', 'grad_mean')),),
        values=om_values_var
    ),
    'std_mean': om_Gradient(
        (om_Formula(('input',), om_grad0_std_mean, optional=('grad_std', 'grad_mean')),),
        values=om_values_var
    ),
    'vector_norm': om_Gradient(follows=True),
    'norm__p': om_Gradient(follows=True),
    'norm__named': om_Gradient(follows=True),
    'cumsum': om_Gradient(
        (om_Formula(('input',), om_grad0_cumsum),), values=om_values_cumsum, linear=(('input',),)
    ),
    'cumprod': om_Gradient((om_Formula(('input',), om_grad0_cumprod),), values=om_values_cumsum),
    'cummax': om_Gradient((om_Formula(('input',), om_grad0_cummax),), values=om_values_cummax),
    'cummin': om_Gradient((om_Formula(('input',), om_grad0_cummax),), values=om_values_cummax),
    'logcumsumexp': om_Gradient(
        (om_Formula(('input',), om_grad0_logcumsumexp),), values=om_values__cumsum_backward
    ),
    'diff': om_Gradient(follows=True),
    'sort': om_Gradient((om_Formula(('input',), om_grad0_cummax),), values=om_values_sort),
    'topk': om_Gradient((om_Formula(('input',), om_grad0_topk),), values=om_values_topk),
    'kthvalue': om_Gradient(
        (om_Formula(('input',), om_grad0_kthvalue, outlined=('input',)),), values=om_values_kthvalue
    ),
    'median__all': om_Gradient((om_Formula(('input',), om_grad0_median__all),)),
    'median__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_kthvalue, outlined=('input',)),),
        values=om_values_median__dim
    ),
    'nanmedian__all': om_Gradient((om_Formula(('input',), om_grad0_median__all),)),
    'nanmedian__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_kthvalue, outlined=('input',)),),
        values=om_values_median__dim
    ),
    'mode': om_Gradient(
        (om_Formula(('input',), om_grad0_kthvalue, outlined=('input',)),),
        values=om_values_median__dim
    ),
    'quantile': om_Gradient(follows=True),
    'batch_norm': om_Gradient(follows=True),
    'instance_norm': om_Gradient(follows=True),
    'group_norm': om_Gradient(follows=True),
    'layer_norm': om_Gradient(
        (om_Formula(('input', 'weight', 'bias'), om_grad0_layer_norm, outlined=('bias',)),),
        values=om_values_layer_norm
    ),
    'rms_norm': om_Gradient(
        (om_Formula(('input', 'weight'), om_grad0_rms_norm),), values=om_values_rms_norm
    ),
    'normalize': om_Gradient(follows=True),
    'softmax': om_Gradient((om_Formula(('input',), om_grad0_softmax),), values=om_values_cumsum),
    'log_softmax': om_Gradient(
        (om_Formula(('input',), om_grad0_log_softmax),), values=om_values_cumsum
    ),
    'mse_loss': om_Gradient(follows=True),
    'l1_loss': om_Gradient(follows=True),
    'smooth_l1_loss': om_Gradient(follows=True),
    'huber_loss': om_Gradient(follows=True),
    'kl_div': om_Gradient(
        (om_Formula(('input',), om_grad0_kl_div), om_Formula(('target',), om_grad1_kl_div)),
        values=om_values_kl_div
    ),
    'binary_cross_entropy': om_Gradient(
        (
            om_Formula(('input',), om_grad0_binary_cross_entropy),
            om_Formula(('target',), om_grad1_binary_cross_entropy),
            om_Formula(('weight',), om_grad2_binary_cross_entropy)
        ),
        values=om_values_binary_cross_entropy
    ),
    'binary_cross_entropy_with_logits': om_Gradient(
        (
            om_Formula(('input',), om_grad0_binary_cross_entropy_with_logits),
            om_Formula(('target',), om_grad1_binary_cross_entropy_with_logits),
            om_Formula(('weight',), om_grad2_binary_cross_entropy_with_logits),
            om_Formula(('pos_weight',), om_grad3_binary_cross_entropy_with_logits)
        ),
        values=om_values_binary_cross_entropy_with_logits
    ),
    'nll_loss': om_Gradient(
        (om_Formula(
            ('input',), om_grad0_nll_loss, outlined=('input',), inspected=('input', 'target')
        ),),
        values=om_values_nll_loss, linear=(('input',),)
    ),
    'cross_entropy': om_Gradient(
        (
            om_Formula(('input',), om_grad0_cross_entropy),
            om_Formula(('target',), om_grad1_cross_entropy),
            om_Formula(('weight',), om_grad2_cross_entropy, inspected=('input',))
        ),
        values=om_values_cross_entropy
    ),
    'reshape': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'flatten': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'unflatten': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'contiguous': om_Gradient((om_Formula(('input',), om_grad0__straight_through),)),
    'clone': om_Gradient((om_Formula(('input',), om_grad0__straight_through),)),
    'squeeze': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'unsqueeze': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'atleast_1d__one': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'atleast_1d__several': om_Gradient(follows=True),
    'atleast_2d__one': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'atleast_2d__several': om_Gradient(follows=True),
    'transpose': om_Gradient(
        (om_Formula(('input',), om_grad0_transpose),), values=om_values_transpose
    ),
    't': om_Gradient((om_Formula(('input',), om_grad0_t),)),
    'permute': om_Gradient((om_Formula(('input',), om_grad0_permute),), values=om_values_permute),
    'movedim': om_Gradient((om_Formula(('input',), om_grad0_movedim),), values=om_values_movedim),
    'expand': om_Gradient((om_Formula(('input',), om_grad0__straight_through),)),
    'broadcast_to': om_Gradient((om_Formula(('input',), om_grad0__straight_through),)),
    'broadcast_tensors': om_Gradient(follows=True),
    'select': om_Gradient(
        (om_Formula(('input',), om_grad0_select, outlined=('input',), inspected=('input',)),),
        values=om_values_select
    ),
    'narrow': om_Gradient(
        (om_Formula(('input',), om_grad0_narrow, outlined=('input',), inspected=('input',)),),
        values=om_values_narrow
    ),
    'unfold_dim': om_Gradient(
        (om_Formula(('input',), om_grad0_unfold_dim, outlined=('input',), inspected=('input',)),),
        values=om_values_unfold_dim
    ),
    'diagonal': om_Gradient(
        (om_Formula(('input',), om_grad0_diagonal, outlined=('input',), inspected=('input',)),),
        values=om_values_diagonal
    ),
    'diag_embed': om_Gradient(
        (om_Formula(('input',), om_grad0_diag_embed),), values=om_values_diag_embed,
        linear=(('input',),)
    ),
    'diag': om_Gradient(follows=True),
    'tril': om_Gradient((om_Formula(('input',), om_grad0_tril),), linear=(('input',),)),
    'triu': om_Gradient((om_Formula(('input',), om_grad0_triu),), linear=(('input',),)),
    'split': om_Gradient((om_Formula(('tensor',), om_grad0_split),), values=om_values_split),
    'chunk': om_Gradient((om_Formula(('input',), om_grad0_split),), values=om_values_chunk),
    'tensor_split': om_Gradient(
        (om_Formula(('input',), om_grad0_tensor_split, outlined=('input',), inspected=('input',)),),
        values=om_values_tensor_split
    ),
    'unbind': om_Gradient(
        (om_Formula(('input',), om_grad0_unbind),), values=om_values__cumsum_backward
    ),
    'cat': om_Gradient(
        (om_Formula(('tensors',), om_grad0_cat, outlined=('tensors',), inspected=('tensors',)),),
        values=om_values_cat, linear=(('tensors',),)
    ),
    'stack': om_Gradient(
        (om_Formula(('tensors',), om_grad0_stack),), values=om_values_stack, linear=(('tensors',),)
    ),
    'hstack': om_Gradient(
        (om_Formula(('tensors',), om_grad0_cat, outlined=('tensors',), inspected=('tensors',)),),
        values=om_values_hstack, linear=(('tensors',),)
    ),
    'vstack': om_Gradient(
        (om_Formula(('tensors',), om_grad0_vstack, outlined=('tensors',), inspected=('tensors',)),),
        linear=(('tensors',),)
    ),
    'flip': om_Gradient(
        (om_Formula(('input',), om_grad0_flip),), values=om_values_flip, linear=(('input',),)
    ),
    'rot90': om_Gradient(follows=True),
    'roll': om_Gradient(
        (om_Formula(('input',), om_grad0_roll, outlined=('input',), inspected=('input',)),),
        values=om_values_roll, linear=(('input',),)
    ),
    'repeat': om_Gradient(
        (om_Formula(('input',), om_grad0_repeat, outlined=('input',), inspected=('input',)),),
        values=om_values_repeat, linear=(('input',),)
    ),
    'tile': om_Gradient(
        (om_Formula(('input',), om_grad0_repeat, outlined=('input',), inspected=('input',)),),
        values=om_values_tile, linear=(('input',),)
    ),
    'repeat_interleave': om_Gradient(
        (om_Formula(
            ('input',), om_grad0_repeat_interleave, outlined=('input',), inspected=('input',)
        ),),
        values=om_values_repeat_interleave, linear=(('input',),)
    ),
    'gather': om_Gradient(
        (om_Formula(('input',), om_grad0_gather, outlined=('input',), inspected=('input',)),),
        values=om_values_gather, linear=(('input',),)
    ),
    'take_along_dim': om_Gradient(
        (om_Formula(
            ('input',), om_grad0_take_along_dim, outlined=('input',), inspected=('input',)
        ),),
        values=om_values_take_along_dim, linear=(('input',),)
    ),
    'take': om_Gradient(
        (om_Formula(('input',), om_grad0_take, outlined=('input',), inspected=('input',)),),
        linear=(('input',),)
    ),
    'index_select': om_Gradient(
        (om_Formula(('input',), om_grad0_index_select, outlined=('input',), inspected=('input',)),),
        values=om_values_index_select, linear=(('input',),)
    ),
    'index_put': om_Gradient(follows=True),
    'index_add': om_Gradient(
        (
            om_Formula(('input',), om_grad0__straight_through),
            om_Formula(('source',), om_grad1_index_add, outlined=('source',), inspected=('source',))
        ),
        values=om_values_index_add, linear=(('input', 'source'),)
    ),
    'index_copy': om_Gradient(
        (
            om_Formula(('input',), om_grad0_index_copy),
            om_Formula(
                ('source',), om_grad1_index_copy, outlined=('input', 'source'),
                inspected=('input', 'index', 'source')
            )
        ),
        values=om_values_index_copy, linear=(('input', 'source'),)
    ),
    'index_fill': om_Gradient(
        (
            om_Formula(('input',), om_grad0_index_copy),
            om_Formula(('value',), om_grad1_index_fill, outlined=('input',), inspected=('input',))
        ),
        values=om_values_index_fill, linear=(('input', 'value'),)
    ),
    'scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_scatter), om_Formula(('src',), om_grad1_scatter),
            om_Formula(('value',), om_grad2_scatter)
        ),
        values=om_values_scatter
    ),
    'scatter_add': om_Gradient(
        (
            om_Formula(('input',), om_grad0__straight_through),
            om_Formula(('src',), om_grad1_scatter_add)
        ),
        values=om_values_scatter_add, linear=(('input', 'src'),)
    ),
    'scatter_reduce': om_Gradient(
        (
            om_Formula(('input',), om_grad0_scatter_reduce),
            om_Formula(('src',), om_grad1_scatter_reduce)
        ),
        values=om_values_scatter_reduce
    ),
    'select_scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_select_scatter, outlined=('src',), inspected=('src',)),
            om_Formula(('src',), om_grad1_select_scatter)
        ),
        values=om_values_select_scatter, linear=(('input', 'src'),)
    ),
    'slice_scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_slice_scatter, outlined=('src',), inspected=('src',)),
            om_Formula(('src',), om_grad1_slice_scatter)
        ),
        values=om_values_slice_scatter, linear=(('input', 'src'),)
    ),
    'masked_fill__number': om_Gradient((om_Formula(('input',), om_grad0_masked_fill__number),)),
    'masked_fill__tensor': om_Gradient((
        om_Formula(('input',), om_grad0_masked_fill__number),
        om_Formula(('value',), om_grad1_masked_fill__tensor)
    )),
    'masked_select': om_Gradient(
        (om_Formula(('input',), om_grad0_masked_select),), values=om_values_masked_select,
        linear=(('input',),)
    ),
    'masked_scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_masked_fill__number),
            om_Formula(
                ('source',), om_grad1_masked_scatter, outlined=('source',), inspected=('source',)
            )
        ),
        linear=(('input', 'source'),)
    ),
    'empty_like': om_Gradient(ignored=('input',)),
    'zeros_like': om_Gradient(ignored=('input',)),
    'ones_like': om_Gradient(ignored=('input',)),
    'full': om_Gradient((om_Formula(('fill_value',), om_grad0_full),), linear=(('fill_value',),)),
    'full_like': om_Gradient(
        (
            om_Formula(('input',), om_grad0__quantile_indices),
            om_Formula(('fill_value',), om_grad0_full)
        ),
        linear=(('fill_value',),)
    ),
    'fill': om_Gradient(
        (om_Formula(('input',), om_grad0__quantile_indices), om_Formula(('value',), om_grad0_full)),
        linear=(('value',),)
    ),
    'meshgrid': om_Gradient(follows=True),
    'rand_like': om_Gradient(ignored=('input',)),
    'randn_like': om_Gradient(ignored=('input',)),
    'randint_like__below': om_Gradient(ignored=('input',)),
    'randint_like__between': om_Gradient(ignored=('input',)),
    'uniform': om_Gradient(follows=True, ignored=('self',)),
    'cauchy': om_Gradient(follows=True, ignored=('self',)),
    'exponential': om_Gradient(follows=True, ignored=('self',)),
    'geometric': om_Gradient(follows=True, ignored=('self',)),
    'log_normal': om_Gradient(follows=True, ignored=('self',)),
    'normal__tensors': om_Gradient(follows=True),
    'bernoulli': om_Gradient(follows=True),
    'gumbel_softmax': om_Gradient(follows=True),
    'rrelu': om_Gradient(follows=True),
    'dropout': om_Gradient(follows=True),
    'dropout2d': om_Gradient(follows=True),
    'dropout3d': om_Gradient(follows=True),
    'alpha_dropout': om_Gradient(follows=True),
    'feature_alpha_dropout': om_Gradient(follows=True),
    'dot': om_Gradient(
        (om_Formula(('input',), om_grad0_dot), om_Formula(('tensor',), om_grad1_dot)),
        linear=(('input',), ('tensor',))
    ),
    'vecdot': om_Gradient(follows=True),
    'outer': om_Gradient(follows=True),
    'cross': om_Gradient(
        (om_Formula(('input',), om_grad0_cross), om_Formula(('other',), om_grad1_cross)),
        values=om_values_cross, linear=(('input',), ('other',))
    ),
    'mv': om_Gradient(follows=True),
    'mm': om_Gradient(follows=True),
    'bmm': om_Gradient(follows=True),
    'matmul': om_Gradient(follows=True),
    'addmv': om_Gradient(follows=True),
    'addmm': om_Gradient(follows=True),
    'baddbmm': om_Gradient(follows=True),
    'linear': om_Gradient(follows=True),
    'tensordot__count': om_Gradient(follows=True),
    'tensordot__axes': om_Gradient(follows=True),
    'einsum': om_Gradient(follows=True),
    'cdist': om_Gradient(follows=True),
    'pdist': om_Gradient(follows=True),
    'pairwise_distance': om_Gradient(follows=True),
    'cosine_similarity': om_Gradient(
        (om_Formula(('x1', 'x2'), om_grad0_cosine_similarity),), values=om_values_cosine_similarity
    ),
    'conv1d__sizes': om_Gradient(follows=True),
    'conv1d__named': om_Gradient(follows=True),
    'conv2d__sizes': om_Gradient(follows=True),
    'conv2d__named': om_Gradient(follows=True),
    'conv3d__sizes': om_Gradient(follows=True),
    'conv3d__named': om_Gradient(follows=True),
    'conv_transpose1d': om_Gradient(follows=True),
    'conv_transpose2d': om_Gradient(follows=True),
    'avg_pool1d': om_Gradient(follows=True),
    'max_pool1d__values': om_Gradient(follows=True),
    'max_pool1d__indices': om_Gradient(follows=True),
    'adaptive_avg_pool1d': om_Gradient(follows=True),
    'avg_pool2d': om_Gradient(follows=True),
    'max_pool2d__values': om_Gradient(follows=True),
    'max_pool2d__indices': om_Gradient(follows=True),
    'adaptive_avg_pool2d': om_Gradient(follows=True),
    'avg_pool3d': om_Gradient(follows=True),
    'max_pool3d__values': om_Gradient(follows=True),
    'max_pool3d__indices': om_Gradient(follows=True),
    'adaptive_avg_pool3d': om_Gradient(follows=True),
    'adaptive_max_pool2d__values': om_Gradient(follows=True),
    'adaptive_max_pool2d__indices': om_Gradient(follows=True),
    'interpolate': om_Gradient(follows=True),
    'pad': om_Gradient(follows=True),
    'pixel_shuffle': om_Gradient(follows=True),
    'pixel_unshuffle': om_Gradient(follows=True),
    'unfold': om_Gradient(follows=True),
    'grid_sample': om_Gradient(follows=True),
    'embedding': om_Gradient(
        (om_Formula(('weight',), om_grad0_embedding),), values=om_values_embedding
    ),
    'embedding_bag': om_Gradient(
        (
            om_Formula(('weight',), om_grad0_embedding_bag),
            om_Formula(('per_sample_weights',), om_grad1_embedding_bag, inspected=('input',))
        ),
        values=om_values_embedding_bag
    ),
    'dequantize_weight': om_Gradient(follows=True),
    'quantized_linear': om_Gradient(follows=True),
    'quantized_embedding': om_Gradient(follows=True),
    'scaled_dot_product_attention': om_Gradient(follows=True),
    'astype': om_Gradient(
        (
            om_Formula(('input',), om_grad0__add_stirling, for_complex=False),
            om_Formula(('input',), om_grad0__add_stirling, for_complex=True)
        ),
        elementwise=True
    ),
    'angle': om_Gradient(
        (
            om_Formula(('input',), om_grad0__where_equal, for_complex=False),
            om_Formula(('input',), om_cd0_angle, reads=('grad', 'input', 'T'), for_complex=True)
        ),
        elementwise=True
    ),
    'complex': om_Gradient(
        (om_Formula(('real',), om_grad0_complex), om_Formula(('imag',), om_grad1_complex)),
        linear=(('real', 'imag'),)
    ),
    'conj': om_Gradient(follows=True),
    '_conj': om_Gradient((om_Formula(('input',), om_grad0__conj),), linear=(('input',),)),
    'imag': om_Gradient((om_Formula(('input',), om_grad0_imag),)),
    'polar': om_Gradient(
        (
            om_Formula(('abs',), om_cd0_polar, reads=('grad', 'angle', 'T')),
            om_Formula(('angle',), om_cd1_polar, reads=('grad', 'abs', 'angle', 'T'))
        ),
        elementwise=True
    ),
    'real': om_Gradient((om_Formula(('input',), om_grad0__straight_through),)),
    'sgn': om_Gradient((om_Formula(('input',), om_grad0_sgn),)),
    'view_as_complex': om_Gradient((om_Formula(('input',), om_grad0_view_as_complex),)),
    'view_as_real': om_Gradient((om_Formula(('input',), om_grad0_view_as_real),)),
    'float_power': om_Gradient(follows=True),
    'frexp': om_Gradient((om_Formula(('input',), om_grad0_frexp),)),
    'ldexp': om_Gradient(
        (om_Formula(('input',), om_grad0_ldexp), om_Formula(('other',), om_grad1_ldexp))
    ),
    'logaddexp2': om_Gradient(
        (om_Formula(('input',), om_grad0_logaddexp2), om_Formula(('other',), om_grad1_logaddexp2))
    ),
    'entr': om_Gradient((om_Formula(('input',), om_grad0_entr),)),
    'xlog1py': om_Gradient(
        (
            om_Formula(('input',), om_d0_xlog1py, reads=('grad', 'input', 'other', 'T')),
            om_Formula(('other',), om_d1_xlog1py, reads=('grad', 'input', 'other', 'T'))
        ),
        elementwise=True
    ),
    'erfcx': om_Gradient(
        (om_Formula(('input',), om_d0_erfcx, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'ndtr': om_Gradient(
        (om_Formula(('input',), om_d0_ndtr, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'log_ndtr': om_Gradient((om_Formula(('input',), om_grad0_log_ndtr),)),
    'ndtri': om_Gradient(
        (om_Formula(('input',), om_d0_ndtri, reads=('grad', 'out', 'T')),), elementwise=True
    ),
    'igamma': om_Gradient((om_Formula(('other',), om_grad0_igamma),)),
    'igammac': om_Gradient((om_Formula(('other',), om_grad0_igammac),)),
    'mvlgamma': om_Gradient(
        (om_Formula(('input',), om_grad0_mvlgamma),), values=om_values_mvlgamma
    ),
    'polygamma': om_Gradient(
        (om_Formula(('input',), om_grad0_polygamma),), values=om_values_polygamma
    ),
    'zeta': om_Gradient((om_Formula(('other',), om_grad0_zeta),)),
    'i0': om_Gradient(
        (om_Formula(('input',), om_d0_i0, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'i0e': om_Gradient(
        (om_Formula(('input',), om_d0_i0e, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'i1': om_Gradient(
        (om_Formula(('input',), om_d0_i1, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'i1e': om_Gradient(
        (om_Formula(('input',), om_d0_i1e, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'modified_bessel_k0': om_Gradient(
        (om_Formula(('input',), om_d0_modified_bessel_k0, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    'scaled_modified_bessel_k0': om_Gradient(
        (om_Formula(('input',), om_d0_scaled_modified_bessel_k0, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    'modified_bessel_k1': om_Gradient(
        (om_Formula(('input',), om_d0_modified_bessel_k1, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    'scaled_modified_bessel_k1': om_Gradient(
        (om_Formula(('input',), om_d0_scaled_modified_bessel_k1, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    'bessel_j0': om_Gradient(
        (om_Formula(('input',), om_d0_bessel_j0, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'bessel_j1': om_Gradient(
        (om_Formula(('input',), om_d0_bessel_j1, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'bessel_y0': om_Gradient(
        (om_Formula(('input',), om_d0_bessel_y0, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'bessel_y1': om_Gradient(
        (om_Formula(('input',), om_d0_bessel_y1, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'spherical_bessel_j0': om_Gradient(
        (om_Formula(('input',), om_d0_spherical_bessel_j0, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    'airy_ai': om_Gradient(
        (om_Formula(('input',), om_d0_airy_ai, reads=('grad', 'input', 'T')),), elementwise=True
    ),
    'airy_ai_prime': om_Gradient(
        (om_Formula(('input',), om_d0_airy_ai_prime, reads=('grad', 'input', 'T')),),
        elementwise=True
    ),
    'chebyshev_polynomial_t': om_Gradient((
        om_Formula(('input',), om_grad0_chebyshev_polynomial_t),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'chebyshev_polynomial_u': om_Gradient((
        om_Formula(('input',), om_grad0_chebyshev_polynomial_u),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'chebyshev_polynomial_v': om_Gradient((
        om_Formula(('input',), om_grad0_chebyshev_polynomial_v),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'chebyshev_polynomial_w': om_Gradient((
        om_Formula(('input',), om_grad0_chebyshev_polynomial_w),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'shifted_chebyshev_polynomial_t': om_Gradient((
        om_Formula(('input',), om_grad0_shifted_chebyshev_polynomial_t),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'shifted_chebyshev_polynomial_u': om_Gradient((
        om_Formula(('input',), om_grad0_shifted_chebyshev_polynomial_u),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'shifted_chebyshev_polynomial_v': om_Gradient((
        om_Formula(('input',), om_grad0_shifted_chebyshev_polynomial_v),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'shifted_chebyshev_polynomial_w': om_Gradient((
        om_Formula(('input',), om_grad0_shifted_chebyshev_polynomial_w),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'hermite_polynomial_h': om_Gradient((
        om_Formula(('input',), om_grad0_hermite_polynomial_h),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'hermite_polynomial_he': om_Gradient((
        om_Formula(('input',), om_grad0_hermite_polynomial_he),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'laguerre_polynomial_l': om_Gradient((
        om_Formula(('input',), om_grad0_laguerre_polynomial_l),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'legendre_polynomial_p': om_Gradient((
        om_Formula(('input',), om_grad0_legendre_polynomial_p),
        om_Formula(('n',), om_grad0__quantile_indices)
    )),
    'fft_fft': om_Gradient(follows=True),
    'fft_fft2': om_Gradient(follows=True),
    'fft_fftn': om_Gradient(follows=True),
    'fft_ifft': om_Gradient(follows=True),
    'fft_ifft2': om_Gradient(follows=True),
    'fft_ifftn': om_Gradient(follows=True),
    'fft_rfft': om_Gradient(follows=True),
    'fft_rfft2': om_Gradient(follows=True),
    'fft_rfftn': om_Gradient(follows=True),
    'fft_irfft': om_Gradient(follows=True),
    'fft_irfft2': om_Gradient(follows=True),
    'fft_irfftn': om_Gradient(follows=True),
    'fft_hfft': om_Gradient(follows=True),
    'fft_hfft2': om_Gradient(follows=True),
    'fft_hfftn': om_Gradient(follows=True),
    'fft_ihfft': om_Gradient(follows=True),
    'fft_ihfft2': om_Gradient(follows=True),
    'fft_ihfftn': om_Gradient(follows=True),
    'fft_fftshift': om_Gradient(follows=True),
    'fft_ifftshift': om_Gradient(follows=True),
    'stft': om_Gradient(follows=True),
    'istft': om_Gradient(follows=True),
    'linalg_solve': om_Gradient(follows=True),
    'linalg_solve_ex': om_Gradient(follows=True),
    'linalg_solve_triangular': om_Gradient(
        (
            om_Formula(('input',), om_grad0_linalg_solve_triangular),
            om_Formula(('B',), om_grad1_linalg_solve_triangular)
        ),
        values=om_values_linalg_solve_triangular, linear=(('B',),)
    ),
    'linalg_inv': om_Gradient((om_Formula(('A',), om_grad0_linalg_inv),)),
    'linalg_inv_ex': om_Gradient((om_Formula(('A',), om_grad0_linalg_inv_ex),)),
    'linalg_det': om_Gradient((om_Formula(('A',), om_grad0_linalg_det),)),
    'linalg_slogdet': om_Gradient((om_Formula(('A',), om_grad0_linalg_slogdet),)),
    'logdet': om_Gradient(follows=True),
    'linalg_cholesky': om_Gradient(
        (om_Formula(('input',), om_grad0_linalg_cholesky),), values=om_values_linalg_cholesky
    ),
    'linalg_cholesky_ex': om_Gradient(
        (om_Formula(('input',), om_grad0_linalg_cholesky_ex),), values=om_values_linalg_cholesky_ex
    ),
    'cholesky_solve': om_Gradient(follows=True),
    'cholesky_inverse': om_Gradient(follows=True),
    'linalg_lu_factor_ex': om_Gradient(
        (om_Formula(('A',), om_grad0_linalg_lu_factor_ex),), values=om_values_linalg_lu_factor_ex
    ),
    'linalg_lu_factor': om_Gradient(follows=True),
    'lu_unpack': om_Gradient(follows=True),
    'linalg_lu': om_Gradient(follows=True),
    'linalg_lu_solve': om_Gradient(follows=True),
    'linalg_qr': om_Gradient(
        (om_Formula(('A',), om_grad0_linalg_qr, optional=('grad_Q',)),), values=om_values_linalg_qr
    ),
    'linalg_eigh': om_Gradient(follows=True),
    'linalg_eigvalsh': om_Gradient(
        (om_Formula(('input',), om_grad0_linalg_eigvalsh),), values=om_values_linalg_eigvalsh
    ),
    'linalg_eig': om_Gradient((om_Formula(('input',), om_grad0_linalg_eig),)),
    'linalg_eigvals': om_Gradient((om_Formula(('input',), om_grad0_linalg_eigvals),)),
    'linalg_svd': om_Gradient(follows=True),
    'linalg_svdvals': om_Gradient((om_Formula(('A',), om_grad0_linalg_svdvals),)),
    'linalg_pinv__tolerances': om_Gradient(
        (
            om_Formula(('input',), om_grad0_linalg_pinv__tolerances),
            om_Formula(('atol',), om_grad0__where_equal),
            om_Formula(('rtol',), om_grad0__where_equal)
        ),
        values=om_values_linalg_pinv__tolerances
    ),
    'linalg_pinv__rcond': om_Gradient(follows=True),
    'pinverse': om_Gradient(follows=True),
    'linalg_lstsq': om_Gradient(follows=True),
    'linalg_matrix_norm__named': om_Gradient(follows=True),
    'linalg_matrix_norm__ord': om_Gradient(follows=True),
    'linalg_norm__ord': om_Gradient(follows=True),
    'linalg_norm__named': om_Gradient(follows=True),
    'linalg_cond__ord': om_Gradient(follows=True),
    'linalg_cond__named': om_Gradient(follows=True),
    'linalg_matrix_power': om_Gradient(follows=True),
    'matrix_exp': om_Gradient(
        (om_Formula(('input',), om_grad0_matrix_exp),), values=om_values_matrix_exp
    ),
    'linalg_tensorinv': om_Gradient(follows=True),
    'linalg_tensorsolve': om_Gradient(follows=True),
    'linalg_multi_dot': om_Gradient(follows=True),
    'linalg_diagonal': om_Gradient(follows=True),
    'linalg_vander': om_Gradient(follows=True),
    'addbmm': om_Gradient(follows=True),
    'addr': om_Gradient(follows=True),
    'inner': om_Gradient(follows=True),
    'vdot': om_Gradient(follows=True),
    'kron': om_Gradient(follows=True),
    'adaptive_max_pool1d__values': om_Gradient(follows=True),
    'adaptive_max_pool1d__indices': om_Gradient(follows=True),
    'adaptive_max_pool3d__values': om_Gradient(follows=True),
    'adaptive_max_pool3d__indices': om_Gradient(follows=True),
    'max_unpool1d': om_Gradient(follows=True),
    'max_unpool2d': om_Gradient(follows=True),
    'max_unpool3d': om_Gradient(follows=True),
    'fold': om_Gradient(follows=True),
    'conv_transpose3d': om_Gradient(follows=True),
    'channel_shuffle': om_Gradient(follows=True),
    'bilinear': om_Gradient(follows=True),
    'local_response_norm': om_Gradient(follows=True),
    'softmin': om_Gradient(follows=True),
    'margin_ranking_loss': om_Gradient(follows=True),
    'hinge_embedding_loss': om_Gradient(follows=True),
    'soft_margin_loss': om_Gradient(follows=True),
    'cosine_embedding_loss': om_Gradient(follows=True),
    'triplet_margin_loss': om_Gradient(follows=True),
    'poisson_nll_loss': om_Gradient(follows=True),
    'gaussian_nll_loss': om_Gradient(follows=True),
    'multi_margin_loss': om_Gradient(follows=True),
    'multilabel_margin_loss': om_Gradient(follows=True),
    'multilabel_soft_margin_loss': om_Gradient(follows=True),
    'ctc_loss__tensors': om_Gradient(follows=True),
    'ctc_loss__lists': om_Gradient(follows=True),
    'ravel': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'reshape_as': om_Gradient(
        (om_Formula(
            ('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)
        ),),
        ignored=('other',)
    ),
    'view_as': om_Gradient(follows=True),
    'expand_as': om_Gradient(
        (om_Formula(('input',), om_grad0__straight_through),), ignored=('other',)
    ),
    'atleast_3d__one': om_Gradient((
        om_Formula(('input',), om_grad0__reshape_copy, outlined=('input',), inspected=('input',)),
    )),
    'atleast_3d__several': om_Gradient(follows=True),
    'hsplit': om_Gradient(follows=True),
    'vsplit': om_Gradient(follows=True),
    'dsplit': om_Gradient(follows=True),
    'column_stack': om_Gradient(follows=True),
    'dstack': om_Gradient(follows=True),
    'block_diag': om_Gradient(
        (om_Formula(('tensors',), om_grad0_block_diag, inspected=('tensors',)),),
        values=om_values_block_diag, linear=(('tensors',),)
    ),
    'cartesian_prod': om_Gradient(follows=True),
    'combinations': om_Gradient(
        (om_Formula(('input',), om_grad0_combinations),), values=om_values_combinations,
        linear=(('input',),)
    ),
    'diagflat': om_Gradient(follows=True),
    'diagonal_scatter': om_Gradient(
        (
            om_Formula(
                ('input',), om_grad0_diagonal_scatter, outlined=('src',), inspected=('src',)
            ),
            om_Formula(('src',), om_grad0__diagonal_backward)
        ),
        values=om_values_diagonal_scatter, linear=(('input', 'src'),)
    ),
    'fliplr': om_Gradient(follows=True),
    'flipud': om_Gradient(follows=True),
    'put': om_Gradient(follows=True),
    'index_reduce': om_Gradient(follows=True),
    'msort': om_Gradient(follows=True),
    'nanquantile': om_Gradient(follows=True),
    'rsub': om_Gradient(follows=True),
    'dist': om_Gradient(follows=True),
    'renorm': om_Gradient(follows=True),
    'cov': om_Gradient(follows=True),
    'corrcoef': om_Gradient(follows=True),
    'trapezoid__x': om_Gradient(follows=True),
    'trapezoid__dx': om_Gradient(follows=True),
    'cumulative_trapezoid__x': om_Gradient(follows=True),
    'cumulative_trapezoid__dx': om_Gradient(follows=True),
    'gradient__even': om_Gradient(follows=True),
    'gradient__each': om_Gradient(follows=True),
}
