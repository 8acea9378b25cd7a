"""The typed, frozen form of a schema. `docs/schema.md` gives the language that it mirrors."""

from __future__ import annotations

import ast
import enum
import functools
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from opmill_codegen.c_text import code_of, defined_macros, headers_of
from opmill_runtime import dtypes

Default = float | str | tuple[float, ...] | None

_PARTS = (ast.expr, ast.stmt, ast.keyword, ast.comprehension)


def identifier_of(full_name: str) -> str:
    """In code the overload `max.dim` is `max__dim`, and `linalg::norm` is `linalg_norm`."""
    return full_name.replace("::", "_").replace(".", "__")


def spellings(declared: str) -> dict[str, str]:
    """What a call may call an entry, or all the overloads of its op, each with its identifier."""
    return {
        spelling: identifier_of(name)
        for name in (declared.partition(".")[0], declared)
        for spelling in (name.replace("::", "."), identifier_of(name))
    }


@dataclass(frozen=True)
class Span:
    """A run of characters on one line of a schema file, counted from 1."""

    line: int
    column: int
    length: int = 1
    path: Path | None = None  # if not given, the file that is being reported on


def children(node: ast.AST) -> list[ast.AST]:
    """As `ast.iter_child_nodes`, without operators and contexts, and several times quicker."""
    found: list[ast.AST] = []
    for name in () if type(node) in (ast.Name, ast.Constant) else node._fields:
        value = getattr(node, name)
        if type(value) is list:
            found += [item for item in value if isinstance(item, _PARTS)]
        elif isinstance(value, _PARTS):
            found.append(value)
    return found


def descendants(node: ast.AST) -> list[ast.AST]:
    found = [node]
    for each in found:
        found += children(each)
    return found


@dataclass(frozen=True)
class Expression:
    """One whitelisted Python expression. Its nodes carry their line and column in the file."""

    node: ast.expr
    span: Span

    def __str__(self) -> str:
        return ast.unparse(self.node)

    @property
    def name(self) -> str | None:
        """If it is only a name."""
        return self.node.id if isinstance(self.node, ast.Name) else None


def rules_text(rules: tuple[Expression, ...]) -> str:
    """One rule for all results, or one for each, as a schema writes them."""
    return "; ".join(map(str, rules))


@dataclass(frozen=True)
class Program:
    """Assignments, calls and loops, then the expression that gives the result, if there is one."""

    statements: tuple[ast.Assign | ast.Expr | ast.For, ...]
    result: ast.expr | None
    span: Span

    @functools.cached_property
    def nodes(self) -> list[ast.AST]:
        """Every part, line by line."""
        lines = filter(None, (*self.statements, self.result))
        return [node for line in lines for node in descendants(line)]


@dataclass(frozen=True)
class Type:
    """A type in a signature: `Tensor(a!)?` has base "Tensor", alias "a!" and is optional."""

    base: str
    alias: str | None = None
    choices: tuple[str, ...] = ()  # of an Enum, or the one value of bool[True]
    optional: bool = False
    is_list: bool = False
    length: int | None = None  # the 2 of int[2]
    optional_items: bool = False  # Tensor?[]
    is_nested: bool = False  # int[][]
    is_variadic: bool = False  # int..., a list that may also be given as separate arguments

    @property
    def is_tensor(self) -> bool:
        return self.base == "Tensor"

    @property
    def is_dim(self) -> bool:
        return self.base in ("Dim", "Dims")

    @property
    def is_mutated(self) -> bool:
        return self.alias is not None and "!" in self.alias

    def __str__(self) -> str:
        text = self.base
        if self.choices:
            text += f"[{'|'.join(self.choices)}]"
        if self.alias is not None:
            text += f"({self.alias})"
        if self.is_variadic:
            text += "..."
        elif self.is_list:
            text += "?" * self.optional_items + f"[{'' if self.length is None else self.length}]"
        return text + "[]" * self.is_nested + "?" * self.optional


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: str | None  # as written
    keyword_only: bool
    span: Span
    default_value: Default = field(default=None, compare=False)
    type_span: Span | None = None
    default_span: Span | None = None

    def __str__(self) -> str:
        return f"{self.type} {self.name}" + ("" if self.default is None else f"={self.default}")


@dataclass(frozen=True)
class Result:
    name: str | None
    type: Type
    span: Span
    type_span: Span | None = None

    def __str__(self) -> str:
        return str(self.type) if self.name is None else f"{self.type} {self.name}"


@dataclass(frozen=True)
class Signature:
    name: str  # the op's identifier, which starts with its namespace and `_`
    overload: str | None
    parameters: tuple[Parameter, ...]
    results: tuple[Result, ...]
    span: Span
    namespace: str | None = None

    @property
    def own_name(self) -> str:
        """Within its namespace."""
        return self.name[len(self.namespace) + 1 :] if self.namespace else self.name

    @property
    def declared_name(self) -> str:
        return f"{self.namespace}::{self.own_name}" if self.namespace else self.name

    @property
    def public_name(self) -> str:
        """As users call it: `linalg.norm`."""
        return self.declared_name.replace("::", ".")

    @property
    def suffix(self) -> str:
        return "" if self.overload is None else f".{self.overload}"

    @property
    def full_name(self) -> str:
        """Tells an overload from the others, as in `max.dim`."""
        return self.public_name + self.suffix

    @property
    def as_called(self) -> str:
        """The signature under its public name."""
        return f"{self.public_name}({str(self).partition('(')[2]}"

    @property
    def tensors(self) -> tuple[Parameter, ...]:
        return tuple(p for p in self.parameters if p.type.is_tensor)

    @property
    def scalars(self) -> tuple[Parameter, ...]:
        return tuple(p for p in self.parameters if not p.type.is_tensor)

    @property
    def result_names(self) -> tuple[str, ...]:
        """What bodies and gradients call the results. Only a lone result may be unnamed."""
        return tuple(result.name or "out" for result in self.results)

    def __str__(self) -> str:
        positional = [str(p) for p in self.parameters if not p.keyword_only]
        keywords = [str(p) for p in self.parameters if p.keyword_only]
        parameters = ", ".join([*positional, "*", *keywords] if keywords else positional)
        results = ", ".join(map(str, self.results))
        results = results if len(self.results) == 1 else f"({results})"
        return f"{self.declared_name}{self.suffix}({parameters}) -> {results}"


class AxisKind(enum.Enum):
    SIZE = "n"
    OPTIONAL = "n?"
    FLAT = "*n"
    BATCH = "..."


@dataclass(frozen=True)
class Axis:
    kind: AxisKind
    size: str | int | None  # a name, a fixed size, or None for the batch
    dim: str | None  # the argument after `@`
    span: Span
    count: Expression | None = None  # of the axes of `*n[count]`: a number, or a list as long

    def __str__(self) -> str:
        text = self.kind.value.replace("n", str(self.size))
        if self.count and str(self.count) != self.size:
            text += f"[{self.count}]"
        return text if self.dim is None else f"{text}@{self.dim}"


Group = tuple[Axis, ...]


@dataclass(frozen=True)
class Pattern:
    """One group for each tensor parameter, and one for each result."""

    inputs: tuple[Group, ...]
    outputs: tuple[Group, ...]
    within: str | None
    within_span: Span | None = None
    condition: Expression | None = None  # of one of several under a kernel's `axes`

    @property
    def input_axes(self) -> tuple[Axis, ...]:
        return tuple(axis for group in self.inputs for axis in group)

    @property
    def axes(self) -> tuple[Axis, ...]:
        return tuple(axis for group in self.inputs + self.outputs for axis in group)

    def __str__(self) -> str:
        inputs, outputs = (
            ", ".join(f"({', '.join(map(str, group))})" for group in groups)
            for groups in (self.inputs, self.outputs)
        )
        within = f" within {self.within}" if self.within else ""
        condition = f" if {self.condition}" if self.condition else ""
        return f"{inputs} -> {outputs}{within}{condition}".lstrip()


@dataclass(frozen=True)
class Binding:
    """`m = n - 1` in a `where` clause, or `m <= n` for a size that depends on data."""

    name: str
    value: Expression
    is_bound: bool
    span: Span

    def __str__(self) -> str:
        return f"{self.name} {'<=' if self.is_bound else '='} {self.value}"


@dataclass(frozen=True)
class ShapeRule:
    form: Pattern | tuple[Expression, ...]  # one expression for all results, or one each
    where: tuple[Binding, ...]
    span: Span

    @property
    def form_text(self) -> str:
        return str(self.form) if isinstance(self.form, Pattern) else rules_text(self.form)


@dataclass(frozen=True)
class OperandDType:
    """`index in integer as int64`: a tensor whose dtype does not follow `T`."""

    name: str
    accepted: tuple[str, ...]
    seen_as: str | None
    span: Span
    words: frozenset[str] = frozenset()  # of its set, as written


@dataclass(frozen=True)
class DTypeRule:
    element: Expression  # gives T
    accepted: tuple[str, ...]  # dtype names, sets expanded, in the order of the docs
    results: tuple[Expression, ...]  # none (all are T), one for all results, or one each
    operands: tuple[OperandDType, ...]
    span: Span
    words: frozenset[str] = frozenset()  # of T's set, as written


@dataclass(frozen=True)
class Requirement:
    condition: Expression
    message: str | None
    template: tuple[str | Expression, ...] = ()  # the message, where it shows values in braces


@dataclass(frozen=True)
class Pointwise:
    program: Program


@dataclass(frozen=True)
class Reduce:
    """`like` is resolved: `each` and `combine` are then those of the op that it names."""

    each: Program | None
    combine: Program
    finish: Program | None
    like: str | None


@dataclass(frozen=True)
class CText:
    """C as its author wrote it, and the line of `path` on which it starts."""

    text: str
    path: Path
    line: int


@dataclass(frozen=True)
class Folder:
    path: Path
    is_own: bool  # named relative to the schema, so it travels with the project


@dataclass(frozen=True)
class Dependencies:
    """What a schema's `build` items name."""

    headers: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    include_dirs: tuple[Folder, ...] = ()
    library_dirs: tuple[Folder, ...] = ()


@dataclass(frozen=True)
class Kernel:
    code: CText
    count: CText | None = None
    include: Path | None = None
    dependencies: Dependencies | None = None
    strided: tuple[str, ...] = ()
    split: str | None = None
    moves: bool = False
    wider: bool = False
    cost: float = 2  # cycles for each element of its operands
    layout: str | None = None  # the tensor whose memory order the first result takes
    whole: bool = False  # it gets whole tensors, and loops over any batch itself
    axes: tuple[Pattern, ...] = ()  # beside a `shape` that is an expression; the first that applies
    in_place: str | None = None  # the input that `out` may be
    sums: tuple[str, ...] = ()  # the variables whose terms may be added in any order
    rewrite: bool = True  # faster copies of the code may run in its place

    @functools.cached_property
    def codes(self) -> tuple[str, ...]:
        """The author's C and each of the headers that it reaches, without comments and literals."""
        own = [code.text for code in (self.code, self.count) if code]
        headers = headers_of(self.include) if self.include else {}
        return tuple(map(code_of, (*own, *headers.values())))

    @functools.cached_property
    def macros(self) -> frozenset[str]:
        """Those that the author defines."""
        return defined_macros(self.all_code)

    @functools.cached_property
    def all_code(self) -> str:
        return "\n".join(self.codes)


@dataclass(frozen=True)
class View:
    strides: Expression
    offset: Expression | None


@dataclass(frozen=True)
class Composite:
    program: Program
    in_place: str | None = None  # the input that `out` may be


@dataclass(frozen=True)
class PythonFile:
    path: Path
    text: str


@dataclass(frozen=True)
class Python:
    """A function on plain arrays, in a module that is imported by name or in the author's file."""

    module: str | PythonFile
    name: str
    axes: tuple[Pattern, ...] = ()  # as a kernel's


Body = Pointwise | Reduce | Kernel | View | Composite | Python


def gets_whole_tensors(body: Body | None) -> bool:
    """Whether it is opaque code that loops over any batch itself."""
    return isinstance(body, Python) or (isinstance(body, Kernel) and body.whole)


@dataclass(frozen=True)
class Formula:
    """The gradients of `targets`: one expression, or a tuple with one for each."""

    targets: tuple[str, ...]
    program: Program
    span: Span


class Derivative(enum.Enum):
    AUTO = "auto"
    NONE = "none"


@dataclass(frozen=True)
class Phrase:
    """Text that only the linter reads: a name under `unused`, or a call under `example`."""

    text: str
    span: Span


@dataclass(frozen=True)
class Interval:
    """The values that a tensor is meant for, with both ends."""

    name: str
    low: float
    high: float


@dataclass(frozen=True)
class Waiver:
    check: str
    tensors: tuple[str, ...]  # if it is only for the gradients of these
    reason: str


@dataclass(frozen=True)
class Entry:
    signature: Signature
    doc: str
    shape: ShapeRule
    scalar_check: tuple[Expression, ...]  # one for all results, or one each
    empty: tuple[Expression, ...]  # likewise
    dtype: DTypeRule
    require: tuple[Requirement, ...]
    body: Body
    grad: Derivative | tuple[Formula, ...]
    key_spans: dict[str, Span] = field(default_factory=dict, compare=False)
    unused: tuple[Phrase, ...] = ()
    examples: tuple[Phrase, ...] = ()
    chunks: Program | None = None
    linear: tuple[tuple[str, ...], ...] = ()  # groups of tensors that the op is linear in
    batch: Program | None = None
    domain: tuple[Interval, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    aliases: tuple[str, ...] = ()  # the op's other public names, such as `special.expit`

    def interval_of(self, tensor: str) -> Interval | None:
        return next((interval for interval in self.domain if interval.name == tensor), None)

    def waives(self, check: str, tensor: str = "") -> bool:
        return any([x.check == check and tensor in (x.tensors or [tensor]) for x in self.waivers])

    @functools.cached_property
    def name(self) -> str:
        return identifier_of(self.signature.name + self.signature.suffix)

    @functools.cached_property
    def names(self) -> dict[str, str]:
        """Its `spellings` and its aliases."""
        own = spellings(self.signature.declared_name + self.signature.suffix)
        return own | dict.fromkeys(self.aliases, self.signature.name)

    @property
    def patterns(self) -> tuple[Pattern, ...]:
        """What declares its core axes, under `shape` or under its body's `axes`."""
        if isinstance(self.shape.form, Pattern):
            return (self.shape.form,)
        return self.body.axes if isinstance(self.body, Kernel | Python) else ()

    def dim_owners(self, dim: str) -> tuple[Parameter, ...]:
        """The first of these that is given wraps a `Dim`: those that have it, then the first."""
        tensors = self.signature.tensors
        named = [
            tensor
            for pattern in self.patterns
            for tensor, group in zip(tensors, pattern.inputs, strict=True)
            if any(axis.dim == dim for axis in group)
        ]
        owners = list(dict.fromkeys([*named, tensors[0]]))
        required = next((at for at, t in enumerate(owners) if not t.type.optional), len(owners))
        return tuple(owners[: required + 1])

    @property
    def result_dtypes(self) -> list[str | None]:
        """For each result, "T", the name of a fixed dtype, or None where it depends on the call."""
        names = [rule.name for rule in self.dtype.results] or ["T"]
        rules = [name if name == "T" or name in dtypes.BY_NAME else None for name in names]
        return rules * (len(self.signature.results) // len(rules))

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return self.grad if isinstance(self.grad, tuple) else ()


@dataclass(frozen=True)
class Definition:
    """A named expression. Its parameters have the types of whatever each call gives them."""

    name: str
    parameters: tuple[str, ...]
    defaults: tuple[Expression, ...]  # of the last parameters
    gathers: bool  # whether the last parameter has `*`, and takes all further arguments
    doc: str
    require: tuple[Requirement, ...]
    raises: str | None  # for a condition that fails, where not the usual error
    program: Program
    span: Span

    @property
    def head(self) -> str:
        names = [*self.parameters[:-1], *("*" * self.gathers + p for p in self.parameters[-1:])]
        for at, default in enumerate(self.defaults, len(names) - len(self.defaults)):
            names[at] += f"={default}"
        return f"{self.name}({', '.join(names)})"


@dataclass(frozen=True)
class Schema:
    path: Path
    entries: tuple[Entry, ...]
    definitions: tuple[Definition, ...] = ()
    files: tuple[Path, ...] = ()  # its own, and those that it imports
    declared: frozenset[str] = frozenset()  # names of ops and expressions, with or without faults


def python_files(entries: Iterable[Entry]) -> list[PythonFile]:
    modules = [entry.body.module for entry in entries if isinstance(entry.body, Python)]
    return [module for module in dict.fromkeys(modules) if isinstance(module, PythonFile)]
