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
    "and gradient formulas call ops and rule functions. docs/schema.md lists them.",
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
