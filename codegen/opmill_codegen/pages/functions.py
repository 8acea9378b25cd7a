"""The functions that a schema may call, from their own signatures and docstrings."""

from __future__ import annotations

import ast
import inspect
from itertools import groupby
from types import ModuleType

from opmill_codegen.catalogue import builtin_definitions, read_builtin_definition
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.ir.functions import FUNCTIONS
from opmill_codegen.model import Definition
from opmill_runtime import rules

_ELEMENT = """\
# Functions in a schema

Generated from the functions themselves.

## Element functions

For `pointwise` and `reduce`. Most mean what they do in C, and take integers as floats.
A body may also call a named expression that has no `require` and no `*` parameter.

{names}

| function | gives |
|---|---|
| `maximum`, `minimum` (or `max`, `min`) | NaN if either is; `fmax` and `fmin` only if both are |
| `round` | the nearest integer, ties to even |
| `trunc_div`, `floor_div` (`//`), `remainder` (`%`) | as named; an integer divisor of 0 raises |
| `muladd(a, b, c)` | `a * b + c`, rounded once where the CPU can |
| `mantissa(x)`, `exponent(x)` | the parts that `ldexp` joins, the first near 1 |
| `normal_cdf(x)`, `log1p_exp(x)` | the normal distribution function; `log(1 + exp(x))` |
| `mul_no_nan(x, y)` | `x * y`, but 0 where `y` is 0, even for an infinite or NaN `x` |
| `xdivy(x, y)` | `x / y`, but 0 where `x` is 0, even for a `y` of 0 or NaN |
| `where(c, a, b)` | `a if c else b` |
| `T(x)`, `float64(x)`, `wide(x)` | `x` in that dtype, or in the widest of its kind |
| `widening(x)` | `x`, computed again in a wider type where it overflowed |
| `widening(x, again)` | `x` where it is finite, and elsewhere `again`, computed in a wider type |
| `real`, `imag`, `conj`, `angle`, `sgn`, `complex` | the [parts](complex.md) of a number |
| `is_floating(T)`, `is_complex(T)`, `is_integer(T)`, `is_bool(T)` | a constant for each loop |

## Rule functions

For rules, composites and gradient formulas. A composite's call is of the op instead, if there is
one of that name and its first argument is a tensor.
"""

_NAMED = """
## Named expressions

The built-in schema [defines](schema/expressions.md#named-expressions) these in each family's
`rules.yaml`. Any schema may call them as it calls a rule function.
"""

_VERSION_1 = """
## Names from version 1

These still work, with the same arguments as their replacements.

| name | replacement |
|---|---|
"""

_HEADER = "\n| function | gives |\n|---|---|\n"


def _row(head: str, doc: str) -> str:
    summary = " ".join(inspect.cleandoc(doc).split("\n\n")[0].split())
    return f"| `{head}` | {summary.replace('|', '&#124;')} |\n"


def _table(module: ModuleType) -> str:
    functions = {name: getattr(module, name) for name in module.__all__}
    rows, plain = [], []
    for name, function in functions.items():
        if not inspect.isfunction(function) or not function.__doc__:
            plain.append(f"`{name}`")
            continue
        parameters = inspect.signature(function).parameters.values()
        names = ", ".join("*" * (p.kind is p.VAR_POSITIONAL) + p.name for p in parameters)
        rows.append(_row(f"{name}({names})", function.__doc__))
    title = module.__name__.rpartition(".")[2].capitalize()
    table = (_HEADER + "".join(rows)) * bool(rows)
    return f"\n### {title}\n{table}" + f"\nAlso {', '.join(plain)}.\n" * bool(plain)


def _family(definition: Definition) -> str:
    path = definition.span.path
    assert path is not None
    return path.stem if path.stem == "version1" else path.parent.name


def _replacement(definition: Definition) -> str:
    call = definition.program.result
    assert isinstance(call, ast.Call)
    return f"| `{definition.name}` | `{called_name(call)}` |\n"


def _named_expressions() -> str:
    public = [name for name in builtin_definitions() if not name.startswith("_")]
    families, renamed = _NAMED, _VERSION_1
    for family, group in groupby(filter(None, map(read_builtin_definition, public)), _family):
        definitions = sorted(group, key=lambda definition: definition.name)
        if family == "version1":
            renamed += "".join(map(_replacement, definitions))
        else:
            rows = "".join(_row(definition.head, definition.doc) for definition in definitions)
            families += f"\n### {family.capitalize()}\n{_HEADER}{rows}"
    return families + renamed


def page() -> str:
    names = ", ".join(f"`{name}`" for name in sorted(FUNCTIONS))
    return _ELEMENT.format(names=names) + "".join(map(_table, rules.MODULES)) + _named_expressions()
