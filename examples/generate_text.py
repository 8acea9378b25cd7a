"""Continues a text with DistilGPT-2 and a key-value cache, without PyTorch.

python examples/convert_models.py models distilgpt2
PYTHONPATH=models python examples/generate_text.py "The capital of France"
"""

from __future__ import annotations

import sys

import distilgpt2
import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

LAYERS, HEADS, HEAD_SIZE = 6, 12, 64
NEW_TOKENS = 20


def generate(prompt: list[int], count: int) -> list[int]:
    """The likeliest token at each step. After the first, a step reads one token and the cache."""
    nothing = np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)
    past, unread, written = [(nothing, nothing)] * LAYERS, prompt, []
    for _ in range(count):
        scores, past = distilgpt2.forward(np.array([unread]), past)
        unread = [int(scores.argmax())]
        written += unread
    return written


def main(text: str) -> None:
    tokenizer = Tokenizer.from_file(hf_hub_download("distilbert/distilgpt2", "tokenizer.json"))
    print(text + tokenizer.decode(generate(tokenizer.encode(text).ids, NEW_TOKENS)))


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 and sys.argv[1] else sys.exit(__doc__)
