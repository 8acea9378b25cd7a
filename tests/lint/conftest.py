import pytest

from opmill_codegen.lint.check import check_schema


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OPMILL_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def lint(tmp_path):
    """The findings for a schema's text."""

    def findings(text, **options):
        path = tmp_path / "ops.yaml"
        path.write_text(text, encoding="utf-8")
        return check_schema(path, False, warn=True, **options).findings

    return findings
