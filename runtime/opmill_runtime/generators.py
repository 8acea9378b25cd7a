"""Random streams of a caller's own, for `generator=`.

The linter imports this, and must run without NumPy, so each function imports what it needs of that.
"""

from __future__ import annotations

import operator
import os
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from opmill_runtime import arguments
from opmill_runtime.errors import ArgumentError, ArgumentTypeError

if TYPE_CHECKING:
    import numpy as np

    from opmill_runtime.typing import Array

_DEFAULT_SEED: Final = 67280421310721  # PyTorch's
_WORD_BYTES: Final = 16
_STATE_BYTES: Final = 3 * _WORD_BYTES  # the initial seed, then PCG64's state and increment


def checked_seed(seed: Any) -> int:
    """A negative seed counts from 2**64."""
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        arguments.refuse("seed", "an int", seed)
    number = operator.index(seed)
    if not -(2**63) <= number < 2**64:
        raise ArgumentError(f"seed is {number}, but must fit in 64 bits")
    return number % 2**64


def reseed(generator: np.random.Generator, seed: int | np.random.SeedSequence) -> None:
    """In place, as callers hold it. Setting `state` would leave the seed that `spawn` reads."""
    from numpy.random import PCG64

    bits: Any = generator.bit_generator
    bits.__setstate__(PCG64(seed).__getstate__())


class Generator:
    """A random stream with the methods of `torch.Generator`. A new one has a fixed seed."""

    __module__ = "opmill"

    def __init__(self) -> None:
        from numpy.random import default_rng

        self._seed = _DEFAULT_SEED
        self._stream = default_rng(self._seed)

    def manual_seed(self, seed: int) -> Generator:
        """Starts the stream that `om.manual_seed(seed)` starts, and returns this generator."""
        self._seed = checked_seed(seed)
        reseed(self._stream, self._seed)
        return self

    def seed(self) -> int:
        """Seeds it from the system's entropy, and returns that seed."""
        return self.manual_seed(int.from_bytes(os.urandom(8), "little")).initial_seed()

    def initial_seed(self) -> int:
        return self._seed

    def get_state(self) -> Array:
        """Its seed and its place in the stream, as uint8."""
        import numpy as np

        place = self._stream.bit_generator.state["state"]
        words = (self._seed, place["state"], place["inc"])
        data = b"".join([word.to_bytes(_WORD_BYTES, "little") for word in words])
        return np.frombuffer(data, np.uint8).copy()

    def set_state(self, new_state: Any) -> Generator:
        """Goes back to where `get_state` was called, and returns this generator."""
        import numpy as np

        if not hasattr(new_state, "__array__"):
            arguments.refuse("new_state", "an array from get_state()", new_state)
        array = np.asarray(new_state)
        if array.dtype != np.uint8 or array.shape != (_STATE_BYTES,):
            raise ArgumentError(
                f"new_state is {array.dtype} of shape {array.shape}, but get_state() gives uint8 "
                f"of shape ({_STATE_BYTES},)"
            )
        words = array.reshape(-1, _WORD_BYTES)
        seed, state, increment = [int.from_bytes(word.tobytes(), "little") for word in words]
        if seed >= 2**64 or not increment % 2:
            raise ArgumentError("new_state is not a state that get_state() gives")
        bits: Any = self._stream.bit_generator
        bits.state = {**bits.state, "state": {"state": state, "inc": increment}}
        self._seed = seed
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (), (self.get_state(),)

    def __setstate__(self, state: tuple[Array]) -> None:
        self.set_state(*state)


GeneratorLike: TypeAlias = "Generator | np.random.Generator"


def stream_of(generator: GeneratorLike) -> np.random.Generator:
    # A standalone package has a class of its own, and takes opmill's too.
    stream: np.random.Generator | None = getattr(generator, "_stream", None)
    if stream is not None:
        return stream
    import numpy as np

    if not isinstance(generator, np.random.Generator):
        found = f"{type(generator).__module__}.{type(generator).__name__}"  # it may be PyTorch's
        raise ArgumentTypeError(
            "generator must be an om.Generator or a np.random.Generator, "
            f"not {found.removeprefix('builtins.')}"
        )
    return generator


def next_key(generator: np.random.Generator) -> int:
    """64 bits, as a signed integer. The raw words of some bit generators have only 32."""
    bits = generator.bit_generator
    if type(bits).__name__ == "PCG64":
        return bits.random_raw() - 0x8000_0000_0000_0000
    return int(generator.integers(-(2**63), 2**63))
