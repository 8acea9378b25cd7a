# Generated from native_functions.yaml by templates/alias.py.j2. Do not edit.
"""For code ported from PyTorch."""

from . import functional as functional
