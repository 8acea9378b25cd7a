"""`opmill schema`."""

from __future__ import annotations

import argparse

from opmill_codegen.pages.json_schema import json_schema_text


def configure(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    print(json_schema_text(), end="")
    return 0
