"""Kernels that declare their core axes: what they are given, and what their plans carry."""

import random
import sys

import numpy as np
import pytest

import opmill
from opmill_runtime import dtypes, patterns
from opmill_runtime.cores import Core, Cores
from opmill_runtime.errors import RuleError
from opmill_runtime.operand import Operand

SCHEMA = """
- func: weigh(Tensor weight, Tensor x, Dim dim=-1) -> Tensor
  shape: (1), (..., n@dim) -> (..., n@dim)
  scalar_check: scalar(x)
  empty: skip
  dtype: same(weight, x) in float64
  kernel: for (int64_t i = 0; i < n; i++) out(i) = weight(0) * i * x(i);

- func: last_of_tail(Tensor x, int[] tail) -> Tensor
  shape: (..., *tail) -> (...)
  scalar_check: x.ndim == len(tail)
  empty: error
  dtype: x in float64
  kernel: out() = x(om_items->sizes[0][0] - 1);

- func: area(Tensor x, int rank) -> Tensor
  shape: (..., *space[rank]) -> (...)
  scalar_check: x.ndim == rank
  empty: 0
  dtype: x in float64
  kernel:
    whole: true
    code: for (int64_t i = 0; i < om_size(out); i++) ((T *)out->data)[i] = space;

- func: widths(Tensor[] parts) -> Tensor
  shape: (..., n) -> (...)
  scalar_check: all([part.ndim == 1 for part in parts])
  empty: 0
  dtype: same(parts) in float64
  kernel:
    whole: true
    code: for (int64_t i = 0; i < om_size(out); i++) ((T *)out->data)[i] = parts_count;

- func: copy_along(Tensor? other, Tensor x, Dim dim, bool together=False) -> Tensor
  shape: x.shape
  scalar_check: scalar(x)
  empty: run
  dtype: x in float64
  unused: other
  kernel:
    axes:
      - (*a), (*b) -> (*b) if together
      - (*a), (..., n@dim) -> (..., n@dim)
    code: om_copy(call, out, x);

- func: mark(Tensor x, Tensor index) -> Tensor
  shape: (n), () -> (n)
  scalar_check: false
  empty: skip
  dtype: x in float64; index in int64
  kernel:
    whole: true
    in_place: x
    strided: out
    code: |
      int64_t room;
      const int64_t at = *(const int64_t *)om_read(call, index, 0, 1, OM_INT64, &room);
      const bool is_in_place = out->data == x->data;
      if (!is_in_place) om_copy(call, out, x);
      if (at < 0 || at >= n) fail(BoundsError, "no such element");
      *(T *)(out->data + at * out->strides[0]) = is_in_place ? 1 : 2;
"""

MISDECLARED = """
- func: op(Tensor x) -> Tensor
  shape: x.shape
  scalar_check: scalar(x)
  empty: run
  dtype: x in float64
  kernel:
    {key}
    code: om_copy(call, out, x);
"""


@pytest.fixture(scope="module")
def ops(tmp_path_factory):
    path = tmp_path_factory.mktemp("axes") / "axes.yaml"
    path.write_text(SCHEMA, encoding="utf-8")
    return opmill.load(path)


def cores(ops, name, *args):
    op = sys.modules[f"{ops.__name__}._ops"].om_library.ops[name]
    return op.rules((*args, None)).cores


def test_a_dim_belongs_to_the_tensor_whose_group_names_it(ops):
    assert ops.weigh(np.ones(1), np.ones((2, 3))).tolist() == [[0, 1, 2], [0, 1, 2]]
    assert ops.weigh(np.ones(1), np.ones((2, 3)), -2).tolist() == [[0, 0, 0], [1, 1, 1]]
    assert cores(ops, "copy_along", None, np.ones((2, 3)), -1, False).batch == (2,)


def test_counted_axes_stand_beside_a_batch(ops):
    x = np.arange(24.0).reshape(2, 3, 4)
    assert ops.last_of_tail(x, [3, 4]).tolist() == [11, 23]
    assert ops.area(x, 2).tolist() == [12, 12]
    with pytest.raises(opmill.ShapeError, match=r"with tail = \(4, 3\)"):
        ops.last_of_tail(x, [4, 3])
    for rank in (4, -1):
        with pytest.raises(opmill.ShapeError, match=f"{rank} axes for"):
            ops.area(x, rank)


def test_every_kind_of_kernel_plans_its_core_axes_in_one_form(ops):
    x = np.ones((2, 3, 4))
    tail = Cores((2,), ((Core((1, 2), True),), (Core((), True),)), False)
    assert cores(ops, "last_of_tail", x, (3, 4)) == cores(ops, "area", x, 2) == tail
    along, whole = (Core((1,), True),), (Core((0, 1, 2), False),)
    assert cores(ops, "copy_along", None, x, 1, False) == Cores((2, 4), ((), along, along), False)
    assert cores(ops, "copy_along", None, x, 1, True) == Cores((), ((), whole, whole), False)


def test_a_plan_that_a_plain_call_cached_still_gives_its_core_axes(ops):
    x = np.ones((2, 3, 5))
    ops.area(x, 2)
    op = sys.modules[f"{ops.__name__}._ops"].om_library.ops["area"]
    assert op.plan_of((x, 2, None)).cores == cores(ops, "area", x, 2) is not None


def test_a_result_with_its_operands_group_is_laid_out_as_any_other():
    dice, fitted = random.Random(0), 0
    kinds = [("size", None, ""), ("optional", None, ""), ("flat", None, "")]
    kinds += [("size", dim, "dim") for dim in (0, 1, (0, 2), None)]
    for _ in range(5000):
        batched, is_scalar = dice.random() < 0.7, dice.random() < 0.5
        picked = zip("nm", dice.sample(kinds, dice.randrange(3)), strict=False)
        axes = tuple((kind, name, *rest) for name, (kind, *rest) in picked)
        match = patterns.Match()
        try:
            for _ in range(dice.choice([1, 1, 2])):
                shape = tuple(dice.choices([1, 2, 3], k=dice.randrange(4)))
                match.operand(Operand("x", shape, dtypes.int64), "", batched, *axes)
            match.join_batches()
        except opmill.ShapeError:
            continue
        fitted += 1
        found = match.result(is_scalar, batched, *axes), match.groups[-1]
        assert found == match._lay_out(is_scalar, batched, axes)
    assert fitted > 1000


def test_each_item_of_a_list_matches_its_group(ops):
    parts = [np.ones((2, 3)), np.ones(5)]
    assert ops.widths(parts).tolist() == [2, 2]
    assert cores(ops, "widths", parts).operands[0] == (Core((1,), True), Core((0,), True))
    with pytest.raises(opmill.ShapeError, match="cannot broadcast"):
        ops.widths([np.ones((2, 3)), np.ones((3, 3))])


def test_comparing_by_rank_agrees_with_matching_in_full():
    dice, dtype = random.Random(0), dtypes.BY_NAME["int64"]
    kinds = [("size", None, ""), ("optional", None, ""), ("counted", 2, ""), ("size", -1, "dim")]

    def group(batched):
        picked = dice.sample(kinds, dice.randrange(2))
        axes = [(kind, dice.choice(["n", "m", None, 2]), *rest) for kind, *rest in picked]
        return "", batched, *axes

    def tensor():
        shape = tuple(dice.choice([1, 2, 2, 2]) for _ in range(dice.randrange(4)))
        return Operand("x", shape, dtype)

    def outcome(kind, known, *arguments):
        try:
            return kind(**known).hold(*arguments)
        except RuleError as error:
            return str(error)

    fitted = 0
    for _ in range(5000):
        first, second = tensor(), dice.choice([None, tensor(), (tensor(), tensor())])
        inputs = ((first, *group(True)), (second, *group(dice.random() < 0.7)))
        outputs, results = (("out", *group(dice.random() < 0.7)),), ((tensor().shape, dtype, 0),)
        known = dice.choice([{}, {"n": 2}, {"n": (2, 1), "m": None}])
        call = (known, inputs, dice.choice([None, first]), outputs, results)
        expected = outcome(patterns._FullMatch, *call)
        assert outcome(patterns.Declared, *call) == expected
        fitted += isinstance(expected, Cores)
    assert fitted > 200


@pytest.mark.parametrize("step", [1, 2])
def test_a_kernel_works_in_place_only_on_exactly_its_input(ops, step):
    x = np.zeros(4 * step)[::step]
    assert ops.mark(x, 1, out=x) is x
    assert x.tolist() == [0, 1, 0, 0]
    assert ops.mark(x[:3], 0, out=x[1:]).tolist() == [2, 1, 0]
    other = np.full(4, 7.0)
    with pytest.raises(IndexError):
        ops.mark(x, 9, out=other)
    assert other.tolist() == [7] * 4


@pytest.mark.parametrize(
    ("key", "message"),
    [
        ("axes: (..., n) -> (..., n)", "axes does not fit the call: x has shape ()"),
        ("axes: (..., n?) -> (...)", "out has the batch"),
        ("axes: (..., *a) -> (*b)", "nothing says where"),
        ("axes: (*a) -> (*a) if x.ndim", "the last takes the rest"),
        ("axes: (..., n@d) -> (..., n@d)", "is not an integer parameter"),
        ("in_place: y", "is not a tensor that the op only reads"),
    ],
)
def test_the_linter_refuses_a_wrong_declaration(tmp_path, command, key, message):
    path = tmp_path / "lib.yaml"
    path.write_text(MISDECLARED.format(key=key), encoding="utf-8")
    status, printed = command("lint", path)
    assert status
    assert message in printed
