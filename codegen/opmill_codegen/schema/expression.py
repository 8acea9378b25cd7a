"""Python expressions and programs, with nodes placed where their text is in the file."""

import ast
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault, Report, quote
from opmill_codegen.model import Expression, Program, children
from opmill_codegen.schema import for_loops
from opmill_codegen.schema.limits import MAX_EXPRESSION_DEPTH
from opmill_codegen.schema.names import check_name
from opmill_codegen.schema.spans import span_of
from opmill_codegen.schema.text import Text
from opmill_codegen.schema.whitelist import Context, check_syntax

_NON_ASCII = re.compile(r"[^\0-\x7f]")
_PLACED, _LEAVES = (ast.expr, ast.stmt, ast.keyword), (ast.Name, ast.Constant)
_C_HABITS = (
    (r"&&", "write `and` for `&&`"),
    (r"\|\|", "write `or` for `||`"),
    (r"!(?!=)", "write `not` for `!`"),
    (r"\?", "write `a if condition else b` for `condition ? a : b`"),
    (r"[0-9.]f\b", "numbers take no suffix"),
)


def parse_expression(text: str) -> ast.expr:
    """Parse trusted text, with no whitelist and no limits."""
    return ast.parse(text.strip(), mode="eval").body


def read_expression(text: Text, report: Report) -> Expression:
    """One expression of a rule. It may run over several lines."""
    text = text.on_one_line().strip()
    if not text.value:
        raise Fault(text.span, rules.EXPRESSION_SYNTAX, "expected an expression")
    if text.origin.value in ("TRUE", "FALSE"):  # YAML's third spelling of its booleans
        text = replace(text, value=text.value.lower())
    tree = _parse(text, "eval")
    assert isinstance(tree, ast.Expression)
    check_syntax(tree.body, Context.RULE, report)
    return Expression(tree.body, text.span)


def read_expressions(text: Text, report: Report) -> tuple[Expression, ...]:
    """Expressions with `;` between them."""
    return tuple(read_expression(piece, report) for piece in text.on_one_line().split(";"))


def read_program(text: Text, report: Report, context: Context, has_loops: bool = False) -> Program:
    text = text.without_comments().strip()
    tree = _parse(text, "exec")
    assert isinstance(tree, ast.Module)
    if not tree.body:
        raise Fault(text.span, rules.EXPRESSION_SYNTAX, "expected an expression")
    last = tree.body[-1]
    result = last.value if isinstance(last, ast.Expr) else None
    lines = tree.body if result is None else tree.body[:-1]
    statements = tuple(_statement(line, context, report, has_loops) for line in lines)
    if result is not None:
        check_syntax(result, context, report, is_result=True)
    return Program(statements, result, text.span)


def read_function(text: Text, report: Report, context: Context, has_loops: bool = False) -> Program:
    """A program that must give a result."""
    program = read_program(text, report, context, has_loops)
    if program.result is None:
        last = program.statements[-1]
        what = "a loop" if isinstance(last, ast.For) else "an assignment"
        message = f"the program ends in {what}, and gives no result"
        raise Fault(span_of(last), rules.MISSING_RESULT, message, "end it with an expression")
    return program


def _statement(
    line: ast.stmt, context: Context, report: Report, has_loops: bool
) -> ast.Assign | ast.Expr | ast.For:
    if isinstance(line, ast.For) and has_loops:
        for inner in for_loops.assignments(line):
            _statement(inner, context, report, has_loops)
        assert isinstance(line.target, ast.Name)
        check_name(line.target.id, span_of(line.target), report, allow_out=True)
        for tree in for_loops.own_expressions(line):
            check_syntax(tree, context, report)
        return line
    if fault := for_loops.misplaced(line, has_loops):
        raise fault
    unpacks = False
    if isinstance(line, ast.Assign) and len(line.targets) == 1:
        target = line.targets[0]
        unpacks = isinstance(target, ast.Tuple) and (has_loops or not context.is_c)
        for name in target.elts if isinstance(target, ast.Tuple) and unpacks else [target]:
            if isinstance(name, ast.Name):
                check_name(name.id, span_of(name), report, allow_out=True)
            else:
                report.add(
                    span_of(name), rules.DISALLOWED_EXPRESSION, "only a name can be assigned"
                )
    elif not (
        isinstance(line, ast.Expr)
        and isinstance(line.value, ast.Call)
        and context is Context.COMPOSITE
    ):
        message = "each line of a program but the last is `name = expression`"
        help = "the last line gives the result, with no `return`; choose with `a if c else b`"
        raise Fault(span_of(line), rules.DISALLOWED_EXPRESSION, message, help)
    check_syntax(line.value, context, report, is_result=unpacks and context.is_c)
    return line


def _parse(text: Text, mode: str) -> ast.AST:
    code = text.outside_strings()
    # Python would fold look-alike letters into other names.
    if found := _NON_ASCII.search(code):
        rule = rules.RESERVED_NAME if found[0].isalpha() else rules.EXPRESSION_SYNTAX
        message = f"{quote(found[0])} (U+{ord(found[0]):04X}) is not ASCII, as code must be"
        raise Fault(text.span_between(*found.span()), rule, message)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            tree = ast.parse(text.value, mode=mode)
    except SyntaxError as error:
        raise _syntax_fault(error, text, code) from None
    except (RecursionError, MemoryError):
        raise _too_deep(text) from None
    except ValueError as error:
        raise Fault(text.span, rules.EXPRESSION_SYNTAX, f"invalid expression: {error}") from None
    _place(tree, text)
    return tree


def _too_deep(text: Text) -> Fault:
    message = f"the expression is nested past the limit of {MAX_EXPRESSION_DEPTH}"
    return Fault(text.span, rules.LIMIT, message, "give its parts names")


def _syntax_fault(error: SyntaxError, text: Text, code: str) -> Fault:
    if "too many nested" in error.msg:
        return _too_deep(text)
    lines = text.value.split("\n")
    number = min(max((error.lineno or 1) - 1, 0), len(lines) - 1)
    column = min(error.offset - 1, len(lines[number])) if error.offset else len(lines[number])
    index = sum(len(line) + 1 for line in lines[:number]) + max(column, 0)
    help = next((help for pattern, help in _C_HABITS if re.search(pattern, code)), None)
    if help is None and text.origin.is_folded:
        help = f"YAML joins these lines into one; to keep them apart, {USE_A_BLOCK}"
    # Python counts lines from the start of the value, not of the file.
    reason = re.sub(r" \(detected at line \d+\)| on line \d+", "", error.msg)
    message = reason if reason.startswith("invalid") else f"invalid syntax: {reason}"
    return Fault(text.span_between(index, index + 1), rules.EXPRESSION_SYNTAX, message, help)


def _place(tree: ast.AST, text: Text) -> None:
    """Move each node to its place in the file, with columns in characters. Bounds the depth."""
    place, path = _placer(text), text.origin.path
    pending = [(tree, 0)]
    while pending:
        node, depth = pending.pop()
        if isinstance(node, _PLACED):
            if depth > MAX_EXPRESSION_DEPTH:
                raise _too_deep(text)
            place(node)
            vars(node)["path"] = path
        if not isinstance(node, _LEAVES):
            pending += [(child, depth + 1) for child in children(node)]


def _placer(text: Text) -> Callable[[ast.expr | ast.stmt | ast.keyword], None]:
    if text.origin.is_verbatim and text.value.isascii():
        line, column = text.position(0)

        def shift(node: ast.expr | ast.stmt | ast.keyword) -> None:
            node.lineno = node.end_lineno = line + 1
            node.col_offset += column
            node.end_col_offset = (node.end_col_offset or 0) + column

        return shift
    index_of = _indexer(text.value)

    def look_up(node: ast.expr | ast.stmt | ast.keyword) -> None:
        start = index_of(node.lineno, node.col_offset)
        stop = index_of(node.end_lineno or node.lineno, node.end_col_offset or 0)
        line, column = text.position(start)
        last_line, last_column = text.position(max(start, stop - 1))
        node.lineno, node.col_offset = line + 1, column
        node.end_lineno, node.end_col_offset = last_line + 1, last_column + 1

    return look_up


def _indexer(code: str) -> Callable[[int, int], int]:
    """Python gives a line and an offset in UTF-8 bytes; this maps them to an index in `code`."""
    line_starts = [0, *accumulate(len(line) + 1 for line in code.encode().split(b"\n"))]
    indices: Sequence[int] = range(len(code) + 1)
    if not code.isascii():
        indices = [index for index, character in enumerate(code + " ") for _ in character.encode()]

    def index_of(line: int, offset: int) -> int:
        start = line_starts[min(line, len(line_starts)) - 1]
        return indices[min(start + max(offset, 0), len(indices) - 1)]

    return index_of
