"""Every entry of the table against NumPy itself, and its gradient against finite differences."""

import contextlib
import itertools
import re
from pathlib import Path

import numpy as np
import pytest

import opmill as om
from numpy_programs.calls import CALLS
from numpy_programs.compare import assert_same, leaves, plain, quietly
from opmill.numpylike import face
from opmill.numpylike.table import FUNCTIONS
from opmill.numpylike.ufuncs import UFUNCS
from opmill.numpylike.wrapper import Wrapper
from opmill_codegen.conformance.gradients import against_differences
from opmill_runtime.errors import ArgumentTypeError

SHAPES = [(), (1,), (6,), (3, 3), (3, 4), (2, 3, 4), (0,), (0, 3), (3, 0)]
DTYPES = ["float64", "float32", "float16", "int64", "int8", "uint8", "uint64", "bool"]
SPECIAL = [np.nan, np.inf, -np.inf, 0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 3.0, 1e-3, 27.0]


def sample(shape, dtype, seed, special=()):
    rng = np.random.default_rng(seed)
    x = np.asarray(rng.uniform(0 if dtype[0] == "u" else -3, 3, shape))
    if special:
        x = np.where(rng.random(shape) < 0.3, rng.choice(special, shape), x)
    return np.asarray(x > 0 if dtype == "bool" else x.astype(dtype))


def samples():
    kinds = [(shape, "float64", ()) for shape in SHAPES]
    kinds += [(shape, dtype, ()) for shape in [(), (6,), (3, 3)] for dtype in DTYPES[1:]]
    kinds += [(shape, "float64", [np.nan]) for shape in SHAPES[1:6]]
    kinds += [((6,), "float64", [np.inf, -np.inf]), ((0, 3), "int64", ())]
    return [
        (sample(shape, dtype, 3, odd), sample(shape, dtype, 2, odd), sample(shape, "bool", 1))
        for shape, dtype, odd in kinds
    ]


SAMPLES = samples()


def compiled(text):
    return eval(f"lambda x, y, m: {text}")


def traced(array):
    """On the tape as a constant, so that any dtype will do."""
    return face.wrap(face.Array, om.tensor(array))


def outcome(function, *args):
    try:
        return quietly(function, *args)
    except Exception as error:
        return error


def has_unsupported_dtype(result):
    names = [np.asarray(leaf).dtype.name for leaf in leaves(result)]
    return any([name == "object" for name in names])


def compare(function, *arrays, rounds_early=False):
    """Whether NumPy accepts the call. If it does, the result is its own, and as much a view."""
    expected = outcome(function, *[x.copy() for x in arrays])
    if isinstance(expected, Exception) or has_unsupported_dtype(expected):
        return False
    given = [traced(x) for x in arrays[:2]] + list(arrays[2:])
    found = quietly(function, *given)
    assert_same(found, expected, arrays if rounds_early else ())
    originals = [x.copy() for x in arrays]
    for ours, theirs in zip(leaves(found), leaves(quietly(function, *originals)), strict=True):
        if isinstance(ours, Wrapper) and ours.size and ours.ndim:
            is_view = np.shares_memory(theirs, originals[0])
            assert (ours._root() is given[0]) == is_view
            assert is_view or not np.shares_memory(plain(ours), plain(given[0]))
    return True


def described(*arrays):
    return ", ".join([f"{x.dtype}{list(x.shape)}" for x in arrays]) + f"\n{arrays[0]}"


@pytest.mark.parametrize("text", CALLS)
def test_a_call_gives_what_numpy_gives(text):
    function, accepted = compiled(text), 0
    is_fft = bool(re.search(r"fft[2n]?\(", text))
    # Which bins of a line an infinity or a NaN spoils, and how, depends on the algorithm.
    by_lines = compiled(f"np.where(np.isfinite(z := {text}).all(-1, keepdims=True), z, np.nan)")
    for arrays in SAMPLES:
        chosen = by_lines if is_fft and not np.isfinite(arrays[:2]).all() else function
        try:  # NumPy has its quantiles' differences and its FFTs' factors in the input's dtype
            accepted += compare(chosen, *arrays, rounds_early=is_fft or "quantile" in text)
        except Exception as error:
            raise AssertionError(f"for {described(*arrays[:1])}: {error!r}") from error
    if not accepted:
        x, y, m = SAMPLES[4]
        assert isinstance(outcome(function, traced(x), traced(y), m), (ValueError, IndexError))


def complex_sample(shape, dtype, seed):
    return np.asarray(sample(shape, "f8", seed) + 1j * sample(shape, "f8", seed + 5), dtype)


@pytest.mark.parametrize("text", CALLS)
def test_a_call_on_complex_numbers_gives_what_numpy_gives_or_refuses(text):
    """Complex numbers have no order here, and are refused where NumPy would use its own."""
    for shape, dtype in (((6,), "complex128"), ((3, 3), "complex64")):
        x, y = complex_sample(shape, dtype, 3), complex_sample(shape, dtype, 2)
        with contextlib.suppress(om.DTypeError, ArgumentTypeError):
            compare(compiled(text), x, y, sample(shape, "bool", 1), rounds_early=True)


@pytest.mark.parametrize("text", CALLS)
def test_a_call_has_the_gradient_of_finite_differences(text):
    function = compiled(text)
    for x, y, m in SAMPLES[2:5]:
        if isinstance(outcome(function, x, y, m), Exception):
            continue

        def floats(both, m=m):
            results = leaves(function(both[0], both[1], m))
            return [x[...] for x in results if hasattr(x, "dtype") and x.dtype == np.float64]

        assert quietly(against_differences, floats, np.stack([x, y])) is None


# The shapes or dtypes of their results, or whether they raise, depend on the elements.
UNEVEN = re.compile(
    r"np\.(unique|\w*nonzero|argwhere|where\(x\)|nanarg|sort\(np.unique"
    r"|linalg\.(eig\(|eigvals\(|lstsq\(.*\.T, ))"
)


def test_linear_algebra_whose_result_has_no_fixed_type_is_refused_under_vmap():
    for function in (np.linalg.eig, np.linalg.eigvals, lambda x: np.linalg.lstsq(x[:, :2], x[0])):
        with pytest.raises(ArgumentTypeError, match="under vmap"):
            om.vmap(function)(sample((2, 3, 3), "float64", 0))


@pytest.mark.parametrize("text", [text for text in CALLS if not UNEVEN.match(text)])
def test_a_call_under_vmap_gives_what_a_loop_gives(text):
    function = compiled(text)
    for x, y, m in SAMPLES[2:5]:
        expected = [outcome(function, *pair, m) for pair in ((x, y), (y, x))]
        if not any([isinstance(item, (Exception, str)) for item in expected]):
            mapped = om.vmap(lambda x, y, m=m: [*map(as_array, leaves(function(x, y, m)))])
            found = quietly(mapped, np.stack([x, y]), np.stack([y, x]))
            assert_same(
                found, [np.stack(pair) for pair in zip(*map(leaves, expected), strict=True)]
            )


def as_array(value):
    return value if isinstance(value, Wrapper) else np.asarray(value)


@pytest.mark.parametrize("text", CALLS)
def test_a_result_is_row_major_where_numpys_is(text):
    function = compiled(text)
    for (x, y, m), order in itertools.product(SAMPLES[4:6], "CF"):
        x, y = x.copy(order), y.copy(order)
        if isinstance(expected := outcome(function, x, y, m), Exception):
            continue
        found = quietly(function, traced(x), traced(y), m)
        assert_same(found, expected)
        for ours, theirs in zip(leaves(found), leaves(expected), strict=True):
            if isinstance(theirs, np.ndarray) and theirs.dtype.kind == "f":
                assert plain(ours).flags.c_contiguous == theirs.flags.c_contiguous


def test_every_entry_is_called():
    names = {name for text in CALLS for name in re.findall(r"np\.[\w.]+(?=\()", text)}
    assert set(FUNCTIONS) <= {eval(name) for name in names}


def test_the_page_lists_the_table():
    page = (Path(__file__).parents[2] / "docs" / "numpy.md").read_text(encoding="utf-8")
    lists = re.findall(r"(?s)\nIn `numpy\.?(\w*)`: (.*?)\.\n", page)
    listed = {
        getattr(getattr(np, module) if module else np, name, None)
        for module, names in lists
        for name in re.findall(r"`(\w+)`", names)
    }
    assert listed - {None} == set(FUNCTIONS)


def test_every_real_ufunc_is_in_the_table():
    every = {x for x in vars(np).values() if isinstance(x, np.ufunc)}
    assert every - set(UFUNCS) == {np.isnat}


over_ufuncs = pytest.mark.parametrize("ufunc", UFUNCS, ids=lambda ufunc: ufunc.__name__)


@over_ufuncs
def test_a_ufunc_promotes_and_computes_as_numpy_does(ufunc):
    accepted = 0
    for shape in [(3, 3), (), (0, 0)]:
        for dtypes in itertools.product(DTYPES, repeat=ufunc.nin):
            arrays = [sample(shape, dtype, seed) for seed, dtype in enumerate(dtypes)]
            if ufunc is np.reciprocal:  # that of the integer 0 depends on the CPU
                arrays = [np.where(arrays[0], arrays[0], True)]
            try:
                accepted += compare(ufunc, *arrays)
            except Exception as error:
                raise AssertionError(f"for {described(*arrays)}: {error!r}") from error
    assert accepted


@over_ufuncs
@pytest.mark.parametrize("dtype", DTYPES[:3])
def test_a_ufunc_treats_special_values_as_numpy_does(ufunc, dtype):
    values = np.array(SPECIAL, dtype)
    grid = np.meshgrid(*[values] * ufunc.nin)
    accepted = compare(ufunc, *grid)
    assert accepted or ufunc is np.ldexp or "d" not in "".join(ufunc.types)


@over_ufuncs
def test_a_ufunc_computes_on_complex_numbers_as_numpy_does(ufunc):
    orders = (np.less, np.less_equal, np.greater, np.greater_equal)
    if ufunc not in (*orders, np.maximum, np.minimum, np.fmax, np.fmin):
        arrays = [complex_sample((3, 3), "complex128", seed) for seed in range(ufunc.nin)]
        assert compare(ufunc, *arrays) or "D" not in "".join(ufunc.types)


@over_ufuncs
def test_a_python_number_is_weak(ufunc):
    for dtype, number in itertools.product(DTYPES, [2, 0.5, True, 300, np.float64(2), np.int8(2)]):
        if ufunc.nin == 2 and not (number == 300 and "power" in ufunc.__name__):
            x = sample((4,), dtype, 0)
            compare(lambda x, n=number: (ufunc(x, n), ufunc(n, x)), x)


@over_ufuncs
def test_a_ufunc_has_the_gradient_of_finite_differences(ufunc):
    def floats(x):
        operands = [x[0], 2 if ufunc is np.ldexp else x[1]][: ufunc.nin]
        return [y for y in leaves(ufunc(*operands)) if y.dtype == np.float64]

    for point in (sample((2, 3, 3), "float64", 0), sample((2, 3, 3), "float64", 0) / 4):
        if not isinstance(outcome(floats, point), Exception):
            assert quietly(against_differences, floats, point) is None


FOLDED = "add subtract multiply maximum minimum fmax logaddexp hypot logical_or bitwise_xor"
METHODS = [
    "f.reduce(x)",
    "f.reduce(x, (0, -1), keepdims=True)",
    "f.reduce(x, -1, initial=1, where=m)",
    "f.accumulate(x, -1)",
    "f.outer(x, y)",
    "f.reduceat(x, [0, 2, 1])",
    "[z := x.copy(), f.at(z, [0, 1, 0, 0], y[0])][0]",
    "[z := x.copy(), f(x, y, out=z, where=m)][0]",
    "f(x, y, dtype='float64')",
]


@pytest.mark.parametrize("text", METHODS)
@pytest.mark.parametrize("name", FOLDED.split())
def test_the_methods_of_ufuncs(name, text):
    function = compiled(text.replace("f.", f"np.{name}.").replace("f(", f"np.{name}("))
    accepted = 0
    for arrays in SAMPLES:
        try:
            accepted += compare(function, *arrays)
        except Exception as error:
            raise AssertionError(f"for {described(*arrays[:1])}: {error!r}") from error
    assert accepted or name in ("subtract", "logical_or", "bitwise_xor")
