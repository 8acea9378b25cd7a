"""Reads a kernel's statements into a tree. It refuses all C that the tree has no exact form for.

Macros are not expanded: an accessor is a call. So the tree means what the text does only if none
of `foreign_names` is a macro, and the generated file has the preprocessor test that.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Collection

from opmill_codegen.c_text import lexemes
from opmill_codegen.kernel_code.tree import (
    Block,
    Body,
    Declare,
    Evaluate,
    If,
    Jump,
    Kind,
    Loop,
    Term,
    UnsuitableError,
    has_jump,
    name,
)

_TYPE = re.compile(
    r"T|A|om_part|bool|char|short|int|long|(un)?signed|float|double|void"
    r"|u?int(8|16|32|64)_t|s?size_t|ptrdiff_t|const"
)
_RESERVED = re.compile(
    r"auto|break|case|continue|default|do|else|enum|extern|for|goto|if|inline|register|restrict"
    r"|return|sizeof|static|struct|switch|typedef|typeof|union|volatile|while|asm|defined"
    r"|_[A-Z]\w*|__(?!builtin_expect$)\w*"
)
_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {each: at for at, level in enumerate(_LEVELS) for each in level.split()}
_ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=")
_PREFIXES = ("+", "-", "!", "~", "&", "++", "--", "sizeof")
_ONE, _ZERO = Term(Kind.LITERAL, "1"), Term(Kind.LITERAL, "0")
_MOST_TOKENS, _DEEPEST = 5000, 40  # so that no pass takes long, or runs out of stack


@functools.lru_cache(maxsize=256)
def parse(text: str) -> Body:
    if re.search(r"\\\s*\n|\r", text):  # which moves the end of a `//` comment
        raise UnsuitableError("it continues a line with a backslash")
    found = [x for x in lexemes(text) if x.lastgroup != "comment"]
    if any([x.lastgroup == "directive" for x in found]):
        raise UnsuitableError("it has a directive")
    if len(found) > _MOST_TOKENS:
        raise UnsuitableError("it is too long")
    try:
        return _Parser([x[0] for x in found]).until("")
    except RecursionError:
        raise UnsuitableError("it is nested too deeply") from None


def foreign_names(text: str, own: Collection[str]) -> list[str]:
    """Those in the text that are not C's words, its types, or among `own`."""
    words = {x[0] for x in lexemes(text) if _is_name(x[0])}
    return sorted(words.difference(own))


def _is_name(word: str) -> bool:
    is_taken = _TYPE.fullmatch(word) or _RESERVED.fullmatch(word)
    return word.isidentifier() and word.isascii() and not is_taken


def _term(kind: Kind, text: str, *operands: Term) -> Term:
    if (term := Term(kind, text, operands)).depth > _DEEPEST:
        raise RecursionError
    return term


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.tokens, self.depth = ["", "", *reversed(tokens)], 0

    @property
    def next(self) -> str:
        """Empty at the end."""
        return self.tokens[-1]

    def refusal(self) -> UnsuitableError:
        return UnsuitableError(f"it has `{self.next}`" if self.next else "it ends early")

    def accept(self, *tokens: str) -> str:
        return self.tokens.pop() if self.next and self.next in tokens else ""

    def expect(self, token: str) -> None:
        if token and not self.accept(token):
            raise self.refusal()

    def name(self) -> str:
        if not _is_name(self.next):
            raise self.refusal()
        return self.tokens.pop()

    def type_words(self) -> list[str]:
        words = []
        while _TYPE.fullmatch(self.next):
            words.append(self.tokens.pop())
        if not set(words) - {"const"}:
            raise self.refusal()
        return words

    def type(self) -> str:
        return " ".join([*self.type_words(), *self.accept("*")])

    def enclosed_type(self) -> str:
        """Empty if none comes next."""
        if self.next != "(" or not _TYPE.fullmatch(self.tokens[-2]):
            return ""
        self.expect("(")
        type_ = self.type()
        self.expect(")")
        return type_

    def until(self, end: str) -> Body:
        body: Body = ()
        while self.next != end:
            body += self.statement()
        self.expect(end)
        return body

    def body(self) -> Body:
        """Braces round the whole are left out."""
        self.depth += 1
        if self.depth > _DEEPEST:
            raise RecursionError
        body = self.until("}") if self.accept("{") else self.statement()
        self.depth -= 1
        return body

    def statement(self) -> Body:
        if self.next == "{":
            return (Block(self.body()),)
        if self.accept("if"):
            test, body = self.enclosed(), self.body()
            return (If(test, body, self.body() if self.accept("else") else ()),)
        if self.accept("for"):
            self.expect("(")
            start, going, step = self.simple(), self.optional(";"), self.optional(")")
            return (Block((*start, Loop(going or _ONE, step, self.body()))),)
        if self.accept("while"):
            return (Loop(self.enclosed(), None, self.body()),)
        if self.accept("do"):
            return (self.do_while(),)
        if word := self.accept("break", "continue", "return"):
            self.expect(";")
            return (Jump(word),)
        return self.simple()

    def do_while(self) -> Loop:
        if has_jump(body := self.body(), "continue"):
            raise UnsuitableError("it has a `continue` in a `do` loop")
        self.expect("while")
        leave = If(_term(Kind.PREFIX, "!", self.enclosed()), (Jump("break"),), ())
        self.expect(";")
        return Loop(_ONE, None, (Block(body), leave))

    def simple(self) -> Body:
        """A declaration or an expression, and its semicolon."""
        is_static = bool(self.accept("static"))
        if not is_static and not _TYPE.fullmatch(self.next):
            return (Evaluate(term),) if (term := self.optional(";")) else ()
        words = self.type_words()
        body = [self.declarator(words, is_static)]
        while self.accept(","):
            body.append(self.declarator(words, is_static))
        self.expect(";")
        return tuple(body)

    def declarator(self, words: list[str], is_static: bool) -> Declare:
        pointer, is_const, length = self.accept("*"), "const" in words, None
        while pointer and (word := self.accept("const", "restrict", "__restrict")):
            pointer += f"{word} "
        variable = self.name()
        if is_static and (pointer or not is_const):  # each copy of the code would have its own
            raise UnsuitableError(f"`{variable}` is static")
        if variable.startswith(("om_", "OM_")):
            raise UnsuitableError(f"it declares `{variable}`")
        if not pointer and self.accept("["):
            length = self.tokens.pop() if self.next.isdigit() else ""
            self.expect("]")
        text = " ".join([*["static"] * is_static, *words, pointer + variable])
        text += "" if length is None else f"[{length}]"
        value = self.initialiser() if self.accept("=") else None
        type_ = " ".join([word for word in words if word != "const"])
        return Declare(variable, value, text, type_, is_const, bool(pointer), length)

    def initialiser(self) -> Term:
        if not self.accept("{"):
            return self.assignment()
        items = [self.assignment()]
        while self.accept(",") and self.next != "}":
            items.append(self.assignment())
        self.expect("}")
        return _term(Kind.BRACES, "", *items)

    def optional(self, end: str) -> Term | None:
        return None if self.accept(end) else self.expression(end)

    def enclosed(self) -> Term:
        self.expect("(")
        return self.expression(")")

    def expression(self, end: str) -> Term:
        term = self.assignment()
        while self.accept(","):
            term = _term(Kind.BINARY, ",", term, self.assignment())
        self.expect(end)
        return term

    def assignment(self) -> Term:
        term = self.choice()
        if operator := self.accept(*_ASSIGNMENTS):
            return _term(Kind.ASSIGN, operator, term, self.assignment())
        return term

    def choice(self) -> Term:
        test = self.binary(0)
        if self.accept("?"):
            return _term(Kind.CHOICE, "", test, self.expression(":"), self.choice())
        return test

    def binary(self, lowest: int) -> Term:
        term = self.unary()
        while (level := _PRECEDENCE.get(self.next, -1)) >= lowest:
            term = _term(Kind.BINARY, self.tokens.pop(), term, self.binary(level + 1))
        return term

    def unary(self) -> Term:
        if type_ := self.enclosed_type():
            return _term(Kind.CAST, type_, self.unary())
        if self.accept("*"):
            return _term(Kind.INDEX, "", self.unary(), _ZERO)
        if not (operator := self.accept(*_PREFIXES)):
            return self.postfix()
        if operator == "sizeof" and (type_ := self.enclosed_type()):
            return _term(Kind.LITERAL, f"sizeof({type_})")
        return _term(Kind.PREFIX, operator, self.unary())

    def postfix(self) -> Term:
        term = self.primary()
        while operator := self.accept("[", "++", "--", ".", "->"):
            if operator == "[":
                term = _term(Kind.INDEX, "", term, self.expression("]"))
            elif operator in (".", "->"):
                term = _term(Kind.MEMBER, operator + self.name(), term)
            else:
                term = _term(Kind.POSTFIX, operator, term)
        return term

    def primary(self) -> Term:
        if self.next == "(":
            return self.enclosed()
        if re.match(r"\.?[0-9]|['\"].", self.next):
            text = self.tokens.pop()
            while self.next.startswith('"'):
                text += f" {self.tokens.pop()}"
            return _term(Kind.LITERAL, text)
        word = self.name()
        if not self.accept("("):
            return name(word)
        kind, arguments = Kind.CALL, []
        if word == "scratch":
            kind, word = Kind.SCRATCH, self.type()
            self.expect(",")
        if self.next != ")" or kind is Kind.SCRATCH:
            arguments.append(self.assignment())
        while kind is Kind.CALL and self.accept(","):
            arguments.append(self.assignment())
        self.expect(")")
        return _term(kind, word, *arguments)
