"""Suggestions for a misspelt word."""

import difflib
from collections.abc import Iterable

# difflib is quadratic in a word's length, and nothing longer than this is a typo.
_LONGEST_WORD = 64


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` most likely stands for, ignoring case, if any is near."""
    if len(word) > _LONGEST_WORD:
        return None
    by_lower_case = {candidate.lower(): candidate for candidate in candidates}
    matches = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.65)
    return by_lower_case[matches[0]] if matches else None


def did_you_mean(word: str, candidates: Iterable[str]) -> str | None:
    """The `help` of a finding about an unknown word."""
    match = closest(word, candidates)
    return None if match is None else f"did you mean `{match}`?"
