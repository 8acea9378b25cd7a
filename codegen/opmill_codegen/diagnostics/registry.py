"""Every rule, by code. To add a module of rules, list it here."""

from opmill_codegen.diagnostics import form_rules, meaning_rules, name_rules, warning_rules
from opmill_codegen.diagnostics.rule import Rule

_MODULES = (form_rules, name_rules, meaning_rules, warning_rules)

RULES: dict[str, Rule] = {
    rule.code: rule
    for module in _MODULES
    for rule in vars(module).values()
    if isinstance(rule, Rule)
}


def find_rule(code_or_name: str) -> Rule | None:
    wanted = code_or_name.lower()
    return next((rule for rule in RULES.values() if wanted in (rule.code.lower(), rule.name)), None)
