"""How many times a kernel is compiled."""

import pytest

from opmill_codegen.diagnostics.rule import example_entry
from opmill_codegen.lint.check import check_schema
from opmill_codegen.lower.kernel import lower_kernel


@pytest.mark.parametrize(
    ("remark", "instances"),
    [("// A comment on T\n", 1), ("/* OM_T */", 1), ('(void)"A";', 1), ("(void)sizeof(T);", 2)],
)
def test_only_code_that_names_its_type_is_compiled_for_each(tmp_path, remark, instances):
    (tmp_path / "body.c").write_text(f"{remark} om_copy(call, out, input);")
    entry = example_entry(pointwise=None, kernel="{file: body.c}", grad="none")
    (tmp_path / "ops.yaml").write_text(entry)
    checked = check_schema(tmp_path / "ops.yaml", is_builtin=False)
    assert checked.findings == []
    (op,) = checked.ops
    assert len(lower_kernel(op.interface, op.entry.body).instances) == instances
