"""`reduce(...)`, held against the meaning of a parameter called `keepdim`."""

from __future__ import annotations

import ast
from collections.abc import Callable

from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.model import Entry, Pattern
from opmill_codegen.samples.call import Args
from opmill_runtime.operand import Operand
from opmill_runtime.plan import Plan


def keepdim_check(entry: Entry) -> Callable[[Args, Plan], None] | None:
    """A function that raises a `Fault` for a call that shows one, if the entry is of this kind."""
    parameters, form = entry.signature.parameters, entry.shape.form
    flags = [at for at, p in enumerate(parameters) if (p.name, p.type.base) == ("keepdim", "bool")]
    dims = [at for at, p in enumerate(parameters) if p.type.is_dim]
    rule = None if isinstance(form, Pattern) else form[0].node
    if not (flags and dims and isinstance(rule, ast.Call) and called_name(rule) == "reduce"):
        return None
    ignores_dim = any(isinstance(arg, ast.Constant) for arg in rule.args[:1])

    def check(args: Args, plan: Plan) -> None:
        ranks = [value.ndim for value in args if type(value) is Operand]
        dim, keepdim, shape = args[dims[0]], args[flags[0]], plan.results[0][0]
        if dim is None or dim == () or not ranks or ranks[0] < max(*ranks, 1):
            return
        if bool(keepdim) != (len(shape) == ranks[0]):
            message = f"shape gives {shape}, though keepdim is {keepdim}"
        elif (
            ignores_dim
            and not keepdim
            and len(shape) != ranks[0] - (len(dim) if type(dim) is tuple else 1)
        ):
            message = f"shape gives {shape}, whatever `{parameters[dims[0]].name}` is"
        else:
            return
        help = f"write `reduce({parameters[dims[0]].name}, keepdim)`"
        raise Fault(entry.shape.span, rules.KEEPDIM, message, help)

    return check
