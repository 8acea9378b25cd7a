import numpy as np
import pytest

import opmill as om
from opmill_codegen.errors import CompileError


@pytest.mark.parametrize("message", ["the row's too short", 'a " mark', """both ' and " \\"""])
def test_a_message_stays_text(schema, message):
    path = schema(
        f"require:\n  - n > 1: {message}\n  - n < inf: it's endless\ncomposite: input * 2"
    )
    op = om.load(path).op
    assert op(np.ones(2)).tolist() == [2, 2]
    with pytest.raises(om.ShapeError) as caught:
        op(np.ones(1))
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("code", "counts"), [("{ /* } */", "1 `{` but 0 `}`"), ("(void)'{'; }", "0 `{` but 1 `}`")]
)
def test_unmatched_braces_are_reported_at_the_kernel(schema, code, counts):
    path = schema(f"kernel: |\n  out(0) = input(n - 1); {code}", file='é "x"/lib.yaml')
    with pytest.raises(CompileError) as caught:
        om.load(path)
    assert str(caught.value).startswith(f"{path}:8: error: this code has {counts}")


def test_an_undefined_function_fails_the_build(schema, command):
    path = schema("kernel: extern T nowhere(T); out(0) = nowhere(input(n - 1));")
    status, output = command("build", path)
    assert status == 1 and "nowhere" in output


def test_an_overload_is_named_as_it_was_written(schema, command):
    path = schema("composite: input * 2", name="op.dim")
    assert "`op.dmi`; did you mean `op.dim`?" in command("build", path, "--only", "op.dmi")[1]


def test_a_timeout_must_be_a_number(command, capsys):
    with pytest.raises(SystemExit):
        command("test", "--timeout", "soon")
    assert "seconds, not soon" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("project = 3", "must be a table"),
        ('[project]\ndynamic = ["version"]', "tool.hatch.version"),
    ],
)
def test_metadata_that_a_wheel_cannot_have_is_refused(schema, command, table, message):
    path = schema("composite: input * 2")
    path.with_name("pyproject.toml").write_text(f'{table}\n[tool.opmill]\nschema = "lib.yaml"')
    status, output = command("build", path, "--wheel", "-o", path.parent)
    assert status == 2 and message in output
