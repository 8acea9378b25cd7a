# Generated from native_functions.yaml by templates/ops.py.j2. Do not edit.
# Overloads are tried in order, so their types may overlap.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
"""Each op's wrapper. It hands its arguments to the runtime's C call path."""

from __future__ import annotations

from builtins import tuple as om_list
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, overload

from opmill_runtime.arguments import gathered as om_gathered
from opmill_runtime.library import Library as om_Library
from opmill_runtime.typing import Array, ArrayLike, Arrays, DTypeLike, Int, Ints, Scalar

from . import _composites, _plans

om_library = om_Library(__file__, "6c32bef5e5e2")


class om_var_mean_result(NamedTuple):
    var: Array
    mean: Array


class om_std_mean_result(NamedTuple):
    std: Array
    mean: Array


class om_topk_result(NamedTuple):
    values: Array
    indices: Array


class om__moments_result(NamedTuple):
    mean: Array
    deviation: Array


class om__batch_terms_result(NamedTuple):
    centre: Array
    scale: Array
    shift: Array


class om__running_terms_result(NamedTuple):
    centre: Array
    scale: Array
    shift: Array


om_abs_call: Callable[..., Array] = om_library.bind(_plans.abs, 'input out', 'to')


def abs(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The magnitude of each element."""
    return om_abs_call(input, out)


om_exp_call: Callable[..., Array] = om_library.bind(_plans.exp, 'input out', 'to')


def exp(input: ArrayLike, *, out: Array | None = None) -> Array:
    """e to the power of each element."""
    return om_exp_call(input, out)


om_log_call: Callable[..., Array] = om_library.bind(_plans.log, 'input out', 'to')


def log(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The natural logarithm of each element."""
    return om_log_call(input, out)


om_neg_call: Callable[..., Array] = om_library.bind(_plans.neg, 'input out', 'to')


def neg(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element with its sign changed."""
    return om_neg_call(input, out)


om_sqrt_call: Callable[..., Array] = om_library.bind(_plans.sqrt, 'input out', 'to')


def sqrt(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The square root of each element."""
    return om_sqrt_call(input, out)


om_add_call: Callable[..., Array] = om_library.bind(_plans.add, 'input other alpha out', 'ttpo')


def add(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = 1, out: Array | None = None
) -> Array:
    """input + alpha * other."""
    return om_add_call(input, other, alpha, out)


om_sub_call: Callable[..., Array] = om_library.bind(_plans.sub, 'input other alpha out', 'ttpo')


def sub(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = 1, out: Array | None = None
) -> Array:
    """input - alpha * other."""
    return om_sub_call(input, other, alpha, out)


om_mul_call: Callable[..., Array] = om_library.bind(_plans.mul, 'input other out', 'tto')


def mul(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input * other."""
    return om_mul_call(input, other, out)


om_div_call: Callable[..., Array] = om_library.bind(
    _plans.div, 'input other rounding_mode out', 'ccko'
)


def div(
    input: ArrayLike,
    other: ArrayLike,
    *,
    rounding_mode: Literal['trunc', 'floor'] | None = None,
    out: Array | None = None,
) -> Array:
    """input / other. With a rounding mode the quotient is rounded to an integer, towards zero or
    downwards, and integers stay integers; dividing one by zero then raises.
    """
    return om_div_call(input, other, rounding_mode, out)


om_maximum_call: Callable[..., Array] = om_library.bind(_plans.maximum, 'input other out', 'cco')


def maximum(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """The larger of each pair; NaN if either is NaN."""
    return om_maximum_call(input, other, out)


om_eq_call: Callable[..., Array] = om_library.bind(_plans.eq, 'input other out', 'cco')


def eq(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input == other."""
    return om_eq_call(input, other, out)


om_lt_call: Callable[..., Array] = om_library.bind(_plans.lt, 'input other out', 'cco')


def lt(input: ArrayLike, other: ArrayLike, *, out: Array | None = None) -> Array:
    """input < other."""
    return om_lt_call(input, other, out)


om_where_call: Callable[..., Array] = om_library.bind(
    _plans.where, 'condition input other out', 'tcco'
)


def where(
    condition: ArrayLike, input: ArrayLike, other: ArrayLike, *, out: Array | None = None
) -> Array:
    """input where the condition holds, and other elsewhere."""
    return om_where_call(condition, input, other, out)


om_gelu_call: Callable[..., Array] = om_library.bind(_plans.gelu, 'input approximate out', 'tko')


def gelu(
    input: ArrayLike, *, approximate: Literal['none', 'tanh'] = "none", out: Array | None = None
) -> Array:
    """The input times the standard normal distribution function of it, or a tanh fit to that."""
    return om_gelu_call(input, approximate, out)


om_relu_call: Callable[..., Array] = om_library.bind(_plans.relu, 'input out', 'to')


def relu(input: ArrayLike, *, out: Array | None = None) -> Array:
    """Each element, or 0 if it is negative."""
    return om_relu_call(input, out)


om_sigmoid_call: Callable[..., Array] = om_library.bind(_plans.sigmoid, 'input out', 'to')


def sigmoid(input: ArrayLike, *, out: Array | None = None) -> Array:
    """1 / (1 + exp(-input))."""
    return om_sigmoid_call(input, out)


om_tanh_call: Callable[..., Array] = om_library.bind(_plans.tanh, 'input out', 'to')


def tanh(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The hyperbolic tangent of each element."""
    return om_tanh_call(input, out)


om_sum_call: Callable[..., Array] = om_library.bind(
    _plans.sum, 'input dim keepdim dtype out', 'tkkko'
)


def sum(
    input: ArrayLike,
    dim: Ints | None = None,
    keepdim: bool = False,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """The sum over dim, or over everything. Integers and bools are summed as int64."""
    return om_sum_call(input, dim, keepdim, dtype, out)


om_mean_call: Callable[..., Array] = om_library.bind(
    _plans.mean, 'input dim keepdim dtype out', 'tkkko'
)


def mean(
    input: ArrayLike,
    dim: Ints | None = None,
    keepdim: bool = False,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """The mean over dim, or over everything."""
    return om_mean_call(input, dim, keepdim, dtype, out)


om_prod_call: Callable[..., Array] = om_library.bind(
    _plans.prod, 'input dim keepdim dtype out', 'tkkko'
)


def prod(
    input: ArrayLike,
    dim: Int | None = None,
    keepdim: bool = False,
    *,
    dtype: DTypeLike | None = None,
    out: Array | None = None,
) -> Array:
    """The product over dim, or over everything. Integers and bools are multiplied as int64."""
    return om_prod_call(input, dim, keepdim, dtype, out)


om_amax_call: Callable[..., Array] = om_library.bind(_plans.amax, 'input dim keepdim out', 'tkko')


def amax(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """The largest element over dim, or over everything; NaN if there is one."""
    return om_amax_call(input, dim, keepdim, out)


om_amin_call: Callable[..., Array] = om_library.bind(_plans.amin, 'input dim keepdim out', 'tkko')


def amin(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """The smallest element over dim, or over everything; NaN if there is one."""
    return om_amin_call(input, dim, keepdim, out)


om_argmax_call: Callable[..., Array] = om_library.bind(
    _plans.argmax, 'input dim keepdim out', 'tkko'
)


def argmax(
    input: ArrayLike, dim: Int | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Where the first NaN, or else the first largest element, is along dim or in row-major order."""
    return om_argmax_call(input, dim, keepdim, out)


om_all_call: Callable[..., Array] = om_library.bind(_plans.all, 'input dim keepdim out', 'tkko')


def all(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Whether every element over dim is non-zero. `dim=()` reduces nothing."""
    return om_all_call(input, dim, keepdim, out)


om_any_call: Callable[..., Array] = om_library.bind(_plans.any, 'input dim keepdim out', 'tkko')


def any(
    input: ArrayLike, dim: Ints | None = None, keepdim: bool = False, *, out: Array | None = None
) -> Array:
    """Whether some element over dim is non-zero. `dim=()` reduces nothing."""
    return om_any_call(input, dim, keepdim, out)


om_var_call: Callable[..., Array] = om_library.bind(
    _plans.var, 'input dim unbiased keepdim correction out', 'tkkkko'
)


def var(
    input: ArrayLike,
    dim: Ints | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: Scalar | None = None,
    out: Array | None = None,
) -> Array:
    """The sum of squared deviations from the mean, over max(0, n - correction). The correction is 1
    unless it is given, or unbiased is false.
    """
    return om_var_call(input, dim, unbiased, keepdim, correction, out)


om_std_call: Callable[..., Array] = om_library.bind(
    _plans.std, 'input dim unbiased keepdim correction out', 'tkkkko'
)


def std(
    input: ArrayLike,
    dim: Ints | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: Scalar | None = None,
    out: Array | None = None,
) -> Array:
    """The square root of `var`."""
    return om_std_call(input, dim, unbiased, keepdim, correction, out)


om_var_mean_call: Callable[..., om_var_mean_result] = om_library.bind(
    _plans.var_mean,
    'input dim unbiased keepdim correction out',
    'tkkkko',
    results=om_var_mean_result,
)


def var_mean(
    input: ArrayLike,
    dim: Ints | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: Scalar | None = None,
    out: Sequence[Array] | None = None,
) -> om_var_mean_result:
    """The results of `var` and `mean`, from one reading of the input."""
    return om_var_mean_call(input, dim, unbiased, keepdim, correction, out)


om_std_mean_call: Callable[..., om_std_mean_result] = om_library.bind(
    _plans.std_mean,
    'input dim unbiased keepdim correction out',
    'tkkkko',
    results=om_std_mean_result,
)


def std_mean(
    input: ArrayLike,
    dim: Ints | None = None,
    unbiased: bool | None = None,
    keepdim: bool = False,
    *,
    correction: Scalar | None = None,
    out: Sequence[Array] | None = None,
) -> om_std_mean_result:
    """The results of `std` and `mean`, from one reading of the input."""
    return om_std_mean_call(input, dim, unbiased, keepdim, correction, out)


om_cumsum_call: Callable[..., Array] = om_library.bind(_plans.cumsum, 'input dim dtype out', 'tkko')


def cumsum(
    input: ArrayLike, dim: Int, *, dtype: DTypeLike | None = None, out: Array | None = None
) -> Array:
    """Running sums along dim. Integers and bools are summed as int64."""
    return om_cumsum_call(input, dim, dtype, out)


om_topk_call: Callable[..., om_topk_result] = om_library.bind(
    _plans.topk, 'input k dim largest sorted out', 'tkkkko', results=om_topk_result
)


def topk(
    input: ArrayLike,
    k: Int,
    dim: Int = -1,
    largest: bool = True,
    sorted: bool = True,
    *,
    out: Sequence[Array] | None = None,
) -> om_topk_result:
    """The k largest or smallest elements along dim, best first. NaN is largest; ties go by position."""
    return om_topk_call(input, k, dim, largest, sorted, out)


om_nonzero_call: Callable[..., Array] = om_library.bind(_plans.nonzero, 'input out', 'to')


def nonzero(input: ArrayLike, *, out: Array | None = None) -> Array:
    """The coordinates of the non-zero elements, one row for each, in row-major order."""
    return om_nonzero_call(input, out)


om_histc_call: Callable[..., Array] = om_library.bind(
    _plans.histc, 'input bins min max out', 'tkkko'
)


def histc(
    input: ArrayLike,
    bins: Int = 100,
    min: Scalar = 0.0,
    max: Scalar = 0.0,
    *,
    out: Array | None = None,
) -> Array:
    """How many elements fall in each of `bins` equal bins from min to max, the last one closed. If min
    equals max the range is that of the data, widened by 1 each way if that is a point. NaN and
    elements outside the range are not counted.
    """
    return om_histc_call(input, bins, min, max, out)


om_batch_norm_call: Callable[..., Array] = om_library.bind(
    _plans.batch_norm,
    'input running_mean running_var weight bias training momentum eps out',
    'taattkpko',
    body=_composites.batch_norm,
)


def batch_norm(
    input: ArrayLike,
    running_mean: Array | None,
    running_var: Array | None,
    weight: ArrayLike | None = None,
    bias: ArrayLike | None = None,
    training: bool = False,
    momentum: Scalar = 0.1,
    eps: Scalar = 1e-05,
    *,
    out: Array | None = None,
) -> Array:
    """Normalises each channel (axis 1), then scales and shifts it. Training uses the batch's own mean
    and variance, and blends the mean and the unbiased variance into the running statistics in
    place. An input with no elements leaves them alone.
    """
    return om_batch_norm_call(
        input, running_mean, running_var, weight, bias, training, momentum, eps, out
    )


om__moments_call: Callable[..., om__moments_result] = om_library.bind(
    _plans._moments, 'input dim out', 'tko', results=om__moments_result
)


def _moments(
    input: ArrayLike, dim: Ints | None, *, out: Sequence[Array] | None = None
) -> om__moments_result:
    """The mean and the biased standard deviation, in float64."""
    return om__moments_call(input, dim, out)


om__batch_terms_call: Callable[..., om__batch_terms_result] = om_library.bind(
    _plans._batch_terms,
    'mean deviation running_mean running_var weight bias dtype ones count momentum eps out',
    'ttmmttkkpppo',
    results=om__batch_terms_result,
)


def _batch_terms(
    mean: ArrayLike,
    deviation: ArrayLike,
    running_mean: Array | None,
    running_var: Array | None,
    weight: ArrayLike | None,
    bias: ArrayLike | None,
    dtype: DTypeLike,
    ones: Ints,
    count: Int,
    momentum: Scalar,
    eps: Scalar,
    *,
    out: Sequence[Array] | None = None,
) -> om__batch_terms_result:
    """What `_rescale` needs, from a batch's moments, which it blends into the running statistics."""
    return om__batch_terms_call(
        mean,
        deviation,
        running_mean,
        running_var,
        weight,
        bias,
        dtype,
        ones,
        count,
        momentum,
        eps,
        out,
    )


om__running_terms_call: Callable[..., om__running_terms_result] = om_library.bind(
    _plans._running_terms,
    'mean var weight bias ones eps out',
    'ttttkpo',
    results=om__running_terms_result,
)


def _running_terms(
    mean: ArrayLike,
    var: ArrayLike,
    weight: ArrayLike | None,
    bias: ArrayLike | None,
    ones: Ints,
    eps: Scalar,
    *,
    out: Sequence[Array] | None = None,
) -> om__running_terms_result:
    """What `_rescale` needs, from running statistics."""
    return om__running_terms_call(mean, var, weight, bias, ones, eps, out)


om__rescale_call: Callable[..., Array] = om_library.bind(
    _plans._rescale, 'input centre scale shift out', 'tttto'
)


def _rescale(
    input: ArrayLike,
    centre: ArrayLike,
    scale: ArrayLike,
    shift: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """(input / 2 - centre) * scale + shift. Halving keeps the difference from overflowing."""
    return om__rescale_call(input, centre, scale, shift, out)


om_softmax_call: Callable[..., Array] = om_library.bind(
    _plans.softmax, 'input dim dtype out', 'tkko'
)


def softmax(
    input: ArrayLike, dim: Int, dtype: DTypeLike | None = None, *, out: Array | None = None
) -> Array:
    """exp(input), scaled to sum to 1 along dim."""
    return om_softmax_call(input, dim, dtype, out)


om_mse_loss_call: Callable[..., Array] = om_library.bind(
    _plans.mse_loss, 'input target reduction weight out', 'ttkto', body=_composites.mse_loss
)


def mse_loss(
    input: ArrayLike,
    target: ArrayLike,
    *,
    reduction: Literal['none', 'mean', 'sum'] = "mean",
    weight: ArrayLike | None = None,
    out: Array | None = None,
) -> Array:
    """Squared differences, or their sum or mean. With weights, the mean is over the sum of those."""
    return om_mse_loss_call(input, target, reduction, weight, out)


om__squared_error_call: Callable[..., Array] = om_library.bind(
    _plans._squared_error, 'input target weight out', 'ttto'
)


def _squared_error(
    input: ArrayLike, target: ArrayLike, weight: ArrayLike | None, *, out: Array | None = None
) -> Array:
    """The terms of `mse_loss`."""
    return om__squared_error_call(input, target, weight, out)


om__total_squared_error_call: Callable[..., Array] = om_library.bind(
    _plans._total_squared_error, 'input target weight average out', 'tttko'
)


def _total_squared_error(
    input: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike | None,
    average: bool,
    *,
    out: Array | None = None,
) -> Array:
    """The sum or the mean of `_squared_error`, without the array of terms."""
    return om__total_squared_error_call(input, target, weight, average, out)


om_reshape_call: Callable[..., Array] = om_library.bind(_plans.reshape, 'input shape', 'ak')


def reshape(input: ArrayLike, shape: Ints) -> Array:
    """The same elements in a new shape, one size of which may be -1. A view where one exists."""
    return om_reshape_call(input, shape)


om_transpose_call: Callable[..., Array] = om_library.bind(
    _plans.transpose, 'input dim0 dim1', 'akk'
)


def transpose(input: ArrayLike, dim0: Int, dim1: Int) -> Array:
    """A view with two axes exchanged."""
    return om_transpose_call(input, dim0, dim1)


om_squeeze_call: Callable[..., Array] = om_library.bind(_plans.squeeze, 'input dim', 'ak')


def squeeze(input: ArrayLike, dim: Ints | None = None) -> Array:
    """A view without the axes of size 1, or without those of them that dim names."""
    return om_squeeze_call(input, dim)


om_unsqueeze_call: Callable[..., Array] = om_library.bind(_plans.unsqueeze, 'input dim', 'ak')


def unsqueeze(input: ArrayLike, dim: Int) -> Array:
    """A view with a new axis of size 1 at dim."""
    return om_unsqueeze_call(input, dim)


om_atleast_1d__one_call: Callable[..., Array] = om_library.bind(
    _plans.atleast_1d__one, 'input', 'a'
)


def atleast_1d__one(input: ArrayLike) -> Array:
    """A view of a 0-dim input with shape (1,), or of any other as it is."""
    return om_atleast_1d__one_call(input)


om_atleast_1d__several_call: Callable[..., tuple[Array, ...]] = om_library.bind(
    _plans.atleast_1d__several,
    'tensors',
    'l',
    results=om_list,
    body=_composites.atleast_1d__several,
)


def atleast_1d__several(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]:
    """The same for each of several."""
    return om_atleast_1d__several_call(om_gathered(tensors))


om_cat_call: Callable[..., Array] = om_library.bind(_plans.cat, 'tensors dim out', 'lko')


def cat(tensors: Arrays, dim: Int = 0, *, out: Array | None = None) -> Array:
    """Arrays laid end to end along dim. One of shape (0,) fits anywhere, and counts only for its dtype."""
    return om_cat_call(tensors, dim, out)


om_gather_call: Callable[..., Array] = om_library.bind(_plans.gather, 'input dim index out', 'tkto')


def gather(input: ArrayLike, dim: Int, index: ArrayLike, *, out: Array | None = None) -> Array:
    """For each element of index, the element of input at that position along dim."""
    return om_gather_call(input, dim, index, out)


om_index_select_call: Callable[..., Array] = om_library.bind(
    _plans.index_select, 'input dim index out', 'tkto'
)


def index_select(
    input: ArrayLike, dim: Int, index: ArrayLike, *, out: Array | None = None
) -> Array:
    """The slices of input at the given positions along dim."""
    return om_index_select_call(input, dim, index, out)


om_atleast_1d_choose = om_library.overload(
    'atleast_1d',
    (atleast_1d__one, 't', 'atleast_1d(Tensor(a) input) -> Tensor(a)'),
    (atleast_1d__several, 'tl', 'atleast_1d(Tensor(a)... tensors) -> Tensor(a)[]'),
)


@overload
def atleast_1d(input: ArrayLike) -> Array: ...
@overload
def atleast_1d(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]: ...
def atleast_1d(*args: Any, **kwargs: Any) -> Any:
    """Takes whichever of these forms fits its arguments first.

    atleast_1d(Tensor(a) input) -> Tensor(a)
        A view of a 0-dim input with shape (1,), or of any other as it is.

    atleast_1d(Tensor(a)... tensors) -> Tensor(a)[]
        The same for each of several.
    """
    return om_atleast_1d_choose(args, kwargs)(*args, **kwargs)
