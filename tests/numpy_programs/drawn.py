"""Random NumPy programs, with views and writes."""

import random

import numpy as np

# A and B are values that the program already has. A step that NumPy refuses is drawn again.
EXPRESSIONS = """
    A + B; A - B; A * B; A / (2 + B * B); A @ B; -A; abs(A); A ** 2; (1.5 + A * A) ** B; 2 * A
    0.5 - A; 2.0 ** A; A * np.float32(1.5); np.float64(0.5) + A; A + np.arange(3); A * [1, 2, 3]
    np.ones(3, np.float32) * A; np.sin(A); np.tanh(A); np.exp(-A * A); np.log1p(A * A)
    np.hypot(A, 1); np.maximum(A, B); np.logaddexp(A, B); np.arctan2(A, 2); np.cbrt(A + 9)
    A.sum(); A.sum(0); A.mean(-1, keepdims=True); A.var(); A.std(0, ddof=1); A.max(0); A.min()
    np.prod(np.tanh(A), -1); A.cumsum(); np.cumprod(np.cos(A), -1); np.median(A, 0); np.ptp(A)
    np.percentile(A, 30); np.average(A, -1, np.arange(3) + 1); np.nanmean(A); np.linalg.norm(A + 3)
    A.T; A.reshape(-1); A.reshape(3, -1); A.ravel(); A.flatten(); A.transpose(1, 0); A.squeeze()
    A.swapaxes(0, -1); A.copy(); A.astype(np.float64); A.astype(A.dtype, copy=False); np.flip(A)
    np.expand_dims(A, 0); A.diagonal(); np.split(A, [1])[1]; np.einsum('ij->ji', A); np.rot90(A)
    A[0]; A[-1]; A[1:]; A[::-1]; A[..., 0]; A[:, None]; A[0, 1]; A[1, ...]; A[..., ::2]; A[[0, 0]]
    A[0, ..., [1, 0]]; A[[0, 1], None, [1, 0]]; A[:, [True, False, True]]; A.flat[1]; A.item(0) * B
    A.ravel()[A.argmax()]; np.where(A > 0.1, A, B); np.clip(A, -0.5, 0.7); (A > 0.1) * B
    np.sort(A); np.roll(A, 1); np.tile(A, 2); A.repeat(2, 0); np.pad(A, 1, 'reflect'); np.diff(A)
    np.stack([A, B]); np.concatenate([A, B]); np.hstack([A, 1.0]); np.outer(A, B); np.dot(A, B)
    np.trace(A); np.einsum('...i,...i', A, B); np.cross(A, B); np.take(A, [0, 1]); np.tril(A)
    np.interp(A, [-2, 0.13, 2], [1, 0, 3]); np.polyval([0.1, 0.2, 1], A); np.convolve(A, B)
    np.trapezoid(A); np.gradient(A, axis=0); np.zeros_like(A); np.full_like(A, 0.3); sum(A)
    np.add.outer(A, B); np.maximum.accumulate(A); np.zeros((2, 3), like=np.atleast_1d(A))
"""
WRITES = """
    A += B; A *= 0.5; A -= B.sum(); A[0] = B; A[...] = B; A[1:] = A[:-1]; A[-1] += B
    A[..., ::-1] *= B; A[[0, 1, 0]] = B; A[[0, 1]] += 1; A.T[0] = B; A.reshape(-1)[1] = B.mean()
    A.fill(0.25); A.sort(); np.add(A, B, out=A); np.sin(B, out=A); np.add.at(A, [0, 0], B)
    np.multiply(A, B, out=A, where=[True, False, True]); B.sum(0, out=A); np.copyto(A, B)
    np.fill_diagonal(A, B.max()); A.flat[::2] = B.min(); A[0] = [B.sum(), 1, 2]; A[0, 1] = B.sum()
"""


def forms(text):
    return [form.strip() for line in text.split("\n") for form in line.split(";") if form.strip()]


def compiled(lines):
    scope = {"np": np}
    exec("\n    ".join(["def program(v0):", *lines]), scope)
    return scope["program"]


def is_tame(values):
    return all(
        isinstance(x, (np.ndarray, np.generic))
        and x.dtype.kind == "f"
        and 0 < x.size < 100
        and (np.abs(x) < 30).all()
        for x in values
    )


def draw(seed):
    """A program's lines, and its argument. The result depends on every value that it has made."""
    chance = random.Random(seed)
    shape, dtype = chance.choice([(3,), (2, 3), (3, 3), (2, 2, 3)]), chance.choice("ddf")
    x = np.random.default_rng(seed).uniform(-1, 1, shape).astype(dtype)
    lines, names, values = [], ["v0"], [x]
    while len(lines) < 10:
        writes = chance.random() < 0.08 or len(lines) in (5, 8)
        form = chance.choice(forms(WRITES if writes else EXPRESSIONS))
        target = chance.choice(names[-4:])
        step = form.replace("A", target).replace("B", chance.choice(names))
        if writes and form.startswith("A.") and np.isscalar(values[names.index(target)]):
            continue  # NumPy writes to a copy of a scalar, where a traced one raises
        known = names if writes else [*names, f"v{len(names)}"]
        step = step if writes else f"{known[-1]} = {step}"
        try:
            found = compiled([*lines, step, f"return [{', '.join(known)}]"])(x.copy())
        except (ValueError, TypeError, IndexError, AttributeError, Warning):
            continue
        if is_tame(found):
            lines, names, values = [*lines, step], known, found
    rest = " + ".join([f"np.sum(np.sin({name} + {at}))" for at, name in enumerate(names[:-1])])
    return [*lines, f"return {names[-1]} + ({rest}).astype({names[-1]}.dtype)"], x
