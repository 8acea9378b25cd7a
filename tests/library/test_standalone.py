"""Wheels that run without opmill, beside it, and beside each other."""

import importlib.util
import os
import subprocess
import sys
import textwrap
import zipfile
from pathlib import Path

import pytest

from opmill_codegen.cli import main

SCHEMA = """\
- func: squared(Tensor input) -> Tensor
  doc: |
    Not an import:
    from opmill_runtime import core
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float64
  pointwise: input * input
  grad: auto

- func: noisy(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float64
  composite: squared(input) * rand(input.shape, dtype=T)
  grad: auto
"""


@pytest.fixture(scope="module")
def own_cache():
    """The user's cache has the runtime's and the built-in ops' objects, which take a minute."""


@pytest.fixture(scope="module")
def site(tmp_path_factory, root):
    """Two standalone packages: one by the option, and a bare one by the setting."""
    folder = tmp_path_factory.mktemp("standalone")
    (folder / "lib.yaml").write_text(SCHEMA)
    (folder / "pyproject.toml").write_text('[tool.opmill]\nschema = "lib.yaml"\nstandalone = true')
    detection = root / "examples" / "detection" / "detection.yaml"
    for arguments in ([str(detection), "--standalone"], [str(folder / "lib.yaml")]):
        assert main(["build", *arguments, "--wheel", "-o", str(folder)]) == 0
    for wheel in folder.glob("*.whl"):
        assert wheel.stat().st_size < 2_000_000
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder / "site")
    return folder / "site"


def test_it_needs_only_numpy_and_cffi(site, tmp_path):
    for name in ("numpy", "_cffi_backend"):
        spec = importlib.util.find_spec(name)
        path = Path((spec.submodule_search_locations or [spec.origin])[0])
        for each in (path, *path.parent.glob(f"{name}.libs")):
            (tmp_path / each.name).symlink_to(each)
    script = """
        import importlib.util, pickle, numpy as np, detection, lib
        assert not importlib.util.find_spec("opmill_runtime")
        boxes = detection.from_xywh([[0, 0, 2, 2.0], [0, 0, 2, 2.1], [5, 5, 1, 1]])
        print(pickle.loads(pickle.dumps(detection.nms))(boxes, np.array([1, 3, 2.0]), 0.5))
        large = lib.squared(np.full(1 << 20, 3.0))  # on threads, in the runtime's own memory
        print(detection.box_iou(large.reshape(-1, 4), boxes).shape, large[-1])
        generator = pickle.loads(pickle.dumps(lib.om_opmill.Generator()))
        assert 0 < lib.noisy(np.ones(1), generator=generator) < 1
        assert "from opmill_runtime import" in lib.squared.__doc__
        try:
            detection.nms(boxes[:, :3], np.ones(3), 0.5)
        except detection._ops.om_opmill.ShapeError as error:
            print(isinstance(error, ValueError), error.op)
    """
    done = subprocess.run(
        [sys.executable, "-S", "-c", textwrap.dedent(script)],
        cwd=site,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PATH": "", "OPMILL_ISA": ""},
        capture_output=True,
        text=True,
    )
    assert done.stdout.splitlines() == ["[1 2]", "(262144, 3) 9.0", "True nms"], done.stderr
    for info in site.glob("*.dist-info"):
        lines = (info / "METADATA").read_text().splitlines()
        needs = [line.split()[1].partition(">")[0] for line in lines if "Requires-Dist" in line]
        assert needs == ["cffi", "numpy"]
        assert "Apache" in (info / "extra_metadata" / "opmill" / "LICENSE").read_text()


def test_beside_opmill_it_takes_tensors_and_transforms(site, python):
    script = """
        import sys, numpy as np, threadpoolctl, detection, lib
        x = np.array([1.0, 2.0])
        lib.squared(x)
        assert "opmill" not in sys.modules
        import opmill as om
        print(om.grad(lambda x: lib.squared(x).sum())(x), om.grad(om.grad(lib.squared))(3.0))
        print(om.vmap(lib.squared)(x), om.compile(lambda x: lib.squared(x + 1) - 1)(x))
        tensor = om.tensor(x, requires_grad=True)
        lib.squared(tensor).sum().backward()
        print(tensor.grad.numpy())
        draws = []
        for function in (lib.noisy, lambda x: om.vjp(lib.noisy, x)[0]):
            lib.om_opmill.manual_seed(1)
            draws += [function(x)]
        print(np.array_equal(*draws), lib.noisy(x, generator=om.Generator()).shape)
        pools = om, lib.om_opmill, detection._ops.om_opmill
        for count, pool in enumerate(pools, 2):
            pool.set_num_threads(count)
        with threadpoolctl.threadpool_limits(1, "opmill"):
            print([pool.get_num_threads() for pool in pools])
    """
    expected = ["[2. 4.] 2.0", "[1. 4.] [3. 8.]", "[2. 4.]", "True (2,)", "[1, 1, 1]"]
    assert python(script, site).splitlines() == expected


def test_beside_another_opmill_only_arrays_are_taken(site, python):
    script = """
        from opmill_runtime import version
        version.VERSION = "9.9.0"
        import numpy as np, opmill as om, lib
        print(lib.squared(np.array([3.0])))
        try:
            om.grad(lib.squared)(3.0)
        except TypeError as error:
            print(error)
    """
    result, error = python(script, site).splitlines()
    assert result == "[9.]"
    assert error.startswith("squared: a standalone package") and "opmill 9.9" in error


def test_only_a_wheel_is_standalone(schema, command):
    status, output = command("build", schema("composite: input * 2"), "--standalone")
    assert status == 2 and "--wheel" in output
