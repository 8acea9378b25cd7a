"""Variations on a sample that OpInfo mostly lacks: empty axes and 0-dim operands."""

import torch


def _like(new, old):
    return new.detach().clone().requires_grad_(old.requires_grad)


def _emptied(tensor, axes):
    index = tuple(slice(0 if axis in axes else None) for axis in range(tensor.ndim))
    return _like(tensor[index], tensor)


def _zero_dim(tensor):
    return _like(tensor.flatten()[0], tensor) if tensor.numel() else tensor


def _variations(call):
    for first in call.tensors[:1]:
        for axis, size in enumerate(first.shape):
            back = axis - first.ndim
            yield lambda t: _emptied(t, [axis]) if t is first else t  # noqa: B023
            yield lambda t: _emptied(t, [axis])  # noqa: B023
            yield lambda t: _emptied(t, [t.ndim + back])  # noqa: B023
            yield lambda t: _emptied(t, [d for d, n in enumerate(t.shape) if n == size])  # noqa: B023
    for chosen in call.tensors:
        yield lambda t: _zero_dim(t) if t is chosen else t  # noqa: B023
    yield _zero_dim


def edge_calls(calls):
    """Each distinct variation of each call."""
    seen = set()
    for call in calls:
        for change in _variations(call):
            varied = call.map(change)
            key = repr(varied.for_opmill(lambda tensor: (tensor.dtype, tuple(tensor.shape))))
            if key not in seen:
                seen.add(key)
                yield varied


def refilled(call):
    """The call with a size that no sample uses in place of each 0."""

    def refill(tensor):
        shape = [size or 23 for size in tensor.shape]
        return tensor if tensor.numel() else torch.zeros(shape, dtype=tensor.dtype)

    return call.map(refill)
