"""An op as a `torch.library` custom op, whose shapes and backward come from its schema entry."""

from __future__ import annotations

import contextlib
import inspect
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from opmill.autograd.functional import vjp
from opmill.torch import schemas
from opmill_ops import _ops
from opmill_runtime import conversion, dtypes, random_state
from opmill_runtime.errors import ArgumentTypeError
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Operand
from opmill_runtime.plan import public_name

DTYPES = {getattr(torch, dtype.name): dtype for dtype in dtypes.ALL}
_SEED = inspect.Parameter("om_seed", inspect.Parameter.POSITIONAL_ONLY, annotation="Array")
LIBRARIES: dict[Op, torch.library.Library] = {}  # a registration lasts as long as its library


def register(function: Callable[..., Any]) -> Any:
    """Makes an op, built-in or not, `torch.ops.LIBRARY.NAME`, and returns that.

    Its results are new contiguous tensors, never views. Its backward runs the op again. A random
    op draws from PyTorch's generator.
    """
    if not (forms := overloads(function)):
        raise ArgumentTypeError(f"{function!r} is not an op of an opmill library")
    module = sys.modules[function.__module__]
    for op in forms:
        if op not in LIBRARIES:
            LIBRARIES[op] = _Custom(op, inspect.signature(getattr(module, op.name))).define()
    return getattr(getattr(torch.ops, namespace(forms[0])), public_name(forms[0].name))


def namespace(op: Op) -> str:
    return "opmill" if op.library is _ops.om_library else op.library.package


def overloads(function: object) -> list[Op]:
    """Every overload of the op that a function calls; none if it is not one of a library."""
    module = sys.modules.get(getattr(function, "__module__", ""))
    ops = getattr(getattr(module, "om_library", None), "ops", {})
    name = public_name(getattr(function, "__name__", ""))
    # A library also holds the ops that vmap derives, which its module does not.
    return [op for key, op in ops.items() if public_name(key) == name and hasattr(module, key)]


def _plain(value: Any) -> Any:
    """A non-tensor argument as ops take it. A symbolic size is fixed to its value."""
    if isinstance(value, torch.dtype):
        return DTYPES.get(value, str(value))
    return int(value) if isinstance(value, torch.SymInt) else value


def _array(value: Any) -> Any:
    return (
        conversion.to_tensor("a tensor", value.detach())
        if torch.is_tensor(value)
        else _plain(value)
    )


def _operand(value: Any) -> Any:
    if not torch.is_tensor(value):
        return _plain(value)
    return Operand("", tuple(map(int, value.shape)), DTYPES[value.dtype])


def _tensor(array: Any, inputs: list[Any]) -> torch.Tensor:
    is_shared = any(np.may_share_memory(array, other) for other in inputs)
    array = np.array(array, order="C", copy=is_shared or not array.flags.writeable or None)
    if array.dtype.kind == "c":  # no integer is as wide as complex128
        return torch.from_numpy(array)
    dtype = getattr(torch, array.dtype.name)
    return torch.from_numpy(array.view(f"i{array.itemsize}")).view(dtype)


class _Custom:
    """A random op draws a seed from PyTorch, and hands it to an inner op as its last argument.

    That one is pure, so a compiler may merge its calls, and the backward can run it again. An op
    that writes has an inner one too, since PyTorch cannot compile it with a parameter named `mode`.
    """

    def __init__(self, op: Op, signature: inspect.Signature) -> None:
        self.op = op
        self.is_random = op.draws
        self.has_inner = self.is_random or op.mutates
        self.public = [signature.parameters[name] for name in op.parameters if name != "out"]
        self.parameters = [*self.public, *[_SEED] * self.is_random]
        self.public_name = op.name.replace("__", ".")
        self.name = f"_{op.name.replace('__', '_')}_inner" if self.has_inner else self.public_name
        self.backward_name = f"_{op.name}_backward"

    def _bind(self, args: Args, kwargs: dict[str, Any]) -> Args:
        rest = self.public[len(args) :]
        return (*args, *(kwargs.get(parameter.name, parameter.default) for parameter in rest))

    def _own(self, args: Args) -> Args:
        return (*args[: len(self.public)], *[None] * self.op.has_out)

    def _run(self, args: Args) -> Args:
        with random_state.seeded(int(args[-1])) if self.is_random else contextlib.nullcontext():
            results = self.op.call(*self._own(args))
        return tuple(results) if self.op.results else (results,)

    def _pack(self, results: list[Any]) -> Any:
        return (
            results
            if self.op.results is tuple
            else tuple(results)
            if self.op.results
            else results[0]
        )

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        args = self._bind(args, kwargs)
        arrays = tree_map(_array, args)
        with self.op.noting_writes(self._own(args), self._own(arrays)):
            results = self._run(arrays)
        seen = [leaf for leaf in tree_leaves(arrays) if isinstance(leaf, np.ndarray)]
        return self._pack(
            [_tensor(array, [*seen, *results[:r]]) for r, array in enumerate(results)]
        )

    def fake(self, *args: Any, **kwargs: Any) -> Any:
        operands = tree_map(_operand, self._bind(args, kwargs))
        results, found = [], None
        for shape, dtype, counted in self.op.rules(self._own(operands)).results:
            sizes: list[Any] = list(shape)
            if counted:
                found = torch.library.get_ctx().new_dynamic_size() if found is None else found
                sizes[counted - 1] = found
            results.append(torch.empty(sizes, dtype=getattr(torch, dtype.name)))
        return self._pack(results)

    def backward(self, seeds: list[Any], wanted: list[int], *args: Any) -> list[torch.Tensor]:
        """The gradients of the tensors at `wanted`, counted through all arguments."""
        args = tuple(
            arg.clone() if at in self.op.written and arg is not None else arg
            for at, arg in enumerate(args)
        )
        tensors = [_array(leaf) for leaf in tree_leaves(args) if torch.is_tensor(leaf)]

        def run(*recording: Any) -> list[Any]:
            chosen = dict(zip(wanted, recording, strict=True))
            given = iter(chosen.get(at, array) for at, array in enumerate(tensors))
            results = self._run(
                tree_map(lambda x: next(given) if torch.is_tensor(x) else _plain(x), args)
            )
            kinds = (dtypes.FLOATING, dtypes.COMPLEX)
            return [r for r in results if dtypes.from_numpy("", r.dtype).kind in kinds]

        cotangents = list(map(_array, seeds))
        gradients = vjp(run, *(tensors[at] for at in wanted))[1](cotangents)
        return [
            _tensor(g, [*cotangents, *tensors, *gradients[:k]]) for k, g in enumerate(gradients)
        ]

    def fake_backward(self, seeds: list[Any], wanted: list[int], *args: Any) -> list[torch.Tensor]:
        tensors = [leaf for leaf in tree_leaves(args) if torch.is_tensor(leaf)]
        return [tensors[at].new_empty(tensors[at].shape) for at in wanted]

    def differentiable(self, *args: Any, **kwargs: Any) -> Any:
        args = self._bind(args, kwargs)
        tensors = [leaf for leaf in tree_leaves(args) if torch.is_tensor(leaf)]
        return self._pack(list(_Function.apply(self, args, *tensors)))

    def outer(self, *args: Any, **kwargs: Any) -> Any:
        seed = [torch.randint(2**62, ())] if self.is_random else []
        return self._inner((*self._bind(args, kwargs), *seed))

    def _inner(self, args: Args) -> Any:
        name, _, form = self.name.partition(".")
        packet = getattr(getattr(torch.ops, namespace(self.op)), name)
        first = len(args) if self.has_inner else schemas.by_name_from(self.op, self.parameters)
        named = {p.name: arg for p, arg in zip(self.parameters[first:], args[first:], strict=True)}
        return getattr(packet, form or "default")(*args[:first], **named)

    def below_autograd(self, args: Args) -> Args:
        with torch._C._AutoDispatchBelowAutograd():
            results = self._inner(args)
        return tuple(results) if self.op.results else (results,)

    def define(self) -> torch.library.Library:
        package = namespace(self.op)
        library = torch.library.Library(package, "FRAGMENT")
        tags = (torch.Tag.nondeterministic_seeded,) * self.is_random
        library.define(self.public_name + schemas.public_schema(self.op, self.public), tags=tags)
        if self.has_inner:
            library.define(self.name + schemas.positional_schema(self.op, self.parameters))
            library.impl(self.public_name, self.outer, "CompositeImplicitAutograd")
        library.define(self.backward_name + schemas.backward_schema(self.parameters))
        for name, real, fake in (
            (self.name, self.forward, self.fake),
            (self.backward_name, self.backward, self.fake_backward),
        ):
            library.impl(name, real, "CompositeExplicitAutograd")
            torch.library.register_fake(f"{package}::{name}", fake, lib=library)
        library.impl(self.name, self.differentiable, "Autograd")
        return library


class _Function(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, custom: _Custom, args: Args, *tensors: Any) -> Args:
        written = [args[at] for at in custom.op.written]
        if any(context.needs_input_grad):
            context.save_for_backward(
                *(t.clone() if any(t is w for w in written) else t for t in tensors)
            )
        context.custom = custom
        context.args = tree_map_only(torch.Tensor, lambda _: ..., args)
        results = custom.below_autograd(args)
        context.floating = [r.is_floating_point() or r.is_complex() for r in results]
        return results

    @staticmethod
    @torch.autograd.function.once_differentiable  # type: ignore[untyped-decorator]
    def backward(context: Any, *seeds: Any) -> Args:
        custom, saved, needs = context.custom, iter(context.saved_tensors), context.needs_input_grad
        args = tree_map(lambda leaf: next(saved) if leaf is ... else leaf, context.args)
        wanted = [at for at, is_needed in enumerate(needs[2:]) if is_needed]
        floating = [
            seed for seed, is_floating in zip(seeds, context.floating, strict=True) if is_floating
        ]
        backward = getattr(getattr(torch.ops, namespace(custom.op)), custom.backward_name)
        gradients = iter(backward(floating, wanted, *args))
        return tuple(next(gradients) if is_needed else None for is_needed in needs)
