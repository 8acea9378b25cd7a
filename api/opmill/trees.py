"""The lists, tuples and dicts of arrays that transformed functions take and give."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, Final

from opmill_runtime.errors import ArgumentError

# Tested with `issubclass`, as a failing `isinstance` runs a NumPy-like value's `__class__`.
_BRANCHES: Final = (tuple, list, dict)


def leaves(tree: Any, name: str) -> list[tuple[str, Any]]:
    """What lists, tuples and dicts hold, each with a name for messages. None holds nothing."""
    if not issubclass(type(tree), _BRANCHES):
        return [] if tree is None else [(name, tree)]
    found = []
    for key, item in tree.items() if issubclass(type(tree), dict) else enumerate(tree):
        found += leaves(item, f"{name}[{key!r}]")
    return found


def mapped(function: Callable[[Any], Any], tree: Any) -> Any:
    """The tree, with what a function gives for each leaf, which it takes in order."""
    kind = type(tree)
    if kind is tuple and len(tree) == 1:  # as most arguments and gradients are
        return (mapped(function, tree[0]),)
    if not issubclass(kind, _BRANCHES):
        return None if tree is None else function(tree)
    if issubclass(kind, dict):
        return {key: mapped(function, item) for key, item in tree.items()}
    parts = [mapped(function, item) for item in tree]
    if kind is tuple:
        return tuple(parts)
    return parts if issubclass(kind, list) else getattr(tree, "_make", tuple)(parts)


def rebuilt(tree: Any, items: Iterator[Any]) -> Any:
    return mapped(lambda _: next(items), tree)


def paired(
    tree: Any, cotangent: Any, name: str, like: str = "the result does"
) -> Iterator[tuple[str, Any]]:
    """The cotangent of each of the tree's leaves. None stands for zeros."""
    if not issubclass(type(tree), _BRANCHES):
        if tree is not None:
            yield name, cotangent
        return
    keys = list(tree) if isinstance(tree, dict) else range(len(tree))
    if isinstance(tree, dict):
        fits, form = isinstance(cotangent, dict) and set(cotangent) == set(keys), f"keys {keys}"
    else:
        fits = isinstance(cotangent, (list, tuple)) and len(cotangent) == len(tree)
        form = f"{len(tree)} items"
    if not fits and cotangent is not None:
        raise ArgumentError(f"{name} must have {form}, as {like}")
    for key in keys:
        item = None if cotangent is None else cotangent[key]
        yield from paired(tree[key], item, f"{name}[{key!r}]", like)
