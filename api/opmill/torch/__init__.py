"""Ops as PyTorch custom ops. This needs PyTorch."""

from opmill.torch.custom_ops import register as register
