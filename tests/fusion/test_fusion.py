"""What is fused, what is stored, and that the numbers stay those of the plain function."""

import re

import numpy as np
import pytest

import functions  # of benchmarks/
import opmill as om


def normal(*shape, dtype=np.float32):
    return np.random.default_rng(shape).standard_normal(shape).astype(dtype)


def pure(function):
    return om.compile(function, pure=True)


def stored(function, *args):
    """The shapes of what the compiled function writes to memory, which gives the plain results."""
    compiled = pure(function)
    got, want = compiled(*args), function(*args)
    for x, y in zip(*[x if type(x) is tuple else (x,) for x in (got, want)], strict=True):
        np.testing.assert_allclose(x, y, rtol=1e-4, atol=1e-5 * np.abs(y).max())
    text = compiled.explain(*args)
    assert "not fused" not in text
    return re.findall(r"stores \w+\[([\d,]*)\]", text)


def group_norm(x, w):
    groups = x.reshape(len(x), 4, -1)
    centred = groups - groups.mean(-1, keepdims=True)
    scaled = centred / np.sqrt((centred**2).mean(-1, keepdims=True))
    return scaled.reshape(x.shape) * w[:, None]


def entropy(x):
    e = np.exp(x - x.max())
    return -(e / e.sum() * np.log(e / e.sum())).sum()


def jacobi(u):
    new = u.copy()
    new[1:-1, 1:-1] = 0.25 * (u[:-2, 1:-1] + u[2:, 1:-1] + u[1:-1, :-2] + u[1:-1, 2:])
    return new


@pytest.mark.parametrize(
    ("function", "shapes", "large"),
    [
        (functions.layer_norm, [(301, 203), (203,), (203,)], ["301,203"]),
        (functions.softmax, [(301, 203)], ["301,203"]),
        (functions.softmax, [(70001,)], ["70001"]),
        (functions.standardise_columns, [(3001, 23)], ["3001,23"]),
        (functions.huber_loss, [(70001,), (70001,)], []),
        (functions.kernel_density, [(301,), (403,)], []),
        (functions.five_point_stencil, [(302, 203)], ["300,201"]),
        (functions.periodic_wave, [(301, 203), (301, 203)], ["301,203"]),
        (functions.lstm_cell, [(301, 412), (301, 412), (412,), (301, 103)], ["301,103"] * 2),
        (functions.rosenbrock, [(70001,)], []),
        (functions.rbf_kernel, [(301, 8), (203, 8)], ["301,203"]),
        (group_norm, [(31, 12, 203), (12,)], ["31,12,203"]),
        (entropy, [(70001,)], []),
        (jacobi, [(301, 203)], ["301,203"]),
        (lambda x, b: np.tanh(x + b).reshape(-1).sum(), [(301, 203), (203,)], []),
        (lambda x: (np.sin(x).T[::-2] * 3).sum(0), [(301, 203)], []),
        (lambda x, y: (np.argmax(x * y), (x * y).var()), [(301, 203), (203,)], []),
    ],
)
def test_nothing_large_is_stored_but_the_results(function, shapes, large):
    found = stored(function, *[normal(*shape) for shape in shapes])
    sizes = {shape: np.prod([int(n) for n in shape.split(",") if n]) for shape in found}
    assert [shape for shape in found if sizes[shape] > 5000] == large


def test_several_results_come_from_one_loop():
    args = [normal(20001), normal(20001) + 1, normal(20001) - 1, np.abs(normal(20001))]
    assert pure(functions.adam).explain(*args).count("loop over") == 1
    for got, want in zip(pure(functions.adam)(*args), functions.adam(*args), strict=True):
        np.testing.assert_array_equal(got, want)


@pytest.mark.resources
def test_a_pairwise_sum_takes_the_memory_of_its_operands(peak_megabytes):
    x, compiled = normal(6001), pure(functions.kernel_density)
    compiled(x[:100], x[:100])
    assert peak_megabytes(lambda: compiled(x, x)) < 8  # where one temporary would take 144


@pytest.mark.resources
def test_a_fused_value_may_be_larger_than_memory():
    def corner(x):
        return np.abs(x[:, None] - x)[-3:, :4] + 1

    def on_each_call(x):
        seen.append(1)
        return corner(x)

    x, seen = np.arange(400_000.0), []  # so a terabyte
    for compiled in (pure(corner), om.compile(corner), om.compile(on_each_call)):
        np.testing.assert_array_equal(compiled(x), x[-3:, None] - x[:4] + 1)


def test_a_users_op_shares_a_loop_with_the_built_in_ones(tmp_path):
    (tmp_path / "own.yaml").write_text("""
- func: ramp(Tensor input, float slope=2, Enum[up|down] way=up) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  pointwise: slope * (input if way == 'up' else -input)
  grad: auto
- func: spread(Tensor input) -> Tensor
  shape: reduce(None)
  scalar_check: true
  empty: 0
  dtype: input in floating
  reduce: {each: abs(input), combine: a + b, finish: total / count}
""")
    own, x = om.load(tmp_path / "own.yaml"), normal(70001)

    def function(x):
        return own.spread(om.exp(own.ramp(om.sin(x), 0.5, "down")))

    assert stored(function, x) == [""]
    assert "sin, ramp, exp" in pure(function).explain(x)


@pytest.mark.parametrize("axis", [None, 0, 1])
def test_a_sum_across_tiles_keeps_its_accuracy(axis):
    x = np.abs(normal(20011, 53)) + 1000
    got = pure(lambda x: ((x * 3).sum(axis), (x * 3).var(axis)))(x)
    wide = (x * 3).astype(np.float64)
    np.testing.assert_allclose(got[0], wide.sum(axis), rtol=1e-6)
    np.testing.assert_allclose(got[1], wide.var(axis), rtol=1e-6)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_leaving_the_range_on_the_way_spoils_no_result(dtype, reruns):
    top, tiny = np.finfo(dtype).max, np.finfo(dtype).tiny
    x = np.full(100_000, top / 4, dtype)
    np.testing.assert_allclose(pure(lambda x: om.mean(om.mul(x, 2)))(x), top / 2, rtol=1e-6)
    norm = pure(lambda x: om.vector_norm(om.mul(x, 2)))
    np.testing.assert_allclose(norm(np.full(250_000, tiny, dtype)), 1000 * tiny, rtol=1e-6)
    assert len(reruns) == 2 * (dtype is np.float64)


def test_an_underflow_before_the_sum_is_no_reason_to_run_again():
    x = 100 * normal(100_000, dtype=np.float64)
    np.testing.assert_allclose(pure(lambda x: np.exp(-x * x).sum())(x), np.exp(-x * x).sum())


def test_the_first_of_equal_extremes_wins_across_tiles(small_tiles):
    x = np.zeros((70, 90), np.float32)
    x[[33, 60], [80, 2]] = 1
    for array in (x, np.asfortranarray(x)):
        for axis in (None, 0, 1):
            got = pure(lambda x, axis=axis: np.argmax(x * 2 + 1, axis))(array)
            np.testing.assert_array_equal(got, np.argmax(x, axis))


def test_a_failure_in_a_group_names_its_op_and_line(reruns):
    def function(x):
        return om.sum(om.floor_divide(om.add(x, 1), om.sub(x, 5)))

    line = function.__code__.co_firstlineno + 1
    with pytest.raises(ZeroDivisionError, match=rf"floor_divide: .*test_fusion.py:{line}"):
        pure(function)(np.arange(100_000))


def test_any_layout_of_the_inputs(reruns):
    compiled, x = pure(lambda x: om.sum(om.sin(om.mul(x, x)), 0)), normal(301, 203)
    unaligned = np.ndarray(x.shape, x.dtype, bytearray(x.nbytes + 1), 1)
    unaligned[...] = x
    for array in (x, np.asfortranarray(x), x[::-1].copy()[::-1], x.astype(">f4"), unaligned):
        np.testing.assert_allclose(compiled(array), np.sin(x * x).sum(0, np.float64), atol=1e-4)
    assert len(reruns) == 1


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int16", "uint64", "float16", "complex64"])
def test_each_op_rounds_or_wraps_as_it_does_alone(dtype):
    def function(x):
        y = om.mul(om.add(om.mul(x, x), x), 3)
        return om.where(om.ne(y, x), y, x), om.div(y, 7)

    x = np.abs(100 * normal(20001)).astype(dtype)
    for got, want in zip(pure(function)(x), function(x), strict=True):
        np.testing.assert_array_equal(got, want, strict=True)


def test_a_number_outside_the_usual_range_is_planned_again(reruns):
    compiled = pure(lambda x, limit: om.sum(om.lt(om.mul(x, 2), limit)))
    x = np.full(20001, np.inf, np.float32)
    x[::2] = 1e38
    assert [int(compiled(x, limit)) for limit in (0.5, 1.5, 1e300)] == [0, 0, 10001]


def test_an_update_goes_straight_to_its_argument():
    def step(p, m, g):
        m *= 0.9
        m += g
        p -= 0.1 * m

    got, want = [[normal(20011) + k for k in range(3)] for _ in range(2)]
    assert pure(step).explain(*[x.copy() for x in got]).count("in its argument") == 2
    pure(step)(*got), step(*want)
    np.testing.assert_array_equal(got, want)


@pytest.mark.parametrize("size", [40, 20011])
def test_writes_come_after_every_read(size):
    def step(a, b, c):
        old = a.copy()
        a[...] = b[::-1] * 2
        b[...] = old + b
        c[1:] = c[:-1] + c.sum()

    got, want = [[np.arange(size) * k for k in (1, 2, 3)] for _ in range(2)]
    pure(step)(*got), step(*want)
    np.testing.assert_array_equal(got, want)


def test_more_operands_than_a_kernel_or_a_group_can_have():
    def function(*arrays):
        return sum([np.sin(x) * (at + 0.5) for at, x in enumerate(arrays)]).sum(0)

    arrays = [normal(3, 4001, dtype=np.float64) + at for at in range(150)]
    np.testing.assert_allclose(pure(function)(*arrays), function(*arrays), atol=1e-9)


def test_a_long_loop_compiles_few_kernels(builds):
    def function(x):
        for _ in range(300):
            x = x - 0.01 * (x * x - x.mean())
        return x

    x = np.abs(normal(10001, dtype=np.float64))
    np.testing.assert_allclose(pure(function)(x), function(x), rtol=1e-9)
    assert len(builds) < 12
