"""A schema's reference page, with each op's signature and rules."""

from __future__ import annotations

import ast
import re
from pathlib import Path

from opmill_codegen.diagnostics import SchemaError
from opmill_codegen.model import Derivative, DTypeRule, Entry, ShapeRule, rules_text
from opmill_codegen.schema import read_schema
from opmill_codegen.schema.names import DTYPE_SETS

_SECTION = re.compile(r"# ---- (.+)")
_INTRODUCTION = """\
# Op reference

Generated from `{name}`. The rules are written in the language of the [schema reference](schema.md).
*0-dim* says exactly when a result has no axes. *Empty* gives the result when an axis that the op
consumes has size 0: a number to fill it with, `error`, `skip` if it is empty too, or `run` if it is
computed as usual. Every op also takes `out=`, but for views and ops that give a list. Every random
op takes `generator=`. One whose first parameter is `self` is also an in-place Tensor method, such
as `t.uniform_()`."""


def _shape(rule: ShapeRule) -> str:
    text = rule.form_text
    needed, shown = set(re.findall(r"\w+", text)), []
    for binding in reversed(rule.where):  # only those that the shape depends on
        if binding.name in needed:
            needed.update(n.id for n in ast.walk(binding.value.node) if isinstance(n, ast.Name))
            shown.append(str(binding))
    return f"{text} where {', '.join(reversed(shown))}" if shown else text


def _set(names: tuple[str, ...]) -> str:
    left, words = set(names), []
    for word, members in sorted(DTYPE_SETS.items(), key=lambda item: -len(item[1])):
        if left.issuperset(members):
            left.difference_update(members)
            words.append(word)
    return " | ".join(words)


def _dtype(rule: DTypeRule) -> str:
    results = f" -> {', '.join(map(str, rule.results))}" * bool(rule.results)
    operands = "".join(f"; {operand.name} in {_set(operand.accepted)}" for operand in rule.operands)
    return f"{rule.element} in {_set(rule.accepted)}{results}{operands}"


def _describe(entry: Entry) -> str:
    rules = {
        "shape": [_shape(entry.shape)],
        "0-dim": [rules_text(entry.scalar_check)],
        "empty": [rules_text(entry.empty)],
        "dtype": [_dtype(entry.dtype)],
        "needs": [str(requirement.condition) for requirement in entry.require],
    }
    lines = [f"- {name}: `{'`, `'.join(texts)}`" for name, texts in rules.items() if texts]
    lines += [f"- also called: `{'`, `'.join(entry.aliases)}`"] * bool(entry.aliases)
    lines += ["- no gradient"] * (entry.grad is Derivative.NONE)
    signature = f"```\n{entry.signature.as_called}\n```"
    return "\n\n".join(filter(None, [signature, entry.doc, "\n".join(lines)]))


def page(path: Path) -> str:
    """Comments of the form `# ---- Title` divide the schema into the page's sections."""
    schema, findings = read_schema(path)
    if findings:
        raise SchemaError(findings)
    lines = enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1)
    titles = {0: "Ops"} | {at: match[1] for at, line in lines if (match := _SECTION.match(line))}
    sections: dict[str, dict[str, list[str]]] = {}
    for entry in schema.entries:
        if not entry.name.startswith("_"):
            title = titles[max(at for at in titles if at < entry.signature.span.line)]
            ops = sections.setdefault(title, {})
            ops.setdefault(entry.signature.public_name, []).append(_describe(entry))
    parts = [_INTRODUCTION.format(name=path.name)]
    for title, ops in sections.items():
        links = [f"[{name}](#{name.replace('.', '')})" for name in sorted(ops)]
        parts += [f"## {title}", ", ".join(links)]
        parts += [part for name in sorted(ops) for part in (f"### {name}", *ops[name])]
    return "\n\n".join(parts) + "\n"
