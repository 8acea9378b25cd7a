import importlib.metadata
import os
import subprocess
import textwrap
import venv
import zipfile
from pathlib import Path

import numpy
import pytest
from packaging.requirements import Requirement

import opmill
import opmill_codegen
import opmill_ops
import opmill_runtime
from opmill_codegen.cli import main

ENTRY = """\
- func: {name}(Tensor input) -> Tensor
  doc: {doc}
  shape: (..., n) -> (..., n)
  scalar_check: false
  empty: skip
  dtype: input in float32 | float64
{body}
"""


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    """Loaded libraries stay out of the user's cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OPMILL_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "cache"))
        yield


@pytest.fixture
def schema(tmp_path):
    """Writes a schema of one op along the last axis, given the lines of its body."""

    def write(body, file="lib.yaml", name="op", doc="An op."):
        path = tmp_path / file
        path.parent.mkdir(parents=True, exist_ok=True)
        body = textwrap.indent(textwrap.dedent(body).strip(), "  ")
        path.write_text(ENTRY.format(name=name, doc=doc, body=body), encoding="utf-8")
        return path

    return write


@pytest.fixture
def command(capsys):
    """Runs `opmill` in this process. Gives its status and all that it printed."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def installed():
    """The packages that `shell` sees, with whatever lies beside them."""
    return opmill, opmill_codegen, opmill_ops, opmill_runtime, numpy, pytest


@pytest.fixture(scope="session")
def wheelhouse(tmp_path_factory):
    """Wheels of the installed hatchling and of what it needs, for isolated builds offline."""
    folder, names = tmp_path_factory.mktemp("wheelhouse"), ["hatchling", "editables"]
    for name in names:
        found = importlib.metadata.distribution(name)
        needs = [Requirement(text) for text in found.requires or ()]
        names += [need.name for need in needs if not need.marker or need.marker.evaluate()]
        file = folder / f"{name.replace('-', '_')}-{found.version}-py3-none-any.whl"
        with zipfile.ZipFile(file, "w") as wheel:
            for path in found.files:
                if path.parts[0] != ".." and path.suffix != ".pyc":
                    wheel.writestr(str(path), path.read_binary())
    return folder


@pytest.fixture
def shell(tmp_path, installed, wheelhouse):
    """Runs commands in a new environment that sees what is installed here, and no package index."""
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    (site,) = home.glob("lib/python*/site-packages")
    roots = [Path(package.__file__).parents[1] for package in installed]
    (site / "outer.pth").write_text("".join(f"{root}\n" for root in dict.fromkeys(roots)))
    for name, module in (("opmill", "opmill_codegen"), ("pip", "pip")):
        script = f'#!/bin/sh\nexec "$(dirname "$0")/python" -m {module} "$@"\n'
        (home / "bin" / name).write_text(script)
        (home / "bin" / name).chmod(0o755)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment |= {
        "PATH": f"{home / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(wheelhouse),
        "UV_FIND_LINKS": str(wheelhouse),
        "UV_NO_CACHE": "1",
        "PIP_NO_CACHE_DIR": "1",
        "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    }

    def run(script, cwd=tmp_path, fails=False, input=None):
        done = subprocess.run(
            ["sh", "-ec", script],
            cwd=cwd,
            env=environment,
            input=input,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert bool(done.returncode) == fails, f"{script}\n{done.stdout}"
        return done.stdout

    return run


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]
