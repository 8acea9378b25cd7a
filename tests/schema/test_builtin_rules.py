"""The built-in named expressions and the runtime's rule functions, as a schema calls them."""

import ast
import inspect
import itertools
from pathlib import Path

import pytest

from opmill_codegen.catalogue import builtin_definitions, read_builtin_definition
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.declarations import FUNCTIONS, declaration
from opmill_codegen.frontend.definitions import Instances
from opmill_codegen.frontend.expressions import RuleChecker
from opmill_codegen.ir import types
from opmill_codegen.ir.rules import Function, Statement
from opmill_codegen.model import Schema
from opmill_codegen.samples import Meter
from opmill_codegen.scope import Scope
from opmill_runtime import dtypes, rules
from opmill_runtime.declarations import Reads
from opmill_runtime.errors import ArgumentError, BoundsError, DimError, ShapeError
from opmill_runtime.operand import Operand

VERSION_1 = """
abs; accompanies(dtype, *items); adapted(tensor, output_size, averaged)
aligned_labels(labels, summed); all; along(dims); along_shape(tensor, index, dim); any
attention_batch(query, key, value, mask, shares_heads); bessel(unbiased, correction)
bordered(tensor, pad, mode); borders(pad); broadcast(*items); broadcast_axes(shape, target)
can_fill(dtype, value); ceil; compare(*items); concatenated(tensors, dim, ndim)
convolution_rank(a, b, bias, sought, shape, stride, padding, dilation, groups)
convolved_shape(input, weight, bias, stride, padding, dilation, groups); covers(tensor, index, dim)
diagonal_shape(shape, offset, dim1, dim2); distance_shape(first, second)
einsum_labels(equation, operands); ending_in(input, last, *parameters); enumerate; epsilon(item)
even_lengths(size, count); exchanged_labels; expanded(tensor, size)
expanded_strides(tensor, shape); expands_to(shape, *items); fits(number, item); float; floor
highest(item); holds_integers(dtype, low, high); in_range(dtype, *items)
indexed_shape(tensor, indices, dim); infer_size(shape, size); insert; int
interpolation(mode, rank, align_corners, antialias); is_bool; is_channels_last(tensor, space)
is_contiguous(tensor); is_floating; is_integer; is_lone(items); is_negative(item)
is_window(window); isfinite; joined(tensors, dim); joined_lengths(tensors, dim, ndim)
labelled_shape(labels, *factors); labelled_strides(labels, tensor); len; lifted(shape, ndim); log
lone_axes(labels, factors); lossless(*items); masked_shape(tensor, indices)
matmul_labels(first, second); max; min; moved_order(ndim, source, destination)
multiplied_as(dtype); narrowed_start(start, length, size); net_shifts(tensor, shifts, dims)
per_channel(input, *parameters); per_item(scores, target, weight); permuted(items, order)
piece_starts(lengths, stride); prod; product_order(labels, shape, *factors); promote(*items)
random_key(); range; range_length(start, end, step, dtype); repeated(items, times)
replace(items, at, *others); reshaped_strides(tensor, shape); resized(tensor, size, scale_factor)
reversed; same(*items); same_padding(weight, padding, dilation); scalar(*tensors)
shaped(shape, *tensors); shared_labels(labels, *factors); sizes(shape, name)
slice_positions(size, start, end, step); sliced_pieces(size, cuts, is_count)
slid(tensor, window, ceil_mode, pooled); smallest(item); sorted; spans(start, length, step, size)
spatial(tensor, sizes); split_lengths(size, lengths, repeats); sqrt; stacked(tensors, dim); sum
summed(); sums_alone(labels, factors); swap; tensordot_labels(first, second, axes, other_axes)
to_float(*items); to_long(*items); trailing(items, fill)
transposed_shape(input, weight, bias, stride, padding, output_padding, dilation, groups)
unpermuted(order); window_of(kernel, stride, padding, dilation)
with_diagonal(shape, offset, dim1, dim2); without(items, at); wrap_dim(dim, ndim, name)
wrap_dims(dims, ndim, name); wrap_index(index, size, name); zip
"""

# `t23` is a float32 tensor of shape (2, 3), `m23` a mask, and `t` is 0-dim.
CASES = [
    ("convolved_shape(t1477, t6233, t6, (2, 1), (1, 0), (1, 2), 2)", (1, 6, 4, 3)),
    ("convolved_shape(t27, t324, None, (1,), 'same', (2,), 1)", (3, 7)),
    ("convolved_shape(t27, t324, None, (2,), 'same', (1,), 1)", ArgumentError),
    ("convolved_shape(t23, t324, None, (1,), 'valid', (1,), 1)", ShapeError),
    ("convolved_shape(t27, t324, None, (1,), (2**61,), (1,), 1)", ShapeError),
    ("convolved_shape(t27, t324, t2, (1,), (0,), (1,), 1)", ShapeError),
    ("convolved_shape(t27, t324, None, (1,), (0,), (1,), 0)", ArgumentError),
    ("transposed_shape(t24, t233, None, (2,), (1,), (1,), (1,), 2)", (6, 8)),
    ("transposed_shape(t24, t233, None, (2,), (1,), (2,), (1,), 2)", ArgumentError),
    ("convolution_rank(t27, t35, None, 'weight', (3, 2, 3), (1,), (0,), (1,), 1)", 1),
    ("convolution_rank(t27, t45, None, 'weight', (3, 2, 3), (1,), (0,), (1,), 1)", ShapeError),
    ("same_padding(t1143, 'same', (1, 2)), is_channels_last(t234, 2)", ((1, 2), False)),
    ("sizes((2, -1), name='n')", ShapeError),
    ("holds_integers(float16, 0, 2049), holds_integers(float16, 0, 2050)", (True, False)),
    ("holds_integers(int8, -128, 128), holds_integers(uint8, -1, 1)", (True, False)),
    ("covers(t23, t25, dim=1), covers(t23, t25), covers(t, t1)", (True, False, True)),
    ("along_shape(t23, t15, 1), indexed_shape(t234, (t51, t6), 1)", ((2, 5), (2, 5, 6))),
    ("along_shape(t23, t35, 1)", ShapeError),
    ("indexed_shape(t2, (t5, t5))", DimError),
    ("indexed_shape(t2, ())", ArgumentError),
    ("masked_shape(t234, (m, m23, m, t5))", (1, 2, 3, 1, 4)),
    ("masked_shape(t234, (t5, m2))", ShapeError),
    ("shaped((2,), t2, None), per_channel(t234, t3, None)", ((2,), (2, 3, 4))),
    ("per_channel(t234, t3, t4)", ShapeError),
    ("ending_in(t234, (3, 4), t34), per_item(t234, t24, t3)", ((2, 3, 4), (2, 4))),
    ("ending_in(t234, ())", ShapeError),
    ("per_item(t23, t3, None)", ShapeError),
    ("multiplied_as(bfloat16), multiplied_as(uint8)", (dtypes.float32, dtypes.int32)),
    ("matmul_labels(t523, t3)", (3, 1, 0, -1, 0, -1, 3, 1)),
    ("matmul_labels(t23, t23)", ShapeError),
    ("tensordot_labels(t23, t43, (-1,), (1,))", (0, 1, -1, 2, 1, -1, 0, 2)),
    ("tensordot_labels(t23, t43, (0,), ())", ArgumentError),
    ("labelled_strides((0, 0, -1, 0, 1), t33)", (16, 0)),
    ("aligned_labels((0, 1, -1, 1, -1, 0), (1,))", ((0, 1, -1, 0, 1), (1, -1, 0, 1))),
    ("sums_alone((0, 1, -1, 0), (t23,)), sums_alone((0, -1, 0, -1), (t2, t2))", (True, False)),
    ("distance_shape(t523, t43), distance_shape(t53, None)", ((5, 2, 4), (10,))),
    ("attention_batch(t5432, t262, t267, t36, true)", (5, 4)),
    ("attention_batch(t5432, t362, t367, None, true)", ShapeError),
    ("bessel(None, None), bessel(false, None), bessel(None, 0.5)", (1, 0, 0.5)),
    ("bessel(true, 1)", ArgumentError),
    ("lifted((2,), 3), permuted((4, 5), (1, 0))", ((1, 1, 2), (5, 4))),
    ("unpermuted((1, 2, 0)), moved_order(3, (0,), (-1,))", ((2, 0, 1), (1, 2, 0))),
    ("expanded(t21, (3, -1, 4)), expanded_strides(t21, (3, 2, 4))", ((3, 2, 4), (0, 4, 0))),
    ("expanded(t21, (-1, 2, 4))", ShapeError),
    ("narrowed_start(-2, 2, 5), spans(4, 3, -2, 5), spans(0, 3, 3, 5)", (3, True, False)),
    ("narrowed_start(6, 0, 5)", BoundsError),
    ("narrowed_start(4, 2, 5)", ShapeError),
    ("net_shifts(t23, (1, 4), (1, -1)), net_shifts(t23, (-1,), ())", ((0, 2), (5,))),
    ("net_shifts(t, (1,), (0,))", DimError),
    ("even_lengths(7, 3), split_lengths(7, (3,), true)", ((3, 2, 2), (3, 3, 1))),
    ("even_lengths(7, 2**24 + 1)", ArgumentError),
    ("split_lengths(2**40, (1,), true)", ArgumentError),
    ("split_lengths(7, (3, 3), false)", ShapeError),
    ("sliced_pieces(5, (-1, 2), false)", ((0, 4), (4, 0), (2, 3))),
    ("sliced_pieces(5, (2,), true)", ((0, 3), (3, 2))),
    ("diagonal_shape((3, 4, 5), -1, 0, 2), with_diagonal((4, 2), 1, 2, 0)", ((4, 2), (3, 4, 3))),
    ("diagonal_shape((3, 4, 5), 0, *(1, 1))", DimError),
    ("concatenated((t23, t0, t24), -1), concatenated((t3, t23), 0, ndim=2)", ((2, 7), (3, 3))),
    ("concatenated((t3, t), 0)", ShapeError),
    ("concatenated((t3, t24), 0, 2)", ShapeError),
    ("joined_lengths((t3, t23), 0, 2), stacked((t3, t3), 1)", ((1, 2), (3, 2))),
    ("stacked((t3, t2), 0)", ShapeError),
    ("trailing((2,), fill=0), spatial(t234, (7,))", ((0, 0, 2), (2, 3, 7))),
    ("window_of((2, 3), (1,), (0, 1))", (2, 1, 0, 1, 3, 1, 1, 1)),
    ("window_of((2**31,), None, (0,))", ArgumentError),
    ("is_window((2, 1, 0, 1)), is_window((2, 0, 0, 1)), is_window(())", (True, False, True)),
    ("slid(t15, (2, 2, 0, 1)), slid(t15, (2, 2, 0, 1), ceil_mode=true)", ((2,), (3,))),
    ("slid(t15, (2, 2, 1, 1), true), slid(t15, (2, 1, 2, 1), pooled=false)", ((3,), (8,))),
    ("slid(t15, (2, 1, 2, 1))", ArgumentError),
    ("slid(t15, (6, 1, 0, 1))", ShapeError),
    ("adapted(t145, (None, 2)), adapted(t10, (1,), averaged=true)", ((4, 2), (1,))),
    ("adapted(t10, (1,))", ShapeError),
    ("resized(t1145, None, (1.5,)), resized(t1145, (3,), None)", ((6, 7), (3, 3))),
    ("resized(t1145, None, (inf,))", ArgumentError),
    ("interpolation('bicubic', 2, None, true)", "smooth_cubic"),
    ("interpolation('linear', 2, None, false)", ShapeError),
    ("interpolation('area', 2, true, false)", ArgumentError),
    ("bordered(t34, (1, -2, 0, 5), 'constant'), borders((1, 2))", ((8, 3), (1, 2, 1, 1))),
    ("bordered(t34, (4, 0), 'reflect')", ShapeError),
    ("bordered(t34, (1,), 'constant')", ArgumentError),
]


def evaluate(text):
    tree, report = ast.parse(text, mode="eval").body, Report(Path("ops.yaml"))
    tensors = {
        name: Operand(name, tuple(map(int, name[1:])), dtype)
        for name in [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]
        if (dtype := {"t": dtypes.float32, "m": dtypes.bool_}.get(name.rstrip("0123456789")))
    }
    instances = Instances(Scope(Schema(report.path, ()), is_builtin=False))
    value = RuleChecker(report, instances, dict.fromkeys(tensors, types.TENSOR)).check(tree)
    assert not report.diagnostics
    function = Function("rule", tuple(tensors), (Statement("return", value),))
    return Meter().load(function)(**tensors)


@pytest.mark.parametrize(("text", "expected"), CASES, ids=[text for text, _ in CASES])
def test_a_named_expression_gives(text, expected):
    if isinstance(expected, type):
        with pytest.raises(expected) as raised:
            evaluate(text)
        assert raised.type is expected
    else:
        assert evaluate(text) == expected


@pytest.mark.parametrize("head", VERSION_1.strip().replace("\n", "; ").split("; "))
def test_a_function_of_version_1_keeps_its_name_and_parameters(head):
    name, _, documented = head.removesuffix(")").partition("(")
    if name not in FUNCTIONS:
        parameters = read_builtin_definition(name).parameters
    else:
        parameters = documented and inspect.signature(getattr(rules, name)).parameters
    assert ", ".join(parameters) == documented.replace("*", "")


def test_no_runtime_function_hides_a_named_expression():
    assert not FUNCTIONS & set(builtin_definitions())


def depends_on_a_number(name):
    """Tries numbers that are given for a tensor, beside every mix of other arguments."""

    number, array = Operand("number", (), dtypes.int64), Operand("x", (2,), dtypes.int8)
    choices = (number, (number,), array, dtypes.int8, dtypes.uint64, dtypes.float16, (-1,), 0, "")

    def outcomes(value):
        number.number, number.dtype = value, dtypes.OF_NUMBER[type(value)]
        found = []
        for args in (a for n in (1, 2, 3) for a in itertools.product(choices, repeat=n)):
            try:
                result = getattr(rules, name)(*args)
            except Exception as error:
                result = type(error)
            found.append(result)
        return found

    return any(outcomes(a) != outcomes(b) for a, b in ((1, -(2**40)), (0, 7), (0.5, -1e300)))


def test_only_functions_that_declare_it_read_a_number_given_for_a_tensor():
    """Otherwise a plan made for one number would serve another."""
    pure = [name for name in FUNCTIONS if not hasattr(getattr(rules, name), "draws")]
    readers = set(filter(depends_on_a_number, pure))
    assert readers == {name for name in pure if Reads.MAGNITUDE in declaration(name).reads}
