# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `w`."""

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


def _where_equal(input: Any, value: Any, share: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    share = _args.tensor('share', share)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, value, share)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, value, share)
    _empty = (_plan.SKIP,) if not input.size or not value.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value, share, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__where_equal_{T.compute}')


def _weighted_mean(values: Any, weights: Any, dim: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    weights = _args.tensor('weights', weights)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.promote(values.dtype, weights.dtype, _dtypes.float32), 'float32 float64', values,
        weights
    )
    _plan.accept_converted(T, values, weights)
    _over = _rules.broadcast(values, weights)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (_plan.result(_reduction.shape, T, _rules.scalar(values, weights)),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values, weights, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__weighted_mean_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _weighted_deviation(values: Any, weights: Any, average: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    weights = _args.tensor('weights', weights)
    average = _args.tensor('average', average)
    T = _plan.accept(weights, 'float16 bfloat16 float32 float64', weights)
    _plan.accept_converted(T, values, average)
    _shape = _rules.broadcast(values, weights, average)
    _results = (_plan.result(_shape, T, _rules.scalar(values, weights, average)),)
    _empty = (_plan.SKIP,) if not values.size or not weights.size or not average.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values, weights, average, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__weighted_deviation_{T.compute}'
    )


def _weighted_rows(weights: Any, rows: Any) -> _plan.Plan:
    weights = _args.tensor('weights', weights)
    rows = _args.tensor('rows', rows)
    T = _plan.accept(_rules.same(weights, rows), 'float32 float64', weights, rows)
    _match = _patterns.Match()
    _match.operand(weights, '(..., l, s)', True, ('size', 'l', None, ''), ('size', 's', None, ''))
    _match.operand(rows, '(..., s, e)', True, ('size', 's', None, ''), ('size', 'e', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'l', None, ''), ('size', 'e', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, weights, rows):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def where__select(condition: Any, input: Any, other: Any) -> _plan.Plan:
    condition = _args.tensor('condition', condition)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _plan.accept_each(condition, 'bool')
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(condition, input, other)
    if not _rules.in_range(T, input, other):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            other=other
        )
    _results = (_plan.result(_shape, T, _rules.scalar(condition, input, other)),)
    _empty = (_plan.SKIP,) if not condition.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, condition, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_where__select_{T.compute}')


def where__indices(condition: Any) -> _plan.Plan:
    condition = _args.tensor('condition', condition)
    T = _dtypes.int64
    found = _plan.Bound(condition.size)
    _results = _plan.list_results(_rules.repeated(((found,),), condition.ndim or 1), T, False)
    _empty = (_plan.RUN,) if not condition.size else None
    _plan.refuse_empty(_empty, condition)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (_rules.int(found), T))


om_digest = "ab0dbe6660e9"
