"""A generated package's link to its compiled kernels."""

from __future__ import annotations

import functools
import importlib.util
import os
from collections.abc import Callable, Mapping
from typing import Any, Final

from opmill_runtime import core
from opmill_runtime.gradients.declared import Gradient
from opmill_runtime.isa import BORROWS_FROM, binary_name
from opmill_runtime.op import Op
from opmill_runtime.plan import Planner, public_name

# The part of a standalone package that runs on an installed opmill, with its parent's kernels.
HOSTED: Final = "om_hosted"


class Library:
    """`gradients` gives every entry's `grad`. Only a program that records pays for loading them.

    `namespaced` has what users call each op of a namespace, by its identifier. `planners` has the
    digest of each module of planners that is left until one of its ops is called.
    """

    op_type = Op

    def __init__(
        self,
        file: str,
        fingerprint: str,
        gradients: Callable[[], dict[str, Gradient]],
        namespaced: Mapping[str, str] | None = None,
        planners: Mapping[str, str] | None = None,
    ) -> None:
        self.module = gradients.__module__.rpartition(".")[0]  # the package's full name
        self._digests = planners or {}
        self._planners: dict[str, Any] = {}
        self._gradients = gradients
        self._namespaced = namespaced or {}
        self._directory = os.path.dirname(os.path.abspath(file)).removesuffix(os.sep + HOSTED)
        # What users know it by: `mylib` for `mylib._ops`.
        self.package = self.module.removesuffix(f".{HOSTED}").removesuffix("._ops")
        self.package = self.package.removeprefix("opmill_runtime.loaded.")
        self.ops: dict[str, Op] = {}
        self.derived: dict[str, Callable[[], Gradient]] = {}  # gradients that are made on demand
        self._fingerprint = fingerprint
        self._binaries: dict[str, Any] = {}
        self._kernels: dict[tuple[str, str], int] = {}
        self.build: Callable[[str], None] | None = None  # makes a missing instruction set's binary
        self._binary(core.get_instruction_set())
        lender = BORROWS_FROM.get(core.get_instruction_set())
        if lender and not planners and os.path.exists(self._path(lender)):
            self._binary(lender)  # now, in case the package is rebuilt while it is in use

    def bind(self, *description: Any, **details: Any) -> Callable[..., Any]:
        """Adds an op, described as `Op` takes it, and gives the C function that calls it."""
        op = self.op_type(self, *description, **details)
        self.ops[op.name] = op
        return op.call

    def public_name(self, name: str) -> str:
        """What errors call an entry: `linalg_norm__ord` is `linalg.norm`."""
        op = public_name(name)
        return self._namespaced.get(op, op)

    def planner(self, module: str, name: str) -> Planner:
        if module not in self._planners:
            self._planners[module] = self._load_planners(module)
        planner: Planner = getattr(self._planners[module], name)
        return planner

    def _load_planners(self, name: str) -> Any:
        """Without an import's lock on the module, which a fork could leave held for ever."""
        module = None
        if (spec := importlib.util.find_spec(f"{self.module}.{name}")) and spec.loader:
            module = importlib.util.module_from_spec(spec)
            spec.loader.exec_module(module)
        if getattr(module, "om_digest", None) != self._digests[name]:
            raise ImportError(f"{self.package} has changed since it was imported; restart Python")
        return module

    def gradient(self, name: str) -> Gradient:
        if name in self.derived:
            return self.derived[name]()
        return self._gradients().get(name) or Gradient()

    @functools.cached_property
    def bodies(self) -> dict[str, Any]:
        """The fields of each pointwise op's `ElementBody`. Only `om.compile` loads these."""
        bodies: dict[str, Any] = importlib.import_module(f"{self.module}._bodies").om_bodies
        return bodies

    def _path(self, isa: str) -> str:
        return os.path.join(self._directory, binary_name(self._fingerprint, isa))

    def _binary(self, isa: str) -> Any:
        if isa not in self._binaries:
            path = self._path(isa)
            if self.build and not os.path.exists(path):
                self.build(isa)
            if not os.path.exists(path):
                raise ImportError(f"{self.package} is not built for {isa}; run `opmill build`")
            handle = core.core.lib.om_open_library(os.fsencode(path))
            if not handle:
                raise ImportError(
                    os.fsdecode(core.core.ffi.string(core.core.lib.om_library_error()))
                )
            self._binaries[isa] = handle
        return self._binaries[isa]

    def kernel(self, symbol: str) -> int:
        """The address of a kernel for the instruction set in use."""
        key = (symbol, core.get_instruction_set())
        address = self._kernels.get(key)
        if not address:
            address = core.core.lib.om_find_kernel(self._binary(key[1]), symbol.encode())
            if not address and (lender := BORROWS_FROM.get(key[1])):
                address = core.core.lib.om_find_kernel(self._binary(lender), symbol.encode())
            if not address:
                raise ImportError(f"{self.package} has no {symbol}; run `opmill build`")
            self._kernels[key] = address
        return address
