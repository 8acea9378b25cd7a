"""An op as a `torch.library` custom op, whose shapes and backward come from its schema entry."""

from __future__ import annotations

import importlib.util
import inspect
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from torch.utils._pytree import tree_leaves, tree_map

from opmill.autograd.functional import vjp
from opmill.torch import schemas, symbolic
from opmill.torch.sizes import unwrapped, wrapped
from opmill_ops import _ops
from opmill_runtime import dtypes, kinds, random_state
from opmill_runtime.errors import ArgumentTypeError
from opmill_runtime.library import HOSTED
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Operand
from opmill_runtime.plan import public_name
from opmill_runtime.torch_tensors import borrow

DTYPES = {getattr(torch, dtype.name): dtype for dtype in dtypes.ALL}
REGISTERED: dict[Op, list[_Custom]] = {}  # a registration lasts as long as its definitions
_SEED = inspect.Parameter("om_seed", inspect.Parameter.POSITIONAL_ONLY, annotation="Array")


def register(function: Callable[..., Any]) -> Any:
    """Makes an op, built-in or not, `torch.ops.LIBRARY.NAME`, and returns that.

    Its results are new contiguous tensors, never views. Its backward runs the op again. A random
    op draws from PyTorch's generator.
    """
    if not (forms := overloads(function)):
        raise ArgumentTypeError(f"{function!r} is not an op of an opmill library")
    module = sys.modules[function.__module__]
    if importlib.util.find_spec(hosted := f"{forms[0].library.module}.{HOSTED}"):
        module = importlib.import_module(f"{hosted}._ops")  # of a standalone package
        forms = overloads(getattr(module, function.__name__))
    for op in forms:
        if op not in REGISTERED:
            signature = inspect.signature(getattr(module, op.name))
            REGISTERED[op] = [_Custom(op, *each) for each in schemas.overloads_of(op, signature)]
    return getattr(getattr(torch.ops, namespace(forms[0])), public_name(forms[0].name))


def namespace(op: Op) -> str:
    return "opmill" if op.library is _ops.om_library else op.library.package.replace(".", "_")


def overloads(function: object) -> list[Op]:
    """Every overload of the op that a function calls; none if it is not one of a library."""
    module = sys.modules.get(getattr(function, "__module__", ""))
    ops = getattr(getattr(module, "om_library", None), "ops", {})
    name = public_name(getattr(function, "__name__", ""))
    # A library also holds the ops that vmap derives, which its module does not.
    return [op for key, op in ops.items() if public_name(key) == name and hasattr(module, key)]


def _array(value: Any) -> Any:
    """An argument as ops take it."""
    if isinstance(value, torch.Tensor):
        try:
            return borrow(value)
        except (RuntimeError, TypeError) as error:
            raise ArgumentTypeError(f"a tensor cannot be read as an array: {error}") from error
    if type(value) is list:
        return tuple(map(_array, value))
    return DTYPES.get(value, str(value)) if type(value) is torch.dtype else value


def _operand(value: Any, kind: str) -> Any:
    """An argument as rules take it. They do not read a passed number, so that is not fixed."""
    if isinstance(value, torch.Tensor):
        return Operand("", tuple(map(wrapped, value.shape)), DTYPES[value.dtype])
    if isinstance(value, (list, tuple)):
        return tuple([_operand(item, kind) for item in value])
    if isinstance(value, (torch.SymFloat, torch.SymBool)):
        plain = float if isinstance(value, torch.SymFloat) else bool
        return plain(0 if kind == kinds.PASSED else value)
    if isinstance(value, torch.SymInt):
        return 0 if kind == kinds.PASSED else wrapped(value)
    return _array(value)


def _tensor(array: Any, others: Sequence[Any]) -> torch.Tensor:
    """A contiguous tensor that shares no memory with `others`, or with arrays in their lists."""
    flags = array.flags
    is_own = flags.owndata and not any([array is other for other in others])
    if not (is_own and flags.carray):
        arrays = [leaf for leaf in tree_leaves(others) if isinstance(leaf, np.ndarray)]
        is_shared = any([np.may_share_memory(array, other) for other in arrays])
        array = np.array(array, order="C", copy=is_shared or not flags.writeable or None)
    if array.dtype.kind != "V":
        return torch.from_numpy(array)
    return torch.from_numpy(array.view(np.int16)).view(torch.bfloat16)


def _without_tensors(values: Sequence[Any], taken: list[torch.Tensor]) -> list[Any]:
    """Moves each to `taken`, and leaves `...`. With pytrees this took a third of a call."""
    rest: list[Any] = []
    for value in values:
        if isinstance(value, torch.Tensor):
            taken.append(value)
            value = ...
        elif isinstance(value, (list, tuple)):
            value = _without_tensors(value, taken)
        rest.append(value)
    return rest


class _Custom:
    """A random op draws a seed from PyTorch, and hands it to an inner op as its last argument.

    That one is pure, so a compiler may merge its calls, and the backward can run it again. An op
    that writes has an inner one too, since PyTorch cannot compile it with a parameter named `mode`.
    """

    def __init__(self, op: Op, name: str, public: list[inspect.Parameter]) -> None:
        self.op, self.name, self.public = op, name, public
        self.parameters = [*self.public, *[_SEED] * op.draws]
        self._no_out = (None,) * op.has_out
        self._define()

    def _define(self) -> None:
        op, package = self.op, namespace(self.op)
        name, schema = self.name.replace("__", "."), schemas.public_schema(op, self.public)
        if op.draws or op.mutates:
            self._library = torch.library.Library(package, "FRAGMENT")
            tags = (torch.Tag.nondeterministic_seeded,) * op.draws
            self._library.define(name + schema, tags=tags)
            self._library.impl(name, self._outer, "CompositeImplicitAutograd")
            name = f"_{self.name.replace('__', '_')}_inner"
            schema = schemas.positional_schema(op, self.parameters)
        self._backward = torch.library.custom_op(
            f"{package}::_{self.name}_backward",
            self._run_backward,
            mutates_args=(),
            schema=schemas.backward_schema(self.parameters),
        )
        self._backward.register_fake(self._fake_backward)
        if op.mutates:
            # `custom_op` gives an op that writes no gradient. It also bumps the version of all that
            # may be written, which for `embedding` would spoil the backward of tied weights.
            self._library.define(name + schema)
            self._library.impl(name, self._write, "CompositeExplicitAutograd")
            self._library.impl(name, self._record_write, "Autograd")
            torch.library.register_fake(f"{package}::{name}", self._fake, lib=self._library)
            self.inner = getattr(getattr(torch.ops, package), name).default
            return
        self.inner = torch.library.custom_op(
            f"{package}::{name}", self._forward, mutates_args=(), schema=schema
        )
        self.inner.register_fake(self._fake)
        self.inner.register_autograd(self._differentiate, setup_context=self._set_up)

    def _bind(self, args: Args, kwargs: dict[str, Any]) -> Args:
        """PyTorch leaves out the last arguments if they have their defaults."""
        if not (rest := self.public[len(args) :]):
            return args
        return (*args, *[kwargs.get(parameter.name, parameter.default) for parameter in rest])

    def _call(self, args: Args) -> Any:
        if not self.op.draws:
            return self.op.call(*args, *self._no_out)
        with random_state.seeded(int(args[-1])):
            return self.op.call(*args[:-1], *self._no_out)

    def _listed(self, given: Any) -> list[Any]:
        return list(given) if self.op.results else [given]

    def _pack(self, results: list[Any]) -> Any:
        if self.op.results is tuple:
            return results
        return tuple(results) if self.op.results else results[0]

    def _tensors(self, given: Any, inputs: Args) -> Any:
        if not self.op.results:
            return _tensor(given, inputs)
        return self._pack([_tensor(x, (*inputs, *given[:at])) for at, x in enumerate(given)])

    def _forward(self, *args: Any, **kwargs: Any) -> Any:
        arrays = tuple(map(_array, self._bind(args, kwargs)))
        return self._tensors(self._call(arrays), arrays)

    def _write(self, *args: Any) -> Any:
        arrays, count = tuple(map(_array, args)), len(self.public)
        with self.op.noting_writes(*[(*each[:count], *self._no_out) for each in (args, arrays)]):
            return self._tensors(self._call(arrays), arrays)

    def _fake(self, *args: Any, **kwargs: Any) -> Any:
        given = self._bind(args, kwargs)[: len(self.public)]
        operands = (*map(_operand, given, self.op.kinds), *self._no_out)
        tensors = [leaf for leaf in tree_leaves(given) if isinstance(leaf, torch.Tensor)]
        device = tensors[0].device if tensors else "cpu"
        results, found = [], None
        for shape, dtype, counted in symbolic.results(self.op, operands):
            sizes = list(map(unwrapped, shape))
            if counted:
                found = torch.library.get_ctx().new_dynamic_size() if found is None else found
                sizes[counted - 1] = found
            results.append(torch.empty(sizes, dtype=getattr(torch, dtype.name), device=device))
        return self._pack(results)

    def _outer(self, *args: Any, **kwargs: Any) -> Any:
        seed = [torch.randint(2**62, ())] if self.op.draws else []
        return self.inner(*self._bind(args, kwargs), *seed)

    def _record_write(self, *args: Any) -> Any:
        tensors = [leaf for leaf in tree_leaves(args) if isinstance(leaf, torch.Tensor)]
        return self._pack(list(_Write.apply(self, args, *tensors)))

    def _set_up(
        self, ctx: Any, inputs: Args, output: Any, keyword_only_inputs: dict[str, Any] | None = None
    ) -> None:
        self.save(ctx, self._bind(inputs, keyword_only_inputs or {}))
        ctx.floating = list(map(_is_floating, self._listed(output)))

    def save(self, context: Any, args: Args) -> None:
        tensors: list[torch.Tensor] = []
        context.args = tuple(_without_tensors(args, tensors))
        context.save_for_backward(*tensors)

    def gradients(self, context: Any, seeds: Sequence[Any], needs: Sequence[bool]) -> list[Any]:
        """`needs` has a flag for each tensor among the arguments, and the result has an item."""
        saved = iter(context.saved_tensors)
        args = tree_map(lambda leaf: next(saved) if leaf is ... else leaf, context.args)
        floating = [seed for seed, wanted in zip(seeds, context.floating, strict=True) if wanted]
        wanted = [at for at, is_needed in enumerate(needs) if is_needed]
        found = iter(self._backward(floating, wanted, *args))
        return [next(found) if is_needed else None for is_needed in needs]

    def _differentiate(self, context: Any, *seeds: Any) -> Args:
        """PyTorch has a flag for each argument, or a list of flags for a list of tensors."""
        needs, flags = [], context.needs_input_grad
        for arg, flag in zip(context.args, flags, strict=False):
            needs += flag if isinstance(flag, list) else [flag] * (arg is ...)
        found = iter(self.gradients(context, tree_leaves(seeds), needs))
        return tuple(
            [next(found) for _ in flag]
            if isinstance(flag, list)
            else next(found)
            if arg is ...
            else None
            for arg, flag in zip(context.args, flags, strict=False)
        )

    def _run_backward(self, seeds: list[Any], wanted: list[int], *args: Any) -> list[torch.Tensor]:
        """The gradients of the tensors at `wanted`, counted through all arguments."""
        args = tuple(
            arg.clone() if at in self.op.written and arg is not None else arg
            for at, arg in enumerate(args)
        )
        tensors = [_array(leaf) for leaf in tree_leaves(args) if torch.is_tensor(leaf)]

        def run(*recording: Any) -> list[Any]:
            chosen = dict(zip(wanted, recording, strict=True))
            given = iter(chosen.get(at, array) for at, array in enumerate(tensors))
            arrays = tree_map(lambda x: next(given) if torch.is_tensor(x) else _array(x), args)
            results = self._listed(self._call(arrays))
            return [r for r in results if dtypes.from_numpy("", r.dtype).kind >= dtypes.FLOATING]

        cotangents = list(map(_array, seeds))
        found = vjp(run, *(tensors[at] for at in wanted))[1](cotangents)
        return [_tensor(g, [*cotangents, *tensors, *found[:k]]) for k, g in enumerate(found)]

    def _fake_backward(self, seeds: list[Any], wanted: list[int], *args: Any) -> list[torch.Tensor]:
        tensors = [leaf for leaf in tree_leaves(args) if torch.is_tensor(leaf)]
        return [tensors[at].new_empty(tensors[at].shape) for at in wanted]


def _is_floating(tensor: torch.Tensor) -> bool:
    return bool(tensor.is_floating_point() or tensor.is_complex())


class _Write(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, custom: _Custom, args: Args, *tensors: Any) -> Args:
        if any(context.needs_input_grad):
            written = custom.op.written
            before = [
                x if x is None or at not in written else x.clone() for at, x in enumerate(args)
            ]
            custom.save(context, tuple(before))
        with torch._C._AutoDispatchBelowAutograd():
            results = custom._listed(custom.inner(*args))
        context.custom, context.floating = custom, list(map(_is_floating, results))
        return tuple(results)

    @staticmethod
    @torch.autograd.function.once_differentiable  # type: ignore[untyped-decorator]
    def backward(context: Any, *seeds: Any) -> Args:
        return None, None, *context.custom.gradients(context, seeds, context.needs_input_grad[2:])
