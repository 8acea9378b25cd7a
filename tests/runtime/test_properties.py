"""The drivers, on arbitrary shapes and layouts, against NumPy in float64."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

import opmill as om

# Around the lanes of a vector, the depth of a fold and the size of a tile.
SIZES = st.sampled_from([1, 2, 3, 5, 15, 16, 17, 31, 32, 33, 63, 130, 513, 1030, 2100, 9000])
SHAPES = st.lists(SIZES, max_size=4).filter(lambda shape: np.prod(shape) < 150_000).map(tuple)


@st.composite
def arrays(draw, shape, dtypes=("f4", "f4", "f8", ">f4")):
    order = draw(st.permutations(range(len(shape))))
    steps = [draw(st.sampled_from([1, 1, 1, 2, -1])) for _ in shape]
    stored = [shape[d] * abs(steps[d]) + draw(st.sampled_from([0, 0, 1])) for d in order]
    dtype, misaligned = np.dtype(draw(st.sampled_from(dtypes))), draw(st.sampled_from([0, 0, 0, 1]))
    memory = np.zeros(int(np.prod(stored)) * dtype.itemsize + misaligned, "u1")
    base = memory[misaligned:].view(dtype).reshape(stored)
    base[...] = np.random.default_rng(draw(st.integers(0, 9))).standard_normal(stored) * 9
    stepped = base.transpose(np.argsort(order))[(*(slice(None, None, s) for s in steps), ...)]
    return stepped[(*map(slice, shape), ...)]


@st.composite
def broadcasting_to(draw, shape, **options):
    own = [draw(st.sampled_from([size, size, 1])) for size in shape]
    return draw(arrays(tuple(own[draw(st.integers(0, len(own))) :]), **options))


@settings(max_examples=300)
@given(st.data(), SHAPES)
def test_pointwise(data, shape):
    a = data.draw(arrays(shape))
    b = data.draw(broadcasting_to(shape, dtypes=("f4", "i2", "f2")))
    want = (a.astype("f8") - b.astype("f8")).astype(a.dtype.newbyteorder("="))
    if not shape:
        want = want.astype(om.sub(a, b).dtype)
    out = data.draw(st.none() | arrays(shape, dtypes=(want.dtype,)))
    np.testing.assert_allclose(om.sub(a, b, out=out), want, rtol=1e-7, strict=True)


@settings(max_examples=400)
@given(st.data(), SHAPES, st.booleans())
def test_reductions(data, shape, keepdim):
    x = data.draw(arrays(shape))
    dims = tuple(d for d in range(len(shape)) if data.draw(st.booleans())) or None
    wide, options = x.astype("f8"), {"axis": dims, "keepdims": keepdim}
    error = np.abs(om.sum(x, dims, keepdim) - wide.sum(**options))
    assert np.all(error <= 1e-6 * np.abs(wide).sum(**options))
    np.testing.assert_allclose(om.var(x, dims, False, keepdim), wide.var(**options), rtol=1e-6)
    np.testing.assert_array_equal(om.amin(x, dims, keepdim), wide.min(**options))
    dim, ties = dims and dims[0], x.copy("K")
    ties //= 8
    np.testing.assert_array_equal(om.argmax(ties, dim, keepdim), ties.argmax(dim, keepdims=keepdim))


@settings(max_examples=150)
@given(st.data(), SHAPES)
def test_a_reduction_of_several_inputs(data, shape):
    a, b = data.draw(arrays(shape)), data.draw(broadcasting_to(shape))
    np.testing.assert_allclose(om.mse_loss(a, b), np.mean((a.astype("f8") - b) ** 2), rtol=1e-5)


@settings(max_examples=200)
@given(st.data(), SHAPES.filter(bool))
def test_kernels_and_copies(data, shape):
    x = data.draw(arrays(shape))
    dim = data.draw(st.integers(0, len(shape) - 1))
    wide = x.astype("f8")
    out = data.draw(st.none() | arrays(shape, dtypes=(x.dtype.newbyteorder("="),)))
    error = np.abs(om.cumsum(x, dim, out=out) - wide.cumsum(dim))
    assert np.all(error <= 1e-6 * np.abs(wide).cumsum(dim))
    index = np.random.default_rng(0).integers(0, shape[dim], shape)
    np.testing.assert_array_equal(om.gather(x, dim, index), np.take_along_axis(x, index, dim))
    np.testing.assert_array_equal(om.cat([x, wide], dim), np.concatenate([wide, wide], dim))
    np.testing.assert_array_equal(om.nonzero(om.lt(x, 0)), np.argwhere(x < 0))
    other = data.draw(st.permutations(shape))
    np.testing.assert_array_equal(om.reshape(x, other), x.reshape(other))
