# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""Each op's rules."""

from __future__ import annotations

import math as _math
from typing import Any

from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import errors as _errors
from opmill_runtime import patterns as _patterns
from opmill_runtime import plan as _plan
from opmill_runtime import reduction as _reductions
from opmill_runtime import rules as _rules


def abs(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_abs_{T.compute}')


def exp(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_exp_{T.compute}')


def log(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_log_{T.compute}')


def neg(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_neg_{T.compute}')


def sqrt(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_sqrt_{T.compute}')


def add(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    if not (_rules.is_floating(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (alpha,), f'om_kernel_add_{T.compute}')


def sub(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.promote(input, other),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input,
        other,
    )
    _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _plan.accept(other, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', other)
    _shape = _rules.broadcast(input, other)
    if not (_rules.is_floating(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (alpha,), f'om_kernel_sub_{T.compute}')


def mul(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_mul_{T.compute}')


def div(input: Any, other: Any, rounding_mode: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    T = _plan.accept(
        _rules.compare(input, other) if rounding_mode else _rules.to_float(input, other),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input,
        other,
    )
    _shape = _rules.broadcast(input, other)
    _results = (
        _plan.result(
            _shape,
            _rules.promote(input, other) if rounding_mode else T,
            _rules.scalar(input, other),
        ),
    )
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    _variant = ('trunc', 'floor', None).index(rounding_mode)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (None if rounding_mode is None else ('trunc', 'floor').index(rounding_mode),),
        f'om_kernel_div_{T.compute}_{_variant:d}',
    )


def maximum(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    if not (_rules.in_range(T, input, other)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'the number does not fit the dtype',
            T=T,
            input=input,
            other=other,
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_maximum_{T.compute}')


def eq(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_eq_{T.compute}')


def lt(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_lt_{T.compute}')


def where(condition: Any, input: Any, other: Any) -> _plan.Plan:
    condition = _args.tensor('condition', condition)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _plan.accept(condition, 'bool', condition)
    _shape = _rules.broadcast(condition, input, other)
    if not (_rules.in_range(T, input, other)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'the number does not fit the dtype',
            T=T,
            input=input,
            other=other,
        )
    _results = (_plan.result(_shape, T, _rules.scalar(condition, input, other)),)
    _empty = (_plan.SKIP,) if not condition.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, condition, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_where_{T.compute}')


def gelu(input: Any, approximate: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    _variant = ('none', 'tanh').index(approximate)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (('none', 'tanh').index(approximate),),
        f'om_kernel_gelu_{T.compute}_{_variant:d}',
    )


def relu(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_relu_{T.compute}')


def sigmoid(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_sigmoid_{T.compute}')


def tanh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel_tanh_{T.compute}')


def sum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, dtype or T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_sum_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def mean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_mean_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def prod(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, dtype or T, _reduction.fully_reduced),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_prod_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def amax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim),
        f'om_kernel_amax_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def amin(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim),
        f'om_kernel_amin_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def argmax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim),
        f'om_kernel_argmax_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def all(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _dtypes.bool_.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim, literal=True)
    _results = (
        _plan.result(
            _reduction.shape,
            _dtypes.uint8 if input.dtype == _dtypes.uint8 else _dtypes.bool_,
            _reduction.fully_reduced,
        ),
    )
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim),
        f'om_kernel_all_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def any(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _dtypes.bool_.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim, literal=True)
    _results = (
        _plan.result(
            _reduction.shape,
            _dtypes.uint8 if input.dtype == _dtypes.uint8 else _dtypes.bool_,
            _reduction.fully_reduced,
        ),
    )
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, keepdim),
        f'om_kernel_any_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def var(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_var_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def std(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_std_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def var_mean(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_var_mean_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def std_mean(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_std_mean_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def cumsum(input: Any, dim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input), True, (_patterns.SIZE, 'n', dim)),
            dtype or T,
            _rules.scalar(input),
        ),
    )
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (dim, None if dtype is None else dtype.dtype.code, n),
        f'om_kernel_cumsum_{T.compute}',
        (_match.batch, (*_match.cores,), 1),
    )


def topk(input: Any, k: Any, dim: Any, largest: Any, sorted: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dim = _args.integer('dim', dim)
    largest = _args.flag('largest', largest)
    sorted = _args.flag('sorted', sorted)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    if not (0 <= k <= n):
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= k <= n', k=k, n=n)
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input) and k == 1, True, (_patterns.SIZE, k, dim)),
            T,
            _rules.scalar(input) and k == 1,
        ),
        _plan.result(
            _match.result(_rules.scalar(input) and k == 1, True, (_patterns.SIZE, k, dim)),
            _dtypes.int64,
            _rules.scalar(input) and k == 1,
        ),
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (k, dim, largest, sorted, n),
        f'om_kernel_topk_{T.compute}',
        (_match.batch, (*_match.cores,), 1),
    )


def nonzero(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _dtypes.int64.dtype
    found = input.size
    _results = (_plan.result((found, input.ndim), T, False, True),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(_plan.WHOLE, _results, T, (found,), 'om_kernel_nonzero_any', counted=0)


def histc(input: Any, bins: Any, min: Any, max: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    min = _args.real('min', min)
    max = _args.real('max', max)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not (bins > 0):
        raise _plan.unmet(_errors.ArgumentError, 'needs bins > 0', bins=bins)
    if not (min == max or -_math.inf < min < max < _math.inf):
        raise _plan.unmet(
            _errors.ArgumentError, 'the range must be finite, with min below max', min=min, max=max
        )
    _results = (_plan.result((bins,), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(_plan.WHOLE, _results, T, (bins, min, max), f'om_kernel_histc_{T.compute}')


def batch_norm(
    input: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any,
    bias: Any,
    training: Any,
    momentum: Any,
    eps: Any,
) -> _plan.Plan:
    input = _args.tensor('input', input)
    running_mean = None if running_mean is None else _args.tensor('running_mean', running_mean)
    running_var = None if running_var is None else _args.tensor('running_var', running_var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    training = _args.flag('training', training)
    momentum = _args.real('momentum', momentum)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _match = _patterns.Match()
    _match.operand(
        input,
        '(batch, channels, *space)',
        False,
        (_patterns.SIZE, 'batch', None),
        (_patterns.SIZE, 'channels', None),
        (_patterns.FLAT, 'space', None),
    )
    _match.operand(running_mean, '(channels)', False, (_patterns.SIZE, 'channels', None))
    _match.operand(running_var, '(channels)', False, (_patterns.SIZE, 'channels', None))
    _match.operand(weight, '(channels)', False, (_patterns.SIZE, 'channels', None))
    _match.operand(bias, '(channels)', False, (_patterns.SIZE, 'channels', None))
    batch = _match.size('batch')
    channels = _match.size('channels')
    space = _match.size('space')
    if not (_rules.accompanies(T, running_mean, running_var, weight, bias)):
        raise _plan.unmet(
            _errors.DTypeError,
            "the parameters need the input's dtype",
            T=T,
            running_mean=running_mean,
            running_var=running_var,
            weight=weight,
            bias=bias,
        )
    if not ((running_mean is None) == (running_var is None)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'give both running statistics or neither',
            running_mean=running_mean,
            running_var=running_var,
        )
    if not (training or running_mean is not None):
        raise _plan.unmet(
            _errors.ArgumentError,
            'evaluation needs the running statistics',
            training=training,
            running_mean=running_mean,
        )
    if not (eps > 0 if training else eps >= 0):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs eps > 0 if training else eps >= 0',
            training=training,
            eps=eps,
        )
    count = batch * space
    if not (not training or count != 1 or (not channels)):
        raise _plan.unmet(
            _errors.ShapeError,
            'training needs more than one value per channel',
            training=training,
            count=count,
            channels=channels,
        )
    others = _rules.without(_rules.range(input.ndim), 1)
    ones = _rules.repeated((1,), input.ndim - 2)
    _results = (
        _plan.result(
            _match.result(
                False,
                False,
                (_patterns.SIZE, 'batch', None),
                (_patterns.SIZE, 'channels', None),
                (_patterns.FLAT, 'space', None),
            ),
            T,
            False,
        ),
    )
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, running_mean, running_var, weight, bias
    ):
        return _shortcut
    return _plan.Plan(
        _plan.COMPOSITE, _results, T, (training, momentum, eps, count, others, ones, T)
    )


def _moments(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, False)
    _results = (
        _plan.result(_reduction.shape, _dtypes.float64, _reduction.fully_reduced),
        _plan.result(_reduction.shape, _dtypes.float64, _reduction.fully_reduced),
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (dim,),
        f'om_kernel__moments_{T.compute}',
        (_reduction.over, _reduction.mask),
    )


def _batch_terms(
    mean: Any,
    deviation: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any,
    bias: Any,
    dtype: Any,
    ones: Any,
    count: Any,
    momentum: Any,
    eps: Any,
) -> _plan.Plan:
    mean = _args.tensor('mean', mean)
    deviation = _args.tensor('deviation', deviation)
    running_mean = None if running_mean is None else _args.tensor('running_mean', running_mean)
    running_var = None if running_var is None else _args.tensor('running_var', running_var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    dtype = _args.scalar_type('dtype', dtype)
    ones = _args.each(_args.integer, 'ones', ones)
    count = _args.integer('count', count)
    momentum = _args.real('momentum', momentum)
    eps = _args.real('eps', eps)
    T = _plan.accept(_rules.promote(dtype, _dtypes.float32), 'float32 float64')
    _plan.accept(mean, 'float64', mean)
    _plan.accept(deviation, 'float64', deviation)
    _match = _patterns.Match()
    _match.operand(mean, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(deviation, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(running_mean, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(running_var, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(weight, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(bias, '(c)', False, (_patterns.SIZE, 'c', None))
    c = _match.size('c')
    _results = (
        _plan.result(
            _match.result(False, False, (_patterns.SIZE, 'c', None), (_patterns.FLAT, ones, None)),
            T,
            False,
        ),
        _plan.result(
            _match.result(False, False, (_patterns.SIZE, 'c', None), (_patterns.FLAT, ones, None)),
            T,
            False,
        ),
        _plan.result(
            _match.result(False, False, (_patterns.SIZE, 'c', None), (_patterns.FLAT, ones, None)),
            T,
            False,
        ),
    )
    _empty = (_plan.SKIP, _plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results,
        T,
        _empty,
        mean,
        deviation,
        running_mean,
        running_var,
        weight,
        bias,
        can_run=0 not in _match.batch,
    ):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (dtype.dtype.code, ones, count, momentum, eps, c),
        f'om_kernel__batch_terms_{T.compute}',
        (_match.batch, (*_match.cores,), 1),
    )


def _running_terms(mean: Any, var: Any, weight: Any, bias: Any, ones: Any, eps: Any) -> _plan.Plan:
    mean = _args.tensor('mean', mean)
    var = _args.tensor('var', var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    ones = _args.each(_args.integer, 'ones', ones)
    eps = _args.real('eps', eps)
    T = _plan.accept(_rules.promote(mean, _dtypes.float32), 'float32 float64', mean)
    _match = _patterns.Match()
    _match.operand(mean, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(var, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(weight, '(c)', False, (_patterns.SIZE, 'c', None))
    _match.operand(bias, '(c)', False, (_patterns.SIZE, 'c', None))
    c = _match.size('c')
    _results = (
        _plan.result(
            _match.result(False, False, (_patterns.SIZE, 'c', None), (_patterns.FLAT, ones, None)),
            T,
            False,
        ),
        _plan.result(
            _match.result(False, False, (_patterns.SIZE, 'c', None), (_patterns.FLAT, ones, None)),
            T,
            False,
        ),
        _plan.result(
            _match.result(False, False, (_patterns.SIZE, 'c', None), (_patterns.FLAT, ones, None)),
            T,
            False,
        ),
    )
    _empty = (_plan.SKIP, _plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, mean, var, weight, bias, can_run=0 not in _match.batch
    ):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (ones, eps, c),
        f'om_kernel__running_terms_{T.compute}',
        (_match.batch, (*_match.cores,), 1),
    )


def _rescale(input: Any, centre: Any, scale: Any, shift: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    centre = _args.tensor('centre', centre)
    scale = _args.tensor('scale', scale)
    shift = _args.tensor('shift', shift)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, centre, scale, shift)
    _empty = (
        _plan.SKIP,
    ) if not input.size or not centre.size or not scale.size or not shift.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, centre, scale, shift, can_run=False):
        return _shortcut
    return _plan.Plan(_plan.POINTWISE, _results, T, (), f'om_kernel__rescale_{T.compute}')


def softmax(input: Any, dim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input), True, (_patterns.SIZE, 'n', dim)),
            T,
            _rules.scalar(input),
        ),
    )
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (dim, None if dtype is None else dtype.dtype.code, n),
        f'om_kernel_softmax_{T.compute}',
        (_match.batch, (*_match.cores,), 1),
    )


def mse_loss(input: Any, target: Any, reduction: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight),
        'float16 bfloat16 float32 float64',
        input,
        target,
        weight,
    )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    _results = (
        _plan.result(
            each if reduction == 'none' else (),
            T,
            reduction != 'none' or _rules.scalar(input, target),
        ),
    )
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or (weight and not weight.size) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(_plan.COMPOSITE, _results, T, (reduction, T))


def _squared_error(input: Any, target: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight),
        'float16 bfloat16 float32 float64',
        input,
        target,
        weight,
    )
    _shape = _rules.broadcast(input, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or (
        weight and not weight.size
    ) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    _variant = (weight is None)
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (), f'om_kernel__squared_error_{T.compute}_{_variant:d}'
    )


def _total_squared_error(input: Any, target: Any, weight: Any, average: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    average = _args.flag('average', average)
    T = _plan.accept(
        _rules.promote(input, target, weight),
        'float16 bfloat16 float32 float64',
        input,
        target,
        weight,
    )
    _over = _rules.broadcast(input, target, weight)
    _reduction = _reductions.Reduction(_over, None, False)
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (_math.nan if average else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    _variant = 2 * (weight is None) + (False, True).index(average)
    return _plan.Plan(
        _plan.REDUCE,
        _results,
        T,
        (average,),
        f'om_kernel__total_squared_error_{T.compute}_{_variant:d}',
        (_reduction.over, _reduction.mask),
    )


def reshape(input: Any, shape: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shape = _args.each(_args.integer, 'shape', shape)
    T = input.dtype
    sizes = _rules.infer_size(shape, input.size)
    _results = (_plan.result(sizes, T, shape == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reshaped_strides(input, sizes))


def transpose(input: Any, dim0: Any, dim1: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim0 = _args.integer('dim0', dim0)
    dim1 = _args.integer('dim1', dim1)
    T = input.dtype
    dim0 = _rules.wrap_dim(dim0, input.ndim, 'dim0')
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    _results = (_plan.result(_rules.swap(input.shape, dim0, dim1), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.swap(input.strides, dim0, dim1))


def squeeze(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    dropped = (
        *[
            d for d, size in _rules.enumerate(input.shape) if size == 1 and (
                dim is None or d in dim
            )
        ],
    )
    _results = (
        _plan.result(_rules.without(input.shape, dropped), T, _rules.len(dropped) == input.ndim),
    )
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.without(input.strides, dropped))


def unsqueeze(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = input.dtype
    axis = _rules.wrap_dim(dim, input.ndim + 1)
    _results = (_plan.result(_rules.insert(input.shape, axis, 1), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.insert(input.strides, axis, 0))


def atleast_1d__one(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape or (1,), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides or (0,))


def atleast_1d__several(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(_dtypes.bool_, tensors)
    _results = _plan.list_results(
        (*[part.shape or (1,) for part in tensors],), (*[part.dtype for part in tensors],), False
    )
    _empty = (_plan.RUN,) if not _rules.all([_item.size for _item in tensors]) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(_plan.COMPOSITE, _results, T, (T,))


def cat(tensors: Any, dim: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    T = _rules.promote(tensors)
    if not (_rules.all((*[part.ndim for part in tensors],))):
        raise _plan.unmet(_errors.ShapeError, '0-dim arrays cannot be joined', tensors=tensors)
    parts = (*[part for part in tensors if part.shape != (0,)],)
    axis = _rules.wrap_dim(dim, parts[0].ndim) if parts else 0
    _results = (_plan.result(_rules.joined(parts, axis) if parts else (0,), T, False),)
    _empty = (_plan.RUN,) if not _rules.all([_item.size for _item in tensors]) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    return _plan.Plan(_plan.WHOLE, _results, T, (dim, axis), 'om_kernel_cat_any')


def gather(input: Any, dim: Any, index: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    T = input.dtype
    _plan.accept(index, 'int32 int64', index)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.operand(index, '(..., k@dim)', True, (_patterns.SIZE, 'k', dim))
    _match.join_batches(index)
    n = _match.size('n')
    k = _match.size('k')
    _results = (
        _plan.result(
            _match.result(_rules.scalar(index), True, (_patterns.SIZE, 'k', dim)),
            T,
            _rules.scalar(index),
        ),
    )
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, index, can_run=0 not in _match.batch
    ):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (dim, n),
        f'om_kernel_gather_x{T.itemsize}',
        (_match.batch, (*_match.cores,), k),
    )


def index_select(input: Any, dim: Any, index: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    T = input.dtype
    _plan.accept(index, 'int32 int64', index)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input,
        '(*outer, n@dim, *inner)',
        False,
        (_patterns.FLAT, 'outer', None),
        (_patterns.SIZE, 'n', dim),
        (_patterns.FLAT, 'inner', None),
    )
    _match.operand(index, '(k?)', False, (_patterns.OPTIONAL, 'k', None))
    outer = _match.size('outer')
    n = _match.size('n')
    inner = _match.size('inner')
    k = _match.size('k')
    if not (input.ndim or k == 1):
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input takes exactly one index', input=input, k=k
        )
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input),
                False,
                (_patterns.FLAT, 'outer', None),
                (_patterns.SIZE, 'k', dim),
                (_patterns.FLAT, 'inner', None),
            ),
            T,
            _rules.scalar(input),
        ),
    )
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, index, can_run=0 not in _match.batch
    ):
        return _shortcut
    return _plan.Plan(
        _plan.BATCH,
        _results,
        T,
        (dim, outer, n, inner),
        f'om_kernel_index_select_x{T.itemsize}',
        (_match.batch, (*_match.cores,), k),
    )
