"""What `make demo` runs: the headline ops on ten million numbers, beside NumPy."""

from __future__ import annotations

import timeit
from collections.abc import Callable
from typing import Any

import numpy as np

import opmill as om


def standardise(x: Any) -> Any:
    axes = (0, 2, 3)
    return (x - x.mean(axes, keepdims=True)) / np.sqrt(x.var(axes, keepdims=True) + 1e-5)


def compare(name: str, x: Any, ours: Callable[[Any], Any], numpy: Callable[[Any], Any]) -> None:
    fast = min(timeit.repeat(lambda: ours(x), number=1, repeat=5))
    slow = min(timeit.repeat(lambda: numpy(x), number=1, repeat=5))
    exact = numpy(x.astype(np.float64))
    error = np.abs(ours(x) - exact).max() / np.abs(exact).max()
    print(f"{name:<12}{fast * 1e3:8.2f} ms{slow * 1e3:9.2f} ms{slow / fast:8.1f}x{error:11.1e}")


def main() -> None:
    x = np.random.default_rng(0).standard_normal((50, 64, 56, 56), np.float32)
    print(f"{x.shape} {x.dtype}, {om.get_num_threads()} threads, {om.get_instruction_set()}")
    print(f"{'':<12}{'opmill':>11}{'NumPy':>12}{'speed-up':>9}{'error':>11}")
    compare("var", x, lambda x: om.var(x, (2, 3)), lambda x: x.var((2, 3), ddof=1))
    compare("histc", x, lambda x: om.histc(x, 64, -4, 4), lambda x: np.histogram(x, 64, (-4, 4))[0])
    compare("batch_norm", x, lambda x: om.batch_norm(x, None, None, training=True), standardise)

    print("\nEmpty and 0-dim inputs follow declared rules:")
    print("  batch_norm of an empty batch:", om.batch_norm(x[:0], None, None, training=True).shape)
    print("  var of nothing:", om.var(x[:0]))
    print("  histc of a 0-dim input, one bin:", om.histc(x[0, 0, 0, 0], bins=1))


if __name__ == "__main__":
    main()
