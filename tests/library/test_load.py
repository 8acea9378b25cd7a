import inspect
import os
import pickle
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import opmill as om
import opmill_codegen
import opmill_runtime
from opmill_codegen.diagnostics import SchemaError
from opmill_codegen.errors import BuildError, CompileError
from opmill_runtime import loading

X = np.arange(3.0)
SCALED = "kernel: for (int64_t i = 0; i < n; i++) out(i) = {} * input(i);"
WITH_HEADER = """
    kernel:
      include: outer.h
      code: for (int64_t i = 0; i < n; i++) out(i) = FACTOR * input(i);
"""


def test_the_example_library(root):
    ops = om.load(root / "examples" / "my_ops.yaml")
    x, gate = np.random.default_rng(0).standard_normal((2, 5, 7))
    np.testing.assert_allclose(ops.swiglu(x, gate[0]), x / (1 + np.exp(-x)) * gate[0])
    np.testing.assert_array_equal(ops.peak(x, 0), np.abs(x).max(0))
    np.testing.assert_allclose(ops.rms(x, 1), np.sqrt((x * x).mean(1)))
    np.testing.assert_allclose(ops.ema(x, dim=0, decay=0.5)[1], (x[0] + x[1]) / 2)
    boxes = np.array([[0, 0, 2, 2], [1, 0, 3, 2]], np.float16)
    np.testing.assert_array_equal(ops.box_iou(boxes, boxes[:1]), np.float16([[1], [1 / 3]]))
    np.testing.assert_allclose(om.grad(ops.rms)(x), x / x.size / np.sqrt((x * x).mean()))
    with pytest.raises(om.ShapeError, match=r"box_iou: second"):
        ops.box_iou(boxes, boxes[:, :3])


def test_an_edit_gives_new_code_and_leaves_the_old(schema):
    path = schema(SCALED.format(2))
    first, status = om.load(path), path.stat()
    assert om.load(str(path)) is first
    schema(SCALED.format(3))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))  # same size, same date
    assert om.load(path).op(X).tolist() == [0, 3, 6]
    assert first.op(X).tolist() == [0, 2, 4]


def test_a_path_is_whatever_open_takes(schema):
    path = schema(SCALED.format(2))
    assert om.load(os.fsencode(path)) is om.load(path)
    with pytest.raises(TypeError, match=r"str, bytes or os\.PathLike"):
        om.load(None)


def test_an_edit_to_a_nested_header_or_a_kernel_file_is_seen(schema, tmp_path):
    (tmp_path / "outer.h").write_text('#include "inner.h"\n')
    path = schema("kernel:\n  include: outer.h\n  file: body.c")
    for factor, sign in ((2, "+"), (5, "+"), (5, "-"), (2, "+")):
        (tmp_path / "inner.h").write_text(f"#define FACTOR {factor}\n")
        (tmp_path / "body.c").write_text(f"while (n--) out(n) = {sign}FACTOR * input(n);")
        assert om.load(path).op(X)[1] == int(f"{sign}{factor}")


def test_a_change_to_opmill_is_seen(schema, monkeypatch):
    path = schema(SCALED.format(2))
    first = om.load(path)
    monkeypatch.setattr(loading, "installation", lambda: "another")
    assert om.load(path) is not first


def test_the_cache_follows_the_content_of_opmill_and_not_its_dates(schema, python, tmp_path):
    """An image's layers keep whole seconds, and some builders give every file one date."""
    path, copy = schema(SCALED.format(2)), tmp_path / "site"
    built = om.load(path).__name__
    for package in (opmill_codegen, opmill_runtime):
        shutil.copytree(Path(package.__file__).parent, copy / package.__name__)
    header = copy / "opmill_runtime" / "include" / "opmill" / "scalar.h"
    cache = Path(os.environ["OPMILL_CACHE_DIR"])
    for file in [*tmp_path.rglob("*"), *cache.rglob("*")]:
        os.utime(file, (int(file.stat().st_mtime),) * 2)
    load = f"import opmill; print(opmill.load({str(path)!r}).__name__)"
    assert python(load, copy, PATH="") == built
    status = header.stat()
    header.write_bytes(header.read_bytes().swapcase())
    os.utime(header, ns=(status.st_atime_ns, status.st_mtime_ns))
    code = "from opmill_runtime import loading; print(loading.installation())"
    assert python(code, copy) != loading.installation()


def test_a_cached_load_needs_neither_generator_nor_compiler(schema, python):
    path = schema(SCALED.format(2))
    om.load(path)
    code = f"""
        import sys, opmill
        opmill.load({str(path)!r})
        print([name for name in ("jinja2", "yaml", "opmill_codegen") if name in sys.modules])
    """
    assert python(code, PATH="") == "[]"


def test_ops_unpickle_in_another_process(schema, python):
    data = pickle.dumps(om.load(schema(SCALED.format(2))).op)
    assert python(f"import pickle, numpy; print(pickle.loads({data!r})(numpy.ones(1)))") == "[2.]"


def test_processes_and_threads_load_at_once(schema, python):
    path = schema(SCALED.format(11))
    code = f"import opmill, numpy; print(opmill.load({str(path)!r}).op(numpy.ones(1)))"
    with ThreadPoolExecutor(5) as pool:
        others = [pool.submit(python, code) for _ in range(3)]
        first, second = pool.map(om.load, [path, path])
    assert first is second
    assert {other.result() for other in others} == {"[11.]"}


def _compiler(folder, monkeypatch, action):
    """A compiler that runs a shell command after its first compilation."""
    script = folder / "cc"
    script.write_text(
        f'#!/bin/sh\n{os.environ.get("CC", "cc")} "$@" || exit\nfor last; do :; done\n'
        f'case " $* " in *" -c "*) if mkdir "{folder}/done" 2>/dev/null; then {action}; fi;; esac\n'
    )
    script.chmod(0o755)
    monkeypatch.setenv("CC", str(script))


def test_a_killed_build_leaves_nothing_that_is_trusted(schema, tmp_path, monkeypatch):
    path = schema(SCALED.format(13))
    _compiler(tmp_path, monkeypatch, 'echo half > "$last"; kill -9 $PPID')
    killed = subprocess.run([sys.executable, "-c", f"import opmill; opmill.load({str(path)!r})"])
    assert killed.returncode == -signal.SIGKILL
    assert om.load(path).op(X)[1] == 13


def test_a_header_edited_during_a_build_is_not_cached(schema, tmp_path, monkeypatch):
    path, header = schema(WITH_HEADER), tmp_path / "outer.h"
    header.write_text("#define FACTOR 17\n")
    _compiler(tmp_path, monkeypatch, f'echo "#define FACTOR 190" > "{header}"')
    with pytest.raises(BuildError, match=r"outer\.h changed"):
        om.load(path)
    assert om.load(path).op(X)[1] == 190
    header.write_text("#define FACTOR 17\n")
    assert om.load(path).op(np.float32(X))[1] == om.load(path).op(X)[1] == 17


def test_a_damaged_package_is_built_again(schema, python):
    path = schema(SCALED.format(2))
    code = f"import opmill; print(opmill.load({str(path)!r}).__file__)"
    (binary,) = Path(python(code)).parent.glob("*.so")
    binary.write_bytes(b"cut short")
    assert om.load(path).op(X)[1] == 2


def test_other_instruction_sets_are_built_on_demand(schema):
    ops, usual = om.load(schema(SCALED.format(2))), om.get_instruction_set()
    folder = Path(ops.__file__).parent
    assert len(list(folder.glob("*.so"))) == 1
    try:
        for name in om.instruction_sets():
            om.set_instruction_set(name)
            assert ops.op(X)[1] == 2
    finally:
        om.set_instruction_set(usual)
    assert len(list(folder.glob("*.so"))) == len(om.instruction_sets())


def test_a_float_stays_a_double_where_a_composite_needs_an_array(tmp_path):
    (tmp_path / "lib.yaml").write_text(
        """\
- func: shifted(Tensor input, Tensor shift) -> Tensor
  doc: A sum.
  shape: broadcast(input, shift)
  scalar_check: scalar(input, shift)
  empty: skip
  dtype: promote(input, shift) in floating
  composite: add(input, reshape(shift, shift.shape))
"""
    )
    shifted = om.load(tmp_path / "lib.yaml").shifted
    assert shifted(np.zeros(1), 0.1).tolist() == [0.1]
    assert shifted(np.zeros((), "f4"), 0.1).dtype == np.float32


def test_docs_and_paths_stay_text(schema, tmp_path):
    doc = '''a """ \\N */ {{ 1 }} é ' \\'''
    path = schema(WITH_HEADER, file="""é "a" $(b) 'c' \\/1 l'"é.yaml""", doc=doc)
    (path.parent / "outer.h").write_text("#define FACTOR 7\n")
    ops = om.load(path)
    assert inspect.getdoc(ops.op) == doc
    assert ops.op(X)[1] == 7


def test_a_kernel_raises_a_python_error(schema):
    body = """
        kernel: |
          if (input(0) < 0) fail(ArgumentError, "input starts with %g", (double)input(0));
          for (int64_t i = 0; i < n; i++) out(i) = input(i);
    """
    with pytest.raises(om.ArgumentError, match=r"^op: input starts with -1$"):
        om.load(schema(body)).op(X - 1)


@pytest.mark.parametrize(
    ("wrong", "column"), [("out(0) = nothing;", 14), ("out(0) = input(&n);", 14)]
)
def test_a_c_error_is_at_the_authors_line(schema, wrong, column):
    path = schema(f"kernel: |\n  out(1) = 0;\n  {wrong}")
    with pytest.raises(CompileError, match=rf"lib\.yaml:9:{column}: error"):
        om.load(path)


def test_what_cannot_be_loaded_says_why(schema, tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError, match=r"absent\.yaml"):
        om.load(tmp_path / "absent.yaml")
    with pytest.raises(SchemaError, match=r"lib\.yaml:7:"):
        om.load(schema("composite: nothing(input)"))
    path = schema(SCALED.format(2))
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(BuildError, match="Install gcc or clang"):
        om.load(path)
    monkeypatch.setenv("OPMILL_CACHE_DIR", str(path))
    with pytest.raises(BuildError, match="OPMILL_CACHE_DIR"):
        om.load(path)


def test_a_schema_loads_from_text_and_its_faults_point_into_that(schema, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "factor.h").write_text("#define FACTOR 2")
    code = "for (int i = 0; i < n; i++) out(i) = FACTOR * input(i);"
    body = f"kernel:\n  include: factor.h\n  code: {code}"
    text = "\n" + "".join(f"    {line}\n" for line in schema(body).read_text().splitlines())
    (tmp_path / "lib.yaml").unlink()
    assert om.loads(text) is om.loads(text) and om.loads(text).op(np.ones(1)) == 2
    assert om.loads(text.replace("FACTOR *", "FACTOR +")).op(np.ones(1)) == 3
    (tmp_path / "factor.h").write_text("#define FACTOR 5")
    assert om.loads(text).op(np.ones(1)) == 5
    with pytest.raises(SchemaError, match="<text>:6:14:"):
        om.loads(text.replace("skip", "skop"))
    with pytest.raises(CompileError, match="<text>:10:"):
        om.loads(text.replace("FACTOR", "MISSING"))
    with pytest.raises(om.ArgumentError, match="loads"):
        om.load(text)
