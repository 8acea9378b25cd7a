"""The one NumPy generator behind every random op.

A call draws a single key from it, and its kernel makes each element from that key and the
element's position. So results depend on neither the thread count nor the layout.
"""

from __future__ import annotations

import operator
import os
from _thread import allocate_lock
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from opmill_runtime import arguments
from opmill_runtime.errors import ArgumentError

if TYPE_CHECKING:
    from numpy.random import Generator

_generator: Generator | None = None
_starting = allocate_lock()
_stand_in: ContextVar[Generator | None] = ContextVar("stand_in", default=None)


def _start() -> Generator:
    global _generator
    from numpy.random import default_rng

    with _starting:
        _generator = _generator or default_rng()
        return _generator


def manual_seed(seed: int) -> Generator:
    """Seeds the generator that every random op draws from, and returns it.

    Its `bit_generator.state` can be saved and put back. A negative seed counts from 2**64.
    """
    from numpy.random import PCG64

    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        arguments.refuse("seed", "an int", seed)
    seed = operator.index(seed)
    if not -(2**63) <= seed < 2**64:
        raise ArgumentError(f"seed is {seed}, but must fit in 64 bits")
    generator = _generator or _start()
    generator.bit_generator.state = PCG64(seed % 2**64).state
    return generator


def random_key() -> int:
    """64 new random bits, as a signed integer. For a composite's body: rules are cached."""
    generator = _stand_in.get() or _generator or _start()
    return generator.bit_generator.random_raw() - 0x8000_0000_0000_0000


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Within it, this thread draws from a generator of its own."""
    from numpy.random import default_rng

    token = _stand_in.set(default_rng(seed))
    try:
        yield
    finally:
        _stand_in.reset(token)


def _lock() -> None:
    _starting.acquire()
    if _generator:
        _generator.bit_generator.lock.acquire()


def _unlock() -> None:
    if _generator:
        _generator.bit_generator.lock.release()
    _starting.release()


# A child has only the thread that forked, so no other may hold a lock at that moment.
os.register_at_fork(before=_lock, after_in_parent=_unlock, after_in_child=_unlock)
