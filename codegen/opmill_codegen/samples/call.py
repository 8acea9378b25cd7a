"""A call whose tensors have a shape and a dtype but no data."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, NamedTuple

from opmill_codegen.model import Parameter, Signature
from opmill_runtime import dtypes
from opmill_runtime.actions import FILL, NOTHING
from opmill_runtime.dtypes import DType
from opmill_runtime.operand import Operand, Shape, flatten
from opmill_runtime.plan import Plan

# One value for each parameter: an Operand, a DType, a number, a string, None, or a tuple of them.
Args = tuple[Any, ...]

SHORT_NAMES = {dtype: dtype.compute for dtype in dtypes.ALL} | {
    dtypes.bool_: "bool",
    dtypes.float16: "f16",
    dtypes.bfloat16: "bf16",
}
REQUIRED: Any = object()  # the default of a parameter that has none


@functools.lru_cache(maxsize=1 << 16)
def tensor(shape: Shape, dtype: DType) -> Operand:
    """Equal tensors are one object, so that calls can be compared and hashed cheaply."""
    return Operand("a tensor", shape, dtype)


def tensors_of(args: Args) -> list[Operand]:
    return [item for item in flatten(args) if type(item) is Operand]


def results_of(plan: Plan) -> tuple[Operand, ...]:
    """A size that depends on data is given its bound."""
    return tuple([tensor(shape, dtype) for shape, dtype, _ in plan.results])


def depends_on_data(plan: Plan) -> bool:
    return any([counted for _, _, counted in plan.results])


def runs_body(plan: Plan) -> bool:
    return plan.action not in (NOTHING, FILL)


def default_of(parameter: Parameter) -> Any:
    """The default, with a lone number for a list spelt out."""
    value, type_ = parameter.default_value, parameter.type
    if parameter.default is None:
        return REQUIRED
    if type_.base == "ScalarType" and isinstance(value, str):
        return dtypes.BY_NAME[value]
    if type(value) is int and (type_.is_list or type_.base == "Dims"):
        return (value,) * (type_.length or 1)
    return value


def show(value: Any) -> str:
    """A tensor is its shape in brackets, after its dtype unless that is float32."""
    if type(value) is Operand:
        if value.number is not None:
            return repr(value.number)
        prefix = "" if value.dtype is dtypes.float32 else SHORT_NAMES[value.dtype]
        return f"{prefix}[{','.join(map(str, value.shape))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(show, value))}{',' * (len(value) == 1)})"
    return repr(value)


def _magnitude(value: Any) -> float:
    if type(value) is tuple:
        return len(value) + sum(map(_magnitude, value))
    if type(value) in (int, float) and abs(value) < 1e9:
        return float(abs(value) + (value < 0) + (value % 1 != 0))
    return 0


class Call(NamedTuple):
    """Prints as `histc(input=[], bins=1)`, which `opmill explain` reads."""

    signature: Signature
    args: Args

    def __str__(self) -> str:
        given = [
            f"{parameter.name}={show(value)}"
            for parameter, value in zip(self.signature.parameters, self.args, strict=True)
            if repr(value) != repr(default_of(parameter))
        ]
        return f"{self.signature.full_name}({', '.join(given)})"

    @property
    def size(self) -> tuple[int, int, float]:
        """Orders calls: by tensors and their axes, then by sizes, then by the other arguments."""
        axes, sizes, rest = 0, 0, 0.0
        for parameter, value in zip(self.signature.parameters, self.args, strict=True):
            if parameter.type.is_tensor:
                for item in value if type(value) is tuple else filter(None, (value,)):
                    axes += 1 + item.ndim
                    sizes += sum(item.shape)
                    rest += (item.dtype is not dtypes.float32) + (item.dtype.itemsize < 4)
            else:
                weight = _magnitude(value)
                is_default = value == default_of(parameter)
                rest += 0 if is_default and (weight < 4 or type(value) is not int) else 1 + weight
        return axes, sizes, rest

    def bind(self, make: Callable[[Parameter, Operand], Any]) -> tuple[list[Any], dict[str, Any]]:
        """Positional and keyword arguments for the op's function. `make` gives each array."""
        positional, keywords = [], {}
        for parameter, value in zip(self.signature.parameters, self.args, strict=True):
            if type(value) is DType:
                value = value.name
            elif parameter.type.is_tensor and type(value) is tuple:
                value = [make(parameter, item) for item in value]
            elif type(value) is Operand:
                value = make(parameter, value)
            if parameter.keyword_only:
                keywords[parameter.name] = value
            else:
                positional.append(value)
        return positional, keywords
