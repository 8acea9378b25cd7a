"""The cache of fused kernels, and running without it."""

import gc
import threading

import numpy as np
import pytest

import functions  # of benchmarks/
import opmill as om
from opmill.fusion import kernels
from opmill_codegen.build import fused

SCRIPT = """
import sys
import numpy as np, opmill as om

def function(x):
    return np.tanh(x * x + 1).sum(0)

x, compiled = np.arange(60_000.0).reshape(300, 200) / 60_000, om.compile(function)
assert np.allclose(compiled(x), function(x), rtol=1e-13)
print("opmill_codegen" in sys.modules, "no C can be compiled" in compiled.explain(x))
"""


@pytest.mark.parametrize(
    "name", ["layer_norm", "softmax", "standardise_columns", "periodic_wave", "kernel_density"]
)
def test_new_sizes_compile_nothing(name, builds):
    function = functions.FUNCTIONS[name]
    compiled = om.compile(function.call, pure=True)
    for n, d in [(50, 60), (5, 7), (64, 64), (3001, 33), (4, 300_001), (1000, 1001)]:
        if name != "kernel_density" or d < 2000:
            compiled(*[np.ones(eval(x, {"n": n, "d": d})) for x in function.inputs])
        if (n, d) == (50, 60):
            builds.clear()
    assert not builds


def test_a_later_process_needs_no_generator(python, tmp_path):
    runs = [python(SCRIPT, OPMILL_CACHE_DIR=str(tmp_path)) for _ in range(2)]
    assert runs == ["True False", "False False"]


def test_a_damaged_kernel_is_built_again(python, tmp_path):
    python(SCRIPT, OPMILL_CACHE_DIR=str(tmp_path))
    (path,) = (tmp_path / "fused").glob("*.so")
    for data in (b"", path.read_bytes()[:5000]):
        path.write_bytes(data)
        assert python(SCRIPT, OPMILL_CACHE_DIR=str(tmp_path)) == "True False"


def test_with_no_compiler(python, tmp_path):
    assert python(SCRIPT, OPMILL_CACHE_DIR=str(tmp_path), CC="no-such-compiler") == "True True"


def test_with_no_writable_cache(python, tmp_path):
    (tmp_path / "file").touch()
    assert python(SCRIPT, OPMILL_CACHE_DIR=str(tmp_path / "file" / "cache")) == "True True"


def test_the_folder_is_bounded(monkeypatch, tmp_path):
    monkeypatch.setenv("OPMILL_CACHE_DIR", str(tmp_path))
    x = np.ones(100)
    om.compile(lambda x: np.sin(x) + 1, pure=True)(x)
    (first,) = (tmp_path / "fused").glob("*.so")
    monkeypatch.setattr(fused, "CACHE_BYTES", first.stat().st_size + 100)
    np.testing.assert_array_equal(om.compile(lambda x: -x + 1, pure=True)(x), 0)
    (second,) = (tmp_path / "fused").glob("*.so")
    assert second != first


def test_a_kernel_is_unloaded_with_its_last_function():
    gc.collect()
    before, compiled = len(kernels._loaded), om.compile(lambda x: np.cosh(x) * x - x, pure=True)
    compiled(np.ones(100))
    assert len(kernels._loaded) == before + 1
    del compiled
    gc.collect()
    assert len(kernels._loaded) == before


def test_threads_that_compile_the_same_function_at_once():
    x, results = np.linspace(0, 1, 50_000), []

    def work():
        results.append(om.compile(lambda x: (np.arctan(x) * x + x).sum(), pure=True)(x))

    workers = [threading.Thread(target=work) for _ in range(4)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    assert results == pytest.approx([(np.arctan(x) * x + x).sum()] * 4, rel=1e-13)


def test_each_instruction_set_has_its_own_kernels(instruction_set):
    def function(x):
        return om.exp(om.mul(om.sin(x), x))

    compiled, x = om.compile(function, pure=True), np.linspace(0, 9, 5000, dtype=np.float32)
    for name in om.instruction_sets():
        instruction_set(name)
        np.testing.assert_array_equal(compiled(x), function(x))
