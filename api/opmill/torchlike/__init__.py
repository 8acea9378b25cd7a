"""PyTorch's interface on opmill's ops: `from opmill import torchlike as torch`.

docs/porting.md says what is here and what is left out.
"""

from importlib.util import find_spec as _find_spec
from math import e as e
from math import inf as inf
from math import nan as nan
from math import pi as pi
from typing import Any as _Any

from numpy import dtype as dtype

import opmill_ops as _ops
from opmill import get_num_threads as get_num_threads
from opmill import is_grad_enabled as is_grad_enabled
from opmill import set_num_threads as set_num_threads
from opmill import vmap as vmap
from opmill.histograms import histogramdd as _histogramdd
from opmill.torchlike import amp as amp
from opmill.torchlike import autograd as autograd
from opmill.torchlike import backends as backends
from opmill.torchlike import creation as _creation
from opmill.torchlike import cuda as cuda
from opmill.torchlike import dtypes as _dtypes
from opmill.torchlike import fft as fft
from opmill.torchlike import functions as _functions
from opmill.torchlike import linalg as linalg
from opmill.torchlike import methods as _methods
from opmill.torchlike import nn as nn
from opmill.torchlike import optim as optim
from opmill.torchlike import random as random
from opmill.torchlike import special as special
from opmill.torchlike import utils as utils
from opmill.torchlike.amp import GradScaler as GradScaler
from opmill.torchlike.amp import autocast as autocast
from opmill.torchlike.autograd import enable_grad as enable_grad
from opmill.torchlike.autograd import inference_mode as inference_mode
from opmill.torchlike.autograd import no_grad as no_grad
from opmill.torchlike.autograd import set_grad_enabled as set_grad_enabled
from opmill.torchlike.checkpoints.reading import load as load
from opmill.torchlike.checkpoints.writing import save as save
from opmill.torchlike.compiling import compile as compile
from opmill.torchlike.creation import Tensor as Tensor
from opmill.torchlike.creation import as_tensor as as_tensor
from opmill.torchlike.creation import from_numpy as from_numpy
from opmill.torchlike.creation import frombuffer as frombuffer
from opmill.torchlike.creation import scalar_tensor as scalar_tensor
from opmill.torchlike.creation import strided as strided
from opmill.torchlike.creation import tensor as tensor
from opmill.torchlike.devices import device as device
from opmill.torchlike.devices import get_default_device as get_default_device
from opmill.torchlike.devices import set_default_device as set_default_device
from opmill.torchlike.dtypes import finfo as finfo
from opmill.torchlike.dtypes import get_default_dtype as get_default_dtype
from opmill.torchlike.dtypes import iinfo as iinfo
from opmill.torchlike.dtypes import promote_types as promote_types
from opmill.torchlike.dtypes import set_default_dtype as set_default_dtype
from opmill.torchlike.functions import allclose as allclose
from opmill.torchlike.functions import batch_norm as batch_norm
from opmill.torchlike.functions import broadcast_shapes as broadcast_shapes
from opmill.torchlike.functions import dropout as dropout
from opmill.torchlike.functions import embedding as embedding
from opmill.torchlike.functions import equal as equal
from opmill.torchlike.functions import is_tensor as is_tensor
from opmill.torchlike.functions import set_float32_matmul_precision as set_float32_matmul_precision
from opmill.torchlike.functions import use_deterministic_algorithms as use_deterministic_algorithms
from opmill.torchlike.keywords import channels_last as channels_last
from opmill.torchlike.keywords import channels_last_3d as channels_last_3d
from opmill.torchlike.keywords import contiguous_format as contiguous_format
from opmill.torchlike.keywords import preserve_format as preserve_format
from opmill.torchlike.missing import missing as _missing
from opmill.torchlike.namespaces import ONLY_FUNCTIONAL as _ONLY_FUNCTIONAL
from opmill.torchlike.random import Generator as Generator
from opmill.torchlike.random import get_rng_state as get_rng_state
from opmill.torchlike.random import initial_seed as initial_seed
from opmill.torchlike.random import manual_seed as manual_seed
from opmill.torchlike.random import seed as seed
from opmill.torchlike.random import set_rng_state as set_rng_state
from opmill.torchlike.shapes import Size as Size
from opmill_runtime.dtypes import bfloat16 as _bfloat16
from opmill_runtime.version import __version__ as __version__


def _generated() -> "dict[str, _Any]":
    """The names that follow from the schema's ops and dtypes."""
    names: dict[str, _Any] = _creation.functions_of(_ops, __name__) | {"histogramdd": _histogramdd}
    names = {name: x for name, x in names.items() if name not in _ONLY_FUNCTIONAL}
    names |= {alias: names[name] for alias, name in _functions.ALIASES.items()}
    methods = ["adjoint", "detach", "is_complex", "is_floating_point", "numel"]
    methods += [f"{name}_" for name in names if hasattr(Tensor, f"{name}_")]
    names |= {name: getattr(Tensor, name) for name in methods}
    return names | _dtypes.NAMED | _creation.TYPED


def __getattr__(name: "str") -> _Any:
    if name == "bfloat16":
        return _bfloat16.numpy
    raise _missing(__name__, name)


if _find_spec("einops"):
    from opmill.torchlike import einops_backend as _einops_backend  # noqa: F401

accelerator = mps = backends.mps  # which a script asks whether they are available

_dtypes.extend_dtypes()
_methods.extend_tensors()
globals().update(_generated() | globals())
