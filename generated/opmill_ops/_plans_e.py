# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `e`."""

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


def _evenly_distribute_backward(input: Any, value: Any, cotangent: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    cotangent = _args.tensor('cotangent', cotangent)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _results = (
        _plan.result(_rules.expands_to(input.shape, value, cotangent), T, _rules.scalar(input)),
    )
    _empty = (_plan.SKIP,) if not input.size or not value.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, T))


def _exclusive_products(
    input: Any, dim: Any, index: Any, src: Any, include_self: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    include_self = _args.flag('include_self', include_self)
    T = _plan.accept(
        _rules.same(input, src), 'float16 bfloat16 float32 float64 complex64 complex128', input, src
    )
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (
        _plans.om_rule_covers(input, index, dim) and (
            _rules.scalar(src) or _plans.om_rule_covers(src, index, None)
        )
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs covers(input, index, dim) and (scalar(src) or covers(src, index))', input=input,
            index=index, dim=dim, src=src
        )
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, include_self, T))


def _einsum(factors: Any, labels: Any, dtype: Any) -> _plan.Plan:
    factors = _args.tensors('factors', factors)
    labels = _args.each(_args.integer, 'labels', labels)
    dtype = _args.scalar_type('dtype', dtype)
    T = _rules.promote(dtype, factors)
    if not _rules.len(factors) > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs len(factors) > 0', factors=factors)
    sizes = _rules.labelled_shape(labels, factors)
    summed = _rules.shared_labels(labels, factors)
    if not (not _rules.is_bool(T) or summed == ()):
        raise _plan.unmet(_errors.DTypeError, 'bools cannot be summed', summed=summed, T=T)
    views = _plans.om_rule_aligned_labels(labels, summed)
    axes = _rules.range(_rules.len(sizes), _rules.len(sizes) + _rules.len(summed))
    lone = _rules.lone_axes(labels, factors)
    needs_cast = _rules.any((*[factor.dtype != T for factor in factors],))
    sums = _plans.om_rule_sums_alone(labels, factors)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if _plan.any_empty(factors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, factors):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (labels, dtype, sizes, views, axes, lone, needs_cast, sums, T)
    )


def _einsum_view(input: Any, labels: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    labels = _args.each(_args.integer, 'labels', labels)
    T = input.dtype
    if not _rules.shared_labels(labels, input) == ():
        raise _plan.unmet(
            _errors.ArgumentError, "the result needs each of the input's labels once",
            labels=labels, input=input
        )
    _results = (_plan.result(_rules.labelled_shape(labels, input), T, labels[-1] == -1),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_labelled_strides(labels, input))


def _embedding(input: Any, weight: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    T = _plan.accept(
        weight,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        weight
    )
    _plan.accept_each(input, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    n = _match.size('n')
    rows = _match.size('rows')
    width = _match.size('width')
    _results = (_plan.result(
        _match.result(False, False, ('flat', 'n', None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, weight, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (rows, width), f'om_kernel__embedding_x{T.itemsize}',
        (_match.batch, (*_match.groups,), n), cores=_cores if _with_cores else None
    )


def _embedding_renorm(
    input: Any, weight: Any, max_norm: Any, norm_type: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    max_norm = _args.real('max_norm', max_norm)
    norm_type = _args.real('norm_type', norm_type)
    T = _plan.accept(weight, 'float16 bfloat16 float32 float64', weight)
    _plan.accept_each(input, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    if not (max_norm >= 0 and norm_type > 0):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs max_norm >= 0 and norm_type > 0', max_norm=max_norm,
            norm_type=norm_type
        )
    _results = (_plan.result(_match.result(True, False), _dtypes.int64, True),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (max_norm, norm_type),
        f'om_kernel__embedding_renorm_{T.compute}', cores=_cores if _with_cores else None
    )


def _embedding_backward(
    grad_output: Any, index: Any, bag: Any, scales: Any, rows: Any, padding_idx: Any,
    scale_grad_by_freq: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    index = _args.tensor('index', index)
    bag = None if bag is None else _args.tensor('bag', bag)
    scales = None if scales is None else _args.tensor('scales', scales)
    rows = _args.integer('rows', rows)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    T = _plan.accept(grad_output, 'float16 bfloat16 float32 float64', grad_output)
    _plan.accept_each(index, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(bag, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(scales, 'float16 bfloat16 float32 float64')
    _match = _patterns.Match()
    _match.operand(
        grad_output, '(m, width)', False, ('size', 'm', None, ''), ('size', 'width', None, '')
    )
    _match.operand(index, '(n)', False, ('size', 'n', None, ''))
    _match.operand(bag, '(n)', False, ('size', 'n', None, ''))
    _match.operand(scales, '(n)', False, ('size', 'n', None, ''))
    m = _match.size('m')
    n = _match.size('n')
    if not ((bag is None) == (scales is None) and (bag is not None or m == n)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs (bag is None) == (scales is None) and (bag is not None or m == n)', bag=bag,
            scales=scales, m=m, n=n
        )
    if not (rows >= 0 and (padding_idx is None or -rows <= padding_idx < rows)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs rows >= 0 and (padding_idx is None or -rows <= padding_idx < rows)', rows=rows,
            padding_idx=padding_idx
        )
    _results = (_plan.result(
        _match.result(False, False, ('size', rows, None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_output, index, bag, scales):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (rows, padding_idx, scale_grad_by_freq),
        f'om_kernel__embedding_backward_{T.compute}', cores=_cores if _with_cores else None
    )


def _embedding_bag_sum(
    input: Any, weight: Any, offsets: Any, scales: Any, bags: Any, averaged: Any, padding_idx: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    scales = None if scales is None else _args.tensor('scales', scales)
    bags = _args.integer('bags', bags)
    averaged = _args.flag('averaged', averaged)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    T = _plan.accept(
        _rules.same(weight, scales), 'float16 bfloat16 float32 float64', weight, scales
    )
    _plan.accept_each(input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, weight, scales)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    _match.operand(scales, '(*n)', False, ('flat', 'n', None, ''))
    rows = _match.size('rows')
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
    _results = (_plan.result(
        _match.result(False, False, ('size', bags, None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, offsets, scales):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bags, averaged, padding_idx, rows),
        f'om_kernel__embedding_bag_sum_{T.compute}', cores=_cores if _with_cores else None
    )


def _embedding_bag_max(
    input: Any, weight: Any, offsets: Any, bags: Any, padding_idx: Any, indices: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    bags = _args.integer('bags', bags)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    indices = _args.flag('indices', indices)
    T = _plan.accept(weight, 'float16 bfloat16 float32 float64', weight)
    _plan.accept_each(input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    rows = _match.size('rows')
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
    _results = (_plan.result(
        _match.result(False, False, ('size', bags, None, ''), ('size', 'width', None, '')),
        _dtypes.int64 if indices else T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, offsets):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bags, padding_idx, indices, rows),
        f'om_kernel__embedding_bag_max_{T.compute}', cores=_cores if _with_cores else None
    )


def _eig_backward(
    matrix: Any, values: Any, vectors: Any, of_values: Any, of_vectors: Any
) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    values = _args.tensor('values', values)
    vectors = _args.tensor('vectors', vectors)
    of_values = _args.tensor('of_values', of_values)
    of_vectors = None if of_vectors is None else _args.tensor('of_vectors', of_vectors)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _plan.accept_each(values, 'complex64 complex128')
    _plan.accept_each(vectors, 'complex64 complex128')
    _plan.accept_each(of_values, 'complex64 complex128')
    _plan.accept_each(of_vectors, 'complex64 complex128')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(values, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(vectors, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(of_values, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(
        of_vectors, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    if not (values.shape == of_values.shape == matrix.shape[:-1] and vectors.shape == matrix.shape):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs values.shape == of_values.shape == matrix.shape[:-1] and vectors.shape == matrix.shape',
            values=values, of_values=of_values, vectors=vectors, matrix=matrix
        )
    if not (of_vectors is None or of_vectors.shape == matrix.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs of_vectors is None or of_vectors.shape == matrix.shape',
            of_vectors=of_vectors, matrix=matrix
        )
    if not _rules.same(values, vectors, of_values, of_vectors) == _rules.to_complex(matrix):
        raise _plan.unmet(
            _errors.DTypeError,
            'needs same(values, vectors, of_values, of_vectors) == to_complex(matrix)',
            values=values, vectors=vectors, of_values=of_values, of_vectors=of_vectors,
            matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, matrix, values, vectors, of_values, of_vectors
    ):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, T))


def _eigh(input: Any, upper: Any, small: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    small = _args.flag('small', small)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    if not (not small or _plans.om_rule_is_small_spectral(input)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs not small or is_small_spectral(input)', small=small,
            input=input
        )
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), _rules.to_real(T), False),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, small, T))


def _eigvalsh(matrix: Any, upper: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    upper = _args.flag('upper', upper)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, '')), _rules.to_real(T), False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.PYTHON, _results, T, (upper, T), cores=_cores if _with_cores else None
    )


def _even_slopes(
    input: Any, spacing: Any, dim: Any, edge_order: Any, transposed: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    spacing = _args.tensor('spacing', spacing)
    dim = _args.integer('dim', dim)
    edge_order = _args.integer('edge_order', edge_order)
    transposed = _args.flag('transposed', transposed)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_each(
        spacing,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_converted(T, input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.operand(spacing, '()', False)
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    if not (edge_order in (1, 2) and input.ndim > 0 and n > edge_order):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs edge_order in (1, 2) and input.ndim > 0 and (n > edge_order)',
            edge_order=edge_order, n=n, input=input
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, spacing, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, edge_order, transposed, n, m),
        f'om_kernel__even_slopes_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def erf(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erf_{T.compute}')


def erfc(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erfc_{T.compute}')


def erfinv(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erfinv_{T.compute}')


def exp(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_exp_{T.compute}')


def exp2(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_exp2_{T.compute}')


def expm1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_expm1_{T.compute}')


def eq(input: Any, other: Any) -> _plan.Plan:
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
        f'om_kernel_eq_{T.compute}'
    )


def elu(input: Any, alpha: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    alpha = _args.real('alpha', alpha)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (alpha, inplace), f'om_kernel_elu_{T.compute}'
    )


def equal(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plans.om_rule__comparison_dtype(input, other)
    alike = input.shape == other.shape
    _results = (_plan.result((), _dtypes.bool_, True),)
    _empty = (_rules.int(alike),) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (alike, T))


def expand(input: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.each(_args.integer, 'size', size)
    T = input.dtype
    sizes = _plans.om_rule_expanded_shape(input, size)
    _results = (_plan.result(sizes, T, size == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_expanded_strides(input, sizes))


def empty(size: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_empty_any'
    )


def empty_like(input: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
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
        'om_kernel_empty_like_any', 0, cores=_cores if _with_cores else None
    )


def eye(n: Any, m: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    n = _args.integer('n', n)
    m = None if m is None else _args.integer('m', m)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (
        _plan.result(_plans.om_rule_check_sizes((n, n if m is None else m), 'n and m'), T, False),
    )
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (n, m, None if dtype is None else dtype.dtype.code),
        'om_kernel_eye_any'
    )


def exponential(self: Any, lambd: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    lambd = _args.real('lambd', lambd)
    T = _plan.accept(self, 'float16 bfloat16 float32 float64', self)
    if not lambd > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs lambd > 0', lambd=lambd)
    _results = (_plan.result(self.shape, T, _rules.scalar(self)),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (lambd, T), in_place=1)


def einsum(equation: Any, operands: Any) -> _plan.Plan:
    equation = _args.text('equation', equation)
    operands = _args.tensors('operands', operands)
    T = _rules.to_long(operands) if _plans.om_rule_sums_alone(
        _rules.einsum_labels(equation, operands), operands
    ) else _rules.promote(operands)
    labels = _rules.einsum_labels(equation, operands)
    sizes = _rules.labelled_shape(labels, operands)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if _plan.any_empty(operands) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, operands):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (equation, labels, T))


def embedding(
    input: Any, weight: Any, padding_idx: Any, max_norm: Any, norm_type: Any,
    scale_grad_by_freq: Any, sparse: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    max_norm = None if max_norm is None else _args.real('max_norm', max_norm)
    norm_type = _args.real('norm_type', norm_type)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    sparse = _args.flag('sparse', sparse)
    T = _plan.accept(
        weight,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        weight
    )
    _plan.accept_each(input, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    rows = _match.size('rows')
    if not (padding_idx is None or -rows <= padding_idx < rows):
        raise _plan.unmet(
            _errors.ShapeError, 'needs padding_idx is None or -rows <= padding_idx < rows',
            padding_idx=padding_idx, rows=rows
        )
    _results = (_plan.result(
        _match.result(False, False, ('flat', 'n', None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse, T)
    )


def embedding_bag(
    input: Any, weight: Any, offsets: Any, max_norm: Any, norm_type: Any, scale_grad_by_freq: Any,
    mode: Any, sparse: Any, per_sample_weights: Any, include_last_offset: Any, padding_idx: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    max_norm = None if max_norm is None else _args.real('max_norm', max_norm)
    norm_type = _args.real('norm_type', norm_type)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    mode = _args.choice('mode', mode, ('sum', 'mean', 'max'))
    sparse = _args.flag('sparse', sparse)
    per_sample_weights = None if per_sample_weights is None else _args.tensor(
        'per_sample_weights', per_sample_weights
    )
    include_last_offset = _args.flag('include_last_offset', include_last_offset)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    T = _plan.accept(
        _rules.same(weight, per_sample_weights), 'float16 bfloat16 float32 float64', weight,
        per_sample_weights
    )
    _plan.accept_each(input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    _match.operand(per_sample_weights, '(*n)', False, ('flat', 'n', None, ''))
    rows = _match.size('rows')
    starts = _match.size('starts')
    if not input.ndim == (2 if offsets is None else 1):
        raise _plan.unmet(
            _errors.ShapeError, 'give a 2-D input, or a 1-D one and offsets', input=input,
            offsets=offsets
        )
    if not (offsets is None or starts >= include_last_offset):
        raise _plan.unmet(
            _errors.ShapeError, 'the last offset is missing', offsets=offsets, starts=starts,
            include_last_offset=include_last_offset
        )
    if not (padding_idx is None or -rows <= padding_idx < rows):
        raise _plan.unmet(
            _errors.ShapeError, 'needs padding_idx is None or -rows <= padding_idx < rows',
            padding_idx=padding_idx, rows=rows
        )
    if not (per_sample_weights is None or mode == 'sum'):
        raise _plan.unmet(
            _errors.ArgumentError, "per_sample_weights are only for mode 'sum'",
            per_sample_weights=per_sample_weights, mode=mode
        )
    if mode == 'max' and scale_grad_by_freq:
        raise _plan.unmet(
            _errors.ArgumentError, "needs not (mode == 'max' and scale_grad_by_freq)",
            scale_grad_by_freq=scale_grad_by_freq, mode=mode
        )
    bags = input.shape[0] if offsets is None else starts - include_last_offset
    _results = (_plan.result(
        _match.result(False, False, ('size', bags, None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, offsets, per_sample_weights):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            max_norm, norm_type, scale_grad_by_freq, mode, sparse, include_last_offset, padding_idx,
            bags, T
        )
    )


def entr(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_entr_{T.compute}')


def erfcx(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erfcx_{T.compute}')


def expand_as(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = input.dtype
    _results = (
        _plan.result(_plans.om_rule_expanded_shape(input, other.shape), T, _rules.scalar(other)),
    )
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_expanded_strides(input, other.shape))


om_digest = "2a03d9578d3e"
