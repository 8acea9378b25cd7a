"""The operators and special calls of element expressions, for their C and their derivatives."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from typing import Any

from opmill_runtime.dtypes import BOOL, FLOATING, INTEGER

# Those that C writes the same way.
SYMBOLS: dict[type[ast.AST], str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"},
    **{ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
}
OPERATOR_FUNCTIONS: dict[type[ast.AST], str] = {
    ast.FloorDiv: "floor_div",
    ast.Mod: "remainder",
    ast.Pow: "pow",
}
# Those that any two constants can be folded by.
FOLDS: dict[str, Callable[..., Any]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul},
    **{"==": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le},
    **{">": operator.gt, ">=": operator.ge},
}
KIND_TESTS = {"is_bool": BOOL, "is_integer": INTEGER, "is_floating": FLOATING}
ALIASES = {"max": "maximum", "min": "minimum"}
