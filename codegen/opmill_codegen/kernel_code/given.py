"""The names that a kernel's code may use without declaring them."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from opmill_codegen.frontend.kernel_scope import KernelScope
from opmill_codegen.model import Kernel

BYTE_FUNCTIONS = ("memset", "memcpy", "memmove")
PREDICATES = ("isnan", "isinf", "isfinite", "signbit", "__builtin_expect")
CONSTANT = re.compile(
    r"INFINITY|NAN|HUGE_VALF?|true|false|OM_IS_(FLOATING|COMPLEX)|U?INT(8|16|32|64)?_M(IN|AX)"
    r"|(FLT|DBL)_(MIN|MAX|EPSILON)|M_(E|PI(_2|_4)?|[12]_PI|LN2|LN10|LOG2E|LOG10E|SQRT2|SQRT1_2)"
)
# Those that can count through an axis.
INDEX_TYPES = (
    *("int", "long", "long long", "unsigned", "unsigned int", "unsigned long"),
    *("int32_t", "uint32_t", "int64_t", "uint64_t", "size_t", "ssize_t", "ptrdiff_t"),
)


@dataclass(frozen=True)
class Given:
    numbers: Mapping[str, str]  # with their types
    lists: Collection[str]
    functions: Collection[str]  # the element functions that the author has not redefined
    tensors: Collection[str]
    inputs: Collection[str]  # the tensors that are only read
    byte_inputs: Collection[str]  # those of them that are contiguous, and hold int8 or uint8


def given_names(body: Kernel, scope: KernelScope, functions: Collection[str]) -> Given:
    numbers = {x.name: x.type for x in scope.parameters if not x.type.endswith("*")}
    numbers |= {constant: "int" for constants in scope.enums for constant in constants}
    lists = [x.name for x in scope.parameters if x.name not in numbers]
    operands = () if body.whole else scope.operands
    types = {x.name.removeprefix("om_data_"): x.type.split() for x in operands}
    inputs = [name for name, words in types.items() if words[0] == "const"]
    narrow = [x for x in inputs if types[x][1] in ("int8_t", "uint8_t") and x not in body.strided]
    return Given(numbers, lists, functions, list(types), inputs, narrow)


def is_standard(name: str) -> bool:
    """Whether it may be a macro of C's or opmill's, which then acts as a function or a number."""
    return name in (*BYTE_FUNCTIONS, *PREDICATES, "fail", "scratch") or bool(
        CONSTANT.fullmatch(name)
    )
