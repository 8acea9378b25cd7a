"""Modules, without PyTorch. tests/parity/test_modules.py compares the layers' values with it."""

import copy
import pickle
from collections import OrderedDict

import numpy as np
import pytest

import opmill as om
from opmill import torchlike as torch
from opmill.torchlike import nn
from opmill.torchlike.nn.utils import rnn


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(3, 3), nn.BatchNorm1d(3), nn.ReLU(inplace=True))
        self.head = nn.Linear(3, 3, bias=False)
        self.head.weight = self.body[0].weight
        self.scale = nn.Parameter(torch.ones(()))
        self.register_buffer("cache", torch.zeros(3), persistent=False)

    def forward(self, x):
        return self.head(self.body(x)) * self.scale + self.cache


def names(pairs):
    return " ".join([name for name, _ in pairs])


def test_members_come_in_order_and_once():
    net = Net()
    assert names(net.named_parameters()) == (
        "scale body.0.weight body.0.bias body.1.weight body.1.bias"
    )
    assert names(net.state_dict().items()) == (
        "scale body.0.weight body.0.bias body.1.weight body.1.bias body.1.running_mean "
        "body.1.running_var body.1.num_batches_tracked head.weight"
    )
    assert names(net.named_modules(prefix="n")) == "n n.body n.body.0 n.body.1 n.body.2 n.head"
    assert net.get_parameter("body.0.weight") is net.head.weight
    assert [module.training for module in net.eval().modules()] == [False] * 6


def test_assignment_keeps_each_member_of_its_kind():
    net = Net()
    for name, value in (("scale", torch.ones(())), ("head", 3), ("cache", [1])):
        with pytest.raises(TypeError, match=name):
            setattr(net, name, value)
    for name in ("forward", "a.b", ""):
        with pytest.raises(KeyError):
            net.register_buffer(name, torch.ones(1))
    net.cache = torch.ones(3)
    assert "cache" not in net.state_dict()
    net.cache = nn.Parameter(net.cache)
    assert "cache" in net.state_dict() and "cache" not in dict(net.named_buffers())
    del net.cache
    assert not hasattr(net, "cache")
    with pytest.raises(AttributeError, match="before Module"):
        Net.__new__(Net).layer = nn.ReLU()


def test_a_parameter_shares_memory_and_gives_plain_tensors():
    data = torch.zeros(2)
    param = nn.Parameter(data)
    data += 1
    assert param.tolist() == [1, 1] and param.requires_grad and not data.requires_grad
    assert type(param * 2) is om.Tensor and isinstance(param, torch.Tensor)


def test_loading_reports_every_problem():
    net, state = Net(), Net().state_dict()
    del state["scale"]
    state |= {"body.9.weight": state["head.weight"], "head.extra": state["head.weight"]}
    result = net.load_state_dict(state, strict=False)
    assert result == (["scale"], ["body.9.weight", "head.extra"])
    assert torch.equal(net.head.weight, state["head.weight"])
    state |= {"body.0.bias": torch.ones(1), "body.1.bias": "text"}
    with pytest.raises(RuntimeError) as caught:
        net.load_state_dict(state)
    for part in ('Missing key(s) in state_dict: "scale"', "Unexpected", "size mismatch", "a str"):
        assert part in str(caught.value)


def test_loading_takes_arrays_and_can_assign():
    layer, weight = nn.Linear(1, 2, bias=False), torch.ones(2, 1, dtype=torch.float64)
    layer.load_state_dict({"weight": np.full((2, 1), 3.0)})
    assert layer.weight.tolist() == [[3], [3]] and layer.weight.dtype == torch.float32
    layer.load_state_dict({"weight": weight}, assign=True)
    weight += 1
    assert layer.weight.tolist() == [[2], [2]] and layer.weight.requires_grad


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_is_independent_and_keeps_its_ties(copier):
    net, x = Net().eval(), torch.randn(4, 3)
    net.scale.tag = "no decay"
    net.steps = nn.Parameter(torch.arange(2), requires_grad=False)
    net.more = nn.ModuleList([nn.TransformerEncoderLayer(4, 2, 4), nn.GRU(2, 2), nn.NLLLoss()])
    twin = copier(net)
    assert torch.equal(twin(x), net(x)) and repr(twin) == repr(net)
    assert twin.head.weight is twin.body[0].weight and twin.scale.tag == "no decay"
    nn.init.zeros_(twin.scale)
    assert net.scale.item() == 1 and isinstance(twin.scale, nn.Parameter)


def test_conversion_keeps_parameters_and_integers():
    net = Net()
    scale = net.scale
    net(torch.randn(4, 3)).sum().backward()
    assert net.to("cpu", torch.float64).scale is scale
    assert scale.dtype == scale.grad.dtype == net.cache.dtype == torch.float64
    assert net.body[1].num_batches_tracked.dtype == torch.int64
    net(torch.randn(4, 3).double()).sum().backward()
    net.zero_grad(set_to_none=False)
    assert scale.grad.item() == 0
    with pytest.raises(om.ArgumentError, match="cpu"):
        net.to("cuda")
    with pytest.raises(TypeError, match="floating"):
        net.to(torch.int32)


def test_hooks():
    layer, seen = nn.Identity(), []
    layer.register_forward_hook(lambda module, args, result: result * 2)
    with layer.register_forward_hook(lambda module, args, result: result + 1, prepend=True):
        assert layer(1) == 4
    with layer.register_forward_pre_hook(lambda *_: ((), {"input": 5}), with_kwargs=True):
        assert layer(1) == 10
    layer.register_forward_hook(lambda *given: seen.append(given[1:]), always_call=True)
    with pytest.raises(TypeError):
        layer(1, 2)
    assert seen == [((1, 2), None)] and copy.deepcopy(layer)(1) == 2


def test_backward_hooks():
    layer, seen = nn.Linear(1, 1), []
    nn.init.constant_(layer.weight, 3)

    def hook(module, grad_input, grad_output):
        seen.append([None if x is None else x.item() for x in grad_input + grad_output])
        return None if grad_input[0] is None else (-grad_input[0],)

    x = torch.ones(1, requires_grad=True)
    with layer.register_full_backward_hook(hook):
        (2 * layer(x)).backward()
        (5 * layer(x.detach())).backward()
    assert seen == [[6, 2], [None, 5]] and x.grad.item() == -6 and layer.weight.grad.item() == 7


def test_containers():
    a, b, c = nn.ReLU(), nn.Tanh(), nn.GELU()
    named = nn.Sequential(OrderedDict(a=a, b=b, c=c))
    assert named[-1] is named.c and names(named[1:].named_children()) == "b c"
    items = nn.ModuleList([a, b])
    items.insert(0, c)
    del items[1]
    items += [a]
    assert list(items) == [c, b, a] and names(items.named_children()) == "0 1 2"
    with pytest.raises(IndexError):
        items[3]
    with pytest.raises(TypeError):
        items.append(len)
    assert list(nn.ModuleDict({"z": a, "y": b})) == ["z", "y"]
    assert list(nn.ParameterDict({"z": torch.ones(1), "y": torch.ones(1)})) == ["y", "z"]
    assert isinstance(nn.ParameterList([torch.ones(1)])[0], nn.Parameter)


def test_a_missing_name_says_so():
    for owner, name in ((nn, "LazyLinear"), (nn.init, "dirac_"), (Net(), "share_memory")):
        with pytest.raises(AttributeError, match=r"porting\.md"):
            getattr(owner, name)
    with pytest.raises(TypeError, match=r"MaxPool2d.*kernel_size"):
        nn.MaxPool2d()


def test_dropout_follows_the_mode():
    layer, x = nn.Dropout(0.25), torch.ones(4000)
    assert (layer(x) == 0).float().mean().item() == pytest.approx(0.25, abs=0.03)
    assert torch.equal(layer.eval()(x), x)


def test_initialisers():
    def filled(fill, *args, **kwargs):
        return fill(nn.Parameter(torch.empty(50, 20, 10)), *args, **kwargs).detach().numpy()

    init = nn.init
    assert filled(init.kaiming_normal_).std() == pytest.approx((2 / 200) ** 0.5, 0.03)
    assert filled(init.kaiming_uniform_, mode="fan_out").std() == pytest.approx(0.0632, 0.03)
    assert filled(init.xavier_uniform_, 2).max() == pytest.approx(2 * (6 / 700) ** 0.5, 0.01)
    assert filled(init.trunc_normal_).std() == pytest.approx(0.8796, 0.03)
    assert filled(init.trunc_normal_, a=10, b=11).mean() == pytest.approx(10.098, abs=0.005)
    rows = filled(init.orthogonal_, 2).reshape(50, -1)
    np.testing.assert_allclose(rows @ rows.T, 4 * np.eye(50), atol=1e-5)


def test_clipping():
    params = [nn.Parameter(torch.zeros(1)) for _ in range(3)]
    params[0].grad, params[1].grad = torch.tensor([3.0]), torch.tensor([-4.0])
    assert nn.utils.clip_grad_norm_(iter(params), 10).item() == 5 == -params[1].grad.item() + 1
    assert nn.utils.clip_grad_norm_(iter(params), 2, "inf").item() == 4
    nn.utils.clip_grad_value_(params, 1.75)
    assert [x.grad.item() for x in params[:2]] == pytest.approx([1.5, -1.75])
    params[0].grad.fill_(torch.inf)
    with pytest.raises(RuntimeError, match="inf"):
        nn.utils.clip_grad_norm_(params, 1, error_if_nonfinite=True)


@pytest.mark.parametrize("kind", [nn.RNN, nn.GRU, nn.LSTM])
def test_a_packed_batch_gives_what_each_sequence_does(kind):
    layer, sequences = kind(3, 4, 2, bidirectional=True), [torch.randn(n, 3) for n in (2, 5, 1)]
    packed, _ = layer(rnn.pack_sequence(sequences, enforce_sorted=False))
    for got, sequence in zip(rnn.unpack_sequence(packed), sequences, strict=True):
        assert torch.allclose(got, layer(sequence)[0], atol=1e-6)
    padded = rnn.pad_sequence([torch.ones(2), torch.ones(1)], True, 7, "left")
    assert padded.tolist() == [[1, 1], [7, 1]]


@pytest.mark.parametrize("kind", [nn.RNN, nn.GRU, nn.LSTM])
def test_recurrent_layers_under_the_transforms(kind):
    layer = kind(3, 4).double().requires_grad_(False)
    x, direction = torch.randn(2, 5, 2, 3, dtype=torch.float64)

    def loss(x):
        return layer(x)[0].square().sum()

    slope = om.grad(loss)
    assert torch.allclose(om.jvp(loss, (x,), (direction,))[1], (slope(x) * direction).sum())
    curve = om.grad(lambda x: (slope(x) * direction).sum())(x)
    assert torch.allclose(curve, (slope(x + 1e-5 * direction) - slope(x - 1e-5 * direction)) / 2e-5)
    assert torch.allclose(om.vmap(slope)(torch.stack([x, direction]))[1], slope(direction))
    assert layer(x[:, :0])[0].shape == (5, 0, 4)
    assert torch.allclose(om.hessian(loss)(x).flatten(3) @ direction.flatten(), curve)
    leaf = x.clone().requires_grad_()
    loss(leaf).backward(create_graph=True)
    first, leaf.grad = leaf.grad, None
    (first * direction).sum().backward()
    assert torch.allclose(leaf.grad, curve)


@pytest.mark.parametrize(("batch", "size"), [(1, 1), (37, 21), (5, 400)])
@pytest.mark.parametrize("kind", ["tanh", "relu", "GRU", "LSTM"])
def test_a_whole_run_gives_what_its_steps_do(kind, batch, size, monkeypatch):
    options = {"bidirectional": True, "bias": batch > 1, "dtype": torch.float64}
    layer = (
        getattr(nn, kind)(3, size, **options)
        if kind.isupper()
        else nn.RNN(3, size, 1, kind, **options)
    )
    lengths = torch.tensor([6 - at % 6 for at in range(batch)])
    x, first = torch.randn(6, batch, 3).double(), torch.randn(2, 2, size, batch).double()

    def results():
        leaves = [x.clone().requires_grad_(), first.clone().requires_grad_(), *layer.parameters()]
        state = tuple(leaves[1].mT) if kind == "LSTM" else leaves[1][0].mT
        outputs, last = layer(rnn.pack_padded_sequence(leaves[0], lengths, False, False), state)
        last = torch.stack(tuple(last))
        loss = outputs.data.sin().sum() + last.square().sum()
        return [outputs.data, last, *torch.autograd.grad(loss, leaves)]

    whole = results()
    monkeypatch.setattr(nn.recurrence, "_FEW_STEPS", 6)
    for got, want in zip(whole, results(), strict=True):
        assert torch.allclose(got, want, 1e-10, 1e-12)


def test_a_weight_that_is_written_before_the_backward_pass_is_detected():
    layer = nn.GRU(2, 2)
    outputs, _ = layer(torch.ones(5, 1, 2))
    layer.weight_hh_l0.data.zero_()
    with pytest.raises(om.GradientError, match="written to"):
        outputs.sum().backward()


def test_a_compiled_step_trains_as_the_plain_one_does():
    class Model(nn.Module):
        def __init__(self):
            super().__init__()
            self.front = nn.Sequential(nn.Conv1d(8, 8, 1), nn.BatchNorm1d(8), nn.ReLU(True))
            self.block, self.lstm = nn.TransformerEncoderLayer(8, 2, 8), nn.LSTM(8, 8)

        def forward(self, x):
            return self.lstm(self.block(self.front(x)))[0]

    def trained(transform):
        torch.manual_seed(0)
        model, x = Model(), torch.randn(64, 8, 8)
        optimizer = torch.optim.SGD(model.parameters(), 0.5)

        @transform
        def step(big):
            optimizer.zero_grad()
            loss = nn.MSELoss()(model(big.mean(0)), x)
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 0.1)
            optimizer.step()
            return loss

        return [step(x.expand(16, -1, -1, -1)).item() for _ in range(3)]

    losses = trained(lambda step: step)
    assert losses[2] < losses[0] and trained(om.compile) == pytest.approx(losses, 1e-5)
