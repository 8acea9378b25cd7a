# Generated from native_functions.yaml by templates/ops.pyi.j2. Do not edit.
# Overloads are tried in order, so their types may overlap.
# mypy: disable-error-code="overload-overlap, overload-cannot-match"
# ruff: noqa: F401, RUF100
"""Each op's types: plain arrays give plain arrays, and a Tensor among them gives Tensors."""

from collections.abc import Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar, overload

from opmill import Tensor
from opmill_runtime.library import Library as om_Library
from opmill_runtime.typing import Array, ArrayLike, Arrays, DTypeLike, Floats, Int, Ints, Scalar

_Result = TypeVar("_Result")
_Any: TypeAlias = ArrayLike | Tensor
_Target: TypeAlias = Array | Tensor

om_library: om_Library

# Private ops and single overloads are for generated code, which has no static types.
def __getattr__(name: str) -> Any: ...

class om__glu_backward_result(NamedTuple, Generic[_Result]):
    first: _Result
    second: _Result

class om__prod_parts_result(NamedTuple, Generic[_Result]):
    rest: _Result
    scale: _Result
    zeros: _Result
    nought: _Result

class om_aminmax_result(NamedTuple, Generic[_Result]):
    min: _Result
    max: _Result

class om_max__dim_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_min__dim_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_var_mean_result(NamedTuple, Generic[_Result]):
    var: _Result
    mean: _Result

class om_std_mean_result(NamedTuple, Generic[_Result]):
    std: _Result
    mean: _Result

class om__centre_result(NamedTuple, Generic[_Result]):
    centre: _Result
    drift: _Result

class om__shrunk_norm_result(NamedTuple, Generic[_Result]):
    length: _Result
    shrink: _Result

class om__shrunk_norm_p_result(NamedTuple, Generic[_Result]):
    length: _Result
    shrink: _Result

class om_cummax_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_cummin_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_sort_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_topk_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_kthvalue_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_median__dim_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_nanmedian__dim_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_mode_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om__place_quantiles_result(NamedTuple, Generic[_Result]):
    below: _Result
    above: _Result
    share: _Result

class om_unique__inverse_result(NamedTuple, Generic[_Result]):
    values: _Result
    inverse_indices: _Result

class om_unique__counts_result(NamedTuple, Generic[_Result]):
    values: _Result
    counts: _Result

class om_unique__both_result(NamedTuple, Generic[_Result]):
    values: _Result
    inverse_indices: _Result
    counts: _Result

class om_unique_consecutive__inverse_result(NamedTuple, Generic[_Result]):
    values: _Result
    inverse_indices: _Result

class om_unique_consecutive__counts_result(NamedTuple, Generic[_Result]):
    values: _Result
    counts: _Result

class om_unique_consecutive__both_result(NamedTuple, Generic[_Result]):
    values: _Result
    inverse_indices: _Result
    counts: _Result

class om__groups_result(NamedTuple, Generic[_Result]):
    values: _Result
    inverse: _Result
    counts: _Result

class om_histogram__count_result(NamedTuple, Generic[_Result]):
    hist: _Result
    bin_edges: _Result

class om_histogram__edges_result(NamedTuple, Generic[_Result]):
    hist: _Result
    bin_edges: _Result

class om__own_norm_backward_result(NamedTuple, Generic[_Result]):
    for_input: _Result
    for_weight: _Result
    for_bias: _Result

class om__row_norm_backward_result(NamedTuple, Generic[_Result]):
    for_input: _Result
    for_weight: _Result
    for_bias: _Result

class om__norm_curvature_result(NamedTuple, Generic[_Result]):
    for_cotangent: _Result
    for_input: _Result
    for_weight: _Result

class om__log_partition_result(NamedTuple, Generic[_Result]):
    top: _Result
    rest: _Result

class om__shrunk_separation_result(NamedTuple, Generic[_Result]):
    length: _Result
    shrink: _Result

class om_max_pool1d__indices_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_max_pool2d__indices_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_max_pool3d__indices_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om_adaptive_max_pool2d__indices_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om__sample_backward_result(NamedTuple, Generic[_Result]):
    of_input: _Result
    of_grid: _Result

class om__largest_at_result(NamedTuple, Generic[_Result]):
    values: _Result
    indices: _Result

class om__bag_shares_result(NamedTuple, Generic[_Result]):
    bag: _Result
    share: _Result

class om__attend_result(NamedTuple, Generic[_Result]):
    mixed: _Result
    statistics: _Result

class om__attend_backward_result(NamedTuple, Generic[_Result]):
    for_query: _Result
    for_key: _Result
    for_value: _Result
    for_mask: _Result

@overload
def abs(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def abs(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def acos(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def acos(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def acosh(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def acosh(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def asin(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def asin(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def asinh(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def asinh(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def atan(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def atan(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def atanh(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def atanh(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bitwise_not(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bitwise_not(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def ceil(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def ceil(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def cos(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def cos(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def cosh(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def cosh(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def deg2rad(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def deg2rad(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def digamma(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def digamma(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def erf(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def erf(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def erfc(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def erfc(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def erfinv(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def erfinv(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def exp(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def exp(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def exp2(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def exp2(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def expm1(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def expm1(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def floor(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def floor(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def frac(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def frac(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def isfinite(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def isfinite(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def isinf(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def isinf(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def isnan(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def isnan(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def isneginf(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def isneginf(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def isposinf(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def isposinf(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def lgamma(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def lgamma(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def log(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def log(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def log10(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def log10(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def log1p(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def log1p(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def log2(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def log2(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def logical_not(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def logical_not(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def logit(input: ArrayLike, eps: Scalar | None = ..., *, out: Array | None = ...) -> Array: ...
@overload
def logit(input: Tensor, eps: Scalar | None = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def nan_to_num(
    input: ArrayLike,
    nan: Scalar | None = ...,
    posinf: Scalar | None = ...,
    neginf: Scalar | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def nan_to_num(
    input: Tensor,
    nan: Scalar | None = ...,
    posinf: Scalar | None = ...,
    neginf: Scalar | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def neg(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def neg(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def positive(input: ArrayLike) -> Array: ...
@overload
def positive(input: Tensor) -> Tensor: ...

@overload
def rad2deg(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def rad2deg(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def reciprocal(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def reciprocal(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def round(input: ArrayLike, *, decimals: Int = ..., out: Array | None = ...) -> Array: ...
@overload
def round(input: Tensor, *, decimals: Int = ..., out: _Target | None = ...) -> Tensor: ...

@overload
def rsqrt(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def rsqrt(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def sign(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def sign(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def signbit(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def signbit(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def sin(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def sin(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def sinc(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def sinc(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def sinh(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def sinh(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def sqrt(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def sqrt(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def square(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def square(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def tan(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def tan(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def trunc(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def trunc(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def add(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = ..., out: Array | None = ...
) -> Array: ...
@overload
def add(input: Tensor, other: _Any, *, alpha: Scalar = ..., out: _Target | None = ...) -> Tensor: ...
@overload
def add(input: _Any, other: Tensor, *, alpha: Scalar = ..., out: _Target | None = ...) -> Tensor: ...

@overload
def addcdiv(
    input: ArrayLike,
    tensor1: ArrayLike,
    tensor2: ArrayLike,
    *,
    value: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def addcdiv(
    input: Tensor, tensor1: _Any, tensor2: _Any, *, value: Scalar = ..., out: _Target | None = ...
) -> Tensor: ...
@overload
def addcdiv(
    input: _Any, tensor1: Tensor, tensor2: _Any, *, value: Scalar = ..., out: _Target | None = ...
) -> Tensor: ...
@overload
def addcdiv(
    input: _Any, tensor1: _Any, tensor2: Tensor, *, value: Scalar = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def addcmul(
    input: ArrayLike,
    tensor1: ArrayLike,
    tensor2: ArrayLike,
    *,
    value: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def addcmul(
    input: Tensor, tensor1: _Any, tensor2: _Any, *, value: Scalar = ..., out: _Target | None = ...
) -> Tensor: ...
@overload
def addcmul(
    input: _Any, tensor1: Tensor, tensor2: _Any, *, value: Scalar = ..., out: _Target | None = ...
) -> Tensor: ...
@overload
def addcmul(
    input: _Any, tensor1: _Any, tensor2: Tensor, *, value: Scalar = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def atan2(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def atan2(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def atan2(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bitwise_and(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bitwise_and(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def bitwise_and(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bitwise_left_shift(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bitwise_left_shift(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def bitwise_left_shift(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bitwise_or(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bitwise_or(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def bitwise_or(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bitwise_right_shift(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bitwise_right_shift(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def bitwise_right_shift(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bitwise_xor(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bitwise_xor(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def bitwise_xor(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def clamp(
    input: ArrayLike,
    min: ArrayLike | None = ...,
    max: ArrayLike | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def clamp(
    input: Tensor, min: _Any | None = ..., max: _Any | None = ..., *, out: _Target | None = ...
) -> Tensor: ...
@overload
def clamp(input: _Any, min: Tensor, max: _Any | None = ..., *, out: _Target | None = ...) -> Tensor: ...
@overload
def clamp(input: _Any, min: _Any | None, max: Tensor, *, out: _Target | None = ...) -> Tensor: ...
@overload
def clamp(input: _Any, min: _Any | None = ..., *, max: Tensor, out: _Target | None = ...) -> Tensor: ...

@overload
def clamp_max(input: ArrayLike, max: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def clamp_max(input: Tensor, max: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def clamp_max(input: _Any, max: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def clamp_min(input: ArrayLike, min: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def clamp_min(input: Tensor, min: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def clamp_min(input: _Any, min: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def copysign(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def copysign(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def copysign(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def div(
    input: ArrayLike,
    other: ArrayLike,
    *,
    rounding_mode: Literal['trunc', 'floor'] | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def div(
    input: Tensor,
    other: _Any,
    *,
    rounding_mode: Literal['trunc', 'floor'] | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def div(
    input: _Any,
    other: Tensor,
    *,
    rounding_mode: Literal['trunc', 'floor'] | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def eq(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def eq(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def eq(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def floor_divide(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def floor_divide(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def floor_divide(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def fmax(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def fmax(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def fmax(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def fmin(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def fmin(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def fmin(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def fmod(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def fmod(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def fmod(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def gcd(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def gcd(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def gcd(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def ge(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def ge(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def ge(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def gt(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def gt(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def gt(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def heaviside(input: ArrayLike, values: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def heaviside(input: Tensor, values: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def heaviside(input: _Any, values: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def hypot(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def hypot(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def hypot(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def isclose(
    input: ArrayLike,
    other: ArrayLike,
    rtol: Scalar = ...,
    atol: Scalar = ...,
    equal_nan: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def isclose(
    input: Tensor,
    other: _Any,
    rtol: Scalar = ...,
    atol: Scalar = ...,
    equal_nan: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def isclose(
    input: _Any,
    other: Tensor,
    rtol: Scalar = ...,
    atol: Scalar = ...,
    equal_nan: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def lcm(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def lcm(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def lcm(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def le(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def le(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def le(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def lerp(input: ArrayLike, end: ArrayLike, weight: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def lerp(input: Tensor, end: _Any, weight: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def lerp(input: _Any, end: Tensor, weight: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def lerp(input: _Any, end: _Any, weight: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def logaddexp(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def logaddexp(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def logaddexp(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def logical_and(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def logical_and(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def logical_and(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def logical_or(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def logical_or(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def logical_or(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def logical_xor(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def logical_xor(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def logical_xor(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def lt(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def lt(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def lt(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def maximum(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def maximum(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def maximum(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def minimum(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def minimum(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def minimum(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def mul(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def mul(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def mul(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def ne(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def ne(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def ne(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def nextafter(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def nextafter(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def nextafter(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def pow(input: ArrayLike, exponent: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def pow(input: Tensor, exponent: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def pow(input: _Any, exponent: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def remainder(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def remainder(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def remainder(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def sub(
    input: ArrayLike, other: ArrayLike, *, alpha: Scalar = ..., out: Array | None = ...
) -> Array: ...
@overload
def sub(input: Tensor, other: _Any, *, alpha: Scalar = ..., out: _Target | None = ...) -> Tensor: ...
@overload
def sub(input: _Any, other: Tensor, *, alpha: Scalar = ..., out: _Target | None = ...) -> Tensor: ...

@overload
def true_divide(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def true_divide(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def true_divide(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def where(
    condition: ArrayLike, input: ArrayLike, other: ArrayLike, *, out: Array | None = ...
) -> Array: ...
@overload
def where(condition: Tensor, input: _Any, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def where(condition: _Any, input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def where(condition: _Any, input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...
@overload
def where(condition: ArrayLike) -> tuple[Array, ...]: ...
@overload
def where(condition: Tensor) -> tuple[Tensor, ...]: ...

@overload
def xlogy(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def xlogy(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def xlogy(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def celu(
    input: ArrayLike, alpha: Scalar = ..., inplace: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def celu(
    input: Tensor, alpha: Scalar = ..., inplace: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def elu(
    input: ArrayLike, alpha: Scalar = ..., inplace: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def elu(
    input: Tensor, alpha: Scalar = ..., inplace: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def gelu(
    input: ArrayLike, *, approximate: Literal['none', 'tanh'] = ..., out: Array | None = ...
) -> Array: ...
@overload
def gelu(
    input: Tensor, *, approximate: Literal['none', 'tanh'] = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def glu(input: ArrayLike, dim: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def glu(input: Tensor, dim: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def hardshrink(input: ArrayLike, lambd: Scalar = ..., *, out: Array | None = ...) -> Array: ...
@overload
def hardshrink(input: Tensor, lambd: Scalar = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def hardsigmoid(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def hardsigmoid(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def hardswish(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def hardswish(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def hardtanh(
    input: ArrayLike,
    min_val: Scalar = ...,
    max_val: Scalar = ...,
    inplace: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def hardtanh(
    input: Tensor,
    min_val: Scalar = ...,
    max_val: Scalar = ...,
    inplace: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def leaky_relu(
    input: ArrayLike, negative_slope: Scalar = ..., inplace: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def leaky_relu(
    input: Tensor, negative_slope: Scalar = ..., inplace: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def logsigmoid(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def logsigmoid(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def mish(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def mish(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def prelu(input: ArrayLike, weight: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def prelu(input: Tensor, weight: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def prelu(input: _Any, weight: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def relu(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def relu(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def relu6(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def relu6(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def selu(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def selu(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def sigmoid(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def sigmoid(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def silu(input: ArrayLike, inplace: bool = ..., *, out: Array | None = ...) -> Array: ...
@overload
def silu(input: Tensor, inplace: bool = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def softplus(
    input: ArrayLike, beta: Scalar = ..., threshold: Scalar = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def softplus(
    input: Tensor, beta: Scalar = ..., threshold: Scalar = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def softshrink(input: ArrayLike, lambd: Scalar = ..., *, out: Array | None = ...) -> Array: ...
@overload
def softshrink(input: Tensor, lambd: Scalar = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def softsign(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def softsign(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def tanh(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def tanh(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def tanhshrink(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def tanhshrink(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def threshold(
    input: ArrayLike,
    threshold: Scalar,
    value: Scalar,
    inplace: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def threshold(
    input: Tensor,
    threshold: Scalar,
    value: Scalar,
    inplace: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def sum(
    input: ArrayLike,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def sum(
    input: Tensor,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def sum_to_size(input: ArrayLike, *size: Int | Ints) -> Array: ...
@overload
def sum_to_size(input: Tensor, *size: Int | Ints) -> Tensor: ...

@overload
def mean(
    input: ArrayLike,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def mean(
    input: Tensor,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def nansum(
    input: ArrayLike,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def nansum(
    input: Tensor,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def nanmean(
    input: ArrayLike,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def nanmean(
    input: Tensor,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def count_nonzero(input: ArrayLike, dim: Ints | None = ..., *, out: Array | None = ...) -> Array: ...
@overload
def count_nonzero(input: Tensor, dim: Ints | None = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def trace(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def trace(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def prod(
    input: ArrayLike,
    dim: Int | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def prod(
    input: Tensor,
    dim: Int | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def logsumexp(
    input: ArrayLike, dim: Ints | None, keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def logsumexp(
    input: Tensor, dim: Ints | None, keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def amax(
    input: ArrayLike, dim: Ints | None = ..., keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def amax(
    input: Tensor, dim: Ints | None = ..., keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def amin(
    input: ArrayLike, dim: Ints | None = ..., keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def amin(
    input: Tensor, dim: Ints | None = ..., keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def aminmax(
    input: ArrayLike,
    *,
    dim: Int | None = ...,
    keepdim: bool = ...,
    out: Sequence[Array] | None = ...,
) -> om_aminmax_result[Array]: ...
@overload
def aminmax(
    input: Tensor,
    *,
    dim: Int | None = ...,
    keepdim: bool = ...,
    out: Sequence[_Target] | None = ...,
) -> om_aminmax_result[Tensor]: ...

@overload
def argmax(
    input: ArrayLike, dim: Int | None = ..., keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def argmax(
    input: Tensor, dim: Int | None = ..., keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def argmin(
    input: ArrayLike, dim: Int | None = ..., keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def argmin(
    input: Tensor, dim: Int | None = ..., keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def max(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def max(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...
@overload
def max(
    input: ArrayLike, dim: Int, keepdim: bool = ..., *, out: Sequence[Array] | None = ...
) -> om_max__dim_result[Array]: ...
@overload
def max(
    input: Tensor, dim: Int, keepdim: bool = ..., *, out: Sequence[_Target] | None = ...
) -> om_max__dim_result[Tensor]: ...
@overload
def max(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def max(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def max(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def min(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def min(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...
@overload
def min(
    input: ArrayLike, dim: Int, keepdim: bool = ..., *, out: Sequence[Array] | None = ...
) -> om_min__dim_result[Array]: ...
@overload
def min(
    input: Tensor, dim: Int, keepdim: bool = ..., *, out: Sequence[_Target] | None = ...
) -> om_min__dim_result[Tensor]: ...
@overload
def min(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def min(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def min(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def all(
    input: ArrayLike, dim: Ints | None = ..., keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def all(
    input: Tensor, dim: Ints | None = ..., keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def any(
    input: ArrayLike, dim: Ints | None = ..., keepdim: bool = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def any(
    input: Tensor, dim: Ints | None = ..., keepdim: bool = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def equal(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def equal(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def equal(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def allclose(
    input: ArrayLike,
    other: ArrayLike,
    rtol: Scalar = ...,
    atol: Scalar = ...,
    equal_nan: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def allclose(
    input: Tensor,
    other: _Any,
    rtol: Scalar = ...,
    atol: Scalar = ...,
    equal_nan: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def allclose(
    input: _Any,
    other: Tensor,
    rtol: Scalar = ...,
    atol: Scalar = ...,
    equal_nan: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def var(
    input: ArrayLike,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def var(
    input: Tensor,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def std(
    input: ArrayLike,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def std(
    input: Tensor,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def var_mean(
    input: ArrayLike,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: Sequence[Array] | None = ...,
) -> om_var_mean_result[Array]: ...
@overload
def var_mean(
    input: Tensor,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: Sequence[_Target] | None = ...,
) -> om_var_mean_result[Tensor]: ...

@overload
def std_mean(
    input: ArrayLike,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: Sequence[Array] | None = ...,
) -> om_std_mean_result[Array]: ...
@overload
def std_mean(
    input: Tensor,
    dim: Ints | None = ...,
    unbiased: bool | None = ...,
    keepdim: bool = ...,
    *,
    correction: Scalar | None = ...,
    out: Sequence[_Target] | None = ...,
) -> om_std_mean_result[Tensor]: ...

@overload
def vector_norm(
    x: ArrayLike,
    ord: Scalar = ...,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def vector_norm(
    x: Tensor,
    ord: Scalar = ...,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def norm(
    input: ArrayLike,
    p: Scalar | None = ...,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def norm(
    input: Tensor,
    p: Scalar | None = ...,
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def norm(
    input: ArrayLike,
    p: Literal['fro', 'nuc'],
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def norm(
    input: Tensor,
    p: Literal['fro', 'nuc'],
    dim: Ints | None = ...,
    keepdim: bool = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def cumsum(
    input: ArrayLike, dim: Int, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...
@overload
def cumsum(
    input: Tensor, dim: Int, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def cumprod(
    input: ArrayLike, dim: Int, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...
@overload
def cumprod(
    input: Tensor, dim: Int, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def cummax(
    input: ArrayLike, dim: Int, *, out: Sequence[Array] | None = ...
) -> om_cummax_result[Array]: ...
@overload
def cummax(
    input: Tensor, dim: Int, *, out: Sequence[_Target] | None = ...
) -> om_cummax_result[Tensor]: ...

@overload
def cummin(
    input: ArrayLike, dim: Int, *, out: Sequence[Array] | None = ...
) -> om_cummin_result[Array]: ...
@overload
def cummin(
    input: Tensor, dim: Int, *, out: Sequence[_Target] | None = ...
) -> om_cummin_result[Tensor]: ...

@overload
def logcumsumexp(input: ArrayLike, dim: Int, *, out: Array | None = ...) -> Array: ...
@overload
def logcumsumexp(input: Tensor, dim: Int, *, out: _Target | None = ...) -> Tensor: ...

@overload
def diff(
    input: ArrayLike,
    n: Int = ...,
    dim: Int = ...,
    prepend: ArrayLike | None = ...,
    append: ArrayLike | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def diff(
    input: Tensor,
    n: Int = ...,
    dim: Int = ...,
    prepend: _Any | None = ...,
    append: _Any | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def diff(
    input: _Any,
    n: Int,
    dim: Int,
    prepend: Tensor,
    append: _Any | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def diff(
    input: _Any,
    n: Int = ...,
    dim: Int = ...,
    *,
    prepend: Tensor,
    append: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def diff(
    input: _Any,
    n: Int,
    dim: Int,
    prepend: _Any | None,
    append: Tensor,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def diff(
    input: _Any,
    n: Int = ...,
    dim: Int = ...,
    prepend: _Any | None = ...,
    *,
    append: Tensor,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def sort(
    input: ArrayLike,
    dim: Int = ...,
    descending: bool = ...,
    *,
    stable: bool | None = ...,
    out: Sequence[Array] | None = ...,
) -> om_sort_result[Array]: ...
@overload
def sort(
    input: Tensor,
    dim: Int = ...,
    descending: bool = ...,
    *,
    stable: bool | None = ...,
    out: Sequence[_Target] | None = ...,
) -> om_sort_result[Tensor]: ...

@overload
def argsort(
    input: ArrayLike,
    dim: Int = ...,
    descending: bool = ...,
    *,
    stable: bool = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def argsort(
    input: Tensor,
    dim: Int = ...,
    descending: bool = ...,
    *,
    stable: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def topk(
    input: ArrayLike,
    k: Int,
    dim: Int = ...,
    largest: bool = ...,
    sorted: bool = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_topk_result[Array]: ...
@overload
def topk(
    input: Tensor,
    k: Int,
    dim: Int = ...,
    largest: bool = ...,
    sorted: bool = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_topk_result[Tensor]: ...

@overload
def kthvalue(
    input: ArrayLike,
    k: Int,
    dim: Int = ...,
    keepdim: bool = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_kthvalue_result[Array]: ...
@overload
def kthvalue(
    input: Tensor,
    k: Int,
    dim: Int = ...,
    keepdim: bool = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_kthvalue_result[Tensor]: ...

@overload
def median(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def median(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...
@overload
def median(
    input: ArrayLike, dim: Int, keepdim: bool = ..., *, out: Sequence[Array] | None = ...
) -> om_median__dim_result[Array]: ...
@overload
def median(
    input: Tensor, dim: Int, keepdim: bool = ..., *, out: Sequence[_Target] | None = ...
) -> om_median__dim_result[Tensor]: ...

@overload
def nanmedian(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def nanmedian(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...
@overload
def nanmedian(
    input: ArrayLike, dim: Int, keepdim: bool = ..., *, out: Sequence[Array] | None = ...
) -> om_nanmedian__dim_result[Array]: ...
@overload
def nanmedian(
    input: Tensor, dim: Int, keepdim: bool = ..., *, out: Sequence[_Target] | None = ...
) -> om_nanmedian__dim_result[Tensor]: ...

@overload
def mode(
    input: ArrayLike, dim: Int = ..., keepdim: bool = ..., *, out: Sequence[Array] | None = ...
) -> om_mode_result[Array]: ...
@overload
def mode(
    input: Tensor, dim: Int = ..., keepdim: bool = ..., *, out: Sequence[_Target] | None = ...
) -> om_mode_result[Tensor]: ...

@overload
def quantile(
    input: ArrayLike,
    q: ArrayLike,
    dim: Int | None = ...,
    keepdim: bool = ...,
    *,
    interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def quantile(
    input: Tensor,
    q: _Any,
    dim: Int | None = ...,
    keepdim: bool = ...,
    *,
    interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def quantile(
    input: _Any,
    q: Tensor,
    dim: Int | None = ...,
    keepdim: bool = ...,
    *,
    interpolation: Literal['linear', 'lower', 'higher', 'midpoint', 'nearest'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def unique(
    input: ArrayLike,
    sorted: bool = ...,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def unique(
    input: Tensor,
    sorted: bool = ...,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def unique(
    input: ArrayLike,
    sorted: bool = ...,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_unique__inverse_result[Array]: ...
@overload
def unique(
    input: Tensor,
    sorted: bool = ...,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_unique__inverse_result[Tensor]: ...
@overload
def unique(
    input: ArrayLike,
    sorted: bool = ...,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_unique__counts_result[Array]: ...
@overload
def unique(
    input: Tensor,
    sorted: bool = ...,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_unique__counts_result[Tensor]: ...
@overload
def unique(
    input: ArrayLike,
    sorted: bool = ...,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_unique__both_result[Array]: ...
@overload
def unique(
    input: Tensor,
    sorted: bool = ...,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_unique__both_result[Tensor]: ...

@overload
def unique_consecutive(
    input: ArrayLike,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def unique_consecutive(
    input: Tensor,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def unique_consecutive(
    input: ArrayLike,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_unique_consecutive__inverse_result[Array]: ...
@overload
def unique_consecutive(
    input: Tensor,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[False] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_unique_consecutive__inverse_result[Tensor]: ...
@overload
def unique_consecutive(
    input: ArrayLike,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_unique_consecutive__counts_result[Array]: ...
@overload
def unique_consecutive(
    input: Tensor,
    return_inverse: Literal[False] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_unique_consecutive__counts_result[Tensor]: ...
@overload
def unique_consecutive(
    input: ArrayLike,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_unique_consecutive__both_result[Array]: ...
@overload
def unique_consecutive(
    input: Tensor,
    return_inverse: Literal[True] = ...,
    return_counts: Literal[True] = ...,
    dim: Int | None = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_unique_consecutive__both_result[Tensor]: ...

@overload
def searchsorted(
    sorted_sequence: ArrayLike,
    input: ArrayLike,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    side: Literal['left', 'right'] | None = ...,
    sorter: ArrayLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def searchsorted(
    sorted_sequence: Tensor,
    input: _Any,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    side: Literal['left', 'right'] | None = ...,
    sorter: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def searchsorted(
    sorted_sequence: _Any,
    input: Tensor,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    side: Literal['left', 'right'] | None = ...,
    sorter: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def searchsorted(
    sorted_sequence: _Any,
    input: _Any,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    side: Literal['left', 'right'] | None = ...,
    sorter: Tensor,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def bucketize(
    input: ArrayLike,
    boundaries: ArrayLike,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def bucketize(
    input: Tensor,
    boundaries: _Any,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def bucketize(
    input: _Any,
    boundaries: Tensor,
    *,
    out_int32: bool = ...,
    right: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def isin(
    elements: ArrayLike,
    test_elements: ArrayLike,
    *,
    assume_unique: bool = ...,
    invert: bool = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def isin(
    elements: Tensor,
    test_elements: _Any,
    *,
    assume_unique: bool = ...,
    invert: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def isin(
    elements: _Any,
    test_elements: Tensor,
    *,
    assume_unique: bool = ...,
    invert: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def argwhere(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def argwhere(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def nonzero(input: ArrayLike, *, as_tuple: Literal[False] = ..., out: Array | None = ...) -> Array: ...
@overload
def nonzero(input: Tensor, *, as_tuple: Literal[False] = ..., out: _Target | None = ...) -> Tensor: ...
@overload
def nonzero(input: ArrayLike, *, as_tuple: Literal[True] = ...) -> tuple[Array, ...]: ...
@overload
def nonzero(input: Tensor, *, as_tuple: Literal[True] = ...) -> tuple[Tensor, ...]: ...

@overload
def histc(
    input: ArrayLike,
    bins: Int = ...,
    min: Scalar = ...,
    max: Scalar = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def histc(
    input: Tensor,
    bins: Int = ...,
    min: Scalar = ...,
    max: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def histogram(
    input: ArrayLike,
    bins: Int = ...,
    *,
    range: Floats | None = ...,
    weight: ArrayLike | None = ...,
    density: bool = ...,
    out: Sequence[Array] | None = ...,
) -> om_histogram__count_result[Array]: ...
@overload
def histogram(
    input: Tensor,
    bins: Int = ...,
    *,
    range: Floats | None = ...,
    weight: _Any | None = ...,
    density: bool = ...,
    out: Sequence[_Target] | None = ...,
) -> om_histogram__count_result[Tensor]: ...
@overload
def histogram(
    input: _Any,
    bins: Int = ...,
    *,
    range: Floats | None = ...,
    weight: Tensor,
    density: bool = ...,
    out: Sequence[_Target] | None = ...,
) -> om_histogram__count_result[Tensor]: ...
@overload
def histogram(
    input: ArrayLike,
    bins: ArrayLike,
    *,
    weight: ArrayLike | None = ...,
    density: bool = ...,
    out: Sequence[Array] | None = ...,
) -> om_histogram__edges_result[Array]: ...
@overload
def histogram(
    input: Tensor,
    bins: _Any,
    *,
    weight: _Any | None = ...,
    density: bool = ...,
    out: Sequence[_Target] | None = ...,
) -> om_histogram__edges_result[Tensor]: ...
@overload
def histogram(
    input: _Any,
    bins: Tensor,
    *,
    weight: _Any | None = ...,
    density: bool = ...,
    out: Sequence[_Target] | None = ...,
) -> om_histogram__edges_result[Tensor]: ...
@overload
def histogram(
    input: _Any,
    bins: _Any,
    *,
    weight: Tensor,
    density: bool = ...,
    out: Sequence[_Target] | None = ...,
) -> om_histogram__edges_result[Tensor]: ...

@overload
def bincount(
    input: ArrayLike,
    weights: ArrayLike | None = ...,
    minlength: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def bincount(
    input: Tensor, weights: _Any | None = ..., minlength: Int = ..., *, out: _Target | None = ...
) -> Tensor: ...
@overload
def bincount(
    input: _Any, weights: Tensor, minlength: Int = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def batch_norm(
    input: ArrayLike,
    running_mean: Array | None,
    running_var: Array | None,
    weight: ArrayLike | None = ...,
    bias: ArrayLike | None = ...,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def batch_norm(
    input: Tensor,
    running_mean: _Target | None,
    running_var: _Target | None,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def batch_norm(
    input: _Any,
    running_mean: Tensor,
    running_var: _Target | None,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def batch_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: Tensor,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def batch_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: _Target | None,
    weight: Tensor,
    bias: _Any | None = ...,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def batch_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: _Target | None,
    weight: _Any | None,
    bias: Tensor,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def batch_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: _Target | None,
    weight: _Any | None = ...,
    *,
    bias: Tensor,
    training: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def instance_norm(
    input: ArrayLike,
    running_mean: Array | None = ...,
    running_var: Array | None = ...,
    weight: ArrayLike | None = ...,
    bias: ArrayLike | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def instance_norm(
    input: Tensor,
    running_mean: _Target | None = ...,
    running_var: _Target | None = ...,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: Tensor,
    running_var: _Target | None = ...,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: Tensor,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: _Target | None = ...,
    *,
    running_var: Tensor,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: _Target | None,
    weight: Tensor,
    bias: _Any | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: _Target | None = ...,
    running_var: _Target | None = ...,
    *,
    weight: Tensor,
    bias: _Any | None = ...,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: _Target | None,
    running_var: _Target | None,
    weight: _Any | None,
    bias: Tensor,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def instance_norm(
    input: _Any,
    running_mean: _Target | None = ...,
    running_var: _Target | None = ...,
    weight: _Any | None = ...,
    *,
    bias: Tensor,
    use_input_stats: bool = ...,
    momentum: Scalar = ...,
    eps: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def group_norm(
    input: ArrayLike,
    num_groups: Int,
    weight: ArrayLike | None = ...,
    bias: ArrayLike | None = ...,
    eps: Scalar = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def group_norm(
    input: Tensor,
    num_groups: Int,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def group_norm(
    input: _Any,
    num_groups: Int,
    weight: Tensor,
    bias: _Any | None = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def group_norm(
    input: _Any,
    num_groups: Int,
    weight: _Any | None,
    bias: Tensor,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def group_norm(
    input: _Any,
    num_groups: Int,
    weight: _Any | None = ...,
    *,
    bias: Tensor,
    eps: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def layer_norm(
    input: ArrayLike,
    normalized_shape: Ints,
    weight: ArrayLike | None = ...,
    bias: ArrayLike | None = ...,
    eps: Scalar = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def layer_norm(
    input: Tensor,
    normalized_shape: Ints,
    weight: _Any | None = ...,
    bias: _Any | None = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def layer_norm(
    input: _Any,
    normalized_shape: Ints,
    weight: Tensor,
    bias: _Any | None = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def layer_norm(
    input: _Any,
    normalized_shape: Ints,
    weight: _Any | None,
    bias: Tensor,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def layer_norm(
    input: _Any,
    normalized_shape: Ints,
    weight: _Any | None = ...,
    *,
    bias: Tensor,
    eps: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def rms_norm(
    input: ArrayLike,
    normalized_shape: Ints,
    weight: ArrayLike | None = ...,
    eps: Scalar | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def rms_norm(
    input: Tensor,
    normalized_shape: Ints,
    weight: _Any | None = ...,
    eps: Scalar | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def rms_norm(
    input: _Any,
    normalized_shape: Ints,
    weight: Tensor,
    eps: Scalar | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def normalize(
    input: ArrayLike,
    p: Scalar = ...,
    dim: Ints | None = ...,
    eps: Scalar = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def normalize(
    input: Tensor,
    p: Scalar = ...,
    dim: Ints | None = ...,
    eps: Scalar = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def softmax(
    input: ArrayLike, dim: Int, dtype: DTypeLike | None = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def softmax(
    input: Tensor, dim: Int, dtype: DTypeLike | None = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def log_softmax(
    input: ArrayLike, dim: Int, dtype: DTypeLike | None = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def log_softmax(
    input: Tensor, dim: Int, dtype: DTypeLike | None = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def mse_loss(
    input: ArrayLike,
    target: ArrayLike,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: ArrayLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def mse_loss(
    input: Tensor,
    target: _Any,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def mse_loss(
    input: _Any,
    target: Tensor,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def mse_loss(
    input: _Any,
    target: _Any,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: Tensor,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def l1_loss(
    input: ArrayLike,
    target: ArrayLike,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: ArrayLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def l1_loss(
    input: Tensor,
    target: _Any,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def l1_loss(
    input: _Any,
    target: Tensor,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def l1_loss(
    input: _Any,
    target: _Any,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    weight: Tensor,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def smooth_l1_loss(
    input: ArrayLike,
    target: ArrayLike,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    beta: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def smooth_l1_loss(
    input: Tensor,
    target: _Any,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    beta: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def smooth_l1_loss(
    input: _Any,
    target: Tensor,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    beta: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def huber_loss(
    input: ArrayLike,
    target: ArrayLike,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    delta: Scalar = ...,
    weight: ArrayLike | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def huber_loss(
    input: Tensor,
    target: _Any,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    delta: Scalar = ...,
    weight: _Any | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def huber_loss(
    input: _Any,
    target: Tensor,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    delta: Scalar = ...,
    weight: _Any | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def huber_loss(
    input: _Any,
    target: _Any,
    reduction: Literal['none', 'mean', 'sum'],
    delta: Scalar,
    weight: Tensor,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def huber_loss(
    input: _Any,
    target: _Any,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    delta: Scalar = ...,
    *,
    weight: Tensor,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def kl_div(
    input: ArrayLike,
    target: ArrayLike,
    *,
    reduction: Literal['none', 'batchmean', 'mean', 'sum'] = ...,
    log_target: bool = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def kl_div(
    input: Tensor,
    target: _Any,
    *,
    reduction: Literal['none', 'batchmean', 'mean', 'sum'] = ...,
    log_target: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def kl_div(
    input: _Any,
    target: Tensor,
    *,
    reduction: Literal['none', 'batchmean', 'mean', 'sum'] = ...,
    log_target: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def binary_cross_entropy(
    input: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def binary_cross_entropy(
    input: Tensor,
    target: _Any,
    weight: _Any | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def binary_cross_entropy(
    input: _Any,
    target: Tensor,
    weight: _Any | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def binary_cross_entropy(
    input: _Any,
    target: _Any,
    weight: Tensor,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def binary_cross_entropy_with_logits(
    input: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    pos_weight: ArrayLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def binary_cross_entropy_with_logits(
    input: Tensor,
    target: _Any,
    weight: _Any | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    pos_weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def binary_cross_entropy_with_logits(
    input: _Any,
    target: Tensor,
    weight: _Any | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    pos_weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def binary_cross_entropy_with_logits(
    input: _Any,
    target: _Any,
    weight: Tensor,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    pos_weight: _Any | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def binary_cross_entropy_with_logits(
    input: _Any,
    target: _Any,
    weight: _Any | None = ...,
    *,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    pos_weight: Tensor,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def nll_loss(
    input: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike | None = ...,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def nll_loss(
    input: Tensor,
    target: _Any,
    weight: _Any | None = ...,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def nll_loss(
    input: _Any,
    target: Tensor,
    weight: _Any | None = ...,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def nll_loss(
    input: _Any,
    target: _Any,
    weight: Tensor,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def cross_entropy(
    input: ArrayLike,
    target: ArrayLike,
    weight: ArrayLike | None = ...,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    label_smoothing: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def cross_entropy(
    input: Tensor,
    target: _Any,
    weight: _Any | None = ...,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    label_smoothing: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def cross_entropy(
    input: _Any,
    target: Tensor,
    weight: _Any | None = ...,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    label_smoothing: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def cross_entropy(
    input: _Any,
    target: _Any,
    weight: Tensor,
    *,
    ignore_index: Int = ...,
    reduction: Literal['none', 'mean', 'sum'] = ...,
    label_smoothing: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def reshape(input: ArrayLike, shape: Ints) -> Array: ...
@overload
def reshape(input: Tensor, shape: Ints) -> Tensor: ...

@overload
def flatten(input: ArrayLike, start_dim: Int = ..., end_dim: Int = ...) -> Array: ...
@overload
def flatten(input: Tensor, start_dim: Int = ..., end_dim: Int = ...) -> Tensor: ...

@overload
def unflatten(input: ArrayLike, dim: Int, sizes: Ints) -> Array: ...
@overload
def unflatten(input: Tensor, dim: Int, sizes: Ints) -> Tensor: ...

@overload
def contiguous(input: ArrayLike) -> Array: ...
@overload
def contiguous(input: Tensor) -> Tensor: ...

@overload
def clone(input: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def clone(input: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def squeeze(input: ArrayLike, dim: Ints | None = ...) -> Array: ...
@overload
def squeeze(input: Tensor, dim: Ints | None = ...) -> Tensor: ...

@overload
def unsqueeze(input: ArrayLike, dim: Int) -> Array: ...
@overload
def unsqueeze(input: Tensor, dim: Int) -> Tensor: ...

@overload
def atleast_1d(input: ArrayLike) -> Array: ...
@overload
def atleast_1d(input: Tensor) -> Tensor: ...
@overload
def atleast_1d(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]: ...
@overload
def atleast_1d(*tensors: Tensor | Sequence[Tensor]) -> tuple[Tensor, ...]: ...

@overload
def atleast_2d(input: ArrayLike) -> Array: ...
@overload
def atleast_2d(input: Tensor) -> Tensor: ...
@overload
def atleast_2d(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]: ...
@overload
def atleast_2d(*tensors: Tensor | Sequence[Tensor]) -> tuple[Tensor, ...]: ...

@overload
def transpose(input: ArrayLike, dim0: Int, dim1: Int) -> Array: ...
@overload
def transpose(input: Tensor, dim0: Int, dim1: Int) -> Tensor: ...

@overload
def t(input: ArrayLike) -> Array: ...
@overload
def t(input: Tensor) -> Tensor: ...

@overload
def permute(input: ArrayLike, dims: Ints) -> Array: ...
@overload
def permute(input: Tensor, dims: Ints) -> Tensor: ...

@overload
def movedim(input: ArrayLike, source: Ints, destination: Ints) -> Array: ...
@overload
def movedim(input: Tensor, source: Ints, destination: Ints) -> Tensor: ...

@overload
def expand(input: ArrayLike, *size: Int | Ints) -> Array: ...
@overload
def expand(input: Tensor, *size: Int | Ints) -> Tensor: ...

@overload
def broadcast_to(input: ArrayLike, size: Ints) -> Array: ...
@overload
def broadcast_to(input: Tensor, size: Ints) -> Tensor: ...

@overload
def broadcast_tensors(*tensors: ArrayLike | Arrays) -> tuple[Array, ...]: ...
@overload
def broadcast_tensors(*tensors: Tensor | Sequence[Tensor]) -> tuple[Tensor, ...]: ...

@overload
def select(input: ArrayLike, dim: Int, index: Int) -> Array: ...
@overload
def select(input: Tensor, dim: Int, index: Int) -> Tensor: ...

@overload
def narrow(input: ArrayLike, dim: Int, start: Int, length: Int) -> Array: ...
@overload
def narrow(input: Tensor, dim: Int, start: Int, length: Int) -> Tensor: ...

@overload
def unfold_dim(input: ArrayLike, dimension: Int, size: Int, step: Int) -> Array: ...
@overload
def unfold_dim(input: Tensor, dimension: Int, size: Int, step: Int) -> Tensor: ...

@overload
def diagonal(input: ArrayLike, offset: Int = ..., dim1: Int = ..., dim2: Int = ...) -> Array: ...
@overload
def diagonal(input: Tensor, offset: Int = ..., dim1: Int = ..., dim2: Int = ...) -> Tensor: ...

@overload
def diag_embed(
    input: ArrayLike,
    offset: Int = ...,
    dim1: Int = ...,
    dim2: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def diag_embed(
    input: Tensor, offset: Int = ..., dim1: Int = ..., dim2: Int = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def diag(input: ArrayLike, diagonal: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def diag(input: Tensor, diagonal: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def tril(input: ArrayLike, diagonal: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def tril(input: Tensor, diagonal: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def triu(input: ArrayLike, diagonal: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def triu(input: Tensor, diagonal: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def split(tensor: ArrayLike, split_size_or_sections: Ints, dim: Int = ...) -> tuple[Array, ...]: ...
@overload
def split(tensor: Tensor, split_size_or_sections: Ints, dim: Int = ...) -> tuple[Tensor, ...]: ...

@overload
def chunk(input: ArrayLike, chunks: Int, dim: Int = ...) -> tuple[Array, ...]: ...
@overload
def chunk(input: Tensor, chunks: Int, dim: Int = ...) -> tuple[Tensor, ...]: ...

@overload
def tensor_split(input: ArrayLike, indices_or_sections: Ints, dim: Int = ...) -> tuple[Array, ...]: ...
@overload
def tensor_split(input: Tensor, indices_or_sections: Ints, dim: Int = ...) -> tuple[Tensor, ...]: ...

@overload
def unbind(input: ArrayLike, dim: Int = ...) -> tuple[Array, ...]: ...
@overload
def unbind(input: Tensor, dim: Int = ...) -> tuple[Tensor, ...]: ...

@overload
def cat(tensors: Arrays, dim: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def cat(tensors: Sequence[Tensor], dim: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def stack(tensors: Arrays, dim: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def stack(tensors: Sequence[Tensor], dim: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def hstack(tensors: Arrays, *, out: Array | None = ...) -> Array: ...
@overload
def hstack(tensors: Sequence[Tensor], *, out: _Target | None = ...) -> Tensor: ...

@overload
def vstack(tensors: Arrays, *, out: Array | None = ...) -> Array: ...
@overload
def vstack(tensors: Sequence[Tensor], *, out: _Target | None = ...) -> Tensor: ...

@overload
def flip(input: ArrayLike, dims: Ints, *, out: Array | None = ...) -> Array: ...
@overload
def flip(input: Tensor, dims: Ints, *, out: _Target | None = ...) -> Tensor: ...

@overload
def rot90(input: ArrayLike, k: Int = ..., dims: Ints = ..., *, out: Array | None = ...) -> Array: ...
@overload
def rot90(input: Tensor, k: Int = ..., dims: Ints = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def roll(input: ArrayLike, shifts: Ints, dims: Ints = ..., *, out: Array | None = ...) -> Array: ...
@overload
def roll(input: Tensor, shifts: Ints, dims: Ints = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def repeat(input: ArrayLike, *repeats: Int | Ints, out: Array | None = ...) -> Array: ...
@overload
def repeat(input: Tensor, *repeats: Int | Ints, out: _Target | None = ...) -> Tensor: ...

@overload
def tile(input: ArrayLike, dims: Ints, *, out: Array | None = ...) -> Array: ...
@overload
def tile(input: Tensor, dims: Ints, *, out: _Target | None = ...) -> Tensor: ...

@overload
def repeat_interleave(
    input: ArrayLike | None = ...,
    repeats: ArrayLike | None = ...,
    dim: Int | None = ...,
    *,
    output_size: Int | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def repeat_interleave(
    input: Tensor,
    repeats: _Any | None = ...,
    dim: Int | None = ...,
    *,
    output_size: Int | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def repeat_interleave(
    input: _Any | None,
    repeats: Tensor,
    dim: Int | None = ...,
    *,
    output_size: Int | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def repeat_interleave(
    input: _Any | None = ...,
    *,
    repeats: Tensor,
    dim: Int | None = ...,
    output_size: Int | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def gather(
    input: ArrayLike,
    dim: Int,
    index: ArrayLike,
    *,
    sparse_grad: Literal[False] = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def gather(
    input: Tensor,
    dim: Int,
    index: _Any,
    *,
    sparse_grad: Literal[False] = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def gather(
    input: _Any,
    dim: Int,
    index: Tensor,
    *,
    sparse_grad: Literal[False] = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def take_along_dim(
    input: ArrayLike, indices: ArrayLike, dim: Int | None = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def take_along_dim(
    input: Tensor, indices: _Any, dim: Int | None = ..., *, out: _Target | None = ...
) -> Tensor: ...
@overload
def take_along_dim(
    input: _Any, indices: Tensor, dim: Int | None = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def take(input: ArrayLike, index: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def take(input: Tensor, index: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def take(input: _Any, index: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def index_select(input: ArrayLike, dim: Int, index: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def index_select(input: Tensor, dim: Int, index: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def index_select(input: _Any, dim: Int, index: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def index_put(
    input: ArrayLike,
    indices: Arrays,
    values: ArrayLike,
    accumulate: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def index_put(
    input: Tensor,
    indices: Sequence[_Any],
    values: _Any,
    accumulate: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def index_put(
    input: _Any,
    indices: Sequence[Tensor],
    values: _Any,
    accumulate: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def index_put(
    input: _Any,
    indices: Sequence[_Any],
    values: Tensor,
    accumulate: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def index_add(
    input: ArrayLike,
    dim: Int,
    index: ArrayLike,
    source: ArrayLike,
    *,
    alpha: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def index_add(
    input: Tensor,
    dim: Int,
    index: _Any,
    source: _Any,
    *,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def index_add(
    input: _Any,
    dim: Int,
    index: Tensor,
    source: _Any,
    *,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def index_add(
    input: _Any,
    dim: Int,
    index: _Any,
    source: Tensor,
    *,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def index_copy(
    input: ArrayLike, dim: Int, index: ArrayLike, source: ArrayLike, *, out: Array | None = ...
) -> Array: ...
@overload
def index_copy(
    input: Tensor, dim: Int, index: _Any, source: _Any, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def index_copy(
    input: _Any, dim: Int, index: Tensor, source: _Any, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def index_copy(
    input: _Any, dim: Int, index: _Any, source: Tensor, *, out: _Target | None = ...
) -> Tensor: ...

@overload
def index_fill(
    input: ArrayLike, dim: Int, index: ArrayLike, value: ArrayLike, *, out: Array | None = ...
) -> Array: ...
@overload
def index_fill(
    input: Tensor, dim: Int, index: _Any, value: _Any, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def index_fill(
    input: _Any, dim: Int, index: Tensor, value: _Any, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def index_fill(
    input: _Any, dim: Int, index: _Any, value: Tensor, *, out: _Target | None = ...
) -> Tensor: ...

@overload
def scatter(
    input: ArrayLike,
    dim: Int,
    index: ArrayLike,
    src: ArrayLike | None = ...,
    *,
    value: ArrayLike | None = ...,
    reduce: Literal['add', 'multiply'] | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def scatter(
    input: Tensor,
    dim: Int,
    index: _Any,
    src: _Any | None = ...,
    *,
    value: _Any | None = ...,
    reduce: Literal['add', 'multiply'] | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scatter(
    input: _Any,
    dim: Int,
    index: Tensor,
    src: _Any | None = ...,
    *,
    value: _Any | None = ...,
    reduce: Literal['add', 'multiply'] | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scatter(
    input: _Any,
    dim: Int,
    index: _Any,
    src: Tensor,
    *,
    value: _Any | None = ...,
    reduce: Literal['add', 'multiply'] | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scatter(
    input: _Any,
    dim: Int,
    index: _Any,
    src: _Any | None = ...,
    *,
    value: Tensor,
    reduce: Literal['add', 'multiply'] | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def scatter_add(
    input: ArrayLike, dim: Int, index: ArrayLike, src: ArrayLike, *, out: Array | None = ...
) -> Array: ...
@overload
def scatter_add(
    input: Tensor, dim: Int, index: _Any, src: _Any, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def scatter_add(
    input: _Any, dim: Int, index: Tensor, src: _Any, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def scatter_add(
    input: _Any, dim: Int, index: _Any, src: Tensor, *, out: _Target | None = ...
) -> Tensor: ...

@overload
def scatter_reduce(
    input: ArrayLike,
    dim: Int,
    index: ArrayLike,
    src: ArrayLike,
    reduce: Literal['sum', 'prod', 'amax', 'amin', 'mean'],
    *,
    include_self: bool = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def scatter_reduce(
    input: Tensor,
    dim: Int,
    index: _Any,
    src: _Any,
    reduce: Literal['sum', 'prod', 'amax', 'amin', 'mean'],
    *,
    include_self: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scatter_reduce(
    input: _Any,
    dim: Int,
    index: Tensor,
    src: _Any,
    reduce: Literal['sum', 'prod', 'amax', 'amin', 'mean'],
    *,
    include_self: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scatter_reduce(
    input: _Any,
    dim: Int,
    index: _Any,
    src: Tensor,
    reduce: Literal['sum', 'prod', 'amax', 'amin', 'mean'],
    *,
    include_self: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def select_scatter(
    input: ArrayLike, src: ArrayLike, dim: Int, index: Int, *, out: Array | None = ...
) -> Array: ...
@overload
def select_scatter(
    input: Tensor, src: _Any, dim: Int, index: Int, *, out: _Target | None = ...
) -> Tensor: ...
@overload
def select_scatter(
    input: _Any, src: Tensor, dim: Int, index: Int, *, out: _Target | None = ...
) -> Tensor: ...

@overload
def slice_scatter(
    input: ArrayLike,
    src: ArrayLike,
    dim: Int = ...,
    start: Int | None = ...,
    end: Int | None = ...,
    step: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def slice_scatter(
    input: Tensor,
    src: _Any,
    dim: Int = ...,
    start: Int | None = ...,
    end: Int | None = ...,
    step: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def slice_scatter(
    input: _Any,
    src: Tensor,
    dim: Int = ...,
    start: Int | None = ...,
    end: Int | None = ...,
    step: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def masked_fill(
    input: ArrayLike, mask: ArrayLike, value: ArrayLike, *, out: Array | None = ...
) -> Array: ...
@overload
def masked_fill(input: Tensor, mask: _Any, value: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def masked_fill(input: _Any, mask: Tensor, value: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def masked_fill(input: _Any, mask: _Any, value: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def masked_select(input: ArrayLike, mask: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def masked_select(input: Tensor, mask: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def masked_select(input: _Any, mask: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def masked_scatter(
    input: ArrayLike, mask: ArrayLike, source: ArrayLike, *, out: Array | None = ...
) -> Array: ...
@overload
def masked_scatter(input: Tensor, mask: _Any, source: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def masked_scatter(input: _Any, mask: Tensor, source: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def masked_scatter(input: _Any, mask: _Any, source: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def unravel_index(indices: ArrayLike, shape: Ints) -> tuple[Array, ...]: ...
@overload
def unravel_index(indices: Tensor, shape: Ints) -> tuple[Tensor, ...]: ...

def empty(*size: Int | Ints, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...

@overload
def empty_like(
    input: ArrayLike, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...
@overload
def empty_like(
    input: Tensor, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...

def zeros(*size: Int | Ints, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...

@overload
def zeros_like(
    input: ArrayLike, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...
@overload
def zeros_like(
    input: Tensor, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...

def ones(*size: Int | Ints, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...

@overload
def ones_like(input: ArrayLike, *, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...
@overload
def ones_like(input: Tensor, *, dtype: DTypeLike | None = ..., out: _Target | None = ...) -> Tensor: ...

@overload
def full(
    size: Ints, fill_value: ArrayLike, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...
@overload
def full(
    size: Ints, fill_value: Tensor, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def full_like(
    input: ArrayLike,
    fill_value: ArrayLike,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def full_like(
    input: Tensor, fill_value: _Any, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...
@overload
def full_like(
    input: _Any, fill_value: Tensor, *, dtype: DTypeLike | None = ..., out: _Target | None = ...
) -> Tensor: ...

@overload
def fill(input: ArrayLike, value: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def fill(input: Tensor, value: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def fill(input: _Any, value: Tensor, *, out: _Target | None = ...) -> Tensor: ...

def eye(
    n: Int, m: Int | None = ..., *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...

def arange(
    start: Scalar | None = ...,
    end: Scalar | None = ...,
    step: Scalar = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...

@overload
def linspace(
    start: ArrayLike,
    end: ArrayLike,
    steps: Int,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def linspace(
    start: Tensor,
    end: _Any,
    steps: Int,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def linspace(
    start: _Any,
    end: Tensor,
    steps: Int,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def logspace(
    start: ArrayLike,
    end: ArrayLike,
    steps: Int,
    base: Scalar = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def logspace(
    start: Tensor,
    end: _Any,
    steps: Int,
    base: Scalar = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def logspace(
    start: _Any,
    end: Tensor,
    steps: Int,
    base: Scalar = ...,
    *,
    dtype: DTypeLike | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def one_hot(tensor: ArrayLike, num_classes: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def one_hot(tensor: Tensor, num_classes: Int = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def meshgrid(
    *tensors: ArrayLike | Arrays, indexing: Literal['ij', 'xy'] | None = ...
) -> tuple[Array, ...]: ...
@overload
def meshgrid(
    *tensors: Tensor | Sequence[Tensor], indexing: Literal['ij', 'xy'] | None = ...
) -> tuple[Tensor, ...]: ...

def rand(*size: Int | Ints, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...

def randn(*size: Int | Ints, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...

@overload
def randint(
    high: Int, size: Ints, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...
@overload
def randint(
    low: Int, high: Int, size: Ints, *, dtype: DTypeLike | None = ..., out: Array | None = ...
) -> Array: ...

def randperm(n: Int, *, dtype: DTypeLike | None = ..., out: Array | None = ...) -> Array: ...

@overload
def dropout(
    input: ArrayLike,
    p: Scalar = ...,
    training: bool = ...,
    inplace: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def dropout(
    input: Tensor,
    p: Scalar = ...,
    training: bool = ...,
    inplace: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def dot(input: ArrayLike, tensor: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def dot(input: Tensor, tensor: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def dot(input: _Any, tensor: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def vecdot(x: ArrayLike, y: ArrayLike, *, dim: Int = ..., out: Array | None = ...) -> Array: ...
@overload
def vecdot(x: Tensor, y: _Any, *, dim: Int = ..., out: _Target | None = ...) -> Tensor: ...
@overload
def vecdot(x: _Any, y: Tensor, *, dim: Int = ..., out: _Target | None = ...) -> Tensor: ...

@overload
def outer(input: ArrayLike, vec2: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def outer(input: Tensor, vec2: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def outer(input: _Any, vec2: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def cross(input: ArrayLike, other: ArrayLike, *, dim: Int = ..., out: Array | None = ...) -> Array: ...
@overload
def cross(input: Tensor, other: _Any, *, dim: Int = ..., out: _Target | None = ...) -> Tensor: ...
@overload
def cross(input: _Any, other: Tensor, *, dim: Int = ..., out: _Target | None = ...) -> Tensor: ...

@overload
def mv(input: ArrayLike, vec: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def mv(input: Tensor, vec: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def mv(input: _Any, vec: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def mm(input: ArrayLike, mat2: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def mm(input: Tensor, mat2: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def mm(input: _Any, mat2: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def bmm(input: ArrayLike, mat2: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def bmm(input: Tensor, mat2: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def bmm(input: _Any, mat2: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def matmul(input: ArrayLike, other: ArrayLike, *, out: Array | None = ...) -> Array: ...
@overload
def matmul(input: Tensor, other: _Any, *, out: _Target | None = ...) -> Tensor: ...
@overload
def matmul(input: _Any, other: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def addmv(
    input: ArrayLike,
    mat: ArrayLike,
    vec: ArrayLike,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def addmv(
    input: Tensor,
    mat: _Any,
    vec: _Any,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def addmv(
    input: _Any,
    mat: Tensor,
    vec: _Any,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def addmv(
    input: _Any,
    mat: _Any,
    vec: Tensor,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def addmm(
    input: ArrayLike,
    mat1: ArrayLike,
    mat2: ArrayLike,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def addmm(
    input: Tensor,
    mat1: _Any,
    mat2: _Any,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def addmm(
    input: _Any,
    mat1: Tensor,
    mat2: _Any,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def addmm(
    input: _Any,
    mat1: _Any,
    mat2: Tensor,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def baddbmm(
    input: ArrayLike,
    batch1: ArrayLike,
    batch2: ArrayLike,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def baddbmm(
    input: Tensor,
    batch1: _Any,
    batch2: _Any,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def baddbmm(
    input: _Any,
    batch1: Tensor,
    batch2: _Any,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def baddbmm(
    input: _Any,
    batch1: _Any,
    batch2: Tensor,
    *,
    beta: Scalar = ...,
    alpha: Scalar = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def linear(
    input: ArrayLike, weight: ArrayLike, bias: ArrayLike | None = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def linear(
    input: Tensor, weight: _Any, bias: _Any | None = ..., *, out: _Target | None = ...
) -> Tensor: ...
@overload
def linear(
    input: _Any, weight: Tensor, bias: _Any | None = ..., *, out: _Target | None = ...
) -> Tensor: ...
@overload
def linear(input: _Any, weight: _Any, bias: Tensor, *, out: _Target | None = ...) -> Tensor: ...

@overload
def tensordot(a: ArrayLike, b: ArrayLike, dims: Int = ..., *, out: Array | None = ...) -> Array: ...
@overload
def tensordot(a: Tensor, b: _Any, dims: Int = ..., *, out: _Target | None = ...) -> Tensor: ...
@overload
def tensordot(a: _Any, b: Tensor, dims: Int = ..., *, out: _Target | None = ...) -> Tensor: ...
@overload
def tensordot(
    a: ArrayLike, b: ArrayLike, dims: Sequence[Ints], *, out: Array | None = ...
) -> Array: ...
@overload
def tensordot(a: Tensor, b: _Any, dims: Sequence[Ints], *, out: _Target | None = ...) -> Tensor: ...
@overload
def tensordot(a: _Any, b: Tensor, dims: Sequence[Ints], *, out: _Target | None = ...) -> Tensor: ...

@overload
def einsum(equation: str, *operands: ArrayLike | Arrays, out: Array | None = ...) -> Array: ...
@overload
def einsum(
    equation: str, *operands: Tensor | Sequence[Tensor], out: _Target | None = ...
) -> Tensor: ...

@overload
def cdist(
    x1: ArrayLike,
    x2: ArrayLike,
    p: Scalar = ...,
    compute_mode: Literal[
        'use_mm_for_euclid_dist_if_necessary',
        'use_mm_for_euclid_dist',
        'donot_use_mm_for_euclid_dist',
    ] = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def cdist(
    x1: Tensor,
    x2: _Any,
    p: Scalar = ...,
    compute_mode: Literal[
        'use_mm_for_euclid_dist_if_necessary',
        'use_mm_for_euclid_dist',
        'donot_use_mm_for_euclid_dist',
    ] = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def cdist(
    x1: _Any,
    x2: Tensor,
    p: Scalar = ...,
    compute_mode: Literal[
        'use_mm_for_euclid_dist_if_necessary',
        'use_mm_for_euclid_dist',
        'donot_use_mm_for_euclid_dist',
    ] = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def pdist(input: ArrayLike, p: Scalar = ..., *, out: Array | None = ...) -> Array: ...
@overload
def pdist(input: Tensor, p: Scalar = ..., *, out: _Target | None = ...) -> Tensor: ...

@overload
def pairwise_distance(
    x1: ArrayLike,
    x2: ArrayLike,
    p: Scalar = ...,
    eps: Scalar = ...,
    keepdim: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def pairwise_distance(
    x1: Tensor,
    x2: _Any,
    p: Scalar = ...,
    eps: Scalar = ...,
    keepdim: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def pairwise_distance(
    x1: _Any,
    x2: Tensor,
    p: Scalar = ...,
    eps: Scalar = ...,
    keepdim: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def cosine_similarity(
    x1: ArrayLike, x2: ArrayLike, dim: Int = ..., eps: Scalar = ..., *, out: Array | None = ...
) -> Array: ...
@overload
def cosine_similarity(
    x1: Tensor, x2: _Any, dim: Int = ..., eps: Scalar = ..., *, out: _Target | None = ...
) -> Tensor: ...
@overload
def cosine_similarity(
    x1: _Any, x2: Tensor, dim: Int = ..., eps: Scalar = ..., *, out: _Target | None = ...
) -> Tensor: ...

@overload
def conv1d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv1d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv1d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv1d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv1d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv1d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv1d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv1d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def conv2d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv2d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv2d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv2d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv2d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv2d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv2d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv2d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def conv3d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv3d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv3d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv3d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv3d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv3d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv3d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv3d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Literal['valid', 'same'] = ...,
    dilation: Ints = ...,
    groups: Int = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def conv_transpose1d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv_transpose1d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv_transpose1d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv_transpose1d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def conv_transpose2d(
    input: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def conv_transpose2d(
    input: Tensor,
    weight: _Any,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv_transpose2d(
    input: _Any,
    weight: Tensor,
    bias: _Any | None = ...,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def conv_transpose2d(
    input: _Any,
    weight: _Any,
    bias: Tensor,
    stride: Ints = ...,
    padding: Ints = ...,
    output_padding: Ints = ...,
    groups: Int = ...,
    dilation: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def avg_pool1d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    ceil_mode: bool = ...,
    count_include_pad: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def avg_pool1d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    ceil_mode: bool = ...,
    count_include_pad: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def max_pool1d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[False] = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def max_pool1d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[False] = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def max_pool1d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_max_pool1d__indices_result[Array]: ...
@overload
def max_pool1d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_max_pool1d__indices_result[Tensor]: ...

@overload
def adaptive_avg_pool1d(
    input: ArrayLike, output_size: Int | Sequence[Int | None], *, out: Array | None = ...
) -> Array: ...
@overload
def adaptive_avg_pool1d(
    input: Tensor, output_size: Int | Sequence[Int | None], *, out: _Target | None = ...
) -> Tensor: ...

@overload
def avg_pool2d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    ceil_mode: bool = ...,
    count_include_pad: bool = ...,
    divisor_override: Int | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def avg_pool2d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    ceil_mode: bool = ...,
    count_include_pad: bool = ...,
    divisor_override: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def max_pool2d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[False] = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def max_pool2d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[False] = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def max_pool2d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_max_pool2d__indices_result[Array]: ...
@overload
def max_pool2d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_max_pool2d__indices_result[Tensor]: ...

@overload
def adaptive_avg_pool2d(
    input: ArrayLike, output_size: Int | Sequence[Int | None], *, out: Array | None = ...
) -> Array: ...
@overload
def adaptive_avg_pool2d(
    input: Tensor, output_size: Int | Sequence[Int | None], *, out: _Target | None = ...
) -> Tensor: ...

@overload
def avg_pool3d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    ceil_mode: bool = ...,
    count_include_pad: bool = ...,
    divisor_override: Int | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def avg_pool3d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    ceil_mode: bool = ...,
    count_include_pad: bool = ...,
    divisor_override: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def max_pool3d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[False] = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def max_pool3d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[False] = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def max_pool3d(
    input: ArrayLike,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_max_pool3d__indices_result[Array]: ...
@overload
def max_pool3d(
    input: Tensor,
    kernel_size: Ints,
    stride: Ints | None = ...,
    padding: Ints = ...,
    dilation: Ints = ...,
    ceil_mode: bool = ...,
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_max_pool3d__indices_result[Tensor]: ...

@overload
def adaptive_avg_pool3d(
    input: ArrayLike, output_size: Int | Sequence[Int | None], *, out: Array | None = ...
) -> Array: ...
@overload
def adaptive_avg_pool3d(
    input: Tensor, output_size: Int | Sequence[Int | None], *, out: _Target | None = ...
) -> Tensor: ...

@overload
def adaptive_max_pool2d(
    input: ArrayLike,
    output_size: Int | Sequence[Int | None],
    return_indices: Literal[False] = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def adaptive_max_pool2d(
    input: Tensor,
    output_size: Int | Sequence[Int | None],
    return_indices: Literal[False] = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def adaptive_max_pool2d(
    input: ArrayLike,
    output_size: Int | Sequence[Int | None],
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[Array] | None = ...,
) -> om_adaptive_max_pool2d__indices_result[Array]: ...
@overload
def adaptive_max_pool2d(
    input: Tensor,
    output_size: Int | Sequence[Int | None],
    return_indices: Literal[True] = ...,
    *,
    out: Sequence[_Target] | None = ...,
) -> om_adaptive_max_pool2d__indices_result[Tensor]: ...

@overload
def interpolate(
    input: ArrayLike,
    size: Ints | None = ...,
    scale_factor: Floats | None = ...,
    mode: Literal[
        'nearest', 'nearest-exact', 'area', 'linear', 'bilinear', 'trilinear', 'bicubic', 'lanczos'
    ] = ...,
    align_corners: bool | None = ...,
    recompute_scale_factor: bool | None = ...,
    antialias: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def interpolate(
    input: Tensor,
    size: Ints | None = ...,
    scale_factor: Floats | None = ...,
    mode: Literal[
        'nearest', 'nearest-exact', 'area', 'linear', 'bilinear', 'trilinear', 'bicubic', 'lanczos'
    ] = ...,
    align_corners: bool | None = ...,
    recompute_scale_factor: bool | None = ...,
    antialias: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def pad(
    input: ArrayLike,
    pad: Ints,
    mode: Literal['constant', 'reflect', 'replicate', 'circular'] = ...,
    value: Scalar | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def pad(
    input: Tensor,
    pad: Ints,
    mode: Literal['constant', 'reflect', 'replicate', 'circular'] = ...,
    value: Scalar | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def pixel_shuffle(input: ArrayLike, upscale_factor: Int, *, out: Array | None = ...) -> Array: ...
@overload
def pixel_shuffle(input: Tensor, upscale_factor: Int, *, out: _Target | None = ...) -> Tensor: ...

@overload
def pixel_unshuffle(input: ArrayLike, downscale_factor: Int, *, out: Array | None = ...) -> Array: ...
@overload
def pixel_unshuffle(input: Tensor, downscale_factor: Int, *, out: _Target | None = ...) -> Tensor: ...

@overload
def unfold(
    input: ArrayLike,
    kernel_size: Ints,
    dilation: Ints = ...,
    padding: Ints = ...,
    stride: Ints = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def unfold(
    input: Tensor,
    kernel_size: Ints,
    dilation: Ints = ...,
    padding: Ints = ...,
    stride: Ints = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def grid_sample(
    input: ArrayLike,
    grid: ArrayLike,
    mode: Literal['bilinear', 'nearest', 'bicubic'] = ...,
    padding_mode: Literal['zeros', 'border', 'reflection'] = ...,
    align_corners: bool | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def grid_sample(
    input: Tensor,
    grid: _Any,
    mode: Literal['bilinear', 'nearest', 'bicubic'] = ...,
    padding_mode: Literal['zeros', 'border', 'reflection'] = ...,
    align_corners: bool | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def grid_sample(
    input: _Any,
    grid: Tensor,
    mode: Literal['bilinear', 'nearest', 'bicubic'] = ...,
    padding_mode: Literal['zeros', 'border', 'reflection'] = ...,
    align_corners: bool | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def embedding(
    input: ArrayLike,
    weight: Array,
    padding_idx: Int | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    sparse: bool = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def embedding(
    input: Tensor,
    weight: _Target,
    padding_idx: Int | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    sparse: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def embedding(
    input: _Any,
    weight: Tensor,
    padding_idx: Int | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    sparse: bool = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def embedding_bag(
    input: ArrayLike,
    weight: Array,
    offsets: ArrayLike | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    mode: Literal['sum', 'mean', 'max'] = ...,
    sparse: bool = ...,
    per_sample_weights: ArrayLike | None = ...,
    include_last_offset: bool = ...,
    padding_idx: Int | None = ...,
    *,
    out: Array | None = ...,
) -> Array: ...
@overload
def embedding_bag(
    input: Tensor,
    weight: _Target,
    offsets: _Any | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    mode: Literal['sum', 'mean', 'max'] = ...,
    sparse: bool = ...,
    per_sample_weights: _Any | None = ...,
    include_last_offset: bool = ...,
    padding_idx: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def embedding_bag(
    input: _Any,
    weight: Tensor,
    offsets: _Any | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    mode: Literal['sum', 'mean', 'max'] = ...,
    sparse: bool = ...,
    per_sample_weights: _Any | None = ...,
    include_last_offset: bool = ...,
    padding_idx: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def embedding_bag(
    input: _Any,
    weight: _Target,
    offsets: Tensor,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    mode: Literal['sum', 'mean', 'max'] = ...,
    sparse: bool = ...,
    per_sample_weights: _Any | None = ...,
    include_last_offset: bool = ...,
    padding_idx: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def embedding_bag(
    input: _Any,
    weight: _Target,
    offsets: _Any | None,
    max_norm: Scalar | None,
    norm_type: Scalar,
    scale_grad_by_freq: bool,
    mode: Literal['sum', 'mean', 'max'],
    sparse: bool,
    per_sample_weights: Tensor,
    include_last_offset: bool = ...,
    padding_idx: Int | None = ...,
    *,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def embedding_bag(
    input: _Any,
    weight: _Target,
    offsets: _Any | None = ...,
    max_norm: Scalar | None = ...,
    norm_type: Scalar = ...,
    scale_grad_by_freq: bool = ...,
    mode: Literal['sum', 'mean', 'max'] = ...,
    sparse: bool = ...,
    *,
    per_sample_weights: Tensor,
    include_last_offset: bool = ...,
    padding_idx: Int | None = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def scaled_dot_product_attention(
    query: ArrayLike,
    key: ArrayLike,
    value: ArrayLike,
    attn_mask: ArrayLike | None = ...,
    dropout_p: Scalar = ...,
    is_causal: bool = ...,
    *,
    scale: Scalar | None = ...,
    enable_gqa: bool = ...,
    out: Array | None = ...,
) -> Array: ...
@overload
def scaled_dot_product_attention(
    query: Tensor,
    key: _Any,
    value: _Any,
    attn_mask: _Any | None = ...,
    dropout_p: Scalar = ...,
    is_causal: bool = ...,
    *,
    scale: Scalar | None = ...,
    enable_gqa: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scaled_dot_product_attention(
    query: _Any,
    key: Tensor,
    value: _Any,
    attn_mask: _Any | None = ...,
    dropout_p: Scalar = ...,
    is_causal: bool = ...,
    *,
    scale: Scalar | None = ...,
    enable_gqa: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scaled_dot_product_attention(
    query: _Any,
    key: _Any,
    value: Tensor,
    attn_mask: _Any | None = ...,
    dropout_p: Scalar = ...,
    is_causal: bool = ...,
    *,
    scale: Scalar | None = ...,
    enable_gqa: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...
@overload
def scaled_dot_product_attention(
    query: _Any,
    key: _Any,
    value: _Any,
    attn_mask: Tensor,
    dropout_p: Scalar = ...,
    is_causal: bool = ...,
    *,
    scale: Scalar | None = ...,
    enable_gqa: bool = ...,
    out: _Target | None = ...,
) -> Tensor: ...

@overload
def astype(input: ArrayLike, dtype: DTypeLike, *, out: Array | None = ...) -> Array: ...
@overload
def astype(input: Tensor, dtype: DTypeLike, *, out: _Target | None = ...) -> Tensor: ...
