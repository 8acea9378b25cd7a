"""What `import opmill` offers besides its ops, by the module that defines it."""

from typing import Final

PUBLIC_NAMES: Final = {
    "opmill_runtime.core": (
        "cached_bytes",
        "empty_cache",
        "get_instruction_set",
        "get_num_threads",
        "instruction_sets",
        "set_cache_limit",
        "set_instruction_set",
        "set_num_threads",
    ),
    "opmill_runtime.errors": (
        "ArgumentError",
        "BoundsError",
        "DimError",
        "DTypeError",
        "OpError",
        "ShapeError",
    ),
}
