"""How the call path treats each argument, and how much it has room for."""

from typing import Final

TENSOR: Final = "t"  # an array, a number or None
COMPARED: Final = "c"  # the same, and a number's magnitude is part of the plan's key
ARRAY: Final = "a"  # an array or None
MUTATED: Final = "m"  # the same, and written to
LIST: Final = "l"  # arrays
KEYED: Final = "k"  # a value that rules read
PASSED: Final = "p"  # a number that only the body reads
OUT: Final = "o"

# What the fixed-size arrays of the C call path hold.
MAX_ARGUMENTS: Final = 32
MAX_DIMS: Final = 64
MAX_OPERANDS: Final = 16  # tensor parameters and results together
MAX_SCALARS: Final = 64
MAX_CORE_AXES: Final = 8
MAX_ACCUMULATORS: Final = 6
MAX_DTYPES: Final = 32
MAX_ITEMSIZE: Final = 16


def is_tensor(kind: str) -> bool:
    return kind not in (KEYED, PASSED, OUT)
