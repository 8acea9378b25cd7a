"""`vmap`: takes the batch axis off each argument, and puts it on each result."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, get_args

import numpy as np

from opmill import trees
from opmill._tensor import Tensor
from opmill.autograd.handle import Handle, owner, unwrap, wrap
from opmill.autograd.layout import may_overlap
from opmill.batching.interpreter import Vmap
from opmill.boundary import Boundary
from opmill.deferred.active import deferring, undeferred
from opmill.numpylike.layouts import memory
from opmill.numpylike.wrapper import Wrapper
from opmill.tracing import Traced
from opmill.transforms import Randomness
from opmill.untyped import ops
from opmill_runtime import arguments, conversion, dtypes
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DimError, ShapeError


def _dims(tree: Any, dims: Any, name: str, option: str) -> Iterator[int | None]:
    """The dim of each of a tree's leaves. An int or None stands for a whole branch."""
    if dims is None or _is_int(dims):
        yield from [None if dims is None else int(dims)] * _count(tree)
        return
    if not isinstance(dims, (dict, list, tuple)):
        arguments.refuse(option, "an int, None, or lists, tuples and dicts of them", dims)
    if isinstance(dims, dict):
        fits = isinstance(tree, dict) and set(tree) == set(dims)
    else:
        fits = isinstance(tree, (list, tuple)) and len(tree) == len(dims)
    if not fits:
        raise ArgumentError(f"{option} has {dims} for {name}, which does not have that form")
    for key in tree if isinstance(tree, dict) else range(len(tree)):
        yield from _dims(tree[key], dims[key], f"{name}[{key!r}]", option)


def _count(tree: Any) -> int:
    if isinstance(tree, (dict, list, tuple)):
        return sum(map(_count, tree.values() if isinstance(tree, dict) else tree))
    return tree is not None


def _is_int(value: Any) -> bool:
    return isinstance(value, (int, np.integer)) and not isinstance(value, bool)


def _array(name: str, value: Any, advice: str = "") -> Any:
    array = conversion.to_array(name, value)
    if not isinstance(array, (np.ndarray, Tracer)):
        raise ArgumentTypeError(f"{name} must be an array, not {type(value).__name__}{advice}")
    dtypes.from_numpy(name, array.dtype)
    return array


def _batch_first(name: str, value: Any, dim: int) -> Any:
    array = _array(name, value, "; give it None in in_dims")
    if not -array.ndim <= dim < array.ndim:
        raise DimError(f"in_dims is {dim} for {name}, which has shape {array.shape}")
    array = array._snapshot() if isinstance(array, Traced) else array
    return ops.movedim(array, dim, 0) if dim else array


def _size(batches: dict[str, Any]) -> int:
    if not batches:
        raise ArgumentError("vmap needs at least one argument with an axis to map over")
    first, *others = batches
    size: int = batches[first].shape[0]
    for name in others:
        if batches[name].shape[0] != size:
            raise ShapeError(f"{name} has {batches[name].shape[0]} items, but {first} has {size}")
    return size


def _leaving(interpreter: Vmap, name: str, value: Any, dim: int | None) -> Any:
    """A result on the level below, with the batch at `dim`."""
    if dim is None:
        if not interpreter.owns(value):
            return value
        if value._note:
            raise ArgumentError(f"out_dims is None for {name}, which differs between the items")
        return ops.clone(value._value)
    if not interpreter.owns(value):
        value = _array(name, value, "; give it None in out_dims")
    array = interpreter.stacked(value)
    if not -array.ndim <= dim < array.ndim:
        raise DimError(f"out_dims is {dim} for {name}, whose items have shape {array.shape[1:]}")
    return ops.movedim(array, 0, dim) if dim else array


def _has_memory(value: Any) -> bool:
    return type(value) is np.ndarray or isinstance(value, Handle)


def _own(value: Any, taken: set[int]) -> Any:
    """A result that can be written to with no effect on an argument or on another result."""
    if isinstance(value, Traced):
        return value._snapshot()
    if not _has_memory(value):
        return value
    array = unwrap(value)
    if id(owner(array)) in taken or not array.flags.writeable or may_overlap(array):
        return ops.clone(value)
    taken.add(id(owner(array)))
    return value


def _is_written(item: Any) -> bool:
    """Whether the function wrote to a NumPy-like argument, and so to a copy of the caller's."""
    return isinstance(item, Wrapper) and item._history is not None and item._history.version > 0


def _check_apart(name: str, target: Any, given: list[tuple[str, Any]]) -> None:
    for other, value in given:
        if other != name and isinstance(value, (np.ndarray, Tracer)):
            own, theirs = [
                memory(x._value if isinstance(x, Wrapper) else x) for x in (target, value)
            ]
            if np.shares_memory(own, theirs):
                raise ArgumentError(f"{name} is written to under vmap, but shares {other}'s memory")


def _substituted(tree: Any, dims: Any, items: Iterator[Any]) -> Any:
    """The arguments, with each mapped leaf replaced. The rest are the caller's own objects."""
    if dims is None:
        return tree
    if _is_int(dims):
        return trees.rebuilt(tree, items)
    if isinstance(tree, dict):
        return {key: _substituted(item, dims[key], items) for key, item in tree.items()}
    parts = [_substituted(*pair, items) for pair in zip(tree, dims, strict=True)]
    return parts if isinstance(tree, list) else getattr(tree, "_make", tuple)(parts)


def vmap(
    func: Callable[..., Any],
    in_dims: Any = 0,
    out_dims: Any = 0,
    randomness: Randomness = "different",
    *,
    chunk_size: int | None = None,
) -> Callable[..., Any]:
    if randomness not in get_args(Randomness):
        raise ArgumentError(f"randomness is {randomness!r}, but must be different, same or error")
    if chunk_size is not None and not (_is_int(chunk_size) and chunk_size > 0):
        raise ArgumentError(f"chunk_size is {chunk_size!r}, but must be a positive int or None")

    def run(
        function: Callable[..., Any], batches: Sequence[Any], keys: list[Any]
    ) -> tuple[Any, list[Any], list[int | None]]:
        interpreter = Vmap(batches[0].shape[0], randomness, keys)
        result, written = interpreter.run(function, batches)
        is_lone = not isinstance(result, (dict, list, tuple)) and isinstance(out_dims, tuple)
        dims = list(_dims((result,) if is_lone else result, out_dims, "the result", "out_dims"))
        dims += [0] * len(written)
        found = zip([*trees.leaves(result, "the result"), *written.items()], dims, strict=True)
        return (result, written), [_leaving(interpreter, n, x, dim) for (n, x), dim in found], dims

    @functools.wraps(func)
    @undeferred
    def mapped(*args: Any, **kwargs: Any) -> Any:
        given = [leaf for at, x in enumerate(args) for leaf in trees.leaves(x, f"argument {at}")]
        pairs = zip(given, _dims(args, in_dims, "the arguments", "in_dims"), strict=True)
        chosen = {name: (x, dim) for (name, x), dim in pairs if dim is not None}
        boundary, inner = Boundary(), deferring(func)
        named = {
            name: _batch_first(name, boundary.lowered(x), dim) for name, (x, dim) in chosen.items()
        }
        size, batches = _size(named), list(named.values())

        def call(*items: Any) -> tuple[Any, dict[str, Any]]:
            result = inner(*_substituted(args, in_dims, iter(items)), **kwargs)
            return result, {n: x for n, x in zip(named, items, strict=True) if _is_written(x)}

        function = boundary.function(call, tuple([x for x, _ in chosen.values()]), func)
        keys: list[Any] = []
        if chunk_size is None or size <= chunk_size:
            form, results, _ = run(function, batches, keys)
        else:
            columns = zip(*[ops.split(x, chunk_size) for x in batches], strict=True)
            chunks = [run(function, chunk, keys) for chunk in columns]
            form, first, dims = chunks[0]
            results = [
                first[at] if dim is None else ops.cat([chunk[1][at] for chunk in chunks], dim)
                for at, dim in enumerate(dims)
            ]
        arrays = [*batches, *[x for _, x in given]]
        taken = {id(owner(unwrap(x))) for x in arrays if _has_memory(x)}
        results = [_own(result, taken) for result in results]
        if any([isinstance(x, Handle) for x in batches]):
            results = [wrap(Tensor, x) if type(x) is np.ndarray else x for x in results]
        result, written = trees.rebuilt(form, iter(boundary.raised(tuple(results))))
        for name in written:
            _check_apart(name, chosen[name][0], [*given, *trees.leaves(kwargs, "kwargs")])
        for name, value in written.items():
            target, dim = chosen[name]
            target[...] = ops.movedim(value, 0, dim)
        return result

    return mapped
