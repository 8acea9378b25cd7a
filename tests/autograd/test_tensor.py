"""Tensor: construction, methods, operators, subscripts and writes."""

import operator

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om
from opmill_codegen.conformance.gradients import against_differences

X = np.random.default_rng(0).uniform(0.5, 2, (2, 3, 4))
MASK = X > 1


def leaf(data):
    return om.tensor(data, requires_grad=True)


def test_tensor_copies_and_chooses_a_dtype():
    array = np.ones(2)
    tensor = om.tensor(array)
    array[:] = 0
    assert (tensor.tolist(), tensor.dtype, len(tensor)) == ([1, 1], np.float64, 2)
    given = (1.5, [[1.5]], [1], True, [], np.float16(1))
    names = "float32 float32 int64 bool float32 float16"
    assert [om.tensor(data).dtype.name for data in given] == names.split()
    assert [om.tensor(x).dtype.name for x in (1j, [np.complex128(1)])] == [
        "complex64",
        "complex128",
    ]
    assert om.tensor([0.1], "float64").item() == 0.1
    with pytest.raises(om.DTypeError, match="only floats"):
        leaf([1])
    for bad in ("text", [[1], [1, 2]], None):
        with pytest.raises(om.OpError):
            om.tensor(bad)


def test_backward_accumulates_in_leaves():
    x = leaf([1.0, 2.0])
    assert x.grad is None
    (x * x).sum().backward()
    x.double().backward(np.array([1.0, 10.0]))
    assert_array_equal(x.grad.numpy(), np.float32([3, 14]), strict=True)
    x.grad = None
    x.floor().sum().backward()
    assert x.grad.tolist() == [0, 0]
    with pytest.raises(om.ShapeError, match="needs a gradient"):
        (x * 2).backward()
    with pytest.raises(om.GradientError):
        x.detach().sum().backward()


def test_create_graph():
    x = leaf(2.0)
    (x**3).backward(create_graph=True)
    first, x.grad = x.grad, None
    first.backward()
    assert (first.item(), x.grad.item()) == (12, 12)


@pytest.mark.parametrize(
    "name",
    [
        *(
            "add",
            "sub",
            "mul",
            "truediv",
            "floordiv",
            "mod",
            "pow",
            "matmul",
        ),
        *(
            "eq",
            "ne",
            "lt",
            "le",
            "gt",
            "ge",
        ),
    ],
)
def test_operators_on_either_side(name):
    apply, a, b = getattr(operator, name), X[0, :, :3], X[1, :, :3]
    for left, right in [(leaf(a), b), (a, leaf(b)), (leaf(a), leaf(b))]:
        assert_allclose(apply(left, right).detach().numpy(), apply(a, b))
    for number in [2, 1.5, np.float64(1.5)] * (name != "matmul"):
        assert_allclose(apply(number, leaf(a)).detach().numpy(), apply(number, a))


def test_method_forms():
    x = om.tensor(X)
    assert x.reshape(6, 4).shape == x.view(-1, 4).shape == x.reshape((6, 4)).shape == (6, 4)
    assert x.permute(2, 1, 0).shape == x.T.shape == (4, 3, 2)
    assert (x.mT.shape, x.size(-1), x.size(), x.numel()) == ((2, 4, 3), 4, (2, 3, 4), 24)
    assert x.unfold(2, 2, 2).shape == (2, 3, 2, 2)
    assert_array_equal(x.where(MASK, 0.0), np.where(MASK, X, 0))
    assert_array_equal(x.max(1).indices, X.argmax(1))
    assert (x.float().dtype, x.long().dtype) == (np.float32, np.int64)
    assert x.to("float64") is x and x != None and x in {x}  # noqa: E711
    assert f"{om.tensor(0.25):.1e}" == "2.5e-01"
    assert repr(leaf([1.0])) == "tensor([1.], dtype=float32, requires_grad=True)"


KEYS = [
    *(0, -1, (1, 2, 3), (), ..., None, np.s_[::-1, 1:, ::2], np.s_[..., None, 0], np.s_[:0]),
    *([1, 0, 1], [], True, False, MASK, MASK[..., 0], np.s_[:, MASK[0]], np.s_[..., [0, -1]]),
    *(np.s_[[0, 1], :, [3, 3]], np.s_[:, [[0], [2]], [1, 2]], np.s_[None, ::-1, [2]], np.int8(1)),
]


@pytest.mark.parametrize("key", KEYS, ids=range(len(KEYS)))
def test_subscripts(key):
    assert_array_equal(om.tensor(X)[key].numpy(), X[key], strict=True)
    assert against_differences(lambda x: om.exp(x[key]), X) is None
    curvature = om.grad(lambda x: (x[key] ** 3).sum())
    assert against_differences(curvature, X) is None


@pytest.mark.parametrize("key", KEYS, ids=range(len(KEYS)))
def test_assignments(key):
    def assigned(x):
        y = x * 1.0
        y[key] = x[0, 0, 0] ** 2
        y[key] *= 3
        return y

    expected = assigned(X)
    assert_array_equal(assigned(om.tensor(X)).numpy(), expected)
    assert_array_equal(assigned(leaf(X)).detach().numpy(), expected)
    if np.unique(X[key]).size == X[key].size:
        assert against_differences(assigned, X) is None


def test_ints_are_applied_before_arrays_as_in_pytorch():
    assert_array_equal(om.tensor(X)[0, :, om.tensor([1, 2])], X[0][:, [1, 2]])


@pytest.mark.parametrize("key", [2, [2], (0, 0, 0, 0), MASK[0], 2**70, (0, 0, 0, [0])])
def test_subscripts_out_of_range(key):
    with pytest.raises(om.BoundsError):
        leaf(X)[key]
    with pytest.raises(om.BoundsError):
        om.tensor(X)[key] = 0


@pytest.mark.parametrize("key", [0.5, "a", np.ones(2), np.s_[::0], np.s_[0.5:]])
def test_subscripts_of_the_wrong_kind(key):
    with pytest.raises(om.ArgumentError):
        leaf(X)[key]


@pytest.mark.parametrize("make", [np.array, om.tensor])
def test_a_subscript_of_uint8_is_refused(make):
    x = om.tensor([10.0, 20.0, 30.0])
    for key in (make([1, 0, 1], np.uint8), make(1, np.uint8)):
        with pytest.raises(om.ArgumentError, match="bool or to int64"):
            x[key]
        with pytest.raises(om.ArgumentError, match="bool or to int64"):
            x[key] = 0
    assert x[np.uint8(1)].item() == 20


def test_in_looks_at_every_element():
    x = leaf([[1.0, 2.0], [3.0, 4.0]])
    assert 3 in x and x[1, 1] in x and 5 not in x and 1 in om.tensor(1)
    assert 0 not in om.tensor([])
    with pytest.raises(om.ArgumentError):
        operator.contains(x, "text")


def test_view_never_copies():
    x = om.tensor(X)
    x.view(-1)[0] = x[:, ::2].view(2, 2, 2, 2)[1, 1, 1, 1] = 7
    assert x[0, 0, 0].item() == x[1, 2, 3].item() == 7
    assert x[:0].T.view(0, 5).shape == (0, 5) and x[0, 0, :1].view(()).shape == ()
    for scattered in (x.T, x[:, :2], x[0].expand(2, 3, 4)):
        with pytest.raises(om.ShapeError, match="use reshape"):
            scattered.view(-1)


def test_a_number_that_does_not_fit_is_not_assigned():
    for number in (300, -1, np.nan, np.int64(300), np.float32(-1)):
        with pytest.raises(om.ArgumentError, match="uint8 cannot hold"):
            om.tensor([1], "uint8").fill_(number)


def test_updates_under_no_grad_are_in_place():
    w = leaf([1.0, 2.0])
    same, view = w, w.detach()
    (w * w).sum().backward()
    with pytest.raises(om.GradientError, match="no_grad"):
        w -= 0.25 * w.grad
    with om.no_grad():
        w -= 0.25 * w.grad
    w.data -= 0.5
    w.grad.zero_()
    assert w is same and w.requires_grad
    assert (view.tolist(), w.grad.tolist()) == ([0, 0.5], [0, 0])


def test_a_recorded_write_moves_subscripts_with_it():
    x = leaf([[1.0, 2.0], [3.0, 4.0]])
    y = x * x
    row, column = y[0], y[:, 1]
    row *= x[1]
    assert (y.tolist(), column.tolist()) == ([[3, 16], [9, 16]], [16, 16])
    column.sum().backward()
    assert x.grad.tolist() == [[0, 16], [0, 12]]
    flat = y.reshape(4)
    y += 1
    assert flat.tolist() == [4, 17, 10, 17]


def test_inplace_flag():
    array = np.array([-1.0, 1.0])
    assert om.relu(array, inplace=True) is array and array.tolist() == [0, 1]
    with pytest.raises(om.ArgumentError, match="inplace and out"):
        om.relu(array, inplace=True, out=array)
    with pytest.raises(om.ArgumentError, match="inplace must be a bool"):
        om.relu(array, inplace=array)
    assert om.relu(array, inplace=np.False_) is not array
    x = leaf([-1.0, 1.0])
    y = x * 2
    assert om.relu(y, inplace=True) is y
    y.sum().backward()
    assert (y.tolist(), x.grad.tolist()) == ([0, 2], [0, 2])


def test_a_primal_is_never_written_to():
    array = np.ones(2)
    om.vjp(lambda x: om.detach(x).fill(0), array)
    om.vjp(lambda x: om.zeros_like(x, out=x), array)
    assert array.tolist() == [1, 1]


@pytest.mark.parametrize("make", [np.array, om.tensor])
def test_a_slice_keeps_the_bounds_that_it_was_taken_with(make):
    x, start = leaf(np.ones((4, 1))), make(0)
    y = x * 1
    y[start : start + 1, 0] = 0
    total = x[start:2].sum() + 10 * y.sum()
    start += 1
    total.backward()
    assert x.grad.tolist() == [[1], [11], [10], [10]]
    with pytest.raises(om.OpError, match="a slice takes ints"):
        x[0.5:]


@pytest.mark.parametrize(
    ("data", "dtype"), [([1, 300], "uint8"), (-1, "uint8"), ([1e20], "int64"), ([np.nan], "int32")]
)
def test_python_numbers_must_fit_an_integer_dtype(data, dtype):
    with pytest.raises(om.ArgumentError, match=f"which {dtype} cannot hold"):
        om.tensor(data, dtype)


def test_numpy_may_read_the_form_of_a_recording_tensor():
    x = leaf(X)
    assert (np.shape(x), np.ndim(x), np.size(x, 1)) == (X.shape, 3, 3)


@pytest.mark.parametrize(
    ("target", "message"),
    [
        (np.broadcast_to(1.0, 2), "relu: the input is read-only"),
        (np.lib.stride_tricks.as_strided(np.ones(1), (2,), (0,)), "relu: the input overlaps"),
        (1.0, "relu: the input must be a NumPy array"),
    ],
)
def test_a_refused_inplace_call_names_its_input(target, message):
    with pytest.raises(om.ArgumentError, match=message):
        om.relu(target, inplace=True)


def test_a_recorded_write_keeps_the_layout():
    y = leaf(X[0].T) * 1
    strides = y.strides
    y[0] = 1
    y.copy_(X[1].T.copy()).mul_(leaf(X[1].T.copy()))
    assert y.strides == strides


def test_a_recorded_write_to_repeated_elements_is_refused():
    rows = (leaf([1.0, 2.0]) * 1).expand(3, 2)
    with pytest.raises(om.ArgumentError, match="overlaps itself"):
        rows[0] = 0


def test_a_subscript_taken_under_no_grad_stays_off_the_tape():
    x = leaf([1.0, 2.0])
    y = x * 1
    with om.no_grad():
        first = y[:1]
    y *= x + 1
    assert first.tolist() == [2] and not first.requires_grad
    with pytest.raises(om.GradientError, match="taken under no_grad"):
        first += x[0]


def test_a_refused_update_names_the_tensor():
    x = om.tensor([1, 2])
    with pytest.raises(om.DTypeError, match="add: the tensor is int64"):
        x += 0.5
    with pytest.raises(om.ShapeError, match="mul: the tensor has shape"):
        x.mul_(np.ones((2, 2), int))


@pytest.mark.parametrize(
    "view",
    [lambda t: t.T, lambda t: t.view(24), lambda t: t.split(1)[1]],
)
def test_a_write_through_a_view_is_seen_after_many_views_have_died(view):
    x = leaf(X)
    y = x * 1
    with om.no_grad():
        kept = view(y)
    for _ in range(100):
        view(y), y[0]
    assert len(y._family.members) < 40
    z = y * y
    with om.no_grad():
        kept.mul_(2)
    with pytest.raises(om.GradientError):
        z.sum().backward()


def test_a_list_of_tensors_is_recorded_only_if_one_of_them_records():
    x, plain = leaf(X), om.tensor(X)
    assert not om.cat([plain, X]).requires_grad
    with om.no_grad():
        assert not om.cat([plain, x]).requires_grad
    joined = om.cat([plain, X, x])
    assert isinstance(joined, om.Tensor)
    (joined * joined).sum().backward()
    assert_allclose(x.grad, 2 * X)
