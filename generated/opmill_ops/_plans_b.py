# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The rules of the ops that begin with `b`."""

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


def _batch_norm_training(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, groups: Any,
    momentum: Any, eps: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    running_mean = None if running_mean is None else _args.tensor('running_mean', running_mean)
    running_var = None if running_var is None else _args.tensor('running_var', running_var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    groups = _args.integer('groups', groups)
    momentum = _args.real('momentum', momentum)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, running_mean, running_var, weight, bias)
    if not (groups >= 0 and (not groups or _rules.sum(input.shape[1:2]) % groups == 0)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)',
            groups=groups, input=input
        )
    others = _rules.without(_rules.range(input.ndim), 1)
    rank = input.ndim - 2
    _results = (_plan.result(
        _plans.om_rule_per_channel(input, (running_mean, running_var, weight, bias)), T, False
    ),)
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(running_mean) or _plan.any_empty(running_var) or _plan.any_empty(weight) or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, running_mean, running_var, weight, bias
    ):
        return _shortcut
    if _with_cores and not groups:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@others)', True, ('size', 'n', others, 'others')),
                (running_mean, '(...)', True), (running_var, '(...)', True),
                (weight, '(...)', True), (bias, '(...)', True)
            ),
            None, (('out', '(..., n@others)', True, ('size', 'n', others, 'others')),), _results
        )
    if _with_cores and not not groups and running_mean is None and running_var is None:
        _cores = _patterns.Declared().hold(
            (
                (
                    input, '(..., c, *space[rank])', True, ('size', 'c', None, ''),
                    ('counted', 'space', rank, '')
                ),
                (running_mean, '(c)', False, ('size', 'c', None, '')),
                (running_var, '(c)', False, ('size', 'c', None, '')),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (bias, '(c)', False, ('size', 'c', None, ''))
            ),
            None,
            ((
                'out', '(..., c, *space[rank])', True, ('size', 'c', None, ''),
                ('counted', 'space', rank, '')
            ),),
            _results
        )
    if _with_cores and not not groups and not (running_mean is None and running_var is None):
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', 'n', None, '')),
                (running_mean, '(c)', False, ('size', 'c', None, '')),
                (running_var, '(c)', False, ('size', 'c', None, '')),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (bias, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', 'n', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (groups, momentum, eps),
        f'om_kernel__batch_norm_training_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def _batch_norm_training_backward(
    cotangent: Any, input: Any, weight: Any, groups: Any, eps: Any, _with_cores: bool = True
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    weight = None if weight is None else _args.tensor('weight', weight)
    groups = _args.integer('groups', groups)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, cotangent, weight)
    if not (groups >= 0 and (not groups or _rules.sum(input.shape[1:2]) % groups == 0)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)',
            groups=groups, input=input
        )
    others = _rules.without(_rules.range(input.ndim), 1)
    rank = input.ndim - 2
    _results = (
        _plan.result(
            _plans.om_rule_check_shape(_plans.om_rule_per_channel(input, (weight,)), (cotangent,)),
            T, False
        ),
        _plan.result(input.shape[1:2], _rules.promote(T, _dtypes.float32), False),
        _plan.result(input.shape[1:2], _rules.promote(T, _dtypes.float32), False)
    )
    _empty = (
        _plan.SKIP, 0, 0
    ) if not cotangent.size or not input.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, weight):
        return _shortcut
    if _with_cores and not groups:
        _cores = _patterns.Declared().hold(
            (
                (cotangent, '(..., n@others)', True, ('size', 'n', others, 'others')),
                (input, '(..., n@others)', True, ('size', 'n', others, 'others')),
                (weight, '(...)', True)
            ),
            None,
            (
                ('grad_input', '(..., n@others)', True, ('size', 'n', others, 'others')),
                ('grad_weight', '(...)', True), ('grad_bias', '(...)', True)
            ),
            _results
        )
    if _with_cores and not not groups:
        _cores = _patterns.Declared().hold(
            (
                (
                    cotangent, '(..., c, *space[rank])', True, ('size', 'c', None, ''),
                    ('counted', 'space', rank, '')
                ),
                (
                    input, '(..., c, *space[rank])', True, ('size', 'c', None, ''),
                    ('counted', 'space', rank, '')
                ),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None,
            (
                (
                    'grad_input', '(..., c, *space[rank])', True, ('size', 'c', None, ''),
                    ('counted', 'space', rank, '')
                ),
                ('grad_weight', '(c)', False, ('size', 'c', None, '')),
                ('grad_bias', '(c)', False, ('size', 'c', None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (groups, eps),
        f'om_kernel__batch_norm_training_backward_{T.compute}', 1,
        cores=_cores if _with_cores else None
    )


def _batch_norm_inference(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, eps: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    running_mean = _args.tensor('running_mean', running_mean)
    running_var = _args.tensor('running_var', running_var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, running_mean, running_var, weight, bias)
    _results = (_plan.result(
        _plans.om_rule_per_channel(input, (running_mean, running_var, weight, bias)), T, False
    ),)
    _empty = (_plan.SKIP,) if not input.size or not running_mean.size or not running_var.size or _plan.any_empty(weight) or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, running_mean, running_var, weight, bias
    ):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')),
                (running_mean, '(c)', False, ('size', 'c', None, '')),
                (running_var, '(c)', False, ('size', 'c', None, '')),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (bias, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '(..., c@1)', True, ('size', 'c', 1, '1')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (eps,), f'om_kernel__batch_norm_inference_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _binary_cross_entropy(input: Any, target: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, target, weight)
    _shape = _rules.broadcast(input, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel__binary_cross_entropy_{T.compute}_{1 if weight is None else 0}'
    )


def _binary_cross_entropy_sum(input: Any, target: Any, weight: Any, divisor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    divisor = _args.integer('divisor', divisor)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, target, weight)
    _over = _rules.broadcast(input, target, weight)
    _reduction = _reductions.Reduction(_over, None, False)
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (divisor,),
        f'om_kernel__binary_cross_entropy_sum_{T.compute}_{1 if weight is None else 0}',
        (_reduction.over, _reduction.mask)
    )


def _binary_cross_entropy_backward(
    input: Any, target: Any, weight: Any, cotangent: Any, scale: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, target, weight, cotangent)
    _shape = _rules.broadcast(input, target, weight, cotangent)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target, weight, cotangent)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or not weight.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, weight, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (scale,),
        f'om_kernel__binary_cross_entropy_backward_{T.compute}'
    )


def _binary_cross_entropy_with_logits(
    input: Any, target: Any, weight: Any, pos_weight: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    pos_weight = None if pos_weight is None else _args.tensor('pos_weight', pos_weight)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_converted(T, input, target, weight, pos_weight)
    _shape = _rules.broadcast(input, target, weight, pos_weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target, weight, pos_weight)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or _plan.any_empty(weight) or _plan.any_empty(pos_weight) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, weight, pos_weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel__binary_cross_entropy_with_logits_{T.compute}_{(2 if weight is None else 0) + (1 if pos_weight is None else 0)}'
    )


def _binary_cross_entropy_with_logits_sum(
    input: Any, target: Any, weight: Any, pos_weight: Any, divisor: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    pos_weight = None if pos_weight is None else _args.tensor('pos_weight', pos_weight)
    divisor = _args.integer('divisor', divisor)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_converted(T, input, target, weight, pos_weight)
    _over = _rules.broadcast(input, target, weight, pos_weight)
    _reduction = _reductions.Reduction(_over, None, False)
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, weight, pos_weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (divisor,),
        f'om_kernel__binary_cross_entropy_with_logits_sum_{T.compute}_{(2 if weight is None else 0) + (1 if pos_weight is None else 0)}',
        (_reduction.over, _reduction.mask)
    )


def _binary_cross_entropy_with_logits_backward(
    input: Any, target: Any, weight: Any, pos_weight: Any, cotangent: Any, scale: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    pos_weight = None if pos_weight is None else _args.tensor('pos_weight', pos_weight)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_converted(T, input, target, weight, pos_weight, cotangent)
    _shape = _rules.broadcast(input, target, weight, pos_weight, cotangent)
    _results = (
        _plan.result(_shape, T, _rules.scalar(input, target, weight, pos_weight, cotangent)),
    )
    _empty = (_plan.SKIP,) if not input.size or not target.size or _plan.any_empty(weight) or _plan.any_empty(pos_weight) or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, weight, pos_weight, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (scale,),
        f'om_kernel__binary_cross_entropy_with_logits_backward_{T.compute}_{(2 if weight is None else 0) + (1 if pos_weight is None else 0)}'
    )


def _broadcast_zeros(like: Any, shape: Any) -> _plan.Plan:
    like = _args.tensor('like', like)
    shape = _args.each(_args.integer, 'shape', shape)
    T = like.dtype
    if not _rules.min((0, *shape)) == 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs min((0, *shape)) == 0', shape=shape)
    _results = (_plan.result(shape, T, shape == ()),)
    _empty = (_plan.RUN,) if not like.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, like):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (shape, T))


def _bernoulli(self: Any, p: Any) -> _plan.Plan:
    self = _args.tensor('self', self)
    p = None if p is None else _args.tensor('p', p)
    T = _plan.accept(
        self,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        self
    )
    _results = (_plan.result(_rules.expands_to(self.shape, p), T, _rules.scalar(self)),)
    _empty = (_plan.SKIP,) if not self.size or _plan.any_empty(p) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, self, p):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,), in_place=1)


def _bordered(matrix: Any, corner: Any) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    corner = _args.tensor('corner', corner)
    T = _plan.accept(
        _rules.same(matrix, corner), 'float16 bfloat16 float32 float64 complex64 complex128',
        matrix, corner
    )
    _match = _patterns.Match()
    _match.operand(matrix, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.operand(corner, '(..., n, n)', True, ('size', 'n', None, ''), ('size', 'n', None, ''))
    _match.join_batches()
    n = _match.size('n')
    if not matrix.shape == corner.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs matrix.shape == corner.shape', matrix=matrix, corner=corner
        )
    side = 2 * n
    _results = (_plan.result(
        _match.result(False, True, ('size', side, None, ''), ('size', side, None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, matrix, corner):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def bitwise_not(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_not_{T.compute}')


def bitwise_and(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(input, other), 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_and_{T.compute}')


def bitwise_left_shift(input: Any, other: Any) -> _plan.Plan:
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
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_left_shift_{T.compute}'
    )


def bitwise_or(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(input, other), 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_or_{T.compute}')


def bitwise_right_shift(input: Any, other: Any) -> _plan.Plan:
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
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_right_shift_{T.compute}'
    )


def bitwise_xor(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(input, other), 'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64',
        input, other
    )
    _plan.accept_converted(T, input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_xor_{T.compute}')


def bucketize(
    input: Any, boundaries: Any, out_int32: Any, right: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    boundaries = _args.tensor('boundaries', boundaries)
    out_int32 = _args.flag('out_int32', out_int32)
    right = _args.flag('right', right)
    T = _plan.accept(
        _plans.om_rule__search_dtype(_rules.compare(boundaries, input)),
        'uint64 int32 int64 float16 bfloat16 float32 float64', input, boundaries
    )
    _plan.accept_converted(T, input, boundaries)
    if not boundaries.ndim == 1:
        raise _plan.unmet(_errors.ShapeError, 'needs boundaries.ndim == 1', boundaries=boundaries)
    if not (not out_int32 or boundaries.size < (2) ** 31):
        raise _plan.unmet(
            _errors.ShapeError, 'the boundaries are too many for int32 results',
            out_int32=out_int32, boundaries=boundaries
        )
    _results = (_plan.result(
        input.shape, _dtypes.int32 if out_int32 else _dtypes.int64, _rules.scalar(input)
    ),)
    _empty = (_plan.RUN,) if not input.size or not boundaries.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, boundaries):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True), (boundaries, '(n)', False, ('size', None, None, ''))), None,
            (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (out_int32, right), f'om_kernel_bucketize_{T.compute}',
        cores=_cores if _with_cores else None
    )


def bincount(input: Any, weights: Any, minlength: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    weights = None if weights is None else _args.tensor('weights', weights)
    minlength = _args.integer('minlength', minlength)
    T = _plan.accept(input, 'uint8 uint16 uint32 uint64 int8 int16 int32 int64', input)
    _plan.accept_each(
        weights,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not input.ndim == 1:
        raise _plan.unmet(_errors.ShapeError, 'needs input.ndim == 1', input=input)
    if not (weights is None or weights.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weights must have the input's shape", weights=weights, input=input
        )
    if not 0 <= minlength <= (2) ** 48:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= minlength <= 2 ** 48', minlength=minlength
        )
    most = (2) ** 48
    found = _plan.Bound(most)
    _results = (_plan.result(
        (found,),
        _dtypes.int64 if weights is None else _dtypes.float32 if weights.dtype == _dtypes.float32 else _dtypes.float64,
        False
    ),)
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(weights) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weights):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(n)', False, ('size', 'n', None, '')),
                (weights, '(n)', False, ('size', 'n', None, ''))
            ),
            None, (('out', '(count)', False, ('size', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            minlength, _plan.within_int64('most', most),
            _plan.within_int64('found', _rules.int(found))
        ),
        'om_kernel_bincount_any', cores=_cores if _with_cores else None, counted=2
    )


def batch_norm(
    input: Any, running_mean: Any, running_var: Any, weight: Any, bias: Any, training: Any,
    momentum: Any, eps: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    running_mean = None if running_mean is None else _args.tensor('running_mean', running_mean)
    running_var = None if running_var is None else _args.tensor('running_var', running_var)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    training = _args.flag('training', training)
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
    batch = _match.size('batch')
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
    if not (training or running_mean is not None):
        raise _plan.unmet(
            _errors.ArgumentError, 'evaluation needs the running statistics', training=training,
            running_mean=running_mean
        )
    if not (not training or batch * space != 1 or not channels):
        raise _plan.unmet(
            _errors.ShapeError, 'training needs more than one value per channel', training=training,
            channels=channels, batch=batch, space=space
        )
    if not (eps > 0 if training else eps >= 0):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs eps > 0 if training else eps >= 0', training=training,
            eps=eps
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
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (training, momentum, eps, T))


def binary_cross_entropy(input: Any, target: Any, weight: Any, reduction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(_rules.same(input, target), 'float16 bfloat16 float32 float64', input, target)
    each = _rules.expands_to(_plans.om_rule_check_shape(input.shape, (target,)), weight)
    divisor = input.size if reduction == 'mean' else 1
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input)
    ),)
    _empty = (
        0 if divisor else _math.nan,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, T))


def binary_cross_entropy_with_logits(
    input: Any, target: Any, weight: Any, reduction: Any, pos_weight: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    pos_weight = None if pos_weight is None else _args.tensor('pos_weight', pos_weight)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'float16 bfloat16 float32 float64')
    each = _rules.expands_to(_plans.om_rule_check_shape(input.shape, (target,)), weight, pos_weight)
    divisor = input.size if reduction == 'mean' else 1
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input)
    ),)
    _empty = (
        0 if divisor else _math.nan,
    ) if not input.size or not target.size or _plan.any_empty(weight) or _plan.any_empty(pos_weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, pos_weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, T))


def broadcast_to(input: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.each(_args.integer, 'size', size)
    T = input.dtype
    sizes = _plans.om_rule_expanded_shape(input, size)
    _results = (_plan.result(sizes, T, size == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _plans.om_rule_expanded_strides(input, sizes))


def broadcast_tensors(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _dtypes.bool_
    sizes = _rules.broadcast(*tensors)
    _results = _plan.list_results(
        (*[sizes for part in tensors],), (*[part.dtype for part in tensors],),
        _rules.scalar(*tensors)
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (sizes, T))


def bernoulli(input: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = None if p is None else _args.real('p', p)
    T = _plan.accept(
        input,
        'bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input
    )
    if not (p is None or 0 <= p <= 1):
        raise _plan.unmet(_errors.ArgumentError, 'needs p is None or 0 <= p <= 1', p=p)
    if not (p is not None or _rules.is_floating(T)):
        raise _plan.unmet(_errors.DTypeError, 'probabilities must be floating', p=p, T=T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, T))


def bmm(input: Any, mat2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat2 = _args.tensor('mat2', mat2)
    T = _plan.accept(
        _rules.same(input, mat2),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64 complex64 complex128',
        input, mat2
    )
    _match = _patterns.Match()
    _match.operand(
        input, '(b, m, k)', False, ('size', 'b', None, ''), ('size', 'm', None, ''),
        ('size', 'k', None, '')
    )
    _match.operand(
        mat2, '(b, k, n)', False, ('size', 'b', None, ''), ('size', 'k', None, ''),
        ('size', 'n', None, '')
    )
    b = _match.size('b')
    m = _match.size('m')
    n = _match.size('n')
    labels = _plans.om_rule_matmul_labels(input, mat2)
    sizes = b, m, n
    _results = (_plan.result(
        _match.result(
            False, False, ('size', 'b', None, ''), ('size', 'm', None, ''), ('size', 'n', None, '')
        ),
        T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def baddbmm(input: Any, batch1: Any, batch2: Any, beta: Any, alpha: Any) -> _plan.Plan:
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
    if not (batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]',
            batch1=batch1, batch2=batch2
        )
    labels = _plans.om_rule_matmul_labels(batch1, batch2)
    sizes = _rules.labelled_shape(labels, batch1, batch2)
    are_real = not (_rules.is_complex(alpha) or _rules.is_complex(beta))
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not batch1.size or not batch2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, batch1, batch2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, labels, sizes, are_real, T))


def bessel_j0(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bessel_j0_{T.compute}')


def bessel_j1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bessel_j1_{T.compute}')


def bessel_y0(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bessel_y0_{T.compute}')


def bessel_y1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_converted(T, input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bessel_y1_{T.compute}')


def bartlett_window(
    window_length: Any, periodic: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    window_length = _args.integer('window_length', window_length)
    periodic = _args.flag('periodic', periodic)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _match = _patterns.Match()
    if not window_length >= 0:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs window_length >= 0', window_length=window_length
        )
    span = window_length - (not periodic)
    _results = (
        _plan.result(_match.result(False, False, ('size', window_length, None, '')), T, False),
    )
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            window_length, periodic, None if dtype is None else dtype.dtype.code,
            _plan.within_int64('span', span)
        ),
        f'om_kernel_bartlett_window_{T.compute}', (_match.batch, (*_match.groups,), window_length),
        cores=_cores if _with_cores else None
    )


def blackman_window(window_length: Any, periodic: Any, dtype: Any) -> _plan.Plan:
    window_length = _args.integer('window_length', window_length)
    periodic = _args.flag('periodic', periodic)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (
        _plan.result(_plans.om_rule_check_sizes((window_length,), 'window_length'), T, False),
    )
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (window_length, periodic, dtype, T))


def bilinear(input1: Any, input2: Any, weight: Any, bias: Any) -> _plan.Plan:
    input1 = _args.tensor('input1', input1)
    input2 = _args.tensor('input2', input2)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    T = _plan.accept(
        _rules.same(input1, input2, weight, bias),
        'uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input1, input2, weight, bias
    )
    if not (weight.ndim == 3 and input1.ndim > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'weight must be (out_features, in1_features, in2_features)',
            weight=weight, input1=input1
        )
    if not (
        input1.shape[-1] == weight.shape[1] and input2.shape == (
            *input1.shape[:-1], weight.shape[2]
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            "the inputs must have the same batch, and the weight's numbers of features",
            input2=input2, input1=input1, weight=weight
        )
    if not (bias is None or bias.shape == weight.shape[:1]):
        raise _plan.unmet(
            _errors.ShapeError, 'needs bias is None or bias.shape == weight.shape[:1]', bias=bias,
            weight=weight
        )
    leading = input1.shape[:-1]
    rows = _rules.max((2) ** 22, weight.size) // _rules.max(
        weight.shape[0] * _rules.max(weight.shape[1:]), 1
    )
    is_one_part = _rules.prod(leading) <= rows
    _results = (_plan.result((*leading, weight.shape[0]), T, False),)
    _empty = (_plan.RUN,) if not input1.size or not input2.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input1, input2, weight, bias):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (leading, rows, is_one_part, T))


def block_diag(tensors: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    _plan.accept_converted(T, tensors)
    if not _rules.all((*[part.ndim <= 2 for part in tensors],)):
        raise _plan.unmet(
            _errors.ShapeError, 'each array must have at most two dims', tensors=tensors
        )
    heights = (*[_plans.om_rule_atleast_nd(part.shape, 2)[0] for part in tensors],)
    widths = (*[_plans.om_rule_atleast_nd(part.shape, 2)[1] for part in tensors],)
    _results = (_plan.result((_rules.sum(heights), _rules.sum(widths)), T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            ((
                'out', '(rows, columns)', False, ('size', None, None, ''), ('size', None, None, '')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_block_diag_any',
        cores=_cores if _with_cores else None
    )


om_digest = "d92772021369"
