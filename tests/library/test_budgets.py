"""What keeps a library small, and a rebuild short."""

import ctypes
import importlib
import platform
from dataclasses import replace

import numpy as np
import pytest

import opmill as om
from opmill_codegen import pipeline, render
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.lint.check import check_schema
from opmill_codegen.lower import memory
from opmill_codegen.project import Project
from opmill_runtime import isa

ENTRY = """
- func: {name}(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32 | complex64
  pointwise: {body}
  grad: none
"""


@pytest.fixture
def project(tmp_path):
    def make(name="budgeted", **bodies):
        path = tmp_path / "ops.yaml"
        path.write_text("".join(ENTRY.format(name=n, body=body) for n, body in bodies.items()))
        return Project(path, name, tmp_path)

    return make


@pytest.fixture
def lowered(monkeypatch, tmp_path):
    """The names of the bodies that are lowered, with a cache of their own."""
    names, lower = [], render._render_loops
    monkeypatch.setenv("OPMILL_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(render, "_LEAST_REMEMBERED", 0)
    monkeypatch.setattr(render, "_render_loops", lambda x: names.append(x.name) or lower(x))
    return names


@pytest.mark.parametrize("edited", ["input * 3", "input * 2.0", "input + 2", "2 * input"])
def test_a_rebuild_lowers_only_what_changed(project, lowered, edited):
    first = pipeline.generate(project(twice="input * 2", kept="input + 1"))
    assert pipeline.generate(project(twice="input * 2", kept="input + 1")) == first
    pipeline.generate(project(twice=edited, kept="input + 1"))
    assert lowered == ["twice", "kept", "twice"]


def test_a_change_to_the_generator_lowers_all_again(project, lowered, monkeypatch):
    pipeline.generate(project(twice="input * 2"))
    monkeypatch.setattr(memory, "generator_digest", lambda: "another")
    pipeline.generate(project(twice="input * 2"))
    assert lowered == ["twice", "twice"]


@pytest.mark.parametrize("size", [0, 8, 100])
def test_a_record_that_is_cut_short_is_made_again(project, lowered, tmp_path, size):
    first = pipeline.generate(project(twice="input * 2"))
    (record,) = (tmp_path / "cache" / "loops").iterdir()
    record.write_bytes(record.read_bytes()[:size])
    assert pipeline.generate(project(twice="input * 2")) == first


def test_a_key_covers_more_than_the_body(project):
    (op,) = pipeline.checked_ops(project(twice="input * 2"))
    changes = {"elements": op.loops.elements[:1], "takes_halves": True, "results": {"y": "T"}}
    others = [replace(op.loops, **{field: value}) for field, value in changes.items()]
    assert len({memory.key_of(loops) for loops in (op.loops, *others)}) == 4


def _kernels(project, name):
    (path,) = project.package.glob(isa.binary_name("*", name))
    return ctypes.CDLL(str(path))


@pytest.mark.skipif(platform.machine() != "x86_64", reason="it has one instruction set")
def test_the_widest_set_has_rare_types_only_when_it_is_alone(project):
    for sets in (["avx512"], ["avx512", "avx2"]):
        made = project(f"with_{len(sets)}", twice="input * 2")
        pipeline.build(made, instruction_sets=sets)
        assert hasattr(_kernels(made, "avx512"), "om_kernel_twice_f32")
        assert hasattr(_kernels(made, "avx512"), "om_kernel_twice_c64") == (len(sets) == 1)


@pytest.mark.skipif(len(om.instruction_sets()) < 2, reason="it needs two instruction sets")
def test_a_set_borrows_the_kernels_that_it_lacks(project, monkeypatch, tmp_path):
    own = om.get_instruction_set()
    lender = next(name for name in om.instruction_sets() if name != own)
    monkeypatch.setitem(isa.BORROWS_FROM, own, lender)
    made = project("borrowing", twice="input * 2")
    pipeline.build(made, instruction_sets=[own, lender])
    monkeypatch.syspath_prepend(tmp_path)
    library = importlib.import_module("borrowing")
    assert not hasattr(_kernels(made, own), "om_kernel_twice_c64")
    for path in made.package.glob("*.so"):  # as a rebuild does
        path.unlink()
    assert library.twice(np.array([1 + 2j], np.complex64)) == 2 + 4j


def test_identical_functions_are_linked_once(project):
    # GCC does not let 64-byte constants be merged, so avx512's functions differ in their addresses.
    toolchain, name = Toolchain.find(), om.get_instruction_set().replace("avx512", "avx2")
    if toolchain.is_debug or not toolchain.folding_link:
        pytest.skip("this build does not fold")
    sizes = []
    for count in (1, 6):
        made = project(f"copies_{count}", **{f"op{at}": "exp(input)" for at in range(count)})
        pipeline.build(made, instruction_sets=[name])
        sizes += [path.stat().st_size for path in made.package.glob("*.so")]
    assert sizes[1] < sizes[0] + 6000


def test_a_header_is_told_that_another_kernel_has_included_it(tmp_path):
    (tmp_path / "asks.h").write_text("#ifdef OM_REPEATED_INCLUDE\n#endif\n")
    (tmp_path / "plain.h").write_text("")
    entry = ENTRY.replace("input.shape", '"(n) -> (n)"').replace(
        "  scalar_check: scalar(input)\n", "  scalar_check: false\n"
    )
    entry = entry.replace("pointwise: {body}", "kernel: {{include: {body}, code: 'T x = 0;'}}")
    headers = {"a": "asks.h", "b": "plain.h", "c": "asks.h", "d": "plain.h"}
    path = tmp_path / "ops.yaml"
    path.write_text("".join(entry.format(name=n, body=header) for n, header in headers.items()))
    units = render.render("told", path, check_schema(path, False, search=False).ops).units
    assert [x.source.stem for x in units if "OM_REPEATED_INCLUDE" in x.defines] == ["c", "c"]
