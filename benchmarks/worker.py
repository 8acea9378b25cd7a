"""Times cases with one library. Each library gets a process of its own, so pools do not meet."""

from __future__ import annotations

import importlib
import statistics
import timeit
import warnings
import zlib
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np
from case import Case

BATCHES = 9
BATCH_SECONDS = 0.004
SAMPLE = 64


def all_cases() -> dict[str, Case]:
    files = sorted((Path(__file__).parent / "cases").glob("*.py"))
    modules = [importlib.import_module(f"cases.{file.stem}") for file in files]
    return {case.name: case for module in modules for case in module.cases()}


def expression(case: Case, library: str) -> str | None:
    own = {"opmill": case.call, "torch": case.torch or case.call, "numpy": case.numpy}
    return (own | case.others).get(library)


def _namespace(library: str, inputs: dict[str, Any]) -> dict[str, Any]:
    module = importlib.import_module(library)
    if library != "torch":
        return {"lib": module, "F": module, "np": np, **inputs}

    def convert(value: Any) -> Any:
        if isinstance(value, list):
            return [convert(item) for item in value]
        return module.from_numpy(value) if isinstance(value, np.ndarray) else value

    return {"lib": module, "F": module.nn.functional} | {k: convert(v) for k, v in inputs.items()}


def _sample(result: Any) -> Any:
    """A few elements of the first result, for the libraries to be compared on."""
    first = np.asarray(result[0] if isinstance(result, (tuple, list)) else result)
    return first.flat[:: max(1, first.size // SAMPLE)].astype(np.float64)


def _seconds(code: str, namespace: dict[str, Any]) -> float:
    """The median of several batches. A result is freed before the next call, and that is timed."""
    timer = timeit.Timer(code, globals=namespace)
    number = 1
    while (elapsed := timer.timeit(number)) < BATCH_SECONDS:
        number *= 4
    batches = BATCHES if elapsed < 0.05 else 3
    return statistics.median(timer.repeat(batches, number)) / number


def serve(library: str, seed: int, pipe: Connection) -> None:
    warnings.simplefilter("ignore")
    cases = all_cases()
    while name := pipe.recv():
        case = cases[name]
        inputs = case.inputs(np.random.default_rng([seed, zlib.crc32(name.encode())]))
        namespace, code = _namespace(library, inputs), str(expression(case, library))
        sample = _sample(eval(code, namespace))
        pipe.send((_seconds(code, namespace), sample))
