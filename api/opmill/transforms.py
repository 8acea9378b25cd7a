"""The transforms as users call them. What does the work of each is imported at its first use."""
# mypy: disable-error-code="no-any-return"

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Sequence
from typing import Any, Final, Literal

Randomness = Literal["different", "same", "error"]

_MODULES: Final = {
    **dict.fromkeys(("grad", "value_and_grad", "vjp"), "opmill.autograd.functional"),
    **dict.fromkeys(("jacrev", "jacfwd", "hessian"), "opmill.jacobians"),
    "jvp": "opmill.forward.functional",
    "vmap": "opmill.batching.functional",
    "detach": "opmill.boundary",
}


@functools.cache
def _engine(name: str) -> Callable[..., Any]:
    function: Callable[..., Any] = getattr(importlib.import_module(_MODULES[name]), name)
    return function


def grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0, has_aux: bool = False
) -> Callable[..., Any]:
    """A function that gives only the gradient, or with `has_aux` that and aux.

    See `value_and_grad`.
    """
    return _engine("grad")(function, argnums, has_aux)


def value_and_grad(
    function: Callable[..., Any], argnums: int | Sequence[int] = 0, has_aux: bool = False
) -> Callable[..., tuple[Any, Any]]:
    """A function that gives the 0-dim result of `function`, and its gradient.

    The gradient is for the argument at `argnums`, or is a tuple for several. Each such argument is
    an array, or lists, tuples and dicts of them. With `has_aux`, `function` gives a pair, of which
    only the first item is differentiated, and this gives `(result, aux), gradient`.
    """
    return _engine("value_and_grad")(function, argnums, has_aux)


def vjp(function: Callable[..., Any], *primals: Any, has_aux: bool = False) -> tuple[Any, ...]:
    """Calls `function(*primals)`, and gives its result and its pullback.

    `pullback(cotangent)` gives a gradient for each primal, and may be called again. Primals and
    results are arrays, or lists, tuples and dicts of them; a cotangent has the result's form.
    With `has_aux`, `function` gives a pair, whose second item comes third here.
    """
    return _engine("vjp")(function, *primals, has_aux=has_aux)


def jvp(
    func: Callable[..., Any],
    primals: tuple[Any, ...],
    tangents: tuple[Any, ...],
    *,
    strict: bool = False,
    has_aux: bool = False,
) -> tuple[Any, ...]:
    """Gives `func(*primals)`, and its derivative in the direction of `tangents`.

    Both are tuples, of arrays or of lists, tuples and dicts of them. A result that does not depend
    on the primals has zeros for its tangent, or raises if `strict`. With `has_aux`, `func` gives a
    pair, whose second item is not differentiated and comes third here.
    """
    return _engine("jvp")(func, primals, tangents, strict=strict, has_aux=has_aux)


def jacrev(
    func: Callable[..., Any],
    argnums: int | Sequence[int] = 0,
    *,
    has_aux: bool = False,
    chunk_size: int | None = None,
) -> Callable[..., Any]:
    """A function that gives the Jacobian of `func`, by rows, in reverse mode.

    It has the form of the result, and in each place the form of the argument at `argnums`, or a
    tuple for several. A block has the result's axes and then the argument's. With `has_aux`, `func`
    gives a pair, whose second item comes second here. `chunk_size` rows are found at a time.
    """
    return _engine("jacrev")(func, argnums, has_aux=has_aux, chunk_size=chunk_size)


def jacfwd(
    func: Callable[..., Any],
    argnums: int | Sequence[int] = 0,
    has_aux: bool = False,
    *,
    randomness: Randomness = "error",
) -> Callable[..., Any]:
    """As `jacrev`, but by columns, in forward mode, which suits few inputs and many results.

    A random op in `func` raises, draws once for all columns ("same"), or for each ("different").
    """
    return _engine("jacfwd")(func, argnums, has_aux, randomness=randomness)


def hessian(func: Callable[..., Any], argnums: int | Sequence[int] = 0) -> Callable[..., Any]:
    """A function that gives the second derivatives of `func`, as `jacfwd(jacrev(func))` does."""
    return _engine("hessian")(func, argnums)


def vmap(
    func: Callable[..., Any],
    in_dims: Any = 0,
    out_dims: Any = 0,
    randomness: Randomness = "different",
    *,
    chunk_size: int | None = None,
) -> Callable[..., Any]:
    """A function that applies `func` to each item along an axis, and stacks the results.

    `in_dims` gives that axis of each argument, or None for one that all items share, and
    `out_dims` gives its place in each result. Each is an int, or has the form of what it describes.
    Keyword arguments are shared. A random op draws afresh for each item, once for all of them
    ("same"), or raises ("error"). With `chunk_size`, that many items run at a time.
    """
    return _engine("vmap")(func, in_dims, out_dims, randomness, chunk_size=chunk_size)


def detach(input: Any) -> Any:
    """The same value, as a constant to every transform. What is not traced is given back."""
    return _engine("detach")(input)
