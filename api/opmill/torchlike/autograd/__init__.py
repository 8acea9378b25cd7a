"""`torch.autograd`, on opmill's tape."""

from opmill.torchlike.autograd.function import Function as Function
from opmill.torchlike.autograd.modes import enable_grad as enable_grad
from opmill.torchlike.autograd.modes import inference_mode as inference_mode
from opmill.torchlike.autograd.modes import no_grad as no_grad
from opmill.torchlike.autograd.modes import set_grad_enabled as set_grad_enabled
from opmill.torchlike.autograd.passes import Variable as Variable
from opmill.torchlike.autograd.passes import backward as backward
from opmill.torchlike.autograd.passes import grad as grad
from opmill.torchlike.missing import module_getattr as _module_getattr

__getattr__ = _module_getattr(__name__)
