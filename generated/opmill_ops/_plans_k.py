# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `k`."""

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


def _kl_div(input: Any, target: Any, log_target: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    log_target = _args.flag('log_target', log_target)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_converted(T, input, target)
    _shape = _rules.broadcast(input, target)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (log_target,),
        f'om_kernel__kl_div_{T.compute}_{(False, True).index(log_target)}'
    )


def _kl_div_sum(input: Any, target: Any, log_target: Any, divisor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    log_target = _args.flag('log_target', log_target)
    divisor = _args.integer('divisor', divisor)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_converted(T, input, target)
    _over = _rules.broadcast(input, target)
    _reduction = _reductions.Reduction(_over, None, False)
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (log_target, divisor),
        f'om_kernel__kl_div_sum_{T.compute}_{(False, True).index(log_target)}',
        (_reduction.over, _reduction.mask)
    )


def _kaiser_window(triangle: Any, beta: Any) -> _plan.Plan:
    triangle = _args.tensor('triangle', triangle)
    beta = _args.real('beta', beta)
    T = _plan.accept(triangle, 'float32 float64', triangle)
    _results = (_plan.result(triangle.shape, T, _rules.scalar(triangle)),)
    _empty = (_plan.SKIP,) if not triangle.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, triangle, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (beta,), f'om_kernel__kaiser_window_{T.compute}'
    )


def kthvalue(input: Any, k: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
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
    if not 1 <= k <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs 1 <= k <= n', k=k, n=n)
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
        om_actions.BATCH, _results, T, (k, dim, keepdim, n, kind.dtype.code),
        f'om_kernel_kthvalue_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def kl_div(input: Any, target: Any, reduction: Any, log_target: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'batchmean', 'mean', 'sum'))
    log_target = _args.flag('log_target', log_target)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'float16 bfloat16 float32 float64')
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else _rules.prod(
        input.shape[:1]
    ) if reduction == 'batchmean' else 1
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (0 if divisor else _math.nan,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, log_target, divisor, T))


def kaiser_window(window_length: Any, periodic: Any, beta: Any, dtype: Any) -> _plan.Plan:
    window_length = _args.integer('window_length', window_length)
    periodic = _args.flag('periodic', periodic)
    beta = _args.real('beta', beta)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (
        _plan.result(_plans.om_rule_check_sizes((window_length,), 'window_length'), T, False),
    )
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (window_length, periodic, beta, dtype, T))


def kron(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    rank = _rules.max(input.ndim, other.ndim)
    first = _plans.om_rule_atleast_nd(input.shape, rank)
    second = _plans.om_rule_atleast_nd(other.shape, rank)
    sizes = (*[a * b for a, b in _rules.zip(first, second)],)
    spread = (*[size for a in first for size in (a, 1)],)
    packed = (*[size for b in second for size in (1, b)],)
    _results = (_plan.result(sizes, T, rank == 0),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (sizes, spread, packed, T))


om_digest = "708853ec5d5d"
