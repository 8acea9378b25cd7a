"""What every optimiser has: groups of parameters, and state for each parameter."""

from __future__ import annotations

import copy
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from opmill._tensor import Tensor
from opmill.autograd.mode import enable_grad
from opmill.deferred.active import undeferred
from opmill_runtime.errors import ArgumentError, ArgumentTypeError

Group = dict[str, Any]
Pairs = list[tuple[Tensor, Tensor]]  # of a parameter and its gradient


class Optimizer:
    """A subclass has its own `step`, as in PyTorch, or an `_update` of one group."""

    def __init__(self, params: Any, defaults: Group) -> None:
        if isinstance(params, Tensor):
            raise ArgumentTypeError("params must be an iterable of Tensors or dicts, not a Tensor")
        self.defaults = defaults
        self.state: defaultdict[Any, Any] = defaultdict(dict)
        self.param_groups: list[Group] = []
        groups = list(params)
        if not groups:
            raise ArgumentError("the optimizer got an empty parameter list")
        for group in groups if isinstance(groups[0], dict) else [{"params": groups}]:
            self.add_param_group(group)

    def add_param_group(self, param_group: Group) -> None:
        """Adds parameters, with options of their own in place of the defaults."""
        if not isinstance(param_group, dict):
            raise ArgumentTypeError(f"a group must be a dict, not {type(param_group).__name__}")
        given = param_group["params"]
        if isinstance(given, set):
            raise ArgumentTypeError("params must be in order, which a set is not; use a list")
        items = [given] if isinstance(given, Tensor) else list(given)
        names = [item[0] for item in items if isinstance(item, tuple)]
        params = [item[1] if isinstance(item, tuple) else item for item in items]
        for param in params:
            if not isinstance(param, Tensor):
                raise ArgumentTypeError(f"a parameter must be a Tensor, not {type(param).__name__}")
            if not param.is_leaf:
                raise ArgumentError("a parameter must be a leaf, but one was computed from others")
        if names and len(names) < len(params):
            raise ArgumentError("either all the parameters have names or none has")
        if not set(map(id, params)).isdisjoint(map(id, self._parameters())):
            raise ArgumentError("some parameters appear in more than one parameter group")
        param_group.update({**self.defaults, **param_group, "params": params})
        if names:
            param_group["param_names"] = names
        self.param_groups.append(param_group)

    def _parameters(self) -> list[Any]:
        return [param for group in self.param_groups for param in group["params"]]

    def zero_grad(self, set_to_none: bool = True) -> None:
        for param in self._parameters():
            if set_to_none:
                param.grad = None
            elif param.grad is not None:
                param.grad = param.grad.detach().zero_()

    def step(self, closure: Callable[[], Any] | None = None) -> Any:
        """Updates each parameter that has a gradient. Gives what `closure` does, called first."""
        loss = None
        if closure is not None:
            with enable_grad():
                loss = closure()
        self._update_all()
        return loss

    @undeferred
    def _update_all(self) -> None:
        for group in self.param_groups:
            self._update(
                group, [(x, grad) for x in group["params"] if (grad := x.grad) is not None]
            )

    def _update(self, group: Group, pairs: Pairs) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define step")

    def state_dict(self) -> dict[str, Any]:
        """The state and the options, with each parameter as its position. Nothing is copied."""
        places: dict[int, int] = {}
        for at, param in enumerate(self._parameters()):
            places.setdefault(id(param), at)
        return {
            "state": {
                places[id(key)] if isinstance(key, Tensor) else key: state
                for key, state in self.state.items()
            },
            "param_groups": [
                {**group, "params": [places[id(param)] for param in group["params"]]}
                for group in self.param_groups
            ],
        }

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        """Takes a copy of what `state_dict` gave, here or in PyTorch."""
        saved = state_dict["param_groups"]
        sizes, own = [[len(x["params"]) for x in groups] for groups in (saved, self.param_groups)]
        if sizes != own:
            raise ArgumentError(
                f"the state dict has parameter groups of sizes {sizes}, but the optimizer has {own}"
            )
        keys = [key for group in saved for key in group["params"]]
        params = dict(zip(keys, self._parameters(), strict=True))
        state: defaultdict[Any, Any] = defaultdict(dict)
        for key, value in state_dict["state"].items():
            if key in params:
                state[params[key]] = {
                    name: _loaded(name, x, params[key]) for name, x in value.items()
                }
            else:
                state[key] = copy.deepcopy(value)
        self.state = state
        self.param_groups = [
            {**group, **copy.deepcopy(options), "params": group["params"]}
            for group, options in zip(self.param_groups, saved, strict=True)
        ]

    def __repr__(self) -> str:
        lines = [f"{type(self).__name__} ("]
        for at, group in enumerate(self.param_groups):
            lines.append(f"Parameter Group {at}")
            lines += [f"    {name}: {group[name]}" for name in sorted(group) if name != "params"]
        return "\n".join([*lines, ")"])


def _loaded(name: str, value: Any, param: Tensor) -> Any:
    if not hasattr(value, "__array__"):
        return copy.deepcopy(value)
    return Tensor(value, param.dtype if name != "step" and param.is_floating_point() else None)
