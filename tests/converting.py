"""Converts a PyTorch export and imports the result."""

import importlib.util
import sys
import uuid

import opmill.torch


def imported(folder):
    name = f"converted_{uuid.uuid4().hex}"
    spec = importlib.util.spec_from_file_location(name, folder / "__init__.py")
    package = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(package)
    return package


def converted(program, folder):
    opmill.torch.convert(program, folder, check=True)
    return imported(folder)
