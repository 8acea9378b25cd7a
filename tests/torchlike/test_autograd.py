"""`autograd.grad`, `Function`, hooks and the switches for recording."""

import numpy as np
import pytest

import opmill as om
from opmill import torchlike as torch


@pytest.fixture
def x():
    return torch.tensor([1.0, 2.0], requires_grad=True)


def listed(tensors):
    return [tensor.tolist() for tensor in tensors]


def test_grad_reaches_inputs_that_come_from_one_another(x):
    y = x * 3
    z = y * y
    found = torch.autograd.grad((z * 2).sum() + y.sum(), [x, z, y, x])
    assert listed(found) == [[39, 75], [2, 2], [13, 25], [39, 75]]
    assert x.grad is None and found[0].data_ptr() != found[3].data_ptr()


def test_grad_of_grad(x):
    (slope,) = torch.autograd.grad(x**3, x, torch.ones(2), create_graph=True)
    slope.sum().backward()
    assert listed([slope, x.grad]) == [[3, 12], [6, 12]]


def test_grad_of_an_unused_input(x):
    other = torch.ones(1, requires_grad=True)
    with pytest.raises(om.GradientError, match=r"inputs\[1\] was not used"):
        torch.autograd.grad(x.sum(), [x, other])
    assert torch.autograd.grad(x.sum(), [x, other], allow_unused=True)[1] is None
    assert listed(torch.autograd.grad(x.sum(), other, materialize_grads=True)) == [[0]]
    with pytest.raises(om.GradientError, match="does not require a gradient"):
        torch.autograd.grad(x.sum(), torch.ones(1))


def test_backward_from_several_results_to_some_leaves(x):
    w, seed = torch.tensor(2.0, requires_grad=True), torch.ones(2)
    torch.autograd.backward([x * w, (x * x).sum()], [seed, None], inputs=[x])
    assert x.grad.tolist() == [4, 6] and w.grad is None and seed.tolist() == [1, 1]


def test_a_hook_sees_the_whole_gradient_and_may_replace_it(x):
    y, seen = x * 2, []
    loss = (y * y).sum() + y.sum()
    y.register_hook(seen.append)
    handle = y.register_hook(lambda grad: grad * 10)
    x.register_hook(lambda grad: grad.clamp(max=150))
    y.retain_grad()
    loss.backward(retain_graph=True)
    assert listed([*seen, y.grad, x.grad]) == [[5, 9], [50, 90], [100, 150]]
    handle.remove()
    loss.backward()
    assert listed([seen[0], y.grad, x.grad]) == [[5, 9], [55, 99], [110, 168]]
    y.grad = None
    assert y.retains_grad and y.grad is None


def test_hooks_on_one_of_several_results_and_under_grad(x):
    values = (x * 1).max(0).values
    values.register_hook(lambda grad: grad * 3)
    x.register_hook(lambda grad: grad + 1)
    assert listed(torch.autograd.grad(values, x)) == [[1, 4]]


def test_hooks_are_checked(x):
    with pytest.raises(om.GradientError):
        x.detach().register_hook(print)
    x.register_hook(lambda grad: grad[:1])
    with pytest.raises(om.ShapeError, match="a hook's result"):
        x.sum().backward()


class ScaledExp(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale):
        result = (x * scale).exp()
        ctx.save_for_backward(result)
        ctx.scale = scale
        return result, x.argmax()

    @staticmethod
    def backward(ctx, grad, _):
        (result,) = ctx.saved_tensors
        return grad * result * ctx.scale, None


class Product(torch.autograd.Function):
    @staticmethod
    def forward(a, b):
        return a * b

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(*inputs)

    @staticmethod
    def backward(ctx, grad):
        a, b = ctx.saved_tensors
        return grad * b, grad * a if ctx.needs_input_grad[1] else None


def test_a_function_has_second_derivatives_through_what_it_saved(x):
    y, index = ScaledExp.apply(x, 0.5)
    (slope,) = torch.autograd.grad(y.sum(), x, create_graph=True)
    slope.sum().backward()
    assert np.allclose(x.grad, np.exp([0.5, 1]) / 4) and not index.requires_grad
    (slope,) = torch.autograd.grad(Product.apply(x, x).sum(), x, create_graph=True)
    assert listed(torch.autograd.grad(slope.sum(), x)) == [[2, 2]]


def test_a_function_broadcasts_and_works_under_grad_and_compile(x):
    w = torch.tensor(3.0, dtype=torch.double, requires_grad=True)
    om.compile(lambda: Product.apply(x * 1, w).sum().backward())()
    assert listed([x.grad, w.grad]) == [[3, 3], 3] and w.grad.dtype == torch.double
    assert om.grad(lambda a: Product.apply(a, a).sum())(x.detach()).tolist() == [2, 4]
    with torch.no_grad():
        assert not Product.apply(x, x).requires_grad


def test_a_write_to_what_a_function_saved_is_found(x):
    other = torch.ones(2)
    y = Product.apply(x, other)
    other += 1
    with pytest.raises(om.GradientError, match="written to after the call"):
        y.sum().backward()


@pytest.mark.parametrize(
    ("gradients", "message"),
    [((torch.ones(2),) * 2, "gave 2 gradients"), (torch.ones(3), r"shape \(3,\) for input 0")],
)
def test_a_functions_gradients_are_checked(x, gradients, message):
    class Wrong(torch.autograd.Function):
        forward = staticmethod(lambda ctx, x: x)
        backward = staticmethod(lambda ctx, grad: gradients)

    with pytest.raises(om.OpError, match=message):
        Wrong.apply(x).sum().backward()


def test_the_switches(x):
    for switch in (torch.no_grad, torch.no_grad(), torch.inference_mode, torch.inference_mode()):
        assert not switch(lambda: x * 2)().requires_grad
    decorated = torch.set_grad_enabled(False)(torch.is_grad_enabled)
    assert torch.is_grad_enabled() and not decorated()
    with torch.set_grad_enabled(False):
        assert not torch.is_grad_enabled()
        with torch.enable_grad():
            assert torch.is_grad_enabled()
    assert torch.is_grad_enabled()
    torch.set_grad_enabled(False)
    was_enabled = torch.is_grad_enabled()
    torch.set_grad_enabled(True)
    assert not was_enabled


@pytest.mark.parametrize("compiles", [False, True])
def test_fusion_hides_no_gradient(compiles):
    def hooked(x):
        y = x * 2
        loss = (y * y).sum()
        y.register_hook(lambda grad: grad * 10)
        y.retain_grad()
        loss.backward()
        return y.grad, x.grad

    def chosen(x):
        y = x * 2
        return torch.autograd.grad((y * y).sum(), [y, x])

    for function, expected in [(hooked, [40, 80]), (chosen, [4, 8])]:
        run = om.compile(function) if compiles else function
        for _ in range(3):
            found = run(torch.ones(50_000, requires_grad=True))
            assert [gradient.unique().item() for gradient in found] == expected


def test_a_gradient_that_fusion_has_hidden_is_refused():
    def both(x):
        y = x * 2
        return y, (y * y).sum()

    def of_view(x):
        y = (x * 2).reshape(2, -1)
        return torch.autograd.grad((y * y).sum(), y)

    x = torch.ones(50_000, requires_grad=True)
    y, loss = om.compile(both)(x)
    loss.retain_grad()
    for ask in (y.retain_grad, lambda: om.compile(of_view)(x)):
        with pytest.raises(om.GradientError, match="has fused this tensor"):
            ask()


VIEWS = {
    "reshape": lambda y: y.reshape(2, -1),
    "subscript": lambda y: y[1:],
    "chunk": lambda y: y.chunk(2)[1],
    "chain": lambda y: y.view(2, -1).T,
}


@pytest.mark.parametrize("use", [lambda view: view, lambda view: view[1:]], ids=["it", "its view"])
@pytest.mark.parametrize("take", VIEWS.values(), ids=VIEWS)
def test_a_view_that_fused_ops_have_run_on_is_refused(take, use):
    def both(x):
        view = take(x * 2)
        return view, (use(view) ** 2).sum()

    def inside(x, ask):
        view, loss = both(x)
        loss.item()
        ask(view, loss)

    x = torch.ones(50_000, requires_grad=True)
    for ask in (
        lambda view, loss: view.register_hook(print),
        lambda view, loss: view.retain_grad(),
        lambda view, loss: torch.autograd.grad(loss + view.sum(), view),
    ):
        with pytest.raises(om.GradientError, match="has fused this tensor"):
            om.compile(inside)(x, ask)
        with pytest.raises(om.GradientError, match="has fused this tensor"):
            ask(*om.compile(both)(x))


@pytest.mark.parametrize("take", VIEWS.values(), ids=VIEWS)
def test_a_view_that_no_fused_op_has_used_has_its_gradient(take):
    def step(x):
        y = x * 2
        view = take(y)
        part, loss = view[:], (y * y).sum()
        loss.item()
        view.retain_grad()
        (loss + (part * 3).sum() + (view * view).sum()).backward()
        return view.grad

    compiled = om.compile(step)
    for _ in range(3):
        assert compiled(torch.ones(50_000, requires_grad=True)).unique().item() == 7
