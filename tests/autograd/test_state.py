"""A leaf's `data` and `grad`, through rebinding, freezing, threads and copies."""

import copy
import pickle
import threading

import numpy as np
import pytest

import opmill as om


def leaf(data):
    return om.tensor(data, requires_grad=True)


def test_assigning_data_rebinds():
    w, other = leaf([1.0, 2.0]), om.tensor([9.0, 9.0])
    backup, first, loss = w.data, w[0], (w * w).sum()
    w.data = other
    other += 1
    assert (w.tolist(), backup.tolist(), first.item()) == ([10, 10], [1, 2], 1)
    loss.backward()
    w.data = backup
    assert (w.tolist(), w.grad.tolist(), other.tolist()) == ([1, 2], [2, 4], [10, 10])


def test_a_write_to_assigned_data_is_detected():
    w, other = leaf([1.0]), om.tensor([2.0])
    w.data = other
    loss = w * w
    other += 1
    with pytest.raises(om.GradientError, match="written to"):
        loss.backward()


def test_an_array_assigned_to_data_is_copied():
    w, array = leaf([1.0]), np.float32([2])
    backup, w.data = w.data, array
    array[0] = 3
    assert (w.item(), backup.item()) == (2, 1)
    with pytest.raises(om.DTypeError, match="float64"):
        w.data = np.ones(1)


def test_data_may_change_a_leafs_shape_and_dtype():
    w = leaf([1.0, 2.0])
    w.sum().backward()
    before = w.sum()
    w.data = w.data.double()
    with pytest.raises(om.GradientError, match="another shape or dtype"):
        before.backward()
    with pytest.raises(om.GradientError, match="its grad is float32"):
        w.sum().backward()
    w.grad.data = w.grad.data.double()
    w.sum().backward()
    assert (w.grad.tolist(), w.grad.dtype) == ([2, 2], np.float64)
    w.data, w.grad = w.data[:1], None
    w.sum().backward()
    assert w.grad.tolist() == [1]
    with pytest.raises(om.DTypeError, match="only floats"):
        w.data = om.tensor([1])
    with pytest.raises(om.ShapeError):
        (w * 2).data = om.tensor(np.ones(3))


def test_grad_accumulates_in_place():
    w, flat = leaf([1.0, 2.0]), om.tensor([0.0, 0.0, 0.0])
    w.grad = grad = flat[:2]
    for _ in range(2):
        (w * 3).sum().backward()
    assert w.grad is grad and flat.tolist() == [6, 6, 0]
    penalty = (grad * leaf([1.0, 1.0])).sum()
    w.sum().backward()
    with pytest.raises(om.GradientError, match="written to"):
        penalty.backward()
    del w.grad
    assert w.grad is None


def test_a_grad_may_be_the_cotangent():
    a, b = leaf([1.0]), leaf([1.0])
    for source in (a, b):
        a.grad, b.grad = om.tensor([1.0]), om.tensor([1.0])
        (a + b).backward(source.grad)
        assert (a.grad.item(), b.grad.item()) == (2, 2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("create_graph", [False, True])
@pytest.mark.parametrize("order", "CF")
def test_grad_has_its_leafs_layout(order, create_graph):
    w = leaf(np.asarray([[1.0, 2.0], [3.0, 4.0]], order=order))
    for _ in range(2):
        (np.array([[1.0, 5.0], [2.0, 7.0]]) @ w.T).square().sum().backward(
            create_graph=create_graph
        )
        assert w.grad.strides == w.strides
    with om.no_grad():
        (w.grad if order == "C" else w.grad.T).view(-1).clamp_(-1, 1)
    assert w.grad.tolist() == [[1, 1], [1, 1]]


def test_backward_from_threads_loses_nothing():
    w = leaf(np.zeros(100_000, np.float32))

    def work():
        for _ in range(200):
            (w * 1).sum().backward()

    threads = [threading.Thread(target=work) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (w.grad.numpy() == 800).all()


def test_freezing_keeps_the_grad_and_earlier_graphs():
    w = leaf([1.0])
    loss = w.sum()
    loss.backward()
    w.requires_grad_(False)
    loss.backward()
    assert w.grad.item() == 1
    w.requires_grad_(True)
    loss.backward()
    (w * 3).sum().backward()
    assert w.grad.item() == 5


def test_a_tensor_that_requires_no_gradient_can_hold_one():
    w = om.tensor([1.0])
    w.grad = np.float32([2])
    w.requires_grad_().backward()
    assert w.grad.item() == 3
    for target, value in ((w, w), (w * 2, w.grad)):
        with pytest.raises(om.GradientError):
            target.grad = value


@pytest.mark.parametrize("is_frozen", [False, True])
@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_a_copy_has_its_own_grad(clone, is_frozen):
    w = leaf(np.arange(24.0).reshape(2, 3, 4).transpose(1, 2, 0))
    assert clone(w).grad is None and clone(w).requires_grad
    w.sum().backward()
    other = clone(w.requires_grad_(not is_frozen))
    assert other.requires_grad != is_frozen and other.tolist() == w.tolist()
    assert other.grad.strides == other.strides
    other.data.zero_()
    other.requires_grad_().sum().backward()
    assert (other.grad.mean().item(), w.grad.mean().item(), w.amax().item()) == (2, 1, 23)
    with pytest.raises(om.GradientError, match="history"):
        clone(other * 2)


def test_deepcopy_keeps_shared_memory_shared():
    w, flat = leaf([1.0, 2.0]), om.tensor([0.0, 0.0, 0.0])
    w.grad = flat[1:]
    own, own_flat = copy.deepcopy([w, flat])
    own.sum().backward()
    assert (own_flat.tolist(), flat.tolist()) == ([0, 1, 1], [0, 0, 0])
