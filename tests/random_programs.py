"""Seeded random programs over ops: pointwise chains, views, broadcasts, reductions and kernels."""

import math
from dataclasses import dataclass

import numpy as np

import opmill as om

SMOOTH = [om.tanh, om.sin, om.neg, om.abs, om.relu, om.sigmoid, om.clone, om.softsign]
BINARY = [om.add, om.sub, om.mul, om.maximum, om.minimum, om.hypot]
FOLDS = [om.sum, om.mean, om.amax, om.amin, om.logsumexp]
LARGEST = 350_000
SIZES = [1, 2, 3, 5, 8, 17, 33, 40, 70]


@dataclass
class Known:
    """`is_exact` if no sum lies behind it, so that a jump cannot magnify a rounding."""

    array: np.ndarray
    is_exact: bool


class RandomProgram:
    """Calling it with `inputs`, or with other values like them, gives a tuple."""

    def __init__(self, seed, length=14, dtypes=(np.float32, np.float64)):
        self.rng = rng = np.random.default_rng(seed)
        self.dtype = dtypes[rng.integers(len(dtypes))]
        shape = tuple(map(int, rng.choice(SIZES, rng.integers(1, 4))))
        self.inputs = [self._input(shape, at > 0) for at in range(rng.integers(1, 4))]
        self.known = [Known(x, True) for x in self.inputs]
        self.steps, self.scale = [], 1.0  # the largest sum of magnitudes
        kinds = [self._unary, self._binary, self._view, self._fold, self._jump, self._kernel]
        while len(self.steps) < length:
            kinds[rng.choice(6, p=[0.15, 0.36, 0.2, 0.15, 0.07, 0.07])]()
        last = len(self.known) - 1
        self.outputs = sorted({last, *map(int, rng.integers(len(self.inputs), last, 2))})

    def __call__(self, *inputs):
        values = list(inputs)
        for function, operands in self.steps:
            values.append(function(*[values[at] for at in operands]))
        return tuple([values[at] for at in self.outputs])

    def check(self, results):
        for at, got in zip(self.outputs, results, strict=True):
            want, is_exact = self.known[at].array, self.known[at].is_exact
            assert (got.shape, got.dtype) == (want.shape, want.dtype)
            if is_exact:
                np.testing.assert_array_equal(got, want)
            else:
                floats = [x.array for x in self.known if x.array.dtype.kind == "f"]
                scale = max([np.abs(x).max(initial=self.scale) for x in floats])
                error = 30 * max([np.finfo(x.dtype).eps for x in floats]) * scale
                np.testing.assert_allclose(got, want, rtol=0, atol=error)

    def _pick(self, items):
        return items[self.rng.integers(len(items))]

    def _input(self, shape, may_broadcast):
        if may_broadcast and self.rng.random() < 0.5:
            shape = tuple([self._pick([1, n, n]) for n in shape])[
                self.rng.integers(len(shape) + 1) :
            ]
        order = self.rng.permutation(len(shape)) if self.rng.random() < 0.25 else range(len(shape))
        array = self.rng.uniform(-1, 1, [shape[a] for a in order]).astype(self.dtype)
        return array.transpose(np.argsort(order))

    def _operand(self):
        """Mostly a recent one, so that chains form."""
        floats = [at for at, x in enumerate(self.known) if x.array.dtype.kind == "f"]
        at = self._pick(floats[-3:] if self.rng.random() < 0.7 else floats)
        return at, self.known[at].array

    def _add(self, function, *operands, is_exact=True):
        shapes = [(1,) * 8 + self.known[at].array.shape for at in operands]
        if math.prod(map(max, zip(*[s[-8:] for s in shapes], strict=True))) > LARGEST:
            return
        try:
            array = function(*[self.known[at].array for at in operands])
        except om.OpError:
            return
        if array.size <= LARGEST and np.abs(array.astype(float)).max(initial=0) < 1e3:
            is_exact &= all([self.known[at].is_exact for at in operands])
            self.steps.append((function, operands))
            self.known.append(Known(array, is_exact))

    def _unary(self):
        number, (at, _) = float(self.rng.uniform(0.3, 1.2)), self._operand()
        others = [
            lambda x: om.mul(x, number),
            lambda x: om.sub(number, x),
            lambda x: om.pow(x, 2),
            lambda x: om.clamp(x, -number, number),
            lambda x: om.log(om.add(om.abs(x), 1 + number)),
            lambda x: om.leaky_relu(x, number),
            lambda x: om.astype(x, np.float64),
            lambda x: om.add(om.zeros_like(x), x, alpha=number),
        ]
        self._add(self._pick(SMOOTH + others), at)

    def _binary(self):
        self._add(self._pick(BINARY), self._operand()[0], self._operand()[0])

    def _view(self):
        at, x = self._operand()
        if not x.ndim:
            return self._add(lambda x: om.expand(x, (3, 5)), at)
        dim, order = int(self.rng.integers(x.ndim)), tuple(map(int, self.rng.permutation(x.ndim)))
        n, place = x.shape[dim], int(self.rng.integers(max(1, x.shape[dim])))
        factor = self._pick([k for k in range(1, n + 1) if not n % k] or [1])
        views = [
            lambda x: om.permute(x, order),
            lambda x: om.unsqueeze(x, dim),
            lambda x: om.select(x, dim, place),
            lambda x: om.narrow(x, dim, place, n - place),
            lambda x: om.sub(om.narrow(x, dim, 1, n - 1), om.narrow(x, dim, 0, n - 1)),
            lambda x: (
                om.mul(om.unsqueeze(x, dim), om.unsqueeze(x, dim + 1)) if n < 99 else om.neg(x)
            ),
            lambda x: om.mul(*om.chunk(x, 2, dim)[:2]) if n > 1 else om.neg(x),
            lambda x: om.unflatten(x, dim, (factor, -1)),
            lambda x: om.flatten(x, dim),
            lambda x: om.reshape(x, (math.prod(x.shape),)),
            lambda x: om.diagonal(x),
            lambda x: om.unfold_dim(x, dim, 2, 1),
        ]
        self._add(self._pick(views), at)

    def _fold(self):
        at, x = self._operand()
        dims = [a for a in range(x.ndim) if self.rng.random() < 0.5] or None
        keepdim, fold = self.rng.random() < 0.7, self._pick(FOLDS)
        if self.rng.random() < 0.2:
            fold = lambda x, dims, keepdim: om.var_mean(x, dims, False, keepdim)[len(dims) % 2]  # noqa: E731
        dims = dims or list(range(x.ndim))
        if fold is om.sum:
            self.scale = np.abs(x).sum(tuple(dims)).max(initial=self.scale)
        self._add(lambda x: fold(x, dims, keepdim), at, is_exact=fold in (om.amax, om.amin))
        if keepdim and self.rng.random() < 0.6:
            self._add(self._pick(BINARY), at, len(self.known) - 1)

    def _jump(self):
        (at, x), (other, _) = self._operand(), self._operand()
        dim = self._pick([None, *range(x.ndim)])
        jumps = [
            lambda x, y: om.where(om.gt(x, y), x, om.mul(y, 0.5)),
            lambda x, y: om.astype(om.argmax(om.floor(om.add(x, y)), dim), x.dtype),
            lambda x, y: om.astype(om.count_nonzero(om.lt(x, 0.25), dim), x.dtype),
            lambda x, y: om.add(om.remainder(om.astype(om.mul(x, 9), np.int32), 4), y),
            lambda x, y: om.add(
                om.astype(om.mul(om.astype(om.tanh(x), np.float16), 3), x.dtype), y
            ),
        ]
        if self.known[at].is_exact and self.known[other].is_exact:
            self._add(self._pick(jumps), at, other)

    def _kernel(self):
        (at, x), (other, _) = self._operand(), self._operand()
        dim, shift = int(self.rng.integers(max(1, x.ndim))), int(self.rng.integers(-3, 4))
        size = x.shape[dim] if x.ndim else 0
        kernels = [
            lambda x, y: om.cat([x, om.add(x, y), x], dim),
            lambda x, y: om.stack([om.sin(x), x], dim),
            lambda x, y: om.add(om.roll(x, shift, dim), om.roll(x, 1, 0)),
            lambda x, y: om.mul(om.flip(x, [dim]), y),
            lambda x, y: om.softmax(x, dim),
            lambda x, y: om.pad(om.sin(x), (1, 2), value=0.5),
            lambda x, y: om.slice_scatter(x, om.cos(om.narrow(x, dim, 0, size - 1)), dim, 1),
            lambda x, y: om.select_scatter(om.neg(x), om.select(y, dim, 0), dim, -1),
        ]
        self._add(self._pick(kernels), at, other)
