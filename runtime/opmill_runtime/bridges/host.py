"""In a standalone package, hands the calls that need opmill to an installed one.

Plain arrays never come here, so no opmill, of whatever version, can change their results.
"""

from __future__ import annotations

import importlib
from typing import Any

import numpy as np

from opmill_runtime import random_state
from opmill_runtime.errors import ArgumentTypeError
from opmill_runtime.library import HOSTED
from opmill_runtime.op import Args, Op


def _needs_host(value: Any) -> bool:
    """By `type`, since a transform's values pass for arrays and floats in `isinstance`."""
    kind = type(value)
    if kind is np.ndarray or value is None:
        return False
    if kind in (list, tuple):
        return any([_needs_host(item) for item in value if type(item) not in (list, tuple)])
    if hasattr(kind, "__dask_graph__"):
        return value.__dask_graph__() is not None
    return any([base.__module__.partition(".")[0] == "opmill" for base in kind.__mro__])


class GuestOp(Op):
    def convert(self, args: Args) -> Any:
        if not any(map(_needs_host, args)):
            return super().convert(args)
        try:
            hosted = importlib.import_module(f"{self.library.module}.{HOSTED}._ops")
        except ImportError as error:
            message = (
                "a standalone package takes a Tensor, a transform's value or a Dask array only "
                f"beside the opmill that built it; pass NumPy arrays. {error}"
            )
            raise self.blame(ArgumentTypeError(message)) from error
        call = hosted.om_library.ops[self.name].call
        if self.draws:  # from this runtime's stream, as it does for plain arrays
            call = hosted.om_drawing_from(random_state.current_generator(), call, self.public_name)
        return call(*args)
