"""Speed under real conditions, and against memory bandwidth: `python benchmarks/conditions.py`."""

from __future__ import annotations

import subprocess
import sys
import time
import timeit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

import opmill as om

RNG = np.random.default_rng(0)


def mean_seconds(call: Callable[[], Any], seconds: float = 0.3) -> float:
    """A mean, since these conditions show as rare long waits."""
    call()
    calls, start = 0, time.perf_counter()
    while (elapsed := time.perf_counter() - start) < seconds:
        call()
        calls += 1
    return elapsed / calls


def alternating(name: str, call: Callable[[], Any]) -> None:
    a = RNG.standard_normal((300, 300), np.float32)
    alone = mean_seconds(call)
    apart = alone + mean_seconds(lambda: a @ a)
    together = mean_seconds(lambda: (a @ a, call()))
    print(f"{name} alternating with np.matmul: {together / apart:.2f}x the two apart")
    time.sleep(0.3)  # for BLAS's threads to stop spinning


def beside_a_busy_core(name: str, call: Callable[[], Any]) -> None:
    threads = om.get_num_threads()
    om.set_num_threads(1)
    single = mean_seconds(call)
    om.set_num_threads(threads)
    with subprocess.Popen(
        [sys.executable, "-c", "print(flush=True)\nwhile True: pass"], stdout=subprocess.PIPE
    ) as hog:
        try:
            assert hog.stdout and hog.stdout.readline()
            print(
                f"{name} with one core busy: {mean_seconds(call) / single:.2f}x one thread's time"
            )
        finally:
            hog.kill()


def idle() -> None:
    time.sleep(0.3)
    before = time.process_time()
    time.sleep(1)
    print(f"idle: {(time.process_time() - before) * 1e3:.2f} ms of CPU in a second")


def bandwidth() -> None:
    """The yardstick is NumPy copying on every core, into memory that is already mapped."""
    x, y, z = (RNG.standard_normal((3163, 3163), np.float32) for _ in range(3))
    parts = list(zip(*(np.array_split(a, om.get_num_threads()) for a in (z, x)), strict=True))
    with ThreadPoolExecutor(len(parts)) as pool:
        calls: dict[str, tuple[int, Callable[[], Any]]] = {
            "copy": (2, lambda: list(pool.map(lambda pair: np.copyto(*pair), parts))),
            "clone": (2, lambda: om.clone(x)),
            "relu": (2, lambda: om.relu(x)),
            "add": (3, lambda: om.add(x, y)),
            "cat": (4, lambda: om.cat([x, y])),
            "sum": (1, lambda: om.sum(x)),
            "sum down columns": (1, lambda: om.sum(x, 0)),
            "var": (1, lambda: om.var(x, 1)),
            "transposed copy": (2, lambda: om.contiguous(x.T)),
        }
        best = dict.fromkeys(calls, 0.0)
        for _ in range(5):  # in turn, since a shared machine's bandwidth drifts
            for name, (passes, call) in calls.items():
                seconds = min(timeit.repeat(call, number=1, repeat=4))
                best[name] = max(best[name], passes * x.nbytes / seconds)
    for name, rate in best.items():
        print(f"{name:<18}{rate / 1e9:6.1f} GB/s{rate / best['copy']:6.0%}")


def main() -> None:
    x = RNG.standard_normal((447, 447), np.float32)
    for name, call in (("add", lambda: om.add(x, x)), ("softmax", lambda: om.softmax(x, 1))):
        alternating(name, call)
        beside_a_busy_core(name, call)
    idle()
    bandwidth()


if __name__ == "__main__":
    main()
