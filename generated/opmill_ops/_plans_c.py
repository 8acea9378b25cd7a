# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `c`."""

from __future__ import annotations

import math as _math
from typing import Any

from opmill_runtime import actions as om_actions
from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import errors as _errors
from opmill_runtime import patterns as _patterns
from opmill_runtime import plan as _plan
from opmill_runtime import reduction as _reductions
from opmill_runtime import rules as _rules

from . import _plans


def _chunked_sum(input: Any, dim: Any, keepdim: Any, skips_nan: Any, averages: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    skips_nan = _args.flag('skips_nan', skips_nan)
    averages = _args.flag('averages', averages)
    T = _plan.accept(input, 'float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan if averages else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, skips_nan, averages),
        f'om_kernel__chunked_sum_{T.compute}_{2 * (False, True).index(skips_nan) + (False, True).index(averages)}',
        (_reduction.over, _reduction.mask)
    )


def _complex_others(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _dtypes.complex128
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    is_flat = dim is None or input.ndim == 0
    axis = 0 if is_flat else dim
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, is_flat, axis, T))


def _count_ties(input: Any, value: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, value)
    _over = _rules.broadcast(input, value)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _rules.scalar(input, value)),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__count_ties_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _compensated_mean(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(input)),
        _plan.result(_reduction.shape, T, _rules.scalar(input))
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__compensated_mean_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _complex_var_backward(
    input: Any, cotangent: Any, deviation: Any, dim: Any, degrees_of_freedom: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    degrees_of_freedom = _args.real('degrees_of_freedom', degrees_of_freedom)
    T = _plan.accept(input, 'complex64 complex128', input)
    _plan.accept_each(cotangent, 'float16 bfloat16 float32 float64')
    _plan.accept_each(deviation, 'float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    if not _rules.expands_to(input.shape, cotangent) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, cotangent) == input.shape',
            cotangent=cotangent, input=input
        )
    if not (deviation is None or deviation.shape == cotangent.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs deviation is None or deviation.shape == cotangent.shape',
            deviation=deviation, cotangent=cotangent
        )
    share = 1 / degrees_of_freedom if degrees_of_freedom > 0 else _math.inf
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size or not cotangent.size or _plan.any_empty(deviation) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, cotangent, deviation):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, degrees_of_freedom, share, T))


def _complex_norm_2(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'complex64 complex128', input)
    _plan.accept_each(input, 'complex64 complex128')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    axes = (*dim, input.ndim) if dim and input.ndim else None
    part = _rules.to_real(T)
    _results = (_plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, keepdim, dtype, axes, part, T))


def _cumsum_backward(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        T, _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, m), f'om_kernel__cumsum_backward_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def _check_probabilities(
    input: Any, target: Any, weight: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_converted(T, input, target, weight)
    if not _rules.expands_to(input.shape, weight) == target.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, weight) == target.shape',
            weight=weight, target=target, input=input
        )
    _results = (_plan.result((), _dtypes.bool_, True),)
    _empty = (_plan.RUN,) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (target, '(*m)', False, ('flat', None, None, '')),
                (weight, '(*w)', False, ('flat', None, None, ''))
            ),
            None, (('out', '()', False),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__check_probabilities_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _cross_entropy_indices(
    input: Any, target: Any, weight: Any, top: Any, rest: Any, smooth_loss: Any, ignore_index: Any,
    reduction: Any, smoothing: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    top = _args.tensor('top', top)
    rest = _args.tensor('rest', rest)
    smooth_loss = None if smooth_loss is None else _args.tensor('smooth_loss', smooth_loss)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    smoothing = _args.real('smoothing', smoothing)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, weight, top, rest, smooth_loss)
    if not top.shape == rest.shape == _rules.replace(input.shape, _rules.int(input.ndim > 1), 1):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs top.shape == rest.shape == replace(input.shape, int(input.ndim > 1), 1)',
            top=top, rest=rest, input=input
        )
    items = _plans.om_rule_class_loss_shape(input, target, weight)
    if not (target.size == _rules.prod(items) and target.ndim < _rules.max(input.ndim, 2)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs target.size == prod(items) and target.ndim < max(input.ndim, 2)', target=target,
            items=items, input=input
        )
    if not (smooth_loss is None or smooth_loss.shape == items):
        raise _plan.unmet(
            _errors.ShapeError, 'needs smooth_loss is None or smooth_loss.shape == items',
            smooth_loss=smooth_loss, items=items
        )
    _results = (_plan.result(
        items if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (
        _plan.RUN if _rules.prod(items) else _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) or not top.size or not rest.size or _plan.any_empty(smooth_loss) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, weight, top, rest, smooth_loss
    ):
        return _shortcut
    if _with_cores and input.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (input, '(c)', False, ('size', 'c', None, '')),
                (target, '(*one)', False, ('flat', None, None, '')),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (top, '(1)', False, ('size', 1, None, '')),
                (rest, '(1)', False, ('size', 1, None, '')), (smooth_loss, '()', False)
            ),
            None, (('out', '()', False),), _results
        )
    if _with_cores and not input.ndim == 1 and reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (top, '(..., 1@1)', True, ('size', 1, 1, '1')),
                (rest, '(..., 1@1)', True, ('size', 1, 1, '1')), (smooth_loss, '(...)', True)
            ),
            None, (('out', '(...)', True),), _results
        )
    if _with_cores and not input.ndim == 1 and not reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (top, '(..., 1@1)', True, ('size', 1, 1, '1')),
                (rest, '(..., 1@1)', True, ('size', 1, 1, '1')), (smooth_loss, '(...)', True)
            ),
            None, (('out', '()', False),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (ignore_index, ('none', 'mean', 'sum').index(reduction), smoothing),
        'om_kernel__cross_entropy_indices_any', cores=_cores if _with_cores else None
    )


def _cross_entropy_probabilities(
    input: Any, top: Any, rest: Any, target: Any, weight: Any, dim: Any, keep: Any, even: Any,
    divisor: Any, dtype: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    top = _args.tensor('top', top)
    rest = _args.tensor('rest', rest)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    dim = None if dim is None else _args.integer('dim', dim)
    keep = _args.real('keep', keep)
    even = _args.real('even', even)
    divisor = _args.integer('divisor', divisor)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.promote(input.dtype, target, weight, _dtypes.float32), 'float32 float64', input,
        target, weight
    )
    _plan.accept_converted(T, input, top, rest, target, weight)
    _over = _rules.broadcast(input, top, rest, target, weight)
    dim = None if dim is None else _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(
        _reduction.shape, dtype,
        dim is None or _rules.len(_rules.broadcast(input, top, rest, target, weight)) < 2
    ),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, top, rest, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keep, even, divisor, dtype.dtype.code),
        f'om_kernel__cross_entropy_probabilities_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _cross_entropy_backward(
    probability: Any, target: Any, classes: Any, share: Any, dtype: Any
) -> _plan.Plan:
    probability = _args.tensor('probability', probability)
    target = _args.tensor('target', target)
    classes = _args.tensor('classes', classes)
    share = _args.tensor('share', share)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(classes, 'int32 int64')
    _plan.accept_converted(T, probability, share)
    _shape = _rules.broadcast(probability, target, classes, share)
    _results = (_plan.result(_shape, T, _rules.scalar(probability, target, classes, share)),)
    _empty = (_plan.SKIP,) if not probability.size or not target.size or not classes.size or not share.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, probability, target, classes, share, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__cross_entropy_backward_{T.compute}'
    )


def _cross_entropy_weight_backward(
    log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any, dim: Any
) -> _plan.Plan:
    log_probability = _args.tensor('log_probability', log_probability)
    target = _args.tensor('target', target)
    share = _args.tensor('share', share)
    mean_loss = _args.tensor('mean_loss', mean_loss)
    keep = _args.real('keep', keep)
    even = _args.real('even', even)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(
        _rules.promote(log_probability.dtype, _dtypes.float32), 'float32 float64', log_probability
    )
    _plan.accept_converted(T, log_probability, target, share, mean_loss)
    _over = _rules.broadcast(log_probability, target, share, mean_loss)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False, literal=True)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, log_probability, target, share, mean_loss, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (keep, even, dim),
        f'om_kernel__cross_entropy_weight_backward_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _cross_entropy_shares(
    cotangent: Any, target: Any, weight: Any, keep: Any, even: Any, dtype: Any
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    keep = _args.real('keep', keep)
    even = _args.real('even', even)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(_rules.promote(dtype, _dtypes.float32), 'float32 float64')
    _plan.accept_converted(T, cotangent, target, weight)
    _shape = _rules.broadcast(cotangent, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, target, weight)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (keep, even, dtype.dtype.code),
        f'om_kernel__cross_entropy_shares_{T.compute}'
    )


def _cross_entropy_probabilities_backward(
    probability: Any, share: Any, total_share: Any
) -> _plan.Plan:
    probability = _args.tensor('probability', probability)
    share = _args.tensor('share', share)
    total_share = _args.tensor('total_share', total_share)
    T = _plan.accept(probability, 'float16 bfloat16 float32 float64', probability)
    _plan.accept_converted(T, share, total_share)
    _shape = _rules.broadcast(probability, share, total_share)
    _results = (_plan.result(_shape, T, _rules.scalar(probability, share, total_share)),)
    _empty = (_plan.SKIP,) if not probability.size or not share.size or not total_share.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, probability, share, total_share, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel__cross_entropy_probabilities_backward_{T.compute}'
    )


def _crop(input: Any, like: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    like = _args.tensor('like', like)
    T = input.dtype
    if not (_rules.scalar(input) or _plans.om_rule_covers(input, like, None)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs scalar(input) or covers(input, like)', input=input,
            like=like
        )
    _results = (_plan.result(like.shape, T, _rules.scalar(like)),)
    _empty = (_plan.SKIP,) if not input.size or not like.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, like, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], input.strides[:like.ndim] or _rules.repeated((0,), like.ndim)
    )


def _crop_backward(input: Any, like: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    like = _args.tensor('like', like)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    if not (_rules.scalar(like) or _plans.om_rule_covers(like, input, None)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs scalar(like) or covers(like, input)', like=like,
            input=input
        )
    is_whole = input.shape == like.shape
    is_one = _rules.scalar(like)
    _results = (_plan.result(like.shape, T, _rules.scalar(like)),)
    _empty = (0,) if not input.size or not like.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, like):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_whole, is_one, T))


def _contract(
    left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any, others: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    addend = None if addend is None else _args.tensor('addend', addend)
    labels = _args.each(_args.integer, 'labels', labels)
    shape = _args.each(_args.integer, 'shape', shape)
    alpha = _args.scalar('alpha', alpha)
    beta = _args.scalar('beta', beta)
    others = None if others is None else _args.tensors('others', others)
    T = _plan.accept(
        _rules.to_real(_plans.om_rule_opmath_dtype(
            _rules.same(
                left, right, addend, others
            ) if others else _plans.om_rule_product_dtype(left, right, addend)
        )),
        'int32 int64 float32 float64', left, right, addend, others
    )
    _plan.accept_scalar(T, 'alpha', alpha)
    _plan.accept_scalar(T, 'beta', beta)
    if not _rules.all((*[size >= 0 for size in shape],)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs all([size >= 0 for size in shape])', shape=shape
        )
    if not (not others or addend is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs not others or addend is None', others=others,
            addend=addend
        )
    order = _rules.product_order(labels, shape, left, right, others)
    label_count = _rules.max((-1, *labels)) + 1
    _results = (_plan.result(
        _rules.expands_to(shape, addend),
        _rules.promote(
            left, right, addend, others
        ) if others else _plans.om_rule_product_dtype(left, right, addend),
        shape == ()
    ),)
    _empty = (_plan.RUN,) if not left.size or not right.size or _plan.any_empty(addend) or _plan.any_empty(others) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right, addend, others):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (left, '(*l)', False, ('flat', None, None, '')),
                (right, '(*r)', False, ('flat', None, None, '')),
                (addend, '(*a)', False, ('flat', None, None, '')),
                (others, '(*o)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (labels, shape, alpha, beta, order, _plan.within_int64('label_count', label_count)),
        f'om_kernel__contract_{T.compute}', cores=_cores if _with_cores else None
    )


def _cdist(x1: Any, x2: Any, p: Any, _with_cores: bool = True) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = None if x2 is None else _args.tensor('x2', x2)
    p = _args.real('p', p)
    T = _plan.accept(_plans.om_rule_opmath_dtype(_rules.same(x1, x2)), 'float32 float64', x1, x2)
    _plan.accept_converted(T, x1, x2)
    if not p >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs p >= 0', p=p)
    _results = (_plan.result(_plans.om_rule_distance_shape(x1, x2), _rules.promote(x1, x2), False),)
    _empty = (0,) if not x1.size or _plan.any_empty(x2) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2):
        return _shortcut
    if _with_cores and x2 is None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(m, d)', False, ('size', None, None, ''), ('size', 'd', None, '')),
                (x2, '(n, d)', False, ('size', None, None, ''), ('size', 'd', None, ''))
            ),
            None, (('out', '(pairs)', False, ('size', None, None, '')),), _results
        )
    if _with_cores and x2 is not None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, '')),
                (x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
            ),
            None, (('out', '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p,), f'om_kernel__cdist_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _cdist_backward(
    x1: Any, x2: Any, distances: Any, grad_output: Any, p: Any, _with_cores: bool = True
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = None if x2 is None else _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    grad_output = _args.tensor('grad_output', grad_output)
    p = _args.real('p', p)
    T = _plan.accept(
        _plans.om_rule_opmath_dtype(_rules.same(x1, x2, distances, grad_output)), 'float32 float64',
        x1, x2, distances, grad_output
    )
    _plan.accept_converted(T, x1, x2, distances, grad_output)
    if not distances.shape == grad_output.shape == _plans.om_rule_distance_shape(x1, x2):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs distances.shape == grad_output.shape == distance_shape(x1, x2)',
            distances=distances, grad_output=grad_output, x1=x1, x2=x2
        )
    _results = (_plan.result(distances.shape[:-2] + x1.shape[-2:], _rules.promote(x1, x2), False),)
    _empty = (0,) if not x1.size or _plan.any_empty(x2) or not distances.size or not grad_output.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, distances, grad_output):
        return _shortcut
    if _with_cores and x2 is None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(m, d)', False, ('size', 'm', None, ''), ('size', 'd', None, '')),
                (x2, '(n, d)', False, ('size', None, None, ''), ('size', 'd', None, '')),
                (distances, '(pairs)', False, ('size', 'pairs', None, '')),
                (grad_output, '(pairs)', False, ('size', 'pairs', None, ''))
            ),
            None, (('out', '(m, d)', False, ('size', 'm', None, ''), ('size', 'd', None, '')),),
            _results
        )
    if _with_cores and x2 is not None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, '')),
                (x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, '')),
                (distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, '')),
                (grad_output, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
            ),
            None, (('out', '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p,), f'om_kernel__cdist_backward_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _cosine_similarity_backward(
    own: Any, own_shrink: Any, own_share: Any, other: Any, other_shrink: Any, other_share: Any,
    scale: Any, dtype: Any
) -> _plan.Plan:
    own = _args.tensor('own', own)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    own_share = _args.tensor('own_share', own_share)
    other = _args.tensor('other', other)
    other_shrink = _args.tensor('other_shrink', other_shrink)
    other_share = _args.tensor('other_share', other_share)
    scale = _args.tensor('scale', scale)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(own_share, 'float32 float64', own_share)
    _plan.accept_converted(T, own, own_shrink, other, other_shrink, other_share, scale)
    _results = (_plan.result(
        _rules.expands_to(
            own.shape, own_shrink, own_share, other, other_shrink, other_share, scale
        ),
        dtype if _rules.is_floating(dtype) else T, _rules.scalar(own)
    ),)
    _rules.expands_to(
        _results[0][0], own, own_shrink, own_share, other, other_shrink, other_share, scale
    )
    _empty = (_plan.SKIP,) if not own.size or not own_shrink.size or not own_share.size or not other.size or not other_shrink.size or not other_share.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, own, own_shrink, own_share, other, other_shrink, other_share, scale,
        can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__cosine_similarity_backward_{T.compute}'
    )


def _convolve(
    a: Any, b: Any, bias: Any, target: Any, size: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, channels_last: Any, _with_cores: bool = True
) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    bias = None if bias is None else _args.tensor('bias', bias)
    target = _args.choice('target', target, ('input', 'weight', 'output'))
    size = _args.each(_args.integer, 'size', size)
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    channels_last = _args.flag('channels_last', channels_last)
    T = _plan.accept(
        _rules.to_long(_plans.om_rule_opmath_dtype(_rules.same(a, b, bias))),
        'int64 float32 float64', a, b, bias
    )
    _plan.accept_converted(T, a, b, bias)
    c = -_rules.len(size) - 1
    shape = (*a.shape[:c], *b.shape[:1], *size) if target == 'output' else (
        *b.shape[:c], _rules.sum(a.shape[1:2]) * groups, *size
    ) if target == 'input' else (
        _rules.sum(b.shape[c:][:1]), _rules.sum(a.shape[c:][:1]) // _rules.max(groups, 1), *size
    )
    space = _plans.om_rule_convolution_rank(
        a, b, bias, target, shape, stride, padding, dilation, groups
    )
    if not _rules.len(size) == space:
        raise _plan.unmet(_errors.ShapeError, 'needs len(size) == space', space=space, size=size)
    _results = (_plan.result(
        (*shape[:-space - 1], *shape[-space:], shape[-space - 1]) if channels_last else shape,
        _rules.promote(a, b, bias), False
    ),)
    _empty = (_plan.RUN,) if not a.size or not b.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b, bias):
        return _shortcut
    if _with_cores and target == 'weight':
        _cores = _patterns.Declared().hold(
            (
                (a, '(*i)', False, ('flat', None, None, '')),
                (b, '(*o)', False, ('flat', None, None, '')),
                (bias, '(n)', False, ('size', None, None, ''))
            ),
            None, (('out', '(*w)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not target == 'weight' and target == 'input':
        _cores = _patterns.Declared().hold(
            (
                (a, '(*w)', False, ('flat', None, None, '')),
                (
                    b, '(..., m, *s[space])', True, ('size', None, None, ''),
                    ('counted', None, space, '')
                ),
                (bias, '(n)', False, ('size', None, None, ''))
            ),
            None, (('out', '(..., *r[space + 1])', True, ('counted', None, space + 1, '')),),
            _results
        )
    if _with_cores and not target == 'weight' and not target == 'input':
        _cores = _patterns.Declared().hold(
            (
                (
                    a, '(..., m, *s[space])', True, ('size', None, None, ''),
                    ('counted', None, space, '')
                ),
                (b, '(*w)', False, ('flat', None, None, '')),
                (bias, '(n)', False, ('size', None, None, ''))
            ),
            None, (('out', '(..., *r[space + 1])', True, ('counted', None, space + 1, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            ('input', 'weight', 'output').index(target), size, stride, padding, dilation, groups,
            channels_last, _plan.within_int64('space', space)
        ),
        f'om_kernel__convolve_{T.compute}', cores=_cores if _with_cores else None
    )


def _convolution(
    a: Any, b: Any, bias: Any, target: Any, shape: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any
) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    bias = None if bias is None else _args.tensor('bias', bias)
    target = _args.choice('target', target, ('input', 'weight', 'output'))
    shape = _args.each(_args.integer, 'shape', shape)
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(a, b, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        a, b, bias
    )
    space = _plans.om_rule_convolution_rank(
        a, b, bias, target, shape, stride, padding, dilation, groups
    )
    size = shape[-space:]
    last = target != 'weight' and _plans.om_rule_is_channels_last(
        b if target == 'input' else a, space
    )
    order = _rules.insert(
        _rules.range(_rules.len(shape) - 1), _rules.len(shape) - space - 1, _rules.len(shape) - 1
    )
    is_real = not _rules.is_complex(T)
    across_a = a.ndim - space - 1 if target == 'output' else 0
    across_b = 1 if target == 'output' else b.ndim - space - 1 if target == 'input' else 0
    _results = (_plan.result(shape, T, False),)
    _empty = (_plan.RUN,) if not a.size or not b.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            target, shape, stride, padding, dilation, groups, space, size, last, order, is_real,
            across_a, across_b, T
        )
    )


def _constant_pad_nd(input: Any, widths: Any, value: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    widths = _args.each(_args.integer, 'widths', widths)
    value = _args.tensor('value', value)
    T = input.dtype
    _plan.accept_converted(T, value)
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'needs scalar(value)', value=value)
    padded = _plans.om_rule_padded_shape(input, widths, 'constant')
    sizes = padded[_rules.len(padded) - _rules.len(widths) // 2:]
    _results = (_plan.result(padded, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            (
                (
                    input, '(..., *space[len(sizes)])', True,
                    ('counted', None, _rules.len(sizes), '')
                ),
                (value, '()', False)
            ),
            None, (('out', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (widths,), 'om_kernel__constant_pad_nd_any',
        cores=_cores if _with_cores else None
    )


def _complex_addmm(
    left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any
) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    addend = _args.tensor('addend', addend)
    labels = _args.each(_args.integer, 'labels', labels)
    shape = _args.each(_args.integer, 'shape', shape)
    alpha = _args.scalar('alpha', alpha)
    beta = _args.scalar('beta', beta)
    T = _plan.accept(_rules.same(left, right, addend), 'complex64 complex128', left, right, addend)
    _plan.accept_scalar(T, 'alpha', alpha)
    _plan.accept_scalar(T, 'beta', beta)
    sizes = _rules.labelled_shape(labels, left, right)
    if not shape == sizes:
        raise _plan.unmet(_errors.ShapeError, 'needs shape == sizes', shape=shape, sizes=sizes)
    _results = (_plan.result(_rules.expands_to(shape, addend), T, shape == ()),)
    _empty = (_plan.RUN,) if not left.size or not right.size or not addend.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right, addend):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, shape, alpha, beta, T))


def _cosine_window(triangle: Any, constant: Any, linear: Any, quadratic: Any) -> _plan.Plan:
    triangle = _args.tensor('triangle', triangle)
    constant = _args.real('constant', constant)
    linear = _args.real('linear', linear)
    quadratic = _args.real('quadratic', quadratic)
    T = _plan.accept(triangle, 'float32 float64', triangle)
    _results = (_plan.result(triangle.shape, T, _rules.scalar(triangle)),)
    _empty = (_plan.SKIP,) if not triangle.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, triangle, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (constant, linear, quadratic),
        f'om_kernel__cosine_window_{T.compute}'
    )


def _checked_envelope(envelope: Any, _with_cores: bool = True) -> _plan.Plan:
    envelope = _args.tensor('envelope', envelope)
    T = _plan.accept(envelope, 'float32 float64 complex64 complex128', envelope)
    _match = _patterns.Match()
    _match.operand(envelope, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, envelope, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (n,), f'om_kernel__checked_envelope_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _cholesky_upper(matrix: Any, check: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    check = _args.flag('check', check)
    T = _plan.accept(_rules.to_real(matrix), 'float32 float64', matrix)
    _plan.accept_each(matrix, 'float16 bfloat16 float32 float64 complex64 complex128')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')),
            matrix.dtype, False
        ),
        _plan.result(_match.result(matrix.ndim == 2, True), _dtypes.int32, matrix.ndim == 2)
    )
    _empty = (0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (check,), f'om_kernel__cholesky_upper_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _cholesky_backward(factor: Any, cotangent: Any, upper: Any) -> _plan.Plan:
    factor = _args.tensor('factor', factor)
    cotangent = _args.tensor('cotangent', cotangent)
    upper = _args.flag('upper', upper)
    T = _plan.accept(
        _rules.same(factor, cotangent), 'float32 float64 complex64 complex128', factor, cotangent
    )
    _match = _patterns.Match()
    _match.operand(factor, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(cotangent, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, factor, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, T))


def _completed_basis_backward(basis: Any, cotangent: Any) -> _plan.Plan:
    basis = _args.tensor('basis', basis)
    cotangent = _args.tensor('cotangent', cotangent)
    T = _plan.accept(
        _rules.same(basis, cotangent), 'float32 float64 complex64 complex128', basis, cotangent
    )
    _match = _patterns.Match()
    _match.operand(basis, '(..., m, k)', True, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(cotangent, '(..., m, m)', True, ('size', 'm', None, ''), ('size', 'm', None, ''))
    _match.join_batches()
    m = _match.size('m')
    k = _match.size('k')
    if not (k <= m and basis.shape[:-2] == cotangent.shape[:-2]):
        raise _plan.unmet(
            _errors.ShapeError, 'needs k <= m and basis.shape[:-2] == cotangent.shape[:-2]', k=k,
            m=m, basis=basis, cotangent=cotangent
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, basis, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (m, k, T))


def _cutoff(largest: Any, atol: Any, rtol: Any, usual: Any) -> _plan.Plan:
    largest = _args.tensor('largest', largest)
    atol = None if atol is None else _args.tensor('atol', atol)
    rtol = None if rtol is None else _args.tensor('rtol', rtol)
    usual = _args.real('usual', usual)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(largest, 'float16 bfloat16 float32 float64')
    _plan.accept_each(
        atol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        rtol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(largest, atol, rtol)
    top = 3.4028234663852886e+38 if largest.dtype == _dtypes.float32 else 1.7976931348623157e+308
    _results = (_plan.result(_shape, T, _rules.scalar(largest, atol, rtol)),)
    _empty = (_plan.SKIP,) if not largest.size or _plan.any_empty(atol) or _plan.any_empty(rtol) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, largest, atol, rtol, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (usual, top),
        f'om_kernel__cutoff_{T.compute}_{(2 if atol is None else 0) + (1 if rtol is None else 0)}'
    )


def _count_above(values: Any, cutoff: Any, _with_cores: bool = True) -> _plan.Plan:
    values = _args.tensor('values', values)
    cutoff = _args.tensor('cutoff', cutoff)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(values, 'float16 bfloat16 float32 float64')
    _plan.accept_each(cutoff, 'float16 bfloat16 float32 float64')
    _match = _patterns.Match()
    _match.operand(values, '(..., k)', True, ('size', 'k', None, ''))
    _match.operand(cutoff, '(...)', True)
    _match.join_batches()
    k = _match.size('k')
    _results = (_plan.result(
        _match.result(values.ndim == 1 and cutoff.ndim == 0, True), _dtypes.int64,
        values.ndim == 1 and cutoff.ndim == 0
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, values, cutoff, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (k,), f'om_kernel__count_above_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _cosine_embedding(cosine: Any, target: Any, margin: Any, dtype: Any) -> _plan.Plan:
    cosine = _args.tensor('cosine', cosine)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(cosine, 'float32 float64', cosine)
    _plan.accept_each(
        target,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(cosine, target)
    if not _rules.is_floating(dtype):
        raise _plan.unmet(_errors.DTypeError, 'needs is_floating(dtype)', dtype=dtype)
    _results = (_plan.result(_shape, dtype, _rules.scalar(cosine, target)),)
    _empty = (_plan.SKIP,) if not cosine.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cosine, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (margin, dtype.dtype.code),
        f'om_kernel__cosine_embedding_{T.compute}'
    )


def _clamp_variance(var: Any, eps: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    var = _args.tensor('var', var)
    eps = _args.real('eps', eps)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float32 float64')
    _plan.accept_each(
        var,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(var, '(*n)', False, ('flat', 'n', None, ''))
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(_rules.scalar(var), False, ('flat', 'n', None, '')), T, _rules.scalar(var)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, var, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (eps, dtype.dtype.code),
        f'om_kernel__clamp_variance_{T.compute}', (_match.batch, (*_match.groups,), n),
        cores=_cores if _with_cores else None
    )


def _ctc_starts(lengths: Any, labels: Any, _with_cores: bool = True) -> _plan.Plan:
    lengths = _args.tensor('lengths', lengths)
    labels = _args.integer('labels', labels)
    T = _plan.accept(
        _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(lengths, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(lengths, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, lengths, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (labels, n), f'om_kernel__ctc_starts_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _ctc_loss(
    log_probs: Any, targets: Any, start: Any, frames: Any, length: Any, blank: Any,
    zero_infinity: Any, per_label: Any, _with_cores: bool = True
) -> _plan.Plan:
    log_probs = _args.tensor('log_probs', log_probs)
    targets = _args.tensor('targets', targets)
    start = _args.tensor('start', start)
    frames = _args.tensor('frames', frames)
    length = _args.tensor('length', length)
    blank = _args.integer('blank', blank)
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    per_label = _args.flag('per_label', per_label)
    T = _plan.accept(log_probs, 'float32 float64', log_probs)
    _plan.accept_each(targets, 'int64')
    _plan.accept_each(start, 'int64')
    _plan.accept_each(frames, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(length, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(log_probs, '(..., t, c)', True, ('size', 't', None, ''), ('size', 'c', None, ''))
    _match.operand(targets, '(..., s)', True, ('size', 's', None, ''))
    _match.operand(start, '(...)', True)
    _match.operand(frames, '(...)', True)
    _match.operand(length, '(...)', True)
    _match.join_batches()
    t = _match.size('t')
    c = _match.size('c')
    s = _match.size('s')
    if not 0 <= blank < c:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= blank < c', blank=blank, c=c)
    _results = (_plan.result(
        _match.result(
            log_probs.ndim == 2 and targets.ndim == 1 and _rules.scalar(start, frames, length), True
        ),
        T, log_probs.ndim == 2 and targets.ndim == 1 and _rules.scalar(start, frames, length)
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, log_probs, targets, start, frames, length,
        can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (blank, zero_infinity, per_label, t, c, s),
        f'om_kernel__ctc_loss_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _ctc_loss_backward(
    cotangent: Any, log_probs: Any, targets: Any, start: Any, frames: Any, length: Any, blank: Any,
    zero_infinity: Any, per_label: Any, _with_cores: bool = True
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    log_probs = _args.tensor('log_probs', log_probs)
    targets = _args.tensor('targets', targets)
    start = _args.tensor('start', start)
    frames = _args.tensor('frames', frames)
    length = _args.tensor('length', length)
    blank = _args.integer('blank', blank)
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    per_label = _args.flag('per_label', per_label)
    T = _plan.accept(log_probs, 'float32 float64', log_probs)
    _plan.accept_each(targets, 'int64')
    _plan.accept_each(start, 'int64')
    _plan.accept_each(frames, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(length, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, cotangent)
    _match = _patterns.Match()
    _match.operand(cotangent, '(...)', True)
    _match.operand(log_probs, '(..., t, c)', True, ('size', 't', None, ''), ('size', 'c', None, ''))
    _match.operand(targets, '(..., s)', True, ('size', 's', None, ''))
    _match.operand(start, '(...)', True)
    _match.operand(frames, '(...)', True)
    _match.operand(length, '(...)', True)
    _match.join_batches()
    t = _match.size('t')
    c = _match.size('c')
    s = _match.size('s')
    if not 0 <= blank < c:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= blank < c', blank=blank, c=c)
    _results = (_plan.result(
        _match.result(False, True, ('size', 't', None, ''), ('size', 'c', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, cotangent, log_probs, targets, start, frames, length,
        can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (blank, zero_infinity, per_label, t, c, s),
        f'om_kernel__ctc_loss_backward_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _ctc_loss_double_backward(
    direction: Any, cotangent: Any, log_probs: Any, targets: Any, start: Any, frames: Any,
    length: Any, blank: Any, zero_infinity: Any, per_label: Any, _with_cores: bool = True
) -> _plan.Plan:
    direction = _args.tensor('direction', direction)
    cotangent = _args.tensor('cotangent', cotangent)
    log_probs = _args.tensor('log_probs', log_probs)
    targets = _args.tensor('targets', targets)
    start = _args.tensor('start', start)
    frames = _args.tensor('frames', frames)
    length = _args.tensor('length', length)
    blank = _args.integer('blank', blank)
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    per_label = _args.flag('per_label', per_label)
    T = _plan.accept(log_probs, 'float32 float64', log_probs)
    _plan.accept_each(targets, 'int64')
    _plan.accept_each(start, 'int64')
    _plan.accept_each(frames, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(length, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, direction, cotangent)
    _match = _patterns.Match()
    _match.operand(direction, '(..., t, c)', True, ('size', 't', None, ''), ('size', 'c', None, ''))
    _match.operand(cotangent, '(...)', True)
    _match.operand(log_probs, '(..., t, c)', True, ('size', 't', None, ''), ('size', 'c', None, ''))
    _match.operand(targets, '(..., s)', True, ('size', 's', None, ''))
    _match.operand(start, '(...)', True)
    _match.operand(frames, '(...)', True)
    _match.operand(length, '(...)', True)
    _match.join_batches()
    t = _match.size('t')
    c = _match.size('c')
    s = _match.size('s')
    if not 0 <= blank < c:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= blank < c', blank=blank, c=c)
    _results = (_plan.result(
        _match.result(False, True, ('size', 't', None, ''), ('size', 'c', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, direction, cotangent, log_probs, targets, start, frames, length,
        can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (blank, zero_infinity, per_label, t, c, s),
        f'om_kernel__ctc_loss_double_backward_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _centred(rows: Any, shares: Any, dtype: Any) -> _plan.Plan:
    rows = _args.tensor('rows', rows)
    shares = None if shares is None else _args.tensor('shares', shares)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float32 float64 complex64 complex128')
    _match = _patterns.Match()
    _match.operand(rows, '(m, n)', False, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(shares, '(n)', False, ('size', 'n', None, ''))
    _results = (_plan.result(
        _match.result(False, False, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, rows, shares):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dtype, T))


def _covariance(input: Any, correction: Any, fweights: Any, aweights: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    correction = _args.integer('correction', correction)
    fweights = None if fweights is None else _args.tensor('fweights', fweights)
    aweights = None if aweights is None else _args.tensor('aweights', aweights)
    T = _plan.accept(
        _plans.om_rule_opmath_dtype(_rules.to_float(input, aweights)),
        'float32 float64 complex64 complex128', input, aweights
    )
    _plan.accept_each(fweights, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(aweights, 'float16 bfloat16 float32 float64')
    if not input.ndim <= 2:
        raise _plan.unmet(_errors.ShapeError, 'needs input.ndim <= 2', input=input)
    sizes = _plans.om_rule_atleast_nd(input.shape, 2)
    n = sizes[1]
    if not _rules.all((*[w is None or w.ndim <= 1 and w.size == n for w in (fweights, aweights)],)):
        raise _plan.unmet(
            _errors.ShapeError, 'there must be one weight for each observation', fweights=fweights,
            aweights=aweights, n=n
        )
    _results = (_plan.result((sizes[0], sizes[0]), T, False),)
    _empty = (
        _plan.ERROR if n == 0 and (fweights or aweights) else _plan.RUN,
    ) if not input.size or _plan.any_empty(fweights) or _plan.any_empty(aweights) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, fweights, aweights):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (correction, sizes, n, T))


def ceil(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ceil_{T.compute}')


def cos(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_cos_{T.compute}')


def cosh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_cosh_{T.compute}')


def clamp(input: Any, min: Any, max: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    min = None if min is None else _args.tensor('min', min)
    max = None if max is None else _args.tensor('max', max)
    T = _plan.accept(
        _rules.lossless(input, min, max),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64', input,
        min, max
    )
    _plan.accept_converted(T, input, min, max)
    _shape = _rules.broadcast(input, min, max)
    if not (min is not None or max is not None):
        raise _plan.unmet(_errors.ArgumentError, 'needs min or max', min=min, max=max)
    if not _rules.in_range(_rules.promote(input, min, max), input, min, max):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, min=min, max=max
        )
    _results = (
        _plan.result(_shape, _rules.promote(input, min, max), _rules.scalar(input, min, max)),
    )
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(min) or _plan.any_empty(max) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, min, max, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel_clamp_{T.compute}_{(2 if min is None else 0) + (1 if max is None else 0)}'
    )


def clamp_max(input: Any, max: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    max = _args.tensor('max', max)
    T = _plan.accept(
        _rules.lossless(input, max),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, max
    )
    _plan.accept_converted(T, input, max)
    _shape = _rules.broadcast(input, max)
    if not _rules.in_range(_rules.promote(input, max), input, max):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, max=max
        )
    _results = (_plan.result(_shape, _rules.promote(input, max), _rules.scalar(input, max)),)
    _empty = (_plan.SKIP,) if not input.size or not max.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, max, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_clamp_max_{T.compute}')


def clamp_min(input: Any, min: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    min = _args.tensor('min', min)
    T = _plan.accept(
        _rules.lossless(input, min),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, min
    )
    _plan.accept_converted(T, input, min)
    _shape = _rules.broadcast(input, min)
    if not _rules.in_range(_rules.promote(input, min), input, min):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, min=min
        )
    _results = (_plan.result(_shape, _rules.promote(input, min), _rules.scalar(input, min)),)
    _empty = (_plan.SKIP,) if not input.size or not min.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, min, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_clamp_min_{T.compute}')


def copysign(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64', input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_copysign_{T.compute}')


def celu(input: Any, alpha: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    alpha = _args.real('alpha', alpha)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not alpha != 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs alpha != 0', alpha=alpha)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (alpha, inplace), f'om_kernel_celu_{T.compute}'
    )


def count_nonzero(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(
        _dtypes.bool_,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel_count_nonzero_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def cumsum(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _plans.om_rule__total_dtype(input, dtype),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        dtype or _rules.to_long(input), _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, None if dtype is None else dtype.dtype.code, n, m),
        f'om_kernel_cumsum_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def cumprod(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _plans.om_rule__total_dtype(input, dtype),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        dtype or _rules.to_long(input), _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, None if dtype is None else dtype.dtype.code, n, m),
        f'om_kernel_cumprod_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def cummax(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            T, _rules.scalar(input)
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            _dtypes.int64, _rules.scalar(input)
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, m), f'om_kernel_cummax_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def cummin(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            T, _rules.scalar(input)
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            _dtypes.int64, _rules.scalar(input)
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, m), f'om_kernel_cummin_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def cross_entropy(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any, label_smoothing: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    label_smoothing = _args.real('label_smoothing', label_smoothing)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_each(
        target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not 0 <= label_smoothing <= 1:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= label_smoothing <= 1',
            label_smoothing=label_smoothing
        )
    items = _plans.om_rule_class_loss_shape(input, target, weight)
    soft = _rules.is_floating(target)
    if not (
        target.shape == input.shape if soft else target.size == _rules.prod(items) and target.ndim < _rules.max(input.ndim, 2)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'target must have one integer for each item, or one floating probability for each score',
            soft=soft, target=target, input=input, items=items
        )
    if not (ignore_index < 0 or not soft):
        raise _plan.unmet(
            _errors.ShapeError, 'probabilities cannot be ignored', ignore_index=ignore_index,
            soft=soft
        )
    if not (weight is None or soft or weight.dtype == T):
        raise _plan.unmet(
            _errors.DTypeError, "weight must have the input's dtype", soft=soft, weight=weight, T=T
        )
    axis = _rules.int(input.ndim > 1)
    classes = input.shape[axis]
    each = _rules.replace(input.shape, axis, 1)
    along = (classes,) + _rules.repeated((1,), input.ndim - 2)
    divisor = _rules.prod(items) if reduction == 'mean' else 1
    index_dtype = _dtypes.int32 if (2) ** 14 < classes < (2) ** 31 and _rules.prod(items) < 4 else _dtypes.int64
    _results = (_plan.result(
        items if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (
        _plan.RUN if _rules.prod(items) and not soft else _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (ignore_index, reduction, label_smoothing, soft, axis, classes, along, divisor, T)
    )


def contiguous(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides if _rules.is_contiguous(input) else None)


def clone(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_clone_{T.compute}')


def chunk(input: Any, chunks: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    chunks = _args.integer('chunks', chunks)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to split', input=input)
    if not chunks > 0:
        raise _plan.unmet(_errors.ArgumentError, 'chunks must be positive', chunks=chunks)
    size = input.shape[dim]
    lengths = _plans.om_rule_split_lengths(
        size, (-(-size // chunks),), True
    ) if size else _plans.om_rule_even_lengths(0, chunks)
    _results = _plan.list_results(
        (*[_rules.replace(input.shape, dim, n) for n in lengths],), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.views(
        input, _results, input.strides, _rules.piece_starts(lengths, input.strides[dim])
    )


def cat(tensors: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    T = _rules.promote(tensors)
    _plan.accept_converted(T, tensors)
    sizes = _plans.om_rule_cat_shape(tensors, dim, 0)
    axis = dim % _rules.len(sizes)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores and _rules.any((*[t.ndim != _rules.len(sizes) for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.any((*[t.ndim != _rules.len(sizes) for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(..., n@axis)', True, ('size', None, axis, 'axis')),), None,
            (('out', '(..., m@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, _plan.within_int64('axis', axis)), 'om_kernel_cat_any',
        cores=_cores if _with_cores else None
    )


def cauchy(self: Any, median: Any, sigma: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    median = _args.real('median', median)
    sigma = _args.real('sigma', sigma)
    T = _plan.accept(self, 'float16 bfloat16 float32 float64', self)
    if not sigma > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs sigma > 0', sigma=sigma)
    _results = (_plan.result(
        _plans.om_rule__check_location_scale(self.shape, T, median, sigma, 'median', 'sigma'), T,
        _rules.scalar(self)
    ),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (median, sigma, T), in_place=1)


def cross(input: Any, other: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.same(input, other),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    _plan.accept_converted(T, input, other)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., 3@dim)', True, ('size', 3, dim, 'dim'))
    _match.operand(other, '(..., 3@dim)', True, ('size', 3, dim, 'dim'))
    _match.join_batches()
    if not input.ndim == other.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim == other.ndim', input=input, other=other
        )
    _results = (_plan.result(_match.result(False, True, ('size', 3, dim, 'dim')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, other, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim,), f'om_kernel_cross_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def cdist(x1: Any, x2: Any, p: Any, compute_mode: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    p = _args.real('p', p)
    compute_mode = _args.choice(
        'compute_mode', compute_mode,
        (
            'use_mm_for_euclid_dist_if_necessary', 'use_mm_for_euclid_dist',
            'donot_use_mm_for_euclid_dist'
        )
    )
    T = _plan.accept(_rules.same(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _results = (_plan.result(_plans.om_rule_distance_shape(x1, x2), T, False),)
    _empty = (_plan.RUN,) if not x1.size or not x2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, compute_mode, T))


def cosine_similarity(x1: Any, x2: Any, dim: Any, eps: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    eps = _args.real('eps', eps)
    T = _plan.accept(_rules.promote(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _plan.accept_converted(T, x1, x2)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    if not eps >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs eps >= 0', eps=eps)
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
    _results = (_plan.result(_reduction.shape, T, _rules.max(x1.ndim, x2.ndim) <= 1),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, eps), f'om_kernel_cosine_similarity_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def conv1d__sizes(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 1)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, T)
    )


def conv1d__named(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 1)
    padding = _args.choice('padding', padding, ('valid', 'same'))
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    before = _plans.om_rule_same_padding(weight, padding, dilation)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, before, T)
    )


def conv2d__sizes(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, T)
    )


def conv2d__named(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    padding = _args.choice('padding', padding, ('valid', 'same'))
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    before = _plans.om_rule_same_padding(weight, padding, dilation)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, before, T)
    )


def conv3d__sizes(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 3)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, T)
    )


def conv3d__named(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 3)
    padding = _args.choice('padding', padding, ('valid', 'same'))
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    before = _plans.om_rule_same_padding(weight, padding, dilation)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, before, T)
    )


def conv_transpose1d(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, groups: Any,
    dilation: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 1)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    output_padding = _args.each(_args.integer, 'output_padding', output_padding, 1)
    groups = _args.integer('groups', groups)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_transposed_shape(
        input, weight, bias, stride, padding, output_padding, dilation, groups
    )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (stride, padding, output_padding, groups, dilation, sizes, T)
    )


def conv_transpose2d(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, groups: Any,
    dilation: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    output_padding = _args.each(_args.integer, 'output_padding', output_padding, 2)
    groups = _args.integer('groups', groups)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_transposed_shape(
        input, weight, bias, stride, padding, output_padding, dilation, groups
    )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (stride, padding, output_padding, groups, dilation, sizes, T)
    )


def complex(real: Any, imag: Any) -> _plan.Plan:
    real = _args.tensor('real', real)
    imag = _args.tensor('imag', imag)
    T = _plan.accept(_rules.same(real, imag), 'float32 float64', real, imag)
    _plan.accept_converted(T, real, imag)
    _shape = _rules.broadcast(real, imag)
    _results = (_plan.result(_shape, _rules.to_complex(T), _rules.scalar(real, imag)),)
    _empty = (_plan.SKIP,) if not real.size or not imag.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, real, imag, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_complex_{T.compute}')


def conj(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_real, T))


def _conj(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'complex64 complex128', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__conj_{T.compute}')


def chebyshev_polynomial_t(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_chebyshev_polynomial_t_{T.compute}'
    )


def chebyshev_polynomial_u(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_chebyshev_polynomial_u_{T.compute}'
    )


def chebyshev_polynomial_v(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_chebyshev_polynomial_v_{T.compute}'
    )


def chebyshev_polynomial_w(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_chebyshev_polynomial_w_{T.compute}'
    )


def cholesky_solve(input: Any, input2: Any, upper: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    input2 = _args.tensor('input2', input2)
    upper = _args.flag('upper', upper)
    T = _plan.accept(
        _rules.same(input, input2), 'float32 float64 complex64 complex128', input, input2
    )
    _match = _patterns.Match()
    _match.operand(input, '(..., n, k)', True, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.operand(input2, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, input2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, T))


def cholesky_inverse(input: Any, upper: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, n, T))


def conv_transpose3d(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, groups: Any,
    dilation: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 3)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    output_padding = _args.each(_args.integer, 'output_padding', output_padding, 3)
    groups = _args.integer('groups', groups)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    sizes = _plans.om_rule_transposed_shape(
        input, weight, bias, stride, padding, output_padding, dilation, groups
    )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (stride, padding, output_padding, groups, dilation, sizes, T)
    )


def channel_shuffle(input: Any, groups: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    groups = _args.integer('groups', groups)
    T = input.dtype
    if not input.ndim > 2:
        raise _plan.unmet(
            _errors.ShapeError,
            'input must have a batch axis, a channel axis and at least one more', input=input
        )
    if not (groups > 0 and input.shape[1] % groups == 0):
        raise _plan.unmet(
            _errors.ShapeError, 'the channels must be a multiple of groups, which must be positive',
            groups=groups, input=input
        )
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (groups, T))


def cosine_embedding_loss(
    input1: Any, input2: Any, target: Any, margin: Any, reduction: Any
) -> _plan.Plan:
    input1 = _args.tensor('input1', input1)
    input2 = _args.tensor('input2', input2)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(
        _rules.to_float(input1, input2), 'float16 bfloat16 float32 float64', input1, input2
    )
    if not input1.ndim == input2.ndim == target.ndim + 1 <= 2:
        raise _plan.unmet(
            _errors.ShapeError,
            'the inputs must be matrices with a target for each row, or vectors with one target',
            input1=input1, input2=input2, target=target
        )
    each = _rules.broadcast(_rules.broadcast(input1, input2)[:-1], target)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    wide = _plans.om_rule__loss_dtype(T, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(target)
    ),)
    _empty = (_plan.RUN,) if not input1.size or not input2.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input1, input2, target):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (margin, reduction, divisor, wide, single, T)
    )


def ctc_loss__tensors(
    log_probs: Any, targets: Any, input_lengths: Any, target_lengths: Any, blank: Any,
    reduction: Any, zero_infinity: Any
) -> _plan.Plan:
    log_probs = _args.tensor('log_probs', log_probs)
    targets = _args.tensor('targets', targets)
    input_lengths = _args.tensor('input_lengths', input_lengths)
    target_lengths = _args.tensor('target_lengths', target_lengths)
    blank = _args.integer('blank', blank)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    T = _plan.accept(log_probs, 'float16 bfloat16 float32 float64', log_probs)
    _plan.accept_each(targets, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(input_lengths, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(target_lengths, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    if not input_lengths.size == target_lengths.size == _rules.prod(log_probs.shape[1:-1]):
        raise _plan.unmet(
            _errors.ShapeError,
            'there must be one input length and one target length for each sequence',
            input_lengths=input_lengths, target_lengths=target_lengths, log_probs=log_probs
        )
    each = _plans.om_rule__ctc_items(log_probs, targets, blank)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or log_probs.ndim == 2
    ),)
    _empty = (_plan.RUN,) if not log_probs.size or not targets.size or not input_lengths.size or not target_lengths.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, log_probs, targets, input_lengths, target_lengths
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (blank, reduction, zero_infinity, each, divisor, single, T)
    )


def ctc_loss__lists(
    log_probs: Any, targets: Any, input_lengths: Any, target_lengths: Any, blank: Any,
    reduction: Any, zero_infinity: Any
) -> _plan.Plan:
    log_probs = _args.tensor('log_probs', log_probs)
    targets = _args.tensor('targets', targets)
    input_lengths = _args.each(_args.integer, 'input_lengths', input_lengths)
    target_lengths = _args.each(_args.integer, 'target_lengths', target_lengths)
    blank = _args.integer('blank', blank)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    zero_infinity = _args.flag('zero_infinity', zero_infinity)
    T = _plan.accept(log_probs, 'float16 bfloat16 float32 float64', log_probs)
    _plan.accept_each(targets, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    if not _rules.len(input_lengths) == _rules.len(target_lengths) == _rules.prod(
        log_probs.shape[1:-1]
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'there must be one input length and one target length for each sequence',
            input_lengths=input_lengths, target_lengths=target_lengths, log_probs=log_probs
        )
    each = _plans.om_rule__ctc_items(log_probs, targets, blank)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or log_probs.ndim == 2
    ),)
    _empty = (_plan.RUN,) if not log_probs.size or not targets.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, log_probs, targets):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (input_lengths, target_lengths, blank, reduction, zero_infinity, T)
    )


def column_stack(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    shapes = (*[_plans.om_rule__column_shape(part.shape) for part in tensors],)
    stacks = _rules.all((*[part.ndim == 1 for part in tensors],))
    _results = (_plan.result(_plans.om_rule__joined_shapes(tensors, shapes, 1), T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (shapes, stacks, T))


def cartesian_prod(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.same(tensors)
    if not _rules.all((*[part.ndim == 1 for part in tensors],)):
        raise _plan.unmet(_errors.ShapeError, 'each array must be 1-D', tensors=tensors)
    sizes = (
        _rules.prod((*[part.size for part in tensors],)), _rules.len(tensors)
    )[:_rules.len(tensors)]
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (sizes, T))


def combinations(input: Any, r: Any, with_replacement: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    r = _args.integer('r', r)
    with_replacement = _args.flag('with_replacement', with_replacement)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(input, '(n)', False, ('size', 'n', None, ''))
    n = _match.size('n')
    if not r >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs r >= 0', r=r)
    rows = _plans.om_rule__binomial(n + (r - 1) * with_replacement, r) if r else 0
    sizes = (rows, r) if r else (0,)
    _results = (_plan.result(_match.result(False, False, ('flat', sizes, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (r, with_replacement, n, _plan.within_int64('rows', rows)),
        f'om_kernel_combinations_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def cov(input: Any, correction: Any, fweights: Any, aweights: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    correction = _args.integer('correction', correction)
    fweights = None if fweights is None else _args.tensor('fweights', fweights)
    aweights = None if aweights is None else _args.tensor('aweights', aweights)
    T = _plan.accept(
        _rules.to_float(input, aweights), 'float16 bfloat16 float32 float64 complex64 complex128',
        input, aweights
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(fweights, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(aweights, 'float16 bfloat16 float32 float64')
    if not _rules.all((*[
        w is None or w.ndim <= 1 and w.size == _plans.om_rule_atleast_nd(input.shape, 2)[1]
        for w in (fweights, aweights)
    ],)):
        raise _plan.unmet(
            _errors.ShapeError, 'there must be one weight for each observation', fweights=fweights,
            aweights=aweights, input=input
        )
    sizes = _plans.om_rule__covariance_shape(input)
    _results = (_plan.result(sizes, T, input.ndim < 2 or input.shape[0] == 1),)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(fweights) or _plan.any_empty(aweights) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, fweights, aweights):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (correction, sizes, T))


def corrcoef(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    sizes = _plans.om_rule__covariance_shape(input)
    _results = (_plan.result(sizes, T, input.ndim < 2 or input.shape[0] == 1),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (sizes, T))


def cumulative_trapezoid__x(y: Any, x: Any, dim: Any) -> _plan.Plan:
    y = _args.tensor('y', y)
    x = _args.tensor('x', x)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.to_float(y, x), 'float16 bfloat16 float32 float64 complex64 complex128', y, x
    )
    _plan.accept_each(
        y,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        x,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    dim = _rules.wrap_dim(dim, y.ndim, 'dim')
    points = _plans.om_rule__sample_points_shape(y, x, dim)
    n = _rules.max(y.shape[dim] - 1, 0)
    W = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(_rules.replace(_rules.broadcast(y, points), dim, n), T, False),)
    _empty = (_plan.SKIP,) if not y.size or not x.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, y, x):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, points, n, W, T))


def cumulative_trapezoid__dx(y: Any, dx: Any, dim: Any) -> _plan.Plan:
    y = _args.tensor('y', y)
    dx = _args.real('dx', dx)
    dim = _args.integer('dim', dim)
    T = _plan.accept(_rules.to_float(y), 'float16 bfloat16 float32 float64 complex64 complex128', y)
    _plan.accept_each(
        y,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    dim = _rules.wrap_dim(dim, y.ndim, 'dim')
    if not y.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim y has no axis to integrate along', y=y)
    n = _rules.max(y.shape[dim] - 1, 0)
    W = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(_rules.replace(y.shape, dim, n), T, False),)
    _empty = (_plan.SKIP,) if not y.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, y):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dx, dim, n, W, T))


om_digest = "4b7d7a2c0f7c"
