# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `s`."""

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


def _sinc_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _plan.accept_converted(T, cotangent, input)
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__sinc_backward_{T.compute}'
    )


def _sinc_slope(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'complex64 complex128', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _silu_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.promote(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _plan.accept_converted(T, cotangent, input)
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__silu_backward_{T.compute}'
    )


def _softsign_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _plan.accept_converted(T, cotangent, input)
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__softsign_backward_{T.compute}'
    )


def _sum_exp(input: Any, total: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_converted(T, total)
    _over = _rules.broadcast(input, total)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    if not _rules.expands_to(input.shape, total) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, total) == input.shape', total=total,
            input=input
        )
    _results = (_plan.result(_reduction.shape, T, _rules.scalar(input)),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, total, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__sum_exp_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _scaled_norm(input: Any, squares: Any, dim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    squares = _args.flag('squares', squares)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.promote(dtype or input.dtype, _dtypes.float32), 'float32 float64', input
    )
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(input)),
        _plan.result(_reduction.shape, T, _rules.scalar(input))
    )
    _empty = (0, 1) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (squares, dim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__scaled_norm_{T.compute}_{(False, True).index(squares)}',
        (_reduction.over, _reduction.mask)
    )


def _scaled_norm_p(input: Any, p: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(input)),
        _plan.result(_reduction.shape, T, _rules.scalar(input))
    )
    _empty = (0, 1) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (p, dim), f'om_kernel__scaled_norm_p_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _solve_sylvester(matrix: Any, given: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    given = _args.tensor('given', given)
    T = _plan.accept(_rules.same(matrix, given), 'float64', matrix, given)
    _plan.accept_converted(T, matrix, given)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.operand(given, '(..., k, k)', True, ('size', 'k', None, ''), ('size', 'k', None, ''))
    _match.join_batches()
    k = _match.size('k')
    n = _match.size('n')
    if not k <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs k <= n', k=k, n=n)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'k', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, matrix, given, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (k, n), f'om_kernel__solve_sylvester_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _shift(input: Any, dim: Any, fill: Any, back: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    fill = _args.real('fill', fill)
    back = _args.flag('back', back)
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
        om_actions.BATCH, _results, T, (dim, fill, back, n, m), f'om_kernel__shift_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _softmax_backward(
    result: Any, cotangent: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    result = _args.tensor('result', result)
    cotangent = _args.tensor('cotangent', cotangent)
    dim = _args.integer('dim', dim)
    T = _plan.accept(result, 'float16 bfloat16 float32 float64', result)
    _plan.accept_converted(T, cotangent)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    _results = (_plan.result(
        _plans.om_rule_check_shape(result.shape, (cotangent,)), T, _rules.scalar(result)
    ),)
    _empty = (_plan.SKIP,) if not result.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, result, cotangent):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (result, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (cotangent, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), f'om_kernel__softmax_backward_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _smoothed_cross_entropy_backward(
    probability: Any, target: Any, classes: Any, share: Any, smooth_share: Any, weight: Any,
    total_weight: Any, dtype: Any
) -> _plan.Plan:
    probability = _args.tensor('probability', probability)
    target = _args.tensor('target', target)
    classes = _args.tensor('classes', classes)
    share = _args.tensor('share', share)
    smooth_share = _args.tensor('smooth_share', smooth_share)
    weight = _args.tensor('weight', weight)
    total_weight = _args.tensor('total_weight', total_weight)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(classes, 'int32 int64')
    _plan.accept_converted(T, probability, share, smooth_share, weight, total_weight)
    _shape = _rules.broadcast(
        probability, target, classes, share, smooth_share, weight, total_weight
    )
    _results = (_plan.result(
        _shape, T,
        _rules.scalar(probability, target, classes, share, smooth_share, weight, total_weight)
    ),)
    _empty = (_plan.SKIP,) if not probability.size or not target.size or not classes.size or not share.size or not smooth_share.size or not weight.size or not total_weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, probability, target, classes, share, smooth_share, weight,
        total_weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__smoothed_cross_entropy_backward_{T.compute}'
    )


def _slice(input: Any, dim: Any, start: Any, length: Any, step: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    length = _args.integer('length', length)
    step = _args.integer('step', step)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (input.ndim > 0 and length >= 0 and step != 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim > 0 and length >= 0 and (step != 0)',
            length=length, step=step, input=input
        )
    if not (not length or _plans.om_rule_spans(start, length, step, input.shape[dim])):
        raise _plan.unmet(
            _errors.ShapeError, 'needs not length or spans(start, length, step, input.shape[dim])',
            length=length, start=start, step=step, dim=dim, input=input
        )
    _results = (_plan.result(_rules.replace(input.shape, dim, length), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], _rules.replace(input.strides, dim, step * input.strides[dim]),
        start * input.strides[dim]
    )


def _slice_backward(
    src: Any, dim: Any, size: Any, start: Any, step: Any, _with_cores: bool = True
) -> _plan.Plan:
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    size = _args.integer('size', size)
    start = _args.integer('start', start)
    step = _args.integer('step', step)
    T = src.dtype
    dim = _rules.wrap_dim(dim, src.ndim, 'dim')
    if not (src.ndim > 0 and size >= 0 and step != 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs src.ndim > 0 and size >= 0 and (step != 0)', size=size,
            step=step, src=src
        )
    if not (not src.shape[dim] or _plans.om_rule_spans(start, src.shape[dim], step, size)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs not src.shape[dim] or spans(start, src.shape[dim], step, size)', start=start,
            step=step, size=size, dim=dim, src=src
        )
    _results = (_plan.result(_rules.replace(src.shape, dim, size), T, False),)
    _empty = (0,) if not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(size=size).hold(
            ((src, '(..., n@dim)', True, ('size', None, dim, 'dim')),), None,
            (('out', '(..., size@dim)', True, ('size', 'size', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, size, start, step), 'om_kernel__slice_backward_any',
        cores=_cores if _with_cores else None
    )


def _scatter_backward(
    grad_out: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any
) -> _plan.Plan:
    grad_out = _args.tensor('grad_out', grad_out)
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    reduce = None if reduce is None else _args.choice('reduce', reduce, ('add', 'multiply'))
    T = _plan.accept(
        _rules.same(grad_out, input), 'float16 bfloat16 float32 float64 complex64 complex128',
        grad_out, input
    )
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, grad_out.ndim, 'dim')
    if not (
        grad_out.shape == input.shape and _plans.om_rule_covers(input, index, dim) and (
            _rules.scalar(src) or _plans.om_rule_covers(src, index, None)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs grad_out.shape == input.shape and covers(input, index, dim) and (scalar(src) or covers(src, index))',
            input=input, index=index, dim=dim, grad_out=grad_out, src=src
        )
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not grad_out.size or not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_out, input, index, src):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, reduce, T))


def _scatter_reduce_counts(
    input: Any, dim: Any, index: Any, src: Any, result: Any, all_count: Any, include_self: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    result = _args.tensor('result', result)
    all_count = _args.flag('all_count', all_count)
    include_self = _args.flag('include_self', include_self)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (
        _plans.om_rule_covers(
            input, index, dim
        ) and _plans.om_rule_covers(src, index, None) and result.shape == input.shape
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs covers(input, index, dim) and covers(src, index) and (result.shape == input.shape)',
            input=input, index=index, dim=dim, src=src, result=result
        )
    _results = (_plan.result(
        input.shape, _rules.to_real(_rules.promote(T, _dtypes.float32)), _rules.scalar(input)
    ),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size or not result.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src, result):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, all_count, include_self, T))


def _sample(
    key: Any, size: Any, dtype: Any, kind: Any, a: Any, b: Any, _with_cores: bool = True
) -> _plan.Plan:
    key = _args.integer('key', key)
    size = _args.each(_args.integer, 'size', size)
    dtype = _args.scalar_type('dtype', dtype)
    kind = _args.choice(
        'kind', kind,
        ('uniform', 'normal', 'log_normal', 'cauchy', 'exponential', 'geometric', 'gumbel')
    )
    a = _args.real('a', a)
    b = _args.real('b', b)
    T = _plan.accept(
        dtype,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    if not (
        _rules.is_floating(T) or (
            kind in ('uniform', 'normal') if _rules.is_complex(T) else kind == 'geometric'
        )
    ):
        raise _plan.unmet(
            _errors.DTypeError,
            "needs is_floating(T) or (kind in ('uniform', 'normal') if is_complex(T) else kind == 'geometric')",
            T=T, kind=kind
        )
    tiny = _rules.float(_rules.smallest(_rules.to_real(T)))
    huge = _plans.om_rule__highest_double(_rules.to_real(T))
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            key, size, dtype.dtype.code,
            (
                'uniform', 'normal', 'log_normal', 'cauchy', 'exponential', 'geometric', 'gumbel'
            ).index(kind),
            a, b, tiny, huge
        ),
        'om_kernel__sample_any'
    )


def _sample_bernoulli(
    key: Any, p: Any, size: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    key = _args.integer('key', key)
    p = _args.tensor('p', p)
    size = _args.each(_args.integer, 'size', size)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        p, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _results = (_plan.result(
        _rules.expands_to(_plans.om_rule_check_sizes(size, 'size'), p), T, size == ()
    ),)
    _empty = (_plan.SKIP,) if not p.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, p):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(size=size).hold(
            ((p, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*size)', False, ('flat', 'size', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, size, dtype.dtype.code),
        'om_kernel__sample_bernoulli_any', cores=_cores if _with_cores else None
    )


def _sample_normal(key: Any, mean: Any, std: Any, _with_cores: bool = True) -> _plan.Plan:
    key = _args.integer('key', key)
    mean = _args.tensor('mean', mean)
    std = _args.tensor('std', std)
    T = _plan.accept(_rules.to_float(mean, std), 'float16 bfloat16 float32 float64', mean, std)
    _plan.accept_converted(T, mean, std)
    _shape = _rules.broadcast(mean, std)
    huge = _rules.float(_rules.highest(T))
    _results = (_plan.result(_shape, T, _rules.scalar(mean, std)),)
    _empty = (_plan.SKIP,) if not mean.size or not std.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, mean, std):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (mean, '(*m)', False, ('flat', None, None, '')),
                (std, '(*s)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, huge), 'om_kernel__sample_normal_any',
        cores=_cores if _with_cores else None
    )


def _straight_through(soft: Any, hard: Any) -> _plan.Plan:
    soft = _args.tensor('soft', soft)
    hard = _args.tensor('hard', hard)
    T = _plan.accept(soft, 'float16 bfloat16 float32 float64', soft)
    _plan.accept_converted(T, hard)
    _results = (
        _plan.result(_plans.om_rule_check_shape(soft.shape, (hard,)), T, _rules.scalar(soft)),
    )
    _rules.expands_to(_results[0][0], soft, hard)
    _empty = (_plan.SKIP,) if not soft.size or not hard.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, soft, hard, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__straight_through_{T.compute}'
    )


def _scaled_pairwise_distance(x1: Any, x2: Any, eps: Any, dim: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    eps = _args.real('eps', eps)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(
        _rules.promote(_rules.to_float(x1, x2), _dtypes.float32), 'float32 float64', x1, x2
    )
    _plan.accept_each(
        x1, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        x2, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _over = _rules.broadcast(x1, x2)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(x1, x2)),
        _plan.result(_reduction.shape, T, _rules.scalar(x1, x2))
    )
    _empty = (0, 1) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (eps, dim),
        f'om_kernel__scaled_pairwise_distance_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _scaled_dot_product_attention(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, p: Any, scale: Any, causal: Any,
    enable_gqa: Any, _with_cores: bool = True
) -> _plan.Plan:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    mask = None if mask is None else _args.tensor('mask', mask)
    seed = None if seed is None else _args.tensor('seed', seed)
    p = _args.real('p', p)
    scale = _args.real('scale', scale)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    T = _plan.accept(
        _plans.om_rule_opmath_dtype(_rules.same(query, key, value)), 'float32 float64', query, key,
        value
    )
    _plan.accept_each(mask, 'bool float16 bfloat16 float32 float64')
    _plan.accept_each(seed, 'int64')
    _plan.accept_converted(T, query, key, value)
    if not (0 <= p <= 1 and _rules.scalar(seed)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= p <= 1 and scalar(seed)', p=p, seed=seed
        )
    batch = _plans.om_rule_attention_batch(query, key, value, mask, enable_gqa)
    mask_rank = 0 if mask is None else _rules.min(mask.ndim, 2 + enable_gqa)
    _results = (
        _plan.result((*batch, query.shape[-2], value.shape[-1]), query.dtype, False),
        _plan.result((*batch, query.shape[-2], 2), T, False)
    )
    _empty = (
        _plan.RUN, _plan.RUN
    ) if not query.size or not key.size or not value.size or _plan.any_empty(mask) or _plan.any_empty(seed) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, query, key, value, mask, seed):
        return _shortcut
    if _with_cores and p > 0:
        _cores = _patterns.Declared().hold(
            (
                (query, '(*q)', False, ('flat', None, None, '')),
                (key, '(*k)', False, ('flat', None, None, '')),
                (value, '(*v)', False, ('flat', None, None, '')),
                (mask, '(*m)', False, ('flat', None, None, '')), (seed, '()', False)
            ),
            None,
            (
                ('output', '(*o)', False, ('flat', None, None, '')),
                ('statistics', '(*t)', False, ('flat', None, None, ''))
            ),
            _results
        )
    if _with_cores and not p > 0:
        _cores = _patterns.Declared().hold(
            (
                (
                    query, '(..., *qh[enable_gqa], l, e)', True, ('counted', 'qh', enable_gqa, ''),
                    ('size', 'l', None, ''), ('size', 'e', None, '')
                ),
                (
                    key, '(..., *kh[enable_gqa], s, e)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'e', None, '')
                ),
                (
                    value, '(..., *vh[enable_gqa], s, v)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'v', None, '')
                ),
                (mask, '(..., *m[mask_rank])', True, ('counted', None, mask_rank, '')),
                (seed, '()', False)
            ),
            None,
            (
                (
                    'output', '(..., *qh[enable_gqa], l, v)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 'v', None, '')
                ),
                (
                    'statistics', '(..., *qh[enable_gqa], l, 2)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 2, None, '')
                )
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p, scale, causal, enable_gqa),
        f'om_kernel__scaled_dot_product_attention_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _scaled_dot_product_attention_backward(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, output: Any, statistics: Any,
    grad_output: Any, grad_statistics: Any, p: Any, scale: Any, causal: Any, enable_gqa: Any,
    for_mask: Any, _with_cores: bool = True
) -> _plan.Plan:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    mask = None if mask is None else _args.tensor('mask', mask)
    seed = None if seed is None else _args.tensor('seed', seed)
    output = _args.tensor('output', output)
    statistics = _args.tensor('statistics', statistics)
    grad_output = _args.tensor('grad_output', grad_output)
    grad_statistics = None if grad_statistics is None else _args.tensor(
        'grad_statistics', grad_statistics
    )
    p = _args.real('p', p)
    scale = _args.real('scale', scale)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    for_mask = _args.flag('for_mask', for_mask)
    T = _plan.accept(
        _plans.om_rule_opmath_dtype(_rules.same(query, key, value)), 'float32 float64', query, key,
        value
    )
    _plan.accept_each(mask, 'bool float16 bfloat16 float32 float64')
    _plan.accept_each(seed, 'int64')
    _plan.accept_converted(T, query, key, value, output, statistics, grad_output, grad_statistics)
    if not (0 <= p <= 1 and _rules.scalar(seed)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= p <= 1 and scalar(seed)', p=p, seed=seed
        )
    if not (grad_statistics is None or grad_statistics.shape == statistics.shape):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs grad_statistics is None or grad_statistics.shape == statistics.shape',
            grad_statistics=grad_statistics, statistics=statistics
        )
    batch = _plans.om_rule_attention_batch(query, key, value, mask, enable_gqa)
    if not output.shape == grad_output.shape == (*batch, query.shape[-2], value.shape[-1]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs output.shape == grad_output.shape == (*batch, query.shape[-2], value.shape[-1])',
            output=output, grad_output=grad_output, batch=batch, query=query, value=value
        )
    if not statistics.shape == (*batch, query.shape[-2], 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs statistics.shape == (*batch, query.shape[-2], 2)',
            statistics=statistics, batch=batch, query=query
        )
    expands = key.shape[-2] <= _rules.min(128, 4 * query.shape[-2])
    mask_rank = 0 if mask is None else _rules.min(mask.ndim, 2 + enable_gqa)
    _results = (
        _plan.result((0,) if for_mask else batch + query.shape[-2:], query.dtype, False),
        _plan.result(
            (0,) if for_mask else (batch if expands else key.shape[:-2]) + key.shape[-2:],
            query.dtype, False
        ),
        _plan.result(
            (0,) if for_mask else (batch if expands else value.shape[:-2]) + value.shape[-2:],
            query.dtype, False
        ),
        _plan.result(
            (
                *(batch + query.shape[-2:-1] if expands or mask is None else mask.shape[:-1]),
                key.shape[-2] * for_mask
            ),
            query.dtype, False
        )
    )
    _empty = (
        _plan.RUN, _plan.RUN, _plan.RUN, _plan.RUN
    ) if not query.size or not key.size or not value.size or _plan.any_empty(mask) or _plan.any_empty(seed) or not output.size or not statistics.size or not grad_output.size or _plan.any_empty(
        grad_statistics
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, query, key, value, mask, seed, output, statistics, grad_output,
        grad_statistics
    ):
        return _shortcut
    if _with_cores and (p > 0 or for_mask):
        _cores = _patterns.Declared().hold(
            (
                (query, '(*q)', False, ('flat', None, None, '')),
                (key, '(*k)', False, ('flat', None, None, '')),
                (value, '(*v)', False, ('flat', None, None, '')),
                (mask, '(*m)', False, ('flat', None, None, '')), (seed, '()', False),
                (output, '(*o)', False, ('flat', 'o', None, '')),
                (statistics, '(*t)', False, ('flat', 't', None, '')),
                (grad_output, '(*o)', False, ('flat', 'o', None, '')),
                (grad_statistics, '(*t)', False, ('flat', 't', None, ''))
            ),
            None,
            (
                ('grad_query', '(*gq)', False, ('flat', None, None, '')),
                ('grad_key', '(*gk)', False, ('flat', None, None, '')),
                ('grad_value', '(*gv)', False, ('flat', None, None, '')),
                ('grad_mask', '(*gm)', False, ('flat', None, None, ''))
            ),
            _results
        )
    if _with_cores and not (p > 0 or for_mask):
        _cores = _patterns.Declared().hold(
            (
                (
                    query, '(..., *qh[enable_gqa], l, e)', True, ('counted', 'qh', enable_gqa, ''),
                    ('size', 'l', None, ''), ('size', 'e', None, '')
                ),
                (
                    key, '(..., *kh[enable_gqa], s, e)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'e', None, '')
                ),
                (
                    value, '(..., *vh[enable_gqa], s, v)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'v', None, '')
                ),
                (mask, '(..., *m[mask_rank])', True, ('counted', None, mask_rank, '')),
                (seed, '()', False),
                (
                    output, '(..., *qh[enable_gqa], l, v)', True, ('counted', 'qh', enable_gqa, ''),
                    ('size', 'l', None, ''), ('size', 'v', None, '')
                ),
                (
                    statistics, '(..., *qh[enable_gqa], l, 2)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 2, None, '')
                ),
                (
                    grad_output, '(..., *qh[enable_gqa], l, v)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 'v', None, '')
                ),
                (
                    grad_statistics, '(..., *qh[enable_gqa], l, 2)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 2, None, '')
                )
            ),
            None,
            (
                (
                    'grad_query', '(..., *qh[enable_gqa], l, e)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 'e', None, '')
                ),
                ('grad_key', '(*gk)', False, ('flat', None, None, '')),
                ('grad_value', '(*gv)', False, ('flat', None, None, '')),
                ('grad_mask', '(*gm)', False, ('flat', None, None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p, scale, causal, enable_gqa, for_mask),
        f'om_kernel__scaled_dot_product_attention_backward_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _sgd(param: Any, gradient: Any, sign: Any, decay: Any, lr: Any) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    T = _plan.accept(
        _rules.same(param, gradient), 'float16 bfloat16 float32 float64', param, gradient
    )
    _plan.accept_converted(T, param, gradient)
    _shape = _rules.broadcast(param, gradient)
    _results = (_plan.result(_shape, T, _rules.scalar(param, gradient)),)
    _empty = (_plan.SKIP,) if not param.size or not gradient.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, param, gradient, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (sign, decay, lr), f'om_kernel__sgd_{T.compute}'
    )


def _sgd_momentum(
    param: Any, gradient: Any, velocity: Any, sign: Any, decay: Any, lr: Any, momentum: Any,
    gain: Any, nesterov: Any
) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    velocity = _args.tensor('velocity', velocity)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    momentum = _args.real('momentum', momentum)
    gain = _args.real('gain', gain)
    nesterov = _args.flag('nesterov', nesterov)
    T = _plan.accept(
        _rules.same(param, gradient, velocity), 'float16 bfloat16 float32 float64', param, gradient,
        velocity
    )
    _plan.accept_converted(T, param, gradient, velocity)
    _shape = _rules.broadcast(param, gradient, velocity)
    _results = (
        _plan.result(_shape, T, _rules.scalar(param, gradient, velocity)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, velocity))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP
    ) if not param.size or not gradient.size or not velocity.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, param, gradient, velocity, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (sign, decay, lr, momentum, gain, nesterov),
        f'om_kernel__sgd_momentum_{T.compute}_{(False, True).index(nesterov)}'
    )


def _small_solve(input: Any, other: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.same(input, other), 'float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(other, '(..., n, k)', True, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_solve_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_solve_ex(input: Any, other: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.same(input, other), 'float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(other, '(..., n, k)', True, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'k', None, '')), T, False
        ),
        _plan.result(
            _match.result(input.ndim == 2 and other.ndim == 2, True), _dtypes.int32,
            input.ndim == 2 and other.ndim == 2
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_solve_ex_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_solve_vector(input: Any, other: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.same(input, other), 'float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(other, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_solve_vector_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_solve_vector_ex(input: Any, other: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.same(input, other), 'float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(other, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),
        _plan.result(
            _match.result(input.ndim == 2 and other.ndim == 1, True), _dtypes.int32,
            input.ndim == 2 and other.ndim == 1
        )
    )
    _empty = (_plan.SKIP, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_solve_vector_ex_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_inv(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_inv_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_inv_ex(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(_match.result(input.ndim == 2, True), _dtypes.int32, input.ndim == 2)
    )
    _empty = (_plan.SKIP, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_inv_ex_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_det(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (_plan.result(_match.result(input.ndim == 2, True), T, input.ndim == 2),)
    _empty = (1,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_det_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_slogdet(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (
        _plan.result(_match.result(input.ndim == 2, True), T, input.ndim == 2),
        _plan.result(_match.result(input.ndim == 2, True), T, input.ndim == 2)
    )
    _empty = (1, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_slogdet_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_cholesky(input: Any, upper: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (upper,), f'om_kernel__small_cholesky_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_cholesky_ex(input: Any, upper: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(_match.result(input.ndim == 2, True), _dtypes.int32, input.ndim == 2)
    )
    _empty = (_plan.SKIP, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (upper,), f'om_kernel__small_cholesky_ex_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_qr(input: Any, complete: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    complete = _args.flag('complete', complete)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not _rules.max(m, n) <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs max(m, n) <= 64', m=m, n=n)
    k = m if complete else _rules.min(m, n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', k, None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', k, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (complete,), f'om_kernel__small_qr_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_qr_r(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not _rules.max(m, n) <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs max(m, n) <= 64', m=m, n=n)
    k = _rules.min(m, n)
    _results = (_plan.result(
        _match.result(False, True, ('size', k, None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_qr_r_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_eigh(input: Any, upper: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (upper,), f'om_kernel__small_eigh_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_eigvalsh(input: Any, upper: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not n <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs n <= 64', n=n)
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (upper,), f'om_kernel__small_eigvalsh_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_svd(input: Any, full_matrices: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    full_matrices = _args.flag('full_matrices', full_matrices)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not _rules.max(m, n) <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs max(m, n) <= 64', m=m, n=n)
    k = _rules.min(m, n)
    p = m if full_matrices else k
    q = n if full_matrices else k
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', p, None, '')), T, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), T, False),
        _plan.result(
            _match.result(False, True, ('size', q, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (full_matrices,), f'om_kernel__small_svd_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _small_svdvals(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not _rules.max(m, n) <= 64:
        raise _plan.unmet(_errors.ShapeError, 'needs max(m, n) <= 64', m=m, n=n)
    k = _rules.min(m, n)
    _results = (_plan.result(_match.result(False, True, ('size', k, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__small_svdvals_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _substitute(
    triangle: Any, sides: Any, pivots: Any, upper: Any, unit: Any, check: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    triangle = _args.tensor('triangle', triangle)
    sides = _args.tensor('sides', sides)
    pivots = None if pivots is None else _args.tensor('pivots', pivots)
    upper = _args.flag('upper', upper)
    unit = _args.flag('unit', unit)
    check = _args.flag('check', check)
    T = _plan.accept(
        _rules.to_real(_rules.same(triangle, sides)), 'float32 float64', triangle, sides
    )
    _plan.accept_each(triangle, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_each(sides, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_each(pivots, 'int32')
    _match = _patterns.Match()
    _match.operand(triangle, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(sides, '(..., n, k)', True, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.operand(pivots, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'k', None, '')),
        _rules.same(triangle, sides), False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, triangle, sides, pivots):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (upper, unit, check), f'om_kernel__substitute_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _same_block(values: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    T = _plan.accept(values, 'float32 float64 complex64 complex128', values)
    _match = _patterns.Match()
    _match.operand(values, '(..., k)', True, ('size', 'k', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'k', None, ''), ('size', 'k', None, '')), _dtypes.bool_,
        False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _slope_unknown(gradient: Any, matrix: Any, is_unknown: Any) -> _plan.Plan:
    gradient = _args.tensor('gradient', gradient)
    matrix = _args.tensor('matrix', matrix)
    is_unknown = _args.tensor('is_unknown', is_unknown)
    T = _plan.accept(
        _rules.same(gradient, matrix), 'float32 float64 complex64 complex128', gradient, matrix
    )
    _plan.accept_each(is_unknown, 'bool')
    _match = _patterns.Match()
    _match.operand(gradient, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(is_unknown, '(...)', True)
    _match.join_batches()
    if not (gradient.shape == matrix.shape and is_unknown.shape == matrix.shape[:-2]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs gradient.shape == matrix.shape and is_unknown.shape == matrix.shape[:-2]',
            gradient=gradient, matrix=matrix, is_unknown=is_unknown
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, gradient, matrix, is_unknown):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _spectral_block(matrix: Any, left: Any, values: Any, right: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    left = _args.tensor('left', left)
    values = _args.tensor('values', values)
    right = _args.tensor('right', right)
    T = _plan.accept(
        _rules.same(matrix, left, right), 'float32 float64 complex64 complex128', matrix, left,
        right
    )
    _plan.accept_each(values, 'float32 float64')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(left, '(..., m, k)', True, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(values, '(..., k)', True, ('size', 'k', None, ''))
    _match.operand(right, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    if not left.shape[:-2] == right.shape[:-2] == values.shape[:-1] == matrix.shape[:-2]:
        raise _plan.unmet(
            _errors.ShapeError,
            'needs left.shape[:-2] == right.shape[:-2] == values.shape[:-1] == matrix.shape[:-2]',
            left=left, right=right, values=values, matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'k', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, left, values, right):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _solve_blocks(block: Any, given: Any, before: Any) -> _plan.Plan:
    block = _args.tensor('block', block)
    given = _args.tensor('given', given)
    before = _args.integer('before', before)
    T = _plan.accept(
        _rules.same(block, given), 'float32 float64 complex64 complex128', block, given
    )
    _match = _patterns.Match()
    _match.operand(block, '(..., k, k)', True, ('size', 'k', None, ''), ('size', 'k', None, ''))
    _match.operand(given, '(..., m, k)', True, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.join_batches()
    k = _match.size('k')
    m = _match.size('m')
    if not (before == 0 or _rules.abs(before) == 1 and m == k):
        raise _plan.unmet(
            _errors.ShapeError, 'needs before == 0 or (abs(before) == 1 and m == k)', before=before,
            m=m, k=k
        )
    if not block.shape[:-2] == given.shape[:-2]:
        raise _plan.unmet(
            _errors.ShapeError, 'needs block.shape[:-2] == given.shape[:-2]', block=block,
            given=given
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, block, given):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (before, T))


def _singular_values_backward(matrix: Any, cotangent: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    cotangent = _args.tensor('cotangent', cotangent)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _plan.accept_each(cotangent, 'float32 float64')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(cotangent, '(..., k)', True, ('size', 'k', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _match.size('k')
    if not (k == _rules.min(m, n) and cotangent.shape[:-1] == matrix.shape[:-2]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs k == min(m, n) and cotangent.shape[:-1] == matrix.shape[:-2]', k=k, m=m, n=n,
            cotangent=cotangent, matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _solve(A: Any, B: Any, is_vector: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    B = _args.tensor('B', B)
    is_vector = _args.flag('is_vector', is_vector)
    T = _plan.accept(_rules.same(A, B), 'float32 float64 complex64 complex128', A, B)
    if not B.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'needs B.ndim > 0', B=B)
    small = _plans.om_rule_square_side(A) >= 0 and _plans.om_rule_is_small(A, 24) and (
        is_vector or B.shape[-1] <= 64
    )
    _results = (_plan.result(_plans.om_rule_solution_shape(A, B, True, is_vector), T, False),)
    _empty = (_plan.SKIP,) if not A.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_vector, small, T))


def _solve_ex(A: Any, B: Any, is_vector: Any, check: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    B = _args.tensor('B', B)
    is_vector = _args.flag('is_vector', is_vector)
    check = _args.flag('check', check)
    T = _plan.accept(_rules.same(A, B), 'float32 float64 complex64 complex128', A, B)
    if not B.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'needs B.ndim > 0', B=B)
    sizes = _plans.om_rule_solution_shape(A, B, True, is_vector)
    small = _plans.om_rule_square_side(A) > 0 and _plans.om_rule_is_small(A, 24) and not check and (
        sizes[:-1] == A.shape[:-2] if is_vector else sizes[:-2] == A.shape[:-2] and sizes[-1] <= 64
    )
    _results = (
        _plan.result(sizes, T, False), _plan.result(A.shape[:-2], _dtypes.int32, A.ndim == 2)
    )
    _empty = (_plan.RUN, _plan.RUN) if not A.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_vector, check, small, T))


def _solve_by_lu(A: Any, B: Any, squeezes: Any, check: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    B = _args.tensor('B', B)
    squeezes = _args.flag('squeezes', squeezes)
    check = _args.flag('check', check)
    T = _plan.accept(_rules.same(A, B), 'float32 float64 complex64 complex128', A, B)
    if not _plans.om_rule_square_side(A) >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs square_side(A) >= 0', A=A)
    sizes = _plans.om_rule_solution_shape(A, B, True, False)
    if not (not squeezes or sizes[-1] == 1):
        raise _plan.unmet(
            _errors.ShapeError, 'needs not squeezes or sizes[-1] == 1', squeezes=squeezes,
            sizes=sizes
        )
    _results = (
        _plan.result(sizes[:-1] if squeezes else sizes, T, False),
        _plan.result(A.shape[:-2], _dtypes.int32, A.ndim == 2)
    )
    _empty = (_plan.RUN, _plan.RUN) if not A.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (squeezes, check, T))


def _solve_backward(A: Any, solution: Any, cotangent: Any, is_vector: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    solution = _args.tensor('solution', solution)
    cotangent = _args.tensor('cotangent', cotangent)
    is_vector = _args.flag('is_vector', is_vector)
    T = _plan.accept(
        _rules.same(A, solution, cotangent), 'float32 float64 complex64 complex128', A, solution,
        cotangent
    )
    if not (solution.ndim > 0 and _plans.om_rule_solution_shape(
        A, solution, True, is_vector
    ) == solution.shape == cotangent.shape):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs solution.ndim > 0 and solution_shape(A, solution, true, is_vector) == solution.shape == cotangent.shape',
            solution=solution, A=A, is_vector=is_vector, cotangent=cotangent
        )
    n = _plans.om_rule_square_side(A)
    _results = (
        _plan.result((*solution.shape[:(-1 if is_vector else -2)], n, n), T, False),
        _plan.result(solution.shape, T, False)
    )
    _empty = (
        _plan.RUN, _plan.RUN
    ) if not A.size or not solution.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A, solution, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_vector, T))


def _solve_right_triangular(triangle: Any, sides: Any, upper: Any) -> _plan.Plan:
    triangle = _args.tensor('triangle', triangle)
    sides = _args.tensor('sides', sides)
    upper = _args.flag('upper', upper)
    T = _plan.accept(
        _rules.same(triangle, sides), 'float32 float64 complex64 complex128', triangle, sides
    )
    _match = _patterns.Match()
    _match.operand(triangle, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(sides, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'k', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, triangle, sides):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, T))


def _signed_pivots(A: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, T))


def _solve_cholesky(factor: Any, sides: Any, upper: Any) -> _plan.Plan:
    factor = _args.tensor('factor', factor)
    sides = _args.tensor('sides', sides)
    upper = _args.flag('upper', upper)
    T = _plan.accept(
        _rules.same(factor, sides), 'float32 float64 complex64 complex128', factor, sides
    )
    _match = _patterns.Match()
    _match.operand(factor, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(sides, '(..., n, k)', True, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, factor, sides):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, T))


def _svd(A: Any, full_matrices: Any, small: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    full_matrices = _args.flag('full_matrices', full_matrices)
    small = _args.flag('small', small)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not (not small or _plans.om_rule_is_small_spectral(A)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs not small or is_small_spectral(A)', small=small, A=A
        )
    k = _rules.min(m, n)
    p = m if full_matrices else k
    q = n if full_matrices else k
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', p, None, '')), T, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), _rules.to_real(T), False),
        _plan.result(
            _match.result(False, True, ('size', q, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (full_matrices, small, T))


def _svdvals(matrix: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    _results = (
        _plan.result(_match.result(False, True, ('size', k, None, '')), _rules.to_real(T), False),
    )
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(om_actions.PYTHON, _results, T, (T,), cores=_cores if _with_cores else None)


def _square_to_double(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__square_to_double_{T.compute}'
    )


def _soft_margin(input: Any, target: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_converted(T, input, target)
    _shape = _rules.broadcast(input, target)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__soft_margin_{T.compute}'
    )


def _smoothed_cosine(x1: Any, x2: Any, dim: Any, dtype: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float32 float64')
    _plan.accept_converted(T, x1, x2)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, dtype.dtype.code),
        f'om_kernel__smoothed_cosine_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _sort_columns(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(n, *m)', False, ('size', 'n', None, ''), ('flat', 'm', None, ''))
    n = _match.size('n')
    m = _match.size('m')
    if not (m >= 4 and n < (2) ** 31):
        raise _plan.unmet(_errors.ShapeError, 'needs m >= 4 and n < 2 ** 31', m=m, n=n)
    _results = (_plan.result(
        _match.result(False, False, ('size', 'n', None, ''), ('flat', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (n, m), f'om_kernel__sort_columns_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def sign(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sign_{T.compute}')


def signbit(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_signbit_{T.compute}')


def sin(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sin_{T.compute}')


def sinc(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sinc_{T.compute}')


def sinh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sinh_{T.compute}')


def sqrt(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sqrt_{T.compute}')


def square(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.promote(input, _dtypes.int64 if _rules.is_bool(input) else None),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_square_{T.compute}')


def sub(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.promote(input, other),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        other,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_scalar(T, 'alpha', alpha)
    _shape = _rules.broadcast(input, other)
    if not (_rules.is_floating(T) or _rules.is_complex(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    if _rules.is_bool(alpha):
        raise _plan.unmet(_errors.DTypeError, 'alpha cannot be a bool', alpha=alpha)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (alpha,), f'om_kernel_sub_{T.compute}')


def selu(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_selu_{T.compute}')


def sigmoid(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sigmoid_{T.compute}')


def silu(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_silu_{T.compute}')


def softplus(input: Any, beta: Any, threshold: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    beta = _args.real('beta', beta)
    threshold = _args.real('threshold', threshold)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (beta, threshold), f'om_kernel_softplus_{T.compute}'
    )


def softshrink(input: Any, lambd: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    lambd = _args.real('lambd', lambd)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not 0 <= lambd <= _rules.highest(T):
        raise _plan.unmet(_errors.DTypeError, 'needs 0 <= lambd <= highest(T)', lambd=lambd, T=T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (lambd,), f'om_kernel_softshrink_{T.compute}'
    )


def softsign(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_softsign_{T.compute}')


def sum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _plans.om_rule__total_dtype(input, dtype),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, dtype or _rules.to_long(input), _reduction.fully_reduced),
    )
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_sum_{T.compute}', (_reduction.over, _reduction.mask)
    )


def sum_to_size(input: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.each(_args.integer, 'size', size)
    T = input.dtype
    axes = _rules.broadcast_axes(size, input.shape)
    _results = (_plan.result(
        size, T if size and size == input.shape else _rules.to_long(input), size == ()
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, axes, T))


def std(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_scalar(T, 'correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _plans.om_rule_variance_correction(unbiased, correction)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_std_{T.compute}', (_reduction.over, _reduction.mask)
    )


def std_mean(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_scalar(T, 'correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _plans.om_rule_variance_correction(unbiased, correction)
    is_real = not _rules.is_complex(T)
    _results = (
        _plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced)
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_std_mean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def sort(
    input: Any, dim: Any, descending: Any, stable: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    descending = _args.flag('descending', descending)
    stable = None if stable is None else _args.flag('stable', stable)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not n < (2) ** 32:
        raise _plan.unmet(_errors.ShapeError, 'the axis is too long to sort', n=n)
    kind = T
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
            _rules.scalar(input)
        ),
        _plan.result(
            _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), _dtypes.int64,
            _rules.scalar(input)
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, descending, stable, n, kind.dtype.code),
        f'om_kernel_sort_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def searchsorted(
    sorted_sequence: Any, input: Any, out_int32: Any, right: Any, side: Any, sorter: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    sorted_sequence = _args.tensor('sorted_sequence', sorted_sequence)
    input = _args.tensor('input', input)
    out_int32 = _args.flag('out_int32', out_int32)
    right = _args.flag('right', right)
    side = None if side is None else _args.choice('side', side, ('left', 'right'))
    sorter = None if sorter is None else _args.tensor('sorter', sorter)
    T = _plan.accept(
        _plans.om_rule__search_dtype(_rules.compare(sorted_sequence, input)),
        'uint64 int32 int64 float16 bfloat16 float32 float64', sorted_sequence, input
    )
    _plan.accept_each(sorter, 'int64')
    _plan.accept_converted(T, sorted_sequence, input)
    if not sorted_sequence.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'the sequence needs an axis', sorted_sequence=sorted_sequence
        )
    if not (sorted_sequence.ndim == 1 or sorted_sequence.shape[:-1] == input.shape[:-1]):
        raise _plan.unmet(
            _errors.ShapeError, 'the two must match on every axis but the last',
            sorted_sequence=sorted_sequence, input=input
        )
    if not (sorter is None or sorter.shape == sorted_sequence.shape):
        raise _plan.unmet(
            _errors.ShapeError, "sorter must have the sequence's shape", sorter=sorter,
            sorted_sequence=sorted_sequence
        )
    if right and side == 'left':
        raise _plan.unmet(_errors.ArgumentError, 'side and right disagree', right=right, side=side)
    if not (not out_int32 or sorted_sequence.shape[-1] < (2) ** 31):
        raise _plan.unmet(
            _errors.ShapeError, 'the sequence is too long for int32 results', out_int32=out_int32,
            sorted_sequence=sorted_sequence
        )
    after = right or side == 'right'
    _results = (_plan.result(
        input.shape, _dtypes.int32 if out_int32 else _dtypes.int64, _rules.scalar(input)
    ),)
    _empty = (_plan.RUN,) if not sorted_sequence.size or not input.size or _plan.any_empty(sorter) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, sorted_sequence, input, sorter):
        return _shortcut
    if _with_cores and sorted_sequence.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (sorted_sequence, '(n)', False, ('size', 'n', None, '')), (input, '(...)', True),
                (sorter, '(n)', False, ('size', 'n', None, ''))
            ),
            None, (('out', '(...)', True),), _results
        )
    if _with_cores and not sorted_sequence.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (sorted_sequence, '(..., n)', True, ('size', 'n', None, '')),
                (input, '(..., m)', True, ('size', 'm', None, '')),
                (sorter, '(..., n)', True, ('size', 'n', None, ''))
            ),
            None, (('out', '(..., m)', True, ('size', 'm', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (out_int32, right, None if side is None else ('left', 'right').index(side), after),
        f'om_kernel_searchsorted_{T.compute}', cores=_cores if _with_cores else None
    )


def softmax(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_softmax_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def smooth_l1_loss(input: Any, target: Any, reduction: Any, beta: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    beta = _args.real('beta', beta)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    if not beta >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs beta >= 0', beta=beta)
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else 1
    curvature = _rules.min(
        0.5 / beta, _rules.highest(_rules.promote(T, _dtypes.float32)) / 2
    ) if beta else 0.0
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, beta, divisor, curvature, T))


def squeeze(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    dropped = (*[
        d for d, size in _rules.enumerate(input.shape) if size == 1 and (dim is None or d in dim)
    ],)
    _results = (_plan.result(
        _rules.without(input.shape, dropped), T,
        _rules.all((*[
            size == 1 and (dim is None or d in dim) for d, size in _rules.enumerate(input.shape)
        ],))
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.without(input.strides, dropped))


def select(input: Any, dim: Any, index: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no axis to select from', input=input
        )
    at = _rules.wrap_index(index, input.shape[dim])
    _results = (_plan.result(_rules.without(input.shape, dim), T, input.ndim == 1),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], _rules.without(input.strides, dim), at * input.strides[dim]
    )


def split(tensor: Any, split_size_or_sections: Any, dim: Any) -> _plan.Plan:
    tensor = _args.tensor('tensor', tensor)
    split_size_or_sections = _args.mark_lone(
        split_size_or_sections,
        _args.each(_args.integer, 'split_size_or_sections', split_size_or_sections)
    )
    dim = _args.integer('dim', dim)
    T = tensor.dtype
    dim = _rules.wrap_dim(dim, tensor.ndim, 'dim')
    if not tensor.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim tensor has no axis to split', tensor=tensor)
    lengths = _plans.om_rule_split_lengths(
        tensor.shape[dim], split_size_or_sections, _rules.is_lone(split_size_or_sections)
    )
    _results = _plan.list_results(
        (*[_rules.replace(tensor.shape, dim, n) for n in lengths],), T, False
    )
    _empty = (_plan.RUN,) if not tensor.size else None
    _plan.refuse_empty(_empty, tensor)
    return _plan.views(
        tensor, _results, tensor.strides, _rules.piece_starts(lengths, tensor.strides[dim])
    )


def stack(tensors: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    T = _rules.promote(tensors)
    _plan.accept_converted(T, tensors)
    axis = _rules.wrap_dim(dim, tensors[0].ndim + 1)
    _results = (_plan.result(_plans.om_rule_stack_shape(tensors, axis), T, False),)
    _empty = (_plan.SKIP,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((tensors, '(...)', True),), None,
            (('out', '(..., k@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, _plan.within_int64('axis', axis)),
        'om_kernel_stack_any', cores=_cores if _with_cores else None
    )


def scatter(
    input: Any, dim: Any, index: Any, src: Any, value: Any, reduce: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = None if src is None else _args.tensor('src', src)
    value = None if value is None else _args.tensor('value', value)
    reduce = None if reduce is None else _args.choice('reduce', reduce, ('add', 'multiply'))
    T = (input if _rules.scalar(src) else _rules.same(input, src)).dtype
    _plan.accept_each(index, 'int32 int64')
    _plan.accept_converted(T, input, src, value)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (src is None) != (value is None):
        raise _plan.unmet(_errors.ArgumentError, 'give one of src and value', src=src, value=value)
    if not _plans.om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    if not (_rules.scalar(src) or _plans.om_rule_covers(src, index, None)):
        raise _plan.unmet(
            _errors.ArgumentError, 'index must have the dims of src, and be no longer on any',
            src=src, index=index
        )
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'value must be a number or 0-dim', value=value)
    if not _rules.in_range(T, input):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input
        )
    if not _rules.can_fill(T, src or value):
        raise _plan.unmet(
            _errors.ArgumentError, "the value is out of the range of the input's dtype", T=T,
            src=src, value=value
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or _plan.any_empty(src) or _plan.any_empty(value) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src, value):
        return _shortcut
    if _with_cores and _rules.scalar(src):
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')), (src, '()', False),
                (value, '()', False)
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    if _with_cores and not _rules.scalar(src):
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')),
                (src, '(..., k@dim)', True, ('size', None, dim, 'dim')), (value, '()', False)
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (dim, None if reduce is None else ('add', 'multiply').index(reduce)),
        'om_kernel_scatter_any', cores=_cores if _with_cores else None, in_place=1
    )


def scatter_add(input: Any, dim: Any, index: Any, src: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    T = _rules.same(input, src)
    _plan.accept_each(index, 'int32 int64')
    _plan.accept_converted(T, input, src)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not _plans.om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    if not _plans.om_rule_covers(src, index, None):
        raise _plan.unmet(
            _errors.ArgumentError, 'index must have the dims of src, and be no longer on any',
            src=src, index=index
        )
    if not _rules.in_range(T, input, src):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input, src=src
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')),
                (src, '(..., k@dim)', True, ('size', None, dim, 'dim'))
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_scatter_add_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def scatter_reduce(
    input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    reduce = _args.choice('reduce', reduce, ('sum', 'prod', 'amax', 'amin', 'mean'))
    include_self = _args.flag('include_self', include_self)
    T = _rules.same(input, src)
    _plan.accept_each(index, 'int32 int64')
    _plan.accept_converted(T, input, src)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not _plans.om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    if not _plans.om_rule_covers(src, index, None):
        raise _plan.unmet(
            _errors.ArgumentError, 'index must have the dims of src, and be no longer on any',
            src=src, index=index
        )
    if not _rules.in_range(T, input, src):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input, src=src
        )
    if not (reduce != 'mean' or not _rules.is_bool(T)):
        raise _plan.unmet(_errors.DTypeError, 'bool has no mean', reduce=reduce, T=T)
    if not (reduce not in ('amax', 'amin') or not _rules.is_complex(T)):
        raise _plan.unmet(_errors.DTypeError, 'complex numbers have no order', reduce=reduce, T=T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')),
                (src, '(..., k@dim)', True, ('size', None, dim, 'dim'))
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (dim, ('sum', 'prod', 'amax', 'amin', 'mean').index(reduce), include_self),
        'om_kernel_scatter_reduce_any', cores=_cores if _with_cores else None, in_place=1
    )


def select_scatter(
    input: Any, src: Any, dim: Any, index: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    T = input.dtype
    _plan.accept_converted(T, src)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no axis to select from', input=input
        )
    if not src.shape == _rules.without(input.shape, dim):
        raise _plan.unmet(
            _errors.ShapeError, 'src must have the shape of the slice', src=src, dim=dim,
            input=input
        )
    if not _rules.can_fill(T, src):
        raise _plan.unmet(
            _errors.ArgumentError, "src is out of the range of the input's dtype", T=T, src=src
        )
    at = _rules.wrap_index(index, input.shape[dim])
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')), (src, '(...)', True)), None,
            (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, index, _plan.within_int64('at', at)),
        'om_kernel_select_scatter_any', cores=_cores if _with_cores else None, in_place=1
    )


def slice_scatter(
    input: Any, src: Any, dim: Any, start: Any, end: Any, step: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    start = None if start is None else _args.integer('start', start)
    end = None if end is None else _args.integer('end', end)
    step = _args.integer('step', step)
    T = input.dtype
    _plan.accept_converted(T, src)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to slice', input=input)
    if not step > 0:
        raise _plan.unmet(_errors.ArgumentError, 'step must be positive', step=step)
    picked = _rules.slice_positions(input.shape[dim], start, end, step)
    if not src.shape == _rules.replace(input.shape, dim, picked[1]):
        raise _plan.unmet(
            _errors.ShapeError, 'src must have the shape of the slice', src=src, dim=dim,
            input=input, picked=picked
        )
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.RUN,) if not input.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (src, '(..., m@dim)', True, ('size', None, dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, start, end, step, picked),
        'om_kernel_slice_scatter_any', cores=_cores if _with_cores else None, in_place=1
    )


def scaled_dot_product_attention(
    query: Any, key: Any, value: Any, attn_mask: Any, dropout_p: Any, is_causal: Any, scale: Any,
    enable_gqa: Any
) -> _plan.Plan:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    attn_mask = None if attn_mask is None else _args.tensor('attn_mask', attn_mask)
    dropout_p = _args.real('dropout_p', dropout_p)
    is_causal = _args.flag('is_causal', is_causal)
    scale = None if scale is None else _args.real('scale', scale)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    T = _plan.accept(
        _rules.same(query, key, value), 'float16 bfloat16 float32 float64', query, key, value
    )
    _plan.accept_each(attn_mask, 'bool float16 bfloat16 float32 float64')
    if not (attn_mask is None or attn_mask.dtype in (_dtypes.bool_, _dtypes.float32, T)):
        raise _plan.unmet(
            _errors.DTypeError, "the mask must be bool, float32 or the query's dtype",
            attn_mask=attn_mask, T=T
        )
    if not 0 <= dropout_p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= dropout_p <= 1', dropout_p=dropout_p)
    usual = 1 / _rules.sqrt(_rules.max((1, *query.shape[-1:])))
    _results = (_plan.result(
        (
            *_plans.om_rule_attention_batch(query, key, value, attn_mask, enable_gqa),
            query.shape[-2], value.shape[-1]
        ),
        T, False
    ),)
    _empty = (_plan.RUN,) if not query.size or not key.size or not value.size or _plan.any_empty(attn_mask) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, query, key, value, attn_mask):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (dropout_p, is_causal, scale, enable_gqa, usual, T)
    )


def sgn(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sgn_{T.compute}')


def scaled_modified_bessel_k0(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_scaled_modified_bessel_k0_{T.compute}'
    )


def scaled_modified_bessel_k1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_scaled_modified_bessel_k1_{T.compute}'
    )


def spherical_bessel_j0(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_spherical_bessel_j0_{T.compute}'
    )


def shifted_chebyshev_polynomial_t(input: Any, n: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel_shifted_chebyshev_polynomial_t_{T.compute}'
    )


def shifted_chebyshev_polynomial_u(input: Any, n: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel_shifted_chebyshev_polynomial_u_{T.compute}'
    )


def shifted_chebyshev_polynomial_v(input: Any, n: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel_shifted_chebyshev_polynomial_v_{T.compute}'
    )


def shifted_chebyshev_polynomial_w(input: Any, n: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel_shifted_chebyshev_polynomial_w_{T.compute}'
    )


def stft(
    input: Any, n_fft: Any, hop_length: Any, win_length: Any, window: Any, center: Any,
    pad_mode: Any, normalized: Any, onesided: Any, return_complex: Any, align_to_window: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    n_fft = _args.integer('n_fft', n_fft)
    hop_length = None if hop_length is None else _args.integer('hop_length', hop_length)
    win_length = None if win_length is None else _args.integer('win_length', win_length)
    window = None if window is None else _args.tensor('window', window)
    center = _args.flag('center', center)
    pad_mode = _args.choice('pad_mode', pad_mode, ('constant', 'reflect', 'replicate', 'circular'))
    normalized = _args.flag('normalized', normalized)
    onesided = None if onesided is None else _args.flag('onesided', onesided)
    return_complex = None if return_complex is None else _args.flag(
        'return_complex', return_complex
    )
    align_to_window = None if align_to_window is None else _args.flag(
        'align_to_window', align_to_window
    )
    T = _plan.accept(
        _rules.promote(input, window), 'float32 float64 complex64 complex128', input, window
    )
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'the input needs an axis of samples', input=input)
    if not (return_complex is not None or _rules.is_complex(T)):
        raise _plan.unmet(
            _errors.DTypeError, 'a real transform needs return_complex',
            return_complex=return_complex, T=T
        )
    if onesided and _rules.is_complex(T):
        raise _plan.unmet(
            _errors.DTypeError, 'a complex transform cannot be onesided', onesided=onesided, T=T
        )
    if not (align_to_window is None or not center):
        raise _plan.unmet(
            _errors.ArgumentError, 'align_to_window needs center=False',
            align_to_window=align_to_window, center=center
        )
    width = _plans.om_rule__window_length(window, win_length, n_fft)
    hop = _plans.om_rule__hop_length(hop_length, n_fft)
    margins = ((n_fft - width) // 2, (n_fft - width + 1) // 2)
    n = input.shape[-1]
    if not (not center or pad_mode != 'reflect' or n > n_fft // 2):
        raise _plan.unmet(
            _errors.ShapeError, 'the signal is too short to reflect n_fft // 2 samples',
            center=center, pad_mode=pad_mode, n=n, n_fft=n_fft
        )
    if not (not center or pad_mode != 'circular' or n >= n_fft // 2):
        raise _plan.unmet(
            _errors.ShapeError, 'the signal is too short to wrap n_fft // 2 samples', center=center,
            pad_mode=pad_mode, n=n, n_fft=n_fft
        )
    if not (n > 0 or pad_mode == 'constant'):
        raise _plan.unmet(
            _errors.ShapeError, 'the signal has no sample to pad with', n=n, pad_mode=pad_mode
        )
    padding = _rules.repeated(
        (n_fft // 2,), 2
    ) if center else margins if align_to_window else (0, 0)
    padded = n + _rules.sum(padding)
    if not n_fft <= (padded if center else n):
        raise _plan.unmet(
            _errors.ShapeError, 'the signal is shorter than n_fft', n_fft=n_fft, center=center,
            padded=padded, n=n
        )
    is_half = not _rules.is_complex(T) if onesided is None else onesided
    as_pairs = _rules.int(return_complex is not None and not return_complex)
    scale = _plans.om_rule_fft_scale('ortho' if normalized else 'backward', (n_fft,), False)
    _results = (_plan.result(
        (
            *input.shape[:-1], n_fft // 2 + 1 if is_half else n_fft, (padded - n_fft) // hop + 1,
            *_rules.repeated((2,), as_pairs)
        ),
        _rules.to_real(T) if return_complex is not None and not return_complex else _rules.to_complex(T),
        False
    ),)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(window) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, window):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            n_fft, hop_length, win_length, center, pad_mode, normalized, onesided, return_complex,
            align_to_window, width, hop, margins, n, padding, padded, is_half, as_pairs, scale, T
        )
    )


def softmin(input: Any, dim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, dtype, T))


def soft_margin_loss(input: Any, target: Any, reduction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    each = _rules.expands_to(input.shape, target)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    wide = _plans.om_rule__loss_dtype(T, reduction)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, wide, T))


om_digest = "01fde53dbe33"
