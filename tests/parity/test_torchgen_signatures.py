"""The signature grammar takes all of PyTorch's own native_functions.yaml."""

from pathlib import Path

import pytest

from opmill_codegen.schema import parse_signature, read_schema

torchgen = pytest.importorskip("torchgen")
NATIVE = Path(torchgen.__file__).parent / "packaged/ATen/native/native_functions.yaml"


def test_every_signature_prints_back_unchanged():
    lines = NATIVE.read_text(encoding="utf-8").splitlines()
    signatures = [line.removeprefix("- func: ") for line in lines if line.startswith("- func: ")]
    assert len(signatures) > 2500  # 2,584 in PyTorch 2.13
    assert [str(parse_signature(text)) for text in signatures] == signatures


def test_what_opmill_cannot_build_is_not_called_a_syntax_error():
    found = {finding.rule.name for finding in read_schema(NATIVE)[1]}
    assert "unsupported-signature" in found
    assert not found & {"yaml-syntax", "signature-syntax", "unknown-type"}
