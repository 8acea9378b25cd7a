"""The models of `models.py`: `transformers` architectures at real widths, with random weights.

Deep ones are cut to the depth that their settings show. Nothing is tuned to those in `HELD_OUT`.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

TOKENS = 128


class Architecture(NamedTuple):
    kind: str  # as `AutoConfig.for_model` takes it
    settings: dict[str, Any]
    input: str = "text"
    is_encoder: bool = False  # the encoder alone of an encoder-decoder


def _layers(hidden: int, heads: int, inner: int, depth: int, **others: Any) -> dict[str, Any]:
    sizes = {"hidden_size": hidden, "num_attention_heads": heads, "intermediate_size": inner}
    return sizes | {"num_hidden_layers": depth} | others


_DECODER = {"vocab_size": 8000, "use_cache": False}
_REGNET = {"hidden_sizes": [48, 104, 208, 440], "depths": [1, 3, 6, 6], "groups_width": 8}
_WHISPER = {"d_model": 384, "encoder_layers": 2, "encoder_attention_heads": 6}
_WHISPER |= {"encoder_ffn_dim": 1536, "decoder_layers": 1, "decoder_attention_heads": 6}
_EFFICIENTNET = {"width_coefficient": 1.0, "depth_coefficient": 1.0, "hidden_dim": 1280}

TUNED = {
    "mobilenet_v2": Architecture("mobilenet_v2", {}, "image"),
    "regnet_y_400mf": Architecture("regnet", _REGNET, "image"),
    "resnet50": Architecture("resnet", {}, "image"),
    "minilm": Architecture("bert", _layers(384, 12, 1536, 6)),
    "mpnet": Architecture("mpnet", _layers(768, 12, 3072, 3)),
    "qwen2": Architecture("qwen2", _layers(896, 14, 4864, 2, num_key_value_heads=2, **_DECODER)),
    "vit_small": Architecture("vit", _layers(384, 6, 1536, 4), "image"),
}
HELD_OUT = {
    "convnext_tiny": Architecture("convnext", {"depths": [1, 1, 3, 1]}, "image"),
    "efficientnet_b0": Architecture("efficientnet", _EFFICIENTNET, "image"),
    "swin_tiny": Architecture("swin", {"depths": [2, 2, 2, 2]}, "image"),
    "whisper_tiny": Architecture("whisper", _WHISPER, "speech", is_encoder=True),
    "t5_small": Architecture("t5", {"num_layers": 4, "num_decoder_layers": 1}, is_encoder=True),
    "pythia_160m": Architecture("gpt_neox", _layers(768, 12, 3072, 3, **_DECODER)),
    "smollm2": Architecture("llama", _layers(576, 9, 1536, 4, num_key_value_heads=3, **_DECODER)),
}
ARCHITECTURES = TUNED | HELD_OUT


def inputs(name: str, batch: int) -> tuple[Any, ...]:
    """In a batch of text, every other row is padded."""
    rng, kind = np.random.default_rng(batch), ARCHITECTURES[name].input
    if kind != "text":
        shape = (3, 224, 224) if kind == "image" else (80, 3000)
        return (rng.standard_normal((batch, *shape), np.float32),)
    mask = np.ones((batch, TOKENS), np.int64)
    mask[1::2, -9:] = 0
    return rng.integers(3, 8000, (batch, TOKENS)), mask


def model(name: str) -> Any:
    """A module from the inputs to the last hidden state."""
    import torch
    import transformers

    kind, settings, _, is_encoder = ARCHITECTURES[name]
    torch.manual_seed(0)
    inner = transformers.AutoModel.from_config(transformers.AutoConfig.for_model(kind, **settings))

    class Model(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.model = inner.encoder if is_encoder else inner

        def forward(self, x: Any, mask: Any = None) -> Any:
            options = {} if mask is None else {"attention_mask": mask}
            return self.model(x, **options).last_hidden_state

    made = Model().requires_grad_(False)
    for weight in made.parameters():
        if weight.ndim == 1:  # a bias of 0 or a scale of 1 would be folded away
            weight += 0.05 * torch.randn_like(weight)
    # With the statistics of real inputs, values neither vanish nor blow up on their way through.
    norms = [x for x in made.eval().modules() if isinstance(x, torch.nn.BatchNorm2d)]
    for norm in norms:
        norm.train().momentum = 1.0
        norm.weight.uniform_(0.3, 0.9)
        norm.bias.uniform_(0.1, 0.6)  # around 0, each layer would amplify the rounding before it
    if norms:
        made(*map(torch.from_numpy, inputs(name, 2)))
    return made.eval()
