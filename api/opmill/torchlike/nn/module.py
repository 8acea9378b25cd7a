"""The base of every layer: a tree of parameters, buffers and other modules."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Final, TypeVar

from opmill.autograd.mode import no_grad
from opmill.faces.tensor import TensorFace
from opmill.torchlike.autograd.hooks import RemovableHandle
from opmill.torchlike.devices import check_device
from opmill.torchlike.methods import dtype_asked
from opmill.torchlike.missing import missing
from opmill.torchlike.nn.hooks import Hook, Hooks, call_with_hooks, register
from opmill.torchlike.nn.parameter import Parameter
from opmill.torchlike.nn.state import Stateful
from opmill_runtime import arguments, dtypes

_M = TypeVar("_M", bound="Module")

_TABLES: Final = ("_parameters", "_buffers", "_modules")
_LEFT_OUT: Final = """
    register_backward_hook register_full_backward_pre_hook
    register_load_state_dict_post_hook register_load_state_dict_pre_hook
    register_state_dict_post_hook register_state_dict_pre_hook share_memory to_empty
"""


class Module(Stateful):
    """Assign parameters and modules to it in `__init__`, and compute with them in `forward`."""

    __module__ = "opmill.torchlike.nn"

    training: bool
    _parameters: dict[str, Any]
    _buffers: dict[str, Any]
    _non_persistent_buffers_set: set[str]
    _forward_pre_hooks: Hooks
    _forward_hooks: Hooks
    _backward_hooks: Hooks

    def __init__(self) -> None:
        tables = (*_TABLES, "_forward_pre_hooks", "_forward_hooks", "_backward_hooks")
        vars(self).update({name: {} for name in tables})
        vars(self).update(training=True, _non_persistent_buffers_set=set())

    def forward(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError(f"{type(self).__name__} does not define forward")

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self._forward_hooks or self._forward_pre_hooks or self._backward_hooks:
            return call_with_hooks(self, args, kwargs)
        return self.forward(*args, **kwargs)

    def register_forward_pre_hook(
        self, hook: Callable[..., Any], *, prepend: bool = False, with_kwargs: bool = False
    ) -> RemovableHandle:
        return register(self._forward_pre_hooks, Hook(hook, with_kwargs), prepend)

    def register_forward_hook(
        self,
        hook: Callable[..., Any],
        *,
        prepend: bool = False,
        with_kwargs: bool = False,
        always_call: bool = False,
    ) -> RemovableHandle:
        return register(self._forward_hooks, Hook(hook, with_kwargs, always_call), prepend)

    def register_full_backward_hook(
        self, hook: Callable[..., Any], prepend: bool = False
    ) -> RemovableHandle:
        """`hook(module, grad_input, grad_output)` may give a `grad_input` to use instead."""
        return register(self._backward_hooks, Hook(hook), prepend)

    # Members

    def __getattr__(self, name: str) -> Any:
        own = self.__dict__
        for table in _TABLES:
            if name in own.get(table, ()):
                return own[table][name]
        if name in _LEFT_OUT.split():
            raise missing("Module", name)
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        own = vars(self)
        if isinstance(value, Parameter) or name in own.get("_parameters", ()):
            table = "_parameters"
        elif isinstance(value, Module) or name in own.get("_modules", ()):
            table = "_modules"
        elif name in own.get("_buffers", ()):
            table = "_buffers"
        else:
            return super().__setattr__(name, value)
        self._register(table, name, value, replaces=True)

    def __delattr__(self, name: str) -> None:
        self._non_persistent_buffers_set.discard(name)
        for table in _TABLES:
            if name in vars(self)[table]:
                del vars(self)[table][name]
                return
        super().__delattr__(name)

    def __dir__(self) -> list[str]:
        members = [name for table in _TABLES for name in vars(self)[table]]
        return sorted({*super().__dir__(), *[name for name in members if not name[0].isdigit()]})

    def _register(self, table: str, name: str, value: Any, replaces: bool = False) -> None:
        own = vars(self)
        kind = {"_parameters": Parameter, "_buffers": TensorFace, "_modules": Module}[table]
        if table not in own:
            raise AttributeError(f"{name!r} cannot be assigned before Module.__init__() is called")
        if not isinstance(name, str):
            raise TypeError(f"a member's name is a str, not {type(name).__name__}")
        if not name or "." in name:
            raise KeyError(f"a member's name cannot be empty or hold a dot, as {name!r} does")
        if value is not None and not isinstance(value, kind):
            wanted = kind.__name__.removesuffix("Face")
            raise TypeError(f"{name!r} must be a {wanted} or None, not {type(value).__name__}")
        if name not in own[table]:
            if replaces and any([name in x for x in (own, *[own[other] for other in _TABLES])]):
                delattr(self, name)
            if hasattr(self, name):
                raise KeyError(f"attribute {name!r} already exists")
        own[table][name] = value

    def register_parameter(self, name: str, param: Parameter | None) -> None:
        self._register("_parameters", name, param)

    def register_buffer(self, name: str, tensor: Any, persistent: bool = True) -> None:
        self._register("_buffers", name, tensor)
        transient = self._non_persistent_buffers_set
        (transient.discard if persistent else transient.add)(name)

    def add_module(self, name: str, module: Module | None) -> None:
        self._register("_modules", name, module)

    register_module = add_module

    def _member(self, target: str, table: str) -> Any:
        path, _, name = target.rpartition(".")
        members = vars(self.get_submodule(path))[table]
        if name not in members:
            raise AttributeError(f"{target!r} is none of {type(self).__name__}'s {table[1:]}")
        return members[name]

    def get_submodule(self, target: str) -> Any:
        return self._member(target, "_modules") if target else self

    def get_parameter(self, target: str) -> Any:
        return self._member(target, "_parameters")

    def get_buffer(self, target: str) -> Any:
        return self._member(target, "_buffers")

    # The tree. What occurs twice in it is given once, under its first name.

    def named_modules(
        self, memo: set[Module] | None = None, prefix: str = "", remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Any]]:
        memo = set() if memo is None else memo
        if self in memo:
            return
        if remove_duplicate:
            memo.add(self)
        yield prefix, self
        for name, child in self._modules.items():
            if child is not None:
                yield from child.named_modules(memo, _dotted(prefix, name), remove_duplicate)

    def _named(
        self, table: str, prefix: str, recurse: bool, remove_duplicate: bool
    ) -> Iterator[tuple[str, Any]]:
        seen = set()
        modules = self.named_modules(None, prefix, remove_duplicate)
        for path, module in modules if recurse else [(prefix, self)]:
            for name, value in vars(module)[table].items():
                if value is not None and not (remove_duplicate and id(value) in seen):
                    seen.add(id(value))
                    yield _dotted(path, name), value

    def named_parameters(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Any]]:
        return self._named("_parameters", prefix, recurse, remove_duplicate)

    def named_buffers(
        self, prefix: str = "", recurse: bool = True, remove_duplicate: bool = True
    ) -> Iterator[tuple[str, Any]]:
        return self._named("_buffers", prefix, recurse, remove_duplicate)

    def named_children(self) -> Iterator[tuple[str, Any]]:
        return self._named("_modules", "", False, True)

    def parameters(self, recurse: bool = True) -> Iterator[Any]:
        return (value for _, value in self.named_parameters(recurse=recurse))

    def buffers(self, recurse: bool = True) -> Iterator[Any]:
        return (value for _, value in self.named_buffers(recurse=recurse))

    def children(self) -> Iterator[Any]:
        return (child for _, child in self.named_children())

    def modules(self) -> Iterator[Any]:
        return (module for _, module in self.named_modules())

    def apply(self: _M, fn: Callable[[Any], Any]) -> _M:
        """Calls `fn` on each module, children first."""
        for child in self.children():
            child.apply(fn)
        fn(self)
        return self

    def train(self: _M, mode: bool = True) -> _M:
        if not isinstance(mode, bool):
            raise ValueError(f"mode must be True or False, not {mode!r}")
        self.training = mode
        for child in self.children():
            child.train(mode)
        return self

    def eval(self: _M) -> _M:
        return self.train(False)

    def requires_grad_(self: _M, requires_grad: bool = True) -> _M:
        for param in self.parameters():
            param.requires_grad_(requires_grad)
        return self

    def zero_grad(self, set_to_none: bool = True) -> None:
        for param in self.parameters():
            if param.grad is not None:
                param.grad = None if set_to_none else param.grad.detach().zero_()

    def _get_name(self) -> str:
        return type(self).__name__

    def extra_repr(self) -> str:
        return ""

    def _child_lines(self) -> list[str]:
        return [f"({name}): {child!r}" for name, child in self._modules.items()]

    def __repr__(self) -> str:
        extra, children = self.extra_repr(), self._child_lines()
        if not children and "\n" not in extra:
            return f"{self._get_name()}({extra})"
        body = "\n".join([extra] * bool(extra) + children).replace("\n", "\n  ")
        return f"{self._get_name()}(\n  {body}\n)"

    # Conversions. A parameter stays the same object, so an optimiser still holds it.

    def _apply(self: _M, fn: Callable[[Any], Any]) -> _M:
        for child in self.children():
            child._apply(fn)
        with no_grad():
            for param in self.parameters(recurse=False):
                if (converted := fn(param)) is not param:
                    grad, param.grad = param.grad, None
                    param.data = converted
                    param.grad = None if grad is None else fn(grad)
        self._buffers.update({name: fn(x) for name, x in self._buffers.items() if x is not None})
        return self

    def to(self: _M, *args: Any, **kwargs: Any) -> _M:
        """Converts the floating and complex parameters and buffers, in place."""
        if (dtype := dtype_asked(*args, **kwargs)) is None:
            return self
        if (wanted := arguments.scalar_type("dtype", dtype)).kind < dtypes.FLOATING:
            raise TypeError(f"a Module converts only to a floating or complex dtype, not {wanted}")
        return self._apply(lambda x: x.to(dtype) if x.is_floating_point() or x.is_complex() else x)

    def _floats_to(self: _M, dtype: str) -> _M:
        return self._apply(lambda x: x.to(dtype) if x.is_floating_point() else x)

    def cpu(self: _M) -> _M:
        return self

    def cuda(self, device: Any = None) -> None:
        check_device("cuda")

    def half(self: _M) -> _M:
        return self._floats_to("float16")

    def bfloat16(self: _M) -> _M:
        return self._floats_to("bfloat16")

    def double(self: _M) -> _M:
        return self._floats_to("float64")

    def float(self: _M) -> _M:
        return self._floats_to("float32")

    def type(self: _M, dst_type: Any) -> _M:
        return self._apply(lambda x: x.type(dst_type))


def _dotted(prefix: str, name: str) -> str:
    return f"{prefix}.{name}" if prefix else name
