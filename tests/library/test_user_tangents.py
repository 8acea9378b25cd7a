"""A user's entries get forward mode from what they declare."""

import numpy as np
import pytest

import opmill as om

EACH = "for (int64_t i = 0; i < n; i++)"
ROWS = "(..., n) -> (..., n)"
PAIRS = "(..., n), (..., n) -> (..., n)"
SCHEMA = f"""
- func: polar(Tensor r, Tensor angle) -> (Tensor x, Tensor y)
  shape: broadcast(r, angle)
  scalar_check: scalar(r, angle)
  empty: skip
  dtype: promote(r, angle) in float64
  pointwise: r * cos(angle), r * sin(angle)
  grad: auto

- func: summing(Tensor input, Tensor scale) -> Tensor
  shape: broadcast(input, scale)
  scalar_check: scalar(input, scale)
  empty: skip
  dtype: promote(input, scale) in float64
  pointwise: input * scale
  grad:
    input: sum_to_size(grad * scale, input.shape)
    scale: sum_to_size(grad * input, scale.shape)

- func: root_mean_square(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor
  shape: reduce(dim, keepdim)
  scalar_check: fully_reduced
  empty: nan
  dtype: input in float64
  reduce:
    each: input * input
    combine: a + b
    finish: sqrt(total / count)
  grad: auto

- func: mirrored(Tensor input, Tensor weight) -> Tensor
  shape: {PAIRS}
  scalar_check: false
  empty: skip
  dtype: promote(input, weight) in float64
  kernel: {EACH} out(i) = input(n - 1 - i) * weight(i);
  linear: input; weight
  grad:
    input: flip(grad * weight, [-1])
  waive:
    gradients(weight): it is left out, to test the error

- func: _twice_the_product(Tensor input, Tensor other) -> Tensor
  shape: {PAIRS}
  scalar_check: false
  empty: skip
  dtype: promote(input, other) in float64
  kernel: {EACH} out(i) = 2 * input(i) * other(i);

- func: squared(Tensor input) -> Tensor
  shape: {ROWS}
  scalar_check: false
  empty: skip
  dtype: input in float64
  kernel: {EACH} out(i) = input(i) * input(i);
  grad: _twice_the_product(grad, input)
"""
X, V, W = np.random.default_rng(0).uniform(0.5, 1.5, (3, 2, 3))


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    path = tmp_path_factory.mktemp("tangents") / "tangents.yaml"
    path.write_text(SCHEMA)
    return path


@pytest.fixture(scope="module")
def own(schema):
    return om.load(schema)


@pytest.mark.parametrize(
    ("function", "reference"),
    [
        (
            lambda own, x: om.stack(own.polar(x, x[0])),
            lambda x: om.stack([x * f(x[0]) for f in (om.cos, om.sin)]),
        ),
        (lambda own, x: own.summing(x, x[0]), lambda x: x * x[0]),
        (lambda own, x: own.root_mean_square(x, 1), lambda x: np.sqrt((x * x).mean(1))),
        (lambda own, x: own.mirrored(x * x, W), lambda x: (x * x)[:, ::-1] * W),
    ],
)
def test_first_and_second_derivatives(own, function, reference):
    for transform in (
        om.jacfwd,
        lambda f: om.jacfwd(om.jacrev(f)),
        lambda f: om.jacfwd(om.jacfwd(f)),
    ):
        found = transform(lambda x: function(own, x))(X)
        np.testing.assert_allclose(found, transform(reference)(X), 1e-11, 1e-12, strict=True)


def test_what_has_no_tangent_is_named(own):
    with pytest.raises(om.GradientError, match=r"squared: has no forward.*_twice_the_product"):
        om.jvp(own.squared, (X,), (V,))
    with pytest.raises(om.GradientError, match="mirrored: has no gradient for weight"):
        om.jvp(own.mirrored, (X, W), (V, V))


def test_opmill_test_allows_a_gradient_that_cannot_be_transposed(schema, command):
    status, output = command("test", schema, "--only", "squared,summing,mirrored")
    assert status == 0, output


def test_linear_names_tensors(tmp_path, command):
    path = tmp_path / "misspelt.yaml"
    path.write_text(SCHEMA.replace("input; weight", "input; wieght"))
    status, output = command("lint", path)
    assert status == 1 and "did you mean `weight`?" in output
