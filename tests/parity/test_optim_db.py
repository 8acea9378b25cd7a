"""torchlike's optimisers on the options in PyTorch's `optim_db`, and its schedulers."""

import copy
import inspect

import numpy as np
import pytest
import torch
from torch.testing._internal.common_optimizers import optim_db

from opmill import torchlike

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

INFOS = [info for info in optim_db if hasattr(torchlike.optim, info.optim_cls.__name__)]
CASES = [
    pytest.param(info.name, sample.kwargs, id=f"{info.name}-{at}")
    for info in INFOS
    for at, sample in enumerate(info.optim_inputs_func(device="cpu", dtype=torch.float32))
]
TOLERANCES = {"float32": 2e-5, "float64": 1e-12, "complex128": 1e-12}


def ported(value):
    if isinstance(value, torch.nn.Parameter):
        return torchlike.tensor(value.detach().numpy(), requires_grad=True)
    if isinstance(value, torch.Tensor):
        return torchlike.tensor(
            value.detach().numpy(), requires_grad=value.requires_grad and value.is_leaf
        )
    if isinstance(value, dict):
        return {key: ported(item) for key, item in value.items()}
    return type(value)(map(ported, value)) if isinstance(value, (list, tuple, set)) else value


def assert_alike(ours, theirs, tolerance):
    if isinstance(theirs, torch.Tensor):
        expected = theirs.detach().numpy()
        assert (ours.dtype, ours.shape) == (expected.dtype, expected.shape)
        np.testing.assert_allclose(ours.detach(), expected, tolerance, tolerance)
    elif isinstance(theirs, dict):
        assert ours.keys() == theirs.keys()
        for key in theirs:
            assert_alike(ours[key], theirs[key], tolerance)
    elif isinstance(theirs, (list, tuple)):
        for pair in zip(ours, theirs, strict=True):
            assert_alike(*pair, tolerance)
    else:
        assert ours == theirs


def test_the_database_has_every_optimiser():
    assert sorted(info.name for info in INFOS) == ["Adam", "AdamW", "RMSprop", "SGD"]


@pytest.mark.parametrize("dtype", TOLERANCES)
@pytest.mark.parametrize(("name", "options"), CASES)
def test_steps_and_state(name, options, dtype):
    torch.manual_seed(0)
    shapes, kind = [(3, 37), (), (0,), (5,)], getattr(torch, dtype)
    params = [torch.nn.Parameter(torch.randn(shape, dtype=kind)) for shape in shapes]
    own = ported(params)
    # Given a tensor for a number, PyTorch does its sums on that number in float32.
    numbers = {key: np.asarray(x).tolist() for key, x in options.items()}
    theirs = getattr(torch.optim, name)(params, **numbers)
    ours = getattr(torchlike.optim, name)(own, **ported(options))
    for step in range(6):
        for param, twin in zip(params[: 3 + step % 2], own, strict=False):
            param.grad = torch.randn_like(param)
            twin.grad = ported(param.grad)
        for optimizer in (ours, theirs):
            optimizer.step()
            optimizer.zero_grad()
        assert_alike(own, params, TOLERANCES[dtype])
        assert_alike(ours.state_dict(), theirs.state_dict(), TOLERANCES[dtype])
        if step == 2:
            ours = getattr(torchlike.optim, name)(own)
            ours.load_state_dict(theirs.state_dict())


@pytest.mark.parametrize("info", INFOS, ids=lambda info: info.name)
def test_what_pytorch_refuses_at_construction(info):
    errors = info.optim_error_inputs_func(device="cpu", dtype=torch.float32)
    # The rest are warnings, or are about PyTorch's choice of kernels and its types of betas.
    errors = [x for x in errors if x.error_on.name == "CONSTRUCTION_ERROR"]
    errors = [x for x in errors if not issubclass(x.error_type, Warning)]
    errors = [x for x in errors if not any(w in x.error_regex for w in ("foreach", "both floats"))]
    assert len(errors) > 3
    for error in errors:
        sample = error.optimizer_error_input
        with pytest.raises(error.error_type):
            getattr(torchlike.optim, info.name)(shared(sample.params), **ported(sample.kwargs))


def shared(params):
    """As `ported`, but that a parameter in two groups stays one."""
    if params is None:
        return [torchlike.ones(1, requires_grad=True)]
    if isinstance(params, list) and params and isinstance(params[0], dict):
        one = torchlike.ones(1, requires_grad=True)
        return [ported(group) | {"params": one} for group in params]
    return ported(params)


SCHEDULERS = [
    lambda m, o: m.LambdaLR(o, [lambda n: 0.9**n, lambda n: 1 / (1 + n)]),
    lambda m, o: m.MultiplicativeLR(o, lambda n: 0.95),
    lambda m, o: m.StepLR(o, 3, 0.5),
    lambda m, o: m.MultiStepLR(o, [0, 2, 5, 5]),
    lambda m, o: m.ExponentialLR(o, 0.9),
    lambda m, o: m.ConstantLR(o),
    lambda m, o: m.LinearLR(o, 0.1, 0.8, 7),
    lambda m, o: m.PolynomialLR(o, 9, 2),
    lambda m, o: m.CosineAnnealingLR(o, 6, 0.01),
    lambda m, o: m.CosineAnnealingWarmRestarts(o, 3, 2, 0.01),
    lambda m, o: m.CosineAnnealingWarmRestarts(o, 4),
    lambda m, o: m.OneCycleLR(o, [1, 2], 20),
    lambda m, o: m.OneCycleLR(o, 1, None, 4, 5, anneal_strategy="linear", three_phase=True),
    lambda m, o: m.ChainedScheduler([m.LinearLR(o), m.ExponentialLR(o, 0.9)]),
    lambda m, o: m.SequentialLR(o, [m.LinearLR(o, 0.1), m.CosineAnnealingLR(o, 10)], [5]),
    lambda m, o: m.SequentialLR(o, [m.ConstantLR(o), m.LinearLR(o), m.StepLR(o, 2)], [3, 9]),
    lambda m, o: m.ReduceLROnPlateau(o, patience=1, cooldown=2, factor=0.5, min_lr=0.02),
    lambda m, o: m.ReduceLROnPlateau(o, "max", patience=2, threshold_mode="abs", threshold=0.3),
]


def schedule(library, make, name):
    """The rates and momenta of a run that is saved halfway, and resumed in new objects."""

    def start():
        groups = [{"params": library.ones(1, requires_grad=True), "lr": lr} for lr in (0.1, 0.5)]
        optimizer = getattr(library.optim, name)(groups)
        return optimizer, make(library.optim.lr_scheduler, optimizer)

    (optimizer, scheduler), seen = start(), []
    for epoch in range(20):
        for group in optimizer.param_groups:
            seen += group["lr"], group.get("momentum", 0), *group.get("betas", ())
        seen += scheduler.get_last_lr()
        has_metric = "metrics" in inspect.signature(scheduler.step).parameters
        scheduler.step(*[np.cos(epoch)] * has_metric)
        if epoch == 7:
            states = copy.deepcopy([optimizer.state_dict(), scheduler.state_dict()])
            optimizer, scheduler = start()
            optimizer.load_state_dict(states[0])
            scheduler.load_state_dict(states[1])
    return seen


@pytest.mark.parametrize("name", ["SGD", "AdamW"])
@pytest.mark.parametrize("make", SCHEDULERS)
def test_schedulers(make, name):
    ours, theirs = schedule(torchlike, make, name), schedule(torch, make, name)
    np.testing.assert_allclose(ours, theirs, 1e-12, 1e-15)


@pytest.mark.parametrize("last_epoch", [0, 2, 4])
@pytest.mark.parametrize("make", SCHEDULERS[:11])
def test_schedulers_made_at_a_later_epoch(make, last_epoch):
    def rates(library):
        class Later:
            def __getattr__(self, name):
                kind = getattr(library.optim.lr_scheduler, name)
                return lambda *args: kind(*args, last_epoch=last_epoch)

        weights = [library.ones(1, requires_grad=True) for _ in range(2)]
        optimizer = library.optim.SGD([{"params": w, "initial_lr": 0.5} for w in weights], 0.3)
        scheduler = make(Later(), optimizer)
        return [(scheduler.get_last_lr(), scheduler.step())[0] for _ in range(6)]

    np.testing.assert_allclose(rates(torchlike), rates(torch), 1e-12, 1e-15)
