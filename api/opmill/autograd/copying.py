"""New memory for a Tensor: from the data that it is made of, or from another Tensor."""

from __future__ import annotations

import copy
import itertools
import math
from typing import Any

import numpy as np

from opmill.aliases import relate_apart
from opmill.autograd import layout
from opmill.autograd.handle import Handle, owner, unwrap, wrap
from opmill.untyped import ops
from opmill_runtime import arguments, conversion, dtypes
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError
from opmill_runtime.rules import fits
from opmill_runtime.typing import Array, DTypeLike


def copy_data(data: Any, dtype: DTypeLike | None) -> Array:
    """Python numbers become float32 or complex64, as they do in ops; arrays keep their dtype."""
    array = conversion.to_tensor("data", unwrap(data))
    are_numbers = type(array) is not np.ndarray
    if are_numbers:
        array = conversion.from_lists("data", data)
        if dtype is None and array.dtype == np.float64:
            dtype = _own_dtype(data)
        elif dtype is None and array.dtype == np.complex128:
            dtype = "complex128" if _own_dtype(data) == "float64" else "complex64"
    own = dtypes.from_numpy("data", array.dtype)
    wanted = own if dtype is None else arguments.scalar_type("dtype", dtype)
    if are_numbers and array.size and wanted.kind == dtypes.INTEGER:
        ends = array.min().item(), array.max().item()
        if own is dtypes.float64 and 2**53 <= max(map(abs, ends)) < math.inf:
            array = np.array(data, object)  # NumPy has rounded the integers among the floats
            ends = int(array.min()), int(array.max())
        for value in ends:
            if not fits(value, wanted):
                raise ArgumentError(f"data holds {value}, which {wanted} cannot hold")
        if array.dtype == object:
            array = array.astype(np.int64)
    converted: Array = ops.astype(array, wanted)
    return converted


def _own_dtype(data: Any) -> str:
    """Of lists that NumPy reads as float64, as it also does integers that no one dtype holds."""
    items, has_floats = [data], False
    while items:
        kinds = set(map(type, items))
        has_floats |= float in kinds
        if kinds.issubset(dtypes.OF_NUMBER):
            break
        lists = [item for item in items if isinstance(item, (list, tuple))]
        has_floats |= not all(lists)  # an empty list counts as floats
        for item in items if len(lists) < len(items) else ():
            if not isinstance(item, (list, tuple, int)) and type(item) is not float:
                own = (item if isinstance(item, Tracer) else np.asarray(item)).dtype
                if own in (np.float64, np.complex128) and hasattr(item, "dtype"):
                    return "float64"
                has_floats |= own.kind not in "biu"
        items = list(itertools.chain.from_iterable(lists))
    return "float32" if has_floats else "int64"


def deep_copy(source: Any, memo: dict[Any, Any]) -> Any:
    """Tensors that share memory, and are copied together, share the copy of it."""
    tensor = memo[id(source)] = object.__new__(type(source))
    tensor._node = tensor._family = tensor._origin = None
    array, memory = source._array, owner(source._array)
    is_dense = layout.dense_order(memory.shape, memory.strides, memory.itemsize) is not None
    if is_dense and array.flags.writeable:
        key = Handle, id(memory)
        if key not in memo:
            memo[key] = wrap(source._kind, memory.copy("K")), memory  # which keeps its id taken
        whole = memo[key][0]
        tensor._array = layout.as_strided(whole._array, layout.geometry(array, memory))
        relate_apart(tensor, whole)
    else:
        tensor._array = copy_data(array, None)
    tensor.requires_grad = source.requires_grad
    if (grad := source.grad) is not None:
        tensor.grad = copy.deepcopy(grad if grad.is_leaf else grad.detach(), memo)
    return tensor
