"""Converted models beside ONNX Runtime and OpenVINO: `python benchmarks/models.py --cache FOLDER`.

Each library runs in a process of its own, in float32, and its results are held to PyTorch's. The
share of peak is of the arithmetic that PyTorch counts, against a bare loop of fused multiply-adds.
"""

from __future__ import annotations

import argparse
import ctypes
import importlib
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from architectures import ARCHITECTURES, HELD_OUT, TUNED, inputs, model

LIBRARIES = ("opmill", "onnxruntime", "openvino")
THREADS = len(os.sched_getaffinity(0))
TOLERANCE = 1e-4
SECONDS = 0.4  # for each figure, in at least three calls

_PEAK = """
typedef float vector __attribute__((vector_size(BYTES)));
float spin(long count, float scale) {
  vector sums[12], total = {0};
  for (int i = 0; i < 12; i++) sums[i] = total + (float)i;
  while (count--) {
    _Pragma("GCC unroll 12") for (int i = 0; i < 12; i++) sums[i] = sums[i] * scale + scale;
  }
  for (int i = 0; i < 12; i++) total += sums[i];
  return total[0];
}
"""


def export(name: str, cache: Path) -> None:
    """Writes what is missing of the package, the ONNX file, and PyTorch's results."""
    import torch
    from torch.nn.attention import SDPBackend, sdpa_kernel
    from torch.utils.flop_counter import FlopCounterMode

    import opmill.torch

    network, example = model(name), tuple(map(torch.from_numpy, inputs(name, 2)))
    names = ["x", "mask"][: len(example)]
    axes = range(len(example))  # text has a mask, and a length that varies too
    if not (cache / name).exists():
        sizes = [dict.fromkeys(axes, torch.export.Dim.DYNAMIC)] * len(example)
        opmill.torch.convert(
            torch.export.export(network, example, dynamic_shapes=sizes), cache / name
        )
    if not (cache / f"{name}.npz").exists():
        sizes = {x: dict(zip(axes, ("batch", "length"), strict=False)) for x in names}
        path = str(cache / f"{name}.onnx")
        torch.onnx.export(
            network, example, path, input_names=names, dynamic_axes=sizes, dynamo=False
        )
        results = {}
        with sdpa_kernel(SDPBackend.MATH), FlopCounterMode(display=False) as counter:
            results["1"] = network(*map(torch.from_numpy, inputs(name, 1))).numpy()
        # Items of a batch do not affect each other, so its first and last stand for it.
        results["16"] = network(*[torch.from_numpy(x[[0, -1]]) for x in inputs(name, 16)]).numpy()
        np.savez(cache / f"{name}.npz", flops=counter.get_total_flops(), **results)


def load(library: str, name: str, cache: Path) -> Callable[..., Any]:
    if library == "opmill":
        sys.path.insert(0, str(cache))
        return importlib.import_module(name).forward  # type: ignore[no-any-return]
    path = cache / f"{name}.onnx"
    if library == "onnxruntime":
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = THREADS, 3
        session = onnxruntime.InferenceSession(path, options)
        names = [x.name for x in session.get_inputs()]
        return lambda *given: session.run(None, dict(zip(names, given, strict=True)))[0]
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    core, requests = openvino.Core(), {}
    settings = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}

    def run(*given: Any) -> Any:
        """It is faster when compiled for one shape."""
        if given[0].shape not in requests:
            network = core.read_model(path)
            network.reshape({at: list(x.shape) for at, x in enumerate(given)})
            requests[given[0].shape] = core.compile_model(
                network, "CPU", settings
            ).create_infer_request()
        return requests[given[0].shape].infer(given, share_inputs=True, share_outputs=True)[0]

    return run


def measure(library: str, name: str, options: argparse.Namespace) -> dict[int, float]:
    """The median seconds at each batch size."""
    function, found = load(library, name, options.cache), {}
    for batch in options.batch:
        given, wanted = inputs(name, batch), np.load(options.cache / f"{name}.npz")[str(batch)]
        error = np.abs(function(*given)[[0, -1]] - wanted).max() / np.abs(wanted).max()
        if not error <= TOLERANCE:
            sys.exit(f"{library} is {error:.1e} from PyTorch on {name} at batch {batch}")
        times: list[float] = []
        while not options.check and (len(times) < 3 or sum(times) < SECONDS):
            start = time.perf_counter()
            function(*given)
            times.append(time.perf_counter() - start)
        found[batch] = statistics.median(times or [0])
    return found


def peak(isa: str | None) -> float:
    """Floating-point operations a second, on all cores."""
    import opmill as om

    width = {"avx512": 64, "avx2": 32}.get(isa or om.get_instruction_set(), 16)
    with tempfile.TemporaryDirectory() as folder:
        flags = ["-O2", "-march=native", "-ffp-contract=fast", "-shared", f"-DBYTES={width}"]
        command = ["cc", *flags, "-o", f"{folder}/peak.so", "-x", "c", "-"]
        subprocess.run(command, input=_PEAK, text=True, check=True)
        spin = ctypes.CDLL(f"{folder}/peak.so").spin
    count, best = 10_000_000, 0.0
    with ThreadPoolExecutor(THREADS) as pool:
        for _ in range(8):
            start = time.perf_counter()
            list(pool.map(spin, [ctypes.c_long(count)] * THREADS, [ctypes.c_float(0.5)] * THREADS))
            best = max(best, THREADS * count * 6 * width / (time.perf_counter() - start))
    return best


def ask(task: str, names: list[str], isa: str | None) -> Any:
    held = {"OPMILL_ISA": isa, "ONEDNN_MAX_CPU_ISA": "AVX2" if isa == "avx2" else "ALL"}
    command = [sys.executable, *sys.argv, "--task", task, "--only", *names]
    environment = os.environ | (held if isa else {})
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True, env=environment)
    return json.loads(done.stdout.splitlines()[-1])


def report(options: argparse.Namespace, names: list[str], times: dict[str, Any]) -> None:
    peers, rate = [x for x in times if x != "opmill"], peak(options.isa)
    print(f"| model | batch | {' | '.join(f'{x}, ms' for x in times)} | speed | share of peak |")
    print("|---" * (len(times) + 4) + "|")
    ratios: dict[str, list[float]] = {"tuned": [], "held out": [], "all": []}
    for name in names:
        flops = float(np.load(options.cache / f"{name}.npz")["flops"])
        for batch in options.batch:
            row = {library: times[library][name][str(batch)] for library in times}
            ours = row.get("opmill", np.nan)
            ratio = min([row[x] for x in peers], default=np.nan) / ours
            for group in ("held out" if name in HELD_OUT else "tuned", "all"):
                ratios[group].append(ratio)
            cells = " | ".join(f"{seconds * 1e3:.2f}" for seconds in row.values())
            label = name + " (held out)" * (name in HELD_OUT)
            share = batch * flops / ours / rate
            print(f"| {label} | {batch} | {cells} | {ratio:.2f}x | {share:.0%} |")
    print(f"\nThe peak is {rate / 1e9:.0f} GFLOPS. Speed is against the faster peer.")
    for group, found in ratios.items():
        if found and peers and "opmill" in times:
            print(f"{group}: {statistics.geometric_mean(found):.2f}x, least {min(found):.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--cache", type=Path, required=True, help="a folder for the exports, which take minutes")
    add("--only", nargs="+", choices=ARCHITECTURES, metavar="MODEL", default=list(ARCHITECTURES))
    add("--tuned", action="store_true", help="leave out the models that are held out")
    add("--batch", nargs="+", type=int, choices=(1, 16), default=[1, 16])
    add("--libraries", nargs="+", choices=LIBRARIES, default=LIBRARIES)
    add("--isa", choices=("avx2", "avx512"), help="ONNX Runtime cannot be held to avx2")
    add("--check", action="store_true", help="check the results, and time nothing")
    add("--task", help=argparse.SUPPRESS)
    options = parser.parse_args()
    names = [name for name in options.only if name in TUNED or not options.tuned]
    if options.task:
        warnings.simplefilter("ignore")
        for name in names if options.task == "export" else ():
            export(name, options.cache)
        measured = () if options.task == "export" else names
        print(json.dumps({name: measure(options.task, name, options) for name in measured}))
        return
    options.cache.mkdir(parents=True, exist_ok=True)
    files = {x: (options.cache / x, options.cache / f"{x}.npz") for x in names}
    if missing := [name for name in names if not all(map(Path.exists, files[name]))]:
        ask("export", missing, None)
    times: dict[str, Any] = {library: {} for library in options.libraries}
    for name in names:  # in turn, since a shared machine's speed drifts
        for library in times:
            times[library] |= ask(library, [name], options.isa)
    if not options.check:
        report(options, names, times)


if __name__ == "__main__":
    main()
