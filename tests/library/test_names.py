"""A name in a kernel's entry either works in its C, or is refused by the linter."""

import re
import subprocess

import numpy as np

import opmill as om
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.lint.check import check_schema
from opmill_codegen.units import INCLUDE

COPY = """\
- func: op{at}(Tensor {name}) -> Tensor
  shape: (n) -> (n)
  scalar_check: false
  empty: skip
  dtype: {name} in float64
  kernel: for (int64_t i = 0; i < n; i++) out(i) = {name}(i);
"""
NEAR_MISSES = """\
- func: op(Tensor sizes, Tensor exp, float fail, int scratch) -> Tensor runtime
  shape: (isnan), (isnan) -> (state) where state <= isnan
  scalar_check: false
  empty: skip
  dtype: same(sizes, exp) in float64
  kernel: |
    if (fail < 0) fail(ArgumentError, "negative");
    T *sum = scratch(T, scratch);
    *sum = sizes(0) + exp(isnan - 1) + fail;
    runtime(0) = *sum;
    state = 1;
"""


def test_no_tensor_takes_the_name_of_a_macro_in_the_headers(tmp_path):
    command = [*Toolchain.find().command, "-std=gnu11", "-dM", "-E", f"-I{INCLUDE}"]
    macros = subprocess.check_output([*command, INCLUDE / "opmill" / "kernel.h"], text=True)
    names = re.findall(r"^#define ([A-Za-z]\w*)", macros, re.M)
    assert {"fail", "scratch", "isnan"} <= set(names)
    path = tmp_path / "lib.yaml"
    path.write_text("".join(COPY.format(at=at, name=name) for at, name in enumerate(names)))
    findings = check_schema(path, False, search=False).findings
    refused = {found.message.split("`")[1] for found in findings if found.rule.code == "E118"}
    assert set(names) - refused == set()


def test_names_that_only_look_like_a_clash_work(tmp_path, capfd):
    (tmp_path / "lib.yaml").write_text(NEAR_MISSES)
    op = om.load(tmp_path / "lib.yaml").op
    assert op(np.array([1.0, 2]), np.array([10.0, 20]), 100, 1).tolist() == [121]
    assert "warning" not in capfd.readouterr().err
