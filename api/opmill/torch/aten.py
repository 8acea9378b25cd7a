"""The ATen ops that no entry matches by name and signature, and Python's arithmetic on sizes.

A rule takes the node and its arguments in ATen's order, and gives None to decline.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

import torch
from torch.fx import Node

from opmill.torch.source import Code, call, code

RENAMED: Final = {
    **{"__and__": "bitwise_and", "__or__": "bitwise_or", "__xor__": "bitwise_xor"},
    **{"__lshift__": "bitwise_left_shift", "__rshift__": "bitwise_right_shift"},
    **{"_softmax": "softmax", "_log_softmax": "log_softmax", "log_sigmoid": "logsigmoid"},
    **{"_adaptive_avg_pool2d": "adaptive_avg_pool2d", "_conj": "conj"},
    **{"_adaptive_avg_pool3d": "adaptive_avg_pool3d", "constant_pad_nd": "pad"},
    **{"split_with_sizes": "split", "unsafe_split": "split", "cross_entropy_loss": "cross_entropy"},
    **{"nll_loss_nd": "nll_loss", "unfold": "unfold_dim", "im2col": "unfold", "col2im": "fold"},
    **{f"max_pool{n}d_with_indices": f"max_pool{n}d" for n in (1, 2, 3)},
}

SCALAR: Final[dict[Any, str]] = {
    **{operator.add: "{} + {}", operator.sub: "{} - {}", operator.mul: "{} * {}"},
    **{operator.truediv: "{} / {}", operator.floordiv: "{} // {}", operator.mod: "{} % {}"},
    **{operator.pow: "({}) ** {}", operator.neg: "-{}", operator.pos: "+{}"},
    **{operator.eq: "{} == {}", operator.ne: "{} != {}", operator.lt: "{} < {}"},
    **{operator.le: "{} <= {}", operator.gt: "{} > {}", operator.ge: "{} >= {}"},
    **{operator.and_: "{} & {}", operator.or_: "{} | {}", operator.abs: "abs({})"},
    **{torch.sym_max: "max({}, {})", torch.sym_min: "min({}, {})", torch.sym_not: "not {}"},
    **{torch.sym_float: "float({})", torch.sym_int: "int({})", math.trunc: "int({})"},
    **{math.floor: "math.floor({})", math.ceil: "math.ceil({})", round: "round({})"},
    **{torch.sym_sqrt: "math.sqrt({})", torch._sym_sqrt: "math.sqrt({})"},
    **{torch.sym_ite: "{1} if {0} else {2}", operator.getitem: "{}[{}]"},
}

CHECKED_AT_EXPORT: Final = ("_assert_tensor_metadata", "sym_constrain_range_for_size")


@dataclass(frozen=True)
class Copy:
    """Nothing is written in place, so a copy needs to be made only if the caller will get it."""

    value: Any


@dataclass(frozen=True)
class First:
    """The first result of an op, which serves if the others go unused."""

    value: Code


def _sizes(node: Node) -> list[Any]:
    """Integers, and expressions for the sizes that vary. Comparing these adds no guard."""
    return [_size(size) for size in node.meta["val"].shape]


def _size(size: Any) -> Any:
    size = size.meta["val"] if isinstance(size, Node) else size
    size = size.node.expr if isinstance(size, torch.SymInt) else size
    return int(size) if getattr(size, "is_Integer", False) else size


def _dtype(node: Node) -> Any:
    return node.meta["val"].dtype


def _view(node: Node, x: Node, shape: Any) -> Any:
    """A -1 beside a size that varies is spelled out, as it has no one value when that size is 0."""
    if isinstance(shape, torch.dtype):
        return None
    if _sizes(x) == _sizes(node):
        return x
    if -1 not in shape or not any(isinstance(size, Node) for size in shape):
        return call("om.reshape", x, shape)
    at = shape.index(-1)
    missing = _sizes(node)[at]
    if not isinstance(missing, int):
        factors, divisor = dict(enumerate(_sizes(x))), 1
        for size in map(_size, [*shape[:at], *shape[at + 1 :]]):
            if (axis := next((a for a in factors if factors[a] == size), None)) is not None:
                del factors[axis]
            elif isinstance(size, int):
                divisor *= size
            else:
                return call("om.reshape", x, shape)
        product = " * ".join(f"{{0}}.shape[{axis}]" for axis in factors) or "1"
        missing = code(product + f" // {divisor}" * (divisor != 1), x)
    return call("om.reshape", x, [*shape[:at], missing, *shape[at + 1 :]])


def _slice(node: Node, x: Node, dim: int, start: Any, end: Any, step: Any) -> Any:
    start, end = start or None, None if end == 2**63 - 1 else end
    if (start, end, step) == (None, None, 1):
        return x
    bounds = [code("") if bound is None else bound for bound in (start, end)] + [step] * (step != 1)
    dim %= len(_sizes(x))
    before = "..., " if 1 < dim == len(_sizes(x)) - 1 else ":, " * dim
    return code(f"{{}}[{before}{':'.join(['{}'] * len(bounds))}]", x, *bounds)


def _subscripts(indices: Any) -> list[Any]:
    """PyTorch reads uint8 as a mask."""
    return [
        call("om.ne", index, 0) if index is not None and _dtype(index) == torch.uint8 else index
        for index in indices
    ]


def _index(node: Node, x: Node, indices: Any) -> Code:
    parts = [code(":") if index is None else index for index in _subscripts(indices)]
    parts += [code("...")] * (not _sizes(node))  # or NumPy would give a scalar
    return code(f"{{}}[{', '.join(['{}'] * len(parts))}]", x, *parts)


def _index_put(node: Node, x: Node, indices: Any, values: Node, accumulate: bool) -> Code | None:
    """`index_put` indexes the leading axes, so whole axes before the indices are moved behind."""
    skipped = next(at for at, index in enumerate(indices) if index is not None)
    if None in (given := _subscripts(indices[skipped:])):
        return None
    if not skipped:
        return call("om.index_put", x, given, values, accumulate)
    masks = [i for i in indices[skipped:] if _dtype(i) in (torch.bool, torch.uint8)]
    ranks = [1 if i in masks else len(_sizes(i)) for i in indices[skipped:]]
    indexed = len(given) + sum(len(_sizes(mask)) - 1 for mask in masks)
    lacking = len(_sizes(x)) - indexed + max(ranks) - len(_sizes(values))
    if lacking < 0:
        return None
    front, back = tuple(range(skipped)), tuple(range(-skipped, 0))
    source = code(f"{{}}[{'None, ' * lacking}...]", values)
    moved, source = (call("om.movedim", array, front, back) for array in (x, source))
    return call("om.movedim", call("om.index_put", moved, given, source, accumulate), back, front)


def _cast(node: Node, x: Node, *_: Any) -> Any:
    return Copy(x) if _dtype(x) == _dtype(node) else call("om.astype", x, _dtype(node))


def _copy(node: Node, x: Node, source: Any) -> Copy:
    if not isinstance(source, Node) or not isinstance(source.meta["val"], torch.Tensor):
        return Copy(call("om.full_like", x, source))
    value = source if _dtype(source) == _dtype(x) else call("om.astype", source, _dtype(x))
    return Copy(value if _sizes(source) == _sizes(x) else call("om.expand_as", value, x))


def _cat(node: Node, tensors: Any, dim: int) -> Any:
    """A key-value cache starts as an array of shape (0,), and joining that would copy the cache."""
    kept = [x for x in tensors if _sizes(x) != [0] or _dtype(x) != _dtype(node)] or tensors
    if len(kept) == 1:
        return Copy(kept[0])
    return call("om.cat", kept, **{"dim": dim} if dim else {})


def _embedding(node: Node, weight: Node, ids: Node, padding: int, scale: bool, _: bool) -> Code:
    options = {"padding_idx": padding} if padding >= 0 else {}
    return call(
        "om.embedding", ids, weight, **options, **{"scale_grad_by_freq": True} if scale else {}
    )


def _embedding_bag(node: Node, weight: Node, ids: Node, offsets: Node, *rest: Any) -> First:
    scale, mode, _, sample_weights, has_last, *padding = rest
    options = {"mode": ("sum", "mean", "max")[mode], "scale_grad_by_freq": scale}
    options |= {"per_sample_weights": sample_weights, "include_last_offset": has_last}
    options |= {"padding_idx": padding[0]} if padding else {}
    return First(call("om.embedding_bag", ids, weight, offsets, **options))


def _batch_norm(node: Node, x: Node, weight: Any, bias: Any, *rest: Any) -> First:
    mean, variance, _, eps = rest
    return First(call("om.batch_norm", x, mean, variance, weight, bias, eps=eps))


def _convolution(node: Node, x: Node, weight: Node, bias: Any, *rest: Any) -> Code:
    stride, padding, dilation, is_transposed, output_padding, groups = rest
    rank = len(_sizes(weight)) - 2
    options = {"stride": stride, "padding": padding, "dilation": dilation}
    options |= {"output_padding": output_padding} if is_transposed else {}
    options = {name: sizes[0] if len(sizes) == 1 else sizes for name, sizes in options.items()}
    name = f"om.conv{'_transpose' * is_transposed}{rank}d"
    return call(name, x, weight, bias, **options, groups=groups)


def _grid_sample(node: Node, x: Node, grid: Node, mode: int, padding: int, corners: bool) -> Code:
    modes, paddings = ("bilinear", "nearest", "bicubic"), ("zeros", "border", "reflection")
    return call("om.grid_sample", x, grid, modes[mode], paddings[padding], corners)


def _upsample(mode: str, **options: Any) -> Callable[..., Code]:
    def rule(node: Node, x: Node, size: Any, *rest: Any) -> Code:
        corners = {"align_corners": rest[0]} if len(rest) == 2 else {}
        return call("om.interpolate", x, size, rest[-1], mode, **corners, **options)

    return rule


def _new(function: str) -> Callable[..., Code]:
    return lambda node, x, *rest: call(function, *rest[:-1], dtype=_dtype(node))


_LINEAR: Final = {"linear1d": "linear", "bilinear2d": "bilinear", "trilinear3d": "trilinear"}
_SMOOTH: Final = {"bilinear2d": "bilinear", "bicubic2d": "bicubic"}

# By the op's name, or by `name.overload`.
RULES: Final[dict[str, Callable[..., Any]]] = {
    **dict.fromkeys(("view", "_unsafe_view", "reshape"), _view),
    **dict.fromkeys(("alias", "resolve_conj", "resolve_neg"), lambda node, x: x),
    **dict.fromkeys(("clone", "lift_fresh_copy"), lambda node, x: Copy(x)),
    **dict.fromkeys(("_to_copy", "type_as"), _cast),
    **dict.fromkeys(("index.Tensor", "_unsafe_index.Tensor"), _index),
    **dict.fromkeys(("index_put", "_unsafe_index_put"), _index_put),
    **dict.fromkeys(("item", "_local_scalar_dense"), lambda node, x: code("{}.item()", x)),
    **dict.fromkeys(("grid_sampler", "grid_sampler_2d", "grid_sampler_3d"), _grid_sample),
    **dict.fromkeys(
        ("_assert_scalar", "_assert_async.msg"),
        lambda node, *args: call("converted.require", *args),
    ),
    **{f"new_{name}": _new(f"om.{name}") for name in ("empty", "zeros", "ones", "full")},
    **{f"upsample_nearest{n}d.vec": _upsample("nearest") for n in (1, 2, 3)},
    **{f"_upsample_nearest_exact{n}d.vec": _upsample("nearest-exact") for n in (1, 2, 3)},
    **{f"upsample_{name}.vec": _upsample(mode) for name, mode in (_LINEAR | _SMOOTH).items()},
    **{f"_upsample_{k}_aa.vec": _upsample(mode, antialias=True) for k, mode in _SMOOTH.items()},
    "slice.Tensor": _slice,
    "cat.default": _cat,
    "copy": _copy,
    "embedding": _embedding,
    "embedding_bag": _embedding_bag,
    "cdist": lambda node, x1, x2, p, _: call("om.cdist", x1, x2, p),
    "convolution": _convolution,
    "_native_batch_norm_legit_no_training": _batch_norm,
    "native_dropout": lambda node, x, p, train: First(call("om.dropout", x, p, train is not False)),
    "scalar_tensor": lambda node, value, _: call("om.full", (), value, dtype=_dtype(node)),
    "detach": lambda node, x: call("om.detach", x),
    "sym_size.int": lambda node, x, dim: code("{}.shape[{}]", x, dim),
    "sym_numel": lambda node, x: code("math.prod({}.shape)", x),
}
