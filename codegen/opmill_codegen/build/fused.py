"""Compiles the fused kernels of `om.compile` into the cache."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from opmill_codegen.build.files import prune, replacing
from opmill_codegen.build.flags import GENERATED
from opmill_codegen.build.toolchain import Toolchain
from opmill_codegen.ir.elements import Body
from opmill_codegen.lower.fused import fused_loops
from opmill_codegen.lower.pointwise import lower_pointwise
from opmill_codegen.templating import render_loops
from opmill_codegen.units import Unit
from opmill_runtime import isa
from opmill_runtime.bodies import FusedKernel, checksum, checksum_file
from opmill_runtime.machine import usable_cpus

CACHE_BYTES = 256 << 20


def fused_source(symbol: str, kernel: FusedKernel) -> str:
    loops = fused_loops(symbol, kernel)
    assert isinstance(loops.body, Body)
    return render_loops(lower_pointwise(loops, loops.body), symbol, tuple(loops.results))


def build_fused(kernels: Mapping[Path, FusedKernel], instruction_set: str) -> None:
    """Each becomes the shared object at its path, whose stem is its symbol. They share a folder."""
    toolchain, folder = Toolchain.find(), next(iter(kernels)).parent
    folder.mkdir(parents=True, exist_ok=True)
    flags = (*GENERATED, *isa.FLAGS[instruction_set])

    def compile_one(source: Path, target: Path) -> None:
        with replacing(target) as temporary:
            toolchain.compile(Unit(source, flags=flags), temporary, shared=True)
            checked.result()
            with replacing(checksum_file(target)) as receipt:
                receipt.write_bytes(checksum(temporary))

    with (
        tempfile.TemporaryDirectory(dir=folder, prefix=".") as sources,
        ThreadPoolExecutor(usable_cpus()) as pool,
    ):
        checked = pool.submit(toolchain.check_arithmetic)
        jobs = []
        for target, kernel in kernels.items():
            source = Path(sources, f"{target.stem}.c")
            source.write_text(fused_source(target.stem, kernel), encoding="utf-8")
            jobs.append(pool.submit(compile_one, source, target))
        for job in jobs:
            job.result()
    prune(folder, CACHE_BYTES)
