"""Times cases with one library. Each library gets a process of its own, so pools do not meet."""

from __future__ import annotations

import functools
import importlib
import math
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
from typing import Any, NamedTuple

import numpy as np

from case import Case, normal
from row import PEERS

BATCHES = 5
BATCH_SECONDS = 0.001
WARM_SECONDS = 0.003
SLOW_SECONDS = 0.008  # a call that needs fewer batches
LONG_SECONDS = 0.04  # and one that is only made twice
LONGER_SECONDS = 0.3  # or once, if the other peer is far faster anyway
LONGEST_SECONDS = 0.8  # or once, since fresh pages are little of it
SETTLE_SECONDS = 0.005
SAMPLE = 64
CACHE_LIMIT = 256 << 20  # opmill's default


class Answer(NamedTuple):
    seconds: float
    sample: Any
    without_reuse: float | None = None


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
        for name, function in (vars(module.special) | vars(module.nn.functional)).items():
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
    picked = np.atleast_1d(first)[np.unravel_index(places, first.shape or 1)]
    return picked.astype(np.complex128 if np.iscomplexobj(picked) else np.float64)


def seconds(code: str, namespace: dict[str, Any]) -> float:
    """The median of several batches. A result is freed before the next call, and that is timed.

    A slow call gets fewer, and the least counts, since fresh pages now and then cost far more."""
    timer = timeit.Timer(code, globals=namespace)
    number, elapsed = 1, timer.timeit(1)
    warm = time.perf_counter() + WARM_SECONDS - elapsed  # for threads to wake, and caches to fill
    while time.perf_counter() < warm:
        number = math.ceil(number * min(4, BATCH_SECONDS / elapsed))
        elapsed = timer.timeit(number)
    if elapsed < SLOW_SECONDS:
        return statistics.median(timer.repeat(BATCHES, number)) / number
    return min(elapsed, *timer.repeat(2, number)) / number


def recipe(case: Case) -> str:
    """Large cases with one recipe share their inputs, which take longer to make than to use."""
    make = case.inputs
    if case.size != "large" or "out=" in case.call or not isinstance(make, functools.partial):
        return case.name
    text = f"{case.family} {make.func.__name__} {make.args} {make.keywords}"
    return case.name if " at 0x" in text else text


class _Inputs:
    """Keeps the last that were made."""

    def __init__(self, seed: int) -> None:
        self.seed, self.recipe = seed, ""
        self.made: dict[str, Any] = {}

    def of(self, case: Case) -> dict[str, Any]:
        if (wanted := recipe(case)) != self.recipe:
            self.recipe, self.made = "", {}
            made = case.inputs(np.random.default_rng([self.seed, zlib.crc32(wanted.encode())]))
            self.recipe, self.made = wanted, made
        if wanted == case.name:
            return self.made
        # A call may update running statistics, and the next must not see that.
        small = {k: v for k, v in self.made.items() if isinstance(v, np.ndarray) and v.ndim == 1}
        return self.made | {k: v.copy() for k, v in small.items() if v.size < 10_000}


def _without_reuse(code: str, namespace: dict[str, Any], repeat: int) -> float:
    opmill = namespace["lib"]
    opmill.set_cache_limit(0)
    try:
        return min(timeit.repeat(code, number=1, repeat=repeat, globals=namespace))
    finally:
        opmill.set_cache_limit(CACHE_LIMIT)


def _measure(library: str, case: Case, inputs: dict[str, Any], to_beat: float) -> Answer:
    namespace, code = _namespace(library, case, inputs), str(expression(case, library))
    if "out=out" in code:
        result = eval(code.replace(", out=out", ""), namespace)
        namespace["out"] = np.array(result) if library == "numpy" else result
    if case.interface == "backward":
        code = _with_backward(code, namespace)
    start = time.perf_counter()
    result = eval(code, namespace)
    first = time.perf_counter() - start
    elements = sample(result)
    del result
    is_long = case.size == "large" and library in ("opmill", *PEERS) and first > LONG_SECONDS
    if (
        is_long
        and library in PEERS
        and first > np.clip(3 * to_beat, LONGER_SECONDS, LONGEST_SECONDS)
    ):
        taken = first
    elif is_long:
        taken = min(first, timeit.timeit(code, number=1, globals=namespace))
    else:
        taken = seconds(code, namespace)
    if library != "opmill" or case.size != "large":
        return Answer(taken, elements)
    return Answer(
        taken, elements, _without_reuse(code, namespace, 1 if taken > LONG_SECONDS else 3)
    )


def settle() -> None:
    """Waits for the library's threads to stop spinning, which would slow the next library."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(SETTLE_SECONDS)
        if time.process_time() - before < SETTLE_SECONDS / 10:
            return


def serve(library: str, seed: int, pipe: Connection) -> None:
    """Answers each of some cases, given by name with the best time of a peer so far, or says why
    the library cannot run it."""
    warnings.simplefilter("ignore")
    cases, inputs = all_cases(), _Inputs(seed)

    def answer(case: Case, to_beat: float) -> Answer | str:
        try:
            return _measure(library, case, inputs.of(case), to_beat)
        except (RuntimeError, TypeError, ValueError, AttributeError) as error:
            return f"{type(error).__name__}: {error}".splitlines()[0]

    while asked := pipe.recv():
        answers = {name: answer(cases[name], to_beat) for name, to_beat in asked.items()}
        settle()
        pipe.send(answers)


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
