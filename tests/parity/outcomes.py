"""What each library makes of a call: a tuple of arrays, or an exception."""

import multiprocessing
import warnings
from dataclasses import dataclass, field

import numpy as np
import torch

import opmill as om
from parity import invariants
from parity.calls import DTYPES, is_inexact, to_numpy


class CrashError(Exception):
    """The call killed PyTorch's process."""


@dataclass
class Outcome:
    results: object
    is_view: list = field(default_factory=list)  # for each result
    arguments: list = field(default_factory=list)  # as the call left them


def _each(results):
    if not isinstance(results, (tuple, list)):
        return (results,)
    return tuple(each for part in results for each in _each(part))


def _copy(tensor):
    tensor = tensor.resolve_conj().resolve_neg()
    data = tensor.untyped_storage().clone()
    copy = tensor.new_empty(0).set_(data, tensor.storage_offset(), tensor.shape, tensor.stride())
    return copy.detach()


def _call_torch(call):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _each(invariants.for_pytorch(call.info)(*call.args, **call.kwargs))


def torch_values(call):
    call = call.map(_copy)
    try:
        results = _call_torch(call)
    except Exception as error:
        return Outcome(RuntimeError(f"{type(error).__name__}: {error}"))
    memory = {tensor.untyped_storage().data_ptr() for tensor in call.tensors}
    is_view = [torch.is_tensor(r) and r.untyped_storage().data_ptr() in memory for r in results]
    return Outcome(tuple(map(to_numpy, results)), is_view, [to_numpy(t) for t in call.tensors])


def opmill_values(call):
    arrays = {id(tensor): to_numpy(tensor) for tensor in call.tensors}
    args, kwargs = call.for_opmill(lambda tensor: arrays[id(tensor)])
    try:
        results = _each(call.function(*args, **kwargs))
    except (om.OpError, TypeError) as error:  # the second from a signature that does not fit
        return Outcome(error)
    is_view = [any(np.may_share_memory(r, a) for a in arrays.values()) for r in results]
    return Outcome(results, is_view, [arrays[id(tensor)] for tensor in call.tensors])


def _cotangent(position, shape, dtype):
    real, imag = np.random.default_rng(position).standard_normal((2, *shape), np.float32)
    return np.asarray(real + 1j * imag if np.dtype(dtype).kind == "c" else real, dtype)


def torch_gradients(call):
    """None if PyTorch has no gradient for the call."""
    call = call.map(lambda tensor: _copy(tensor).requires_grad_(tensor.requires_grad))
    inputs = [tensor for tensor in call.tensors if tensor.requires_grad]
    try:
        results = [r for r in _call_torch(call) if torch.is_tensor(r) and is_inexact(r.dtype)]
        pairs = [
            (
                r,
                torch.from_numpy(_cotangent(i, r.shape, "c8" if r.is_complex() else "f4")).to(
                    r.dtype
                ),
            )
            for i, r in enumerate(results)
            if r.requires_grad
        ]
        results, cotangents = zip(*pairs, strict=True)
        gradients = torch.autograd.grad(results, inputs, cotangents, materialize_grads=True)
    except Exception:
        return Outcome(None)
    return Outcome(tuple(to_numpy(gradient.clone()) for gradient in gradients))


def opmill_gradients(call):
    call = call.map(lambda tensor: tensor.detach().requires_grad_(tensor.requires_grad))
    inputs = [tensor for tensor in call.tensors if tensor.requires_grad]
    floating = {ours for theirs, ours in DTYPES.items() if is_inexact(theirs)}

    def function(*recording):
        given = dict(zip(map(id, inputs), recording, strict=True))
        args, kwargs = call.for_opmill(lambda t: given[id(t)] if id(t) in given else to_numpy(t))
        return tuple(r for r in _each(call.function(*args, **kwargs)) if r.dtype in floating)

    try:
        results, pullback = om.vjp(function, *map(to_numpy, inputs))
        cotangents = tuple(_cotangent(i, r.shape, r.dtype) for i, r in enumerate(results))
        return Outcome(tuple(pullback(cotangents)))
    except (om.OpError, TypeError) as error:
        return Outcome(error)


def isolated(function, calls):
    """`function` of each call, from a forked process, since some edge cases kill PyTorch."""

    def work(pipe, start):
        for call in calls[start:]:
            pipe.send(function(call))

    context, outcomes = multiprocessing.get_context("fork"), []
    while len(outcomes) < len(calls):
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=work, args=(theirs, len(outcomes)))
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about forking with threads
            process.start()
        theirs.close()
        try:
            while len(outcomes) < len(calls):
                outcomes.append(ours.recv())
        except EOFError:
            outcomes.append(Outcome(CrashError()))
        process.join()
        ours.close()
    return outcomes
