"""`fmin` and `fmax` of integers, without the `long double` that C's meaning of them needs.

Where their result goes straight into an integer, `min` and `max` give the same. A sum on the way
could overflow where the floating one would not, so it saturates. That keeps its order among the
others, but a second sum on top of it would be wrong, and so there may be only one.
"""

from __future__ import annotations

import functools
from collections.abc import Collection

from opmill_codegen.kernel_code.tree import Kind, Term, call

EXTREMES = {"fmin": "om_minimum_i64", "fmax": "om_maximum_i64"}
_SUMS = {"+": "om_saturating_add", "-": "om_saturating_sub"}


def with_integer_form(target: Term, value: Term, functions: Collection[str]) -> Term:
    """What to assign for `value`. Only the C compiler knows the types, so it picks the form."""
    tests = [call("OM_FITS_INT64", target)]

    def is_extreme(term: Term) -> bool:
        is_own = term.text in EXTREMES and term.text in functions
        return term.kind is Kind.CALL and is_own and len(term.operands) == 2

    def rewrite(term: Term, may_add: bool) -> Term:
        if is_extreme(term):
            return call(EXTREMES[term.text], *(rewrite(x, may_add) for x in term.operands))
        is_sum = term.kind is Kind.BINARY and term.text in _SUMS
        if may_add and is_sum and any(map(is_extreme, term.operands)):
            for addend in [x for x in term.operands if not is_extreme(x)]:
                tests.append(call("OM_ADDS_EXACTLY", term, addend))
            return call(_SUMS[term.text], *(rewrite(x, False) for x in term.operands))
        tests.append(call("OM_FITS_INT64", term))  # not so, if it has an extreme that is too deep
        return Term(Kind.CAST, "int64_t", (term,))

    integer = rewrite(value, True)
    if integer.kind is Kind.CAST:
        return value
    test = functools.reduce(lambda a, b: Term(Kind.BINARY, "&&", (a, b)), tests)
    return call("__builtin_choose_expr", test, integer, value)
