"""`linear` with weights in each format: `python benchmarks/weight_formats.py [FILTER]`.

One row is timed beside the rate at which memory can be read, and beside PyTorch in a process of
its own. Prompts of several rows are timed beside float32.
"""

from __future__ import annotations

import argparse
import re
import statistics
import time
import timeit
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

import instruction_sets
import tables
from worker import Workers

FORMATS = ("float32", "float16", "bfloat16", "int8")
STREAMED_BYTES, STREAMED_DEPTH = 384 << 20, 2560  # far more than any cache holds
LAYERS = ((1000, 1000), (3200, 1280), (13824, 5120))  # outputs and depth
PROMPT_LAYER, PROMPT_ROWS, ROUNDS = (13824, 2560), (4, 32, 256), 5

Call = Callable[[], Any]


def least(call: Call, seconds: float = 0.01) -> float:
    times = [timeit.timeit(call, number=1)]
    while len(times) < 2 or sum(times) < seconds:
        times.append(timeit.timeit(call, number=1))
    return min(times)


class Weights:
    """One run of memory, as a matrix of any shape."""

    def __init__(self, name: str, group_size: int | None, seed: int) -> None:
        import opmill as om

        block = np.random.default_rng(seed).standard_normal(1 << 20, np.float32)
        block = om.quantize_weight(block)[0] if name == "int8" else om.astype(block, name)
        self.name, self.group_size = name, group_size
        self.elements = np.tile(block, STREAMED_BYTES // block.nbytes)

    def matrix(self, outputs: int, depth: int) -> Any:
        return self.elements[: outputs * depth].reshape(outputs, depth)

    def scales(self, outputs: int, depth: int) -> Any:
        groups = -(-depth // (self.group_size or depth)) * (self.name == "int8")
        return np.full((outputs, groups), 0.01, np.float32)

    def linear(self, rows: int, outputs: int, depth: int) -> partial[Any]:
        """With a float32 input."""
        import opmill as om

        x, weight = np.full((rows, depth), 0.3, np.float32), self.matrix(outputs, depth)
        if self.name != "int8":
            return partial(om.linear, x, weight)
        scales = self.scales(outputs, depth)
        return partial(om.quantized_linear, x, weight, scales, None, self.group_size)

    def streamed(self) -> list[float]:
        """Bytes a second when only reading, and the share of that rate which one row reaches."""
        import opmill as om

        read = om.load(Path(__file__).with_name("read_bandwidth.yaml")).read
        readers = [
            partial(read, self.elements.view(np.int32).reshape(16, streams, -1, 16), prefetch)
            for streams in (1, 4)
            for prefetch in (False, True)
        ]
        shape = len(self.elements) // STREAMED_DEPTH, STREAMED_DEPTH
        size, linear = (
            self.matrix(*shape).nbytes + self.scales(*shape).nbytes,
            self.linear(1, *shape),
        )
        # In turns, since a shared machine's bandwidth drifts.
        rates = [
            (STREAMED_BYTES / min(map(least, readers)), size / least(linear)) for _ in range(ROUNDS)
        ]
        return [*np.median([(most, ours / most) for most, ours in rates], 0)]

    def one_row(self, library: str, outputs: int, depth: int) -> tuple[float, Any]:
        """Seconds and the result. PyTorch needs an input of the weights' dtype, so both get one."""
        import opmill as om

        arrays = self.matrix(2, depth)[1:], self.matrix(outputs, depth)
        if library == "opmill":
            return least(partial(om.linear, *arrays)), om.linear(*arrays).astype(np.float32)
        import torch

        tensors = [
            torch.from_numpy(x.view(np.uint8)).view(getattr(torch, self.name)) for x in arrays
        ]
        call = partial(torch.nn.functional.linear, *tensors)
        found = least(call), call().float().numpy()
        time.sleep(0.02)  # for its threads to stop spinning
        return found

    def prompts(self) -> list[float]:
        """The speed over that of float32 weights, for each number of rows."""
        import opmill as om

        wide, speeds = np.full(PROMPT_LAYER, 0.1, np.float32), []
        for rows in PROMPT_ROWS:
            ours = self.linear(rows, *PROMPT_LAYER)
            plain = partial(om.linear, ours.args[0], wide)
            turns = [[timeit.timeit(x, number=1) for x in (plain, ours)] for _ in range(3)]
            speeds.append(statistics.median([first / second for first, second in turns]))
        return speeds


def serve(library: str, seed: int, pipe: Connection) -> None:
    while question := pipe.recv():
        method, *arguments = question
        if method == "fill":
            weights = Weights(arguments[0], arguments[1], seed)
        pipe.send(None if method == "fill" else getattr(weights, method)(*arguments))


def against_pytorch(workers: Workers, layer: tuple[int, int]) -> float:
    ratios = []
    for _ in range(ROUNDS):
        (ours, got), (theirs, want) = (
            workers.ask(library, ("one_row", library, *layer)) for library in ("opmill", "torch")
        )
        np.testing.assert_allclose(got, want, 0.02, 0.02)
        ratios.append(theirs / ours)
    return statistics.median(ratios)


def compare(options: argparse.Namespace, names: list[str]) -> str:
    workers, rows = Workers(serve, options.seed), []
    for name in names:
        for library in ("opmill",) if name == "int8" else ("opmill", "torch"):
            workers.ask(library, ("fill", name, options.group_size))
        rate, share = workers.ask("opmill", ("streamed",))
        row = [name, f"{rate / 1e9:.0f}", f"{share:.0%}"]
        row += ["" if name == "int8" else f"{against_pytorch(workers, x):.2f}" for x in LAYERS]
        speeds = (
            [1.0] * len(PROMPT_ROWS) if name == "float32" else workers.ask("opmill", ("prompts",))
        )
        rows.append(row + [f"{speed:.2f}" for speed in speeds])
    workers.close()
    head = ["weights", "reading, GB/s", "one row, of that"]
    head += [f"over PyTorch, {outputs} by {depth}" for outputs, depth in LAYERS]
    return tables.table(head + [f"over float32, {n} rows" for n in PROMPT_ROWS], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("filter", nargs="?", default="", help='a regular expression, to match "weights: FORMAT"')
    add("--group-size", type=int, help="of int8 weights; a whole row by default")
    add("--isa", nargs="+", choices=instruction_sets.NAMES, help="by default, the CPU's")
    add("--seed", type=int, default=0, help="of the weights")
    options = parser.parse_args()
    if names := [name for name in FORMATS if re.search(options.filter, f"weights: {name}")]:
        for isa in instruction_sets.in_turn(options.isa):
            print(f"\nWith {isa}:\n{compare(options, names)}", flush=True)


if __name__ == "__main__":
    main()
