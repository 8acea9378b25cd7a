"""The machine code that runs each stage: an op's own kernel, or a fused one from the cache."""

from __future__ import annotations

import contextlib
import os
import weakref
from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from opmill.fusion.accesses import Access
from opmill.fusion.graph import Call, Value
from opmill.fusion.loops import Loop
from opmill.fusion.stages import Stage, Term
from opmill_runtime import bodies
from opmill_runtime.bodies import FusedKernel, Source
from opmill_runtime.core import core, get_instruction_set
from opmill_runtime.loading import digest, installation
from opmill_runtime.machine import cache_directory

# The folders of the generator and of the runtime that have no part in a fused kernel.
_UNUSED = ("builtin", "cli", "conformance", "csrc", "lint", "pages", "samples", "schema")


class Binding(NamedTuple):
    """A stage's operands, in the order that its kernel takes them."""

    kernel: FusedKernel | int  # or the address of one that is built
    tensors: list[Access | None]
    results: list[Access]
    scalars: list[Any]  # numbers, and an access for each that is read from memory


def bound(stage: Stage, loops: dict[Call, Loop]) -> Binding:
    term, *others = stage.ordered
    is_lone = not others and list(stage.stores.values()) == list(term.results)
    binding = _built(stage, term, loops[term.call]) if is_lone else _fused(stage, loops)
    for operands in (binding.tensors, binding.scalars):
        operands[:] = [stage.moved.get(x, x) if type(x) is Access else x for x in operands]
    return binding


def _built(stage: Stage, term: Term, loop: Loop) -> Binding:
    count = len(term.call.tensors)
    numbers = [x if type(x) in (bool, int, float, complex) else None for x in loop.values]
    operands = [term.operands.get(at, number) for at, number in enumerate(numbers)]
    tensors = [term.operands.get(at) for at in range(count)]
    return Binding(loop.kernel, tensors, list(stage.stores), operands[count:])


def _fused(stage: Stage, loops: dict[Call, Loop]) -> Binding:
    tensors: list[Access] = []
    scalars: list[Any] = []
    sources: dict[Access, Source] = {}

    def source_of(operand: Any) -> Source:
        if type(operand) is not Access:
            scalars.append(operand)
            return "scalar", len(scalars) - 1
        if operand not in sources:
            kind, into = ("scalar", scalars) if operand in stage.scalars else ("tensor", tensors)
            sources[operand] = kind, len(into)
            into.append(operand)
        return sources[operand]

    terms: list[bodies.Term] = []
    for call, operands, results in stage.ordered:
        loop, read = loops[call], list[tuple[int, Source]]()
        assert loop.body
        for at in loop.body.read:
            if at in loop.folded:
                read.append((at, ("constant", loop.folded[at])))
            elif (operand := operands.get(at, loop.values[at])) is not None:
                read.append((at, source_of(operand)))
        sources.update({x: ("term", len(terms), which) for which, x in enumerate(results)})
        dtypes = tuple([x.element.name for x in call.results])
        terms.append(bodies.Term(call.op.name, loop.body.data, call.plan.kernel, (*read,), dtypes))
    kernel = FusedKernel(
        tuple([x.value.element.name for x in tensors]),
        tuple([_scalar_type(x.value if type(x) is Access else x) for x in scalars]),
        tuple(terms),
        tuple([sources[result] for result in stage.stores.values()]),
    )
    return Binding(kernel, [*tensors], list(stage.stores), scalars)


def _scalar_type(scalar: Any) -> str:
    if type(scalar) is Value:
        return scalar.element.name
    return "float64" if type(scalar) is float else "uint64" if scalar >= 2**63 else "int64"


class Unavailable(Exception):
    """Fused kernels cannot be built here. The message says why."""


class Loaded:
    """A fused kernel's shared object, which is unloaded with the last program that runs it."""

    def __init__(self, path: Path) -> None:
        handle = core.lib.om_open_library(os.fsencode(path)) if _is_whole(path) else None
        self.address = core.lib.om_find_kernel(handle, path.stem.encode()) if handle else 0
        if handle:
            weakref.finalize(self, core.lib.om_close_library, handle).atexit = False
        with contextlib.suppress(OSError):  # marks it as in use; the cache may be read-only
            os.utime(path)
            os.utime(bodies.checksum_file(path))


def _is_whole(path: Path) -> bool:
    """Loading a file that a power cut has left short would end the process."""
    try:
        return bodies.checksum_file(path).read_bytes() == bodies.checksum(path)
    except OSError:
        return False


_loaded = weakref.WeakValueDictionary[Path, Loaded]()


def load(kernels: Collection[FusedKernel]) -> dict[FusedKernel, Loaded]:
    """Builds those that the cache lacks. Finding one needs none of the generator."""
    if not kernels:
        return {}
    isa = get_instruction_set()
    try:
        folder = cache_directory() / "fused"
    except OSError as error:
        raise Unavailable(str(error)) from None
    setting = (
        installation(_UNUSED),
        os.uname().machine,
        isa,
        *map(os.environ.get, ("CC", "CFLAGS")),
    )
    paths = {x: folder / f"om_fused_{digest(ascii((setting, x)).encode(), 16)}.so" for x in kernels}
    found = {kernel: _loaded.get(path) or Loaded(path) for kernel, path in paths.items()}
    if missing := {paths[kernel]: kernel for kernel, each in found.items() if not each.address}:
        _build(missing, isa)
        found |= {kernel: Loaded(path) for path, kernel in missing.items()}
        if not all([each.address for each in found.values()]):
            raise Unavailable(f"code in {folder} cannot be loaded")
    _loaded.update({paths[kernel]: each for kernel, each in found.items()})
    return found


def _build(kernels: dict[Path, FusedKernel], isa: str) -> None:
    from opmill_codegen.build.fused import build_fused
    from opmill_codegen.errors import BuildError

    try:
        build_fused(kernels, isa)
    except (BuildError, OSError) as error:
        raise Unavailable(str(error)) from None
