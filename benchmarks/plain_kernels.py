"""Times kernels beside the same loops in Numba: `python benchmarks/plain_kernels.py [FILTER]`.

Each has a process of its own and one thread, and Numba has `fastmath`. `--seed N` changes the sizes
and the data.
"""

from __future__ import annotations

import argparse
import functools
import importlib
import multiprocessing
import os
import re
import statistics
import sys
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

HERE = Path(__file__).parent
COOKBOOK = HERE.parent / "examples" / "cookbook.yaml"
DISTANCES = HERE / "schemas" / "edit_distances.yaml"
MATVECS = HERE / "schemas" / "quantised_matvec.yaml"
ROUNDS = 7


class Case(NamedTuple):
    op: str
    form: str
    arguments: tuple[Any, ...]
    schema: Path = COOKBOOK
    peer: str | None = None  # if it has another name
    is_down_columns: bool = False

    @property
    def name(self) -> str:
        return f"kernels: {self.op} {self.form}"


def cases(seed: int) -> Iterator[Case]:
    rng = np.random.default_rng(seed)

    def about(size: int) -> int:
        return int(size * rng.uniform(0.85, 1.15))

    def floats(*shape: int) -> Any:
        return rng.standard_normal(shape, np.float32)

    for op, size in (("rolling_mean", 1000), ("rolling_median", 300)):
        table, window = rng.standard_normal((about(size), about(size))), about(25)
        yield Case(op, "along rows", (table, window))
        yield Case(op, "down columns", (table, window), peer=f"{op}_down", is_down_columns=True)
        yield Case(op, "one series", (table.reshape(1, -1), window))

    n, groups = about(500_000), about(1000)
    yield Case("group_mean", "", (rng.standard_normal(n), rng.integers(groups, size=n), groups))

    sections = np.array([[0.2, 0.4, 0.2, 1, -0.4 - 0.1 * s, 0.3] for s in range(4)], np.float32)
    yield Case("sosfilt", "channels", (floats(about(64), about(5000)), sections))
    yield Case("sosfilt", "one signal", (floats(1, about(200_000)), sections))

    n = about(20_000)
    starts = np.cumsum([0, *rng.poisson(20, n)], dtype=np.int32)
    columns = rng.integers(n, size=starts[-1], dtype=np.int32)
    yield Case("csr_matvec", "", (starts, columns, floats(len(columns)), floats(n)))

    grid = np.meshgrid(np.linspace(-2, 0.6, about(300)), np.linspace(-1.2, 1.2, about(200)))
    yield Case("mandelbrot", "", (*grid, 100))

    channels, n = about(256), about(200)
    step, decay = np.abs(floats(channels, n)) / 10, -np.abs(floats(channels, 16))
    scan = floats(channels, n), step, decay, floats(n, 16), floats(n, 16)
    yield Case("selective_scan", "", scan)

    for form, pairs, size in (("pairs", about(100), 100), ("one pair", 1, 1000)):
        shapes = [(pairs, about(size)) for _ in "ab"]
        yield Case("dtw", form, tuple([floats(*shape) for shape in shapes]), DISTANCES)
        texts = [rng.integers(97, 123, shape, np.int32) for shape in shapes]
        yield Case("levenshtein", form, tuple(texts), DISTANCES)

    n, blocks = about(2000), about(64)
    x, scale = floats(32 * blocks), floats(n)
    weight = rng.integers(-128, 128, (n, len(x)), np.int8)
    yield Case("q8_matvec", "in order", (x, weight, scale), MATVECS)
    yield Case("int8_matvec", "with sums", (x, weight, scale), peer="q8_matvec")
    weight = rng.integers(256, size=(n, blocks, 16), dtype=np.uint8)
    yield Case("q4_matvec", "in order", (x, weight, floats(n, blocks)), MATVECS)
    n = about(400)
    yield Case("cosine", "with sums", (floats(about(2000), n), floats(n)))


_calls: list[Callable[[], Any]] = []  # in a worker, the one that is being timed


def prepare(case: Case, library: str) -> Any:
    """Compiles a case in a worker, and gives its result."""
    arguments = case.arguments
    if library == "opmill":
        om = importlib.import_module("opmill")
        om.set_num_threads(1)
        function = getattr(om.load(case.schema), case.op)
        arguments += (0,) * case.is_down_columns
    else:
        function = getattr(importlib.import_module("peers.numba_kernels"), case.peer or case.op)
    _calls[:] = [functools.partial(function, *arguments)]
    return _calls[-1]()


def seconds() -> float:
    return min(timeit.repeat(_calls[-1], number=1, repeat=4))


def agree(ours: Any, theirs: Any) -> bool:
    if ours.shape != theirs.shape:
        return False
    if ours.dtype.kind == "f":
        return np.allclose(ours, theirs, 1e-4, 1e-5 * np.abs(theirs).max())
    # Under `fastmath`, a few points at the edge of the Mandelbrot set escape at another step.
    return bool((ours != theirs).sum() <= ours.size // 10_000)


def compare(case: Case, workers: dict[str, ProcessPoolExecutor]) -> float:
    """The best time of each counts. They take turns, since a shared machine's speed drifts."""
    jobs = [worker.submit(prepare, case, library) for library, worker in workers.items()]
    if not agree(*(job.result() for job in jobs)):
        sys.exit(f"{case.name}: opmill and Numba give different results")
    rounds = [[each.submit(seconds).result() for each in workers.values()] for _ in range(ROUNDS)]
    ours, theirs = np.min(rounds, axis=0)
    times = f"opmill {ours * 1e6:<9.1f} numba {theirs * 1e6:.1f}"
    print(f"{case.name:<44}{theirs / ours:7.2f}x  {times}", flush=True)
    return float(theirs / ours)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for case names")
    parser.add_argument("--seed", type=int, default=0, help="of the sizes and the data")
    arguments = parser.parse_args()
    chosen = [case for case in cases(arguments.seed) if re.search(arguments.filter, case.name)]
    if hasattr(os, "sched_setaffinity"):  # cores of a shared machine differ from moment to moment
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    start = functools.partial(ProcessPoolExecutor, 1, multiprocessing.get_context("spawn"))
    with start() as ours, start() as theirs:
        ratios = {case.name: compare(case, {"opmill": ours, "numba": theirs}) for case in chosen}
    if ratios:
        worst = min(ratios, key=lambda name: ratios[name])
        mean = statistics.geometric_mean(ratios.values())
        print(f"{mean:.2f}x Numba as a geometric mean; the worst is {ratios[worst]:.2f}x, {worst}")


if __name__ == "__main__":
    main()
