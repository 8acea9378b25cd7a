# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `z`."""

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


def _zero_pad(input: Any, shape: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    shape = _args.each(_args.integer, 'shape', shape)
    T = input.dtype
    if not (
        _rules.len(shape) == _rules.max(input.ndim, 1) and _rules.all(
            (*[a <= b for a, b in _rules.zip(input.shape or (1,), shape)],)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs len(shape) == max(input.ndim, 1) and all([a <= b for a, b in zip(input.shape or (1,), shape)])',
            shape=shape, input=input
        )
    _results = (_plan.result(shape, T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(shape=shape).hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*shape)', False, ('flat', 'shape', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (shape,), 'om_kernel__zero_pad_any',
        cores=_cores if _with_cores else None
    )


def zeros(size: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_zeros_any'
    )


def zeros_like(input: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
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
        'om_kernel_zeros_like_any', 0, cores=_cores if _with_cores else None
    )


def zeta(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        other,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.to_float(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_zeta_{T.compute}')


om_digest = "f3082dc0d185"
