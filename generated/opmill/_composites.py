# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The bodies of composite ops."""

from __future__ import annotations

import math as _math
from typing import Any

from opmill_runtime import arguments as _args
from opmill_runtime import dtypes as _dtypes
from opmill_runtime import rules as _rules

from . import _ops


def where__indices(condition: Any, found: Any, T: Any) -> Any:
    return _ops.nonzero__axes(condition)


def glu(input: Any, dim: Any, half: Any, T: Any, out: Any) -> Any:
    return _ops._glu(_ops.narrow(input, dim, 0, half), _ops.narrow(input, dim, half, half), out=out)


def prelu(input: Any, weight: Any, slopes: Any, T: Any, out: Any) -> Any:
    return _ops._prelu(input, _ops.reshape(weight, slopes), out=out)


def om_sum_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._total_of_chunks(
        input, dim, keepdim, False, False
    ) if _rules.promote(_args.describe('input', input)) == T == _dtypes.float64 else None


def sum_to_size(input: Any, size: Any, axes: Any, T: Any) -> Any:
    return _ops.reshape(
        _ops.sum(input, axes, True), size
    ) if axes else _ops.reshape(input, size) if size else _ops.sum(input)


def om_mean_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._total_of_chunks(
        input, dim, keepdim, False, True
    ) if _rules.promote(_args.describe('input', input)) == T == _dtypes.float64 else None


def om_nansum_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._total_of_chunks(
        input, dim, keepdim, True, False
    ) if _rules.promote(_args.describe('input', input)) == T == _dtypes.float64 else None


def om_nanmean_chunks(input: Any, dim: Any, keepdim: Any, dtype: Any, T: Any) -> Any:
    return _ops._total_of_chunks(
        input, dim, keepdim, True, True
    ) if _rules.promote(_args.describe('input', input)) == T == _dtypes.float64 else None


def trace(input: Any, T: Any, out: Any) -> Any:
    return _ops.sum(_ops.diagonal(input), out=out)


def _to_ties(input: Any, value: Any, cotangent: Any, dim: Any, T: Any, out: Any) -> Any:
    return _ops._where_tied(
        input, value, _ops._shared(cotangent, _ops._count_ties(input, value, dim)), out=out
    )


def max__all(input: Any, T: Any, out: Any) -> Any:
    return _ops.amax(input, out=out)


def max__other(input: Any, other: Any, T: Any, out: Any) -> Any:
    return _ops.maximum(input, other, out=out)


def min__all(input: Any, T: Any, out: Any) -> Any:
    return _ops.amin(input, out=out)


def min__other(input: Any, other: Any, T: Any, out: Any) -> Any:
    return _ops.minimum(input, other, out=out)


def equal(input: Any, other: Any, alike: Any, T: Any, out: Any) -> Any:
    return _ops._all_equal(input, other, out=out) if alike else _ops._all_equal(0, 1, out=out)


def vector_norm(x: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any, T: Any, out: Any) -> Any:
    return _ops._norm_2(x, dim, keepdim, dtype, out=out) if ord == 2 else _ops._norm_1(
        x, ord == 0, dim, keepdim, dtype, out=out
    ) if ord in (0, 1) else _ops._norm_inf(x, ord < 0, dim, keepdim, dtype, out=out) if _rules.abs(ord) == _math.inf else _ops._norm_p(x, ord, dim, keepdim, dtype, out=out)


def norm__p(
    input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any, ord: Any, T: Any, out: Any
) -> Any:
    return _ops._norm_2(input, dim, keepdim, dtype, out=out) if ord == 2 else _ops.vector_norm(
        input, ord, dim, keepdim, dtype=dtype, out=out
    )


def norm__named(
    input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any, axes: Any, T: Any, out: Any
) -> Any:
    return _ops._norm_2(input, dim, keepdim, dtype, out=out) if p == 'fro' else _ops._norm_nuclear(
        input, axes, keepdim, dtype, input.shape[_rules.min(axes)], out=out
    )


def om_cumsum_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_cumprod_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_cummax_chunks(input: Any, dim: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_cummin_chunks(input: Any, dim: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_logcumsumexp_chunks(input: Any, dim: Any, T: Any) -> Any:
    return _rules.along(dim)


def diff(
    input: Any,
    n: Any,
    dim: Any,
    prepend: Any,
    append: Any,
    length: Any,
    times: Any,
    is_whole: Any,
    subtracts: Any,
    T: Any,
    out: Any,
) -> Any:
    whole = input if is_whole else _ops.cat(
        (*[part for part in (prepend, input, append) if part is not None],), dim
    )
    return _ops.sub(
        _ops.narrow(whole, dim, 1, length - 1), _ops.narrow(whole, dim, 0, length - 1), out=out
    ) if subtracts else _ops._differences(whole, times, dim, out=out)


def om_sort_chunks(input: Any, dim: Any, descending: Any, stable: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_argsort_chunks(input: Any, dim: Any, descending: Any, stable: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_topk_chunks(input: Any, k: Any, dim: Any, largest: Any, sorted: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_kthvalue_chunks(input: Any, k: Any, dim: Any, keepdim: Any, T: Any) -> Any:
    return _rules.along(dim)


def _to_place(
    grad_picked: Any, indices: Any, dim: Any, n: Any, has_axis: Any, T: Any, out: Any
) -> Any:
    return _ops._to_places(grad_picked, indices, dim, n, out=out) if has_axis else _ops._to_places(
        _ops.unsqueeze(grad_picked, dim), _ops.unsqueeze(indices, dim), dim, n, out=out
    )


def om_median__dim_chunks(input: Any, dim: Any, keepdim: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_nanmedian__dim_chunks(input: Any, dim: Any, keepdim: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_mode_chunks(input: Any, dim: Any, keepdim: Any, T: Any) -> Any:
    return _rules.along(dim)


def quantile(
    input: Any,
    q: Any,
    dim: Any,
    keepdim: Any,
    interpolation: Any,
    sizes: Any,
    count: Any,
    T: Any,
    out: Any,
) -> Any:
    rows = _ops.reshape(input, (-1,)) if dim is None or input.ndim == 0 else _ops.movedim(
        input, dim, -1
    )
    (below, above, share) = _ops._place_quantiles(
        rows, _ops.argsort(rows) if count > 4 else None, q, interpolation
    )
    values = _ops._between(_ops.gather(rows, -1, below), _ops.gather(rows, -1, above), share)
    return _ops.reshape(_ops.movedim(values, -1, 0) if count > 1 else values, sizes)


def unique__values(
    input: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
    dim: Any,
    found: Any,
    T: Any,
    out: Any,
) -> Any:
    (values, _, _) = _ops._groups(input, True, False, False, dim)
    return _ops.movedim(values, 0, dim) if dim else values


def unique__inverse(
    input: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
    dim: Any,
    found: Any,
    T: Any,
    out: Any,
) -> Any:
    (values, inverse, _) = _ops._groups(input, True, True, False, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse)


def unique__counts(
    input: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
    dim: Any,
    found: Any,
    T: Any,
    out: Any,
) -> Any:
    (values, _, counts) = _ops._groups(input, True, False, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, counts)


def unique__both(
    input: Any,
    sorted: Any,
    return_inverse: Any,
    return_counts: Any,
    dim: Any,
    found: Any,
    T: Any,
    out: Any,
) -> Any:
    (values, inverse, counts) = _ops._groups(input, True, True, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse, counts)


def unique_consecutive__values(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any, found: Any, T: Any, out: Any
) -> Any:
    (values, _, _) = _ops._groups(input, False, False, False, dim)
    return _ops.movedim(values, 0, dim) if dim else values


def unique_consecutive__inverse(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any, found: Any, T: Any, out: Any
) -> Any:
    (values, inverse, _) = _ops._groups(input, False, True, False, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse)


def unique_consecutive__counts(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any, found: Any, T: Any, out: Any
) -> Any:
    (values, _, counts) = _ops._groups(input, False, False, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, counts)


def unique_consecutive__both(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any, found: Any, T: Any, out: Any
) -> Any:
    (values, inverse, counts) = _ops._groups(input, False, True, True, dim)
    return (_ops.movedim(values, 0, dim) if dim else values, inverse, counts)


def nonzero__axes(input: Any, as_tuple: Any, found: Any, T: Any) -> Any:
    return _ops.unbind(_ops.argwhere(input if input.ndim else _ops.unsqueeze(input, 0)), 1)


def om_histc_chunks(input: Any, bins: Any, min: Any, max: Any, T: Any) -> Any:
    (low, high) = _ops.aminmax(input) if min == max else (min, max)
    return _ops.astype(_ops._bin_counts(input, bins, low, high), T)


def om__bin_counts_chunks(input: Any, bins: Any, low: Any, high: Any, T: Any) -> Any:
    return _rules.summed()


def batch_norm(
    input: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any,
    bias: Any,
    training: Any,
    momentum: Any,
    eps: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._own_norm(
        input, running_mean, running_var, weight, bias, 0, momentum, eps, out=out
    ) if training else _ops._given_norm(input, running_mean, running_var, weight, bias, eps, out=out)


def instance_norm(
    input: Any,
    running_mean: Any,
    running_var: Any,
    weight: Any,
    bias: Any,
    use_input_stats: Any,
    momentum: Any,
    eps: Any,
    channels: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._own_norm(
        input, running_mean, running_var, weight, bias, channels, momentum, eps, out=out
    ) if use_input_stats else _ops._given_norm(input, running_mean, running_var, weight, bias, eps, out=out)


def group_norm(
    input: Any, num_groups: Any, weight: Any, bias: Any, eps: Any, T: Any, out: Any
) -> Any:
    return _ops._own_norm(input, None, None, weight, bias, num_groups, 0.0, eps, out=out)


def om_layer_norm_chunks(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any, T: Any
) -> Any:
    return _rules.along(_rules.range(-_rules.len(normalized_shape), 0))


def om_rms_norm_chunks(input: Any, normalized_shape: Any, weight: Any, eps: Any, T: Any) -> Any:
    return _rules.along(_rules.range(-_rules.len(normalized_shape), 0))


def _norm_curvature(
    cotangent: Any,
    input: Any,
    weight: Any,
    u: Any,
    v: Any,
    w: Any,
    dim: Any,
    eps: Any,
    centred: Any,
    T: Any,
    out: Any,
) -> Any:
    (x, g, t, scale, a, b) = (
        *[_ops.astype(part, T) for part in (input, cotangent, u, weight, v, w)],
    )
    d = _ops.sub(x, _ops.mean(x, dim, True)) if centred else x
    r = _ops.rsqrt(_ops.add(_ops.mean(_ops.mul(d, d), dim, True), eps))
    y = _ops.mul(d, r)
    parts = (t, _ops.mul(g, scale), _ops.mul(g, a))
    tilts = (*[_ops.mean(_ops.mul(part, y), dim, True) for part in parts],)
    (pt, ph, pv) = (
        *[
            _ops.sub(
                _ops.sub(part, _ops.mean(part, dim, True)) if centred else part, _ops.mul(y, tilt)
            ) for part, tilt in _rules.zip(parts, tilts)
        ],
    )
    bend = _ops.add(
        _ops.add(_ops.mul(y, _ops.mean(_ops.mul(t, ph), dim, True)), _ops.mul(tilts[1], pt)),
        _ops.mul(tilts[0], ph),
    )
    return (
        _ops.add(_ops.add(_ops.mul(_ops.mul(scale, r), pt), _ops.mul(a, y)), b),
        _ops.mul(r, _ops.sub(pv, _ops.mul(r, bend))),
        _ops.mul(_ops.mul(g, r), pt),
    )


def normalize(input: Any, p: Any, dim: Any, eps: Any, T: Any, out: Any) -> Any:
    (length, shrink) = _ops._shrunk_norm(input, p == 2, dim) if p in (1, 2) else _ops._shrunk_norm_p(input, p, dim) if 0 < p < _math.inf else (
        _ops.vector_norm(input, p, dim, True, dtype=_rules.promote(T, _dtypes.float32)), 1
    )
    return _ops._over_norm(input, length, shrink, eps, out=out)


def om_softmax_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def om_log_softmax_chunks(input: Any, dim: Any, dtype: Any, T: Any) -> Any:
    return _rules.along(dim)


def mse_loss(
    input: Any, target: Any, reduction: Any, weight: Any, divisor: Any, T: Any, out: Any
) -> Any:
    w = 1 if weight is None else weight
    return _ops._distance(input, target, w, _math.inf, 1.0, 0.0, out=out) if reduction == 'none' else _ops._total_distance(
        input, target, w, _math.inf, 1.0, 0.0, divisor, out=out
    )


def l1_loss(
    input: Any, target: Any, reduction: Any, weight: Any, divisor: Any, T: Any, out: Any
) -> Any:
    w = 1 if weight is None else weight
    return _ops._distance(input, target, w, 0.0, 0.0, 1.0, out=out) if reduction == 'none' else _ops._total_distance(
        input, target, w, 0.0, 0.0, 1.0, divisor, out=out
    )


def smooth_l1_loss(
    input: Any, target: Any, reduction: Any, beta: Any, divisor: Any, T: Any, out: Any
) -> Any:
    return _ops._distance(input, target, 1, beta, 0.5 / beta if beta else 0.0, 1.0, out=out) if reduction == 'none' else _ops._total_distance(
        input, target, 1, beta, 0.5 / beta if beta else 0.0, 1.0, divisor, out=out
    )


def huber_loss(
    input: Any, target: Any, reduction: Any, delta: Any, weight: Any, divisor: Any, T: Any, out: Any
) -> Any:
    w = 1 if weight is None else weight
    return _ops._distance(input, target, w, delta, 0.5, delta, out=out) if reduction == 'none' else _ops._total_distance(
        input, target, w, delta, 0.5, delta, divisor, out=out
    )


def kl_div(
    input: Any, target: Any, reduction: Any, log_target: Any, divisor: Any, T: Any, out: Any
) -> Any:
    return _ops._divergence(input, target, log_target, out=out) if reduction == 'none' else _ops._total_divergence(
        input, target, log_target, divisor, out=out
    )


def binary_cross_entropy(
    input: Any, target: Any, weight: Any, reduction: Any, divisor: Any, T: Any, out: Any
) -> Any:
    _ops._check_probabilities(input, target)
    w = 1 if weight is None else weight
    return _ops._surprise(input, target, w, out=out) if reduction == 'none' else _ops._total_surprise(
        input, target, w, divisor, out=out
    )


def binary_cross_entropy_with_logits(
    input: Any,
    target: Any,
    weight: Any,
    reduction: Any,
    pos_weight: Any,
    divisor: Any,
    T: Any,
    out: Any,
) -> Any:
    (w, p) = (1 if weight is None else weight, 1 if pos_weight is None else pos_weight)
    return _ops._logit_loss(input, target, w, p, out=out) if reduction == 'none' else _ops._total_logit_loss(
        input, target, w, p, divisor, out=out
    )


def cross_entropy(
    input: Any,
    target: Any,
    weight: Any,
    ignore_index: Any,
    reduction: Any,
    label_smoothing: Any,
    soft: Any,
    axis: Any,
    classes: Any,
    along: Any,
    divisor: Any,
    T: Any,
    out: Any,
) -> Any:
    (top, rest) = _ops._log_partition(input, axis)
    w = (1 if weight is None else _ops.reshape(weight, along)) if soft or label_smoothing else None
    spread = None if soft or not label_smoothing else _ops._soft_loss(
        input, top, rest, 1, w, axis, 1.0, 0.0, classes, _dtypes.float64
    )
    return _ops._soft_loss(
        input,
        top,
        rest,
        target,
        w,
        axis if reduction == 'none' else None,
        1 - label_smoothing,
        label_smoothing / classes,
        divisor,
        T,
        out=out,
    ) if soft else _ops._class_loss(input, target, weight, top, rest, spread, ignore_index, reduction, label_smoothing, out=out)


def atleast_1d__several(tensors: Any, T: Any) -> Any:
    return (*[_ops.atleast_1d__one(part) for part in tensors],)


def atleast_2d__several(tensors: Any, T: Any) -> Any:
    return (*[_ops.atleast_2d__one(part) for part in tensors],)


def broadcast_tensors(tensors: Any, sizes: Any, T: Any) -> Any:
    return (*[_ops.broadcast_to(part, sizes) for part in tensors],)


def diag(input: Any, diagonal: Any, is_vector: Any, T: Any, out: Any) -> Any:
    return _ops.diag_embed(input, diagonal, out=out) if is_vector else _ops.clone(
        _ops.diagonal(input, diagonal), out=out
    )


def rot90(
    input: Any, k: Any, dims: Any, turns: Any, plane: Any, flipped: Any, T: Any, out: Any
) -> Any:
    return _ops.transpose(
        _ops.flip(input, flipped), *plane
    ) if turns % 2 else _ops.flip(input, flipped, out=out)


def _sum_repeats(
    input: Any, repeats: Any, sizes: Any, pairs: Any, counts: Any, T: Any, out: Any
) -> Any:
    return _ops.sum(_ops.reshape(input, pairs), counts, out=out)


def _blank(like: Any, shape: Any, T: Any, out: Any) -> Any:
    return _ops.broadcast_to(_ops.zeros((), dtype=T), shape)


def index_put(
    input: Any,
    indices: Any,
    values: Any,
    accumulate: Any,
    masks: Any,
    has_mask: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    positions = (
        *[
            p for index, mask in _rules.zip(indices, masks) for p in (
                _ops.unbind(_ops.nonzero(_ops.atleast_1d__one(index)), 1) if mask else (index,)
            )
        ],
    ) if has_mask else indices
    return _ops.reshape(
        _ops._index_put(_ops.reshape(input, sizes), positions, values, accumulate), input.shape
    ) if has_mask else _ops._index_put(input, positions, values, accumulate, out=out)


def _scatter_backward(
    grad_out: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any, T: Any, out: Any
) -> Any:
    picked = _ops.gather(grad_out, dim, index)
    slopes = _ops._product_slopes(
        input, dim, index, _ops.astype(src, T), True
    ) if reduce == 'multiply' else None
    return picked if reduce == 'add' else _ops.mul(picked, slopes, out=out) if reduce else _ops.where(
        _ops._last_puts(index, dim, _rules.lifted(input.shape, 1)[dim]), picked, 0
    )


def _last_puts(index: Any, dim: Any, size: Any, n: Any, T: Any, out: Any) -> Any:
    counting = _ops.arange(
        n, dtype=_dtypes.int16 if n < 2 ** 15 else _dtypes.int32 if n < 2 ** 31 else _dtypes.int64
    )
    order = _ops.broadcast_to(
        _ops.reshape(
            counting, (n,) + _rules.repeated((1,), index.ndim - dim - 1) if index.ndim else ()
        ),
        index.shape,
    )
    return _ops.eq(
        _ops.gather(
            _ops.scatter(
                _ops._blank(order, _rules.replace(index.shape, dim, size)), dim, index, order
            ),
            dim,
            index,
        ),
        order,
        out=out,
    )


def _sharers(
    input: Any,
    dim: Any,
    index: Any,
    src: Any,
    result: Any,
    all_count: Any,
    include_self: Any,
    T: Any,
    out: Any,
) -> Any:
    one = _ops.ones((), dtype=_rules.promote(T, _dtypes.float32))
    own = _ops.broadcast_to(one, input.shape) if all_count else _ops.where(
        _ops.eq(input, result), one, 0
    )
    others = _ops.broadcast_to(one, index.shape) if all_count else _ops.where(
        _ops.eq(_ops._crop(src, index), _ops.gather(result, dim, index)), one, 0
    )
    return _ops.scatter_reduce(own, dim, index, others, 'sum', include_self=include_self, out=out)


def _product_slopes(
    input: Any, dim: Any, index: Any, src: Any, include_self: Any, T: Any, out: Any
) -> Any:
    factors = _ops._crop(src, index)
    one = _ops.ones((), dtype=T)
    missing = _ops.where(_ops.eq(factors, 0), one, 0)
    nonzero_factors = _ops.add(factors, missing)
    zero_count = _ops.scatter_reduce(
        _ops.where(_ops.eq(input, 0), one, 0), dim, index, missing, 'sum', include_self=include_self
    )
    product = _ops.scatter_reduce(
        _ops.masked_fill(input, _ops.eq(input, 0), 1),
        dim,
        index,
        nonzero_factors,
        'prod',
        include_self=include_self,
    )
    return _ops.where(
        _ops.eq(_ops.gather(zero_count, dim, index), missing),
        _ops.div(_ops.gather(product, dim, index), nonzero_factors),
        0,
    )


def _uncrop(input: Any, like: Any, is_whole: Any, is_one: Any, T: Any, out: Any) -> Any:
    return input if is_whole else _ops.sum(input, out=out) if is_one else _ops._pad_ends(
        input, like.shape, out=out
    )


def unravel_index(indices: Any, shape: Any, T: Any) -> Any:
    return _ops.unbind(_ops._unravel(indices, shape))


def meshgrid(tensors: Any, indexing: Any, axes: Any, grid: Any, T: Any) -> Any:
    return (*[_ops._along(part, grid, axis) for part, axis in _rules.zip(tensors, axes)],)


def rand(size: Any, dtype: Any, T: Any, out: Any) -> Any:
    return _ops._random(_rules.random_key(), size, T, False, out=out)


def randn(size: Any, dtype: Any, T: Any, out: Any) -> Any:
    return _ops._random(_rules.random_key(), size, T, True, out=out)


def randint__below(high: Any, size: Any, dtype: Any, T: Any, out: Any) -> Any:
    return _ops._random_integers(_rules.random_key(), 0, high, size, T, out=out)


def randint__between(low: Any, high: Any, size: Any, dtype: Any, T: Any, out: Any) -> Any:
    return _ops._random_integers(_rules.random_key(), low, high, size, T, out=out)


def randperm(n: Any, dtype: Any, T: Any, out: Any) -> Any:
    return _ops._permutation(_rules.random_key(), n, T, out=out)


def dropout(input: Any, p: Any, training: Any, inplace: Any, T: Any, out: Any) -> Any:
    return _ops._dropout(input, _rules.random_key(), p, out=out) if training and p else input


def vecdot(x: Any, y: Any, dim: Any, axis: Any, T: Any, out: Any) -> Any:
    return _ops._dot(x, y, axis, out=out)


def outer(input: Any, vec2: Any, T: Any, out: Any) -> Any:
    return _ops.mul(_ops.unsqueeze(input, 1), vec2, out=out)


def mv(input: Any, vec: Any, labels: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops._contract(input, vec, None, labels, sizes, out=out)


def mm(input: Any, mat2: Any, labels: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops._contract(input, mat2, None, labels, sizes, out=out)


def bmm(input: Any, mat2: Any, labels: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops._contract(input, mat2, None, labels, sizes, out=out)


def matmul(input: Any, other: Any, labels: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops._contract(
        input, other, None, labels, sizes, out=out
    ) if sizes else _ops._dot(input, other, 0, out=out)


def addmv(
    input: Any, mat: Any, vec: Any, beta: Any, alpha: Any, labels: Any, sizes: Any, T: Any, out: Any
) -> Any:
    return _ops._contract(mat, vec, input, labels, sizes, alpha, beta, out=out)


def addmm(
    input: Any,
    mat1: Any,
    mat2: Any,
    beta: Any,
    alpha: Any,
    labels: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._contract(mat1, mat2, input, labels, sizes, alpha, beta, out=out)


def baddbmm(
    input: Any,
    batch1: Any,
    batch2: Any,
    beta: Any,
    alpha: Any,
    labels: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._contract(batch1, batch2, input, labels, sizes, alpha, beta, out=out)


def linear(input: Any, weight: Any, bias: Any, labels: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops._contract(input, weight, bias, labels, sizes, out=out)


def tensordot__count(a: Any, b: Any, dims: Any, labels: Any, T: Any, out: Any) -> Any:
    return _ops._product((a, b), labels, T, out=out)


def tensordot__axes(a: Any, b: Any, dims: Any, labels: Any, T: Any, out: Any) -> Any:
    return _ops._product((a, b), labels, T, out=out)


def einsum(equation: Any, operands: Any, labels: Any, T: Any, out: Any) -> Any:
    return _ops._product(operands, labels, T, out=out)


def _product(
    factors: Any,
    labels: Any,
    dtype: Any,
    sizes: Any,
    views: Any,
    axes: Any,
    lone: Any,
    mixed: Any,
    sums: Any,
    T: Any,
    out: Any,
) -> Any:
    parts = (
        *[
            _ops.sum(
                factor, own, True, dtype=T
            ) if own else factor for factor, own in _rules.zip(factors, lone)
        ],
    ) if lone else factors
    cast = (*[_ops.astype(part, T) for part in parts],) if mixed else parts
    aligned = (*[_ops._relabel(part, view) for part, view in _rules.zip(cast, views)],)
    return _ops._contract(cast[0], cast[1], None, labels, sizes, 1, 1, cast[2:], out=out) if not views else (
        _ops._dot(
            aligned[0], aligned[1], axes, out=out
        ) if axes else _ops.mul(aligned[0], aligned[1], out=out)
    ) if _rules.len(views) == 2 else _ops.sum(aligned[0], axes, dtype=T, out=out) if axes else _ops.clone(aligned[0], out=out) if sums else aligned[0]


def cdist(x1: Any, x2: Any, p: Any, compute_mode: Any, T: Any, out: Any) -> Any:
    return _ops._distances(x1, x2, p, out=out) if T in (_dtypes.float32, _dtypes.float64) else _ops.astype(
        _ops._distances(_ops.astype(x1, _dtypes.float32), _ops.astype(x2, _dtypes.float32), p),
        T,
        out=out,
    )


def pdist(input: Any, p: Any, T: Any, out: Any) -> Any:
    return _ops._distances(input, None, p, out=out) if T in (_dtypes.float32, _dtypes.float64) else _ops.astype(
        _ops._distances(_ops.astype(input, _dtypes.float32), None, p), T, out=out
    )


def pairwise_distance(
    x1: Any, x2: Any, p: Any, eps: Any, keepdim: Any, integral: Any, T: Any, out: Any
) -> Any:
    return _ops._separation(x1, x2, eps, -1, keepdim, out=out) if p == 2 else _ops.vector_norm(
        _ops.add(
            _ops.sub(_ops.astype(x1, T), x2), eps
        ) if integral else _ops.add(_ops.sub(x1, x2), eps),
        p,
        -1,
        keepdim,
        out=out,
    )


def _convolution(
    a: Any,
    b: Any,
    bias: Any,
    sought: Any,
    shape: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    last: Any,
    order: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops.permute(
        _ops._convolve(a, b, bias, sought, shape, stride, padding, dilation, groups, True), order
    ) if last else _ops._convolve(a, b, bias, sought, shape, stride, padding, dilation, groups, False, out=out)


def conv1d__sizes(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, padding, dilation, groups, out=out
    )


def conv1d__named(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    sizes: Any,
    before: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, before, dilation, groups, out=out
    )


def conv2d__sizes(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, padding, dilation, groups, out=out
    )


def conv2d__named(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    sizes: Any,
    before: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, before, dilation, groups, out=out
    )


def conv3d__sizes(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, padding, dilation, groups, out=out
    )


def conv3d__named(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: Any,
    sizes: Any,
    before: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        input, weight, bias, 'output', sizes, stride, before, dilation, groups, out=out
    )


def conv_transpose1d(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: Any,
    dilation: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        weight, input, bias, 'input', sizes, stride, padding, dilation, groups, out=out
    )


def conv_transpose2d(
    input: Any,
    weight: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    output_padding: Any,
    groups: Any,
    dilation: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._convolution(
        weight, input, bias, 'input', sizes, stride, padding, dilation, groups, out=out
    )


def avg_pool1d(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: Any,
    count_include_pad: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._resample(
        input, sizes, 'average' if count_include_pad else 'inside', window, out=out
    )


def max_pool1d__values(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    return_indices: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._largest(input, sizes, window, out=out)


def max_pool1d__indices(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    return_indices: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._largest_at(input, sizes, window)


def adaptive_avg_pool1d(input: Any, output_size: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops.mean(input, (-1,), True, out=out) if sizes == (1,) else _ops._resample(
        input, sizes, 'adaptive', (), out=out
    )


def avg_pool2d(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: Any,
    count_include_pad: Any,
    divisor_override: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._resample(
        input,
        sizes,
        'average' if count_include_pad else 'inside',
        window,
        *((1, 1, divisor_override) if divisor_override else ()),
        out=out,
    )


def max_pool2d__values(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    return_indices: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._largest(input, sizes, window, out=out)


def max_pool2d__indices(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    return_indices: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._largest_at(input, sizes, window)


def adaptive_avg_pool2d(input: Any, output_size: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops.mean(input, (-2, -1), True, out=out) if sizes == (1, 1) else _ops._resample(
        input, sizes, 'adaptive', (), out=out
    )


def avg_pool3d(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    ceil_mode: Any,
    count_include_pad: Any,
    divisor_override: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._resample(
        input,
        sizes,
        'average' if count_include_pad else 'inside',
        window,
        *((1, 1, divisor_override) if divisor_override else ()),
        out=out,
    )


def max_pool3d__values(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    return_indices: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._largest(input, sizes, window, out=out)


def max_pool3d__indices(
    input: Any,
    kernel_size: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil_mode: Any,
    return_indices: Any,
    window: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._largest_at(input, sizes, window)


def adaptive_avg_pool3d(input: Any, output_size: Any, sizes: Any, T: Any, out: Any) -> Any:
    return _ops.mean(input, (-3, -2, -1), True, out=out) if sizes == (1, 1, 1) else _ops._resample(
        input, sizes, 'adaptive', (), out=out
    )


def adaptive_max_pool2d__values(
    input: Any, output_size: Any, return_indices: Any, sizes: Any, T: Any, out: Any
) -> Any:
    return _ops._largest(input, sizes, (), out=out)


def adaptive_max_pool2d__indices(
    input: Any, output_size: Any, return_indices: Any, sizes: Any, T: Any, out: Any
) -> Any:
    return _ops._largest_at(input, sizes, ())


def interpolate(
    input: Any,
    size: Any,
    scale_factor: Any,
    mode: Any,
    align_corners: Any,
    recompute_scale_factor: Any,
    antialias: Any,
    sizes: Any,
    method: Any,
    factors: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._remap(input, None, sizes, method, (), *factors, out=out) if mode in ('nearest', 'nearest-exact') else _ops._resample(input, sizes, method, (), *factors, align_corners == True, out=out) if T != _dtypes.uint8 else _ops._to_pixels(
        _ops._resample(_ops.mul(input, 1.0), sizes, method, (), *factors, align_corners == True),
        out=out,
    )


def pad(
    input: Any,
    pad: Any,
    mode: Any,
    value: Any,
    sizes: Any,
    window: Any,
    is_volume: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._remap(
        input, value, sizes, mode, window, out=out
    ) if is_volume or mode != 'constant' else _ops._pad_with(input, pad, value or 0, out=out)


def pixel_shuffle(
    input: Any,
    upscale_factor: Any,
    h: Any,
    w: Any,
    r: Any,
    fewer: Any,
    tall: Any,
    wide: Any,
    T: Any,
    out: Any,
) -> Any:
    squares = _ops.permute(_ops.reshape(input, (-1, r, r, h, w)), (0, 3, 1, 4, 2))
    return _ops._packed(squares, (*input.shape[:-3], fewer, tall, wide))


def pixel_unshuffle(
    input: Any, downscale_factor: Any, r: Any, more: Any, low: Any, thin: Any, T: Any, out: Any
) -> Any:
    squares = _ops.permute(_ops.reshape(input, (-1, low, r, thin, r)), (0, 2, 4, 1, 3))
    return _ops._packed(squares, (*input.shape[:-3], more, low, thin))


def unfold(
    input: Any,
    kernel_size: Any,
    dilation: Any,
    padding: Any,
    stride: Any,
    window: Any,
    places: Any,
    sizes: Any,
    T: Any,
    out: Any,
) -> Any:
    patches = _ops._remap(input, None, sizes, 'patches', window)
    parts = _ops.reshape(patches, (-1, kernel_size[0], places[0], kernel_size[1], places[1]))
    return _ops._packed(_ops.transpose(parts, 2, 3), (*input.shape[:-3], -1, _rules.prod(places)))


def grid_sample(
    input: Any,
    grid: Any,
    mode: Any,
    padding_mode: Any,
    align_corners: Any,
    c: Any,
    area: Any,
    points: Any,
    T: Any,
    out: Any,
) -> Any:
    image = _ops.movedim(
        _ops.contiguous(_ops.movedim(input, 1, -1)), -1, 1
    ) if c >= 8 and 8 * points >= area else input
    return _ops._sample(image, grid, mode, padding_mode, align_corners == True, out=out)


def embedding(
    input: Any,
    weight: Any,
    padding_idx: Any,
    max_norm: Any,
    norm_type: Any,
    scale_grad_by_freq: Any,
    sparse: Any,
    T: Any,
    out: Any,
) -> Any:
    return _ops._rows(input, weight, out=out) if max_norm is None else _ops._limited_rows(
        input, weight, max_norm, norm_type, out=out
    )


def embedding_bag(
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
    bags: Any,
    T: Any,
    out: Any,
) -> Any:
    _ = None if max_norm is None else _ops._limited_rows(input, weight, max_norm, norm_type)
    return _ops._bags(input, weight, offsets, per_sample_weights, bags, mode, padding_idx, out=out)


def scaled_dot_product_attention(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any,
    dropout_p: Any,
    is_causal: Any,
    scale: Any,
    enable_gqa: Any,
    usual: Any,
    T: Any,
    out: Any,
) -> Any:
    seed = _ops.randint(2 ** 62, ()) if dropout_p else None
    return _ops._attend(
        query,
        key,
        value,
        attn_mask,
        seed,
        dropout_p,
        usual if scale is None else scale,
        is_causal,
        enable_gqa,
    )[0]
