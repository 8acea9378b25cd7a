"""When two outcomes agree."""

from dataclasses import dataclass

import numpy as np
import torch
from torch.testing._internal.opinfo.core import BinaryUfuncInfo, UnaryUfuncInfo

from parity.calls import is_inexact, to_numpy
from parity.difference import all_differences
from parity.outcomes import CrashError

# Relative, and absolute for results of about 1. An op that is not elementwise may cancel, so there
# the second grows with the largest result.
TOLERANCES = {
    "float16": (2e-3, 1e-3),
    "bfloat16": (1.6e-2, 8e-3),
    "float32": (2e-6, 2e-6),
    "float64": (1e-12, 1e-12),
    "complex64": (2e-6, 2e-6),
    "complex128": (1e-12, 1e-12),
}
GRADIENT_SLACK = 10  # a gradient is several ops deep
DIFFERENCES = all_differences()


@dataclass(frozen=True)
class Case:
    op: str
    args: tuple
    kwargs: dict
    arrays: list
    aspect: str
    ours: object
    theirs: object


def _close(ours, theirs, tolerance, scaled):
    relative, absolute = tolerance
    wide = np.complex128 if ours.dtype.kind == "c" else np.float64
    ours, theirs = ours.astype(wide), theirs.astype(wide)
    scale = np.abs(theirs[np.isfinite(theirs)]).max(initial=1) if scaled else 1

    def close(part):
        return np.isclose(part(ours), part(theirs), relative, absolute * scale, equal_nan=True)

    # A complex error is relative to the modulus or, where that is not finite, to each part.
    return close(np.asarray) | (close(np.real) & close(np.imag))


def _widest(dtype):
    return torch.complex128 if dtype.is_complex else torch.float64


def _in_float64(call):
    def widen(tensor):
        if not is_inexact(tensor.dtype):
            return tensor
        return tensor.detach().to(_widest(tensor.dtype)).requires_grad_(tensor.requires_grad)

    wide = call.map(widen)
    if isinstance(dtype := wide.kwargs.get("dtype"), torch.dtype) and is_inexact(dtype):
        wide.kwargs["dtype"] = _widest(dtype)
    return wide


def _compare_arrays(call, ours, theirs, exact, slack=1):
    """`exact` gives PyTorch's float64 result, or None."""
    if type(ours) is not np.ndarray:
        return f"a {type(ours).__name__}, not an ndarray"
    if (ours.shape, ours.dtype) != (theirs.shape, theirs.dtype):
        return f"{ours.dtype}{list(ours.shape)}, PyTorch {theirs.dtype}{list(theirs.shape)}"
    if call.has_unspecified_values:
        return None
    with np.errstate(all="ignore"):
        good = np.asarray(ours == theirs)
        if ours.dtype.name in TOLERANCES and not good.all():
            tolerance = [slack * part for part in TOLERANCES[ours.dtype.name]]
            scaled = not isinstance(call.info, (UnaryUfuncInfo, BinaryUfuncInfo))
            good = good | _close(ours, theirs, tolerance, scaled)
            if not good.all() and (wide := exact()) is not None and wide.shape == ours.shape:
                good = good | _close(ours, wide.astype(ours.dtype), tolerance, scaled)
    if good.all():
        return None
    at = tuple(map(int, np.argwhere(~good)[0]))
    inputs = [to_numpy(t)[at].item() for t in call.tensors if tuple(t.shape) == ours.shape]
    return f"{(~good).sum()} differ; at {at}: {ours[at]}, PyTorch {theirs[at]}, from {inputs}"


def _by_values(call, results):
    """Replaces positions by the values at them, along whichever axis was meant."""
    if not call.may_break_ties or results[-1].dtype != np.int64 or not results[-1].size:
        return results
    if len(results) == 1 and call.op != "argsort":
        return results
    input, place = np.atleast_1d(to_numpy(call.args[0])), 1 + (call.op in ("topk", "kthvalue"))
    dim = call.kwargs.get("dim", call.args[place] if len(call.args) > place else -1)
    positions = results[-1] if results[-1].ndim == input.ndim else np.expand_dims(results[-1], dim)
    picked = np.take_along_axis(input, positions, dim)
    distinct = np.diff(np.sort(positions, dim), axis=dim).all()
    results = (*results[:-1], picked.reshape(results[-1].shape), np.asarray(distinct))
    return tuple(np.sort(r, dim) if call.is_unordered and r.ndim else r for r in results)


def _compare(call, ours, theirs, oracle, aspect):
    if theirs.results is None or isinstance(theirs.results, CrashError):
        return None
    if isinstance(theirs.results, Exception):
        return None if isinstance(ours.results, Exception) else f"PyTorch raises {theirs.results}"
    if isinstance(ours.results, Exception):
        return f"raises {type(ours.results).__name__}: {ours.results}"
    if len(ours.results) != len(theirs.results):
        return f"{len(ours.results)} results, PyTorch {len(theirs.results)}"
    mine, yours, slack = ours.results, theirs.results, GRADIENT_SLACK
    if aspect == "value":
        slack = 1
        if [r.shape for r in mine] == [r.shape for r in yours]:
            mine, yours = _by_values(call, mine), _by_values(call, yours)

    def exact(position):
        wide = oracle(_in_float64(call)).results
        return wide[position] if isinstance(wide, tuple) and position < len(wide) else None

    for position, pair in enumerate(zip(mine, yours, strict=True)):
        if fault := _compare_arrays(call, *pair, lambda at=position: exact(at), slack):
            return f"{aspect} {position}: {fault}"
    for position, result in enumerate(ours.results if ours.is_view else ()):
        if result.size and ours.is_view[position] != theirs.is_view[position]:
            return f"result {position} is {'' if ours.is_view[position] else 'not '}a view"
    for position, pair in enumerate(zip(ours.arguments, theirs.arguments, strict=True)):
        if fault := _compare_arrays(call, *pair, lambda: None):
            return f"tensor {position} afterwards: {fault}"
    return None


def disagreement(call, ours, theirs, oracle, aspect="value"):
    """How the outcomes differ, unless they agree or are meant to differ."""
    fault = _compare(call, ours, theirs, oracle, aspect)
    if fault is None:
        return None
    arrays = [to_numpy(tensor) for tensor in call.tensors]
    case = Case(call.op, *call.for_opmill(to_numpy), arrays, aspect, ours.results, theirs.results)
    if any(difference.covers(case) for difference in DIFFERENCES):
        return None
    return f"{call}\n    {fault.splitlines()[0][:240]}"
