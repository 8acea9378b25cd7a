import re
import warnings

import pytest
import torch

from parity.calls import INFOS, Call, dtypes_of, is_inexact
from parity.compare import disagreement
from parity.edges import edge_calls, refilled
from parity.outcomes import (
    isolated,
    opmill_gradients,
    opmill_values,
    torch_gradients,
    torch_values,
)

SHOWN = 6
RECORDED = {torch.float32, torch.float64, torch.complex64, torch.complex128}

torch.set_num_threads(1)  # a pool that has run does not survive a fork


def over(infos):
    names = [f"{i.name}.{i.variant_test_name}".removeprefix("nn.functional.") for i in infos]
    return pytest.mark.parametrize("info", infos, ids=[name.rstrip(".") for name in names])


def calls_of(info, samples):
    torch.manual_seed(0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        calls = [Call.of(info, sample) for sample in samples()]
    return [call for call in calls if call.is_expressible]


def check(faults):
    """Fails with one example of each kind of fault."""
    faults = [fault for fault in faults if fault]
    kinds = {re.sub(r"-?[\d.]+(e[-+]\d+)?|[(\[].*", "", f.split("\n")[1]): f for f in faults[::-1]}
    shown = list(dict.fromkeys([*kinds.values(), *faults[:: 1 + len(faults) // SHOWN]]))[:SHOWN]
    if faults:
        pytest.fail("\n".join([f"{len(faults)} calls disagree:", *shown]), pytrace=False)


def value_fault(call):
    return disagreement(call, opmill_values(call), torch_values(call), torch_values)


def gradient_fault(call, theirs):
    if not isinstance(theirs.results, tuple):
        return None
    return disagreement(call, opmill_gradients(call), theirs, torch_gradients, "gradient")


@over([info for info in INFOS if dtypes_of(info)])
def test_samples(info, dtype_names):
    def samples():
        for dtype in dtypes_of(info, dtype_names):
            for sample in info.sample_inputs("cpu", dtype):
                yield from (sample, sample.noncontiguous())
            if info.reference_inputs_func:
                yield from info.reference_inputs("cpu", dtype)

    check(map(value_fault, calls_of(info, samples)))


@over([info for info in INFOS if info.error_inputs_func])
def test_errors(info):
    calls = calls_of(info, lambda: (error.sample_input for error in info.error_inputs("cpu")))
    check(map(value_fault, [call for call in calls if call.kwargs.get("out") is None]))


@over([info for info in INFOS if dtypes_of(info)])
def test_edges(info):
    dtype = dtypes_of(info)[-1] if torch.float64 not in dtypes_of(info) else torch.float64
    recording = info.supports_autograd and is_inexact(dtype)
    calls = list(edge_calls(calls_of(info, lambda: info.sample_inputs("cpu", dtype, recording))))
    faults, unchecked = [], []
    for call, theirs in zip(calls, isolated(torch_values, calls), strict=True):
        ours = opmill_values(call)
        fault = disagreement(call, ours, theirs, torch_values)
        if fault and isinstance(ours.results, Exception):
            unchecked.append((fault, refilled(call)))
        else:
            faults.append(fault)
    # PyTorch skips many checks on an empty input. opmill may refuse what it refuses at other sizes.
    outcomes = isolated(torch_values, [call for _, call in unchecked])
    faults += [
        f for (f, _), o in zip(unchecked, outcomes, strict=True) if isinstance(o.results, tuple)
    ]
    check(faults)
    calls = [call for call in calls if recording and isinstance(opmill_values(call).results, tuple)]
    check(map(gradient_fault, calls, isolated(torch_gradients, calls)))


@over([info for info in INFOS if info.supports_autograd and RECORDED & set(dtypes_of(info))])
def test_gradients(info, dtype_names):
    def samples():
        for dtype in dtypes_of(info, dtype_names):
            if dtype in RECORDED:
                yield from info.sample_inputs("cpu", dtype, requires_grad=True)

    check(gradient_fault(call, torch_gradients(call)) for call in calls_of(info, samples))
