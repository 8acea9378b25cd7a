"""Which entries have passed the search, so that a rebuild repeats it only for those that changed.

An entry is remembered by a hash of all that its search reads: its own generated code, that of every
op that it can reach, the built-in schema, and the source of the generator and of the rules. No
date or version number is trusted, so a record cannot go stale.
"""

from __future__ import annotations

import contextlib
import functools
import os
from collections.abc import Iterable
from pathlib import Path

from opmill_codegen.build.files import write_if_changed
from opmill_codegen.catalogue import builtin_texts
from opmill_codegen.digests import digest, generator_digest
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.ir.rules import definitions_of
from opmill_codegen.lint.calls import Callees, own_callees
from opmill_codegen.lint.components import components
from opmill_codegen.lint.gradients import functions_of
from opmill_codegen.printers.python import Printer
from opmill_runtime.machine import cache_directory


@functools.cache
def _tools(is_builtin: bool) -> str:
    return digest(generator_digest(), [] if is_builtin else builtin_texts())


def _own_digest(op: TypedOp) -> str:
    entry = op.entry
    examples = [example.text for example in entry.examples]
    dtypes = [entry.dtype.accepted, *((o.name, o.accepted) for o in entry.dtype.operands)]
    functions = [*filter(None, (op.planner, op.composite)), *functions_of(op)]
    code = [Printer().lines(each) for each in (*functions, *definitions_of(functions))]
    return digest(str(entry.signature), op.interface.kinds, examples, dtypes, code)


def _keys_of(ops: dict[str, TypedOp], callees: Callees) -> dict[str, str]:
    own = {name: _own_digest(op) for name, op in ops.items()}

    def reached(names: list[str]) -> list[str]:
        """In order, which decides among overloads."""
        faulty = callees.scope.faulty
        return [e.name for name in names for e in callees.own(name)] + [
            "" for name in names if name in faulty
        ]

    # Any body that an overloaded name leads to may be run, the caller's own included. So a body's
    # digest covers those of its callees, and the few bodies on such a loop share one.
    inner = {name: reached(own_callees([op.composite])) for name, op in ops.items()}
    deep: dict[str, str] = {}
    for group in components(inner):
        parts = [(own.get(n), [deep.get(m, m) for m in inner.get(n, ())]) for n in sorted(group)]
        deep |= dict.fromkeys(group, digest(parts))
    tools = _tools(callees.scope.is_builtin)
    return {
        name: digest(
            tools, name, deep[name], [deep.get(m) for m in reached(own_callees(functions_of(op)))]
        )
        for name, op in ops.items()
    }


class Memory:
    """One file of keys for each schema. Without a usable cache, nothing is remembered."""

    def __init__(self, schema: Path, ops: dict[str, TypedOp], callees: Callees) -> None:
        self._path = cache_directory() / "lint" / digest(os.path.abspath(schema))
        self._keys = _keys_of(ops, callees)

    def recall(self) -> set[str]:
        """The names of the entries that have passed as they are now."""
        try:
            passed = set(self._path.read_text(encoding="ascii", errors="replace").split())
        except OSError:
            return set()
        return {name for name, key in self._keys.items() if key in passed}

    def store(self, names: Iterable[str]) -> None:
        with contextlib.suppress(OSError):
            write_if_changed(self._path, "\n".join(sorted(self._keys[n] for n in names)).encode())
