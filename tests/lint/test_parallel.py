"""Several processes find just what one does."""

from opmill_codegen.lint.parallel import LEAST_SHARED

ENTRY = """\
- func: op{}(Tensor input) -> Tensor
  shape: input.shape
  scalar_check: scalar(input)
  empty: skip
  dtype: input in float32
  {}
"""


def test_the_findings_do_not_depend_on_the_number_of_jobs(tmp_path, python):
    count = 3 * LEAST_SHARED
    bodies = dict.fromkeys(range(count), "pointwise: -input")
    # Early and late entries, and early ones that call late ones.
    faulty = {1: "sum(input)", 2: f"sum(op{count - 1}(input))", 3: "op3(input)"}
    faulty[count - 2] = "sum(input)"
    bodies |= {at: f"composite: {body}" for at, body in faulty.items()}
    bodies[4] = f"composite: op{count - 1}(input)"
    path = tmp_path / "many.yaml"
    path.write_text("".join(ENTRY.format(*each) for each in bodies.items()))
    script = f"""
        from pathlib import Path
        from opmill_codegen.lint.check import check_schema
        path = Path({str(path)!r})
        one, two = [check_schema(path, False, remember=False, jobs=n).findings for n in (1, 2)]
        print(one == two, [finding.span.line // 6 - 1 for finding in two])
    """
    assert python(script) == f"True {list(faulty)}"
