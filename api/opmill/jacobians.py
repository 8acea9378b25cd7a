"""Jacobians and Hessians: a pullback or a `jvp`, mapped over the rows of an identity matrix."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill import trees
from opmill._tensor import Tensor
from opmill.autograd.functional import checked_primal, vjp
from opmill.autograd.handle import Handle, is_floating, wrap
from opmill.autograd.signature import Argnums
from opmill.batching.functional import vmap
from opmill.boundary import Boundary
from opmill.deferred.active import undeferred
from opmill.forward.functional import jvp
from opmill.transforms import Randomness
from opmill.untyped import ops
from opmill_runtime.errors import ArgumentError, DTypeError


def _leaves(tree: Any) -> list[Any]:
    return [leaf for _, leaf in trees.leaves(tree, "")]


class _Basis:
    """The unit vectors of the space of a tree of arrays, whose elements are counted in order."""

    def __init__(self, tree: Any, name: str) -> None:
        self.tree, self.shapes, self.dtypes = tree, [], []
        for label, leaf in trees.leaves(tree, name):
            if leaf.dtype.kind == "c":
                raise DTypeError(f"{label} is {leaf.dtype}, but must be real; see view_as_real")
            if not is_floating(leaf):
                raise DTypeError(f"{label} is {leaf.dtype}, but must be floating")
            self.shapes.append(leaf.shape)
            self.dtypes.append(leaf.dtype)
        if not self.shapes:
            raise ArgumentError(f"{name} must hold at least one array")
        self.sizes = [math.prod(shape) for shape in self.shapes]
        *self.starts, self.size = itertools.accumulate(self.sizes, initial=0)

    def vectors(self, first: int, count: int) -> Any:
        """The tree, with these vectors along a new first axis."""
        blocks = [
            np.eye(count, size, first - start, dtype).reshape(count, *shape)
            for shape, dtype, size, start in zip(
                self.shapes, self.dtypes, self.sizes, self.starts, strict=True
            )
        ]
        return trees.rebuilt(self.tree, iter(blocks))

    def ones(self) -> Any:
        return trees.rebuilt(self.tree, map(np.ones, self.shapes, self.dtypes))

    def blocks(self, stacked: Any, *, last: bool = False) -> list[Any]:
        """Each array's part of a first axis over the vectors, as its axes: first, or `last`."""
        rest, parts = stacked.shape[1:], []
        for shape, size, start in zip(self.shapes, self.sizes, self.starts, strict=True):
            part = stacked if size == self.size else ops.narrow(stacked, 0, start, size)
            if last:
                parts.append(ops.reshape(ops.movedim(part, 0, -1), (*rest, *shape)))
            else:
                parts.append(part if len(shape) == 1 else ops.reshape(part, (*shape, *rest)))
        return parts


def _mapped(function: Callable[[Any], Any], basis: _Basis, chunk_size: int | None) -> Any:
    """What a linear function gives for each vector, stacked. Only a chunk exists at once."""
    step, chunks = chunk_size or basis.size or 1, []
    for first in range(0, basis.size or 1, step):
        count = min(step, basis.size - first)
        vectors = basis.vectors(first, count)
        if count == 1:  # which needs no batching
            form = function(trees.rebuilt(vectors, iter([x[0, ...] for x in _leaves(vectors)])))
            chunks.append([ops.unsqueeze(x, 0) for x in _leaves(form)])
        else:
            form = vmap(function)(vectors)
            chunks.append(_leaves(form))
    joined = [x[0] if len(x) == 1 else ops.cat(x) for x in zip(*chunks, strict=True)]
    return trees.rebuilt(form, iter(joined))


def _by_rows(basis: _Basis, pullback: Callable[[Any], Any], several: bool, chunk_size: Any) -> Any:
    result = basis.tree
    if basis.shapes == [()]:  # a gradient
        gradients = pullback(basis.ones())
        return trees.rebuilt(result, iter([gradients if several else gradients[0]]))
    rows = _mapped(pullback, basis, chunk_size)
    form = rows if several else rows[0]
    blocks = zip(*[basis.blocks(x) for x in _leaves(rows)], strict=True)
    return trees.rebuilt(result, iter([trees.rebuilt(form, iter(each)) for each in blocks]))


def _by_columns(columns: Any, basis: _Basis, several: bool) -> Any:
    form = basis.tree if several else basis.tree[0]
    blocks = [trees.rebuilt(form, iter(basis.blocks(x, last=True))) for x in _leaves(columns)]
    return trees.rebuilt(columns, iter(blocks))


def _like(jacobian: Any, given: Any) -> Any:
    """Tensors give Tensors, although the unit vectors are plain arrays."""
    if not any([isinstance(x, Handle) for x in _leaves(given)]):
        return jacobian
    items = [wrap(Tensor, x) if type(x) is np.ndarray else x for x in _leaves(jacobian)]
    return trees.rebuilt(jacobian, iter(items))


def _basis_of(primals: dict[str, Any]) -> _Basis:
    arrays = []
    for name, tree in primals.items():
        tree = Boundary().primals(tree)
        checked = [checked_primal(*leaf) for leaf in trees.leaves(tree, name)]
        arrays.append(trees.rebuilt(tree, iter(checked)))
    return _Basis(tuple(arrays), "the arguments at argnums")


def _reverse(
    function: Callable[..., Any], several: bool, has_aux: bool, chunk_size: Any, *primals: Any
) -> Any:
    result, pullback, *aux = vjp(function, *primals, has_aux=has_aux)
    found = _like(_by_rows(_Basis(result, "the result"), pullback, several, chunk_size), result)
    return (found, *aux) if has_aux else found


def jacrev(
    func: Callable[..., Any],
    argnums: int | Sequence[int] = 0,
    *,
    has_aux: bool = False,
    chunk_size: int | None = None,
) -> Callable[..., Any]:
    chosen = Argnums(argnums)
    vmap(func, chunk_size=chunk_size)  # which checks the option

    @functools.wraps(func)
    @undeferred
    def jacobian(*args: Any, **kwargs: Any) -> Any:
        function, primals = chosen.bind(func, args, kwargs)
        return _reverse(function, chosen.several, has_aux, chunk_size, *primals.values())

    return jacobian


def jacfwd(
    func: Callable[..., Any],
    argnums: int | Sequence[int] = 0,
    has_aux: bool = False,
    *,
    randomness: Randomness = "error",
) -> Callable[..., Any]:
    chosen = Argnums(argnums)
    vmap(func, randomness=randomness)  # which checks the option

    @functools.wraps(func)
    @undeferred
    def jacobian(*args: Any, **kwargs: Any) -> Any:
        function, primals = chosen.bind(func, args, kwargs)
        basis, given = _basis_of(primals), tuple(primals.values())
        varies = randomness == "different"  # then aux is that of the first column

        def push(tangents: Any) -> Any:
            return jvp(function, given, tangents, has_aux=has_aux)[1:]

        out_dims = (0, None) if has_aux and not varies else 0
        columns, *aux = vmap(push, 0, out_dims, randomness)(basis.vectors(0, basis.size))
        if varies:
            aux = trees.rebuilt(aux, iter([ops.select(x, 0, 0) for x in _leaves(aux)]))
        found = _like(_by_columns(columns, basis, chosen.several), given)
        return (found, *aux) if has_aux else found

    return jacobian


def hessian(func: Callable[..., Any], argnums: int | Sequence[int] = 0) -> Callable[..., Any]:
    chosen = Argnums(argnums)

    @functools.wraps(func)
    @undeferred
    def second(*args: Any, **kwargs: Any) -> Any:
        function, primals = chosen.bind(func, args, kwargs)
        basis = _basis_of(primals)

        # Reverse mode throughout is the quicker for one result, and takes custom gradients.
        def first(*traced: Any) -> Any:
            return _reverse(function, chosen.several, False, None, *traced)

        result, pullback = vjp(first, *primals.values())
        rows = _Basis(result, "the result")
        if rows.size <= basis.size:
            return _like(_by_rows(rows, pullback, chosen.several, None), result)
        # With several results there are fewer columns than rows, so transpose the pullback.
        _, push = vjp(pullback, rows.ones())
        (columns,) = _mapped(push, basis, None)
        return _like(_by_columns(columns, basis, chosen.several), result)

    return second
