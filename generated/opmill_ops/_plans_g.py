# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `g`."""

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


def _gelu_backward(cotangent: Any, input: Any, approximate: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    T = _plan.accept(
        _rules.promote(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _plan.accept_converted(T, cotangent, input)
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (('none', 'tanh').index(approximate),),
        'om_kernel__gelu_backward_{}_{}'.format(T.compute, ('none', 'tanh').index(approximate))
    )


def _glu(input: Any, gate: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    gate = _args.tensor('gate', gate)
    T = _plan.accept(_rules.promote(input, gate), 'float16 bfloat16 float32 float64', input, gate)
    _plan.accept_converted(T, input, gate)
    _shape = _rules.broadcast(input, gate)
    _results = (_plan.result(_shape, T, _rules.scalar(input, gate)),)
    _empty = (_plan.SKIP,) if not input.size or not gate.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, gate, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__glu_{T.compute}')


def _glu_backward(cotangent: Any, input: Any, gate: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    gate = _args.tensor('gate', gate)
    T = _plan.accept(
        _rules.promote(cotangent, input, gate), 'float16 bfloat16 float32 float64', cotangent,
        input, gate
    )
    _plan.accept_converted(T, cotangent, input, gate)
    _shape = _rules.broadcast(cotangent, input, gate)
    _results = (
        _plan.result(_shape, T, _rules.scalar(cotangent, input, gate)),
        _plan.result(_shape, T, _rules.scalar(cotangent, input, gate))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP
    ) if not cotangent.size or not input.size or not gate.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, gate, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__glu_backward_{T.compute}')


def _grid_axis(input: Any, grid: Any, axis: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    grid = _args.each(_args.integer, 'grid', grid)
    axis = _args.integer('axis', axis)
    T = input.dtype
    if not (0 <= axis < _rules.len(grid) and input.ndim < 2 and grid[axis] == input.size):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= axis < len(grid) and input.ndim < 2 and (grid[axis] == input.size)',
            axis=axis, grid=grid, input=input
        )
    _results = (_plan.result(_plans.om_rule_check_sizes(grid, 'size'), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        _rules.replace(_rules.repeated((0,), _rules.len(grid)), axis, _rules.sum(input.strides))
    )


def _gumbel_scores(logits: Any, noise: Any, tau: Any) -> _plan.Plan:
    logits = _args.tensor('logits', logits)
    noise = _args.tensor('noise', noise)
    tau = _args.real('tau', tau)
    T = _plan.accept(noise, 'float32 float64', noise)
    _plan.accept_each(logits, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(_rules.expands_to(logits.shape, noise), T, _rules.scalar(logits)),)
    _rules.expands_to(_results[0][0], logits, noise)
    _empty = (_plan.SKIP,) if not logits.size or not noise.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, logits, noise, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (tau,), f'om_kernel__gumbel_scores_{T.compute}'
    )


def _grid_sampler(
    input: Any, grid: Any, rank: Any, mode: Any, padding_mode: Any, align_corners: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    grid = _args.tensor('grid', grid)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, grid)
    _match = _patterns.Match(rank=rank)
    _match.operand(
        input, '(..., c, *area[rank])', True, ('size', 'c', None, ''), ('counted', 'area', rank, '')
    )
    _match.operand(
        grid, '(..., *points[rank], rank)', True, ('counted', 'points', rank, ''),
        ('size', 'rank', None, '')
    )
    _match.join_batches()
    c = _match.size('c')
    points = _match.size('points')
    if not (rank in (2, 3) and (mode != 'bicubic' or rank == 2)):
        raise _plan.unmet(
            _errors.ArgumentError, "needs rank in (2, 3) and (mode != 'bicubic' or rank == 2)",
            rank=rank, mode=mode
        )
    space = input.shape[-rank:]
    _results = (_plan.result(
        _match.result(False, True, ('size', 'c', None, ''), ('flat', 'points', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, grid, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            rank, ('bilinear', 'nearest', 'bicubic').index(mode),
            ('zeros', 'border', 'reflection').index(padding_mode), align_corners, c, points, space
        ),
        f'om_kernel__grid_sampler_{T.compute}', (_match.batch, (*_match.groups,), points),
        cores=_cores if _with_cores else None
    )


def _grid_sampler_backward(
    grad_output: Any, input: Any, grid: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    input = _args.tensor('input', input)
    grid = _args.tensor('grid', grid)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, grad_output, grid)
    _match = _patterns.Match(rank=rank)
    _match.operand(
        grad_output, '(..., c, *points[rank])', True, ('size', 'c', None, ''),
        ('counted', 'points', rank, '')
    )
    _match.operand(
        input, '(..., c, *area[rank])', True, ('size', 'c', None, ''), ('counted', 'area', rank, '')
    )
    _match.operand(
        grid, '(..., *points[rank], rank)', True, ('counted', 'points', rank, ''),
        ('size', 'rank', None, '')
    )
    _match.join_batches()
    c = _match.size('c')
    points = _match.size('points')
    area = _match.size('area')
    if not (rank in (2, 3) and (mode != 'bicubic' or rank == 2)):
        raise _plan.unmet(
            _errors.ArgumentError, "needs rank in (2, 3) and (mode != 'bicubic' or rank == 2)",
            rank=rank, mode=mode
        )
    space = input.shape[-rank:]
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'c', None, ''), ('flat', 'area', None, '')), T,
            False
        ),
        _plan.result(
            _match.result(False, True, ('flat', 'points', None, ''), ('size', 'rank', None, '')), T,
            False
        )
    )
    _empty = (0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, grad_output, input, grid, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            rank, ('bilinear', 'nearest', 'bicubic').index(mode),
            ('zeros', 'border', 'reflection').index(padding_mode), align_corners, c, points, area,
            space
        ),
        f'om_kernel__grid_sampler_backward_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _grid_derivative(
    input: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any, align_corners: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    grid = _args.tensor('grid', grid)
    orders = _args.each(_args.integer, 'orders', orders)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, grid)
    _match = _patterns.Match(rank=rank)
    _match.operand(
        input, '(..., c, *area[rank])', True, ('size', 'c', None, ''), ('counted', 'area', rank, '')
    )
    _match.operand(
        grid, '(..., *points[rank], rank)', True, ('counted', 'points', rank, ''),
        ('size', 'rank', None, '')
    )
    _match.join_batches()
    c = _match.size('c')
    points = _match.size('points')
    if not _plans.om_rule__are_grid_orders(orders, rank, mode):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs _are_grid_orders(orders, rank, mode)', orders=orders,
            rank=rank, mode=mode
        )
    space = input.shape[-rank:]
    _results = (_plan.result(
        _match.result(False, True, ('size', 'c', None, ''), ('flat', 'points', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, grid, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            orders, rank, ('bilinear', 'nearest', 'bicubic').index(mode),
            ('zeros', 'border', 'reflection').index(padding_mode), align_corners, c, points, space
        ),
        f'om_kernel__grid_derivative_{T.compute}', (_match.batch, (*_match.groups,), points),
        cores=_cores if _with_cores else None
    )


def _grid_derivative_backward(
    grad_output: Any, like: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    like = _args.tensor('like', like)
    grid = _args.tensor('grid', grid)
    orders = _args.each(_args.integer, 'orders', orders)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    T = _plan.accept(like, 'float16 bfloat16 float32 float64', like)
    _plan.accept_converted(T, grad_output, grid)
    _match = _patterns.Match(rank=rank)
    _match.operand(
        grad_output, '(..., c, *points[rank])', True, ('size', 'c', None, ''),
        ('counted', 'points', rank, '')
    )
    _match.operand(
        like, '(..., c, *area[rank])', True, ('size', 'c', None, ''), ('counted', 'area', rank, '')
    )
    _match.operand(
        grid, '(..., *points[rank], rank)', True, ('counted', 'points', rank, ''),
        ('size', 'rank', None, '')
    )
    _match.join_batches()
    c = _match.size('c')
    points = _match.size('points')
    area = _match.size('area')
    if not _plans.om_rule__are_grid_orders(orders, rank, mode):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs _are_grid_orders(orders, rank, mode)', orders=orders,
            rank=rank, mode=mode
        )
    space = like.shape[-rank:]
    _results = (_plan.result(
        _match.result(False, True, ('size', 'c', None, ''), ('flat', 'area', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, grad_output, like, grid, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            orders, rank, ('bilinear', 'nearest', 'bicubic').index(mode),
            ('zeros', 'border', 'reflection').index(padding_mode), align_corners, c, points, area,
            space
        ),
        f'om_kernel__grid_derivative_backward_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _grid_slopes(
    grad_output: Any, input: Any, grid: Any, orders: Any, rank: Any, mode: Any, padding_mode: Any,
    align_corners: Any
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    input = _args.tensor('input', input)
    grid = _args.tensor('grid', grid)
    orders = _args.each(_args.integer, 'orders', orders)
    rank = _args.integer('rank', rank)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = _args.flag('align_corners', align_corners)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _match = _patterns.Match(rank=rank)
    _match.operand(
        grad_output, '(..., c, *points[rank])', True, ('size', 'c', None, ''),
        ('counted', 'points', rank, '')
    )
    _match.operand(
        input, '(..., c, *area[rank])', True, ('size', 'c', None, ''), ('counted', 'area', rank, '')
    )
    _match.operand(
        grid, '(..., *points[rank], rank)', True, ('counted', 'points', rank, ''),
        ('size', 'rank', None, '')
    )
    _match.join_batches()
    if not _plans.om_rule__are_grid_orders(orders, rank, mode):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs _are_grid_orders(orders, rank, mode)', orders=orders,
            rank=rank, mode=mode
        )
    _results = (_plan.result(
        _match.result(False, True, ('flat', 'points', None, ''), ('size', 'rank', None, '')), T,
        False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_output, input, grid):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (orders, rank, mode, padding_mode, align_corners, T)
    )


def _gamma_density(a: Any, x: Any) -> _plan.Plan:
    a = _args.tensor('a', a)
    x = _args.tensor('x', x)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        a, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        x, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(a, x)
    _results = (_plan.result(_shape, _rules.to_float(a, x), _rules.scalar(a, x)),)
    _empty = (_plan.SKIP,) if not a.size or not x.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, x, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__gamma_density_{T.compute}'
    )


def _gegenbauer(input: Any, n: Any, lower: Any, order: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.tensor('n', n)
    lower = _args.integer('lower', lower)
    order = _args.real('order', order)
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
        om_actions.POINTWISE, _results, T, (lower, order), f'om_kernel__gegenbauer_{T.compute}'
    )


def _gaussian_nll(input: Any, target: Any, var: Any, constant: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    var = _args.tensor('var', var)
    constant = _args.real('constant', constant)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(var, 'float32 float64', var)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        target,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, target, var)
    if not _rules.is_floating(dtype):
        raise _plan.unmet(_errors.DTypeError, 'needs is_floating(dtype)', dtype=dtype)
    _results = (_plan.result(_shape, dtype, _rules.scalar(input, target, var)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or not var.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, var, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (constant, dtype.dtype.code),
        f'om_kernel__gaussian_nll_{T.compute}'
    )


def _gru_candidate(reset_gate: Any, from_input: Any, from_hidden: Any) -> _plan.Plan:
    reset_gate = _args.tensor('reset_gate', reset_gate)
    from_input = _args.tensor('from_input', from_input)
    from_hidden = _args.tensor('from_hidden', from_hidden)
    T = _plan.accept(
        _rules.same(reset_gate, from_input, from_hidden), 'float16 bfloat16 float32 float64',
        reset_gate, from_input, from_hidden
    )
    _plan.accept_converted(T, reset_gate, from_input, from_hidden)
    _shape = _rules.broadcast(reset_gate, from_input, from_hidden)
    _results = (_plan.result(_shape, T, _rules.scalar(reset_gate, from_input, from_hidden)),)
    _empty = (_plan.SKIP,) if not reset_gate.size or not from_input.size or not from_hidden.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, reset_gate, from_input, from_hidden, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__gru_candidate_{T.compute}'
    )


def _gru_output(update_gate: Any, candidate: Any, hidden: Any) -> _plan.Plan:
    update_gate = _args.tensor('update_gate', update_gate)
    candidate = _args.tensor('candidate', candidate)
    hidden = _args.tensor('hidden', hidden)
    T = _plan.accept(
        _rules.same(update_gate, candidate, hidden), 'float16 bfloat16 float32 float64',
        update_gate, candidate, hidden
    )
    _plan.accept_converted(T, update_gate, candidate, hidden)
    _shape = _rules.broadcast(update_gate, candidate, hidden)
    _results = (_plan.result(_shape, T, _rules.scalar(update_gate, candidate, hidden)),)
    _empty = (_plan.SKIP,) if not update_gate.size or not candidate.size or not hidden.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, update_gate, candidate, hidden, can_run=False
    ):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__gru_output_{T.compute}')


def gcd(input: Any, other: Any) -> _plan.Plan:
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
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_gcd_{T.compute}')


def ge(input: Any, other: Any) -> _plan.Plan:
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
        f'om_kernel_ge_{T.compute}'
    )


def gt(input: Any, other: Any) -> _plan.Plan:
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
        f'om_kernel_gt_{T.compute}'
    )


def gelu(input: Any, approximate: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (('none', 'tanh').index(approximate),),
        'om_kernel_gelu_{}_{}'.format(T.compute, ('none', 'tanh').index(approximate))
    )


def glu(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'the input needs an axis to halve', input=input)
    if not input.shape[dim] % 2 == 0:
        raise _plan.unmet(
            _errors.ShapeError, 'the size along dim must be even', dim=dim, input=input
        )
    half = input.shape[dim] // 2
    _results = (_plan.result(_rules.replace(input.shape, dim, half), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, half, T))


def group_norm(input: Any, num_groups: Any, weight: Any, bias: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    num_groups = _args.integer('num_groups', num_groups)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _match = _patterns.Match()
    _match.operand(
        input, '(batch, channels, *space)', False, ('size', 'batch', None, ''),
        ('size', 'channels', None, ''), ('flat', 'space', None, '')
    )
    _match.operand(weight, '(channels)', False, ('size', 'channels', None, ''))
    _match.operand(bias, '(channels)', False, ('size', 'channels', None, ''))
    batch = _match.size('batch')
    channels = _match.size('channels')
    space = _match.size('space')
    if not _rules.accompanies(T, weight, bias):
        raise _plan.unmet(
            _errors.DTypeError, "the parameters need the input's dtype", T=T, weight=weight,
            bias=bias
        )
    if not (num_groups > 0 and channels % num_groups == 0):
        raise _plan.unmet(
            _errors.ShapeError, 'num_groups must divide the channels', num_groups=num_groups,
            channels=channels
        )
    if not batch * channels * space != num_groups:
        raise _plan.unmet(
            _errors.ShapeError, 'a lone sample needs more than one value per group',
            num_groups=num_groups, space=space, batch=batch, channels=channels
        )
    _results = (_plan.result(
        _match.result(
            False, False, ('size', 'batch', None, ''), ('size', 'channels', None, ''),
            ('flat', 'space', None, '')
        ),
        T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (num_groups, eps, T))


def gather(
    input: Any, dim: Any, index: Any, sparse_grad: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    sparse_grad = _args.flag('sparse_grad', sparse_grad, False)
    T = input.dtype
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not _plans.om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not input.size or not index.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', None, dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', 'm', dim, 'dim'))
            ),
            index, (('out', '(..., m@dim)', True, ('size', 'm', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, sparse_grad), 'om_kernel_gather_any',
        cores=_cores if _with_cores else None
    )


def geometric(self: Any, p: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    p = _args.real('p', p)
    T = _plan.accept(
        self, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        self
    )
    if not 0 < p < 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 < p < 1', p=p)
    _results = (_plan.result(self.shape, T, _rules.scalar(self)),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, T), in_place=1)


def gumbel_softmax(logits: Any, tau: Any, hard: Any, eps: Any, dim: Any) -> _plan.Plan:
    logits = _args.tensor('logits', logits)
    tau = _args.real('tau', tau)
    hard = _args.flag('hard', hard)
    eps = _args.real('eps', eps)
    dim = _args.integer('dim', dim)
    T = _plan.accept(logits, 'float16 bfloat16 float32 float64', logits)
    dim = _rules.wrap_dim(dim, logits.ndim, 'dim')
    if not tau > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs tau > 0', tau=tau)
    wide = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(logits.shape, T, _rules.scalar(logits)),)
    _empty = (_plan.SKIP,) if not logits.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, logits):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (tau, hard, eps, dim, wide, T))


def grid_sample(
    input: Any, grid: Any, mode: Any, padding_mode: Any, align_corners: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    grid = _args.tensor('grid', grid)
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    align_corners = None if align_corners is None else _args.flag('align_corners', align_corners)
    T = _plan.accept(_rules.same(input, grid), 'float16 bfloat16 float32 float64', input, grid)
    _match = _patterns.Match()
    _match.operand(
        input, '(b, c, *area)', False, ('size', 'b', None, ''), ('size', 'c', None, ''),
        ('flat', 'area', None, '')
    )
    _match.operand(
        grid, '(b, *points, rank)', False, ('size', 'b', None, ''), ('flat', 'points', None, ''),
        ('size', 'rank', None, '')
    )
    c = _match.size('c')
    area = _match.size('area')
    points = _match.size('points')
    rank = _match.size('rank')
    if not (input.ndim == grid.ndim == rank + 2 and rank in (2, 3)):
        raise _plan.unmet(
            _errors.ShapeError, 'the grid needs a coordinate for each of 2 or 3 spatial axes',
            rank=rank, input=input, grid=grid
        )
    if not (mode != 'bicubic' or rank == 2):
        raise _plan.unmet(
            _errors.ShapeError, "needs mode != 'bicubic' or rank == 2", mode=mode, rank=rank
        )
    if not (area > 0 and _rules.max(input.shape[2:]) < (2) ** 31):
        raise _plan.unmet(
            _errors.ShapeError, 'needs area > 0 and max(input.shape[2:]) < 2 ** 31', area=area,
            input=input
        )
    _results = (_plan.result(
        _match.result(
            False, False, ('size', 'b', None, ''), ('size', 'c', None, ''),
            ('flat', 'points', None, '')
        ),
        T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, grid):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (mode, padding_mode, align_corners, c, area, points, rank, T)
    )


def gaussian_nll_loss(
    input: Any, target: Any, var: Any, full: Any, eps: Any, reduction: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    var = _args.tensor('var', var)
    full = _args.flag('full', full)
    eps = _args.real('eps', eps)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(
        _rules.to_float(input, target, var), 'float16 bfloat16 float32 float64', input, target, var
    )
    if not (var.ndim in (0, input.ndim) or var.shape == input.shape[:-1]):
        raise _plan.unmet(
            _errors.ShapeError,
            "var must be one number, or have the input's dims, or its shape without the last axis",
            var=var, input=input
        )
    lacks_axis = 0 < var.ndim == input.ndim - 1
    spread = _rules.expands_to(input.shape, (*var.shape, 1) if lacks_axis else var.shape)
    each = _rules.broadcast(spread, target)
    divisor = _plans.om_rule__loss_divisor(each, reduction)
    wide = _plans.om_rule__loss_dtype(T, reduction)
    single = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (_plan.RUN,) if not input.size or not target.size or not var.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, var):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (full, eps, reduction, lacks_axis, divisor, wide, single, T)
    )


def gradient__even(input: Any, spacing: Any, dim: Any, edge_order: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    spacing = None if spacing is None else _args.tensor('spacing', spacing)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    edge_order = _args.integer('edge_order', edge_order)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        spacing,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not (spacing is None or _rules.scalar(spacing)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'spacing must be one number, or a list with an item for each dim', spacing=spacing
        )
    axes = _plans.om_rule__gradient_axes(input, dim, edge_order)
    _results = _plan.list_results((*[input.shape for _ in axes],), T, False)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(spacing) else None
    _plan.refuse_empty(_empty, input, spacing)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, edge_order, axes, T))


def gradient__each(input: Any, spacing: Any, dim: Any, edge_order: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    spacing = _args.tensors('spacing', spacing)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    edge_order = _args.integer('edge_order', edge_order)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_each(
        input,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    _plan.accept_each(
        spacing,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128'
    )
    if _rules.any((*[_rules.scalar(part) and _rules.is_complex(part) for part in spacing],)):
        raise _plan.unmet(_errors.DTypeError, 'a distance must be real', spacing=spacing)
    axes = _plans.om_rule__gradient_axes(input, dim, edge_order)
    if not _rules.len(spacing) == _rules.len(axes):
        raise _plan.unmet(
            _errors.ShapeError, 'spacing must have an item for each dim', spacing=spacing, axes=axes
        )
    if not _rules.all(
        (*[part.shape in ((), (input.shape[d],)) for part, d in _rules.zip(spacing, axes)],)
    ):
        raise _plan.unmet(
            _errors.ShapeError, 'a vector must have a point for each sample', spacing=spacing,
            axes=axes, input=input
        )
    _results = _plan.list_results(
        (*[input.shape for _ in axes],),
        (*[_rules.to_float(input, part) if part.ndim else T for part in spacing],), False
    )
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(spacing) else None
    _plan.refuse_empty(_empty, input, spacing)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, edge_order, axes, T))


om_digest = "dc7dcf62332c"
