"""OpInfo samples as calls that both libraries can make."""

import json
import operator
from dataclasses import dataclass, replace
from pathlib import Path

import ml_dtypes
import numpy as np
import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map

import opmill as om
from parity import invariants

FAMILIES = json.loads((Path(__file__).parent / "ops.json").read_text())
INFOS = [info for info in op_db if any(info.name in names for names in FAMILIES.values())]

_NAMES = """bool uint8 uint16 uint32 uint64 int8 int16 int32 int64 float16 float32 float64
complex64 complex128"""
DTYPES = {getattr(torch, name): np.dtype(name) for name in _NAMES.split()}
DTYPES[torch.bfloat16] = np.dtype(ml_dtypes.bfloat16)

# These samples give their first two arguments the other way round.
_SWAPPED = {"where", "embedding", "embedding_bag", "einsum", "polygamma"}
# These are in-place methods of a Tensor, as is one variant of `normal`.
_METHODS = {"cauchy", "exponential", "geometric", "log_normal", "uniform"}
_NOT_IN_OPMILL = {"device", "layout", "memory_format", "requires_grad", "pin_memory"}


@dataclass(frozen=True)
class Call:
    """`args` and `kwargs` hold PyTorch's tensors, in the sample's order."""

    info: object
    args: tuple
    kwargs: dict

    @staticmethod
    def of(info, sample):
        return Call(info, (sample.input, *sample.args), dict(sample.kwargs))

    @property
    def op(self):
        """As in `om.linalg.norm`, unless the op is in the flat namespace under the same name."""
        name = self.info.name.removeprefix("nn.functional.")
        namespace, _, own = name.rpartition(".")
        if namespace and getattr(getattr(om, namespace), own, None) is getattr(om, own, False):
            return own
        return "unfold_dim" if self.info.name == "unfold" else name

    @property
    def function(self):
        def in_place(array, *args, **kwargs):
            array[...] = getattr(om.tensor(array), f"{self.op}_")(*args, **kwargs).numpy()
            return array

        if self.op in _METHODS or (self.op, self.info.variant_test_name) == ("normal", "in_place"):
            return in_place
        return invariants.for_opmill(self.info, operator.attrgetter(self.op)(om))

    @property
    def is_random(self):
        if self.info.name not in FAMILIES["random"]:
            return False
        if not self.info.name.startswith("nn.functional."):
            return True
        trains = self.kwargs.get("training", self.op in ("dropout2d", "dropout3d"))
        return trains and 0 < self.kwargs.get("p", 0.5) < 1

    @property
    def leaves(self):
        return tree_leaves((self.args, self.kwargs))

    @property
    def tensors(self):
        return [leaf for leaf in self.leaves if isinstance(leaf, torch.Tensor)]

    @property
    def is_expressible(self):
        """False for a call with a dtype or a kind of tensor that opmill does not have."""
        for leaf in self.leaves:
            is_tensor = isinstance(leaf, torch.Tensor)
            if is_tensor and (leaf.layout != torch.strided or leaf.device.type != "cpu"):
                return False
            if is_tensor and leaf.ndim > 64:  # NumPy's limit
                return False
            dtype = leaf.dtype if is_tensor else leaf
            if isinstance(dtype, torch.dtype) and dtype not in DTYPES:
                return False
        return True

    @property
    def has_unspecified_values(self):
        is_empty = self.op in ("empty", "empty_like")
        return is_empty or self.is_random or bool(self.kwargs.get("dropout_p"))

    @property
    def may_break_ties(self):
        """Whether any of several equal elements may be the one whose position is given."""
        ops = ("sort", "argsort", "topk", "kthvalue", "median", "nanmedian", "mode")
        return self.op in ops and not self.kwargs.get("stable")

    @property
    def is_unordered(self):
        return self.op == "topk" and not self.kwargs.get("sorted", (*self.args, *[True] * 4)[4])

    def map(self, change):
        """The same call with `change` applied to each tensor."""

        def each(leaf):
            return change(leaf) if isinstance(leaf, torch.Tensor) else leaf

        return replace(self, args=tree_map(each, self.args), kwargs=tree_map(each, self.kwargs))

    def for_opmill(self, convert):
        def each(leaf):
            if isinstance(leaf, torch.Tensor):
                return convert(leaf)
            return DTYPES[leaf] if isinstance(leaf, torch.dtype) else leaf

        kwargs = {name: v for name, v in self.kwargs.items() if name not in _NOT_IN_OPMILL}
        args = tree_map(each, self.args)
        if self.op in _SWAPPED and len(args) > 1:
            args = (args[1], args[0], *args[2:])
        if self.op == "polygamma" and "n" in kwargs:
            args = (kwargs.pop("n"), *args)
        return args, tree_map(each, kwargs)

    def __str__(self):
        def text(tensor):
            values = tensor.flatten().tolist() if 0 < tensor.numel() <= 4 else ""
            layout = "" if tensor.is_contiguous() else f" strides {tensor.stride()}"
            return _Text(f"{str(tensor.dtype)[6:]}{list(tensor.shape)}{layout}{values}")

        args, kwargs = self.for_opmill(text)
        parts = [*map(repr, args), *(f"{name}={value!r}" for name, value in kwargs.items())]
        return f"{self.op}({', '.join(parts)})"


class _Text(str):
    __repr__ = str.__str__


def is_inexact(dtype):
    return dtype.is_floating_point or dtype.is_complex


def to_numpy(tensor):
    """A copy with the same strides."""
    if not isinstance(tensor, torch.Tensor):
        return np.asarray(tensor)
    if tensor.dtype == torch.complex32:  # NumPy has none, and promotes float16 to complex64
        tensor = tensor.to(torch.complex64)
    tensor, dtype = tensor.detach().resolve_conj().resolve_neg(), DTYPES[tensor.dtype]
    if not tensor.numel():
        return np.zeros(tensor.shape, dtype)
    reach = 1 + sum((n - 1) * step for n, step in zip(tensor.shape, tensor.stride(), strict=True))
    data = tensor.as_strided((reach,), (1,)).view(torch.uint8).numpy().copy()
    strides = [step * dtype.itemsize for step in tensor.stride()]
    return np.ndarray(tensor.shape, dtype, data, strides=strides)


def dtypes_of(info, wanted=None):
    supported = info.supported_dtypes("cpu")
    return [
        d for d, ours in DTYPES.items() if d in supported and ours.name in (wanted or [ours.name])
    ]
