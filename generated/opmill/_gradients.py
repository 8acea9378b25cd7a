# Generated from native_functions.yaml by templates/gradients.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: ignore-errors
"""Each op's gradient, and the fused derivatives that `grad: auto` makes."""

from __future__ import annotations

import math as _math
from typing import Any

from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import patterns as _patterns
from opmill_runtime import plan as _plan
from opmill_runtime import reduction as _reductions
from opmill_runtime import rules as _rules
from opmill_runtime.autograd.declared import Formula as om_Formula
from opmill_runtime.autograd.declared import Gradient as om_Gradient

from . import _ops


def om_d0_abs(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_abs_{T.compute}'
    )


def om_d0_acos(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_acos_{T.compute}'
    )


def om_d0_acosh(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_acosh_{T.compute}'
    )


def om_d0_asin(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_asin_{T.compute}'
    )


def om_d0_asinh(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_asinh_{T.compute}'
    )


def om_d0_atan(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_atan_{T.compute}'
    )


def om_d0_atanh(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_atanh_{T.compute}'
    )


def om_d0_cos(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_cos_{T.compute}'
    )


def om_d0_cosh(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_cosh_{T.compute}'
    )


def om_d0_deg2rad(om_grad: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _empty = (_plan.SKIP,) if not om_grad.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_deg2rad_{T.compute}',
    )


def om_d0_digamma(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_digamma_{T.compute}',
    )


def om_d0_erf(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_erf_{T.compute}'
    )


def om_d0_erfc(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_erfc_{T.compute}'
    )


def om_d0_erfinv(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_erfinv_{T.compute}',
    )


def om_d0_exp(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_exp_{T.compute}'
    )


def om_d0_exp2(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_exp2_{T.compute}'
    )


def om_d0_expm1(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_expm1_{T.compute}'
    )


def om_d0_lgamma(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_lgamma_{T.compute}',
    )


def om_d0_log(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_log_{T.compute}'
    )


def om_d0_log10(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_log10_{T.compute}'
    )


def om_d0_log1p(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_log1p_{T.compute}'
    )


def om_d0_log2(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_log2_{T.compute}'
    )


def om_d0__logit_backward(om_grad: Any, input: Any, eps: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    eps = None if eps is None else _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    _variant = (eps is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d0__logit_backward_{T.compute}_{_variant:d}',
    )


def om_d1__logit_backward(
    om_grad: Any, cotangent: Any, input: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    eps = None if eps is None else _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, input, can_run=False):
        return _shortcut
    _variant = (eps is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d1__logit_backward_{T.compute}_{_variant:d}',
    )


def om_d0_nan_to_num(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_nan_to_num_{T.compute}',
    )


def om_d0_neg(om_grad: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _empty = (_plan.SKIP,) if not om_grad.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_neg_{T.compute}'
    )


def om_d0_rad2deg(om_grad: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _empty = (_plan.SKIP,) if not om_grad.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_rad2deg_{T.compute}',
    )


def om_d0_reciprocal(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_reciprocal_{T.compute}',
    )


def om_d0_rsqrt(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_rsqrt_{T.compute}'
    )


def om_d0_sin(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_sin_{T.compute}'
    )


def om_d0__sinc_backward(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__sinc_backward_{T.compute}',
    )


def om_d1__sinc_backward(om_grad: Any, cotangent: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__sinc_backward_{T.compute}',
    )


def om_d0_sinh(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_sinh_{T.compute}'
    )


def om_d0_sqrt(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_sqrt_{T.compute}'
    )


def om_d0_square(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_square_{T.compute}',
    )


def om_d0_tan(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_tan_{T.compute}'
    )


def om_d1_add(om_grad: Any, alpha: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    alpha = _args.scalar('alpha', alpha)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _empty = (_plan.SKIP,) if not om_grad.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (alpha, om_element.dtype.code),
        f'om_kernel_om_d1_add_{T.compute}',
    )


def om_d1_addcdiv(om_grad: Any, tensor2: Any, value: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, tensor2)
    _empty = (_plan.SKIP,) if not om_grad.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (value, om_element.dtype.code),
        f'om_kernel_om_d1_addcdiv_{T.compute}',
    )


def om_d2_addcdiv(
    om_grad: Any, tensor1: Any, tensor2: Any, value: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    tensor1 = _args.tensor('tensor1', tensor1)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, tensor1, tensor2)
    _empty = (_plan.SKIP,) if not om_grad.size or not tensor1.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, tensor1, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (value, om_element.dtype.code),
        f'om_kernel_om_d2_addcdiv_{T.compute}',
    )


def om_d1_addcmul(om_grad: Any, tensor2: Any, value: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, tensor2)
    _empty = (_plan.SKIP,) if not om_grad.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (value, om_element.dtype.code),
        f'om_kernel_om_d1_addcmul_{T.compute}',
    )


def om_d2_addcmul(om_grad: Any, tensor1: Any, value: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    tensor1 = _args.tensor('tensor1', tensor1)
    value = _args.scalar('value', value)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, tensor1)
    _empty = (_plan.SKIP,) if not om_grad.size or not tensor1.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, tensor1, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (value, om_element.dtype.code),
        f'om_kernel_om_d2_addcmul_{T.compute}',
    )


def om_d0_atan2(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_atan2_{T.compute}'
    )


def om_d1_atan2(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_atan2_{T.compute}'
    )


def om_d0_clamp(om_grad: Any, input: Any, min: Any, max: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    min = None if min is None else _args.tensor('min', min)
    max = None if max is None else _args.tensor('max', max)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, min, max)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or (
        min and not min.size
    ) or (max and not max.size) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, min, max, can_run=False):
        return _shortcut
    _variant = 2 * (min is None) + (max is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_clamp_{T.compute}_{_variant:d}',
    )


def om_d1_clamp(om_grad: Any, input: Any, min: Any, max: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    min = None if min is None else _args.tensor('min', min)
    max = None if max is None else _args.tensor('max', max)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, min, max)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or (
        min and not min.size
    ) or (max and not max.size) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, min, max, can_run=False):
        return _shortcut
    _variant = 2 * (min is None) + (max is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_clamp_{T.compute}_{_variant:d}',
    )


def om_d2_clamp(om_grad: Any, input: Any, min: Any, max: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    min = None if min is None else _args.tensor('min', min)
    max = None if max is None else _args.tensor('max', max)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, min, max)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or (
        min and not min.size
    ) or (max and not max.size) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, min, max, can_run=False):
        return _shortcut
    _variant = 2 * (min is None) + (max is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2_clamp_{T.compute}_{_variant:d}',
    )


def om_d0_clamp_max(om_grad: Any, input: Any, max: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    max = _args.tensor('max', max)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, max)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not max.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, max, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_clamp_max_{T.compute}',
    )


def om_d1_clamp_max(om_grad: Any, input: Any, max: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    max = _args.tensor('max', max)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, max)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not max.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, max, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_clamp_max_{T.compute}',
    )


def om_d0_clamp_min(om_grad: Any, input: Any, min: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    min = _args.tensor('min', min)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, min)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not min.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, min, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_clamp_min_{T.compute}',
    )


def om_d1_clamp_min(om_grad: Any, input: Any, min: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    min = _args.tensor('min', min)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, min)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not min.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, min, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_clamp_min_{T.compute}',
    )


def om_d0_copysign(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_copysign_{T.compute}',
    )


def om_d0_div(om_grad: Any, other: Any, rounding_mode: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    other = _args.tensor('other', other)
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, other, can_run=False):
        return _shortcut
    _variant = ('trunc', 'floor', None).index(rounding_mode)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (
            None if rounding_mode is None else ('trunc', 'floor').index(rounding_mode),
            om_element.dtype.code,
        ),
        f'om_kernel_om_d0_div_{T.compute}_{_variant:d}',
    )


def om_d1_div(
    om_grad: Any, input: Any, other: Any, rounding_mode: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    _variant = ('trunc', 'floor', None).index(rounding_mode)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (
            None if rounding_mode is None else ('trunc', 'floor').index(rounding_mode),
            om_element.dtype.code,
        ),
        f'om_kernel_om_d1_div_{T.compute}_{_variant:d}',
    )


def om_d0_fmax(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_fmax_{T.compute}'
    )


def om_d1_fmax(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_fmax_{T.compute}'
    )


def om_d0_fmin(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_fmin_{T.compute}'
    )


def om_d1_fmin(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_fmin_{T.compute}'
    )


def om_d1_fmod(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_fmod_{T.compute}'
    )


def om_d0_hypot(om_grad: Any, om_out: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_hypot_{T.compute}'
    )


def om_d1_hypot(om_grad: Any, om_out: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_hypot_{T.compute}'
    )


def om_d0_lerp(om_grad: Any, weight: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    weight = _args.tensor('weight', weight)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, weight)
    _empty = (_plan.SKIP,) if not om_grad.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_lerp_{T.compute}'
    )


def om_d1_lerp(om_grad: Any, weight: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    weight = _args.tensor('weight', weight)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, weight)
    _empty = (_plan.SKIP,) if not om_grad.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_lerp_{T.compute}'
    )


def om_d2_lerp(om_grad: Any, input: Any, end: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    end = _args.tensor('end', end)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, end)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not end.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, end, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d2_lerp_{T.compute}'
    )


def om_d0__logaddexp_backward(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__logaddexp_backward_{T.compute}',
    )


def om_d1__logaddexp_backward(
    om_grad: Any, cotangent: Any, input: Any, other: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input, other)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not cotangent.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, input, other, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__logaddexp_backward_{T.compute}',
    )


def om_d2__logaddexp_backward(
    om_grad: Any, cotangent: Any, input: Any, other: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input, other)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not cotangent.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, input, other, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__logaddexp_backward_{T.compute}',
    )


def om_d0_maximum(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_maximum_{T.compute}',
    )


def om_d1_maximum(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_maximum_{T.compute}',
    )


def om_d0_minimum(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_minimum_{T.compute}',
    )


def om_d1_minimum(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_minimum_{T.compute}',
    )


def om_d0_mul(om_grad: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_mul_{T.compute}'
    )


def om_d1_mul(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_mul_{T.compute}'
    )


def om_d0_pow(om_grad: Any, input: Any, exponent: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    exponent = _args.tensor('exponent', exponent)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, exponent)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not exponent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, exponent, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_pow_{T.compute}'
    )


def om_d1_pow(om_grad: Any, input: Any, exponent: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    exponent = _args.tensor('exponent', exponent)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, exponent)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not exponent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, exponent, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_pow_{T.compute}'
    )


def om_d1_remainder(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_remainder_{T.compute}',
    )


def om_d1_sub(om_grad: Any, alpha: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    alpha = _args.scalar('alpha', alpha)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _empty = (_plan.SKIP,) if not om_grad.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (alpha, om_element.dtype.code),
        f'om_kernel_om_d1_sub_{T.compute}',
    )


def om_d0_true_divide(om_grad: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_true_divide_{T.compute}',
    )


def om_d1_true_divide(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_true_divide_{T.compute}',
    )


def om_d1_where__select(om_grad: Any, condition: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    condition = _args.tensor('condition', condition)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(condition, 'bool', condition)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, condition)
    _empty = (_plan.SKIP,) if not om_grad.size or not condition.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, condition, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1_where__select_{T.compute}',
    )


def om_d2_where__select(om_grad: Any, condition: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    condition = _args.tensor('condition', condition)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(condition, 'bool', condition)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, condition)
    _empty = (_plan.SKIP,) if not om_grad.size or not condition.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, condition, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2_where__select_{T.compute}',
    )


def om_d0_xlogy(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_xlogy_{T.compute}'
    )


def om_d1_xlogy(om_grad: Any, input: Any, other: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, other)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1_xlogy_{T.compute}'
    )


def om_d0_celu(om_grad: Any, input: Any, alpha: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    alpha = _args.real('alpha', alpha)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (alpha, om_element.dtype.code),
        f'om_kernel_om_d0_celu_{T.compute}',
    )


def om_d0_elu(om_grad: Any, input: Any, alpha: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    alpha = _args.real('alpha', alpha)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (alpha, om_element.dtype.code),
        f'om_kernel_om_d0_elu_{T.compute}',
    )


def om_d0__gelu_backward(om_grad: Any, input: Any, approximate: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    _variant = ('none', 'tanh').index(approximate)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (('none', 'tanh').index(approximate), om_element.dtype.code),
        f'om_kernel_om_d0__gelu_backward_{T.compute}_{_variant:d}',
    )


def om_d1__gelu_backward(
    om_grad: Any, cotangent: Any, input: Any, approximate: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, input, can_run=False):
        return _shortcut
    _variant = ('none', 'tanh').index(approximate)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (('none', 'tanh').index(approximate), om_element.dtype.code),
        f'om_kernel_om_d1__gelu_backward_{T.compute}_{_variant:d}',
    )


def om_d0__glu(om_grad: Any, gate: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    gate = _args.tensor('gate', gate)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, gate)
    _empty = (_plan.SKIP,) if not om_grad.size or not gate.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, gate, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0__glu_{T.compute}'
    )


def om_d1__glu(om_grad: Any, input: Any, gate: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    gate = _args.tensor('gate', gate)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, gate)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not gate.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, gate, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d1__glu_{T.compute}'
    )


def om_d0__glu_backward(
    om_grad_first: Any, om_grad_second: Any, input: Any, gate: Any, om_element: Any
) -> _plan.Plan:
    om_grad_first = _args.tensor('om_grad_first', om_grad_first)
    om_grad_second = _args.tensor('om_grad_second', om_grad_second)
    input = _args.tensor('input', input)
    gate = _args.tensor('gate', gate)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad_first.shape, T, _rules.scalar(om_grad_first)),)
    _rules.expands_to(_results[0][0], om_grad_first, om_grad_second, input, gate)
    _empty = (
        _plan.SKIP,
    ) if not om_grad_first.size or not om_grad_second.size or not input.size or not gate.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad_first, om_grad_second, input, gate, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__glu_backward_{T.compute}',
    )


def om_d1__glu_backward(
    om_grad_first: Any, om_grad_second: Any, cotangent: Any, gate: Any, om_element: Any
) -> _plan.Plan:
    om_grad_first = _args.tensor('om_grad_first', om_grad_first)
    om_grad_second = _args.tensor('om_grad_second', om_grad_second)
    cotangent = _args.tensor('cotangent', cotangent)
    gate = _args.tensor('gate', gate)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad_first.shape, T, _rules.scalar(om_grad_first)),)
    _rules.expands_to(_results[0][0], om_grad_first, om_grad_second, cotangent, gate)
    _empty = (
        _plan.SKIP,
    ) if not om_grad_first.size or not om_grad_second.size or not cotangent.size or not gate.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad_first, om_grad_second, cotangent, gate, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__glu_backward_{T.compute}',
    )


def om_d2__glu_backward(
    om_grad_first: Any, om_grad_second: Any, cotangent: Any, input: Any, gate: Any, om_element: Any
) -> _plan.Plan:
    om_grad_first = _args.tensor('om_grad_first', om_grad_first)
    om_grad_second = _args.tensor('om_grad_second', om_grad_second)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    gate = _args.tensor('gate', gate)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad_first.shape, T, _rules.scalar(om_grad_first)),)
    _rules.expands_to(_results[0][0], om_grad_first, om_grad_second, cotangent, input, gate)
    _empty = (
        _plan.SKIP,
    ) if not om_grad_first.size or not om_grad_second.size or not cotangent.size or not input.size or not gate.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad_first, om_grad_second, cotangent, input, gate, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__glu_backward_{T.compute}',
    )


def om_d0_hardshrink(om_grad: Any, input: Any, lambd: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    lambd = _args.real('lambd', lambd)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (lambd, om_element.dtype.code),
        f'om_kernel_om_d0_hardshrink_{T.compute}',
    )


def om_d0_hardsigmoid(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_hardsigmoid_{T.compute}',
    )


def om_d0_hardswish(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_hardswish_{T.compute}',
    )


def om_d0_hardtanh(
    om_grad: Any, input: Any, min_val: Any, max_val: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    min_val = _args.scalar('min_val', min_val)
    max_val = _args.scalar('max_val', max_val)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (min_val, max_val, om_element.dtype.code),
        f'om_kernel_om_d0_hardtanh_{T.compute}',
    )


def om_d0_leaky_relu(om_grad: Any, input: Any, negative_slope: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    negative_slope = _args.real('negative_slope', negative_slope)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (negative_slope, om_element.dtype.code),
        f'om_kernel_om_d0_leaky_relu_{T.compute}',
    )


def om_d0_logsigmoid(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_logsigmoid_{T.compute}',
    )


def om_d0_mish(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_mish_{T.compute}'
    )


def om_d0__prelu(om_grad: Any, input: Any, weight: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, weight)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__prelu_{T.compute}',
    )


def om_d1__prelu(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__prelu_{T.compute}',
    )


def om_d0_relu(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_relu_{T.compute}'
    )


def om_d0_relu6(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_relu6_{T.compute}'
    )


def om_d0_selu(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_selu_{T.compute}'
    )


def om_d0_sigmoid(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0_sigmoid_{T.compute}',
    )


def om_d0__silu_backward(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__silu_backward_{T.compute}',
    )


def om_d1__silu_backward(om_grad: Any, cotangent: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__silu_backward_{T.compute}',
    )


def om_d0_softplus(
    om_grad: Any, input: Any, beta: Any, threshold: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    beta = _args.real('beta', beta)
    threshold = _args.real('threshold', threshold)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (beta, threshold, om_element.dtype.code),
        f'om_kernel_om_d0_softplus_{T.compute}',
    )


def om_d0_softshrink(om_grad: Any, input: Any, lambd: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    lambd = _args.real('lambd', lambd)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (lambd, om_element.dtype.code),
        f'om_kernel_om_d0_softshrink_{T.compute}',
    )


def om_d0__softsign_backward(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__softsign_backward_{T.compute}',
    )


def om_d1__softsign_backward(
    om_grad: Any, cotangent: Any, input: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__softsign_backward_{T.compute}',
    )


def om_d0_tanh(om_grad: Any, om_out: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    om_out = _args.tensor('om_out', om_out)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, om_out)
    _empty = (_plan.SKIP,) if not om_grad.size or not om_out.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, om_out, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE, _results, T, (om_element.dtype.code,), f'om_kernel_om_d0_tanh_{T.compute}'
    )


def om_d0__tanhshrink_backward(om_grad: Any, input: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__tanhshrink_backward_{T.compute}',
    )


def om_d1__tanhshrink_backward(
    om_grad: Any, cotangent: Any, input: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__tanhshrink_backward_{T.compute}',
    )


def om_d0_threshold(om_grad: Any, input: Any, threshold: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    threshold = _args.real('threshold', threshold)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (threshold, om_element.dtype.code),
        f'om_kernel_om_d0_threshold_{T.compute}',
    )


def om_d0__prod_backward(
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    nought = _args.tensor('nought', nought)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(rest, 'float64', rest)
    _plan.accept(scale, 'float64', scale)
    _plan.accept(zeros, 'int32', zeros)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, cotangent, rest, scale, zeros, nought)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not cotangent.size or not rest.size or not scale.size or not zeros.size or not nought.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, cotangent, rest, scale, zeros, nought, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__prod_backward_{T.compute}',
    )


def om_d1__prod_backward(
    om_grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    nought = _args.tensor('nought', nought)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(rest, 'float64', rest)
    _plan.accept(scale, 'float64', scale)
    _plan.accept(zeros, 'int32', zeros)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, rest, scale, zeros, nought)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not rest.size or not scale.size or not zeros.size or not nought.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, rest, scale, zeros, nought, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__prod_backward_{T.compute}',
    )


def om_d2__prod_backward(
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    nought = _args.tensor('nought', nought)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(rest, 'float64', rest)
    _plan.accept(scale, 'float64', scale)
    _plan.accept(zeros, 'int32', zeros)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, cotangent, rest, scale, zeros, nought)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not cotangent.size or not rest.size or not scale.size or not zeros.size or not nought.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, cotangent, rest, scale, zeros, nought, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__prod_backward_{T.compute}',
    )


def om_d3__prod_backward(
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    nought = _args.tensor('nought', nought)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(rest, 'float64', rest)
    _plan.accept(scale, 'float64', scale)
    _plan.accept(zeros, 'int32', zeros)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, cotangent, rest, scale, zeros, nought)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not cotangent.size or not rest.size or not scale.size or not zeros.size or not nought.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, cotangent, rest, scale, zeros, nought, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d3__prod_backward_{T.compute}',
    )


def om_d5__prod_backward(
    om_grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    cotangent = _args.tensor('cotangent', cotangent)
    rest = _args.tensor('rest', rest)
    scale = _args.tensor('scale', scale)
    zeros = _args.tensor('zeros', zeros)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(rest, 'float64', rest)
    _plan.accept(scale, 'float64', scale)
    _plan.accept(zeros, 'int32', zeros)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, cotangent, rest, scale, zeros)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not cotangent.size or not rest.size or not scale.size or not zeros.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, cotangent, rest, scale, zeros, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d5__prod_backward_{T.compute}',
    )


def om_d0__logsumexp_backward(
    om_grad: Any, input: Any, total: Any, cotangent: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    cotangent = _args.tensor('cotangent', cotangent)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, total, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not total.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, total, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__logsumexp_backward_{T.compute}',
    )


def om_d1__logsumexp_backward(
    om_grad: Any, input: Any, total: Any, cotangent: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    cotangent = _args.tensor('cotangent', cotangent)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, total, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not total.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, total, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__logsumexp_backward_{T.compute}',
    )


def om_d2__logsumexp_backward(om_grad: Any, input: Any, total: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, total)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not total.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, total, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__logsumexp_backward_{T.compute}',
    )


def om_d0__shared(om_grad: Any, ways: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    ways = _args.tensor('ways', ways)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_dtypes.float64, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, ways)
    _empty = (_plan.SKIP,) if not om_grad.size or not ways.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, ways, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__shared_{T.compute}',
    )


def om_d1__shared(om_grad: Any, cotangent: Any, ways: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    ways = _args.tensor('ways', ways)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_dtypes.float64, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, ways)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or not ways.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, cotangent, ways, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__shared_{T.compute}',
    )


def om_d2__where_tied(om_grad: Any, input: Any, value: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, value)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, value, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__where_tied_{T.compute}',
    )


def om_d0__var_backward(
    om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    freedom = _args.real('freedom', freedom)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, deviation)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or (
        deviation and not deviation.size
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, deviation, can_run=False
    ):
        return _shortcut
    _variant = (deviation is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (freedom, om_element.dtype.code),
        f'om_kernel_om_d0__var_backward_{T.compute}_{_variant:d}',
    )


def om_d1__var_backward(
    om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    freedom = _args.real('freedom', freedom)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, deviation)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or (
        deviation and not deviation.size
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, deviation, can_run=False
    ):
        return _shortcut
    _variant = (deviation is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (freedom, om_element.dtype.code),
        f'om_kernel_om_d1__var_backward_{T.compute}_{_variant:d}',
    )


def om_d2__var_backward(
    om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    freedom = _args.real('freedom', freedom)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, deviation)
    _empty = (_plan.SKIP,) if not om_grad.size or not cotangent.size or (
        deviation and not deviation.size
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, deviation, can_run=False
    ):
        return _shortcut
    _variant = (deviation is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (freedom, om_element.dtype.code),
        f'om_kernel_om_d2__var_backward_{T.compute}_{_variant:d}',
    )


def om_d3__var_backward(
    om_grad: Any, input: Any, centre: Any, drift: Any, deviation: Any, freedom: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    centre = _args.tensor('centre', centre)
    drift = _args.tensor('drift', drift)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    freedom = _args.real('freedom', freedom)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, centre, drift, deviation)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not centre.size or not drift.size or (
        deviation and not deviation.size
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, centre, drift, deviation, can_run=False
    ):
        return _shortcut
    _variant = (deviation is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (freedom, om_element.dtype.code),
        f'om_kernel_om_d3__var_backward_{T.compute}_{_variant:d}',
    )


def om_d4__var_backward(
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    centre = _args.tensor('centre', centre)
    drift = _args.tensor('drift', drift)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    freedom = _args.real('freedom', freedom)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, centre, drift, cotangent, deviation)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not centre.size or not drift.size or not cotangent.size or (
        deviation and not deviation.size
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, centre, drift, cotangent, deviation, can_run=False
    ):
        return _shortcut
    _variant = (deviation is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (freedom, om_element.dtype.code),
        f'om_kernel_om_d4__var_backward_{T.compute}_{_variant:d}',
    )


def om_d0__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    p = None if p is None else _args.real('p', p)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, shrink, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    _variant = (p is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (p, om_element.dtype.code),
        f'om_kernel_om_d0__norm_backward_{T.compute}_{_variant:d}',
    )


def om_d1__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    p = None if p is None else _args.real('p', p)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, shrink, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    _variant = (p is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (p, om_element.dtype.code),
        f'om_kernel_om_d1__norm_backward_{T.compute}_{_variant:d}',
    )


def om_d2__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    p = None if p is None else _args.real('p', p)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, shrink, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    _variant = (p is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (p, om_element.dtype.code),
        f'om_kernel_om_d2__norm_backward_{T.compute}_{_variant:d}',
    )


def om_d3__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, p: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    p = None if p is None else _args.real('p', p)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, shrink, length)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not shrink.size or not length.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, shrink, length, can_run=False
    ):
        return _shortcut
    _variant = (p is None)
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (p, om_element.dtype.code),
        f'om_kernel_om_d3__norm_backward_{T.compute}_{_variant:d}',
    )


def om_d0__between(om_grad: Any, low: Any, high: Any, share: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    share = _args.tensor('share', share)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_dtypes.float64, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, low, high, share)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not low.size or not high.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, low, high, share, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__between_{T.compute}',
    )


def om_d1__between(om_grad: Any, low: Any, high: Any, share: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    share = _args.tensor('share', share)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_dtypes.float64, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, low, high, share)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not low.size or not high.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, low, high, share, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__between_{T.compute}',
    )


def om_d2__between(om_grad: Any, low: Any, high: Any, share: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    share = _args.tensor('share', share)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_dtypes.float64, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, low, high, share)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not low.size or not high.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, low, high, share, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__between_{T.compute}',
    )


def om_d0__over_norm(
    om_grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, length, shrink)
    _empty = (_plan.SKIP,) if not om_grad.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d0__over_norm_{T.compute}',
    )


def om_d1__over_norm(
    om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, length, shrink)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, length, shrink, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d1__over_norm_{T.compute}',
    )


def om_d2__over_norm(
    om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, length, shrink)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, length, shrink, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d2__over_norm_{T.compute}',
    )


def om_d0__weighted_gap(om_grad: Any, weights: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    weights = _args.tensor('weights', weights)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, weights)
    _empty = (_plan.SKIP,) if not om_grad.size or not weights.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, weights, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__weighted_gap_{T.compute}',
    )


def om_d1__weighted_gap(om_grad: Any, values: Any, centre: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    values = _args.tensor('values', values)
    centre = _args.tensor('centre', centre)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, values, centre)
    _empty = (_plan.SKIP,) if not om_grad.size or not values.size or not centre.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, values, centre, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__weighted_gap_{T.compute}',
    )


def om_d2__weighted_gap(om_grad: Any, weights: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    weights = _args.tensor('weights', weights)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, weights)
    _empty = (_plan.SKIP,) if not om_grad.size or not weights.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, weights, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__weighted_gap_{T.compute}',
    )


def om_d0__distance_slope(
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    knee = _args.real('knee', knee)
    curve = _args.real('curve', curve)
    slope = _args.real('slope', slope)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (knee, curve, slope, scale, om_element.dtype.code),
        f'om_kernel_om_d0__distance_slope_{T.compute}',
    )


def om_d1__distance_slope(
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    knee = _args.real('knee', knee)
    curve = _args.real('curve', curve)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input, target, weight)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not cotangent.size or not input.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (knee, curve, scale, om_element.dtype.code),
        f'om_kernel_om_d1__distance_slope_{T.compute}',
    )


def om_d2__distance_slope(
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    knee = _args.real('knee', knee)
    curve = _args.real('curve', curve)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input, target, weight)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not cotangent.size or not input.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (knee, curve, scale, om_element.dtype.code),
        f'om_kernel_om_d2__distance_slope_{T.compute}',
    )


def om_d3__distance_slope(
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    knee = _args.real('knee', knee)
    curve = _args.real('curve', curve)
    slope = _args.real('slope', slope)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, cotangent, input, target)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not cotangent.size or not input.size or not target.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, cotangent, input, target, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (knee, curve, slope, scale, om_element.dtype.code),
        f'om_kernel_om_d3__distance_slope_{T.compute}',
    )


def om_d0__surprise(
    om_grad: Any, input: Any, target: Any, weight: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__surprise_{T.compute}',
    )


def om_d1__surprise(om_grad: Any, input: Any, weight: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, weight)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__surprise_{T.compute}',
    )


def om_d2__surprise(om_grad: Any, input: Any, target: Any, om_element: Any) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target)
    _empty = (_plan.SKIP,) if not om_grad.size or not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__surprise_{T.compute}',
    )


def om_d0__surprise_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d0__surprise_slope_{T.compute}',
    )


def om_d1__surprise_slope(
    om_grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, weight, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not weight.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, weight, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d1__surprise_slope_{T.compute}',
    )


def om_d2__surprise_slope(
    om_grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d2__surprise_slope_{T.compute}',
    )


def om_d3__surprise_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d3__surprise_slope_{T.compute}',
    )


def om_d0__logit_slope(
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    boost = _args.tensor('boost', boost)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight, boost, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size or not boost.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, boost, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d0__logit_slope_{T.compute}',
    )


def om_d1__logit_slope(
    om_grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    boost = _args.tensor('boost', boost)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, weight, boost, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not weight.size or not boost.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, weight, boost, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d1__logit_slope_{T.compute}',
    )


def om_d2__logit_slope(
    om_grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    boost = _args.tensor('boost', boost)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, boost, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not boost.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, boost, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d2__logit_slope_{T.compute}',
    )


def om_d3__logit_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    cotangent = _args.tensor('cotangent', cotangent)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d3__logit_slope_{T.compute}',
    )


def om_d4__logit_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    boost = _args.tensor('boost', boost)
    scale = _args.real('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, input, target, weight, boost)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not input.size or not target.size or not weight.size or not boost.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, input, target, weight, boost, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (scale, om_element.dtype.code),
        f'om_kernel_om_d4__logit_slope_{T.compute}',
    )


def om_d0__class_gradient(
    om_grad: Any, target: Any, classes: Any, share: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    target = _args.tensor('target', target)
    classes = _args.tensor('classes', classes)
    share = _args.tensor('share', share)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(target, 'uint8 int8 int16 int32 int64', target)
    _plan.accept(classes, 'int64', classes)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, target, classes, share)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not target.size or not classes.size or not share.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, target, classes, share, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__class_gradient_{T.compute}',
    )


def om_d3__class_gradient(
    om_grad: Any, probability: Any, target: Any, classes: Any, share: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    probability = _args.tensor('probability', probability)
    target = _args.tensor('target', target)
    classes = _args.tensor('classes', classes)
    share = _args.tensor('share', share)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float16 bfloat16 float32 float64')
    _plan.accept(target, 'uint8 int8 int16 int32 int64', target)
    _plan.accept(classes, 'int64', classes)
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, probability, target, classes, share)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not probability.size or not target.size or not classes.size or not share.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, probability, target, classes, share, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d3__class_gradient_{T.compute}',
    )


def om_d0__separation_slope(
    om_grad: Any, shrink: Any, length: Any, cotangent: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, shrink, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__separation_slope_{T.compute}',
    )


def om_d1__separation_slope(
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, x1, x2, shrink, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not x1.size or not x2.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, x1, x2, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d1__separation_slope_{T.compute}',
    )


def om_d2__separation_slope(
    om_grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, x1, x2, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not x1.size or not x2.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, x1, x2, length, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d2__separation_slope_{T.compute}',
    )


def om_d3__separation_slope(
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, x1, x2, shrink, length, cotangent)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not x1.size or not x2.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, x1, x2, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d3__separation_slope_{T.compute}',
    )


def om_d4__separation_slope(
    om_grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, x1, x2, shrink, length)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not x1.size or not x2.size or not shrink.size or not length.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, x1, x2, shrink, length, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d4__separation_slope_{T.compute}',
    )


def om_d0__inverse_length(
    om_grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, length, shrink)
    _empty = (_plan.SKIP,) if not om_grad.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d0__inverse_length_{T.compute}',
    )


def om_d1__inverse_length(
    om_grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, length, shrink)
    _empty = (_plan.SKIP,) if not om_grad.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, om_grad, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (eps, om_element.dtype.code),
        f'om_kernel_om_d1__inverse_length_{T.compute}',
    )


def om_d0__cosine_slope(
    om_grad: Any, own_shrink: Any, own_share: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    own_share = _args.tensor('own_share', own_share)
    scale = _args.tensor('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, own_shrink, own_share, scale)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own_shrink.size or not own_share.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, own_shrink, own_share, scale, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d0__cosine_slope_{T.compute}',
    )


def om_d1__cosine_slope(
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own = _args.tensor('own', own)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    own_share = _args.tensor('own_share', own_share)
    other = _args.tensor('other', other)
    other_shrink = _args.tensor('other_shrink', other_shrink)
    other_share = _args.tensor('other_share', other_share)
    scale = _args.tensor('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(
        _results[0][0], om_grad, own, own_shrink, own_share, other, other_shrink, other_share, scale
    )
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own.size or not own_shrink.size or not own_share.size or not other.size or not other_shrink.size or not other_share.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results,
        T,
        _empty,
        om_grad,
        own,
        own_shrink,
        own_share,
        other,
        other_shrink,
        other_share,
        scale,
        can_run=False,
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d1__cosine_slope_{T.compute}',
    )


def om_d2__cosine_slope(
    om_grad: Any, own: Any, own_shrink: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own = _args.tensor('own', own)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    scale = _args.tensor('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, own, own_shrink, scale)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own.size or not own_shrink.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, own, own_shrink, scale, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d2__cosine_slope_{T.compute}',
    )


def om_d3__cosine_slope(
    om_grad: Any, own_shrink: Any, other_shrink: Any, other_share: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    other_shrink = _args.tensor('other_shrink', other_shrink)
    other_share = _args.tensor('other_share', other_share)
    scale = _args.tensor('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, own_shrink, other_shrink, other_share, scale)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own_shrink.size or not other_shrink.size or not other_share.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, own_shrink, other_shrink, other_share, scale, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d3__cosine_slope_{T.compute}',
    )


def om_d4__cosine_slope(
    om_grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    other = _args.tensor('other', other)
    other_share = _args.tensor('other_share', other_share)
    scale = _args.tensor('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, own_shrink, other, other_share, scale)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own_shrink.size or not other.size or not other_share.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, own_shrink, other, other_share, scale, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d4__cosine_slope_{T.compute}',
    )


def om_d5__cosine_slope(
    om_grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, om_element: Any
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    other = _args.tensor('other', other)
    other_shrink = _args.tensor('other_shrink', other_shrink)
    scale = _args.tensor('scale', scale)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(_results[0][0], om_grad, own_shrink, other, other_shrink, scale)
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own_shrink.size or not other.size or not other_shrink.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, om_grad, own_shrink, other, other_shrink, scale, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d5__cosine_slope_{T.compute}',
    )


def om_d6__cosine_slope(
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    om_element: Any,
) -> _plan.Plan:
    om_grad = _args.tensor('om_grad', om_grad)
    own = _args.tensor('own', own)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    own_share = _args.tensor('own_share', own_share)
    other = _args.tensor('other', other)
    other_shrink = _args.tensor('other_shrink', other_shrink)
    other_share = _args.tensor('other_share', other_share)
    om_element = _args.scalar_type('om_element', om_element)
    T = _plan.accept(_rules.to_float(om_element), 'float32 float64')
    _results = (_plan.result(om_grad.shape, T, _rules.scalar(om_grad)),)
    _rules.expands_to(
        _results[0][0], om_grad, own, own_shrink, own_share, other, other_shrink, other_share
    )
    _empty = (
        _plan.SKIP,
    ) if not om_grad.size or not own.size or not own_shrink.size or not own_share.size or not other.size or not other_shrink.size or not other_share.size else None
    if _shortcut := _plan.shortcut(
        _results,
        T,
        _empty,
        om_grad,
        own,
        own_shrink,
        own_share,
        other,
        other_shrink,
        other_share,
        can_run=False,
    ):
        return _shortcut
    return _plan.Plan(
        _plan.POINTWISE,
        _results,
        T,
        (om_element.dtype.code,),
        f'om_kernel_om_d6__cosine_slope_{T.compute}',
    )


def om_grad0_abs(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_abs_call(grad, input, T, None)


def om_grad0_acos(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_acos_call(grad, input, T, None)


def om_grad0_acosh(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_acosh_call(grad, input, T, None)


def om_grad0_asin(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_asin_call(grad, input, T, None)


def om_grad0_asinh(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_asinh_call(grad, input, T, None)


def om_grad0_atan(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_atan_call(grad, input, T, None)


def om_grad0_atanh(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_atanh_call(grad, input, T, None)


def om_grad0_ceil() -> Any:
    return None


def om_grad0_cos(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_cos_call(grad, input, T, None)


def om_grad0_cosh(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_cosh_call(grad, input, T, None)


def om_grad0_deg2rad(grad: Any, T: Any) -> Any:
    return om_d0_deg2rad_call(grad, T, None)


def om_grad0_digamma(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_digamma_call(grad, input, T, None)


def om_grad0_erf(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_erf_call(grad, input, T, None)


def om_grad0_erfc(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_erfc_call(grad, input, T, None)


def om_grad0_erfinv(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_erfinv_call(grad, out, T, None)


def om_grad0_exp(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_exp_call(grad, out, T, None)


def om_grad0_exp2(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_exp2_call(grad, out, T, None)


def om_grad0_expm1(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_expm1_call(grad, input, T, None)


def om_grad0_floor() -> Any:
    return None


def om_grad0_frac(grad: Any) -> Any:
    return grad


def om_grad0_lgamma(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_lgamma_call(grad, input, T, None)


def om_grad0_log(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_log_call(grad, input, T, None)


def om_grad0_log10(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_log10_call(grad, input, T, None)


def om_grad0_log1p(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_log1p_call(grad, input, T, None)


def om_grad0_log2(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_log2_call(grad, input, T, None)


def om_grad0_logit(grad: Any, input: Any, eps: Any) -> Any:
    return _ops._logit_backward(grad, input, eps)


def om_grad0__logit_backward(grad: Any, input: Any, eps: Any, T: Any) -> Any:
    return om_d0__logit_backward_call(grad, input, eps, T, None)


def om_grad1__logit_backward(grad: Any, cotangent: Any, input: Any, eps: Any, T: Any) -> Any:
    return om_d1__logit_backward_call(grad, cotangent, input, eps, T, None)


def om_grad0_nan_to_num(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_nan_to_num_call(grad, input, T, None)


def om_grad0_neg(grad: Any, T: Any) -> Any:
    return om_d0_neg_call(grad, T, None)


def om_grad0_positive(grad: Any) -> Any:
    return grad


def om_grad0_rad2deg(grad: Any, T: Any) -> Any:
    return om_d0_rad2deg_call(grad, T, None)


def om_grad0_reciprocal(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_reciprocal_call(grad, input, T, None)


def om_grad0_round(grad: Any) -> Any:
    return _ops.zeros_like(grad)


def om_grad0_rsqrt(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_rsqrt_call(grad, input, T, None)


def om_grad0_sign() -> Any:
    return None


def om_grad0_sin(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_sin_call(grad, input, T, None)


def om_grad0_sinc(grad: Any, input: Any) -> Any:
    return _ops._sinc_backward(grad, input)


def om_grad0__sinc_backward(grad: Any, input: Any, T: Any) -> Any:
    return om_d0__sinc_backward_call(grad, input, T, None)


def om_grad1__sinc_backward(grad: Any, cotangent: Any, input: Any, T: Any) -> Any:
    return om_d1__sinc_backward_call(grad, cotangent, input, T, None)


def om_grad0_sinh(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_sinh_call(grad, input, T, None)


def om_grad0_sqrt(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_sqrt_call(grad, out, T, None)


def om_grad0_square(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_square_call(grad, input, T, None)


def om_grad0_tan(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_tan_call(grad, out, T, None)


def om_grad0_trunc() -> Any:
    return None


def om_grad0_add(grad: Any) -> Any:
    return grad


def om_grad1_add(grad: Any, alpha: Any, T: Any) -> Any:
    return grad if alpha == 1 else om_d1_add_call(grad, alpha, T, None)


def om_grad0_addcdiv(grad: Any) -> Any:
    return grad


def om_grad1_addcdiv(grad: Any, tensor2: Any, value: Any, T: Any) -> Any:
    return om_d1_addcdiv_call(grad, tensor2, value, T, None)


def om_grad2_addcdiv(grad: Any, tensor1: Any, tensor2: Any, value: Any, T: Any) -> Any:
    return om_d2_addcdiv_call(grad, tensor1, tensor2, value, T, None)


def om_grad0_addcmul(grad: Any) -> Any:
    return grad


def om_grad1_addcmul(grad: Any, tensor2: Any, value: Any, T: Any) -> Any:
    return om_d1_addcmul_call(grad, tensor2, value, T, None)


def om_grad2_addcmul(grad: Any, tensor1: Any, value: Any, T: Any) -> Any:
    return om_d2_addcmul_call(grad, tensor1, value, T, None)


def om_grad0_atan2(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_atan2_call(grad, input, other, T, None)


def om_grad1_atan2(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_atan2_call(grad, input, other, T, None)


def om_grad0_clamp(grad: Any, input: Any, min: Any, max: Any, T: Any) -> Any:
    return om_d0_clamp_call(grad, input, min, max, T, None)


def om_grad1_clamp(grad: Any, input: Any, min: Any, max: Any, T: Any) -> Any:
    return om_d1_clamp_call(grad, input, min, max, T, None)


def om_grad2_clamp(grad: Any, input: Any, min: Any, max: Any, T: Any) -> Any:
    return om_d2_clamp_call(grad, input, min, max, T, None)


def om_grad0_clamp_max(grad: Any, input: Any, max: Any, T: Any) -> Any:
    return om_d0_clamp_max_call(grad, input, max, T, None)


def om_grad1_clamp_max(grad: Any, input: Any, max: Any, T: Any) -> Any:
    return om_d1_clamp_max_call(grad, input, max, T, None)


def om_grad0_clamp_min(grad: Any, input: Any, min: Any, T: Any) -> Any:
    return om_d0_clamp_min_call(grad, input, min, T, None)


def om_grad1_clamp_min(grad: Any, input: Any, min: Any, T: Any) -> Any:
    return om_d1_clamp_min_call(grad, input, min, T, None)


def om_grad0_copysign(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_copysign_call(grad, input, other, T, None)


def om_grad1_copysign() -> Any:
    return None


def om_values_div(input: Any, other: Any, rounding_mode: Any) -> dict[str, Any]:
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    return {'rounding_mode': rounding_mode}


def om_grad0_div(grad: Any, other: Any, rounding_mode: Any, T: Any) -> Any:
    return om_d0_div_call(grad, other, rounding_mode, T, None)


def om_grad1_div(grad: Any, input: Any, other: Any, rounding_mode: Any, T: Any) -> Any:
    return om_d1_div_call(grad, input, other, rounding_mode, T, None)


def om_grad0_floor_divide() -> Any:
    return None


def om_grad1_floor_divide() -> Any:
    return None


def om_grad0_fmax(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_fmax_call(grad, input, other, T, None)


def om_grad1_fmax(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_fmax_call(grad, input, other, T, None)


def om_grad0_fmin(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_fmin_call(grad, input, other, T, None)


def om_grad1_fmin(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_fmin_call(grad, input, other, T, None)


def om_grad0_fmod(grad: Any) -> Any:
    return grad


def om_grad1_fmod(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_fmod_call(grad, input, other, T, None)


def om_grad0_hypot(grad: Any, input: Any, out: Any, T: Any) -> Any:
    return om_d0_hypot_call(grad, out, input, T, None)


def om_grad1_hypot(grad: Any, other: Any, out: Any, T: Any) -> Any:
    return om_d1_hypot_call(grad, out, other, T, None)


def om_grad0_lerp(grad: Any, weight: Any, T: Any) -> Any:
    return om_d0_lerp_call(grad, weight, T, None)


def om_grad1_lerp(grad: Any, weight: Any, T: Any) -> Any:
    return om_d1_lerp_call(grad, weight, T, None)


def om_grad2_lerp(grad: Any, input: Any, end: Any, T: Any) -> Any:
    return om_d2_lerp_call(grad, input, end, T, None)


def om_grad0_logaddexp(grad: Any, input: Any, other: Any) -> Any:
    return _ops._logaddexp_backward(grad, input, other)


def om_grad1_logaddexp(grad: Any, input: Any, other: Any) -> Any:
    return _ops._logaddexp_backward(grad, other, input)


def om_grad0__logaddexp_backward(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0__logaddexp_backward_call(grad, input, other, T, None)


def om_grad1__logaddexp_backward(grad: Any, cotangent: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1__logaddexp_backward_call(grad, cotangent, input, other, T, None)


def om_grad2__logaddexp_backward(grad: Any, cotangent: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d2__logaddexp_backward_call(grad, cotangent, input, other, T, None)


def om_grad0_maximum(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_maximum_call(grad, input, other, T, None)


def om_grad1_maximum(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_maximum_call(grad, input, other, T, None)


def om_grad0_minimum(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_minimum_call(grad, input, other, T, None)


def om_grad1_minimum(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_minimum_call(grad, input, other, T, None)


def om_grad0_mul(grad: Any, other: Any, T: Any) -> Any:
    return om_d0_mul_call(grad, other, T, None)


def om_grad1_mul(grad: Any, input: Any, T: Any) -> Any:
    return om_d1_mul_call(grad, input, T, None)


def om_grad0_nextafter(grad: Any) -> Any:
    return grad


def om_grad1_nextafter(grad: Any) -> Any:
    return _ops.zeros_like(grad)


def om_grad0_pow(grad: Any, input: Any, exponent: Any, T: Any) -> Any:
    return om_d0_pow_call(grad, input, exponent, T, None)


def om_grad1_pow(grad: Any, input: Any, exponent: Any, T: Any) -> Any:
    return om_d1_pow_call(grad, input, exponent, T, None)


def om_grad0_remainder(grad: Any) -> Any:
    return grad


def om_grad1_remainder(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_remainder_call(grad, input, other, T, None)


def om_grad0_sub(grad: Any) -> Any:
    return grad


def om_grad1_sub(grad: Any, alpha: Any, T: Any) -> Any:
    return om_d1_sub_call(grad, alpha, T, None)


def om_grad0_true_divide(grad: Any, other: Any, T: Any) -> Any:
    return om_d0_true_divide_call(grad, other, T, None)


def om_grad1_true_divide(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_true_divide_call(grad, input, other, T, None)


def om_grad0_where__select(grad: Any, condition: Any, T: Any) -> Any:
    return om_d1_where__select_call(grad, condition, T, None)


def om_grad1_where__select(grad: Any, condition: Any, T: Any) -> Any:
    return om_d2_where__select_call(grad, condition, T, None)


def om_grad0_xlogy(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d0_xlogy_call(grad, input, other, T, None)


def om_grad1_xlogy(grad: Any, input: Any, other: Any, T: Any) -> Any:
    return om_d1_xlogy_call(grad, input, other, T, None)


def om_values_celu(input: Any, alpha: Any, inplace: Any) -> dict[str, Any]:
    alpha = _args.real('alpha', alpha)
    return {'alpha': alpha}


def om_grad0_celu(grad: Any, input: Any, alpha: Any, T: Any) -> Any:
    return om_d0_celu_call(grad, input, alpha, T, None)


def om_grad0_elu(grad: Any, input: Any, alpha: Any, T: Any) -> Any:
    return om_d0_elu_call(grad, input, alpha, T, None)


def om_values_gelu(input: Any, approximate: Any) -> dict[str, Any]:
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    return {'approximate': approximate}


def om_grad0_gelu(grad: Any, input: Any, approximate: Any) -> Any:
    return _ops._gelu_backward(grad, input, approximate)


def om_values__gelu_backward(cotangent: Any, input: Any, approximate: Any) -> dict[str, Any]:
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    return {'approximate': approximate}


def om_grad0__gelu_backward(grad: Any, input: Any, approximate: Any, T: Any) -> Any:
    return om_d0__gelu_backward_call(grad, input, approximate, T, None)


def om_grad1__gelu_backward(grad: Any, cotangent: Any, input: Any, approximate: Any, T: Any) -> Any:
    return om_d1__gelu_backward_call(grad, cotangent, input, approximate, T, None)


def om_values_glu(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    half = input.shape[dim] // 2
    return {'dim': dim, 'half': half}


def om_grad0_glu(grad: Any, input: Any, dim: Any, half: Any) -> Any:
    return _ops.cat(
        _ops._glu_backward(
            grad, _ops.narrow(input, dim, 0, half), _ops.narrow(input, dim, half, half)
        ),
        dim,
    )


def om_grad0__glu(grad: Any, gate: Any, T: Any) -> Any:
    return om_d0__glu_call(grad, gate, T, None)


def om_grad1__glu(grad: Any, input: Any, gate: Any, T: Any) -> Any:
    return om_d1__glu_call(grad, input, gate, T, None)


def om_grad0__glu_backward(grad_first: Any, grad_second: Any, input: Any, gate: Any, T: Any) -> Any:
    return om_d0__glu_backward_call(grad_first, grad_second, input, gate, T, None)


def om_grad1__glu_backward(
    grad_first: Any, grad_second: Any, cotangent: Any, gate: Any, T: Any
) -> Any:
    return om_d1__glu_backward_call(grad_first, grad_second, cotangent, gate, T, None)


def om_grad2__glu_backward(
    grad_first: Any, grad_second: Any, cotangent: Any, input: Any, gate: Any, T: Any
) -> Any:
    return om_d2__glu_backward_call(grad_first, grad_second, cotangent, input, gate, T, None)


def om_grad0_hardshrink(grad: Any, input: Any, lambd: Any, T: Any) -> Any:
    return om_d0_hardshrink_call(grad, input, lambd, T, None)


def om_grad0_hardsigmoid(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_hardsigmoid_call(grad, input, T, None)


def om_grad0_hardswish(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_hardswish_call(grad, input, T, None)


def om_values_hardtanh(input: Any, min_val: Any, max_val: Any, inplace: Any) -> dict[str, Any]:
    min_val = _args.scalar('min_val', min_val)
    max_val = _args.scalar('max_val', max_val)
    return {'min_val': min_val, 'max_val': max_val}


def om_grad0_hardtanh(grad: Any, input: Any, min_val: Any, max_val: Any, T: Any) -> Any:
    return om_d0_hardtanh_call(grad, input, min_val, max_val, T, None)


def om_grad0_leaky_relu(grad: Any, input: Any, negative_slope: Any, T: Any) -> Any:
    return om_d0_leaky_relu_call(grad, input, negative_slope, T, None)


def om_grad0_logsigmoid(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_logsigmoid_call(grad, input, T, None)


def om_grad0_mish(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_mish_call(grad, input, T, None)


def om_grad0__prelu(grad: Any, input: Any, weight: Any, T: Any) -> Any:
    return om_d0__prelu_call(grad, input, weight, T, None)


def om_grad1__prelu(grad: Any, input: Any, T: Any) -> Any:
    return om_d1__prelu_call(grad, input, T, None)


def om_grad0_relu(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_relu_call(grad, input, T, None)


def om_grad0_relu6(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_relu6_call(grad, input, T, None)


def om_grad0_selu(grad: Any, input: Any, T: Any) -> Any:
    return om_d0_selu_call(grad, input, T, None)


def om_grad0_sigmoid(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_sigmoid_call(grad, out, T, None)


def om_grad0_silu(grad: Any, input: Any) -> Any:
    return _ops._silu_backward(grad, input)


def om_grad0__silu_backward(grad: Any, input: Any, T: Any) -> Any:
    return om_d0__silu_backward_call(grad, input, T, None)


def om_grad1__silu_backward(grad: Any, cotangent: Any, input: Any, T: Any) -> Any:
    return om_d1__silu_backward_call(grad, cotangent, input, T, None)


def om_grad0_softplus(grad: Any, input: Any, beta: Any, threshold: Any, T: Any) -> Any:
    return om_d0_softplus_call(grad, input, beta, threshold, T, None)


def om_values_softshrink(input: Any, lambd: Any) -> dict[str, Any]:
    lambd = _args.real('lambd', lambd)
    return {'lambd': lambd}


def om_grad0_softshrink(grad: Any, input: Any, lambd: Any, T: Any) -> Any:
    return om_d0_softshrink_call(grad, input, lambd, T, None)


def om_grad0_softsign(grad: Any, input: Any) -> Any:
    return _ops._softsign_backward(grad, input)


def om_grad0__softsign_backward(grad: Any, input: Any, T: Any) -> Any:
    return om_d0__softsign_backward_call(grad, input, T, None)


def om_grad1__softsign_backward(grad: Any, cotangent: Any, input: Any, T: Any) -> Any:
    return om_d1__softsign_backward_call(grad, cotangent, input, T, None)


def om_grad0_tanh(grad: Any, out: Any, T: Any) -> Any:
    return om_d0_tanh_call(grad, out, T, None)


def om_grad0_tanhshrink(grad: Any, input: Any) -> Any:
    return _ops._tanhshrink_backward(grad, input)


def om_grad0__tanhshrink_backward(grad: Any, input: Any, T: Any) -> Any:
    return om_d0__tanhshrink_backward_call(grad, input, T, None)


def om_grad1__tanhshrink_backward(grad: Any, cotangent: Any, input: Any, T: Any) -> Any:
    return om_d1__tanhshrink_backward_call(grad, cotangent, input, T, None)


def om_grad0_threshold(grad: Any, input: Any, threshold: Any, T: Any) -> Any:
    return om_d0_threshold_call(grad, input, threshold, T, None)


def om_values_sum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_sum(grad: Any, om_kept: Any) -> Any:
    return _ops.reshape(grad, om_kept)


def om_values_mean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_mean(grad: Any, count: Any, om_kept: Any) -> Any:
    return _ops.div(_ops.reshape(grad, om_kept), count)


def om_values_nansum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_nansum(grad: Any, input: Any, om_kept: Any) -> Any:
    return _ops.where(_ops.isnan(input), 0, _ops.reshape(grad, om_kept))


def om_values_nanmean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_nanmean(grad: Any, input: Any, dim: Any, count: Any, om_kept: Any) -> Any:
    return _ops.where(
        _ops.isnan(input),
        0,
        _ops._shared(
            _ops.reshape(grad, om_kept), _ops.sub(count, _ops._count_ties(input, _math.nan, dim))
        ),
    )


def om_values_prod(input: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_prod(grad: Any, input: Any, dim: Any, om_kept: Any) -> Any:
    (rest, scale, zeros, nought) = _ops._prod_parts(input, dim)
    return _ops._prod_backward(input, _ops.reshape(grad, om_kept), rest, scale, zeros, nought)


def om_grad0__prod_parts(grad_rest: Any, grad_nought: Any, input: Any, rest: Any) -> Any:
    return _ops.where(
        _ops.eq(input, 0),
        grad_nought,
        _ops.div(_ops.mul(grad_rest, rest), _ops.where(_ops.eq(input, 0), 1, input)),
    )


def om_grad0__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    return om_d0__prod_backward_call(grad, input, cotangent, rest, scale, zeros, nought, T, None)


def om_grad1__prod_backward(
    grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    return om_d1__prod_backward_call(grad, input, rest, scale, zeros, nought, T, None)


def om_grad2__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    return om_d2__prod_backward_call(grad, input, cotangent, rest, scale, zeros, nought, T, None)


def om_grad3__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    return om_d3__prod_backward_call(grad, input, cotangent, rest, scale, zeros, nought, T, None)


def om_grad4__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, T: Any
) -> Any:
    return om_d5__prod_backward_call(grad, input, cotangent, rest, scale, zeros, T, None)


def om_values_logsumexp(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_logsumexp(grad: Any, input: Any, dim: Any, out: Any, om_kept: Any) -> Any:
    return _ops._logsumexp_backward(
        input,
        _ops.reshape(out, om_kept),
        _ops.div(
            _ops.reshape(grad, om_kept), _ops._total_share(input, _ops.reshape(out, om_kept), dim)
        ),
    )


def om_grad0__total_share(grad: Any, input: Any, total: Any) -> Any:
    slope = _ops._logsumexp_backward(input, total, grad)
    return (slope, _ops.neg(slope))


def om_grad0__logsumexp_backward(grad: Any, input: Any, total: Any, cotangent: Any, T: Any) -> Any:
    return om_d0__logsumexp_backward_call(grad, input, total, cotangent, T, None)


def om_grad1__logsumexp_backward(grad: Any, input: Any, total: Any, cotangent: Any, T: Any) -> Any:
    return om_d1__logsumexp_backward_call(grad, input, total, cotangent, T, None)


def om_grad2__logsumexp_backward(grad: Any, input: Any, total: Any, T: Any) -> Any:
    return om_d2__logsumexp_backward_call(grad, input, total, T, None)


def om_values_amax(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_amax(grad: Any, input: Any, dim: Any, out: Any, om_kept: Any) -> Any:
    return _ops._to_ties(input, _ops.reshape(out, om_kept), _ops.reshape(grad, om_kept), dim)


def om_values_amin(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_amin(grad: Any, input: Any, dim: Any, out: Any, om_kept: Any) -> Any:
    return _ops._to_ties(input, _ops.reshape(out, om_kept), _ops.reshape(grad, om_kept), dim)


def om_values_aminmax(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_aminmax(
    grad_min: Any, grad_max: Any, input: Any, dim: Any, min: Any, max: Any, om_kept: Any
) -> Any:
    return _ops.add(
        _ops._to_ties(input, _ops.reshape(min, om_kept), _ops.reshape(grad_min, om_kept), dim),
        _ops._to_ties(input, _ops.reshape(max, om_kept), _ops.reshape(grad_max, om_kept), dim),
    )


def om_grad0__shared(grad: Any, ways: Any, T: Any) -> Any:
    return om_d0__shared_call(grad, ways, T, None)


def om_grad1__shared(grad: Any, cotangent: Any, ways: Any, T: Any) -> Any:
    return om_d1__shared_call(grad, cotangent, ways, T, None)


def om_grad0__where_tied() -> Any:
    return None


def om_grad1__where_tied() -> Any:
    return None


def om_grad2__where_tied(grad: Any, input: Any, value: Any, T: Any) -> Any:
    return om_d2__where_tied_call(grad, input, value, T, None)


def om_values_max__dim(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_max__dim(grad_values: Any, dim: Any, indices: Any, count: Any, om_kept: Any) -> Any:
    return _ops._to_places(
        _ops.reshape(grad_values, om_kept), _ops.reshape(indices, om_kept), dim, count
    )


def om_values_min__dim(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_min__dim(grad_values: Any, dim: Any, indices: Any, count: Any, om_kept: Any) -> Any:
    return _ops._to_places(
        _ops.reshape(grad_values, om_kept), _ops.reshape(indices, om_kept), dim, count
    )


def om_values__to_places(grad_picked: Any, indices: Any, dim: Any, n: Any) -> dict[str, Any]:
    grad_picked = _args.tensor('grad_picked', grad_picked)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, grad_picked.ndim, 'dim')
    return {'dim': dim}


def om_grad0__to_places(grad: Any, indices: Any, dim: Any) -> Any:
    return _ops.gather(grad, dim, indices)


def om_values_var(
    input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any
) -> dict[str, Any]:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = None, dim
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    return {'dim': dim, 'lost': lost, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_var(grad: Any, input: Any, dim: Any, lost: Any, count: Any, om_kept: Any) -> Any:
    (centre, drift) = _ops._centre(input, dim)
    return _ops._var_backward(input, centre, drift, _ops.reshape(grad, om_kept), None, count - lost)


def om_values_std(
    input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any
) -> dict[str, Any]:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = None, dim
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    return {'dim': dim, 'lost': lost, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_std(
    grad: Any, input: Any, dim: Any, out: Any, lost: Any, count: Any, om_kept: Any
) -> Any:
    (centre, drift) = _ops._centre(input, dim)
    return _ops._var_backward(
        input, centre, drift, _ops.reshape(grad, om_kept), _ops.reshape(out, om_kept), count - lost
    )


def om_values_var_mean(
    input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any
) -> dict[str, Any]:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = None, dim
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    return {'dim': dim, 'lost': lost, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_var_mean(
    grad_var: Any, grad_mean: Any, input: Any, dim: Any, lost: Any, count: Any, om_kept: Any
) -> Any:
    (centre, drift) = (None, None) if grad_var is None else _ops._centre(input, dim)
    spread = None if grad_var is None else _ops._var_backward(
        input, centre, drift, _ops.reshape(grad_var, om_kept), None, count - lost
    )
    return spread if grad_mean is None else _ops.div(_ops.reshape(grad_mean, om_kept), count) if spread is None else _ops.add(
        spread, _ops.div(_ops.reshape(grad_mean, om_kept), count)
    )


def om_values_std_mean(
    input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any
) -> dict[str, Any]:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = None, dim
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = _rules.bessel(unbiased, correction)
    return {'dim': dim, 'lost': lost, 'count': _reduction.count, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_std_mean(
    grad_std: Any,
    grad_mean: Any,
    input: Any,
    dim: Any,
    std: Any,
    lost: Any,
    count: Any,
    om_kept: Any,
) -> Any:
    (centre, drift) = (None, None) if grad_std is None else _ops._centre(input, dim)
    spread = None if grad_std is None else _ops._var_backward(
        input,
        centre,
        drift,
        _ops.reshape(grad_std, om_kept),
        _ops.reshape(std, om_kept),
        count - lost,
    )
    return spread if grad_mean is None else _ops.div(_ops.reshape(grad_mean, om_kept), count) if spread is None else _ops.add(
        spread, _ops.div(_ops.reshape(grad_mean, om_kept), count)
    )


def om_values__centre(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    return {'count': _reduction.count}


def om_grad0__centre(grad_centre: Any, count: Any) -> Any:
    return _ops.div(grad_centre, count)


def om_grad0__var_backward(grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any) -> Any:
    return om_d0__var_backward_call(grad, cotangent, deviation, freedom, T, None)


def om_grad1__var_backward(grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any) -> Any:
    return om_d1__var_backward_call(grad, cotangent, deviation, freedom, T, None)


def om_grad2__var_backward(grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any) -> Any:
    return om_d2__var_backward_call(grad, cotangent, deviation, freedom, T, None)


def om_grad3__var_backward(
    grad: Any, input: Any, centre: Any, drift: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    return om_d3__var_backward_call(grad, input, centre, drift, deviation, freedom, T, None)


def om_grad4__var_backward(
    grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    return om_d4__var_backward_call(
        grad, input, centre, drift, cotangent, deviation, freedom, T, None
    )


def om_values__norm_2(input: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0__norm_2(grad: Any, input: Any, dim: Any, om_kept: Any) -> Any:
    (length, shrink) = _ops._shrunk_norm(input, True, dim)
    return _ops._norm_backward(input, shrink, length, _ops.reshape(grad, om_kept), None)


def om_values__norm_1(
    input: Any, counts: Any, dim: Any, keepdim: Any, dtype: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    counts = _args.flag('counts', counts)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'counts': counts, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0__norm_1(grad: Any, input: Any, counts: Any, om_kept: Any) -> Any:
    return 0 if counts else _ops.mul(_ops.sign(input), _ops.reshape(grad, om_kept))


def om_values__norm_inf(
    input: Any, least: Any, dim: Any, keepdim: Any, dtype: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0__norm_inf(grad: Any, input: Any, dim: Any, out: Any, om_kept: Any) -> Any:
    return _ops.mul(
        _ops.sign(input),
        _ops._to_ties(
            _ops.abs(input), _ops.reshape(out, om_kept), _ops.reshape(grad, om_kept), dim
        ),
    )


def om_values__norm_p(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0__norm_p(grad: Any, input: Any, p: Any, dim: Any, om_kept: Any) -> Any:
    (length, shrink) = _ops._shrunk_norm_p(input, p, dim)
    return _ops._norm_backward(input, shrink, length, _ops.reshape(grad, om_kept), p)


def om_values__shrunk_norm(input: Any, squares: Any, dim: Any) -> dict[str, Any]:
    squares = _args.flag('squares', squares)
    return {'squares': squares}


def om_grad0__shrunk_norm(
    grad_length: Any, input: Any, squares: Any, length: Any, shrink: Any
) -> Any:
    return _ops._norm_backward(
        input, shrink, length, _ops.mul(grad_length, shrink), None
    ) if squares else _ops.mul(_ops.sign(input), _ops.mul(grad_length, shrink))


def om_grad0__shrunk_norm_p(grad_length: Any, input: Any, p: Any, length: Any, shrink: Any) -> Any:
    return _ops._norm_backward(input, shrink, length, _ops.mul(grad_length, shrink), p)


def om_grad0__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    return om_d0__norm_backward_call(grad, input, shrink, length, cotangent, p, T, None)


def om_grad1__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    return om_d1__norm_backward_call(grad, input, shrink, length, cotangent, p, T, None)


def om_grad2__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    return om_d2__norm_backward_call(grad, input, shrink, length, cotangent, p, T, None)


def om_grad3__norm_backward(grad: Any, input: Any, shrink: Any, length: Any, p: Any, T: Any) -> Any:
    return om_d3__norm_backward_call(grad, input, shrink, length, p, T, None)


def om_values__norm_nuclear(
    input: Any, dim: Any, keepdim: Any, dtype: Any, rows: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    rows = _args.integer('rows', rows)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    return {'dim': dim, 'rows': rows}


def om_grad0__norm_nuclear(grad: Any, input: Any, dim: Any, rows: Any) -> Any:
    sizes = (
        *[1 if not dim or d in dim else length for d, length in _rules.enumerate(input.shape)],
    )
    return _ops.mul(_ops.reshape(grad, sizes), _ops._polar_factor(input, dim, rows))


def om_values_cumsum(input: Any, dim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_cumsum(grad: Any, dim: Any) -> Any:
    return _ops._cumsum_backward(grad, dim)


def om_values__cumsum_backward(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0__cumsum_backward(grad: Any, dim: Any) -> Any:
    return _ops.cumsum(grad, dim)


def om_values_cumprod(input: Any, dim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_cumprod(grad: Any, input: Any, dim: Any, out: Any) -> Any:
    return _ops.mul(_ops._recurrence(grad, input, dim, True), _ops._shifted(out, dim, 1, False))


def om_values__recurrence(terms: Any, factors: Any, dim: Any, transposed: Any) -> dict[str, Any]:
    terms = _args.tensor('terms', terms)
    dim = _args.integer('dim', dim)
    transposed = _args.flag('transposed', transposed)
    dim = _rules.wrap_dim(dim, terms.ndim, 'dim')
    return {'dim': dim, 'transposed': transposed}


def om_grad0__recurrence(grad: Any, factors: Any, dim: Any, transposed: Any, out: Any) -> Any:
    back = _ops._recurrence(grad, factors, dim, not transposed)
    return (
        back,
        _ops.mul(
            out, _ops._shifted(back, dim, 0, False)
        ) if transposed else _ops.mul(back, _ops._shifted(out, dim, 0, False)),
    )


def om_values__shifted(input: Any, dim: Any, fill: Any, back: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    back = _args.flag('back', back)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'back': back}


def om_grad0__shifted(grad: Any, dim: Any, back: Any) -> Any:
    return _ops._shifted(grad, dim, 0, not back)


def om_values_cummax(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, (_patterns.SIZE, 'n', dim), (_patterns.FLAT, 'm', None)
    )
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'n': n}


def om_grad0_cummax(grad_values: Any, dim: Any, indices: Any, n: Any) -> Any:
    return _ops._to_places(grad_values, indices, dim, n)


def om_values_cummin(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, (_patterns.SIZE, 'n', dim), (_patterns.FLAT, 'm', None)
    )
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'n': n}


def om_grad0_cummin(grad_values: Any, dim: Any, indices: Any, n: Any) -> Any:
    return _ops._to_places(grad_values, indices, dim, n)


def om_values_logcumsumexp(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_logcumsumexp(grad: Any, input: Any, dim: Any) -> Any:
    terms = _ops.astype(input, _dtypes.float64)
    tops = _ops.cummax(terms, dim)[0]
    decay = _ops._logsumexp_backward(_ops._shifted(tops, dim, -_math.inf, False), tops, 1)
    totals = _ops._recurrence(_ops._logsumexp_backward(terms, tops, 1), decay, dim, False)
    return _ops._logsumexp_backward(
        terms,
        tops,
        _ops._recurrence(
            _ops._shared(_ops.astype(grad, _dtypes.float64), totals), decay, dim, True
        ),
    )


def om_values__differences(input: Any, times: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    times = _args.integer('times', times)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'times': times, 'dim': dim}


def om_grad0__differences(grad: Any, input: Any, times: Any, dim: Any) -> Any:
    margin = _ops.zeros(
        _rules.replace(input.shape, dim, times),
        dtype=_rules.promote(_args.describe('input', input)),
    )
    return _ops.diff(_ops.neg(grad) if times % 2 else grad, times, dim, margin, margin)


def om_values_sort(input: Any, dim: Any, descending: Any, stable: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'n': n}


def om_grad0_sort(grad_values: Any, dim: Any, indices: Any, n: Any) -> Any:
    return _ops._to_places(grad_values, indices, dim, n)


def om_values_topk(input: Any, k: Any, dim: Any, largest: Any, sorted: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    return {'k': k, 'dim': dim, 'n': n}


def om_grad0_topk(grad_values: Any, k: Any, dim: Any, indices: Any, n: Any) -> Any:
    return _ops._to_places(grad_values, indices, dim, n) if k else 0


def om_values_kthvalue(input: Any, k: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'keepdim': keepdim, 'n': n}


def om_grad0_kthvalue(
    grad_values: Any, input: Any, dim: Any, keepdim: Any, indices: Any, n: Any
) -> Any:
    return _ops._to_place(
        grad_values, indices, dim, n, keepdim or _rules.scalar(_args.describe('input', input))
    )


def om_grad0_median__all(grad: Any, input: Any, out: Any) -> Any:
    return _ops._to_ties(input, out, grad, None)


def om_values_median__dim(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'keepdim': keepdim, 'n': n}


def om_grad0_median__dim(
    grad_values: Any, input: Any, dim: Any, keepdim: Any, indices: Any, n: Any
) -> Any:
    return _ops._to_place(
        grad_values, indices, dim, n, keepdim or _rules.scalar(_args.describe('input', input))
    )


def om_grad0_nanmedian__all(grad: Any, input: Any, out: Any) -> Any:
    return _ops._to_ties(input, out, grad, None)


def om_values_nanmedian__dim(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'keepdim': keepdim, 'n': n}


def om_grad0_nanmedian__dim(
    grad_values: Any, input: Any, dim: Any, keepdim: Any, indices: Any, n: Any
) -> Any:
    return _ops._to_place(
        grad_values, indices, dim, n, keepdim or _rules.scalar(_args.describe('input', input))
    )


def om_values_mode(input: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, (_patterns.SIZE, 'n', dim))
    _match.join_batches()
    n = _match.size('n')
    return {'dim': dim, 'keepdim': keepdim, 'n': n}


def om_grad0_mode(
    grad_values: Any, input: Any, dim: Any, keepdim: Any, indices: Any, n: Any
) -> Any:
    return _ops._to_place(
        grad_values, indices, dim, n, keepdim or _rules.scalar(_args.describe('input', input))
    )


def om_values__place_quantiles(input: Any, order: Any, q: Any, how: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    order = None if order is None else _args.tensor('order', order)
    q = _args.tensor('q', q)
    how = _args.choice('how', how, ('linear', 'lower', 'higher', 'midpoint', 'nearest'))
    _match = _patterns.Match()
    _match.operand(input, '(..., n)', True, (_patterns.SIZE, 'n', None))
    _match.operand(order, '(..., n)', True, (_patterns.SIZE, 'n', None))
    _match.operand(q, '(*m)', False, (_patterns.FLAT, 'm', None))
    _match.join_batches()
    count = q.size
    n = _match.size('n')
    return {'how': how, 'n': n, 'count': count}


def om_grad0__place_quantiles() -> Any:
    return 0


def om_grad1__place_quantiles(grad_share: Any, q: Any, how: Any, n: Any, count: Any) -> Any:
    return _ops.mul(
        _ops.reshape(_ops.sum_to_size(grad_share, (count,)), q.shape),
        n - 1 if how == 'linear' else 0,
    )


def om_grad0__between(grad: Any, low: Any, high: Any, share: Any, T: Any) -> Any:
    return om_d0__between_call(grad, low, high, share, T, None)


def om_grad1__between(grad: Any, low: Any, high: Any, share: Any, T: Any) -> Any:
    return om_d1__between_call(grad, low, high, share, T, None)


def om_grad2__between(grad: Any, low: Any, high: Any, share: Any, T: Any) -> Any:
    return om_d2__between_call(grad, low, high, share, T, None)


def om_values__own_norm(
    input: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any,
    bias: Any,
    groups: Any,
    momentum: Any,
    eps: Any,
) -> dict[str, Any]:
    groups = _args.integer('groups', groups)
    return {'groups': groups}


def om_grad0__own_norm(grad: Any, input: Any, weight: Any, groups: Any, eps: Any) -> Any:
    return _ops._own_norm_backward(grad, input, weight, groups, eps)


def om_values__own_norm_backward(
    cotangent: Any, input: Any, weight: Any, groups: Any, eps: Any
) -> dict[str, Any]:
    groups = _args.integer('groups', groups)
    return {'groups': groups}


def om_grad0__own_norm_backward(
    grad_for_input: Any,
    grad_for_weight: Any,
    grad_for_bias: Any,
    cotangent: Any,
    input: Any,
    weight: Any,
    groups: Any,
    eps: Any,
) -> Any:
    each = (groups or input.shape[1], -1, 1)
    split = (input.shape[0], each[0], input.shape[1] // each[0], -1)
    (a, b, c) = _ops._norm_curvature(
        _ops.reshape(cotangent, split),
        _ops.reshape(input, split),
        1 if weight is None else _ops.reshape(weight, each),
        _ops.reshape(grad_for_input, split),
        _ops.reshape(grad_for_weight, each),
        _ops.reshape(grad_for_bias, each),
        (2, 3) if groups else (0, 2, 3),
        eps,
        True,
    )
    return (
        _ops.reshape(a, input.shape),
        _ops.reshape(b, input.shape),
        _ops.reshape(_ops.sum(c, (0, 3)), (-1,)),
    )


def om_grad0__given_norm(grad: Any, centre: Any, variance: Any, weight: Any, eps: Any) -> Any:
    return _ops._given_norm(grad, _ops.zeros_like(centre), variance, weight, None, eps)


def om_grad1__given_norm(grad: Any, input: Any, centre: Any, variance: Any, eps: Any) -> Any:
    return _ops.sum(
        _ops.mul(grad, _ops._given_norm(input, centre, variance, None, None, eps)),
        _rules.without(_rules.range(grad.ndim), 1),
    )


def om_grad2__given_norm(grad: Any) -> Any:
    return _ops.sum(grad, _rules.without(_rules.range(grad.ndim), 1))


def om_grad3__given_norm(grad: Any, variance: Any, weight: Any, eps: Any) -> Any:
    return _ops.mul(
        _ops.mul(
            _ops.sum(grad, _rules.without(_rules.range(grad.ndim), 1)),
            -1 if weight is None else _ops.neg(weight),
        ),
        _ops.rsqrt(_ops.add(variance, eps)),
    )


def om_grad4__given_norm(
    grad: Any, input: Any, centre: Any, variance: Any, weight: Any, eps: Any
) -> Any:
    total = _ops.sum(
        _ops.mul(grad, _ops._given_norm(input, centre, variance, weight, None, eps)),
        _rules.without(_rules.range(grad.ndim), 1),
    )
    return _ops.div(_ops.mul(-0.5, total), _ops.add(variance, eps))


def om_values_layer_norm(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any
) -> dict[str, Any]:
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    return {'normalized_shape': normalized_shape}


def om_grad0_layer_norm(grad: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any) -> Any:
    return _ops._row_norm_backward(grad, input, normalized_shape, weight, eps, True)


def om_values_rms_norm(input: Any, normalized_shape: Any, weight: Any, eps: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    least = _rules.epsilon(_rules.promote(T, _dtypes.float32)) if eps is None else eps
    return {'normalized_shape': normalized_shape, 'least': least}


def om_grad0_rms_norm(grad: Any, input: Any, normalized_shape: Any, weight: Any, least: Any) -> Any:
    return _ops._row_norm_backward(grad, input, normalized_shape, weight, least, False)[:2]


def om_values__row_norm_backward(
    cotangent: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any, centred: Any
) -> dict[str, Any]:
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    centred = _args.flag('centred', centred)
    return {'normalized_shape': normalized_shape, 'centred': centred}


def om_grad0__row_norm_backward(
    grad_for_input: Any,
    grad_for_weight: Any,
    grad_for_bias: Any,
    cotangent: Any,
    input: Any,
    normalized_shape: Any,
    weight: Any,
    eps: Any,
    centred: Any,
) -> Any:
    return _ops._norm_curvature(
        cotangent,
        input,
        1 if weight is None else weight,
        grad_for_input,
        grad_for_weight,
        grad_for_bias,
        _rules.range(-_rules.len(normalized_shape), 0),
        eps,
        centred,
    )


def om_grad0__over_norm(grad: Any, length: Any, shrink: Any, eps: Any, T: Any) -> Any:
    return om_d0__over_norm_call(grad, length, shrink, eps, T, None)


def om_grad1__over_norm(grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any) -> Any:
    return om_d1__over_norm_call(grad, input, length, shrink, eps, T, None)


def om_grad2__over_norm(grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any) -> Any:
    return om_d2__over_norm_call(grad, input, length, shrink, eps, T, None)


def om_values_softmax(input: Any, dim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_softmax(grad: Any, dim: Any, out: Any, T: Any) -> Any:
    return _ops._softmax_backward(out, grad, dim) if T in (_dtypes.float32, _dtypes.float64) else _ops._weighted_gap(
        grad, out, _ops._weighted_mean(grad, out, dim)
    )


def om_values__weighted_mean(values: Any, weights: Any, dim: Any) -> dict[str, Any]:
    values = _args.tensor('values', values)
    weights = _args.tensor('weights', weights)
    dim = _args.integer('dim', dim)
    _over = _rules.broadcast(values, weights)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    return {'dim': dim}


def om_grad0__weighted_mean(
    grad: Any, values: Any, weights: Any, dim: Any, out: Any, T: Any
) -> Any:
    share = _ops.div(grad, _ops.sum(_ops.broadcast_tensors(values, weights)[1], dim, True, dtype=T))
    return (_ops.mul(share, weights), _ops.mul(share, _ops.sub(values, out)))


def om_grad0__weighted_gap(grad: Any, weights: Any, T: Any) -> Any:
    return om_d0__weighted_gap_call(grad, weights, T, None)


def om_grad1__weighted_gap(grad: Any, values: Any, centre: Any, T: Any) -> Any:
    return om_d1__weighted_gap_call(grad, values, centre, T, None)


def om_grad2__weighted_gap(grad: Any, weights: Any, T: Any) -> Any:
    return om_d2__weighted_gap_call(grad, weights, T, None)


def om_values__softmax_backward(result: Any, cotangent: Any, dim: Any) -> dict[str, Any]:
    result = _args.tensor('result', result)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    return {'dim': dim}


def om_grad0__softmax_backward(grad: Any, result: Any, cotangent: Any, dim: Any) -> Any:
    return _ops.sub(
        _ops.mul(grad, _ops.sub(cotangent, _ops.sum(_ops.mul(cotangent, result), dim, True))),
        _ops.mul(cotangent, _ops.sum(_ops.mul(grad, result), dim, True)),
    )


def om_grad1__softmax_backward(grad: Any, result: Any, dim: Any) -> Any:
    return _ops._softmax_backward(result, grad, dim)


def om_values_log_softmax(input: Any, dim: Any, dtype: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_log_softmax(grad: Any, dim: Any, out: Any) -> Any:
    return _ops._log_softmax_backward(out, grad, dim)


def om_values__log_softmax_backward(result: Any, cotangent: Any, dim: Any) -> dict[str, Any]:
    result = _args.tensor('result', result)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    return {'dim': dim}


def om_grad0__log_softmax_backward(grad: Any, result: Any, cotangent: Any, dim: Any) -> Any:
    return _ops.mul(_ops.mul(_ops.neg(grad), _ops.exp(result)), _ops.sum(cotangent, dim, True))


def om_grad1__log_softmax_backward(grad: Any, result: Any, dim: Any) -> Any:
    return _ops.sub(grad, _ops.sum(_ops.mul(grad, _ops.exp(result)), dim, True))


def om_grad0__distance(
    grad: Any, input: Any, target: Any, weight: Any, knee: Any, curve: Any, slope: Any
) -> Any:
    return _ops._distance_slope(grad, input, target, weight, knee, curve, slope, 1.0)


def om_grad1__distance(
    grad: Any, input: Any, target: Any, weight: Any, knee: Any, curve: Any, slope: Any
) -> Any:
    return _ops._distance_slope(grad, input, target, weight, knee, curve, slope, -1.0)


def om_grad2__distance(
    grad: Any, input: Any, target: Any, knee: Any, curve: Any, slope: Any
) -> Any:
    return _ops._distance(input, target, grad, knee, curve, slope)


def om_values__total_distance(
    input: Any, target: Any, weight: Any, knee: Any, curve: Any, slope: Any, divisor: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    divisor = _args.integer('divisor', divisor)
    _over = _rules.broadcast(input, target, weight)
    _reduction = _reductions.Reduction(_over, None, False)
    return {'divisor': divisor, 'count': _reduction.count}


def om_grad0__total_distance(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    divisor: Any,
    count: Any,
) -> Any:
    return _ops._distance_slope(grad, input, target, weight, knee, curve, slope, 1 / divisor) if divisor else _ops._distance_slope(
        _ops.div(grad, _ops.mean(weight)), input, target, weight, knee, curve, slope, 1 / count
    )


def om_grad1__total_distance(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    divisor: Any,
    count: Any,
) -> Any:
    return _ops._distance_slope(grad, input, target, weight, knee, curve, slope, -1 / divisor) if divisor else _ops._distance_slope(
        _ops.div(grad, _ops.mean(weight)), input, target, weight, knee, curve, slope, -1 / count
    )


def om_grad2__total_distance(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    divisor: Any,
    out: Any,
    count: Any,
    T: Any,
) -> Any:
    terms = _ops._distance(_ops.astype(input, T), target, grad, knee, curve, slope)
    return _ops.div(terms, divisor) if divisor else _ops.div(
        _ops.div(_ops.sub(terms, _ops.mul(grad, out)), _ops.mean(weight)), count
    )


def om_grad0__distance_slope(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    return om_d0__distance_slope_call(
        grad, input, target, weight, knee, curve, slope, scale, T, None
    )


def om_grad1__distance_slope(
    grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    T: Any,
) -> Any:
    return om_d1__distance_slope_call(
        grad, cotangent, input, target, weight, knee, curve, scale, T, None
    )


def om_grad2__distance_slope(
    grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    T: Any,
) -> Any:
    return om_d2__distance_slope_call(
        grad, cotangent, input, target, weight, knee, curve, scale, T, None
    )


def om_grad3__distance_slope(
    grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    return om_d3__distance_slope_call(
        grad, cotangent, input, target, knee, curve, slope, scale, T, None
    )


def om_values_kl_div(input: Any, target: Any, reduction: Any, log_target: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'batchmean', 'mean', 'sum'))
    log_target = _args.flag('log_target', log_target)
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else _rules.prod(
        input.shape[:1]
    ) if reduction == 'batchmean' else 1
    return {'log_target': log_target, 'divisor': divisor}


def om_grad0_kl_div(grad: Any, target: Any, log_target: Any, divisor: Any, T: Any) -> Any:
    t = target if _rules.promote(_args.describe('target', target)) == T else _ops.astype(target, T)
    return _ops.mul(_ops.exp(t) if log_target else t, _ops.div(grad, -divisor))


def om_grad1_kl_div(
    grad: Any, input: Any, target: Any, log_target: Any, divisor: Any, T: Any
) -> Any:
    t = _ops.astype(target, T)
    return _ops.mul(
        _ops.mul(
            _ops.exp(t), _ops.add(_ops.sub(t, input), 1)
        ) if log_target else _ops.add(_ops.sub(_ops.log(t), input), 1),
        _ops.div(grad, divisor),
    )


def om_values_binary_cross_entropy(
    input: Any, target: Any, weight: Any, reduction: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    divisor = input.size if reduction == 'mean' else 1
    return {'divisor': divisor}


def om_grad0_binary_cross_entropy(
    grad: Any, input: Any, target: Any, weight: Any, divisor: Any
) -> Any:
    return _ops._surprise_slope(input, target, 1 if weight is None else weight, grad, 1 / divisor)


def om_grad1_binary_cross_entropy(grad: Any, input: Any, weight: Any, divisor: Any) -> Any:
    return _ops.mul(
        _ops.mul(
            _ops.sub(
                _ops.clamp_min(_ops.log1p(_ops.neg(input)), -100),
                _ops.clamp_min(_ops.log(input), -100),
            ),
            1 if weight is None else weight,
        ),
        _ops.div(grad, divisor),
    )


def om_grad2_binary_cross_entropy(grad: Any, input: Any, target: Any, divisor: Any) -> Any:
    return _ops._surprise(input, target, _ops.div(grad, divisor))


def om_grad0__surprise(grad: Any, input: Any, target: Any, weight: Any, T: Any) -> Any:
    return om_d0__surprise_call(grad, input, target, weight, T, None)


def om_grad1__surprise(grad: Any, input: Any, weight: Any, T: Any) -> Any:
    return om_d1__surprise_call(grad, input, weight, T, None)


def om_grad2__surprise(grad: Any, input: Any, target: Any, T: Any) -> Any:
    return om_d2__surprise_call(grad, input, target, T, None)


def om_grad0__surprise_slope(
    grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d0__surprise_slope_call(grad, input, target, weight, cotangent, scale, T, None)


def om_grad1__surprise_slope(
    grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d1__surprise_slope_call(grad, input, weight, cotangent, scale, T, None)


def om_grad2__surprise_slope(
    grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d2__surprise_slope_call(grad, input, target, cotangent, scale, T, None)


def om_grad3__surprise_slope(
    grad: Any, input: Any, target: Any, weight: Any, scale: Any, T: Any
) -> Any:
    return om_d3__surprise_slope_call(grad, input, target, weight, scale, T, None)


def om_values_binary_cross_entropy_with_logits(
    input: Any, target: Any, weight: Any, reduction: Any, pos_weight: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    divisor = input.size if reduction == 'mean' else 1
    return {'divisor': divisor}


def om_grad0_binary_cross_entropy_with_logits(
    grad: Any, input: Any, target: Any, weight: Any, pos_weight: Any, divisor: Any
) -> Any:
    return _ops._logit_slope(
        input,
        target,
        1 if weight is None else weight,
        1 if pos_weight is None else pos_weight,
        grad,
        1 / divisor,
    )


def om_grad1_binary_cross_entropy_with_logits(
    grad: Any, input: Any, weight: Any, pos_weight: Any, divisor: Any, T: Any
) -> Any:
    x = _ops.astype(input, T)
    slope = _ops.neg(x) if pos_weight is None else _ops.sub(
        _ops.mul(_ops.sub(1, pos_weight), _ops.logsigmoid(x)), x
    )
    return _ops.mul(_ops.mul(slope, 1 if weight is None else weight), _ops.div(grad, divisor))


def om_grad2_binary_cross_entropy_with_logits(
    grad: Any, input: Any, target: Any, pos_weight: Any, divisor: Any
) -> Any:
    return _ops._logit_loss(
        input, target, _ops.div(grad, divisor), 1 if pos_weight is None else pos_weight
    )


def om_grad3_binary_cross_entropy_with_logits(
    grad: Any, input: Any, target: Any, weight: Any, divisor: Any, T: Any
) -> Any:
    return _ops.mul(
        _ops.mul(
            _ops.mul(_ops.logsigmoid(_ops.astype(input, T)), target),
            1 if weight is None else weight,
        ),
        _ops.div(grad, -divisor),
    )


def om_grad0__logit_loss(grad: Any, input: Any, target: Any, weight: Any, boost: Any) -> Any:
    return _ops._logit_slope(input, target, weight, boost, grad, 1.0)


def om_grad1__logit_loss(grad: Any, input: Any, weight: Any, boost: Any, T: Any) -> Any:
    return _ops.mul(
        _ops.mul(
            _ops.sub(_ops.mul(_ops.sub(1, boost), _ops.logsigmoid(_ops.astype(input, T))), input),
            weight,
        ),
        grad,
    )


def om_grad2__logit_loss(grad: Any, input: Any, target: Any, boost: Any) -> Any:
    return _ops._logit_loss(input, target, grad, boost)


def om_grad3__logit_loss(grad: Any, input: Any, target: Any, weight: Any, T: Any) -> Any:
    return _ops.mul(
        _ops.mul(_ops.mul(_ops.neg(_ops.logsigmoid(_ops.astype(input, T))), target), weight), grad
    )


def om_grad0__logit_slope(
    grad: Any, input: Any, target: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d0__logit_slope_call(grad, input, target, weight, boost, cotangent, scale, T, None)


def om_grad1__logit_slope(
    grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d1__logit_slope_call(grad, input, weight, boost, cotangent, scale, T, None)


def om_grad2__logit_slope(
    grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d2__logit_slope_call(grad, input, target, boost, cotangent, scale, T, None)


def om_grad3__logit_slope(
    grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    return om_d3__logit_slope_call(grad, input, target, weight, cotangent, scale, T, None)


def om_grad4__logit_slope(
    grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, T: Any
) -> Any:
    return om_d4__logit_slope_call(grad, input, target, weight, boost, scale, T, None)


def om_values_nll_loss(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any
) -> dict[str, Any]:
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    return {'reduction': reduction}


def om_grad0_nll_loss(
    grad: Any, input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any, T: Any
) -> Any:
    axis = _rules.int(input.ndim > 1)
    each = _rules.replace(input.shape, axis, 1)
    shares = _ops.mul(
        grad,
        _ops._class_shares(
            target, weight, input.shape[axis], ignore_index, True, reduction == 'mean', T
        ),
    )
    marked = _ops.where(
        _ops.eq(target, ignore_index),
        0,
        _ops.add(target, _ops.zeros(_rules.repeated((1,), target.ndim), dtype=_dtypes.int64)),
    )
    return _ops.scatter(
        _ops.zeros(input.shape, dtype=_rules.promote(_args.describe('shares', shares))),
        axis,
        _ops.reshape(marked, each),
        _ops.neg(_ops.reshape(shares, each)),
    )


def om_values_cross_entropy(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any, label_smoothing: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    label_smoothing = _args.real('label_smoothing', label_smoothing)
    items = _rules.per_item(input, target, weight)
    soft = _rules.is_floating(target)
    axis = _rules.int(input.ndim > 1)
    classes = input.shape[axis]
    each = _rules.replace(input.shape, axis, 1)
    along = (classes,) + _rules.repeated((1,), input.ndim - 2)
    divisor = _rules.prod(items) if reduction == 'mean' else 1
    return {'ignore_index': ignore_index, 'reduction': reduction, 'label_smoothing': label_smoothing, 'soft': soft, 'axis': axis, 'classes': classes, 'each': each, 'along': along, 'divisor': divisor}


def om_grad0_cross_entropy(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    ignore_index: Any,
    reduction: Any,
    label_smoothing: Any,
    soft: Any,
    axis: Any,
    classes: Any,
    each: Any,
    along: Any,
    divisor: Any,
    T: Any,
) -> Any:
    p = _ops.softmax(input, axis, T)
    w = (1 if weight is None else _ops.reshape(weight, along)) if soft or label_smoothing else None
    g = _ops.reshape(grad, each) if reduction == 'none' else grad
    labels = None if soft else _ops.reshape(target, each)
    hard = None if soft else _ops._class_gradient(
        p,
        labels,
        _ops.reshape(_ops.arange(classes), along),
        _ops.mul(
            g,
            _ops._class_shares(labels, weight, classes, ignore_index, True, reduction == 'mean', T),
        ),
        T,
    )
    shares = _ops.mul(_ops.mul(_ops.div(g, divisor), w), _ops.add(_ops.mul(target, 1 - label_smoothing), label_smoothing / classes)) if soft else None if not label_smoothing else _ops.broadcast_to(
        _ops.mul(
            _ops.mul(_ops.mul(g, w), label_smoothing / classes),
            _ops._class_shares(
                labels, weight, classes, ignore_index, False, reduction == 'mean', T
            ),
        ),
        input.shape,
    )
    even = None if shares is None else _ops.sub(_ops.mul(p, _ops.sum(shares, axis, True)), shares)
    return even if soft else hard if even is None else _ops.add(
        _ops.mul(hard, 1 - label_smoothing), even
    )


def om_grad1_cross_entropy(
    grad: Any,
    input: Any,
    weight: Any,
    reduction: Any,
    label_smoothing: Any,
    axis: Any,
    each: Any,
    along: Any,
    divisor: Any,
    T: Any,
) -> Any:
    g = _ops.mul(
        _ops.reshape(grad, each) if reduction == 'none' else grad, (label_smoothing - 1) / divisor
    )
    return _ops.mul(
        _ops.mul(_ops.log_softmax(input, axis, T), g),
        1 if weight is None else _ops.reshape(weight, along),
    )


def om_grad2_cross_entropy(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    ignore_index: Any,
    reduction: Any,
    label_smoothing: Any,
    out: Any,
    soft: Any,
    axis: Any,
    classes: Any,
    each: Any,
    along: Any,
    divisor: Any,
    T: Any,
) -> Any:
    g = _ops.reshape(grad, each) if reduction == 'none' else grad
    labels = None if soft else _ops.reshape(target, each)
    marks = target if soft else _ops.mul(
        _ops.eq(labels, _ops.reshape(_ops.arange(classes), along)), _ops.ones((), dtype=T)
    )
    shares = _ops.div(g, divisor) if soft else _ops.mul(
        g, _ops._class_shares(labels, weight, classes, ignore_index, False, reduction == 'mean', T)
    )
    terms = _ops.mul(
        _ops.neg(_ops.log_softmax(input, axis, T)),
        _ops.add(_ops.mul(marks, 1 - label_smoothing), label_smoothing / classes),
    )
    terms = _ops.sub(terms, _ops.mul(marks, out)) if reduction == 'mean' and (not soft) else terms
    return _ops.reshape(_ops.sum_to_size(_ops.mul(terms, shares), along), (classes,))


def om_grad0__class_gradient(grad: Any, target: Any, classes: Any, share: Any, T: Any) -> Any:
    return om_d0__class_gradient_call(grad, target, classes, share, T, None)


def om_grad1__class_gradient(
    grad: Any, probability: Any, target: Any, classes: Any, share: Any, T: Any
) -> Any:
    return om_d3__class_gradient_call(grad, probability, target, classes, share, T, None)


def om_grad0_reshape(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0_flatten(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0_unflatten(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0_contiguous(grad: Any) -> Any:
    return grad


def om_grad0_clone(grad: Any) -> Any:
    return grad


def om_grad0_squeeze(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0_unsqueeze(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0_atleast_1d__one(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_grad0_atleast_2d__one(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_values_transpose(input: Any, dim0: Any, dim1: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim0 = _args.integer('dim0', dim0)
    dim1 = _args.integer('dim1', dim1)
    dim0 = _rules.wrap_dim(dim0, input.ndim, 'dim0')
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    return {'dim0': dim0, 'dim1': dim1}


def om_grad0_transpose(grad: Any, dim0: Any, dim1: Any) -> Any:
    return _ops.transpose(grad, dim0, dim1)


def om_grad0_t(grad: Any) -> Any:
    return _ops.t(grad)


def om_values_permute(input: Any, dims: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    order = _rules.wrap_dims(dims, input.ndim, 'dims')
    return {'order': order}


def om_grad0_permute(grad: Any, order: Any) -> Any:
    return _ops.permute(grad, _rules.unpermuted(order))


def om_values_movedim(input: Any, source: Any, destination: Any) -> dict[str, Any]:
    source = _args.each(_args.integer, 'source', source)
    destination = _args.each(_args.integer, 'destination', destination)
    return {'source': source, 'destination': destination}


def om_grad0_movedim(grad: Any, source: Any, destination: Any) -> Any:
    return _ops.movedim(grad, destination, source)


def om_grad0_expand(grad: Any) -> Any:
    return grad


def om_grad0_broadcast_to(grad: Any) -> Any:
    return grad


def om_values_select(input: Any, dim: Any, index: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    at = _rules.wrap_index(index, input.shape[dim])
    return {'dim': dim, 'at': at}


def om_grad0_select(grad: Any, input: Any, dim: Any, at: Any) -> Any:
    return _ops._unslice(_ops.unsqueeze(grad, dim), input.shape, dim, at, 1)


def om_values_narrow(input: Any, dim: Any, start: Any, length: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    length = _args.integer('length', length)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    at = _rules.narrowed_start(start, length, input.shape[dim])
    return {'dim': dim, 'at': at}


def om_grad0_narrow(grad: Any, input: Any, dim: Any, at: Any) -> Any:
    return _ops._unslice(grad, input.shape, dim, at, 1)


def om_values__slice(input: Any, dim: Any, start: Any, length: Any, step: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'start': start, 'step': step}


def om_grad0__slice(grad: Any, input: Any, dim: Any, start: Any, step: Any) -> Any:
    return _ops._unslice(grad, input.shape, dim, start, step)


def om_values__unslice(src: Any, shape: Any, dim: Any, start: Any, step: Any) -> dict[str, Any]:
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, src.ndim, 'dim')
    return {'dim': dim, 'start': start, 'step': step}


def om_grad0__unslice(grad: Any, src: Any, dim: Any, start: Any, step: Any) -> Any:
    return _ops._slice(grad, dim, start, src.shape[dim], step)


def om_values_unfold_dim(input: Any, dimension: Any, size: Any, step: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dimension = _args.integer('dimension', dimension)
    size = _args.integer('size', size)
    step = _args.integer('step', step)
    dimension = _rules.wrap_dim(dimension, input.ndim, 'dimension')
    n = input.shape[dimension] if input.ndim else 1
    return {'dimension': dimension, 'size': size, 'step': step, 'n': n}


def om_grad0_unfold_dim(grad: Any, input: Any, dimension: Any, size: Any, step: Any, n: Any) -> Any:
    windows = _ops.flatten(
        _ops.movedim(grad, -1, dimension + 1), dimension, dimension + 1
    ) if input.ndim else grad
    positions = _ops.flatten(_ops.unfold_dim(_ops.arange(n), 0, size, step))
    blank = _ops.zeros(
        _rules.lifted(input.shape, 1), dtype=_rules.promote(_args.describe('grad', grad))
    )
    return _ops.reshape(_ops.index_add(blank, dimension, positions, windows), input.shape)


def om_values_diagonal(input: Any, offset: Any, dim1: Any, dim2: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, input.ndim, 'dim2')
    return {'offset': offset, 'dim1': dim1, 'dim2': dim2}


def om_grad0_diagonal(grad: Any, input: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    return _ops._undiagonal(grad, input.shape, offset, dim1, dim2)


def om_values__undiagonal(
    src: Any, shape: Any, offset: Any, dim1: Any, dim2: Any
) -> dict[str, Any]:
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    return {'offset': offset, 'dim1': dim1, 'dim2': dim2}


def om_grad0__undiagonal(grad: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    return _ops.diagonal(grad, offset, dim1, dim2)


def om_values_diag_embed(input: Any, offset: Any, dim1: Any, dim2: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    rows = _rules.wrap_dim(dim1, input.ndim + 1, 'dim1')
    columns = _rules.wrap_dim(dim2, input.ndim + 1, 'dim2')
    return {'offset': offset, 'rows': rows, 'columns': columns}


def om_grad0_diag_embed(grad: Any, offset: Any, rows: Any, columns: Any) -> Any:
    return _ops.diagonal(grad, offset, rows, columns)


def om_grad0_tril(grad: Any, diagonal: Any) -> Any:
    return _ops.tril(grad, diagonal)


def om_grad0_triu(grad: Any, diagonal: Any) -> Any:
    return _ops.triu(grad, diagonal)


def om_values_split(tensor: Any, split_size_or_sections: Any, dim: Any) -> dict[str, Any]:
    tensor = _args.tensor('tensor', tensor)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, tensor.ndim, 'dim')
    return {'dim': dim}


def om_grad0_split(grad: Any, dim: Any) -> Any:
    return _ops.cat(grad, dim)


def om_values_chunk(input: Any, chunks: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_chunk(grad: Any, dim: Any) -> Any:
    return _ops.cat(grad, dim)


def om_values_tensor_split(input: Any, indices_or_sections: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    pieces = _rules.sliced_pieces(
        input.shape[dim], indices_or_sections, _rules.is_lone(indices_or_sections)
    )
    return {'dim': dim, 'pieces': pieces}


def om_grad0_tensor_split(grad: Any, input: Any, dim: Any, pieces: Any) -> Any:
    joined_up = _ops.cat(grad, dim)
    positions = _ops.cat(
        (*[_ops.arange(start, start + n) for start, n in pieces],)
    ) if _rules.prod(joined_up.shape) > _rules.prod(input.shape) else None
    return joined_up if positions is None else _ops.index_add(
        _ops._blank(joined_up, input.shape), dim, positions, joined_up
    )


def om_values_unbind(input: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_unbind(grad: Any, dim: Any) -> Any:
    return _ops.stack(grad, dim)


def om_values_cat(tensors: Any, dim: Any) -> dict[str, Any]:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    sizes = _rules.concatenated(tensors, dim)
    axis = dim % _rules.len(sizes)
    return {'axis': axis}


def om_grad0_cat(grad: Any, tensors: Any, axis: Any) -> Any:
    pieces = _ops.split(
        grad, _rules.joined_lengths(_args.describe('tensors', tensors), axis, grad.ndim), axis
    )
    return (*[_ops.reshape(piece, part.shape) for piece, part in _rules.zip(pieces, tensors)],)


def om_values_stack(tensors: Any, dim: Any) -> dict[str, Any]:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    axis = _rules.wrap_dim(dim, tensors[0].ndim + 1)
    return {'axis': axis}


def om_grad0_stack(grad: Any, axis: Any) -> Any:
    return _ops.unbind(grad, axis)


def om_values_hstack(tensors: Any) -> dict[str, Any]:
    tensors = _args.tensors('tensors', tensors)
    axis = _rules.int(tensors[0].ndim > 1)
    return {'axis': axis}


def om_grad0_hstack(grad: Any, tensors: Any, axis: Any) -> Any:
    pieces = _ops.split(
        grad, _rules.joined_lengths(_args.describe('tensors', tensors), axis, grad.ndim), axis
    )
    return (*[_ops.reshape(piece, part.shape) for piece, part in _rules.zip(pieces, tensors)],)


def om_grad0_vstack(grad: Any, tensors: Any) -> Any:
    pieces = _ops.split(
        grad, _rules.joined_lengths(_args.describe('tensors', tensors), 0, grad.ndim), 0
    )
    return (*[_ops.reshape(piece, part.shape) for piece, part in _rules.zip(pieces, tensors)],)


def om_values_flip(input: Any, dims: Any) -> dict[str, Any]:
    dims = _args.each(_args.integer, 'dims', dims)
    return {'dims': dims}


def om_grad0_flip(grad: Any, dims: Any) -> Any:
    return _ops.flip(grad, dims)


def om_values_roll(input: Any, shifts: Any, dims: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    shifts = _args.each(_args.integer, 'shifts', shifts)
    dims = _args.each(_args.integer, 'dims', dims)
    moves = _rules.net_shifts(input, shifts, dims)
    return {'dims': dims, 'moves': moves}


def om_grad0_roll(grad: Any, input: Any, dims: Any, moves: Any) -> Any:
    return _ops.roll(grad, (*[-move for move in moves],), _rules.range(input.ndim) if dims else ())


def om_values_repeat(input: Any, repeats: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    repeats = _args.each(_args.integer, 'repeats', repeats)
    sizes = _rules.lifted(input.shape, _rules.len(repeats))
    return {'repeats': repeats, 'sizes': sizes}


def om_grad0_repeat(grad: Any, input: Any, repeats: Any, sizes: Any) -> Any:
    return _ops.reshape(_ops._sum_repeats(grad, repeats, sizes), input.shape)


def om_values_tile(input: Any, dims: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    repeats = _rules.lifted(dims, input.ndim)
    sizes = _rules.lifted(input.shape, _rules.len(dims))
    return {'repeats': repeats, 'sizes': sizes}


def om_grad0_tile(grad: Any, input: Any, repeats: Any, sizes: Any) -> Any:
    return _ops.reshape(_ops._sum_repeats(grad, repeats, sizes), input.shape)


def om_values_repeat_interleave(
    input: Any, repeats: Any, dim: Any, output_size: Any
) -> dict[str, Any]:
    input = None if input is None else _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    axis = -1 if dim is None else _rules.wrap_dim(dim, input.ndim)
    return {'dim': dim, 'axis': axis}


def om_grad0_repeat_interleave(grad: Any, input: Any, repeats: Any, dim: Any, axis: Any) -> Any:
    along = input.ndim - 1 if dim is None else axis
    runs = _ops.reshape(
        grad,
        _rules.insert(input.shape, along + 1, _rules.prod(grad.shape) // _rules.prod(input.shape)),
    ) if _rules.scalar(_args.describe('repeats', repeats)) else None
    sizes = (_rules.prod(input.shape),) if dim is None else input.shape
    positions = None if _rules.scalar(_args.describe('repeats', repeats)) else _ops.repeat_interleave(
        _ops.broadcast_to(repeats, sizes[axis])
    )
    return _ops.sum(runs, along + 1) if _rules.scalar(_args.describe('repeats', repeats)) else _ops.reshape(
        _ops.index_add(_ops._blank(grad, sizes), axis, positions, grad), input.shape
    )


def om_values_gather(input: Any, dim: Any, index: Any, sparse_grad: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_gather(grad: Any, input: Any, dim: Any, index: Any) -> Any:
    return _ops.scatter_add(_ops._blank(grad, input.shape), dim, index, grad)


def om_values_take_along_dim(input: Any, indices: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_take_along_dim(grad: Any, input: Any, indices: Any, dim: Any) -> Any:
    axis = dim or 0
    sizes = (_rules.prod(input.shape),) if dim is None or not input.ndim else _rules.replace(
        grad.shape, axis, input.shape[axis]
    )
    positions = _ops.remainder(
        _ops.broadcast_to(_ops.flatten(indices) if dim is None else indices, grad.shape),
        sizes[axis],
    )
    total = _ops.scatter_add(_ops._blank(grad, sizes), axis, positions, grad)
    return _ops.reshape(total, input.shape) if dim is None else total


def om_grad0_take(grad: Any, input: Any, index: Any) -> Any:
    return _ops.reshape(
        _ops._index_put(_ops._blank(grad, (_rules.prod(input.shape),)), (index,), grad, True),
        input.shape,
    )


def om_values_index_select(input: Any, dim: Any, index: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_index_select(grad: Any, input: Any, dim: Any, index: Any) -> Any:
    return _ops.index_add(_ops._blank(grad, input.shape), dim, index, grad)


def om_values__index(input: Any, indices: Any, dim: Any) -> dict[str, Any]:
    dim = _args.integer('dim', dim)
    return {'dim': dim}


def om_grad0__index(grad: Any, input: Any, indices: Any, dim: Any) -> Any:
    return _ops._index_put(_ops._blank(grad, input.shape), indices, grad, True, dim)


def om_values__index_put(
    input: Any, indices: Any, values: Any, accumulate: Any, dim: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    accumulate = _args.flag('accumulate', accumulate)
    dim = _args.integer('dim', dim)
    sizes = _rules.indexed_shape(input, indices, dim)
    return {'accumulate': accumulate, 'dim': dim, 'sizes': sizes}


def om_grad0__index_put(grad: Any, indices: Any, accumulate: Any, dim: Any) -> Any:
    return grad if accumulate else _ops._index_put(grad, indices, 0, False, dim)


def om_grad1__index_put(
    grad: Any, input: Any, indices: Any, values: Any, accumulate: Any, dim: Any, sizes: Any
) -> Any:
    end = dim + _rules.len(indices)
    points = sizes[dim:_rules.len(sizes) + end - input.ndim]
    order = None if accumulate else _ops.reshape(_ops.arange(_rules.prod(points)), points)
    lasts = None if accumulate else _ops._index(
        _ops._index_put(_ops._blank(order, input.shape[dim:end]), indices, order, False), indices
    )
    picked = _ops.reshape(_ops._index(grad, indices, dim), _rules.lifted(sizes, values.ndim))
    return picked if accumulate else _ops.where(
        _ops.reshape(_ops.eq(lasts, order), points + _rules.repeated((1,), input.ndim - end)),
        picked,
        0,
    )


def om_values_index_add(
    input: Any, dim: Any, index: Any, source: Any, alpha: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_index_add(grad: Any) -> Any:
    return grad


def om_grad1_index_add(grad: Any, dim: Any, index: Any, source: Any, alpha: Any) -> Any:
    picked = _ops.reshape(_ops.index_select(_ops.atleast_1d__one(grad), dim, index), source.shape)
    return picked if alpha == 1 else _ops.mul(picked, alpha)


def om_values_index_copy(input: Any, dim: Any, index: Any, source: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_index_copy(grad: Any, dim: Any, index: Any) -> Any:
    return _ops.index_fill(grad, dim, index, 0)


def om_grad1_index_copy(grad: Any, input: Any, dim: Any, index: Any, source: Any) -> Any:
    lasts = _ops._last_puts(_ops.flatten(index), 0, _rules.lifted(input.shape, 1)[dim])
    picked = _ops.index_select(_ops.atleast_1d__one(grad), dim, index)
    return _ops.reshape(
        _ops.where(
            _ops.reshape(
                lasts, (_rules.prod(index.shape),) + _rules.repeated((1,), input.ndim - dim - 1)
            ),
            picked,
            0,
        ),
        source.shape,
    )


def om_values_index_fill(input: Any, dim: Any, index: Any, value: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_index_fill(grad: Any, dim: Any, index: Any) -> Any:
    return _ops.index_fill(grad, dim, index, 0)


def om_grad1_index_fill(grad: Any, input: Any, dim: Any, index: Any) -> Any:
    return _ops.sum(
        _ops.where(_ops.index_fill(_ops._blank(False, input.shape), dim, index, True), grad, 0)
    )


def om_values_scatter(
    input: Any, dim: Any, index: Any, src: Any, value: Any, reduce: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    reduce = None if reduce is None else _args.choice('reduce', reduce, ('add', 'multiply'))
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'reduce': reduce}


def om_grad0_scatter(grad: Any, dim: Any, index: Any, src: Any, value: Any, reduce: Any) -> Any:
    given = value if src is None else src
    return grad if reduce == 'add' else _ops.scatter(
        grad, dim, index, given if reduce else 0, reduce=reduce
    )


def om_grad1_scatter(grad: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any) -> Any:
    return _ops._uncrop(_ops._scatter_backward(grad, input, dim, index, src, reduce), src)


def om_grad2_scatter(grad: Any, input: Any, dim: Any, index: Any, value: Any, reduce: Any) -> Any:
    return _ops.sum(_ops._scatter_backward(grad, input, dim, index, value, reduce))


def om_values_scatter_add(input: Any, dim: Any, index: Any, src: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_scatter_add(grad: Any) -> Any:
    return grad


def om_grad1_scatter_add(grad: Any, dim: Any, index: Any, src: Any) -> Any:
    return _ops._uncrop(_ops.gather(grad, dim, index), src)


def om_values_scatter_reduce(
    input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    reduce = _args.choice('reduce', reduce, ('sum', 'prod', 'amax', 'amin', 'mean'))
    include_self = _args.flag('include_self', include_self)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim, 'reduce': reduce, 'include_self': include_self}


def om_grad0_scatter_reduce(
    grad: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any, out: Any
) -> Any:
    shared = _ops.div(
        grad, _ops._sharers(input, dim, index, src, out, reduce == 'mean', True)
    ) if include_self and reduce not in ('sum', 'prod') else grad
    return _ops.scatter(grad, dim, index, 0) if not include_self else _ops.scatter_reduce(
        grad, dim, index, src, reduce
    ) if reduce == 'prod' else _ops.mul(shared, _ops.eq(input, out)) if reduce in ('amax', 'amin') else shared


def om_grad1_scatter_reduce(
    grad: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any, out: Any
) -> Any:
    shared = grad if reduce in ('sum', 'prod') else _ops.div(
        grad, _ops._sharers(input, dim, index, src, out, reduce == 'mean', include_self)
    )
    picked = _ops.gather(shared, dim, index)
    return _ops._uncrop(
        _ops.mul(picked, _ops._product_slopes(input, dim, index, src, include_self)) if reduce == 'prod' else _ops.mul(
            picked, _ops.eq(_ops._crop(src, index), _ops.gather(out, dim, index))
        ) if reduce in ('amax', 'amin') else picked,
        src,
    )


def om_grad0__crop(grad: Any, input: Any) -> Any:
    return _ops._uncrop(grad, input)


def om_grad0__pad_ends(grad: Any, input: Any) -> Any:
    return _ops._crop(grad, input)


def om_values_select_scatter(input: Any, src: Any, dim: Any, index: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    at = _rules.wrap_index(index, input.shape[dim])
    return {'dim': dim, 'at': at}


def om_grad0_select_scatter(grad: Any, src: Any, dim: Any, at: Any) -> Any:
    return _ops.select_scatter(grad, _ops._blank(grad, src.shape), dim, at)


def om_grad1_select_scatter(grad: Any, dim: Any, at: Any) -> Any:
    return _ops.select(grad, dim, at)


def om_values_slice_scatter(
    input: Any, src: Any, dim: Any, start: Any, end: Any, step: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = None if start is None else _args.integer('start', start)
    end = None if end is None else _args.integer('end', end)
    step = _args.integer('step', step)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    picked = _rules.slice_positions(input.shape[dim], start, end, step)
    return {'dim': dim, 'start': start, 'end': end, 'step': step, 'picked': picked}


def om_grad0_slice_scatter(grad: Any, src: Any, dim: Any, start: Any, end: Any, step: Any) -> Any:
    return _ops.slice_scatter(grad, _ops._blank(grad, src.shape), dim, start, end, step)


def om_grad1_slice_scatter(grad: Any, dim: Any, step: Any, picked: Any) -> Any:
    return _ops._slice(grad, dim, *picked, step)


def om_grad0_masked_fill(grad: Any, mask: Any) -> Any:
    return _ops.masked_fill(grad, mask, 0)


def om_grad1_masked_fill(grad: Any, mask: Any) -> Any:
    return _ops.sum(_ops.where(mask, grad, 0))


def om_values_masked_select(input: Any, mask: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    sizes = _rules.broadcast(input, mask)
    return {'sizes': sizes}


def om_grad0_masked_select(grad: Any, mask: Any, sizes: Any) -> Any:
    return _ops.masked_scatter(_ops._blank(grad, sizes), mask, grad)


def om_grad0_masked_scatter(grad: Any, mask: Any) -> Any:
    return _ops.masked_fill(grad, mask, 0)


def om_grad1_masked_scatter(grad: Any, mask: Any, source: Any) -> Any:
    return _ops.reshape(
        _ops._pad_ends(_ops.masked_select(grad, mask), (_rules.prod(source.shape),)), source.shape
    )


def om_grad0_full(grad: Any) -> Any:
    return _ops.sum(grad)


def om_grad0_full_like() -> Any:
    return 0


def om_grad1_full_like(grad: Any) -> Any:
    return _ops.sum(grad)


def om_grad0_fill() -> Any:
    return 0


def om_grad1_fill(grad: Any) -> Any:
    return _ops.sum(grad)


def om_values__along(input: Any, grid: Any, axis: Any) -> dict[str, Any]:
    grid = _args.each(_args.integer, 'grid', grid)
    axis = _args.integer('axis', axis)
    return {'grid': grid, 'axis': axis}


def om_grad0__along(grad: Any, input: Any, grid: Any, axis: Any) -> Any:
    return _ops.reshape(
        _ops.sum_to_size(
            grad,
            _rules.replace(_rules.repeated((1,), _rules.len(grid)), axis, _rules.prod(input.shape)),
        ),
        input.shape,
    )


def om_values__dropout(input: Any, key: Any, p: Any) -> dict[str, Any]:
    p = _args.real('p', p)
    return {'p': p}


def om_grad0__dropout(grad: Any, key: Any, p: Any) -> Any:
    return _ops._dropout(grad, key, p)


def om_values__contract(
    left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any, others: Any
) -> dict[str, Any]:
    labels = _args.each(_args.integer, 'labels', labels)
    return {'labels': labels}


def om_grad0__contract(
    grad: Any, left: Any, right: Any, labels: Any, alpha: Any, others: Any
) -> Any:
    return _ops._contract(
        grad, right, None, _rules.exchanged_labels(labels, 0), left.shape, alpha, 1, others
    )


def om_grad1__contract(
    grad: Any, left: Any, right: Any, labels: Any, alpha: Any, others: Any
) -> Any:
    return _ops._contract(
        left, grad, None, _rules.exchanged_labels(labels, 1), right.shape, alpha, 1, others
    )


def om_grad2__contract(grad: Any, beta: Any) -> Any:
    return grad if beta == 1 else _ops.mul(grad, beta)


def om_grad3__contract(grad: Any, left: Any, right: Any, labels: Any, others: Any) -> Any:
    return (
        *[
            _ops._contract(
                left,
                right,
                None,
                _rules.exchanged_labels(labels, 2 + n),
                other.shape,
                1,
                1,
                _rules.replace(others, n, grad),
            ) for n, other in _rules.enumerate(others)
        ],
    )


def om_values__dot(input: Any, other: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    _over = _rules.broadcast(input, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0__dot(grad: Any, other: Any, om_kept: Any) -> Any:
    return _ops.mul(_ops.reshape(grad, om_kept), other)


def om_grad1__dot(grad: Any, input: Any, om_kept: Any) -> Any:
    return _ops.mul(_ops.reshape(grad, om_kept), input)


def om_grad0_dot(grad: Any, tensor: Any) -> Any:
    return _ops.mul(grad, tensor)


def om_grad1_dot(grad: Any, input: Any) -> Any:
    return _ops.mul(grad, input)


def om_values_cross(input: Any, other: Any, dim: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    return {'dim': dim}


def om_grad0_cross(grad: Any, other: Any, dim: Any) -> Any:
    return _ops.cross(other, grad, dim=dim)


def om_grad1_cross(grad: Any, input: Any, dim: Any) -> Any:
    return _ops.cross(grad, input, dim=dim)


def om_values__relabel(input: Any, labels: Any) -> dict[str, Any]:
    labels = _args.each(_args.integer, 'labels', labels)
    return {'labels': labels}


def om_grad0__relabel(grad: Any, input: Any, labels: Any, T: Any) -> Any:
    return _ops._contract(
        _ops.ones((), dtype=T), grad, None, (-1, *_rules.exchanged_labels(labels, 0)), input.shape
    )


def om_values__distances(x1: Any, x2: Any, p: Any) -> dict[str, Any]:
    p = _args.real('p', p)
    return {'p': p}


def om_grad0__distances(grad: Any, x1: Any, x2: Any, p: Any, out: Any) -> Any:
    return _ops._distance_slopes(x1, x2, out, grad, p)


def om_grad1__distances(grad: Any, x1: Any, x2: Any, p: Any, out: Any) -> Any:
    return _ops._distance_slopes(
        x2, x1, _ops.transpose(out, -1, -2), _ops.transpose(grad, -1, -2), p
    )


def om_values__separation(x1: Any, x2: Any, eps: Any, dim: Any, keepdim: Any) -> dict[str, Any]:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, keepdim)
    return {'dim': dim, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0__separation(grad: Any, x1: Any, x2: Any, eps: Any, dim: Any, om_kept: Any) -> Any:
    (length, shrink) = _ops._shrunk_separation(x1, x2, eps, dim)
    slope = _ops._separation_slope(x1, x2, eps, shrink, length, _ops.reshape(grad, om_kept))
    return (slope, _ops.neg(slope))


def om_grad0__shrunk_separation(
    grad_length: Any, x1: Any, x2: Any, eps: Any, length: Any, shrink: Any
) -> Any:
    slope = _ops._separation_slope(x1, x2, eps, shrink, length, _ops.mul(grad_length, shrink))
    return (slope, _ops.neg(slope))


def om_grad0__separation_slope(grad: Any, shrink: Any, length: Any, cotangent: Any, T: Any) -> Any:
    return om_d0__separation_slope_call(grad, shrink, length, cotangent, T, None)


def om_grad1__separation_slope(
    grad: Any, x1: Any, x2: Any, eps: Any, shrink: Any, length: Any, cotangent: Any, T: Any
) -> Any:
    return om_d1__separation_slope_call(grad, x1, x2, shrink, length, cotangent, eps, T, None)


def om_grad2__separation_slope(
    grad: Any, x1: Any, x2: Any, eps: Any, length: Any, cotangent: Any, T: Any
) -> Any:
    return om_d2__separation_slope_call(grad, x1, x2, length, cotangent, eps, T, None)


def om_grad3__separation_slope(
    grad: Any, x1: Any, x2: Any, eps: Any, shrink: Any, length: Any, cotangent: Any, T: Any
) -> Any:
    return om_d3__separation_slope_call(grad, x1, x2, shrink, length, cotangent, eps, T, None)


def om_grad4__separation_slope(
    grad: Any, x1: Any, x2: Any, eps: Any, shrink: Any, length: Any, T: Any
) -> Any:
    return om_d4__separation_slope_call(grad, x1, x2, shrink, length, eps, T, None)


def om_values_cosine_similarity(x1: Any, x2: Any, dim: Any, eps: Any) -> dict[str, Any]:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    eps = _args.real('eps', eps)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    return {'dim': dim, 'eps': eps, 'om_kept': (
        *[1 if _reduction.mask >> _d & 1 else _n for _d, _n in _rules.enumerate(_reduction.over)],
    )}


def om_grad0_cosine_similarity(
    grad: Any, x1: Any, x2: Any, dim: Any, eps: Any, om_kept: Any, T: Any
) -> Any:
    wide = _dtypes.float64 if T in (_dtypes.float32, _dtypes.float64) else _dtypes.float32
    (u, v) = _ops.broadcast_tensors(
        *(
            *[
                x if _rules.promote(
                    _args.describe('x', x)
                ) == wide else _ops.astype(x, wide) for x in (x1, x2)
            ],
        )
    )
    (m, a) = _ops._shrunk_norm(u, True, dim)
    (n, b) = _ops._shrunk_norm(v, True, dim)
    (p, q) = (_ops._inverse_length(m, a, eps), _ops._inverse_length(n, b, eps))
    cosine = _ops.reshape(_ops.cosine_similarity(u, v, dim, eps), om_kept)
    return (
        _ops._cosine_slope(
            u,
            a,
            _ops.mul(_ops.mul(p, cosine), _ops.ge(m, _ops.mul(a, eps))),
            v,
            b,
            q,
            _ops.mul(p, _ops.reshape(grad, om_kept)),
            T == _dtypes.float64,
        ),
        _ops._cosine_slope(
            v,
            b,
            _ops.mul(_ops.mul(q, cosine), _ops.ge(n, _ops.mul(b, eps))),
            u,
            a,
            p,
            _ops.mul(q, _ops.reshape(grad, om_kept)),
            T == _dtypes.float64,
        ),
    )


def om_grad0__inverse_length(grad: Any, length: Any, shrink: Any, eps: Any, T: Any) -> Any:
    return om_d0__inverse_length_call(grad, length, shrink, eps, T, None)


def om_grad1__inverse_length(grad: Any, length: Any, shrink: Any, eps: Any, T: Any) -> Any:
    return om_d1__inverse_length_call(grad, length, shrink, eps, T, None)


def om_grad0__cosine_slope(grad: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any) -> Any:
    return om_d0__cosine_slope_call(grad, own_shrink, own_share, scale, T, None)


def om_grad1__cosine_slope(
    grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    T: Any,
) -> Any:
    return om_d1__cosine_slope_call(
        grad, own, own_shrink, own_share, other, other_shrink, other_share, scale, T, None
    )


def om_grad2__cosine_slope(grad: Any, own: Any, own_shrink: Any, scale: Any, T: Any) -> Any:
    return om_d2__cosine_slope_call(grad, own, own_shrink, scale, T, None)


def om_grad3__cosine_slope(
    grad: Any, own_shrink: Any, other_shrink: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    return om_d3__cosine_slope_call(grad, own_shrink, other_shrink, other_share, scale, T, None)


def om_grad4__cosine_slope(
    grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    return om_d4__cosine_slope_call(grad, own_shrink, other, other_share, scale, T, None)


def om_grad5__cosine_slope(
    grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, T: Any
) -> Any:
    return om_d5__cosine_slope_call(grad, own_shrink, other, other_shrink, scale, T, None)


def om_grad6__cosine_slope(
    grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    return om_d6__cosine_slope_call(
        grad, own, own_shrink, own_share, other, other_shrink, other_share, T, None
    )


def om_values__convolution(
    a: Any,
    b: Any,
    bias: Any,
    sought: Any,
    shape: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
) -> dict[str, Any]:
    sought = _args.choice('sought', sought, ('input', 'weight', 'output'))
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    return {'sought': sought, 'stride': stride, 'padding': padding, 'dilation': dilation, 'groups': groups}


def om_grad0__convolution(
    grad: Any, a: Any, b: Any, sought: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> Any:
    (first, second) = (b, grad) if sought == 'output' else (grad, b)
    return _ops._convolution(
        first,
        second,
        None,
        'weight' if sought == 'input' else 'input',
        a.shape,
        stride,
        padding,
        dilation,
        groups,
    )


def om_grad1__convolution(
    grad: Any, a: Any, b: Any, sought: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> Any:
    (first, second) = (grad, a) if sought == 'input' else (a, grad)
    return _ops._convolution(
        first,
        second,
        None,
        'weight' if sought == 'output' else 'output',
        b.shape,
        stride,
        padding,
        dilation,
        groups,
    )


def om_grad2__convolution(grad: Any, stride: Any) -> Any:
    return _ops.sum(
        grad, _rules.without(_rules.range(grad.ndim), grad.ndim - _rules.len(stride) - 1)
    )


def om_values__pad_with(input: Any, widths: Any, value: Any) -> dict[str, Any]:
    widths = _args.each(_args.integer, 'widths', widths)
    return {'widths': widths}


def om_grad0__pad_with(grad: Any, widths: Any) -> Any:
    return _ops._pad_with(grad, (*[-width for width in widths],), 0)


def om_grad0__packed(grad: Any, input: Any) -> Any:
    return _ops.reshape(grad, input.shape)


def om_values__sample(
    input: Any, grid: Any, mode: Any, padding_mode: Any, corners: Any
) -> dict[str, Any]:
    mode = _args.choice('mode', mode, ('bilinear', 'nearest', 'bicubic'))
    padding_mode = _args.choice('padding_mode', padding_mode, ('zeros', 'border', 'reflection'))
    corners = _args.flag('corners', corners)
    return {'mode': mode, 'padding_mode': padding_mode, 'corners': corners}


def om_grad0__sample(
    grad: Any, input: Any, grid: Any, mode: Any, padding_mode: Any, corners: Any
) -> Any:
    return _ops._sample_backward(grad, input, grid, mode, padding_mode, corners)


def om_values__largest(input: Any, sizes: Any, window: Any) -> dict[str, Any]:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    return {'sizes': sizes, 'window': window}


def om_grad0__largest(grad: Any, input: Any, sizes: Any, window: Any) -> Any:
    return _ops._largest_backward(grad, input, _rules.len(sizes), window)


def om_values__largest_at(input: Any, sizes: Any, window: Any) -> dict[str, Any]:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    return {'sizes': sizes, 'window': window}


def om_grad0__largest_at(grad_values: Any, input: Any, sizes: Any, window: Any) -> Any:
    return _ops._largest_backward(grad_values, input, _rules.len(sizes), window)


def om_values__largest_backward(seed: Any, input: Any, rank: Any, window: Any) -> dict[str, Any]:
    seed = _args.tensor('seed', seed)
    rank = _args.integer('rank', rank)
    window = _args.each(_args.integer, 'window', window)
    sizes = seed.shape[-rank:]
    leading = seed.shape[:-rank]
    return {'window': window, 'sizes': sizes, 'leading': leading}


def om_grad0__largest_backward(
    grad: Any, seed: Any, input: Any, window: Any, sizes: Any, leading: Any
) -> Any:
    at = _ops.reshape(_ops._largest_at(input, sizes, window)[1], (*leading, -1))
    return _ops.reshape(_ops.gather(_ops.reshape(grad, (*leading, -1)), -1, at), seed.shape)


def om_grad1__largest_backward() -> Any:
    return None


def om_values__resample(
    input: Any,
    sizes: Any,
    mode: Any,
    window: Any,
    by_depth: Any,
    by_height: Any,
    by_width: Any,
    corners: Any,
    adjoint: Any,
) -> dict[str, Any]:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    mode = _args.choice(
        'mode',
        mode,
        (
            'nearest',
            'nearest_exact',
            'constant',
            'reflect',
            'replicate',
            'circular',
            'patches',
            'average',
            'inside',
            'adaptive',
            'linear',
            'cubic',
            'smooth_linear',
            'smooth_cubic',
            'lanczos',
        ),
    )
    window = _args.each(_args.integer, 'window', window)
    by_depth = _args.real('by_depth', by_depth)
    by_height = _args.real('by_height', by_height)
    by_width = _args.real('by_width', by_width)
    corners = _args.flag('corners', corners)
    adjoint = _args.flag('adjoint', adjoint)
    return {'sizes': sizes, 'mode': mode, 'window': window, 'by_depth': by_depth, 'by_height': by_height, 'by_width': by_width, 'corners': corners, 'adjoint': adjoint}


def om_grad0__resample(
    grad: Any,
    input: Any,
    sizes: Any,
    mode: Any,
    window: Any,
    by_depth: Any,
    by_height: Any,
    by_width: Any,
    corners: Any,
    adjoint: Any,
) -> Any:
    return _ops._resample(
        grad,
        input.shape[-_rules.len(sizes):],
        mode,
        window,
        by_depth,
        by_height,
        by_width,
        corners,
        not adjoint,
    )


def om_values__remap(
    input: Any,
    value: Any,
    sizes: Any,
    mode: Any,
    window: Any,
    by_depth: Any,
    by_height: Any,
    by_width: Any,
) -> dict[str, Any]:
    sizes = _args.each(_args.integer, 'sizes', sizes)
    mode = _args.choice(
        'mode',
        mode,
        (
            'nearest',
            'nearest_exact',
            'constant',
            'reflect',
            'replicate',
            'circular',
            'patches',
            'average',
            'inside',
            'adaptive',
            'linear',
            'cubic',
            'smooth_linear',
            'smooth_cubic',
            'lanczos',
        ),
    )
    window = _args.each(_args.integer, 'window', window)
    by_depth = _args.real('by_depth', by_depth)
    by_height = _args.real('by_height', by_height)
    by_width = _args.real('by_width', by_width)
    return {'sizes': sizes, 'mode': mode, 'window': window, 'by_depth': by_depth, 'by_height': by_height, 'by_width': by_width}


def om_grad0__remap(
    grad: Any,
    input: Any,
    sizes: Any,
    mode: Any,
    window: Any,
    by_depth: Any,
    by_height: Any,
    by_width: Any,
) -> Any:
    return _ops._resample(
        grad,
        input.shape[-_rules.len(sizes):],
        mode,
        window,
        by_depth,
        by_height,
        by_width,
        False,
        True,
    )


def om_values_embedding(
    input: Any,
    weight: Any,
    padding_idx: Any,
    max_norm: Any,
    norm_type: Any,
    scale_grad_by_freq: Any,
    sparse: Any,
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, (_patterns.FLAT, 'n', None))
    _match.operand(
        weight,
        '(rows, width)',
        False,
        (_patterns.SIZE, 'rows', None),
        (_patterns.SIZE, 'width', None),
    )
    n = _match.size('n')
    rows = _match.size('rows')
    width = _match.size('width')
    return {'padding_idx': padding_idx, 'scale_grad_by_freq': scale_grad_by_freq, 'n': n, 'rows': rows, 'width': width}


def om_grad0_embedding(
    grad: Any, input: Any, padding_idx: Any, scale_grad_by_freq: Any, n: Any, rows: Any, width: Any
) -> Any:
    return _ops._row_sums(
        _ops.reshape(grad, (n, width)),
        _ops.reshape(input, (n,)),
        rows,
        padding_idx,
        scale_grad_by_freq,
    )


def om_values__rows(input: Any, weight: Any) -> dict[str, Any]:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, (_patterns.FLAT, 'n', None))
    _match.operand(
        weight,
        '(rows, width)',
        False,
        (_patterns.SIZE, 'rows', None),
        (_patterns.SIZE, 'width', None),
    )
    n = _match.size('n')
    rows = _match.size('rows')
    width = _match.size('width')
    return {'n': n, 'rows': rows, 'width': width}


def om_grad0__rows(grad: Any, input: Any, n: Any, rows: Any, width: Any) -> Any:
    return _ops._row_sums(
        _ops.reshape(grad, (n, width)), _ops.reshape(input, (n,)), rows, None, False
    )


def om_values__row_sums(
    input: Any, index: Any, rows: Any, skipped: Any, averaged: Any
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    index = _args.tensor('index', index)
    rows = _args.integer('rows', rows)
    skipped = None if skipped is None else _args.integer('skipped', skipped)
    averaged = _args.flag('averaged', averaged)
    _match = _patterns.Match()
    _match.operand(
        input, '(n, width)', False, (_patterns.SIZE, 'n', None), (_patterns.SIZE, 'width', None)
    )
    _match.operand(index, '(n)', False, (_patterns.SIZE, 'n', None))
    n = _match.size('n')
    return {'rows': rows, 'skipped': skipped, 'averaged': averaged, 'n': n}


def om_grad0__row_sums(
    grad: Any, index: Any, rows: Any, skipped: Any, averaged: Any, n: Any, T: Any
) -> Any:
    shares = _ops._row_sums(_ops.ones((n, 1), dtype=T), index, rows, skipped, False)
    return _ops._rows(
        index,
        _ops.mul(
            grad,
            _ops.where(
                _ops.eq(shares, 0), shares, _ops.div(1, shares)
            ) if averaged else _ops.ne(shares, 0),
        ),
    )


def om_values_embedding_bag(
    input: Any,
    weight: Any,
    offsets: Any,
    max_norm: Any,
    norm_type: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    sparse: Any,
    per_sample_weights: Any,
    include_last_offset: Any,
    padding_idx: Any,
) -> dict[str, Any]:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    mode = _args.choice('mode', mode, ('sum', 'mean', 'max'))
    per_sample_weights = None if per_sample_weights is None else _args.tensor(
        'per_sample_weights', per_sample_weights
    )
    include_last_offset = _args.flag('include_last_offset', include_last_offset)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, (_patterns.FLAT, 'n', None))
    _match.operand(
        weight,
        '(rows, width)',
        False,
        (_patterns.SIZE, 'rows', None),
        (_patterns.SIZE, 'width', None),
    )
    _match.operand(offsets, '(starts)', False, (_patterns.SIZE, 'starts', None))
    _match.operand(per_sample_weights, '(*n)', False, (_patterns.FLAT, 'n', None))
    starts = _match.size('starts')
    bags = input.shape[0] if offsets is None else starts - include_last_offset
    n = _match.size('n')
    rows = _match.size('rows')
    return {'scale_grad_by_freq': scale_grad_by_freq, 'mode': mode, 'padding_idx': padding_idx, 'n': n, 'rows': rows, 'bags': bags}


def om_grad0_embedding_bag(
    grad: Any,
    input: Any,
    weight: Any,
    offsets: Any,
    scale_grad_by_freq: Any,
    mode: Any,
    per_sample_weights: Any,
    padding_idx: Any,
    n: Any,
    rows: Any,
    bags: Any,
    T: Any,
) -> Any:
    flat = _ops.add(_ops.reshape(input, (n,)), _ops.zeros((n,), dtype=_dtypes.int64))
    (bag, share) = _ops._bag_shares(flat, offsets, bags, rows, mode == 'mean', padding_idx, T)
    seeds = _ops._rows(bag, grad)
    terms = _ops.where(_ops._bag_winners(flat, weight, bag, share, bags), seeds, 0) if mode == 'max' else _ops.mul(
        seeds,
        _ops.unsqueeze(
            share if per_sample_weights is None else _ops.mul(
                share, _ops.reshape(per_sample_weights, (n,))
            ),
            1,
        ),
    )
    return _ops._row_sums(terms, flat, rows, padding_idx, scale_grad_by_freq)


def om_grad1_embedding_bag(
    grad: Any,
    input: Any,
    weight: Any,
    offsets: Any,
    padding_idx: Any,
    n: Any,
    rows: Any,
    bags: Any,
    T: Any,
) -> Any:
    flat = _ops.add(_ops.reshape(input, (n,)), _ops.zeros((n,), dtype=_dtypes.int64))
    (bag, share) = _ops._bag_shares(flat, offsets, bags, rows, False, padding_idx, T)
    return _ops.reshape(
        _ops.where(
            _ops.eq(share, 0),
            share,
            _ops.sum(_ops.mul(_ops._rows(bag, grad), _ops._rows(flat, weight)), 1),
        ),
        input.shape,
    )


def om_values__attend(
    query: Any,
    key: Any,
    value: Any,
    mask: Any,
    seed: Any,
    p: Any,
    scale: Any,
    causal: Any,
    shares_heads: Any,
) -> dict[str, Any]:
    p = _args.real('p', p)
    causal = _args.flag('causal', causal)
    shares_heads = _args.flag('shares_heads', shares_heads)
    return {'p': p, 'causal': causal, 'shares_heads': shares_heads}


def om_grad0__attend(
    grad_mixed: Any,
    grad_statistics: Any,
    query: Any,
    key: Any,
    value: Any,
    mask: Any,
    seed: Any,
    p: Any,
    scale: Any,
    causal: Any,
    shares_heads: Any,
    mixed: Any,
    statistics: Any,
) -> Any:
    of_statistics = None if grad_statistics is None else grad_statistics
    slopes = _ops._attend_backward(
        query,
        key,
        value,
        mask,
        seed,
        mixed,
        statistics,
        grad_mixed,
        of_statistics,
        p,
        scale,
        causal,
        shares_heads,
        False,
    )
    return (
        *[
            _ops.sum(
                _ops.unflatten(slope, -3, (shape[-3], -1)), -3
            ) if shares_heads and _rules.prod(slope.shape) else slope for slope, shape in _rules.zip(slopes, (query.shape, key.shape, value.shape))
        ],
    )


def om_grad1__attend(
    grad_mixed: Any,
    grad_statistics: Any,
    query: Any,
    key: Any,
    value: Any,
    mask: Any,
    seed: Any,
    p: Any,
    scale: Any,
    causal: Any,
    shares_heads: Any,
    mixed: Any,
    statistics: Any,
) -> Any:
    of_statistics = None if grad_statistics is None else grad_statistics
    return _ops._attend_backward(
        query,
        key,
        value,
        mask,
        seed,
        mixed,
        statistics,
        grad_mixed,
        of_statistics,
        p,
        scale,
        causal,
        shares_heads,
        True,
    )[3]


def om_grad0_astype(grad: Any) -> Any:
    return grad


def om_values_om_d0_abs(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_abs(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_abs_call(grad, input, om_element, None)


def om_grad1_om_d0_abs() -> Any:
    return None


def om_values_om_d0_acos(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_acos(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_acos_call(grad, input, om_element, None)


def om_grad1_om_d0_acos(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sub(1, om_0)
    om_2 = _ops.add(1, om_0)
    om_3 = _ops.sqrt(_ops.mul(om_1, om_2))
    om_4 = _ops.astype(grad, T)
    om_5 = _ops.add(_ops.mul(_ops.neg(om_4), om_2), _ops.mul(om_4, om_1))
    om_6 = _ops.mul(2, om_3)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.isinf(om_6)), _ops.astype(0, T), _ops.div(om_5, om_6)
    )
    om_8 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_3), om_3)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_7, om_8)
    )


def om_values_om_d0_acosh(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_acosh(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_acosh_call(grad, input, om_element, None)


def om_grad1_om_d0_acosh(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.abs(om_0)
    om_2 = _ops.gt(om_1, 1000000000.0)
    om_3 = _ops.sub(om_0, 1)
    om_4 = _ops.add(om_0, 1)
    om_5 = _ops.sqrt(_ops.mul(om_3, om_4))
    om_6 = _ops.where(om_2, om_1, om_5)
    om_7 = _ops.astype(grad, T)
    om_8 = _ops.add(_ops.mul(om_7, om_4), _ops.mul(om_7, om_3))
    om_9 = _ops.mul(2, om_5)
    om_10 = _ops.where(
        om_2,
        _ops.mul(
            om_7,
            _ops.where(
                _ops.gt(om_0, 0),
                _ops.astype(1, T),
                _ops.where(_ops.lt(om_0, 0), _ops.astype((-1), T), _ops.astype(0, T)),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.isinf(om_9)),
            _ops.astype(0, T),
            _ops.div(om_8, om_9),
        ),
    )
    om_11 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_6), om_6)
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_11, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_11),
        )
    )


def om_values_om_d0_asin(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_asin(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_asin_call(grad, input, om_element, None)


def om_grad1_om_d0_asin(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sub(1, om_0)
    om_2 = _ops.add(1, om_0)
    om_3 = _ops.sqrt(_ops.mul(om_1, om_2))
    om_4 = _ops.astype(grad, T)
    om_5 = _ops.add(_ops.mul(_ops.neg(om_4), om_2), _ops.mul(om_4, om_1))
    om_6 = _ops.mul(2, om_3)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.isinf(om_6)), _ops.astype(0, T), _ops.div(om_5, om_6)
    )
    om_8 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_3), om_3)
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_8),
        )
    )


def om_values_om_d0_asinh(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_asinh(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_asinh_call(grad, input, om_element, None)


def om_grad1_om_d0_asinh(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.abs(om_0)
    om_2 = _ops.gt(om_1, 1000000000.0)
    om_3 = _ops.sqrt(_ops.add(_ops.mul(om_0, om_0), 1))
    om_4 = _ops.where(om_2, om_1, om_3)
    om_5 = _ops.astype(grad, T)
    om_6 = _ops.mul(om_5, om_0)
    om_7 = _ops.add(om_6, om_6)
    om_8 = _ops.mul(2, om_3)
    om_9 = _ops.where(
        om_2,
        _ops.mul(
            om_5,
            _ops.where(
                _ops.gt(om_0, 0),
                _ops.astype(1, T),
                _ops.where(_ops.lt(om_0, 0), _ops.astype((-1), T), _ops.astype(0, T)),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.isinf(om_8)),
            _ops.astype(0, T),
            _ops.div(om_7, om_8),
        ),
    )
    om_10 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_4), om_4)
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_10),
        )
    )


def om_values_om_d0_atan(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_atan(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_atan_call(grad, input, om_element, None)


def om_grad1_om_d0_atan(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.add(1, _ops.mul(om_0, om_0))
    om_2 = _ops.mul(_ops.astype(grad, T), om_0)
    om_3 = _ops.add(om_2, om_2)
    om_4 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_1), om_1)
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_3, om_4),
        )
    )


def om_values_om_d0_atanh(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_atanh(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_atanh_call(grad, input, om_element, None)


def om_grad1_om_d0_atanh(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sub(1, om_0)
    om_2 = _ops.add(1, om_0)
    om_3 = _ops.mul(om_1, om_2)
    om_4 = _ops.astype(grad, T)
    om_5 = _ops.add(_ops.mul(_ops.neg(om_4), om_2), _ops.mul(om_4, om_1))
    om_6 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_3), om_3)
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_6),
        )
    )


def om_values_om_d0_cos(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_cos(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_cos_call(grad, input, om_element, None)


def om_grad1_om_d0_cos(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.cos(_ops.astype(input, T)))
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)),
            _ops.astype(0, T),
            _ops.mul(om_1, om_0),
        )
    )


def om_values_om_d0_cosh(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_cosh(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_cosh_call(grad, input, om_element, None)


def om_grad1_om_d0_cosh(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.cosh(_ops.astype(input, T)))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )


def om_values_om_d0_deg2rad(om_grad: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_deg2rad(grad: Any, om_element: Any) -> Any:
    return om_d0_deg2rad_call(grad, om_element, None)


def om_values_om_d0_digamma(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_digamma(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_digamma_call(grad, input, om_element, None)


def om_grad1_om_d0_digamma(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.lt(om_0, 0.5)
    om_3 = _ops.mul(3.141592653589793, _ops.sub(om_0, _ops.round(om_0)))
    om_4 = _ops.sin(om_3)
    om_5 = _ops.div(3.141592653589793, om_4)
    om_6 = _ops.where(om_2, _ops.sub(1, om_0), om_0)
    om_7 = _ops.add(om_6, 10)
    om_8 = _ops.div(1, om_7)
    om_9 = _ops.mul(om_8, om_8)
    om_10 = _ops.add((-0.2531135531135531), _ops.mul(om_9, 1.1666666666666667))
    om_11 = _ops.add(0.07575757575757576, _ops.mul(om_9, om_10))
    om_12 = _ops.add((-0.03333333333333333), _ops.mul(om_9, om_11))
    om_13 = _ops.add(0.023809523809523808, _ops.mul(om_9, om_12))
    om_14 = _ops.add((-0.03333333333333333), _ops.mul(om_9, om_13))
    om_15 = _ops.add(0.16666666666666666, _ops.mul(om_9, om_14))
    om_16 = _ops.add(0.5, _ops.mul(om_8, om_15))
    om_17 = _ops.add(om_6, 9)
    om_18 = _ops.mul(om_17, om_17)
    om_19 = _ops.add(om_6, 8)
    om_20 = _ops.mul(om_19, om_19)
    om_21 = _ops.add(om_6, 7)
    om_22 = _ops.mul(om_21, om_21)
    om_23 = _ops.add(om_6, 6)
    om_24 = _ops.mul(om_23, om_23)
    om_25 = _ops.add(om_6, 5)
    om_26 = _ops.mul(om_25, om_25)
    om_27 = _ops.add(om_6, 4)
    om_28 = _ops.mul(om_27, om_27)
    om_29 = _ops.add(om_6, 3)
    om_30 = _ops.mul(om_29, om_29)
    om_31 = _ops.add(om_6, 2)
    om_32 = _ops.mul(om_31, om_31)
    om_33 = _ops.add(om_6, 1)
    om_34 = _ops.mul(om_33, om_33)
    om_35 = _ops.add(om_6, 0)
    om_36 = _ops.mul(om_35, om_35)
    om_37 = _ops.astype(grad, T)
    om_38 = _ops.mul(om_37, 3.141592653589793)
    om_39 = _ops.cos(om_3)
    om_40 = _ops.where(
        _ops.logical_or(_ops.eq(om_38, 0), _ops.eq(om_39, 0)),
        _ops.astype(0, T),
        _ops.mul(om_38, om_39),
    )
    om_41 = _ops.div(om_5, om_4)
    om_42 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_40, 0), _ops.eq(om_41, 0)),
            _ops.astype(0, T),
            _ops.mul(om_40, om_41),
        )
    )
    om_43 = _ops.mul(2, om_5)
    om_44 = _ops.where(om_2, _ops.neg(om_37), om_37)
    om_45 = _ops.div(om_8, om_7)
    om_46 = _ops.eq(om_44, 0)
    om_47 = _ops.neg(
        _ops.where(
            _ops.logical_or(om_46, _ops.eq(om_45, 0)), _ops.astype(0, T), _ops.mul(om_44, om_45)
        )
    )
    om_48 = _ops.eq(om_47, 0)
    om_49 = _ops.eq(om_8, 0)
    om_50 = _ops.where(_ops.logical_or(om_48, om_49), _ops.astype(0, T), _ops.mul(om_47, om_8))
    om_51 = _ops.add(om_50, om_50)
    om_52 = _ops.mul(om_51, 1.1666666666666667)
    om_53 = _ops.eq(om_51, 0)
    om_54 = _ops.eq(om_9, 0)
    om_55 = _ops.add(
        _ops.where(
            _ops.logical_or(om_53, _ops.eq(om_10, 0)), _ops.astype(0, T), _ops.mul(om_51, om_10)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_52, 0), om_54), _ops.astype(0, T), _ops.mul(om_52, om_9)
        ),
    )
    om_56 = _ops.add(
        _ops.where(
            _ops.logical_or(om_53, _ops.eq(om_11, 0)), _ops.astype(0, T), _ops.mul(om_51, om_11)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_55, 0), om_54), _ops.astype(0, T), _ops.mul(om_55, om_9)
        ),
    )
    om_57 = _ops.add(
        _ops.where(
            _ops.logical_or(om_53, _ops.eq(om_12, 0)), _ops.astype(0, T), _ops.mul(om_51, om_12)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_56, 0), om_54), _ops.astype(0, T), _ops.mul(om_56, om_9)
        ),
    )
    om_58 = _ops.add(
        _ops.where(
            _ops.logical_or(om_53, _ops.eq(om_13, 0)), _ops.astype(0, T), _ops.mul(om_51, om_13)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_57, 0), om_54), _ops.astype(0, T), _ops.mul(om_57, om_9)
        ),
    )
    om_59 = _ops.add(
        _ops.where(
            _ops.logical_or(om_53, _ops.eq(om_14, 0)), _ops.astype(0, T), _ops.mul(om_51, om_14)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_58, 0), om_54), _ops.astype(0, T), _ops.mul(om_58, om_9)
        ),
    )
    om_60 = _ops.add(
        _ops.where(
            _ops.logical_or(om_48, _ops.eq(om_15, 0)), _ops.astype(0, T), _ops.mul(om_47, om_15)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_59, 0), om_49), _ops.astype(0, T), _ops.mul(om_59, om_8)
        ),
    )
    om_61 = _ops.add(
        _ops.where(
            _ops.logical_or(om_53, _ops.eq(om_16, 0)), _ops.astype(0, T), _ops.mul(om_51, om_16)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_60, 0), om_54), _ops.astype(0, T), _ops.mul(om_60, om_9)
        ),
    )
    om_62 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_17, 0)), _ops.astype(0, T), _ops.mul(om_44, om_17)
    )
    om_63 = _ops.add(om_62, om_62)
    om_64 = _ops.div(_ops.div(1, om_18), om_18)
    om_65 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_19, 0)), _ops.astype(0, T), _ops.mul(om_44, om_19)
    )
    om_66 = _ops.add(om_65, om_65)
    om_67 = _ops.div(_ops.div(1, om_20), om_20)
    om_68 = _ops.sub(
        _ops.sub(
            _ops.add(om_47, om_61),
            _ops.where(
                _ops.logical_or(_ops.eq(om_63, 0), _ops.eq(om_64, 0)),
                _ops.astype(0, T),
                _ops.mul(om_63, om_64),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_66, 0), _ops.eq(om_67, 0)),
            _ops.astype(0, T),
            _ops.mul(om_66, om_67),
        ),
    )
    om_69 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_21, 0)), _ops.astype(0, T), _ops.mul(om_44, om_21)
    )
    om_70 = _ops.add(om_69, om_69)
    om_71 = _ops.div(_ops.div(1, om_22), om_22)
    om_72 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_23, 0)), _ops.astype(0, T), _ops.mul(om_44, om_23)
    )
    om_73 = _ops.add(om_72, om_72)
    om_74 = _ops.div(_ops.div(1, om_24), om_24)
    om_75 = _ops.sub(
        _ops.sub(
            om_68,
            _ops.where(
                _ops.logical_or(_ops.eq(om_70, 0), _ops.eq(om_71, 0)),
                _ops.astype(0, T),
                _ops.mul(om_70, om_71),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_73, 0), _ops.eq(om_74, 0)),
            _ops.astype(0, T),
            _ops.mul(om_73, om_74),
        ),
    )
    om_76 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_25, 0)), _ops.astype(0, T), _ops.mul(om_44, om_25)
    )
    om_77 = _ops.add(om_76, om_76)
    om_78 = _ops.div(_ops.div(1, om_26), om_26)
    om_79 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_27, 0)), _ops.astype(0, T), _ops.mul(om_44, om_27)
    )
    om_80 = _ops.add(om_79, om_79)
    om_81 = _ops.div(_ops.div(1, om_28), om_28)
    om_82 = _ops.sub(
        _ops.sub(
            om_75,
            _ops.where(
                _ops.logical_or(_ops.eq(om_77, 0), _ops.eq(om_78, 0)),
                _ops.astype(0, T),
                _ops.mul(om_77, om_78),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_80, 0), _ops.eq(om_81, 0)),
            _ops.astype(0, T),
            _ops.mul(om_80, om_81),
        ),
    )
    om_83 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_29, 0)), _ops.astype(0, T), _ops.mul(om_44, om_29)
    )
    om_84 = _ops.add(om_83, om_83)
    om_85 = _ops.div(_ops.div(1, om_30), om_30)
    om_86 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_31, 0)), _ops.astype(0, T), _ops.mul(om_44, om_31)
    )
    om_87 = _ops.add(om_86, om_86)
    om_88 = _ops.div(_ops.div(1, om_32), om_32)
    om_89 = _ops.sub(
        _ops.sub(
            om_82,
            _ops.where(
                _ops.logical_or(_ops.eq(om_84, 0), _ops.eq(om_85, 0)),
                _ops.astype(0, T),
                _ops.mul(om_84, om_85),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_87, 0), _ops.eq(om_88, 0)),
            _ops.astype(0, T),
            _ops.mul(om_87, om_88),
        ),
    )
    om_90 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_33, 0)), _ops.astype(0, T), _ops.mul(om_44, om_33)
    )
    om_91 = _ops.add(om_90, om_90)
    om_92 = _ops.div(_ops.div(1, om_34), om_34)
    om_93 = _ops.where(
        _ops.logical_or(om_46, _ops.eq(om_35, 0)), _ops.astype(0, T), _ops.mul(om_44, om_35)
    )
    om_94 = _ops.add(om_93, om_93)
    om_95 = _ops.div(_ops.div(1, om_36), om_36)
    om_96 = _ops.sub(
        _ops.sub(
            om_89,
            _ops.where(
                _ops.logical_or(_ops.eq(om_91, 0), _ops.eq(om_92, 0)),
                _ops.astype(0, T),
                _ops.mul(om_91, om_92),
            ),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_94, 0), _ops.eq(om_95, 0)),
            _ops.astype(0, T),
            _ops.mul(om_94, om_95),
        ),
    )
    om_97 = _ops.where(
        om_2,
        _ops.sub(
            _ops.where(
                _ops.logical_or(_ops.eq(om_42, 0), _ops.eq(om_43, 0)),
                _ops.astype(0, T),
                _ops.mul(om_42, om_43),
            ),
            om_96,
        ),
        om_96,
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_97, 0), _ops.eq(om_1, 0)),
        _ops.astype(0, T),
        _ops.mul(om_97, om_1),
    )


def om_values_om_d0_erf(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_erf(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_erf_call(grad, input, om_element, None)


def om_grad1_om_d0_erf(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.exp(_ops.neg(_ops.mul(om_0, om_0)))
    om_3 = _ops.mul(_ops.astype(grad, T), om_0)
    om_4 = _ops.neg(_ops.add(om_3, om_3))
    om_5 = _ops.mul(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_4, om_2),
        ),
        1.1283791670955126,
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_5, om_1)
    )


def om_values_om_d0_erfc(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_erfc(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_erfc_call(grad, input, om_element, None)


def om_grad1_om_d0_erfc(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.exp(_ops.neg(_ops.mul(om_0, om_0)))
    om_3 = _ops.mul(_ops.astype(grad, T), om_0)
    om_4 = _ops.neg(_ops.add(om_3, om_3))
    om_5 = _ops.mul(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_4, om_2),
        ),
        (-1.1283791670955126),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_5, om_1)
    )


def om_values_om_d0_erfinv(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_erfinv(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_erfinv_call(grad, om_out, om_element, None)


def om_grad1_om_d0_erfinv(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.exp(_ops.mul(om_1, om_1))
    om_3 = _ops.mul(_ops.astype(grad, T), om_1)
    om_4 = _ops.add(om_3, om_3)
    om_5 = _ops.mul(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_4, om_2),
        ),
        0.886226925452758,
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_5, om_0)
    )


def om_values_om_d0_exp(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_exp(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_exp_call(grad, om_out, om_element, None)


def om_grad1_om_d0_exp(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_values_om_d0_exp2(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_exp2(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_exp2_call(grad, om_out, om_element, None)


def om_grad1_om_d0_exp2(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), 0.6931471805599453)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )


def om_values_om_d0_expm1(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_expm1(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_expm1_call(grad, input, om_element, None)


def om_grad1_om_d0_expm1(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.exp(_ops.astype(input, T)))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )


def om_values_om_d0_lgamma(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_lgamma(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_lgamma_call(grad, input, om_element, None)


def om_grad1_om_d0_lgamma(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.lt(om_0, 0.5)
    om_3 = _ops.where(om_2, _ops.sub(1, om_0), om_0)
    om_4 = _ops.div(1, _ops.add(om_3, 10))
    om_5 = _ops.mul(om_4, om_4)
    om_6 = _ops.add(
        (-0.03333333333333333),
        _ops.mul(
            om_5,
            _ops.add(
                0.07575757575757576,
                _ops.mul(om_5, _ops.add((-0.2531135531135531), _ops.mul(om_5, 1.1666666666666667))),
            ),
        ),
    )
    om_7 = _ops.mul(
        om_4,
        _ops.add(
            0.16666666666666666,
            _ops.mul(
                om_5,
                _ops.add(
                    (-0.03333333333333333),
                    _ops.mul(om_5, _ops.add(0.023809523809523808, _ops.mul(om_5, om_6))),
                ),
            ),
        ),
    )
    om_8 = _ops.add(om_3, 9)
    om_9 = _ops.add(om_3, 8)
    om_10 = _ops.add(om_3, 7)
    om_11 = _ops.add(
        _ops.add(
            _ops.add(
                _ops.add(om_4, _ops.mul(om_5, _ops.add(0.5, om_7))),
                _ops.div(1, _ops.mul(om_8, om_8)),
            ),
            _ops.div(1, _ops.mul(om_9, om_9)),
        ),
        _ops.div(1, _ops.mul(om_10, om_10)),
    )
    om_12 = _ops.add(om_3, 6)
    om_13 = _ops.add(om_3, 5)
    om_14 = _ops.add(om_3, 4)
    om_15 = _ops.add(om_3, 3)
    om_16 = _ops.add(
        _ops.add(
            _ops.add(
                _ops.add(om_11, _ops.div(1, _ops.mul(om_12, om_12))),
                _ops.div(1, _ops.mul(om_13, om_13)),
            ),
            _ops.div(1, _ops.mul(om_14, om_14)),
        ),
        _ops.div(1, _ops.mul(om_15, om_15)),
    )
    om_17 = _ops.add(om_3, 2)
    om_18 = _ops.add(om_3, 1)
    om_19 = _ops.add(om_3, 0)
    om_20 = _ops.add(
        _ops.add(
            _ops.add(om_16, _ops.div(1, _ops.mul(om_17, om_17))),
            _ops.div(1, _ops.mul(om_18, om_18)),
        ),
        _ops.div(1, _ops.mul(om_19, om_19)),
    )
    om_21 = _ops.where(
        om_2,
        _ops.sub(
            _ops.pow(
                _ops.div(
                    3.141592653589793,
                    _ops.sin(_ops.mul(3.141592653589793, _ops.sub(om_0, _ops.round(om_0)))),
                ),
                _ops.astype(2, T),
            ),
            om_20,
        ),
        om_20,
    )
    om_22 = _ops.mul(_ops.astype(grad, T), om_21)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_22, 0), _ops.eq(om_1, 0)),
        _ops.astype(0, T),
        _ops.mul(om_22, om_1),
    )


def om_values_om_d0_log(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_log(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_log_call(grad, input, om_element, None)


def om_grad1_om_d0_log(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    return _ops.neg(
        _ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(om_grad, T), om_0), om_0))
    )


def om_values_om_d0_log10(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_log10(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_log10_call(grad, input, om_element, None)


def om_grad1_om_d0_log10(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(_ops.astype(om_grad, T), 0.4342944819032518)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.isinf(om_0)),
        _ops.astype(0, T),
        _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(om_1, om_0), om_0))),
    )


def om_values_om_d0_log1p(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_log1p(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_log1p_call(grad, input, om_element, None)


def om_grad1_om_d0_log1p(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.add(1, _ops.astype(input, T))
    return _ops.neg(
        _ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(om_grad, T), om_0), om_0))
    )


def om_values_om_d0_log2(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_log2(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_log2_call(grad, input, om_element, None)


def om_grad1_om_d0_log2(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(_ops.astype(om_grad, T), 1.4426950408889634)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.isinf(om_0)),
        _ops.astype(0, T),
        _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(om_1, om_0), om_0))),
    )


def om_values_om_d0__logit_backward(
    om_grad: Any, input: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__logit_backward(grad: Any, input: Any, eps: Any, om_element: Any) -> Any:
    return om_d0__logit_backward_call(grad, input, eps, om_element, None)


def om_grad1_om_d0__logit_backward(grad: Any, om_grad: Any, input: Any, eps: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(eps, T) if eps is not None else 0
    om_2 = _ops.sub(1, om_0)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.astype(grad, T)
    om_5 = _ops.add(_ops.mul(om_4, om_2), _ops.mul(_ops.neg(om_4), om_0))
    om_6 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_3), om_3)
    om_7 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_6),
        )
    )
    return (
        _ops.where(_ops.logical_or(_ops.lt(om_0, 0), _ops.gt(om_0, 1)), _ops.astype(0, T), om_7) if (eps is None) else _ops.where(
            _ops.logical_or(_ops.lt(om_0, om_1), _ops.gt(om_0, _ops.sub(1, _ops.astype(om_1, T)))),
            _ops.astype(0, T),
            om_7,
        )
    )


def om_values_om_d1__logit_backward(
    om_grad: Any, cotangent: Any, input: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__logit_backward(
    grad: Any, cotangent: Any, input: Any, eps: Any, om_element: Any
) -> Any:
    return om_d1__logit_backward_call(grad, cotangent, input, eps, om_element, None)


def om_grad1_om_d1__logit_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(eps, T) if eps is not None else 0
    om_2 = _ops.sub(1, om_0)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.add(_ops.mul(om_4, om_2), _ops.mul(_ops.neg(om_4), om_0))
    om_6 = _ops.eq(om_5, 0)
    om_7 = _ops.div(_ops.astype(grad, T), om_3)
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.isinf(om_3)), _ops.astype(0, T), _ops.div(om_7, om_3)
    )
    om_9 = _ops.where(
        _ops.logical_or(
            om_6, _ops.eq(_ops.div(_ops.div(_ops.astype(cotangent, T), om_3), om_3), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_6), _ops.astype(0, T), _ops.mul(om_8, om_5)
        ),
    )
    om_10 = _ops.neg(om_9)
    return (
        _ops.where(_ops.logical_or(_ops.lt(om_0, 0), _ops.gt(om_0, 1)), _ops.astype(0, T), om_10) if (eps is None) else _ops.where(
            _ops.logical_or(_ops.lt(om_0, om_1), _ops.gt(om_0, _ops.sub(1, _ops.astype(om_1, T)))),
            _ops.astype(0, T),
            om_10,
        )
    )


def om_grad2_om_d1__logit_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(eps, T) if eps is not None else 0
    om_2 = _ops.sub(1, om_0)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.neg(om_4)
    om_6 = _ops.add(_ops.mul(om_4, om_2), _ops.mul(om_5, om_0))
    om_7 = _ops.div(_ops.div(_ops.astype(cotangent, T), om_3), om_3)
    om_8 = _ops.eq(om_6, 0)
    om_9 = _ops.eq(om_7, 0)
    om_10 = _ops.astype(grad, T)
    om_11 = _ops.neg(om_10)
    om_12 = _ops.add(_ops.mul(om_10, om_2), _ops.mul(om_11, om_0))
    om_13 = _ops.eq(om_12, 0)
    om_14 = _ops.neg(
        _ops.where(_ops.logical_or(om_13, om_9), _ops.astype(0, T), _ops.mul(om_12, om_7))
    )
    om_15 = _ops.add(_ops.mul(om_11, om_4), _ops.mul(om_10, om_5))
    om_16 = _ops.div(om_7, om_3)
    om_17 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.isinf(om_3)),
            _ops.astype(0, T),
            _ops.div(om_14, om_3),
        ),
        _ops.where(
            _ops.logical_or(om_13, _ops.eq(om_16, 0)), _ops.astype(0, T), _ops.mul(om_12, om_16)
        ),
    )
    om_18 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_9), _ops.astype(0, T), _ops.mul(om_15, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_8), _ops.astype(0, T), _ops.mul(om_17, om_6)
        ),
    )
    om_19 = _ops.neg(_ops.where(_ops.logical_or(om_8, om_9), _ops.astype(0, T), om_18))
    return (
        _ops.where(_ops.logical_or(_ops.lt(om_0, 0), _ops.gt(om_0, 1)), _ops.astype(0, T), om_19) if (eps is None) else _ops.where(
            _ops.logical_or(_ops.lt(om_0, om_1), _ops.gt(om_0, _ops.sub(1, _ops.astype(om_1, T)))),
            _ops.astype(0, T),
            om_19,
        )
    )


def om_values_om_d0_nan_to_num(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_nan_to_num(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_nan_to_num_call(grad, input, om_element, None)


def om_grad1_om_d0_nan_to_num() -> Any:
    return None


def om_values_om_d0_neg(om_grad: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_neg(grad: Any, om_element: Any) -> Any:
    return om_d0_neg_call(grad, om_element, None)


def om_values_om_d0_rad2deg(om_grad: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_rad2deg(grad: Any, om_element: Any) -> Any:
    return om_d0_rad2deg_call(grad, om_element, None)


def om_values_om_d0_reciprocal(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_reciprocal(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_reciprocal_call(grad, input, om_element, None)


def om_grad1_om_d0_reciprocal(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.div(1, om_0), om_0)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.neg(_ops.mul(om_3, om_2))
    om_5 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_4, om_0),
        ),
        _ops.mul(om_3, _ops.div(om_2, om_0)),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_1),
        )
    )


def om_values_om_d0_rsqrt(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_rsqrt(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_rsqrt_call(grad, input, om_element, None)


def om_grad1_om_d0_rsqrt(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.sqrt(_ops.astype(input, T))
    om_1 = _ops.mul(2, om_0)
    om_2 = _ops.div(_ops.astype(om_grad, T), om_1)
    om_3 = _ops.div(_ops.div(1, om_0), om_0)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_3, 0)
    om_6 = _ops.div(_ops.astype(grad, T), om_1)
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.neg(
        _ops.where(_ops.logical_or(om_7, om_5), _ops.astype(0, T), _ops.mul(om_6, om_3))
    )
    om_9 = _ops.mul(om_6, 2)
    om_10 = _ops.div(om_2, om_1)
    om_11 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_10),
        )
    )
    om_12 = _ops.div(om_3, om_0)
    om_13 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_8, om_0),
        ),
        _ops.where(
            _ops.logical_or(om_7, _ops.eq(om_12, 0)), _ops.astype(0, T), _ops.mul(om_6, om_12)
        ),
    )
    om_14 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_5), _ops.astype(0, T), _ops.mul(om_11, om_3)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_4), _ops.astype(0, T), _ops.mul(om_13, om_2)
        ),
    )
    return _ops.neg(_ops.where(_ops.logical_or(om_4, om_5), _ops.astype(0, T), om_14))


def om_values_om_d0_sin(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_sin(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_sin_call(grad, input, om_element, None)


def om_grad1_om_d0_sin(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.sin(_ops.astype(input, T))))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )


def om_values_om_d0__sinc_backward(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__sinc_backward(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0__sinc_backward_call(grad, input, om_element, None)


def om_grad1_om_d0__sinc_backward(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(3.141592653589793, om_0)
    om_2 = _ops.pow(om_1, _ops.astype(2, T))
    om_3 = _ops.sub(
        _ops.div(_ops.astype(1, T), _ops.astype(172972800, T)), _ops.div(om_2, 31135104000)
    )
    om_4 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(1330560, T)), _ops.mul(om_2, om_3))
    om_5 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(15120, T)), _ops.mul(om_2, om_4))
    om_6 = _ops.div(_ops.astype((-9.869604401089358), T), _ops.astype(3, T))
    om_7 = _ops.mul(om_6, om_0)
    om_8 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(280, T)), _ops.mul(om_2, om_5))
    om_9 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(10, T)), _ops.mul(om_2, om_8))
    om_10 = _ops.sub(1, _ops.mul(om_2, om_9))
    om_11 = _ops.mul(3.141592653589793, _ops.sub(om_0, _ops.mul(2, _ops.round(_ops.div(om_0, 2)))))
    om_12 = _ops.sinc(om_0)
    om_13 = _ops.abs(om_0)
    om_14 = _ops.astype(om_grad, T)
    om_15 = _ops.mul(2, om_1)
    om_16 = _ops.eq(om_2, 0)
    om_17 = _ops.sin(om_11)
    om_18 = _ops.mul(om_0, om_0)
    om_19 = _ops.add(
        (-3.289868133696453),
        _ops.mul(
            om_18,
            _ops.add(
                3.2469697011334144,
                _ops.mul(
                    om_18, _ops.add((-1.1445109447325053), _ops.mul(om_18, 0.20918278254123843))
                ),
            ),
        ),
    )
    om_20 = _ops.astype(grad, T)
    om_21 = _ops.mul(om_20, 3.141592653589793)
    om_22 = _ops.eq(om_21, 0)
    om_23 = _ops.where(
        _ops.logical_or(om_22, _ops.eq(om_15, 0)), _ops.astype(0, T), _ops.mul(om_21, om_15)
    )
    om_24 = _ops.neg(_ops.div(om_23, 31135104000))
    om_25 = _ops.eq(om_23, 0)
    om_26 = _ops.add(
        _ops.where(
            _ops.logical_or(om_25, _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_23, om_3)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_24, 0), om_16), _ops.astype(0, T), _ops.mul(om_24, om_2)
        ),
    )
    om_27 = _ops.neg(om_26)
    om_28 = _ops.add(
        _ops.where(
            _ops.logical_or(om_25, _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_23, om_4)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_27, 0), om_16), _ops.astype(0, T), _ops.mul(om_27, om_2)
        ),
    )
    om_29 = _ops.neg(om_28)
    om_30 = _ops.mul(om_20, om_6)
    om_31 = _ops.add(
        _ops.where(
            _ops.logical_or(om_25, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_23, om_5)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_29, 0), om_16), _ops.astype(0, T), _ops.mul(om_29, om_2)
        ),
    )
    om_32 = _ops.neg(om_31)
    om_33 = _ops.add(
        _ops.where(
            _ops.logical_or(om_25, _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_23, om_8)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), om_16), _ops.astype(0, T), _ops.mul(om_32, om_2)
        ),
    )
    om_34 = _ops.neg(om_33)
    om_35 = _ops.add(
        _ops.where(
            _ops.logical_or(om_25, _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_23, om_9)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_34, 0), om_16), _ops.astype(0, T), _ops.mul(om_34, om_2)
        ),
    )
    om_36 = _ops.neg(om_35)
    om_37 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_30, om_10),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_36, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_36, om_7),
        ),
    )
    om_38 = _ops.sub(
        _ops.neg(
            _ops.where(
                _ops.logical_or(om_22, _ops.eq(om_17, 0)), _ops.astype(0, T), _ops.mul(om_21, om_17)
            )
        ),
        _ops.mul(
            om_20,
            _ops.where(
                _ops.lt(om_13, 0.04),
                _ops.mul(om_0, om_19),
                _ops.div(_ops.sub(_ops.cos(om_1), om_12), om_0),
            ),
        ),
    )
    om_39 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_38, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_38, om_0),
        ),
        _ops.mul(om_20, _ops.div(_ops.div(_ops.sub(_ops.cos(om_11), om_12), om_0), om_0)),
    )
    om_40 = _ops.where(_ops.lt(om_13, 0.19), om_37, om_39)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_40, 0), _ops.eq(om_14, 0)),
        _ops.astype(0, T),
        _ops.mul(om_40, om_14),
    )


def om_values_om_d1__sinc_backward(
    om_grad: Any, cotangent: Any, input: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__sinc_backward(grad: Any, cotangent: Any, input: Any, om_element: Any) -> Any:
    return om_d1__sinc_backward_call(grad, cotangent, input, om_element, None)


def om_grad1_om_d1__sinc_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(3.141592653589793, om_0)
    om_2 = _ops.pow(om_1, _ops.astype(2, T))
    om_3 = _ops.sub(
        _ops.div(_ops.astype(1, T), _ops.astype(172972800, T)), _ops.div(om_2, 31135104000)
    )
    om_4 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(1330560, T)), _ops.mul(om_2, om_3))
    om_5 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(15120, T)), _ops.mul(om_2, om_4))
    om_6 = _ops.div(_ops.astype((-9.869604401089358), T), _ops.astype(3, T))
    om_7 = _ops.mul(om_6, om_0)
    om_8 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(280, T)), _ops.mul(om_2, om_5))
    om_9 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(10, T)), _ops.mul(om_2, om_8))
    om_10 = _ops.sub(1, _ops.mul(om_2, om_9))
    om_11 = _ops.mul(3.141592653589793, _ops.sub(om_0, _ops.mul(2, _ops.round(_ops.div(om_0, 2)))))
    om_12 = _ops.sinc(om_0)
    om_13 = _ops.abs(om_0)
    om_14 = _ops.astype(om_grad, T)
    om_15 = _ops.mul(om_14, 3.141592653589793)
    om_16 = _ops.mul(2, om_1)
    om_17 = _ops.eq(om_15, 0)
    om_18 = _ops.where(
        _ops.logical_or(om_17, _ops.eq(om_16, 0)), _ops.astype(0, T), _ops.mul(om_15, om_16)
    )
    om_19 = _ops.neg(_ops.div(om_18, 31135104000))
    om_20 = _ops.eq(om_18, 0)
    om_21 = _ops.eq(om_2, 0)
    om_22 = _ops.add(
        _ops.where(
            _ops.logical_or(om_20, _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_18, om_3)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_19, 0), om_21), _ops.astype(0, T), _ops.mul(om_19, om_2)
        ),
    )
    om_23 = _ops.neg(om_22)
    om_24 = _ops.add(
        _ops.where(
            _ops.logical_or(om_20, _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_18, om_4)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_23, 0), om_21), _ops.astype(0, T), _ops.mul(om_23, om_2)
        ),
    )
    om_25 = _ops.neg(om_24)
    om_26 = _ops.mul(om_14, om_6)
    om_27 = _ops.add(
        _ops.where(
            _ops.logical_or(om_20, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_18, om_5)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_25, 0), om_21), _ops.astype(0, T), _ops.mul(om_25, om_2)
        ),
    )
    om_28 = _ops.neg(om_27)
    om_29 = _ops.add(
        _ops.where(
            _ops.logical_or(om_20, _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_18, om_8)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_28, 0), om_21), _ops.astype(0, T), _ops.mul(om_28, om_2)
        ),
    )
    om_30 = _ops.neg(om_29)
    om_31 = _ops.add(
        _ops.where(
            _ops.logical_or(om_20, _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_18, om_9)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), om_21), _ops.astype(0, T), _ops.mul(om_30, om_2)
        ),
    )
    om_32 = _ops.neg(om_31)
    om_33 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_26, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_26, om_10),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_32, om_7),
        ),
    )
    om_34 = _ops.sin(om_11)
    om_35 = _ops.mul(om_0, om_0)
    om_36 = _ops.add(
        (-3.289868133696453),
        _ops.mul(
            om_35,
            _ops.add(
                3.2469697011334144,
                _ops.mul(
                    om_35, _ops.add((-1.1445109447325053), _ops.mul(om_35, 0.20918278254123843))
                ),
            ),
        ),
    )
    om_37 = _ops.sub(
        _ops.neg(
            _ops.where(
                _ops.logical_or(om_17, _ops.eq(om_34, 0)), _ops.astype(0, T), _ops.mul(om_15, om_34)
            )
        ),
        _ops.mul(
            om_14,
            _ops.where(
                _ops.lt(om_13, 0.04),
                _ops.mul(om_0, om_36),
                _ops.div(_ops.sub(_ops.cos(om_1), om_12), om_0),
            ),
        ),
    )
    om_38 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_37, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_37, om_0),
        ),
        _ops.mul(om_14, _ops.div(_ops.div(_ops.sub(_ops.cos(om_11), om_12), om_0), om_0)),
    )
    om_39 = _ops.where(_ops.lt(om_13, 0.19), om_33, om_38)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_39, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_39),
    )


def om_grad2_om_d1__sinc_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.mul(3.141592653589793, om_1)
    om_3 = _ops.pow(om_2, _ops.astype(2, T))
    om_4 = _ops.sub(
        _ops.div(_ops.astype(1, T), _ops.astype(172972800, T)), _ops.div(om_3, 31135104000)
    )
    om_5 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(1330560, T)), _ops.mul(om_3, om_4))
    om_6 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(15120, T)), _ops.mul(om_3, om_5))
    om_7 = _ops.div(_ops.astype((-9.869604401089358), T), _ops.astype(3, T))
    om_8 = _ops.mul(om_7, om_1)
    om_9 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(280, T)), _ops.mul(om_3, om_6))
    om_10 = _ops.sub(_ops.div(_ops.astype(1, T), _ops.astype(10, T)), _ops.mul(om_3, om_9))
    om_11 = _ops.sub(1, _ops.mul(om_3, om_10))
    om_12 = _ops.mul(3.141592653589793, _ops.sub(om_1, _ops.mul(2, _ops.round(_ops.div(om_1, 2)))))
    om_13 = _ops.cos(om_12)
    om_14 = _ops.sinc(om_1)
    om_15 = _ops.abs(om_1)
    om_16 = _ops.lt(om_15, 0.19)
    om_17 = _ops.astype(om_grad, T)
    om_18 = _ops.mul(om_17, 3.141592653589793)
    om_19 = _ops.mul(2, om_2)
    om_20 = _ops.eq(om_18, 0)
    om_21 = _ops.eq(om_19, 0)
    om_22 = _ops.logical_or(om_20, om_21)
    om_23 = _ops.where(om_22, _ops.astype(0, T), _ops.mul(om_18, om_19))
    om_24 = _ops.neg(_ops.div(om_23, 31135104000))
    om_25 = _ops.eq(om_23, 0)
    om_26 = _ops.eq(om_4, 0)
    om_27 = _ops.logical_or(om_25, om_26)
    om_28 = _ops.eq(om_24, 0)
    om_29 = _ops.eq(om_3, 0)
    om_30 = _ops.logical_or(om_28, om_29)
    om_31 = _ops.neg(
        _ops.add(
            _ops.where(om_27, _ops.astype(0, T), _ops.mul(om_23, om_4)),
            _ops.where(om_30, _ops.astype(0, T), _ops.mul(om_24, om_3)),
        )
    )
    om_32 = _ops.eq(om_5, 0)
    om_33 = _ops.logical_or(om_25, om_32)
    om_34 = _ops.eq(om_31, 0)
    om_35 = _ops.logical_or(om_34, om_29)
    om_36 = _ops.neg(
        _ops.add(
            _ops.where(om_33, _ops.astype(0, T), _ops.mul(om_23, om_5)),
            _ops.where(om_35, _ops.astype(0, T), _ops.mul(om_31, om_3)),
        )
    )
    om_37 = _ops.mul(om_17, om_7)
    om_38 = _ops.eq(om_6, 0)
    om_39 = _ops.logical_or(om_25, om_38)
    om_40 = _ops.eq(om_36, 0)
    om_41 = _ops.logical_or(om_40, om_29)
    om_42 = _ops.neg(
        _ops.add(
            _ops.where(om_39, _ops.astype(0, T), _ops.mul(om_23, om_6)),
            _ops.where(om_41, _ops.astype(0, T), _ops.mul(om_36, om_3)),
        )
    )
    om_43 = _ops.eq(om_9, 0)
    om_44 = _ops.logical_or(om_25, om_43)
    om_45 = _ops.eq(om_42, 0)
    om_46 = _ops.logical_or(om_45, om_29)
    om_47 = _ops.neg(
        _ops.add(
            _ops.where(om_44, _ops.astype(0, T), _ops.mul(om_23, om_9)),
            _ops.where(om_46, _ops.astype(0, T), _ops.mul(om_42, om_3)),
        )
    )
    om_48 = _ops.eq(om_10, 0)
    om_49 = _ops.logical_or(om_25, om_48)
    om_50 = _ops.eq(om_47, 0)
    om_51 = _ops.logical_or(om_50, om_29)
    om_52 = _ops.neg(
        _ops.add(
            _ops.where(om_49, _ops.astype(0, T), _ops.mul(om_23, om_10)),
            _ops.where(om_51, _ops.astype(0, T), _ops.mul(om_47, om_3)),
        )
    )
    om_53 = _ops.eq(om_37, 0)
    om_54 = _ops.logical_or(om_53, _ops.eq(om_11, 0))
    om_55 = _ops.eq(om_52, 0)
    om_56 = _ops.eq(om_8, 0)
    om_57 = _ops.logical_or(om_55, om_56)
    om_58 = _ops.sin(om_12)
    om_59 = _ops.eq(om_58, 0)
    om_60 = _ops.logical_or(om_20, om_59)
    om_61 = _ops.lt(om_15, 0.04)
    om_62 = _ops.mul(om_1, om_1)
    om_63 = _ops.add((-1.1445109447325053), _ops.mul(om_62, 0.20918278254123843))
    om_64 = _ops.add(3.2469697011334144, _ops.mul(om_62, om_63))
    om_65 = _ops.add((-3.289868133696453), _ops.mul(om_62, om_64))
    om_66 = _ops.div(_ops.sub(_ops.cos(om_2), om_14), om_1)
    om_67 = _ops.where(om_61, _ops.mul(om_1, om_65), om_66)
    om_68 = _ops.sub(
        _ops.neg(_ops.where(om_60, _ops.astype(0, T), _ops.mul(om_18, om_58))),
        _ops.mul(om_17, om_67),
    )
    om_69 = _ops.isinf(om_1)
    om_70 = _ops.logical_or(_ops.eq(om_68, 0), om_69)
    om_71 = _ops.div(om_68, om_1)
    om_72 = _ops.div(_ops.div(_ops.sub(om_13, om_14), om_1), om_1)
    om_73 = _ops.where(
        om_16,
        _ops.add(
            _ops.where(om_54, _ops.astype(0, T), _ops.mul(om_37, om_11)),
            _ops.where(om_57, _ops.astype(0, T), _ops.mul(om_52, om_8)),
        ),
        _ops.sub(_ops.where(om_70, _ops.astype(0, T), om_71), _ops.mul(om_17, om_72)),
    )
    om_74 = _ops.eq(om_0, 0)
    om_75 = _ops.astype(grad, T)
    om_76 = _ops.mul(om_75, 3.141592653589793)
    om_77 = _ops.eq(om_76, 0)
    om_78 = _ops.where(_ops.logical_or(om_77, om_21), _ops.astype(0, T), _ops.mul(om_76, om_19))
    om_79 = _ops.neg(_ops.div(om_78, 31135104000))
    om_80 = _ops.eq(om_78, 0)
    om_81 = _ops.eq(om_79, 0)
    om_82 = _ops.add(
        _ops.where(_ops.logical_or(om_80, om_26), _ops.astype(0, T), _ops.mul(om_78, om_4)),
        _ops.where(_ops.logical_or(om_81, om_29), _ops.astype(0, T), _ops.mul(om_79, om_3)),
    )
    om_83 = _ops.neg(om_82)
    om_84 = _ops.eq(om_83, 0)
    om_85 = _ops.add(
        _ops.where(_ops.logical_or(om_80, om_32), _ops.astype(0, T), _ops.mul(om_78, om_5)),
        _ops.where(_ops.logical_or(om_84, om_29), _ops.astype(0, T), _ops.mul(om_83, om_3)),
    )
    om_86 = _ops.neg(om_85)
    om_87 = _ops.mul(om_75, om_7)
    om_88 = _ops.eq(om_86, 0)
    om_89 = _ops.add(
        _ops.where(_ops.logical_or(om_80, om_38), _ops.astype(0, T), _ops.mul(om_78, om_6)),
        _ops.where(_ops.logical_or(om_88, om_29), _ops.astype(0, T), _ops.mul(om_86, om_3)),
    )
    om_90 = _ops.neg(om_89)
    om_91 = _ops.eq(om_90, 0)
    om_92 = _ops.add(
        _ops.where(_ops.logical_or(om_80, om_43), _ops.astype(0, T), _ops.mul(om_78, om_9)),
        _ops.where(_ops.logical_or(om_91, om_29), _ops.astype(0, T), _ops.mul(om_90, om_3)),
    )
    om_93 = _ops.neg(om_92)
    om_94 = _ops.eq(om_93, 0)
    om_95 = _ops.add(
        _ops.where(_ops.logical_or(om_80, om_48), _ops.astype(0, T), _ops.mul(om_78, om_10)),
        _ops.where(_ops.logical_or(om_94, om_29), _ops.astype(0, T), _ops.mul(om_93, om_3)),
    )
    om_96 = _ops.neg(om_95)
    om_97 = _ops.mul(om_75, om_67)
    om_98 = _ops.sub(
        _ops.neg(
            _ops.where(_ops.logical_or(om_77, om_59), _ops.astype(0, T), _ops.mul(om_76, om_58))
        ),
        om_97,
    )
    om_99 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_98, 0), om_69), _ops.astype(0, T), _ops.div(om_98, om_1)
        ),
        _ops.mul(om_75, om_72),
    )
    om_100 = _ops.eq(om_17, 0)
    om_101 = _ops.mul(om_76, 2)
    om_102 = _ops.where(
        om_22,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_101, 0), om_20), _ops.astype(0, T), _ops.mul(om_101, om_18)
        ),
    )
    om_103 = _ops.neg(_ops.div(om_102, 31135104000))
    om_104 = _ops.eq(om_102, 0)
    om_105 = _ops.add(
        _ops.where(_ops.logical_or(om_104, om_26), _ops.astype(0, T), _ops.mul(om_102, om_4)),
        _ops.where(_ops.logical_or(om_81, om_25), _ops.astype(0, T), _ops.mul(om_79, om_23)),
    )
    om_106 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_103, 0), om_29), _ops.astype(0, T), _ops.mul(om_103, om_3)
        ),
        _ops.where(_ops.logical_or(om_80, om_28), _ops.astype(0, T), _ops.mul(om_78, om_24)),
    )
    om_107 = _ops.neg(
        _ops.add(
            _ops.where(om_27, _ops.astype(0, T), om_105),
            _ops.where(om_30, _ops.astype(0, T), om_106),
        )
    )
    om_108 = _ops.add(
        _ops.where(_ops.logical_or(om_104, om_32), _ops.astype(0, T), _ops.mul(om_102, om_5)),
        _ops.where(_ops.logical_or(om_84, om_25), _ops.astype(0, T), _ops.mul(om_83, om_23)),
    )
    om_109 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_107, 0), om_29), _ops.astype(0, T), _ops.mul(om_107, om_3)
        ),
        _ops.where(_ops.logical_or(om_80, om_34), _ops.astype(0, T), _ops.mul(om_78, om_31)),
    )
    om_110 = _ops.neg(
        _ops.add(
            _ops.where(om_33, _ops.astype(0, T), om_108),
            _ops.where(om_35, _ops.astype(0, T), om_109),
        )
    )
    om_111 = _ops.add(
        _ops.where(_ops.logical_or(om_104, om_38), _ops.astype(0, T), _ops.mul(om_102, om_6)),
        _ops.where(_ops.logical_or(om_88, om_25), _ops.astype(0, T), _ops.mul(om_86, om_23)),
    )
    om_112 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_110, 0), om_29), _ops.astype(0, T), _ops.mul(om_110, om_3)
        ),
        _ops.where(_ops.logical_or(om_80, om_40), _ops.astype(0, T), _ops.mul(om_78, om_36)),
    )
    om_113 = _ops.neg(
        _ops.add(
            _ops.where(om_39, _ops.astype(0, T), om_111),
            _ops.where(om_41, _ops.astype(0, T), om_112),
        )
    )
    om_114 = _ops.add(
        _ops.where(_ops.logical_or(om_104, om_43), _ops.astype(0, T), _ops.mul(om_102, om_9)),
        _ops.where(_ops.logical_or(om_91, om_25), _ops.astype(0, T), _ops.mul(om_90, om_23)),
    )
    om_115 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_113, 0), om_29), _ops.astype(0, T), _ops.mul(om_113, om_3)
        ),
        _ops.where(_ops.logical_or(om_80, om_45), _ops.astype(0, T), _ops.mul(om_78, om_42)),
    )
    om_116 = _ops.neg(
        _ops.add(
            _ops.where(om_44, _ops.astype(0, T), om_114),
            _ops.where(om_46, _ops.astype(0, T), om_115),
        )
    )
    om_117 = _ops.add(
        _ops.where(_ops.logical_or(om_104, om_48), _ops.astype(0, T), _ops.mul(om_102, om_10)),
        _ops.where(_ops.logical_or(om_94, om_25), _ops.astype(0, T), _ops.mul(om_93, om_23)),
    )
    om_118 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_116, 0), om_29), _ops.astype(0, T), _ops.mul(om_116, om_3)
        ),
        _ops.where(_ops.logical_or(om_80, om_50), _ops.astype(0, T), _ops.mul(om_78, om_47)),
    )
    om_119 = _ops.neg(
        _ops.add(
            _ops.where(om_49, _ops.astype(0, T), om_117),
            _ops.where(om_51, _ops.astype(0, T), om_118),
        )
    )
    om_120 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_119, 0), om_56), _ops.astype(0, T), _ops.mul(om_119, om_8)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_87, 0), om_55), _ops.astype(0, T), _ops.mul(om_87, om_52)
        ),
    )
    om_121 = _ops.add(
        _ops.where(
            om_54,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_96, 0), om_53), _ops.astype(0, T), _ops.mul(om_96, om_37)
            ),
        ),
        _ops.where(om_57, _ops.astype(0, T), om_120),
    )
    om_122 = _ops.where(
        _ops.logical_or(om_77, _ops.eq(om_13, 0)), _ops.astype(0, T), _ops.mul(om_76, om_13)
    )
    om_123 = _ops.mul(om_75, om_1)
    om_124 = _ops.add(om_123, om_123)
    om_125 = _ops.mul(om_124, 0.20918278254123843)
    om_126 = _ops.eq(om_124, 0)
    om_127 = _ops.eq(om_62, 0)
    om_128 = _ops.add(
        _ops.where(
            _ops.logical_or(om_126, _ops.eq(om_63, 0)), _ops.astype(0, T), _ops.mul(om_124, om_63)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_125, 0), om_127), _ops.astype(0, T), _ops.mul(om_125, om_62)
        ),
    )
    om_129 = _ops.add(
        _ops.where(
            _ops.logical_or(om_126, _ops.eq(om_64, 0)), _ops.astype(0, T), _ops.mul(om_124, om_64)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_128, 0), om_127), _ops.astype(0, T), _ops.mul(om_128, om_62)
        ),
    )
    om_130 = _ops.sin(om_2)
    om_131 = _ops.sub(
        _ops.neg(
            _ops.where(
                _ops.logical_or(om_77, _ops.eq(om_130, 0)),
                _ops.astype(0, T),
                _ops.mul(om_76, om_130),
            )
        ),
        om_97,
    )
    om_132 = _ops.where(
        om_61,
        _ops.add(
            _ops.mul(om_75, om_65),
            _ops.where(
                _ops.logical_or(_ops.eq(om_129, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_129, om_1),
            ),
        ),
        _ops.sub(
            _ops.where(
                _ops.logical_or(_ops.eq(om_131, 0), om_69),
                _ops.astype(0, T),
                _ops.div(om_131, om_1),
            ),
            _ops.mul(om_75, _ops.div(om_66, om_1)),
        ),
    )
    om_133 = _ops.sub(
        _ops.neg(
            _ops.where(
                om_60,
                _ops.astype(0, T),
                _ops.where(
                    _ops.logical_or(_ops.eq(om_122, 0), om_20),
                    _ops.astype(0, T),
                    _ops.mul(om_122, om_18),
                ),
            )
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_132, 0), om_100), _ops.astype(0, T), _ops.mul(om_132, om_17)
        ),
    )
    om_134 = _ops.where(
        om_70,
        _ops.astype(0, T),
        _ops.sub(
            _ops.where(
                _ops.logical_or(_ops.eq(om_133, 0), om_69),
                _ops.astype(0, T),
                _ops.div(om_133, om_1),
            ),
            _ops.mul(om_75, _ops.div(om_71, om_1)),
        ),
    )
    om_135 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_99, 0), om_69), _ops.astype(0, T), _ops.div(om_99, om_1)
        ),
        _ops.mul(om_75, _ops.div(om_72, om_1)),
    )
    om_136 = _ops.where(
        om_16,
        om_121,
        _ops.sub(
            om_134,
            _ops.where(
                _ops.logical_or(_ops.eq(om_135, 0), om_100),
                _ops.astype(0, T),
                _ops.mul(om_135, om_17),
            ),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_73, 0), om_74),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_136, 0), om_74), _ops.astype(0, T), _ops.mul(om_136, om_0)
        ),
    )


def om_values_om_d0_sinh(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_sinh(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_sinh_call(grad, input, om_element, None)


def om_grad1_om_d0_sinh(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.sinh(_ops.astype(input, T)))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )


def om_values_om_d0_sqrt(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_sqrt(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_sqrt_call(grad, om_out, om_element, None)


def om_grad1_om_d0_sqrt(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.mul(2, _ops.astype(om_out, T))
    om_1 = _ops.mul(_ops.astype(grad, T), 2)
    om_2 = _ops.div(_ops.div(_ops.astype(om_grad, T), om_0), om_0)
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_1, om_2),
        )
    )


def om_values_om_d0_square(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_square(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_square_call(grad, input, om_element, None)


def om_grad1_om_d0_square(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))
    return _ops.add(om_0, om_0)


def om_values_om_d0_tan(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_tan(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_tan_call(grad, om_out, om_element, None)


def om_grad1_om_d0_tan(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.astype(om_out, T))
    om_2 = _ops.add(om_1, om_1)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_2, om_0)
    )


def om_values_om_d1_add(om_grad: Any, alpha: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_add(grad: Any, alpha: Any, om_element: Any) -> Any:
    return om_d1_add_call(grad, alpha, om_element, None)


def om_values_om_d1_addcdiv(
    om_grad: Any, tensor2: Any, value: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_addcdiv(grad: Any, tensor2: Any, value: Any, om_element: Any) -> Any:
    return om_d1_addcdiv_call(grad, tensor2, value, om_element, None)


def om_grad1_om_d1_addcdiv(grad: Any, om_grad: Any, tensor2: Any, value: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(tensor2, T)
    om_1 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(value, T))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.isinf(om_0)),
        _ops.astype(0, T),
        _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(om_1, om_0), om_0))),
    )


def om_values_om_d2_addcdiv(
    om_grad: Any, tensor1: Any, tensor2: Any, value: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2_addcdiv(
    grad: Any, tensor1: Any, tensor2: Any, value: Any, om_element: Any
) -> Any:
    return om_d2_addcdiv_call(grad, tensor1, tensor2, value, om_element, None)


def om_grad1_om_d2_addcdiv(grad: Any, om_grad: Any, tensor2: Any, value: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(tensor2, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.isinf(om_0)
    om_3 = _ops.mul(_ops.astype(grad, T), _ops.astype(value, T))
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), om_2), _ops.astype(0, T), _ops.div(om_3, om_0)
    )
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), om_2), _ops.astype(0, T), _ops.div(om_4, om_0)
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_1),
        )
    )


def om_grad2_om_d2_addcdiv(
    grad: Any, om_grad: Any, tensor1: Any, tensor2: Any, value: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(tensor2, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.div(_ops.mul(_ops.astype(value, T), _ops.astype(tensor1, T)), om_0), om_0)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.neg(_ops.mul(om_3, om_2))
    om_5 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_4, om_0),
        ),
        _ops.mul(om_3, _ops.div(om_2, om_0)),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_1),
        )
    )


def om_values_om_d1_addcmul(
    om_grad: Any, tensor2: Any, value: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_addcmul(grad: Any, tensor2: Any, value: Any, om_element: Any) -> Any:
    return om_d1_addcmul_call(grad, tensor2, value, om_element, None)


def om_grad1_om_d1_addcmul(grad: Any, om_grad: Any, tensor2: Any, value: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(value, T))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_0, 0), _ops.eq(_ops.astype(tensor2, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_0),
    )


def om_values_om_d2_addcmul(
    om_grad: Any, tensor1: Any, value: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2_addcmul(grad: Any, tensor1: Any, value: Any, om_element: Any) -> Any:
    return om_d2_addcmul_call(grad, tensor1, value, om_element, None)


def om_grad1_om_d2_addcmul(grad: Any, om_grad: Any, value: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.astype(value, T))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )


def om_values_om_d0_atan2(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_atan2(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_atan2_call(grad, input, other, om_element, None)


def om_grad1_om_d0_atan2(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.hypot(om_0, om_1)
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.div(_ops.div(om_1, om_3), om_3)
    om_6 = _ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), _ops.div(om_0, om_3)))
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.neg(
        _ops.where(_ops.logical_or(om_7, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_6, om_5))
    )
    om_9 = _ops.div(om_5, om_3)
    om_10 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.isinf(om_3)),
            _ops.astype(0, T),
            _ops.div(om_8, om_3),
        ),
        _ops.where(
            _ops.logical_or(om_7, _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_6, om_9)
        ),
    )
    return _ops.where(
        om_4,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_2),
        ),
    )


def om_grad2_om_d0_atan2(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.hypot(_ops.astype(input, T), om_0)
    om_3 = _ops.eq(om_2, 0)
    om_4 = _ops.div(om_0, om_2)
    om_5 = _ops.div(om_4, om_2)
    om_6 = _ops.astype(grad, T)
    om_7 = _ops.div(om_5, om_2)
    om_8 = _ops.where(om_3, _ops.astype(0, T), _ops.mul(om_6, om_4))
    om_9 = _ops.eq(om_8, 0)
    om_10 = _ops.sub(
        _ops.div(om_6, om_2),
        _ops.where(
            _ops.logical_or(om_9, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_8, om_5)
        ),
    )
    om_11 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.isinf(om_2)),
            _ops.astype(0, T),
            _ops.div(om_10, om_2),
        ),
        _ops.where(
            _ops.logical_or(om_9, _ops.eq(om_7, 0)), _ops.astype(0, T), _ops.mul(om_8, om_7)
        ),
    )
    return _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_1),
        ),
    )


def om_values_om_d1_atan2(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_atan2(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_atan2_call(grad, input, other, om_element, None)


def om_grad1_om_d1_atan2(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.hypot(om_0, _ops.astype(other, T))
    om_3 = _ops.eq(om_2, 0)
    om_4 = _ops.div(om_0, om_2)
    om_5 = _ops.div(om_4, om_2)
    om_6 = _ops.astype(grad, T)
    om_7 = _ops.where(om_3, _ops.astype(0, T), _ops.mul(om_6, om_4))
    om_8 = _ops.eq(om_7, 0)
    om_9 = _ops.sub(
        _ops.div(om_6, om_2),
        _ops.where(
            _ops.logical_or(om_8, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_7, om_5)
        ),
    )
    om_10 = _ops.div(om_5, om_2)
    om_11 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.isinf(om_2)),
            _ops.astype(0, T),
            _ops.div(om_9, om_2),
        ),
        _ops.where(
            _ops.logical_or(om_8, _ops.eq(om_10, 0)), _ops.astype(0, T), _ops.mul(om_7, om_10)
        ),
    )
    return _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_11, om_1),
            )
        ),
    )


def om_grad2_om_d1_atan2(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.hypot(om_0, om_1)
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.div(_ops.div(om_0, om_3), om_3)
    om_6 = _ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), _ops.div(om_1, om_3)))
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.div(om_5, om_3)
    om_9 = _ops.neg(
        _ops.where(_ops.logical_or(om_7, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_6, om_5))
    )
    om_10 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.isinf(om_3)),
            _ops.astype(0, T),
            _ops.div(om_9, om_3),
        ),
        _ops.where(
            _ops.logical_or(om_7, _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_6, om_8)
        ),
    )
    return _ops.where(
        om_4,
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_2, 0)),
                _ops.astype(0, T),
                _ops.mul(om_10, om_2),
            )
        ),
    )


def om_values_om_d0_clamp(
    om_grad: Any, input: Any, min: Any, max: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_clamp(grad: Any, input: Any, min: Any, max: Any, om_element: Any) -> Any:
    return om_d0_clamp_call(grad, input, min, max, om_element, None)


def om_grad1_om_d0_clamp() -> Any:
    return None


def om_grad2_om_d0_clamp() -> Any:
    return None


def om_grad3_om_d0_clamp() -> Any:
    return None


def om_values_om_d1_clamp(
    om_grad: Any, input: Any, min: Any, max: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_clamp(grad: Any, input: Any, min: Any, max: Any, om_element: Any) -> Any:
    return om_d1_clamp_call(grad, input, min, max, om_element, None)


def om_grad1_om_d1_clamp() -> Any:
    return None


def om_grad2_om_d1_clamp() -> Any:
    return None


def om_grad3_om_d1_clamp() -> Any:
    return None


def om_values_om_d2_clamp(
    om_grad: Any, input: Any, min: Any, max: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2_clamp(grad: Any, input: Any, min: Any, max: Any, om_element: Any) -> Any:
    return om_d2_clamp_call(grad, input, min, max, om_element, None)


def om_grad1_om_d2_clamp() -> Any:
    return None


def om_grad2_om_d2_clamp() -> Any:
    return None


def om_grad3_om_d2_clamp() -> Any:
    return None


def om_values_om_d0_clamp_max(
    om_grad: Any, input: Any, max: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_clamp_max(grad: Any, input: Any, max: Any, om_element: Any) -> Any:
    return om_d0_clamp_max_call(grad, input, max, om_element, None)


def om_grad1_om_d0_clamp_max() -> Any:
    return None


def om_grad2_om_d0_clamp_max() -> Any:
    return None


def om_values_om_d1_clamp_max(
    om_grad: Any, input: Any, max: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_clamp_max(grad: Any, input: Any, max: Any, om_element: Any) -> Any:
    return om_d1_clamp_max_call(grad, input, max, om_element, None)


def om_grad1_om_d1_clamp_max() -> Any:
    return None


def om_grad2_om_d1_clamp_max() -> Any:
    return None


def om_values_om_d0_clamp_min(
    om_grad: Any, input: Any, min: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_clamp_min(grad: Any, input: Any, min: Any, om_element: Any) -> Any:
    return om_d0_clamp_min_call(grad, input, min, om_element, None)


def om_grad1_om_d0_clamp_min() -> Any:
    return None


def om_grad2_om_d0_clamp_min() -> Any:
    return None


def om_values_om_d1_clamp_min(
    om_grad: Any, input: Any, min: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_clamp_min(grad: Any, input: Any, min: Any, om_element: Any) -> Any:
    return om_d1_clamp_min_call(grad, input, min, om_element, None)


def om_grad1_om_d1_clamp_min() -> Any:
    return None


def om_grad2_om_d1_clamp_min() -> Any:
    return None


def om_values_om_d0_copysign(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_copysign(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_copysign_call(grad, input, other, om_element, None)


def om_grad1_om_d0_copysign() -> Any:
    return None


def om_grad2_om_d0_copysign() -> Any:
    return None


def om_values_om_d0_div(
    om_grad: Any, other: Any, rounding_mode: Any, om_element: Any
) -> dict[str, Any]:
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    om_element = _args.scalar_type('om_element', om_element)
    return {'rounding_mode': rounding_mode, 'om_element': om_element}


def om_grad0_om_d0_div(grad: Any, other: Any, rounding_mode: Any, om_element: Any) -> Any:
    return om_d0_div_call(grad, other, rounding_mode, om_element, None)


def om_grad1_om_d0_div(grad: Any, om_grad: Any, other: Any, rounding_mode: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    return (
        _ops.astype(0, T) if (rounding_mode == 'floor') else (
            _ops.astype(0, T) if (rounding_mode == 'trunc') else _ops.neg(
                _ops.mul(
                    _ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(om_grad, T), om_0), om_0)
                )
            )
        )
    )


def om_values_om_d1_div(
    om_grad: Any, input: Any, other: Any, rounding_mode: Any, om_element: Any
) -> dict[str, Any]:
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    om_element = _args.scalar_type('om_element', om_element)
    return {'rounding_mode': rounding_mode, 'om_element': om_element}


def om_grad0_om_d1_div(
    grad: Any, input: Any, other: Any, rounding_mode: Any, om_element: Any
) -> Any:
    return om_d1_div_call(grad, input, other, rounding_mode, om_element, None)


def om_grad1_om_d1_div(grad: Any, om_grad: Any, other: Any, rounding_mode: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    om_1 = _ops.astype(om_grad, T) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    om_2 = _ops.div(
        _ops.astype(grad, T), om_0
    ) if not (rounding_mode == 'floor') and not (rounding_mode == 'trunc') else 0
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_2, om_0)
    ) if not (rounding_mode == 'floor') and not (rounding_mode == 'trunc') else 0
    om_4 = (
        _ops.astype(0, T) if (rounding_mode == 'trunc') else _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_3, om_1),
            )
        )
    ) if not (rounding_mode == 'floor') else 0
    return (_ops.astype(0, T) if (rounding_mode == 'floor') else om_4)


def om_grad2_om_d1_div(
    grad: Any, om_grad: Any, input: Any, other: Any, rounding_mode: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    om_1 = _ops.astype(om_grad, T) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    om_2 = _ops.div(
        _ops.div(_ops.astype(input, T), om_0), om_0
    ) if not (rounding_mode == 'floor') and not (rounding_mode == 'trunc') else 0
    om_3 = _ops.astype(grad, T) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    om_4 = _ops.neg(_ops.mul(om_3, om_2)) if not (
        rounding_mode == 'floor'
    ) and not (rounding_mode == 'trunc') else 0
    om_5 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_4, om_0),
        ),
        _ops.mul(om_3, _ops.div(om_2, om_0)),
    ) if not (rounding_mode == 'floor') and not (rounding_mode == 'trunc') else 0
    om_6 = (
        _ops.astype(0, T) if (rounding_mode == 'trunc') else _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_5, om_1),
            )
        )
    ) if not (rounding_mode == 'floor') else 0
    return (_ops.astype(0, T) if (rounding_mode == 'floor') else om_6)


def om_values_om_d0_fmax(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_fmax(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_fmax_call(grad, input, other, om_element, None)


def om_grad1_om_d0_fmax() -> Any:
    return None


def om_grad2_om_d0_fmax() -> Any:
    return None


def om_values_om_d1_fmax(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_fmax(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_fmax_call(grad, input, other, om_element, None)


def om_grad1_om_d1_fmax() -> Any:
    return None


def om_grad2_om_d1_fmax() -> Any:
    return None


def om_values_om_d0_fmin(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_fmin(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_fmin_call(grad, input, other, om_element, None)


def om_grad1_om_d0_fmin() -> Any:
    return None


def om_grad2_om_d0_fmin() -> Any:
    return None


def om_values_om_d1_fmin(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_fmin(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_fmin_call(grad, input, other, om_element, None)


def om_grad1_om_d1_fmin() -> Any:
    return None


def om_grad2_om_d1_fmin() -> Any:
    return None


def om_values_om_d1_fmod(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_fmod(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_fmod_call(grad, input, other, om_element, None)


def om_grad1_om_d1_fmod() -> Any:
    return None


def om_grad2_om_d1_fmod() -> Any:
    return None


def om_values_om_d0_hypot(om_grad: Any, om_out: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_hypot(grad: Any, om_out: Any, input: Any, om_element: Any) -> Any:
    return om_d0_hypot_call(grad, om_out, input, om_element, None)


def om_grad1_om_d0_hypot(grad: Any, om_grad: Any, om_out: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.neg(
        _ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(input, T), om_1), om_1))
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_0),
        ),
    )


def om_grad2_om_d0_hypot(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.div(_ops.astype(grad, T), om_1)
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_0),
        ),
    )


def om_values_om_d1_hypot(om_grad: Any, om_out: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_hypot(grad: Any, om_out: Any, other: Any, om_element: Any) -> Any:
    return om_d1_hypot_call(grad, om_out, other, om_element, None)


def om_grad1_om_d1_hypot(grad: Any, om_grad: Any, om_out: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.neg(
        _ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(other, T), om_1), om_1))
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_0),
        ),
    )


def om_grad2_om_d1_hypot(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.div(_ops.astype(grad, T), om_1)
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_0),
        ),
    )


def om_values_om_d0_lerp(om_grad: Any, weight: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_lerp(grad: Any, weight: Any, om_element: Any) -> Any:
    return om_d0_lerp_call(grad, weight, om_element, None)


def om_grad1_om_d0_lerp(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.neg(_ops.astype(om_grad, T)))


def om_values_om_d1_lerp(om_grad: Any, weight: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_lerp(grad: Any, weight: Any, om_element: Any) -> Any:
    return om_d1_lerp_call(grad, weight, om_element, None)


def om_grad1_om_d1_lerp(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_values_om_d2_lerp(om_grad: Any, input: Any, end: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2_lerp(grad: Any, input: Any, end: Any, om_element: Any) -> Any:
    return om_d2_lerp_call(grad, input, end, om_element, None)


def om_grad1_om_d2_lerp(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.neg(_ops.astype(grad, T)), _ops.astype(om_grad, T))


def om_grad2_om_d2_lerp(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_values_om_d0__logaddexp_backward(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__logaddexp_backward(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0__logaddexp_backward_call(grad, input, other, om_element, None)


def om_grad1_om_d0__logaddexp_backward(
    grad: Any, om_grad: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.logical_and(_ops.isinf(om_0), _ops.eq(om_0, om_1))
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.astype(0, T), _ops.sub(om_0, om_1)))
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_6 = _ops.where(om_2, _ops.astype(0, T), _ops.astype(grad, T))
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_6, om_5)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_7, om_4)
    )


def om_grad2_om_d0__logaddexp_backward(
    grad: Any, om_grad: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.logical_and(_ops.isinf(om_0), _ops.eq(om_0, om_1))
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.astype(0, T), _ops.sub(om_0, om_1)))
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_6 = _ops.where(om_2, _ops.astype(0, T), _ops.neg(_ops.astype(grad, T)))
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_6, om_5)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_7, om_4)
    )


def om_values_om_d1__logaddexp_backward(
    om_grad: Any, cotangent: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__logaddexp_backward(
    grad: Any, cotangent: Any, input: Any, other: Any, om_element: Any
) -> Any:
    return om_d1__logaddexp_backward_call(grad, cotangent, input, other, om_element, None)


def om_grad1_om_d1__logaddexp_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.logical_and(_ops.isinf(om_0), _ops.eq(om_0, om_1))
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.astype(0, T), _ops.sub(om_0, om_1)))
    om_4 = _ops.where(om_2, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_5 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_4, om_5)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_6),
    )


def om_grad2_om_d1__logaddexp_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(other, T)
    om_3 = _ops.logical_and(_ops.isinf(om_1), _ops.eq(om_1, om_2))
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.astype(0, T), _ops.sub(om_1, om_2)))
    om_5 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_6 = _ops.sub(1, om_4)
    om_7 = _ops.mul(om_4, om_6)
    om_8 = _ops.eq(om_5, 0)
    om_9 = _ops.eq(om_7, 0)
    om_10 = _ops.logical_or(om_8, om_9)
    om_11 = _ops.eq(om_0, 0)
    om_12 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(grad, T))
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_9), _ops.astype(0, T), _ops.mul(om_12, om_7)
    )
    om_14 = _ops.neg(om_13)
    om_15 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_6),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_4),
        ),
    )
    om_16 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_8), _ops.astype(0, T), _ops.mul(om_15, om_5)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_5, om_7)), 0), om_11
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_11), _ops.astype(0, T), _ops.mul(om_16, om_0)
        ),
    )


def om_grad3_om_d1__logaddexp_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(other, T)
    om_3 = _ops.logical_and(_ops.isinf(om_1), _ops.eq(om_1, om_2))
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.astype(0, T), _ops.sub(om_1, om_2)))
    om_5 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_6 = _ops.sub(1, om_4)
    om_7 = _ops.mul(om_4, om_6)
    om_8 = _ops.eq(om_5, 0)
    om_9 = _ops.eq(om_7, 0)
    om_10 = _ops.logical_or(om_8, om_9)
    om_11 = _ops.eq(om_0, 0)
    om_12 = _ops.where(om_3, _ops.astype(0, T), _ops.neg(_ops.astype(grad, T)))
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_9), _ops.astype(0, T), _ops.mul(om_12, om_7)
    )
    om_14 = _ops.neg(om_13)
    om_15 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_6),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_4),
        ),
    )
    om_16 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_8), _ops.astype(0, T), _ops.mul(om_15, om_5)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_5, om_7)), 0), om_11
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_11), _ops.astype(0, T), _ops.mul(om_16, om_0)
        ),
    )


def om_values_om_d2__logaddexp_backward(
    om_grad: Any, cotangent: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__logaddexp_backward(
    grad: Any, cotangent: Any, input: Any, other: Any, om_element: Any
) -> Any:
    return om_d2__logaddexp_backward_call(grad, cotangent, input, other, om_element, None)


def om_grad1_om_d2__logaddexp_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.logical_and(_ops.isinf(om_0), _ops.eq(om_0, om_1))
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.astype(0, T), _ops.sub(om_0, om_1)))
    om_4 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_5 = _ops.where(om_2, _ops.astype(0, T), _ops.neg(_ops.astype(om_grad, T)))
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_5, om_4)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_6),
    )


def om_grad2_om_d2__logaddexp_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(other, T)
    om_3 = _ops.logical_and(_ops.isinf(om_1), _ops.eq(om_1, om_2))
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.astype(0, T), _ops.sub(om_1, om_2)))
    om_5 = _ops.sub(1, om_4)
    om_6 = _ops.mul(om_4, om_5)
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.eq(om_0, 0)
    om_9 = _ops.where(om_3, _ops.astype(0, T), _ops.neg(_ops.astype(om_grad, T)))
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.logical_or(om_10, om_7)
    om_12 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(grad, T))
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_7), _ops.astype(0, T), _ops.mul(om_12, om_6)
    )
    om_14 = _ops.neg(om_13)
    om_15 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_5),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_4),
        ),
    )
    om_16 = _ops.where(
        om_11,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_10), _ops.astype(0, T), _ops.mul(om_15, om_9)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_11, _ops.astype(0, T), _ops.mul(om_9, om_6)), 0), om_8
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_8), _ops.astype(0, T), _ops.mul(om_16, om_0)
        ),
    )


def om_grad3_om_d2__logaddexp_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, other: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(other, T)
    om_3 = _ops.logical_and(_ops.isinf(om_1), _ops.eq(om_1, om_2))
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.astype(0, T), _ops.sub(om_1, om_2)))
    om_5 = _ops.sub(1, om_4)
    om_6 = _ops.mul(om_4, om_5)
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.eq(om_0, 0)
    om_9 = _ops.where(om_3, _ops.astype(0, T), _ops.neg(_ops.astype(om_grad, T)))
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.logical_or(om_10, om_7)
    om_12 = _ops.where(om_3, _ops.astype(0, T), _ops.neg(_ops.astype(grad, T)))
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_7), _ops.astype(0, T), _ops.mul(om_12, om_6)
    )
    om_14 = _ops.neg(om_13)
    om_15 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_5),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_4),
        ),
    )
    om_16 = _ops.where(
        om_11,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_10), _ops.astype(0, T), _ops.mul(om_15, om_9)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_11, _ops.astype(0, T), _ops.mul(om_9, om_6)), 0), om_8
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_8), _ops.astype(0, T), _ops.mul(om_16, om_0)
        ),
    )


def om_values_om_d0_maximum(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_maximum(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_maximum_call(grad, input, other, om_element, None)


def om_grad1_om_d0_maximum() -> Any:
    return None


def om_grad2_om_d0_maximum() -> Any:
    return None


def om_values_om_d1_maximum(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_maximum(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_maximum_call(grad, input, other, om_element, None)


def om_grad1_om_d1_maximum() -> Any:
    return None


def om_grad2_om_d1_maximum() -> Any:
    return None


def om_values_om_d0_minimum(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_minimum(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_minimum_call(grad, input, other, om_element, None)


def om_grad1_om_d0_minimum() -> Any:
    return None


def om_grad2_om_d0_minimum() -> Any:
    return None


def om_values_om_d1_minimum(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_minimum(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_minimum_call(grad, input, other, om_element, None)


def om_grad1_om_d1_minimum() -> Any:
    return None


def om_grad2_om_d1_minimum() -> Any:
    return None


def om_values_om_d0_mul(om_grad: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_mul(grad: Any, other: Any, om_element: Any) -> Any:
    return om_d0_mul_call(grad, other, om_element, None)


def om_grad1_om_d0_mul(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_values_om_d1_mul(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_mul(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d1_mul_call(grad, input, om_element, None)


def om_grad1_om_d1_mul(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_values_om_d0_pow(om_grad: Any, input: Any, exponent: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_pow(grad: Any, input: Any, exponent: Any, om_element: Any) -> Any:
    return om_d0_pow_call(grad, input, exponent, om_element, None)


def om_grad1_om_d0_pow(grad: Any, om_grad: Any, input: Any, exponent: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(exponent, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.eq(om_0, 0)
    om_3 = _ops.sub(om_0, 1)
    om_4 = _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.mul(
            _ops.astype(grad, T), _ops.mul(om_3, _ops.pow(_ops.astype(input, T), _ops.sub(om_3, 1)))
        ),
    )
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), om_2), _ops.astype(0, T), _ops.mul(om_4, om_0)
    )
    return _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_1),
        ),
    )


def om_grad2_om_d0_pow(grad: Any, om_grad: Any, input: Any, exponent: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(exponent, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.eq(om_1, 0)
    om_4 = _ops.sub(om_1, 1)
    om_5 = _ops.pow(om_0, om_4)
    om_6 = _ops.astype(grad, T)
    om_7 = _ops.where(
        _ops.logical_and(_ops.eq(om_0, 0), _ops.ge(om_4, 0)),
        _ops.astype(0, T),
        _ops.mul(om_6, _ops.mul(om_5, _ops.log(om_0))),
    )
    om_8 = _ops.add(
        _ops.mul(om_6, om_5),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_3), _ops.astype(0, T), _ops.mul(om_7, om_1)
        ),
    )
    return _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_8, om_2),
        ),
    )


def om_values_om_d1_pow(om_grad: Any, input: Any, exponent: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_pow(grad: Any, input: Any, exponent: Any, om_element: Any) -> Any:
    return om_d1_pow_call(grad, input, exponent, om_element, None)


def om_grad1_om_d1_pow(grad: Any, om_grad: Any, input: Any, exponent: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(exponent, T)
    om_2 = _ops.pow(om_0, om_1)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.log(om_0)
    om_5 = _ops.astype(grad, T)
    om_6 = _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.mul(om_5, _ops.mul(om_1, _ops.pow(om_0, _ops.sub(om_1, 1)))),
    )
    om_7 = _ops.div(om_5, om_0)
    om_8 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_6, om_4),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_2),
        ),
    )
    return _ops.where(
        _ops.logical_and(_ops.eq(om_0, 0), _ops.ge(om_1, 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_8, om_3),
        ),
    )


def om_grad2_om_d1_pow(grad: Any, om_grad: Any, input: Any, exponent: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(exponent, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.logical_and(_ops.eq(om_0, 0), _ops.ge(om_1, 0))
    om_4 = _ops.log(om_0)
    om_5 = _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), _ops.mul(_ops.pow(om_0, om_1), om_4)),
    )
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_5, om_4)
    )
    return _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_6, om_2),
        ),
    )


def om_values_om_d1_remainder(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_remainder(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_remainder_call(grad, input, other, om_element, None)


def om_grad1_om_d1_remainder() -> Any:
    return None


def om_grad2_om_d1_remainder() -> Any:
    return None


def om_values_om_d1_sub(om_grad: Any, alpha: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_sub(grad: Any, alpha: Any, om_element: Any) -> Any:
    return om_d1_sub_call(grad, alpha, om_element, None)


def om_values_om_d0_true_divide(om_grad: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_true_divide(grad: Any, other: Any, om_element: Any) -> Any:
    return om_d0_true_divide_call(grad, other, om_element, None)


def om_grad1_om_d0_true_divide(grad: Any, om_grad: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T)
    return _ops.neg(
        _ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(om_grad, T), om_0), om_0))
    )


def om_values_om_d1_true_divide(
    om_grad: Any, input: Any, other: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_true_divide(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_true_divide_call(grad, input, other, om_element, None)


def om_grad1_om_d1_true_divide(grad: Any, om_grad: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.astype(grad, T), om_0)
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_2, om_0)
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_3, om_1),
        )
    )


def om_grad2_om_d1_true_divide(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.div(_ops.astype(input, T), om_0), om_0)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.neg(_ops.mul(om_3, om_2))
    om_5 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_4, om_0),
        ),
        _ops.mul(om_3, _ops.div(om_2, om_0)),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_1),
        )
    )


def om_values_om_d1_where__select(om_grad: Any, condition: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_where__select(grad: Any, condition: Any, om_element: Any) -> Any:
    return om_d1_where__select_call(grad, condition, om_element, None)


def om_values_om_d2_where__select(om_grad: Any, condition: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2_where__select(grad: Any, condition: Any, om_element: Any) -> Any:
    return om_d2_where__select_call(grad, condition, om_element, None)


def om_values_om_d0_xlogy(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_xlogy(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d0_xlogy_call(grad, input, other, om_element, None)


def om_grad1_om_d0_xlogy() -> Any:
    return None


def om_grad2_om_d0_xlogy(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.astype(grad, T), om_0)
    return _ops.where(
        _ops.logical_and(
            _ops.eq(_ops.astype(input, T), 0),
            _ops.logical_or(_ops.le(om_0, 0), _ops.eq(om_0, _math.inf)),
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_1),
        ),
    )


def om_values_om_d1_xlogy(om_grad: Any, input: Any, other: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1_xlogy(grad: Any, input: Any, other: Any, om_element: Any) -> Any:
    return om_d1_xlogy_call(grad, input, other, om_element, None)


def om_grad1_om_d1_xlogy(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other, T)
    om_1 = _ops.eq(_ops.astype(input, T), 0)
    om_2 = _ops.div(_ops.astype(om_grad, T), om_0)
    return _ops.where(
        _ops.logical_and(om_1, _ops.logical_or(_ops.le(om_0, 0), _ops.eq(om_0, _math.inf))),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), om_1),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_2),
        ),
    )


def om_grad2_om_d1_xlogy(grad: Any, om_grad: Any, input: Any, other: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.eq(om_0, 0)
    om_3 = _ops.div(_ops.astype(om_grad, T), om_1)
    om_4 = _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_3, om_1)))
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), om_2),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), om_2), _ops.astype(0, T), _ops.mul(om_4, om_0)
        ),
    )
    return _ops.where(
        _ops.logical_and(om_2, _ops.logical_or(_ops.le(om_1, 0), _ops.eq(om_1, _math.inf))),
        _ops.astype(0, T),
        om_5,
    )


def om_values_om_d0_celu(om_grad: Any, input: Any, alpha: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_celu(grad: Any, input: Any, alpha: Any, om_element: Any) -> Any:
    return om_d0_celu_call(grad, input, alpha, om_element, None)


def om_grad1_om_d0_celu(grad: Any, om_grad: Any, input: Any, alpha: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(alpha, T)
    om_2 = _ops.div(_ops.astype(om_grad, T), om_1)
    om_3 = _ops.exp(_ops.div(om_0, om_1))
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_3, 0)
    om_6 = _ops.logical_or(om_4, om_5)
    om_7 = _ops.eq(om_1, 0)
    om_8 = _ops.div(_ops.astype(grad, T), om_1)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), om_5), _ops.astype(0, T), _ops.mul(om_8, om_3)
    )
    om_10 = _ops.where(
        om_6,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    om_11 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_2, om_3)), 0), om_7
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_7), _ops.astype(0, T), _ops.mul(om_10, om_1)
        ),
    )
    return _ops.where(_ops.gt(om_0, 0), _ops.astype(0, T), om_11)


def om_values_om_d0_elu(om_grad: Any, input: Any, alpha: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_elu(grad: Any, input: Any, alpha: Any, om_element: Any) -> Any:
    return om_d0_elu_call(grad, input, alpha, om_element, None)


def om_grad1_om_d0_elu(grad: Any, om_grad: Any, input: Any, alpha: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(alpha, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.exp(om_0)
    om_4 = _ops.eq(om_1, 0)
    om_5 = _ops.mul(_ops.astype(grad, T), om_3)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_2, om_3), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_1)
        ),
    )
    return _ops.where(_ops.gt(om_0, 0), _ops.astype(0, T), om_7)


def om_values_om_d0__gelu_backward(
    om_grad: Any, input: Any, approximate: Any, om_element: Any
) -> dict[str, Any]:
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    om_element = _args.scalar_type('om_element', om_element)
    return {'approximate': approximate, 'om_element': om_element}


def om_grad0_om_d0__gelu_backward(grad: Any, input: Any, approximate: Any, om_element: Any) -> Any:
    return om_d0__gelu_backward_call(grad, input, approximate, om_element, None)


def om_grad1_om_d0__gelu_backward(
    grad: Any, om_grad: Any, input: Any, approximate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.maximum(om_0, _ops.astype((-40), T))
    om_2 = _ops.minimum(om_1, _ops.astype(40, T))
    om_3 = _ops.mul(om_2, om_2)
    om_4 = _ops.add(
        1.5957691216057308, _ops.mul(0.07135481627260025, om_3)
    ) if not (approximate == 'none') else 0
    om_5 = _ops.sigmoid(_ops.mul(om_2, om_4)) if not (approximate == 'none') else 0
    om_6 = _ops.mul(0.3989422804014327, om_2) if (approximate == 'none') else 0
    om_7 = _ops.exp(_ops.mul((-0.5), om_3)) if (approximate == 'none') else 0
    om_8 = _ops.sub(1, om_5) if not (approximate == 'none') else 0
    om_9 = _ops.mul(om_5, om_8) if not (approximate == 'none') else 0
    om_10 = _ops.mul(om_9, om_2) if not (approximate == 'none') else 0
    om_11 = _ops.add(
        1.5957691216057308, _ops.mul(0.21406444881780073, om_3)
    ) if not (approximate == 'none') else 0
    om_12 = _ops.astype(om_grad, T)
    om_13 = _ops.eq(om_2, 0)
    om_14 = _ops.eq(om_9, 0) if not (approximate == 'none') else 0
    om_15 = _ops.mul(
        0.3989422804014327, _ops.exp(_ops.mul(_ops.mul((-0.5), om_2), om_2))
    ) if (approximate == 'none') else 0
    om_16 = _ops.eq(om_7, 0) if (approximate == 'none') else 0
    om_17 = _ops.astype(grad, T)
    om_18 = _ops.where(
        _ops.eq(om_0, (-40)),
        _ops.mul(om_17, 0.5),
        _ops.where(_ops.lt(om_0, (-40)), _ops.astype(0, T), om_17),
    )
    om_19 = _ops.where(
        _ops.eq(om_1, 40),
        _ops.mul(om_18, 0.5),
        _ops.where(_ops.gt(om_1, 40), _ops.astype(0, T), om_18),
    )
    om_20 = _ops.eq(om_19, 0)
    om_21 = _ops.where(_ops.logical_or(om_20, om_13), _ops.astype(0, T), _ops.mul(om_19, om_2))
    om_22 = _ops.add(om_21, om_21)
    om_23 = _ops.mul(om_22, 0.07135481627260025) if not (approximate == 'none') else 0
    om_24 = _ops.add(
        _ops.where(
            _ops.logical_or(om_20, _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_19, om_4)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_23, 0), om_13), _ops.astype(0, T), _ops.mul(om_23, om_2)
        ),
    ) if not (approximate == 'none') else 0
    om_25 = _ops.where(
        _ops.logical_or(_ops.eq(om_24, 0), om_14), _ops.astype(0, T), _ops.mul(om_24, om_9)
    ) if not (approximate == 'none') else 0
    om_26 = _ops.mul(om_19, 0.3989422804014327) if (approximate == 'none') else 0
    om_27 = _ops.mul(om_22, (-0.5)) if (approximate == 'none') else 0
    om_28 = _ops.where(
        _ops.logical_or(_ops.eq(om_27, 0), om_16), _ops.astype(0, T), _ops.mul(om_27, om_7)
    ) if (approximate == 'none') else 0
    om_29 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_26, 0), om_16), _ops.astype(0, T), _ops.mul(om_26, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_28, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_28, om_6),
        ),
    ) if (approximate == 'none') else 0
    om_30 = _ops.neg(om_25) if not (approximate == 'none') else 0
    om_31 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_25, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_25, om_8),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_30, om_5),
        ),
    ) if not (approximate == 'none') else 0
    om_32 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_31, 0), om_13), _ops.astype(0, T), _ops.mul(om_31, om_2)
        ),
        _ops.where(_ops.logical_or(om_20, om_14), _ops.astype(0, T), _ops.mul(om_19, om_9)),
    ) if not (approximate == 'none') else 0
    om_33 = _ops.mul(om_22, 0.21406444881780073) if not (approximate == 'none') else 0
    om_34 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), _ops.eq(om_11, 0)),
            _ops.astype(0, T),
            _ops.mul(om_32, om_11),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_33, om_10),
        ),
    ) if not (approximate == 'none') else 0
    om_35 = (
        _ops.add(
            _ops.where(
                _ops.logical_or(om_20, _ops.eq(om_15, 0)), _ops.astype(0, T), _ops.mul(om_19, om_15)
            ),
            om_29,
        ) if (approximate == 'none') else _ops.add(om_25, om_34)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_35, 0), _ops.eq(om_12, 0)),
        _ops.astype(0, T),
        _ops.mul(om_35, om_12),
    )


def om_values_om_d1__gelu_backward(
    om_grad: Any, cotangent: Any, input: Any, approximate: Any, om_element: Any
) -> dict[str, Any]:
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    om_element = _args.scalar_type('om_element', om_element)
    return {'approximate': approximate, 'om_element': om_element}


def om_grad0_om_d1__gelu_backward(
    grad: Any, cotangent: Any, input: Any, approximate: Any, om_element: Any
) -> Any:
    return om_d1__gelu_backward_call(grad, cotangent, input, approximate, om_element, None)


def om_grad1_om_d1__gelu_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, approximate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.maximum(om_0, _ops.astype((-40), T))
    om_2 = _ops.minimum(om_1, _ops.astype(40, T))
    om_3 = _ops.mul(om_2, om_2)
    om_4 = _ops.add(
        1.5957691216057308, _ops.mul(0.07135481627260025, om_3)
    ) if not (approximate == 'none') else 0
    om_5 = _ops.sigmoid(_ops.mul(om_2, om_4)) if not (approximate == 'none') else 0
    om_6 = _ops.mul(0.3989422804014327, om_2) if (approximate == 'none') else 0
    om_7 = _ops.exp(_ops.mul((-0.5), om_3)) if (approximate == 'none') else 0
    om_8 = _ops.sub(1, om_5) if not (approximate == 'none') else 0
    om_9 = _ops.mul(om_5, om_8) if not (approximate == 'none') else 0
    om_10 = _ops.mul(om_9, om_2) if not (approximate == 'none') else 0
    om_11 = _ops.add(
        1.5957691216057308, _ops.mul(0.21406444881780073, om_3)
    ) if not (approximate == 'none') else 0
    om_12 = _ops.astype(om_grad, T)
    om_13 = _ops.where(
        _ops.eq(om_0, (-40)),
        _ops.mul(om_12, 0.5),
        _ops.where(_ops.lt(om_0, (-40)), _ops.astype(0, T), om_12),
    )
    om_14 = _ops.where(
        _ops.eq(om_1, 40),
        _ops.mul(om_13, 0.5),
        _ops.where(_ops.gt(om_1, 40), _ops.astype(0, T), om_13),
    )
    om_15 = _ops.eq(om_14, 0)
    om_16 = _ops.eq(om_2, 0)
    om_17 = _ops.where(_ops.logical_or(om_15, om_16), _ops.astype(0, T), _ops.mul(om_14, om_2))
    om_18 = _ops.add(om_17, om_17)
    om_19 = _ops.mul(om_18, 0.07135481627260025) if not (approximate == 'none') else 0
    om_20 = _ops.add(
        _ops.where(
            _ops.logical_or(om_15, _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_14, om_4)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_19, 0), om_16), _ops.astype(0, T), _ops.mul(om_19, om_2)
        ),
    ) if not (approximate == 'none') else 0
    om_21 = _ops.eq(om_9, 0) if not (approximate == 'none') else 0
    om_22 = _ops.where(
        _ops.logical_or(_ops.eq(om_20, 0), om_21), _ops.astype(0, T), _ops.mul(om_20, om_9)
    ) if not (approximate == 'none') else 0
    om_23 = _ops.mul(
        0.3989422804014327, _ops.exp(_ops.mul(_ops.mul((-0.5), om_2), om_2))
    ) if (approximate == 'none') else 0
    om_24 = _ops.mul(om_14, 0.3989422804014327) if (approximate == 'none') else 0
    om_25 = _ops.mul(om_18, (-0.5)) if (approximate == 'none') else 0
    om_26 = _ops.eq(om_7, 0) if (approximate == 'none') else 0
    om_27 = _ops.where(
        _ops.logical_or(_ops.eq(om_25, 0), om_26), _ops.astype(0, T), _ops.mul(om_25, om_7)
    ) if (approximate == 'none') else 0
    om_28 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_24, 0), om_26), _ops.astype(0, T), _ops.mul(om_24, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_27, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_27, om_6),
        ),
    ) if (approximate == 'none') else 0
    om_29 = _ops.neg(om_22) if not (approximate == 'none') else 0
    om_30 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_22, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_22, om_8),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_29, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_29, om_5),
        ),
    ) if not (approximate == 'none') else 0
    om_31 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), om_16), _ops.astype(0, T), _ops.mul(om_30, om_2)
        ),
        _ops.where(_ops.logical_or(om_15, om_21), _ops.astype(0, T), _ops.mul(om_14, om_9)),
    ) if not (approximate == 'none') else 0
    om_32 = _ops.mul(om_18, 0.21406444881780073) if not (approximate == 'none') else 0
    om_33 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_31, 0), _ops.eq(om_11, 0)),
            _ops.astype(0, T),
            _ops.mul(om_31, om_11),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_32, om_10),
        ),
    ) if not (approximate == 'none') else 0
    om_34 = (
        _ops.add(
            _ops.where(
                _ops.logical_or(om_15, _ops.eq(om_23, 0)), _ops.astype(0, T), _ops.mul(om_14, om_23)
            ),
            om_28,
        ) if (approximate == 'none') else _ops.add(om_22, om_33)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_34, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_34),
    )


def om_grad2_om_d1__gelu_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, approximate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.maximum(om_1, _ops.astype((-40), T))
    om_3 = _ops.minimum(om_2, _ops.astype(40, T))
    om_4 = _ops.mul(om_3, om_3)
    om_5 = _ops.add(
        1.5957691216057308, _ops.mul(0.07135481627260025, om_4)
    ) if not (approximate == 'none') else 0
    om_6 = _ops.sigmoid(_ops.mul(om_3, om_5)) if not (approximate == 'none') else 0
    om_7 = _ops.mul(0.3989422804014327, om_3) if (approximate == 'none') else 0
    om_8 = _ops.exp(_ops.mul((-0.5), om_4)) if (approximate == 'none') else 0
    om_9 = _ops.sub(1, om_6) if not (approximate == 'none') else 0
    om_10 = _ops.mul(om_6, om_9) if not (approximate == 'none') else 0
    om_11 = _ops.mul(om_10, om_3) if not (approximate == 'none') else 0
    om_12 = _ops.add(
        1.5957691216057308, _ops.mul(0.21406444881780073, om_4)
    ) if not (approximate == 'none') else 0
    om_13 = _ops.astype(om_grad, T)
    om_14 = _ops.eq(om_1, (-40))
    om_15 = _ops.lt(om_1, (-40))
    om_16 = _ops.where(om_14, _ops.mul(om_13, 0.5), _ops.where(om_15, _ops.astype(0, T), om_13))
    om_17 = _ops.eq(om_2, 40)
    om_18 = _ops.gt(om_2, 40)
    om_19 = _ops.where(om_17, _ops.mul(om_16, 0.5), _ops.where(om_18, _ops.astype(0, T), om_16))
    om_20 = _ops.eq(om_19, 0)
    om_21 = _ops.eq(om_3, 0)
    om_22 = _ops.logical_or(om_20, om_21)
    om_23 = _ops.where(om_22, _ops.astype(0, T), _ops.mul(om_19, om_3))
    om_24 = _ops.add(om_23, om_23)
    om_25 = _ops.mul(om_24, 0.07135481627260025) if not (approximate == 'none') else 0
    om_26 = _ops.eq(om_5, 0) if not (approximate == 'none') else 0
    om_27 = _ops.logical_or(om_20, om_26) if not (approximate == 'none') else 0
    om_28 = _ops.eq(om_25, 0) if not (approximate == 'none') else 0
    om_29 = _ops.logical_or(om_28, om_21) if not (approximate == 'none') else 0
    om_30 = _ops.add(
        _ops.where(om_27, _ops.astype(0, T), _ops.mul(om_19, om_5)),
        _ops.where(om_29, _ops.astype(0, T), _ops.mul(om_25, om_3)),
    ) if not (approximate == 'none') else 0
    om_31 = _ops.eq(om_30, 0) if not (approximate == 'none') else 0
    om_32 = _ops.eq(om_10, 0) if not (approximate == 'none') else 0
    om_33 = _ops.logical_or(om_31, om_32) if not (approximate == 'none') else 0
    om_34 = _ops.where(
        om_33, _ops.astype(0, T), _ops.mul(om_30, om_10)
    ) if not (approximate == 'none') else 0
    om_35 = _ops.mul((-0.5), om_3) if (approximate == 'none') else 0
    om_36 = _ops.exp(_ops.mul(om_35, om_3)) if (approximate == 'none') else 0
    om_37 = _ops.mul(0.3989422804014327, om_36) if (approximate == 'none') else 0
    om_38 = _ops.logical_or(om_20, _ops.eq(om_37, 0)) if (approximate == 'none') else 0
    om_39 = _ops.mul(om_19, 0.3989422804014327) if (approximate == 'none') else 0
    om_40 = _ops.mul(om_24, (-0.5)) if (approximate == 'none') else 0
    om_41 = _ops.eq(om_40, 0) if (approximate == 'none') else 0
    om_42 = _ops.eq(om_8, 0) if (approximate == 'none') else 0
    om_43 = _ops.logical_or(om_41, om_42) if (approximate == 'none') else 0
    om_44 = _ops.where(
        om_43, _ops.astype(0, T), _ops.mul(om_40, om_8)
    ) if (approximate == 'none') else 0
    om_45 = _ops.eq(om_39, 0) if (approximate == 'none') else 0
    om_46 = _ops.logical_or(om_45, om_42) if (approximate == 'none') else 0
    om_47 = _ops.eq(om_44, 0) if (approximate == 'none') else 0
    om_48 = _ops.eq(om_7, 0) if (approximate == 'none') else 0
    om_49 = _ops.logical_or(om_47, om_48) if (approximate == 'none') else 0
    om_50 = _ops.add(
        _ops.where(om_38, _ops.astype(0, T), _ops.mul(om_19, om_37)),
        _ops.add(
            _ops.where(om_46, _ops.astype(0, T), _ops.mul(om_39, om_8)),
            _ops.where(om_49, _ops.astype(0, T), _ops.mul(om_44, om_7)),
        ),
    ) if (approximate == 'none') else 0
    om_51 = _ops.neg(om_34) if not (approximate == 'none') else 0
    om_52 = _ops.eq(om_34, 0) if not (approximate == 'none') else 0
    om_53 = _ops.eq(om_9, 0) if not (approximate == 'none') else 0
    om_54 = _ops.logical_or(om_52, om_53) if not (approximate == 'none') else 0
    om_55 = _ops.eq(om_51, 0) if not (approximate == 'none') else 0
    om_56 = _ops.eq(om_6, 0) if not (approximate == 'none') else 0
    om_57 = _ops.logical_or(om_55, om_56) if not (approximate == 'none') else 0
    om_58 = _ops.add(
        _ops.where(om_54, _ops.astype(0, T), _ops.mul(om_34, om_9)),
        _ops.where(om_57, _ops.astype(0, T), _ops.mul(om_51, om_6)),
    ) if not (approximate == 'none') else 0
    om_59 = _ops.eq(om_58, 0) if not (approximate == 'none') else 0
    om_60 = _ops.logical_or(om_59, om_21) if not (approximate == 'none') else 0
    om_61 = _ops.logical_or(om_20, om_32) if not (approximate == 'none') else 0
    om_62 = _ops.add(
        _ops.where(om_60, _ops.astype(0, T), _ops.mul(om_58, om_3)),
        _ops.where(om_61, _ops.astype(0, T), _ops.mul(om_19, om_10)),
    ) if not (approximate == 'none') else 0
    om_63 = _ops.mul(om_24, 0.21406444881780073) if not (approximate == 'none') else 0
    om_64 = _ops.eq(om_62, 0) if not (approximate == 'none') else 0
    om_65 = _ops.eq(om_12, 0) if not (approximate == 'none') else 0
    om_66 = _ops.logical_or(om_64, om_65) if not (approximate == 'none') else 0
    om_67 = _ops.eq(om_63, 0) if not (approximate == 'none') else 0
    om_68 = _ops.eq(om_11, 0) if not (approximate == 'none') else 0
    om_69 = _ops.logical_or(om_67, om_68) if not (approximate == 'none') else 0
    om_70 = (
        om_50 if (approximate == 'none') else _ops.add(
            om_34,
            _ops.add(
                _ops.where(om_66, _ops.astype(0, T), _ops.mul(om_62, om_12)),
                _ops.where(om_69, _ops.astype(0, T), _ops.mul(om_63, om_11)),
            ),
        )
    )
    om_71 = _ops.eq(om_0, 0)
    om_72 = _ops.astype(grad, T)
    om_73 = _ops.where(om_14, _ops.mul(om_72, 0.5), _ops.where(om_15, _ops.astype(0, T), om_72))
    om_74 = _ops.where(om_17, _ops.mul(om_73, 0.5), _ops.where(om_18, _ops.astype(0, T), om_73))
    om_75 = _ops.eq(om_74, 0)
    om_76 = _ops.where(_ops.logical_or(om_75, om_21), _ops.astype(0, T), _ops.mul(om_74, om_3))
    om_77 = _ops.add(om_76, om_76)
    om_78 = _ops.mul(om_77, 0.07135481627260025) if not (approximate == 'none') else 0
    om_79 = _ops.eq(om_78, 0) if not (approximate == 'none') else 0
    om_80 = _ops.add(
        _ops.where(_ops.logical_or(om_75, om_26), _ops.astype(0, T), _ops.mul(om_74, om_5)),
        _ops.where(_ops.logical_or(om_79, om_21), _ops.astype(0, T), _ops.mul(om_78, om_3)),
    ) if not (approximate == 'none') else 0
    om_81 = _ops.where(
        _ops.logical_or(_ops.eq(om_80, 0), om_32), _ops.astype(0, T), _ops.mul(om_80, om_10)
    ) if not (approximate == 'none') else 0
    om_82 = _ops.mul(om_74, 0.3989422804014327) if (approximate == 'none') else 0
    om_83 = _ops.mul(om_77, (-0.5)) if (approximate == 'none') else 0
    om_84 = _ops.where(
        _ops.logical_or(_ops.eq(om_83, 0), om_42), _ops.astype(0, T), _ops.mul(om_83, om_8)
    ) if (approximate == 'none') else 0
    om_85 = _ops.eq(om_84, 0) if (approximate == 'none') else 0
    om_86 = _ops.neg(om_81) if not (approximate == 'none') else 0
    om_87 = _ops.eq(om_81, 0) if not (approximate == 'none') else 0
    om_88 = _ops.eq(om_86, 0) if not (approximate == 'none') else 0
    om_89 = _ops.add(
        _ops.where(_ops.logical_or(om_87, om_53), _ops.astype(0, T), _ops.mul(om_81, om_9)),
        _ops.where(_ops.logical_or(om_88, om_56), _ops.astype(0, T), _ops.mul(om_86, om_6)),
    ) if not (approximate == 'none') else 0
    om_90 = _ops.eq(om_89, 0) if not (approximate == 'none') else 0
    om_91 = _ops.add(
        _ops.where(_ops.logical_or(om_90, om_21), _ops.astype(0, T), _ops.mul(om_89, om_3)),
        _ops.where(_ops.logical_or(om_75, om_32), _ops.astype(0, T), _ops.mul(om_74, om_10)),
    ) if not (approximate == 'none') else 0
    om_92 = _ops.mul(om_77, 0.21406444881780073) if not (approximate == 'none') else 0
    om_93 = _ops.where(
        om_22,
        _ops.astype(0, T),
        _ops.where(_ops.logical_or(om_75, om_20), _ops.astype(0, T), _ops.mul(om_74, om_19)),
    )
    om_94 = _ops.add(om_93, om_93)
    om_95 = _ops.mul(om_94, 0.07135481627260025) if not (approximate == 'none') else 0
    om_96 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_95, 0), om_21), _ops.astype(0, T), _ops.mul(om_95, om_3)
        ),
        _ops.where(_ops.logical_or(om_75, om_28), _ops.astype(0, T), _ops.mul(om_74, om_25)),
    ) if not (approximate == 'none') else 0
    om_97 = _ops.add(
        _ops.where(
            om_27,
            _ops.astype(0, T),
            _ops.where(_ops.logical_or(om_79, om_20), _ops.astype(0, T), _ops.mul(om_78, om_19)),
        ),
        _ops.where(om_29, _ops.astype(0, T), om_96),
    ) if not (approximate == 'none') else 0
    om_98 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_97, 0), om_32), _ops.astype(0, T), _ops.mul(om_97, om_10)
        ),
        _ops.where(_ops.logical_or(om_90, om_31), _ops.astype(0, T), _ops.mul(om_89, om_30)),
    ) if not (approximate == 'none') else 0
    om_99 = _ops.where(om_33, _ops.astype(0, T), om_98) if not (approximate == 'none') else 0
    om_100 = _ops.mul(om_74, (-0.5)) if (approximate == 'none') else 0
    om_101 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_100, 0), om_21), _ops.astype(0, T), _ops.mul(om_100, om_3)
        ),
        _ops.where(
            _ops.logical_or(om_75, _ops.eq(om_35, 0)), _ops.astype(0, T), _ops.mul(om_74, om_35)
        ),
    ) if (approximate == 'none') else 0
    om_102 = _ops.mul(
        _ops.where(
            _ops.logical_or(_ops.eq(om_101, 0), _ops.eq(om_36, 0)),
            _ops.astype(0, T),
            _ops.mul(om_101, om_36),
        ),
        0.3989422804014327,
    ) if (approximate == 'none') else 0
    om_103 = _ops.mul(om_94, (-0.5)) if (approximate == 'none') else 0
    om_104 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_103, 0), om_42), _ops.astype(0, T), _ops.mul(om_103, om_8)
        ),
        _ops.where(_ops.logical_or(om_85, om_41), _ops.astype(0, T), _ops.mul(om_84, om_40)),
    ) if (approximate == 'none') else 0
    om_105 = _ops.where(om_43, _ops.astype(0, T), om_104) if (approximate == 'none') else 0
    om_106 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_105, 0), om_48), _ops.astype(0, T), _ops.mul(om_105, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_82, 0), om_47), _ops.astype(0, T), _ops.mul(om_82, om_44)
        ),
    ) if (approximate == 'none') else 0
    om_107 = _ops.add(
        _ops.where(
            om_46,
            _ops.astype(0, T),
            _ops.where(_ops.logical_or(om_85, om_45), _ops.astype(0, T), _ops.mul(om_84, om_39)),
        ),
        _ops.where(om_49, _ops.astype(0, T), om_106),
    ) if (approximate == 'none') else 0
    om_108 = _ops.neg(om_99) if not (approximate == 'none') else 0
    om_109 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_99, 0), om_53), _ops.astype(0, T), _ops.mul(om_99, om_9)
        ),
        _ops.where(_ops.logical_or(om_88, om_52), _ops.astype(0, T), _ops.mul(om_86, om_34)),
    ) if not (approximate == 'none') else 0
    om_110 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_108, 0), om_56), _ops.astype(0, T), _ops.mul(om_108, om_6)
        ),
        _ops.where(_ops.logical_or(om_87, om_55), _ops.astype(0, T), _ops.mul(om_81, om_51)),
    ) if not (approximate == 'none') else 0
    om_111 = _ops.add(
        _ops.where(om_54, _ops.astype(0, T), om_109), _ops.where(om_57, _ops.astype(0, T), om_110)
    ) if not (approximate == 'none') else 0
    om_112 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_111, 0), om_21), _ops.astype(0, T), _ops.mul(om_111, om_3)
        ),
        _ops.where(_ops.logical_or(om_75, om_59), _ops.astype(0, T), _ops.mul(om_74, om_58)),
    ) if not (approximate == 'none') else 0
    om_113 = _ops.add(
        _ops.where(om_60, _ops.astype(0, T), om_112),
        _ops.where(
            om_61,
            _ops.astype(0, T),
            _ops.where(_ops.logical_or(om_90, om_20), _ops.astype(0, T), _ops.mul(om_89, om_19)),
        ),
    ) if not (approximate == 'none') else 0
    om_114 = _ops.mul(om_94, 0.21406444881780073) if not (approximate == 'none') else 0
    om_115 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_113, 0), om_65), _ops.astype(0, T), _ops.mul(om_113, om_12)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_92, 0), om_64), _ops.astype(0, T), _ops.mul(om_92, om_62)
        ),
    ) if not (approximate == 'none') else 0
    om_116 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_114, 0), om_68), _ops.astype(0, T), _ops.mul(om_114, om_11)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_91, 0), om_67), _ops.astype(0, T), _ops.mul(om_91, om_63)
        ),
    ) if not (approximate == 'none') else 0
    om_117 = (
        _ops.add(
            _ops.where(
                om_38,
                _ops.astype(0, T),
                _ops.where(
                    _ops.logical_or(_ops.eq(om_102, 0), om_20),
                    _ops.astype(0, T),
                    _ops.mul(om_102, om_19),
                ),
            ),
            om_107,
        ) if (approximate == 'none') else _ops.add(om_99, _ops.add(_ops.where(om_66, _ops.astype(0, T), om_115), _ops.where(om_69, _ops.astype(0, T), om_116)))
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_70, 0), om_71),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_117, 0), om_71), _ops.astype(0, T), _ops.mul(om_117, om_0)
        ),
    )


def om_values_om_d0__glu(om_grad: Any, gate: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__glu(grad: Any, gate: Any, om_element: Any) -> Any:
    return om_d0__glu_call(grad, gate, om_element, None)


def om_grad1_om_d0__glu(grad: Any, om_grad: Any, gate: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.sigmoid(_ops.astype(gate, T))
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(_ops.astype(grad, T), _ops.mul(om_0, _ops.sub(1, om_0)))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_2, om_1)
    )


def om_values_om_d1__glu(om_grad: Any, input: Any, gate: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__glu(grad: Any, input: Any, gate: Any, om_element: Any) -> Any:
    return om_d1__glu_call(grad, input, gate, om_element, None)


def om_grad1_om_d1__glu(grad: Any, om_grad: Any, input: Any, gate: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.sigmoid(_ops.astype(gate, T))
    om_1 = _ops.mul(_ops.astype(om_grad, T), _ops.mul(om_0, _ops.sub(1, om_0)))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(_ops.astype(input, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_1),
    )


def om_grad2_om_d1__glu(grad: Any, om_grad: Any, input: Any, gate: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sigmoid(_ops.astype(gate, T))
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.sub(1, om_1)
    om_4 = _ops.mul(om_1, om_3)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.mul(_ops.astype(grad, T), om_4)
    om_7 = _ops.neg(om_6)
    om_8 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_6, om_3),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_1),
        ),
    )
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_8, om_2)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_2, om_4), 0), om_5),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_5), _ops.astype(0, T), _ops.mul(om_9, om_0)
        ),
    )


def om_grad0_om_d0__glu_backward(grad: Any, gate: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.sigmoid(_ops.astype(gate, T)))


def om_grad1_om_d0__glu_backward(
    grad: Any, om_grad_second: Any, input: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(gate, T)
    om_2 = _ops.sigmoid(om_1)
    om_3 = _ops.sigmoid(_ops.neg(om_1))
    om_4 = _ops.mul(_ops.astype(om_grad_second, T), om_2)
    om_5 = _ops.eq(om_3, 0)
    om_6 = _ops.logical_or(_ops.eq(om_4, 0), om_5)
    om_7 = _ops.eq(om_0, 0)
    om_8 = _ops.mul(_ops.astype(grad, T), om_2)
    om_9 = _ops.where(
        om_6,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_5), _ops.astype(0, T), _ops.mul(om_8, om_3)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_4, om_3)), 0), om_7
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_7), _ops.astype(0, T), _ops.mul(om_9, om_0)
        ),
    )


def om_grad2_om_d0__glu_backward(
    grad: Any, om_grad_second: Any, input: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(gate, T)
    om_1 = _ops.sigmoid(_ops.neg(om_0))
    om_2 = _ops.mul(_ops.astype(om_grad_second, T), _ops.sigmoid(om_0))
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_2, om_1)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(_ops.astype(input, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_3),
    )


def om_grad3_om_d0__glu_backward(
    grad: Any, om_grad_first: Any, om_grad_second: Any, input: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(gate, T)
    om_2 = _ops.sigmoid(om_1)
    om_3 = _ops.sigmoid(_ops.neg(om_1))
    om_4 = _ops.astype(om_grad_first, T)
    om_5 = _ops.astype(om_grad_second, T)
    om_6 = _ops.mul(om_5, om_2)
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.eq(om_3, 0)
    om_9 = _ops.logical_or(om_7, om_8)
    om_10 = _ops.eq(om_0, 0)
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.mul(om_11, _ops.mul(om_2, _ops.sub(1, om_2)))
    om_13 = _ops.mul(_ops.neg(om_11), _ops.mul(om_3, _ops.sub(1, om_3)))
    om_14 = _ops.eq(om_12, 0)
    om_15 = _ops.where(
        _ops.logical_or(om_14, _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_12, om_5)
    )
    om_16 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_8), _ops.astype(0, T), _ops.mul(om_15, om_3)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_7), _ops.astype(0, T), _ops.mul(om_13, om_6)
        ),
    )
    om_17 = _ops.where(om_9, _ops.astype(0, T), om_16)
    om_18 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_9, _ops.astype(0, T), _ops.mul(om_6, om_3)), 0), om_10
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_10), _ops.astype(0, T), _ops.mul(om_17, om_0)
        ),
    )
    return _ops.add(
        _ops.where(
            _ops.logical_or(om_14, _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_12, om_4)
        ),
        om_18,
    )


def om_grad0_om_d1__glu_backward() -> Any:
    return None


def om_grad1_om_d1__glu_backward(grad: Any, cotangent: Any, gate: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(gate, T)
    return _ops.mul(
        _ops.astype(grad, T),
        _ops.mul(
            _ops.mul(_ops.astype(cotangent, T), _ops.sigmoid(om_0)), _ops.sigmoid(_ops.neg(om_0))
        ),
    )


def om_grad2_om_d1__glu_backward(grad: Any, om_grad_second: Any, gate: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(gate, T)
    om_1 = _ops.sigmoid(_ops.neg(om_0))
    om_2 = _ops.astype(om_grad_second, T)
    om_3 = _ops.mul(_ops.astype(grad, T), _ops.sigmoid(om_0))
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_3, om_1)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_4, om_2)
    )


def om_grad3_om_d1__glu_backward(
    grad: Any, om_grad_second: Any, cotangent: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(gate, T)
    om_2 = _ops.sigmoid(om_1)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.sigmoid(_ops.neg(om_1))
    om_5 = _ops.astype(om_grad_second, T)
    om_6 = _ops.astype(grad, T)
    om_7 = _ops.mul(om_6, _ops.mul(om_2, _ops.sub(1, om_2)))
    om_8 = _ops.mul(_ops.neg(om_6), _ops.mul(om_4, _ops.sub(1, om_4)))
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_7, om_0)
    )
    om_10 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_4),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_8, om_3),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_5, 0)),
        _ops.astype(0, T),
        _ops.mul(om_10, om_5),
    )


def om_grad0_om_d2__glu_backward(
    grad: Any, om_grad_first: Any, cotangent: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.sigmoid(_ops.astype(gate, T))
    om_2 = _ops.mul(om_1, _ops.sub(1, om_1))
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.mul(_ops.astype(grad, T), om_2)
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(_ops.astype(om_grad_first, T), om_2), 0), om_3),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), om_3), _ops.astype(0, T), _ops.mul(om_4, om_0)
        ),
    )


def om_grad1_om_d2__glu_backward(
    grad: Any, om_grad_second: Any, cotangent: Any, input: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(gate, T)
    om_3 = _ops.sigmoid(om_2)
    om_4 = _ops.mul(om_0, om_3)
    om_5 = _ops.sigmoid(_ops.neg(om_2))
    om_6 = _ops.astype(om_grad_second, T)
    om_7 = _ops.eq(om_5, 0)
    om_8 = _ops.eq(om_1, 0)
    om_9 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_10 = _ops.eq(om_0, 0)
    om_11 = _ops.mul(om_6, om_9)
    om_12 = _ops.logical_or(_ops.eq(om_11, 0), om_10)
    om_13 = _ops.where(om_12, _ops.astype(0, T), _ops.mul(om_11, om_0))
    om_14 = _ops.mul(om_5, _ops.sub(1, om_5))
    om_15 = _ops.mul(_ops.neg(om_6), om_14)
    om_16 = _ops.logical_or(_ops.eq(om_13, 0), om_7)
    om_17 = _ops.eq(om_4, 0)
    om_18 = _ops.logical_or(_ops.eq(om_15, 0), om_17)
    om_19 = _ops.logical_or(
        _ops.eq(
            _ops.add(
                _ops.where(om_16, _ops.astype(0, T), _ops.mul(om_13, om_5)),
                _ops.where(om_18, _ops.astype(0, T), _ops.mul(om_15, om_4)),
            ),
            0,
        ),
        om_8,
    )
    om_20 = _ops.astype(grad, T)
    om_21 = _ops.mul(om_20, om_9)
    om_22 = _ops.mul(_ops.neg(om_20), om_14)
    om_23 = _ops.where(
        om_12,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_21, 0), om_10), _ops.astype(0, T), _ops.mul(om_21, om_0)
        ),
    )
    om_24 = _ops.add(
        _ops.where(
            om_16,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_23, 0), om_7), _ops.astype(0, T), _ops.mul(om_23, om_5)
            ),
        ),
        _ops.where(
            om_18,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_22, 0), om_17), _ops.astype(0, T), _ops.mul(om_22, om_4)
            ),
        ),
    )
    return _ops.where(
        om_19,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_24, 0), om_8), _ops.astype(0, T), _ops.mul(om_24, om_1)
        ),
    )


def om_grad2_om_d2__glu_backward(
    grad: Any,
    om_grad_first: Any,
    om_grad_second: Any,
    cotangent: Any,
    input: Any,
    gate: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(gate, T)
    om_3 = _ops.sigmoid(om_2)
    om_4 = _ops.mul(om_0, om_3)
    om_5 = _ops.sigmoid(_ops.neg(om_2))
    om_6 = _ops.astype(om_grad_second, T)
    om_7 = _ops.eq(om_5, 0)
    om_8 = _ops.eq(om_1, 0)
    om_9 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_10 = _ops.mul(_ops.astype(om_grad_first, T), om_9)
    om_11 = _ops.eq(om_0, 0)
    om_12 = _ops.mul(om_6, om_9)
    om_13 = _ops.logical_or(_ops.eq(om_12, 0), om_11)
    om_14 = _ops.where(om_13, _ops.astype(0, T), _ops.mul(om_12, om_0))
    om_15 = _ops.mul(_ops.neg(om_6), _ops.mul(om_5, _ops.sub(1, om_5)))
    om_16 = _ops.logical_or(_ops.eq(om_14, 0), om_7)
    om_17 = _ops.eq(om_15, 0)
    om_18 = _ops.logical_or(om_17, _ops.eq(om_4, 0))
    om_19 = _ops.logical_or(
        _ops.eq(
            _ops.add(
                _ops.where(om_16, _ops.astype(0, T), _ops.mul(om_14, om_5)),
                _ops.where(om_18, _ops.astype(0, T), _ops.mul(om_15, om_4)),
            ),
            0,
        ),
        om_8,
    )
    om_20 = _ops.astype(grad, T)
    om_21 = _ops.mul(om_20, om_3)
    om_22 = _ops.where(om_13, _ops.astype(0, T), _ops.mul(om_20, om_12))
    om_23 = _ops.add(
        _ops.where(
            om_16,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_22, 0), om_7), _ops.astype(0, T), _ops.mul(om_22, om_5)
            ),
        ),
        _ops.where(
            om_18,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_21, 0), om_17), _ops.astype(0, T), _ops.mul(om_21, om_15)
            ),
        ),
    )
    return _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_11), _ops.astype(0, T), _ops.mul(om_20, om_10)
        ),
        _ops.where(
            om_19,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_23, 0), om_8), _ops.astype(0, T), _ops.mul(om_23, om_1)
            ),
        ),
    )


def om_grad3_om_d2__glu_backward(
    grad: Any, om_grad_second: Any, cotangent: Any, input: Any, gate: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(gate, T)
    om_2 = _ops.sigmoid(om_1)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.sigmoid(_ops.neg(om_1))
    om_5 = _ops.astype(om_grad_second, T)
    om_6 = _ops.mul(om_5, _ops.mul(om_2, _ops.sub(1, om_2)))
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_6, om_0)
    )
    om_8 = _ops.mul(_ops.neg(om_5), _ops.mul(om_4, _ops.sub(1, om_4)))
    om_9 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_4),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_8, om_3),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(_ops.astype(input, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_9),
    )


def om_grad4_om_d2__glu_backward(
    grad: Any,
    om_grad_first: Any,
    om_grad_second: Any,
    cotangent: Any,
    input: Any,
    gate: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.astype(gate, T)
    om_3 = _ops.sigmoid(om_2)
    om_4 = _ops.mul(om_0, om_3)
    om_5 = _ops.sigmoid(_ops.neg(om_2))
    om_6 = _ops.astype(om_grad_first, T)
    om_7 = _ops.astype(om_grad_second, T)
    om_8 = _ops.eq(om_5, 0)
    om_9 = _ops.eq(om_1, 0)
    om_10 = _ops.sub(1, om_3)
    om_11 = _ops.mul(om_3, om_10)
    om_12 = _ops.eq(om_0, 0)
    om_13 = _ops.mul(om_7, om_11)
    om_14 = _ops.logical_or(_ops.eq(om_13, 0), om_12)
    om_15 = _ops.where(om_14, _ops.astype(0, T), _ops.mul(om_13, om_0))
    om_16 = _ops.neg(om_7)
    om_17 = _ops.sub(1, om_5)
    om_18 = _ops.mul(om_5, om_17)
    om_19 = _ops.mul(om_16, om_18)
    om_20 = _ops.eq(om_15, 0)
    om_21 = _ops.logical_or(om_20, om_8)
    om_22 = _ops.eq(om_19, 0)
    om_23 = _ops.eq(om_4, 0)
    om_24 = _ops.logical_or(om_22, om_23)
    om_25 = _ops.logical_or(
        _ops.eq(
            _ops.add(
                _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_15, om_5)),
                _ops.where(om_24, _ops.astype(0, T), _ops.mul(om_19, om_4)),
            ),
            0,
        ),
        om_9,
    )
    om_26 = _ops.astype(grad, T)
    om_27 = _ops.mul(om_26, om_11)
    om_28 = _ops.mul(_ops.neg(om_26), om_18)
    om_29 = _ops.eq(om_27, 0)
    om_30 = _ops.eq(om_28, 0)
    om_31 = _ops.where(_ops.logical_or(om_29, om_12), _ops.astype(0, T), _ops.mul(om_27, om_0))
    om_32 = _ops.neg(om_27)
    om_33 = _ops.add(
        _ops.where(
            _ops.logical_or(om_29, _ops.eq(om_10, 0)), _ops.astype(0, T), _ops.mul(om_27, om_10)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_32, om_3),
        ),
    )
    om_34 = _ops.eq(om_33, 0)
    om_35 = _ops.where(
        _ops.logical_or(om_34, _ops.eq(om_6, 0)), _ops.astype(0, T), _ops.mul(om_33, om_6)
    )
    om_36 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_6, om_11), 0), om_12),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_12), _ops.astype(0, T), _ops.mul(om_35, om_0)
        ),
    )
    om_37 = _ops.where(
        _ops.logical_or(om_34, _ops.eq(om_7, 0)), _ops.astype(0, T), _ops.mul(om_33, om_7)
    )
    om_38 = _ops.where(
        om_14,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_37, 0), om_12), _ops.astype(0, T), _ops.mul(om_37, om_0)
        ),
    )
    om_39 = _ops.neg(om_28)
    om_40 = _ops.add(
        _ops.where(
            _ops.logical_or(om_30, _ops.eq(om_17, 0)), _ops.astype(0, T), _ops.mul(om_28, om_17)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_39, 0), om_8), _ops.astype(0, T), _ops.mul(om_39, om_5)
        ),
    )
    om_41 = _ops.where(
        _ops.logical_or(_ops.eq(om_40, 0), _ops.eq(om_16, 0)),
        _ops.astype(0, T),
        _ops.mul(om_40, om_16),
    )
    om_42 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_38, 0), om_8), _ops.astype(0, T), _ops.mul(om_38, om_5)
        ),
        _ops.where(_ops.logical_or(om_30, om_20), _ops.astype(0, T), _ops.mul(om_28, om_15)),
    )
    om_43 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_41, 0), om_23), _ops.astype(0, T), _ops.mul(om_41, om_4)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_31, 0), om_22), _ops.astype(0, T), _ops.mul(om_31, om_19)
        ),
    )
    om_44 = _ops.add(
        _ops.where(om_21, _ops.astype(0, T), om_42), _ops.where(om_24, _ops.astype(0, T), om_43)
    )
    return _ops.add(
        om_36,
        _ops.where(
            om_25,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_44, 0), om_9), _ops.astype(0, T), _ops.mul(om_44, om_1)
            ),
        ),
    )


def om_values_om_d0_hardshrink(
    om_grad: Any, input: Any, lambd: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_hardshrink(grad: Any, input: Any, lambd: Any, om_element: Any) -> Any:
    return om_d0_hardshrink_call(grad, input, lambd, om_element, None)


def om_grad1_om_d0_hardshrink() -> Any:
    return None


def om_values_om_d0_hardsigmoid(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_hardsigmoid(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_hardsigmoid_call(grad, input, om_element, None)


def om_grad1_om_d0_hardsigmoid() -> Any:
    return None


def om_values_om_d0_hardswish(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_hardswish(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_hardswish_call(grad, input, om_element, None)


def om_grad1_om_d0_hardswish(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))
    return _ops.where(
        _ops.le(om_0, (-3)),
        _ops.astype(0, T),
        _ops.where(_ops.ge(om_0, 3), _ops.astype(0, T), _ops.div(_ops.add(om_1, om_1), 6)),
    )


def om_values_om_d0_hardtanh(
    om_grad: Any, input: Any, min_val: Any, max_val: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_hardtanh(
    grad: Any, input: Any, min_val: Any, max_val: Any, om_element: Any
) -> Any:
    return om_d0_hardtanh_call(grad, input, min_val, max_val, om_element, None)


def om_grad1_om_d0_hardtanh() -> Any:
    return None


def om_values_om_d0_leaky_relu(
    om_grad: Any, input: Any, negative_slope: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_leaky_relu(grad: Any, input: Any, negative_slope: Any, om_element: Any) -> Any:
    return om_d0_leaky_relu_call(grad, input, negative_slope, om_element, None)


def om_grad1_om_d0_leaky_relu() -> Any:
    return None


def om_values_om_d0_logsigmoid(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_logsigmoid(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_logsigmoid_call(grad, input, om_element, None)


def om_grad1_om_d0_logsigmoid(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.neg(_ops.astype(om_grad, T))
    om_1 = _ops.sigmoid(_ops.neg(_ops.astype(input, T)))
    om_2 = _ops.mul(_ops.neg(_ops.astype(grad, T)), _ops.mul(om_1, _ops.sub(1, om_1)))
    return _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_0),
        )
    )


def om_values_om_d0_mish(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_mish(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_mish_call(grad, input, om_element, None)


def om_grad1_om_d0_mish(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.maximum(om_0, _ops.astype((-800), T))
    om_2 = _ops.exp(_ops.minimum(om_1, _ops.astype(20, T)))
    om_3 = _ops.add(om_2, 2)
    om_4 = _ops.mul(om_2, om_3)
    om_5 = _ops.add(om_4, 2)
    om_6 = _ops.div(om_4, om_5)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.eq(om_0, (-800))
    om_9 = _ops.lt(om_0, (-800))
    om_10 = _ops.where(om_8, _ops.mul(om_7, 0.5), _ops.where(om_9, _ops.astype(0, T), om_7))
    om_11 = _ops.eq(om_1, 20)
    om_12 = _ops.gt(om_1, 20)
    om_13 = _ops.where(om_11, _ops.mul(om_10, 0.5), _ops.where(om_12, _ops.astype(0, T), om_10))
    om_14 = _ops.eq(om_13, 0)
    om_15 = _ops.eq(om_2, 0)
    om_16 = _ops.logical_or(om_14, om_15)
    om_17 = _ops.where(om_16, _ops.astype(0, T), _ops.mul(om_13, om_2))
    om_18 = _ops.eq(om_17, 0)
    om_19 = _ops.eq(om_3, 0)
    om_20 = _ops.logical_or(om_18, om_19)
    om_21 = _ops.logical_or(om_18, om_15)
    om_22 = _ops.add(
        _ops.where(om_20, _ops.astype(0, T), _ops.mul(om_17, om_3)),
        _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_17, om_2)),
    )
    om_23 = _ops.eq(om_22, 0)
    om_24 = _ops.isinf(om_5)
    om_25 = _ops.logical_or(om_23, om_24)
    om_26 = _ops.div(om_22, om_5)
    om_27 = _ops.div(om_6, om_5)
    om_28 = _ops.eq(om_27, 0)
    om_29 = _ops.logical_or(om_23, om_28)
    om_30 = _ops.sub(
        _ops.where(om_25, _ops.astype(0, T), om_26),
        _ops.where(om_29, _ops.astype(0, T), _ops.mul(om_22, om_27)),
    )
    om_31 = _ops.eq(om_10, 0)
    om_32 = _ops.eq(om_30, 0)
    om_33 = _ops.eq(om_1, 0)
    om_34 = _ops.astype(grad, T)
    om_35 = _ops.where(om_8, _ops.mul(om_34, 0.5), _ops.where(om_9, _ops.astype(0, T), om_34))
    om_36 = _ops.where(om_11, _ops.mul(om_35, 0.5), _ops.where(om_12, _ops.astype(0, T), om_35))
    om_37 = _ops.where(
        _ops.logical_or(_ops.eq(om_36, 0), om_15), _ops.astype(0, T), _ops.mul(om_36, om_2)
    )
    om_38 = _ops.eq(om_37, 0)
    om_39 = _ops.add(
        _ops.where(_ops.logical_or(om_38, om_19), _ops.astype(0, T), _ops.mul(om_37, om_3)),
        _ops.where(_ops.logical_or(om_38, om_15), _ops.astype(0, T), _ops.mul(om_37, om_2)),
    )
    om_40 = _ops.eq(om_39, 0)
    om_41 = _ops.sub(
        _ops.where(_ops.logical_or(om_40, om_24), _ops.astype(0, T), _ops.div(om_39, om_5)),
        _ops.where(_ops.logical_or(om_40, om_28), _ops.astype(0, T), _ops.mul(om_39, om_27)),
    )
    om_42 = _ops.where(
        om_16,
        _ops.astype(0, T),
        _ops.where(_ops.logical_or(om_38, om_14), _ops.astype(0, T), _ops.mul(om_37, om_13)),
    )
    om_43 = _ops.eq(om_42, 0)
    om_44 = _ops.where(_ops.logical_or(om_38, om_18), _ops.astype(0, T), _ops.mul(om_37, om_17))
    om_45 = _ops.add(
        _ops.where(
            om_20,
            _ops.astype(0, T),
            _ops.add(
                _ops.where(_ops.logical_or(om_43, om_19), _ops.astype(0, T), _ops.mul(om_42, om_3)),
                om_44,
            ),
        ),
        _ops.where(
            om_21,
            _ops.astype(0, T),
            _ops.add(
                _ops.where(_ops.logical_or(om_43, om_15), _ops.astype(0, T), _ops.mul(om_42, om_2)),
                om_44,
            ),
        ),
    )
    om_46 = _ops.eq(om_45, 0)
    om_47 = _ops.div(om_26, om_5)
    om_48 = _ops.sub(
        _ops.where(_ops.logical_or(om_46, om_24), _ops.astype(0, T), _ops.div(om_45, om_5)),
        _ops.where(
            _ops.logical_or(om_40, _ops.eq(om_47, 0)), _ops.astype(0, T), _ops.mul(om_39, om_47)
        ),
    )
    om_49 = _ops.eq(om_41, 0)
    om_50 = _ops.div(om_27, om_5)
    om_51 = _ops.sub(
        _ops.where(_ops.logical_or(om_49, om_24), _ops.astype(0, T), _ops.div(om_41, om_5)),
        _ops.where(
            _ops.logical_or(om_40, _ops.eq(om_50, 0)), _ops.astype(0, T), _ops.mul(om_39, om_50)
        ),
    )
    om_52 = _ops.add(
        _ops.where(_ops.logical_or(om_46, om_28), _ops.astype(0, T), _ops.mul(om_45, om_27)),
        _ops.where(
            _ops.logical_or(_ops.eq(om_51, 0), om_23), _ops.astype(0, T), _ops.mul(om_51, om_22)
        ),
    )
    om_53 = _ops.sub(
        _ops.where(om_25, _ops.astype(0, T), om_48), _ops.where(om_29, _ops.astype(0, T), om_52)
    )
    om_54 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_53, 0), om_33), _ops.astype(0, T), _ops.mul(om_53, om_1)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_32), _ops.astype(0, T), _ops.mul(om_35, om_30)
        ),
    )
    return _ops.add(
        _ops.where(
            _ops.logical_or(om_31, _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.where(_ops.logical_or(om_49, om_31), _ops.astype(0, T), _ops.mul(om_41, om_10)),
        ),
        _ops.where(_ops.logical_or(om_32, om_33), _ops.astype(0, T), om_54),
    )


def om_values_om_d0__prelu(
    om_grad: Any, input: Any, weight: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__prelu(grad: Any, input: Any, weight: Any, om_element: Any) -> Any:
    return om_d0__prelu_call(grad, input, weight, om_element, None)


def om_grad1_om_d0__prelu() -> Any:
    return None


def om_grad2_om_d0__prelu(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.where(
        _ops.gt(_ops.astype(input, T), 0),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T)),
    )


def om_values_om_d1__prelu(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__prelu(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d1__prelu_call(grad, input, om_element, None)


def om_grad1_om_d1__prelu(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.where(
        _ops.gt(_ops.astype(input, T), 0),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T)),
    )


def om_values_om_d0_relu(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_relu(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_relu_call(grad, input, om_element, None)


def om_grad1_om_d0_relu() -> Any:
    return None


def om_values_om_d0_relu6(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_relu6(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_relu6_call(grad, input, om_element, None)


def om_grad1_om_d0_relu6() -> Any:
    return None


def om_values_om_d0_selu(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_selu(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0_selu_call(grad, input, om_element, None)


def om_grad1_om_d0_selu(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(_ops.astype(grad, T), _ops.exp(om_0))
    return _ops.where(
        _ops.gt(om_0, 0),
        _ops.astype(0, T),
        _ops.mul(
            _ops.where(
                _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_2, om_1),
            ),
            1.7580993408473768,
        ),
    )


def om_values_om_d0_sigmoid(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_sigmoid(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_sigmoid_call(grad, om_out, om_element, None)


def om_grad1_om_d0_sigmoid(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.astype(grad, T)
    om_3 = _ops.add(_ops.mul(om_2, _ops.sub(1, om_1)), _ops.mul(_ops.neg(om_2), om_1))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_3, om_0)
    )


def om_values_om_d0__silu_backward(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__silu_backward(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0__silu_backward_call(grad, input, om_element, None)


def om_grad1_om_d0__silu_backward(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.maximum(om_0, _ops.astype((-800), T))
    om_2 = _ops.minimum(om_1, _ops.astype(800, T))
    om_3 = _ops.sigmoid(om_2)
    om_4 = _ops.sub(1, om_3)
    om_5 = _ops.mul(om_3, om_4)
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.astype(grad, T)
    om_8 = _ops.where(
        _ops.eq(om_0, (-800)),
        _ops.mul(om_7, 0.5),
        _ops.where(_ops.lt(om_0, (-800)), _ops.astype(0, T), om_7),
    )
    om_9 = _ops.where(
        _ops.eq(om_1, 800),
        _ops.mul(om_8, 0.5),
        _ops.where(_ops.gt(om_1, 800), _ops.astype(0, T), om_8),
    )
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_9, om_5)
    )
    om_11 = _ops.neg(om_10)
    om_12 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_4),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_3),
        ),
    )
    om_13 = _ops.add(
        om_10,
        _ops.add(
            _ops.where(
                _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_2, 0)),
                _ops.astype(0, T),
                _ops.mul(om_12, om_2),
            ),
            om_10,
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_6, 0)),
        _ops.astype(0, T),
        _ops.mul(om_13, om_6),
    )


def om_values_om_d1__silu_backward(
    om_grad: Any, cotangent: Any, input: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__silu_backward(grad: Any, cotangent: Any, input: Any, om_element: Any) -> Any:
    return om_d1__silu_backward_call(grad, cotangent, input, om_element, None)


def om_grad1_om_d1__silu_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.maximum(om_0, _ops.astype((-800), T))
    om_2 = _ops.minimum(om_1, _ops.astype(800, T))
    om_3 = _ops.sigmoid(om_2)
    om_4 = _ops.sub(1, om_3)
    om_5 = _ops.mul(om_3, om_4)
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.where(
        _ops.eq(om_0, (-800)),
        _ops.mul(om_6, 0.5),
        _ops.where(_ops.lt(om_0, (-800)), _ops.astype(0, T), om_6),
    )
    om_8 = _ops.where(
        _ops.eq(om_1, 800),
        _ops.mul(om_7, 0.5),
        _ops.where(_ops.gt(om_1, 800), _ops.astype(0, T), om_7),
    )
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_8, om_5)
    )
    om_10 = _ops.neg(om_9)
    om_11 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_4),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_3),
        ),
    )
    om_12 = _ops.add(
        om_9,
        _ops.add(
            _ops.where(
                _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_2, 0)),
                _ops.astype(0, T),
                _ops.mul(om_11, om_2),
            ),
            om_9,
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_12),
    )


def om_grad2_om_d1__silu_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.maximum(om_1, _ops.astype((-800), T))
    om_3 = _ops.minimum(om_2, _ops.astype(800, T))
    om_4 = _ops.sigmoid(om_3)
    om_5 = _ops.sub(1, om_4)
    om_6 = _ops.mul(om_4, om_5)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.eq(om_1, (-800))
    om_9 = _ops.lt(om_1, (-800))
    om_10 = _ops.where(om_8, _ops.mul(om_7, 0.5), _ops.where(om_9, _ops.astype(0, T), om_7))
    om_11 = _ops.eq(om_2, 800)
    om_12 = _ops.gt(om_2, 800)
    om_13 = _ops.where(om_11, _ops.mul(om_10, 0.5), _ops.where(om_12, _ops.astype(0, T), om_10))
    om_14 = _ops.eq(om_13, 0)
    om_15 = _ops.eq(om_6, 0)
    om_16 = _ops.logical_or(om_14, om_15)
    om_17 = _ops.where(om_16, _ops.astype(0, T), _ops.mul(om_13, om_6))
    om_18 = _ops.neg(om_17)
    om_19 = _ops.eq(om_17, 0)
    om_20 = _ops.eq(om_5, 0)
    om_21 = _ops.logical_or(om_19, om_20)
    om_22 = _ops.eq(om_18, 0)
    om_23 = _ops.eq(om_4, 0)
    om_24 = _ops.logical_or(om_22, om_23)
    om_25 = _ops.add(
        _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_17, om_5)),
        _ops.where(om_24, _ops.astype(0, T), _ops.mul(om_18, om_4)),
    )
    om_26 = _ops.eq(om_25, 0)
    om_27 = _ops.eq(om_3, 0)
    om_28 = _ops.logical_or(om_26, om_27)
    om_29 = _ops.eq(om_0, 0)
    om_30 = _ops.astype(grad, T)
    om_31 = _ops.where(om_8, _ops.mul(om_30, 0.5), _ops.where(om_9, _ops.astype(0, T), om_30))
    om_32 = _ops.where(om_11, _ops.mul(om_31, 0.5), _ops.where(om_12, _ops.astype(0, T), om_31))
    om_33 = _ops.eq(om_32, 0)
    om_34 = _ops.where(_ops.logical_or(om_33, om_15), _ops.astype(0, T), _ops.mul(om_32, om_6))
    om_35 = _ops.neg(om_34)
    om_36 = _ops.eq(om_34, 0)
    om_37 = _ops.eq(om_35, 0)
    om_38 = _ops.add(
        _ops.where(_ops.logical_or(om_36, om_20), _ops.astype(0, T), _ops.mul(om_34, om_5)),
        _ops.where(_ops.logical_or(om_37, om_23), _ops.astype(0, T), _ops.mul(om_35, om_4)),
    )
    om_39 = _ops.where(
        om_16,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_38, 0), om_14), _ops.astype(0, T), _ops.mul(om_38, om_13)
        ),
    )
    om_40 = _ops.neg(om_39)
    om_41 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_39, 0), om_20), _ops.astype(0, T), _ops.mul(om_39, om_5)
        ),
        _ops.where(_ops.logical_or(om_37, om_19), _ops.astype(0, T), _ops.mul(om_35, om_17)),
    )
    om_42 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_40, 0), om_23), _ops.astype(0, T), _ops.mul(om_40, om_4)
        ),
        _ops.where(_ops.logical_or(om_36, om_22), _ops.astype(0, T), _ops.mul(om_34, om_18)),
    )
    om_43 = _ops.add(
        _ops.where(om_21, _ops.astype(0, T), om_41), _ops.where(om_24, _ops.astype(0, T), om_42)
    )
    om_44 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_43, 0), om_27), _ops.astype(0, T), _ops.mul(om_43, om_3)
        ),
        _ops.where(_ops.logical_or(om_33, om_26), _ops.astype(0, T), _ops.mul(om_32, om_25)),
    )
    om_45 = _ops.add(om_39, _ops.add(_ops.where(om_28, _ops.astype(0, T), om_44), om_39))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.add(
                    om_17,
                    _ops.add(_ops.where(om_28, _ops.astype(0, T), _ops.mul(om_25, om_3)), om_17),
                ),
                0,
            ),
            om_29,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_45, 0), om_29), _ops.astype(0, T), _ops.mul(om_45, om_0)
        ),
    )


def om_values_om_d0_softplus(
    om_grad: Any, input: Any, beta: Any, threshold: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_softplus(
    grad: Any, input: Any, beta: Any, threshold: Any, om_element: Any
) -> Any:
    return om_d0_softplus_call(grad, input, beta, threshold, om_element, None)


def om_grad1_om_d0_softplus(
    grad: Any, om_grad: Any, input: Any, beta: Any, threshold: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(beta, T)
    om_1 = _ops.mul(om_0, _ops.astype(input, T))
    om_2 = _ops.mul(_ops.astype(om_grad, T), om_0)
    om_3 = _ops.sigmoid(om_1)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.logical_or(om_4, _ops.eq(om_3, 0))
    om_6 = _ops.isinf(om_0)
    om_7 = _ops.mul(_ops.astype(grad, T), om_0)
    om_8 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_7, om_8)
    )
    om_10 = _ops.where(
        om_5,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    om_11 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_5, _ops.astype(0, T), _ops.mul(om_2, om_3)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_6), _ops.astype(0, T), _ops.div(om_10, om_0)
        ),
    )
    return _ops.where(_ops.gt(om_1, _ops.astype(threshold, T)), _ops.astype(0, T), om_11)


def om_values_om_d0_softshrink(
    om_grad: Any, input: Any, lambd: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_softshrink(grad: Any, input: Any, lambd: Any, om_element: Any) -> Any:
    return om_d0_softshrink_call(grad, input, lambd, om_element, None)


def om_grad1_om_d0_softshrink() -> Any:
    return None


def om_values_om_d0__softsign_backward(om_grad: Any, input: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__softsign_backward(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0__softsign_backward_call(grad, input, om_element, None)


def om_grad1_om_d0__softsign_backward(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul((-2), _ops.pow(_ops.add(1, _ops.abs(om_0)), _ops.astype((-3), T)))
    om_3 = _ops.mul(
        _ops.astype(grad, T),
        _ops.where(
            _ops.gt(om_0, 0),
            _ops.astype(1, T),
            _ops.where(_ops.lt(om_0, 0), _ops.astype((-1), T), _ops.astype(0, T)),
        ),
    )
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_3, om_2)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_4, om_1)
    )


def om_values_om_d1__softsign_backward(
    om_grad: Any, cotangent: Any, input: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__softsign_backward(
    grad: Any, cotangent: Any, input: Any, om_element: Any
) -> Any:
    return om_d1__softsign_backward_call(grad, cotangent, input, om_element, None)


def om_grad1_om_d1__softsign_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(
        _ops.astype(om_grad, T),
        _ops.where(
            _ops.gt(om_0, 0),
            _ops.astype(1, T),
            _ops.where(_ops.lt(om_0, 0), _ops.astype((-1), T), _ops.astype(0, T)),
        ),
    )
    om_2 = _ops.mul((-2), _ops.pow(_ops.add(1, _ops.abs(om_0)), _ops.astype((-3), T)))
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_1, om_2)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_3),
    )


def om_grad2_om_d1__softsign_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.astype(input, T)
    om_2 = _ops.add(1, _ops.abs(om_1))
    om_3 = _ops.where(
        _ops.gt(om_1, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_1, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    )
    om_4 = _ops.mul(_ops.astype(om_grad, T), om_3)
    om_5 = _ops.mul((-2), _ops.pow(om_2, _ops.astype((-3), T)))
    om_6 = _ops.eq(om_4, 0)
    om_7 = _ops.logical_or(om_6, _ops.eq(om_5, 0))
    om_8 = _ops.eq(om_0, 0)
    om_9 = _ops.mul(_ops.astype(grad, T), om_3)
    om_10 = _ops.mul((-3), _ops.pow(om_2, _ops.astype((-4), T)))
    om_11 = _ops.mul(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_10),
        ),
        (-2),
    )
    om_12 = _ops.where(
        om_7,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_6), _ops.astype(0, T), _ops.mul(om_11, om_4)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_7, _ops.astype(0, T), _ops.mul(om_4, om_5)), 0), om_8
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_8), _ops.astype(0, T), _ops.mul(om_12, om_0)
        ),
    )


def om_values_om_d0_tanh(om_grad: Any, om_out: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_tanh(grad: Any, om_out: Any, om_element: Any) -> Any:
    return om_d0_tanh_call(grad, om_out, om_element, None)


def om_grad1_om_d0_tanh(grad: Any, om_grad: Any, om_out: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(om_grad, T)
    om_1 = _ops.astype(om_out, T)
    om_2 = _ops.astype(grad, T)
    om_3 = _ops.add(_ops.mul(_ops.neg(om_2), _ops.add(1, om_1)), _ops.mul(om_2, _ops.sub(1, om_1)))
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_3, om_0)
    )


def om_values_om_d0__tanhshrink_backward(
    om_grad: Any, input: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__tanhshrink_backward(grad: Any, input: Any, om_element: Any) -> Any:
    return om_d0__tanhshrink_backward_call(grad, input, om_element, None)


def om_grad1_om_d0__tanhshrink_backward(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.tanh(_ops.astype(input, T))
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(2, om_0)
    om_3 = _ops.mul(_ops.astype(grad, T), _ops.mul(_ops.sub(1, om_0), _ops.add(1, om_0)))
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_3, om_2)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_4, om_1)
    )


def om_values_om_d1__tanhshrink_backward(
    om_grad: Any, cotangent: Any, input: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__tanhshrink_backward(
    grad: Any, cotangent: Any, input: Any, om_element: Any
) -> Any:
    return om_d1__tanhshrink_backward_call(grad, cotangent, input, om_element, None)


def om_grad1_om_d1__tanhshrink_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.tanh(_ops.astype(input, T))
    om_1 = _ops.mul(_ops.astype(om_grad, T), _ops.mul(_ops.sub(1, om_0), _ops.add(1, om_0)))
    om_2 = _ops.mul(2, om_0)
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_1, om_2)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_3),
    )


def om_grad2_om_d1__tanhshrink_backward(
    grad: Any, om_grad: Any, cotangent: Any, input: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(cotangent, T)
    om_1 = _ops.tanh(_ops.astype(input, T))
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.sub(1, om_1)
    om_4 = _ops.add(1, om_1)
    om_5 = _ops.mul(om_3, om_4)
    om_6 = _ops.mul(om_2, om_5)
    om_7 = _ops.mul(2, om_1)
    om_8 = _ops.eq(om_6, 0)
    om_9 = _ops.eq(om_7, 0)
    om_10 = _ops.logical_or(om_8, om_9)
    om_11 = _ops.eq(om_0, 0)
    om_12 = _ops.mul(_ops.astype(grad, T), om_5)
    om_13 = _ops.neg(om_12)
    om_14 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_4),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_12, om_3),
        ),
    )
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_14, om_2),
    )
    om_16 = _ops.mul(om_12, 2)
    om_17 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_9), _ops.astype(0, T), _ops.mul(om_15, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_8), _ops.astype(0, T), _ops.mul(om_16, om_6)
        ),
    )
    om_18 = _ops.where(om_10, _ops.astype(0, T), om_17)
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_6, om_7)), 0), om_11
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_18, 0), om_11), _ops.astype(0, T), _ops.mul(om_18, om_0)
        ),
    )


def om_values_om_d0_threshold(
    om_grad: Any, input: Any, threshold: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0_threshold(grad: Any, input: Any, threshold: Any, om_element: Any) -> Any:
    return om_d0_threshold_call(grad, input, threshold, om_element, None)


def om_grad1_om_d0_threshold() -> Any:
    return None


def om_values_om_d0__prod_backward(
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__prod_backward(
    grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> Any:
    return om_d0__prod_backward_call(
        grad, input, cotangent, rest, scale, zeros, nought, om_element, None
    )


def om_grad1_om_d0__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.div(_ops.astype(rest, T), om_8)
    om_10 = _ops.mul(om_9, om_2)
    om_11 = _ops.logical_and(_ops.eq(om_6, 1), _ops.isfinite(om_10))
    om_12 = _ops.eq(om_6, 0)
    om_13 = _ops.astype(om_grad, T)
    om_14 = _ops.where(om_5, _ops.neg(om_13), _ops.astype(0, T))
    om_15 = _ops.where(om_5, _ops.astype(0, T), om_13)
    om_16 = _ops.div(om_9, om_8)
    om_17 = _ops.eq(om_15, 0)
    om_18 = _ops.eq(om_16, 0)
    om_19 = _ops.logical_or(om_17, om_18)
    om_20 = _ops.neg(_ops.where(om_19, _ops.astype(0, T), _ops.mul(om_15, om_16)))
    om_21 = _ops.eq(om_2, 0)
    om_22 = _ops.logical_or(_ops.eq(om_20, 0), om_21)
    om_23 = _ops.where(om_22, _ops.astype(0, T), _ops.mul(om_20, om_2))
    om_24 = _ops.eq(om_14, 0)
    om_25 = _ops.logical_or(om_24, _ops.eq(om_10, 0))
    om_26 = _ops.eq(om_23, 0)
    om_27 = _ops.eq(om_7, 0)
    om_28 = _ops.logical_or(om_26, om_27)
    om_29 = _ops.where(
        om_11,
        _ops.add(
            _ops.where(om_25, _ops.astype(0, T), _ops.mul(om_14, om_10)),
            _ops.where(om_28, _ops.astype(0, T), _ops.mul(om_23, om_7)),
        ),
        _ops.astype(0, T),
    )
    om_30 = _ops.eq(om_1, 0)
    om_31 = _ops.astype(grad, T)
    om_32 = _ops.where(om_5, _ops.neg(om_31), _ops.astype(0, T))
    om_33 = _ops.where(om_5, _ops.astype(0, T), om_31)
    om_34 = _ops.eq(om_33, 0)
    om_35 = _ops.neg(
        _ops.where(_ops.logical_or(om_34, om_18), _ops.astype(0, T), _ops.mul(om_33, om_16))
    )
    om_36 = _ops.eq(om_35, 0)
    om_37 = _ops.where(_ops.logical_or(om_36, om_21), _ops.astype(0, T), _ops.mul(om_35, om_2))
    om_38 = _ops.div(om_16, om_8)
    om_39 = _ops.sub(
        _ops.where(
            _ops.logical_or(om_36, _ops.isinf(om_8)), _ops.astype(0, T), _ops.div(om_35, om_8)
        ),
        _ops.where(
            _ops.logical_or(om_34, _ops.eq(om_38, 0)), _ops.astype(0, T), _ops.mul(om_33, om_38)
        ),
    )
    om_40 = _ops.neg(
        _ops.where(
            om_19,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_39, 0), om_17), _ops.astype(0, T), _ops.mul(om_39, om_15)
            ),
        )
    )
    om_41 = _ops.where(
        om_22,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_40, 0), om_21), _ops.astype(0, T), _ops.mul(om_40, om_2)
        ),
    )
    om_42 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_41, 0), om_27), _ops.astype(0, T), _ops.mul(om_41, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), om_26), _ops.astype(0, T), _ops.mul(om_32, om_23)
        ),
    )
    om_43 = _ops.add(
        _ops.where(
            om_25,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_37, 0), om_24), _ops.astype(0, T), _ops.mul(om_37, om_14)
            ),
        ),
        _ops.where(om_28, _ops.astype(0, T), om_42),
    )
    om_44 = _ops.where(om_12, om_41, _ops.where(om_11, om_43, _ops.astype(0, T)))
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_12, om_23, om_29), 0), om_30),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_44, 0), om_30), _ops.astype(0, T), _ops.mul(om_44, om_1)
        ),
    )


def om_grad2_om_d0__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_8 = _ops.div(_ops.astype(rest, T), om_7)
    om_9 = _ops.mul(om_8, om_1)
    om_10 = _ops.astype(om_grad, T)
    om_11 = _ops.where(om_4, _ops.neg(om_10), _ops.astype(0, T))
    om_12 = _ops.where(om_4, _ops.astype(0, T), om_10)
    om_13 = _ops.div(om_8, om_7)
    om_14 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_13, 0)),
            _ops.astype(0, T),
            _ops.mul(om_12, om_13),
        )
    )
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_1, 0)),
        _ops.astype(0, T),
        _ops.mul(om_14, om_1),
    )
    om_16 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_9, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_9),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_15, om_6),
        ),
    )
    om_17 = _ops.where(
        _ops.eq(om_5, 0),
        om_15,
        _ops.where(
            _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(om_9)), om_16, _ops.astype(0, T)
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_17, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_17),
    )


def om_grad3_om_d0__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.div(_ops.astype(rest, T), om_8)
    om_10 = _ops.mul(om_9, om_2)
    om_11 = _ops.logical_and(_ops.eq(om_6, 1), _ops.isfinite(om_10))
    om_12 = _ops.eq(om_6, 0)
    om_13 = _ops.astype(om_grad, T)
    om_14 = _ops.where(om_5, _ops.neg(om_13), _ops.astype(0, T))
    om_15 = _ops.where(om_5, _ops.astype(0, T), om_13)
    om_16 = _ops.div(om_9, om_8)
    om_17 = _ops.eq(om_15, 0)
    om_18 = _ops.logical_or(om_17, _ops.eq(om_16, 0))
    om_19 = _ops.neg(_ops.where(om_18, _ops.astype(0, T), _ops.mul(om_15, om_16)))
    om_20 = _ops.eq(om_2, 0)
    om_21 = _ops.logical_or(_ops.eq(om_19, 0), om_20)
    om_22 = _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_19, om_2))
    om_23 = _ops.eq(om_14, 0)
    om_24 = _ops.logical_or(om_23, _ops.eq(om_10, 0))
    om_25 = _ops.eq(om_7, 0)
    om_26 = _ops.logical_or(_ops.eq(om_22, 0), om_25)
    om_27 = _ops.where(
        om_11,
        _ops.add(
            _ops.where(om_24, _ops.astype(0, T), _ops.mul(om_14, om_10)),
            _ops.where(om_26, _ops.astype(0, T), _ops.mul(om_22, om_7)),
        ),
        _ops.astype(0, T),
    )
    om_28 = _ops.eq(om_1, 0)
    om_29 = _ops.div(_ops.astype(grad, T), om_8)
    om_30 = _ops.eq(om_29, 0)
    om_31 = _ops.where(_ops.logical_or(om_30, om_20), _ops.astype(0, T), _ops.mul(om_29, om_2))
    om_32 = _ops.where(
        _ops.logical_or(om_30, _ops.isinf(om_8)), _ops.astype(0, T), _ops.div(om_29, om_8)
    )
    om_33 = _ops.neg(
        _ops.where(
            om_18,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_32, 0), om_17), _ops.astype(0, T), _ops.mul(om_32, om_15)
            ),
        )
    )
    om_34 = _ops.where(
        om_21,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), om_20), _ops.astype(0, T), _ops.mul(om_33, om_2)
        ),
    )
    om_35 = _ops.add(
        _ops.where(
            om_24,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_31, 0), om_23), _ops.astype(0, T), _ops.mul(om_31, om_14)
            ),
        ),
        _ops.where(
            om_26,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_34, 0), om_25), _ops.astype(0, T), _ops.mul(om_34, om_7)
            ),
        ),
    )
    om_36 = _ops.where(om_12, om_34, _ops.where(om_11, om_35, _ops.astype(0, T)))
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_12, om_22, om_27), 0), om_28),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_36, 0), om_28), _ops.astype(0, T), _ops.mul(om_36, om_1)
        ),
    )


def om_grad4_om_d0__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.div(_ops.astype(rest, T), om_8)
    om_10 = _ops.mul(om_9, om_2)
    om_11 = _ops.logical_and(_ops.eq(om_6, 1), _ops.isfinite(om_10))
    om_12 = _ops.eq(om_6, 0)
    om_13 = _ops.astype(om_grad, T)
    om_14 = _ops.where(om_5, _ops.neg(om_13), _ops.astype(0, T))
    om_15 = _ops.where(om_5, _ops.astype(0, T), om_13)
    om_16 = _ops.div(om_9, om_8)
    om_17 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_16, 0)),
            _ops.astype(0, T),
            _ops.mul(om_15, om_16),
        )
    )
    om_18 = _ops.logical_or(_ops.eq(om_17, 0), _ops.eq(om_2, 0))
    om_19 = _ops.where(om_18, _ops.astype(0, T), _ops.mul(om_17, om_2))
    om_20 = _ops.eq(om_14, 0)
    om_21 = _ops.logical_or(om_20, _ops.eq(om_10, 0))
    om_22 = _ops.eq(om_7, 0)
    om_23 = _ops.logical_or(_ops.eq(om_19, 0), om_22)
    om_24 = _ops.where(
        om_11,
        _ops.add(
            _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_14, om_10)),
            _ops.where(om_23, _ops.astype(0, T), _ops.mul(om_19, om_7)),
        ),
        _ops.astype(0, T),
    )
    om_25 = _ops.eq(om_1, 0)
    om_26 = _ops.astype(grad, T)
    om_27 = _ops.mul(om_26, om_9)
    om_28 = _ops.where(om_18, _ops.astype(0, T), _ops.mul(om_26, om_17))
    om_29 = _ops.add(
        _ops.where(
            om_21,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_27, 0), om_20), _ops.astype(0, T), _ops.mul(om_27, om_14)
            ),
        ),
        _ops.where(
            om_23,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_28, 0), om_22), _ops.astype(0, T), _ops.mul(om_28, om_7)
            ),
        ),
    )
    om_30 = _ops.where(om_12, om_28, _ops.where(om_11, om_29, _ops.astype(0, T)))
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_12, om_19, om_24), 0), om_25),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), om_25), _ops.astype(0, T), _ops.mul(om_30, om_1)
        ),
    )


def om_grad5_om_d0__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.div(_ops.astype(rest, T), om_8)
    om_10 = _ops.mul(om_9, om_2)
    om_11 = _ops.logical_and(_ops.eq(om_6, 1), _ops.isfinite(om_10))
    om_12 = _ops.eq(om_6, 0)
    om_13 = _ops.astype(om_grad, T)
    om_14 = _ops.where(om_5, _ops.neg(om_13), _ops.astype(0, T))
    om_15 = _ops.where(om_5, _ops.astype(0, T), om_13)
    om_16 = _ops.div(om_9, om_8)
    om_17 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_16, 0)),
            _ops.astype(0, T),
            _ops.mul(om_15, om_16),
        )
    )
    om_18 = _ops.where(
        _ops.logical_or(_ops.eq(om_17, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_17, om_2),
    )
    om_19 = _ops.logical_or(_ops.eq(om_18, 0), _ops.eq(om_7, 0))
    om_20 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_10),
        ),
        _ops.where(om_19, _ops.astype(0, T), _ops.mul(om_18, om_7)),
    )
    om_21 = _ops.eq(om_1, 0)
    om_22 = _ops.where(
        om_12,
        _ops.astype(0, T),
        _ops.where(
            om_11,
            _ops.where(om_19, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_18)),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_12, om_18, _ops.where(om_11, om_20, _ops.astype(0, T))), 0), om_21
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_22, 0), om_21), _ops.astype(0, T), _ops.mul(om_22, om_1)
        ),
    )


def om_values_om_d1__prod_backward(
    om_grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__prod_backward(
    grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, om_element: Any
) -> Any:
    return om_d1__prod_backward_call(grad, input, rest, scale, zeros, nought, om_element, None)


def om_grad1_om_d1__prod_backward(
    grad: Any, om_grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_8 = _ops.div(_ops.astype(rest, T), om_7)
    om_9 = _ops.mul(om_8, om_1)
    om_10 = _ops.astype(om_grad, T)
    om_11 = _ops.div(om_8, om_7)
    om_12 = _ops.astype(grad, T)
    om_13 = _ops.where(om_4, _ops.neg(om_12), _ops.astype(0, T))
    om_14 = _ops.where(om_4, _ops.astype(0, T), om_12)
    om_15 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_11, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_11),
        )
    )
    om_16 = _ops.where(
        _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_1, 0)),
        _ops.astype(0, T),
        _ops.mul(om_15, om_1),
    )
    om_17 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_9, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_9),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_16, om_6),
        ),
    )
    om_18 = _ops.where(
        _ops.eq(om_5, 0),
        om_16,
        _ops.where(
            _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(om_9)), om_17, _ops.astype(0, T)
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_18, 0), _ops.eq(om_10, 0)),
        _ops.astype(0, T),
        _ops.mul(om_18, om_10),
    )


def om_grad2_om_d1__prod_backward(
    grad: Any, om_grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_8 = _ops.astype(om_grad, T)
    om_9 = _ops.div(_ops.astype(grad, T), om_7)
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_9, om_1)
    )
    om_11 = _ops.where(
        _ops.logical_and(
            _ops.eq(om_5, 1), _ops.isfinite(_ops.mul(_ops.div(_ops.astype(rest, T), om_7), om_1))
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_6),
        ),
        _ops.astype(0, T),
    )
    om_12 = _ops.where(_ops.eq(om_5, 0), om_10, om_11)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_8, 0)),
        _ops.astype(0, T),
        _ops.mul(om_12, om_8),
    )


def om_grad3_om_d1__prod_backward(
    grad: Any, om_grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, nought: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(zeros, T)
    om_2 = _ops.astype(nought, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.where(om_3, _ops.sub(om_1, 1), om_1)
    om_5 = _ops.where(om_3, _ops.sub(om_2, om_0), om_2)
    om_6 = _ops.div(_ops.astype(rest, T), _ops.where(om_3, _ops.astype(1, T), om_0))
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.mul(_ops.astype(grad, T), om_6)
    om_9 = _ops.where(
        _ops.logical_and(_ops.eq(om_4, 1), _ops.isfinite(_ops.mul(om_6, _ops.astype(scale, T)))),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_8, om_5),
        ),
        _ops.astype(0, T),
    )
    om_10 = _ops.where(_ops.eq(om_4, 0), om_8, om_9)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_7, 0)),
        _ops.astype(0, T),
        _ops.mul(om_10, om_7),
    )


def om_grad4_om_d1__prod_backward(
    grad: Any, om_grad: Any, input: Any, rest: Any, scale: Any, zeros: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(zeros, T)
    om_2 = _ops.eq(om_0, 0)
    om_3 = _ops.where(om_2, _ops.sub(om_1, 1), om_1)
    om_4 = _ops.mul(
        _ops.div(_ops.astype(rest, T), _ops.where(om_2, _ops.astype(1, T), om_0)),
        _ops.astype(scale, T),
    )
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_and(_ops.eq(om_3, 1), _ops.isfinite(om_4)),
            _ops.mul(_ops.astype(grad, T), om_4),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_6, om_5)
    )


def om_values_om_d2__prod_backward(
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__prod_backward(
    grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> Any:
    return om_d2__prod_backward_call(
        grad, input, cotangent, rest, scale, zeros, nought, om_element, None
    )


def om_grad1_om_d2__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.logical_and(
        _ops.eq(om_6, 1), _ops.isfinite(_ops.mul(_ops.div(_ops.astype(rest, T), om_8), om_2))
    )
    om_10 = _ops.eq(om_6, 0)
    om_11 = _ops.eq(om_2, 0)
    om_12 = _ops.eq(om_7, 0)
    om_13 = _ops.eq(om_1, 0)
    om_14 = _ops.div(_ops.astype(om_grad, T), om_8)
    om_15 = _ops.logical_or(_ops.eq(om_14, 0), om_11)
    om_16 = _ops.where(om_15, _ops.astype(0, T), _ops.mul(om_14, om_2))
    om_17 = _ops.eq(om_16, 0)
    om_18 = _ops.logical_or(om_17, om_12)
    om_19 = _ops.astype(grad, T)
    om_20 = _ops.where(om_5, _ops.neg(om_19), _ops.astype(0, T))
    om_21 = _ops.where(om_5, _ops.astype(0, T), om_19)
    om_22 = _ops.div(om_14, om_8)
    om_23 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_21, 0), _ops.eq(om_22, 0)),
            _ops.astype(0, T),
            _ops.mul(om_21, om_22),
        )
    )
    om_24 = _ops.where(
        om_15,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_23, 0), om_11), _ops.astype(0, T), _ops.mul(om_23, om_2)
        ),
    )
    om_25 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_24, 0), om_12), _ops.astype(0, T), _ops.mul(om_24, om_7)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_20, 0), om_17), _ops.astype(0, T), _ops.mul(om_20, om_16)
        ),
    )
    om_26 = _ops.where(
        om_10,
        om_24,
        _ops.where(om_9, _ops.where(om_18, _ops.astype(0, T), om_25), _ops.astype(0, T)),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_10,
                    om_16,
                    _ops.where(
                        om_9,
                        _ops.where(om_18, _ops.astype(0, T), _ops.mul(om_16, om_7)),
                        _ops.astype(0, T),
                    ),
                ),
                0,
            ),
            om_13,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_26, 0), om_13), _ops.astype(0, T), _ops.mul(om_26, om_1)
        ),
    )


def om_grad2_om_d2__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_8 = _ops.div(_ops.astype(om_grad, T), om_7)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_8, om_1)
    )
    om_10 = _ops.where(
        _ops.logical_and(
            _ops.eq(om_5, 1), _ops.isfinite(_ops.mul(_ops.div(_ops.astype(rest, T), om_7), om_1))
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_6),
        ),
        _ops.astype(0, T),
    )
    om_11 = _ops.where(_ops.eq(om_5, 0), om_9, om_10)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_11),
    )


def om_grad3_om_d2__prod_backward() -> Any:
    return None


def om_grad4_om_d2__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.logical_and(
        _ops.eq(om_6, 1), _ops.isfinite(_ops.mul(_ops.div(_ops.astype(rest, T), om_8), om_2))
    )
    om_10 = _ops.eq(om_6, 0)
    om_11 = _ops.eq(om_7, 0)
    om_12 = _ops.eq(om_1, 0)
    om_13 = _ops.div(_ops.astype(om_grad, T), om_8)
    om_14 = _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_2, 0))
    om_15 = _ops.where(om_14, _ops.astype(0, T), _ops.mul(om_13, om_2))
    om_16 = _ops.logical_or(_ops.eq(om_15, 0), om_11)
    om_17 = _ops.where(om_14, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_13))
    om_18 = _ops.where(
        om_9,
        _ops.where(
            om_16,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_17, 0), om_11), _ops.astype(0, T), _ops.mul(om_17, om_7)
            ),
        ),
        _ops.astype(0, T),
    )
    om_19 = _ops.where(om_10, om_17, om_18)
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_10,
                    om_15,
                    _ops.where(
                        om_9,
                        _ops.where(om_16, _ops.astype(0, T), _ops.mul(om_15, om_7)),
                        _ops.astype(0, T),
                    ),
                ),
                0,
            ),
            om_12,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_19, 0), om_12), _ops.astype(0, T), _ops.mul(om_19, om_1)
        ),
    )


def om_grad5_om_d2__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.astype(nought, T)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.where(om_5, _ops.sub(om_3, 1), om_3)
    om_7 = _ops.where(om_5, _ops.sub(om_4, om_0), om_4)
    om_8 = _ops.where(om_5, _ops.astype(1, T), om_0)
    om_9 = _ops.logical_and(
        _ops.eq(om_6, 1), _ops.isfinite(_ops.mul(_ops.div(_ops.astype(rest, T), om_8), om_2))
    )
    om_10 = _ops.eq(om_6, 0)
    om_11 = _ops.eq(om_1, 0)
    om_12 = _ops.div(_ops.astype(om_grad, T), om_8)
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_12, om_2),
    )
    om_14 = _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_7, 0))
    om_15 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            om_9,
            _ops.where(om_14, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_13)),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_10,
                    om_13,
                    _ops.where(
                        om_9,
                        _ops.where(om_14, _ops.astype(0, T), _ops.mul(om_13, om_7)),
                        _ops.astype(0, T),
                    ),
                ),
                0,
            ),
            om_11,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_11), _ops.astype(0, T), _ops.mul(om_15, om_1)
        ),
    )


def om_values_om_d3__prod_backward(
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__prod_backward(
    grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    om_element: Any,
) -> Any:
    return om_d3__prod_backward_call(
        grad, input, cotangent, rest, scale, zeros, nought, om_element, None
    )


def om_grad1_om_d3__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_8 = _ops.div(_ops.astype(rest, T), om_7)
    om_9 = _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(_ops.mul(om_8, _ops.astype(scale, T))))
    om_10 = _ops.eq(om_5, 0)
    om_11 = _ops.astype(om_grad, T)
    om_12 = _ops.div(om_8, om_7)
    om_13 = _ops.eq(om_6, 0)
    om_14 = _ops.eq(om_1, 0)
    om_15 = _ops.mul(om_11, om_8)
    om_16 = _ops.eq(om_15, 0)
    om_17 = _ops.logical_or(om_16, om_13)
    om_18 = _ops.astype(grad, T)
    om_19 = _ops.where(om_4, _ops.neg(om_18), _ops.astype(0, T))
    om_20 = _ops.where(om_4, _ops.astype(0, T), om_18)
    om_21 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_20, 0), _ops.eq(om_12, 0)),
            _ops.astype(0, T),
            _ops.mul(om_20, om_12),
        )
    )
    om_22 = _ops.where(
        _ops.logical_or(_ops.eq(om_21, 0), _ops.eq(om_11, 0)),
        _ops.astype(0, T),
        _ops.mul(om_21, om_11),
    )
    om_23 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_22, 0), om_13), _ops.astype(0, T), _ops.mul(om_22, om_6)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_19, 0), om_16), _ops.astype(0, T), _ops.mul(om_19, om_15)
        ),
    )
    om_24 = _ops.where(
        om_10,
        om_22,
        _ops.where(om_9, _ops.where(om_17, _ops.astype(0, T), om_23), _ops.astype(0, T)),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_10,
                    om_15,
                    _ops.where(
                        om_9,
                        _ops.where(om_17, _ops.astype(0, T), _ops.mul(om_15, om_6)),
                        _ops.astype(0, T),
                    ),
                ),
                0,
            ),
            om_14,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_24, 0), om_14), _ops.astype(0, T), _ops.mul(om_24, om_1)
        ),
    )


def om_grad2_om_d3__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(zeros, T)
    om_2 = _ops.astype(nought, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.where(om_3, _ops.sub(om_1, 1), om_1)
    om_5 = _ops.where(om_3, _ops.sub(om_2, om_0), om_2)
    om_6 = _ops.div(_ops.astype(rest, T), _ops.where(om_3, _ops.astype(1, T), om_0))
    om_7 = _ops.mul(_ops.astype(om_grad, T), om_6)
    om_8 = _ops.where(
        _ops.logical_and(_ops.eq(om_4, 1), _ops.isfinite(_ops.mul(om_6, _ops.astype(scale, T)))),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_5),
        ),
        _ops.astype(0, T),
    )
    om_9 = _ops.where(_ops.eq(om_4, 0), om_7, om_8)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_9),
    )


def om_grad3_om_d3__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_8 = _ops.div(_ops.astype(rest, T), om_7)
    om_9 = _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(_ops.mul(om_8, _ops.astype(scale, T))))
    om_10 = _ops.eq(om_5, 0)
    om_11 = _ops.astype(om_grad, T)
    om_12 = _ops.eq(om_6, 0)
    om_13 = _ops.eq(om_1, 0)
    om_14 = _ops.mul(om_11, om_8)
    om_15 = _ops.logical_or(_ops.eq(om_14, 0), om_12)
    om_16 = _ops.div(_ops.astype(grad, T), om_7)
    om_17 = _ops.where(
        _ops.logical_or(_ops.eq(om_16, 0), _ops.eq(om_11, 0)),
        _ops.astype(0, T),
        _ops.mul(om_16, om_11),
    )
    om_18 = _ops.where(
        om_9,
        _ops.where(
            om_15,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_17, 0), om_12), _ops.astype(0, T), _ops.mul(om_17, om_6)
            ),
        ),
        _ops.astype(0, T),
    )
    om_19 = _ops.where(om_10, om_17, om_18)
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_10,
                    om_14,
                    _ops.where(
                        om_9,
                        _ops.where(om_15, _ops.astype(0, T), _ops.mul(om_14, om_6)),
                        _ops.astype(0, T),
                    ),
                ),
                0,
            ),
            om_13,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_19, 0), om_13), _ops.astype(0, T), _ops.mul(om_19, om_1)
        ),
    )


def om_grad4_om_d3__prod_backward() -> Any:
    return None


def om_grad5_om_d3__prod_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    cotangent: Any,
    rest: Any,
    scale: Any,
    zeros: Any,
    nought: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.astype(nought, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_2, 1), om_2)
    om_6 = _ops.where(om_4, _ops.sub(om_3, om_0), om_3)
    om_7 = _ops.div(_ops.astype(rest, T), _ops.where(om_4, _ops.astype(1, T), om_0))
    om_8 = _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(_ops.mul(om_7, _ops.astype(scale, T))))
    om_9 = _ops.eq(om_5, 0)
    om_10 = _ops.eq(om_1, 0)
    om_11 = _ops.mul(_ops.astype(om_grad, T), om_7)
    om_12 = _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_6, 0))
    om_13 = _ops.where(
        om_9,
        _ops.astype(0, T),
        _ops.where(
            om_8,
            _ops.where(om_12, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_11)),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_9,
                    om_11,
                    _ops.where(
                        om_8,
                        _ops.where(om_12, _ops.astype(0, T), _ops.mul(om_11, om_6)),
                        _ops.astype(0, T),
                    ),
                ),
                0,
            ),
            om_10,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_10), _ops.astype(0, T), _ops.mul(om_13, om_1)
        ),
    )


def om_values_om_d5__prod_backward(
    om_grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d5__prod_backward(
    grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, om_element: Any
) -> Any:
    return om_d5__prod_backward_call(grad, input, cotangent, rest, scale, zeros, om_element, None)


def om_grad1_om_d5__prod_backward(
    grad: Any, om_grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_3, 1), om_3)
    om_6 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_7 = _ops.div(_ops.astype(rest, T), om_6)
    om_8 = _ops.mul(om_7, om_2)
    om_9 = _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(om_8))
    om_10 = _ops.eq(om_5, 0)
    om_11 = _ops.astype(om_grad, T)
    om_12 = _ops.div(om_7, om_6)
    om_13 = _ops.eq(om_1, 0)
    om_14 = _ops.where(om_4, _ops.astype(0, T), _ops.astype(grad, T))
    om_15 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_12, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_12),
        )
    )
    om_16 = _ops.where(
        _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_15, om_2),
    )
    om_17 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            om_9,
            _ops.where(
                _ops.logical_or(_ops.eq(om_16, 0), _ops.eq(om_11, 0)),
                _ops.astype(0, T),
                _ops.mul(om_16, om_11),
            ),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_10,
                    _ops.astype(0, T),
                    _ops.where(om_9, _ops.mul(om_11, om_8), _ops.astype(0, T)),
                ),
                0,
            ),
            om_13,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_13), _ops.astype(0, T), _ops.mul(om_17, om_1)
        ),
    )


def om_grad2_om_d5__prod_backward(
    grad: Any, om_grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(zeros, T)
    om_2 = _ops.eq(om_0, 0)
    om_3 = _ops.where(om_2, _ops.sub(om_1, 1), om_1)
    om_4 = _ops.mul(
        _ops.div(_ops.astype(rest, T), _ops.where(om_2, _ops.astype(1, T), om_0)),
        _ops.astype(scale, T),
    )
    om_5 = _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_and(_ops.eq(om_3, 1), _ops.isfinite(om_4)),
            _ops.mul(_ops.astype(om_grad, T), om_4),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_5),
    )


def om_grad3_om_d5__prod_backward(
    grad: Any, om_grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(zeros, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.where(om_4, _ops.sub(om_3, 1), om_3)
    om_6 = _ops.where(om_4, _ops.astype(1, T), om_0)
    om_7 = _ops.mul(_ops.div(_ops.astype(rest, T), om_6), om_2)
    om_8 = _ops.logical_and(_ops.eq(om_5, 1), _ops.isfinite(om_7))
    om_9 = _ops.eq(om_5, 0)
    om_10 = _ops.astype(om_grad, T)
    om_11 = _ops.eq(om_1, 0)
    om_12 = _ops.div(_ops.astype(grad, T), om_6)
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_12, om_2),
    )
    om_14 = _ops.where(
        om_9,
        _ops.astype(0, T),
        _ops.where(
            om_8,
            _ops.where(
                _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_10, 0)),
                _ops.astype(0, T),
                _ops.mul(om_13, om_10),
            ),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_9,
                    _ops.astype(0, T),
                    _ops.where(om_8, _ops.mul(om_10, om_7), _ops.astype(0, T)),
                ),
                0,
            ),
            om_11,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_11), _ops.astype(0, T), _ops.mul(om_14, om_1)
        ),
    )


def om_grad4_om_d5__prod_backward(
    grad: Any, om_grad: Any, input: Any, cotangent: Any, rest: Any, scale: Any, zeros: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(zeros, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.where(om_3, _ops.sub(om_2, 1), om_2)
    om_5 = _ops.div(_ops.astype(rest, T), _ops.where(om_3, _ops.astype(1, T), om_0))
    om_6 = _ops.mul(om_5, _ops.astype(scale, T))
    om_7 = _ops.logical_and(_ops.eq(om_4, 1), _ops.isfinite(om_6))
    om_8 = _ops.eq(om_4, 0)
    om_9 = _ops.astype(om_grad, T)
    om_10 = _ops.eq(om_1, 0)
    om_11 = _ops.mul(_ops.astype(grad, T), om_5)
    om_12 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            om_7,
            _ops.where(
                _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_9, 0)),
                _ops.astype(0, T),
                _ops.mul(om_11, om_9),
            ),
            _ops.astype(0, T),
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(
                _ops.where(
                    om_8,
                    _ops.astype(0, T),
                    _ops.where(om_7, _ops.mul(om_9, om_6), _ops.astype(0, T)),
                ),
                0,
            ),
            om_10,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_10), _ops.astype(0, T), _ops.mul(om_12, om_1)
        ),
    )


def om_values_om_d0__logsumexp_backward(
    om_grad: Any, input: Any, total: Any, cotangent: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__logsumexp_backward(
    grad: Any, input: Any, total: Any, cotangent: Any, om_element: Any
) -> Any:
    return om_d0__logsumexp_backward_call(grad, input, total, cotangent, om_element, None)


def om_grad1_om_d0__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.exp(_ops.sub(om_0, _ops.astype(total, T)))
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_1, 0)
    om_5 = _ops.mul(_ops.astype(grad, T), om_2)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_5, om_3)
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_3, om_2), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_1)
        ),
    )
    return _ops.where(_ops.eq(om_0, (-_math.inf)), _ops.astype(0, T), om_7)


def om_grad2_om_d0__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.exp(_ops.sub(om_0, _ops.astype(total, T)))
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_1, 0)
    om_5 = _ops.mul(_ops.neg(_ops.astype(grad, T)), om_2)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_5, om_3)
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_3, om_2), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_1)
        ),
    )
    return _ops.where(_ops.eq(om_0, (-_math.inf)), _ops.astype(0, T), om_7)


def om_grad3_om_d0__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(_ops.astype(om_grad, T), _ops.exp(_ops.sub(om_0, _ops.astype(total, T))))
    return _ops.where(
        _ops.eq(om_0, (-_math.inf)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_1),
        ),
    )


def om_values_om_d1__logsumexp_backward(
    om_grad: Any, input: Any, total: Any, cotangent: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__logsumexp_backward(
    grad: Any, input: Any, total: Any, cotangent: Any, om_element: Any
) -> Any:
    return om_d1__logsumexp_backward_call(grad, input, total, cotangent, om_element, None)


def om_grad1_om_d1__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.exp(_ops.sub(om_0, _ops.astype(total, T)))
    om_3 = _ops.eq(om_1, 0)
    om_4 = _ops.neg(_ops.astype(om_grad, T))
    om_5 = _ops.mul(_ops.astype(grad, T), om_2)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_5, om_4)
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_4, om_2), 0), om_3),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_3), _ops.astype(0, T), _ops.mul(om_6, om_1)
        ),
    )
    return _ops.where(_ops.eq(om_0, (-_math.inf)), _ops.astype(0, T), om_7)


def om_grad2_om_d1__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.exp(_ops.sub(om_0, _ops.astype(total, T)))
    om_3 = _ops.eq(om_1, 0)
    om_4 = _ops.neg(_ops.astype(om_grad, T))
    om_5 = _ops.mul(_ops.neg(_ops.astype(grad, T)), om_2)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_5, om_4)
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_4, om_2), 0), om_3),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_3), _ops.astype(0, T), _ops.mul(om_6, om_1)
        ),
    )
    return _ops.where(_ops.eq(om_0, (-_math.inf)), _ops.astype(0, T), om_7)


def om_grad3_om_d1__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(
        _ops.neg(_ops.astype(om_grad, T)), _ops.exp(_ops.sub(om_0, _ops.astype(total, T)))
    )
    return _ops.where(
        _ops.eq(om_0, (-_math.inf)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_1),
        ),
    )


def om_values_om_d2__logsumexp_backward(
    om_grad: Any, input: Any, total: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__logsumexp_backward(grad: Any, input: Any, total: Any, om_element: Any) -> Any:
    return om_d2__logsumexp_backward_call(grad, input, total, om_element, None)


def om_grad1_om_d2__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(_ops.astype(grad, T), _ops.exp(_ops.sub(om_0, _ops.astype(total, T))))
    return _ops.where(
        _ops.eq(om_0, (-_math.inf)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_1),
        ),
    )


def om_grad2_om_d2__logsumexp_backward(
    grad: Any, om_grad: Any, input: Any, total: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(_ops.neg(_ops.astype(grad, T)), _ops.exp(_ops.sub(om_0, _ops.astype(total, T))))
    return _ops.where(
        _ops.eq(om_0, (-_math.inf)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_2, om_1),
        ),
    )


def om_values_om_d0__shared(om_grad: Any, ways: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__shared(grad: Any, ways: Any, om_element: Any) -> Any:
    return om_d0__shared_call(grad, ways, om_element, None)


def om_grad1_om_d0__shared(grad: Any, om_grad: Any, ways: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(ways, T)
    return _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.neg(
            _ops.mul(_ops.astype(grad, T), _ops.div(_ops.div(_ops.astype(om_grad, T), om_0), om_0))
        ),
    )


def om_values_om_d1__shared(
    om_grad: Any, cotangent: Any, ways: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__shared(grad: Any, cotangent: Any, ways: Any, om_element: Any) -> Any:
    return om_d1__shared_call(grad, cotangent, ways, om_element, None)


def om_grad1_om_d1__shared(grad: Any, om_grad: Any, ways: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(ways, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.astype(grad, T), om_0)
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_2, om_0)
    )
    return _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_3, om_1),
            )
        ),
    )


def om_grad2_om_d1__shared(grad: Any, om_grad: Any, cotangent: Any, ways: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(ways, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.div(_ops.div(_ops.astype(cotangent, T), om_0), om_0)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.neg(_ops.mul(om_3, om_2))
    om_5 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_4, om_0),
        ),
        _ops.mul(om_3, _ops.div(om_2, om_0)),
    )
    return _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
                _ops.astype(0, T),
                _ops.mul(om_5, om_1),
            )
        ),
    )


def om_values_om_d2__where_tied(
    om_grad: Any, input: Any, value: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__where_tied(grad: Any, input: Any, value: Any, om_element: Any) -> Any:
    return om_d2__where_tied_call(grad, input, value, om_element, None)


def om_grad1_om_d2__where_tied() -> Any:
    return None


def om_grad2_om_d2__where_tied() -> Any:
    return None


def om_values_om_d0__var_backward(
    om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__var_backward(
    grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> Any:
    return om_d0__var_backward_call(grad, cotangent, deviation, freedom, om_element, None)


def om_grad1_om_d0__var_backward(
    grad: Any, om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T)))
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.where(
        _ops.eq(om_0, 0), _ops.astype(0, T), _ops.div(om_2, om_0)
    ) if deviation is not None else 0
    om_4 = _ops.eq(om_3, 0) if deviation is not None else 0
    om_5 = _ops.mul(_ops.astype(grad, T), om_1)
    om_6 = _ops.eq(om_5, 0)
    om_7 = _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.mul(_ops.astype(cotangent, T), om_1), 0)),
        _ops.astype(0, T),
        _ops.where(_ops.logical_or(om_6, om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)),
    ) if deviation is not None else 0
    return (
        _ops.mul(
            _ops.where(
                _ops.logical_or(om_6, _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
            ),
            2,
        ) if (deviation is None) else om_7
    )


def om_grad2_om_d0__var_backward(
    grad: Any, om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.div(_ops.astype(om_grad, T), om_0) if deviation is not None else 0
    om_4 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_5 = _ops.where(
        om_2, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_3, om_0)))
    ) if deviation is not None else 0
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_2, _ops.astype(0, T), om_3), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_4), _ops.astype(0, T), _ops.mul(om_5, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_6)


def om_values_om_d1__var_backward(
    om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__var_backward(
    grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> Any:
    return om_d1__var_backward_call(grad, cotangent, deviation, freedom, om_element, None)


def om_grad1_om_d1__var_backward(
    grad: Any, om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T)))
    om_2 = _ops.neg(_ops.astype(om_grad, T))
    om_3 = _ops.where(
        _ops.eq(om_0, 0), _ops.astype(0, T), _ops.div(om_2, om_0)
    ) if deviation is not None else 0
    om_4 = _ops.eq(om_3, 0) if deviation is not None else 0
    om_5 = _ops.mul(_ops.astype(grad, T), om_1)
    om_6 = _ops.eq(om_5, 0)
    om_7 = _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.mul(_ops.astype(cotangent, T), om_1), 0)),
        _ops.astype(0, T),
        _ops.where(_ops.logical_or(om_6, om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)),
    ) if deviation is not None else 0
    return (
        _ops.mul(
            _ops.where(
                _ops.logical_or(om_6, _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
            ),
            2,
        ) if (deviation is None) else om_7
    )


def om_grad2_om_d1__var_backward(
    grad: Any, om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_4 = _ops.div(_ops.neg(_ops.astype(om_grad, T)), om_0) if deviation is not None else 0
    om_5 = _ops.where(
        om_2, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_4, om_0)))
    ) if deviation is not None else 0
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_2, _ops.astype(0, T), om_4), 0), om_3),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_3), _ops.astype(0, T), _ops.mul(om_5, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_6)


def om_values_om_d2__var_backward(
    om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__var_backward(
    grad: Any, cotangent: Any, deviation: Any, freedom: Any, om_element: Any
) -> Any:
    return om_d2__var_backward_call(grad, cotangent, deviation, freedom, om_element, None)


def om_grad1_om_d2__var_backward(
    grad: Any, om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T)))
    om_2 = _ops.neg(_ops.astype(om_grad, T))
    om_3 = _ops.where(
        _ops.eq(om_0, 0), _ops.astype(0, T), _ops.div(om_2, om_0)
    ) if deviation is not None else 0
    om_4 = _ops.eq(om_3, 0) if deviation is not None else 0
    om_5 = _ops.mul(_ops.astype(grad, T), om_1)
    om_6 = _ops.eq(om_5, 0)
    om_7 = _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.mul(_ops.astype(cotangent, T), om_1), 0)),
        _ops.astype(0, T),
        _ops.where(_ops.logical_or(om_6, om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)),
    ) if deviation is not None else 0
    return (
        _ops.mul(
            _ops.where(
                _ops.logical_or(om_6, _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
            ),
            2,
        ) if (deviation is None) else om_7
    )


def om_grad2_om_d2__var_backward(
    grad: Any, om_grad: Any, cotangent: Any, deviation: Any, freedom: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_4 = _ops.div(_ops.neg(_ops.astype(om_grad, T)), om_0) if deviation is not None else 0
    om_5 = _ops.where(
        om_2, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_4, om_0)))
    ) if deviation is not None else 0
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_2, _ops.astype(0, T), om_4), 0), om_3),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_3), _ops.astype(0, T), _ops.mul(om_5, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_6)


def om_values_om_d3__var_backward(
    om_grad: Any, input: Any, centre: Any, drift: Any, deviation: Any, freedom: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__var_backward(
    grad: Any, input: Any, centre: Any, drift: Any, deviation: Any, freedom: Any, om_element: Any
) -> Any:
    return om_d3__var_backward_call(
        grad, input, centre, drift, deviation, freedom, om_element, None
    )


def om_grad1_om_d3__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.sub(_ops.sub(_ops.astype(input, T), _ops.astype(centre, T)), _ops.astype(drift, T))
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.mul(
        _ops.astype(om_grad, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    )
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.astype(grad, T)
    om_6 = _ops.where(om_2, _ops.astype(0, T), _ops.div(om_5, om_0)) if deviation is not None else 0
    om_7 = _ops.where(
        _ops.logical_or(
            om_4, _ops.eq(_ops.where(om_2, _ops.astype(0, T), _ops.div(om_1, om_0)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_3)
        ),
    ) if deviation is not None else 0
    return (
        _ops.mul(
            _ops.where(
                _ops.logical_or(om_4, _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_5, om_3)
            ),
            2,
        ) if (deviation is None) else om_7
    )


def om_grad2_om_d3__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.sub(_ops.sub(_ops.astype(input, T), _ops.astype(centre, T)), _ops.astype(drift, T))
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.mul(
        _ops.astype(om_grad, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    )
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.neg(_ops.astype(grad, T))
    om_6 = _ops.where(om_2, _ops.astype(0, T), _ops.div(om_5, om_0)) if deviation is not None else 0
    om_7 = _ops.where(
        _ops.logical_or(
            om_4, _ops.eq(_ops.where(om_2, _ops.astype(0, T), _ops.div(om_1, om_0)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_3)
        ),
    ) if deviation is not None else 0
    return (
        _ops.mul(
            _ops.where(
                _ops.logical_or(om_4, _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_5, om_3)
            ),
            2,
        ) if (deviation is None) else om_7
    )


def om_grad3_om_d3__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.sub(_ops.sub(_ops.astype(input, T), _ops.astype(centre, T)), _ops.astype(drift, T))
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.mul(
        _ops.astype(om_grad, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    )
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.neg(_ops.astype(grad, T))
    om_6 = _ops.where(om_2, _ops.astype(0, T), _ops.div(om_5, om_0)) if deviation is not None else 0
    om_7 = _ops.where(
        _ops.logical_or(
            om_4, _ops.eq(_ops.where(om_2, _ops.astype(0, T), _ops.div(om_1, om_0)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_3)
        ),
    ) if deviation is not None else 0
    return (
        _ops.mul(
            _ops.where(
                _ops.logical_or(om_4, _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_5, om_3)
            ),
            2,
        ) if (deviation is None) else om_7
    )


def om_grad4_om_d3__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_2 = _ops.div(
        _ops.sub(_ops.sub(_ops.astype(input, T), _ops.astype(centre, T)), _ops.astype(drift, T)),
        om_0,
    ) if deviation is not None else 0
    om_3 = _ops.mul(
        _ops.astype(om_grad, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_4 = _ops.eq(om_3, 0) if deviation is not None else 0
    om_5 = _ops.where(
        om_1, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_2, om_0)))
    ) if deviation is not None else 0
    om_6 = _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.where(om_1, _ops.astype(0, T), om_2), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_6)


def om_values_om_d4__var_backward(
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d4__var_backward(
    grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    om_element: Any,
) -> Any:
    return om_d4__var_backward_call(
        grad, input, centre, drift, cotangent, deviation, freedom, om_element, None
    )


def om_grad1_om_d4__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.astype(om_grad, T) if deviation is not None else 0
    om_4 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_5 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.mul(
                om_3,
                _ops.div(
                    _ops.div(
                        _ops.sub(
                            _ops.sub(_ops.astype(input, T), _ops.astype(centre, T)),
                            _ops.astype(drift, T),
                        ),
                        om_0,
                    ),
                    om_0,
                ),
            )
        ),
    ) if deviation is not None else 0
    om_6 = _ops.div(_ops.astype(grad, T), om_0) if deviation is not None else 0
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_6, om_0)
    ) if deviation is not None else 0
    om_8 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_3, 0)),
                _ops.astype(0, T),
                _ops.mul(om_7, om_3),
            )
        ),
    ) if deviation is not None else 0
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.mul(om_8, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_9)


def om_grad2_om_d4__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.astype(om_grad, T) if deviation is not None else 0
    om_4 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_5 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.mul(
                om_3,
                _ops.div(
                    _ops.div(
                        _ops.sub(
                            _ops.sub(_ops.astype(input, T), _ops.astype(centre, T)),
                            _ops.astype(drift, T),
                        ),
                        om_0,
                    ),
                    om_0,
                ),
            )
        ),
    ) if deviation is not None else 0
    om_6 = _ops.div(_ops.neg(_ops.astype(grad, T)), om_0) if deviation is not None else 0
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_6, om_0)
    ) if deviation is not None else 0
    om_8 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_3, 0)),
                _ops.astype(0, T),
                _ops.mul(om_7, om_3),
            )
        ),
    ) if deviation is not None else 0
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.mul(om_8, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_9)


def om_grad3_om_d4__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.astype(om_grad, T) if deviation is not None else 0
    om_4 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_5 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.mul(
                om_3,
                _ops.div(
                    _ops.div(
                        _ops.sub(
                            _ops.sub(_ops.astype(input, T), _ops.astype(centre, T)),
                            _ops.astype(drift, T),
                        ),
                        om_0,
                    ),
                    om_0,
                ),
            )
        ),
    ) if deviation is not None else 0
    om_6 = _ops.div(_ops.neg(_ops.astype(grad, T)), om_0) if deviation is not None else 0
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_6, om_0)
    ) if deviation is not None else 0
    om_8 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_3, 0)),
                _ops.astype(0, T),
                _ops.mul(om_7, om_3),
            )
        ),
    ) if deviation is not None else 0
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.mul(om_8, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_9)


def om_grad4_om_d4__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.div(
        1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))
    ) if deviation is not None else 0
    om_2 = _ops.neg(
        _ops.mul(
            _ops.astype(om_grad, T),
            _ops.div(
                _ops.div(
                    _ops.sub(
                        _ops.sub(_ops.astype(input, T), _ops.astype(centre, T)),
                        _ops.astype(drift, T),
                    ),
                    om_0,
                ),
                om_0,
            ),
        )
    ) if deviation is not None else 0
    om_3 = _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), om_2) if deviation is not None else 0
    om_4 = _ops.eq(om_3, 0) if deviation is not None else 0
    om_5 = _ops.mul(_ops.astype(grad, T), om_1) if deviation is not None else 0
    om_6 = _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.mul(_ops.astype(cotangent, T), om_1), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_6)


def om_grad5_om_d4__var_backward(
    grad: Any,
    om_grad: Any,
    input: Any,
    centre: Any,
    drift: Any,
    cotangent: Any,
    deviation: Any,
    freedom: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(deviation, T) if deviation is not None else 0
    om_1 = _ops.mul(
        _ops.astype(cotangent, T),
        _ops.div(1, _ops.maximum(_ops.astype(freedom, T), _ops.astype(0, T))),
    ) if deviation is not None else 0
    om_2 = _ops.eq(om_0, 0) if deviation is not None else 0
    om_3 = _ops.astype(om_grad, T) if deviation is not None else 0
    om_4 = _ops.eq(om_1, 0) if deviation is not None else 0
    om_5 = _ops.div(
        _ops.div(
            _ops.sub(
                _ops.sub(_ops.astype(input, T), _ops.astype(centre, T)), _ops.astype(drift, T)
            ),
            om_0,
        ),
        om_0,
    ) if deviation is not None else 0
    om_6 = _ops.astype(grad, T) if deviation is not None else 0
    om_7 = _ops.neg(_ops.mul(om_6, om_5)) if deviation is not None else 0
    om_8 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.isinf(om_0)),
            _ops.astype(0, T),
            _ops.div(om_7, om_0),
        ),
        _ops.mul(om_6, _ops.div(om_5, om_0)),
    ) if deviation is not None else 0
    om_9 = _ops.where(
        om_2,
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)),
                _ops.astype(0, T),
                _ops.mul(om_8, om_3),
            )
        ),
    ) if deviation is not None else 0
    om_10 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_2, _ops.astype(0, T), _ops.neg(_ops.mul(om_3, om_5))), 0), om_4
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_1)
        ),
    ) if deviation is not None else 0
    return (_ops.astype(0, T) if (deviation is None) else om_10)


def om_values_om_d0__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> Any:
    return om_d0__norm_backward_call(grad, input, shrink, length, cotangent, p, om_element, None)


def om_grad1_om_d0__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T) if p is not None else 0
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.div(_ops.mul(om_0, om_1), om_2) if p is not None else 0
    om_5 = _ops.eq(om_0, 0) if p is not None else 0
    om_6 = _ops.abs(om_4) if p is not None else 0
    om_7 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_8 = _ops.pow(om_6, om_7) if p is not None else 0
    om_9 = _ops.mul(_ops.astype(om_grad, T), om_1)
    om_10 = _ops.isinf(om_2)
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), om_10), _ops.astype(0, T), _ops.div(om_9, om_2)
    )
    om_12 = _ops.where(
        _ops.gt(om_4, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_4, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_13 = _ops.eq(om_12, 0) if p is not None else 0
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), om_13), _ops.astype(0, T), _ops.mul(om_11, om_12)
    ) if p is not None else 0
    om_15 = _ops.eq(om_7, 0) if p is not None else 0
    om_16 = _ops.sub(om_7, 1) if p is not None else 0
    om_17 = _ops.mul(om_7, _ops.pow(om_6, om_16)) if p is not None else 0
    om_18 = _ops.eq(om_14, 0) if p is not None else 0
    om_19 = _ops.logical_or(om_18, _ops.eq(om_17, 0)) if p is not None else 0
    om_20 = _ops.where(
        om_15, _ops.astype(0, T), _ops.where(om_19, _ops.astype(0, T), _ops.mul(om_14, om_17))
    ) if p is not None else 0
    om_21 = _ops.eq(om_8, 0) if p is not None else 0
    om_22 = _ops.eq(_ops.signbit(om_8), _ops.signbit(om_0)) if p is not None else 0
    om_23 = _ops.eq(om_3, 0)
    om_24 = _ops.logical_or(
        _ops.eq(
            (
                om_11 if (p is None) else _ops.where(
                    om_5,
                    _ops.astype(0, T),
                    _ops.where(om_21, _ops.astype(0, T), _ops.where(om_22, om_20, _ops.neg(om_20))),
                )
            ),
            0,
        ),
        om_23,
    )
    om_25 = _ops.mul(_ops.astype(grad, T), om_1) if p is not None else 0
    om_26 = _ops.where(
        _ops.logical_or(_ops.eq(om_25, 0), om_10), _ops.astype(0, T), _ops.div(om_25, om_2)
    ) if p is not None else 0
    om_27 = _ops.where(
        _ops.logical_or(_ops.eq(om_26, 0), om_13), _ops.astype(0, T), _ops.mul(om_26, om_12)
    ) if p is not None else 0
    om_28 = _ops.mul(om_16, _ops.pow(om_6, _ops.sub(om_16, 1))) if p is not None else 0
    om_29 = _ops.where(
        _ops.eq(om_16, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_27, 0), _ops.eq(om_28, 0)),
            _ops.astype(0, T),
            _ops.mul(om_27, om_28),
        ),
    ) if p is not None else 0
    om_30 = _ops.where(
        _ops.logical_or(_ops.eq(om_29, 0), om_15), _ops.astype(0, T), _ops.mul(om_29, om_7)
    ) if p is not None else 0
    om_31 = _ops.where(
        om_15,
        _ops.astype(0, T),
        _ops.where(
            om_19,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_30, 0), om_18), _ops.astype(0, T), _ops.mul(om_30, om_14)
            ),
        ),
    ) if p is not None else 0
    om_32 = (
        _ops.astype(0, T) if (p is None) else _ops.where(
            om_5,
            _ops.astype(0, T),
            _ops.where(om_21, _ops.astype(0, T), _ops.where(om_22, om_31, _ops.neg(om_31))),
        )
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            om_24,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_32, 0), om_23), _ops.astype(0, T), _ops.mul(om_32, om_3)
            ),
        ),
    )


def om_grad2_om_d0__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T) if p is not None else 0
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.div(_ops.mul(om_0, om_1), om_2) if p is not None else 0
    om_5 = _ops.eq(om_0, 0) if p is not None else 0
    om_6 = _ops.abs(om_4) if p is not None else 0
    om_7 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_8 = _ops.pow(om_6, om_7) if p is not None else 0
    om_9 = _ops.astype(om_grad, T)
    om_10 = _ops.mul(om_9, om_1)
    om_11 = _ops.isinf(om_2)
    om_12 = _ops.logical_or(_ops.eq(om_10, 0), om_11)
    om_13 = _ops.where(om_12, _ops.astype(0, T), _ops.div(om_10, om_2))
    om_14 = _ops.where(
        _ops.gt(om_4, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_4, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_15 = _ops.eq(om_14, 0) if p is not None else 0
    om_16 = _ops.logical_or(_ops.eq(om_13, 0), om_15) if p is not None else 0
    om_17 = _ops.where(om_16, _ops.astype(0, T), _ops.mul(om_13, om_14)) if p is not None else 0
    om_18 = _ops.eq(om_7, 0) if p is not None else 0
    om_19 = _ops.sub(om_7, 1) if p is not None else 0
    om_20 = _ops.mul(om_7, _ops.pow(om_6, om_19)) if p is not None else 0
    om_21 = _ops.eq(om_17, 0) if p is not None else 0
    om_22 = _ops.eq(om_20, 0) if p is not None else 0
    om_23 = _ops.logical_or(om_21, om_22) if p is not None else 0
    om_24 = _ops.where(
        om_18, _ops.astype(0, T), _ops.where(om_23, _ops.astype(0, T), _ops.mul(om_17, om_20))
    ) if p is not None else 0
    om_25 = _ops.eq(om_8, 0) if p is not None else 0
    om_26 = _ops.eq(_ops.signbit(om_8), _ops.signbit(om_0)) if p is not None else 0
    om_27 = _ops.eq(om_3, 0)
    om_28 = _ops.logical_or(
        _ops.eq(
            (
                om_13 if (p is None) else _ops.where(
                    om_5,
                    _ops.astype(0, T),
                    _ops.where(om_25, _ops.astype(0, T), _ops.where(om_26, om_24, _ops.neg(om_24))),
                )
            ),
            0,
        ),
        om_27,
    )
    om_29 = _ops.astype(grad, T)
    om_30 = _ops.mul(om_19, _ops.pow(om_6, _ops.sub(om_19, 1))) if p is not None else 0
    om_31 = _ops.mul(om_29, om_0) if p is not None else 0
    om_32 = _ops.where(
        _ops.logical_or(_ops.eq(om_31, 0), om_11), _ops.astype(0, T), _ops.div(om_31, om_2)
    ) if p is not None else 0
    om_33 = _ops.where(
        _ops.logical_or(_ops.eq(om_32, 0), om_15), _ops.astype(0, T), _ops.mul(om_32, om_14)
    ) if p is not None else 0
    om_34 = _ops.mul(om_29, om_9)
    om_35 = _ops.where(
        om_12,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_34, 0), om_11), _ops.astype(0, T), _ops.div(om_34, om_2)
        ),
    )
    om_36 = _ops.where(
        om_16,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_15), _ops.astype(0, T), _ops.mul(om_35, om_14)
        ),
    ) if p is not None else 0
    om_37 = _ops.where(
        _ops.eq(om_19, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), _ops.eq(om_30, 0)),
            _ops.astype(0, T),
            _ops.mul(om_33, om_30),
        ),
    ) if p is not None else 0
    om_38 = _ops.where(
        _ops.logical_or(_ops.eq(om_37, 0), om_18), _ops.astype(0, T), _ops.mul(om_37, om_7)
    ) if p is not None else 0
    om_39 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_36, 0), om_22), _ops.astype(0, T), _ops.mul(om_36, om_20)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_38, 0), om_21), _ops.astype(0, T), _ops.mul(om_38, om_17)
        ),
    ) if p is not None else 0
    om_40 = _ops.where(
        om_18, _ops.astype(0, T), _ops.where(om_23, _ops.astype(0, T), om_39)
    ) if p is not None else 0
    om_41 = (
        om_35 if (p is None) else _ops.where(
            om_5,
            _ops.astype(0, T),
            _ops.where(om_25, _ops.astype(0, T), _ops.where(om_26, om_40, _ops.neg(om_40))),
        )
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            om_28,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_41, 0), om_27), _ops.astype(0, T), _ops.mul(om_41, om_3)
            ),
        ),
    )


def om_grad3_om_d0__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T) if p is not None else 0
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.div(_ops.mul(om_0, om_1), om_2) if p is not None else 0
    om_5 = _ops.eq(om_0, 0) if p is not None else 0
    om_6 = _ops.abs(om_4) if p is not None else 0
    om_7 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_8 = _ops.pow(om_6, om_7) if p is not None else 0
    om_9 = _ops.mul(_ops.astype(om_grad, T), om_1)
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), _ops.isinf(om_2))
    om_11 = _ops.div(om_9, om_2)
    om_12 = _ops.where(om_10, _ops.astype(0, T), om_11)
    om_13 = _ops.where(
        _ops.gt(om_4, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_4, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_14 = _ops.eq(om_13, 0) if p is not None else 0
    om_15 = _ops.logical_or(_ops.eq(om_12, 0), om_14) if p is not None else 0
    om_16 = _ops.where(om_15, _ops.astype(0, T), _ops.mul(om_12, om_13)) if p is not None else 0
    om_17 = _ops.eq(om_7, 0) if p is not None else 0
    om_18 = _ops.sub(om_7, 1) if p is not None else 0
    om_19 = _ops.mul(om_7, _ops.pow(om_6, om_18)) if p is not None else 0
    om_20 = _ops.eq(om_16, 0) if p is not None else 0
    om_21 = _ops.eq(om_19, 0) if p is not None else 0
    om_22 = _ops.logical_or(om_20, om_21) if p is not None else 0
    om_23 = _ops.where(
        om_17, _ops.astype(0, T), _ops.where(om_22, _ops.astype(0, T), _ops.mul(om_16, om_19))
    ) if p is not None else 0
    om_24 = _ops.eq(om_8, 0) if p is not None else 0
    om_25 = _ops.eq(_ops.signbit(om_8), _ops.signbit(om_0)) if p is not None else 0
    om_26 = _ops.eq(om_3, 0)
    om_27 = _ops.logical_or(
        _ops.eq(
            (
                om_12 if (p is None) else _ops.where(
                    om_5,
                    _ops.astype(0, T),
                    _ops.where(om_24, _ops.astype(0, T), _ops.where(om_25, om_23, _ops.neg(om_23))),
                )
            ),
            0,
        ),
        om_26,
    )
    om_28 = _ops.astype(grad, T)
    om_29 = _ops.mul(om_18, _ops.pow(om_6, _ops.sub(om_18, 1))) if p is not None else 0
    om_30 = _ops.neg(_ops.mul(om_28, _ops.div(om_4, om_2))) if p is not None else 0
    om_31 = _ops.where(
        _ops.logical_or(_ops.eq(om_30, 0), om_14), _ops.astype(0, T), _ops.mul(om_30, om_13)
    ) if p is not None else 0
    om_32 = _ops.where(om_10, _ops.astype(0, T), _ops.neg(_ops.mul(om_28, _ops.div(om_11, om_2))))
    om_33 = _ops.where(
        om_15,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), om_14), _ops.astype(0, T), _ops.mul(om_32, om_13)
        ),
    ) if p is not None else 0
    om_34 = _ops.where(
        _ops.eq(om_18, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_31, 0), _ops.eq(om_29, 0)),
            _ops.astype(0, T),
            _ops.mul(om_31, om_29),
        ),
    ) if p is not None else 0
    om_35 = _ops.where(
        _ops.logical_or(_ops.eq(om_34, 0), om_17), _ops.astype(0, T), _ops.mul(om_34, om_7)
    ) if p is not None else 0
    om_36 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), om_21), _ops.astype(0, T), _ops.mul(om_33, om_19)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_20), _ops.astype(0, T), _ops.mul(om_35, om_16)
        ),
    ) if p is not None else 0
    om_37 = _ops.where(
        om_17, _ops.astype(0, T), _ops.where(om_22, _ops.astype(0, T), om_36)
    ) if p is not None else 0
    om_38 = (
        om_32 if (p is None) else _ops.where(
            om_5,
            _ops.astype(0, T),
            _ops.where(om_24, _ops.astype(0, T), _ops.where(om_25, om_37, _ops.neg(om_37))),
        )
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            om_27,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_38, 0), om_26), _ops.astype(0, T), _ops.mul(om_38, om_3)
            ),
        ),
    )


def om_grad4_om_d0__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T) if p is not None else 0
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.div(_ops.mul(om_0, om_1), om_2) if p is not None else 0
    om_4 = _ops.abs(om_3) if p is not None else 0
    om_5 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_6 = _ops.pow(om_4, om_5) if p is not None else 0
    om_7 = _ops.mul(_ops.astype(om_grad, T), om_1)
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.isinf(om_2)), _ops.astype(0, T), _ops.div(om_7, om_2)
    )
    om_9 = _ops.where(
        _ops.gt(om_3, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_3, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_8, om_9)
    ) if p is not None else 0
    om_11 = _ops.mul(om_5, _ops.pow(om_4, _ops.sub(om_5, 1))) if p is not None else 0
    om_12 = _ops.where(
        _ops.eq(om_5, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_11, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_11),
        ),
    ) if p is not None else 0
    om_13 = _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.eq(om_6, 0),
            _ops.astype(0, T),
            _ops.where(_ops.eq(_ops.signbit(om_6), _ops.signbit(om_0)), om_12, _ops.neg(om_12)),
        ),
    ) if p is not None else 0
    om_14 = (om_8 if (p is None) else om_13)
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_14),
        ),
    )


def om_values_om_d1__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> Any:
    return om_d1__norm_backward_call(grad, input, shrink, length, cotangent, p, om_element, None)


def om_grad1_om_d1__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(shrink, T) if p is not None else 0
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.div(_ops.mul(om_0, om_1), om_2) if p is not None else 0
    om_5 = _ops.eq(om_0, 0) if p is not None else 0
    om_6 = _ops.abs(om_4) if p is not None else 0
    om_7 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_8 = _ops.pow(om_6, om_7) if p is not None else 0
    om_9 = _ops.astype(om_grad, T)
    om_10 = _ops.isinf(om_2)
    om_11 = _ops.where(
        _ops.gt(om_4, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_4, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_12 = _ops.eq(om_11, 0) if p is not None else 0
    om_13 = _ops.eq(om_7, 0) if p is not None else 0
    om_14 = _ops.sub(om_7, 1) if p is not None else 0
    om_15 = _ops.mul(om_7, _ops.pow(om_6, om_14)) if p is not None else 0
    om_16 = _ops.eq(om_15, 0) if p is not None else 0
    om_17 = _ops.eq(om_8, 0) if p is not None else 0
    om_18 = _ops.eq(_ops.signbit(om_8), _ops.signbit(om_0)) if p is not None else 0
    om_19 = _ops.eq(om_3, 0)
    om_20 = _ops.mul(om_9, om_0)
    om_21 = _ops.logical_or(_ops.eq(om_20, 0), om_10)
    om_22 = _ops.where(om_21, _ops.astype(0, T), _ops.div(om_20, om_2))
    om_23 = _ops.logical_or(_ops.eq(om_22, 0), om_12) if p is not None else 0
    om_24 = _ops.where(om_23, _ops.astype(0, T), _ops.mul(om_22, om_11)) if p is not None else 0
    om_25 = _ops.eq(om_24, 0) if p is not None else 0
    om_26 = _ops.logical_or(om_25, om_16) if p is not None else 0
    om_27 = _ops.where(
        om_13, _ops.astype(0, T), _ops.where(om_26, _ops.astype(0, T), _ops.mul(om_24, om_15))
    ) if p is not None else 0
    om_28 = _ops.logical_or(
        _ops.eq(
            (
                om_22 if (p is None) else _ops.where(
                    om_5,
                    _ops.astype(0, T),
                    _ops.where(om_17, _ops.astype(0, T), _ops.where(om_18, om_27, _ops.neg(om_27))),
                )
            ),
            0,
        ),
        om_19,
    )
    om_29 = _ops.astype(grad, T)
    om_30 = _ops.mul(om_29, om_1) if p is not None else 0
    om_31 = _ops.where(
        _ops.logical_or(_ops.eq(om_30, 0), om_10), _ops.astype(0, T), _ops.div(om_30, om_2)
    ) if p is not None else 0
    om_32 = _ops.where(
        _ops.logical_or(_ops.eq(om_31, 0), om_12), _ops.astype(0, T), _ops.mul(om_31, om_11)
    ) if p is not None else 0
    om_33 = _ops.mul(om_14, _ops.pow(om_6, _ops.sub(om_14, 1))) if p is not None else 0
    om_34 = _ops.where(
        _ops.eq(om_14, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), _ops.eq(om_33, 0)),
            _ops.astype(0, T),
            _ops.mul(om_32, om_33),
        ),
    ) if p is not None else 0
    om_35 = _ops.where(
        _ops.logical_or(_ops.eq(om_34, 0), om_13), _ops.astype(0, T), _ops.mul(om_34, om_7)
    ) if p is not None else 0
    om_36 = _ops.mul(om_29, om_9)
    om_37 = _ops.where(
        om_21,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_36, 0), om_10), _ops.astype(0, T), _ops.div(om_36, om_2)
        ),
    )
    om_38 = _ops.where(
        om_23,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_37, 0), om_12), _ops.astype(0, T), _ops.mul(om_37, om_11)
        ),
    ) if p is not None else 0
    om_39 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_38, 0), om_16), _ops.astype(0, T), _ops.mul(om_38, om_15)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_25), _ops.astype(0, T), _ops.mul(om_35, om_24)
        ),
    ) if p is not None else 0
    om_40 = _ops.where(
        om_13, _ops.astype(0, T), _ops.where(om_26, _ops.astype(0, T), om_39)
    ) if p is not None else 0
    om_41 = (
        om_37 if (p is None) else _ops.where(
            om_5,
            _ops.astype(0, T),
            _ops.where(om_17, _ops.astype(0, T), _ops.where(om_18, om_40, _ops.neg(om_40))),
        )
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            om_28,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_41, 0), om_19), _ops.astype(0, T), _ops.mul(om_41, om_3)
            ),
        ),
    )


def om_grad2_om_d1__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(cotangent, T)
    om_3 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1) if p is not None else 0
    om_4 = _ops.eq(om_0, 0) if p is not None else 0
    om_5 = _ops.abs(om_3) if p is not None else 0
    om_6 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_7 = _ops.pow(om_5, om_6) if p is not None else 0
    om_8 = _ops.isinf(om_1)
    om_9 = _ops.where(
        _ops.gt(om_3, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_3, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_10 = _ops.eq(om_9, 0) if p is not None else 0
    om_11 = _ops.eq(om_6, 0) if p is not None else 0
    om_12 = _ops.sub(om_6, 1) if p is not None else 0
    om_13 = _ops.mul(om_6, _ops.pow(om_5, om_12)) if p is not None else 0
    om_14 = _ops.eq(om_7, 0) if p is not None else 0
    om_15 = _ops.eq(_ops.signbit(om_7), _ops.signbit(om_0)) if p is not None else 0
    om_16 = _ops.eq(om_2, 0)
    om_17 = _ops.mul(_ops.astype(om_grad, T), om_0)
    om_18 = _ops.where(
        _ops.logical_or(_ops.eq(om_17, 0), om_8), _ops.astype(0, T), _ops.div(om_17, om_1)
    )
    om_19 = _ops.where(
        _ops.logical_or(_ops.eq(om_18, 0), om_10), _ops.astype(0, T), _ops.mul(om_18, om_9)
    ) if p is not None else 0
    om_20 = _ops.eq(om_19, 0) if p is not None else 0
    om_21 = _ops.logical_or(om_20, _ops.eq(om_13, 0)) if p is not None else 0
    om_22 = _ops.where(
        om_11, _ops.astype(0, T), _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_19, om_13))
    ) if p is not None else 0
    om_23 = _ops.logical_or(
        _ops.eq(
            (
                om_18 if (p is None) else _ops.where(
                    om_4,
                    _ops.astype(0, T),
                    _ops.where(om_14, _ops.astype(0, T), _ops.where(om_15, om_22, _ops.neg(om_22))),
                )
            ),
            0,
        ),
        om_16,
    )
    om_24 = _ops.mul(om_12, _ops.pow(om_5, _ops.sub(om_12, 1))) if p is not None else 0
    om_25 = _ops.mul(_ops.astype(grad, T), om_0) if p is not None else 0
    om_26 = _ops.where(
        _ops.logical_or(_ops.eq(om_25, 0), om_8), _ops.astype(0, T), _ops.div(om_25, om_1)
    ) if p is not None else 0
    om_27 = _ops.where(
        _ops.logical_or(_ops.eq(om_26, 0), om_10), _ops.astype(0, T), _ops.mul(om_26, om_9)
    ) if p is not None else 0
    om_28 = _ops.where(
        _ops.eq(om_12, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_27, 0), _ops.eq(om_24, 0)),
            _ops.astype(0, T),
            _ops.mul(om_27, om_24),
        ),
    ) if p is not None else 0
    om_29 = _ops.where(
        _ops.logical_or(_ops.eq(om_28, 0), om_11), _ops.astype(0, T), _ops.mul(om_28, om_6)
    ) if p is not None else 0
    om_30 = _ops.where(
        om_11,
        _ops.astype(0, T),
        _ops.where(
            om_21,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_29, 0), om_20), _ops.astype(0, T), _ops.mul(om_29, om_19)
            ),
        ),
    ) if p is not None else 0
    om_31 = (
        _ops.astype(0, T) if (p is None) else _ops.where(
            om_4,
            _ops.astype(0, T),
            _ops.where(om_14, _ops.astype(0, T), _ops.where(om_15, om_30, _ops.neg(om_30))),
        )
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            om_23,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_31, 0), om_16), _ops.astype(0, T), _ops.mul(om_31, om_2)
            ),
        ),
    )


def om_grad3_om_d1__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(cotangent, T)
    om_3 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1) if p is not None else 0
    om_4 = _ops.eq(om_0, 0) if p is not None else 0
    om_5 = _ops.abs(om_3) if p is not None else 0
    om_6 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_7 = _ops.pow(om_5, om_6) if p is not None else 0
    om_8 = _ops.where(
        _ops.gt(om_3, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_3, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_9 = _ops.eq(om_8, 0) if p is not None else 0
    om_10 = _ops.eq(om_6, 0) if p is not None else 0
    om_11 = _ops.sub(om_6, 1) if p is not None else 0
    om_12 = _ops.mul(om_6, _ops.pow(om_5, om_11)) if p is not None else 0
    om_13 = _ops.eq(om_12, 0) if p is not None else 0
    om_14 = _ops.eq(om_7, 0) if p is not None else 0
    om_15 = _ops.eq(_ops.signbit(om_7), _ops.signbit(om_0)) if p is not None else 0
    om_16 = _ops.eq(om_2, 0)
    om_17 = _ops.mul(_ops.astype(om_grad, T), om_0)
    om_18 = _ops.logical_or(_ops.eq(om_17, 0), _ops.isinf(om_1))
    om_19 = _ops.div(om_17, om_1)
    om_20 = _ops.where(om_18, _ops.astype(0, T), om_19)
    om_21 = _ops.logical_or(_ops.eq(om_20, 0), om_9) if p is not None else 0
    om_22 = _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_20, om_8)) if p is not None else 0
    om_23 = _ops.eq(om_22, 0) if p is not None else 0
    om_24 = _ops.logical_or(om_23, om_13) if p is not None else 0
    om_25 = _ops.where(
        om_10, _ops.astype(0, T), _ops.where(om_24, _ops.astype(0, T), _ops.mul(om_22, om_12))
    ) if p is not None else 0
    om_26 = _ops.logical_or(
        _ops.eq(
            (
                om_20 if (p is None) else _ops.where(
                    om_4,
                    _ops.astype(0, T),
                    _ops.where(om_14, _ops.astype(0, T), _ops.where(om_15, om_25, _ops.neg(om_25))),
                )
            ),
            0,
        ),
        om_16,
    )
    om_27 = _ops.astype(grad, T)
    om_28 = _ops.mul(om_11, _ops.pow(om_5, _ops.sub(om_11, 1))) if p is not None else 0
    om_29 = _ops.neg(_ops.mul(om_27, _ops.div(om_3, om_1))) if p is not None else 0
    om_30 = _ops.where(
        _ops.logical_or(_ops.eq(om_29, 0), om_9), _ops.astype(0, T), _ops.mul(om_29, om_8)
    ) if p is not None else 0
    om_31 = _ops.where(
        _ops.eq(om_11, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), _ops.eq(om_28, 0)),
            _ops.astype(0, T),
            _ops.mul(om_30, om_28),
        ),
    ) if p is not None else 0
    om_32 = _ops.where(
        _ops.logical_or(_ops.eq(om_31, 0), om_10), _ops.astype(0, T), _ops.mul(om_31, om_6)
    ) if p is not None else 0
    om_33 = _ops.where(om_18, _ops.astype(0, T), _ops.neg(_ops.mul(om_27, _ops.div(om_19, om_1))))
    om_34 = _ops.where(
        om_21,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), om_9), _ops.astype(0, T), _ops.mul(om_33, om_8)
        ),
    ) if p is not None else 0
    om_35 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_34, 0), om_13), _ops.astype(0, T), _ops.mul(om_34, om_12)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), om_23), _ops.astype(0, T), _ops.mul(om_32, om_22)
        ),
    ) if p is not None else 0
    om_36 = _ops.where(
        om_10, _ops.astype(0, T), _ops.where(om_24, _ops.astype(0, T), om_35)
    ) if p is not None else 0
    om_37 = (
        om_33 if (p is None) else _ops.where(
            om_4,
            _ops.astype(0, T),
            _ops.where(om_14, _ops.astype(0, T), _ops.where(om_15, om_36, _ops.neg(om_36))),
        )
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            om_26,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_37, 0), om_16), _ops.astype(0, T), _ops.mul(om_37, om_2)
            ),
        ),
    )


def om_grad4_om_d1__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1) if p is not None else 0
    om_3 = _ops.abs(om_2) if p is not None else 0
    om_4 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_5 = _ops.pow(om_3, om_4) if p is not None else 0
    om_6 = _ops.where(
        _ops.gt(om_2, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_2, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_7 = _ops.mul(om_4, _ops.pow(om_3, _ops.sub(om_4, 1))) if p is not None else 0
    om_8 = _ops.mul(_ops.astype(om_grad, T), om_0)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.isinf(om_1)), _ops.astype(0, T), _ops.div(om_8, om_1)
    )
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_6, 0)), _ops.astype(0, T), _ops.mul(om_9, om_6)
    ) if p is not None else 0
    om_11 = _ops.where(
        _ops.eq(om_4, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_7),
        ),
    ) if p is not None else 0
    om_12 = _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.eq(om_5, 0),
            _ops.astype(0, T),
            _ops.where(_ops.eq(_ops.signbit(om_5), _ops.signbit(om_0)), om_11, _ops.neg(om_11)),
        ),
    ) if p is not None else 0
    om_13 = (om_9 if (p is None) else om_12)
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_13),
        ),
    )


def om_values_om_d2__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, om_element: Any
) -> Any:
    return om_d2__norm_backward_call(grad, input, shrink, length, cotangent, p, om_element, None)


def om_grad1_om_d2__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.div(_ops.mul(om_0, om_1), om_2)
    om_5 = _ops.eq(om_0, 0) if p is not None else 0
    om_6 = _ops.abs(om_4) if p is not None else 0
    om_7 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_8 = _ops.pow(om_6, om_7) if p is not None else 0
    om_9 = _ops.astype(om_grad, T)
    om_10 = _ops.isinf(om_2)
    om_11 = _ops.where(
        _ops.gt(om_4, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_4, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_12 = _ops.eq(om_11, 0) if p is not None else 0
    om_13 = _ops.eq(om_7, 0) if p is not None else 0
    om_14 = _ops.sub(om_7, 1) if p is not None else 0
    om_15 = _ops.mul(om_7, _ops.pow(om_6, om_14)) if p is not None else 0
    om_16 = _ops.eq(om_15, 0) if p is not None else 0
    om_17 = _ops.eq(om_8, 0) if p is not None else 0
    om_18 = _ops.eq(_ops.signbit(om_8), _ops.signbit(om_0)) if p is not None else 0
    om_19 = _ops.eq(om_3, 0)
    om_20 = _ops.neg(_ops.mul(om_9, _ops.div(om_4, om_2)))
    om_21 = _ops.logical_or(_ops.eq(om_20, 0), om_12) if p is not None else 0
    om_22 = _ops.where(om_21, _ops.astype(0, T), _ops.mul(om_20, om_11)) if p is not None else 0
    om_23 = _ops.eq(om_22, 0) if p is not None else 0
    om_24 = _ops.logical_or(om_23, om_16) if p is not None else 0
    om_25 = _ops.where(
        om_13, _ops.astype(0, T), _ops.where(om_24, _ops.astype(0, T), _ops.mul(om_22, om_15))
    ) if p is not None else 0
    om_26 = _ops.logical_or(
        _ops.eq(
            (
                om_20 if (p is None) else _ops.where(
                    om_5,
                    _ops.astype(0, T),
                    _ops.where(om_17, _ops.astype(0, T), _ops.where(om_18, om_25, _ops.neg(om_25))),
                )
            ),
            0,
        ),
        om_19,
    )
    om_27 = _ops.mul(_ops.astype(grad, T), om_1)
    om_28 = _ops.where(
        _ops.logical_or(_ops.eq(om_27, 0), om_10), _ops.astype(0, T), _ops.div(om_27, om_2)
    )
    om_29 = _ops.eq(om_28, 0)
    om_30 = _ops.where(
        _ops.logical_or(om_29, om_12), _ops.astype(0, T), _ops.mul(om_28, om_11)
    ) if p is not None else 0
    om_31 = _ops.mul(om_14, _ops.pow(om_6, _ops.sub(om_14, 1))) if p is not None else 0
    om_32 = _ops.where(
        _ops.eq(om_14, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), _ops.eq(om_31, 0)),
            _ops.astype(0, T),
            _ops.mul(om_30, om_31),
        ),
    ) if p is not None else 0
    om_33 = _ops.where(
        _ops.logical_or(_ops.eq(om_32, 0), om_13), _ops.astype(0, T), _ops.mul(om_32, om_7)
    ) if p is not None else 0
    om_34 = _ops.where(_ops.logical_or(om_29, om_10), _ops.astype(0, T), _ops.div(om_28, om_2))
    om_35 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_34, 0), _ops.eq(om_9, 0)),
            _ops.astype(0, T),
            _ops.mul(om_34, om_9),
        )
    )
    om_36 = _ops.where(
        om_21,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_12), _ops.astype(0, T), _ops.mul(om_35, om_11)
        ),
    ) if p is not None else 0
    om_37 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_36, 0), om_16), _ops.astype(0, T), _ops.mul(om_36, om_15)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), om_23), _ops.astype(0, T), _ops.mul(om_33, om_22)
        ),
    ) if p is not None else 0
    om_38 = _ops.where(
        om_13, _ops.astype(0, T), _ops.where(om_24, _ops.astype(0, T), om_37)
    ) if p is not None else 0
    om_39 = (
        om_35 if (p is None) else _ops.where(
            om_5,
            _ops.astype(0, T),
            _ops.where(om_17, _ops.astype(0, T), _ops.where(om_18, om_38, _ops.neg(om_38))),
        )
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            om_26,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_39, 0), om_19), _ops.astype(0, T), _ops.mul(om_39, om_3)
            ),
        ),
    )


def om_grad2_om_d2__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(cotangent, T)
    om_3 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1)
    om_4 = _ops.eq(om_0, 0) if p is not None else 0
    om_5 = _ops.abs(om_3) if p is not None else 0
    om_6 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_7 = _ops.pow(om_5, om_6) if p is not None else 0
    om_8 = _ops.astype(om_grad, T)
    om_9 = _ops.isinf(om_1)
    om_10 = _ops.where(
        _ops.gt(om_3, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_3, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_11 = _ops.eq(om_10, 0) if p is not None else 0
    om_12 = _ops.eq(om_6, 0) if p is not None else 0
    om_13 = _ops.sub(om_6, 1) if p is not None else 0
    om_14 = _ops.mul(om_6, _ops.pow(om_5, om_13)) if p is not None else 0
    om_15 = _ops.eq(om_14, 0) if p is not None else 0
    om_16 = _ops.eq(om_7, 0) if p is not None else 0
    om_17 = _ops.eq(_ops.signbit(om_7), _ops.signbit(om_0)) if p is not None else 0
    om_18 = _ops.eq(om_2, 0)
    om_19 = _ops.neg(_ops.mul(om_8, _ops.div(om_3, om_1)))
    om_20 = _ops.logical_or(_ops.eq(om_19, 0), om_11) if p is not None else 0
    om_21 = _ops.where(om_20, _ops.astype(0, T), _ops.mul(om_19, om_10)) if p is not None else 0
    om_22 = _ops.eq(om_21, 0) if p is not None else 0
    om_23 = _ops.logical_or(om_22, om_15) if p is not None else 0
    om_24 = _ops.where(
        om_12, _ops.astype(0, T), _ops.where(om_23, _ops.astype(0, T), _ops.mul(om_21, om_14))
    ) if p is not None else 0
    om_25 = _ops.logical_or(
        _ops.eq(
            (
                om_19 if (p is None) else _ops.where(
                    om_4,
                    _ops.astype(0, T),
                    _ops.where(om_16, _ops.astype(0, T), _ops.where(om_17, om_24, _ops.neg(om_24))),
                )
            ),
            0,
        ),
        om_18,
    )
    om_26 = _ops.mul(om_13, _ops.pow(om_5, _ops.sub(om_13, 1))) if p is not None else 0
    om_27 = _ops.mul(_ops.astype(grad, T), om_0)
    om_28 = _ops.where(
        _ops.logical_or(_ops.eq(om_27, 0), om_9), _ops.astype(0, T), _ops.div(om_27, om_1)
    )
    om_29 = _ops.eq(om_28, 0)
    om_30 = _ops.where(
        _ops.logical_or(om_29, om_11), _ops.astype(0, T), _ops.mul(om_28, om_10)
    ) if p is not None else 0
    om_31 = _ops.where(
        _ops.eq(om_13, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), _ops.eq(om_26, 0)),
            _ops.astype(0, T),
            _ops.mul(om_30, om_26),
        ),
    ) if p is not None else 0
    om_32 = _ops.where(
        _ops.logical_or(_ops.eq(om_31, 0), om_12), _ops.astype(0, T), _ops.mul(om_31, om_6)
    ) if p is not None else 0
    om_33 = _ops.where(_ops.logical_or(om_29, om_9), _ops.astype(0, T), _ops.div(om_28, om_1))
    om_34 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_33, om_8),
        )
    )
    om_35 = _ops.where(
        om_20,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_34, 0), om_11), _ops.astype(0, T), _ops.mul(om_34, om_10)
        ),
    ) if p is not None else 0
    om_36 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_15), _ops.astype(0, T), _ops.mul(om_35, om_14)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), om_22), _ops.astype(0, T), _ops.mul(om_32, om_21)
        ),
    ) if p is not None else 0
    om_37 = _ops.where(
        om_12, _ops.astype(0, T), _ops.where(om_23, _ops.astype(0, T), om_36)
    ) if p is not None else 0
    om_38 = (
        om_34 if (p is None) else _ops.where(
            om_4,
            _ops.astype(0, T),
            _ops.where(om_16, _ops.astype(0, T), _ops.where(om_17, om_37, _ops.neg(om_37))),
        )
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            om_25,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_38, 0), om_18), _ops.astype(0, T), _ops.mul(om_38, om_2)
            ),
        ),
    )


def om_grad3_om_d2__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(cotangent, T)
    om_3 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1)
    om_4 = _ops.eq(om_0, 0) if p is not None else 0
    om_5 = _ops.abs(om_3) if p is not None else 0
    om_6 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_7 = _ops.pow(om_5, om_6) if p is not None else 0
    om_8 = _ops.astype(om_grad, T)
    om_9 = _ops.where(
        _ops.gt(om_3, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_3, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_10 = _ops.eq(om_9, 0) if p is not None else 0
    om_11 = _ops.eq(om_6, 0) if p is not None else 0
    om_12 = _ops.sub(om_6, 1) if p is not None else 0
    om_13 = _ops.mul(om_6, _ops.pow(om_5, om_12)) if p is not None else 0
    om_14 = _ops.eq(om_13, 0) if p is not None else 0
    om_15 = _ops.eq(om_7, 0) if p is not None else 0
    om_16 = _ops.eq(_ops.signbit(om_7), _ops.signbit(om_0)) if p is not None else 0
    om_17 = _ops.eq(om_2, 0)
    om_18 = _ops.div(om_3, om_1)
    om_19 = _ops.neg(_ops.mul(om_8, om_18))
    om_20 = _ops.logical_or(_ops.eq(om_19, 0), om_10) if p is not None else 0
    om_21 = _ops.where(om_20, _ops.astype(0, T), _ops.mul(om_19, om_9)) if p is not None else 0
    om_22 = _ops.eq(om_21, 0) if p is not None else 0
    om_23 = _ops.logical_or(om_22, om_14) if p is not None else 0
    om_24 = _ops.where(
        om_11, _ops.astype(0, T), _ops.where(om_23, _ops.astype(0, T), _ops.mul(om_21, om_13))
    ) if p is not None else 0
    om_25 = _ops.logical_or(
        _ops.eq(
            (
                om_19 if (p is None) else _ops.where(
                    om_4,
                    _ops.astype(0, T),
                    _ops.where(om_15, _ops.astype(0, T), _ops.where(om_16, om_24, _ops.neg(om_24))),
                )
            ),
            0,
        ),
        om_17,
    )
    om_26 = _ops.astype(grad, T)
    om_27 = _ops.mul(om_12, _ops.pow(om_5, _ops.sub(om_12, 1))) if p is not None else 0
    om_28 = _ops.neg(_ops.mul(om_26, om_18))
    om_29 = _ops.eq(om_28, 0)
    om_30 = _ops.where(
        _ops.logical_or(om_29, om_10), _ops.astype(0, T), _ops.mul(om_28, om_9)
    ) if p is not None else 0
    om_31 = _ops.where(
        _ops.eq(om_12, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_30, 0), _ops.eq(om_27, 0)),
            _ops.astype(0, T),
            _ops.mul(om_30, om_27),
        ),
    ) if p is not None else 0
    om_32 = _ops.where(
        _ops.logical_or(_ops.eq(om_31, 0), om_11), _ops.astype(0, T), _ops.mul(om_31, om_6)
    ) if p is not None else 0
    om_33 = _ops.sub(
        _ops.where(
            _ops.logical_or(om_29, _ops.isinf(om_1)), _ops.astype(0, T), _ops.div(om_28, om_1)
        ),
        _ops.mul(om_26, _ops.div(om_18, om_1)),
    )
    om_34 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_33, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_33, om_8),
        )
    )
    om_35 = _ops.where(
        om_20,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_34, 0), om_10), _ops.astype(0, T), _ops.mul(om_34, om_9)
        ),
    ) if p is not None else 0
    om_36 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_35, 0), om_14), _ops.astype(0, T), _ops.mul(om_35, om_13)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_32, 0), om_22), _ops.astype(0, T), _ops.mul(om_32, om_21)
        ),
    ) if p is not None else 0
    om_37 = _ops.where(
        om_11, _ops.astype(0, T), _ops.where(om_23, _ops.astype(0, T), om_36)
    ) if p is not None else 0
    om_38 = (
        om_34 if (p is None) else _ops.where(
            om_4,
            _ops.astype(0, T),
            _ops.where(om_15, _ops.astype(0, T), _ops.where(om_16, om_37, _ops.neg(om_37))),
        )
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            om_25,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_38, 0), om_17), _ops.astype(0, T), _ops.mul(om_38, om_2)
            ),
        ),
    )


def om_grad4_om_d2__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, cotangent: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1)
    om_3 = _ops.abs(om_2) if p is not None else 0
    om_4 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_5 = _ops.pow(om_3, om_4) if p is not None else 0
    om_6 = _ops.where(
        _ops.gt(om_2, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_2, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_7 = _ops.mul(om_4, _ops.pow(om_3, _ops.sub(om_4, 1))) if p is not None else 0
    om_8 = _ops.neg(_ops.mul(_ops.astype(om_grad, T), _ops.div(om_2, om_1)))
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_6, 0)), _ops.astype(0, T), _ops.mul(om_8, om_6)
    ) if p is not None else 0
    om_10 = _ops.where(
        _ops.eq(om_4, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_7),
        ),
    ) if p is not None else 0
    om_11 = _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.eq(om_5, 0),
            _ops.astype(0, T),
            _ops.where(_ops.eq(_ops.signbit(om_5), _ops.signbit(om_0)), om_10, _ops.neg(om_10)),
        ),
    ) if p is not None else 0
    om_12 = (om_8 if (p is None) else om_11)
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_12),
        ),
    )


def om_values_om_d3__norm_backward(
    om_grad: Any, input: Any, shrink: Any, length: Any, p: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__norm_backward(
    grad: Any, input: Any, shrink: Any, length: Any, p: Any, om_element: Any
) -> Any:
    return om_d3__norm_backward_call(grad, input, shrink, length, p, om_element, None)


def om_grad1_om_d3__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T) if p is not None else 0
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.div(_ops.mul(om_0, om_1), om_2) if p is not None else 0
    om_4 = _ops.abs(om_3) if p is not None else 0
    om_5 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_6 = _ops.pow(om_4, om_5) if p is not None else 0
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.where(
        _ops.gt(om_3, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_3, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_9 = _ops.mul(om_5, _ops.pow(om_4, _ops.sub(om_5, 1))) if p is not None else 0
    om_10 = _ops.mul(_ops.astype(grad, T), om_1)
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.isinf(om_2)),
        _ops.astype(0, T),
        _ops.div(om_10, om_2),
    )
    om_12 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_8, 0)),
        _ops.astype(0, T),
        _ops.mul(om_11, om_8),
    ) if p is not None else 0
    om_13 = _ops.where(
        _ops.eq(om_5, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_9, 0)),
            _ops.astype(0, T),
            _ops.mul(om_12, om_9),
        ),
    ) if p is not None else 0
    om_14 = _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.eq(om_6, 0),
            _ops.astype(0, T),
            _ops.where(_ops.eq(_ops.signbit(om_6), _ops.signbit(om_0)), om_13, _ops.neg(om_13)),
        ),
    ) if p is not None else 0
    om_15 = (om_11 if (p is None) else om_14)
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_15, om_7),
        ),
    )


def om_grad2_om_d3__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1) if p is not None else 0
    om_3 = _ops.abs(om_2) if p is not None else 0
    om_4 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_5 = _ops.pow(om_3, om_4) if p is not None else 0
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.where(
        _ops.gt(om_2, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_2, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_8 = _ops.mul(om_4, _ops.pow(om_3, _ops.sub(om_4, 1))) if p is not None else 0
    om_9 = _ops.mul(_ops.astype(grad, T), om_0)
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.isinf(om_1)), _ops.astype(0, T), _ops.div(om_9, om_1)
    )
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_7, 0)),
        _ops.astype(0, T),
        _ops.mul(om_10, om_7),
    ) if p is not None else 0
    om_12 = _ops.where(
        _ops.eq(om_4, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_8),
        ),
    ) if p is not None else 0
    om_13 = _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.eq(om_5, 0),
            _ops.astype(0, T),
            _ops.where(_ops.eq(_ops.signbit(om_5), _ops.signbit(om_0)), om_12, _ops.neg(om_12)),
        ),
    ) if p is not None else 0
    om_14 = (om_10 if (p is None) else om_13)
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_6),
        ),
    )


def om_grad3_om_d3__norm_backward(
    grad: Any, om_grad: Any, input: Any, shrink: Any, length: Any, p: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.div(_ops.mul(om_0, _ops.astype(shrink, T)), om_1)
    om_3 = _ops.abs(om_2) if p is not None else 0
    om_4 = _ops.sub(_ops.astype(p, T), 1) if p is not None else 0
    om_5 = _ops.pow(om_3, om_4) if p is not None else 0
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.where(
        _ops.gt(om_2, 0),
        _ops.astype(1, T),
        _ops.where(_ops.lt(om_2, 0), _ops.astype((-1), T), _ops.astype(0, T)),
    ) if p is not None else 0
    om_8 = _ops.mul(om_4, _ops.pow(om_3, _ops.sub(om_4, 1))) if p is not None else 0
    om_9 = _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_2, om_1)))
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_7, 0)), _ops.astype(0, T), _ops.mul(om_9, om_7)
    ) if p is not None else 0
    om_11 = _ops.where(
        _ops.eq(om_4, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_8),
        ),
    ) if p is not None else 0
    om_12 = _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.eq(om_5, 0),
            _ops.astype(0, T),
            _ops.where(_ops.eq(_ops.signbit(om_5), _ops.signbit(om_0)), om_11, _ops.neg(om_11)),
        ),
    ) if p is not None else 0
    om_13 = (om_9 if (p is None) else om_12)
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_6),
        ),
    )


def om_values_om_d0__between(
    om_grad: Any, low: Any, high: Any, share: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__between(grad: Any, low: Any, high: Any, share: Any, om_element: Any) -> Any:
    return om_d0__between_call(grad, low, high, share, om_element, None)


def om_grad1_om_d0__between() -> Any:
    return None


def om_grad2_om_d0__between() -> Any:
    return None


def om_grad3_om_d0__between(
    grad: Any, om_grad: Any, low: Any, high: Any, share: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(share, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.neg(om_1)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.neg(om_3)
    return _ops.where(
        _ops.isfinite(_ops.sub(_ops.astype(high, T), _ops.astype(low, T))),
        _ops.where(_ops.lt(om_0, 0.5), _ops.mul(om_3, om_2), _ops.neg(_ops.mul(om_4, om_2))),
        _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), _ops.mul(om_4, om_1)),
    )


def om_values_om_d1__between(
    om_grad: Any, low: Any, high: Any, share: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__between(grad: Any, low: Any, high: Any, share: Any, om_element: Any) -> Any:
    return om_d1__between_call(grad, low, high, share, om_element, None)


def om_grad1_om_d1__between() -> Any:
    return None


def om_grad2_om_d1__between() -> Any:
    return None


def om_grad3_om_d1__between(
    grad: Any, om_grad: Any, low: Any, high: Any, share: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(share, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.astype(grad, T)
    om_3 = _ops.mul(om_2, om_1)
    return _ops.where(
        _ops.isfinite(_ops.sub(_ops.astype(high, T), _ops.astype(low, T))),
        _ops.where(_ops.lt(om_0, 0.5), om_3, _ops.neg(_ops.mul(_ops.neg(om_2), om_1))),
        _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), om_3),
    )


def om_values_om_d2__between(
    om_grad: Any, low: Any, high: Any, share: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__between(grad: Any, low: Any, high: Any, share: Any, om_element: Any) -> Any:
    return om_d2__between_call(grad, low, high, share, om_element, None)


def om_grad1_om_d2__between(
    grad: Any, om_grad: Any, low: Any, high: Any, share: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(share, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.neg(om_1)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.neg(om_3)
    return _ops.where(
        _ops.isfinite(_ops.sub(_ops.astype(high, T), _ops.astype(low, T))),
        _ops.where(_ops.lt(om_0, 0.5), _ops.mul(om_4, om_1), _ops.neg(_ops.mul(om_4, om_2))),
        _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), _ops.mul(om_3, om_2)),
    )


def om_grad2_om_d2__between(
    grad: Any, om_grad: Any, low: Any, high: Any, share: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(share, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.astype(grad, T)
    om_3 = _ops.mul(om_2, om_1)
    return _ops.where(
        _ops.isfinite(_ops.sub(_ops.astype(high, T), _ops.astype(low, T))),
        _ops.where(_ops.lt(om_0, 0.5), om_3, _ops.neg(_ops.mul(om_2, _ops.neg(om_1)))),
        _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), om_3),
    )


def om_grad3_om_d2__between() -> Any:
    return None


def om_values_om_d0__over_norm(
    om_grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__over_norm(
    grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> Any:
    return om_d0__over_norm_call(grad, length, shrink, eps, om_element, None)


def om_grad1_om_d0__over_norm(
    grad: Any, om_grad: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.mul(_ops.astype(eps, T), om_1)
    om_3 = _ops.lt(om_0, om_2)
    om_4 = _ops.where(om_3, om_2, om_0)
    om_5 = _ops.mul(_ops.astype(om_grad, T), om_1)
    om_6 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(grad, T))
    om_7 = _ops.div(_ops.div(om_5, om_4), om_4)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.isinf(om_4)),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_7, 0)),
                _ops.astype(0, T),
                _ops.mul(om_6, om_7),
            )
        ),
    )


def om_grad2_om_d0__over_norm(
    grad: Any, om_grad: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.astype(eps, T)
    om_3 = _ops.mul(om_2, om_1)
    om_4 = _ops.lt(om_0, om_3)
    om_5 = _ops.where(om_4, om_3, om_0)
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.mul(om_6, om_1)
    om_8 = _ops.isinf(om_5)
    om_9 = _ops.astype(grad, T)
    om_10 = _ops.div(_ops.div(om_7, om_5), om_5)
    om_11 = _ops.where(om_4, _ops.mul(om_9, om_2), _ops.astype(0, T))
    om_12 = _ops.mul(om_9, om_6)
    om_13 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_8), _ops.astype(0, T), _ops.div(om_12, om_5)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_10, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_10),
        ),
    )
    return _ops.where(_ops.logical_or(_ops.eq(om_7, 0), om_8), _ops.astype(0, T), om_13)


def om_values_om_d1__over_norm(
    om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__over_norm(
    grad: Any, input: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> Any:
    return om_d1__over_norm_call(grad, input, length, shrink, eps, om_element, None)


def om_grad1_om_d1__over_norm(
    grad: Any, om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.mul(_ops.astype(eps, T), om_1)
    om_3 = _ops.lt(om_0, om_2)
    om_4 = _ops.where(om_3, om_2, om_0)
    om_5 = _ops.isinf(om_4)
    om_6 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.mul(_ops.astype(grad, T), om_1)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), om_5), _ops.astype(0, T), _ops.div(om_8, om_4)
    )
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), om_5), _ops.astype(0, T), _ops.div(om_9, om_4)
    )
    om_11 = _ops.where(
        _ops.logical_or(
            om_7, _ops.eq(_ops.div(_ops.div(_ops.mul(_ops.astype(input, T), om_1), om_4), om_4), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_7), _ops.astype(0, T), _ops.mul(om_10, om_6)
        ),
    )
    return _ops.neg(om_11)


def om_grad2_om_d1__over_norm(
    grad: Any, om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(shrink, T)
    om_2 = _ops.mul(_ops.astype(eps, T), om_1)
    om_3 = _ops.lt(om_0, om_2)
    om_4 = _ops.where(om_3, om_2, om_0)
    om_5 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_6 = _ops.div(_ops.div(_ops.mul(_ops.astype(input, T), om_1), om_4), om_4)
    om_7 = _ops.eq(om_5, 0)
    om_8 = _ops.eq(om_6, 0)
    om_9 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(grad, T))
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.neg(
        _ops.where(_ops.logical_or(om_10, om_8), _ops.astype(0, T), _ops.mul(om_9, om_6))
    )
    om_12 = _ops.div(om_6, om_4)
    om_13 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.isinf(om_4)),
            _ops.astype(0, T),
            _ops.div(om_11, om_4),
        ),
        _ops.where(
            _ops.logical_or(om_10, _ops.eq(om_12, 0)), _ops.astype(0, T), _ops.mul(om_9, om_12)
        ),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(om_7, om_8),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_13, 0), om_7), _ops.astype(0, T), _ops.mul(om_13, om_5)
            ),
        )
    )


def om_grad3_om_d1__over_norm(
    grad: Any, om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(eps, T)
    om_4 = _ops.mul(om_3, om_2)
    om_5 = _ops.lt(om_1, om_4)
    om_6 = _ops.where(om_5, om_4, om_1)
    om_7 = _ops.isinf(om_6)
    om_8 = _ops.where(om_5, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_9 = _ops.div(_ops.div(_ops.mul(om_0, om_2), om_6), om_6)
    om_10 = _ops.eq(om_8, 0)
    om_11 = _ops.eq(om_9, 0)
    om_12 = _ops.astype(grad, T)
    om_13 = _ops.where(om_5, _ops.mul(om_12, om_3), _ops.astype(0, T))
    om_14 = _ops.eq(om_13, 0)
    om_15 = _ops.div(om_9, om_6)
    om_16 = _ops.mul(om_12, om_0)
    om_17 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_7), _ops.astype(0, T), _ops.div(om_16, om_6)
        ),
        _ops.where(_ops.logical_or(om_14, om_11), _ops.astype(0, T), _ops.mul(om_13, om_9)),
    )
    om_18 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_7), _ops.astype(0, T), _ops.div(om_17, om_6)
        ),
        _ops.where(
            _ops.logical_or(om_14, _ops.eq(om_15, 0)), _ops.astype(0, T), _ops.mul(om_13, om_15)
        ),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(om_10, om_11),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_18, 0), om_10), _ops.astype(0, T), _ops.mul(om_18, om_8)
            ),
        )
    )


def om_values_om_d2__over_norm(
    om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__over_norm(
    grad: Any, input: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> Any:
    return om_d2__over_norm_call(grad, input, length, shrink, eps, om_element, None)


def om_grad1_om_d2__over_norm(
    grad: Any, om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(eps, T)
    om_4 = _ops.mul(om_3, om_2)
    om_5 = _ops.lt(om_1, om_4)
    om_6 = _ops.where(om_5, om_4, om_1)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.isinf(om_6)
    om_9 = _ops.where(om_5, _ops.mul(om_7, om_3), _ops.astype(0, T))
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.mul(om_11, om_7)
    om_13 = _ops.mul(om_11, om_2)
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.div(om_13, om_6)
    )
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), om_8), _ops.astype(0, T), _ops.div(om_14, om_6)
    )
    om_16 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_7, om_0), 0), om_8),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_8), _ops.astype(0, T), _ops.div(om_12, om_6)
        ),
    )
    om_17 = _ops.where(
        _ops.logical_or(om_10, _ops.eq(_ops.div(_ops.div(_ops.mul(om_0, om_2), om_6), om_6), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_10), _ops.astype(0, T), _ops.mul(om_15, om_9)
        ),
    )
    return _ops.sub(om_16, om_17)


def om_grad2_om_d2__over_norm(
    grad: Any, om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(eps, T)
    om_4 = _ops.mul(om_3, om_2)
    om_5 = _ops.lt(om_1, om_4)
    om_6 = _ops.where(om_5, om_4, om_1)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.isinf(om_6)
    om_9 = _ops.div(_ops.div(_ops.mul(om_0, om_2), om_6), om_6)
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.mul(om_7, om_0)
    om_12 = _ops.where(om_5, _ops.mul(om_7, om_3), _ops.astype(0, T))
    om_13 = _ops.eq(om_12, 0)
    om_14 = _ops.where(om_5, _ops.astype(0, T), _ops.astype(grad, T))
    om_15 = _ops.eq(om_14, 0)
    om_16 = _ops.neg(
        _ops.where(_ops.logical_or(om_15, om_10), _ops.astype(0, T), _ops.mul(om_14, om_9))
    )
    om_17 = _ops.div(om_9, om_6)
    om_18 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_8), _ops.astype(0, T), _ops.div(om_16, om_6)
        ),
        _ops.where(
            _ops.logical_or(om_15, _ops.eq(om_17, 0)), _ops.astype(0, T), _ops.mul(om_14, om_17)
        ),
    )
    om_19 = _ops.div(_ops.div(om_11, om_6), om_6)
    om_20 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), om_8),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(om_15, _ops.eq(om_19, 0)), _ops.astype(0, T), _ops.mul(om_14, om_19)
            )
        ),
    )
    return _ops.sub(
        om_20,
        _ops.where(
            _ops.logical_or(om_13, om_10),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_18, 0), om_13), _ops.astype(0, T), _ops.mul(om_18, om_12)
            ),
        ),
    )


def om_grad3_om_d2__over_norm(
    grad: Any, om_grad: Any, input: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(eps, T)
    om_4 = _ops.mul(om_3, om_2)
    om_5 = _ops.lt(om_1, om_4)
    om_6 = _ops.where(om_5, om_4, om_1)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.isinf(om_6)
    om_9 = _ops.div(_ops.div(_ops.mul(om_0, om_2), om_6), om_6)
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.mul(om_7, om_0)
    om_12 = _ops.where(om_5, _ops.mul(om_7, om_3), _ops.astype(0, T))
    om_13 = _ops.eq(om_12, 0)
    om_14 = _ops.astype(grad, T)
    om_15 = _ops.where(om_5, _ops.mul(om_14, om_3), _ops.astype(0, T))
    om_16 = _ops.eq(om_15, 0)
    om_17 = _ops.div(om_9, om_6)
    om_18 = _ops.mul(om_14, om_0)
    om_19 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_18, 0), om_8), _ops.astype(0, T), _ops.div(om_18, om_6)
        ),
        _ops.where(_ops.logical_or(om_16, om_10), _ops.astype(0, T), _ops.mul(om_15, om_9)),
    )
    om_20 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_19, 0), om_8), _ops.astype(0, T), _ops.div(om_19, om_6)
        ),
        _ops.where(
            _ops.logical_or(om_16, _ops.eq(om_17, 0)), _ops.astype(0, T), _ops.mul(om_15, om_17)
        ),
    )
    om_21 = _ops.div(_ops.div(om_11, om_6), om_6)
    om_22 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), om_8),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(om_16, _ops.eq(om_21, 0)), _ops.astype(0, T), _ops.mul(om_15, om_21)
            )
        ),
    )
    return _ops.sub(
        om_22,
        _ops.where(
            _ops.logical_or(om_13, om_10),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_20, 0), om_13), _ops.astype(0, T), _ops.mul(om_20, om_12)
            ),
        ),
    )


def om_values_om_d0__weighted_gap(om_grad: Any, weights: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__weighted_gap(grad: Any, weights: Any, om_element: Any) -> Any:
    return om_d0__weighted_gap_call(grad, weights, om_element, None)


def om_grad1_om_d0__weighted_gap(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_values_om_d1__weighted_gap(
    om_grad: Any, values: Any, centre: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__weighted_gap(grad: Any, values: Any, centre: Any, om_element: Any) -> Any:
    return om_d1__weighted_gap_call(grad, values, centre, om_element, None)


def om_grad1_om_d1__weighted_gap(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))


def om_grad2_om_d1__weighted_gap(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.neg(_ops.astype(grad, T)), _ops.astype(om_grad, T))


def om_values_om_d2__weighted_gap(om_grad: Any, weights: Any, om_element: Any) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__weighted_gap(grad: Any, weights: Any, om_element: Any) -> Any:
    return om_d2__weighted_gap_call(grad, weights, om_element, None)


def om_grad1_om_d2__weighted_gap(grad: Any, om_grad: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    return _ops.mul(_ops.astype(grad, T), _ops.neg(_ops.astype(om_grad, T)))


def om_values_om_d0__distance_slope(
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__distance_slope(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    om_element: Any,
) -> Any:
    return om_d0__distance_slope_call(
        grad, input, target, weight, knee, curve, slope, scale, om_element, None
    )


def om_grad1_om_d0__distance_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(weight, T)
    om_1 = _ops.astype(knee, T)
    om_2 = _ops.astype(slope, T)
    om_3 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_4 = _ops.gt(om_3, om_1)
    om_5 = _ops.lt(om_3, _ops.neg(om_1))
    om_6 = _ops.mul(2, _ops.astype(curve, T))
    om_7 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_7, om_0)
    )
    om_9 = _ops.eq(om_8, 0)
    om_10 = _ops.where(
        om_4,
        _ops.astype(0, T),
        _ops.where(om_5, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_6)),
    )
    return _ops.where(
        _ops.logical_or(
            om_9,
            _ops.eq(
                _ops.where(om_4, om_2, _ops.where(om_5, _ops.neg(om_2), _ops.mul(om_6, om_3))), 0
            ),
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_9), _ops.astype(0, T), _ops.mul(om_10, om_8)
        ),
    )


def om_grad2_om_d0__distance_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(weight, T)
    om_1 = _ops.astype(knee, T)
    om_2 = _ops.astype(slope, T)
    om_3 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_4 = _ops.gt(om_3, om_1)
    om_5 = _ops.lt(om_3, _ops.neg(om_1))
    om_6 = _ops.mul(2, _ops.astype(curve, T))
    om_7 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_7, om_0)
    )
    om_9 = _ops.eq(om_8, 0)
    om_10 = _ops.where(
        om_4,
        _ops.astype(0, T),
        _ops.where(om_5, _ops.astype(0, T), _ops.mul(_ops.neg(_ops.astype(grad, T)), om_6)),
    )
    return _ops.where(
        _ops.logical_or(
            om_9,
            _ops.eq(
                _ops.where(om_4, om_2, _ops.where(om_5, _ops.neg(om_2), _ops.mul(om_6, om_3))), 0
            ),
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_9), _ops.astype(0, T), _ops.mul(om_10, om_8)
        ),
    )


def om_grad3_om_d0__distance_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(weight, T)
    om_1 = _ops.astype(knee, T)
    om_2 = _ops.astype(slope, T)
    om_3 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_4 = _ops.where(
        _ops.gt(om_3, om_1),
        om_2,
        _ops.where(
            _ops.lt(om_3, _ops.neg(om_1)),
            _ops.neg(om_2),
            _ops.mul(_ops.mul(2, _ops.astype(curve, T)), om_3),
        ),
    )
    om_5 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_0, 0))
    om_7 = _ops.eq(om_4, 0)
    om_8 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_5))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_5, om_0)), 0), om_7
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_7), _ops.astype(0, T), _ops.mul(om_8, om_4)
        ),
    )


def om_values_om_d1__distance_slope(
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__distance_slope(
    grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    om_element: Any,
) -> Any:
    return om_d1__distance_slope_call(
        grad, cotangent, input, target, weight, knee, curve, scale, om_element, None
    )


def om_grad1_om_d1__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(weight, T)
    om_1 = _ops.astype(knee, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_4 = _ops.where(
        _ops.gt(om_3, om_1),
        _ops.astype(0, T),
        _ops.where(
            _ops.lt(om_3, _ops.neg(om_1)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(om_grad, T), _ops.mul(2, _ops.astype(curve, T))),
        ),
    )
    om_5 = _ops.eq(om_4, 0)
    om_6 = _ops.mul(_ops.astype(grad, T), om_2)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_6, om_0)
    )
    return _ops.where(
        _ops.logical_or(
            om_5, _ops.eq(_ops.mul(_ops.mul(_ops.astype(cotangent, T), om_2), om_0), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_5), _ops.astype(0, T), _ops.mul(om_7, om_4)
        ),
    )


def om_grad2_om_d1__distance_slope() -> Any:
    return None


def om_grad3_om_d1__distance_slope() -> Any:
    return None


def om_grad4_om_d1__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(knee, T)
    om_1 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_2 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_3 = _ops.where(
        _ops.gt(om_1, om_0),
        _ops.astype(0, T),
        _ops.where(
            _ops.lt(om_1, _ops.neg(om_0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(om_grad, T), _ops.mul(2, _ops.astype(curve, T))),
        ),
    )
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.mul(_ops.astype(grad, T), om_2)
    return _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.mul(om_2, _ops.astype(weight, T)), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)
        ),
    )


def om_values_om_d2__distance_slope(
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__distance_slope(
    grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    om_element: Any,
) -> Any:
    return om_d2__distance_slope_call(
        grad, cotangent, input, target, weight, knee, curve, scale, om_element, None
    )


def om_grad1_om_d2__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(weight, T)
    om_1 = _ops.astype(knee, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_4 = _ops.where(
        _ops.gt(om_3, om_1),
        _ops.astype(0, T),
        _ops.where(
            _ops.lt(om_3, _ops.neg(om_1)),
            _ops.astype(0, T),
            _ops.mul(_ops.neg(_ops.astype(om_grad, T)), _ops.mul(2, _ops.astype(curve, T))),
        ),
    )
    om_5 = _ops.eq(om_4, 0)
    om_6 = _ops.mul(_ops.astype(grad, T), om_2)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_6, om_0)
    )
    return _ops.where(
        _ops.logical_or(
            om_5, _ops.eq(_ops.mul(_ops.mul(_ops.astype(cotangent, T), om_2), om_0), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_5), _ops.astype(0, T), _ops.mul(om_7, om_4)
        ),
    )


def om_grad2_om_d2__distance_slope() -> Any:
    return None


def om_grad3_om_d2__distance_slope() -> Any:
    return None


def om_grad4_om_d2__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    weight: Any,
    knee: Any,
    curve: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(knee, T)
    om_1 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_2 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_3 = _ops.where(
        _ops.gt(om_1, om_0),
        _ops.astype(0, T),
        _ops.where(
            _ops.lt(om_1, _ops.neg(om_0)),
            _ops.astype(0, T),
            _ops.mul(_ops.neg(_ops.astype(om_grad, T)), _ops.mul(2, _ops.astype(curve, T))),
        ),
    )
    om_4 = _ops.eq(om_3, 0)
    om_5 = _ops.mul(_ops.astype(grad, T), om_2)
    return _ops.where(
        _ops.logical_or(om_4, _ops.eq(_ops.mul(om_2, _ops.astype(weight, T)), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_4), _ops.astype(0, T), _ops.mul(om_5, om_3)
        ),
    )


def om_values_om_d3__distance_slope(
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__distance_slope(
    grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    om_element: Any,
) -> Any:
    return om_d3__distance_slope_call(
        grad, cotangent, input, target, knee, curve, slope, scale, om_element, None
    )


def om_grad1_om_d3__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(knee, T)
    om_1 = _ops.astype(slope, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_4 = _ops.where(
        _ops.gt(om_3, om_0),
        om_1,
        _ops.where(
            _ops.lt(om_3, _ops.neg(om_0)),
            _ops.neg(om_1),
            _ops.mul(_ops.mul(2, _ops.astype(curve, T)), om_3),
        ),
    )
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.eq(om_4, 0)
    om_7 = _ops.mul(_ops.astype(grad, T), om_2)
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_7, om_5)
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.mul(om_5, _ops.mul(_ops.astype(cotangent, T), om_2)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_6), _ops.astype(0, T), _ops.mul(om_8, om_4)
        ),
    )


def om_grad2_om_d3__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(knee, T)
    om_1 = _ops.astype(slope, T)
    om_2 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_3 = _ops.gt(om_2, om_0)
    om_4 = _ops.lt(om_2, _ops.neg(om_0))
    om_5 = _ops.mul(2, _ops.astype(curve, T))
    om_6 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_5)),
    )
    return _ops.where(
        _ops.logical_or(
            om_7,
            _ops.eq(
                _ops.where(om_3, om_1, _ops.where(om_4, _ops.neg(om_1), _ops.mul(om_5, om_2))), 0
            ),
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_7), _ops.astype(0, T), _ops.mul(om_8, om_6)
        ),
    )


def om_grad3_om_d3__distance_slope(
    grad: Any,
    om_grad: Any,
    cotangent: Any,
    input: Any,
    target: Any,
    knee: Any,
    curve: Any,
    slope: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(knee, T)
    om_1 = _ops.astype(slope, T)
    om_2 = _ops.sub(_ops.astype(input, T), _ops.astype(target, T))
    om_3 = _ops.gt(om_2, om_0)
    om_4 = _ops.lt(om_2, _ops.neg(om_0))
    om_5 = _ops.mul(2, _ops.astype(curve, T))
    om_6 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.where(
        om_3,
        _ops.astype(0, T),
        _ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.neg(_ops.astype(grad, T)), om_5)),
    )
    return _ops.where(
        _ops.logical_or(
            om_7,
            _ops.eq(
                _ops.where(om_3, om_1, _ops.where(om_4, _ops.neg(om_1), _ops.mul(om_5, om_2))), 0
            ),
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_7), _ops.astype(0, T), _ops.mul(om_8, om_6)
        ),
    )


def om_values_om_d0__surprise(
    om_grad: Any, input: Any, target: Any, weight: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__surprise(
    grad: Any, input: Any, target: Any, weight: Any, om_element: Any
) -> Any:
    return om_d0__surprise_call(grad, input, target, weight, om_element, None)


def om_grad1_om_d0__surprise(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.sub(om_1, 1)
    om_4 = _ops.neg(om_0)
    om_5 = _ops.log1p(om_4)
    om_6 = _ops.log(om_0)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.add(1, om_4)
    om_9 = _ops.div(_ops.neg(om_7), om_8)
    om_10 = _ops.eq(om_5, (-100))
    om_11 = _ops.lt(om_5, (-100))
    om_12 = _ops.where(om_10, _ops.mul(om_9, 0.5), _ops.where(om_11, _ops.astype(0, T), om_9))
    om_13 = _ops.eq(om_3, 0)
    om_14 = _ops.logical_or(_ops.eq(om_12, 0), om_13)
    om_15 = _ops.div(om_7, om_0)
    om_16 = _ops.eq(om_6, (-100))
    om_17 = _ops.lt(om_6, (-100))
    om_18 = _ops.where(om_16, _ops.mul(om_15, 0.5), _ops.where(om_17, _ops.astype(0, T), om_15))
    om_19 = _ops.eq(om_1, 0)
    om_20 = _ops.logical_or(_ops.eq(om_18, 0), om_19)
    om_21 = _ops.eq(om_2, 0)
    om_22 = _ops.logical_or(
        _ops.eq(
            _ops.sub(
                _ops.where(om_14, _ops.astype(0, T), _ops.mul(om_12, om_3)),
                _ops.where(om_20, _ops.astype(0, T), _ops.mul(om_18, om_1)),
            ),
            0,
        ),
        om_21,
    )
    om_23 = _ops.astype(grad, T)
    om_24 = _ops.neg(_ops.mul(_ops.neg(om_23), _ops.div(om_9, om_8)))
    om_25 = _ops.where(om_10, _ops.mul(om_24, 0.5), _ops.where(om_11, _ops.astype(0, T), om_24))
    om_26 = _ops.neg(_ops.mul(om_23, _ops.div(om_15, om_0)))
    om_27 = _ops.where(om_16, _ops.mul(om_26, 0.5), _ops.where(om_17, _ops.astype(0, T), om_26))
    om_28 = _ops.sub(
        _ops.where(
            om_14,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_25, 0), om_13), _ops.astype(0, T), _ops.mul(om_25, om_3)
            ),
        ),
        _ops.where(
            om_20,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_27, 0), om_19), _ops.astype(0, T), _ops.mul(om_27, om_1)
            ),
        ),
    )
    return _ops.where(
        om_22,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_28, 0), om_21), _ops.astype(0, T), _ops.mul(om_28, om_2)
        ),
    )


def om_grad2_om_d0__surprise(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.sub(om_1, 1)
    om_4 = _ops.neg(om_0)
    om_5 = _ops.log1p(om_4)
    om_6 = _ops.log(om_0)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.div(_ops.neg(om_7), _ops.add(1, om_4))
    om_9 = _ops.where(
        _ops.eq(om_5, (-100)),
        _ops.mul(om_8, 0.5),
        _ops.where(_ops.lt(om_5, (-100)), _ops.astype(0, T), om_8),
    )
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_3, 0))
    om_11 = _ops.div(om_7, om_0)
    om_12 = _ops.where(
        _ops.eq(om_6, (-100)),
        _ops.mul(om_11, 0.5),
        _ops.where(_ops.lt(om_6, (-100)), _ops.astype(0, T), om_11),
    )
    om_13 = _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_1, 0))
    om_14 = _ops.eq(om_2, 0)
    om_15 = _ops.logical_or(
        _ops.eq(
            _ops.sub(
                _ops.where(om_10, _ops.astype(0, T), _ops.mul(om_9, om_3)),
                _ops.where(om_13, _ops.astype(0, T), _ops.mul(om_12, om_1)),
            ),
            0,
        ),
        om_14,
    )
    om_16 = _ops.astype(grad, T)
    om_17 = _ops.sub(
        _ops.where(om_10, _ops.astype(0, T), _ops.mul(om_16, om_9)),
        _ops.where(om_13, _ops.astype(0, T), _ops.mul(om_16, om_12)),
    )
    return _ops.where(
        om_15,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_14), _ops.astype(0, T), _ops.mul(om_17, om_2)
        ),
    )


def om_grad3_om_d0__surprise(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.sub(om_1, 1)
    om_3 = _ops.neg(om_0)
    om_4 = _ops.log1p(om_3)
    om_5 = _ops.log(om_0)
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.div(_ops.neg(om_6), _ops.add(1, om_3))
    om_8 = _ops.where(
        _ops.eq(om_4, (-100)),
        _ops.mul(om_7, 0.5),
        _ops.where(_ops.lt(om_4, (-100)), _ops.astype(0, T), om_7),
    )
    om_9 = _ops.div(om_6, om_0)
    om_10 = _ops.where(
        _ops.eq(om_5, (-100)),
        _ops.mul(om_9, 0.5),
        _ops.where(_ops.lt(om_5, (-100)), _ops.astype(0, T), om_9),
    )
    om_11 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_8, om_2),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_1),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(_ops.astype(weight, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_11),
    )


def om_values_om_d1__surprise(
    om_grad: Any, input: Any, weight: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__surprise(grad: Any, input: Any, weight: Any, om_element: Any) -> Any:
    return om_d1__surprise_call(grad, input, weight, om_element, None)


def om_grad1_om_d1__surprise(grad: Any, om_grad: Any, input: Any, weight: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.neg(om_0)
    om_3 = _ops.log1p(om_2)
    om_4 = _ops.log(om_0)
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.eq(om_1, 0)
    om_7 = _ops.logical_or(
        _ops.eq(
            _ops.sub(
                _ops.mul(om_5, _ops.maximum(om_3, _ops.astype((-100), T))),
                _ops.mul(om_5, _ops.maximum(om_4, _ops.astype((-100), T))),
            ),
            0,
        ),
        om_6,
    )
    om_8 = _ops.astype(grad, T)
    om_9 = _ops.div(_ops.neg(om_8), _ops.add(1, om_2))
    om_10 = _ops.where(
        _ops.eq(om_3, (-100)),
        _ops.mul(om_9, 0.5),
        _ops.where(_ops.lt(om_3, (-100)), _ops.astype(0, T), om_9),
    )
    om_11 = _ops.div(om_8, om_0)
    om_12 = _ops.where(
        _ops.eq(om_4, (-100)),
        _ops.mul(om_11, 0.5),
        _ops.where(_ops.lt(om_4, (-100)), _ops.astype(0, T), om_11),
    )
    om_13 = _ops.eq(om_5, 0)
    om_14 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_13), _ops.astype(0, T), _ops.mul(om_10, om_5)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_13), _ops.astype(0, T), _ops.mul(om_12, om_5)
        ),
    )
    return _ops.where(
        om_7,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_6), _ops.astype(0, T), _ops.mul(om_14, om_1)
        ),
    )


def om_grad2_om_d1__surprise(grad: Any, om_grad: Any, input: Any, weight: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.sub(
        _ops.mul(om_1, _ops.maximum(_ops.log1p(_ops.neg(om_0)), _ops.astype((-100), T))),
        _ops.mul(om_1, _ops.maximum(_ops.log(om_0), _ops.astype((-100), T))),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(_ops.astype(weight, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_2),
    )


def om_values_om_d2__surprise(
    om_grad: Any, input: Any, target: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__surprise(grad: Any, input: Any, target: Any, om_element: Any) -> Any:
    return om_d2__surprise_call(grad, input, target, om_element, None)


def om_grad1_om_d2__surprise(grad: Any, om_grad: Any, input: Any, target: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.sub(om_1, 1)
    om_3 = _ops.neg(om_0)
    om_4 = _ops.log1p(om_3)
    om_5 = _ops.log(om_0)
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.astype(grad, T)
    om_8 = _ops.div(_ops.neg(om_7), _ops.add(1, om_3))
    om_9 = _ops.where(
        _ops.eq(om_4, (-100)),
        _ops.mul(om_8, 0.5),
        _ops.where(_ops.lt(om_4, (-100)), _ops.astype(0, T), om_8),
    )
    om_10 = _ops.div(om_7, om_0)
    om_11 = _ops.where(
        _ops.eq(om_5, (-100)),
        _ops.mul(om_10, 0.5),
        _ops.where(_ops.lt(om_5, (-100)), _ops.astype(0, T), om_10),
    )
    om_12 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_2),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_1),
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_6, 0)),
        _ops.astype(0, T),
        _ops.mul(om_12, om_6),
    )


def om_grad2_om_d2__surprise(grad: Any, om_grad: Any, input: Any, T: Any) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.astype(grad, T)
    om_3 = _ops.sub(
        _ops.mul(om_2, _ops.maximum(_ops.log1p(_ops.neg(om_0)), _ops.astype((-100), T))),
        _ops.mul(om_2, _ops.maximum(_ops.log(om_0), _ops.astype((-100), T))),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_3, om_1)
    )


def om_values_om_d0__surprise_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__surprise_slope(
    grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> Any:
    return om_d0__surprise_slope_call(
        grad, input, target, weight, cotangent, scale, om_element, None
    )


def om_grad1_om_d0__surprise_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_2 = _ops.sub(1, om_0)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.maximum(om_3, _ops.astype(1e-12, T))
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.mul(om_5, om_1)
    om_7 = _ops.neg(om_5)
    om_8 = _ops.add(_ops.mul(om_5, om_2), _ops.mul(om_7, om_0))
    om_9 = _ops.eq(om_3, 1e-12)
    om_10 = _ops.lt(om_3, 1e-12)
    om_11 = _ops.where(om_9, _ops.mul(om_8, 0.5), _ops.where(om_10, _ops.astype(0, T), om_8))
    om_12 = _ops.isinf(om_4)
    om_13 = _ops.div(_ops.div(_ops.mul(om_1, _ops.sub(om_0, _ops.astype(target, T))), om_4), om_4)
    om_14 = _ops.eq(om_11, 0)
    om_15 = _ops.eq(om_13, 0)
    om_16 = _ops.astype(grad, T)
    om_17 = _ops.mul(om_16, om_1)
    om_18 = _ops.neg(om_16)
    om_19 = _ops.add(_ops.mul(om_16, om_2), _ops.mul(om_18, om_0))
    om_20 = _ops.where(om_9, _ops.mul(om_19, 0.5), _ops.where(om_10, _ops.astype(0, T), om_19))
    om_21 = _ops.eq(om_20, 0)
    om_22 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_12), _ops.astype(0, T), _ops.div(om_17, om_4)
        ),
        _ops.where(_ops.logical_or(om_21, om_15), _ops.astype(0, T), _ops.mul(om_20, om_13)),
    )
    om_23 = _ops.add(_ops.mul(om_18, om_5), _ops.mul(om_16, om_7))
    om_24 = _ops.where(om_9, _ops.mul(om_23, 0.5), _ops.where(om_10, _ops.astype(0, T), om_23))
    om_25 = _ops.div(_ops.div(om_6, om_4), om_4)
    om_26 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), om_12),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(om_21, _ops.eq(om_25, 0)), _ops.astype(0, T), _ops.mul(om_20, om_25)
            )
        ),
    )
    om_27 = _ops.div(om_13, om_4)
    om_28 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_22, 0), om_12), _ops.astype(0, T), _ops.div(om_22, om_4)
        ),
        _ops.where(
            _ops.logical_or(om_21, _ops.eq(om_27, 0)), _ops.astype(0, T), _ops.mul(om_20, om_27)
        ),
    )
    om_29 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_24, 0), om_15), _ops.astype(0, T), _ops.mul(om_24, om_13)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_28, 0), om_14), _ops.astype(0, T), _ops.mul(om_28, om_11)
        ),
    )
    return _ops.sub(om_26, _ops.where(_ops.logical_or(om_14, om_15), _ops.astype(0, T), om_29))


def om_grad2_om_d0__surprise_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_2 = _ops.sub(1, om_0)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.maximum(om_3, _ops.astype(1e-12, T))
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.add(_ops.mul(om_5, om_2), _ops.mul(_ops.neg(om_5), om_0))
    om_7 = _ops.where(
        _ops.eq(om_3, 1e-12),
        _ops.mul(om_6, 0.5),
        _ops.where(_ops.lt(om_3, 1e-12), _ops.astype(0, T), om_6),
    )
    om_8 = _ops.isinf(om_4)
    om_9 = _ops.eq(om_7, 0)
    om_10 = _ops.mul(_ops.neg(_ops.astype(grad, T)), om_1)
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), om_8), _ops.astype(0, T), _ops.div(om_10, om_4)
    )
    om_12 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), om_8), _ops.astype(0, T), _ops.div(om_11, om_4)
    )
    om_13 = _ops.where(
        _ops.logical_or(
            om_9,
            _ops.eq(
                _ops.div(
                    _ops.div(_ops.mul(om_1, _ops.sub(om_0, _ops.astype(target, T))), om_4), om_4
                ),
                0,
            ),
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_9), _ops.astype(0, T), _ops.mul(om_12, om_7)
        ),
    )
    return _ops.neg(om_13)


def om_grad3_om_d0__surprise_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_2 = _ops.mul(om_1, _ops.astype(weight, T))
    om_3 = _ops.sub(om_0, _ops.astype(target, T))
    om_4 = _ops.sub(1, om_0)
    om_5 = _ops.mul(om_0, om_4)
    om_6 = _ops.maximum(om_5, _ops.astype(1e-12, T))
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.add(_ops.mul(om_7, om_4), _ops.mul(_ops.neg(om_7), om_0))
    om_9 = _ops.where(
        _ops.eq(om_5, 1e-12),
        _ops.mul(om_8, 0.5),
        _ops.where(_ops.lt(om_5, 1e-12), _ops.astype(0, T), om_8),
    )
    om_10 = _ops.isinf(om_6)
    om_11 = _ops.eq(om_9, 0)
    om_12 = _ops.mul(_ops.astype(grad, T), om_1)
    om_13 = _ops.eq(om_12, 0)
    om_14 = _ops.where(
        _ops.logical_or(om_13, _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_12, om_3)
    )
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), om_10), _ops.astype(0, T), _ops.div(om_14, om_6)
    )
    om_16 = _ops.where(
        _ops.logical_or(om_13, _ops.eq(om_7, 0)), _ops.astype(0, T), _ops.mul(om_12, om_7)
    )
    om_17 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_7, om_2), 0), om_10),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_10), _ops.astype(0, T), _ops.div(om_16, om_6)
        ),
    )
    om_18 = _ops.where(
        _ops.logical_or(_ops.eq(om_15, 0), om_10), _ops.astype(0, T), _ops.div(om_15, om_6)
    )
    om_19 = _ops.where(
        _ops.logical_or(om_11, _ops.eq(_ops.div(_ops.div(_ops.mul(om_2, om_3), om_6), om_6), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_18, 0), om_11), _ops.astype(0, T), _ops.mul(om_18, om_9)
        ),
    )
    return _ops.sub(om_17, om_19)


def om_grad4_om_d0__surprise_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.mul(_ops.mul(_ops.astype(cotangent, T), om_2), om_1)
    om_4 = _ops.sub(om_0, _ops.astype(target, T))
    om_5 = _ops.sub(1, om_0)
    om_6 = _ops.mul(om_0, om_5)
    om_7 = _ops.maximum(om_6, _ops.astype(1e-12, T))
    om_8 = _ops.astype(om_grad, T)
    om_9 = _ops.add(_ops.mul(om_8, om_5), _ops.mul(_ops.neg(om_8), om_0))
    om_10 = _ops.where(
        _ops.eq(om_6, 1e-12),
        _ops.mul(om_9, 0.5),
        _ops.where(_ops.lt(om_6, 1e-12), _ops.astype(0, T), om_9),
    )
    om_11 = _ops.isinf(om_7)
    om_12 = _ops.eq(om_10, 0)
    om_13 = _ops.mul(_ops.astype(grad, T), om_2)
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_1, 0)),
        _ops.astype(0, T),
        _ops.mul(om_13, om_1),
    )
    om_15 = _ops.eq(om_14, 0)
    om_16 = _ops.where(
        _ops.logical_or(om_15, _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_14, om_4)
    )
    om_17 = _ops.where(
        _ops.logical_or(_ops.eq(om_16, 0), om_11), _ops.astype(0, T), _ops.div(om_16, om_7)
    )
    om_18 = _ops.where(
        _ops.logical_or(om_15, _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_14, om_8)
    )
    om_19 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_8, om_3), 0), om_11),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_18, 0), om_11), _ops.astype(0, T), _ops.div(om_18, om_7)
        ),
    )
    om_20 = _ops.where(
        _ops.logical_or(_ops.eq(om_17, 0), om_11), _ops.astype(0, T), _ops.div(om_17, om_7)
    )
    om_21 = _ops.where(
        _ops.logical_or(om_12, _ops.eq(_ops.div(_ops.div(_ops.mul(om_3, om_4), om_7), om_7), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_20, 0), om_12), _ops.astype(0, T), _ops.mul(om_20, om_10)
        ),
    )
    return _ops.sub(om_19, om_21)


def om_values_om_d1__surprise_slope(
    om_grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__surprise_slope(
    grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> Any:
    return om_d1__surprise_slope_call(grad, input, weight, cotangent, scale, om_element, None)


def om_grad1_om_d1__surprise_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sub(1, om_0)
    om_2 = _ops.mul(om_0, om_1)
    om_3 = _ops.maximum(om_2, _ops.astype(1e-12, T))
    om_4 = _ops.mul(
        _ops.neg(_ops.astype(om_grad, T)),
        _ops.mul(
            _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
        ),
    )
    om_5 = _ops.astype(grad, T)
    om_6 = _ops.add(_ops.mul(om_5, om_1), _ops.mul(_ops.neg(om_5), om_0))
    om_7 = _ops.where(
        _ops.eq(om_2, 1e-12),
        _ops.mul(om_6, 0.5),
        _ops.where(_ops.lt(om_2, 1e-12), _ops.astype(0, T), om_6),
    )
    om_8 = _ops.div(_ops.div(om_4, om_3), om_3)
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_3)),
        _ops.astype(0, T),
        _ops.neg(
            _ops.where(
                _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_8, 0)),
                _ops.astype(0, T),
                _ops.mul(om_7, om_8),
            )
        ),
    )


def om_grad2_om_d1__surprise_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_2 = _ops.maximum(_ops.mul(om_0, _ops.sub(1, om_0)), _ops.astype(1e-12, T))
    om_3 = _ops.neg(_ops.astype(om_grad, T))
    om_4 = _ops.isinf(om_2)
    om_5 = _ops.mul(_ops.astype(grad, T), om_1)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_5, om_3)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_3, _ops.mul(om_1, _ops.astype(weight, T))), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.div(om_6, om_2)
        ),
    )


def om_grad3_om_d1__surprise_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.maximum(_ops.mul(om_0, _ops.sub(1, om_0)), _ops.astype(1e-12, T))
    om_4 = _ops.neg(_ops.astype(om_grad, T))
    om_5 = _ops.isinf(om_3)
    om_6 = _ops.mul(_ops.astype(grad, T), om_2)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_6, om_1)
    )
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_7, om_4)
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.mul(om_4, _ops.mul(_ops.mul(_ops.astype(cotangent, T), om_2), om_1)), 0),
            om_5,
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_5), _ops.astype(0, T), _ops.div(om_8, om_3)
        ),
    )


def om_values_om_d2__surprise_slope(
    om_grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__surprise_slope(
    grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, om_element: Any
) -> Any:
    return om_d2__surprise_slope_call(grad, input, target, cotangent, scale, om_element, None)


def om_grad1_om_d2__surprise_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sub(om_0, _ops.astype(target, T))
    om_2 = _ops.sub(1, om_0)
    om_3 = _ops.mul(om_0, om_2)
    om_4 = _ops.maximum(om_3, _ops.astype(1e-12, T))
    om_5 = _ops.isinf(om_4)
    om_6 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_7 = _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_1, 0))
    om_8 = _ops.where(om_7, _ops.astype(0, T), _ops.mul(om_6, om_1))
    om_9 = _ops.astype(grad, T)
    om_10 = _ops.add(_ops.mul(om_9, om_2), _ops.mul(_ops.neg(om_9), om_0))
    om_11 = _ops.where(
        _ops.eq(om_3, 1e-12),
        _ops.mul(om_10, 0.5),
        _ops.where(_ops.lt(om_3, 1e-12), _ops.astype(0, T), om_10),
    )
    om_12 = _ops.where(om_7, _ops.astype(0, T), _ops.mul(om_9, om_6))
    om_13 = _ops.div(_ops.div(om_8, om_4), om_4)
    om_14 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_5), _ops.astype(0, T), _ops.div(om_12, om_4)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_13, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_13),
        ),
    )
    return _ops.where(_ops.logical_or(_ops.eq(om_8, 0), om_5), _ops.astype(0, T), om_14)


def om_grad2_om_d2__surprise_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.sub(om_0, _ops.astype(target, T))
    om_2 = _ops.maximum(_ops.mul(om_0, _ops.sub(1, om_0)), _ops.astype(1e-12, T))
    om_3 = _ops.isinf(om_2)
    om_4 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_5 = _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0))
    om_6 = _ops.where(om_5, _ops.astype(0, T), _ops.mul(_ops.neg(_ops.astype(grad, T)), om_4))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_5, _ops.astype(0, T), _ops.mul(om_4, om_1)), 0), om_3
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_3), _ops.astype(0, T), _ops.div(om_6, om_2)
        ),
    )


def om_grad3_om_d2__surprise_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.sub(om_0, _ops.astype(target, T))
    om_3 = _ops.maximum(_ops.mul(om_0, _ops.sub(1, om_0)), _ops.astype(1e-12, T))
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.isinf(om_3)
    om_6 = _ops.mul(om_4, _ops.mul(_ops.astype(cotangent, T), om_1))
    om_7 = _ops.eq(om_2, 0)
    om_8 = _ops.logical_or(_ops.eq(om_6, 0), om_7)
    om_9 = _ops.mul(_ops.astype(grad, T), om_1)
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_9, om_4)
    )
    om_11 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_7), _ops.astype(0, T), _ops.mul(om_10, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_6, om_2)), 0), om_5
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_5), _ops.astype(0, T), _ops.div(om_11, om_3)
        ),
    )


def om_values_om_d3__surprise_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__surprise_slope(
    grad: Any, input: Any, target: Any, weight: Any, scale: Any, om_element: Any
) -> Any:
    return om_d3__surprise_slope_call(grad, input, target, weight, scale, om_element, None)


def om_grad1_om_d3__surprise_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.sub(om_0, _ops.astype(target, T))
    om_3 = _ops.sub(1, om_0)
    om_4 = _ops.mul(om_0, om_3)
    om_5 = _ops.maximum(om_4, _ops.astype(1e-12, T))
    om_6 = _ops.isinf(om_5)
    om_7 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_7, om_1)
    )
    om_9 = _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_2, 0))
    om_10 = _ops.where(om_9, _ops.astype(0, T), _ops.mul(om_8, om_2))
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.add(_ops.mul(om_11, om_3), _ops.mul(_ops.neg(om_11), om_0))
    om_13 = _ops.where(
        _ops.eq(om_4, 1e-12),
        _ops.mul(om_12, 0.5),
        _ops.where(_ops.lt(om_4, 1e-12), _ops.astype(0, T), om_12),
    )
    om_14 = _ops.where(om_9, _ops.astype(0, T), _ops.mul(om_11, om_8))
    om_15 = _ops.div(_ops.div(om_10, om_5), om_5)
    om_16 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_6), _ops.astype(0, T), _ops.div(om_14, om_5)
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_15, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_15),
        ),
    )
    return _ops.where(_ops.logical_or(_ops.eq(om_10, 0), om_6), _ops.astype(0, T), om_16)


def om_grad2_om_d3__surprise_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.sub(om_0, _ops.astype(target, T))
    om_3 = _ops.maximum(_ops.mul(om_0, _ops.sub(1, om_0)), _ops.astype(1e-12, T))
    om_4 = _ops.isinf(om_3)
    om_5 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_5, om_1)
    )
    om_7 = _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_2, 0))
    om_8 = _ops.where(om_7, _ops.astype(0, T), _ops.mul(_ops.neg(_ops.astype(grad, T)), om_6))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_7, _ops.astype(0, T), _ops.mul(om_6, om_2)), 0), om_4
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.div(om_8, om_3)
        ),
    )


def om_grad3_om_d3__surprise_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.sub(om_0, _ops.astype(target, T))
    om_3 = _ops.maximum(_ops.mul(om_0, _ops.sub(1, om_0)), _ops.astype(1e-12, T))
    om_4 = _ops.isinf(om_3)
    om_5 = _ops.eq(om_2, 0)
    om_6 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_7 = _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_1, 0))
    om_8 = _ops.where(om_7, _ops.astype(0, T), _ops.mul(om_6, om_1))
    om_9 = _ops.logical_or(_ops.eq(om_8, 0), om_5)
    om_10 = _ops.where(om_7, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_6))
    om_11 = _ops.where(
        om_9,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_5), _ops.astype(0, T), _ops.mul(om_10, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_9, _ops.astype(0, T), _ops.mul(om_8, om_2)), 0), om_4
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_4), _ops.astype(0, T), _ops.div(om_11, om_3)
        ),
    )


def om_values_om_d0__logit_slope(
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__logit_slope(
    grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    om_element: Any,
) -> Any:
    return om_d0__logit_slope_call(
        grad, input, target, weight, boost, cotangent, scale, om_element, None
    )


def om_grad1_om_d0__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.gt(om_0, 0)
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.neg(om_0), om_0))
    om_4 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_5 = _ops.add(_ops.sub(1, om_1), _ops.mul(_ops.astype(boost, T), om_1))
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.where(om_2, _ops.neg(om_6), om_6)
    om_8 = _ops.sub(1, om_3)
    om_9 = _ops.mul(om_3, om_8)
    om_10 = _ops.eq(om_7, 0)
    om_11 = _ops.eq(om_9, 0)
    om_12 = _ops.logical_or(om_10, om_11)
    om_13 = _ops.where(om_12, _ops.astype(0, T), _ops.mul(om_7, om_9))
    om_14 = _ops.eq(om_5, 0)
    om_15 = _ops.logical_or(_ops.eq(om_13, 0), om_14)
    om_16 = _ops.where(om_15, _ops.astype(0, T), _ops.mul(om_13, om_5))
    om_17 = _ops.eq(om_4, 0)
    om_18 = _ops.astype(grad, T)
    om_19 = _ops.where(om_2, _ops.neg(om_18), om_18)
    om_20 = _ops.where(
        _ops.logical_or(_ops.eq(om_19, 0), om_11), _ops.astype(0, T), _ops.mul(om_19, om_9)
    )
    om_21 = _ops.neg(om_20)
    om_22 = _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_20, 0), _ops.eq(om_8, 0)),
            _ops.astype(0, T),
            _ops.mul(om_20, om_8),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_21, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_21, om_3),
        ),
    )
    om_23 = _ops.where(
        om_12,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_22, 0), om_10), _ops.astype(0, T), _ops.mul(om_22, om_7)
        ),
    )
    om_24 = _ops.where(
        om_15,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_23, 0), om_14), _ops.astype(0, T), _ops.mul(om_23, om_5)
        ),
    )
    om_25 = _ops.where(om_2, _ops.neg(om_24), om_24)
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_2, _ops.neg(om_16), om_16), 0), om_17),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_25, 0), om_17), _ops.astype(0, T), _ops.mul(om_25, om_4)
        ),
    )


def om_grad2_om_d0__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(boost, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0))
    om_5 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_6 = _ops.add(_ops.sub(1, om_1), _ops.mul(om_2, om_1))
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.where(om_3, _ops.neg(om_7), om_7)
    om_9 = _ops.mul(om_4, _ops.sub(1, om_4))
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_8, om_9)
    )
    om_11 = _ops.eq(om_10, 0)
    om_12 = _ops.logical_or(om_11, _ops.eq(om_6, 0))
    om_13 = _ops.where(om_12, _ops.astype(0, T), _ops.mul(om_10, om_6))
    om_14 = _ops.eq(om_5, 0)
    om_15 = _ops.astype(grad, T)
    om_16 = _ops.add(_ops.neg(om_15), _ops.mul(om_15, om_2))
    om_17 = _ops.where(
        om_12,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_11), _ops.astype(0, T), _ops.mul(om_16, om_10)
        ),
    )
    om_18 = _ops.where(om_3, _ops.neg(om_17), om_17)
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_3, _ops.neg(om_13), om_13), 0), om_14),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_18, 0), om_14), _ops.astype(0, T), _ops.mul(om_18, om_5)
        ),
    )


def om_grad3_om_d0__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.gt(om_0, 0)
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.neg(om_0), om_0))
    om_4 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_5 = _ops.add(_ops.sub(1, om_1), _ops.mul(_ops.astype(boost, T), om_1))
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.where(om_2, _ops.neg(om_6), om_6)
    om_8 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_7, om_8)
    )
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_5, 0)), _ops.astype(0, T), _ops.mul(om_9, om_5)
    )
    om_11 = _ops.where(om_2, _ops.neg(om_10), om_10)
    om_12 = _ops.eq(om_11, 0)
    om_13 = _ops.mul(_ops.astype(grad, T), om_4)
    return _ops.where(
        _ops.logical_or(om_12, _ops.eq(_ops.mul(om_4, _ops.astype(weight, T)), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_12), _ops.astype(0, T), _ops.mul(om_13, om_11)
        ),
    )


def om_grad4_om_d0__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.gt(om_0, 0)
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.neg(om_0), om_0))
    om_4 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_5 = _ops.add(_ops.sub(1, om_1), _ops.mul(_ops.astype(boost, T), om_1))
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.where(om_2, _ops.neg(om_6), om_6)
    om_8 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_8, 0)), _ops.astype(0, T), _ops.mul(om_7, om_8)
    )
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.logical_or(om_10, _ops.eq(om_5, 0))
    om_12 = _ops.where(om_11, _ops.astype(0, T), _ops.mul(om_9, om_5))
    om_13 = _ops.eq(om_4, 0)
    om_14 = _ops.mul(_ops.astype(grad, T), om_1)
    om_15 = _ops.where(
        om_11,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_10), _ops.astype(0, T), _ops.mul(om_14, om_9)
        ),
    )
    om_16 = _ops.where(om_2, _ops.neg(om_15), om_15)
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_2, _ops.neg(om_12), om_12), 0), om_13),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_13), _ops.astype(0, T), _ops.mul(om_16, om_4)
        ),
    )


def om_grad5_om_d0__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    boost: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.astype(scale, T)
    om_4 = _ops.gt(om_0, 0)
    om_5 = _ops.sigmoid(_ops.where(om_4, _ops.neg(om_0), om_0))
    om_6 = _ops.add(_ops.sub(1, om_1), _ops.mul(_ops.astype(boost, T), om_1))
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.where(om_4, _ops.neg(om_7), om_7)
    om_9 = _ops.mul(om_5, _ops.sub(1, om_5))
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_8, om_9)
    )
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_6, 0)),
        _ops.astype(0, T),
        _ops.mul(om_10, om_6),
    )
    om_12 = _ops.where(om_4, _ops.neg(om_11), om_11)
    om_13 = _ops.eq(om_12, 0)
    om_14 = _ops.mul(_ops.astype(grad, T), om_3)
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_14, om_2),
    )
    return _ops.where(
        _ops.logical_or(
            om_13, _ops.eq(_ops.mul(_ops.mul(_ops.astype(cotangent, T), om_3), om_2), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_13), _ops.astype(0, T), _ops.mul(om_15, om_12)
        ),
    )


def om_values_om_d1__logit_slope(
    om_grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__logit_slope(
    grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, om_element: Any
) -> Any:
    return om_d1__logit_slope_call(grad, input, weight, boost, cotangent, scale, om_element, None)


def om_grad1_om_d1__logit_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.gt(om_0, 0)
    om_2 = _ops.sigmoid(_ops.where(om_1, _ops.neg(om_0), om_0))
    om_3 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.neg(om_4)
    om_6 = _ops.mul(om_2, _ops.sub(1, om_2))
    om_7 = _ops.eq(om_3, 0)
    om_8 = _ops.mul(om_4, _ops.astype(boost, T))
    om_9 = _ops.add(om_5, om_8)
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.logical_or(om_10, _ops.eq(om_2, 0))
    om_12 = _ops.where(om_11, _ops.astype(0, T), _ops.mul(om_9, om_2))
    om_13 = _ops.astype(grad, T)
    om_14 = _ops.where(om_1, _ops.neg(om_13), om_13)
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_6, 0)),
        _ops.astype(0, T),
        _ops.mul(om_14, om_6),
    )
    om_16 = _ops.where(
        om_11,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_10), _ops.astype(0, T), _ops.mul(om_15, om_9)
        ),
    )
    om_17 = _ops.where(om_1, _ops.neg(om_16), om_16)
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_1, _ops.sub(om_5, om_12), _ops.sub(om_12, om_8)), 0), om_7
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_7), _ops.astype(0, T), _ops.mul(om_17, om_3)
        ),
    )


def om_grad2_om_d1__logit_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.gt(om_0, 0)
    om_2 = _ops.sigmoid(_ops.where(om_1, _ops.neg(om_0), om_0))
    om_3 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.neg(om_4)
    om_6 = _ops.mul(om_4, _ops.astype(boost, T))
    om_7 = _ops.add(om_5, om_6)
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_7, om_2)
    )
    om_9 = _ops.where(om_1, _ops.sub(om_5, om_8), _ops.sub(om_8, om_6))
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.mul(_ops.astype(grad, T), om_3)
    return _ops.where(
        _ops.logical_or(om_10, _ops.eq(_ops.mul(om_3, _ops.astype(weight, T)), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_10), _ops.astype(0, T), _ops.mul(om_11, om_9)
        ),
    )


def om_grad3_om_d1__logit_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.gt(om_0, 0)
    om_2 = _ops.sigmoid(_ops.where(om_1, _ops.neg(om_0), om_0))
    om_3 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.neg(om_4)
    om_6 = _ops.eq(om_3, 0)
    om_7 = _ops.mul(om_4, _ops.astype(boost, T))
    om_8 = _ops.add(om_5, om_7)
    om_9 = _ops.eq(om_2, 0)
    om_10 = _ops.logical_or(_ops.eq(om_8, 0), om_9)
    om_11 = _ops.where(om_10, _ops.astype(0, T), _ops.mul(om_8, om_2))
    om_12 = _ops.mul(_ops.astype(grad, T), om_4)
    om_13 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_9), _ops.astype(0, T), _ops.mul(om_12, om_2)
        ),
    )
    om_14 = _ops.where(om_1, _ops.neg(om_13), _ops.sub(om_13, om_12))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_1, _ops.sub(om_5, om_11), _ops.sub(om_11, om_7)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_6), _ops.astype(0, T), _ops.mul(om_14, om_3)
        ),
    )


def om_grad4_om_d1__logit_slope(
    grad: Any, om_grad: Any, input: Any, weight: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0))
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.neg(om_5)
    om_7 = _ops.mul(om_5, _ops.astype(boost, T))
    om_8 = _ops.add(om_6, om_7)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_8, om_4)
    )
    om_10 = _ops.where(om_3, _ops.sub(om_6, om_9), _ops.sub(om_9, om_7))
    om_11 = _ops.eq(om_10, 0)
    om_12 = _ops.mul(_ops.astype(grad, T), om_2)
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_1, 0)),
        _ops.astype(0, T),
        _ops.mul(om_12, om_1),
    )
    return _ops.where(
        _ops.logical_or(
            om_11, _ops.eq(_ops.mul(_ops.mul(_ops.astype(cotangent, T), om_2), om_1), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_11), _ops.astype(0, T), _ops.mul(om_13, om_10)
        ),
    )


def om_values_om_d2__logit_slope(
    om_grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__logit_slope(
    grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, om_element: Any
) -> Any:
    return om_d2__logit_slope_call(grad, input, target, boost, cotangent, scale, om_element, None)


def om_grad1_om_d2__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.gt(om_0, 0)
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.neg(om_0), om_0))
    om_4 = _ops.sub(1, om_1)
    om_5 = _ops.mul(_ops.astype(boost, T), om_1)
    om_6 = _ops.add(om_4, om_5)
    om_7 = _ops.mul(om_6, om_3)
    om_8 = _ops.mul(om_3, _ops.sub(1, om_3))
    om_9 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.where(om_2, _ops.neg(om_11), om_11)
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_8, 0)),
        _ops.astype(0, T),
        _ops.mul(om_12, om_8),
    )
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_6, 0)),
        _ops.astype(0, T),
        _ops.mul(om_13, om_6),
    )
    om_15 = _ops.where(om_2, _ops.neg(om_14), om_14)
    return _ops.where(
        _ops.logical_or(
            om_10, _ops.eq(_ops.where(om_2, _ops.sub(om_4, om_7), _ops.sub(om_7, om_5)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_10), _ops.astype(0, T), _ops.mul(om_15, om_9)
        ),
    )


def om_grad2_om_d2__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(boost, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0))
    om_5 = _ops.sub(1, om_1)
    om_6 = _ops.mul(om_2, om_1)
    om_7 = _ops.mul(_ops.add(om_5, om_6), om_4)
    om_8 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_9 = _ops.eq(om_8, 0)
    om_10 = _ops.astype(grad, T)
    om_11 = _ops.neg(om_10)
    om_12 = _ops.mul(om_10, om_2)
    om_13 = _ops.add(om_11, om_12)
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_4, 0)),
        _ops.astype(0, T),
        _ops.mul(om_13, om_4),
    )
    om_15 = _ops.where(om_3, _ops.sub(om_11, om_14), _ops.sub(om_14, om_12))
    return _ops.where(
        _ops.logical_or(
            om_9, _ops.eq(_ops.where(om_3, _ops.sub(om_5, om_7), _ops.sub(om_7, om_6)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_9), _ops.astype(0, T), _ops.mul(om_15, om_8)
        ),
    )


def om_grad3_om_d2__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.gt(om_0, 0)
    om_3 = _ops.sigmoid(_ops.where(om_2, _ops.neg(om_0), om_0))
    om_4 = _ops.sub(1, om_1)
    om_5 = _ops.mul(_ops.astype(boost, T), om_1)
    om_6 = _ops.mul(_ops.add(om_4, om_5), om_3)
    om_7 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    )
    om_8 = _ops.eq(om_7, 0)
    om_9 = _ops.mul(_ops.astype(grad, T), om_1)
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_9, om_3)
    )
    om_11 = _ops.where(om_2, _ops.neg(om_10), _ops.sub(om_10, om_9))
    return _ops.where(
        _ops.logical_or(
            om_8, _ops.eq(_ops.where(om_2, _ops.sub(om_4, om_6), _ops.sub(om_6, om_5)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_8), _ops.astype(0, T), _ops.mul(om_11, om_7)
        ),
    )


def om_grad4_om_d2__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, boost: Any, cotangent: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sub(1, om_1)
    om_5 = _ops.mul(_ops.astype(boost, T), om_1)
    om_6 = _ops.mul(_ops.add(om_4, om_5), _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0)))
    om_7 = _ops.where(om_3, _ops.sub(om_4, om_6), _ops.sub(om_6, om_5))
    om_8 = _ops.astype(om_grad, T)
    om_9 = _ops.eq(om_7, 0)
    om_10 = _ops.mul(_ops.astype(grad, T), om_2)
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_8, 0)),
        _ops.astype(0, T),
        _ops.mul(om_10, om_8),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.mul(om_8, _ops.mul(_ops.astype(cotangent, T), om_2)), 0), om_9
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_9), _ops.astype(0, T), _ops.mul(om_11, om_7)
        ),
    )


def om_values_om_d3__logit_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__logit_slope(
    grad: Any, input: Any, target: Any, weight: Any, cotangent: Any, scale: Any, om_element: Any
) -> Any:
    return om_d3__logit_slope_call(grad, input, target, weight, cotangent, scale, om_element, None)


def om_grad1_om_d3__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.gt(om_0, 0)
    om_2 = _ops.sigmoid(_ops.where(om_1, _ops.neg(om_0), om_0))
    om_3 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_4 = _ops.mul(om_2, _ops.sub(1, om_2))
    om_5 = _ops.eq(om_3, 0)
    om_6 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(target, T))
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.logical_or(om_7, _ops.eq(om_2, 0))
    om_9 = _ops.where(om_8, _ops.astype(0, T), _ops.mul(om_6, om_2))
    om_10 = _ops.astype(grad, T)
    om_11 = _ops.where(om_1, _ops.neg(om_10), om_10)
    om_12 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_4, 0)),
        _ops.astype(0, T),
        _ops.mul(om_11, om_4),
    )
    om_13 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_7), _ops.astype(0, T), _ops.mul(om_12, om_6)
        ),
    )
    om_14 = _ops.where(om_1, _ops.neg(om_13), om_13)
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_1, _ops.neg(om_9), _ops.sub(om_9, om_6)), 0), om_5),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_5), _ops.astype(0, T), _ops.mul(om_14, om_3)
        ),
    )


def om_grad2_om_d3__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.gt(om_0, 0)
    om_2 = _ops.sigmoid(_ops.where(om_1, _ops.neg(om_0), om_0))
    om_3 = _ops.mul(
        _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T)), _ops.astype(weight, T)
    )
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.eq(om_3, 0)
    om_6 = _ops.eq(om_2, 0)
    om_7 = _ops.mul(om_4, _ops.astype(target, T))
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), om_6)
    om_9 = _ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_2))
    om_10 = _ops.mul(_ops.astype(grad, T), om_4)
    om_11 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_6), _ops.astype(0, T), _ops.mul(om_10, om_2)
        ),
    )
    om_12 = _ops.where(om_1, _ops.neg(om_11), _ops.sub(om_11, om_10))
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_1, _ops.neg(om_9), _ops.sub(om_9, om_7)), 0), om_5),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_5), _ops.astype(0, T), _ops.mul(om_12, om_3)
        ),
    )


def om_grad3_om_d3__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.gt(om_0, 0)
    om_2 = _ops.sigmoid(_ops.where(om_1, _ops.neg(om_0), om_0))
    om_3 = _ops.mul(_ops.astype(cotangent, T), _ops.astype(scale, T))
    om_4 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(target, T))
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_4, om_2)
    )
    om_6 = _ops.where(om_1, _ops.neg(om_5), _ops.sub(om_5, om_4))
    om_7 = _ops.eq(om_6, 0)
    om_8 = _ops.mul(_ops.astype(grad, T), om_3)
    return _ops.where(
        _ops.logical_or(om_7, _ops.eq(_ops.mul(om_3, _ops.astype(weight, T)), 0)),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_7), _ops.astype(0, T), _ops.mul(om_8, om_6)
        ),
    )


def om_grad4_om_d3__logit_slope(
    grad: Any,
    om_grad: Any,
    input: Any,
    target: Any,
    weight: Any,
    cotangent: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(weight, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0))
    om_5 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(target, T))
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_4, 0)), _ops.astype(0, T), _ops.mul(om_5, om_4)
    )
    om_7 = _ops.where(om_3, _ops.neg(om_6), _ops.sub(om_6, om_5))
    om_8 = _ops.eq(om_7, 0)
    om_9 = _ops.mul(_ops.astype(grad, T), om_2)
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_9, om_1)
    )
    return _ops.where(
        _ops.logical_or(
            om_8, _ops.eq(_ops.mul(_ops.mul(_ops.astype(cotangent, T), om_2), om_1), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_8), _ops.astype(0, T), _ops.mul(om_10, om_7)
        ),
    )


def om_values_om_d4__logit_slope(
    om_grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d4__logit_slope(
    grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, om_element: Any
) -> Any:
    return om_d4__logit_slope_call(grad, input, target, weight, boost, scale, om_element, None)


def om_grad1_om_d4__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0))
    om_5 = _ops.sub(1, om_1)
    om_6 = _ops.mul(_ops.astype(boost, T), om_1)
    om_7 = _ops.add(om_5, om_6)
    om_8 = _ops.mul(om_7, om_4)
    om_9 = _ops.mul(om_4, _ops.sub(1, om_4))
    om_10 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_2, 0)),
        _ops.astype(0, T),
        _ops.mul(om_10, om_2),
    )
    om_12 = _ops.eq(om_11, 0)
    om_13 = _ops.astype(grad, T)
    om_14 = _ops.where(om_3, _ops.neg(om_13), om_13)
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_9, 0)),
        _ops.astype(0, T),
        _ops.mul(om_14, om_9),
    )
    om_16 = _ops.where(
        _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_7, 0)),
        _ops.astype(0, T),
        _ops.mul(om_15, om_7),
    )
    om_17 = _ops.where(om_3, _ops.neg(om_16), om_16)
    return _ops.where(
        _ops.logical_or(
            om_12, _ops.eq(_ops.where(om_3, _ops.sub(om_5, om_8), _ops.sub(om_8, om_6)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_12), _ops.astype(0, T), _ops.mul(om_17, om_11)
        ),
    )


def om_grad2_om_d4__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.astype(boost, T)
    om_4 = _ops.gt(om_0, 0)
    om_5 = _ops.sigmoid(_ops.where(om_4, _ops.neg(om_0), om_0))
    om_6 = _ops.sub(1, om_1)
    om_7 = _ops.mul(om_3, om_1)
    om_8 = _ops.mul(_ops.add(om_6, om_7), om_5)
    om_9 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_10 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_9, om_2)
    )
    om_11 = _ops.eq(om_10, 0)
    om_12 = _ops.astype(grad, T)
    om_13 = _ops.neg(om_12)
    om_14 = _ops.mul(om_12, om_3)
    om_15 = _ops.add(om_13, om_14)
    om_16 = _ops.where(
        _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_5, 0)),
        _ops.astype(0, T),
        _ops.mul(om_15, om_5),
    )
    om_17 = _ops.where(om_4, _ops.sub(om_13, om_16), _ops.sub(om_16, om_14))
    return _ops.where(
        _ops.logical_or(
            om_11, _ops.eq(_ops.where(om_4, _ops.sub(om_6, om_8), _ops.sub(om_8, om_7)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_11), _ops.astype(0, T), _ops.mul(om_17, om_10)
        ),
    )


def om_grad3_om_d4__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sub(1, om_1)
    om_5 = _ops.mul(_ops.astype(boost, T), om_1)
    om_6 = _ops.mul(_ops.add(om_4, om_5), _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0)))
    om_7 = _ops.where(om_3, _ops.sub(om_4, om_6), _ops.sub(om_6, om_5))
    om_8 = _ops.eq(om_7, 0)
    om_9 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), _ops.eq(om_2, 0))
    om_11 = _ops.where(om_10, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_9))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_9, om_2)), 0), om_8
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_8), _ops.astype(0, T), _ops.mul(om_11, om_7)
        ),
    )


def om_grad4_om_d4__logit_slope(
    grad: Any, om_grad: Any, input: Any, target: Any, weight: Any, boost: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(input, T)
    om_1 = _ops.astype(target, T)
    om_2 = _ops.astype(weight, T)
    om_3 = _ops.gt(om_0, 0)
    om_4 = _ops.sigmoid(_ops.where(om_3, _ops.neg(om_0), om_0))
    om_5 = _ops.sub(1, om_1)
    om_6 = _ops.mul(_ops.astype(boost, T), om_1)
    om_7 = _ops.mul(_ops.add(om_5, om_6), om_4)
    om_8 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(scale, T))
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_8, om_2)
    )
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.mul(_ops.astype(grad, T), om_1)
    om_12 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_4, 0)),
        _ops.astype(0, T),
        _ops.mul(om_11, om_4),
    )
    om_13 = _ops.where(om_3, _ops.neg(om_12), _ops.sub(om_12, om_11))
    return _ops.where(
        _ops.logical_or(
            om_10, _ops.eq(_ops.where(om_3, _ops.sub(om_5, om_7), _ops.sub(om_7, om_6)), 0)
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_10), _ops.astype(0, T), _ops.mul(om_13, om_9)
        ),
    )


def om_values_om_d0__class_gradient(
    om_grad: Any, target: Any, classes: Any, share: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__class_gradient(
    grad: Any, target: Any, classes: Any, share: Any, om_element: Any
) -> Any:
    return om_d0__class_gradient_call(grad, target, classes, share, om_element, None)


def om_grad1_om_d0__class_gradient(
    grad: Any, om_grad: Any, target: Any, classes: Any, share: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))
    return _ops.where(
        _ops.eq(_ops.astype(classes, T), _ops.astype(target, T)),
        om_0,
        _ops.where(_ops.eq(_ops.astype(share, T), 0), _ops.astype(0, T), om_0),
    )


def om_values_om_d3__class_gradient(
    om_grad: Any, probability: Any, target: Any, classes: Any, share: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__class_gradient(
    grad: Any, probability: Any, target: Any, classes: Any, share: Any, om_element: Any
) -> Any:
    return om_d3__class_gradient_call(grad, probability, target, classes, share, om_element, None)


def om_grad1_om_d3__class_gradient(
    grad: Any, om_grad: Any, target: Any, classes: Any, share: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.mul(_ops.astype(grad, T), _ops.astype(om_grad, T))
    return _ops.where(
        _ops.eq(_ops.astype(classes, T), _ops.astype(target, T)),
        om_0,
        _ops.where(_ops.eq(_ops.astype(share, T), 0), _ops.astype(0, T), om_0),
    )


def om_grad2_om_d3__class_gradient() -> Any:
    return None


def om_values_om_d0__separation_slope(
    om_grad: Any, shrink: Any, length: Any, cotangent: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__separation_slope(
    grad: Any, shrink: Any, length: Any, cotangent: Any, om_element: Any
) -> Any:
    return om_d0__separation_slope_call(grad, shrink, length, cotangent, om_element, None)


def om_grad1_om_d0__separation_slope(
    grad: Any, om_grad: Any, shrink: Any, length: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.mul(om_2, _ops.astype(shrink, T))
    om_4 = _ops.isinf(om_0)
    om_5 = _ops.logical_or(_ops.eq(om_3, 0), om_4)
    om_6 = _ops.eq(om_1, 0)
    om_7 = _ops.mul(_ops.astype(grad, T), om_2)
    om_8 = _ops.where(
        om_5,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_4), _ops.astype(0, T), _ops.div(om_7, om_0)
        ),
    )
    om_9 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_5, _ops.astype(0, T), _ops.div(om_3, om_0)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_6), _ops.astype(0, T), _ops.mul(om_8, om_1)
        ),
    )
    return _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), om_9)


def om_grad2_om_d0__separation_slope(
    grad: Any, om_grad: Any, shrink: Any, length: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(cotangent, T)
    om_2 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(shrink, T))
    om_3 = _ops.logical_or(_ops.eq(om_2, 0), _ops.isinf(om_0))
    om_4 = _ops.div(om_2, om_0)
    om_5 = _ops.eq(om_1, 0)
    om_6 = _ops.where(
        om_3, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_4, om_0)))
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_3, _ops.astype(0, T), om_4), 0), om_5),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_5), _ops.astype(0, T), _ops.mul(om_6, om_1)
        ),
    )
    return _ops.where(_ops.eq(om_0, 0), _ops.astype(0, T), om_7)


def om_grad3_om_d0__separation_slope(
    grad: Any, om_grad: Any, shrink: Any, length: Any, cotangent: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(shrink, T))
    om_2 = _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_1, om_0)
    )
    return _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_2),
        ),
    )


def om_values_om_d1__separation_slope(
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__separation_slope(
    grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, cotangent: Any, eps: Any, om_element: Any
) -> Any:
    return om_d1__separation_slope_call(
        grad, x1, x2, shrink, length, cotangent, eps, om_element, None
    )


def om_grad1_om_d1__separation_slope() -> Any:
    return None


def om_grad2_om_d1__separation_slope() -> Any:
    return None


def om_grad3_om_d1__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(shrink, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(cotangent, T)
    om_3 = _ops.isfinite(
        _ops.add(_ops.sub(_ops.astype(x1, T), _ops.astype(x2, T)), _ops.astype(eps, T))
    )
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.isinf(om_1)
    om_6 = _ops.eq(om_2, 0)
    om_7 = _ops.neg(om_4)
    om_8 = _ops.where(om_3, _ops.mul(om_7, om_0), _ops.neg(_ops.mul(om_4, om_0)))
    om_9 = _ops.logical_or(_ops.eq(om_8, 0), om_5)
    om_10 = _ops.astype(grad, T)
    om_11 = _ops.where(om_3, _ops.mul(om_10, om_7), _ops.neg(_ops.mul(om_10, om_4)))
    om_12 = _ops.where(
        om_9,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_5), _ops.astype(0, T), _ops.div(om_11, om_1)
        ),
    )
    om_13 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_9, _ops.astype(0, T), _ops.div(om_8, om_1)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_6), _ops.astype(0, T), _ops.mul(om_12, om_2)
        ),
    )
    return _ops.where(_ops.eq(om_1, 0), _ops.astype(0, T), om_13)


def om_grad4_om_d1__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(shrink, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(cotangent, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.where(
        _ops.isfinite(
            _ops.add(_ops.sub(_ops.astype(x1, T), _ops.astype(x2, T)), _ops.astype(eps, T))
        ),
        _ops.mul(_ops.neg(om_3), om_0),
        _ops.neg(_ops.mul(om_3, om_0)),
    )
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), _ops.isinf(om_1))
    om_7 = _ops.div(om_5, om_1)
    om_8 = _ops.where(
        om_6, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_7, om_1)))
    )
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_6, _ops.astype(0, T), om_7), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.mul(om_8, om_2)
        ),
    )
    return _ops.where(_ops.eq(om_1, 0), _ops.astype(0, T), om_9)


def om_grad5_om_d1__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(shrink, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.where(
        _ops.isfinite(
            _ops.add(_ops.sub(_ops.astype(x1, T), _ops.astype(x2, T)), _ops.astype(eps, T))
        ),
        _ops.mul(_ops.neg(om_2), om_0),
        _ops.neg(_ops.mul(om_2, om_0)),
    )
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.isinf(om_1)), _ops.astype(0, T), _ops.div(om_3, om_1)
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_4),
        ),
    )


def om_values_om_d2__separation_slope(
    om_grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__separation_slope(
    grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, om_element: Any
) -> Any:
    return om_d2__separation_slope_call(grad, x1, x2, length, cotangent, eps, om_element, None)


def om_grad1_om_d2__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.isinf(om_2)
    om_7 = _ops.eq(om_3, 0)
    om_8 = _ops.where(
        _ops.isfinite(om_4),
        _ops.mul(om_5, om_4),
        _ops.sub(_ops.mul(om_5, om_0), _ops.mul(om_5, om_1)),
    )
    om_9 = _ops.logical_or(_ops.eq(om_8, 0), om_6)
    om_10 = _ops.mul(_ops.astype(grad, T), om_5)
    om_11 = _ops.where(
        om_9,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_6), _ops.astype(0, T), _ops.div(om_10, om_2)
        ),
    )
    om_12 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_9, _ops.astype(0, T), _ops.div(om_8, om_2)), 0), om_7
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_7), _ops.astype(0, T), _ops.mul(om_11, om_3)
        ),
    )
    return _ops.where(_ops.eq(om_2, 0), _ops.astype(0, T), om_12)


def om_grad2_om_d2__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_5 = _ops.isfinite(om_4)
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.isinf(om_2)
    om_8 = _ops.eq(om_3, 0)
    om_9 = _ops.where(
        om_5, _ops.mul(om_6, om_4), _ops.sub(_ops.mul(om_6, om_0), _ops.mul(om_6, om_1))
    )
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), om_7)
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.where(om_5, _ops.mul(_ops.neg(om_11), om_6), _ops.neg(_ops.mul(om_11, om_6)))
    om_13 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_7), _ops.astype(0, T), _ops.div(om_12, om_2)
        ),
    )
    om_14 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.div(om_9, om_2)), 0), om_8
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.mul(om_13, om_3)
        ),
    )
    return _ops.where(_ops.eq(om_2, 0), _ops.astype(0, T), om_14)


def om_grad3_om_d2__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.astype(cotangent, T)
    om_4 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.eq(om_3, 0)
    om_7 = _ops.where(
        _ops.isfinite(om_4),
        _ops.mul(om_5, om_4),
        _ops.sub(_ops.mul(om_5, om_0), _ops.mul(om_5, om_1)),
    )
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), _ops.isinf(om_2))
    om_9 = _ops.div(om_7, om_2)
    om_10 = _ops.where(
        om_8, _ops.astype(0, T), _ops.neg(_ops.mul(_ops.astype(grad, T), _ops.div(om_9, om_2)))
    )
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.where(om_8, _ops.astype(0, T), om_9), 0), om_6),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_6), _ops.astype(0, T), _ops.mul(om_10, om_3)
        ),
    )
    return _ops.where(_ops.eq(om_2, 0), _ops.astype(0, T), om_11)


def om_grad4_om_d2__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, length: Any, cotangent: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.where(
        _ops.isfinite(om_3),
        _ops.mul(om_4, om_3),
        _ops.sub(_ops.mul(om_4, om_0), _ops.mul(om_4, om_1)),
    )
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.isinf(om_2)), _ops.astype(0, T), _ops.div(om_5, om_2)
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_6),
        ),
    )


def om_values_om_d3__separation_slope(
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__separation_slope(
    grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, cotangent: Any, eps: Any, om_element: Any
) -> Any:
    return om_d3__separation_slope_call(
        grad, x1, x2, shrink, length, cotangent, eps, om_element, None
    )


def om_grad1_om_d3__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(length, T)
    om_4 = _ops.astype(cotangent, T)
    om_5 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.isinf(om_3)
    om_8 = _ops.eq(om_4, 0)
    om_9 = _ops.neg(
        _ops.mul(
            om_6,
            _ops.div(
                _ops.div(
                    _ops.where(
                        _ops.isfinite(om_5),
                        _ops.mul(om_5, om_2),
                        _ops.sub(_ops.mul(om_0, om_2), _ops.mul(om_1, om_2)),
                    ),
                    om_3,
                ),
                om_3,
            ),
        )
    )
    om_10 = _ops.mul(_ops.astype(grad, T), om_2)
    om_11 = _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), om_7), _ops.astype(0, T), _ops.div(om_10, om_3)
    )
    om_12 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), om_7), _ops.astype(0, T), _ops.div(om_11, om_3)
    )
    om_13 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_12, om_6),
        )
    )
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_9, 0), om_8),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.mul(om_13, om_4)
        ),
    )
    return _ops.where(_ops.eq(om_3, 0), _ops.astype(0, T), om_14)


def om_grad2_om_d3__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(length, T)
    om_4 = _ops.astype(cotangent, T)
    om_5 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_6 = _ops.isfinite(om_5)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.isinf(om_3)
    om_9 = _ops.eq(om_4, 0)
    om_10 = _ops.eq(
        _ops.neg(
            _ops.mul(
                om_7,
                _ops.div(
                    _ops.div(
                        _ops.where(
                            om_6,
                            _ops.mul(om_5, om_2),
                            _ops.sub(_ops.mul(om_0, om_2), _ops.mul(om_1, om_2)),
                        ),
                        om_3,
                    ),
                    om_3,
                ),
            )
        ),
        0,
    )
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.where(om_6, _ops.mul(_ops.neg(om_11), om_2), _ops.neg(_ops.mul(om_11, om_2)))
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_8), _ops.astype(0, T), _ops.div(om_12, om_3)
    )
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.div(om_13, om_3)
    )
    om_15 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_7),
        )
    )
    return _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(om_10, om_9),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_15, 0), om_9), _ops.astype(0, T), _ops.mul(om_15, om_4)
            ),
        ),
    )


def om_grad3_om_d3__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(length, T)
    om_4 = _ops.astype(cotangent, T)
    om_5 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_6 = _ops.isfinite(om_5)
    om_7 = _ops.astype(om_grad, T)
    om_8 = _ops.isinf(om_3)
    om_9 = _ops.eq(om_4, 0)
    om_10 = _ops.eq(
        _ops.neg(
            _ops.mul(
                om_7,
                _ops.div(
                    _ops.div(
                        _ops.where(
                            om_6,
                            _ops.mul(om_5, om_2),
                            _ops.sub(_ops.mul(om_0, om_2), _ops.mul(om_1, om_2)),
                        ),
                        om_3,
                    ),
                    om_3,
                ),
            )
        ),
        0,
    )
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.where(
        om_6, _ops.mul(om_11, om_5), _ops.sub(_ops.mul(om_11, om_0), _ops.mul(om_11, om_1))
    )
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_8), _ops.astype(0, T), _ops.div(om_12, om_3)
    )
    om_14 = _ops.where(
        _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.div(om_13, om_3)
    )
    om_15 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), _ops.eq(om_7, 0)),
            _ops.astype(0, T),
            _ops.mul(om_14, om_7),
        )
    )
    return _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(om_10, om_9),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_15, 0), om_9), _ops.astype(0, T), _ops.mul(om_15, om_4)
            ),
        ),
    )


def om_grad4_om_d3__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(length, T)
    om_4 = _ops.astype(cotangent, T)
    om_5 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_6 = _ops.astype(om_grad, T)
    om_7 = _ops.eq(om_4, 0)
    om_8 = _ops.div(
        _ops.div(
            _ops.where(
                _ops.isfinite(om_5),
                _ops.mul(om_5, om_2),
                _ops.sub(_ops.mul(om_0, om_2), _ops.mul(om_1, om_2)),
            ),
            om_3,
        ),
        om_3,
    )
    om_9 = _ops.astype(grad, T)
    om_10 = _ops.neg(_ops.mul(om_9, om_8))
    om_11 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.isinf(om_3)),
            _ops.astype(0, T),
            _ops.div(om_10, om_3),
        ),
        _ops.mul(om_9, _ops.div(om_8, om_3)),
    )
    om_12 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.eq(om_6, 0)),
            _ops.astype(0, T),
            _ops.mul(om_11, om_6),
        )
    )
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(_ops.neg(_ops.mul(om_6, om_8)), 0), om_7),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_7), _ops.astype(0, T), _ops.mul(om_12, om_4)
        ),
    )
    return _ops.where(_ops.eq(om_3, 0), _ops.astype(0, T), om_13)


def om_grad5_om_d3__separation_slope(
    grad: Any,
    om_grad: Any,
    x1: Any,
    x2: Any,
    shrink: Any,
    length: Any,
    cotangent: Any,
    eps: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(length, T)
    om_4 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_5 = _ops.mul(
        _ops.astype(om_grad, T),
        _ops.div(
            _ops.div(
                _ops.where(
                    _ops.isfinite(om_4),
                    _ops.mul(om_4, om_2),
                    _ops.sub(_ops.mul(om_0, om_2), _ops.mul(om_1, om_2)),
                ),
                om_3,
            ),
            om_3,
        ),
    )
    om_6 = _ops.neg(om_5)
    return _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(_ops.astype(cotangent, T), 0)),
            _ops.astype(0, T),
            _ops.mul(_ops.astype(grad, T), om_6),
        ),
    )


def om_values_om_d4__separation_slope(
    om_grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d4__separation_slope(
    grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, eps: Any, om_element: Any
) -> Any:
    return om_d4__separation_slope_call(grad, x1, x2, shrink, length, eps, om_element, None)


def om_grad1_om_d4__separation_slope(
    grad: Any, om_grad: Any, shrink: Any, length: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(_ops.astype(grad, T), _ops.astype(shrink, T))
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.isinf(om_0)), _ops.astype(0, T), _ops.div(om_2, om_0)
    )
    return _ops.where(
        _ops.eq(om_0, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_3, om_1),
        ),
    )


def om_grad2_om_d4__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(shrink, T)
    om_1 = _ops.astype(length, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.astype(grad, T)
    om_4 = _ops.where(
        _ops.isfinite(
            _ops.add(_ops.sub(_ops.astype(x1, T), _ops.astype(x2, T)), _ops.astype(eps, T))
        ),
        _ops.mul(_ops.neg(om_3), om_0),
        _ops.neg(_ops.mul(om_3, om_0)),
    )
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.isinf(om_1)), _ops.astype(0, T), _ops.div(om_4, om_1)
    )
    return _ops.where(
        _ops.eq(om_1, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_2),
        ),
    )


def om_grad3_om_d4__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, length: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(length, T)
    om_3 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.astype(grad, T)
    om_6 = _ops.where(
        _ops.isfinite(om_3),
        _ops.mul(om_5, om_3),
        _ops.sub(_ops.mul(om_5, om_0), _ops.mul(om_5, om_1)),
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.isinf(om_2)), _ops.astype(0, T), _ops.div(om_6, om_2)
    )
    return _ops.where(
        _ops.eq(om_2, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_4),
        ),
    )


def om_grad4_om_d4__separation_slope(
    grad: Any, om_grad: Any, x1: Any, x2: Any, shrink: Any, length: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(x1, T)
    om_1 = _ops.astype(x2, T)
    om_2 = _ops.astype(shrink, T)
    om_3 = _ops.astype(length, T)
    om_4 = _ops.add(_ops.sub(om_0, om_1), _ops.astype(eps, T))
    om_5 = _ops.astype(om_grad, T)
    om_6 = _ops.mul(
        _ops.astype(grad, T),
        _ops.div(
            _ops.div(
                _ops.where(
                    _ops.isfinite(om_4),
                    _ops.mul(om_4, om_2),
                    _ops.sub(_ops.mul(om_0, om_2), _ops.mul(om_1, om_2)),
                ),
                om_3,
            ),
            om_3,
        ),
    )
    om_7 = _ops.neg(om_6)
    return _ops.where(
        _ops.eq(om_3, 0),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_5, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_5),
        ),
    )


def om_values_om_d0__inverse_length(
    om_grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__inverse_length(
    grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> Any:
    return om_d0__inverse_length_call(grad, length, shrink, eps, om_element, None)


def om_grad1_om_d0__inverse_length(
    grad: Any, om_grad: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.mul(_ops.astype(eps, T), _ops.astype(shrink, T))
    om_2 = _ops.lt(om_0, om_1)
    om_3 = _ops.where(om_2, om_1, om_0)
    om_4 = _ops.where(om_2, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_5 = _ops.div(_ops.div(1, om_3), om_3)
    om_6 = _ops.eq(om_4, 0)
    om_7 = _ops.eq(om_5, 0)
    om_8 = _ops.where(om_2, _ops.astype(0, T), _ops.astype(grad, T))
    om_9 = _ops.eq(om_8, 0)
    om_10 = _ops.neg(
        _ops.where(_ops.logical_or(om_9, om_7), _ops.astype(0, T), _ops.mul(om_8, om_5))
    )
    om_11 = _ops.div(om_5, om_3)
    om_12 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.isinf(om_3)),
            _ops.astype(0, T),
            _ops.div(om_10, om_3),
        ),
        _ops.where(
            _ops.logical_or(om_9, _ops.eq(om_11, 0)), _ops.astype(0, T), _ops.mul(om_8, om_11)
        ),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(om_6, om_7),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_12, 0), om_6), _ops.astype(0, T), _ops.mul(om_12, om_4)
            ),
        )
    )


def om_grad2_om_d0__inverse_length(
    grad: Any, om_grad: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(eps, T)
    om_2 = _ops.mul(om_1, _ops.astype(shrink, T))
    om_3 = _ops.lt(om_0, om_2)
    om_4 = _ops.where(om_3, om_2, om_0)
    om_5 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(om_grad, T))
    om_6 = _ops.div(_ops.div(1, om_4), om_4)
    om_7 = _ops.eq(om_5, 0)
    om_8 = _ops.eq(om_6, 0)
    om_9 = _ops.div(om_6, om_4)
    om_10 = _ops.where(om_3, _ops.mul(_ops.astype(grad, T), om_1), _ops.astype(0, T))
    om_11 = _ops.eq(om_10, 0)
    om_12 = _ops.neg(
        _ops.where(_ops.logical_or(om_11, om_8), _ops.astype(0, T), _ops.mul(om_10, om_6))
    )
    om_13 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.isinf(om_4)),
            _ops.astype(0, T),
            _ops.div(om_12, om_4),
        ),
        _ops.where(
            _ops.logical_or(om_11, _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_10, om_9)
        ),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(om_7, om_8),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_13, 0), om_7), _ops.astype(0, T), _ops.mul(om_13, om_5)
            ),
        )
    )


def om_values_om_d1__inverse_length(
    om_grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__inverse_length(
    grad: Any, length: Any, shrink: Any, eps: Any, om_element: Any
) -> Any:
    return om_d1__inverse_length_call(grad, length, shrink, eps, om_element, None)


def om_grad1_om_d1__inverse_length(
    grad: Any, om_grad: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(eps, T)
    om_2 = _ops.mul(om_1, _ops.astype(shrink, T))
    om_3 = _ops.lt(om_0, om_2)
    om_4 = _ops.where(om_3, om_2, om_0)
    om_5 = _ops.div(_ops.div(1, om_4), om_4)
    om_6 = _ops.eq(om_5, 0)
    om_7 = _ops.where(om_3, _ops.mul(_ops.astype(om_grad, T), om_1), _ops.astype(0, T))
    om_8 = _ops.eq(om_7, 0)
    om_9 = _ops.where(om_3, _ops.astype(0, T), _ops.astype(grad, T))
    om_10 = _ops.eq(om_9, 0)
    om_11 = _ops.neg(
        _ops.where(_ops.logical_or(om_10, om_6), _ops.astype(0, T), _ops.mul(om_9, om_5))
    )
    om_12 = _ops.div(om_5, om_4)
    om_13 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), _ops.isinf(om_4)),
            _ops.astype(0, T),
            _ops.div(om_11, om_4),
        ),
        _ops.where(
            _ops.logical_or(om_10, _ops.eq(om_12, 0)), _ops.astype(0, T), _ops.mul(om_9, om_12)
        ),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(om_8, om_6),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.mul(om_13, om_7)
            ),
        )
    )


def om_grad2_om_d1__inverse_length(
    grad: Any, om_grad: Any, length: Any, shrink: Any, eps: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(length, T)
    om_1 = _ops.astype(eps, T)
    om_2 = _ops.mul(om_1, _ops.astype(shrink, T))
    om_3 = _ops.lt(om_0, om_2)
    om_4 = _ops.where(om_3, om_2, om_0)
    om_5 = _ops.div(_ops.div(1, om_4), om_4)
    om_6 = _ops.eq(om_5, 0)
    om_7 = _ops.where(om_3, _ops.mul(_ops.astype(om_grad, T), om_1), _ops.astype(0, T))
    om_8 = _ops.eq(om_7, 0)
    om_9 = _ops.div(om_5, om_4)
    om_10 = _ops.where(om_3, _ops.mul(_ops.astype(grad, T), om_1), _ops.astype(0, T))
    om_11 = _ops.eq(om_10, 0)
    om_12 = _ops.neg(
        _ops.where(_ops.logical_or(om_11, om_6), _ops.astype(0, T), _ops.mul(om_10, om_5))
    )
    om_13 = _ops.sub(
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.isinf(om_4)),
            _ops.astype(0, T),
            _ops.div(om_12, om_4),
        ),
        _ops.where(
            _ops.logical_or(om_11, _ops.eq(om_9, 0)), _ops.astype(0, T), _ops.mul(om_10, om_9)
        ),
    )
    return _ops.neg(
        _ops.where(
            _ops.logical_or(om_8, om_6),
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_13, 0), om_8), _ops.astype(0, T), _ops.mul(om_13, om_7)
            ),
        )
    )


def om_values_om_d0__cosine_slope(
    om_grad: Any, own_shrink: Any, own_share: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d0__cosine_slope(
    grad: Any, own_shrink: Any, own_share: Any, scale: Any, om_element: Any
) -> Any:
    return om_d0__cosine_slope_call(grad, own_shrink, own_share, scale, om_element, None)


def om_grad1_om_d0__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(own_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.mul(om_3, om_0)
    om_5 = _ops.eq(om_1, 0)
    om_6 = _ops.logical_or(_ops.eq(om_4, 0), om_5)
    om_7 = _ops.neg(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_4, om_1)))
    om_8 = _ops.eq(om_2, 0)
    om_9 = _ops.logical_or(_ops.eq(om_7, 0), om_8)
    om_10 = _ops.where(om_9, _ops.astype(0, T), _ops.mul(om_7, om_2))
    om_11 = _ops.eq(om_0, 0)
    om_12 = _ops.astype(grad, T)
    om_13 = _ops.mul(om_12, om_3)
    om_14 = _ops.neg(
        _ops.where(
            om_6,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_13, 0), om_5), _ops.astype(0, T), _ops.mul(om_13, om_1)
            ),
        )
    )
    om_15 = _ops.where(
        om_9,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_8), _ops.astype(0, T), _ops.mul(om_14, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_10, 0), om_11),
        _ops.astype(0, T),
        _ops.add(
            _ops.where(
                _ops.logical_or(_ops.eq(om_15, 0), om_11), _ops.astype(0, T), _ops.mul(om_15, om_0)
            ),
            _ops.mul(om_12, om_10),
        ),
    )


def om_grad2_om_d0__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(own_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.mul(_ops.astype(om_grad, T), om_0)
    om_4 = _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0))
    om_5 = _ops.neg(_ops.where(om_4, _ops.astype(0, T), _ops.mul(om_3, om_1)))
    om_6 = _ops.eq(om_2, 0)
    om_7 = _ops.logical_or(_ops.eq(om_5, 0), om_6)
    om_8 = _ops.eq(om_0, 0)
    om_9 = _ops.neg(_ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_3)))
    om_10 = _ops.where(
        om_7,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_6), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_7, _ops.astype(0, T), _ops.mul(om_5, om_2)), 0), om_8
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_8), _ops.astype(0, T), _ops.mul(om_10, om_0)
        ),
    )


def om_grad3_om_d0__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(own_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.mul(_ops.astype(om_grad, T), om_0)
    om_4 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_3, om_1),
        )
    )
    om_5 = _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_2, 0))
    om_6 = _ops.eq(om_0, 0)
    om_7 = _ops.where(om_5, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_4))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_5, _ops.astype(0, T), _ops.mul(om_4, om_2)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_6), _ops.astype(0, T), _ops.mul(om_7, om_0)
        ),
    )


def om_values_om_d1__cosine_slope(
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d1__cosine_slope(
    grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    om_element: Any,
) -> Any:
    return om_d1__cosine_slope_call(
        grad, own, own_shrink, own_share, other, other_shrink, other_share, scale, om_element, None
    )


def om_grad1_om_d1__cosine_slope(
    grad: Any, om_grad: Any, own: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(own_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_1, 0)
    om_5 = _ops.eq(om_2, 0)
    om_6 = _ops.eq(om_0, 0)
    om_7 = _ops.mul(om_3, _ops.astype(own, T))
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), om_4)
    om_9 = _ops.neg(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_1)))
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), om_5)
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.mul(om_11, om_3)
    om_13 = _ops.mul(om_11, om_0)
    om_14 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_4), _ops.astype(0, T), _ops.mul(om_13, om_1)
        )
    )
    om_15 = _ops.where(
        _ops.logical_or(_ops.eq(om_14, 0), om_5), _ops.astype(0, T), _ops.mul(om_14, om_2)
    )
    om_16 = _ops.neg(
        _ops.where(
            om_8,
            _ops.astype(0, T),
            _ops.where(
                _ops.logical_or(_ops.eq(om_12, 0), om_4), _ops.astype(0, T), _ops.mul(om_12, om_1)
            ),
        )
    )
    om_17 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_16, 0), om_5), _ops.astype(0, T), _ops.mul(om_16, om_2)
        ),
    )
    om_18 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_9, om_2)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_17, 0), om_6), _ops.astype(0, T), _ops.mul(om_17, om_0)
        ),
    )
    return _ops.add(
        om_18,
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_15, om_3),
        ),
    )


def om_grad2_om_d1__cosine_slope(
    grad: Any, om_grad: Any, own: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own, T)
    om_1 = _ops.astype(own_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_1, 0)
    om_5 = _ops.eq(om_2, 0)
    om_6 = _ops.mul(om_3, om_0)
    om_7 = _ops.neg(
        _ops.where(_ops.logical_or(_ops.eq(om_6, 0), om_4), _ops.astype(0, T), _ops.mul(om_6, om_1))
    )
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), om_5), _ops.astype(0, T), _ops.mul(om_7, om_2)
    )
    om_9 = _ops.astype(grad, T)
    om_10 = _ops.mul(om_9, om_0)
    om_11 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_4), _ops.astype(0, T), _ops.mul(om_10, om_1)
        )
    )
    om_12 = _ops.where(
        _ops.logical_or(_ops.eq(om_11, 0), om_5), _ops.astype(0, T), _ops.mul(om_11, om_2)
    )
    return _ops.add(
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(_ops.astype(own_shrink, T), 0)),
            _ops.astype(0, T),
            _ops.mul(om_9, om_8),
        ),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_12, om_3),
        ),
    )


def om_grad3_om_d1__cosine_slope(
    grad: Any, om_grad: Any, own: Any, own_shrink: Any, own_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own, T)
    om_1 = _ops.astype(own_shrink, T)
    om_2 = _ops.astype(own_share, T)
    om_3 = _ops.astype(scale, T)
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.eq(om_3, 0)
    om_6 = _ops.eq(om_1, 0)
    om_7 = _ops.mul(om_4, om_0)
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_2, 0))
    om_9 = _ops.neg(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_2)))
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), om_5)
    om_11 = _ops.astype(grad, T)
    om_12 = _ops.neg(_ops.mul(om_11, _ops.mul(om_0, om_1)))
    om_13 = _ops.where(
        _ops.logical_or(_ops.eq(om_12, 0), om_5), _ops.astype(0, T), _ops.mul(om_12, om_3)
    )
    om_14 = _ops.neg(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_11, om_7)))
    om_15 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_14, 0), om_5), _ops.astype(0, T), _ops.mul(om_14, om_3)
        ),
    )
    om_16 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_9, om_3)), 0), om_6
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_15, 0), om_6), _ops.astype(0, T), _ops.mul(om_15, om_1)
        ),
    )
    return _ops.add(
        om_16,
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_13, om_4),
        ),
    )


def om_grad4_om_d1__cosine_slope(
    grad: Any, om_grad: Any, other_shrink: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other_share, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.mul(_ops.astype(grad, T), _ops.astype(other_shrink, T))
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_3, om_0)
    )
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_4, om_1)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
    )


def om_grad5_om_d1__cosine_slope(
    grad: Any, om_grad: Any, other: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other_share, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.mul(_ops.astype(grad, T), _ops.astype(other, T))
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_3, om_0)
    )
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_4, om_1)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
    )


def om_grad6_om_d1__cosine_slope(
    grad: Any, om_grad: Any, other: Any, other_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(scale, T)
    om_1 = _ops.astype(om_grad, T)
    om_2 = _ops.mul(
        _ops.astype(grad, T), _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T))
    )
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_2, om_0)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_3, om_1)
    )


def om_grad7_om_d1__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own, T)
    om_1 = _ops.astype(own_shrink, T)
    om_2 = _ops.astype(own_share, T)
    om_3 = _ops.astype(scale, T)
    om_4 = _ops.astype(om_grad, T)
    om_5 = _ops.eq(om_1, 0)
    om_6 = _ops.mul(om_4, om_0)
    om_7 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_6, om_2),
        )
    )
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_3, 0))
    om_9 = _ops.astype(grad, T)
    om_10 = _ops.mul(
        om_9,
        _ops.sub(
            _ops.mul(
                _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T)),
                _ops.astype(other_share, T),
            ),
            _ops.mul(_ops.mul(om_0, om_1), om_2),
        ),
    )
    om_11 = _ops.where(om_8, _ops.astype(0, T), _ops.mul(om_9, om_7))
    om_12 = _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_3)), 0), om_5
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_5), _ops.astype(0, T), _ops.mul(om_11, om_1)
        ),
    )
    return _ops.add(
        om_12,
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_4, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_4),
        ),
    )


def om_values_om_d2__cosine_slope(
    om_grad: Any, own: Any, own_shrink: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d2__cosine_slope(
    grad: Any, own: Any, own_shrink: Any, scale: Any, om_element: Any
) -> Any:
    return om_d2__cosine_slope_call(grad, own, own_shrink, scale, om_element, None)


def om_grad1_om_d2__cosine_slope(
    grad: Any, om_grad: Any, own: Any, own_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.eq(om_1, 0)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.neg(_ops.mul(om_2, _ops.mul(_ops.astype(own, T), om_0)))
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), om_3)
    om_7 = _ops.mul(_ops.astype(grad, T), om_0)
    om_8 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_2),
        )
    )
    om_9 = _ops.where(
        om_6,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_3), _ops.astype(0, T), _ops.mul(om_8, om_1)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_5, om_1)), 0), om_4
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_0)
        ),
    )


def om_grad2_om_d2__cosine_slope(
    grad: Any, om_grad: Any, own: Any, own_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own, T)
    om_1 = _ops.astype(own_shrink, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_1, 0)
    om_6 = _ops.neg(_ops.mul(om_3, _ops.mul(om_0, om_1)))
    om_7 = _ops.logical_or(_ops.eq(om_6, 0), om_4)
    om_8 = _ops.where(om_7, _ops.astype(0, T), _ops.mul(om_6, om_2))
    om_9 = _ops.astype(grad, T)
    om_10 = _ops.mul(om_9, om_0)
    om_11 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), _ops.eq(om_3, 0)),
            _ops.astype(0, T),
            _ops.mul(om_10, om_3),
        )
    )
    om_12 = _ops.where(
        om_7,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_4), _ops.astype(0, T), _ops.mul(om_11, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), om_5),
        _ops.astype(0, T),
        _ops.add(
            _ops.where(
                _ops.logical_or(_ops.eq(om_12, 0), om_5), _ops.astype(0, T), _ops.mul(om_12, om_1)
            ),
            _ops.mul(om_9, om_8),
        ),
    )


def om_grad3_om_d2__cosine_slope(
    grad: Any, om_grad: Any, own: Any, own_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.eq(om_0, 0)
    om_3 = _ops.neg(_ops.mul(_ops.astype(om_grad, T), _ops.mul(_ops.astype(own, T), om_0)))
    om_4 = _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0))
    om_5 = _ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_3))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_4, _ops.astype(0, T), _ops.mul(om_3, om_1)), 0), om_2
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_2), _ops.astype(0, T), _ops.mul(om_5, om_0)
        ),
    )


def om_values_om_d3__cosine_slope(
    om_grad: Any, own_shrink: Any, other_shrink: Any, other_share: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d3__cosine_slope(
    grad: Any, own_shrink: Any, other_shrink: Any, other_share: Any, scale: Any, om_element: Any
) -> Any:
    return om_d3__cosine_slope_call(
        grad, own_shrink, other_shrink, other_share, scale, om_element, None
    )


def om_grad1_om_d3__cosine_slope(
    grad: Any,
    om_grad: Any,
    own_shrink: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other_share, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(other_shrink, T))
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_2, om_0)
    )
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_3, om_1)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(_ops.astype(own_shrink, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_4),
    )


def om_grad2_om_d3__cosine_slope(
    grad: Any,
    om_grad: Any,
    own_shrink: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.mul(om_3, _ops.astype(other_shrink, T))
    om_7 = _ops.eq(om_1, 0)
    om_8 = _ops.logical_or(_ops.eq(om_6, 0), om_7)
    om_9 = _ops.where(om_8, _ops.astype(0, T), _ops.mul(om_6, om_1))
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), om_4)
    om_11 = _ops.mul(_ops.astype(grad, T), om_3)
    om_12 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_7), _ops.astype(0, T), _ops.mul(om_11, om_1)
        ),
    )
    om_13 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_4), _ops.astype(0, T), _ops.mul(om_12, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_9, om_2)), 0), om_5
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_5), _ops.astype(0, T), _ops.mul(om_13, om_0)
        ),
    )


def om_grad3_om_d3__cosine_slope(
    grad: Any,
    om_grad: Any,
    own_shrink: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.eq(om_2, 0)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(other_shrink, T))
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0))
    om_7 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(om_5, om_1))
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), om_3)
    om_9 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_5))
    om_10 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_3), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_2)), 0), om_4
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_4), _ops.astype(0, T), _ops.mul(om_10, om_0)
        ),
    )


def om_grad4_om_d3__cosine_slope(
    grad: Any,
    om_grad: Any,
    own_shrink: Any,
    other_shrink: Any,
    other_share: Any,
    scale: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(other_shrink, T))
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_4, om_1)
    )
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0))
    om_7 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_5))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_5, om_2)), 0), om_3
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_3), _ops.astype(0, T), _ops.mul(om_7, om_0)
        ),
    )


def om_values_om_d4__cosine_slope(
    om_grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d4__cosine_slope(
    grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, om_element: Any
) -> Any:
    return om_d4__cosine_slope_call(grad, own_shrink, other, other_share, scale, om_element, None)


def om_grad1_om_d4__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(other_share, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(other, T))
    om_3 = _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_2, om_0)
    )
    om_4 = _ops.where(
        _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_3, om_1)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(_ops.astype(own_shrink, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_4),
    )


def om_grad2_om_d4__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.eq(om_1, 0)
    om_7 = _ops.mul(om_3, _ops.astype(other, T))
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), om_6)
    om_9 = _ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_1))
    om_10 = _ops.logical_or(_ops.eq(om_9, 0), om_4)
    om_11 = _ops.mul(_ops.astype(grad, T), om_3)
    om_12 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_11, 0), om_6), _ops.astype(0, T), _ops.mul(om_11, om_1)
        ),
    )
    om_13 = _ops.where(
        om_10,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_12, 0), om_4), _ops.astype(0, T), _ops.mul(om_12, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_10, _ops.astype(0, T), _ops.mul(om_9, om_2)), 0), om_5
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_13, 0), om_5), _ops.astype(0, T), _ops.mul(om_13, om_0)
        ),
    )


def om_grad3_om_d4__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.eq(om_2, 0)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(other, T))
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0))
    om_7 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(om_5, om_1))
    om_8 = _ops.logical_or(_ops.eq(om_7, 0), om_3)
    om_9 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_5))
    om_10 = _ops.where(
        om_8,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_3), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_8, _ops.astype(0, T), _ops.mul(om_7, om_2)), 0), om_4
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_4), _ops.astype(0, T), _ops.mul(om_10, om_0)
        ),
    )


def om_grad4_om_d4__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_share: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_share, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.mul(_ops.astype(om_grad, T), _ops.astype(other, T))
    om_5 = _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), _ops.eq(om_1, 0)), _ops.astype(0, T), _ops.mul(om_4, om_1)
    )
    om_6 = _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0))
    om_7 = _ops.where(om_6, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_5))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_6, _ops.astype(0, T), _ops.mul(om_5, om_2)), 0), om_3
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_3), _ops.astype(0, T), _ops.mul(om_7, om_0)
        ),
    )


def om_values_om_d5__cosine_slope(
    om_grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, om_element: Any
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d5__cosine_slope(
    grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, om_element: Any
) -> Any:
    return om_d5__cosine_slope_call(grad, own_shrink, other, other_shrink, scale, om_element, None)


def om_grad1_om_d5__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(scale, T)
    om_1 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T))
    )
    om_2 = _ops.where(
        _ops.logical_or(_ops.eq(om_1, 0), _ops.eq(om_0, 0)), _ops.astype(0, T), _ops.mul(om_1, om_0)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_2, 0), _ops.eq(_ops.astype(own_shrink, T), 0)),
        _ops.astype(0, T),
        _ops.mul(_ops.astype(grad, T), om_2),
    )


def om_grad2_om_d5__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_shrink, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.mul(om_3, _ops.mul(_ops.astype(other, T), om_1))
    om_7 = _ops.logical_or(_ops.eq(om_6, 0), om_4)
    om_8 = _ops.mul(_ops.astype(grad, T), om_1)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_8, om_3)
    )
    om_10 = _ops.where(
        om_7,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_7, _ops.astype(0, T), _ops.mul(om_6, om_2)), 0), om_5
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_5), _ops.astype(0, T), _ops.mul(om_10, om_0)
        ),
    )


def om_grad3_om_d5__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.astype(scale, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_2, 0)
    om_5 = _ops.eq(om_0, 0)
    om_6 = _ops.mul(om_3, _ops.mul(om_1, _ops.astype(other_shrink, T)))
    om_7 = _ops.logical_or(_ops.eq(om_6, 0), om_4)
    om_8 = _ops.mul(_ops.astype(grad, T), om_1)
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_8, om_3)
    )
    om_10 = _ops.where(
        om_7,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_2)
        ),
    )
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_7, _ops.astype(0, T), _ops.mul(om_6, om_2)), 0), om_5
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_10, 0), om_5), _ops.astype(0, T), _ops.mul(om_10, om_0)
        ),
    )


def om_grad4_om_d5__cosine_slope(
    grad: Any, om_grad: Any, own_shrink: Any, other: Any, other_shrink: Any, scale: Any, T: Any
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(scale, T)
    om_2 = _ops.eq(om_0, 0)
    om_3 = _ops.mul(
        _ops.astype(om_grad, T), _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T))
    )
    om_4 = _ops.logical_or(_ops.eq(om_3, 0), _ops.eq(om_1, 0))
    om_5 = _ops.where(om_4, _ops.astype(0, T), _ops.mul(_ops.astype(grad, T), om_3))
    return _ops.where(
        _ops.logical_or(
            _ops.eq(_ops.where(om_4, _ops.astype(0, T), _ops.mul(om_3, om_1)), 0), om_2
        ),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), om_2), _ops.astype(0, T), _ops.mul(om_5, om_0)
        ),
    )


def om_values_om_d6__cosine_slope(
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    om_element: Any,
) -> dict[str, Any]:
    om_element = _args.scalar_type('om_element', om_element)
    return {'om_element': om_element}


def om_grad0_om_d6__cosine_slope(
    grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    om_element: Any,
) -> Any:
    return om_d6__cosine_slope_call(
        grad, own, own_shrink, own_share, other, other_shrink, other_share, om_element, None
    )


def om_grad1_om_d6__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(own_share, T)
    om_2 = _ops.sub(
        _ops.mul(
            _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T)),
            _ops.astype(other_share, T),
        ),
        _ops.mul(_ops.mul(_ops.astype(own, T), om_0), om_1),
    )
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.mul(_ops.astype(grad, T), om_0)
    om_6 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_1, 0)),
            _ops.astype(0, T),
            _ops.mul(om_5, om_1),
        )
    )
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_6, om_3)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(_ops.mul(om_3, om_2), 0), om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), om_4), _ops.astype(0, T), _ops.mul(om_7, om_0)
        ),
    )


def om_grad2_om_d6__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own, T)
    om_1 = _ops.astype(own_shrink, T)
    om_2 = _ops.astype(own_share, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_1, 0)
    om_5 = _ops.mul(
        om_3,
        _ops.sub(
            _ops.mul(
                _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T)),
                _ops.astype(other_share, T),
            ),
            _ops.mul(_ops.mul(om_0, om_1), om_2),
        ),
    )
    om_6 = _ops.astype(grad, T)
    om_7 = _ops.mul(om_6, om_0)
    om_8 = _ops.neg(
        _ops.where(
            _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_2, 0)),
            _ops.astype(0, T),
            _ops.mul(om_7, om_2),
        )
    )
    om_9 = _ops.where(
        _ops.logical_or(_ops.eq(om_8, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_8, om_3)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), om_4),
        _ops.astype(0, T),
        _ops.add(
            _ops.where(
                _ops.logical_or(_ops.eq(om_9, 0), om_4), _ops.astype(0, T), _ops.mul(om_9, om_1)
            ),
            _ops.mul(om_6, om_5),
        ),
    )


def om_grad3_om_d6__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.mul(_ops.astype(own, T), om_0)
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.mul(
        om_2,
        _ops.sub(
            _ops.mul(
                _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T)),
                _ops.astype(other_share, T),
            ),
            _ops.mul(om_1, _ops.astype(own_share, T)),
        ),
    )
    om_5 = _ops.neg(_ops.mul(_ops.astype(grad, T), om_1))
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
    )
    return _ops.where(
        _ops.logical_or(_ops.eq(om_4, 0), om_3),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_3), _ops.astype(0, T), _ops.mul(om_6, om_0)
        ),
    )


def om_grad4_om_d6__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other_shrink, T)
    om_2 = _ops.astype(other_share, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.eq(
        _ops.mul(
            om_3,
            _ops.sub(
                _ops.mul(_ops.mul(_ops.astype(other, T), om_1), om_2),
                _ops.mul(_ops.mul(_ops.astype(own, T), om_0), _ops.astype(own_share, T)),
            ),
        ),
        0,
    )
    om_6 = _ops.mul(_ops.astype(grad, T), om_1)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_6, om_2)
    )
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_7, om_3)
    )
    return _ops.where(
        _ops.logical_or(om_5, om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.mul(om_8, om_0)
        ),
    )


def om_grad5_om_d6__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.astype(other, T)
    om_2 = _ops.astype(other_share, T)
    om_3 = _ops.astype(om_grad, T)
    om_4 = _ops.eq(om_0, 0)
    om_5 = _ops.eq(
        _ops.mul(
            om_3,
            _ops.sub(
                _ops.mul(_ops.mul(om_1, _ops.astype(other_shrink, T)), om_2),
                _ops.mul(_ops.mul(_ops.astype(own, T), om_0), _ops.astype(own_share, T)),
            ),
        ),
        0,
    )
    om_6 = _ops.mul(_ops.astype(grad, T), om_1)
    om_7 = _ops.where(
        _ops.logical_or(_ops.eq(om_6, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_6, om_2)
    )
    om_8 = _ops.where(
        _ops.logical_or(_ops.eq(om_7, 0), _ops.eq(om_3, 0)), _ops.astype(0, T), _ops.mul(om_7, om_3)
    )
    return _ops.where(
        _ops.logical_or(om_5, om_4),
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_8, 0), om_4), _ops.astype(0, T), _ops.mul(om_8, om_0)
        ),
    )


def om_grad6_om_d6__cosine_slope(
    grad: Any,
    om_grad: Any,
    own: Any,
    own_shrink: Any,
    own_share: Any,
    other: Any,
    other_shrink: Any,
    other_share: Any,
    T: Any,
) -> Any:
    T = _rules.promote(T, _dtypes.float32)
    om_0 = _ops.astype(own_shrink, T)
    om_1 = _ops.mul(_ops.astype(other, T), _ops.astype(other_shrink, T))
    om_2 = _ops.astype(om_grad, T)
    om_3 = _ops.eq(om_0, 0)
    om_4 = _ops.logical_or(
        _ops.eq(
            _ops.mul(
                om_2,
                _ops.sub(
                    _ops.mul(om_1, _ops.astype(other_share, T)),
                    _ops.mul(_ops.mul(_ops.astype(own, T), om_0), _ops.astype(own_share, T)),
                ),
            ),
            0,
        ),
        om_3,
    )
    om_5 = _ops.mul(_ops.astype(grad, T), om_1)
    om_6 = _ops.where(
        _ops.logical_or(_ops.eq(om_5, 0), _ops.eq(om_2, 0)), _ops.astype(0, T), _ops.mul(om_5, om_2)
    )
    return _ops.where(
        om_4,
        _ops.astype(0, T),
        _ops.where(
            _ops.logical_or(_ops.eq(om_6, 0), om_3), _ops.astype(0, T), _ops.mul(om_6, om_0)
        ),
    )


om_d0_abs_call = _ops.om_library.bind(om_d0_abs, 'om_grad input om_element out', 'ttko')
om_d0_acos_call = _ops.om_library.bind(om_d0_acos, 'om_grad input om_element out', 'ttko')
om_d0_acosh_call = _ops.om_library.bind(om_d0_acosh, 'om_grad input om_element out', 'ttko')
om_d0_asin_call = _ops.om_library.bind(om_d0_asin, 'om_grad input om_element out', 'ttko')
om_d0_asinh_call = _ops.om_library.bind(om_d0_asinh, 'om_grad input om_element out', 'ttko')
om_d0_atan_call = _ops.om_library.bind(om_d0_atan, 'om_grad input om_element out', 'ttko')
om_d0_atanh_call = _ops.om_library.bind(om_d0_atanh, 'om_grad input om_element out', 'ttko')
om_d0_cos_call = _ops.om_library.bind(om_d0_cos, 'om_grad input om_element out', 'ttko')
om_d0_cosh_call = _ops.om_library.bind(om_d0_cosh, 'om_grad input om_element out', 'ttko')
om_d0_deg2rad_call = _ops.om_library.bind(om_d0_deg2rad, 'om_grad om_element out', 'tko')
om_d0_digamma_call = _ops.om_library.bind(om_d0_digamma, 'om_grad input om_element out', 'ttko')
om_d0_erf_call = _ops.om_library.bind(om_d0_erf, 'om_grad input om_element out', 'ttko')
om_d0_erfc_call = _ops.om_library.bind(om_d0_erfc, 'om_grad input om_element out', 'ttko')
om_d0_erfinv_call = _ops.om_library.bind(om_d0_erfinv, 'om_grad om_out om_element out', 'ttko')
om_d0_exp_call = _ops.om_library.bind(om_d0_exp, 'om_grad om_out om_element out', 'ttko')
om_d0_exp2_call = _ops.om_library.bind(om_d0_exp2, 'om_grad om_out om_element out', 'ttko')
om_d0_expm1_call = _ops.om_library.bind(om_d0_expm1, 'om_grad input om_element out', 'ttko')
om_d0_lgamma_call = _ops.om_library.bind(om_d0_lgamma, 'om_grad input om_element out', 'ttko')
om_d0_log_call = _ops.om_library.bind(om_d0_log, 'om_grad input om_element out', 'ttko')
om_d0_log10_call = _ops.om_library.bind(om_d0_log10, 'om_grad input om_element out', 'ttko')
om_d0_log1p_call = _ops.om_library.bind(om_d0_log1p, 'om_grad input om_element out', 'ttko')
om_d0_log2_call = _ops.om_library.bind(om_d0_log2, 'om_grad input om_element out', 'ttko')
om_d0__logit_backward_call = _ops.om_library.bind(
    om_d0__logit_backward, 'om_grad input eps om_element out', 'ttpko'
)
om_d1__logit_backward_call = _ops.om_library.bind(
    om_d1__logit_backward, 'om_grad cotangent input eps om_element out', 'tttpko'
)
om_d0_nan_to_num_call = _ops.om_library.bind(
    om_d0_nan_to_num, 'om_grad input om_element out', 'ttko'
)
om_d0_neg_call = _ops.om_library.bind(om_d0_neg, 'om_grad om_element out', 'tko')
om_d0_rad2deg_call = _ops.om_library.bind(om_d0_rad2deg, 'om_grad om_element out', 'tko')
om_d0_reciprocal_call = _ops.om_library.bind(
    om_d0_reciprocal, 'om_grad input om_element out', 'ttko'
)
om_d0_rsqrt_call = _ops.om_library.bind(om_d0_rsqrt, 'om_grad input om_element out', 'ttko')
om_d0_sin_call = _ops.om_library.bind(om_d0_sin, 'om_grad input om_element out', 'ttko')
om_d0__sinc_backward_call = _ops.om_library.bind(
    om_d0__sinc_backward, 'om_grad input om_element out', 'ttko'
)
om_d1__sinc_backward_call = _ops.om_library.bind(
    om_d1__sinc_backward, 'om_grad cotangent input om_element out', 'tttko'
)
om_d0_sinh_call = _ops.om_library.bind(om_d0_sinh, 'om_grad input om_element out', 'ttko')
om_d0_sqrt_call = _ops.om_library.bind(om_d0_sqrt, 'om_grad om_out om_element out', 'ttko')
om_d0_square_call = _ops.om_library.bind(om_d0_square, 'om_grad input om_element out', 'ttko')
om_d0_tan_call = _ops.om_library.bind(om_d0_tan, 'om_grad om_out om_element out', 'ttko')
om_d1_add_call = _ops.om_library.bind(om_d1_add, 'om_grad alpha om_element out', 'tpko')
om_d1_addcdiv_call = _ops.om_library.bind(
    om_d1_addcdiv, 'om_grad tensor2 value om_element out', 'ttpko'
)
om_d2_addcdiv_call = _ops.om_library.bind(
    om_d2_addcdiv, 'om_grad tensor1 tensor2 value om_element out', 'tttpko'
)
om_d1_addcmul_call = _ops.om_library.bind(
    om_d1_addcmul, 'om_grad tensor2 value om_element out', 'ttpko'
)
om_d2_addcmul_call = _ops.om_library.bind(
    om_d2_addcmul, 'om_grad tensor1 value om_element out', 'ttpko'
)
om_d0_atan2_call = _ops.om_library.bind(om_d0_atan2, 'om_grad input other om_element out', 'tttko')
om_d1_atan2_call = _ops.om_library.bind(om_d1_atan2, 'om_grad input other om_element out', 'tttko')
om_d0_clamp_call = _ops.om_library.bind(
    om_d0_clamp, 'om_grad input min max om_element out', 'ttttko'
)
om_d1_clamp_call = _ops.om_library.bind(
    om_d1_clamp, 'om_grad input min max om_element out', 'ttttko'
)
om_d2_clamp_call = _ops.om_library.bind(
    om_d2_clamp, 'om_grad input min max om_element out', 'ttttko'
)
om_d0_clamp_max_call = _ops.om_library.bind(
    om_d0_clamp_max, 'om_grad input max om_element out', 'tttko'
)
om_d1_clamp_max_call = _ops.om_library.bind(
    om_d1_clamp_max, 'om_grad input max om_element out', 'tttko'
)
om_d0_clamp_min_call = _ops.om_library.bind(
    om_d0_clamp_min, 'om_grad input min om_element out', 'tttko'
)
om_d1_clamp_min_call = _ops.om_library.bind(
    om_d1_clamp_min, 'om_grad input min om_element out', 'tttko'
)
om_d0_copysign_call = _ops.om_library.bind(
    om_d0_copysign, 'om_grad input other om_element out', 'tttko'
)
om_d0_div_call = _ops.om_library.bind(
    om_d0_div, 'om_grad other rounding_mode om_element out', 'ttkko'
)
om_d1_div_call = _ops.om_library.bind(
    om_d1_div, 'om_grad input other rounding_mode om_element out', 'tttkko'
)
om_d0_fmax_call = _ops.om_library.bind(om_d0_fmax, 'om_grad input other om_element out', 'tttko')
om_d1_fmax_call = _ops.om_library.bind(om_d1_fmax, 'om_grad input other om_element out', 'tttko')
om_d0_fmin_call = _ops.om_library.bind(om_d0_fmin, 'om_grad input other om_element out', 'tttko')
om_d1_fmin_call = _ops.om_library.bind(om_d1_fmin, 'om_grad input other om_element out', 'tttko')
om_d1_fmod_call = _ops.om_library.bind(om_d1_fmod, 'om_grad input other om_element out', 'tttko')
om_d0_hypot_call = _ops.om_library.bind(om_d0_hypot, 'om_grad om_out input om_element out', 'tttko')
om_d1_hypot_call = _ops.om_library.bind(om_d1_hypot, 'om_grad om_out other om_element out', 'tttko')
om_d0_lerp_call = _ops.om_library.bind(om_d0_lerp, 'om_grad weight om_element out', 'ttko')
om_d1_lerp_call = _ops.om_library.bind(om_d1_lerp, 'om_grad weight om_element out', 'ttko')
om_d2_lerp_call = _ops.om_library.bind(om_d2_lerp, 'om_grad input end om_element out', 'tttko')
om_d0__logaddexp_backward_call = _ops.om_library.bind(
    om_d0__logaddexp_backward, 'om_grad input other om_element out', 'tttko'
)
om_d1__logaddexp_backward_call = _ops.om_library.bind(
    om_d1__logaddexp_backward, 'om_grad cotangent input other om_element out', 'ttttko'
)
om_d2__logaddexp_backward_call = _ops.om_library.bind(
    om_d2__logaddexp_backward, 'om_grad cotangent input other om_element out', 'ttttko'
)
om_d0_maximum_call = _ops.om_library.bind(
    om_d0_maximum, 'om_grad input other om_element out', 'tttko'
)
om_d1_maximum_call = _ops.om_library.bind(
    om_d1_maximum, 'om_grad input other om_element out', 'tttko'
)
om_d0_minimum_call = _ops.om_library.bind(
    om_d0_minimum, 'om_grad input other om_element out', 'tttko'
)
om_d1_minimum_call = _ops.om_library.bind(
    om_d1_minimum, 'om_grad input other om_element out', 'tttko'
)
om_d0_mul_call = _ops.om_library.bind(om_d0_mul, 'om_grad other om_element out', 'ttko')
om_d1_mul_call = _ops.om_library.bind(om_d1_mul, 'om_grad input om_element out', 'ttko')
om_d0_pow_call = _ops.om_library.bind(om_d0_pow, 'om_grad input exponent om_element out', 'tttko')
om_d1_pow_call = _ops.om_library.bind(om_d1_pow, 'om_grad input exponent om_element out', 'tttko')
om_d1_remainder_call = _ops.om_library.bind(
    om_d1_remainder, 'om_grad input other om_element out', 'tttko'
)
om_d1_sub_call = _ops.om_library.bind(om_d1_sub, 'om_grad alpha om_element out', 'tpko')
om_d0_true_divide_call = _ops.om_library.bind(
    om_d0_true_divide, 'om_grad other om_element out', 'ttko'
)
om_d1_true_divide_call = _ops.om_library.bind(
    om_d1_true_divide, 'om_grad input other om_element out', 'tttko'
)
om_d1_where__select_call = _ops.om_library.bind(
    om_d1_where__select, 'om_grad condition om_element out', 'ttko'
)
om_d2_where__select_call = _ops.om_library.bind(
    om_d2_where__select, 'om_grad condition om_element out', 'ttko'
)
om_d0_xlogy_call = _ops.om_library.bind(om_d0_xlogy, 'om_grad input other om_element out', 'tttko')
om_d1_xlogy_call = _ops.om_library.bind(om_d1_xlogy, 'om_grad input other om_element out', 'tttko')
om_d0_celu_call = _ops.om_library.bind(om_d0_celu, 'om_grad input alpha om_element out', 'ttpko')
om_d0_elu_call = _ops.om_library.bind(om_d0_elu, 'om_grad input alpha om_element out', 'ttpko')
om_d0__gelu_backward_call = _ops.om_library.bind(
    om_d0__gelu_backward, 'om_grad input approximate om_element out', 'ttkko'
)
om_d1__gelu_backward_call = _ops.om_library.bind(
    om_d1__gelu_backward, 'om_grad cotangent input approximate om_element out', 'tttkko'
)
om_d0__glu_call = _ops.om_library.bind(om_d0__glu, 'om_grad gate om_element out', 'ttko')
om_d1__glu_call = _ops.om_library.bind(om_d1__glu, 'om_grad input gate om_element out', 'tttko')
om_d0__glu_backward_call = _ops.om_library.bind(
    om_d0__glu_backward, 'om_grad_first om_grad_second input gate om_element out', 'ttttko'
)
om_d1__glu_backward_call = _ops.om_library.bind(
    om_d1__glu_backward, 'om_grad_first om_grad_second cotangent gate om_element out', 'ttttko'
)
om_d2__glu_backward_call = _ops.om_library.bind(
    om_d2__glu_backward,
    'om_grad_first om_grad_second cotangent input gate om_element out',
    'tttttko',
)
om_d0_hardshrink_call = _ops.om_library.bind(
    om_d0_hardshrink, 'om_grad input lambd om_element out', 'ttpko'
)
om_d0_hardsigmoid_call = _ops.om_library.bind(
    om_d0_hardsigmoid, 'om_grad input om_element out', 'ttko'
)
om_d0_hardswish_call = _ops.om_library.bind(om_d0_hardswish, 'om_grad input om_element out', 'ttko')
om_d0_hardtanh_call = _ops.om_library.bind(
    om_d0_hardtanh, 'om_grad input min_val max_val om_element out', 'ttppko'
)
om_d0_leaky_relu_call = _ops.om_library.bind(
    om_d0_leaky_relu, 'om_grad input negative_slope om_element out', 'ttpko'
)
om_d0_logsigmoid_call = _ops.om_library.bind(
    om_d0_logsigmoid, 'om_grad input om_element out', 'ttko'
)
om_d0_mish_call = _ops.om_library.bind(om_d0_mish, 'om_grad input om_element out', 'ttko')
om_d0__prelu_call = _ops.om_library.bind(
    om_d0__prelu, 'om_grad input weight om_element out', 'tttko'
)
om_d1__prelu_call = _ops.om_library.bind(om_d1__prelu, 'om_grad input om_element out', 'ttko')
om_d0_relu_call = _ops.om_library.bind(om_d0_relu, 'om_grad input om_element out', 'ttko')
om_d0_relu6_call = _ops.om_library.bind(om_d0_relu6, 'om_grad input om_element out', 'ttko')
om_d0_selu_call = _ops.om_library.bind(om_d0_selu, 'om_grad input om_element out', 'ttko')
om_d0_sigmoid_call = _ops.om_library.bind(om_d0_sigmoid, 'om_grad om_out om_element out', 'ttko')
om_d0__silu_backward_call = _ops.om_library.bind(
    om_d0__silu_backward, 'om_grad input om_element out', 'ttko'
)
om_d1__silu_backward_call = _ops.om_library.bind(
    om_d1__silu_backward, 'om_grad cotangent input om_element out', 'tttko'
)
om_d0_softplus_call = _ops.om_library.bind(
    om_d0_softplus, 'om_grad input beta threshold om_element out', 'ttppko'
)
om_d0_softshrink_call = _ops.om_library.bind(
    om_d0_softshrink, 'om_grad input lambd om_element out', 'ttpko'
)
om_d0__softsign_backward_call = _ops.om_library.bind(
    om_d0__softsign_backward, 'om_grad input om_element out', 'ttko'
)
om_d1__softsign_backward_call = _ops.om_library.bind(
    om_d1__softsign_backward, 'om_grad cotangent input om_element out', 'tttko'
)
om_d0_tanh_call = _ops.om_library.bind(om_d0_tanh, 'om_grad om_out om_element out', 'ttko')
om_d0__tanhshrink_backward_call = _ops.om_library.bind(
    om_d0__tanhshrink_backward, 'om_grad input om_element out', 'ttko'
)
om_d1__tanhshrink_backward_call = _ops.om_library.bind(
    om_d1__tanhshrink_backward, 'om_grad cotangent input om_element out', 'tttko'
)
om_d0_threshold_call = _ops.om_library.bind(
    om_d0_threshold, 'om_grad input threshold om_element out', 'ttpko'
)
om_d0__prod_backward_call = _ops.om_library.bind(
    om_d0__prod_backward,
    'om_grad input cotangent rest scale zeros nought om_element out',
    'tttttttko',
)
om_d1__prod_backward_call = _ops.om_library.bind(
    om_d1__prod_backward, 'om_grad input rest scale zeros nought om_element out', 'ttttttko'
)
om_d2__prod_backward_call = _ops.om_library.bind(
    om_d2__prod_backward,
    'om_grad input cotangent rest scale zeros nought om_element out',
    'tttttttko',
)
om_d3__prod_backward_call = _ops.om_library.bind(
    om_d3__prod_backward,
    'om_grad input cotangent rest scale zeros nought om_element out',
    'tttttttko',
)
om_d5__prod_backward_call = _ops.om_library.bind(
    om_d5__prod_backward, 'om_grad input cotangent rest scale zeros om_element out', 'ttttttko'
)
om_d0__logsumexp_backward_call = _ops.om_library.bind(
    om_d0__logsumexp_backward, 'om_grad input total cotangent om_element out', 'ttttko'
)
om_d1__logsumexp_backward_call = _ops.om_library.bind(
    om_d1__logsumexp_backward, 'om_grad input total cotangent om_element out', 'ttttko'
)
om_d2__logsumexp_backward_call = _ops.om_library.bind(
    om_d2__logsumexp_backward, 'om_grad input total om_element out', 'tttko'
)
om_d0__shared_call = _ops.om_library.bind(om_d0__shared, 'om_grad ways om_element out', 'ttko')
om_d1__shared_call = _ops.om_library.bind(
    om_d1__shared, 'om_grad cotangent ways om_element out', 'tttko'
)
om_d2__where_tied_call = _ops.om_library.bind(
    om_d2__where_tied, 'om_grad input value om_element out', 'tttko'
)
om_d0__var_backward_call = _ops.om_library.bind(
    om_d0__var_backward, 'om_grad cotangent deviation freedom om_element out', 'tttpko'
)
om_d1__var_backward_call = _ops.om_library.bind(
    om_d1__var_backward, 'om_grad cotangent deviation freedom om_element out', 'tttpko'
)
om_d2__var_backward_call = _ops.om_library.bind(
    om_d2__var_backward, 'om_grad cotangent deviation freedom om_element out', 'tttpko'
)
om_d3__var_backward_call = _ops.om_library.bind(
    om_d3__var_backward, 'om_grad input centre drift deviation freedom om_element out', 'tttttpko'
)
om_d4__var_backward_call = _ops.om_library.bind(
    om_d4__var_backward,
    'om_grad input centre drift cotangent deviation freedom om_element out',
    'ttttttpko',
)
om_d0__norm_backward_call = _ops.om_library.bind(
    om_d0__norm_backward, 'om_grad input shrink length cotangent p om_element out', 'tttttpko'
)
om_d1__norm_backward_call = _ops.om_library.bind(
    om_d1__norm_backward, 'om_grad input shrink length cotangent p om_element out', 'tttttpko'
)
om_d2__norm_backward_call = _ops.om_library.bind(
    om_d2__norm_backward, 'om_grad input shrink length cotangent p om_element out', 'tttttpko'
)
om_d3__norm_backward_call = _ops.om_library.bind(
    om_d3__norm_backward, 'om_grad input shrink length p om_element out', 'ttttpko'
)
om_d0__between_call = _ops.om_library.bind(
    om_d0__between, 'om_grad low high share om_element out', 'ttttko'
)
om_d1__between_call = _ops.om_library.bind(
    om_d1__between, 'om_grad low high share om_element out', 'ttttko'
)
om_d2__between_call = _ops.om_library.bind(
    om_d2__between, 'om_grad low high share om_element out', 'ttttko'
)
om_d0__over_norm_call = _ops.om_library.bind(
    om_d0__over_norm, 'om_grad length shrink eps om_element out', 'tttpko'
)
om_d1__over_norm_call = _ops.om_library.bind(
    om_d1__over_norm, 'om_grad input length shrink eps om_element out', 'ttttpko'
)
om_d2__over_norm_call = _ops.om_library.bind(
    om_d2__over_norm, 'om_grad input length shrink eps om_element out', 'ttttpko'
)
om_d0__weighted_gap_call = _ops.om_library.bind(
    om_d0__weighted_gap, 'om_grad weights om_element out', 'ttko'
)
om_d1__weighted_gap_call = _ops.om_library.bind(
    om_d1__weighted_gap, 'om_grad values centre om_element out', 'tttko'
)
om_d2__weighted_gap_call = _ops.om_library.bind(
    om_d2__weighted_gap, 'om_grad weights om_element out', 'ttko'
)
om_d0__distance_slope_call = _ops.om_library.bind(
    om_d0__distance_slope,
    'om_grad input target weight knee curve slope scale om_element out',
    'ttttppppko',
)
om_d1__distance_slope_call = _ops.om_library.bind(
    om_d1__distance_slope,
    'om_grad cotangent input target weight knee curve scale om_element out',
    'tttttpppko',
)
om_d2__distance_slope_call = _ops.om_library.bind(
    om_d2__distance_slope,
    'om_grad cotangent input target weight knee curve scale om_element out',
    'tttttpppko',
)
om_d3__distance_slope_call = _ops.om_library.bind(
    om_d3__distance_slope,
    'om_grad cotangent input target knee curve slope scale om_element out',
    'ttttppppko',
)
om_d0__surprise_call = _ops.om_library.bind(
    om_d0__surprise, 'om_grad input target weight om_element out', 'ttttko'
)
om_d1__surprise_call = _ops.om_library.bind(
    om_d1__surprise, 'om_grad input weight om_element out', 'tttko'
)
om_d2__surprise_call = _ops.om_library.bind(
    om_d2__surprise, 'om_grad input target om_element out', 'tttko'
)
om_d0__surprise_slope_call = _ops.om_library.bind(
    om_d0__surprise_slope, 'om_grad input target weight cotangent scale om_element out', 'tttttpko'
)
om_d1__surprise_slope_call = _ops.om_library.bind(
    om_d1__surprise_slope, 'om_grad input weight cotangent scale om_element out', 'ttttpko'
)
om_d2__surprise_slope_call = _ops.om_library.bind(
    om_d2__surprise_slope, 'om_grad input target cotangent scale om_element out', 'ttttpko'
)
om_d3__surprise_slope_call = _ops.om_library.bind(
    om_d3__surprise_slope, 'om_grad input target weight scale om_element out', 'ttttpko'
)
om_d0__logit_slope_call = _ops.om_library.bind(
    om_d0__logit_slope,
    'om_grad input target weight boost cotangent scale om_element out',
    'ttttttpko',
)
om_d1__logit_slope_call = _ops.om_library.bind(
    om_d1__logit_slope, 'om_grad input weight boost cotangent scale om_element out', 'tttttpko'
)
om_d2__logit_slope_call = _ops.om_library.bind(
    om_d2__logit_slope, 'om_grad input target boost cotangent scale om_element out', 'tttttpko'
)
om_d3__logit_slope_call = _ops.om_library.bind(
    om_d3__logit_slope, 'om_grad input target weight cotangent scale om_element out', 'tttttpko'
)
om_d4__logit_slope_call = _ops.om_library.bind(
    om_d4__logit_slope, 'om_grad input target weight boost scale om_element out', 'tttttpko'
)
om_d0__class_gradient_call = _ops.om_library.bind(
    om_d0__class_gradient, 'om_grad target classes share om_element out', 'ttttko'
)
om_d3__class_gradient_call = _ops.om_library.bind(
    om_d3__class_gradient, 'om_grad probability target classes share om_element out', 'tttttko'
)
om_d0__separation_slope_call = _ops.om_library.bind(
    om_d0__separation_slope, 'om_grad shrink length cotangent om_element out', 'ttttko'
)
om_d1__separation_slope_call = _ops.om_library.bind(
    om_d1__separation_slope, 'om_grad x1 x2 shrink length cotangent eps om_element out', 'ttttttpko'
)
om_d2__separation_slope_call = _ops.om_library.bind(
    om_d2__separation_slope, 'om_grad x1 x2 length cotangent eps om_element out', 'tttttpko'
)
om_d3__separation_slope_call = _ops.om_library.bind(
    om_d3__separation_slope, 'om_grad x1 x2 shrink length cotangent eps om_element out', 'ttttttpko'
)
om_d4__separation_slope_call = _ops.om_library.bind(
    om_d4__separation_slope, 'om_grad x1 x2 shrink length eps om_element out', 'tttttpko'
)
om_d0__inverse_length_call = _ops.om_library.bind(
    om_d0__inverse_length, 'om_grad length shrink eps om_element out', 'tttpko'
)
om_d1__inverse_length_call = _ops.om_library.bind(
    om_d1__inverse_length, 'om_grad length shrink eps om_element out', 'tttpko'
)
om_d0__cosine_slope_call = _ops.om_library.bind(
    om_d0__cosine_slope, 'om_grad own_shrink own_share scale om_element out', 'ttttko'
)
om_d1__cosine_slope_call = _ops.om_library.bind(
    om_d1__cosine_slope,
    'om_grad own own_shrink own_share other other_shrink other_share scale om_element out',
    'ttttttttko',
)
om_d2__cosine_slope_call = _ops.om_library.bind(
    om_d2__cosine_slope, 'om_grad own own_shrink scale om_element out', 'ttttko'
)
om_d3__cosine_slope_call = _ops.om_library.bind(
    om_d3__cosine_slope,
    'om_grad own_shrink other_shrink other_share scale om_element out',
    'tttttko',
)
om_d4__cosine_slope_call = _ops.om_library.bind(
    om_d4__cosine_slope, 'om_grad own_shrink other other_share scale om_element out', 'tttttko'
)
om_d5__cosine_slope_call = _ops.om_library.bind(
    om_d5__cosine_slope, 'om_grad own_shrink other other_shrink scale om_element out', 'tttttko'
)
om_d6__cosine_slope_call = _ops.om_library.bind(
    om_d6__cosine_slope,
    'om_grad own own_shrink own_share other other_shrink other_share om_element out',
    'tttttttko',
)

om_table: dict[str, om_Gradient] = {
    'abs': om_Gradient((om_Formula(('input',), om_grad0_abs),)),
    'acos': om_Gradient((om_Formula(('input',), om_grad0_acos),)),
    'acosh': om_Gradient((om_Formula(('input',), om_grad0_acosh),)),
    'asin': om_Gradient((om_Formula(('input',), om_grad0_asin),)),
    'asinh': om_Gradient((om_Formula(('input',), om_grad0_asinh),)),
    'atan': om_Gradient((om_Formula(('input',), om_grad0_atan),)),
    'atanh': om_Gradient((om_Formula(('input',), om_grad0_atanh),)),
    'ceil': om_Gradient((om_Formula(('input',), om_grad0_ceil),)),
    'cos': om_Gradient((om_Formula(('input',), om_grad0_cos),)),
    'cosh': om_Gradient((om_Formula(('input',), om_grad0_cosh),)),
    'deg2rad': om_Gradient((om_Formula(('input',), om_grad0_deg2rad),)),
    'digamma': om_Gradient((om_Formula(('input',), om_grad0_digamma),)),
    'erf': om_Gradient((om_Formula(('input',), om_grad0_erf),)),
    'erfc': om_Gradient((om_Formula(('input',), om_grad0_erfc),)),
    'erfinv': om_Gradient((om_Formula(('input',), om_grad0_erfinv),)),
    'exp': om_Gradient((om_Formula(('input',), om_grad0_exp),)),
    'exp2': om_Gradient((om_Formula(('input',), om_grad0_exp2),)),
    'expm1': om_Gradient((om_Formula(('input',), om_grad0_expm1),)),
    'floor': om_Gradient((om_Formula(('input',), om_grad0_floor),)),
    'frac': om_Gradient((om_Formula(('input',), om_grad0_frac),)),
    'lgamma': om_Gradient((om_Formula(('input',), om_grad0_lgamma),)),
    'log': om_Gradient((om_Formula(('input',), om_grad0_log),)),
    'log10': om_Gradient((om_Formula(('input',), om_grad0_log10),)),
    'log1p': om_Gradient((om_Formula(('input',), om_grad0_log1p),)),
    'log2': om_Gradient((om_Formula(('input',), om_grad0_log2),)),
    'logit': om_Gradient((om_Formula(('input',), om_grad0_logit),)),
    '_logit_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__logit_backward),
            om_Formula(('input',), om_grad1__logit_backward),
        )
    ),
    'nan_to_num': om_Gradient((om_Formula(('input',), om_grad0_nan_to_num),)),
    'neg': om_Gradient((om_Formula(('input',), om_grad0_neg),)),
    'positive': om_Gradient((om_Formula(('input',), om_grad0_positive),)),
    'rad2deg': om_Gradient((om_Formula(('input',), om_grad0_rad2deg),)),
    'reciprocal': om_Gradient((om_Formula(('input',), om_grad0_reciprocal),)),
    'round': om_Gradient((om_Formula(('input',), om_grad0_round),)),
    'rsqrt': om_Gradient((om_Formula(('input',), om_grad0_rsqrt),)),
    'sign': om_Gradient((om_Formula(('input',), om_grad0_sign),)),
    'sin': om_Gradient((om_Formula(('input',), om_grad0_sin),)),
    'sinc': om_Gradient((om_Formula(('input',), om_grad0_sinc),)),
    '_sinc_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__sinc_backward),
            om_Formula(('input',), om_grad1__sinc_backward),
        )
    ),
    'sinh': om_Gradient((om_Formula(('input',), om_grad0_sinh),)),
    'sqrt': om_Gradient((om_Formula(('input',), om_grad0_sqrt),)),
    'square': om_Gradient((om_Formula(('input',), om_grad0_square),)),
    'tan': om_Gradient((om_Formula(('input',), om_grad0_tan),)),
    'trunc': om_Gradient((om_Formula(('input',), om_grad0_trunc),)),
    'add': om_Gradient(
        (om_Formula(('input',), om_grad0_add), om_Formula(('other',), om_grad1_add))
    ),
    'addcdiv': om_Gradient(
        (
            om_Formula(('input',), om_grad0_addcdiv),
            om_Formula(('tensor1',), om_grad1_addcdiv),
            om_Formula(('tensor2',), om_grad2_addcdiv),
        )
    ),
    'addcmul': om_Gradient(
        (
            om_Formula(('input',), om_grad0_addcmul),
            om_Formula(('tensor1',), om_grad1_addcmul),
            om_Formula(('tensor2',), om_grad2_addcmul),
        )
    ),
    'atan2': om_Gradient(
        (om_Formula(('input',), om_grad0_atan2), om_Formula(('other',), om_grad1_atan2))
    ),
    'clamp': om_Gradient(
        (
            om_Formula(('input',), om_grad0_clamp),
            om_Formula(('min',), om_grad1_clamp),
            om_Formula(('max',), om_grad2_clamp),
        )
    ),
    'clamp_max': om_Gradient(
        (om_Formula(('input',), om_grad0_clamp_max), om_Formula(('max',), om_grad1_clamp_max))
    ),
    'clamp_min': om_Gradient(
        (om_Formula(('input',), om_grad0_clamp_min), om_Formula(('min',), om_grad1_clamp_min))
    ),
    'copysign': om_Gradient(
        (om_Formula(('input',), om_grad0_copysign), om_Formula(('other',), om_grad1_copysign))
    ),
    'div': om_Gradient(
        (om_Formula(('input',), om_grad0_div), om_Formula(('other',), om_grad1_div)),
        values=om_values_div,
    ),
    'floor_divide': om_Gradient(
        (
            om_Formula(('input',), om_grad0_floor_divide),
            om_Formula(('other',), om_grad1_floor_divide),
        )
    ),
    'fmax': om_Gradient(
        (om_Formula(('input',), om_grad0_fmax), om_Formula(('other',), om_grad1_fmax))
    ),
    'fmin': om_Gradient(
        (om_Formula(('input',), om_grad0_fmin), om_Formula(('other',), om_grad1_fmin))
    ),
    'fmod': om_Gradient(
        (om_Formula(('input',), om_grad0_fmod), om_Formula(('other',), om_grad1_fmod))
    ),
    'hypot': om_Gradient(
        (om_Formula(('input',), om_grad0_hypot), om_Formula(('other',), om_grad1_hypot))
    ),
    'lerp': om_Gradient(
        (
            om_Formula(('input',), om_grad0_lerp),
            om_Formula(('end',), om_grad1_lerp),
            om_Formula(('weight',), om_grad2_lerp),
        )
    ),
    'logaddexp': om_Gradient(
        (om_Formula(('input',), om_grad0_logaddexp), om_Formula(('other',), om_grad1_logaddexp))
    ),
    '_logaddexp_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__logaddexp_backward),
            om_Formula(('input',), om_grad1__logaddexp_backward),
            om_Formula(('other',), om_grad2__logaddexp_backward),
        )
    ),
    'maximum': om_Gradient(
        (om_Formula(('input',), om_grad0_maximum), om_Formula(('other',), om_grad1_maximum))
    ),
    'minimum': om_Gradient(
        (om_Formula(('input',), om_grad0_minimum), om_Formula(('other',), om_grad1_minimum))
    ),
    'mul': om_Gradient(
        (om_Formula(('input',), om_grad0_mul), om_Formula(('other',), om_grad1_mul))
    ),
    'nextafter': om_Gradient(
        (om_Formula(('input',), om_grad0_nextafter), om_Formula(('other',), om_grad1_nextafter))
    ),
    'pow': om_Gradient(
        (om_Formula(('input',), om_grad0_pow), om_Formula(('exponent',), om_grad1_pow))
    ),
    'remainder': om_Gradient(
        (om_Formula(('input',), om_grad0_remainder), om_Formula(('other',), om_grad1_remainder))
    ),
    'sub': om_Gradient(
        (om_Formula(('input',), om_grad0_sub), om_Formula(('other',), om_grad1_sub))
    ),
    'true_divide': om_Gradient(
        (om_Formula(('input',), om_grad0_true_divide), om_Formula(('other',), om_grad1_true_divide))
    ),
    'where__select': om_Gradient(
        (
            om_Formula(('input',), om_grad0_where__select),
            om_Formula(('other',), om_grad1_where__select),
        )
    ),
    'xlogy': om_Gradient(
        (om_Formula(('input',), om_grad0_xlogy), om_Formula(('other',), om_grad1_xlogy))
    ),
    'celu': om_Gradient((om_Formula(('input',), om_grad0_celu),), values=om_values_celu),
    'elu': om_Gradient((om_Formula(('input',), om_grad0_elu),)),
    'gelu': om_Gradient((om_Formula(('input',), om_grad0_gelu),), values=om_values_gelu),
    '_gelu_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__gelu_backward),
            om_Formula(('input',), om_grad1__gelu_backward),
        ),
        values=om_values__gelu_backward,
    ),
    'glu': om_Gradient((om_Formula(('input',), om_grad0_glu),), values=om_values_glu),
    '_glu': om_Gradient(
        (om_Formula(('input',), om_grad0__glu), om_Formula(('gate',), om_grad1__glu))
    ),
    '_glu_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__glu_backward),
            om_Formula(('input',), om_grad1__glu_backward),
            om_Formula(('gate',), om_grad2__glu_backward),
        )
    ),
    'hardshrink': om_Gradient((om_Formula(('input',), om_grad0_hardshrink),)),
    'hardsigmoid': om_Gradient((om_Formula(('input',), om_grad0_hardsigmoid),)),
    'hardswish': om_Gradient((om_Formula(('input',), om_grad0_hardswish),)),
    'hardtanh': om_Gradient(
        (om_Formula(('input',), om_grad0_hardtanh),), values=om_values_hardtanh
    ),
    'leaky_relu': om_Gradient((om_Formula(('input',), om_grad0_leaky_relu),)),
    'logsigmoid': om_Gradient((om_Formula(('input',), om_grad0_logsigmoid),)),
    'mish': om_Gradient((om_Formula(('input',), om_grad0_mish),)),
    'prelu': om_Gradient(follows=True),
    '_prelu': om_Gradient(
        (om_Formula(('input',), om_grad0__prelu), om_Formula(('weight',), om_grad1__prelu))
    ),
    'relu': om_Gradient((om_Formula(('input',), om_grad0_relu),)),
    'relu6': om_Gradient((om_Formula(('input',), om_grad0_relu6),)),
    'selu': om_Gradient((om_Formula(('input',), om_grad0_selu),)),
    'sigmoid': om_Gradient((om_Formula(('input',), om_grad0_sigmoid),)),
    'silu': om_Gradient((om_Formula(('input',), om_grad0_silu),)),
    '_silu_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__silu_backward),
            om_Formula(('input',), om_grad1__silu_backward),
        )
    ),
    'softplus': om_Gradient((om_Formula(('input',), om_grad0_softplus),)),
    'softshrink': om_Gradient(
        (om_Formula(('input',), om_grad0_softshrink),), values=om_values_softshrink
    ),
    'softsign': om_Gradient((om_Formula(('input',), om_grad0_softsign),)),
    '_softsign_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__softsign_backward),
            om_Formula(('input',), om_grad1__softsign_backward),
        )
    ),
    'tanh': om_Gradient((om_Formula(('input',), om_grad0_tanh),)),
    'tanhshrink': om_Gradient((om_Formula(('input',), om_grad0_tanhshrink),)),
    '_tanhshrink_backward': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__tanhshrink_backward),
            om_Formula(('input',), om_grad1__tanhshrink_backward),
        )
    ),
    'threshold': om_Gradient((om_Formula(('input',), om_grad0_threshold),)),
    'sum': om_Gradient((om_Formula(('input',), om_grad0_sum),), values=om_values_sum),
    'sum_to_size': om_Gradient(follows=True),
    'mean': om_Gradient((om_Formula(('input',), om_grad0_mean),), values=om_values_mean),
    'nansum': om_Gradient((om_Formula(('input',), om_grad0_nansum),), values=om_values_nansum),
    'nanmean': om_Gradient((om_Formula(('input',), om_grad0_nanmean),), values=om_values_nanmean),
    'trace': om_Gradient(follows=True),
    'prod': om_Gradient((om_Formula(('input',), om_grad0_prod),), values=om_values_prod),
    '_prod_parts': om_Gradient((om_Formula(('input',), om_grad0__prod_parts),)),
    '_prod_backward': om_Gradient(
        (
            om_Formula(('input',), om_grad0__prod_backward),
            om_Formula(('cotangent',), om_grad1__prod_backward),
            om_Formula(('rest',), om_grad2__prod_backward),
            om_Formula(('scale',), om_grad3__prod_backward),
            om_Formula(('nought',), om_grad4__prod_backward),
        )
    ),
    'logsumexp': om_Gradient(
        (om_Formula(('input',), om_grad0_logsumexp),), values=om_values_logsumexp
    ),
    '_total_share': om_Gradient((om_Formula(('input', 'total'), om_grad0__total_share),)),
    '_logsumexp_backward': om_Gradient(
        (
            om_Formula(('input',), om_grad0__logsumexp_backward),
            om_Formula(('total',), om_grad1__logsumexp_backward),
            om_Formula(('cotangent',), om_grad2__logsumexp_backward),
        )
    ),
    'amax': om_Gradient((om_Formula(('input',), om_grad0_amax),), values=om_values_amax),
    'amin': om_Gradient((om_Formula(('input',), om_grad0_amin),), values=om_values_amin),
    'aminmax': om_Gradient((om_Formula(('input',), om_grad0_aminmax),), values=om_values_aminmax),
    '_to_ties': om_Gradient(follows=True),
    '_shared': om_Gradient(
        (om_Formula(('cotangent',), om_grad0__shared), om_Formula(('ways',), om_grad1__shared))
    ),
    '_where_tied': om_Gradient(
        (
            om_Formula(('input',), om_grad0__where_tied),
            om_Formula(('value',), om_grad1__where_tied),
            om_Formula(('share',), om_grad2__where_tied),
        )
    ),
    'max__all': om_Gradient(follows=True),
    'max__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_max__dim),), values=om_values_max__dim
    ),
    'max__other': om_Gradient(follows=True),
    'min__all': om_Gradient(follows=True),
    'min__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_min__dim),), values=om_values_min__dim
    ),
    'min__other': om_Gradient(follows=True),
    '_to_places': om_Gradient(
        (om_Formula(('grad_picked',), om_grad0__to_places),), values=om_values__to_places
    ),
    'var': om_Gradient((om_Formula(('input',), om_grad0_var),), values=om_values_var),
    'std': om_Gradient((om_Formula(('input',), om_grad0_std),), values=om_values_std),
    'var_mean': om_Gradient(
        (om_Formula(('input',), om_grad0_var_mean, optional=('grad_var', 'grad_mean')),),
        values=om_values_var_mean,
    ),
    'std_mean': om_Gradient(
        (om_Formula(('input',), om_grad0_std_mean, optional=('grad_std', 'grad_mean')),),
        values=om_values_std_mean,
    ),
    '_centre': om_Gradient((om_Formula(('input',), om_grad0__centre),), values=om_values__centre),
    '_var_backward': om_Gradient(
        (
            om_Formula(('input',), om_grad0__var_backward),
            om_Formula(('centre',), om_grad1__var_backward),
            om_Formula(('drift',), om_grad2__var_backward),
            om_Formula(('cotangent',), om_grad3__var_backward),
            om_Formula(('deviation',), om_grad4__var_backward),
        )
    ),
    'vector_norm': om_Gradient(follows=True),
    'norm__p': om_Gradient(follows=True),
    'norm__named': om_Gradient(follows=True),
    '_norm_2': om_Gradient((om_Formula(('input',), om_grad0__norm_2),), values=om_values__norm_2),
    '_norm_1': om_Gradient((om_Formula(('input',), om_grad0__norm_1),), values=om_values__norm_1),
    '_norm_inf': om_Gradient(
        (om_Formula(('input',), om_grad0__norm_inf),), values=om_values__norm_inf
    ),
    '_norm_p': om_Gradient((om_Formula(('input',), om_grad0__norm_p),), values=om_values__norm_p),
    '_shrunk_norm': om_Gradient(
        (om_Formula(('input',), om_grad0__shrunk_norm),), values=om_values__shrunk_norm
    ),
    '_shrunk_norm_p': om_Gradient((om_Formula(('input',), om_grad0__shrunk_norm_p),)),
    '_norm_backward': om_Gradient(
        (
            om_Formula(('input',), om_grad0__norm_backward),
            om_Formula(('shrink',), om_grad1__norm_backward),
            om_Formula(('length',), om_grad2__norm_backward),
            om_Formula(('cotangent',), om_grad3__norm_backward),
        )
    ),
    '_norm_nuclear': om_Gradient(
        (om_Formula(('input',), om_grad0__norm_nuclear, inspected=('input',)),),
        values=om_values__norm_nuclear,
    ),
    'cumsum': om_Gradient((om_Formula(('input',), om_grad0_cumsum),), values=om_values_cumsum),
    '_cumsum_backward': om_Gradient(
        (om_Formula(('input',), om_grad0__cumsum_backward),), values=om_values__cumsum_backward
    ),
    'cumprod': om_Gradient((om_Formula(('input',), om_grad0_cumprod),), values=om_values_cumprod),
    '_recurrence': om_Gradient(
        (om_Formula(('terms', 'factors'), om_grad0__recurrence),), values=om_values__recurrence
    ),
    '_shifted': om_Gradient(
        (om_Formula(('input',), om_grad0__shifted),), values=om_values__shifted
    ),
    'cummax': om_Gradient((om_Formula(('input',), om_grad0_cummax),), values=om_values_cummax),
    'cummin': om_Gradient((om_Formula(('input',), om_grad0_cummin),), values=om_values_cummin),
    'logcumsumexp': om_Gradient(
        (om_Formula(('input',), om_grad0_logcumsumexp),), values=om_values_logcumsumexp
    ),
    'diff': om_Gradient(follows=True),
    '_differences': om_Gradient(
        (om_Formula(('input',), om_grad0__differences, outlined=('input',), inspected=('input',)),),
        values=om_values__differences,
    ),
    'sort': om_Gradient((om_Formula(('input',), om_grad0_sort),), values=om_values_sort),
    'topk': om_Gradient((om_Formula(('input',), om_grad0_topk),), values=om_values_topk),
    'kthvalue': om_Gradient(
        (om_Formula(('input',), om_grad0_kthvalue, outlined=('input',)),), values=om_values_kthvalue
    ),
    '_to_place': om_Gradient(follows=True),
    'median__all': om_Gradient((om_Formula(('input',), om_grad0_median__all),)),
    'median__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_median__dim, outlined=('input',)),),
        values=om_values_median__dim,
    ),
    'nanmedian__all': om_Gradient((om_Formula(('input',), om_grad0_nanmedian__all),)),
    'nanmedian__dim': om_Gradient(
        (om_Formula(('input',), om_grad0_nanmedian__dim, outlined=('input',)),),
        values=om_values_nanmedian__dim,
    ),
    'mode': om_Gradient(
        (om_Formula(('input',), om_grad0_mode, outlined=('input',)),), values=om_values_mode
    ),
    'quantile': om_Gradient(follows=True),
    '_place_quantiles': om_Gradient(
        (
            om_Formula(('input',), om_grad0__place_quantiles),
            om_Formula(('q',), om_grad1__place_quantiles, outlined=('q',), inspected=('q',)),
        ),
        values=om_values__place_quantiles,
    ),
    '_between': om_Gradient(
        (
            om_Formula(('low',), om_grad0__between),
            om_Formula(('high',), om_grad1__between),
            om_Formula(('share',), om_grad2__between),
        )
    ),
    'batch_norm': om_Gradient(follows=True),
    'instance_norm': om_Gradient(follows=True),
    'group_norm': om_Gradient(follows=True),
    '_own_norm': om_Gradient(
        (om_Formula(('input', 'weight', 'bias'), om_grad0__own_norm),), values=om_values__own_norm
    ),
    '_own_norm_backward': om_Gradient(
        (
            om_Formula(
                ('cotangent', 'input', 'weight'), om_grad0__own_norm_backward, inspected=('input',)
            ),
        ),
        values=om_values__own_norm_backward,
    ),
    '_given_norm': om_Gradient(
        (
            om_Formula(('input',), om_grad0__given_norm),
            om_Formula(('weight',), om_grad1__given_norm),
            om_Formula(('bias',), om_grad2__given_norm),
            om_Formula(('centre',), om_grad3__given_norm),
            om_Formula(('variance',), om_grad4__given_norm),
        )
    ),
    'layer_norm': om_Gradient(
        (om_Formula(('input', 'weight', 'bias'), om_grad0_layer_norm),), values=om_values_layer_norm
    ),
    'rms_norm': om_Gradient(
        (om_Formula(('input', 'weight'), om_grad0_rms_norm),), values=om_values_rms_norm
    ),
    '_row_norm_backward': om_Gradient(
        (om_Formula(('cotangent', 'input', 'weight'), om_grad0__row_norm_backward),),
        values=om_values__row_norm_backward,
    ),
    '_norm_curvature': om_Gradient(follows=True),
    'normalize': om_Gradient(follows=True),
    '_over_norm': om_Gradient(
        (
            om_Formula(('input',), om_grad0__over_norm),
            om_Formula(('length',), om_grad1__over_norm),
            om_Formula(('shrink',), om_grad2__over_norm),
        )
    ),
    'softmax': om_Gradient((om_Formula(('input',), om_grad0_softmax),), values=om_values_softmax),
    '_weighted_mean': om_Gradient(
        (om_Formula(('values', 'weights'), om_grad0__weighted_mean),),
        values=om_values__weighted_mean,
    ),
    '_weighted_gap': om_Gradient(
        (
            om_Formula(('values',), om_grad0__weighted_gap),
            om_Formula(('weights',), om_grad1__weighted_gap),
            om_Formula(('centre',), om_grad2__weighted_gap),
        )
    ),
    '_softmax_backward': om_Gradient(
        (
            om_Formula(('result',), om_grad0__softmax_backward),
            om_Formula(('cotangent',), om_grad1__softmax_backward),
        ),
        values=om_values__softmax_backward,
    ),
    'log_softmax': om_Gradient(
        (om_Formula(('input',), om_grad0_log_softmax),), values=om_values_log_softmax
    ),
    '_log_softmax_backward': om_Gradient(
        (
            om_Formula(('result',), om_grad0__log_softmax_backward),
            om_Formula(('cotangent',), om_grad1__log_softmax_backward),
        ),
        values=om_values__log_softmax_backward,
    ),
    'mse_loss': om_Gradient(follows=True),
    'l1_loss': om_Gradient(follows=True),
    'smooth_l1_loss': om_Gradient(follows=True),
    'huber_loss': om_Gradient(follows=True),
    '_distance': om_Gradient(
        (
            om_Formula(('input',), om_grad0__distance),
            om_Formula(('target',), om_grad1__distance),
            om_Formula(('weight',), om_grad2__distance),
        )
    ),
    '_total_distance': om_Gradient(
        (
            om_Formula(('input',), om_grad0__total_distance),
            om_Formula(('target',), om_grad1__total_distance),
            om_Formula(('weight',), om_grad2__total_distance),
        ),
        values=om_values__total_distance,
    ),
    '_distance_slope': om_Gradient(
        (
            om_Formula(('cotangent',), om_grad0__distance_slope),
            om_Formula(('input',), om_grad1__distance_slope),
            om_Formula(('target',), om_grad2__distance_slope),
            om_Formula(('weight',), om_grad3__distance_slope),
        )
    ),
    'kl_div': om_Gradient(
        (om_Formula(('input',), om_grad0_kl_div), om_Formula(('target',), om_grad1_kl_div)),
        values=om_values_kl_div,
    ),
    'binary_cross_entropy': om_Gradient(
        (
            om_Formula(('input',), om_grad0_binary_cross_entropy),
            om_Formula(('target',), om_grad1_binary_cross_entropy),
            om_Formula(('weight',), om_grad2_binary_cross_entropy),
        ),
        values=om_values_binary_cross_entropy,
    ),
    '_surprise': om_Gradient(
        (
            om_Formula(('input',), om_grad0__surprise),
            om_Formula(('target',), om_grad1__surprise),
            om_Formula(('weight',), om_grad2__surprise),
        )
    ),
    '_surprise_slope': om_Gradient(
        (
            om_Formula(('input',), om_grad0__surprise_slope),
            om_Formula(('target',), om_grad1__surprise_slope),
            om_Formula(('weight',), om_grad2__surprise_slope),
            om_Formula(('cotangent',), om_grad3__surprise_slope),
        )
    ),
    'binary_cross_entropy_with_logits': om_Gradient(
        (
            om_Formula(('input',), om_grad0_binary_cross_entropy_with_logits),
            om_Formula(('target',), om_grad1_binary_cross_entropy_with_logits),
            om_Formula(('weight',), om_grad2_binary_cross_entropy_with_logits),
            om_Formula(('pos_weight',), om_grad3_binary_cross_entropy_with_logits),
        ),
        values=om_values_binary_cross_entropy_with_logits,
    ),
    '_logit_loss': om_Gradient(
        (
            om_Formula(('input',), om_grad0__logit_loss),
            om_Formula(('target',), om_grad1__logit_loss),
            om_Formula(('weight',), om_grad2__logit_loss),
            om_Formula(('boost',), om_grad3__logit_loss),
        )
    ),
    '_logit_slope': om_Gradient(
        (
            om_Formula(('input',), om_grad0__logit_slope),
            om_Formula(('target',), om_grad1__logit_slope),
            om_Formula(('weight',), om_grad2__logit_slope),
            om_Formula(('boost',), om_grad3__logit_slope),
            om_Formula(('cotangent',), om_grad4__logit_slope),
        )
    ),
    'nll_loss': om_Gradient(
        (
            om_Formula(
                ('input',), om_grad0_nll_loss, outlined=('input',), inspected=('input', 'target')
            ),
        ),
        values=om_values_nll_loss,
    ),
    'cross_entropy': om_Gradient(
        (
            om_Formula(('input',), om_grad0_cross_entropy, inspected=('input',)),
            om_Formula(('target',), om_grad1_cross_entropy),
            om_Formula(('weight',), om_grad2_cross_entropy),
        ),
        values=om_values_cross_entropy,
    ),
    '_class_gradient': om_Gradient(
        (
            om_Formula(('probability',), om_grad0__class_gradient),
            om_Formula(('share',), om_grad1__class_gradient),
        )
    ),
    'reshape': om_Gradient(
        (om_Formula(('input',), om_grad0_reshape, outlined=('input',), inspected=('input',)),)
    ),
    'flatten': om_Gradient(
        (om_Formula(('input',), om_grad0_flatten, outlined=('input',), inspected=('input',)),)
    ),
    'unflatten': om_Gradient(
        (om_Formula(('input',), om_grad0_unflatten, outlined=('input',), inspected=('input',)),)
    ),
    'contiguous': om_Gradient((om_Formula(('input',), om_grad0_contiguous),)),
    'clone': om_Gradient((om_Formula(('input',), om_grad0_clone),)),
    'squeeze': om_Gradient(
        (om_Formula(('input',), om_grad0_squeeze, outlined=('input',), inspected=('input',)),)
    ),
    'unsqueeze': om_Gradient(
        (om_Formula(('input',), om_grad0_unsqueeze, outlined=('input',), inspected=('input',)),)
    ),
    'atleast_1d__one': om_Gradient(
        (
            om_Formula(
                ('input',), om_grad0_atleast_1d__one, outlined=('input',), inspected=('input',)
            ),
        )
    ),
    'atleast_1d__several': om_Gradient(follows=True),
    'atleast_2d__one': om_Gradient(
        (
            om_Formula(
                ('input',), om_grad0_atleast_2d__one, outlined=('input',), inspected=('input',)
            ),
        )
    ),
    'atleast_2d__several': om_Gradient(follows=True),
    'transpose': om_Gradient(
        (om_Formula(('input',), om_grad0_transpose),), values=om_values_transpose
    ),
    't': om_Gradient((om_Formula(('input',), om_grad0_t),)),
    'permute': om_Gradient((om_Formula(('input',), om_grad0_permute),), values=om_values_permute),
    'movedim': om_Gradient((om_Formula(('input',), om_grad0_movedim),), values=om_values_movedim),
    'expand': om_Gradient((om_Formula(('input',), om_grad0_expand),)),
    'broadcast_to': om_Gradient((om_Formula(('input',), om_grad0_broadcast_to),)),
    'broadcast_tensors': om_Gradient(follows=True),
    'select': om_Gradient(
        (om_Formula(('input',), om_grad0_select, outlined=('input',), inspected=('input',)),),
        values=om_values_select,
    ),
    'narrow': om_Gradient(
        (om_Formula(('input',), om_grad0_narrow, outlined=('input',), inspected=('input',)),),
        values=om_values_narrow,
    ),
    '_slice': om_Gradient(
        (om_Formula(('input',), om_grad0__slice, outlined=('input',), inspected=('input',)),),
        values=om_values__slice,
    ),
    '_unslice': om_Gradient(
        (om_Formula(('src',), om_grad0__unslice, outlined=('src',), inspected=('src',)),),
        values=om_values__unslice,
    ),
    'unfold_dim': om_Gradient(
        (om_Formula(('input',), om_grad0_unfold_dim, outlined=('input',), inspected=('input',)),),
        values=om_values_unfold_dim,
    ),
    'diagonal': om_Gradient(
        (om_Formula(('input',), om_grad0_diagonal, outlined=('input',), inspected=('input',)),),
        values=om_values_diagonal,
    ),
    '_undiagonal': om_Gradient(
        (om_Formula(('src',), om_grad0__undiagonal),), values=om_values__undiagonal
    ),
    'diag_embed': om_Gradient(
        (om_Formula(('input',), om_grad0_diag_embed),), values=om_values_diag_embed
    ),
    'diag': om_Gradient(follows=True),
    'tril': om_Gradient((om_Formula(('input',), om_grad0_tril),)),
    'triu': om_Gradient((om_Formula(('input',), om_grad0_triu),)),
    'split': om_Gradient((om_Formula(('tensor',), om_grad0_split),), values=om_values_split),
    'chunk': om_Gradient((om_Formula(('input',), om_grad0_chunk),), values=om_values_chunk),
    'tensor_split': om_Gradient(
        (om_Formula(('input',), om_grad0_tensor_split, outlined=('input',), inspected=('input',)),),
        values=om_values_tensor_split,
    ),
    'unbind': om_Gradient((om_Formula(('input',), om_grad0_unbind),), values=om_values_unbind),
    'cat': om_Gradient(
        (om_Formula(('tensors',), om_grad0_cat, outlined=('tensors',), inspected=('tensors',)),),
        values=om_values_cat,
    ),
    'stack': om_Gradient((om_Formula(('tensors',), om_grad0_stack),), values=om_values_stack),
    'hstack': om_Gradient(
        (om_Formula(('tensors',), om_grad0_hstack, outlined=('tensors',), inspected=('tensors',)),),
        values=om_values_hstack,
    ),
    'vstack': om_Gradient(
        (om_Formula(('tensors',), om_grad0_vstack, outlined=('tensors',), inspected=('tensors',)),)
    ),
    'flip': om_Gradient((om_Formula(('input',), om_grad0_flip),), values=om_values_flip),
    'rot90': om_Gradient(follows=True),
    'roll': om_Gradient(
        (om_Formula(('input',), om_grad0_roll, outlined=('input',), inspected=('input',)),),
        values=om_values_roll,
    ),
    'repeat': om_Gradient(
        (om_Formula(('input',), om_grad0_repeat, outlined=('input',), inspected=('input',)),),
        values=om_values_repeat,
    ),
    'tile': om_Gradient(
        (om_Formula(('input',), om_grad0_tile, outlined=('input',), inspected=('input',)),),
        values=om_values_tile,
    ),
    '_sum_repeats': om_Gradient(follows=True),
    'repeat_interleave': om_Gradient(
        (
            om_Formula(
                ('input',), om_grad0_repeat_interleave, outlined=('input',), inspected=('input',)
            ),
        ),
        values=om_values_repeat_interleave,
    ),
    'gather': om_Gradient(
        (om_Formula(('input',), om_grad0_gather, outlined=('input',), inspected=('input',)),),
        values=om_values_gather,
    ),
    '_blank': om_Gradient(ignored=('like',)),
    'take_along_dim': om_Gradient(
        (
            om_Formula(
                ('input',), om_grad0_take_along_dim, outlined=('input',), inspected=('input',)
            ),
        ),
        values=om_values_take_along_dim,
    ),
    'take': om_Gradient(
        (om_Formula(('input',), om_grad0_take, outlined=('input',), inspected=('input',)),)
    ),
    'index_select': om_Gradient(
        (om_Formula(('input',), om_grad0_index_select, outlined=('input',), inspected=('input',)),),
        values=om_values_index_select,
    ),
    '_index': om_Gradient(
        (om_Formula(('input',), om_grad0__index, outlined=('input',), inspected=('input',)),),
        values=om_values__index,
    ),
    '_index_put': om_Gradient(
        (
            om_Formula(('input',), om_grad0__index_put),
            om_Formula(
                ('values',),
                om_grad1__index_put,
                outlined=('input', 'values'),
                inspected=('input', 'values'),
            ),
        ),
        values=om_values__index_put,
    ),
    'index_put': om_Gradient(follows=True),
    'index_add': om_Gradient(
        (
            om_Formula(('input',), om_grad0_index_add),
            om_Formula(
                ('source',), om_grad1_index_add, outlined=('source',), inspected=('source',)
            ),
        ),
        values=om_values_index_add,
    ),
    'index_copy': om_Gradient(
        (
            om_Formula(('input',), om_grad0_index_copy),
            om_Formula(
                ('source',),
                om_grad1_index_copy,
                outlined=('input', 'source'),
                inspected=('input', 'index', 'source'),
            ),
        ),
        values=om_values_index_copy,
    ),
    'index_fill': om_Gradient(
        (
            om_Formula(('input',), om_grad0_index_fill),
            om_Formula(('value',), om_grad1_index_fill, outlined=('input',), inspected=('input',)),
        ),
        values=om_values_index_fill,
    ),
    'scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_scatter),
            om_Formula(('src',), om_grad1_scatter),
            om_Formula(('value',), om_grad2_scatter),
        ),
        values=om_values_scatter,
    ),
    '_scatter_backward': om_Gradient(follows=True),
    'scatter_add': om_Gradient(
        (om_Formula(('input',), om_grad0_scatter_add), om_Formula(('src',), om_grad1_scatter_add)),
        values=om_values_scatter_add,
    ),
    'scatter_reduce': om_Gradient(
        (
            om_Formula(('input',), om_grad0_scatter_reduce),
            om_Formula(('src',), om_grad1_scatter_reduce),
        ),
        values=om_values_scatter_reduce,
    ),
    '_product_slopes': om_Gradient(follows=True),
    '_crop': om_Gradient((om_Formula(('input',), om_grad0__crop),), ignored=('like',)),
    '_uncrop': om_Gradient(follows=True, ignored=('like',)),
    '_pad_ends': om_Gradient((om_Formula(('input',), om_grad0__pad_ends),)),
    'select_scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_select_scatter, outlined=('src',), inspected=('src',)),
            om_Formula(('src',), om_grad1_select_scatter),
        ),
        values=om_values_select_scatter,
    ),
    'slice_scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_slice_scatter, outlined=('src',), inspected=('src',)),
            om_Formula(('src',), om_grad1_slice_scatter),
        ),
        values=om_values_slice_scatter,
    ),
    'masked_fill': om_Gradient(
        (om_Formula(('input',), om_grad0_masked_fill), om_Formula(('value',), om_grad1_masked_fill))
    ),
    'masked_select': om_Gradient(
        (om_Formula(('input',), om_grad0_masked_select),), values=om_values_masked_select
    ),
    'masked_scatter': om_Gradient(
        (
            om_Formula(('input',), om_grad0_masked_scatter),
            om_Formula(
                ('source',), om_grad1_masked_scatter, outlined=('source',), inspected=('source',)
            ),
        )
    ),
    'empty_like': om_Gradient(ignored=('input',)),
    'zeros_like': om_Gradient(ignored=('input',)),
    'ones_like': om_Gradient(ignored=('input',)),
    'full': om_Gradient((om_Formula(('fill_value',), om_grad0_full),)),
    'full_like': om_Gradient(
        (
            om_Formula(('input',), om_grad0_full_like),
            om_Formula(('fill_value',), om_grad1_full_like),
        )
    ),
    'fill': om_Gradient(
        (om_Formula(('input',), om_grad0_fill), om_Formula(('value',), om_grad1_fill))
    ),
    'meshgrid': om_Gradient(follows=True),
    '_along': om_Gradient(
        (om_Formula(('input',), om_grad0__along, outlined=('input',), inspected=('input',)),),
        values=om_values__along,
    ),
    'dropout': om_Gradient(follows=True),
    '_dropout': om_Gradient(
        (om_Formula(('input',), om_grad0__dropout),), values=om_values__dropout
    ),
    '_contract': om_Gradient(
        (
            om_Formula(('left',), om_grad0__contract, outlined=('left',), inspected=('left',)),
            om_Formula(('right',), om_grad1__contract, outlined=('right',), inspected=('right',)),
            om_Formula(('addend',), om_grad2__contract),
            om_Formula(('others',), om_grad3__contract, inspected=('others',)),
        ),
        values=om_values__contract,
    ),
    '_dot': om_Gradient(
        (om_Formula(('input',), om_grad0__dot), om_Formula(('other',), om_grad1__dot)),
        values=om_values__dot,
    ),
    'dot': om_Gradient(
        (om_Formula(('input',), om_grad0_dot), om_Formula(('tensor',), om_grad1_dot))
    ),
    'vecdot': om_Gradient(follows=True),
    'outer': om_Gradient(follows=True),
    'cross': om_Gradient(
        (om_Formula(('input',), om_grad0_cross), om_Formula(('other',), om_grad1_cross)),
        values=om_values_cross,
    ),
    'mv': om_Gradient(follows=True),
    'mm': om_Gradient(follows=True),
    'bmm': om_Gradient(follows=True),
    'matmul': om_Gradient(follows=True),
    'addmv': om_Gradient(follows=True),
    'addmm': om_Gradient(follows=True),
    'baddbmm': om_Gradient(follows=True),
    'linear': om_Gradient(follows=True),
    'tensordot__count': om_Gradient(follows=True),
    'tensordot__axes': om_Gradient(follows=True),
    'einsum': om_Gradient(follows=True),
    '_product': om_Gradient(follows=True),
    '_relabel': om_Gradient(
        (om_Formula(('input',), om_grad0__relabel, outlined=('input',), inspected=('input',)),),
        values=om_values__relabel,
    ),
    '_distances': om_Gradient(
        (om_Formula(('x1',), om_grad0__distances), om_Formula(('x2',), om_grad1__distances)),
        values=om_values__distances,
    ),
    'cdist': om_Gradient(follows=True),
    'pdist': om_Gradient(follows=True),
    'pairwise_distance': om_Gradient(follows=True),
    '_separation': om_Gradient(
        (om_Formula(('x1', 'x2'), om_grad0__separation),), values=om_values__separation
    ),
    '_shrunk_separation': om_Gradient((om_Formula(('x1', 'x2'), om_grad0__shrunk_separation),)),
    '_separation_slope': om_Gradient(
        (
            om_Formula(('x1',), om_grad0__separation_slope),
            om_Formula(('x2',), om_grad1__separation_slope),
            om_Formula(('shrink',), om_grad2__separation_slope),
            om_Formula(('length',), om_grad3__separation_slope),
            om_Formula(('cotangent',), om_grad4__separation_slope),
        )
    ),
    'cosine_similarity': om_Gradient(
        (om_Formula(('x1', 'x2'), om_grad0_cosine_similarity),), values=om_values_cosine_similarity
    ),
    '_inverse_length': om_Gradient(
        (
            om_Formula(('length',), om_grad0__inverse_length),
            om_Formula(('shrink',), om_grad1__inverse_length),
        )
    ),
    '_cosine_slope': om_Gradient(
        (
            om_Formula(('own',), om_grad0__cosine_slope),
            om_Formula(('own_shrink',), om_grad1__cosine_slope),
            om_Formula(('own_share',), om_grad2__cosine_slope),
            om_Formula(('other',), om_grad3__cosine_slope),
            om_Formula(('other_shrink',), om_grad4__cosine_slope),
            om_Formula(('other_share',), om_grad5__cosine_slope),
            om_Formula(('scale',), om_grad6__cosine_slope),
        )
    ),
    '_convolution': om_Gradient(
        (
            om_Formula(('a',), om_grad0__convolution, outlined=('a',), inspected=('a',)),
            om_Formula(('b',), om_grad1__convolution, outlined=('b',), inspected=('b',)),
            om_Formula(('bias',), om_grad2__convolution),
        ),
        values=om_values__convolution,
    ),
    'conv1d__sizes': om_Gradient(follows=True),
    'conv1d__named': om_Gradient(follows=True),
    'conv2d__sizes': om_Gradient(follows=True),
    'conv2d__named': om_Gradient(follows=True),
    'conv3d__sizes': om_Gradient(follows=True),
    'conv3d__named': om_Gradient(follows=True),
    'conv_transpose1d': om_Gradient(follows=True),
    'conv_transpose2d': om_Gradient(follows=True),
    'avg_pool1d': om_Gradient(follows=True),
    'max_pool1d__values': om_Gradient(follows=True),
    'max_pool1d__indices': om_Gradient(follows=True),
    'adaptive_avg_pool1d': om_Gradient(follows=True),
    'avg_pool2d': om_Gradient(follows=True),
    'max_pool2d__values': om_Gradient(follows=True),
    'max_pool2d__indices': om_Gradient(follows=True),
    'adaptive_avg_pool2d': om_Gradient(follows=True),
    'avg_pool3d': om_Gradient(follows=True),
    'max_pool3d__values': om_Gradient(follows=True),
    'max_pool3d__indices': om_Gradient(follows=True),
    'adaptive_avg_pool3d': om_Gradient(follows=True),
    'adaptive_max_pool2d__values': om_Gradient(follows=True),
    'adaptive_max_pool2d__indices': om_Gradient(follows=True),
    'interpolate': om_Gradient(follows=True),
    'pad': om_Gradient(follows=True),
    '_pad_with': om_Gradient(
        (om_Formula(('input',), om_grad0__pad_with),), values=om_values__pad_with
    ),
    'pixel_shuffle': om_Gradient(follows=True),
    'pixel_unshuffle': om_Gradient(follows=True),
    'unfold': om_Gradient(follows=True),
    '_packed': om_Gradient(
        (om_Formula(('input',), om_grad0__packed, outlined=('input',), inspected=('input',)),)
    ),
    'grid_sample': om_Gradient(follows=True),
    '_sample': om_Gradient(
        (om_Formula(('input', 'grid'), om_grad0__sample),), values=om_values__sample
    ),
    '_largest': om_Gradient(
        (om_Formula(('input',), om_grad0__largest),), values=om_values__largest
    ),
    '_largest_at': om_Gradient(
        (om_Formula(('input',), om_grad0__largest_at),), values=om_values__largest_at
    ),
    '_largest_backward': om_Gradient(
        (
            om_Formula(
                ('seed',), om_grad0__largest_backward, outlined=('seed',), inspected=('seed',)
            ),
            om_Formula(('input',), om_grad1__largest_backward),
        ),
        values=om_values__largest_backward,
    ),
    '_resample': om_Gradient(
        (om_Formula(('input',), om_grad0__resample, outlined=('input',), inspected=('input',)),),
        values=om_values__resample,
    ),
    '_remap': om_Gradient(
        (om_Formula(('input',), om_grad0__remap, outlined=('input',), inspected=('input',)),),
        values=om_values__remap,
    ),
    'embedding': om_Gradient(
        (om_Formula(('weight',), om_grad0_embedding),), values=om_values_embedding
    ),
    '_rows': om_Gradient((om_Formula(('weight',), om_grad0__rows),), values=om_values__rows),
    '_row_sums': om_Gradient(
        (om_Formula(('input',), om_grad0__row_sums),), values=om_values__row_sums
    ),
    'embedding_bag': om_Gradient(
        (
            om_Formula(('weight',), om_grad0_embedding_bag),
            om_Formula(('per_sample_weights',), om_grad1_embedding_bag, inspected=('input',)),
        ),
        values=om_values_embedding_bag,
    ),
    'scaled_dot_product_attention': om_Gradient(follows=True),
    '_attend': om_Gradient(
        (
            om_Formula(
                ('query', 'key', 'value'),
                om_grad0__attend,
                inspected=('query', 'key', 'value'),
                optional=('grad_statistics',),
            ),
            om_Formula(('mask',), om_grad1__attend, optional=('grad_statistics',)),
        ),
        values=om_values__attend,
    ),
    'astype': om_Gradient((om_Formula(('input',), om_grad0_astype),)),
    'om_d0_abs': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_abs), om_Formula(('input',), om_grad1_om_d0_abs)),
        values=om_values_om_d0_abs,
        derives='abs',
    ),
    'om_d0_acos': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_acos),
            om_Formula(('input',), om_grad1_om_d0_acos),
        ),
        values=om_values_om_d0_acos,
        derives='acos',
    ),
    'om_d0_acosh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_acosh),
            om_Formula(('input',), om_grad1_om_d0_acosh),
        ),
        values=om_values_om_d0_acosh,
        derives='acosh',
    ),
    'om_d0_asin': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_asin),
            om_Formula(('input',), om_grad1_om_d0_asin),
        ),
        values=om_values_om_d0_asin,
        derives='asin',
    ),
    'om_d0_asinh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_asinh),
            om_Formula(('input',), om_grad1_om_d0_asinh),
        ),
        values=om_values_om_d0_asinh,
        derives='asinh',
    ),
    'om_d0_atan': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_atan),
            om_Formula(('input',), om_grad1_om_d0_atan),
        ),
        values=om_values_om_d0_atan,
        derives='atan',
    ),
    'om_d0_atanh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_atanh),
            om_Formula(('input',), om_grad1_om_d0_atanh),
        ),
        values=om_values_om_d0_atanh,
        derives='atanh',
    ),
    'om_d0_cos': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_cos), om_Formula(('input',), om_grad1_om_d0_cos)),
        values=om_values_om_d0_cos,
        derives='cos',
    ),
    'om_d0_cosh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_cosh),
            om_Formula(('input',), om_grad1_om_d0_cosh),
        ),
        values=om_values_om_d0_cosh,
        derives='cosh',
    ),
    'om_d0_deg2rad': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_deg2rad),),
        values=om_values_om_d0_deg2rad,
        derives='deg2rad',
    ),
    'om_d0_digamma': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_digamma),
            om_Formula(('input',), om_grad1_om_d0_digamma),
        ),
        values=om_values_om_d0_digamma,
        derives='digamma',
    ),
    'om_d0_erf': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_erf), om_Formula(('input',), om_grad1_om_d0_erf)),
        values=om_values_om_d0_erf,
        derives='erf',
    ),
    'om_d0_erfc': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_erfc),
            om_Formula(('input',), om_grad1_om_d0_erfc),
        ),
        values=om_values_om_d0_erfc,
        derives='erfc',
    ),
    'om_d0_erfinv': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_erfinv),
            om_Formula(('om_out',), om_grad1_om_d0_erfinv),
        ),
        values=om_values_om_d0_erfinv,
        derives='erfinv',
    ),
    'om_d0_exp': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_exp), om_Formula(('om_out',), om_grad1_om_d0_exp)),
        values=om_values_om_d0_exp,
        derives='exp',
    ),
    'om_d0_exp2': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_exp2),
            om_Formula(('om_out',), om_grad1_om_d0_exp2),
        ),
        values=om_values_om_d0_exp2,
        derives='exp2',
    ),
    'om_d0_expm1': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_expm1),
            om_Formula(('input',), om_grad1_om_d0_expm1),
        ),
        values=om_values_om_d0_expm1,
        derives='expm1',
    ),
    'om_d0_lgamma': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_lgamma),
            om_Formula(('input',), om_grad1_om_d0_lgamma),
        ),
        values=om_values_om_d0_lgamma,
        derives='lgamma',
    ),
    'om_d0_log': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_log), om_Formula(('input',), om_grad1_om_d0_log)),
        values=om_values_om_d0_log,
        derives='log',
    ),
    'om_d0_log10': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_log10),
            om_Formula(('input',), om_grad1_om_d0_log10),
        ),
        values=om_values_om_d0_log10,
        derives='log10',
    ),
    'om_d0_log1p': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_log1p),
            om_Formula(('input',), om_grad1_om_d0_log1p),
        ),
        values=om_values_om_d0_log1p,
        derives='log1p',
    ),
    'om_d0_log2': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_log2),
            om_Formula(('input',), om_grad1_om_d0_log2),
        ),
        values=om_values_om_d0_log2,
        derives='log2',
    ),
    'om_d0__logit_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__logit_backward),
            om_Formula(('input',), om_grad1_om_d0__logit_backward),
        ),
        values=om_values_om_d0__logit_backward,
        derives='_logit_backward',
    ),
    'om_d1__logit_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__logit_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__logit_backward),
            om_Formula(('input',), om_grad2_om_d1__logit_backward),
        ),
        values=om_values_om_d1__logit_backward,
        derives='_logit_backward',
    ),
    'om_d0_nan_to_num': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_nan_to_num),
            om_Formula(('input',), om_grad1_om_d0_nan_to_num),
        ),
        values=om_values_om_d0_nan_to_num,
        derives='nan_to_num',
    ),
    'om_d0_neg': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_neg),), values=om_values_om_d0_neg, derives='neg'
    ),
    'om_d0_rad2deg': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_rad2deg),),
        values=om_values_om_d0_rad2deg,
        derives='rad2deg',
    ),
    'om_d0_reciprocal': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_reciprocal),
            om_Formula(('input',), om_grad1_om_d0_reciprocal),
        ),
        values=om_values_om_d0_reciprocal,
        derives='reciprocal',
    ),
    'om_d0_rsqrt': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_rsqrt),
            om_Formula(('input',), om_grad1_om_d0_rsqrt),
        ),
        values=om_values_om_d0_rsqrt,
        derives='rsqrt',
    ),
    'om_d0_sin': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_sin), om_Formula(('input',), om_grad1_om_d0_sin)),
        values=om_values_om_d0_sin,
        derives='sin',
    ),
    'om_d0__sinc_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__sinc_backward),
            om_Formula(('input',), om_grad1_om_d0__sinc_backward),
        ),
        values=om_values_om_d0__sinc_backward,
        derives='_sinc_backward',
    ),
    'om_d1__sinc_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__sinc_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__sinc_backward),
            om_Formula(('input',), om_grad2_om_d1__sinc_backward),
        ),
        values=om_values_om_d1__sinc_backward,
        derives='_sinc_backward',
    ),
    'om_d0_sinh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_sinh),
            om_Formula(('input',), om_grad1_om_d0_sinh),
        ),
        values=om_values_om_d0_sinh,
        derives='sinh',
    ),
    'om_d0_sqrt': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_sqrt),
            om_Formula(('om_out',), om_grad1_om_d0_sqrt),
        ),
        values=om_values_om_d0_sqrt,
        derives='sqrt',
    ),
    'om_d0_square': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_square),
            om_Formula(('input',), om_grad1_om_d0_square),
        ),
        values=om_values_om_d0_square,
        derives='square',
    ),
    'om_d0_tan': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_tan), om_Formula(('om_out',), om_grad1_om_d0_tan)),
        values=om_values_om_d0_tan,
        derives='tan',
    ),
    'om_d1_add': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d1_add),), values=om_values_om_d1_add, derives='add'
    ),
    'om_d1_addcdiv': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_addcdiv),
            om_Formula(('tensor2',), om_grad1_om_d1_addcdiv),
        ),
        values=om_values_om_d1_addcdiv,
        derives='addcdiv',
    ),
    'om_d2_addcdiv': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2_addcdiv),
            om_Formula(('tensor1',), om_grad1_om_d2_addcdiv),
            om_Formula(('tensor2',), om_grad2_om_d2_addcdiv),
        ),
        values=om_values_om_d2_addcdiv,
        derives='addcdiv',
    ),
    'om_d1_addcmul': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_addcmul),
            om_Formula(('tensor2',), om_grad1_om_d1_addcmul),
        ),
        values=om_values_om_d1_addcmul,
        derives='addcmul',
    ),
    'om_d2_addcmul': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2_addcmul),
            om_Formula(('tensor1',), om_grad1_om_d2_addcmul),
        ),
        values=om_values_om_d2_addcmul,
        derives='addcmul',
    ),
    'om_d0_atan2': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_atan2),
            om_Formula(('input',), om_grad1_om_d0_atan2),
            om_Formula(('other',), om_grad2_om_d0_atan2),
        ),
        values=om_values_om_d0_atan2,
        derives='atan2',
    ),
    'om_d1_atan2': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_atan2),
            om_Formula(('input',), om_grad1_om_d1_atan2),
            om_Formula(('other',), om_grad2_om_d1_atan2),
        ),
        values=om_values_om_d1_atan2,
        derives='atan2',
    ),
    'om_d0_clamp': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_clamp),
            om_Formula(('input',), om_grad1_om_d0_clamp),
            om_Formula(('min',), om_grad2_om_d0_clamp),
            om_Formula(('max',), om_grad3_om_d0_clamp),
        ),
        values=om_values_om_d0_clamp,
        derives='clamp',
    ),
    'om_d1_clamp': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_clamp),
            om_Formula(('input',), om_grad1_om_d1_clamp),
            om_Formula(('min',), om_grad2_om_d1_clamp),
            om_Formula(('max',), om_grad3_om_d1_clamp),
        ),
        values=om_values_om_d1_clamp,
        derives='clamp',
    ),
    'om_d2_clamp': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2_clamp),
            om_Formula(('input',), om_grad1_om_d2_clamp),
            om_Formula(('min',), om_grad2_om_d2_clamp),
            om_Formula(('max',), om_grad3_om_d2_clamp),
        ),
        values=om_values_om_d2_clamp,
        derives='clamp',
    ),
    'om_d0_clamp_max': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_clamp_max),
            om_Formula(('input',), om_grad1_om_d0_clamp_max),
            om_Formula(('max',), om_grad2_om_d0_clamp_max),
        ),
        values=om_values_om_d0_clamp_max,
        derives='clamp_max',
    ),
    'om_d1_clamp_max': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_clamp_max),
            om_Formula(('input',), om_grad1_om_d1_clamp_max),
            om_Formula(('max',), om_grad2_om_d1_clamp_max),
        ),
        values=om_values_om_d1_clamp_max,
        derives='clamp_max',
    ),
    'om_d0_clamp_min': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_clamp_min),
            om_Formula(('input',), om_grad1_om_d0_clamp_min),
            om_Formula(('min',), om_grad2_om_d0_clamp_min),
        ),
        values=om_values_om_d0_clamp_min,
        derives='clamp_min',
    ),
    'om_d1_clamp_min': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_clamp_min),
            om_Formula(('input',), om_grad1_om_d1_clamp_min),
            om_Formula(('min',), om_grad2_om_d1_clamp_min),
        ),
        values=om_values_om_d1_clamp_min,
        derives='clamp_min',
    ),
    'om_d0_copysign': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_copysign),
            om_Formula(('input',), om_grad1_om_d0_copysign),
            om_Formula(('other',), om_grad2_om_d0_copysign),
        ),
        values=om_values_om_d0_copysign,
        derives='copysign',
    ),
    'om_d0_div': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_div), om_Formula(('other',), om_grad1_om_d0_div)),
        values=om_values_om_d0_div,
        derives='div',
    ),
    'om_d1_div': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_div),
            om_Formula(('input',), om_grad1_om_d1_div),
            om_Formula(('other',), om_grad2_om_d1_div),
        ),
        values=om_values_om_d1_div,
        derives='div',
    ),
    'om_d0_fmax': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_fmax),
            om_Formula(('input',), om_grad1_om_d0_fmax),
            om_Formula(('other',), om_grad2_om_d0_fmax),
        ),
        values=om_values_om_d0_fmax,
        derives='fmax',
    ),
    'om_d1_fmax': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_fmax),
            om_Formula(('input',), om_grad1_om_d1_fmax),
            om_Formula(('other',), om_grad2_om_d1_fmax),
        ),
        values=om_values_om_d1_fmax,
        derives='fmax',
    ),
    'om_d0_fmin': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_fmin),
            om_Formula(('input',), om_grad1_om_d0_fmin),
            om_Formula(('other',), om_grad2_om_d0_fmin),
        ),
        values=om_values_om_d0_fmin,
        derives='fmin',
    ),
    'om_d1_fmin': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_fmin),
            om_Formula(('input',), om_grad1_om_d1_fmin),
            om_Formula(('other',), om_grad2_om_d1_fmin),
        ),
        values=om_values_om_d1_fmin,
        derives='fmin',
    ),
    'om_d1_fmod': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_fmod),
            om_Formula(('input',), om_grad1_om_d1_fmod),
            om_Formula(('other',), om_grad2_om_d1_fmod),
        ),
        values=om_values_om_d1_fmod,
        derives='fmod',
    ),
    'om_d0_hypot': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_hypot),
            om_Formula(('om_out',), om_grad1_om_d0_hypot),
            om_Formula(('input',), om_grad2_om_d0_hypot),
        ),
        values=om_values_om_d0_hypot,
        derives='hypot',
    ),
    'om_d1_hypot': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_hypot),
            om_Formula(('om_out',), om_grad1_om_d1_hypot),
            om_Formula(('other',), om_grad2_om_d1_hypot),
        ),
        values=om_values_om_d1_hypot,
        derives='hypot',
    ),
    'om_d0_lerp': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_lerp),
            om_Formula(('weight',), om_grad1_om_d0_lerp),
        ),
        values=om_values_om_d0_lerp,
        derives='lerp',
    ),
    'om_d1_lerp': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_lerp),
            om_Formula(('weight',), om_grad1_om_d1_lerp),
        ),
        values=om_values_om_d1_lerp,
        derives='lerp',
    ),
    'om_d2_lerp': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2_lerp),
            om_Formula(('input',), om_grad1_om_d2_lerp),
            om_Formula(('end',), om_grad2_om_d2_lerp),
        ),
        values=om_values_om_d2_lerp,
        derives='lerp',
    ),
    'om_d0__logaddexp_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__logaddexp_backward),
            om_Formula(('input',), om_grad1_om_d0__logaddexp_backward),
            om_Formula(('other',), om_grad2_om_d0__logaddexp_backward),
        ),
        values=om_values_om_d0__logaddexp_backward,
        derives='_logaddexp_backward',
    ),
    'om_d1__logaddexp_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__logaddexp_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__logaddexp_backward),
            om_Formula(('input',), om_grad2_om_d1__logaddexp_backward),
            om_Formula(('other',), om_grad3_om_d1__logaddexp_backward),
        ),
        values=om_values_om_d1__logaddexp_backward,
        derives='_logaddexp_backward',
    ),
    'om_d2__logaddexp_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__logaddexp_backward),
            om_Formula(('cotangent',), om_grad1_om_d2__logaddexp_backward),
            om_Formula(('input',), om_grad2_om_d2__logaddexp_backward),
            om_Formula(('other',), om_grad3_om_d2__logaddexp_backward),
        ),
        values=om_values_om_d2__logaddexp_backward,
        derives='_logaddexp_backward',
    ),
    'om_d0_maximum': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_maximum),
            om_Formula(('input',), om_grad1_om_d0_maximum),
            om_Formula(('other',), om_grad2_om_d0_maximum),
        ),
        values=om_values_om_d0_maximum,
        derives='maximum',
    ),
    'om_d1_maximum': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_maximum),
            om_Formula(('input',), om_grad1_om_d1_maximum),
            om_Formula(('other',), om_grad2_om_d1_maximum),
        ),
        values=om_values_om_d1_maximum,
        derives='maximum',
    ),
    'om_d0_minimum': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_minimum),
            om_Formula(('input',), om_grad1_om_d0_minimum),
            om_Formula(('other',), om_grad2_om_d0_minimum),
        ),
        values=om_values_om_d0_minimum,
        derives='minimum',
    ),
    'om_d1_minimum': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_minimum),
            om_Formula(('input',), om_grad1_om_d1_minimum),
            om_Formula(('other',), om_grad2_om_d1_minimum),
        ),
        values=om_values_om_d1_minimum,
        derives='minimum',
    ),
    'om_d0_mul': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_mul), om_Formula(('other',), om_grad1_om_d0_mul)),
        values=om_values_om_d0_mul,
        derives='mul',
    ),
    'om_d1_mul': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d1_mul), om_Formula(('input',), om_grad1_om_d1_mul)),
        values=om_values_om_d1_mul,
        derives='mul',
    ),
    'om_d0_pow': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_pow),
            om_Formula(('input',), om_grad1_om_d0_pow),
            om_Formula(('exponent',), om_grad2_om_d0_pow),
        ),
        values=om_values_om_d0_pow,
        derives='pow',
    ),
    'om_d1_pow': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_pow),
            om_Formula(('input',), om_grad1_om_d1_pow),
            om_Formula(('exponent',), om_grad2_om_d1_pow),
        ),
        values=om_values_om_d1_pow,
        derives='pow',
    ),
    'om_d1_remainder': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_remainder),
            om_Formula(('input',), om_grad1_om_d1_remainder),
            om_Formula(('other',), om_grad2_om_d1_remainder),
        ),
        values=om_values_om_d1_remainder,
        derives='remainder',
    ),
    'om_d1_sub': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d1_sub),), values=om_values_om_d1_sub, derives='sub'
    ),
    'om_d0_true_divide': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_true_divide),
            om_Formula(('other',), om_grad1_om_d0_true_divide),
        ),
        values=om_values_om_d0_true_divide,
        derives='true_divide',
    ),
    'om_d1_true_divide': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_true_divide),
            om_Formula(('input',), om_grad1_om_d1_true_divide),
            om_Formula(('other',), om_grad2_om_d1_true_divide),
        ),
        values=om_values_om_d1_true_divide,
        derives='true_divide',
    ),
    'om_d1_where__select': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d1_where__select),),
        values=om_values_om_d1_where__select,
        derives='where__select',
    ),
    'om_d2_where__select': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d2_where__select),),
        values=om_values_om_d2_where__select,
        derives='where__select',
    ),
    'om_d0_xlogy': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_xlogy),
            om_Formula(('input',), om_grad1_om_d0_xlogy),
            om_Formula(('other',), om_grad2_om_d0_xlogy),
        ),
        values=om_values_om_d0_xlogy,
        derives='xlogy',
    ),
    'om_d1_xlogy': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1_xlogy),
            om_Formula(('input',), om_grad1_om_d1_xlogy),
            om_Formula(('other',), om_grad2_om_d1_xlogy),
        ),
        values=om_values_om_d1_xlogy,
        derives='xlogy',
    ),
    'om_d0_celu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_celu),
            om_Formula(('input',), om_grad1_om_d0_celu),
        ),
        values=om_values_om_d0_celu,
        derives='celu',
    ),
    'om_d0_elu': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0_elu), om_Formula(('input',), om_grad1_om_d0_elu)),
        values=om_values_om_d0_elu,
        derives='elu',
    ),
    'om_d0__gelu_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__gelu_backward),
            om_Formula(('input',), om_grad1_om_d0__gelu_backward),
        ),
        values=om_values_om_d0__gelu_backward,
        derives='_gelu_backward',
    ),
    'om_d1__gelu_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__gelu_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__gelu_backward),
            om_Formula(('input',), om_grad2_om_d1__gelu_backward),
        ),
        values=om_values_om_d1__gelu_backward,
        derives='_gelu_backward',
    ),
    'om_d0__glu': om_Gradient(
        (om_Formula(('om_grad',), om_grad0_om_d0__glu), om_Formula(('gate',), om_grad1_om_d0__glu)),
        values=om_values_om_d0__glu,
        derives='_glu',
    ),
    'om_d1__glu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__glu),
            om_Formula(('input',), om_grad1_om_d1__glu),
            om_Formula(('gate',), om_grad2_om_d1__glu),
        ),
        values=om_values_om_d1__glu,
        derives='_glu',
    ),
    'om_d0__glu_backward': om_Gradient(
        (
            om_Formula(('om_grad_first',), om_grad0_om_d0__glu_backward),
            om_Formula(('om_grad_second',), om_grad1_om_d0__glu_backward),
            om_Formula(('input',), om_grad2_om_d0__glu_backward),
            om_Formula(('gate',), om_grad3_om_d0__glu_backward),
        ),
        derives='_glu_backward',
    ),
    'om_d1__glu_backward': om_Gradient(
        (
            om_Formula(('om_grad_first',), om_grad0_om_d1__glu_backward),
            om_Formula(('om_grad_second',), om_grad1_om_d1__glu_backward),
            om_Formula(('cotangent',), om_grad2_om_d1__glu_backward),
            om_Formula(('gate',), om_grad3_om_d1__glu_backward),
        ),
        derives='_glu_backward',
    ),
    'om_d2__glu_backward': om_Gradient(
        (
            om_Formula(('om_grad_first',), om_grad0_om_d2__glu_backward),
            om_Formula(('om_grad_second',), om_grad1_om_d2__glu_backward),
            om_Formula(('cotangent',), om_grad2_om_d2__glu_backward),
            om_Formula(('input',), om_grad3_om_d2__glu_backward),
            om_Formula(('gate',), om_grad4_om_d2__glu_backward),
        ),
        derives='_glu_backward',
    ),
    'om_d0_hardshrink': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_hardshrink),
            om_Formula(('input',), om_grad1_om_d0_hardshrink),
        ),
        values=om_values_om_d0_hardshrink,
        derives='hardshrink',
    ),
    'om_d0_hardsigmoid': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_hardsigmoid),
            om_Formula(('input',), om_grad1_om_d0_hardsigmoid),
        ),
        values=om_values_om_d0_hardsigmoid,
        derives='hardsigmoid',
    ),
    'om_d0_hardswish': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_hardswish),
            om_Formula(('input',), om_grad1_om_d0_hardswish),
        ),
        values=om_values_om_d0_hardswish,
        derives='hardswish',
    ),
    'om_d0_hardtanh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_hardtanh),
            om_Formula(('input',), om_grad1_om_d0_hardtanh),
        ),
        values=om_values_om_d0_hardtanh,
        derives='hardtanh',
    ),
    'om_d0_leaky_relu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_leaky_relu),
            om_Formula(('input',), om_grad1_om_d0_leaky_relu),
        ),
        values=om_values_om_d0_leaky_relu,
        derives='leaky_relu',
    ),
    'om_d0_logsigmoid': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_logsigmoid),
            om_Formula(('input',), om_grad1_om_d0_logsigmoid),
        ),
        values=om_values_om_d0_logsigmoid,
        derives='logsigmoid',
    ),
    'om_d0_mish': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_mish),
            om_Formula(('input',), om_grad1_om_d0_mish),
        ),
        values=om_values_om_d0_mish,
        derives='mish',
    ),
    'om_d0__prelu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__prelu),
            om_Formula(('input',), om_grad1_om_d0__prelu),
            om_Formula(('weight',), om_grad2_om_d0__prelu),
        ),
        values=om_values_om_d0__prelu,
        derives='_prelu',
    ),
    'om_d1__prelu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__prelu),
            om_Formula(('input',), om_grad1_om_d1__prelu),
        ),
        values=om_values_om_d1__prelu,
        derives='_prelu',
    ),
    'om_d0_relu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_relu),
            om_Formula(('input',), om_grad1_om_d0_relu),
        ),
        values=om_values_om_d0_relu,
        derives='relu',
    ),
    'om_d0_relu6': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_relu6),
            om_Formula(('input',), om_grad1_om_d0_relu6),
        ),
        values=om_values_om_d0_relu6,
        derives='relu6',
    ),
    'om_d0_selu': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_selu),
            om_Formula(('input',), om_grad1_om_d0_selu),
        ),
        values=om_values_om_d0_selu,
        derives='selu',
    ),
    'om_d0_sigmoid': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_sigmoid),
            om_Formula(('om_out',), om_grad1_om_d0_sigmoid),
        ),
        values=om_values_om_d0_sigmoid,
        derives='sigmoid',
    ),
    'om_d0__silu_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__silu_backward),
            om_Formula(('input',), om_grad1_om_d0__silu_backward),
        ),
        values=om_values_om_d0__silu_backward,
        derives='_silu_backward',
    ),
    'om_d1__silu_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__silu_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__silu_backward),
            om_Formula(('input',), om_grad2_om_d1__silu_backward),
        ),
        values=om_values_om_d1__silu_backward,
        derives='_silu_backward',
    ),
    'om_d0_softplus': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_softplus),
            om_Formula(('input',), om_grad1_om_d0_softplus),
        ),
        values=om_values_om_d0_softplus,
        derives='softplus',
    ),
    'om_d0_softshrink': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_softshrink),
            om_Formula(('input',), om_grad1_om_d0_softshrink),
        ),
        values=om_values_om_d0_softshrink,
        derives='softshrink',
    ),
    'om_d0__softsign_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__softsign_backward),
            om_Formula(('input',), om_grad1_om_d0__softsign_backward),
        ),
        values=om_values_om_d0__softsign_backward,
        derives='_softsign_backward',
    ),
    'om_d1__softsign_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__softsign_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__softsign_backward),
            om_Formula(('input',), om_grad2_om_d1__softsign_backward),
        ),
        values=om_values_om_d1__softsign_backward,
        derives='_softsign_backward',
    ),
    'om_d0_tanh': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_tanh),
            om_Formula(('om_out',), om_grad1_om_d0_tanh),
        ),
        values=om_values_om_d0_tanh,
        derives='tanh',
    ),
    'om_d0__tanhshrink_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__tanhshrink_backward),
            om_Formula(('input',), om_grad1_om_d0__tanhshrink_backward),
        ),
        values=om_values_om_d0__tanhshrink_backward,
        derives='_tanhshrink_backward',
    ),
    'om_d1__tanhshrink_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__tanhshrink_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__tanhshrink_backward),
            om_Formula(('input',), om_grad2_om_d1__tanhshrink_backward),
        ),
        values=om_values_om_d1__tanhshrink_backward,
        derives='_tanhshrink_backward',
    ),
    'om_d0_threshold': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0_threshold),
            om_Formula(('input',), om_grad1_om_d0_threshold),
        ),
        values=om_values_om_d0_threshold,
        derives='threshold',
    ),
    'om_d0__prod_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__prod_backward),
            om_Formula(('input',), om_grad1_om_d0__prod_backward),
            om_Formula(('cotangent',), om_grad2_om_d0__prod_backward),
            om_Formula(('rest',), om_grad3_om_d0__prod_backward),
            om_Formula(('scale',), om_grad4_om_d0__prod_backward),
            om_Formula(('nought',), om_grad5_om_d0__prod_backward),
        ),
        values=om_values_om_d0__prod_backward,
        derives='_prod_backward',
    ),
    'om_d1__prod_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__prod_backward),
            om_Formula(('input',), om_grad1_om_d1__prod_backward),
            om_Formula(('rest',), om_grad2_om_d1__prod_backward),
            om_Formula(('scale',), om_grad3_om_d1__prod_backward),
            om_Formula(('nought',), om_grad4_om_d1__prod_backward),
        ),
        values=om_values_om_d1__prod_backward,
        derives='_prod_backward',
    ),
    'om_d2__prod_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__prod_backward),
            om_Formula(('input',), om_grad1_om_d2__prod_backward),
            om_Formula(('cotangent',), om_grad2_om_d2__prod_backward),
            om_Formula(('rest',), om_grad3_om_d2__prod_backward),
            om_Formula(('scale',), om_grad4_om_d2__prod_backward),
            om_Formula(('nought',), om_grad5_om_d2__prod_backward),
        ),
        values=om_values_om_d2__prod_backward,
        derives='_prod_backward',
    ),
    'om_d3__prod_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__prod_backward),
            om_Formula(('input',), om_grad1_om_d3__prod_backward),
            om_Formula(('cotangent',), om_grad2_om_d3__prod_backward),
            om_Formula(('rest',), om_grad3_om_d3__prod_backward),
            om_Formula(('scale',), om_grad4_om_d3__prod_backward),
            om_Formula(('nought',), om_grad5_om_d3__prod_backward),
        ),
        values=om_values_om_d3__prod_backward,
        derives='_prod_backward',
    ),
    'om_d5__prod_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d5__prod_backward),
            om_Formula(('input',), om_grad1_om_d5__prod_backward),
            om_Formula(('cotangent',), om_grad2_om_d5__prod_backward),
            om_Formula(('rest',), om_grad3_om_d5__prod_backward),
            om_Formula(('scale',), om_grad4_om_d5__prod_backward),
        ),
        values=om_values_om_d5__prod_backward,
        derives='_prod_backward',
    ),
    'om_d0__logsumexp_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__logsumexp_backward),
            om_Formula(('input',), om_grad1_om_d0__logsumexp_backward),
            om_Formula(('total',), om_grad2_om_d0__logsumexp_backward),
            om_Formula(('cotangent',), om_grad3_om_d0__logsumexp_backward),
        ),
        values=om_values_om_d0__logsumexp_backward,
        derives='_logsumexp_backward',
    ),
    'om_d1__logsumexp_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__logsumexp_backward),
            om_Formula(('input',), om_grad1_om_d1__logsumexp_backward),
            om_Formula(('total',), om_grad2_om_d1__logsumexp_backward),
            om_Formula(('cotangent',), om_grad3_om_d1__logsumexp_backward),
        ),
        values=om_values_om_d1__logsumexp_backward,
        derives='_logsumexp_backward',
    ),
    'om_d2__logsumexp_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__logsumexp_backward),
            om_Formula(('input',), om_grad1_om_d2__logsumexp_backward),
            om_Formula(('total',), om_grad2_om_d2__logsumexp_backward),
        ),
        values=om_values_om_d2__logsumexp_backward,
        derives='_logsumexp_backward',
    ),
    'om_d0__shared': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__shared),
            om_Formula(('ways',), om_grad1_om_d0__shared),
        ),
        values=om_values_om_d0__shared,
        derives='_shared',
    ),
    'om_d1__shared': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__shared),
            om_Formula(('cotangent',), om_grad1_om_d1__shared),
            om_Formula(('ways',), om_grad2_om_d1__shared),
        ),
        values=om_values_om_d1__shared,
        derives='_shared',
    ),
    'om_d2__where_tied': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__where_tied),
            om_Formula(('input',), om_grad1_om_d2__where_tied),
            om_Formula(('value',), om_grad2_om_d2__where_tied),
        ),
        values=om_values_om_d2__where_tied,
        derives='_where_tied',
    ),
    'om_d0__var_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__var_backward),
            om_Formula(('cotangent',), om_grad1_om_d0__var_backward),
            om_Formula(('deviation',), om_grad2_om_d0__var_backward),
        ),
        values=om_values_om_d0__var_backward,
        derives='_var_backward',
    ),
    'om_d1__var_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__var_backward),
            om_Formula(('cotangent',), om_grad1_om_d1__var_backward),
            om_Formula(('deviation',), om_grad2_om_d1__var_backward),
        ),
        values=om_values_om_d1__var_backward,
        derives='_var_backward',
    ),
    'om_d2__var_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__var_backward),
            om_Formula(('cotangent',), om_grad1_om_d2__var_backward),
            om_Formula(('deviation',), om_grad2_om_d2__var_backward),
        ),
        values=om_values_om_d2__var_backward,
        derives='_var_backward',
    ),
    'om_d3__var_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__var_backward),
            om_Formula(('input',), om_grad1_om_d3__var_backward),
            om_Formula(('centre',), om_grad2_om_d3__var_backward),
            om_Formula(('drift',), om_grad3_om_d3__var_backward),
            om_Formula(('deviation',), om_grad4_om_d3__var_backward),
        ),
        values=om_values_om_d3__var_backward,
        derives='_var_backward',
    ),
    'om_d4__var_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d4__var_backward),
            om_Formula(('input',), om_grad1_om_d4__var_backward),
            om_Formula(('centre',), om_grad2_om_d4__var_backward),
            om_Formula(('drift',), om_grad3_om_d4__var_backward),
            om_Formula(('cotangent',), om_grad4_om_d4__var_backward),
            om_Formula(('deviation',), om_grad5_om_d4__var_backward),
        ),
        values=om_values_om_d4__var_backward,
        derives='_var_backward',
    ),
    'om_d0__norm_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__norm_backward),
            om_Formula(('input',), om_grad1_om_d0__norm_backward),
            om_Formula(('shrink',), om_grad2_om_d0__norm_backward),
            om_Formula(('length',), om_grad3_om_d0__norm_backward),
            om_Formula(('cotangent',), om_grad4_om_d0__norm_backward),
        ),
        values=om_values_om_d0__norm_backward,
        derives='_norm_backward',
    ),
    'om_d1__norm_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__norm_backward),
            om_Formula(('input',), om_grad1_om_d1__norm_backward),
            om_Formula(('shrink',), om_grad2_om_d1__norm_backward),
            om_Formula(('length',), om_grad3_om_d1__norm_backward),
            om_Formula(('cotangent',), om_grad4_om_d1__norm_backward),
        ),
        values=om_values_om_d1__norm_backward,
        derives='_norm_backward',
    ),
    'om_d2__norm_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__norm_backward),
            om_Formula(('input',), om_grad1_om_d2__norm_backward),
            om_Formula(('shrink',), om_grad2_om_d2__norm_backward),
            om_Formula(('length',), om_grad3_om_d2__norm_backward),
            om_Formula(('cotangent',), om_grad4_om_d2__norm_backward),
        ),
        values=om_values_om_d2__norm_backward,
        derives='_norm_backward',
    ),
    'om_d3__norm_backward': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__norm_backward),
            om_Formula(('input',), om_grad1_om_d3__norm_backward),
            om_Formula(('shrink',), om_grad2_om_d3__norm_backward),
            om_Formula(('length',), om_grad3_om_d3__norm_backward),
        ),
        values=om_values_om_d3__norm_backward,
        derives='_norm_backward',
    ),
    'om_d0__between': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__between),
            om_Formula(('low',), om_grad1_om_d0__between),
            om_Formula(('high',), om_grad2_om_d0__between),
            om_Formula(('share',), om_grad3_om_d0__between),
        ),
        values=om_values_om_d0__between,
        derives='_between',
    ),
    'om_d1__between': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__between),
            om_Formula(('low',), om_grad1_om_d1__between),
            om_Formula(('high',), om_grad2_om_d1__between),
            om_Formula(('share',), om_grad3_om_d1__between),
        ),
        values=om_values_om_d1__between,
        derives='_between',
    ),
    'om_d2__between': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__between),
            om_Formula(('low',), om_grad1_om_d2__between),
            om_Formula(('high',), om_grad2_om_d2__between),
            om_Formula(('share',), om_grad3_om_d2__between),
        ),
        values=om_values_om_d2__between,
        derives='_between',
    ),
    'om_d0__over_norm': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__over_norm),
            om_Formula(('length',), om_grad1_om_d0__over_norm),
            om_Formula(('shrink',), om_grad2_om_d0__over_norm),
        ),
        values=om_values_om_d0__over_norm,
        derives='_over_norm',
    ),
    'om_d1__over_norm': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__over_norm),
            om_Formula(('input',), om_grad1_om_d1__over_norm),
            om_Formula(('length',), om_grad2_om_d1__over_norm),
            om_Formula(('shrink',), om_grad3_om_d1__over_norm),
        ),
        values=om_values_om_d1__over_norm,
        derives='_over_norm',
    ),
    'om_d2__over_norm': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__over_norm),
            om_Formula(('input',), om_grad1_om_d2__over_norm),
            om_Formula(('length',), om_grad2_om_d2__over_norm),
            om_Formula(('shrink',), om_grad3_om_d2__over_norm),
        ),
        values=om_values_om_d2__over_norm,
        derives='_over_norm',
    ),
    'om_d0__weighted_gap': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__weighted_gap),
            om_Formula(('weights',), om_grad1_om_d0__weighted_gap),
        ),
        values=om_values_om_d0__weighted_gap,
        derives='_weighted_gap',
    ),
    'om_d1__weighted_gap': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__weighted_gap),
            om_Formula(('values',), om_grad1_om_d1__weighted_gap),
            om_Formula(('centre',), om_grad2_om_d1__weighted_gap),
        ),
        values=om_values_om_d1__weighted_gap,
        derives='_weighted_gap',
    ),
    'om_d2__weighted_gap': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__weighted_gap),
            om_Formula(('weights',), om_grad1_om_d2__weighted_gap),
        ),
        values=om_values_om_d2__weighted_gap,
        derives='_weighted_gap',
    ),
    'om_d0__distance_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__distance_slope),
            om_Formula(('input',), om_grad1_om_d0__distance_slope),
            om_Formula(('target',), om_grad2_om_d0__distance_slope),
            om_Formula(('weight',), om_grad3_om_d0__distance_slope),
        ),
        values=om_values_om_d0__distance_slope,
        derives='_distance_slope',
    ),
    'om_d1__distance_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__distance_slope),
            om_Formula(('cotangent',), om_grad1_om_d1__distance_slope),
            om_Formula(('input',), om_grad2_om_d1__distance_slope),
            om_Formula(('target',), om_grad3_om_d1__distance_slope),
            om_Formula(('weight',), om_grad4_om_d1__distance_slope),
        ),
        values=om_values_om_d1__distance_slope,
        derives='_distance_slope',
    ),
    'om_d2__distance_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__distance_slope),
            om_Formula(('cotangent',), om_grad1_om_d2__distance_slope),
            om_Formula(('input',), om_grad2_om_d2__distance_slope),
            om_Formula(('target',), om_grad3_om_d2__distance_slope),
            om_Formula(('weight',), om_grad4_om_d2__distance_slope),
        ),
        values=om_values_om_d2__distance_slope,
        derives='_distance_slope',
    ),
    'om_d3__distance_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__distance_slope),
            om_Formula(('cotangent',), om_grad1_om_d3__distance_slope),
            om_Formula(('input',), om_grad2_om_d3__distance_slope),
            om_Formula(('target',), om_grad3_om_d3__distance_slope),
        ),
        values=om_values_om_d3__distance_slope,
        derives='_distance_slope',
    ),
    'om_d0__surprise': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__surprise),
            om_Formula(('input',), om_grad1_om_d0__surprise),
            om_Formula(('target',), om_grad2_om_d0__surprise),
            om_Formula(('weight',), om_grad3_om_d0__surprise),
        ),
        values=om_values_om_d0__surprise,
        derives='_surprise',
    ),
    'om_d1__surprise': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__surprise),
            om_Formula(('input',), om_grad1_om_d1__surprise),
            om_Formula(('weight',), om_grad2_om_d1__surprise),
        ),
        values=om_values_om_d1__surprise,
        derives='_surprise',
    ),
    'om_d2__surprise': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__surprise),
            om_Formula(('input',), om_grad1_om_d2__surprise),
            om_Formula(('target',), om_grad2_om_d2__surprise),
        ),
        values=om_values_om_d2__surprise,
        derives='_surprise',
    ),
    'om_d0__surprise_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__surprise_slope),
            om_Formula(('input',), om_grad1_om_d0__surprise_slope),
            om_Formula(('target',), om_grad2_om_d0__surprise_slope),
            om_Formula(('weight',), om_grad3_om_d0__surprise_slope),
            om_Formula(('cotangent',), om_grad4_om_d0__surprise_slope),
        ),
        values=om_values_om_d0__surprise_slope,
        derives='_surprise_slope',
    ),
    'om_d1__surprise_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__surprise_slope),
            om_Formula(('input',), om_grad1_om_d1__surprise_slope),
            om_Formula(('weight',), om_grad2_om_d1__surprise_slope),
            om_Formula(('cotangent',), om_grad3_om_d1__surprise_slope),
        ),
        values=om_values_om_d1__surprise_slope,
        derives='_surprise_slope',
    ),
    'om_d2__surprise_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__surprise_slope),
            om_Formula(('input',), om_grad1_om_d2__surprise_slope),
            om_Formula(('target',), om_grad2_om_d2__surprise_slope),
            om_Formula(('cotangent',), om_grad3_om_d2__surprise_slope),
        ),
        values=om_values_om_d2__surprise_slope,
        derives='_surprise_slope',
    ),
    'om_d3__surprise_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__surprise_slope),
            om_Formula(('input',), om_grad1_om_d3__surprise_slope),
            om_Formula(('target',), om_grad2_om_d3__surprise_slope),
            om_Formula(('weight',), om_grad3_om_d3__surprise_slope),
        ),
        values=om_values_om_d3__surprise_slope,
        derives='_surprise_slope',
    ),
    'om_d0__logit_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__logit_slope),
            om_Formula(('input',), om_grad1_om_d0__logit_slope),
            om_Formula(('target',), om_grad2_om_d0__logit_slope),
            om_Formula(('weight',), om_grad3_om_d0__logit_slope),
            om_Formula(('boost',), om_grad4_om_d0__logit_slope),
            om_Formula(('cotangent',), om_grad5_om_d0__logit_slope),
        ),
        values=om_values_om_d0__logit_slope,
        derives='_logit_slope',
    ),
    'om_d1__logit_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__logit_slope),
            om_Formula(('input',), om_grad1_om_d1__logit_slope),
            om_Formula(('weight',), om_grad2_om_d1__logit_slope),
            om_Formula(('boost',), om_grad3_om_d1__logit_slope),
            om_Formula(('cotangent',), om_grad4_om_d1__logit_slope),
        ),
        values=om_values_om_d1__logit_slope,
        derives='_logit_slope',
    ),
    'om_d2__logit_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__logit_slope),
            om_Formula(('input',), om_grad1_om_d2__logit_slope),
            om_Formula(('target',), om_grad2_om_d2__logit_slope),
            om_Formula(('boost',), om_grad3_om_d2__logit_slope),
            om_Formula(('cotangent',), om_grad4_om_d2__logit_slope),
        ),
        values=om_values_om_d2__logit_slope,
        derives='_logit_slope',
    ),
    'om_d3__logit_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__logit_slope),
            om_Formula(('input',), om_grad1_om_d3__logit_slope),
            om_Formula(('target',), om_grad2_om_d3__logit_slope),
            om_Formula(('weight',), om_grad3_om_d3__logit_slope),
            om_Formula(('cotangent',), om_grad4_om_d3__logit_slope),
        ),
        values=om_values_om_d3__logit_slope,
        derives='_logit_slope',
    ),
    'om_d4__logit_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d4__logit_slope),
            om_Formula(('input',), om_grad1_om_d4__logit_slope),
            om_Formula(('target',), om_grad2_om_d4__logit_slope),
            om_Formula(('weight',), om_grad3_om_d4__logit_slope),
            om_Formula(('boost',), om_grad4_om_d4__logit_slope),
        ),
        values=om_values_om_d4__logit_slope,
        derives='_logit_slope',
    ),
    'om_d0__class_gradient': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__class_gradient),
            om_Formula(('share',), om_grad1_om_d0__class_gradient),
        ),
        values=om_values_om_d0__class_gradient,
        derives='_class_gradient',
    ),
    'om_d3__class_gradient': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__class_gradient),
            om_Formula(('probability',), om_grad1_om_d3__class_gradient),
            om_Formula(('share',), om_grad2_om_d3__class_gradient),
        ),
        values=om_values_om_d3__class_gradient,
        derives='_class_gradient',
    ),
    'om_d0__separation_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__separation_slope),
            om_Formula(('shrink',), om_grad1_om_d0__separation_slope),
            om_Formula(('length',), om_grad2_om_d0__separation_slope),
            om_Formula(('cotangent',), om_grad3_om_d0__separation_slope),
        ),
        values=om_values_om_d0__separation_slope,
        derives='_separation_slope',
    ),
    'om_d1__separation_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__separation_slope),
            om_Formula(('x1',), om_grad1_om_d1__separation_slope),
            om_Formula(('x2',), om_grad2_om_d1__separation_slope),
            om_Formula(('shrink',), om_grad3_om_d1__separation_slope),
            om_Formula(('length',), om_grad4_om_d1__separation_slope),
            om_Formula(('cotangent',), om_grad5_om_d1__separation_slope),
        ),
        values=om_values_om_d1__separation_slope,
        derives='_separation_slope',
    ),
    'om_d2__separation_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__separation_slope),
            om_Formula(('x1',), om_grad1_om_d2__separation_slope),
            om_Formula(('x2',), om_grad2_om_d2__separation_slope),
            om_Formula(('length',), om_grad3_om_d2__separation_slope),
            om_Formula(('cotangent',), om_grad4_om_d2__separation_slope),
        ),
        values=om_values_om_d2__separation_slope,
        derives='_separation_slope',
    ),
    'om_d3__separation_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__separation_slope),
            om_Formula(('x1',), om_grad1_om_d3__separation_slope),
            om_Formula(('x2',), om_grad2_om_d3__separation_slope),
            om_Formula(('shrink',), om_grad3_om_d3__separation_slope),
            om_Formula(('length',), om_grad4_om_d3__separation_slope),
            om_Formula(('cotangent',), om_grad5_om_d3__separation_slope),
        ),
        values=om_values_om_d3__separation_slope,
        derives='_separation_slope',
    ),
    'om_d4__separation_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d4__separation_slope),
            om_Formula(('x1',), om_grad1_om_d4__separation_slope),
            om_Formula(('x2',), om_grad2_om_d4__separation_slope),
            om_Formula(('shrink',), om_grad3_om_d4__separation_slope),
            om_Formula(('length',), om_grad4_om_d4__separation_slope),
        ),
        values=om_values_om_d4__separation_slope,
        derives='_separation_slope',
    ),
    'om_d0__inverse_length': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__inverse_length),
            om_Formula(('length',), om_grad1_om_d0__inverse_length),
            om_Formula(('shrink',), om_grad2_om_d0__inverse_length),
        ),
        values=om_values_om_d0__inverse_length,
        derives='_inverse_length',
    ),
    'om_d1__inverse_length': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__inverse_length),
            om_Formula(('length',), om_grad1_om_d1__inverse_length),
            om_Formula(('shrink',), om_grad2_om_d1__inverse_length),
        ),
        values=om_values_om_d1__inverse_length,
        derives='_inverse_length',
    ),
    'om_d0__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d0__cosine_slope),
            om_Formula(('own_shrink',), om_grad1_om_d0__cosine_slope),
            om_Formula(('own_share',), om_grad2_om_d0__cosine_slope),
            om_Formula(('scale',), om_grad3_om_d0__cosine_slope),
        ),
        values=om_values_om_d0__cosine_slope,
        derives='_cosine_slope',
    ),
    'om_d1__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d1__cosine_slope),
            om_Formula(('own',), om_grad1_om_d1__cosine_slope),
            om_Formula(('own_shrink',), om_grad2_om_d1__cosine_slope),
            om_Formula(('own_share',), om_grad3_om_d1__cosine_slope),
            om_Formula(('other',), om_grad4_om_d1__cosine_slope),
            om_Formula(('other_shrink',), om_grad5_om_d1__cosine_slope),
            om_Formula(('other_share',), om_grad6_om_d1__cosine_slope),
            om_Formula(('scale',), om_grad7_om_d1__cosine_slope),
        ),
        values=om_values_om_d1__cosine_slope,
        derives='_cosine_slope',
    ),
    'om_d2__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d2__cosine_slope),
            om_Formula(('own',), om_grad1_om_d2__cosine_slope),
            om_Formula(('own_shrink',), om_grad2_om_d2__cosine_slope),
            om_Formula(('scale',), om_grad3_om_d2__cosine_slope),
        ),
        values=om_values_om_d2__cosine_slope,
        derives='_cosine_slope',
    ),
    'om_d3__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d3__cosine_slope),
            om_Formula(('own_shrink',), om_grad1_om_d3__cosine_slope),
            om_Formula(('other_shrink',), om_grad2_om_d3__cosine_slope),
            om_Formula(('other_share',), om_grad3_om_d3__cosine_slope),
            om_Formula(('scale',), om_grad4_om_d3__cosine_slope),
        ),
        values=om_values_om_d3__cosine_slope,
        derives='_cosine_slope',
    ),
    'om_d4__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d4__cosine_slope),
            om_Formula(('own_shrink',), om_grad1_om_d4__cosine_slope),
            om_Formula(('other',), om_grad2_om_d4__cosine_slope),
            om_Formula(('other_share',), om_grad3_om_d4__cosine_slope),
            om_Formula(('scale',), om_grad4_om_d4__cosine_slope),
        ),
        values=om_values_om_d4__cosine_slope,
        derives='_cosine_slope',
    ),
    'om_d5__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d5__cosine_slope),
            om_Formula(('own_shrink',), om_grad1_om_d5__cosine_slope),
            om_Formula(('other',), om_grad2_om_d5__cosine_slope),
            om_Formula(('other_shrink',), om_grad3_om_d5__cosine_slope),
            om_Formula(('scale',), om_grad4_om_d5__cosine_slope),
        ),
        values=om_values_om_d5__cosine_slope,
        derives='_cosine_slope',
    ),
    'om_d6__cosine_slope': om_Gradient(
        (
            om_Formula(('om_grad',), om_grad0_om_d6__cosine_slope),
            om_Formula(('own',), om_grad1_om_d6__cosine_slope),
            om_Formula(('own_shrink',), om_grad2_om_d6__cosine_slope),
            om_Formula(('own_share',), om_grad3_om_d6__cosine_slope),
            om_Formula(('other',), om_grad4_om_d6__cosine_slope),
            om_Formula(('other_shrink',), om_grad5_om_d6__cosine_slope),
            om_Formula(('other_share',), om_grad6_om_d6__cosine_slope),
        ),
        values=om_values_om_d6__cosine_slope,
        derives='_cosine_slope',
    ),
}
