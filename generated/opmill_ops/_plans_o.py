# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `o`."""

from __future__ import annotations

from typing import Any

from opmill_runtime import actions as om_actions
from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import errors as _errors
from opmill_runtime import patterns as _patterns
from opmill_runtime import plan as _plan
from opmill_runtime import rules as _rules

from . import _plans


def _offset2bag(
    input: Any, offsets: Any, bags: Any, rows: Any, averaged: Any, padding_idx: Any, dtype: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    bags = _args.integer('bags', bags)
    rows = _args.integer('rows', rows)
    averaged = _args.flag('averaged', averaged)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_each(input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(n)', False, ('size', 'n', None, ''))
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    n = _match.size('n')
    starts = _match.size('starts')
    if not (
        0 <= bags and (offsets is None or bags <= starts) and (
            padding_idx is None or -rows <= padding_idx < rows
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)',
            bags=bags, offsets=offsets, starts=starts, padding_idx=padding_idx, rows=rows
        )
    _results = (
        _plan.result(_match.result(False, False, ('size', 'n', None, '')), _dtypes.int64, False),
        _plan.result(_match.result(False, False, ('size', 'n', None, '')), T, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, offsets, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (bags, rows, averaged, padding_idx, dtype.dtype.code, n, starts),
        f'om_kernel__offset2bag_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _observation_weights(
    frequencies: Any, reliabilities: Any, _with_cores: bool = True
) -> _plan.Plan:
    frequencies = _args.tensor('frequencies', frequencies)
    reliabilities = _args.tensor('reliabilities', reliabilities)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(frequencies, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(
        reliabilities,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(frequencies, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(reliabilities, '(*m)', False, ('flat', 'm', None, ''))
    n = _match.size('n')
    m = _match.size('m')
    if not (n == 1 or m == 1 or n == m):
        raise _plan.unmet(_errors.ShapeError, 'needs n == 1 or m == 1 or n == m', n=n, m=m)
    count = _rules.max(n, m)
    _results = (_plan.result(_match.result(False, False, ('size', count, None, '')), T, False),)
    _empty = (_plan.ERROR,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, frequencies, reliabilities, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (n, m, _plan.within_int64('count', count)),
        f'om_kernel__observation_weights_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def ones(size: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_ones_any'
    )


def ones_like(input: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or input).dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True),), None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (None if dtype is None else dtype.dtype.code,),
        'om_kernel_ones_like_any', 0, cores=_cores if _with_cores else None
    )


def one_hot(tensor: Any, num_classes: Any, _with_cores: bool = True) -> _plan.Plan:
    tensor = _args.tensor('tensor', tensor)
    num_classes = _args.integer('num_classes', num_classes)
    T = _plan.accept(tensor, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64', tensor)
    if not (num_classes > 0 or num_classes == -1):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs num_classes > 0 or num_classes == -1',
            num_classes=num_classes
        )
    if not (num_classes > 0 or tensor.size):
        raise _plan.unmet(
            _errors.ShapeError, 'an empty tensor does not show how many classes there are',
            num_classes=num_classes, tensor=tensor
        )
    classes = _plan.Bound(
        num_classes if num_classes > 0 else (2) ** 59 // _rules.max(tensor.size, 1)
    )
    _results = (_plan.result((*tensor.shape, classes), _dtypes.int64, False),)
    _empty = (_plan.RUN,) if not tensor.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensor):
        return _shortcut
    if _with_cores and num_classes > 0:
        _cores = _patterns.Declared(num_classes=num_classes).hold(
            ((tensor, '(...)', True),), None,
            (('out', '(..., num_classes)', True, ('size', 'num_classes', None, '')),), _results
        )
    if _with_cores and not num_classes > 0:
        _cores = _patterns.Declared().hold(
            ((tensor, '(*n)', False, ('flat', 'n', None, '')),), None,
            (('out', '(*n, k)', False, ('flat', 'n', None, ''), ('size', None, None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (num_classes, _plan.within_int64('classes', _rules.int(classes))), 'om_kernel_one_hot_any',
        cores=_cores if _with_cores else None, counted=1
    )


def outer(input: Any, vec2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    vec2 = _args.tensor('vec2', vec2)
    T = _rules.promote(input, vec2)
    _match = _patterns.Match()
    _match.operand(input, '(m)', False, ('size', 'm', None, ''))
    _match.operand(vec2, '(n)', False, ('size', 'n', None, ''))
    _results = (_plan.result(
        _match.result(False, False, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, vec2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


om_digest = "1cd3b85ca383"
