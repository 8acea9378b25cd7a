"""Reads a call that has no data: `var(f32[0,3], dim=0)`. It is how a `Call` prints."""

from __future__ import annotations

import ast
import math
import re
import warnings
from typing import Any

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics.report import quote
from opmill_codegen.model import Entry
from opmill_codegen.samples.binding import Binder, Misfit
from opmill_codegen.samples.call import SHORT_NAMES, Args, tensor
from opmill_codegen.schema.limits import MAX_EXPRESSION_LENGTH
from opmill_runtime import dtypes
from opmill_runtime.kinds import MAX_DIMS

_DTYPES = dtypes.BY_NAME | {short: dtype for dtype, short in SHORT_NAMES.items()}
_WORDS: dict[str, Any] = {"true": True, "false": False, "nan": math.nan, "inf": math.inf, **_DTYPES}
_FORM = "a call is written as `var(f32[0,3], dim=0)`"


def read_call(text: str) -> tuple[str, Args, dict[str, Any]]:
    """The op's name, then its positional and keyword arguments. May raise `Misfit`."""
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise Misfit(f"the call is longer than the limit of {MAX_EXPRESSION_LENGTH} characters")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            node = ast.parse(re.sub(r"(?<=\w)\[\s*\]", "[()]", text.strip()), mode="eval").body
        if not isinstance(node, ast.Call) or not re.fullmatch(r"[\w.]+", ast.unparse(node.func)):
            raise Misfit(f"{quote(text)} is not a call; {_FORM}")
        keywords = {str(keyword.arg): _value(keyword.value) for keyword in node.keywords}
        if len(keywords) < len(node.keywords):
            raise Misfit("a keyword argument is repeated")
        return ast.unparse(node.func), tuple(map(_value, node.args)), keywords
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Misfit(f"cannot read {quote(text)}; {_FORM}") from None


def read_example(text: str, entry: Entry) -> Args:
    name, args, keywords = read_call(text)
    if name not in entry.names:
        raise Misfit(f"it calls `{name}`")
    return Binder(entry).bind(args, keywords)


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=None | int() | float() | complex() | str()):
            return node.value
        case ast.UnaryOp(op=ast.USub()) if type(number := _value(node.operand)) in (int, float):
            return -number
        case ast.Name():
            return _WORDS.get(node.id, node.id)  # any other word is a choice of an `Enum`
        case ast.Tuple():
            return tuple(map(_value, node.elts))
        case ast.List():
            return list(map(_value, node.elts))
        case ast.Subscript(value=ast.Name(id=name)):
            if name not in _DTYPES:
                help = did_you_mean(name, _DTYPES) or f"use {', '.join(SHORT_NAMES.values())}"
                raise Misfit(f"`{name}` is not a dtype; {help}")
            sizes = _value(node.slice)
            shape = sizes if type(sizes) is tuple else (sizes,)
            if len(shape) <= MAX_DIMS and all(type(n) is int and 0 <= n < 2**63 for n in shape):
                return tensor(shape, _DTYPES[name])
            raise Misfit(f"{quote(ast.unparse(node))} does not have a shape that an array can")
    raise Misfit(f"{quote(ast.unparse(node))} is not a tensor or a constant; {_FORM}")
