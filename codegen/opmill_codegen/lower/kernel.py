"""A `kernel` body as one C file, compiled once for each compute type."""

from __future__ import annotations

import linecache
import re
import textwrap
from dataclasses import dataclass, replace

from opmill_codegen.c_text import code_of
from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.lower.interface import Interface, body_names
from opmill_codegen.lower.loops import compute_types, operand_type
from opmill_codegen.lower.slots import Slot
from opmill_codegen.model import AxisKind, CText, Entry, Group, Kernel, Pattern
from opmill_codegen.translate import c_types
from opmill_codegen.translate.c_types import B8, F32, F64, F80, I64, CType
from opmill_codegen.translate.functions import FUNCTIONS
from opmill_codegen.units import INCLUDE, Hasher
from opmill_runtime import dtypes

ACCESSOR_INDEX = "om_index("  # in kernel.h

# C's names for element functions, where the two differ.
_C_NAMES = {"fabs": "abs", "fma": "muladd", "rint": "round"}
# C gives these names another meaning, or already has them for every type.
_LEFT_TO_C = re.compile(r"abs|round|remainder|ldexp|is.*|signbit|.*_div|mantissa|exponent")


@dataclass(frozen=True)
class Parameter:
    """Of the function that holds the author's code, and the value that it is passed."""

    declaration: str
    argument: str


@dataclass(frozen=True)
class Macro:
    head: str
    body: str


@dataclass(frozen=True)
class KernelFile:
    template = "kernel.c.j2"

    body: Kernel
    headers: tuple[str, ...]
    functions: tuple[Macro, ...]
    enums: tuple[str, ...]
    parameters: tuple[Parameter, ...]  # the same for every item
    operands: tuple[Parameter, ...]
    count_operands: tuple[Parameter, ...]
    accessors: tuple[Macro, ...]
    types: tuple[str, ...]
    strided: int
    cost: int
    fallible: bool
    has_batch_loop: bool
    instances: tuple[tuple[str, ...], ...]  # the definitions for each compilation


def _texts(body: Kernel) -> str:
    codes: tuple[CText | None, ...] = (body.code, body.count)
    headers = [path for path in Hasher().files(None, body.include) if INCLUDE not in path.parents]
    texts = [path.read_text(encoding="utf-8-sig", errors="replace") for path in headers]
    return " ".join(map(code_of, [*(code.text for code in codes if code), *texts]))


def _is_untyped(body: Kernel) -> bool:
    """Whether one compilation serves every dtype."""
    return body.whole and not re.search(r"\b(T|A|OM_T)\b", _texts(body))


def suffix_source(body: Kernel) -> str:
    """The part of an f-string that picks the instance for T."""
    return "any" if _is_untyped(body) else "x{T.itemsize}" if body.moves else "{T.compute}"


def _instances(interface: Interface, body: Kernel) -> list[tuple[str, ...]]:
    def instance(suffix: str, type_: str, code: str, wide: CType) -> tuple[str, ...]:
        symbol = interface.symbol(suffix, 0)
        return f"OM_KERNEL={symbol}", f"OM_TYPE={type_}", f"OM_T={code}", f"OM_WIDE={wide.name}"

    entry = interface.entry
    if _is_untyped(body):
        return [instance("any", "char", "OM_ELEMENT", I64)]
    if body.moves:
        sizes = sorted({dtypes.BY_NAME[name].itemsize for name in entry.dtype.accepted})
        return [instance(f"x{size}", f"uint{8 * size}_t", "OM_ELEMENT", I64) for size in sizes]
    instances = []
    for type_ in compute_types(entry):
        wide = F64 if type_.kind == dtypes.FLOATING else I64
        instances.append(instance(type_.suffix, type_.name, _code(type_), wide))
        if not body.wider:
            continue
        if body.whole:
            if type_ is F32 and F64 in compute_types(entry):
                instances[-1] += (f"OM_WIDER={interface.symbol(F64.suffix, 0)}",)
        elif type_ is F64:
            instances[-1] += (f"OM_WIDER={interface.symbol(F80.suffix, 0)}",)
            instances.append(instance(F80.suffix, type_.name, type_.code, F80))
    return instances


def _code(type_: CType | None) -> str:
    return "OM_T" if type_ is None else "OM_TRUTH" if type_ is B8 else type_.code


def _scalar(at: int, slot: Slot) -> list[Parameter]:
    name, value = slot.name, f"call->scalars[{at}]"
    if slot.is_counted:
        return [Parameter("int64_t *restrict om_counted", f"&{value}.i")]
    if slot.kind == "other":
        return []
    parameters = [Parameter(f"bool has_{name}", f"{value}.given")] * slot.optional
    if slot.kind == "list":
        parameters.append(Parameter(f"int64_t {name}_count", f"{value}.i"))
        return [*parameters, Parameter(f"const int64_t *{name}", f"{value}.items")]
    if slot.kind == "scalar":
        return [
            *parameters,
            Parameter(f"A {name}", f"OM_IS_FLOATING ? (A){value}.f : (A){value}.i"),
        ]
    type_ = {"float": "double", "bool": "bool"}.get(slot.kind, "int64_t")
    return [
        *parameters,
        Parameter(f"{type_} {name}", f"{value}.{'f' if slot.kind == 'float' else 'i'}"),
    ]


def _accessor(
    name: str, k: int, group: Group, is_strided: bool, text: str
) -> tuple[Macro, list[Parameter]]:
    """Strides that the pattern fixes are constants, so that loops over the other axes vectorise."""
    axes = [axis for axis in group if axis.kind is not AxisKind.BATCH]
    terms, parameters = [], []
    stride: int | None = None if is_strided else 1
    # `&input(0)` may be taken of an empty row, and a checked build must let it be.
    at_least_one = " ?: 1" * bool(re.search(rf"(?<!&)&{name}\(", text))
    for d, axis in reversed(list(enumerate(axes))):
        size = f"om_items->sizes[{k}][{d}]{at_least_one}"
        index = f'{ACCESSOR_INDEX}call, "{name}", {d}, i{d}, {size})'
        if stride is None:
            parameters.append(
                Parameter(f"int64_t {name}_stride{d}", f"om_items->strides[{k}][{d}]")
            )
        terms.append(index if stride == 1 else f"{index} * {stride or f'{name}_stride{d}'}")
        stride = stride * axis.size if stride and isinstance(axis.size, int) and axis.size else None
    head = f"{name}({', '.join(f'i{d}' for d in range(len(axes)))})"
    return Macro(head, f"om_data_{name}[{' + '.join(reversed(terms)) or 0}]"), parameters[::-1]


def _functions(text: str, taken: set[str]) -> tuple[list[str], list[Macro]]:
    """The element functions that the code calls, made generic under their C names."""
    headers, macros = set(), []
    for word in sorted(set(re.findall(r"\b(\w+)\s*\(", text)) - taken):
        name = _C_NAMES.get(word, word)
        if name not in FUNCTIONS or _LEFT_TO_C.fullmatch(word):
            continue
        function = FUNCTIONS[name]
        names = "xyz"[: function.arity]
        generic = "OM_GENERIC_WIDE" if function.has_long_double else "OM_GENERIC"
        like = " + ".join(f"({x})" for x in names)
        headers.add(function.header)
        macros.append(
            Macro(f"{word}({', '.join(names)})", f"{generic}({name}, {like})({', '.join(names)})")
        )
    return sorted(headers), macros


def _operand_types(entry: Entry) -> list[CType | None]:
    """None stands for T. The driver converts a result whose dtype is neither T nor fixed."""
    rules = entry.result_dtypes
    results = [c_types.for_dtype(rule) if rule in dtypes.BY_NAME else None for rule in rules]
    return [*(operand_type(entry, tensor.name) for tensor in entry.signature.tensors), *results]


def _in_place(code: CText) -> CText:
    """With the margin that YAML took off, so that the compiler's columns are the author's."""
    linecache.checkcache(str(code.path))
    column = linecache.getline(str(code.path), code.line).find(code.text.partition("\n")[0])
    return replace(code, text=textwrap.indent(code.text, " " * column))


def _refuse_unpassed(interface: Interface) -> None:
    entry = interface.entry
    kinds, read = {slot.name: slot.kind for slot in interface.slots}, body_names(entry)
    for parameter in entry.signature.scalars:
        if kinds[parameter.name] == "other" and parameter.name in read:
            message = f"`{parameter.name}` is a `{parameter.type}`, which C is not given"
            help = "compute the numbers that it needs in a `where` clause"
            raise Fault(entry.signature.span, name_rules.BAD_OPERANDS, message, help)


def lower_kernel(interface: Interface, body: Kernel) -> KernelFile:
    _refuse_unpassed(interface)
    entry = interface.entry
    signature, form, text = entry.signature, entry.shape.form, _texts(body)
    declared = {tensor.name: tensor.type for tensor in signature.tensors}
    names, types = [*declared, *signature.result_names], _operand_types(entry)
    parameters = [p for at, slot in enumerate(interface.slots) for p in _scalar(at, slot)]
    accessors = [Macro(slot.name, "(*om_counted)") for slot in interface.slots if slot.is_counted]
    if body.split:
        parameters += [
            Parameter(f"int64_t {body.split}_{end}", f"om_items->{end}") for end in ("begin", "end")
        ]
    operands = []
    for k, (name, type_) in enumerate(zip(names, types, strict=True)):
        own = declared.get(name)
        if body.whole or not isinstance(form, Pattern):
            operands.append(Parameter(f"const om_tensor *{name}", f"om_items->tensors[{k}].items"))
            if own and own.is_list:
                parameters.append(
                    Parameter(f"int64_t {name}_count", f"om_items->tensors[{k}].count")
                )
            continue
        element = f"{'const ' * bool(own and not own.is_mutated)}{type_.name if type_ else 'T'}"
        data = f"om_items->data[{k}]"
        if own and own.optional:
            parameters.append(Parameter(f"bool has_{name}", data))
        pointer = f"(void *)((uintptr_t){data} + om_at * om_items->step[{k}])"
        operands.append(Parameter(f"{element} *restrict om_data_{name}", pointer))
        accessor, strides = _accessor(
            name, k, (form.inputs + form.outputs)[k], name in body.strided, body.code.text
        )
        accessors.append(accessor)
        parameters += strides
    headers, functions = _functions(text, {*names, *(slot.name for slot in interface.slots)})
    return KernelFile(
        replace(body, code=_in_place(body.code), count=body.count and _in_place(body.count)),
        tuple(headers),
        tuple(functions),
        tuple(
            ", ".join(re.sub(r"\W", "_", f"{s.name}_{c}") for c in s.choices)
            for s in interface.slots
            if s.choices
        ),
        tuple(parameters),
        tuple(operands),
        tuple(operands[: len(declared)]),
        tuple(accessors),
        tuple(_code(type_) for type_ in types),
        sum(1 << k for k, name in enumerate(names) if name in body.strided),
        max(1, round(8 * body.cost)),
        bool(re.search(r"\b(fail|om_raise)\s*\(", text)),
        not body.whole,
        tuple(_instances(interface, body)),
    )
