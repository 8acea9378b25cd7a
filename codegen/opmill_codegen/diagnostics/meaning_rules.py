"""E3xx: faults of meaning, found by evaluating an entry's rules on small calls."""

from opmill_codegen.diagnostics.rule import Rule, example_entry

SCALAR_CHECK = Rule(
    "E301",
    "scalar-check",
    "`scalar_check` must hold exactly when `shape` gives `()`. A result of shape `(1,)` is not "
    "0-dim, whatever the input was.",
    example_entry(
        func="counts(Tensor input, int bins=100) -> Tensor",
        shape="(*n) -> (bins)",
        require="bins > 0",
        empty="0",
        pointwise=None,
        kernel="for (int64_t i = 0; i < bins; i++) out(i) = n;",
    ),
)
EMPTY_RESULT = Rule(
    "E302",
    "empty-result",
    "An empty input can have a result with elements. `skip` would leave those unwritten, and so "
    "would `run` with a body that loops over the input. A fill value must fit the result's dtype.",
    example_entry(
        func="total(Tensor input, Dims dim=None, bool keepdim=False) -> Tensor",
        shape="reduce(dim, keepdim)",
        scalar_check="fully_reduced",
        pointwise=None,
        reduce="\n  combine: a + b",
    ),
)
BAD_SIZE = Rule(
    "E303",
    "bad-size",
    "Every size that `shape` gives must be an integer, 0 or more, for every call that the pattern "
    "and `require` accept.",
    example_entry(
        func="steps(Tensor input) -> Tensor",
        shape="(..., n) -> (..., m) where m = n - 1",
        scalar_check="false",
        pointwise=None,
        kernel="for (int64_t i = 0; i < m; i++) out(i) = input(i + 1) - input(i);",
    ),
)
RULE_FAILS = Rule(
    "E304",
    "rule-fails",
    "A rule or a composite must not divide by zero, read past the end of a shape, or use an absent "
    "argument. A `require` refuses such calls with a clear error; conditions are checked in order.",
    example_entry(require="input.shape[-1] % 2 == 0"),
)
BODY_MISMATCH = Rule(
    "E305",
    "body-mismatch",
    "What a body gives must have the shape and the dtype that its entry declares.",
    example_entry(pointwise=None, composite="atleast_1d(input) * 2"),
)
BAD_VIEW = Rule(
    "E306",
    "bad-view",
    "A view has its input's dtype and one stride for each axis, and stays inside its input.",
    example_entry(
        func="shifted(Tensor(a) input) -> Tensor(a)",
        shape="(n) -> (n)",
        scalar_check="false",
        pointwise=None,
        view="\n  strides: input.strides\n  offset: input.strides[0]",
    ),
)
BAD_GRADIENT = Rule(
    "E307",
    "bad-gradient",
    "A gradient formula must work for every call that the op accepts. It gives a floating tensor "
    "whose shape is its input's, or differs from that only by broadcasting. It may be the smaller "
    "only where the result's shape is not the input's. It is float64 if every float in the call "
    "is.",
    example_entry(
        func="flip(Tensor input) -> Tensor",
        shape="(n, m) -> (m, n)",
        scalar_check="false",
        pointwise=None,
        composite="transpose(input, 0, 1)",
        grad="\n  input: grad",
    ),
)
UNSATISFIABLE = Rule(
    "E308",
    "unsatisfiable",
    "The search found no call that the entry accepts. Either its conditions contradict each other, "
    "or the calls are ones that the search does not reach: then give one under `example`.",
    example_entry(require="input.ndim == 2 and scalar(input)"),
)
LIFTED_AXIS = Rule(
    "E309",
    "lifted-axis",
    "A 0-dim operand that meets `n@dim` is lifted to one element, and `scalar_check` says whether "
    "a result of shape `(1,)` drops its axis again. It must do so if the axis exists only by that "
    "lifting. It must not if the axis is a real one of another operand, or is not `@dim`, or can "
    "have more elements than one.",
    example_entry(
        func="twice(Tensor input, Dim dim) -> Tensor",
        shape="(..., n@dim) -> (..., n@dim)",
        scalar_check="false",
        pointwise=None,
        kernel="for (int64_t i = 0; i < n; i++) out(i) = 2 * input(i);",
    ),
)
KEEPDIM = Rule(
    "E310",
    "keepdim",
    "`fully_reduced` follows `reduce(...)`, so it cannot contradict it; the signature can. Where "
    "an op has a dim and a flag called `keepdim`, the result loses the axes that the dim picks, "
    "unless the flag is true.",
    example_entry(
        func="total(Tensor input, Dim dim, bool keepdim=False) -> Tensor",
        shape="reduce(dim, not keepdim)",
        scalar_check="fully_reduced",
        empty="0",
        pointwise=None,
        reduce="\n  combine: a + b",
    ),
)
