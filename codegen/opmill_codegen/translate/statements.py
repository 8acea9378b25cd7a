"""The C statements that come before an element's expression, and what they ask of their loop."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from opmill_codegen.translate.c_types import Value


@dataclass(frozen=True)
class Case:
    """A parameter that is the same along a run, and equal to `number` unless that is None."""

    name: str
    number: float | None = None


@dataclass
class Setup:
    """Statements that are done once for a whole run."""

    lines: list[str] = field(default_factory=list)
    variables: dict[str, str] = field(default_factory=dict)  # by their type and expression


@dataclass
class Needs:
    """What translated code asks of the file and the loop that it goes in."""

    headers: set[str] = field(default_factory=set)
    cost: float = 0
    has_slow_path: bool = False  # it sets `hard` where its result must be computed again
    divides: bool = False  # it sets `by_zero`
    has_long_double: bool = True
    vectorises: bool = True
    cases: list[Case] = field(default_factory=list)  # in which the code might be shorter
    setup: Setup | None = None  # if the loop has a place for one


def c_name(name: str) -> str:
    """A schema's names end in `_` in generated loops, so that none can meet one of the loop's."""
    return f"{name}_"


class Statements:
    def __init__(self, needs: Needs) -> None:
        self.needs = needs
        self.lines: list[str] = []
        self._guards: list[str] = []

    def declare(self, type_name: str, text: str, is_uniform: bool, variable: str = "") -> str:
        """Gives the variable."""
        lines, variable = self.lines, variable or f"term{len(self.lines)}"
        if is_uniform and (setup := self.needs.setup):
            if known := setup.variables.get(key := f"{type_name} {text}"):
                return known
            lines, variable = setup.lines, f"fixed{len(setup.lines)}"
            setup.variables[key] = variable
        lines.append(f"const {type_name} {variable} = {text};")
        return variable

    def named(self, value: Value, variable: str = "") -> Value:
        """A value that costs nothing to repeat."""
        if value.constant is not None or value.choice or value.text.isidentifier():
            return value
        text = value.bare(value.type)
        return replace(value, text=self.declare(value.type.name, text, value.is_uniform, variable))

    @contextmanager
    def guarded(self, guard: str) -> Iterator[None]:
        """Everything is computed for every element, but a flag is set only where `guard` holds."""
        self._guards.append(guard)
        yield
        self._guards.pop()

    def flag(self, flag: str, condition: str, is_uniform: bool = False) -> None:
        line = f"{flag} |= OM_FLAG({' & '.join([*self._guards, condition])});"
        setup = self.needs.setup
        lines = setup.lines if setup and is_uniform and not self._guards else self.lines
        lines += [line] * (line not in lines)
