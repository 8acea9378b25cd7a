"""The lists, tuples and dicts of arrays that transformed functions take and give."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from opmill_runtime.errors import ArgumentError


def leaves(tree: Any, name: str) -> Iterator[tuple[str, Any]]:
    """What lists, tuples and dicts hold, each with a name for messages. None holds nothing."""
    if isinstance(tree, (dict, list, tuple)):
        for key, item in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield from leaves(item, f"{name}[{key!r}]")
    elif tree is not None:
        yield name, tree


def rebuilt(tree: Any, items: Iterator[Any]) -> Any:
    if not isinstance(tree, (dict, list, tuple)):
        return None if tree is None else next(items)
    if isinstance(tree, dict):
        return {key: rebuilt(item, items) for key, item in tree.items()}
    parts = [rebuilt(item, items) for item in tree]
    if type(tree) is tuple:
        return tuple(parts)
    return parts if isinstance(tree, list) else getattr(tree, "_make", tuple)(parts)


def paired(
    tree: Any, cotangent: Any, name: str, like: str = "the result does"
) -> Iterator[tuple[str, Any]]:
    """The cotangent of each of the tree's leaves. None stands for zeros."""
    if not isinstance(tree, (dict, list, tuple)):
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
