"""Generating text with weights in each format: `python benchmarks/generation.py [FILTER]`.

It times a converted model, and measures what each format loses. llama.cpp is timed too if
`llama-bench` is on the path.
"""

from __future__ import annotations

import argparse
import importlib
import re
import shutil
import statistics
import sys
import time
from itertools import zip_longest
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import instruction_sets
import llama_cpp
import tables
from weight_formats import FORMATS
from worker import Workers

TOKENS, ROUNDS = 128, 3
# The options of each conversion.
VARIANTS = {name: {"weights": name} for name in FORMATS}
VARIANTS |= {"float32": {}, "int8_64": {"weights": "int8", "group_size": 64}}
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


class Model(NamedTuple):
    repository: str
    layers: int
    key_heads: int


MODELS = {"gpt2": Model("openai-community/gpt2", 12, 12)}


def package_of(model: str, variant: str, options: argparse.Namespace) -> Path:
    return Path(options.cache, f"{model}_{variant}")


def gguf_of(model: str, weights: str, options: argparse.Namespace) -> Path:
    return Path(options.cache, f"{model}_{weights}.gguf")


def fill_cache(model: str, options: argparse.Namespace) -> None:
    """Writes whichever of the packages and the GGUF files are missing."""
    missing = [x for x in VARIANTS if not package_of(model, x, options).exists()]
    unwritten = [
        x for x in FORMATS if options.llama_bench and not gguf_of(model, x, options).exists()
    ]
    if not missing and not unwritten:
        return
    import torch

    import opmill.torch

    sys.path.append(str(Path(__file__).parents[1] / "examples"))
    recipe = importlib.import_module("convert_models").language_model
    step, inputs, sizes = recipe(MODELS[model].repository)
    program = missing and torch.export.export(step.eval(), (), inputs, dynamic_shapes=sizes)
    options.cache.mkdir(parents=True, exist_ok=True)
    for name in missing:
        opmill.torch.convert(program, package_of(model, name, options), **VARIANTS[name])
    for name in unwritten:
        llama_cpp.write(step, gguf_of(model, name, options), name)


def empty_cache(model: Model) -> list[tuple[Any, Any]]:
    return [(np.zeros((1, model.key_heads, 0, 64), np.float32),) * 2] * model.layers


def tokens_a_second(package: Any, model: Model, count: int) -> float:
    past, token, start = empty_cache(model), 500, time.perf_counter()
    for _ in range(count):
        scores, past = package.forward(np.array([[token]]), past)
        token = int(scores.argmax())
    return count / (time.perf_counter() - start)


def quality(package: Any, model: Model, text: list[int]) -> tuple[float, Any]:
    """The text's perplexity, and the likeliest token at each place in it."""
    import opmill as om

    past, rows = empty_cache(model), []
    for token in text[:-1]:
        scores, past = package.forward(np.array([[token]]), past)
        rows.append(scores)
    scores = np.concatenate(rows)
    return float(np.exp(om.cross_entropy(scores, np.array(text[1:])))), scores.argmax(1)


def serve(folder: str, seed: int, pipe: Connection) -> None:
    sys.path.append(str(Path(folder).parent))
    package = importlib.import_module(Path(folder).name)
    while question := pipe.recv():
        function, *arguments = question
        pipe.send(function(package, *arguments))


def compare(name: str, options: argparse.Namespace) -> str:
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    import opmill as om

    model, workers = MODELS[name], Workers(serve, 0)
    text = Tokenizer.from_file(hf_hub_download(model.repository, "tokenizer.json")).encode(TEXT).ids

    def each(*question: Any) -> list[Any]:
        return [workers.ask(str(package_of(name, x, options)), question) for x in VARIANTS]

    each(tokens_a_second, model, 3)  # which makes the programs
    # In the first text every length of the cache is a new shape. The formats take turns, since a
    # shared machine's bandwidth drifts.
    first, *turns = (each(tokens_a_second, model, TOKENS) for _ in range(1 + ROUNDS))
    later = [statistics.median(rates) for rates in zip(*turns, strict=True)]
    peers = [gguf_of(name, x, options) for x in FORMATS if options.llama_bench]
    theirs = [
        llama_cpp.tokens_a_second(options.llama_bench, path, TOKENS, om.get_num_threads())
        for path in peers
    ]
    qualities = each(quality, model, text)
    workers.close()
    columns = {
        "weights": [name.replace("_", " in groups of ") for name in VARIANTS],
        "first text": [f"{rate:.0f} ({rate / first[0]:.2f}x)" for rate in first],
        "later texts": [f"{rate:.0f} ({rate / later[0]:.2f}x)" for rate in later],
        "llama.cpp": [f"{rate:.0f}" for rate in theirs],
        "perplexity": [f"{perplexity:.2f}" for perplexity, _ in qualities],
        "same token": [f"{(choices == qualities[0][1]).mean():.1%}" for _, choices in qualities],
    }
    filled = {title: cells for title, cells in columns.items() if cells}
    return tables.table(list(filled), list(zip_longest(*filled.values(), fillvalue="")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add, cache = parser.add_argument, Path(__file__).parents[1] / "build" / "generation"
    add("filter", nargs="?", default="", help='a regular expression, to match "generation: MODEL"')
    add("--cache", type=Path, default=cache, help="a folder for the converted models")
    add("--isa", nargs="+", choices=instruction_sets.NAMES, help="by default, the CPU's")
    add("--llama-bench", default=shutil.which("llama-bench"), help="which runs as it was built")
    options = parser.parse_args()
    for name in MODELS:
        if re.search(options.filter, f"generation: {name}"):
            fill_cache(name, options)
            for isa in instruction_sets.in_turn(options.isa):
                print(
                    f"\n{name} with {isa}, in tokens a second:\n{compare(name, options)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
