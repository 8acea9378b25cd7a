"""An op as a `torch.library` custom op, whose shapes and backward come from its schema entry."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from opmill_runtime import conversion, dtypes, kinds, random_state
from opmill_runtime.autograd.errors import GradientError
from opmill_runtime.autograd.functional import vjp
from opmill_runtime.errors import ArgumentTypeError
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Operand
from opmill_runtime.plan import public_name

_DTYPES = {getattr(torch, dtype.name): dtype for dtype in dtypes.ALL}
# By the annotations of an op's wrapper. PyTorch repeats a lone integer for a list with a length.
_TYPES = {
    **{"ArrayLike": "Tensor", "Array": "Tensor", "Arrays": "Tensor[]", "Int": "int"},
    **{"Ints": "int[1]", "Floats": "float[]", "Scalar": "Scalar", "bool": "bool"},
    **{"DTypeLike": "ScalarType", "str": "str"},
}
_LIBRARIES: dict[Op, torch.library.Library] = {}  # a registration lasts as long as its library


def register(function: Callable[..., Any]) -> Any:
    """Makes an op, built-in or not, `torch.ops.LIBRARY.NAME`, and returns that.

    Its results are new contiguous tensors, never views. Its backward runs the op again.
    """
    module = sys.modules.get(getattr(function, "__module__", ""))
    library, name = getattr(module, "om_library", None), getattr(function, "__name__", "")
    forms = [op for key, op in getattr(library, "ops", {}).items() if public_name(key) == name]
    if library is None or not forms:
        raise ArgumentTypeError(f"{function!r} is not an op of an opmill library")
    for op in forms:
        if op not in _LIBRARIES:
            _LIBRARIES[op] = _Custom(op, inspect.signature(getattr(module, op.name))).define()
    return getattr(getattr(torch.ops, library.package), name)


def _declare(parameter: inspect.Parameter, alias: str) -> str:
    annotation = parameter.annotation.removesuffix(" | None")
    type_ = _TYPES.get(annotation.split(" | ")[-1], "int[1]")
    if annotation.startswith("Literal"):
        type_ = "str" if "'" in annotation else "bool"
    optional = "?" * parameter.annotation.endswith(" | None")
    return f"{type_}{alias}{optional} {parameter.name}"


def _default(parameter: inspect.Parameter) -> str:
    value = parameter.default
    if value is parameter.empty:
        return ""
    if isinstance(value, str):
        return f"={value}" if "DTypeLike" in parameter.annotation else f'="{value}"'
    return f"={list(value) if isinstance(value, tuple) else value}"


def _plain(value: Any) -> Any:
    """A non-tensor argument as ops take it. A symbolic size is fixed to its value."""
    if isinstance(value, torch.dtype):
        return _DTYPES.get(value, str(value))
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
    return Operand("", tuple(map(int, value.shape)), _DTYPES[value.dtype])


def _tensor(array: Any, inputs: list[Any]) -> torch.Tensor:
    is_shared = any(np.may_share_memory(array, other) for other in inputs)
    array = np.array(array, order="C", copy=is_shared or not array.flags.writeable or None)
    dtype = getattr(torch, array.dtype.name)
    return torch.from_numpy(array.view(f"i{array.itemsize}")).view(dtype)


class _Custom:
    def __init__(self, op: Op, signature: inspect.Signature) -> None:
        self.op = op
        self.parameters = [p for p in signature.parameters.values() if p.name != "out"]
        self.name = op.name.replace("__", ".")
        self.backward_name = f"_{op.name}_backward"

    def _schema(self) -> str:
        parts: list[str] = []
        for at, parameter in enumerate(self.parameters):
            if (
                parameter.kind is parameter.KEYWORD_ONLY
                and "*" not in parts
                and not self._takes_tensors(at)
            ):
                parts.append("*")
            parts.append(
                _declare(parameter, f"(a{at}!)" * (at in self.op.written)) + _default(parameter)
            )
        fields = getattr(self.op.results, "_fields", ())
        results = f"({', '.join(f'Tensor {name}' for name in fields)})" if fields else "Tensor"
        results = "Tensor[]" if self.op.results is tuple else results
        return f"{self.name}({', '.join(parts)}) -> {results}"

    def _takes_tensors(self, start: int) -> bool:
        """PyTorch does not differentiate keyword-only tensors."""
        return any(map(kinds.is_tensor, self.op.kinds[start:]))

    def _bind(self, args: Args, kwargs: dict[str, Any]) -> Args:
        rest = self.parameters[len(args) :]
        return (*args, *(kwargs.get(parameter.name, parameter.default) for parameter in rest))

    def _run(self, args: Args) -> Args:
        results = self.op.call(*args, *[None] * self.op.has_out)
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
        arrays = tree_map(_array, self._bind(args, kwargs))
        results = self._run(arrays)
        seen = [leaf for leaf in tree_leaves(arrays) if isinstance(leaf, np.ndarray)]
        return self._pack(
            [_tensor(array, [*seen, *results[:r]]) for r, array in enumerate(results)]
        )

    def fake(self, *args: Any, **kwargs: Any) -> Any:
        operands = tree_map(_operand, self._bind(args, kwargs))
        results, found = [], None
        for shape, dtype, counted in self.op.rules((*operands, *[None] * self.op.has_out)).results:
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
            return [r for r in results if dtypes.from_numpy("", r.dtype).kind == dtypes.FLOATING]

        cotangents, draws = list(map(_array, seeds)), random_state.draws()
        gradients = vjp(run, *(tensors[at] for at in wanted))[1](cotangents)
        if random_state.draws() != draws:
            raise self.op.blame(GradientError("a random op cannot be run again for its gradient"))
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

    def below_autograd(self, args: Args) -> Args:
        name, _, form = self.name.partition(".")
        overload = getattr(
            getattr(getattr(torch.ops, self.op.library.package), name), form or "default"
        )
        with torch._C._AutoDispatchBelowAutograd():
            results = overload(
                **{p.name: arg for p, arg in zip(self.parameters, args, strict=True)}
            )
        return tuple(results) if self.op.results else (results,)

    def define(self) -> torch.library.Library:
        package = self.op.library.package
        library = torch.library.Library(package, "FRAGMENT")
        plain = "".join(f", {_declare(parameter, '')}" for parameter in self.parameters)
        library.define(self._schema())
        library.define(
            f"{self.backward_name}(Tensor[] om_seeds, int[] om_wanted{plain}) -> Tensor[]"
        )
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
        context.floating = [result.is_floating_point() for result in results]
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
        backward = getattr(getattr(torch.ops, custom.op.library.package), custom.backward_name)
        gradients = iter(backward(floating, wanted, *args))
        return tuple(next(gradients) if is_needed else None for is_needed in needs)
