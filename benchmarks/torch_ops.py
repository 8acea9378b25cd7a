"""PyTorch under opmill's flat namespace, so that one model's code runs on either."""

from types import SimpleNamespace

import torch

TORCH_OPS = SimpleNamespace(**(vars(torch) | vars(torch.nn.functional)))
