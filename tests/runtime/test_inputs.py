import enum
import inspect
import itertools
import pickle

import numpy as np
import pytest

import opmill as om

X = np.arange(6, dtype="f4").reshape(2, 3)


class ByArray:
    def __array__(self, dtype=None, copy=None):
        return X


class ByDLPack:
    def __dlpack__(self, **options):
        return X.__dlpack__(**options)

    def __dlpack_device__(self):
        return X.__dlpack_device__()


class Subclass(np.ndarray):
    pass


@pytest.mark.parametrize("value", [ByArray(), ByDLPack(), X.view(Subclass)])
def test_array_likes_go_in_without_a_copy_and_plain_arrays_come_out(value):
    for result, want in ((om.neg(value), -X), (om.cat([value, X]), np.concatenate([X, X]))):
        assert type(result) is np.ndarray
        np.testing.assert_array_equal(result, want)
    assert np.shares_memory(om.transpose(value, 0, 1), X)


def test_a_memory_mapped_file_is_read_and_written(tmp_path):
    X.astype(">f4").tofile(tmp_path / "data")
    assert om.sum(np.memmap(tmp_path / "data", ">f4", "r")) == 15
    mapped = np.memmap(tmp_path / "data", ">f4", "r+")
    om.neg(mapped, out=mapped)
    mapped.flush()
    assert np.fromfile(tmp_path / "data", ">f4").tolist() == (-X).ravel().tolist()


def test_a_view_of_a_read_only_array_is_read_only():
    frozen = X.copy()
    frozen.flags.writeable = False
    assert not om.reshape(frozen, (6,)).flags.writeable and om.reshape(X, (6,)).flags.writeable


def test_numpy_scalars_and_enums_are_arguments():
    axis = enum.IntEnum("Axis", {"COLUMNS": 1}).COLUMNS
    for dim in (np.int64(1), [np.int32(1)], np.array([1]), range(1, 2), axis):
        assert om.sum(X, dim, np.True_).tolist() == [[3], [12]]
    assert om.add(X, X, alpha=np.float32(2))[1, 2] == 15


def test_sixty_four_dims():
    x = np.arange(8.0).reshape((2, 2, 2) + (1,) * 61).T
    assert om.add(x, x).shape == x.shape and om.sum(x, 63).ndim == 63
    assert om.softmax(x, 62).sum() == pytest.approx(4)
    assert om.nonzero(x).shape == (7, 64)
    with pytest.raises(om.ShapeError):
        om.unsqueeze(x, 0)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: om.neg(np.ma.array(X)), TypeError, "neg: input is a masked array"),
        (lambda: om.neg("a"), TypeError, "neg: input must be an array or a number, not str"),
        (lambda: om.neg([1, 2]), TypeError, "input must be an array or a number, not list"),
        (lambda: om.neg(None), TypeError, "not None"),
        (lambda: om.add(X, "1"), TypeError, "add: other must be"),
        (lambda: om.add(X, 2**70), ValueError, "other does not fit in 64 bits"),
        (lambda: om.add(X, X.T), ValueError, r"input of shape \(2, 3\) and other of shape"),
        (lambda: om.sum(X, 1.0), TypeError, "sum: dim must be an int, not float"),
        (lambda: om.sum(X, [[0]]), TypeError, "dim must be an int"),
        (lambda: om.sum(X, 2), IndexError, r"sum: dim is 2, but must be in \[-2, 1\]"),
        (lambda: om.sum(X, (1, -1)), IndexError, "names an axis twice"),
        (lambda: om.sum(X, dtype="banana"), TypeError, "dtype must be a dtype"),
        (lambda: om.mean(X.astype("i4")), TypeError, "mean: input is int32, but"),
        (lambda: om.amax(X[:0], 0), ValueError, r"amax: input has shape \(0, 3\)"),
        (lambda: om.gelu(X, approximate="erf"), ValueError, "must be one of 'none', 'tanh'"),
        (lambda: om.gather(X, 1, np.array([[3]])), IndexError, "gather: index 3 is out of range"),
        (lambda: om.cat([X, None]), TypeError, r"tensors\[1\] must be"),
        (lambda: om.cat(X), TypeError, "must be a list of arrays"),
        (lambda: om.reshape(X, (2**62, 4)), ValueError, "cannot hold exactly 6"),
        (lambda: om.histc(X, 2**62), ValueError, "too large"),
        (lambda: om.div(np.ones(3, "i4"), 0, rounding_mode="floor"), ZeroDivisionError, "div: "),
    ],
)
def test_an_error_is_ours_and_the_expected_builtin(call, error, words):
    with pytest.raises(error, match=words) as caught:
        call()
    assert isinstance(caught.value, om.OpError) and isinstance(caught.value, RuntimeError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_ops_are_ordinary_functions():
    assert list(inspect.signature(om.histc).parameters) == ["input", "bins", "min", "max", "out"]
    assert "bins" in om.histc.__doc__
    assert pickle.loads(pickle.dumps(om.var)) is om.var
    best = om.topk(X, 1)
    assert pickle.loads(pickle.dumps(best)).indices.tolist() == best[1].tolist() == [[2], [2]]


def test_importing_needs_no_generator(python):
    heavy = "{'jinja2', 'yaml', 'opmill_codegen', 'torch', 'ml_dtypes'}"
    assert (
        python(f"import sys, opmill; opmill.neg(1); print({heavy} & set(sys.modules))") == "set()"
    )


@pytest.mark.parametrize("dtype", ["bool", "uint8", "float16", ">f4", "float32", "float64"])
@pytest.mark.parametrize(
    "shape",
    [(3, 3, 1), (2, 2, 2), (3, 4, 1366), (7, 9, 5000), (15, 17, 99), (9000, 3, 5), (2, 3, 5, 70)],
)
def test_short_axes_in_opposite_orders(shape, dtype):
    rng = np.random.default_rng(0)
    x = rng.integers(0, 9, shape[::-1]).astype("float32").T
    y = rng.integers(0, 9, shape).astype(dtype)
    for other in (y, y[:1], y[:, :1], y[..., :1], y[::-1, ::-1]):
        assert np.array_equal(om.add(x, other), x + other)
        target = x.copy("K")
        om.add(target, other, out=target)
        assert np.array_equal(target, x + other)


@pytest.mark.parametrize("shape", [(2, 2, 2), (3, 4, 1366), (5000, 3), (2, 3, 5, 70)])
def test_short_runs_of_halves_beside_every_broadcast(shape):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=shape[::-1]).astype("f2").T, rng.normal(size=shape).astype("f2")
    for cuts in itertools.product([slice(None), slice(1)], repeat=len(shape)):
        assert np.array_equal(om.sub(x, y[cuts]), x - y[cuts])
        assert np.array_equal(om.sub(y[cuts], x), y[cuts] - x)
    assert np.array_equal(om.mul(x, 0.5), x * 0.5)
