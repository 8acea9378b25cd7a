"""Generating text with weights in each format: `python benchmarks/generation.py`.

`products` times `linear` on weights far larger than the cache, beside PyTorch and the rate at which
memory can be read. `tokens` times a converted model, and measures what each format loses.
"""

from __future__ import annotations

import argparse
import functools
import importlib
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import instruction_sets
import llama_cpp

MODELS = {"gpt2": "openai-community/gpt2", "smollm2": "HuggingFaceTB/SmolLM2-135M-Instruct"}
FORMATS = ("float32", "float16", "bfloat16", "int8")
WEIGHT_BYTES, WIDTH, PROMPT_ROWS = 512 << 20, 2048, (4, 32, 256)
TOKENS = 128
TEXT = """\
The old mill stood where the river left the hills. For two hundred years the farmers of the \
valley had brought their wheat to it in the autumn, and had gone home with flour for the \
winter. When the railway came, it became cheaper to buy flour from the city, and the wheel \
stopped turning. The roof fell in, and birds made their nests among the beams. Last spring a \
young couple bought the building for almost nothing. They did not know much about mills, but \
they read every book that they could find, and they asked the oldest people in the village what \
they remembered. It took them a year to repair the wheel. On the day when the water was let in \
again, everyone came down to the bridge to watch, and the children were given the afternoon off \
from school. The first bag of flour was too coarse to bake with, but nobody minded. Now the \
mill is open three days a week, and there is usually a line of people waiting at the door \
before it opens in the morning."""


def best_in_turn(calls: dict[Any, Callable[[], Any]], rounds: int = 4) -> dict[Any, float]:
    """The least time of each. They take turns, since a shared machine's bandwidth drifts."""
    times = [
        {n: min(timeit.repeat(c, number=1, repeat=2)) for n, c in calls.items()}
        for _ in range(rounds)
    ]
    return {name: min(each[name] for each in times) for name in calls}


def products(group_size: int | None) -> None:
    import torch

    import opmill as om

    rng = np.random.default_rng(0)
    block = rng.standard_normal((4096, WIDTH), np.float32)
    x = rng.standard_normal((max(PROMPT_ROWS), WIDTH), np.float32)
    read = om.load(Path(__file__).with_name("read_bandwidth.yaml")).read
    memory = np.empty(WEIGHT_BYTES, np.uint8)
    readers = {
        (streams, prefetch): functools.partial(
            read, memory.view(np.int32).reshape(16, streams, -1, 16), prefetch
        )
        for streams in (1, 4)
        for prefetch in (False, True)
    }

    def measure(name: str) -> tuple[str, dict[Any, float]]:
        values, scales = om.quantize_weight(block, group_size)
        small = values if name == "int8" else om.astype(block, name)
        weight = memory.view(small.dtype).reshape(-1, WIDTH)
        weight.reshape(-1, *block.shape)[...] = small
        scales = np.tile(scales, (len(weight) // len(block), 1))

        def linear(rows: int, outputs: int) -> Callable[[], Any]:
            if name != "int8":
                return functools.partial(om.linear, x[:rows], weight[:outputs])
            arguments = x[:rows], weight[:outputs], scales[:outputs], None, group_size
            return functools.partial(om.quantized_linear, *arguments)

        calls = {"linear": linear(1, len(weight))}
        if name != "int8":
            row, transposed = om.astype(x[:1], name), weight.reshape(-1, 2 * WIDTH)
            long_row = np.resize(x, (1, len(transposed)))
            calls["alike"] = functools.partial(om.linear, row, weight)
            calls["matmul"] = functools.partial(om.matmul, long_row, transposed)
        times = best_in_turn(calls | readers)
        fastest = min(times[reader] for reader in readers)
        extra = 1 + scales.nbytes / WEIGHT_BYTES * (name == "int8")
        line = f"{name:<10}{WEIGHT_BYTES / fastest / 1e9:>10.1f}"
        line += f"{extra * fastest / times['linear']:>8.0%}"
        if name != "int8":
            kind = getattr(torch, name)
            theirs = [torch.from_numpy(a.view(np.uint8)).view(kind) for a in (row, weight)]
            peer = best_in_turn({0: lambda: torch.nn.functional.linear(*theirs)}, 2)[0]
            line += f"{fastest / times['matmul']:>12.0%}{peer / times['alike']:>10.2f}x"
            time.sleep(0.1)  # for PyTorch's threads to stop spinning
        return line, best_in_turn({rows: linear(rows, 16384) for rows in PROMPT_ROWS}, 2)

    print(f"{'':<20}one row, against reading    against    speed against float32, for rows")
    head = f"{'weights':<10}{'read GB/s':>10}{'linear':>8}{'transposed':>12}{'PyTorch':>11}"
    print(head + "".join(f"{rows:>10}" for rows in PROMPT_ROWS))
    results = {name: measure(name) for name in FORMATS}
    for line, times in results.values():
        ratios = (results["float32"][1][rows] / times[rows] for rows in PROMPT_ROWS)
        print(f"{line:<{len(head)}}" + "".join(f"{ratio:>9.2f}x" for ratio in ratios))


def prepare(
    arguments: argparse.Namespace, packages: dict[str, Path], peers: dict[str, Path]
) -> None:
    """Writes whichever of the packages and the GGUF files are missing."""
    missing = [name for name, path in packages.items() if not path.exists()]
    unwritten = [name for name, path in peers.items() if not path.exists()]
    if not missing and not unwritten:
        return
    import torch

    import opmill.torch

    sys.path.append(str(Path(__file__).parents[1] / "examples"))
    step, inputs, sizes = importlib.import_module("convert_models").language_model(
        MODELS[arguments.model]
    )
    program = missing and torch.export.export(step.eval(), (), inputs, dynamic_shapes=sizes)
    for name in missing:
        group_size = arguments.group_size if name == "int8" else None
        weights = None if name == "float32" else name
        opmill.torch.convert(program, packages[name], weights=weights, group_size=group_size)
    for name in unwritten:
        llama_cpp.write(step, peers[name], name)


def empty_cache(model: str) -> list[tuple[Any, Any]]:
    layers, heads = {"gpt2": (12, 12), "smollm2": (30, 3)}[model]
    return [(np.zeros((1, heads, 0, 64), np.float32),) * 2] * layers


def generate(package: Any, past: Any, token: int) -> None:
    for _ in range(TOKENS):
        scores, past = package.forward(np.array([[token]]), past)
        token = int(scores.argmax())


def quality(package: Any, past: Any, text: list[int]) -> tuple[float, Any]:
    """The text's perplexity, and the likeliest token at each place in it."""
    import opmill as om

    rows = []
    for token in text[:-1]:
        scores, past = package.forward(np.array([[token]]), past)
        rows.append(scores)
    scores = np.concatenate(rows)
    return float(np.exp(om.cross_entropy(scores, np.array(text[1:])))), scores.argmax(1)


def tokens(arguments: argparse.Namespace, folder: Path) -> None:
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    import opmill as om

    stems = {name: f"{arguments.model}_{name}" for name in arguments.weights}
    peers = {name: folder / f"{stem}.gguf" for name, stem in stems.items() if arguments.llama_bench}
    if arguments.group_size and "int8" in stems:
        stems["int8"] += f"_{arguments.group_size}"
    prepare(arguments, {name: folder / stem for name, stem in stems.items()}, peers)
    if arguments.part == "prepare":
        return
    tokenizer = Tokenizer.from_file(hf_hub_download(MODELS[arguments.model], "tokenizer.json"))
    text, past = tokenizer.encode(TEXT).ids, empty_cache(arguments.model)
    sys.path.append(str(folder))
    packages = {name: importlib.import_module(stem) for name, stem in stems.items()}
    runs = {
        name: functools.partial(generate, each, past, text[0]) for name, each in packages.items()
    }
    first = {}
    for name, package in packages.items():
        om.empty_cache()  # so that every length of the cache is new
        for _ in range(2):  # the weights are read from their file meanwhile
            package.forward(np.array([text[:1]]), past)
        first[name] = timeit.timeit(runs[name], number=1)
    qualities = {name: quality(package, past, text) for name, package in packages.items()}
    later = best_in_turn(runs, 1)
    print(f"{arguments.model}, {TOKENS} tokens from an empty cache; tokens a second")
    titles = ["first text", "", "later", "", "perplexity", "same token", "llama.cpp" * bool(peers)]
    print(f"{'weights':<10}" + "".join(f"{title:>{12 if title else 7}}" for title in titles))
    base = arguments.weights[0]
    for name, (perplexity, choices) in qualities.items():
        line = f"{name:<10}"
        for times in first, later:
            line += f"{TOKENS / times[name]:>12.1f}{times[base] / times[name]:>6.2f}x"
        line += f"{perplexity:>12.3f}{(choices == qualities[base][1]).mean():>12.1%}"
        if peers:
            options = arguments.llama_bench, peers[name], TOKENS, om.get_num_threads()
            line += f"{llama_cpp.tokens_a_second(*options):>12.1f}"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "part",
        nargs="?",
        choices=("products", "tokens", "prepare"),
        help="just one; the last only converts",
    )
    parser.add_argument("--model", choices=MODELS, default="gpt2")
    parser.add_argument(
        "--weights",
        choices=FORMATS,
        nargs="+",
        default=FORMATS,
        help="for the model, against the first",
    )
    parser.add_argument("--group-size", type=int, help="of int8 weights; a whole row by default")
    parser.add_argument("--folder", type=Path, help="keeps the converted models for the next run")
    parser.add_argument("--isa", choices=instruction_sets.NAMES, help="for opmill and PyTorch")
    parser.add_argument(
        "--llama-bench", type=Path, help="llama.cpp's program, which runs as it was built"
    )
    arguments = parser.parse_args()
    if arguments.isa:
        instruction_sets.hold_to(
            arguments.isa
        )  # which is why opmill and PyTorch are imported later
    if arguments.part != "products":
        with tempfile.TemporaryDirectory() as temporary:
            tokens(arguments, arguments.folder or Path(temporary))
    if arguments.part in (None, "products"):
        products(arguments.group_size)


if __name__ == "__main__":
    main()
