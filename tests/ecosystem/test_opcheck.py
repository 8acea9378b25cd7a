"""`torch.library.opcheck` on a call of every public entry."""

import contextlib
import inspect
from functools import partial

import numpy as np
import pytest
import torch

import opmill as om
import opmill.torch
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Derivative
from opmill_codegen.samples import samples
from opmill_ops import _ops
from opmill_runtime import dtypes

pytestmark = pytest.mark.filterwarnings("ignore:::torch")

OPS = check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
OF_FORM = ("test_schema", "test_autograd_registration", "test_faketensor")


def rising(low, _, tensor):
    """Between `low` and `low + 1` if floating, and otherwise `low`."""
    values = np.linspace(low + 0.1, low + 0.9, int(np.prod(tensor.shape)))
    return values.reshape(tensor.shape).astype(tensor.dtype.numpy)


def positive_definite(_, tensor):
    identity = np.eye(tensor.shape[-1]).astype(tensor.dtype.numpy)
    return rising(0, _, tensor) + len(identity) * identity


# Values in the domain of the ops for which the usual ones give NaN, which opcheck cannot compare.
VALUES = {
    "acosh": partial(rising, 1),
    "zeta": partial(rising, 1),
    "logdet": positive_definite,
    "linalg_cholesky_ex": positive_definite,
}


def first_differentiable(op, names):
    """The first argument, unless the entry's formulas give it no gradient."""
    if isinstance(op.entry.grad, Derivative):
        return None if op.entry.grad is Derivative.NONE else next(iter(names), None)
    targets = {target for formula in op.entry.grad for target in formula.targets}
    return next((name for name in names if name in targets), None)


def fullest_call(op):
    """Of the sampled calls that compute, the arguments of the one with the fewest tiny tensors."""
    function, calls = getattr(_ops, op.entry.name), []
    for sample in samples(op, accepted=40):
        args, kwargs = sample.call.bind(VALUES.get(op.entry.name, partial(rising, 0)))
        if op.entry.name == "repeat_interleave":
            kwargs.pop("output_size", None)  # the sum of the counts, which a sample cannot know
        with contextlib.suppress(om.OpError):
            function(*args, **kwargs)
            calls.append(inspect.signature(function).bind(*args, **kwargs))
    calls = [call for call in calls if not call.arguments.get("inplace")]
    return max(
        calls, key=lambda c: min([getattr(a, "size", 4) for a in c.arguments.values()] + [4])
    )


def for_torch(value, records):
    if isinstance(value, str):
        return getattr(torch, value) if value in dtypes.BY_NAME else value
    if isinstance(value, np.ndarray):
        tensor = torch.tensor(value.astype("c16" if value.dtype.kind == "c" else "f8"))
        tensor = tensor.to(getattr(torch, value.dtype.name))
        return tensor.requires_grad_(
            records and (tensor.is_floating_point() or tensor.is_complex())
        )
    if isinstance(value, (list, tuple)):
        return [for_torch(item, records) for item in value]
    return getattr(torch, np.dtype(value).name) if isinstance(value, (type, np.dtype)) else value


@pytest.mark.parametrize(
    "op", [op for op in OPS if op.entry.name[0] != "_"], ids=lambda op: op.entry.name
)
def test_opcheck(op):
    name, _, form = op.entry.name.partition("__")
    call, arguments = fullest_call(op), {}
    for key, value in call.arguments.items():
        parameter = call.signature.parameters[key]
        is_gathered = parameter.kind is inspect.Parameter.VAR_POSITIONAL
        is_one_list = is_gathered and len(value) == 1 and isinstance(value[0], (list, tuple))
        records = key == first_differentiable(op, call.arguments)
        arguments[key] = for_torch(value[0] if is_one_list else value, records)
        is_list = is_gathered or parameter.annotation != "Int"
        if key in ("shape", "size", "sizes") and is_list and parameter.default is not None:
            arguments[key] = np.ravel(arguments[key]).tolist()
    custom = getattr(opmill.torch.register(getattr(_ops, name)), form or "default")
    # The remaining check compares the values of two runs, which these leave unspecified.
    only = {"test_utils": OF_FORM} if name in ("empty", "empty_like") else {}
    assert set(torch.library.opcheck(custom, (), arguments, **only).values()) == {"SUCCESS"}
