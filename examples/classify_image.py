"""Classifies an image with ResNet-18: `python examples/classify_image.py photo.jpg`."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps
from safetensors.numpy import load_file

import opmill as om

Weights = dict[str, Any]


def load_weights() -> Weights:
    return load_file(hf_hub_download("timm/resnet18.a1_in1k", "model.safetensors"))


def load_image(path: str) -> Any:
    """The middle of the picture, as a batch of one that is scaled as the model's training was."""
    pixels = np.asarray(ImageOps.exif_transpose(Image.open(path)).convert("RGB"), np.float32)
    side = max(1, round(0.95 * min(pixels.shape[:2])))
    top, left = ((size - side) // 2 for size in pixels.shape[:2])
    middle = pixels[None, top : top + side, left : left + side].transpose(0, 3, 1, 2)
    image = om.interpolate(middle, 224, mode="bicubic", antialias=True)
    mean, std = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], "f4")[..., None, None]
    return (image / 255 - mean) / std


def resnet18(weights: Weights, x: Any) -> Any:
    def layer(x: Any, conv: str, norm: str, stride: int = 1) -> Any:
        kernel = weights[f"{conv}.weight"]
        x = om.conv2d(x, kernel, None, stride, kernel.shape[-1] // 2)
        parts = ("running_mean", "running_var", "weight", "bias")
        return om.batch_norm(x, *[weights[f"{norm}.{part}"] for part in parts])

    x = om.max_pool2d(om.relu(layer(x, "conv1", "bn1", 2)), 3, 2, 1)
    for block in (f"layer{stage}.{index}" for stage in (1, 2, 3, 4) for index in (0, 1)):
        shrinks = f"{block}.downsample.0.weight" in weights
        y = om.relu(layer(x, f"{block}.conv1", f"{block}.bn1", 2 if shrinks else 1))
        y = layer(y, f"{block}.conv2", f"{block}.bn2")
        if shrinks:
            x = layer(x, f"{block}.downsample.0", f"{block}.downsample.1", 2)
        x = om.relu(om.add(x, y))
    return om.linear(om.mean(x, (2, 3)), weights["fc.weight"], weights["fc.bias"])


def main(path: str) -> None:
    # This model's files have no names for ImageNet's classes; those of another do.
    config = Path(hf_hub_download("microsoft/resnet-50", "config.json"))
    names = json.loads(config.read_bytes())["id2label"]
    chances = om.softmax(resnet18(load_weights(), load_image(path))[0], 0)
    for chance, index in zip(*om.topk(chances, 5), strict=True):
        print(f"{chance:6.1%}  {names[str(index)]}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
