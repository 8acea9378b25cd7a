"""Ranks sentences by likeness to the first: `python examples/rank_sentences.py QUERY TEXT...`."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

import opmill as om

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
LAYERS, HEADS, WIDTH, MOST_TOKENS = 6, 12, 384, 256

Weights = dict[str, Any]


def load_weights() -> Weights:
    return load_file(hf_hub_download(MODEL, "model.safetensors"))


def tokenize(sentences: list[str]) -> tuple[Any, Any]:
    """Tokens, padded to the longest sentence, and which of them are real."""
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    batch = tokenizer.encode_batch(sentences)
    return np.array([one.ids for one in batch]), np.array(
        [one.attention_mask for one in batch], bool
    )


def embed(weights: Weights, tokens: Any, real: Any) -> Any:
    """A unit vector for each sentence."""
    batch, length = tokens.shape

    def dense(x: Any, name: str) -> Any:
        return om.linear(x, weights[f"{name}.weight"], weights[f"{name}.bias"])

    def norm(x: Any, name: str) -> Any:
        weight, bias = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return om.layer_norm(x, (WIDTH,), weight, bias, 1e-12)

    def heads(x: Any, name: str) -> Any:
        return om.transpose(om.reshape(dense(x, name), (batch, length, HEADS, -1)), 1, 2)

    x = om.embedding(tokens, weights["embeddings.word_embeddings.weight"])
    x = om.add(x, weights["embeddings.position_embeddings.weight"][:length])
    x = norm(om.add(x, weights["embeddings.token_type_embeddings.weight"][0]), "embeddings")
    mask = real[:, None, None, :]
    for layer in (f"encoder.layer.{index}" for index in range(LAYERS)):
        name = f"{layer}.attention"
        q, k, v = (heads(x, f"{name}.self.{part}") for part in ("query", "key", "value"))
        y = om.reshape(om.transpose(om.scaled_dot_product_attention(q, k, v, mask), 1, 2), x.shape)
        x = norm(om.add(x, dense(y, f"{name}.output.dense")), f"{name}.output")
        y = dense(om.gelu(dense(x, f"{layer}.intermediate.dense")), f"{layer}.output.dense")
        x = norm(om.add(x, y), f"{layer}.output")
    return om.normalize(om.sum(om.mul(x, real[:, :, None]), 1))


def main(query: str, *texts: str) -> None:
    vectors = embed(load_weights(), *tokenize([query, *texts]))
    for score, index in zip(*om.sort(om.mv(vectors[1:], vectors[0]), descending=True), strict=True):
        print(f"{score:6.3f}  {texts[index]}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) > 2 else sys.exit(__doc__)
