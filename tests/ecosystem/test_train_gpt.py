"""The GPT example, beside the same script under PyTorch."""

import copy
import types
from pathlib import Path

import numpy as np
import pytest
import torch
import train_gpt

import opmill as om
from opmill import torchlike

IMPORT = "from opmill import torchlike as torch"
STEPS = 15


def config(script, dropout=0.0):
    """Large enough that `om.compile` puts ops off."""
    return script.Config(11, context=32, width=32, heads=2, layers=2, dropout=dropout)


def losses(library, step):
    windows = (np.arange(STEPS * 16 * 33) ** 2 % 11).reshape(STEPS, 16, 33)
    return [step(x[:, :-1], x[:, 1:]).item() for x in library.from_numpy(windows)]


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    """PyTorch's first weights, in a file, and its losses from them."""
    source, script = (
        Path(train_gpt.__file__).read_text(encoding="utf-8"),
        types.ModuleType("__main__"),
    )
    assert source.count(IMPORT) == 1
    exec(source.replace(IMPORT, "import torch").partition("if __name__")[0], vars(script))
    torch.manual_seed(0)
    model, path = script.GPT(config(script)), tmp_path_factory.mktemp("gpt") / "first.pt"
    torch.save(model.state_dict(), path)
    return path, losses(torch, script.trainer(model, STEPS))


@pytest.mark.parametrize("compiled", ["nothing", "model", "step"])
def test_the_losses_are_pytorchs(reference, compiled):
    path, expected = reference
    model = train_gpt.GPT(config(train_gpt))
    model.load_state_dict(torchlike.load(path))
    step = train_gpt.trainer(torchlike.compile(model) if compiled == "model" else model, STEPS)
    found = losses(torchlike, om.compile(step) if compiled == "step" else step)
    np.testing.assert_allclose(found, expected, rtol=1e-4)
    assert found[-1] < 0.8 * found[0]


def test_a_compiled_module_is_a_module():
    compiled = torchlike.compile(train_gpt.GPT(config(train_gpt, 0.5)), mode="default").eval()
    twin, tokens = copy.deepcopy(compiled), torchlike.ones(1, 3, dtype=torchlike.long)
    assert torchlike.equal(twin(tokens), compiled(tokens)) and twin.config.width == 32
    twin.head = torchlike.nn.Identity()
    assert twin(tokens).shape == (1, 3, 32) and compiled(tokens).shape == (1, 3, 11)


def test_the_script_runs_and_pytorch_reads_its_weights(tmp_path, capsys):
    train_gpt.main(["--steps", "2", "--length", "5", "--save", str(tmp_path / "gpt.pt")])
    assert capsys.readouterr().out.startswith("step 2: loss ")
    weights = torch.load(tmp_path / "gpt.pt", weights_only=True)
    assert weights["head.weight"].data_ptr() == weights["tokens.weight"].data_ptr()
