"""The built-in op that each Python operator stands for, by its special method's name."""

from typing import Final

OPERATORS: Final = {
    "add": "add",
    "sub": "sub",
    "mul": "mul",
    "truediv": "div",
    "floordiv": "floor_divide",
    "mod": "remainder",
    "pow": "pow",
    "matmul": "matmul",
    "and": "bitwise_and",
    "or": "bitwise_or",
    "xor": "bitwise_xor",
    "lshift": "bitwise_left_shift",
    "rshift": "bitwise_right_shift",
    "abs": "abs",
    "neg": "neg",
    "pos": "positive",
    "invert": "bitwise_not",
    "eq": "eq",
    "ne": "ne",
    "lt": "lt",
    "le": "le",
    "gt": "gt",
    "ge": "ge",
}

# Methods of Tensor that PyTorch spells differently from the op.
METHOD_NAMES: Final = {
    "unfold": "unfold_dim",
    "det": "linalg_det",
    "slogdet": "linalg_slogdet",
    "inverse": "linalg_inv",
    "matrix_power": "linalg_matrix_power",
}

# The ops that stand for the rest of an element expression, and for `kept` in a formula.
LOGICAL: Final = {"and": "logical_and", "or": "logical_or", "not": "logical_not"}
SELECT: Final = "where"
CONVERT: Final = "astype"
BROADCAST: Final = "broadcast_to"
RESHAPE: Final = "reshape"
CONJUGATE: Final = "conj"

# What the tape, subscripts and Tensor call, which any subset of the built-in library must keep.
ENGINE_OPS: Final = (
    *("add", "any", "astype", "contiguous", "eq", "expand", "ne", "nonzero", "permute", "reshape"),
    *("sum", "transpose", "zeros", "_index", "_index_put", "_slice", "clone", "flip", "select"),
    *("select_scatter", "slice_scatter", "squeeze", "unsqueeze"),
    *("cat", "movedim", "split", "stack", "unbind"),
    *("real", "view_as_real", "view_as_complex"),
)
