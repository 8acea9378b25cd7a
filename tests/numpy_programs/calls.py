"""Calls of every function in the table. `x` and `y` have one shape, and `m` is a mask of it."""

import numpy as np


def each(names, *forms):
    return [f"np.{name}({form})" for name in names.split() for form in forms]


AXES = "x", "x, 0", "x, axis=-1, keepdims=True", "x, axis=5"
TUPLES = *AXES, "x, (0, -1)", "x, ()", "x, None, keepdims=True"
WRITE = "[z := x.copy(), {}][0]".format

CALLS = [
    *each("sum prod nansum nanprod", *TUPLES, "x, dtype='f8'", "x, 0, where=m", "x, initial=2"),
    *each("max min amax amin nanmax nanmin", *TUPLES, "x, initial=1", "x, 0, where=m, initial=1"),
    *each("all any", *TUPLES, "x, where=m"),
    *each("ptp count_nonzero median nanmedian average", *TUPLES),
    *each("mean nanmean", *TUPLES, "x, dtype='f8'", "x, 0, where=m"),
    *each("var std nanvar nanstd", *TUPLES, "x, ddof=1", "x, 0, ddof=3", "x, correction=1"),
    *each("var std", "x, 0, where=m", "x, 0, mean=y[:1] * 1.0", "x, 0, 'f8', None, 1, True"),
    *each("argmax argmin nanargmax nanargmin", *AXES, "x, keepdims=True"),
    *each("cumsum cumprod nancumsum nancumprod", "x", "x, 0", "x, -1, 'f8'", "x, 5"),
    *each("cumulative_sum cumulative_prod", "x", "x, axis=-1, include_initial=True"),
    *each("average", "x, weights=m + 1", "x, 0, np.arange(len(x)) + 1.5, True", "x, returned=True"),
    *each("quantile nanquantile", "x, 0.3", "x, [0, 0.45, 1], 0", "x, [[0.6]], -1, keepdims=True"),
    *each("percentile nanpercentile", "x, 30", "x, [10, 95], (0, -1)", "x, 101"),
    *[
        f"np.quantile(x, [0.1, 0.5, 0.8], -1, method={method!r})"
        for method in ("lower", "higher", "nearest", "midpoint", "hazen", "weibull")
    ],
    *each("cov", "x", "x, y", "x, rowvar=False", "x, bias=True", "x, ddof=2"),
    "np.cov(x, fweights=np.arange(x.shape[-1]) + 1, aweights=np.arange(x.shape[-1]) + 0.5)",
    *each("corrcoef", "x", "x, y"),
    *each("linalg.norm", *AXES, "x, 1", "x, np.inf", "x, -np.inf, 0", "x, 3, -1", "x, 0, 0"),
    *each("linalg.norm", "x, 'fro'", "x, -1, (1, 0), True", "x, -1.5, 0"),
    *each("linalg.vector_norm", "x", "x, axis=(0, -1), ord=1, keepdims=True"),
    *each("linalg.matrix_norm", "x", "x, ord=np.inf"),
    *each("trace", "x", "x, 1, -1, 0", "x, dtype='f8'"),
    *each("linalg.trace linalg.diagonal", "x", "x, offset=-1"),
    *each("sort", "x", "x, 0", "x, None", "x, kind='stable'"),
    *each("argsort", "x, kind='stable'", "x, None, stable=True"),
    "np.partition(x, 1)[..., 1]",
    "np.take_along_axis(x, np.argpartition(x, 1), -1)[..., 1]",
    *each("searchsorted", "np.sort(x), y", "np.sort(x, None), 1.0, 'right'"),
    "np.searchsorted(x, y, sorter=np.argsort(x))",
    *each("digitize", "x, [-1, 0, 2]", "x, [2, 1, -1], right=True"),
    *each("isin", "x, y", "x, [1, 2], invert=True"),
    *each("nonzero flatnonzero argwhere where", "x"),
    *each("unique", "x", "x, True, True, True"),
    "np.sort(np.unique_values(x))",
    *each("unique_counts unique_inverse unique_all", "np.nan_to_num(x)"),
    *each("bincount", "m.ravel() * 2, x.ravel()", "m.ravel() * 2, weights=x.ravel(), minlength=5"),
    *each("reshape", "x, -1", "x, (1, -1), order='F'", "x, (2, -1)", "x.T, -1"),
    *each("ravel", "x", "x.T", "x, 'F'", "x[..., ::2]"),
    *each("transpose", "x", "x, (1, 0)", "x, [2, 0, -2]"),
    *each("matrix_transpose linalg.matrix_transpose real imag flipud fliplr copy", "x"),
    *each("swapaxes moveaxis", "x, 0, -1", "x, 0, 4"),
    *each("squeeze", "x", "x[None], 0", "x, 0"),
    *each("expand_dims", "x, -1", "x, (0, 2)"),
    *each("atleast_1d atleast_2d atleast_3d", "x", "x, y"),
    *each("broadcast_to", "x, (2, *x.shape)", "x, 5"),
    "np.broadcast_arrays(x, y[..., :1], 2.0)",
    *each("diagonal diag diagflat tril triu", "x", "x, 1", "x, -2"),
    *each("flip", "x", "x, 0", "x, (0, -1)"),
    *each("rot90", "x", "x, 2", "x, -1, (1, 0)"),
    *each("unstack", "x", "x, axis=-1"),
    *each("split array_split", "x, 2", "x, [1, -1], -1", "x, 3, -1"),
    *each("hsplit vsplit dsplit", "x, 2", "x, [1]"),
    *each("concatenate", "[x, y]", "(x, m), -1", "[x, y], None", "x", "[x, y], dtype='f8'"),
    *each("stack", "[x, y]", "[x, m], -1", "x, 1"),
    *each("vstack hstack dstack column_stack block", "[x, y]", "[x, 1.5]"),
    "np.block([[x, y], [y, m]])",
    *each("append", "x, y", "x, y, 0", "x, 1.5"),
    *each("delete", "x, 0", "x, [0, -1], -1", "x, slice(None, None, 2), 0"),
    *each("insert", "x, 1, 5", "x, 0, y[0], 0", "x, [0, 1], y.ravel()[:2]"),
    *each("resize", "x, (2, 7)"),
    *each("repeat", "x, 2", "x, 0, 0", "x, np.arange(len(x)), 0"),
    *each("tile", "x, 2", "x, (2, 1, 1, 2)", "x, 0"),
    *each("roll", "x, 1", "x, -2, 0", "x, (1, 2), (0, -1)", "x, (1, 1), 0"),
    *each("pad", "x, 1", "x, (0, 2), constant_values=(1, 3)", "x, [(1, 0), (0, 2)]"),
    *[f"np.pad(x, (5, 1), {mode!r})" for mode in ("edge", "reflect", "symmetric", "wrap")],
    *each("meshgrid", "x, y", "x, [1, 2], y, indexing='ij'", "x, y, sparse=True", "x"),
    *each("zeros_like ones_like", "x", "x, 'f4'", "x, shape=(2, 1)"),
    "np.empty_like(x).shape",
    *each("full_like", "x, 2.5", "x, y", "x, y.max(), shape=3"),
    *each("zeros ones eye identity arange", "3, like=x[...]"),
    "np.empty(3, like=x[...]).shape",
    "np.full(2, x.max(), like=x[...])",
    *each("array asarray asanyarray", "[x, y], like=x[...]", "x, 'f8', like=x[...]"),
    *each("astype", "x, 'f8'", "x, x.dtype, copy=False"),
    *each("linspace", "x, y, 4", "x, 3, 3, False, True", "0, x, 1", "x, y, 3, axis=-1"),
    *each("logspace", "x, y, 3, base=1.5"),
    *each("vander", "x", "x, 3, True"),
    *each("shape ndim size iscomplex isreal iscomplexobj isrealobj", "x"),
    *each("diag_indices_from tril_indices_from triu_indices_from", "x"),
    *["str(np.result_type(x, 1.0, 'i1'))", "np.can_cast(x, 'f4')", "str(np.common_type(x))"],
    *each("where", "m, x, y", "x, 1, y", "m, x, 0.5", "m, np.float32(2), x"),
    *each("select", "[m, x > 1], [x, y]", "[m], [x], 0.5"),
    *each("clip", "x, -1, 1", "x, None, 0.5", "x, y, 1", "x, 1, -1", "x, -1000, 1000"),
    *each("round around", "x", "x, 1", "x, -1"),
    *each("nan_to_num", "x", "x, nan=2, posinf=3"),
    *each("isclose allclose array_equal", "x, y", "x, x", "x, x, equal_nan=True"),
    *each("fix isposinf isneginf", "x"),
    "np.sinc(np.nan_to_num(x, posinf=1, neginf=1))",
    *each("take", "x, 0", "x, [[0, -1]], -1", "x, [7, -9], 0, mode='wrap'", "x, [99]", "x, []"),
    "np.take(x, [7, -9], mode='clip')",
    *each("take_along_axis", "x, m * -1, -1", "x, np.array([0, 0]), None", "x, m[:1] * 1, 0"),
    *["np.compress([False, True], x, 0)", "np.extract(m, x)", "np.choose(m * 1, [x, y])"],
    *map(WRITE, ["np.copyto(z, y)", "np.copyto(z, 1, where=m)", "np.put(z, [0, -1, 0], y)"]),
    *map(WRITE, ["np.putmask(z, m, y.ravel()[:2])", "np.fill_diagonal(z, y.ravel()[:2])"]),
    WRITE("np.put_along_axis(z, m[..., :1] * 1, y[..., :1], -1)"),
    *each("dot inner vdot outer kron", "x, y", "x, y.T", "x, 2.0", "x[0], y"),
    *each("linalg.matmul linalg.outer linalg.vecdot", "x, y", "x, y.T"),
    *each("tensordot", "x, y", "x, y, 0", "x, y, (0, 0)", "x, y, ([-1, 0], [-1, 0])"),
    "np.linalg.tensordot(x, y.T, axes=1)",
    *each("cross", "x[..., :3], y[..., :3]", "x, y, axis=0", "x[..., :3], [1, 2, 3], axisc=0"),
    "np.linalg.cross(x[..., :3], y[..., :3])",
    *each(
        "einsum",
        "'ij,kj->ik', x, y",
        "'...i,...i', x, y",
        "'ii->i', x[:3, :len(x)]",
        "'ji', x",
        "'i...->...', x",
    ),
    *each("einsum", "x, [0, 1], y, [2, 1], [2, 0]", "'i,i,i', x, y, m, optimize=True", "'ii', x"),
    "np.linalg.multi_dot([x, y.T, x])",
    *each("linalg.matrix_power", "x, 0", "x, 3"),
    *each("diff", "x", "x, 2, 0", "x, 0", "x, prepend=1, append=y", "x, 9"),
    *each("ediff1d", "x", "x, y, x"),
    *each("gradient", "x", "x, 0.5, axis=-1", "x, edge_order=2"),
    *each("gradient", *[f"x, np.arange(len(x)) ** 1.5, axis=0, edge_order={k}" for k in (1, 2)]),
    *each("trapezoid", "x", "x, y", "x, dx=0.5, axis=0", "x, np.arange(x.shape[-1]) ** 2"),
    *each("interp", "x, [-1, 0, 2], [3, 1, 2]", "x, [-1, 0.5], [3, 1], 7, 8", "x, [1], [2]"),
    *each("interp", "[-1, 0, 0.3, 1, 2.5, 9], np.arange(len(x)), x", "x, [0, 1], [3, 1], period=3"),
    *each("polyval", "x, y", "[1, 2, 3], x", "x, 1.5"),
    *each("polyder", "x.ravel()", "x.ravel(), 2"),
    *[
        f"np.{name}({pair}, {mode!r})"
        for name in ("convolve", "correlate")
        for pair in ("x, y", "x, y[:2]", "x[:2], y", "x[:3], y", "y[:4], x")
        for mode in ("full", "same", "valid")
    ],
]
# Some are newer than the oldest NumPy that is supported.
CALLS = [
    call
    for call in CALLS
    if all([hasattr(np, name) for name in ("cumulative_sum", "unstack") if name[:7] in call])
]
