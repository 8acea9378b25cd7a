"""E2xx: faults of names and types, found while an entry is translated."""

from opmill_codegen.diagnostics.rule import Rule, example_entry

UNBOUND_NAME = Rule(
    "E201",
    "unbound-name",
    "A name must be a parameter, an axis, a `where` name, a constant, or assigned on an earlier "
    "line.",
    example_entry(pointwise="inptu * 2 + input"),
)
UNKNOWN_FUNCTION = Rule(
    "E202",
    "unknown-function",
    "Rules call rule functions, `pointwise` and `reduce` call element functions, and composites "
    "and gradient formulas call ops and rule functions. docs/functions.md lists them.",
    example_entry(pointwise="expo(input)"),
)
BAD_OPERANDS = Rule(
    "E203",
    "bad-operands",
    "Code that is translated to C must make sense for every dtype that `dtype` accepts, and give "
    "each function the arguments that it takes.",
    example_entry(pointwise="input & 1"),
)
TOO_MANY = Rule(
    "E204",
    "too-many",
    "An op has room for 32 parameters, 16 tensors and results, 8 axes in a group, 6 accumulators, "
    "and 64 loops specialised for its flags, enums and optional arguments.",
    example_entry(
        func="twice(Tensor input, " + ", ".join(f"bool f{i}" for i in range(7)) + ") -> Tensor",
        pointwise="input if " + " and ".join(f"f{i}" for i in range(7)) + " else 0",
    ),
)
UNUSED_NAME = Rule(
    "E205",
    "unused-name",
    "Something must read each parameter, `where` name and assigned name. List under `unused` a "
    "parameter that is ignored on purpose, or a `where` name that is there only for its checks. "
    "In a program, call a value that is not needed `_`.",
    example_entry(func="twice(Tensor input, float gain=2) -> Tensor"),
)
CALL_MISMATCH = Rule(
    "E206",
    "call-mismatch",
    "A call of an op or of a rule function must fit its signature, in the number, the names and "
    "the types of its arguments. So must an `example`.",
    example_entry(pointwise=None, composite="add(input, input, scale=2)"),
)
PRIVATE_OP = Rule(
    "E207",
    "private-op",
    "An op whose name starts with `_` is for the other entries of its own schema.",
    example_entry(pointwise=None, composite="_hidden(input)"),
)
CYCLE = Rule(
    "E208",
    "composite-cycle",
    "A composite may not call itself, directly or through other composites. An entry hides a "
    "built-in op of the same name. Gradient formulas may call any op.",
    example_entry(pointwise=None, composite="twice(input)"),
)
IDLE_EMPTY = Rule(
    "E209",
    "idle-empty",
    "`empty` applies when an axis that the op consumes has size 0, and the batch is not consumed. "
    "If there is no such axis, a fill value or `error` promises what never happens.",
    example_entry(shape="(..., 3) -> (..., 3)", scalar_check="false", empty="error"),
)
