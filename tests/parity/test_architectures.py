"""Converted `transformers` models against PyTorch, at sizes that the export did not see."""

import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers

import opmill as om
from converting import converted, imported
from parity.architectures import ARCHITECTURES, ENCODER, export, text


def assert_close(ours, theirs, scale=None):
    theirs = theirs.detach().numpy()
    assert (type(ours), ours.shape, ours.dtype) == (np.ndarray, theirs.shape, theirs.dtype)
    assert np.abs(ours - theirs).max() <= 1e-4 * (scale or np.abs(theirs).max())


@pytest.mark.parametrize("name", ARCHITECTURES)
def test_an_architecture(name, tmp_path):
    model, program = export(name)
    package = converted(program, tmp_path)
    for sizes in (1, 7), (3, 12):
        inputs = ARCHITECTURES[name][0](*sizes)
        arrays = {key: tensor.numpy() for key, tensor in inputs.items()}
        ours, theirs = package.forward(**arrays), model(**inputs)
        assert list(ours) == list(theirs)
        for key in theirs:
            assert_close(ours[key], theirs[key])
    assert "_packed_" in package.state.explain()

    nothing = package.forward(**{key: array[:0] for key, array in arrays.items()})
    assert all(nothing[key].shape == (0, *ours[key].shape[1:]) for key in ours)

    states = theirs["last_hidden_state"]
    slopes = torch.randn_like(states)
    states.backward(slopes)

    def loss(weights):
        result = package.forward(**arrays, weights=weights)["last_hidden_state"]
        return om.sum(om.mul(result, slopes.numpy()))

    gradients = om.grad(loss)(package.weights)
    wanted = {key: p.grad for key, p in model.named_parameters() if p.grad is not None}
    scale = max(float(gradient.abs().max()) for gradient in wanted.values())
    for key, gradient in wanted.items():
        assert_close(gradients[key], gradient, scale)

    if name in ("bert", "llama", "resnet", "whisper"):  # each takes seconds to compile
        assert_close(om.compile(package.forward)(**arrays)["last_hidden_state"], states)


def test_the_command_finds_the_classes_and_the_ties_of_a_saved_model(tmp_path):
    model = transformers.BertForMaskedLM(transformers.BertConfig(**ENCODER)).eval()
    torch.export.save(torch.export.export(model, (), text(2, 5)), tmp_path / "bert.pt2")
    command = [sys.executable, "-m", "opmill_codegen", "convert", "bert.pt2", "-o", "bert"]
    assert b"within" in subprocess.check_output(command, cwd=tmp_path)
    assert list(imported(tmp_path / "bert").weights) == list(dict(model.named_parameters()))
