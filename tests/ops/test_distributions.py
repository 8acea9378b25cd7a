"""The further random ops: their distributions and supports, and `generator=`."""

import copy
import math
import pickle

import ml_dtypes
import numpy as np
import pytest

import opmill as om

N = 200_003
FLOATS = [np.float16, ml_dtypes.bfloat16, np.float32, np.float64]
erf = np.vectorize(math.erf)


def normal_cdf(x):
    return (1 + erf(x / math.sqrt(2))) / 2


def ones(*shape):
    return np.ones(shape, np.float32)


# A method of Tensor, its arguments and its distribution function.
CONTINUOUS = [
    ("uniform_", (-3, 5), lambda x: (x + 3) / 8),
    ("normal_", (2, 3), lambda x: normal_cdf((x - 2) / 3)),
    ("log_normal_", (0.5, 1.5), lambda x: normal_cdf((np.log(x) - 0.5) / 1.5)),
    ("cauchy_", (1, 2), lambda x: 0.5 + np.arctan((x - 1) / 2) / np.pi),
    ("exponential_", (2.5,), lambda x: -np.expm1(-2.5 * x)),
]
DRAWS = {
    "rand": lambda **k: om.rand(N, **k),
    "randn_like": lambda **k: om.randn_like(ones(N), **k),
    "randint": lambda **k: om.randint(3, 1000, (N,), **k),
    "randint_like": lambda **k: om.randint_like(ones(N), 1000, **k),
    "randperm": lambda **k: om.randperm(100, **k),
    "dropout in place": lambda **k: om.dropout(ones(N), inplace=True, **k),
    "dropout2d": lambda **k: om.dropout2d(ones(20, 50, 3, 3), **k),
    "alpha_dropout": lambda **k: om.alpha_dropout(ones(N), 0.3, True, **k),
    "rrelu": lambda **k: om.rrelu(-ones(N), training=True, **k),
    "normal": lambda **k: om.normal(ones(N), ones(N), **k),
    "bernoulli": lambda **k: om.bernoulli(ones(N) / 2, **k),
    "cauchy": lambda **k: om.cauchy(ones(N), **k),
    "geometric_": lambda **k: om.tensor(ones(N)).geometric_(0.1, **k).numpy(),
    "random_": lambda **k: om.tensor(ones(N)).random_(2, 99, **k).numpy(),
    "multinomial": lambda **k: om.multinomial(ones(999, 301), 5, **k),
    "gumbel_softmax": lambda **k: om.gumbel_softmax(ones(999, 301), **k),
    "attention": lambda **k: om.scaled_dot_product_attention(
        *[ones(2, 9, 4)] * 3, dropout_p=0.5, **k
    ),
}


@pytest.fixture(autouse=True)
def seeded():
    om.manual_seed(0)


def assert_follows(values, cdf):
    """Kolmogorov and Smirnov's test, at a level of about one in a thousand."""
    levels = cdf(np.sort(values.astype(np.float64), axis=None))
    assert (
        np.abs(levels - (np.arange(levels.size) + 0.5) / levels.size).max() < 2 / levels.size**0.5
    )


def assert_shares(cells, chances):
    """Each cell's count is within five of its deviations."""
    chances = np.asarray(chances, np.float64) / np.sum(chances, dtype=np.float64)
    found = np.bincount(cells.astype(np.int64).ravel(), minlength=len(chances))
    expected = chances * cells.size
    assert (np.abs(found - expected) <= 5 * np.sqrt(expected * (1 - chances))).all()


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(("method", "args", "cdf"), CONTINUOUS, ids=[c[0] for c in CONTINUOUS])
def test_continuous_distributions(method, args, cdf, dtype):
    tensor = om.tensor(np.zeros(N, dtype))
    assert getattr(tensor, method)(*args) is tensor and tensor.dtype == dtype
    assert_follows(tensor.numpy(), cdf)


@pytest.mark.parametrize("dtype", FLOATS)
def test_rounding_never_leaves_the_support(dtype):
    like, top = np.zeros(N, dtype), float(ml_dtypes.finfo(dtype).max)
    for low, high in [(0, 1), (0.1, 0.2), (-0.3, 0), (100, 101), (-top, top), (0, 1e-7)]:
        values = om.uniform(like, low, high)
        assert low <= float(values.min()) and float(values.max()) < high
        assert values.max() < dtype(high)
    assert (om.uniform(like, 0.5, 0.5) == 0.5).all()
    positive = [om.exponential(like, rate) for rate in (1, 1e7, 1e300, 1e-310)]
    positive += [om.log_normal(like, 0, 500), om.geometric(like, 1e-320)]
    assert all(values.min() > 0 and values.max() <= top for values in positive)
    finite = [om.cauchy(like, 0, top), om.normal(0, top, (N,), dtype=dtype)]
    finite += [om.normal(like, np.full(N, top, dtype))]
    assert all(np.isfinite(values).all() for values in finite)
    assert om.geometric(like, 1 - 1e-16).min() == 1


def test_an_interval_that_the_dtype_misses_is_refused():
    like = np.zeros(99, np.float16)
    for low, high in ((1.0001, 1.0002), (0.9999, 1), (1e-9, 5e-8), (-2047.5, -2047)):
        with pytest.raises(om.ArgumentError, match="no value from"):
            om.uniform(like, low, high)
    for low, high, only in ((2047, 2048, 2047), (0.9999, 1.0001, 1), (-1e-9, 5e-8, 0)):
        assert (om.uniform(like, low, high) == only).all()


def test_the_exponential_is_fine_near_zero():
    values = om.exponential(ones(2_000_000))
    small = values[values < 1e-4]
    assert 140 < len(small) < 260 and len(np.unique(small)) > len(small) - 3


@pytest.mark.parametrize("dtype", ["uint8", "int8", "uint32", "int64", "uint64", "float32"])
def test_geometric(dtype):
    counts = om.geometric(np.zeros(N, dtype), 0.3)
    assert_shares(np.minimum(counts, 10), [0, *(0.3 * 0.7 ** np.arange(9)), 0.7**9])
    if dtype != "float32":
        assert (om.geometric(counts, 1e-30) >= np.iinfo(dtype).max * (1 - 1e-15)).all()


def test_complex_parts_are_drawn_apart():
    z, u = om.randn(N, dtype=np.complex64), om.uniform(np.zeros(N, np.complex128), 1, 3)
    for part in (np.real, np.imag):
        assert_follows(part(z) * math.sqrt(2), normal_cdf)
        assert_follows(part(u), lambda x: (x - 1) / 2)
    assert abs(np.corrcoef(z.real, z.imag)[0, 1]) < 0.01


def test_normal_of_tensors():
    mean, std = np.array([[-5.0], [40.0]]), np.linspace(0.5, 3, N // 2)
    assert_follows((om.normal(mean, std) - mean) / std, normal_cdf)
    assert om.normal(np.array([np.inf, 3]), 0.0).tolist() == [np.inf, 3]
    for bad in (-1.0, np.nan):
        with pytest.raises(om.ArgumentError, match="normal: std"):
            om.normal(mean, np.array([1, bad]))


@pytest.mark.parametrize("dtype", FLOATS)
def test_bernoulli(dtype):
    draws = om.bernoulli(np.broadcast_to(np.array([0, 0.25, 1], dtype), (N, 3)))
    assert draws.dtype == dtype and not draws[:, 0].any() and (draws[:, 2] == 1).all()
    assert_shares(draws[:, 1], [3, 1])
    for bad in (-0.5, 1.5, np.nan):
        with pytest.raises(om.ArgumentError, match="between 0 and 1"):
            om.bernoulli(np.array([0.5, bad], dtype))


def test_bernoulli_and_random_in_place():
    assert_shares(om.tensor(np.zeros(N, bool)).bernoulli_().numpy(), [1, 1])
    assert om.tensor(np.zeros((2, 2), int)).bernoulli_(np.array([0.0, 1])).tolist() == [[0, 1]] * 2
    assert_shares(om.tensor(np.zeros(N, np.uint8)).random_().numpy(), [1] * 256)
    assert_shares(om.tensor(np.zeros(N, np.float16)).random_().numpy(), [1] * 2049)
    wide = om.tensor(np.zeros(N, np.int64))
    assert_shares(wide.random_(3).numpy(), [1] * 3)
    assert_shares(wide.random_(-2, 2).numpy() + 2, [1] * 4)
    assert_shares(wide.random_().numpy() >> 61, [1] * 4)
    assert_shares((wide.random_(-(2**63), None).numpy() >> 61) + 4, [1] * 8)
    for args in ((0,), (3, 3), (300,)):
        with pytest.raises(om.ArgumentError):
            om.tensor(np.zeros(3, np.uint8)).random_(*args)


def test_in_place_methods_are_writes():
    weight = om.tensor(np.zeros((2, 3)), requires_grad=True)
    with pytest.raises(om.GradientError, match="leaf"):
        weight.normal_()
    with om.no_grad():
        weight[:, 1].uniform_(1, 2)
    assert (weight.detach().numpy() > 0).tolist() == [[False, True, False]] * 2
    y = weight * 2
    y[0].exponential_()
    y.sum().backward()
    assert weight.grad.tolist() == [[0] * 3, [2] * 3]


@pytest.mark.parametrize("dtype", [np.float16, np.float32])
@pytest.mark.parametrize("replacement", [False, True])
def test_multinomial_never_picks_an_impossible_class(dtype, replacement):
    p = np.zeros((500, 50_000), dtype)
    p[:, 123] = 1
    for _ in range(6):
        drawn = om.multinomial(p, 1, replacement=replacement)
        assert drawn.shape == (500, 1) and (drawn == 123).all()


@pytest.mark.parametrize("classes", [1, 5, 37, 700])
@pytest.mark.parametrize("samples", [1, 40, 100_000])
def test_multinomial_with_replacement(classes, samples):
    weights = np.random.default_rng(classes).integers(0, 4, classes).astype(np.float32)
    weights[-1] = 2
    rows = np.broadcast_to(weights, (100_000 // samples, classes))
    assert_shares(om.multinomial(rows, samples, True), weights)


def test_multinomial_without_replacement():
    p = np.array([0.5, 0, 0.3, 0.15, 0.05])
    first, second = om.multinomial(np.broadcast_to(p, (N, 5)), 2).T
    assert_shares(5 * first + second, (np.outer(p / (1 - p), p) * (1 - np.eye(5))).ravel())
    weights = np.arange(3001.0) % 3
    assert sorted(om.multinomial(weights, 2000)) == np.flatnonzero(weights).tolist()


def test_multinomial_of_extreme_weights():
    assert om.multinomial(np.array([1e-30, 0, 1e30, 1], np.float32), 3).tolist() == [2, 3, 0]
    drawn = om.multinomial(np.broadcast_to([1.5e308, 5e-324, 0, 0.5e308, 1e-323], (N, 5)), 4)
    assert_shares(drawn[:, 0], [3, 0, 0, 1, 0])
    assert set(drawn[:, 2:].ravel()) == {1, 4}
    assert_shares(om.multinomial(np.array([5e-324, 0, 1e-323]), N, True), [1, 0, 2])


@pytest.mark.parametrize("row", [[1, -1], [1, np.nan], [1, np.inf], [0, 0]])
def test_multinomial_refuses_bad_weights(row):
    for replacement in (False, True):
        with pytest.raises(om.ArgumentError, match="multinomial"):
            om.multinomial(np.array([[1.0, 1], row]), 1, replacement)


def test_dropouts_of_channels():
    x = np.full((40, 500, 2, 3), np.inf, np.float32)
    for y in (om.dropout2d(x, 0.25), om.dropout3d(x[..., None], 0.25)[..., 0]):
        assert (y == y[:, :, :1, :1]).all()
        assert_shares(y[:, :, 0, 0] == 0, [3, 1])
    y, pullback = om.vjp(lambda x: om.dropout3d(x, 0.75), ones(99, 2, 2, 2))
    assert set(y.sum((1, 2, 3))) == {0, 32} and (pullback(ones(99, 2, 2, 2))[0] == y).all()


def test_alpha_dropouts_keep_the_moments():
    x = om.randn(500, 400, 2)
    for y in (om.alpha_dropout(x, 0.2, True), om.feature_alpha_dropout(x, 0.2, True)):
        assert abs(y.mean()) < 0.01 and abs(y.var() - 1) < 0.01
    is_dropped = y == np.median(y[np.isclose(y, -1.236, atol=1e-3)])
    assert (is_dropped[..., 0] == is_dropped[..., 1]).mean() > 0.9999
    assert_shares(is_dropped[..., 0], [4, 1])


def test_rrelu():
    x = np.tile([-2.0, 3.0], N // 2)
    y, pullback = om.vjp(lambda x: om.rrelu(x, 0.1, 0.5, True), x)
    assert (y[1::2] == 3).all() and (pullback(np.ones_like(x))[0] == y / x).all()
    assert_follows(y[::2] / -2, lambda slope: (slope - 0.1) / 0.4)


def test_gumbel_softmax():
    logits = np.broadcast_to(np.array([0, -np.inf, 1, 2], np.float16), (N, 4))
    hard = om.gumbel_softmax(logits, 0.01, True)
    assert hard.dtype == np.float16 and (np.sort(hard) == [0, 0, 0, 1]).all()
    assert_shares(hard.argmax(1), np.exp(logits[0].astype(np.float64)))
    soft = om.gumbel_softmax(np.zeros((2, N)), 2.0, dim=0)
    assert_follows(2 * np.log(soft[0] / soft[1]), lambda x: 1 / (1 + np.exp(-x)))


@pytest.mark.parametrize("hard", [False, True])
def test_gumbel_softmax_has_the_soft_gradient(hard):
    x, weights = np.array([0.3, -1, 2]), np.array([1.0, 5, -2])
    soft = om.gumbel_softmax(x, 0.7, generator=om.Generator())

    def loss(x):
        return (om.gumbel_softmax(x, 0.7, hard, generator=om.Generator()) * weights).sum()

    expected = soft * (weights - soft @ weights) / 0.7
    np.testing.assert_allclose(om.grad(loss)(x), expected)
    np.testing.assert_allclose(om.jvp(loss, (x,), (weights,))[1], expected @ weights)


@pytest.mark.parametrize("name", DRAWS)
def test_a_generator_stands_in_for_the_global_stream(name, threads):
    bits, draw = om.manual_seed(7).bit_generator, DRAWS[name]
    threads(1)
    expected, state = [draw().tobytes(), draw().tobytes()], bits.state
    assert expected[0] != expected[1]
    threads(3)
    for generator in (om.Generator().manual_seed(7), np.random.default_rng(7)):
        assert [draw(generator=generator).tobytes() for _ in range(2)] == expected
    assert bits.state == state
    with pytest.raises(om.ArgumentError, match="generator must be"):
        draw(generator=7)


def test_a_failed_call_gives_the_stream_back():
    generator = om.Generator()
    with pytest.raises(om.ArgumentError):
        om.bernoulli(np.array([2.0]), generator=generator)
    state = generator.get_state()
    om.rand(3)
    assert (generator.get_state() == state).all()


def test_any_bit_generator_gives_whole_keys():
    from opmill_runtime.random_state import drawing_from, random_key

    key = drawing_from(np.random.Generator(np.random.MT19937(1)), random_key)
    assert_shares(np.array([key() >> 61 for _ in range(2000)]) + 4, [1] * 8)


def test_generator_methods():
    generator = om.Generator()
    assert generator.manual_seed(-1) is generator and generator.initial_seed() == 2**64 - 1
    om.rand(3, generator=generator)
    state, copies = (
        generator.get_state(),
        [copy.copy(generator), pickle.loads(pickle.dumps(generator))],
    )
    expected = om.rand(3, generator=generator)
    assert generator.seed() == generator.initial_seed() != om.Generator().seed()
    for other in (generator.set_state(state), om.Generator().set_state(om.tensor(state)), *copies):
        assert other.initial_seed() == 2**64 - 1 and (om.rand(3, generator=other) == expected).all()
    for bad in (None, state[1:], state.astype(int), np.zeros_like(state)):
        with pytest.raises(om.ArgumentError, match="new_state"):
            generator.set_state(bad)


@pytest.mark.parametrize("chunk_size", [None, 2])
def test_a_generator_under_vmap(chunk_size):
    bits = om.manual_seed(0).bit_generator
    state = bits.state

    def run(randomness):
        generator = om.Generator()

        def item(x):
            return om.normal(x, generator=generator) + om.rand(4, generator=generator)

        return om.vmap(item, randomness=randomness, chunk_size=chunk_size)(ones(5, 4))

    assert (
        len(np.unique(run("different"), axis=0)) == 5 and len(np.unique(run("same"), axis=0)) == 1
    )
    assert (run("different") == run("different")).all() and bits.state == state
    with pytest.raises(om.ArgumentError, match="randomness"):
        run("error")


def test_a_users_random_op_takes_a_generator(tmp_path):
    entry = """
- func: {}(Tensor input, {}) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in floating
  composite: input + randn_like(input) * {}
"""
    path = tmp_path / "noisy.yaml"
    path.write_text(
        entry.format("jitter", "float scale=1.0", "scale")
        + entry.format("named_alike", "float generator=1.0", "generator")
    )
    ops = om.load(path)
    expected = 1 + om.randn(5, generator=om.Generator())
    assert (ops.jitter(ones(5), generator=om.Generator()) == expected).all()
    assert (ops.named_alike(ones(5), generator=0.0) == 1).all()


def test_a_normal_sample_is_a_constant():
    def loss(mean, std):
        return om.sum(om.normal(mean, std, generator=om.Generator()) * mean * std)

    mean, std = np.array([1.0, -2]), np.array([0.5, 3])
    sample = om.normal(mean, std, generator=om.Generator())
    slopes = om.grad(loss, (0, 1))(mean, std)
    np.testing.assert_allclose(slopes, [sample * std, sample * mean])
    np.testing.assert_allclose(om.jvp(loss, (mean, std), (mean, std))[1], 2 * loss(mean, std))


@pytest.mark.parametrize(
    ("name", "args"), [("normal_", (0, -1)), ("bernoulli_", (2.0,)), ("random_", (5, 2))]
)
def test_an_error_names_the_method(name, args):
    with pytest.raises(om.ArgumentError, match=f"^{name}: "):
        getattr(om.tensor(np.zeros(2)), name)(*args)
