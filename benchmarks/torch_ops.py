"""PyTorch under opmill's flat namespace, so that the same code runs on either."""

import types

import torch

TORCH_OPS = types.ModuleType("torch_ops")  # a module, as attributes of those are found fastest
vars(TORCH_OPS).update(vars(torch) | vars(torch.nn.functional))
