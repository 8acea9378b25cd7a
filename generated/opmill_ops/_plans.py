# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""Each op's rules."""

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


def om_rule_per_channel(input: Any, parameters: Any) -> Any:
    if not input.ndim >= 2:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input.shape}, but must be (batch, channels, *)'
        )
    _ = om_rule_check_shape(input.shape[1:2], (*parameters,))
    return input.shape


def om_rule_check_shape(shape: Any, tensors: Any) -> Any:
    wrong = (*[tensor for tensor in tensors if tensor is not None and tensor.shape != shape],)
    if wrong:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{wrong[0].name} has shape {wrong[0].shape}, but must have shape {shape}'
        )
    return shape


def om_rule_layer_norm_shape(input: Any, last: Any, parameters: Any) -> Any:
    if not (_rules.len(last) > 0 and input.shape[-_rules.len(last):] == last):
        raise _plan.unmet(
            _errors.ShapeError,
            f'normalized_shape is {last}, but must be one or more of the last sizes of {input.name}, which has shape {input.shape}'
        )
    _ = om_rule_check_shape(last, (*parameters,))
    return input.shape


def om_rule_aligned_batch(tensor: Any, ndim: Any) -> Any:
    return (tensor.shape[0], *om_rule_atleast_nd(tensor.shape[1:], ndim))


def om_rule_class_loss_shape(scores: Any, target: Any, weight: Any) -> Any:
    if not scores.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{scores.name} is 0-dim, but must be (classes) or (batch, classes, *)'
        )
    axis = _rules.int(scores.ndim > 1)
    items = scores.shape[:axis] + scores.shape[axis + 1:]
    _ = om_rule_check_shape(scores.shape[axis:axis + 1], (weight,))
    return items if target.shape == scores.shape or not axis and target.shape == (1,) else om_rule_check_shape(
        items, (target,)
    )


def om_rule_spans(start: Any, length: Any, step: Any, size: Any) -> Any:
    return 0 <= start < size and 0 <= start + (length - 1) * step < size


def om_rule_diagonal_shape(shape: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    others = _rules.without(shape, om_rule__diagonal_axes(dim1, dim2))
    return (
        *others,
        _rules.max(
            0, _rules.min(shape[dim1] + _rules.min(offset, 0), shape[dim2] - _rules.max(offset, 0))
        )
    )


def om_rule_indexed_shape(tensor: Any, indices: Any, dim: Any) -> Any:
    end = om_rule__indexed_end(tensor, om_rule__index_count(indices), dim)
    shape = (*tensor.shape[:dim], *_rules.broadcast(*indices), *tensor.shape[end:])
    if not (_rules.len(shape) <= 64 and _rules.prod((*[n or 1 for n in shape],)) < (2) ** 60):
        raise _plan.unmet(
            _errors.ShapeError, f'the indices pick a shape of {shape}, which is too large'
        )
    return shape


def om_rule_atleast_nd(shape: Any, ndim: Any) -> Any:
    return shape if _rules.len(shape) >= ndim else _rules.repeated(
        (1,), ndim - _rules.len(shape)
    ) + shape


def om_rule_covers(tensor: Any, index: Any, dim: Any) -> Any:
    sizes, needed = (tensor.shape or (1,), index.shape or (1,))
    return _rules.len(sizes) == _rules.len(needed) and _rules.all(
        (*[d == dim or sizes[d] >= size for d, size in _rules.enumerate(needed)],)
    )


def om_rule_check_sizes(shape: Any, name: Any) -> Any:
    if not (not shape or _rules.min(shape) >= 0):
        raise _plan.unmet(_errors.ShapeError, f'{name} must not be negative, but got {shape}')
    return shape


def om_rule_opmath_dtype(dtype: Any) -> Any:
    return _dtypes.float32 if dtype in (
        _dtypes.float16, _dtypes.bfloat16
    ) else _dtypes.int32 if dtype in (
        _dtypes.uint8, _dtypes.int8, _dtypes.int16
    ) else dtype


def om_rule_aligned_labels(labels: Any, summed: Any) -> Any:
    groups = _rules.label_groups(labels)
    return (*[(*group, -1, *groups[-1], *summed) for group in groups[:-1] if -1 not in summed],)


def om_rule_sums_alone(labels: Any, factors: Any) -> Any:
    groups = _rules.label_groups(labels)
    return _rules.any(
        (*[label not in groups[-1] for label in groups[0]],)
    ) if _rules.len(factors) == 1 else _rules.lone_axes(labels, factors) != ()


def om_rule_labelled_strides(labels: Any, tensor: Any) -> Any:
    own, result = _rules.label_groups(labels)
    axes = _rules.zip(own, tensor.shape, tensor.strides)
    return (*[
        _rules.sum((*[stride for at, n, stride in axes if at == label and n != 1],))
        for label in result
    ],)


def om_rule_distance_shape(first: Any, second: Any) -> Any:
    if not (second is not None or first.ndim == 2):
        raise _plan.unmet(
            _errors.ShapeError, f'{first.name} has shape {first.shape}, but needs 2 dims'
        )
    if not (second is None or first.ndim >= 2 and second.ndim >= 2):
        raise _plan.unmet(
            _errors.ShapeError,
            f'needs 2 or more dims, but the shapes are {first.shape}, {second.shape}'
        )
    rows = first.shape[-2]
    _ = second is None or om_rule__matching_size(first, first.ndim - 1, second, second.ndim - 1)
    return (rows * (rows - 1) // 2,) if second is None else (
        *_rules.broadcast(first.shape[:-2], second.shape[:-2]), rows, second.shape[-2]
    )


def om_rule_convolution_rank(
    a: Any, b: Any, bias: Any, sought: Any, shape: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any
) -> Any:
    input = shape if sought == 'input' else a.shape
    weight = shape if sought == 'weight' else a.shape if sought == 'input' else b.shape
    output = shape if sought == 'output' else b.shape
    space = om_rule__conv_rank(
        'the input', input, 'the weight', weight, stride, padding, dilation, groups, None
    )
    batch = input[:-space - 1]
    if not (
        _rules.len(output) == space + _rules.len(batch) + 1 and _rules.min(shape) >= 0 and (
            bias is None or sought != 'weight'
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'cannot find the {sought}, of shape {shape}, from shapes {a.shape} and {b.shape}'
        )
    if not output[:-space] == (*batch, weight[0]):
        raise _plan.unmet(
            _errors.ShapeError,
            f'the output has shape {output}, but must start with {(*batch, weight[0])}'
        )
    reaches = (*[
        (output[d] - 1) * stride[d] + (weight[d] - 1) * dilation[d] for d in (-3, -2, -1)[-space:]
    ],)
    if not _rules.max(*reaches, *padding) < (2) ** 62:
        raise _plan.unmet(
            _errors.ShapeError,
            f'windows with stride {stride} and dilation {dilation} reach too far'
        )
    _ = om_rule__bias_size(bias, shape[-space - 1])
    return space


def om_rule_is_channels_last(tensor: Any, space: Any) -> Any:
    sizes, strides = (tensor.shape[-space - 1:], tensor.strides[-space - 1:])
    return sizes[0] > 1 and 0 < _rules.abs(strides[0]) < _rules.min(
        (*[_rules.abs(step) for n, step in _rules.zip(sizes[1:], strides[1:]) if n > 1],) or (0,)
    )


def om_rule_padded_shape(tensor: Any, pad: Any, mode: Any) -> Any:
    rank = _rules.len(pad) // 2
    if not (_rules.len(pad) % 2 == 0 and rank <= tensor.ndim):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'pad is {pad}, but must have a pair for at most {tensor.ndim} axes'
        )
    if not (mode == 'constant' or 1 <= rank <= 3):
        raise _plan.unmet(
            _errors.ArgumentError, f"pad is {pad}, but mode '{mode}' takes one to three pairs"
        )
    _ = mode == 'constant' or om_rule__spatial_shape(tensor, rank, False)
    return (
        *tensor.shape[:tensor.ndim - rank],
        *[om_rule__padded_size(tensor, pad, mode, back) for back in _rules.range(rank - 1, -1, -1)]
    )


def om_rule__next_orders(orders: Any) -> Any:
    return (*[_rules.replace(orders, axis, order + 1) for axis, order in _rules.enumerate(orders)],)


def om_rule_is_window(window: Any) -> Any:
    return not window or _rules.len(window) in (4, 8, 12) and _rules.min(window) >= 0 and _rules.max(window) < (2) ** 31 and 0 not in window[::4] + window[1::2]


def om_rule_resampled_shape(tensor: Any, sizes: Any) -> Any:
    rank = _rules.len(sizes)
    if not (
        0 < rank <= _rules.min(
            3, tensor.ndim
        ) and _rules.min(sizes) >= 0 and 0 not in tensor.shape[-rank:]
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} of shape {tensor.shape} cannot be resized to {sizes}'
        )
    return (*tensor.shape[:-rank], *sizes)


def om_rule__are_grid_orders(orders: Any, rank: Any, mode: Any) -> Any:
    return rank in (2, 3) and (
        mode != 'bicubic' or rank == 2
    ) and _rules.len(orders) == rank and _rules.min(orders) >= 0


def om_rule_attention_batch(query: Any, key: Any, value: Any, mask: Any, shares_heads: Any) -> Any:
    batches = (*[
        om_rule__attention_batch(tensor, query, shares_heads) for tensor in (query, key, value)
    ],)
    _ = om_rule__matching_size(query, query.ndim - 1, key, key.ndim - 1)
    length = om_rule__matching_size(key, key.ndim - 2, value, value.ndim - 2)
    batch = _rules.broadcast(*batches)
    _ = _rules.expands_to((*batch, query.shape[-2], length), mask)
    return batch


def om_rule_variance_correction(unbiased: Any, correction: Any) -> Any:
    if not (unbiased is None or correction is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'give unbiased or correction, not both', unbiased=unbiased,
            correction=correction
        )
    return _rules.float(unbiased != False if correction is None else correction)


def om_rule_expanded_strides(tensor: Any, shape: Any) -> Any:
    return (*[
        tensor.strides[d] if d >= -tensor.ndim and shape[d] == tensor.shape[d] else 0
        for d in _rules.range(-_rules.len(shape), 0)
    ],)


def om_rule_permuted(items: Any, order: Any) -> Any:
    return (*[items[d] for d in order],)


def om_rule_inverse_permutation(order: Any) -> Any:
    return (*[d for _, d in _rules.sorted(_rules.zip(order, _rules.range(_rules.len(order))))],)


def om_rule_movedim_order(ndim: Any, source: Any, destination: Any) -> Any:
    if not _rules.len(source) == _rules.len(destination):
        raise _plan.unmet(
            _errors.ArgumentError, f'source {source} and destination {destination} differ in length'
        )
    sources, places = (
        _rules.wrap_dims(source, ndim, 'source'), _rules.wrap_dims(destination, ndim, 'destination')
    )
    axes = _rules.range(ndim)
    return (*[
        d
        for _, d in _rules.sorted(_rules.zip(
            places + _rules.without(axes, places), sources + _rules.without(axes, sources)
        ))
    ],)[:ndim]


def om_rule_expanded_shape(tensor: Any, size: Any) -> Any:
    added = _rules.len(size) - tensor.ndim
    pairs = _rules.zip(size[added:], tensor.shape)
    shape = (*size[:added], *[own if n == -1 else n for n, own in pairs])
    if not (
        added >= 0 and _rules.min((0, *shape)) == 0 and _rules.all(
            (*[own == 1 or n in (own, -1) for n, own in pairs],)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError, f'cannot broadcast {tensor.name} of shape {tensor.shape} to {size}'
        )
    return shape


def om_rule_narrowed_start(start: Any, length: Any, size: Any) -> Any:
    first = om_rule__wrap_start(start, size)
    if not 0 <= length <= size - first:
        raise _plan.unmet(
            _errors.ShapeError,
            f'length is {length}, but must be in [0, {size - first}] from {start}'
        )
    return first


def om_rule_diag_embed_shape(shape: Any, offset: Any, dim1: Any, dim2: Any) -> Any:
    first, second = _rules.sorted(om_rule__diagonal_axes(dim1, dim2))
    side = shape[-1] + _rules.abs(offset)
    return _rules.insert(_rules.insert(shape[:-1], first, side), second, side)


def om_rule_split_lengths(size: Any, lengths: Any, repeats: Any) -> Any:
    if not (repeats or _rules.sum(lengths) == size and (not lengths or _rules.min(lengths) >= 0)):
        raise _plan.unmet(
            _errors.ShapeError, f'the sizes are {lengths}, but must be at least 0 and total {size}'
        )
    return om_rule__repeated_lengths(size, lengths[0]) if repeats else lengths


def om_rule_even_lengths(size: Any, count: Any) -> Any:
    length, longer = (size // om_rule__piece_count(count), size % count)
    return _rules.repeated((length + 1,), longer) + _rules.repeated((length,), count - longer)


def om_rule_sliced_pieces(size: Any, cuts: Any, is_count: Any) -> Any:
    if not (not is_count or cuts[0] >= 1):
        raise _plan.unmet(
            _errors.ArgumentError, f'the number of sections is {cuts[0]}, but must be positive'
        )
    lengths = om_rule_even_lengths(size, cuts[0]) if is_count else ()
    return _rules.zip(_rules.piece_starts(lengths), lengths) if is_count else (
        *[_rules.slice_positions(size, a, b) for a, b in _rules.zip((0, *cuts), (*cuts, size))],
    )


def om_rule_cat_shape(tensors: Any, dim: Any, ndim: Any) -> Any:
    least = ndim or 1
    short_parts = (*[part for part in tensors if part.ndim < least],)
    if not (ndim > 0 or not short_parts):
        raise _plan.unmet(
            _errors.ShapeError, f'{short_parts[0].name} is 0-dim, so has no axis to be joined along'
        )
    parts = (*[part for part in tensors if part.shape != (0,)],) if ndim < 2 else tensors
    return om_rule__cat_atleast_nd(parts, dim, ndim) if short_parts else _rules.joined(
        parts, _rules.wrap_dim(dim, parts[0].ndim)
    ) if parts else (0,)


def om_rule_joined_lengths(tensors: Any, dim: Any, ndim: Any) -> Any:
    return (*[om_rule_atleast_nd(part.shape, ndim)[dim] if part.size else 0 for part in tensors],)


def om_rule_stack_shape(tensors: Any, dim: Any) -> Any:
    shape = tensors[0].shape
    wrong = (*[part for part in tensors if part.shape != shape],)
    if wrong:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{wrong[0].name} has shape {wrong[0].shape}, but {tensors[0].name} has {shape}'
        )
    return (*shape[:dim], _rules.len(tensors), *shape[dim:])


def om_rule_net_shifts(tensor: Any, shifts: Any, dims: Any) -> Any:
    if not _rules.len(shifts) == (_rules.len(dims) or 1):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'shifts is {shifts}, but needs {_rules.len(dims) or 1} for dims {dims}'
        )
    return om_rule__axis_shifts(tensor, shifts, dims) if dims else (shifts[0] % (tensor.size or 1),)


def om_rule_along_shape(tensor: Any, index: Any, dim: Any) -> Any:
    sizes = _rules.replace(tensor.shape, dim, index.shape[dim]) if index.ndim else ()
    if not _rules.all((*[a == b or a == 1 or b == 1 for a, b in _rules.zip(sizes, index.shape)],)):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} of shape {tensor.shape} and {index.name} of shape {index.shape} must broadcast on every axis but {dim}'
        )
    return _rules.broadcast(sizes, index)


def om_rule__positions_shape(batch: Any, dim: Any) -> Any:
    return _rules.replace((batch.shape[0],) + _rules.repeated((1,), batch.ndim - 1), dim + 1, -1)


def om_rule_masked_shape(tensor: Any, indices: Any) -> Any:
    masks = (*[at for at, index in _rules.enumerate(indices) if index.dtype == _dtypes.bool_],)
    return om_rule__masked_shape(tensor, indices, masks) if masks else tensor.shape


def om_rule_holds_integers(dtype: Any, low: Any, high: Any) -> Any:
    most = 2 / _rules.epsilon(dtype) if _rules.is_floating(dtype) else _rules.highest(dtype)
    return (
        -most if _rules.is_floating(dtype) else _rules.lowest(dtype)
    ) <= low and high - 1 <= most


def om_rule_matmul_labels(first: Any, second: Any) -> Any:
    if not (first.ndim > 0 and second.ndim > 0):
        raise _plan.unmet(
            _errors.ShapeError,
            f'needs 1 or more dims, but the shapes are {first.shape}, {second.shape}'
        )
    _ = om_rule__matching_size(first, first.ndim - 1, second, _rules.max(second.ndim - 2, 0))
    batch = _rules.range(_rules.max(first.ndim, second.ndim), 2, -1)
    rows, columns = ((1,) if first.ndim > 1 else (), (2,) if second.ndim > 1 else ())
    return (
        *(*batch, *rows, 0)[-first.ndim:], -1, *(*batch, 0, *columns)[-second.ndim:], -1, *batch,
        *rows, *columns
    )


def om_rule_tensordot_labels(first: Any, second: Any, axes: Any, other_axes: Any) -> Any:
    if not _rules.len(axes) == _rules.len(other_axes):
        raise _plan.unmet(
            _errors.ArgumentError, f'dims must pair the axes, but has {axes} and {other_axes}'
        )
    if not (not axes or first.ndim > 0 and second.ndim > 0):
        raise _plan.unmet(
            _errors.ShapeError,
            f'dims names axes, but the shapes are {first.shape} and {second.shape}'
        )
    summed = _rules.wrap_dims(axes, first.ndim, 'dims')
    pairs = _rules.zip(summed, _rules.wrap_dims(other_axes, second.ndim, 'dims'))
    left = _rules.range(first.ndim)
    right = (*[
        ((*[a for a, b in pairs if b == d],) or (first.ndim + d,))[0]
        for d in _rules.range(second.ndim)
    ],)
    return (*left, -1, *right, -1, *[label for label in left + right if label not in summed])


def om_rule_2_distance_shape(first: Any, second: Any) -> Any:
    if not (second is not None or first.ndim == 2):
        raise _plan.unmet(
            _errors.ShapeError, f'{first.name} has shape {first.shape}, but needs 2 dims'
        )
    if not (second is None or first.ndim >= 2 and second.ndim >= 2):
        raise _plan.unmet(
            _errors.ShapeError,
            f'needs 2 or more dims, but the shapes are {first.shape}, {second.shape}'
        )
    rows = first.shape[-2]
    _ = second is None or om_rule_2__matching_size(first, first.ndim - 1, second, second.ndim - 1)
    return (rows * (rows - 1) // 2,) if second is None else (
        *_rules.broadcast(first.shape[:-2], second.shape[:-2]), rows, second.shape[-2]
    )


def om_rule_convolved_shape(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> Any:
    ends = _rules.repeated((0,), _rules.len(stride)) if padding in ('same', 'valid') else padding
    space = om_rule_2__conv_rank(
        input, input.shape, weight, weight.shape, stride, ends, dilation, groups, None
    )
    if not (padding != 'same' or stride == _rules.repeated((1,), space)):
        raise _plan.unmet(
            _errors.ArgumentError, f"stride is {stride}, but padding='same' needs a stride of 1"
        )
    sizes = (*[
        om_rule__conv_size(input, weight, d, stride, ends, dilation, padding == 'same')
        for d in (0, 1, 2)[:space]
    ],)
    return (*input.shape[:-space - 1], om_rule__bias_size(bias, weight.shape[0]), *sizes)


def om_rule_same_padding(weight: Any, padding: Any, dilation: Any) -> Any:
    return (*[
        step * (taps - 1) // 2 if padding == 'same' else 0
        for step, taps in _rules.zip(dilation, weight.shape[2:])
    ],)


def om_rule_transposed_shape(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any,
    dilation: Any, groups: Any
) -> Any:
    space = om_rule_2__conv_rank(
        input, input.shape, weight, weight.shape, stride, padding, dilation, groups, output_padding
    )
    sizes = (*[
        om_rule__transposed_size(input, weight, d, stride, padding, output_padding, dilation)
        for d in (0, 1, 2)[:space]
    ],)
    return (*input.shape[:-space - 1], om_rule__bias_size(bias, weight.shape[1] * groups), *sizes)


def om_rule_pooling_window(kernel: Any, stride: Any, padding: Any, dilation: Any) -> Any:
    if not (not stride or _rules.len(stride) in (1, _rules.len(kernel))):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'stride is {stride}, but must have 1 or {_rules.len(kernel)} items'
        )
    if not _rules.len(padding) == _rules.len(kernel):
        raise _plan.unmet(
            _errors.ArgumentError, f'padding is {padding}, but must have {_rules.len(kernel)} items'
        )
    if not (not dilation or _rules.len(dilation) == _rules.len(kernel)):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'dilation is {dilation}, but must have {_rules.len(kernel)} items'
        )
    if not (0 < _rules.min(kernel) and _rules.max(kernel) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError, f'kernel_size is {kernel}, but must be positive and below 2**31'
        )
    if not (0 <= _rules.min(padding) and _rules.max(padding) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError, f'padding is {padding}, but must be from 0 and below 2**31'
        )
    rank = _rules.len(kernel)
    steps = _rules.repeated(stride, rank) if stride and _rules.len(stride) < rank else stride or kernel
    if not (0 < _rules.min(steps) and _rules.max(steps) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError, f'stride is {steps}, but must be positive and below 2**31'
        )
    gaps = dilation or _rules.repeated((1,), rank)
    if not (0 < _rules.min(gaps) and _rules.max(gaps) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError, f'dilation is {gaps}, but must be positive and below 2**31'
        )
    return (
        *[_rules.int(part) for axis in _rules.zip(kernel, steps, padding, gaps) for part in axis],
    )


def om_rule_pooled_shape(tensor: Any, window: Any, ceil_mode: Any, pooled: Any) -> Any:
    space = om_rule__spatial_shape(tensor, _rules.len(window) // 4, False)
    return (*[
        om_rule__pooled_size(tensor, size, window[4 * d:4 * d + 4], ceil_mode, pooled)
        for d, size in _rules.enumerate(space)
    ],)


def om_rule_adaptive_pooled_shape(tensor: Any, output_size: Any, averaged: Any) -> Any:
    space = om_rule__spatial_shape(
        tensor, _rules.len(output_size), averaged and _rules.all((*[n == 1 for n in output_size],))
    )
    sizes = (*[own if n is None else _rules.int(n) for n, own in _rules.zip(output_size, space)],)
    if not _rules.min(sizes) >= 0:
        raise _plan.unmet(
            _errors.ArgumentError, f'output_size is {output_size}, but cannot be negative'
        )
    return sizes


def om_rule_interpolated_shape(tensor: Any, size: Any, scale_factor: Any) -> Any:
    if not 3 <= tensor.ndim <= 5:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has shape {tensor.shape}, but must have 3, 4 or 5 dims'
        )
    if not (size is None) != (scale_factor is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'give one of size and scale_factor', size=size,
            scale_factor=scale_factor
        )
    space = om_rule__spatial_shape(tensor, tensor.ndim - 2, False)
    name, given = ('scale_factor' if size is None else 'size', size or scale_factor or ())
    if _rules.len(given) not in (1, _rules.len(space)):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'{name} is {given}, but {tensor.name} has {_rules.len(space)} spatial axes'
        )
    sizes = (*[
        om_rule__scaled_size(own, n) if size is None else _rules.int(n)
        for own, n in _rules.zip(space, _rules.repeated(given, _rules.len(space)))
    ],)
    if not _rules.min(sizes) >= 1:
        raise _plan.unmet(
            _errors.ArgumentError, f'{name} is {given}, which leaves no elements of {space}'
        )
    return sizes


def om_rule_interpolation_method(mode: Any, rank: Any, align_corners: Any, antialias: Any) -> Any:
    needed = om_rule__interpolation_rank(mode, rank)
    smooth = 'smooth_linear' if mode == 'bilinear' else 'smooth_cubic' if mode == 'bicubic' else 'lanczos' if mode == 'lanczos' else ''
    linear = 'cubic' if mode == 'bicubic' else '' if mode == 'lanczos' else 'linear'
    nearest = 'adaptive' if mode == 'area' else 'nearest_exact' if mode == 'nearest-exact' else 'nearest'
    method = smooth if antialias else linear if needed else nearest
    if not method != '':
        raise _plan.unmet(
            _errors.ArgumentError, f"antialias cannot be {antialias} with mode '{mode}'"
        )
    if not (align_corners is None or needed and not (align_corners and method == 'lanczos')):
        raise _plan.unmet(
            _errors.ArgumentError, f"align_corners cannot be {align_corners} with mode '{mode}'"
        )
    return method


def om_rule_expand_to_3d(items: Any, fill: Any) -> Any:
    return _rules.repeated((fill,), 3 - _rules.len(items or ())) + (items or ())


def om_rule_padding_window(pad: Any) -> Any:
    return (*[
        part for at in _rules.range(_rules.len(pad) - 2, -1, -2)
        for part in (1, pad[at + 1], pad[at], 1)
    ],)


def om_rule__diagonal_axes(dim1: Any, dim2: Any) -> Any:
    if not dim1 != dim2:
        raise _plan.unmet(_errors.DimError, f'dim1 and dim2 must differ, but both name axis {dim1}')
    return dim1, dim2


def om_rule__index_count(indices: Any) -> Any:
    if not _rules.len(indices) > 0:
        raise _plan.unmet(
            _errors.ArgumentError, 'indices needs at least one array', indices=indices
        )
    return _rules.len(indices)


def om_rule__indexed_end(tensor: Any, count: Any, dim: Any) -> Any:
    if not 0 <= dim <= tensor.ndim - count:
        raise _plan.unmet(
            _errors.DimError,
            f'{count} indices are too many for {tensor.name} of shape {tensor.shape}'
        )
    return dim + count


def om_rule__matching_size(first: Any, axis: Any, second: Any, other_axis: Any) -> Any:
    if not first.shape[axis] == second.shape[other_axis]:
        raise _plan.unmet(
            _errors.ShapeError,
            f'axis {axis} of {first.name} of shape {first.shape} must match axis {other_axis} of {second.name} of shape {second.shape}'
        )
    return first.shape[axis]


def om_rule__conv_rank(
    input: Any, input_shape: Any, weight: Any, weight_shape: Any, stride: Any, padding: Any,
    dilation: Any, groups: Any, output_padding: Any
) -> Any:
    space = _rules.len(stride)
    if not (
        1 <= space <= 3 and space < _rules.len(input_shape) <= space + 2 == _rules.len(weight_shape)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'needs {input} with {space + 1} or {space + 2} dims and {weight} with {space + 2}, but their shapes are {input_shape} and {weight_shape}'
        )
    count = om_rule__conv_groups(space, stride, padding, output_padding, dilation, groups)
    if not (weight_shape[0] % count == 0 and 0 not in weight_shape[2:]):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{weight} has shape {weight_shape}, but needs a first size that is a multiple of groups ({groups}), and a kernel that is not empty'
        )
    channels = weight_shape[1] * count if output_padding is None else weight_shape[0]
    if not input_shape[-space - 1] == channels:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input} has shape {input_shape}, but {weight} of shape {weight_shape} needs {channels} channels with groups={groups}'
        )
    return space


def om_rule__bias_size(bias: Any, channels: Any) -> Any:
    if not (bias is None or bias.shape == (channels,)):
        raise _plan.unmet(
            _errors.ShapeError, f'{bias.name} has shape {bias.shape}, but needs ({channels},)'
        )
    return channels


def om_rule__spatial_shape(tensor: Any, rank: Any, may_be_empty: Any) -> Any:
    if not (rank < tensor.ndim <= rank + 2 and (may_be_empty or 0 not in tensor.shape[-rank:])):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has shape {tensor.shape}, but must have an optional batch axis, a channel axis and {rank} that are not empty'
        )
    return tensor.shape[-rank:]


def om_rule__padded_size(tensor: Any, pad: Any, mode: Any, back: Any) -> Any:
    size, before, after = (tensor.shape[-1 - back], pad[2 * back], pad[2 * back + 1])
    left = size + _rules.min(0, before) + _rules.min(0, after)
    most = size - 1 if mode == 'reflect' else left if mode == 'circular' else (2) ** 62
    if not (
        (
            left >= 0 if mode in ('constant', 'circular') else size + before + after >= 1
        ) and _rules.max(before, after) <= most
    ):
        raise _plan.unmet(
            _errors.ShapeError, f"pad is {pad}, too much for mode '{mode}' on shape {tensor.shape}"
        )
    return size + before + after


def om_rule__attention_batch(tensor: Any, query: Any, shares_heads: Any) -> Any:
    if not tensor.ndim >= 2 + shares_heads:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has shape {tensor.shape}, but needs {2 + shares_heads} or more dims'
        )
    if not (
        not shares_heads or tensor.shape[-3] == query.shape[-3] or tensor.shape[-3] and query.shape[-3] % tensor.shape[-3] == 0
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has {tensor.shape[-3]} heads, which must divide the {query.shape[-3]} of {query.name}'
        )
    return (*tensor.shape[:-3], query.shape[-3]) if shares_heads else tensor.shape[:-2]


def om_rule__wrap_start(start: Any, size: Any) -> Any:
    if not -size <= start <= size:
        raise _plan.unmet(
            _errors.BoundsError, f'start {start} is out of range for an axis of size {size}'
        )
    return start + size if start < 0 else start


def om_rule__repeated_lengths(size: Any, length: Any) -> Any:
    if not length >= _rules.min(size, 1):
        raise _plan.unmet(
            _errors.ArgumentError, f'the size of a piece is {length}, but must be positive'
        )
    whole, rest = (om_rule__piece_count(size // (length or 1)), size % (length or 1))
    return _rules.repeated((length,), whole) + ((rest,) if rest or not whole else ())


def om_rule__piece_count(count: Any) -> Any:
    if not count <= 16777216:
        raise _plan.unmet(_errors.ArgumentError, f'{count} pieces are past the limit of 16777216')
    return count


def om_rule__cat_atleast_nd(parts: Any, dim: Any, ndim: Any) -> Any:
    shapes = (*[om_rule_atleast_nd(part.shape, ndim) for part in parts],)
    first = shapes[0]
    axis = _rules.wrap_dim(dim, _rules.len(first))
    rank, before, after = (_rules.len(first), first[:axis], first[axis + 1:])
    wrong = (*[
        at for at, own in _rules.enumerate(shapes)
        if _rules.len(own) != rank or own[:axis] != before or own[axis + 1:] != after
    ],)
    if wrong:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{parts[wrong[0]].name} of shape {shapes[wrong[0]]} must match {parts[0].name} of shape {first} on every axis but {axis}'
        )
    return (*before, _rules.sum((*[own[axis] for own in shapes],)), *after)


def om_rule__axis_shifts(tensor: Any, shifts: Any, dims: Any) -> Any:
    if not tensor.ndim > 0:
        raise _plan.unmet(_errors.DimError, f'dims is {dims}, but {tensor.name} is 0-dim')
    pairs = _rules.zip(shifts, (*[_rules.wrap_dim(dim, tensor.ndim, 'dims') for dim in dims],))
    return (*[
        _rules.sum((*[shift for shift, dim in pairs if dim == d],)) % (n or 1)
        for d, n in _rules.enumerate(tensor.shape)
    ],)


def om_rule__masked_shape(tensor: Any, indices: Any, masks: Any) -> Any:
    axes = _rules.piece_starts(
        (*[index.ndim if index.dtype == _dtypes.bool_ else 1 for index in indices],)
    )
    wrong = (*[
        at for at in masks
        if tensor.shape[axes[at]:axes[at] + indices[at].ndim] != indices[at].shape
    ],)
    if wrong:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{indices[wrong[0]].name} is a mask of shape {indices[wrong[0]].shape}, which does not match {tensor.name} of shape {tensor.shape} from axis {axes[wrong[0]]}'
        )
    added = (*[_rules.min(axes[at], tensor.ndim) for at in masks if not indices[at].ndim],)
    return (*[
        n for d in _rules.range(tensor.ndim + 1)
        for n in (*[1 for axis in added if axis == d],) + tensor.shape[d:d + 1]
    ],) if added else tensor.shape


def om_rule_2__matching_size(first: Any, axis: Any, second: Any, other_axis: Any) -> Any:
    if not first.shape[axis] == second.shape[other_axis]:
        raise _plan.unmet(
            _errors.ShapeError,
            f'axis {axis} of {first.name} of shape {first.shape} must match axis {other_axis} of {second} of shape {second.shape}'
        )
    return first.shape[axis]


def om_rule_2__conv_rank(
    input: Any, input_shape: Any, weight: Any, weight_shape: Any, stride: Any, padding: Any,
    dilation: Any, groups: Any, output_padding: Any
) -> Any:
    space = _rules.len(stride)
    if not (
        1 <= space <= 3 and space < _rules.len(input_shape) <= space + 2 == _rules.len(weight_shape)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'needs {input.name} with {space + 1} or {space + 2} dims and {weight.name} with {space + 2}, but their shapes are {input_shape} and {weight_shape}'
        )
    count = om_rule__conv_groups(space, stride, padding, output_padding, dilation, groups)
    if not (weight_shape[0] % count == 0 and 0 not in weight_shape[2:]):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{weight.name} has shape {weight_shape}, but needs a first size that is a multiple of groups ({groups}), and a kernel that is not empty'
        )
    channels = weight_shape[1] * count if output_padding is None else weight_shape[0]
    if not input_shape[-space - 1] == channels:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input_shape}, but {weight.name} of shape {weight_shape} needs {channels} channels with groups={groups}'
        )
    return space


def om_rule__conv_size(
    input: Any, weight: Any, d: Any, stride: Any, padding: Any, dilation: Any, is_same: Any
) -> Any:
    span = dilation[d] * (weight.shape[2 + d] - 1) + 1
    padded = input.shape[d + 2 - weight.ndim] + (
        span - 1 if is_same else 2 * _rules.int(padding[d])
    )
    if not padded >= span:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} of shape {input.shape} has size {padded} on spatial axis {d} once padded, but a window spans {span}'
        )
    if not padded < (2) ** 62:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} of shape {input.shape} has size {padded} on spatial axis {d} once padded, but that is too large'
        )
    return (padded - span) // stride[d] + 1


def om_rule__transposed_size(
    input: Any, weight: Any, d: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any
) -> Any:
    span = dilation[d] * (weight.shape[2 + d] - 1) + 1
    full = (
        input.shape[d + 2 - weight.ndim] - 1
    ) * stride[d] + span + om_rule__output_padding(d, output_padding, stride, dilation)
    size = full - 2 * padding[d]
    if not (size >= 1 and full < (2) ** 62):
        raise _plan.unmet(
            _errors.ShapeError,
            '{} of shape {} gives size {} on spatial axis {} with padding {}, which is too {}'.format(
                input.name, input.shape, size, d, padding, 'small' if size < 1 else 'large'
            )
        )
    return size


def om_rule__pooled_size(tensor: Any, size: Any, window: Any, ceil_mode: Any, pooled: Any) -> Any:
    kernel, stride, padding, dilation = window
    room = size + 2 * (
        om_rule__pool_padding(padding, kernel) if pooled else padding
    ) - dilation * (kernel - 1) - 1
    last = (room + (stride - 1 if ceil_mode else 0)) // stride
    count = last if ceil_mode and last * stride >= size + padding else last + 1
    if not count >= 1:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has shape {tensor.shape}, too small for a window of {kernel} with dilation {dilation} and padding {padding}'
        )
    return count


def om_rule__scaled_size(size: Any, factor: Any) -> Any:
    return _rules.int(
        _rules.max(0, _rules.min(size * factor, (2.0) ** 63))
    ) if _rules.isfinite(factor) else 0


def om_rule__interpolation_rank(mode: Any, rank: Any) -> Any:
    needed = 0 if mode in (
        'nearest', 'nearest-exact', 'area'
    ) else 1 if mode == 'linear' else 3 if mode == 'trilinear' else 2
    if needed not in (0, rank):
        raise _plan.unmet(
            _errors.ShapeError,
            f"mode '{mode}' needs an input with {needed + 2} dims, not {rank + 2}"
        )
    return needed


def om_rule__conv_groups(
    space: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any, groups: Any
) -> Any:
    if not _rules.min(stride) >= 1:
        raise _plan.unmet(
            _errors.ArgumentError, f'stride is {stride}, but needs {space} values of 1 or more'
        )
    if not (_rules.len(padding) == space and _rules.min(padding) >= 0):
        raise _plan.unmet(
            _errors.ArgumentError, f'padding is {padding}, but needs {space} values of 0 or more'
        )
    if not (
        output_padding is None or _rules.len(
            output_padding
        ) == space and _rules.min(output_padding) >= 0
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'output_padding is {output_padding}, but needs {space} values of 0 or more'
        )
    if not (_rules.len(dilation) == space and _rules.min(dilation) >= 1):
        raise _plan.unmet(
            _errors.ArgumentError, f'dilation is {dilation}, but needs {space} values of 1 or more'
        )
    if not groups >= 1:
        raise _plan.unmet(_errors.ArgumentError, f'groups is {groups}, but must be positive')
    return groups


def om_rule__output_padding(d: Any, output_padding: Any, stride: Any, dilation: Any) -> Any:
    if not output_padding[d] < _rules.max(stride[d], dilation[d]):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'output_padding is {output_padding}, but must be less than stride {stride} or dilation {dilation}'
        )
    return output_padding[d]


def om_rule__pool_padding(padding: Any, kernel: Any) -> Any:
    if not padding <= kernel // 2:
        raise _plan.unmet(
            _errors.ArgumentError, f'padding is {padding}, but can be at most half of {kernel}'
        )
    return padding


def _logit_backward(cotangent: Any, input: Any, eps: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(
        _rules.to_float(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,),
        f'om_kernel__logit_backward_{T.compute}_{1 if eps is None else 0}'
    )


def _sinc_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__sinc_backward_{T.compute}'
    )


def _logaddexp_backward(cotangent: Any, input: Any, other: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(cotangent, input, other), 'float16 bfloat16 float32 float64', cotangent,
        input, other
    )
    _shape = _rules.broadcast(cotangent, input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input, other)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__logaddexp_backward_{T.compute}'
    )


def _gelu_backward(cotangent: Any, input: Any, approximate: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    approximate = _args.choice('approximate', approximate, ('none', 'tanh'))
    T = _plan.accept(
        _rules.promote(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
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


def _prelu(input: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, weight), 'float16 bfloat16 float32 float64', input, weight
    )
    _shape = _rules.broadcast(input, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__prelu_{T.compute}')


def _silu_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.promote(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__silu_backward_{T.compute}'
    )


def _softsign_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__softsign_backward_{T.compute}'
    )


def _tanhshrink_backward(cotangent: Any, input: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.to_float(cotangent, input), 'float16 bfloat16 float32 float64', cotangent, input
    )
    _shape = _rules.broadcast(cotangent, input)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__tanhshrink_backward_{T.compute}'
    )


def _chunked_sum(input: Any, dim: Any, keepdim: Any, skips_nan: Any, averages: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    skips_nan = _args.flag('skips_nan', skips_nan)
    averages = _args.flag('averages', averages)
    T = _plan.accept(input, 'float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan if averages else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, skips_nan, averages),
        f'om_kernel__chunked_sum_{T.compute}_{2 * (False, True).index(skips_nan) + (False, True).index(averages)}',
        (_reduction.over, _reduction.mask)
    )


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


def _sum_exp(input: Any, total: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _over = _rules.broadcast(input, total)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    if not _rules.expands_to(input.shape, total) == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, total) == input.shape', total=total,
            input=input
        )
    _results = (_plan.result(_reduction.shape, T, _rules.scalar(input)),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, total, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__sum_exp_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _logsumexp_backward(input: Any, total: Any, cotangent: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    total = _args.tensor('total', total)
    cotangent = _args.tensor('cotangent', cotangent)
    T = _plan.accept(
        _rules.promote(input.dtype, total.dtype), 'float16 bfloat16 float32 float64', input, total
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, total, cotangent)
    _empty = (_plan.SKIP,) if not input.size or not total.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, total, cotangent, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__logsumexp_backward_{T.compute}'
    )


def _evenly_distribute_backward(input: Any, value: Any, cotangent: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    cotangent = _args.tensor('cotangent', cotangent)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _results = (
        _plan.result(_rules.expands_to(input.shape, value, cotangent), T, _rules.scalar(input)),
    )
    _empty = (_plan.SKIP,) if not input.size or not value.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value, cotangent):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, T))


def _count_ties(input: Any, value: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _over = _rules.broadcast(input, value)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _rules.scalar(input, value)),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__count_ties_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _div_no_nan(cotangent: Any, divisor: Any, dtype: Any) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    divisor = _args.tensor('divisor', divisor)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _dtypes.float64
    _shape = _rules.broadcast(cotangent, divisor)
    _results = (_plan.result(_shape, dtype or cotangent.dtype, _rules.scalar(cotangent, divisor)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not divisor.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, divisor, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (None if dtype is None else dtype.dtype.code,),
        f'om_kernel__div_no_nan_{T.compute}'
    )


def _where_equal(input: Any, value: Any, share: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    value = _args.tensor('value', value)
    share = _args.tensor('share', share)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, value, share)
    _empty = (_plan.SKIP,) if not input.size or not value.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, value, share, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__where_equal_{T.compute}')


def _value_selecting_backward(
    grad_picked: Any, indices: Any, dim: Any, n: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_picked = _args.tensor('grad_picked', grad_picked)
    indices = _args.tensor('indices', indices)
    dim = _args.integer('dim', dim)
    n = _args.integer('n', n)
    T = _plan.accept(grad_picked, 'float16 bfloat16 float32 float64', grad_picked)
    _plan.accept_each(indices, 'int64')
    dim = _rules.wrap_dim(dim, grad_picked.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        grad_picked, '(..., k@dim, *m)', True, ('size', 'k', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.operand(
        indices, '(..., k@dim, *m)', True, ('size', 'k', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    k = _match.size('k')
    m = _match.size('m')
    if not (n >= 0 and indices.shape == grad_picked.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n >= 0 and indices.shape == grad_picked.shape', n=n,
            indices=indices, grad_picked=grad_picked
        )
    if not (n == 1 or grad_picked.ndim > 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 1 or grad_picked.ndim > 0', n=n, grad_picked=grad_picked
        )
    _results = (_plan.result(
        _match.result(
            _rules.scalar(grad_picked), True, ('size', n, dim, 'dim'), ('flat', 'm', None, '')
        ),
        T, _rules.scalar(grad_picked)
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, grad_picked, indices, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, k, m),
        f'om_kernel__value_selecting_backward_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _all_equal(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _over = _rules.broadcast(input, other)
    _reduction = _reductions.Reduction(_over, None)
    _results = (_plan.result(_reduction.shape, _dtypes.bool_, True),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (), f'om_kernel__all_equal_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _compensated_mean(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(input)),
        _plan.result(_reduction.shape, T, _rules.scalar(input))
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__compensated_mean_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _var_backward(
    input: Any, centre: Any, drift: Any, cotangent: Any, deviation: Any, degrees_of_freedom: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    centre = _args.tensor('centre', centre)
    drift = _args.tensor('drift', drift)
    cotangent = _args.tensor('cotangent', cotangent)
    deviation = None if deviation is None else _args.tensor('deviation', deviation)
    degrees_of_freedom = _args.real('degrees_of_freedom', degrees_of_freedom)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, centre, drift, cotangent, deviation)
    _empty = (_plan.SKIP,) if not input.size or not centre.size or not drift.size or not cotangent.size or _plan.any_empty(deviation) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, centre, drift, cotangent, deviation, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (degrees_of_freedom,),
        f'om_kernel__var_backward_{T.compute}_{1 if deviation is None else 0}'
    )


def _norm_2(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_2_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _norm_1(input: Any, counts: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    counts = _args.flag('counts', counts)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (counts, dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_1_{T.compute}_{(False, True).index(counts)}',
        (_reduction.over, _reduction.mask)
    )


def _norm_inf(input: Any, least: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    least = _args.flag('least', least)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (least, dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_inf_{T.compute}_{(False, True).index(least)}',
        (_reduction.over, _reduction.mask)
    )


def _norm_p(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (p, dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__norm_p_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _scaled_norm(input: Any, squares: Any, dim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    squares = _args.flag('squares', squares)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.promote(dtype or input.dtype, _dtypes.float32), 'float32 float64', input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(input)),
        _plan.result(_reduction.shape, T, _rules.scalar(input))
    )
    _empty = (0, 1) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (squares, dim, None if dtype is None else dtype.dtype.code),
        f'om_kernel__scaled_norm_{T.compute}_{(False, True).index(squares)}',
        (_reduction.over, _reduction.mask)
    )


def _scaled_norm_p(input: Any, p: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(input)),
        _plan.result(_reduction.shape, T, _rules.scalar(input))
    )
    _empty = (0, 1) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (p, dim), f'om_kernel__scaled_norm_p_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _norm_backward(input: Any, shrink: Any, length: Any, cotangent: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    length = _args.tensor('length', length)
    cotangent = _args.tensor('cotangent', cotangent)
    p = None if p is None else _args.real('p', p)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    is_even = p is not None and p > 0 and p % 2 == 0
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _rules.expands_to(_results[0][0], input, shrink, length, cotangent)
    _empty = (_plan.SKIP,) if not input.size or not shrink.size or not length.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, shrink, length, cotangent, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (p, is_even),
        f'om_kernel__norm_backward_{T.compute}_{(2 if p is None else 0) + (False, True).index(is_even)}'
    )


def _norm_nuclear(
    input: Any, dim: Any, keepdim: Any, dtype: Any, rows: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    rows = _args.integer('rows', rows)
    T = _dtypes.float64
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not (input.ndim >= 2 and _rules.len(dim or input.shape) == 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim >= 2 and len(dim or input.shape) == 2',
            input=input, dim=dim
        )
    if not (n == 0 or rows > 0 and n % rows == 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 0 or (rows > 0 and n % rows == 0)', n=n, rows=rows
        )
    size = 1 if keepdim else None
    _results = (_plan.result(
        _match.result(input.ndim == 2 and not keepdim, True, ('size', size, dim, 'dim')),
        dtype or input.dtype, input.ndim == 2 and not keepdim
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code, rows, n),
        f'om_kernel__norm_nuclear_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _polar_factor(input: Any, dim: Any, rows: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    rows = _args.integer('rows', rows)
    T = _dtypes.float64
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


def _solve_sylvester(matrix: Any, given: Any, _with_cores: bool = True) -> _plan.Plan:
    matrix = _args.tensor('matrix', matrix)
    given = _args.tensor('given', given)
    T = _plan.accept(_rules.same(matrix, given), 'float64', matrix, given)
    _match = _patterns.Match()
    _match.operand(matrix, '(..., k, n)', True, ('size', 'k', None, ''), ('size', 'n', None, ''))
    _match.operand(given, '(..., k, k)', True, ('size', 'k', None, ''), ('size', 'k', None, ''))
    _match.join_batches()
    k = _match.size('k')
    n = _match.size('n')
    if not k <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs k <= n', k=k, n=n)
    _results = (_plan.result(
        _match.result(False, True, ('size', 'k', None, ''), ('size', 'k', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, matrix, given, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (k, n), f'om_kernel__solve_sylvester_{T.compute}',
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


def _cumsum_backward(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        T, _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, m), f'om_kernel__cumsum_backward_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def _logcumsumexp_backward(
    cotangent: Any, input: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, cotangent.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(cotangent, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not cotangent.shape == input.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs cotangent.shape == input.shape', cotangent=cotangent,
            input=input
        )
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, cotangent, input, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n), f'om_kernel__logcumsumexp_backward_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _linear_recurrence(
    terms: Any, factors: Any, dim: Any, transposed: Any, _with_cores: bool = True
) -> _plan.Plan:
    terms = _args.tensor('terms', terms)
    factors = _args.tensor('factors', factors)
    dim = _args.integer('dim', dim)
    transposed = _args.flag('transposed', transposed)
    T = _plan.accept(
        _rules.promote(terms, factors), 'float16 bfloat16 float32 float64', terms, factors
    )
    dim = _rules.wrap_dim(dim, terms.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(terms, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.operand(factors, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not terms.ndim == factors.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'needs terms.ndim == factors.ndim', terms=terms, factors=factors
        )
    _results = (_plan.result(
        _match.result(_rules.scalar(terms), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(terms)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, terms, factors, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, transposed, n),
        f'om_kernel__linear_recurrence_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _shift(input: Any, dim: Any, fill: Any, back: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    fill = _args.real('fill', fill)
    back = _args.flag('back', back)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        T, _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, fill, back, n, m), f'om_kernel__shift_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def _diff(input: Any, times: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    times = _args.integer('times', times)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not (input.ndim > 0 and 0 <= times <= n):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim > 0 and 0 <= times <= n', times=times, n=n,
            input=input
        )
    m = n - times
    _results = (_plan.result(_match.result(False, True, ('size', m, dim, 'dim')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (times, dim, n, _plan.within_int64('m', m)),
        f'om_kernel__diff_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _value_selecting_reduction_backward(
    grad_picked: Any, indices: Any, dim: Any, n: Any, has_axis: Any
) -> _plan.Plan:
    grad_picked = _args.tensor('grad_picked', grad_picked)
    indices = _args.tensor('indices', indices)
    dim = _args.integer('dim', dim)
    n = _args.integer('n', n)
    has_axis = _args.flag('has_axis', has_axis)
    T = _plan.accept(grad_picked, 'float16 bfloat16 float32 float64', grad_picked)
    _plan.accept_each(indices, 'int64')
    if not (n >= 0 and dim >= 0 and indices.shape == grad_picked.shape):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs n >= 0 and dim >= 0 and (indices.shape == grad_picked.shape)', n=n, dim=dim,
            indices=indices, grad_picked=grad_picked
        )
    if not (n == 1 or grad_picked.ndim > 0 or not has_axis):
        raise _plan.unmet(
            _errors.ShapeError, 'needs n == 1 or grad_picked.ndim > 0 or (not has_axis)', n=n,
            has_axis=has_axis, grad_picked=grad_picked
        )
    _results = (_plan.result(
        (
            _rules.replace(grad_picked.shape, dim, n) if grad_picked.ndim else ()
        ) if has_axis else _rules.insert(grad_picked.shape, dim, n),
        T, has_axis and _rules.scalar(grad_picked)
    ),)
    _empty = (_plan.RUN,) if not grad_picked.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_picked, indices):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, n, has_axis, T))


def _quantile_indices(
    input: Any, order: Any, q: Any, how: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    order = None if order is None else _args.tensor('order', order)
    q = _args.tensor('q', q)
    how = _args.choice('how', how, ('linear', 'lower', 'higher', 'midpoint', 'nearest'))
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(order, 'int64')
    _plan.accept_each(q, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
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
        (('linear', 'lower', 'higher', 'midpoint', 'nearest').index(how), n, m, kind.dtype.code),
        f'om_kernel__quantile_indices_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _quantile_lerp(low: Any, high: Any, share: Any) -> _plan.Plan:
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    share = _args.tensor('share', share)
    T = _dtypes.float64
    _shape = _rules.broadcast(low, high, share)
    _results = (_plan.result(_shape, low.dtype, _rules.scalar(low, high, share)),)
    _empty = (_plan.SKIP,) if not low.size or not high.size or not share.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, low, high, share, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__quantile_lerp_{T.compute}'
    )


def _unique(
    input: Any, sorts: Any, return_inverse: Any, return_counts: Any, dim: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorts = _args.flag('sorts', sorts)
    return_inverse = _args.flag('return_inverse', return_inverse)
    return_counts = _args.flag('return_counts', return_counts)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(n@dim, *width)', False, ('size', 'n', dim, 'dim'), ('flat', 'width', None, '')
    )
    n = _match.size('n')
    width = _match.size('width')
    if not (n < (2) ** 32 or not sorts):
        raise _plan.unmet(_errors.ShapeError, 'the input is too long to sort', n=n, sorts=sorts)
    found = _plan.Bound(n)
    places = (0,) if not return_inverse else input.shape if dim is None else (n,)
    wanted = () if return_counts else (0,)
    kind = T
    _results = (
        _plan.result(
            _match.result(False, False, ('size', found, None, ''), ('flat', 'width', None, '')), T,
            False
        ),
        _plan.result(
            _match.result(
                return_inverse and dim is None and _rules.scalar(input), False,
                ('flat', places, None, '')
            ),
            _dtypes.int64, return_inverse and dim is None and _rules.scalar(input)
        ),
        _plan.result(
            _match.result(False, False, ('size', found, None, ''), ('flat', wanted, None, '')),
            _dtypes.int64, False
        )
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            sorts, return_inverse, return_counts, dim, n, width,
            _plan.within_int64('found', _rules.int(found)), kind.dtype.code
        ),
        f'om_kernel__unique_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None, counted=6
    )


def _histc_counts(
    input: Any, bins: Any, low: Any, high: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    low = _args.tensor('low', low)
    high = _args.tensor('high', high)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not (bins > 0 and _rules.scalar(low, high)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs bins > 0 and scalar(low, high)', bins=bins, low=low,
            high=high
        )
    _results = (_plan.result((bins,), _dtypes.int64, False),)
    _empty = (0,) if not input.size or not low.size or not high.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, low, high):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')), (low, '()', False),
                (high, '()', False)
            ),
            None, (('out', '(bins)', False, ('size', 'bins', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins,), f'om_kernel__histc_counts_{T.compute}',
        cores=_cores if _with_cores else None
    )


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
    if not (groups >= 0 and (not groups or _rules.sum(input.shape[1:2]) % groups == 0)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs groups >= 0 and (not groups or sum(input.shape[1:2]) % groups == 0)',
            groups=groups, input=input
        )
    others = _rules.without(_rules.range(input.ndim), 1)
    rank = input.ndim - 2
    _results = (_plan.result(
        om_rule_per_channel(input, (running_mean, running_var, weight, bias)), T, False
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
            om_rule_check_shape(om_rule_per_channel(input, (weight,)), (cotangent,)), T, False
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
    _results = (_plan.result(
        om_rule_per_channel(input, (running_mean, running_var, weight, bias)), T, False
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


def _layer_norm_backward(
    cotangent: Any, input: Any, normalized_shape: Any, weight: Any, eps: Any, centred: Any,
    affine: Any, _with_cores: bool = True
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    weight = None if weight is None else _args.tensor('weight', weight)
    eps = _args.real('eps', eps)
    centred = _args.flag('centred', centred)
    affine = _args.flag('affine', affine)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    n = _rules.prod(normalized_shape)
    sizes = normalized_shape if affine else (0,)
    _results = (
        _plan.result(
            om_rule_check_shape(
                om_rule_layer_norm_shape(input, normalized_shape, (weight,)), (cotangent,)
            ),
            T, False
        ),
        _plan.result(sizes, _rules.promote(T, _dtypes.float32), False),
        _plan.result(sizes, _rules.promote(T, _dtypes.float32), False)
    )
    _empty = (
        _plan.SKIP, 0, 0
    ) if not cotangent.size or not input.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(normalized_shape=normalized_shape, sizes=sizes).hold(
            (
                (
                    cotangent, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (
                    input, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (weight, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, ''))
            ),
            None,
            (
                (
                    'grad_input', '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                ('grad_weight', '(*sizes)', False, ('flat', 'sizes', None, '')),
                ('grad_bias', '(*sizes)', False, ('flat', 'sizes', None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (normalized_shape, eps, centred, affine, _plan.within_int64('n', n)),
        f'om_kernel__layer_norm_backward_{T.compute}', cores=_cores if _with_cores else None
    )


def _norm_double_backward(
    cotangent: Any, input: Any, weight: Any, u: Any, v: Any, w: Any, dim: Any, eps: Any,
    centred: Any
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    u = _args.tensor('u', u)
    v = _args.tensor('v', v)
    w = _args.tensor('w', w)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    eps = _args.real('eps', eps)
    centred = _args.flag('centred', centred)
    T = _plan.accept(_rules.promote(input.dtype, _dtypes.float32), 'float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, cotangent.ndim, 'dim')
    _results = (
        _plan.result(
            _rules.expands_to(om_rule_check_shape(input.shape, (cotangent, u)), weight, v, w), T,
            _rules.scalar(input)
        ),
        _plan.result(
            _rules.expands_to(om_rule_check_shape(input.shape, (cotangent, u)), weight, v, w), T,
            _rules.scalar(input)
        ),
        _plan.result(
            _rules.expands_to(om_rule_check_shape(input.shape, (cotangent, u)), weight, v, w), T,
            _rules.scalar(input)
        )
    )
    _empty = (
        _plan.SKIP, _plan.SKIP, _plan.SKIP
    ) if not cotangent.size or not input.size or not weight.size or not u.size or not v.size or not w.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, input, weight, u, v, w):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, eps, centred, T))


def _div_by_norm(input: Any, length: Any, shrink: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (
        _plan.result(_rules.expands_to(input.shape, length, shrink), T, _rules.scalar(input)),
    )
    _rules.expands_to(_results[0][0], input, length, shrink)
    _empty = (_plan.SKIP,) if not input.size or not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,), f'om_kernel__div_by_norm_{T.compute}'
    )


def _mul_or_zero(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__mul_or_zero_{T.compute}')


def _mul_exp(input: Any, power: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    power = _args.tensor('power', power)
    T = _plan.accept(_rules.promote(input, power), 'float16 bfloat16 float32 float64', input, power)
    _shape = _rules.broadcast(input, power)
    _results = (_plan.result(_shape, T, _rules.scalar(input, power)),)
    _empty = (_plan.SKIP,) if not input.size or not power.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, power, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel__mul_exp_{T.compute}')


def _weighted_mean(values: Any, weights: Any, dim: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    weights = _args.tensor('weights', weights)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.promote(values.dtype, weights.dtype, _dtypes.float32), 'float32 float64', values,
        weights
    )
    _over = _rules.broadcast(values, weights)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (_plan.result(_reduction.shape, T, _rules.scalar(values, weights)),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values, weights, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__weighted_mean_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _weighted_deviation(values: Any, weights: Any, average: Any) -> _plan.Plan:
    values = _args.tensor('values', values)
    weights = _args.tensor('weights', weights)
    average = _args.tensor('average', average)
    T = _plan.accept(weights, 'float16 bfloat16 float32 float64', weights)
    _shape = _rules.broadcast(values, weights, average)
    _results = (_plan.result(_shape, T, _rules.scalar(values, weights, average)),)
    _empty = (_plan.SKIP,) if not values.size or not weights.size or not average.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, values, weights, average, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (), f'om_kernel__weighted_deviation_{T.compute}'
    )


def _softmax_backward(
    result: Any, cotangent: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    result = _args.tensor('result', result)
    cotangent = _args.tensor('cotangent', cotangent)
    dim = _args.integer('dim', dim)
    T = _plan.accept(result, 'float16 bfloat16 float32 float64', result)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    _results = (
        _plan.result(om_rule_check_shape(result.shape, (cotangent,)), T, _rules.scalar(result)),
    )
    _empty = (_plan.SKIP,) if not result.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, result, cotangent):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (result, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (cotangent, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), f'om_kernel__softmax_backward_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _log_softmax_backward(
    result: Any, cotangent: Any, dim: Any, _with_cores: bool = True
) -> _plan.Plan:
    result = _args.tensor('result', result)
    cotangent = _args.tensor('cotangent', cotangent)
    dim = _args.integer('dim', dim)
    T = _plan.accept(result, 'float16 bfloat16 float32 float64', result)
    dim = _rules.wrap_dim(dim, result.ndim, 'dim')
    _results = (
        _plan.result(om_rule_check_shape(result.shape, (cotangent,)), T, _rules.scalar(result)),
    )
    _empty = (_plan.SKIP,) if not result.size or not cotangent.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, result, cotangent):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (result, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (cotangent, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), f'om_kernel__log_softmax_backward_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _huber(
    input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    delta = _args.real('delta', delta)
    quadratic = _args.real('quadratic', quadratic)
    slope = _args.real('slope', slope)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _shape = _rules.broadcast(input, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (delta, quadratic, slope),
        f'om_kernel__huber_{T.compute}_{1 if weight is None else 0}'
    )


def _huber_sum(
    input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any, divisor: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    delta = _args.real('delta', delta)
    quadratic = _args.real('quadratic', quadratic)
    slope = _args.real('slope', slope)
    divisor = _args.integer('divisor', divisor)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _over = _rules.broadcast(input, target, weight)
    _reduction = _reductions.Reduction(_over, None, False)
    if not (divisor or weight is not None or 0 in _rules.broadcast(input, target)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs divisor or weight is not None or 0 in broadcast(input, target)', divisor=divisor,
            weight=weight, input=input, target=target
        )
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (0 if divisor else _math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (delta, quadratic, slope, divisor),
        f'om_kernel__huber_sum_{T.compute}_{1 if weight is None else 0}',
        (_reduction.over, _reduction.mask)
    )


def _huber_backward(
    cotangent: Any, input: Any, target: Any, weight: Any, delta: Any, quadratic: Any, slope: Any,
    scale: Any
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    delta = _args.real('delta', delta)
    quadratic = _args.real('quadratic', quadratic)
    slope = _args.real('slope', slope)
    scale = _args.real('scale', scale)
    T = _plan.accept(
        _rules.promote(cotangent, input, target, weight), 'float16 bfloat16 float32 float64',
        cotangent, input, target, weight
    )
    _shape = _rules.broadcast(cotangent, input, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, input, target, weight)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, cotangent, input, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (delta, quadratic, slope, scale),
        f'om_kernel__huber_backward_{T.compute}_{1 if weight is None else 0}'
    )


def _kl_div(input: Any, target: Any, log_target: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    log_target = _args.flag('log_target', log_target)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _shape = _rules.broadcast(input, target)
    _results = (_plan.result(_shape, T, _rules.scalar(input, target)),)
    _empty = (_plan.SKIP,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (log_target,),
        f'om_kernel__kl_div_{T.compute}_{(False, True).index(log_target)}'
    )


def _kl_div_sum(input: Any, target: Any, log_target: Any, divisor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    log_target = _args.flag('log_target', log_target)
    divisor = _args.integer('divisor', divisor)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _over = _rules.broadcast(input, target)
    _reduction = _reductions.Reduction(_over, None, False)
    _results = (_plan.result(_reduction.shape, T, True),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (log_target, divisor),
        f'om_kernel__kl_div_sum_{T.compute}_{(False, True).index(log_target)}',
        (_reduction.over, _reduction.mask)
    )


def _check_probabilities(
    input: Any, target: Any, weight: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    if not _rules.expands_to(input.shape, weight) == target.shape:
        raise _plan.unmet(
            _errors.ShapeError, 'needs expands_to(input.shape, weight) == target.shape',
            weight=weight, target=target, input=input
        )
    _results = (_plan.result((), _dtypes.bool_, True),)
    _empty = (_plan.RUN,) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (target, '(*m)', False, ('flat', None, None, '')),
                (weight, '(*w)', False, ('flat', None, None, ''))
            ),
            None, (('out', '()', False),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), f'om_kernel__check_probabilities_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _binary_cross_entropy(input: Any, target: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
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


def _log_partition(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, True)
    _results = (
        _plan.result(_reduction.shape, _rules.promote(T, _dtypes.float32), _rules.scalar(input)),
        _plan.result(_reduction.shape, _rules.promote(T, _dtypes.float32), _rules.scalar(input))
    )
    _empty = (-_math.inf, 0) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__log_partition_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _cross_entropy_indices(
    input: Any, target: Any, weight: Any, top: Any, rest: Any, smooth_loss: Any, ignore_index: Any,
    reduction: Any, smoothing: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    top = _args.tensor('top', top)
    rest = _args.tensor('rest', rest)
    smooth_loss = None if smooth_loss is None else _args.tensor('smooth_loss', smooth_loss)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    smoothing = _args.real('smoothing', smoothing)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(target, 'uint8 int8 int16 int32 int64')
    if not top.shape == rest.shape == _rules.replace(input.shape, _rules.int(input.ndim > 1), 1):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs top.shape == rest.shape == replace(input.shape, int(input.ndim > 1), 1)',
            top=top, rest=rest, input=input
        )
    items = om_rule_class_loss_shape(input, target, weight)
    if not (target.size == _rules.prod(items) and target.ndim < _rules.max(input.ndim, 2)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs target.size == prod(items) and target.ndim < max(input.ndim, 2)', target=target,
            items=items, input=input
        )
    if not (smooth_loss is None or smooth_loss.shape == items):
        raise _plan.unmet(
            _errors.ShapeError, 'needs smooth_loss is None or smooth_loss.shape == items',
            smooth_loss=smooth_loss, items=items
        )
    _results = (_plan.result(
        items if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (
        _plan.RUN if _rules.prod(items) else _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) or not top.size or not rest.size or _plan.any_empty(smooth_loss) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, target, weight, top, rest, smooth_loss
    ):
        return _shortcut
    if _with_cores and input.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (input, '(c)', False, ('size', 'c', None, '')),
                (target, '(*one)', False, ('flat', None, None, '')),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (top, '(1)', False, ('size', 1, None, '')),
                (rest, '(1)', False, ('size', 1, None, '')), (smooth_loss, '()', False)
            ),
            None, (('out', '()', False),), _results
        )
    if _with_cores and not input.ndim == 1 and reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (top, '(..., 1@1)', True, ('size', 1, 1, '1')),
                (rest, '(..., 1@1)', True, ('size', 1, 1, '1')), (smooth_loss, '(...)', True)
            ),
            None, (('out', '(...)', True),), _results
        )
    if _with_cores and not input.ndim == 1 and not reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, '')),
                (top, '(..., 1@1)', True, ('size', 1, 1, '1')),
                (rest, '(..., 1@1)', True, ('size', 1, 1, '1')), (smooth_loss, '(...)', True)
            ),
            None, (('out', '()', False),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (ignore_index, ('none', 'mean', 'sum').index(reduction), smoothing),
        'om_kernel__cross_entropy_indices_any', cores=_cores if _with_cores else None
    )


def _cross_entropy_probabilities(
    input: Any, top: Any, rest: Any, target: Any, weight: Any, dim: Any, keep: Any, even: Any,
    divisor: Any, dtype: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    top = _args.tensor('top', top)
    rest = _args.tensor('rest', rest)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    dim = None if dim is None else _args.integer('dim', dim)
    keep = _args.real('keep', keep)
    even = _args.real('even', even)
    divisor = _args.integer('divisor', divisor)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.promote(input.dtype, target, weight, _dtypes.float32), 'float32 float64', input,
        target, weight
    )
    _over = _rules.broadcast(input, top, rest, target, weight)
    dim = None if dim is None else _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(
        _reduction.shape, dtype,
        dim is None or _rules.len(_rules.broadcast(input, top, rest, target, weight)) < 2
    ),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, top, rest, target, weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keep, even, divisor, dtype.dtype.code),
        f'om_kernel__cross_entropy_probabilities_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _nll_weights(
    target: Any, weight: Any, classes: Any, ignore_index: Any, weighted: Any, average: Any,
    dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    classes = _args.integer('classes', classes)
    ignore_index = _args.integer('ignore_index', ignore_index)
    weighted = _args.flag('weighted', weighted)
    average = _args.flag('average', average)
    dtype = _args.scalar_type('dtype', dtype)
    T = _rules.promote(dtype, _dtypes.float32)
    _plan.accept_each(target, 'uint8 int8 int16 int32 int64')
    if not (classes >= 0 and (weight is None or weight.shape == (classes,))):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs classes >= 0 and (weight is None or weight.shape == (classes,))',
            classes=classes, weight=weight
        )
    _results = (_plan.result(target.shape, T, _rules.scalar(target)),)
    _empty = (_plan.RUN,) if not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, target, weight):
        return _shortcut
    if _with_cores and average:
        _cores = _patterns.Declared(classes=classes).hold(
            (
                (target, '(*n)', False, ('flat', 'n', None, '')),
                (weight, '(classes)', False, ('size', 'classes', None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', 'n', None, '')),), _results
        )
    if _with_cores and not average:
        _cores = _patterns.Declared(classes=classes).hold(
            ((target, '(...)', True), (weight, '(classes)', False, ('size', 'classes', None, ''))),
            None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (classes, ignore_index, weighted, average, dtype.dtype.code),
        'om_kernel__nll_weights_any', cores=_cores if _with_cores else None
    )


def _cross_entropy_backward(
    probability: Any, target: Any, classes: Any, share: Any, dtype: Any
) -> _plan.Plan:
    probability = _args.tensor('probability', probability)
    target = _args.tensor('target', target)
    classes = _args.tensor('classes', classes)
    share = _args.tensor('share', share)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(classes, 'int32 int64')
    _shape = _rules.broadcast(probability, target, classes, share)
    _results = (_plan.result(_shape, T, _rules.scalar(probability, target, classes, share)),)
    _empty = (_plan.SKIP,) if not probability.size or not target.size or not classes.size or not share.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, probability, target, classes, share, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__cross_entropy_backward_{T.compute}'
    )


def _smoothed_cross_entropy_backward(
    probability: Any, target: Any, classes: Any, share: Any, smooth_share: Any, weight: Any,
    total_weight: Any, dtype: Any
) -> _plan.Plan:
    probability = _args.tensor('probability', probability)
    target = _args.tensor('target', target)
    classes = _args.tensor('classes', classes)
    share = _args.tensor('share', share)
    smooth_share = _args.tensor('smooth_share', smooth_share)
    weight = _args.tensor('weight', weight)
    total_weight = _args.tensor('total_weight', total_weight)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(classes, 'int32 int64')
    _shape = _rules.broadcast(
        probability, target, classes, share, smooth_share, weight, total_weight
    )
    _results = (_plan.result(
        _shape, T,
        _rules.scalar(probability, target, classes, share, smooth_share, weight, total_weight)
    ),)
    _empty = (_plan.SKIP,) if not probability.size or not target.size or not classes.size or not share.size or not smooth_share.size or not weight.size or not total_weight.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, probability, target, classes, share, smooth_share, weight,
        total_weight, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__smoothed_cross_entropy_backward_{T.compute}'
    )


def _cross_entropy_weight_backward(
    log_probability: Any, target: Any, share: Any, mean_loss: Any, keep: Any, even: Any, dim: Any
) -> _plan.Plan:
    log_probability = _args.tensor('log_probability', log_probability)
    target = _args.tensor('target', target)
    share = _args.tensor('share', share)
    mean_loss = _args.tensor('mean_loss', mean_loss)
    keep = _args.real('keep', keep)
    even = _args.real('even', even)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(
        _rules.promote(log_probability.dtype, _dtypes.float32), 'float32 float64', log_probability
    )
    _over = _rules.broadcast(log_probability, target, share, mean_loss)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False, literal=True)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, log_probability, target, share, mean_loss, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (keep, even, dim),
        f'om_kernel__cross_entropy_weight_backward_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _cross_entropy_shares(
    cotangent: Any, target: Any, weight: Any, keep: Any, even: Any, dtype: Any
) -> _plan.Plan:
    cotangent = _args.tensor('cotangent', cotangent)
    target = _args.tensor('target', target)
    weight = _args.tensor('weight', weight)
    keep = _args.real('keep', keep)
    even = _args.real('even', even)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(_rules.promote(dtype, _dtypes.float32), 'float32 float64')
    _shape = _rules.broadcast(cotangent, target, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(cotangent, target, weight)),)
    _empty = (_plan.SKIP,) if not cotangent.size or not target.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, cotangent, target, weight, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (keep, even, dtype.dtype.code),
        f'om_kernel__cross_entropy_shares_{T.compute}'
    )


def _cross_entropy_probabilities_backward(
    probability: Any, share: Any, total_share: Any
) -> _plan.Plan:
    probability = _args.tensor('probability', probability)
    share = _args.tensor('share', share)
    total_share = _args.tensor('total_share', total_share)
    T = _plan.accept(probability, 'float16 bfloat16 float32 float64', probability)
    _shape = _rules.broadcast(probability, share, total_share)
    _results = (_plan.result(_shape, T, _rules.scalar(probability, share, total_share)),)
    _empty = (_plan.SKIP,) if not probability.size or not share.size or not total_share.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, probability, share, total_share, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel__cross_entropy_probabilities_backward_{T.compute}'
    )


def _slice(input: Any, dim: Any, start: Any, length: Any, step: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    length = _args.integer('length', length)
    step = _args.integer('step', step)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (input.ndim > 0 and length >= 0 and step != 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim > 0 and length >= 0 and (step != 0)',
            length=length, step=step, input=input
        )
    if not (not length or om_rule_spans(start, length, step, input.shape[dim])):
        raise _plan.unmet(
            _errors.ShapeError, 'needs not length or spans(start, length, step, input.shape[dim])',
            length=length, start=start, step=step, dim=dim, input=input
        )
    _results = (_plan.result(_rules.replace(input.shape, dim, length), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], _rules.replace(input.strides, dim, step * input.strides[dim]),
        start * input.strides[dim]
    )


def _slice_backward(
    src: Any, dim: Any, size: Any, start: Any, step: Any, _with_cores: bool = True
) -> _plan.Plan:
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    size = _args.integer('size', size)
    start = _args.integer('start', start)
    step = _args.integer('step', step)
    T = src.dtype
    dim = _rules.wrap_dim(dim, src.ndim, 'dim')
    if not (src.ndim > 0 and size >= 0 and step != 0):
        raise _plan.unmet(
            _errors.ShapeError, 'needs src.ndim > 0 and size >= 0 and (step != 0)', size=size,
            step=step, src=src
        )
    if not (not src.shape[dim] or om_rule_spans(start, src.shape[dim], step, size)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs not src.shape[dim] or spans(start, src.shape[dim], step, size)', start=start,
            step=step, size=size, dim=dim, src=src
        )
    _results = (_plan.result(_rules.replace(src.shape, dim, size), T, False),)
    _empty = (0,) if not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(size=size).hold(
            ((src, '(..., n@dim)', True, ('size', None, dim, 'dim')),), None,
            (('out', '(..., size@dim)', True, ('size', 'size', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, size, start, step), 'om_kernel__slice_backward_any',
        cores=_cores if _with_cores else None
    )


def _diagonal_backward(
    src: Any, rows: Any, columns: Any, offset: Any, dim1: Any, dim2: Any, _with_cores: bool = True
) -> _plan.Plan:
    src = _args.tensor('src', src)
    rows = _args.integer('rows', rows)
    columns = _args.integer('columns', columns)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = src.dtype
    if not (0 <= dim1 <= src.ndim and 0 <= dim2 <= src.ndim and dim1 != dim2 and _rules.min(rows, columns) >= 0):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= dim1 <= src.ndim and 0 <= dim2 <= src.ndim and (dim1 != dim2) and (min(rows, columns) >= 0)',
            dim1=dim1, dim2=dim2, src=src, rows=rows, columns=columns
        )
    sizes = _rules.insert(_rules.insert(src.shape[:-1], dim1 - (dim1 > dim2), rows), dim2, columns)
    if not src.shape == om_rule_diagonal_shape(sizes, offset, dim1, dim2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs src.shape == diagonal_shape(sizes, offset, dim1, dim2)',
            src=src, sizes=sizes, offset=offset, dim1=dim1, dim2=dim2
        )
    _results = (_plan.result(sizes, T, False),)
    _empty = (0,) if not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(rows=rows, columns=columns).hold(
            ((src, '(..., n)', True, ('size', None, None, '')),), None,
            ((
                'out', '(..., rows@dim1, columns@dim2)', True, ('size', 'rows', dim1, 'dim1'),
                ('size', 'columns', dim2, 'dim2')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (rows, columns, offset, dim1, dim2),
        'om_kernel__diagonal_backward_any', cores=_cores if _with_cores else None
    )


def _repeat_backward(input: Any, repeats: Any, sizes: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    repeats = _args.each(_args.integer, 'repeats', repeats)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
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


def _unfold_backward(
    windows: Any, dim: Any, n: Any, step: Any, _with_cores: bool = True
) -> _plan.Plan:
    windows = _args.tensor('windows', windows)
    dim = _args.integer('dim', dim)
    n = _args.integer('n', n)
    step = _args.integer('step', step)
    T = _plan.accept(windows, 'float16 bfloat16 float32 float64', windows)
    dim = _rules.wrap_dim(dim, windows.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        windows, '(..., count@dim, *columns, size)', True, ('size', 'count', dim, 'dim'),
        ('flat', 'columns', None, ''), ('size', 'size', None, '')
    )
    _match.join_batches()
    count = _match.size('count')
    columns = _match.size('columns')
    size = _match.size('size')
    if not (dim < windows.ndim - 1 and step > 0 and size <= n and count == (n - size) // step + 1):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs dim < windows.ndim - 1 and step > 0 and (size <= n) and (count == (n - size) // step + 1)',
            dim=dim, step=step, size=size, n=n, count=count, windows=windows
        )
    _results = (_plan.result(
        _match.result(False, True, ('size', n, dim, 'dim'), ('flat', 'columns', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, windows, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, step, count, columns, size),
        f'om_kernel__unfold_backward_{T.compute}', (_match.batch, (*_match.groups,), n),
        cores=_cores if _with_cores else None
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


def _index(input: Any, indices: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensors('indices', indices)
    dim = _args.integer('dim', dim)
    T = input.dtype
    _plan.accept_each(indices, 'uint8 int8 int16 int32 int64')
    sizes = om_rule_indexed_shape(input, indices, dim)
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
    _plan.accept_each(indices, 'uint8 int8 int16 int32 int64')
    if not _rules.can_fill(T, values):
        raise _plan.unmet(
            _errors.ArgumentError, "values is out of the range of the input's dtype", T=T,
            values=values
        )
    sizes = om_rule_indexed_shape(input, indices, dim)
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


def _scatter_backward(
    grad_out: Any, input: Any, dim: Any, index: Any, src: Any, reduce: Any
) -> _plan.Plan:
    grad_out = _args.tensor('grad_out', grad_out)
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    reduce = None if reduce is None else _args.choice('reduce', reduce, ('add', 'multiply'))
    T = _plan.accept(
        _rules.same(grad_out, input), 'float16 bfloat16 float32 float64', grad_out, input
    )
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, grad_out.ndim, 'dim')
    if not (
        grad_out.shape == input.shape and om_rule_covers(input, index, dim) and (
            _rules.scalar(src) or om_rule_covers(src, index, None)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs grad_out.shape == input.shape and covers(input, index, dim) and (scalar(src) or covers(src, index))',
            input=input, index=index, dim=dim, grad_out=grad_out, src=src
        )
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not grad_out.size or not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_out, input, index, src):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, reduce, T))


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


def _scatter_reduce_counts(
    input: Any, dim: Any, index: Any, src: Any, result: Any, all_count: Any, include_self: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    result = _args.tensor('result', result)
    all_count = _args.flag('all_count', all_count)
    include_self = _args.flag('include_self', include_self)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (
        om_rule_covers(
            input, index, dim
        ) and om_rule_covers(src, index, None) and result.shape == input.shape
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs covers(input, index, dim) and covers(src, index) and (result.shape == input.shape)',
            input=input, index=index, dim=dim, src=src, result=result
        )
    _results = (
        _plan.result(input.shape, _rules.promote(T, _dtypes.float32), _rules.scalar(input)),
    )
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size or not result.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src, result):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, all_count, include_self, T))


def _exclusive_products(
    input: Any, dim: Any, index: Any, src: Any, include_self: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    include_self = _args.flag('include_self', include_self)
    T = _plan.accept(_rules.same(input, src), 'float16 bfloat16 float32 float64', input, src)
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (
        om_rule_covers(input, index, dim) and (
            _rules.scalar(src) or om_rule_covers(src, index, None)
        )
    ):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs covers(input, index, dim) and (scalar(src) or covers(src, index))', input=input,
            index=index, dim=dim, src=src
        )
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, include_self, T))


def _crop(input: Any, like: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    like = _args.tensor('like', like)
    T = input.dtype
    if not (_rules.scalar(input) or om_rule_covers(input, like, None)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs scalar(input) or covers(input, like)', input=input,
            like=like
        )
    _results = (_plan.result(like.shape, T, _rules.scalar(like)),)
    _empty = (_plan.SKIP,) if not input.size or not like.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, like, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], input.strides[:like.ndim] or _rules.repeated((0,), like.ndim)
    )


def _crop_backward(input: Any, like: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    like = _args.tensor('like', like)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not (_rules.scalar(like) or om_rule_covers(like, input, None)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs scalar(like) or covers(like, input)', like=like,
            input=input
        )
    is_whole = input.shape == like.shape
    is_one = _rules.scalar(like)
    _results = (_plan.result(like.shape, T, _rules.scalar(like)),)
    _empty = (0,) if not input.size or not like.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, like):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (is_whole, is_one, T))


def _zero_pad(input: Any, shape: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    shape = _args.each(_args.integer, 'shape', shape)
    T = input.dtype
    if not (
        _rules.len(shape) == _rules.max(input.ndim, 1) and _rules.all(
            (*[a <= b for a, b in _rules.zip(input.shape or (1,), shape)],)
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs len(shape) == max(input.ndim, 1) and all([a <= b for a, b in zip(input.shape or (1,), shape)])',
            shape=shape, input=input
        )
    _results = (_plan.result(shape, T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(shape=shape).hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*shape)', False, ('flat', 'shape', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (shape,), 'om_kernel__zero_pad_any',
        cores=_cores if _with_cores else None
    )


def _masked_scatter_backward(input: Any, mask: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    size = _args.integer('size', size)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(mask, 'bool')
    if not (size >= 0 and _rules.expands_to(input.shape, mask) == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs size >= 0 and expands_to(input.shape, mask) == input.shape',
            size=size, mask=mask, input=input
        )
    _results = (_plan.result((size,), T, False),)
    _empty = (0,) if not input.size or not mask.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, T))


def _unravel_index(indices: Any, shape: Any, _with_cores: bool = True) -> _plan.Plan:
    indices = _args.tensor('indices', indices)
    shape = _args.each(_args.integer, 'shape', shape)
    T = _plan.accept(indices, 'uint8 int8 int16 int32 int64', indices)
    if not (_rules.min((0, *shape)) == 0 and _rules.prod(shape) < (2) ** 63):
        raise _plan.unmet(
            _errors.ArgumentError, 'shape must be one that an array could have', shape=shape
        )
    _results = (_plan.result((_rules.len(shape), *indices.shape), _dtypes.int64, False),)
    _empty = (_plan.SKIP,) if not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, indices):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((indices, '(...)', True),), None,
            (('out', '(..., k@0)', True, ('size', None, 0, '0')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (shape,), 'om_kernel__unravel_index_any',
        cores=_cores if _with_cores else None
    )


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
    _results = (_plan.result(om_rule_check_sizes(grid, 'size'), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        _rules.replace(_rules.repeated((0,), _rules.len(grid)), axis, _rules.sum(input.strides))
    )


def _random(key: Any, size: Any, dtype: Any, normal: Any, _with_cores: bool = True) -> _plan.Plan:
    key = _args.integer('key', key)
    size = _args.each(_args.integer, 'size', size)
    dtype = _args.scalar_type('dtype', dtype)
    normal = _args.flag('normal', normal)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, size, dtype.dtype.code, normal),
        'om_kernel__random_any'
    )


def _randint(
    key: Any, low: Any, high: Any, size: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    key = _args.integer('key', key)
    low = _args.integer('low', low)
    high = _args.integer('high', high)
    size = _args.each(_args.integer, 'size', size)
    dtype = _args.scalar_type('dtype', dtype)
    T = dtype
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, low, high, size, dtype.dtype.code),
        'om_kernel__randint_any'
    )


def _randperm(key: Any, n: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    key = _args.integer('key', key)
    n = _args.integer('n', n)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _results = (_plan.result(om_rule_check_sizes((n,), 'n'), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, n, dtype.dtype.code), 'om_kernel__randperm_any'
    )


def _dropout(input: Any, key: Any, p: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    key = _args.integer('key', key)
    p = _args.real('p', p)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not 0 <= p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= p <= 1', p=p)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', 'n', None, '')),), None,
            (('out', '(*n)', False, ('flat', 'n', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (key, p), f'om_kernel__dropout_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _contract(
    left: Any, right: Any, addend: Any, labels: Any, shape: Any, alpha: Any, beta: Any, others: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    addend = None if addend is None else _args.tensor('addend', addend)
    labels = _args.each(_args.integer, 'labels', labels)
    shape = _args.each(_args.integer, 'shape', shape)
    alpha = _args.scalar('alpha', alpha)
    beta = _args.scalar('beta', beta)
    others = None if others is None else _args.tensors('others', others)
    T = _plan.accept(
        om_rule_opmath_dtype(_rules.same(left, right, addend, others)),
        'int32 int64 float32 float64', left, right, addend, others
    )
    if not _rules.all((*[size >= 0 for size in shape],)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs all([size >= 0 for size in shape])', shape=shape
        )
    if not (not others or addend is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs not others or addend is None', others=others,
            addend=addend
        )
    order = _rules.product_order(labels, shape, left, right, others)
    label_count = _rules.max((-1, *labels)) + 1
    _results = (_plan.result(
        _rules.expands_to(shape, addend), _rules.promote(left, right, addend, others), shape == ()
    ),)
    _empty = (_plan.RUN,) if not left.size or not right.size or _plan.any_empty(addend) or _plan.any_empty(others) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right, addend, others):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (left, '(*l)', False, ('flat', None, None, '')),
                (right, '(*r)', False, ('flat', None, None, '')),
                (addend, '(*a)', False, ('flat', None, None, '')),
                (others, '(*o)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*n)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (labels, shape, alpha, beta, order, _plan.within_int64('label_count', label_count)),
        f'om_kernel__contract_{T.compute}', cores=_cores if _with_cores else None
    )


def _dot(input: Any, other: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(
        _rules.to_long(_rules.same(input, other)), 'int64 float16 bfloat16 float32 float64', input,
        other
    )
    _over = _rules.broadcast(input, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    _results = (_plan.result(
        _reduction.shape, _rules.promote(input, other),
        not dim or _rules.len(dim) >= _rules.max(input.ndim, other.ndim)
    ),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__dot_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _einsum(factors: Any, labels: Any, dtype: Any) -> _plan.Plan:
    factors = _args.tensors('factors', factors)
    labels = _args.each(_args.integer, 'labels', labels)
    dtype = _args.scalar_type('dtype', dtype)
    T = _rules.promote(dtype, factors)
    if not _rules.len(factors) > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs len(factors) > 0', factors=factors)
    sizes = _rules.labelled_shape(labels, factors)
    summed = _rules.shared_labels(labels, factors)
    if not (not _rules.is_bool(T) or summed == ()):
        raise _plan.unmet(_errors.DTypeError, 'bools cannot be summed', summed=summed, T=T)
    views = om_rule_aligned_labels(labels, summed)
    axes = _rules.range(_rules.len(sizes), _rules.len(sizes) + _rules.len(summed))
    lone = _rules.lone_axes(labels, factors)
    needs_cast = _rules.any((*[factor.dtype != T for factor in factors],))
    sums = om_rule_sums_alone(labels, factors)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if _plan.any_empty(factors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, factors):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (labels, dtype, sizes, views, axes, lone, needs_cast, sums, T)
    )


def _einsum_view(input: Any, labels: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    labels = _args.each(_args.integer, 'labels', labels)
    T = input.dtype
    if not _rules.shared_labels(labels, input) == ():
        raise _plan.unmet(
            _errors.ArgumentError, "the result needs each of the input's labels once",
            labels=labels, input=input
        )
    _results = (_plan.result(_rules.labelled_shape(labels, input), T, labels[-1] == -1),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_labelled_strides(labels, input))


def _cdist(x1: Any, x2: Any, p: Any, _with_cores: bool = True) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = None if x2 is None else _args.tensor('x2', x2)
    p = _args.real('p', p)
    T = _plan.accept(om_rule_opmath_dtype(_rules.same(x1, x2)), 'float32 float64', x1, x2)
    if not p >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs p >= 0', p=p)
    _results = (_plan.result(om_rule_distance_shape(x1, x2), _rules.promote(x1, x2), False),)
    _empty = (0,) if not x1.size or _plan.any_empty(x2) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2):
        return _shortcut
    if _with_cores and x2 is None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(m, d)', False, ('size', None, None, ''), ('size', 'd', None, '')),
                (x2, '(n, d)', False, ('size', None, None, ''), ('size', 'd', None, ''))
            ),
            None, (('out', '(pairs)', False, ('size', None, None, '')),), _results
        )
    if _with_cores and x2 is not None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, '')),
                (x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
            ),
            None, (('out', '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p,), f'om_kernel__cdist_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _cdist_backward(
    x1: Any, x2: Any, distances: Any, grad_output: Any, p: Any, _with_cores: bool = True
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = None if x2 is None else _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    grad_output = _args.tensor('grad_output', grad_output)
    p = _args.real('p', p)
    T = _plan.accept(
        om_rule_opmath_dtype(_rules.same(x1, x2, distances, grad_output)), 'float32 float64', x1,
        x2, distances, grad_output
    )
    if not distances.shape == grad_output.shape == om_rule_distance_shape(x1, x2):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs distances.shape == grad_output.shape == distance_shape(x1, x2)',
            distances=distances, grad_output=grad_output, x1=x1, x2=x2
        )
    _results = (_plan.result(distances.shape[:-2] + x1.shape[-2:], _rules.promote(x1, x2), False),)
    _empty = (0,) if not x1.size or _plan.any_empty(x2) or not distances.size or not grad_output.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, distances, grad_output):
        return _shortcut
    if _with_cores and x2 is None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(m, d)', False, ('size', 'm', None, ''), ('size', 'd', None, '')),
                (x2, '(n, d)', False, ('size', None, None, ''), ('size', 'd', None, '')),
                (distances, '(pairs)', False, ('size', 'pairs', None, '')),
                (grad_output, '(pairs)', False, ('size', 'pairs', None, ''))
            ),
            None, (('out', '(m, d)', False, ('size', 'm', None, ''), ('size', 'd', None, '')),),
            _results
        )
    if _with_cores and x2 is not None:
        _cores = _patterns.Declared().hold(
            (
                (x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, '')),
                (x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, '')),
                (distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, '')),
                (grad_output, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
            ),
            None, (('out', '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p,), f'om_kernel__cdist_backward_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _pairwise_distance(x1: Any, x2: Any, eps: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    eps = _args.real('eps', eps)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(_rules.to_float(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _plan.accept_each(x1, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _plan.accept_each(x2, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (eps, dim, keepdim),
        f'om_kernel__pairwise_distance_{T.compute}', (_reduction.over, _reduction.mask)
    )


def _scaled_pairwise_distance(x1: Any, x2: Any, eps: Any, dim: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    eps = _args.real('eps', eps)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.promote(_rules.to_float(x1, x2), _dtypes.float32), 'float32 float64', x1, x2
    )
    _plan.accept_each(x1, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _plan.accept_each(x2, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (
        _plan.result(_reduction.shape, T, _rules.scalar(x1, x2)),
        _plan.result(_reduction.shape, T, _rules.scalar(x1, x2))
    )
    _empty = (0, 1) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (eps, dim),
        f'om_kernel__scaled_pairwise_distance_{T.compute}', (_reduction.over, _reduction.mask)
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


def _reciprocal_norm(length: Any, shrink: Any, eps: Any) -> _plan.Plan:
    length = _args.tensor('length', length)
    shrink = _args.tensor('shrink', shrink)
    eps = _args.real('eps', eps)
    T = _plan.accept(length, 'float32 float64', length)
    _shape = _rules.broadcast(length, shrink)
    _results = (_plan.result(_shape, T, _rules.scalar(length, shrink)),)
    _empty = (_plan.SKIP,) if not length.size or not shrink.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, length, shrink, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,), f'om_kernel__reciprocal_norm_{T.compute}'
    )


def _normalized_dot(input: Any, shrink: Any, reciprocal: Any, other: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    shrink = _args.tensor('shrink', shrink)
    reciprocal = _args.tensor('reciprocal', reciprocal)
    other = _args.tensor('other', other)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _plan.accept(reciprocal, 'float32 float64', reciprocal)
    _over = _rules.broadcast(input, shrink, reciprocal, other)
    dim = None if dim is None else _rules.wrap_dims(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, True)
    _results = (_plan.result(_reduction.shape, T, _rules.scalar(input, shrink, reciprocal, other)),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, shrink, reciprocal, other, can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel__normalized_dot_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def _cosine_similarity_backward(
    own: Any, own_shrink: Any, own_share: Any, other: Any, other_shrink: Any, other_share: Any,
    scale: Any, dtype: Any
) -> _plan.Plan:
    own = _args.tensor('own', own)
    own_shrink = _args.tensor('own_shrink', own_shrink)
    own_share = _args.tensor('own_share', own_share)
    other = _args.tensor('other', other)
    other_shrink = _args.tensor('other_shrink', other_shrink)
    other_share = _args.tensor('other_share', other_share)
    scale = _args.tensor('scale', scale)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(own_share, 'float32 float64', own_share)
    _results = (_plan.result(
        _rules.expands_to(
            own.shape, own_shrink, own_share, other, other_shrink, other_share, scale
        ),
        dtype if _rules.is_floating(dtype) else T, _rules.scalar(own)
    ),)
    _rules.expands_to(
        _results[0][0], own, own_shrink, own_share, other, other_shrink, other_share, scale
    )
    _empty = (_plan.SKIP,) if not own.size or not own_shrink.size or not own_share.size or not other.size or not other_shrink.size or not other_share.size or not scale.size else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, own, own_shrink, own_share, other, other_shrink, other_share, scale,
        can_run=False
    ):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,),
        f'om_kernel__cosine_similarity_backward_{T.compute}'
    )


def _distance_pair_sums(
    x1: Any, x2: Any, distances: Any, left: Any, right: Any, exponent: Any, odd: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    exponent = _args.real('exponent', exponent)
    odd = _args.flag('odd', odd)
    T = _plan.accept(_rules.promote(x1.dtype, _dtypes.float32), 'float32 float64', x1)
    _match = _patterns.Match()
    _match.operand(x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.operand(distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(left, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(right, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.join_batches()
    m = _match.size('m')
    d = _match.size('d')
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, x1, x2, distances, left, right, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (exponent, odd, d, n),
        f'om_kernel__distance_pair_sums_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def _distance_row_sums(
    x1: Any, x2: Any, distances: Any, weights: Any, right: Any, exponent: Any, odd: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    weights = _args.tensor('weights', weights)
    right = _args.tensor('right', right)
    exponent = _args.real('exponent', exponent)
    odd = _args.flag('odd', odd)
    T = _plan.accept(_rules.promote(x1.dtype, _dtypes.float32), 'float32 float64', x1)
    _match = _patterns.Match()
    _match.operand(x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.operand(distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(weights, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(right, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.join_batches()
    m = _match.size('m')
    d = _match.size('d')
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'm', None, ''), ('size', 'd', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, x1, x2, distances, weights, right, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (exponent, odd, d, n),
        f'om_kernel__distance_row_sums_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def _distance_sums_backward(
    x1: Any, x2: Any, distances: Any, weights: Any, left: Any, right: Any, exponent: Any, odd: Any
) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    distances = _args.tensor('distances', distances)
    weights = _args.tensor('weights', weights)
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    exponent = _args.real('exponent', exponent)
    odd = _args.flag('odd', odd)
    T = _plan.accept(_rules.promote(x1.dtype, _dtypes.float32), 'float32 float64', x1)
    _match = _patterns.Match()
    _match.operand(x1, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(x2, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.operand(distances, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(weights, '(..., m, n)', True, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _match.operand(left, '(..., m, d)', True, ('size', 'm', None, ''), ('size', 'd', None, ''))
    _match.operand(right, '(..., n, d)', True, ('size', 'n', None, ''), ('size', 'd', None, ''))
    _match.join_batches()
    m = _match.size('m')
    d = _match.size('d')
    n = _match.size('n')
    batch = _rules.broadcast(
        x1.shape[:-2], x2.shape[:-2], distances.shape[:-2], weights.shape[:-2], left.shape[:-2],
        right.shape[:-2]
    )
    _results = (
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'd', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', 'n', None, ''), ('size', 'd', None, '')), T, False
        ),
        _plan.result(
            _match.result(False, True, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
        )
    )
    _empty = (0, 0, 0) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, distances, weights, left, right):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (exponent, odd, m, d, n, batch, T))


def _pair_positions(rows: Any, _with_cores: bool = True) -> _plan.Plan:
    rows = _args.integer('rows', rows)
    T = _dtypes.int64
    if not 0 <= rows < (2) ** 30:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= rows < 2 ** 30', rows=rows)
    _results = (_plan.result((rows, rows), T, False),)
    _empty = (_plan.RUN,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.WHOLE, _results, T, (rows,), 'om_kernel__pair_positions_any')


def _convolve(
    a: Any, b: Any, bias: Any, target: Any, size: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any, channels_last: Any, _with_cores: bool = True
) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    bias = None if bias is None else _args.tensor('bias', bias)
    target = _args.choice('target', target, ('input', 'weight', 'output'))
    size = _args.each(_args.integer, 'size', size)
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    channels_last = _args.flag('channels_last', channels_last)
    T = _plan.accept(
        _rules.to_long(om_rule_opmath_dtype(_rules.same(a, b, bias))), 'int64 float32 float64', a,
        b, bias
    )
    c = -_rules.len(size) - 1
    shape = (*a.shape[:c], *b.shape[:1], *size) if target == 'output' else (
        *b.shape[:c], _rules.sum(a.shape[1:2]) * groups, *size
    ) if target == 'input' else (
        _rules.sum(b.shape[c:][:1]), _rules.sum(a.shape[c:][:1]) // _rules.max(groups, 1), *size
    )
    space = om_rule_convolution_rank(a, b, bias, target, shape, stride, padding, dilation, groups)
    if not _rules.len(size) == space:
        raise _plan.unmet(_errors.ShapeError, 'needs len(size) == space', space=space, size=size)
    _results = (_plan.result(
        (*shape[:-space - 1], *shape[-space:], shape[-space - 1]) if channels_last else shape,
        _rules.promote(a, b, bias), False
    ),)
    _empty = (_plan.RUN,) if not a.size or not b.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b, bias):
        return _shortcut
    if _with_cores and target == 'weight':
        _cores = _patterns.Declared().hold(
            (
                (a, '(*i)', False, ('flat', None, None, '')),
                (b, '(*o)', False, ('flat', None, None, '')),
                (bias, '(n)', False, ('size', None, None, ''))
            ),
            None, (('out', '(*w)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not target == 'weight' and target == 'input':
        _cores = _patterns.Declared().hold(
            (
                (a, '(*w)', False, ('flat', None, None, '')),
                (
                    b, '(..., m, *s[space])', True, ('size', None, None, ''),
                    ('counted', None, space, '')
                ),
                (bias, '(n)', False, ('size', None, None, ''))
            ),
            None, (('out', '(..., *r[space + 1])', True, ('counted', None, space + 1, '')),),
            _results
        )
    if _with_cores and not target == 'weight' and not target == 'input':
        _cores = _patterns.Declared().hold(
            (
                (
                    a, '(..., m, *s[space])', True, ('size', None, None, ''),
                    ('counted', None, space, '')
                ),
                (b, '(*w)', False, ('flat', None, None, '')),
                (bias, '(n)', False, ('size', None, None, ''))
            ),
            None, (('out', '(..., *r[space + 1])', True, ('counted', None, space + 1, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            ('input', 'weight', 'output').index(target), size, stride, padding, dilation, groups,
            channels_last, _plan.within_int64('space', space)
        ),
        f'om_kernel__convolve_{T.compute}', cores=_cores if _with_cores else None
    )


def _convolution(
    a: Any, b: Any, bias: Any, target: Any, shape: Any, stride: Any, padding: Any, dilation: Any,
    groups: Any
) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    bias = None if bias is None else _args.tensor('bias', bias)
    target = _args.choice('target', target, ('input', 'weight', 'output'))
    shape = _args.each(_args.integer, 'shape', shape)
    stride = _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding)
    dilation = _args.each(_args.integer, 'dilation', dilation)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(a, b, bias), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', a,
        b, bias
    )
    space = om_rule_convolution_rank(a, b, bias, target, shape, stride, padding, dilation, groups)
    size = shape[-space:]
    last = target != 'weight' and om_rule_is_channels_last(b if target == 'input' else a, space)
    order = _rules.insert(
        _rules.range(_rules.len(shape) - 1), _rules.len(shape) - space - 1, _rules.len(shape) - 1
    )
    _results = (_plan.result(shape, T, False),)
    _empty = (_plan.RUN,) if not a.size or not b.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (target, shape, stride, padding, dilation, groups, size, last, order, T)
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


def _constant_pad_nd(input: Any, widths: Any, value: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    widths = _args.each(_args.integer, 'widths', widths)
    value = _args.tensor('value', value)
    T = input.dtype
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'needs scalar(value)', value=value)
    padded = om_rule_padded_shape(input, widths, 'constant')
    sizes = padded[_rules.len(padded) - _rules.len(widths) // 2:]
    _results = (_plan.result(padded, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not value.size else None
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
        om_actions.WHOLE, _results, T, (widths,), 'om_kernel__constant_pad_nd_any',
        cores=_cores if _with_cores else None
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


def _max_pool(input: Any, sizes: Any, window: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    if not (om_rule_is_window(window) and _rules.len(window) in (0, 4 * _rules.len(sizes))):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs is_window(window) and len(window) in (0, 4 * len(sizes))',
            window=window, sizes=sizes
        )
    _results = (_plan.result(om_rule_resampled_shape(input, sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            ((input, '(..., *space[len(sizes)])', True, ('counted', None, _rules.len(sizes), '')),),
            None, (('out', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (sizes, window), f'om_kernel__max_pool_{T.compute}', 0,
        cores=_cores if _with_cores else None
    )


def _max_pool_with_indices(
    input: Any, sizes: Any, window: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    if not (om_rule_is_window(window) and _rules.len(window) in (0, 4 * _rules.len(sizes))):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs is_window(window) and len(window) in (0, 4 * len(sizes))',
            window=window, sizes=sizes
        )
    _results = (
        _plan.result(om_rule_resampled_shape(input, sizes), T, False),
        _plan.result(om_rule_resampled_shape(input, sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            ((input, '(..., *space[len(sizes)])', True, ('counted', None, _rules.len(sizes), '')),),
            None,
            (
                ('values', '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),
                ('indices', '(..., *sizes)', True, ('counted', 'sizes', sizes, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (sizes, window),
        f'om_kernel__max_pool_with_indices_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def _max_pool_backward(
    grad_output: Any, input: Any, rank: Any, window: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    input = _args.tensor('input', input)
    rank = _args.integer('rank', rank)
    window = _args.each(_args.integer, 'window', window)
    T = _plan.accept(
        _rules.same(grad_output, input), 'float16 bfloat16 float32 float64', grad_output, input
    )
    if not (rank > 0 and om_rule_is_window(window) and _rules.len(window) in (0, 4 * rank)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs rank > 0 and is_window(window) and (len(window) in (0, 4 * rank))', rank=rank,
            window=window
        )
    sizes = grad_output.shape[-rank:]
    if not (
        _rules.len(sizes) == rank and grad_output.shape == om_rule_resampled_shape(input, sizes)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs len(sizes) == rank and grad_output.shape == resampled_shape(input, sizes)',
            rank=rank, sizes=sizes, grad_output=grad_output, input=input
        )
    leading = grad_output.shape[:-rank]
    _results = (_plan.result(input.shape, T, False),)
    _empty = (0,) if not grad_output.size or not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_output, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(sizes=sizes).hold(
            (
                (grad_output, '(..., *sizes)', True, ('counted', 'sizes', sizes, '')),
                (input, '(..., *space[rank])', True, ('counted', 'space', rank, ''))
            ),
            None, (('out', '(..., *space[rank])', True, ('counted', 'space', rank, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (rank, window), f'om_kernel__max_pool_backward_{T.compute}',
        1, cores=_cores if _with_cores else None
    )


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
    _results = (_plan.result(om_rule_resampled_shape(input, sizes), T, False),)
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
    _results = (_plan.result(om_rule_resampled_shape(input, sizes), T, False),)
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
    if not om_rule__are_grid_orders(orders, rank, mode):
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
    if not om_rule__are_grid_orders(orders, rank, mode):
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
    if not om_rule__are_grid_orders(orders, rank, mode):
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


def _embedding(input: Any, weight: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    T = weight.dtype
    _plan.accept_each(input, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    n = _match.size('n')
    rows = _match.size('rows')
    width = _match.size('width')
    _results = (_plan.result(
        _match.result(False, False, ('flat', 'n', None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, weight, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (rows, width), f'om_kernel__embedding_x{T.itemsize}',
        (_match.batch, (*_match.groups,), n), cores=_cores if _with_cores else None
    )


def _embedding_renorm(
    input: Any, weight: Any, max_norm: Any, norm_type: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    max_norm = _args.real('max_norm', max_norm)
    norm_type = _args.real('norm_type', norm_type)
    T = _plan.accept(weight, 'float16 bfloat16 float32 float64', weight)
    _plan.accept_each(input, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    if not (max_norm >= 0 and norm_type > 0):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs max_norm >= 0 and norm_type > 0', max_norm=max_norm,
            norm_type=norm_type
        )
    _results = (_plan.result(_match.result(True, False), _dtypes.int64, True),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (max_norm, norm_type),
        f'om_kernel__embedding_renorm_{T.compute}', cores=_cores if _with_cores else None
    )


def _embedding_backward(
    grad_output: Any, index: Any, bag: Any, scales: Any, rows: Any, padding_idx: Any,
    scale_grad_by_freq: Any, _with_cores: bool = True
) -> _plan.Plan:
    grad_output = _args.tensor('grad_output', grad_output)
    index = _args.tensor('index', index)
    bag = None if bag is None else _args.tensor('bag', bag)
    scales = None if scales is None else _args.tensor('scales', scales)
    rows = _args.integer('rows', rows)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    T = _plan.accept(grad_output, 'float16 bfloat16 float32 float64', grad_output)
    _plan.accept_each(index, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(bag, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(scales, 'float16 bfloat16 float32 float64')
    _match = _patterns.Match()
    _match.operand(
        grad_output, '(m, width)', False, ('size', 'm', None, ''), ('size', 'width', None, '')
    )
    _match.operand(index, '(n)', False, ('size', 'n', None, ''))
    _match.operand(bag, '(n)', False, ('size', 'n', None, ''))
    _match.operand(scales, '(n)', False, ('size', 'n', None, ''))
    m = _match.size('m')
    n = _match.size('n')
    if not ((bag is None) == (scales is None) and (bag is not None or m == n)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs (bag is None) == (scales is None) and (bag is not None or m == n)', bag=bag,
            scales=scales, m=m, n=n
        )
    if not (rows >= 0 and (padding_idx is None or -rows <= padding_idx < rows)):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs rows >= 0 and (padding_idx is None or -rows <= padding_idx < rows)', rows=rows,
            padding_idx=padding_idx
        )
    _results = (_plan.result(
        _match.result(False, False, ('size', rows, None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, grad_output, index, bag, scales):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (rows, padding_idx, scale_grad_by_freq),
        f'om_kernel__embedding_backward_{T.compute}', cores=_cores if _with_cores else None
    )


def _embedding_bag_sum(
    input: Any, weight: Any, offsets: Any, scales: Any, bags: Any, averaged: Any, padding_idx: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    scales = None if scales is None else _args.tensor('scales', scales)
    bags = _args.integer('bags', bags)
    averaged = _args.flag('averaged', averaged)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    T = _plan.accept(
        _rules.same(weight, scales), 'float16 bfloat16 float32 float64', weight, scales
    )
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    _match.operand(scales, '(*n)', False, ('flat', 'n', None, ''))
    rows = _match.size('rows')
    starts = _match.size('starts')
    if not (
        0 <= bags and (offsets is None or bags <= starts) and (
            padding_idx is None or -rows <= padding_idx < rows
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)',
            bags=bags, offsets=offsets, starts=starts, padding_idx=padding_idx, rows=rows
        )
    _results = (_plan.result(
        _match.result(False, False, ('size', bags, None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, offsets, scales):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bags, averaged, padding_idx, rows),
        f'om_kernel__embedding_bag_sum_{T.compute}', cores=_cores if _with_cores else None
    )


def _embedding_bag_max(
    input: Any, weight: Any, offsets: Any, bags: Any, padding_idx: Any, indices: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    bags = _args.integer('bags', bags)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    indices = _args.flag('indices', indices)
    T = _plan.accept(weight, 'float16 bfloat16 float32 float64', weight)
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    rows = _match.size('rows')
    starts = _match.size('starts')
    if not (
        0 <= bags and (offsets is None or bags <= starts) and (
            padding_idx is None or -rows <= padding_idx < rows
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)',
            bags=bags, offsets=offsets, starts=starts, padding_idx=padding_idx, rows=rows
        )
    _results = (_plan.result(
        _match.result(False, False, ('size', bags, None, ''), ('size', 'width', None, '')),
        _dtypes.int64 if indices else T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, offsets):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bags, padding_idx, indices, rows),
        f'om_kernel__embedding_bag_max_{T.compute}', cores=_cores if _with_cores else None
    )


def _offset2bag(
    input: Any, offsets: Any, bags: Any, rows: Any, averaged: Any, padding_idx: Any, dtype: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    bags = _args.integer('bags', bags)
    rows = _args.integer('rows', rows)
    averaged = _args.flag('averaged', averaged)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    dtype = _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype, 'float16 bfloat16 float32 float64')
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(n)', False, ('size', 'n', None, ''))
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    n = _match.size('n')
    starts = _match.size('starts')
    if not (
        0 <= bags and (offsets is None or bags <= starts) and (
            padding_idx is None or -rows <= padding_idx < rows
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 0 <= bags and (offsets is None or bags <= starts) and (padding_idx is None or -rows <= padding_idx < rows)',
            bags=bags, offsets=offsets, starts=starts, padding_idx=padding_idx, rows=rows
        )
    _results = (
        _plan.result(_match.result(False, False, ('size', 'n', None, '')), _dtypes.int64, False),
        _plan.result(_match.result(False, False, ('size', 'n', None, '')), T, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, offsets, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (bags, rows, averaged, padding_idx, dtype.dtype.code, n, starts),
        f'om_kernel__offset2bag_{T.compute}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def _scaled_dot_product_attention(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, p: Any, scale: Any, causal: Any,
    enable_gqa: Any, _with_cores: bool = True
) -> _plan.Plan:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    mask = None if mask is None else _args.tensor('mask', mask)
    seed = None if seed is None else _args.tensor('seed', seed)
    p = _args.real('p', p)
    scale = _args.real('scale', scale)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    T = _plan.accept(
        om_rule_opmath_dtype(_rules.same(query, key, value)), 'float32 float64', query, key, value
    )
    _plan.accept_each(mask, 'bool float16 bfloat16 float32 float64')
    _plan.accept_each(seed, 'int64')
    if not (0 <= p <= 1 and _rules.scalar(seed)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= p <= 1 and scalar(seed)', p=p, seed=seed
        )
    batch = om_rule_attention_batch(query, key, value, mask, enable_gqa)
    mask_rank = 0 if mask is None else _rules.min(mask.ndim, 2 + enable_gqa)
    _results = (
        _plan.result((*batch, query.shape[-2], value.shape[-1]), query.dtype, False),
        _plan.result((*batch, query.shape[-2], 2), T, False)
    )
    _empty = (
        _plan.RUN, _plan.RUN
    ) if not query.size or not key.size or not value.size or _plan.any_empty(mask) or _plan.any_empty(seed) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, query, key, value, mask, seed):
        return _shortcut
    if _with_cores and p > 0:
        _cores = _patterns.Declared().hold(
            (
                (query, '(*q)', False, ('flat', None, None, '')),
                (key, '(*k)', False, ('flat', None, None, '')),
                (value, '(*v)', False, ('flat', None, None, '')),
                (mask, '(*m)', False, ('flat', None, None, '')), (seed, '()', False)
            ),
            None,
            (
                ('output', '(*o)', False, ('flat', None, None, '')),
                ('statistics', '(*t)', False, ('flat', None, None, ''))
            ),
            _results
        )
    if _with_cores and not p > 0:
        _cores = _patterns.Declared().hold(
            (
                (
                    query, '(..., *qh[enable_gqa], l, e)', True, ('counted', 'qh', enable_gqa, ''),
                    ('size', 'l', None, ''), ('size', 'e', None, '')
                ),
                (
                    key, '(..., *kh[enable_gqa], s, e)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'e', None, '')
                ),
                (
                    value, '(..., *vh[enable_gqa], s, v)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'v', None, '')
                ),
                (mask, '(..., *m[mask_rank])', True, ('counted', None, mask_rank, '')),
                (seed, '()', False)
            ),
            None,
            (
                (
                    'output', '(..., *qh[enable_gqa], l, v)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 'v', None, '')
                ),
                (
                    'statistics', '(..., *qh[enable_gqa], l, 2)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 2, None, '')
                )
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p, scale, causal, enable_gqa),
        f'om_kernel__scaled_dot_product_attention_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _scaled_dot_product_attention_backward(
    query: Any, key: Any, value: Any, mask: Any, seed: Any, output: Any, statistics: Any,
    grad_output: Any, grad_statistics: Any, p: Any, scale: Any, causal: Any, enable_gqa: Any,
    for_mask: Any, _with_cores: bool = True
) -> _plan.Plan:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    mask = None if mask is None else _args.tensor('mask', mask)
    seed = None if seed is None else _args.tensor('seed', seed)
    output = _args.tensor('output', output)
    statistics = _args.tensor('statistics', statistics)
    grad_output = _args.tensor('grad_output', grad_output)
    grad_statistics = None if grad_statistics is None else _args.tensor(
        'grad_statistics', grad_statistics
    )
    p = _args.real('p', p)
    scale = _args.real('scale', scale)
    causal = _args.flag('causal', causal)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    for_mask = _args.flag('for_mask', for_mask)
    T = _plan.accept(
        om_rule_opmath_dtype(_rules.same(query, key, value)), 'float32 float64', query, key, value
    )
    _plan.accept_each(mask, 'bool float16 bfloat16 float32 float64')
    _plan.accept_each(seed, 'int64')
    if not (0 <= p <= 1 and _rules.scalar(seed)):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= p <= 1 and scalar(seed)', p=p, seed=seed
        )
    if not (grad_statistics is None or grad_statistics.shape == statistics.shape):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs grad_statistics is None or grad_statistics.shape == statistics.shape',
            grad_statistics=grad_statistics, statistics=statistics
        )
    batch = om_rule_attention_batch(query, key, value, mask, enable_gqa)
    if not output.shape == grad_output.shape == (*batch, query.shape[-2], value.shape[-1]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs output.shape == grad_output.shape == (*batch, query.shape[-2], value.shape[-1])',
            output=output, grad_output=grad_output, batch=batch, query=query, value=value
        )
    if not statistics.shape == (*batch, query.shape[-2], 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs statistics.shape == (*batch, query.shape[-2], 2)',
            statistics=statistics, batch=batch, query=query
        )
    expands = key.shape[-2] <= _rules.min(128, 4 * query.shape[-2])
    mask_rank = 0 if mask is None else _rules.min(mask.ndim, 2 + enable_gqa)
    _results = (
        _plan.result((0,) if for_mask else batch + query.shape[-2:], query.dtype, False),
        _plan.result(
            (0,) if for_mask else (batch if expands else key.shape[:-2]) + key.shape[-2:],
            query.dtype, False
        ),
        _plan.result(
            (0,) if for_mask else (batch if expands else value.shape[:-2]) + value.shape[-2:],
            query.dtype, False
        ),
        _plan.result(
            (
                *(batch + query.shape[-2:-1] if expands or mask is None else mask.shape[:-1]),
                key.shape[-2] * for_mask
            ),
            query.dtype, False
        )
    )
    _empty = (
        _plan.RUN, _plan.RUN, _plan.RUN, _plan.RUN
    ) if not query.size or not key.size or not value.size or _plan.any_empty(mask) or _plan.any_empty(seed) or not output.size or not statistics.size or not grad_output.size or _plan.any_empty(
        grad_statistics
    ) else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, query, key, value, mask, seed, output, statistics, grad_output,
        grad_statistics
    ):
        return _shortcut
    if _with_cores and (p > 0 or for_mask):
        _cores = _patterns.Declared().hold(
            (
                (query, '(*q)', False, ('flat', None, None, '')),
                (key, '(*k)', False, ('flat', None, None, '')),
                (value, '(*v)', False, ('flat', None, None, '')),
                (mask, '(*m)', False, ('flat', None, None, '')), (seed, '()', False),
                (output, '(*o)', False, ('flat', 'o', None, '')),
                (statistics, '(*t)', False, ('flat', 't', None, '')),
                (grad_output, '(*o)', False, ('flat', 'o', None, '')),
                (grad_statistics, '(*t)', False, ('flat', 't', None, ''))
            ),
            None,
            (
                ('grad_query', '(*gq)', False, ('flat', None, None, '')),
                ('grad_key', '(*gk)', False, ('flat', None, None, '')),
                ('grad_value', '(*gv)', False, ('flat', None, None, '')),
                ('grad_mask', '(*gm)', False, ('flat', None, None, ''))
            ),
            _results
        )
    if _with_cores and not (p > 0 or for_mask):
        _cores = _patterns.Declared().hold(
            (
                (
                    query, '(..., *qh[enable_gqa], l, e)', True, ('counted', 'qh', enable_gqa, ''),
                    ('size', 'l', None, ''), ('size', 'e', None, '')
                ),
                (
                    key, '(..., *kh[enable_gqa], s, e)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'e', None, '')
                ),
                (
                    value, '(..., *vh[enable_gqa], s, v)', True, ('counted', None, enable_gqa, ''),
                    ('size', 's', None, ''), ('size', 'v', None, '')
                ),
                (mask, '(..., *m[mask_rank])', True, ('counted', None, mask_rank, '')),
                (seed, '()', False),
                (
                    output, '(..., *qh[enable_gqa], l, v)', True, ('counted', 'qh', enable_gqa, ''),
                    ('size', 'l', None, ''), ('size', 'v', None, '')
                ),
                (
                    statistics, '(..., *qh[enable_gqa], l, 2)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 2, None, '')
                ),
                (
                    grad_output, '(..., *qh[enable_gqa], l, v)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 'v', None, '')
                ),
                (
                    grad_statistics, '(..., *qh[enable_gqa], l, 2)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 2, None, '')
                )
            ),
            None,
            (
                (
                    'grad_query', '(..., *qh[enable_gqa], l, e)', True,
                    ('counted', 'qh', enable_gqa, ''), ('size', 'l', None, ''),
                    ('size', 'e', None, '')
                ),
                ('grad_key', '(*gk)', False, ('flat', None, None, '')),
                ('grad_value', '(*gv)', False, ('flat', None, None, '')),
                ('grad_mask', '(*gm)', False, ('flat', None, None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (p, scale, causal, enable_gqa, for_mask),
        f'om_kernel__scaled_dot_product_attention_backward_{T.compute}',
        cores=_cores if _with_cores else None
    )


def _attention_scores(left: Any, right: Any) -> _plan.Plan:
    left = _args.tensor('left', left)
    right = _args.tensor('right', right)
    T = _plan.accept(_rules.same(left, right), 'float32 float64', left, right)
    _match = _patterns.Match()
    _match.operand(left, '(..., l, e)', True, ('size', 'l', None, ''), ('size', 'e', None, ''))
    _match.operand(right, '(..., s, e)', True, ('size', 's', None, ''), ('size', 'e', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'l', None, ''), ('size', 's', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, left, right):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _weighted_rows(weights: Any, rows: Any) -> _plan.Plan:
    weights = _args.tensor('weights', weights)
    rows = _args.tensor('rows', rows)
    T = _plan.accept(_rules.same(weights, rows), 'float32 float64', weights, rows)
    _match = _patterns.Match()
    _match.operand(weights, '(..., l, s)', True, ('size', 'l', None, ''), ('size', 's', None, ''))
    _match.operand(rows, '(..., s, e)', True, ('size', 's', None, ''), ('size', 'e', None, ''))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(False, True, ('size', 'l', None, ''), ('size', 'e', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, weights, rows):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def _attention_weights(scores: Any, total: Any, factor: Any) -> _plan.Plan:
    scores = _args.tensor('scores', scores)
    total = _args.tensor('total', total)
    factor = _args.tensor('factor', factor)
    T = _plan.accept(_rules.same(scores, total, factor), 'float32 float64', scores, total, factor)
    if not (scores.ndim > 0 and total.shape == factor.shape == (*scores.shape[:-1], 1)):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs scores.ndim > 0 and total.shape == factor.shape == (*scores.shape[:-1], 1)',
            scores=scores, total=total, factor=factor
        )
    _results = (_plan.result(scores.shape, T, False),)
    _empty = (_plan.SKIP,) if not scores.size or not total.size or not factor.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, scores, total, factor):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def abs(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_abs_{T.compute}')


def acos(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_acos_{T.compute}')


def acosh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_acosh_{T.compute}')


def asin(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_asin_{T.compute}')


def asinh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_asinh_{T.compute}')


def atan(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_atan_{T.compute}')


def atanh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_atanh_{T.compute}')


def bitwise_not(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'bool uint8 int8 int16 int32 int64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_not_{T.compute}')


def ceil(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ceil_{T.compute}')


def cos(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_cos_{T.compute}')


def cosh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_cosh_{T.compute}')


def deg2rad(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_deg2rad_{T.compute}')


def digamma(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_digamma_{T.compute}')


def erf(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erf_{T.compute}')


def erfc(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erfc_{T.compute}')


def erfinv(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_erfinv_{T.compute}')


def exp(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_exp_{T.compute}')


def exp2(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_exp2_{T.compute}')


def expm1(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_expm1_{T.compute}')


def floor(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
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
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isneginf_{T.compute}')


def isposinf(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_isposinf_{T.compute}')


def lgamma(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lgamma_{T.compute}')


def log(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log_{T.compute}')


def log10(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log10_{T.compute}')


def log1p(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log1p_{T.compute}')


def log2(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_log2_{T.compute}')


def logical_not(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_not_{T.compute}')


def logit(input: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (eps,),
        f'om_kernel_logit_{T.compute}_{1 if eps is None else 0}'
    )


def nan_to_num(input: Any, nan: Any, posinf: Any, neginf: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    nan = None if nan is None else _args.real('nan', nan)
    posinf = None if posinf is None else _args.real('posinf', posinf)
    neginf = None if neginf is None else _args.real('neginf', neginf)
    T = input.dtype
    missing = 0.0 if nan is None else nan
    high = _rules.highest(T) if posinf is None else posinf
    low = -_rules.highest(T) if neginf is None else neginf
    if not (missing is not None or False):
        raise _plan.unmet(
            _errors.ArgumentError, '`missing` is None, and the body does not test for that',
            missing=missing
        )
    if not (high is not None or False):
        raise _plan.unmet(
            _errors.ArgumentError, '`high` is None, and the body does not test for that', high=high
        )
    if not (low is not None or False):
        raise _plan.unmet(
            _errors.ArgumentError, '`low` is None, and the body does not test for that', low=low
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (nan, posinf, neginf, missing, high, low),
        f'om_kernel_nan_to_num_{T.compute}'
    )


def neg(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_neg_{T.compute}')


def positive(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides)


def rad2deg(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_rad2deg_{T.compute}')


def reciprocal(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_reciprocal_{T.compute}')


def round(input: Any, decimals: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    decimals = _args.integer('decimals', decimals)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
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
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_rsqrt_{T.compute}')


def sign(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sign_{T.compute}')


def signbit(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, _dtypes.bool_, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_signbit_{T.compute}')


def sin(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sin_{T.compute}')


def sinc(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sinc_{T.compute}')


def sinh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sinh_{T.compute}')


def sqrt(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sqrt_{T.compute}')


def square(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(
        _rules.promote(input, _dtypes.int64 if _rules.is_bool(input) else None),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input
    )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_square_{T.compute}')


def tan(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_tan_{T.compute}')


def trunc(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_trunc_{T.compute}')


def add(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    if not (_rules.is_floating(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    if not (_rules.is_bool(T) or not _rules.is_bool(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha can be a bool only for bool tensors', T=T, alpha=alpha
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (alpha,), f'om_kernel_add_{T.compute}')


def addcdiv(input: Any, tensor1: Any, tensor2: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tensor1 = _args.tensor('tensor1', tensor1)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    T = _plan.accept(
        _rules.promote(input, tensor1, tensor2), 'float16 bfloat16 float32 float64', input, tensor1,
        tensor2
    )
    _shape = _rules.broadcast(input, tensor1, tensor2)
    if not _rules.is_floating(_rules.promote(tensor1, tensor2)):
        raise _plan.unmet(
            _errors.DTypeError, 'tensor1 or tensor2 must be floating', tensor1=tensor1,
            tensor2=tensor2
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, tensor1, tensor2)),)
    _empty = (_plan.SKIP,) if not input.size or not tensor1.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tensor1, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (value,), f'om_kernel_addcdiv_{T.compute}')


def addcmul(input: Any, tensor1: Any, tensor2: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tensor1 = _args.tensor('tensor1', tensor1)
    tensor2 = _args.tensor('tensor2', tensor2)
    value = _args.scalar('value', value)
    T = _plan.accept(
        _rules.promote(input, tensor1, tensor2),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, tensor1, tensor2
    )
    _shape = _rules.broadcast(input, tensor1, tensor2)
    if not (_rules.is_floating(T) or not _rules.is_floating(value)):
        raise _plan.unmet(
            _errors.DTypeError, 'value must be an integer for integer tensors', T=T, value=value
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, tensor1, tensor2)),)
    _empty = (_plan.SKIP,) if not input.size or not tensor1.size or not tensor2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tensor1, tensor2, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (value,), f'om_kernel_addcmul_{T.compute}')


def atan2(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_atan2_{T.compute}')


def bitwise_and(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.promote(input, other), 'bool uint8 int8 int16 int32 int64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_and_{T.compute}')


def bitwise_left_shift(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.compare(input, other), 'uint8 int8 int16 int32 int64', input, other)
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
        _rules.promote(input, other), 'bool uint8 int8 int16 int32 int64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_or_{T.compute}')


def bitwise_right_shift(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.compare(input, other), 'uint8 int8 int16 int32 int64', input, other)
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
        _rules.promote(input, other), 'bool uint8 int8 int16 int32 int64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_bitwise_xor_{T.compute}')


def clamp(input: Any, min: Any, max: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    min = None if min is None else _args.tensor('min', min)
    max = None if max is None else _args.tensor('max', max)
    T = _plan.accept(
        _rules.lossless(input, min, max),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, min, max
    )
    _shape = _rules.broadcast(input, min, max)
    if not (min is not None or max is not None):
        raise _plan.unmet(_errors.ArgumentError, 'needs min or max', min=min, max=max)
    if not _rules.in_range(_rules.promote(input, min, max), input, min, max):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, min=min, max=max
        )
    _results = (
        _plan.result(_shape, _rules.promote(input, min, max), _rules.scalar(input, min, max)),
    )
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(min) or _plan.any_empty(max) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, min, max, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (),
        f'om_kernel_clamp_{T.compute}_{(2 if min is None else 0) + (1 if max is None else 0)}'
    )


def clamp_max(input: Any, max: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    max = _args.tensor('max', max)
    T = _rules.lossless(input, max)
    _shape = _rules.broadcast(input, max)
    if not _rules.in_range(_rules.promote(input, max), input, max):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, max=max
        )
    _results = (_plan.result(_shape, _rules.promote(input, max), _rules.scalar(input, max)),)
    _empty = (_plan.SKIP,) if not input.size or not max.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, max, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_clamp_max_{T.compute}')


def clamp_min(input: Any, min: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    min = _args.tensor('min', min)
    T = _rules.lossless(input, min)
    _shape = _rules.broadcast(input, min)
    if not _rules.in_range(_rules.promote(input, min), input, min):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, min=min
        )
    _results = (_plan.result(_shape, _rules.promote(input, min), _rules.scalar(input, min)),)
    _empty = (_plan.SKIP,) if not input.size or not min.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, min, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_clamp_min_{T.compute}')


def copysign(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_copysign_{T.compute}')


def div(input: Any, other: Any, rounding_mode: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rounding_mode = None if rounding_mode is None else _args.choice(
        'rounding_mode', rounding_mode, ('trunc', 'floor')
    )
    T = _plan.accept(
        _rules.compare(input, other) if rounding_mode else _rules.to_float(input, other),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(
        _shape, _rules.promote(input, other) if rounding_mode else T, _rules.scalar(input, other)
    ),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T,
        (None if rounding_mode is None else ('trunc', 'floor').index(rounding_mode),),
        'om_kernel_div_{}_{}'.format(T.compute, ('trunc', 'floor', None).index(rounding_mode))
    )


def eq(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_eq_{T.compute}')


def floor_divide(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.compare(input, other),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_floor_divide_{T.compute}')


def fmax(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.lossless(input, other)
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
    T = _rules.lossless(input, other)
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
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_fmod_{T.compute}')


def gcd(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.compare(input, other), 'uint8 int8 int16 int32 int64', input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_gcd_{T.compute}')


def ge(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ge_{T.compute}')


def gt(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_gt_{T.compute}')


def heaviside(input: Any, values: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    values = _args.tensor('values', values)
    T = _rules.same(input, values)
    _shape = _rules.broadcast(input, values)
    if not _rules.in_range(T, input, values):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            values=values
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, values)),)
    _empty = (_plan.SKIP,) if not input.size or not values.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, values, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_heaviside_{T.compute}')


def hypot(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_hypot_{T.compute}')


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
        'int64 float16 bfloat16 float32 float64', input, other
    )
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


def lcm(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.compare(input, other), 'uint8 int8 int16 int32 int64', input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lcm_{T.compute}')


def le(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_le_{T.compute}')


def lerp(input: Any, end: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    end = _args.tensor('end', end)
    weight = _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.same(input, end, weight if weight.ndim else None),
        'float16 bfloat16 float32 float64', input, end, weight
    )
    _shape = _rules.broadcast(input, end, weight)
    _results = (_plan.result(_shape, T, _rules.scalar(input, end, weight)),)
    _empty = (_plan.SKIP,) if not input.size or not end.size or not weight.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, end, weight, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lerp_{T.compute}')


def logaddexp(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logaddexp_{T.compute}')


def logical_and(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _dtypes.bool_
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_and_{T.compute}')


def logical_or(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _dtypes.bool_
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_or_{T.compute}')


def logical_xor(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _dtypes.bool_
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logical_xor_{T.compute}')


def lt(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_lt_{T.compute}')


def maximum(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.lossless(input, other)
    _shape = _rules.broadcast(input, other)
    if not _rules.in_range(_rules.promote(input, other), input, other):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, other=other
        )
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_maximum_{T.compute}')


def minimum(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.lossless(input, other)
    _shape = _rules.broadcast(input, other)
    if not _rules.in_range(_rules.promote(input, other), input, other):
        raise _plan.unmet(
            _errors.DTypeError, 'the number does not fit the dtype', input=input, other=other
        )
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_minimum_{T.compute}')


def mul(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_mul_{T.compute}')


def ne(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _dtypes.bool_, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_ne_{T.compute}')


def nextafter(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(_rules.promote(input, other), 'float16 bfloat16 float32 float64', input, other)
    _shape = _rules.broadcast(input, other)
    is_half = T in (_dtypes.float16, _dtypes.bfloat16)
    gap = _rules.epsilon(T)
    least = _rules.smallest(T)
    top = _rules.highest(T)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (is_half, gap, least, top),
        f'om_kernel_nextafter_{T.compute}_{(False, True).index(is_half)}'
    )


def pow(input: Any, exponent: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    exponent = _args.tensor('exponent', exponent)
    T = _plan.accept(
        _rules.compare(input, exponent),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, exponent
    )
    _shape = _rules.broadcast(input, exponent)
    if not (_rules.is_floating(T) or not _rules.is_negative(exponent)):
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


def remainder(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.compare(input, other),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, _rules.promote(input, other), _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_remainder_{T.compute}')


def sub(input: Any, other: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.promote(input, other),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, other
    )
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _plan.accept_each(other, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _shape = _rules.broadcast(input, other)
    if not (_rules.is_floating(T) or not _rules.is_floating(alpha)):
        raise _plan.unmet(
            _errors.DTypeError, 'alpha must be an integer for integer tensors', T=T, alpha=alpha
        )
    if _rules.is_bool(alpha):
        raise _plan.unmet(_errors.DTypeError, 'alpha cannot be a bool', alpha=alpha)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (alpha,), f'om_kernel_sub_{T.compute}')


def true_divide(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_true_divide_{T.compute}')


def where__select(condition: Any, input: Any, other: Any) -> _plan.Plan:
    condition = _args.tensor('condition', condition)
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _plan.accept_each(condition, 'bool')
    _shape = _rules.broadcast(condition, input, other)
    if not _rules.in_range(T, input, other):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            other=other
        )
    _results = (_plan.result(_shape, T, _rules.scalar(condition, input, other)),)
    _empty = (_plan.SKIP,) if not condition.size or not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, condition, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_where__select_{T.compute}')


def where__indices(condition: Any) -> _plan.Plan:
    condition = _args.tensor('condition', condition)
    T = _dtypes.int64
    found = _plan.Bound(condition.size)
    _results = _plan.list_results(_rules.repeated(((found,),), condition.ndim or 1), T, False)
    _empty = (_plan.RUN,) if not condition.size else None
    _plan.refuse_empty(_empty, condition)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (_rules.int(found), T))


def xlogy(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.to_float(input, other), 'float16 bfloat16 float32 float64', input, other
    )
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_xlogy_{T.compute}')


def celu(input: Any, alpha: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    alpha = _args.real('alpha', alpha)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not alpha != 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs alpha != 0', alpha=alpha)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (alpha, inplace), f'om_kernel_celu_{T.compute}'
    )


def elu(input: Any, alpha: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    alpha = _args.real('alpha', alpha)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (alpha, inplace), f'om_kernel_elu_{T.compute}'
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


def hardshrink(input: Any, lambd: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    lambd = _args.real('lambd', lambd)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (lambd,), f'om_kernel_hardshrink_{T.compute}'
    )


def hardsigmoid(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_hardsigmoid_{T.compute}'
    )


def hardswish(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_hardswish_{T.compute}'
    )


def hardtanh(input: Any, min_val: Any, max_val: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    min_val = _args.scalar('min_val', min_val)
    max_val = _args.scalar('max_val', max_val)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    if not min_val <= max_val:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs min_val <= max_val', min_val=min_val, max_val=max_val
        )
    if not (_rules.is_floating(T) or _rules.fits(min_val, T) and _rules.fits(max_val, T)):
        raise _plan.unmet(
            _errors.DTypeError, 'a limit does not fit the dtype', T=T, min_val=min_val,
            max_val=max_val
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (min_val, max_val, inplace),
        f'om_kernel_hardtanh_{T.compute}'
    )


def leaky_relu(input: Any, negative_slope: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    negative_slope = _args.real('negative_slope', negative_slope)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (negative_slope, inplace),
        f'om_kernel_leaky_relu_{T.compute}'
    )


def logsigmoid(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_logsigmoid_{T.compute}')


def mish(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_mish_{T.compute}')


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


def relu(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_relu_{T.compute}')


def relu6(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_relu6_{T.compute}')


def selu(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_selu_{T.compute}')


def sigmoid(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_sigmoid_{T.compute}')


def silu(input: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (inplace,), f'om_kernel_silu_{T.compute}')


def softplus(input: Any, beta: Any, threshold: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    beta = _args.real('beta', beta)
    threshold = _args.real('threshold', threshold)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (beta, threshold), f'om_kernel_softplus_{T.compute}'
    )


def softshrink(input: Any, lambd: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    lambd = _args.real('lambd', lambd)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not 0 <= lambd <= _rules.highest(T):
        raise _plan.unmet(_errors.DTypeError, 'needs 0 <= lambd <= highest(T)', lambd=lambd, T=T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (lambd,), f'om_kernel_softshrink_{T.compute}'
    )


def softsign(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_softsign_{T.compute}')


def tanh(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_tanh_{T.compute}')


def tanhshrink(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_tanhshrink_{T.compute}')


def threshold(input: Any, threshold: Any, value: Any, inplace: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    threshold = _args.scalar('threshold', threshold)
    value = _args.scalar('value', value)
    inplace = _args.flag('inplace', inplace)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    if not (_rules.is_floating(T) or _rules.fits(value, T)):
        raise _plan.unmet(_errors.DTypeError, 'value is out of range', T=T, value=value)
    is_reached = _rules.is_floating(T) or threshold >= _rules.lowest(T)
    limit = threshold if _rules.is_floating(T) else _rules.floor(
        _rules.min(threshold, _rules.highest(T)) if is_reached else _rules.lowest(T)
    )
    replacement = value if is_reached else limit
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T,
        (
            threshold, value, inplace, _plan.within_int64('limit', limit),
            _plan.within_int64('replacement', replacement)
        ),
        f'om_kernel_threshold_{T.compute}'
    )


def sum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, dtype or T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_sum_{T.compute}', (_reduction.over, _reduction.mask)
    )


def sum_to_size(input: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.each(_args.integer, 'size', size)
    T = input.dtype
    axes = _rules.broadcast_axes(size, input.shape)
    _results = (_plan.result(
        size, T if size and size == input.shape else _rules.to_long(input), size == ()
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, axes, T))


def mean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_mean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def nansum(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype if _rules.is_floating(dtype or input) and dtype else input),
        'int64 float16 bfloat16 float32 float64', input
    )
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    truncates = _rules.is_floating(input) and not _rules.is_floating(dtype or input)
    _results = (_plan.result(_reduction.shape, dtype or T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T,
        (dim, keepdim, None if dtype is None else dtype.dtype.code, truncates),
        f'om_kernel_nansum_{T.compute}_{(False, True).index(truncates)}',
        (_reduction.over, _reduction.mask)
    )


def nanmean(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_nanmean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def count_nonzero(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = _dtypes.bool_
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim,), f'om_kernel_count_nonzero_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def trace(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _rules.to_long(input)
    _match = _patterns.Match()
    _match.operand(input, '(m, n)', False, ('size', 'm', None, ''), ('size', 'n', None, ''))
    _results = (_plan.result(_match.result(True, False), T, True),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def prod(input: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, dtype or T, _reduction.fully_reduced),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_prod_{T.compute}', (_reduction.over, _reduction.mask)
    )


def logsumexp(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(_rules.to_float(input), 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (-_math.inf,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_logsumexp_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def amax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_amax_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def amin(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_amin_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def aminmax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced)
    )
    _empty = (_plan.ERROR, _plan.ERROR) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_aminmax_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def argmax(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_argmax_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def argmin(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (_plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_argmin_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def max__all(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result((), T, True),)
    _empty = (_plan.ERROR,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def max__dim(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced)
    )
    _empty = (_plan.ERROR, _plan.ERROR) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_max__dim_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def max__other(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def min__all(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result((), T, True),)
    _empty = (_plan.ERROR,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def min__dim(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, _dtypes.int64, _reduction.fully_reduced)
    )
    _empty = (_plan.ERROR, _plan.ERROR) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_min__dim_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def min__other(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.promote(input, other)
    _shape = _rules.broadcast(input, other)
    _results = (_plan.result(_shape, T, _rules.scalar(input, other)),)
    _empty = (_plan.SKIP,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def all(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _dtypes.bool_
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim, literal=True)
    _results = (_plan.result(
        _reduction.shape, _dtypes.uint8 if input.dtype == _dtypes.uint8 else _dtypes.bool_,
        _reduction.fully_reduced
    ),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_all_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def any(input: Any, dim: Any, keepdim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _dtypes.bool_
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim, literal=True)
    _results = (_plan.result(
        _reduction.shape, _dtypes.uint8 if input.dtype == _dtypes.uint8 else _dtypes.bool_,
        _reduction.fully_reduced
    ),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, keepdim), f'om_kernel_any_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def equal(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _rules.compare(input, other)
    alike = input.shape == other.shape
    _results = (_plan.result((), _dtypes.bool_, True),)
    _empty = (_rules.int(alike),) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (alike, T))


def allclose(input: Any, other: Any, rtol: Any, atol: Any, equal_nan: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    rtol = _args.real('rtol', rtol)
    atol = _args.real('atol', atol)
    equal_nan = _args.flag('equal_nan', equal_nan)
    T = _plan.accept(
        _rules.to_long(_rules.same(input, other)), 'int64 float16 bfloat16 float32 float64', input,
        other
    )
    _over = _rules.broadcast(input, other)
    _reduction = _reductions.Reduction(_over, None)
    if not (rtol >= 0 and atol >= 0):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs rtol >= 0 and atol >= 0', rtol=rtol, atol=atol
        )
    _results = (_plan.result(_reduction.shape, _dtypes.bool_, True),)
    _empty = (1,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (rtol, atol, equal_nan),
        f'om_kernel_allclose_{T.compute}_{(False, True).index(equal_nan)}',
        (_reduction.over, _reduction.mask)
    )


def var(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = om_rule_variance_correction(unbiased, correction)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_var_{T.compute}', (_reduction.over, _reduction.mask)
    )


def std(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = om_rule_variance_correction(unbiased, correction)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_math.nan,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_std_{T.compute}', (_reduction.over, _reduction.mask)
    )


def var_mean(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = om_rule_variance_correction(unbiased, correction)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced)
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_var_mean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def std_mean(input: Any, dim: Any, unbiased: Any, keepdim: Any, correction: Any) -> _plan.Plan:
    if (dim is True or dim is False) and unbiased is None:
        dim, unbiased = (None, dim)
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    unbiased = None if unbiased is None else _args.flag('unbiased', unbiased)
    keepdim = _args.flag('keepdim', keepdim)
    correction = None if correction is None else _args.scalar('correction', correction)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    lost = om_rule_variance_correction(unbiased, correction)
    _results = (
        _plan.result(_reduction.shape, T, _reduction.fully_reduced),
        _plan.result(_reduction.shape, T, _reduction.fully_reduced)
    )
    _empty = (_math.nan, _math.nan) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, unbiased, keepdim, correction, lost),
        f'om_kernel_std_mean_{T.compute}', (_reduction.over, _reduction.mask)
    )


def vector_norm(x: Any, ord: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    x = _args.tensor('x', x)
    ord = _args.scalar('ord', ord)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or x, 'float16 bfloat16 float32 float64', x)
    _plan.accept_each(x, 'float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dims(dim, x.ndim, 'dim')
    _reduction = _reductions.Reduction(x.shape, dim, keepdim)
    if not (dtype is None or _rules.promote(x.dtype, dtype) == dtype):
        raise _plan.unmet(_errors.DTypeError, 'dtype must hold every value of x', dtype=dtype, x=x)
    is_extreme = _rules.abs(ord) > _rules.highest(_dtypes.float32)
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR if ord < 0 or ord == _math.inf else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (ord, dim, keepdim, dtype, is_extreme, T))


def norm__p(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = None if p is None else _args.scalar('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    if not (dtype is None or _rules.promote(input.dtype, dtype) == dtype):
        raise _plan.unmet(
            _errors.DTypeError, 'dtype must hold every value of input', dtype=dtype, input=input
        )
    ord = 2 if p is None else p
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (_plan.ERROR if ord < 0 or ord == _math.inf else 0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, keepdim, dtype, ord, T))


def norm__named(input: Any, p: Any, dim: Any, keepdim: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.choice('p', p, ('fro', 'nuc'))
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    if not (dtype is None or _rules.promote(input.dtype, dtype) == dtype):
        raise _plan.unmet(
            _errors.DTypeError, 'dtype must hold every value of input', dtype=dtype, input=input
        )
    axes = dim or _rules.range(input.ndim)
    if not (p == 'fro' or _rules.len(axes) == 2):
        raise _plan.unmet(
            _errors.ShapeError, 'the nuclear norm is taken over two dims', p=p, axes=axes
        )
    _results = (_plan.result(_reduction.shape, T, _reduction.fully_reduced),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, keepdim, dtype, axes, T))


def cumsum(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        dtype or T, _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, None if dtype is None else dtype.dtype.code, n, m),
        f'om_kernel_cumsum_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def cumprod(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        _rules.to_long(dtype or input), 'int64 float16 bfloat16 float32 float64', input
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(
            _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
        ),
        dtype or T, _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, None if dtype is None else dtype.dtype.code, n, m),
        f'om_kernel_cumprod_{T.compute}', (_match.batch, (*_match.groups,), m),
        cores=_cores if _with_cores else None
    )


def cummax(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            T, _rules.scalar(input)
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            _dtypes.int64, _rules.scalar(input)
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, m), f'om_kernel_cummax_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def cummin(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(
        input, '(..., n@dim, *m)', True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
    )
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            T, _rules.scalar(input)
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input), True, ('size', 'n', dim, 'dim'), ('flat', 'm', None, '')
            ),
            _dtypes.int64, _rules.scalar(input)
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n, m), f'om_kernel_cummin_{T.compute}',
        (_match.batch, (*_match.groups,), m), cores=_cores if _with_cores else None
    )


def logcumsumexp(input: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, n), f'om_kernel_logcumsumexp_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def diff(input: Any, n: Any, dim: Any, prepend: Any, append: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    n = _args.integer('n', n)
    dim = _args.integer('dim', dim)
    prepend = None if prepend is None else _args.tensor('prepend', prepend)
    append = None if append is None else _args.tensor('append', append)
    T = (_rules.promote(input, prepend, append) if n else input).dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no axis to take differences along', input=input
        )
    if not n >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs n >= 0', n=n)
    sizes = _rules.joined((*[part for part in (input, prepend, append) if part],), dim)
    length = sizes[dim] if n else input.shape[dim]
    times = _rules.min(n, length)
    is_whole = length == input.shape[dim] and T == input.dtype
    subtracts = n == 1 and T != _dtypes.bool_ and _rules.prod(sizes) > 1024
    _results = (
        _plan.result(_rules.replace(input.shape, dim, _rules.max(length - n, 0)), T, False),
    )
    _empty = (_plan.RUN,) if not input.size or _plan.any_empty(prepend) or _plan.any_empty(append) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, prepend, append):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (n, dim, length, times, is_whole, subtracts, T)
    )


def sort(
    input: Any, dim: Any, descending: Any, stable: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    descending = _args.flag('descending', descending)
    stable = None if stable is None else _args.flag('stable', stable)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not n < (2) ** 32:
        raise _plan.unmet(_errors.ShapeError, 'the axis is too long to sort', n=n)
    kind = T
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
            _rules.scalar(input)
        ),
        _plan.result(
            _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), _dtypes.int64,
            _rules.scalar(input)
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, descending, stable, n, kind.dtype.code),
        f'om_kernel_sort_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def argsort(
    input: Any, dim: Any, descending: Any, stable: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    descending = _args.flag('descending', descending)
    stable = _args.flag('stable', stable)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not n < (2) ** 32:
        raise _plan.unmet(_errors.ShapeError, 'the axis is too long to sort', n=n)
    kind = T
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), _dtypes.int64,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, descending, stable, n, kind.dtype.code),
        f'om_kernel_argsort_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def topk(
    input: Any, k: Any, dim: Any, largest: Any, sorted: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dim = _args.integer('dim', dim)
    largest = _args.flag('largest', largest)
    sorted = _args.flag('sorted', sorted)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not 0 <= k <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs 0 <= k <= n', k=k, n=n)
    if not k < (2) ** 30:
        raise _plan.unmet(_errors.ArgumentError, 'k is too many to sort', k=k)
    kind = T
    _results = (
        _plan.result(
            _match.result(_rules.scalar(input) and k == 1, True, ('size', k, dim, 'dim')), T,
            _rules.scalar(input) and k == 1
        ),
        _plan.result(
            _match.result(_rules.scalar(input) and k == 1, True, ('size', k, dim, 'dim')),
            _dtypes.int64, _rules.scalar(input) and k == 1
        )
    )
    _empty = (_plan.SKIP, _plan.SKIP) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (k, dim, largest, sorted, n, kind.dtype.code),
        f'om_kernel_topk_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def kthvalue(input: Any, k: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    k = _args.integer('k', k)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not 1 <= k <= n:
        raise _plan.unmet(_errors.ShapeError, 'needs 1 <= k <= n', k=k, n=n)
    size = 1 if keepdim else None
    kind = T
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            T, _rules.scalar(input) or input.ndim == 1 and not keepdim
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            _dtypes.int64, _rules.scalar(input) or input.ndim == 1 and not keepdim
        )
    )
    _empty = (_plan.ERROR, _plan.ERROR) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (k, dim, keepdim, n, kind.dtype.code),
        f'om_kernel_kthvalue_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def median__all(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    n = _match.size('n')
    kind = T
    _results = (_plan.result(_match.result(True, False), T, True),)
    _empty = (_math.nan if _rules.is_floating(input) else _plan.ERROR,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (n, kind.dtype.code), f'om_kernel_median__all_x{T.itemsize}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def median__dim(input: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    size = 1 if keepdim else None
    kind = T
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            T, _rules.scalar(input) or input.ndim == 1 and not keepdim
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            _dtypes.int64, _rules.scalar(input) or input.ndim == 1 and not keepdim
        )
    )
    _empty = (_plan.ERROR, _plan.ERROR) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, keepdim, n, kind.dtype.code),
        f'om_kernel_median__dim_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def nanmedian__all(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    n = _match.size('n')
    kind = T
    _results = (_plan.result(_match.result(True, False), T, True),)
    _empty = (_math.nan if _rules.is_floating(input) else _plan.ERROR,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (n, kind.dtype.code),
        f'om_kernel_nanmedian__all_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def nanmedian__dim(input: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    size = 1 if keepdim else None
    kind = T
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            T, _rules.scalar(input) or input.ndim == 1 and not keepdim
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            _dtypes.int64, _rules.scalar(input) or input.ndim == 1 and not keepdim
        )
    )
    _empty = (_plan.ERROR, _plan.ERROR) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, keepdim, n, kind.dtype.code),
        f'om_kernel_nanmedian__dim_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def mode(input: Any, dim: Any, keepdim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    n = _match.size('n')
    if not n < (2) ** 32:
        raise _plan.unmet(_errors.ShapeError, 'the axis is too long to sort', n=n)
    size = 1 if keepdim else None
    kind = T
    _results = (
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            T, _rules.scalar(input) or input.ndim == 1 and not keepdim
        ),
        _plan.result(
            _match.result(
                _rules.scalar(input) or input.ndim == 1 and not keepdim, True,
                ('size', size, dim, 'dim')
            ),
            _dtypes.int64, _rules.scalar(input) or input.ndim == 1 and not keepdim
        )
    )
    _empty = (_plan.ERROR, _plan.ERROR) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim, keepdim, n, kind.dtype.code),
        f'om_kernel_mode_x{T.itemsize}', (_match.batch, (*_match.groups,), 1),
        cores=_cores if _with_cores else None
    )


def quantile(input: Any, q: Any, dim: Any, keepdim: Any, interpolation: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    q = _args.tensor('q', q)
    dim = None if dim is None else _args.integer('dim', dim)
    keepdim = _args.flag('keepdim', keepdim)
    interpolation = _args.choice(
        'interpolation', interpolation, ('linear', 'lower', 'higher', 'midpoint', 'nearest')
    )
    T = _plan.accept(input, 'float32 float64', input)
    _plan.accept_each(q, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    _reduction = _reductions.Reduction(input.shape, dim, keepdim)
    if not q.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'q must be a number or 1-D', q=q)
    sizes = (*q.shape, *_reduction.shape)
    count = q.size
    _results = (_plan.result(
        sizes, T,
        _rules.scalar(q) and (
            _rules.scalar(input) or not keepdim and (dim is None or input.ndim == 1)
        )
    ),)
    _empty = (_plan.ERROR,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, q):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (dim, keepdim, interpolation, sizes, count, T)
    )


def unique__values(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (_plan.result(
        (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique__inverse(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique__counts(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique__both(
    input: Any, sorted: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    sorted = _args.flag('sorted', sorted)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (sorted, return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__values(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (_plan.result(
        (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
    ),)
    _empty = (_plan.RUN,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__inverse(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, False)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        )
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__counts(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, False)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def unique_consecutive__both(
    input: Any, return_inverse: Any, return_counts: Any, dim: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    return_inverse = _args.flag('return_inverse', return_inverse, True)
    return_counts = _args.flag('return_counts', return_counts, True)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    rows = input.size if dim is None or _rules.scalar(input) else input.shape[dim]
    found = _plan.Bound(rows)
    _results = (
        _plan.result(
            (found,) if dim is None else _rules.replace(input.shape, dim, found), T, False
        ),
        _plan.result(
            input.shape if dim is None else (rows,), _dtypes.int64,
            dim is None and _rules.scalar(input)
        ),
        _plan.result((found,), _dtypes.int64, False)
    )
    _empty = (_plan.RUN, _plan.RUN, _plan.RUN) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (return_inverse, return_counts, dim, _rules.int(found), T)
    )


def searchsorted(
    sorted_sequence: Any, input: Any, out_int32: Any, right: Any, side: Any, sorter: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    sorted_sequence = _args.tensor('sorted_sequence', sorted_sequence)
    input = _args.tensor('input', input)
    out_int32 = _args.flag('out_int32', out_int32)
    right = _args.flag('right', right)
    side = None if side is None else _args.choice('side', side, ('left', 'right'))
    sorter = None if sorter is None else _args.tensor('sorter', sorter)
    T = _plan.accept(
        _rules.promote(_rules.compare(sorted_sequence, input), _dtypes.int32),
        'int32 int64 float16 bfloat16 float32 float64', sorted_sequence, input
    )
    _plan.accept_each(sorter, 'int64')
    if not sorted_sequence.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'the sequence needs an axis', sorted_sequence=sorted_sequence
        )
    if not (sorted_sequence.ndim == 1 or sorted_sequence.shape[:-1] == input.shape[:-1]):
        raise _plan.unmet(
            _errors.ShapeError, 'the two must match on every axis but the last',
            sorted_sequence=sorted_sequence, input=input
        )
    if not (sorter is None or sorter.shape == sorted_sequence.shape):
        raise _plan.unmet(
            _errors.ShapeError, "sorter must have the sequence's shape", sorter=sorter,
            sorted_sequence=sorted_sequence
        )
    if right and side == 'left':
        raise _plan.unmet(_errors.ArgumentError, 'side and right disagree', right=right, side=side)
    if not (not out_int32 or sorted_sequence.shape[-1] < (2) ** 31):
        raise _plan.unmet(
            _errors.ShapeError, 'the sequence is too long for int32 results', out_int32=out_int32,
            sorted_sequence=sorted_sequence
        )
    after = right or side == 'right'
    _results = (_plan.result(
        input.shape, _dtypes.int32 if out_int32 else _dtypes.int64, _rules.scalar(input)
    ),)
    _empty = (_plan.RUN,) if not sorted_sequence.size or not input.size or _plan.any_empty(sorter) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, sorted_sequence, input, sorter):
        return _shortcut
    if _with_cores and sorted_sequence.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (sorted_sequence, '(n)', False, ('size', 'n', None, '')), (input, '(...)', True),
                (sorter, '(n)', False, ('size', 'n', None, ''))
            ),
            None, (('out', '(...)', True),), _results
        )
    if _with_cores and not sorted_sequence.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (sorted_sequence, '(..., n)', True, ('size', 'n', None, '')),
                (input, '(..., m)', True, ('size', 'm', None, '')),
                (sorter, '(..., n)', True, ('size', 'n', None, ''))
            ),
            None, (('out', '(..., m)', True, ('size', 'm', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (out_int32, right, None if side is None else ('left', 'right').index(side), after),
        f'om_kernel_searchsorted_{T.compute}', cores=_cores if _with_cores else None
    )


def bucketize(
    input: Any, boundaries: Any, out_int32: Any, right: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    boundaries = _args.tensor('boundaries', boundaries)
    out_int32 = _args.flag('out_int32', out_int32)
    right = _args.flag('right', right)
    T = _plan.accept(
        _rules.promote(_rules.compare(boundaries, input), _dtypes.int32),
        'int32 int64 float16 bfloat16 float32 float64', input, boundaries
    )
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


def isin(
    elements: Any, test_elements: Any, assume_unique: Any, invert: Any, _with_cores: bool = True
) -> _plan.Plan:
    elements = _args.tensor('elements', elements)
    test_elements = _args.tensor('test_elements', test_elements)
    assume_unique = _args.flag('assume_unique', assume_unique)
    invert = _args.flag('invert', invert)
    T = _plan.accept(
        _rules.promote(_rules.compare(elements, test_elements), _dtypes.int32),
        'int32 int64 float16 bfloat16 float32 float64', elements, test_elements
    )
    _plan.accept_each(elements, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _plan.accept_each(
        test_elements, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64'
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


def argwhere(input: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = _dtypes.int64
    found = _plan.Bound(input.size)
    _results = (_plan.result((found, input.ndim), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(count, rank)', False, ('size', None, None, ''), ('size', None, None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (_plan.within_int64('found', _rules.int(found)),),
        'om_kernel_argwhere_any', cores=_cores if _with_cores else None, counted=0
    )


def nonzero__rows(input: Any, as_tuple: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    as_tuple = _args.flag('as_tuple', as_tuple, False)
    T = _dtypes.int64
    found = _plan.Bound(input.size)
    _results = (_plan.result((found, input.ndim), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(count, rank)', False, ('size', None, None, ''), ('size', None, None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (as_tuple, _plan.within_int64('found', _rules.int(found))),
        'om_kernel_nonzero__rows_any', cores=_cores if _with_cores else None, counted=1
    )


def nonzero__axes(input: Any, as_tuple: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    as_tuple = _args.flag('as_tuple', as_tuple, True)
    T = _dtypes.int64
    found = _plan.Bound(input.size)
    _results = _plan.list_results(_rules.repeated(((found,),), input.ndim or 1), T, False)
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (as_tuple, _rules.int(found), T))


def histc(input: Any, bins: Any, min: Any, max: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    min = _args.real('min', min)
    max = _args.real('max', max)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not bins > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs bins > 0', bins=bins)
    if not (min == max or -_math.inf < min < max < _math.inf):
        raise _plan.unmet(
            _errors.ArgumentError, 'the range must be finite, with min below max', min=min, max=max
        )
    _results = (_plan.result((bins,), T, False),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            ((input, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(bins)', False, ('size', 'bins', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins, min, max), f'om_kernel_histc_{T.compute}',
        cores=_cores if _with_cores else None
    )


def histogram__count(
    input: Any, bins: Any, range: Any, weight: Any, density: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.integer('bins', bins)
    range = None if range is None else _args.each(_args.real, 'range', range)
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    if not bins > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs bins > 0', bins=bins)
    if not (
        range is None or _rules.len(range) == 2 and -_math.inf < range[0] <= range[1] < _math.inf
    ):
        raise _plan.unmet(
            _errors.ArgumentError, 'the range must be two finite numbers, in order', range=range
        )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    low = range[0] if range else _math.nan
    high = range[1] if range else _math.nan
    _results = (_plan.result((bins,), T, False), _plan.result((bins + 1,), T, False))
    _empty = (_plan.RUN, _plan.RUN) if not input.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(bins=bins).hold(
            (
                (input, '(*n)', False, ('flat', 'n', None, '')),
                (weight, '(*n)', False, ('flat', 'n', None, ''))
            ),
            None,
            (
                ('hist', '(bins)', False, ('size', 'bins', None, '')),
                ('bin_edges', '(edges)', False, ('size', None, None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (bins, None, density, low, high),
        f'om_kernel_histogram__count_{T.compute}', cores=_cores if _with_cores else None
    )


def histogram__edges(
    input: Any, bins: Any, weight: Any, density: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    bins = _args.tensor('bins', bins)
    weight = None if weight is None else _args.tensor('weight', weight)
    density = _args.flag('density', density)
    T = _plan.accept(
        _rules.same(input, bins, weight), 'float16 bfloat16 float32 float64', input, bins, weight
    )
    if not (bins.ndim == 1 and bins.size > 1):
        raise _plan.unmet(
            _errors.ShapeError, 'bins must be 1-D, with at least two edges', bins=bins
        )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    _results = (_plan.result((bins.size - 1,), T, False), _plan.result(bins.shape, T, False))
    _empty = (
        _plan.RUN, _plan.RUN
    ) if not input.size or not bins.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, bins, weight):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', 'n', None, '')),
                (bins, '(edges)', False, ('size', 'edges', None, '')),
                (weight, '(*n)', False, ('flat', 'n', None, ''))
            ),
            None,
            (
                ('hist', '(count)', False, ('size', None, None, '')),
                ('bin_edges', '(edges)', False, ('size', 'edges', None, ''))
            ),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (density,), f'om_kernel_histogram__edges_{T.compute}',
        cores=_cores if _with_cores else None
    )


def bincount(input: Any, weights: Any, minlength: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    weights = None if weights is None else _args.tensor('weights', weights)
    minlength = _args.integer('minlength', minlength)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64', input)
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


def layer_norm(
    input: Any, normalized_shape: Any, weight: Any, bias: Any, eps: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    weight = None if weight is None else _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    if not _rules.accompanies(T, weight, bias):
        raise _plan.unmet(
            _errors.DTypeError, "the parameters need the input's dtype", T=T, weight=weight,
            bias=bias
        )
    n = _rules.prod(normalized_shape)
    _results = (
        _plan.result(om_rule_layer_norm_shape(input, normalized_shape, (weight, bias)), T, False),
    )
    _empty = (_plan.SKIP,) if not input.size or _plan.any_empty(weight) or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(normalized_shape=normalized_shape).hold(
            (
                (
                    input, '(..., *normalized_shape)', True,
                    ('counted', 'normalized_shape', normalized_shape, '')
                ),
                (weight, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, '')),
                (bias, '(*normalized_shape)', False, ('flat', 'normalized_shape', None, ''))
            ),
            None,
            ((
                'out', '(..., *normalized_shape)', True,
                ('counted', 'normalized_shape', normalized_shape, '')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (normalized_shape, eps, _plan.within_int64('n', n)),
        f'om_kernel_layer_norm_{T.compute}', cores=_cores if _with_cores else None
    )


def rms_norm(
    input: Any, normalized_shape: Any, weight: Any, eps: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    normalized_shape = _args.each(_args.integer, 'normalized_shape', normalized_shape)
    weight = None if weight is None else _args.tensor('weight', weight)
    eps = None if eps is None else _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _plan.accept_each(weight, 'float16 bfloat16 float32 float64')
    n = _rules.prod(normalized_shape)
    least = _rules.epsilon(_rules.promote(T, _dtypes.float32)) if eps is None else eps
    _results = (
        _plan.result(om_rule_layer_norm_shape(input, normalized_shape, (weight,)), T, False),
    )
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


def normalize(input: Any, p: Any, dim: Any, eps: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    eps = _args.real('eps', eps)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    if not (
        0 <= p <= _rules.highest(_dtypes.float32) or _rules.all(
            (*[size for d, size in _rules.enumerate(input.shape) if not dim or d in dim],)
        )
    ):
        raise _plan.unmet(
            _errors.DTypeError, 'this norm has no value over an empty axis', p=p, input=input,
            dim=dim
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, dim, eps, T))


def softmax(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_softmax_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def log_softmax(input: Any, dim: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or input, 'float16 bfloat16 float32 float64', input)
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., n@dim)', True, ('size', 'n', dim, 'dim'))
    _match.join_batches()
    _results = (_plan.result(
        _match.result(_rules.scalar(input), True, ('size', 'n', dim, 'dim')), T,
        _rules.scalar(input)
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, None if dtype is None else dtype.dtype.code),
        f'om_kernel_log_softmax_{T.compute}', 0, cores=_cores if _with_cores else None
    )


def mse_loss(input: Any, target: Any, reduction: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    divisor = 1 if reduction != 'mean' else _rules.prod(each) if weight is None else 0
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, T))


def l1_loss(input: Any, target: Any, reduction: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    divisor = 1 if reduction != 'mean' else _rules.prod(each) if weight is None else 0
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, divisor, T))


def smooth_l1_loss(input: Any, target: Any, reduction: Any, beta: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    beta = _args.real('beta', beta)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    if not beta >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs beta >= 0', beta=beta)
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else 1
    curvature = _rules.min(
        0.5 / beta, _rules.highest(_rules.promote(T, _dtypes.float32)) / 2
    ) if beta else 0.0
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, beta, divisor, curvature, T))


def huber_loss(input: Any, target: Any, reduction: Any, delta: Any, weight: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    delta = _args.real('delta', delta)
    weight = None if weight is None else _args.tensor('weight', weight)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    if not delta > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs delta > 0', delta=delta)
    if not (weight is None or weight.shape == input.shape):
        raise _plan.unmet(
            _errors.ShapeError, "weight must have the input's shape", weight=weight, input=input
        )
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else 1
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (
        _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, delta, divisor, T))


def kl_div(input: Any, target: Any, reduction: Any, log_target: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    reduction = _args.choice('reduction', reduction, ('none', 'batchmean', 'mean', 'sum'))
    log_target = _args.flag('log_target', log_target)
    T = _plan.accept(
        _rules.promote(input, target), 'float16 bfloat16 float32 float64', input, target
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'float16 bfloat16 float32 float64')
    each = _rules.broadcast(input, target)
    divisor = _rules.prod(each) if reduction == 'mean' else _rules.prod(
        input.shape[:1]
    ) if reduction == 'batchmean' else 1
    _results = (_plan.result(
        each if reduction == 'none' else (), T, reduction != 'none' or _rules.scalar(input, target)
    ),)
    _empty = (0 if divisor else _math.nan,) if not input.size or not target.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (reduction, log_target, divisor, T))


def binary_cross_entropy(input: Any, target: Any, weight: Any, reduction: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(_rules.same(input, target), 'float16 bfloat16 float32 float64', input, target)
    each = _rules.expands_to(om_rule_check_shape(input.shape, (target,)), weight)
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
    each = _rules.expands_to(om_rule_check_shape(input.shape, (target,)), weight, pos_weight)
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


def nll_loss(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    T = _plan.accept(_rules.same(input, weight), 'float16 bfloat16 float32 float64', input, weight)
    _plan.accept_each(target, 'uint8 int8 int16 int32 int64')
    items = om_rule_class_loss_shape(input, target, weight)
    if not (target.size == _rules.prod(items) and target.ndim < _rules.max(input.ndim, 2)):
        raise _plan.unmet(
            _errors.ShapeError, 'target must have one class for each item', target=target,
            items=items, input=input
        )
    _results = (_plan.result(
        items if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (
        _plan.RUN if _rules.prod(items) else _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    if _with_cores and input.ndim == 1:
        _cores = _patterns.Declared().hold(
            (
                (input, '(c)', False, ('size', 'c', None, '')),
                (target, '(*one)', False, ('flat', None, None, '')),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '()', False),), _results
        )
    if _with_cores and not input.ndim == 1 and reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '(...)', True),), _results
        )
    if _with_cores and not input.ndim == 1 and not reduction == 'none':
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., c@1)', True, ('size', 'c', 1, '1')), (target, '(...)', True),
                (weight, '(c)', False, ('size', 'c', None, ''))
            ),
            None, (('out', '()', False),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (ignore_index, ('none', 'mean', 'sum').index(reduction)),
        'om_kernel_nll_loss_any', cores=_cores if _with_cores else None
    )


def cross_entropy(
    input: Any, target: Any, weight: Any, ignore_index: Any, reduction: Any, label_smoothing: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    target = _args.tensor('target', target)
    weight = None if weight is None else _args.tensor('weight', weight)
    ignore_index = _args.integer('ignore_index', ignore_index)
    reduction = _args.choice('reduction', reduction, ('none', 'mean', 'sum'))
    label_smoothing = _args.real('label_smoothing', label_smoothing)
    T = _plan.accept(
        _rules.promote(input, target, weight), 'float16 bfloat16 float32 float64', input, target,
        weight
    )
    _plan.accept_each(input, 'float16 bfloat16 float32 float64')
    _plan.accept_each(target, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    if not 0 <= label_smoothing <= 1:
        raise _plan.unmet(
            _errors.ArgumentError, 'needs 0 <= label_smoothing <= 1',
            label_smoothing=label_smoothing
        )
    items = om_rule_class_loss_shape(input, target, weight)
    soft = _rules.is_floating(target)
    if not (
        target.shape == input.shape if soft else target.size == _rules.prod(items) and target.ndim < _rules.max(input.ndim, 2)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'target must have one integer for each item, or one floating probability for each score',
            soft=soft, target=target, input=input, items=items
        )
    if not (ignore_index < 0 or not soft):
        raise _plan.unmet(
            _errors.ShapeError, 'probabilities cannot be ignored', ignore_index=ignore_index,
            soft=soft
        )
    if not (weight is None or soft or weight.dtype == T):
        raise _plan.unmet(
            _errors.DTypeError, "weight must have the input's dtype", soft=soft, weight=weight, T=T
        )
    axis = _rules.int(input.ndim > 1)
    classes = input.shape[axis]
    each = _rules.replace(input.shape, axis, 1)
    along = (classes,) + _rules.repeated((1,), input.ndim - 2)
    divisor = _rules.prod(items) if reduction == 'mean' else 1
    index_dtype = _dtypes.int32 if (2) ** 14 < classes < (2) ** 31 and _rules.prod(items) < 4 else _dtypes.int64
    _results = (_plan.result(
        items if reduction == 'none' else (), T, reduction != 'none' or input.ndim == 1
    ),)
    _empty = (
        _plan.RUN if _rules.prod(items) and not soft else _math.nan if reduction == 'mean' else 0,
    ) if not input.size or not target.size or _plan.any_empty(weight) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, target, weight):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (ignore_index, reduction, label_smoothing, soft, axis, classes, along, divisor, T)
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


def unflatten(input: Any, dim: Any, sizes: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    sizes = _args.each(_args.integer, 'sizes', sizes)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to split', input=input)
    if not _rules.len(sizes) > 0:
        raise _plan.unmet(_errors.ArgumentError, 'sizes cannot be empty', sizes=sizes)
    whole = _rules.replace(input.shape, dim, *_rules.infer_size(sizes, input.shape[dim]))
    _results = (_plan.result(whole, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reshaped_strides(input, whole))


def contiguous(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides if _rules.is_contiguous(input) else None)


def clone(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(om_actions.POINTWISE, _results, T, (), f'om_kernel_clone_{T.compute}')


def squeeze(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = None if dim is None else _args.each(_args.integer, 'dim', dim)
    T = input.dtype
    dim = None if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim')
    dropped = (*[
        d for d, size in _rules.enumerate(input.shape) if size == 1 and (dim is None or d in dim)
    ],)
    _results = (_plan.result(
        _rules.without(input.shape, dropped), T,
        _rules.all((*[
            size == 1 and (dim is None or d in dim) for d, size in _rules.enumerate(input.shape)
        ],))
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.without(input.strides, dropped))


def unsqueeze(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = input.dtype
    axis = _rules.wrap_dim(dim, input.ndim + 1)
    _results = (_plan.result(_rules.insert(input.shape, axis, 1), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.insert(input.strides, axis, 0))


def atleast_1d__one(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    sizes = om_rule_atleast_nd(input.shape, 1)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_expanded_strides(input, sizes))


def atleast_1d__several(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(_dtypes.bool_, tensors)
    _results = _plan.list_results(
        (*[om_rule_atleast_nd(part.shape, 1) for part in tensors],),
        (*[part.dtype for part in tensors],), False
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def atleast_2d__one(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    sizes = om_rule_atleast_nd(input.shape, 2)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_expanded_strides(input, sizes))


def atleast_2d__several(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(_dtypes.bool_, tensors)
    _results = _plan.list_results(
        (*[om_rule_atleast_nd(part.shape, 2) for part in tensors],),
        (*[part.dtype for part in tensors],), False
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def transpose(input: Any, dim0: Any, dim1: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim0 = _args.integer('dim0', dim0)
    dim1 = _args.integer('dim1', dim1)
    T = input.dtype
    dim0 = _rules.wrap_dim(dim0, input.ndim, 'dim0')
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    _results = (_plan.result(_rules.swap(input.shape, dim0, dim1), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.swap(input.strides, dim0, dim1))


def t(input: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    T = input.dtype
    if not input.ndim <= 2:
        raise _plan.unmet(_errors.ShapeError, 'input can have at most 2 dims', input=input)
    _results = (_plan.result(_rules.reversed(input.shape), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], _rules.reversed(input.strides))


def permute(input: Any, dims: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    T = input.dtype
    if not _rules.len(dims) == input.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'dims must name each axis of input once', dims=dims, input=input
        )
    order = _rules.wrap_dims(dims, input.ndim, 'dims')
    _results = (_plan.result(om_rule_permuted(input.shape, order), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_permuted(input.strides, order))


def movedim(input: Any, source: Any, destination: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    source = _args.each(_args.integer, 'source', source)
    destination = _args.each(_args.integer, 'destination', destination)
    T = input.dtype
    order = om_rule_movedim_order(input.ndim, source, destination)
    _results = (_plan.result(om_rule_permuted(input.shape, order), T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_permuted(input.strides, order))


def expand(input: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.each(_args.integer, 'size', size)
    T = input.dtype
    sizes = om_rule_expanded_shape(input, size)
    _results = (_plan.result(sizes, T, size == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_expanded_strides(input, sizes))


def broadcast_to(input: Any, size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    size = _args.each(_args.integer, 'size', size)
    T = input.dtype
    sizes = om_rule_expanded_shape(input, size)
    _results = (_plan.result(sizes, T, size == ()),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], om_rule_expanded_strides(input, sizes))


def broadcast_tensors(tensors: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(_dtypes.bool_, tensors)
    sizes = _rules.broadcast(*tensors)
    _results = _plan.list_results(
        (*[sizes for part in tensors],), (*[part.dtype for part in tensors],),
        _rules.scalar(*tensors)
    )
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (sizes, T))


def select(input: Any, dim: Any, index: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no axis to select from', input=input
        )
    at = _rules.wrap_index(index, input.shape[dim])
    _results = (_plan.result(_rules.without(input.shape, dim), T, input.ndim == 1),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0], _rules.without(input.strides, dim), at * input.strides[dim]
    )


def narrow(input: Any, dim: Any, start: Any, length: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    start = _args.integer('start', start)
    length = _args.integer('length', length)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to narrow', input=input)
    at = om_rule_narrowed_start(start, length, input.shape[dim])
    _results = (_plan.result(_rules.replace(input.shape, dim, length), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(input, _results[0], input.strides, at * input.strides[dim])


def unfold_dim(input: Any, dimension: Any, size: Any, step: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dimension = _args.integer('dimension', dimension)
    size = _args.integer('size', size)
    step = _args.integer('step', step)
    T = input.dtype
    dimension = _rules.wrap_dim(dimension, input.ndim, 'dimension')
    if not step > 0:
        raise _plan.unmet(_errors.ArgumentError, 'step must be positive', step=step)
    n = input.shape[dimension] if input.ndim else 1
    if not 0 <= size <= n:
        raise _plan.unmet(
            _errors.ShapeError, 'size must be between 0 and the length n of the axis', size=size,
            n=n
        )
    _results = (_plan.result(
        (
            *_rules.replace(input.shape, dimension, (n - size) // step + 1), size
        ) if input.ndim else (size,),
        T, False
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        (
            *_rules.replace(input.strides, dimension, step * input.strides[dimension]),
            input.strides[dimension]
        ) if input.ndim else (0,)
    )


def diagonal(input: Any, offset: Any, dim1: Any, dim2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = input.dtype
    dim1 = _rules.wrap_dim(dim1, input.ndim, 'dim1')
    dim2 = _rules.wrap_dim(dim2, input.ndim, 'dim2')
    _results = (_plan.result(om_rule_diagonal_shape(input.shape, offset, dim1, dim2), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.view(
        input, _results[0],
        (*_rules.without(input.strides, (dim1, dim2)), input.strides[dim1] + input.strides[dim2]),
        offset * (input.strides[dim2] if offset > 0 else -input.strides[dim1])
    )


def diag_embed(
    input: Any, offset: Any, dim1: Any, dim2: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    offset = _args.integer('offset', offset)
    dim1 = _args.integer('dim1', dim1)
    dim2 = _args.integer('dim2', dim2)
    T = input.dtype
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'input needs an axis to lay along the diagonal', input=input
        )
    rows = _rules.wrap_dim(dim1, input.ndim + 1, 'dim1')
    columns = _rules.wrap_dim(dim2, input.ndim + 1, 'dim2')
    _results = (
        _plan.result(om_rule_diag_embed_shape(input.shape, offset, rows, columns), T, False),
    )
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n)', True, ('size', None, None, '')),), None,
            ((
                'out', '(..., r@rows, c@columns)', True, ('size', None, rows, 'rows'),
                ('size', None, columns, 'columns')
            ),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (
            offset, dim1, dim2, _plan.within_int64('rows', rows),
            _plan.within_int64('columns', columns)
        ),
        'om_kernel_diag_embed_any', cores=_cores if _with_cores else None
    )


def diag(input: Any, diagonal: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    diagonal = _args.integer('diagonal', diagonal)
    T = input.dtype
    if not 1 <= input.ndim <= 2:
        raise _plan.unmet(_errors.ShapeError, 'input must be a vector or a matrix', input=input)
    is_vector = input.ndim == 1
    _results = (_plan.result(
        om_rule_diag_embed_shape(
            input.shape, diagonal, 0, 1
        ) if is_vector else om_rule_diagonal_shape(input.shape, diagonal, 0, 1),
        T, False
    ),)
    _empty = (0,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (diagonal, is_vector, T))


def tril(input: Any, diagonal: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    diagonal = _args.integer('diagonal', diagonal)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(input, '(..., n, m)', True, ('size', 'n', None, ''), ('size', 'm', None, ''))
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (diagonal, m), f'om_kernel_tril_x{T.itemsize}',
        (_match.batch, (*_match.groups,), n), cores=_cores if _with_cores else None
    )


def triu(input: Any, diagonal: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    diagonal = _args.integer('diagonal', diagonal)
    T = input.dtype
    _match = _patterns.Match()
    _match.operand(input, '(..., n, m)', True, ('size', 'n', None, ''), ('size', 'm', None, ''))
    _match.join_batches()
    n = _match.size('n')
    m = _match.size('m')
    _results = (_plan.result(
        _match.result(False, True, ('size', 'n', None, ''), ('size', 'm', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (diagonal, m), f'om_kernel_triu_x{T.itemsize}',
        (_match.batch, (*_match.groups,), n), cores=_cores if _with_cores else None
    )


def split(tensor: Any, split_size_or_sections: Any, dim: Any) -> _plan.Plan:
    tensor = _args.tensor('tensor', tensor)
    split_size_or_sections = _args.mark_lone(
        split_size_or_sections,
        _args.each(_args.integer, 'split_size_or_sections', split_size_or_sections)
    )
    dim = _args.integer('dim', dim)
    T = tensor.dtype
    dim = _rules.wrap_dim(dim, tensor.ndim, 'dim')
    if not tensor.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim tensor has no axis to split', tensor=tensor)
    lengths = om_rule_split_lengths(
        tensor.shape[dim], split_size_or_sections, _rules.is_lone(split_size_or_sections)
    )
    _results = _plan.list_results(
        (*[_rules.replace(tensor.shape, dim, n) for n in lengths],), T, False
    )
    _empty = (_plan.RUN,) if not tensor.size else None
    _plan.refuse_empty(_empty, tensor)
    return _plan.views(
        tensor, _results, tensor.strides, _rules.piece_starts(lengths, tensor.strides[dim])
    )


def chunk(input: Any, chunks: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    chunks = _args.integer('chunks', chunks)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to split', input=input)
    if not chunks > 0:
        raise _plan.unmet(_errors.ArgumentError, 'chunks must be positive', chunks=chunks)
    size = input.shape[dim]
    lengths = om_rule_split_lengths(
        size, (-(-size // chunks),), True
    ) if size else om_rule_even_lengths(0, chunks)
    _results = _plan.list_results(
        (*[_rules.replace(input.shape, dim, n) for n in lengths],), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.views(
        input, _results, input.strides, _rules.piece_starts(lengths, input.strides[dim])
    )


def tensor_split(input: Any, indices_or_sections: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices_or_sections = _args.mark_lone(
        indices_or_sections, _args.each(_args.integer, 'indices_or_sections', indices_or_sections)
    )
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to split', input=input)
    pieces = om_rule_sliced_pieces(
        input.shape[dim], indices_or_sections, _rules.is_lone(indices_or_sections)
    )
    _results = _plan.list_results(
        (*[_rules.replace(input.shape, dim, n) for _, n in pieces],), T, False
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.views(
        input, _results, input.strides, (*[start * input.strides[dim] for start, _ in pieces],)
    )


def unbind(input: Any, dim: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to remove', input=input)
    n = input.shape[dim]
    _results = _plan.list_results(
        _rules.repeated((_rules.without(input.shape, dim),), n), T, input.ndim == 1
    )
    _empty = (_plan.RUN,) if not input.size else None
    _plan.refuse_empty(_empty, input)
    return _plan.views(
        input, _results, _rules.without(input.strides, dim),
        _rules.piece_starts(_rules.repeated((1,), n), input.strides[dim])
    )


def cat(tensors: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    T = _rules.promote(tensors)
    sizes = om_rule_cat_shape(tensors, dim, 0)
    axis = dim % _rules.len(sizes)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores and _rules.any((*[t.ndim != _rules.len(sizes) for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.any((*[t.ndim != _rules.len(sizes) for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(..., n@axis)', True, ('size', None, axis, 'axis')),), None,
            (('out', '(..., m@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, _plan.within_int64('axis', axis)), 'om_kernel_cat_any',
        cores=_cores if _with_cores else None
    )


def stack(tensors: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    dim = _args.integer('dim', dim)
    T = _rules.promote(tensors)
    axis = _rules.wrap_dim(dim, tensors[0].ndim + 1)
    _results = (_plan.result(om_rule_stack_shape(tensors, axis), T, False),)
    _empty = (_plan.SKIP,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((tensors, '(...)', True),), None,
            (('out', '(..., k@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, _plan.within_int64('axis', axis)),
        'om_kernel_stack_any', cores=_cores if _with_cores else None
    )


def hstack(tensors: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    axis = _rules.int(tensors[0].ndim > 1)
    _results = (_plan.result(om_rule_cat_shape(tensors, axis, 1), T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores and _rules.any((*[t.ndim != _rules.max(tensors[0].ndim, 1) for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.any(
        (*[t.ndim != _rules.max(tensors[0].ndim, 1) for t in tensors],)
    ):
        _cores = _patterns.Declared().hold(
            ((tensors, '(..., n@axis)', True, ('size', None, axis, 'axis')),), None,
            (('out', '(..., m@axis)', True, ('size', None, axis, 'axis')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (_plan.within_int64('axis', axis),), 'om_kernel_hstack_any',
        cores=_cores if _with_cores else None
    )


def vstack(tensors: Any, _with_cores: bool = True) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    T = _rules.promote(tensors)
    _results = (_plan.result(om_rule_cat_shape(tensors, 0, 2), T, False),)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensors):
        return _shortcut
    if _with_cores and _rules.any((*[t.ndim < 2 for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(*n)', False, ('flat', None, None, '')),), None,
            (('out', '(*m)', False, ('flat', None, None, '')),), _results
        )
    if _with_cores and not _rules.any((*[t.ndim < 2 for t in tensors],)):
        _cores = _patterns.Declared().hold(
            ((tensors, '(..., n@0)', True, ('size', None, 0, '0')),), None,
            (('out', '(..., m@0)', True, ('size', None, 0, '0')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_vstack_any',
        cores=_cores if _with_cores else None
    )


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
    moves = om_rule_net_shifts(input, shifts, dims)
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
    sizes = om_rule_atleast_nd(input.shape, _rules.len(repeats))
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


def tile(input: Any, dims: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dims = _args.each(_args.integer, 'dims', dims)
    T = input.dtype
    if not _rules.min((0, *dims)) == 0:
        raise _plan.unmet(_errors.ArgumentError, 'dims cannot be negative', dims=dims)
    repeats = om_rule_atleast_nd(dims, input.ndim)
    sizes = om_rule_atleast_nd(input.shape, _rules.len(dims))
    tiled = (*[d for d, times in _rules.enumerate(repeats) if times != 1],)
    _results = (_plan.result(
        (*[times * n for times, n in _rules.zip(repeats, sizes)],), T,
        _rules.scalar(input) and dims == ()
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
        om_actions.WHOLE, _results, T, (dims, repeats), 'om_kernel_tile_any',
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
        (2) ** 59 // (1 if dim is None else _rules.prod(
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
    if not om_rule_covers(input, index, dim):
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


def take_along_dim(input: Any, indices: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    indices = _args.tensor('indices', indices)
    dim = None if dim is None else _args.integer('dim', dim)
    T = input.dtype
    _plan.accept_each(indices, 'int32 int64')
    dim = None if dim is None else _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (dim is None or input.ndim == indices.ndim):
        raise _plan.unmet(
            _errors.ShapeError, 'input and indices must have the same number of dims', dim=dim,
            input=input, indices=indices
        )
    _results = (_plan.result(
        (indices.size,) if dim is None else om_rule_along_shape(input, indices, dim), T,
        dim is not None and _rules.scalar(indices)
    ),)
    _empty = (_plan.RUN,) if not input.size or not indices.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, indices):
        return _shortcut
    if _with_cores and dim is None:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (indices, '(*m)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(k)', False, ('size', None, None, '')),), _results
        )
    if _with_cores and dim is not None:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', None, dim, 'dim')),
                (indices, '(..., m@dim)', True, ('size', 'm', dim, 'dim'))
            ),
            None, (('out', '(..., m@dim)', True, ('size', 'm', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_take_along_dim_any',
        cores=_cores if _with_cores else None
    )


def take(input: Any, index: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    index = _args.tensor('index', index)
    T = input.dtype
    _plan.accept_each(index, 'int32 int64')
    _results = (_plan.result(index.shape, T, _rules.scalar(index)),)
    _empty = (_plan.RUN,) if not input.size or not index.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(*n)', False, ('flat', None, None, '')), (index, '(...)', True)), None,
            (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_take_any',
        cores=_cores if _with_cores else None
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
    sizes = om_rule_masked_shape(input, indices)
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
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not om_rule_atleast_nd(source.shape, 1) == _rules.replace(input.shape, dim, index.size):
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
    if not (_rules.is_floating(T) or not _rules.is_floating(alpha)):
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
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not index.ndim <= 1:
        raise _plan.unmet(_errors.ShapeError, 'index must be a vector or 0-dim', index=index)
    if not om_rule_atleast_nd(source.shape, 1) == _rules.replace(input.shape, dim, index.size):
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


def scatter(
    input: Any, dim: Any, index: Any, src: Any, value: Any, reduce: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = None if src is None else _args.tensor('src', src)
    value = None if value is None else _args.tensor('value', value)
    reduce = None if reduce is None else _args.choice('reduce', reduce, ('add', 'multiply'))
    T = (input if _rules.scalar(src) else _rules.same(input, src)).dtype
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not (src is None) != (value is None):
        raise _plan.unmet(_errors.ArgumentError, 'give one of src and value', src=src, value=value)
    if not om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    if not (_rules.scalar(src) or om_rule_covers(src, index, None)):
        raise _plan.unmet(
            _errors.ArgumentError, 'index must have the dims of src, and be no longer on any',
            src=src, index=index
        )
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'value must be a number or 0-dim', value=value)
    if not _rules.in_range(T, input):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input
        )
    if not _rules.can_fill(T, src or value):
        raise _plan.unmet(
            _errors.ArgumentError, "the value is out of the range of the input's dtype", T=T,
            src=src, value=value
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or _plan.any_empty(src) or _plan.any_empty(value) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src, value):
        return _shortcut
    if _with_cores and _rules.scalar(src):
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')), (src, '()', False),
                (value, '()', False)
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    if _with_cores and not _rules.scalar(src):
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')),
                (src, '(..., k@dim)', True, ('size', None, dim, 'dim')), (value, '()', False)
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (dim, None if reduce is None else ('add', 'multiply').index(reduce)),
        'om_kernel_scatter_any', cores=_cores if _with_cores else None, in_place=1
    )


def scatter_add(input: Any, dim: Any, index: Any, src: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    T = _rules.same(input, src)
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    if not om_rule_covers(src, index, None):
        raise _plan.unmet(
            _errors.ArgumentError, 'index must have the dims of src, and be no longer on any',
            src=src, index=index
        )
    if not _rules.in_range(T, input, src):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input, src=src
        )
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')),
                (src, '(..., k@dim)', True, ('size', None, dim, 'dim'))
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim,), 'om_kernel_scatter_add_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def scatter_reduce(
    input: Any, dim: Any, index: Any, src: Any, reduce: Any, include_self: Any,
    _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    dim = _args.integer('dim', dim)
    index = _args.tensor('index', index)
    src = _args.tensor('src', src)
    reduce = _args.choice('reduce', reduce, ('sum', 'prod', 'amax', 'amin', 'mean'))
    include_self = _args.flag('include_self', include_self)
    T = _rules.same(input, src)
    _plan.accept_each(index, 'int32 int64')
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not om_rule_covers(input, index, dim):
        raise _plan.unmet(
            _errors.ArgumentError,
            'index must have the dims of input, and be no longer on any but dim', input=input,
            index=index, dim=dim
        )
    if not om_rule_covers(src, index, None):
        raise _plan.unmet(
            _errors.ArgumentError, 'index must have the dims of src, and be no longer on any',
            src=src, index=index
        )
    if not _rules.in_range(T, input, src):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input, src=src
        )
    if not (reduce != 'mean' or not _rules.is_bool(T)):
        raise _plan.unmet(_errors.DTypeError, 'bool has no mean', reduce=reduce, T=T)
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.RUN,) if not input.size or not index.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, index, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (index, '(..., m@dim)', True, ('size', None, dim, 'dim')),
                (src, '(..., k@dim)', True, ('size', None, dim, 'dim'))
            ),
            index, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (dim, ('sum', 'prod', 'amax', 'amin', 'mean').index(reduce), include_self),
        'om_kernel_scatter_reduce_any', cores=_cores if _with_cores else None, in_place=1
    )


def select_scatter(
    input: Any, src: Any, dim: Any, index: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    index = _args.integer('index', index)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, 'a 0-dim input has no axis to select from', input=input
        )
    if not src.shape == _rules.without(input.shape, dim):
        raise _plan.unmet(
            _errors.ShapeError, 'src must have the shape of the slice', src=src, dim=dim,
            input=input
        )
    if not _rules.can_fill(T, src):
        raise _plan.unmet(
            _errors.ArgumentError, "src is out of the range of the input's dtype", T=T, src=src
        )
    at = _rules.wrap_index(index, input.shape[dim])
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.SKIP,) if not input.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')), (src, '(...)', True)), None,
            (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, index, _plan.within_int64('at', at)),
        'om_kernel_select_scatter_any', cores=_cores if _with_cores else None, in_place=1
    )


def slice_scatter(
    input: Any, src: Any, dim: Any, start: Any, end: Any, step: Any, _with_cores: bool = True
) -> _plan.Plan:
    input = _args.tensor('input', input)
    src = _args.tensor('src', src)
    dim = _args.integer('dim', dim)
    start = None if start is None else _args.integer('start', start)
    end = None if end is None else _args.integer('end', end)
    step = _args.integer('step', step)
    T = input.dtype
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    if not input.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, 'a 0-dim input has no axis to slice', input=input)
    if not step > 0:
        raise _plan.unmet(_errors.ArgumentError, 'step must be positive', step=step)
    picked = _rules.slice_positions(input.shape[dim], start, end, step)
    if not src.shape == _rules.replace(input.shape, dim, picked[1]):
        raise _plan.unmet(
            _errors.ShapeError, 'src must have the shape of the slice', src=src, dim=dim,
            input=input, picked=picked
        )
    _results = (_plan.result(input.shape, T, False),)
    _empty = (_plan.RUN,) if not input.size or not src.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, src):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(..., n@dim)', True, ('size', 'n', dim, 'dim')),
                (src, '(..., m@dim)', True, ('size', None, dim, 'dim'))
            ),
            None, (('out', '(..., n@dim)', True, ('size', 'n', dim, 'dim')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (dim, start, end, step, picked),
        'om_kernel_slice_scatter_any', cores=_cores if _with_cores else None, in_place=1
    )


def masked_fill__number(input: Any, mask: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    value = _args.scalar('value', value)
    T = input.dtype
    _plan.accept_each(mask, 'bool')
    _shape = _rules.broadcast(input, mask)
    if not _rules.fits(value, T):
        raise _plan.unmet(
            _errors.ArgumentError, "value is out of the range of the input's dtype", value=value,
            T=T
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, mask)),)
    _empty = (_plan.SKIP,) if not input.size or not mask.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (value,), f'om_kernel_masked_fill__number_{T.compute}'
    )


def masked_fill__tensor(input: Any, mask: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    value = _args.tensor('value', value)
    T = input.dtype
    _plan.accept_each(mask, 'bool')
    _shape = _rules.broadcast(input, mask)
    if not _rules.scalar(value):
        raise _plan.unmet(_errors.ArgumentError, 'value must be a number or 0-dim', value=value)
    needs_cast = value.dtype != T
    _results = (_plan.result(_shape, T, _rules.scalar(input, mask)),)
    _empty = (_plan.SKIP,) if not input.size or not mask.size or not value.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask, value):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (needs_cast, T))


def masked_select(input: Any, mask: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    T = input.dtype
    _plan.accept_each(mask, 'bool')
    sizes = _rules.broadcast(input, mask)
    m = _plan.Bound(_rules.prod(sizes))
    _results = (_plan.result((m,), T, False),)
    _empty = (0,) if not input.size or not mask.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (mask, '(*k)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(found)', False, ('size', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (sizes, _plan.within_int64('m', _rules.int(m))),
        'om_kernel_masked_select_any', cores=_cores if _with_cores else None, counted=1
    )


def masked_scatter(input: Any, mask: Any, source: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    mask = _args.tensor('mask', mask)
    source = _args.tensor('source', source)
    T = _rules.same(input, source)
    _plan.accept_each(mask, 'bool')
    _shape = _rules.broadcast(input, mask)
    if not _rules.in_range(T, input, source):
        raise _plan.unmet(
            _errors.ArgumentError, 'the number does not fit the dtype', T=T, input=input,
            source=source
        )
    _results = (_plan.result(_shape, T, _rules.scalar(input, mask)),)
    _empty = (_plan.RUN,) if not input.size or not mask.size or not source.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mask, source):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            (
                (input, '(*n)', False, ('flat', None, None, '')),
                (mask, '(*k)', False, ('flat', None, None, '')),
                (source, '(*m)', False, ('flat', None, None, ''))
            ),
            None, (('out', '(*p)', False, ('flat', None, None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (), 'om_kernel_masked_scatter_any',
        cores=_cores if _with_cores else None, in_place=1
    )


def unravel_index(indices: Any, shape: Any) -> _plan.Plan:
    indices = _args.tensor('indices', indices)
    shape = _args.each(_args.integer, 'shape', shape)
    T = _plan.accept(indices, 'uint8 int8 int16 int32 int64', indices)
    _results = _plan.list_results(
        _rules.repeated((indices.shape,), _rules.len(shape)), _dtypes.int64, _rules.scalar(indices)
    )
    _empty = (_plan.RUN,) if not indices.size else None
    _plan.refuse_empty(_empty, indices)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (shape, T))


def empty(size: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_empty_any'
    )


def empty_like(input: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or input).dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True),), None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (None if dtype is None else dtype.dtype.code,),
        'om_kernel_empty_like_any', 0, cores=_cores if _with_cores else None
    )


def zeros(size: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_zeros_any'
    )


def zeros_like(input: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or input).dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True),), None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (None if dtype is None else dtype.dtype.code,),
        'om_kernel_zeros_like_any', 0, cores=_cores if _with_cores else None
    )


def ones(size: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (size, None if dtype is None else dtype.dtype.code),
        'om_kernel_ones_any'
    )


def ones_like(input: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or input).dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared().hold(
            ((input, '(...)', True),), None, (('out', '(...)', True),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (None if dtype is None else dtype.dtype.code,),
        'om_kernel_ones_like_any', 0, cores=_cores if _with_cores else None
    )


def full(size: Any, fill_value: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    fill_value = _args.tensor('fill_value', fill_value)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = (dtype or fill_value).dtype
    if not _rules.scalar(fill_value):
        raise _plan.unmet(
            _errors.ArgumentError, 'fill_value must be a number or a 0-dim array',
            fill_value=fill_value
        )
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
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


def eye(n: Any, m: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    n = _args.integer('n', n)
    m = None if m is None else _args.integer('m', m)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.float32
    _results = (_plan.result(om_rule_check_sizes((n, n if m is None else m), 'n and m'), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (n, m, None if dtype is None else dtype.dtype.code),
        'om_kernel_eye_any'
    )


def arange(start: Any, end: Any, step: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    start = None if start is None else _args.scalar('start', start)
    end = None if end is None else _args.scalar('end', end)
    step = _args.scalar('step', step)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _rules.to_long(start, end, step),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    _match = _patterns.Match()
    origin = 0 if end is None else start or 0
    n = _rules.range_length(origin, start if end is None else end, step, T)
    stride = step if n > 1 else 0
    _results = (_plan.result(_match.result(False, False, ('size', n, None, '')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, can_run=0 not in _match.batch):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T,
        (
            start, end, step, None if dtype is None else dtype.dtype.code,
            _plan.within_int64('origin', origin), _plan.within_int64('stride', stride)
        ),
        f'om_kernel_arange_{T.compute}', (_match.batch, (*_match.groups,), n),
        cores=_cores if _with_cores else None
    )


def linspace(start: Any, end: Any, steps: Any, dtype: Any, _with_cores: bool = True) -> _plan.Plan:
    start = _args.tensor('start', start)
    end = _args.tensor('end', end)
    steps = _args.integer('steps', steps)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.float32, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not _rules.scalar(start, end):
        raise _plan.unmet(
            _errors.ArgumentError, 'start and end must be numbers or 0-dim arrays', start=start,
            end=end
        )
    _results = (_plan.result(om_rule_check_sizes((steps,), 'steps'), T, False),)
    _empty = (_plan.SKIP,) if not start.size or not end.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, start, end):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(steps=steps).hold(
            ((start, '()', False), (end, '()', False)), None,
            (('out', '(steps)', False, ('size', 'steps', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (steps, None if dtype is None else dtype.dtype.code),
        'om_kernel_linspace_any', cores=_cores if _with_cores else None
    )


def logspace(
    start: Any, end: Any, steps: Any, base: Any, dtype: Any, _with_cores: bool = True
) -> _plan.Plan:
    start = _args.tensor('start', start)
    end = _args.tensor('end', end)
    steps = _args.integer('steps', steps)
    base = _args.real('base', base)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.float32, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not _rules.scalar(start, end):
        raise _plan.unmet(
            _errors.ArgumentError, 'start and end must be numbers or 0-dim arrays', start=start,
            end=end
        )
    _results = (_plan.result(om_rule_check_sizes((steps,), 'steps'), T, False),)
    _empty = (_plan.SKIP,) if not start.size or not end.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, start, end):
        return _shortcut
    if _with_cores:
        _cores = _patterns.Declared(steps=steps).hold(
            ((start, '()', False), (end, '()', False)), None,
            (('out', '(steps)', False, ('size', 'steps', None, '')),), _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T, (steps, base, None if dtype is None else dtype.dtype.code),
        'om_kernel_logspace_any', cores=_cores if _with_cores else None
    )


def one_hot(tensor: Any, num_classes: Any, _with_cores: bool = True) -> _plan.Plan:
    tensor = _args.tensor('tensor', tensor)
    num_classes = _args.integer('num_classes', num_classes)
    T = _plan.accept(tensor, 'uint8 int8 int16 int32 int64', tensor)
    if not (num_classes > 0 or num_classes == -1):
        raise _plan.unmet(
            _errors.ArgumentError, 'needs num_classes > 0 or num_classes == -1',
            num_classes=num_classes
        )
    if not (num_classes > 0 or tensor.size):
        raise _plan.unmet(
            _errors.ShapeError, 'an empty tensor does not show how many classes there are',
            num_classes=num_classes, tensor=tensor
        )
    classes = _plan.Bound(
        num_classes if num_classes > 0 else (2) ** 59 // _rules.max(tensor.size, 1)
    )
    _results = (_plan.result((*tensor.shape, classes), _dtypes.int64, False),)
    _empty = (_plan.RUN,) if not tensor.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, tensor):
        return _shortcut
    if _with_cores and num_classes > 0:
        _cores = _patterns.Declared(num_classes=num_classes).hold(
            ((tensor, '(...)', True),), None,
            (('out', '(..., num_classes)', True, ('size', 'num_classes', None, '')),), _results
        )
    if _with_cores and not num_classes > 0:
        _cores = _patterns.Declared().hold(
            ((tensor, '(*n)', False, ('flat', 'n', None, '')),), None,
            (('out', '(*n, k)', False, ('flat', 'n', None, ''), ('size', None, None, '')),),
            _results
        )
    return _plan.Plan(
        om_actions.WHOLE, _results, T,
        (num_classes, _plan.within_int64('classes', _rules.int(classes))), 'om_kernel_one_hot_any',
        cores=_cores if _with_cores else None, counted=1
    )


def meshgrid(tensors: Any, indexing: Any) -> _plan.Plan:
    tensors = _args.tensors('tensors', tensors)
    indexing = None if indexing is None else _args.choice('indexing', indexing, ('ij', 'xy'))
    T = _rules.same(tensors)
    if not _rules.all((*[part.ndim < 2 for part in tensors],)):
        raise _plan.unmet(
            _errors.ShapeError, 'each array must have at most one dim', tensors=tensors
        )
    axes = _rules.swap(
        _rules.range(_rules.len(tensors)), 0,
        _rules.int(indexing == 'xy' and _rules.len(tensors) > 1)
    )
    grid = (*[tensors[k].size for k in axes],)
    _results = _plan.list_results((*[grid for _ in tensors],), T, False)
    _empty = (_plan.RUN,) if _plan.any_empty(tensors) else None
    _plan.refuse_empty(_empty, tensors)
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (indexing, axes, grid, T))


def rand(size: Any, dtype: Any) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, dtype, T))


def randn(size: Any, dtype: Any) -> _plan.Plan:
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(dtype or _dtypes.float32, 'float16 bfloat16 float32 float64')
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (size, dtype, T))


def randint__below(high: Any, size: Any, dtype: Any) -> _plan.Plan:
    high = _args.integer('high', high)
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.int64
    if not high > 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs high > 0', high=high)
    if not om_rule_holds_integers(T, 0, high):
        raise _plan.unmet(
            _errors.ArgumentError, 'the dtype must hold every integer of the range', T=T, high=high
        )
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (high, size, dtype, T))


def randint__between(low: Any, high: Any, size: Any, dtype: Any) -> _plan.Plan:
    low = _args.integer('low', low)
    high = _args.integer('high', high)
    size = _args.each(_args.integer, 'size', size)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = dtype or _dtypes.int64
    if not low < high:
        raise _plan.unmet(_errors.ArgumentError, 'needs low < high', low=low, high=high)
    if not om_rule_holds_integers(T, low, high):
        raise _plan.unmet(
            _errors.ArgumentError, 'the dtype must hold every integer of the range', T=T, low=low,
            high=high
        )
    _results = (_plan.result(om_rule_check_sizes(size, 'size'), T, size == ()),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (low, high, size, dtype, T))


def randperm(n: Any, dtype: Any) -> _plan.Plan:
    n = _args.integer('n', n)
    dtype = None if dtype is None else _args.scalar_type('dtype', dtype)
    T = _plan.accept(
        dtype or _dtypes.int64, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64'
    )
    if not om_rule_holds_integers(T, 0, n):
        raise _plan.unmet(
            _errors.ArgumentError, 'the dtype must hold every integer below n', T=T, n=n
        )
    _results = (_plan.result(om_rule_check_sizes((n,), 'n'), T, False),)
    _empty = (_plan.SKIP,) if False else None
    if _shortcut := _plan.shortcut(_results, T, _empty):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (n, dtype, T))


def dropout(input: Any, p: Any, training: Any, inplace: Any) -> _plan.Plan:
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
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, training, inplace, T))


def dot(input: Any, tensor: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    tensor = _args.tensor('tensor', tensor)
    T = _plan.accept(
        _rules.to_long(_rules.same(input, tensor)), 'int64 float16 bfloat16 float32 float64', input,
        tensor
    )
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _over = _rules.broadcast(input, tensor)
    _reduction = _reductions.Reduction(_over, None, False)
    if not (input.ndim == 1 and input.shape == tensor.shape):
        raise _plan.unmet(
            _errors.ShapeError, 'needs two vectors of one length', input=input, tensor=tensor
        )
    _results = (_plan.result(_reduction.shape, input.dtype, True),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, tensor, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (), f'om_kernel_dot_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def vecdot(x: Any, y: Any, dim: Any) -> _plan.Plan:
    x = _args.tensor('x', x)
    y = _args.tensor('y', y)
    dim = _args.integer('dim', dim)
    T = _plan.accept(_rules.same(x, y), 'float16 bfloat16 float32 float64', x, y)
    full = _rules.broadcast(x, y)
    axis = _rules.wrap_dim(dim, _rules.len(full))
    _results = (_plan.result(_rules.without(full, axis), T, _rules.len(full) <= 1),)
    _empty = (0,) if not x.size or not y.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x, y):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dim, axis, T))


def outer(input: Any, vec2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    vec2 = _args.tensor('vec2', vec2)
    T = _rules.promote(input, vec2)
    _match = _patterns.Match()
    _match.operand(input, '(m)', False, ('size', 'm', None, ''))
    _match.operand(vec2, '(n)', False, ('size', 'n', None, ''))
    _results = (_plan.result(
        _match.result(False, False, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, vec2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (T,))


def cross(input: Any, other: Any, dim: Any, _with_cores: bool = True) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    dim = _args.integer('dim', dim)
    T = _plan.accept(
        _rules.same(input, other), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    dim = _rules.wrap_dim(dim, input.ndim, 'dim')
    _match = _patterns.Match()
    _match.operand(input, '(..., 3@dim)', True, ('size', 3, dim, 'dim'))
    _match.operand(other, '(..., 3@dim)', True, ('size', 3, dim, 'dim'))
    _match.join_batches()
    if not input.ndim == other.ndim:
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim == other.ndim', input=input, other=other
        )
    _results = (_plan.result(_match.result(False, True, ('size', 3, dim, 'dim')), T, False),)
    _empty = (_plan.SKIP,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(
        _results, T, _empty, input, other, can_run=0 not in _match.batch
    ):
        return _shortcut
    if _with_cores:
        _cores = _match.cores()
    return _plan.Plan(
        om_actions.BATCH, _results, T, (dim,), f'om_kernel_cross_{T.compute}',
        (_match.batch, (*_match.groups,), 1), cores=_cores if _with_cores else None
    )


def mv(input: Any, vec: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    vec = _args.tensor('vec', vec)
    T = _plan.accept(
        _rules.same(input, vec), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, vec
    )
    _match = _patterns.Match()
    _match.operand(input, '(m, k)', False, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(vec, '(k)', False, ('size', 'k', None, ''))
    m = _match.size('m')
    labels = om_rule_matmul_labels(input, vec)
    sizes = (m,)
    _results = (_plan.result(_match.result(False, False, ('size', 'm', None, '')), T, False),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, vec):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def mm(input: Any, mat2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat2 = _args.tensor('mat2', mat2)
    T = _plan.accept(
        _rules.same(input, mat2), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, mat2
    )
    _match = _patterns.Match()
    _match.operand(input, '(m, k)', False, ('size', 'm', None, ''), ('size', 'k', None, ''))
    _match.operand(mat2, '(k, n)', False, ('size', 'k', None, ''), ('size', 'n', None, ''))
    m = _match.size('m')
    n = _match.size('n')
    labels = om_rule_matmul_labels(input, mat2)
    sizes = m, n
    _results = (_plan.result(
        _match.result(False, False, ('size', 'm', None, ''), ('size', 'n', None, '')), T, False
    ),)
    _empty = (0,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def bmm(input: Any, mat2: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat2 = _args.tensor('mat2', mat2)
    T = _plan.accept(
        _rules.same(input, mat2), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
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
    labels = om_rule_matmul_labels(input, mat2)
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


def matmul(input: Any, other: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    other = _args.tensor('other', other)
    T = _plan.accept(
        _rules.same(input, other), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64',
        input, other
    )
    labels = om_rule_matmul_labels(input, other)
    sizes = _rules.labelled_shape(labels, input, other)
    _results = (_plan.result(sizes, T, input.ndim == other.ndim == 1),)
    _empty = (0,) if not input.size or not other.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, other):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def addmv(input: Any, mat: Any, vec: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat = _args.tensor('mat', mat)
    vec = _args.tensor('vec', vec)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.same(input, mat, vec),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, mat, vec
    )
    if not (mat.ndim == 2 and vec.ndim == 1):
        raise _plan.unmet(
            _errors.ShapeError, 'needs mat.ndim == 2 and vec.ndim == 1', mat=mat, vec=vec
        )
    labels = om_rule_matmul_labels(mat, vec)
    sizes = mat.shape[:1]
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not mat.size or not vec.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat, vec):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, labels, sizes, T))


def addmm(input: Any, mat1: Any, mat2: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    mat1 = _args.tensor('mat1', mat1)
    mat2 = _args.tensor('mat2', mat2)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.same(input, mat1, mat2),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, mat1, mat2
    )
    if not mat1.ndim == mat2.ndim == 2:
        raise _plan.unmet(
            _errors.ShapeError, 'needs mat1.ndim == mat2.ndim == 2', mat1=mat1, mat2=mat2
        )
    labels = om_rule_matmul_labels(mat1, mat2)
    sizes = _rules.labelled_shape(labels, mat1, mat2)
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not mat1.size or not mat2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, mat1, mat2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, labels, sizes, T))


def baddbmm(input: Any, batch1: Any, batch2: Any, beta: Any, alpha: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    batch1 = _args.tensor('batch1', batch1)
    batch2 = _args.tensor('batch2', batch2)
    beta = _args.scalar('beta', beta)
    alpha = _args.scalar('alpha', alpha)
    T = _plan.accept(
        _rules.same(input, batch1, batch2),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, batch1, batch2
    )
    if not (batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs batch1.ndim == batch2.ndim == 3 and batch1.shape[0] == batch2.shape[0]',
            batch1=batch1, batch2=batch2
        )
    labels = om_rule_matmul_labels(batch1, batch2)
    sizes = _rules.labelled_shape(labels, batch1, batch2)
    _results = (_plan.result(_rules.expands_to(sizes, input), T, False),)
    _empty = (_plan.RUN,) if not input.size or not batch1.size or not batch2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, batch1, batch2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (beta, alpha, labels, sizes, T))


def linear(input: Any, weight: Any, bias: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    if not (input.ndim >= 1 and 1 <= weight.ndim <= 2):
        raise _plan.unmet(
            _errors.ShapeError, 'needs input.ndim >= 1 and 1 <= weight.ndim <= 2', input=input,
            weight=weight
        )
    if not input.shape[-1] == weight.shape[-1]:
        raise _plan.unmet(
            _errors.ShapeError, 'the numbers of input features differ', input=input, weight=weight
        )
    labels = om_rule_tensordot_labels(input, weight, (-1,), (-1,))
    sizes = input.shape[:-1] + weight.shape[:-1]
    _results = (_plan.result(_rules.expands_to(sizes, bias), T, input.ndim == weight.ndim == 1),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (labels, sizes, T))


def tensordot__count(a: Any, b: Any, dims: Any) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    dims = _args.integer('dims', dims)
    T = _plan.accept(
        _rules.same(a, b), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', a, b
    )
    if not 0 <= dims <= _rules.min(a.ndim, b.ndim):
        raise _plan.unmet(
            _errors.ShapeError, 'needs 0 <= dims <= min(a.ndim, b.ndim)', dims=dims, a=a, b=b
        )
    labels = om_rule_tensordot_labels(a, b, _rules.range(-dims, 0), _rules.range(dims))
    sizes = _rules.labelled_shape(labels, a, b)
    _results = (_plan.result(sizes, T, a.ndim == b.ndim == dims),)
    _empty = (0,) if not a.size or not b.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dims, labels, T))


def tensordot__axes(a: Any, b: Any, dims: Any) -> _plan.Plan:
    a = _args.tensor('a', a)
    b = _args.tensor('b', b)
    dims = _args.each(_args.integers, 'dims', dims)
    T = _plan.accept(
        _rules.same(a, b), 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', a, b
    )
    if not _rules.len(dims) == 2:
        raise _plan.unmet(_errors.ArgumentError, 'needs len(dims) == 2', dims=dims)
    labels = om_rule_tensordot_labels(a, b, dims[0], dims[1])
    sizes = _rules.labelled_shape(labels, a, b)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if not a.size or not b.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, a, b):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (dims, labels, T))


def einsum(equation: Any, operands: Any) -> _plan.Plan:
    equation = _args.text('equation', equation)
    operands = _args.tensors('operands', operands)
    T = _rules.to_long(operands) if om_rule_sums_alone(
        _rules.einsum_labels(equation, operands), operands
    ) else _rules.promote(operands)
    labels = _rules.einsum_labels(equation, operands)
    sizes = _rules.labelled_shape(labels, operands)
    _results = (_plan.result(sizes, T, sizes == ()),)
    _empty = (0,) if _plan.any_empty(operands) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, operands):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (equation, labels, T))


def cdist(x1: Any, x2: Any, p: Any, compute_mode: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    p = _args.real('p', p)
    compute_mode = _args.choice(
        'compute_mode', compute_mode,
        (
            'use_mm_for_euclid_dist_if_necessary', 'use_mm_for_euclid_dist',
            'donot_use_mm_for_euclid_dist'
        )
    )
    T = _plan.accept(_rules.same(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _results = (_plan.result(om_rule_distance_shape(x1, x2), T, False),)
    _empty = (_plan.RUN,) if not x1.size or not x2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, compute_mode, T))


def pdist(input: Any, p: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    p = _args.real('p', p)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    _results = (_plan.result(om_rule_2_distance_shape(input, None), T, False),)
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
    T = _plan.accept(_rules.to_float(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _plan.accept_each(x1, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    _plan.accept_each(x2, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64')
    full = _rules.broadcast(x1, x2)
    integral = _rules.is_integer(x1) and _rules.is_integer(x2)
    _results = (_plan.result(
        full[:-1] + _rules.repeated((1,), keepdim and _rules.len(full) > 0), T,
        _rules.len(full) <= (not keepdim)
    ),)
    _empty = (_plan.RUN,) if not x1.size or not x2.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (p, eps, keepdim, integral, T))


def cosine_similarity(x1: Any, x2: Any, dim: Any, eps: Any) -> _plan.Plan:
    x1 = _args.tensor('x1', x1)
    x2 = _args.tensor('x2', x2)
    dim = _args.integer('dim', dim)
    eps = _args.real('eps', eps)
    T = _plan.accept(_rules.promote(x1, x2), 'float16 bfloat16 float32 float64', x1, x2)
    _over = _rules.broadcast(x1, x2)
    dim = _rules.wrap_dim(dim, _rules.len(_over), 'dim')
    _reduction = _reductions.Reduction(_over, dim, False)
    if not eps >= 0:
        raise _plan.unmet(_errors.ArgumentError, 'needs eps >= 0', eps=eps)
    full = _rules.broadcast(x1, x2)
    shapes = (*[
        (*[
            full[d] if d == dim else size
            for d, size in _rules.enumerate(
                _rules.repeated((1,), _rules.len(full) - x.ndim) + x.shape
            )
        ],)
        for x in (x1, x2)
    ],)
    repeated = (
        *[(*[d for d in _rules.range(_rules.len(full)) if own[d] != full[d]],) for own in shapes],
    )
    _results = (_plan.result(_reduction.shape, T, _rules.max(x1.ndim, x2.ndim) <= 1),)
    _empty = (0,) if not _reduction.count else None
    if _shortcut := _plan.shortcut(_results, T, _empty, x1, x2, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.REDUCE, _results, T, (dim, eps), f'om_kernel_cosine_similarity_{T.compute}',
        (_reduction.over, _reduction.mask)
    )


def conv1d__sizes(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 1)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, T)
    )


def conv1d__named(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 1)
    padding = _args.choice('padding', padding, ('valid', 'same'))
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    before = om_rule_same_padding(weight, padding, dilation)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, before, T)
    )


def conv2d__sizes(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, T)
    )


def conv2d__named(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    padding = _args.choice('padding', padding, ('valid', 'same'))
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    before = om_rule_same_padding(weight, padding, dilation)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, before, T)
    )


def conv3d__sizes(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 3)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, T)
    )


def conv3d__named(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 3)
    padding = _args.choice('padding', padding, ('valid', 'same'))
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    groups = _args.integer('groups', groups)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_convolved_shape(input, weight, bias, stride, padding, dilation, groups)
    before = om_rule_same_padding(weight, padding, dilation)
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (stride, padding, dilation, groups, sizes, before, T)
    )


def conv_transpose1d(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, groups: Any,
    dilation: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 1)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    output_padding = _args.each(_args.integer, 'output_padding', output_padding, 1)
    groups = _args.integer('groups', groups)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_transposed_shape(
        input, weight, bias, stride, padding, output_padding, dilation, groups
    )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (stride, padding, output_padding, groups, dilation, sizes, T)
    )


def conv_transpose2d(
    input: Any, weight: Any, bias: Any, stride: Any, padding: Any, output_padding: Any, groups: Any,
    dilation: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    bias = None if bias is None else _args.tensor('bias', bias)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    output_padding = _args.each(_args.integer, 'output_padding', output_padding, 2)
    groups = _args.integer('groups', groups)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    T = _plan.accept(
        _rules.same(input, weight, bias),
        'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input, weight, bias
    )
    sizes = om_rule_transposed_shape(
        input, weight, bias, stride, padding, output_padding, dilation, groups
    )
    _results = (_plan.result(sizes, T, False),)
    _empty = (_plan.RUN,) if not input.size or not weight.size or _plan.any_empty(bias) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, bias):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (stride, padding, output_padding, groups, dilation, sizes, T)
    )


def avg_pool1d(
    input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any, count_include_pad: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    count_include_pad = _args.flag('count_include_pad', count_include_pad)
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, None)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, ceil_mode, count_include_pad, window, sizes, T)
    )


def max_pool1d__values(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool1d__indices(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 1)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 1)
    dilation = _args.each(_args.integer, 'dilation', dilation, 1)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (
        _plan.result((*input.shape[:-1], *sizes), T, False),
        _plan.result((*input.shape[:-1], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def adaptive_avg_pool1d(input: Any, output_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 1)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = om_rule_adaptive_pooled_shape(input, output_size, True)
    _results = (_plan.result((*input.shape[:-1], *sizes), T, False),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, sizes, T))


def avg_pool2d(
    input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any, count_include_pad: Any,
    divisor_override: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    count_include_pad = _args.flag('count_include_pad', count_include_pad)
    divisor_override = None if divisor_override is None else _args.integer(
        'divisor_override', divisor_override
    )
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    if not (divisor_override is None or 0 < _rules.abs(divisor_override) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs divisor_override is None or 0 < abs(divisor_override) < 2 ** 31',
            divisor_override=divisor_override
        )
    window = om_rule_pooling_window(kernel_size, stride, padding, None)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, window,
            sizes, T
        )
    )


def max_pool2d__values(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool2d__indices(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (
        _plan.result((*input.shape[:-2], *sizes), T, False),
        _plan.result((*input.shape[:-2], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def adaptive_avg_pool2d(input: Any, output_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 2)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = om_rule_adaptive_pooled_shape(input, output_size, True)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, sizes, T))


def avg_pool3d(
    input: Any, kernel_size: Any, stride: Any, padding: Any, ceil_mode: Any, count_include_pad: Any,
    divisor_override: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    count_include_pad = _args.flag('count_include_pad', count_include_pad)
    divisor_override = None if divisor_override is None else _args.integer(
        'divisor_override', divisor_override
    )
    T = _plan.accept(input, 'int64 float16 bfloat16 float32 float64', input)
    if not (divisor_override is None or 0 < _rules.abs(divisor_override) < (2) ** 31):
        raise _plan.unmet(
            _errors.ArgumentError,
            'needs divisor_override is None or 0 < abs(divisor_override) < 2 ** 31',
            divisor_override=divisor_override
        )
    window = om_rule_pooling_window(kernel_size, stride, padding, None)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override, window,
            sizes, T
        )
    )


def max_pool3d__values(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def max_pool3d__indices(
    input: Any, kernel_size: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: Any,
    return_indices: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 3)
    stride = None if stride is None else _args.each(_args.integer, 'stride', stride)
    padding = _args.each(_args.integer, 'padding', padding, 3)
    dilation = _args.each(_args.integer, 'dilation', dilation, 3)
    ceil_mode = _args.flag('ceil_mode', ceil_mode)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'uint8 int8 int16 int32 int64 float16 bfloat16 float32 float64', input)
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    sizes = om_rule_pooled_shape(input, window, ceil_mode, True)
    _results = (
        _plan.result((*input.shape[:-3], *sizes), T, False),
        _plan.result((*input.shape[:-3], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, stride, padding, dilation, ceil_mode, return_indices, window, sizes, T)
    )


def adaptive_avg_pool3d(input: Any, output_size: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 3)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = om_rule_adaptive_pooled_shape(input, output_size, True)
    _results = (_plan.result((*input.shape[:-3], *sizes), T, False),)
    _empty = (_math.nan,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, sizes, T))


def adaptive_max_pool2d__values(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 2)
    return_indices = _args.flag('return_indices', return_indices, False)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (_plan.result((*input.shape[:-2], *sizes), T, False),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


def adaptive_max_pool2d__indices(input: Any, output_size: Any, return_indices: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    output_size = _args.each(_args.integer_or_none, 'output_size', output_size, 2)
    return_indices = _args.flag('return_indices', return_indices, True)
    T = _plan.accept(input, 'float16 bfloat16 float32 float64', input)
    sizes = om_rule_adaptive_pooled_shape(input, output_size, False)
    _results = (
        _plan.result((*input.shape[:-2], *sizes), T, False),
        _plan.result((*input.shape[:-2], *sizes), _dtypes.int64, False)
    )
    _empty = (_plan.SKIP, _plan.SKIP) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(om_actions.COMPOSITE, _results, T, (output_size, return_indices, sizes, T))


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
    T = _plan.accept(input, 'uint8 float16 bfloat16 float32 float64', input)
    if recompute_scale_factor and size:
        raise _plan.unmet(
            _errors.ArgumentError, 'recompute_scale_factor needs scale_factor, not size',
            recompute_scale_factor=recompute_scale_factor, size=size
        )
    if not (_rules.is_floating(T) or mode != 'area'):
        raise _plan.unmet(
            _errors.DTypeError, "needs is_floating(T) or mode != 'area'", T=T, mode=mode
        )
    sizes = om_rule_interpolated_shape(input, size, scale_factor)
    rank = _rules.len(sizes)
    method = om_rule_interpolation_method(mode, rank, align_corners, antialias)
    factors = om_rule_expand_to_3d(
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


def pad(input: Any, pad: Any, mode: Any, value: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    pad = _args.each(_args.integer, 'pad', pad)
    mode = _args.choice('mode', mode, ('constant', 'reflect', 'replicate', 'circular'))
    value = None if value is None else _args.scalar('value', value)
    T = input.dtype
    if not (mode == 'constant' or not value):
        raise _plan.unmet(
            _errors.ArgumentError, "only mode 'constant' takes a value", mode=mode, value=value
        )
    if not _rules.fits(value, T):
        raise _plan.unmet(_errors.ArgumentError, 'needs fits(value, T)', value=value, T=T)
    padded = om_rule_padded_shape(input, pad, mode)
    sizes = padded[_rules.len(padded) - _rules.len(pad) // 2:]
    window = om_rule_padding_window(pad)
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


def unfold(input: Any, kernel_size: Any, dilation: Any, padding: Any, stride: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    kernel_size = _args.each(_args.integer, 'kernel_size', kernel_size, 2)
    dilation = _args.each(_args.integer, 'dilation', dilation, 2)
    padding = _args.each(_args.integer, 'padding', padding, 2)
    stride = _args.each(_args.integer, 'stride', stride, 2)
    T = input.dtype
    window = om_rule_pooling_window(kernel_size, stride, padding, dilation)
    places = om_rule_pooled_shape(input, window, False, False)
    sizes = (kernel_size[0] * places[0], kernel_size[1] * places[1])
    _results = (_plan.result(
        (*input.shape[:-3], input.shape[-3] * _rules.prod(kernel_size), _rules.prod(places)), T,
        False
    ),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (kernel_size, dilation, padding, stride, window, places, sizes, T)
    )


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


def embedding(
    input: Any, weight: Any, padding_idx: Any, max_norm: Any, norm_type: Any,
    scale_grad_by_freq: Any, sparse: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    max_norm = None if max_norm is None else _args.real('max_norm', max_norm)
    norm_type = _args.real('norm_type', norm_type)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    sparse = _args.flag('sparse', sparse)
    T = weight.dtype
    _plan.accept_each(input, 'int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    rows = _match.size('rows')
    if not (padding_idx is None or -rows <= padding_idx < rows):
        raise _plan.unmet(
            _errors.ShapeError, 'needs padding_idx is None or -rows <= padding_idx < rows',
            padding_idx=padding_idx, rows=rows
        )
    _results = (_plan.result(
        _match.result(False, False, ('flat', 'n', None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (padding_idx, max_norm, norm_type, scale_grad_by_freq, sparse, T)
    )


def embedding_bag(
    input: Any, weight: Any, offsets: Any, max_norm: Any, norm_type: Any, scale_grad_by_freq: Any,
    mode: Any, sparse: Any, per_sample_weights: Any, include_last_offset: Any, padding_idx: Any
) -> _plan.Plan:
    input = _args.tensor('input', input)
    weight = _args.tensor('weight', weight)
    offsets = None if offsets is None else _args.tensor('offsets', offsets)
    max_norm = None if max_norm is None else _args.real('max_norm', max_norm)
    norm_type = _args.real('norm_type', norm_type)
    scale_grad_by_freq = _args.flag('scale_grad_by_freq', scale_grad_by_freq)
    mode = _args.choice('mode', mode, ('sum', 'mean', 'max'))
    sparse = _args.flag('sparse', sparse)
    per_sample_weights = None if per_sample_weights is None else _args.tensor(
        'per_sample_weights', per_sample_weights
    )
    include_last_offset = _args.flag('include_last_offset', include_last_offset)
    padding_idx = None if padding_idx is None else _args.integer('padding_idx', padding_idx)
    T = _plan.accept(
        _rules.same(weight, per_sample_weights), 'float16 bfloat16 float32 float64', weight,
        per_sample_weights
    )
    _plan.accept_each(input, 'uint8 int8 int16 int32 int64')
    _plan.accept_each(offsets, 'uint8 int8 int16 int32 int64')
    _match = _patterns.Match()
    _match.operand(input, '(*n)', False, ('flat', 'n', None, ''))
    _match.operand(
        weight, '(rows, width)', False, ('size', 'rows', None, ''), ('size', 'width', None, '')
    )
    _match.operand(offsets, '(starts)', False, ('size', 'starts', None, ''))
    _match.operand(per_sample_weights, '(*n)', False, ('flat', 'n', None, ''))
    rows = _match.size('rows')
    starts = _match.size('starts')
    if not input.ndim == (2 if offsets is None else 1):
        raise _plan.unmet(
            _errors.ShapeError, 'give a 2-D input, or a 1-D one and offsets', input=input,
            offsets=offsets
        )
    if not (offsets is None or starts >= include_last_offset):
        raise _plan.unmet(
            _errors.ShapeError, 'the last offset is missing', offsets=offsets, starts=starts,
            include_last_offset=include_last_offset
        )
    if not (padding_idx is None or -rows <= padding_idx < rows):
        raise _plan.unmet(
            _errors.ShapeError, 'needs padding_idx is None or -rows <= padding_idx < rows',
            padding_idx=padding_idx, rows=rows
        )
    if not (per_sample_weights is None or mode == 'sum'):
        raise _plan.unmet(
            _errors.ArgumentError, "per_sample_weights are only for mode 'sum'",
            per_sample_weights=per_sample_weights, mode=mode
        )
    if mode == 'max' and scale_grad_by_freq:
        raise _plan.unmet(
            _errors.ArgumentError, "needs not (mode == 'max' and scale_grad_by_freq)",
            scale_grad_by_freq=scale_grad_by_freq, mode=mode
        )
    bags = input.shape[0] if offsets is None else starts - include_last_offset
    _results = (_plan.result(
        _match.result(False, False, ('size', bags, None, ''), ('size', 'width', None, '')), T, False
    ),)
    _empty = (_plan.RUN,) if _match.is_empty else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, weight, offsets, per_sample_weights):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T,
        (
            max_norm, norm_type, scale_grad_by_freq, mode, sparse, include_last_offset, padding_idx,
            bags, T
        )
    )


def scaled_dot_product_attention(
    query: Any, key: Any, value: Any, attn_mask: Any, dropout_p: Any, is_causal: Any, scale: Any,
    enable_gqa: Any
) -> _plan.Plan:
    query = _args.tensor('query', query)
    key = _args.tensor('key', key)
    value = _args.tensor('value', value)
    attn_mask = None if attn_mask is None else _args.tensor('attn_mask', attn_mask)
    dropout_p = _args.real('dropout_p', dropout_p)
    is_causal = _args.flag('is_causal', is_causal)
    scale = None if scale is None else _args.real('scale', scale)
    enable_gqa = _args.flag('enable_gqa', enable_gqa)
    T = _plan.accept(
        _rules.same(query, key, value), 'float16 bfloat16 float32 float64', query, key, value
    )
    _plan.accept_each(attn_mask, 'bool float16 bfloat16 float32 float64')
    if not (attn_mask is None or attn_mask.dtype in (_dtypes.bool_, _dtypes.float32, T)):
        raise _plan.unmet(
            _errors.DTypeError, "the mask must be bool, float32 or the query's dtype",
            attn_mask=attn_mask, T=T
        )
    if not 0 <= dropout_p <= 1:
        raise _plan.unmet(_errors.ArgumentError, 'needs 0 <= dropout_p <= 1', dropout_p=dropout_p)
    usual = 1 / _rules.sqrt(_rules.max((1, *query.shape[-1:])))
    _results = (_plan.result(
        (
            *om_rule_attention_batch(query, key, value, attn_mask, enable_gqa), query.shape[-2],
            value.shape[-1]
        ),
        T, False
    ),)
    _empty = (_plan.RUN,) if not query.size or not key.size or not value.size or _plan.any_empty(attn_mask) else None
    if _shortcut := _plan.shortcut(_results, T, _empty, query, key, value, attn_mask):
        return _shortcut
    return _plan.Plan(
        om_actions.COMPOSITE, _results, T, (dropout_p, is_causal, scale, enable_gqa, usual, T)
    )


def astype(input: Any, dtype: Any) -> _plan.Plan:
    input = _args.tensor('input', input)
    dtype = _args.scalar_type('dtype', dtype)
    T = dtype
    _results = (_plan.result(input.shape, T, _rules.scalar(input)),)
    _empty = (_plan.SKIP,) if not input.size else None
    if _shortcut := _plan.shortcut(_results, T, _empty, input, can_run=False):
        return _shortcut
    return _plan.Plan(
        om_actions.POINTWISE, _results, T, (dtype.dtype.code,), f'om_kernel_astype_{T.compute}'
    )
