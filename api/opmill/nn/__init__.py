"""For code ported from PyTorch."""

from opmill.nn import functional as functional
