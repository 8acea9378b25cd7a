"""Finds arrays on the stack whose sizes come from the call, through variables and functions."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from opmill_codegen.lint.c_tokens import (
    ASSIGNMENTS,
    Token,
    Tokens,
    declarators,
    flattened,
    split,
    statements,
)
from opmill_codegen.model import CText

_ALLOCATORS = ("alloca", "__builtin_alloca")
_SIZES = ("shape", "om_size")  # how a kernel with whole tensors learns theirs
_LEAST = ("min", "minimum", "fmin", "om_least")


class Function(NamedTuple):
    code: CText
    parameters: Tokens
    body: Tokens


def functions_in(code: CText, tokens: Tokens) -> dict[str, Function]:
    return {
        name.text: Function(code, parameters.items, body.items)
        for name, parameters, body in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if (parameters.text, body.text) == ("(", "{")
    }


def _is_unbounded(tokens: Tokens, unbounded: Collection[str]) -> bool:
    for before, token in itertools.pairwise([None, *tokens]):
        assert token
        called = before.text if before else ""
        if token.text in _SIZES or (token.text in unbounded and called not in (".", "->")):
            return True
        parts = [_is_unbounded(part, unbounded) for part in split(token.items, ",")]
        if token.text == "(" and called != "sizeof" and (all if called in _LEAST else any)(parts):
            return True
    return False


def stack_arrays(
    first: Function, sizes: Collection[str], functions: Mapping[str, Function]
) -> Iterator[tuple[CText, Token, Token]]:
    """The first and last token of each that `first` reaches, given the names of unbounded sizes."""
    reached = [(first, frozenset(sizes))]
    seen: set[tuple[str, frozenset[str]]] = set()
    for function, given in reached:
        unbounded = set(given)
        for statement in statements(function.body):
            declared = list(declarators(statement))
            for each in declared:
                if any([_is_unbounded(size.items, unbounded) for size in each.sizes]):
                    yield function.code, each.name, each.sizes[-1]
                unbounded.discard(each.name.text)
                unbounded.update([each.name.text] * _is_unbounded(each.value, unbounded))
            target, *values = split(statement, ASSIGNMENTS)
            if len(target) == 1 and values and _is_unbounded(values[-1], unbounded):
                unbounded.add(target[0].text)
            for name, call in itertools.pairwise(flattened(statement)):
                if call.text != "(":
                    continue
                passed = [_is_unbounded(part, unbounded) for part in split(call.items, ",")]
                if name.text in _ALLOCATORS and any(passed):
                    yield function.code, name, call
                elif callee := functions.get(name.text):
                    names = [each.name.text for each in declarators(callee.parameters)]
                    key = name.text, frozenset(itertools.compress(names, passed))
                    reached += [] if key in seen else [(callee, key[1])]
                    seen.add(key)
