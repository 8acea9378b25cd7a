"""`opmill lint` and `opmill explain`, and the pre-commit hook."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import yaml

from opmill_codegen.cli import main
from opmill_codegen.lint.explain import Misfit, Rules, explain, infer

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CLEAN, MISTAKES = HERE.parents[1] / "examples" / "my_ops.yaml", HERE / "mistakes.yaml"


@pytest.fixture
def opmill(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


def test_each_of_the_five_mistakes_is_found(opmill):
    status, out, _ = opmill("lint", "--format", "json", MISTAKES)
    assert status == 1
    assert [(f["line"], f["column"], f["code"], f["message"]) for f in json.loads(out)] == [
        (
            8,
            17,
            "E301",
            "histogram_like(input=[], bins=1): shape gives (1,), scalar_check says 0-dim",
        ),
        (20, 10, "E302", "spread(input=[0]): empty says skip, but the result has shape ()"),
        (27, 3, "E110", "the entry has no `empty`"),
        (38, 10, "E303", "steps(input=[0]): shape gives (-1,), which is not a shape"),
        (53, 14, "E305", "doubled(input=[]): the body gives shape (1,), shape says ()"),
    ]


def test_a_clean_schema_prints_nothing(opmill):
    assert opmill("lint", CLEAN) == (0, "", "")
    assert opmill("lint", "--format", "json", CLEAN) == (0, "[]\n", "")


def test_the_builtin_schema_is_clean(opmill, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert opmill("lint") == (0, "", "")


def test_a_file_that_cannot_be_read_hides_no_other(opmill, tmp_path):
    status, out, err = opmill("lint", "--format", "github", tmp_path / "absent.yaml", MISTAKES)
    assert (status, out.count("::error ")) == (2, 5)
    assert "absent.yaml: No such file" in err


def test_crlf_a_bom_and_accents_change_nothing(opmill, tmp_path):
    path = tmp_path / "ops.yaml"
    text = MISTAKES.read_text(encoding="utf-8")
    path.write_text(text, encoding="utf-8")
    plain = opmill("lint", path)
    path.write_text(text.replace("doc: ", "doc: Écart à "), encoding="utf-8-sig", newline="\r\n")
    assert opmill("lint", path) == plain


def test_generate_lints_first(opmill, tmp_path):
    status, _, err = opmill("generate", MISTAKES, "-o", tmp_path / "out")
    assert (status, "E301" in err, (tmp_path / "out").exists()) == (1, True, False)


def test_linting_needs_no_numpy_jinja_or_built_library():
    script = (
        "import sys; sys.modules.update(numpy=None, jinja2=None, cffi=None, opmill=None)\n"
        "from opmill_codegen.cli import main\n"
        "sys.exit(main(['lint', sys.argv[1]]) + main(['explain', 'var(f32[0,3], dim=0)']))"
    )
    subprocess.run([sys.executable, "-c", script, CLEAN], check=True)


def test_explain_a_rule(opmill):
    status, out, _ = opmill("explain", "e302")
    assert (status, out.splitlines()[0], "empty: skip" in out) == (0, "E302 empty-result", True)
    assert opmill("explain", "E999")[0] == 2


@pytest.mark.parametrize(
    ("call", "results", "answer"),
    [
        ("var(f32[0,3], dim=0)", "float32[3]", "empty"),
        ("var(f64[0,3], dim=1)", "float64[0]", "nothing"),
        ("var([2,3], (0, 1), keepdim=True)", "float32[1,1]", "kernel"),
        ("histc(input=[], bins=1)", "float32[1]", "kernel"),
        ("add(i64[], 0.5)", "float32[]", "kernel"),
        ("sum(u8[2], dtype=f64)", "float64[]", "kernel"),
        ("div(i32[2], 2, rounding_mode=floor)", "int32[2]", "kernel"),
        ("topk(f16[4,5], 2)", "float16[4,2] int64[4,2]", "kernel"),
        ("cat([i64[2], [3]])", "float32[5]", "kernel"),
        ("transpose([2,3], 0, 1)", "float32[3,2]", "view"),
        ("amax([0])", "", "error"),
    ],
)
def test_explain_a_call(call, results, answer, opmill):
    found = explain(call)
    assert (" ".join(map(repr, found.results)), found.answer) == (results, answer)
    assert str(explain(str(found.call))) == str(found)
    assert opmill("explain", call) == (int(answer == "error"), f"{found}\n", "")


def test_explain_names_the_check_that_fails():
    *before, last = explain("ema([3], decay=2)", CLEAN).checks
    assert (last.key, last.text, last.passed) == ("require", "0 <= decay <= 1", False)
    assert [check.key for check in before if check.passed][:3] == ["dtype", "dim", "shape"]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("vra([2])", "did you mean `var`"),
        ("var(f33[2])", "did you mean `f32`"),
        ("var(f32[-1])", "shape"),
        ("var([2], dmi=0)", "no parameter `dmi`"),
        ("var(", "cannot read"),
        ("var(open('x'))", "not a tensor or a constant"),
    ],
)
def test_explain_refuses(call, words, opmill):
    with pytest.raises(Misfit, match=re.escape(words)):
        explain(call)
    assert opmill("explain", call)[0] == 2


def test_infer_takes_arrays():
    (result,) = infer("sum", np.zeros((2, 3), np.int8), dim=-1, dtype=np.float64).results
    assert (result.shape, result.dtype.name) == ((2,), "float64")
    assert Rules(CLEAN).infer("box_iou", [5, 4], [7, 4]).results[0].shape == (5, 7)


def test_the_hook_runs_on_schemas_only(opmill):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_bytes())
    names = ["native_functions.yaml", "lib/my_ops.yaml", "ops.yml", "devops.yaml", "ci.yaml"]
    assert [name for name in names if re.search(hook["files"], name)] == names[:3]
    assert opmill(*hook["entry"].split()[1:], CLEAN, MISTAKES)[0] == 1
