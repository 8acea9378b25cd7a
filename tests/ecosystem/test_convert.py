"""The converter's own rules, on small modules."""

import collections
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from torch import nn
from torch.export import Dim, export
from torch.nn import functional as F
from torch.utils._pytree import tree_leaves, tree_map_only

import opmill as om
import opmill.torch
from converting import converted, imported
from opmill.torch import ConversionError, aten, convert, source
from opmill_codegen.cli import main

X = torch.linspace(-2, 2, 24).reshape(4, 6)


def module(forward, **members):
    made = type("Net", (nn.Module,), {"forward": forward})()
    for name, member in members.items():
        setattr(made, name, member)
    return made


def arrays(tree):
    return tree_map_only(torch.Tensor, lambda tensor: tensor.detach().numpy().copy(), tree)


def assert_same(package, model, *inputs):
    ours = tree_leaves(package.forward(*arrays(inputs)))
    for got, want in zip(ours, tree_leaves(arrays(model(*inputs))), strict=True):
        assert type(got) is type(want)
        np.testing.assert_allclose(got, want, rtol=1e-4, atol=1e-5, strict=True)


def text(folder):
    return (folder / "modules.py").read_text()


@pytest.fixture(scope="module")
def small():
    model = nn.Sequential(nn.Linear(6, 3), nn.ReLU())
    return export(model, (X,), dynamic_shapes=[{0: Dim("batch", max=8)}])


def through_the_table(self, x):
    image, index = x.reshape(1, 2, 3, 4), torch.tensor([2, -1])
    y = x.clone()
    y[:, index] = x[:, :1]
    y[1] = 7
    y[y > 1] = 0.5
    y[2:, ::2].mul_(3)
    cube = x.reshape(2, 3, 4).clone()
    cube[:, cube[0] < -1] = x[0, :2, None]
    return (
        *(
            y,
            cube,
            x[index, index],
            x[:, index],
            x[torch.tensor(1), torch.tensor(2)],
            x[..., -4:-1],
        ),
        *(x.new_full((2,), 3), x.new_zeros(2, dtype=torch.int32), x.long() >> 1, x.type_as(index)),
        *(x.unfold(1, 2, 2), F.unfold(image, 2), x.split([2, 4], 1), x.max(1), x.softmax(0)),
        F.interpolate(image, scale_factor=1.5),
        F.interpolate(image, (2, 7), mode="bilinear", align_corners=True),
        F.interpolate(image, (2, 2), mode="bicubic", antialias=True),
        F.grid_sample(image, image.reshape(1, 3, 4, 2), "nearest", "border", False),
        *(
            torch.cdist(x, x + 1),
            F.embedding_bag(torch.tensor([[0, 3], [1, 2]]), x, padding_idx=-1),
        ),
        F.max_pool2d(image, 2, return_indices=True),
        torch.convolution(image, x.reshape(2, 3, 2, 2), None, [2], [1], [1], True, [1], 1),
        *(F.cross_entropy(x, torch.arange(4), reduction="sum"), F.pad(x, (1, 2), value=-torch.inf)),
        *(torch.fft.rfft(x), torch.linalg.vector_norm(x, dim=0), torch.special.erfcx(x)),
        *(torch.einsum("ij,kj->ik", x, x), torch.where(x > 0, 1, x), x * 2j, x.var(0)),
    )


def test_ops_that_match_and_ops_of_the_table(tmp_path):
    model = module(through_the_table)
    assert_same(converted(export(model, (X,)), tmp_path), model, X.flip(0))
    assert all(f"om.{name}(" in text(tmp_path) for name in ("fft.rfft", "einsum", "cross_entropy"))


def test_every_new_name_in_the_table_is_an_op():
    assert all(callable(getattr(om, name)) for name in aten.RENAMED.values())


@pytest.mark.filterwarnings("ignore:The tensor attributes self.gru")
def test_what_has_no_entry_is_decomposed(tmp_path):
    def forward(self, x):
        scaled = torch.ops.aten.elu(x, 1.0, 2.0, 3.0)  # opmill's `elu` lacks the last two
        return self.gru(x)[0], self.attention(x, x, x), torch.tensordot(x, x, ([1], [1])), scaled

    model = module(forward, gru=nn.GRU(6, 2), attention=nn.MultiheadAttention(6, 2))
    assert_same(converted(export(model, (X,)), tmp_path), model, X.flip(0))


def test_sizes_that_depend_on_elements(tmp_path):
    def forward(self, x):
        count = (x > 1).sum().item()
        torch._check(count <= 10)
        return x[x > 0] * 2, x.nonzero(), torch.ones(count), count

    model = module(forward)
    package = converted(export(model, (X,)), tmp_path)
    assert_same(package, model, X - 0.5)
    with pytest.raises(om.ShapeError, match="<= 10"):
        package.forward(X.numpy() + 9)


Pair = collections.namedtuple("Pair", "low high")


def test_inputs_and_results_keep_their_structure(tmp_path):
    def forward(self, items, scale, *, weights):
        total = items["a"] + items["b"][1] * scale + weights
        return {"sum": [total, None], "ends": Pair(total.min(), items["b"][0]), "scale": scale}

    items = {"a": X, "b": (X + 1, X + 2)}
    package = converted(export(module(forward), (items, 3), {"weights": X + 3}), tmp_path)
    x, items = X.numpy(), arrays(items)
    result = package.forward(dict(reversed(items.items())), scale=3, weights=x)
    assert result["sum"][1:] == [None] and result["scale"] == 3
    assert result["ends"].low == -4 and result["ends"].high is items["b"][0]
    for given, message in [
        ((items, 4, x), "scale must be 3"),
        (({"a": x}, 3, x), "keys"),
        (({"a": x, "b": (x,)}, 3, x), "2 items"),
        ((items, 3, x.tolist()), "weights must be an array"),
    ]:
        with pytest.raises(om.ArgumentError, match=message):
            package.forward(*given)


def test_dynamic_sizes_and_their_limits(small, tmp_path):
    forward = converted(small, tmp_path).forward
    assert [forward(np.ones((n, 6), "f4")).shape for n in (0, 1, 8)] == [(0, 3), (1, 3), (8, 3)]
    for shape in (9, 6), (2, 5), (6,):
        with pytest.raises(om.ShapeError, match="input"):
            forward(np.ones(shape, "f4"))
    with pytest.raises(om.DTypeError, match="must be float32, not float64"):
        forward(np.ones((2, 6)))


def test_sizes_that_follow_from_others(tmp_path):
    model, n = module(lambda self, x, y: x[1::2] + y[1:]), Dim("n", min=3, max=9)
    sizes = [{0: 2 * n}, {0: n + 1}]
    package = converted(
        export(model, (torch.ones(8), torch.ones(5)), dynamic_shapes=sizes), tmp_path
    )
    assert_same(package, model, torch.arange(6.0), torch.arange(4.0))
    for x, y in (7, 4), (6, 2), (6, 5), (4, 3), (20, 11):
        with pytest.raises(om.ShapeError, match="exported only for"):
            package.forward(np.ones(x, "f4"), np.ones(y, "f4"))


@pytest.mark.parametrize("strict", [False, True])
def test_a_branch_on_sizes_refuses_the_other_side(tmp_path, strict):
    def forward(self, *pair):
        x, y = pair
        return x + 1 if x.shape[0] % 3 == 1 and x.shape[0] < y.shape[0] else -x

    model, sizes = module(forward), [({0: Dim.DYNAMIC},) * 2]
    program = export(model, (torch.ones(4), torch.ones(5)), dynamic_shapes=sizes, strict=strict)
    package = converted(program, tmp_path)
    assert_same(package, model, torch.ones(7), torch.ones(9))
    for x, y in (5, 9), (7, 7), (0, 3):
        with pytest.raises(om.ShapeError, match="exported only for"):
            package.forward(np.ones(x, "f4"), np.ones(y, "f4"))


def test_modules_are_functions_and_tied_weights_are_stored_once(tmp_path):
    def block():
        return module(lambda self, x: x + self.inner(x).tanh(), inner=nn.Linear(6, 6))

    model = nn.Sequential(block(), block(), block(), nn.BatchNorm1d(6)).eval()
    model[2].inner.weight = model[0].inner.weight
    package = converted(export(model, (X,)), tmp_path)
    assert text(tmp_path).count("def ") == 2 and text(tmp_path).count("net(self.child(") == 3
    stored = safetensors.torch.load_file(tmp_path / "weights.safetensors")
    expected = dict(model.named_parameters()) | dict(model.named_buffers())
    torch.testing.assert_close(stored, expected, rtol=0, atol=0)

    model(X).square().sum().backward()
    x = X.numpy()
    gradients = om.grad(lambda w: om.sum(package.forward(x, weights=w) ** 2))(package.weights)
    expected = {name: weight.grad for name, weight in model.named_parameters()}
    torch.testing.assert_close(
        tree_map_only(np.ndarray, torch.tensor, gradients), expected, rtol=1e-4, atol=1e-4
    )
    for name, error in ("2.inner.weight", "tied"), ("nothing", "no weight"), ("3.bias", "shape"):
        with pytest.raises(om.OpError, match=error):
            package.forward(x, weights={name: x})


def test_no_gradient_passes_where_the_model_stops_it(tmp_path):
    def forward(self, x):
        with torch.no_grad():
            frozen = self.weight * x
        return (self.weight * self.weight.detach() * frozen).sum()

    model = module(forward, weight=nn.Parameter(X + 1))
    package = converted(export(model, (X,)), tmp_path)
    model(X).backward()
    gradient = om.grad(lambda w: package.forward(X.numpy(), weights=w))(package.weights)
    np.testing.assert_allclose(gradient["weight"], model.weight.grad, rtol=1e-5)


def test_what_the_model_changes_is_changed(tmp_path):
    def forward(self, x):
        before = self.norm.running_mean.clone()
        return self.norm(x.mul_(2)), before

    model = module(forward, norm=nn.BatchNorm1d(6))
    package = converted(export(model, (X.clone(),)), tmp_path)
    for _ in range(2):
        assert_same(package, model, X.clone())
    assert package.buffers["norm.num_batches_tracked"] == 2
    package.forward(x := arrays(X))
    np.testing.assert_array_equal(x, 2 * X)


def test_a_copy_that_is_returned_is_a_copy(tmp_path):
    model = module(lambda self, x: (x.clone().t(), self.w.clone()), w=nn.Parameter(X + 1))
    package, x = converted(export(model, (X,)), tmp_path), X.numpy()
    assert not any(map(np.shares_memory, package.forward(x), (x, package.weights["w"])))


def test_bfloat16_and_random_models(tmp_path):
    model = nn.Sequential(nn.Linear(6, 50), nn.Dropout()).bfloat16()
    assert np.isnan(convert(export(model, (X.bfloat16(),)), tmp_path, check=True))
    result = imported(tmp_path).forward(om.astype(X.numpy(), "bfloat16"))
    assert result.dtype.name == "bfloat16" and 0.2 < (result == 0).mean() < 0.8


def test_names_stay_text(tmp_path):
    odd = ['a "b" {0}\\', "it's\na name", "lambda", "om", "größe"]
    kind = type('Odd """ name', (nn.Module,), {"forward": lambda self, x: x.sin().cos()})

    def forward(self, om, state):
        return {name: self.parts[name](om) + state[odd[0]] for name in odd}

    model = module(
        forward, parts=nn.ModuleDict({n: nn.Sequential(nn.Linear(6, 6), kind()) for n in odd})
    )
    package = converted(export(model, (X, {odd[0]: X + 1})), tmp_path)
    assert set(package.weights) == set(model.state_dict())
    assert list(package.forward(X.numpy(), {odd[0]: X.numpy()})) == odd
    assert_same(package, model, X, {odd[0]: X})


def test_a_guard_may_hold_only_arithmetic(tmp_path, capsys):
    program = export(nn.ReLU(), (X,))
    program._guards_code.append("print(L['input'].size()[0])")
    with pytest.raises(ConversionError, match="cannot be checked"):
        convert(program, tmp_path)
    assert not capsys.readouterr().out


def test_registered_ops(tmp_path):
    library = om.load(Path(__file__).parents[2] / "examples" / "my_ops.yaml")
    swiglu, lerp = map(opmill.torch.register, (library.swiglu, om.lerp))
    model = module(lambda self, x: lerp(swiglu(x, x), x, x))
    program = export(model, (X,), dynamic_shapes=({0: Dim("rows")},))
    assert_same(converted(program, tmp_path / "net"), model, torch.cat([X, X + 1]))
    assert "om.lerp(" in text(tmp_path / "net") and "from . import" in text(tmp_path / "net")


def test_every_unsupported_op_is_reported_and_nothing_is_written(tmp_path):
    def forward(self, x):
        bits = x.view(torch.int32)
        return bits, torch.geqrf(x), x.relu()

    with pytest.raises(ConversionError) as error:
        convert(export(module(forward), (X,)), tmp_path / "new" / "net")
    line = forward.__code__.co_firstlineno + 1
    assert f"aten.view.dtype\n    {__file__}:{line}: bits = x.view(torch.int32)" in str(error.value)
    assert "aten.geqrf" in str(error.value) and "aten.relu" not in str(error.value)
    assert not list(tmp_path.iterdir())


def test_a_wrong_result_leaves_the_old_package(small, tmp_path, monkeypatch):
    convert(small, tmp_path / "net")
    monkeypatch.setitem(aten.RULES, "relu", lambda node, x: source.call("om.abs", x))
    with pytest.raises(ConversionError, match="differs from PyTorch's"):
        convert(small, tmp_path / "net", check=True)
    assert "om.relu" in text(tmp_path / "net") and len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("name", ["modules.py", "weights.safetensors", "notes.txt"])
def test_only_an_untouched_package_is_replaced(small, tmp_path, name):
    converted(small, tmp_path)
    convert(small, tmp_path)
    (tmp_path / name).write_text("mine")
    for folder in tmp_path, tmp_path / name, tmp_path.parent:
        with pytest.raises(FileExistsError):
            convert(small, folder)
    assert (tmp_path / name).read_text() == "mine"


def test_the_command(small, tmp_path, capsys):
    torch.export.save(small, tmp_path / "model.pt2")
    assert main(["convert", str(tmp_path / "model.pt2"), "-o", str(tmp_path / "net")]) == 0
    assert "within" in capsys.readouterr().out
    script = (
        "import sys; sys.modules['torch'] = sys.modules['opmill_codegen'] = None\n"
        "import net, numpy; print(net.forward(numpy.ones((5, 6), 'f4')).shape)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"(5, 3)\n"
    for model, message in (Path(__file__), "cannot load"), (tmp_path / "none", "No such file"):
        assert main(["convert", str(model), "-o", str(tmp_path / "other")]) == 2
        assert message in capsys.readouterr().err


def test_the_samples_in_the_docs_run(run_samples):
    assert run_samples("convert.md") == "(0, 3)"
