"""A term as calls of built-in ops. Second derivatives run this way, so they cost no C."""

from __future__ import annotations

from opmill_codegen.derive.layout import as_element, lay_out
from opmill_codegen.derive.table import EXPANSIONS
from opmill_codegen.derive.tangent import NoDerivative
from opmill_codegen.derive.terms import Term, Terms
from opmill_codegen.scope import Scope
from opmill_codegen.translate.python import CONSTANTS
from opmill_runtime import dtypes
from opmill_runtime.dtypes import BOOL
from opmill_runtime.operators import CONVERT, LOGICAL, OPERATORS, SELECT

_METHODS = {
    **{"+": "add", "-": "sub", "*": "mul", "/": "truediv", "neg": "neg", "~": "invert"},
    **{"&": "and", "|": "or", "^": "xor", "<<": "lshift", ">>": "rshift"},
    **{"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"},
}
_OPS = {symbol: OPERATORS[method] for symbol, method in _METHODS.items()} | LOGICAL
_ON_BOOLS = ("and", "or", "not", "&", "|", "^", "~", "==", "!=")


def unfused_lines(terms: Terms, root: Term, scope: Scope) -> list[str]:
    """The body of a function of the term's names and `T`."""

    def expanded(term: Term, args: list[Term]) -> Term | None:
        if args and term.op in EXPANSIONS:
            return terms.read(EXPANSIONS[term.op], dict(zip("xyz", args, strict=False)))
        return None

    lines, result = lay_out(terms.rewritten(root, expanded), _Speller(scope).spell, "om_")
    return ["T = _rules.promote(T, _dtypes.float32)", *lines, f"return {result}"]


class _Speller:
    """Each value that is not static is an array of `T`, or of bools."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def _call(self, name: str, *args: str) -> str:
        function = self.scope.find_builtin(name)
        if not function:
            raise NoDerivative(name)
        return f"{function}({', '.join(args)})"

    def _converted(self, text: str, dtype: str = "T") -> str:
        return self._call(CONVERT, text, CONSTANTS.get(dtype, dtype))

    def spell(self, term: Term, args: list[str]) -> str:
        op = term.op
        if not args and term.is_static:
            return CONSTANTS.get(op) or op.replace("-inf", "-_math.inf")
        if not args:
            return self._converted(op, "bool" if term.kind == BOOL else "T")
        if op in ("is", "is not"):
            return as_element(term, [arg.op for arg in term.args])
        if term.is_static:
            return as_element(term, args)
        if op in ("T", "wide"):
            return self._converted(args[0], "T" if op == "T" else "float64")
        if op in dtypes.BY_NAME:
            return self._converted(args[0], op)
        operands = list(term.args[op == "if" :])
        texts = args[op == "if" :]
        is_logical = term.kind == BOOL if op == "if" else op in _ON_BOOLS
        is_constant = all([x.is_static for x in operands])
        for at, operand in enumerate(operands):
            # Ops would make float32 of numbers that meet no array, and refuse to subtract bools.
            if operand.kind == BOOL:
                converts = not is_logical
            else:
                converts = is_constant or (operand.is_static and op not in _METHODS)
            texts[at] = self._converted(texts[at]) if converts else texts[at]
        if op != "if":
            return self._call(_OPS.get(op, op), *texts)
        test = term.args[0]
        if test.is_static:
            return as_element(term, [args[0], *texts])
        return self._call(
            SELECT, args[0] if test.kind == BOOL else self._converted(args[0], "bool"), *texts
        )
