# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `n`."""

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


def _norm_2(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_2_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _norm_1(input: Any, counts: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    counts = _args.flag('counts', counts)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (counts, dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_1_{T.compute}_{(False, True).index(counts)}',
        (_reduction.over, _reduction.mask)
    )


def _norm_inf(input: Any, least: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    least = _args.flag('least', least)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (least, dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_inf_{T.compute}_{(False, True).index(least)}',
        (_reduction.over, _reduction.mask)
    )


def _norm_p(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (p, dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_p_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _norm_backward(input: Any, shrink: Any, length: Any, cotangent: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    p = None if p is None else _args.real('p', p)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, shrink, length, cotangent)
    is_even = p is not None and p > 0 and p % 2 == 0
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, shrink, length, cotangent)
    _empty = (_plan.SKIP,) if not input.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (p, is_even),
        f'om_kernel__norm_backward_{T.compute}_{(2 if p is None else 0) + (False, True).index(is_even)}'
    )


def _norm_nuclear(
    input: Any, dim: Any, keepdim: Any, dtype: Any, rows: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    rows = _args.integer('rows', rows)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not (input.ndim >= 2 and _rules.len(dim or input.shape) == 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim >= 2 and len(dim or input.shape) == 2',
            input=input, dim=dim
        )
    if not (n == 0 or rows > 0 and n % rows == 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 0 or (rows > 0 and n % rows == 0)', n=n, rows=rows
        )
    size = 1 if keepdim else None
    _results = (_plan.result(
        _match.result(input.ndim == 2 and not keepdim, True, ('size', size, dim, 'dim')),
        dtype or input.dtype, input.ndim == 2 and not keepdim
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code, rows, n),
        f'om_kernel__norm_nuclear_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _norm_double_backward(
    cotangent: Any, input: Any, weight: Any, u: Any, v: Any, w: Any, dim: Any, eps: Any,
    centred: Any
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    u = _args.tensor('u', u)
    v = _args.tensor('v', v)
    w = _args.tensor('w', w)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    eps = _args.real('eps', eps)
    centred = _args.flag('centred', centred)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, cotangent.ndim, 'dim')
    _results = (
        _plan.result(
            _rules.expands_to(
                _plans.om_rule_check_shape(input.shape, (cotangent, u)), weight, v, w
            ),
            T, _rules.scalar(input)
        ),
        _plan.result(
            _rules.expands_to(
                _plans.om_rule_check_shape(input.shape, (cotangent, u)), weight, v, w
            ),
            T, _rules.scalar(input)
        ),
        _plan.result(
            _rules.expands_to(
                _plans.om_rule_check_shape(input.shape, (cotangent, u)), weight, v, w
            ),
            T, _rules.scalar(input)
        )
    )
    _empty = (
        _plan.SKIP, _plan.SKIP, _plan.SKIP
    ) if not cotangent.size or not input.size or not weight.size or not u.size or not v.size or not w.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, weight, u, v, w):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, eps, centred, T))


def _nll_weights(
    target: Any, weight: Any, classes: Any, ignore_index: Any, weighted: Any, average: Any,
    dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    classes = _args.integer('classes', classes)
    ignore_index = _args.integer('ignore_index', ignore_index)
    weighted = _args.flag('weighted', weighted)
    average = _args.flag('average', average)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.promote(dtype, _dtypes.float32),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, weight)
    if not (classes >= 0 and (weight is None or weight.shape == (classes,))):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs classes >= 0 and (weight is None or weight.shape == (classes,))',
            classes=classes, weight=weight
        )
    _results = (_plan.result(target.shape, T, _rules.scalar(target)),)
    _empty = (_plan.RUN,) if not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, target, weight):
        return _shortcut
    if _with_cores and average:
        _cores = _patterns.Declared(classes=classes).hold(
            (
                (target, '(*n)', False, ('flat', 'n', None, '')),
                (weight, '(classes)', False, ('size', 'classes', None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', 'n', None, '')),), _results
        )
    if _with_cores and not average:
        _cores = _patterns.Declared(classes=classes).hold(
            ((target, '(...)', True), (weight, '(classes)', False, ('size', 'classes', None, ''))),
            None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (classes, ignore_index, weighted, average, dtype.dtype.code),
        'om_kernel__nll_weights_any', cores=_cores if _with_cores else None
    )


def _normal(self: Any, mean: Any, std: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    mean = _args.real('mean', mean)
    std = _args.real('std', std)
    T = _plan.accept(self, 'float16 bfloat16 float32 float64 complex64 complex128', self)
    _results = (_plan.result(
        _plans.om_rule__check_location_scale(self.shape, T, mean, std, 'mean', 'std'), T,
        _rules.scalar(self)
    ),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (mean, std, T), in_place=1)


def _normalized_dot(input: Any, shrink: Any, reciprocal: Any, other: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    reciprocal = _args.tensor('reciprocal', reciprocal)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(reciprocal, 'float32 float64', reciprocal)
    _plan.accept_converted(T, input, shrink, other)
    _over = _rules.broadcast(input, shrink, reciprocal, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (_plan.result(_reduction.shape, T, _rules.scalar(input, shrink, reciprocal, other)),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, shrink, reciprocal, other, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__normalized_dot_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def nan_to_num(input: Any, nan: Any, posinf: Any, neginf: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    nan = None if nan is None else _args.real('nan', nan)
    posinf = None if posinf is None else _args.real('posinf', posinf)
    neginf = None if neginf is None else _args.real('neginf', neginf)
    T = input.dtype
    missing = 0.0 if nan is None else nan
    high = _rules.highest(T) if posinf is None else posinf
    low = _rules.lowest(T) if neginf is None else neginf
    if not (missing is not None or False and False and False):
        raise _plan.unmet(
            _errors.ArgumentError, '`missing` is None, and the body does not test for that',
            missing=missing
        )
    if not (high is not None or False and False and False):
        raise _plan.unmet(
            _errors.ArgumentError, '`high` is None, and the body does not test for that', high=high
        )
    if not (low is not None or False and False and False):
        raise _plan.unmet(
            _errors.ArgumentError, '`low` is None, and the body does not test for that', low=low
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (nan, posinf, neginf, missing, high, low),
        f'om_kernel_nan_to_num_{T.compute}'
    )


def neg(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_neg_{T.compute}')


def ne(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plans.om_rule__comparison_dtype(input, other)
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    side = _rules.unsigned_side(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (_plan.within_int64('side', side),),
        f'om_kernel_ne_{T.compute}'
    )


def nextafter(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    is_half = T in (_dtypes.float16, _dtypes.bfloat16)
    gap = _rules.epsilon(T)
    least = _rules.smallest(T)
    top = _rules.highest(T)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (is_half, gap, least, top),
        f'om_kernel_nextafter_{T.compute}_{(False, True).index(is_half)}'
    )


def nansum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _plans.om_rule_wrapping_dtype(
            dtype if _rules.is_floating(dtype or input) and dtype else input
        ),
        'int64 float16 bfloat16 float32 float64', input
    )
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    truncates = _rules.is_floating(input) and not _rules.is_floating(dtype or input)
    is_unsigned = dtype == _dtypes.uint64
    _results = (
        _plan.result(_reduction.shape, dtype or _rules.to_long(input), _reduction.fully_reduced),
    )
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code, truncates, is_unsigned),
        f'om_kernel_nansum_{T.compute}_{2 * (False, True).index(truncates) + (False, True).index(is_unsigned)}',
        (_reduction.over, _reduction.mask)
    )


def nanmean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_nanmean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def norm__p(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = None if p is None else _args.scalar('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_scalar(T, 'p', p)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    if not (p is None or not _rules.is_complex(p)):
        raise _plan.unmet(_errors.DTypeError, 'p must be real', p=p)
    if not (dtype is None or _rules.promote(input.dtype, dtype) == dtype):
        raise _plan.unmet(
            _errors.DTypeError, 'dtype must hold every value of input', dtype=dtype, input=input
        )
    if not _rules.is_complex(input) == _rules.is_complex(T):
        raise _plan.unmet(
            _errors.DTypeError, 'dtype must be real for a real input', input=input, T=T
        )
    ord = 2 if p is None else p
    is_plain = ord == 2 and not _rules.is_complex(T)
    _results = (_plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),)
    _empty = (_plan.ERROR if ord < 0 or ord == _math.inf else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, keepdim, dtype, ord, is_plain, T))


def norm__named(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.choice('p', p, ('fro', 'nuc'))
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64 complex64 complex128')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    if not (dtype is None or _rules.promote(input.dtype, dtype) == dtype):
        raise _plan.unmet(
            _errors.DTypeError, 'dtype must hold every value of input', dtype=dtype, input=input
        )
    if not _rules.is_complex(input) == _rules.is_complex(T):
        raise _plan.unmet(
            _errors.DTypeError, 'dtype must be real for a real input', input=input, T=T
        )
    axes = dim or _rules.range(input.ndim)
    if not (p == 'fro' or _rules.len(axes) == 2):
        raise _plan.unmet(
            _errors.ShapeError, 'the nuclear norm is taken over two dims', p=p, axes=axes
        )
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, keepdim, dtype, axes, is_real, T))


def nanmedian__all(input: Any, _with_cores: bool = True) -> _plan.Plan:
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
        om_actions.BATCH, _results, T, (n, kind.dtype.code),
        f'om_kernel_nanmedian__all_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def nanmedian__dim(input: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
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
        f'om_kernel_nanmedian__dim_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def nonzero__rows(input: Any, as_tuple: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    as_tuple = _args.flag('as_tuple', as_tuple, False)
    T = _plan.accept(
        _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    found = _plan.Bound(input.size)
    _results = (_plan.result((found, input.ndim), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(count, rank)', False, ('size', None, None, ''), ('size', None, None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (as_tuple, _plan.within_int64('found', _rules.int(found))),
        'om_kernel_nonzero__rows_any', cores=_cores if _with_cores else None, counted=1
    )


def nonzero__axes(input: Any, as_tuple: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    as_tuple = _args.flag('as_tuple', as_tuple, True)
    T = _dtypes.int64
    found = _plan.Bound(input.size)
    _results = _plan.list_results(_rules.repeated(((found,),), input.ndim or 1), T, False)
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (as_tuple, _rules.int(found), T))


def normalize(input: Any, p: Any, dim: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    if not (
        0 <= p <= _rules.highest(_dtypes.float32) or _rules.all(
            (*[size for d, size in _rules.enumerate(input.shape) if not dim or d in dim],)
        )
    ):
        raise _plan.unmet(
            _errors.DTypeError, 'this norm has no value over an empty axis', p=p, input=input,
            dim=dim
        )
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, eps, is_real, T))


def nll_loss(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    _plan.accept_each(target, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, input, weight)
    items = _plans.om_rule_class_loss_shape(input, target, weight)
    if not (target.size == _rules.prod(items) and target.ndim < _rules.max(input.ndim, 2)):
        raise _plan.unmet(
            _errors.ShapeError, 'target must have one class for each item', target=target,
            items=items, input=input
        )
    _results = (_plan.result(
        items if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (
        _plan.RUN if _rules.prod(items) else _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    if _with_cores and input.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (input, '(c)', False, ('size', 'c', None, '')),
                (target, '(*one)', False, ('flat', None, None, '')),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '()', False),), _results
        )
    if _with_cores and not input.ndim == 1 and reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '(...)', True),), _results
        )
    if _with_cores and not input.ndim == 1 and not reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '()', False),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (ignore_index, ('none', 'mean', 'sum').index(reduction)),
        'om_kernel_nll_loss_any', cores=_cores if _with_cores else None
    )


def narrow(input: Any, dim: Any, start: Any, length: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    length = _args.integer('length', length)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to narrow', input=input)
    at = _plans.om_rule_narrowed_start(start, length, input.shape[dim])
    _results = (_plan.result(_rules.replace(input.shape, dim, length), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides, at * input.strides[dim])


def normal__tensors(mean: Any, std: Any) -> _plan.Plan:
    mean = _args.tensor('mean', mean)
    std = None if std is None else _args.tensor('std', std)
    T = _plan.accept(_rules.promote(mean, std), 'float16 bfloat16 float32 float64', mean, std)
    _shape = _rules.broadcast(mean, std)
    if not (_rules.can_fill(T, mean) and (std is None or _rules.can_fill(T, std))):
        raise _plan.unmet(
            _errors.ArgumentError, 'a number is out of the range of the dtype', T=T, mean=mean,
            std=std
        )
    _results = (_plan.result(_shape, T, _rules.scalar(mean, std)),)
    _empty = (_plan.SKIP,) if not mean.size or _plan.any_empty(std) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, mean, std):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def normal__sized(mean: Any, std: Any, size: Any, dtype: Any) -> _plan.Plan:
    mean = _args.real('mean', mean)
    std = _args.real('std', std)
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.float32, 'float16 bfloat16 float32 float64 complex64 complex128'
    )
    _results = (_plan.result(
        _plans.om_rule__check_location_scale(
            _plans.om_rule_check_sizes(size, 'size'), T, mean, std, 'mean', 'std'
        ),
        T, size == ()
    ),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (mean, std, size, dtype, T))


def ndtr(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ndtr_{T.compute}')


def ndtri(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ndtri_{T.compute}')


def nonzero_static(input: Any, size: Any, fill_value: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.integer('size', size)
    fill_value = _args.integer('fill_value', fill_value)
    T = _plan.accept(
        _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not size >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs size >= 0', size=size)
    _results = (_plan.result((size, input.ndim), T, False),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(size=size).hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(size, rank)', False, ('size', 'size', None, ''), ('size', None, None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, fill_value), 'om_kernel_nonzero_static_any',
        cores=_cores if _with_cores else None
    )


def nanquantile(input: Any, q: Any, dim: Any, keepdim: Any, interpolation: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    q = _args.tensor('q', q)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    interpolation = _args.choice(
        'interpolation', interpolation, ('linear', 'lower', 'higher', 'midpoint', 'nearest')
    )
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(
        q, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    sizes = (*_plans.om_rule__quantile_axes(q), *_reduction.shape)
    _results = (_plan.result(
        sizes, T,
        _rules.scalar(q) and (
            _rules.scalar(input) or not keepdim and (dim is None or input.ndim == 1)
        )
    ),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, q):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, keepdim, interpolation, sizes, T))


om_digest = "dcabdcd364e1"
