"""The NumPy generator behind every random op that is not given one.

A call draws a single key from it, and its kernel makes each element from that key and the
element's position. So results depend on neither the thread count nor the layout.

A forked child reseeds from its parent's state and its own place among the children forked in that
state. So workers differ, a seeded run repeats, and forking takes nothing from the parent's stream.
"""

from __future__ import annotations

import functools
import os
from _thread import allocate_lock
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from opmill_runtime.declarations import draws
from opmill_runtime.errors import OpError
from opmill_runtime.generators import GeneratorLike, checked_seed, next_key, reseed, stream_of
from opmill_runtime.stack import ENTERED

if TYPE_CHECKING:
    from numpy.random import Generator, SeedSequence

    from opmill_runtime.dispatch import Interpreter

_generator: Generator | None = None
_starting = allocate_lock()
_stand_in: ContextVar[Generator | None] = ContextVar("stand_in", default=None)
_chosen: ContextVar[Generator | None] = ContextVar("chosen", default=None)  # by `generator=`
_forked_at: tuple[int, ...] = ()  # the generator's state at the last fork
_forks = 0  # in that state


def _start() -> Generator:
    global _generator
    from numpy.random import default_rng

    with _starting:
        _generator = _generator or default_rng()
        return _generator


def _reseed(generator: Generator, seed: int | SeedSequence) -> None:
    global _forked_at
    reseed(generator, seed)
    _forked_at = ()


def manual_seed(seed: int) -> Generator:
    """Seeds the generator that random ops draw from by default, and returns it.

    Its `bit_generator.state` can be saved and put back. A negative seed counts from 2**64.
    """
    seed = checked_seed(seed)
    generator = _generator or _start()
    _reseed(generator, seed)
    return generator


@draws
def random_key() -> int:
    """64 new random bits, as a signed integer. For a composite's body: rules are cached."""
    return _key(ENTERED.get(), _chosen.get())


def _key(interpreters: tuple[Interpreter, ...], chosen: Generator | None) -> int:
    if interpreters:  # typed as the schema sees it, though a tracer may stand for it
        key: int = interpreters[-1].draw(functools.partial(_key, interpreters[:-1], chosen))
        return key
    if chosen:
        return next_key(chosen)
    generator = _stand_in.get() or _generator or _start()
    return generator.bit_generator.random_raw() - 0x8000_0000_0000_0000


def chosen_generator() -> Generator | None:
    """The `generator=` of the random op that is running."""
    return _chosen.get()


def current_generator() -> Generator:
    """The one that a random op would draw from now."""
    return _chosen.get() or _stand_in.get() or _generator or _start()


def drawing_from(
    generator: GeneratorLike | None, call: Callable[..., Any], name: str = ""
) -> Callable[..., Any]:
    """A form of the call of the op `name` whose keys all come from `generator`."""
    if generator is None:
        return call
    try:
        stream = stream_of(generator)
    except OpError as error:
        error.op = name
        raise

    def drawing(*args: Any) -> Any:
        token = _chosen.set(stream)
        try:
            return call(*args)
        finally:
            _chosen.reset(token)

    return drawing


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Within it, this thread draws from a generator of its own."""
    from numpy.random import default_rng

    token = _stand_in.set(default_rng(seed))
    try:
        yield
    finally:
        _stand_in.reset(token)


def _before_fork() -> None:
    global _forked_at, _forks
    _starting.acquire()
    if _generator:
        state = tuple(_generator.bit_generator.state["state"].values())
        _forked_at, _forks = state, _forks + 1 if state == _forked_at else 1
        _generator.bit_generator.lock.acquire()


def _unlock() -> None:
    if _generator:
        _generator.bit_generator.lock.release()
    _starting.release()


def _start_child() -> None:
    _unlock()
    if _generator:
        from numpy.random import SeedSequence

        _reseed(_generator, SeedSequence(_forked_at, spawn_key=(_forks,)))


# A child has only the thread that forked, so no other may hold a lock at that moment.
os.register_at_fork(before=_before_fork, after_in_parent=_unlock, after_in_child=_start_child)
