"""`torch.utils`."""

from opmill.torchlike.missing import module_getattr as _module_getattr
from opmill.torchlike.utils import data as data

__getattr__ = _module_getattr(__name__)
