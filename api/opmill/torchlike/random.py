"""`torch.random`: the stream that random ops draw from by default."""

from __future__ import annotations

import os
from typing import Any

from opmill._tensor import Tensor
from opmill.torchlike.devices import CPU, check_device
from opmill.torchlike.missing import module_getattr
from opmill_runtime import generators, random_state


class Generator(generators.Generator):
    __module__ = "opmill.torchlike"
    device = CPU

    def __init__(self, device: Any = "cpu") -> None:
        check_device(device)
        super().__init__()

    def get_state(self) -> Any:
        return Tensor(super().get_state())


def _default() -> Generator:
    """It shows the default stream, whose seed is read back from NumPy's generator."""
    generator = Generator.__new__(Generator)
    generator._stream = stream = random_state._generator or random_state._start()
    entropy: Any = stream.bit_generator.seed_seq.entropy  # type: ignore[attr-defined]
    generator._seed = entropy % 2**64 if isinstance(entropy, int) else entropy[0] % 2**64
    return generator


def manual_seed(seed: Any) -> Generator:
    random_state.manual_seed(int(seed))
    return _default()


def seed() -> int:
    """Seeds the stream from the system's entropy, and returns that seed."""
    return manual_seed(int.from_bytes(os.urandom(8), "little")).initial_seed()


def initial_seed() -> int:
    return _default().initial_seed()


def get_rng_state() -> Any:
    return _default().get_state()


def set_rng_state(new_state: Any) -> None:
    manual_seed(Generator().set_state(new_state).initial_seed()).set_state(new_state)


__getattr__ = module_getattr(__name__)
