# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `h`."""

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


def _histc_counts(
    input: Any, bins: Any, low: Any, high: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, low, high)
    if not (bins > 0 and _rules.scalar(low, high)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs bins > 0 and scalar(low, high)', bins=bins, low=low,
            high=high
        )
    _results = (_plan.result((bins,), _dtypes.int64, False),)
    _empty = (0,) if not input.size or not low.size or not high.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, low, high):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')), (low, '()', False),
                (high, '()', False)
            ),
            None, (('out', '(bins)', False, ('size', 'bins', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins,), f'om_kernel__histc_counts_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _huber(
    input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    delta = _args.real('delta', delta)
    quadratic = _args.real('quadratic', quadratic)
    slope = _args.real('slope', slope)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _plan.accept_converted(T, input, target, weight)
    _shape = _rules.broadcast(input, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (delta, quadratic, slope),
        f'om_kernel__huber_{T.compute}_{1 if weight is None else 0}'
    )


def _huber_sum(
    input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any, divisor: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    delta = _args.real('delta', delta)
    quadratic = _args.real('quadratic', quadratic)
    slope = _args.real('slope', slope)
    divisor = _args.integer('divisor', divisor)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _plan.accept_converted(T, input, target, weight)
    _over = _rules.broadcast(input, target, weight)
    _reduction = _reductions.Reduction(_over, None, False)
    if not (divisor or weight is not None or 0 in _rules.broadcast(input, target)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs divisor or weight is not None or 0 in broadcast(input, target)', divisor=divisor,
            weight=weight, input=input, target=target
        )
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (0 if divisor else _math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (delta, quadratic, slope, divisor),
        f'om_kernel__huber_sum_{T.compute}_{1 if weight is None else 0}',
        (_reduction.over, _reduction.mask)
    )


def _huber_backward(
    cotangent: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any,
    scale: Any
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    delta = _args.real('delta', delta)
    quadratic = _args.real('quadratic', quadratic)
    slope = _args.real('slope', slope)
    scale = _args.real('scale', scale)
    T = _plan.accept(
        _rules.promote(cotangent, input, target, weight), 'float16 bfloat16 float32 float64',
        cotangent, input, target, weight
    )
    _plan.accept_converted(T, cotangent, input, target, weight)
    _shape = _rules.broadcast(cotangent, input, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input, target, weight)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, cotangent, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (delta, quadratic, slope, scale),
        f'om_kernel__huber_backward_{T.compute}_{1 if weight is None else 0}'
    )


def _householder(
    columns: Any, complete: Any, has_basis: Any, _with_cores: bool = True
) -> _plan.Plan:
    columns = _args.tensor('columns', columns)
    complete = _args.flag('complete', complete)
    has_basis = _args.flag('has_basis', has_basis)
    T = _plan.accept(columns, 'float32 float64', columns)
    _match = _patterns.Match()
    _match.operand(columns, '(..., n, m)', True, ('size', 'n', None, ''), ('size', 'm', None, ''))
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    rows = m if complete else _rules.min(m, n)
    count = rows if has_basis else 0
    _results = (
        _plan.result(
            _match.result(False, True, ('size', count, None, ''), ('size', 'm', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', rows, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, columns):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (complete, has_basis), f'om_kernel__householder_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _hinge_embedding(input: Any, target: Any, margin: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_converted(T, input, target)
    _shape = _rules.broadcast(input, target)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (margin, dtype.dtype.code),
        f'om_kernel__hinge_embedding_{T.compute}'
    )


def _hinge_slopes(input: Any, own: Any, cotangent: Any, margin: Any, is_squared: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    own = _args.tensor('own', own)
    cotangent = _args.tensor('cotangent', cotangent)
    margin = _args.real('margin', margin)
    is_squared = _args.flag('is_squared', is_squared)
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_converted(T, own, cotangent)
    _shape = _rules.broadcast(input, own, cotangent)
    _results = (_plan.result(_shape, T, _rules.scalar(input, own, cotangent)),)
    _empty = (_plan.SKIP,) if not input.size or not own.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, own, cotangent, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (margin, is_squared),
        f'om_kernel__hinge_slopes_{T.compute}_{(False, True).index(is_squared)}'
    )


def _histogramdd(
    input: Any, bins: Any, bounds: Any, given: Any, weight: Any, density: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.each(_args.integer, 'bins', bins)
    bounds = _args.tensors('bounds', bounds)
    given = _args.choice('given', given, ('data', 'range', 'edges'))
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    _plan.accept_each(
        bounds, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_converted(T, input, weight)
    if not (
        given != 'range' or (*[part.shape for part in bounds],) == (*[() for _ in bins + bins],)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            "needs given != 'range' or [part.shape for part in bounds] == [() for _ in bins + bins]",
            given=given, bounds=bounds, bins=bins
        )
    if not (
        given != 'edges' or (*[part.shape for part in bounds],) == (*[(n + 1,) for n in bins],)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            "needs given != 'edges' or [part.shape for part in bounds] == [(n + 1,) for n in bins]",
            given=given, bounds=bounds, bins=bins
        )
    _results = (
        _plan.result(_plans.om_rule__histogramdd_shapes(input, weight, bins)[0], T, False),
        _plan.result((_rules.sum(bins) + _rules.len(bins),), T, False)
    )
    _empty = (
        _plan.RUN, _plan.RUN
    ) if not input.size or _plan.any_empty(bounds) or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, bounds, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (bounds, '(*k)', False, ('flat', None, None, '')),
                (weight, '(*w)', False, ('flat', None, None, ''))
            ),
            None,
            (
                ('hist', '(*bins)', False, ('flat', 'bins', None, '')),
                ('edges', '(count)', False, ('size', None, None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins, ('data', 'range', 'edges').index(given), density),
        f'om_kernel__histogramdd_{T.compute}', cores=_cores if _with_cores else None
    )


def heaviside(input: Any, values: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    values = _args.tensor('values', values)
    T = _plan.accept(
        _rules.same(input, values),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, values
    )
    _plan.accept_converted(T, input, values)
    _shape = _rules.broadcast(input, values)
    if not _rules.in_range(T, input, values):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            values=values
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, values)),)
    _empty = (_plan.SKIP,) if not input.size or not values.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, values, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_heaviside_{T.compute}')


def hypot(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_hypot_{T.compute}')


def hardshrink(input: Any, lambd: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    lambd = _args.real('lambd', lambd)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (lambd,), f'om_kernel_hardshrink_{T.compute}'
    )


def hardsigmoid(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_hardsigmoid_{T.compute}'
    )


def hardswish(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_hardswish_{T.compute}'
    )


def hardtanh(input: Any, min_val: Any, max_val: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    min_val = _args.scalar('min_val', min_val)
    max_val = _args.scalar('max_val', max_val)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _plan.accept_scalar(T, 'min_val', min_val)
    _plan.accept_scalar(T, 'max_val', max_val)
    if not min_val <= max_val:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs min_val <= max_val', min_val=min_val, max_val=max_val
        )
    if not (_rules.is_floating(T) or _rules.fits(min_val, T) and _rules.fits(max_val, T)):
        raise _plan.unmet(
            _errors.DTypeError, 'a limit does not fit the dtype', T=T, min_val=min_val,
            max_val=max_val
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (min_val, max_val, inplace),
        f'om_kernel_hardtanh_{T.compute}'
    )


def histc(input: Any, bins: Any, min: Any, max: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    min = _args.real('min', min)
    max = _args.real('max', max)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not bins > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs bins > 0', bins=bins)
    if not (min == max or -_math.inf < min < max < _math.inf):
        raise _plan.unmet(
            _errors.ArgumentError, 'the range must be finite, with min below max', min=min, max=max
        )
    _results = (_plan.result((bins,), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(bins)', False, ('size', 'bins', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins, min, max), f'om_kernel_histc_{T.compute}',
        cores=_cores if _with_cores else None
    )


def histogram__count(
    input: Any, bins: Any, range: Any, weight: Any, density: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    range = None if range is None else _args.each(_args.real, 'range', range)
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    _plan.accept_converted(T, input, weight)
    if not bins > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs bins > 0', bins=bins)
    if not (
        range is None or _rules.len(range) == 2 and -_math.inf < range[0] <= range[1] < _math.inf
    ):
        raise _plan.unmet(
            _errors.ArgumentError, 'the range must be two finite numbers, in order', range=range
        )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    low = range[0] if range else _math.nan
    high = range[1] if range else _math.nan
    _results = (_plan.result((bins,), T, False), _plan.result((bins + 1,), T, False))
    _empty = (_plan.RUN, _plan.RUN) if not input.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            (
                (input, '(*n)', False, ('flat', 'n', None, '')),
                (weight, '(*n)', False, ('flat', 'n', None, ''))
            ),
            None,
            (
                ('hist', '(bins)', False, ('size', 'bins', None, '')),
                ('bin_edges', '(edges)', False, ('size', None, None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins, None, density, low, high),
        f'om_kernel_histogram__count_{T.compute}', cores=_cores if _with_cores else None
    )


def histogram__edges(
    input: Any, bins: Any, weight: Any, density: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.tensor('bins', bins)
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(
        _rules.same(input, bins, weight), 'float16 bfloat16 float32 float64', input, bins, weight
    )
    _plan.accept_converted(T, input, bins, weight)
    if not (bins.ndim == 1 and bins.size > 1):
        raise _plan.unmet(
            _errors.ShapeError, 'bins must be 1-D, with at least two edges', bins=bins
        )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    _results = (_plan.result((bins.size - 1,), T, False), _plan.result(bins.shape, T, False))
    _empty = (
        _plan.RUN, _plan.RUN
    ) if not input.size or not bins.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, bins, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', 'n', None, '')),
                (bins, '(edges)', False, ('size', 'edges', None, '')),
                (weight, '(*n)', False, ('flat', 'n', None, ''))
            ),
            None,
            (
                ('hist', '(count)', False, ('size', None, None, '')),
                ('bin_edges', '(edges)', False, ('size', 'edges', None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (density,), f'om_kernel_histogram__edges_{T.compute}',
        cores=_cores if _with_cores else None
    )


def huber_loss(input: Any, target: Any, reduction: Any, delta: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    delta = _args.real('delta', delta)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    if not delta > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs delta > 0', delta=delta)
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else 1
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, delta, divisor, T))


def hstack(tensors: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    _plan.accept_converted(T, tensors)
    axis = _rules.int(tensors[0].ndim > 1)
    _results = (_plan.result(_plans.om_rule_cat_shape(tensors, axis, 1), T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores and _rules.any((*[t.ndim != _rules.max(tensors[0].ndim, 1) for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.any(
        (*[t.ndim != _rules.max(tensors[0].ndim, 1) for t in tensors],)
    ):
        _cores = _patterns.Declared().hold(
            ((tensors, '(..., n@axis)', True, ('size', None, axis, 'axis')),), None,
            (('out', '(..., m@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (_plan.within_int64('axis', axis),), 'om_kernel_hstack_any',
        cores=_cores if _with_cores else None
    )


def hermite_polynomial_h(input: Any, n: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (), f'om_kernel_hermite_polynomial_h_{T.compute}'
    )


def hermite_polynomial_he(input: Any, n: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (), f'om_kernel_hermite_polynomial_he_{T.compute}'
    )


def hann_window(window_length: Any, periodic: Any, dtype: Any) -> _plan.Plan:
    window_length = _args.integer('window_length', window_length)
    periodic = _args.flag('periodic', periodic)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (
        _plan.result(_plans.om_rule_check_sizes((window_length,), 'window_length'), T, False),
    )
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (window_length, periodic, dtype, T))


def hamming_window(
    window_length: Any, periodic: Any, alpha: Any, beta: Any, dtype: Any
) -> _plan.Plan:
    window_length = _args.integer('window_length', window_length)
    periodic = _args.flag('periodic', periodic)
    alpha = _args.real('alpha', alpha)
    beta = _args.real('beta', beta)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (
        _plan.result(_plans.om_rule_check_sizes((window_length,), 'window_length'), T, False),
    )
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (window_length, periodic, alpha, beta, dtype, T)
    )


def hinge_embedding_loss(input: Any, target: Any, margin: Any, reduction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    margin = _args.real('margin', margin)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    each = _rules.broadcast(input, target)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    wide = _plans.om_rule__loss_dtype(T, reduction)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (margin, reduction, divisor, wide, T))


def hsplit(input: Any, indices_or_sections: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    T = input.dtype
    axis = _rules.int(input.ndim > 1)
    is_count = _rules.is_lone(indices_or_sections)
    _results = _plan.list_results(
        _plans.om_rule__equal_pieces(input, 1, axis, indices_or_sections, is_count), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (indices_or_sections, axis, is_count, T))


def histogramdd__counts(input: Any, bins: Any, range: Any, weight: Any, density: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.mark_lone(bins, _args.each(_args.integer, 'bins', bins))
    range = None if range is None else _args.each(_args.real, 'range', range)
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    counts = _rules.repeated(
        bins, _plans.om_rule_atleast_nd(input.shape, 1)[-1]
    ) if _rules.is_lone(bins) else bins
    if not (range is None or _rules.len(range) == 2 * _rules.len(counts)):
        raise _plan.unmet(
            _errors.ArgumentError, 'range must have two numbers for each coordinate', range=range,
            counts=counts
        )
    _results = _plan.list_results(
        _plans.om_rule__histogramdd_shapes(input, weight, counts), T, False
    )
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(weight) else None
    _plan.refuse_empty(_empty, input, weight)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (bins, range, density, counts, T))


def histogramdd__edges(input: Any, edges: Any, weight: Any, density: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    edges = _args.tensors('edges', edges)
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(
        _rules.same(input, edges, weight), 'float16 bfloat16 float32 float64', input, edges, weight
    )
    if not _rules.all((*[part.ndim == 1 for part in edges],)):
        raise _plan.unmet(_errors.ShapeError, "each axis's edges must be 1-D", edges=edges)
    counts = (*[part.size - 1 for part in edges],)
    _results = _plan.list_results(
        _plans.om_rule__histogramdd_shapes(input, weight, counts), T, False
    )
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(edges) or _plan.any_empty(weight) else None
    _plan.refuse_empty(_empty, input, edges, weight)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (density, counts, T))


om_digest = "da95fff7b4df"
