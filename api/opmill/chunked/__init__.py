"""The interpreter of Dask arrays. Dask is optional, so is imported only once one is seen."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np

from opmill.chunked.errors import refuse_chunks
from opmill_runtime.dispatch import Foreign
from opmill_runtime.errors import OpError
from opmill_runtime.op import Args, Op


def _is_array(value: Any) -> bool:
    return hasattr(type(value), "__dask_graph__") and hasattr(type(value), "rechunk")


class Dask(Foreign):
    def claim(self, value: Any) -> Any:
        """A Dask array, or the one that a wrapper such as xarray's stands for."""
        is_collection = getattr(sys.modules.get("dask"), "is_dask_collection", None)
        if is_collection is None:
            return None
        if _is_array(value):
            return value
        data = getattr(value, "data", None)
        # An xarray counts as a collection even if only its coordinates are lazy.
        if isinstance(data, np.ndarray) or not (is_collection(data) or is_collection(value)):
            return None
        if _is_array(data) and is_collection(value):
            return data
        raise refuse_chunks()

    def refusal(self) -> OpError:
        return refuse_chunks()

    def process(self, op: Op, args: Args) -> Any:
        from opmill.chunked.strategies import call_on_chunks

        return call_on_chunks(op, args)
