"""`torch.optim`."""

from opmill.torchlike.missing import module_getattr as _module_getattr
from opmill.torchlike.optim import lr_scheduler as lr_scheduler
from opmill.torchlike.optim.algorithms import SGD as SGD
from opmill.torchlike.optim.algorithms import Adam as Adam
from opmill.torchlike.optim.algorithms import AdamW as AdamW
from opmill.torchlike.optim.algorithms import RMSprop as RMSprop
from opmill.torchlike.optim.optimizer import Optimizer as Optimizer

__getattr__ = _module_getattr(__name__)
