"""What `argnums` and `has_aux` mean, for every transform that takes them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from typing import Any

from opmill import trees
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, ArgumentTypeError


class Argnums:
    def __init__(self, argnums: int | Sequence[int]) -> None:
        self._given, self.several = argnums, isinstance(argnums, Sequence)
        numbers = argnums if isinstance(argnums, Sequence) else [argnums]
        self._numbers = [operator.index(at) for at in numbers]

    def positions(self, args: tuple[Any, ...]) -> list[int]:
        count, positions = len(args), []
        for at in self._numbers:
            if -count <= at < count:
                positions.append(at % count)
        if len(set(positions)) < len(self._numbers):
            raise ArgumentError(
                f"argnums is {self._given}, but must pick different ones of {len(args)} arguments"
            )
        return positions

    def bind(
        self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[Callable[..., Any], dict[str, Any]]:
        """A function of the chosen arguments alone, and those, by their names in messages."""
        positions = self.positions(args)
        # The function must not hold the chosen ones, or they would count as shared with it.
        rest = list(args)
        primals = {}
        for at in positions:
            primals[f"argument {at}"], rest[at] = rest[at], None

        def of_primals(*chosen: Any) -> Any:
            given = rest.copy()
            for k, at in enumerate(positions):
                given[at] = chosen[k]
            return function(*given, **kwargs)

        return of_primals, primals


class Aux:
    """The second item of a function's result. Only its tracers need to leave the transform."""

    _tree: Any = None

    def split(self, result: Any) -> tuple[Any, list[Any]]:
        if not isinstance(result, (tuple, list)) or len(result) != 2:
            raise ArgumentTypeError("with has_aux, the function must give a pair: (result, aux)")
        self._tree = result[1]
        return result[0], [x for _, x in trees.leaves(result[1], "") if isinstance(x, Tracer)]

    def joined(self, values: Sequence[Any]) -> Any:
        """With these in place of the tracers that `split` gave."""
        tree, self._tree, remaining = self._tree, None, iter(values)
        items = [next(remaining) if isinstance(x, Tracer) else x for _, x in trees.leaves(tree, "")]
        return trees.rebuilt(tree, iter(items))
