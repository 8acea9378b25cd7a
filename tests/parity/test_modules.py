"""`torchlike.nn` against PyTorch's own samples of its modules, in float64."""

import collections
import copy
import inspect
import itertools
import re
import warnings

import numpy as np
import pytest
import torch
from torch.testing._internal.common_modules import ModuleErrorEnum, module_db

import opmill as om
from opmill import torchlike as ours
from opmill.torchlike.nn.stateless import Stateless

LEFT_OUT = re.compile("Lazy|Fractional|LPPool|LinearCrossEntropy")
MODULES = [info for info in module_db if not LEFT_OUT.search(info.name)]
MOST_SAMPLES = 60  # of one module, evenly spread


def translated(value, memo):
    """The same object twice gives one translation, as attention tests for that."""
    if id(value) not in memo:
        memo[id(value)] = _translated(value, memo), value
    return memo[id(value)][0]


def _translated(value, memo):
    if isinstance(value, torch.Tensor):
        return ours.tensor(value.detach().numpy(), requires_grad=value.requires_grad)
    if isinstance(value, torch.dtype):
        return getattr(ours, str(value).removeprefix("torch."))
    if isinstance(value, torch.nn.TransformerEncoderLayer):
        attention = value.self_attn
        return ours.nn.TransformerEncoderLayer(
            *(attention.embed_dim, attention.num_heads, value.linear1.out_features),
            *(value.dropout.p, translated(value.activation, memo), value.norm1.eps),
            *(attention.batch_first, value.norm_first, value.linear1.bias is not None),
        )
    if isinstance(value, torch.nn.Module):
        return getattr(ours.nn, type(value).__name__)()
    if isinstance(value, torch.nn.utils.rnn.PackedSequence):
        return ours.nn.utils.rnn.PackedSequence(*[translated(x, memo) for x in value])
    if isinstance(value, (list, tuple)):
        items = [translated(x, memo) for x in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, dict):
        return {name: translated(x, memo) for name, x in value.items()}
    return getattr(ours.nn.functional, value.__name__) if callable(value) else value


def tensors(value):
    if isinstance(value, (list, tuple, dict)):
        items = value.values() if isinstance(value, dict) else value
        return [x for item in items for x in tensors(item)]
    return [value] if hasattr(value, "requires_grad") else []


def assert_same(got, want):
    if isinstance(want, dict):
        assert list(got) == list(want)
        assert_same(list(got.values()), list(want.values()))
    elif isinstance(want, (list, tuple)):
        assert isinstance(got, (list, tuple))
        for pair in zip(got, want, strict=True):
            assert_same(*pair)
    elif want is None:
        assert got is None
    else:
        assert isinstance(got, ours.Tensor)
        np.testing.assert_allclose(
            got.detach().numpy(), want.detach().numpy(), 1e-8, 1e-9, strict=True
        )


def built(name, args, kwargs):
    return getattr(ours.nn, name.removeprefix("nn."))(
        *translated(args, {}), **translated(kwargs, {})
    )


def compare(mine, theirs, args, kwargs, training=True):
    """Results, gradients and the state afterwards, from PyTorch's weights."""
    for module in (mine.double().train(training), theirs.double().train(training)):
        for part in module.modules():  # the libraries draw different numbers
            for name in {"p"} if "Dropout" in type(part).__name__ else {"dropout"} & {*vars(part)}:
                setattr(part, name, 0.0)
    theirs.load_state_dict({name: torch.tensor(x.numpy()) for name, x in mine.state_dict().items()})
    with torch.no_grad():
        for param in theirs.parameters():
            param.add_(torch.randn_like(param), alpha=0.1)
    mine.load_state_dict(translated(theirs.state_dict(), {}))
    assert_same(dict(mine.named_parameters()), dict(theirs.named_parameters()))

    my_args, my_kwargs = translated((args, kwargs), {})
    got, want = mine(*my_args, **my_kwargs), theirs(*args, **kwargs)
    assert_same(got, want)
    assert_same(mine.state_dict(), theirs.state_dict())
    pairs = zip(tensors(got), tensors(want), strict=True)
    if pairs := [(a, b, torch.randn_like(b)) for a, b in pairs if b.requires_grad]:
        my_leaves = [*tensors((my_args, my_kwargs)), *mine.parameters()]
        leaves = [*tensors((args, kwargs)), *theirs.parameters()]
        wanted = [at for at, x in enumerate(leaves) if x.requires_grad]
        sum([(a * translated(weight, {})).sum() for a, _, weight in pairs]).backward()
        loss = sum([(b * weight).sum() for _, b, weight in pairs])
        gradients = torch.autograd.grad(loss, [leaves[at] for at in wanted], allow_unused=True)
        for at, gradient in zip(wanted, gradients, strict=True):
            if gradient is not None:
                assert_same(my_leaves[at].grad, gradient)


@pytest.fixture(autouse=True)
def seeded_and_quiet():
    torch.manual_seed(0)
    ours.manual_seed(0)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # on a busy machine, its threads wait long for each other
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield
    torch.set_num_threads(threads)


@pytest.mark.parametrize("info", MODULES, ids=lambda info: info.name)
def test_samples(info):
    for training in (True, False)[: 1 + info.train_and_eval_differ]:
        samples = list(info.module_inputs_func(info, "cpu", torch.float64, True, training))
        assert samples
        for sample in samples[:: len(samples) // MOST_SAMPLES | 1]:
            made, call = sample.constructor_input, sample.forward_input
            theirs = info.module_cls(*made.args, **made.kwargs)
            mine = copy.deepcopy(built(info.name, made.args, made.kwargs))
            if info.name == "nn.CTCLoss":  # PyTorch's gradient is right only through log_softmax
                for module in (mine, theirs):
                    module.register_forward_pre_hook(lambda _, x: (x[0].log_softmax(-1), *x[1:]))
            compare(mine, theirs, call.args, call.kwargs, training)


@pytest.mark.parametrize(
    "info", [info for info in MODULES if info.module_error_inputs_func], ids=lambda info: info.name
)
def test_errors(info):
    def fail(sample, error_on):
        module = built(info.name, sample.constructor_input.args, sample.constructor_input.kwargs)
        if error_on == ModuleErrorEnum.FORWARD_ERROR:
            args, kwargs = translated((sample.forward_input.args, sample.forward_input.kwargs), {})
            module(*args, **kwargs)

    for error in info.module_error_inputs_func(info, "cpu", torch.float32, False, True):
        with pytest.raises((error.error_type, om.OpError)):
            fail(error.module_error_input, error.error_on)


def _classes():
    return [name for name, x in vars(ours.nn).items() if isinstance(x, type) and name[0] != "_"]


@pytest.mark.parametrize("name", sorted(set(_classes()) - {"Module", "RNNBase", "RNNCellBase"}))
def test_constructor(name):
    def listed(signature):
        parameters = list(signature.parameters.values())
        named = itertools.takewhile(lambda x: x.kind != x.VAR_POSITIONAL, parameters)
        return [(x.name, getattr(x.default, "__name__", x.default)) for x in named]

    mine, theirs = getattr(ours.nn, name), getattr(torch.nn, name)
    is_derived = mine.__init__ is Stateless.__init__
    got = listed(mine._signature() if is_derived else inspect.signature(mine))
    want = listed(inspect.signature(theirs))
    # These pass the rest on as *args, on one side or the other. Hardtanh's last two are deprecated.
    is_partial = re.match("RNN$|LSTM$|GRU$|Instance|Hardtanh", name)
    common = min(len(got), len(want)) if is_partial else None
    assert got[:common] == want[:common]


def network(nn):
    layer = nn.TransformerDecoderLayer(8, 2, 16)
    parts = collections.OrderedDict(
        conv=nn.Conv2d(16, 32, 3, padding=1, bias=False, padding_mode="reflect"),
        up=nn.ConvTranspose1d(64, 32, 3, 2, output_padding=1, groups=2),
        norms=nn.Sequential(nn.BatchNorm2d(4), nn.LayerNorm(4), nn.GroupNorm(2, 4), nn.RMSNorm(4)),
        plain=nn.ModuleList([nn.ReLU(), nn.ReLU(), nn.ReLU(True), nn.GELU(), nn.Dropout(0.1)]),
        pools=nn.ModuleDict(
            {"max": nn.MaxPool2d(2), "mean": nn.AvgPool1d((2,)), "flat": nn.Flatten()}
        ),
        table=nn.Embedding(100, 30, padding_idx=0),
        lstm=nn.LSTM(40, 50, 2, batch_first=True, bidirectional=True, proj_size=30),
        cell=nn.GRUCell(40, 50, bias=False),
        bilinear=nn.Bilinear(30, 20, 10),
        linear=nn.Linear(70, 60),
        loss=nn.CrossEntropyLoss(),
        attention=nn.MultiheadAttention(64, 2, kdim=32, add_bias_kv=True),
        transformer=nn.Transformer(32, 2, 1, 1, 64),
        decoder=nn.TransformerDecoder(layer, 2),
    )
    return nn.Sequential(parts)


def test_repr():
    want = repr(network(torch.nn)).replace("NonDynamicallyQuantizableLinear", "Linear")
    assert repr(network(ours.nn)) == want


def test_initialisation():
    mine, theirs = network(ours.nn).state_dict(), network(torch.nn).state_dict()
    assert list(mine) == list(theirs)
    for name, want in theirs.items():
        got, want = mine[name].numpy(), want.numpy()
        if np.ptp(want) == 0:
            np.testing.assert_array_equal(got, want, name, strict=True)
        elif want.size >= 60:
            assert got.std() == pytest.approx(want.std(), rel=3 / want.size**0.5), name


def randn(*shape):
    return torch.randn(shape, dtype=torch.float64, requires_grad=True)


@pytest.mark.parametrize("name", ["RNN", "GRU", "LSTM"])
@pytest.mark.parametrize("lengths", [[2, 5, 1, 4], [5, 5, 5, 5]])
def test_packed_sequences(name, lengths):
    def wrapped(library):
        class Packing(library.nn.Module):
            def __init__(self):
                super().__init__()
                self.layer = getattr(library.nn, name)(3, 19, 2, bidirectional=True)

            def forward(self, x, first):
                rnn = library.nn.utils.rnn
                packed = rnn.pack_padded_sequence(x, lengths, True, enforce_sorted=False)
                output, last = self.layer(packed, (first, -first) if name == "LSTM" else first)
                return rnn.pad_packed_sequence(output, True, -1.0, 6), last

        return Packing()

    compare(wrapped(ours), wrapped(torch), (randn(4, 5, 3), randn(4, 4, 19)), {})


@pytest.mark.parametrize("need_weights", [False, True])
@pytest.mark.parametrize("batch_first", [False, True])
def test_attention_masks(need_weights, batch_first):
    mine, theirs = [x.nn.MultiheadAttention(8, 2, batch_first=batch_first) for x in (ours, torch)]
    x = randn(3, 5, 8) if batch_first else randn(5, 3, 8)
    causal, padding = (
        torch.ones(5, 5).triu(1).bool(),
        torch.arange(5) >= torch.tensor([[5], [3], [1]]),
    )
    for masks in (
        {"attn_mask": causal, "is_causal": True},
        {"attn_mask": causal, "key_padding_mask": padding, "is_causal": True},
        {"attn_mask": randn(6, 5, 5), "average_attn_weights": False},
    ):
        mine.zero_grad()
        compare(mine, theirs, (x, x, x), masks | {"need_weights": need_weights})


@pytest.mark.parametrize(
    ("name", "args", "inputs"),
    [
        ("Upsample", (None, 2, "bilinear"), lambda: [randn(1, 2, 3, 4)]),
        ("UpsamplingBilinear2d", ((5, 7),), lambda: [randn(1, 2, 3, 4)]),
        ("PixelShuffle", (2,), lambda: [randn(1, 4, 3, 4)]),
        ("Unflatten", (1, (2, 2)), lambda: [randn(3, 4)]),
        ("Unfold", (2, 1, 1), lambda: [randn(1, 2, 3, 4)]),
        ("Softmax", (), lambda: [randn(2, 3, 4)]),
        ("Dropout1d", (), lambda: [randn(3, 4)]),
        ("MSELoss", (False,), lambda: [randn(3), randn(3)]),
        ("TripletMarginLoss", (0.5,), lambda: [randn(3, 4), randn(3, 4), randn(3, 4)]),
        ("CosineSimilarity", (0,), lambda: [randn(3, 4), randn(3, 4)]),
        ("ConvTranspose2d", (2, 3, 3, 2, 1), lambda: [randn(1, 2, 4, 4), (8, 7)]),
        ("Conv1d", (2, 3, 4, 1, "same", 1, 1, True, "circular"), lambda: [randn(1, 2, 6)]),
        ("MaxUnpool1d", (2,), lambda: [randn(1, 1, 2), torch.tensor([[[1, 2]]])]),
        ("EmbeddingBag", (5, 3), lambda: [torch.tensor([1, 2, 4]), torch.tensor([0, 1])]),
    ],
)
def test_what_the_samples_lack(name, args, inputs):
    compare(built(name, args, {}), getattr(torch.nn, name)(*args), inputs(), {})
