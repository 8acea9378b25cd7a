"""Converts the other examples' models: `python examples/convert_models.py FOLDER NAME...`.

The names are minilm, resnet50, distilgpt2, whisper_encoder and whisper_decoder. This is the one
step that needs PyTorch and `transformers`. With `--weights int8`, or float16 or bfloat16, a package
is called NAME_int8 and so on.
"""

from __future__ import annotations

import argparse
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
        self.transformer, self.lm_head = model.base_model, model.lm_head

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


def language_model(name: str) -> Recipe:
    """The example's cache is the model's own, so that the check sees realistic numbers."""
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    with torch.no_grad():
        layers = model(tokens()[:, :3], use_cache=True).past_key_values.layers
    past = [(layer.keys.contiguous(), layer.values.contiguous()) for layer in layers]
    sizes = {"tokens": BATCH_AND_LENGTH, "past": [({0: ANY, 2: ANY},) * 2] * len(past)}
    return CachedStep(model), {"tokens": tokens(), "past": past}, sizes


def distilgpt2() -> Recipe:
    return language_model("distilbert/distilgpt2")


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


def convert(folder: Path, name: str, weights: str | None = None) -> float | None:
    model, inputs, sizes = RECIPES[name]()
    program = torch.export.export(model.eval(), (), inputs, dynamic_shapes=sizes)
    package = folder / (f"{name}_{weights}" if weights else name)
    return opmill.torch.convert(program, package, check=True, weights=weights)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="+", choices=RECIPES, metavar="name")
    parser.add_argument("--weights", choices=("float16", "bfloat16", "int8"))
    arguments = parser.parse_args()
    for name in arguments.names:
        difference = convert(arguments.folder, name, arguments.weights)
        print(f"{name} is within {difference:.1e} of PyTorch")
