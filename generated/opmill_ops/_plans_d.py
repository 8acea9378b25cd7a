# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `d`."""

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


def _div_no_nan(cotangent: Any, divisor: Any, dtype: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    divisor = _args.tensor('divisor', divisor)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_converted(T, cotangent, divisor)
    _shape = _rules.broadcast(cotangent, divisor)
    _results = (_plan.result(_shape, dtype or cotangent.dtype, _rules.scalar(cotangent, divisor)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not divisor.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, divisor, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (None if dtype is None else dtype.dtype.code,),
        f'om_kernel__div_no_nan_{T.compute}'
    )


def _diff(input: Any, times: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    times = _args.integer('times', times)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not (input.ndim > 0 and 0 <= times <= n):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim > 0 and 0 <= times <= n', times=times, n=n,
            input=input
        )
    m = n - times
    _results = (_plan.result(_match.result(False, True, ('size', m, dim, 'dim')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (times, dim, n, _plan.within_int64('m', m)),
        f'om_kernel__diff_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _div_by_norm(input: Any, length: Any, shrink: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, length, shrink)
    _results = (
        _plan.result(_rules.expands_to(input.shape, length, shrink), T, _rules.scalar(input)),
    )
    _rules.expands_to(_results[0][0], input, length, shrink)
    _empty = (_plan.SKIP,) if not input.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,), f'om_kernel__div_by_norm_{T.compute}'
    )


def _diagonal_backward(
    src: Any, rows: Any, columns: Any, offset: Any, dim1: Any, dim2: Any, _with_cores: bool = True
) -> _plan.Plan:
    src = _args.tensor('src', src)
    rows = _args.integer('rows', rows)
    columns = _args.integer('columns', columns)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = src.dtype
    if not (0 <= dim1 <= src.ndim and 0 <= dim2 <= src.ndim and dim1 != dim2 and _rules.min(rows, columns) >= 0):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= dim1 <= src.ndim and 0 <= dim2 <= src.ndim and (dim1 != dim2) and (min(rows, columns) >= 0)',
            dim1=dim1, dim2=dim2, src=src, rows=rows, columns=columns
        )
    sizes = _rules.insert(_rules.insert(src.shape[:-1], dim1 - (dim1 > dim2), rows), dim2, columns)
    if not src.shape == _plans.om_rule_diagonal_shape(sizes, offset, dim1, dim2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs src.shape == diagonal_shape(sizes, offset, dim1, dim2)',
            src=src, sizes=sizes, offset=offset, dim1=dim1, dim2=dim2
        )
    _results = (_plan.result(sizes, T, False),)
    _empty = (0,) if not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(rows=rows, columns=columns).hold(
            ((src, '(..., n)', True, ('size', None, None, '')),), None,
            ((
                'out', '(..., rows@dim1, columns@dim2)', True, ('size', 'rows', dim1, 'dim1'),
                ('size', 'columns', dim2, 'dim2')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (rows, columns, offset, dim1, dim2),
        'om_kernel__diagonal_backward_any', cores=_cores if _with_cores else None
    )


def _dropout(input: Any, key: Any, p: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    key = _args.integer('key', key)
    p = _args.real('p', p)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not 0 <= p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= p <= 1', p=p)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', 'n', None, '')),), None,
            (('out', '(*n)', False, ('flat', 'n', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, p), f'om_kernel__dropout_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _dropout_where(input: Any, is_dropped: Any, scale: Any, shift: Any, dropped: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    is_dropped = _args.tensor('is_dropped', is_dropped)
    scale = _args.real('scale', scale)
    shift = _args.real('shift', shift)
    dropped = _args.real('dropped', dropped)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(is_dropped, 'bool')
    _results = (_plan.result(_rules.expands_to(input.shape, is_dropped), T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, is_dropped)
    _empty = (_plan.SKIP,) if not input.size or not is_dropped.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, is_dropped, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (scale, shift, dropped),
        f'om_kernel__dropout_where_{T.compute}'
    )


def _dot(input: Any, other: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(
        _plans.om_rule_wrapping_dtype(_rules.same(input, other)),
        'int64 float16 bfloat16 float32 float64 complex64 complex128', input, other
    )
    _plan.accept_converted(T, input, other)
    _over = _rules.broadcast(input, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(
        _reduction.shape, _rules.promote(input, other),
        not dim or _rules.len(dim) >= _rules.max(input.ndim, other.ndim)
    ),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__dot_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _distance_pair_sums(
    x1: Any, x2: Any, distances: Any, left: Any, right: Any, exponent: Any, odd: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    exponent = _args.real('exponent', exponent)
    odd = _args.flag('odd', odd)
    T = _plan.accept(_rules.promote(x1.dtype, _dtypes.float32), 'float32 float64', x1)
    _plan.accept_converted(T, x1, x2, distances, left, right)
    _match = _patterns.Match()
    _match.operand(x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.operand(distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(left, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(right, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.join_batches()
    m = _match.size('m')
    d = _match.size('d')
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, x1, x2, distances, left, right, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (exponent, odd, d, n),
        f'om_kernel__distance_pair_sums_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def _distance_row_sums(
    x1: Any, x2: Any, distances: Any, weights: Any, right: Any, exponent: Any, odd: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    weights = _args.tensor('weights', weights)
    right = _args.tensor('right', right)
    exponent = _args.real('exponent', exponent)
    odd = _args.flag('odd', odd)
    T = _plan.accept(_rules.promote(x1.dtype, _dtypes.float32), 'float32 float64', x1)
    _plan.accept_converted(T, x1, x2, distances, weights, right)
    _match = _patterns.Match()
    _match.operand(x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.operand(distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(weights, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(right, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.join_batches()
    m = _match.size('m')
    d = _match.size('d')
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'd', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, x1, x2, distances, weights, right, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (exponent, odd, d, n),
        f'om_kernel__distance_row_sums_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def _distance_sums_backward(
    x1: Any, x2: Any, distances: Any, weights: Any, left: Any, right: Any, exponent: Any, odd: Any
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    weights = _args.tensor('weights', weights)
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    exponent = _args.real('exponent', exponent)
    odd = _args.flag('odd', odd)
    T = _plan.accept(_rules.promote(x1.dtype, _dtypes.float32), 'float32 float64', x1)
    _match = _patterns.Match()
    _match.operand(x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.operand(distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(weights, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(left, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(right, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.join_batches()
    m = _match.size('m')
    d = _match.size('d')
    n = _match.size('n')
    batch = _rules.broadcast(
        x1.shape[:-2], x2.shape[:-2], distances.shape[:-2], weights.shape[:-2], left.shape[:-2],
        right.shape[:-2]
    )
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'd', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'd', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (0, 0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, distances, weights, left, right):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (exponent, odd, m, d, n, batch, T))


def _double_distance(x1: Any, x2: Any, eps: Any, dim: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    eps = _args.real('eps', eps)
    dim = _args.integer('dim', dim)
    T = _plan.accept(_rules.same(x1, x2), 'float32 float64', x1, x2)
    _plan.accept_converted(T, x1, x2)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(_reduction.shape, _dtypes.float64, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (eps, dim), f'om_kernel__double_distance_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def deg2rad(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_deg2rad_{T.compute}')


def digamma(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_digamma_{T.compute}')


def div(input: Any, other: Any, rounding_mode: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    T = _plan.accept(
        _rules.compare(input, other) if rounding_mode else _rules.to_float(input, other),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    if rounding_mode and _rules.is_complex(T):
        raise _plan.unmet(
            _errors.DTypeError, 'a complex quotient cannot be rounded', rounding_mode=rounding_mode,
            T=T
        )
    _results = (_plan.result(
        _shape, _rules.promote(input, other) if rounding_mode else T, _rules.scalar(input, other)
    ),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T,
        (None if rounding_mode is None else ('trunc', 'floor').index(rounding_mode),),
        'om_kernel_div_{}_{}'.format(T.compute, ('trunc', 'floor', None).index(rounding_mode))
    )


def diff(input: Any, n: Any, dim: Any, prepend: Any, append: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.integer('n', n)
    dim = _args.integer('dim', dim)
    prepend = None if prepend is None else _args.tensor('prepend', prepend)
    append = None if append is None else _args.tensor('append', append)
    T = (_rules.promote(input, prepend, append) if n else input).dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no axis to take differences along', input=input
        )
    if not n >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs n >= 0', n=n)
    sizes = _rules.joined((*[part for part in (input, prepend, append) if part],), dim)
    length = sizes[dim] if n else input.shape[dim]
    times = _rules.min(n, length)
    is_whole = length == input.shape[dim] and T == input.dtype
    subtracts = n == 1 and T != _dtypes.bool_ and _rules.prod(sizes) > 1024
    _results = (
        _plan.result(_rules.replace(input.shape, dim, _rules.max(length - n, 0)), T, False),
    )
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(prepend) or _plan.any_empty(append) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, prepend, append):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (n, dim, length, times, is_whole, subtracts, T)
    )


def diagonal(input: Any, offset: Any, dim1: Any, dim2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = input.dtype
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, input.ndim, 'dim2')
    _results = (
        _plan.result(_plans.om_rule_diagonal_shape(input.shape, offset, dim1, dim2), T, False),
    )
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        (*_rules.without(input.strides, (dim1, dim2)), input.strides[dim1] + input.strides[dim2]),
        offset * (input.strides[dim2] if offset > 0 else -input.strides[dim1])
    )


def diag_embed(
    input: Any, offset: Any, dim1: Any, dim2: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = input.dtype
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'input needs an axis to lay along the diagonal', input=input
        )
    rows = _rules.wrap_dim(dim1, input.ndim + 1, 'dim1')
    columns = _rules.wrap_dim(dim2, input.ndim + 1, 'dim2')
    _results = (_plan.result(
        _plans.om_rule_diag_embed_shape(input.shape, offset, rows, columns), T, False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n)', True, ('size', None, None, '')),), None,
            ((
                'out', '(..., r@rows, c@columns)', True, ('size', None, rows, 'rows'),
                ('size', None, columns, 'columns')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            offset, dim1, dim2, _plan.within_int64('rows', rows),
            _plan.within_int64('columns', columns)
        ),
        'om_kernel_diag_embed_any', cores=_cores if _with_cores else None
    )


def diag(input: Any, diagonal: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    diagonal = _args.integer('diagonal', diagonal)
    T = input.dtype
    if not 1 <= input.ndim <= 2:
        raise _plan.unmet(_errors.ShapeError, 'input must be a vector or a matrix', input=input)
    is_vector = input.ndim == 1
    _results = (_plan.result(
        _plans.om_rule_diag_embed_shape(
            input.shape, diagonal, 0, 1
        ) if is_vector else _plans.om_rule_diagonal_shape(input.shape, diagonal, 0, 1),
        T, False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (diagonal, is_vector, T))


def dropout(input: Any, p: Any, training: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    training = _args.flag('training', training)
    inplace = _args.flag('inplace', inplace)
    T = input.dtype
    if not 0 <= p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= p <= 1', p=p)
    if not (_rules.is_floating(T) or not (training and p)):
        raise _plan.unmet(
            _errors.DTypeError, 'training needs a floating input', T=T, training=training, p=p
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, training, inplace, T))


def dropout2d(input: Any, p: Any, training: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    training = _args.flag('training', training)
    inplace = _args.flag('inplace', inplace)
    T = input.dtype
    if not 0 <= p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= p <= 1', p=p)
    if not (_rules.is_floating(T) or not (training and p)):
        raise _plan.unmet(
            _errors.DTypeError, 'training needs a floating input', T=T, training=training, p=p
        )
    if not (input.ndim >= 2 or not (training and 0 < p < 1 and input.size)):
        raise _plan.unmet(
            _errors.ArgumentError, 'training needs a batch axis and a channel axis', input=input,
            training=training, p=p
        )
    mask = _plans.om_rule__channel_mask_shape(input, 2)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, training, inplace, mask, T))


def dropout3d(input: Any, p: Any, training: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    training = _args.flag('training', training)
    inplace = _args.flag('inplace', inplace)
    T = input.dtype
    if not 0 <= p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= p <= 1', p=p)
    if not (_rules.is_floating(T) or not (training and p)):
        raise _plan.unmet(
            _errors.DTypeError, 'training needs a floating input', T=T, training=training, p=p
        )
    if not (input.ndim >= 1 or not (training and 0 < p < 1)):
        raise _plan.unmet(
            _errors.ArgumentError, 'training needs a channel axis', input=input, training=training,
            p=p
        )
    mask = _plans.om_rule__channel_mask_shape(input, 2 if input.ndim == 5 else 1)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, training, inplace, mask, T))


def dot(input: Any, tensor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tensor = _args.tensor('tensor', tensor)
    T = _plan.accept(
        _plans.om_rule_wrapping_dtype(_rules.same(input, tensor)),
        'int64 float16 bfloat16 float32 float64 complex64 complex128', input, tensor
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_converted(T, tensor)
    _over = _rules.broadcast(input, tensor)
    _reduction = _reductions.Reduction(_over, None, False)
    if not (input.ndim == 1 and input.shape == tensor.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs two vectors of one length', input=input, tensor=tensor
        )
    _results = (_plan.result(_reduction.shape, input.dtype, True),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tensor, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (), f'om_kernel_dot_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def dequantize_weight(weight: Any, scales: Any, group_size: Any) -> _plan.Plan:
    weight = _args.tensor('weight', weight)
    scales = _args.tensor('scales', scales)
    group_size = None if group_size is None else _args.integer('group_size', group_size)
    T = _plan.accept(scales, 'float16 bfloat16 float32 float64', scales)
    _plan.accept_each(weight, 'int8')
    _results = (_plan.result(_plans.om_rule_quantized_shape(weight, scales, group_size), T, False),)
    _empty = (_plan.SKIP,) if not weight.size or not scales.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, weight, scales):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (group_size, T))


def dsplit(input: Any, indices_or_sections: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    T = input.dtype
    axis = 2
    is_count = _rules.is_lone(indices_or_sections)
    _results = _plan.list_results(
        _plans.om_rule__equal_pieces(input, 3, axis, indices_or_sections, is_count), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (indices_or_sections, axis, is_count, T))


def dstack(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    stacks = _rules.all((*[part.ndim == 2 for part in tensors],))
    _results = (_plan.result(
        _plans.om_rule__joined_shapes(
            tensors, (*[_plans.om_rule__shape_3d(part.shape) for part in tensors],), 2
        ),
        T, False
    ),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (stacks, T))


def diagflat(input: Any, offset: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    T = input.dtype
    _results = (
        _plan.result(_plans.om_rule_diag_embed_shape((input.size,), offset, 0, 1), T, False),
    )
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (offset, T))


def diagonal_scatter(
    input: Any, src: Any, offset: Any, dim1: Any, dim2: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    src = _args.tensor('src', src)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = input.dtype
    _plan.accept_converted(T, src)
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, input.ndim, 'dim2')
    if not src.shape == _plans.om_rule_diagonal_shape(input.shape, offset, dim1, dim2):
        raise _plan.unmet(
            _errors.ShapeError, 'src must have the shape of the diagonal', src=src, offset=offset,
            dim1=dim1, dim2=dim2, input=input
        )
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.RUN,) if not input.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (
                    input, '(..., n@dim1, m@dim2)', True, ('size', 'n', dim1, 'dim1'),
                    ('size', 'm', dim2, 'dim2')
                ),
                (src, '(..., k)', True, ('size', None, None, ''))
            ),
            None,
            ((
                'out', '(..., n@dim1, m@dim2)', True, ('size', 'n', dim1, 'dim1'),
                ('size', 'm', dim2, 'dim2')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (offset, dim1, dim2), 'om_kernel_diagonal_scatter_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def dist(input: Any, other: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    p = _args.scalar('p', p)
    T = _plan.accept(
        _rules.promote(input, other), 'float16 bfloat16 float32 float64 complex64 complex128',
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
    _plan.accept_scalar(T, 'p', p)
    _results = (_plan.result(_rules.broadcast(input, other)[:0], _rules.to_real(T), True),)
    _empty = (
        _plan.ERROR if p < 0 or p == _math.inf else 0,
    ) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, T))


om_digest = "5f37067f1918"
