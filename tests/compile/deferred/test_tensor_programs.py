"""Random programs on Tensors, with views, writes and backward passes, compiled against plain."""

import random

import numpy as np
from numpy.testing import assert_allclose

import opmill as om

EXPRESSIONS = """
    A + B; A * B; A - 0.5; 2 * A; A.tanh(); A.sin() * k; A / (2 + B * B); A @ B; A.T; A.T.clone()
    A[::-1]; A[[2, 0, 1]]; A.detach(); A.clone(); A.softmax(0); A.sum(0, True).expand(3, 3)
    A.cumsum(1); A * B.mean(); om.where(A > 0, A, B); A.reshape(9).view(3, 3); A.contiguous()
    A.add(B, alpha=k)
    om.stack(A.unbind(1)); A * A.sum().item(); A.float().double(); om.linear(A, B, B[0]); A * array
    A.sort().values; om.dropout(A, 0.3); om.mse_loss(A, B, reduction='none'); A[...]; A.relu()
"""
STATEMENTS = """
    A += B; A *= k; A.mul_(B); A.sin_(); A[0] = B[1]; A[1:] += 1; A.copy_(B)
    A.addcmul_(B, B, value=k); A.sum().backward(retain_graph=True); p.grad = None
    om.add(A, B, out=A); A.data.sub_(0.1); array += 1
"""


def forms(text):
    return [form.strip() for line in text.split("\n") for form in line.split(";") if form.strip()]


def outcome(lines, wrap):
    """All that two calls, and a backward pass after each, leave to be seen."""
    rng, scope, seen = np.random.default_rng(0), {"om": om}, []
    exec("\n    ".join(["def f(p, q, c, array, k):", *lines]), scope)
    p, q, c = [om.tensor(rng.uniform(-1, 1, (3, 3)), requires_grad=k < 2) for k in range(3)]
    f, array = wrap(scope["f"]), np.ones((3, 3))
    om.manual_seed(0)
    for k in (0.5, 0.75):
        results = f(p, q, c, array, k)
        assert {type(x) for x in (*results, p, q, c)} == {om.Tensor}
        seen.append([x.requires_grad for x in results])
        if any(seen[-1]):
            sum([(x * x).sum() for x in results]).backward(retain_graph=True)
        tensors = [*results, p, q, c, *[x.grad for x in (p, q)]]
        seen += [np.nan if x is None else np.array(x.detach()) for x in tensors]
        arrays = [x._array for x in (*results, p, q, c)]
        seen.append([np.shares_memory(a, b) for a in arrays for b in arrays])
    return seen


def draw(seed):
    chance, lines, names = random.Random(seed), [], ["p", "q", "c"]
    while len(lines) < 9:
        is_statement = chance.random() < 0.35
        form = chance.choice(forms(STATEMENTS if is_statement else EXPRESSIONS))
        line = form.replace("A", chance.choice(names[-5:])).replace("B", chance.choice(names))
        known = names if is_statement else [*names, f"v{len(lines)}"]
        line = line if is_statement else f"{known[-1]} = {line}"
        line = f"with om.no_grad(): {line}" if chance.random() < 0.2 else line
        last = f"return {known[-1]}, {chance.choice(known)}"
        try:
            expected = outcome([*lines, line, last], lambda f: f)
        except om.OpError:
            continue
        lines, names, program = [*lines, line], known, ([*lines, line, last], expected)
    return program


def check(seed, pure):
    lines, expected = draw(seed)
    try:
        for got, wanted in zip(outcome(lines, om.compile(pure=pure)), expected, strict=True):
            assert_allclose(got, wanted, 1e-5, 1e-7)
    except Exception as error:
        if not (pure and "item()" in "".join(lines) and "pure=True" in str(error)):
            raise AssertionError(f"seed {seed}: {'; '.join(lines)}: {error!r:.300}") from error


def test_a_program_gives_what_the_plain_one_gives(pure):
    for seed in (*range(15), 56, 66, 153):
        check(seed, pure)
