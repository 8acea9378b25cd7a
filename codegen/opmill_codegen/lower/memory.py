"""Keeps the C of each loop body, so that a rebuild lowers only those that changed.

Lowering is a function of a `Loops` and of the generator's source. A hash of both names the text, so
a record cannot go stale.
"""

from __future__ import annotations

import contextlib
import dataclasses
import os
import zlib
from collections.abc import Callable

from opmill_codegen.build.files import prune, write_if_changed
from opmill_codegen.digests import digest, generator_digest
from opmill_codegen.frontend.loops import Loops
from opmill_codegen.ir.node import Node, walk
from opmill_runtime.machine import cache_directory

CACHE_BYTES = 64 << 20


def key_of(loops: Loops) -> str:
    rows = {node: at for at, node in enumerate(walk(*loops.body.roots))}

    def numbered(part: object) -> object:
        if isinstance(part, Node):
            return [rows[part]]
        return tuple(map(numbered, part)) if isinstance(part, tuple) else part

    fields = {field.name: getattr(loops, field.name) for field in dataclasses.fields(loops)}
    fields["body"] = numbered(loops.body)
    fields["symbol"] = [loops.symbol("T", variant) for variant in range(len(loops.variants))]
    nodes = [(x.op, x.type, x.value, x.effects, [rows[s] for s in x.sources]) for x in rows]
    return digest(generator_digest(), fields, nodes)


def _checksum(data: bytes) -> bytes:
    return b"%08x" % zlib.crc32(data, 1)


def remembered(bodies: list[Loops], lower: Callable[[Loops], str]) -> list[str]:
    """What `lower` gives for each. Without a usable cache, nothing is remembered."""
    try:
        folder = cache_directory() / "loops"
    except OSError:
        return list(map(lower, bodies))
    texts, has_grown = [], False
    for loops in bodies:
        path, data = folder / key_of(loops), b""
        with contextlib.suppress(OSError):
            data = path.read_bytes()
            os.utime(path)  # marks it as in use
        if data[:8] == _checksum(data[8:]):
            texts.append(data[8:].decode())
            continue
        texts.append(lower(loops))
        with contextlib.suppress(OSError):
            write_if_changed(path, _checksum(data := texts[-1].encode()) + data)
            has_grown = True
    if has_grown:
        prune(folder, CACHE_BYTES)
    return texts
