"""`torch.nn.functional`: the ops of layers and losses, and nothing else."""

import opmill_ops as _ops
from opmill.torchlike.keywords import with_further_keywords as _further
from opmill.torchlike.missing import module_getattr as _module_getattr
from opmill.torchlike.namespaces import FUNCTIONAL as _FUNCTIONAL

__all__ = sorted(_FUNCTIONAL)
globals().update({name: _further(getattr(_ops, name), __name__, name) for name in __all__})
__getattr__ = _module_getattr(__name__)
