"""Converts the other examples' models: `python examples/convert_models.py FOLDER NAME...`.

The names are minilm, resnet50, distilgpt2, whisper_encoder and whisper_decoder. This is the one
step that needs PyTorch and `transformers`.
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import torch
import transformers

import opmill.torch

ANY = torch.export.Dim.DYNAMIC
BATCH, BATCH_AND_LENGTH = {0: ANY}, {0: ANY, 1: ANY}

# A model, example inputs by name, and which of their sizes vary. Export fixes a size that is 0 or 1
# in the example, so no varying size is.
Recipe = tuple[Any, dict[str, Any], dict[str, Any]]


class CachedStep(torch.nn.Module):
    """A language model whose key-value cache is a list of pairs, which export can take apart."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.transformer, self.lm_head = model.transformer, model.lm_head

    def forward(self, tokens: Any, past: list[tuple[Any, Any]]) -> Any:
        cache = transformers.DynamicCache(past)
        states = self.transformer(tokens, past_key_values=cache).last_hidden_state
        return self.lm_head(states[:, -1]), [(layer.keys, layer.values) for layer in cache.layers]


class NextToken(torch.nn.Module):
    """Whisper's decoder, giving the scores of the token that follows."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.decoder, self.proj_out = model.model.decoder, model.proj_out

    def forward(self, tokens: Any, audio: Any) -> Any:
        states = self.decoder(tokens, encoder_hidden_states=audio, use_cache=False)
        return self.proj_out(states.last_hidden_state[:, -1])


def tokens() -> Any:
    return torch.arange(1000, 1010).reshape(2, 5)


def minilm() -> Recipe:
    model = transformers.AutoModel.from_pretrained("sentence-transformers/all-MiniLM-L6-v2")
    inputs = {"input_ids": tokens(), "attention_mask": torch.ones_like(tokens())}
    return model, inputs, dict.fromkeys(inputs, BATCH_AND_LENGTH)


def resnet50() -> Recipe:
    model = transformers.AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
    return model, {"pixel_values": torch.randn(2, 3, 224, 224)}, {"pixel_values": BATCH}


def distilgpt2() -> Recipe:
    model = transformers.AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2")
    past = [(torch.randn(2, 12, 3, 64), torch.randn(2, 12, 3, 64)) for _ in range(6)]
    sizes = {"tokens": BATCH_AND_LENGTH, "past": [({0: ANY, 2: ANY},) * 2] * 6}
    return CachedStep(model), {"tokens": tokens(), "past": past}, sizes


def whisper() -> Any:
    return transformers.WhisperForConditionalGeneration.from_pretrained("openai/whisper-tiny")


def whisper_encoder() -> Recipe:
    inputs = {"input_features": torch.randn(2, 80, 3000)}
    return whisper().model.encoder, inputs, {"input_features": BATCH}


def whisper_decoder() -> Recipe:
    inputs = {"tokens": tokens(), "audio": torch.randn(2, 1500, 384)}
    return NextToken(whisper()), inputs, {"tokens": BATCH_AND_LENGTH, "audio": BATCH}


RECIPES = {
    recipe.__name__: recipe
    for recipe in (minilm, resnet50, distilgpt2, whisper_encoder, whisper_decoder)
}


def convert(folder: Path, name: str) -> float | None:
    model, inputs, sizes = RECIPES[name]()
    program = torch.export.export(model.eval(), (), inputs, dynamic_shapes=sizes)
    return opmill.torch.convert(program, folder / name, check=True)


if __name__ == "__main__":
    if len(sys.argv) < 3 or not set(sys.argv[2:]) <= set(RECIPES):
        sys.exit(__doc__)
    for name in sys.argv[2:]:
        print(f"{name} is within {convert(Path(sys.argv[1]), name):.1e} of PyTorch")
