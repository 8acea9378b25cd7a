"""The C compiler and how it is called."""

from __future__ import annotations

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opmill_codegen.build.flags import REQUIRED, unsafe_signs, without_unsafe
from opmill_codegen.errors import BuildError, CompileError
from opmill_codegen.units import INCLUDE, Unit, include_dirs
from opmill_runtime import isa

# Nothing here changes a result.
_FLAGS = (
    *("-O3", "-std=gnu11", "-fPIC", "-fvisibility=hidden", "-pipe"),
    *("-fno-math-errno", "-fno-trapping-math", *REQUIRED),
    *("-Wall", "-Wextra", "-Werror=implicit-function-declaration", "-Werror=int-conversion"),
)
# Kernels may each bring a weak copy of a function that they share, of which one is enough.
_LINK_FLAGS = ("-shared", *(["-Wl,--gc-sections"] if sys.platform == "linux" else []))
_FOLDING_LINKERS = ("lld", "gold", "mold")
_COMPILERS = ("cc", "gcc", "clang")


def _setting(name: str) -> tuple[str, ...]:
    try:
        return without_unsafe(shlex.split(os.environ.get(name, "")))
    except ValueError as error:
        raise BuildError(f"cannot read {name}: {error}") from None


@dataclass(frozen=True)
class Toolchain:
    command: tuple[str, ...]
    extra: tuple[str, ...]
    version: str
    machine: str

    @staticmethod
    def find() -> Toolchain:
        """The compiler that `CC` names, or the usual one, with any `CFLAGS`."""
        command = _setting("CC") or (next(filter(shutil.which, _COMPILERS), _COMPILERS[0]),)
        try:
            version, target = (_run([*command, flag]) for flag in ("--version", "-dumpmachine"))
        except (OSError, CompileError) as error:
            reason = getattr(error, "strerror", error)
            raise BuildError(
                f"cannot run the C compiler `{command[0]}`: {reason}. Install gcc or clang "
                "(Debian, Ubuntu: `apt install build-essential`; Fedora: `dnf install gcc`), "
                "or name one in CC."
            ) from None
        version = version.partition("\n")[0]
        return Toolchain(command, _setting("CFLAGS"), version, target.split("-")[0])

    @property
    def identity(self) -> str:
        return repr((self.command, self.extra, self.version, self.machine, _FLAGS))

    @property
    def instruction_sets(self) -> tuple[str, ...]:
        return isa.for_machine(self.machine)

    @property
    def complete_link(self) -> tuple[str, ...]:
        """Makes an undefined function fail the link and not the import. A sanitizer leaves some."""
        is_sanitized = any(flag.startswith("-fsanitize") for flag in (*self.command, *self.extra))
        return ("-Wl,-z,defs",) if sys.platform == "linux" and not is_sanitized else ()

    @property
    def folding_link(self) -> tuple[str, ...]:
        """Keeps one of each set of identical functions, where a linker that can is installed.

        Only several instruction sets make that worth leaving the usual linker for.
        """
        is_chosen = any(flag.startswith("-fuse-ld") for flag in (*self.command, *self.extra))
        if sys.platform != "linux" or is_chosen or len(self.instruction_sets) == 1:
            return ()
        for linker in _FOLDING_LINKERS:
            flags = (f"-fuse-ld={linker}", "-Wl,--icf=all")
            with contextlib.suppress(CompileError):
                _run([*self.command, *self.extra, *flags, "-Wl,--version"])
                return flags
        return ()

    @property
    def is_debug(self) -> bool:
        return any(flag.startswith("-g") for flag in self.extra)

    def find_library(self, name: str) -> Path | None:
        """The file that `-l` means, if it is in one of the compiler's own folders."""
        for suffix in (".so", ".a"):
            path = Path(_run([*self.command, f"-print-file-name=lib{name}{suffix}"]).strip())
            if path.is_absolute() and path.is_file():
                return path
        return None

    def check_arithmetic(self) -> None:
        """Refuses a compiler that has been told, out of sight, to depart from IEEE 754."""
        command = [*self.command, *_FLAGS, *self.extra, "-xc", os.devnull]
        macros = link_commands = ""
        with contextlib.suppress(CompileError):  # compiling reports a bad flag
            macros = _run([*command, "-E", "-dM"])
            link_commands = _run([*command, "-shared", "-###"])
        if signs := unsafe_signs(macros, link_commands):
            raise BuildError(
                f"`{shlex.join([*self.command, *self.extra])}` does not keep to IEEE arithmetic "
                f"({', '.join(signs)}), so ops would give wrong results. Remove -ffast-math and "
                "its like from the script or file that CC or CFLAGS names."
            )

    def compile(self, unit: Unit, target: Path, *, shared: bool = False) -> str:
        """Into an object, or straight into a shared one. Gives the warnings."""
        folders = (INCLUDE, *unit.search, *include_dirs(unit.dependencies))
        options = [f"-I{path}" for path in folders]
        options += [f"-D{define}" for define in unit.defines]
        if unit.include:
            options += ["-iquote", str(unit.include.parent), f'-DOM_INCLUDE="{unit.include.name}"']
        if "clang" in self.version:  # OM_LANES permits vectors, and does not demand them
            options.append("-Wno-pass-failed")
        else:  # an error in a macro is then shown where it is used
            options.append("-ftrack-macro-expansion=0")
            # Without these, GCC loads an element again for each sum that it is in.
            options += ["-fschedule-insns", "-fsched-pressure"] * unit.is_rewritten
        flags = [*_FLAGS, *unit.flags, *self.extra, *REQUIRED, *options]
        try:
            stage = ("-shared", "-lm") if shared else ("-c",)
            return _run([*self.command, *flags, str(unit.source), *stage, "-o", str(target)])
        except CompileError as error:
            # A mistake is shown once, where the author made it, and code with none must build.
            if unit.is_rewritten:
                plain = replace(unit, defines=(*unit.defines, "OM_AS_WRITTEN"), is_rewritten=False)
                warnings = self.compile(plain, target, shared=shared)
                return f"{warnings}{unit.source.name}: note: this kernel runs only as written\n"
            raise CompileError("\n".join([*unit.causes, str(error)])) from None

    def link(self, objects: Sequence[Path], target: Path, libraries: Sequence[str]) -> None:
        names = [path.name for path in objects]  # short, as there can be thousands
        command = [*self.command, *_LINK_FLAGS, *self.extra, "-o", str(target), *names, *libraries]
        _run(command, objects[0].parent)


def _run(command: list[str], directory: Path | None = None) -> str:
    done = subprocess.run(
        command,
        cwd=directory,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise CompileError(
            done.stdout.strip() or f"{command[0]} ended with status {done.returncode}"
        )
    return done.stdout
