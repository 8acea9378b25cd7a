"""`torch.nn`."""

from opmill.torchlike.nn import functional as functional
