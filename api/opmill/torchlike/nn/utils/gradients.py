"""What treats all of a model's parameters, or their gradients, as one vector."""

from __future__ import annotations

from typing import Any

from opmill._tensor import tensor
from opmill.autograd.mode import no_grad
from opmill.faces.tensor import TensorFace
from opmill.untyped import ops


def _listed(tensors: Any) -> list[Any]:
    return [tensors] if isinstance(tensors, TensorFace) else list(tensors)


def _gradients(parameters: Any) -> list[Any]:
    return [grad for param in _listed(parameters) if (grad := param.grad) is not None]


@no_grad()
def get_total_norm(
    tensors: Any, norm_type: float = 2.0, error_if_nonfinite: bool = False, foreach: Any = None
) -> Any:
    norm_type = float(norm_type)
    if not (norms := [ops.vector_norm(x, norm_type) for x in _listed(tensors)]):
        return tensor(0.0)
    total = ops.vector_norm(ops.stack(norms), norm_type)
    if error_if_nonfinite and not ops.isfinite(total):
        raise RuntimeError(f"the gradients' norm is {total.item()}, so they cannot be clipped")
    return total


@no_grad()
def clip_grads_with_norm_(
    parameters: Any, max_norm: float, total_norm: Any, foreach: Any = None
) -> None:
    factor = ops.clamp(float(max_norm) / (total_norm + 1e-6), max=1.0)
    for grad in _gradients(parameters):
        grad.mul_(factor)


def clip_grad_norm_(
    parameters: Any,
    max_norm: float,
    norm_type: float = 2.0,
    error_if_nonfinite: bool = False,
    foreach: Any = None,
) -> Any:
    """Scales the gradients so that their joint norm is at most `max_norm`. Gives what it was."""
    parameters = _listed(parameters)
    total = get_total_norm(_gradients(parameters), norm_type, error_if_nonfinite)
    clip_grads_with_norm_(parameters, max_norm, total)
    return total


@no_grad()
def clip_grad_value_(parameters: Any, clip_value: float, foreach: Any = None) -> None:
    for grad in _gradients(parameters):
        grad.clamp_(-float(clip_value), float(clip_value))


def parameters_to_vector(parameters: Any) -> Any:
    return ops.cat([ops.flatten(param) for param in parameters])


def vector_to_parameters(vec: Any, parameters: Any) -> None:
    """Makes the parameters views of the vector."""
    parameters = list(parameters)
    pieces = ops.split(vec.detach(), [param.numel() for param in parameters])
    for param, piece in zip(parameters, pieces, strict=True):
        param.data = ops.reshape(piece, param.shape)
