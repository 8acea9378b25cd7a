"""A rule, typed and printed again, gives what Python gives for its source."""

import ast
import math
import random
import warnings
from pathlib import Path

import pytest

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.definitions import Instances
from opmill_codegen.frontend.expressions import RuleChecker
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import const, node
from opmill_codegen.printers.python import Printer
from opmill_codegen.scope import CatalogueScope
from opmill_runtime import rules

VALUES = {"i": 3, "j": -2, "x": 0.75, "items": (4, 0, -1), "absent": None}
TYPES = {"i": types.INT, "j": types.INT, "x": types.FLOAT, "items": ir.list_of(types.INT)}
TYPES["absent"] = types.INT._replace(optional=True)
CONSTANTS = {"true": True, "false": False, "inf": math.inf, "nan": math.nan, "pi": math.pi}
LEAVES = ["i", "j", "x", "i", "j", "0", "1", "2", "0.0", "-0.0", "-1", "1e-7", "1e999", *CONSTANTS]
FORMS = [
    *[f"@ {op} @" for op in ("+", "-", "*", "/", "//", "%", "&", "|", "^", "and", "or")],
    *["@ < @", "@ == @", "@ <= @ != @", "-@", "+@", "~@", "not @", "@ ** 2", "@ ** -1"],
    *["@ << 2", "@ >> 1", "2.0 ** @", "@ if @ else @", "absent is None", "absent is not None"],
    *["@ in items", "@ not in (@, @)", "items[@]", "(@, *items)[@]", "len(items[@:@])"],
    *["max(@, @)", "abs(@)", "sum([@ for i in (@, @) if @])", "len('{a}\"\\'\\\\' + 'b')"],
    "sum([@ for i in (@, j) for j in (i, @) if @ if @])",
]


def source(dice, depth):
    if not depth or dice.random() < 0.15:
        return dice.choice(LEAVES)
    first, *rest = dice.choice(FORMS).split("@")
    return first + "".join(f"({source(dice, depth - 1)}){text}" for text in rest)


def outcome(text, names):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return repr(eval(text, VALUES | names))
    except (ArithmeticError, LookupError, NameError, TypeError, ValueError) as error:
        return type(error)


def typed(text):
    checker = RuleChecker(Report(Path("rule.yaml")), Instances(CatalogueScope()), TYPES)
    return checker.check(ast.parse(text, mode="eval").body)


def printed_outcome(each):
    return outcome(str(Printer().code(each)), {"_math": math, "_rules": rules})


def test_random_rules_keep_their_values():
    dice, values = random.Random(0), 0
    for _ in range(1500):
        text = source(dice, 3)
        want = outcome(text, CONSTANTS)
        assert printed_outcome(typed(text)) == want, text
        values += isinstance(want, str)
    assert values > 700


@pytest.mark.parametrize("field", ["i != j", "items[1:]", "-x", "'a' if i else \"b'\"", "(i, j)"])
@pytest.mark.parametrize("text", ["{a} ", "'\"\\\n"])
def test_a_message_keeps_its_text(text, field):
    message = node("format", types.STR, const(text), typed(field))
    assert printed_outcome(message) == repr(text + str(eval(field, dict(VALUES))))
