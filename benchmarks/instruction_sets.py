"""Holds opmill and its peers to one instruction set. Run as a script, it says what each uses."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence

NAMES = ("avx2", "avx512")
_AVX512 = re.compile(r"AVX-?512|AVX10|X86_V4|SkylakeX|Cooperlake|SapphireRapids", re.IGNORECASE)


def _numpy_avx512() -> list[str]:
    from numpy._core._multiarray_umath import __cpu_dispatch__  # type: ignore[import-not-found]

    return [feature for feature in __cpu_dispatch__ if _AVX512.search(feature)]


def hold_to(name: str) -> None:
    """Sets the environment for the processes that start from now on."""
    limits = {
        "ONEDNN_MAX_CPU_ISA": "AVX2",
        "MKL_ENABLE_INSTRUCTIONS": "AVX2",
        "NPY_DISABLE_CPU_FEATURES": " ".join(_numpy_avx512()),
        "OPENBLAS_CORETYPE": "Haswell",
        "XLA_FLAGS": "--xla_cpu_max_isa=AVX2",
        "NUMBA_CPU_NAME": "haswell",
        "NUMBA_CPU_FEATURES": "",
    }
    for variable in (*limits, "OPENBLAS_L2_SIZE"):
        os.environ.pop(variable, None)
    os.environ.update(limits if name == "avx2" else {}, OPMILL_ISA=name, ATEN_CPU_CAPABILITY=name)


def in_turn(names: Sequence[str] | None) -> Iterator[str]:
    """Holds to each set in turn; by default, to those that this CPU has."""
    import opmill

    names = names or [name for name in NAMES if name in opmill.instruction_sets()]
    for name in names:
        hold_to(name)
        yield name
    if not names:
        yield opmill.get_instruction_set()


def in_use() -> dict[str, str]:
    """What each library says that it runs, in a new process."""
    verbose = os.environ | {"MKL_VERBOSE": "1", "ONEDNN_VERBOSE": "1"}
    command = [sys.executable, __file__]
    text = subprocess.run(
        command, env=verbose, stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    patterns = {name: rf"^{name}: (.+)" for name in ("opmill", "ATen", "NumPy", "OpenBLAS")}
    patterns |= {"oneDNN": r",isa:(.+)", "MKL": r"^MKL_VERBOSE .* architecture (.+?), Lnx"}
    found = {name: re.search(pattern, text, re.MULTILINE) for name, pattern in patterns.items()}
    return {name: match[1] for name, match in found.items() if match}


def mismatches(name: str, used: dict[str, str]) -> list[str]:
    """MKL names no set on a CPU that is not Intel's, so it is only held to be no wider."""
    wide = {library for library, text in used.items() if _AVX512.search(text)}
    return sorted(wide if name == "avx2" else used.keys() - wide - {"MKL"})


def main() -> None:
    import numpy as np
    import threadpoolctl

    for pool in threadpoolctl.threadpool_info():
        if pool["internal_api"] == "openblas":
            print(f"OpenBLAS: {pool['architecture']}")
    loops = np.lib.introspect.opt_func_info("^exp$", "float32")["exp"]
    print(f"NumPy: {loops['ff']['current']}")

    import torch

    import opmill

    print(f"opmill: {opmill.get_instruction_set()}")
    print(f"ATen: {torch.backends.cpu.get_cpu_capability()}", flush=True)
    torch.ones(64, 64) @ torch.ones(64, 64)  # MKL and oneDNN say theirs at their first call
    torch.conv2d(torch.ones(2, 16, 32, 32), torch.ones(16, 16, 3, 3))


if __name__ == "__main__":
    main()
