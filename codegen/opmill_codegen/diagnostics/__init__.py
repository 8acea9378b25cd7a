"""Findings about a schema: the rules, what they report, and how it is printed."""

from opmill_codegen.diagnostics.diagnostic import Diagnostic
from opmill_codegen.diagnostics.error import SchemaError
from opmill_codegen.diagnostics.formats import FORMATS, render
from opmill_codegen.diagnostics.registry import RULES, find_rule
from opmill_codegen.diagnostics.rule import Rule
from opmill_codegen.diagnostics.spelling import closest, did_you_mean

__all__ = [
    "FORMATS",
    "RULES",
    "Diagnostic",
    "Rule",
    "SchemaError",
    "closest",
    "did_you_mean",
    "find_rule",
    "render",
]
