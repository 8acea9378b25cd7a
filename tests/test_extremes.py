"""Every op, on valid calls with some arguments made absurd: it gives a result or an opmill error.

Each op runs in a process of its own, so that a signal or a hang is reported with its call.
"""

import os
import random
import resource
from pathlib import Path

import numpy as np
import pytest

import opmill as om
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.conformance.isolation import isolated
from opmill_codegen.lint.check import check_schema
from opmill_codegen.samples import samples
from opmill_ops import _ops
from opmill_runtime import dtypes
from opmill_runtime.errors import RuleError

OPS = check_schema(BUILTIN_SCHEMA.resolve(), is_builtin=True, search=False).ops
CALLS = int(os.environ.get("OPMILL_TEST_CALLS", "250"))
SPARE_BYTES = 128 << 20

INTEGERS = [
    0,
    1,
    -1,
    2,
    -2,
    7,
    65,
    2**31 - 1,
    2**31,
    -(2**31),
    2**32 + 1,
    2**62,
    2**63 - 1,
    -(2**63),
]
FLOATS = [0.0, -0.0, 0.5, -1.5, 1e-320, 1e-30, 3e38, 1e308, -1e308, np.inf, -np.inf, np.nan]
STRANGERS = [None, "", "?", (), [[1]], 2**64, 1j, True, np.ones(2), object()]


def _values(rng, shape, dtype):
    """Small ones, as indices must be, and now and then the dtype's extremes."""
    pool = [0, 1, 0, 2]
    if rng.random() < 0.4 and dtype.kind != dtypes.BOOL:
        pool += [dtype.lowest, dtype.highest, max(dtype.lowest, -1)]
        pool += FLOATS * (dtype.kind == dtypes.FLOATING)
    return np.array(rng.choices(pool, k=int(np.prod(shape)))).astype(dtype.numpy).reshape(shape)


def _array(rng, shape, dtype):
    array = _values(rng, shape, dtype)
    match rng.randrange(9):
        case 0:
            return array.T.copy().T
        case 1:
            return array[(*[slice(None, None, -1)] * array.ndim, ...)]
        case 2 if array.size:
            return np.broadcast_to(array[(0,) * array.ndim], shape)
        case 3 if dtype is not dtypes.bfloat16:
            return array.astype(array.dtype.newbyteorder())
        case 4:
            return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(shape)
    return array


def _reshaped(rng, array):
    shape, dtype = list(array.shape), dtypes.from_numpy("", array.dtype)
    match rng.randrange(6):
        case 0:
            dtype = rng.choice(dtypes.ALL)
        case 1:
            shape.insert(rng.randint(0, len(shape)), rng.choice([0, 1, 3]))
        case 2:
            shape = [1] * (64 - len(shape)) + shape
        case 3 if shape:  # no elements, and an axis too long to loop over
            at = rng.randrange(len(shape))
            shape[at - 1], shape[at] = 2**40, 0
        case _ if shape:
            shape[rng.randrange(len(shape))] = rng.choice([0, 1, 2, 33, 70])
    return _array(rng, tuple(shape), dtype)


def _absurd(rng, value):
    if rng.random() < 0.08:
        return rng.choice(STRANGERS)
    if isinstance(value, np.ndarray):
        return _reshaped(rng, value) if rng.random() < 0.9 else rng.choice(INTEGERS + FLOATS)
    if isinstance(value, (tuple, list)) and value:
        items = list(value) + list(value[:1]) * (rng.random() < 0.2)
        at = rng.randrange(len(items))
        items[at] = _absurd(rng, items[at])
        return items
    if isinstance(value, bool):
        return not value
    return rng.choice(
        FLOATS
        if isinstance(value, float)
        else INTEGERS
        if isinstance(value, int)
        else INTEGERS + FLOATS
    )


def _show(value):
    if isinstance(value, np.ndarray):
        return f"{value.dtype}{list(value.shape)}{value.ravel()[:6].tolist()}"
    return f"[{', '.join(map(_show, value))}]" if isinstance(value, list) else repr(value)


def _limit_memory():
    """So that a huge result fails at once. AddressSanitizer has a limit of its own."""
    if "ASAN_OPTIONS" not in os.environ:
        used = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (used + SPARE_BYTES,) * 2)


def _try_calls(op, note):
    rng, function = random.Random(op.entry.name), getattr(_ops, op.entry.name)
    valid = samples(op, accepted=40)
    np.seterr(all="ignore")
    om.set_num_threads(1)
    _limit_memory()
    for _ in range(CALLS):
        args, kwargs = rng.choice(valid).call.bind(lambda _, t: _array(rng, t.shape, t.dtype))
        places = [*((args, at) for at in range(len(args))), *((kwargs, name) for name in kwargs)]
        for holder, key in rng.sample(places, min(len(places), rng.choice([0, 1, 1, 1, 2]))):
            holder[key] = _absurd(rng, holder[key])
        text = ", ".join([*map(_show, args), *(f"{k}={_show(v)}" for k, v in kwargs.items())])
        note(f"{op.entry.name}({text})")
        try:
            function(*args, **kwargs)
        except RuleError:
            raise  # an opmill error, but one that blames the schema
        except (om.OpError, MemoryError):
            pass


@pytest.mark.parametrize(
    "op", [op for op in OPS if op.entry.name[0] != "_"], ids=lambda op: op.entry.name
)
def test_no_call_kills_or_hangs(op):
    assert dtypes.bfloat16.numpy  # imported here once, not in each process
    ending = isolated(lambda note: _try_calls(op, note), seconds=3)
    if ending.death:
        pytest.fail(f"{ending.last_note}: {ending.death}", pytrace=False)
