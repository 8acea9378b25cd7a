"""`opmill explain`."""

from __future__ import annotations

import argparse
import sys
import textwrap
from pathlib import Path

from opmill_codegen.diagnostics import RULES, Rule, did_you_mean, find_rule
from opmill_codegen.lint.explain import Misfit, explain
from opmill_codegen.model import spellings
from opmill_codegen.project import DEFAULT_SCHEMA, find_project
from opmill_codegen.schema.reader import declared_names

_WIDTH = 100


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "subject",
        nargs="?",
        metavar="CODE|CALL",
        help="a rule, such as E301, or a call, such as 'var(f32[0,3], dim=0)'; default: list rules",
    )
    parser.add_argument(
        "schema", nargs="?", type=Path, help=f"default: ./{DEFAULT_SCHEMA}, then the built-in ops"
    )


def run(arguments: argparse.Namespace) -> int:
    subject = arguments.subject
    if subject is None:
        print("\n".join(f"{code} {rule.name}" for code, rule in sorted(RULES.items())))
        return 0
    if rule := find_rule(subject):
        print(_describe(rule))
        return 0
    if "(" not in subject:
        help = did_you_mean(subject, [rule.name for rule in RULES.values()])
        help = help or "`opmill explain` lists them, and a call looks like 'var(f32[0,3], dim=0)'"
        print(f"opmill: there is no rule {subject!r}; {help}", file=sys.stderr)
        return 2
    try:
        explanation = explain(subject, arguments.schema or _local_schema(subject))
    except Misfit as misfit:
        print(f"opmill: {misfit}", file=sys.stderr)
        return 2
    print(explanation)
    return int(explanation.error is not None)


def _describe(rule: Rule) -> str:
    example = textwrap.indent(rule.example.rstrip(), "    ")
    explanation = textwrap.fill(rule.explanation, _WIDTH)
    return (
        f"{rule.code} {rule.name}\n\n{explanation}\n\nFor example, this has the fault:\n\n{example}"
    )


def _local_schema(call: str) -> Path | None:
    """The project's schema, if it declares the op."""
    project = find_project()
    if project.is_builtin or not project.schema.is_file():
        return None
    names = declared_names(project.schema.read_text(encoding="utf-8-sig", errors="replace"))
    op = call.partition("(")[0].strip()
    return project.schema if any(op in spellings(name) for name in names) else None
