"""A layer that is one op, with the op's options as its attributes."""

from __future__ import annotations

import functools
import inspect
from typing import Any, ClassVar, Final

from opmill.torchlike.nn.module import Module
from opmill.untyped import ops

_NOT_OPTIONS: Final = ("out", "generator", "training")


@functools.cache
def _parameters_of(op: str) -> dict[str, Any]:
    """With their defaults. Those of an op with overloads are its `values` form's."""
    function = getattr(ops, f"{op}__values", None) or getattr(ops, op)
    return {name: x.default for name, x in inspect.signature(function).parameters.items()}


class Stateless(Module):
    """`class ELU(Stateless, op="elu")` takes the parameters of `elu` that follow its input.

    Where the constructor differs from that, `options` names its parameters in their order, and
    other keywords give defaults. Both are inherited.
    """

    _op: ClassVar[str]
    _options: ClassVar[str | None] = None
    _defaults: ClassVar[dict[str, Any]] = {}
    _unprinted: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, op: str = "", options: str | None = None, **defaults: Any) -> None:
        super().__init_subclass__()
        cls._defaults = cls._defaults | defaults
        if op:
            cls._op = op
        if options is not None:
            cls._options = options

    @classmethod
    @functools.cache
    def _signature(cls) -> inspect.Signature:
        defaults = _parameters_of(cls._op) | cls._defaults
        names = list(defaults)[1:] if cls._options is None else cls._options.split()
        kind, empty = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
        return inspect.Signature(
            [
                inspect.Parameter(name, kind, default=defaults.get(name, empty))
                for name in names
                if name not in _NOT_OPTIONS
            ]
        )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__()
        try:
            bound = self._signature().bind(*args, **kwargs)
        except TypeError as error:
            raise TypeError(f"{type(self).__name__}{self._signature()}: {error}") from None
        bound.apply_defaults()
        options = self._settle(dict(bound.arguments))
        for name, value in options.items():
            setattr(self, name, value)
        self._passed = (*options, *["training"] * ("training" in _parameters_of(self._op)))

    def _settle(self, options: dict[str, Any]) -> dict[str, Any]:
        """Checks the constructor's arguments, and gives those that the op gets."""
        return options

    def forward(self, *inputs: Any, **named: Any) -> Any:
        for name in self._passed:
            named[name] = getattr(self, name)
        return getattr(ops, self._op)(*inputs, **named)

    def extra_repr(self) -> str:
        shown = {name: getattr(self, name) for name in self._passed if name not in self._unprinted}
        shown.pop("training", None)
        if shown.get("inplace") is False and "p" not in shown:
            del shown["inplace"]
        return ", ".join([f"{name}={value!r}" for name, value in shown.items()])
