"""`torch.nn.utils`."""

from opmill.torchlike.missing import module_getattr as _module_getattr
from opmill.torchlike.nn.utils import rnn as rnn
from opmill.torchlike.nn.utils.gradients import clip_grad_norm_ as clip_grad_norm_
from opmill.torchlike.nn.utils.gradients import clip_grad_value_ as clip_grad_value_
from opmill.torchlike.nn.utils.gradients import clip_grads_with_norm_ as clip_grads_with_norm_
from opmill.torchlike.nn.utils.gradients import get_total_norm as get_total_norm
from opmill.torchlike.nn.utils.gradients import parameters_to_vector as parameters_to_vector
from opmill.torchlike.nn.utils.gradients import vector_to_parameters as vector_to_parameters

__getattr__ = _module_getattr(__name__)
