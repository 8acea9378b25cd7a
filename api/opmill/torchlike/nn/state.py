"""A Module's tensors as a flat dict, in both directions."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from opmill._tensor import tensor
from opmill.autograd.mode import no_grad
from opmill.faces.tensor import TensorFace
from opmill.torchlike.nn.parameter import Parameter

_EXTRA = "_extra_state"


class IncompatibleKeys(NamedTuple):
    missing_keys: list[str]
    unexpected_keys: list[str]

    def __repr__(self) -> str:
        if not self.missing_keys and not self.unexpected_keys:
            return "<All keys matched successfully>"
        return f"IncompatibleKeys(missing_keys={self[0]}, unexpected_keys={self[1]})"


def _persistent(module: Any) -> dict[str, Any]:
    return {
        name: value
        for name, value in (module._parameters | module._buffers).items()
        if value is not None and name not in module._non_persistent_buffers_set
    }


class Stateful:
    """The part of Module that saves and loads."""

    _version = 1
    _modules: dict[str, Any]

    def state_dict(
        self, *, destination: Any = None, prefix: str = "", keep_vars: bool = False
    ) -> dict[str, Any]:
        """The parameters and persistent buffers by their dotted names. They share their memory."""
        if destination is None:
            destination = OrderedDict()
            vars(destination)["_metadata"] = OrderedDict()
        if hasattr(destination, "_metadata"):
            destination._metadata[prefix[:-1]] = {"version": self._version}
        self._save_to_state_dict(destination, prefix, keep_vars)
        for name, child in self._modules.items():
            if child is not None:
                child.state_dict(
                    destination=destination, prefix=f"{prefix}{name}.", keep_vars=keep_vars
                )
        state: dict[str, Any] = destination
        return state

    def _save_to_state_dict(self, destination: Any, prefix: str, keep_vars: bool) -> None:
        for name, value in _persistent(self).items():
            destination[prefix + name] = value if keep_vars else value.detach()
        if get := getattr(type(self), "get_extra_state", None):
            destination[prefix + _EXTRA] = get(self)

    def load_state_dict(
        self, state_dict: Mapping[str, Any], strict: bool = True, assign: bool = False
    ) -> IncompatibleKeys:
        """Copies in each value, which may be a Tensor or an array. With `assign`, keeps it."""
        if not isinstance(state_dict, Mapping):
            raise TypeError(f"state_dict must be a mapping, not {type(state_dict).__name__}")
        metadata = getattr(state_dict, "_metadata", {})
        keys, errors = IncompatibleKeys([], []), list[str]()

        def load(module: Any, state: dict[str, Any], prefix: str) -> None:
            local = metadata.get(prefix[:-1], {}) | {"assign_to_params_buffers": assign}
            module._load_from_state_dict(state, prefix, local, True, *keys, errors)
            shares: dict[str, dict[str, Any]] = {}
            for key, value in state.items():
                child, dot, _ = key[len(prefix) :].partition(".")
                if dot:
                    shares.setdefault(child, {})[key] = value
            for name, child in module._modules.items():
                if child is not None:
                    load(child, shares.get(name, {}), f"{prefix}{name}.")

        load(self, dict(state_dict), "")
        for kind, names in zip(("Missing", "Unexpected"), keys, strict=True):
            if strict and names:
                quoted = ", ".join([f'"{name}"' for name in names])
                errors.append(f"{kind} key(s) in state_dict: {quoted}.")
        if errors:
            heading = f"Error(s) in loading state_dict for {type(self).__name__}:"
            raise RuntimeError("\n\t".join([heading, *errors]))
        return keys

    def _load_from_state_dict(
        self,
        state_dict: dict[str, Any],
        prefix: str,
        local_metadata: dict[str, Any],
        strict: bool,
        missing_keys: list[str],
        unexpected_keys: list[str],
        error_msgs: list[str],
    ) -> None:
        """Loads this module without its children. A subclass may extend it, to rename keys."""
        own = _persistent(self)
        if getattr(type(self), "set_extra_state", None):
            own[_EXTRA] = None
        for name, target in own.items():
            if (key := prefix + name) not in state_dict:
                missing_keys += [key] * strict
            elif target is None:
                self.set_extra_state(state_dict[key])  # type: ignore[attr-defined]
            elif problem := self._load(name, target, state_dict[key], local_metadata):
                error_msgs.append(f"{problem[0]} for {key}: {problem[1]}.")
        for key in state_dict if strict else ():
            name, dot, _ = key[len(prefix) :].partition(".")
            if name not in (self._modules if dot else own):
                unexpected_keys.append(key)

    def _load(
        self, name: str, target: Any, value: Any, options: dict[str, Any]
    ) -> tuple[str, str] | None:
        if not isinstance(value, (TensorFace, np.ndarray)):
            return "wrong type", f"it is a {type(value).__name__}, not a Tensor or an array"
        if not target.ndim and value.shape == (1,):
            value = value.reshape(())
        if value.shape != target.shape:
            return "size mismatch", f"it has shape {value.shape}, but the model has {target.shape}"
        if not options.get("assign_to_params_buffers"):
            with no_grad():
                target.copy_(value)
        elif not isinstance(target, Parameter):
            setattr(self, name, tensor(value) if isinstance(value, np.ndarray) else value)
        else:
            kept = value if isinstance(value, Parameter) else Parameter(value, False)
            setattr(self, name, kept.requires_grad_(target.requires_grad))
        return None
