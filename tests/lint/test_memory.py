"""A second check searches only the entries whose outcome could have changed."""

import pytest

from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.lint import memory, search


def entry(name, **changes):
    return example_entry(func=f"{name}(Tensor input) -> Tensor", **changes)


def schema(**changes):
    return (
        entry("leaf", **changes)
        + entry("caller", pointwise=None, composite="leaf(input)")
        + entry("by_gradient", grad="leaf(grad)")
        + entry("apart")
    )


@pytest.fixture
def searched(monkeypatch):
    names, run = [], search.Search.run
    monkeypatch.setattr(
        search.Search, "run", lambda self, effort: names.append(self.op.entry.name) or run(self)
    )
    return names


def test_only_a_changed_entry_and_its_callers_are_searched(lint, searched):
    assert lint(schema()) == lint("# moved down\n" + schema(doc="Reworded.")) == []
    assert searched == ["leaf", "caller", "by_gradient", "apart"]
    searched.clear()
    (finding,) = lint(schema(dtype="input in floating -> float64"))
    assert finding.message.startswith("caller(")
    assert searched == ["leaf", "caller", "by_gradient"]


def test_a_fault_is_found_every_time(lint):
    for _ in range(2):
        assert [finding.rule.code for finding in lint(schema(scalar_check="true"))] == ["E301"]


def test_another_version_of_the_tools_searches_again(lint, searched, monkeypatch):
    lint(entry("f"))
    monkeypatch.setattr(memory, "_tools", lambda is_builtin: "another")
    lint(entry("f"))
    assert searched == ["f", "f"]


def test_a_cache_that_cannot_be_written_is_no_obstacle(lint, tmp_path):
    (tmp_path / "cache").write_text("a file, not a folder")
    assert lint(schema()) == []
