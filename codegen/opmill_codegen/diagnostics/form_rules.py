"""E1xx: faults of form, which show without knowing what any function or other op does."""

from opmill_codegen.diagnostics.rule import Rule, example_entry

YAML_SYNTAX = Rule(
    "E101",
    "yaml-syntax",
    "A schema is one YAML document. Code that holds `: `, or starts with a character that YAML "
    "gives a meaning, must be in a `|` block.",
    example_entry(pointwise=None, kernel="out(0) = input(0) > 0 ? 1 : 0;"),
)
ENCODING = Rule(
    "E102",
    "encoding",
    "Schemas and kernel files are UTF-8 text without control characters. Between double quotes, "
    "YAML turns a backslash and a letter into one.",
    example_entry(doc=r'"Scales by \alpha."'),
)
LIMIT = Rule(
    "E103",
    "limit",
    "File size, nesting, and the length and depth of an expression have limits, well above what "
    "a schema needs. So have the lists and numbers that its rules compute for a small call.",
    example_entry(doc="[" * 33 + "]" * 33),
)
ANCHOR_OR_TAG = Rule(
    "E104",
    "anchor-or-tag",
    "YAML reads a leading `&`, `*` or `!` as an anchor, an alias or a tag, and drops it from the "
    "value. All three are refused.",
    example_entry(pointwise="! input"),
)
CUT_BY_COMMENT = Rule(
    "E105",
    "cut-by-comment",
    "Outside quotes and `|` blocks, ` #` starts a YAML comment and the rest of the line is lost. "
    "A `#` with a space after it, following a complete value, is taken to be meant as a comment.",
    example_entry(doc="Doubles channel #1 and the rest."),
)
CUT_BY_COMMA = Rule(
    "E106",
    "cut-by-comma",
    "Inside `{...}` and `[...]`, YAML ends a value at every comma, even between parentheses.",
    example_entry(grad="{input: mul(grad, 2)}"),
)
FOLDED_CODE = Rule(
    "E107",
    "folded-code",
    "Outside a `|` block, YAML joins lines with spaces. A `//` comment or a preprocessor line "
    "then swallows the C that follows it.",
    example_entry(
        shape="() -> ()",
        scalar_check="true",
        pointwise=None,
        kernel=">\n  // twice the input\n  out() = 2 * input();",
    ),
)
REPEATED_KEY = Rule(
    "E108",
    "repeated-key",
    "A key appears once in its mapping. Most YAML readers would silently keep the last value.",
    example_entry() + "  empty: error\n",
)
UNKNOWN_KEY = Rule(
    "E109",
    "unknown-key",
    "Entries and bodies take a fixed set of keys.",
    example_entry(gard="auto"),
)
MISSING_KEY = Rule(
    "E110",
    "missing-key",
    "Every entry needs `func`, `shape`, `scalar_check`, `empty`, `dtype` and a body. None has a "
    "default, because a guessed default is wrong at the edges.",
    example_entry(empty=None),
)
CONFLICTING_KEYS = Rule(
    "E111",
    "conflicting-keys",
    "An entry has one body, a kernel has `code` or `file`, and `like` stands in place of `each` "
    "and `combine`.",
    example_entry(composite="input + input"),
)
BAD_VALUE = Rule(
    "E112",
    "bad-value",
    "A schema is a list of mappings, and each key takes text, a list, a mapping or one of a few "
    "words. YAML reads code that starts with `[` or `{` as a list or a mapping.",
    example_entry(shape="[input.size]"),
)
REPEATED_OP = Rule(
    "E113",
    "repeated-op",
    "One entry is one op, or one named overload such as `max.dim`. `out=` is derived. A call "
    "takes the first overload that fits the names and the Python types of its arguments, so each "
    "must fit some call that those before it do not.",
    example_entry() + "\n" + example_entry(pointwise="input + input"),
)
SIGNATURE_SYNTAX = Rule(
    "E114",
    "signature-syntax",
    "A signature is `name(Type name=default, *, Type keyword_only) -> Tensor`.",
    example_entry(func="twice(input) -> Tensor"),
)
UNKNOWN_TYPE = Rule(
    "E115",
    "unknown-type",
    "The type is neither one of opmill's nor one of ATen's.",
    example_entry(func="twice(Tenser input) -> Tensor"),
)
UNSUPPORTED_SIGNATURE = Rule(
    "E116",
    "unsupported-signature",
    "The signature is valid in ATen's grammar, but opmill cannot build it. Parameters take the "
    "types in the schema reference. Results are tensors, named if there are several.",
    example_entry(func="twice(Tensor input, SymInt steps) -> Tensor"),
)
BAD_DEFAULT = Rule(
    "E117",
    "bad-default",
    "A default is a value of its parameter's type. Before `*`, every parameter that follows one "
    "with a default needs a default too.",
    example_entry(func="twice(Tensor input, int dim=banana) -> Tensor"),
)
RESERVED_NAME = Rule(
    "E118",
    "reserved-name",
    "Names in a schema become names in Python and C. They are ASCII, and avoid the keywords of "
    "both, `T`, `A`, `out`, the constants, and the prefixes `om_` and `OM_`. Only an op's "
    "name may start with `_`. In a kernel, a pattern's tensors and a size that depends on data are "
    "macros, so they also avoid what C and `kernel.h` use, such as `isnan`, `fail` and `scratch`.",
    example_entry(func="twice(Tensor input, float lambda=0.5) -> Tensor"),
)
REPEATED_NAME = Rule(
    "E119",
    "repeated-name",
    "Parameters, results, axes and `where` names share one scope, and a list of names holds each "
    "once. An axis may take the name of an `int` parameter, which then gives its size. A kernel "
    "also has the names that are made from these, such as `has_bias` and `size_count`.",
    example_entry(func="twice(Tensor input, float input) -> Tensor"),
)
EXPRESSION_SYNTAX = Rule(
    "E120",
    "expression-syntax",
    "Expressions use Python's syntax, also where they are translated to C.",
    example_entry(pointwise="input > 0 && input < 1"),
)
DISALLOWED_EXPRESSION = Rule(
    "E121",
    "disallowed-expression",
    "Expressions are a subset of Python, so that a schema can be checked without running code of "
    "its own. Those translated to C work on single numbers and take a smaller subset.",
    example_entry(pointwise="input.abs()"),
)
BAD_PATTERN = Rule(
    "E122",
    "bad-pattern",
    "A pattern is groups of axes, such as `(..., n), (n, 4) -> (..., m) where m = n - 1`, that "
    "can match a shape in only one way.",
    example_entry(shape="(n, ...) -> (n, ...)"),
)
BAD_DTYPE_RULE = Rule(
    "E123",
    "bad-dtype-rule",
    "A dtype rule is `ELEMENT [in SET] [-> RESULT, ...] [; NAME in SET [as DTYPE]]...`. "
    "Where C reads a tensor whose own clause admits several dtypes, `as` says which it sees.",
    example_entry(dtype="input in floats"),
)
WRONG_COUNT = Rule(
    "E124",
    "wrong-count",
    "A pattern has one group for each tensor parameter and each result. Other rules are given "
    "once, or once for each result. A body gives one value for each result.",
    example_entry(scalar_check="scalar(input); false"),
)
BAD_REFERENCE = Rule(
    "E125",
    "bad-reference",
    "`@` names a `Dim` parameter, `split` an axis, and `like` an entry with a `reduce` body. "
    "`within`, `strided`, dtype clauses and the keys of `grad` name tensors, and `sums` "
    "variables that a loop adds to.",
    example_entry(grad="\n  inptu: grad * 2"),
)
MISSING_FILE = Rule(
    "E126",
    "missing-file",
    "`import`, and a kernel's `file` and `include`, name readable files, relative to the schema.",
    example_entry(pointwise=None, kernel="\n  file: kernels/absent.c"),
)
WRONG_BODY = Rule(
    "E127",
    "wrong-body",
    "Some features need a certain body. `grad: auto` needs `pointwise`, `composite` or a `reduce` "
    "of sums, products, maxima and minima, a size "
    "that depends on data needs `kernel`, and a `reduce` body needs `shape: reduce(...)`.",
    example_entry(pointwise=None, reduce="\n  combine: a + b"),
)
MISSING_RESULT = Rule(
    "E128",
    "missing-result",
    "The last line of a program is an expression that gives its result.",
    example_entry(pointwise="doubled = input * 2"),
)
MIXED_REDUCE = Rule(
    "E129",
    "mixed-reduce",
    "With one accumulator, `each` and `combine` both end in an expression. With several, both "
    "hold only assignments, and `combine` reads `a.NAME` and `b.NAME`.",
    example_entry(
        func="total_of(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor",
        shape="reduce(dim, keepdim)",
        scalar_check="fully_reduced",
        empty="0",
        pointwise=None,
        reduce="\n  each: total = sum(input)\n  combine: a + b",
    ),
)
