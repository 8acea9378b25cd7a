"""Runs a written package on the export's example inputs, beside PyTorch."""

from __future__ import annotations

import importlib.util
import sys
import uuid
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Final

import numpy as np
import torch
from torch.export.graph_signature import OutputKind
from torch.fx import Node
from torch.utils._pytree import tree_leaves

from opmill.torch.interface import built
from opmill.torch.source import ConversionError
from opmill_runtime import conversion
from opmill_runtime.errors import OpError

_TOLERANCE: Final = 1e-3  # of a result's largest element; a deep model's rounding stays below it
_HALF_ULPS: Final = 16


def to_array(tensor: torch.Tensor) -> Any:
    return conversion.to_tensor("a tensor", tensor.detach().cpu().resolve_conj().resolve_neg())


def _run(folder: Path, arguments: list[Any]) -> Any:
    name = f"_converted_{uuid.uuid4().hex}"
    spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    assert spec and spec.loader
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(package)
        return package.forward(*arguments)
    except (OpError, IndexError) as error:
        raise ConversionError(
            f"the converted model fails on the example inputs: {error}"
        ) from error
    finally:
        for module in [module for module in sys.modules if module.startswith(name)]:
            del sys.modules[module]


def _expected(
    program: torch.export.ExportedProgram, examples: Any, rounded: Mapping[Node, Callable[[], Any]]
) -> tuple[list[Any], bool]:
    """PyTorch's results, and whether it drew random numbers for them."""
    placeholders = program.graph.find_nodes(op="placeholder")
    given = zip(placeholders, program._graph_module_flat_inputs(*examples), strict=True)
    inputs = [
        torch.from_numpy(rounded[node]()).to(x) if node in rounded else x for node, x in given
    ]
    with torch.no_grad(), torch.random.fork_rng([]):
        before = torch.get_rng_state()
        results = program.graph_module(*inputs)
        is_random = not torch.equal(before, torch.get_rng_state())
    specs = zip(results, program.graph_signature.output_specs, strict=True)
    return [result for result, spec in specs if spec.kind == OutputKind.USER_OUTPUT], is_random


def compare(
    program: torch.export.ExportedProgram,
    examples: Any,
    folder: Path,
    rounded: Mapping[Node, Callable[[], Any]],
) -> float:
    """The largest difference, as a share of its result's scale. `program` must be functional.

    Of a model that draws random numbers, only the shapes and dtypes can be compared.
    `rounded` gives the weights that the package holds in fewer bits. It must agree with PyTorch on
    those, but the difference that is given is from the results on the model's own.
    """
    if examples is None:
        raise ConversionError("the program has no example inputs to check the result on")
    inputs = tree_leaves(examples)
    copies = (np.array(to_array(x)) if torch.is_tensor(x) else x for x in inputs)
    args, kwargs = built(program.call_spec.in_spec, copies)
    ours = tree_leaves(_run(folder, [*args, *kwargs.values()]))
    theirs, is_random = _expected(program, examples, rounded)
    largest = 0.0
    for at, (got, want) in enumerate(zip(ours, theirs, strict=True)):
        tolerance = 0.0
        if torch.is_tensor(want) and (want.is_floating_point() or want.is_complex()):
            tolerance = max(_TOLERANCE, _HALF_ULPS * torch.finfo(want.dtype).eps)
        got, want = np.asarray(got), np.asarray(to_array(want) if torch.is_tensor(want) else want)
        if (got.shape, got.dtype) != (want.shape, want.dtype):
            raise ConversionError(
                f"result {at} is {got.dtype}{list(got.shape)}, "
                f"but PyTorch's is {want.dtype}{list(want.shape)}"
            )
        if is_random or np.array_equal(got, want):
            continue
        difference = _difference(got, want)
        if not tolerance or not difference <= tolerance:
            raise ConversionError(
                f"result {at} differs from PyTorch's by {difference:.1e} of its scale"
            )
        largest = max(largest, difference)
    if rounded and not is_random:
        pairs = zip(ours, _expected(program, examples, {})[0], strict=True)
        exact = [(np.asarray(a), np.asarray(to_array(b))) for a, b in pairs if torch.is_tensor(b)]
        # A shape may depend on the values, and then the results have nothing in common.
        differences = [_difference(a, b) if a.shape == b.shape else np.inf for a, b in exact]
        largest = float(np.max(np.nan_to_num(differences, nan=np.inf, posinf=np.inf), initial=0))
    return float("nan") if is_random else largest


def _difference(got: Any, want: Any) -> float:
    wide = complex if want.dtype.kind == "c" else float
    got, want = got.astype(wide), want.astype(wide)
    differs = (got != want) & ~(np.isnan(got) & np.isnan(want))
    with np.errstate(all="ignore"):
        error = np.abs(got - want)[differs].max(initial=0)
        return float(error and error / np.abs(want[np.isfinite(want)]).max(initial=0))
