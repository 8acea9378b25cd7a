"""Times a training step of four small models: `python benchmarks/training.py [FILTER]`.

The same script runs on PyTorch and on `opmill.torchlike`, each in a process of its own.
"""

from __future__ import annotations

import argparse
import importlib
import re
import statistics
import sys
import time
import warnings
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

import numpy as np

import tables
import worker

OURS = ("eager", "compiled")
TOKENS, WIDTH, LENGTH = 96, 128, 64
WARM_STEPS, ROUNDS, ROUND_SECONDS = 4, 5, 0.15


def transformer(torch: Any, rng: np.random.Generator) -> tuple[Any, Any, Any]:
    nn = torch.nn

    class Model(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.tokens, self.places = nn.Embedding(TOKENS, WIDTH), nn.Embedding(LENGTH, WIDTH)
            layer = nn.TransformerEncoderLayer(
                WIDTH, 4, 4 * WIDTH, 0.0, "gelu", batch_first=True, norm_first=True
            )
            self.blocks = nn.TransformerEncoder(layer, 2, nn.LayerNorm(WIDTH))
            self.head = nn.Linear(WIDTH, TOKENS)
            self.mask = nn.Transformer.generate_square_subsequent_mask(LENGTH)

        def forward(self, text: Any) -> Any:
            x = self.tokens(text) + self.places(torch.arange(LENGTH))
            return self.head(self.blocks(x, self.mask, is_causal=True)).flatten(0, 1)

    return Model(), rng.integers(TOKENS, size=(16, LENGTH)), rng.integers(TOKENS, size=16 * LENGTH)


def cnn(torch: Any, rng: np.random.Generator) -> tuple[Any, Any, Any]:
    nn, layers = torch.nn, []
    for channels in ((3, 16), (16, 32), (32, 64)):
        layers += [nn.Conv2d(*channels, 3, padding=1), nn.BatchNorm2d(channels[1])]
        layers += [nn.ReLU(), nn.MaxPool2d(2)]
    model = nn.Sequential(*layers, nn.Flatten(), nn.Linear(64 * 4 * 4, 10))
    return model, rng.standard_normal((32, 3, 32, 32), np.float32), rng.integers(10, size=32)


def lstm(torch: Any, rng: np.random.Generator) -> tuple[Any, Any, Any]:
    nn = torch.nn

    class Model(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.tokens = nn.Embedding(TOKENS, WIDTH)
            self.lstm = nn.LSTM(WIDTH, WIDTH, batch_first=True)
            self.head = nn.Linear(WIDTH, TOKENS)

        def forward(self, text: Any) -> Any:
            return self.head(self.lstm(self.tokens(text))[0]).flatten(0, 1)

    return Model(), rng.integers(TOKENS, size=(32, LENGTH)), rng.integers(TOKENS, size=32 * LENGTH)


def mlp(torch: Any, rng: np.random.Generator) -> tuple[Any, Any, Any]:
    nn = torch.nn
    model = nn.Sequential(
        nn.Linear(784, 256), nn.ReLU(), nn.Linear(256, 256), nn.ReLU(), nn.Linear(256, 10)
    )
    return model, rng.standard_normal((64, 784), np.float32), rng.integers(10, size=64)


MODELS = {model.__name__: model for model in (transformer, cnn, lstm, mlp)}


def training_step(library: str, name: str, seed: int) -> Callable[[], float]:
    """The weights come from NumPy, so that the libraries' losses can be compared."""
    torch = importlib.import_module("torch" if library == "torch" else "opmill.torchlike")
    rng = np.random.default_rng(seed)
    model, *batch = MODELS[name](torch, rng)
    for param in model.parameters():
        spread = param.shape[-1] ** -0.5 if param.ndim == 2 else 0.1
        param.data.copy_(torch.tensor(rng.normal(0, spread, tuple(param.shape))))
    inputs, targets = map(torch.tensor, batch)
    # The rate is low because a batch that is learnt by heart gives subnormal gradients.
    optimizer, criterion = torch.optim.AdamW(model.parameters(), 1e-5), torch.nn.CrossEntropyLoss()

    def step(inputs: Any, targets: Any) -> Any:
        optimizer.zero_grad()
        loss = criterion(model(inputs), targets)
        loss.backward()
        optimizer.step()
        return loss

    run = importlib.import_module("opmill").compile(step) if library == "compiled" else step
    return lambda: run(inputs, targets).item()


def serve(library: str, seed: int, pipe: Connection) -> None:
    """Answers a name with the first losses, and then with the seconds that a step takes."""
    warnings.simplefilter("ignore")
    steps: dict[str, Callable[[], float]] = {}
    while name := pipe.recv():
        if name not in steps:
            steps[name] = training_step(library, name, seed)
            answer: Any = [steps[name]() for _ in range(WARM_STEPS)]
        else:
            marks = [time.perf_counter()]
            while marks[-1] - marks[0] < ROUND_SECONDS:
                steps[name]()
                marks.append(time.perf_counter())
            answer = statistics.median(np.diff(marks))
        worker.settle()
        pipe.send(answer)


def measure(workers: worker.Workers, name: str) -> dict[str, float]:
    libraries = ("torch", *OURS)
    want, *ours = [workers.ask(library, name) for library in libraries]
    if not np.allclose(ours, want, 1e-4):
        sys.exit(f"{name}: opmill's losses are {ours}, PyTorch's are {want}")
    rounds = [[workers.ask(library, name) for library in libraries] for _ in range(ROUNDS)]
    return dict(zip(libraries, np.median(rounds, 0), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a regular expression for case names")
    parser.add_argument("--seed", type=int, default=0, help="of the weights and the data")
    arguments = parser.parse_args()
    workers = worker.Workers(serve, arguments.seed)
    names = [name for name in MODELS if re.search(arguments.filter, f"training: {name}")]
    results = {name: measure(workers, name) for name in names}
    workers.close()
    if not results:
        return
    ratios = {name: [times["torch"] / times[x] for x in OURS] for name, times in results.items()}
    ratios["geometric mean"] = list(np.exp(np.log(list(ratios.values())).mean(0)))
    rows = []
    for name, pair in ratios.items():
        times = [f"{x * 1e3:.2f}" for x in results[name].values()] if name in results else [""] * 3
        rows.append([name, *times, *[f"{x:.2f}" for x in pair]])
    headings = ["model", "PyTorch, ms", "opmill, ms", "compiled, ms", "ratio", "compiled ratio"]
    print(tables.table(headings, rows))


if __name__ == "__main__":
    main()
