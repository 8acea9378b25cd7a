# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `r`."""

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


def _repeat_backward(input: Any, repeats: Any, sizes: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    repeats = _args.each(_args.integer, 'repeats', repeats)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    if not (
        _rules.len(repeats) == _rules.len(sizes) and input.shape == (
            *[times * n for times, n in _rules.zip(repeats, sizes)],
        ) and _rules.min((0, *repeats, *sizes)) == 0
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs len(repeats) == len(sizes) and input.shape == [times * n for times, n in zip(repeats, sizes)] and (min((0, *repeats, *sizes)) == 0)',
            repeats=repeats, sizes=sizes, input=input
        )
    pairs = (*[n for pair in _rules.zip(repeats, sizes) for n in pair],)
    counts = _rules.range(0, _rules.len(pairs), 2)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (repeats, sizes, pairs, counts, T))


def _randint(
    key: Any, low: Any, last: Any, size: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    key = _args.integer('key', key)
    low = _args.integer('low', low)
    last = _args.integer('last', last)
    size = _args.each(_args.integer, 'size', size)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, low, last, size, dtype.dtype.code),
        'om_kernel__randint_any'
    )


def _randperm(key: Any, n: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    key = _args.integer('key', key)
    n = _args.integer('n', n)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _results = (_plan.result(_plans.om_rule_check_sizes((n,), 'n'), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, n, dtype.dtype.code), 'om_kernel__randperm_any'
    )


def _rrelu(input: Any, slope: Any, sign: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    slope = _args.tensor('slope', slope)
    sign = _args.tensor('sign', sign)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, slope, sign)
    _results = (_plan.result(_rules.expands_to(input.shape, slope, sign), T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, slope, sign)
    _empty = (_plan.SKIP,) if not input.size or not slope.size or not sign.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, slope, sign, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__rrelu_{T.compute}')


def _random__below(self: Any, to: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    to = None if to is None else _args.integer('to', to)
    T = _plan.accept(
        self,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        self
    )
    last = _plans.om_rule__last_integer(T, 0, to)
    _results = (_plan.result(self.shape, T, _rules.scalar(self)),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (to, last, T), in_place=1)


def _random__between(self: Any, from_: Any, to: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    from_ = _args.integer('from_', from_)
    to = None if to is None else _args.integer('to', to)
    T = _plan.accept(
        self,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        self
    )
    last = _plans.om_rule__last_integer(T, from_, to)
    _results = (_plan.result(self.shape, T, _rules.scalar(self)),)
    _empty = (_plan.SKIP,) if not self.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (from_, to, last, T), in_place=1)


def _reciprocal_norm(length: Any, shrink: Any, eps: Any) -> _plan.Plan:
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    T = _plan.accept(length, 'float32 float64', length)
    _plan.accept_converted(T, shrink)
    _shape = _rules.broadcast(length, shrink)
    _results = (_plan.result(_shape, T, _rules.scalar(length, shrink)),)
    _empty = (_plan.SKIP,) if not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,), f'om_kernel__reciprocal_norm_{T.compute}'
    )


def _round_to_uint8(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float32', input)
    _results = (_plan.result(input.shape, _dtypes.uint8, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__round_to_uint8_{T.compute}'
    )


def _reshape_copy(input: Any, shape: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shape = _args.each(_args.integer, 'shape', shape)
    T = input.dtype
    _results = (_plan.result(_rules.infer_size(shape, input.size), T, shape == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], None)


def _resample(
    input: Any, sizes: Any, mode: Any, window: Any, factor_d: Any, factor_h: Any, factor_w: Any,
    align_corners: Any, adjoint: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    mode = _args.choice(
        'mode', mode,
        (
            'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches',
            'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear', 'smooth_cubic',
            'lanczos'
        )
    )
    window = _args.each(_args.integer, 'window', window)
    factor_d = _args.real('factor_d', factor_d)
    factor_h = _args.real('factor_h', factor_h)
    factor_w = _args.real('factor_w', factor_w)
    align_corners = _args.flag('align_corners', align_corners)
    adjoint = _args.flag('adjoint', adjoint)
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    if not (
        _rules.len(window) in (0, 4, 8, 12) and _rules.all(
            (*[_rules.abs(x) < (2) ** 31 for x in (*window, factor_d, factor_h, factor_w)],)
        )
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, factor_d, factor_h, factor_w)])',
            window=window, factor_d=factor_d, factor_h=factor_h, factor_w=factor_w
        )
    _results = (_plan.result(_plans.om_rule_resampled_shape(input, sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            ((input, '(..., *space[len(sizes)])', True, ('counted', None, _rules.len(sizes), '')),),
            None, (('out', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            sizes,
            (
                'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular',
                'patches', 'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear',
                'smooth_cubic', 'lanczos'
            ).index(mode),
            window, factor_d, factor_h, factor_w, align_corners, adjoint
        ),
        f'om_kernel__resample_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def _remap(
    input: Any, value: Any, sizes: Any, mode: Any, window: Any, factor_d: Any, factor_h: Any,
    factor_w: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = None if value is None else _args.tensor('value', value)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    mode = _args.choice(
        'mode', mode,
        (
            'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches',
            'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear', 'smooth_cubic',
            'lanczos'
        )
    )
    window = _args.each(_args.integer, 'window', window)
    factor_d = _args.real('factor_d', factor_d)
    factor_h = _args.real('factor_h', factor_h)
    factor_w = _args.real('factor_w', factor_w)
    T = input.dtype
    _plan.accept_converted(T, value)
    if mode not in (
        'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches'
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            "needs mode in ('nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular', 'patches')",
            mode=mode
        )
    if not (
        _rules.len(window) in (0, 4, 8, 12) and _rules.all(
            (*[_rules.abs(x) < (2) ** 31 for x in (*window, factor_d, factor_h, factor_w)],)
        )
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs len(window) in (0, 4, 8, 12) and all([abs(x) < 2 ** 31 for x in (*window, factor_d, factor_h, factor_w)])',
            window=window, factor_d=factor_d, factor_h=factor_h, factor_w=factor_w
        )
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'needs scalar(value)', value=value)
    _results = (_plan.result(_plans.om_rule_resampled_shape(input, sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(value) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            (
                (
                    input, '(..., *space[len(sizes)])', True,
                    ('counted', None, _rules.len(sizes), '')
                ),
                (value, '()', False)
            ),
            None, (('out', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            sizes,
            (
                'nearest', 'nearest_exact', 'constant', 'reflect', 'replicate', 'circular',
                'patches', 'average', 'inside', 'adaptive', 'linear', 'cubic', 'smooth_linear',
                'smooth_cubic', 'lanczos'
            ).index(mode),
            window, factor_d, factor_h, factor_w
        ),
        f'om_kernel__remap_x{T.itemsize}', 0, cores=_cores if _with_cores else None
    )


def _rotary(
    input: Any, cosines: Any, sines: Any, half: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    cosines = _args.tensor('cosines', cosines)
    sines = _args.tensor('sines', sines)
    half = _args.integer('half', half)
    T = _plan.accept(_rules.same(input, cosines, sines), 'float32', input, cosines, sines)
    _plan.accept_converted(T, input, cosines, sines)
    _match = _patterns.Match()
    _match.operand(input, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(cosines, '(..., n)', True, ('size', 'n', None, ''))
    _match.operand(sines, '(..., n)', True, ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not 0 <= half <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= half <= n', half=half, n=n)
    _results = (_plan.result(_match.result(False, True, ('size', 'n', None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, cosines, sines, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (half, n), f'om_kernel__rotary_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _rmsprop(
    param: Any, gradient: Any, square: Any, sign: Any, decay: Any, lr: Any, alpha: Any, rate: Any,
    eps: Any
) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    square = _args.tensor('square', square)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    alpha = _args.real('alpha', alpha)
    rate = _args.real('rate', rate)
    eps = _args.real('eps', eps)
    T = _plan.accept(
        _rules.same(param, gradient, square), 'float16 bfloat16 float32 float64', param, gradient,
        square
    )
    _plan.accept_converted(T, param, gradient, square)
    _shape = _rules.broadcast(param, gradient, square)
    _results = (
        _plan.result(_shape, T, _rules.scalar(param, gradient, square)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, square))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP
    ) if not param.size or not gradient.size or not square.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, param, gradient, square, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (sign, decay, lr, alpha, rate, eps),
        f'om_kernel__rmsprop_{T.compute}'
    )


def _rmsprop_either(
    param: Any, gradient: Any, square: Any, extra: Any, sign: Any, decay: Any, lr: Any, alpha: Any,
    rate: Any, eps: Any, momentum: Any, centered: Any
) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    square = _args.tensor('square', square)
    extra = _args.tensor('extra', extra)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    alpha = _args.real('alpha', alpha)
    rate = _args.real('rate', rate)
    eps = _args.real('eps', eps)
    momentum = _args.real('momentum', momentum)
    centered = _args.flag('centered', centered)
    T = _plan.accept(
        _rules.same(param, gradient, square, extra), 'float16 bfloat16 float32 float64', param,
        gradient, square, extra
    )
    _plan.accept_converted(T, param, gradient, square, extra)
    _shape = _rules.broadcast(param, gradient, square, extra)
    _results = (
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, extra)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, extra)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, extra))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP, _plan.SKIP
    ) if not param.size or not gradient.size or not square.size or not extra.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, param, gradient, square, extra, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (sign, decay, lr, alpha, rate, eps, momentum, centered),
        f'om_kernel__rmsprop_either_{T.compute}_{(False, True).index(centered)}'
    )


def _rmsprop_both(
    param: Any, gradient: Any, square: Any, velocity: Any, mean: Any, sign: Any, decay: Any,
    lr: Any, alpha: Any, rate: Any, eps: Any, momentum: Any
) -> _plan.Plan:
    param = _args.tensor('param', param)
    gradient = _args.tensor('gradient', gradient)
    square = _args.tensor('square', square)
    velocity = _args.tensor('velocity', velocity)
    mean = _args.tensor('mean', mean)
    sign = _args.real('sign', sign)
    decay = _args.real('decay', decay)
    lr = _args.real('lr', lr)
    alpha = _args.real('alpha', alpha)
    rate = _args.real('rate', rate)
    eps = _args.real('eps', eps)
    momentum = _args.real('momentum', momentum)
    T = _plan.accept(
        _rules.same(param, gradient, square, velocity, mean), 'float16 bfloat16 float32 float64',
        param, gradient, square, velocity, mean
    )
    _plan.accept_converted(T, param, gradient, square, velocity, mean)
    _shape = _rules.broadcast(param, gradient, square, velocity, mean)
    _results = (
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, velocity, mean)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, velocity, mean)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, velocity, mean)),
        _plan.result(_shape, T, _rules.scalar(param, gradient, square, velocity, mean))
    )
    _empty = (
        _plan.SKIP, _plan.SKIP, _plan.SKIP, _plan.SKIP
    ) if not param.size or not gradient.size or not square.size or not velocity.size or not mean.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, param, gradient, square, velocity, mean, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (sign, decay, lr, alpha, rate, eps, momentum),
        f'om_kernel__rmsprop_both_{T.compute}'
    )


def _row_order(pivots: Any, rows: Any, inverts: Any, _with_cores: bool = True) -> _plan.Plan:
    pivots = _args.tensor('pivots', pivots)
    rows = _args.integer('rows', rows)
    inverts = _args.flag('inverts', inverts)
    T = _plan.accept(pivots, 'int32', pivots)
    _match = _patterns.Match()
    _match.operand(pivots, '(..., k)', True, ('size', 'k', None, ''))
    _match.join_batches()
    k = _match.size('k')
    if not k <= rows:
        raise _plan.unmet(_errors.ShapeError, 'needs k <= rows', k=k, rows=rows)
    count = rows
    _results = (
        _plan.result(_match.result(False, True, ('size', count, None, '')), _dtypes.int64, False),
    )
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, pivots, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (rows, inverts, k, _plan.within_int64('count', count)),
        f'om_kernel__row_order_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _rounding_gap(values: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    T = _plan.accept(values, 'float32 float64 complex64 complex128', values)
    _match = _patterns.Match()
    _match.operand(values, '(..., k)', True, ('size', 'k', None, ''))
    _match.join_batches()
    k = _match.size('k')
    _results = (
        _plan.result(_match.result(False, True, ('size', 1, None, '')), _rules.to_real(T), False),
    )
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (k, T))


def _reciprocal_above(values: Any, cutoff: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    cutoff = _args.tensor('cutoff', cutoff)
    T = _plan.accept(values, 'float32 float64', values)
    _plan.accept_each(cutoff, 'float16 bfloat16 float32 float64')
    _shape = _rules.broadcast(values, cutoff)
    _results = (_plan.result(_shape, T, _rules.scalar(values, cutoff)),)
    _empty = (_plan.SKIP,) if not values.size or not cutoff.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values, cutoff, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__reciprocal_above_{T.compute}'
    )


def _recurrent_layer(
    gates: Any, sizes: Any, weight: Any, bias: Any, hidden: Any, cell: Any, kind: Any, reverse: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    gates = _args.tensor('gates', gates)
    sizes = _args.tensor('sizes', sizes)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    hidden = _args.tensor('hidden', hidden)
    cell = None if cell is None else _args.tensor('cell', cell)
    kind = _args.choice('kind', kind, ('tanh', 'relu', 'gru', 'lstm'))
    reverse = _args.flag('reverse', reverse)
    T = _plan.accept(
        _rules.same(gates, weight, bias, hidden, cell), 'float32 float64', gates, weight, bias,
        hidden, cell
    )
    _plan.accept_each(sizes, 'int64')
    _plan.accept_converted(T, gates, weight, bias, hidden, cell)
    _match = _patterns.Match()
    _match.operand(gates, '(r, g)', False, ('size', 'r', None, ''), ('size', 'g', None, ''))
    _match.operand(sizes, '(t)', False, ('size', 't', None, ''))
    _match.operand(weight, '(g, n)', False, ('size', 'g', None, ''), ('size', 'n', None, ''))
    _match.operand(bias, '(g)', False, ('size', 'g', None, ''))
    _match.operand(hidden, '(b, n)', False, ('size', 'b', None, ''), ('size', 'n', None, ''))
    _match.operand(cell, '(b, n)', False, ('size', 'b', None, ''), ('size', 'n', None, ''))
    r = _match.size('r')
    g = _match.size('g')
    t = _match.size('t')
    n = _match.size('n')
    b = _match.size('b')
    if not (g == _plans.om_rule__gate_count(kind) * n and (cell is None or kind == 'lstm')):
        raise _plan.unmet(
            _errors.ShapeError,
            "needs g == _gate_count(kind) * n and (cell is None or kind == 'lstm')", g=g, n=n,
            cell=cell, kind=kind
        )
    c = n if kind == 'lstm' else 0
    k = n if _plans.om_rule__gate_count(kind) > 1 else 0
    _results = (
        _plan.result(
            _match.result(False, False, ('size', 'r', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'b', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'b', None, ''), ('size', c, None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'r', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'r', None, ''), ('size', k, None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, gates, sizes, weight, bias, hidden, cell):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (('tanh', 'relu', 'gru', 'lstm').index(kind), reverse, r, g, t, n, b),
        f'om_kernel__recurrent_layer_{T.compute}', cores=_cores if _with_cores else None
    )


def _recurrent_layer_backward(
    by_outputs: Any, by_last_hidden: Any, by_last_cell: Any, gates: Any, sizes: Any, weight: Any,
    before: Any, kept: Any, kind: Any, reverse: Any, _with_cores: bool = True
) -> _plan.Plan:
    by_outputs = _args.tensor('by_outputs', by_outputs)
    by_last_hidden = _args.tensor('by_last_hidden', by_last_hidden)
    by_last_cell = None if by_last_cell is None else _args.tensor('by_last_cell', by_last_cell)
    gates = _args.tensor('gates', gates)
    sizes = _args.tensor('sizes', sizes)
    weight = _args.tensor('weight', weight)
    before = _args.tensor('before', before)
    kept = _args.tensor('kept', kept)
    kind = _args.choice('kind', kind, ('tanh', 'relu', 'gru', 'lstm'))
    reverse = _args.flag('reverse', reverse)
    T = _plan.accept(
        _rules.same(by_outputs, by_last_hidden, by_last_cell, gates, weight, before, kept),
        'float32 float64', by_outputs, by_last_hidden, by_last_cell, gates, weight, before, kept
    )
    _plan.accept_each(sizes, 'int64')
    _plan.accept_converted(T, by_outputs, by_last_hidden, by_last_cell, gates, weight, before, kept)
    _match = _patterns.Match()
    _match.operand(by_outputs, '(r, n)', False, ('size', 'r', None, ''), ('size', 'n', None, ''))
    _match.operand(
        by_last_hidden, '(b, n)', False, ('size', 'b', None, ''), ('size', 'n', None, '')
    )
    _match.operand(by_last_cell, '(b, n)', False, ('size', 'b', None, ''), ('size', 'n', None, ''))
    _match.operand(gates, '(r, g)', False, ('size', 'r', None, ''), ('size', 'g', None, ''))
    _match.operand(sizes, '(t)', False, ('size', 't', None, ''))
    _match.operand(weight, '(g, n)', False, ('size', 'g', None, ''), ('size', 'n', None, ''))
    _match.operand(before, '(r, n)', False, ('size', 'r', None, ''), ('size', 'n', None, ''))
    _match.operand(kept, '(r, k)', False, ('size', 'r', None, ''), ('size', 'k', None, ''))
    r = _match.size('r')
    n = _match.size('n')
    b = _match.size('b')
    g = _match.size('g')
    t = _match.size('t')
    k = _match.size('k')
    if not (
        g == _plans.om_rule__gate_count(kind) * n and k == (
            n if _plans.om_rule__gate_count(kind) > 1 else 0
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs g == _gate_count(kind) * n and k == (n if _gate_count(kind) > 1 else 0)', g=g,
            k=k, n=n, kind=kind
        )
    if not (by_last_cell is None or kind == 'lstm'):
        raise _plan.unmet(
            _errors.ArgumentError, "needs by_last_cell is None or kind == 'lstm'",
            by_last_cell=by_last_cell, kind=kind
        )
    c = n if kind == 'lstm' else 0
    o = g if kind == 'gru' else 0
    _results = (
        _plan.result(
            _match.result(False, False, ('size', 'r', None, ''), ('size', 'g', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'r', None, ''), ('size', o, None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'b', None, ''), ('size', 'n', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, False, ('size', 'b', None, ''), ('size', c, None, '')), T, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, by_outputs, by_last_hidden, by_last_cell, gates, sizes, weight, before,
        kept
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (('tanh', 'relu', 'gru', 'lstm').index(kind), reverse, r, n, b, g, t),
        f'om_kernel__recurrent_layer_backward_{T.compute}', cores=_cores if _with_cores else None
    )


def _renorm_factor(length: Any, maxnorm: Any) -> _plan.Plan:
    length = _args.tensor('length', length)
    maxnorm = _args.real('maxnorm', maxnorm)
    T = _plan.accept(length, 'float32 float64', length)
    _results = (_plan.result(length.shape, T, _rules.scalar(length)),)
    _empty = (_plan.SKIP,) if not length.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, length, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (maxnorm,), f'om_kernel__renorm_factor_{T.compute}'
    )


def rad2deg(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_rad2deg_{T.compute}')


def reciprocal(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_reciprocal_{T.compute}')


def round(input: Any, decimals: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    decimals = _args.integer('decimals', decimals)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    if not (_rules.is_floating(T) or decimals == 0):
        raise _plan.unmet(
            _errors.DTypeError, 'only floating values can be rounded to decimal places', T=T,
            decimals=decimals
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (decimals,), f'om_kernel_round_{T.compute}'
    )


def rsqrt(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(input), 'float16 bfloat16 float32 float64 complex64 complex128', input
    )
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_rsqrt_{T.compute}')


def remainder(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.compare(input, other),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64', input,
        other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_remainder_{T.compute}')


def relu(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_relu_{T.compute}')


def relu6(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_relu6_{T.compute}')


def rms_norm(
    input: Any, normalized_shape: Any, weight: Any, eps: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    weight = None if weight is None else _args.tensor('weight', weight)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_each(weight, 'float16 bfloat16 float32 float64 complex64 complex128')
    if not (weight is None or _rules.is_complex(T) or not _rules.is_complex(weight)):
        raise _plan.unmet(
            _errors.DTypeError, 'a complex weight needs a complex input', weight=weight, T=T
        )
    n = _rules.prod(normalized_shape)
    least = _rules.epsilon(_rules.promote(T, _dtypes.float32)) if eps is None else eps
    _results = (_plan.result(
        _plans.om_rule_layer_norm_shape(input, normalized_shape, (weight,)), T, False
    ),)
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(normalized_shape=normalized_shape).hold(
            (
                (
                    input, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (weight, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, ''))
            ),
            None,
            ((
                'out', '(..., *normalized_shape)', True,
                ('counted', 'normalized_shape', normalized_shape, '')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (normalized_shape, eps, _plan.within_int64('n', n), least),
        f'om_kernel_rms_norm_{T.compute}', cores=_cores if _with_cores else None
    )


def reshape(input: Any, shape: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shape = _args.each(_args.integer, 'shape', shape)
    T = input.dtype
    sizes = _rules.infer_size(shape, input.size)
    _results = (_plan.result(sizes, T, shape == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reshaped_strides(input, sizes))


def rot90(input: Any, k: Any, dims: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dims = _args.each(_args.integer, 'dims', dims, 2)
    T = input.dtype
    if not input.ndim >= 2:
        raise _plan.unmet(_errors.ShapeError, 'input needs at least 2 dims', input=input)
    turns = k % 4
    plane = _rules.wrap_dims(dims, input.ndim, 'dims')
    flipped = ((), plane[1:], plane, plane[:1])[turns][:]
    _results = (
        _plan.result(_rules.swap(input.shape, *plane) if turns % 2 else input.shape, T, False),
    )
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (k, dims, turns, plane, flipped, T))


def roll(input: Any, shifts: Any, dims: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    shifts = _args.each(_args.integer, 'shifts', shifts)
    dims = _args.each(_args.integer, 'dims', dims)
    T = input.dtype
    moves = _plans.om_rule_net_shifts(input, shifts, dims)
    rolled = (*[d for d in _rules.range(input.ndim) if d in dims or d - input.ndim in dims],)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n@rolled)', True, ('size', 'n', rolled, 'rolled')),), None,
            (('out', '(..., n@rolled)', True, ('size', 'n', rolled, 'rolled')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (shifts, dims, moves), 'om_kernel_roll_any',
        cores=_cores if _with_cores else None
    )


def repeat(input: Any, repeats: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    repeats = _args.each(_args.integer, 'repeats', repeats)
    T = input.dtype
    if not _rules.len(repeats) >= input.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'repeats needs a count for each axis of input', repeats=repeats,
            input=input
        )
    if not _rules.min((0, *repeats)) == 0:
        raise _plan.unmet(_errors.ArgumentError, 'repeats cannot be negative', repeats=repeats)
    sizes = _plans.om_rule_atleast_nd(input.shape, _rules.len(repeats))
    tiled = (*[d for d, times in _rules.enumerate(repeats) if times != 1],)
    _results = (_plan.result(
        (*[times * n for times, n in _rules.zip(repeats, sizes)],), T, repeats == ()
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
        om_actions.WHOLE, _results, T, (repeats,), 'om_kernel_repeat_any',
        cores=_cores if _with_cores else None
    )


def repeat_interleave(
    input: Any, repeats: Any, dim: Any, output_size: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = None if input is None else _args.tensor('input', input)
    repeats = None if repeats is None else _args.tensor('repeats', repeats)
    dim = None if dim is None else _args.integer('dim', dim)
    output_size = None if output_size is None else _args.integer('output_size', output_size)
    T = (input or repeats or _dtypes.int64).dtype
    _plan.accept_converted(T, input, repeats)
    if not (input is not None or repeats is not None):
        raise _plan.unmet(_errors.ArgumentError, 'repeats is needed', input=input, repeats=repeats)
    if (repeats or input).dtype not in (_dtypes.int32, _dtypes.int64):
        raise _plan.unmet(
            _errors.DTypeError, 'repeats must be int32 or int64', repeats=repeats, input=input
        )
    if not (input and repeats or (repeats or input).ndim == 1 and dim is None):
        raise _plan.unmet(
            _errors.ShapeError, 'repeats on its own must be a vector, with no dim', input=input,
            repeats=repeats, dim=dim
        )
    if not (dim is None or input.ndim > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no dim to repeat along', dim=dim, input=input
        )
    axis = -1 if dim is None else _rules.wrap_dim(dim, input.ndim)
    if not (
        not (input and repeats) or repeats.shape in (
            (), (1,), (input.size if dim is None else input.shape[axis],)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError, 'repeats must have one count, or one for each slice', input=input,
            repeats=repeats, dim=dim, axis=axis
        )
    m = _plan.Bound(
        (2) ** 58 // (1 if dim is None else _rules.prod(
            (*[n or 1 for n in _rules.without(input.shape, axis)],)
        ))
    )
    _results = (
        _plan.result((m,) if dim is None else _rules.replace(input.shape, axis, m), T, False),
    )
    _empty = (_plan.RUN,) if _plan.any_empty(input) or _plan.any_empty(repeats) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, repeats):
        return _shortcut
    if _with_cores and dim is None:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (repeats, '(*k)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(total)', False, ('size', None, None, '')),), _results
        )
    if _with_cores and dim is not None:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@axis)', True, ('size', None, axis, 'axis')),
                (repeats, '(k?)', False, ('optional', None, None, ''))
            ),
            None, (('out', '(..., total@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            dim, output_size, _plan.within_int64('axis', axis),
            _plan.within_int64('m', _rules.int(m))
        ),
        'om_kernel_repeat_interleave_any', cores=_cores if _with_cores else None, counted=3
    )


def rand(size: Any, dtype: Any) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.float32, 'float16 bfloat16 float32 float64 complex64 complex128'
    )
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, dtype, T))


def randn(size: Any, dtype: Any) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.float32, 'float16 bfloat16 float32 float64 complex64 complex128'
    )
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, dtype, T))


def randint__below(high: Any, size: Any, dtype: Any) -> _plan.Plan:
    high = _args.integer('high', high)
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not high > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs high > 0', high=high)
    if not _plans.om_rule_holds_integers(T, 0, high):
        raise _plan.unmet(
            _errors.ArgumentError, 'the dtype must hold every integer of the range', T=T, high=high
        )
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (high, size, dtype, T))


def randint__between(low: Any, high: Any, size: Any, dtype: Any) -> _plan.Plan:
    low = _args.integer('low', low)
    high = _args.integer('high', high)
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not low < high:
        raise _plan.unmet(_errors.ArgumentError, 'needs low < high', low=low, high=high)
    if not _plans.om_rule_holds_integers(T, low, high):
        raise _plan.unmet(
            _errors.ArgumentError, 'the dtype must hold every integer of the range', T=T, low=low,
            high=high
        )
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (low, high, size, dtype, T))


def rand_like(input: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dtype, T))


def randn_like(input: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dtype, T))


def randint_like__below(input: Any, high: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    high = _args.integer('high', high)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    last = _plans.om_rule__last_integer(T, 0, high)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (high, dtype, last, T))


def randint_like__between(input: Any, low: Any, high: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    low = _args.integer('low', low)
    high = _args.integer('high', high)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    last = _plans.om_rule__last_integer(T, low, high)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (low, high, dtype, last, T))


def randperm(n: Any, dtype: Any) -> _plan.Plan:
    n = _args.integer('n', n)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.int64,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not _plans.om_rule_holds_integers(T, 0, n):
        raise _plan.unmet(
            _errors.ArgumentError, 'the dtype must hold every integer below n', T=T, n=n
        )
    _results = (_plan.result(_plans.om_rule_check_sizes((n,), 'n'), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dtype, T))


def rrelu(input: Any, lower: Any, upper: Any, training: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    lower = _args.real('lower', lower)
    upper = _args.real('upper', upper)
    training = _args.flag('training', training)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    wide = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(
        _plans.om_rule__check_interval(input.shape, _plans.om_rule_opmath_dtype(T), lower, upper),
        T, _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (lower, upper, training, inplace, wide, T))


def real(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _rules.to_real(T), _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides)


def ravel(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result((input.size,), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        _rules.reshaped_strides(input, (input.size,)) if _rules.is_contiguous(input) else None
    )


def reshape_as(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = input.dtype
    _results = (_plan.result(_rules.infer_size(other.shape, input.size), T, _rules.scalar(other)),)
    _empty = (_plan.RUN,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reshaped_strides(input, other.shape))


def rsub(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.promote(input, other),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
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
    _plan.accept_scalar(T, 'alpha', alpha)
    _shape = _rules.broadcast(input, other)
    if not (T == _rules.to_float(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    if _rules.is_bool(alpha):
        raise _plan.unmet(_errors.DTypeError, 'alpha cannot be a bool', alpha=alpha)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (alpha, T))


def renorm(input: Any, p: Any, dim: Any, maxnorm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.scalar('p', p)
    dim = _args.integer('dim', dim)
    maxnorm = _args.scalar('maxnorm', maxnorm)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64 complex64 complex128', input)
    _plan.accept_scalar(T, 'p', p)
    _plan.accept_scalar(T, 'maxnorm', maxnorm)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 1:
        raise _plan.unmet(_errors.ShapeError, 'input needs at least two dims', input=input)
    if not p > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs p > 0', p=p)
    if not maxnorm >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs maxnorm >= 0', maxnorm=maxnorm)
    others = _rules.without(_rules.range(input.ndim), dim)
    W = _plans.om_rule_opmath_dtype(T)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, maxnorm, others, W, T))


om_digest = "fc92aaaa3078"
