"""Times `om.compile` on whole functions: `python benchmarks/compiled.py [FILTER] [--seed N]`.

The peers are NumPy, numexpr, torch.compile and jax.jit, each in a process of its own.
"""

from __future__ import annotations

import argparse
import itertools
import math
import re
import statistics
import sys
import types
import warnings
import zlib
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import numpy as np

import functions
import more_functions
import tables
import worker
from case import SIZES, normal, odd_shape
from functions import FUNCTIONS, Function

OURS = ("pure", "default")
PEERS = ("numpy", "numexpr", "torch", "jax")
NORMALISED = (
    "standardise_columns",
    "instance_norm",
)  # whose squares have a constant sum: take cubes
ELEMENTS = SIZES | {"large": 5_000_000}


class Case(NamedTuple):
    function: str
    is_backward: bool
    size: str

    @property
    def name(self) -> str:
        return f"functions: {self.function}{' backward' * self.is_backward} {self.size}"


def inputs_of(case: Case, seed: int) -> list[Any]:
    function = FUNCTIONS[case.function]
    rng = np.random.default_rng([seed, zlib.crc32(case.name.encode())])
    work = function.work.split(",")
    fixed = math.prod([int(size) for size in work if size.isdigit()])
    names = [size for size in work if not size.isdigit()]
    shape = odd_shape(rng, ELEMENTS[case.size] // fixed, *[1] * len(names))
    sizes, inputs = dict(zip(names, shape, strict=True)), []
    for text in function.inputs:
        array = normal(rng, eval(f"({text.rstrip('+')},)", sizes))
        inputs.append(np.abs(array) + np.float32(0.5) if text.endswith("+") else array)
    return inputs


def _loss(function: Function) -> Callable[..., Any]:
    """The function if it gives a number, and otherwise the sum of its first result's squares."""
    is_normalised = function.call.__name__ in NORMALISED

    def loss(*inputs: Any) -> Any:
        result = function.call(*inputs)
        result = result[0] if isinstance(result, tuple) else result
        if is_normalised:
            return (result * result * result).sum()
        return (result * result).sum() if result.ndim else result

    return loss


def _torch_as_numpy() -> Any:
    import torch

    def bound(op: Any, clamp: Any) -> Any:
        return lambda x, y: op(x, y) if isinstance(y, torch.Tensor) else clamp(x, y)

    module = types.ModuleType("np")
    vars(module).update(vars(torch))
    module.maximum = bound(torch.maximum, torch.clamp_min)
    module.minimum = bound(torch.minimum, torch.clamp_max)
    module.split = lambda x, parts, axis: torch.chunk(x, parts, axis)
    return module


def prepared(library: str, case: Case, inputs: list[Any]) -> tuple[Any, list[Any]]:
    """What to call, and on what. None if the library cannot do it."""
    function = FUNCTIONS[case.function]

    def transformed(grad: Any) -> Any:
        return grad(_loss(function), function.backward) if case.is_backward else function.call

    if library in OURS:
        import opmill as om

        return om.compile(transformed(om.grad), pure=library == "pure"), inputs
    if library == "torch":
        import torch

        functions.np = more_functions.np = _torch_as_numpy()
        torch.compiler.reset()
        compiled = torch.compile(transformed(torch.func.grad), dynamic=False, fullgraph=True)
        return compiled, list(map(torch.from_numpy, inputs))
    if library == "jax":
        import jax

        functions.np = more_functions.np = jax.numpy
        jitted = jax.jit(transformed(jax.grad))
        return lambda *x: jax.block_until_ready(jitted(*x)), list(map(jax.numpy.asarray, inputs))
    own = function.call if library == "numpy" else function.numexpr
    return None if case.is_backward else own, inputs


def serve(library: str, seed: int, pipe: Connection) -> None:
    warnings.simplefilter("ignore")
    while case := pipe.recv():
        call, inputs = prepared(library, Case(*case), inputs_of(Case(*case), seed))
        if call is None:
            pipe.send(None)
            continue
        names = {f"x{at}": x for at, x in enumerate(inputs)}
        sample = worker.sample(call(*inputs))
        seconds = worker.seconds(f"call({', '.join(names)})", names | {"call": call})
        worker.settle()
        pipe.send((seconds, sample))


def measure(workers: worker.Workers, case: Case) -> dict[str, float]:
    answers = {x: answer for x in (*OURS, *PEERS) if (answer := workers.ask(x, tuple(case)))}
    want = answers["jax"][1]
    for library, (_, got) in answers.items():
        if not np.allclose(got, want, 1e-2, 2e-3 * np.abs(want).max()):
            sys.exit(f"{case.name}: {library} gives {got[:4]}, JAX gives {want[:4]}")
    return {library: seconds for library, (seconds, _) in answers.items()}


def ratio(times: dict[str, float], ours: str, peers: tuple[str, ...] = PEERS) -> float:
    return min([times[peer] for peer in peers if peer in times]) / times[ours]


def summary(results: dict[Case, dict[str, float]]) -> str:
    """By default a tiny call is held against NumPy, which has no backward pass."""
    rows = []
    for is_tuned, ours in itertools.product((True, False), OURS):
        ratios = {
            case: ratio(times, ours, ("numpy",) if is_plain else PEERS)
            for case, times in results.items()
            if FUNCTIONS[case.function].is_tuned == is_tuned
            if not (is_plain := (ours, case.size) == ("default", "tiny")) or "numpy" in times
        }
        if ratios:
            groups = [[x for case, x in ratios.items() if case.size == size] for size in SIZES]
            means = [f"{statistics.geometric_mean(x or [math.nan]):.2f}" for x in groups]
            worst = min(ratios, key=lambda case: ratios[case])
            rows.append(
                [
                    "tuned on" if is_tuned else "not tuned on",
                    ours,
                    *means,
                    f"{statistics.geometric_mean(ratios.values()):.2f}",
                    f"{sum([x < 0.9 for x in ratios.values()])} of {len(ratios)}",
                    f"{ratios[worst]:.2f}: `{worst.name.removeprefix('functions: ')}`",
                ]
            )
    return tables.table(["functions", "mode", *SIZES, "all", "under 0.9x", "worst"], rows)


def all_cases() -> list[Case]:
    return [
        Case(name, is_backward, size)
        for name, function in FUNCTIONS.items()
        for is_backward in (False, True)[: 1 + bool(function.backward)]
        for size in SIZES
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for case names")
    parser.add_argument("--seed", type=int, default=0, help="of the shapes and the data")
    arguments = parser.parse_args()
    workers, results = worker.Workers(serve, arguments.seed), {}
    for case in [case for case in all_cases() if re.search(arguments.filter, case.name)]:
        times = results[case] = measure(workers, case)
        ratios = "".join([f"{ratio(times, ours):7.2f}x" for ours in OURS])
        each = "".join([f"{library:>8} {x * 1e6:<9.1f}" for library, x in times.items()])
        print(f"{case.name:<52}{ratios} {each}", flush=True)
    workers.close()
    if results:
        print(summary(results))


if __name__ == "__main__":
    main()
