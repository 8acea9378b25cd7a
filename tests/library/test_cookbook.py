"""The ops of examples/cookbook.yaml beside NumPy and SciPy. tests/test_docs.py runs its page."""

import re

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from numpy.testing import assert_allclose, assert_array_equal
from scipy import signal, sparse

import opmill as om

rng = np.random.default_rng(0)


@pytest.fixture(scope="module")
def own_cache():
    """The usual cache, so that the page's samples share this build."""


@pytest.fixture(scope="module")
def ops(root):
    return om.load(root / "examples" / "cookbook.yaml")


def test_the_page_quotes_the_schema(root):
    schema = (root / "examples" / "cookbook.yaml").read_text(encoding="utf-8")
    page = (root / "docs" / "cookbook.md").read_text(encoding="utf-8")
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", page)
    assert blocks
    assert [block for block in blocks if block not in schema] == []


@pytest.mark.parametrize("dim", [0, 1])
def test_along_an_axis(ops, dim):
    table = rng.standard_normal((70, 45))
    windows = sliding_window_view(table, 7, dim)
    assert_allclose(ops.rolling_mean(table, 7, dim), windows.mean(-1), atol=1e-14)
    assert_array_equal(ops.rolling_median(table, 7, dim), np.median(windows, -1))
    sections = signal.butter(6, 0.2, output="sos")
    assert_allclose(ops.sosfilt(table, sections, dim), signal.sosfilt(sections, table, dim))


def test_group_mean(ops):
    values, labels = rng.standard_normal((40, 90)), np.arange(90) % 7
    expected = np.stack([values[:, labels == g].mean(1) for g in range(7)], 1)
    assert_allclose(ops.group_mean(values, labels, 7), expected)
    with pytest.raises(IndexError, match="no group 6"):
        ops.group_mean(values.T.copy().T, labels, 6)


def test_csr_matvec(ops):
    matrix = sparse.csr_array(rng.standard_normal((50, 30)) * (rng.random((50, 30)) < 0.2))
    parts, x = (matrix.indptr, matrix.indices, matrix.data), rng.standard_normal((40, 30))
    assert_allclose(ops.csr_matvec(*parts, x), (matrix @ x.T).T)
    with pytest.raises(IndexError, match="no column"):
        ops.csr_matvec(*parts, x[:, :5])


def test_mandelbrot(ops):
    real, imag = np.linspace(-2, 1, 75), np.linspace(-1, 1, 9)[:, None]
    x, y, steps = np.zeros((3, 9, 75))
    for _ in range(30):
        stays = x * x + y * y <= 4
        x, y = np.where(stays, [x * x - y * y + real, 2 * x * y + imag], [x, y])
        steps += stays
    assert_array_equal(ops.mandelbrot(real, imag, 30), steps)


def test_selective_scan(ops):
    (x, step), (into, onto) = rng.random((2, 40, 11)), rng.standard_normal((2, 11, 4))
    decay, state, expected = -rng.random((40, 4)), 0, []
    for i in range(11):
        state = np.exp(step[:, [i]] * decay) * state + (step * x)[:, [i]] * into[i]
        expected.append(state @ onto[i])
    assert_allclose(ops.selective_scan(x, step, decay, into, onto), np.transpose(expected))


def test_sums(ops):
    x, weight = rng.standard_normal((70, 150)), rng.integers(-128, 128, (9, 150), np.int8)
    lengths = np.linalg.norm(x, axis=1)
    assert_allclose(ops.cosine(x, x[0]), x @ x[0] / lengths / lengths[0])
    assert_allclose(ops.int8_matvec(x, weight, lengths[:9]), x @ weight.T * lengths[:9])
