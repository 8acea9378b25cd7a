# Generated from native_functions.yaml by templates/alias.py.j2. Do not edit.
"""Ops as PyTorch custom ops. This needs PyTorch."""

from opmill_runtime.bridges.pytorch import register as register
