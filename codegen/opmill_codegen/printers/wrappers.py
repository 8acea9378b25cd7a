"""The function that users call: its signature, its types and its docstring."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

from opmill_codegen.frontend.batching import Batch, axis_parameters
from opmill_codegen.frontend.bodies import chunks_name
from opmill_codegen.frontend.interface import Interface
from opmill_codegen.model import Composite, Entry, Parameter, Python, Type
from opmill_codegen.printers.layout import applied, lay_out, row
from opmill_codegen.printers.python_bodies import function_binding
from opmill_codegen.scope import has_out

IN_PLACE = "inplace"
GENERATOR = "generator: GeneratorLike | None"

_ANNOTATIONS = {
    **{"int": "Int", "Dim": "Int", "Dims": "Ints", "float": "Scalar"},
    **{"Scalar": "Scalar", "bool": "bool", "ScalarType": "DTypeLike", "str": "str"},
}
ARRAYS = {"read": "ArrayLike", "written": "Array", "list": "Arrays"}
_LISTS = {"int": "Ints", "float": "Floats"}


@dataclass(frozen=True)
class Wrapper:
    name: str
    public_name: str
    tuple_type: str | None
    fields: tuple[str, ...]
    tuple_definition: str
    binding: str
    decorator: str
    head: str
    docstring: str
    call: str


def annotation(type_: Type, arrays: Mapping[str, str] = ARRAYS) -> str:
    """`arrays` has what to write for an array that is read, one that is written, and a list."""
    single, several = _ANNOTATIONS | {"Tensor": arrays["read"]}, _LISTS | {"Tensor": arrays["list"]}
    if type_.optional_items and type_.base == "int":
        name = "Int | Sequence[Int | None]"
    elif type_.is_nested:
        name = "Sequence[Ints]"
    elif type_.choices:
        name = f"Literal[{', '.join(map(repr if type_.base == 'Enum' else str, type_.choices))}]"
    elif type_.is_variadic:
        name = f"{single[type_.base]} | {several[type_.base]}"
    else:
        name = (
            arrays["written"]
            if type_.is_mutated
            else (several if type_.is_list else single)[type_.base]
        )
    return f"{name} | None" if type_.optional or type_.base == "Dims" else name


def python_default(parameter: Parameter) -> str:
    value = parameter.default_value
    if isinstance(value, float) and not math.isfinite(value):
        return f'float("{value}")'
    return f'"{value}"' if isinstance(value, str) and parameter.type.base != "str" else repr(value)


def _declaration(parameter: Parameter) -> str:
    default = "" if parameter.default is None else f" = {python_default(parameter)}"
    return (
        f"{'*' * parameter.type.is_variadic}{parameter.name}: {annotation(parameter.type)}{default}"
    )


def docstring(text: str) -> str:
    """A literal that holds exactly `text`, once indentation is cleaned, whatever is in it."""

    def escape(character: str) -> str:
        if character in '\\"':
            return f"\\{character}"
        return character if character.isprintable() else character.encode("unicode_escape").decode()

    first, *rest = ["".join(map(escape, line)) for line in text.strip().split("\n")]
    lines = [first, *(f"    {line}" if line else "" for line in rest), *["    "] * bool(rest)]
    return '"""' + "\n".join(lines) + '"""'


def tuple_type(entry: Entry) -> str | None:
    return f"om_{entry.name}_result" if len(entry.signature.results) > 1 else None


def writes_in_place(entry: Entry) -> bool:
    """Whether it has the flag that makes its first tensor `out`."""
    first, *others = entry.signature.parameters or [None]
    is_tensor = bool(first and first.type.is_tensor and not first.type.is_list)
    has_flag = any(p and p.name == IN_PLACE and p.type.base == "bool" for p in others)
    return is_tensor and has_flag and has_out(entry) and len(entry.signature.results) == 1


def takes_generator(entry: Entry, draws: bool) -> bool:
    """A random op gets `generator=`, unless it has a parameter of its own by that name."""
    return draws and all(parameter.name != "generator" for parameter in entry.signature.parameters)


def planner_module(name: str) -> str:
    """Where a library that splits its planners keeps this entry's."""
    return f"_plans_{name.lstrip('_')[:1].lower()}"


def wrapper(
    interface: Interface, draws: bool = False, batch: Batch | None = None, is_lazy: bool = False
) -> Wrapper:
    """If `is_lazy`, the planner is only named, and the library loads it when it is needed."""
    entry = interface.entry
    signature, name = entry.signature, entry.name
    results = tuple_type(entry)
    is_list = signature.results[0].type.is_list
    positional = [_declaration(p) for p in signature.parameters if not p.keyword_only]
    keywords = [_declaration(p) for p in signature.parameters if p.keyword_only]
    names = [parameter.name for parameter in signature.parameters]
    if has_out(entry):
        keywords.append(f"out: {'Sequence[Array]' if results else 'Array'} | None = None")
        names.append("out")
    callee, opening = f"om_{name}_call", []
    if takes_generator(entry, draws):  # C leaves a call with a keyword that it lacks to the wrapper
        keywords.append(f"{GENERATOR} = None")
        given = ["generator", callee, repr(signature.public_name)]
        callee, opening = "om_call", [lay_out(applied("om_call = om_drawing_from", given), " " * 4)]
    variadic = {p.name for p in signature.parameters if p.type.is_variadic}
    declarations = [*positional, *["*"] * bool(keywords and not variadic), *keywords]
    passed = [f"om_gathered({name})" if name in variadic else name for name in names]
    returns = results or ("tuple[Array, ...]" if is_list else "Array")
    planner = repr(f"{planner_module(name)}.{name}") if is_lazy else f"_plans.{name}"
    binding = [planner, repr(" ".join(names)), repr(interface.kinds)]
    binding += [repr(type(entry.body).__name__.lower())]
    binding += [f"results={results or 'om_list'}"] * bool(results or is_list)
    binding += [f"body=_composites.{name}"] * isinstance(entry.body, Composite)
    if isinstance(entry.body, Python):
        binding += [f"function={function_binding(entry, entry.body)}"]
    binding += [f"chunks=_composites.{chunks_name(entry)}"] * bool(entry.chunks)
    written = " ".join(p.name for p in signature.tensors if p.type.is_mutated)
    binding += [f"written={written!r}"] * bool(written and isinstance(entry.body, Composite))
    if batch:
        keys = zip(("batch", "batch_values"), batch.functions, strict=False)
        binding += [f"{key}=_composites.{function.name}" for key, function in keys]
    binding += [f"dims={dims!r}"] if (dims := " ".join(axis_parameters(entry))) else []
    binding += [f"lone={' '.join(interface.lone)!r}"] * bool(interface.lone)
    binding += ["draws=True"] * draws
    binding += ["aliases=True"] * any(result.type.alias for result in signature.results)
    calls = [lay_out(applied(f"return {callee}", passed), " " * 4)]
    shortcut = [f"om_{name}_call", *[f"name={signature.public_name!r}"] * bool(signature.namespace)]
    if writes_in_place(entry):
        shortcut.append(f"unless={IN_PLACE!r}")
        redirected = applied("return om_in_place", [callee, IN_PLACE, *passed])
        calls = [f"    if {IN_PLACE} is not False:", lay_out(redirected, " " * 8), *calls]
    described = map(repr, (results, signature.public_name, " ".join(signature.result_names)))
    return Wrapper(
        name,
        signature.public_name,
        results,
        signature.result_names,
        lay_out(applied(f"{results} = om_named_tuple", ["__name__", *described])),
        lay_out(applied(f"om_{name}_call = om_library.bind", binding)),
        f"@om_calling({', '.join(shortcut)})",
        lay_out(row(applied(f"def {name}", declarations), f" -> {returns}:")),
        docstring(entry.doc or signature.as_called),
        "\n".join([*opening, *calls]),
    )
