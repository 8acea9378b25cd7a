"""What a function's code reads from outside itself, if that is all that it does there.

Only instructions that are listed are allowed, so a new version of Python's are refused.
"""

from __future__ import annotations

import dis
import functools
import types
from collections.abc import Iterator
from typing import Final, NamedTuple

from opmill.deferred.symbols import Unsupported

# Those that have no effect outside the frame but through the values that they are given.
_LOCAL: Final = """
    BEFORE_WITH BUILD_CONST_KEY_MAP BUILD_LIST BUILD_MAP BUILD_SLICE BUILD_TUPLE CACHE CALL
    CALL_FUNCTION CALL_FUNCTION_EX CALL_FUNCTION_KW CALL_KW CALL_METHOD COMPARE_OP CONTAINS_OP COPY
    COPY_FREE_VARS DICT_MERGE DICT_UPDATE DUP_TOP DUP_TOP_TWO END_FOR EXTENDED_ARG FOR_ITER
    GEN_START GET_ITER KW_NAMES LIST_APPEND LIST_EXTEND LIST_TO_TUPLE LOAD_ASSERTION_ERROR
    LOAD_CLOSURE LOAD_COMMON_CONSTANT LOAD_CONST LOAD_SMALL_INT LOAD_SPECIAL MAKE_CELL MAKE_FUNCTION
    MAP_ADD NOP NOT_TAKEN POP_BLOCK POP_EXCEPT POP_ITER POP_TOP PRECALL PUSH_NULL RAISE_VARARGS
    RERAISE RESUME RETURN_CONST RETURN_GENERATOR RETURN_VALUE SETUP_WITH SET_FUNCTION_ATTRIBUTE
    STORE_SLICE STORE_SUBSCR SWAP TO_BOOL UNPACK_EX UNPACK_SEQUENCE WITH_EXCEPT_START YIELD_VALUE
"""
_PREFIXES: Final = "BINARY_ DELETE_FAST INPLACE_ JUMP_ LOAD_FAST POP_JUMP_ ROT_ STORE_FAST UNARY_"
_FAMILIES: Final = tuple(_PREFIXES.split())
_TEXT: Final = (
    "BUILD_STRING",
    "CONVERT_VALUE",
    "FORMAT_SIMPLE",
    "FORMAT_VALUE",
    "FORMAT_WITH_SPEC",
)
_INTRINSICS: Final = frozenset(
    {"INTRINSIC_LIST_TO_TUPLE", "INTRINSIC_STOPITERATION_ERROR", "INTRINSIC_UNARY_POSITIVE"}
)
_ALLOWED: Final = frozenset(_LOCAL.split())
_ENDS: Final = (
    "FOR_ITER",
    "JUMP_",
    "POP_JUMP_",
    "RAISE_",
    "RETURN_",
    "YIELD_",
)  # of a straight run
_CELLS: Final = ("LOAD_DEREF", "STORE_DEREF")
_ATTRIBUTES: Final = ("LOAD_ATTR", "LOAD_METHOD")


class Read(NamedTuple):
    """A global or a free variable, and the attributes that are then taken of it, one of another.

    One with no name is of a value that the function has computed.
    """

    name: str | None
    is_global: bool
    attributes: tuple[str, ...]


@functools.lru_cache(maxsize=1024)
def reads(code: types.CodeType, is_method: bool) -> tuple[Read, ...]:
    """Raises `Unsupported` for code that may do more. A method's instance counts as free."""
    if is_method and not code.co_argcount:
        raise Unsupported(f"{code.co_name} has no name for its instance")
    free = frozenset([*code.co_freevars, *code.co_varnames[:is_method]])
    return tuple(dict.fromkeys(_reads(code, free)))


def _reads(code: types.CodeType, free: frozenset[str]) -> Iterator[Read]:
    read, instructions = _COMPUTED, list(dis.get_instructions(code))
    for at, each in enumerate(instructions):
        name = each.opname
        if name == "EXTENDED_ARG" and not each.is_jump_target:
            continue
        if name not in _ATTRIBUTES or each.is_jump_target:
            yield read
            read = _COMPUTED
        if name in _ATTRIBUTES:
            read = read._replace(attributes=(*read.attributes, each.argval))
        elif name == "LOAD_GLOBAL":
            read = Read(each.argval, True, ())
        elif "_FAST" in name or "_DEREF" in name:
            *others, variable = each.argval if type(each.argval) is tuple else (each.argval,)
            is_load = name.rpartition("_FAST")[0].endswith("LOAD") or name == "LOAD_DEREF"
            if free.intersection(others) or (variable in free and not is_load):
                raise Unsupported(f"{code.co_name} sets a variable of its closure")
            if name not in _CELLS and not name.startswith(_FAMILIES):
                raise Unsupported(f"{code.co_name} has the instruction {name}")
            read = Read(variable, False, ()) if variable in free else read
        elif not _is_allowed(instructions, at):
            raise Unsupported(f"{code.co_name} {_DOINGS.get(name, f'has the instruction {name}')}")
    yield read
    for inner in code.co_consts:
        if type(inner) is types.CodeType:
            yield from _reads(inner, free.intersection(inner.co_freevars))


def _is_allowed(instructions: list[dis.Instruction], at: int) -> bool:
    instruction = instructions[at]
    name = instruction.opname
    if name == "PUSH_EXC_INFO":  # none of the context managers that are allowed catches an error
        return instructions[at + 1].opname == "WITH_EXCEPT_START"
    if name in _TEXT:  # only for the message of an error, where a symbol's text does no harm
        later = (x.opname for x in instructions[at:])
        return next((x for x in later if x.startswith(_ENDS)), "") == "RAISE_VARARGS"
    if name == "IS_OP":  # a signature does not say which arrays are one object
        return instructions[at - 1].opname == "LOAD_CONST" and not instruction.is_jump_target
    if name == "CALL_INTRINSIC_1":
        return instruction.argrepr in _INTRINSICS
    return name in _ALLOWED or name.startswith(_FAMILIES)


_COMPUTED: Final = Read(None, False, ())
_DOINGS: Final = {
    "STORE_ATTR": "sets an attribute",
    "STORE_GLOBAL": "sets a global",
    "IMPORT_NAME": "imports a module",
    "IS_OP": "compares identities",
    **dict.fromkeys(("PUSH_EXC_INFO", "SETUP_FINALLY"), "has a try statement"),
    **dict.fromkeys(_TEXT, "formats text"),
}
