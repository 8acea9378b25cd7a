"""A hatchling build hook that has the installed opmill compile this project's ops.

opmill is on no package index, so a build must not ask one for it.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class OpmillHook(BuildHookInterface):
    def initialize(self, version, build_data):
        self.staging = tempfile.TemporaryDirectory()
        if "opmill" in build_data:  # `opmill build` is the one that is running
            return
        command, environment = find_opmill(self.root)
        archive = "editable" if version == "editable" else self.target_name
        command = [*command, "stage", archive, self.staging.name]
        if status := subprocess.run(command, cwd=self.root, env=environment).returncode:
            raise SystemExit(status)
        for key, value in json.loads(Path(self.staging.name, "data.json").read_bytes()).items():
            if isinstance(value, dict):
                value = build_data.get(key, {}) | value
            elif isinstance(value, list):
                value = build_data.get(key, []) + value
            build_data[key] = value

    def finalize(self, version, build_data, artifact_path):
        self.staging.cleanup()


def commands(root):
    """`build` and uv run a Python of their own, so where they came from is tried too."""
    yield [sys.executable, "-m", "opmill_codegen"]
    settings = Path(sys.prefix, "pyvenv.cfg")
    text = os.fsdecode(settings.read_bytes()) if settings.exists() else ""
    for maker in re.findall(r"^command = (.+?) -m venv", text, re.MULTILINE):
        yield [maker, "-m", "opmill_codegen"]
    yield ["opmill"]
    yield [os.path.join(root, ".venv", "bin", "opmill")]
    if "UV" in os.environ:
        yield [os.path.join(os.path.dirname(os.environ["UV"]), "opmill")]


def find_opmill(root):
    hiding = ("PYTHONPATH", "PYTHONNOUSERSITE")  # by which pip hides installed packages
    unhidden = {name: value for name, value in os.environ.items() if name not in hiding}
    for command in commands(root):
        for environment in (None, unhidden):
            try:
                probe = [*command, "stage", "--help"]
                subprocess.run(probe, env=environment, capture_output=True, check=True)
            except (OSError, subprocess.CalledProcessError):
                continue
            return command, environment
    raise SystemExit(
        "This project is built by opmill, in a release after 0.1.0. "
        "Install that first, and activate its environment or put `opmill` on the PATH."
    )
