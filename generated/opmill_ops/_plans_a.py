# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `a`."""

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


def _all_equal(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plans.om_rule__comparison_dtype(input, other)
    _plan.accept_converted(T, input, other)
    _over = _rules.broadcast(input, other)
    _reduction = _reductions.Reduction(_over, None)
    side = _rules.unsigned_side(input, other)
    _results = (_plan.result(_reduction.shape, _dtypes.bool_, True),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (_plan.within_int64('side', side),),
        f'om_kernel__all_equal_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _as_real_matrices(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(input, 'complex64 complex128', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    if not (dim is not None and _rules.len(dim) == 2 and input.ndim >= 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs dim is not None and len(dim) == 2 and (input.ndim >= 2)',
            dim=dim, input=input
        )
    _results = (_plan.result(
        (*[2 * n if d in dim else n for d, n in _rules.enumerate(input.shape)],), _rules.to_real(T),
        False
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, T))


def _attention_scores(left: Any, right: Any) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    T = _plan.accept(_rules.same(left, right), 'float32 float64', left, right)
    _match = _patterns.Match()
    _match.operand(left, '(..., l, e)', True, ('size', 'l', None, ''), ('size', 'e', None, ''))
    _match.operand(right, '(..., s, e)', True, ('size', 's', None, ''), ('size', 'e', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'l', None, ''), ('size', 's', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _attention_weights(scores: Any, total: Any, factor: Any) -> _plan.Plan:
    scores = _args.tensor('scores', scores)
    total = _args.tensor('total', total)
    factor = _args.tensor('factor', factor)
    T = _plan.accept(_rules.same(scores, total, factor), 'float32 float64', scores, total, factor)
    if not (scores.ndim > 0 and total.shape == factor.shape == (*scores.shape[:-1], 1)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs scores.ndim > 0 and total.shape == factor.shape == (*scores.shape[:-1], 1)',
            scores=scores, total=total, factor=factor
        )
    _results = (_plan.result(scores.shape, T, False),)
    _empty = (_plan.SKIP,) if not scores.size or not total.size or not factor.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, scores, total, factor):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _adam(
    param: Any, gradient: Any, mean: Any, square: Any, sign: Any, decay: Any, lr: Any, shrink: Any,
    rate1: Any, beta2: Any, rate2: Any, unbias: Any, eps: Any
) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    mean = _args.tensor('mean', mean)
    square = _args.tensor('square', square)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    shrink = _args.real('shrink', shrink)
    rate1 = _args.real('rate1', rate1)
    beta2 = _args.real('beta2', beta2)
    rate2 = _args.real('rate2', rate2)
    unbias = _args.real('unbias', unbias)
    eps = _args.real('eps', eps)
    T = _plan.accept(
        _rules.same(param, gradient, mean, square), 'float16 bfloat16 float32 float64', param,
        gradient, mean, square
    )
    _plan.accept_converted(T, param, gradient, mean, square)
    _shape = _rules.broadcast(param, gradient, mean, square)
    _results = (
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP, _plan.SKIP
    ) if not param.size or not gradient.size or not mean.size or not square.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, param, gradient, mean, square, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T,
        (sign, decay, lr, shrink, rate1, beta2, rate2, unbias, eps), f'om_kernel__adam_{T.compute}'
    )


def _amsgrad(
    param: Any, gradient: Any, mean: Any, square: Any, peak: Any, sign: Any, decay: Any, lr: Any,
    shrink: Any, rate1: Any, beta2: Any, rate2: Any, unbias: Any, eps: Any
) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    mean = _args.tensor('mean', mean)
    square = _args.tensor('square', square)
    peak = _args.tensor('peak', peak)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    shrink = _args.real('shrink', shrink)
    rate1 = _args.real('rate1', rate1)
    beta2 = _args.real('beta2', beta2)
    rate2 = _args.real('rate2', rate2)
    unbias = _args.real('unbias', unbias)
    eps = _args.real('eps', eps)
    T = _plan.accept(
        _rules.same(param, gradient, mean, square, peak), 'float16 bfloat16 float32 float64', param,
        gradient, mean, square, peak
    )
    _plan.accept_converted(T, param, gradient, mean, square, peak)
    _shape = _rules.broadcast(param, gradient, mean, square, peak)
    _results = (
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square, peak)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square, peak)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square, peak)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, mean, square, peak))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP, _plan.SKIP, _plan.SKIP
    ) if not param.size or not gradient.size or not mean.size or not square.size or not peak.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, param, gradient, mean, square, peak, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T,
        (sign, decay, lr, shrink, rate1, beta2, rate2, unbias, eps),
        f'om_kernel__amsgrad_{T.compute}'
    )


def _adjoint(matrix: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    T = _plan.accept(
        matrix,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        matrix
    )
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _adjugate(matrix: Any, directions: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    directions = _args.tensors('directions', directions)
    T = _plan.accept(
        _rules.same(matrix, directions), 'float32 float64 complex64 complex128', matrix, directions
    )
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(
        directions, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, '')
    )
    _match.join_batches()
    if not _rules.all((*[direction.shape == matrix.shape for direction in directions],)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs all([direction.shape == matrix.shape for direction in directions])',
            directions=directions, matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, directions):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _adjugate_derivative(matrix: Any, directions: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    directions = _args.tensors('directions', directions)
    T = _plan.accept(
        _rules.same(matrix, directions), 'float32 float64 complex64 complex128', matrix, directions
    )
    _plan.accept_converted(T, matrix, directions)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(
        directions, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, '')
    )
    _match.join_batches()
    if not _rules.all((*[direction.shape == matrix.shape for direction in directions],)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs all([direction.shape == matrix.shape for direction in directions])',
            directions=directions, matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, directions):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(om_actions.PYTHON, _results, T, (T,), cores=_cores if _with_cores else None)


def _adjugate_from_inverse(
    matrix: Any, det: Any, inverse: Any, _with_cores: bool = True
) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    det = _args.tensor('det', det)
    inverse = _args.tensor('inverse', inverse)
    T = _plan.accept(
        _rules.same(matrix, det, inverse), 'float32 float64 complex64 complex128', matrix, det,
        inverse
    )
    _plan.accept_converted(T, matrix, det, inverse)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(det, '(...)', True)
    _match.operand(inverse, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    if not (matrix.shape == inverse.shape and det.shape == matrix.shape[:-2]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs matrix.shape == inverse.shape and det.shape == matrix.shape[:-2]', matrix=matrix,
            inverse=inverse, det=det
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, det, inverse):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(om_actions.PYTHON, _results, T, (T,), cores=_cores if _with_cores else None)


def _addr(input: Any, column: Any, row: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    column = _args.tensor('column', column)
    row = _args.tensor('row', row)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _rules.promote(input, column, row)
    _plan.accept_converted(T, input, column, row)
    _plan.accept_scalar(T, 'beta', beta)
    _plan.accept_scalar(T, 'alpha', alpha)
    _shape = _rules.broadcast(input, column, row)
    _results = (_plan.result(_shape, T, _rules.scalar(input, column, row)),)
    _empty = (_plan.SKIP,) if not input.size or not column.size or not row.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, column, row, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (beta, alpha), f'om_kernel__addr_{T.compute}'
    )


def _add_stirling(terms: Any, target: Any, dtype: Any) -> _plan.Plan:
    terms = _args.tensor('terms', terms)
    target = _args.tensor('target', target)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(terms, 'float32 float64', terms)
    _plan.accept_each(
        target,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(terms, target)
    if not _rules.is_floating(dtype):
        raise _plan.unmet(_errors.DTypeError, 'needs is_floating(dtype)', dtype=dtype)
    _results = (_plan.result(_shape, dtype, _rules.scalar(terms, target)),)
    _empty = (_plan.SKIP,) if not terms.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, terms, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__add_stirling_{T.compute}'
    )


def abs(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input
    )
    _results = (_plan.result(input.shape, _rules.to_real(T), _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_abs_{T.compute}')


def acos(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_acos_{T.compute}')


def acosh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_acosh_{T.compute}')


def asin(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_asin_{T.compute}')


def asinh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_asinh_{T.compute}')


def atan(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_atan_{T.compute}')


def atanh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_atanh_{T.compute}')


def add(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _rules.promote(input, other)
    _plan.accept_converted(T, input, other)
    _plan.accept_scalar(T, 'alpha', alpha)
    _shape = _rules.broadcast(input, other)
    if not (_rules.is_floating(T) or _rules.is_complex(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    if not (_rules.is_bool(T) or not _rules.is_bool(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha can be a bool only for bool tensors', T=T, alpha=alpha
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (alpha,), f'om_kernel_add_{T.compute}')


def addcdiv(input: Any, tensor1: Any, tensor2: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tensor1 = _args.tensor('tensor1', tensor1)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    T = _plan.accept(
        _rules.promote(input, tensor1, tensor2),
        'float16 bfloat16 float32 float64 complex64 complex128', input, tensor1, tensor2
    )
    _plan.accept_converted(T, input, tensor1, tensor2)
    _plan.accept_scalar(T, 'value', value)
    _shape = _rules.broadcast(input, tensor1, tensor2)
    if not _rules.is_floating(_rules.to_real(tensor1, tensor2)):
        raise _plan.unmet(
            _errors.DTypeError, 'tensor1 or tensor2 must be floating or complex', tensor1=tensor1,
            tensor2=tensor2
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, tensor1, tensor2)),)
    _empty = (_plan.SKIP,) if not input.size or not tensor1.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tensor1, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (value,), f'om_kernel_addcdiv_{T.compute}')


def addcmul(input: Any, tensor1: Any, tensor2: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tensor1 = _args.tensor('tensor1', tensor1)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    T = _plan.accept(
        _rules.promote(input, tensor1, tensor2),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, tensor1, tensor2
    )
    _plan.accept_converted(T, input, tensor1, tensor2)
    _plan.accept_scalar(T, 'value', value)
    _shape = _rules.broadcast(input, tensor1, tensor2)
    if not (_rules.is_floating(T) or _rules.is_complex(T) or not _rules.is_floating(value)):
        raise _plan.unmet(
            _errors.DTypeError, 'value must be an integer for integer tensors', T=T, value=value
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, tensor1, tensor2)),)
    _empty = (_plan.SKIP,) if not input.size or not tensor1.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tensor1, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (value,), f'om_kernel_addcmul_{T.compute}')


def atan2(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64', input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_atan2_{T.compute}')


def amax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_amax_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def amin(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_amin_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def aminmax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced)
    )
    _empty = (_plan.ERROR, _plan.ERROR) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_aminmax_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def argmax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_argmax_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def argmin(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_argmin_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def all(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        _dtypes.bool_,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim, literal=True)
    _results = (_plan.result(
        _reduction.shape, _dtypes.uint8 if input.dtype == _dtypes.uint8 else _dtypes.bool_,
        _reduction.fully_reduced
    ),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_all_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def any(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        _dtypes.bool_,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim, literal=True)
    _results = (_plan.result(
        _reduction.shape, _dtypes.uint8 if input.dtype == _dtypes.uint8 else _dtypes.bool_,
        _reduction.fully_reduced
    ),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_any_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def allclose(input: Any, other: Any, rtol: Any, atol: Any, equal_nan: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rtol = _args.real('rtol', rtol)
    atol = _args.real('atol', atol)
    equal_nan = _args.flag('equal_nan', equal_nan)
    T = _plan.accept(
        _rules.to_long(_rules.same(input, other)),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input, other
    )
    _plan.accept_converted(T, input, other)
    _over = _rules.broadcast(input, other)
    _reduction = _reductions.Reduction(_over, None)
    if not (rtol >= 0 and atol >= 0):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs rtol >= 0 and atol >= 0', rtol=rtol, atol=atol
        )
    _results = (_plan.result(_reduction.shape, _dtypes.bool_, True),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (rtol, atol, equal_nan),
        f'om_kernel_allclose_{T.compute}_{(False, True).index(equal_nan)}',
        (_reduction.over, _reduction.mask)
    )


def argsort(
    input: Any, dim: Any, descending: Any, stable: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    descending = _args.flag('descending', descending)
    stable = _args.flag('stable', stable)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not n < (2) ** 32:
        raise _plan.unmet(_errors.ShapeError, 'the axis is too long to sort', n=n)
    kind = T
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), _dtypes.int64,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, descending, stable, n, kind.dtype.code),
        f'om_kernel_argsort_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def argwhere(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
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
        om_actions.WHOLE, _results, T, (_plan.within_int64('found', _rules.int(found)),),
        'om_kernel_argwhere_any', cores=_cores if _with_cores else None, counted=0
    )


def atleast_1d__one(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    sizes = _plans.om_rule_atleast_nd(input.shape, 1)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_expanded_strides(input, sizes))


def atleast_1d__several(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _dtypes.bool_
    _results = _plan.list_results(
        (*[_plans.om_rule_atleast_nd(part.shape, 1) for part in tensors],),
        (*[part.dtype for part in tensors],), False
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def atleast_2d__one(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    sizes = _plans.om_rule_atleast_nd(input.shape, 2)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_expanded_strides(input, sizes))


def atleast_2d__several(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _dtypes.bool_
    _results = _plan.list_results(
        (*[_plans.om_rule_atleast_nd(part.shape, 2) for part in tensors],),
        (*[part.dtype for part in tensors],), False
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def arange(start: Any, end: Any, step: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    start = None if start is None else _args.scalar('start', start)
    end = None if end is None else _args.scalar('end', end)
    step = _args.scalar('step', step)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _rules.to_long(start, end, step),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_scalar(T, 'start', start)
    _plan.accept_scalar(T, 'end', end)
    _plan.accept_scalar(T, 'step', step)
    _match = _patterns.Match()
    origin = 0 if end is None else start or 0
    n = _rules.range_length(origin, start if end is None else end, step, T)
    stride = step if n > 1 else 0
    _results = (_plan.result(_match.result(False, False, ('size', n, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            start, end, step, None if dtype is None else dtype.dtype.code,
            _plan.within_int64('origin', origin, T), _plan.within_int64('stride', stride, T)
        ),
        f'om_kernel_arange_{T.compute}', (_match.batch, (*_match.groups,), n),
        cores=_cores if _with_cores else None
    )


def alpha_dropout(input: Any, p: Any, training: Any, inplace: Any) -> _plan.Plan:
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
    mask = input.shape
    terms = _plans.om_rule__alpha_dropout_terms(p)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, training, inplace, mask, terms, T))


def addmv(input: Any, mat: Any, vec: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat = _args.tensor('mat', mat)
    vec = _args.tensor('vec', vec)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _plans.om_rule_product_dtype(mat, vec, input),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, mat, vec
    )
    _plan.accept_scalar(T, 'beta', beta)
    _plan.accept_scalar(T, 'alpha', alpha)
    if not (mat.ndim == 2 and vec.ndim == 1):
        raise _plan.unmet(
            _errors.ShapeError, 'needs mat.ndim == 2 and vec.ndim == 1', mat=mat, vec=vec
        )
    labels = _plans.om_rule_matmul_labels(mat, vec)
    sizes = mat.shape[:1]
    are_real = not (_rules.is_complex(alpha) or _rules.is_complex(beta))
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not mat.size or not vec.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat, vec):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, labels, sizes, are_real, T))


def addmm(input: Any, mat1: Any, mat2: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat1 = _args.tensor('mat1', mat1)
    mat2 = _args.tensor('mat2', mat2)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _plans.om_rule_product_dtype(mat1, mat2, input),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, mat1, mat2
    )
    _plan.accept_scalar(T, 'beta', beta)
    _plan.accept_scalar(T, 'alpha', alpha)
    if not mat1.ndim == mat2.ndim == 2:
        raise _plan.unmet(
            _errors.ShapeError, 'needs mat1.ndim == mat2.ndim == 2', mat1=mat1, mat2=mat2
        )
    labels = _plans.om_rule_matmul_labels(mat1, mat2)
    sizes = _rules.labelled_shape(labels, mat1, mat2)
    are_real = not (_rules.is_complex(alpha) or _rules.is_complex(beta))
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not mat1.size or not mat2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat1, mat2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, labels, sizes, are_real, T))


def avg_pool1d(
    input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any, count_include_pad: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    count_include_pad = _args.flag('count_include_pad', count_include_pad)
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, None)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, ceil_mode, count_include_pad, window, sizes, T)
    )


def adaptive_avg_pool1d(input: Any, output_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 1)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, True)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, sizes, T))


def avg_pool2d(
    input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any, count_include_pad: Any,
    divisor_override: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    count_include_pad = _args.flag('count_include_pad', count_include_pad)
    divisor_override = None if divisor_override is None else _args.integer(
        'divisor_override', divisor_override
    )
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    if not (divisor_override is None or 0 < _rules.abs(divisor_override) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs divisor_override is None or 0 < abs(divisor_override) < 2 ** 31',
            divisor_override=divisor_override
        )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, None)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, window,
            sizes, T
        )
    )


def adaptive_avg_pool2d(input: Any, output_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 2)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, True)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, sizes, T))


def avg_pool3d(
    input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any, count_include_pad: Any,
    divisor_override: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    count_include_pad = _args.flag('count_include_pad', count_include_pad)
    divisor_override = None if divisor_override is None else _args.integer(
        'divisor_override', divisor_override
    )
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    if not (divisor_override is None or 0 < _rules.abs(divisor_override) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs divisor_override is None or 0 < abs(divisor_override) < 2 ** 31',
            divisor_override=divisor_override
        )
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, None)
    sizes = _plans.om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, window,
            sizes, T
        )
    )


def adaptive_avg_pool3d(input: Any, output_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 3)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, True)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, sizes, T))


def adaptive_max_pool2d__values(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 2)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def adaptive_max_pool2d__indices(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 2)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (
        _plan.result((*input.shape[:-2], *sizes), T, False),
        _plan.result((*input.shape[:-2], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def astype(input: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = _args.scalar_type('dtype', dtype)
    T = dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,), f'om_kernel_astype_{T.compute}'
    )


def angle(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, _rules.to_real(T), _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_angle_{T.compute}')


def airy_ai(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_airy_ai_{T.compute}')


def airy_ai_prime(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_airy_ai_prime_{T.compute}')


def addbmm(input: Any, batch1: Any, batch2: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    batch1 = _args.tensor('batch1', batch1)
    batch2 = _args.tensor('batch2', batch2)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.same(input, batch1, batch2),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, batch1, batch2
    )
    _plan.accept_scalar(T, 'beta', beta)
    _plan.accept_scalar(T, 'alpha', alpha)
    if not (
        batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0] and batch1.shape[2] == batch2.shape[1]
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0] and (batch1.shape[2] == batch2.shape[1])',
            batch1=batch1, batch2=batch2
        )
    sizes = (batch1.shape[1], batch2.shape[2])
    are_real = not (_rules.is_complex(alpha) or _rules.is_complex(beta))
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not batch1.size or not batch2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, batch1, batch2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, sizes, are_real, T))


def addr(input: Any, vec1: Any, vec2: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    vec1 = _args.tensor('vec1', vec1)
    vec2 = _args.tensor('vec2', vec2)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _rules.promote(input, vec1, vec2)
    _plan.accept_scalar(T, 'beta', beta)
    _plan.accept_scalar(T, 'alpha', alpha)
    if not vec1.ndim == vec2.ndim == 1:
        raise _plan.unmet(
            _errors.ShapeError, 'needs vec1.ndim == vec2.ndim == 1', vec1=vec1, vec2=vec2
        )
    _results = (_plan.result(_rules.expands_to((*vec1.shape, *vec2.shape), input), T, False),)
    _empty = (_plan.SKIP,) if not input.size or not vec1.size or not vec2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, vec1, vec2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, T))


def adaptive_max_pool1d__values(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer, 'output_size', output_size, 1)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def adaptive_max_pool1d__indices(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer, 'output_size', output_size, 1)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (
        _plan.result((*input.shape[:-1], *sizes), T, False),
        _plan.result((*input.shape[:-1], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def adaptive_max_pool3d__values(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 3)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def adaptive_max_pool3d__indices(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 3)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = _plans.om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (
        _plan.result((*input.shape[:-3], *sizes), T, False),
        _plan.result((*input.shape[:-3], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def atleast_3d__one(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    sizes = _plans.om_rule__shape_3d(input.shape)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], input.strides if input.ndim > 2 else (*((0, 0) + input.strides)[-2:], 0)
    )


def atleast_3d__several(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(_dtypes.bool_, tensors)
    _results = _plan.list_results(
        (*[_plans.om_rule__shape_3d(part.shape) for part in tensors],),
        (*[part.dtype for part in tensors],), False
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


om_digest = "612a6b0c69af"
