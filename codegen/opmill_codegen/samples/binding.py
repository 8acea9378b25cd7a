"""Arguments, as a call writes them, matched to the parameters of an op or of its overloads."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics.report import counted
from opmill_codegen.model import Entry, Type
from opmill_codegen.printers.overloads import LETTERS
from opmill_codegen.samples.call import REQUIRED, Args, default_of, tensor
from opmill_codegen.scope import has_out
from opmill_runtime import dtypes
from opmill_runtime.dtypes import DType
from opmill_runtime.operand import Operand
from opmill_runtime.overloads import Form, takes


class Misfit(Exception):
    """A call that does not fit a signature, or is not a call."""


class Binder:
    """A Python list is a shape where a tensor is wanted, as in `var([0,3])`."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._parameters = parameters = entry.signature.parameters
        self._names = [parameter.name for parameter in parameters]
        self._defaults = [default_of(parameter) for parameter in parameters]
        self._positional = sum(not parameter.keyword_only for parameter in parameters)
        self._is_variadic = any(parameter.type.is_variadic for parameter in parameters)
        named = zip(self._names, self._defaults, strict=True)
        required = frozenset(name for name, default in named if default is REQUIRED)
        names = (*self._names, *["out"] * has_out(entry))
        self._form = Form(names, self._positional, self._is_variadic, required)

    def check_names(self, count: int, keywords: Collection[str]) -> None:
        """Whether so many positional arguments and these keywords fit, whatever their values."""
        match self._form.misfit(count, keywords):
            case "surplus", _:
                most = counted(self._positional, "positional argument")
                raise Misfit(f"it takes {most}, not {count}")
            case "repeated", name:
                raise Misfit(f"`{name}` is given twice")
            case "unknown", name:
                help = did_you_mean(name, self._names)
                raise Misfit(f"it has no parameter `{name}`" + (f"; {help}" if help else ""))
            case "missing", name:
                raise Misfit(f"`{name}` is not given")

    def bind(self, args: Args, keywords: dict[str, Any]) -> Args:
        self.check_names(len(args), keywords)
        if self._is_variadic and len(args) >= (at := self._positional - 1):
            rest = args[at:]
            is_whole = len(rest) == 1 and isinstance(rest[0], tuple | list)
            is_shape = self._parameters[at].type.is_tensor and is_whole and _is_shape(rest[0])
            args = args if is_whole and not is_shape else (*args[:at], rest)
        bound = [*args, *self._defaults[len(args) :]]
        for name, value in keywords.items():
            if name != "out":
                bound[self._names.index(name)] = value
        return tuple(
            [_convert(p.name, p.type, v) for p, v in zip(self._parameters, bound, strict=True)]
        )


def choose(binders: list[Binder], args: Args, keywords: dict[str, Any]) -> tuple[Entry, Args]:
    """The first overload that takes these arguments, and one value for each of its parameters."""
    reasons = []
    for binder in binders:
        try:
            return binder.entry, binder.bind(args, keywords)
        except Misfit as misfit:
            reasons.append(str(misfit))
    raise Misfit("; or ".join(dict.fromkeys(reasons)))


def _is_shape(value: Any) -> bool:
    return type(value) is list and all(type(size) is int and size >= 0 for size in value)


def _convert(name: str, type_: Type, value: Any) -> Any:
    if value is None and (type_.optional or type_.base == "Dims"):
        return None
    if isinstance(value, (tuple, list)) and (type_.is_list or type_.base == "Dims"):
        return tuple([_convert_item(name, type_, item) for item in value])
    if type_.is_list and type_.is_tensor:
        raise Misfit(f"`{name}` must be a list of tensors, not {_kind(value)}")
    return _convert_item(name, type_, value)


def _convert_item(name: str, type_: Type, value: Any) -> Any:
    base = type_.base
    if value is None and type_.optional_items:
        return None
    if type_.is_nested and isinstance(value, (tuple, list)):
        return _convert(name, Type("int", is_list=True), value)
    if not takes(LETTERS[base][0], value):  # the first letter is that of one item
        if base == "Tensor" and _is_shape(value):
            return tensor(tuple(value), dtypes.float32)
        raise Misfit(f"`{name}` must be of type `{type_}`, not {_kind(value)}")
    if base == "bool" and type_.choices and str(value) not in type_.choices:
        raise Misfit(f"`{name}` must be {type_.choices[0]}")
    if base == "ScalarType" and type(value) is str:
        if value not in dtypes.BY_NAME:
            raise Misfit(f"`{name}` must be a dtype, not {value!r}")
        return dtypes.BY_NAME[value]
    return value


def _kind(value: Any) -> str:
    names = {Operand: "a tensor", DType: "a dtype", tuple: "a list", list: "a list"}
    return names.get(type(value)) or repr(value)
