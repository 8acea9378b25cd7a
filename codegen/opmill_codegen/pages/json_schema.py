"""A JSON Schema of schema files, for completion in editors. It checks keys, not their code."""

import json
from typing import Any

from opmill_codegen.schema.keys import ITEMS, Form, Key, Table

# An editor loads YAML in the ordinary way, so to it `false` and `0` are not strings.
_TEXT = {"type": ["string", "number", "boolean"]}
_TEXT_BY_KEY = {"type": "object", "minProperties": 1, "additionalProperties": _TEXT}
_FORMS: dict[Form, list[dict[str, Any]]] = {
    Form.TEXT: [_TEXT],
    Form.FLAG: [{"type": "boolean"}],
    Form.NAMES: [_TEXT, {"type": "array", "items": _TEXT}],
    Form.CONDITIONS: [
        _TEXT,
        _TEXT_BY_KEY,
        {"type": "array", "items": {"anyOf": [_TEXT, _TEXT_BY_KEY]}},
    ],
    Form.FORMULAS: [_TEXT, _TEXT_BY_KEY],
    Form.REASONS: [_TEXT_BY_KEY],
}


def json_schema() -> dict[str, Any]:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "opmill schema",
        "description": "A list of tensor ops, one entry each.",
        "type": "array",
        "items": {"anyOf": [_mapping(table) for table in ITEMS.values()]},
    }


def json_schema_text() -> str:
    return json.dumps(json_schema(), indent=2) + "\n"


def _mapping(table: Table) -> dict[str, Any]:
    schema: dict[str, Any] = {
        "type": "object",
        "properties": {key.name: _value(key) for key in table.keys},
        "additionalProperties": False,
    }
    if required := [key.name for key in table.keys if key.required]:
        schema["required"] = required
    if table.one_of:
        schema["oneOf"] = [{"required": [name]} for name in table.one_of]
    return schema


def _value(key: Key) -> dict[str, Any]:
    forms = [] if key.form is None else _FORMS[key.form]
    if key.table is not None:
        forms = [*forms, _mapping(key.table)]
    schema = {"description": key.description, **(forms[0] if len(forms) == 1 else {"anyOf": forms})}
    if key.examples:
        schema["examples"] = list(key.examples)
    return schema
