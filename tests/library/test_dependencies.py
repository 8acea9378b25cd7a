"""`build`: other projects' headers and libraries."""

import shutil
import subprocess
import tarfile
import zipfile

import numpy as np
import pytest

import opmill as om
from opmill_codegen.schema import parse_schema

FOLDER = "third party, $(true) 'é'"
BODY = "kernel: for (int64_t i = 0; i < n; i++) out(i) = scaled(input(i)) + OFFSET;"


@pytest.fixture
def library(schema, tmp_path):
    """Compiles a library that scales, and gives a schema that adds to that what a header says."""
    folder = tmp_path / FOLDER
    folder.mkdir()
    (folder / "scale.h").write_text("#include <offset.h>\ndouble scaled(double);\n")

    def make(factor, offset, kind, named=FOLDER):
        (folder / "offset.h").write_text(f"#define OFFSET {offset}\n")
        (folder / "s.c").write_text(f"double scaled(double x) {{ return {factor} * x; }}")
        recipes = {
            "static": "cc -fPIC -c s.c && ar rcs libscale.a s.o",
            "shared": "cc -fPIC -shared s.c -Wl,-soname,libscale.so.4 "
            "-o libscale.so.4 && ln -sf libscale.so.4 libscale.so",
        }
        subprocess.run(recipes[kind], shell=True, cwd=folder, check=True)
        path = schema(BODY)
        keys = (
            f'headers: scale.h, libraries: scale, include_dirs: "{named}", library_dirs: "{named}"'
        )
        path.write_text(f"- build: {{{keys}}}\n{path.read_text()}", encoding="utf-8")
        return path

    return make


@pytest.mark.parametrize("kind", ["static", "shared"])
def test_a_changed_header_or_library_is_built_again(library, kind):
    for factor, offset in ((2, 0), (2, 10), (3, 10)):
        assert om.load(library(factor, offset, kind)).op(np.ones(1)) == factor + offset


def test_a_library_that_only_another_calls_is_carried(library, tmp_path):
    path, folder = library(7, 1, "shared"), tmp_path / FOLDER
    (folder / "b.c").write_text("double base(double x) { return 9 * x; }")
    (folder / "s.c").write_text("double base(double); double scaled(double x) { return base(x); }")
    recipe = "cc -fPIC -shared b.c -o libb.so && cc -fPIC -shared s.c -L. -lb -o libscale.so"
    subprocess.run(recipe, shell=True, cwd=folder, check=True)
    path.write_text(path.read_text().replace("libraries: scale", "libraries: [scale, b]"))
    assert om.load(path).op(np.ones(1)) == 10


def test_archives_carry_the_projects_own_shared_library(library, command, python, tmp_path):
    path = library(4, 1, "shared")
    assert command("test", path, "--skip", "instruction-sets")[0] == 0
    path.with_name("pyproject.toml").write_text('[tool.opmill]\nschema = "lib.yaml"')
    path.with_name(".gitignore").write_text("*.so*\n*.h\n")
    for kind in ("--sdist", "--wheel"):
        assert command("build", path, kind, "-o", tmp_path / "dist")[0] == 0
    shutil.rmtree(tmp_path / FOLDER)
    with tarfile.open(*tmp_path.glob("dist/*.gz")) as archive:
        files = {member.name.rpartition("/")[2] for member in archive if member.isfile()}
    assert {"offset.h", "libscale.so", "libscale.so.4"} < files
    with zipfile.ZipFile(*tmp_path.glob("dist/*.whl")) as wheel:
        wheel.extractall(tmp_path / "site")
    assert python("import lib, numpy; print(lib.op(numpy.ones(1)))", tmp_path / "site") == "[5.]"


def test_a_library_in_an_absolute_folder_is_used_in_place(library, tmp_path):
    path = library(5, 1, "shared", tmp_path / "opt, local")
    (tmp_path / FOLDER).rename(tmp_path / "opt, local")
    assert om.load(path).op(np.ones(1)) == 6


@pytest.mark.parametrize(
    "keys",
    [
        "libraries: -fplugin=x",
        "libraries: z m",
        'headers: "a.h>\\n#error <b"',
        "include_dirs: missing",
        'library_dirs: "a\\0"',
        "library: z",
    ],
)
def test_what_is_no_name_or_folder_is_a_finding(keys, tmp_path):
    (finding,) = parse_schema(f"- build:\n    {keys}\n", tmp_path / "lib.yaml")[1]
    assert finding.span.line == 2
