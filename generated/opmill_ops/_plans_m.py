# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `m`."""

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


def _mul_or_zero(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__mul_or_zero_{T.compute}')


def _mul_exp(input: Any, power: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    power = _args.tensor('power', power)
    T = _plan.accept(_rules.promote(input, power), 'float16 bfloat16 float32 float64', input, power)
    _plan.accept_converted(T, input, power)
    _shape = _rules.broadcast(input, power)
    _results = (_plan.result(_shape, T, _rules.scalar(input, power)),)
    _empty = (_plan.SKIP,) if not input.size or not power.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, power, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__mul_exp_{T.compute}')


def _masked_scatter_backward(input: Any, mask: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    size = _args.integer('size', size)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(mask, 'bool')
    if not (size >= 0 and _rules.expands_to(input.shape, mask) == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs size >= 0 and expands_to(input.shape, mask) == input.shape',
            size=size, mask=mask, input=input
        )
    _results = (_plan.result((size,), T, False),)
    _empty = (0,) if not input.size or not mask.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, T))


def _multinomial(
    key: Any, input: Any, num_samples: Any, replacement: Any, _with_cores: bool = True
) -> _plan.Plan:
    key = _args.integer('key', key)
    input = _args.tensor('input', input)
    num_samples = _args.integer('num_samples', num_samples)
    replacement = _args.flag('replacement', replacement)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not (input.ndim > 0 and input.shape[-1] > 0 and num_samples > 0):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs input.ndim > 0 and input.shape[-1] > 0 and (num_samples > 0)',
            num_samples=num_samples, input=input
        )
    _results = (_plan.result((*input.shape[:-1], num_samples), _dtypes.int64, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, num_samples, replacement),
        f'om_kernel__multinomial_{T.compute}', cores=_cores if _with_cores else None
    )


def _max_pool(input: Any, sizes: Any, window: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(
        _plans.om_rule__max_pool_dtype(input.dtype),
        'uint8 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64', input
    )
    _plan.accept_converted(T, input)
    if not (_plans.om_rule_is_window(window) and _rules.len(window) in (0, 4 * _rules.len(sizes))):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs is_window(window) and len(window) in (0, 4 * len(sizes))',
            window=window, sizes=sizes
        )
    _results = (_plan.result(_plans.om_rule_resampled_shape(input, sizes), input.dtype, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            ((input, '(..., *space[len(sizes)])', True, ('counted', None, _rules.len(sizes), '')),),
            None, (('out', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (sizes, window), f'om_kernel__max_pool_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _max_pool_with_indices(
    input: Any, sizes: Any, window: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(
        _plans.om_rule__max_pool_dtype(input.dtype),
        'uint8 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64', input
    )
    _plan.accept_converted(T, input)
    if not (_plans.om_rule_is_window(window) and _rules.len(window) in (0, 4 * _rules.len(sizes))):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs is_window(window) and len(window) in (0, 4 * len(sizes))',
            window=window, sizes=sizes
        )
    _results = (
        _plan.result(_plans.om_rule_resampled_shape(input, sizes), input.dtype, False),
        _plan.result(_plans.om_rule_resampled_shape(input, sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            ((input, '(..., *space[len(sizes)])', True, ('counted', None, _rules.len(sizes), '')),),
            None,
            (
                ('values', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),
                ('indices', '(..., *sizes)', True, ('counted', 'sizes', sizes, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (sizes, window),
        f'om_kernel__max_pool_with_indices_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def _max_pool_backward(
    grad_output: Any, input: Any, rank: Any, window: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    input = _args.tensor('input', input)
    rank = _args.integer('rank', rank)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(
        _rules.same(grad_output, input), 'float16 bfloat16 float32 float64', grad_output, input
    )
    _plan.accept_converted(T, grad_output, input)
    if not (rank > 0 and _plans.om_rule_is_window(window) and _rules.len(window) in (0, 4 * rank)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs rank > 0 and is_window(window) and (len(window) in (0, 4 * rank))', rank=rank,
            window=window
        )
    sizes = grad_output.shape[-rank:]
    if not (
        _rules.len(sizes) == rank and grad_output.shape == _plans.om_rule_resampled_shape(input, sizes)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs len(sizes) == rank and grad_output.shape == resampled_shape(input, sizes)',
            rank=rank, sizes=sizes, grad_output=grad_output, input=input
        )
    leading = grad_output.shape[:-rank]
    _results = (_plan.result(input.shape, T, False),)
    _empty = (0,) if not grad_output.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_output, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            (
                (grad_output, '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),
                (input, '(..., *space[rank])', True, ('counted', 'space', rank, ''))
            ),
            None, (('out', '(..., *space[rank])', True, ('counted', 'space', rank, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (rank, window), f'om_kernel__max_pool_backward_{T.compute}',
        1, cores=_cores if _with_cores else None
    )


def _matrix_exp(matrix: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    T = _plan.accept(_rules.to_real(matrix), 'float32 float64', matrix)
    _plan.accept_each(matrix, 'float16 bfloat16 float32 float64 complex64 complex128')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), matrix.dtype,
        False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__matrix_exp_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _matched_to(values: Any, others: Any, cotangent: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    others = _args.tensor('others', others)
    cotangent = _args.tensor('cotangent', cotangent)
    T = _plan.accept(
        _rules.same(values, others, cotangent), 'complex64 complex128', values, others, cotangent
    )
    _match = _patterns.Match()
    _match.operand(values, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(others, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(cotangent, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    if not values.shape == others.shape == cotangent.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs values.shape == others.shape == cotangent.shape',
            values=values, others=others, cotangent=cotangent
        )
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values, others, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _matrix_power(matrix: Any, power: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    power = _args.integer('power', power)
    T = _plan.accept(
        matrix,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float32 float64 complex64 complex128',
        matrix
    )
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    if not power >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs power >= 0', power=power)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.PYTHON, _results, T, (power, T), cores=_cores if _with_cores else None
    )


def _matrix_scale(matrix: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    T = _plan.accept(matrix, 'float16 bfloat16 float32 float64 complex64 complex128', matrix)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 1, None, ''), ('size', 1, None, '')), _rules.to_real(T),
        False
    ),)
    _empty = (1,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _max_unpool(input: Any, indices: Any, sizes: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensor('indices', indices)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(indices, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., *space[len(sizes)])', True, ('counted', 'space', _rules.len(sizes), '')
    )
    _match.operand(
        indices, '(..., *space[len(sizes)])', True, ('counted', 'space', _rules.len(sizes), '')
    )
    _match.join_batches()
    space = _match.size('space')
    if not (indices.shape == input.shape and _rules.len(sizes) > 0 and _rules.min(sizes) > 0):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs indices.shape == input.shape and len(sizes) > 0 and (min(sizes) > 0)',
            indices=indices, input=input, sizes=sizes
        )
    leading = input.shape[:input.ndim - _rules.len(sizes)]
    places = _rules.prod(sizes)
    _results = (_plan.result(_match.result(False, True, ('flat', sizes, None, '')), T, False),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, indices, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (sizes, space, _plan.within_int64('places', places)),
        f'om_kernel__max_unpool_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _margin_ranking(input1: Any, input2: Any, target: Any, margin: Any, dtype: Any) -> _plan.Plan:
    input1 = _args.tensor('input1', input1)
    input2 = _args.tensor('input2', input2)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_converted(T, input1, input2, target)
    _shape = _rules.broadcast(input1, input2, target)
    _results = (_plan.result(_shape, T, _rules.scalar(input1, input2, target)),)
    _empty = (_plan.SKIP,) if not input1.size or not input2.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input1, input2, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (margin, dtype.dtype.code),
        f'om_kernel__margin_ranking_{T.compute}'
    )


def _multilabel_soft_margin(input: Any, target: Any, weight: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    dim = _args.integer('dim', dim)
    T = _plan.accept(_rules.same(input, target), 'float32 float64', input, target)
    _plan.accept_converted(T, input, target, weight)
    _over = _rules.broadcast(input, target, weight)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,),
        f'om_kernel__multilabel_soft_margin_{T.compute}_{1 if weight is None else 0}',
        (_reduction.over, _reduction.mask)
    )


def _multi_margin(
    input: Any, target: Any, margin: Any, is_squared: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    is_squared = _args.flag('is_squared', is_squared)
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(..., c)', True, ('size', 'c', None, ''))
    _match.operand(target, '(...)', True)
    _match.join_batches()
    c = _match.size('c')
    if not (target.shape == input.shape[:-1] and c > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs target.shape == input.shape[:-1] and c > 0', c=c,
            target=target, input=input
        )
    _results = (_plan.result(_match.result(input.ndim == 1, True), T, input.ndim == 1),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (margin, is_squared, c),
        f'om_kernel__multi_margin_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _multilabel_margin(input: Any, target: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(..., c)', True, ('size', 'c', None, ''))
    _match.operand(target, '(..., c)', True, ('size', 'c', None, ''))
    _match.join_batches()
    c = _match.size('c')
    if not c > 0:
        raise _plan.unmet(_errors.ShapeError, 'needs c > 0', c=c)
    _results = (_plan.result(
        _match.result(input.ndim == target.ndim == 1, True), T, input.ndim == target.ndim == 1
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (c,), f'om_kernel__multilabel_margin_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _multilabel_margin_slopes(input: Any, target: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(..., c)', True, ('size', 'c', None, ''))
    _match.operand(target, '(..., c)', True, ('size', 'c', None, ''))
    _match.join_batches()
    c = _match.size('c')
    _results = (_plan.result(_match.result(False, True, ('size', 'c', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (c,), f'om_kernel__multilabel_margin_slopes_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def maximum(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.lossless(input, other),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    if not _rules.in_range(_rules.promote(input, other), input, other):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, other=other
        )
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_maximum_{T.compute}')


def minimum(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.lossless(input, other),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    if not _rules.in_range(_rules.promote(input, other), input, other):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, other=other
        )
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_minimum_{T.compute}')


def mul(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_mul_{T.compute}')


def mish(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_mish_{T.compute}')


def mean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_mean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def max__all(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result((), T, True),)
    _empty = (_plan.ERROR,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def max__dim(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced)
    )
    _empty = (_plan.ERROR, _plan.ERROR) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_max__dim_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def max__other(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def min__all(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result((), T, True),)
    _empty = (_plan.ERROR,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def min__dim(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced)
    )
    _empty = (_plan.ERROR, _plan.ERROR) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_min__dim_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def min__other(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def median__all(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    n = _match.size('n')
    kind = T
    _results = (_plan.result(_match.result(True, False), T, True),)
    _empty = (_math.nan if _rules.is_floating(input) else _plan.ERROR,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (n, kind.dtype.code), f'om_kernel_median__all_x{T.itemsize}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def median__dim(input: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    size = 1 if keepdim else None
    kind = T
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            T, _rules.scalar(input) or input.ndim == 1 and not keepdim
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            _dtypes.int64, _rules.scalar(input) or input.ndim == 1 and not keepdim
        )
    )
    _empty = (_plan.ERROR, _plan.ERROR) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, keepdim, n, kind.dtype.code),
        f'om_kernel_median__dim_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def mode(input: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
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
    size = 1 if keepdim else None
    kind = T
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            T, _rules.scalar(input) or input.ndim == 1 and not keepdim
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            _dtypes.int64, _rules.scalar(input) or input.ndim == 1 and not keepdim
        )
    )
    _empty = (_plan.ERROR, _plan.ERROR) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, keepdim, n, kind.dtype.code),
        f'om_kernel_mode_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def mse_loss(input: Any, target: Any, reduction: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    divisor = 1 if reduction != 'mean' else _rules.prod(each) if weight is None else 0
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, T))


def movedim(input: Any, source: Any, destination: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    source = _args.each(_args.integer, 'source', source)
    destination = _args.each(_args.integer, 'destination', destination)
    T = input.dtype
    order = _plans.om_rule_movedim_order(input.ndim, source, destination)
    _results = (_plan.result(_plans.om_rule_permuted(input.shape, order), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_permuted(input.strides, order))


def masked_fill__number(input: Any, mask: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    value = _args.scalar('value', value)
    T = input.dtype
    _plan.accept_each(mask, 'bool')
    _plan.accept_scalar(T, 'value', value)
    _shape = _rules.broadcast(input, mask)
    if not _rules.fits(value, T):
        raise _plan.unmet(
            _errors.ArgumentError, "value is out of the range of the input's dtype", value=value,
            T=T
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, mask)),)
    _empty = (_plan.SKIP,) if not input.size or not mask.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (value,), f'om_kernel_masked_fill__number_{T.compute}'
    )


def masked_fill__tensor(input: Any, mask: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    value = _args.tensor('value', value)
    T = input.dtype
    _plan.accept_each(mask, 'bool')
    _shape = _rules.broadcast(input, mask)
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'value must be a number or 0-dim', value=value)
    needs_cast = value.dtype != T
    _results = (_plan.result(_shape, T, _rules.scalar(input, mask)),)
    _empty = (_plan.SKIP,) if not input.size or not mask.size or not value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask, value):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (needs_cast, T))


def masked_select(input: Any, mask: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    T = input.dtype
    _plan.accept_each(mask, 'bool')
    sizes = _rules.broadcast(input, mask)
    m = _plan.Bound(_rules.prod(sizes))
    _results = (_plan.result((m,), T, False),)
    _empty = (0,) if not input.size or not mask.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (mask, '(*k)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(found)', False, ('size', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (sizes, _plan.within_int64('m', _rules.int(m))),
        'om_kernel_masked_select_any', cores=_cores if _with_cores else None, counted=1
    )


def masked_scatter(input: Any, mask: Any, source: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    source = _args.tensor('source', source)
    T = _rules.same(input, source)
    _plan.accept_each(mask, 'bool')
    _plan.accept_converted(T, input, source)
    _shape = _rules.broadcast(input, mask)
    if not _rules.in_range(T, input, source):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            source=source
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, mask)),)
    _empty = (_plan.RUN,) if not input.size or not mask.size or not source.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask, source):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (mask, '(*k)', False, ('flat', None, None, '')),
                (source, '(*m)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*p)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_masked_scatter_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def meshgrid(tensors: Any, indexing: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    indexing = None if indexing is None else _args.choice('indexing', indexing, ('ij', 'xy'))
    T = _rules.same(tensors)
    if not _rules.all((*[part.ndim < 2 for part in tensors],)):
        raise _plan.unmet(
            _errors.ShapeError, 'each array must have at most one dim', tensors=tensors
        )
    axes = _rules.swap(
        _rules.range(_rules.len(tensors)), 0,
        _rules.int(indexing == 'xy' and _rules.len(tensors) > 1)
    )
    grid = (*[tensors[k].size for k in axes],)
    _results = _plan.list_results((*[grid for _ in tensors],), T, False)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (indexing, axes, grid, T))


def multinomial(input: Any, num_samples: Any, replacement: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    num_samples = _args.integer('num_samples', num_samples)
    replacement = _args.flag('replacement', replacement)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not (1 <= input.ndim <= 2 and input.shape[-1] > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'input must be a row of classes, or a matrix of such rows',
            input=input
        )
    if not num_samples > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs num_samples > 0', num_samples=num_samples)
    if not (replacement or num_samples <= input.shape[-1]):
        raise _plan.unmet(
            _errors.ShapeError, 'without replacement there cannot be more samples than classes',
            replacement=replacement, num_samples=num_samples, input=input
        )
    _results = (_plan.result((*input.shape[:-1], num_samples), _dtypes.int64, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (num_samples, replacement, T))


def mv(input: Any, vec: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    vec = _args.tensor('vec', vec)
    T = _plan.accept(
        _plans.om_rule_product_dtype(input, vec, None),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, vec
    )
    _match = _patterns.Match()
    _match.operand(input, '(m, k)', False, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(vec, '(k)', False, ('size', 'k', None, ''))
    m = _match.size('m')
    labels = _plans.om_rule_matmul_labels(input, vec)
    sizes = (m,)
    _results = (_plan.result(_match.result(False, False, ('size', 'm', None, '')), T, False),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, vec):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def mm(input: Any, mat2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat2 = _args.tensor('mat2', mat2)
    T = _plan.accept(
        _plans.om_rule_product_dtype(input, mat2, None),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, mat2
    )
    _match = _patterns.Match()
    _match.operand(input, '(m, k)', False, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(mat2, '(k, n)', False, ('size', 'k', None, ''), ('size', 'n', None, ''))
    m = _match.size('m')
    n = _match.size('n')
    labels = _plans.om_rule_matmul_labels(input, mat2)
    sizes = m, n
    _results = (_plan.result(
        _match.result(False, False, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def matmul(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _plans.om_rule_product_dtype(input, other, None),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    labels = _plans.om_rule_matmul_labels(input, other)
    sizes = _rules.labelled_shape(labels, input, other)
    _results = (_plan.result(sizes, T, input.ndim == other.ndim == 1),)
    _empty = (0,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def max_pool1d__values(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool1d__indices(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (
        _plan.result((*input.shape[:-1], *sizes), T, False),
        _plan.result((*input.shape[:-1], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool2d__values(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool2d__indices(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (
        _plan.result((*input.shape[:-2], *sizes), T, False),
        _plan.result((*input.shape[:-2], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool3d__values(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool3d__indices(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (
        _plan.result((*input.shape[:-3], *sizes), T, False),
        _plan.result((*input.shape[:-3], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def mvlgamma(input: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.integer('p', p)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    if not 1 <= p <= 1000000:
        raise _plan.unmet(_errors.ArgumentError, 'the dimension must be from 1 to a million', p=p)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (p,), f'om_kernel_mvlgamma_{T.compute}')


def modified_bessel_k0(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_modified_bessel_k0_{T.compute}'
    )


def modified_bessel_k1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_modified_bessel_k1_{T.compute}'
    )


def matrix_exp(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    is_half = input.dtype in (_dtypes.float16, _dtypes.bfloat16)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_half, T))


def max_unpool1d(
    input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any, output_size: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensor('indices', indices)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    output_size = None if output_size is None else _args.each(
        _args.integer, 'output_size', output_size
    )
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(indices, 'int32 int64')
    sizes = _plans.om_rule__unpooled_shape(
        input, indices, kernel_size, stride, padding, output_size
    )
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (kernel_size, stride, padding, output_size, sizes, T)
    )


def max_unpool2d(
    input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any, output_size: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensor('indices', indices)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    output_size = None if output_size is None else _args.each(
        _args.integer, 'output_size', output_size
    )
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(indices, 'int32 int64')
    sizes = _plans.om_rule__unpooled_shape(
        input, indices, kernel_size, stride, padding, output_size
    )
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (kernel_size, stride, padding, output_size, sizes, T)
    )


def max_unpool3d(
    input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any, output_size: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensor('indices', indices)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    output_size = None if output_size is None else _args.each(
        _args.integer, 'output_size', output_size
    )
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(indices, 'int32 int64')
    sizes = _plans.om_rule__unpooled_shape(
        input, indices, kernel_size, stride, padding, output_size
    )
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (kernel_size, stride, padding, output_size, sizes, T)
    )


def margin_ranking_loss(
    input1: Any, input2: Any, target: Any, margin: Any, reduction: Any
) -> _plan.Plan:
    input1 = _args.tensor('input1', input1)
    input2 = _args.tensor('input2', input2)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(
        _rules.to_float(input1, input2, target), 'float16 bfloat16 float32 float64', input1, input2,
        target
    )
    if not input1.ndim == input2.ndim == target.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'the three tensors must have the same number of dims',
            input1=input1, input2=input2, target=target
        )
    each = _rules.broadcast(input1, input2, target)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    wide = _plans.om_rule__loss_dtype(T, reduction)
    _results = (_plan.result(
        each if reduction == 'none' else (), T,
        reduction != 'none' or _rules.scalar(input1, input2, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input1.size or not input2.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input1, input2, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (margin, reduction, divisor, wide, T))


def multi_margin_loss(
    input: Any, target: Any, p: Any, margin: Any, weight: Any, reduction: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    p = _args.integer('p', p)
    margin = _args.real('margin', margin)
    weight = None if weight is None else _args.tensor('weight', weight)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    if not (input.ndim <= 2 and _rules.prod(input.shape[-1:]) > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'input must be a row of classes, or a matrix of such rows',
            input=input
        )
    if not (target.ndim <= 1 and target.size == _rules.prod(input.shape[:-1])):
        raise _plan.unmet(
            _errors.ShapeError, 'target must have one class for each row', target=target,
            input=input
        )
    if not (weight is None or weight.ndim <= 1 and weight.size == _rules.prod(input.shape[-1:])):
        raise _plan.unmet(
            _errors.ShapeError, 'weight must have one element for each class', weight=weight,
            input=input
        )
    if p not in (1, 2):
        raise _plan.unmet(_errors.ArgumentError, 'needs p in (1, 2)', p=p)
    rows = _plans.om_rule_atleast_nd(input.shape, 1)
    each = rows[:-1] if input.ndim == 2 else target.shape
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T,
        reduction != 'none' or _rules.scalar(target) and input.ndim < 2
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (p, margin, reduction, rows, each, divisor, single, T)
    )


def multilabel_margin_loss(input: Any, target: Any, reduction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    if not (input.ndim <= 2 and _rules.prod(input.shape[-1:]) > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'input must be a row of classes, or a matrix of such rows',
            input=input
        )
    if not _plans.om_rule_atleast_nd(target.shape, 1) == _plans.om_rule_atleast_nd(input.shape, 1):
        raise _plan.unmet(
            _errors.ShapeError, "target must have the input's shape", target=target, input=input
        )
    each = input.shape[:-1]
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or input.ndim < 2
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, single, T))


def multilabel_soft_margin_loss(input: Any, target: Any, weight: Any, reduction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'input must have an axis of classes', input=input)
    each = _rules.expands_to(input.shape, target, weight)[:-1]
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (_plan.RUN,) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, single, T))


def msort(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    by_vectors = _rules.is_floating(T) and 4 <= _rules.prod(
        input.shape[1:]
    ) and input.shape[0] <= (2) ** 15
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (by_vectors, T))


om_digest = "d8fb8c399f86"
