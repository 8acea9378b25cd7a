"""Seeded walks over a Tensor's state, beside PyTorch's: each step matches it, or raises.

A step is a function of a library and its list of tensors. Where PyTorch would save an input, its
side saves a clone, so it gives the true gradient after any later write and never raises for one.
"""

import collections
import contextlib
import copy
import random
import re

import numpy as np
import pytest
import torch

import opmill as om

pytestmark = pytest.mark.filterwarnings(
    "ignore:grad and param do not obey", "ignore:Use of index_put_"
)

WALKS, STEPS, MOST_TENSORS = 150, 50, 7
# The larger ones are written in place by a recorded write, and the smaller are copied.
SHAPES = [(3, 4), (4, 4), (24, 24), (24, 24), (6, 8, 12)]
# What gradients.md says raises, of the steps that PyTorch takes.
DOCUMENTED = re.compile(
    "shares the memory|was written to after|taken under no_grad|only under no_grad|overlaps itself"
)


def saved(tensor):
    return tensor.clone() if torch.is_tensor(tensor) else tensor


def make(library, array):
    return torch.from_numpy(array.copy("K")) if library is torch else om.tensor(array)


def values(tensor):
    return tensor.detach().numpy()


class Inapplicable(Exception):
    """No tensor suits the step."""


class Steps:
    """Each method draws one step for the tensors as they are."""

    def __init__(self, seed, tensors, theirs):
        self.random, self.rng = random.Random(seed), np.random.default_rng(seed)
        self.tensors, self.theirs, self.shape = tensors, theirs, SHAPES[seed % len(SHAPES)]

    def pick(self, is_fit=lambda tensor: True):
        fit = [at for at, tensor in enumerate(self.tensors) if is_fit(tensor)]
        if not fit:
            raise Inapplicable
        return self.random.choice(fit)

    def array(self, shape):
        return np.asarray(self.rng.uniform(-1, 1, shape), order=self.random.choice("CF"))

    def basic_key(self, shape):
        def item(size):
            start = self.random.randrange(size)
            return self.random.choice(
                [start, slice(start, None), slice(None, None, 2), slice(None)]
            )

        return (*map(item, shape[: self.random.randint(1, 2)]), ...)

    def key(self, shape):
        kind = self.random.choice(
            ["basic", "basic", "rows", "columns", "mask"] if shape else [None]
        )
        if kind in ("rows", "columns"):
            size = shape[0 if kind == "rows" else -1]
            index = self.random.sample(range(size), min(size, 2))
            return (index,) if kind == "rows" else (..., index)
        return self.rng.random(shape) < 0.05 if kind == "mask" else self.basic_key(shape)

    def new(self):
        array, wanted = self.array(self.shape), self.random.random() < 0.6
        return lambda lib, t: t.append(make(lib, array).requires_grad_(wanted))

    def compute(self):
        a, b = self.pick(lambda x: 0 not in x.strides), self.pick()
        return lambda lib, t: t.append(saved((saved(t[a]) * saved(t[b]).mean().cos()).tanh()))

    def subscript(self):
        a = self.pick()
        key = self.basic_key(self.tensors[a].shape)

        def step(lib, t):
            # Under no_grad, PyTorch's views claim to require a gradient, but pass none on.
            is_cut = lib is torch and not torch.is_grad_enabled()
            t.append(t[a][key].detach() if is_cut else t[a][key])

        return step

    def reshape(self):
        a = self.pick(lambda x: x.ndim)
        forms = [
            lambda x: x.transpose(0, -1),
            lambda x: x.reshape(-1),
            lambda x: x.unsqueeze(0).expand(2, *x.shape),
        ]
        form = self.random.choice(forms)
        return lambda lib, t: t.append(form(t[a]))

    def view(self):
        a = self.pick()
        shape = self.random.choice([(-1,), (1, -1), self.tensors[a].shape[::-1] or (1,)])
        return lambda lib, t: t.append(t[a].view(*shape))

    def detach(self):
        a, by_data = self.pick(), self.random.random() < 0.5
        return lambda lib, t: t.append(t[a].data if by_data else t[a].detach())

    def target(self):
        """Mostly not a leaf that requires a gradient, which both refuse."""
        a = self.pick(lambda x: not (x.is_leaf and x.requires_grad))
        a = self.pick() if self.random.random() < 0.2 else a
        base = self.theirs[a]._base  # PyTorch protects it as a leaf even when it is gone
        is_held = base is None or any([base is tensor for tensor in self.theirs])
        if not is_held and base.is_leaf and base.requires_grad:
            raise Inapplicable
        return a

    def assign(self):
        a = self.target()
        key = self.key(self.tensors[a].shape)
        shape = values(self.tensors[a])[key].shape
        b, scale = self.pick(), self.array(shape)

        def step(lib, t):
            t[a][key] = saved(t[b]).sin().mean() * make(lib, scale)

        return step

    def recur(self):
        """Several writes to one buffer, each of which reads it."""
        a, b = self.target(), self.pick()
        if not self.tensors[a].ndim:
            raise Inapplicable
        rows = [self.random.randrange(len(self.tensors[a])) for _ in range(4)]

        def step(lib, t):
            for row in rows:
                t[a][row] = (saved(t[a][row - 1]) * saved(t[b]).mean()).sin() + saved(
                    t[a]
                ).cos().mean()

        return step

    def update(self):
        a = self.target()
        b, key = self.pick(), self.random.choice([None, self.basic_key(self.tensors[a].shape)])

        def step(lib, t):
            value = saved(t[b]).mean().cos()
            if key is None:
                t[a].mul_(value)
            elif lib is torch:  # whose `+=` can mistake a view for a leaf
                t[a][key].add_(value)
            else:
                t[a][key] += value

        return step

    def lone_leaf(self):
        """PyTorch works a view's history out again from its base, wrongly if that has changed."""
        a = self.pick(lambda x: x.is_leaf)
        own = self.theirs[a]
        if own._base is not None or any([x._base is own for x in self.theirs]):
            raise Inapplicable
        return a

    def set_data(self):
        a = self.lone_leaf()
        b = self.pick(lambda x: x.shape == self.tensors[a].shape)
        return lambda lib, t: setattr(t[a], "data", t[b])

    def get_grad(self):
        a = self.pick(lambda x: x.is_leaf and x.grad is not None)
        return lambda lib, t: t.append(t[a].grad)

    def set_grad(self):
        a = self.pick(lambda x: x.is_leaf)
        if self.random.random() < 0.4:
            return lambda lib, t: setattr(t[a], "grad", None)
        array = self.array((2, *self.tensors[a].shape))

        def step(lib, t):
            t.append(make(lib, array))
            t[a].grad = t[-1][1].detach()

        return step

    def freeze(self):
        a = self.lone_leaf()
        return lambda lib, t: t[a].requires_grad_(not t[a].requires_grad)

    def backward(self):
        a = self.pick(lambda x: x.requires_grad)
        seed = self.array(self.tensors[a].shape)
        return lambda lib, t: t[a].backward(make(lib, seed), retain_graph=True)

    def deepcopy(self):
        a, b = [self.pick(lambda x: x.is_leaf and (x.grad is None or x.grad.is_leaf)) for _ in "ab"]
        return lambda lib, t: t.extend(copy.deepcopy([t[a], t[b]]))

    def drop(self):
        a = self.pick()
        if len(self.tensors) < 3:
            raise Inapplicable
        return lambda lib, t: t.pop(a)


WEIGHTS = {
    **{"new": 2, "compute": 5, "subscript": 3, "reshape": 1, "view": 1, "detach": 1},
    **{"assign": 4, "recur": 2, "update": 4, "set_data": 1, "get_grad": 1, "set_grad": 1},
    **{"freeze": 2, "backward": 6, "deepcopy": 1, "drop": 2},
}
WRITES = {"assign", "recur", "update"}


def take(library, tensors, step, records):
    with contextlib.nullcontext() if records else library.no_grad():
        step(library, tensors)


def replayed(history):
    tensors = []
    for step, records in history:
        take(torch, tensors, step, records)
    return tensors


def layout(shape, strides, itemsize=1):
    return [stride // itemsize for size, stride in zip(shape, strides, strict=True) if size > 1]


def is_dense(tensor):
    return tensor.permute(sorted(range(tensor.ndim), key=tensor.stride)[::-1]).is_contiguous()


def compare(our_tensors, their_tensors, has_written):
    """Whether the walk can go on: a recorded write may close the gaps of a view with no base."""
    pairs = list(zip(our_tensors, their_tensors, strict=True))
    for ours, theirs in pairs.copy():
        assert (ours.requires_grad, ours.is_leaf) == (theirs.requires_grad, theirs.is_leaf)
        if ours.is_leaf:
            assert (ours.grad is None) == (theirs.grad is None)
            pairs += [] if ours.grad is None else [(ours.grad, theirs.grad)]
    goes_on = True
    for ours, theirs in pairs:
        np.testing.assert_allclose(values(ours), values(theirs), rtol=1e-9, atol=1e-11, strict=True)
        if layout(ours.shape, ours.strides, 8) != layout(theirs.shape, theirs.stride()):
            assert has_written and not is_dense(theirs)
            goes_on = False
    return goes_on


def attempt(library, tensors, step, records):
    """Why the step was refused, if it was."""
    refusal = om.OpError if library is om else RuntimeError
    try:
        take(library, tensors, step, records)
    except refusal as error:
        return str(error)
    return None


def walk(seed, counts):
    ours, theirs, history, names = [], [], [], []
    steps = Steps(seed, ours, theirs)
    for number in range(STEPS):
        (name,) = steps.random.choices(list(WEIGHTS), list(WEIGHTS.values()))
        name = "new" if number < 2 else "drop" if len(ours) > MOST_TENSORS else name
        try:
            step = getattr(steps, name)()
        except Inapplicable:
            continue
        records = name not in WRITES | {"compute", "subscript"} or steps.random.random() < 0.75
        names.append(name if records else f"{name} under no_grad")
        try:
            refusal, objection = (
                attempt(om, ours, step, records),
                attempt(torch, theirs, step, records),
            )
            if objection and not refusal:
                # A leaf that was frozen and then written to has no gradient left to get wrong.
                assert "moved into the graph interior" in objection, objection
                return
            if refusal:
                assert objection or DOCUMENTED.search(refusal), refusal
                theirs[:] = replayed(history)  # since a refused step must have changed nothing
            else:
                history.append((step, records))
            counts[name]["both raise" if objection else "raises" if refusal else "matches"] += 1
            if not compare(ours, theirs, records and name in WRITES):
                return
        except AssertionError as error:
            raise AssertionError(f"walk {seed}, after {', '.join(names)}: {error}") from error


def test_each_step_matches_pytorch_or_raises():
    counts = collections.defaultdict(collections.Counter)
    for seed in range(WALKS):
        walk(seed, counts)
    assert sum([count.total() for count in counts.values()]) > 0.8 * WALKS * STEPS
    for name in WEIGHTS:
        matches, raises = counts[name]["matches"], counts[name]["raises"]
        allowed = 0.2 if name in WRITES | {"backward"} else 0
        assert matches >= 50 and raises <= allowed * (matches + raises), (name, counts[name])
