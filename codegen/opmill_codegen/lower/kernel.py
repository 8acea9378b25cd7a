"""A `kernel` body as one C file, compiled once for each compute type."""

from __future__ import annotations

import functools
import linecache
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from opmill_codegen.c_text import code_of
from opmill_codegen.frontend.interface import Interface, is_untyped
from opmill_codegen.frontend.kernel_scope import (
    KernelScope,
    Macro,
    kernel_scope,
    operand_types,
    refuse_unpassed,
)
from opmill_codegen.frontend.loops import compute_types
from opmill_codegen.ir.c_types import B8, C128, F32, F64, I64, I128, U64, WIDER, CType, for_dtype
from opmill_codegen.lower.kernel_copies import Copies, faster_copies
from opmill_codegen.lower.kernel_functions import generic_functions
from opmill_codegen.model import CText, Kernel
from opmill_codegen.units import Unit
from opmill_runtime import dtypes

_SIMD_PRAGMA = re.compile(r"#\s*pragma\s+omp\s+(declare\s+)?simd\b")
_RARE = [type_ for type_ in map(for_dtype, dtypes.BY_NAME) if type_.is_rare]


@dataclass(frozen=True)
class KernelFile(KernelScope):
    template = "kernel.c.j2"

    body: Kernel
    headers: tuple[str, ...]
    functions: tuple[Macro, ...]
    inputs: int  # how many of the operands
    types: tuple[str, ...]
    strided: int
    cost: int
    fallible: bool
    instances: tuple[tuple[str, ...], ...]  # the definitions for each compilation
    copies: Copies

    def units(self, source: Path) -> list[Unit]:
        unit = Unit(
            source,
            include=self.body.include,
            has_accessors=any(macro.parameters for macro in self.accessors),
            causes=tuple(_unmatched_braces(self.body)),
            flags=("-fopenmp-simd",) * bool(_SIMD_PRAGMA.search(self.body.all_code)),
            is_rewritten=bool(self.copies.item or self.copies.forms),
        )
        return [replace(unit, defines=each, is_rare=_is_rare(each)) for each in self.instances]


@functools.lru_cache(maxsize=1024)
def _may_fail(code: str) -> bool:
    return bool(re.search(r"\b(fail|om_raise)\s*\((?!MemoryError)", code))


def _is_rare(defines: tuple[str, ...]) -> bool:
    return any([f"OM_T={type_.code}" in defines for type_ in _RARE])


def _unmatched_braces(body: Kernel) -> Iterator[str]:
    """A compiler blames these on the generated code that follows the author's."""
    for code in filter(None, (body.count, body.code)):
        opened, closed = map(code_of(code.text).count, "{}")
        if opened != closed:
            yield f"{code.path}:{code.line}: error: this code has {opened} `{{` but {closed} `}}`"


def _accumulator(type_: CType, body: Kernel) -> CType:
    """It holds every value of T. It is signed too, unless it may be read and written as a dtype."""
    if type_ is U64:
        return U64 if body.whole else I128
    return {dtypes.FLOATING: F64, dtypes.COMPLEX: C128}.get(type_.kind, I64)


def _instances(interface: Interface, body: Kernel) -> list[tuple[str, ...]]:
    def instance(suffix: str, type_: str, code: str, wide: CType) -> tuple[str, ...]:
        symbol = interface.symbol(suffix, 0)
        return f"OM_KERNEL={symbol}", f"OM_TYPE={type_}", f"OM_T={code}", f"OM_WIDE={wide.name}"

    entry = interface.entry
    if is_untyped(body):
        return [instance("any", "char", "OM_ELEMENT", I64)]
    if body.moves:
        sizes = sorted({dtypes.BY_NAME[name].itemsize for name in entry.dtype.accepted})
        names = {size: "om_uint128" if size == 16 else f"uint{8 * size}_t" for size in sizes}
        return [instance(f"x{size}", name, "OM_ELEMENT", I64) for size, name in names.items()]
    instances = []
    for type_ in compute_types(entry):
        wide = _accumulator(type_, body)
        kind = ("OM_COMPLEX_T",) if type_.kind == dtypes.COMPLEX else ()
        instances.append((*instance(type_.suffix, type_.name, _code(type_), wide), *kind))
        if not body.wider:
            continue
        if body.whole:
            if type_ is F32 and F64 in compute_types(entry):
                instances[-1] += (f"OM_WIDER={interface.symbol(F64.suffix, 0)}",)
        elif type_.part is F64:
            wider = WIDER[type_]
            instances[-1] += (f"OM_WIDER={interface.symbol(wider.suffix, 0)}",)
            instances.append((*instance(wider.suffix, type_.name, type_.code, wider), *kind))
    return instances


def _code(type_: CType | None) -> str:
    return "OM_T" if type_ is None else "OM_TRUTH" if type_ is B8 else type_.code


def _with_margin(code: CText) -> CText:
    """With the margin that YAML took off, so that the compiler's columns are the author's."""
    linecache.checkcache(str(code.path))
    column = linecache.getline(str(code.path), code.line).find(code.text.partition("\n")[0])
    return replace(code, text=textwrap.indent(code.text, " " * column))


def lower_kernel(interface: Interface, body: Kernel) -> KernelFile:
    refuse_unpassed(interface)
    signature, scope = interface.entry.signature, kernel_scope(interface, body)
    names = [*(tensor.name for tensor in signature.tensors), *signature.result_names]
    taken = [macro.name for macro in scope.accessors]
    headers, functions = generic_functions(body.codes, taken, is_plain=not body.whole)
    count = body.count and _with_margin(body.count)
    return KernelFile(
        **vars(scope),
        body=replace(body, code=_with_margin(body.code), count=count),
        headers=tuple(headers),
        functions=tuple(functions),
        inputs=len(signature.tensors),
        types=tuple(map(_code, operand_types(interface.entry))),
        strided=sum(1 << k for k, name in enumerate(names) if name in body.strided),
        cost=max(1, round(8 * body.cost)),
        # Any kernel can run out of memory, as `scratch` does, and that depends on no element.
        fallible=any(map(_may_fail, body.codes)),
        instances=tuple(_instances(interface, body)),
        copies=faster_copies(interface.entry, body, scope, [macro.name for macro in functions]),
    )
