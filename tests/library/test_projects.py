"""What `opmill new` makes, under the usual tools. None of them can reach a package index."""

import json
import re
import sys
import tarfile
import zipfile

import pytest
import yaml

from opmill_codegen.pages.json_schema import json_schema

METADATA = """\
license = "MIT"
authors = [{name = "Zoë", email = "zoe@example.org"}]
urls.Source = "https://example.org/my-lib"
optional-dependencies.plots = ["matplotlib"]
"""
USE = "import my_lib; print(my_lib.twice(2.0), my_lib.swiglu(0.0, 1.0), my_lib._ops.__file__)"


@pytest.fixture
def project(command, tmp_path):
    folder = tmp_path / "a b" / "my-lib"
    assert command("new", folder)[0] == 0
    settings = folder / "pyproject.toml"
    text = settings.read_text().replace("[project]\n", f"[project]\n{METADATA}")
    settings.write_text(text, encoding="utf-8")
    (folder / "LICENSE").write_text("The licence.")
    with (folder / "src" / "my_lib" / "__init__.py").open("a") as file:
        file.write("\n\ndef twice(x):\n    return 2 * x\n")
    return folder


def test_build_makes_a_wheel_from_the_source_archive(project, shell):
    shell("opmill build --isa baseline", project)  # which must not show in the archives
    # From 3.11 an environment records its maker, which then need not be the active one.
    path = 'PATH="${PATH#*:}"' if sys.version_info >= (3, 11) else ""
    shell(f'python=$(command -v python); {path} "$python" -m build', project)
    (wheel,), (sdist,) = project.glob("dist/*.whl"), project.glob("dist/*.tar.gz")
    with tarfile.open(sdist) as archive:
        assert not [name for name in archive.getnames() if "/_ops" in name]
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = archive.read("my_lib-0.1.0.dist-info/METADATA").decode()
    assert {"my_lib/__init__.py", "my_lib-0.1.0.dist-info/licenses/LICENSE"} < set(names)
    assert not [name for name in names if name.endswith((".c", ".pyc"))]
    for line in ("License-Expression: MIT", "Zoë", "https://example.org/my-lib", "Extra: plots"):
        assert line in metadata
    assert not re.search("Requires-Dist: opmill", metadata)
    shell("opmill build --wheel -o again", project)
    assert (project / "again" / wheel.name).read_bytes() == wheel.read_bytes()


def test_uv_installs_it_and_pip_installs_it_in_place(project, shell):
    shell("python -m uv --no-config pip install --no-index --no-deps .", project)
    assert re.match(r"4.0 0.0 .*site-packages", shell("python -", input=USE))
    shell("pip install -e .", project)
    assert shell("python -", input=USE).startswith(f"4.0 0.0 {project}")


def test_the_hook_says_when_there_is_no_opmill(project, shell, tmp_path):
    (tmp_path / "venv" / "bin" / "opmill").write_text("#!/bin/sh\nexit 1\n")
    (project / "opmill_codegen.py").write_text("raise ImportError")
    assert "built by opmill" in shell("python -m hatchling build -t wheel", project, fails=True)


def test_a_project_with_no_settings_for_hatchling_packages_its_ops(
    schema, command, python, tmp_path
):
    """As 0.1.0 made them. Their backend runs these three commands."""
    path = schema("composite: input * 2")
    settings = '[project]\nname = "lib"\nversion = "2"\n[tool.opmill]\nschema = "lib.yaml"'
    path.with_name("pyproject.toml").write_text(settings)
    (tmp_path / "notes.py").touch()
    for kind in ("editable", "sdist", "wheel"):
        assert command("build", path, f"--{kind}", "-o", tmp_path / kind)[0] == 0
    with zipfile.ZipFile(*tmp_path.glob("wheel/*")) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist()} == {"lib", "lib-2.dist-info"}
    with zipfile.ZipFile(*tmp_path.glob("editable/*")) as wheel:
        assert wheel.read(wheel.namelist()[0]).decode() == str(tmp_path)
    with tarfile.open(*tmp_path.glob("sdist/*")) as archive:
        assert "lib-2/lib.yaml" in archive.getnames()


def test_the_editor_and_the_commit_hook_are_set_up(project, command, monkeypatch):
    first = (project / "my_lib.yaml").read_text().splitlines()[0]
    text = (project / first.removeprefix("# yaml-language-server: $schema=")).read_text()
    assert json.loads(text) == json_schema() and command("schema") == (0, text)
    (repo,) = yaml.safe_load((project / ".pre-commit-config.yaml").read_text())["repos"]
    (hook,) = repo["hooks"]
    assert re.search(hook["files"], "my_lib.yaml") and not hook["pass_filenames"]
    monkeypatch.chdir(project)
    assert command(*hook["entry"].split()[1:])[0] == 0
    (project / "my_lib.yaml").write_text("- func: broken")
    assert command(*hook["entry"].split()[1:])[0] == 1
