"""The examples' models beside PyTorch and ONNX Runtime: `python benchmarks/models.py`.

Each figure comes from a process of its own, which this script starts with a library and a model.
"""

from __future__ import annotations

import importlib
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1] / "examples"))

TOKENS = 19
ROUNDS = 3


def _inputs(name: str) -> tuple[Any, ...]:
    rng = np.random.default_rng(0)
    if name == "resnet50":
        return (rng.standard_normal((1, 3, 224, 224), np.float32),)
    return rng.integers(1000, 9000, (1, TOKENS)), np.ones((1, TOKENS), np.int64)


def _digits() -> tuple[Any, dict[str, Any], tuple[Any, ...]]:
    """The example's module, its weights and the other arguments of a step."""
    import train_digits as digits

    rng = np.random.default_rng(0)
    batch = rng.random((digits.BATCH, 1, 8, 8), np.float32), rng.integers(0, 10, digits.BATCH)
    weights, running = digits.initial(rng)
    return digits, weights, (running, *batch, 0.01)


def _in_torch(name: str) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    import torch
    from torch.utils._pytree import tree_map_only

    from torch_ops import TORCH_OPS

    if name != "digits":
        import convert_models

        model = convert_models.RECIPES[name]()[0].eval().requires_grad_(False)
        return model, tuple(map(torch.from_numpy, _inputs(name)))
    module, *arrays = _digits()
    module.om = TORCH_OPS
    weights, inputs = tree_map_only(np.ndarray, torch.from_numpy, arrays)
    optimiser = torch.optim.SGD([weight.requires_grad_() for weight in weights.values()], 1e-4)

    def step(*batch: Any) -> Any:
        optimiser.zero_grad()
        module.loss(weights, *batch).backward()
        optimiser.step()

    return step, inputs[:-1]


def _export(name: str, path: str) -> None:
    import convert_models
    import torch

    convert_models.convert(Path(path).parent, name)
    model, inputs = _in_torch(name)
    network = type("Network", (torch.nn.Module,), {"forward": lambda _, *args: model(*args)[0]})
    torch.onnx.export(network(), inputs, path, dynamo=False)


def _call(library: str, name: str, path: str) -> Callable[[], Any]:
    if library == "torch":
        function, inputs = _in_torch(name)
        return partial(function, *inputs)
    if name == "digits":
        module, weights, inputs = _digits()
        return partial(module.step, weights, *inputs)
    inputs = _inputs(name)
    if library == "opmill":
        sys.path.insert(0, str(Path(path).parent))
        return partial(importlib.import_module(name).forward, *inputs)
    import onnxruntime

    session = onnxruntime.InferenceSession(path)
    return partial(
        session.run, None, dict(zip((i.name for i in session.get_inputs()), inputs, strict=True))
    )


def _work(library: str, name: str, path: str, started: str) -> None:
    warnings.simplefilter("ignore")
    if library == "export":
        return _export(name, path)
    call = _call(library, name, path)
    call()
    first = time.time() - float(started)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    number = max(1, round(0.05 / timeit.timeit(call, number=1)))
    print(
        json.dumps(
            [statistics.median(timeit.repeat(call, number=number, repeat=9)) / number, first, peak]
        )
    )


def _ask(library: str, name: str, path: Path) -> Any:
    command = [sys.executable, __file__, library, name, str(path), str(time.time())]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout or "null")


def main() -> None:
    print(
        "| model | library | ms a call | start to first result, s | peak MB |\n" + "|---" * 5 + "|"
    )
    with tempfile.TemporaryDirectory() as folder:
        for name in ("resnet50", "minilm", "digits"):
            path, libraries = Path(folder, f"{name}.onnx"), ["opmill", "torch"]
            if name != "digits":
                _ask("export", name, path)
                libraries.append("onnxruntime")
            rounds = [[_ask(library, name, path) for library in libraries] for _ in range(ROUNDS)]
            for library, (seconds, first, peak) in zip(
                libraries, np.median(rounds, 0), strict=True
            ):
                print(
                    f"| {name} | {library} | {seconds * 1e3:.2f} | {first:.2f} | {peak:.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    _work(*sys.argv[1:]) if sys.argv[1:] else main()
