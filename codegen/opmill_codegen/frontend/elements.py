"""The programs of `pointwise` and `reduce` as generic IR, with named expressions inlined."""

from __future__ import annotations

import ast
import functools
import math
from collections.abc import Iterable
from pathlib import Path
from typing import Final, NamedTuple, NoReturn

from opmill_codegen.diagnostics import did_you_mean, name_rules
from opmill_codegen.diagnostics.report import Fault, Report, counted
from opmill_codegen.diagnostics.rule import Rule
from opmill_codegen.frontend.operators import OPERATIONS
from opmill_codegen.ir import c_types
from opmill_codegen.ir.arithmetic import Mismatch
from opmill_codegen.ir.elements import (
    COUNT,
    ELEMENT,
    FOLDS,
    KIND_TESTS,
    OWN_FOLD,
    TOTAL,
    A,
    B,
    Body,
    Reduction,
    dtype_constant,
    generic,
)
from opmill_codegen.ir.functions import FUNCTIONS, INTEGER_FUNCTIONS, PART_FUNCTIONS
from opmill_codegen.ir.loops import Loop
from opmill_codegen.ir.node import GENERIC, Node, call, const, node
from opmill_codegen.model import Definition, Program, Reduce
from opmill_codegen.passes.specialise import as_number
from opmill_codegen.schema import for_loops, span_of
from opmill_codegen.schema.whitelist import Context, check_syntax
from opmill_codegen.scope import Scope
from opmill_runtime import dtypes, kinds

MAX_EXPANSION: Final = 20_000  # parts of a body, once its named expressions are written out
MAX_LOOP_DEPTH: Final = 4  # each is typed several times over, with all that it holds

_CONSTANTS: Final = {
    **{"true": const(True), "false": const(False)},
    **{"nan": const(math.nan), "inf": const(math.inf), "pi": const(math.pi)},
    **{name: dtype_constant(c_types.for_dtype(name)) for name in dtypes.BY_NAME},
}
_ARITIES: Final = {
    **{name: function.arity for name, function in (FUNCTIONS | INTEGER_FUNCTIONS).items()},
    **{name: function.arity for name, function in PART_FUNCTIONS.items()},
    **dict.fromkeys(("wide", "widening", "T", *KIND_TESTS, *dtypes.BY_NAME), 1),
    **{"max": 2, "min": 2, "mul_no_nan": 2, "xdivy": 2, "where": 3},
}
_SYNONYMS: Final = {
    **{"max": "maximum", "min": "minimum", "where": "select"},
    **{"floordiv": "floor_div", "mod": "remainder"},
}
_NEGATIONS: Final = {"is_not": "is", "not_in": "in"}


class _Frame(NamedTuple):
    names: dict[str, Node]
    has_folds: bool = False
    callers: tuple[Definition, ...] = ()
    site: ast.expr | None = None  # the call to blame, inside an expression of the built-in schema
    loop_depth: int | None = None  # how many loops it is in, or None where there can be none


class ElementReader:
    """Reads one entry's body, and remembers where each operation was written. Raises `Fault`."""

    def __init__(self, scope: Scope, tensors: Iterable[str], scalars: Iterable[str]) -> None:
        self._scope = scope
        self._tensors = {name: generic(name) for name in tensors}
        self._scalars = {"T": ELEMENT} | {name: generic(name) for name in scalars}
        self._places: dict[Node, tuple[ast.expr, tuple[ast.expr, ...]]] = {}
        self._parts = self._loops = 0
        self._loop_locals: set[str] = set()
        self._deferred: dict[Node, Fault] = {}

    def pointwise(self, program: Program) -> Body:
        return self._body(program, _Frame(self._scalars | self._tensors, loop_depth=0))

    def reduction(self, body: Reduce) -> Reduction:
        inside = {"count": COUNT} | self._scalars | self._tensors
        outside = self._tensors | {"count": COUNT} | self._scalars
        sides = {f"{side}.count": generic(f"loop.{side}_count") for side in "ab"}
        term = None
        if body.each is None or body.combine.result is not None:
            first = Body((next(iter(self._tensors.values())),))
            term = self._body(body.each, _Frame(inside)) if body.each else first
            each = {TOTAL: node("fold", GENERIC, *term.results, value=OWN_FOLD)}
            kept = [TOTAL]
            combine = self._body(body.combine, _Frame(outside | sides | {"a": A, "b": B}))
        else:
            each = self._each(body.each, _Frame(inside, has_folds=True))
            assigned = {self._target(line): line for line in _plain(body.combine)}
            kept = [name for name in each if name in assigned]
            if not 0 < len(kept) <= kinds.MAX_ACCUMULATORS:
                message = (
                    f"`combine` must assign 1 to {kinds.MAX_ACCUMULATORS} of the names in `each`"
                )
                raise Fault(body.combine.span, name_rules.TOO_MANY, message)
            sides |= {f"{s}.{name}": generic(f"{s}.{name}") for s in "ab" for name in kept}
            frame = _Frame(outside | sides)
            steps = self._steps(body.combine.statements, frame)
            totals = [self._number(frame.names[name], assigned[name].value) for name in kept]
            combine = Body(tuple(totals), steps)
        state = {name: generic(f"state.{name}") for name in kept}
        finish = (
            self._body(body.finish, _Frame(outside | state))
            if body.finish
            else Body((state[kept[-1]],))
        )
        return Reduction(tuple(each.items()), tuple(kept), combine, finish, term)

    def fault(self, mismatch: Mismatch) -> Fault:
        """The finding for what specialising the body raised."""
        if mismatch.within[0] in self._deferred:
            return self._deferred[mismatch.within[0]]
        at = next(each for each in mismatch.within if each in self._places)
        place, operands = self._places[at]
        message, help = mismatch.message, mismatch.help
        if mismatch.operand is not None:
            is_own = at is mismatch.within[0] and mismatch.operand < len(operands)
            place = operands[mismatch.operand] if is_own else place
            is_text = mismatch.choices and isinstance(place, ast.Constant)
            text = str(ast.literal_eval(place)) if is_text else ast.unparse(place)
            message, help = f"`{text}` {message}", help or did_you_mean(text, mismatch.choices)
        return Fault(span_of(place), name_rules.BAD_OPERANDS, message, help)

    def _each(self, program: Program, frame: _Frame) -> dict[str, Node]:
        each: dict[str, Node] = {}
        for line in program.statements:
            target = line.targets[0] if isinstance(line, ast.Assign) else None
            if isinstance(line, ast.For) or not isinstance(target, ast.Name) or target.id in each:
                _refuse(line, "each line of `each` must assign one new name")
            each[self._target(line)] = self._number(self._value(line.value, frame), line.value)
            frame.names[target.id] = generic(f"block.{target.id}")
        return each

    def _body(self, program: Program, frame: _Frame) -> Body:
        steps, result = self._steps(program.statements, frame), program.result
        assert result is not None
        values = self._values(result, frame)
        places = result.elts if isinstance(result, ast.Tuple) else [result] * len(values)
        return Body(tuple(map(self._number, values, places)), steps)

    def _steps(self, lines: Iterable[ast.stmt], frame: _Frame) -> tuple[tuple[str, Node], ...]:
        steps: list[tuple[str, Node]] = []
        for line in lines:
            if isinstance(line, ast.For):
                assigned = self._loop(line, frame)
            else:
                assert isinstance(line, ast.Assign)
                assigned = self._assignment(line, frame)
            frame.names.update(assigned)
            steps += assigned.items()
        return tuple(steps)

    def _assignment(self, line: ast.Assign, frame: _Frame) -> dict[str, Node]:
        target = line.targets[0]
        if not isinstance(target, ast.Tuple):
            return {_name(target): self._value(line.value, frame)}
        values = self._values(line.value, frame)
        if len(values) != len(target.elts):
            given, wanted = counted(len(values), "value"), counted(len(target.elts), "name")
            _refuse(frame.site or line.value, f"this gives {given}, for {wanted}")
        return dict(zip(map(_name, target.elts), values, strict=True))

    def _loop(self, line: ast.For, frame: _Frame) -> dict[str, Node]:
        """It carries the names that it assigns and that had a value before it."""
        place = frame.site or line.iter
        if frame.loop_depth is None:
            _refuse(place, "only a `pointwise` body may have a loop, and `reduce` calls this one")
        if frame.loop_depth == MAX_LOOP_DEPTH:
            message = f"loops are nested past the limit of {MAX_LOOP_DEPTH}"
            _refuse(place, message, rule=name_rules.TOO_MANY)
        self._loops += 1
        counter = generic(f"carried.{self._loops}")
        stores = [x for x in ast.walk(line) if isinstance(x, ast.Name) and type(x.ctx) is ast.Store]
        stored = {_name(x): x for x in stores}
        variables = {x: generic(f"{counter.value}.{x}") for x in stored if x in frame.names}
        self._loop_locals.update(stored.keys() - variables.keys())
        rounds, index = self._range(line, counter, frame)
        names = frame.names | variables | {_name(line.target): index}
        inner = frame._replace(names=names, loop_depth=frame.loop_depth + 1)
        exits = []
        for each in line.body:
            if isinstance(each, ast.If):
                leaving = inner._replace(names=dict(names))
                exits.append((self._value(each.test, inner), leaving.names))
                self._steps(each.body[:-1], leaving)
            else:
                self._steps([each], inner)
        firsts, nexts = [], []
        for name in variables:
            at = frame.site or stored[name]
            firsts.append(self._number(frame.names[name], at))
            nexts.append(self._number(names[name], at))
            for test, left in reversed(exits):
                if left[name] is not nexts[-1]:
                    nexts[-1] = self._made("select", (test, left[name], nexts[-1]), frame, at)
        leaves = _joined("logical_or", [test for test, _ in exits] or [const(False)])
        loop = Loop(counter, rounds, leaves, tuple(variables.values()), (*firsts,), (*nexts,))
        made = self._made("loop", loop.as_node().sources, frame, line.iter)
        return {name: call("carried", made, variable) for name, variable in variables.items()}

    def _range(self, line: ast.For, counter: Node, frame: _Frame) -> tuple[Node, Node]:
        """How many rounds a loop has, and the value of its name in each."""
        *starts, stop = [self._apply("index", frame, x, x) for x in for_loops.bounds_of(line)]
        if not starts:
            return stop, counter
        start, step = starts[0], for_loops.step_of(line)
        low, high = (start, stop) if step > 0 else (stop, start)
        length = call("maximum", low, high) - low  # which cannot wrap where `high` is far below
        rounds = length if abs(step) == 1 else call("floor_div", length - 1, abs(step)) + 1
        return rounds, start + counter * step

    def _target(self, line: ast.stmt) -> str:
        if not isinstance(line, ast.Assign):
            _refuse(line, "this line has no effect", "assign it to a name")
        return _name(line.targets[0])

    def _number(self, x: Node, place: ast.expr) -> Node:
        if x.sources and x.op != "wider":
            return x
        self._places.setdefault(as_number(x), (place, (place,)))
        return as_number(x)

    def _made(self, op: str, sources: Iterable[Node], frame: _Frame, *places: ast.expr) -> Node:
        """`places` are the operation's, then each operand's."""
        x = call(_SYNONYMS.get(op, op), *sources)
        self._places.setdefault(x, (frame.site, ()) if frame.site else (places[0], places[1:]))
        return x

    def _apply(self, op: str, frame: _Frame, place: ast.expr, *operands: ast.expr) -> Node:
        return self._made(op, [self._value(x, frame) for x in operands], frame, place, *operands)

    def _value(self, tree: ast.expr, frame: _Frame) -> Node:
        values = self._values(tree, frame)
        if len(values) != 1:
            _refuse(frame.site or tree, "this gives several values where one is needed")
        return values[0]

    def _values(self, tree: ast.expr, frame: _Frame) -> list[Node]:
        self._parts += 1
        if self._parts > MAX_EXPANSION:
            message = f"written out, this body has more than {MAX_EXPANSION} parts"
            _refuse(frame.site or tree, message, rule=name_rules.TOO_MANY)
        match tree:
            case ast.Constant(value=int() | float() | str() | None as value):
                return [const(value)]
            case ast.Constant(value=complex() as value):
                return [call("complex", 0, value.imag)]
            case ast.Name() | ast.Attribute():
                return [self._lookup(tree, frame)]
            case ast.Tuple():
                return [self._value(item, frame) for item in tree.elts]
            case ast.UnaryOp():
                return [self._apply(OPERATIONS[type(tree.op)], frame, tree, tree.operand)]
            case ast.BinOp():
                return [self._apply(OPERATIONS[type(tree.op)], frame, tree, tree.left, tree.right)]
            case ast.BoolOp():
                first, *others = tree.values
                tests = [self._value(first, frame), *[self._branch(x, frame)[0] for x in others]]
                return [_joined(OPERATIONS[type(tree.op)], tests)]
            case ast.Compare():
                links = zip(
                    tree.ops, (tree.left, *tree.comparators), tree.comparators, strict=False
                )
                return [_joined("logical_and", [self._compare(tree, frame, *x) for x in links])]
            case ast.IfExp():
                return self._choose(tree, frame)
        assert isinstance(tree, ast.Call)
        return self._call(tree, frame)

    def _lookup(self, tree: ast.Name | ast.Attribute, frame: _Frame) -> Node:
        name = tree.id if isinstance(tree, ast.Name) else ast.unparse(tree)
        found = frame.names.get(name) or _CONSTANTS.get(name)
        if found is None:
            help = did_you_mean(name, [*frame.names, *_CONSTANTS])
            if name in self._loop_locals:
                help = "a loop may have no rounds; assign it before the loop too"
            _refuse(
                frame.site or tree, f"`{name}` is not defined here", help, name_rules.UNBOUND_NAME
            )
        return found

    def _compare(
        self, tree: ast.expr, frame: _Frame, operator: ast.cmpop, left: ast.expr, right: ast.expr
    ) -> Node:
        op, others = (
            OPERATIONS[type(operator)],
            right.elts if isinstance(right, ast.Tuple) else [right],
        )
        test = self._apply(_NEGATIONS.get(op, op), frame, tree, left, *others)
        return call("not", test) if op in _NEGATIONS else test

    def _branch(self, tree: ast.expr, frame: _Frame) -> list[Node]:
        """A fault in it is a finding only if some loop takes the branch."""
        try:
            return self._values(tree, frame)
        except Fault as fault:
            if fault.rule is name_rules.TOO_MANY:
                raise
            stand_in = generic(f"om_faulty{len(self._deferred)}")
            self._deferred[stand_in] = fault
            return [stand_in]

    def _choose(self, tree: ast.IfExp, frame: _Frame) -> list[Node]:
        test = self._value(tree.test, frame)
        chosen, others = self._branch(tree.body, frame), self._branch(tree.orelse, frame)
        chosen *= len(others) if chosen[0] in self._deferred else 1
        others *= len(chosen) if others[0] in self._deferred else 1
        if len(chosen) != len(others):
            message = f"this gives {len(others)} values, and the other branch {len(chosen)}"
            _refuse(frame.site or tree.orelse, message)
        places = (tree, tree.test, tree.body, tree.orelse)
        pairs = zip(chosen, others, strict=True)
        return [self._made("select", (test, *pair), frame, *places) for pair in pairs]

    def _call(self, tree: ast.Call, frame: _Frame) -> list[Node]:
        assert isinstance(tree.func, ast.Name)
        name, scope = tree.func.id, self._scope
        is_fold = frame.has_folds and name in FOLDS and len(tree.args) == 1
        is_own = not frame.site and (name in scope.definitions or name in scope.faulty)
        is_known = is_fold or name in _ARITIES
        if not is_known or (is_own and not scope.is_builtin):
            if definition := scope.definition(name, frame.callers[-1] if frame.callers else None):
                return self._inline(definition, tree, frame)
            if is_own and not is_known:  # its own fault has been reported
                return [const(0)]
        if is_fold:
            term = self._number(self._value(tree.args[0], frame), frame.site or tree.args[0])
            return [node("fold", GENERIC, term, value=name)]
        if not is_known:
            help = did_you_mean(name, [*_ARITIES, *scope.definitions])
            message = f"there is no element function `{name}`"
            _refuse(frame.site or tree.func, message, help, name_rules.UNKNOWN_FUNCTION)
        if len(tree.args) != _ARITIES[name] and (name, len(tree.args)) != ("widening", 2):
            _refuse(frame.site or tree, f"`{name}` takes {counted(_ARITIES[name], 'argument')}")
        values = [self._value(argument, frame) for argument in tree.args]
        if name == "T" or name in dtypes.BY_NAME:
            name, values = "cast", [*values, frame.names["T"] if name == "T" else _CONSTANTS[name]]
        elif name == "widening":
            wider = {name: call("wider", value) for name, value in frame.names.items()}
            values[1:] = [self._value(tree.args[-1], frame._replace(names=wider))]
        return [self._made(name, values, frame, tree, *tree.args)]

    def _inline(self, definition: Definition, tree: ast.Call, frame: _Frame) -> list[Node]:
        name, parameters, place = definition.name, definition.parameters, frame.site or tree
        if definition.require or definition.gathers:
            what = "`require`" if definition.require else f"`*{parameters[-1]}`"
            _refuse(place, f"`{name}` has {what}, so it cannot be computed for each element")
        if any([caller is definition for caller in frame.callers]):
            _refuse(place, f"`{name}` calls itself", rule=name_rules.CYCLE)
        missing = len(parameters) - len(tree.args)
        if not 0 <= missing <= len(definition.defaults):
            message = f"`{definition.head}` cannot take {counted(len(tree.args), 'argument')}"
            _refuse(place, message, rule=name_rules.CALL_MISMATCH)
        defaults = [x.node for x in definition.defaults[len(definition.defaults) - missing :]]
        is_own = self._scope.definitions.get(name) is definition
        inner = _Frame(
            {"T": frame.names["T"]},
            frame.has_folds,
            (*frame.callers, definition),
            None if is_own else place,
            frame.loop_depth,
        )
        _check_syntax(definition, defaults, inner.site)
        values = [self._value(x, frame) for x in tree.args] + [
            self._value(x, inner) for x in defaults
        ]
        inner.names.update(zip(parameters, values, strict=True))
        self._steps(definition.program.statements, inner)
        assert definition.program.result is not None
        return self._values(definition.program.result, inner)


def _check_syntax(definition: Definition, defaults: list[ast.expr], site: ast.expr | None) -> None:
    report, program = Report(Path()), definition.program
    assert program.result is not None
    lines = for_loops.expressions(program.statements)
    for tree, is_result in (*[(x, False) for x in defaults], *lines, (program.result, True)):
        check_syntax(tree, Context.ELEMENT, report, is_result=is_result)
    for found in report.diagnostics[:1]:
        message = f"`{definition.name}` is computed for each element, so {found.message}"
        raise Fault(span_of(site) if site else found.span, found.rule, message, found.help)


def _name(target: ast.expr) -> str:
    if not isinstance(target, ast.Name):
        _refuse(target, "only one name can be assigned at a time here")
    if target.id == "T":
        _refuse(target, "`T` is the element type, and cannot be assigned")
    return target.id


def _plain(program: Program) -> list[ast.Assign | ast.Expr]:
    return [line for line in program.statements if not isinstance(line, ast.For)]


def _joined(op: str, tests: list[Node]) -> Node:
    return functools.reduce(lambda rest, first: call(op, first, rest), reversed(tests))


def _refuse(
    tree: ast.expr | ast.stmt,
    message: str,
    help: str | None = None,
    rule: Rule = name_rules.BAD_OPERANDS,
) -> NoReturn:
    raise Fault(span_of(tree), rule, message, help)
