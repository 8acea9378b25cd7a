"""The examples' models beside PyTorch and ONNX Runtime: `python benchmarks/models.py`.

Each figure comes from a process of its own, which this script starts with a library and a model.
"""

from __future__ import annotations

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

SENTENCE = "The quick brown fox jumps over the lazy dog while the cat sleeps in the sun."
ROUNDS = 3


def _model(name: str) -> tuple[Any, Callable[..., Any], dict[str, Any], tuple[Any, ...]]:
    """The example's module, its function, its weights and its inputs."""
    rng = np.random.default_rng(0)
    if name == "resnet18":
        import classify_image as vision

        image = rng.standard_normal((1, 3, 224, 224), np.float32)
        return vision, vision.resnet18, vision.load_weights(), (image,)
    if name == "minilm":
        import rank_sentences as text

        return text, text.embed, text.load_weights(), text.tokenize([SENTENCE])
    import train_digits as digits

    batch = rng.random((digits.BATCH, 1, 8, 8), np.float32), rng.integers(0, 10, digits.BATCH)
    weights, running = digits.initial(rng)
    return digits, digits.step, weights, (running, *batch, 0.01)


def _in_torch(name: str) -> tuple[Callable[..., Any], tuple[Any, ...]]:
    import torch
    from torch.utils._pytree import tree_map_only

    from torch_ops import TORCH_OPS

    module, function, *arrays = _model(name)
    module.om = TORCH_OPS
    weights, inputs = tree_map_only(np.ndarray, torch.from_numpy, arrays)
    if name != "digits":
        return torch.no_grad()(partial(function, weights)), inputs
    optimiser = torch.optim.SGD([weight.requires_grad_() for weight in weights.values()], 1e-4)

    def step(*batch: Any) -> Any:
        optimiser.zero_grad()
        module.loss(weights, *batch).backward()
        optimiser.step()

    return step, inputs[:-1]


def _export(name: str, path: str) -> None:
    import torch

    function, inputs = _in_torch(name)
    network = type("Network", (torch.nn.Module,), {"forward": lambda _, *args: function(*args)})
    torch.onnx.export(network(), tuple(inputs), path, dynamo=False)


def _call(library: str, name: str, path: str) -> Callable[[], Any]:
    if library == "torch":
        function, inputs = _in_torch(name)
        return partial(function, *inputs)
    _, function, weights, inputs = _model(name)
    if library == "opmill":
        return partial(function, weights, *inputs)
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
        for name in ("resnet18", "minilm", "digits"):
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
