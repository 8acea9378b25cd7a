"""New memory for a Tensor: from the data that it is made of, or from another Tensor."""

from __future__ import annotations

import copy
from typing import Any

import numpy as np

from opmill.aliases import relate
from opmill.autograd import layout
from opmill.autograd.handle import Handle, owner, unwrap, wrap
from opmill.untyped import ops
from opmill_runtime import arguments, conversion, dtypes
from opmill_runtime.errors import ArgumentError
from opmill_runtime.rules import fits
from opmill_runtime.typing import Array, DTypeLike


def copy_data(data: Any, dtype: DTypeLike | None) -> Array:
    """Python floats become float32, as they do in ops; arrays keep their dtype."""
    array = conversion.to_tensor("data", unwrap(data))
    are_numbers = type(array) is not np.ndarray
    if are_numbers:
        array = conversion.from_lists("data", data)
        first = data
        while isinstance(first, (list, tuple)) and first:
            first = first[0]
        if dtype is None and array.dtype == np.float64 and not hasattr(first, "dtype"):
            dtype = "float32"
    own = dtypes.from_numpy("data", array.dtype)
    wanted = own if dtype is None else arguments.scalar_type("dtype", dtype)
    if are_numbers and array.size and wanted.kind == dtypes.INTEGER:
        for value in (array.min().item(), array.max().item()):
            if not fits(value, wanted):
                raise ArgumentError(f"data holds {value}, which {wanted} cannot hold")
    converted: Array = ops.astype(array, wanted)
    return converted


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
        relate(tensor, whole)
    else:
        tensor._array = copy_data(array, None)
    tensor.requires_grad = source.requires_grad
    if (grad := source.grad) is not None:
        tensor.grad = copy.deepcopy(grad if grad.is_leaf else grad.detach(), memo)
    return tensor
