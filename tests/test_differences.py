"""The right value for each deliberate difference from PyTorch. These need no PyTorch."""

import pytest

from parity.difference import all_differences


@pytest.mark.parametrize("difference", all_differences(), ids=lambda each: each.test.__name__)
def test_difference(difference):
    difference.test()
