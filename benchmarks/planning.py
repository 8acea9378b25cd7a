"""Times calls whose shapes have not been seen before: `python benchmarks/planning.py`."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np

import opmill as om

ONES = np.ones(64, np.float32)
CALLS: dict[str, Callable[[Any], object]] = {
    "add": lambda x: om.add(x, x),
    "var": lambda x: om.var(x, 1),
    "histc": lambda x: om.histc(x, 10),
    "softmax": lambda x: om.softmax(x, 1),
    "reshape": lambda x: om.reshape(x, (-1,)),
    "batch_norm": lambda x: om.batch_norm(x, ONES[: x.shape[1]], ONES[: x.shape[1]]),
}


def main() -> None:
    shapes = [(a, b, c) for a in range(2, 12) for b in range(2, 12) for c in range(2, 12)]
    arrays = [np.ones(shape, np.float32) for shape in shapes]
    for name, call in CALLS.items():
        seconds = []
        for x in arrays:
            start = time.perf_counter()
            call(x)
            seconds.append(time.perf_counter() - start)
        print(f"{name:<12}{statistics.median(seconds) * 1e6:6.1f} us for the whole call")


if __name__ == "__main__":
    main()
