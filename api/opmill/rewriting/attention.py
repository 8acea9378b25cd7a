"""Finds attention that a model spells out, its repeated heads, and rotary position embeddings."""

from __future__ import annotations

import math
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.rewriting.graph import Graph
from opmill.rewriting.matching import either_way, is_last_axis, is_like, real, scaling
from opmill.rewriting.simplify import axes_of
from opmill.rewriting.steps import Step, Var, maker, variables
from opmill_runtime.typing import Array

_CHOOSING: Final = frozenset(
    {"where", "masked_fill", "embedding", "astype", "full", "zeros", "zeros_like", "cat", "repeat"}
    | {"add", "sub", "rsub", "mul"}
)
_HIDING: Final = -1e9  # a score as low as this is rounded by 64, so no real one competes with it
_LOWEST: Final = float(np.finfo(np.float32).min)


class _Scores(NamedTuple):
    """`product * scale + mask`. If no key is visible to a query, the model has `fill` for each."""

    product: Var
    scale: float = 1.0
    mask: Var | None = None
    fill: float = -math.inf


def find_attention(graph: Graph) -> None:
    """`softmax(query @ keys * scale + bias + ..., -1) @ value`, with some scores overwritten."""
    for softmax in graph.find("softmax"):
        weights, second = softmax.result, softmax.result.only_user
        if (
            weights.dtype != np.float32
            or weights.ndim < 3
            or 0 in weights.shape
            or not is_last_axis(softmax["dim"], weights)
            or not (second and second.name in ("matmul", "bmm") and second.args[0] is weights)
            or not is_like(softmax["input"], weights)
            or not (scores := _scores(graph, softmax["input"]))
            or not (first := scores.product.step)
        ):
            continue
        (query, own), (keys, other) = scaling(graph, first.args[0]), scaling(graph, first.args[1])
        value, mask = second.args[1], scores.mask
        tensors = (query, keys, value)
        if any([x.shape[:-2] != weights.shape[:-2] or x.dtype != np.float32 for x in tensors]):
            continue
        key, scale = graph.call("transpose", keys, -1, -2), scores.scale * own * other
        result = graph.call("scaled_dot_product_attention", query, key, value, mask, scale=scale)
        if mask and not graph.ensures(_shows_keys, mask) and not _is_finite(graph, mask):
            # The op gives zeros to a query that sees no key, but the softmax did not.
            is_blind = graph.call("eq", graph.call("amax", mask, -1, True), -math.inf)
            even = math.nan if math.isinf(scores.fill) else graph.call("mean", value, -2, True)
            result = graph.call("where", is_blind, even, result)
        graph.replace(second.result, result)


def _scores(graph: Graph, x: Var) -> _Scores | None:
    """Nothing else may read any of the steps from the product to `x`."""
    step = x.step
    if step is None or not x.only_user:
        return None
    if step.name in ("matmul", "bmm"):
        return _Scores(x)
    if (found := _overwritten(graph, step)) and is_like(found[0], x):
        inner, (_, is_hidden, fill) = _scores(graph, found[0]), found
        # A finite fill hides a key only from scores that no mask has lowered.
        if not inner or math.isfinite(inner.fill) or (inner.mask and math.isfinite(fill)):
            return None
        mask = graph.call("where", is_hidden, -math.inf, inner.mask or np.float32(0))
        return inner._replace(mask=mask, fill=fill)
    source, scale = scaling(graph, x)
    if source is not x and (inner := _scores(graph, source)) and not inner.mask:
        return inner._replace(scale=inner.scale * scale)
    for source, bias in either_way(step, "add"):
        is_bias = type(bias) is Var and bias.ndim and bias.dtype == x.dtype and bias is not source
        inner = _scores(graph, source) if is_bias and is_like(source, x) else None
        if inner and math.isinf(inner.fill):
            return inner._replace(mask=graph.call("add", inner.mask, bias) if inner.mask else bias)
    return None


def _overwritten(graph: Graph, step: Step) -> tuple[Any, Var, float] | None:
    """The scores, where they are overwritten, and by what, if that is low enough to hide a key."""
    if step.name == "masked_fill" and getattr(step.args[1], "ndim", 0) > 0:
        choices = [(step.args[0], step.args[1], step.args[2], False)]
    elif step.name == "where" and len(step.args) > 2 and getattr(step.args[0], "ndim", 0) > 0:
        condition, a, b = step.args[:3]
        choices = [(b, condition, a, False), (a, condition, b, True)]
    else:
        return None
    for scores, condition, fill, is_kept in choices:
        if (low := real(graph, fill)) is not None and low <= _HIDING:
            is_hidden = graph.call("logical_not", condition) if is_kept else condition
            return scores, is_hidden, low if low >= _LOWEST else -math.inf
    return None


def _shows_keys(mask: Array) -> Any:
    """To every query."""
    return (mask != -math.inf).any(-1).all()


def _is_finite(graph: Graph, bias: Var) -> bool:
    """Whether it is put together from finite numbers."""
    seen, stack = {bias}, [bias]
    while stack:
        x = stack.pop()
        if x.dtype is None or x.dtype.kind in "biu":
            continue
        if x.is_constant:
            if not np.isfinite(graph.value(x)).all():
                return False
            continue
        step = x.step
        if step is None or any([type(y) is float and not math.isfinite(y) for y in step.args]):
            return False
        only_moves = step.op.aliases if step.op else step.name == "python.getitem"
        if not only_moves and step.name not in _CHOOSING:
            return False
        stack += (others := set(variables(step.args)) - seen)
        seen |= others
    return True


def share_heads(graph: Graph) -> None:
    """The op can read a key-value head for several queries, so they need not be repeated."""
    for step in graph.find("scaled_dot_product_attention"):
        key, value = _unrepeated(step["key"]), _unrepeated(step["value"])
        is_alike = step["query"].shape[:-2] == step["key"].shape[:-2] == step["value"].shape[:-2]
        if key and value and key.shape[1] == value.shape[1] and is_alike:
            graph.replace(step.result, graph.repeat(step, key=key, value=value, enable_gqa=True))


def _unrepeated(x: Var) -> Var | None:
    """What `x` repeats each head of, as `x[:, :, None].expand(...).reshape(...)` does."""
    merge = maker(x, "reshape", "flatten")
    expand = merge and maker(merge.args[0], "expand")
    insert = expand and maker(expand.args[0], "unsqueeze")
    if not merge or not expand or not insert or x.ndim != 4 or expand.result.ndim != 5:
        return None
    # Sizes that vary may be equal in this call alone. One of them follows from the others.
    sizes, before = merge.args[1], expand.args[1]
    if merge.name == "reshape" and sum([sizes[at] != before[at] for at in (0, -2, -1)]) > 1:
        return None
    source: Var = insert.args[0]
    batch, heads, repeats, *rest = expand.result.shape
    is_repeat = source.shape == (batch, heads, *rest) and insert["dim"] in (2, -3)
    return source if is_repeat and x.shape == (batch, heads * repeats, *rest) else None


def find_rotations(graph: Graph) -> None:
    """`x * cos + cat((-x[..., half:], x[..., :half]), -1) * sin`."""
    for cat in graph.find("cat"):
        x = _rotated(cat["tensors"]) if is_last_axis(cat["dim"], cat.result) else None
        product = cat.result.only_user
        total = product and product.result.only_user
        if not x or not product or not total or not is_like(total.result, x):
            continue
        sines = [b for a, b in either_way(product, "mul") if a is cat.result]
        others = [b for a, b in either_way(total, "add") if a is product.result]
        cosines = [b for y in others for a, b in either_way(maker(y, "mul"), "mul") if a is x]
        tables = [*cosines[:1], *sines[:1]]
        if len(tables) == 2 and all([_is_table(table, x) for table in tables]):
            graph.replace(total.result, _rotary(graph, x, tables))


def _is_table(table: Any, x: Var) -> bool:
    is_array = type(table) is Var and table.dtype == x.dtype == np.float32
    return is_array and table.shape[-1:] == x.shape[-1:]


def _rotated(parts: tuple[Var, ...]) -> Var | None:
    negation = maker(parts[0], "neg") if len(parts) == 2 else None
    second = negation and maker(negation.args[0], "python.getitem")
    first = maker(parts[-1], "python.getitem")
    if not first or not second or first.args[0] is not second.args[0]:
        return None
    x: Var = first.args[0]
    half, odd = divmod(x.shape[-1], 2)
    whole = ((...,), (slice(None),) * (x.ndim - 1))
    halves = (first.args[1], slice(None, half)), (second.args[1], slice(half, None))
    return x if not odd and all([k[:-1] in whole and k[-1] == s for k, s in halves]) else None


def _rotary(graph: Graph, x: Var, tables: list[Var]) -> Any:
    """The result keeps the order of axes that `x` had before it was transposed."""
    axes, half = axes_of(x.step), x.shape[-1] // 2
    if axes is None or axes[-1] != x.ndim - 1 or any([y.ndim != x.ndim for y in tables]):
        return graph.call("_rotary", x, *tables, half)
    back = tuple(map(axes.index, range(x.ndim)))
    result = graph.call("_rotary", *[graph.call("permute", y, back) for y in (x, *tables)], half)
    return graph.call("permute", result, axes)
