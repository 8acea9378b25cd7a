"""Checked, vectorised, threaded ops on NumPy arrays."""

from typing import TYPE_CHECKING as _TYPE_CHECKING

from opmill_runtime.collector import few_collections as _few_collections

with _few_collections():
    from opmill import chunked as _chunked
    from opmill import fft as fft
    from opmill import linalg as linalg
    from opmill import special as special
    from opmill._tensor import Tensor as Tensor
    from opmill._tensor import tensor as tensor
    from opmill.autograd.mode import enable_grad as enable_grad
    from opmill.autograd.mode import is_grad_enabled as is_grad_enabled
    from opmill.autograd.mode import no_grad as no_grad
    from opmill.compiling import compile as compile
    from opmill.custom.function import custom_vjp as custom_vjp
    from opmill.transforms import detach as detach
    from opmill.transforms import grad as grad
    from opmill.transforms import hessian as hessian
    from opmill.transforms import jacfwd as jacfwd
    from opmill.transforms import jacrev as jacrev
    from opmill.transforms import jvp as jvp
    from opmill.transforms import value_and_grad as value_and_grad
    from opmill.transforms import vjp as vjp
    from opmill.transforms import vmap as vmap
    from opmill_ops import *  # noqa: F403
    from opmill_runtime import dispatch as _dispatch
    from opmill_runtime.core import cached_bytes as cached_bytes
    from opmill_runtime.core import empty_cache as empty_cache
    from opmill_runtime.core import get_instruction_set as get_instruction_set
    from opmill_runtime.core import get_num_threads as get_num_threads
    from opmill_runtime.core import instruction_sets as instruction_sets
    from opmill_runtime.core import set_cache_limit as set_cache_limit
    from opmill_runtime.core import set_instruction_set as set_instruction_set
    from opmill_runtime.core import set_num_threads as set_num_threads
    from opmill_runtime.errors import ArgumentError as ArgumentError
    from opmill_runtime.errors import BoundsError as BoundsError
    from opmill_runtime.errors import DimError as DimError
    from opmill_runtime.errors import DTypeError as DTypeError
    from opmill_runtime.errors import GradientError as GradientError
    from opmill_runtime.errors import OpError as OpError
    from opmill_runtime.errors import ShapeError as ShapeError
    from opmill_runtime.generators import Generator as Generator
    from opmill_runtime.loading import load as load
    from opmill_runtime.loading import loads as loads
    from opmill_runtime.random_state import manual_seed as manual_seed
    from opmill_runtime.version import __version__ as __version__

    # isort: split
    # This takes the place of the op of the same name, which gives a flat list.
    from opmill.histograms import histogramdd as histogramdd  # type: ignore[no-redef]

_dispatch.register(_chunked.Dask())

# A type checker cannot evaluate this, and takes the names from the imports above.
if not _TYPE_CHECKING:
    __all__ = [name for name in dir() if name[0] != "_" and callable(globals()[name])]
    __all__ += ["__version__"]
