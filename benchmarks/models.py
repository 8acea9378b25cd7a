"""Converted models beside ONNX Runtime and OpenVINO: `python benchmarks/models.py [FILTER]`.

Each library runs in a process of its own, in float32, and its results are held to PyTorch's. The
peers have all their graph optimisations on, and are compiled for each shape. For avx2, AVX-512 is
hidden from both. The share of peak is of the arithmetic that PyTorch counts, against a bare loop of
fused multiply-adds, so Winograd's convolution can exceed it.
"""

from __future__ import annotations

import argparse
import ctypes
import fcntl
import functools
import importlib
import math
import multiprocessing
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np

from architectures import ARCHITECTURES, HELD_OUT, TUNED, inputs, model

LIBRARIES = {"opmill": "opmill", "onnxruntime": "ONNX Runtime", "openvino": "OpenVINO"}
INSTRUCTION_SETS = {"avx512": "avx512f", "avx2": "avx2"}  # and the CPU's flag for each
THREADS = len(os.sched_getaffinity(0))
CPU = Path("/proc/cpuinfo").read_text().split()
CACHE = Path(__file__).parents[1] / "build" / "models"
SPAWN = multiprocessing.get_context("spawn")
TOLERANCE = 1e-4
# The libraries and the peak take turns, since a shared machine's speed drifts.
TURN_SECONDS = 0.05  # and at least one call
ROUNDS = (math.inf, math.inf, 6, *[1.5] * 6)  # each is run unless so many seconds have passed


@functools.cache
def compiled(source: str, *flags: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        options = ["-O3", "-shared", "-fPIC", *flags, "-o", f"{folder}/library.so"]
        subprocess.run(["cc", *options, Path(__file__).with_name(source)], check=True)
        return ctypes.CDLL(f"{folder}/library.so")


def export(name: str, cache: Path) -> None:
    """Writes what is missing of the package, the ONNX file, and PyTorch's results."""
    import torch
    from torch.nn.attention import SDPBackend, sdpa_kernel
    from torch.utils.flop_counter import FlopCounterMode

    import opmill.torch

    warnings.simplefilter("ignore")
    torch.set_num_threads(1)  # the time goes to Python
    network, example = model(name), tuple(map(torch.from_numpy, inputs(name, 2)))
    names = ["x", "mask"][: len(example)]
    axes = range(len(example))  # text has a mask, and a length that varies too
    if not (cache / name).exists():
        sizes = [dict.fromkeys(axes, torch.export.Dim.DYNAMIC)] * len(example)
        program = torch.export.export(network, example, dynamic_shapes=sizes)
        opmill.torch.convert(program, cache / name)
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
        np.savez(cache / "partial.npz", flops=counter.get_total_flops(), **results)
        os.replace(cache / "partial.npz", cache / f"{name}.npz")


def load(library: str, name: str, cache: Path, example: tuple[Any, ...]) -> Callable[..., Any]:
    """A peer is faster when it is compiled for the example's shapes alone."""
    if library == "opmill":
        sys.path.insert(0, str(cache))
        return importlib.import_module(name).forward  # type: ignore[no-any-return]
    path = cache / f"{name}.onnx"
    if library == "onnxruntime":
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = THREADS, 3
        for axis, size in zip(("batch", "length"), example[0].shape, strict=False):
            options.add_free_dimension_override_by_name(axis, size)
        session = onnxruntime.InferenceSession(path, options)
        names = [x.name for x in session.get_inputs()]
        return lambda *given: session.run(None, dict(zip(names, given, strict=True)))[0]
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    core = openvino.Core()
    network = core.read_model(path)
    network.reshape({at: list(x.shape) for at, x in enumerate(example)})
    settings = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}
    request = core.compile_model(network, "CPU", settings).create_infer_request()
    return lambda *given: request.infer(given, share_inputs=True, share_outputs=True)[0]


def settle() -> None:
    """Waits until this process's threads stop spinning, which would slow the next library."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.01)
        if time.process_time() - before < 0.001:
            return


def serve(library: str, name: str, isa: str, cache: Path, pipe: Connection) -> None:
    """Loads and checks the model for each new batch size, and otherwise times a turn."""
    warnings.simplefilter("ignore")
    answers = ctypes.c_long()
    if library == "opmill":
        os.environ["OPMILL_ISA"] = isa
    elif isa == "avx2" and "avx512f" in CPU:
        hiding = compiled("hide_avx512.c")
        if hiding.hide_avx512():
            sys.exit(f"{library} cannot be held to avx2 here, since cpuid cannot be made to fault")
        answers = ctypes.c_long.in_dll(hiding, "answers")
    given: tuple[Any, ...] = ((),)
    while batch := pipe.recv():
        times: list[float] = []
        if not (is_loaded := batch == len(given[0])):
            given, wanted = inputs(name, batch), np.load(cache / f"{name}.npz")[str(batch)]
            function = load(library, name, cache, given)
            error = np.abs(function(*given)[[0, -1]] - wanted).max() / np.abs(wanted).max()
            if not error <= TOLERANCE:
                sys.exit(f"{library} is {error:.1e} from PyTorch on {name} at batch {batch}")
        before = answers.value
        while is_loaded and sum(times) < TURN_SECONDS:
            start = time.perf_counter()
            function(*given)
            times.append(time.perf_counter() - start)
        if answers.value != before:
            print(f"hiding AVX-512 slows {library} on {name}, so do not count it", file=sys.stderr)
        settle()
        pipe.send(times)


def measure(name: str, isa: str, options: argparse.Namespace) -> dict[str, list[float]]:
    """Each library's seconds at each batch size, as the median of its turns' quickest calls, and
    the peak meanwhile."""
    pipes, found = {}, {key: list[float]() for key in (*options.libraries, "peak")}
    for library in options.libraries:
        pipes[library], theirs = SPAWN.Pipe()
        arguments = library, name, isa, options.cache, theirs
        SPAWN.Process(target=serve, args=arguments, daemon=True).start()
        theirs.close()

    def ask(batch: int, *libraries: str) -> list[list[float]]:
        try:
            for library in libraries:
                pipes[library].send(batch)
            return [pipes[library].recv() for library in libraries]
        except (EOFError, OSError):
            sys.exit(f"{name} failed at batch {batch}")

    for batch in options.batch:
        ask(batch, *pipes)
        turns, start = {key: list[float]() for key in found}, time.perf_counter()
        for limit in () if options.check else ROUNDS:
            if time.perf_counter() - start > limit:
                break
            turns["peak"].append(max(peak(isa), peak(isa)))
            for library in pipes:
                turns[library].append(min(ask(batch, library)[0]))
        for key in found:
            found[key].append(statistics.median(turns[key] or [0]))
    for pipe in pipes.values():
        pipe.send(0)
    for process in multiprocessing.active_children():
        process.join()
    return found


def peak(isa: str) -> float:
    """Floating-point operations a second, on all cores."""
    width = {"avx512": 64, "avx2": 32}.get(isa, 16)
    spin = compiled("peak.c", "-march=native", "-ffp-contract=fast", f"-DBYTES={width}").spin
    count, cores = 8_000_000, os.sched_getaffinity(0)

    def rate(core: int) -> float:
        os.sched_setaffinity(0, {core})  # of this thread alone
        start = time.perf_counter()
        spin(ctypes.c_long(count), ctypes.c_float(0.5))
        return count * 6 * width / (time.perf_counter() - start)

    with ThreadPoolExecutor(THREADS) as pool:
        return sum(pool.map(rate, cores))


def compare(options: argparse.Namespace, names: list[str], isa: str) -> None:
    """Prints a table in Markdown, a row at a time."""
    rates, libraries = list[float](), options.libraries
    peers = [x for x in libraries if x != "opmill"]
    titles = [*[LIBRARIES[x] for x in libraries], "speed", "of peak"]
    columns = [f"batch {n}: {' | '.join(titles)}" for n in options.batch]
    print(f"\nWith `{isa}`, in milliseconds:\n")
    print(f"| model | {' | '.join(columns)} |")
    print("|---" * (len(titles) * len(columns) + 1) + "|")
    ratios: dict[str, list[float]] = {"all": [], "tuned to": [], "not tuned to": []}
    for name in names:
        times = measure(name, isa, options)
        rates += (peaks := times.pop("peak"))
        flops = float(np.load(options.cache / f"{name}.npz")["flops"])
        cells = [name + " (not tuned to)" * (name in HELD_OUT)]
        for at, batch in enumerate(options.batch):
            ours = times["opmill"][at] if "opmill" in times else np.nan
            ratio = min([times[x][at] for x in peers], default=np.nan) / ours
            for group in ("all", "not tuned to" if name in HELD_OUT else "tuned to"):
                ratios[group].append(ratio)
            cells += [f"{x[at] * 1e3:.{2 if x[at] < 0.1 else 0}f}" for x in times.values()]
            cells += [f"{ratio:.2f}x", f"{batch * flops / ours / peaks[at]:.0%}"]
        print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\nThe peak was between {min(rates) / 1e9:.0f} and {max(rates) / 1e9:.0f} GFLOPS.")
    if peers and "opmill" in libraries:
        print("\n| models | geometric mean | least | under 0.95x |\n|---|---|---|---|")
        for group, found in filter(lambda item: item[1], ratios.items()):
            mean, under = statistics.geometric_mean(found), sum([x < 0.95 for x in found])
            print(f"| {group} | {mean:.2f}x | {min(found):.2f}x | {under} of {len(found)} |")


def fill_cache(names: list[str], cache: Path) -> None:
    def missing() -> list[str]:
        return [x for x in names if not ((cache / x).exists() and (cache / f"{x}.npz").exists())]

    if missing():
        cache.mkdir(parents=True, exist_ok=True)
        with open(cache / "lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # another run may be exporting them
            with ProcessPoolExecutor(1, SPAWN) as pool:  # which keeps PyTorch out of this one
                for name in missing():
                    print("exporting", name, file=sys.stderr)
                    pool.submit(export, name, cache).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("filter", nargs="?", default="", help='a regular expression, to match "models: NAME"')
    add("--cache", type=Path, default=CACHE, help="a folder for the exports, which take minutes")
    add("--tuned", action="store_true", help="leave out the models that are not tuned to")
    add("--batch", nargs="+", type=int, choices=(1, 16), default=[1, 16])
    add("--libraries", nargs="+", choices=LIBRARIES, default=list(LIBRARIES))
    add("--isa", nargs="+", choices=[*INSTRUCTION_SETS, "baseline"], help="by default, the CPU's")
    add("--check", action="store_true", help="check the results, and time nothing")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # it is never called, and its threads would spin
    names = [
        name
        for name in (TUNED if options.tuned else ARCHITECTURES)
        if re.search(options.filter, f"models: {name}")
    ]
    fill_cache(names, options.cache)
    present = [isa for isa, flag in INSTRUCTION_SETS.items() if flag in CPU] or ["baseline"]
    for isa in options.isa or present:
        if options.check:
            for name in names:
                measure(name, isa, options)
        elif names:
            compare(options, names, isa)


if __name__ == "__main__":
    main()
