"""The keys of each mapping in a schema. The reader and the JSON Schema both follow these tables."""

from __future__ import annotations

import enum
from dataclasses import dataclass


class Form(enum.Enum):
    """What a key's value may be, besides the mapping that its `table` describes."""

    TEXT = enum.auto()
    FLAG = enum.auto()
    NAMES = enum.auto()
    CONDITIONS = enum.auto()
    FORMULAS = enum.auto()
    REASONS = enum.auto()


@dataclass(frozen=True)
class Key:
    name: str
    description: str
    form: Form | None = Form.TEXT
    table: Table | None = None
    required: bool = False
    examples: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    what: str
    keys: tuple[Key, ...]
    one_of: tuple[str, ...] = ()  # exactly one of these is given

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(key.name for key in self.keys)


REDUCE = Table(
    "`reduce`",
    (
        Key("each", "What one element contributes, or assignments that sum up a block."),
        Key("combine", "Joins two values `a` and `b`.", examples=("a + b",)),
        Key("finish", "Turns the accumulators and `count` into the result."),
        Key("like", "Another entry, whose `each` and `combine` this one takes."),
    ),
    one_of=("combine", "like"),
)

_AXES = Key(
    "axes",
    "The core axes, as patterns, where `shape` is an expression.",
    Form.NAMES,
    examples=("(..., n@dim) -> (..., n@dim)",),
)

KERNEL = Table(
    "`kernel`",
    (
        Key("code", "C statements."),
        Key("file", "The file that holds the statements, relative to the schema."),
        Key("include", "A header of functions for the code to call, compiled once for each `T`."),
        Key(
            "whole",
            "Whether it gets whole tensors, and loops over the batch of its pattern itself.",
            Form.FLAG,
        ),
        _AXES,
        Key("in_place", "An input that `out` may be, so that nothing is copied."),
        Key("count", "Statements that set a data-dependent size before results are allocated."),
        Key("strided", "Tensors to read in place through their strides.", Form.NAMES),
        Key("split", "An axis whose positions are independent, so that threads may share it."),
        Key("sums", "Variables of the code whose terms may be added in any order.", Form.NAMES),
        Key("rewrite", "False if the code may run only as it is written.", Form.FLAG),
        Key("layout", "A tensor whose order of axes in memory the first result takes."),
        Key("moves", "Whether elements are only copied.", Form.FLAG),
        Key("wider", "Whether to run again in a wider type after an overflow.", Form.FLAG),
        Key(
            "cost",
            "About how many cycles it takes for each element of its operands; 2 if not given.",
        ),
    ),
    one_of=("code", "file"),
)

COMPOSITE = Table(
    "`composite`",
    (
        Key("code", "A program over other ops.", required=True),
        Key("in_place", "An input that `out` may be, as it may for the program's last op."),
    ),
)

PYTHON = Table(
    "`python`",
    (
        Key(
            "function",
            "A module, or a file relative to the schema, and the name of a function in it.",
            required=True,
            examples=("numpy.linalg:inv", "filters.py:median"),
        ),
        _AXES,
    ),
)

VIEW = Table(
    "`view`",
    (
        Key("strides", "The result's strides in bytes, or `None` for a copy.", required=True),
        Key("offset", "The result's offset into its input, in bytes."),
    ),
)

ENTRY = Table(
    "the entry",
    (
        Key("func", "The signature.", required=True, examples=("name(Tensor input) -> Tensor",)),
        Key("doc", "The docstring."),
        Key(
            "shape",
            "Each result's shape.",
            required=True,
            examples=("input.shape", "reduce(dim, keepdim)", "(..., n) -> (..., n)"),
        ),
        Key(
            "scalar_check",
            "Exactly when a result is 0-dim.",
            required=True,
            examples=("false", "scalar(input)", "fully_reduced"),
        ),
        Key(
            "empty",
            "The result when an axis that the op consumes has size 0.",
            required=True,
            examples=("skip", "error", "run", "0"),
        ),
        Key(
            "dtype",
            "Accepted and result dtypes.",
            required=True,
            examples=("input in floating", "promote(input, other)"),
        ),
        Key("require", "Conditions on the arguments, optionally with messages.", Form.CONDITIONS),
        Key("pointwise", "A body: a program over one element of each tensor."),
        Key("reduce", "A body: a reduction.", None, REDUCE),
        Key("kernel", "A body: C statements.", Form.TEXT, KERNEL),
        Key("view", "A body: new strides for the same memory.", Form.TEXT, VIEW),
        Key("composite", "A body: a program over other ops.", Form.TEXT, COMPOSITE),
        Key("python", "A body: a Python function on plain arrays.", Form.TEXT, PYTHON),
        Key("grad", "The derivative.", Form.FORMULAS, examples=("auto", "none")),
        Key(
            "linear",
            "Tensors that the op is linear in together, with `;` before each further group.",
            examples=("input", "input, bias; weight, bias"),
        ),
        Key("chunks", "How the op runs on a Dask array.", examples=("along(dim)", "summed()")),
        Key("batch", "How vmap runs the op on many items at once, where its body does not say."),
        Key("unused", "Parameters and `where` names that nothing reads, on purpose.", Form.NAMES),
        Key(
            "example",
            "Calls that the op accepts, for the linter and the derived tests to start from.",
            Form.NAMES,
            examples=("name([2,3], dim=0)",),
        ),
        Key(
            "domain",
            "The ranges of values that tensors are meant for, and that `opmill test` keeps to.",
            Form.NAMES,
            examples=("0 <= e < 1", "input > 0"),
        ),
        Key("waive", "Checks that do not apply to this op, each with the reason.", Form.REASONS),
    ),
    one_of=("pointwise", "reduce", "kernel", "view", "composite", "python"),
)

IMPORT = Table(
    "an import",
    (
        Key(
            "import", "Another schema, relative to this one, whose items stand here.", required=True
        ),
    ),
)

DEFINITION = Table(
    "a named expression",
    (
        Key("define", "Its name and parameters.", required=True, examples=("huber(gap, delta=1)",)),
        Key("doc", "What it gives."),
        Key("require", "Conditions on the arguments, optionally with messages.", Form.CONDITIONS),
        Key("raises", "The error for a condition that fails.", examples=("ShapeError",)),
        Key("expression", "The program that gives its value.", required=True),
    ),
)

ENUM = Table(
    "an enum",
    (
        Key(
            "enum",
            "A name for some choices, which signatures can use as a type.",
            required=True,
            examples=("Reduction[none|mean|sum]",),
        ),
    ),
)

ALIAS = Table(
    "an alias",
    (
        Key(
            "alias",
            "Further names for ops of this schema, in a namespace or outside any.",
            Form.NAMES,
            required=True,
            examples=("special::expit = sigmoid", "special::erf, special::erfc"),
        ),
    ),
)

DEPENDENCIES = Table(
    "`build`",
    (
        Key("headers", "Headers for every kernel to include.", Form.NAMES, examples=("zlib.h",)),
        Key("libraries", "Libraries to link, as `-l` names them.", Form.NAMES, examples=("z",)),
        Key("include_dirs", "Folders of headers, relative to the schema or absolute.", Form.NAMES),
        Key("library_dirs", "Folders of libraries, likewise.", Form.NAMES),
    ),
)

BUILD = Table(
    "a `build` item",
    (Key("build", "What kernels use of other projects.", None, DEPENDENCIES, required=True),),
)

# What a schema's list may hold, by the key that tells each apart.
ITEMS = {
    "func": ENTRY,
    "import": IMPORT,
    "define": DEFINITION,
    "enum": ENUM,
    "alias": ALIAS,
    "build": BUILD,
}
