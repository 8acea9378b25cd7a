"""The headline ops in JAX, compiled with jit."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp

convert = jnp.asarray


def _compiled(function: Callable[..., Any], static: tuple[int, ...] = ()) -> Callable[..., Any]:
    jitted = jax.jit(function, static_argnums=static)
    return lambda *args: jitted(*args).block_until_ready()


def _batch_norm(x: Any, weight: Any, bias: Any) -> Any:
    mean, variance = x.mean((0, 2, 3), keepdims=True), x.var((0, 2, 3), keepdims=True)
    return (x - mean) * jax.lax.rsqrt(variance + 1e-5) * weight[:, None, None] + bias[:, None, None]


var = _compiled(partial(jnp.var, axis=1, ddof=1))
histc = _compiled(lambda x, bins, low, high: jnp.histogram(x, bins, (low, high))[0], (1, 2, 3))
batch_norm = _compiled(_batch_norm)
softmax = _compiled(jax.nn.softmax)
swiglu = _compiled(lambda x, gate: jax.nn.silu(x) * gate)
