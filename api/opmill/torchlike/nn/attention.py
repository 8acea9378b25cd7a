"""Attention with several heads."""

from __future__ import annotations

import math
from typing import Any

from opmill.torchlike.nn import init
from opmill.torchlike.nn.linear import Linear
from opmill.torchlike.nn.module import Module
from opmill.torchlike.nn.parameter import parameter
from opmill.untyped import ops


def _additive(name: str, mask: Any, shapes: list[tuple[int, ...]], dtype: Any) -> Any:
    """The mask as a term of the scores. True means that a key is ignored."""
    if mask.shape not in shapes:
        wanted = " or ".join(map(str, shapes))
        raise RuntimeError(f"{name} has shape {mask.shape}, but must have {wanted}")
    if mask.dtype.kind in "iuc":
        raise TypeError(f"{name} is {mask.dtype}, but must be bool or floating")
    if mask.dtype.kind == "b":
        return ops.masked_fill(ops.zeros_like(mask, dtype=dtype), mask, -math.inf)
    return mask if mask.dtype == dtype else ops.astype(mask, dtype)


class MultiheadAttention(Module):
    def __init__(
        self,
        embed_dim: int,
        num_heads: int,
        dropout: float = 0.0,
        bias: bool = True,
        add_bias_kv: bool = False,
        add_zero_attn: bool = False,
        kdim: int | None = None,
        vdim: int | None = None,
        batch_first: bool = False,
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__()
        if embed_dim <= 0 or num_heads <= 0 or embed_dim % num_heads:
            raise ValueError(f"embed_dim {embed_dim} does not divide into {num_heads} heads")
        self.embed_dim, self.num_heads, self.head_dim = embed_dim, num_heads, embed_dim // num_heads
        self.kdim, self.vdim = [embed_dim if size is None else size for size in (kdim, vdim)]
        self.dropout, self.add_zero_attn, self.batch_first = dropout, add_zero_attn, batch_first
        is_joined = self.kdim == self.vdim == embed_dim
        for name, is_wanted, shape in (
            ("in_proj_weight", is_joined, (3 * embed_dim, embed_dim)),
            ("q_proj_weight", not is_joined, (embed_dim, embed_dim)),
            ("k_proj_weight", not is_joined, (embed_dim, self.kdim)),
            ("v_proj_weight", not is_joined, (embed_dim, self.vdim)),
            ("in_proj_bias", bias, (3 * embed_dim,)),
            ("bias_k", add_bias_kv, (1, 1, embed_dim)),
            ("bias_v", add_bias_kv, (1, 1, embed_dim)),
        ):
            self.register_parameter(name, parameter(*shape, dtype=dtype) if is_wanted else None)
        self.out_proj = Linear(embed_dim, embed_dim, bias, device, dtype)
        self._reset_parameters()

    def _reset_parameters(self) -> None:
        for name, param in self.named_parameters():
            if name.endswith("proj_weight"):
                init.xavier_uniform_(param)
            elif name.startswith("bias_"):
                init.xavier_normal_(param)
            elif name.endswith("bias"):
                init.zeros_(param)

    def _projected(self, query: Any, key: Any, value: Any) -> Any:
        joined, bias = self.in_proj_weight, self.in_proj_bias
        if joined is None:
            weights = self.q_proj_weight, self.k_proj_weight, self.v_proj_weight
        elif query is key is value:
            return ops.chunk(ops.linear(query, joined, bias), 3, -1)
        else:
            weights = ops.chunk(joined, 3)
        biases = [None] * 3 if bias is None else ops.chunk(bias, 3)
        return map(ops.linear, (query, key, value), weights, biases)

    def _heads(self, x: Any, order: tuple[int, ...]) -> Any:
        """As (batch, head, position, feature)."""
        leading = x.shape[:-1] if x.ndim == 3 else (x.shape[0], 1)
        return ops.permute(ops.reshape(x, (*leading, self.num_heads, self.head_dim)), order)

    def forward(
        self,
        query: Any,
        key: Any,
        value: Any,
        key_padding_mask: Any = None,
        need_weights: bool = True,
        attn_mask: Any = None,
        average_attn_weights: bool = True,
        is_causal: bool = False,
    ) -> tuple[Any, Any]:
        """`is_causal` is a promise that `attn_mask` is the causal mask."""
        is_batch = query.ndim == 3
        if not (query.ndim in (2, 3) and query.ndim == key.ndim == value.ndim):
            shapes = f"{query.shape}, {key.shape} and {value.shape}"
            raise RuntimeError(f"query, key and value have shapes {shapes}, not 2 or 3 axes each")
        if is_causal and attn_mask is None:
            raise RuntimeError("is_causal describes attn_mask, so that must be given too")
        batch_first = self.batch_first and is_batch
        order = (0, 2, 1, 3) if batch_first else (1, 2, 0, 3)
        q, k, v = [self._heads(x, order) for x in self._projected(query, key, value)]
        batch, heads, queries, _ = q.shape
        keys, mask = k.shape[2], None
        if k.shape != v.shape or k.shape[0] != batch:
            shapes = f"{query.shape}, {key.shape} and {value.shape}"
            raise RuntimeError(f"query, key and value have shapes {shapes}, which do not agree")

        appended = [(self.bias_k, self.bias_v)] * (self.bias_k is not None)
        if self.add_zero_attn:
            appended.append((ops.zeros(self.embed_dim, dtype=q.dtype),) * 2)
        for pair in appended:
            rows = [ops.expand(ops.reshape(x, (heads, 1, -1)), batch, -1, -1, -1) for x in pair]
            k, v = ops.cat([k, rows[0]], 2), ops.cat([v, rows[1]], 2)

        is_causal = is_causal and key_padding_mask is None and not need_weights
        if attn_mask is not None and not is_causal:
            allowed = [(queries, keys), (batch * heads, queries, keys)]
            mask = _additive("attn_mask", attn_mask, allowed, q.dtype)
            mask = mask if mask.ndim == 2 else ops.reshape(mask, (batch, heads, queries, keys))
        if key_padding_mask is not None:
            allowed = [(batch, keys) if is_batch else (keys,)]
            padding = _additive("key_padding_mask", key_padding_mask, allowed, q.dtype)
            padding = ops.reshape(padding, (batch, 1, 1, keys))
            mask = padding if mask is None else ops.add(mask, padding)
        if mask is not None and appended:
            mask = ops.pad(mask, (0, len(appended)))

        dropout, weights = self.dropout if self.training else 0.0, None
        if need_weights:
            scores = ops.matmul(ops.mul(q, self.head_dim**-0.5), ops.transpose(k, 2, 3))
            weights = ops.softmax(scores if mask is None else ops.add(scores, mask), -1)
            weights = ops.dropout(weights, dropout) if dropout else weights
            mixed = ops.matmul(weights, v)
            weights = ops.mean(weights, 1) if average_attn_weights else weights
            weights = weights if is_batch else ops.squeeze(weights, 0)
        else:
            mixed = ops.scaled_dot_product_attention(q, k, v, mask, dropout, is_causal)
        mixed = ops.reshape(ops.permute(mixed, order if batch_first else (2, 0, 1, 3)), query.shape)
        return ops.linear(mixed, self.out_proj.weight, self.out_proj.bias), weights
