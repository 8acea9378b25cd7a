"""What NumPy's ufuncs and functions, and opmill's ops, do with a NumPy-like value."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Collection
from typing import Any, Final

import numpy as np

from opmill.deferred.active import CHECK_CALL
from opmill.numpylike import (
    calculus,
    creation,
    fourier,
    joining,
    linalg,
    reductions,
    selection,
    statistics,
    ufuncs,
    views,
)
from opmill.numpylike.built import ops
from opmill.numpylike.layouts import as_numpy_lays
from opmill.numpylike.operands import Value, asarray, cast, check_cast, is_inexact
from opmill.numpylike.table import FUNCTIONS, Entry, name_of
from opmill.numpylike.wrapper import (
    PLAIN_TARGET,
    Wrapper,
    is_view_of,
    lost,
    lowered,
    readable,
    would_be_view,
)
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentTypeError, OpError, ShapeError

# Importing these fills the table.
SUBJECTS: Final = (
    calculus,
    creation,
    fourier,
    joining,
    linalg,
    reductions,
    selection,
    statistics,
    views,
)

_METHODS: Final[dict[str, Callable[..., Any]]] = {
    "__call__": ufuncs.call,
    "outer": ufuncs.outer,
    "reduce": reductions.reduce,
    "accumulate": reductions.accumulate,
    "reduceat": reductions.reduceat,
    "at": selection.at,
}
_READ_ONLY: Final = frozenset(
    {np.broadcast_to, np.broadcast_arrays, np.diag, np.diagonal, np.linalg.diagonal}
)

# Their ops give row-major results, where NumPy follows the order of the input in various ways.
_FOLLOWER_NAMES: Final = """
    amax amin append average block column_stack concatenate cumprod cumsum cumulative_prod
    cumulative_sum delete diff dstack gradient hstack insert linspace logspace max mean median min
    nancumprod nancumsum nanmax nanmean nanmedian nanmin nanprod nanstd nansum nanvar pad partition
    polyval prod ptp roll sort stack std sum trapezoid tril triu var vstack
"""
_FOLLOWERS: Final = frozenset(
    {np.linalg.norm, np.linalg.vecdot, np.linalg.vector_norm, np.einsum}
    | {getattr(np.fft, name) for name in np.fft.__all__ if "freq" not in name}
    | {getattr(np, name, None) for name in _FOLLOWER_NAMES.split()}
)


def _run(name: Callable[[], str], body: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """An error names NumPy's function, and not the op that it came from."""
    try:
        return body(*args, **kwargs)
    except OpError as error:
        error.op = name()
        raise
    except TypeError:
        try:
            inspect.signature(body).bind(*args, **kwargs)
        except TypeError as error:
            raise ArgumentTypeError(f"{name()}, on a traced array: {error}") from None
        raise


def _on_elements(name: str, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """A function that the table lacks can still be given constants."""
    found = []

    def plain(x: Any) -> Any:
        if type(x) in (list, tuple):
            return type(x)(map(plain, x))
        if not isinstance(x, Wrapper):
            return x
        found.append(known := readable(x._value))
        return x if known is None else np.asarray(x)

    args, kwargs = plain(args), {key: plain(x) for key, x in kwargs.items()}
    if not found or any([known is None for known in found]):
        raise ArgumentTypeError(
            f"{name} is not supported on a traced array; write it with functions that are, "
            "or pass om.detach(x) if no gradient should go through it"
        )
    return function(*args, **kwargs)


def store(source: Wrapper, target: Any, value: Value, casting: Any, where: Any = True) -> Any:
    """Writes a whole result to an `out`, or to an argument that its function changes."""
    check_cast(value.dtype, target.dtype, casting)
    if value.shape != target.shape:
        raise ShapeError(f"out has shape {target.shape}, but the result has shape {value.shape}")
    if isinstance(target, Wrapper):
        value = cast(value, target.dtype)
        if where is not True:
            value = ops.where(reductions.mask_of(where, value), value, target._value)
        target._replace(value)
    elif type(target) is np.ndarray and target.dtype.kind == "O":
        np.copyto(target, np.asarray(source._present(value, True), object), where=where)
    elif (known := readable(value)) is None or not isinstance(target, np.ndarray):
        raise lost("a write to an array that is not traced", PLAIN_TARGET)
    else:
        np.copyto(target, known, "unsafe", where)
    return target


def _masked(inputs: Any, where: Any) -> list[Any]:
    """With ones where the ufunc is not to run, so that nothing there puts NaN in a gradient."""
    return [
        ops.where(where, x, 1) if isinstance(x, Tracer) and is_inexact(x) else x for x in inputs
    ]


def array_ufunc(source: Wrapper, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
    def name() -> str:
        return f"numpy.{ufunc.__name__}.{method}".removesuffix(".__call__")

    outs = kwargs.pop("out", None) or (None,) * ufunc.nout
    if any([_is_foreign(type(x)) for x in (*inputs, *outs)]):
        return NotImplemented
    if ufuncs.loop_of(ufunc) is None:
        kwargs |= {"out": outs} if any([out is not None for out in outs]) else {}
        return _on_elements(f"the ufunc {ufunc.__name__}", getattr(ufunc, method), inputs, kwargs)
    operands, options = lowered(inputs), {key: lowered(x) for key, x in kwargs.items()}
    is_elementwise = method in ("__call__", "outer")
    where = options.pop("where", True) if is_elementwise else True
    if where is not True:
        where = asarray(where, bool)
        operands = _masked(operands, where) if method == "__call__" else operands
    if method in ("reduce", "accumulate", "reduceat") and outs[0] is not None:
        options["dtype"] = options.get("dtype") or outs[0].dtype
    result = _run(name, _METHODS[method], (ufunc, *operands), options)
    if method == "at":
        store(source, inputs[0], result, "unsafe")
        return None
    given = []
    for out, value in zip(outs, result if ufunc.nout > 1 else (result,), strict=True):
        if out is None:
            given.append(source._present(value if where is True else ops.where(where, value, 0)))
            continue
        if is_elementwise and not ufunc.signature and value.shape != out.shape:
            value = ops.clone(_run(name, ops.broadcast_to, (value, out.shape), {}))
        casting = options.get("casting", "same_kind") if is_elementwise else "unsafe"
        given.append(_run(name, store, (source, out, value, casting, where), {}))
    return tuple(given) if ufunc.nout > 1 else given[0]


def _is_foreign(kind: type) -> bool:
    """Whether it is another library's, with a way of its own to answer NumPy."""
    return not issubclass(kind, (Tracer, np.ndarray)) and hasattr(kind, "__array_ufunc__")


def array_function(
    source: Wrapper, function: Callable[..., Any], types: Collection[type], args: Any, kwargs: Any
) -> Any:
    if any(map(_is_foreign, types)):
        return NotImplemented
    if (check := CHECK_CALL.get()) is not None:
        check(function, args, kwargs)
    entry, name = FUNCTIONS.get(function), functools.partial(name_of, function)
    if entry is None:
        return _on_elements(name(), function, args, kwargs)
    out = None
    if entry.out is not None:
        out = args[entry.out] if len(args) > entry.out else kwargs.get("out")
        args = (*args[: entry.out], *args[entry.out + 1 :])
        kwargs = {key: x for key, x in kwargs.items() if key != "out"} if kwargs else kwargs
    if not args and kwargs:  # so that the array comes first, wherever its name was
        first = next(iter(inspect.signature(function).parameters))
        if first in kwargs:
            args, kwargs = (kwargs[first],), {k: x for k, x in kwargs.items() if k != first}
    operands = lowered(args)
    options = {key: lowered(x) for key, x in kwargs.items()} if kwargs else {}
    result = _run(name, entry.body, operands, options)
    if entry.gives == "other":
        return result
    if entry.gives == "update":
        _run(name, store, (source, args[0], result, "no"), {})
        return None
    if out is not None:
        return _run(name, store, (source, out, result, "same_kind"), {})

    if function in _FOLLOWERS:
        placed = operands
        if entry.out is not None and len(placed) > entry.out:
            placed = (*placed[: entry.out], None, *placed[entry.out :])
        result = as_numpy_lays(result, function, placed, options)

    def present(value: Value, item: int | None = None) -> Any:
        if entry.gives in ("view", "alias"):
            return _as_view(source, function, entry, args, operands, options, value, item)
        if args and value is operands[0] and (isinstance(args[0], Wrapper) or value is args[0]):
            return args[0]
        return source._present(value, entry.gives == "array")

    if isinstance(result, (list, tuple)):
        return getattr(result, "_make", type(result))(map(present, result, range(len(result))))
    return present(result)


def _as_view(
    source: Wrapper,
    function: Callable[..., Any],
    entry: Entry,
    args: Any,
    operands: Any,
    options: Any,
    value: Value,
    item: int | None,
) -> Any:
    at = 0
    if function is np.einsum:
        at = int(isinstance(args[0], str))
    elif item is not None and function in views.ONE_FOR_EACH:
        at = item
    base = args[at]
    if type(base) is np.ndarray and type(value) is np.ndarray:
        return value
    is_view = isinstance(base, Wrapper) and (entry.gives == "view" or is_view_of(value, base))
    reshapes = function in (np.reshape, np.ravel) and not options.get("copy")
    if not is_view and not (reshapes and isinstance(base, Wrapper)):
        return source._present(value, function is not np.einsum)
    # The other arrays only give their shapes, and the other arguments may change later.
    fixed = [frozen(x, function in views.ONE_FOR_EACH) for x in operands]
    settings = {key: frozen(x, False) for key, x in options.items() if key != "copy"}

    def take(x: Value) -> Value:
        given = entry.body(*fixed[:at], x, *fixed[at + 1 :], **settings)
        return given if item is None else given[item]

    if not is_view and not would_be_view(take, base):
        return source._present(value, True)
    return base._show(value, take, function not in _READ_ONLY)


def frozen(x: Any, is_operand: bool) -> Any:
    if is_operand:
        return np.broadcast_to(False, asarray(x).shape)
    is_setting = type(x) is list or (type(x) is np.ndarray and x.dtype.kind in "iu")
    return x.copy() if is_setting else x
