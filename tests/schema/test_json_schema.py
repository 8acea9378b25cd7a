"""The JSON Schema offers the keys that the reader takes."""

import json
from pathlib import Path

import yaml

from opmill_codegen.pages.json_schema import json_schema

ENTRY = json.loads(json.dumps(json_schema()))["items"]["anyOf"][0]


def test_required_keys_and_bodies():
    assert ENTRY["required"] == ["func", "shape", "scalar_check", "empty", "dtype"]
    bodies = [choice["required"] for choice in ENTRY["oneOf"]]
    assert bodies == [["pointwise"], ["reduce"], ["kernel"], ["view"], ["composite"], ["python"]]


def test_every_value_in_the_sample_has_a_listed_type():
    types = {str: "string", bool: "boolean", int: "number", list: "array", dict: "object"}

    def check(value, schema):
        (form,) = [f for f in schema.get("anyOf", [schema]) if types[type(value)] in f["type"]]
        if "properties" in form:
            for key, item in value.items():
                check(item, form["properties"][key])

    for entry in yaml.safe_load(Path(__file__).with_name("sample.yaml").read_bytes()):
        check(entry, ENTRY)
