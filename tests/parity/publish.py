"""docs/differences.md, from the tested list: `python -m parity.publish`."""

import sys

from parity.difference import all_differences

INTRODUCTION = """\
# Differences from PyTorch

Where PyTorch 2.13 is wrong or unsafe, opmill differs on purpose. This page is generated from
`tests/parity/differences/`, where each line has a test of the right value. On every other sample of
PyTorch's OpInfo database the two agree to within rounding error, which `make parity` checks.

| ops | difference |
|---|---|
"""


def row(difference):
    ops = ", ".join(f"`{op}`" for op in difference.ops) or "all"
    return f"| {ops} | {difference.reason.replace('|', '&#124;')} |\n"


def page():
    rows = [row(each) for each in all_differences()]
    return INTRODUCTION + "".join(rows)


if __name__ == "__main__":
    sys.stdout.write(page())
