# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `f`."""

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


def _fft(
    input: Any, sizes: Any, dims: Any, gives: Any, inverse: Any, scale: Any, weight: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    dims = _args.each(_args.integer, 'dims', dims)
    gives = _args.choice('gives', gives, ('full', 'half', 'real'))
    inverse = _args.flag('inverse', inverse)
    scale = _args.real('scale', scale)
    weight = _args.real('weight', weight)
    T = _plan.accept(_rules.to_real(_rules.to_complex(input)), 'float32 float64', input)
    if not (
        0 < _rules.len(sizes) == _rules.len(dims) and _rules.all((*[size > 0 for size in sizes],))
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs 0 < len(sizes) == len(dims) and all([size > 0 for size in sizes])', sizes=sizes,
            dims=dims
        )
    if not _rules.all(
        (*[0 <= d < input.ndim and d not in dims[:at] for at, d in _rules.enumerate(dims)],)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs all([0 <= d < input.ndim and d not in dims[:at] for at, d in enumerate(dims)])',
            dims=dims, input=input
        )
    if not (gives != 'half' or not _rules.is_complex(input)):
        raise _plan.unmet(
            _errors.DTypeError, "needs gives != 'half' or not is_complex(input)", gives=gives,
            input=input
        )
    if not (weight == 1 or gives != 'full' and weight > 0):
        raise _plan.unmet(
            _errors.ArgumentError, "needs weight == 1 or (gives != 'full' and weight > 0)",
            weight=weight, gives=gives
        )
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, dims, gives == 'half'),
        T if gives == 'real' else _rules.to_complex(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n@dims)', True, ('size', None, dims, 'dims')),), None,
            (('out', '(..., m@dims)', True, ('size', None, dims, 'dims')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (sizes, dims, ('full', 'half', 'real').index(gives), inverse, scale, weight),
        f'om_kernel__fft_{T.compute}', cores=_cores if _with_cores else None
    )


def _frequencies(
    count: Any, wraps_at: Any, n: Any, d: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    count = _args.integer('count', count)
    wraps_at = _args.integer('wraps_at', wraps_at)
    n = _args.integer('n', n)
    d = _args.real('d', d)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _match = _patterns.Match()
    if not count >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs count >= 0', count=count)
    _results = (_plan.result(_match.result(False, False, ('size', count, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (count, wraps_at, n, d, dtype.dtype.code),
        f'om_kernel__frequencies_{T.compute}', (_match.batch, (*_match.groups,), count),
        cores=_cores if _with_cores else None
    )


def _fold(input: Any, sizes: Any, window: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(input, 'bool float16 bfloat16 float32 float64 complex64 complex128', input)
    _match = _patterns.Match()
    _match.operand(
        input, '(..., taps, columns)', True, ('size', 'taps', None, ''),
        ('size', 'columns', None, '')
    )
    _match.join_batches()
    taps = _match.size('taps')
    if not (
        _rules.len(sizes) == 2 and _rules.len(window) == 8 and _plans.om_rule_is_window(window)
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs len(sizes) == 2 and len(window) == 8 and is_window(window)', window=window,
            sizes=sizes
        )
    if not taps == _rules.prod(window[::4]):
        raise _plan.unmet(
            _errors.ShapeError, 'needs taps == prod(window[::4])', taps=taps, window=window
        )
    places = _plans.om_rule__fold_places(input.shape[-2:], sizes, window)
    height = sizes[0]
    width = sizes[1]
    _results = (_plan.result(_match.result(False, True, ('flat', sizes, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            sizes, window, places, _plan.within_int64('height', height),
            _plan.within_int64('width', width)
        ),
        f'om_kernel__fold_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def floor(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_floor_{T.compute}')


def frac(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_frac_{T.compute}')


def floor_divide(input: Any, other: Any) -> _plan.Plan:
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
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_floor_divide_{T.compute}')


def fmax(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.lossless(input, other),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    if not _rules.in_range(_rules.promote(input, other), input, other):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, other=other
        )
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_fmax_{T.compute}')


def fmin(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.lossless(input, other),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    if not _rules.in_range(_rules.promote(input, other), input, other):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, other=other
        )
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_fmin_{T.compute}')


def fmod(input: Any, other: Any) -> _plan.Plan:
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
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_fmod_{T.compute}')


def flatten(input: Any, start_dim: Any, end_dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    start_dim = _args.integer('start_dim', start_dim)
    end_dim = _args.integer('end_dim', end_dim)
    T = input.dtype
    start_dim = _rules.wrap_dim(start_dim, input.ndim, 'start_dim')
    end_dim = _rules.wrap_dim(end_dim, input.ndim, 'end_dim')
    if not start_dim <= end_dim:
        raise _plan.unmet(
            _errors.ArgumentError, 'start_dim cannot come after end_dim', start_dim=start_dim,
            end_dim=end_dim
        )
    sizes = (
        *input.shape[:start_dim], _rules.prod(input.shape[start_dim:end_dim + 1]),
        *input.shape[end_dim + 1:]
    )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reshaped_strides(input, sizes))


def flip(input: Any, dims: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    T = input.dtype
    flipped = _rules.wrap_dims(dims, input.ndim, 'dims')
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores and not flipped:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True),), None, (('out', '(...)', True),), _results
        )
    if _with_cores and not not flipped:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n@flipped)', True, ('size', 'n', flipped, 'flipped')),), None,
            (('out', '(..., n@flipped)', True, ('size', 'n', flipped, 'flipped')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dims, flipped), 'om_kernel_flip_any', 0,
        cores=_cores if _with_cores else None
    )


def full(size: Any, fill_value: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    fill_value = _args.tensor('fill_value', fill_value)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or fill_value).dtype
    _plan.accept_converted(T, fill_value)
    if not _rules.scalar(fill_value):
        raise _plan.unmet(
            _errors.ArgumentError, 'fill_value must be a number or a 0-dim array',
            fill_value=fill_value
        )
    _results = (_plan.result(_plans.om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if not fill_value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, fill_value):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(size=size).hold(
            ((fill_value, '()', False),), None,
            (('out', '(*size)', False, ('flat', 'size', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_full_any', cores=_cores if _with_cores else None
    )


def full_like(input: Any, fill_value: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    fill_value = _args.tensor('fill_value', fill_value)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or input).dtype
    _plan.accept_converted(T, fill_value)
    if not _rules.scalar(fill_value):
        raise _plan.unmet(
            _errors.ArgumentError, 'fill_value must be a number or a 0-dim array',
            fill_value=fill_value
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size or not fill_value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, fill_value):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True), (fill_value, '()', False)), None, (('out', '(...)', True),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (None if dtype is None else dtype.dtype.code,),
        'om_kernel_full_like_any', 0, cores=_cores if _with_cores else None
    )


def fill(input: Any, value: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    T = input.dtype
    _plan.accept_converted(T, value)
    if not _rules.scalar(value):
        raise _plan.unmet(
            _errors.ArgumentError, 'value must be a number or a 0-dim array', value=value
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size or not value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True), (value, '()', False)), None, (('out', '(...)', True),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_fill_any', 0,
        cores=_cores if _with_cores else None
    )


def feature_alpha_dropout(input: Any, p: Any, training: Any, inplace: Any) -> _plan.Plan:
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
    terms = _plans.om_rule__alpha_dropout_terms(p)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, training, inplace, mask, terms, T))


def float_power(input: Any, exponent: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    exponent = _args.tensor('exponent', exponent)
    T = _plan.accept(
        _dtypes.complex128 if _rules.is_complex(
            _rules.promote(input, exponent)
        ) else _dtypes.float64,
        'float64 complex128', input, exponent
    )
    _shape = _rules.broadcast(input, exponent)
    _results = (_plan.result(_shape, T, _rules.scalar(input, exponent)),)
    _empty = (_plan.SKIP,) if not input.size or not exponent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, exponent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def frexp(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    whole = _dtypes.int32
    _results = (
        _plan.result(input.shape, T, _rules.scalar(input)),
        _plan.result(input.shape, whole, _rules.scalar(input))
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_frexp_{T.compute}')


def fft_fft(input: Any, n: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = None if n is None else _args.integer('n', n)
    dim = _args.integer('dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    axes = (dim,)
    sizes = _plans.om_rule_fft_size(input, n, dim, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, False), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dim, norm, axes, sizes, scale, T))


def fft_fft2(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), T, _rules.scalar(input)
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_fftn(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), T, _rules.scalar(input)
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_ifft(input: Any, n: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = None if n is None else _args.integer('n', n)
    dim = _args.integer('dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    axes = (dim,)
    sizes = _plans.om_rule_fft_size(input, n, dim, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, False), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dim, norm, axes, sizes, scale, T))


def fft_ifft2(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), T, _rules.scalar(input)
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_ifftn(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), T, _rules.scalar(input)
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_rfft(input: Any, n: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = None if n is None else _args.integer('n', n)
    dim = _args.integer('dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    axes = (dim,)
    sizes = _plans.om_rule_fft_size(input, n, dim, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, True), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dim, norm, axes, sizes, scale, T))


def fft_rfft2(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, True), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_rfftn(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, True), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_irfft(input: Any, n: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = None if n is None else _args.integer('n', n)
    dim = _args.integer('dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    axes = (dim,)
    sizes = _plans.om_rule_fft_size(input, n, dim, True)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), _rules.to_real(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dim, norm, axes, sizes, scale, T))


def fft_irfft2(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, True)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), _rules.to_real(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_irfftn(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, True)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), _rules.to_real(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_hfft(input: Any, n: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = None if n is None else _args.integer('n', n)
    dim = _args.integer('dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    axes = (dim,)
    sizes = _plans.om_rule_fft_size(input, n, dim, True)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), _rules.to_real(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dim, norm, axes, sizes, scale, T))


def fft_hfft2(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, True)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), _rules.to_real(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_hfftn(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, True)
    scale = _plans.om_rule_fft_scale(norm, sizes, False)
    _results = (_plan.result(
        _plans.om_rule_fft_shape(input, sizes, axes, False), _rules.to_real(T), False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_ihfft(input: Any, n: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = None if n is None else _args.integer('n', n)
    dim = _args.integer('dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    axes = (dim,)
    sizes = _plans.om_rule_fft_size(input, n, dim, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, True), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dim, norm, axes, sizes, scale, T))


def fft_ihfft2(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, True), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_ihfftn(input: Any, s: Any, dim: Any, norm: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    s = None if s is None else _args.each(_args.integer, 's', s)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    norm = None if norm is None else _args.choice('norm', norm, ('backward', 'forward', 'ortho'))
    T = _plan.accept(_rules.to_complex(input), 'complex64 complex128', input)
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    axes = _plans.om_rule_fft_axes(input, s, dim)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to transform', axes=axes)
    sizes = _plans.om_rule_fft_sizes(input, s, axes, False)
    scale = _plans.om_rule_fft_scale(norm, sizes, True)
    _results = (_plan.result(_plans.om_rule_fft_shape(input, sizes, axes, True), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (s, dim, norm, axes, sizes, scale, T))


def fft_fftshift(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    axes = (*[d for d in _rules.range(input.ndim) if dim is None or d in dim],)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to shift', axes=axes)
    shifts = (*[input.shape[d] // 2 for d in axes],)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, axes, shifts, T))


def fft_ifftshift(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    axes = (*[d for d in _rules.range(input.ndim) if dim is None or d in dim],)
    if not _rules.len(axes) > 0:
        raise _plan.unmet(_errors.ShapeError, 'there must be an axis to shift', axes=axes)
    shifts = (*[-(input.shape[d] // 2) for d in axes],)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, axes, shifts, T))


def fft_fftfreq(n: Any, d: Any, dtype: Any) -> _plan.Plan:
    n = _args.integer('n', n)
    d = _args.real('d', d)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(_plans.om_rule_check_sizes((n,), 'n'), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, d, dtype, T))


def fft_rfftfreq(n: Any, d: Any, dtype: Any) -> _plan.Plan:
    n = _args.integer('n', n)
    d = _args.real('d', d)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    if not n > 0:
        raise _plan.unmet(_errors.ArgumentError, 'a transform needs at least one point', n=n)
    _results = (_plan.result((n // 2 + 1,), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, d, dtype, T))


def fold(
    input: Any, output_size: Any, kernel_size: Any, dilation: Any, padding: Any, stride: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer, 'output_size', output_size, 2)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    T = _plan.accept(input, 'bool float16 bfloat16 float32 float64 complex64 complex128', input)
    window = _plans.om_rule_pooling_window(kernel_size, stride, padding, dilation)
    places = _plans.om_rule__fold_places(input.shape, output_size, window)
    leading = (*input.shape[:-2], input.shape[-2] // _rules.prod(kernel_size))
    _results = (_plan.result((*leading, *output_size), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (output_size, kernel_size, dilation, padding, stride, window, leading, T)
    )


def fliplr(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    if not input.ndim >= 2:
        raise _plan.unmet(_errors.ShapeError, 'input needs at least two dims', input=input)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def flipud(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    if not input.ndim >= 1:
        raise _plan.unmet(_errors.ShapeError, 'input needs at least one dim', input=input)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


om_digest = "dfc626d9df4e"
