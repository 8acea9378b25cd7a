# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `v`."""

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


def _value_selecting_backward(
    grad_picked: Any, indices: Any, dim: Any, n: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_picked = _args.tensor('grad_picked', grad_picked)
    indices = _args.tensor('indices', indices)
    dim = _args.integer('dim', dim)
    n = _args.integer('n', n)
    T = _plan.accept(grad_picked, 'float16 bfloat16 float32 float64', grad_picked)
    _plan.accept_each(indices, 'int64')
    dim = _rules.wrap_dim(dim, grad_picked.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        grad_picked, '(..., k@dim, *m)', True, ('size', 'k', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.operand(
        indices, '(..., k@dim, *m)', True, ('size', 'k', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    k = _match.size('k')
    m = _match.size('m')
    if not (n >= 0 and indices.shape == grad_picked.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n >= 0 and indices.shape == grad_picked.shape', n=n,
            indices=indices, grad_picked=grad_picked
        )
    if not (n == 1 or grad_picked.ndim > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 1 or grad_picked.ndim > 0', n=n, grad_picked=grad_picked
        )
    _results = (_plan.result(
        _match.result(
            _rules.scalar(grad_picked), True, ('size', n, dim, 'dim'), ('flat', 'm', None, '')
        ),
        T, _rules.scalar(grad_picked)
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, grad_picked, indices, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, k, m),
        f'om_kernel__value_selecting_backward_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _var_backward(
    input: Any, centre: Any, drift: Any, cotangent: Any, deviation: Any, degrees_of_freedom: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    centre = _args.tensor('centre', centre)
    drift = _args.tensor('drift', drift)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    degrees_of_freedom = _args.real('degrees_of_freedom', degrees_of_freedom)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, centre, drift, cotangent, deviation)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, centre, drift, cotangent, deviation)
    _empty = (_plan.SKIP,) if not input.size or not centre.size or not drift.size or not cotangent.size or _plan.any_empty(deviation) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, centre, drift, cotangent, deviation, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (degrees_of_freedom,),
        f'om_kernel__var_backward_{T.compute}_{1 if deviation is None else 0}'
    )


def _value_selecting_reduction_backward(
    grad_picked: Any, indices: Any, dim: Any, n: Any, has_axis: Any
) -> _plan.Plan:
    grad_picked = _args.tensor('grad_picked', grad_picked)
    indices = _args.tensor('indices', indices)
    dim = _args.integer('dim', dim)
    n = _args.integer('n', n)
    has_axis = _args.flag('has_axis', has_axis)
    T = _plan.accept(grad_picked, 'float16 bfloat16 float32 float64', grad_picked)
    _plan.accept_each(indices, 'int64')
    if not (n >= 0 and dim >= 0 and indices.shape == grad_picked.shape):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs n >= 0 and dim >= 0 and (indices.shape == grad_picked.shape)', n=n, dim=dim,
            indices=indices, grad_picked=grad_picked
        )
    if not (n == 1 or grad_picked.ndim > 0 or not has_axis):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 1 or grad_picked.ndim > 0 or (not has_axis)', n=n,
            has_axis=has_axis, grad_picked=grad_picked
        )
    _results = (_plan.result(
        (
            _rules.replace(grad_picked.shape, dim, n) if grad_picked.ndim else ()
        ) if has_axis else _rules.insert(grad_picked.shape, dim, n),
        T, has_axis and _rules.scalar(grad_picked)
    ),)
    _empty = (_plan.RUN,) if not grad_picked.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_picked, indices):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, n, has_axis, T))


def _values_backward(
    matrix: Any, left: Any, values: Any, right: Any, cotangent: Any, is_svd: Any
) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    left = _args.tensor('left', left)
    values = _args.tensor('values', values)
    right = _args.tensor('right', right)
    cotangent = _args.tensor('cotangent', cotangent)
    is_svd = _args.flag('is_svd', is_svd)
    T = _plan.accept(
        _rules.same(matrix, left, right), 'float32 float64 complex64 complex128', matrix, left,
        right
    )
    _plan.accept_each(values, 'float32 float64')
    _plan.accept_each(cotangent, 'float32 float64')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(left, '(..., m, k)', True, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(values, '(..., k)', True, ('size', 'k', None, ''))
    _match.operand(right, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.operand(cotangent, '(..., k)', True, ('size', 'k', None, ''))
    _match.join_batches()
    if not left.shape[:-2] == right.shape[:-2] == values.shape[:-1] == cotangent.shape[:-1] == matrix.shape[:-2]:
        raise _plan.unmet(
            _errors.ShapeError,
            'needs left.shape[:-2] == right.shape[:-2] == values.shape[:-1] == cotangent.shape[:-1] == matrix.shape[:-2]',
            left=left, right=right, values=values, cotangent=cotangent, matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, left, values, right, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_svd, T))


def _vectors_backward(
    matrix: Any, basis: Any, values: Any, right: Any, cotangent: Any, is_svd: Any
) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    basis = _args.tensor('basis', basis)
    values = _args.tensor('values', values)
    right = _args.tensor('right', right)
    cotangent = _args.tensor('cotangent', cotangent)
    is_svd = _args.flag('is_svd', is_svd)
    T = _plan.accept(
        _rules.same(matrix, basis, right, cotangent), 'float32 float64 complex64 complex128',
        matrix, basis, right, cotangent
    )
    _plan.accept_each(values, 'float32 float64')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(basis, '(..., m, p)', True, ('size', 'm', None, ''), ('size', 'p', None, ''))
    _match.operand(values, '(..., k)', True, ('size', 'k', None, ''))
    _match.operand(right, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.operand(cotangent, '(..., m, p)', True, ('size', 'm', None, ''), ('size', 'p', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    p = _match.size('p')
    k = _match.size('k')
    if not basis.shape[:-2] == right.shape[:-2] == values.shape[:-1] == cotangent.shape[:-2] == matrix.shape[:-2]:
        raise _plan.unmet(
            _errors.ShapeError,
            'needs basis.shape[:-2] == right.shape[:-2] == values.shape[:-1] == cotangent.shape[:-2] == matrix.shape[:-2]',
            basis=basis, right=right, values=values, cotangent=cotangent, matrix=matrix
        )
    if not k <= p:
        raise _plan.unmet(_errors.ShapeError, 'needs k <= p', k=k, p=p)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, basis, values, right, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_svd, m, n, p, k, T))


def var(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_scalar(T, 'correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _plans.om_rule_variance_correction(unbiased, correction)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_var_{T.compute}', (_reduction.over, _reduction.mask)
    )


def var_mean(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_scalar(T, 'correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _plans.om_rule_variance_correction(unbiased, correction)
    is_real = not _rules.is_complex(T)
    _results = (
        _plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced)
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_var_mean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def vector_norm(x: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    x = _args.tensor('x', x)
    ord = _args.scalar('ord', ord)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or x, 'float16 bfloat16 float32 float64 complex64 complex128', x)
    _plan.accept_each(x, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_scalar(T, 'ord', ord)
    dim = None if dim is None else _rules.wrap_dims(dim, x.ndim, 'dim')
    _reduction = _reductions.Reduction(x.shape, dim, keepdim)
    if _rules.is_complex(ord):
        raise _plan.unmet(_errors.DTypeError, 'ord must be real', ord=ord)
    if not (dtype is None or _rules.promote(x.dtype, dtype) == dtype):
        raise _plan.unmet(_errors.DTypeError, 'dtype must hold every value of x', dtype=dtype, x=x)
    if not _rules.is_complex(x) == _rules.is_complex(T):
        raise _plan.unmet(_errors.DTypeError, 'dtype must be real for a real x', x=x, T=T)
    is_extreme = _rules.abs(ord) > _rules.highest(_dtypes.float32)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(_reduction.shape, _rules.to_real(T), _reduction.fully_reduced),)
    _empty = (_plan.ERROR if ord < 0 or ord == _math.inf else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (ord, dim, keepdim, dtype, is_extreme, is_real, T)
    )


def vstack(tensors: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    _plan.accept_converted(T, tensors)
    _results = (_plan.result(_plans.om_rule_cat_shape(tensors, 0, 2), T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores and _rules.any((*[t.ndim < 2 for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.any((*[t.ndim < 2 for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(..., n@0)', True, ('size', None, 0, '0')),), None,
            (('out', '(..., m@0)', True, ('size', None, 0, '0')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_vstack_any',
        cores=_cores if _with_cores else None
    )


def vecdot(x: Any, y: Any, dim: Any) -> _plan.Plan:
    x = _args.tensor('x', x)
    y = _args.tensor('y', y)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.same(x, y), 'float16 bfloat16 float32 float64 complex64 complex128', x, y
    )
    full = _rules.broadcast(x, y)
    axis = _rules.wrap_dim(dim, _rules.len(full))
    _results = (_plan.result(_rules.without(full, axis), T, _rules.len(full) <= 1),)
    _empty = (0,) if not x.size or not y.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x, y):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, axis, T))


def view_as_complex(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64', input)
    if not (input.ndim > 0 and input.shape[-1] == 2):
        raise _plan.unmet(_errors.ShapeError, 'the last axis must have size 2', input=input)
    if not (input.size == 0 or input.strides[-1] == _plans.om_rule__part_size(T)):
        raise _plan.unmet(_errors.ShapeError, 'the last axis must be contiguous', input=input, T=T)
    _results = (_plan.result(input.shape[:-1], _rules.to_complex(T), input.ndim == 1),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides[:-1])


def view_as_real(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'complex64 complex128', input)
    _results = (_plan.result((*input.shape, 2), _rules.to_real(T), False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], (*input.strides, _plans.om_rule__part_size(T)))


def vdot(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.same(input, other),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    _match = _patterns.Match()
    _match.operand(input, '(n)', False, ('size', 'n', None, ''))
    _match.operand(other, '(n)', False, ('size', 'n', None, ''))
    _results = (_plan.result(_match.result(True, False), T, True),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def view_as(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = input.dtype
    _results = (_plan.result(_rules.infer_size(other.shape, input.size), T, _rules.scalar(other)),)
    _empty = (_plan.RUN,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def vsplit(input: Any, indices_or_sections: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    T = input.dtype
    axis = 0
    is_count = _rules.is_lone(indices_or_sections)
    _results = _plan.list_results(
        _plans.om_rule__equal_pieces(input, 2, axis, indices_or_sections, is_count), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (indices_or_sections, axis, is_count, T))


om_digest = "031163d65dfd"
