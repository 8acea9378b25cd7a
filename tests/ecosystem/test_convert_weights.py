"""Converting a model with its matrices in half precision or in int8."""

import copy
import re

import numpy as np
import pytest
import torch
from torch import nn
from torch.export import Dim, export
from torch.nn import functional as F

import opmill as om
from converting import imported
from opmill.torch import ConversionError, convert
from opmill_codegen.cli import main

FORMATS = [("float16", None), ("bfloat16", None), ("int8", None), ("int8", 32), ("int8", 20)]
WIDTH = 64


class Decoder(nn.Module):
    """Reads its matrices in each way that language models do."""

    def __init__(self):
        super().__init__()
        self.words, self.positions = nn.Embedding(90, WIDTH), nn.Embedding(40, WIDTH)
        self.query, self.key, self.value = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.gate, self.up = (nn.Linear(WIDTH, 100, bias=False) for _ in range(2))
        self.down, self.shift = (
            nn.Parameter(torch.randn(100, WIDTH) / 8),
            nn.Parameter(torch.randn(WIDTH)),
        )
        self.mix = nn.Parameter(torch.randn(WIDTH, WIDTH) / 8)
        self.head = nn.Linear(WIDTH, 90, bias=False)
        self.head.weight = self.words.weight

    def forward(self, tokens):
        x = self.words(tokens) + self.positions(torch.arange(tokens.shape[1]))
        heads = [
            f(x).unflatten(-1, (4, -1)).transpose(1, 2) for f in (self.query, self.key, self.value)
        ]
        x = x + F.scaled_dot_product_attention(*heads).transpose(1, 2).flatten(2)
        hidden = F.silu(self.gate(x)) * self.up(x)
        x = x + torch.addmm(self.shift, hidden.view(-1, 100), self.down).view(x.shape)
        return self.head(F.gelu(x @ self.mix.T * 0.5, approximate="tanh"))


@pytest.fixture(scope="module")
def decoder():
    torch.manual_seed(0)
    model, sizes = Decoder().eval(), [{0: Dim("batch"), 1: Dim("length", max=40)}]
    return model, export(model, (torch.arange(6).view(2, 3),), dynamic_shapes=sizes)


def rounded(model, weights, group_size):
    model = copy.deepcopy(model).requires_grad_(False)
    for name, matrix in model.named_parameters():
        if matrix.ndim == 1 or name == "positions.weight":
            continue
        if weights != "int8":
            matrix.copy_(matrix.to(getattr(torch, weights)))
            continue
        for group in (matrix.T if name == "down" else matrix).split(group_size or 1000, 1):
            step = group.double().abs().amax(1, keepdim=True) / 127
            group.copy_((group / step).round() * step)
    return model


@pytest.mark.parametrize(("weights", "group_size"), FORMATS)
def test_a_model_computes_with_its_rounded_weights(decoder, tmp_path, weights, group_size):
    model, program = decoder
    error = convert(program, tmp_path, check=True, weights=weights, group_size=group_size)
    package, reference = imported(tmp_path), rounded(model, weights, group_size)
    arrays = package.weights | package.buffers
    wide = {n for n, x in arrays.items() if x.ndim == 2 and x.dtype.name != weights}
    assert {name for name in wide if not name.endswith("_scale")} == {"positions.weight"}
    for shape in (1, 1), (1, 3), (2, 5), (3, 37), (0, 2):
        tokens = torch.randint(90, shape)
        want = reference(tokens).numpy()
        for forward in package.forward, om.compile(package.forward):
            np.testing.assert_allclose(forward(tokens.numpy()), want, 1e-5, 1e-4, strict=True)
    assert "Python runs" not in package.state.explain()
    (example,), _ = program.example_inputs
    lost = (reference(example) - model(example)).abs().max() / model(example).abs().max()
    assert error == pytest.approx(lost.item(), rel=0.01)


@pytest.mark.parametrize("weights", ["float16", "int8"])
def test_gradients_reach_the_weights_that_are_left(decoder, tmp_path, weights):
    model, program = decoder
    convert(program, tmp_path, weights=weights)
    package, reference = imported(tmp_path), rounded(model, weights, None).requires_grad_()
    tokens = torch.tensor([[3, 1, 4]])
    reference(tokens).sum().backward()
    got = om.grad(lambda w: om.sum(package.forward(tokens.numpy(), weights=w)))(package.weights)
    assert ("mix" in got) == (weights != "int8")
    for name, gradient in got.items():
        want = reference.get_parameter(name).grad.numpy()
        # A tied matrix's gradient is a sum of two that were each rounded to its dtype.
        rounding = np.finfo(gradient.dtype).eps * np.abs(want).max() * (name == "words.weight")
        np.testing.assert_allclose(gradient, want, 1e-3, 1e-3 + rounding, err_msg=name)


class Pair(nn.Module):
    def __init__(self, other_use):
        super().__init__()
        self.first, self.second, self.other_use = nn.Linear(6, 6), nn.Linear(6, 3), other_use

    def forward(self, x):
        return self.second(self.first(x)), self.other_use(x, self.first.weight)


@pytest.mark.parametrize(
    "other_use", [lambda x, w: w.sum(), lambda x, w: w.T, lambda x, w: w @ w, lambda x, w: x @ w]
)
def test_a_matrix_with_another_use_stays_as_it_is(other_use, tmp_path):
    program = export(Pair(other_use), (torch.randn(2, 6),))
    assert convert(program, tmp_path, check=True, weights="int8") < 0.05
    package = imported(tmp_path)
    assert package.weights["first.weight"].dtype == np.float32
    assert package.buffers["second.weight"].dtype == np.int8


def test_a_half_precision_model_takes_int8_weights(tmp_path):
    x = torch.randn(2, 40).bfloat16()
    program = export(nn.Linear(40, 5).bfloat16(), (x,))
    assert convert(program, tmp_path, check=True, weights="int8") < 0.05
    assert imported(tmp_path).buffers["weight"].dtype == np.int8


@pytest.mark.parametrize(
    ("value", "options", "error", "message"),
    [
        (1e5, {"weights": "float16"}, ConversionError, "'weight' holds 100000, which overflows"),
        (np.nan, {"weights": "int8"}, ConversionError, "'weight' holds NaN"),
        (1, {"weights": "int4"}, om.ArgumentError, "weights must be one of"),
        (1, {"weights": "float16", "group_size": 32}, om.ArgumentError, "only to int8"),
        (1, {"weights": "int8", "group_size": 0}, om.ArgumentError, "positive integer"),
    ],
)
def test_what_cannot_be_stored_is_refused(value, options, error, message, tmp_path):
    model = nn.Linear(4, 3)
    nn.init.constant_(model.weight, value)
    with pytest.raises(error, match=message):
        convert(export(model, (torch.ones(2, 4),)), tmp_path / "net", **options)
    assert not list(tmp_path.iterdir())


def test_the_command_reports_the_error(decoder, tmp_path, capsys):
    torch.export.save(decoder[1], tmp_path / "model.pt2")
    command = ["convert", str(tmp_path / "model.pt2"), "-o", str(tmp_path / "net")]
    assert main([*command, "--weights", "int8", "--group-size", "32"]) == 0
    printed = re.search(r"with int8 weights, it is within (\S+)", capsys.readouterr().out)
    assert 1e-4 < float(printed[1]) < 0.05
    assert imported(tmp_path / "net").buffers["mix_scale"].shape == (WIDTH, 2)
    assert main([*command, "--group-size", "32"]) == 2
    assert "needs --weights int8" in capsys.readouterr().err
    torch.export.save(export(nn.ReLU(), (torch.ones(2),)), tmp_path / "model.pt2")
    assert main([*command, "--weights", "float16"]) == 1
    assert "no matrix of weights" in capsys.readouterr().err
