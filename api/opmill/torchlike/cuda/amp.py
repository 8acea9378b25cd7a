"""The older names of `torch.amp`."""

import functools
from typing import Any

from opmill.torchlike import amp
from opmill.torchlike.missing import module_getattr


def autocast(enabled: bool = True, dtype: Any = None, cache_enabled: bool = True) -> amp.autocast:
    return amp.autocast("cuda")


GradScaler = functools.partial(amp.GradScaler, "cuda")
__getattr__ = module_getattr(__name__)
