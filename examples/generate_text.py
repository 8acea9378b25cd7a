"""Continues a text with DistilGPT-2 and a key-value cache, without PyTorch.

python examples/convert_models.py models distilgpt2
PYTHONPATH=models python examples/generate_text.py "The capital of France"

Smaller weights are faster. Give both commands `--weights int8`, or float16 or bfloat16.
"""

from __future__ import annotations

import argparse
import importlib
from types import ModuleType

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

LAYERS, HEADS, HEAD_SIZE = 6, 12, 64
NEW_TOKENS = 20


def generate(model: ModuleType, prompt: list[int], count: int) -> list[int]:
    """The likeliest token at each step. After the first, a step reads one token and the cache."""
    nothing = np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)
    past, unread, written = [(nothing, nothing)] * LAYERS, prompt, []
    for _ in range(count):
        scores, past = model.forward(np.array([unread]), past)
        unread = [int(scores.argmax())]
        written += unread
    return written


def main(text: str, weights: str | None = None) -> None:
    model = importlib.import_module(f"distilgpt2_{weights}" if weights else "distilgpt2")
    tokenizer = Tokenizer.from_file(hf_hub_download("distilbert/distilgpt2", "tokenizer.json"))
    print(text + tokenizer.decode(generate(model, tokenizer.encode(text).ids, NEW_TOKENS)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("text")
    parser.add_argument("--weights", choices=("float16", "bfloat16", "int8"))
    arguments = parser.parse_args()
    main(arguments.text, arguments.weights) if arguments.text else parser.error("the text is empty")
