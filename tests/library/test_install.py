"""pip on opmill itself, in a copy of the checkout whose schema is cut down to save compiling."""

import shutil
import subprocess
import sys
import tarfile

import numpy as np
import pytest

PIP = "pip install --no-build-isolation --no-deps"
SCHEMA = """\
- func: mul(Tensor input, Tensor other) -> Tensor
  shape: broadcast(input, other)
  scalar_check: scalar(input, other)
  empty: skip
  dtype: promote(input, other) in float64
  pointwise: input * other

# opmill imports each of its namespaces.
- alias: fft::mul, linalg::mul, special::mul
"""
USE = """
import numpy, opmill, opmill_codegen.catalogue as catalogue
builtin = catalogue.BUILTIN_SCHEMA
print(opmill.load("lib.yaml").op(numpy.ones(1)), opmill.__file__)
print("link" if builtin.is_symlink() else "file", *(builtin.parent / "ops").rglob("*.h"))
"""


@pytest.fixture
def installed():
    return np, pytest


@pytest.fixture
def checkout(root, tmp_path, schema):
    copy, built = tmp_path / "checkout", shutil.ignore_patterns("*.so", "_c", "__pycache__")
    for folder in ("api", "codegen", "runtime", "generated", "ops"):
        shutil.copytree(root / folder, copy / folder, symlinks=True, ignore=built)
    for file in (*root.glob("*.md"), *root.glob("LICENSE*"), root / "pyproject.toml"):
        shutil.copy(file, copy)
    for name in ("setup.py", "MANIFEST.in"):
        shutil.copy(root / name, copy)
    (copy / "native_functions.yaml").write_text(SCHEMA)
    schema("composite: input * 2")
    return copy


def test_an_install_from_the_source_archive_builds_libraries(shell, checkout, tmp_path):
    code = "from setuptools import build_meta; build_meta.build_sdist('dist')"
    shell("python -", checkout, input=code)
    (archive,) = (checkout / "dist").iterdir()
    with tarfile.open(archive) as members:
        assert all(member.isfile() or member.isdir() for member in members)
    shell(f"{PIP} dist/*.tar.gz", checkout)
    shutil.rmtree(checkout)
    result, builtin = shell("python -", input=USE).splitlines()
    assert result.startswith(f"[2.] {tmp_path / 'venv'}")
    assert builtin.startswith("file ")
    assert "histogram.h" in builtin
    assert not list(tmp_path.glob("venv/lib/*/site-packages/opmill_ops/_c"))
    # These two checks call built-in ops, which the cut-down schema lacks.
    assert "1 passed" in shell("opmill new mine && cd mine && opmill test --skip gradients,vmap")


def test_an_editable_install_builds_in_place(shell, checkout):
    shell(f"{PIP} -e .", checkout)
    assert shell("python -", input=USE).startswith(f"[2.] {checkout / 'api'}")


def test_pip_builds_a_new_library_with_the_opmill_that_runs_these_tests(
    command, tmp_path, wheelhouse
):
    """That is an editable one, of which pip's isolation hides only the dependencies."""
    assert command("new", tmp_path / "mine")[0] == 0
    pip = [sys.executable, "-m", "pip", "wheel", "--no-index", "-f", wheelhouse, "--no-deps", "."]
    done = subprocess.run(pip, cwd=tmp_path / "mine", capture_output=True, text=True)
    assert [path.suffix for path in tmp_path.glob("mine/mine-*")] == [".whl"], done.stderr
