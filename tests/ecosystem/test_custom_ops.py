from pathlib import Path

import pytest
import torch
from torch._dynamo.testing import CompileCounterWithBackend

import opmill as om
import opmill.torch
from opmill_codegen.diagnostics.rule import example_entry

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
    ops = [op for op in vars(om).values() if getattr(op, "__module__", "") == "opmill_ops._ops"]
    assert len(ops) > 295 and all(opmill.torch.register(op).overloads() for op in ops)


def test_what_is_not_an_op_is_refused():
    with pytest.raises(TypeError, match="not an op"):
        opmill.torch.register(print)


def test_a_random_op_draws_from_pytorch_and_its_gradient_has_the_same_mask():
    dropout, x = opmill.torch.register(om.dropout), values(200)
    torch.manual_seed(0)
    first, second = dropout(x), dropout(x)
    torch.manual_seed(0)
    assert torch.equal(dropout(x), first) and not torch.equal(first, second)
    assert torch.equal(torch.autograd.grad(first.sum(), x)[0], 2.0 * (first != 0).double())


def test_a_compiler_does_not_merge_two_draws():
    randn = opmill.torch.register(om.randn)
    noise = torch.compile(lambda x: x * 0 + randn([8]) - randn([8]), backend="aot_eager")
    assert noise(values(8)).all()


def test_a_users_op_that_reaches_a_random_one_is_random(tmp_path):
    body = "input * randn(input.shape, dtype=T)"
    entry = example_entry(
        func="op(Tensor input) -> Tensor", pointwise=None, composite=body, grad="auto"
    )
    (tmp_path / "noisy.yaml").write_text(entry)
    noisy, x = opmill.torch.register(om.load(tmp_path / "noisy.yaml").op), values(5)
    result = noisy(x)
    torch.testing.assert_close(torch.autograd.grad(result.sum(), x)[0], (result / x).detach())


def test_an_op_that_vmap_has_batched_can_be_registered():
    x = values(2, 3, 4).detach()
    om.vmap(lambda item: om.movedim(item, 0, 1))(x.numpy())
    assert torch.equal(opmill.torch.register(om.movedim)(x, 0, 1), x.movedim(0, 1))


@pytest.mark.parametrize("name", ["rfft", "ifft", "irfft"])
def test_a_namespaced_op_with_complex_values_has_pytorch_s_gradient(name):
    custom = opmill.torch.register(getattr(om.fft, name))
    assert custom is getattr(torch.ops.opmill, f"fft_{name}")
    x = torch.arange(10.0, dtype=torch.float64).cos()
    x = (x if name == "rfft" else x + 1j * x.flip(0)).requires_grad_()
    ours, theirs = (
        torch.autograd.grad((function(x) + 1j).abs().sum(), x)
        for function in (custom, getattr(torch.fft, name))
    )
    torch.testing.assert_close(ours, theirs)


SIZED = """
- func: steps(Tensor input, int width) -> Tensor
  shape: (..., n) -> (..., m) where m = min(max(n - 1, 0), width), scale = 1 / sqrt(n + 1)
  require: width >= 0
  scalar_check: false
  empty: skip
  dtype: input in float64
  kernel: for (int64_t i = 0; i < m; i++) out(i) = scale * (input(i + 1) - input(i));

- func: halved(Tensor input) -> Tensor
  shape: (n) -> (m) where m = n // 2 if n > 6 else n
  scalar_check: false
  empty: skip
  dtype: input in float64
  kernel: for (int64_t i = 0; i < m; i++) out(i) = input(i);
"""


def compiled_and_counter(function, **options):
    torch.compiler.reset()
    counter = CompileCounterWithBackend("aot_eager")
    return torch.compile(function, backend=counter, fullgraph=True, **options), counter


def test_twelve_lengths_compile_once_past_the_first():
    names = ("mul", "softmax", "reshape", "narrow", "cat", "matmul")
    mul, softmax, reshape, narrow, cat, matmul = (
        opmill.torch.register(getattr(om, n)) for n in names
    )

    def model(x, bias):
        y = softmax(matmul(x, x.T), -1) @ mul(x, bias)
        return reshape(cat([y, narrow(x, 0, 1, x.shape[0] - 1)]), [2 * x.shape[0] - 1, 2, 2])

    compiled, counter = compiled_and_counter(model)
    for length in range(3, 15):  # one of which is the size of `bias`
        args = values(length, 4), values(4)
        results = [function(*args) for function in (compiled, model)]
        torch.testing.assert_close(*results)
        torch.testing.assert_close(*[torch.autograd.grad(r.square().sum(), args) for r in results])
    assert counter.frame_count == 2


def test_only_a_branch_that_changes_a_shape_is_guarded():
    ops = om.loads(SIZED)
    steps, halved = map(opmill.torch.register, (ops.steps, ops.halved))
    for function, graphs in ((lambda x: steps(x, 6) * 2, 1), (lambda x: halved(x) * 2, 2)):
        compiled, counter = compiled_and_counter(function, dynamic=True)
        for length in range(3, 15):
            x = values(length).detach()
            assert torch.equal(compiled(x), function(x))
        assert counter.frame_count == graphs


def test_an_export_keeps_a_dynamic_size_and_one_that_depends_on_data():
    select, mul, total = map(opmill.torch.register, (om.masked_select, om.mul, om.cumsum))

    class Model(torch.nn.Module):
        def forward(self, x):
            kept = select(x, x > 0.5)
            return mul(x, x[0]), total(mul(kept, kept), 0)

    shapes = {"x": {0: torch.export.Dim("length")}}
    program = torch.export.export(Model(), (values(5, 4).detach(),), dynamic_shapes=shapes)
    for length in (2, 4, 300):
        x = values(length, 4).detach()
        torch.testing.assert_close(program.module()(x), Model()(x))


def test_an_input_can_still_be_resized_and_an_unwritten_weight_keeps_its_version():
    x, weight = torch.ones(3), values(5, 2)
    opmill.torch.register(om.neg)(x)
    x.resize_(1000)
    tied = (weight * weight).sum() + opmill.torch.register(om.embedding)(
        torch.tensor([1]), weight
    ).sum()
    tied.backward()
    torch.testing.assert_close(weight.grad[1], 2 * weight[1].detach() + 1)


@pytest.mark.parametrize("name", ["split", "tensor_split", "hsplit"])
def test_one_number_is_not_a_list_of_it(name):
    x, op = values(12), opmill.torch.register(getattr(om, name))
    for cuts in (3, [3, 9]):
        got, want = op(x, cuts), getattr(torch, name)(x, cuts)
        torch.testing.assert_close(tuple(got), want)
        torch.testing.assert_close(*[torch.autograd.grad(y[1].sum(), x) for y in (got, want)])


def test_an_overload_that_a_literal_selects_is_called_by_name():
    x = values(1, 2, 4, 4)
    got = opmill.torch.register(om.max_pool2d).indices(x, 2, return_indices=True)
    torch.testing.assert_close(got, torch.nn.functional.max_pool2d(x, 2, return_indices=True))
