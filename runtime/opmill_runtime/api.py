"""What `import opmill` offers besides its ops, by the module that defines it."""

from typing import Final

PUBLIC_NAMES: Final = {
    "opmill_runtime.autograd.errors": ("GradientError",),
    "opmill_runtime.autograd.functional": ("grad", "value_and_grad", "vjp"),
    "opmill_runtime.autograd.mode": ("enable_grad", "is_grad_enabled", "no_grad"),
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
    "opmill_runtime.loading": ("load",),
    "opmill_runtime.version": ("__version__",),
    "opmill_runtime.random_state": ("manual_seed",),
    "opmill_runtime.errors": (
        "ArgumentError",
        "BoundsError",
        "DimError",
        "DTypeError",
        "OpError",
        "ShapeError",
    ),
}
