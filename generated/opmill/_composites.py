# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The bodies of composite ops."""

from __future__ import annotations

from typing import Any

from . import _ops


def batch_norm(
    input: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any,
    bias: Any,
    training: Any,
    momentum: Any,
    eps: Any,
    count: Any,
    others: Any,
    ones: Any,
    T: Any,
    out: Any,
) -> Any:
    (mean, deviation) = _ops._moments(input, others) if training else (None, None)
    (centre, scale, shift) = _ops._batch_terms(
        mean, deviation, running_mean, running_var, weight, bias, T, ones, count, momentum, eps
    ) if training else _ops._running_terms(running_mean, running_var, weight, bias, ones, eps)
    return _ops._rescale(input, centre, scale, shift, out=out)


def mse_loss(input: Any, target: Any, reduction: Any, weight: Any, T: Any, out: Any) -> Any:
    return _ops._squared_error(input, target, weight, out=out) if reduction == 'none' else _ops._total_squared_error(
        input, target, weight, reduction == 'mean', out=out
    )


def atleast_1d__several(tensors: Any, T: Any) -> Any:
    return (*[_ops.atleast_1d__one(part) for part in tensors],)
