"""One kind of finding."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Rule:
    """A code is public: it is never renumbered or reused."""

    code: str
    name: str
    explanation: str = field(repr=False)
    example: str = field(repr=False)  # a whole schema that triggers this rule and no other


def example_entry(**changes: str | None) -> str:
    """A sound pointwise entry with some values replaced, added, or (for None) removed."""
    values: dict[str, str | None] = {
        "func": "twice(Tensor input) -> Tensor",
        "shape": "input.shape",
        "scalar_check": "scalar(input)",
        "empty": "skip",
        "dtype": "input in floating",
        "pointwise": "input * 2",
        **changes,
    }
    lines = [
        f"{key}:{value}" if value.startswith("\n") else f"{key}: {value}"
        for key, value in values.items()
        if value is not None
    ]
    return "- " + "\n".join(lines).replace("\n", "\n  ") + "\n"
