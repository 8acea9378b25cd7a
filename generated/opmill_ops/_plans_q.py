# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `q`."""

from __future__ import annotations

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


def _quantile(input: Any, q: Any, dim: Any, sizes: Any, how: Any, skips_nans: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    q = _args.tensor('q', q)
    dim = None if dim is None else _args.integer('dim', dim)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    how = _args.choice('how', how, ('linear', 'lower', 'higher', 'midpoint', 'nearest'))
    skips_nans = _args.flag('skips_nans', skips_nans)
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(
        q, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    count = q.size
    if not (
        _rules.min((0, *sizes)) == 0 and _rules.prod(sizes) == count * (
            1 if dim is None or _rules.scalar(input) else _rules.prod(
                _rules.without(input.shape, dim)
            )
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs min((0, *sizes)) == 0 and prod(sizes) == count * (1 if dim is None or scalar(input) else prod(without(input.shape, dim)))',
            sizes=sizes, count=count, dim=dim, input=input
        )
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (
        _plan.RUN if input.size or dim is not None and input.shape[dim] else _plan.ERROR,
    ) if not input.size or not q.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, q):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, sizes, how, skips_nans, count, T))


def _quantile_indices(
    input: Any, order: Any, q: Any, how: Any, skips_nans: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    order = None if order is None else _args.tensor('order', order)
    q = _args.tensor('q', q)
    how = _args.choice('how', how, ('linear', 'lower', 'higher', 'midpoint', 'nearest'))
    skips_nans = _args.flag('skips_nans', skips_nans)
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(order, 'int64')
    _plan.accept_each(
        q, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(input, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(order, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(q, '(*m)', False, ('flat', 'm', None, ''))
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    count = q.size
    kind = T
    _results = (
        _plan.result(_match.result(False, True, ('size', count, None, '')), _dtypes.int64, False),
        _plan.result(_match.result(False, True, ('size', count, None, '')), _dtypes.int64, False),
        _plan.result(_match.result(False, True, ('size', count, None, '')), _dtypes.float64, False)
    )
    _empty = (
        _plan.RUN if n else _plan.ERROR, _plan.RUN if n else _plan.ERROR,
        _plan.RUN if n else _plan.ERROR
    ) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, order, q, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            ('linear', 'lower', 'higher', 'midpoint', 'nearest').index(how), skips_nans, n, m,
            kind.dtype.code
        ),
        f'om_kernel__quantile_indices_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _quantile_lerp(low: Any, high: Any, share: Any) -> _plan.Plan:
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    share = _args.tensor('share', share)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_converted(T, low, high, share)
    _shape = _rules.broadcast(low, high, share)
    _results = (_plan.result(_shape, low.dtype, _rules.scalar(low, high, share)),)
    _empty = (_plan.SKIP,) if not low.size or not high.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, low, high, share, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__quantile_lerp_{T.compute}'
    )


def _quantized_linear(
    input: Any, weight: Any, scales: Any, bias: Any, group_size: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    scales = _args.tensor('scales', scales)
    bias = None if bias is None else _args.tensor('bias', bias)
    group_size = None if group_size is None else _args.integer('group_size', group_size)
    T = _plan.accept(
        _plans.om_rule_opmath_dtype(_rules.same(input, bias)), 'float32 float64', input, bias
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_each(bias, 'float16 bfloat16 float32 float64')
    _plan.accept_each(weight, 'int8')
    _plan.accept_each(scales, 'float16 bfloat16 float32')
    _match = _patterns.Match()
    _match.operand(input, '(..., k)', True, ('size', 'k', None, ''))
    _match.operand(weight, '(n, k)', False, ('size', 'n', None, ''), ('size', 'k', None, ''))
    _match.operand(
        scales, '(n, groups)', False, ('size', 'n', None, ''), ('size', 'groups', None, '')
    )
    _match.operand(bias, '(n)', False, ('size', 'n', None, ''))
    _match.join_batches()
    k = _match.size('k')
    groups = _match.size('groups')
    if not groups == _plans.om_rule_group_count(k, group_size):
        raise _plan.unmet(
            _errors.ShapeError, 'needs groups == group_count(k, group_size)', groups=groups, k=k,
            group_size=group_size
        )
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), input.dtype, False),
    )
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, scales, bias):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (group_size, k), f'om_kernel__quantized_linear_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _qr(matrix: Any, complete: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    complete = _args.flag('complete', complete)
    T = _plan.accept(matrix, 'complex64 complex128', matrix)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = m if complete else _rules.min(m, n)
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', k, None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', k, None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.PYTHON, _results, T, (complete, T), cores=_cores if _with_cores else None
    )


def _qr_backward(matrix: Any, Q: Any, R: Any, of_Q: Any, of_R: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    Q = _args.tensor('Q', Q)
    R = _args.tensor('R', R)
    of_Q = _args.tensor('of_Q', of_Q)
    of_R = _args.tensor('of_R', of_R)
    T = _plan.accept(
        _rules.same(matrix, Q, R, of_Q, of_R), 'float32 float64 complex64 complex128', matrix, Q, R,
        of_Q, of_R
    )
    _match = _patterns.Match()
    _match.operand(matrix, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(Q, '(..., m, k)', True, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(R, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.operand(of_Q, '(..., m, k)', True, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(of_R, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    m = _match.size('m')
    n = _match.size('n')
    k = _match.size('k')
    if not (
        k == _rules.min(m, n) and _rules.all(
            (*[x.shape[:-2] == matrix.shape[:-2] for x in (Q, R, of_Q, of_R)],)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs k == min(m, n) and all([x.shape[:-2] == matrix.shape[:-2] for x in (Q, R, of_Q, of_R)])',
            k=k, m=m, n=n, Q=Q, R=R, of_Q=of_Q, of_R=of_R, matrix=matrix
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, Q, R, of_Q, of_R):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, k, T))


def quantile(input: Any, q: Any, dim: Any, keepdim: Any, interpolation: Any) -> _plan.Plan:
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


def quantize_weight(weight: Any, group_size: Any, _with_cores: bool = True) -> _plan.Plan:
    weight = _args.tensor('weight', weight)
    group_size = None if group_size is None else _args.integer('group_size', group_size)
    T = _plan.accept(weight, 'float16 bfloat16 float32 float64', weight)
    _match = _patterns.Match()
    _match.operand(weight, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    groups = _plans.om_rule_group_count(n, group_size)
    _results = (
        _plan.result(_match.result(False, True, ('size', 'n', None, '')), _dtypes.int8, False),
        _plan.result(_match.result(False, True, ('size', groups, None, '')), _dtypes.float32, False)
    )
    _empty = (0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, weight, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (group_size, n, _plan.within_int64('groups', groups)),
        f'om_kernel_quantize_weight_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def quantized_linear(
    input: Any, weight: Any, scales: Any, bias: Any, group_size: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    scales = _args.tensor('scales', scales)
    bias = None if bias is None else _args.tensor('bias', bias)
    group_size = None if group_size is None else _args.integer('group_size', group_size)
    T = _plan.accept(_rules.same(input, bias), 'float16 bfloat16 float32 float64', input, bias)
    _plan.accept_each(weight, 'int8')
    _plan.accept_each(scales, 'float16 bfloat16 float32 float64')
    if not (input.ndim >= 1 and weight.ndim == 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim >= 1 and weight.ndim == 2', input=input,
            weight=weight
        )
    if not input.shape[-1] == weight.shape[-1]:
        raise _plan.unmet(
            _errors.ShapeError, 'the numbers of input features differ', input=input, weight=weight
        )
    _results = (_plan.result(
        input.shape[:-1] + _plans.om_rule_check_shape(
            _plans.om_rule_quantized_shape(weight, scales, group_size)[:1], (bias,)
        ),
        T, False
    ),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or not scales.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, scales, bias):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (group_size, T))


def quantized_embedding(input: Any, weight: Any, scales: Any, group_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    scales = _args.tensor('scales', scales)
    group_size = None if group_size is None else _args.integer('group_size', group_size)
    T = _plan.accept(scales, 'float16 bfloat16 float32 float64', scales)
    _plan.accept_each(weight, 'int8')
    _plan.accept_each(input, 'int32 int64')
    if not weight.ndim == 2:
        raise _plan.unmet(_errors.ShapeError, 'needs weight.ndim == 2', weight=weight)
    _results = (_plan.result(
        input.shape + _plans.om_rule_quantized_shape(weight, scales, group_size)[1:], T, False
    ),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or not scales.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, scales):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (group_size, T))


om_digest = "7e52578d7b86"
