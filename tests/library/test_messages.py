import numpy as np
import pytest

import opmill as om


@pytest.mark.parametrize("message", ["the row's too short", 'a " mark', """both ' and " \\"""])
def test_a_message_stays_text(schema, message):
    path = schema(f"require:\n  - n > 1: {message}\n  - n < inf: it's endless\ncomposite: input * 2")
    op = om.load(path).op
    assert op(np.ones(2)).tolist() == [2, 2]
    with pytest.raises(om.ShapeError) as caught:
        op(np.ones(1))
    assert message in str(caught.value)
