"""A long body stays vectorised, its code grows no faster than it does, and its values are right."""

import platform
import re
import subprocess
import textwrap

import numpy as np
import pytest

import opmill as om
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.units import INCLUDE
from opmill_runtime import isa

NEWTON = "E - (E - e * sin(E) - M) / (1 - e * cos(E))"
MIXED = (
    *("sin(E) + e", "log(E * E + 1.5)", "E * e if E > 0.5 else E - M", "pow(abs(E) + 0.5, e)"),
    *("log(E - 1) if E > 1.1 else E", "exp(-E * E) * scale", "tanh(E) + M", "E % 1.5"),
)
POINTWISE = """\
- func: {name}(Tensor M, Tensor e, float scale=1.25) -> Tensor
  shape: broadcast(M, e)
  scalar_check: scalar(M, e)
  empty: skip
  dtype: promote(M, e) in {dtypes}
  unused: {unused}
  grad: {grad}
  pointwise: |
{body}
"""
REDUCE = """\
- func: {name}(Tensor M, Tensor e, Dims dim=None, bool keepdim=false, float scale=1.25) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: 0
  dtype: promote(M, e) in {dtypes}
  unused: {unused}
  grad: {grad}
  reduce:
    combine: a + b
    each: |
{body}
"""


def entry(name, steps, form=POINTWISE, grad="none", dtypes="float64"):
    body = "\n".join(["E = M", *[f"E = {step}" for step in steps], "E"])
    text = form.format(
        name=name, body=textwrap.indent(body, " " * 6), grad=grad, dtypes=dtypes, unused="scale"
    )
    return text.replace("  unused: scale\n", "") if "scale" in body else text


def generated(command, folder, schema):
    folder.mkdir(exist_ok=True)
    (folder / "lib.yaml").write_text(schema)
    assert command("generate", folder / "lib.yaml", "-o", folder) == (0, "")
    return sorted((folder / "lib" / "_c").glob("*.c"))


def test_every_loop_of_a_long_body_is_vectorised(command, tmp_path):
    toolchain = Toolchain.find()
    if "clang" in toolchain.version or platform.machine() != "x86_64":
        pytest.skip("this reads GCC's report, for AVX2")
    schema = entry("three", [NEWTON] * 3) + entry("six", [NEWTON] * 6, grad="auto")
    schema += entry("mixed", MIXED * 3) + entry("total", MIXED[:2], REDUCE)
    flags = ["-O3", "-fno-math-errno", "-fno-trapping-math", *isa.FLAGS["avx2"], f"-I{INCLUDE}"]
    for path in generated(command, tmp_path, schema):
        arguments = [*flags, "-fopt-info-vec-optimized", "-S", path, "-o", tmp_path / "out.s"]
        report = subprocess.run([*toolchain.command, *arguments], capture_output=True, text=True)
        found = re.findall(r"\.c:(\d+):\d+: optimized: loop vectorized", report.stderr)
        lines = enumerate(path.read_text().splitlines(), 1)
        # A fold's last loop only stores its lanes, and may become a call of `memcpy`.
        wanted = [at for at, line in lines if "OM_LANES for (int lane" in line]
        wanted = set(wanted[:-1] if path.stem == "total" else wanted)
        assert wanted
        assert wanted <= set(map(int, found)), path.name


@pytest.mark.parametrize("form", [POINTWISE, REDUCE], ids=["pointwise", "reduce"])
def test_more_steps_add_only_calls(command, tmp_path, form):
    texts = [
        generated(command, tmp_path / str(n), entry("op", MIXED * n, form))[0].read_text()
        for n in (3, 30)
    ]
    for pattern in (r"for \(int lane", r"om_sin_\w+\(", r"double held\d+\["):
        short, long = (len(re.findall(pattern, text)) for text in texts)
        assert 0 < short == long


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "lib.yaml"
    divisions = ["E // e + 7 * M if e != 0 else E", "E % 1000 + gcd(E, M)"] * 5 + ["E // M"]
    path.write_text(
        entry("mixed", MIXED * 3)
        + entry("total", MIXED * 3, REDUCE)
        + entry("kepler", [NEWTON] * 8, grad="auto")
        + entry("divided", divisions, dtypes="int32")
        + entry("widened", ["widening(E * M / M) + sin(e)"] * 9, dtypes="float32")
    )
    return om.load(path)


def stepwise(M, e):
    E = M
    for _ in range(3):
        E = om.log(om.square(om.sin(E) + e) + 1.5)
        E = om.pow(abs(np.where(E > 0.5, E * e, E - M)) + 0.5, e)
        E = np.where(E > 1.1, om.log(E - 1), E)
        E = om.remainder(om.tanh(om.exp(-E * E) * 1.25) + M, 1.5)
    return E


@pytest.fixture
def inputs():
    M, e = np.random.default_rng(0).uniform(0.05, 0.9, (2, 37, 45))
    M[::5, ::7] = 1e9  # for the slow path of `sin`
    return M, e


def test_values_are_those_of_the_ops_one_by_one(library, inputs):
    M, e = inputs
    M[3, 3] = np.nan
    np.testing.assert_array_equal(library.mixed(M, e), stepwise(M, e))
    np.testing.assert_array_equal(library.mixed(M, e[:, :1]), stepwise(M, e[:, :1]))
    expected = stepwise(M, e)
    np.testing.assert_array_equal(library.mixed(M, e, out=M), expected)


@pytest.mark.parametrize("dim", [None, 0, 1])
def test_a_long_term_is_folded(library, inputs, dim):
    np.testing.assert_allclose(library.total(*inputs, dim), stepwise(*inputs).sum(dim), rtol=1e-14)


def test_a_long_derivative(library):
    M, e = np.linspace(0.3, 3, 100), np.full(100, 0.4)
    slope = om.grad(lambda M: om.sum(library.kepler(M, e)))(M)
    np.testing.assert_allclose(slope, 1 / (1 - e * np.cos(library.kepler(M, e))), rtol=1e-13)


def test_only_a_division_that_is_reached_fails(library):
    M, e = np.arange(1, 101, dtype=np.int32), np.arange(100, dtype=np.int32) % 4
    E = M
    for _ in range(5):
        E = np.where(e != 0, E // np.maximum(e, 1) + 7 * M, E)
        E = E % 1000 + np.gcd(E, M)
    np.testing.assert_array_equal(library.divided(M, e), E // M)
    with pytest.raises(ZeroDivisionError):
        library.divided(M - 50, e)


def test_a_long_body_still_widens(library):
    M = np.tile(np.float32([2, 2.0**100]), 40)
    np.testing.assert_array_equal(library.widened(M, np.float32(0)), M)


def test_a_split_term_is_summed_again_after_an_overflow(tmp_path):
    path = tmp_path / "lib.yaml"
    steps = ["(E * e + M) / 2"] * 60
    path.write_text(entry("total", steps, REDUCE, dtypes="float64 | complex128"))
    total = om.load(path).total
    for unit in (2.0**1023, 2.0**1023 * 1j):
        x = np.array([1, 1, 1, -1, -1, -1, 1]) * unit
        assert total(x, np.ones(7)) == unit
        assert (total(np.tile(x[:, None], 9), np.ones((7, 9)), 0) == unit).all()
