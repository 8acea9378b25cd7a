# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `i`."""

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


def _index(input: Any, indices: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    dim = _args.integer('dim', dim)
    T = input.dtype
    _plan.accept_each(indices, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    sizes = _plans.om_rule_indexed_shape(input, indices, dim)
    taken = _rules.range(dim, dim + _rules.len(indices))
    given = _rules.range(dim, dim + _rules.len(indices) + _rules.len(sizes) - input.ndim)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(indices) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices):
        return _shortcut
    if _with_cores and given:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@taken)', True, ('size', None, taken, 'taken')),
                (indices, '(*k)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(..., m@given)', True, ('size', None, given, 'given')),), _results
        )
    if _with_cores and not given:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@taken)', True, ('size', None, taken, 'taken')),
                (indices, '()', False)
            ),
            None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel__index_any',
        cores=_cores if _with_cores else None
    )


def _index_put(
    input: Any, indices: Any, values: Any, accumulate: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    values = _args.tensor('values', values)
    accumulate = _args.flag('accumulate', accumulate)
    dim = _args.integer('dim', dim)
    T = (input if _rules.scalar(values) else _rules.same(input, values)).dtype
    _plan.accept_each(indices, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64')
    _plan.accept_converted(T, input, values)
    if not _rules.can_fill(T, values):
        raise _plan.unmet(
            _errors.ArgumentError, "values is out of the range of the input's dtype", T=T,
            values=values
        )
    sizes = _plans.om_rule_indexed_shape(input, indices, dim)
    if not _rules.expands_to(
        sizes, values.shape[_rules.max(values.ndim - _rules.len(sizes), 0):]
    ) == sizes:
        raise _plan.unmet(
            _errors.ShapeError,
            'needs expands_to(sizes, values.shape[max(values.ndim - len(sizes), 0):]) == sizes',
            sizes=sizes, values=values
        )
    if not _rules.prod(values.shape[:_rules.max(values.ndim - _rules.len(sizes), 0)]) == 1:
        raise _plan.unmet(
            _errors.ShapeError, 'values has too many dims for the picked sizes', values=values,
            sizes=sizes
        )
    taken = _rules.range(dim, dim + _rules.len(indices))
    given = _rules.range(dim, dim + _rules.len(indices) + _rules.len(sizes) - input.ndim)
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(indices) or not values.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices, values):
        return _shortcut
    if _with_cores and _rules.scalar(values):
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@taken)', True, ('size', 'n', taken, 'taken')),
                (indices, '(*k)', False, ('flat', None, None, '')), (values, '()', False)
            ),
            None, (('out', '(..., n@taken)', True, ('size', 'n', taken, 'taken')),), _results
        )
    if _with_cores and not _rules.scalar(values) and given and values.ndim == _rules.len(sizes):
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@taken)', True, ('size', 'n', taken, 'taken')),
                (indices, '(*k)', False, ('flat', None, None, '')),
                (values, '(..., m@given)', True, ('size', None, given, 'given'))
            ),
            None, (('out', '(..., n@taken)', True, ('size', 'n', taken, 'taken')),), _results
        )
    if _with_cores and not _rules.scalar(values) and not (
        given and values.ndim == _rules.len(sizes)
    ):
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', 'n', None, '')),
                (indices, '(*k)', False, ('flat', None, None, '')),
                (values, '(*m)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', 'n', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (accumulate, dim, sizes), 'om_kernel__index_put_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def _is_last_occurrence(index: Any, dim: Any, size: Any) -> _plan.Plan:
    index = _args.tensor('index', index)
    dim = _args.integer('dim', dim)
    size = _args.integer('size', size)
    T = _plan.accept(index, 'int32 int64', index)
    dim = _rules.wrap_dim(dim, index.ndim, 'dim')
    if not size >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs size >= 0', size=size)
    n = index.shape[dim] if index.ndim else 1
    _results = (_plan.result(index.shape, _dtypes.bool_, _rules.scalar(index)),)
    _empty = (_plan.SKIP,) if not index.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, index):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, size, n, T))


def _integers(values: Any, _with_cores: bool = True) -> _plan.Plan:
    values = _args.each(_args.integer, 'values', values)
    T = _plan.accept(
        _dtypes.int64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    n = _rules.len(values)
    _results = (_plan.result(_match.result(False, False, ('size', n, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (values, _plan.within_int64('n', n)),
        f'om_kernel__integers_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def isfinite(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isfinite_{T.compute}')


def isinf(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isinf_{T.compute}')


def isnan(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isnan_{T.compute}')


def isneginf(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isneginf_{T.compute}')


def isposinf(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isposinf_{T.compute}')


def isclose(input: Any, other: Any, rtol: Any, atol: Any, equal_nan: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rtol = _args.real('rtol', rtol)
    atol = _args.real('atol', atol)
    equal_nan = _args.flag('equal_nan', equal_nan)
    T = _plan.accept(
        _rules.same(input, other) if _rules.is_floating(
            _rules.promote(input, other)
        ) else _rules.to_long(_rules.same(input, other)),
        'uint64 int64 float16 bfloat16 float32 float64 complex64 complex128', input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    if not (rtol >= 0 and atol >= 0):
        raise _plan.unmet(
            _errors.ArgumentError, 'a tolerance cannot be negative', rtol=rtol, atol=atol
        )
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (rtol, atol, equal_nan),
        f'om_kernel_isclose_{T.compute}_{(False, True).index(equal_nan)}'
    )


def isin(
    elements: Any, test_elements: Any, assume_unique: Any, invert: Any, _with_cores: bool = True
) -> _plan.Plan:
    elements = _args.tensor('elements', elements)
    test_elements = _args.tensor('test_elements', test_elements)
    assume_unique = _args.flag('assume_unique', assume_unique)
    invert = _args.flag('invert', invert)
    T = _plan.accept(
        _plans.om_rule__membership_dtype(_rules.compare(elements, test_elements)),
        'int32 int64 float16 bfloat16 float32 float64', elements, test_elements
    )
    _plan.accept_each(
        elements,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        test_elements,
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    _match.operand(elements, '(...)', True)
    _match.operand(test_elements, '(*m)', False, ('flat', 'm', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(_rules.scalar(elements), True), _dtypes.bool_, _rules.scalar(elements)
    ),)
    _empty = (_rules.int(invert),) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, elements, test_elements):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (assume_unique, invert), f'om_kernel_isin_{T.compute}',
        cores=_cores if _with_cores else None
    )


def instance_norm(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, use_input_stats: Any,
    momentum: Any, eps: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    running_mean = None if running_mean is None else _args.tensor('running_mean', running_mean)
    running_var = None if running_var is None else _args.tensor('running_var', running_var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    use_input_stats = _args.flag('use_input_stats', use_input_stats)
    momentum = _args.real('momentum', momentum)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _match = _patterns.Match()
    _match.operand(
        input, '(batch, channels, *space)', False, ('size', 'batch', None, ''),
        ('size', 'channels', None, ''), ('flat', 'space', None, '')
    )
    _match.operand(running_mean, '(channels)', False, ('size', 'channels', None, ''))
    _match.operand(running_var, '(channels)', False, ('size', 'channels', None, ''))
    _match.operand(weight, '(channels)', False, ('size', 'channels', None, ''))
    _match.operand(bias, '(channels)', False, ('size', 'channels', None, ''))
    channels = _match.size('channels')
    space = _match.size('space')
    if not _rules.accompanies(T, running_mean, running_var, weight, bias):
        raise _plan.unmet(
            _errors.DTypeError, "the parameters need the input's dtype", T=T,
            running_mean=running_mean, running_var=running_var, weight=weight, bias=bias
        )
    if not (running_mean is None) == (running_var is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'give both running statistics or neither',
            running_mean=running_mean, running_var=running_var
        )
    if not (use_input_stats or running_mean is not None):
        raise _plan.unmet(
            _errors.ArgumentError, 'the running statistics are needed',
            use_input_stats=use_input_stats, running_mean=running_mean
        )
    if not (not use_input_stats or space != 1):
        raise _plan.unmet(
            _errors.ShapeError, 'each channel of a sample needs more than one value',
            use_input_stats=use_input_stats, space=space
        )
    _results = (_plan.result(
        _match.result(
            False, False, ('size', 'batch', None, ''), ('size', 'channels', None, ''),
            ('flat', 'space', None, '')
        ),
        T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, running_mean, running_var, weight, bias
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (use_input_stats, momentum, eps, channels, T)
    )


def index_select(input: Any, dim: Any, index: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    T = input.dtype
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not (input.ndim or index.size == 1):
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input takes exactly one index', input=input, index=index
        )
    _results = (_plan.result(
        _rules.replace(input.shape, dim, index.size) if input.ndim else (), T, _rules.scalar(input)
    ),)
    _empty = (_plan.RUN,) if not input.size or not index.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', None, dim, 'dim')),
                (index, '(m?)', False, ('optional', 'm', None, ''))
            ),
            None, (('out', '(..., m@dim)', True, ('size', 'm', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_index_select_any',
        cores=_cores if _with_cores else None
    )


def index_put(input: Any, indices: Any, values: Any, accumulate: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    values = _args.tensor('values', values)
    accumulate = _args.flag('accumulate', accumulate)
    T = input.dtype
    _plan.accept_each(indices, 'bool int32 int64')
    masks = (*[_rules.is_bool(index) for index in indices],)
    has_mask = _rules.any(masks)
    sizes = _plans.om_rule_masked_shape(input, indices)
    adds_axes = sizes != input.shape
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(indices) or not values.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices, values):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (accumulate, masks, has_mask, sizes, adds_axes, T),
        in_place=1
    )


def index_add(
    input: Any, dim: Any, index: Any, source: Any, alpha: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    source = _args.tensor('source', source)
    alpha = _args.scalar('alpha', alpha)
    T = _rules.same(input, source)
    _plan.accept_each(index, 'int32 int64')
    _plan.accept_converted(T, input, source)
    _plan.accept_scalar(T, 'alpha', alpha)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not _plans.om_rule_atleast_nd(source.shape, 1) == _rules.replace(
        input.shape, dim, index.size
    ):
        raise _plan.unmet(
            _errors.ShapeError, 'source must have the shape of input, with a slice for each index',
            dim=dim, source=source, input=input, index=index
        )
    if not source.ndim == input.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'source must have the dims of input', source=source, input=input
        )
    if not _rules.in_range(T, input, source):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            source=source
        )
    if not (T == _rules.to_float(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for an input that is not floating', T=T,
            alpha=alpha
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not source.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, source):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(m?)', False, ('optional', 'm', None, '')),
                (source, '(..., m@dim)', True, ('size', 'm', dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, alpha), 'om_kernel_index_add_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def index_copy(
    input: Any, dim: Any, index: Any, source: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    source = _args.tensor('source', source)
    T = _rules.same(input, source)
    _plan.accept_each(index, 'int32 int64')
    _plan.accept_converted(T, input, source)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not _plans.om_rule_atleast_nd(source.shape, 1) == _rules.replace(
        input.shape, dim, index.size
    ):
        raise _plan.unmet(
            _errors.ShapeError, 'source must have the shape of input, with a slice for each index',
            dim=dim, source=source, input=input, index=index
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
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(m?)', False, ('optional', 'm', None, '')),
                (source, '(..., m@dim)', True, ('size', 'm', dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_index_copy_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def index_fill(
    input: Any, dim: Any, index: Any, value: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    value = _args.tensor('value', value)
    T = input.dtype
    _plan.accept_each(index, 'int32 int64')
    _plan.accept_converted(T, value)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'value must be a number or 0-dim', value=value)
    if not _rules.can_fill(T, value):
        raise _plan.unmet(
            _errors.ArgumentError, "value is out of the range of the input's dtype", T=T,
            value=value
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, value):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(m?)', False, ('optional', None, None, '')), (value, '()', False)
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_index_fill_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def interpolate(
    input: Any, size: Any, scale_factor: Any, mode: Any, align_corners: Any,
    recompute_scale_factor: Any, antialias: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = None if size is None else _args.each(_args.integer, 'size', size)
    scale_factor = None if scale_factor is None else _args.each(
        _args.real, 'scale_factor', scale_factor
    )
    mode = _args.choice(
        'mode', mode,
        (
            'nearest', 'nearest-exact', 'area', 'linear', 'bilinear', 'trilinear', 'bicubic',
            'lanczos'
        )
    )
    align_corners = None if align_corners is None else _args.flag('align_corners', align_corners)
    recompute_scale_factor = None if recompute_scale_factor is None else _args.flag(
        'recompute_scale_factor', recompute_scale_factor
    )
    antialias = _args.flag('antialias', antialias)
    T = _plan.accept(input, 'uint8 uint16 uint32 uint64 float16 bfloat16 float32 float64', input)
    if recompute_scale_factor and size:
        raise _plan.unmet(
            _errors.ArgumentError, 'recompute_scale_factor needs scale_factor, not size',
            recompute_scale_factor=recompute_scale_factor, size=size
        )
    if not (_rules.is_floating(T) or mode != 'area'):
        raise _plan.unmet(
            _errors.DTypeError, "needs is_floating(T) or mode != 'area'", T=T, mode=mode
        )
    if not (T != _dtypes.uint64 or mode in ('nearest', 'nearest-exact')):
        raise _plan.unmet(
            _errors.DTypeError,
            'no floating dtype holds every uint64, so its elements can only be copied', T=T,
            mode=mode
        )
    sizes = _plans.om_rule_interpolated_shape(input, size, scale_factor)
    rank = _rules.len(sizes)
    method = _plans.om_rule_interpolation_method(mode, rank, align_corners, antialias)
    factors = _plans.om_rule_expand_to_3d(
        None if recompute_scale_factor or size or mode == 'area' else _rules.repeated(
            scale_factor, rank
        )[:rank],
        0
    )
    _results = (_plan.result((*input.shape[:2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            size, scale_factor, mode, align_corners, recompute_scale_factor, antialias, sizes,
            method, factors, T
        )
    )


def imag(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'complex64 complex128', input)
    _results = (_plan.result(input.shape, _rules.to_real(T), _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides, _plans.om_rule__part_size(T))


def isreal(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isreal_{T.compute}')


def igamma(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        other,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.to_float(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_igamma_{T.compute}')


def igammac(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _dtypes.float64,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _plan.accept_each(
        other,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.to_float(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_igammac_{T.compute}')


def i0(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_i0_{T.compute}')


def i0e(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_i0e_{T.compute}')


def i1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_i1_{T.compute}')


def i1e(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_i1e_{T.compute}')


def istft(
    input: Any, n_fft: Any, hop_length: Any, win_length: Any, window: Any, center: Any,
    normalized: Any, onesided: Any, length: Any, return_complex: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    n_fft = _args.integer('n_fft', n_fft)
    hop_length = None if hop_length is None else _args.integer('hop_length', hop_length)
    win_length = None if win_length is None else _args.integer('win_length', win_length)
    window = None if window is None else _args.tensor('window', window)
    center = _args.flag('center', center)
    normalized = _args.flag('normalized', normalized)
    onesided = None if onesided is None else _args.flag('onesided', onesided)
    length = None if length is None else _args.integer('length', length)
    return_complex = _args.flag('return_complex', return_complex)
    T = _plan.accept(_rules.promote(input, window), 'complex64 complex128', input, window)
    if not input.ndim > 1:
        raise _plan.unmet(
            _errors.ShapeError, 'the input needs an axis of bins and one of frames', input=input
        )
    if not _rules.is_complex(input):
        raise _plan.unmet(
            _errors.DTypeError,
            'the input must be complex; view_as_complex joins real and imaginary parts', input=input
        )
    if not (return_complex or window is None or not _rules.is_complex(window)):
        raise _plan.unmet(
            _errors.DTypeError, 'a complex window needs return_complex',
            return_complex=return_complex, window=window
        )
    width = _plans.om_rule__window_length(window, win_length, n_fft)
    hop = _plans.om_rule__hop_length(hop_length, n_fft)
    if not hop <= width:
        raise _plan.unmet(
            _errors.ShapeError, 'hop_length cannot be longer than the window', hop=hop, width=width
        )
    margins = ((n_fft - width) // 2, (n_fft - width + 1) // 2)
    bins = input.shape[-2]
    count = input.shape[-1]
    is_half = bins != n_fft if onesided is None else onesided
    if not bins == (n_fft // 2 + 1 if is_half else n_fft):
        raise _plan.unmet(
            _errors.ShapeError,
            'the input must have n_fft bins, or n_fft // 2 + 1 if it is onesided', bins=bins,
            is_half=is_half, n_fft=n_fft
        )
    if is_half and return_complex:
        raise _plan.unmet(
            _errors.ShapeError, 'a onesided input gives a real signal', is_half=is_half,
            return_complex=return_complex
        )
    span = n_fft + hop * (count - 1)
    start = n_fft // 2 if center else 0
    samples = span - 2 * start if length is None else length
    if not (count > 0 and samples > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'the signal would have no samples', count=count, samples=samples
        )
    covered = _rules.min(samples, span - start)
    scale = _plans.om_rule_fft_scale('ortho' if normalized else 'backward', (n_fft,), True)
    _results = (_plan.result(
        (*input.shape[:-2], samples), T if return_complex else _rules.to_real(T), False
    ),)
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(window) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, window):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            n_fft, hop_length, win_length, center, normalized, onesided, length, return_complex,
            width, hop, margins, count, span, start, samples, covered, scale, T
        )
    )


def inner(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    is_scaling = input.ndim * other.ndim == 0
    if not (is_scaling or input.shape[-1] == other.shape[-1]):
        raise _plan.unmet(
            _errors.ShapeError, 'the last axes differ in length', is_scaling=is_scaling,
            input=input, other=other
        )
    if not (is_scaling or not _rules.is_bool(_rules.same(input, other))):
        raise _plan.unmet(
            _errors.DTypeError, 'bools cannot be summed', is_scaling=is_scaling, input=input,
            other=other
        )
    _results = (_plan.result(
        input.shape + other.shape if is_scaling else input.shape[:-1] + other.shape[:-1], T,
        input.ndim == other.ndim <= 1
    ),)
    _empty = (0,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_scaling, T))


def index_reduce(
    input: Any, dim: Any, index: Any, source: Any, reduce: Any, include_self: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    source = _args.tensor('source', source)
    reduce = _args.choice('reduce', reduce, ('prod', 'mean', 'amax', 'amin'))
    include_self = _args.flag('include_self', include_self)
    T = _plan.accept(
        _rules.same(input, source),
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, source
    )
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not _plans.om_rule_atleast_nd(source.shape, 1) == _rules.replace(
        input.shape, dim, index.size
    ):
        raise _plan.unmet(
            _errors.ShapeError, 'source must have the shape of input, with a slice for each index',
            dim=dim, source=source, input=input, index=index
        )
    if not source.ndim == input.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'source must have the dims of input', source=source, input=input
        )
    if not _rules.in_range(T, input, source):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            source=source
        )
    if not (reduce != 'mean' or not _rules.is_bool(T)):
        raise _plan.unmet(_errors.DTypeError, 'bool has no mean', reduce=reduce, T=T)
    along = _rules.replace(_rules.repeated((1,), input.ndim), dim, index.size) if input.ndim else ()
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not source.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, source):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (dim, reduce, include_self, along, T), in_place=1
    )


om_digest = "e74066de0c36"
