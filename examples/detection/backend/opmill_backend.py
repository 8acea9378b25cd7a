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
    # An editable install shows through pip's hiding, though its dependencies do not.
    imports = [sys.executable, "-c", "import jinja2, opmill_codegen, tqdm, yaml"]
    ways = [(module, imports, None), (module, imports, unhidden)]
    ways += [(["opmill"], ["opmill", "--version"], unhidden)] if shutil.which("opmill") else []
    for command, probe, environment in ways:
        if _runs(probe, environment):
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
