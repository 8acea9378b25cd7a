"""Follows docs/tutorial.md: runs its commands and code, makes its edits, and expects its output."""

import re


def test_tutorial(root, shell, tmp_path):
    text = (root / "docs" / "tutorial.md").read_text(encoding="utf-8")
    folder, schema, output = tmp_path, tmp_path / "my_ops" / "my_ops.yaml", ""
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", text, re.M | re.S):
        match language:
            case "sh":
                output = shell(block, folder, fails="# fails" in block)
                folder = folder.joinpath(*re.findall(r"^cd (.*)", block, re.M))
            case "python":
                output = shell("python -", folder, input=block)
            case "yaml":
                schema.write_text(f"{schema.read_text()}\n{block}")
            case "diff":
                old, new = ("".join(re.findall(rf"^\{s}(.*\n)", block, re.M)) for s in "-+")
                assert old in schema.read_text()
                schema.write_text(schema.read_text().replace(old, new))
            case _:
                assert block in output
    assert "(0, 2)" in output
    assert len(list(folder.glob("dist/my_ops-0.1.0-cp310-abi3-*.whl"))) == 1
