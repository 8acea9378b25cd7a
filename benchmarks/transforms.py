"""Transforms beside torch.func and HIPS autograd: `python benchmarks/transforms.py [PATTERN]`.

Each library runs in a process of its own, which this script starts. A case is written once, on
the library's namespace. Where a library has two ways to the answer, the quicker counts.
"""

from __future__ import annotations

import json
import re
import statistics
import subprocess
import sys
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

LIBRARIES = ("opmill", "torch.func", "autograd")
BATCH = 64
SECONDS = 0.5  # for which each way is timed, unless three calls take longer

Function = Callable[..., Any]


class Library(NamedTuple):
    xp: Any
    array: Function
    grad: Function
    jacobians: list[Function]
    hessians: list[Function]
    per_sample: Function  # of a function of shared parameters and an item of each other argument
    conv2d: Function
    max_pool2d: Function


def _opmill() -> Library:
    import opmill as om

    def per_sample(function: Function) -> Function:
        return om.vmap(function, (None, 0, 0))

    jacobians: list[Function] = [om.jacrev, om.jacfwd]
    pool = partial(om.max_pool2d, kernel_size=2)
    return Library(np, np.asarray, om.grad, jacobians, [om.hessian], per_sample, om.conv2d, pool)


def _torch() -> Library:
    import torch
    from torch import func

    return Library(
        torch,
        torch.from_numpy,
        func.grad,
        [func.jacrev, func.jacfwd],
        [func.hessian, lambda function: func.jacrev(func.grad(function))],
        partial(func.vmap, in_dims=(None, 0, 0)),
        torch.nn.functional.conv2d,
        partial(torch.nn.functional.max_pool2d, kernel_size=2),
    )


def _autograd() -> Library:
    import autograd.numpy as xp

    import autograd

    def by_columns(function: Function) -> Function:
        """Its `jacobian` makes a backward pass for each row, which is many times slower here."""

        def jacobian(x: Any) -> Any:
            push = autograd.make_jvp(function)(x)
            return np.stack([push(direction)[1] for direction in np.eye(x.size)], -1)

        return jacobian

    def per_sample(function: Function) -> Function:
        def looped(parameters: Any, *batches: Any) -> Any:
            items = [function(parameters, *item) for item in zip(*batches, strict=True)]
            return [np.stack(column) for column in zip(*items, strict=True)]

        return looped

    def conv2d(x: Any, weight: Any, bias: Any) -> Any:
        side, taps = x.shape[1] - 2, np.ndindex(3, 3)
        windows = xp.stack([x[:, i : i + side, j : j + side] for i, j in taps], 1)
        product = xp.dot(weight.reshape(len(weight), -1), windows.reshape(-1, side * side))
        return product.reshape(-1, side, side) + bias[:, None, None]

    def max_pool2d(x: Any) -> Any:
        half = x.shape[1] // 2
        return xp.max(x.reshape(-1, half, 2, half, 2), (2, 4))

    hessians = [autograd.hessian]
    return Library(
        xp, np.asarray, autograd.grad, [by_columns], hessians, per_sample, conv2d, max_pool2d
    )


def chain(library: Library, rng: np.random.Generator) -> list[Function]:
    """The gradient of 300 ops on 4 elements."""
    xp = library.xp

    def loss(w: Any) -> Any:
        x = w
        for _ in range(100):
            x = xp.sin(x * w + 0.5)
        return xp.sum(x)

    return [partial(library.grad(loss), library.array(rng.random(4)))]


def jacobian(library: Library, rng: np.random.Generator) -> list[Function]:
    """200 by 4: predators and prey over 100 steps of Euler's method, by the model's parameters."""
    xp, start = library.xp, library.array(np.array([1.0, 0.5]))

    def path(parameters: Any) -> Any:
        a, b, c, d = parameters[0], parameters[1], parameters[2], parameters[3]
        state, states = start, []
        for _ in range(100):
            prey, predators = state[0], state[1]
            slope = xp.stack([prey * (a - b * predators), predators * (d * prey - c)])
            state = state + 0.05 * slope
            states.append(state)
        return xp.concatenate(states)

    parameters = library.array(rng.uniform(0.5, 1.5, 4))
    return [partial(transform(path), parameters) for transform in library.jacobians]


def hessian(library: Library, rng: np.random.Generator) -> list[Function]:
    """50 by 50, of Rosenbrock's function."""

    def rosenbrock(x: Any) -> Any:
        return library.xp.sum(100 * (x[1:] - x[:-1] ** 2) ** 2 + (1 - x[:-1]) ** 2)

    x = library.array(rng.random(50))
    return [partial(transform(rosenbrock), x) for transform in library.hessians]


def _per_sample(
    library: Library, rng: np.random.Generator, network: Function, item: Any, *shapes: Any
) -> list[Function]:
    xp = library.xp

    def loss(parameters: Any, x: Any, target: Any) -> Any:
        scores = network(x, *parameters)
        return xp.log(xp.sum(xp.exp(scores))) - xp.sum(scores * target)

    parameters = [library.array(rng.standard_normal(s, np.float32) / 8) for s in shapes]
    x = library.array(rng.random((BATCH, *item), np.float32))
    targets = library.array(np.eye(10, dtype=np.float32)[rng.integers(0, 10, BATCH)])
    return [partial(library.per_sample(library.grad(loss)), parameters, x, targets)]


def mlp(library: Library, rng: np.random.Generator) -> list[Function]:
    """Per-sample gradients of layers of 64, 128, 128 and 10 units, for 64 samples."""
    xp = library.xp

    def network(x: Any, w1: Any, b1: Any, w2: Any, b2: Any, w3: Any, b3: Any) -> Any:
        return xp.tanh(xp.tanh(x @ w1 + b1) @ w2 + b2) @ w3 + b3

    shapes = (64, 128), 128, (128, 128), 128, (128, 10), 10
    return _per_sample(library, rng, network, (64,), *shapes)


def cnn(library: Library, rng: np.random.Generator) -> list[Function]:
    """Per-sample gradients of two convolutions, pooling and a dense layer, for 64 of 28 by 28."""
    xp = library.xp

    def network(x: Any, w1: Any, b1: Any, w2: Any, b2: Any, w3: Any, b3: Any) -> Any:
        x = xp.tanh(library.conv2d(xp.tanh(library.conv2d(x, w1, b1)), w2, b2))
        return library.max_pool2d(x).reshape(-1) @ w3 + b3

    shapes = (8, 1, 3, 3), 8, (16, 8, 3, 3), 16, (16 * 12 * 12, 10), 10
    return _per_sample(library, rng, network, (1, 28, 28), *shapes)


CASES = {case.__name__: case for case in (chain, jacobian, hessian, mlp, cnn)}
LOADERS = dict(zip(LIBRARIES, (_opmill, _torch, _autograd), strict=True))


def _seconds(call: Function) -> float:
    call()
    once = timeit.timeit(call, number=1)
    return statistics.median(timeit.repeat(call, number=1, repeat=max(3, int(SECONDS / once))))


def _norm(result: Any) -> float:
    arrays = result if isinstance(result, (list, tuple)) else [result]
    return float(sum([np.linalg.norm(np.asarray(x, float)) for x in arrays]))


def _work(name: str, *cases: str) -> None:
    library, found = LOADERS[name](), {}
    for case in cases:
        ways = CASES[case](library, np.random.default_rng(0))
        found[case] = [_norm(way()) for way in ways], min(map(_seconds, ways))
    print(json.dumps(found))


def main(pattern: str = "") -> None:
    cases = [case for case in CASES if re.search(pattern, case)]
    runs = []
    for name in LIBRARIES:
        command = [sys.executable, __file__, "--worker", name, *cases]
        runs.append(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
    print(f"| case | {' | '.join([f'{name}, us' for name in LIBRARIES])} | over the faster |")
    print("|---" * 5 + "|")
    ratios = []
    for case in cases:
        norms = [norm for run in runs for norm in run[case][0]]
        if not np.allclose(norms, norms[0], 1e-3, 0):
            raise SystemExit(f"the libraries disagree about {case}: the norms are {norms}")
        own, *peers = seconds = [run[case][1] for run in runs]
        ratios.append(min(peers) / own)
        print(f"| {case} | {' | '.join([f'{x * 1e6:,.0f}' for x in seconds])} | {ratios[-1]:.2f} |")
    print(f"\ngeometric mean {statistics.geometric_mean(ratios):.2f}, least {min(ratios):.2f}")


if __name__ == "__main__":
    _work(*sys.argv[2:]) if sys.argv[1:2] == ["--worker"] else main(*sys.argv[1:])
