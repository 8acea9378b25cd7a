"""How findings are printed."""

import json
import pickle
from pathlib import Path

from opmill_codegen.diagnostics import RULES, Diagnostic, SchemaError, did_you_mean, render
from opmill_codegen.model import Span


def finding(path="ops.yaml", column=6, message="bad", help="fix it", line="é 漢: gard"):
    return Diagnostic(Path(path), Span(2, column, 4), RULES["E109"], message, help, line)


def test_text_puts_carets_under_wide_characters():
    expected = "ops.yaml:2:6: E109 bad\n 2 | é 漢: gard\n   |       ^^^^\n   = help: fix it"
    assert render([finding()], "text") == expected
    assert str(pickle.loads(pickle.dumps(SchemaError([finding()])))) == expected


def test_text_shows_part_of_a_long_line():
    text = render([finding(column=5001, line="x" * 5000 + "gard" + "y" * 5000)], "text")
    _, source, carets, _ = text.split("\n")
    assert source.index("gard") == carets.index("^") < len(source) < 200


def test_json():
    (record,) = json.loads(render([finding()], "json"))
    expected = {"file": "ops.yaml", "line": 2, "column": 6, "code": "E109", "message": "bad"}
    assert expected.items() <= record.items()
    assert render([], "json") == "[]"


def test_github_escapes():
    assert render([finding("a,b:c.yaml", message="5% of a, b")], "github") == (
        "::error file=a%2Cb%3Ac.yaml,line=2,col=6,endColumn=10,title=E109 unknown-key"
        "::5%25 of a, b%0Ahelp: fix it"
    )


def test_did_you_mean():
    assert did_you_mean("tensr", ["Scalar", "Tensor"]) == "did you mean `Tensor`?"
    assert did_you_mean("banana", ["Scalar", "Tensor"]) is None
