import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_samples_in_the_docs_run(python, monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / "docs" / "ecosystem.md").read_text(encoding="utf-8")
    assert python("\n".join(re.findall(r"(?s)```python\n(.*?)```", text))) == "(100,)"
