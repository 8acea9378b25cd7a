"""Sound schemas give the model that they describe."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from opmill_codegen import model
from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.printers.wrappers import python_default
from opmill_codegen.schema import parse_schema, read_schema, span_of

SAMPLE = Path(__file__).with_name("sample.yaml")
TEXT = SAMPLE.read_text(encoding="utf-8")


def entries_of(text, path=SAMPLE):
    schema, findings = parse_schema(text, path)
    assert findings == []
    return {entry.name: entry for entry in schema.entries}


@pytest.fixture(scope="module")
def ops():
    return entries_of(TEXT)


def test_rules(ops):
    gather = ops["gather"]
    assert str(gather.shape.form) == "(..., n@dim), (..., m@dim) -> (..., m@dim) within index"
    (index,) = gather.dtype.operands
    assert (index.name, index.accepted, index.seen_as) == ("index", ("int32", "int64"), "int64")
    assert [(str(r.condition), r.message) for r in gather.require] == [
        ("input.ndim == index.ndim", "the ranks differ"),
        ("n > 0 or m == 0", None),
    ]
    assert [(b.name, str(b.value), b.is_bound) for b in ops["nonzero"].shape.where] == [
        ("m", "input.size", True),
        ("rank", "max(input.ndim, 0)", False),
    ]
    assert list(map(str, ops["peak_mass"].empty)) == ["error", "0"]
    assert list(map(str, ops["peak_mass"].dtype.results)) == ["T", "float64"]
    assert str(ops["doubles"].dtype.element) == "promote(*tensors) if dtype is None else dtype"
    assert "bool" not in ops["doubles"].dtype.accepted


def test_bodies(ops):
    kernel = ops["gather"].body
    assert (kernel.strided, kernel.split, kernel.moves) == (("input", "index"), "m", True)
    assert TEXT.split("\n")[kernel.code.line - 1].strip() == "#pragma GCC unroll 4"
    assert str(ops["tail"].body.offset) == "input.strides[0]"
    borrowed = ops["peak_mass"].body
    assert [line.targets[0].id for line in borrowed.combine.statements] == ["top", "total"]
    assert (borrowed.like, ast.unparse(borrowed.finish.result)) == ("logsumexp", "(top, total)")
    assert ops["clip"].grad is model.Derivative.AUTO
    assert ops["tail"].grad is model.Derivative.NONE
    assert ops["logsumexp"].grad[0].targets == ("input",)


@pytest.mark.parametrize(
    ("parameter", "python"),
    [
        ("float x=1", "1.0"),
        ("float x=-inf", 'float("-inf")'),
        ("int x=007", "7"),
        ("Scalar x=1", "1"),
        ("bool x=false", "False"),
        ("int[2] x=1", "1"),
        ("int[] x=[3]", "(3,)"),
        ("float[2] x=[1, -0.5]", "(1.0, -0.5)"),
        ("float[] x=[]", "()"),
        ("Dims x=None", "None"),
        ("Enum[a|b] x='b'", '"b"'),
        ("ScalarType x=int64", '"int64"'),
    ],
)
def test_defaults(parameter, python):
    entry = entries_of(example_entry(func=f"f(Tensor input, {parameter}) -> Tensor"))["f"]
    assert python_default(entry.signature.parameters[1]) == python


@pytest.mark.parametrize("word", ["true", "false"])
def test_a_boolean_may_be_in_capitals_as_in_yaml(word):
    (rule,) = entries_of(example_entry(scalar_check=word.upper()))["twice"].scalar_check
    assert str(rule) == word


@pytest.mark.parametrize("op", ["abs", "sum", "all"])
def test_usual_names_are_free(op):
    names = ["min", "max", "input", "index", "dtype", "dim", "other", "self"]
    func = f"{op}({', '.join(f'Tensor {name}' for name in names)}) -> Tensor"
    assert op in entries_of(example_entry(func=func))


@pytest.mark.parametrize(
    "value",
    [
        "f('é', needle)",
        "f('é',\n    needle)",
        "'f(''é'', needle)'",
        '"f(\\"\\u00e9\\",\\t\\x20 \\\n   needle)"',
        ">-\n  f('é',\n\n  needle)",
        "|  # why\n\n  x = 'é'  # é\n  f(x, 'é', needle)",
    ],
)
def test_nodes_know_their_place_in_the_file(value):
    text = example_entry(pointwise=value)
    needle = entries_of(text)["twice"].body.program.result.args[-1]
    span = span_of(needle)
    assert text.split("\n")[span.line - 1][span.column - 1 :][: span.length] == "needle"


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n"),
        "\ufeff" + TEXT,
        "---" + TEXT[TEXT.index("\n") :] + "...\n",
        TEXT + "---\n",
    ],
    ids=["crlf", "bom", "markers", "trailing-marker"],
)
def test_ways_of_saving_read_the_same(saved, tmp_path):
    path = tmp_path / "ops.yaml"

    def read(text):
        path.write_bytes(text.encode())
        schema, findings = read_schema(path)
        assert findings == []
        return [
            (e.signature, e.doc, e.shape.span, e.body if isinstance(e.body, model.Kernel) else None)
            for e in schema.entries
        ]

    assert read(saved) == read(TEXT)


def test_kernel_files_are_relative_to_the_schema(tmp_path):
    (tmp_path / "k.c").write_bytes(b"a;\r\nb;\r\n")
    (tmp_path / "k.h").touch()
    text = example_entry(pointwise=None, kernel="{file: k.c, include: k.h}")
    kernel = entries_of(text, tmp_path / "ops.yaml")["twice"].body
    assert kernel.code == model.CText("a;\nb;\n", tmp_path / "k.c", 1)
    assert kernel.include == tmp_path / "k.h"


def test_only_models_the_named_entries():
    text = TEXT + example_entry(shape="1 +")
    schema, findings = parse_schema(text, SAMPLE, only={"peak_mass"})
    assert ([entry.name for entry in schema.entries], findings) == (["peak_mass"], [])


def test_an_unreadable_file_raises(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_schema(tmp_path / "absent.yaml")


def test_the_front_end_imports_neither_numpy_nor_jinja():
    code = "import sys, opmill_codegen.schema; print({'numpy', 'jinja2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
