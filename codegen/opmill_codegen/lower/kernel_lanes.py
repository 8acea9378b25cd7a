"""The forms of a kernel that have an item, or a position of its outer loop, in each lane."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from opmill_codegen.frontend.kernel_scope import KernelScope, Macro, Parameter
from opmill_codegen.kernel_code.divergence import Divergence
from opmill_codegen.kernel_code.flatten import flattened, with_else
from opmill_codegen.kernel_code.given import INDEX_TYPES, Given
from opmill_codegen.kernel_code.lanes import in_lanes
from opmill_codegen.kernel_code.parser import parse
from opmill_codegen.kernel_code.profit import is_serial, operations
from opmill_codegen.kernel_code.tree import (
    Body,
    Declare,
    Jump,
    Kind,
    Loop,
    Term,
    UnsuitableError,
    call,
    counter,
    has_jump,
    name,
    names,
    statements,
    substituted,
    targets,
    terms,
)
from opmill_codegen.model import Axis, AxisKind, Entry, Kernel, Pattern

_POSITION = "om_position"


@dataclass(frozen=True)
class _Tensor:
    name: str
    place: int  # among the operands
    axes: tuple[Axis, ...]  # without the batch
    has_batch: bool
    data: Parameter  # one item's

    @property
    def element(self) -> str:
        return self.data.type.partition("*")[0].strip()


@dataclass(frozen=True)
class LaneForm:
    """What opmill/lane_forms.h calls an `om_lane_form`, and the function that it runs."""

    name: str
    lines: tuple[str, ...]
    parameters: tuple[Parameter, ...]
    row_parameters: tuple[Parameter, ...]  # the same for items as `run` gets them, if that may pay
    accessors: tuple[Macro, ...]
    element_types: tuple[str, ...]  # of the operands in lanes
    in_lanes: int  # a bit for each operand
    uniform: int  # likewise
    axes: tuple[tuple[int, int], ...]  # an operand's place, and its axis that is in the lanes
    is_serial: str  # a C constant, as is the next
    is_useful: str
    operations: int
    has_partial: bool = False  # a copy for fewer items than there are lanes


def lane_forms(
    entry: Entry, body: Kernel, scope: KernelScope, given: Given
) -> tuple[tuple[LaneForm, ...], tuple[str, ...]]:
    """With a line for the author on each that there is not."""
    forms, notes = [], []
    for kind, make in (("Items", _Lowering.over_items), ("Positions", _Lowering.over_positions)):
        try:
            forms.append(make(_Lowering(entry, body, scope, given)))
        except (UnsuitableError, RecursionError) as error:
            reason = re.sub(r"[^ -\[\]-~]", "?", str(error))  # so that it stays in a comment
            notes.append(f"{kind} do not run in lanes: {reason}.")
    return tuple(forms), tuple(notes)


class _Lowering:
    def __init__(self, entry: Entry, body: Kernel, scope: KernelScope, given: Given) -> None:
        pattern, signature = entry.shape.form, entry.signature
        if body.whole or not isinstance(pattern, Pattern):
            raise UnsuitableError("it has no generated loop")
        if body.moves or body.wider or body.sums:
            raise UnsuitableError("it has `moves`, `wider` or `sums`")
        if any([tensor.type.is_mutated for tensor in signature.tensors]):
            raise UnsuitableError("it could not start again, as it writes to an argument")
        self.body, self.tensors = body, dict[str, _Tensor]()
        operands = [*(tensor.name for tensor in signature.tensors), *signature.result_names]
        for k, group in enumerate(pattern.inputs + pattern.outputs):
            axes = tuple([axis for axis in group if axis.kind is not AxisKind.BATCH])
            self.tensors[operands[k]] = _Tensor(
                operands[k], k, axes, axes != group, scope.operands[k]
            )
        self.given = given
        # A tensor in lanes has other strides.
        strides = tuple([f"{each}_stride" for each in operands])
        numbers = [each for each in given.numbers if not each.startswith(strides)]
        self.code = flattened(parse(body.code.text), [*numbers, *given.lists])

    def over_items(self) -> LaneForm:
        def place(tensor: _Tensor, indices: tuple[Term, ...]) -> int | None:
            return len(indices) if tensor.has_batch else None

        if not any([tensor.has_batch for tensor in self.tensors.values()]):
            raise UnsuitableError("it has no batch")
        form, divergence = self._form("items", self.code, place)
        form = replace(form, has_partial=any([macro.parameters for macro in form.accessors]))
        if form.is_serial == "false" or divergence.has_divergent_loop:
            return form
        tensors = [x for x in self.tensors.values() if form.in_lanes >> x.place & 1]
        rows = [parameter for tensor in tensors for parameter in _in_rows(tensor)]
        return replace(form, row_parameters=tuple(rows))

    def over_positions(self) -> LaneForm:
        axis, index, code = self._one_position()

        def place(tensor: _Tensor, indices: tuple[Term, ...]) -> int | None:
            for d, each in enumerate(tensor.axes):
                if each.kind is not AxisKind.SIZE or each.dim:  # it may be several axes, or none
                    return None
                if each.size == axis and indices[d] == index:
                    return d
            return None

        form, divergence = self._form("positions", code, place, index.text)
        written = {target.text for target in targets(terms(divergence.body))}
        read = {term.text for term in terms(divergence.body) if term.kind is Kind.CALL}
        if any([_accessor(each) in written and each in read for each in self.tensors]):
            raise UnsuitableError("one position reads what another writes")
        if form.is_serial == "false" or not form.in_lanes or divergence.gathers(divergence.body):
            raise UnsuitableError("it would be no faster")
        return replace(form, is_useful=f"({form.is_serial})")

    def _one_position(self) -> tuple[str, Term, Body]:
        """The axis and the index of a last, outer loop, and the code for one turn of it.

        `split` promises that the turns are independent. Without it, they must share no variable.
        """
        match self.code:
            case (*before, Declare(value=Term() as begin) as start, Loop() as loop) if (
                counted := counter(loop)
            ):
                index, end = counted
            case _:
                raise UnsuitableError("it does not end in a counted loop")
        split, once = self.body.split, with_else(loop.body)
        ends = (f"{split}_begin", f"{split}_end") if split else ("0", end.text)
        setup = [each for each in before if isinstance(each, Declare)]
        fixed = {index.text, *self.given.numbers, *(each.name for each in setup if not split)}
        if (
            (start.name, begin.text, end.text) != (index.text, *ends)
            or start.type not in INDEX_TYPES
            or begin.operands
            or end.operands
            or end.text not in self.given.numbers
            or len(setup) < len(before)
            or targets(terms(setup))
            or fixed & set(names(targets(terms(once))))
            or (split and set(ends) & set(names(terms([*setup, *once]))))
            or (not split and any([x.is_pointer or x.length is not None for x in setup]))
            or any([has_jump(once, word) for word in ("break", "continue")])
            or Jump("return") in statements(once)
        ):
            raise UnsuitableError("the turns of its outer loop depend on each other")
        return split or end.text, index, (*setup, replace(start, value=name(_POSITION)), *once)

    def _form(
        self,
        kind: str,
        code: Body,
        place: Callable[[_Tensor, tuple[Term, ...]], int | None],
        *varying: str,
    ) -> tuple[LaneForm, Divergence]:
        """`place` gives the axis that an access has in the lanes: past the last, for the batch."""
        axes: dict[str, int] = {}
        uniform = set()

        def rewrite(term: Term) -> Term:
            if term.kind is not Kind.CALL or not (tensor := self.tensors.get(term.text)):
                return term
            if len(term.operands) != len(tensor.axes):
                raise UnsuitableError("it does not compile")
            if (d := place(tensor, term.operands)) is None:
                uniform.add(tensor.place)
                return term
            if axes.setdefault(tensor.name, d) != d or tensor.name in self.body.strided:
                raise UnsuitableError(f"`{tensor.name}` cannot be laid out in lanes")
            return call(_accessor(tensor.name), *term.operands[:d], *term.operands[d + 1 :])

        code = substituted(code, rewrite)
        accessors = set(map(_accessor, axes))
        divergence = Divergence(code, self.given, lambda term: term.text in accessors, varying)
        tensors = [self.tensors[each] for each in axes]
        form = LaneForm(
            kind,
            tuple(in_lanes(divergence, list(map(_accessor, self.given.byte_inputs)))),
            tuple([each for x in tensors for each in _in_vectors(x, axes[x.name])]),
            (),
            tuple([_lane_accessor(tensor, axes[tensor.name]) for tensor in tensors]),
            tuple([tensor.element for tensor in tensors]),
            in_lanes=sum([1 << tensor.place for tensor in tensors]),
            uniform=sum([1 << k for k in uniform]),
            axes=tuple([(tensor.place, axes[tensor.name]) for tensor in tensors]),
            is_serial=is_serial(divergence),
            is_useful="true",
            operations=operations(divergence, _rank(tensors, axes)),
        )
        return form, divergence


def _rank(tensors: list[_Tensor], axes: dict[str, int]) -> int:
    """The most axes that one lane has of any of them."""
    return max([len(_other_axes(tensor, axes[tensor.name])) for tensor in tensors], default=0)


def _accessor(tensor: str) -> str:
    return f"om_lane_of_{tensor}"


def _other_axes(tensor: _Tensor, lane_axis: int) -> list[int]:
    return [d for d in range(len(tensor.axes)) if d != lane_axis]


def _lane_accessor(tensor: _Tensor, lane_axis: int) -> Macro:
    others = _other_axes(tensor, lane_axis)
    offsets = [f"(int64_t)(i{d}) * om_stride{d}_{tensor.name}" for d in others]
    offsets.append(f"om_lane * om_step_{tensor.name}")
    element = f"om_lanes_{tensor.name}[{' + '.join(offsets)}]"
    return Macro(_accessor(tensor.name), tuple([f"i{d}" for d in others]), element)


def _layout(tensor: _Tensor, lane_axis: int, data: str, pitch: str, step: str) -> list[Parameter]:
    """One lane's elements are in row-major order and `pitch` apart. Lanes are `step` apart."""
    parameters = [
        Parameter(f"{tensor.element} *restrict", f"om_lanes_{tensor.name}", data),
        Parameter("int64_t", f"om_step_{tensor.name}", step),
    ]
    others = _other_axes(tensor, lane_axis)
    for at, d in enumerate(others):
        sizes = [f"om_items->sizes[{tensor.place}][{later}]" for later in others[at + 1 :]]
        stride = " * ".join([pitch, *sizes])
        parameters.append(Parameter("int64_t", f"om_stride{d}_{tensor.name}", stride))
    return parameters


def _in_vectors(tensor: _Tensor, lane_axis: int) -> list[Parameter]:
    operand = f"om_operands[{tensor.place}]"
    return _layout(tensor, lane_axis, f"{operand}.data", f"{operand}.pitch", "1")


def _in_rows(tensor: _Tensor) -> list[Parameter]:
    step = f"om_items->step[{tensor.place}] / (int64_t)sizeof({tensor.element})"
    return _layout(tensor, len(tensor.axes), tensor.data.argument, "1", step)
