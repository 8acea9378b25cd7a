"""The hashes by which a build knows the work of an earlier one."""

from __future__ import annotations

import functools
import hashlib
import sys
from pathlib import Path

from opmill_codegen.units import RUNTIME

_GENERATOR = Path(__file__).parent


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


@functools.cache
def generator_digest() -> str:
    """Of Python's version, and of the source and templates of the generator and of the rules."""
    paths = [*_GENERATOR.rglob("*.py"), *_GENERATOR.glob("templates/*.j2"), *RUNTIME.rglob("*.py")]
    return digest(sys.version, [hashlib.sha256(x.read_bytes()).digest() for x in sorted(paths)])
