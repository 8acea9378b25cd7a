"""The rest of PyTorch's methods, which Tensors get when `torchlike` is imported.

There is one class of Tensors, since the tape, the transforms and C all make them. It has no
`__getattr__`, which would slow every call, so each name that is left out is a property that raises.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

import opmill_ops
from opmill._tensor import Tensor
from opmill.autograd.handle import rebind
from opmill.deferred.active import undeferred
from opmill.faces.tensor import TensorFace
from opmill.torchlike import creation, keywords
from opmill.torchlike.autograd import hooks
from opmill.torchlike.devices import CPU, check_device, device
from opmill.torchlike.functions import ALIASES
from opmill.torchlike.missing import missing
from opmill.torchlike.shapes import Size
from opmill.untyped import ops
from opmill_ops._methods import Methods
from opmill_runtime import methods
from opmill_runtime.dtypes import BY_NAME
from opmill_runtime.errors import GradientError, ShapeError

# The ops that are not pointwise, and that PyTorch also has in place.
_WRITING: Final = """
    addbmm addmm addmv addr baddbmm cumprod cumsum index_add index_copy index_fill index_put
    index_reduce masked_fill masked_scatter put renorm scatter scatter_add scatter_reduce tril triu
"""
_RESHAPING: Final = "squeeze t transpose unsqueeze"
_LEFT_OUT: Final = """
    apply_ as_strided as_strided_ as_strided_scatter as_subclass ccol_indices chalf cholesky
    coalesce col_indices crow_indices dense_dim dequantize dim_order geqrf get_device
    indices int_repr is_coalesced is_conj is_inference is_neg is_nonzero is_pinned is_same_size
    is_set_to is_shared is_signed lu lu_solve map_ narrow_copy new_empty_strided orgqr ormqr
    qr record_stream register_post_accumulate_grad_hook resize resize_ resize_as
    resize_as_ row_indices set_ share_memory_ sparse_dim sparse_mask storage storage_offset svd
    to_dense to_sparse to_sparse_coo to_sparse_csc to_sparse_csr triangular_solve untyped_storage
    values
"""


def dtype_asked(*args: Any, **kwargs: Any) -> Any:
    """The dtype among the arguments of `to`, or None. It checks their device."""
    return _parse_to(*args, **kwargs)[0]


def _parse_to(*args: Any, **kwargs: Any) -> tuple[Any, bool, Any]:
    if args and (args[0] is None or isinstance(args[0], (int, device)) or _names_device(args[0])):
        check_device(args[0])
        args = args[1:]
    return _conversion(*args, **kwargs)


def _names_device(value: Any) -> bool:
    return isinstance(value, str) and value not in BY_NAME


def _conversion(
    dtype: Any = None,
    non_blocking: bool = False,
    copy: bool = False,
    *,
    device: Any = None,
    memory_format: Any = None,
) -> tuple[Any, bool, Any]:
    check_device(device)
    return (
        dtype.dtype if isinstance(dtype, (TensorFace, np.ndarray)) else dtype,
        copy,
        memory_format,
    )


_to_dtype: Final = TensorFace.to


class _Methods:
    """Its members are copied to every class of Tensors."""

    device = CPU
    layout = creation.strided
    is_cpu = True
    is_cuda = is_meta = is_mps = is_nested = is_quantized = is_sparse = False

    def to(self: Any, *args: Any, **kwargs: Any) -> Any:
        """The tensor in a dtype, on a device, or in those of another tensor."""
        dtype, copies, memory_format = _parse_to(*args, **kwargs)
        converted = self if dtype is None else _to_dtype(self, dtype)
        converted = ops.clone(self) if copies and converted is self else converted
        return converted if memory_format is None else keywords.laid_out(converted, memory_format)

    def cpu(self: Any) -> Any:
        return self

    pin_memory = cpu
    resolve_conj = resolve_neg = cpu  # as no Tensor puts off a conjugation or a negation
    det, inverse, slogdet = ops.linalg_det, ops.linalg_inv, ops.linalg_slogdet
    matrix_power = ops.linalg_matrix_power

    def cuda(self: Any, *args: Any, **kwargs: Any) -> None:
        check_device("cuda")

    def type(self: Any, dtype: Any = None, non_blocking: bool = False) -> Any:
        """The tensor in a dtype, or else the name of its type, such as `torch.FloatTensor`."""
        if dtype is None:
            names = [name for name, kind in creation.TYPED.items() if isinstance(self, kind)]
            return f"torch.{names[0] if names else self.dtype}"
        if isinstance(dtype, str):
            dtype = creation.TYPED.get(dtype.removeprefix("torch."), dtype)
        return _to_dtype(self, getattr(dtype, "_dtype", dtype))

    def byte(self: Any) -> Any:
        return _to_dtype(self, "uint8")

    def char(self: Any) -> Any:
        return _to_dtype(self, "int8")

    def short(self: Any) -> Any:
        return _to_dtype(self, "int16")

    def element_size(self: Any) -> Any:
        return self.dtype.itemsize

    itemsize = property(element_size)
    nbytes = property(lambda self: self.numel() * self.dtype.itemsize)
    nelement = TensorFace.numel
    ndimension = TensorFace.dim

    def stride(self: Any, dim: int | None = None) -> Any:
        """In elements."""
        strides = tuple([stride // self.dtype.itemsize for stride in self.strides])
        return strides if dim is None else strides[dim]

    def data_ptr(self: Any) -> Any:
        return self._elements().ctypes.data

    def __reversed__(self: Any) -> Any:
        return ops.flip(self, 0) if self.ndim else self

    def adjoint(self: Any) -> Any:
        return self.mH

    def new(self: Any, *args: Any) -> Any:
        return creation.of_sizes_or_data(self.dtype, args)

    def fill_diagonal_(self: Any, fill_value: Any) -> Any:
        self[(np.arange(min(self.shape)),) * max(self.ndim, 2)] = fill_value
        return self

    def detach_(self: Any) -> Any:
        if self.is_leaf:
            return self.requires_grad_(False)
        self._node = None
        return self


def _new(make: Callable[..., Any]) -> Callable[..., Any]:
    def method(self: Any, *args: Any, dtype: Any = None, **kwargs: Any) -> Any:
        return make(*args, dtype=self.dtype if dtype is None else dtype, **kwargs)

    return method


def _reshaping(function: Callable[..., Any]) -> Callable[..., Any]:
    @undeferred
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        view = function(self, *args, **kwargs)
        if not view.requires_grad:
            self.data = view
        elif self.is_leaf:
            raise GradientError("a leaf that requires a gradient can change only under no_grad()")
        elif view is not self:
            rebind(self, view, is_view=True)
            self._node = view._node
        return self

    return method


def _is_contiguous(self: Any, memory_format: Any = None) -> bool:
    try:
        return bool(keywords.in_memory_order(self, memory_format)._array.flags.c_contiguous)
    except ShapeError:
        return False


def _left_out(name: str) -> property:
    def get(self: Any) -> Any:
        raise missing("Tensor", name)

    return property(get)


def extend_tensors() -> None:
    members = {name: x for name, x in vars(_Methods).items() if callable(x) or name[:2] != "__"}
    members |= {name: _left_out(name) for name in _LEFT_OUT.split()}
    makers = creation.functions_of(opmill_ops, __name__) | {"tensor": creation.tensor}
    for name in ("empty", "full", "ones", "tensor", "zeros"):
        members[f"new_{name}"] = _new(makers[name])
    for name in _WRITING.split():
        members[f"{name}_"] = methods.in_place(getattr(ops, name))
    for name, member in vars(Methods).items():
        if callable(member) and keywords.takes_further(member) and name not in vars(TensorFace):
            method = keywords.with_further_keywords(member, "opmill", f"Tensor.{name}")
            setattr(TensorFace, name, method)
    TensorFace._size = Size
    for alias, name in ALIASES.items():
        for suffix in ("", "_"):
            if hasattr(TensorFace, name + suffix):
                members[alias + suffix] = getattr(TensorFace, name + suffix)
    for name, member in members.items():
        if name == "to" or not hasattr(TensorFace, name):
            setattr(TensorFace, name, member)
    on_tape: dict[str, Any] = {
        "grad_fn": property(lambda self: None if self.is_leaf else self._node),
        "is_contiguous": _is_contiguous,
        "shape": property(lambda self: Size(self._array.shape)),
        "register_hook": hooks.register_hook,
        "retain_grad": hooks.retain_grad,
        "retains_grad": property(hooks.retains_grad),
    }
    on_tape |= {f"{name}_": _reshaping(getattr(ops, name)) for name in _RESHAPING.split()}
    for name, member in on_tape.items():
        setattr(Tensor, name, member)
