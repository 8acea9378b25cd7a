"""Times cases with one library. Each library gets a process of its own, so pools do not meet."""

from __future__ import annotations

import importlib
import multiprocessing
import statistics
import time
import timeit
import warnings
import zlib
from collections.abc import Callable
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

from case import Case, normal

BATCHES = 7
BATCH_SECONDS = 0.001
WARM_SECONDS = 0.004
SETTLE_SECONDS = 0.005
SAMPLE = 64


def all_cases() -> dict[str, Case]:
    files = sorted((Path(__file__).parent / "cases").glob("*.py"))
    modules = [importlib.import_module(f"cases.{file.stem}") for file in files]
    cases = [
        replace(case, family=file.stem.replace("_", " "))
        for file, module in zip(files, modules, strict=True)
        for case in module.cases()
    ]
    return {case.name: case for case in cases}


def expression(case: Case, library: str) -> str | None:
    own = {"opmill": case.call, "torch": case.torch or case.call, "numpy": case.numpy}
    return (own | case.others).get(library)


def _namespace(library: str, case: Case, inputs: dict[str, Any]) -> dict[str, Any]:
    module = importlib.import_module(f"peers.{library}_ops" if library in case.others else library)

    def convert(value: Any) -> Any:
        if isinstance(value, list):
            return [convert(item) for item in value]
        if not isinstance(value, np.ndarray) or library == "numpy":
            return value
        records = case.interface == "backward" and value.dtype.kind == "f"
        if library == "torch":
            return module.from_numpy(value).requires_grad_(records)
        if library == "opmill":
            return (
                value if case.interface == "arrays" else module.tensor(value, requires_grad=records)
            )
        return getattr(module, "convert", np.asarray)(value)

    libraries = {"lib": module, "F": module, "np": np}
    if library == "torch":  # `lib` also has the forms that `torch` lacks
        for name, function in vars(module.nn.functional).items():
            vars(module).setdefault(name, function)
        vars(module).setdefault("vector_norm", module.linalg.vector_norm)
        vars(module).setdefault("sum_to_size", module.Tensor.sum_to_size)
        libraries["F"] = module.nn.functional
    return libraries | {name: convert(value) for name, value in inputs.items()}


def _with_backward(code: str, namespace: dict[str, Any]) -> str:
    """An expression that runs `code` forward and backward, and gives the first gradient."""
    leaves = [
        value for value in namespace.values() if getattr(value, "requires_grad", False) is True
    ]

    def first(result: Any) -> Any:
        return result[0] if isinstance(result, tuple) else result

    result = first(eval(code, namespace)).detach().numpy()
    seed = normal(np.random.default_rng(0), result.shape, result.dtype.name)
    seed = namespace["lib"].tensor(seed)

    def backward(result: Any) -> Any:
        for leaf in leaves:
            leaf.grad = None
        first(result).backward(seed)
        return leaves[0].grad

    namespace["backward"] = backward
    return f"backward({code})"


def sample(result: Any) -> Any:
    """A few elements of the first result, for the libraries to be compared on."""
    first = np.asarray(result[0] if isinstance(result, (tuple, list)) else result)
    places = np.arange(0, first.size, max(1, first.size // SAMPLE))
    return np.atleast_1d(first)[np.unravel_index(places, first.shape or 1)].astype(np.float64)


def seconds(code: str, namespace: dict[str, Any]) -> float:
    """The median of several batches. A result is freed before the next call, and that is timed."""
    timer = timeit.Timer(code, globals=namespace)
    warm = time.perf_counter() + WARM_SECONDS  # for threads to wake, and caches to fill
    while time.perf_counter() < warm:
        timer.timeit(1)
    number = 1
    while (elapsed := timer.timeit(number)) < BATCH_SECONDS:
        number *= 2
    batches = BATCHES if elapsed < 0.015 else 3
    return statistics.median(timer.repeat(batches, number)) / number


def _measure(library: str, case: Case, seed: int) -> tuple[float, Any]:
    inputs = case.inputs(np.random.default_rng([seed, zlib.crc32(case.name.encode())]))
    namespace, code = _namespace(library, case, inputs), str(expression(case, library))
    if "out=out" in code:
        result = eval(code.replace(", out=out", ""), namespace)
        namespace["out"] = np.array(result) if library == "numpy" else result
    if case.interface == "backward":
        code = _with_backward(code, namespace)
    elements = sample(eval(code, namespace))
    return seconds(code, namespace), elements


def settle() -> None:
    """Waits for the library's threads to stop spinning, which would slow the next library."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(SETTLE_SECONDS)
        if time.process_time() - before < SETTLE_SECONDS / 10:
            return


def serve(library: str, seed: int, pipe: Connection) -> None:
    """Answers each case's name with its time and a sample, or why the library cannot run it."""
    warnings.simplefilter("ignore")
    cases = all_cases()
    while name := pipe.recv():
        try:
            answer: Any = _measure(library, cases[name], seed)
        except (RuntimeError, TypeError, ValueError, AttributeError) as error:
            answer = f"{type(error).__name__}: {error}".splitlines()[0]
        settle()
        pipe.send(answer)


class Workers:
    """A process for each library, which runs `serve` from when it is first asked."""

    def __init__(self, serve: Callable[[str, int, Connection], None], seed: int) -> None:
        self.serve, self.seed = serve, seed
        self.pipes: dict[str, Any] = {}

    def ask(self, library: str, question: Any) -> Any:
        if library not in self.pipes:
            context = multiprocessing.get_context("spawn")
            self.pipes[library], theirs = context.Pipe()
            arguments = (library, self.seed, theirs)
            context.Process(target=self.serve, args=arguments, daemon=True).start()
            theirs.close()
        self.pipes[library].send(question)
        return self.pipes[library].recv()

    def close(self) -> None:
        for pipe in self.pipes.values():
            pipe.send(None)
