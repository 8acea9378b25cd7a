import doctest
import functools
import re
from pathlib import Path

import pytest

from opmill_codegen.pages import pages
from parity import publish

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def over(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: str(page.relative_to(ROOT)))


def read(page):
    return page.read_text(encoding="utf-8")


@over([page for page in PAGES if ">>> " in read(page)])
def test_examples_give_what_they_show(page, monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    if "`ops.yaml`" in read(page):
        entries = re.findall(r"(?s)```yaml\n(- (?!import|build).*?)```", read(page))
        (tmp_path / "ops.yaml").write_text("".join(entries), encoding="utf-8")
        monkeypatch.chdir(tmp_path)
    text = read(page).replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_samples_of_gradients_run(run_samples):
    assert run_samples("gradients.md", "print(w.shape, by_x.shape)") == "(3,) (4, 3)"


@functools.cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", read(page)))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@over(PAGES)
def test_links_lead_somewhere(page):
    text = re.sub(r"(?s)```.*?```|`[^`]*`", "", read(page))
    broken = []
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", text):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_generated_pages_are_current():
    for name, text in (pages() | {"differences.md": publish.page()}).items():
        is_current = read(ROOT / "docs" / name) == text
        assert is_current, f"docs/{name} is out of date; run `make docs`"
