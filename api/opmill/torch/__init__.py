"""Ops as PyTorch custom ops, and PyTorch's models as packages of ops. This needs PyTorch."""

from opmill.torch.converter import convert as convert
from opmill.torch.custom_ops import register as register
from opmill.torch.source import ConversionError as ConversionError
