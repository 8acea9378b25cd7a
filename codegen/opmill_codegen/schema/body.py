"""An entry's body, of whichever kind."""

from functools import partial

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Body, Composite, Pointwise, ShapeRule, Signature, View
from opmill_codegen.schema import keys
from opmill_codegen.schema.counts import check_value_count
from opmill_codegen.schema.expression import read_expression, read_function
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.kernel import check_in_place, read_kernel
from opmill_codegen.schema.nodes import MappingNode, Node, as_code, as_word
from opmill_codegen.schema.python import read_python
from opmill_codegen.schema.reduction import FindReduce, read_reduce
from opmill_codegen.schema.whitelist import Context


def read_body(
    fields: Fields,
    signature: Signature | None,
    shape: ShapeRule | None,
    find: FindReduce,
    report: Report,
) -> Body | None:
    """Reads every body that is given, so that the faults of each are found."""
    pointwise = fields.read_code(
        "pointwise", partial(read_function, context=Context.ELEMENT, has_loops=True)
    )
    composite = fields.read("composite", lambda node, _: _composite(node, signature, report))
    if signature and pointwise:
        check_value_count(pointwise, len(signature.results), report, is_c=True)
    if signature and composite and not any(result.type.is_list for result in signature.results):
        check_value_count(composite.program, len(signature.results), report, is_c=False)
    bodies: list[Body | None] = [
        Pointwise(pointwise) if pointwise else None,
        composite,
        fields.read("reduce", lambda node, _: read_reduce(node, signature, find, report)),
        fields.read("kernel", lambda node, _: read_kernel(node, signature, shape, report)),
        fields.read("python", lambda node, _: read_python(node, signature, shape, report)),
        fields.read("view", lambda node, _: _view(node, report)),
    ]
    return next(filter(None, bodies), None)


def _composite(node: Node, signature: Signature | None, report: Report) -> Composite | None:
    read_program = partial(read_function, context=Context.COMPOSITE)
    if not isinstance(node, MappingNode):
        return Composite(read_program(as_code(node, "`composite`"), report))
    fields = Fields(node, keys.COMPOSITE, report)
    program, in_place = fields.read_code("code", read_program), fields.read("in_place", as_word)
    if signature and in_place:
        check_in_place(in_place, signature, report)
    return Composite(program, in_place.value if in_place else None) if program else None


def _view(node: Node, report: Report) -> View | None:
    if not isinstance(node, MappingNode):
        return View(read_expression(as_code(node, "`view`"), report), None)
    fields = Fields(node, keys.VIEW, report)
    strides = fields.read_code("strides", read_expression)
    offset = fields.read_code("offset", read_expression)
    return View(strides, offset) if strides else None
