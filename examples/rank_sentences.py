"""Ranks sentences by likeness to the first with MiniLM, without PyTorch.

python examples/convert_models.py models minilm
PYTHONPATH=models python examples/rank_sentences.py QUERY TEXT...
"""

from __future__ import annotations

import sys
from typing import Any

import minilm
import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

import opmill as om

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
MOST_TOKENS = 256


def tokenize(sentences: list[str]) -> tuple[Any, Any]:
    """Tokens, padded to the longest sentence, and which of them are real."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    batch = tokenizer.encode_batch(sentences)
    return np.array([one.ids for one in batch]), np.array([one.attention_mask for one in batch])


def embed(tokens: Any, real: Any) -> Any:
    """A unit vector for each sentence."""
    states = minilm.forward(tokens, real)["last_hidden_state"]
    return om.normalize(om.sum(om.mul(states, real[:, :, None]), 1))


def main(query: str, *texts: str) -> None:
    vectors = embed(*tokenize([query, *texts]))
    for score, index in zip(*om.sort(om.mv(vectors[1:], vectors[0]), descending=True), strict=True):
        print(f"{score:6.3f}  {texts[index]}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
