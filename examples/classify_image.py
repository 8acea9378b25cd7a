"""Classifies an image with ResNet-50, without PyTorch.

python examples/convert_models.py models resnet50
PYTHONPATH=models python examples/classify_image.py photo.jpg
"""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import resnet50
from huggingface_hub import hf_hub_download
from PIL import Image, ImageOps

import opmill as om


def load_image(path: str) -> Any:
    """The middle of the picture, as a batch of one that is scaled as the model's training was."""
    pixels = np.asarray(ImageOps.exif_transpose(Image.open(path)).convert("RGB"), np.float32)
    side = max(1, round(0.875 * min(pixels.shape[:2])))
    top, left = ((size - side) // 2 for size in pixels.shape[:2])
    middle = pixels[None, top : top + side, left : left + side].transpose(0, 3, 1, 2)
    image = om.interpolate(middle, 224, mode="bicubic", antialias=True)
    mean, std = np.array([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]], "f4")[..., None, None]
    return (image / 255 - mean) / std


def main(path: str) -> None:
    config = Path(hf_hub_download("microsoft/resnet-50", "config.json"))
    names = json.loads(config.read_bytes())["id2label"]
    chances = om.softmax(resnet50.forward(load_image(path))["logits"][0], 0)
    for chance, index in zip(*om.topk(chances, 5), strict=True):
        print(f"{chance:6.1%}  {names[str(index)]}")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)
