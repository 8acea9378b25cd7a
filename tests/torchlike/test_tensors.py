"""Factories, dtypes, devices and methods, as a PyTorch script uses them."""

import math
import pickle

import numpy as np
import pytest

import opmill as om
from opmill import torchlike as torch
from opmill.torchlike.nn import functional as F

FACTORIES = {
    "zeros": (2, 3),
    "ones": ((2, 3),),
    "empty": (torch.Size([2, 3]),),
    "full": ((2,), 1.5),
    "eye": (2,),
    "arange": (3,),
    "linspace": (0, 1, 3),
    "logspace": (0, 1, 3),
    "rand": (2,),
    "randn": (2, 3),
    "randint": (5, (2,)),
    "randperm": (4,),
    "normal": (0.0, 1.0, (2,)),
    "hann_window": (4,),
    "ones_like": (om.tensor([1, 2]),),
    "randn_like": (om.tensor([1.0, 2.0]),),
    "tensor": ([1, 2],),
    "scalar_tensor": (1,),
}


@pytest.mark.parametrize("name", FACTORIES)
def test_a_factory_gives_a_tensor(name):
    make, args = getattr(torch, name), FACTORIES[name]
    made = make(*args, dtype=torch.double, device="cpu", requires_grad=True)
    assert type(made) is om.Tensor and made.dtype == np.float64
    assert made.requires_grad and made.is_leaf and made.device == torch.device("cpu")
    with pytest.raises(om.ArgumentError, match="only on 'cpu'"):
        make(*args, device="cuda")


def test_factories_take_sizes_and_generators_by_name():
    assert torch.zeros(size=(2, 3)).shape == torch.randn(size=[2, 3]).shape == (2, 3)
    assert torch.randint(low=0, high=3, size=(4,)).dtype == torch.long
    draws = [torch.rand(3, generator=torch.Generator("cpu").manual_seed(1)) for _ in range(2)]
    assert torch.equal(*draws) is True
    assert torch.is_tensor(torch.fft.fftfreq(4)) and torch.is_tensor(torch.tril_indices(2, 2))


def test_tensor_copies_values_and_no_history():
    x = torch.ones(2, requires_grad=True)
    assert not torch.tensor(x * 2).requires_grad and not torch.full_like(x, 2).requires_grad
    assert torch.tensor([[3, x.sum()], x]).tolist() == [[3, 2], [1, 1]]
    assert torch.tensor(range(3)).tolist() == [0, 1, 2]


def test_the_classes_make_and_recognise_tensors():
    assert torch.Tensor(2, 3).shape == (2, 3) and torch.Tensor().shape == (0,)
    assert torch.Tensor([1, 2]).dtype == torch.float32
    index = torch.LongTensor([1, 2])
    assert isinstance(index, torch.Tensor) and isinstance(index, torch.LongTensor)
    assert not isinstance(index, torch.FloatTensor) and not isinstance(np.ones(1), torch.Tensor)
    assert index.type() == "torch.LongTensor"
    assert index.type(torch.FloatTensor).dtype == index.type(torch.float).dtype == torch.float32


def test_from_numpy_shares_memory():
    array = np.ones(3)
    x = torch.from_numpy(array)
    array[0] = 5
    x /= 2
    assert x.tolist() == array.tolist() == [2.5, 0.5, 0.5]
    assert torch.as_tensor(x) is x and torch.as_tensor(array).data_ptr() == x.data_ptr()
    with pytest.raises(TypeError, match="needs a NumPy array"):
        torch.from_numpy([1])


def test_to_takes_every_form():
    x = torch.ones(2)
    assert x.to("cpu") is x.to(torch.device("cpu"), non_blocking=True) is x.cpu() is x
    assert x.to(copy=True) is not x
    wide = [x.to(torch.double), x.to("cpu", torch.double), x.to(x.double()), x.to("float64")]
    assert [y.dtype for y in [*wide, x.to(device="cpu", dtype=torch.double)]] == [np.float64] * 5
    for ask in (lambda: x.to("cuda:0"), x.cuda, lambda: x.to(0), lambda: torch.device("mps")):
        with pytest.raises(om.ArgumentError, match="only on 'cpu'"):
            ask()
    assert torch.cuda.is_available() is False


@pytest.mark.parametrize("name", ["float16", "float32", "float64", "complex64"])
def test_finfo(name):
    ours, theirs = torch.finfo(getattr(torch, name)), np.finfo(name)
    for field in ("bits", "eps", "min", "max", "tiny"):
        assert getattr(ours, field) == getattr(theirs, field)
    assert ours.resolution == pytest.approx(float(theirs.resolution), rel=1e-3)


def test_other_limits():
    assert torch.finfo(torch.bfloat16).eps == 2**-7 and torch.iinfo(torch.short).min == -32768
    with pytest.raises(om.DTypeError):
        torch.finfo(torch.long)


def test_new_tensors_keep_the_dtype():
    x = torch.ones(2, dtype=torch.double)
    made = [x.new_zeros(2), x.new_ones((2,)), x.new_full((2,), 1), x.new_tensor([1, 2]), x.new(2)]
    assert [(y.shape, y.dtype) for y in made] == [((2,), x.dtype)] * 5
    assert x.new_empty(1, dtype=torch.bool).dtype == torch.bool


def test_aliases_and_methods_in_place():
    x = torch.zeros(2, 3)
    assert x.scatter_(1, torch.tensor([[0], [2]]), 4.0).clip_(max=3).tril_(1) is x
    x.index_add_(0, torch.tensor([1]), torch.ones(1, 3)).masked_fill_(x == 0, -1).cumsum_(1)
    assert x.tolist() == [[3, 2, 1], [1, 2, 6]]
    assert x.unsqueeze_(0).transpose_(1, 2).shape == (1, 3, 2) and x.stride()[1:] == (1, 3)
    assert torch.concat([x, x]).swapaxes(0, 1).shape == (3, 2, 2)
    assert torch.relu_(torch.eye(2).fill_diagonal_(-1)).sum() == 0


def test_methods_in_place_are_recorded():
    x = torch.ones(2, 2, requires_grad=True)
    (x * 2).triu_().t_()[1].sum().backward()
    assert x.grad.tolist() == [[0, 2], [0, 2]]
    with pytest.raises(om.GradientError, match="leaf"):
        x.t_()


def test_numpys_names_for_dim_and_keepdim():
    x = torch.arange(6.0).view(1, 2, 3)
    assert x.sum(axis=2, keepdims=True).tolist() == [[[3], [12]]]
    assert x.max(axis=1).indices.tolist() == [[1, 1, 1]] and x.squeeze(axis=0).shape == (2, 3)
    assert torch.cat([x, x], axis=1).shape == (1, 4, 3)
    assert torch.linalg.norm(x, axis=2).shape == (1, 2) and len(x.split(split_size=1, dim=2)) == 3
    with pytest.raises(TypeError, match="both axis and dim"):
        x.sum(dim=0, axis=1)
    for function in (torch.sum, torch.linalg.norm, F.softmax, om.Tensor.sum):
        assert pickle.loads(pickle.dumps(function)) is function


def test_a_shape_is_a_size():
    def sized(x):
        y = x * 2
        return y.reshape(y.shape[1:].numel(), -1).reshape(x.shape), torch.Tensor(y.shape).shape

    x = torch.ones(8, 64, 64)
    assert isinstance(x.size(), torch.Size) and (x.shape[:1] + (2,)).numel() == 16  # noqa: RUF005
    for run in (sized, om.compile(sized)):
        y, shape = run(x)
        assert y.shape == shape == x.new(x.size()).shape == (8, 64, 64)
    assert torch.Tensor((2, 3)).tolist() == [2, 3]


def test_dtypes_say_their_kind():
    kinds = [torch.half, torch.bfloat16, torch.cfloat, torch.long, torch.uint8, torch.bool]
    assert [x.is_floating_point for x in kinds] == [True] * 2 + [False] * 4
    assert [x.is_signed for x in kinds] == [True] * 4 + [False] * 2
    assert torch.ones(1, dtype=torch.cfloat).dtype.is_complex


def test_memory_formats():
    x, last = torch.randn(2, 3, 4, 5), torch.channels_last
    for y in (f(memory_format=last) for f in (x.contiguous, x.clone, x.to)):
        assert y.stride() == (60, 1, 15, 3) and torch.equal(x, y)
        assert y.is_contiguous(memory_format=last) and not y.is_contiguous()
        assert y.clone(memory_format=torch.contiguous_format).is_contiguous()
    assert not x[0].is_contiguous(memory_format=last)
    with pytest.raises(om.ShapeError, match="needs 4 axes"):
        x[0].contiguous(memory_format=last)


def test_float_of_a_loss_warns_but_raises_inside_a_transform():
    with pytest.warns(UserWarning, match="no gradient"):
        assert float(torch.ones(2, requires_grad=True).sum()) == 2
    with pytest.raises(om.GradientError, match="lost"):
        om.grad(lambda x: x.sum() * math.exp(x.sum()))(torch.ones(2))


def test_the_random_state_can_be_put_back():
    assert torch.manual_seed(7).initial_seed() == 7
    torch.rand(3)
    state, after = torch.get_rng_state(), torch.rand(3)
    assert torch.seed() == torch.initial_seed() != 7
    torch.set_rng_state(state)
    assert torch.equal(torch.rand(3), after) and torch.random.initial_seed() == 7


def test_mixed_precision_is_off_or_refused():
    w = torch.ones(1, requires_grad=True)
    scaler, optimizer = torch.cuda.amp.GradScaler(), torch.optim.SGD([w], 0.5)
    with torch.autocast("cpu", enabled=False):
        scaler.scale(w.sum()).backward()
    scaler.step(optimizer)
    assert w.item() == 0.5
    with pytest.raises(om.ArgumentError, match="missing from opmill"):
        torch.autocast("cpu")


def test_functional_has_its_ops_and_nothing_else():
    assert F.gelu is om.gelu and F.relu is torch.relu
    assert not hasattr(F, "zeros") and not hasattr(F, "add") and not hasattr(torch, "gelu")
    weight, index = torch.eye(3), torch.tensor([2])
    assert torch.equal(torch.embedding(weight, index), F.embedding(index, weight))


@pytest.mark.parametrize("owner", [torch, torch.linalg, torch.cuda, F, om.tensor(1.0)])
def test_a_missing_name_says_so(owner):
    with pytest.raises(AttributeError, match="'as_strided': it is missing from opmill"):
        owner.as_strided  # noqa: B018
