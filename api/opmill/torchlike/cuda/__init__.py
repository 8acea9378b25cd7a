"""What a script asks before it settles for the CPU."""

from opmill.torchlike.cuda import amp as amp
from opmill.torchlike.missing import module_getattr


def is_available() -> bool:
    return False


def is_bf16_supported() -> bool:
    return False


def device_count() -> int:
    return 0


def manual_seed(seed: int) -> None:
    """Does nothing, as in PyTorch on a machine with no GPU."""


def empty_cache() -> None:
    """Likewise."""


manual_seed_all = manual_seed
__getattr__ = module_getattr(__name__)
