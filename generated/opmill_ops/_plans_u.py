# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `u`."""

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


def _unique(
    input: Any, sorts: Any, return_inverse: Any, return_counts: Any, dim: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorts = _args.flag('sorts', sorts)
    return_inverse = _args.flag('return_inverse', return_inverse)
    return_counts = _args.flag('return_counts', return_counts)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(n@dim, *width)', False, ('size', 'n', dim, 'dim'), ('flat', 'width', None, '')
    )
    n = _match.size('n')
    width = _match.size('width')
    if not (n < (2) ** 32 or not sorts):
        raise _plan.unmet(_errors.ShapeError, 'the input is too long to sort', n=n, sorts=sorts)
    found = _plan.Bound(n)
    places = (0,) if not return_inverse else input.shape if dim is None else (n,)
    wanted = () if return_counts else (0,)
    kind = T
    _results = (
        _plan.result(
            _match.result(False, False, ('size', found, None, ''), ('flat', 'width', None, '')), T,
            False
        ),
        _plan.result(
            _match.result(
                return_inverse and dim is None and _rules.scalar(input), False,
                ('flat', places, None, '')
            ),
            _dtypes.int64, return_inverse and dim is None and _rules.scalar(input)
        ),
        _plan.result(
            _match.result(False, False, ('size', found, None, ''), ('flat', wanted, None, '')),
            _dtypes.int64, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            sorts, return_inverse, return_counts, dim, n, width,
            _plan.within_int64('found', _rules.int(found)), kind.dtype.code
        ),
        f'om_kernel__unique_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None, counted=6
    )


def _unfold_backward(
    windows: Any, dim: Any, n: Any, step: Any, _with_cores: bool = True
) -> _plan.Plan:
    windows = _args.tensor('windows', windows)
    dim = _args.integer('dim', dim)
    n = _args.integer('n', n)
    step = _args.integer('step', step)
    T = _plan.accept(windows, 'float16 bfloat16 float32 float64 complex64 complex128', windows)
    dim = _rules.wrap_dim(dim, windows.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        windows, '(..., count@dim, *columns, size)', True, ('size', 'count', dim, 'dim'),
        ('flat', 'columns', None, ''), ('size', 'size', None, '')
    )
    _match.join_batches()
    count = _match.size('count')
    columns = _match.size('columns')
    size = _match.size('size')
    if not (dim < windows.ndim - 1 and step > 0 and size <= n and count == (n - size) // step + 1):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs dim < windows.ndim - 1 and step > 0 and (size <= n) and (count == (n - size) // step + 1)',
            dim=dim, step=step, size=size, n=n, count=count, windows=windows
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', n, dim, 'dim'), ('flat', 'columns', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, windows, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, step, count, columns, size),
        f'om_kernel__unfold_backward_{T.compute}', (_match.batch, (*_match.groups,), n),
        cores=_cores if _with_cores else None
    )


def _unravel_index(indices: Any, shape: Any, _with_cores: bool = True) -> _plan.Plan:
    indices = _args.tensor('indices', indices)
    shape = _args.each(_args.integer, 'shape', shape)
    T = _plan.accept(indices, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64', indices)
    if not (_rules.min((0, *shape)) == 0 and _rules.prod(shape) < (2) ** 63):
        raise _plan.unmet(
            _errors.ArgumentError, 'shape must be one that an array could have', shape=shape
        )
    _results = (_plan.result((_rules.len(shape), *indices.shape), _dtypes.int64, False),)
    _empty = (_plan.SKIP,) if not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, indices):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((indices, '(...)', True),), None,
            (('out', '(..., k@0)', True, ('size', None, 0, '0')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (shape,), 'om_kernel__unravel_index_any',
        cores=_cores if _with_cores else None
    )


def _uneven_slopes(input: Any, points: Any, dim: Any, edge_order: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    points = _args.tensor('points', points)
    dim = _args.integer('dim', dim)
    edge_order = _args.integer('edge_order', edge_order)
    T = _plan.accept(
        _rules.to_float(input, points), 'float16 bfloat16 float32 float64 complex64 complex128',
        input, points
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    n = points.size
    if not (
        edge_order in (1, 2) and input.ndim > 0 and points.shape == (
            input.shape[dim],
        ) and n > edge_order
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs edge_order in (1, 2) and input.ndim > 0 and (points.shape == (input.shape[dim],)) and (n > edge_order)',
            edge_order=edge_order, n=n, input=input, points=points, dim=dim
        )
    W = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.RUN,) if not input.size or not points.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, points):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, edge_order, n, W, T))


def unique__values(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (_plan.result(
        (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique__inverse(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique__counts(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique__both(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__values(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (_plan.result(
        (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__inverse(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__counts(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__both(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unflatten(input: Any, dim: Any, sizes: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to split', input=input)
    if not _rules.len(sizes) > 0:
        raise _plan.unmet(_errors.ArgumentError, 'sizes cannot be empty', sizes=sizes)
    whole = _rules.replace(input.shape, dim, *_rules.infer_size(sizes, input.shape[dim]))
    _results = (_plan.result(whole, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reshaped_strides(input, whole))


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


def unfold_dim(input: Any, dimension: Any, size: Any, step: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dimension = _args.integer('dimension', dimension)
    size = _args.integer('size', size)
    step = _args.integer('step', step)
    T = input.dtype
    dimension = _rules.wrap_dim(dimension, input.ndim, 'dimension')
    if not step > 0:
        raise _plan.unmet(_errors.ArgumentError, 'step must be positive', step=step)
    n = input.shape[dimension] if input.ndim else 1
    if not 0 <= size <= n:
        raise _plan.unmet(
            _errors.ShapeError, 'size must be between 0 and the length n of the axis', size=size,
            n=n
        )
    _results = (_plan.result(
        (
            *_rules.replace(input.shape, dimension, (n - size) // step + 1), size
        ) if input.ndim else (size,),
        T, False
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        (
            *_rules.replace(input.strides, dimension, step * input.strides[dimension]),
            input.strides[dimension]
        ) if input.ndim else (0,)
    )


def unbind(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to remove', input=input)
    n = input.shape[dim]
    _results = _plan.list_results(
        _rules.repeated((_rules.without(input.shape, dim),), n), T, input.ndim == 1
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.views(
        input, _results, _rules.without(input.strides, dim),
        _rules.piece_starts(_rules.repeated((1,), n), input.strides[dim])
    )


def unravel_index(indices: Any, shape: Any) -> _plan.Plan:
    indices = _args.tensor('indices', indices)
    shape = _args.each(_args.integer, 'shape', shape)
    T = _plan.accept(indices, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64', indices)
    _results = _plan.list_results(
        _rules.repeated((indices.shape,), _rules.len(shape)), _dtypes.int64, _rules.scalar(indices)
    )
    _empty = (_plan.RUN,) if not indices.size else None
    _plan.refuse_empty(_empty, indices)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (shape, T))


def uniform(self: Any, from_: Any, to: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    from_ = _args.real('from_', from_)
    to = _args.real('to', to)
    T = _plan.accept(self, 'float16 bfloat16 float32 float64 complex64 complex128', self)
    _results = (_plan.result(
        _plans.om_rule__check_interval(self.shape, _rules.to_real(T), from_, to), T,
        _rules.scalar(self)
    ),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (from_, to, T), in_place=1)


def unfold(input: Any, kernel_size: Any, dilation: Any, padding: Any, stride: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    T = input.dtype
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    places = _plans.om_rule_pooled_shape(input, window, False, False)
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
    _results = (_plan.result(
        (*input.shape[:-3], input.shape[-3] * _rules.prod(kernel_size), _rules.prod(places)), T,
        False
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, dilation, padding, stride, window, places, sizes, T)
    )


om_digest = "6231e6fec1f1"
