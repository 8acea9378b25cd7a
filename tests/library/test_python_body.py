"""Bodies that call a named Python function."""

import pickle
import sys
import zipfile

import numpy as np
import pytest

import opmill as om

FUNCTIONS = """
import numpy as np

seen = []


def running(x, dim, *, scale):
    seen.append((type(x), x.dtype, x.flags.writeable, dim, scale))
    return np.cumsum(x, dim) * x.dtype.type(scale)


def twice(x):
    return x, x[...]


def pick(parts, index, dtype):
    return np.concatenate(parts)[index].astype(dtype)


def positive(x):
    return x[x > 0]


def wrong(x, how):
    return {"shape": x[1:], "dtype": x.astype("f4"), "type": 1.0, "count": (x, x)}[how]


def writes(x):
    x += 1
"""

SCHEMA = """
- func: running(Tensor x, Dim dim=-1, *, float scale=1) -> Tensor
  shape: (..., n@dim) -> (..., n@dim)
  scalar_check: false
  empty: skip
  require: x.ndim > 0
  dtype: to_float(x) in float32 | float64
  python: functions.py:running
  linear: x
  grad:
    x: flip(running(flip(grad, dim), dim, scale=scale), dim)

- func: total(Tensor x) -> Tensor
  shape: ()
  scalar_check: true
  empty: 7
  dtype: x in float64
  python: {function: "numpy:sum", axes: (*n) -> ()}

- func: twice(Tensor x) -> (Tensor first, Tensor second)
  shape: (...) -> (...), (...)
  scalar_check: scalar(x)
  empty: skip
  dtype: x in float64
  python: functions.py:twice

- func: pick(Tensor[] parts, Tensor index, ScalarType dtype) -> Tensor
  shape: (*n), (k) -> (k)
  scalar_check: false
  empty: run
  dtype: promote(parts) in floating -> dtype; index in integer as int64
  python: functions.py:pick

- func: positive(Tensor x) -> Tensor
  shape: (n) -> (m) where m <= n
  scalar_check: false
  empty: skip
  dtype: x in float64
  python: functions.py:positive
""" + "".join(
    f"""
- func: {name}(Tensor x{more}) -> Tensor
  shape: x.shape
  scalar_check: scalar(x)
  empty: skip
  dtype: x in float64
  python: {function}
"""
    for name, more, function in [
        ("wrong", ", str how", "functions.py:wrong"),
        ("writes", "", "functions.py:writes"),
        ("no_function", "", "functions.py:absent"),
        ("no_module", "", "no_such_module_anywhere:f"),
    ]
)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    folder = tmp_path_factory.mktemp("python")
    (folder / "functions.py").write_text(FUNCTIONS)
    (folder / "lib.yaml").write_text(SCHEMA)
    return folder / "lib.yaml"


@pytest.fixture(scope="module")
def ops(path):
    return om.load(path)


@pytest.fixture
def seen(ops):
    ops.running(np.ones(1))
    (module,) = [m for n, m in sys.modules.items() if n.startswith(f"{ops.__name__}._python_")]
    module.seen.clear()
    return module.seen


def test_the_function_gets_normal_arguments(ops, seen):
    x = np.arange(6, dtype=">i4").reshape(2, 3)
    for scale in (2, 3):
        np.testing.assert_array_equal(ops.running(x, scale=scale), scale * np.cumsum(x, -1))
    assert seen == [(np.ndarray, np.float32, False, 1, scale) for scale in (2, 3)]
    picked = ops.pick([np.ones(1, "f4"), np.array([0.1])], np.array([1], "i1"), "float64")
    assert picked.tolist() == [0.1]
    assert pickle.loads(pickle.dumps(ops.running)) is ops.running


def test_rules_come_first(ops, seen):
    assert ops.total(np.ones((0, 2))) == 7
    assert ops.running(np.ones((0, 2))).shape == (0, 2)
    with pytest.raises(om.DimError):
        ops.running(np.ones(2), 1)
    assert not seen


def test_results_are_plain_arrays_of_their_own(ops):
    x = np.ones(3)
    first, second = ops.twice(x)
    first += 1
    second += 2
    assert [x[0], first[0], second[0]] == [1, 2, 3]
    assert type(ops.total(x)) is np.ndarray
    assert ops.positive(np.array([1.0, -1, 2])).tolist() == [1, 2]
    with pytest.raises(ValueError, match="read-only"):
        ops.writes(x)


def test_out(ops):
    x, wide = np.ones(3, "f4"), np.zeros(6)[::2]
    assert ops.running(x, out=wide) is wide
    assert ops.running(x, out=x) is x
    assert x.tolist() == wide.tolist() == [1, 2, 3]


@pytest.mark.parametrize("how", ["shape", "dtype", "type", "count"])
def test_results_are_held_to_the_rules(ops, how):
    with pytest.raises(om.OpError, match=r"^wrong: the body"):
        ops.wrong(np.ones(3), how)


@pytest.mark.parametrize(
    ("name", "message"),
    [("no_function", "functions.py has no such function"), ("no_module", "cannot be imported")],
)
def test_a_missing_function(ops, name, message):
    with pytest.raises(ImportError, match=f"^{name}: .*{message}") as caught:
        getattr(ops, name)(np.ones(1))
    assert isinstance(caught.value, om.OpError)


def test_transforms_hand_it_whole_plain_arrays(ops, seen):
    x = np.arange(12.0).reshape(4, 3)
    np.testing.assert_array_equal(om.vmap(lambda a: ops.running(a, 0))(x), np.cumsum(x, 1))
    assert len(seen) == 1
    np.testing.assert_array_equal(om.vmap(ops.total)(x), x.sum(1))
    hessian = om.hessian(lambda a: om.sum(ops.running(a) ** 2))(x[0])
    np.testing.assert_array_equal(hessian, 2 * np.minimum.outer([3, 2, 1], [3, 2, 1]))
    assert ops.running(om.tensor(x, requires_grad=True)).requires_grad
    assert {each[0] for each in seen} == {np.ndarray}


def test_derived_tests(path, command):
    status, printed = command("test", path, "--only", "running,twice")
    assert status == 0, printed


def test_linting_imports_nothing(schema, command, tmp_path, monkeypatch):
    (tmp_path / "loud.py").write_text("raise SystemExit('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    for body in ("python: loud:f", "python: loud.py:f"):
        assert command("lint", schema(body))[0] == 0


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("python: numpy.sum", "names no function"),
        ("python: os:system('true')", "names no function"),
        ("python: absent.py:f", "there is no such file"),
        ("python: numpy:sum\ngrad: auto", "cannot differentiate"),
        ("python: {function: 'numpy:sum', axes: (n) -> (n)}", "already declares"),
    ],
)
def test_findings(schema, command, body, message):
    status, printed = command("lint", schema(body))
    assert status == 1
    assert message in printed


def test_a_file_is_reloaded_and_shipped(schema, command, tmp_path):
    path = schema("python: own.py:f")
    for factor in (2, 3):
        (tmp_path / "own.py").write_text(f"def f(x):\n    return {factor} * x\n")
        assert om.load(path).op(np.ones(1)) == factor
    assert command("build", path, "--wheel", "-o", tmp_path / "dist")[0] == 0
    with zipfile.ZipFile(next((tmp_path / "dist").iterdir())) as wheel:
        assert any("_python_own_" in name for name in wheel.namelist())
