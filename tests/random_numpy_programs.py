"""Seeded random NumPy functions, as text, that write to their arguments and through views.

Every value is a small whole number or wraps round, so each result has to be exact.
"""

import math

import numpy as np

DTYPES = ["f4", "f8", "f8", "i8", "i4", "i2", "u1", "i1", "u8", ">f8", ">i4"]
SIZES = [1, 2, 3, 4, 6, 6, 17, 17, 40, 70]
LARGEST, GREATEST = 60_000, 2**20

UNARY = [
    *["-{x}", "abs({x})", "{x} * {k}", "{k} - {x}", "{x} ** 2", "{x} % {k}", "{x} // {k}"],
    *["{x} * s", "s - {x}", "np.minimum({x}, s)", "{x}.clip(1, {k})", "np.sign({x})"],
    *["{x}.copy()", "np.zeros_like({x})", "np.full_like({x}, {k})", "{x} > {k}", "~{x}"],
    *["{x} << 1", "{x}.astype('f8')", "({x} % 50).astype('i4')"],
]
BINARY = [
    *["{x} + {y}", "{x} - {y}", "{x} * {y}", "{x} ^ {y}", "{x} & {y}", "{x} <= {y}"],
    *["np.maximum({x}, {y})", "np.where({x} > {y}, {x}, {k})", "{x} * {k} + {y}"],
]
VIEWS = [
    *["{x}[{key}]", "{x}[{key}]", "{x}.T", "{x}[None]", "{x}[..., None]", "np.flip({x}, {a})"],
    *["np.swapaxes({x}, 0, {a})", "{x}[1:] - {x}[:-1]", "{x}.copy().reshape(-1)"],
    *["{x}.copy().reshape(-1, {k})", "np.broadcast_to({x}, (2, *{x}.shape))"],
]
FOLDS = [
    *["{x}.sum({a})", "{x}.sum()", "{x}.max()", "{x} - {x}.min({a}, keepdims=True)"],
    *["{x}.argmax({a})", "{x}.argmin()", "({x} > 0).any({a})", "({x} * {y}).sum({a})"],
]
KERNELS = [
    *["np.roll({x}, {k}, {a})", "np.roll({x}, -1, {a}) + {y}", "np.pad({x}, ({k}, 1))"],
    *["np.concatenate([{x}[{key}], {y}], {a})", "np.stack([{x}, {x} + {y}], {a})"],
    *["np.cumsum({x}, {a})", "np.diff({x}, axis={a})", "np.sort({x}, {a})"],
    "{x} @ np.ones({x}.shape[-1:], {x}.dtype)",
]
WRITES = [
    *["{x} += {y}", "{x} -= {y} * {k}", "{x} *= {k}", "{x}[...] = {y}", "{x} -= {x}.max({a})"],
    *["{x} += {x}.T", "{x} += {x}[::-1]", "np.add({x}, {y}, out={x})", "{x} += s"],
]
PART_WRITES = [
    *["{x}[{key}] = {k}", "{x}[{key}] += {y}[{key}]", "{x}[{key}] = {y}[{key}] * 2"],
    *["{x}[1:] = {x}[:-1]", "{x}[:-1] += {x}[1:]", "{x}[{x} > {k}] = 0", "{x}[0] = {x}[-1]"],
]
KINDS = [UNARY, BINARY, VIEWS, FOLDS, KERNELS, WRITES, PART_WRITES]
ODDS = [0.17, 0.22, 0.14, 0.1, 0.1, 0.2, 0.07]


class RandomNumPyProgram:
    """`function` takes `arguments(0)`, or those of any other trial."""

    def __init__(self, seed, length=12):
        self.seed, self.rng = seed, np.random.default_rng(seed)
        self.shape = tuple(map(int, self.rng.choice(SIZES, self.rng.integers(1, 4))))
        self.shape = self.shape[math.prod(self.shape) > LARGEST :]
        dtype = self._pick(DTYPES)
        self.layouts = [
            (self._pick([dtype] * 5 + [self._pick(DTYPES)]), self.rng.integers(8))
            for _ in range(self.rng.integers(1, 4))
        ]
        self.names = [f"v{at}" for at in range(len(self.layouts))]
        header, self.lines = f"def function({', '.join(self.names)}, s):", []
        self.scopes = self._replayed()
        while len(self.lines) < length:
            self._add_line()
        results = ", ".join([self.names[-1], self._pick(self.names), self._pick(self.names)])
        self.text = "\n    ".join([header, *self.lines, f"return {results}"])
        scope = {"np": np}
        exec(self.text, scope)
        self.function = scope["function"]

    def arguments(self, trial):
        rng, arrays = np.random.default_rng([self.seed, trial]), []
        for dtype, layout in self.layouts:
            shape = self.shape[1:] or (1,) if layout == 0 else self.shape
            x = rng.integers(-4, 5, shape).astype(dtype, order="F" if layout == 1 else "C")
            arrays.append(x.repeat(2, -1)[..., ::-2] if layout == 2 else x)
        return [*arrays, trial + 2.0]

    def check(self, compiled):
        for trial in range(3):
            plain, given = self.arguments(trial), self.arguments(trial)
            want, got = [*self.function(*plain), *plain[:-1]], [*compiled(*given), *given[:-1]]
            for x, y in zip(got, want, strict=True):
                assert type(x) is type(y), self.text
                np.testing.assert_array_equal(x, y, self.text, strict=True)
            assert _sharing(got) == _sharing(want), self.text

    def _pick(self, items):
        return items[self.rng.integers(len(items))]

    def _replayed(self):
        scopes = []
        for trial in range(3):
            *arrays, s = self.arguments(trial)
            scopes.append({"np": np, "s": s, **dict(zip(self.names, arrays, strict=False))})
            exec("\n".join(self.lines), scopes[-1])
        return scopes

    def _name(self):
        """Mostly a recent one, so that chains form."""
        return self._pick(self.names[-3:] if self.rng.random() < 0.6 else self.names)

    def _add_line(self):
        kind = KINDS[self.rng.choice(len(KINDS), p=ODDS)]
        is_write, new = kind in (WRITES, PART_WRITES), f"v{len(self.names)}"
        x = self._pick([self._name(), f"v{self.rng.integers(len(self.layouts))}"][: 1 + is_write])
        ndim = max(1, self.scopes[0][x].ndim)
        keys = [":", ":", "1:", ":-1", "1:-1", "::2", "::-1", "0", "-1", "2:2"]
        key = ", ".join([self._pick(keys) for _ in range(self.rng.integers(ndim) + 1)])
        a, k = self.rng.integers(ndim), self.rng.integers(1, 4)
        y = self._name()
        sizes = [(1,) * 8 + self.scopes[0][name].shape for name in (x, y)]
        if math.prod(map(max, *[shape[-8:] for shape in sizes])) > LARGEST:
            return
        line = self._pick(kind).format(x=x, y=y, a=a, k=k, key=key)
        line = line if is_write else f"{new} = {line}"
        try:
            for scope in self.scopes:
                with np.errstate(all="raise"):
                    exec(line, scope)
            is_kept = all([_is_exact(scope[x if is_write else new]) for scope in self.scopes])
        except (ArithmeticError, IndexError, TypeError, ValueError):
            is_kept = False
        if is_kept:
            self.lines.append(line)
            self.names += [new] * (not is_write)
        elif is_write:
            self.scopes = self._replayed()


def _is_exact(x):
    """Whether its sums are exact in any order, and it converts to any dtype that is as wide."""
    is_small = x.dtype.itemsize < 4 or np.abs(x.astype(float)).sum() < GREATEST
    return x.size <= LARGEST and is_small


def _sharing(arrays):
    return [[np.shares_memory(x, y) for x in arrays] for y in arrays]
