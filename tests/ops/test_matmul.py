"""Products and distances at sizes that reach every tile, block and thread, against float64."""

import itertools

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
# Tiny, edge tiles, few rows, matrix by vector, several depth blocks, a split depth, many columns.
SIZES = [
    *[(1, 1, 1), (3, 3, 3), (7, 5, 9), (13, 17, 31), (6, 16, 16), (21, 391, 203), (1, 301, 1100)],
    *[
        (700, 130, 1),
        (5, 700, 150),
        (130, 800, 140),
        (9, 20_011, 18),
        (800, 9, 300),
        (2, 150_001, 1),
    ],
]


def normal(*shape, dtype="float32"):
    return RNG.standard_normal(shape).astype(dtype)


def layouts(x):
    spread = np.repeat(x[::-1], 2, 1)[::-1, ::2]
    return x, np.asfortranarray(x), spread


def assert_product(got, a, b, addend=0.0):
    wide_a, wide_b = a.astype(np.float64), b.astype(np.float64)
    bound = 8 * np.finfo(a.dtype).eps * (np.abs(wide_a) @ np.abs(wide_b) + np.abs(addend))
    assert got.dtype == a.dtype
    assert (np.abs(got - (wide_a @ wide_b + addend)) <= bound).all()


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(("m", "k", "n"), SIZES)
def test_every_layout(m, k, n, dtype):
    a, b = normal(m, k, dtype=dtype), normal(k, n, dtype=dtype)
    addends = itertools.cycle([normal(*shape, dtype=dtype) for shape in [(n,), (m, 1), (m, n), ()]])
    for left, right in itertools.product(layouts(a), layouts(b)):
        addend = next(addends)
        assert_product(om.addmm(addend, left, right), a, b, addend)
    assert_product(om.mm(a, b), a, b)


@pytest.mark.parametrize("dtype", ["uint8", "int16", "int32", "int64"])
def test_integers_are_exact_and_wrap(dtype):
    limits = np.iinfo(dtype)
    a, b = (RNG.integers(limits.min, limits.max, s, dtype) for s in [(23, 501), (501, 37)])
    for left, right in itertools.product(layouts(a), layouts(b)):
        np.testing.assert_array_equal(om.matmul(left, right), a @ b, strict=True)
    np.testing.assert_array_equal(om.dot(a[0], b[:, 0]), np.asarray(a[0] @ b[:, 0]), strict=True)


def test_batches_broadcast():
    a, b = normal(5, 1, 40, 9, 20), normal(3, 1, 20, 11)
    assert_product(om.matmul(a, b), a, b)
    assert_product(om.matmul(a, b[0, 0]), a, b[0, 0])
    assert_product(om.matmul(a[0, 0, 0], b), a[0, 0, 0], b)


def test_halves_are_summed_in_float32():
    ones = np.ones((3, 5000), np.float16)
    np.testing.assert_array_equal(om.linear(ones, ones), np.full((3, 3), 5000, np.float16))


@pytest.mark.parametrize("order", "CF")
def test_error_does_not_grow_with_depth(order):
    depth = 1_000_003
    a, b = np.full((2, depth), 0.1, np.float32), np.ones((depth, 8), np.float32, order)
    np.testing.assert_allclose(om.mm(a, b), depth * float(a[0, 0]), 5e-6)
    np.testing.assert_allclose(om.dot(a[0], b[:, 0]), depth * float(a[0, 0]), 1e-6)


def test_overflow_on_the_way_is_undone():
    a = np.tile(np.float32([3e38, 3e38, -3e38]), (20, 1))
    b = np.ones((3, 20), np.float32)
    b[2, 0], b[0, 1] = -1, np.nan
    want = np.float32([np.inf, np.nan, *[3e38] * 18])
    np.testing.assert_array_equal(om.mm(a, b), np.tile(want, (20, 1)))
    assert om.dot(a[0], b[:, 2]) == np.float32(3e38)


def test_beta_of_zero_ignores_nan():
    a = normal(4, 4)
    np.testing.assert_array_equal(om.addmm(a * np.nan, a, a, beta=0), om.mm(a, a))


def test_results_do_not_depend_on_threads():
    a, b, threads = normal(40, 9000), normal(9000, 50), om.get_num_threads()
    try:
        results = [om.set_num_threads(count) or om.mm(a, b) for count in (1, 3)]
    finally:
        om.set_num_threads(threads)
    np.testing.assert_array_equal(*results)


@pytest.mark.parametrize(
    "equation",
    [
        *["abcd,dbe->eca", "ab,bc,cd,d->a", "aab,bc->ca", "ab,cd->a", "ab,ab->b", "a,b->ba"],
        *["aba->b", "aa,ab,bb", "ae,be,ce->abc", "...b,bc,...c->...", "ab->ba"],
    ],
)
def test_einsum_and_its_gradient(equation):
    sizes = dict(zip("abcde.", (7, 19, 33, 5, 12, 2), strict=True))
    terms = equation.partition("->")[0].split(",")
    operands = [normal(*[sizes[x] for x in term], dtype="float64") for term in terms]
    got, pullback = om.vjp(lambda *xs: om.einsum(equation, *xs), *operands)
    np.testing.assert_allclose(got, np.einsum(equation, *operands), 1e-10, 1e-10)
    cotangent = normal(*got.shape, dtype="float64")
    for n, grad in enumerate(pullback(cotangent)):  # the product is linear in each operand
        probe = normal(*grad.shape, dtype="float64")
        moved = np.einsum(equation, *operands[:n], probe, *operands[n + 1 :])
        np.testing.assert_allclose((grad * probe).sum(), (moved * cotangent).sum(), 1e-9)


def test_einsum_takes_a_cheap_order():
    v = np.ones(300_000, np.float32)  # from left to right, this would need 360 GB
    assert om.einsum("i,j,i,j->", v, v, v, v) == np.float32(9e10)


@pytest.mark.parametrize("p", [0, 0.5, 1, 2, 3, np.inf])
def test_distances(p):
    x, y = normal(270, 131).round(1), normal(2, 19, 131).round(1)
    gaps = x[:, None].astype(np.float64) - y[:, None]
    np.testing.assert_allclose(om.cdist(x, y, p), np.linalg.norm(gaps, p, -1), 3e-6)
    np.testing.assert_array_equal(om.pdist(x, p), om.cdist(x, x, p)[np.triu_indices(270, 1)])


@pytest.mark.parametrize("scale", [1e-30, 1e30])
def test_distances_keep_their_range(scale):
    x, y = np.float32([[3, 0]]) * np.float32(scale), np.float32([[0, 4]]) * np.float32(scale)
    for got in (om.cdist(x, y), om.pdist(np.vstack([x, y])), om.pairwise_distance(x, y, eps=0)):
        np.testing.assert_allclose(got, 5 * scale, 1e-6)
    np.testing.assert_allclose(om.cosine_similarity(x, x + y, eps=0), 0.6, 1e-6)


@pytest.mark.parametrize("features", [3, 45, 131])
def test_distance_gradients(features):
    x, cotangent = normal(140, features), np.triu(normal(140, 140), 1)
    gaps = x[:, None].astype(np.float64) - x
    slopes = gaps * (cotangent / (np.linalg.norm(gaps, 2, -1) + np.eye(140)))[..., None]
    first, second = om.vjp(om.cdist, x, x)[1](cotangent)
    (both,) = om.vjp(om.pdist, x)[1](cotangent[np.triu_indices(140, 1)])
    wanted = slopes.sum(1), -slopes.sum(0), slopes.sum(1) - slopes.sum(0)
    np.testing.assert_allclose((first, second, both), wanted, 0, 3e-5)


def test_repeating_operands():
    a, b = np.broadcast_to(normal(1, 70), (50, 70)), np.broadcast_to(normal(70, 1), (70, 40))
    for left, right in itertools.product((a, a.copy()), (b, b.copy())):
        assert_product(om.mm(left, right), a, b)


def test_close_points_far_from_the_origin():
    x = np.full((40, 3), 1e4, np.float32)
    np.testing.assert_array_equal(om.cdist(x, x + np.float32([0, 0.25, 0])), 0.25)


def test_a_term_whose_factor_is_zero_reaches_nothing():
    a = normal(20, 20)
    np.testing.assert_array_equal(om.addmm(a, a * np.nan, a, alpha=0, beta=2), 2 * a)
    infinite = np.full_like(a, np.inf)
    assert not om.vjp(lambda x: om.addmm(x, a, a, beta=0), a)[1](infinite)[0].any()
    assert not om.vjp(lambda x: om.addmm(a, x, x, alpha=0), a)[1](infinite)[0].any()


def test_einsum_of_a_chain_of_eight_matrices():
    eye = np.eye(512, dtype=np.float32)
    np.testing.assert_array_equal(om.einsum("ab,bc,cd,de,ef,fg,gh,hi->ai", *[eye] * 8), eye)


@pytest.mark.parametrize("dtype", ["float16", ">f4", "int8"])
@pytest.mark.parametrize(
    ("equation", "first", "second"),
    [
        ("ik,jk->ij", (2, 500), (4301, 500)),
        ("ik,kj->ij", (3, 500), (500, 4301)),
        ("ik,kj->ij", (1100, 2), (2, 2100)),
        ("bik,bkj->bij", (43, 300, 170), (43, 170, 3)),
        ("bik,bkj->bij", (1, 3, 2100), (17, 2100, 70)),
        ("ik,jk->ij", (70, 4100), (1537, 4100)),
    ],
)
def test_large_operands_that_need_converting(equation, first, second, dtype):
    a, b = RNG.integers(-1, 2, first).astype("f4"), RNG.integers(-1, 2, second).astype("f4")
    want = a @ (b.T if "jk" in equation else b)
    got = om.einsum(equation, a.astype(dtype), b.astype(dtype))
    np.testing.assert_array_equal(got, want.astype(int).astype(dtype))


def test_a_half_weight_is_not_converted_whole(peak_megabytes):
    weight = np.ones((20_000, 2048), np.float16)  # 78 MB
    x, bias = weight[:1], (np.arange(20_000) % 100 * 2).astype(np.float16)
    assert peak_megabytes(lambda: om.linear(x, weight)) < 20
    assert peak_megabytes(lambda: om.matmul(x, weight.reshape(2048, -1))) < 20
    np.testing.assert_array_equal(om.linear(x, weight, bias)[0], bias + 2048)
    gradient = om.grad(lambda w: om.linear(x, w)[0, 0])
    assert peak_megabytes(lambda: gradient(weight)) < 100


@pytest.mark.resources
def test_dense_kernels_fit_a_stack_of_128_kib(python):
    """That is what musl gives a thread."""
    script = """
        import threading, numpy as np, opmill as om

        def work():
            for dtype in ("f2", "f4", "f8"):
                ones = lambda *shape: np.ones(shape, dtype) / 8
                a, image = ones(300, 310), ones(9, 32, 64, 64)
                for op, *args in [
                    (om.linear, a, a),
                    (om.linear, a[:2], ones(5000, 310)),
                    (lambda x: om.einsum("ab,cb,cd->ad", x, x, x), a),
                    (om.conv2d, image, ones(32, 32, 3, 3)),
                    (lambda x, w: om.conv2d(x, w, groups=32), image, ones(32, 1, 3, 3)),
                    (lambda x, w: om.conv_transpose2d(x, w, stride=2), image, ones(32, 2, 3, 3)),
                    (om.scaled_dot_product_attention, a, a, a, a[:, :300]),
                    (om.cdist, a, a),
                    (lambda w: om.embedding_bag(np.ones((2, 3), int), w), a),
                ]:
                    got, pullback = om.vjp(op, *args)
                    pullback(got)
            print("done")

        om.set_num_threads(1)
        threading.stack_size(128 << 10)
        threading.Thread(target=work).start()
    """
    assert python(script) == "done"


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(
    ("first", "second", "dim"),
    [
        ((5, 1, 7), (4, 7), 2),
        ((3, 7), (7,), -1),
        ((3, 1), (1, 7), 1),
        ((7, 1, 2), (7, 3, 1), 0),
        ((), (3, 2), 1),
    ],
)
def test_cosine_gradient_broadcasts(first, second, dim, dtype):
    def broadcast_first(x, y):
        return om.cosine_similarity(*om.broadcast_tensors(x, y), dim)

    x, y = normal(*first, dtype=dtype), normal(*second, dtype=dtype)
    got, pullback = om.vjp(lambda x, y: om.cosine_similarity(x, y, dim), x, y)
    cotangent = normal(*got.shape, dtype=dtype)
    wanted = om.vjp(broadcast_first, x, y)[1](cotangent)
    for ours, want in zip(pullback(cotangent), wanted, strict=True):
        np.testing.assert_allclose(ours, want, 0, 100 * np.finfo(dtype).eps, strict=True)


def test_cosine_gradient_is_not_made_for_every_pair(peak_megabytes):
    x = normal(2000, 1, 256)
    gradient = om.grad(lambda x: om.cosine_similarity(x, x[:64, 0], 2).sum())
    assert peak_megabytes(lambda: gradient(x)) < 40  # the pairs would take 125


@pytest.mark.parametrize("dtype", ["float32", "float64", "int32"])
@pytest.mark.parametrize("width", [2, 3, 4, 7, 8, 10, 16, 37, 1100])
def test_outer_products_are_exact(width, dtype):
    a, b = [(9 * normal(*shape)).astype(dtype) for shape in ((3, 70, 1), (3, 1, width))]
    np.testing.assert_array_equal(om.matmul(a, b), a * b)
    np.testing.assert_array_equal(om.baddbmm(a * b, a, b, beta=0, alpha=2), 2 * (a * b))
