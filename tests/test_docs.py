import doctest
import re
from pathlib import Path

import pytest

from opmill_codegen.pages import pages
from parity import publish

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def over(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@over([page for page in PAGES if ">>> " in page.read_text(encoding="utf-8")])
def test_examples_give_what_they_show(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = page.read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_samples_of_gradients_run(run_samples):
    assert run_samples("gradients.md", "print(w.shape, by_x.shape)") == "(3,) (4, 3)"


@over(PAGES)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", text)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_generated_pages_are_current():
    for name, text in (pages() | {"differences.md": publish.page()}).items():
        is_current = (ROOT / "docs" / name).read_text(encoding="utf-8") == text
        assert is_current, f"docs/{name} is out of date; run `make docs`"
