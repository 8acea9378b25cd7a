# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `t`."""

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


def _tanhshrink_backward(cotangent: Any, input: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (), f'om_kernel__tanhshrink_backward_{T.compute}'
    )


def _total_loss(terms: Any, divisor: Any, dtype: Any) -> _plan.Plan:
    terms = _args.tensor('terms', terms)
    divisor = _args.integer('divisor', divisor)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(terms, 'float32 float64', terms)
    _reduction = _reductions.Reduction(terms.shape, None, False)
    if not _rules.is_floating(dtype):
        raise _plan.unmet(_errors.DTypeError, 'needs is_floating(dtype)', dtype=dtype)
    _results = (_plan.result(_reduction.shape, dtype, True),)
    _empty = (0 if divisor else _math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, terms, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (divisor, dtype.dtype.code),
        f'om_kernel__total_loss_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _trapezoid_areas(left: Any, right: Any, width: Any, dtype: Any) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    width = _args.tensor('width', width)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float32 float64 complex64 complex128')
    _plan.accept_converted(T, left, right, width)
    _shape = _rules.broadcast(left, right, width)
    _results = (_plan.result(_shape, T, _rules.scalar(left, right, width)),)
    _empty = (_plan.SKIP,) if not left.size or not right.size or not width.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right, width, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__trapezoid_areas_{T.compute}'
    )


def _trapezoid_sum(left: Any, right: Any, width: Any, dim: Any, dtype: Any) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    width = _args.tensor('width', width)
    dim = _args.integer('dim', dim)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_converted(T, left, right, width)
    _over = _rules.broadcast(left, right, width)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    if not left.shape == right.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs left.shape == right.shape', left=left, right=right
        )
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right, width, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, dtype.dtype.code),
        f'om_kernel__trapezoid_sum_{T.compute}', (_reduction.over, _reduction.mask)
    )


def tan(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_tan_{T.compute}')


def trunc(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_trunc_{T.compute}')


def true_divide(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_true_divide_{T.compute}')


def tanh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_tanh_{T.compute}')


def tanhshrink(input: Any) -> _plan.Plan:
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
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_tanhshrink_{T.compute}')


def threshold(input: Any, threshold: Any, value: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    threshold = _args.scalar('threshold', threshold)
    value = _args.scalar('value', value)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _plan.accept_scalar(T, 'threshold', threshold)
    _plan.accept_scalar(T, 'value', value)
    if not (_rules.is_floating(T) or _rules.fits(value, T)):
        raise _plan.unmet(_errors.DTypeError, 'value is out of range', T=T, value=value)
    is_reached = _rules.is_floating(T) or threshold >= _rules.lowest(T)
    limit = threshold if _rules.is_floating(T) else _rules.floor(
        _rules.min(threshold, _rules.highest(T)) if is_reached else _rules.lowest(T)
    )
    replacement = value if is_reached else limit
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T,
        (
            threshold, value, inplace, _plan.within_int64('limit', limit, T),
            _plan.within_int64('replacement', replacement, T)
        ),
        f'om_kernel_threshold_{T.compute}'
    )


def trace(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _rules.to_long(input)
    _match = _patterns.Match()
    _match.operand(input, '(m, n)', False, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _results = (_plan.result(_match.result(True, False), T, True),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def topk(
    input: Any, k: Any, dim: Any, largest: Any, sorted: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dim = _args.integer('dim', dim)
    largest = _args.flag('largest', largest)
    sorted = _args.flag('sorted', sorted)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not 0 <= k <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= k <= n', k=k, n=n)
    if not k < (2) ** 30:
        raise _plan.unmet(_errors.ArgumentError, 'k is too many to sort', k=k)
    kind = T
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input) and k == 1, True, ('size', k, dim, 'dim')), T,
            _rules.scalar(input) and k == 1
        ),
        _plan.result(
            _match.result(_rules.scalar(input) and k == 1, True, ('size', k, dim, 'dim')),
            _dtypes.int64, _rules.scalar(input) and k == 1
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (k, dim, largest, sorted, n, kind.dtype.code),
        f'om_kernel_topk_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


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


def t(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    if not input.ndim <= 2:
        raise _plan.unmet(_errors.ShapeError, 'input can have at most 2 dims', input=input)
    _results = (_plan.result(_rules.reversed(input.shape), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reversed(input.strides))


def tril(input: Any, diagonal: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    diagonal = _args.integer('diagonal', diagonal)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(input, '(..., n, m)', True, ('size', 'n', None, ''), ('size', 'm', None, ''))
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (diagonal, m), f'om_kernel_tril_x{T.itemsize}',
        (_match.batch, (*_match.groups,), n), cores=_cores if _with_cores else None
    )


def triu(input: Any, diagonal: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    diagonal = _args.integer('diagonal', diagonal)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(input, '(..., n, m)', True, ('size', 'n', None, ''), ('size', 'm', None, ''))
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (diagonal, m), f'om_kernel_triu_x{T.itemsize}',
        (_match.batch, (*_match.groups,), n), cores=_cores if _with_cores else None
    )


def tensor_split(input: Any, indices_or_sections: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to split', input=input)
    pieces = _plans.om_rule_sliced_pieces(
        input.shape[dim], indices_or_sections, _rules.is_lone(indices_or_sections)
    )
    _results = _plan.list_results(
        (*[_rules.replace(input.shape, dim, n) for _, n in pieces],), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.views(
        input, _results, input.strides, (*[start * input.strides[dim] for start, _ in pieces],)
    )


def tile(input: Any, dims: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    T = input.dtype
    if not _rules.min((0, *dims)) == 0:
        raise _plan.unmet(_errors.ArgumentError, 'dims cannot be negative', dims=dims)
    repeats = _plans.om_rule_atleast_nd(dims, input.ndim)
    sizes = _plans.om_rule_atleast_nd(input.shape, _rules.len(dims))
    tiled = (*[d for d, times in _rules.enumerate(repeats) if times != 1],)
    _results = (_plan.result(
        (*[times * n for times, n in _rules.zip(repeats, sizes)],), T,
        _rules.scalar(input) and dims == ()
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores and _rules.len(repeats) > input.ndim:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.len(repeats) > input.ndim and not tiled:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True),), None, (('out', '(...)', True),), _results
        )
    if _with_cores and not _rules.len(repeats) > input.ndim and not not tiled:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n@tiled)', True, ('size', None, tiled, 'tiled')),), None,
            (('out', '(..., m@tiled)', True, ('size', None, tiled, 'tiled')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dims, repeats), 'om_kernel_tile_any',
        cores=_cores if _with_cores else None
    )


def take_along_dim(input: Any, indices: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensor('indices', indices)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    _plan.accept_each(indices, 'int32 int64')
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (dim is None or input.ndim == indices.ndim):
        raise _plan.unmet(
            _errors.ShapeError, 'input and indices must have the same number of dims', dim=dim,
            input=input, indices=indices
        )
    _results = (_plan.result(
        (indices.size,) if dim is None else _plans.om_rule_along_shape(input, indices, dim), T,
        dim is not None and _rules.scalar(indices)
    ),)
    _empty = (_plan.RUN,) if not input.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices):
        return _shortcut
    if _with_cores and dim is None:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (indices, '(*m)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(k)', False, ('size', None, None, '')),), _results
        )
    if _with_cores and dim is not None:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', None, dim, 'dim')),
                (indices, '(..., m@dim)', True, ('size', 'm', dim, 'dim'))
            ),
            None, (('out', '(..., m@dim)', True, ('size', 'm', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_take_along_dim_any',
        cores=_cores if _with_cores else None
    )


def take(input: Any, index: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    index = _args.tensor('index', index)
    T = input.dtype
    _plan.accept_each(index, 'int32 int64')
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not input.size or not index.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')), (index, '(...)', True)), None,
            (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_take_any',
        cores=_cores if _with_cores else None
    )


def tensordot__count(a: Any, b: Any, dims: Any) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    dims = _args.integer('dims', dims)
    T = _plan.accept(
        _rules.same(a, b),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        a, b
    )
    if not 0 <= dims <= _rules.min(a.ndim, b.ndim):
        raise _plan.unmet(
            _errors.ShapeError, 'needs 0 <= dims <= min(a.ndim, b.ndim)', dims=dims, a=a, b=b
        )
    labels = _plans.om_rule_tensordot_labels(a, b, _rules.range(-dims, 0), _rules.range(dims))
    sizes = _rules.labelled_shape(labels, a, b)
    _results = (_plan.result(sizes, T, a.ndim == b.ndim == dims),)
    _empty = (0,) if not a.size or not b.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dims, labels, T))


def tensordot__axes(a: Any, b: Any, dims: Any) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    dims = _args.each(_args.integers, 'dims', dims)
    T = _plan.accept(
        _rules.same(a, b),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        a, b
    )
    if not _rules.len(dims) == 2:
        raise _plan.unmet(_errors.ArgumentError, 'needs len(dims) == 2', dims=dims)
    labels = _plans.om_rule_tensordot_labels(a, b, dims[0], dims[1])
    sizes = _rules.labelled_shape(labels, a, b)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if not a.size or not b.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dims, labels, T))


def triplet_margin_loss(
    anchor: Any, positive: Any, negative: Any, margin: Any, p: Any, eps: Any, swap: Any,
    reduction: Any
) -> _plan.Plan:
    anchor = _args.tensor('anchor', anchor)
    positive = _args.tensor('positive', positive)
    negative = _args.tensor('negative', negative)
    margin = _args.real('margin', margin)
    p = _args.real('p', p)
    eps = _args.real('eps', eps)
    swap = _args.flag('swap', swap)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(
        _rules.to_float(anchor, positive, negative),
        'float16 bfloat16 float32 float64 complex64 complex128', anchor, positive, negative
    )
    _plan.accept_each(
        anchor,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        positive,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        negative,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    if not anchor.ndim == positive.ndim == negative.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'the three tensors must have the same number of dims',
            anchor=anchor, positive=positive, negative=negative
        )
    if not margin > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs margin > 0', margin=margin)
    each = _rules.broadcast(anchor, positive, negative)[:-1]
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), _rules.to_real(T),
        reduction != 'none' or anchor.ndim < 2
    ),)
    _empty = (_plan.RUN,) if not anchor.size or not positive.size or not negative.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, anchor, positive, negative):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (margin, p, eps, swap, reduction, divisor, single, T)
    )


def tril_indices(
    row: Any, col: Any, offset: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    row = _args.integer('row', row)
    col = _args.integer('col', col)
    offset = _args.integer('offset', offset)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.int64, 'int32 int64')
    if not (row >= 0 and col >= 0):
        raise _plan.unmet(_errors.ArgumentError, 'needs row >= 0 and col >= 0', row=row, col=col)
    count = _plans.om_rule__triangle_size(row, col, offset)
    if not (count == 0 or _rules.fits(_rules.max(row, _rules.min(col, row + offset)) - 1, T)):
        raise _plan.unmet(
            _errors.ShapeError, 'the indices do not fit the dtype', count=count, T=T, row=row,
            col=col, offset=offset
        )
    first = _rules.min(_rules.max(-offset, 0), row)
    end = _rules.max(_rules.min(first + offset + 1, col), 0)
    _results = (_plan.result((2, count), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            row, col, offset, None if dtype is None else dtype.dtype.code,
            _plan.within_int64('count', count), _plan.within_int64('first', first),
            _plan.within_int64('end', end)
        ),
        f'om_kernel_tril_indices_{T.compute}'
    )


def triu_indices(
    row: Any, col: Any, offset: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    row = _args.integer('row', row)
    col = _args.integer('col', col)
    offset = _args.integer('offset', offset)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.int64, 'int32 int64')
    if not (row >= 0 and col >= 0):
        raise _plan.unmet(_errors.ArgumentError, 'needs row >= 0 and col >= 0', row=row, col=col)
    count = _plans.om_rule__triangle_size(col, row, -offset)
    if not (count == 0 or _rules.fits(_rules.max(col, _rules.min(row, col - offset)) - 1, T)):
        raise _plan.unmet(
            _errors.ShapeError, 'the indices do not fit the dtype', count=count, T=T, col=col,
            row=row, offset=offset
        )
    _results = (_plan.result((2, count), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            row, col, offset, None if dtype is None else dtype.dtype.code,
            _plan.within_int64('count', count)
        ),
        f'om_kernel_triu_indices_{T.compute}'
    )


def trapezoid__x(y: Any, x: Any, dim: Any) -> _plan.Plan:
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
    n = y.shape[dim] - 1
    _results = (_plan.result(_rules.without(_rules.broadcast(y, points), dim), T, y.ndim == 1),)
    _empty = (0,) if not y.size or not x.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, y, x):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, points, n, T))


def trapezoid__dx(y: Any, dx: Any, dim: Any) -> _plan.Plan:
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
    n = y.shape[dim] - 1
    is_long = n > 64 and y.size > (2) ** 15 and y.dtype == _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(_rules.without(y.shape, dim), T, y.ndim == 1),)
    _empty = (0,) if not y.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, y):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dx, dim, n, is_long, T))


om_digest = "9eb9764cafdd"
