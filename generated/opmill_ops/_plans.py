# Generated from native_functions.yaml by templates/functions.py.j2. Do not edit.
# A schema's expressions have no static types; the linter checks them by evaluating them.
# mypy: disable-error-code="arg-type, assignment, call-overload, index, misc, operator, union-attr"
"""The named expressions."""

from __future__ import annotations

from typing import Any

from opmill_runtime import dtypes as _dtypes
from opmill_runtime import errors as _errors
from opmill_runtime import plan as _plan
from opmill_runtime import rules as _rules


def om_rule__comparison_dtype(first: Any, second: Any) -> Any:
    return _dtypes.uint64 if _rules.unsigned_side(first, second) else _rules.compare(first, second)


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


def om_rule__highest_double(dtype: Any) -> Any:
    return _rules.float(
        _rules.highest(dtype) if _rules.is_floating(dtype) else _rules.highest(dtype) - _rules.highest(dtype) // (2) ** 53
    )


def om_rule__check_location_scale(
    shape: Any, dtype: Any, location: Any, scale: Any, location_name: Any, scale_name: Any
) -> Any:
    if not _rules.abs(location) <= _rules.highest(_rules.to_real(dtype)):
        raise _plan.unmet(
            _errors.ArgumentError, f'{location_name} is {location}, but must be finite in {dtype}'
        )
    if not 0 <= scale <= _rules.highest(_rules.to_real(dtype)):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'{scale_name} is {scale}, but must be 0 or more, and finite in {dtype}'
        )
    return shape


def om_rule__last_integer(dtype: Any, low: Any, high: Any) -> Any:
    most = _rules.int(2 / _rules.epsilon(dtype)) if _rules.is_floating(dtype) else _rules.int(
        _rules.min(_rules.highest(dtype), (2) ** 63 - 1)
    )
    last = most if high is None else high - 1
    if not low <= last:
        raise _plan.unmet(_errors.ArgumentError, f'there is no integer from {low} up to {last + 1}')
    if not om_rule_holds_integers(dtype, low, last + 1):
        raise _plan.unmet(
            _errors.ArgumentError, f'{dtype} must hold every integer from {low} to {last}'
        )
    return last


def om_rule_product_dtype(first: Any, second: Any, addend: Any) -> Any:
    pair = (first.dtype, second.dtype)
    return _dtypes.float32 if first.dtype != second.dtype and _dtypes.float32 in pair and (
        _dtypes.float16 in pair or _dtypes.bfloat16 in pair
    ) and (addend is None or addend.dtype in pair) else _rules.same(first, second, addend)


def om_rule_opmath_dtype(dtype: Any) -> Any:
    return _dtypes.float32 if dtype in (
        _dtypes.float16, _dtypes.bfloat16
    ) else _dtypes.int64 if dtype == _dtypes.uint64 else _dtypes.int32 if dtype in (
        _dtypes.uint8, _dtypes.uint16, _dtypes.uint32, _dtypes.int8, _dtypes.int16
    ) else dtype


def om_rule_wrapping_dtype(item: Any) -> Any:
    return _dtypes.int64 if item.dtype == _dtypes.uint64 else _rules.to_long(item)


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


def om_rule_packed_convolution_shape(
    input: Any, weights: Any, biases: Any, layers: Any, bounds: Any
) -> Any:
    if not (input.ndim == 4 and _rules.min(input.shape[1:]) > 0):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input.shape}, but needs a batch of images with pixels and channels'
        )
    if not (
        1 <= _rules.len(weights) == _rules.len(biases) <= 3 and _rules.len(layers) == 13 * _rules.len(weights) and bounds.shape == (
            _rules.len(weights), 2
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            'needs 1 to 3 layers, each with a weight, a bias, 13 integers and 2 bounds',
            weights=weights, biases=biases, layers=layers, bounds=bounds
        )
    if not (
        0 <= _rules.min(layers) and _rules.max(layers) < (2) ** 20 and _rules.all(
            (*[_rules.min(layers[at::13]) > 0 for at in (0, 1, 3, 4, 5, 8, 9, 10)],)
        ) and _rules.max(layers[2::13]) < 12
    ):
        raise _plan.unmet(_errors.ShapeError, "the layers' numbers are out of range", layers=layers)
    count = _rules.len(weights)
    first = om_rule__layer_shape(input.shape, weights[0], biases[0], layers[:13])
    second = first if count < 2 else om_rule__layer_shape(
        first, weights[1], biases[1], layers[13:26]
    )
    return second if count < 3 else om_rule__layer_shape(second, weights[2], biases[2], layers[26:])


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


def om_rule__max_pool_dtype(dtype: Any) -> Any:
    return _dtypes.int32 if dtype == _dtypes.uint16 else _dtypes.int64 if dtype == _dtypes.uint32 else dtype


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


def om_rule_group_count(width: Any, group_size: Any) -> Any:
    if not (group_size is None or group_size > 0):
        raise _plan.unmet(
            _errors.ArgumentError, f'group_size must be positive, but is {group_size}'
        )
    return 1 if group_size is None else -(-width // group_size)


def om_rule_attention_batch(query: Any, key: Any, value: Any, mask: Any, shares_heads: Any) -> Any:
    batches = (*[
        om_rule__attention_batch(tensor, query, shares_heads) for tensor in (query, key, value)
    ],)
    _ = om_rule__matching_size(query, query.ndim - 1, key, key.ndim - 1)
    length = om_rule__matching_size(key, key.ndim - 2, value, value.ndim - 2)
    batch = _rules.broadcast(*batches)
    _ = _rules.expands_to((*batch, query.shape[-2], length), mask)
    return batch


def om_rule_fft_shape(input: Any, sizes: Any, axes: Any, to_half: Any) -> Any:
    lengths = (*[
        size // 2 + 1 if to_half and d == axes[-1] else size for d, size in _rules.zip(axes, sizes)
    ],)
    return (*[
        _rules.sum((*[n for d, n in _rules.zip(axes, lengths) if d == at],)) if at in axes else own
        for at, own in _rules.enumerate(input.shape)
    ],)


def om_rule_square_side(matrix: Any) -> Any:
    if not (matrix.ndim >= 2 and matrix.shape[-2] == matrix.shape[-1]):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{matrix.name} has shape {matrix.shape}, but must be square matrices'
        )
    return matrix.shape[-1]


def om_rule_is_small(matrix: Any, longest: Any) -> Any:
    return matrix.dtype in (
        _dtypes.float32, _dtypes.float64
    ) and _rules.max(matrix.shape[-2:]) <= longest


def om_rule_solution_shape(matrix: Any, sides: Any, left: Any, is_vector: Any) -> Any:
    if not (left or not is_vector):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'left=False needs matrices, but {sides.name} of shape {sides.shape} stands for vectors'
        )
    own, other = (
        om_rule_matrix_batch(matrix), sides.shape[:-1] if is_vector else om_rule_matrix_batch(sides)
    )
    _ = om_rule__matching_size(
        matrix, matrix.ndim - (2 if left else 1), sides,
        sides.ndim - (2 if left and not is_vector else 1)
    )
    item = (matrix.shape[-1],) if is_vector else (
        matrix.shape[-1], sides.shape[-1]
    ) if left else (sides.shape[-2], matrix.shape[-2])
    return (*_rules.broadcast(own, other), *item)


def om_rule_is_small_spectral(matrix: Any) -> Any:
    return om_rule_is_small(matrix, 28)


def om_rule__fold_places(shape: Any, output_size: Any, window: Any) -> Any:
    places = (*[
        (
            n + 2 * window[4 * d + 2] - window[4 * d + 3] * (window[4 * d] - 1) - 1
        ) // window[4 * d + 1] + 1
        for d, n in _rules.enumerate(output_size)
    ],)
    if not (_rules.min(output_size) > 0 and _rules.min(places) > 0):
        raise _plan.unmet(
            _errors.ShapeError, f'output_size is {output_size}, too small for one window'
        )
    if not (
        2 <= _rules.len(shape) <= 3 and shape[-2] % _rules.prod(window[::4]) == 0 and shape[-1] == _rules.prod(places)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'input has shape {shape}, but needs an optional batch axis, a multiple of {_rules.prod(window[::4])} rows and {_rules.prod(places)} columns'
        )
    return places


def om_rule__gate_count(kind: Any) -> Any:
    return 4 if kind == 'lstm' else 3 if kind == 'gru' else 1


def om_rule__histogramdd_shapes(input: Any, weight: Any, counts: Any) -> Any:
    if not input.ndim >= 2:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input.shape}, but needs an axis of points and a last one of coordinates'
        )
    if not 0 < _rules.len(counts) == input.shape[-1]:
        raise _plan.unmet(
            _errors.ShapeError,
            f'bins is for {_rules.len(counts)} axes, but the points have {input.shape[-1]} coordinates'
        )
    if not _rules.min(counts) > 0:
        raise _plan.unmet(
            _errors.ArgumentError, f'the numbers of bins are {counts}, but each must be positive'
        )
    points = om_rule_check_shape(input.shape[:-1], (weight,))
    return (counts, *[(n + 1,) for n in counts])


def om_rule__total_dtype(input: Any, dtype: Any) -> Any:
    return _dtypes.uint64 if dtype == _dtypes.uint64 and _rules.is_floating(input) else om_rule_wrapping_dtype(
        dtype or input
    )


def om_rule_variance_correction(unbiased: Any, correction: Any) -> Any:
    if not (unbiased is None or correction is None):
        raise _plan.unmet(
            _errors.ArgumentError, 'give unbiased or correction, not both', unbiased=unbiased,
            correction=correction
        )
    if not (correction is None or not _rules.is_complex(correction)):
        raise _plan.unmet(_errors.DTypeError, 'correction must be real', correction=correction)
    return _rules.float(unbiased != False if correction is None else correction)


def om_rule__quantile_axes(q: Any) -> Any:
    if not q.ndim <= 1:
        raise _plan.unmet(
            _errors.ShapeError, f'{q.name} has shape {q.shape}, but must be a number or 1-D'
        )
    return q.shape


def om_rule__search_dtype(dtype: Any) -> Any:
    return dtype if dtype == _dtypes.uint64 or _rules.is_complex(dtype) else _rules.promote(
        dtype, _dtypes.int32
    )


def om_rule__membership_dtype(dtype: Any) -> Any:
    return _dtypes.int32 if dtype == _dtypes.uint32 else _dtypes.int64 if dtype == _dtypes.uint64 else om_rule__search_dtype(dtype)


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


def om_rule__check_interval(shape: Any, dtype: Any, low: Any, high: Any) -> Any:
    is_valid = -_rules.highest(dtype) <= low <= high <= _rules.highest(dtype)
    if not is_valid:
        raise _plan.unmet(
            _errors.ArgumentError,
            f'the interval from {low} to {high} must be in order, and finite in {dtype}'
        )
    is_held = not is_valid or low == high or dtype == _dtypes.float64 or om_rule__rounded(low, dtype) == low or low <= om_rule__rounded(
        low / 2 + high / 2, dtype
    ) < high
    if not is_held:
        raise _plan.unmet(_errors.ArgumentError, f'{dtype} has no value from {low} up to {high}')
    return shape


def om_rule__channel_mask_shape(input: Any, leading: Any) -> Any:
    return input.shape[:leading] + _rules.repeated((1,), input.ndim - leading)


def om_rule__alpha_dropout_terms(p: Any) -> Any:
    saturation = 1.7580993408473766
    scale = 1 / _rules.sqrt((saturation * saturation * p + 1) * (1 - p)) if 0 <= p < 1 else 0.0
    return (scale, saturation * scale * p, saturation * scale * (p - 1))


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


def om_rule_quantized_shape(weight: Any, scales: Any, group_size: Any) -> Any:
    if not weight.ndim > 0:
        raise _plan.unmet(_errors.ShapeError, f'{weight.name} needs 1 or more dims')
    wanted = (
        *weight.shape[:-1], om_rule_group_count(weight.shape[-1] if weight.ndim else 0, group_size)
    )
    if not scales.shape == wanted:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{scales.name} has shape {scales.shape}, but {weight.name} of shape {weight.shape} needs {wanted} for group_size={group_size}'
        )
    return weight.shape


def om_rule__part_size(dtype: Any) -> Any:
    return 4 if _rules.to_real(dtype) == _dtypes.float32 else 8


def om_rule_fft_size(input: Any, n: Any, dim: Any, from_half: Any) -> Any:
    if not input.ndim > 0:
        raise _plan.unmet(
            _errors.ShapeError, f'{input.name} is 0-dim, so it has no axis to transform'
        )
    if not (n is None or n > 0):
        raise _plan.unmet(
            _errors.ArgumentError, f'n is {n}, but a transform needs at least one point'
        )
    return om_rule_fft_sizes(input, None if n is None else (n,), (dim,), from_half)


def om_rule_fft_scale(norm: Any, sizes: Any, inverse: Any) -> Any:
    points = _rules.float(_rules.prod(sizes))
    return 1 / _rules.sqrt(points) if norm == 'ortho' else 1 / points if (
        norm == 'forward'
    ) != inverse else 1.0


def om_rule_fft_axes(input: Any, s: Any, dim: Any) -> Any:
    if not (s is None or dim is None or _rules.len(s) == _rules.len(dim)):
        raise _plan.unmet(
            _errors.ArgumentError,
            f's has {_rules.len(s)} sizes, but dim has {_rules.len(dim)} axes'
        )
    count = _rules.len(dim) if dim is not None else input.ndim if s is None else _rules.len(s)
    if not count <= input.ndim:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input.shape}, which has too few axes to transform {count}'
        )
    return _rules.wrap_dims(_rules.range(-count, 0) if dim is None else dim, input.ndim, 'dim')


def om_rule_fft_sizes(input: Any, s: Any, axes: Any, from_half: Any) -> Any:
    own = (*[
        2 * (input.shape[d] - 1) if from_half and d == axes[-1] else input.shape[d] for d in axes
    ],)
    sizes = (*[size if s is None or s[at] == -1 else s[at] for at, size in _rules.enumerate(own)],)
    if not _rules.all((*[size > 0 for size in sizes],)):
        raise _plan.unmet(
            _errors.ArgumentError,
            f'a transform needs at least one point on each axis, but {input.name} of shape {input.shape} would give it {sizes}'
        )
    return sizes


def om_rule__window_length(window: Any, win_length: Any, n_fft: Any) -> Any:
    if not n_fft > 0:
        raise _plan.unmet(_errors.ArgumentError, f'n_fft is {n_fft}, but must be positive')
    length = n_fft if win_length is None else win_length
    if not 0 < length <= n_fft:
        raise _plan.unmet(
            _errors.ArgumentError,
            f'win_length is {length}, but must be from 1 to n_fft, which is {n_fft}'
        )
    if not (window is None or window.shape == (length,)):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{window.name} has shape {window.shape}, but win_length is {length}'
        )
    return length


def om_rule__hop_length(hop_length: Any, n_fft: Any) -> Any:
    hop = n_fft // 4 if hop_length is None else hop_length
    if not hop > 0:
        raise _plan.unmet(_errors.ArgumentError, f'hop_length is {hop}, but must be positive')
    return hop


def om_rule_has_vector_sides(matrix: Any, sides: Any) -> Any:
    return sides.ndim == 1 or sides.ndim > 0 and sides.shape == matrix.shape[:-1]


def om_rule_matrix_batch(matrix: Any) -> Any:
    if not matrix.ndim >= 2:
        raise _plan.unmet(
            _errors.ShapeError, f'{matrix.name} has shape {matrix.shape}, but needs 2 or more dims'
        )
    return matrix.shape[:-2]


def om_rule_matrix_dims(tensor: Any, dim: Any) -> Any:
    if not tensor.ndim >= 2:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has shape {tensor.shape}, but a matrix norm needs 2 or more dims'
        )
    if not _rules.len(dim) == 2:
        raise _plan.unmet(
            _errors.ArgumentError, f'a matrix norm is taken over two dims, but dim is {dim}'
        )
    return _rules.wrap_dims(dim, tensor.ndim, 'dim')


def om_rule_reduced_shape(shape: Any, dims: Any, keepdim: Any) -> Any:
    return (*[
        1 if d in dims else size for d, size in _rules.enumerate(shape) if keepdim or d not in dims
    ],)


def om_rule_chain_labels(matrices: Any) -> Any:
    if not _rules.len(matrices) >= 2:
        raise _plan.unmet(
            _errors.ArgumentError, f'needs 2 or more matrices, but has {_rules.len(matrices)}'
        )
    if not (
        _rules.all(
            (*[x.ndim == 2 for x in matrices[1:-1]],)
        ) and matrices[0].ndim in (1, 2) and matrices[-1].ndim in (1, 2)
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'the shapes are {(*[x.shape for x in matrices],)}, but must be those of matrices, or of vectors at the ends'
        )
    count = _rules.len(matrices)
    _ = (*[
        om_rule__matching_size(a, a.ndim - 1, b, 0)
        for a, b in _rules.zip(matrices[:-1], matrices[1:])
    ],)
    rows, columns = (
        (0,) if matrices[0].ndim == 2 else (), (count,) if matrices[-1].ndim == 2 else ()
    )
    return (
        *rows, 1, -1, *[label for at in _rules.range(1, count - 1) for label in (at, at + 1, -1)],
        count - 1, *columns, -1, *rows, *columns
    )


def om_rule__unpooled_shape(
    input: Any, indices: Any, kernel_size: Any, stride: Any, padding: Any, output_size: Any
) -> Any:
    rank, window = (
        _rules.len(kernel_size), om_rule_pooling_window(kernel_size, stride, padding, None)
    )
    _ = om_rule_check_shape(input.shape, (indices,))
    usual = (*[
        (n - 1) * window[4 * d + 1] + window[4 * d] - 2 * window[4 * d + 2]
        for d, n in _rules.enumerate(om_rule__spatial_shape(input, rank, False))
    ],)
    sizes = usual if output_size is None else output_size[2:] if _rules.len(output_size) == rank + 2 else output_size
    if not _rules.len(sizes) == rank:
        raise _plan.unmet(
            _errors.ShapeError,
            f'output_size is {output_size}, but must have {rank} or {rank + 2} items'
        )
    if not _rules.all((*[
        _rules.abs(n - least) < step and n > 0
        for n, least, step in _rules.zip(sizes, usual, window[1::4])
    ],)):
        raise _plan.unmet(
            _errors.ShapeError,
            f'the result would have sizes {sizes}, which must be positive and within a stride of {usual}'
        )
    return sizes


def om_rule__loss_divisor(shape: Any, reduction: Any) -> Any:
    return _rules.prod(shape) if reduction == 'mean' else 1


def om_rule__loss_dtype(dtype: Any, reduction: Any) -> Any:
    return dtype if reduction == 'none' else om_rule_opmath_dtype(dtype)


def om_rule__ctc_items(log_probs: Any, targets: Any, blank: Any) -> Any:
    if log_probs.ndim not in (2, 3):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{log_probs.name} has shape {log_probs.shape}, but must be (frames, batch, classes) or (frames, classes)'
        )
    if not (
        targets.ndim == 1 or targets.ndim == 2 and targets.shape[0] == _rules.prod(
            log_probs.shape[1:-1]
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{targets.name} has shape {targets.shape}, but must have a row for each of {_rules.prod(log_probs.shape[1:-1])} sequences, or all their labels in one'
        )
    if not 0 <= blank < log_probs.shape[-1]:
        raise _plan.unmet(
            _errors.ShapeError, f'blank is {blank}, but there are {log_probs.shape[-1]} classes'
        )
    return log_probs.shape[1:-1]


def om_rule__shape_3d(shape: Any) -> Any:
    return shape if _rules.len(shape) > 2 else (*om_rule_atleast_nd(shape, 2), 1)


def om_rule__equal_pieces(tensor: Any, least: Any, axis: Any, cuts: Any, is_count: Any) -> Any:
    if not tensor.ndim >= least:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensor.name} has shape {tensor.shape}, but needs at least {least} dims'
        )
    if not (not is_count or cuts[0] >= 1 and tensor.shape[axis] % cuts[0] == 0):
        raise _plan.unmet(
            _errors.ShapeError,
            f'axis {axis} of {tensor.name} of shape {tensor.shape} does not divide into {cuts[0]} equal pieces'
        )
    return (*[
        _rules.replace(tensor.shape, axis, n)
        for _, n in om_rule_sliced_pieces(tensor.shape[axis], cuts, is_count)
    ],)


def om_rule__column_shape(shape: Any) -> Any:
    return shape if _rules.len(shape) > 1 else (_rules.prod(shape), 1)


def om_rule__joined_shapes(tensors: Any, shapes: Any, axis: Any) -> Any:
    wrong = (*[
        at for at, own in _rules.enumerate(shapes)
        if _rules.without(own, axis) != _rules.without(shapes[0], axis)
    ],)
    if wrong:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{tensors[wrong[0]].name} counts as shape {shapes[wrong[0]]}, which must match {shapes[0]} on every axis but {axis}'
        )
    return _rules.replace(shapes[0], axis, _rules.sum((*[own[axis] for own in shapes],)))


def om_rule__binomial(n: Any, r: Any) -> Any:
    k = _rules.min(r, n - r)
    if not k < 63:
        raise _plan.unmet(_errors.ShapeError, f'there are too many ways to choose {r} of {n}')
    return 0 if k < 0 else _rules.prod(
        _rules.range(n - k + 1, n + 1)
    ) // _rules.prod(_rules.range(1, k + 1))


def om_rule__triangle_size(rows: Any, columns: Any, offset: Any) -> Any:
    first, full = (
        _rules.min(_rules.max(-offset, 0), rows), _rules.min(_rules.max(columns - offset, 0), rows)
    )
    return (full - first) * (first + full + 2 * offset + 1) // 2 + (rows - full) * columns


def om_rule__covariance_shape(input: Any) -> Any:
    if not input.ndim <= 2:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input.shape}, but may have at most two dims'
        )
    return () if input.ndim < 2 or input.shape[0] == 1 else _rules.repeated((input.shape[0],), 2)


def om_rule__sample_points_shape(y: Any, x: Any, dim: Any) -> Any:
    if not 0 < x.ndim <= y.ndim:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{x.name} has shape {x.shape}, but must have at least one dim, and no more than {y.name}'
        )
    shape = _rules.replace(
        _rules.repeated((1,), _rules.max(y.ndim, 1)), dim, x.size
    ) if x.ndim == 1 else om_rule_atleast_nd(x.shape, y.ndim)
    if not shape[dim] == y.shape[dim]:
        raise _plan.unmet(
            _errors.ShapeError,
            f'{x.name} of shape {x.shape} must have a point for each of the {y.shape[dim]} samples along dim {dim}'
        )
    return shape


def om_rule__gradient_axes(input: Any, dim: Any, edge_order: Any) -> Any:
    if edge_order not in (1, 2):
        raise _plan.unmet(_errors.ArgumentError, f'edge_order is {edge_order}, but must be 1 or 2')
    return om_rule__axes_longer_than(
        input,
        _rules.range(input.ndim) if dim is None else _rules.wrap_dims(dim, input.ndim, 'dim'),
        edge_order
    )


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


def om_rule__layer_shape(shape: Any, weight: Any, bias: Any, layer: Any) -> Any:
    outs, groups, taps = (layer[0], layer[1], layer[3] * layer[8])
    packed = (groups, (outs // groups + 15) // 16, taps * (shape[3] // groups), 16)
    is_depthwise = weight.shape == (
        taps * (outs // groups), outs
    ) and shape[3] == outs >= 16 and outs // groups in (1, 2, 4, 8)
    if not (
        shape[3] % groups == 0 and outs % groups == 0 and bias.shape == (outs,) and (
            weight.shape == packed or is_depthwise
        )
    ):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{weight.name} of shape {weight.shape} and {bias.name} do not take {shape[3]} channels to {outs} in {groups} groups'
        )
    sizes = (*[
        (n + axis[3] + axis[4] - (axis[0] - 1) * axis[2] - 1) // axis[1] + 1
        for n, axis in ((shape[1], layer[3:8]), (shape[2], layer[8:13]))
    ],)
    if not _rules.min(sizes) > 0:
        raise _plan.unmet(
            _errors.ShapeError, f'images of shape {shape} are too small for the window'
        )
    return (shape[0], sizes[0], sizes[1], outs)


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


def om_rule__rounded(number: Any, dtype: Any) -> Any:
    split, unit = (number * ((2.0) ** 52 * _rules.epsilon(dtype) + 1), _rules.smallest(dtype))
    return _rules.floor(
        number / unit + 0.5
    ) * unit if _rules.abs(number) < unit / _rules.epsilon(dtype) else split - (split - number)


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


def om_rule__axes_longer_than(input: Any, axes: Any, size: Any) -> Any:
    if not _rules.all((*[input.ndim > 0 and input.shape[d] > size for d in axes],)):
        raise _plan.unmet(
            _errors.ShapeError,
            f'{input.name} has shape {input.shape}, but needs more than {size} samples along each dim'
        )
    return axes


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
