"""W1xx: likely mistakes in a kernel's C. `lint` and `test` report them, and a build goes on."""

from opmill_codegen.diagnostics.rule import Rule, example_entry


def _kernel(code: str) -> str:
    return example_entry(
        shape="(..., n) -> (..., n)", scalar_check="false", pointwise=None, kernel=code
    )


INTEGER_DIVISION = Rule(
    "W101",
    "integer-division",
    "C divides two integers as integers, so `1 / 2` is 0 even where a float is wanted. Make one of "
    "them a float. If the rounding is meant, give the quotient to an integer variable first.",
    _kernel("for (int64_t i = 0; i < n; i++) out(i) = 1 / 2 * input(i);"),
)
STACK_ARRAY = Rule(
    "W102",
    "stack-array",
    "An array on the stack whose size comes from the call crashes the process once it is larger "
    "than the stack. Use `scratch`, or bound the size with `require`.",
    _kernel("T row[n]; for (int64_t i = 0; i < n; i++) out(i) = row[i] = input(i);"),
)
ALL = (INTEGER_DIVISION, STACK_ARRAY)
