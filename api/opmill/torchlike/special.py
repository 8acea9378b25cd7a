"""`torch.special`."""

import opmill_ops.special as _ops
from opmill.special import *  # noqa: F403
from opmill.torchlike import creation as _creation
from opmill.torchlike.missing import module_getattr as _module_getattr

globals().update(_creation.functions_of(_ops, __name__))
__getattr__ = _module_getattr(__name__)
