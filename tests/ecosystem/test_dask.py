import subprocess
import sys
from pathlib import Path

import dask
import dask.array as da
import numpy as np
import pytest
from distributed import Client, LocalCluster

import opmill as om

ROOT = Path(__file__).parents[2]
X = (np.random.default_rng(0).standard_normal((90, 70, 5)) + 1000).astype("f4")
CHUNKS = ((40, 0, 49, 1), (0, 33, 37), (2, 3))


@pytest.fixture(scope="module", autouse=True)
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, processes=True, **options) as cluster, Client(cluster):
        yield


def agrees(call, x=X, chunks=CHUNKS):
    lazy, eager = call(da.from_array(x, chunks)), call(x)
    lazy, eager = (lazy, eager) if isinstance(eager, tuple) else ((lazy,), (eager,))
    for array, computed, want in zip(lazy, dask.compute(*lazy), eager, strict=True):
        assert isinstance(array, da.Array) and (array.shape, array.dtype) == (
            want.shape,
            want.dtype,
        )
        np.testing.assert_allclose(np.asarray(computed), want, rtol=2e-6, strict=True)


CALLS = {
    "unary": lambda x: om.log(x),
    "broadcast": lambda x: om.add(x, X[0, :, :1], alpha=2),
    "number": lambda x: om.where(om.lt(x, 1000), x, 0),
    "0-dim": lambda x: om.sub(x, om.amax(x)),
    "sum": lambda x: om.sum(x, (0, 2)),
    "integers": lambda x: om.sum(om.gt(x, 1000)),
    "keepdim": lambda x: om.mean(x, 1, True),
    "var": lambda x: om.var(x),
    "std_mean": lambda x: om.std_mean(x, 0, correction=3),
    "argmax": lambda x: om.argmax(om.floor(x)),
    "max": lambda x: om.max(om.floor(x), 1),
    "composite": lambda x: om.max(x),
    "two inputs": lambda x: om.mse_loss(x, X[::-1]),
    "logsumexp": lambda x: om.logsumexp(x, 0),
    "histc": lambda x: om.histc(x, 13, 998, 1001),
    "histc, own range": lambda x: om.histc(x, 13),
    "softmax": lambda x: om.softmax(x, 1),
    "cumsum": lambda x: om.cumsum(x, 0),
    "topk": lambda x: om.topk(x, 3, 1),
    "layer_norm": lambda x: om.layer_norm(x, (70, 5), X[0]),
    "cat": lambda x: om.cat([x, X, x], 1),
    "stack": lambda x: om.stack([x, x], 2),
    "flip": lambda x: om.flip(x, [1]),
    "index_select": lambda x: om.index_select(x, 1, np.array([3, 0, 69])),
    "bucketize": lambda x: om.bucketize(x, np.array([999, 1000], "f4")),
    "empty": lambda x: om.var(x[:0], 0),
    "parts": lambda x: om.add(om.real(om.complex(x, 2.0)), om.imag(om.conj(om.complex(2.0, x)))),
    "complex norm": lambda x: om.norm(om.complex(x, x), dim=0),
    "pairs": lambda x: om.imag(om.view_as_complex(om.view_as_real(om.complex(2.0, x)))),
}


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_dask_array_gives_the_same_as_a_whole_one(call):
    agrees(call)


def test_half_precision_is_rounded_once():
    agrees(lambda x: (om.sum(x), om.histc(x, 1)), np.ones(2050, "f2"), 1025)
    agrees(lambda x: om.histc(x, 1), np.ones(3 * 2049, "f2"), 2049)


@pytest.mark.parametrize("chunk", [1, 2, 5])
@pytest.mark.parametrize("name", ["sum", "mean", "nansum", "nanmean"])
def test_a_total_survives_partial_ones_that_overflow(name, chunk):
    top = 2.0**1023
    rows = [[top, top, -top, -top, top / 2], [1e-310] * 5, [top, top, 0, 0, -np.inf], [top] * 5]
    x = np.array([[*row, np.nan if "nan" in name else 0] for row in rows])
    count = {"mean": 6, "nanmean": 5}.get(name, 1)
    expected = [top / 2 / count, 5 * 1e-310 / count, -np.inf, 5 / count * top]
    found = getattr(om, name)(da.from_array(x, (3, chunk)), 1).compute()
    np.testing.assert_allclose(found, expected, rtol=4e-16)


def test_a_users_library_runs_on_the_workers():
    ops = om.load(ROOT / "examples" / "my_ops.yaml")
    agrees(lambda x: (ops.ema(x, 1), ops.peak(x, 0), ops.swiglu(x, x), ops.rms(x, 2)))


def explode(block):
    raise AssertionError("a chunk was computed")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (om.nonzero, "chunk by chunk"),
        (om.unique, "chunk by chunk"),
        (lambda x: om.gather(x, 0, np.zeros((1, 1, 1), int)), "chunk by chunk"),
        (lambda x: om.flip(x, [0, 1, 2]), "chunk by chunk"),
        (lambda x: om.reshape(x, (-1,)), "chunk by chunk"),
        (lambda x: om.batch_norm(x, None, None, training=True), "chunk by chunk"),
        (lambda x: om.neg(x, out=X), "out="),
        (lambda x: om.relu(x, inplace=True), "relu: inplace=True cannot"),
        (lambda x: om.neg(x[x > 0]), "unknown size"),
        (lambda x: om.add(x, X[..., :2]), "cannot broadcast"),
        (om.tensor, "Dask"),
        (lambda x: om.tensor([x]), "Dask"),
        (lambda x: om.tensor([[1.0], (x.sum(),)]), "Dask"),
        (lambda x: om.tensor(X)[[x.argmax()]], "Dask"),
        (lambda x: om.cat([x, om.tensor(X)]), "beside a Dask array"),
    ],
)
def test_other_calls_are_refused_without_computing(call, error):
    with pytest.raises(om.OpError, match=error):
        call(da.from_array(X, CHUNKS).map_blocks(explode, meta=X[:0, :0, :0]))


def test_the_example_outgrows_its_workers():
    command = [sys.executable, ROOT / "examples" / "larger_than_memory.py"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "mean 100.00, standard deviation 15.00" in output
