"""`torch.optim.lr_scheduler`."""

from opmill.torchlike.missing import module_getattr as _module_getattr
from opmill.torchlike.optim.controllers import ChainedScheduler as ChainedScheduler
from opmill.torchlike.optim.controllers import ReduceLROnPlateau as ReduceLROnPlateau
from opmill.torchlike.optim.controllers import SequentialLR as SequentialLR
from opmill.torchlike.optim.scheduler import LRScheduler as LRScheduler
from opmill.torchlike.optim.schedules import ConstantLR as ConstantLR
from opmill.torchlike.optim.schedules import CosineAnnealingLR as CosineAnnealingLR
from opmill.torchlike.optim.schedules import (
    CosineAnnealingWarmRestarts as CosineAnnealingWarmRestarts,
)
from opmill.torchlike.optim.schedules import ExponentialLR as ExponentialLR
from opmill.torchlike.optim.schedules import LambdaLR as LambdaLR
from opmill.torchlike.optim.schedules import LinearLR as LinearLR
from opmill.torchlike.optim.schedules import MultiplicativeLR as MultiplicativeLR
from opmill.torchlike.optim.schedules import MultiStepLR as MultiStepLR
from opmill.torchlike.optim.schedules import OneCycleLR as OneCycleLR
from opmill.torchlike.optim.schedules import PolynomialLR as PolynomialLR
from opmill.torchlike.optim.schedules import StepLR as StepLR

_LRScheduler = LRScheduler
__getattr__ = _module_getattr(__name__)
