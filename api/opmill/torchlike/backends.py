"""The switches of libraries for GPUs. As in PyTorch on a CPU, setting one has no effect."""

from types import SimpleNamespace

from opmill.torchlike.cuda import is_available as _is_available
from opmill.torchlike.missing import module_getattr

cuda = SimpleNamespace(is_built=_is_available, matmul=SimpleNamespace(allow_tf32=False))
cudnn = SimpleNamespace(
    is_available=_is_available, enabled=True, allow_tf32=True, benchmark=False, deterministic=False
)
mps = SimpleNamespace(is_available=_is_available, is_built=_is_available)
__getattr__ = module_getattr(__name__)
