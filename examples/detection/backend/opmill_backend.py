"""Lets pip build this project with the opmill that is already installed.

pip hides installed packages from a build, and opmill is on no index to be fetched from.
"""

import os
import shutil
import subprocess
import sys


def _build(kind, folder):
    hiding = ("PYTHONPATH", "PYTHONNOUSERSITE")
    unhidden = {name: value for name, value in os.environ.items() if name not in hiding}
    module = [sys.executable, "-m", "opmill_codegen"]
    ways = [(module, None), (module, unhidden)]
    ways += [(["opmill"], unhidden)] if shutil.which("opmill") else []
    for command, environment in ways:
        if _runs([*command, "--version"], environment):
            arguments = [*command, "build", f"--{kind}", f"--output={folder}"]
            done = subprocess.run(arguments, env=environment, stdout=subprocess.PIPE)
            if done.returncode:
                raise SystemExit(done.returncode)
            return os.path.basename(os.fsdecode(done.stdout).strip())
    raise SystemExit("detection is built by opmill; install opmill in this environment first")


def _runs(command, environment):
    return not subprocess.run(command, env=environment, capture_output=True).returncode


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    return _build("wheel", wheel_directory)


def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    return _build("editable", wheel_directory)


def build_sdist(sdist_directory, config_settings=None):
    return _build("sdist", sdist_directory)
