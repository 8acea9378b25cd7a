"""What vmap promises beyond each op against a loop, which test_conformance.py covers."""

from collections import namedtuple
from pathlib import Path

import numpy as np
import pytest

import opmill as om
from opmill.batching import rules

RNG = np.random.default_rng(0)
X, W = RNG.uniform(0.5, 1.5, (3, 4, 5)), RNG.uniform(0.5, 1.5, (4, 5))


def close(found, expected, rtol=1e-10):
    np.testing.assert_allclose(found, expected, rtol=rtol, atol=rtol, strict=True)


def looped(function, *batches):
    return np.stack([function(*[x[i, ...] for x in batches]) for i in range(len(batches[0]))])


@pytest.fixture(scope="module")
def own():
    return om.load(Path(__file__).with_name("batching.yaml"))


def test_trees_and_dims():
    Pair = namedtuple("Pair", "sum shared")

    def function(given, label, *, scale):
        assert label == "text"
        return {"pair": Pair(given["x"] + given["w"][0] * scale, given["w"][0])}

    dims = ({"x": 1, "w": None}, None), {"pair": (-1, None)}
    pair = om.vmap(function, *dims)({"x": X.swapaxes(0, 1), "w": [W]}, "text", scale=2)["pair"]
    close(pair.sum, np.moveaxis(X + 2 * W, 0, -1))
    close(pair.shared, W)


@pytest.mark.parametrize("chunk_size", [1, 2, 5])
def test_chunks(chunk_size):
    close(om.vmap(np.cumsum, 0, 1, chunk_size=chunk_size)(X), looped(np.cumsum, X).T)


def test_each_argument_keeps_its_meaning():
    close(om.vmap(lambda x: x.var())(X), X.var((1, 2)))
    close(om.vmap(lambda x: x.var())(om.tensor(X)).numpy(), X.var((1, 2), ddof=1))
    close(om.vmap(lambda i: om.embedding(i, W))(np.array([3, 0])), W[[3, 0]])


def loss(x):
    y = om.softmax(om.tanh(x @ W.T), 1)
    y = om.layer_norm(y, (4,), x[:, 0], x[:, 1])
    return om.cross_entropy(y, om.argmax(x[:, :4], 1)) * om.logsumexp(x.T[1:], (0, 1))


def test_it_nests_in_any_order():
    slopes = looped(om.grad(loss), X)
    close(om.vmap(om.grad(loss))(X), slopes)
    close(om.grad(lambda x: om.vmap(loss)(x).sum())(X), slopes)
    close(om.vmap(om.vmap(om.grad(loss)), 1)(np.stack([X, X], 1))[1], slopes)
    close(om.jvp(om.vmap(loss), (X,), (X,))[1], (slopes * X).sum((1, 2)))
    close(om.vmap(lambda x: om.jvp(loss, (x,), (x,))[1])(X), (slopes * X).sum((1, 2)))
    curvature = looped(om.grad(lambda x: (om.grad(loss)(x) * W).sum()), X)
    total = om.grad(lambda x: om.vmap(loss)(x).sum())
    close(om.grad(lambda x: (total(x) * W).sum())(X), curvature)
    close(om.grad(lambda x: (om.vmap(om.grad(loss))(x) * W).sum())(X), curvature)
    leaf = om.tensor(X, requires_grad=True)
    om.vmap(loss)(leaf).sum().backward()
    close(leaf.grad.numpy(), slopes)


def test_two_levels_map_different_arguments():
    outer = om.vmap(om.vmap(om.dot, (None, 0)), (0, None))
    close(outer(X[0], W), X[0] @ W.T)


@pytest.mark.parametrize("op", [om.mul, om.lt, om.maximum])
@pytest.mark.parametrize("shape", [(), (2,)])
@pytest.mark.parametrize(("item", "other"), [("f8", "f2"), ("f4", "f8"), ("i8", "i1")])
def test_a_0_dim_item_ranks_as_0_dim(op, shape, item, other):
    batch, shared = np.array([1, 2.0001, 100]).astype(item), np.full(shape, 2, other)
    found = om.vmap(op, (0, None))(batch, shared)
    np.testing.assert_array_equal(found, looped(lambda x: op(x, shared), batch), strict=True)


def test_an_empty_batch_and_empty_items():
    close(om.vmap(om.grad(loss))(X[:0]), X[:0])
    close(om.vmap(om.prod)(X[:, :0]), np.ones(3))
    assert om.vmap(lambda x: om.repeat_interleave(x, 2, 1))(X[:0]).shape == (0, 4, 10)
    with pytest.raises(om.ShapeError, match=r"shape \(0, 5\)"):
        om.vmap(om.amax)(X[:, :0])


RANDOM = {
    "no tensor": lambda x: om.rand(50),
    "mapped": lambda x: om.dropout(x),
    "shared": lambda x: om.dropout(np.ones(50)),
    "a Tensor": lambda x: om.dropout(om.tensor(np.ones(50), requires_grad=True)).detach(),
    "under grad": om.grad(lambda x: om.dropout(x).sum()),
    "under jvp": lambda x: om.jvp(om.dropout, (np.ones(50),), (x,))[1],
    "attention": lambda x: om.scaled_dot_product_attention(*[x.reshape(25, 2)] * 3, dropout_p=0.5),
}


@pytest.mark.parametrize("function", RANDOM.values(), ids=RANDOM)
def test_randomness(function):
    batch = np.ones((3, 50))

    def draws(run):
        om.manual_seed(0)
        return np.asarray(run(batch))

    expected = draws(lambda x: looped(lambda item: np.asarray(function(item)), x))
    assert (expected[0] != expected[1]).any()
    close(draws(om.vmap(function)), expected)
    close(draws(om.vmap(function, randomness="same", chunk_size=2)), expected[[0, 0, 0]])
    with pytest.raises(om.ArgumentError, match="randomness"):
        om.vmap(function, randomness="error")(batch)


def test_random_ops_at_two_levels_and_under_an_outer_gradient():
    found = om.vmap(om.vmap(lambda _: om.rand(()), randomness="same"))(W)
    assert len(np.unique(found)) == 4 and (found == found[:, :1]).all()
    assert len(np.unique(om.vmap(om.vmap(lambda _: om.rand(())))(W))) == W.size
    value, pullback = om.vjp(lambda w: om.vmap(lambda _: om.dropout(w))(X), np.ones(50))
    assert (value[0] != value[1]).any()
    close(pullback(np.ones((3, 50)))[0], value.sum(0))
    close(om.vmap(lambda x: om.dropout(x, training=False), randomness="error")(X), X)


def test_a_draw_is_an_ndarray_to_the_function():
    def function(_):
        noise = om.randn(4, dtype=np.float64)
        return noise, noise.var()

    noise, variance = om.vmap(function)(X)
    close(variance, noise.var(1))


@pytest.mark.parametrize("chunk_size", [None, 2])
def test_writes_to_an_argument(chunk_size):
    def write(x, *_):
        before = x * 1
        x[0] += 1
        return before, x

    given, after = X.copy(), X + (np.arange(3) == 0)[:, None, None]
    mapped = om.vmap(write, 1, 1, chunk_size=chunk_size)
    with pytest.raises(om.ArgumentError, match="shares"):
        om.vmap(write, (0, None))(given, given[1])
    with pytest.raises(om.ArgumentError, match="cannot be written to"):
        mapped(om.tensor(X))
    close(np.stack([*mapped(given), given]), np.stack([X, after, after]))


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda x: x if x.sum() > 0 else -x, "a value for each item"),
        (lambda x: x[x > 1], "depends on the data"),
        (om.unique, "unique: the size"),
        (lambda x: om.add(x, W.T), r"\(4, 5\)"),
        (lambda x: om.gather(x, 1, om.astype(x * 9, np.int64)), "gather: index"),
        (lambda x: om.neg(x, out=np.empty_like(W)), "neg: "),
        (lambda x: om.embedding(om.argmax(x, 0), W * 9, max_norm=1.0), "in place"),
        (lambda x: "text", "must be an array"),
    ],
)
@pytest.mark.parametrize("given", [np.copy, om.tensor])
def test_what_cannot_be_mapped_raises(function, message, given):
    batch = given(X)
    with pytest.raises(om.OpError, match=message):
        om.vmap(function)(batch)
    close(np.asarray(batch), X)


@pytest.mark.parametrize("dim", [None, 0])
def test_running_statistics_are_left_alone(dim):
    mean = np.zeros(5 if dim is None else (3, 5))
    mapped = om.vmap(om.batch_norm, (0, dim, dim))
    with pytest.raises(om.ArgumentError, match="running_mean"):
        mapped(X, mean, mean + 1, training=True)
    assert not mean.any()
    close(mapped(X, mean, mean + 1, eps=0.0), X)


@pytest.mark.parametrize(
    ("options", "args", "message"),
    [
        ({}, (X, W), "4 items, but argument 0 has 3"),
        ({}, (X, 1.0), "argument 1"),
        ({"in_dims": 3}, (X, X), "in_dims is 3"),
        ({"in_dims": (0,)}, (X, X), "does not have that form"),
        ({"in_dims": None}, (X, X), "at least one"),
        ({"out_dims": None}, (X, X), "differs between the items"),
        ({"out_dims": 3}, (X, X), "out_dims is 3"),
        ({"randomness": "some"}, (X, X), "randomness"),
        ({"chunk_size": 0}, (X, X), "chunk_size"),
    ],
)
def test_bad_options(options, args, message):
    with pytest.raises(om.OpError, match=message):
        om.vmap(om.add, **options)(*args)


def test_a_value_cannot_outlive_it():
    kept = []
    om.vmap(lambda x: kept.append(x) or x)(X)
    with pytest.raises(om.ArgumentError, match="outside"):
        om.neg(kept[0])


def test_results_share_no_memory():
    def function(x):
        y = x * 2
        return x, x.T, y, y, y[0], W, om.expand(x.sum(), 2), om.unfold_dim(x * 3, 1, 3, 1)

    results = om.vmap(function)(X)
    for at, result in enumerate(results):
        assert not any([np.shares_memory(result, other) for other in (X, W, *results[:at])])
        result[...] = marks = np.arange(result.size).reshape(result.shape)
        assert (result == marks).all()


def test_the_layers_of_a_network_never_loop(monkeypatch):
    def network(p, tokens, label):
        x = om.layer_norm(om.embedding(tokens, p["table"], padding_idx=0), (4,), p["scale"])
        x = om.scaled_dot_product_attention(x, om.linear(x, p["square"]), x, is_causal=True)
        x = om.conv1d(x.T[None], p["filters"], p["scale"], padding=1)
        x = om.max_pool1d(om.group_norm(x, 2, p["scale"]), 2)
        x = om.cat([x, om.flip(x, [2])], 2)[0][:, tokens[:3] % 6]
        scores = om.einsum("ct,cd->d", x, p["square"])
        return om.cross_entropy(scores, label) + om.mse_loss(scores, p["scale"])

    shapes = {"table": (7, 4), "scale": (4,), "square": (4, 4), "filters": (4, 4, 3)}
    p = {name: RNG.normal(size=shape) for name, shape in shapes.items()}
    tokens, labels = RNG.integers(0, 7, (3, 6)), np.array([0, 3, 1])
    expected = [om.grad(network)(p, *item) for item in zip(tokens, labels, strict=True)]
    monkeypatch.setattr(rules, "loop", lambda call: pytest.fail(f"{call.op.name} loops"))
    ensemble = {name: np.stack([x] * 3) for name, x in p.items()}
    for dim, given in ((None, p), (0, ensemble)):
        found = om.vmap(om.grad(network), (dim, 0, 0))(given, tokens, labels)
        for name in p:
            close(found[name], np.stack([each[name] for each in expected]))


def test_a_schemas_own_ops(own):
    close(om.vmap(own.centred)(X), X - 20)
    close(om.vmap(own.energy)(X), (X * X).mean((1, 2)))
    close(om.grad(lambda x: om.vmap(own.energy)(x).sum())(X), X / 10)
    close(om.grad(lambda x: om.vmap(own.straight_through)(x).sum())(X), np.ones_like(X))
    close(om.jvp(om.vmap(own.straight_through), (X,), (X,))[1], X)
    assert len(np.unique(om.vmap(lambda _: own.jitter(W * 0))(X))) == X.size
    close(om.vmap(own.doubled)(X), 3 * X)
    close(om.vmap(own.doubled)(X[:1]), 2 * X[:1])


def test_the_example(python):
    path = Path(__file__).parents[2] / "examples" / "per_sample_gradients.py"
    printed = python(f"import runpy; runpy.run_path({str(path)!r}, run_name='__main__')")
    assert float(printed.split()[-1]) > 0.9


def test_the_page(run_samples):
    assert run_samples("transforms.md", "print('ran')").endswith("ran")
