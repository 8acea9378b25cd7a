# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `p`."""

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


def _prelu(input: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, weight), 'float16 bfloat16 float32 float64', input, weight
    )
    _plan.accept_converted(T, input, weight)
    _shape = _rules.broadcast(input, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__prelu_{T.compute}')


def _prod_nonzero(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, _dtypes.float64, _rules.scalar(input)),
        _plan.result(_reduction.shape, _dtypes.float64, _rules.scalar(input)),
        _plan.result(_reduction.shape, _dtypes.int32, _rules.scalar(input))
    )
    _empty = (1, 1, 0) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__prod_nonzero_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _prod_of_others(input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(rest, 'float64')
    _plan.accept_each(scale, 'float64')
    _plan.accept_each(zeros, 'int32')
    _plan.accept_converted(T, cotangent)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, cotangent, rest, scale, zeros)
    _empty = (_plan.SKIP,) if not input.size or not cotangent.size or not rest.size or not scale.size or not zeros.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, cotangent, rest, scale, zeros, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__prod_of_others_{T.compute}'
    )


def _prod_backward(
    input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    dim = None if dim is None else _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(rest, 'float64')
    _plan.accept_each(scale, 'float64')
    _plan.accept_each(zeros, 'int32')
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    if not _rules.expands_to(input.shape, cotangent) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, cotangent) == input.shape',
            cotangent=cotangent, input=input
        )
    if not _rules.expands_to(input.shape, rest) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, rest) == input.shape', rest=rest,
            input=input
        )
    if not _rules.expands_to(input.shape, scale) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, scale) == input.shape', scale=scale,
            input=input
        )
    if not _rules.expands_to(input.shape, zeros) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, zeros) == input.shape', zeros=zeros,
            input=input
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size or not cotangent.size or not rest.size or not scale.size or not zeros.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, cotangent, rest, scale, zeros):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, T))


def _polar_factor(input: Any, dim: Any, rows: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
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
    if not (n == 0 or rows > 0 and n % rows == 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 0 or (rows > 0 and n % rows == 0)', n=n, rows=rows
        )
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), input.dtype,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, rows, n), f'om_kernel__polar_factor_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _polar_factor_backward(matrix: Any, factor: Any, cotangent: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    factor = _args.tensor('factor', factor)
    cotangent = _args.tensor('cotangent', cotangent)
    T = _plan.accept(_rules.same(matrix, factor, cotangent), 'float64', matrix, factor, cotangent)
    if not (
        matrix.ndim >= 2 and matrix.shape == factor.shape == cotangent.shape and matrix.shape[-2] <= matrix.shape[-1]
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs matrix.ndim >= 2 and matrix.shape == factor.shape == cotangent.shape and (matrix.shape[-2] <= matrix.shape[-1])',
            matrix=matrix, factor=factor, cotangent=cotangent
        )
    _results = (_plan.result(matrix.shape, T, False),)
    _empty = (_plan.SKIP,) if not matrix.size or not factor.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, factor, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _pairwise_distance(x1: Any, x2: Any, eps: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    eps = _args.real('eps', eps)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(_rules.to_float(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _plan.accept_each(
        x1, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        x2, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _over = _rules.broadcast(x1, x2)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (eps, dim, keepdim),
        f'om_kernel__pairwise_distance_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _pairwise_distance_backward(
    x1: Any, x2: Any, eps: Any, shrink: Any, length: Any, grad_output: Any
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    eps = _args.real('eps', eps)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    grad_output = _args.tensor('grad_output', grad_output)
    T = _plan.accept(length, 'float32 float64', length)
    _plan.accept_converted(T, x1, x2, shrink, grad_output)
    _shape = _rules.broadcast(x1, x2, shrink, length, grad_output)
    _results = (_plan.result(_shape, T, _rules.scalar(x1, x2, shrink, length, grad_output)),)
    _empty = (_plan.SKIP,) if not x1.size or not x2.size or not shrink.size or not length.size or not grad_output.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, x1, x2, shrink, length, grad_output, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,),
        f'om_kernel__pairwise_distance_backward_{T.compute}'
    )


def _pair_positions(rows: Any, _with_cores: bool = True) -> _plan.Plan:
    rows = _args.integer('rows', rows)
    T = _plan.accept(
        _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not 0 <= rows < (2) ** 30:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= rows < 2 ** 30', rows=rows)
    _results = (_plan.result((rows, rows), T, False),)
    _empty = (_plan.RUN,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.WHOLE, _results, T, (rows,), 'om_kernel__pair_positions_any')


def _pack_linear(weight: Any, _with_cores: bool = True) -> _plan.Plan:
    weight = _args.tensor('weight', weight)
    T = _plan.accept(weight, 'float32', weight)
    if not weight.ndim >= 2:
        raise _plan.unmet(_errors.ShapeError, 'needs weight.ndim >= 2', weight=weight)
    _results = (_plan.result(
        (*weight.shape[:-2], (weight.shape[-2] + 15) // 16, weight.shape[-1], 16), T, False
    ),)
    _empty = (_plan.SKIP,) if not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((weight, '(..., n, k)', True, ('size', None, None, ''), ('size', 'k', None, '')),),
            None,
            ((
                'out', '(..., panels, k, width)', True, ('size', None, None, ''),
                ('size', 'k', None, ''), ('size', None, None, '')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__pack_linear_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _packed_linear(
    input: Any, packed: Any, bias: Any, residual: Any, features: Any, activation: Any, low: Any,
    high: Any, is_residual_first: Any, factor: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    packed = _args.tensor('packed', packed)
    bias = None if bias is None else _args.tensor('bias', bias)
    residual = None if residual is None else _args.tensor('residual', residual)
    features = _args.integer('features', features)
    activation = _args.choice(
        'activation', activation,
        (
            'none', 'relu', 'clamp', 'leaky_relu', 'gelu', 'gelu_tanh', 'quick_gelu', 'silu',
            'sigmoid', 'tanh', 'hardswish', 'hardsigmoid'
        )
    )
    low = _args.real('low', low)
    high = _args.real('high', high)
    is_residual_first = _args.flag('is_residual_first', is_residual_first)
    factor = None if factor is None else _args.tensor('factor', factor)
    T = _plan.accept(
        _rules.same(input, packed, bias, residual, factor), 'float32', input, packed, bias,
        residual, factor
    )
    _plan.accept_converted(T, input, packed, bias, residual, factor)
    if not (input.ndim >= 1 and features >= 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim >= 1 and features >= 0', features=features,
            input=input
        )
    if not packed.shape == ((features + 15) // 16, input.shape[-1], 16):
        raise _plan.unmet(
            _errors.ShapeError, 'the packed weight does not match the features', packed=packed,
            features=features, input=input
        )
    if not (bias is None or bias.shape == (features,)):
        raise _plan.unmet(
            _errors.ShapeError, 'needs bias is None or bias.shape == (features,)', bias=bias,
            features=features
        )
    _results = (_plan.result(
        _rules.expands_to((*input.shape[:-1], features), residual, factor), T, False
    ),)
    _empty = (_plan.RUN,) if not input.size or not packed.size or _plan.any_empty(bias) or _plan.any_empty(residual) or _plan.any_empty(factor) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, packed, bias, residual, factor):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*i)', False, ('flat', None, None, '')),
                (packed, '(*p)', False, ('flat', None, None, '')),
                (bias, '(*b)', False, ('flat', None, None, '')),
                (residual, '(*r)', False, ('flat', None, None, '')),
                (factor, '(*f)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*o)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            features,
            (
                'none', 'relu', 'clamp', 'leaky_relu', 'gelu', 'gelu_tanh', 'quick_gelu', 'silu',
                'sigmoid', 'tanh', 'hardswish', 'hardsigmoid'
            ).index(activation),
            low, high, is_residual_first
        ),
        f'om_kernel__packed_linear_{T.compute}', cores=_cores if _with_cores else None
    )


def _packed_feed_forward(
    input: Any, first: Any, first_bias: Any, second: Any, second_bias: Any, residual: Any,
    features: Any, activation: Any, low: Any, high: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    first = _args.tensor('first', first)
    first_bias = None if first_bias is None else _args.tensor('first_bias', first_bias)
    second = _args.tensor('second', second)
    second_bias = None if second_bias is None else _args.tensor('second_bias', second_bias)
    residual = None if residual is None else _args.tensor('residual', residual)
    features = _args.integer('features', features)
    activation = _args.choice(
        'activation', activation,
        (
            'none', 'relu', 'clamp', 'leaky_relu', 'gelu', 'gelu_tanh', 'quick_gelu', 'silu',
            'sigmoid', 'tanh', 'hardswish', 'hardsigmoid'
        )
    )
    low = _args.real('low', low)
    high = _args.real('high', high)
    T = _plan.accept(
        _rules.same(input, first, first_bias, second, second_bias, residual), 'float32', input,
        first, first_bias, second, second_bias, residual
    )
    _plan.accept_converted(T, input, first, first_bias, second, second_bias, residual)
    if not (input.ndim >= 1 and features >= 0 and second.ndim == 3 and second.shape[1] > 0):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs input.ndim >= 1 and features >= 0 and (second.ndim == 3) and (second.shape[1] > 0)',
            features=features, input=input, second=second
        )
    if not (
        first.shape == (
            (second.shape[1] + 15) // 16, input.shape[-1], 16
        ) and second.shape == ((features + 15) // 16, second.shape[1], 16)
    ):
        raise _plan.unmet(
            _errors.ShapeError, 'the packed weights do not match the features', first=first,
            second=second, input=input, features=features
        )
    if not (first_bias is None or first_bias.shape == (second.shape[1],)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs first_bias is None or first_bias.shape == (second.shape[1],)',
            first_bias=first_bias, second=second
        )
    if not (second_bias is None or second_bias.shape == (features,)):
        raise _plan.unmet(
            _errors.ShapeError, 'needs second_bias is None or second_bias.shape == (features,)',
            second_bias=second_bias, features=features
        )
    _results = (_plan.result(_rules.expands_to((*input.shape[:-1], features), residual), T, False),)
    _empty = (_plan.RUN,) if not input.size or not first.size or _plan.any_empty(first_bias) or not second.size or _plan.any_empty(second_bias) or _plan.any_empty(residual) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, first, first_bias, second, second_bias, residual
    ):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*i)', False, ('flat', None, None, '')),
                (first, '(*p)', False, ('flat', None, None, '')),
                (first_bias, '(*b)', False, ('flat', None, None, '')),
                (second, '(*q)', False, ('flat', None, None, '')),
                (second_bias, '(*c)', False, ('flat', None, None, '')),
                (residual, '(*r)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*o)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            features,
            (
                'none', 'relu', 'clamp', 'leaky_relu', 'gelu', 'gelu_tanh', 'quick_gelu', 'silu',
                'sigmoid', 'tanh', 'hardswish', 'hardsigmoid'
            ).index(activation),
            low, high
        ),
        f'om_kernel__packed_feed_forward_{T.compute}', cores=_cores if _with_cores else None
    )


def _packed_convolution(
    input: Any, weights: Any, biases: Any, bounds: Any, points: Any, gate: Any, residual: Any,
    layers: Any, is_residual_first: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weights = _args.tensors('weights', weights)
    biases = _args.tensors('biases', biases)
    bounds = _args.tensor('bounds', bounds)
    points = None if points is None else _args.tensor('points', points)
    gate = None if gate is None else _args.tensor('gate', gate)
    residual = None if residual is None else _args.tensor('residual', residual)
    layers = _args.each(_args.integer, 'layers', layers)
    is_residual_first = _args.flag('is_residual_first', is_residual_first)
    T = _plan.accept(
        _rules.same(input, weights, biases, bounds, points, gate, residual), 'float32', input,
        weights, biases, bounds, points, gate, residual
    )
    _plan.accept_converted(T, input, weights, biases, bounds, points, gate, residual)
    sizes = _plans.om_rule_packed_convolution_shape(input, weights, biases, layers, bounds)
    if not (residual is None or residual.shape == sizes):
        raise _plan.unmet(
            _errors.ShapeError, 'needs residual is None or residual.shape == sizes',
            residual=residual, sizes=sizes
        )
    if not (
        gate is None or gate.shape == (
            sizes[0], 1, 1, input.shape[3]
        ) and weights[0].ndim == 4 and (*layers[3:13],) == _rules.repeated((1, 1, 1, 0, 0), 2)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs gate is None or (gate.shape == (sizes[0], 1, 1, input.shape[3]) and weights[0].ndim == 4 and ((*layers[3:13],) == (1, 1, 1, 0, 0) * 2))',
            gate=gate, sizes=sizes, weights=weights, input=input, layers=layers
        )
    ins = input.shape[3] // layers[1]
    if not (
        points is None or _rules.len(weights) == 1 and (
            *layers[3:6], *layers[8:11]
        ) == _rules.repeated((3, 1, 1), 2) and ins >= 16 and layers[0] % (16 * layers[1]) == 0
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs points is None or (len(weights) == 1 and (*layers[3:6], *layers[8:11]) == (3, 1, 1) * 2 and (ins >= 16) and (layers[0] % (16 * layers[1]) == 0))',
            points=points, ins=ins, weights=weights, layers=layers
        )
    if not (
        points is None or points.shape == (layers[1], 17, layers[0] // layers[1] // 16, ins, 16)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs points is None or points.shape == (layers[1], 17, layers[0] // layers[1] // 16, ins, 16)',
            points=points, ins=ins, layers=layers
        )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(weights) or _plan.any_empty(biases) or not bounds.size or _plan.any_empty(points) or _plan.any_empty(gate) or _plan.any_empty(residual) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, weights, biases, bounds, points, gate, residual
    ):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*i)', False, ('flat', None, None, '')),
                (weights, '(*w)', False, ('flat', None, None, '')),
                (biases, '(*b)', False, ('flat', None, None, '')),
                (bounds, '(*l)', False, ('flat', None, None, '')),
                (points, '(*p)', False, ('flat', None, None, '')),
                (gate, '(*g)', False, ('flat', None, None, '')),
                (residual, '(*r)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*o)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (layers, is_residual_first),
        f'om_kernel__packed_convolution_{T.compute}', cores=_cores if _with_cores else None
    )


def _permute_rows(matrix: Any, pivots: Any, inverts: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    pivots = _args.tensor('pivots', pivots)
    inverts = _args.flag('inverts', inverts)
    T = _plan.accept(matrix, 'float32 float64 complex64 complex128', matrix)
    _plan.accept_each(pivots, 'int32')
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(pivots, '(..., k)', True, ('size', 'k', None, ''))
    _match.join_batches()
    m = _match.size('m')
    k = _match.size('k')
    if not k <= m:
        raise _plan.unmet(_errors.ShapeError, 'needs k <= m', k=k, m=m)
    rank = _rules.max(matrix.ndim, pivots.ndim + 1)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, pivots):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (inverts, m, rank, T))


def _poisson_nll(input: Any, target: Any, log_input: Any, eps: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    log_input = _args.flag('log_input', log_input)
    eps = _args.real('eps', eps)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_converted(T, input, target)
    _shape = _rules.broadcast(input, target)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (log_input, eps, dtype.dtype.code),
        f'om_kernel__poisson_nll_{T.compute}_{(False, True).index(log_input)}'
    )


def _parabola_slopes(input: Any, gaps: Any, dim: Any, at: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    gaps = _args.tensor('gaps', gaps)
    dim = _args.integer('dim', dim)
    at = _args.choice('at', at, ('first', 'middle', 'last'))
    T = _plan.accept(_rules.same(input, gaps), 'float32 float64 complex64 complex128', input, gaps)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (
        input.ndim > 0 and input.shape[dim] >= 2 and gaps.shape == (
            input.shape[dim] - 1,
        ) + _rules.repeated(
            (1,), input.ndim - dim - 1
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs input.ndim > 0 and input.shape[dim] >= 2 and (gaps.shape == (input.shape[dim] - 1,) + (1,) * (input.ndim - dim - 1))',
            input=input, dim=dim, gaps=gaps
        )
    n = input.shape[dim] - 2
    _results = (_plan.result(_rules.replace(input.shape, dim, n), T, False),)
    _empty = (_plan.SKIP,) if not input.size or not gaps.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, gaps):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, at, n, T))


def positive(input: Any) -> _plan.Plan:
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
    return _plan.view(input, _results[0], input.strides)


def pow(input: Any, exponent: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    exponent = _args.tensor('exponent', exponent)
    T = _plan.accept(
        _rules.compare(input, exponent),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, exponent
    )
    _plan.accept_converted(T, input, exponent)
    _shape = _rules.broadcast(input, exponent)
    if not (not _rules.is_integer(T) or not _rules.is_negative(exponent)):
        raise _plan.unmet(
            _errors.DTypeError, 'an integer cannot take a negative power', T=T, exponent=exponent
        )
    _results = (
        _plan.result(_shape, _rules.promote(input, exponent), _rules.scalar(input, exponent)),
    )
    _empty = (_plan.SKIP,) if not input.size or not exponent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, exponent, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_pow_{T.compute}')


def prelu(input: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    if not weight.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'needs weight.ndim <= 1', weight=weight)
    if not (weight.size == 1 or input.ndim > 1 and weight.size == input.shape[1]):
        raise _plan.unmet(
            _errors.ShapeError, 'needs 1 weight, or 1 a channel', weight=weight, input=input
        )
    slopes = () if weight.size == 1 else (weight.size, *_rules.repeated((1,), input.ndim - 2))
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (slopes, T))


def prod(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _plans.om_rule__total_dtype(input, dtype),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    is_real = not _rules.is_complex(T)
    _results = (
        _plan.result(_reduction.shape, dtype or _rules.to_long(input), _reduction.fully_reduced),
    )
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_prod_{T.compute}', (_reduction.over, _reduction.mask)
    )


def permute(input: Any, dims: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    T = input.dtype
    if not _rules.len(dims) == input.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'dims must name each axis of input once', dims=dims, input=input
        )
    order = _rules.wrap_dims(dims, input.ndim, 'dims')
    _results = (_plan.result(_plans.om_rule_permuted(input.shape, order), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_permuted(input.strides, order))


def pdist(input: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(_plans.om_rule_2_distance_shape(input, None), T, False),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, T))


def pairwise_distance(x1: Any, x2: Any, p: Any, eps: Any, keepdim: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    p = _args.real('p', p)
    eps = _args.real('eps', eps)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(
        _rules.to_float(x1, x2), 'float16 bfloat16 float32 float64 complex64 complex128', x1, x2
    )
    _plan.accept_each(
        x1,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        x2,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    full = _rules.broadcast(x1, x2)
    integral = _rules.is_integer(x1) and _rules.is_integer(x2)
    is_real = not _rules.is_complex(T)
    _results = (_plan.result(
        full[:-1] + _rules.repeated((1,), keepdim and _rules.len(full) > 0), _rules.to_real(T),
        _rules.len(full) <= (not keepdim)
    ),)
    _empty = (_plan.RUN,) if not x1.size or not x2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, eps, keepdim, integral, is_real, T))


def pad(input: Any, pad: Any, mode: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    pad = _args.each(_args.integer, 'pad', pad)
    mode = _args.choice('mode', mode, ('constant', 'reflect', 'replicate', 'circular'))
    value = None if value is None else _args.scalar('value', value)
    T = input.dtype
    _plan.accept_scalar(T, 'value', value)
    if not (mode == 'constant' or not value):
        raise _plan.unmet(
            _errors.ArgumentError, "only mode 'constant' takes a value", mode=mode, value=value
        )
    if not _rules.fits(value, T):
        raise _plan.unmet(_errors.ArgumentError, 'needs fits(value, T)', value=value, T=T)
    padded = _plans.om_rule_padded_shape(input, pad, mode)
    sizes = padded[_rules.len(padded) - _rules.len(pad) // 2:]
    window = _plans.om_rule_padding_window(pad)
    is_volume = 0 < _rules.len(sizes) <= 3 and input.size > 0 and _rules.all(
        (*[_rules.abs(n) < (2) ** 31 for n in pad],)
    )
    _results = (_plan.result(padded, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (pad, mode, value, sizes, window, is_volume, T)
    )


def pixel_shuffle(input: Any, upscale_factor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    upscale_factor = _args.integer('upscale_factor', upscale_factor)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(
        input, '(..., c, h, w)', True, ('size', 'c', None, ''), ('size', 'h', None, ''),
        ('size', 'w', None, '')
    )
    _match.join_batches()
    c = _match.size('c')
    h = _match.size('h')
    w = _match.size('w')
    if not upscale_factor > 0:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs upscale_factor > 0', upscale_factor=upscale_factor
        )
    r = upscale_factor
    if not c % (r * r) == 0:
        raise _plan.unmet(
            _errors.ShapeError, "the channels must be a multiple of the factor's square", c=c, r=r
        )
    fewer = c // (r * r)
    tall = h * r
    wide = w * r
    _results = (_plan.result(
        _match.result(
            False, True, ('size', fewer, None, ''), ('size', tall, None, ''),
            ('size', wide, None, '')
        ),
        T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (upscale_factor, h, w, r, fewer, tall, wide, T)
    )


def pixel_unshuffle(input: Any, downscale_factor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    downscale_factor = _args.integer('downscale_factor', downscale_factor)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(
        input, '(..., c, h, w)', True, ('size', 'c', None, ''), ('size', 'h', None, ''),
        ('size', 'w', None, '')
    )
    _match.join_batches()
    c = _match.size('c')
    h = _match.size('h')
    w = _match.size('w')
    if not downscale_factor > 0:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs downscale_factor > 0', downscale_factor=downscale_factor
        )
    r = downscale_factor
    if not (h % r == 0 and w % r == 0):
        raise _plan.unmet(
            _errors.ShapeError, 'the height and the width must be multiples of the factor', h=h,
            r=r, w=w
        )
    more = c * r * r
    low = h // r
    thin = w // r
    _results = (_plan.result(
        _match.result(
            False, True, ('size', more, None, ''), ('size', low, None, ''), ('size', thin, None, '')
        ),
        T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (downscale_factor, r, more, low, thin, T))


def polar(abs: Any, angle: Any) -> _plan.Plan:
    abs = _args.tensor('abs', abs)
    angle = _args.tensor('angle', angle)
    T = _plan.accept(_rules.same(abs, angle), 'float32 float64', abs, angle)
    _plan.accept_converted(T, abs, angle)
    _shape = _rules.broadcast(abs, angle)
    _results = (_plan.result(_shape, _rules.to_complex(T), _rules.scalar(abs, angle)),)
    _empty = (_plan.SKIP,) if not abs.size or not angle.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, abs, angle, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_polar_{T.compute}')


def polygamma(n: Any, input: Any) -> _plan.Plan:
    n = _args.integer('n', n)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not n >= 0:
        raise _plan.unmet(_errors.ArgumentError, "a derivative's order cannot be negative", n=n)
    is_digamma = n == 0
    is_trigamma = n == 1
    _results = (_plan.result(input.shape, _rules.to_float(input), _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (n, is_digamma, is_trigamma),
        f'om_kernel_polygamma_{T.compute}_{2 * (False, True).index(is_digamma) + (False, True).index(is_trigamma)}'
    )


def pinverse(input: Any, rcond: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    rcond = _args.real('rcond', rcond)
    T = _plan.accept(input, 'float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(input, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (rcond, T))


def poisson_nll_loss(
    input: Any, target: Any, log_input: Any, full: Any, eps: Any, reduction: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    log_input = _args.flag('log_input', log_input)
    full = _args.flag('full', full)
    eps = _args.real('eps', eps)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(
        _rules.to_float(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    each = _rules.broadcast(input, target)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    wide = _plans.om_rule__loss_dtype(T, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (log_input, full, eps, reduction, divisor, wide, single, T)
    )


def put(input: Any, index: Any, source: Any, accumulate: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    index = _args.tensor('index', index)
    source = _args.tensor('source', source)
    accumulate = _args.flag('accumulate', accumulate)
    T = _rules.same(input, source)
    _plan.accept_each(index, 'int32 int64')
    if not index.size == source.size:
        raise _plan.unmet(
            _errors.ShapeError, 'source must have an element for each index', index=index,
            source=source
        )
    if not _rules.in_range(T, input, source):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            source=source
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not source.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, source):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (accumulate, T))


om_digest = "80ee9ad35d44"
