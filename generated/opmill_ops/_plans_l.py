# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `l`."""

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


def _logit_backward(cotangent: Any, input: Any, eps: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    eps = None if eps is None else _args.real('eps', eps)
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
        om_actions.POINTWISE, _results, T, (eps,),
        f'om_kernel__logit_backward_{T.compute}_{1 if eps is None else 0}'
    )


def _logaddexp_backward(cotangent: Any, input: Any, other: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(cotangent, input, other), 'float16 bfloat16 float32 float64', cotangent,
        input, other
    )
    _plan.accept_converted(T, cotangent, input, other)
    _shape = _rules.broadcast(cotangent, input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input, other)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__logaddexp_backward_{T.compute}'
    )


def _logsumexp_backward(input: Any, total: Any, cotangent: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    cotangent = _args.tensor('cotangent', cotangent)
    T = _plan.accept(
        _rules.promote(input.dtype, total.dtype), 'float16 bfloat16 float32 float64', input, total
    )
    _plan.accept_converted(T, input, total, cotangent)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, total, cotangent)
    _empty = (_plan.SKIP,) if not input.size or not total.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, total, cotangent, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__logsumexp_backward_{T.compute}'
    )


def _logcumsumexp_backward(
    cotangent: Any, input: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, cotangent)
    dim = _rules.wrap_dim(dim, cotangent.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(cotangent, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not cotangent.shape == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs cotangent.shape == input.shape', cotangent=cotangent,
            input=input
        )
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, cotangent, input, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n), f'om_kernel__logcumsumexp_backward_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _linear_recurrence(
    terms: Any, factors: Any, dim: Any, transposed: Any, _with_cores: bool = True
) -> _plan.Plan:
    terms = _args.tensor('terms', terms)
    factors = _args.tensor('factors', factors)
    dim = _args.integer('dim', dim)
    transposed = _args.flag('transposed', transposed)
    T = _plan.accept(
        _rules.promote(terms, factors), 'float16 bfloat16 float32 float64 complex64 complex128',
        terms, factors
    )
    _plan.accept_converted(T, terms, factors)
    dim = _rules.wrap_dim(dim, terms.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(terms, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.operand(factors, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not terms.ndim == factors.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'needs terms.ndim == factors.ndim', terms=terms, factors=factors
        )
    _results = (_plan.result(
        _match.result(_rules.scalar(terms), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(terms)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, terms, factors, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, transposed, n),
        f'om_kernel__linear_recurrence_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _layer_norm_backward(
    cotangent: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any, centred: Any,
    affine: Any, _with_cores: bool = True
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    weight = None if weight is None else _args.tensor('weight', weight)
    eps = _args.real('eps', eps)
    centred = _args.flag('centred', centred)
    affine = _args.flag('affine', affine)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, cotangent, weight)
    n = _rules.prod(normalized_shape)
    sizes = normalized_shape if affine else (0,)
    _results = (
        _plan.result(
            _plans.om_rule_check_shape(
                _plans.om_rule_layer_norm_shape(input, normalized_shape, (weight,)), (cotangent,)
            ),
            T, False
        ),
        _plan.result(sizes, _rules.promote(T, _dtypes.float32), False),
        _plan.result(sizes, _rules.promote(T, _dtypes.float32), False)
    )
    _empty = (
        _plan.SKIP, 0, 0
    ) if not cotangent.size or not input.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(normalized_shape=normalized_shape, sizes=sizes).hold(
            (
                (
                    cotangent, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (
                    input, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (weight, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, ''))
            ),
            None,
            (
                (
                    'grad_input', '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                ('grad_weight', '(*sizes)', False, ('flat', 'sizes', None, '')),
                ('grad_bias', '(*sizes)', False, ('flat', 'sizes', None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (normalized_shape, eps, centred, affine, _plan.within_int64('n', n)),
        f'om_kernel__layer_norm_backward_{T.compute}', cores=_cores if _with_cores else None
    )


def _log_softmax_backward(
    result: Any, cotangent: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    result = _args.tensor('result', result)
    cotangent = _args.tensor('cotangent', cotangent)
    dim = _args.integer('dim', dim)
    T = _plan.accept(result, 'float16 bfloat16 float32 float64', result)
    _plan.accept_converted(T, cotangent)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    _results = (_plan.result(
        _plans.om_rule_check_shape(result.shape, (cotangent,)), T, _rules.scalar(result)
    ),)
    _empty = (_plan.SKIP,) if not result.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, result, cotangent):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (result, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (cotangent, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), f'om_kernel__log_softmax_backward_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _log_partition(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, _rules.promote(T, _dtypes.float32), _rules.scalar(input)),
        _plan.result(_reduction.shape, _rules.promote(T, _dtypes.float32), _rules.scalar(input))
    )
    _empty = (-_math.inf, 0) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__log_partition_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _laguerre(input: Any, n: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    alpha = _args.integer('alpha', alpha)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (alpha,), f'om_kernel__laguerre_{T.compute}'
    )


def _logaddexp2_backward(cotangent: Any, input: Any, other: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(cotangent, input, other), 'float16 bfloat16 float32 float64', cotangent,
        input, other
    )
    _plan.accept_converted(T, cotangent, input, other)
    _shape = _rules.broadcast(cotangent, input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input, other)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__logaddexp2_backward_{T.compute}'
    )


def _log_ndtr_backward(cotangent: Any, input: Any) -> _plan.Plan:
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
        om_actions.POINTWISE, _results, T, (), f'om_kernel__log_ndtr_backward_{T.compute}'
    )


def _lu(matrix: Any, pivot: Any, check: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    pivot = _args.flag('pivot', pivot)
    check = _args.flag('check', check)
    T = _plan.accept(_rules.to_real(matrix), 'float32 float64', matrix)
    _plan.accept_each(matrix, 'float16 bfloat16 float32 float64 complex64 complex128')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')),
            matrix.dtype, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), _dtypes.int32, False),
        _plan.result(_match.result(matrix.ndim == 2, True), _dtypes.int32, matrix.ndim == 2)
    )
    _empty = (0, 0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (pivot, check), f'om_kernel__lu_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _lapack_eigh(matrix: Any, upper: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    upper = _args.flag('upper', upper)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), _rules.to_real(T), False),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.PYTHON, _results, T, (upper, T), cores=_cores if _with_cores else None
    )


def _lapack_svd(matrix: Any, full_matrices: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    full_matrices = _args.flag('full_matrices', full_matrices)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    p = m if full_matrices else k
    q = n if full_matrices else k
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', p, None, '')), T, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), _rules.to_real(T), False),
        _plan.result(
            _match.result(False, True, ('size', q, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.PYTHON, _results, T, (full_matrices, T), cores=_cores if _with_cores else None
    )


def _least_squares(matrix: Any, sides: Any, rtol: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    sides = _args.tensor('sides', sides)
    rtol = _args.real('rtol', rtol)
    T = _plan.accept(
        _rules.same(matrix, sides), 'float32 float64 complex64 complex128', matrix, sides
    )
    _results = (
        _plan.result(_plans.om_rule_solution_shape(matrix, sides, True, False), T, False),
        _plan.result(matrix.shape[:-2], _dtypes.int64, matrix.ndim == 2),
        _plan.result((*matrix.shape[:-2], _rules.min(matrix.shape[-2:])), _rules.to_real(T), False)
    )
    _empty = (0, 0, 0) if not matrix.size or not sides.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, sides):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (rtol, T))


def _local_response(input: Any, mean_square: Any, alpha: Any, beta: Any, k: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mean_square = _args.tensor('mean_square', mean_square)
    alpha = _args.real('alpha', alpha)
    beta = _args.real('beta', beta)
    k = _args.real('k', k)
    T = _plan.accept(mean_square, 'float64', mean_square)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _results = (_plan.result(
        _plans.om_rule_check_shape(input.shape, (mean_square,)), _rules.to_float(input),
        _rules.scalar(input)
    ),)
    _rules.expands_to(_results[0][0], input, mean_square)
    _empty = (_plan.SKIP,) if not input.size or not mean_square.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mean_square, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (alpha, beta, k),
        f'om_kernel__local_response_{T.compute}'
    )


def _lstm_state(input_gate: Any, forget_gate: Any, candidate: Any, cell: Any) -> _plan.Plan:
    input_gate = _args.tensor('input_gate', input_gate)
    forget_gate = _args.tensor('forget_gate', forget_gate)
    candidate = _args.tensor('candidate', candidate)
    cell = _args.tensor('cell', cell)
    T = _plan.accept(
        _rules.same(input_gate, forget_gate, candidate, cell), 'float16 bfloat16 float32 float64',
        input_gate, forget_gate, candidate, cell
    )
    _plan.accept_converted(T, input_gate, forget_gate, candidate, cell)
    _shape = _rules.broadcast(input_gate, forget_gate, candidate, cell)
    _results = (_plan.result(_shape, T, _rules.scalar(input_gate, forget_gate, candidate, cell)),)
    _empty = (_plan.SKIP,) if not input_gate.size or not forget_gate.size or not candidate.size or not cell.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input_gate, forget_gate, candidate, cell, can_run=False
    ):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__lstm_state_{T.compute}')


def _lstm_output(output_gate: Any, cell: Any) -> _plan.Plan:
    output_gate = _args.tensor('output_gate', output_gate)
    cell = _args.tensor('cell', cell)
    T = _plan.accept(
        _rules.same(output_gate, cell), 'float16 bfloat16 float32 float64', output_gate, cell
    )
    _plan.accept_converted(T, output_gate, cell)
    _shape = _rules.broadcast(output_gate, cell)
    _results = (_plan.result(_shape, T, _rules.scalar(output_gate, cell)),)
    _empty = (_plan.SKIP,) if not output_gate.size or not cell.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, output_gate, cell, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__lstm_output_{T.compute}')


def lgamma(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lgamma_{T.compute}')


def log(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log_{T.compute}')


def log10(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log10_{T.compute}')


def log1p(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log1p_{T.compute}')


def log2(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log2_{T.compute}')


def logical_not(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_not_{T.compute}')


def logit(input: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,),
        f'om_kernel_logit_{T.compute}_{1 if eps is None else 0}'
    )


def lcm(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.compare(input, other), 'uint8 uint16 uint32 uint64 int8 int16 int32 int64', input,
        other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lcm_{T.compute}')


def le(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _plans.om_rule__comparison_dtype(input, other),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    side = _rules.unsigned_side(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (_plan.within_int64('side', side),),
        f'om_kernel_le_{T.compute}'
    )


def lerp(input: Any, end: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    end = _args.tensor('end', end)
    weight = _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.same(input, end, weight if weight.ndim else None),
        'float16 bfloat16 float32 float64 complex64 complex128', input, end, weight
    )
    _plan.accept_converted(T, input, end, weight)
    _shape = _rules.broadcast(input, end, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, end, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not end.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, end, weight, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lerp_{T.compute}')


def logaddexp(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(input, other), 'float16 bfloat16 float32 float64 complex64 complex128',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logaddexp_{T.compute}')


def logical_and(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _dtypes.bool_,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_and_{T.compute}')


def logical_or(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _dtypes.bool_,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_or_{T.compute}')


def logical_xor(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _dtypes.bool_,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_xor_{T.compute}')


def lt(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _plans.om_rule__comparison_dtype(input, other),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    side = _rules.unsigned_side(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (_plan.within_int64('side', side),),
        f'om_kernel_lt_{T.compute}'
    )


def leaky_relu(input: Any, negative_slope: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    negative_slope = _args.real('negative_slope', negative_slope)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (negative_slope, inplace),
        f'om_kernel_leaky_relu_{T.compute}'
    )


def logsigmoid(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logsigmoid_{T.compute}')


def logsumexp(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (-_math.inf,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_logsumexp_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def logcumsumexp(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n), f'om_kernel_logcumsumexp_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def layer_norm(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, weight, bias)
    if not _rules.accompanies(T, weight, bias):
        raise _plan.unmet(
            _errors.DTypeError, "the parameters need the input's dtype", T=T, weight=weight,
            bias=bias
        )
    n = _rules.prod(normalized_shape)
    _results = (_plan.result(
        _plans.om_rule_layer_norm_shape(input, normalized_shape, (weight, bias)), T, False
    ),)
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(weight) or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(normalized_shape=normalized_shape).hold(
            (
                (
                    input, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (weight, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, '')),
                (bias, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, ''))
            ),
            None,
            ((
                'out', '(..., *normalized_shape)', True,
                ('counted', 'normalized_shape', normalized_shape, '')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (normalized_shape, eps, _plan.within_int64('n', n)),
        f'om_kernel_layer_norm_{T.compute}', cores=_cores if _with_cores else None
    )


def log_softmax(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_log_softmax_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def l1_loss(input: Any, target: Any, reduction: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight),
        'float16 bfloat16 float32 float64 complex64 complex128', input, target, weight
    )
    _plan.accept_each(
        weight,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    divisor = 1 if reduction != 'mean' else _rules.prod(each) if weight is None else 0
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), _rules.to_real(T),
        reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, is_real, T))


def linspace(start: Any, end: Any, steps: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    start = _args.tensor('start', start)
    end = _args.tensor('end', end)
    steps = _args.integer('steps', steps)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or (
            _dtypes.complex64 if _rules.is_complex(start) or _rules.is_complex(end) else _dtypes.float32
        ),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        start, end
    )
    _plan.accept_converted(T, start, end)
    if not _rules.scalar(start, end):
        raise _plan.unmet(
            _errors.ArgumentError, 'start and end must be numbers or 0-dim arrays', start=start,
            end=end
        )
    _results = (_plan.result(_plans.om_rule_check_sizes((steps,), 'steps'), T, False),)
    _empty = (_plan.SKIP,) if not start.size or not end.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, start, end):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(steps=steps).hold(
            ((start, '()', False), (end, '()', False)), None,
            (('out', '(steps)', False, ('size', 'steps', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (steps, None if dtype is None else dtype.dtype.code),
        'om_kernel_linspace_any', cores=_cores if _with_cores else None
    )


def logspace(
    start: Any, end: Any, steps: Any, base: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    start = _args.tensor('start', start)
    end = _args.tensor('end', end)
    steps = _args.integer('steps', steps)
    base = _args.real('base', base)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or (
            _dtypes.complex64 if _rules.is_complex(start) or _rules.is_complex(end) else _dtypes.float32
        ),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        start, end
    )
    _plan.accept_converted(T, start, end)
    if not _rules.scalar(start, end):
        raise _plan.unmet(
            _errors.ArgumentError, 'start and end must be numbers or 0-dim arrays', start=start,
            end=end
        )
    _results = (_plan.result(_plans.om_rule_check_sizes((steps,), 'steps'), T, False),)
    _empty = (_plan.SKIP,) if not start.size or not end.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, start, end):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(steps=steps).hold(
            ((start, '()', False), (end, '()', False)), None,
            (('out', '(steps)', False, ('size', 'steps', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (steps, base, None if dtype is None else dtype.dtype.code),
        'om_kernel_logspace_any', cores=_cores if _with_cores else None
    )


def log_normal(self: Any, mean: Any, std: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    mean = _args.real('mean', mean)
    std = _args.real('std', std)
    T = _plan.accept(self, 'float16 bfloat16 float32 float64', self)
    if not std > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs std > 0', std=std)
    _results = (_plan.result(
        _plans.om_rule__check_location_scale(self.shape, T, mean, std, 'mean', 'std'), T,
        _rules.scalar(self)
    ),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (mean, std, T), in_place=1)


def linear(input: Any, weight: Any, bias: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    T = _plan.accept(
        _plans.om_rule_product_dtype(input, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, weight, bias
    )
    if not (input.ndim >= 1 and 1 <= weight.ndim <= 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim >= 1 and 1 <= weight.ndim <= 2', input=input,
            weight=weight
        )
    if not input.shape[-1] == weight.shape[-1]:
        raise _plan.unmet(
            _errors.ShapeError, 'the numbers of input features differ', input=input, weight=weight
        )
    labels = _plans.om_rule_tensordot_labels(input, weight, (-1,), (-1,))
    sizes = input.shape[:-1] + weight.shape[:-1]
    _results = (_plan.result(_rules.expands_to(sizes, bias), T, input.ndim == weight.ndim == 1),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def ldexp(input: Any, other: Any) -> _plan.Plan:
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
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ldexp_{T.compute}')


def logaddexp2(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logaddexp2_{T.compute}')


def log_ndtr(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log_ndtr_{T.compute}')


def laguerre_polynomial_l(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_laguerre_polynomial_l_{T.compute}'
    )


def legendre_polynomial_p(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        n, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, n)
    _results = (_plan.result(_shape, _rules.to_float(input, n), _rules.scalar(input, n)),)
    _empty = (_plan.SKIP,) if not input.size or not n.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, n, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_legendre_polynomial_p_{T.compute}'
    )


def linalg_solve(A: Any, B: Any, left: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    B = _args.tensor('B', B)
    left = _args.flag('left', left)
    T = _plan.accept(_rules.same(A, B), 'float32 float64 complex64 complex128', A, B)
    is_vector = _plans.om_rule_square_side(A) >= 0 and _plans.om_rule_has_vector_sides(A, B)
    _results = (_plan.result(_plans.om_rule_solution_shape(A, B, left, is_vector), T, False),)
    _empty = (_plan.SKIP,) if not A.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (left, is_vector, T))


def linalg_solve_ex(A: Any, B: Any, left: Any, check_errors: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    B = _args.tensor('B', B)
    left = _args.flag('left', left)
    check_errors = _args.flag('check_errors', check_errors)
    T = _plan.accept(_rules.same(A, B), 'float32 float64 complex64 complex128', A, B)
    is_vector = _plans.om_rule_square_side(A) >= 0 and _plans.om_rule_has_vector_sides(A, B)
    _results = (
        _plan.result(_plans.om_rule_solution_shape(A, B, left, is_vector), T, False),
        _plan.result(A.shape[:-2], _dtypes.int32, A.ndim == 2)
    )
    _empty = (_plan.RUN, _plan.RUN) if not A.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (left, check_errors, is_vector, T))


def linalg_solve_triangular(
    input: Any, B: Any, upper: Any, left: Any, unitriangular: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    B = _args.tensor('B', B)
    upper = _args.flag('upper', upper)
    left = _args.flag('left', left)
    unitriangular = _args.flag('unitriangular', unitriangular)
    T = _plan.accept(_rules.same(input, B), 'float32 float64 complex64 complex128', input, B)
    if not _plans.om_rule_square_side(input) >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs square_side(input) >= 0', input=input)
    _results = (_plan.result(_plans.om_rule_solution_shape(input, B, left, False), T, False),)
    _empty = (_plan.SKIP,) if not input.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, left, unitriangular, T))


def linalg_inv(A: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    small = _plans.om_rule_is_small(A, 24)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, small, T))


def linalg_inv_ex(A: Any, check_errors: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    check_errors = _args.flag('check_errors', check_errors)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    small = _plans.om_rule_is_small(A, 24) and not check_errors
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(_match.result(A.ndim == 2, True), _dtypes.int32, A.ndim == 2)
    )
    _empty = (0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (check_errors, n, small, T))


def linalg_det(A: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    small = _plans.om_rule_is_small(A, 24)
    _results = (_plan.result(_match.result(A.ndim == 2, True), T, A.ndim == 2),)
    _empty = (1,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (small, T))


def linalg_slogdet(A: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    small = _plans.om_rule_is_small(A, 24)
    _results = (
        _plan.result(_match.result(A.ndim == 2, True), T, A.ndim == 2),
        _plan.result(_match.result(A.ndim == 2, True), _rules.to_real(T), A.ndim == 2)
    )
    _empty = (1, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (small, T))


def logdet(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(_match.result(input.ndim == 2, True), T, input.ndim == 2),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def linalg_cholesky(input: Any, upper: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    small = _plans.om_rule_is_small(input, 24)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, small, T))


def linalg_cholesky_ex(input: Any, upper: Any, check_errors: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    upper = _args.flag('upper', upper)
    check_errors = _args.flag('check_errors', check_errors)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    small = _plans.om_rule_is_small(input, 24) and not check_errors
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(_match.result(input.ndim == 2, True), _dtypes.int32, input.ndim == 2)
    )
    _empty = (0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (upper, check_errors, small, T))


def linalg_lu_factor_ex(A: Any, pivot: Any, check_errors: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    pivot = _args.flag('pivot', pivot)
    check_errors = _args.flag('check_errors', check_errors)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), _dtypes.int32, False),
        _plan.result(_match.result(A.ndim == 2, True), _dtypes.int32, A.ndim == 2)
    )
    _empty = (0, 0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (pivot, check_errors, T))


def linalg_lu_factor(A: Any, pivot: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    pivot = _args.flag('pivot', pivot)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), _dtypes.int32, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (pivot, T))


def lu_unpack(LU_data: Any, LU_pivots: Any, unpack_data: Any, unpack_pivots: Any) -> _plan.Plan:
    LU_data = _args.tensor('LU_data', LU_data)
    LU_pivots = _args.tensor('LU_pivots', LU_pivots)
    unpack_data = _args.flag('unpack_data', unpack_data)
    unpack_pivots = _args.flag('unpack_pivots', unpack_pivots)
    T = _plan.accept(LU_data, 'float32 float64 complex64 complex128', LU_data)
    _plan.accept_each(LU_pivots, 'int32')
    batch = _plans.om_rule_matrix_batch(LU_data)
    m = LU_data.shape[-2]
    n = LU_data.shape[-1]
    k = _rules.min(m, n)
    if not (not unpack_pivots or _plans.om_rule_check_shape((*batch, k), (LU_pivots,)) is not None):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs not unpack_pivots or check_shape((*batch, k), LU_pivots) is not None',
            unpack_pivots=unpack_pivots, LU_pivots=LU_pivots, k=k, batch=batch
        )
    _results = (
        _plan.result((*batch, m, m) if unpack_pivots else (0,), T, False),
        _plan.result((*batch, m, k) if unpack_data else (0,), T, False),
        _plan.result((*batch, k, n) if unpack_data else (0,), T, False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if not LU_data.size or not LU_pivots.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, LU_data, LU_pivots):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (unpack_data, unpack_pivots, m, k, T))


def linalg_lu(A: Any, pivot: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    pivot = _args.flag('pivot', pivot)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    batch = _plans.om_rule_matrix_batch(A)
    m = A.shape[-2]
    n = A.shape[-1]
    k = _rules.min(m, n)
    _results = (
        _plan.result((*batch, m, m) if pivot else (0,), T, False),
        _plan.result((*batch, m, k), T, False), _plan.result((*batch, k, n), T, False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if not A.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (pivot, T))


def linalg_lu_solve(LU: Any, pivots: Any, B: Any, left: Any, adjoint: Any) -> _plan.Plan:
    LU = _args.tensor('LU', LU)
    pivots = _args.tensor('pivots', pivots)
    B = _args.tensor('B', B)
    left = _args.flag('left', left)
    adjoint = _args.flag('adjoint', adjoint)
    T = _plan.accept(_rules.same(LU, B), 'float32 float64 complex64 complex128', LU, B)
    _plan.accept_each(pivots, 'int32')
    if not (
        _plans.om_rule_square_side(LU) >= 0 and _plans.om_rule_check_shape(
            LU.shape[:-1], (pivots,)
        ) is not None
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs square_side(LU) >= 0 and check_shape(LU.shape[:-1], pivots) is not None', LU=LU,
            pivots=pivots
        )
    _results = (_plan.result(_plans.om_rule_solution_shape(LU, B, left, False), T, False),)
    _empty = (_plan.SKIP,) if not LU.size or not pivots.size or not B.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, LU, pivots, B):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (left, adjoint, T))


def linalg_qr(A: Any, mode: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    mode = _args.choice('mode', mode, ('reduced', 'complete', 'r'))
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    batch = _plans.om_rule_matrix_batch(A)
    m = A.shape[-2]
    n = A.shape[-1]
    k = _rules.min(m, n)
    complete = mode == 'complete'
    rows = m if complete else k
    small = _plans.om_rule_is_small(A, 24)
    _results = (
        _plan.result((0,) if mode == 'r' else (*batch, m, rows), T, False),
        _plan.result((*batch, rows, n), T, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if not A.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (mode, complete, small, T))


def linalg_eigh(input: Any, UPLO: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    UPLO = _args.choice('UPLO', UPLO, ('L', 'U'))
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    small = _plans.om_rule_is_small_spectral(input)
    upper = UPLO == 'U'
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), _rules.to_real(T), False),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (UPLO, small, upper, T))


def linalg_eigvalsh(input: Any, UPLO: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    UPLO = _args.choice('UPLO', UPLO, ('L', 'U'))
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    small = _plans.om_rule_is_small_spectral(input)
    upper = UPLO == 'U'
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, '')), _rules.to_real(T), False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (UPLO, small, upper, T))


def linalg_eig(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'n', None, '')), _rules.to_complex(T), False
        ),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'n', None, '')),
            _rules.to_complex(T), False
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(om_actions.PYTHON, _results, T, (T,), cores=_cores if _with_cores else None)


def linalg_eigvals(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, '')), _rules.to_complex(T), False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(om_actions.PYTHON, _results, T, (T,), cores=_cores if _with_cores else None)


def linalg_svd(A: Any, full_matrices: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    full_matrices = _args.flag('full_matrices', full_matrices)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    p = m if full_matrices else k
    q = n if full_matrices else k
    small = _plans.om_rule_is_small_spectral(A)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', p, None, '')), T, False
        ),
        _plan.result(_match.result(False, True, ('size', k, None, '')), _rules.to_real(T), False),
        _plan.result(
            _match.result(False, True, ('size', q, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (full_matrices, small, T))


def linalg_svdvals(A: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    T = _plan.accept(A, 'float32 float64 complex64 complex128', A)
    _match = _patterns.Match()
    _match.operand(A, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _rules.min(m, n)
    small = _plans.om_rule_is_small_spectral(A)
    _results = (
        _plan.result(_match.result(False, True, ('size', k, None, '')), _rules.to_real(T), False),
    )
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (small, T))


def linalg_pinv__tolerances(input: Any, atol: Any, rtol: Any, hermitian: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    atol = None if atol is None else _args.tensor('atol', atol)
    rtol = None if rtol is None else _args.tensor('rtol', rtol)
    hermitian = _args.flag('hermitian', hermitian)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _plan.accept_each(
        atol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        rtol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(atol, '(...)', True)
    _match.operand(rtol, '(...)', True)
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not (not hermitian or m == n):
        raise _plan.unmet(
            _errors.ShapeError, 'a Hermitian matrix is square', hermitian=hermitian, m=m, n=n
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, atol, rtol):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (hermitian, m, n, T))


def linalg_pinv__rcond(input: Any, rcond: Any, hermitian: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    rcond = _args.tensor('rcond', rcond)
    hermitian = _args.flag('hermitian', hermitian)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _plan.accept_each(
        rcond, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(rcond, '(...)', True)
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not (not hermitian or m == n):
        raise _plan.unmet(
            _errors.ShapeError, 'a Hermitian matrix is square', hermitian=hermitian, m=m, n=n
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, rcond):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (hermitian, T))


def linalg_matrix_rank__tolerances(input: Any, atol: Any, rtol: Any, hermitian: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    atol = None if atol is None else _args.tensor('atol', atol)
    rtol = None if rtol is None else _args.tensor('rtol', rtol)
    hermitian = _args.flag('hermitian', hermitian)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _plan.accept_each(
        atol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        rtol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(atol, '(...)', True)
    _match.operand(rtol, '(...)', True)
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not (not hermitian or m == n):
        raise _plan.unmet(
            _errors.ShapeError, 'a Hermitian matrix is square', hermitian=hermitian, m=m, n=n
        )
    _results = (_plan.result(
        _match.result(input.ndim == 2 and _rules.scalar(atol, rtol), True), _dtypes.int64,
        input.ndim == 2 and _rules.scalar(atol, rtol)
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, atol, rtol):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (hermitian, m, n, T))


def linalg_matrix_rank__tol(input: Any, tol: Any, hermitian: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tol = _args.tensor('tol', tol)
    hermitian = _args.flag('hermitian', hermitian)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _plan.accept_each(
        tol, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(tol, '(...)', True)
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    if not (not hermitian or m == n):
        raise _plan.unmet(
            _errors.ShapeError, 'a Hermitian matrix is square', hermitian=hermitian, m=m, n=n
        )
    _results = (_plan.result(
        _match.result(input.ndim == 2 and _rules.scalar(tol), True), _dtypes.int64,
        input.ndim == 2 and _rules.scalar(tol)
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tol):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (hermitian, T))


def linalg_lstsq(input: Any, b: Any, rcond: Any, driver: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    b = _args.tensor('b', b)
    rcond = None if rcond is None else _args.real('rcond', rcond)
    driver = None if driver is None else _args.choice(
        'driver', driver, ('gels', 'gelsy', 'gelsd', 'gelss')
    )
    T = _plan.accept(_rules.same(input, b), 'float32 float64 complex64 complex128', input, b)
    is_vector = input.ndim >= 2 and _plans.om_rule_has_vector_sides(input, b)
    sizes = _plans.om_rule_solution_shape(input, b, True, is_vector)
    batch = sizes[:(-1 if is_vector else -2)]
    m = input.shape[-2]
    n = input.shape[-1]
    has_residuals = m > n and driver in ('gels', 'gelsd', 'gelss')
    has_values = driver in ('gelsd', 'gelss')
    _results = (
        _plan.result(sizes, T, False),
        _plan.result(
            (*batch, 1 if is_vector else sizes[-1]) if has_residuals else (0,), _rules.to_real(T),
            False
        ),
        _plan.result(
            batch if driver != 'gels' else (0,), _dtypes.int64, batch == () and driver != 'gels'
        ),
        _plan.result((*batch, _rules.min(m, n)) if has_values else (0,), _rules.to_real(T), False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN, _plan.RUN) if not input.size or not b.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, b):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (rcond, driver, is_vector, batch, m, n, has_residuals, has_values, T)
    )


def linalg_matrix_norm__named(
    input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    ord = _args.choice('ord', ord, ('fro', 'nuc'))
    dim = _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64 complex64 complex128')
    if not (
        dtype is None or _rules.promote(
            input.dtype, dtype
        ) == dtype and _rules.is_complex(input) == _rules.is_complex(dtype)
    ):
        raise _plan.unmet(
            _errors.DTypeError, "dtype must be of the input's kind, and hold its every value",
            dtype=dtype, input=input
        )
    if not (ord == 'fro' or T not in (_dtypes.float16, _dtypes.bfloat16)):
        raise _plan.unmet(_errors.DTypeError, 'singular values need float32 or wider', ord=ord, T=T)
    axes = _plans.om_rule_matrix_dims(input, dim)
    sizes = _plans.om_rule_reduced_shape(input.shape, axes, keepdim)
    _results = (_plan.result(sizes, _rules.to_real(T), input.ndim == 2 and not keepdim),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (ord, dim, keepdim, dtype, axes, sizes, T))


def linalg_matrix_norm__ord(input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    ord = _args.scalar('ord', ord)
    dim = _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_scalar(T, 'ord', ord)
    if _rules.abs(ord) not in (1, 2, _math.inf):
        raise _plan.unmet(
            _errors.ArgumentError, 'ord must be 1, 2 or inf, or minus one of them', ord=ord
        )
    if not (
        dtype is None or _rules.promote(
            input.dtype, dtype
        ) == dtype and _rules.is_complex(input) == _rules.is_complex(dtype)
    ):
        raise _plan.unmet(
            _errors.DTypeError, "dtype must be of the input's kind, and hold its every value",
            dtype=dtype, input=input
        )
    if not (_rules.abs(ord) != 2 or T not in (_dtypes.float16, _dtypes.bfloat16)):
        raise _plan.unmet(_errors.DTypeError, 'singular values need float32 or wider', T=T, ord=ord)
    axes = _plans.om_rule_matrix_dims(input, dim)
    sizes = _plans.om_rule_reduced_shape(input.shape, axes, keepdim)
    summed = axes[0] if _rules.abs(ord) == 1 else axes[1]
    compared = axes[1] if _rules.abs(ord) == 1 else axes[0]
    _results = (_plan.result(sizes, _rules.to_real(T), input.ndim == 2 and not keepdim),)
    _empty = (_plan.ERROR if ord < 0 and (
        input.shape[compared] == 0 or ord == -2 and input.shape[summed] == 0
    ) else 0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (ord, dim, keepdim, dtype, axes, sizes, summed, compared, T)
    )


def linalg_norm__ord(input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    ord = None if ord is None else _args.scalar('ord', ord)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64 complex64 complex128')
    _plan.accept_scalar(T, 'ord', ord)
    if not (
        dtype is None or _rules.promote(
            input.dtype, dtype
        ) == dtype and _rules.is_complex(input) == _rules.is_complex(dtype)
    ):
        raise _plan.unmet(
            _errors.DTypeError, "dtype must be of the input's kind, and hold its every value",
            dtype=dtype, input=input
        )
    axes = _rules.range(input.ndim) if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    if not (1 <= _rules.len(axes) <= 2 or dim is None and ord is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'the norm is taken over one or two dims', axes=axes, dim=dim,
            ord=ord
        )
    is_matrix = ord is not None and _rules.len(axes) == 2
    _results = (_plan.result(
        _plans.om_rule_reduced_shape(input.shape, axes, keepdim), _rules.to_real(T),
        input.ndim == 0 or _rules.len(axes) == input.ndim and not keepdim
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (ord, dim, keepdim, dtype, axes, is_matrix, T)
    )


def linalg_norm__named(input: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    ord = _args.choice('ord', ord, ('fro', 'nuc'))
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64 complex64 complex128')
    axes = _plans.om_rule_matrix_dims(input, _rules.range(input.ndim) if dim is None else dim)
    _results = (_plan.result(
        _plans.om_rule_reduced_shape(input.shape, axes, keepdim), _rules.to_real(T),
        input.ndim == 2 and not keepdim
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (ord, dim, keepdim, dtype, axes, T))


def linalg_cond__ord(input: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = None if p is None else _args.scalar('p', p)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _plan.accept_scalar(T, 'p', p)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    ord = 2 if p is None else p
    if _rules.abs(ord) not in (1, 2, _math.inf):
        raise _plan.unmet(
            _errors.ShapeError, 'p must be 1, 2 or inf, or minus one of them', ord=ord
        )
    if not (_rules.abs(ord) == 2 or m == n):
        raise _plan.unmet(_errors.ShapeError, 'this p needs square matrices', m=m, n=n, ord=ord)
    _results = (
        _plan.result(_match.result(input.ndim == 2, True), _rules.to_real(T), input.ndim == 2),
    )
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, ord, T))


def linalg_cond__named(input: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.choice('p', p, ('fro', 'nuc'))
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (
        _plan.result(_match.result(input.ndim == 2, True), _rules.to_real(T), input.ndim == 2),
    )
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, T))


def linalg_matrix_power(input: Any, n: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.integer('n', n)
    T = _plan.accept(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input
    )
    _match = _patterns.Match()
    _match.operand(
        input, '(..., side, side)', True, ('size', 'side', None, ''), ('size', 'side', None, '')
    )
    _match.join_batches()
    side = _match.size('side')
    if not (
        n >= 0 or T in (_dtypes.float32, _dtypes.float64, _dtypes.complex64, _dtypes.complex128)
    ):
        raise _plan.unmet(
            _errors.DTypeError, 'a negative power needs a dtype that has an inverse', n=n, T=T
        )
    count = _rules.abs(n)
    is_little = side <= 4 or input.size <= 256
    wide = _dtypes.float32 if input.dtype in (_dtypes.float16, _dtypes.bfloat16) else input.dtype
    _results = (_plan.result(
        _match.result(False, True, ('size', 'side', None, ''), ('size', 'side', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, side, count, is_little, wide, T))


def linalg_tensorinv(input: Any, ind: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    ind = _args.integer('ind', ind)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    if not 0 < ind <= input.ndim:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 < ind <= input.ndim', ind=ind, input=input)
    sizes = (*input.shape[ind:], *input.shape[:ind])
    side = _rules.prod(input.shape[:ind])
    if not side == _rules.prod(input.shape[ind:]):
        raise _plan.unmet(
            _errors.ShapeError, 'the axes before ind must have as many elements as the rest',
            side=side, input=input, ind=ind
        )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (ind, sizes, side, T))


def linalg_tensorsolve(input: Any, other: Any, dims: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dims = None if dims is None else _args.each(_args.integer, 'dims', dims)
    T = _plan.accept(
        _rules.same(input, other), 'float32 float64 complex64 complex128', input, other
    )
    axes = () if dims is None else _rules.wrap_dims(dims, input.ndim, 'dims')
    order = (
        *[d for d in _rules.range(input.ndim) if d not in axes],
    ) + (*[d for d in axes if d < input.ndim],)
    sizes = _plans.om_rule_permuted(input.shape, order)[other.ndim:]
    if not (_rules.prod(sizes) == other.size and input.size == other.size ** 2):
        raise _plan.unmet(
            _errors.ShapeError,
            'the input must have a row for each element of other, and as many columns', sizes=sizes,
            other=other, input=input
        )
    _results = (_plan.result(sizes, T, input.ndim <= other.ndim),)
    _empty = (_plan.RUN,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dims, order, sizes, T))


def linalg_multi_dot(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _plan.accept(
        _rules.same(tensors),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        tensors
    )
    labels = _plans.om_rule_chain_labels(tensors)
    sizes = _rules.labelled_shape(labels, tensors)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def linalg_diagonal(A: Any, offset: Any, dim1: Any, dim2: Any) -> _plan.Plan:
    A = _args.tensor('A', A)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = A.dtype
    dim1 = _rules.wrap_dim(dim1, A.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, A.ndim, 'dim2')
    _results = (_plan.result(_plans.om_rule_diagonal_shape(A.shape, offset, dim1, dim2), T, False),)
    _empty = (_plan.RUN,) if not A.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, A):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (offset, dim1, dim2, T))


def linalg_vander(x: Any, N: Any) -> _plan.Plan:
    x = _args.tensor('x', x)
    N = None if N is None else _args.integer('N', N)
    T = _plan.accept(
        _rules.to_long(x), 'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', x
    )
    _plan.accept_each(
        x,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    sizes = _plans.om_rule_atleast_nd(x.shape, 1)
    count = sizes[-1] if N is None else N
    if not count >= 0:
        raise _plan.unmet(_errors.ShapeError, 'N may not be negative', count=count)
    _results = (_plan.result((*sizes, count), T, False),)
    _empty = (_plan.SKIP,) if not x.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (N, sizes, count, T))


def local_response_norm(input: Any, size: Any, alpha: Any, beta: Any, k: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.integer('size', size)
    alpha = _args.real('alpha', alpha)
    beta = _args.real('beta', beta)
    k = _args.real('k', k)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'int64 float16 bfloat16 float32 float64')
    if not input.ndim > 2:
        raise _plan.unmet(
            _errors.ShapeError,
            'input must have a batch axis, a channel axis and at least one more', input=input
        )
    if not 0 < size < (2) ** 31:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 < size < 2 ** 31', size=size)
    planes = (*input.shape[:2], _rules.prod(input.shape[2:]))
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, alpha, beta, k, planes, T))


om_digest = "9178624eaa8e"
