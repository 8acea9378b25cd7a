"""Builds opmill for pip with the same code as `opmill build`."""

import shutil
import sys
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).parent.absolute()
SOURCE_ROOTS = {
    "opmill_codegen": "codegen",
    "opmill_runtime": "runtime",
    "opmill_ops": "generated",
    "opmill": "api",
}


class BuildLibrary(build_ext):
    def run(self) -> None:
        sys.path[:0] = [str(ROOT / "codegen"), str(ROOT / "runtime")]
        from opmill_codegen import pipeline
        from opmill_codegen.diagnostics import SchemaError
        from opmill_codegen.errors import BuildError
        from opmill_codegen.project import DEFAULT_SCHEMA, find_project
        from opmill_codegen.render import C_FOLDER

        try:
            if self.editable_mode or self.inplace:
                pipeline.build(find_project(ROOT / DEFAULT_SCHEMA))
                return
            output = Path(self.build_lib)
            project = find_project(ROOT / DEFAULT_SCHEMA, output=output)
            pipeline.build(project, runtime=output / "opmill_runtime")
            for folder in (C_FOLDER, "__pycache__"):
                shutil.rmtree(project.package / folder, ignore_errors=True)
        except (BuildError, SchemaError) as error:
            sys.exit(str(error))

    def get_outputs(self) -> list[str]:
        return []

    def get_output_mapping(self) -> dict[str, str]:
        return {}


setup(
    packages=[name for root in SOURCE_ROOTS.values() for name in find_packages(root)],
    package_dir={name: f"{root}/{name}" for name, root in SOURCE_ROOTS.items()},
    include_package_data=False,
    # In a checkout builtin/ holds links, which are shipped as the files that they lead to.
    package_data={
        "opmill": ["py.typed"],
        "opmill_codegen": ["py.typed", "templates/**/*", "builtin/*.yaml", "builtin/ops/**/*"],
        "opmill_runtime": ["py.typed", "csrc/*/*", "include/**/*.h"],
    },
    # BuildLibrary does the compiling; this tells setuptools that the wheel is a binary one.
    ext_modules=[Extension("opmill_runtime._core", [], py_limited_api=True)],
    cmdclass={"build_ext": BuildLibrary},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
