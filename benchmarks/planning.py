"""Times calls whose shapes have not been seen before: `python benchmarks/planning.py`.

First single calls. Then a training step whose batch takes 3,000 sizes, beside PyTorch, each in its
own process and on one thread: the first pass over the sizes, and the best of the later ones.
"""

from __future__ import annotations

import argparse
import importlib
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

ONES = np.ones(64, np.float32)
CALLS: dict[str, Callable[[Any, Any], object]] = {
    "add": lambda om, x: om.add(x, x),
    "var": lambda om, x: om.var(x, 1),
    "histc": lambda om, x: om.histc(x, 10),
    "softmax": lambda om, x: om.softmax(x, 1),
    "cat": lambda om, x: om.cat([x, x], 1),
    "reshape": lambda om, x: om.reshape(x, (-1,)),
    "batch_norm": lambda om, x: om.batch_norm(x, ONES[: x.shape[1]], ONES[: x.shape[1]]),
}
STEPS = ("Tensors", "value_and_grad", "PyTorch")
SIZES, PASSES = 3000, 3
FEATURES, HIDDEN, CLASSES, RATE = 8, 16, 4, 0.01

Step = Callable[[Any, Any], None]


def time_calls() -> None:
    om = importlib.import_module("opmill")
    shapes = [(a, b, c) for a in range(2, 12) for b in range(2, 12) for c in range(2, 12)]
    arrays = [np.ones(shape, np.float32) for shape in shapes]
    for name, call in CALLS.items():
        seconds = []
        for x in arrays:
            start = time.perf_counter()
            call(om, x)
            seconds.append(time.perf_counter() - start)
        print(
            f"{name:<16}{statistics.median(seconds) * 1e6:6.1f} us for the whole call", flush=True
        )


def loss_of(ops: Any, weights: list[Any], x: Any, labels: Any) -> Any:
    w1, b1, scale, shift, w2, b2 = weights
    hidden = ops.relu(ops.layer_norm(ops.linear(x, w1, b1), (HIDDEN,), scale, shift))
    return ops.cross_entropy(ops.linear(hidden, w2, b2), labels)


def tensor_step(library: Any, ops: Any, arrays: list[Any]) -> Step:
    weights = [library.tensor(array, requires_grad=True) for array in arrays]

    def step(x: Any, labels: Any) -> None:
        loss_of(ops, weights, x, labels).backward()
        with library.no_grad():
            for weight in weights:
                weight.sub_(weight.grad, alpha=RATE)
                weight.grad = None

    return step


def functional_step(om: Any, weights: list[Any]) -> Step:
    value_and_grad = om.value_and_grad(lambda *args: loss_of(om, *args))

    def step(x: Any, labels: Any) -> None:
        _, gradients = value_and_grad(weights, x, labels)
        for weight, gradient in zip(weights, gradients, strict=True):
            om.sub(weight, gradient, alpha=RATE, out=weight)

    return step


def time_steps(name: str) -> None:
    rng = np.random.default_rng(0)
    shapes = [(HIDDEN, FEATURES), HIDDEN, HIDDEN, HIDDEN, (CLASSES, HIDDEN), CLASSES]
    weights = [rng.standard_normal(shape, np.float32) for shape in shapes]
    data = [rng.standard_normal((SIZES, FEATURES), np.float32), rng.integers(CLASSES, size=SIZES)]
    library = importlib.import_module("torch" if name == "PyTorch" else "opmill")
    library.set_num_threads(1)
    if name == "value_and_grad":
        step = functional_step(library, weights)
    else:
        step = tensor_step(
            library, library.nn.functional if name == "PyTorch" else library, weights
        )
        data = [library.tensor(array) for array in data]
    batches = [[array[: int(size) + 1] for array in data] for size in rng.permutation(SIZES)]
    step(*batches[0])  # which pays for imports
    times = []
    for _ in range(PASSES):
        start = time.process_time()
        for batch in batches:
            step(*batch)
        times.append((time.process_time() - start) / SIZES * 1e6)
    print(f"{name:<16}{times[0]:6.0f} us a step on the first pass, then {min(times[1:]):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", choices=("calls", *STEPS), help="all, unless given")
    case = parser.parse_args().case
    if case in STEPS:
        time_steps(case)
    elif case:
        time_calls()
    else:
        for each in ("calls", *STEPS):
            subprocess.run([sys.executable, __file__, each], check=True)


if __name__ == "__main__":
    main()
