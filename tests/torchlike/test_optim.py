"""Optimisers, where PyTorch is not needed. tests/parity holds them to its values."""

import copy

import numpy as np
import pytest

import opmill as om
from opmill import torchlike as torch

OPTIMIZERS = {
    "SGD": lambda params: torch.optim.SGD(params, 0.1, momentum=0.9),
    "Adam": lambda params: torch.optim.Adam(params, 0.1, amsgrad=True),
    "AdamW": lambda params: torch.optim.AdamW(params, 0.1),
    "RMSprop": lambda params: torch.optim.RMSprop(params, momentum=0.5, centered=True),
}


def trainer(name, weight):
    optimizer = OPTIMIZERS[name]([weight])
    scheduler = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.8)

    def step(x):
        loss = (torch.tanh(weight * x) - 0.5).square().mean()
        optimizer.zero_grad()
        loss.backward()
        weight.grad.clamp_(-0.1, 0.1)
        before = (weight * x).sum()  # which must not see the update
        optimizer.step()
        scheduler.step()
        return loss + before + (weight * x).sum()

    return step, optimizer


def test_the_first_step_of_adam_has_the_size_of_the_rate():
    weight = torch.tensor([1.0, 1.0, 1.0], requires_grad=True)
    weight.grad = torch.tensor([100.0, -0.01, 0.0])
    torch.optim.Adam([weight], lr=0.25).step()
    assert np.allclose(weight.detach(), [0.75, 1.25, 1])


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_a_compiled_step_follows_the_count_and_the_rate(name):
    x = torch.linspace(-1, 1, 40_000, dtype=torch.double)
    weights = [torch.ones_like(x, requires_grad=True) for _ in range(2)]
    plain, compiled = trainer(name, weights[0])[0], om.compile(trainer(name, weights[1])[0])
    for _ in range(5):
        assert compiled(x).item() == pytest.approx(plain(x).item(), rel=1e-9)
    assert torch.allclose(*weights, rtol=1e-9) and not torch.equal(weights[0], torch.ones_like(x))


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_a_loaded_state_is_a_copy_that_goes_on_alike(name):
    x, weight = torch.tensor([1.0, -2.0]), torch.ones(2, requires_grad=True)
    step, optimizer = trainer(name, weight)
    step(x)
    twin = copy.deepcopy(weight)
    twin_step, twin_optimizer = trainer(name, twin)
    twin_optimizer.load_state_dict(optimizer.state_dict())
    assert [step(x).item() for _ in range(3)] == [twin_step(x).item() for _ in range(3)]


def test_a_step_before_the_backward_pass_is_found():
    weight = torch.ones(2, requires_grad=True)
    loss = (weight * weight).sum()
    weight.grad = torch.ones(2)
    torch.optim.SGD([weight]).step()
    with pytest.raises(om.GradientError, match="written to after the call"):
        loss.backward()


def test_groups_closures_and_parameters_without_gradients():
    a, b, idle = [torch.ones(1, requires_grad=True) for _ in range(3)]
    optimizer = torch.optim.SGD([{"params": [a, idle]}, {"params": b, "lr": 0.25}], lr=0.5)
    with torch.no_grad():
        assert optimizer.step(lambda: (a + b).backward() or "loss") == "loss"
    optimizer.zero_grad(set_to_none=False)
    assert [x.item() for x in (a, b, idle, a.grad)] == [0.5, 0.75, 1, 0] and idle.grad is None
    with pytest.raises(om.ArgumentError, match="more than one parameter group"):
        optimizer.add_param_group({"params": [a]})
    with pytest.raises(om.ArgumentError, match="groups of sizes"):
        torch.optim.SGD([a]).load_state_dict(optimizer.state_dict())
