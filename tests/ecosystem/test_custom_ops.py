from pathlib import Path

import pytest
import torch

import opmill as om
import opmill.torch

pytestmark = pytest.mark.filterwarnings("ignore:::torch")


def values(*shape):
    generator = torch.Generator().manual_seed(len(shape))
    return torch.rand(shape, generator=generator, dtype=torch.float64, requires_grad=True)


CALLS = {
    "add": ((values(3, 4), values(4)), {"alpha": 2}),
    "gelu": ((values(3, 4).T,), {"approximate": "tanh"}),
    "var_mean": ((values(3, 4), 1), {"correction": 0}),
    "sum": ((values(0, 4), [0]), {"dtype": torch.float32}),
    "topk": ((values(3, 4), 2), {}),
    "cat": (([values(3, 4), values(2, 4)],), {}),
    "split": ((values(5, 2), [2, 3]), {}),
    "transpose": ((values(3, 4), 0, 1), {}),
    "conv2d": ((values(1, 2, 5, 5), values(3, 2, 3, 3)), {"padding": 1}),
    "masked_select": ((values(3), torch.tensor([True, False, True])), {}),
    "batch_norm": ((values(4, 3), values(3).detach(), values(3).detach()), {"training": True}),
}


def overload(packet, args, kwargs):
    name = torch._C._jit_resolve_packet(packet._qualified_op_name, *args, **kwargs)
    return getattr(packet, name)


@pytest.mark.parametrize("name", CALLS)
def test_a_built_in_op_passes_opcheck_and_matches_pytorch(name):
    (args, kwargs), custom = CALLS[name], opmill.torch.register(getattr(om, name))
    checks = torch.library.opcheck(overload(custom, args, kwargs), args, kwargs)
    assert set(checks.values()) == {"SUCCESS"}

    def first_and_gradient(function):
        result = function(*args, **kwargs)
        result = result[0] if isinstance(result, (tuple, list)) else result
        leaf = args[0][0] if name == "cat" else args[0]
        return result, torch.autograd.grad(result.square().sum(), leaf)

    theirs = getattr(torch.nn.functional, name, None) or getattr(torch, name)
    torch.testing.assert_close(first_and_gradient(custom), first_and_gradient(theirs))


def test_a_users_op_passes_opcheck_and_gradcheck():
    ops = om.load(Path(__file__).parents[2] / "examples" / "my_ops.yaml")
    swiglu, args = opmill.torch.register(ops.swiglu), (values(3, 4), values(4))
    assert opmill.torch.register(ops.swiglu) is swiglu
    assert set(torch.library.opcheck(swiglu, args).values()) == {"SUCCESS"}
    assert torch.autograd.gradcheck(swiglu, args)
    boxes = torch.empty(7, 4, device="meta")
    assert opmill.torch.register(ops.box_iou)(boxes, boxes[:2]).shape == (7, 2)
    with pytest.raises(om.OpError, match="ema"):
        opmill.torch.register(ops.ema)(values(3)).sum().backward()


def test_every_built_in_op_can_be_registered():
    ops = [op for op in vars(om).values() if getattr(op, "__module__", "") == "opmill._ops"]
    assert len(ops) > 295 and all(opmill.torch.register(op).overloads() for op in ops)


def test_a_gradient_that_would_be_wrong_is_refused():
    with pytest.raises(om.OpError, match="random"):
        opmill.torch.register(om.dropout)(values(9)).sum().backward()
    with pytest.raises(TypeError, match="not an op"):
        opmill.torch.register(print)
