"""PyTorch's files: a pickle of containers and tensors, and the tensors' storages beside it."""

from typing import Final

from opmill_runtime import dtypes

# What PyTorch calls the storage of each dtype. The other dtypes lie in an `UntypedStorage`.
STORAGES: Final = {
    "Bool": dtypes.bool_,
    "Byte": dtypes.uint8,
    "Char": dtypes.int8,
    "Short": dtypes.int16,
    "Int": dtypes.int32,
    "Long": dtypes.int64,
    "Half": dtypes.float16,
    "BFloat16": dtypes.bfloat16,
    "Float": dtypes.float32,
    "Double": dtypes.float64,
    "ComplexFloat": dtypes.complex64,
    "ComplexDouble": dtypes.complex128,
}
