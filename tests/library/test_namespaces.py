"""Namespaces and aliases, in a user's schema and in the built-in one."""

import importlib
import pickle

import numpy as np
import pytest

import opmill as om
from opmill_codegen.cli import main
from opmill_codegen.lint.check import check_schema
from opmill_codegen.lint.explain import explain
from opmill_codegen.pages.ops import page


def entry(head, body="input * 2", extra="  grad: auto\n"):
    return f"""\
- func: {head}
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32 | float64
  composite: {body}
{extra}"""


SCHEMA = "".join(
    [
        entry("scale(Tensor input) -> Tensor"),
        entry("big::scale(Tensor input) -> Tensor", "scale(input) * 5"),
        entry("big::shift.one(Tensor input) -> Tensor", "input + 1"),
        entry("big::shift.by(Tensor input, float by) -> Tensor", "input + by"),
        entry(
            "small::mixed(Tensor input) -> Tensor",
            "big.shift(small.twice(input), 3.0)",
            "  grad:\n    input: big.scale(grad) / 5\n  example: small.mixed([3])\n",
        ),
        entry("squash(Tensor input) -> Tensor", "special.expit(fft.fftshift(input))"),
        "- alias: small::scale, small::twice = scale, tenfold = big::scale\n",
    ]
)
X = np.arange(3.0)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    path = tmp_path_factory.mktemp("namespaces") / "spaces.yaml"
    path.write_text(SCHEMA)
    return path


@pytest.fixture(scope="module")
def lib(path):
    return om.load(path)


def test_a_name_means_its_own_op_in_each_namespace(lib):
    assert (lib.scale(X)[1], lib.big.scale(X)[1]) == (2, 10)
    assert (lib.big.shift(X)[0], lib.big.shift(X, 4.0)[0]) == (1, 4)
    assert lib.big.__all__ == ["scale", "shift"]
    assert lib.__all__ == ["scale", "squash", "tenfold"]
    assert importlib.import_module(f"{lib.__name__}.big") is lib.big


def test_an_alias_is_the_same_function(lib):
    assert lib.small.scale is lib.small.twice is lib.scale
    assert lib.tenfold is lib.big.scale
    assert om.special.expit is om.sigmoid
    assert om.linalg.vector_norm is om.vector_norm


def test_composites_and_formulas_call_them(lib):
    np.testing.assert_array_equal(lib.small.mixed(X), 2 * X + 3)
    np.testing.assert_array_equal(om.grad(lambda x: lib.small.mixed(x).sum())(X), [2, 2, 2])
    np.testing.assert_array_equal(lib.squash(X), om.sigmoid(np.fft.fftshift(X)))


def test_errors_name_the_op_as_it_is_called(lib):
    with pytest.raises(om.DTypeError, match=r"^big\.scale: "):
        lib.big.scale(np.arange(3))
    with pytest.raises(om.DTypeError, match=r"^big\.shift: "):
        om.vmap(lib.big.shift)(np.arange(3))
    with pytest.raises(TypeError, match=r"^big\.shift: .*\n  big\.shift\(Tensor input\)"):
        lib.big.shift(X, "far")
    with pytest.raises(TypeError, match=r"^big\.scale\(\) missing"):
        lib.big.scale()


def test_they_pickle(lib):
    for function in (lib.big.scale, lib.big.shift, om.fft.fftshift):
        assert pickle.loads(pickle.dumps(function)) is function


def test_the_built_in_ones_are_modules():
    from opmill.fft import fftshift

    assert fftshift is om.fft.fftshift
    assert not any(
        hasattr(x, name) for x in (om, om.Tensor) for name in ("fftshift", "fft_fftshift")
    )


def test_the_tools_take_dotted_names(path, lib, capsys):
    assert explain("big.shift.by([2], 1.0)", path).results[0].shape == (2,)
    assert explain("special.expit([2])").call.signature.name == "sigmoid"
    assert "### big.scale\n\n```\nbig.scale(Tensor input)" in page(path)
    assert "also called: `tenfold`" in page(path)
    assert main(["test", str(path), "--only", "big.scale"]) == 0
    assert "ok      big.scale" in capsys.readouterr().out


F = "(Tensor input) -> Tensor"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (entry(f"a::b{F}") + entry(f"a_b{F}"), "would both be `a_b` in code"),
        (entry(f"a::b{F}") + entry(f"a{F}"), "cannot be a namespace too"),
        (entry(f"a{F}") + "- alias: a::b = a\n", "cannot be a namespace too"),
        (entry(f"a::_b{F}"), "cannot start with `_`"),
        (entry(f"a::lambda{F}"), "a Python keyword"),
        (entry(f"a::b::c{F}"), "expected `(`"),
        (entry(f"a{F}") + "- alias: b::c\n", "has no op `c`"),
        (entry(f"a{F}") + "- alias: b\n", "expected `=`"),
        (entry(f"a{F}") + "- alias: b = a, b = a\n", "`b` already names an op"),
        (entry(f"a{F}", "fft.fftshif(input)"), "no function `fft.fftshif`"),
        (entry(f"a{F}", "input.exp()"), "methods cannot be called"),
        (entry(f"a::b{F}", "a.b(input)"), "calls itself"),
    ],
)
def test_findings(tmp_path, text, message):
    (tmp_path / "ops.yaml").write_text(text)
    [finding] = check_schema(tmp_path / "ops.yaml", is_builtin=False).findings
    assert message in finding.message
