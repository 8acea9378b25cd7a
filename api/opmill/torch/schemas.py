"""An op's signature in the notation of `torch.library`."""

from __future__ import annotations

import inspect
import itertools
from collections.abc import Iterator, Sequence

from opmill_runtime import kinds
from opmill_runtime.op import Op

# By the annotations of an op's wrapper. PyTorch repeats a lone integer for a list with a length.
_TYPES = {
    **{"ArrayLike": "Tensor", "Array": "Tensor", "Arrays": "Tensor[]", "Int": "SymInt"},
    **{"Ints": "int[1]", "Floats": "float[]", "Scalar": "Scalar", "bool": "bool"},
    **{"DTypeLike": "ScalarType", "str": "str", "list[int]": "int[]"},
}
# A list takes either a lone integer or symbolic sizes. These are the ones that hold sizes.
_SHAPES = ("shape", "size", "sizes")


def _forms(parameter: inspect.Parameter) -> list[inspect.Parameter]:
    """As a list and as an integer. The one that has the true default is first, and so is chosen."""
    default, optional = parameter.default, " | None" * parameter.annotation.endswith(" | None")
    items = parameter.replace(annotation=f"list[int]{optional}")
    number = parameter.replace(annotation=f"Int{optional}")
    if isinstance(default, int):
        return [number, items.replace(default=())]
    return [items, number.replace(default=0) if isinstance(default, tuple) else number]


def overloads_of(
    op: Op, signature: inspect.Signature
) -> Iterator[tuple[str, list[inspect.Parameter]]]:
    """Each one's name and parameters. `split(x, 3)` and `split(x, [3])` need one each."""
    parameters = [signature.parameters[name] for name in op.parameters if name != "out"]
    choices = [
        _forms(p) if p.name in op.lone and p.annotation.startswith("Ints") else [p]
        for p in parameters
    ]
    for at, chosen in enumerate(itertools.product(*choices)):
        suffix = f"{'_' if '__' in op.name else '__'}form{at}" if at else ""
        yield op.name + suffix, list(chosen)


def _declare(parameter: inspect.Parameter, alias: str) -> str:
    annotation = parameter.annotation.removesuffix(" | None")
    type_ = _TYPES.get(annotation.split(" | ")[-1], "int[1]")
    if type_ == "int[1]" and parameter.name in _SHAPES and parameter.default is parameter.empty:
        type_ = "SymInt[]"
    if annotation.startswith("Literal"):
        type_ = "str" if "'" in annotation else "bool"
    optional = "?" * parameter.annotation.endswith(" | None")
    return f"{type_}{alias}{optional} {parameter.name}"


def _default(parameter: inspect.Parameter) -> str:
    value = parameter.default
    if value is parameter.empty:
        return ""
    if isinstance(value, str):
        return f"={value}" if "DTypeLike" in parameter.annotation else f'="{value}"'
    return f"={list(value) if isinstance(value, tuple) else value}"


def by_name_from(op: Op, parameters: Sequence[inspect.Parameter]) -> int:
    """The first keyword-only parameter. No tensor is one, as PyTorch would not differentiate it."""
    named = (
        at for at, parameter in enumerate(parameters) if parameter.kind is parameter.KEYWORD_ONLY
    )
    return next(
        (at for at in named if not any(map(kinds.is_tensor, op.kinds[at:]))), len(parameters)
    )


def _results(op: Op) -> str:
    if fields := getattr(op.results, "_fields", ()):
        return f"({', '.join(f'Tensor {name}' for name in fields)})"
    return "Tensor[]" if op.results is tuple else "Tensor"


def _aliased(op: Op, parameters: Sequence[inspect.Parameter]) -> list[str]:
    return [_declare(p, f"(a{at}!)" * (at in op.written)) for at, p in enumerate(parameters)]


def public_schema(op: Op, parameters: Sequence[inspect.Parameter]) -> str:
    parts = [
        part + _default(p) for part, p in zip(_aliased(op, parameters), parameters, strict=True)
    ]
    if (at := by_name_from(op, parameters)) < len(parts):
        parts.insert(at, "*")
    return f"({', '.join(parts)}) -> {_results(op)}"


def positional_schema(op: Op, parameters: Sequence[inspect.Parameter]) -> str:
    numbered = [parameter.replace(name=f"om_{at}") for at, parameter in enumerate(parameters)]
    return f"({', '.join(_aliased(op, numbered))}) -> {_results(op)}"


def backward_schema(parameters: Sequence[inspect.Parameter]) -> str:
    plain = "".join(f", {_declare(parameter, '')}" for parameter in parameters)
    return f"(Tensor[] om_cotangents, int[] om_wanted{plain}) -> Tensor[]"
